package minecake.client;

/**
 * The library gave up on a call or a swing. It was done once or not at all, so neither undo it nor
 * repeat it on the player's behalf.
 */
public final class NoAnswerException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes what happened instead of an answer, in English. */
  public NoAnswerException(String message) {
    super(message, null, false, false);
  }
}
