package minecake.client.internal.players;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import minecake.client.internal.Errors;
import minecake.client.internal.ServerThread;

/**
 * One player's calls go one at a time, each after the swings that came before it. Otherwise {@code
 * /sell} could miss their last blocks, and {@code /hub} could have those swings refused.
 */
final class Turns {
  private record Turn(long swingsBefore, Runnable start) {}

  private final ServerThread thread;
  private final BooleanSupplier isTravelling;
  private final Deque<Turn> waiting = new ArrayDeque<>();

  /** It starts at the oldest swing that has no answer. */
  private final Deque<CompletableFuture<?>> swings = new ArrayDeque<>();

  private long answeredSwings;
  private boolean isRunning;
  private long startTick;

  Turns(ServerThread thread, BooleanSupplier isTravelling) {
    this.thread = thread;
    this.isTravelling = isTravelling;
  }

  int waitingCalls() {
    return waiting.size();
  }

  int waitingSwings() {
    return swings.size();
  }

  /** Returns for how long the oldest call has been waited for, or 0 if there is none. */
  long ticksWaited() {
    return isRunning || !waiting.isEmpty() ? thread.ticks() - startTick : 0;
  }

  void addSwing(CompletableFuture<?> outcome) {
    swings.add(outcome);
  }

  /** Runs a job in its turn. The job's future must complete on the server's thread. */
  <T> CompletableFuture<T> add(Supplier<CompletableFuture<T>> job) {
    if (ticksWaited() == 0) {
      startTick = thread.ticks();
    }
    CompletableFuture<T> outcome = thread.newFuture();
    waiting.add(new Turn(answeredSwings + swings.size(), () -> run(job, outcome)));
    advance();
    return outcome;
  }

  void advance() {
    while (!swings.isEmpty() && swings.getFirst().isDone()) {
      swings.removeFirst();
      answeredSwings++;
    }
    boolean isNextReady = !waiting.isEmpty() && waiting.getFirst().swingsBefore() <= answeredSwings;
    if (isNextReady && !isRunning && !isTravelling.getAsBoolean()) {
      isRunning = true;
      waiting.removeFirst().start().run();
    }
  }

  private <T> void run(Supplier<CompletableFuture<T>> job, CompletableFuture<T> outcome) {
    CompletableFuture.completedFuture(job)
        .thenCompose(Supplier::get)
        .whenComplete(
            (value, error) -> {
              isRunning = false;
              startTick = thread.ticks();
              if (error == null) {
                outcome.complete(value);
              } else {
                outcome.completeExceptionally(Errors.unwrap(error));
              }
              advance();
            });
  }
}
