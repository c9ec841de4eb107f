/** Decides who hears and sees each cue and moment. */
@NullMarked
package minecake.client.internal.cues;

import org.jspecify.annotations.NullMarked;
