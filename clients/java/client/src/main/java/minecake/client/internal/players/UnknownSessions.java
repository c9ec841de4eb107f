package minecake.client.internal.players;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import minecake.client.internal.Context;
import minecake.client.internal.calls.Calls;
import minecake.v1.LeaveRequest;
import minecake.v1.LeaveResponse;
import minecake.v1.Notice;
import minecake.v1.Screen;

/**
 * Keeps what the stream says about sessions that are not known here. It may have overtaken the
 * answer to a join. Otherwise its leave was lost or its run crashed, and it is ended, since the
 * backend would keep it for as long as a server of this name is connected.
 */
final class UnknownSessions {
  private static final int MOST_NOTICES = 1000;
  private static final int MOST_LEAVES = 8;

  private final Context context;
  private final Map<Long, Screen> screens = new HashMap<>();
  private final Deque<Notice> notices = new ArrayDeque<>();
  private int leaving;

  UnknownSessions(Context context) {
    this.context = context;
  }

  void keep(Screen screen) {
    screens.merge(screen.getSession(), screen, PlayerScreen::merged);
  }

  void keep(Notice notice) {
    if (notices.size() == MOST_NOTICES) {
      notices.removeFirst();
    }
    notices.add(notice);
  }

  void handTo(PlayerSession session) {
    Screen screen = screens.remove(session.id());
    if (screen != null) {
      session.show(screen);
    }
    notices.stream()
        .filter(notice -> notice.getSession() == session.id())
        .forEach(notice -> session.notice(notice.getReply()));
  }

  /** Call this only while no join is unanswered. */
  void endLeftovers() {
    notices.clear();
    for (var ids = screens.keySet().iterator(); ids.hasNext() && leaving < MOST_LEAVES; ) {
      var request = LeaveRequest.newBuilder().setSession(ids.next()).build();
      ids.remove();
      leaving++;
      context
          .thread()
          .when(
              context.calls().send(request, LeaveResponse.class, Calls.PATIENCE),
              answer -> leaving--,
              error -> leaving--);
    }
  }
}
