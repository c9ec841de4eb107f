package minecake.tests.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import minecake.client.plugin.SectionBlocks;
import minecake.client.plugin.Worlds;
import minecake.v1.Chunk;
import minecake.v1.ReadChunksRequest;
import minecake.v1.ReadChunksResponse;
import minecake.v1.Section;
import minecake.v1.Space;
import minecake.v1.WantedChunk;

/** A game server's blocks, as the library sets them. It checks the order of what it is told. */
public final class Level implements Worlds {
  public static final int UNKNOWN = -1;

  public record Column(String space, int x, int z) {}

  public final Map<String, Space> spaces = new HashMap<>();
  public final Map<Column, Map<Integer, byte[]>> columns = new HashMap<>();
  public long sectionsSet;

  @Override
  public void prepare(Space space) {
    spaces.put(space.getId(), space);
  }

  @Override
  public CompletionStage<?> holdChunk(Space space, int x, int z) {
    assertThat(spaces).containsKey(space.getId());
    assertThat(columns.put(new Column(space.getId(), x, z), new HashMap<>())).isNull();
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void setSection(Space space, SectionBlocks section) {
    var blocks = new byte[4096];
    for (int index = 0; index < blocks.length; index++) {
      blocks[index] = (byte) section.block(index & 15, index >> 8, (index >> 4) & 15);
    }
    columnAt(space.getId(), section.minX(), section.minZ()).put(section.minY() >> 4, blocks);
    sectionsSet++;
  }

  @Override
  public void setBlock(Space space, int x, int y, int z, int block) {
    columnAt(space.getId(), x, z).get(y >> 4)[indexOf(x, y, z)] = (byte) block;
  }

  @Override
  public void releaseChunk(Space space, int x, int z) {
    assertThat(columns.remove(new Column(space.getId(), x, z))).isNotNull();
  }

  @Override
  public void releaseSpace(Space space) {
    assertThat(spaces.remove(space.getId())).isNotNull();
  }

  public int block(String space, int x, int y, int z) {
    Map<Integer, byte[]> column = columnAt(space, x, z);
    byte[] section = column == null ? null : column.get(y >> 4);
    return section == null ? UNKNOWN : section[indexOf(x, y, z)];
  }

  public long holes() {
    long holes = 0;
    for (var column : columns.entrySet()) {
      int surface = spaces.get(column.getKey().space()).getSurfaceY();
      for (var section : column.getValue().entrySet()) {
        for (int index = 0; index < 4096; index++) {
          boolean isUnderground = 16 * section.getKey() + (index >> 8) <= surface;
          holes += isUnderground && section.getValue()[index] == 0 ? 1 : 0;
        }
      }
    }
    return holes;
  }

  /**
   * Reads the truth afresh, and lists a block of each section that differs from it. If ores are
   * hidden, a solid block need only be the same where it touches air.
   */
  public List<String> differences(GameServer server, boolean oresAreHidden) {
    List<String> differences = new ArrayList<>();
    Map<Column, CompletableFuture<ReadChunksResponse>> reads = new HashMap<>();
    for (Column column : List.copyOf(columns.keySet())) {
      var request =
          ReadChunksRequest.newBuilder()
              .setSpace(column.space())
              .addChunks(WantedChunk.newBuilder().setX(column.x()).setZ(column.z()));
      reads.put(column, server.mineCake.call(request.build(), ReadChunksResponse.class));
      if (reads.size() == 32) {
        compare(server, reads, oresAreHidden, differences);
      }
    }
    compare(server, reads, oresAreHidden, differences);
    return differences;
  }

  private void compare(
      GameServer server,
      Map<Column, CompletableFuture<ReadChunksResponse>> reads,
      boolean oresAreHidden,
      List<String> differences) {
    reads.forEach(
        (column, read) -> {
          Chunk truth = server.await(read).getChunks(0);
          Map<Integer, byte[]> copy = columns.get(column);
          if (copy != null && copy.isEmpty()) {
            differences.add(column + " has no blocks");
          }
          for (Section section : truth.getSectionsList()) {
            if (copy != null && copy.containsKey(section.getY())) {
              compare(column, section, oresAreHidden, differences);
            }
          }
        });
    reads.clear();
  }

  private void compare(Column column, Section truth, boolean oresAreHidden, List<String> found) {
    byte[] copy = columns.get(column).get(truth.getY());
    for (int index = 0; index < 4096; index++) {
      int real = (truth.getBlocks().byteAt(index / 2) >> (index % 2 == 0 ? 4 : 0)) & 15;
      int x = 16 * column.x() + (index & 15);
      int y = 16 * truth.getY() + (index >> 8);
      int z = 16 * column.z() + ((index >> 4) & 15);
      boolean isExcused = oresAreHidden && real != 0 && copy[index] != 0;
      if (real != copy[index] && !(isExcused && !touchesAir(column.space(), x, y, z))) {
        found.add("%s %d %d %d is %d, not %d".formatted(column, x, y, z, copy[index], real));
        return;
      }
    }
  }

  private boolean touchesAir(String space, int x, int y, int z) {
    for (int step : new int[] {-1, 1}) {
      if (block(space, x + step, y, z) == 0
          || block(space, x, y + step, z) == 0
          || block(space, x, y, z + step) == 0) {
        return true;
      }
    }
    return false;
  }

  private Map<Integer, byte[]> columnAt(String space, int x, int z) {
    return columns.get(new Column(space, x >> 4, z >> 4));
  }

  private static int indexOf(int x, int y, int z) {
    return ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
  }
}
