package minecake.client.internal.stream;

import java.util.ArrayList;
import java.util.List;
import minecake.v1.SpaceEpoch;

/** Swings and positions go up as columns, which name each space once. */
public final class SpaceColumn {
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
}
