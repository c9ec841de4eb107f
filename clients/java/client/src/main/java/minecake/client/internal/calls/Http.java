package minecake.client.internal.calls;

import java.net.http.HttpClient;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import minecake.client.NoAnswerException;
import org.jspecify.annotations.Nullable;

/** The one reference to the JDK's client, which on Java 17 ends only once it is unreachable. */
public final class Http {
  private volatile @Nullable HttpClient client =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(Duration.ofSeconds(5))
          .build();

  public HttpClient client() {
    HttpClient open = client;
    if (open == null) {
      throw new NoAnswerException("the client was closed first");
    }
    return open;
  }

  void close() {
    if (client instanceof AutoCloseable closeable) { // from Java 21
      CompletableFuture.runAsync(() -> close(closeable));
    }
    client = null;
  }

  private static void close(AutoCloseable closeable) {
    try {
      closeable.close();
    } catch (Exception error) {
      throw new IllegalStateException(error);
    }
  }
}
