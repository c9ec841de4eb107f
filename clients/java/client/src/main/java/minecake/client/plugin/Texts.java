package minecake.client.plugin;

import minecake.client.Session;

/** Shows lines of text. */
@FunctionalInterface
public interface Texts {
  /** Shows one line, which is never empty. */
  void show(Session player, Area area, String text);

  /** Where a line goes. */
  enum Area {
    /** Among the chat's messages. */
    CHAT,
    /** Above the hotbar, in place of the last line there. */
    ACTION_BAR
  }
}
