// Sounds go by name, so that a resource pack's play too.

import { data } from "./version.ts";

export function soundNamed(soundName: string) {
  return { number: 0, data: { soundName } };
}

/**
 * minecraft-protocol 1.68 skips the zero that must come before a sound's name, and sends whatever
 * its buffer held. This spells it out. Call it before a server is created.
 */
export function mendNamedSounds(): void {
  const fields = [
    { name: "number", type: "varint" },
    { name: "data", type: "ItemSoundEvent" },
  ];
  data.protocol.types.ItemSoundHolder = ["container", fields];
}
