"""What a person may ask about their data."""

from bot.host.engine.engine import Engine
from bot.host.privacy import erasure, export, remembering


class Privacy:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        engine.timekeeper.every_hour(lambda _: engine.store.erasures.copy_out())

    async def export_person(self, user: int) -> bytes:
        return await export.export_person(self._engine, user)

    async def erase_person(self, user: int) -> None:
        await erasure.erase_person(self._engine, user)
        await remembering.note_erasure(self._engine, user)

    async def repeat_erasures(self, application_id: int | None) -> None:
        self._engine.store.erasures.application_id = application_id
        await remembering.repeat_erasures(self._engine)
