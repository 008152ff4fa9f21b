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
from bot.games.sides import rivals_of, side_of
from bot.wording import joined, say, say_count
from cogs.games.abominations.outlook import Forecasts, after, awards_left, verdict
from cogs.ui.phrases import marks, points
from cogs.ui.screens import Cast
from render.abominations.objectives import objective_points
from render.abominations.words import face_name, prize_name, tile_name
from render.marks import LETTERS

_ENDINGS = {
    "won": say("That ends the game, and you win."),
    "tied": say("That ends the game, and you share the win."),
    "lost": say("That ends the game, and you don't win."),
    "open": say("That ends the game, and secret objectives decide who wins."),
}


def advice(view: View, seat: Seat, move: Move, cast: Cast) -> str:
    return _what(view, seat, move, cast) + " " + _why(view, seat, move)


def _what(view: View, seat: Seat, move: Move, cast: Cast) -> str:
    match move:
        case Roll():
            return say("Roll the die.")
        case Bolt((cell,)):
            return say("Bolt the {tile}.", tile=tile_name(view.creatures[seat].at[cell].tile))
        case Bolt(cells):
            first = tile_name(view.creatures[seat].at[cells[0]].tile)
            return say_count(
                "Bolt the {tile} and {count} other tile.",
                "Bolt the {tile} and {count} other tiles.",
                len(cells) - 1,
                tile=first,
            )
        case GoMad(face):
            return say("Choose {action}.", action=face_name(face))
        case Take(pile):
            top = None if pile is None else view.piles[pile].top
            return say("Take the {tile}.", tile=tile_name(top)) if top else say("Draw from the deck.")
        case Dig(pile):
            return say("Dig through pile {pile}.", pile=LETTERS[pile])
        case Unearth(tile):
            return say("Keep the {tile}.", tile=tile_name(tile))
        case PutBack(tile):
            return say("Put the {tile} back next.", tile=tile_name(tile)) if tile else say("Keep this order.")
        case Steal(victim, cell):
            return say(
                "Steal the {tile} from {name}.",
                tile=tile_name(view.creatures[victim].at[cell].tile),
                name=cast.names[victim],
            )
        case Play(tile, on) if on == seat:
            return say("Play the {tile}.", tile=tile_name(tile))
        case Play(tile, on):
            return say("Play the {tile} on {name}.", tile=tile_name(tile), name=cast.names[on])
        case Discard(tile, pile):
            return say("Discard the {tile} onto pile {pile}.", tile=tile_name(tile), pile=LETTERS[pile])
        case Pass():
            return say("Pass.")


def _why(view: View, seat: Seat, move: Move) -> str:
    if would_end(view, move):
        # Go Mad may yet turn up an Award, and so change who wins.
        return say("That ends the game.") if isinstance(move, GoMad) else _ENDINGS[verdict(view, move)]
    match move:
        case Roll():
            return say("It says how you get tiles.")
        case Bolt(cells):
            held = max(len(view.creatures[seat].severed_by_losing(cell)) for cell in cells)
            if held and view.rules.steal == "any":
                return say_count(
                    "A theft there could cut off {count} other tile.",
                    "A theft there could cut off {count} other tiles.",
                    held,
                )
            return say("Nobody can steal what is bolted.")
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
            return say("Your score is the same in any order.")
        case Steal() | Play():
            return _why_change(view, seat, move)
        case Discard(tile):
            if _worth(view, seat, tile) > 0:
                return say("It could score, but one tile has to go.")
            return say("It would score nothing on your creature now.")
        case Pass():
            return _why_pass(view, seat)


def _why_face(view: View, face: Face) -> str:
    if face is Face.STEAL:
        return say("You take a tile off a rival's creature.")
    if face is Face.DIG and any(pile.top for pile in view.piles):
        return say("You get the pick of a whole pile.")
    if face is Face.AWARD and awards_left(view):
        return say("You turn up a new prize, and still draw.")
    return say("New tiles give you more to play.")


def _worth(view: View, seat: Seat, tile: Tile) -> int:
    """The most that the tile would add to the seat's score on its own creature."""
    forecasts = Forecasts(view, seat)
    fits = view.creatures[seat].fits(tile)
    return max((forecasts.gain(Play(tile, seat, cell, turns)) for cell, turns in fits), default=0)


def _why_keep(view: View, seat: Seat, tile: Tile) -> str:
    if not view.creatures[seat].fits(tile):
        return say("It doesn't fit your creature now, but may be of use later.")
    if (worth := _worth(view, seat, tile)) > 0:
        return say("On your creature it would score {points}.", points=points(worth))
    if _helps_objective(view, seat, tile):
        return say("It counts toward your secret objective.")
    for feature, _ in tile.features:
        if feature in view.awards:
            return say("It fits your creature, and counts toward {prize}.", prize=prize_name(feature))
    return (
        say("It would close a loose end of yours.") if len(tile.ends) == 1 else say("It fits your creature.")
    )


def _helps_objective(view: View, seat: Seat, tile: Tile) -> bool:
    objective = view.objective_of(seat)
    lacking = objective.lacks(view.creatures[seat].features) if objective else []
    return any(feature in lacking for feature, _ in tile.features)


def _why_deck(view: View, seat: Seat) -> str:
    if any(pile.top and _worth(view, seat, pile.top) > 0 for pile in view.piles):
        return say("A hidden tile may beat those on show.")
    return say("No tile on show would score on your creature now.")


def _why_dig(view: View, seat: Seat, index: int) -> str:
    pile = view.piles[index]
    if pile.top and (worth := _worth(view, seat, pile.top)) > 0:
        return say("Its top tile would score {points} on your creature.", points=points(worth))
    if pile.size == 1:
        return say("You get its one tile, and one from the deck.")
    return say_count(
        "It has {count} tile, and you keep 2.", "It has {count} tiles, and you keep 2.", pile.size
    )


def _why_change(view: View, seat: Seat, move: Play | Steal) -> str:
    """What it does to one's own score comes first, even when that is a loss."""
    later = after(view, move)
    changes = [now - was for was, now in zip(view.side_totals(), later.side_totals(), strict=True)]
    own, rivals = changes[seat], rivals_of(seat, len(changes), view.rules.teams)
    hurt, helped = min(rivals, key=changes.__getitem__), max(rivals, key=changes.__getitem__)
    reasons = []
    if own > 0:
        reasons.append(say("You gain {points}.", points=points(own)))
    elif own < 0:
        reasons.append(say("It costs you {points}.", points=points(-own)))
    if objective_points(later, seat) > objective_points(view, seat):
        reasons.append(say("That meets your secret objective."))
    elif isinstance(move, Play) and move.on == seat and _helps_objective(view, seat, move.tile):
        reasons.append(say("It counts toward your secret objective."))
    if changes[hurt] < 0:
        reasons.append(
            say("It costs {name} {points}.", name=_side(view, hurt), points=points(-changes[hurt]))
        )
    elif own <= 0 and isinstance(move, Steal):
        reasons.append(say("You get the tile to play."))
    elif isinstance(move, Play) and (own <= 0 or later.is_complete(move.on)):
        reasons.append(_shape(view, later, move.on))
    if changes[helped] > max(own, 0):
        reasons.append(
            say("But {name} gains {points}.", name=_side(view, helped), points=points(changes[helped]))
        )
    return joined(" ", reasons)


def _side(view: View, seat: Seat) -> str:
    return marks(side_of(seat, len(view.creatures), view.rules.teams))


def _shape(view: View, later: View, on: Seat) -> str:
    had, has = (len(each.creatures[on].loose_ends) for each in (view, later))
    if later.is_complete(on):
        return say("That completes the creature.")
    if had == has:
        return say("The creature grows, with no more loose ends than before.")
    return say("The creature's loose ends go from {had} to {has}.", had=had, has=has)


def _why_pass(view: View, seat: Seat) -> str:
    gains = list(map(Forecasts(view, seat).gain, plays(view.hand, view.creatures, seat, view.rules)))
    if not gains:
        return say("None of your tiles fits.")
    if max(gains) <= 0:
        return say("No tile would raise your score.")
    return say("A tile could score {points} now, but I'd wait.", points=points(max(gains)))
