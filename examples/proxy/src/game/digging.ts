// A player's swings.
//
// A client shows a block as broken at once, and keeps that guess until its sequence number is
// acknowledged. Acknowledging only when the backend has answered lets a player dig on through an
// outage, and brings a refused swing's block back.

import { Vec3 } from "vec3";
import { Block } from "#api/terrain";
import { translated } from "../minecraft/text.ts";
import type { Player } from "./player.ts";

const STARTED_DIGGING = 0;
const FINISHED_DIGGING = 2;
/** Twice what an honest client sends before its oldest batch expires. */
const MOST_GUESSES = 5000;
/** Changes follow results closely. Past this, the hole has regrown or its chunk is being read. */
const TICKS_TO_WAIT_FOR_A_HOLE = 100;

interface Guess {
  sequence: number;
  position: Vec3;
  /** The tick after which the client gets the truth, hole or not. Infinite until it is answered. */
  dueTick: number;
}

export class Digging {
  readonly #player: Player;
  readonly #guesses: Guess[] = [];
  #allAnswered: Promise<unknown> = Promise.resolve();

  constructor(player: Player) {
    this.#player = player;
    player.client.on("block_dig", ({ status, location, sequence }) => {
      if (status !== STARTED_DIGGING && status !== FINISHED_DIGGING) return;
      const guess = this.#expect(sequence, location);
      if (status === STARTED_DIGGING && player.hands.holdsPickaxe) this.#swing(guess);
    });
    // Nothing is placed or used: the client's guess is undone.
    player.client.on(
      "block_place",
      ({ sequence, location }) => void this.#expect(sequence, location),
    );
  }

  async answered(): Promise<void> {
    await this.#allAnswered;
  }

  tick(): void {
    const { client, body, game } = this.#player;
    for (let guess = this.#guesses[0]; guess; guess = this.#guesses[0]) {
      const seen = body.blockAt(guess.position);
      const isSolid = seen !== undefined && seen.block !== Block.UNSPECIFIED;
      if (guess.dueTick === Infinity || (isSolid && game.ticks < guess.dueTick)) return;
      if (isSolid) client.write("block_change", { location: guess.position, type: seen.state });
      client.write("acknowledge_player_digging", { sequenceId: guess.sequence });
      this.#guesses.shift();
    }
  }

  #expect(sequence: number, { x, y, z }: Vec3): Guess {
    const guess = { sequence, position: new Vec3(x, y, z), dueTick: 0 };
    if (this.#guesses.push(guess) > MOST_GUESSES) {
      void this.#player.kick(translated("disconnect.exceeded_packet_rate"));
    }
    return guess;
  }

  #swing(guess: Guess): void {
    const { body, game, session } = this.#player;
    const seen = body.blockAt(guess.position);
    if (!body.space.id || !seen) return;
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#allAnswered = this.#allAnswered.then(() => promise);
    guess.dueTick = Infinity;
    game.batches.add({
      session,
      space: { id: body.space.id, epoch: seen.epoch },
      target: guess.position,
      eye: body.eye,
      yaw: body.yaw,
      pitch: body.pitch,
      answer: (broken, refusal) => {
        guess.dueTick = broken ? game.ticks + TICKS_TO_WAIT_FOR_A_HOLE : 0;
        if (refusal) this.#player.explain(refusal, true);
        resolve();
      },
    });
  }
}
