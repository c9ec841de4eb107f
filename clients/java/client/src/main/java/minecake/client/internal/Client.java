package minecake.client.internal;

import com.google.protobuf.Message;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import minecake.client.MineCake;
import minecake.client.RefusedException;
import minecake.client.Session;
import minecake.client.Vault;
import minecake.client.Visitor;
import minecake.client.internal.calls.Calls;
import minecake.client.internal.calls.Http;
import minecake.client.internal.console.RewardCommands;
import minecake.client.internal.cues.CuePlayer;
import minecake.client.internal.players.Roster;
import minecake.client.internal.scenery.Ground;
import minecake.client.internal.stream.Stream;
import minecake.client.internal.swings.Batches;
import minecake.client.internal.terrain.Terrain;
import minecake.client.internal.vault.CachedVault;
import minecake.v1.BackendFrame;
import minecake.v1.GetManifestRequest;
import minecake.v1.GetManifestResponse;
import minecake.v1.Manifest;
import minecake.v1.Reason;
import minecake.v1.Welcome;
import org.jspecify.annotations.Nullable;

/** Wires the parts together: who gets each frame, and what happens each tick. */
public final class Client implements MineCake, Stream.Listener {
  private static final int MOST_CALLS = 1000;
  private static final Duration TICK_WHILE_CLOSING = Duration.ofMillis(10);

  private final Context context;
  private final Manifests manifests;
  private final Batches batches;
  private final Terrain terrain;
  private final Roster roster;
  private final CuePlayer cues;
  private final Ground ground;
  private final @Nullable RewardCommands commands;
  private final @Nullable CachedVault vault;
  private int unansweredCalls;
  private boolean isTicking;
  private boolean isClosing;
  private boolean isClosed;

  private Client(Context context, Manifest manifest) {
    Setup setup = context.setup();
    this.context = context;
    commands = setup.console() == null ? null : new RewardCommands(context, setup.console());
    vault = setup.vault() == null ? null : new CachedVault(context, setup.vault());
    Consumer<UUID> refreshBalance = vault == null ? player -> {} : vault::refresh;
    manifests = new Manifests(context, manifest);
    batches = new Batches(context);
    terrain = new Terrain(context);
    roster = new Roster(context, manifests, batches, terrain, refreshBalance);
    cues = new CuePlayer(context, roster, terrain);
    ground = new Ground(context, terrain);
  }

  public static CompletableFuture<MineCake> connect(Setup setup, Duration patience) {
    var background = new Background();
    var connected = new CompletableFuture<MineCake>();
    CompletableFuture.supplyAsync(() -> contextOf(setup, background), background.network())
        .thenCompose(context -> start(context, patience))
        .whenComplete(
            (client, error) -> {
              if (error == null) {
                connected.complete(client);
              } else {
                connected.completeExceptionally(withAdvice(Errors.unwrap(error), setup));
                background.close();
              }
            });
    return connected;
  }

  /** The console refuses a gateway's key in the same words as the gateway refuses a wrong one. */
  private static Throwable withAdvice(Throwable error, Setup setup) {
    if (error instanceof RefusedException refused
        && refused.reason() == Reason.REASON_UNAUTHENTICATED) {
      String advice =
          setup.gateway()
              + " refuses the key. Check it, and that this URL is the gateway's"
              + " and not the console's.";
      return Errors.refusal(refused.reason(), advice, refused.text());
    }
    return error;
  }

  private static Context contextOf(Setup setup, Background background) {
    var http = new Http();
    var log = new Log();
    var thread = new ServerThread(log);
    var calls = new Calls(http, setup.gateway(), background);
    var stream = new Stream(http, setup, log, thread, background);
    return new Context(setup, log, thread, background, calls, stream);
  }

  private static CompletableFuture<Client> start(Context context, Duration patience) {
    return context
        .calls()
        .send(GetManifestRequest.getDefaultInstance(), GetManifestResponse.class, patience)
        .thenApply(response -> new Client(context, response.getManifest()))
        .thenCompose(client -> context.stream().open(client).thenApply(client::started));
  }

  private Client started(Welcome first) {
    if (vault != null) {
      vault.start();
    }
    return this;
  }

  @Override
  public void tick() {
    ServerThread thread = context.thread();
    thread.claim();
    if (isTicking || isClosed) {
      return;
    }
    isTicking = true;
    try {
      if (manifests.tick()) {
        thread.tell(context.plugin().onManifest(), listener -> listener.accept(manifest()));
        terrain.readAgain();
        roster.followManifest();
        cues.follow(manifest());
      }
      thread.startTick();
      roster.tick();
      terrain.tick();
      cues.tick();
      ground.tick();
      batches.tick();
    } finally {
      isTicking = false;
    }
  }

  @Override
  public void opened(Welcome welcome) {
    manifests.announce(welcome.getManifestVersion());
    roster.catchUp();
    ground.readAgain();
  }

  @Override
  public void lost() {
    batches.connectionLost();
    terrain.connectionLost();
  }

  @Override
  public void receive(BackendFrame frame) {
    switch (frame.getFrameCase()) {
      case RESULTS -> batches.acknowledge(frame.getResults());
      case FAILURE -> batches.fail(frame.getFailure());
      case SUBSCRIBED -> terrain.subscribed(frame.getSubscribed());
      case CHANGES -> terrain.change(frame.getChanges());
      case RESYNC -> terrain.readAgain(frame.getResync().getSpace());
      case CUES -> cues.playBreaks(frame.getCues());
      case MOMENT -> cues.playMoment(frame.getMoment());
      case NOTICE -> roster.notice(frame.getNotice());
      case SCREENS -> frame.getScreens().getScreensList().forEach(roster::show);
      case MANIFEST_CHANGED -> manifests.announce(frame.getManifestChanged().getVersion());
      case DROPPED -> ground.stacks().add(frame.getDropped());
      case STACK_GONE -> ground.stacks().remove(frame.getStackGone().getId());
      case AIRDROP -> frame.getAirdrop().getCratesList().forEach(ground.crates()::add);
      case AIRDROP_CLAIMED -> ground.crates().remove(frame.getAirdropClaimed().getCrate());
      case SERVER_COMMANDS_WAITING -> {
        if (commands != null && !isClosing) {
          commands.runWaiting();
        }
      }
      case REFUSAL -> context.log().warn("A frame was refused", frame.getRefusal().getMessage());
      case WELCOME, FRAME_NOT_SET -> {}
    }
  }

  @Override
  public Session join(Visitor visitor) {
    context.thread().check();
    if (isClosing) {
      throw new IllegalStateException("this client is closed");
    }
    return roster.join(visitor);
  }

  @Override
  public Optional<Session> session(UUID player) {
    return roster.find(player);
  }

  @Override
  public <T extends Message> CompletableFuture<T> call(Message request, Class<T> response) {
    context.thread().check();
    if (isClosed) {
      throw new IllegalStateException("this client is closed");
    }
    if (unansweredCalls >= MOST_CALLS) {
      String message = MOST_CALLS + " calls are unanswered";
      return CompletableFuture.failedFuture(Errors.refusal(Reason.REASON_TOO_FAST, message, ""));
    }
    unansweredCalls++;
    CompletableFuture<T> sent = context.calls().send(request, response, Calls.PATIENCE);
    context.thread().when(sent, answer -> unansweredCalls--, error -> unansweredCalls--);
    return context.thread().adopt(sent);
  }

  @Override
  public Manifest manifest() {
    return manifests.current();
  }

  @Override
  public Vault vault() {
    if (vault == null) {
      throw new IllegalStateException("give the builder a vault key first");
    }
    return vault;
  }

  @Override
  public boolean isConnected() {
    context.thread().check();
    return context.stream().isOpen();
  }

  @Override
  public long nowMs() {
    return context.stream().nowMs();
  }

  @Override
  public void close(Duration patience) {
    long patienceNanos = patience.toNanos();
    context.thread().check();
    if (isTicking) {
      throw new IllegalStateException("close the client between ticks, and not from a callback");
    }
    if (isClosing) {
      return;
    }
    isClosing = true;
    roster.leaveAll();
    long start = System.nanoTime();
    while (isBusy() && System.nanoTime() - start < patienceNanos) {
      tick();
      LockSupport.parkNanos(TICK_WHILE_CLOSING.toNanos());
    }
    if (isBusy()) {
      context.log().warn("Closed before all was answered", "waited " + patience.toMillis() + " ms");
    }
    isClosed = true;
    context.stream().close();
    context.calls().close();
    if (vault != null) {
      vault.close();
    }
    batches.abandon();
    roster.abandon();
    while (context.thread().hasBacklog()) {
      context.thread().startTick();
    }
    ground.removeAll();
    terrain.releaseAll();
    context.background().close();
  }

  private boolean isBusy() {
    return !roster.isEmpty()
        || unansweredCalls > 0
        || (commands != null && commands.isBusy())
        || (vault != null && vault.isBusy());
  }
}
