/** Runs reward commands at most once. */
@NullMarked
package minecake.client.internal.console;

import org.jspecify.annotations.NullMarked;
