package minecake.client.internal.scenery;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import minecake.client.internal.Context;
import minecake.client.internal.ServerThread;
import minecake.client.internal.calls.Calls;
import minecake.client.internal.terrain.Terrain;
import minecake.client.plugin.Scenery;
import minecake.v1.AirdropCrate;
import minecake.v1.DroppedStack;
import minecake.v1.GetAirdropRequest;
import minecake.v1.GetAirdropResponse;
import minecake.v1.ListDroppedRequest;
import minecake.v1.ListDroppedResponse;
import minecake.v1.Place;

/** Has the plugin draw the stacks and crates that are in the hub or in a chunk that it holds. */
public final class Ground {
  private static final int TICKS_BETWEEN_LOOKS = 5;

  private final Context context;
  private final Terrain terrain;
  private final Things<DroppedStack> stacks;
  private final Things<AirdropCrate> crates;

  public Ground(Context context, Terrain terrain) {
    this.context = context;
    this.terrain = terrain;
    ServerThread thread = context.thread();
    Scenery scenery = context.plugin().scenery();
    stacks =
        new Things<>(
            thread,
            new Things.Kind<>(
                stack -> new Things.Facts(stack.getId(), stack.getAt(), stack.getEndMs()),
                this::listStacks,
                stack -> thread.tell(scenery, it -> it.showStack(stack)),
                stack -> thread.tell(scenery, it -> it.removeStack(stack))));
    crates =
        new Things<>(
            thread,
            new Things.Kind<>(
                crate -> new Things.Facts(crate.getId(), crate.getAt(), crate.getEndMs()),
                this::listCrates,
                crate -> thread.tell(scenery, it -> it.showCrate(crate)),
                crate -> thread.tell(scenery, it -> it.removeCrate(crate))));
  }

  public Things<DroppedStack> stacks() {
    return stacks;
  }

  public Things<AirdropCrate> crates() {
    return crates;
  }

  public void readAgain() {
    if (context.plugin().scenery() != null) {
      stacks.readAgain();
      crates.readAgain();
    }
  }

  public void tick() {
    if (context.thread().isDue(TICKS_BETWEEN_LOOKS, 2)) {
      stacks.update(context.stream().nowMs(), this::isInView);
      crates.update(context.stream().nowMs(), this::isInView);
    }
  }

  public void removeAll() {
    stacks.removeAll();
    crates.removeAll();
  }

  private boolean isInView(Place at) {
    return at.getSpace().isEmpty() || terrain.epochAt(at.getSpace(), at.getX(), at.getZ()) != 0;
  }

  private CompletableFuture<List<DroppedStack>> listStacks() {
    var request = ListDroppedRequest.newBuilder().setServer(context.setup().server()).build();
    return context
        .calls()
        .send(request, ListDroppedResponse.class, Calls.PATIENCE)
        .thenApply(ListDroppedResponse::getStacksList);
  }

  private CompletableFuture<List<AirdropCrate>> listCrates() {
    return context
        .calls()
        .send(GetAirdropRequest.getDefaultInstance(), GetAirdropResponse.class, Calls.PATIENCE)
        .thenApply(GetAirdropResponse::getCratesList);
  }
}
