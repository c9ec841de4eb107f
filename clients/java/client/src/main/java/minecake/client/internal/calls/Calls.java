package minecake.client.internal.calls;

import com.google.protobuf.Message;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import minecake.client.NoAnswerException;
import minecake.client.RefusedException;
import minecake.client.internal.Background;
import minecake.client.internal.Errors;
import minecake.v1.Reason;

/** Sends calls from any thread. Their futures complete on the network's threads. */
public final class Calls {
  public static final Duration ONE_TRY = Duration.ZERO;
  public static final Duration PATIENCE = Duration.ofMinutes(2);

  /** The gateway gives up after 6 s. */
  private static final Duration ATTEMPT = Duration.ofSeconds(8);

  private final Http http;
  private final Gateway gateway;
  private final Background background;
  private final Map<Object, CompletableFuture<?>> unanswered = new ConcurrentHashMap<>();
  private volatile boolean isClosed;

  public Calls(Http http, Gateway gateway, Background background) {
    this.http = http;
    this.gateway = gateway;
    this.background = background;
  }

  public <T extends Message> CompletableFuture<T> send(
      Message request, Class<T> response, Duration patience) {
    return send(request, 0, response, patience);
  }

  public <T extends Message> CompletableFuture<T> send(
      Message request, long session, Class<T> response, Duration patience) {
    long start = System.nanoTime();
    return sendWhile(
        () -> System.nanoTime() - start < patience.toNanos(), request, session, response);
  }

  /** Sends a request, and resends it unchanged while its outcome is unknown and still wanted. */
  public <T extends Message> CompletableFuture<T> sendWhile(
      BooleanSupplier isWanted, Message request, long session, Class<T> response) {
    var outcome = new CompletableFuture<Message>();
    var ticket = new Object();
    unanswered.put(ticket, outcome);
    outcome.whenComplete((answer, error) -> unanswered.remove(ticket));
    if (isClosed) {
      close();
    }

    CompletableFuture.runAsync(
            () -> attempt(Call.of(request, session, response), outcome, isWanted, 0),
            background.network())
        .whenComplete(
            (started, error) -> {
              if (error != null) {
                outcome.completeExceptionally(Errors.unwrap(error));
              }
            });
    return outcome.thenApply(response::cast);
  }

  public void close() {
    isClosed = true;
    var closed = new NoAnswerException("the client was closed first");
    unanswered.values().forEach(outcome -> outcome.completeExceptionally(closed));
    http.close();
  }

  private void attempt(
      Call<?> call, CompletableFuture<Message> outcome, BooleanSupplier isWanted, int failures) {
    if (outcome.isDone()) {
      return;
    }
    CompletableFuture<HttpResponse<byte[]>> exchange =
        http.client().sendAsync(postOf(call), HttpResponse.BodyHandlers.ofByteArray());
    exchange
        .thenApply(response -> Answers.read(call, response))
        .orTimeout(ATTEMPT.toMillis(), TimeUnit.MILLISECONDS)
        .whenComplete(
            (answer, wrapped) -> {
              if (wrapped == null) {
                outcome.complete(answer);
                return;
              }
              exchange.cancel(true);
              Throwable error = Errors.unwrap(wrapped);
              if (isFinal(error, call, failures)) {
                outcome.completeExceptionally(error);
              } else {
                Runnable giveUp = () -> outcome.completeExceptionally(noAnswer(error));
                Runnable resend = () -> attempt(call, outcome, isWanted, failures + 1);
                if (isWanted.getAsBoolean()) {
                  background.backOff(
                      failures, () -> (isWanted.getAsBoolean() ? resend : giveUp).run());
                } else {
                  giveUp.run();
                }
              }
            });
  }

  private NoAnswerException noAnswer(Throwable last) {
    return new NoAnswerException("no answer from " + gateway + ": " + Answers.describe(last));
  }

  private static boolean isFinal(Throwable error, Call<?> call, int failures) {
    boolean mayBeDone = call.hasId() && failures > 0;
    return error instanceof RefusedException refused
        && (!mayBeDone || rulesOutEarlierAttempts(refused));
  }

  /** Two refusals come before the request id is looked up, so they say nothing of what was done. */
  public static boolean rulesOutEarlierAttempts(RefusedException refused) {
    return refused.reason() != Reason.REASON_UNAUTHENTICATED
        && refused.reason() != Reason.REASON_UNKNOWN_METHOD;
  }

  private HttpRequest postOf(Call<?> call) {
    return HttpRequest.newBuilder(gateway.callUri(call.path()))
        .header("Authorization", gateway.authorization())
        .header("Content-Type", "application/proto")
        .POST(HttpRequest.BodyPublishers.ofByteArray(call.request().toByteArray()))
        .build();
  }
}
