"""Announcements that came close together are grouped into a few lines."""

from collections.abc import Iterator, Sequence

from minecake.base.phrases import Phrase
from minecake.catalogue.build import catalogue
from minecake.config.model import Config
from minecake.internal.v1.inbox_pb2 import Milestone
from minecake_juice.moments.rules import text_of

FIND = "find"
"""This is the kind of a Diabetic find, which is announced but is not a moment."""
MAX_LISTED = 3


def lines(config: Config, milestones: Sequence[Milestone]) -> Iterator[Phrase]:
    """Yield a few lines at most for each kind, with the latest news of each player or world."""
    for kind in dict.fromkeys(milestone.kind for milestone in milestones):
        alike = [milestone for milestone in milestones if milestone.kind == kind]
        if kind == FIND:
            yield _finds(config, alike)
            continue
        latest = list({(m.holder, m.space): m for m in alike}.values())
        yield from (text_of(config, milestone, "chat") for milestone in latest[:MAX_LISTED])
        if len(latest) > MAX_LISTED:
            yield Phrase("announce.more", count=len(latest) - MAX_LISTED)


def _finds(config: Config, finds: Sequence[Milestone]) -> Phrase:
    names = list(dict.fromkeys(find.player_name for find in finds))
    if len(finds) == 1:
        item_id = f"{finds[0].space}:diabetic"
        item = catalogue(config).items.get(item_id, item_id)
        return Phrase("announce.find", name=names[0], item=item)
    if len(names) > MAX_LISTED:
        names = [*names[:MAX_LISTED], "…"]
    return Phrase("announce.finds", count=len(finds), names=names)
