/** Turns swings into batches, and keeps each until it is answered. */
@NullMarked
package minecake.client.internal.swings;

import org.jspecify.annotations.NullMarked;
