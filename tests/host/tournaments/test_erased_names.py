from pathlib import Path

import pytest

from bot.host.people.actor import Actor
from tests.host.rig import GUILD


async def test_sixty_people_who_delete_their_data_leave_no_name_in_the_files(rig, night, database):
    if not isinstance(database, Path):
        pytest.skip("PostgreSQL's files are its own business")

    def names():
        return sum(each.read_bytes().count(b"Wilhelmina") for each in database.parent.glob("igor.db*"))

    night.people = [Actor(700_000_000_000_000_000 + n, GUILD, f"Wilhelmina {n}") for n in range(60)]
    await night.post(60, cap=60)
    assert names() >= 60

    for person in night.people:
        await rig.host.privacy.erase_person(person.id)

    assert names() == 0
