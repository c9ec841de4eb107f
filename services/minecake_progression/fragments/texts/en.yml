help:
  fragment: "<aqua>{command} [merge [KIND]]</aqua> <gray>your fragments, and merging them"

history:
  kind:
    merge: "Merge"

gain:
  fragments: "Fragments"

good:
  fragment: "<gray>{bonus}, while you hold it"

fragment:
  merged: "<green>Merged into</green> <gray>{made}"
  too-few: "It takes {count} fragments of one kind and level."
  menu:
    title: "Fragments"
    now: "<green>{bonus}"
    click: "<yellow>Click: merge by {count} · Shift: merge all kinds"
