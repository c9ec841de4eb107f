package minecake.client;

import java.util.Optional;
import minecake.v1.Reason;
import minecake.v1.Refusal;
import org.jspecify.annotations.Nullable;

/** A call or a swing was refused, and nothing changed. The message is in English, for logs. */
public final class RefusedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The refusal as the backend sent it. */
  private final Refusal refusal;

  /** Wraps a refusal. It has no stack trace, since no code is at fault. */
  public RefusedException(Refusal refusal) {
    super(refusal.getReason() + ": " + refusal.getMessage(), null, false, false);
    this.refusal = refusal;
  }

  /** Finds the refusal in a future's error, which may have been wrapped on its way. */
  public static Optional<RefusedException> in(@Nullable Throwable error) {
    for (Throwable cause = error; cause != null; cause = cause.getCause()) {
      if (cause instanceof RefusedException refused) {
        return Optional.of(refused);
      }
    }
    return Optional.empty();
  }

  /** Returns why, which is {@code UNRECOGNIZED} for a reason that a newer backend has added. */
  public Reason reason() {
    return refusal.getReason();
  }

  /** Returns MiniMessage for the player, in their language. */
  public String text() {
    return refusal.getText();
  }

  /** Returns the whole refusal. */
  public Refusal refusal() {
    return refusal;
  }
}
