package minecake.client;

import static java.util.Objects.requireNonNull;

import java.util.UUID;

/**
 * A player who is joining.
 *
 * @param uuid their identity
 * @param name their name, of at most 32 characters
 * @param locale their client's, such as {@code fr_fr}
 * @param hasResourcePack whether their client has loaded the resource pack
 */
public record Visitor(UUID uuid, String name, String locale, boolean hasResourcePack) {
  /** Refuses a null, which would otherwise show only as a failed join. */
  public Visitor {
    requireNonNull(uuid, "uuid");
    requireNonNull(name, "name");
    requireNonNull(locale, "locale");
  }
}
