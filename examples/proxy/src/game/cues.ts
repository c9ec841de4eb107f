// Plays the backend's feedback: a cue for each swing, and the flourishes of each moment.

import { Vec3 } from "vec3";
import type { BreakCues, BreakStyle, Flourish, Moment, Particles, Sound } from "#api/cue";
import { explodeFirework, playSound, showParticles } from "../minecraft/effects.ts";
import { label, move, remove, spawn } from "../minecraft/entities.ts";
import { text } from "../minecraft/text.ts";
import { blockState, TICK_MS } from "../minecraft/version.ts";
import type { Game } from "./game.ts";
import type { Player } from "./player.ts";

/** As far as a client plays a sound at full volume. */
const HEARD_WITHIN = 16;
const LABEL_RISE = 0.6;
const ANY_BLOCK = blockState({ vanilla: "stone" });

export class Cues {
  readonly #game: Game;
  /** Each miner's floating number, by session. */
  readonly #labels = new Map<bigint, { id: number; seenBy: Player[]; endTick: number }>();

  constructor(game: Game) {
    this.#game = game;
  }

  playBreaks(cues: BreakCues): void {
    const { players, manifest } = this.#game;
    for (const [i, session] of cues.session.entries()) {
      const style = manifest.breakStyles.find(({ block }) => block === cues.block[i]);
      if (!style) continue;
      const at = new Vec3(cues.x[i] ?? 0, cues.y[i] ?? 0, cues.z[i] ?? 0).offset(0.5, 0.5, 0.5);
      const near = [...players.values()].filter((p) => p.body.isNear(cues.space, at, HEARD_WITHIN));
      const accent = manifest.accentStyles.find(({ number }) => number === cues.accent[i]);
      const sound = { id: style.sound, volume: style.volume, pitch: cues.pitch[i] ?? 1 };
      for (const player of near) {
        playBreak(player, at, style.block, sound, style.particles);
        if (accent?.sound) playBreak(player, at, style.block, accent.sound, accent.particles);
      }
      const markup = cues.label[i];
      if (markup) this.#float(session, near, at, markup, style);
    }
  }

  playMoment({ sessions, flourishes }: Moment): void {
    for (const flourish of flourishes) {
      setTimeout(() => {
        for (const session of sessions) {
          const player = this.#game.players.get(session);
          if (player) playFlourish(player, flourish);
        }
      }, flourish.afterTicks * TICK_MS);
    }
  }

  tick(): void {
    for (const [session, { endTick }] of this.#labels) {
      if (this.#game.ticks >= endTick) this.#removeLabel(session);
    }
  }

  #float(session: bigint, seenBy: Player[], at: Vec3, markup: string, style: BreakStyle): void {
    this.#removeLabel(session);
    const entity = label(at, markup, style.labelScale, style.labelTicks);
    for (const { client } of seenBy) {
      spawn(client, entity);
      move(client, entity.id, at.offset(0, LABEL_RISE, 0));
    }
    const endTick = this.#game.ticks + style.labelTicks;
    this.#labels.set(session, { id: entity.id, seenBy, endTick });
  }

  #removeLabel(session: bigint): void {
    const shown = this.#labels.get(session);
    this.#labels.delete(session);
    if (shown) for (const { client } of shown.seenBy) remove(client, shown.id);
  }
}

function playBreak(
  { client, body, preferences }: Player,
  at: Vec3,
  block: number,
  sound: Omit<Sound, "$typeName">,
  bursts: Particles[],
): void {
  playSound(client, at, { ...sound, volume: (sound.volume * preferences.sounds) / 100 });
  const broken = blockState(body.level?.space.palette[block]);
  for (const particles of bursts) {
    const count = Math.ceil((particles.count * preferences.particles) / 100);
    showParticles(client, at, { ...particles, count }, broken);
  }
}

function playFlourish(player: Player, { at: place, what }: Flourish): void {
  const { client, body } = player;
  if (place && place.space !== body.space.id) return; // they have left since
  const at = (place ? new Vec3(place.x, place.y, place.z) : body.feet).offset(0, 1, 0);
  switch (what.case) {
    case "sound":
      return playSound(client, at, what.value);
    case "particles":
      return showParticles(client, at, what.value, ANY_BLOCK);
    case "firework":
      return explodeFirework(client, at, what.value.colour);
    case "actionBar":
    case "chat":
      return player.say(text(what.value), what.case === "actionBar");
    case "title":
      client.write("set_title_time", { fadeIn: 5, stay: 30, fadeOut: 10 });
      client.write("set_title_subtitle", { text: text(what.value.subtitle) });
      client.write("set_title_text", { text: text(what.value.title) });
  }
}
