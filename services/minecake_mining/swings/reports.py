"""Encode a mined bundle's results for the game servers, and its gains for economy."""

import numpy as np

from minecake import formats
from minecake.base.columns import Bytes, Ints, IntTable, Mask, Record, pieces
from minecake.base.compiled import compiled, inlined
from minecake.base.protobuf import (
    Pieces,
    close_field,
    open_field,
    open_sized_field,
    put_fixed,
    put_number_field,
    put_piece,
    put_varint,
)
from minecake.base.refusal import Reason, Refused
from minecake.config.texts import LOCALES
from minecake.internal.v1.swings_pb2 import GainColumn, Gains, SpaceVersion
from minecake.text.refusals import refusal_message
from minecake.v1.mining_pb2 import Loot, SwingResults, Tax
from minecake.v1.stream_pb2 import BackendFrame
from minecake_mining.swings import loot
from minecake_mining.swings.attempt import MinedBundle
from minecake_mining.swings.batch import Batches
from minecake_mining.swings.lines import NONE, Lines, find_gainers, lines_of
from minecake_mining.swings.stats import StatRows

_RESULTS, _SEQUENCE = BackendFrame.RESULTS_FIELD_NUMBER, SwingResults.SEQUENCE_FIELD_NUMBER
_BROKEN, _XP = SwingResults.BROKEN_FIELD_NUMBER, SwingResults.XP_FIELD_NUMBER
_LOOT, _TAXES = SwingResults.LOOT_FIELD_NUMBER, SwingResults.TAXES_FIELD_NUMBER
_LOOT_SWINGS, _LOOT_AMOUNTS = Loot.SWINGS_FIELD_NUMBER, Loot.AMOUNTS_FIELD_NUMBER
_SOLD_FOR = Loot.SOLD_FOR_FIELD_NUMBER
_TAX_SWINGS, _TAX_AMOUNTS = Tax.SWINGS_FIELD_NUMBER, Tax.AMOUNTS_FIELD_NUMBER
_COLUMNS, _HOLDERS = Gains.COLUMNS_FIELD_NUMBER, GainColumn.HOLDERS_FIELD_NUMBER
_AMOUNTS, _PROCEEDS = GainColumn.AMOUNTS_FIELD_NUMBER, GainColumn.PROCEEDS_FIELD_NUMBER
_PAYERS = GainColumn.PAYERS_FIELD_NUMBER
_BYTES_AN_AMOUNT = 24
_BYTES_A_LINE = 32


class Reports:
    def __init__(self, mined: MinedBundle) -> None:
        self._mined = mined
        of_spaces = [space.world for space in mined.spaces]
        worlds = tuple(sorted(set(of_spaces)))
        self._worlds = np.array(list(map(worlds.index, of_spaces)), np.int64)
        self._lines = lines_of(mined.config, worlds)
        table = mined.loot.swings
        self._gainers = np.empty(len(table), np.int64)
        self._ends = np.empty(len(mined.bundle.batches), np.int64)
        a_batch = len(self._lines.in_gains.content) + _BYTES_A_LINE * len(self._lines.rows)
        self._most_bytes = table.size * _BYTES_AN_AMOUNT + len(self._ends) * a_batch

    def results(self) -> list[bytes]:
        """Return each batch's acknowledgement, as a BackendFrame."""
        mined = self._mined
        out = np.empty(self._most_bytes, np.uint8)
        headers, table = mined.bundle.headers, mined.loot.swings
        _put_results(headers, table, self._worlds, self._lines, self._gainers, out, self._ends)
        frames = pieces(out, self._ends)
        for batch in set(mined.bundle.swings["batch"][mined.stats.rows["refusal"] > 0].tolist()):
            frame = BackendFrame.FromString(frames[batch])
            self._add_refusals(frame.results, mined.stats.rows[mined.bundle.rows[batch]])
            frames[batch] = frame.SerializeToString()
        return frames

    def gains(self, stamp: Gains) -> list[bytes]:
        """Return the Gains of each batch that broke something. `stamp` has the timeline."""
        mined = self._mined
        # A mine has no version here, since it is refilled whenever Redis may have lost anything.
        versions = Pieces.of(
            [b"" if one.is_mine else self._version(*one.epoch.key) for one in mined.spaces]
        )
        out = np.empty(self._most_bytes + len(self._ends) * len(versions.content), np.uint8)
        _put_gains(
            mined.bundle.headers,
            mined.loot.swings,
            mined.stats.rows,
            self._worlds,
            self._lines,
            versions,
            self._gainers,
            np.zeros(len(mined.spaces), np.bool_),
            out,
            self._ends,
        )
        shared = stamp.SerializeToString()
        return [
            Gains(batch_id=batch.id, at_ms=mined.at_ms, format=formats.GAINS).SerializeToString()
            + columns
            + shared
            for batch, columns in zip(mined.bundle.batches, pieces(out, self._ends), strict=True)
            if columns
        ]

    def _version(self, space: str, epoch: int) -> bytes:
        version = SpaceVersion(space=space, epoch=epoch, version=self._mined.version)
        return Gains(versions=[version]).SerializeToString()

    def _add_refusals(self, results: SwingResults, stats: StatRows) -> None:
        reasons = stats["refusal"]
        locales = stats["locale"]
        for reason, locale in sorted(set(stats[reasons > 0][["refusal", "locale"]].tolist())):
            key = "refusal.unknown-space" if reason == Reason.REASON_UNKNOWN_WORLD else None
            results.refused.add(
                refusal=refusal_message(Refused(reason, key), self._mined.config, LOCALES[locale]),
                swings=np.flatnonzero((reasons == reason) & (locales == locale)).tolist(),
            )


@compiled
def _put_results(
    batches: Batches,
    table: IntTable,
    worlds: Ints,
    lines: Lines,
    gainers: Ints,
    out: Bytes,
    ends: Ints,
) -> None:
    at = 0
    for number, batch in enumerate(batches):
        at = start = open_field(out, at, _RESULTS)
        at = put_number_field(out, at, _SEQUENCE, batch.sequence)
        size = batch.past - batch.first
        for index in range(size):
            gainers[index] = batch.first + index
        at = _put_column(out, at, _BROKEN, table, loot.BLOCKS, gainers[:size])
        at = _put_column(out, at, _XP, table, loot.XP, gainers[:size])
        for nth, line in enumerate(lines.rows):
            count = find_gainers(line, batch, table, worlds, gainers)
            if count and lines.in_results.edges[nth] < lines.in_results.edges[nth + 1]:
                at = _put_line(out, at, lines, nth, batch, table, gainers[:count])
        at = ends[number] = close_field(out, start, at)


@inlined
def _put_line(
    out: Bytes, at: int, lines: Lines, nth: int, batch: Record, table: IntTable, gainers: Ints
) -> int:
    line = lines.rows[nth]
    is_tax = line.payee != NONE
    start = open_field(out, at, _TAXES if is_tax else _LOOT)
    at = put_piece(out, start, lines.in_results, nth)
    at = first_swing = open_field(out, at, _TAX_SWINGS if is_tax else _LOOT_SWINGS)
    for index in gainers:
        at = put_varint(out, at, index - batch.first)
    at = close_field(out, first_swing, at)
    at = _put_column(
        out, at, _TAX_AMOUNTS if is_tax else _LOOT_AMOUNTS, table, line.amount, gainers
    )
    if not is_tax:
        at = _put_column(out, at, _SOLD_FOR, table, line.sold_for, gainers)
    return close_field(out, start, at)


@inlined
def _put_column(out: Bytes, at: int, field: int, table: IntTable, column: int, rows: Ints) -> int:
    at = start = open_field(out, at, field)
    for index in rows:
        at = put_varint(out, at, 0 if column == NONE else table[index, column])
    return close_field(out, start, at)


@compiled
def _put_gains(
    batches: Batches,
    table: IntTable,
    stats: StatRows,
    worlds: Ints,
    lines: Lines,
    versions: Pieces,
    gainers: Ints,
    is_dug: Mask,
    out: Bytes,
    ends: Ints,
) -> None:
    at = 0
    for number, batch in enumerate(batches):
        for nth, line in enumerate(lines.rows):
            count = find_gainers(line, batch, table, worlds, gainers)
            if count:
                start = open_field(out, at, _COLUMNS)
                at = put_piece(out, start, lines.in_gains, nth)
                at = _put_gain_column(out, at, line, table, stats, gainers[:count])
                at = close_field(out, start, at)
        for index in range(batch.first, batch.past):
            if table[index, loot.BLOCKS]:
                is_dug[table[index, loot.SPACE]] = True
        for space in range(len(is_dug)):
            if is_dug[space]:
                at = put_piece(out, at, versions, space)
                is_dug[space] = False
        ends[number] = at


@inlined
def _put_gain_column(
    out: Bytes, at: int, line: Record, table: IntTable, stats: StatRows, gainers: Ints
) -> int:
    at = open_sized_field(out, at, _HOLDERS, 8 * len(gainers))
    for index in gainers:
        own = stats[index]
        at = put_fixed(out, at, own.holder if line.payee == NONE else own.payees[line.payee], 8)
    if line.payee != NONE:
        at = open_sized_field(out, at, _PAYERS, 8 * len(gainers))
        for index in gainers:
            at = put_fixed(out, at, stats[index].holder, 8)
    for field, column in ((_AMOUNTS, line.amount), (_PROCEEDS, line.sold_for)):
        if column != NONE:
            at = open_sized_field(out, at, field, 8 * len(gainers))
            for index in gainers:
                at = put_fixed(out, at, table[index, column], 8)
    return at
