package minecake.client.internal.cues;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import minecake.client.Position;
import minecake.client.internal.Context;
import minecake.client.internal.ServerThread;
import minecake.client.internal.players.PlayerSession;
import minecake.client.internal.players.Roster;
import minecake.client.internal.terrain.Terrain;
import minecake.client.plugin.Cues;
import minecake.client.plugin.Texts.Area;
import minecake.v1.AccentStyle;
import minecake.v1.Block;
import minecake.v1.BreakCues;
import minecake.v1.BreakStyle;
import minecake.v1.Flourish;
import minecake.v1.Look;
import minecake.v1.Manifest;
import minecake.v1.Moment;
import minecake.v1.Particles;
import minecake.v1.Place;
import minecake.v1.Screen;
import minecake.v1.Sound;
import minecake.v1.Space;
import org.jspecify.annotations.Nullable;

/** Plays a cue for each swing to those who are near, and each moment's flourishes when due. */
public final class CuePlayer {
  /** A client plays a sound at full volume up to this far. */
  private static final int HEARD_WITHIN = 16;

  private static final int MOST_WAITING_FLOURISHES = 10_000;
  private static final int FULL = 100;
  private static final Look ANY_BLOCK = Look.newBuilder().setVanilla("minecraft:stone").build();

  private record Waiting(long tick, long order, List<Long> sessions, Flourish flourish) {}

  private record Listener(PlayerSession session, Position feet) {}

  private final ServerThread thread;
  private final @Nullable Cues cues;
  private final Roster roster;
  private final Terrain terrain;
  private final Queue<Waiting> waiting =
      new PriorityQueue<>(
          Comparator.comparingLong(Waiting::tick).thenComparingLong(Waiting::order));
  private final Map<Integer, BreakStyle> breakStyles = new HashMap<>();
  private final Map<Integer, AccentStyle> accentStyles = new HashMap<>();
  private long lastOrder;

  public CuePlayer(Context context, Roster roster, Terrain terrain) {
    this.thread = context.thread();
    this.cues = context.plugin().cues();
    this.roster = roster;
    this.terrain = terrain;
  }

  public void follow(Manifest manifest) {
    breakStyles.clear();
    manifest.getBreakStylesList().forEach(style -> breakStyles.put(style.getBlockValue(), style));
    accentStyles.clear();
    manifest.getAccentStylesList().forEach(style -> accentStyles.put(style.getNumber(), style));
  }

  public void playBreaks(BreakCues frame) {
    if (cues == null) {
      return;
    }
    List<Listener> listeners = new ArrayList<>();
    for (PlayerSession session : roster.playing()) {
      Position feet = session.position();
      if (feet != null && feet.space().equals(frame.getSpace())) {
        listeners.add(new Listener(session, feet));
      }
    }
    for (int row = 0; row < frame.getSessionCount(); row++) {
      BreakStyle style = breakStyles.get(frame.getBlockValue(row));
      if (style != null) {
        playBreak(frame, row, style, listeners);
      }
    }
  }

  private void playBreak(BreakCues frame, int row, BreakStyle style, List<Listener> listeners) {
    Place at =
        placeOf(
            frame.getSpace(), frame.getX(row) + 0.5, frame.getY(row) + 0.5, frame.getZ(row) + 0.5);
    Sound sound =
        Sound.newBuilder()
            .setId(style.getSound())
            .setVolume(style.getVolume())
            .setPitch(frame.getPitch(row))
            .build();
    Look broken = lookOf(frame.getSpace(), style.getBlockValue());
    AccentStyle accent =
        row < frame.getAccentCount() ? accentStyles.get(frame.getAccent(row)) : null;
    boolean isSeen = false;
    for (Listener listener : listeners) {
      if (isNear(listener.feet(), at) && !listener.session().hasLeft()) {
        isSeen = true;
        playScaled(listener.session(), at, sound, style.getParticlesList(), broken);
        if (accent != null) {
          playScaled(listener.session(), at, accent.getSound(), accent.getParticlesList(), broken);
        }
      }
    }
    if (isSeen && !frame.getLabel(row).isEmpty()) {
      var label =
          new Cues.Label(
              frame.getSession(row),
              at,
              frame.getLabel(row),
              style.getLabelScale(),
              style.getLabelTicks());
      thread.tell(cues, plugin -> plugin.showLabel(label));
    }
  }

  private void playScaled(
      PlayerSession session, Place at, Sound sound, List<Particles> bursts, Look broken) {
    Screen screen = session.screen();
    int sounds = screen.hasPreferences() ? screen.getPreferences().getSounds() : FULL;
    int particles = screen.hasPreferences() ? screen.getPreferences().getParticles() : FULL;
    if (sounds > 0 && !sound.getId().isEmpty()) {
      Sound scaled =
          sounds == FULL
              ? sound
              : sound.toBuilder().setVolume(sound.getVolume() * sounds / FULL).build();
      thread.tell(cues, plugin -> plugin.playSound(session, at, scaled));
    }
    for (Particles burst : bursts) {
      int count = (burst.getCount() * particles + FULL - 1) / FULL;
      if (count > 0) {
        Particles scaled = particles == FULL ? burst : burst.toBuilder().setCount(count).build();
        thread.tell(cues, plugin -> plugin.showParticles(session, at, scaled, broken));
      }
    }
  }

  public void playMoment(Moment moment) {
    for (Flourish flourish : moment.getFlourishesList()) {
      if (flourish.getAfterTicks() == 0) {
        play(moment.getSessionsList(), flourish);
      } else if (waiting.size() < MOST_WAITING_FLOURISHES) {
        long tick = thread.ticks() + flourish.getAfterTicks();
        waiting.add(new Waiting(tick, ++lastOrder, moment.getSessionsList(), flourish));
      }
    }
  }

  public void tick() {
    while (!waiting.isEmpty() && waiting.element().tick() <= thread.ticks()) {
      Waiting due = waiting.remove();
      play(due.sessions(), due.flourish());
    }
  }

  private void play(List<Long> sessions, Flourish flourish) {
    for (long id : sessions) {
      PlayerSession session = roster.withId(id);
      Position feet = session == null || session.hasLeft() ? null : session.position();
      if (session == null || feet == null) {
        continue;
      }
      Place at =
          flourish.hasAt() ? flourish.getAt() : placeOf(feet.space(), feet.x(), feet.y(), feet.z());
      if (at.getSpace().equals(feet.space())) {
        play(session, at.toBuilder().setY(at.getY() + 1).build(), flourish);
      }
    }
  }

  private void play(PlayerSession session, Place at, Flourish flourish) {
    switch (flourish.getWhatCase()) {
      case SOUND -> thread.tell(cues, it -> it.playSound(session, at, flourish.getSound()));
      case PARTICLES -> {
        Look mass = lookOf(at.getSpace(), Block.BLOCK_MASS_VALUE);
        thread.tell(cues, it -> it.showParticles(session, at, flourish.getParticles(), mass));
      }
      case FIREWORK ->
          thread.tell(cues, it -> it.launchFirework(session, at, flourish.getFirework()));
      case TITLE -> thread.tell(cues, it -> it.showTitle(session, flourish.getTitle()));
      case ACTION_BAR -> session.say(Area.ACTION_BAR, flourish.getActionBar());
      case CHAT -> session.say(Area.CHAT, flourish.getChat());
      case WHAT_NOT_SET -> {}
    }
  }

  private Look lookOf(String spaceId, int block) {
    Space space = terrain.description(spaceId);
    return space == null || block >= space.getPaletteCount() ? ANY_BLOCK : space.getPalette(block);
  }

  private static boolean isNear(Position feet, Place at) {
    double dx = feet.x() - at.getX();
    double dy = feet.y() - at.getY();
    double dz = feet.z() - at.getZ();
    return dx * dx + dy * dy + dz * dz <= HEARD_WITHIN * HEARD_WITHIN;
  }

  private static Place placeOf(String space, double x, double y, double z) {
    return Place.newBuilder().setSpace(space).setX(x).setY(y).setZ(z).build();
  }
}
