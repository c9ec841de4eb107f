/** Keeps the WebSocket open. */
@NullMarked
package minecake.client.internal.stream;

import org.jspecify.annotations.NullMarked;
