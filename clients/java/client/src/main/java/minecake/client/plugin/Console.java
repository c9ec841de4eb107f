package minecake.client.plugin;

/** Runs the commands that ranks, crates, packages and grades reward players with. */
@FunctionalInterface
public interface Console {
  /**
   * Runs a line, which has no leading slash, as the server's console.
   *
   * @return false if there is no such command. Like an exception, that keeps it for an operator.
   */
  boolean run(String line);
}
