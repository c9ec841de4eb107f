package minecake.client.internal.players;

import java.util.Optional;
import minecake.client.Session;
import minecake.client.internal.Context;
import minecake.client.plugin.Hud;
import minecake.v1.Manifest;
import minecake.v1.Placeholders;
import minecake.v1.Screen;
import minecake.v1.Sidebar;

/** A player's whole screen, put together from the parts that the stream sends. */
final class PlayerScreen {
  private final Session session;
  private final Context context;
  private volatile Screen whole = Screen.getDefaultInstance();
  private Sidebar sidebar = Sidebar.getDefaultInstance();

  PlayerScreen(Session session, Context context) {
    this.session = session;
    this.context = context;
  }

  /** Each part that is present replaces the last, where protobuf's merge would join their lists. */
  static Screen merged(Screen earlier, Screen changed) {
    Screen.Builder merged = earlier.toBuilder();
    changed.getAllFields().forEach(merged::setField);
    return merged.build();
  }

  Screen whole() {
    return whole;
  }

  Optional<String> placeholder(String name) {
    Placeholders own = whole.getPlaceholders();
    int index = own.getNamesList().indexOf(name);
    return index < 0 ? Optional.empty() : Optional.of(own.getValues(index));
  }

  void show(Screen changed) {
    whole = merged(whole, changed);
    context.thread().tell(context.plugin().hud(), hud -> hud.show(session, changed));
  }

  /** Draws the sidebar, if it is not as it was last drawn. */
  void drawSidebar(Manifest manifest) {
    Hud hud = context.plugin().hud();
    if (hud == null || !whole.hasPlaceholders()) {
      return;
    }
    var template = manifest.getSidebarsOrDefault(session.language(), Sidebar.getDefaultInstance());
    Sidebar filled = Sidebars.fill(template, session::placeholder);
    if (!filled.equals(sidebar)) {
      sidebar = filled;
      context.thread().guard(() -> hud.showSidebar(session, filled));
    }
  }
}
