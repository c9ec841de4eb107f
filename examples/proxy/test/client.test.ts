// What needs no backend: the command line, and what a real client checks but mineflayer does not.

import assert from "node:assert/strict";
import { test } from "node:test";
import nbt from "prismarine-nbt";
import { inBatches } from "../src/backend/batches.ts";
import { REGISTRIES } from "../src/minecraft/registries.ts";
import { escaped, text } from "../src/minecraft/text.ts";
import { readOptions } from "../src/options.ts";
import { plain } from "./harness/miner.ts";

const ENV = { MINECAKE_URL: "http://127.0.0.1:8470/", MINECAKE_KEY: "key" };

test("accounts are asked for anywhere but on loopback", () => {
  const asks = (host: string) => readOptions(["--host", host], ENV)?.authenticate;
  assert.deepEqual(["127.0.0.1", "127.8.0.1", "::1", "localhost"].filter(asks), []);
  const others = ["0.0.0.0", "::", "", "192.168.1.5", "mine.example", "127.0.0.1.example"];
  assert.deepEqual(others.filter(asks), others);
  assert.equal(readOptions([], ENV)?.host, "127.0.0.1");
  assert.throws(() => readOptions([], {}), /MINECAKE_URL and MINECAKE_KEY/);
  assert.throws(() => readOptions(["--prot", "1"], ENV), /--prot/);
});

test("a tick's swings in two epochs of a space go in two batches", () => {
  const swing = (id: string, epoch: number) => ({ space: { id, epoch } });
  const [old, fresh, other] = [swing("miel", 1), swing("miel", 2), swing("cookie", 2)];
  assert.deepEqual([...inBatches([old, fresh, other, old])], [[old, other, old], [fresh]]);
});

test("no registry names a tag that a client would look for, and none that it needs is empty", () => {
  const entries = Object.values(REGISTRIES).flatMap((registry) => registry.entries);
  const values = entries.map(({ value }) => ({ ...nbt.simplify(value as never), infiniburn: "" }));
  assert.doesNotMatch(JSON.stringify(values), /"#[a-z_]+:/);
  const variants = [
    "wolf",
    "wolf_sound",
    "pig",
    "frog",
    "cat",
    "cow",
    "chicken",
    "zombie_nautilus",
    "painting",
  ];
  const needed = [...variants.map((v) => `${v}_variant`), "damage_type", "worldgen/biome"];
  assert.deepEqual(
    needed.filter((id) => !REGISTRIES[`minecraft:${id}`]?.entries.length),
    [],
  );
});

test("what players write stays text", () => {
  for (const written of ["<red>x", "a\\", "\\<bold>", "1 < 2 > 0", "<click:run_command:/op>x"]) {
    assert.equal(plain(text(`<gray>${escaped(written)}</gray>!`)), `${written}!`);
    assert.equal(plain(text("<gray>>", written)), `>${written}`);
  }
});
