package minecake.client.plugin;

import minecake.client.Session;
import minecake.v1.Firework;
import minecake.v1.Look;
import minecake.v1.Particles;
import minecake.v1.Place;
import minecake.v1.Sound;
import minecake.v1.Title;

/**
 * Plays the game's feedback, for one player at a time. The library has worked out who is near, when
 * each flourish is due, and each player's volume and count of particles.
 */
public interface Cues {
  /** Plays a sound. */
  void playSound(Session player, Place at, Sound sound);

  /** Shows particles. The particle {@code block} stands for shards of {@code broken}. */
  void showParticles(Session player, Place at, Particles particles, Look broken);

  /** Explodes a rocket that does no damage. */
  default void launchFirework(Session player, Place at, Firework firework) {}

  /** Shows a title. */
  default void showTitle(Session player, Title title) {}

  /** Floats a text above a block for everyone near, in place of that miner's last one. */
  default void showLabel(Label label) {}

  /**
   * What a swing gained, to float above its block.
   *
   * @param miner a number that tells one miner's labels from another's, on any game server
   * @param at the middle of the block
   * @param text MiniMessage
   * @param scale its size, where 1 is a name tag's
   * @param ticks how long it stays
   */
  record Label(long miner, Place at, String text, float scale, int ticks) {}
}
