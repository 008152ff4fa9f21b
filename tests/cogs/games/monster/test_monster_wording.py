"""Nothing that the monster game says stays in English."""

from random import Random

import pytest

from bot.games.protocol import Refusal
from cogs.games.monster.lessons import lessons
from cogs.ui.screens import Menu
from tests.cogs.games.panels import CAST, PRESENTERS, Player, choices, posts
from tests.games.any_rules import random_rules
from tests.games.monster.boards import GAME
from tests.games.play import house_rules, random_moves
from tests.wording.made_up import MADE_UP, english_in

PRESENTER = PRESENTERS["monster"]


def panel_words(state, seat, move, heard, allows_hints):
    player = Player(GAME, state, seat, heard, allows_hints=allows_hints, plan=[move])
    for screen in player.crawl()[0].values():
        yield from (screen.text, screen.tip, *(choice.label for choice, _ in choices(screen)))
        yield from (row.placeholder for row in screen.rows if isinstance(row, Menu))
    yield from (PRESENTER.planned(player.sight), *PRESENTER.recap(player.sight, heard))
    try:
        yield PRESENTER.hint(player.sight, move).text
        GAME.apply(GAME.apply(state, seat, move).state, seat, move)
    except Refusal as refusal:
        yield str(refusal)


def game_words(rules, seed):
    steps, random = [GAME.setup(3, rules, seed)], Random(seed)
    for state, *_, step in random_moves(GAME, steps[0].state, seed):
        if random.random() < 0.3:
            seat = random.choice(GAME.awaited(state)) if seed % 2 else random.randrange(3)
            heard = [event for each in steps for event in each.events if event.reaches(seat)]
            own = GAME.legal_moves(GAME.view(state, seat))
            yield from panel_words(state, seat, random.choice(own) if own else None, heard, seed % 3 > 0)
        steps.append(step)
    for view, events in posts(GAME, steps):
        yield from (
            *PRESENTER.tell(view, events, CAST),
            PRESENTER.progress(view, CAST),
            PRESENTER.call(view, CAST.names[:1]),
        )
        yield from PRESENTER.breakdown(view, 0, CAST)
    yield from (PRESENTER.ending(view, CAST), *PRESENTER.story(view, CAST))
    yield from (PRESENTER.pitch, PRESENTER.pitch_for(rules))
    yield from (words for lesson in lessons(rules) for words in (lesson.title, lesson.text))


@pytest.mark.parametrize("seed", range(5))
def test_every_word_of_a_random_game_is_translated(seed):
    rules = random_rules(GAME, Random(seed)) if seed else house_rules(GAME)

    assert {
        word for text in game_words(rules, seed) for word in english_in(MADE_UP(text), CAST.labels)
    } == set()
