// Sounds, particles and fireworks.

import { Vec3 } from "vec3";
import type { Particles, Sound } from "#api/cue";
import { newEntityId, remove, spawn } from "./entities.ts";
import { rocket } from "./items.ts";
import type { Client } from "./server.ts";
import { soundNamed } from "./sounds.ts";
import { bare, data, reportUnknown, rgb } from "./version.ts";

const EXPLODES = 17;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

const [kindField, dataField] = data.protocol.types.Particle[1];
const PARTICLES = new Set<string>(Object.values(kindField.type[1].mappings));
const TAKE_DATA = new Set(Object.keys(dataField.type[1].fields));

/** Where the i-th of n particles goes, around the centre. */
const SHAPES: Record<string, (i: number, n: number) => Vec3> = {
  ring: (i, n) => around((2 * Math.PI * i) / n, 1.2, 0),
  column: (i, n) => around(i * GOLDEN_ANGLE, 0.5, (6 * i) / n),
  sphere: (i, n) => {
    const height = 1 - (2 * i + 1) / n;
    return around(i * GOLDEN_ANGLE, Math.sqrt(1 - height ** 2), height).scaled(1.2);
  },
};

export function playSound(client: Client, at: Vec3, sound: Omit<Sound, "$typeName">): void {
  if (!sound.volume) return;
  client.write("sound_effect", {
    sound: soundNamed(sound.id),
    soundCategory: "player",
    ...at.scaled(8).floored(),
    volume: sound.volume,
    pitch: sound.pitch,
    seed: BigInt(Math.floor(Math.random() * 2 ** 31)),
  });
}

/** `block` is the state that "block" particles are shards of. */
export function showParticles(client: Client, at: Vec3, particles: Particles, block: number): void {
  const particle = particleOf(particles, block);
  const { count, shape } = particles;
  if (!particle || !count) return;
  const emit = (position: Vec3, amount: number, spread: number) => {
    const offsets = { offsetX: spread, offsetY: spread, offsetZ: spread, velocityOffset: 0 };
    const reach = { longDistance: false, alwaysShow: false };
    client.write("world_particles", { ...reach, ...position, ...offsets, amount, particle });
  };
  const place = SHAPES[shape];
  if (place) for (let i = 0; i < count; i++) emit(at.plus(place(i, count)), 1, 0);
  else emit(at, count, 0.3);
}

export function explodeFirework(client: Client, at: Vec3, colour: string): void {
  const id = newEntityId();
  const position = at.offset(0, 3, 0);
  const item: [string, unknown] = ["item_stack", rocket(colour)];
  spawn(client, { id, kind: "firework_rocket", position, metadata: { fireworks_item: item } });
  client.write("entity_status", { entityId: id, entityStatus: EXPLODES });
  remove(client, id);
}

function particleOf({ particle, colour }: Particles, block: number) {
  const type = bare(particle);
  if (type === "block") return { type, data: block };
  if (type === "dust") return { type, data: { color: rgb(colour), scale: 1 } };
  if (type === "flash" || type === "entity_effect")
    return { type, data: rgb(colour) | (255 << 24) };
  if (PARTICLES.has(type) && !TAKE_DATA.has(type)) return { type };
  reportUnknown("particle", particle);
  return undefined;
}

function around(angle: number, radius: number, height: number): Vec3 {
  return new Vec3(radius * Math.cos(angle), height, radius * Math.sin(angle));
}
