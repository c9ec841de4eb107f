package minecake.client;

import com.google.protobuf.Message;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import minecake.v1.ClickKind;
import minecake.v1.Profile;
import minecake.v1.Reply;
import minecake.v1.Screen;
import minecake.v1.Way;

/**
 * One player's stay on this game server, to which a plugin reports what they do.
 *
 * <p>Their calls are made one at a time, in order, each after their earlier swings. A call's reply
 * or refusal is shown to them, and any teleport is over, before its future completes. A plugin can
 * therefore ignore the futures. With 32 calls waiting, the next is refused.
 */
public interface Session {
  /** Returns the player's identity. Any thread may call this. */
  UUID uuid();

  /** Returns their key in the manifest's maps by language. Any thread may call this. */
  String language();

  /** Returns the outcome of their join. */
  CompletableFuture<Profile> joined();

  /** Returns their whole screen, as far as it has come. Any thread may call this. */
  Screen screen();

  /** Returns one of their own or a shared placeholder, as plain text. Any thread may call this. */
  Optional<String> placeholder(String name);

  /**
   * Reports a swing at a block. The holes come through {@code Worlds}, so break nothing yourself. A
   * player may have 2 500 unanswered swings, which is two minutes' worth.
   */
  CompletableFuture<SwingResult> swing(int x, int y, int z, Position eye);

  /** Runs a slash command as it was typed. */
  CompletableFuture<Reply> command(String line);

  /**
   * Suggests what may replace the line's last word. It never fails: the list is empty if there is
   * no answer, or if a newer line came before this one was sent. Any thread may call this.
   */
  CompletableFuture<List<String>> complete(String line);

  /** Reports a click in the menu that is shown, which is then drawn again if need be. */
  CompletableFuture<Void> click(int slot, ClickKind kind);

  /** Reports that the player closed the menu. It is ignored from inside {@code Menus.show}. */
  void menuClosed();

  /** Reports that the player took a world's portal, or talked to its guide. */
  CompletableFuture<Void> enterWorld(String world, Way way);

  /** Reports that the player goes back to the hub, such as after a death. */
  CompletableFuture<Void> enterHub();

  /** Reports that the player drops some of an item where they stand. */
  CompletableFuture<Void> drop(String item, long count);

  /** Reports that the player eats one of an item. */
  CompletableFuture<Void> eat(String item);

  /** Reports that the player touches a dropped stack. Repeats within a second are ignored. */
  void pickUp(long stack);

  /** Reports a click on an airdrop's crate. Repeats within a second are ignored. */
  void claimCrate(long crate);

  /** Reports the client's new locale, such as {@code en_us}. */
  CompletableFuture<Void> setLocale(String locale);

  /** Reports whether the client now has the resource pack. */
  CompletableFuture<Void> setResourcePack(boolean isLoaded);

  /**
   * Makes any call of {@code minecake.v1}. Leave its {@code session} and {@code request_id} empty,
   * and they are filled in. It is resent for up to two minutes.
   *
   * @param response the class of its answer, such as {@code SellResponse.class}
   */
  <T extends Message> CompletableFuture<T> call(Message request, Class<T> response);

  /**
   * Reports that the player has gone. Nothing more is shown to them, and their session ends after
   * their last swings and calls. The future never fails, and a second call does nothing more.
   */
  CompletableFuture<Void> leave();
}
