"""`minecake play` joins the game as a player in the terminal."""

import asyncio
from typing import Annotated

import typer
from rich.console import Console

from minecake_tools.cli.common import (
    AsJson,
    GatewayKey,
    GatewayUrl,
    api_for,
    failures_explained,
    print_json,
)
from minecake_tools.play.player import Player
from minecake_tools.play.steps import FORMS, parse_step

_STEPS_HELP = f"Each {FORMS}. With none, a prompt."


def play(
    name: str,
    steps: Annotated[list[str] | None, typer.Argument(help=_STEPS_HELP)] = None,
    lang: Annotated[str, typer.Option(help="fr or en.")] = "fr",
    url: GatewayUrl = "",
    key: GatewayKey = "",
    as_json: AsJson = False,
) -> None:
    """Join as a player, through the public API. Stops at the first refusal."""
    try:
        parsed = [(text, parse_step(text)) for text in steps or ()]
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="STEPS") from None
    if as_json and not parsed:
        raise typer.BadParameter("it needs at least one step", param_hint="--json")
    done: list[dict[str, object]] = []

    async def run() -> None:
        async with api_for(url, key, admin=False) as api:
            player = Player(api, Console(quiet=as_json), name, lang)
            async with player.joined():
                for text, step in parsed:
                    done.append({"step": text, **await player.do(step)})
                if not parsed:
                    from minecake_tools.play import prompt  # noqa: PLC0415  # slow to import

                    await prompt.run_prompt(player)

    with failures_explained(as_json=as_json, also={"steps": done}):
        asyncio.run(run())
    if as_json:
        print_json({"steps": done})
