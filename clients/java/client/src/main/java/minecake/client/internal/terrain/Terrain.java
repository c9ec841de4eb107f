package minecake.client.internal.terrain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import minecake.client.internal.Context;
import minecake.client.plugin.Worlds;
import minecake.v1.BlockChanges;
import minecake.v1.Space;
import minecake.v1.Subscribed;
import org.jspecify.annotations.Nullable;

/** All the spaces that players are in. It shares reads and the tick's time out among them. */
public final class Terrain {
  /** With this many sections waiting for the plugin, only the chunks beside a player are read. */
  private static final int MANY_UNDRAWN = 256;

  /** With this many, which take 16 MB, none is. */
  private static final int MOST_UNDRAWN = 4096;

  /** The backend has no terrain past this many blocks. */
  private static final int FARTHEST = 30_000;

  private final Context context;
  private final @Nullable Worlds worlds;
  private final Reader reader;

  /** The space that was read longest ago comes first. */
  private final Map<String, SpaceCopy> spaces = new LinkedHashMap<>();

  public Terrain(Context context) {
    this.context = context;
    this.worlds = context.plugin().worlds();
    this.reader = new Reader(context);
  }

  /** Tells whether the plugin takes terrain at all. */
  public boolean isKept() {
    return worlds != null;
  }

  /** Keeps the chunks around a player in step for the next five seconds. */
  public void watch(String space, double x, double y, double z) {
    Worlds plugin = worlds;
    boolean isInside = Math.abs(x) <= FARTHEST && Math.abs(z) <= FARTHEST && !Double.isNaN(y);
    if (plugin == null || space.isEmpty() || !isInside) {
      return;
    }
    SpaceCopy copy = spaces.computeIfAbsent(space, id -> new SpaceCopy(context, plugin, id));
    Space known = copy.description();
    double height =
        known == null
            ? Math.max(-FARTHEST, Math.min(y, FARTHEST))
            : Math.max(known.getMinY(), Math.min(y, known.getMaxY()));
    int distance = context.setup().terrain().distance();
    copy.watch(sectionOf(x), sectionOf(height), sectionOf(z), distance);
  }

  public static int sectionOf(double coordinate) {
    return (int) Math.floor(coordinate) >> 4;
  }

  public @Nullable Space description(String space) {
    SpaceCopy copy = spaces.get(space);
    return copy == null ? null : copy.description();
  }

  /** Returns the epoch of the blocks that the plugin has there, or 0 if it has none. */
  public int epochAt(String space, double x, double z) {
    HeldChunk chunk = chunkAt(space, x, z);
    return chunk == null ? 0 : chunk.copy.drawnEpoch();
  }

  public boolean isUpToDate(String space, double x, double z) {
    HeldChunk chunk = chunkAt(space, x, z);
    return chunk != null && chunk.isUpToDate();
  }

  private @Nullable HeldChunk chunkAt(String space, double x, double z) {
    SpaceCopy copy = spaces.get(space);
    return copy == null ? null : copy.chunk(sectionOf(x), sectionOf(z));
  }

  public void subscribed(Subscribed answer) {
    SpaceCopy copy = spaces.get(answer.getSpace());
    if (copy != null) {
      copy.subscribed(answer);
    }
  }

  public void change(BlockChanges changes) {
    SpaceCopy copy = spaces.get(changes.getSpace());
    if (copy != null) {
      copy.change(changes);
    }
  }

  public void readAgain(String space) {
    SpaceCopy copy = spaces.get(space);
    if (copy != null) {
      copy.readAgain();
    }
  }

  public void readAgain() {
    spaces.values().forEach(SpaceCopy::readAgain);
  }

  public void connectionLost() {
    spaces.values().forEach(SpaceCopy::connectionLost);
  }

  public void releaseAll() {
    spaces.values().forEach(SpaceCopy::releaseAll);
    spaces.clear();
  }

  public void tick() {
    spaces.values().removeIf(SpaceCopy::releaseUnwanted);
    spaces.values().forEach(SpaceCopy::advance);
    long deadline = System.nanoTime() + context.setup().terrain().budget().toNanos();
    if (draw(deadline, /* onlyUrgent= */ true)) {
      draw(deadline, /* onlyUrgent= */ false);
    }
    if (!reader.isReading()) {
      readNext();
    }
  }

  /** Draws at least one section if there is any, and returns whether time is left. */
  private boolean draw(long deadline, boolean onlyUrgent) {
    long tick = context.thread().ticks();
    for (SpaceCopy space : spaces.values()) {
      for (HeldChunk chunk : space.behind) {
        while (chunk.copy.undrawnCount() > 0 && (!onlyUrgent || chunk.isUrgent(tick))) {
          space.drawSection(chunk);
          if (System.nanoTime() - deadline > 0) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private void readNext() {
    int undrawn = 0;
    for (SpaceCopy space : spaces.values()) {
      for (HeldChunk chunk : space.behind) {
        undrawn += chunk.copy.undrawnCount();
      }
    }
    for (SpaceCopy space : spaces.values()) {
      if (space.isPaused()) {
        continue;
      }
      List<HeldChunk> chunks = toRead(space, undrawn);
      if (!chunks.isEmpty() || space.description() == null) {
        reader.read(space, chunks);
        spaces.remove(space.id);
        spaces.put(space.id, space);
        return;
      }
    }
  }

  private List<HeldChunk> toRead(SpaceCopy space, int undrawn) {
    List<HeldChunk> urgent = new ArrayList<>();
    List<HeldChunk> others = new ArrayList<>();
    for (HeldChunk chunk : space.behind) {
      if (chunk.isReadable() && undrawn < MOST_UNDRAWN) {
        (chunk.isUrgent(context.thread().ticks()) ? urgent : others).add(chunk);
      }
    }
    if (undrawn < MANY_UNDRAWN) {
      urgent.addAll(others);
    }
    return urgent;
  }
}
