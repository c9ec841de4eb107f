package minecake.client;

import com.google.protobuf.Message;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import minecake.v1.Manifest;

/**
 * One game server's connection to the backend. It resends, reconnects and catches up by itself.
 *
 * <p>Call {@link #tick} twenty times a second. The thread that does so is <em>the server's
 * thread</em>. Every callback runs and every future completes inside {@code tick}, in the order in
 * which its cause arrived, except the futures of {@link Vault}. Unless a method says that any
 * thread may call it, another thread gets an {@link IllegalStateException}. Only {@link #close}
 * ever waits.
 *
 * <p>A future fails with a {@link RefusedException} if nothing changed, and with a {@link
 * NoAnswerException} if the outcome stayed unknown.
 */
public interface MineCake extends AutoCloseable {
  /**
   * Starts to describe a connection.
   *
   * @param url the gateway's, such as {@code http://127.0.0.1:8470}
   * @param key one of the gateway's keys
   * @param server this game server's name, of 1 to 64 ASCII letters, digits, dots, dashes or
   *     underscores. No other running one may have it.
   * @throws IllegalArgumentException if the URL or the key cannot be one
   */
  static MineCakeBuilder builder(String url, String key, String server) {
    return new MineCakeBuilder(url, key, server);
  }

  /** Runs the callbacks that are due, then sends the swings since the last tick as one batch. */
  void tick();

  /**
   * Starts a player's session, after ending any that they still have here. It can be used at once.
   * A player whom the backend refuses, such as a banned one, is kicked with the reason.
   */
  Session join(Visitor visitor);

  /** Finds the session of a player who has joined and not left. Any thread may call this. */
  Optional<Session> session(UUID player);

  /**
   * Makes a call that is for no one player, such as {@code GetTop}. See {@link Session#call}. With
   * 1 000 of them unanswered, the next is refused.
   */
  <T extends Message> CompletableFuture<T> call(Message request, Class<T> response);

  /** Returns the current worlds, items, commands and styles. Any thread may call this. */
  Manifest manifest();

  /**
   * Returns the economy for other plugins. Any thread may call this.
   *
   * @throws IllegalStateException without {@link MineCakeBuilder#vault}
   */
  Vault vault();

  /** Tells whether the stream is open. Players can go on while it is not. */
  boolean isConnected();

  /** Returns the backend's Unix time, which boss bars go by. Any thread may call this. */
  long nowMs();

  /**
   * Ends every session after its last swings and calls, then disconnects. It ticks by itself
   * meanwhile, and gives up on what is unanswered after {@code patience}. Last, it removes all
   * scenery and releases all chunks. Call it between ticks, and not from a callback.
   */
  void close(Duration patience);

  /** Closes with a patience of ten seconds. */
  @Override
  default void close() {
    close(Duration.ofSeconds(10));
  }
}
