"""Positions for the monster game's pictures."""

from functools import cache

from msgspec.structs import replace

from bot.games.monster.cards import Kind
from bot.games.monster.events import Dawn, Played
from bot.games.monster.game import NotMyMonster
from bot.games.monster.rules import Rules
from bot.games.monster.state import Phase
from bot.games.monster.views import NightView
from render.monster.artist import MonsterArtist
from render.samples import beats, posts

GAME, ARTIST, STANDARD = NotMyMonster(), MonsterArtist(), Rules()
_KINDS = {kind[0].upper(): kind for kind in Kind} | {".": None}


def monster(letters):
    """Head, arms and legs by their kinds' initials, such as "RMM.D"."""
    return tuple(_KINDS[letter] for letter in letters)


@cache
def history(seats, rules=STANDARD):
    return posts(GAME, seats, rules, seed=seats)


@cache
def states(seats, rules=STANDARD):
    return [beat.state for beat in beats(GAME, seats, rules, seed=seats)]


def posts_with(kind, seats, rules=STANDARD):
    return [each for each in history(seats, rules) if any(isinstance(event, kind) for event in each.events)]


def day(seats, rules=STANDARD):
    return posts_with(Played, seats, rules)[-2]


def dawn(seats, rules=STANDARD):
    return posts_with(Dawn, seats, rules)[-2]


def night(seats, rules=STANDARD):
    return [each for each in history(seats, rules) if isinstance(each.view, NightView)][-1]


def night_state(seats, rules=STANDARD):
    """Some have chosen and some have not."""
    return next(each for each in states(seats, rules) if each.phase is Phase.NIGHT and any(each.swaps))


def day_view(*monsters, **changes):
    """The opening view, but with these monsters."""
    return replace(history(len(monsters))[0].view, monsters=tuple(map(monster, monsters)), **changes)
