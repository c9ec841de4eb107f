package minecake.client.internal.stream;

import java.util.ArrayList;
import java.util.List;
import minecake.v1.SpaceEpoch;

/** Swings and positions go up as columns, which name each space once. */
public final class SpaceColumn {
  public static final int MOST_ROWS_A_FRAME = 1000;

  private final List<SpaceEpoch> spaces = new ArrayList<>();

  public int indexOf(String id, int epoch) {
    for (int index = 0; index < spaces.size(); index++) {
      if (spaces.get(index).getEpoch() == epoch && spaces.get(index).getId().equals(id)) {
        return index;
      }
    }
    spaces.add(SpaceEpoch.newBuilder().setId(id).setEpoch(epoch).build());
    return spaces.size() - 1;
  }

  public List<SpaceEpoch> spaces() {
    return spaces;
  }

  public static <T> List<List<T>> inFrames(List<T> rows) {
    List<List<T>> frames = new ArrayList<>();
    for (int start = 0; start < rows.size(); start += MOST_ROWS_A_FRAME) {
      frames.add(
          List.copyOf(rows.subList(start, Math.min(rows.size(), start + MOST_ROWS_A_FRAME))));
    }
    return frames;
  }
}
