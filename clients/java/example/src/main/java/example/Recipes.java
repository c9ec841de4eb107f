package example;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import minecake.client.MineCake;
import minecake.client.MineCakeBuilder;
import minecake.client.RefusedException;
import minecake.client.Session;
import minecake.client.Vault;
import minecake.v1.RankUpRequest;
import minecake.v1.RankUpResponse;
import minecake.v1.Reason;

/** The manual's snippets that the miner has no use for. They are here to be compiled. */
final class Recipes {
  private Recipes() {}

  static void rankUpOrShowThePrice(Session player) {
    player
        .call(RankUpRequest.getDefaultInstance(), RankUpResponse.class)
        .whenComplete(
            (answer, error) ->
                RefusedException.in(error)
                    .filter(refused -> refused.reason() == Reason.REASON_NOT_ENOUGH)
                    .ifPresent(refused -> player.command("/rank")));
  }

  static void addVault(MineCakeBuilder builder, String vaultKey, Path dataFolder) {
    builder.vault(vaultKey, Duration.ofMillis(250), dataFolder);
  }

  static double getBalance(MineCake mineCake, UUID player) {
    return mineCake.vault().balance(player).orElse(BigDecimal.ZERO).doubleValue();
  }

  static boolean withdrawPlayer(MineCake mineCake, UUID player, double amount) {
    Vault.Transfer transfer = mineCake.vault().withdraw(player, amount, "Vault").join();
    return transfer.succeeded();
  }
}
