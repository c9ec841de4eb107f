package minecake.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import minecake.client.MineCake;
import minecake.client.Position;
import minecake.client.Session;
import minecake.client.plugin.Cues;
import minecake.client.plugin.Players;
import minecake.client.plugin.SectionBlocks;
import minecake.client.plugin.Worlds;
import minecake.tests.harness.Bot;
import minecake.tests.harness.Stack;
import minecake.v1.Look;
import minecake.v1.Particles;
import minecake.v1.Place;
import minecake.v1.Sound;
import minecake.v1.Space;
import minecake.v1.Teleport;
import minecake.v1.Way;
import org.junit.jupiter.api.Test;

/**
 * Times the library's part of each tick, for 100 top-rank miners who swing on every tick and
 * advance five blocks a second. The plugin only counts what it is handed. Run it with {@code make
 * java-bench}.
 */
class TickBenchmark implements Players, Worlds, Cues {
  private static final int MINERS = 100;
  private static final int WARM_UP_TICKS = 600;
  private static final int TICKS = 1200;
  private static final long TICK_NANOS = 50_000_000;

  private final Map<UUID, Bot> bots = new HashMap<>();
  private long broken;
  private long failed;
  private long blocks;
  private long sections;
  private long sounds;
  private long screens;

  @Test
  void measure() throws IOException {
    try (var stack = new Stack("systems: {" + Stack.NO_CALENDAR + "}")) {
      List<Bot> miners = IntStream.range(0, MINERS).mapToObj(n -> new Bot("Mineur" + n)).toList();
      stack.importPlayers(miners.stream().map(bot -> bot.visitor).toList(), "gluctateur", 0);
      try (MineCake mineCake =
          MineCake.builder(stack.url(), stack.key(), "bench")
              .players(this)
              .worlds(this)
              .cues(this)
              .hud((player, changed) -> screens++)
              .connect()
              .join()) {
        for (Bot bot : miners) {
          bots.put(bot.visitor.uuid(), bot);
          bot.session = mineCake.join(bot.visitor);
          bot.session.command("/autosell all");
          bot.session.enterWorld("miel", Way.WAY_GUIDE);
        }
        run(mineCake, miners, WARM_UP_TICKS, "warm-up");
        run(mineCake, miners, TICKS, "measured");
      }
    }
    assertThat(failed).as("swings that were refused or unanswered").isZero();
  }

  private void run(MineCake mineCake, List<Bot> miners, int ticks, String name) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    var wall = new long[ticks];
    var cpu = new long[ticks];
    broken = blocks = sections = sounds = screens = 0;
    long first = System.nanoTime();
    for (int tick = 0; tick < ticks; tick++) {
      LockSupport.parkNanos(first + tick * TICK_NANOS - System.nanoTime());
      long startCpu = threads.getCurrentThreadCpuTime();
      long start = System.nanoTime();
      for (Bot bot : miners) {
        dig(bot, tick);
      }
      mineCake.tick();
      wall[tick] = System.nanoTime() - start;
      cpu[tick] = threads.getCurrentThreadCpuTime() - startCpu;
    }
    System.out.printf("%d ticks, %s%n", ticks, name);
    System.out.printf("  CPU time   %s%n  wall time  %s%n", summary(cpu), summary(wall));
    System.out.printf(
        "  each tick  %d blocks broken, %d set, %d sections, %d sounds, %d screens%n",
        broken / ticks, blocks / ticks, sections / ticks, sounds / ticks, screens / ticks);
  }

  /** Four swings clear a face of 10 × 6 blocks, and then the miner steps forward. */
  private void dig(Bot bot, int tick) {
    if (bot.feet.space().isEmpty()) {
      return;
    }
    bot.swing(tick % 2 == 0 ? -2 : 3, tick % 4 < 2 ? 1 : -2, 1)
        .whenComplete(
            (result, error) -> {
              broken += error == null ? result.broken() : 0;
              failed += error == null ? 0 : 1;
            });
    if (tick % 4 == 3) {
      bot.move(0, 0, 1);
    }
  }

  private static String summary(long[] nanos) {
    Arrays.sort(nanos);
    return "mean %.2f ms, p50 %.2f ms, p99 %.2f ms, longest %.2f ms"
        .formatted(
            Arrays.stream(nanos).average().orElseThrow() / 1e6,
            nanos[nanos.length / 2] / 1e6,
            nanos[nanos.length * 99 / 100] / 1e6,
            nanos[nanos.length - 1] / 1e6);
  }

  @Override
  public Position position(Session player) {
    return bots.get(player.uuid()).feet;
  }

  /** Each miner starts at one of several depths, so that tunnels seldom cross. */
  @Override
  public void teleport(Session player, Teleport to) {
    int depth = 4 + 6 * Math.floorMod(player.uuid().hashCode(), 40);
    bots.get(player.uuid()).feet =
        new Position(to.getSpace(), to.getX(), to.getY() - depth, to.getZ(), 0, 0);
  }

  @Override
  public void kick(Session player, String text) {
    failed++;
  }

  @Override
  public void setSection(Space space, SectionBlocks section) {
    sections++;
  }

  @Override
  public void setBlock(Space space, int x, int y, int z, int block) {
    blocks++;
  }

  @Override
  public void playSound(Session player, Place at, Sound sound) {
    sounds++;
  }

  @Override
  public void showParticles(Session player, Place at, Particles particles, Look look) {}
}
