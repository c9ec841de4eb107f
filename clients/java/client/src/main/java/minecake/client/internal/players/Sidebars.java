package minecake.client.internal.players;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minecake.v1.Sidebar;

/** Fills the manifest's sidebar with a player's placeholders. */
public final class Sidebars {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([a-z0-9_]+)}");

  private Sidebars() {}

  /** Leaves out each line that has an empty or unknown placeholder. */
  public static Sidebar fill(Sidebar template, Function<String, Optional<String>> values) {
    var filled = Sidebar.newBuilder().setTitle(template.getTitle());
    template.getLinesList().forEach(line -> fill(line, values).ifPresent(filled::addLines));
    return filled.build();
  }

  private static Optional<String> fill(String line, Function<String, Optional<String>> values) {
    var filled = new StringBuilder();
    int copied = 0;
    for (Matcher found = PLACEHOLDER.matcher(line); found.find(); copied = found.end()) {
      String name = found.group(1);
      String key = name.equals("jar") ? "jar_" + values.apply("world").orElse("") : name;
      String value = values.apply(key).orElse("");
      if (value.isEmpty()) {
        return Optional.empty();
      }
      filled.append(line, copied, found.start());
      filled.append(value.replace("\\", "\\\\").replace("<", "\\<"));
    }
    return Optional.of(filled.append(line, copied, line.length()).toString());
  }
}
