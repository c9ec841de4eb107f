/** Keeps the chunks around players in step with the backend. */
@NullMarked
package minecake.client.internal.terrain;

import org.jspecify.annotations.NullMarked;
