/** Runs each player's session. */
@NullMarked
package minecake.client.internal.players;

import org.jspecify.annotations.NullMarked;
