// The KOTH zone: outlined for those near, and those who stand in it are reported each second.

import { create } from "@bufbuild/protobuf";
import { Vec3 } from "vec3";
import { ParticlesSchema } from "#api/cue";
import { showParticles } from "../minecraft/effects.ts";
import { text } from "../minecraft/text.ts";
import type { Game } from "./game.ts";

const TICKS_BETWEEN_REPORTS = 20;
const OUTLINED_WITHIN = 8;
const MARKS = 16;
const MARK = create(ParticlesSchema, { particle: "dust", count: 1, colour: "#ED433E" });
/** A later answer would be about a second that has passed. */
const REPORT_MS = 900;

export class Koth {
  readonly #game: Game;
  #wasOccupied = false;

  constructor(game: Game) {
    this.#game = game;
  }

  async tick(): Promise<void> {
    const { manifest, players, ticks, api, options } = this.#game;
    const zone = manifest.kothZone;
    if (!zone?.at || ticks % TICKS_BETWEEN_REPORTS) return;
    const { space, x, y, z } = zone.at;
    const base = new Vec3(x, y, z);
    const sight = Math.hypot(zone.radius, zone.height) + OUTLINED_WITHIN;
    const near = [...players.values()].filter(({ body }) => body.isNear(space, base, sight));
    for (let i = 0; i < MARKS; i++) {
      const angle = (2 * Math.PI * i) / MARKS;
      const mark = base.offset(zone.radius * Math.cos(angle), 0.2, zone.radius * Math.sin(angle));
      for (const { client } of near) showParticles(client, mark, MARK, 0);
    }

    const inside = near.filter(({ body: { feet } }) => {
      return feet.xzDistanceTo(base) <= zone.radius && y <= feet.y && feet.y <= y + zone.height;
    });
    if (!inside.length && !this.#wasOccupied) return;
    const report = { server: options.name, sessions: inside.map(({ session }) => session) };
    const answer = await api.koth.reportKoth(report, { timeoutMs: REPORT_MS }).catch(() => {});
    this.#wasOccupied = inside.length > 0 || !answer;
    for (const player of inside) {
      const status = answer?.status[player.language];
      if (status) player.say(text(status), true);
    }
  }
}
