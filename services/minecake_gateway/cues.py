"""Send a game server all its own players' cues, and others' that are in its chunks."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from minecake.base.columns import Bytes, Ints, unpack
from minecake.base.compiled import compiled, inlined, signed
from minecake.base.protobuf import (
    Pieces,
    close_field,
    open_field,
    open_sized_field,
    put_fixed,
    put_piece,
    put_signed,
    put_varint,
)
from minecake.internal.v1.swings_pb2 import Cues
from minecake.terrain.cues import CUE, CueRows
from minecake.v1.cue_pb2 import BreakCues
from minecake.v1.stream_pb2 import BackendFrame
from minecake_gateway.audience import NO_FEED, SEATS_A_ROW, Audience, Frames, anyone_of
from minecake_gateway.feed import Feed
from minecake_gateway.frame_writer import FrameWriter

_CUES, _SPACE = BackendFrame.CUES_FIELD_NUMBER, BreakCues.SPACE_FIELD_NUMBER
_SESSION, _X = BreakCues.SESSION_FIELD_NUMBER, BreakCues.X_FIELD_NUMBER
_Y, _Z = BreakCues.Y_FIELD_NUMBER, BreakCues.Z_FIELD_NUMBER
_BLOCK, _PITCH = BreakCues.BLOCK_FIELD_NUMBER, BreakCues.PITCH_FIELD_NUMBER
_LABEL, _ACCENT = BreakCues.LABEL_FIELD_NUMBER, BreakCues.ACCENT_FIELD_NUMBER
_BYTES_A_FRAME, _BYTES_A_CUE = 128, 32

WritersOf = Callable[[str], Sequence[FrameWriter]]


def send_cues(
    cues: Cues, feeds: Mapping[str, Feed], audience: Audience, writers_of: WritersOf
) -> None:
    if not cues.rows:
        _pass_on_frames(cues, feeds, writers_of(cues.server))
        return
    rows = unpack(cues.rows, CUE)
    spaces = Pieces.of([space.encode() for space in cues.space_ids])
    labels = Pieces.of([label.encode() for label in cues.labels])
    numbers = [feeds[space].number if space in feeds else NO_FEED for space in cues.space_ids]
    feed_of_cue = np.array(numbers)[rows["space"]]
    has_player_viewers = any(feed.player_viewers for feed in feeds.values())
    most_frames = min(len(rows), len(numbers) * len(cues.servers))
    most_bytes = most_frames * _BYTES_A_FRAME + len(rows) * _BYTES_A_CUE
    most_bytes += int(np.diff(labels.edges)[rows["label"]].sum())

    def framed(row: int, masks: Ints, *, by_batch: bool) -> list[tuple[FrameWriter, bytes]]:
        frames = Frames.with_room(masks, most_frames, most_bytes)
        count = _put_frames(rows, spaces, labels, masks, by_batch, np.empty_like(masks), frames)
        return list(audience.addressed(row, frames, count))

    for row in audience.rows:
        origins = [audience.mask_of(row, writers_of(server)) for server in cues.servers]
        own = np.array(origins, np.int64)[rows["batch"]]
        near = audience.masks(row, feed_of_cue, rows["chunk"])
        if has_player_viewers:
            near |= audience.masks(row, feed_of_cue + 1, rows["chunk"])
        if (others := near & ~own).any():
            for writer, frame in framed(row, others, by_batch=False):
                writer.send(frame)
        for writer, frame in framed(row, own, by_batch=True):
            writer.send_own_cues(frame)


def _pass_on_frames(cues: Cues, feeds: Mapping[str, Feed], origin: Sequence[FrameWriter]) -> None:
    """Send the first release's frames, whole, to whoever should get some of their cues."""
    for of_space in cues.spaces:
        chunks = unpack(of_space.chunks).tolist()
        loaded = feeds[of_space.space].loaded if of_space.space in feeds else {}
        near = [writer for writer, own in loaded.items() if not own.isdisjoint(chunks)]
        for writer in {*origin, *near}:
            writer.send_own_cues(of_space.frame)


@compiled
def _put_frames(
    cues: CueRows,
    spaces: Pieces,
    labels: Pieces,
    masks: Ints,
    by_batch: bool,
    chosen: Ints,
    frames: Frames,
) -> int:
    """Write a frame for each seat and each space, or each batch in each space."""
    count = at = first = 0
    while first < len(cues):
        past = first + 1
        while past < len(cues) and cues[past].space == cues[first].space:
            if by_batch and cues[past].batch != cues[first].batch:
                break
            past += 1
        seats = anyone_of(masks[first:past])
        for seat in range(SEATS_A_ROW):
            if seats >> seat & 1:
                size = 0
                for row in range(first, past):
                    chosen[size] = row
                    size += masks[row] >> seat & 1
                start = open_field(frames.out, at, _CUES)
                at = _put_text(frames.out, start, _SPACE, spaces, cues[first].space)
                at = _put_cues(frames.out, at, cues, labels, chosen[:size])
                at = frames.ends[count] = close_field(frames.out, start, at)
                frames.seats[count] = seat
                count += 1
        first = past
    return count


@inlined
def _put_cues(out: Bytes, at: int, cues: CueRows, labels: Pieces, rows: Ints) -> int:
    at = open_sized_field(out, at, _SESSION, 8 * len(rows))
    for row in rows:
        at = put_fixed(out, at, cues[row].session, 8)
    for axis, field in enumerate((_X, _Y, _Z)):
        at = start = open_field(out, at, field)
        for row in rows:
            at = put_signed(out, at, signed(cues[row].target[axis]))
        at = close_field(out, start, at)
    at = open_sized_field(out, at, _BLOCK, len(rows))
    for row in rows:
        at = put_varint(out, at, signed(cues[row].block))
    at = open_sized_field(out, at, _PITCH, 4 * len(rows))
    for row in rows:
        at = put_fixed(out, at, signed(cues[row].pitch_bits), 4)
    has_accent = False
    for row in rows:
        at = _put_text(out, at, _LABEL, labels, cues[row].label)
        has_accent |= cues[row].accent > 0
    if has_accent:
        at = open_sized_field(out, at, _ACCENT, len(rows))
        for row in rows:
            at = put_varint(out, at, signed(cues[row].accent))
    return at


@inlined
def _put_text(out: Bytes, at: int, field: int, texts: Pieces, index: int) -> int:
    at = open_sized_field(out, at, field, texts.edges[index + 1] - texts.edges[index])
    return put_piece(out, at, texts, index)
