package minecake.client.internal.calls;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import java.net.ConnectException;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.net.http.WebSocketHandshakeException;
import java.nio.channels.UnresolvedAddressException;
import java.util.Base64;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minecake.client.NoAnswerException;
import minecake.client.RefusedException;
import minecake.v1.Reason;
import minecake.v1.Refusal;

/**
 * Tells the three outcomes apart. Only the gateway's own words are final: whatever else answers,
 * such as an Ingress, may have passed the call on first.
 */
public final class Answers {
  /** The JDK reads no JSON. Inside a JSON string every quote is escaped, so no text can match. */
  private static final Pattern DETAIL = Pattern.compile("\"value\"\\s*:\\s*\"([A-Za-z0-9+/=]+)\"");

  private Answers() {}

  /** Returns the answer, or throws a {@link RefusedException} or a {@link NoAnswerException}. */
  static Message read(Call<?> call, HttpResponse<byte[]> response) {
    String type = response.headers().firstValue("Content-Type").orElse("no content type");
    try {
      if (response.statusCode() == 200 && type.startsWith("application/proto")) {
        return call.parse(response.body());
      }
      Optional<Refusal> refusal = refusalIn(new String(response.body(), UTF_8));
      if (refusal.isPresent()) {
        throw refusal.get().getReason() == Reason.REASON_UNAVAILABLE
            ? new NoAnswerException("the backend is unavailable")
            : new RefusedException(refusal.get());
      }
    } catch (InvalidProtocolBufferException | IllegalArgumentException damaged) {
      throw new NoAnswerException("the answer is damaged: " + damaged.getMessage());
    }
    throw new NoAnswerException(
        "something other than the gateway answers, with HTTP %d and %s"
            .formatted(response.statusCode(), type));
  }

  private static Optional<Refusal> refusalIn(String body) throws InvalidProtocolBufferException {
    Matcher detail = DETAIL.matcher(body);
    if (!body.contains("\"minecake.v1.Refusal\"") || !detail.find()) {
      return Optional.empty();
    }
    return Optional.of(Refusal.parseFrom(Base64.getDecoder().decode(detail.group(1))));
  }

  /** Says what went wrong, since the JDK's errors of the network mostly have no message. */
  public static String describe(Throwable error) {
    Throwable root = error;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    if (root instanceof UnresolvedAddressException) {
      return "the host's name is unknown";
    }
    if (error instanceof ConnectException) {
      return "the connection is refused";
    }
    if (error instanceof HttpTimeoutException || error instanceof TimeoutException) {
      return "nothing answers in time";
    }
    if (error instanceof WebSocketHandshakeException handshake) {
      return "the WebSocket is answered with HTTP " + handshake.getResponse().statusCode();
    }
    return error instanceof NoAnswerException ? "" + error.getMessage() : error.toString();
  }
}
