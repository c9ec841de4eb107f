"""These rules go through transactions in order, and decide which part of each is void.

All that the suspect did is void, unless it is spent for good or was a fair trade. What reaches
anyone else is *marked*. They are taken to spend their own first, so a transaction of theirs only
counts for what their own could not have paid. A rollback posts the opposite of the void parts.
"""

import math
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from minecake.ledger.assets import COOKIES
from minecake_progression.rollbacks.prices import (
    Amounts,
    Prices,
    Verdict,
    given,
    is_money,
    received,
)

GRANTS = "grant", "import"
"""Someone paid for these, or earned them elsewhere."""
TAKEN_BY_STAFF = "take"
MINE_TAX = "mine-tax"
THE_GAME = 0
"""This stands in for an account, where value is made or spent."""

_NONE = Fraction(0)

Parts = dict[int, Amounts]
"""These are some of a transaction's moves, by account."""


class Step(NamedTuple):
    """This is a transaction, without what has already been undone or rolled back."""

    id: int
    kind: str
    at_ms: int
    moves: Mapping[int, Amounts]
    """One account is in it, or two."""


class Passage(NamedTuple):
    step: Step
    source: int
    target: int
    given: Amounts
    received: Amounts
    verdict: Verdict | None = None


@dataclass(frozen=True)
class Terms:
    suspect: int
    """This is 0 when one transaction is traced."""
    prices: Prices
    fees: Collection[str] = ()
    refundable: Collection[int] = ()
    """The suspect bought something that can be taken back with each of these transactions."""
    leave: Collection[int] = ()
    take: Collection[int] = ()
    with_grants: bool = False
    follows_fair_trades: bool = False
    """A trace goes on with whoever traded fairly, whom a rollback would leave whole."""


@dataclass
class Purse:
    own: Counter[str] = field(default_factory=Counter)
    marked: Counter[str] = field(default_factory=Counter)
    spends_marked_first: bool = False
    void_share: Fraction = _NONE
    """This much of what it got in its last step was void, and so is that share of a fee on it."""

    def marked_in(self, moves: Amounts) -> dict[str, int]:
        """Return how much of what it gives must have been marked."""
        spent = {}
        for asset, amount in moves.items():
            if amount < 0 and (marked := self.marked.get(asset)):
                own = 0 if self.spends_marked_first else self.own.get(asset, 0)
                if own < -amount:
                    spent[asset] = min(-amount - own, marked)
        return spent

    def use_own(self, moves: Amounts) -> None:
        """Do what `update` would for moves that have nothing marked or void, but faster."""
        own = self.own
        for asset, amount in moves.items():
            own[asset] = max(own.get(asset, 0) + amount, 0)

    def update(self, moves: Amounts, void: Amounts) -> None:
        spent = self.marked_in(moves)
        for asset in moves.keys() | void.keys():
            part = void.get(asset, 0)
            self.marked[asset] = max(self.marked[asset] + (part or -spent.get(asset, 0)), 0)
            self.own[asset] = max(self.own[asset] + moves.get(asset, 0) - part, 0)
        shares = (Fraction(void[a], n) for a, n in moves.items() if n > 0 and a in void)
        self.void_share = max(shares, default=_NONE)


_UNREACHED = Purse()


class Trail:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._special_kinds = {TAKEN_BY_STAFF, *terms.fees}
        self.purses: dict[int, Purse] = {}
        self.void: Counter[tuple[int, int, str]] = Counter()
        """These are the void parts of entries, by transaction, account and asset."""
        self.passages: list[Passage] = []
        self.kept_grants: Counter[str] = Counter()

    def open(self, account: int, balances: Amounts) -> None:
        """Give an account that has just been reached its balances, as that step left them."""
        purse = self.purses.setdefault(account, Purse())
        purse.own = +Counter({a: n - purse.marked[a] for a, n in balances.items()})

    def spend_marked_first(self, account: int) -> None:
        self.purses[account].spends_marked_first = True

    def start_with(self, step: Step, marked: Parts) -> list[int]:
        """Mark what some accounts got in a step, whatever it was. Return them."""
        for account, got in marked.items():
            source = next((other for other in step.moves if other != account), THE_GAME)
            self.passages.append(Passage(step, source, account, got, {}))
        return self._apply(step, marked)

    def follow(self, step: Step) -> list[int]:
        """Take the next step of an open account, and return the accounts that it newly reaches."""
        if step.kind == MINE_TAX:
            return self._apply(step._replace(moves={}), self._tax(step))
        if len(step.moves) == 1:
            [(account, moves)] = step.moves.items()
            purse = self.purses[account]
            is_special = account == self._terms.suspect or step.kind in self._special_kinds
            if not (is_special or purse.marked_in(moves)):
                purse.use_own(moves)
                purse.void_share = _NONE
                return []
            return self._apply(step, {account: self._alone(step, account, moves)})
        return self._apply(step, self._between_two(step))

    def changes(self) -> Counter[tuple[int, str]]:
        """Return what each account must gain of each asset, for the void parts to be undone."""
        changes: Counter[tuple[int, str]] = Counter()
        for (_, account, asset), amount in self.void.items():
            changes[account, asset] -= amount
        return changes

    def _tax(self, step: Step) -> Parts:
        [(payee, tax)] = step.moves.items()
        self.passages.append(Passage(step, self._terms.suspect, payee, tax, {}, Verdict.GIFT))
        return {} if payee in self._terms.leave else {payee: tax}

    def _alone(self, step: Step, account: int, moves: Amounts) -> Amounts:
        terms = self._terms
        purse = self.purses[account]
        is_suspect = account == terms.suspect
        void: Amounts
        if step.kind in terms.fees and purse.void_share:
            void = {asset: int(amount * purse.void_share) for asset, amount in moves.items()}
        elif step.kind == TAKEN_BY_STAFF:
            void = {asset: max(amount, -purse.marked[asset]) for asset, amount in moves.items()}
        elif is_suspect and step.kind in GRANTS and not terms.with_grants:
            self.kept_grants.update(moves)
            return {}
        elif is_suspect and (received(moves) or step.id in terms.refundable):
            void = dict(moves)
        elif received(moves):
            void = self._exchanged(moves, purse.marked_in(moves))
        else:
            spent = self._spend(step, account)
            if shown := given(moves) if is_suspect else spent:
                self.passages.append(Passage(step, account, THE_GAME, shown, {}))
            return {}
        went, came = given(void), received(void)
        if went:
            self.passages.append(Passage(step, account, account if came else THE_GAME, went, came))
        elif came:
            self.passages.append(Passage(step, THE_GAME, account, came, {}))
        return void

    def _between_two(self, step: Step) -> Parts:
        terms = self._terms
        moves = step.moves
        marked = {one: self.purses.get(one, _UNREACHED).marked_in(moves[one]) for one in moves}
        has_suspect = terms.suspect in moves
        if not (has_suspect or any(marked.values())):
            return {}
        givers = [one for one in moves if given(moves[one])]
        source = max(givers, key=lambda one: (one == terms.suspect, bool(marked[one])))
        [target] = moves.keys() - {source}
        verdict = terms.prices.judge(moves[source])
        is_part_of_a_gift = verdict == Verdict.GIFT and not has_suspect
        went = marked[source] if is_part_of_a_gift else given(moves[source])
        self.passages.append(Passage(step, source, target, went, received(moves[source]), verdict))

        is_left = not moves.keys().isdisjoint(terms.leave)
        is_fair = verdict == Verdict.FAIR or (verdict == Verdict.UNPRICED and is_left)
        if is_fair and moves.keys().isdisjoint(terms.take):
            parts: Parts = {one: self._exchanged(moves[one], marked[one]) for one in moves}
            if terms.follows_fair_trades:
                parts[target] = {**parts[target], **marked[source]}
            return parts
        if is_left:
            for account in moves.keys() & self.purses.keys():
                self._spend(step, account)
            return {terms.suspect: received(moves[terms.suspect])} if has_suspect else {}
        if is_part_of_a_gift:
            return {source: {asset: -amount for asset, amount in went.items()}, target: went}
        share = Fraction(1) if has_suspect else _whole_share(moves[source], marked[source])
        return {one: _share_of(moves[one], share) for one in moves}

    def _exchanged(self, moves: Amounts, marked: Amounts) -> Amounts:
        """Return the part of an exchange that puts the mark on what the marked things bought."""
        if not marked:
            return {}
        proceeds = received(moves)
        if not all(map(is_money, proceeds)):
            return _share_of(moves, _whole_share(moves, marked))
        worth = self._terms.prices.worth
        if whole := worth(given(moves)):
            share = Fraction(worth(marked), whole)
        else:
            share = Fraction(sum(marked.values()), sum(given(moves).values()))
        return {**_share_of(marked, Fraction(-1)), **_share_of(proceeds, share)}

    def _spend(self, step: Step, account: int) -> Amounts:
        """Return the marked things that an account used up. It owes items at their base price."""
        spent = self.purses[account].marked_in(step.moves[account])
        for asset, count in spent.items():
            if price := self._terms.prices.base.get(asset):
                self.void[step.id, account, asset] -= count
                self.void[step.id, account, COOKIES] += count * price
        return spent

    def _apply(self, step: Step, parts: Parts) -> list[int]:
        reached = [one for one in parts if one not in self.purses and any(parts[one].values())]
        for account, moves in step.moves.items():
            if account in self.purses and account not in parts:
                self.purses[account].update(moves, {})
        for account, void in parts.items():
            if account in self.purses or account in reached:
                purse = self.purses.setdefault(account, Purse())
                purse.update(step.moves.get(account, {}), void)
            for asset, amount in void.items():
                self.void[step.id, account, asset] += amount
        return reached


def _whole_share(moves: Amounts, marked: Amounts) -> Fraction:
    """Return the least share of an exchange that has all its marked things, and splits no item."""
    pieces = math.gcd(*moves.values())
    least = max(Fraction(amount, -moves[asset]) for asset, amount in marked.items())
    return Fraction(math.ceil(least * pieces), pieces)


def _share_of(amounts: Amounts, share: Fraction) -> dict[str, int]:
    return {asset: int(amount * share) for asset, amount in amounts.items()}
