package minecake.client.internal.players;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import minecake.client.RefusedException;
import minecake.client.internal.Context;
import minecake.client.internal.Errors;
import minecake.client.internal.Manifests;
import minecake.client.plugin.Texts.Area;
import minecake.v1.Action;
import minecake.v1.Reason;
import minecake.v1.Reply;

/** Carries out what the backend tells one player: replies, refusals, and the lack of either. */
final class Replies {
  private final PlayerSession session;
  private final Context context;
  private final Manifests manifests;
  private final Travel travel;
  private final OpenMenu menu;

  Replies(
      PlayerSession session, Context context, Manifests manifests, Travel travel, OpenMenu menu) {
    this.session = session;
    this.context = context;
    this.manifests = manifests;
    this.travel = travel;
    this.menu = menu;
  }

  /** Returns the reply in any call's answer, which is empty if it has none. */
  static Reply in(Message answer) {
    FieldDescriptor field = answer.getDescriptorForType().findFieldByName("reply");
    return field != null && answer.getField(field) instanceof Reply reply
        ? reply
        : Reply.getDefaultInstance();
  }

  void apply(Reply reply) {
    reply.getTextsList().forEach(text -> say(Area.CHAT, text));
    for (Action action : reply.getActionsList()) {
      if (!session.hasLeft()) {
        carryOut(action);
      }
    }
    if (reply.hasMenu() && !session.hasLeft()) {
      menu.show(reply.getMenu());
    }
  }

  private void carryOut(Action action) {
    switch (action.getActionCase()) {
      case TELEPORT -> travel.start(action.getTeleport());
      case KICK -> kick(action.getKick().getText());
      case CLOSE_MENU -> menu.close();
      case EFFECT ->
          context
              .thread()
              .tell(context.plugin().players(), it -> it.giveEffect(session, action.getEffect()));
      case ACTION_NOT_SET -> {}
    }
  }

  /** Tells the player why something failed, or kicks them if their session is over. */
  void explain(Throwable error, Area area) {
    if (Errors.isRefusal(error, Reason.REASON_STALE_SESSION)) {
      kick(textOf(error));
    } else {
      say(area, textOf(error));
    }
  }

  String textOf(Throwable error) {
    return RefusedException.in(error).map(RefusedException::text).orElseGet(this::apology);
  }

  String apology() {
    return manifests.current().getUnavailableTextsOrDefault(session.language(), "");
  }

  void say(Area area, String text) {
    if (!text.isEmpty() && !session.hasLeft()) {
      context.thread().tell(context.plugin().texts(), texts -> texts.show(session, area, text));
    }
  }

  void kick(String text) {
    if (!session.hasLeft()) {
      context.thread().tell(context.plugin().players(), players -> players.kick(session, text));
      session.leave();
    }
  }
}
