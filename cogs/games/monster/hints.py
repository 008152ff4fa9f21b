"""What to do and why, from what the seat can see."""

from msgspec.structs import replace

from bot.games.monster.cards import Card, card_at
from bot.games.monster.day import day_moves
from bot.games.monster.moves import Discard, Move, Play, TakeDiscard
from bot.games.monster.views import DayView
from bot.games.protocol import Seat
from cogs.games.monster.outlook import best_of, gain, makes_whole, monsters_after, worths
from cogs.games.monster.words import card_name, parts
from cogs.ui.phrases import points


def advice(view: DayView, seat: Seat, move: Move) -> str:
    match move:
        case Play(card, slot):
            covered = card_at(view.monsters[seat], slot)
            what = (
                f"Play the {card_name(card)} over your {card_name(covered)}."
                if covered
                else f"Play the {card_name(card)}."
            )
            return f"{what} {_why_play(view, seat, move)}"
        case Discard(card):
            return f"Discard the {card_name(card)}. {_why_discard(view, seat)}"
        case TakeDiscard(card):
            return f"Take the {card_name(card)}. {_why_take(view, seat, card)}"
    return f"Draw from the deck. {_why_draw(view, seat)}"


def _plays(view: DayView) -> list[Play]:
    return [move for move in day_moves(view) if isinstance(move, Play)]


def _best_play_of(view: DayView, seat: Seat, card: Card) -> Play | None:
    plays = [play for play in _plays(replace(view, hand=(*view.hand, card))) if play.card == card]
    return best_of(view, seat, plays) if plays else None


def _why_play(view: DayView, seat: Seat, play: Play) -> str:
    change, after = gain(view, seat, play), monsters_after(view, seat, play)
    if change > 0 and not makes_whole(view, seat, play):
        return f"It adds {points(change)}."
    # Whatever else is said for a play, its cost is said too.
    cost = f" It costs you {points(-change)}." if change < 0 else ""
    if makes_whole(view, seat, play):
        return f"It makes a whole monster!{cost}"
    changes = zip(worths(view, view.monsters), worths(view, after), strict=True)
    if any(now < was for other, (was, now) in enumerate(changes) if other != seat):
        return f"It takes points from a rival.{cost}"
    kind = play.card.kind
    if (count := after[seat].count(kind)) > max(1, view.monsters[seat].count(kind)):
        return f"You would have {parts(count, kind)}.{cost}"
    if view.monsters[seat][play.slot] is None:
        return f"It fills an empty slot.{cost}"
    return cost.strip() or "It costs you nothing."


def _why_discard(view: DayView, seat: Seat) -> str:
    if all(gain(view, seat, play) <= 0 for play in _plays(view)):
        return "None of your cards would add points."
    return "That keeps your monster as it is."


def _why_take(view: DayView, seat: Seat, card: Card) -> str:
    play, count = _best_play_of(view, seat, card), view.monsters[seat].count(card.kind)
    if play and makes_whole(view, seat, play):
        return "It would make a whole monster!"
    if play and (change := gain(view, seat, play)) > 0:
        return f"Playing it would add {points(change)}."
    return f"It goes with your {parts(count, card.kind)}." if count else "Then no rival can take it."


def _why_draw(view: DayView, seat: Seat) -> str:
    if view.top_discard is None:
        return "There is no discard to take."
    play, name = _best_play_of(view, seat, view.top_discard), card_name(view.top_discard)
    if play is None:
        return f"You couldn't play the {name} this turn."
    if (change := gain(view, seat, play)) <= 0:
        return f"The {name} would add no points."
    return f"The {name} would add {points(change)}, but I'd try my luck."
