import json
from types import SimpleNamespace

import pytest
from aiohttp import web

from bot.cli.doctor.sample_emoji import every_emoji
from bot.cli.doctor.samples import Sample
from cogs.ui.pages import Drawn, Page, button
from render.marks import LETTER_EMOJI, SEAT_MARKS
from render.protocol import Picture
from tests.cli.doctor.test_examination import faults
from tests.cli.loopback_discord import TOKEN, USER, answer, invalid_body
from tests.e2e.api_description import faults_in


async def forbid(request):
    return answer({"code": 50013, "message": "Missing Permissions"}, 403)


def message(id, file_names=()):
    kept = [{"id": "1", "size": 1, "filename": name, "url": "", "proxy_url": ""} for name in file_names]
    return answer({"id": id, "type": 0, "content": "", "author": USER, "attachments": kept})


class Channel:
    """Channel 7 of the Discord on loopback."""

    def __init__(self, discord_api):
        self.bodies, self.files, self.standing, self.refusal = [], [], set(), lambda body: None
        self.facts = {"id": "7", "type": 0, "guild_id": "1", "name": "games", "position": 0}
        self.attached, self.swaps, self.thread, self.in_thread = {}, [], None, []
        discord_api.handlers |= {
            r"PATCH channels/7/messages/\d+": self._edit,
            r"POST channels/7/messages/\d+/threads": self._make_thread,
            "POST channels/70/messages": self._post_in_thread,
            "PATCH channels/70": self._edit_thread,
            "DELETE channels/70": forbid,
            "GET channels/7": self._describe,
            "POST channels/7/messages": self._post,
            r"DELETE channels/7/messages/\d+": self._delete,
            r"GET (channels|users|guilds/1/members)/\d+": self._unknown,
        }

    async def _describe(self, request):
        return answer(self.facts)

    async def _unknown(self, request):
        return answer({"code": 10003, "message": "Unknown"}, 404)

    async def _post(self, request):
        form = dict(await request.post())
        body = json.loads(form.pop("payload_json")) if form else await request.json()
        if (refusal := self.refusal(body)) is not None:
            return refusal
        self.bodies.append(body)
        self.files += [each.file.read() for each in form.values()]
        self.standing.add(id := str(len(self.bodies)))
        self.attached[id] = [each.filename for each in form.values()]
        return message(id, self.attached[id])

    async def _edit(self, request):
        id, form = request.path.rpartition("/")[2], dict(await request.post())
        del form["payload_json"]
        self.swaps.append((self.attached[id], new := [each.filename for each in form.values()]))
        return message(id, new)

    async def _make_thread(self, request):
        state = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": "2027-01-01T00:00:00Z"}
        counts = {"message_count": 0, "member_count": 1}
        self.thread = self.facts | counts | {"id": "70", "type": 11, "parent_id": "7", "owner_id": USER["id"]}
        self.thread["thread_metadata"] = state
        return answer(self.thread)

    async def _post_in_thread(self, request):
        self.in_thread.append(await request.json())
        return message("700")

    async def _edit_thread(self, request):
        self.thread["thread_metadata"] |= await request.json()
        return answer(self.thread)

    async def _delete(self, request):
        self.standing.remove(request.path.rpartition("/")[2])
        return web.Response(status=204)


@pytest.fixture
def channel(discord_api):
    return Channel(discord_api)


@pytest.fixture
def doctor(igor):
    return lambda channel=7: igor("doctor", "--register", "--channel", channel, DISCORD_TOKEN=TOKEN)


@pytest.fixture
def _three_samples(monkeypatch):
    async def three(self):
        for kind, emoji in (("lobby", "🧟"), ("panel", "🐙"), ("result", "🏆")):
            yield Sample(kind, Page(kind, [[button("Go", "go"), button("On", "on", emoji)]], pings=[1]))

    monkeypatch.setattr("bot.cli.doctor.samples.Samples.all", three)


def test_each_kind_of_message_is_posted_silently_and_deleted(doctor, channel, home, monkeypatch, caplog):
    async def draw(self, drawing):
        return Picture(b"%d" % len(channel.bodies), "png", "A board")

    monkeypatch.setattr("cogs.ui.renderer.Renderer.draw", draw)

    outcome = doctor()

    assert faults(outcome) == []
    kinds = len(channel.bodies) - 2  # One more is edited, and one starts the thread.
    assert f"{kinds} of {kinds} messages were posted whole" in outcome.out
    (((old,), (new,)),) = channel.swaps
    assert old != new
    assert "An edit swapped a picture." in outcome.out
    assert (channel.standing, list(home.iterdir())) == (set(), [])
    assert len(channel.files) > 10
    assert all(
        body["flags"] == 1 << 12 and body["allowed_mentions"] == {"parse": []} for body in channel.bodies
    )
    everything = json.dumps(channel.bodies, ensure_ascii=False)
    for id in ("join:", "c:", "rematch:", "history:", "evjoin:", "hr.back:", "pings"):
        assert f'"custom_id": "{id}' in everything
    assert '"channel_types"' in everything
    assert all(f'"name": "{emoji}"' in everything for emoji in every_emoji())
    assert not faults_in(
        [SimpleNamespace(method="POST", path="/channels/7/messages", json=each) for each in channel.bodies]
    )


def test_the_emoji_are_all_that_igor_has_and_no_other_symbols():
    found = set(every_emoji())

    assert found >= {"🧟", "◀️", "🕰️", "⏳", *LETTER_EMOJI, *(mark.emoji for mark in SEAT_MARKS)}
    assert not found & {"·", "…", "×", "→", "◀", "怪"}


@pytest.mark.usefixtures("_three_samples")
def test_a_refused_message_is_named_with_its_field_and_emoji_and_the_rest_still_go(doctor, channel):
    refusal = invalid_body("components.0.components.1.emoji.name", "BUTTON_COMPONENT_INVALID_EMOJI")
    channel.refusal = lambda body: refusal if body["content"] == "panel" else None

    outcome = doctor("https://discord.com/channels/1/7")

    (found,) = faults(outcome)
    assert found.startswith("Channel Panel: Discord refused it")
    assert found.endswith("emoji.name: BUTTON_COMPONENT_INVALID_EMOJI). It does not know the emoji U+1F419.")
    assert "2 of 3 messages" in outcome.out
    assert channel.standing == set()


@pytest.mark.usefixtures("_three_samples")
def test_a_channel_that_is_shut_is_tried_once(doctor, channel, discord_api):
    channel.refusal = lambda body: answer({"code": 50013, "message": "Missing Permissions"}, 403)

    (found,) = faults(doctor("<#7>"))

    assert "It needs Send Messages, Embed Links and Attach Files there." in found
    assert discord_api.requests.count(("POST", "channels/7/messages")) == 1


@pytest.mark.usefixtures("_three_samples")
def test_a_message_that_stays_is_linked_to(doctor, channel, discord_api):
    discord_api.handlers[r"DELETE channels/7/messages/\d+"] = channel._unknown

    assert faults(doctor())[0].endswith("Delete it by hand: https://discord.com/channels/1/7/1")


def test_a_wrong_channel_gets_advice(doctor, channel):
    channel.facts["type"] = 4  # A category.

    assert "cannot see a channel with that id" in faults(doctor(8))[0]
    assert "not a server's text channel" in faults(doctor(7))[0]
    assert (outcome := doctor("#games")).status == 2
    assert "Copy Link" in " ".join(outcome.err.replace("│", "").split())


@pytest.mark.usefixtures("_three_samples")
@pytest.mark.parametrize("may_delete", [False, True])
def test_a_thread_is_made_posted_in_and_archived(doctor, channel, discord_api, may_delete):
    async def delete(request):
        return answer(channel.thread)

    if may_delete:
        discord_api.handlers["DELETE channels/70"] = delete

    outcome = doctor()

    assert (faults(outcome), channel.standing) == ([], set())
    assert [(each["flags"], each["allowed_mentions"]) for each in channel.in_thread] == [
        (4096, {"parse": []})
    ]
    assert channel.thread["thread_metadata"]["archived"]
    assert "A thread was made, posted in and archived." in outcome.out
    assert ("delete it: https://discord.com/channels/1/70" in outcome.out) is not may_delete


@pytest.fixture
def _with_pictures(_three_samples, monkeypatch):
    async def finish(self, page):
        return Drawn(page, Picture(page.text.encode(), "png", "A board"))

    monkeypatch.setattr("cogs.ui.renderer.Renderer.finish", finish)


@pytest.mark.usefixtures("_with_pictures")
@pytest.mark.parametrize(
    ("route", "what", "permission", "is_archived"),
    [
        (r"PATCH channels/7/messages/\d+", "an edit that swaps a picture", "Attach Files", True),
        (r"POST channels/7/messages/\d+/threads", "a new thread", "Create Public Threads", None),
        ("POST channels/70/messages", "a post in its thread", "Send Messages in Threads", True),
        ("PATCH channels/70", "to archive its thread", "View Channel", False),
    ],
)
def test_a_refused_step_is_named_and_leaves_no_message(
    doctor, channel, discord_api, route, what, permission, is_archived
):
    discord_api.handlers[route] = forbid

    (found,) = faults(doctor())

    assert f"Discord refused {what}" in found
    assert f"needs {permission}" in found
    assert channel.standing == set()
    assert (channel.thread and channel.thread["thread_metadata"]["archived"]) is is_archived


@pytest.mark.usefixtures("_with_pictures")
def test_an_edit_that_keeps_the_old_picture_is_a_fault(doctor, channel, discord_api):
    async def keep(request):
        return message("4", channel.attached["4"])

    discord_api.handlers[r"PATCH channels/7/messages/\d+"] = keep

    assert "did not swap" in faults(doctor())[0]


@pytest.mark.usefixtures("_three_samples")
def test_where_no_thread_can_be_made_none_is_tried(doctor, channel):
    channel.facts |= {"type": 2, "bitrate": 1, "user_limit": 0}  # A voice channel.

    outcome = doctor()

    assert (faults(outcome), channel.thread) == ([], None)
    assert "No thread can be made here" in outcome.out
