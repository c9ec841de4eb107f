package minecake.client.plugin;

import minecake.client.Session;
import minecake.v1.Screen;
import minecake.v1.Sidebar;

/** Shows what stays on a player's screen. */
@FunctionalInterface
public interface Hud {
  /** Draws the parts that this screen has. The others are unchanged, in {@link Session#screen}. */
  void show(Session player, Screen changed);

  /** Draws the sidebar, whose placeholders are filled in. With no lines, hide it. */
  default void showSidebar(Session player, Sidebar sidebar) {}
}
