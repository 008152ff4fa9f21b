"""The pictures in words: alt text, and a description to play by."""

from collections.abc import Sequence
from itertools import takewhile

from bot.games.monster.cards import SLOTS, Card, Kind, Monster, Slot
from bot.games.monster.events import Discarded, Played, Swapped
from bot.games.monster.rules import Rules
from bot.games.monster.scoring import BY_MOST, Score, leaders_in, score
from bot.games.monster.state import Phase
from bot.games.monster.views import DayView, NightView, View
from bot.games.protocol import Seat
from render.kit.names import spoken_name
from render.marks import LETTERS, SEAT_MARKS
from render.monster.deck import charted, prizes, whole_kinds
from render.monster.focus import Focus, Place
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


def known_monsters(view: View) -> tuple[Monster, ...]:
    """At Night they are as they lay at dusk, and with lights out there are none."""
    return (view.dusk or ()) if isinstance(view, NightView) else view.monsters


def filled(view: View, seat: Seat) -> tuple[bool, ...]:
    if isinstance(view, NightView):
        return view.filled[seat]
    return tuple(kind is not None for kind in view.monsters[seat])


def as_at_dusk(view: View) -> str:
    return "The monsters are as they lay at dusk." if isinstance(view, NightView) and view.dusk else ""


def _contents(view: View, seat: Seat) -> list[str]:
    if monsters := known_monsters(view):
        return [kind.title() if kind else "empty" for kind in monsters[seat]]
    return ["face down" if has_card else "empty" for has_card in filled(view, seat)]


def monster_in_brief(view: View, seat: Seat) -> str:
    if not known_monsters(view):
        empty = [slot_name(slot) for slot in SLOTS if not filled(view, seat)[slot]]
        return f"asleep, no {' or '.join(empty)}" if empty else "asleep, all five parts"
    head, left_arm, right_arm, left_leg, right_leg = _contents(view, seat)
    return f"head {head}; arms {left_arm}, {right_arm}; legs {left_leg}, {right_leg}"


def _time(view: View) -> str:
    of_all = f"{view.round} of {view.rules.rounds}"
    if isinstance(view, NightView):
        return f"Night {of_all}."
    if view.phase is Phase.DAY and view.rules.day_order == "sitting":
        return f"Day {of_all}."
    if view.phase is Phase.DAY:
        return f"Day {of_all}, turn {view.lap} of {view.rules.day_turns}."
    if view.result:
        return "Time ran out, and the game is over." if view.result.ending == "time" else "The game is over."
    return f"Dusk of Day {of_all}."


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
    if move.covered:
        return f"{names[move.seat]} played a {card_name(move.card)} over a {card_name(move.covered)}."
    return f"{names[move.seat]} played a {card_name(move.card)}."


def post_alt(view: View, news: News | None, sitters: Sequence[Sitter]) -> str:
    names = names_of(sitters)
    everyone = boards(view, names, range(len(names)))
    if isinstance(view, NightView) or news is None:
        return alt_text([_time(view), _awaited(view, names), as_at_dusk(view), *everyone])
    if news.scored:
        gains = ", ".join(
            f"{name} +{each.points}" for name, each in zip(names, news.scored.scores, strict=True)
        )
        changes = [
            f"Changed for {name}: {', '.join(map(slot_name, slots))}."
            for name, slots in zip(names, news.changed, strict=True)
            if slots
        ]
        changes += [
            f"Gone from {name}'s monster: {', '.join(map(card_name, cards))}."
            for name, cards in zip(names, news.lost, strict=True)
            if cards
        ]
        return alt_text(
            [f"Dawn. Score {news.scored.round}: {gains}.", *everyone, _awaited(view, names), *changes]
        )
    # The moves of whoever moved last, such as a whole sitting, come first, for as long as every board fits.
    told, now = [_move(move, names) for move in news.moves], [_awaited(view, names), *everyone]
    latest = sum(1 for _ in takewhile(lambda move: move.seat == news.moves[-1].seat, reversed(news.moves)))
    while latest > 1 and len(" ".join([_time(view), *told[-latest:], *now])) >= ALT_TEXT_LIMIT:
        latest -= 1
    earlier = " ".join(["Before that:", *told[:-latest]]) if told[:-latest] else ""
    return alt_text([_time(view), *told[-latest:], *now, piles(view), earlier])


def _swap_in_mind(give: Slot | Card, target: Place | None, names: Sequence[str]) -> str:
    if target is None:
        if isinstance(give, Card):
            return f"You give the {card_name(give)} in your hand."
        return f"You give your {slot_name(give)}."
    victim, slot = names[target[0]], slot_name(target[1])
    if isinstance(give, Card):
        return f"You give the {card_name(give)} in your hand for {victim}'s {slot}."
    return f"You give your {slot_name(give)} for {victim}'s {slot}."


def swaps_in_mind(focus: Focus, names: Sequence[str]) -> list[str]:
    """As much of a Night's swaps as the player has picked."""
    told = [_swap_in_mind(swap.give, (swap.victim, swap.slot), names) for swap in focus.chosen]
    if (give := focus.card or focus.slot) is not None:
        told.append(_swap_in_mind(give, focus.target, names))
    elif focus.target:
        told.append(f"You take {names[focus.target[0]]}'s {slot_name(focus.target[1])}.")
    return told


def swap_told(each: Swapped, names: Sequence[str]) -> str:
    giver, victim, gave, got = names[each.seat], names[each.swap.victim], each.gave, each.got
    return f"Night {each.round}: {giver} gave {victim} a {card_name(gave)} for a {card_name(got)}."


def _sum(own: Score) -> str:
    terms = [f"{line.points} for {line.count} {line.kind.title()}" for line in own.lines]
    if own.whole_points:
        terms.append(f"{own.whole_points} for a whole monster")
    return f"{own.points}: {', '.join(terms)}."


def prizes_told(kind: Kind, rules: Rules) -> str:
    row = prizes(kind, rules)
    if kind in BY_MOST:
        return f"Most {kind.title()} parts scores {row[0]}, second most {row[1]}."
    if len(row) == 1:
        return f"1 {kind.title()} part scores {row[0]}."
    return f"1 to {len(row)} {kind.title()} parts score {', '.join(map(str, row))}."


def _worth(view: View, names: Sequence[str]) -> list[str]:
    lines = []
    for kind in charted(view.rules):
        lines.append(prizes_told(kind, view.rules))
        if kind in BY_MOST and (monsters := known_monsters(view)):
            lines.append(f"Leading {kind.title()}: {listed(names, leaders_in(kind, monsters))}.")
    return [*lines, whole_prize(view.rules)]


def whole_prize(rules: Rules) -> str:
    if not whole_kinds(rules):
        return "This deck cannot make five of a kind."
    if rules.whole_monster == "wins_at_once":
        return "Five of a kind wins at once."
    if rules.whole_monster == "wins_at_score":
        return "Five of a kind at dawn wins."
    if rules.whole_points:
        return f"Five of a kind scores {rules.whole_points} more."
    return "Five of a kind scores nothing extra."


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
    elif view.dusk:
        lines.append(f"At dusk it was worth {_sum(score(view.dusk, view.rules)[seat])}")
    lines.append(" ".join(filter(None, [_time(view), _awaited(view, names), as_at_dusk(view)])))
    lines += boards(view, names, [other for other in range(len(names)) if other != seat])
    return lines + _worth(view, names)
