package minecake.client.internal.players;

import java.util.concurrent.CompletableFuture;
import minecake.client.Position;
import minecake.client.internal.ServerThread;
import minecake.client.internal.terrain.Terrain;
import minecake.client.plugin.Players;
import minecake.v1.SpaceEpoch;
import minecake.v1.Teleport;
import org.jspecify.annotations.Nullable;

/** Where a player is, and the teleport that waits for the ground at its destination. */
final class Travel {
  private static final int TICKS_TO_WAIT_FOR_GROUND = 100;
  private static final int TICKS_BETWEEN_WATCHES = 40;
  private static final int TICKS_AFTER_A_MOVE = 5;

  private final PlayerSession session;
  private final ServerThread thread;
  private final Players players;
  private final Terrain terrain;
  private SpaceEpoch lastArrival = SpaceEpoch.getDefaultInstance();
  private CompletableFuture<Void> arrival = CompletableFuture.completedFuture(null);
  private @Nullable Teleport pending;
  private long giveUpTick;
  private @Nullable Position position;
  private @Nullable Position watched;

  Travel(PlayerSession session, ServerThread thread, Players players, Terrain terrain) {
    this.session = session;
    this.thread = thread;
    this.players = players;
    this.terrain = terrain;
  }

  @Nullable Position position() {
    return position;
  }

  SpaceEpoch lastArrival() {
    return lastArrival;
  }

  /** Returns the epoch that the player's last teleport gave, if they are still in that space. */
  int epochIn(String space) {
    return space.equals(lastArrival.getId()) ? lastArrival.getEpoch() : 0;
  }

  boolean isPending() {
    return pending != null;
  }

  /** Returns a future that completes once no teleport is pending. */
  CompletableFuture<Void> arrival() {
    return arrival;
  }

  /** Starts a teleport, in place of any that is still waiting. */
  void start(Teleport to) {
    if (pending == null) {
      arrival = thread.newFuture();
    }
    pending = to;
    giveUpTick = thread.ticks() + TICKS_TO_WAIT_FOR_GROUND;
    if (to.getSpace().isEmpty() || !terrain.isKept()) {
      arrive(to);
    }
  }

  void cancel() {
    pending = null;
    arrival.complete(null);
  }

  void tick() {
    if (pending != null) {
      approach(pending);
    }
    // Players take turns, or all their chunks would be looked up in the same tick.
    Position feet = position;
    int period = isSameSection(watched, feet) ? TICKS_BETWEEN_WATCHES : TICKS_AFTER_A_MOVE;
    if (feet != null && !session.hasLeft() && thread.isDue(period, session.id())) {
      watched = feet;
      terrain.watch(feet.space(), feet.x(), feet.y(), feet.z());
    }
  }

  private void approach(Teleport to) {
    terrain.watch(to.getSpace(), to.getX(), to.getY(), to.getZ());
    boolean hasGround =
        terrain.isUpToDate(to.getSpace(), to.getX(), to.getZ())
            && terrain.epochAt(to.getSpace(), to.getX(), to.getZ()) >= to.getEpoch();
    boolean isLate = thread.ticks() >= giveUpTick;
    if (hasGround || (isLate && terrain.description(to.getSpace()) != null)) {
      arrive(to);
    } else if (isLate) {
      cancel(); // there is no world to go to, so the backend is asked again where they belong
      session.catchUp();
    }
  }

  void locate() {
    position = thread.ask(() -> players.position(session));
  }

  private void arrive(Teleport to) {
    CompletableFuture<Void> arrived = arrival;
    lastArrival = SpaceEpoch.newBuilder().setId(to.getSpace()).setEpoch(to.getEpoch()).build();
    thread.guard(() -> players.teleport(session, to));
    pending = null;
    locate();
    arrived.complete(null);
  }

  private static boolean isSameSection(@Nullable Position before, @Nullable Position now) {
    return before != null
        && now != null
        && before.space().equals(now.space())
        && Terrain.sectionOf(before.x()) == Terrain.sectionOf(now.x())
        && Terrain.sectionOf(before.y()) == Terrain.sectionOf(now.y())
        && Terrain.sectionOf(before.z()) == Terrain.sectionOf(now.z());
  }
}
