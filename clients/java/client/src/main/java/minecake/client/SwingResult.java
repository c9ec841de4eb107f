package minecake.client;

import java.math.BigDecimal;
import java.util.Map;

/** What an acknowledged swing did. All that it gained is paid, once. */
public interface SwingResult {
  /** Returns how many blocks broke, which is 0 for a swing at air. */
  int broken();

  /** Returns the pickaxe's XP. */
  long xp();

  /** Returns the items that the player keeps, by id. */
  Map<String, Long> items();

  /** Returns the money that the player gets, by currency, with the Cookies of autosell. */
  Map<String, BigDecimal> currencies();
}
