package minecake.client.internal.players;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import minecake.client.Position;
import minecake.client.Session;
import minecake.client.Visitor;
import minecake.client.internal.Context;
import minecake.client.internal.Manifests;
import minecake.client.internal.ServerThread;
import minecake.client.internal.stream.Frames;
import minecake.client.internal.stream.SpaceColumn;
import minecake.client.internal.swings.Batches;
import minecake.client.internal.terrain.Terrain;
import minecake.client.plugin.Players;
import minecake.v1.Manifest;
import minecake.v1.Notice;
import minecake.v1.Positions;
import minecake.v1.ProxyFrame;
import minecake.v1.Screen;
import org.jspecify.annotations.Nullable;

/** This game server's sessions, and what is done for all of them at intervals. */
public final class Roster {
  private static final int TICKS_BETWEEN_POSITIONS = 5;
  private static final int TICKS_A_SECOND = 20;
  private static final int TICKS_BETWEEN_CHECKS = 100;

  /** What every session works with. */
  record Shared(
      Context context,
      Manifests manifests,
      Batches batches,
      Terrain terrain,
      SharedPlaceholders placeholders,
      Consumer<UUID> refreshBalance) {}

  private final Shared shared;
  private final Context context;
  private final UnknownSessions unknownSessions;
  private final Koth koth;

  /** These include the sessions of players who have left, until each has ended. */
  private final Set<PlayerSession> all = new LinkedHashSet<>();

  private final Map<Long, PlayerSession> byId = new HashMap<>();
  private final Map<UUID, PlayerSession> newest = new ConcurrentHashMap<>();

  public Roster(
      Context context,
      Manifests manifests,
      Batches batches,
      Terrain terrain,
      Consumer<UUID> refreshBalance) {
    var placeholders = new SharedPlaceholders(context);
    this.shared = new Shared(context, manifests, batches, terrain, placeholders, refreshBalance);
    this.context = context;
    this.unknownSessions = new UnknownSessions(context);
    this.koth = new Koth(context);
  }

  public Session join(Visitor visitor) {
    Players players = context.plugin().players();
    if (players == null) {
      throw new IllegalStateException("give the builder its players before anyone joins");
    }
    var session = new PlayerSession(shared, players, visitor);
    PlayerSession earlier = newest.put(visitor.uuid(), session);
    all.add(session);
    session.ended().thenRun(() -> forget(session));
    session.join(
        earlier == null ? CompletableFuture.completedFuture(null) : earlier.leave(),
        () -> {
          byId.put(session.id(), session);
          unknownSessions.handTo(session);
          shared.refreshBalance().accept(visitor.uuid());
        });
    return session;
  }

  private void forget(PlayerSession session) {
    all.remove(session);
    byId.remove(session.id());
    newest.remove(session.uuid(), session);
  }

  /** Any thread may call this. */
  public Optional<Session> find(UUID player) {
    return Optional.ofNullable(newest.get(player))
        .filter(session -> !session.hasLeft())
        .map(Session.class::cast);
  }

  public @Nullable PlayerSession withId(long id) {
    return byId.get(id);
  }

  /** Returns a copy, since a callback may have someone join or leave. */
  public List<PlayerSession> playing() {
    return all.stream().filter(PlayerSession::isPlaying).toList();
  }

  public boolean isEmpty() {
    return all.isEmpty();
  }

  public void show(Screen screen) {
    PlayerSession session = byId.get(screen.getSession());
    if (session == null) {
      unknownSessions.keep(screen);
    } else {
      session.show(screen);
    }
  }

  public void notice(Notice notice) {
    PlayerSession session = byId.get(notice.getSession());
    if (session == null) {
      unknownSessions.keep(notice);
    } else {
      session.notice(notice.getReply());
    }
  }

  /** A join that is under way may have been done before the stream was lost, so it is included. */
  public void catchUp() {
    List.copyOf(all).forEach(PlayerSession::catchUp);
  }

  public void followManifest() {
    playing().forEach(PlayerSession::drawSidebar);
  }

  public void leaveAll() {
    List.copyOf(all).forEach(PlayerSession::leave);
  }

  /** Moves every player's calls on, so that those of a closed client all fail. */
  public void abandon() {
    List.copyOf(all).forEach(PlayerSession::tick);
  }

  public void tick() {
    ServerThread thread = context.thread();
    for (PlayerSession session : List.copyOf(all)) {
      session.tick();
      if (session.isPlaying() && thread.isDue(TICKS_BETWEEN_CHECKS, session.id())) {
        session.checkGrades();
        session.drawSidebar();
        shared.refreshBalance().accept(session.uuid());
      }
    }
    if (thread.isDue(TICKS_BETWEEN_POSITIONS, 0)) {
      reportPositions();
    }
    Manifest manifest = shared.manifests().current();
    if (thread.isDue(TICKS_A_SECOND, 1) && manifest.hasKothZone()) {
      koth.report(manifest.getKothZone(), playing());
    }
    if (thread.isDue(TICKS_BETWEEN_CHECKS, 3)) {
      playing().forEach(session -> shared.placeholders().refresh(session.language()));
    }
    if (byId.size() == all.size()) {
      unknownSessions.endLeftovers();
    }
  }

  private void reportPositions() {
    for (List<PlayerSession> sessions : Frames.split(playing())) {
      var positions = Positions.newBuilder();
      var column = new SpaceColumn();
      for (PlayerSession session : sessions) {
        session.travel().locate();
        Position feet = session.position();
        if (feet != null) {
          int space = column.indexOf(feet.space(), session.travel().epochIn(feet.space()));
          positions.addSession(session.id()).addSpace(space);
          positions.addX(feet.x()).addY(feet.y()).addZ(feet.z());
          positions.addYaw(feet.yaw()).addPitch(feet.pitch());
        }
      }
      positions.addAllSpaces(column.spaces());
      context.stream().send(ProxyFrame.newBuilder().setPositions(positions));
    }
  }
}
