package minecake.client;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import minecake.client.internal.Client;
import minecake.client.internal.Setup;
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

/** Takes a plugin's interfaces and settings. Each is optional, and what is left out is not done. */
public final class MineCakeBuilder {
  private final Gateway gateway;
  private final String server;
  private @Nullable Players players;
  private @Nullable Texts texts;
  private @Nullable Menus menus;
  private @Nullable Hud hud;
  private @Nullable Cues cues;
  private @Nullable Worlds worlds;
  private @Nullable Scenery scenery;
  private Consumer<Manifest> onManifest = manifest -> {};
  private Setup.@Nullable ConsoleSetup console;
  private Setup.@Nullable VaultSetup vault;
  private List<String> sharedPlaceholders = List.of();
  private int terrainDistance = 4;
  private Duration terrainBudget = Duration.ofMillis(5);
  private boolean hideOres = true;
  private Duration waitForBackend = Duration.ZERO;

  MineCakeBuilder(String url, String key, String server) {
    this.gateway = Gateway.of(url, key);
    this.server = server.strip();
  }

  /** Locates, moves and kicks players. {@link MineCake#join} needs it. */
  public MineCakeBuilder players(Players players) {
    this.players = players;
    return this;
  }

  /** Shows chat lines and action bars, refusals included. */
  public MineCakeBuilder texts(Texts texts) {
    this.texts = texts;
    return this;
  }

  /** Shows chest menus. */
  public MineCakeBuilder menus(Menus menus) {
    this.menus = menus;
    return this;
  }

  /** Shows what stays on a player's screen. */
  public MineCakeBuilder hud(Hud hud) {
    this.hud = hud;
    return this;
  }

  /** Plays sounds and particles. */
  public MineCakeBuilder cues(Cues cues) {
    this.cues = cues;
    return this;
  }

  /** Holds the terrain around players. */
  public MineCakeBuilder worlds(Worlds worlds) {
    this.worlds = worlds;
    return this;
  }

  /** Draws dropped stacks and airdrops' crates. */
  public MineCakeBuilder scenery(Scenery scenery) {
    this.scenery = scenery;
    return this;
  }

  /** Hears of the manifest on the first tick, and whenever the owner changes it. */
  public MineCakeBuilder onManifest(Consumer<Manifest> onManifest) {
    this.onManifest = onManifest;
    return this;
  }

  /**
   * Runs the commands that players earn, each at most once.
   *
   * @param folder where to remember them across restarts, such as the plugin's data folder
   */
  public MineCakeBuilder console(Console console, Path folder) {
    this.console = new Setup.ConsoleSetup(console, folder);
    return this;
  }

  /**
   * Turns {@link MineCake#vault} on.
   *
   * @param key an operators' key with the scope {@code vault}
   * @param wait how long a transfer waits for the backend before it is decided without it
   * @param folder where to remember such transfers across restarts
   */
  public MineCakeBuilder vault(String key, Duration wait, Path folder) {
    this.vault = new Setup.VaultSetup(key.strip(), requireNonNull(wait, "wait"), folder);
    return this;
  }

  /**
   * Adds the shared placeholders that start with one of these, such as {@code top_cookies}, to
   * {@link Session#placeholder}. The jars' are always there.
   */
  public MineCakeBuilder sharedPlaceholders(String... prefixes) {
    this.sharedPlaceholders = List.of(prefixes);
    return this;
  }

  /** Sets how many chunks around a player are kept in step, from 1 to 16. The default is 4. */
  public MineCakeBuilder terrainDistance(int chunks) {
    if (chunks < 1 || chunks > 16) {
      throw new IllegalArgumentException("the terrain's distance is 1 to 16 chunks, not " + chunks);
    }
    this.terrainDistance = chunks;
    return this;
  }

  /** Sets the time after which a tick starts no more {@code setSection}. The default is 5 ms. */
  public MineCakeBuilder terrainBudget(Duration budget) {
    this.terrainBudget = requireNonNull(budget, "budget");
    return this;
  }

  /**
   * Chooses whether the backend hides the blocks that touch no air, as it does by default. Turn
   * this off only if the game server hides them itself, in chunks that players already have too.
   */
  public MineCakeBuilder hideOres(boolean hideOres) {
    this.hideOres = hideOres;
    return this;
  }

  /** Has {@link #connect} keep trying for this long while no gateway answers. */
  public MineCakeBuilder waitForBackend(Duration patience) {
    this.waitForBackend = requireNonNull(patience, "patience");
    return this;
  }

  /**
   * Reads the manifest and opens the stream. The future completes on another thread, so a plugin
   * may wait for it as it starts. It fails at once, with a {@link RefusedException} for a wrong key
   * or name, and with a {@link NoAnswerException} that says what is at a wrong URL.
   */
  public CompletableFuture<MineCake> connect() {
    var plugin = new Setup.Plugin(players, texts, menus, hud, cues, worlds, scenery, onManifest);
    var terrain = new Setup.TerrainSetup(terrainDistance, terrainBudget, hideOres);
    return Client.connect(
        new Setup(gateway, server, plugin, terrain, console, vault, sharedPlaceholders),
        waitForBackend);
  }
}
