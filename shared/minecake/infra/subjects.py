"""These are the bus's subjects, each with its message."""

from google.protobuf.message import Message

BATCHES = "batches"  # BatchRequest → BatchAnswer
SETTLE = "settle"  # SettleRequest → nothing
UNPAID = "unpaid"  # UnpaidRequest → Unpaid
COUNTED_SWINGS = "counted-swings"  # CountedSwings
GAINS = "gains"  # Gains, kept by JetStream
OUTCOMES = "outcomes"  # Outcome
EDITS = "edits"  # Edit
CUES = "cues"  # Cues
DELIVERIES = "deliveries"  # Delivery
POSITIONS = "positions"  # Sightings
REDRAW = "redraw"  # RedrawRequest → nothing
HEARTBEATS = "heartbeats"  # Heartbeat
CONFIG_CHANGED = "config-changed"  # nothing


def call(request: type[Message]) -> str:
    return f"call.{request.DESCRIPTOR.full_name}"


def run_command(key: str) -> str:
    return f"command.{key}.run"


def complete_command(key: str) -> str:
    return f"command.{key}.complete"
