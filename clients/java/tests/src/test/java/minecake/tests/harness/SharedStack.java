package minecake.tests.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives tests one stack between them. Each has its own game server and its own players. */
public final class SharedStack implements ParameterResolver {
  /** It is daily, where it is now about noon, so the only rounds are those that a test starts. */
  private static String schedule() {
    int hoursPastNoon = OffsetTime.now(ZoneOffset.UTC).getHour() - 12;
    return "{every-minutes: 1440, time-zone: Etc/GMT%+d}".formatted(hoursPastNoon);
  }

  public static final String OVERLAY =
      """
      systems: {seasons: off, %s}
      airdrops: {min-blocks: 0, radius: 8, schedule: %s}
      koth: {schedule: %s}
      packages:
        packages:
          fly: {name: Vol, console: ["fly {name}", "nothing {name}", "crash {name}"]}
          kit: {name: Kit, console: ["kit {name}"]}
      """
          .formatted(Stack.NO_GUIDANCE, schedule(), schedule());

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == Stack.class;
  }

  @Override
  public Stack resolveParameter(ParameterContext parameter, ExtensionContext context) {
    var store = context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL);
    return store.computeIfAbsent(Stack.class, key -> start(), Stack.class);
  }

  private static Stack start() {
    try {
      return new Stack(OVERLAY);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
