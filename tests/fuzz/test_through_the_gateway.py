"""A running game is sent seeded nonsense. The fixture also fails a test that logs a bug."""

import random
from collections import Counter

from minecake.base.refusal import Reason, RemoteRefusal
from minecake.text.translator import plain
from minecake.v1.manifest_pb2 import GetManifestRequest

WORDS = [
    *("Bob", "alice", "miel", "chocolat", "miel:common", "ingot1", "cake", "cookies", "rare"),
    *("max", "all", "auto", "page", "on", "off", "0", "1", "2", "-1", "500", "1,500", "1.5k"),
    *("0.001", "1000T", "9" * 19, "NaN", "٣", "²", "\0", "\ufeff", "İ", "🍰", "%", "_", "\\"),
    *("<red>", "§k", "{name}", "';--", ":", "miel:", "00000000-0000-0000-0000-000000000000"),
]


async def test_any_command_line_is_done_or_refused(game):
    alice = await game.player(holding={"cookies": "1M", "miel:common": 5000, "miel:rare": 99})
    await game.player("Bob")
    manifest = (await game.proxy.api.call(GetManifestRequest())).manifest
    dice, outcomes = random.Random(1), Counter()
    for _ in range(300):
        name = dice.choice(dice.choice(manifest.commands).names)
        line = " ".join([f"/{name}", *dice.choices(WORDS, k=dice.randint(1, 3))])
        await alice.complete(line)
        try:
            texts = (await alice.run(line)).texts
            outcomes["done"] += 1
        except RemoteRefusal as error:
            texts = [error.refusal.text]
            outcomes[error.refusal.reason] += 1
        assert not any(unsafe in plain(text) for text in texts for unsafe in "§\0"), line
    assert outcomes["done"]
    assert Reason.REASON_UNAVAILABLE not in outcomes
