package minecake.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import minecake.client.MineCake;
import minecake.tests.harness.Stack;
import org.junit.jupiter.api.Test;

/** The offered classes are listed in api.txt, to which a release may only add. */
class ApiTest {
  private static final Path JAVA = Stack.ROOT.resolve("clients/java");
  private static final Path SOURCES = JAVA.resolve("client/src/main/java");

  @Test
  void whatWasOfferedStillIsAndNoPluginHasMoreToImplement() throws Exception {
    Set<String> offered = offered();
    Path now = Files.write(JAVA.resolve("tests/target/api.txt"), offered);
    List<String> promised = Files.readAllLines(JAVA.resolve("api.txt"));

    assertThat(offered).containsAll(promised).noneMatch(line -> line.contains("internal"));
    offered.removeAll(promised);
    for (String added : offered) {
      boolean isNewDuty = added.contains("abstract") && added.contains(" plugin.");
      String owner = added.replaceAll(".* (plugin\\.\\w+)\\.\\w+\\(.*", "$1");
      assertThat(isNewDuty && promised.contains("public abstract interface " + owner))
          .as(added + " needs a default")
          .isFalse();
    }
    assertThat(offered).as("additions, to take in by copying " + now).isEmpty();
  }

  private static Set<String> offered() throws IOException, ClassNotFoundException {
    Set<String> lines = new TreeSet<>();
    for (String folder : List.of("minecake/client", "minecake/client/plugin")) {
      try (var files = Files.newDirectoryStream(SOURCES.resolve(folder), "[A-Z]*.java")) {
        for (Path file : files) {
          String name = folder + "/" + file.getFileName().toString().replace(".java", "");
          describe(Class.forName(name.replace('/', '.')), lines);
        }
      }
    }
    return lines;
  }

  private static void describe(Class<?> type, Set<String> lines) {
    Stream<Executable> members =
        Stream.concat(Stream.of(type.getDeclaredMethods()), Stream.of(type.getConstructors()));
    Stream.of(
            Stream.of(type.toGenericString()),
            Stream.of(type.getFields()).map(field -> field.toGenericString()),
            members
                .filter(member -> Modifier.isPublic(member.getModifiers()))
                .map(Executable::toGenericString))
        .flatMap(part -> part)
        .map(line -> line.replace(MineCake.class.getPackageName() + ".", ""))
        .forEach(line -> lines.add(line.replaceAll("java\\.([a-z]+\\.)+", "")));
    for (Class<?> nested : type.getDeclaredClasses()) {
      describe(nested, lines);
    }
  }
}
