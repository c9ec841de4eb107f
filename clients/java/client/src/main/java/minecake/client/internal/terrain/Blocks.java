package minecake.client.internal.terrain;

import com.google.protobuf.ByteString;
import java.util.Arrays;
import minecake.client.plugin.SectionBlocks;
import minecake.v1.Block;
import minecake.v1.Section;

/** A section's blocks, a byte each. Changes are written into it only until the plugin gets it. */
final class Blocks implements SectionBlocks {
  private static final int COUNT = 4096;

  private final int chunkX;
  private final int sectionY;
  private final int chunkZ;
  private final byte[] values = new byte[COUNT];

  /** Reads a section, whether it came in the plain form or in the compact one. */
  Blocks(int chunkX, int chunkZ, Section section) {
    this.chunkX = chunkX;
    this.sectionY = section.getY();
    this.chunkZ = chunkZ;
    ByteString plain = section.getBlocks();
    if (!plain.isEmpty()) {
      for (int index = 0; index < COUNT; index++) {
        values[index] = (byte) ((plain.byteAt(index >> 1) >> (index % 2 == 0 ? 4 : 0)) & 15);
      }
      return;
    }
    // Mass hides as much as random ores would, and a generated chunk already has it.
    int fill = section.getHidden() ? Block.BLOCK_MASS_VALUE : section.getFillValue();
    Arrays.fill(values, (byte) fill);
    ByteString common = section.getCommon();
    for (int index = 0; index < 8 * common.size(); index++) {
      if (((common.byteAt(index >> 3) >> (index & 7)) & 1) == 1) {
        values[index] = Block.BLOCK_COMMON_VALUE;
      }
    }
    write(section.getOthers(), 0, section.getOthers().size() / 2);
  }

  /** Returns one of the API's cells, which is {@code block << 12 | y << 8 | z << 4 | x}. */
  static int cell(ByteString cells, int index) {
    return (cells.byteAt(2 * index) & 0xff) | ((cells.byteAt(2 * index + 1) & 0xff) << 8);
  }

  void write(ByteString cells, int from, int to) {
    for (int index = from; index < to; index++) {
      int cell = cell(cells, index);
      values[cell & 0xfff] = (byte) (cell >> 12);
    }
  }

  int sectionY() {
    return sectionY;
  }

  @Override
  public int minX() {
    return 16 * chunkX;
  }

  @Override
  public int minY() {
    return 16 * sectionY;
  }

  @Override
  public int minZ() {
    return 16 * chunkZ;
  }

  @Override
  public int block(int dx, int dy, int dz) {
    if (((dx | dy | dz) & ~15) != 0) {
      throw new IndexOutOfBoundsException(
          "offsets are from 0 to 15, and not %d, %d, %d".formatted(dx, dy, dz));
    }
    return values[(dy << 8) | (dz << 4) | dx];
  }
}
