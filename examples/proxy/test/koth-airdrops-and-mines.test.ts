import assert from "node:assert/strict";
import { test } from "node:test";
import { withGame } from "./harness/game.ts";
import { eventually } from "./harness/waiting.ts";

const hoursPastNoon = new Date().getUTCHours() - 12;
/** Daily, where it is now about noon: the only rounds are those that a test starts. */
const schedule = {
  "every-minutes": 1440,
  "time-zone": `Etc/GMT${hoursPastNoon < 0 ? "" : "+"}${hoursPastNoon}`,
};
/** These players have never mined, and the shipped game gives such accounts no prize. */
const openToAll = { schedule, "min-blocks": 0 };
const game = withGame({
  systems: { seasons: false },
  koth: { ...openToAll, "hold-seconds": 3 },
  mines: { sides: [8], "refill-at": 99.5 },
  airdrops: { ...openToAll, radius: 8, rewards: [{ gives: "gems", amount: 7, weight: 1 }] },
  juice: { "announcement-seconds": 1 },
});
const { stack } = game;

test("a gang that stands in the zone wins the KOTH", async () => {
  const king = await game.join("King");
  await stack.give("King", { cookies: 100_000 });
  await king.says("/gang create <b> Les Rois", /You have founded \[<b>\] Les Rois/);
  await stack.minecake("admin", "koth", "start");
  king.bot.entity.position.set(4.5, 64, -10.5);

  await eventually(() => king.chat.includes("[<b>] King takes control of the koth"));
  await eventually(() => king.chat.includes("[<b>] King wins the KOTH!"));
  assert.ok(king.chat.some((line) => /holds the zone: \d \/ 3 s/.test(line)));
  await eventually(() => king.slot(/^Vote Key × 2/) >= 0);
});

test("an airdrop's crates are seen, and one that is clicked is gone for all", async () => {
  const [quick, slow] = [await game.join("Quick"), await game.join("Slow")];
  await Promise.all([quick, slow].map((miner) => miner.travel("/world miel")));
  await stack.minecake("admin", "airdrop");
  const crates = (miner: typeof quick) => {
    return Object.values(miner.bot.entities).filter(({ name }) => name === "chest_minecart");
  };
  const landed = (await stack.api.airdrops.getAirdrop({})).crates.length;
  await eventually(() => crates(quick).length === landed && crates(slow).length === landed);

  const crate = await eventually(() => crates(quick)[0]);
  quick.bot.entity.position.update(crate.position.offset(1, 0, 0));
  await quick.bot.waitForTicks(4);
  await quick.bot.activateEntity(crate);
  await eventually(() => quick.chat.includes("In the crate: ◆ 7"));
  await eventually(() => crates(slow).length === landed - 1);
});

test("a private mine is dug and refilled, and gear opens its menu", async () => {
  const owner = await game.join("Landlord");
  await stack.give("Landlord", { cookies: 260_000 });
  await owner.says("/mine buy", /Your mine is ready/);
  await owner.travel("/mine go");
  assert.equal(owner.feet.y, 9);
  const row = [-2, -3, 2].map((x) => owner.feet.offset(x, -1, 0));
  await owner.travel(async () => {
    for (const block of row) await owner.swing(block);
  });
  assert.ok(owner.chat.includes("The mine is refilled: you are back on the surface."));
  await eventually(() => row.every((block) => owner.sees(block) !== "air"));

  await owner.says("/gear epee buy", /Bought Sword · Wood/);
  await eventually(() => owner.slot(/^Sword · Wood/) === 37);
  owner.bot.setQuickBarSlot(1);
  owner.bot.activateItem();
  await eventually(() => owner.bot.currentWindow && owner.slot(/Keen Edge 0 \/ 10/) === 9);
});
