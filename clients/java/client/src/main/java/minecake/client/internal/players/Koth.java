package minecake.client.internal.players;

import java.util.List;
import minecake.client.Position;
import minecake.client.internal.Context;
import minecake.client.internal.calls.Calls;
import minecake.client.plugin.Texts.Area;
import minecake.v1.KothZone;
import minecake.v1.Place;
import minecake.v1.ReportKothRequest;
import minecake.v1.ReportKothResponse;
import org.jspecify.annotations.Nullable;

/** Reports who stands in the KOTH zone, and once more when it has emptied. */
final class Koth {
  private final Context context;
  private boolean wasOccupied;
  private boolean isReporting;

  Koth(Context context) {
    this.context = context;
  }

  void report(KothZone zone, List<PlayerSession> playing) {
    List<PlayerSession> inside =
        playing.stream().filter(session -> isIn(zone, session.position())).toList();
    if (isReporting || (inside.isEmpty() && !wasOccupied)) {
      return;
    }
    isReporting = true;
    wasOccupied = true;
    var request = ReportKothRequest.newBuilder().setServer(context.setup().server());
    inside.forEach(session -> request.addSessions(session.id()));
    context
        .thread()
        .when(
            context.calls().send(request.build(), ReportKothResponse.class, Calls.ONE_TRY),
            answer -> {
              isReporting = false;
              wasOccupied = !inside.isEmpty();
              for (PlayerSession session : inside) {
                session.say(Area.ACTION_BAR, answer.getStatusOrDefault(session.language(), ""));
              }
            },
            error -> isReporting = false);
  }

  private static boolean isIn(KothZone zone, @Nullable Position feet) {
    Place base = zone.getAt();
    return feet != null
        && feet.space().equals(base.getSpace())
        && Math.hypot(feet.x() - base.getX(), feet.z() - base.getZ()) <= zone.getRadius()
        && base.getY() <= feet.y()
        && feet.y() <= base.getY() + zone.getHeight();
  }
}
