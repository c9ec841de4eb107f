package minecake.client.internal.vault;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import minecake.client.RefusedException;
import minecake.client.internal.Context;
import minecake.client.internal.Journal;
import minecake.client.internal.Setup;
import minecake.client.internal.calls.Calls;
import org.jspecify.annotations.Nullable;

/**
 * Makes true what a plugin was told without the backend's answer: that a credit was done, or that a
 * debit was not. It runs on the disk's thread, and keeps each move in a journal until then.
 */
final class Promises {
  /** The backend remembers a request id for 24 hours. After that, a resend could pay twice. */
  private static final long LIFE_MS = Duration.ofHours(23).toMillis();

  private static final Duration AFTER_A_REFUSAL = Duration.ofMinutes(1);

  private final Context context;
  private final String key;
  private final Balances balances;
  private final Journal journal;
  private volatile int count;

  Promises(Context context, Setup.VaultSetup setup, Balances balances) {
    this.context = context;
    this.key = setup.key();
    this.balances = balances;
    this.journal = new Journal(setup.folder().resolve("minecake-transfers.properties"));
  }

  /** Any thread may call this. */
  int count() {
    return count;
  }

  /** Goes on with those of an earlier run. */
  void resume() {
    count = journal.entries().size();
    journal.entries().forEach((id, line) -> send(Move.parse(id, line)));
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
    RefusedException refused = RefusedException.in(error).orElse(null);
    if (balance != null) {
      balances.set(move.player(), balance);
    } else if (refused == null) {
      sendLater(Duration.ofSeconds(1), move);
      return;
    }
    if (move.isDebit() && refused == null) {
      long now = context.stream().nowMs();
      send(replace(move, Move.of(false, move.player(), move.amount(), now, "Given back")));
    } else if (!move.isDebit() && refused != null) {
      // A limit may pass. Some refusals use up the request id, so the next try has its own.
      context.log().warn("A credit that is owed was refused", refused.getMessage());
      Move again = Move.of(false, move.player(), move.amount(), move.sinceMs(), move.reason());
      sendLater(AFTER_A_REFUSAL, replace(move, again));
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
    count = journal.entries().size();
  }
}
