// The chunks of one space that some player has loaded, kept in step with the backend.
//
// Only the heights near a chunk's viewers are read. The rest of its rock is drawn with decoys.

import type { Space, Chunk as WireChunk } from "#api/terrain";
import { type BlockChanges, View } from "#api/terrain";
import {
  bySection,
  type Column,
  chunkKey,
  DECOYS,
  expand,
  type SectionChanges,
  setBlock,
} from "./blocks.ts";
import { type Api, backOff, refusalOf } from "./calls.ts";
import type { Stream } from "./stream.ts";

const CHUNKS_IN_A_READ = 16;
/** Sections above and below a viewer. Falling through as many takes a player over half a second. */
const SECTIONS_NEEDED = 3;
/** More are read than are needed, so that a player who digs down seldom waits for a read. */
const SECTIONS_READ = 5;
let lastTag = 0n;

export interface Viewer {
  readonly feet: { y: number };
  /** When the chunk is first known, and whenever it is replaced. */
  showColumn(column: Column, space: Space): void;
  showChanges(column: Column, changes: SectionChanges): void;
}

/** Somewhere to stand: a space of the backend, or the hub. */
export interface Level {
  readonly space: Space;
  watch(x: number, z: number, viewer: Viewer): void;
  unwatch(x: number, z: number, viewer: Viewer): void;
  /** For when a viewer has moved up or down. */
  follow(x: number, z: number, viewer: Viewer): void;
}

/** The lowest and the highest of some sections. */
type Heights = readonly [low: number, high: number];

interface Edit {
  epoch: number;
  version: bigint;
  changes: SectionChanges;
}

interface Chunk {
  x: number;
  z: number;
  viewers: Set<Viewer>;
  wanted: Heights;
  copy?: { column: Column; space: Space; heights: Heights; readVersion: bigint; version: bigint };
  /** Present while the copy may lack changes: those that come meanwhile wait here for the read. */
  held?: Edit[];
}

export class Terrain implements Level {
  space: Space;
  readonly #api: Api;
  readonly #stream: Stream;
  readonly #chunks = new Map<string, Chunk>();
  readonly #toRead = new Set<Chunk>();
  #isReading = false;

  constructor(api: Api, stream: Stream, space: Space) {
    this.space = space;
    this.#api = api;
    this.#stream = stream;
  }

  watch(x: number, z: number, viewer: Viewer): void {
    let chunk = this.#chunks.get(chunkKey(x, z));
    if (!chunk) {
      chunk = { x, z, viewers: new Set(), wanted: around(viewer, SECTIONS_READ) };
      this.#chunks.set(chunkKey(x, z), chunk);
      this.#doubt(chunk);
    }
    chunk.viewers.add(viewer);
    this.follow(x, z, viewer);
    show(chunk, viewer);
  }

  follow(x: number, z: number, viewer: Viewer): void {
    const chunk = this.#chunks.get(chunkKey(x, z));
    if (!chunk || covers(chunk.wanted, around(viewer, SECTIONS_NEEDED))) return;
    const heights = [...chunk.viewers].flatMap((one) => around(one, SECTIONS_READ));
    chunk.wanted = [Math.min(...heights), Math.max(...heights)];
    this.#doubt(chunk);
  }

  unwatch(x: number, z: number, viewer: Viewer): void {
    const chunk = this.#chunks.get(chunkKey(x, z));
    if (!chunk?.viewers.delete(viewer) || chunk.viewers.size) return;
    this.#chunks.delete(chunkKey(x, z));
    this.#toRead.delete(chunk);
    const subscription = { space: this.space.id, chunks: [{ x, z }], view: View.PLAYER };
    this.#stream.send({ case: "unsubscribe", value: subscription });
  }

  /** After a resync, a reconnect or a new manifest. A chunk that is unchanged costs little. */
  readAgain(): void {
    for (const chunk of this.#chunks.values()) this.#doubt(chunk);
  }

  change(frame: BlockChanges): void {
    for (const changes of bySection(frame)) {
      const chunk = this.#chunks.get(chunkKey(changes.x, changes.z));
      const edit = { epoch: frame.epoch, version: frame.version, changes };
      if (chunk?.held) chunk.held.push(edit);
      else if (chunk) apply(chunk, edit);
    }
  }

  #doubt(chunk: Chunk): void {
    chunk.held = [];
    this.#toRead.add(chunk);
    if (!this.#isReading) void this.#readAll();
  }

  async #readAll(): Promise<void> {
    this.#isReading = true;
    await Promise.resolve(); // lets the caller ask for all its chunks first
    for (let failures = 0; this.#toRead.size; ) {
      const chunks = [...this.#toRead.values().take(CHUNKS_IN_A_READ)];
      for (const chunk of chunks) this.#toRead.delete(chunk);
      try {
        await this.#subscribe(chunks);
        await this.#read(chunks);
        failures = 0;
      } catch (error) {
        const refusal = refusalOf(error);
        if (refusal && !failures) console.warn(`Cannot read ${this.space.id}: ${refusal.message}`);
        for (const chunk of chunks) if (chunk.viewers.size) this.#doubt(chunk);
        await backOff(failures++);
      }
    }
    this.#isReading = false;
  }

  async #subscribe(chunks: Chunk[]): Promise<void> {
    if (!this.#stream.isOpen) throw new Error("the stream is down");
    const tag = ++lastTag;
    const { promise, resolve, reject } = Promise.withResolvers<void>();
    const hear = (answer: { tag: bigint; refusal?: unknown }) => {
      if (answer.tag === tag) (answer.refusal ? reject : resolve)();
    };
    this.#stream.on("subscribed", hear).on("lost", reject);
    const positions = chunks.map(({ x, z }) => ({ x, z }));
    this.#stream.send({
      case: "subscribe",
      value: { space: this.space.id, chunks: positions, tag, view: View.PLAYER },
    });
    await promise.finally(() => this.#stream.off("subscribed", hear).off("lost", reject));
  }

  async #read(chunks: Chunk[]): Promise<void> {
    const asked = chunks.map((chunk) => ({ chunk, heights: chunk.wanted }));
    const wanted = asked.map(({ chunk: { x, z, copy }, heights }) => {
      const kept = copy?.heights === heights ? copy : undefined;
      const range = { minY: 16 * heights[0], maxY: 16 * heights[1] };
      return { x, z, ...range, knownEpoch: kept?.space.epoch, knownVersion: kept?.version };
    });
    const request = { space: this.space.id, chunks: wanted, view: View.PLAYER, compact: true };
    const answer = await this.#api.terrain.readChunks(request);
    this.space = answer.space ?? this.space;
    for (const [index, { chunk, heights }] of asked.entries()) {
      const read = answer.chunks[index];
      if (read) replace(chunk, read, this.space, heights);
      if (this.#toRead.has(chunk)) continue; // doubted again since the read began
      const held = chunk.held ?? [];
      chunk.held = undefined;
      for (const edit of held) apply(chunk, edit);
    }
  }
}

function around({ feet }: Viewer, sections: number): Heights {
  const own = Math.floor(feet.y) >> 4;
  return [own - sections, own + sections];
}

function covers(outer: Heights, inner: Heights): boolean {
  return outer[0] <= inner[0] && inner[1] <= outer[1];
}

function sectionsOf(read: WireChunk, space: Space): Map<number, Uint8Array> {
  const sections = new Map<number, Uint8Array>();
  for (let y = space.minY >> 4; 16 * y + 15 <= space.surfaceY; y++) sections.set(y, DECOYS);
  for (const section of read.sections) sections.set(section.y, expand(section));
  return sections;
}

function replace(chunk: Chunk, read: WireChunk, space: Space, heights: Heights): void {
  const kept = read.unchanged ? chunk.copy : undefined;
  const sections = kept?.column.sections ?? sectionsOf(read, space);
  const column = { x: chunk.x, z: chunk.z, palette: space.palette, sections };
  chunk.copy = { column, space, heights, readVersion: read.version, version: read.version };
  if (kept && JSON.stringify(kept.space) === JSON.stringify(space)) return;
  for (const viewer of chunk.viewers) show(chunk, viewer);
}

/** A viewer who is far from what was read waits for the read that is on its way. */
function show({ copy }: Chunk, viewer: Viewer): void {
  if (copy && covers(copy.heights, around(viewer, 1))) viewer.showColumn(copy.column, copy.space);
}

function apply({ copy, viewers }: Chunk, { epoch, version, changes }: Edit): void {
  const section = copy?.column.sections.get(changes.y);
  if (!copy || !section || epoch !== copy.space.epoch || version <= copy.readVersion) return;
  if (!covers(copy.heights, [changes.y, changes.y])) return;
  copy.version = version;
  for (const cell of changes.cells) setBlock(section, cell & 0xfff, cell >> 12);
  for (const viewer of viewers) viewer.showChanges(copy.column, changes);
}
