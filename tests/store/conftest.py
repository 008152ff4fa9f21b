import pytest

from tests.store.rows import contents, furnish


@pytest.fixture
async def furnished(open_store):
    """What the database holds. No bot runs on it."""
    await furnish(store := await open_store())
    held = await contents(store)
    await store.close()
    return held
