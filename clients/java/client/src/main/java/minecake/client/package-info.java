/**
 * What a plugin calls. Start at {@link minecake.client.MineCake}.
 *
 * <p>Only the library implements this package's interfaces, so a later release may add methods to
 * them. The plugin's own are in {@link minecake.client.plugin}.
 */
@NullMarked
package minecake.client;

import org.jspecify.annotations.NullMarked;
