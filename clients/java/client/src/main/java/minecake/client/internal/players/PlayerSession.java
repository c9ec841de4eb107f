package minecake.client.internal.players;

import com.google.protobuf.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import minecake.client.Position;
import minecake.client.Session;
import minecake.client.SwingResult;
import minecake.client.Visitor;
import minecake.client.internal.Context;
import minecake.client.internal.Errors;
import minecake.client.internal.ServerThread;
import minecake.client.internal.calls.Calls;
import minecake.client.internal.swings.Swing;
import minecake.client.plugin.Players;
import minecake.client.plugin.Texts.Area;
import minecake.v1.Action;
import minecake.v1.ClaimAirdropRequest;
import minecake.v1.ClaimAirdropResponse;
import minecake.v1.ClickKind;
import minecake.v1.DropRequest;
import minecake.v1.DropResponse;
import minecake.v1.EatRequest;
import minecake.v1.EatResponse;
import minecake.v1.EnterHubRequest;
import minecake.v1.EnterHubResponse;
import minecake.v1.EnterWorldRequest;
import minecake.v1.EnterWorldResponse;
import minecake.v1.JoinRequest;
import minecake.v1.JoinResponse;
import minecake.v1.LeaveRequest;
import minecake.v1.LeaveResponse;
import minecake.v1.PermissionList;
import minecake.v1.PickUpRequest;
import minecake.v1.PickUpResponse;
import minecake.v1.Profile;
import minecake.v1.Reason;
import minecake.v1.Reply;
import minecake.v1.RunCommandRequest;
import minecake.v1.RunCommandResponse;
import minecake.v1.Screen;
import minecake.v1.UpdateSessionRequest;
import minecake.v1.UpdateSessionResponse;
import minecake.v1.Way;
import org.jspecify.annotations.Nullable;

/** Turns what one player does into swings and calls. */
public final class PlayerSession implements Session {
  private static final int MOST_WAITING_SWINGS = 2500;
  private static final int TICKS_BETWEEN_APOLOGIES = 40;
  private static final int TICKS_BETWEEN_TOUCHES = 20;

  private final Roster.Shared shared;
  private final Context context;
  private final ServerThread thread;
  private final Players players;
  private final Permissions permissions;
  private final Visitor visitor;
  private final Travel travel;
  private final Turns turns;
  private final OpenMenu menu;
  private final Replies replies;
  private final PlayerCalls calls;
  private final PlayerScreen screen;
  private final Completions completions;
  private final CompletableFuture<Profile> joined;
  private final CompletableFuture<Void> ended;
  private final Map<Message, Long> touchTicks = new HashMap<>();
  private volatile String language;
  private volatile boolean hasLeft;
  private List<String> grades = List.of();

  /** It is 0 until the join has been answered. */
  private long id;

  PlayerSession(Roster.Shared shared, Players players, Visitor visitor) {
    this.shared = shared;
    this.context = shared.context();
    this.thread = context.thread();
    this.players = players;
    this.visitor = visitor;
    language = visitor.locale().toLowerCase(Locale.ROOT).startsWith("en") ? "en" : "fr";
    travel = new Travel(this, thread, players, shared.terrain());
    turns = new Turns(thread, travel::isPending);
    menu = new OpenMenu(this, context);
    replies = new Replies(this, context, shared.manifests(), travel, menu);
    calls = new PlayerCalls(this, shared, turns, travel, replies);
    permissions = new Permissions(this, shared, players);
    screen = new PlayerScreen(this, context);
    completions = new Completions(context);
    joined = thread.newFuture();
    ended = thread.newFuture();
  }

  /** Joins once an earlier session has ended, since joining would cut off its last swings. */
  void join(CompletableFuture<Void> earlier, Runnable onId) {
    turns.add(
        () ->
            earlier
                .thenCompose(over -> sendJoin())
                .handle(
                    (answer, error) -> {
                      if (error == null) {
                        welcome(answer, onId);
                      } else {
                        turnAway(Errors.unwrap(error));
                      }
                      return joined;
                    }));
  }

  /** It is sent only while the player is here: later, it would end their session elsewhere. */
  private CompletableFuture<JoinResponse> sendJoin() {
    if (hasLeft) {
      return calls.refuse(Reason.REASON_STALE_SESSION, "the player has left");
    }
    grades = permissions.ofGrades();
    var request =
        JoinRequest.newBuilder()
            .setServer(context.setup().server())
            .setUuid(visitor.uuid().toString())
            .setName(visitor.name())
            .setLocale(visitor.locale())
            .setNoResourcePack(!visitor.hasResourcePack())
            .addAllPermissions(grades);
    return thread.adopt(
        context.calls().sendWhile(() -> !hasLeft, request.build(), 0, JoinResponse.class));
  }

  private void welcome(JoinResponse answer, Runnable onId) {
    id = answer.getSession();
    language = answer.getProfile().getLanguage();
    replies.apply(answer.getReply());
    onId.run();
    joined.complete(answer.getProfile());
  }

  private void turnAway(Throwable error) {
    if (!hasLeft && !Errors.isRefusal(error, Reason.REASON_BANNED)) {
      context.log().warn("A player could not join", visitor.name() + ": " + error.getMessage());
    }
    replies.kick(replies.textOf(error));
    joined.completeExceptionally(error);
  }

  @Override
  public CompletableFuture<Void> leave() {
    thread.check();
    if (!hasLeft) {
      hasLeft = true;
      completions.close();
      travel.cancel();
      turns.add(this::sendLeave).whenComplete((answer, error) -> ended.complete(null));
    }
    return ended.copy();
  }

  private CompletableFuture<LeaveResponse> sendLeave() {
    var request = LeaveRequest.getDefaultInstance();
    return id == 0
        ? CompletableFuture.completedFuture(LeaveResponse.getDefaultInstance())
        : thread.adopt(context.calls().send(request, id, LeaveResponse.class, Calls.PATIENCE));
  }

  @Override
  public CompletableFuture<SwingResult> swing(int x, int y, int z, Position eye) {
    thread.check();
    if (hasLeft || id == 0) {
      return calls.refuse(Reason.REASON_NOT_IN_WORLD, "the player has left, or has not joined yet");
    }
    if (turns.waitingSwings() >= MOST_WAITING_SWINGS) {
      return calls.refuse(Reason.REASON_TOO_FAST, MOST_WAITING_SWINGS + " swings are unanswered");
    }
    int drawn = shared.terrain().epochAt(eye.space(), x, z);
    int epoch = drawn == 0 ? travel.epochIn(eye.space()) : drawn;
    CompletableFuture<SwingResult> outcome = thread.newFuture();
    turns.addSwing(outcome);
    shared.batches().add(new Swing(id, epoch, x, y, z, eye, outcome));
    return outcome.whenComplete(
        (result, error) -> {
          if (error != null) {
            replies.explain(error, Area.ACTION_BAR);
          }
        });
  }

  @Override
  public <T extends Message> CompletableFuture<T> call(Message request, Class<T> response) {
    return calls.inTurn(() -> calls.ask(request, response));
  }

  @Override
  public CompletableFuture<Reply> command(String line) {
    return call(commandRequest(line), RunCommandResponse.class)
        .thenApply(RunCommandResponse::getReply);
  }

  @Override
  public CompletableFuture<List<String>> complete(String line) {
    return completions.add(line);
  }

  @Override
  public CompletableFuture<Void> click(int slot, ClickKind kind) {
    thread.check();
    Optional<String> command = menu.commandOf(slot, kind);
    if (command.isEmpty()) {
      return CompletableFuture.completedFuture(null);
    }
    RunCommandRequest request = commandRequest(command.get());
    return calls.inTurn(
        () -> {
          long shown = menu.changes();
          var clicked = calls.ask(request, RunCommandResponse.class);
          return clicked
              .handle((answer, error) -> refreshMenu(shown))
              .thenCompose(refreshed -> refreshed)
              .thenCombine(clicked, (refreshed, answer) -> null);
        });
  }

  /** Draws the menu again, unless it has been replaced or closed by the time that it comes. */
  private CompletableFuture<Void> refreshMenu(long shown) {
    if (menu.changes() != shown || menu.refreshCommand().isEmpty() || hasLeft) {
      return CompletableFuture.completedFuture(null);
    }
    return calls
        .send(commandRequest(menu.refreshCommand()), RunCommandResponse.class)
        .thenAccept(
            answer -> {
              if (menu.changes() == shown) {
                replies.apply(answer.getReply());
              }
            })
        .exceptionally(error -> null); // the outcome that matters is that of the click
  }

  @Override
  public void menuClosed() {
    thread.check();
    menu.forget();
  }

  @Override
  public CompletableFuture<Void> enterWorld(String world, Way way) {
    var request = EnterWorldRequest.newBuilder().setWorld(world).setWay(way);
    return report(request.build(), EnterWorldResponse.class);
  }

  @Override
  public CompletableFuture<Void> enterHub() {
    return report(EnterHubRequest.getDefaultInstance(), EnterHubResponse.class);
  }

  @Override
  public CompletableFuture<Void> drop(String item, long count) {
    thread.check();
    Position feet = players.position(this);
    var request = DropRequest.newBuilder().setItem(item).setCount(count);
    return report(request.setX(feet.x()).setY(feet.y()).setZ(feet.z()).build(), DropResponse.class);
  }

  @Override
  public CompletableFuture<Void> eat(String item) {
    return report(EatRequest.newBuilder().setItem(item).build(), EatResponse.class);
  }

  @Override
  public void pickUp(long stack) {
    touch(PickUpRequest.newBuilder().setStack(stack).build(), PickUpResponse.class);
  }

  @Override
  public void claimCrate(long crate) {
    touch(ClaimAirdropRequest.newBuilder().setCrate(crate).build(), ClaimAirdropResponse.class);
  }

  /** A game server reports a touch on every tick that it lasts. */
  private void touch(Message request, Class<? extends Message> response) {
    thread.check();
    touchTicks.values().removeIf(until -> until <= thread.ticks());
    if (touchTicks.putIfAbsent(request, Long.MAX_VALUE) == null) {
      call(request, response)
          .whenComplete(
              (answer, error) -> touchTicks.put(request, thread.ticks() + TICKS_BETWEEN_TOUCHES));
    }
  }

  @Override
  public CompletableFuture<Void> setLocale(String locale) {
    return call(
            UpdateSessionRequest.newBuilder().setLocale(locale).build(),
            UpdateSessionResponse.class)
        .thenAccept(answer -> language = answer.getLanguage());
  }

  @Override
  public CompletableFuture<Void> setResourcePack(boolean isLoaded) {
    var request = UpdateSessionRequest.newBuilder().setNoResourcePack(!isLoaded);
    return report(request.build(), UpdateSessionResponse.class);
  }

  private CompletableFuture<Void> report(Message request, Class<? extends Message> response) {
    return call(request, response).thenAccept(answer -> {});
  }

  private RunCommandRequest commandRequest(String line) {
    thread.check();
    return RunCommandRequest.newBuilder()
        .setLine(line)
        .addAllPermissions(hasLeft ? List.of() : permissions.ofCommands())
        .build();
  }

  void catchUp() {
    calls.catchUp();
  }

  /** A teleport on the stream can cross one in a call's answer, so the backend is asked after. */
  void notice(Reply reply) {
    replies.apply(reply);
    if (reply.getActionsList().stream().anyMatch(Action::hasTeleport)) {
      catchUp();
    }
  }

  void show(Screen changed) {
    if (!hasLeft) {
      screen.show(changed);
      if (changed.hasPlaceholders()) {
        drawSidebar();
      }
    }
  }

  void drawSidebar() {
    screen.drawSidebar(shared.manifests().current());
  }

  /** Tells the backend if the player has gained or lost a grade's permission. */
  void checkGrades() {
    List<String> now = permissions.ofGrades();
    if (!now.equals(grades) && turns.ticksWaited() == 0 && turns.waitingCalls() == 0) {
      var granted = PermissionList.newBuilder().addAllPermissions(now);
      var request = UpdateSessionRequest.newBuilder().setGranted(granted).build();
      turns.add(() -> calls.send(request, UpdateSessionResponse.class)).thenRun(() -> grades = now);
    }
  }

  void tick() {
    travel.tick();
    turns.advance();
    if (id != 0) {
      completions.tick(id, permissions::ofCommands);
    }
    long waited = travel.isPending() ? 0 : turns.ticksWaited();
    if (waited > 0 && waited % TICKS_BETWEEN_APOLOGIES == 0) {
      replies.say(Area.ACTION_BAR, replies.apology());
    }
  }

  long id() {
    return id;
  }

  Travel travel() {
    return travel;
  }

  CompletableFuture<Void> ended() {
    return ended;
  }

  /** Tells whether the join has been answered, and the player is still here. */
  boolean isPlaying() {
    return id != 0 && !hasLeft;
  }

  public boolean hasLeft() {
    return hasLeft;
  }

  /** Returns where the player was at most a quarter of a second ago. */
  public @Nullable Position position() {
    return travel.position();
  }

  public void say(Area area, String text) {
    replies.say(area, text);
  }

  @Override
  public UUID uuid() {
    return visitor.uuid();
  }

  @Override
  public String language() {
    return language;
  }

  @Override
  public CompletableFuture<Profile> joined() {
    return joined.copy();
  }

  @Override
  public Screen screen() {
    return screen.whole();
  }

  @Override
  public Optional<String> placeholder(String name) {
    return screen.placeholder(name).or(() -> shared.placeholders().get(language, name));
  }

  @Override
  public String toString() {
    return visitor.name();
  }
}
