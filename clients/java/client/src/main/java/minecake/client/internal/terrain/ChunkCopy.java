package minecake.client.internal.terrain;

import com.google.protobuf.ByteString;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import minecake.v1.Space;
import minecake.v1.WantedChunk;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one chunk: which heights, at which version, and whether a change may be missing.
 * It has no I/O, and keeps blocks only until the plugin has them.
 *
 * <p>More heights are always read together with the known ones. One read is of one instant, so the
 * whole range then has a single version.
 */
final class ChunkCopy {
  /** The cells {@code from} to {@code to} of a frame, which are all in one section. */
  record Change(int epoch, long version, int sectionY, ByteString cells, int from, int to) {}

  /** The answer to one of {@link #startRead}'s entries. An unchanged range has no sections. */
  record Part(long version, boolean isUnchanged, List<Blocks> sections) {}

  /** Takes a change to a section that the plugin already has. */
  interface Painter {
    void paint(Space space, ChunkCopy chunk, Change change);
  }

  final int x;
  final int z;
  private final Painter painter;
  private final NavigableMap<Integer, Blocks> undrawn = new TreeMap<>();
  private Heights wanted;
  private Heights asked;
  private @Nullable Heights known;
  private @Nullable Space readIn;
  private int drawnEpoch;

  /** Changes up to this version were in the last read. */
  private long readVersion;

  /** No change up to this version is missing. */
  private long wholeVersion;

  private boolean isInStep;
  private boolean wasDoubtedInRead;

  /** While a read is in flight, these are the changes that may be newer than its answer. */
  private @Nullable List<Change> sinceRead;

  ChunkCopy(int x, int z, Heights wanted, Painter painter) {
    this.x = x;
    this.z = z;
    this.wanted = wanted;
    this.asked = wanted;
    this.painter = painter;
  }

  /** Reads one section more than is needed, so that a player who digs down seldom waits. */
  boolean want(Heights needed) {
    if (wanted.covers(needed)) {
      return false;
    }
    wanted = wanted.with(new Heights(needed.low() - 1, needed.high() + 1));
    return true;
  }

  void doubt() {
    isInStep = false;
    wasDoubtedInRead = true;
  }

  boolean needsRead() {
    return !isInStep || known == null || !known.covers(wanted);
  }

  int sectionsToRead() {
    return (known == null ? wanted : wanted.with(known)).count();
  }

  /** Returns up to three entries for a read: the known heights, and those below and above. */
  List<WantedChunk> startRead(Space space) {
    sinceRead = new ArrayList<>();
    wasDoubtedInRead = false;
    asked = known == null ? wanted : wanted.with(known);
    if (known == null || !space.equals(readIn)) {
      return List.of(entry(asked.low(), asked.high()).build());
    }
    List<WantedChunk> entries = new ArrayList<>();
    var kept = entry(known.low(), known.high());
    entries.add(kept.setKnownEpoch(space.getEpoch()).setKnownVersion(wholeVersion).build());
    if (asked.low() < known.low()) {
      entries.add(entry(asked.low(), known.low() - 1).build());
    }
    if (asked.high() > known.high()) {
      entries.add(entry(known.high() + 1, asked.high()).build());
    }
    return entries;
  }

  void abandonRead() {
    sinceRead = null;
  }

  void finishRead(Space space, List<Part> parts) {
    List<Change> later = sinceRead == null ? List.of() : sinceRead;
    sinceRead = null;
    if (!space.equals(readIn)) {
      if (parts.get(0).isUnchanged()) {
        doubt(); // the blocks are the same but may look different, so they are all read again
        return;
      }
      undrawn.clear();
    }
    Heights heights = asked;
    readVersion = 0;
    for (Part part : parts) {
      readVersion = Math.max(readVersion, part.version());
      for (Blocks section : part.sections()) {
        undrawn.put(section.sectionY(), section);
        // Release 0.1.0 knows no ranges, and sends the whole column.
        heights = heights.with(Heights.around(section.sectionY(), 0));
      }
    }
    known = heights;
    readIn = space;
    wholeVersion = readVersion;
    isInStep = !wasDoubtedInRead;
    later.forEach(this::change);
  }

  /** Shows a change at once, even if earlier ones may be missing: the next read mends that. */
  void change(Change change) {
    if (sinceRead != null) {
      sinceRead.add(change);
    }
    if (readIn == null || known == null || !known.has(change.sectionY())) {
      return;
    }
    if (change.epoch() != readIn.getEpoch() || change.version() <= readVersion) {
      return;
    }
    if (isInStep) {
      wholeVersion = change.version();
    }
    Blocks waiting = undrawn.get(change.sectionY());
    if (waiting == null) {
      painter.paint(readIn, this, change);
    } else {
      waiting.write(change.cells(), change.from(), change.to());
    }
  }

  int undrawnCount() {
    return undrawn.size();
  }

  Blocks takeUndrawn() {
    Blocks section = undrawn.pollLastEntry().getValue();
    if (undrawn.isEmpty() && readIn != null) {
      drawnEpoch = readIn.getEpoch();
    }
    return section;
  }

  /** Returns the description under which the chunk was last read. */
  @Nullable Space readIn() {
    return readIn;
  }

  /** Returns the epoch of the blocks that players see, or 0 before any are drawn. */
  int drawnEpoch() {
    return drawnEpoch;
  }

  private WantedChunk.Builder entry(int low, int high) {
    return WantedChunk.newBuilder().setX(x).setZ(z).setMinY(16 * low).setMaxY(16 * high);
  }
}
