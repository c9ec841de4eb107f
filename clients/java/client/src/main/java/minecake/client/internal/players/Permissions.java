package minecake.client.internal.players;

import java.util.List;
import minecake.client.Session;
import minecake.client.plugin.Players;
import minecake.v1.CommandInfo;

/** Asks the plugin which of the manifest's permissions a player has. */
record Permissions(Session session, Roster.Shared shared, Players players) {
  List<String> ofCommands() {
    List<CommandInfo> commands = shared.manifests().current().getCommandsList();
    return among(commands.stream().map(CommandInfo::getPermission).distinct().toList());
  }

  List<String> ofGrades() {
    return among(shared.manifests().current().getGradePermissionsList());
  }

  private List<String> among(List<String> nodes) {
    return nodes.stream().filter(node -> !node.isEmpty() && has(node)).toList();
  }

  private boolean has(String node) {
    Boolean has = shared.context().thread().ask(() -> players.hasPermission(session, node));
    return Boolean.TRUE.equals(has);
  }
}
