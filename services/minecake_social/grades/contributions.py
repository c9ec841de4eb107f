"""A grade is a perk, and has a placeholder. Game servers learn which permissions give one."""

from collections.abc import Sequence

from minecake.base.values import Names
from minecake.config.model import Config
from minecake.config.systems import is_on
from minecake.modifiers.limits import RaisedLimits
from minecake.modifiers.perks import Perk, PerkKind, in_use
from minecake.players.reading import Player
from minecake.runtime.config_review import Existing, Possession
from minecake.runtime.player_views import ManifestPart, Placeholder
from minecake.v1.manifest_pb2 import Manifest
from minecake_social.grades import rules
from minecake_social.grades.settings import GradesSettings

_GIVEN = "SELECT holder, key, 1 AS level FROM grades"
_BY_PERMISSION = "SELECT holder, key, 1 FROM sessions, unnest(permissions) AS key"


def _name_of(config: Config, key: str) -> Names:
    grade = config[GradesSettings].grades.get(key)
    return grade.name if grade else Names.as_typed(key)


def _highest(config: Config, player: Player, perks: Sequence[Perk]) -> str:
    grades = list(rules.held(config, in_use(config, perks, "grade")).values())
    return grades[-1].name.by_locale()[player.locale] if grades else ""


def _existing(config: Config) -> Existing:
    return [(key, grade.name, 1) for key, grade in config[GradesSettings].grades.items()]


def _list_permissions(config: Config, manifest: Manifest) -> None:
    if is_on(config, "grades"):
        grades = config[GradesSettings].grades.values()
        manifest.grade_permissions.extend(sorted({g.permission for g in grades if g.permission}))


PROVIDED = [
    PerkKind("grade", "grades", f"{_GIVEN} UNION ALL {_BY_PERMISSION}", rules.bonuses, _name_of),
    RaisedLimits("grade", rules.limits),
    Placeholder("grade", _highest),
    Possession(_existing, _GIVEN),
    ManifestPart(_list_permissions),
]
