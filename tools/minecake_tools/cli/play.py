"""`minecake play` joins the game as a player in the terminal."""

import asyncio
from typing import Annotated, NoReturn

import typer
from rich.console import Console

from minecake.base.refusal import RemoteRefusal
from minecake.config.texts import locale_for
from minecake_tools.cli.common import (
    AsJson,
    GatewayKey,
    GatewayUrl,
    api_for,
    failures_explained,
    print_json,
)
from minecake_tools.errors import ToolError
from minecake_tools.play.player import Player
from minecake_tools.play.steps import Quit, parse_step
from minecake_tools.play.wording import Mistake, explain

_STEPS_HELP = (
    'Each a /command, "mine N", "click N", "pickaxe", "hud", "drop ITEM [N]", "pickup", "claim"'
    ' or "koth SECONDS", or the same in French. With none, a prompt.'
)


def play(
    name: str,
    steps: Annotated[list[str] | None, typer.Argument(help=_STEPS_HELP)] = None,
    lang: Annotated[str, typer.Option(help="fr or en.")] = "fr",
    *,
    permission: Annotated[
        list[str] | None, typer.Option(help="One that the player has, such as minecake.moderate.")
    ] = None,
    url: GatewayUrl = "",
    key: GatewayKey = "",
    as_json: AsJson = False,
) -> None:
    """Join as a player, through the public API. Stops at the first refusal."""
    locale = locale_for(lang)
    try:
        parsed = [(text, parse_step(text, locale)) for text in steps or ()]
    except Mistake as mistake:
        _fail(mistake, locale, status=2)
    if as_json and not parsed:
        raise typer.BadParameter("it needs at least one step", param_hint="--json")
    done: list[dict[str, object]] = []

    async def run() -> None:
        async with api_for(url, key, admin=False) as api:
            player = Player(api, Console(quiet=as_json), name, locale, permission or ())
            async with player.joined():
                for text, step in parsed:
                    if isinstance(step, Quit):
                        break
                    done.append({"step": text, **await player.do(step)})
                if not parsed:
                    from minecake_tools.play import prompt  # noqa: PLC0415  # slow to import

                    await prompt.run_prompt(player)

    with failures_explained(as_json=as_json, also={"steps": done}):
        try:
            asyncio.run(run())
        except (RemoteRefusal, ToolError) as error:
            if as_json or locale == "en":  # a failure's own message is in English
                raise
            _fail(error, locale, status=1)
    if as_json:
        print_json({"steps": done})


def _fail(error: RemoteRefusal | ToolError, locale: str, status: int) -> NoReturn:
    typer.echo(explain(error, locale).plain, err=True)
    raise typer.Exit(status)
