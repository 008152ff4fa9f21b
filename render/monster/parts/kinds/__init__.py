"""How each kind of monster is drawn."""

from bot.games.monster.cards import Kind
from render.monster.parts.kinds import dryad, frankenstein, mummy, robot, tentacles

DESIGNS = {
    Kind.FRANKENSTEIN: frankenstein.DESIGN,
    Kind.MUMMY: mummy.DESIGN,
    Kind.TENTACLES: tentacles.DESIGN,
    Kind.DRYAD: dryad.DESIGN,
    Kind.ROBOT: robot.DESIGN,
}
