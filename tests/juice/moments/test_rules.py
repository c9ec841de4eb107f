from minecake.internal.v1.inbox_pb2 import Milestone
from minecake.text.translator import Translator, plain
from minecake_juice.moments import rules
from minecake_juice.moments.rules import MomentContext, Spectator
from minecake_juice.moments.settings import MomentEntry
from minecake_juice.preferences.rules import Preferences

ACHIEVER, NEIGHBOUR, STRANGER = 1, 2, 3


def spectator(session, space="miel", server="survival-1", locale="en", **preferences):
    return Spectator(session, server, space, locale, Preferences(**preferences))


def prestige(*plays, space="miel"):
    milestone = Milestone(kind="prestige", holder=7, player_name="Alice", number=1)
    entry = MomentEntry.model_validate({"level": 10, "plays": plays})
    return MomentContext(milestone, entry, space, ACHIEVER, near={NEIGHBOUR})


def sessions_of(config, context, *spectators):
    return [list(moment.sessions) for _, moment in rules.moments(config, context, spectators)]


def test_the_achiever_is_in_every_audience():
    assert prestige().audiences_of(spectator(ACHIEVER)) == {"self", "near", "world", "everyone"}


def test_others_are_in_fewer_audiences_the_further_they_are():
    context = prestige()
    assert context.audiences_of(spectator(NEIGHBOUR)) == {"near", "world", "everyone"}
    assert context.audiences_of(spectator(STRANGER)) == {"world", "everyone"}
    assert context.audiences_of(spectator(STRANGER, "cookie")) == {"everyone"}


def test_a_hub_is_not_a_world():
    assert prestige(space="").audiences_of(spectator(STRANGER, "")) == {"everyone"}


def test_a_moment_of_the_whole_server_is_in_every_world():
    context = MomentContext(Milestone(kind="cake-event"), prestige().entry, "")
    assert "world" in context.audiences_of(spectator(STRANGER, "cookie"))


def test_spectators_share_a_moment_if_they_share_a_server_and_a_language(config):
    context = prestige({"to": "everyone", "firework": True})
    others = spectator(3), spectator(4), spectator(5, locale="fr"), spectator(6, server="other")
    assert sessions_of(config, context, *others) == [[3, 4], [5], [6]]


def test_a_spectator_who_turned_all_its_parts_off_gets_no_moment(config):
    context = prestige({"to": "near", "firework": True}, {"to": "near", "sound": "break.rare"})
    assert sessions_of(config, context, spectator(NEIGHBOUR, sounds=0, particles=0)) == []


def test_only_the_achiever_gets_chat_with_announcements_off(config):
    context = prestige({"to": "world", "text": "chat"})
    muted = [spectator(session, announcements=False) for session in (ACHIEVER, STRANGER)]
    assert sessions_of(config, context, *muted) == [[ACHIEVER]]


def test_chat_for_everyone_is_left_to_the_announcer(config):
    context = prestige({"to": "everyone", "text": "chat"})
    assert sessions_of(config, context, spectator(ACHIEVER)) == []


def test_a_milestones_text_has_its_player_and_its_number(config):
    text = rules.text_of(config, prestige().milestone, "chat")
    assert plain(Translator(config, "en").show(text)) == "★ Alice reached prestige 1!"
