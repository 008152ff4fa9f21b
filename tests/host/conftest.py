import logging

import pytest

from tests.host.rig import Rig


@pytest.fixture
async def rig(open_store, caplog, fixed_presets):
    """The timekeeper logs its errors and carries on, so an ERROR fails the test unless it is cleared."""
    await (rig := Rig(open_store)).start()
    yield rig
    await rig.host.close()
    assert [each.message for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []
