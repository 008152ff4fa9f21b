"""What a monkey does on purpose: it brings about the situations that chance seldom would, and explores them.

A new control on a page that is explored here is found by itself. Any other needs a line in an errand.
"""

from functools import partial

from bot.games.registry import GAMES
from bot.host.durations import DAY, HOUR, MINUTE
from cogs.commands.house_rules.ids import Id
from cogs.ui.ids import Act, EventAct, component_id
from cogs.ui.steps import ROW_BUTTONS
from tests.e2e.monkey.guide import argument_on

SHORT_GAME = {"rounds": 1, "day_turns": 1}
VARIANTS = {
    "monster": {"rounds": (1, 2), "day_order": ("turns", "any", "sitting"), "lights_out": (True, False)},
    "abominations": {"max_turns": (5,), "turn_order": ("turns", "any"), "objectives": (True, False)},
}
RULES_FILE = ("rules.toml", b"[monster]\nhand_size = 4\n")
AMBIGUOUS_PLACE = "Australia"


async def start_a_game(guide, game, opener, *others, **options):
    await guide.command(opener, game, **options)
    for member in others:
        await guide.from_post(member, Act.JOIN)
    await guide.from_post(opener, Act.START)


async def add_a_guest(guide, member, **typed):
    await guide.press(member, await guide.from_post(member, Act.OPTIONS), Act.ASK_GUEST, name="Pip", **typed)


async def go_round(guide, members, times=1):
    for member in members * times:
        await guide.play(member, await guide.from_post(member, Act.PLAY))


async def lose_a_player(guide):
    """In one of two games, so that each command must ask which is meant."""
    ada, ben, cat, dan, eva = guide.members
    await guide.set_rules("table", missed_deadline="wait")
    for game in GAMES:
        await start_a_game(guide, game, cat, ben, dan, thread=True, pace="live")
    await guide.wait(HOUR)

    async def at_the_first(member, name, kind, *onward, **options):
        which = await guide.command(member, name, **options)
        return await guide.follow(member, await guide.press(member, which, kind, nth=0), *onward)

    await at_the_first(ben, "table nudge", Act.NUDGE)
    await at_the_first(ada, "table replace", Act.REPLACE, Act.WARN, player=cat)
    await guide.wait(HOUR)
    await at_the_first(ada, "table replace", Act.REPLACE, Act.FREE_SEAT, player=cat)
    await guide.from_post(eva, Act.ASK_FOR_SEAT)
    await guide.from_post(ben, Act.ANSWER)
    await guide.from_command(ben, "table skip", Act.SKIP)
    await guide.from_command(ada, "table pace", Act.CHANGE_PACE, pace="today")
    await guide.from_command(ada, "table pause", Act.PAUSE)
    await guide.from_post(ada, Act.UNPAUSE)
    await guide.from_command(ben, "table end", Act.ASK_TO_END, Act.VOTE_TO_END)
    await guide.from_command(dan, "leave", Act.ASK_TO_LEAVE, Act.LEAVE)
    await guide.from_command(ada, "table end", Act.ASK_TO_END, Act.END)


async def arrange_a_lobby(guide):
    _, ben, cat, dan, eva = guide.members
    await guide.command(ben, "monster")
    lobby = guide.post(Act.OPTIONS)
    table = argument_on(lobby, Act.OPTIONS)
    await guide.from_command(cat, "games", Act.TAKE_SEAT)
    await guide.from_command(dan, "games", Act.FIND_GAME)
    await guide.from_post(dan, Act.LEAVE_LOBBY)
    await guide.press_as_released(ben, lobby, component_id(Act.ADD_COMPUTER, table))
    preset = guide.luck.choice([*GAMES["monster"].presets])
    await guide.press_as_released(ben, lobby, component_id(Act.PRESET, table, preset))
    await guide.from_post(ben, Act.OPTIONS, Act.REMOVE, Act.INVITE_ONLY, Act.STARTS_WITH)
    await guide.from_post(eva, Act.JOIN)
    await guide.press(ben, await guide.from_post(ben, Act.OPTIONS), Act.STARTS_WITH, pick="0")
    await guide.explore_post(ben, Act.OPTIONS)
    await guide.explore(ben, partial(guide.from_post, ben, Act.OPTIONS))
    await guide.from_command(ben, "table end", Act.CLOSE_LOBBY)


async def play_in_teams(guide):
    """With a guest, a head start and other rules besides, so that these meet. The clock ends the game."""
    _, ben, cat, *_ = guide.members
    game = guide.luck.choice([*GAMES])
    rules = {rule: guide.luck.choice(values) for rule, values in VARIANTS[game].items()}
    await guide.set_rules(game, teams=True, **rules)
    await guide.command(ben, game, computers=1, pace="today")
    await guide.from_post(cat, Act.JOIN_TEAM)
    await add_a_guest(guide, ben)
    await guide.from_post(ben, Act.OPTIONS, Act.HEAD_STARTS, Act.HEAD_START_FOR, Act.GIVE_HEAD_START)
    await guide.explore(ben, partial(guide.from_post, ben, Act.OPTIONS))
    await guide.from_post(ben, Act.START)
    await go_round(guide, [ben, cat])
    await guide.wait(DAY)
    await guide.from_post(cat, Act.SCORES, Act.HISTORY, Act.LOG_FILE)


async def share_a_device(guide):
    _, ben, cat, *_ = guide.members
    await guide.command(ben, "monster", pace="live")
    await add_a_guest(guide, ben, pictures=False)
    await guide.from_post(cat, Act.JOIN)
    await guide.from_post(ben, Act.START)

    async def panel():
        page = await guide.from_post(ben, Act.PLAY)
        return await guide.press(ben, page, Act.SEAT) or page

    await guide.explore(ben, panel)
    await guide.play(ben, await guide.follow(ben, await panel(), Act.HINT, Act.FOLLOW_HINT), until=Act.SEAT)
    await guide.from_post(ben, Act.PLAY, Act.UNDO)
    await guide.play(ben, await panel(), until=Act.SEAT)
    await guide.follow(ben, await panel(), Act.MORE, Act.PICTURES_ONLY)
    await guide.follow(ben, await panel(), Act.MORE, Act.HAND_OVER_SEAT)
    await guide.from_post(ben, Act.COME_BACK_SEAT)
    await guide.from_post(cat, Act.PLAY, Act.MORE, Act.HAND_OVER_SEAT, Act.COME_BACK)
    await guide.from_post(ben, Act.PLAY, Act.OPEN_HANDS)
    older = await guide.from_post(cat, Act.PLAY)
    newer = await guide.from_post(cat, Act.PLAY)
    await guide.press_as_released(cat, newer, component_id(Act.HAND_OVER, argument_on(newer, Act.MORE)))
    await guide.press(cat, older, Act.REOPEN)


async def plan_ahead(guide):
    _, ben, cat, *_ = guide.members
    await start_a_game(guide, "monster", ben, cat, pace="live")

    async def plan():
        panel = await guide.from_post(cat, Act.PLAY)
        for _ in ("Plan my next card", "a card", "Keep as my plan"):
            panel = await guide.press(cat, panel, Act.CHOOSE, nth=0)
        return panel

    await guide.follow(cat, await plan(), Act.MORE, Act.DROP_PLAN)
    await guide.follow(cat, await plan(), Act.PLAN_AT_ONCE, Act.PLAN_AT_ONCE)
    await guide.play(ben, await guide.from_post(ben, Act.PLAY))
    panel = await guide.press(cat, await guide.from_post(cat, Act.PLAY), Act.CHOOSE, nth=0)
    await guide.press(cat, panel, Act.PLAY_PLAN)


async def ask_for_a_hint_half_way(guide):
    member = guide.luck.choice(guide.members)
    await guide.command(member, "abominations")
    panel = await guide.from_post(member, Act.PLAY_NOW)
    for _ in range(6):
        if await guide.press(member, panel, Act.HINT_AT):
            break
        panel = await guide.press(member, panel, Act.CHOOSE, nth=0)
    await guide.explore(member, partial(guide.command, member, "board"))


async def finish_games_and_look_back(guide):
    ada, ben, *_ = guide.members
    await guide.set_rules("monster", **SHORT_GAME)
    await start_a_game(guide, "monster", ada, ben)
    await go_round(guide, [ada, ben], times=3)
    await guide.explore_post(ada, Act.REMATCH)
    await guide.from_post(ada, Act.REMATCH)
    await guide.from_post(ben, Act.JOIN)
    await go_round(guide, [ada, ben], times=3)
    stats = partial(guide.from_command, ada, "stats", game="monster")
    await guide.explore(ada, stats)
    await guide.press_as_released(ada, await stats(), component_id(Act.STATS, "abominations"))
    await stats(Act.MANAGE_STATS, Act.ASK_TO_END_SEASON, Act.END_SEASON)
    await guide.explore(ada, stats)


async def play_the_daily_deal(guide):
    member = guide.luck.choice(guide.members)
    await guide.from_command(member, "help", Act.DAILY, Act.DAILY_RULES)
    panel = await guide.from_command(member, "daily", Act.BEGIN_DAILY)
    for _ in range(5):
        panel = await guide.play(member, panel)
    await guide.explore(member, partial(guide.command, member, "daily"))


async def open_more_tables_than_fit_a_page(guide):
    ada, *_ = guide.members
    await guide.set_rules("table", tables_per_person=ROW_BUTTONS + 1)
    await guide.from_command(ada, "help", Act.OPEN)
    await guide.from_post(ada, Act.PLAY_NOW)
    for _ in range(ROW_BUTTONS):
        await guide.command(ada, "abominations", thread=True)
    await guide.from_command(ada, "games", Act.MY_GAMES)
    await guide.from_command(ada, "table list", Act.ALL_TABLES)
    guide.move_on()
    await guide.from_command(ada, "leave", Act.GAMES_TO_LEAVE)
    await guide.explore(ada, partial(guide.command, ada, "help"))


async def hold_an_event(guide):
    ada, ben, cat, dan, eva = guide.members
    manage = partial(guide.from_post, ada, EventAct.MANAGE)
    page = await guide.command(ada, "event", game=guide.luck.choice([*GAMES]), cap=3, repeat="weekly")
    page = await guide.press(ada, page, EventAct.TYPE_ZONE, zone=AMBIGUOUS_PLACE)
    page = await guide.press(ada, page, EventAct.PICK_ZONE)
    page = await guide.press(ada, page, EventAct.TYPE_TIME, start="in 2 days")
    await guide.press(ada, page, EventAct.POST)
    await manage(EventAct.ASK_TIME, EventAct.USE_PICK, EventAct.PICK_START, EventAct.USE_PICK, EventAct.MOVE)
    for member in (ada, ben, cat, dan):
        await guide.from_post(member, EventAct.JOIN)
    await guide.from_post(ben, EventAct.WITHDRAW, EventAct.GIVE_UP_PLACE)
    page = await guide.press(ada, await manage(), EventAct.ASK_DETAILS, cap="8", rounds="2")
    page = await guide.press(ada, page, EventAct.ADD, pick=eva)
    page = await guide.press(ada, page, EventAct.ASK_TO_REMOVE, pick=dan)
    await guide.follow(ada, page, EventAct.REMOVE, EventAct.STOP_REPEATING)
    await guide.explore_post(cat, EventAct.JOIN)
    await manage(EventAct.ASK_TO_START, EventAct.START)
    await guide.wait(MINUTE)
    await guide.from_post(cat, EventAct.OF_TABLE)
    await guide.from_post(dan, EventAct.MINE)
    await guide.from_command(cat, "games", EventAct.LIST)
    await guide.explore(ada, manage)
    await manage(EventAct.ASK_TO_END, EventAct.END)
    await manage(EventAct.ASK_TO_CANCEL, EventAct.CANCEL)


async def tinker_with_house_rules(guide):
    ada, *_ = guide.members
    await guide.from_command(ada, "houserules import", Id.ADD_PRESETS, file=RULES_FILE)
    await guide.from_command(ada, "houserules import", Act.CANCEL, file=RULES_FILE)
    await guide.from_command(ada, "houserules import", Id.IMPORT, file=RULES_FILE)
    sheet = partial(guide.from_command, ada, "houserules panel", rules="monster")
    copy = await guide.press(ada, await sheet(), Id.ASK_NAME, nth=0, name="Spare")
    await guide.follow(ada, copy, Id.MAKE_DEFAULT, Id.LOCK, Id.DELETE, Id.CONFIRM_DELETE)
    await guide.explore(ada, sheet)
    await guide.follow(ada, await sheet(Id.HOME, Id.SHEET), Id.HOME, Id.HISTORY, Id.GO_BACK)


async def change_settings_and_be_forgotten(guide):
    member = guide.luck.choice(guide.members)
    await guide.from_command(member, "settings", Act.PICK_ZONE, Act.QUIET_HOURS, time_zone=AMBIGUOUS_PLACE)
    await guide.explore(member, partial(guide.command, member, "settings"))
    await guide.from_command(member, "settings", Act.ASK_TO_DELETE_DATA, Act.DELETE_DATA)


ERRANDS = (
    lose_a_player,
    arrange_a_lobby,
    play_in_teams,
    share_a_device,
    plan_ahead,
    ask_for_a_hint_half_way,
    finish_games_and_look_back,
    play_the_daily_deal,
    tinker_with_house_rules,
    change_settings_and_be_forgotten,
    open_more_tables_than_fit_a_page,
    hold_an_event,
)
