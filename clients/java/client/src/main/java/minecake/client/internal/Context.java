package minecake.client.internal;

import minecake.client.internal.calls.Calls;
import minecake.client.internal.stream.Stream;

/** What every part of the client works with. */
public record Context(
    Setup setup, Log log, ServerThread thread, Background background, Calls calls, Stream stream) {

  public Setup.Plugin plugin() {
    return setup.plugin();
  }
}
