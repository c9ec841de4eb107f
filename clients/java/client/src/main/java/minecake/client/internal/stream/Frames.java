package minecake.client.internal.stream;

import java.util.ArrayList;
import java.util.List;

/** Splits swings, positions or chunks into as many as one frame may have. */
public final class Frames {
  public static final int MOST_ROWS = 1000;

  private Frames() {}

  public static <T> List<List<T>> split(List<T> rows) {
    List<List<T>> frames = new ArrayList<>();
    for (int start = 0; start < rows.size(); start += MOST_ROWS) {
      frames.add(List.copyOf(rows.subList(start, Math.min(rows.size(), start + MOST_ROWS))));
    }
    return frames;
  }
}
