"""The /help command lists the commands that a player may use, by page or by topic."""

import math
from collections.abc import Sequence

from minecake.base.naming import Option, Tolerance, meant
from minecake.base.phrases import Phrase
from minecake.base.values import Names
from minecake.catalogue.build import catalogue
from minecake.catalogue.model import Rank
from minecake.config import commands
from minecake.config.model import Config
from minecake.runtime.commands import allowed_commands, help_line
from minecake.runtime.config_review import Gates
from minecake.runtime.reader.forms import Form, optional
from minecake.runtime.reader.slots import Parsed
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1.reply_pb2 import Reply
from minecake_progression.help.settings import HelpSettings, Topic

PAGE = 8
"""With its title and its last two lines, a page about fills Minecraft's chat."""

_ALL = Names.model_construct(fr="tout", en="all")


async def _help(call: PlayerCall, asked: str = "") -> Reply:
    """Show a page, a topic, a command or everything. Any other text gets the first page."""
    topics = _topics(call)
    word = asked.lower().removeprefix("page").strip()
    if not asked or (word.isdecimal() and len(word) < 10):
        return call.translator.reply(*_page(call, int(word or 1)))
    if word in (_ALL.fr, _ALL.en):
        return call.translator.reply(Phrase("help.title"), *_lines(call, _in_order(call)))
    options = [Option(key, topic.name, topic) for key, topic in topics.items()]
    key = commands.key_of(call.config, asked.removeprefix("/"))
    for topic in [] if asked.startswith("/") else meant(options, asked, Tolerance.LOOSE)[:1]:
        return call.translator.reply(*_topic(call, topic.value))
    if key and key in allowed_commands(call):
        return call.translator.reply(*_lines(call, [key]))
    return call.translator.reply(Phrase("help-page.unknown", typed=asked), *_page(call, 1))


def _page(call: PlayerCall, asked: int) -> list[Phrase]:
    keys = _in_order(call)
    pages = max(math.ceil(len(keys) / PAGE), 1)
    page = min(max(asked, 1), pages)
    lines = [Phrase("help-page.title", title=Phrase("help.title"), page=page, pages=pages)]
    lines += _lines(call, keys[(page - 1) * PAGE : page * PAGE])
    if page < pages:
        lines.append(Phrase("help-page.next", command=call.hint(commands.HELP, str(page + 1))))
    if names := [topic.name for topic in _topics(call).values()]:
        example = call.hint(commands.HELP, names[0])
        lines.append(Phrase("help-page.topics", topics=names, command=example))
    return lines


def _topic(call: PlayerCall, topic: Topic) -> list[Phrase]:
    about = [Phrase("help-page.about", about=topic.about)] if topic.about else []
    keys = _open_first(call, topic.commands)
    return [Phrase("help-page.topic", topic=topic.name), *about, *_lines(call, keys)]


def _lines(call: PlayerCall, keys: Sequence[str]) -> list[Phrase]:
    locked = _locked(call)
    return [
        Phrase("help-page.locked", line=help_line(call, key), rank=locked[key])
        if key in locked
        else help_line(call, key)
        for key in keys
    ]


def _topics(call: PlayerCall) -> dict[str, Topic]:
    """Return the topics that have a command for this player, or that are only a text."""
    allowed = allowed_commands(call).keys()
    topics = call.config[HelpSettings].topics
    return {k: one for k, one in topics.items() if allowed & set(one.commands) or not one.commands}


def _in_order(call: PlayerCall) -> list[str]:
    in_topics = [key for topic in _topics(call).values() for key in topic.commands]
    return _open_first(call, [*in_topics, *allowed_commands(call)])


def _open_first(call: PlayerCall, keys: Sequence[str]) -> list[str]:
    allowed, locked = allowed_commands(call), _locked(call)
    listed = [key for key in dict.fromkeys(keys) if key in allowed]
    return sorted(listed, key=lambda key: locked[key].number if key in locked else 0)


def _locked(call: PlayerCall) -> dict[str, Rank]:
    first_ranks = call.config.derive(_first_ranks)
    return {key: rank for key, rank in first_ranks.items() if rank.number > call.player.rank}


def _first_ranks(config: Config) -> dict[str, Rank]:
    """Return the first rank at which a command is of use, for those that a rank opens."""
    game = catalogue(config)
    ranks = {}
    if prestige := game.first_rank_with("prestige"):
        ranks = dict.fromkeys(("prestige", "ascension"), prestige)
    for gates in filter(lambda gates: gates.system, config.registry.all(Gates)):
        gating = {rank_key for _, _, rank_key in gates.listed(config)}
        first = next((rank for rank in game.ranks if rank.key in gating), game.ranks[0])
        known = commands.known(config).values()
        ranks |= {command.key: first for command in known if command.system == gates.system}
    return ranks


async def _suggest(call: PlayerCall, start: str) -> list[str]:
    names = [*(topic.name for topic in _topics(call).values()), _ALL]
    return [name.by_locale()[call.player.locale].lower() for name in names]


_ASKED = Parsed("asked", lambda call, text: text, _suggest, most_words=128, may_hold_quotes=True)

FORMS = [Form(_help, optional(_ASKED))]
