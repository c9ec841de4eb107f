package minecake.tests.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import minecake.client.MineCake;
import minecake.client.MineCakeBuilder;
import minecake.client.Position;
import minecake.client.RefusedException;
import minecake.client.Session;
import minecake.client.plugin.Cues;
import minecake.client.plugin.Hud;
import minecake.client.plugin.Menus;
import minecake.client.plugin.Players;
import minecake.client.plugin.Scenery;
import minecake.client.plugin.Texts;
import minecake.v1.AirdropCrate;
import minecake.v1.DroppedStack;
import minecake.v1.Effect;
import minecake.v1.GetHoldingsRequest;
import minecake.v1.GetHoldingsResponse;
import minecake.v1.Look;
import minecake.v1.Manifest;
import minecake.v1.Menu;
import minecake.v1.Particles;
import minecake.v1.Place;
import minecake.v1.Screen;
import minecake.v1.Sidebar;
import minecake.v1.Sound;
import minecake.v1.Teleport;
import minecake.v1.Title;
import minecake.v1.Way;

/**
 * A plugin that notes all that it is told. The test's thread is its server's thread. Closing it
 * fails if a callback threw, or ran on another thread.
 */
public final class GameServer implements Players, Texts, Menus, Hud, Cues, Scenery, AutoCloseable {
  private static final long TICK_NANOS = Duration.ofMillis(50).toNanos();
  private static final int TICKS_BEFORE_GIVING_UP = 2400;
  private static final AtomicInteger COUNT = new AtomicInteger();

  public final MineCake mineCake;
  public final Level level = new Level();
  public final Logs logs = new Logs();
  public final List<Manifest> manifests = new ArrayList<>();
  public final List<Label> labels = new ArrayList<>();
  public final Map<Long, DroppedStack> stacks = new HashMap<>();
  public final Map<Long, AirdropCrate> crates = new HashMap<>();
  public Runnable eachTick = () -> {};
  public boolean keepsCues = true;

  private final Thread thread = Thread.currentThread();
  private final Map<UUID, Bot> bots = new HashMap<>();
  private long nextTickNanos = System.nanoTime();

  public GameServer(String url, String key, UnaryOperator<MineCakeBuilder> changes) {
    this(url, key, "java-" + COUNT.incrementAndGet(), changes);
  }

  public GameServer(String url, String key, String name, UnaryOperator<MineCakeBuilder> changes) {
    MineCakeBuilder builder =
        MineCake.builder(url, key, name)
            .players(this)
            .texts(this)
            .menus(this)
            .hud(this)
            .cues(this)
            .scenery(this)
            .worlds(level)
            .onManifest(manifests::add)
            .terrainDistance(1)
            .terrainBudget(Duration.ofMillis(15));
    mineCake = changes.apply(builder).connect().join();
  }

  /** Starts a player's join. */
  public Bot admit(Bot bot) {
    bots.put(bot.visitor.uuid(), bot);
    bot.session = mineCake.join(bot.visitor);
    return bot;
  }

  /** Returns a new player, who is in the hub. */
  public Bot player() {
    Bot bot = admit(new Bot("Joueuse" + COUNT.incrementAndGet()));
    await(bot.session.joined());
    return bot;
  }

  /** Returns a new player, who stands somewhere on Miel's surface. */
  public Bot miner() {
    Bot bot = player();
    await(bot.session.enterWorld("miel", Way.WAY_GUIDE));
    return bot;
  }

  public GetHoldingsResponse holdings(Bot bot) {
    var request = GetHoldingsRequest.getDefaultInstance();
    return await(bot.session.call(request, GetHoldingsResponse.class));
  }

  public BigDecimal cookies(Bot bot) {
    return new BigDecimal(holdings(bot).getBalancesOrThrow("cookies"));
  }

  public void tick() {
    LockSupport.parkNanos(nextTickNanos - System.nanoTime());
    nextTickNanos = Math.max(nextTickNanos, System.nanoTime()) + TICK_NANOS;
    eachTick.run();
    mineCake.tick();
  }

  public void ticks(int count) {
    for (int tick = 0; tick < count; tick++) {
      tick();
    }
  }

  public void until(String what, BooleanSupplier isTrue) {
    for (int tick = 0; !isTrue.getAsBoolean(); tick++) {
      assertThat(tick).as("ticks until " + what).isLessThan(TICKS_BEFORE_GIVING_UP);
      tick();
    }
  }

  public <T> T await(CompletableFuture<T> future) {
    until("a future completes", future::isDone);
    return future.join();
  }

  public Throwable errorOf(CompletableFuture<?> future) {
    Throwable error = await(future.handle((value, thrown) -> thrown));
    assertThat(error).as("the future's error").isNotNull();
    return error;
  }

  public RefusedException refusalOf(CompletableFuture<?> future) {
    Throwable error = errorOf(future);
    return RefusedException.in(error).orElseThrow(() -> new AssertionError(error));
  }

  /** Waits for the changes that are on their way, then requires the terrain of a fresh read. */
  public void checkTerrain(boolean oresAreHidden) {
    List<String> differences = level.differences(this, oresAreHidden);
    for (int attempt = 0; attempt < 5 && !differences.isEmpty(); attempt++) {
      ticks(40);
      differences = level.differences(this, oresAreHidden);
    }
    assertThat(differences).isEmpty();
    assertThat(level.columns).isNotEmpty();
  }

  @Override
  public void close() {
    mineCake.close();
    logs.close();
    assertThat(logs.thrown).as("what callbacks threw").isEmpty();
  }

  private Bot botOf(Session player) {
    assertThat(Thread.currentThread()).isSameAs(thread);
    return bots.get(player.uuid());
  }

  @Override
  public Position position(Session player) {
    return botOf(player).feet;
  }

  @Override
  public void teleport(Session player, Teleport to) {
    Bot bot = botOf(player);
    bot.teleports.add(to);
    bot.feet = new Position(to.getSpace(), to.getX(), to.getY(), to.getZ(), 0, 0);
    bot.groundOnArrival = level.block(to.getSpace(), bot.x(), bot.y() - 1, bot.z());
  }

  /** As on Paper, the player quits inside the kick. */
  @Override
  public void kick(Session player, String text) {
    botOf(player).kicked = text;
    player.leave();
  }

  @Override
  public void giveEffect(Session player, Effect effect) {
    botOf(player).effects.add(effect);
  }

  @Override
  public boolean hasPermission(Session player, String node) {
    return botOf(player).permissions.contains(node);
  }

  @Override
  public void show(Session player, Area area, String text) {
    (area == Area.CHAT ? botOf(player).chat : botOf(player).actionBar).add(text);
  }

  /** As on Paper, the menu that was open is reported closed as the next one opens. */
  @Override
  public void show(Session player, Menu menu) {
    player.menuClosed();
    botOf(player).menu = menu;
    botOf(player).menusShown++;
  }

  @Override
  public void show(Session player, Screen changed) {
    assertThat(botOf(player).kicked).isNull();
  }

  @Override
  public void close(Session player) {
    botOf(player).menu = null;
  }

  @Override
  public void showSidebar(Session player, Sidebar sidebar) {
    botOf(player).sidebar = sidebar;
  }

  @Override
  public void playSound(Session player, Place at, Sound sound) {
    if (keepsCues) {
      botOf(player).sounds.add(sound);
    }
  }

  @Override
  public void showParticles(Session player, Place at, Particles particles, Look broken) {
    if (keepsCues) {
      botOf(player).particles.add(particles);
    }
  }

  @Override
  public void showTitle(Session player, Title title) {
    botOf(player).titles.add(title.getTitle() + title.getSubtitle());
  }

  @Override
  public void showLabel(Label label) {
    if (keepsCues) {
      labels.add(label);
    }
  }

  @Override
  public void showStack(DroppedStack stack) {
    assertThat(stacks.put(stack.getId(), stack)).isNull();
  }

  @Override
  public void removeStack(DroppedStack stack) {
    assertThat(stacks.remove(stack.getId())).isNotNull();
  }

  @Override
  public void showCrate(AirdropCrate crate) {
    assertThat(crates.put(crate.getId(), crate)).isNull();
  }

  @Override
  public void removeCrate(AirdropCrate crate) {
    assertThat(crates.remove(crate.getId())).isNotNull();
  }
}
