"""The commands that call the operators' API share these options and ways to print."""

import functools
import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer
from google.protobuf.message import Message

from minecake.base.clock import to_datetime
from minecake.text.numbers import format_number
from minecake_tools.cli.common import (
    AdminKey,
    AdminUrl,
    AsJson,
    call_admin,
    failures_explained,
    plain,
    print_json,
)
from minecake_tools.errors import ToolError

PlayerName = Annotated[str, typer.Argument(help="A known player's name or UUID.")]
Id = Annotated[int, typer.Argument(min=1, max=2**63 - 1)]
Before = Annotated[int, typer.Option(min=0, max=2**63 - 1, help="An id, for the page before it.")]
Page = Annotated[int, typer.Option(min=1, max=2**32 - 1, help="Each page has 50.")]

_EVERY_CALL = {"url": (AdminUrl, ""), "key": (AdminKey, ""), "as_json": (AsJson, False)}
_EVERY_CHANGE = {
    "note": (Annotated[str, typer.Option(help="Why, for the log.")], ""),
    "request_id": (Annotated[str, typer.Option(help="Makes a rerun do nothing more.")], ""),
}


@dataclass
class Admin:
    url: str
    key: str
    as_json: bool
    note: str = ""
    request_id: str = ""

    def read(self, request: Message) -> Any:
        return call_admin(self.url, self.key, request)

    def change(self, request: Message) -> Any:
        for field in ("note", "request_id"):
            if hasattr(request, field):
                setattr(request, field, getattr(self, field))
        return self.read(request)

    def show(self, answer: Message, describe: Callable[[Any], object]) -> None:
        """Print an answer as JSON, or else through `describe`, which prints or returns a line."""
        if self.as_json:
            print_json(plain(answer))
        elif isinstance(line := describe(answer), str):
            print(line)

    def run(self, request: Message, describe: Callable[[Any], object]) -> Any:
        answer = self.change(request)
        self.show(answer, describe)
        return answer


def command(
    app: typer.Typer, name: str | None = None, *, changes: bool = False
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Register a command. Its first parameter gets an Admin, made of options that this adds."""
    shared = (_EVERY_CHANGE if changes else {}) | _EVERY_CALL

    def add(function: Callable[..., None]) -> Callable[..., None]:
        @functools.wraps(function, assigned=("__name__", "__doc__"))
        def run(**given: Any) -> None:
            admin = Admin(**{option: given.pop(option) for option in shared})
            with failures_explained(as_json=admin.as_json):
                function(admin, **given)

        _, *own = inspect.signature(function).parameters.values()
        keyword = inspect.Parameter.KEYWORD_ONLY
        added = [
            inspect.Parameter(n, keyword, annotation=a, default=d) for n, (a, d) in shared.items()
        ]
        vars(run)["__signature__"] = inspect.Signature([*own, *added])
        run.__annotations__ = {p.name: p.annotation for p in (*own, *added)}
        # So that a negative amount is refused as an amount, not taken for an option.
        takes_amounts = {"ignore_unknown_options": "amount" in run.__annotations__}
        app.command(name, context_settings=takes_amounts)(run)
        return run

    return add


def table(headings: str, rows: Iterable[Sequence[object]]) -> None:
    """Print a table. `headings` are separated by commas."""
    lines = [headings.split(", "), *([_printable(cell) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())


def party(name: str, *, is_erased: bool) -> str:
    return "(erased player)" if is_erased else name


def number(exact: object) -> str:
    return format_number(str(exact), "en")


def amounts(by_asset: Mapping[str, str]) -> str:
    return ", ".join(f"{number(amount)} {asset}" for asset, amount in sorted(by_asset.items()))


def instant(unix_ms: int) -> str:
    return f"{to_datetime(unix_ms).astimezone():%Y-%m-%d %H:%M %Z}" if unix_ms else "never"


def read_file(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise ToolError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > most_bytes:
        raise ToolError(f"{path} is larger than {most_bytes // 1024} KiB")
    return content


def write_file(path: Path, content: bytes) -> str:
    """Write a new file, and never replace one."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise ToolError(f"cannot write {path}: {error.strerror}") from error
    return f"Wrote {path}."


def _printable(cell: object) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in str(cell))
