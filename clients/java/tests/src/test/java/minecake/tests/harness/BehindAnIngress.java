package minecake.tests.harness;

import java.io.IOException;
import java.util.function.UnaryOperator;
import minecake.client.MineCakeBuilder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/** Tests whose game server reaches the shared stack through an Ingress of their own. */
@ExtendWith(SharedStack.class)
public abstract class BehindAnIngress {
  protected Stack stack;
  protected Ingress ingress;
  protected GameServer server;

  @BeforeEach
  final void startIngress(Stack shared) throws IOException {
    stack = shared;
    ingress = new Ingress(stack.url());
  }

  protected final void connect() {
    connect(builder -> builder);
  }

  protected final void connect(UnaryOperator<MineCakeBuilder> changes) {
    server = new GameServer(ingress.url(), stack.key(), changes);
  }

  /** Runs {@code minecake admin} while the game server ticks. */
  protected final String admin(String... arguments) {
    var words = new String[arguments.length + 1];
    words[0] = "admin";
    System.arraycopy(arguments, 0, words, 1, arguments.length);
    return server.await(stack.start(words));
  }

  /** Takes the Ingress down, until the game server has noticed. */
  protected final void goDown() throws IOException {
    ingress.goDown();
    server.until("the stream is down", () -> !server.mineCake.isConnected());
  }

  @AfterEach
  final void stop() throws IOException {
    ingress.comeBack();
    try (Ingress closing = ingress) {
      if (server != null) {
        server.close();
      }
    }
  }
}
