package minecake.client.internal;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;

/** A small map that outlives the process. Any thread but the server's may use it. */
public final class Journal {
  private final Path file;
  private final Map<String, String> entries = new ConcurrentHashMap<>();

  /** It is fair, so that a writer never waits behind a long run of another's writes. */
  private final Lock writing = new ReentrantLock(true);

  /** Reads the file and writes it back, so that a folder that cannot be used is found at once. */
  public Journal(Path file) {
    this.file = file.toAbsolutePath();
    var stored = new Properties();
    try {
      Files.createDirectories(this.file.getParent());
      if (Files.exists(file)) {
        try (var in = Files.newInputStream(file)) {
          stored.load(in);
        }
      }
    } catch (IOException error) {
      throw new UncheckedIOException("cannot open " + file + ": " + error, error);
    }
    change(all -> stored.forEach((key, value) -> all.put((String) key, (String) value)));
  }

  public int size() {
    return entries.size();
  }

  public Map<String, String> entries() {
    return Map.copyOf(entries);
  }

  /** Stores a change whole or not at all. It holds in memory even if storing it fails. */
  public void change(Consumer<Map<String, String>> edit) {
    writing.lock();
    try {
      edit.accept(entries);
      store();
    } finally {
      writing.unlock();
    }
  }

  private void store() {
    var stored = new Properties();
    stored.putAll(entries);
    Path next = file.resolveSibling(file.getFileName() + ".new");
    try {
      try (var out = new FileOutputStream(next.toFile())) {
        stored.store(out, "MineCake's unfinished work. Do not edit or delete this file.");
        out.getFD().sync();
      }
      Files.move(next, file, ATOMIC_MOVE);
    } catch (IOException error) {
      throw new UncheckedIOException("cannot write " + file + ": " + error, error);
    }
  }
}
