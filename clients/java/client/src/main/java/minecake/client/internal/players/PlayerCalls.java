package minecake.client.internal.players;

import com.google.protobuf.Message;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import minecake.client.NoAnswerException;
import minecake.client.RefusedException;
import minecake.client.internal.Context;
import minecake.client.internal.Errors;
import minecake.client.internal.ServerThread;
import minecake.client.internal.calls.Calls;
import minecake.client.plugin.Texts.Area;
import minecake.v1.CatchUpRequest;
import minecake.v1.CatchUpResponse;
import minecake.v1.Reason;
import org.jspecify.annotations.Nullable;

/** Makes one player's calls in their turn, and shows the player what came of each. */
final class PlayerCalls {
  private static final int MOST_WAITING_CALLS = 32;

  private final PlayerSession session;
  private final Roster.Shared shared;
  private final Context context;
  private final ServerThread thread;
  private final Turns turns;
  private final Travel travel;
  private final Replies replies;
  private boolean isCatchUpWaiting;

  PlayerCalls(
      PlayerSession session, Roster.Shared shared, Turns turns, Travel travel, Replies replies) {
    this.session = session;
    this.shared = shared;
    this.context = shared.context();
    this.thread = context.thread();
    this.turns = turns;
    this.travel = travel;
    this.replies = replies;
  }

  /** Queues one of the player's own calls, and tells them if it fails. */
  <T> CompletableFuture<T> inTurn(Supplier<CompletableFuture<T>> job) {
    thread.check();
    if (session.hasLeft()) {
      return refuse(Reason.REASON_STALE_SESSION, "the player has left");
    }
    if (turns.waitingCalls() >= MOST_WAITING_CALLS) {
      return refuse(Reason.REASON_TOO_FAST, MOST_WAITING_CALLS + " calls are waiting");
    }
    return turns.add(() -> job.get().whenComplete((answer, error) -> afterCall(error)));
  }

  private void afterCall(@Nullable Throwable wrapped) {
    shared.refreshBalance().accept(session.uuid());
    if (wrapped != null) {
      Throwable error = Errors.unwrap(wrapped);
      replies.explain(error, Area.CHAT);
      if (!(error instanceof RefusedException)) {
        context.log().warn("A call failed", session + ": " + error);
      }
      if (error instanceof NoAnswerException) {
        catchUp(); // it may have moved them
      }
    }
  }

  /** Makes a call now, carries out its reply, and waits for any teleport in it. */
  <T extends Message> CompletableFuture<T> ask(Message request, Class<T> response) {
    return send(request, response)
        .thenCompose(
            answer -> {
              replies.apply(Replies.in(answer));
              return travel.arrival().thenApply(arrived -> answer);
            });
  }

  <T extends Message> CompletableFuture<T> send(Message request, Class<T> response) {
    return session.id() == 0
        ? refuse(Reason.REASON_STALE_SESSION, "the player could not join")
        : thread.adopt(context.calls().send(request, session.id(), response, Calls.PATIENCE));
  }

  <T> CompletableFuture<T> refuse(Reason reason, String message) {
    replies.say(Area.ACTION_BAR, replies.apology());
    return CompletableFuture.failedFuture(Errors.refusal(reason, message, replies.apology()));
  }

  /** Asks for any teleport or kick that the player has missed. */
  void catchUp() {
    if (isCatchUpWaiting || session.hasLeft()) {
      return;
    }
    isCatchUpWaiting = true;
    turns
        .add(
            () -> {
              isCatchUpWaiting = false;
              var request = CatchUpRequest.newBuilder().setSpace(travel.lastArrival());
              return ask(request.build(), CatchUpResponse.class);
            })
        .whenComplete(
            (answer, error) -> {
              if (Errors.isRefusal(error, Reason.REASON_STALE_SESSION)) {
                replies.kick(replies.textOf(error));
              } else if (error instanceof NoAnswerException) {
                catchUp();
              }
            });
  }
}
