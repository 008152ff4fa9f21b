"""Moves made straight on a host, picked by their kind."""

from itertools import product

from bot.games.abominations import moves as tiles
from bot.games.monster.cards import Slot
from bot.games.monster.moves import Play
from bot.host.tables.actions import play


async def seat_of(host, table_id, actor):
    """The table, the member's seat, its decision number and what it knows."""
    reader = await host.tables.read(table_id)
    seat = reader.table.seats_of(actor.id)[0]
    return reader.table, seat, reader.table.players[seat].decision, await reader.seat_view(seat)


async def known_to(rig, actor):
    return (await seat_of(rig.host, rig.id, actor))[3]


async def do(rig, actor, act, *args):
    """One of the things in `play` that decide for a seat."""
    _, seat, decision, _ = await seat_of(rig.host, rig.id, actor)
    await rig.act(actor, act, seat, decision, *args)


async def legal(rig, actor, kind=object):
    table, _, _, known = await seat_of(rig.host, rig.id, actor)
    return [move for move in table.game.legal_moves(known.view) if isinstance(move, kind)]


async def make(rig, actor, *kinds):
    """The first legal move of each kind in turn. Returns the last."""
    for kind in kinds:
        await do(rig, actor, play.move, move := (await legal(rig, actor, kind))[0])
    return move


async def logged_moves(rig, seat):
    table = await rig.table()
    rows = await rig.store.tables.log(rig.id)
    return [table.codec.move(row.move) for row in rows if row.seat == seat]


def plannable(game, view):
    """Plays that the view's seat could plan, in either game."""
    if game.key == "monster":
        plays = [Play(card, slot) for card in view.hand for slot in Slot]
    else:
        spots = product(view.hand, view.creatures[view.seat].openings, range(4))
        plays = [tiles.Play(tile=tile, on=view.seat, cell=cell, turns=turns) for tile, cell, turns in spots]
    return [each for each in plays if game.can_plan(view, each)]
