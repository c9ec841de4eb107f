package minecake.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import minecake.client.MineCake;
import minecake.client.Vault;
import minecake.tests.harness.BehindAnIngress;
import minecake.tests.harness.Bot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VaultTest extends BehindAnIngress {
  private static final Duration AMPLE = Duration.ofMinutes(1);
  private static final Duration SHORT = Duration.ofMillis(100);

  @TempDir Path folder;
  private String key;
  private Vault vault;

  private void connectWithVault(Duration wait) {
    if (key == null) {
      key = stack.run("admin", "key", "create", "v" + folder.hashCode(), "vault");
    }
    connect(builder -> builder.vault(key, wait, folder));
    vault = server.mineCake.vault();
  }

  private UUID playerWith100() {
    Bot bot = server.player();
    admin("give", bot.name(), "cookies", "100");
    untilBalanceIs(bot.visitor.uuid(), "100");
    return bot.visitor.uuid();
  }

  private void untilBalanceIs(UUID player, String amount) {
    server.until(
        "the balance is " + amount,
        () ->
            vault
                .balance(player)
                .filter(it -> it.compareTo(new BigDecimal(amount)) == 0)
                .isPresent());
  }

  private boolean isSettled() {
    try {
      String journal = Files.readString(folder.resolve("minecake-transfers.properties"));
      return journal.lines().allMatch(line -> line.startsWith("#"));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  @Test
  void transfersAreRoundedAgainstThePlayerAndNeedNoTick() {
    connectWithVault(AMPLE);
    UUID player = playerWith100();

    assertThat(vault.withdraw(player, 0.1 + 0.2, "Shop").join().amount()).hasToString("0.300");
    assertThat(vault.withdraw(player, 1.0001, "Shop").join().amount()).hasToString("1.001");
    assertThat(vault.deposit(player, 2.0009, "Jobs").join().amount()).hasToString("2.000");
    assertThat(vault.deposit(player, 0.0004, "Jobs").join().succeeded()).isTrue();
    assertThat(vault.balance(player).orElseThrow()).isEqualByComparingTo("100.699");
  }

  @Test
  void aTransferThatCannotBeMadeSaysWhy() {
    connectWithVault(AMPLE);
    UUID player = playerWith100();

    assertThat(vault.withdraw(player, 101, "Shop").join().succeeded()).isFalse();
    assertThat(vault.deposit(player, -5, "Shop").join().problem()).contains("not -5.0");
    assertThat(vault.withdraw(player, Double.NaN, "Shop").join().problem()).contains("not NaN");
    assertThat(vault.deposit(new UUID(1, 2), 5, "Shop").join().problem())
        .containsIgnoringCase("player");
    assertThat(vault.balance(player).orElseThrow()).isEqualByComparingTo("100");
    assertThat(vault.balance(new UUID(1, 2))).isEmpty();
  }

  @Test
  void aWithdrawalWhoseAnswerIsLostFailsAndIsGivenBackPastTheKeysLimit() throws IOException {
    key = stack.run("admin", "key", "create", "limited", "vault", "--max-daily", "10");
    connectWithVault(SHORT);
    UUID player = playerWith100();
    ingress.loseAnswers();

    assertThat(vault.withdraw(player, 30, "Shop").join().succeeded()).isFalse();
    server.until("it was taken", () -> admin("history", "" + player).contains("-30"));
    assertThat(vault.balance(player).orElseThrow()).isEqualByComparingTo("100");
    ingress.cut();

    server.until("it is settled", this::isSettled);
    assertThat(admin("history", "" + player)).containsOnlyOnce("Given back");
    untilBalanceIs(player, "100");
  }

  @Test
  void aDepositInAnOutageSucceedsAndIsPaidOnceAfterARestart() throws IOException {
    connectWithVault(SHORT);
    UUID player = playerWith100();
    goDown();

    assertThat(vault.deposit(player, 25, "Quête d'été").join().succeeded()).isTrue();
    assertThat(vault.withdraw(player, 1, "Shop").join().problem()).contains("does not answer");
    server.mineCake.close(Duration.ZERO);
    server.close();
    assertThat(vault.deposit(player, 1, "Late").join().problem()).contains("closed");
    ingress.comeBack();
    ingress.answerItself("Credit", 502);
    connectWithVault(SHORT);

    server.until("it is settled", this::isSettled);
    untilBalanceIs(player, "125");
    assertThat(admin("history", "" + player)).containsOnlyOnce("Quête d'été");
  }

  @Test
  void transfersThatWereDoneUnansweredAreNotRepeatedUnderANewKey() throws IOException {
    connectWithVault(SHORT);
    UUID player = playerWith100();
    ingress.loseAnswers();
    assertThat(vault.withdraw(player, 30, "Shop").join().succeeded()).isFalse();
    assertThat(vault.deposit(player, 5, "Jobs").join().succeeded()).isTrue();
    server.until(
        "both were done", () -> admin("show", "" + player).matches("(?s).* 75 +cookies.*"));
    server.mineCake.close(Duration.ZERO);
    server.close();
    ingress.cut();
    key = stack.run("admin", "key", "create", "new" + folder.hashCode(), "vault");
    connectWithVault(SHORT);

    server.until("they are settled", this::isSettled);
    assertThat(admin("history", "" + player))
        .containsOnlyOnce("Jobs")
        .containsOnlyOnce("Given back");
    untilBalanceIs(player, "105");
  }

  @Test
  void aPluginMayWaitForATransferInTheCallbackOfAnother() {
    connectWithVault(AMPLE);
    UUID player = playerWith100();

    var both =
        vault
            .withdraw(player, 10, "Shop")
            .thenApply(taken -> vault.deposit(player, 4, "Shop").join());

    assertThat(server.await(both).succeeded()).isTrue();
    untilBalanceIs(player, "94");
  }

  @Test
  void withdrawalsResumeAfterAnOutage() throws IOException {
    connectWithVault(Duration.ofSeconds(2));
    UUID player = playerWith100();
    goDown();
    assertThat(vault.deposit(player, 1, "Jobs").join().succeeded()).isTrue();
    ingress.comeBack();

    server.until(
        "a withdrawal succeeds",
        () -> {
          vault.deposit(player, 1, "Jobs").join();
          return vault.withdraw(player, 1, "Shop").join().succeeded();
        });
  }

  @Test
  void aFolderThatCannotBeUsedFailsTheConnection() throws IOException {
    Path file = Files.createFile(folder.resolve("a-file"));
    var connecting =
        MineCake.builder(stack.url(), stack.key(), "no-folder").vault("key", SHORT, file).connect();

    assertThat(connecting.handle((client, error) -> error).join())
        .hasMessageContainingAll("cannot open", "a-file");
  }
}
