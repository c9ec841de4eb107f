"""This counts the feedback that players got, from which the rhythm of each world follows."""

from prometheus_client import Counter

FEEDBACK = Counter("minecake_feedback", "Cues and moments, by level", ["space", "level"])
