// The API's chunks and changes, as packets.
//
// A section of the API is already what a client calls a palette of four bits a block. Copying it
// takes microseconds, where prismarine-chunk would set a column's 98 304 blocks one by one.

import { type Column, SECTION_BYTES, type SectionChanges } from "../backend/blocks.ts";
import { HEIGHT, MIN_Y, PLAINS } from "./registries.ts";
import { blockState } from "./version.ts";

const ONE_VALUE = 0;
const FOUR_BITS = 4;
const BIOMES = Buffer.from([ONE_VALUE, ...varint(PLAINS)]);
const ALL_AIR = Buffer.from([0, 0, ONE_VALUE, 0]);

export function chunkPacket(column: Column) {
  const states = column.palette.map(blockState);
  const palette = Buffer.from([FOUR_BITS, states.length, ...states.flatMap(varint)]);
  const parts: Buffer[] = [];
  for (let y = MIN_Y >> 4; y < (MIN_Y + HEIGHT) >> 4; y++) {
    const blocks = column.sections.get(y);
    parts.push(...(blocks ? [solidCount(blocks), palette, asLongs(blocks)] : [ALL_AIR]), BIOMES);
  }
  return {
    x: column.x,
    z: column.z,
    chunkData: Buffer.concat(parts),
    heightmaps: [],
    blockEntities: [],
    skyLightMask: [],
    blockLightMask: [],
    emptySkyLightMask: [],
    emptyBlockLightMask: [],
    skyLight: [],
    blockLight: [],
  };
}

export function changesPacket(column: Column, { x, y, z, cells }: SectionChanges) {
  const records = cells.map((cell) => {
    const xzy = ((cell & 15) << 8) | (cell & 0xf0) | ((cell >> 8) & 15);
    return (blockState(column.palette[cell >> 12]) << 12) | xzy;
  });
  return { chunkCoordinates: { x, y, z }, records };
}

function solidCount(blocks: Uint8Array): Buffer {
  let count = 0;
  for (const pair of blocks) count += Number(pair > 15) + Number((pair & 15) > 0);
  return Buffer.from([count >> 8, count & 255]);
}

/** A client wants big-endian longs whose first block is in the lowest bits. */
function asLongs(blocks: Uint8Array): Buffer {
  const longs = Buffer.allocUnsafe(SECTION_BYTES);
  for (let i = 0; i < SECTION_BYTES; i++) {
    const pair = blocks[i] ?? 0;
    longs[i ^ 7] = (pair >> 4) | (pair << 4);
  }
  return longs;
}

function varint(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)];
}
