package minecake.client.internal.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import minecake.v1.Section;
import minecake.v1.Space;
import minecake.v1.WantedChunk;
import org.jspecify.annotations.NullUnmarked;
import org.junit.jupiter.api.Test;

@NullUnmarked
class ChunkCopyTest {
  @Test
  void theCopyEndsAsTheTruthHoweverReadsChangesAndLossesInterleave() {
    for (int seed = 0; seed < 2000; seed++) {
      var game = new Game(new Random(seed));
      for (int step = 0; step < 60; step++) {
        game.step();
      }
      game.settle();
      assertThat(game.shown).as("seed " + seed).isNotEmpty();
      for (int y : game.shown.keySet()) {
        assertThat(game.shown.get(y)).as("seed " + seed).isEqualTo(game.truth[y]);
      }
    }
  }

  /** A column of which only the first few blocks of each section ever change. */
  private static final class Game {
    static final int SECTIONS = 8;
    static final int BLOCKS = 4;

    final Random random;
    final int[][] truth = new int[SECTIONS][BLOCKS];
    final long[] versions = new long[SECTIONS];
    final Map<Integer, int[]> shown = new HashMap<>();
    final Deque<Runnable> stream = new ArrayDeque<>();
    final ChunkCopy copy = new ChunkCopy(0, 0, new Heights(3, 4), this::paint);
    Space space = Space.newBuilder().setEpoch(1).build();
    Space described = space;
    long version;
    List<WantedChunk> request;
    Runnable answer;

    Game(Random random) {
      this.random = random;
    }

    void step() {
      switch (random.nextInt(16)) {
        case 0, 1, 2, 3 -> edit();
        case 4, 5, 6 -> deliver();
        case 7, 8, 9, 10 -> advanceRead();
        case 11, 12 -> draw();
        case 13 -> copy.want(Heights.around(random.nextInt(SECTIONS), 0));
        case 14 -> loseStream();
        default -> {
          if (random.nextInt(4) == 0) {
            regenerate();
          } else if (random.nextBoolean()) {
            request = null;
            answer = null;
            copy.abandonRead();
          }
        }
      }
    }

    void settle() {
      for (int round = 0; round < 200; round++) {
        deliver();
        advanceRead();
        draw();
      }
      assertThat(copy.needsRead()).isFalse();
    }

    void edit() {
      int y = random.nextInt(SECTIONS);
      int index = random.nextInt(BLOCKS);
      truth[y][index] = random.nextInt(8);
      versions[y] = ++version;
      var cell = ByteString.copyFrom(new byte[] {(byte) index, (byte) (truth[y][index] << 4)});
      var change = new ChunkCopy.Change(space.getEpoch(), version, y, cell, 0, 1);
      stream.add(() -> copy.change(change));
    }

    void regenerate() {
      space = Space.newBuilder().setEpoch(space.getEpoch() + 1).build();
      Arrays.fill(versions, 0);
      for (int[] section : truth) {
        Arrays.fill(section, random.nextInt(8));
      }
      stream.add(copy::doubt);
    }

    void loseStream() {
      stream.clear();
      copy.doubt();
    }

    void deliver() {
      if (!stream.isEmpty()) {
        stream.remove().run();
      }
    }

    /** A read is asked for, answered and received at three different times. */
    void advanceRead() {
      if (answer != null) {
        answer.run();
        answer = null;
      } else if (request != null) {
        Space then = space;
        List<ChunkCopy.Part> parts = request.stream().map(this::read).toList();
        request = null;
        answer =
            () -> {
              if (!then.equals(described)) {
                described = then;
                copy.doubt();
              }
              copy.finishRead(then, parts);
            };
      } else if (copy.needsRead()) {
        request = copy.startRead(described);
      }
    }

    ChunkCopy.Part read(WantedChunk wanted) {
      List<Blocks> sections = new ArrayList<>();
      long newest = 0;
      int top = Math.min(SECTIONS - 1, wanted.getMaxY() >> 4);
      for (int y = Math.max(0, wanted.getMinY() >> 4); y <= top; y++) {
        newest = Math.max(newest, versions[y]);
        var cells = new byte[2 * BLOCKS];
        for (int index = 0; index < BLOCKS; index++) {
          cells[2 * index] = (byte) index;
          cells[2 * index + 1] = (byte) (truth[y][index] << 4);
        }
        var section = Section.newBuilder().setY(y).setOthers(ByteString.copyFrom(cells));
        sections.add(new Blocks(0, 0, section.build()));
      }
      boolean isUnchanged =
          wanted.getKnownEpoch() == space.getEpoch() && wanted.getKnownVersion() == newest;
      return new ChunkCopy.Part(newest, isUnchanged, isUnchanged ? List.of() : sections);
    }

    void draw() {
      if (copy.undrawnCount() > 0) {
        Blocks section = copy.takeUndrawn();
        var blocks = new int[BLOCKS];
        Arrays.setAll(blocks, index -> section.block(index, 0, 0));
        shown.put(section.sectionY(), blocks);
      }
    }

    void paint(Space in, ChunkCopy chunk, ChunkCopy.Change change) {
      int cell = Blocks.cell(change.cells(), 0);
      shown.get(change.sectionY())[cell & 0xfff] = cell >> 12;
    }
  }
}
