package minecake.client.internal.swings;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import minecake.client.NoAnswerException;
import minecake.client.RefusedException;
import minecake.client.internal.Context;
import minecake.client.internal.stream.Frames;
import minecake.client.internal.stream.SpaceColumn;
import minecake.v1.BatchFailure;
import minecake.v1.ProxyFrame;
import minecake.v1.Reason;
import minecake.v1.RefusedSwings;
import minecake.v1.SwingBatch;
import minecake.v1.SwingResults;

/** Each tick's swings become a batch, which is resent in order until it has a final answer. */
public final class Batches {
  /** This is the gateway's limit. */
  private static final int MOST_UNANSWERED = 64;

  /** The backend neither runs nor remembers an older batch. */
  private static final long LIFE_MS = Duration.ofMinutes(2).toMillis();

  private static final int TICKS_AFTER_A_FAILURE = 5;

  /** Only a new connection gives the backend's time. */
  private static final String CLOCK_MOVED = "the backend's clock has moved";

  private static final class Kept {
    final SwingBatch batch;
    final List<Swing> swings;
    boolean isSent;
    int sends;

    Kept(SwingBatch batch, List<Swing> swings) {
      this.batch = batch;
      this.swings = swings;
    }
  }

  private final Context context;
  private final NavigableMap<Long, Kept> kept = new TreeMap<>();
  private final List<Swing> thisTick = new ArrayList<>();
  private long lastSequence;

  /** Until this batch is answered, only the oldest goes: order matters to the speed limit. */
  private long failedSequence;

  private long resumeTick;

  public Batches(Context context) {
    this.context = context;
  }

  public void add(Swing swing) {
    thisTick.add(swing);
  }

  public void tick() {
    long now = context.stream().nowMs();
    keepThisTick(now);
    while (!kept.isEmpty()) {
      Kept oldest = kept.firstEntry().getValue();
      if (now - oldest.batch.getTimeMs() < (oldest.isSent ? 2 * LIFE_MS : LIFE_MS)) {
        break;
      }
      close(oldest, new NoAnswerException("the swing had no answer in two minutes"));
    }
    if (context.stream().isOpen() && context.thread().ticks() >= resumeTick) {
      sendOldest(kept.containsKey(failedSequence) ? 1 : MOST_UNANSWERED);
    }
  }

  public void acknowledge(SwingResults results) {
    Kept answered = kept.remove(results.getSequence());
    if (answered == null) {
      return;
    }
    var refusals = new RefusedException[answered.swings.size()];
    for (RefusedSwings group : results.getRefusedList()) {
      var refused = new RefusedException(group.getRefusal());
      group.getSwingsList().forEach(index -> refusals[index] = refused);
    }
    for (int index = 0; index < refusals.length; index++) {
      var outcome = answered.swings.get(index).outcome();
      if (refusals[index] == null) {
        outcome.complete(new ResultRow(results, index));
      } else {
        outcome.completeExceptionally(refusals[index]);
      }
    }
  }

  public void fail(BatchFailure failure) {
    long sequence = failure.getSequence();
    Kept failed = kept.get(sequence);
    if (failed == null) {
      return;
    }
    Reason reason = failure.getRefusal().getReason();
    if (reason == Reason.REASON_UNAVAILABLE) {
      failed.isSent = false;
      if (!kept.containsKey(failedSequence) || sequence <= failedSequence) {
        failedSequence = sequence;
        resumeTick = context.thread().ticks() + TICKS_AFTER_A_FAILURE;
      }
    } else if (reason == Reason.REASON_BATCH_EXPIRED) {
      close(failed, new NoAnswerException(failure.getRefusal().getMessage()));
      if (failed.sends == 1 && context.stream().nowMs() - failed.batch.getTimeMs() < LIFE_MS / 2) {
        context.stream().reconnect(CLOCK_MOVED);
      }
    } else {
      context.log().warn("A batch of swings failed", failure.getRefusal().getMessage());
      close(failed, new RefusedException(failure.getRefusal()));
      if (reason == Reason.REASON_CLOCK_SKEW) {
        context.stream().reconnect(CLOCK_MOVED);
      }
    }
  }

  public void connectionLost() {
    kept.values().forEach(waiting -> waiting.isSent = false);
  }

  /** Gives up on every swing, as the client closes. */
  public void abandon() {
    keepThisTick(context.stream().nowMs());
    for (Kept waiting : List.copyOf(kept.values())) {
      close(waiting, new NoAnswerException("the client was closed first"));
    }
  }

  /** A batch has one epoch of each space. Just after a new one starts, a tick can have two. */
  private void keepThisTick(long now) {
    List<Swing> left = List.copyOf(thisTick);
    thisTick.clear();
    while (!left.isEmpty()) {
      Map<String, Integer> epochs = new HashMap<>();
      List<Swing> taken = new ArrayList<>();
      List<Swing> others = new ArrayList<>();
      for (Swing swing : left) {
        int epoch = epochs.computeIfAbsent(swing.eye().space(), space -> swing.epoch());
        boolean fits = epoch == swing.epoch() && taken.size() < Frames.MOST_ROWS;
        (fits ? taken : others).add(swing);
      }
      lastSequence++;
      kept.put(lastSequence, new Kept(batchOf(lastSequence, now, taken), taken));
      left = others;
    }
  }

  private void sendOldest(int count) {
    int left = count;
    for (Kept waiting : kept.values()) {
      if (left-- == 0) {
        return;
      }
      if (!waiting.isSent) {
        waiting.isSent = true;
        waiting.sends++;
        context.stream().send(ProxyFrame.newBuilder().setSwings(waiting.batch));
      }
    }
  }

  private void close(Kept ended, RuntimeException cause) {
    kept.remove(ended.batch.getSequence());
    ended.swings.forEach(swing -> swing.outcome().completeExceptionally(cause));
  }

  private static SwingBatch batchOf(long sequence, long timeMs, List<Swing> swings) {
    var batch = SwingBatch.newBuilder().setSequence(sequence).setTimeMs(timeMs);
    var column = new SpaceColumn();
    for (Swing swing : swings) {
      var eye = swing.eye();
      batch.addSession(swing.session()).addSpace(column.indexOf(eye.space(), swing.epoch()));
      batch.addX(swing.x()).addY(swing.y()).addZ(swing.z());
      batch.addEyeX((float) eye.x()).addEyeY((float) eye.y()).addEyeZ((float) eye.z());
      batch.addYaw(eye.yaw()).addPitch(eye.pitch());
    }
    return batch.addAllSpaces(column.spaces()).build();
  }
}
