"""Which drawing belongs to which design."""

from collections.abc import Callable
from typing import NamedTuple

from render.abominations.parts import faces, limbs, links
from render.abominations.parts.flesh import Flesh


class Drawing(NamedTuple):
    draw: Callable[[Flesh], None]
    bolt_spot: complex  # Where a bolt hides no countable feature.


DRAWINGS = {
    "Torso": Drawing(links.torso, 0j),
    "Cyclops": Drawing(faces.cyclops, -33 - 8j),
    "Bunny": Drawing(faces.bunny, 31 + 26j),
    "Bull": Drawing(faces.bull, -30 + 29j),
    "Twins": Drawing(faces.twins, -6 + 30j),
    "Eye Stalks": Drawing(faces.eye_stalks, 28j),
    "Honker": Drawing(faces.honker, -22j),
    "Chomper": Drawing(faces.chomper, -29 + 0j),
    "Hand": Drawing(limbs.hand, 2 + 13j),
    "Claw": Drawing(limbs.claw, 17j),
    "Boot": Drawing(limbs.boot, -3 - 25j),
    "Chicken Legs": Drawing(limbs.chicken_legs, -22j),
    "Bat Wing": Drawing(limbs.bat_wing, -26 - 8j),
    "Moth Wings": Drawing(limbs.moth_wings, 27j),
    "Curly Tail": Drawing(limbs.curly_tail, -28 + 4j),
    "Spiked Tail": Drawing(limbs.spiked_tail, -22 + 16j),
    "Squiggles": Drawing(limbs.squiggles, -25j),
    "Peeping Neck": Drawing(links.peeping_neck, -16 + 22j),
    "Centipede": Drawing(links.centipede, -12j),
    "Flapper": Drawing(links.flapper, 20j),
    "Grinning Gut": Drawing(links.grinning_gut, -29 - 19j),
    "Eavesdropper": Drawing(links.eavesdropper, 0j),
    "Elbow": Drawing(links.elbow, 20 - 6j),
    "Knee": Drawing(links.knee, 20 + 5j),
    "Nosy Corner": Drawing(links.nosy_corner, 29 + 8j),
    "Noodle": Drawing(links.noodle, 20 - 3j),
    "Wagger": Drawing(links.wagger, 18 - 5j),
    "Shoulders": Drawing(links.shoulders, -27 + 16j),
    "Hips": Drawing(links.hips, -24j),
    "Big Ear": Drawing(links.big_ear, 29 + 10j),
    "Tickler": Drawing(links.tickler, 13j),
    "Squid Fork": Drawing(links.squid_fork, -15j),
    "Watchtower": Drawing(links.watchtower, 0j),
}
