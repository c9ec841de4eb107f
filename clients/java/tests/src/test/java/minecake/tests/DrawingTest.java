package minecake.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import minecake.client.Position;
import minecake.tests.harness.BehindAnIngress;
import minecake.tests.harness.Bot;
import minecake.tests.harness.SharedStack;
import minecake.v1.AirdropCrate;
import minecake.v1.ClickKind;
import minecake.v1.Menu;
import minecake.v1.Place;
import minecake.v1.Slot;
import minecake.v1.Way;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DrawingTest extends BehindAnIngress {
  @BeforeEach
  void start() {
    connect();
  }

  @Test
  void aClickRunsItsCommandAndTheMenuIsDrawnAgainUnlessItWasClosed() {
    Bot bot = server.player();
    admin("give", bot.name(), "miel:common", "128");
    server.await(bot.session.command("/fabriquer"));
    Menu before = bot.menu;
    Slot ingot = bot.slotWith("miel:ingot1");

    server.await(bot.session.click(ingot.getIndex(), ClickKind.CLICK_KIND_LEFT));
    assertThat(server.holdings(bot).getItemsMap()).containsEntry("miel:ingot1", 1L);
    assertThat(bot.menu).isNotEqualTo(before);
    assertThat(bot.menusShown).isEqualTo(2);

    var clicked = bot.session.click(ingot.getIndex(), ClickKind.CLICK_KIND_LEFT);
    bot.session.menuClosed();
    server.await(clicked);
    server.await(bot.session.click(ingot.getIndex(), ClickKind.CLICK_KIND_LEFT));
    assertThat(server.holdings(bot).getItemsMap()).containsEntry("miel:ingot1", 2L);
    assertThat(bot.menusShown).isEqualTo(2);

    server.await(bot.session.command("/fabriquer"));
    var refused = bot.session.click(ingot.getIndex(), ClickKind.CLICK_KIND_LEFT);
    assertThat(bot.chat).contains(server.refusalOf(refused).text());
    assertThat(bot.menusShown).isEqualTo(4);
  }

  @Test
  void aClickThatTeleportsClosesTheMenu() {
    Bot bot = server.player();
    server.await(bot.session.command("/monde"));
    server.await(bot.session.click(bot.slotWith("miel").getIndex(), ClickKind.CLICK_KIND_LEFT));

    assertThat(bot.menu).isNull();
    assertThat(bot.feet.space()).isEqualTo("miel");
  }

  @Test
  void aCueIsPlayedForThoseNearAtTheirOwnVolume() {
    Bot miner = server.miner();
    Bot quiet = server.miner();
    Bot far = server.miner();
    quiet.feet = miner.feet;
    far.feet = miner.feet;
    far.move(30, 0, 0);
    quiet.session.command("/options sounds 50");
    server.await(quiet.session.command("/options particles 0"));
    server.until(
        "the preferences come", () -> quiet.session.screen().getPreferences().getParticles() == 0);
    server.ticks(10);
    quiet.sounds.clear();

    miner.digDown();
    server.until("the cue comes", () -> !miner.sounds.isEmpty());

    assertThat(quiet.sounds.get(0).getVolume()).isEqualTo(miner.sounds.get(0).getVolume() / 2);
    assertThat(miner.particles).isNotEmpty();
    assertThat(quiet.particles).isEmpty();
    assertThat(far.sounds).isEmpty();
    server.eachTick = miner::digDown;
    server.until("a label floats", () -> !server.labels.isEmpty());
    assertThat(server.labels.get(0).at().getX()).isEqualTo(miner.x() + 0.5);
  }

  @Test
  void aRankUpPlaysItsMomentAndChangesTheSidebar() {
    Bot bot = server.miner();
    admin("give", bot.name(), "cookies", "2500");
    admin("give", bot.name(), "miel:piece1", "1");
    admin("give", bot.name(), "miel:piece2", "1");
    server.await(bot.session.command("/monter"));
    server.await(bot.session.eat("miel:piece2"));

    server.until("the title shows", () -> !bot.titles.isEmpty());
    server.until("the sidebar follows", () -> bot.sidebar.toString().contains("Muffin"));
    server.until("the jar is known", () -> bot.session.placeholder("jar_miel").isPresent());
    assertThat(bot.titles.get(0)).contains("Biscuit");
    assertThat(bot.sidebar.getLinesList()).noneMatch(line -> line.contains("{"));
    assertThat(bot.effects).extracting(effect -> effect.getId()).contains("minecraft:speed");
    assertThat(bot.session.screen().getPickaxe().getLoreList().toString())
        .containsOnlyOnce("Niveau");
  }

  @Test
  void aStackIsDrawnUntilItIsPickedUpEvenIfTheStreamWasDown() throws IOException {
    Bot giver = server.player();
    Bot taker = server.player();
    admin("give", giver.name(), "miel:rare", "5");
    giver.session.drop("miel:rare", 2);
    server.until("the stack is drawn", () -> server.stacks.size() == 1);
    long stack = server.stacks.keySet().iterator().next();

    server.eachTick = () -> taker.session.pickUp(stack);
    server.until("the stack is gone", server.stacks::isEmpty);
    server.eachTick = () -> {};
    assertThat(server.holdings(taker).getItemsMap()).containsEntry("miel:rare", 2L);

    ingress.loseAnswers();
    var dropped = giver.session.drop("miel:rare", 3);
    server.until("answers are lost", () -> ingress.lostMessages() > 1);
    server.ticks(10);
    ingress.cut();
    server.await(dropped);
    server.until("the missed stack is drawn", () -> server.stacks.size() == 1);
    assertThat(server.holdings(giver).getItemsMap()).doesNotContainKey("miel:rare");
  }

  @Test
  void anAirdropsCratesAreDrawnNearPlayersAndClaimed() {
    Bot bot = server.player();
    admin("airdrop");
    server.ticks(20);
    assertThat(server.crates).isEmpty();
    server.await(bot.session.enterWorld("miel", Way.WAY_UNSPECIFIED));
    server.until("the crates are drawn", () -> !server.crates.isEmpty());

    AirdropCrate crate = server.crates.values().iterator().next();
    bot.feet = standingAt(crate.getAt());
    server.ticks(10);
    bot.session.claimCrate(crate.getId());
    server.until("that crate is gone", () -> !server.crates.containsKey(crate.getId()));
    assertThat(server.crates).isNotEmpty();
  }

  @Test
  void thoseInTheKothZoneAreReportedAndToldHowItStands() {
    Bot inside = server.player();
    Bot outside = server.player();
    admin("give", inside.name(), "cookies", "100000");
    server.await(inside.session.command("/gang create JAVA Les Tasses"));
    inside.feet = standingAt(server.mineCake.manifest().getKothZone().getAt());
    admin("koth", "start");

    server.until("their gang holds it", () -> inside.actionBar.toString().contains("JAVA"));
    assertThat(outside.actionBar).noneMatch(line -> line.contains("JAVA"));
    admin("koth", "stop");
  }

  @Test
  void aPrivateMineIsASpaceLikeAnyOther() {
    Bot bot = server.player();
    admin("give", bot.name(), "cookies", "250000");
    bot.session.command("/mine buy");
    server.await(bot.session.command("/mine go"));

    assertThat(server.level.spaces.get(bot.feet.space()).getWorld()).isEqualTo("miel");
    assertThat(server.await(bot.digDown()).broken()).isOne();
    server.checkTerrain(/* oresAreHidden= */ true);
  }

  @Test
  void aNewManifestIsHandedOverAndANewPaletteRedrawsTheTerrain() throws IOException {
    server.miner();
    server.checkTerrain(/* oresAreHidden= */ true);
    long sections = server.level.sectionsSet;
    String change = "resources: {worlds: {miel: {rare: {block: {vanilla: iron_block}}}}}\n";
    try {
      server.await(stack.apply(SharedStack.OVERLAY + change));
      server.until("the manifest comes", () -> server.manifests.size() == 2);
      server.until("all is drawn again", () -> server.level.sectionsSet >= 2 * sections);
      assertThat(server.level.spaces.get("miel").getPalette(3).getVanilla()).endsWith("iron_block");
    } finally {
      server.await(stack.apply(SharedStack.OVERLAY));
    }
  }

  private static Position standingAt(Place at) {
    return new Position(at.getSpace(), at.getX(), at.getY(), at.getZ(), 0, 0);
  }
}
