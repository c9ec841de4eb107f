// Blocks as the API packs them: four bits each, in sections of 16 × 16 × 16.

import type { Vec3 } from "vec3";
import type { Look } from "#api/reply";
import { Block, type BlockChanges, type Section } from "#api/terrain";

export const SECTION_BYTES = 2048;

const anyOre = () => Block.COMMON + Math.floor(Math.random() * (Block.FLOOR - Block.COMMON));
/** What stands for rock that no player can see. Copy it before changing it. */
export const DECOYS = Uint8Array.from({ length: SECTION_BYTES }, () => (anyOre() << 4) | anyOre());

export interface Column {
  x: number;
  z: number;
  /** What each of the 16 values looks like. The first is air. */
  palette: Look[];
  /** By section height. One that is absent is all air. */
  sections: Map<number, Uint8Array>;
}

/** The changes of one section. Each cell is `block << 12 | index`. */
export interface SectionChanges {
  x: number;
  y: number;
  z: number;
  cells: number[];
}

export function chunkKey(x: number, z: number): string {
  return `${x},${z}`;
}

export function indexOf({ x, y, z }: Vec3): number {
  return ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);
}

export function blockAt(column: Column, position: Vec3): number {
  const index = indexOf(position);
  const pair = column.sections.get(position.y >> 4)?.[index >> 1] ?? 0;
  return index & 1 ? pair & 15 : pair >> 4;
}

export function setBlock(section: Uint8Array, index: number, block: number): void {
  const pair = section[index >> 1] ?? 0;
  section[index >> 1] = index & 1 ? (pair & 0xf0) | block : (pair & 15) | (block << 4);
}

/** A section's blocks, whether it came in the plain form or in the compact one. */
export function expand({ blocks, hidden, fill, common, others }: Section): Uint8Array {
  if (blocks.length) return blocks;
  const section = hidden ? DECOYS.slice() : new Uint8Array(SECTION_BYTES).fill((fill << 4) | fill);
  for (let index = 0; index < 8 * common.length; index++) {
    if (((common[index >> 3] ?? 0) >> (index & 7)) & 1) setBlock(section, index, Block.COMMON);
  }
  const cells = new DataView(others.buffer, others.byteOffset, others.byteLength);
  for (let at = 0; at < others.length; at += 2) {
    const cell = cells.getUint16(at, true);
    setBlock(section, cell & 0xfff, cell >> 12);
  }
  return section;
}

export function* bySection(changes: BlockChanges): Generator<SectionChanges> {
  const { buffer, byteOffset, byteLength } = changes.blocks;
  const cells = new DataView(buffer, byteOffset, byteLength);
  let next = 0;
  for (const [i, length] of changes.counts.entries()) {
    yield {
      x: changes.sectionX[i] ?? 0,
      y: changes.sectionY[i] ?? 0,
      z: changes.sectionZ[i] ?? 0,
      cells: Array.from({ length }, () => cells.getUint16(2 * next++, true)),
    };
  }
}
