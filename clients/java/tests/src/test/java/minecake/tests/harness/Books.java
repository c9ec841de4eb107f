package minecake.tests.harness;

import java.math.BigDecimal;
import java.util.Map;
import java.util.TreeMap;
import minecake.client.SwingResult;
import minecake.v1.GetHoldingsResponse;

/** What a player should hold, going only by the answers that the library gave. */
public final class Books {
  private final Map<String, BigDecimal> held = new TreeMap<>();
  public long blocks;
  public long xp;

  public static Map<String, BigDecimal> of(GetHoldingsResponse holdings) {
    var books = new Books();
    holdings.getBalancesMap().forEach((id, amount) -> books.add(id, new BigDecimal(amount)));
    holdings.getItemsMap().forEach(books::add);
    return books.held();
  }

  public void add(String asset, BigDecimal amount) {
    if (held.merge(asset, amount.setScale(3), BigDecimal::add).signum() == 0) {
      held.remove(asset);
    }
  }

  public void add(String item, long count) {
    add(item, BigDecimal.valueOf(count));
  }

  public void add(SwingResult swing) {
    blocks += swing.broken();
    xp += swing.xp();
    swing.items().forEach(this::add);
    swing.currencies().forEach(this::add);
  }

  public Map<String, BigDecimal> held() {
    return held;
  }
}
