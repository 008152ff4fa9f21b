"""Posts, calls, lobbies and threads that have had their day."""

from simcord import ChannelHandle

from bot.cli.simulated.autopilot import open_table, press
from bot.cli.simulated.wire import refusal
from bot.host.durations import DAY, HOUR, MINUTE
from cogs.ui.ids import Act
from tests.e2e.admins import add_admin
from tests.e2e.mishaps import Fault


def texts(sim):
    return "\n".join(post.text for post in sim.messages())


def is_archived(sim, thread):
    return sim.env.backend.get_channel(thread.id).thread_metadata.archived


async def only_latest(sim):
    await add_admin(sim).command("houserules set", rule="table.posts", value="latest")


async def end(member):
    await press(member, Act.END, await member.command("table end"))


async def test_with_only_the_latest_picture_older_turns_keep_their_words(sim, pilot, ann, ben):
    await add_admin(sim).command("houserules set", rule="table.pictures", value="latest")
    await open_table("monster", [ann, ben])

    await pilot.go_round([ann, ben])

    assert [(bool(each.text), bool(each.uploads)) for each in sim.messages()[1:]] == [
        (True, False),
        (True, False),
        (True, True),
    ]


async def test_with_only_the_latest_post_a_game_leaves_its_lobby_and_its_end(sim, pilot, ann, ben):
    await only_latest(sim)
    await open_table("monster", [ann, ben], preset="Quick")
    lobby = sim.messages()[0]
    await pilot.take_turn(ann)
    await ann.press("Undo")
    assert "took back" in sim.messages()[-1].text

    while "Night falls" not in sim.messages()[-1].text:
        assert len(sim.messages()) == 2
        await pilot.take_turn(ann) or await pilot.take_turn(ben)

    assert "The sun is setting" in sim.messages()[1].text
    final = await pilot.play_out([ann, ben])
    assert sim.messages() == [lobby, final]
    assert "To the lab" in (await ann.press("History", final)).text


async def test_a_post_that_cannot_be_deleted_holds_nothing_up_and_goes_later(sim, pilot, ann, ben):
    def no_deleting(request, carry_out):
        if request.method == "DELETE" and request.path.startswith("/channels"):
            raise refusal(500)
        return carry_out()

    await only_latest(sim)
    await open_table("monster", [ann, ben])
    usual, sim.wire.meddle = sim.wire.meddle, no_deleting
    await pilot.go_round([ann, ben])
    assert len(sim.messages()) == 4

    sim.wire.meddle = usual
    await sim.restart()
    await pilot.take_turn(ann)

    assert len(sim.messages()) == 2


async def test_posts_that_cannot_be_deleted_at_the_very_end_go_later(sim, pilot, ann, ben):
    await only_latest(sim)
    await open_table("monster", [ann, ben], preset="Quick")
    lobby, fault = sim.messages()[0], Fault(sim, r"DELETE /channels/.*", refusal(500))
    final = await pilot.play_out([ann, ben])
    await sim.pass_time(10 * MINUTE)
    assert len(sim.messages()) > 2

    fault.end()
    await sim.restart()

    assert sim.messages() == [lobby, final]


async def test_a_call_that_cannot_be_deleted_when_a_game_is_ended_goes_later(sim, ann, ben):
    await open_table("monster", [ann, ben])
    await sim.pass_time(23.5 * HOUR)
    fault = Fault(sim, r"DELETE /channels/.*", refusal(500))
    await end(sim.add_member("Mod", manage_messages=True))
    assert "The lab is waiting" in texts(sim)

    fault.end()
    await sim.pass_time(MINUTE)

    assert "The lab is waiting" not in texts(sim)


async def test_calls_are_removed_once_the_turn_is_over_and_turn_posts_stay(sim, pilot, ann, ben):
    await open_table("monster", [ann, ben])
    await sim.pass_time(23.5 * HOUR)
    assert "The lab is waiting" in texts(sim)
    assert len(sim.messages()) == 4

    await pilot.take_turn(ann)

    assert ["Ann" in post.text for post in sim.messages()[1:]] == [True, True]
    assert "The lab is waiting" not in texts(sim)


async def test_a_call_stays_for_as_long_as_anyone_it_called_is_awaited(sim, pilot, ann, ben):
    await open_table("monster", [ann, ben], pace="today")
    await sim.pass_time(4 * HOUR)
    calls = sim.messages()[2:]
    assert calls

    await pilot.take_turn(ann)
    assert set(calls) <= set(sim.messages())

    await end(sim.add_member("Mod", manage_messages=True))
    assert not set(calls) & set(sim.messages())


async def test_the_call_to_start_a_full_lobby_is_removed_at_the_start(sim, ann, ben):
    await ann.command("monster", computers=4)
    await sim.pass_time(HOUR)
    await ben.press("Join")
    lobby, call = sim.messages()

    await ann.press("Start", lobby)

    assert call not in sim.messages()


async def test_an_expired_lobby_is_removed_only_if_nobody_joined(sim, ann, ben):
    await ann.command("monster")
    await sim.pass_time(DAY + 1)
    assert [post.labels for post in sim.messages()] == [["Find a game"]]

    await ann.command("monster")
    await ben.press("Join")
    await sim.pass_time(DAY + 1)
    assert [post.labels for post in sim.messages()[1:]] == [[], ["Find a game"]]


async def test_a_thread_is_archived_a_day_after_its_last_game_across_a_restart(sim, pilot, ann, ben):
    await open_table("monster", [ann, ben], preset="Quick", thread=True)
    final = await pilot.play_out([ann, ben])
    await sim.pass_time(20 * HOUR)
    for member in (ann, ben):
        await member.press("Rematch", final)
    await end(ann)

    await sim.pass_time(23 * HOUR)
    assert not is_archived(sim, ann.channel)
    await sim.restart(down_for=2 * HOUR)

    assert is_archived(sim, ann.channel)


async def test_a_thread_that_igor_did_not_make_is_left_open(sim, people):
    ann, ben, cat, dan = people[:4]
    await open_table("monster", [ann, ben], thread=True)
    thread = sim.env.backend.create_thread(sim.channel.id, "Our own", cat.id)
    await sim.settle()
    cat.channel = dan.channel = ChannelHandle(sim.env, sim.guild, thread)
    await open_table("monster", [cat, dan])
    await end(ann)
    await end(cat)
    asked_of = []

    def note(request, carry_out):
        asked_of.extend([request.path] if request.body == {"archived": True} else [])
        return carry_out()

    sim.wire.meddle = note

    await sim.pass_time(DAY + 1)

    assert (is_archived(sim, ann.channel), is_archived(sim, cat.channel)) == (True, False)
    assert asked_of == [f"/channels/{ann.channel.id}"]
