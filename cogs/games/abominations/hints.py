"""What to do and why, from what the seat can see. Every reason is a fact about the position."""

from bot.games.abominations.foresight import would_end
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
from bot.games.abominations.tiles import Tile
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from cogs.games.abominations.outlook import Forecasts, after, awards_left, verdict
from cogs.ui.phrases import mark, points
from cogs.ui.screens import Cast
from render.abominations.words import face_name, prize_name, tile_name
from render.marks import LETTERS
from render.words import counted

_ENDINGS = {
    "won": "That ends the game, and you win.",
    "tied": "That ends the game, and you share the win.",
    "lost": "That ends the game, and you don't win.",
}


def advice(view: View, seat: Seat, move: Move, cast: Cast) -> str:
    return f"{_what(view, seat, move, cast)} {_why(view, seat, move)}"


def _what(view: View, seat: Seat, move: Move, cast: Cast) -> str:
    match move:
        case Roll():
            return "Roll the die."
        case Bolt((cell,)):
            return f"Bolt the {tile_name(view.creatures[seat].at[cell].tile)}."
        case Bolt(cells):
            first = tile_name(view.creatures[seat].at[cells[0]].tile)
            return f"Bolt the {first} and {counted(len(cells) - 1, 'other tile')}."
        case GoMad(face):
            return f"Choose {face_name(face)}."
        case Take(pile):
            top = None if pile is None else view.piles[pile].top
            return f"Take the {tile_name(top)}." if top else "Draw from the deck."
        case Dig(pile):
            return f"Dig through pile {LETTERS[pile]}."
        case Unearth(tile):
            return f"Keep the {tile_name(tile)}."
        case PutBack(tile):
            return f"Put the {tile_name(tile)} back next." if tile else "Keep this order."
        case Steal(victim, cell):
            return f"Steal the {tile_name(view.creatures[victim].at[cell].tile)} from {cast.names[victim]}."
        case Play(tile, on) if on == seat:
            return f"Play the {tile_name(tile)}."
        case Play(tile, on):
            return f"Play the {tile_name(tile)} on {cast.names[on]}."
        case Discard(tile, pile):
            return f"Discard the {tile_name(tile)} onto pile {LETTERS[pile]}."
        case Pass():
            return "Pass."


def _why(view: View, seat: Seat, move: Move) -> str:
    if would_end(view, move):
        # Go Mad may yet turn up an Award, and so change who wins.
        return "That ends the game." if isinstance(move, GoMad) else _ENDINGS[verdict(view, move)]
    match move:
        case Roll():
            return "It says how you get tiles."
        case Bolt(cells):
            held = max(len(view.creatures[seat].severed_by_losing(cell)) for cell in cells)
            if held and view.rules.steal == "any":
                return f"A theft there could cut off {counted(held, 'other tile')}."
            return "Nobody can steal what is bolted."
        case GoMad(face):
            return _why_face(view, face)
        case Take(pile):
            top = None if pile is None else view.piles[pile].top
            return _why_keep(view, seat, top) if top else _why_deck(view, seat)
        case Dig(pile):
            return _why_dig(view, seat, pile)
        case Unearth(tile):
            return _why_keep(view, seat, tile)
        case PutBack():
            return "Your score is the same in any order."
        case Steal() | Play():
            return _why_change(view, seat, move)
        case Discard(tile):
            if _worth(view, seat, tile) > 0:
                return "It could score, but one tile has to go."
            return "It would score nothing on your creature now."
        case Pass():
            return _why_pass(view, seat)


def _why_face(view: View, face: Face) -> str:
    if face is Face.STEAL:
        return "You take a tile off a rival's creature."
    if face is Face.DIG and any(pile.top for pile in view.piles):
        return "You get the pick of a whole pile."
    if face is Face.AWARD and awards_left(view):
        return "You turn up a new prize, and still draw."
    return "New tiles give you more to play."


def _worth(view: View, seat: Seat, tile: Tile) -> int:
    """The most that the tile would add to the seat's score on its own creature."""
    forecasts = Forecasts(view, seat)
    fits = view.creatures[seat].fits(tile)
    return max((forecasts.gain(Play(tile, seat, cell, turns)) for cell, turns in fits), default=0)


def _why_keep(view: View, seat: Seat, tile: Tile) -> str:
    if not view.creatures[seat].fits(tile):
        return "It doesn't fit your creature now, but may be of use later."
    if (worth := _worth(view, seat, tile)) > 0:
        return f"On your creature it would score {points(worth)}."
    for feature, _ in tile.features:
        if feature in view.awards:
            return f"It fits your creature, and counts toward {prize_name(feature)}."
    return "It would close a loose end of yours." if len(tile.ends) == 1 else "It fits your creature."


def _why_deck(view: View, seat: Seat) -> str:
    if any(pile.top and _worth(view, seat, pile.top) > 0 for pile in view.piles):
        return "A hidden tile may beat those on show."
    return "No tile on show would score on your creature now."


def _why_dig(view: View, seat: Seat, index: int) -> str:
    pile = view.piles[index]
    if pile.top and (worth := _worth(view, seat, pile.top)) > 0:
        return f"Its top tile would score {points(worth)} on your creature."
    if pile.size == 1:
        return "You get its one tile, and one from the deck."
    return f"It has {counted(pile.size, 'tile')}, and you keep 2."


def _why_change(view: View, seat: Seat, move: Play | Steal) -> str:
    """What it does to one's own score comes first, even when that is a loss."""
    later = after(view, move)
    changes = [now - was for was, now in zip(view.totals(), later.totals(), strict=True)]
    own, hurt = (
        changes[seat],
        min((each for each in range(len(changes)) if each != seat), key=changes.__getitem__),
    )
    reasons = [f"You gain {points(own)}."] if own > 0 else [f"It costs you {points(-own)}."] if own else []
    if changes[hurt] < 0:
        reasons.append(f"It costs {mark(hurt)} {points(-changes[hurt])}.")
    elif own <= 0 and isinstance(move, Steal):
        reasons.append("You get the tile to play.")
    elif isinstance(move, Play) and (own <= 0 or later.is_complete(move.on)):
        reasons.append(_shape(view, later, move.on))
    return " ".join(reasons)


def _shape(view: View, later: View, on: Seat) -> str:
    had, has = (len(each.creatures[on].loose_ends) for each in (view, later))
    if later.is_complete(on):
        return "That completes the creature."
    if had == has:
        return "The creature grows, with no more loose ends than before."
    return f"The creature's loose ends go from {had} to {has}."


def _why_pass(view: View, seat: Seat) -> str:
    gains = list(map(Forecasts(view, seat).gain, plays(view.hand, view.creatures, seat, view.rules)))
    if not gains:
        return "None of your tiles fits."
    if max(gains) <= 0:
        return "No tile would raise your score."
    return f"A tile could score {points(max(gains))} now, but I'd wait."
