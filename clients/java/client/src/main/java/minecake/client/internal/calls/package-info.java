/** Makes HTTP calls, and resends each until its outcome is known. */
@NullMarked
package minecake.client.internal.calls;

import org.jspecify.annotations.NullMarked;
