"""What a person may ask about their data."""

from bot.host.engine.engine import Engine
from bot.host.privacy import erasure, export


class Privacy:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    async def export_person(self, user: int) -> bytes:
        return await export.export_person(self._engine, user)

    async def erase_person(self, user: int) -> None:
        await erasure.erase_person(self._engine, user)
