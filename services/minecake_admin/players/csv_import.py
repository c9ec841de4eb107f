"""This module reads another server's players from a CSV file, as spreadsheets save one."""

import csv
import hashlib
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import zip_longest
from uuid import UUID

from minecake.base import amounts
from minecake.base.amounts import AmountError
from minecake.base.phrases import Phrase, Value
from minecake.base.refusal import Reason, Refused, amount_refused
from minecake.catalogue.lookup import find_key, find_rank, fold
from minecake.catalogue.model import Catalogue
from minecake.config.files import decode
from minecake.config.problems import ConfigError
from minecake.internal.v1.operators_pb2 import Newcomer
from minecake.ledger import assets
from minecake.players.reading import MAX_NAME_LENGTH

_HEADINGS = {
    "uuid": ("uuid", "player uuid", "id"),
    "name": ("name", "nom", "pseudo", "username", "player", "joueur"),
    "rank": ("rank", "rang"),
    "items": ("items", "objets"),
    assets.COOKIES: ("balance", "solde", "money", "argent"),
    assets.XP: ("xp",),
    assets.BLOCKS: ("blocks", "blocs"),
}
_SEPARATORS = ",;\t"
_SCIENTIFIC = re.compile(r"[0-9.,]+e[+-]?[0-9]+", re.IGNORECASE)
_GUARDED_FORMULA = re.compile(r"^'(?=[=+\-@])")


@dataclass(frozen=True)
class Flaw:
    row: int
    column: str
    cause: Phrase


@dataclass
class ParsedCsv:
    players: dict[int, Newcomer] = field(default_factory=dict)
    """Each player is under the number of their row."""
    flaws: list[Flaw] = field(default_factory=list)


def read(content: bytes, game: Catalogue, decimal_mark: str) -> ParsedCsv:
    try:
        (first, headings), *rows = _rows(decode("", content))
    except (ConfigError, csv.Error, ValueError):
        return ParsedCsv(flaws=[Flaw(1, "", Phrase("operator.csv.unreadable"))])
    reader = _Reader(game, decimal_mark, first, headings)
    if not reader.parsed.flaws:
        for number, cells in rows:
            reader.read_row(number, cells)
    return reader.parsed


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the rows that are not blank, each with its number."""
    if "\0" in text:
        raise ValueError("not text")
    text = re.sub(r"\A\"?sep=.\"?\n", "", text)
    heading_line = next((line for line in text.split("\n") if re.search(r"\w", line)), "")
    rows = csv.reader(
        io.StringIO(text), delimiter=max(_SEPARATORS, key=heading_line.count), skipinitialspace=True
    )
    for number, row in enumerate(rows, start=1):
        if any(cells := [cell.strip() for cell in row]):
            yield number, cells


def _refused(key: str, **values: Value) -> Refused:
    return Refused(Reason.REASON_MALFORMED, f"operator.csv.{key}", **values)


class _Reader:
    def __init__(self, game: Catalogue, decimal_mark: str, row: int, headings: list[str]) -> None:
        self.parsed = ParsedCsv()
        self._game = game
        self._decimal_mark = decimal_mark
        self._item_names = {item.id: item.name for item in game.items.values()}
        self._rows_by_uuid: dict[str, int] = {}
        self._columns = [(heading, self._meaning(heading)) for heading in headings]
        meanings = [meaning for _, meaning in self._columns]
        for index, (heading, meaning) in enumerate(self._columns):
            if heading and (not meaning or meaning in meanings[:index]):
                cause = "repeated-column" if meaning else "unknown-column"
                self.parsed.flaws.append(Flaw(row, heading, _refused(cause).phrase))
        for needed in sorted({"uuid", "name"} - set(meanings)):
            self.parsed.flaws.append(Flaw(row, needed, _refused("missing-column").phrase))

    def read_row(self, number: int, cells: list[str]) -> None:
        player = Newcomer(rank=1)
        held = Counter[str]()
        for column, cell in zip_longest(self._columns, cells):
            heading, meaning = column or ("", "")
            try:
                self._read_cell(number, meaning, cell or "", player, held)
            except Refused as refused:
                self.parsed.flaws.append(Flaw(number, heading, refused.phrase))
        player.holdings.update(+held)
        credited = repr((player.rank, sorted(player.holdings.items())))
        player.digest = hashlib.sha256(credited.encode()).digest()[:16]
        self.parsed.players[number] = player

    def _meaning(self, heading: str) -> str:
        """Return the key of _HEADINGS or the asset that a heading names, or "" for neither."""
        currencies = {key: currency.name for key, currency in self._game.currencies.items()}
        if currency := find_key(heading, currencies):
            return assets.currency(currency)
        if item := find_key(heading, self._item_names):
            return assets.item(item)
        return next((key for key, words in _HEADINGS.items() if fold(heading) in words), "")

    def _read_cell(
        self, row: int, meaning: str, cell: str, player: Newcomer, held: Counter[str]
    ) -> None:
        match meaning:
            case "uuid":
                player.uuid = self._uuid(row, cell)
            case "name":
                player.name = unicodedata.normalize("NFC", _GUARDED_FORMULA.sub("", cell))
                if not (0 < len(player.name) <= MAX_NAME_LENGTH and player.name.isprintable()):
                    raise _refused("bad-name")
            case _ if not cell:
                pass
            case "":
                raise _refused("extra-cells")
            case "rank":
                player.rank = find_rank(self._game, cell).number
            case "items":
                for stack in filter(str.strip, re.split(r"[;|\n]", cell)):
                    self._add(held, *self._stack(stack))
            case asset:
                self._add(held, asset, cell)

    def _uuid(self, row: int, cell: str) -> str:
        try:
            uuid = str(UUID(cell))
        except ValueError:
            raise _refused("bad-uuid", typed=cell) from None
        if (first := self._rows_by_uuid.setdefault(uuid, row)) != row:
            raise _refused("repeated", row=first)
        return uuid

    def _stack(self, stack: str) -> tuple[str, str]:
        name, equals, count = map(str.strip, stack.partition("="))
        if not equals:
            raise _refused("bad-items")
        item = name if name in self._item_names else find_key(name, self._item_names)
        if not item:
            raise Refused(Reason.REASON_UNKNOWN_ITEM, item=name)
        return assets.item(item), count

    def _add(self, held: Counter[str], asset: str, typed: str) -> None:
        if _SCIENTIFIC.fullmatch(typed):
            raise _refused("rounded", typed=typed)
        scale = amounts.MILLI if assets.split(asset)[0] == "currency" else 1
        try:
            held[asset] += amounts.to_units(typed, self._number(typed), scale)
            if typed.startswith(("-", "\u2212")):
                raise AmountError(typed, "not-positive")
            if held[asset] > assets.cap(asset):
                raise AmountError(typed, "too-large")
        except AmountError as error:
            held[asset] = 0
            if error.cause != "ambiguous":
                raise amount_refused(error) from None
            small, large = error.readings
            raise _refused("ambiguous", typed=typed, small=small, large=large) from None

    def _number(self, typed: str) -> Decimal:
        try:
            return amounts.parse_number(typed)
        except AmountError as error:
            if error.cause != "ambiguous" or not self._decimal_mark:
                raise
            small, large = error.readings
            return Decimal(small if self._decimal_mark in typed else large)
