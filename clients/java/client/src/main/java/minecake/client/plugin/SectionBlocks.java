package minecake.client.plugin;

/** A cube of 16 blocks a side. It never changes, so it may be kept or passed to another thread. */
public interface SectionBlocks {
  /** Returns the x of its lowest corner, in blocks. */
  int minX();

  /** Returns the y of its lowest corner, in blocks. */
  int minY();

  /** Returns the z of its lowest corner, in blocks. */
  int minZ();

  /** Returns the palette's index of the block at these offsets, each from 0 to 15. */
  int block(int dx, int dy, int dz);
}
