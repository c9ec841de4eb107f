package minecake.client.internal;

import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Hands work to the server's thread, in order, and keeps a plugin's exceptions from spreading.
 *
 * <p>Whoever posts here bounds what they post: the stream its bytes, and the others their calls.
 */
public final class ServerThread {
  /** After a stall, the backlog is spread over ticks so that it does not cause the next stall. */
  private static final long MOST_NANOS_A_TICK = Duration.ofMillis(20).toNanos();

  private final Log log;
  private final Queue<Runnable> inbox = new ConcurrentLinkedQueue<>();
  private final AtomicReference<@Nullable Thread> owner = new AtomicReference<>();
  private final AtomicBoolean hasTicked = new AtomicBoolean();
  private long ticks;

  ServerThread(Log log) {
    this.log = log;
  }

  /** Makes the first thread that ticks the server's, even if another has made calls before. */
  void claim() {
    if (hasTicked.compareAndSet(false, true)) {
      owner.set(Thread.currentThread());
    }
    check();
  }

  /** Fails on any thread but the server's. Until the first tick, that is the first one to ask. */
  public void check() {
    Thread current = Thread.currentThread();
    if (!current.equals(owner.get()) && !owner.compareAndSet(null, current)) {
      throw new IllegalStateException(
          "call this on the server's thread, " + owner.get() + ", and not on " + current);
    }
  }

  public long ticks() {
    return ticks;
  }

  /** Tells whether something that is done every {@code period} ticks is due now. */
  public boolean isDue(int period, long offset) {
    return Math.floorMod(offset, period) == ticks % period;
  }

  /** Any thread may call this. */
  public void post(Runnable task) {
    inbox.add(task);
  }

  void startTick() {
    ticks++;
    long start = System.nanoTime();
    for (Runnable task = inbox.poll(); task != null; task = inbox.poll()) {
      guard(task);
      if (System.nanoTime() - start > MOST_NANOS_A_TICK) {
        return;
      }
    }
  }

  boolean hasBacklog() {
    return !inbox.isEmpty();
  }

  /**
   * Runs the plugin's code, and returns whether it threw nothing. A missing class or a failed
   * assertion is an Error, so all is caught.
   */
  public boolean guard(Runnable callback) {
    try {
      callback.run();
      return true;
    } catch (Throwable error) {
      log.thrown(callback.getClass(), error);
      return false;
    }
  }

  /** Calls one of the plugin's interfaces, if it gave that one. */
  public <T> void tell(@Nullable T listener, Consumer<T> callback) {
    try {
      if (listener != null) {
        callback.accept(listener);
      }
    } catch (Throwable error) {
      log.thrown(callback.getClass(), error);
    }
  }

  /** Returns the plugin's answer, or null if it threw. */
  public <T> @Nullable T ask(Supplier<T> question) {
    try {
      return question.get();
    } catch (Throwable error) {
      log.thrown(question.getClass(), error);
      return null;
    }
  }

  /** Hands a result that comes on any thread to one of two callbacks, on the server's thread. */
  public <T> void when(CompletionStage<T> stage, Consumer<T> done, Consumer<Throwable> failed) {
    BiConsumer<T, @Nullable Throwable> handOver =
        (value, error) ->
            post(
                error == null
                    ? () -> done.accept(value)
                    : () -> failed.accept(Errors.unwrap(error)));
    stage.whenComplete(handOver);
  }

  /** Returns a future with the same outcome, which completes on the server's thread. */
  public <T> CompletableFuture<T> adopt(CompletionStage<T> stage) {
    CompletableFuture<T> adopted = newFuture();
    when(stage, adopted::complete, adopted::completeExceptionally);
    return adopted;
  }

  public <T> CompletableFuture<T> newFuture() {
    return new TickFuture<>();
  }

  /**
   * Only a tick completes this future, so waiting for it on the server's thread would never end.
   */
  private final class TickFuture<T> extends CompletableFuture<T> {
    @Override
    public <U> CompletableFuture<U> newIncompleteFuture() {
      return new TickFuture<>();
    }

    @Override
    public T join() {
      refuseToWait();
      return super.join();
    }

    @Override
    public T get() throws InterruptedException, ExecutionException {
      refuseToWait();
      return super.get();
    }

    private void refuseToWait() {
      if (!isDone() && Thread.currentThread().equals(owner.get())) {
        throw new IllegalStateException(
            "this future completes in a later tick: use thenAccept instead of waiting for it");
      }
    }
  }
}
