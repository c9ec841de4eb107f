// Item stacks, as packets hold them.

import type { Look } from "#api/reply";
import type { Pickaxe } from "#api/screen";
import { soundNamed } from "./sounds.ts";
import { itemText } from "./text.ts";
import { data, itemId, rgb, TICK_MS } from "./version.ts";

export const EMPTY = { itemCount: 0 };
export const EATING_TICKS = 32;

/** The most that a client draws on a stack. */
const MAX_COUNT = 99;

export type Stack = typeof EMPTY | ReturnType<typeof stack>;

interface Component {
  type: string;
  data?: unknown;
}

const componentNames: Record<string, string> = data.protocol.types.SlotComponentType[1].mappings;
const OWN_LINES = ["attribute_modifiers", "unbreakable", "potion_contents", "fireworks"];
const HIDE_OWN_LINES: Component = {
  type: "tooltip_display",
  data: {
    hideTooltip: false,
    hiddenComponents: Object.keys(componentNames)
      .filter((id) => OWN_LINES.includes(componentNames[id] ?? ""))
      .map(Number),
  },
};

export function icon(look: Look | undefined, name: string, lore: string[]): Stack {
  return stack(look, 1, labelled(name, lore));
}

export function counted(
  look: Look | undefined,
  name: string,
  count: bigint,
  edible = false,
  lore = "",
): Stack {
  const components = labelled(name, lore ? [lore] : []);
  components.push({ type: "max_stack_size", data: MAX_COUNT });
  if (edible) {
    const eating = {
      consume_seconds: (EATING_TICKS * TICK_MS) / 1000,
      animation: "eat",
      sound: soundNamed("entity.generic.eat"),
      makes_particles: true,
      effects: [],
    };
    components.push({ type: "consumable", data: eating });
  }
  // A stand-in must not behave as itself: bread would wait for hunger, and a sword would not stack.
  const removed = ["food", "max_damage", "damage", ...(edible ? [] : ["consumable"])];
  return stack(look, Math.min(Number(count), MAX_COUNT), components, removed);
}

export function pickaxe(shown: Pickaxe): Stack {
  const breakSpeed = {
    typeId: data.attributesArray.findIndex((one) => one.resource.endsWith("block_break_speed")),
    name: "minecake:break_speed",
    value: shown.breakSpeed - 1,
    operation: "add",
    slot: "main_hand",
    display: { type: "hidden" },
  };
  // Stand-ins have their own hardness, up to obsidian's: this speed makes them all instant.
  const tool = { rules: [], defaultMiningSpeed: 2000, damagePerBlock: 0 };
  const model = { floats: [shown.customModelData], flags: [], strings: [], colors: [] };
  return stack(shown.look, 1, [
    ...labelled(shown.name, shown.lore),
    { type: "unbreakable" },
    { type: "custom_model_data", data: model },
    { type: "enchantment_glint_override", data: shown.efficiency > 0 },
    { type: "attribute_modifiers", data: [breakSpeed] },
    { type: "tool", data: { ...tool, canDestroyBlocksInCreative: true } },
  ]);
}

export function rocket(colour: string): Stack {
  const explosion = { shape: "large_ball", colors: [rgb(colour)], fadeColors: [] };
  const explosions = [{ ...explosion, hasTrail: true, hasTwinkle: true }];
  const fireworks = { type: "fireworks", data: { flightDuration: 1, explosions } };
  return stack({ vanilla: "firework_rocket" }, 1, [fireworks]);
}

function labelled(name: string, lore: string[]): Component[] {
  return [
    { type: "custom_name", data: itemText(name) },
    { type: "lore", data: lore.map(itemText) },
    HIDE_OWN_LINES,
  ];
}

function stack(
  look: Pick<Look, "vanilla"> | undefined,
  itemCount: number,
  components: Component[],
  removed: string[] = [],
) {
  return {
    itemCount,
    itemId: itemId(look),
    addedComponentCount: components.length,
    removedComponentCount: removed.length,
    components,
    removeComponents: removed.map((type) => ({ type })),
  };
}
