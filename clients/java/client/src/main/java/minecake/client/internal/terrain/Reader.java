package minecake.client.internal.terrain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import minecake.client.internal.Context;
import minecake.client.internal.Errors;
import minecake.client.internal.calls.Calls;
import minecake.v1.Chunk;
import minecake.v1.ReadChunksRequest;
import minecake.v1.ReadChunksResponse;
import minecake.v1.Reason;
import minecake.v1.Space;
import minecake.v1.WantedChunk;

/** Reads chunks in large calls, one at a time, so that reads never pile up on a busy backend. */
final class Reader {
  private static final int MOST_SECTIONS = 384;
  private static final int MOST_ENTRIES_A_CHUNK = 3;

  /** Release 0.1.0 takes no more than this, and says so with TOO_LARGE. */
  private static final int FEWEST_ENTRIES = 16;

  private record Answer(Space space, List<ChunkCopy.Part> parts) {}

  private final Context context;
  private int mostEntries = 128;
  private boolean isReading;

  Reader(Context context) {
    this.context = context;
  }

  boolean isReading() {
    return isReading;
  }

  /** Reads as many of these chunks as fit. With none, it reads only the space's description. */
  void read(SpaceCopy space, List<HeldChunk> candidates) {
    var request =
        ReadChunksRequest.newBuilder().setSpace(space.id).setView(space.view).setCompact(true);
    Map<HeldChunk, Integer> entryCounts = new LinkedHashMap<>();
    Space description = space.description();
    int sections = 0;
    for (HeldChunk chunk : candidates) {
      sections += chunk.copy.sectionsToRead();
      boolean isFull =
          request.getChunksCount() + MOST_ENTRIES_A_CHUNK > mostEntries
              || (sections > MOST_SECTIONS && !entryCounts.isEmpty());
      if (isFull || description == null) {
        break;
      }
      List<WantedChunk> entries = chunk.copy.startRead(description);
      request.addAllChunks(entries);
      entryCounts.put(chunk, entries.size());
    }
    isReading = true;
    context
        .thread()
        .when(
            context
                .calls()
                .send(request.build(), ReadChunksResponse.class, Calls.ONE_TRY)
                .thenApply(Reader::decode),
            answer -> finish(space, entryCounts, answer),
            error -> fail(space, entryCounts, error));
  }

  /** This runs on the network's thread. */
  private static Answer decode(ReadChunksResponse response) {
    List<ChunkCopy.Part> parts = new ArrayList<>();
    for (Chunk chunk : response.getChunksList()) {
      List<Blocks> sections =
          chunk.getSectionsList().stream()
              .map(section -> new Blocks(chunk.getX(), chunk.getZ(), section))
              .toList();
      parts.add(new ChunkCopy.Part(chunk.getVersion(), chunk.getUnchanged(), sections));
    }
    return new Answer(response.getSpace(), parts);
  }

  private void finish(SpaceCopy space, Map<HeldChunk, Integer> entryCounts, Answer answer) {
    isReading = false;
    if (space.isEmpty()) {
      return;
    }
    Space description = space.describe(answer.space());
    if (description == null) {
      entryCounts.keySet().forEach(chunk -> chunk.copy.abandonRead());
      space.pause();
      return;
    }
    int from = 0;
    for (var entry : entryCounts.entrySet()) {
      int to = from + entry.getValue();
      HeldChunk chunk = entry.getKey();
      if (chunk.equals(space.chunk(chunk.copy.x, chunk.copy.z))) {
        chunk.copy.finishRead(description, answer.parts().subList(from, to));
      }
      from = to;
    }
  }

  private void fail(SpaceCopy space, Map<HeldChunk, Integer> entryCounts, Throwable error) {
    isReading = false;
    entryCounts.keySet().forEach(chunk -> chunk.copy.abandonRead());
    if (Errors.isRefusal(error, Reason.REASON_TOO_LARGE) && mostEntries > FEWEST_ENTRIES) {
      mostEntries = FEWEST_ENTRIES;
    } else {
      context.log().warn("Terrain could not be read", space.id + ": " + error.getMessage());
      space.pause();
    }
  }
}
