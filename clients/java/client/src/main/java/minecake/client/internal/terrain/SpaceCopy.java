package minecake.client.internal.terrain;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import minecake.client.internal.Context;
import minecake.client.internal.ServerThread;
import minecake.client.internal.stream.Frames;
import minecake.client.internal.terrain.HeldChunk.Stage;
import minecake.client.plugin.Worlds;
import minecake.v1.BlockChanges;
import minecake.v1.ProxyFrame;
import minecake.v1.Space;
import minecake.v1.Subscribed;
import minecake.v1.Subscription;
import minecake.v1.View;
import org.jspecify.annotations.Nullable;

/** The held chunks of one space: it has the plugin load them, subscribes, and lets them go. */
final class SpaceCopy {
  private static final int SECTIONS_NEEDED = 2;
  private static final int TICKS_BEFORE_RELEASE = 100;
  private static final int TICKS_TO_CHECK_ALL = 40;
  private static final int TICKS_AFTER_A_FAILURE = 10;

  final String id;
  final View view;

  /** The chunks that are not up to date, in the order in which they fell behind. */
  final Set<HeldChunk> behind = new LinkedHashSet<>();

  private final Context context;
  private final ServerThread thread;
  private final Worlds worlds;
  private final Map<Long, HeldChunk> chunks = new HashMap<>();
  private final Queue<HeldChunk> releaseQueue = new ArrayDeque<>();
  private final Map<Long, List<HeldChunk>> subscribingByTag = new HashMap<>();
  private @Nullable Space description;
  private long resumeTick;

  SpaceCopy(Context context, Worlds worlds, String id) {
    this.context = context;
    this.thread = context.thread();
    this.worlds = worlds;
    this.id = id;
    this.view = context.setup().terrain().hideOres() ? View.VIEW_PLAYER : View.VIEW_UNSPECIFIED;
  }

  @Nullable Space description() {
    return description;
  }

  /**
   * Takes the description that came with a read. A new one makes every chunk out of date. Returns
   * null if the plugin could not prepare its world.
   */
  @Nullable Space describe(Space space) {
    if (space.equals(description)) {
      return description;
    }
    if (!thread.guard(() -> worlds.prepare(space))) {
      return null;
    }
    description = space;
    readAgain();
    return space;
  }

  @Nullable HeldChunk chunk(int x, int z) {
    return chunks.get(HeldChunk.keyOf(x, z));
  }

  /** Wants the chunks around a place for the next few seconds, the nearest first. */
  void watch(int centreX, int section, int centreZ, int distance) {
    Heights needed = Heights.around(section, SECTIONS_NEEDED);
    for (int ring = 0; ring <= distance; ring++) {
      for (int dx = -ring; dx <= ring; dx++) {
        for (int dz = -ring; dz <= ring; dz += Math.abs(dx) == ring ? 1 : 2 * ring) {
          want(centreX + dx, centreZ + dz, needed, ring <= 1);
        }
      }
    }
  }

  private void want(int x, int z, Heights needed, boolean isUrgent) {
    HeldChunk chunk = chunk(x, z);
    if (chunk == null) {
      chunk = new HeldChunk(new ChunkCopy(x, z, needed, this::paint));
      chunks.put(HeldChunk.keyOf(x, z), chunk);
      releaseQueue.add(chunk);
      behind.add(chunk);
    } else if (chunk.copy.want(needed)) {
      behind.add(chunk);
    }
    chunk.wantedTick = thread.ticks();
    if (isUrgent) {
      chunk.hurry(thread.ticks());
    }
  }

  /** Asks the plugin for the new chunks, and subscribes to those that it has loaded. */
  void advance() {
    behind.removeIf(HeldChunk::isUpToDate);
    if (description == null || isPaused()) {
      return;
    }
    List<HeldChunk> loaded = new ArrayList<>();
    for (HeldChunk chunk : behind) {
      if (chunk.stage == Stage.WANTED) {
        load(description, chunk);
      } else if (chunk.stage == Stage.LOADED && context.stream().isOpen()) {
        chunk.stage = Stage.SUBSCRIBING;
        loaded.add(chunk);
      }
    }
    for (List<HeldChunk> some : Frames.split(loaded)) {
      long tag = context.stream().nextTag();
      subscribingByTag.put(tag, some);
      context.stream().send(ProxyFrame.newBuilder().setSubscribe(subscription(some).setTag(tag)));
    }
  }

  private void load(Space space, HeldChunk chunk) {
    CompletionStage<?> loading =
        thread.ask(() -> worlds.holdChunk(space, chunk.copy.x, chunk.copy.z));
    if (loading == null) {
      pause();
      return;
    }
    chunk.stage = Stage.LOADING;
    thread.when(
        loading,
        loaded -> chunk.stage = Stage.LOADED,
        error -> {
          context.log().warn("A chunk could not be loaded", error);
          chunk.stage = Stage.WANTED;
          pause();
        });
  }

  void subscribed(Subscribed answer) {
    List<HeldChunk> asked = subscribingByTag.remove(answer.getTag());
    if (asked == null) {
      return;
    }
    asked.forEach(chunk -> chunk.stage = answer.hasRefusal() ? Stage.LOADED : Stage.SUBSCRIBED);
    if (answer.hasRefusal()) {
      context.log().warn("A subscription failed", id + ": " + answer.getRefusal().getMessage());
      pause();
    }
  }

  void change(BlockChanges frame) {
    int from = 0;
    for (int row = 0; row < frame.getCountsCount(); row++) {
      int to = from + frame.getCounts(row);
      HeldChunk chunk = chunk(frame.getSectionX(row), frame.getSectionZ(row));
      if (chunk != null) {
        int y = frame.getSectionY(row);
        chunk.copy.change(
            new ChunkCopy.Change(
                frame.getEpoch(), frame.getVersion(), y, frame.getBlocks(), from, to));
      }
      from = to;
    }
  }

  private void paint(Space space, ChunkCopy chunk, ChunkCopy.Change change) {
    for (int index = change.from(); index < change.to(); index++) {
      int cell = Blocks.cell(change.cells(), index);
      int x = 16 * chunk.x + (cell & 15);
      int y = 16 * change.sectionY() + ((cell >> 8) & 15);
      int z = 16 * chunk.z + ((cell >> 4) & 15);
      thread.guard(() -> worlds.setBlock(space, x, y, z, cell >> 12));
    }
  }

  /** Hands one of a chunk's new sections to the plugin. */
  void drawSection(HeldChunk chunk) {
    Space space = chunk.copy.readIn();
    Blocks section = chunk.copy.takeUndrawn();
    if (space != null) {
      thread.guard(() -> worlds.setSection(space, section));
    }
  }

  void readAgain() {
    for (HeldChunk chunk : chunks.values()) {
      chunk.copy.doubt();
      behind.add(chunk);
    }
  }

  void connectionLost() {
    subscribingByTag.clear();
    for (HeldChunk chunk : chunks.values()) {
      if (chunk.stage == Stage.SUBSCRIBING || chunk.stage == Stage.SUBSCRIBED) {
        chunk.stage = Stage.LOADED;
      }
    }
    readAgain();
  }

  /**
   * Looks at the next few chunks, and lets go of those that nobody is near. Returns whether the
   * space has none left.
   */
  boolean releaseUnwanted() {
    List<HeldChunk> unwanted = new ArrayList<>();
    for (int left = (releaseQueue.size() + TICKS_TO_CHECK_ALL - 1) / TICKS_TO_CHECK_ALL;
        left > 0;
        left--) {
      HeldChunk chunk = releaseQueue.remove();
      boolean isUnwanted = thread.ticks() - chunk.wantedTick > TICKS_BEFORE_RELEASE;
      // One that is loading waits, or the plugin would get its release before it holds it.
      if (isUnwanted && chunk.stage != Stage.LOADING) {
        unwanted.add(chunk);
      } else {
        releaseQueue.add(chunk);
      }
    }
    release(unwanted);
    return chunks.isEmpty();
  }

  void releaseAll() {
    release(List.copyOf(releaseQueue));
  }

  private void release(List<HeldChunk> unwanted) {
    for (HeldChunk chunk : unwanted) {
      chunks.remove(HeldChunk.keyOf(chunk.copy.x, chunk.copy.z));
      behind.remove(chunk);
      if (chunk.stage != Stage.WANTED) {
        thread.tell(description, space -> worlds.releaseChunk(space, chunk.copy.x, chunk.copy.z));
      }
    }
    for (List<HeldChunk> some : Frames.split(unwanted)) {
      context.stream().send(ProxyFrame.newBuilder().setUnsubscribe(subscription(some)));
    }
    if (chunks.isEmpty()) {
      thread.tell(description, worlds::releaseSpace);
    }
  }

  boolean isEmpty() {
    return chunks.isEmpty();
  }

  void pause() {
    resumeTick = thread.ticks() + TICKS_AFTER_A_FAILURE;
  }

  boolean isPaused() {
    return thread.ticks() < resumeTick;
  }

  private Subscription.Builder subscription(List<HeldChunk> some) {
    var subscription = Subscription.newBuilder().setSpace(id).setView(view);
    some.forEach(chunk -> subscription.addChunks(chunk.position()));
    return subscription;
  }
}
