"""Why a move is a good one, from what the seat can see."""

from msgspec.structs import replace

from bot.games.monster.cards import Card, is_whole
from bot.games.monster.day import day_moves
from bot.games.monster.moves import Discard, Move, Play, TakeDiscard
from bot.games.monster.views import DayView
from bot.games.protocol import Seat
from cogs.games.monster.outlook import gain, monsters_after, worths
from cogs.games.monster.words import card_name, lettered, parts
from cogs.ui.phrases import points


def advice(view: DayView, seat: Seat, move: Move) -> str:
    match move:
        case Play(card, slot):
            return f"Play the {card_name(card)} as your {lettered(slot)}: {_why_play(view, seat, move)}."
        case Discard(card):
            return f"Discard the {card_name(card)}: {_why_discard(view, seat)}."
        case TakeDiscard(card):
            return f"Take the {card_name(card)}: {_why_take(view, seat, card)}."
    return f"Draw from the deck: {_why_draw(view, seat)}."


def _plays(view: DayView) -> list[Play]:
    return [move for move in day_moves(view) if isinstance(move, Play)]


def _best_play_of(view: DayView, seat: Seat, card: Card) -> Play | None:
    plays = [play for play in _plays(replace(view, hand=(*view.hand, card))) if play.card == card]
    return max(plays, key=lambda play: gain(view, seat, play), default=None)


def _why_play(view: DayView, seat: Seat, play: Play) -> str:
    after = monsters_after(view, seat, play)
    if is_whole(after[seat]):
        return "that makes a whole monster"
    change, count = gain(view, seat, play), after[seat].count(play.card.kind)
    if change > 0:
        return f"that gives you {parts(count, play.card.kind)} and {points(change)} more"
    changes = zip(worths(view, view.monsters), worths(view, after), strict=True)
    if any(now < was for other, (was, now) in enumerate(changes) if other != seat):
        return "that takes points from a rival"
    if count > max(1, view.monsters[seat].count(play.card.kind)):
        return f"with {parts(count, play.card.kind)} you are closer to a whole monster"
    if view.monsters[seat][play.slot] is None:
        return "it fills an empty slot, which gives you more to swap at Night"
    return "it costs you nothing" if change == 0 else "it makes room in your hand"


def _why_discard(view: DayView, seat: Seat) -> str:
    if all(gain(view, seat, play) <= 0 for play in _plays(view)):
        return "none of your cards would raise your score"
    return "that keeps your monster as it is"


def _why_take(view: DayView, seat: Seat, card: Card) -> str:
    play, count = _best_play_of(view, seat, card), view.monsters[seat].count(card.kind)
    if play and is_whole(monsters_after(view, seat, play)[seat]):
        return "it would make a whole monster"
    if play and (change := gain(view, seat, play)) > 0:
        return f"playing it would add {points(change)}"
    return f"it goes with your {parts(count, card.kind)}" if count else "that keeps it from your rivals"


def _why_draw(view: DayView, seat: Seat) -> str:
    if view.top_discard is None:
        return "there is no discard to take"
    play, name = _best_play_of(view, seat, view.top_discard), card_name(view.top_discard)
    if play is None or gain(view, seat, play) <= 0:
        return f"the discarded {name} wouldn't raise your score now"
    return f"you may well do better than the discarded {name}"
