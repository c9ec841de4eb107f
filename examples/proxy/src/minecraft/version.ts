// The one version of Minecraft that this proxy speaks, and the numbers that it gives to things.

import minecraftData from "minecraft-data";
import type { Look } from "#api/reply";

export const VERSION = "1.21.11";
export const TICK_MS = 50;
export const data = minecraftData(VERSION);

const reported = new Set<string>();

/** A stand-in that this version lacks must not stop the game. Says so once. */
export function reportUnknown(kind: string, id: string): void {
  const warning = `Minecraft ${VERSION} has no ${kind} '${id}' that this proxy can draw.`;
  if (!reported.has(warning)) console.warn(warning);
  reported.add(warning);
}

export function bare(id: string): string {
  return id.replace(/^minecraft:/, "");
}

export function blockState(look: Pick<Look, "vanilla"> | undefined): number {
  const block = data.blocksByName[bare(look?.vanilla ?? "air")];
  if (!block) reportUnknown("block", look?.vanilla ?? "");
  return block?.defaultState ?? blockState({ vanilla: "stone" });
}

export function itemId(look: Pick<Look, "vanilla"> | undefined): number {
  const item = data.itemsByName[bare(look?.vanilla ?? "paper")];
  if (!item) reportUnknown("item", look?.vanilla ?? "");
  return item?.id ?? itemId(undefined);
}

export function effectId(id: string): number | undefined {
  const name = bare(id).replaceAll("_", "");
  const effect = data.effectsArray.find((known) => known.name.toLowerCase() === name);
  if (!effect) reportUnknown("effect", id);
  return effect?.id;
}

/** From "#RRGGBB". White when there is none. */
export function rgb(colour: string): number {
  return Number.parseInt(colour.slice(1) || "FFFFFF", 16);
}
