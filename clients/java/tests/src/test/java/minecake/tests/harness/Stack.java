package minecake.tests.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import minecake.client.Visitor;

/** The real backend, as its users start it. It starts a service again if that dies. */
public final class Stack implements AutoCloseable {
  public static final Path ROOT = Path.of(System.getProperty("minecake.root")).normalize();

  /** These come by the real clock. */
  public static final String NO_CALENDAR = "koth: off, airdrops: off, seasons: off";

  /** These pay and tell players what they did not ask for. */
  public static final String NO_GUIDANCE =
      "tutorial: off, advice: off, daily: off, quests: off, podiums: off";

  public static final String QUIET = "systems: {" + NO_CALENDAR + ", " + NO_GUIDANCE + "}\n";

  private final List<String> program;
  private final Path folder;
  private final Process process;
  private final Map<String, String> variables = new HashMap<>();

  /** Starts today's backend, with what differs from the shipped configuration. */
  public Stack(String overlay) throws IOException {
    this(List.of(ROOT.resolve(".venv/bin/minecake").toString()), overlay);
  }

  private Stack(List<String> program, String overlay) throws IOException {
    this.program = program;
    folder = Files.createTempDirectory("minecake-java-");
    process = command("up", "--port", "0", "--config", write(overlay)).start();
    assertThat(process.inputReader().readLine()).startsWith("ready");
    run("env")
        .lines()
        .map(line -> line.substring("export ".length()).split("=", 2))
        .forEach(pair -> variables.put(pair[0], pair[1]));
  }

  /** Starts a release's own backend, which the upgrade tests' harness installs. */
  public static Stack ofRelease(String commit, String overlay) throws IOException {
    String script =
        "import sys; from tests.upgrade.harness.releases import RELEASES;"
            + "print(*next(r for r in RELEASES if str(r) == sys.argv[1]).minecake, sep='\\n')";
    var python = new ProcessBuilder(ROOT.resolve(".venv/bin/python") + "", "-c", script, commit);
    return new Stack(outputOf(python.directory(ROOT.toFile())).lines().toList(), overlay);
  }

  public String url() {
    return variables.get("MINECAKE_URL");
  }

  public String key() {
    return variables.get("MINECAKE_KEY");
  }

  public Map<String, String> variables() {
    return variables;
  }

  /** Runs the {@code minecake} command, which must succeed, and returns what it prints. */
  public String run(String... arguments) {
    return outputOf(command(arguments));
  }

  /** Runs the command beside the test, so that the game server can go on ticking. */
  public CompletableFuture<String> start(String... arguments) {
    return CompletableFuture.supplyAsync(() -> run(arguments), task -> new Thread(task).start());
  }

  public CompletableFuture<String> apply(String overlay) throws IOException {
    return start("config", "apply", write(overlay));
  }

  /** Creates players who already have a rank and Cookies. */
  public void importPlayers(List<Visitor> players, String rank, long cookies) throws IOException {
    List<String> rows = new ArrayList<>(List.of("uuid,name,rank,balance"));
    players.forEach(one -> rows.add(one.uuid() + "," + one.name() + "," + rank + "," + cookies));
    run("admin", "import", Files.write(folder.resolve("players.csv"), rows).toString());
  }

  public void kill(String service) {
    List<ProcessHandle> found =
        process
            .children()
            .filter(child -> child.info().commandLine().orElse("").endsWith("serve " + service))
            .toList();
    assertThat(found).hasSize(1);
    found.get(0).destroyForcibly();
  }

  @Override
  public void close() throws IOException {
    process.destroy();
    process.onExit().join();
    try (var paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }

  private String write(String overlay) throws IOException {
    Path config = Files.createDirectories(folder.resolve("config"));
    Files.writeString(config.resolve("overlay.yml"), overlay);
    return config.toString();
  }

  private ProcessBuilder command(String... arguments) {
    List<String> words = new ArrayList<>(program);
    words.addAll(List.of(arguments));
    var builder = new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().keySet().removeIf(name -> name.matches("MINECAKE_(?!CACHE).*"));
    builder.environment().put("MINECAKE_DATA", folder.resolve("data").toString());
    return builder;
  }

  public static String outputOf(ProcessBuilder command) {
    try {
      Process running = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
      String output = new String(running.getInputStream().readAllBytes(), UTF_8);
      assertThat(running.onExit().join().exitValue()).as(command.command() + output).isZero();
      return output;
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
