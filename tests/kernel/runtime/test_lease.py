from minecake.infra.lease import Lease


def two_replicas(game):
    return [Lease(game.runtimes["admin"].database, "test") for _ in range(2)]


async def test_one_replica_holds_a_lease_until_it_gives_it_up(game):
    first, second = two_replicas(game)
    assert [await one.keep() for one in (first, second, first)] == [True, False, True]
    await first.give_up()
    assert [await one.keep() for one in (second, first)] == [True, False]


async def test_a_replica_that_was_replaced_for_a_while_starts_a_new_term(game):
    first, second = two_replicas(game)

    async def after_a_pause(lease):
        await game.sql("UPDATE leases SET ends_at = now() WHERE name = 'test'")
        lease._held_until = 0
        assert await lease.keep()
        return lease.term

    assert [await after_a_pause(one) for one in (first, first, second, first)] == [1, 1, 1, 2]
