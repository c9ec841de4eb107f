package minecake.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import minecake.tests.harness.Crowd;
import minecake.tests.harness.GameServer;
import minecake.tests.harness.Ingress;
import minecake.tests.harness.Stack;
import minecake.v1.Reason;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MainJobTest {
  @ParameterizedTest(name = "with hidden ores: {0}")
  @ValueSource(booleans = {false, true})
  void twoHundredPlayersKeepTheirBooksAndTerrainThroughEveryFault(boolean hideOres)
      throws IOException {
    try (var stack = new Stack(Stack.QUIET + Crowd.OVERLAY)) {
      playThroughEveryFault(stack, 200, hideOres);
    }
  }

  @Test
  void theFirstReleaseIsPlayedInTheSameWay() throws IOException {
    String overlay = "systems: {" + Stack.NO_CALENDAR + "}\n" + Crowd.OVERLAY;
    try (var stack = Stack.ofRelease("8343000", overlay)) {
      playThroughEveryFault(stack, 50, /* hideOres= */ true);
    }
  }

  private static void playThroughEveryFault(Stack stack, int players, boolean hideOres)
      throws IOException {
    try (var ingress = new Ingress(stack.url());
        var server = new GameServer(ingress.url(), stack.key(), it -> it.hideOres(hideOres))) {
      var crowd = new Crowd(stack, server, players);
      crowd.dig(15 * players);
      int epoch = server.level.spaces.get("miel").getEpoch();

      server.await(stack.start("admin", "world", "regenerate", "miel"));
      server.until(
          "everyone is moved to the new world",
          () ->
              crowd.bots.stream()
                  .allMatch(bot -> bot.teleports.get(bot.teleports.size() - 1).getEpoch() > epoch));
      crowd.dig(10 * players);

      int streams = ingress.streams();
      stack.kill("gateway");
      server.until("the stream is back", () -> ingress.streams() > streams);
      crowd.dig(25 * players);

      stack.kill("mining");
      crowd.dig(25 * players);

      ingress.loseAnswers();
      server.ticks(20);
      ingress.cut();
      crowd.dig(15 * players);

      crowd.checkBooks();
      server.checkTerrain(hideOres);
      assertThat(server.level.spaces.get("miel").getEpoch()).isGreaterThan(epoch);
      assertThat(server.level.holes()).isGreaterThan(20L * players);
      assertThat(ingress.lostMessages()).isPositive();
      assertThat(crowd.swingRefusals).isSubsetOf(Reason.REASON_STALE_EPOCH);
      assertThat(crowd.sales).isGreaterThan(players / 4);
      assertThat(crowd.payments).isGreaterThan(players / 4);
      assertThat(crowd.countAtRank(2)).isGreaterThan(players / 20);
    }
    stack.run("audit");
  }
}
