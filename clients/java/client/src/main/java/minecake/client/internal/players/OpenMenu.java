package minecake.client.internal.players;

import java.util.Optional;
import minecake.client.Session;
import minecake.client.internal.Context;
import minecake.v1.Click;
import minecake.v1.ClickKind;
import minecake.v1.Menu;
import org.jspecify.annotations.Nullable;

/** The menu that a player is looking at, if any. */
final class OpenMenu {
  private final Session session;
  private final Context context;
  private @Nullable Menu menu;

  /** It rises whenever the menu is replaced or closed. */
  private long changes;

  OpenMenu(Session session, Context context) {
    this.session = session;
    this.context = context;
  }

  long changes() {
    return changes;
  }

  String refreshCommand() {
    return menu == null ? "" : menu.getRefreshCommand();
  }

  Optional<String> commandOf(int index, ClickKind kind) {
    return Optional.ofNullable(menu).stream()
        .flatMap(shown -> shown.getSlotsList().stream())
        .filter(slot -> slot.getIndex() == index)
        .flatMap(slot -> slot.getClicksList().stream())
        .filter(click -> click.getKind() == kind)
        .map(Click::getCommand)
        .findFirst();
  }

  /** The menu is noted last, since opening a chest has Paper report that the one before closed. */
  void show(Menu shown) {
    context.thread().tell(context.plugin().menus(), menus -> menus.show(session, shown));
    menu = shown;
    changes++;
  }

  void close() {
    if (menu != null) {
      forget();
      context.thread().tell(context.plugin().menus(), menus -> menus.close(session));
    }
  }

  void forget() {
    menu = null;
    changes++;
  }
}
