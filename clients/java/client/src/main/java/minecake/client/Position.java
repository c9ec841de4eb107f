package minecake.client;

/**
 * Where a player's feet or eyes are, and where they look.
 *
 * @param space the id of a world or a private mine, or {@link #HUB} for anywhere else
 * @param x in blocks
 * @param y in blocks
 * @param z in blocks
 * @param yaw in degrees, as Minecraft counts them
 * @param pitch in degrees, from -90 for up to 90 for down
 */
public record Position(String space, double x, double y, double z, float yaw, float pitch) {
  /** The space of a player who is in none of the backend's. */
  public static final String HUB = "";
}
