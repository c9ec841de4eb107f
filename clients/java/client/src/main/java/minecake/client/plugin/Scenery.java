package minecake.client.plugin;

import minecake.client.Session;
import minecake.v1.AirdropCrate;
import minecake.v1.DroppedStack;

/** Draws what lies in the hub or in a held chunk. Each thing that is shown is later removed. */
public interface Scenery {
  /** Draws a stack on the ground. Report who touches it to {@link Session#pickUp}. */
  void showStack(DroppedStack stack);

  /** Removes a stack. */
  void removeStack(DroppedStack stack);

  /** Draws an airdrop's crate. Report who clicks it to {@link Session#claimCrate}. */
  void showCrate(AirdropCrate crate);

  /** Removes a crate. */
  void removeCrate(AirdropCrate crate);
}
