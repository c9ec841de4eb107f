package minecake.client.internal.swings;

import java.util.concurrent.CompletableFuture;
import minecake.client.Position;
import minecake.client.SwingResult;

/** A swing at the block that a player saw in this epoch of their eye's space. */
public record Swing(
    long session,
    int epoch,
    int x,
    int y,
    int z,
    Position eye,
    CompletableFuture<SwingResult> outcome) {}
