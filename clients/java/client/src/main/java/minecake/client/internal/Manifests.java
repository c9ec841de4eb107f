package minecake.client.internal;

import minecake.client.internal.calls.Calls;
import minecake.v1.GetManifestRequest;
import minecake.v1.GetManifestResponse;
import minecake.v1.Manifest;

/** Keeps the manifest at the version that the stream last announced. */
public final class Manifests {
  private static final int TICKS_BETWEEN_READS = 10;

  private final Context context;
  private volatile Manifest current;
  private long announced;
  private boolean isReading;
  private boolean isNew = true;

  Manifests(Context context, Manifest first) {
    this.context = context;
    this.current = first;
    this.announced = first.getVersion();
  }

  /** Any thread may call this. */
  public Manifest current() {
    return current;
  }

  void announce(long version) {
    announced = version;
  }

  /** Returns whether the manifest is another than at the last tick. */
  boolean tick() {
    ServerThread thread = context.thread();
    if (announced != current.getVersion() && !isReading && thread.isDue(TICKS_BETWEEN_READS, 0)) {
      isReading = true;
      var request = GetManifestRequest.getDefaultInstance();
      thread.when(
          context.calls().send(request, GetManifestResponse.class, Calls.ONE_TRY),
          this::take,
          error -> isReading = false);
    }
    boolean wasNew = isNew;
    isNew = false;
    return wasNew;
  }

  /** The replica that answers may lag. Only a restored backup announces a lower version. */
  private void take(GetManifestResponse response) {
    isReading = false;
    long version = response.getManifest().getVersion();
    if (version > current.getVersion() || version == announced) {
      current = response.getManifest();
      isNew = true;
    }
  }
}
