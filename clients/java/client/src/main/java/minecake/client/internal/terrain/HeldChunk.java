package minecake.client.internal.terrain;

import minecake.v1.ChunkPosition;

/** A chunk that a player is near, on its way from being asked of the plugin to being subscribed. */
final class HeldChunk {
  enum Stage {
    WANTED,
    LOADING,
    LOADED,
    SUBSCRIBING,
    SUBSCRIBED
  }

  private static final int TICKS_OF_URGENCY = 50;

  final ChunkCopy copy;
  Stage stage = Stage.WANTED;
  long wantedTick;
  private long urgentUntilTick;

  HeldChunk(ChunkCopy copy) {
    this.copy = copy;
  }

  /** Mixes the two, since a {@code Long} hashes to the XOR of its halves. */
  static long keyOf(int x, int z) {
    return (((long) x << 32) | (z & 0xffffffffL)) * 0x9E3779B97F4A7C15L;
  }

  /** Puts it ahead of the others, because a player stands in it or beside it. */
  void hurry(long tick) {
    urgentUntilTick = tick + TICKS_OF_URGENCY;
  }

  boolean isUrgent(long tick) {
    return tick < urgentUntilTick;
  }

  boolean isReadable() {
    return stage == Stage.SUBSCRIBED && copy.needsRead();
  }

  boolean isUpToDate() {
    return stage == Stage.SUBSCRIBED && !copy.needsRead() && copy.undrawnCount() == 0;
  }

  ChunkPosition position() {
    return ChunkPosition.newBuilder().setX(copy.x).setZ(copy.z).build();
  }
}
