/**
 * What a plugin implements. Every method is called on the server's thread, and every text is
 * MiniMessage. What a method throws is logged, and the library goes on.
 *
 * <p>A later release adds only methods that have a default.
 */
@NullMarked
package minecake.client.plugin;

import org.jspecify.annotations.NullMarked;
