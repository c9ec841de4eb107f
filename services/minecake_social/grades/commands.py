"""The /grades command lists the grades, what each gives, and which the player has."""

from minecake.base.phrases import Phrase, duration
from minecake.modifiers.wording import bonus
from minecake.runtime.unit_of_work import PlayerCall
from minecake.v1.reply_pb2 import Reply
from minecake_social.grades import holding, rules
from minecake_social.grades.settings import Grade, GradesSettings


async def list_grades(call: PlayerCall) -> Reply:
    settings = call.config[GradesSettings]
    if not settings.grades:
        return call.translator.reply(Phrase("grade.none"))
    ends = await holding.ends_of(call.tx, call.player.holder)
    query = "SELECT permissions FROM sessions WHERE id = $1"
    permitted = rules.held(call.config, await call.tx.fetchval(query, call.player.session))
    lines = [Phrase("grade.title")]
    for key, grade in settings.grades.items():
        left_ms = ends.get(key, 0) - call.now_ms
        if rules.is_for_good(left_ms):
            lines.append(Phrase("grade.held-for-good", grade=grade))
        elif key in permitted:
            lines.append(Phrase("grade.held", grade=grade))
        elif left_ms > 0:
            lines.append(Phrase("grade.held-for", grade=grade, time=duration(left_ms)))
        else:
            lines.append(Phrase("grade.not-held", grade=grade))
        if perks := _perks(call, grade):
            lines.append(Phrase("grade.perks", perks=perks))
    if settings.shop:
        lines.append(Phrase("grade.shop", link=settings.shop))
    return call.translator.reply(*lines)


def _perks(call: PlayerCall, grade: Grade) -> list[Phrase]:
    return [
        *(bonus(call.config, gain, percent) for gain, percent in grade.bonuses.items()),
        *(
            Phrase(f"limit.{key.replace('_', '-')}", count=most)
            for key, most in grade.limits.items()
        ),
    ]
