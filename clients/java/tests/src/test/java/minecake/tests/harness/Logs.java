package minecake.tests.harness;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** What the library logs, until this is closed. */
public final class Logs extends Handler {
  private static final Logger LOGGER = Logger.getLogger("MineCake");

  public final List<String> lines = new CopyOnWriteArrayList<>();
  public final List<Throwable> thrown = new CopyOnWriteArrayList<>();

  Logs() {
    LOGGER.setUseParentHandlers(false);
    LOGGER.addHandler(this);
  }

  public boolean has(String words) {
    return lines.stream().anyMatch(line -> line.contains(words));
  }

  @Override
  public void publish(LogRecord record) {
    lines.add(record.getMessage());
    if (record.getThrown() != null) {
      thrown.add(record.getThrown());
    }
  }

  @Override
  public void flush() {}

  @Override
  public void close() {
    LOGGER.removeHandler(this);
  }
}
