// A new French player's first half hour, with a friend and with mistakes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Proofreader } from "./harness/french.ts";
import { withGame } from "./harness/game.ts";
import { NO_CALENDAR } from "./harness/stack.ts";
import { eventually } from "./harness/waiting.ts";

const game = withGame({ systems: NO_CALENDAR });
const { stack } = game;

/** What half an hour of digging brings. */
const SAVINGS = { "miel:common": 500, "miel:rare": 20, cookies: 15_000, tokens: 500, gems: 20 };
const MISTAKES = [
  "/vendr",
  "/vendre gouttes de fiel",
  "/vendre 1,500 gouttes de miel",
  "/payer",
  "/payer Personne 10",
  "/monde chocolat",
  "/monde vanille",
  "/fabriquer gâteau",
  "/enchanter double ration",
  "/enchanter gourmand 0",
  "/caisse de vote ouvrir",
  "/classement chance",
  "/prestige",
];

async function faultsIn(lines: string[]): Promise<Record<string, string>> {
  const { manifest } = await stack.api.manifest.getManifest({});
  assert.ok(manifest);
  return new Proofreader(manifest).faultsIn(lines);
}

test("the proofreader finds ids and English words", async () => {
  const faults = await faultsIn(["Tu vends miel:rare", "Sold", "key_finder", "Goutte de miel"]);
  assert.deepEqual(Object.keys(faults), ["miel:rare", "sold", "key_finder", "key"]);
});

test("in Minecraft, a French player reads no id and no English word", async () => {
  const [camille, basile] = [
    await game.join("Camille", "fr_fr"),
    await game.join("Basile", "fr_ca"),
  ];
  await camille.says("/aide", /\/vendre/);
  await camille.travel("/monde miel");
  for (let depth = 1; depth <= 4; depth++) await camille.swing(camille.feet.offset(1, -depth, 0));
  await stack.give("Camille", SAVINGS);
  await eventually(() => camille.slot(/^Goutte de miel/) >= 0);
  for (const line of MISTAKES) await camille.tries(line);

  assert.ok((await camille.tab("/vendre GOUT")).includes("/vendre Goutte de miel"));
  assert.deepEqual(await camille.tab("/vendre goutte de m"), ["/vendre goutte de miel"]);
  assert.ok((await camille.tab("/equipement epe")).includes("/equipement Épée"));
  await camille.says("/vendre 10 gouttes de miel", /Vendu/);
  await camille.says("/payer Basile 100", /Basile/);
  await eventually(() => basile.chat.some((line) => /Camille.*100|100.*Camille/.test(line)));

  await camille.openMenu("/rang");
  camille.click(camille.slot(/^Pain d'épices/));
  await eventually(async () => (await stack.show("Camille")).items["miel:piece1"]);
  camille.click(camille.slot(/^Biscuit.*Débloque/s));
  await eventually(() => camille.chat.some((line) => /Tu débloques/.test(line)));
  await camille.says("/enchanter gourmandise 2", /niveau 2/);
  await camille.says("/équipement épée acheter", /Épée/);
  await camille.says("/hdv vendre 2 cires d'abeille pour 50", /50/);
  await camille.openMenu("/réglages");

  for (const name of camille.declaredCommands) {
    await camille.tries(`/${name}`);
    await camille.tries(`/${name} zzz zzz`);
    const [first] = await camille.tab(`/${name} `);
    if (first) await camille.tab(`${first} `);
  }
  assert.deepEqual(await faultsIn([...camille.everythingRead, ...basile.everythingRead]), {});
});

test("in a terminal, a French player reads no id and no English word", async () => {
  const arrival = await stack.play(
    "Élise",
    "aide",
    "/aide",
    "danser",
    "clic 1",
    "miner 20",
    "pioche",
  );
  await stack.give("Élise", SAVINGS);
  const played = await stack.play(
    "Élise",
    ...MISTAKES,
    ...[
      "/inventaire",
      "jeter 3 gouttes de miel",
      "ramasser",
      "ramasser",
      "jeter lingot",
      "jeter zzz",
    ],
    ...["/vendre 10 gouttes de miel", "/rang", "clic 11", "clic 2", "clic 99 maj", "/fabriquer"],
    ...["/enchanter", "/enchanter vitesse", "compteurs", "ouvrir", "/historique", "quitter"],
  );
  for (const expected of [/Tu jettes 3 × Goutte de miel/, /Nouveau rang : Biscuit/, /Vitesse I/]) {
    assert.match(played.join("\n"), expected);
  }
  assert.deepEqual(await faultsIn([...arrival, ...played]), {});
});
