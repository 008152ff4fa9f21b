"""The pictures in words: alt text, and a description to play by."""

from collections.abc import Sequence

from bot.games.monster.cards import SLOTS, Card, Slot
from bot.games.monster.events import Discarded, Played, Swapped
from bot.games.monster.rules import Rules
from bot.games.monster.scoring import BY_AMOUNT, BY_MOST, Score, leaders_in, score, table_for
from bot.games.monster.state import Phase
from bot.games.monster.views import DayView, NightView, View
from bot.games.protocol import Seat
from render.kit.names import spoken_name
from render.marks import LETTERS, SEAT_MARKS
from render.monster.focus import Focus
from render.monster.news import News
from render.protocol import ALT_TEXT_LIMIT, Sitter


def card_name(card: Card) -> str:
    return f"{card.kind.title()} {card.part}"


def slot_name(slot: Slot) -> str:
    return slot.name.lower().replace("_", " ")


def names_of(sitters: Sequence[Sitter]) -> list[str]:
    """Namesakes are told apart by their pawns."""
    names = [spoken_name(sitter.name, seat) for seat, sitter in enumerate(sitters)]
    return [
        name if names.count(name) == 1 else f"{name} ({SEAT_MARKS[seat].label})"
        for seat, name in enumerate(names)
    ]


def listed(names: Sequence[str], seats: Sequence[Seat]) -> str:
    return ", ".join(names[seat] for seat in seats) or "nobody"


def _contents(view: View, seat: Seat) -> list[str]:
    if isinstance(view, NightView):
        return ["face down" if filled else "empty" for filled in view.filled[seat]]
    return [kind.title() if kind else "empty" for kind in view.monsters[seat]]


def monster_in_brief(view: View, seat: Seat) -> str:
    if isinstance(view, NightView):
        empty = [slot_name(slot) for slot in SLOTS if not view.filled[seat][slot]]
        return f"asleep, no {' or '.join(empty)}" if empty else "asleep, all five parts"
    head, left_arm, right_arm, left_leg, right_leg = _contents(view, seat)
    return f"head {head}; arms {left_arm}, {right_arm}; legs {left_leg}, {right_leg}"


def _time(view: View) -> str:
    of_all = f"{view.round} of {view.rules.rounds}"
    if isinstance(view, NightView):
        return f"Night {of_all}."
    if view.phase is Phase.DAY:
        return f"Day {of_all}, turn {view.lap} of {view.rules.day_turns}."
    return f"Dusk of Day {of_all}." if view.phase is Phase.DUSK else "The game is over."


def _awaited(view: View, names: Sequence[str]) -> str:
    return f"Waiting for {listed(names, view.awaited)}." if view.awaited else ""


def piles(view: DayView) -> str:
    return f"Deck: {view.deck_size}. Discard: {card_name(view.top_discard) if view.top_discard else 'none'}."


def hand(view: View) -> str:
    return (
        "Your hand: "
        + ", ".join(f"{number} {card_name(card)}" for number, card in enumerate(view.hand, 1))
        + "."
    )


def boards(view: View, names: Sequence[str], seats: Sequence[Seat]) -> list[str]:
    return [f"{names[seat]}, {view.totals[seat]} points: {monster_in_brief(view, seat)}." for seat in seats]


def alt_text(sentences: Sequence[str]) -> str:
    """Whole sentences, the most needed first, for as long as they fit."""
    text = ""
    for sentence in filter(None, sentences):
        if len(text) + len(sentence) < ALT_TEXT_LIMIT:
            text += f" {sentence}"
    return text.strip()


def _move(move: Played | Discarded, names: Sequence[str]) -> str:
    if isinstance(move, Discarded):
        return f"{names[move.seat]} discarded a {card_name(move.card)}."
    over = f" over a {card_name(move.covered)}" if move.covered else ""
    return f"{names[move.seat]} played a {card_name(move.card)}{over}."


def post_alt(view: View, news: News | None, sitters: Sequence[Sitter]) -> str:
    names = names_of(sitters)
    everyone = boards(view, names, range(len(names)))
    if isinstance(view, NightView) or news is None:
        return alt_text([_time(view), _awaited(view, names), *everyone])
    if news.scored:
        gains = ", ".join(
            f"{name} +{each.points}" for name, each in zip(names, news.scored.scores, strict=True)
        )
        changes = [
            f"Changed for {name}: {', '.join(map(slot_name, slots))}."
            for name, slots in zip(names, news.changed, strict=True)
            if slots
        ]
        return alt_text(
            [f"Dawn. Score {news.scored.round}: {gains}.", *everyone, _awaited(view, names), *changes]
        )
    told = [_move(move, names) for move in news.moves]
    earlier = " ".join(["Before that:", *told[:-1]]) if told[:-1] else ""
    return alt_text([_time(view), *told[-1:], _awaited(view, names), *everyone, piles(view), earlier])


def swap_in_mind(focus: Focus, names: Sequence[str]) -> str:
    """As much of a Night's swap as the player has picked."""
    if focus.card:
        give = f"You give the {card_name(focus.card)} in your hand"
    elif focus.slot is not None:
        give = f"You give your {slot_name(focus.slot)}"
    else:
        return ""
    return (
        f"{give} for {names[focus.target[0]]}'s {slot_name(focus.target[1])}." if focus.target else f"{give}."
    )


def swap_told(each: Swapped, names: Sequence[str]) -> str:
    trade = f"a {card_name(each.gave)} for a {card_name(each.got)}"
    return f"Night {each.round}: {names[each.seat]} gave {names[each.swap.victim]} {trade}."


def _sum(own: Score) -> str:
    terms = [f"{line.points} for {line.count} {line.kind.title()}" for line in own.lines]
    if own.whole_points:
        terms.append(f"{own.whole_points} for a whole monster")
    return f"{own.points}: {', '.join(terms)}."


def _worth(view: View, names: Sequence[str]) -> list[str]:
    lines = [
        f"1 to 5 {kind.title()} parts score {', '.join(map(str, table_for(kind, view.rules)))}."
        for kind in BY_AMOUNT
    ]
    for kind in BY_MOST:
        first, second = table_for(kind, view.rules)
        lines.append(f"Most {kind.title()} parts scores {first}, second most {second}.")
        if isinstance(view, DayView):
            lines.append(f"Leading {kind.title()}: {listed(names, leaders_in(kind, view.monsters))}.")
    return [*lines, f"A whole monster, five parts of one kind, {whole_prize(view.rules)}."]


def whole_prize(rules: Rules) -> str:
    if rules.whole_monster == "points":
        return f"scores {rules.whole_points} more" if rules.whole_points else "scores nothing extra"
    return "wins at once" if rules.whole_monster == "wins_at_once" else "wins at dawn"


def description(view: View, seat: Seat, sitters: Sequence[Sitter]) -> list[str]:
    names = names_of(sitters)
    lines = [f"{names[seat]} has {view.totals[seat]} points and {view.hand_sizes[seat]} cards in hand."]
    lines += [
        f"{LETTERS[slot]}, {slot_name(slot)}: {held}."
        for slot, held in zip(SLOTS, _contents(view, seat), strict=True)
    ]
    if isinstance(view, DayView):
        lines += [f"Score {number} gave {_sum(each[seat])}" for number, each in enumerate(view.scorings, 1)]
        if not view.result:
            lines += [f"Now worth {_sum(score(view.monsters, view.rules)[seat])}", piles(view)]
    lines.append(f"{_time(view)} {_awaited(view, names)}".strip())
    lines += boards(view, names, [other for other in range(len(names)) if other != seat])
    return lines + _worth(view, names)
