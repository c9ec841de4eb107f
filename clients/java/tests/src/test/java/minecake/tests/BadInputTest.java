package minecake.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import minecake.client.MineCake;
import minecake.client.NoAnswerException;
import minecake.client.RefusedException;
import minecake.client.plugin.SectionBlocks;
import minecake.client.plugin.Worlds;
import minecake.tests.harness.BehindAnIngress;
import minecake.tests.harness.Bot;
import minecake.tests.harness.Ingress;
import minecake.v1.BackendFrame;
import minecake.v1.BatchFailure;
import minecake.v1.BlockChanges;
import minecake.v1.PayResponse;
import minecake.v1.Reason;
import minecake.v1.Refusal;
import minecake.v1.SellRequest;
import minecake.v1.Space;
import org.junit.jupiter.api.Test;

class BadInputTest extends BehindAnIngress {
  private static Throwable failureToConnect(String url, String key, String name) {
    return MineCake.builder(url, key, name).connect().handle((client, error) -> error).join();
  }

  @Test
  void aWrongKeyOrNameIsRefusedWithTheCause() {
    assertThat(failureToConnect(stack.url(), "not-the-right-key", "mines-1"))
        .isInstanceOfSatisfying(
            RefusedException.class,
            refused -> assertThat(refused.reason()).isEqualTo(Reason.REASON_UNAUTHENTICATED));
    assertThat(
            failureToConnect(stack.variables().get("MINECAKE_ADMIN_URL"), stack.key(), "mines-1"))
        .hasMessageContaining("not the console's");
    assertThat(failureToConnect(stack.url(), stack.key(), "mines n°1"))
        .isInstanceOf(RefusedException.class)
        .hasMessageContaining("letters");
    assertThatThrownBy(() -> MineCake.builder(stack.url(), " ", "mines-1"))
        .hasMessageContaining("the key is empty");
  }

  @Test
  void aWrongUrlFailsWithWhatIsThere() throws IOException {
    assertThatThrownBy(() -> MineCake.builder("127.0.0.1:8470", stack.key(), "mines-1"))
        .hasMessageContaining("looks like http://127.0.0.1:8470");
    ingress.answerItself("GetManifest", 404, 200);
    for (String status : new String[] {"HTTP 404", "HTTP 200 and text/html"}) {
      assertThat(failureToConnect(ingress.url(), stack.key(), "mines-1"))
          .isInstanceOf(NoAnswerException.class)
          .hasMessageContainingAll(ingress.url(), "other than the gateway", status);
    }
    String closed;
    try (var other = new Ingress(stack.url())) {
      closed = other.url();
    }
    assertThat(failureToConnect(closed, stack.key(), "mines-1"))
        .hasMessageContainingAll(closed, "refused");
  }

  @Test
  void aPastedUrlAndKeyWorkAndABackendCanBeWaitedFor() {
    var unsent = ingress.answerItself("GetManifest", 502, 503);
    try (MineCake mineCake =
        MineCake.builder(" " + ingress.url() + "/", stack.key() + "\n", "pasted")
            .waitForBackend(Duration.ofMinutes(1))
            .connect()
            .join()) {
      assertThat(unsent).isEmpty();
      assertThat(mineCake.manifest().getWorlds(0).getKey()).isEqualTo("miel");
    }
  }

  @Test
  void aPaymentThatTheIngressAnswersItselfIsResentAndDoneOnce() {
    connect();
    Bot payer = server.player();
    Bot payee = server.player();
    admin("give", payer.name(), "cookies", "100");
    var unsent = ingress.answerItself("RunCommand", 404, 429, 502);

    server.await(payer.session.command("/payer " + payee.name() + " 10"));

    assertThat(unsent).isEmpty();
    assertThat(server.cookies(payer)).isEqualByComparingTo("90");
    assertThat(server.cookies(payee)).isEqualByComparingTo("10");
    server.until("the payee is told", () -> payee.chat.toString().contains(payer.name()));
  }

  @Test
  void framesAndFieldsFromANewerBackendAreIgnored() throws IOException {
    ingress.addFields();
    connect();
    Bot bot = server.miner();
    ingress.inject(Ingress.UNKNOWN_FIELD.getBytes(ISO_8859_1));

    assertThat(server.await(bot.digDown()).broken()).isOne();
    server.checkTerrain(/* oresAreHidden= */ true);
    assertThat(server.mineCake.manifest().getWorldsList()).isNotEmpty();
    assertThat(ingress.streams()).isOne();
  }

  @Test
  void aCallbackThatThrowsIsLoggedOnceAndStopsNothing() {
    var throwing =
        new Worlds() {
          int calls;
          int preparations;

          @Override
          public void prepare(Space space) {
            if (++preparations == 1) {
              throw new IllegalArgumentException("a plugin's mistake");
            }
          }

          @Override
          public void setSection(Space space, SectionBlocks section) {
            throw new NoClassDefFoundError("a plugin's mistake");
          }

          @Override
          public void setBlock(Space space, int x, int y, int z, int block) {
            calls++;
            throw new IllegalStateException("a plugin's mistake");
          }
        };
    connect(builder -> builder.worlds(throwing));
    Bot bot = server.miner();
    for (int count = 0; count < 3; count++) {
      int before = throwing.calls;
      assertThat(server.await(bot.digDown()).broken()).isOne();
      server.until("the hole is handed over", () -> throwing.calls > before);
    }

    assertThat(ingress.streams()).isOne();
    assertThat(server.logs.thrown)
        .hasExactlyElementsOfTypes(
            IllegalArgumentException.class,
            NoClassDefFoundError.class,
            IllegalStateException.class);
    assertThat(throwing.preparations).isEqualTo(2);
    server.logs.thrown.clear();
  }

  @Test
  void aStalledServerDropsTheStreamRatherThanFillItsMemoryAndThenCatchesUp() {
    connect();
    Bot bot = server.miner();
    var swing = bot.digDown();
    server.tick();
    var padding = BlockChanges.newBuilder().setBlocks(ByteString.copyFrom(new byte[1 << 20]));
    byte[] frame = BackendFrame.newBuilder().setChanges(padding).build().toByteArray();

    assertThatThrownBy(
            () -> {
              for (int count = 0; count < 500; count++) {
                ingress.inject(frame);
              }
            })
        .isInstanceOf(IOException.class);

    server.until("the stream is back", () -> ingress.streams() == 2);
    assertThat(server.await(swing).broken()).isOne();
    assertThat(server.logs.has("too far behind")).isTrue();
    server.checkTerrain(/* oresAreHidden= */ true);
  }

  @Test
  void aConnectionThatGoesSilentIsReplaced() throws IOException {
    connect();
    Bot bot = server.miner();
    ingress.loseAnswers();
    var swing = bot.digDown();
    server.until("the silence is noticed", () -> server.logs.has("the gateway is silent"));
    ingress.cut();

    assertThat(server.await(swing).broken()).isOne();
    server.checkTerrain(/* oresAreHidden= */ true);
  }

  @Test
  void aFreshBatchThatExpiresHasTheBackendsClockReadAgain() throws IOException {
    connect();
    Bot bot = server.miner();
    ingress.loseAnswers();
    var swing = bot.digDown();
    server.tick();
    var expired = Refusal.newBuilder().setReason(Reason.REASON_BATCH_EXPIRED);
    var failure = BatchFailure.newBuilder().setSequence(1).setRefusal(expired);
    ingress.inject(BackendFrame.newBuilder().setFailure(failure).build().toByteArray());

    assertThat(server.errorOf(swing)).hasCauseInstanceOf(NoAnswerException.class);
    server.until("it reconnects", () -> server.logs.has("clock has moved"));
    ingress.cut();
  }

  @Test
  void aPluginsMistakesAreNamed() {
    connect();
    Bot bot = server.player();

    assertThat(CompletableFuture.runAsync(() -> bot.session.command("/solde")))
        .failsWithin(Duration.ofMinutes(1))
        .withThrowableThat()
        .withMessageContaining("on the server's thread");
    assertThatThrownBy(() -> bot.session.command("/solde").join())
        .hasMessageContaining("use thenAccept");
    assertThat(
            server.errorOf(bot.session.call(SellRequest.getDefaultInstance(), PayResponse.class)))
        .hasMessageContaining("is a SellResponse");
    assertThatThrownBy(server.mineCake::vault).hasMessageContaining("vault key");
  }
}
