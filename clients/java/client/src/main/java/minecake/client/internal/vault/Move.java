package minecake.client.internal.vault;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import minecake.client.internal.calls.Calls;
import minecake.v1.CreditRequest;
import minecake.v1.CreditResponse;
import minecake.v1.DebitRequest;
import minecake.v1.DebitResponse;

/**
 * A debit or a credit, with all that resending it needs.
 *
 * @param id its request id
 * @param undoes the id of the debit that a credit gives back, or else empty
 * @param sinceMs when the plugin asked for it, on the backend's clock
 */
record Move(
    String id,
    boolean isDebit,
    UUID player,
    BigDecimal amount,
    String undoes,
    long sinceMs,
    String reason) {

  static Move of(boolean isDebit, UUID player, BigDecimal amount, long nowMs, String reason) {
    return new Move(UUID.randomUUID().toString(), isDebit, player, amount, "", nowMs, reason);
  }

  /** Returns the credit that gives this debit back, whatever the key's limits. */
  Move refund(long nowMs) {
    return new Move(UUID.randomUUID().toString(), false, player, amount, id, nowMs, "Given back");
  }

  Move withNewId() {
    return new Move(UUID.randomUUID().toString(), isDebit, player, amount, undoes, sinceMs, reason);
  }

  static Move parse(String id, String line) {
    String[] words = line.split(" ", 6);
    return new Move(
        id,
        words[0].equals("debit"),
        UUID.fromString(words[1]),
        new BigDecimal(words[2]),
        words[3],
        Long.parseLong(words[4]),
        words[5]);
  }

  /** Returns its line in the journal. */
  String line() {
    String kind = isDebit ? "debit" : "credit";
    return String.join(
        " ", kind, "" + player, amount.toPlainString(), undoes, "" + sinceMs, reason);
  }

  /** Returns a future of the balance afterwards. */
  CompletableFuture<String> send(Calls calls, String key, Duration patience) {
    if (isDebit) {
      var debit = DebitRequest.newBuilder().setRequestId(id).setVaultKey(key).setReason(reason);
      debit.setPlayer(player.toString()).setAmount(amount.toPlainString());
      return calls
          .send(debit.build(), DebitResponse.class, patience)
          .thenApply(DebitResponse::getBalance);
    }
    var credit = CreditRequest.newBuilder().setRequestId(id).setVaultKey(key).setReason(reason);
    credit.setUndoes(undoes).setPlayer(player.toString()).setAmount(amount.toPlainString());
    return calls
        .send(credit.build(), CreditResponse.class, patience)
        .thenApply(CreditResponse::getBalance);
  }
}
