/** Keeps dropped stacks and airdrops' crates in step. */
@NullMarked
package minecake.client.internal.scenery;

import org.jspecify.annotations.NullMarked;
