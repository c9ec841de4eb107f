package minecake.client.plugin;

import minecake.client.Position;
import minecake.client.Session;
import minecake.v1.Effect;
import minecake.v1.Teleport;

/** Locates, moves and kicks players. */
public interface Players {
  /** Returns where the player's feet are. It is asked four times a second. */
  Position position(Session player);

  /**
   * Moves the player, before returning. Their destination's blocks have been set, unless that took
   * more than five seconds. An empty space is the hub, whose spawn point is yours to choose.
   */
  void teleport(Session player, Teleport to);

  /** Disconnects the player with this text. */
  void kick(Session player, String text);

  /** Gives a potion effect for its seconds. */
  default void giveEffect(Session player, Effect effect) {}

  /**
   * Tells whether the player has one of the manifest's permissions. A command's is asked for as it
   * is run, and a grade's every five seconds.
   */
  default boolean hasPermission(Session player, String node) {
    return false;
  }
}
