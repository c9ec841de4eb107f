package minecake.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import minecake.tests.harness.Stack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ExampleTest {
  private static final Path JAVA = Stack.ROOT.resolve("clients/java");
  private static final Path SOURCES = JAVA.resolve("example/src/main/java/example");
  private static final Path JAR = JAVA.resolve("relocated/target/minecake-client-relocated.jar");

  @Test
  @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void theExampleRanksUpWithOnlyTheRelocatedJar() throws IOException {
    String shallowAndCheap =
        """
        worlds: {worlds: {miel: {min-y: -16, max-y: 47, rates: {common: 60, rare: 30}}}}
        craft: {ingots: {base: 1, chain-ingots: 1, chain-resources: 1}}
        ranks: {ranks: {biscuit: {cookies: 20}}}
        """;
    try (var stack = new Stack(Stack.QUIET + shallowAndCheap)) {
      String java = ProcessHandle.current().info().command().orElseThrow();
      var example =
          new ProcessBuilder(java, "-cp", JAR.toString(), SOURCES.resolve("Miner.java").toString());
      example.environment().putAll(stack.variables());

      assertThat(Stack.outputOf(example)).contains("Vendu");
      assertThat(stack.run("admin", "show", "Praline")).contains("rank 2");
    }
  }

  @Test
  void theRelocatedJarHasNoClassThatAServerMayHaveToo() throws IOException {
    try (var jar = new JarFile(JAR.toFile())) {
      assertThat(jar.stream().map(entry -> entry.getName()).filter(name -> name.endsWith(".class")))
          .contains("minecake/protobuf/Message.class", "minecake/v1/Manifest.class")
          .allMatch(name -> name.startsWith("minecake/") || name.startsWith("org/jspecify/"));
    }
  }

  @Test
  void everyJavaSnippetOfTheManualIsInTheCompiledExample() throws IOException {
    String compiled =
        unindented(Files.readString(SOURCES.resolve("Miner.java")))
            + unindented(Files.readString(SOURCES.resolve("Recipes.java")));
    var manual = new StringBuilder();
    try (var pages = Files.newDirectoryStream(Stack.ROOT.resolve("docs"), "*.md")) {
      for (Path page : pages) {
        manual.append(Files.readString(page));
      }
    }
    List<String> snippets =
        Pattern.compile("(?s)```java\n(.*?)```")
            .matcher(manual)
            .results()
            .map(found -> unindented(found.group(1)))
            .toList();

    assertThat(snippets).isNotEmpty().allSatisfy(it -> assertThat(compiled).contains(it));
  }

  private static String unindented(String code) {
    return code.lines().map(String::strip).collect(Collectors.joining("\n"));
  }
}
