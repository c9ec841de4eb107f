import json
import re

from hypothesis import given
from hypothesis import strategies as st

from minecake_social.webhooks import rules


@given(
    st.text(st.sampled_from([*"*_~`|<>@#:/\\[]()-. aé1"])) | st.just("@everyone <@&1> http://a.b")
)
def test_a_players_text_can_neither_format_nor_ping_nor_link(text):
    escaped = rules.as_text_in_discord(text)
    assert not re.search(r"[^\w \u200b]|_", re.sub(r"\\.", "", escaped))
    assert not re.search(r"@(?!\u200b)", escaped)
    assert re.sub(r"\\(.)", r"\1", escaped).replace("\u200b", "") == text


@given(st.lists(st.integers(1, 3000), min_size=1, max_size=8), st.sampled_from("a🎂"))
def test_a_message_for_discord_is_never_empty_or_too_long(lengths, letter):
    count, body = rules.for_discord([rules.Message("", "", {}, letter * n) for n in lengths])
    content = json.loads(body)["content"]
    assert count == len(content.splitlines()) > 0
    assert len(content.encode("utf-16-le")) <= 2 * 2000


def test_waits_grow_up_to_ten_minutes():
    waits = [rules.verdict(503, None, failures).wait_ms // 1000 for failures in (0, 1, 8, 9, 999)]
    assert waits == [2, 4, 512, 600, 600]
