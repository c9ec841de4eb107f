"""These calls find players, and show what they have and did."""

import re

from minecake.admin.v1 import players_pb2 as pb
from minecake.base import amounts
from minecake.catalogue.settings import ToolsSettings
from minecake.config.model import Config
from minecake.ledger import assets, debts, history
from minecake.modifiers import store as modifier_store
from minecake.modifiers.rules import factors_for
from minecake.players import sanctions
from minecake.players.reading import Player, name_key
from minecake.runtime.core import Runtime
from minecake.runtime.operator_lists import PAGE, rows_before, searchable
from minecake.runtime.operator_views import (
    Collectible,
    PlayerReportPart,
    factor_message,
    in_each_language,
    plain_decimal,
    transaction_message,
)
from minecake.runtime.operators import settled
from minecake.runtime.unit_of_work import UnitOfWork
from minecake_admin.players import undoing

_BEST_FIRST = (
    "name_key = $1",
    "plain = wanted",
    "starts_with(plain, wanted)",
    "last_joined_at",
    "holder",
)


async def search(work: UnitOfWork, request: pb.SearchPlayersRequest) -> pb.SearchPlayersResponse:
    typed = name_key(request.query.strip()[:64])
    if not typed.isprintable():
        return pb.SearchPlayersResponse()
    digits = typed.replace("-", "")
    lowest, highest = "f" * 32, "0" * 32
    if re.fullmatch("[0-9a-f]{4,32}", digits):
        lowest, highest = digits.ljust(32, "0"), digits.ljust(32, "f")
    found = await summaries(
        work,
        f"""
        SELECT holder, ROW({", ".join(_BEST_FIRST)}) AS place
        FROM players, LATERAL (
            SELECT {searchable("name_key")} AS plain, {searchable("$1::text")} AS wanted
        ) compared
        WHERE strpos(plain, wanted) > 0 OR uuid BETWEEN $2::uuid AND $3::uuid
        ORDER BY {" DESC, ".join(_BEST_FIRST)} DESC LIMIT {PAGE + 1} OFFSET $4
        """,
        typed,
        lowest,
        highest,
        rows_before(request.page),
    )
    return pb.SearchPlayersResponse(players=found[:PAGE], has_more=len(found) > PAGE)


async def summaries(work: UnitOfWork, chosen: str, *arguments: object) -> list[pb.PlayerSummary]:
    """Summarize the players of a query of `holder` and `place`, with the highest place first."""
    in_force = sanctions.ban_is_in_force(f"${len(arguments) + 1}")
    rows = await work.tx.fetch(
        f"""
        SELECT p.uuid::text, p.name, p.rank, h.frozen, coalesce(b.amount, 0) AS cookies,
            coalesce(s.server, '') AS server, coalesce(w.space, '') AS space,
            (extract(epoch FROM p.last_joined_at) * 1000)::bigint AS last_joined_ms,
            (extract(epoch FROM p.first_joined_at) * 1000)::bigint AS first_joined_ms,
            n.holder IS DISTINCT FROM p.holder AS needs_uuid,
            bans.holder IS NOT NULL AND {in_force} AS banned
        FROM ({chosen}) chosen JOIN players p USING (holder) JOIN holders h ON h.id = p.holder
        LEFT JOIN balances b ON (b.holder, b.asset) = (p.holder, '{assets.COOKIES}')
        LEFT JOIN sessions s ON s.holder = p.holder
        LEFT JOIN whereabouts w ON (w.holder, w.session) = (p.holder, s.id)
        LEFT JOIN player_names n ON n.name_key = p.name_key COLLATE "C"
        LEFT JOIN bans ON bans.holder = p.holder
        ORDER BY place DESC
        """,
        *arguments,
        work.now_ms,
    )
    found = [pb.PlayerSummary(**{**row, "cookies": amounts.exact(row["cookies"])}) for row in rows]
    shared = await work.tx.fetchval(
        "SELECT ARRAY(SELECT name_key FROM players WHERE name_key = ANY($1)"
        " GROUP BY name_key HAVING count(*) > 1)",
        [name_key(player.name) for player in found],
    )
    for player in found:
        player.has_namesake = name_key(player.name) in shared
        player.rank = work.game.rank(player.rank).number
    return found


async def show(runtime: Runtime, request: pb.ShowPlayerRequest) -> pb.ShowPlayerResponse:
    player = await settled(runtime, request.player)
    async with runtime.work() as work:
        holdings = await work.ledger.holdings(player.holder)
        frozen = await work.ledger.is_frozen(player.holder)
        owed = await debts.of(work.tx, player.holder)
        perks = await work.tx.fetch(
            f"SELECT kind, key, level FROM ({collected(work.config)}) owned WHERE holder = $1",
            player.holder,
        )
        places = await work.tx.fetch(
            "SELECT space AS world, floor(x)::int AS x, floor(y)::int AS y, floor(z)::int AS z"
            " FROM places WHERE holder = $1 ORDER BY space",
            player.holder,
        )
        multipliers = await _multipliers(work, player)
        provided = pb.ShowPlayerResponse()
        for part in work.config.registry.all(PlayerReportPart):
            await part.fill(work, player, holdings, provided)
    rank = work.game.rank(player.rank)
    levels = work.config[ToolsSettings].levels
    pieces = holdings.of_kind("unique")
    former_pieces = {id_: 1 for id_ in pieces if id_.partition("#")[0] not in work.game.pieces}
    response = pb.ShowPlayerResponse(
        uuid=str(player.uuid),
        name=player.name,
        rank=rank.number,
        rank_key=rank.key,
        level=levels.level(holdings[assets.XP]),
        balances=holdings.balances({*work.game.currencies, *holdings.of_kind("currency")}),
        items={**holdings.of_kind("item"), **former_pieces},
        counters=holdings.of_kind("counter"),
        autosell=player.autosell,
        server=player.server,
        space=player.space,
        prestige=player.prestige,
        ascension=player.ascension,
        frozen=frozen,
        debts=assets.by_key(owed.items()),
        pickaxe=pb.PickaxeStats(
            efficiency=rank.tier.efficiency,
            zone_width=rank.tier.width,
            zone_height=rank.tier.height,
            double_percent=plain_decimal(rank.tier.double),
            level_percent=levels.percent(holdings[assets.XP]),
        ),
        multipliers=multipliers,
        perks={f"{kind}:{key}": level for kind, key, level in perks},
        places=[pb.LastPlace(**place) for place in places],
    )
    response.MergeFrom(provided)
    return response


async def get_history(
    work: UnitOfWork, request: pb.GetPlayerHistoryRequest
) -> pb.GetPlayerHistoryResponse:
    player = await work.players.find(request.player)
    lines = await history.read(work.tx, player.holder, PAGE + 1, before=request.before)
    obstacles = await undoing.obstacles(work, player.holder, [line.id for line in lines])
    refusals = {id_: in_each_language(work.config, why.phrase) for id_, why in obstacles.items()}
    transactions = list(map(transaction_message, lines[:PAGE]))
    for one in transactions:
        one.can_undo = one.id not in refusals
        one.undo_refusals.update(refusals.get(one.id, {}))
    return pb.GetPlayerHistoryResponse(transactions=transactions, has_more=len(lines) > PAGE)


async def _multipliers(work: UnitOfWork, player: Player) -> list[pb.Factor]:
    modifiers = await modifier_store.of_player(work.tx, work.config, player)
    factors = factors_for(work.game.rank(player.rank), modifiers, work.now_ms)
    return list(map(factor_message, factors))


def collected(config: Config) -> str:
    """Return the SQL of every `holder`, `kind`, `key` and `level` that players have collected."""
    return " UNION ALL ".join(
        f"SELECT holder, '{one.kind}' AS kind, key, level FROM ({one.query}) own"
        for one in config.registry.all(Collectible)
    )
