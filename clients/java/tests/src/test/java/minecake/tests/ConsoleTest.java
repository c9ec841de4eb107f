package minecake.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import minecake.client.plugin.Console;
import minecake.tests.harness.BehindAnIngress;
import minecake.tests.harness.Bot;
import minecake.tests.harness.GameServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConsoleTest extends BehindAnIngress {
  private static final String JOURNAL = "minecake-commands.properties";

  private final List<String> lines = new ArrayList<>();

  @TempDir Path folder;

  private boolean run(String line) {
    lines.add(line);
    if (line.startsWith("crash")) {
      throw new IllegalStateException("the other plugin is broken");
    }
    return !line.startsWith("nothing");
  }

  private void grant(Bot bot, String key) {
    admin("grant", bot.name(), "package:" + key, "1", "--source=test", "--reference", bot.name());
  }

  private void untilListed(Bot bot, String words) {
    server.until(words, () -> admin("command", "list", bot.name()).contains(words));
  }

  @Test
  void commandsRunOnceInOrderThoughTheirAnswersAreLostAndFailuresAreKept() {
    connect(builder -> builder.console(this::run, folder));
    Bot bot = server.player();
    ingress.answerItself("TakeServerCommands", 502);
    var unsent = ingress.answerItself("ConfirmServerCommands", 502);
    grant(bot, "fly");

    untilListed(bot, "the other plugin is broken");
    server.ticks(60);

    assertThat(unsent).isEmpty();
    assertThat(lines)
        .containsExactly("fly " + bot.name(), "nothing " + bot.name(), "crash " + bot.name());
    assertThat(admin("command", "list", bot.name()))
        .contains("No such command")
        .doesNotContain("fly ");
  }

  @Test
  void aCommandThatACrashInterruptedIsLeftToAnOperator(@TempDir Path afterTheCrash)
      throws IOException {
    Console crashing =
        line -> {
          try {
            Files.copy(folder.resolve(JOURNAL), afterTheCrash.resolve(JOURNAL));
            ingress.goDown();
          } catch (IOException error) {
            throw new UncheckedIOException(error);
          }
          return run(line);
        };
    server =
        new GameServer(ingress.url(), stack.key(), "crashes", it -> it.console(crashing, folder));
    Bot bot = server.player();
    grant(bot, "kit");
    server.until("the command runs", () -> !lines.isEmpty());
    server.mineCake.close(Duration.ZERO);
    server.close();

    server =
        new GameServer(
            stack.url(), stack.key(), "crashes", it -> it.console(this::run, afterTheCrash));
    server.admit(new Bot(bot.name()));
    untilListed(bot, "Check whether it did");

    assertThat(lines).containsExactly("kit " + bot.name());
  }
}
