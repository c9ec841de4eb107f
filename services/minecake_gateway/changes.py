"""Send each subscriber the part of an edit that is in its chunks."""

from collections.abc import Mapping

import numpy as np

from minecake.base.columns import Bytes, Ints, edges_of
from minecake.base.compiled import compiled, inlined
from minecake.base.protobuf import (
    Pieces,
    close_field,
    open_field,
    open_sized_field,
    put_piece,
    put_signed,
    put_varint,
)
from minecake.terrain.edits import Edit
from minecake.terrain.geometry import chunk_of, section_coordinates
from minecake.v1.stream_pb2 import BackendFrame
from minecake.v1.terrain_pb2 import BlockChanges
from minecake_gateway.audience import NO_FEED, SEATS_A_ROW, Audience, Frames, anyone_of
from minecake_gateway.feed import Feed
from minecake_gateway.frame_writer import CUE_SECONDS, HOLD_SECONDS

_CHANGES = BackendFrame.CHANGES_FIELD_NUMBER
_X, _Y = BlockChanges.SECTION_X_FIELD_NUMBER, BlockChanges.SECTION_Y_FIELD_NUMBER
_Z, _COUNTS = BlockChanges.SECTION_Z_FIELD_NUMBER, BlockChanges.COUNTS_FIELD_NUMBER
_BLOCKS = BlockChanges.BLOCKS_FIELD_NUMBER
_BYTES_A_FRAME, _BYTES_A_SECTION = 32, 8


def send_changes(
    edit: Edit, feeds: Mapping[str, Feed], audience: Audience, *, player_view: bool
) -> None:
    """Send an edit to the subscribers of one view."""
    numbers = []
    encoded = []
    for space, epoch in edit.spaces:
        if (feed := feeds.get(space)) and epoch >= feed.epoch:
            feed.advance_to(epoch)
            numbers.append(feed.number + player_view)
        else:
            numbers.append(NO_FEED)
        header = BlockChanges(space=space, epoch=epoch, version=edit.version)
        encoded.append(header.SerializeToString())
    headers = Pieces.of(encoded)
    feed_of_section = np.array(numbers, np.int64)[edit.space]
    blocks = Pieces(edit.blocks.view(np.uint8), 2 * np.append(0, edit.counts.cumsum()))
    most_bytes = len(headers.content) + len(blocks.content)
    most_bytes += len(numbers) * _BYTES_A_FRAME + len(edit.sections) * _BYTES_A_SECTION
    # A player waits to see what their swing uncovers, and it comes after the results.
    within = CUE_SECONDS if player_view else HOLD_SECONDS
    for row in audience.rows:
        masks = audience.masks(row, feed_of_section, chunk_of(edit.sections))
        frames = Frames.with_room(masks, len(numbers), most_bytes)
        edges = edges_of(edit.space, len(numbers))
        chosen = np.empty_like(masks)
        count = _put_frames(headers, edges, edit.sections, blocks, masks, chosen, frames)
        for writer, frame in audience.addressed(row, frames, count):
            writer.send(frame, within)


@compiled
def _put_frames(
    headers: Pieces,
    edges: Ints,
    sections: Ints,
    blocks: Pieces,
    masks: Ints,
    chosen: Ints,
    frames: Frames,
) -> int:
    """Write a frame for each space and each seat that has loaded some of its sections."""
    count = at = 0
    for space in range(len(edges) - 1):
        seats = anyone_of(masks[edges[space] : edges[space + 1]])
        for seat in range(SEATS_A_ROW):
            if seats >> seat & 1:
                size = 0
                for row in range(edges[space], edges[space + 1]):
                    chosen[size] = row
                    size += masks[row] >> seat & 1
                start = open_field(frames.out, at, _CHANGES)
                at = put_piece(frames.out, start, headers, space)
                at = _put_sections(frames.out, at, sections, blocks, chosen[:size])
                at = frames.ends[count] = close_field(frames.out, start, at)
                frames.seats[count] = seat
                count += 1
    return count


@inlined
def _put_sections(out: Bytes, at: int, sections: Ints, blocks: Pieces, rows: Ints) -> int:
    for axis, field in enumerate((_X, _Y, _Z)):
        at = start = open_field(out, at, field)
        for row in rows:
            at = put_signed(out, at, section_coordinates(sections[row])[axis])
        at = close_field(out, start, at)
    at = start = open_field(out, at, _COUNTS)
    total = 0
    for row in rows:
        size = blocks.edges[row + 1] - blocks.edges[row]
        at = put_varint(out, at, size // 2)
        total += size
    at = open_sized_field(out, close_field(out, start, at), _BLOCKS, total)
    for row in rows:
        at = put_piece(out, at, blocks, row)
    return at
