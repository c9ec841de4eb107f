package minecake.client.internal.stream;

import com.google.protobuf.InvalidProtocolBufferException;
import java.io.ByteArrayOutputStream;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import minecake.client.NoAnswerException;
import minecake.client.internal.Background;
import minecake.client.internal.Errors;
import minecake.client.internal.calls.Gateway;
import minecake.v1.BackendFrame;
import minecake.v1.ProxyFrame;
import org.jspecify.annotations.Nullable;

/** One WebSocket, from its handshake to its end. It ends by itself if the gateway goes silent. */
final class Link implements WebSocket.Listener {
  private static final Duration HANDSHAKE = Duration.ofSeconds(8);

  /** The gateway pings every 10 s. */
  private static final Duration LONGEST_SILENCE = Duration.ofSeconds(25);

  /** The gateway answers a batch within a second. */
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);

  private static final int MOST_UNSENT_FRAMES = 4096;
  private static final int MOST_FRAME_BYTES = 8 << 20;

  private final Background background;
  private final BiConsumer<Link, BackendFrame> onFrame;
  private final CompletableFuture<WebSocket> socket = new CompletableFuture<>();
  private final CompletableFuture<Throwable> ended = new CompletableFuture<>();
  private final ByteArrayOutputStream parts = new ByteArrayOutputStream();
  private final AtomicInteger unsent = new AtomicInteger();
  private CompletableFuture<WebSocket> lastSend = socket;
  private volatile long heardNanos = System.nanoTime();
  private volatile @Nullable Long askedNanos;

  Link(Background background, BiConsumer<Link, BackendFrame> onFrame) {
    this.background = background;
    this.onFrame = onFrame;
  }

  /** Connects, and returns a future of the cause for which the link ended. */
  CompletableFuture<Throwable> open(HttpClient http, Gateway gateway) {
    http.newWebSocketBuilder()
        .header("Authorization", gateway.authorization())
        .connectTimeout(HANDSHAKE)
        .buildAsync(gateway.streamUri(), this)
        .whenComplete((opened, error) -> endOn(error));
    socket.thenAcceptBothAsync(ended, (opened, cause) -> opened.abort());
    watch();
    return ended;
  }

  /** The JDK allows one send at a time, so each follows the last. */
  synchronized void send(ProxyFrame frame) {
    if (unsent.incrementAndGet() > MOST_UNSENT_FRAMES) {
      end("the gateway does not read");
      return;
    }
    boolean hasAnswer = frame.hasHello() || frame.hasSwings() || frame.hasSubscribe();
    if (hasAnswer && askedNanos == null) {
      askedNanos = System.nanoTime();
    }
    lastSend =
        lastSend.thenComposeAsync(
            opened -> opened.sendBinary(ByteBuffer.wrap(frame.toByteArray()), true),
            background.network());
    lastSend.whenComplete(
        (opened, error) -> {
          unsent.decrementAndGet();
          endOn(error);
        });
  }

  void end(String cause) {
    endOn(new NoAnswerException(cause));
  }

  void endOn(@Nullable Throwable error) {
    if (error != null) {
      ended.complete(Errors.unwrap(error));
    }
  }

  boolean hasEnded() {
    return ended.isDone();
  }

  @Override
  public void onOpen(WebSocket opened) {
    opened.request(Long.MAX_VALUE);
    socket.complete(opened);
  }

  @Override
  public @Nullable CompletionStage<?> onBinary(WebSocket from, ByteBuffer data, boolean isLast) {
    heardNanos = System.nanoTime();
    askedNanos = null;
    var part = new byte[data.remaining()];
    data.get(part);
    parts.writeBytes(part);
    if (parts.size() > MOST_FRAME_BYTES) {
      end("a frame is too large");
      parts.reset();
    } else if (isLast) {
      try {
        onFrame.accept(this, BackendFrame.parseFrom(parts.toByteArray()));
      } catch (InvalidProtocolBufferException damaged) {
        end("a frame is damaged"); // reconnecting makes up for whatever it held
      }
      parts.reset();
    }
    return null;
  }

  @Override
  public @Nullable CompletionStage<?> onPing(WebSocket from, ByteBuffer message) {
    heardNanos = System.nanoTime();
    return null;
  }

  @Override
  public @Nullable CompletionStage<?> onClose(WebSocket from, int code, String reason) {
    end("the connection was closed with code " + code);
    return null;
  }

  @Override
  public void onError(WebSocket from, Throwable error) {
    endOn(error);
  }

  private void watch() {
    long now = System.nanoTime();
    Long asked = askedNanos;
    boolean isLate = asked != null && now - asked > LONGEST_WAIT.toNanos();
    if (isLate || now - heardNanos > LONGEST_SILENCE.toNanos()) {
      end("the gateway is silent");
    } else if (!hasEnded()) {
      background.after(Duration.ofSeconds(1), this::watch);
    }
  }
}
