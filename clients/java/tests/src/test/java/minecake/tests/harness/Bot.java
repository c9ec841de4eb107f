package minecake.tests.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import minecake.client.Position;
import minecake.client.Session;
import minecake.client.SwingResult;
import minecake.client.Visitor;
import minecake.v1.Effect;
import minecake.v1.Menu;
import minecake.v1.Particles;
import minecake.v1.Sidebar;
import minecake.v1.Slot;
import minecake.v1.Sound;
import minecake.v1.Teleport;

/** A player, with all that they have been shown. */
public final class Bot {
  public final Visitor visitor;
  public final Set<String> permissions = new HashSet<>();
  public final List<String> chat = new ArrayList<>();
  public final List<String> actionBar = new ArrayList<>();
  public final List<Teleport> teleports = new ArrayList<>();
  public final List<Effect> effects = new ArrayList<>();
  public final List<Sound> sounds = new ArrayList<>();
  public final List<Particles> particles = new ArrayList<>();
  public final List<String> titles = new ArrayList<>();
  public Session session;
  public Position feet = new Position(Position.HUB, 0, 64, 0, 0, 0);
  public Menu menu;
  public int menusShown;
  public Sidebar sidebar = Sidebar.getDefaultInstance();
  public String kicked;

  /** This is the block under their feet as they were last teleported. */
  public int groundOnArrival;

  public Bot(String name) {
    visitor = new Visitor(UUID.nameUUIDFromBytes(name.getBytes(UTF_8)), name, "fr_fr", true);
  }

  public String name() {
    return visitor.name();
  }

  public int x() {
    return (int) Math.floor(feet.x());
  }

  public int y() {
    return (int) Math.floor(feet.y());
  }

  public int z() {
    return (int) Math.floor(feet.z());
  }

  public void move(double dx, double dy, double dz) {
    feet = new Position(feet.space(), feet.x() + dx, feet.y() + dy, feet.z() + dz, 0, 0);
  }

  /** Swings at the block at this offset from the feet, looking south or down. */
  public CompletableFuture<SwingResult> swing(int dx, int dy, int dz) {
    var eye = new Position(feet.space(), feet.x(), feet.y() + 1.62, feet.z(), 0, dz == 0 ? 90 : 0);
    return session.swing(x() + dx, y() + dy, z() + dz, eye);
  }

  /** Breaks the block underfoot, and falls into its hole without waiting for the answer. */
  public CompletableFuture<SwingResult> digDown() {
    CompletableFuture<SwingResult> swing = swing(0, -1, 0);
    move(0, -1, 0);
    return swing;
  }

  /** Finds the menu's slot that has a click with this in its command. */
  public Slot slotWith(String command) {
    return menu.getSlotsList().stream()
        .filter(
            slot -> slot.getClicksList().stream().anyMatch(it -> it.getCommand().contains(command)))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no slot runs " + command + " in " + menu));
  }
}
