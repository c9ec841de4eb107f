/**
 * The library's workings, which may change in any release.
 *
 * <p>All the game's state belongs to the server's thread. Other threads only send, receive, decode
 * and write to the disk, and hand their results to {@link minecake.client.internal.ServerThread}.
 */
@NullMarked
package minecake.client.internal;

import org.jspecify.annotations.NullMarked;
