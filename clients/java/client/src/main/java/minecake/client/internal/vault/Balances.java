package minecake.client.internal.vault;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import minecake.client.internal.calls.Calls;
import minecake.v1.GetBalanceRequest;
import minecake.v1.GetBalanceResponse;
import org.jspecify.annotations.Nullable;

/** The last known balance of each player who was asked about. Any thread may use it. */
final class Balances {
  private static final int MOST_PLAYERS = 10_000;

  /** A plugin that lists every player's balance must not use up the key's limit on calls. */
  private static final int MOST_READS = 32;

  private static final long FRESH_NANOS = Duration.ofSeconds(2).toNanos();

  private static final class Copy {
    @Nullable BigDecimal balance;
    long freshUntilNanos = System.nanoTime();
    boolean isReading;
    boolean isReadWanted;
    boolean isReadOvertaken;
  }

  private final Calls calls;
  private final Map<UUID, Copy> copies = new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true);
  private int reads;

  Balances(Calls calls) {
    this.calls = calls;
  }

  synchronized Optional<BigDecimal> get(UUID player) {
    Copy copy = copyOf(player);
    if (System.nanoTime() - copy.freshUntilNanos >= 0 && !copy.isReading && reads < MOST_READS) {
      refresh(player);
    }
    return Optional.ofNullable(copy.balance);
  }

  /** Takes a transfer's answer, which is newer than that of any read in flight. */
  synchronized void set(UUID player, String balance) {
    Copy copy = copyOf(player);
    copy.balance = new BigDecimal(balance);
    copy.isReadOvertaken = copy.isReading;
  }

  synchronized void refresh(UUID player) {
    Copy copy = copyOf(player);
    copy.isReadWanted = copy.isReading;
    if (copy.isReading) {
      return;
    }
    copy.isReading = true;
    copy.isReadOvertaken = false;
    reads++;
    var request = GetBalanceRequest.newBuilder().setPlayer(player.toString()).build();
    calls
        .send(request, GetBalanceResponse.class, Calls.ONE_TRY)
        .whenComplete((answer, error) -> finishRead(player, copy, answer));
  }

  private synchronized void finishRead(
      UUID player, Copy copy, @Nullable GetBalanceResponse answer) {
    reads--;
    copy.isReading = false;
    copy.freshUntilNanos = System.nanoTime() + FRESH_NANOS;
    if (answer != null && !copy.isReadOvertaken) {
      copy.balance = new BigDecimal(answer.getBalance());
    }
    if (copy.isReadWanted) {
      refresh(player);
    }
  }

  private Copy copyOf(UUID player) {
    Copy copy = copies.computeIfAbsent(player, key -> new Copy());
    if (copies.size() > MOST_PLAYERS) {
      copies.remove(copies.keySet().iterator().next());
    }
    return copy;
  }
}
