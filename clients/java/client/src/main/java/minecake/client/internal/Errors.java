package minecake.client.internal;

import java.util.concurrent.CompletionException;
import minecake.client.RefusedException;
import minecake.v1.Reason;
import minecake.v1.Refusal;
import org.jspecify.annotations.Nullable;

/** Reads and makes the errors of futures. */
public final class Errors {
  private Errors() {}

  /** Removes the wrapper that an error gets as it passes from one future to the next. */
  public static Throwable unwrap(Throwable error) {
    return error instanceof CompletionException && error.getCause() != null
        ? error.getCause()
        : error;
  }

  public static boolean isRefusal(@Nullable Throwable error, Reason reason) {
    return RefusedException.in(error).filter(refused -> refused.reason() == reason).isPresent();
  }

  /** Refuses something that was never sent. */
  public static RefusedException refusal(Reason reason, String message, String text) {
    return new RefusedException(
        Refusal.newBuilder().setReason(reason).setMessage(message).setText(text).build());
  }
}
