"""The computer players, by strength."""

from enum import StrEnum


class Strength(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


NAMES = {Strength.EASY: "Blob", Strength.NORMAL: "Igor", Strength.HARD: "Doctor Brain"}
FACES = {Strength.EASY: "🐸", Strength.NORMAL: "🧪", Strength.HARD: "🧠"}
