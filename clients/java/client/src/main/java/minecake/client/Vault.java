package minecake.client;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/**
 * Cookies for other plugins, in the shape of Vault's synchronous {@code Economy}. Any thread may
 * call it, for players who are online or not.
 *
 * <p>No copy can promise that money is still there, so a transfer asks the backend. Its future
 * completes on another thread and never fails, within the builder's {@code wait} and one write to
 * the disk. An {@code Economy} may therefore {@code join} it. A transfer that has no answer by then
 * is decided at once, and made true later, even after a restart.
 */
public interface Vault {
  /**
   * Returns the cached balance, and reads it again if it is older than two seconds. An online
   * player's is read as they join, after each of their calls and every five seconds. It is empty
   * until the first read of that player has been answered.
   */
  Optional<BigDecimal> balance(UUID player);

  /**
   * Takes the whole amount, rounded up to three decimals, or nothing. With no answer in time it
   * does not succeed, and whatever was taken is given back.
   *
   * @param reason for moderators, such as the plugin's name
   */
  CompletableFuture<Transfer> withdraw(UUID player, double amount, String reason);

  /**
   * Gives the amount, rounded down to three decimals. With no answer in time it succeeds, and is
   * resent for a day. If the key's limits still refuse it then, it is logged as an error.
   *
   * @param reason for moderators, such as the plugin's name
   */
  CompletableFuture<Transfer> deposit(UUID player, double amount, String reason);

  /**
   * The outcome of a withdrawal or a deposit.
   *
   * @param succeeded whether to go on as if the money had moved
   * @param amount what moved, after rounding
   * @param problem in English, why it did not succeed, or else empty
   */
  record Transfer(boolean succeeded, BigDecimal amount, String problem) {}
}
