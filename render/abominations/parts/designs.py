"""Which drawing belongs to which design."""

from collections.abc import Callable
from typing import NamedTuple

from render.abominations.parts import faces, limbs, links
from render.abominations.parts.flesh import Flesh
from render.abominations.parts.torsos import TORSOS


class PartDesign(NamedTuple):
    draw: Callable[[Flesh], None]
    bolt_spot: complex  # Where a bolt hides no countable feature.


PART_DESIGNS = {
    **{name: PartDesign(draw, 0j) for name, draw in TORSOS.items()},
    "Cyclops": PartDesign(faces.cyclops, -33 - 8j),
    "Bunny": PartDesign(faces.bunny, 31 + 26j),
    "Bull": PartDesign(faces.bull, -30 + 29j),
    "Twins": PartDesign(faces.twins, -6 + 30j),
    "Eye Stalks": PartDesign(faces.eye_stalks, 28j),
    "Honker": PartDesign(faces.honker, 27 - 27j),
    "Chomper": PartDesign(faces.chomper, -33 - 28j),
    "Hand": PartDesign(limbs.hand, 2 + 13j),
    "Claw": PartDesign(limbs.claw, 17j),
    "Boot": PartDesign(limbs.boot, -3 - 25j),
    "Chicken Legs": PartDesign(limbs.chicken_legs, -22j),
    "Bat Wing": PartDesign(limbs.bat_wing, -26 - 8j),
    "Moth Wings": PartDesign(limbs.moth_wings, 27j),
    "Curly Tail": PartDesign(limbs.curly_tail, -28 + 4j),
    "Spiked Tail": PartDesign(limbs.spiked_tail, -22 + 16j),
    "Squiggles": PartDesign(limbs.squiggles, -25j),
    "Peeping Neck": PartDesign(links.peeping_neck, -18 + 20j),
    "Centipede": PartDesign(links.centipede, -12j),
    "Flapper": PartDesign(links.flapper, 20j),
    "Grinning Gut": PartDesign(links.grinning_gut, -29 - 19j),
    "Eavesdropper": PartDesign(links.eavesdropper, 0j),
    "Elbow": PartDesign(links.elbow, 20 - 6j),
    "Knee": PartDesign(links.knee, 20 + 5j),
    "Nosy Corner": PartDesign(links.nosy_corner, 29 + 8j),
    "Noodle": PartDesign(links.noodle, 20 - 3j),
    "Wagger": PartDesign(links.wagger, 18 - 5j),
    "Shoulders": PartDesign(links.shoulders, -27 + 16j),
    "Hips": PartDesign(links.hips, -28j),
    "Big Ear": PartDesign(links.big_ear, 33 + 4j),
    "Tickler": PartDesign(links.tickler, 13j),
    "Squid Fork": PartDesign(links.squid_fork, -15j),
    "Watchtower": PartDesign(links.watchtower, 0j),
}
