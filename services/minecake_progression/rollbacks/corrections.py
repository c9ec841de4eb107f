"""A correction changes several accounts and one player's progress, as a rollback or its reversal.

It is worked out first, so that a preview can show it, and then made.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from minecake.base.phrases import Phrase, Value
from minecake.config.model import Config
from minecake.config.texts import DEFAULT_LOCALE
from minecake.ledger import assets, debts
from minecake.ledger.assets import Holdings, Move
from minecake.ledger.errors import quantities
from minecake.modifiers.rules import player_scope
from minecake.runtime.dealings import lock_escrows, recall_escrows
from minecake.runtime.progress import Progress, State
from minecake.runtime.unit_of_work import UnitOfWork
from minecake.text.translator import Translator
from minecake_progression.rollbacks import accounts
from minecake_progression.rollbacks.books import Books
from minecake_progression.rollbacks.prices import Amounts, given, received

Changes = Mapping[tuple[int, str], int]
"""This is what each account gains of each asset."""


class Setback(NamedTuple):
    """One thing of the player's, such as their rank, goes from one state to another."""

    progress: Progress
    key: str
    before: State
    after: State

    def words(self, config: Config) -> dict[str, Value]:
        def describe(state: State) -> Value:
            return self.progress.describe(config, state) if state else Phrase("progress.nothing")

        name = self.progress.name(config, self.key)
        return {"name": name, "before": describe(self.before), "after": describe(self.after)}


@dataclass(frozen=True)
class Correction:
    player: int
    changes: Mapping[int, Holdings]
    """The player is always the first account."""
    moved: Mapping[int, Holdings]
    """This part of the changes leaves or enters balances. The rest changes debts."""
    debts: Mapping[int, Holdings]
    """Each account will owe this afterwards."""
    setbacks: list[Setback]
    short: Collection[int]
    """These accounts need something that is in their escrows."""

    @classmethod
    async def of(
        cls, work: UnitOfWork, books: Books, player: int, wanted: Changes, setbacks: list[Setback]
    ) -> Self:
        holders = await books.holders_of([player, *(account for account, _ in wanted)])
        each = await work.ledger.holdings_of_each([h for own in holders.values() for h in own])
        held = {account: total(each[h] for h in own) for account, own in holders.items()}
        moves = await _possible(work, wanted, held)
        owed = await debts.of_each(work.tx, holders)
        settlement = debts.settle(moves, held, owed)
        for account, asset, amount in settlement.debts:
            owed[account][asset] = amount
        changes = {player: Holdings()}
        for account, asset, amount in moves:
            changes.setdefault(account, Holdings())[asset] = amount
        moved = {account: Holdings() for account in changes}
        for account, asset, amount in settlement.moves:
            moved[account][asset] = amount
        short = {h for h, a, n in moves if each[h][a] < min(-n, held[h][a])}
        left = {account: Holdings(received(owed[account])) for account in changes}
        return cls(player, changes, moved, left, setbacks, short)

    @property
    def is_empty(self) -> bool:
        return not (self.setbacks or any(self.changes.values()))

    async def make(self, work: UnitOfWork, kind: str, note: str) -> None:
        """Make the changes. Every account must have been locked before they were worked out."""
        for account in sorted({self.player, *self.short}):
            await recall_escrows(work, account)
        moves = [Move(one, *change) for one, own in self.changes.items() for change in own.items()]
        await work.ledger.correct(kind, moves, note)
        for setback in self.setbacks:
            await setback.progress.restore(work, self.player, setback.key, setback.after)
        work.refresh_snapshot(player_scope(self.player))

    async def tell(self, work: UnitOfWork, to_player: Phrase, to_others: Phrase) -> None:
        for account in (await accounts.messages(work, self.changes)).values():
            lines = self.lines(work, account.id)
            if account.id == self.player:
                await work.tell_or_keep([account.id], to_player, *lines, *self.progress_lines(work))
            elif account.uuid:
                await work.tell_or_keep([account.id], to_others, *lines)
            else:
                members = await accounts.players_of(work, account.id)
                await work.tell_or_keep(members, Phrase("rollback.bank"), *lines)

    def lines(self, work: UnitOfWork, account: int) -> list[Phrase]:
        moved = self.moved[account]
        forgiven = received({a: n - moved[a] for a, n in self.changes[account].items()})
        parts = {"taken": given(moved), "given": received(moved), "forgiven": forgiven}
        parts["owed"] = self.debts[account]
        return [
            Phrase(f"rollback.{key}", what=what)
            for key, amounts in parts.items()
            if (what := listed(work, amounts))
        ]

    def progress_lines(self, work: UnitOfWork) -> list[Phrase]:
        return [Phrase("rollback.progress", **words) for _, words in self.visible(work.config)]

    def visible(self, config: Config) -> list[tuple[Setback, dict[str, Value]]]:
        """Return the setbacks that a player would notice, with their words."""
        show = Translator(config, DEFAULT_LOCALE).show
        worded = ((setback, setback.words(config)) for setback in self.setbacks)
        return [(one, w) for one, w in worded if show(w["before"]) != show(w["after"])]


async def lock(work: UnitOfWork, books: Books, wanted: Collection[int]) -> None:
    """Lock accounts with their escrows, in the order in which a buyer does."""
    await lock_escrows(work, wanted)
    await work.ledger.lock([h for own in (await books.holders_of(wanted)).values() for h in own])


async def holdings_of(work: UnitOfWork, books: Books, account: int) -> Holdings:
    holders = (await books.holders_of([account]))[account]
    return total((await work.ledger.holdings_of_each(holders)).values())


def total(each: Iterable[Holdings]) -> Holdings:
    return Holdings(sum(map(Counter, each), Counter[str]()))


def listed(work: UnitOfWork, amounts: Amounts) -> list[Value]:
    """Word amounts for chat. Of the counters, only the blocks mean something to a player."""
    goods = {asset: n for asset, n in amounts.items() if assets.split(asset)[0] != "counter"}
    blocks = amounts.get(assets.BLOCKS)
    return [
        *quantities(work.game, goods),
        *([Phrase("trace.blocks", count=blocks)] if blocks else []),
    ]


async def _possible(work: UnitOfWork, wanted: Changes, held: Mapping[int, Holdings]) -> list[Move]:
    """Leave out the numbered pieces that have since gone to someone who is left whole."""
    moves = [Move(account, asset, amount) for (account, asset), amount in wanted.items() if amount]
    pieces = [move for move in moves if assets.split(move.asset)[0] == "unique"]
    freed = {asset for account, asset, amount in pieces if amount < 0 and held[account][asset]}
    query = "SELECT asset FROM balances WHERE asset = ANY($1)"
    kept = {row[0] for row in await work.tx.fetch(query, [one.asset for one in pieces])} - freed
    gone = {move for move in pieces if move.amount < 0 and not held[move.holder][move.asset]}
    return [move for move in moves if move.asset not in kept and move not in gone]
