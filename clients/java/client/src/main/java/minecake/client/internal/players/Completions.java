package minecake.client.internal.players;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import minecake.client.internal.Context;
import minecake.client.internal.calls.Calls;
import minecake.v1.CompleteCommandRequest;
import minecake.v1.CompleteCommandResponse;
import org.jspecify.annotations.Nullable;

/** Completes only the last line that a player typed, so that no typing reaches a limit on calls. */
final class Completions {
  private record Typed(String line, CompletableFuture<List<String>> suggestions) {}

  private final Context context;
  private final AtomicReference<@Nullable Typed> latest = new AtomicReference<>();
  private volatile boolean isClosed;
  private boolean isAsking;

  Completions(Context context) {
    this.context = context;
  }

  /** Any thread may call this. */
  CompletableFuture<List<String>> add(String line) {
    var typed = new Typed(line, context.thread().newFuture());
    dismiss(latest.getAndSet(typed));
    if (isClosed) {
      close();
    }
    return typed.suggestions();
  }

  void tick(long session, Supplier<List<String>> permissions) {
    Typed typed = isAsking ? null : latest.getAndSet(null);
    if (typed == null) {
      return;
    }
    isAsking = true;
    var request =
        CompleteCommandRequest.newBuilder()
            .setLine(typed.line())
            .addAllPermissions(permissions.get());
    context
        .thread()
        .when(
            context
                .calls()
                .send(request.build(), session, CompleteCommandResponse.class, Calls.ONE_TRY),
            answer -> finish(typed, answer.getSuggestionsList()),
            error -> finish(typed, List.of()));
  }

  void close() {
    isClosed = true;
    dismiss(latest.getAndSet(null));
  }

  private void finish(Typed typed, List<String> suggestions) {
    isAsking = false;
    typed.suggestions().complete(suggestions);
  }

  private static void dismiss(@Nullable Typed typed) {
    if (typed != null) {
      typed.suggestions().complete(List.of());
    }
  }
}
