package minecake.client.plugin;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import minecake.v1.Space;

/**
 * Holds the terrain of worlds and private mines.
 *
 * <p>The library keeps the chunks around players in step, from at least 32 blocks below them to 32
 * above. Generate the rest as the palette's {@code BLOCK_MASS} up to the space's surface. A block
 * is an index into the space's palette, where 0 is air.
 */
public interface Worlds {
  /**
   * Creates or updates a space's world, with its border. This comes before anything else about the
   * space, and again whenever its description changes. If it throws, it is tried again, and nobody
   * is teleported there meanwhile.
   */
  default void prepare(Space space) {}

  /**
   * Loads a chunk, and keeps it loaded. Its blocks are set once the result has completed, which may
   * happen on any thread. If it fails, the chunk is asked for again.
   */
  default CompletionStage<?> holdChunk(Space space, int x, int z) {
    return CompletableFuture.completedFuture(null);
  }

  /** Replaces 16 × 16 × 16 blocks of a held chunk. */
  void setSection(Space space, SectionBlocks section);

  /** Replaces one block of a section that has been set. */
  void setBlock(Space space, int x, int y, int z, int block);

  /** Lets a chunk unload, since nobody has been near it for five seconds. */
  default void releaseChunk(Space space, int x, int z) {}

  /** Lets a world unload, since none of its chunks is held any more. */
  default void releaseSpace(Space space) {}
}
