"""The pictures in words: alt text, and a description to play by."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from bot.games.monster.cards import SLOTS, Card, Kind, Monster, Slot
from bot.games.monster.events import Discarded, Played, Scored, Swapped
from bot.games.monster.rules import Rules
from bot.games.monster.scoring import BY_MOST, Score, leaders_in, score
from bot.games.monster.state import Phase
from bot.games.monster.views import DayView, NightView, View
from bot.games.protocol import Seat
from bot.wording import Text, joined, layout, say, say_as, say_count
from render.kit.names import spoken_name
from render.marks import LETTERS, SEAT_MARKS
from render.monster.deck import charted, prizes, whole_kinds
from render.monster.focus import Focus, Place
from render.monster.news import News
from render.monster.nouns import card_name, kind_name, slot_name
from render.protocol import ALT_TEXT_LIMIT, Sitter

TIME_IS_UP = say("Time's up!")
NEW = say("New!")
WHOLE = say_as("on a monster of one kind, at most 9 letters", "Whole!")
GIVE = say_as("on the part that you give, at most 7 letters", "Give")
TAKE = say_as("on the part that you take, at most 7 letters", "Take")


def dawn_cry(changed: bool) -> str:
    return say_as("a cry at dawn", "That's not my monster!") if changed else say("Good morning!")


def names_of(sitters: Sequence[Sitter]) -> list[str]:
    """Namesakes are told apart by their pawns."""
    names = [spoken_name(sitter.name, seat) for seat, sitter in enumerate(sitters)]
    return [
        name if names.count(name) == 1 else layout("{} ({})", name, SEAT_MARKS[seat].label)
        for seat, name in enumerate(names)
    ]


def in_a_row(items: Iterable[str]) -> str:
    return joined(say_as("between the items of a list", ", "), items)


def known_monsters(view: View) -> tuple[Monster, ...]:
    """At Night they are as they lay at dusk, and with lights out there are none."""
    return (view.dusk or ()) if isinstance(view, NightView) else view.monsters


def filled(view: View, seat: Seat) -> tuple[bool, ...]:
    if isinstance(view, NightView):
        return view.filled[seat]
    return tuple(kind is not None for kind in view.monsters[seat])


def as_at_dusk(view: View) -> str:
    return say("The monsters are as they lay at dusk.") if isinstance(view, NightView) and view.dusk else ""


def _contents(view: View, seat: Seat) -> list[str]:
    empty = say_as("a monster's slot", "empty")
    if monsters := known_monsters(view):
        return [kind_name(kind) if kind else empty for kind in monsters[seat]]
    return [say_as("a monster's slot", "face down") if has_card else empty for has_card in filled(view, seat)]


def monster_in_brief(view: View, seat: Seat) -> str:
    if not known_monsters(view):
        if empty := [slot_name(slot) for slot in SLOTS if not filled(view, seat)[slot]]:
            return say("asleep; empty: {slots}", slots=in_a_row(empty))
        return say("asleep, all five parts")
    head, *limbs = _contents(view, seat)
    return say(
        "head {head}; arms {arms}; legs {legs}", head=head, arms=in_a_row(limbs[:2]), legs=in_a_row(limbs[2:])
    )


def _time(view: View) -> str:
    of_all = {"round": view.round, "rounds": view.rules.rounds}
    if isinstance(view, NightView):
        return say("Night {round} of {rounds}.", **of_all)
    if view.phase is Phase.DAY and view.rules.day_order == "sitting":
        return say("Day {round} of {rounds}.", **of_all)
    if view.phase is Phase.DAY:
        turns = view.rules.day_turns
        return say("Day {round} of {rounds}, turn {turn} of {turns}.", turn=view.lap, turns=turns, **of_all)
    if view.result and view.result.ending == "time":
        return say("Time ran out, and the game is over.")
    return say("The game is over.") if view.result else say("Dusk of Day {round} of {rounds}.", **of_all)


def _awaited(view: View, names: Sequence[str]) -> str:
    return (
        say("Waiting for {names}.", names=in_a_row(names[seat] for seat in view.awaited))
        if view.awaited
        else ""
    )


def piles(view: DayView) -> str:
    if view.top_discard is None:
        return say("Deck: {size}. Discard: none.", size=view.deck_size)
    return say("Deck: {size}. Discard: {card}.", size=view.deck_size, card=card_name(view.top_discard))


def hand(view: View) -> str:
    cards = [layout("{} {}", number, card_name(card)) for number, card in enumerate(view.hand, 1)]
    return say("Your hand: {cards}.", cards=in_a_row(cards))


def boards(view: View, names: Sequence[str], seats: Sequence[Seat]) -> list[str]:
    return [
        say_count(
            "{name}, {count} point: {monster}.",
            "{name}, {count} points: {monster}.",
            view.totals[seat],
            name=names[seat],
            monster=monster_in_brief(view, seat),
        )
        for seat in seats
    ]


def _as_many_as_fit(*sentences: str) -> str:
    text = ""
    for sentence in filter(None, sentences):
        if len(text) + len(sentence) < ALT_TEXT_LIMIT:
            text += f" {sentence}"
    return text.strip()


def alt_text(sentences: Sequence[str]) -> str:
    """Whole sentences, the most needed first, for as long as they fit in the reader's language."""
    return Text(_as_many_as_fit, tuple(sentences))


def _move(move: Played | Discarded, names: Sequence[str]) -> str:
    name, card = names[move.seat], card_name(move.card)
    if isinstance(move, Discarded):
        return say("{name} discarded a {card}.", name=name, card=card)
    if move.covered:
        return say(
            "{name} played a {card} over a {covered}.", name=name, card=card, covered=card_name(move.covered)
        )
    return say("{name} played a {card}.", name=name, card=card)


def _dawn_alt(view: View, news: News, scored: Scored, names: Sequence[str]) -> str:
    gains = in_a_row(
        layout("{} +{}", name, each.points) for name, each in zip(names, scored.scores, strict=True)
    )
    changes = [
        say("Changed for {name}: {slots}.", name=name, slots=in_a_row(map(slot_name, slots)))
        for name, slots in zip(names, news.changed, strict=True)
        if slots
    ]
    changes += [
        say("Gone from {name}'s monster: {cards}.", name=name, cards=in_a_row(map(card_name, cards)))
        for name, cards in zip(names, news.lost, strict=True)
        if cards
    ]
    opening = say("Dawn. Score {round}: {gains}.", round=scored.round, gains=gains)
    return alt_text([opening, *boards(view, names, range(len(names))), _awaited(view, names), *changes])


def post_alt(view: View, news: News | None, sitters: Sequence[Sitter]) -> str:
    names = names_of(sitters)
    everyone = boards(view, names, range(len(names)))
    if isinstance(view, NightView) or news is None:
        return alt_text([_time(view), _awaited(view, names), as_at_dusk(view), *everyone])
    if news.scored:
        return _dawn_alt(view, news, news.scored, names)
    # The moves of whoever moved last, such as a whole sitting, come first, for as long as every board fits.
    told, now = [_move(move, names) for move in news.moves], [_awaited(view, names), *everyone]
    latest = sum(1 for _ in takewhile(lambda move: move.seat == news.moves[-1].seat, reversed(news.moves)))
    while latest > 1 and len(" ".join([_time(view), *told[-latest:], *now])) >= ALT_TEXT_LIMIT:
        latest -= 1
    earlier = say("Before that: {moves}", moves=joined(" ", told[:-latest])) if told[:-latest] else ""
    return alt_text([_time(view), *told[-latest:], *now, piles(view), earlier])


def _swap_in_mind(give: Slot | Card, target: Place | None, names: Sequence[str]) -> str:
    if target is None:
        if isinstance(give, Card):
            return say("You give the {card} in your hand.", card=card_name(give))
        return say("You give your {yours}.", yours=slot_name(give))
    taken = {"name": names[target[0]], "theirs": slot_name(target[1])}
    if isinstance(give, Card):
        return say("You give the {card} in your hand for {name}'s {theirs}.", card=card_name(give), **taken)
    return say("You give your {yours} for {name}'s {theirs}.", yours=slot_name(give), **taken)


def swaps_in_mind(focus: Focus, names: Sequence[str]) -> list[str]:
    """As much of a Night's swaps as the player has picked."""
    told = [_swap_in_mind(swap.give, (swap.victim, swap.slot), names) for swap in focus.chosen]
    if (give := focus.card or focus.slot) is not None:
        told.append(_swap_in_mind(give, focus.target, names))
    elif focus.target:
        seat, slot = focus.target
        told.append(say("You take {name}'s {theirs}.", name=names[seat], theirs=slot_name(slot)))
    return told


def swap_told(each: Swapped, names: Sequence[str]) -> str:
    return say(
        "Night {round}: {name} gave {victim} a {gave} for a {got}.",
        round=each.round,
        name=names[each.seat],
        victim=names[each.swap.victim],
        gave=card_name(each.gave),
        got=card_name(each.got),
    )


def _sum(own: Score) -> dict[str, object]:
    terms = [
        say("{points} for {parts} {kind}", points=line.points, parts=line.count, kind=kind_name(line.kind))
        for line in own.lines
    ]
    if own.whole_points:
        terms.append(say("{points} for a whole monster", points=own.whole_points))
    return {"points": own.points, "lines": in_a_row(terms)}


def prizes_told(kind: Kind, rules: Rules) -> str:
    row, name = prizes(kind, rules), kind_name(kind)
    if kind in BY_MOST:
        return say(
            "Most {kind} parts scores {first}, second most {second}.", kind=name, first=row[0], second=row[1]
        )
    if len(row) == 1:
        return say("1 {kind} part scores {points}.", kind=name, points=row[0])
    return say(
        "1 to {count} {kind} parts score {points}.",
        count=len(row),
        kind=name,
        points=in_a_row(map(str, row)),
    )


def _worth(view: View, names: Sequence[str]) -> list[str]:
    lines = []
    for kind in charted(view.rules):
        lines.append(prizes_told(kind, view.rules))
        if kind in BY_MOST and (monsters := known_monsters(view)):
            leaders, name = [names[seat] for seat in leaders_in(kind, monsters)], kind_name(kind)
            if leaders:
                lines.append(say("Leading {kind}: {names}.", kind=name, names=in_a_row(leaders)))
            else:
                lines.append(say("Leading {kind}: nobody.", kind=name))
    return [*lines, whole_prize(view.rules)]


def whole_prize(rules: Rules) -> str:
    if not whole_kinds(rules):
        return say("This deck cannot make five of a kind.")
    if rules.whole_monster == "wins_at_once":
        return say("Five of a kind wins at once.")
    if rules.whole_monster == "wins_at_score":
        return say("Five of a kind at dawn wins.")
    if rules.whole_points:
        return say("Five of a kind scores {points} more.", points=rules.whole_points)
    return say("Five of a kind scores nothing extra.")


def description(view: View, seat: Seat, sitters: Sequence[Sitter]) -> list[str]:
    names = names_of(sitters)
    lines = [
        say_count(
            "{name} has {points} and {count} card in hand.",
            "{name} has {points} and {count} cards in hand.",
            view.hand_sizes[seat],
            name=names[seat],
            points=say_count("{count} point", "{count} points", view.totals[seat]),
        )
    ]
    lines += [
        layout("{}, {}: {}.", LETTERS[slot], slot_name(slot), held)
        for slot, held in zip(SLOTS, _contents(view, seat), strict=True)
    ]
    if isinstance(view, DayView):
        lines += [
            say("Score {round} gave {points}: {lines}.", round=number, **_sum(each[seat]))
            for number, each in enumerate(view.scorings, 1)
        ]
        if not view.result:
            now = score(view.monsters, view.rules)[seat]
            lines += [say("Now worth {points}: {lines}.", **_sum(now)), piles(view)]
    elif view.dusk:
        lines.append(
            say("At dusk it was worth {points}: {lines}.", **_sum(score(view.dusk, view.rules)[seat]))
        )
    lines.append(joined(" ", filter(None, [_time(view), _awaited(view, names), as_at_dusk(view)])))
    lines += boards(view, names, [other for other in range(len(names)) if other != seat])
    return lines + _worth(view, names)
