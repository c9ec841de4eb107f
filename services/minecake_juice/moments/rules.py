"""What each player gets of a moment."""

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
class Scene:
    milestone: Milestone
    entry: MomentEntry
    space: str
    """Where it happens: empty in a hub, and for the whole server."""
    star: int = 0
    """The session of the player whose moment it is."""
    at: Place | None = None
    near: Collection[int] = ()

    def parts_of(self, spectator: Spectator) -> frozenset[Audience]:
        is_star = spectator.session == self.star
        is_everywhere = not self.milestone.holder and not self.space
        has: dict[Audience, bool] = {
            "self": is_star,
            "near": is_star or spectator.session in self.near,
            "world": is_star or spectator.space == self.space != "" or is_everywhere,
            "everyone": True,
        }
        return frozenset(audience for audience, is_in in has.items() if is_in)


def moments(
    config: Config, scene: Scene, spectators: Iterable[Spectator]
) -> Iterator[tuple[str, pb.Moment]]:
    """With its game server, one for each group of spectators who get the same."""
    groups: dict[tuple[str, str, Preferences, frozenset[Audience]], list[int]] = defaultdict(list)
    for one in spectators:
        groups[one.server, one.locale, one.preferences, scene.parts_of(one)].append(one.session)
    for (server, locale, preferences, parts), sessions in groups.items():
        moment = pb.Moment(kind=scene.milestone.kind, level=scene.entry.level, sessions=sessions)
        for flourish in scene.entry.plays:
            if flourish.to in parts and _is_wanted(flourish, preferences, is_star="self" in parts):
                moment.flourishes.append(
                    _shown(Translator(config, locale), scene, flourish, preferences)
                )
        if moment.flourishes:
            yield server, moment


def told(config: Config, milestone: Milestone, part: str) -> Phrase:
    """`part` is title, subtitle or chat."""
    game, number = catalogue(config), milestone.number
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


def _is_wanted(flourish: Flourish, preferences: Preferences, *, is_star: bool) -> bool:
    if flourish.sound:
        return preferences.sounds > 0
    if flourish.text == "chat":
        return not flourish.is_announcement and (is_star or preferences.announcements)
    return bool(flourish.text or preferences.particles)


def _shown(
    translator: Translator, scene: Scene, flourish: Flourish, preferences: Preferences
) -> pb.Flourish:
    def text(part: str) -> str:
        return translator.show(told(translator.config, scene.milestone, part))

    shown = pb.Flourish(
        after_ticks=scene.entry.after_ticks + flourish.after_ticks,
        at=scene.at if flourish.to == "near" and not flourish.text else None,
    )
    if flourish.sound:
        sound = translator.config[JuiceSettings].sounds[flourish.sound]
        shown.sound.id, shown.sound.pitch = sound.sound, 2 ** (sound.semitones / 12)
        shown.sound.volume = float(sound.volume) * preferences.sounds / FULL
    elif particles := flourish.particles:
        shown.particles.particle, shown.particles.shape = particles.particle, particles.shape
        shown.particles.count = preferences.particle_count(particles.count)
        shown.particles.colour = particles.colour or _colour(translator.config, scene)
    elif flourish.firework:
        shown.firework.colour = _colour(translator.config, scene)
    elif flourish.text == "title":
        shown.title.title, shown.title.subtitle = text("title"), text("subtitle")
    elif flourish.text == "action-bar":
        shown.action_bar = text("title")
    else:
        shown.chat = text("chat")
    return shown


def _colour(config: Config, scene: Scene) -> str:
    game, milestone = catalogue(config), scene.milestone
    match milestone.kind:
        case "rank":
            return game.rank(milestone.number).colour
        case "prestige" | "ascension":
            return config[PrestigeSettings].colour(milestone.number)
        case "cake-event":
            return game.items["cake"].colour
    return game.worlds.get(scene.space, game.active_worlds[0]).entry.colour
