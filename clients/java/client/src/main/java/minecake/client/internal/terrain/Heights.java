package minecake.client.internal.terrain;

/** The sections from {@code low} to {@code high}, both included. */
record Heights(int low, int high) {
  static Heights around(int section, int sections) {
    return new Heights(section - sections, section + sections);
  }

  boolean has(int section) {
    return low <= section && section <= high;
  }

  boolean covers(Heights other) {
    return low <= other.low && other.high <= high;
  }

  Heights with(Heights other) {
    return new Heights(Math.min(low, other.low), Math.max(high, other.high));
  }

  int count() {
    return high - low + 1;
  }
}
