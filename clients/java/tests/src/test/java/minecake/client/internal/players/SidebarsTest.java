package minecake.client.internal.players;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import minecake.v1.Sidebar;
import org.junit.jupiter.api.Test;

class SidebarsTest {
  @Test
  void valuesStayTextAndALineWithoutOneIsLeftOut() {
    var values = Map.of("gang", "<red>$1\\{rank}", "pet", "", "world", "miel", "jar_miel", "12");
    var lines = List.of("<gray>{gang}", "{pet}", "{gang} {unknown}", "{jar} %", "");

    Sidebar filled =
        Sidebars.fill(
            Sidebar.newBuilder().addAllLines(lines).build(),
            name -> Optional.ofNullable(values.get(name)));

    assertThat(filled.getLinesList()).containsExactly("<gray>\\<red>$1\\\\{rank}", "12 %", "");
  }
}
