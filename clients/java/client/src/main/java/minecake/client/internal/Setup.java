package minecake.client.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import minecake.client.internal.calls.Gateway;
import minecake.client.plugin.Console;
import minecake.client.plugin.Cues;
import minecake.client.plugin.Hud;
import minecake.client.plugin.Menus;
import minecake.client.plugin.Players;
import minecake.client.plugin.Scenery;
import minecake.client.plugin.Texts;
import minecake.client.plugin.Worlds;
import minecake.v1.Manifest;
import org.jspecify.annotations.Nullable;

/** All that the builder was given. */
public record Setup(
    Gateway gateway,
    String server,
    Plugin plugin,
    TerrainSetup terrain,
    @Nullable ConsoleSetup console,
    @Nullable VaultSetup vault,
    List<String> sharedPlaceholders) {

  public record Plugin(
      @Nullable Players players,
      @Nullable Texts texts,
      @Nullable Menus menus,
      @Nullable Hud hud,
      @Nullable Cues cues,
      @Nullable Worlds worlds,
      @Nullable Scenery scenery,
      Consumer<Manifest> onManifest) {}

  public record TerrainSetup(int distance, Duration budget, boolean hideOres) {}

  public record ConsoleSetup(Console console, Path folder) {}

  public record VaultSetup(String key, Duration patience, Path folder) {}
}
