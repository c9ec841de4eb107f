// Each tick's swings become a batch, which is kept and resent until it has a final answer.

import { create } from "@bufbuild/protobuf";
import type { Vec3 } from "vec3";
import { type BatchFailure, type SwingBatch, SwingBatchSchema } from "#api/mining";
import { Reason, type Refusal } from "#api/refusal";
import { frameSized, type Located, spaceColumns } from "./columns.ts";
import type { Stream } from "./stream.ts";

/** The gateway's limit. */
const MOST_UNANSWERED = 64;
/** The gateway answers within a second: after this long, the connection is dead. */
const ANSWER_MS = 5000;
/** An older batch never runs. */
const LIFE_MS = 120_000;
const PAUSE_AFTER_FAILURE_MS = 250;

export interface Swing extends Located {
  session: bigint;
  target: Vec3;
  eye: Vec3;
  yaw: number;
  pitch: number;
  /** Called once, with the count of blocks that broke. */
  answer(broken: number, refusal?: Refusal): void;
}

interface Kept {
  batch: SwingBatch;
  swings: Swing[];
  /** Absent while it waits to be sent. */
  sentAt?: number;
}

export class Batches {
  readonly #stream: Stream;
  /** By sequence, oldest first. */
  readonly #kept = new Map<bigint, Kept>();
  #thisTick: Swing[] = [];
  #sequence = 0n;
  /** After a failure only the oldest batch goes, until it is answered: order matters to the speed limit. */
  #failed = { sequence: 0n, at: 0 };

  constructor(stream: Stream) {
    this.#stream = stream;
    stream.on("results", ({ sequence, broken, refused }) => {
      this.#close(sequence, (swing, index) => {
        const group = refused.find(({ swings }) => swings.includes(index));
        swing.answer(broken[index] ?? 0, group?.refusal);
      });
    });
    stream.on("failure", (failure) => this.#fail(failure));
    stream.on("lost", () => {
      for (const kept of this.#kept.values()) kept.sentAt = undefined;
    });
  }

  add(swing: Swing): void {
    this.#thisTick.push(swing);
  }

  tick(): void {
    const now = this.#stream.now();
    for (const swings of inBatches(this.#thisTick)) {
      const batch = batchOf(++this.#sequence, now, swings);
      this.#kept.set(batch.sequence, { batch, swings });
    }
    this.#thisTick = [];
    for (const { batch, sentAt } of this.#kept.values()) {
      if (sentAt && now - sentAt > ANSWER_MS) this.#stream.reconnect();
      if (sentAt || now - Number(batch.timeMs) < LIFE_MS) break;
      this.#close(batch.sequence, (swing) => swing.answer(0));
    }
    this.#sendOldest(now);
  }

  #sendOldest(now: number): void {
    if (!this.#stream.isOpen || now - this.#failed.at < PAUSE_AFTER_FAILURE_MS) return;
    const count = this.#kept.has(this.#failed.sequence) ? 1 : MOST_UNANSWERED;
    for (const kept of this.#kept.values().take(count)) {
      if (kept.sentAt) continue;
      kept.sentAt = now;
      this.#stream.send({ case: "swings", value: kept.batch });
    }
  }

  #fail({ sequence, refusal }: BatchFailure): void {
    const kept = this.#kept.get(sequence);
    if (kept && refusal?.reason === Reason.UNAVAILABLE) {
      kept.sentAt = undefined;
      if (!this.#kept.has(this.#failed.sequence) || sequence <= this.#failed.sequence) {
        this.#failed = { sequence, at: this.#stream.now() };
      }
    } else {
      console.warn(`A batch of swings failed: ${refusal?.message}`);
      this.#close(sequence, (swing) => swing.answer(0, refusal));
    }
  }

  #close(sequence: bigint, answer: (swing: Swing, index: number) => void): void {
    const kept = this.#kept.get(sequence);
    this.#kept.delete(sequence);
    kept?.swings.forEach(answer);
  }
}

/** A batch has one epoch of each space. Just after a new one starts, a tick can have two. */
export function* inBatches<Row extends Located>(swings: Row[]): Generator<Row[]> {
  for (let left = swings; left.length; ) {
    const epochs = new Map(left.toReversed().map(({ space }) => [space.id, space.epoch]));
    const fits = ({ space }: Row) => epochs.get(space.id) === space.epoch;
    yield* frameSized(left.filter(fits));
    left = left.filter((swing) => !fits(swing));
  }
}

function batchOf(sequence: bigint, timeMs: number, swings: Swing[]): SwingBatch {
  return create(SwingBatchSchema, {
    sequence,
    timeMs: BigInt(timeMs),
    ...spaceColumns(swings),
    session: swings.map((swing) => swing.session),
    x: swings.map((swing) => swing.target.x),
    y: swings.map((swing) => swing.target.y),
    z: swings.map((swing) => swing.target.z),
    eyeX: swings.map((swing) => swing.eye.x),
    eyeY: swings.map((swing) => swing.eye.y),
    eyeZ: swings.map((swing) => swing.eye.z),
    yaw: swings.map((swing) => swing.yaw),
    pitch: swings.map((swing) => swing.pitch),
  });
}
