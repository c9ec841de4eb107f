package minecake.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import minecake.client.NoAnswerException;
import minecake.client.Position;
import minecake.client.SwingResult;
import minecake.tests.harness.BehindAnIngress;
import minecake.tests.harness.Bot;
import minecake.tests.harness.GameServer;
import minecake.v1.GetTopRequest;
import minecake.v1.GetTopResponse;
import minecake.v1.Reason;
import minecake.v1.Way;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SessionTest extends BehindAnIngress {
  @BeforeEach
  void start() {
    connect();
  }

  @Test
  void aNewcomerCanActBeforeTheirJoinIsAnswered() {
    Bot bot = server.admit(new Bot("Pressée"));
    server.await(bot.session.enterWorld("miel", Way.WAY_GUIDE));

    assertThat(bot.teleports).extracting(to -> to.getSpace()).containsExactly("", "miel");
    assertThat(bot.groundOnArrival).isPositive();
    assertThat(server.mineCake.session(bot.visitor.uuid())).containsSame(bot.session);
    server.until("their screen comes", () -> bot.session.screen().hasPickaxe());
    assertThat(bot.session.screen().getPickaxe().getName()).contains("Pioche");
  }

  @Test
  void aSaleIncludesTheSwingsOfTheSameTickAndTheHubRefusesNone() {
    Bot bot = server.miner();
    List<CompletableFuture<SwingResult>> swings = new ArrayList<>();
    for (int count = 0; count < 35; count++) {
      swings.add(bot.digDown());
    }
    bot.session.command("/vendre");
    server.await(bot.session.command("/hub"));

    assertThat(swings).allMatch(swing -> swing.join().broken() == 1);
    assertThat(server.holdings(bot).getItemsMap()).doesNotContainKey("miel:common");
    assertThat(server.cookies(bot)).isPositive();
    assertThat(bot.chat).anyMatch(line -> line.contains("Vendu"));
    server.until("the terrain is released", () -> server.level.spaces.isEmpty());
    assertThat(server.level.columns).isEmpty();
  }

  @Test
  void aRefusalIsTypedAndShownInThePlayersLanguage() {
    Bot bot = server.player();
    var french = server.refusalOf(bot.session.command("/payer " + bot.name() + " 5"));
    bot.session.setLocale("en_us");
    var english = server.refusalOf(bot.session.command("/payer " + bot.name() + " 5"));

    assertThat(french.reason()).isEqualTo(Reason.REASON_SELF_PAYMENT);
    assertThat(english.text()).isEqualTo("<red>You cannot pay yourself.");
    assertThat(bot.chat).endsWith(french.text(), english.text()).doesNotHaveDuplicates();
    assertThat(bot.session.language()).isEqualTo("en");
  }

  @Test
  void aRefusedSwingIsExplainedAndItsNeighbourCounts() {
    Bot bot = server.miner();
    var far = bot.swing(0, -20, 0);
    var near = bot.swing(0, -1, 0);

    assertThat(server.refusalOf(far).reason()).isEqualTo(Reason.REASON_OUT_OF_REACH);
    assertThat(server.await(near).broken()).isOne();
    assertThat(bot.actionBar).contains(server.refusalOf(far).text());
  }

  @Test
  void aSwingInAnotherEpochDoesNotSpoilTheOthersOfItsTick() {
    Bot miner = server.miner();
    Bot stray = server.player();
    stray.feet = new Position("miel", 1500, 317, 1500, 0, 0);
    var refused = stray.digDown();
    var counted = miner.digDown();

    assertThat(server.refusalOf(refused).reason()).isEqualTo(Reason.REASON_NOT_IN_WORLD);
    assertThat(server.await(counted).broken()).isOne();
  }

  @Test
  void aPlayerWhoComesStraightBackKeepsTheirLastSwings() {
    Bot first = server.miner();
    var swing = first.digDown();
    first.session.leave();
    Bot second = server.admit(new Bot(first.name()));
    server.await(second.session.joined());

    assertThat(swing.join().broken()).isOne();
    assertThat(second.kicked).isNull();
    assertThat(server.refusalOf(first.session.command("/solde")).reason())
        .isEqualTo(Reason.REASON_STALE_SESSION);
    assertThat(server.mineCake.session(first.visitor.uuid())).containsSame(second.session);
  }

  @Test
  void aJoinThatThePlayerDidNotWaitForDoesNotEndTheirSessionElsewhere() throws IOException {
    goDown();
    Bot here = server.admit(new Bot("Voyageuse"));
    server.ticks(5);
    server.await(here.session.leave());
    try (var other = new GameServer(stack.url(), stack.key(), builder -> builder)) {
      Bot there = other.admit(new Bot(here.name()));
      other.await(there.session.joined());
      ingress.comeBack();
      server.until("the stream is back", server.mineCake::isConnected);
      server.ticks(30);

      other.await(there.session.command("/solde"));
      assertThat(there.kicked).isNull();
    }
  }

  @Test
  void aBannedPlayerIsKickedAndThenTurnedAway() {
    Bot bot = server.player();
    admin("ban", bot.name(), "--note", "Triche");
    server.until("they are kicked", () -> bot.kicked != null);
    Bot again = server.admit(new Bot(bot.name()));
    var command = again.session.command("/solde");

    assertThat(server.refusalOf(again.session.joined()).reason()).isEqualTo(Reason.REASON_BANNED);
    assertThat(server.refusalOf(command).reason()).isEqualTo(Reason.REASON_STALE_SESSION);
    assertThat(List.of(bot.kicked, again.kicked)).allMatch(text -> text.contains("Triche"));
    assertThat(server.mineCake.session(bot.visitor.uuid())).isEmpty();
  }

  @Test
  void aKickAndATeleportThatWereMissedAreCaughtUpWith() throws IOException {
    Bot kicked = server.player();
    Bot moved = server.miner();
    int epoch = moved.teleports.get(1).getEpoch();
    goDown();
    admin("kick", kicked.name());
    admin("world", "regenerate", "miel");
    server.ticks(40);
    ingress.comeBack();

    server.until("one is kicked", () -> kicked.kicked != null);
    server.until("the other is moved", () -> moved.teleports.size() > 2);
    assertThat(moved.teleports.get(2).getEpoch()).isGreaterThan(epoch);
    assertThat(server.await(moved.digDown()).broken()).isOne();
  }

  @Test
  void playersDigOnThroughAnOutageAndTheirQueuesAreBounded() throws IOException {
    Bot bot = server.miner();
    goDown();
    List<CompletableFuture<SwingResult>> swings = new ArrayList<>();
    server.eachTick = () -> swings.add(bot.digDown());
    var first = bot.session.command("/solde");
    server.ticks(100);
    server.eachTick = () -> {};
    List<CompletableFuture<?>> calls = new ArrayList<>();
    for (int count = 0; count < 40; count++) {
      calls.add(bot.session.command("/solde"));
    }
    Bot flooder = server.admit(new Bot("Inondeuse"));
    assertThat(calls).filteredOn(CompletableFuture::isCompletedExceptionally).hasSize(8);
    assertThat(server.refusalOf(calls.get(39)).reason()).isEqualTo(Reason.REASON_TOO_FAST);
    assertThat(bot.actionBar).contains(server.mineCake.manifest().getUnavailableTextsOrThrow("fr"));
    ingress.comeBack();

    server.await(first);
    server.await(calls.get(31));
    assertThat(swings).hasSize(100).allMatch(swing -> swing.join().broken() == 1);
    server.checkTerrain(/* oresAreHidden= */ true);

    server.await(flooder.session.joined());
    for (int count = 0; count < 2500; count++) {
      assertThat(flooder.swing(0, -1, 0)).isNotDone();
    }
    assertThat(flooder.swing(0, -1, 0)).isCompletedExceptionally();
  }

  @Test
  void closingWaitsForTheLastSwingsAndLeavesNothingBehind() {
    Bot bot = server.miner();
    admin("give", bot.name(), "miel:rare", "1");
    bot.session.drop("miel:rare", 1);
    server.until(
        "the stack is drawn",
        () -> server.stacks.values().stream().anyMatch(it -> it.getAt().getSpace().equals("miel")));
    assertThat(isOnline(bot)).isTrue();
    var swing = bot.digDown();
    server.close();

    assertThat(swing.join().broken()).isOne();
    assertThat(isOnline(bot)).isFalse();
    assertThat(List.of(server.stacks, server.level.columns, server.level.spaces))
        .allMatch(Map::isEmpty);
  }

  @Test
  void closingInAnOutageFailsWhatIsLeftAndTheNextRunEndsItsSessions() throws IOException {
    var crashed = new GameServer(ingress.url(), stack.key(), "mines-1", builder -> builder);
    Bot bot = crashed.miner();
    ingress.goDown();
    var swing = bot.digDown();
    var command = bot.session.command("/solde");
    var top = crashed.mineCake.call(GetTopRequest.getDefaultInstance(), GetTopResponse.class);
    crashed.mineCake.close(Duration.ofMillis(200));
    crashed.close();

    for (var outcome : List.of(swing, command, top)) {
      assertThat(outcome.handle((value, error) -> error).join())
          .satisfiesAnyOf(
              error -> assertThat(error).isInstanceOf(NoAnswerException.class),
              error -> assertThat(error).hasCauseInstanceOf(NoAnswerException.class));
    }
    assertThat(bot.session.leave()).isDone();
    assertThat(isOnline(bot)).isTrue();
    try (var next = new GameServer(stack.url(), stack.key(), "mines-1", builder -> builder)) {
      Bot newcomer = next.player();
      next.until("the leftover has ended", () -> !isOnline(bot));
      assertThat(isOnline(newcomer)).isTrue();
    }
  }

  private boolean isOnline(Bot bot) {
    return stack.run("admin", "show", bot.name()).contains("), on ");
  }

  @Test
  void permissionsAreAskedOfThePlugin() {
    Bot bot = server.player();
    assertThat(server.refusalOf(bot.session.command("/admin")).reason())
        .isEqualTo(Reason.REASON_FORBIDDEN);

    bot.permissions.addAll(List.of("minecake.admin", "minecake.grade.vip"));
    server.await(bot.session.command("/admin"));
    server.until("they are VIP", () -> bot.session.placeholder("grade").orElse("").equals("VIP"));
  }

  @Test
  void onlyTheLastLineTypedIsCompletedAndAnyThreadMayAsk() {
    Bot bot = server.player();
    var earlier = bot.session.complete("/ve");
    var last = CompletableFuture.supplyAsync(() -> bot.session.complete("/monde m")).join();

    assertThat(server.await(last)).containsExactly("Miel");
    assertThat(server.await(earlier)).isEmpty();
  }
}
