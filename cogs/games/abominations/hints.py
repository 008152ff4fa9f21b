"""Why a move is a good one, from what the seat can see."""

from bot.games.abominations.build import ends_the_game
from bot.games.abominations.legal import plays
from bot.games.abominations.moves import (
    Bolt,
    Dig,
    Discard,
    GoMad,
    Move,
    Pass,
    Play,
    PutBack,
    Roll,
    Steal,
    Take,
    Unearth,
)
from bot.games.abominations.rules import Face
from bot.games.abominations.scoring import consistency
from bot.games.abominations.tiles import Tile
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from cogs.games.abominations.outlook import after, awards_left, prizes_gained, some_of
from cogs.games.abominations.words import pile_name, spot_name
from cogs.ui.phrases import listed, mark, points
from cogs.ui.screens import Cast
from render.abominations.words import face_name, feature_count, prize_name, tile_name
from render.words import counted

_WHY_FACE = {
    Face.DRAW: "two new tiles give you more to play",
    Face.DIG: "you get the pick of a whole pile",
    Face.AWARD: "you still get two tiles, and a new Award brings the end closer",
    Face.STEAL: "it sets a rival back and gets you a tile",
}


def advice(view: View, seat: Seat, move: Move, cast: Cast) -> str:
    return f"{_what(view, seat, move, cast)}: {_why(view, seat, move)}."


def _what(view: View, seat: Seat, move: Move, cast: Cast) -> str:
    match move:
        case Bolt(cells):
            return f"Bolt the {some_of([tile_name(view.creatures[seat].at[cell].tile) for cell in cells])}"
        case GoMad(face):
            return f"Choose {face_name(face)}"
        case Take(pile):
            top = None if pile is None else view.piles[pile].top
            return f"Take the {tile_name(top)}" if top else "Draw from the deck"
        case Dig(pile):
            return f"Dig through {pile_name(pile)}"
        case Unearth(tile):
            return f"Keep the {tile_name(tile)}"
        case PutBack(tile):
            return f"Put the {tile_name(tile)} back next" if tile else "Keep this order"
        case Steal(victim, cell):
            return f"Steal the {tile_name(view.creatures[victim].at[cell].tile)} from {cast.names[victim]}"
        case Play(tile, on, cell):
            creature = "" if on == seat else f" on {cast.names[on]}'s creature,"
            return f"Play the {tile_name(tile)}{creature} {spot_name(view.creatures[on], cell)}"
        case Discard(tile, pile):
            return f"Discard the {tile_name(tile)} on {pile_name(pile)}"
        case Pass():
            return "Pass"
        case Roll():
            return "Roll the die"


def _why(view: View, seat: Seat, move: Move) -> str:
    match move:
        case Bolt(cells):
            creature = view.creatures[seat]
            held = {cell for bolted in cells for cell in creature.severed_by_losing(bolted)} - set(cells)
            if held:
                return f"a theft there would cut off up to {counted(len(held), 'other tile')}"
            return "nobody can steal what is bolted"
        case GoMad(face):
            if face is not Face.STEAL and not view.deck_size:
                return "the deck is empty, so that ends the game now"
            return _WHY_FACE[Face.DRAW if face is Face.AWARD and not awards_left(view) else face]
        case Take(pile):
            top = None if pile is None else view.piles[pile].top
            return _why_keep(view, seat, top) if top else _why_deck(view, seat)
        case Dig(pile):
            return _why_dig(view, seat, pile)
        case Unearth(tile):
            return _why_keep(view, seat, tile)
        case PutBack(tile):
            return "that buries the tiles beneath it" if tile else "your own score is the same in any order"
        case Steal() | Play():
            return _why_change(view, seat, move)
        case Roll():
            return "it says how you get your tiles"
        case Discard(tile):
            if _merit(view, seat, tile):
                return "it's useful, but one has to go"
            return "it adds nothing to your main color" + (" or to an Award" if view.awards else "")
        case Pass():
            return _why_pass(view, seat)


def _merit(view: View, seat: Seat, tile: Tile) -> str:
    """What the tile would do for the seat's creature, if anything."""
    creature = view.creatures[seat]
    for feature, count in tile.features:
        if feature in view.awards:
            return f"it brings {feature_count(feature, count)} toward {prize_name(feature)}"
    most = consistency(creature, view.rules.points).tiles
    leading = [color for color, count in creature.colors.items() if count == most]
    if tile.color in leading:
        return f"{tile.color} {'is' if len(leading) == 1 else 'would become'} your main color"
    return ""


def _why_keep(view: View, seat: Seat, tile: Tile) -> str:
    creature = view.creatures[seat]
    if merit := _merit(view, seat, tile):
        return merit
    if not creature.fits(tile):
        return "it may be of use later"
    if len(tile.ends) == 1:
        return "it closes a loose end, and a complete creature wins a prize"
    return "it fits your creature" + ("" if tile.color in creature.colors else " and adds a new color")


def _why_deck(view: View, seat: Seat) -> str:
    if any(pile.top and _merit(view, seat, pile.top) for pile in view.piles):
        return "it may well beat the tiles on show"
    if not (view.awards or view.creatures[seat].colors):
        return "no tile on show stands out yet"
    return "no tile on show adds to your main color" + (" or to an Award" if view.awards else "")


def _why_dig(view: View, seat: Seat, index: int) -> str:
    pile = view.piles[index]
    if pile.size > 1 and pile.size == max(each.size for each in view.piles):
        return "no pile has more tiles to choose from"
    return f"the {tile_name(pile.top)} is there, and {_why_keep(view, seat, pile.top)}" if pile.top else ""


def _why_change(view: View, seat: Seat, move: Play | Steal) -> str:
    later = after(view, move)
    was, now = view.totals(), later.totals()
    if isinstance(move, Play) and ends_the_game(later.creatures, later.awards) and now[seat] == max(now):
        return "that ends the game with you on top"
    if now[seat] > was[seat]:
        gain, prizes = f"you gain {points(now[seat] - was[seat])}", prizes_gained(view, later, seat)
        if isinstance(move, Play) and move.on == seat and later.creatures[seat].is_complete:
            return f"that completes your creature, and {gain}"
        return gain + (f", with {listed(prizes[:2])}" if prizes else "")
    hurt = max(range(len(was)), key=lambda other: (other != seat) * (was[other] - now[other]))
    if hurt != seat and now[hurt] < was[hurt]:
        return f"it costs {mark(hurt)} {points(was[hurt] - now[hurt])}"
    if isinstance(move, Steal):
        return _why_keep(view, seat, view.creatures[move.victim].at[move.cell].tile)
    closes = len(later.creatures[move.on].loose_ends) < len(view.creatures[move.on].loose_ends)
    if move.on != seat:
        return (
            "it uses up one of their loose ends" if closes else "it makes their creature harder to complete"
        )
    return "it brings your creature closer to complete" if closes else "it keeps your creature growing"


def _why_pass(view: View, seat: Seat) -> str:
    options = [
        after(view, play).totals()[seat] for play in plays(view.hand, view.creatures, seat, view.rules)
    ]
    if not options:
        return "none of your tiles fits"
    if max(options) <= view.totals()[seat]:
        return "no tile would raise your score"
    return "the points on offer aren't worth what they would open up"
