package minecake.client.internal.vault;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import minecake.client.RefusedException;
import minecake.client.internal.Context;
import minecake.client.internal.Errors;
import minecake.client.internal.Journal;
import minecake.client.internal.Setup;
import minecake.client.internal.calls.Calls;
import minecake.v1.Reason;
import org.jspecify.annotations.Nullable;

/**
 * Makes true what a plugin was told without the backend's answer: that a credit was done, or that a
 * debit was not. It keeps each move in a journal until then.
 */
final class UnsettledTransfers {
  /** The backend remembers a request id for 24 hours. After that, a resend could pay twice. */
  private static final long LIFE_MS = Duration.ofHours(23).toMillis();

  private static final Duration AFTER_A_REFUSAL = Duration.ofMinutes(1);

  private final Context context;
  private final String key;
  private final Balances balances;
  private final Journal journal;
  private final List<Move> earlier;

  UnsettledTransfers(Context context, Setup.VaultSetup setup, Balances balances) {
    this.context = context;
    this.key = setup.key();
    this.balances = balances;
    this.journal = new Journal(setup.folder().resolve("minecake-transfers.properties"));
    this.earlier =
        journal.entries().entrySet().stream()
            .map(entry -> Move.parse(entry.getKey(), entry.getValue()))
            .toList();
  }

  int count() {
    return journal.size();
  }

  /** Goes on with those of an earlier run. */
  void resume() {
    earlier.forEach(this::send);
  }

  /** Takes over a move whose answer is still awaited. */
  void add(Move move, CompletableFuture<String> sent) {
    note(all -> all.put(move.id(), move.line()));
    follow(move, sent);
  }

  private void send(Move move) {
    if (context.stream().nowMs() - move.sinceMs() < LIFE_MS) {
      follow(move, move.send(context.calls(), key, Calls.PATIENCE));
      return;
    }
    String advice =
        move.isDebit()
            ? "If the history of %s has a debit of %s Cookies for '%s', give them back."
            : "Unless the history of %s has a credit of %s Cookies for '%s', give them.";
    context
        .log()
        .error(
            "A transfer could not be settled in a day. "
                + advice.formatted(move.player(), move.amount().toPlainString(), move.reason()));
    note(all -> all.remove(move.id()));
  }

  private void follow(Move move, CompletableFuture<String> sent) {
    sent.whenCompleteAsync(
        (balance, error) -> settle(move, balance, error), context.background().disk());
  }

  private void settle(Move move, @Nullable String balance, @Nullable Throwable error) {
    // The id is ours alone. If it counts as reused, the move was done under an earlier vault key.
    boolean isDone = balance != null || Errors.isRefusal(error, Reason.REASON_ID_REUSED);
    RefusedException refused =
        isDone
            ? null
            : RefusedException.in(error).filter(Calls::rulesOutEarlierAttempts).orElse(null);
    if (balance != null) {
      balances.set(move.player(), balance);
    }
    if (!isDone && refused == null) {
      sendLater(Duration.ofSeconds(1), move);
    } else if (move.isDebit() && isDone) {
      send(replace(move, move.refund(context.stream().nowMs())));
    } else if (!move.isDebit() && refused != null) {
      // A limit may pass. Some refusals use up the request id, so the next try has its own.
      String owed = move.amount().toPlainString() + " Cookies to " + move.player();
      context.log().warn("A credit that is owed was refused", owed + ": " + refused.getMessage());
      sendLater(AFTER_A_REFUSAL, replace(move, move.withNewId()));
    } else {
      note(all -> all.remove(move.id()));
    }
  }

  private void sendLater(Duration pause, Move move) {
    context.background().after(pause, () -> context.background().disk().execute(() -> send(move)));
  }

  private Move replace(Move settled, Move next) {
    note(
        all -> {
          all.remove(settled.id());
          all.put(next.id(), next.line());
        });
    return next;
  }

  private void note(Consumer<Map<String, String>> edit) {
    try {
      journal.change(edit);
    } catch (UncheckedIOException error) {
      context.log().error("Transfers will not survive a restart: " + error.getMessage());
    }
  }
}
