package minecake.client.internal.vault;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import minecake.client.RefusedException;
import minecake.client.Vault;
import minecake.client.internal.Context;
import minecake.client.internal.Setup;
import minecake.client.internal.calls.Calls;
import org.jspecify.annotations.Nullable;

/** Answers each transfer in time, with the backend's word if it comes and by itself otherwise. */
public final class CachedVault implements Vault {
  private static final int MOST_UNSETTLED = 1000;
  private static final int LONGEST_REASON = 200;
  private static final int MOST_MS_TO_CLOSE = 2000;

  /** A double has this many true digits: 0.1 + 0.2 must not round up to 0.301. */
  private static final MathContext DIGITS = new MathContext(15);

  private final Context context;
  private final Setup.VaultSetup setup;
  private final Balances balances;
  private final UnsettledTransfers unsettled;
  private final AtomicInteger waiting = new AtomicInteger();

  /** These have outlasted their wait, so the backend is away and the next need not wait at all. */
  private final AtomicInteger overdue = new AtomicInteger();

  private volatile boolean isClosed;

  public CachedVault(Context context, Setup.VaultSetup setup) {
    this.context = context;
    this.setup = setup;
    this.balances = new Balances(context.calls());
    this.unsettled = new UnsettledTransfers(context, setup, balances);
  }

  /** Call this once the backend's time is known. */
  public void start() {
    context.background().disk().execute(unsettled::resume);
  }

  public boolean isBusy() {
    return waiting.get() > 0;
  }

  /** Call this after the calls have been closed. It waits until their transfers are on the disk. */
  public void close() {
    isClosed = true;
    for (int waitedMs = 0; isBusy() && waitedMs < MOST_MS_TO_CLOSE; waitedMs++) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
    }
  }

  public void refresh(UUID player) {
    balances.refresh(player);
  }

  @Override
  public Optional<BigDecimal> balance(UUID player) {
    return balances.get(player);
  }

  @Override
  public CompletableFuture<Transfer> withdraw(UUID player, double amount, String reason) {
    return transfer(/* isDebit= */ true, player, amount, reason);
  }

  @Override
  public CompletableFuture<Transfer> deposit(UUID player, double amount, String reason) {
    return transfer(/* isDebit= */ false, player, amount, reason);
  }

  private CompletableFuture<Transfer> transfer(
      boolean isDebit, UUID player, double amount, String reason) {
    Optional<String> obstacle = obstacleTo(isDebit, amount);
    if (obstacle.isPresent()) {
      return CompletableFuture.completedFuture(failure(obstacle.get()));
    }
    BigDecimal rounded =
        new BigDecimal(amount, DIGITS).setScale(3, isDebit ? RoundingMode.UP : RoundingMode.DOWN);
    String note =
        reason.substring(0, Math.min(reason.length(), LONGEST_REASON)).replaceAll("\\p{C}", " ");
    Move move = Move.of(isDebit, player, rounded, context.stream().nowMs(), note);
    boolean isAway = overdue.get() > 0;
    waiting.incrementAndGet();
    CompletableFuture<String> sent = move.send(context.calls(), setup.key(), Calls.PATIENCE);
    return sent.copy()
        .orTimeout(isAway ? 0 : setup.patience().toMillis(), TimeUnit.MILLISECONDS)
        .handleAsync(
            (balance, error) -> {
              try {
                return decide(move, sent, balance, error, isAway);
              } finally {
                waiting.decrementAndGet();
              }
            },
            context.background().callbacks());
  }

  private Optional<String> obstacleTo(boolean isDebit, double amount) {
    if (!Double.isFinite(amount) || amount < 0) {
      return Optional.of("an amount is a number from 0 up, and not " + amount);
    }
    if (isClosed) {
      return Optional.of("the client is closed");
    }
    if (isDebit && overdue.get() > 0) {
      return Optional.of("the backend does not answer");
    }
    if (waiting.get() + unsettled.count() >= MOST_UNSETTLED) {
      return Optional.of(MOST_UNSETTLED + " transfers wait for the backend");
    }
    return Optional.empty();
  }

  private Transfer decide(
      Move move,
      CompletableFuture<String> sent,
      @Nullable String balance,
      @Nullable Throwable error,
      boolean wasAway) {
    if (balance != null) {
      balances.set(move.player(), balance);
      return new Transfer(true, move.amount(), "");
    }
    Optional<RefusedException> refused = RefusedException.in(error);
    if (refused.isPresent()) {
      balances.refresh(move.player());
      return failure(refused.get().refusal().getMessage());
    }
    if (!wasAway) { // or overlapping deposits would keep one another from ever waiting again
      overdue.incrementAndGet();
      sent.whenComplete((late, lateError) -> overdue.decrementAndGet());
    }
    unsettled.add(move, sent);
    return move.isDebit()
        ? failure("the backend does not answer")
        : new Transfer(true, move.amount(), "");
  }

  private static Transfer failure(String problem) {
    return new Transfer(false, BigDecimal.ZERO, problem);
  }
}
