// MiniMessage, as the text components that a client reads.

import MiniMessage from "minimessage-js";
import nbt from "prismarine-nbt";

const DECORATIONS = ["bold", "italic", "underlined", "strikethrough", "obfuscated"] as const;

type Part = Partial<Record<(typeof DECORATIONS)[number], boolean>> & {
  text?: string;
  color?: string;
  extra?: (Part | string)[];
};
export type Text = ReturnType<typeof nbt.comp>;

const parser = MiniMessage.miniMessage();

/** `after` is shown as it is, whatever it holds: it is for what players write. */
export function text(markup: string, after = ""): Text {
  return nbt.comp(fieldsOf(after ? { extra: [parse(markup), after] } : parse(markup)));
}

/** For an item's name and lore, which a client would otherwise slant and tint. */
export function itemText(markup: string): Text {
  return nbt.comp(fieldsOf({ italic: false, color: "white", extra: [parse(markup)] }));
}

/** One of the client's own texts, in its language. */
export function translated(key: string): Text {
  return nbt.comp({ translate: nbt.string(key) });
}

/** For the manifest's names, which are plain text. */
export function escaped(plain: string): string {
  return plain.replace(/[\\<]/g, "\\$&");
}

function parse(markup: string): Part {
  try {
    return JSON.parse(JSON.stringify(parser.deserialize(markup)));
  } catch {
    return { text: markup };
  }
}

function fieldsOf(given: Part | string): Record<string, nbt.Tags[nbt.TagType]> {
  const part = typeof given === "string" ? { text: given } : given;
  const fields: ReturnType<typeof fieldsOf> = { text: nbt.string(readable(part.text ?? "")) };
  if (part.color) fields.color = nbt.string(part.color);
  for (const name of DECORATIONS) {
    if (part[name] !== undefined) fields[name] = nbt.byte(Number(part[name]));
  }
  if (part.extra?.length) {
    fields.extra = { type: "list", value: { type: "compound", value: part.extra.map(fieldsOf) } };
  }
  return fields;
}

/**
 * A client obeys § codes in any text. It also reads NBT as Java's modified UTF-8, which
 * prismarine-nbt does not write: one emoji would disconnect everyone who saw it.
 */
function readable(plain: string): string {
  return plain.replace(/[§\0\u{10000}-\u{10FFFF}]/gu, "?");
}
