package minecake.client.plugin;

import minecake.client.Session;
import minecake.v1.Menu;

/** Shows chest menus. Report their clicks to {@link Session#click}, and let nothing move. */
public interface Menus {
  /** Opens a menu. If the open one has the same title and rows, only replace its slots. */
  void show(Session player, Menu menu);

  /** Closes the menu that is open. */
  void close(Session player);
}
