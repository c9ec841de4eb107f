import assert from "node:assert/strict";
import { test } from "node:test";
import { data } from "../src/minecraft/version.ts";
import { withGame } from "./harness/game.ts";
import { type Miner, plain } from "./harness/miner.ts";
import { eventually } from "./harness/waiting.ts";

const game = withGame({ currencies: { currencies: { tokens: { mined: 100 } } } });
const { stack } = game;
const [LEFT, RIGHT, MIDDLE] = [[0, 0] as const, [1, 0] as const, [2, 3] as const];

function footerOf(miner: Miner): string {
  return plain(miner.received("playerlist_header").at(-1).footer);
}

test("a vial is drunk by a right click, and its Tokens are heard and shown", async () => {
  const lucky = await game.joinAndLand("Lucky");
  await stack.give("Lucky", { "vial:tokens3": 1 });
  await eventually(() => lucky.slot(/^Token Vial III × 1\nTokens × 3 for 15 min/) === 37);
  lucky.bot.setQuickBarSlot(1);
  lucky.bot.activateItem();
  await eventually(() => lucky.chat.includes("Tokens × 3 for 15 min!"));

  lucky.bot.setQuickBarSlot(0);
  await lucky.swing(lucky.feet.offset(1, -1, 0));
  await eventually(() => lucky.sounds.includes("entity.experience_orb.pickup"));
  await eventually(() => footerOf(lucky).startsWith("Tokens 3\n"));
});

test("an enchant is bought and switched in its menu, and its effect follows", async () => {
  const jumper = await game.join("Jumper");
  await stack.give("Jumper", { tokens: 2000 });
  const lastEffect = () => jumper.received("entity_effect").at(-1);
  await jumper.openMenu("/enchant");
  for (const [click, amplifier] of [[LEFT, 0] as const, [MIDDLE, 2] as const]) {
    jumper.click(jumper.slot(/Jump Boost/), ...click);
    await eventually(() => lastEffect()?.amplifier === amplifier);
  }
  const { effectId, duration } = lastEffect();
  assert.deepEqual([data.effects[effectId]?.name, duration], ["JumpBoost", -1]);
  await eventually(() => jumper.bot.entity.effects[effectId]);
  jumper.click(jumper.slot(/Jump Boost/), ...RIGHT);
  await eventually(() => !jumper.bot.entity.effects[effectId]);
});
