// A player's potion effects.

import type { Effect } from "#api/reply";
import { effectId, TICK_MS } from "../minecraft/version.ts";
import type { Player } from "./player.ts";

const SPEED = effectId("speed");
const SHOWS_ITS_ICON = 4;
const MULTIPLIES = 2;

export class Potions {
  readonly #player: Player;
  /** By Minecraft's number for each. */
  readonly #running = new Map<number, { level: number; endTick: number }>();

  constructor(player: Player) {
    this.#player = player;
  }

  give({ id, level, seconds }: Effect): void {
    const number = effectId(id);
    const endTick = this.#player.game.ticks + (seconds * 1000) / TICK_MS;
    if (number !== undefined) this.#running.set(number, { level, endTick });
    this.showAgain();
  }

  showAgain(): void {
    const { client, body, game } = this.#player;
    for (const [effectId, { level, endTick }] of this.#running) {
      const effect = { effectId, amplifier: level - 1, duration: endTick - game.ticks };
      client.write("entity_effect", { entityId: body.entityId, ...effect, flags: SHOWS_ITS_ICON });
    }
    this.#showSpeed();
  }

  tick(): void {
    const { client, body, game } = this.#player;
    for (const [effectId, { endTick }] of this.#running) {
      if (game.ticks < endTick) continue;
      this.#running.delete(effectId);
      client.write("remove_entity_effect", { entityId: body.entityId, effectId });
      this.#showSpeed();
    }
  }

  /** A client applies the other effects by itself. */
  #showSpeed(): void {
    const amount = 0.2 * (this.#running.get(SPEED ?? -1)?.level ?? 0);
    const modifiers = [{ uuid: "minecraft:effect.speed", amount, operation: MULTIPLIES }];
    this.#player.client.write("entity_update_attributes", {
      entityId: this.#player.body.entityId,
      properties: [{ key: "generic.movement_speed", value: 0.1, modifiers }],
    });
  }
}
