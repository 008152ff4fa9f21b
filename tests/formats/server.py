"""The Discord side of a stored database: its server, channels, people and the buttons that they were sent."""

from pathlib import Path
from typing import Any
from unittest.mock import patch

import msgspec
from msgspec import Struct

from bot.cli.simulated.members import Member

FOLDER = Path(__file__).parent
RELEASED_FORMATS = (1, 2, 3)
EPHEMERAL = 1 << 6


class Sent(Struct):
    id: int
    reader: int | None
    text: str
    components: list[Any]


class Room(Struct):
    """A channel with one table or event, or one of its threads."""

    id: int
    members: dict[str, int]
    messages: list[Sent]
    threads: list["Room"] = []


class Server(Struct):
    id: int
    seconds: float
    rules_file: str
    rooms: dict[str, Room]


def file_of(format, suffix):
    return FOLDER / f"format_{format}.{suffix}"


def room_of(simulation, members, channel):
    """Of the public posts, the first and the last two; and each member's latest private one."""
    public = simulation.messages(channel)
    private = [
        [each for each in simulation.messages(channel, member.id) if each.reader][-1:] for member in members
    ]
    kept = sorted({*public[:1], *public[-2:]}.union(*private), key=lambda each: each.id)
    messages = [Sent(each.id, each.reader, each.text, each.stored.components) for each in kept]
    threads = [room_of(simulation, members, thread) for thread in channel.threads]
    return Room(channel.id, {member.name: member.id for member in members}, messages, threads)


def read_server(format):
    return msgspec.json.decode(file_of(format, "json").read_bytes(), type=Server)


def rebuild(simulation, server):
    """Call it before the bot starts. Returns each room's members."""
    backend, people = simulation.env.backend, {}
    assert simulation.guild.id == server.id
    backend.advance_clock(server.seconds)

    def with_id(id, make, *args, **options):
        with patch.object(backend, "snowflake", lambda *args: id):
            return make(*args, **options)

    for name, room in server.rooms.items():
        channel = with_id(room.id, simulation.guild.create_text_channel, name)
        users = [with_id(id, simulation.env.create_user, who) for who, id in room.members.items()]
        people[name] = [Member(simulation, simulation.guild.add_member(user), channel) for user in users]
        for thread in room.threads:
            backend.create_thread(room.id, name, backend.bot_user.id, message_id=thread.id, broadcast=False)
        for place, sent in [(each, sent) for each in (room, *room.threads) for sent in each.messages]:
            message = with_id(
                sent.id, backend.create_message, place.id, backend.bot_user.id, sent.text[:2000]
            )
            message.components = sent.components
            if sent.reader:
                message.flags, message.interaction_metadata = EPHEMERAL, _opened_by(sent)
    return people


def _opened_by(sent):
    user = {"id": str(sent.reader), "username": "reader", "discriminator": "0", "avatar": None}
    return {"id": str(sent.id), "type": 3, "user": user, "authorizing_integration_owners": {}}
