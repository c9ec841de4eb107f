"""These rules say what each player gets of a moment."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from minecake.base.phrases import Phrase, Value, duration
from minecake.base.values import Names
from minecake.catalogue.build import catalogue
from minecake.config.model import Config
from minecake.internal.v1.inbox_pb2 import Milestone
from minecake.modifiers.wording import gain_name
from minecake.text.translator import Translator
from minecake.v1 import cue_pb2 as pb
from minecake.v1.reply_pb2 import Place
from minecake_juice.moments.settings import Audience, Flourish, JuiceSettings, MomentEntry
from minecake_juice.preferences.rules import FULL, Preferences
from minecake_progression.prestige.settings import PrestigeSettings


@dataclass(frozen=True)
class Spectator:
    session: int
    server: str
    space: str
    locale: str
    preferences: Preferences


@dataclass(frozen=True)
class MomentContext:
    milestone: Milestone
    entry: MomentEntry
    space: str
    """The moment happens here. This is empty in a hub, and for the whole server."""
    achiever: int = 0
    """This is the session of the player whose moment it is."""
    at: Place | None = None
    near: Collection[int] = ()

    def audiences_of(self, spectator: Spectator) -> frozenset[Audience]:
        is_achiever = spectator.session == self.achiever
        is_everywhere = not self.milestone.holder and not self.space
        has: dict[Audience, bool] = {
            "self": is_achiever,
            "near": is_achiever or spectator.session in self.near,
            "world": is_achiever or spectator.space == self.space != "" or is_everywhere,
            "everyone": True,
        }
        return frozenset(audience for audience, is_in in has.items() if is_in)


def moments(
    config: Config, context: MomentContext, spectators: Iterable[Spectator]
) -> Iterator[tuple[str, pb.Moment]]:
    """Yield a moment, with its game server, for each group of spectators who get the same."""
    groups: dict[tuple[str, str, Preferences, frozenset[Audience]], list[int]] = defaultdict(list)
    for one in spectators:
        groups[one.server, one.locale, one.preferences, context.audiences_of(one)].append(
            one.session
        )
    for (server, locale, preferences, audiences), sessions in groups.items():
        moment = pb.Moment(
            kind=context.milestone.kind, level=context.entry.level, sessions=sessions
        )
        for flourish in context.entry.plays:
            if flourish.to in audiences and _is_wanted(
                flourish, preferences, is_achiever="self" in audiences
            ):
                moment.flourishes.append(
                    _flourish_message(Translator(config, locale), context, flourish, preferences)
                )
        if moment.flourishes:
            yield server, moment


def text_of(config: Config, milestone: Milestone, part: str) -> Phrase:
    """Return one text of a milestone. `part` is title, subtitle or chat."""
    game = catalogue(config)
    number = milestone.number
    values: dict[str, Value] = {"name": milestone.player_name, "number": number}
    if milestone.kind in ("rank", "pickaxe"):
        rank = game.rank(number)
        values |= {"rank": rank, "width": rank.tier.width, "height": rank.tier.height}
    values["world"] = game.worlds.get(milestone.space, milestone.space) or Phrase("jar.everywhere")
    if milestone.what:
        values["what"] = Names.model_construct(fr=milestone.what["fr"], en=milestone.what["en"])
    if milestone.gain:
        values["gain"] = gain_name(config, milestone.gain)
    if milestone.multiplier:
        values |= {
            "multiplier": Decimal(milestone.multiplier),
            "time": duration(number * 1000, exact=True),
        }
    return Phrase(f"moment.{milestone.kind}.{part}", **values)


def _is_wanted(flourish: Flourish, preferences: Preferences, *, is_achiever: bool) -> bool:
    if flourish.sound:
        return preferences.sounds > 0
    if flourish.text == "chat":
        return not flourish.is_announcement and (is_achiever or preferences.announcements)
    return bool(flourish.text or preferences.particles)


def _flourish_message(
    translator: Translator, context: MomentContext, flourish: Flourish, preferences: Preferences
) -> pb.Flourish:
    def text(part: str) -> str:
        return translator.show(text_of(translator.config, context.milestone, part))

    message = pb.Flourish(
        after_ticks=context.entry.after_ticks + flourish.after_ticks,
        at=context.at if flourish.to == "near" and not flourish.text else None,
    )
    if flourish.sound:
        sound = translator.config[JuiceSettings].sounds[flourish.sound]
        message.sound.id = sound.sound
        message.sound.pitch = 2 ** (sound.semitones / 12)
        message.sound.volume = float(sound.volume) * preferences.sounds / FULL
    elif particles := flourish.particles:
        message.particles.particle = particles.particle
        message.particles.shape = particles.shape
        message.particles.count = preferences.particle_count(particles.count)
        message.particles.colour = particles.colour or _colour(translator.config, context)
    elif flourish.firework:
        message.firework.colour = _colour(translator.config, context)
    elif flourish.text == "title":
        message.title.title, message.title.subtitle = text("title"), text("subtitle")
    elif flourish.text == "action-bar":
        message.action_bar = text("title")
    else:
        message.chat = text("chat")
    return message


def _colour(config: Config, context: MomentContext) -> str:
    game = catalogue(config)
    milestone = context.milestone
    match milestone.kind:
        case "rank":
            return game.rank(milestone.number).colour
        case "prestige" | "ascension":
            return config[PrestigeSettings].colour(milestone.number)
        case "cake-event":
            return game.items["cake"].colour
    return game.worlds.get(context.space, game.active_worlds[0]).entry.colour
