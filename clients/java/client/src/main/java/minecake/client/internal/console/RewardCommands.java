package minecake.client.internal.console;

import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import minecake.client.internal.Context;
import minecake.client.internal.Journal;
import minecake.client.internal.Setup;
import minecake.client.internal.calls.Calls;
import minecake.client.plugin.Console;
import minecake.v1.ConfirmServerCommandsRequest;
import minecake.v1.ConfirmServerCommandsResponse;
import minecake.v1.ServerCommand;
import minecake.v1.TakeServerCommandsRequest;
import minecake.v1.TakeServerCommandsResponse;

/**
 * Takes commands, runs them and confirms them. Each is in the journal from before it runs until it
 * is confirmed, and the journal is confirmed before any more is taken, so none runs twice.
 */
public final class RewardCommands {
  private static final int LONGEST_PROBLEM = 200;
  private static final String DONE = "";
  private static final String INTERRUPTED =
      "The game server stopped as it was to run this. Check whether it did.";

  private final Context context;
  private final Console console;
  private final Executor disk;

  /** It holds what went wrong with each command, by id. */
  private final Journal journal;

  private boolean isBusy;

  public RewardCommands(Context context, Setup.ConsoleSetup setup) {
    this.context = context;
    this.console = setup.console();
    this.disk = context.background().disk();
    this.journal = new Journal(setup.folder().resolve("minecake-commands.properties"));
  }

  public boolean isBusy() {
    return isBusy;
  }

  /** Makes one round. If it fails, the backend's next reminder starts another. */
  public void runWaiting() {
    if (isBusy) {
      return;
    }
    isBusy = true;
    CompletableFuture<Void> round =
        confirmJournal()
            .thenCompose(confirmed -> take())
            .thenApplyAsync(this::noteStart, disk)
            .thenApplyAsync(this::run, context.thread()::post)
            .thenAcceptAsync(outcomes -> journal.change(all -> all.putAll(outcomes)), disk)
            .thenCompose(noted -> confirmJournal());
    context
        .thread()
        .when(
            round,
            confirmed -> isBusy = false,
            error -> {
              isBusy = false;
              context.log().warn("Reward commands are held up", error.getMessage());
            });
  }

  private CompletableFuture<List<ServerCommand>> take() {
    var request = TakeServerCommandsRequest.newBuilder().setServer(context.setup().server());
    return context
        .calls()
        .send(request.build(), TakeServerCommandsResponse.class, Calls.ONE_TRY)
        .thenApply(TakeServerCommandsResponse::getCommandsList);
  }

  private List<ServerCommand> noteStart(List<ServerCommand> commands) {
    try {
      journal.change(all -> commands.forEach(command -> all.put(command.getId(), INTERRUPTED)));
    } catch (UncheckedIOException error) {
      journal.change(Map::clear); // none will run now, so the backend is to offer them again
      throw error;
    }
    return commands;
  }

  private Map<String, String> run(List<ServerCommand> commands) {
    Map<String, String> outcomes = new HashMap<>();
    for (ServerCommand command : commands) {
      try {
        outcomes.put(command.getId(), console.run(command.getLine()) ? DONE : "No such command.");
      } catch (Throwable error) {
        outcomes.put(command.getId(), error.toString());
      }
    }
    return outcomes;
  }

  private CompletableFuture<Void> confirmJournal() {
    return CompletableFuture.supplyAsync(journal::entries, disk).thenCompose(this::confirm);
  }

  private CompletableFuture<Void> confirm(Map<String, String> outcomes) {
    if (outcomes.isEmpty()) {
      return CompletableFuture.completedFuture(null);
    }
    var request = ConfirmServerCommandsRequest.newBuilder().setServer(context.setup().server());
    outcomes.forEach(
        (id, problem) -> {
          if (problem.equals(DONE)) {
            request.addDone(id);
          } else {
            request.putFailed(
                id, problem.substring(0, Math.min(problem.length(), LONGEST_PROBLEM)));
          }
        });
    return context
        .calls()
        .send(request.build(), ConfirmServerCommandsResponse.class, Calls.ONE_TRY)
        .thenAcceptAsync(confirmed -> journal.change(Map::clear), disk);
  }
}
