// A player's potion effects: timed ones from replies, and lasting ones from their screen.

import type { Effect } from "#api/reply";
import { effectId, TICK_MS } from "../minecraft/version.ts";
import type { Player } from "./player.ts";

const SPEED = effectId("speed");
const SHOWS_ITS_ICON = 4;
const MULTIPLIES = 2;
const FOR_EVER = -1;

interface Running {
  /** Minecraft's number for it. */
  number: number;
  level: number;
  endTick: number;
}

export class Potions {
  readonly #player: Player;
  #running: Running[] = [];
  #shown = new Map<number, Running>();

  constructor(player: Player) {
    this.#player = player;
  }

  give(effect: Effect): void {
    this.#add(effect, this.#player.game.ticks + (effect.seconds * 1000) / TICK_MS);
    this.showAgain();
  }

  replaceLasting(effects: Effect[]): void {
    this.#running = this.#running.filter(({ endTick }) => endTick < Infinity);
    for (const effect of effects) this.#add(effect, Infinity);
    this.showAgain();
  }

  /** Of several of one kind, a client gets the strongest. */
  showAgain(): void {
    const { client, body, game } = this.#player;
    const { entityId } = body;
    const weakestFirst = this.#running.toSorted((a, b) => a.level - b.level);
    const strongest = new Map(weakestFirst.map((one) => [one.number, one]));
    for (const [effectId, one] of this.#shown) {
      if (strongest.get(effectId) !== one) {
        client.write("remove_entity_effect", { entityId, effectId });
      }
    }
    this.#shown = strongest;
    for (const [effectId, { level, endTick }] of strongest) {
      const duration = endTick < Infinity ? endTick - game.ticks : FOR_EVER;
      const effect = { effectId, amplifier: level - 1, duration };
      client.write("entity_effect", { entityId, ...effect, flags: SHOWS_ITS_ICON });
    }
    this.#showSpeed();
  }

  tick(): void {
    const left = this.#running.filter(({ endTick }) => this.#player.game.ticks < endTick);
    if (left.length === this.#running.length) return;
    this.#running = left;
    this.showAgain();
  }

  #add({ id, level }: Effect, endTick: number): void {
    const number = effectId(id);
    if (number !== undefined) this.#running.push({ number, level, endTick });
  }

  /** A client applies the other effects by itself. */
  #showSpeed(): void {
    const amount = 0.2 * (this.#shown.get(SPEED ?? -1)?.level ?? 0);
    const modifiers = [{ uuid: "minecraft:effect.speed", amount, operation: MULTIPLIES }];
    this.#player.client.write("entity_update_attributes", {
      entityId: this.#player.body.entityId,
      properties: [{ key: "generic.movement_speed", value: 0.1, modifiers }],
    });
  }
}
