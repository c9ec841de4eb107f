package minecake.client.internal;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The library's own threads: for the network's timers and encoding, the disk, and Vault. */
public final class Background {
  private final ScheduledThreadPoolExecutor network = thread("MineCake network");
  private final ScheduledThreadPoolExecutor disk = thread("MineCake disk");

  private final Executor callbacks =
      new ThreadPoolExecutor(
          0,
          Integer.MAX_VALUE,
          1,
          TimeUnit.SECONDS,
          new SynchronousQueue<>(),
          named("MineCake callbacks"));

  public Executor network() {
    return network;
  }

  public Executor disk() {
    return disk;
  }

  /** Runs a task that may block, such as a plugin's, on a thread that ends when it is idle. */
  public Executor callbacks() {
    return callbacks;
  }

  public void after(Duration pause, Runnable task) {
    network.schedule(task, pause.toNanos(), TimeUnit.NANOSECONDS);
  }

  /** Waits up to a second, with jitter, so that a returning gateway is not met by all at once. */
  public void backOff(int failures, Runnable task) {
    long longestMs = Math.min(1000, 50L << Math.min(failures, 5));
    after(Duration.ofMillis(ThreadLocalRandom.current().nextLong(longestMs / 2, longestMs)), task);
  }

  /** Drops the timers, and lets the writes that have been asked for finish. */
  void close() {
    network.shutdownNow();
    disk.shutdown();
    try {
      disk.awaitTermination(2, TimeUnit.SECONDS);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private static ScheduledThreadPoolExecutor thread(String name) {
    return new ScheduledThreadPoolExecutor(1, named(name), new ThreadPoolExecutor.DiscardPolicy());
  }

  private static ThreadFactory named(String name) {
    return task -> {
      var thread = new Thread(task, name);
      thread.setDaemon(true);
      return thread;
    };
  }
}
