/** Gives Vault's synchronous calls an answer in time. */
@NullMarked
package minecake.client.internal.vault;

import org.jspecify.annotations.NullMarked;
