"""What someone at the table would notice, worked out apart from the presenters.

The tests that play in any order is truthful run on each of `TABLES`, and ask these what happened.
"""

from collections import Counter

from bot.games.abominations import events as tile_events
from bot.games.monster import events as card_events
from bot.games.monster.cards import SLOTS, card_at
from bot.games.monster.scoring import score
from bot.games.monster.views import DayView
from render.abominations.words import prize_name, tile_name
from render.monster.nouns import card_name

TABLES = [
    ("abominations", "Standard"),
    ("abominations", "Secrets"),
    ("monster", "Standard"),
    ("monster", "Workday"),
]


def of_side(view, points, seat):
    return sum(points[seat % 2 :: 2]) if view.rules.teams else points[seat]


class AbominationsWitness:
    def points(self, view, seat, move):
        """Those that a number beside this move is about."""
        return of_side(view, view.totals(), getattr(move, "victim", seat))

    def words_owed(self, event, seat):
        """What the seat's panel must say of an event."""
        if isinstance(event, tile_events.Stole) and event.victim == seat:
            return [f"stole your **{tile_name(event.placed.tile)}**"]
        if isinstance(event, tile_events.Played) and event.on == seat != event.seat:
            return ["your creature" if event.completed else f"**{tile_name(event.placed.tile)}** on you"]
        return []

    def changes(self, before, after):
        """A word for each difference between two public views that their pictures show."""
        words = [prize_name(award) for award in after.awards if award not in before.awards]
        for old, new in zip(before.creatures, after.creatures, strict=True):
            was, now = ({(each.cell, each.tile) for each in it.tiles} for it in (old, new))
            words += [tile_name(tile) for _, tile in was ^ now]
            bolted = Counter(it is new for it in (old, new) for each in it.tiles if each.bolted)
            words += ["bolted"] * (old is not new and bolted[True] > bolted[False])
        return words


class MonsterWitness:
    def points(self, view, seat, move):
        return of_side(view, [each.points for each in score(view.monsters, view.rules)], seat)

    def words_owed(self, event, seat):
        is_own_swap = isinstance(event, card_events.Swapped) and event.seat == seat
        return [f"**{card_name(event.got)}**", "You gave"] if is_own_swap else []

    def changes(self, before, after):
        if not (isinstance(before, DayView) and isinstance(after, DayView)):
            return []  # What the Night changed is a secret.
        words = [
            card_name(card_at(new, slot))
            for old, new in zip(before.monsters, after.monsters, strict=True)
            for slot in SLOTS
            if old[slot] != new[slot]
        ]
        tops = [card_name(top) for top in (before.top_discard, after.top_discard) if top]
        return words + ([tuple(tops)] if before.top_discard != after.top_discard else [])


WITNESSES = {"abominations": AbominationsWitness(), "monster": MonsterWitness()}


def unsaid(words, text):
    """Those that the text lacks. Of a tuple, any one will do."""
    return [
        word for word in words if not any(map(text.__contains__, word if isinstance(word, tuple) else [word]))
    ]
