// A newcomer has only their screen to go by. The game is the shipped one, with faster swings.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import mineflayer from "mineflayer";
import { VERSION } from "../src/minecraft/version.ts";
import { withGame } from "./harness/game.ts";
import type { Miner } from "./harness/miner.ts";
import { NO_CALENDAR } from "./harness/stack.ts";
import { eventually } from "./harness/waiting.ts";

const PACK = { url: "http://127.0.0.1/pack.zip", hash: "ab".repeat(20) };
const OVERLAY = { systems: NO_CALENDAR, tools: { swings: { "per-second": 200, burst: 200 } } };
const game = withGame(
  OVERLAY,
  ...["--max-players", "2", "--resource-pack", PACK.url, "--resource-pack-sha1", PACK.hash],
);

/** Digs the 7 × 7 blocks below the feet, and falls into the hole. */
async function digALayer(miner: Miner): Promise<void> {
  const { feet } = miner;
  let last = 0;
  for (let x = -3; x <= 3; x++) {
    for (let z = -3; z <= 3; z++) last = miner.startSwing(feet.offset(x, -1, z));
  }
  await miner.acknowledged(last);
  await eventually(() => miner.feet.y < feet.y && miner.bot.entity.onGround);
}

test("a French bot that only follows its boss bar reaches Biscuit", async () => {
  const camille = await game.join("Camille", "fr_fr");
  await eventually(() => camille.bossBar);
  const typed = [];
  for (let bar = camille.bossBar; !camille.tooltip.startsWith("Pioche Biscuit"); ) {
    const command = /tape (\/.+)$/.exec(bar)?.[1];
    if (command) {
      typed.push(command);
      camille.bot.chat(command);
      await eventually(() => camille.bossBar !== bar);
    } else if (/creuse/.test(bar)) {
      await eventually(() => camille.bot.entity.onGround && camille.sees(camille.feet));
      await digALayer(camille);
    }
    await sleep(25);
    bar = camille.bossBar;
  }
  assert.deepEqual(typed.slice(0, 3), ["/monde Miel", "/vendre", "/fabriquer Lingot de miel"]);
  assert.equal(typed.at(-1), "/monter");
  await eventually(() => !camille.bossBar && /Tutoriel terminé/.test(camille.chat.join()));
  assert.equal(camille.chat.filter((line) => /^✔.*Tu reçois/.test(line)).length, 6);

  await eventually(() => camille.sidebar.length === 4 && /Biscuit/.test(camille.sidebar.join()));
  const shown = /^Cookies : .+\nRang : Biscuit\nObjectif : Muffin \d+.%\nJarre : \d+.%$/;
  assert.match(camille.sidebar.join("\n"), shown);
  await camille.travel("/hub");
  await eventually(() => camille.sidebar.length === 3);
});

test("a player who takes the pack gets its glyphs, and a full server turns the next one away", async () => {
  const [taker, decliner] = [await game.join("Taker"), await game.join("Decliner")];
  const { url, hash, uuid, forced } = await eventually(
    () => taker.received("add_resource_pack")[0],
  );
  assert.deepEqual({ url, hash, forced }, { ...PACK, forced: false });
  decliner.bot._client.write("resource_pack_receive", { uuid, result: 1 });
  taker.bot._client.write("resource_pack_receive", { uuid, result: 0 });
  await eventually(() => taker.tooltip.includes("\uE020"));
  assert.match(decliner.tooltip, /█{10}/);

  const address = { host: "127.0.0.1", port: game.proxy.port, version: VERSION };
  const [why] = await once(
    mineflayer.createBot({ ...address, username: "Third" }) as never,
    "kicked",
  );
  assert.match(JSON.stringify(why), /server_full/);
});
