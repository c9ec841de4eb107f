"""These checks hold between the parts of juice.yml."""

from collections.abc import Iterator

from minecake.config.model import Config, did_you_mean, unknown
from minecake.config.problems import KeyPath, Problem
from minecake.runtime.player_views import MomentKind
from minecake_juice.moments.settings import JuiceSettings


def sounds_exist(config: Config) -> Iterator[Problem]:
    settings = config[JuiceSettings]
    named: dict[KeyPath, str | None] = {("breaks", k): c.sound for k, c in settings.breaks.items()}
    named |= {("accents", name): accent.sound for name, accent in settings.accents.items()}
    for kind, moment in settings.moments.items():
        named |= {("moments", kind, "plays", n): f.sound for n, f in enumerate(moment.plays)}
    for path, sound in named.items():
        if sound and sound not in settings.sounds:
            cause = f"there is no sound '{sound}'{did_you_mean(sound, settings.sounds)}"
            yield Problem(settings.file, (*path, "sound"), cause)
    if settings.breaks["mass"].label != "none":
        yield Problem(
            settings.file, ("breaks", "mass", "label"), "must be none: mass drops nothing"
        )


def moments_exist(config: Config) -> Iterator[Problem]:
    known = [moment.kind for moment in config.registry.all(MomentKind)]
    for kind in config[JuiceSettings].moments:
        yield from unknown(JuiceSettings.file, ("moments", kind), kind, "moment", known)
