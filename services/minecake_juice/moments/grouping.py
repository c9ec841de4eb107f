"""Turns the announcements that came close together into a few lines."""

from collections.abc import Iterator, Sequence

from minecake.base.phrases import Phrase
from minecake.catalogue.build import catalogue
from minecake.config.model import Config
from minecake.internal.v1.inbox_pb2 import Milestone
from minecake_juice.moments.rules import told

FIND = "find"
"""The kind of a Diabetic find, which is announced and is no moment."""
SHOWN = 3


def lines(config: Config, milestones: Sequence[Milestone]) -> Iterator[Phrase]:
    """For each kind, the latest of each player or world, a few at most."""
    for kind in dict.fromkeys(milestone.kind for milestone in milestones):
        alike = [milestone for milestone in milestones if milestone.kind == kind]
        if kind == FIND:
            yield _finds(config, alike)
            continue
        latest = list({(m.holder, m.space): m for m in alike}.values())
        yield from (told(config, milestone, "chat") for milestone in latest[:SHOWN])
        if len(latest) > SHOWN:
            yield Phrase("announce.more", count=len(latest) - SHOWN)


def _finds(config: Config, finds: Sequence[Milestone]) -> Phrase:
    names = list(dict.fromkeys(find.player_name for find in finds))
    if len(finds) == 1:
        item_id = f"{finds[0].space}:diabetic"
        item = catalogue(config).items.get(item_id, item_id)
        return Phrase("announce.find", name=names[0], item=item)
    shown = names[:SHOWN] + ["…"] * (len(names) > SHOWN)
    return Phrase("announce.finds", count=len(finds), names=shown)
