"""The colors both games share. Nothing is pure black or pure gray: darks lean to plum."""

from PIL import ImageColor

INK = "#2e1a3c"
SHADE = "#43206b"
WHITE = "#fffdf7"
CREAM = "#fff2d4"
IVORY = "#fbe7b8"
LINEN = "#e9d3ae"
GOLD = "#ffc83d"
ORANGE = "#ff9a3d"
CHERRY = "#e8455a"
ROSE = "#ff8f9f"
BLUSH = "#ff5f7e"
MOUTH = "#5e1740"
PLUM = "#5a3a80"
TEAL = "#2fbfb0"
SKY = "#8fdcf5"
LEAF = "#62bb4f"
WOOD = "#b9773f"
BARK = "#7d4a2e"
STEEL = "#b9c8d8"


def mix(color: str, other: str, amount: float) -> str:
    pairs = zip(ImageColor.getrgb(color), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * amount):02x}" for a, b in pairs)


def lighter(color: str, amount: float = 0.45) -> str:
    return mix(color, "#fffbe6", amount)


def darker(color: str, amount: float = 0.3) -> str:
    return mix(color, SHADE, amount)
