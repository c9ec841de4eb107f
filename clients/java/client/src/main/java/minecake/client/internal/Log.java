package minecake.client.internal;

import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The library's log, in which a fault that comes back every tick is written once in a while. */
public final class Log {
  private static final Logger LOGGER = System.getLogger("MineCake");
  private static final long QUIET_NANOS = Duration.ofSeconds(30).toNanos();

  private final Map<Object, Long> lastWritten = new ConcurrentHashMap<>();

  public void info(String message) {
    LOGGER.log(Level.INFO, message);
  }

  /** Reports something that staff must act on. It is never left out. */
  public void error(String message) {
    LOGGER.log(Level.ERROR, message);
  }

  /** Writes a warning, unless one with the same fixed {@code message} was written just before. */
  public void warn(String message, @Nullable Object cause) {
    if (isDue(message)) {
      LOGGER.log(Level.WARNING, message + ": " + cause);
    }
  }

  void thrown(Class<?> site, Throwable error) {
    if (isDue(List.of(site, error.getClass()))) {
      LOGGER.log(Level.ERROR, "A callback threw, and was skipped.", error);
    }
  }

  private boolean isDue(Object kind) {
    long now = System.nanoTime();
    Long last = lastWritten.get(kind);
    if (last != null && now - last < QUIET_NANOS) {
      return false;
    }
    lastWritten.put(kind, now);
    return true;
  }
}
