package minecake.client.internal.stream;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import minecake.client.NoAnswerException;
import minecake.client.RefusedException;
import minecake.client.internal.Background;
import minecake.client.internal.Log;
import minecake.client.internal.ServerThread;
import minecake.client.internal.Setup;
import minecake.client.internal.calls.Answers;
import minecake.client.internal.calls.Http;
import minecake.v1.BackendFrame;
import minecake.v1.Hello;
import minecake.v1.ProxyFrame;
import minecake.v1.Welcome;
import org.jspecify.annotations.Nullable;

/** This game server's stream, which goes on under the same id from one link to the next. */
public final class Stream {
  /**
   * With more than this waiting for the server's thread, the link is dropped until that thread has
   * caught up. The backend then gives again all that matters.
   */
  private static final long MOST_WAITING_BYTES = 8 << 20;

  private static final long BYTES_AROUND_A_FRAME = 100;

  /** Each method is called on the server's thread, and {@code lost} once after each opening. */
  public interface Listener {
    void opened(Welcome welcome);

    void receive(BackendFrame frame);

    void lost();
  }

  private final Http http;
  private final Setup setup;
  private final Log log;
  private final ServerThread thread;
  private final Background background;
  private final CompletableFuture<Welcome> firstWelcome = new CompletableFuture<>();
  private final AtomicLong waitingBytes = new AtomicLong();
  private volatile String streamId = "";
  private volatile long clockOffsetMs;
  private volatile boolean isClosed;
  private volatile @Nullable Link newest;
  private volatile @Nullable Link welcomed;

  /** The link that the server's thread knows to be open, which may have ended since. */
  private @Nullable Link current;

  private long lastTag;

  public Stream(Http http, Setup setup, Log log, ServerThread thread, Background background) {
    this.http = http;
    this.setup = setup;
    this.log = log;
    this.thread = thread;
    this.background = background;
  }

  /** Connects. If the first link fails, so does the future, and nothing is tried again. */
  public CompletableFuture<Welcome> open(Listener listener) {
    connect(listener, 0);
    return firstWelcome;
  }

  public boolean isOpen() {
    return current != null;
  }

  /** Returns the backend's time. Any thread may call this. */
  public long nowMs() {
    return monotonicMs() + clockOffsetMs;
  }

  /** Sends a frame, or drops it while there is no link: whoever needs it sends it again. */
  public void send(ProxyFrame.Builder frame) {
    if (current != null) {
      current.send(frame.build());
    }
  }

  /** Returns a number that no other subscription has. */
  public long nextTag() {
    return ++lastTag;
  }

  public void reconnect(String cause) {
    if (current != null) {
      current.end(cause);
    }
  }

  public void close() {
    isClosed = true;
    Link link = newest;
    if (link != null) {
      link.end("the client was closed");
    }
  }

  private void connect(Listener listener, int failures) {
    if (waitingBytes.get() > MOST_WAITING_BYTES / 2) {
      background.after(Duration.ofMillis(250), () -> connect(listener, failures));
      return;
    }
    var link = new Link(background, (from, frame) -> receive(listener, from, frame));
    newest = link;
    if (isClosed) {
      return;
    }
    var hello = Hello.newBuilder().setServer(setup.server()).setStreamId(streamId);
    link.send(ProxyFrame.newBuilder().setHello(hello).build());
    link.open(http.client(), setup.gateway())
        .thenAcceptAsync(cause -> ended(listener, link, cause, failures), background.network());
  }

  /**
   * It is synchronized with {@code ended}, so that no frame is handed over after its link's end.
   */
  private synchronized void receive(Listener listener, Link link, BackendFrame frame) {
    if (link.hasEnded()) {
      return;
    }
    if (link.equals(welcomed)) {
      handOver(listener, link, frame);
    } else if (frame.hasWelcome()) {
      welcome(listener, link, frame.getWelcome());
    } else if (frame.hasRefusal()) {
      link.endOn(new RefusedException(frame.getRefusal()));
    }
  }

  private void welcome(Listener listener, Link link, Welcome welcome) {
    welcomed = link;
    streamId = welcome.getStreamId();
    clockOffsetMs = welcome.getTimeMs() - monotonicMs();
    waitingBytes.addAndGet(BYTES_AROUND_A_FRAME);
    thread.post(
        () -> {
          waitingBytes.addAndGet(-BYTES_AROUND_A_FRAME);
          current = link;
          listener.opened(welcome);
        });
    if (firstWelcome.isDone()) {
      log.info("The stream is back.");
    } else {
      firstWelcome.completeAsync(() -> welcome); // the plugin's code must not hold up this thread
    }
  }

  private void handOver(Listener listener, Link link, BackendFrame frame) {
    long bytes = frame.getSerializedSize() + BYTES_AROUND_A_FRAME;
    if (waitingBytes.addAndGet(bytes) > MOST_WAITING_BYTES) {
      link.end("the server's thread is too far behind");
    }
    thread.post(
        () -> {
          waitingBytes.addAndGet(-bytes);
          listener.receive(frame);
        });
  }

  private synchronized void ended(Listener listener, Link link, Throwable cause, int failures) {
    String problem = Answers.describe(cause);
    if (welcomed == null) {
      var unreached = new NoAnswerException("no stream from " + setup.gateway() + ": " + problem);
      firstWelcome.completeExceptionally(cause instanceof RefusedException ? cause : unreached);
      return;
    }
    boolean wasOpen = link.equals(welcomed);
    if (wasOpen) {
      thread.post(
          () -> {
            current = null;
            listener.lost();
          });
    }
    if (!isClosed) {
      log.warn("The stream is down, and will reconnect", problem);
      int failed = wasOpen ? 0 : failures + 1;
      background.backOff(failed, () -> connect(listener, failed));
    }
  }

  private static long monotonicMs() {
    return System.nanoTime() / 1_000_000;
  }
}
