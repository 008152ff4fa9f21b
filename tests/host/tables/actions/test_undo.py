"""Taking back a move, and presses that make several."""

from random import Random

import pytest

from bot.games.monster.events import Drew, Played
from bot.games.monster.moves import DrawFromDeck, Play
from bot.games.protocol import Announce, Refusal
from bot.host.durations import DAY, HOUR
from bot.host.engine.codec import encode
from bot.host.tables.actions import manage, play, seats
from bot.host.tables.model.posts import Scene
from bot.host.tables.model.table import Status
from tests.host.moving import do, known_to, legal, make, plannable, seat_of
from tests.host.rig import ANN, BEN, CAT


async def can_undo(rig, seat):
    return (await rig.host.tables.read(rig.id)).can_undo(seat)


async def would_follow(rig, seat):
    reader = await rig.host.tables.read(rig.id)
    return reader.undo_would_follow(seat, await reader.seat_view(seat))


async def all_that_is_known(rig):
    reader = await rig.host.tables.read(rig.id)
    known = [await reader.seat_view(seat) for seat in range(len(reader.table.players))]
    state = (await rig.host.tables.repository.load(rig.id)).state
    return encode(state), known, await reader.history(), reader.table.awaited


async def test_undo_leaves_nothing_of_the_move_but_its_rows_in_the_log(rig):
    await rig.game(ANN, BEN)
    await make(rig, ANN, DrawFromDeck)
    before = await all_that_is_known(rig)
    await make(rig, ANN, Play)
    log = await rig.store.tables.log(rig.id)

    await rig.restart()
    await do(rig, ANN, play.take_back)

    assert await all_that_is_known(rig) == before
    assert (await rig.store.tables.log(rig.id))[:-1] == log
    correction = rig.posts[-1][1]
    assert (correction.announce, correction.undone_by) == (Announce.EDIT, 0)
    assert (await rig.table()).codec.events(correction.events) == [Drew(0)]
    assert not await can_undo(rig, 0)


async def test_the_turn_played_after_an_undo_is_told_whole_and_the_next_player_is_called_again(rig):
    await rig.game(ANN, BEN)
    await rig.pass_time(HOUR)
    await make(rig, ANN, DrawFromDeck, Play)
    await do(rig, ANN, play.take_back)

    await do(rig, ANN, play.move, (await legal(rig, ANN, Play))[-1])

    first, _, second = [post for _, post in rig.posts if isinstance(post, Scene)][-3:]
    assert second.events[:-1] == first.events[:-1] != ()
    assert second.pings == (BEN.id,)
    assert sum(isinstance(event, Played) for event in (await known_to(rig, BEN)).since) == 1


async def test_what_showed_something_new_or_has_been_followed_cannot_be_taken_back(rig):
    await rig.game(ANN, BEN)
    await make(rig, ANN, DrawFromDeck)
    with pytest.raises(Refusal, match="too late"):
        await do(rig, ANN, play.take_back)

    await make(rig, ANN, Play)
    with pytest.raises(Refusal, match="too late"):
        await do(rig, BEN, play.take_back)

    await make(rig, BEN, DrawFromDeck)
    with pytest.raises(Refusal, match="too late"):
        await do(rig, ANN, play.take_back)


async def test_a_button_of_the_turn_that_never_began_is_stale(rig):
    await rig.game(ANN, BEN)
    await make(rig, ANN, DrawFromDeck, Play)
    bens_press = await rig.next_move(BEN)

    await do(rig, ANN, play.take_back)
    await do(rig, ANN, play.move, (await legal(rig, ANN, Play))[-1])

    with pytest.raises(Refusal, match="earlier step"):
        await rig.act(BEN, play.move, *bens_press)


async def test_the_clock_goes_on_from_where_the_move_stopped_it(rig):
    await rig.game(ANN, BEN)
    await rig.pass_time(20 * HOUR)
    await make(rig, ANN, DrawFromDeck, Play)
    await rig.pass_time(10 * HOUR)

    await do(rig, ANN, play.take_back)

    assert (await rig.table()).deadline(0) == rig.world.time + DAY - 20 * HOUR


async def test_the_table_rule_turns_undo_off(rig):
    await rig.set_table_rules(ANN, undo=False)
    await rig.game(ANN, BEN)
    await make(rig, ANN, DrawFromDeck)
    assert not await would_follow(rig, 0)

    await make(rig, ANN, Play)

    assert not await can_undo(rig, 0)


async def test_only_the_player_before_a_computer_is_promised_no_undo(rig):
    await rig.game(ANN, BEN, CAT)
    await rig.act(CAT, seats.hand_over)

    for seat, actor, is_promised in ((0, ANN, True), (1, BEN, False)):
        await make(rig, actor, DrawFromDeck)
        assert await would_follow(rig, seat) == is_promised
        await make(rig, actor, Play)
        assert await can_undo(rig, seat) == is_promised


@pytest.mark.parametrize("is_computer_seated", [False, True])
async def test_what_is_promised_does_not_tell_of_the_next_players_plan(rig, is_computer_seated):
    await rig.game(ANN, BEN, CAT)
    if is_computer_seated:
        await rig.act(CAT, seats.hand_over)
    await make(rig, ANN, DrawFromDeck)
    assert await would_follow(rig, 0)

    await do(rig, BEN, play.plan, plannable((await rig.table()).game, (await known_to(rig, BEN)).view)[0])
    await do(rig, BEN, play.plan_at_once, True)

    assert await would_follow(rig, 0)


async def test_whoever_takes_over_a_seat_cannot_undo_its_last_move(rig):
    await rig.game(ANN, BEN)
    await make(rig, ANN, DrawFromDeck, Play)

    await rig.act(ANN, seats.leave, Status.PLAYING)
    await rig.act(CAT, seats.ask_for_seat, 0)
    await rig.act(BEN, seats.answer_request, CAT.id, True)

    assert not await can_undo(rig, 0)


async def test_the_moves_of_one_press_are_made_all_or_none(rig):
    await rig.game(ANN, BEN)

    with pytest.raises(Refusal):
        await rig.host.tables.act(
            rig.id, ANN, play.make_moves, 0, 0, [DrawFromDeck(), DrawFromDeck()], seen=0
        )

    assert (await rig.table()).log.moves == 0


@pytest.mark.parametrize(("game", "preset"), [("monster", "Quick"), ("abominations", "Workday")])
@pytest.mark.parametrize("game_time", [None, 12 * HOUR])
async def test_in_a_random_game_undo_is_there_when_promised_and_puts_everything_back(
    rig, game, preset, game_time
):
    await rig.game(ANN, BEN, game=game, preset=preset, game_time=game_time, computers=["easy"])
    luck, undone = Random(1), 0
    for _ in range(30):
        if not (table := await rig.table()).is_open:
            break
        actor = luck.choice([each for each in (ANN, BEN) if table.waiting_for(each.id)])
        _, seat, _, known = await seat_of(rig.host, rig.id, actor)
        move = luck.choice(await legal(rig, actor))
        is_promised = table.game.can_take_back(known.view, move) and await would_follow(rig, seat)
        before = await all_that_is_known(rig) if is_promised else None

        await do(rig, actor, play.move, move)

        if is_promised:
            await do(rig, actor, play.take_back)
            assert await all_that_is_known(rig) == before
            await do(rig, actor, play.move, move)
            undone += 1
    assert undone


async def test_undo_within_a_turn_keeps_the_time_that_a_pause_gave(rig):
    await rig.game(ANN, BEN, game="abominations")
    while not await can_undo(rig, 0) or not (await rig.table()).players[0].is_mid_turn:
        actor = ANN if (await rig.table()).waiting_for(ANN.id) else BEN
        await make(rig, actor, object)
    await rig.act(ANN, manage.pause)
    await rig.pass_time(2 * DAY)
    await rig.act(ANN, manage.resume)

    await do(rig, ANN, play.take_back)

    assert rig.stand_ins == []
    assert (await rig.table()).deadline(0) == rig.world.time + DAY


@pytest.mark.parametrize(("old", "new"), [(DAY, 300), (300, DAY)])
async def test_a_turn_that_is_brought_back_after_a_change_of_pace_has_the_new_pace(rig, old, new):
    await rig.game(ANN, BEN, turn_time=old)
    await rig.take_turn(ANN)
    await rig.act(ANN, manage.set_pace, new)

    await do(rig, ANN, play.take_back)

    assert (await rig.table()).deadline(0) == rig.world.now() + new


@pytest.mark.parametrize(("hours_used", "hours_left"), [(1, 23), (23, 24)])
async def test_the_next_clock_goes_on_after_an_undo_unless_little_is_left(rig, hours_used, hours_left):
    await rig.game(ANN, BEN)
    await rig.take_turn(ANN)
    await rig.pass_time(hours_used * HOUR)
    await do(rig, ANN, play.take_back)
    await rig.pass_time(2 * HOUR)

    await rig.take_turn(ANN)

    assert (await rig.table()).deadline(1) == rig.world.now() + hours_left * HOUR
