"""What to do and why, from what the seat can see."""

from msgspec.structs import replace

from bot.games.monster.cards import Card, card_at
from bot.games.monster.day import day_moves
from bot.games.monster.moves import Discard, Move, Play, TakeDiscard
from bot.games.monster.views import DayView
from bot.games.protocol import Seat
from bot.games.sides import rivals_of
from bot.wording import say, say_count
from cogs.games.monster.outlook import best_of, gain, makes_whole, monsters_after, spoils_whole, worths
from cogs.ui.screens import Cast
from render.monster.nouns import card_name, kind_name


def advice(view: DayView, seat: Seat, move: Move, cast: Cast) -> list[str]:
    """The first sentence says what, and the others why."""
    match move:
        case Play(card, slot):
            covered = card_at(view.monsters[seat], slot)
            what = (
                say("Play the {card} over your {covered}.", card=card_name(card), covered=card_name(covered))
                if covered
                else say("Play the {card}.", card=card_name(card))
            )
            return [what, *_why_play(view, seat, move), *_catches(view, seat, move, cast)]
        case Discard(card):
            return [say("Discard the {card}.", card=card_name(card)), _why_discard(view, seat)]
        case TakeDiscard(card):
            play = _best_play_of(view, seat, card)
            catches = _catches(view, seat, play, cast) if play and gain(view, seat, play) > 0 else []
            return [say("Take the {card}.", card=card_name(card)), _why_take(view, seat, card), *catches]
    return [say("Draw from the deck."), _why_draw(view, seat)]


def _plays(view: DayView) -> list[Play]:
    return [move for move in day_moves(view) if isinstance(move, Play)]


def _best_play_of(view: DayView, seat: Seat, card: Card) -> Play | None:
    plays = [play for play in _plays(replace(view, hand=(*view.hand, card))) if play.card == card]
    return best_of(view, seat, plays) if plays else None


def _why_play(view: DayView, seat: Seat, play: Play) -> list[str]:
    change, after = gain(view, seat, play), monsters_after(view, seat, play)
    if change > 0 and not makes_whole(view, seat, play):
        return [say_count("It adds {count} point.", "It adds {count} points.", change)]
    # Whatever else is said for a play, its cost is said too.
    cost = (
        [say_count("It costs you {count} point.", "It costs you {count} points.", -change)]
        if change < 0
        else []
    )
    if makes_whole(view, seat, play):
        return [say("It makes a whole monster!"), *cost]
    was, now = worths(view, view.monsters), worths(view, after)
    if any(now[rival] < was[rival] for rival in rivals_of(seat, len(after), view.rules.teams)):
        return [say("It takes points from a rival."), *cost]
    kind = play.card.kind
    if (count := after[seat].count(kind)) > max(1, view.monsters[seat].count(kind)):
        return [
            say_count(
                "You would have {count} {kind} part.",
                "You would have {count} {kind} parts.",
                count,
                kind=kind_name(kind),
            ),
            *cost,
        ]
    if view.monsters[seat][play.slot] is None:
        return [say("It fills an empty slot."), *cost]
    return cost or [say("It costs you nothing.")]


def _catches(view: DayView, seat: Seat, play: Play, cast: Cast) -> list[str]:
    """What speaks against a play, besides its cost."""
    before, after = worths(view, view.monsters), worths(view, monsters_after(view, seat, play))
    changes = [now - was for was, now in zip(before, after, strict=True)]
    catches = [say("This breaks up your whole monster!")] if spoils_whole(view, seat, play) else []
    if (most := max(changes)) > max(0, changes[seat]):
        name = cast.side_name(changes.index(most))
        catches.append(
            say_count(
                "But {name} would gain {count} point.",
                "But {name} would gain {count} points.",
                most,
                name=name,
            )
        )
    return catches


def _why_discard(view: DayView, seat: Seat) -> str:
    if all(gain(view, seat, play) <= 0 for play in _plays(view)):
        return say("None of your cards would add points.")
    return say("That keeps your monster as it is.")


def _why_take(view: DayView, seat: Seat, card: Card) -> str:
    play, count = _best_play_of(view, seat, card), view.monsters[seat].count(card.kind)
    if play and makes_whole(view, seat, play):
        return say("It would make a whole monster!")
    if play and (change := gain(view, seat, play)) > 0:
        return say_count(
            "Playing it would add {count} point.", "Playing it would add {count} points.", change
        )
    if count:
        return say_count(
            "It goes with your {count} {kind} part.",
            "It goes with your {count} {kind} parts.",
            count,
            kind=kind_name(card.kind),
        )
    return say("Then no rival can take it.")


def _why_draw(view: DayView, seat: Seat) -> str:
    if view.top_discard is None:
        return say("There is no discard to take.")
    play, card = _best_play_of(view, seat, view.top_discard), card_name(view.top_discard)
    if play is None:
        return say("You couldn't play the {card} this turn.", card=card)
    if (change := gain(view, seat, play)) <= 0:
        return say("The {card} would add no points.", card=card)
    return say_count(
        "The {card} would add {count} point, but I'd try my luck.",
        "The {card} would add {count} points, but I'd try my luck.",
        change,
        card=card,
    )
