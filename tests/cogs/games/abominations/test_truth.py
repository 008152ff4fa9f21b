"""Hints, buttons and warnings, held against what the rules then do, over random games."""

import re
from collections import Counter
from functools import cache

from msgspec.structs import replace

from bot.games.abominations.creature import Placed
from bot.games.abominations.moves import Dig, Discard, Pass, Play, Steal, Take
from bot.games.abominations.state import Phase
from bot.games.tuples import put
from cogs.games.abominations.lessons import lessons
from cogs.ui.screens import Menu, Screen, Sight
from render.abominations.words import prize_name, short_prize_name
from render.marks import SEAT_MARKS
from tests.cogs.games.abominations.tables import PRESENTER
from tests.cogs.games.panels import CAST, cast_of, choices, first_move
from tests.games.abominations.boards import GAME
from tests.games.play import house_rules, random_moves
from tests.wording.made_up import MADE_UP, english_in

TABLES = [
    (2, {"max_turns": 14}),
    (3, {"die": {"steal": 3}, "max_turns": 10}),
    (2, {"play_on": "own", "starting_awards": 2, "copies": {"forks": 0, "crosses": 0}}),
    (2, {"ends_on": "completing", "bolting": "guard", "copies": {"caps": 4}, "max_turns": 12}),
    (3, {"turn_order": "any", "least_tiles": 6, "extra_awards": 1, "copies": {"caps": 4}, "max_turns": 9}),
    (2, {"steal": "tips", "awards_left_out": ["eyes", "legs"], "points": {"tie": 4}, "max_turns": 8}),
    (2, {"objectives": True, "play_on": "own", "max_turns": 12}),
]
SEEDS = range(5)


class Position:
    """A move and what came of it. Nothing here asks the code that words a hint."""

    def __init__(self, state, seat, move, step):
        self.state, self.seat, self.move, self.view = state, seat, move, GAME.view(state, seat)
        self.then = GAME.view(step.state, seat)
        self.events = [event for event in step.events if event.reaches(None)]
        self.creature, self.is_over = state.creatures[seat], bool(step.state.result)

    def changes(self, creatures=None):
        """To each score, with the Awards as they were: the next player's roll may have turned one up."""
        later = replace(self.view, creatures=creatures or self.then.creatures)
        return [now - was for was, now in zip(self.view.totals(), later.totals(), strict=True)]

    def grown(self, tile, on):
        return [
            self.state.creatures[on].with_tile(Placed(cell, tile, turns))
            for cell, turns in self.state.creatures[on].fits(tile)
        ]

    def gains(self, tile, on=None):
        on = self.seat if on is None else on
        return [self.changes(put(self.state.creatures, on, each))[self.seat] for each in self.grown(tile, on)]

    def best(self, tile):
        return max(self.gains(tile), default=0)

    def every_gain(self):
        hosts = [self.seat] if self.state.rules.play_on == "own" else range(len(self.state.creatures))
        return [gain for on in hosts for tile in self.view.hand for gain in self.gains(tile, on)]

    @property
    def tile(self):
        return self.view.piles[self.move.pile].top if isinstance(self.move, Take | Dig) else self.move.tile

    @property
    def tops(self):
        return [pile.top for pile in self.view.piles if pile.top]

    def is_met(self, view):
        features = view.creatures[self.seat].features
        return all(features.get(each, 0) >= count for each, count in self.state.objectives[self.seat].needs)

    def loose_ends(self):
        return [len(each.creatures[self.move.on].loose_ends) for each in (self.view, self.then)]

    def winners(self):
        """Once the last turn's discards are made, if the game ends then."""
        state = GAME.apply(self.state, self.seat, self.move).state
        while (
            not state.result
            and GAME.view(state, self.seat).phase is Phase.DISCARD
            and state.turn == self.state.turn
        ):
            state = GAME.apply(state, self.seat, GAME.legal_moves(GAME.view(state, self.seat))[0]).state
        return state.result.winners if state.result else None


MARKS = [each.emoji for each in SEAT_MARKS]
REASONS = {
    r"That ends the game, and you win": lambda at: at.winners() == (at.seat,),
    r"That ends the game, and you share the win": lambda at: at.seat in at.winners() and at.winners()[1:],
    r"That ends the game, and you don't win": lambda at: at.seat not in at.winners(),
    r"That ends the game, and secret objectives decide who wins": lambda at: (
        at.view.objectives and at.winners()
    ),
    r"That meets your secret objective": lambda at: not at.is_met(at.view) and at.is_met(at.then),
    r"It counts toward your secret objective": lambda at: any(
        at.creature.features.get(feature, 0) < count and feature in dict(at.tile.features)
        for feature, count in at.state.objectives[at.seat].needs
    ),
    r"That ends the game": lambda at: at.is_over,
    r"It says how you get tiles": lambda at: at.then.roll,
    r"A theft there could cut off (\d+) other tiles?": lambda at, n: (
        int(n) in [len(at.creature.body) - len(at.creature.without(cell).body) - 1 for cell in at.move.cells]
    ),
    r"Nobody can steal what is bolted": lambda at: (
        not set(at.move.cells) & set(at.then.creatures[at.seat].unbolted)
    ),
    r"You take a tile off a rival's creature": lambda at: at.then.phase is Phase.STEAL,
    r"You get the pick of a whole pile": lambda at: at.then.phase is Phase.DIG,
    r"You turn up a new prize, and still draw": lambda at: (
        at.then.awards != at.view.awards and at.then.phase is Phase.DRAW
    ),
    r"New tiles give you more to play": lambda at: at.then.phase is Phase.DRAW,
    r"It doesn't fit your creature now, but may be of use later": lambda at: not at.gains(at.tile),
    r"On your creature it would score (\d+) points?": lambda at, n: at.best(at.tile) == int(n) > 0,
    r"It fits your creature, and counts toward (.+)": lambda at, prize: (
        at.gains(at.tile)
        and prize in [prize_name(each) for each, _ in at.tile.features if each in at.view.awards]
    ),
    r"It would close a loose end of yours": lambda at: any(
        len(each.loose_ends) < len(at.creature.loose_ends) for each in at.grown(at.tile, at.seat)
    ),
    r"It fits your creature": lambda at: at.gains(at.tile),
    r"A hidden tile may beat those on show": lambda at: at.move == Take(None),
    r"No tile on show would score on your creature now": lambda at: all(at.best(top) <= 0 for top in at.tops),
    r"Its top tile would score (\d+) points? on your creature": lambda at, n: at.best(at.tile) == int(n) > 0,
    r"You get its one tile, and one from the deck": lambda at: (
        at.then.hand[-2] == at.tile and at.then.deck_size < at.view.deck_size
    ),
    r"It has (\d+) tiles, and you keep 2": lambda at, n: len(at.state.piles[at.move.pile]) == int(n),
    r"Your score is the same in any order": lambda at: not any(at.changes()),
    r"You gain (\d+) points?": lambda at, n: at.changes()[at.seat] == int(n) > 0,
    r"It costs you (\d+) points?": lambda at, n: -at.changes()[at.seat] == int(n) > 0,
    r"It costs (\W+) (\d+) points?": lambda at, mark, n: -at.changes()[MARKS.index(mark)] == int(n) > 0,
    r"But (\W+) gains (\d+) points?": lambda at, mark, n: (
        at.changes()[MARKS.index(mark)] == int(n) == max(at.changes()) > at.changes()[at.seat]
    ),
    r"You get the tile to play": lambda at: len(at.then.hand) > len(at.view.hand),
    r"That completes the creature": lambda at: at.then.is_complete(at.move.on),
    r"The creature grows, with no more loose ends than before": lambda at: len(set(at.loose_ends())) == 1,
    r"The creature's loose ends go from (\d+) to (\d+)": lambda at, *ends: (
        at.loose_ends() == [*map(int, ends)]
    ),
    r"It could score, but one tile has to go": lambda at: at.best(at.tile) > 0,
    r"It would score nothing on your creature now": lambda at: at.best(at.tile) <= 0,
    r"None of your tiles fits": lambda at: not at.every_gain(),
    r"No tile would raise your score": lambda at: max(at.every_gain()) <= 0,
    r"A tile could score (\d+) points? now, but I'd wait": lambda at, n: max(at.every_gain()) == int(n),
}
# These need an empty deck, a drawn game or two closed creatures, which few random games come to.
RARE = ("That ends the game", "That ends the game, and you share the win", "None of your tiles fits")


@cache
def positions():
    return [
        Position(*decision)
        for seats, changes in TABLES
        for seed in SEEDS
        for decision in random_moves(
            GAME, GAME.setup(seats, house_rules(GAME, **changes), seed).state, seed=seed
        )
    ]


def test_every_reason_of_every_hint_is_true():
    met = Counter()
    for at in positions():
        text = PRESENTER.hint(Sight(at.view, (), CAST), at.move).text
        _, *reasons = text.removesuffix(".").split(". ")
        assert reasons
        for reason in reasons:
            ((pattern, found),) = ((each, found) for each in REASONS if (found := re.fullmatch(each, reason)))
            assert REASONS[pattern](at, *found.groups()), (text, at.view)
            met[pattern] += 1
        if at.changes()[at.seat] < 0:
            assert "It costs you" in text or "ends the game" in text
        if max(at.changes()) > max(at.changes()[at.seat], 0):
            assert " gains " in text or "ends the game" in text
    assert set(REASONS) - set(met) <= set(RARE)


def test_a_preview_gives_the_true_points_and_warns_just_when_the_game_would_end():
    endings = 0
    for at in positions():
        if isinstance(at.move, Play | Pass):
            sight = Sight(at.view, (), CAST)
            text = PRESENTER.press(sight, PRESENTER.hint(sight, at.move).screen or "pass").text
            assert ("This ends the game" in text) == bool(at.winners())
            assert isinstance(at.move, Pass) or f": {at.changes()[at.seat]:+}**" in text
            endings += bool(at.winners())
    assert endings > 10


def test_the_lines_of_a_preview_add_up_to_its_points():
    longest = 0
    for at in positions():
        if isinstance(at.move, Play):
            sight = Sight(at.view, (), CAST)
            _, *lines = PRESENTER.press(sight, PRESENTER.hint(sight, at.move).screen).text.splitlines()
            if not lines or lines[0].startswith("-#"):
                terms = [int(each) for each in re.findall(r"[+-]\d+", "".join(lines))]
                assert sum(terms) == at.changes()[at.seat]
                longest += "Others" in "".join(lines)
    assert longest


def test_following_a_hint_makes_its_move_in_one_press():
    for at in positions():
        sight = Sight(at.view, (), CAST)
        assert first_move(PRESENTER.press(sight, PRESENTER.hint(sight, at.move).code)) == at.move


def test_only_a_winners_complete_creature_is_called_alive():
    said = set()
    for at in positions():
        if at.is_over and at.then.result.ending == "complete":
            is_alive = "alive" in PRESENTER.ending(at.then, CAST)
            assert is_alive == all(map(at.then.is_complete, at.then.result.winners))
            said.add(is_alive)
    assert said == {True, False}


def test_every_face_up_award_is_named_in_a_seats_score_or_with_how_far_behind_it_is():
    for at in positions()[::11]:
        view, won = at.then, " ".join(PRESENTER.breakdown(at.then, at.seat, CAST))
        for award in view.awards:
            counts = [creature.features.get(award, 0) for creature in view.creatures]
            gap, name, chase = (
                max(counts) - counts[at.seat],
                short_prize_name(award),
                PRESENTER.chase(view, at.seat),
            )
            if gap:
                assert re.search(rf"Behind in .*{name} by {gap}\b", chase)
            elif max(counts):
                assert prize_name(award) in won
                assert name not in chase
            else:
                assert re.search(rf"Nobody leads in .*{name}", chase)


def test_no_word_stays_english_in_another_language():
    said, names = [], [sitter.name for sitter in CAST.sitters]
    for at in positions()[::7]:
        seats = len(at.view.creatures)
        sight = Sight(at.view, at.events, cast_of(names[:seats]), plan=[at.move])
        waiting = replace(sight, view=GAME.view(at.state, (at.seat + 1) % seats), plan=())
        hint = PRESENTER.hint(sight, at.move)
        said += [
            hint.text,
            PRESENTER.planned(sight),
            PRESENTER.call(at.view, ["Ann"]),
            PRESENTER.progress(at.then, CAST),
        ]
        said += PRESENTER.tell(at.then, at.events, CAST) + PRESENTER.recap(waiting, at.events)
        said += [*PRESENTER.breakdown(at.then, at.seat, CAST), PRESENTER.chase(at.then, at.seat)]
        for step in (PRESENTER.press(*each) for each in [(sight, ""), (sight, hint.screen), (waiting, "")]):
            if isinstance(step, Screen):
                said += [
                    step.text,
                    step.tip,
                    *(row.placeholder for row in step.rows if isinstance(row, Menu)),
                ]
                said += [each for choice, _ in choices(step) for each in (choice.label, choice.about or "")]
    said += [PRESENTER.ending(at.then, CAST) for at in positions() if at.is_over]
    for _, changes in TABLES:
        said += [each for page in lessons(house_rules(GAME, **changes)) for each in (page.title, page.text)]
    names += ["Back", "Confirm"]  # Every game's buttons, and not this game's words.
    assert {word for each in [*said, PRESENTER.pitch] for word in english_in(MADE_UP(each), names)} == set()


def test_a_hint_is_shown_under_a_question_about_the_same_pile_or_victim():
    moved = 0
    for at in positions():
        if isinstance(at.move, Discard | Steal):
            sight = Sight(at.view, (), CAST, allows_undo=True)
            hint = PRESENTER.hint(sight, at.move)
            named = re.search(r"(onto pile .|from \S+ \w+)\.", hint.text)[1]
            assert named in PRESENTER.press(sight, hint.screen).text
            moved += named not in PRESENTER.press(sight, "").text
    assert moved > 10
