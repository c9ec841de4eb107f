package minecake.client.internal.swings;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import minecake.client.SwingResult;
import minecake.v1.Loot;
import minecake.v1.SwingResults;

/** One swing's part of a batch's results. Its loot is looked for only if the plugin asks. */
record ResultRow(SwingResults results, int index) implements SwingResult {
  private static final int DECIMALS = 3;

  @Override
  public int broken() {
    return results.getBroken(index);
  }

  @Override
  public long xp() {
    return results.getXp(index);
  }

  @Override
  public Map<String, Long> items() {
    Map<String, Long> items = new HashMap<>();
    for (Loot loot : results.getLootList()) {
      for (int row = 0; loot.hasItem() && row < loot.getSwingsCount(); row++) {
        if (loot.getSwings(row) == index && soldFor(loot, row) == 0) {
          items.merge(loot.getItem(), loot.getAmounts(row), Long::sum);
        }
      }
    }
    return items;
  }

  @Override
  public Map<String, BigDecimal> currencies() {
    Map<String, BigDecimal> currencies = new HashMap<>();
    for (Loot loot : results.getLootList()) {
      String currency = loot.hasCurrency() ? loot.getCurrency() : "cookies";
      for (int row = 0; row < loot.getSwingsCount(); row++) {
        long thousandths = loot.hasCurrency() ? loot.getAmounts(row) : soldFor(loot, row);
        if (loot.getSwings(row) == index && thousandths != 0) {
          currencies.merge(currency, BigDecimal.valueOf(thousandths, DECIMALS), BigDecimal::add);
        }
      }
    }
    return currencies;
  }

  @Override
  public String toString() {
    return broken() + " blocks, " + xp() + " XP, " + items() + ", " + currencies();
  }

  private static long soldFor(Loot loot, int row) {
    return row < loot.getSoldForCount() ? loot.getSoldFor(row) : 0;
  }
}
