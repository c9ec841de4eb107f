// Entities that exist only on clients' screens.

import { randomUUID } from "node:crypto";
import type { Vec3 } from "vec3";
import type { Stack } from "./items.ts";
import type { Client } from "./server.ts";
import { text } from "./text.ts";
import { data } from "./version.ts";

const FACES_THE_PLAYER = 3;
const SHADOW = 1;
const SEEN_THROUGH_BLOCKS = 2;

let lastId = 0;

export function newEntityId(): number {
  lastId = (lastId % 2 ** 30) + 1;
  return lastId;
}

export interface Entity {
  id: number;
  uuid?: string;
  kind: string;
  position: Vec3;
  yaw?: number;
  /** By minecraft-data's name for each key: its type and value. */
  metadata?: Record<string, [string, unknown]>;
}

export function spawn(client: Client, entity: Entity): void {
  const kind = data.entitiesByName[entity.kind];
  const yaw = angleByte(entity.yaw ?? 0);
  client.write("spawn_entity", {
    entityId: entity.id,
    objectUUID: entity.uuid ?? randomUUID(),
    type: kind?.id,
    ...entity.position,
    velocity: { x: 0, y: 0, z: 0 },
    pitch: 0,
    yaw,
    headPitch: yaw, // the head's yaw, whatever the library calls it
    objectData: 0,
  });
  const metadata = Object.entries(entity.metadata ?? {}).map(([name, [type, value]]) => {
    return { key: kind?.metadataKeys?.indexOf(name), type, value };
  });
  if (metadata.length) client.write("entity_metadata", { entityId: entity.id, metadata });
}

export function move(client: Client, entityId: number, to: Vec3, yaw = 0, pitch = 0): void {
  const still = { dx: 0, dy: 0, dz: 0, onGround: true };
  client.write("sync_entity_position", { entityId, ...to, ...still, yaw, pitch });
  client.write("entity_head_rotation", { entityId, headYaw: angleByte(yaw) });
}

export function remove(client: Client, ...entityIds: number[]): void {
  if (entityIds.length) client.write("entity_destroy", { entityIds });
}

/** With `glideTicks`, it shows through blocks, and takes that long over a `move`. */
export function label(position: Vec3, markup: string, scale = 1, glideTicks = 0): Entity {
  return {
    id: newEntityId(),
    kind: "text_display",
    position,
    metadata: {
      text: ["component", text(markup)],
      scale: ["vector3", { x: scale, y: scale, z: scale }],
      billboard_render_constraints: ["byte", FACES_THE_PLAYER],
      background_color: ["int", 0],
      style_flags: ["byte", SHADOW | (glideTicks ? SEEN_THROUGH_BLOCKS : 0)],
      pos_rot_interpolation_duration: ["int", glideTicks],
    },
  };
}

export function droppedItem(position: Vec3, stack: Stack): Entity {
  const metadata: Entity["metadata"] = {
    item: ["item_stack", stack],
    no_gravity: ["boolean", true],
  };
  return { id: newEntityId(), kind: "item", position, metadata };
}

function angleByte(degrees: number): number {
  return (Math.round((degrees * 256) / 360) << 24) >> 24;
}
