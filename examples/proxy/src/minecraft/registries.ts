// The registries that a client gets before it plays.
//
// A real client refuses to join if an entry names a tag that the server has not sent, and
// minecraft-protocol sends none. So this keeps only the registries that name no tag, and has
// dimension types of its own.

import nbt from "prismarine-nbt";
import { data } from "./version.ts";

/** Every dimension has the full height, which holds any space. */
export const MIN_Y = -64;
export const HEIGHT = 384;

const SKIES = {
  normal: { skybox: "overworld", sky: "#78a7ff", fog: "#c0d8ff" },
  nether: { skybox: "none", sky: "#000000", fog: "#330808" },
  the_end: { skybox: "end", sky: "#000000", fog: "#181318" },
};
const LEFT_OUT = ["enchantment", "dialog", "timeline", "test_environment", "test_instance"];

interface Registry {
  id: string;
  entries: { key: string; value: unknown }[];
}

const vanilla = data.loginPacket.dimensionCodec as Record<string, Registry>;

export const REGISTRIES: Record<string, Registry> = {
  ...Object.fromEntries(
    Object.entries(vanilla).filter(([id]) => !LEFT_OUT.includes(id.replace("minecraft:", ""))),
  ),
  "minecraft:dimension_type": {
    id: "minecraft:dimension_type",
    entries: Object.entries(SKIES).map(([name, sky]) => {
      return { key: `minecake:${name}`, value: dimensionType(sky) };
    }),
  },
};

export const PLAINS =
  vanilla["minecraft:worldgen/biome"]?.entries.findIndex(({ key }) => key === "minecraft:plains") ??
  0;

export function dimensionOf(environment: string): number {
  return Math.max(0, Object.keys(SKIES).indexOf(environment));
}

/** Always noon, and lit everywhere: nobody can place a torch. */
function dimensionType({ skybox, sky, fog }: typeof SKIES.normal) {
  return nbt.comp({
    has_fixed_time: nbt.byte(1),
    has_skylight: nbt.byte(0),
    has_ceiling: nbt.byte(0),
    ambient_light: nbt.float(1),
    coordinate_scale: nbt.double(1),
    min_y: nbt.int(MIN_Y),
    height: nbt.int(HEIGHT),
    logical_height: nbt.int(HEIGHT),
    infiniburn: nbt.string("#minecraft:infiniburn_overworld"),
    monster_spawn_light_level: nbt.int(0),
    monster_spawn_block_light_limit: nbt.int(0),
    skybox: nbt.string(skybox),
    attributes: nbt.comp({
      "minecraft:visual/sky_color": nbt.string(sky),
      "minecraft:visual/fog_color": nbt.string(fog),
    }),
  });
}
