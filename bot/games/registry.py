"""Every game that Igor hosts."""

from bot.games.abominations.game import Abominations
from bot.games.monster.game import NotMyMonster
from bot.games.protocol import AnyGame

GAMES: dict[str, AnyGame] = {"monster": NotMyMonster(), "abominations": Abominations()}
