"""Report a run's figures, and hold them to their targets."""

from dataclasses import dataclass

MAX_ACK_P99_MS = 50
MAX_COMMAND_P99_MS = 250
MIN_BLOCKS_A_SWING = 14.5
MAX_LAG_GROWTH_SECONDS = 1
MAX_SCREEN_P99_MS = MAX_READ_P99_MS = 1000
MAX_SERVICE_MB = 400
NOT_SERVICES = ("nats", "redis", "postgres", "load")


@dataclass
class Report:
    players: int
    servers: int
    seconds: float
    swings_per_s: float
    blocks_per_s: float
    blocks_per_swing: float
    p50_ms: float
    p99_ms: float
    cue_p50_ms: float
    cue_p99_ms: float
    command_p50_ms: float
    command_p99_ms: float
    read_p99_ms: float
    columns_per_s: float
    screen_p99_ms: float
    """This runs from a swing's acknowledgement until a screen counts its blocks."""
    claims_per_s: float
    tries_per_claim: float
    refused: int
    overtaken: int
    """These swings hit a mine that had just been refilled, which the rules refuse."""
    unpaid: int
    failed_calls: int
    cues_missing: int
    lag_s: dict[str, float]
    """This is the worst lag that was seen, for regrowth and for payment."""
    lag_growth_s: dict[str, float]
    cpu_us_per_swing: dict[str, float]
    stolen_s: float
    """A virtual machine's host took this much of the cores' time."""
    memory_mb: dict[str, int]
    redis: dict[str, float]
    pgbench_tps: float | None

    @property
    def times_baseline(self) -> float | None:
        return round(self.swings_per_s / self.pgbench_tps, 1) if self.pgbench_tps else None

    @property
    def is_correct(self) -> bool:
        return not (self.refused or self.unpaid or self.failed_calls)

    def missed(self) -> list[str]:
        """List the targets that were missed. The players were held if there is none."""
        services = [mb for name, mb in self.memory_mb.items() if name not in NOT_SERVICES]
        misses = {
            "swings or calls were refused or unpaid": not self.is_correct,
            "cues went missing": self.cues_missing > 0,
            f"acknowledgement p99 over {MAX_ACK_P99_MS} ms": self.p99_ms > MAX_ACK_P99_MS,
            f"command p99 over {MAX_COMMAND_P99_MS} ms": self.command_p99_ms > MAX_COMMAND_P99_MS,
            f"screen p99 over {MAX_SCREEN_P99_MS} ms": self.screen_p99_ms > MAX_SCREEN_P99_MS,
            f"terrain p99 over {MAX_READ_P99_MS} ms": self.read_p99_ms > MAX_READ_P99_MS,
            f"under {MIN_BLOCKS_A_SWING} blocks a swing": self.blocks_per_swing
            < MIN_BLOCKS_A_SWING,
            "lag is growing": max(self.lag_growth_s.values()) > MAX_LAG_GROWTH_SECONDS,
            f"a service is over {MAX_SERVICE_MB} MB": max(services) > MAX_SERVICE_MB,
        }
        return [why for why, applies in misses.items() if applies]

    def as_json(self) -> dict[str, object]:
        missed = self.missed()
        return vars(self) | {
            "times_baseline": self.times_baseline,
            "held": not missed,
            "missed": missed,
        }

    def as_text(self) -> str:
        rate = f"{self.swings_per_s:.0f} swings/s, {self.blocks_per_s:.0f} blocks/s"
        if self.pgbench_tps:
            rate += f": {self.times_baseline} × pgbench's {self.pgbench_tps:.0f} transactions/s"
        lines = [
            f"{self.players} players for {self.seconds:g} s: {rate}",
            f"  acknowledgement  p50 {self.p50_ms} ms, p99 {self.p99_ms} ms",
            f"  cue              p50 {self.cue_p50_ms} ms, p99 {self.cue_p99_ms} ms",
            f"  command          p50 {self.command_p50_ms} ms, p99 {self.command_p99_ms} ms",
            f"  screen           p99 {self.screen_p99_ms} ms",
            f"  terrain          {self.columns_per_s} columns/s, p99 {self.read_p99_ms} ms",
            f"  claims           {self.claims_per_s} a second from {self.servers} game servers, "
            f"{self.tries_per_claim} tries each",
            *(
                f"  {name + ' lag':16} at most {lag} s, growing by {self.lag_growth_s[name]} s"
                for name, lag in self.lag_s.items()
            ),
            f"  swings           {self.refused} refused, {self.unpaid} unpaid, "
            f"{self.overtaken} overtaken by a refill, "
            f"{self.blocks_per_swing} blocks each",
            f"  Redis            {self.redis['bytes_per_waiting_swing']} B a waiting swing, "
            f"{self.redis['bytes_per_section']} B a section, "
            f"{self.redis['bytes_per_remembered_batch']} B a remembered batch, "
            f"{self.redis['journal_bytes'] / 1e6:.1f} MB of journal",
            f"  the host         took {self.stolen_s} s of the cores' time",
            f"  {'':14}µs a swing     MB",
            *(
                f"  {name:14}{cpu:10.2f}{self.memory_mb.get(name, ''):>7}"
                for name, cpu in self.cpu_us_per_swing.items()
            ),
            f"Not held: {'; '.join(self.missed())}." if self.missed() else "Held.",
        ]
        return "\n".join(lines)
