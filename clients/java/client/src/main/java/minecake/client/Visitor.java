package minecake.client;

import java.util.UUID;

/**
 * A player who is joining.
 *
 * @param uuid their identity
 * @param name their name, of at most 32 characters
 * @param locale their client's, such as {@code fr_fr}
 * @param hasResourcePack whether their client has loaded the resource pack
 */
public record Visitor(UUID uuid, String name, String locale, boolean hasResourcePack) {}
