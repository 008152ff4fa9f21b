"""Playing by symbols: what every screen's buttons and its picture have in common, over random games."""

import re
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from bot.games.monster.cards import Card, Slot
from bot.games.monster.moves import Discard, DrawFromDeck, Play, Swap, TakeDiscard
from bot.games.monster.state import Phase
from bot.games.monster.views import NightView
from cogs.games.monster.symbols import Pointer
from cogs.ui import promises
from cogs.ui.screens import SCREEN_ROWS, Menu, Planned, Screen
from render.kit.symbols import symbol_badge
from render.marks import SEAT_MARKS, SYMBOLS
from render.monster.focus import KIND_EMOJI
from render.monster.panel import hand
from render.monster.panel import picture as panel_picture
from render.monster.scene import board
from tests.cogs.games.panels import Player, choices
from tests.games.monster.boards import ANN, BEN, GAME, card, day, night, play
from tests.games.play import heard_by, house_rules, random_moves
from tests.render.proofreading import proofreading

TABLES = {
    "2-lit": (2, {"rounds": 2}),
    "2-dark": (2, {"lights_out": True, "start": "head", "day_turns": 1, "rounds": 2}),
    "3-lit-sitting": (3, {"day_order": "sitting", "night_swaps": 3, "must_fill": False}),
    "3-dark": (3, {"lights_out": True, "night_swaps": 2}),
    "4-lit-any": (4, {"day_order": "any", "whole_monster": "points"}),
    "4-dark": (4, {"lights_out": True, "hand_size": 2}),
    "5-lit": (5, {}),
    "5-dark": (5, {"lights_out": True}),
    "6-lit-most": (6, {"start": "head", "hand_size": 5, "day_turns": 5}),
    "6-dark": (6, {"lights_out": True, "day_turns": 4}),
}
every_table = pytest.mark.parametrize("table", TABLES)
either_way = pytest.mark.parametrize("is_pictures_only", [False, True], ids=["words", "pictures"])


class Guest(Player):
    """Its buttons may have no words at all."""

    def send(self, code):
        self.step = self.presenter.press(self.sight, code)
        return self.step


def child(state, seat=ANN, **sight):
    return Guest(GAME, state, seat, **{"is_pictures_only": True, "allows_undo": True} | sight)


@cache
def positions(table):
    """A few of each kind of move, seen by whoever makes it and by a neighbor."""
    seats, rules = TABLES[table]
    start = GAME.setup(seats, house_rules(GAME, **{"rounds": 1} | rules), seed=seats)
    heard, by_kind = [*start.events], {}
    for state, seat, move, step in random_moves(GAME, start.state, seed=seats):
        by_kind.setdefault(type(move), []).append((state, seat, [*heard]))
        heard += step.events
    return [
        (state, viewer, [event for event in events if event.reaches(viewer)])
        for kind in by_kind.values()
        for state, seat, events in (kind[len(kind) // 2], kind[-1])
        for viewer in (seat, (seat - 1) % seats)
    ]


@cache
def crawled(table, is_pictures_only):
    players = [
        child(state, seat, heard=heard, is_pictures_only=is_pictures_only, allows_hints=number % 3 > 0)
        for number, (state, seat, heard) in enumerate(positions(table))
    ]
    return [(player, *player.crawl()) for player in players]


def focus_of(screen):
    return screen.picture.args[2]


def named_by(step, seat):
    """The cards and slots that a move, or the screen that a button leads to, is about."""
    match step:
        case Planned(move=move):
            return named_by(move, seat)
        case DrawFromDeck():
            return {"deck"}
        case TakeDiscard():
            return {"discards"}
        case Play(held, slot):
            return {held, (seat, slot)}
        case Discard(held):
            return {held}
        case Swap(_, victim, slot):
            return {(victim, slot)}
    return {focus_of(step).card, (seat, focus_of(step).slot), focus_of(step).target}


def test_every_symbol_has_a_drawing_of_its_own_and_means_nothing_else():
    assert len({symbol_badge(each, 54).tobytes() for each in SYMBOLS}) == len(SYMBOLS)
    assert not set(SYMBOLS) & {*KIND_EMOJI.values(), *(mark.emoji for mark in SEAT_MARKS)}


@every_table
@either_way
def test_no_two_buttons_share_a_symbol_and_each_is_on_what_its_button_leads_to(table, is_pictures_only):
    for player, screens, _ in crawled(table, is_pictures_only):
        for screen in screens.values():
            emoji = [each.emoji for each, _ in choices(screen)]
            assert all(emoji)
            assert len(set(emoji)) == len(emoji)
            assert {symbol for _, symbol in focus_of(screen).symbols} == set(emoji) & set(SYMBOLS)
            for each, code in choices(screen):
                things = {thing for thing, symbol in focus_of(screen).symbols if symbol == each.emoji}
                step = player.send(code)
                assert (
                    things <= named_by(step, player.sight.view.seat) if things else each.emoji not in SYMBOLS
                )
                if not isinstance(step, Screen):  # Only a green button makes a move without pointing at it.
                    assert things or each.style == "go"


@every_table
@either_way
def test_each_symbol_is_drawn_on_its_card_or_slot(table, is_pictures_only, monkeypatch):
    screens = [each for _, found, _ in crawled(table, is_pictures_only) for each in found.values()]
    screens = sorted(screens, key=lambda screen: -len(focus_of(screen).symbols))
    screens = [screens[0], *Random(0).sample([each for each in screens if focus_of(each).symbols], 3)]
    drawn, owners = [], []
    finish, pin, stamp = board._finish, board._pin, hand.stamp

    def badge(emoji, side):
        image = symbol_badge(emoji, side).copy()
        image.info["symbol"] = emoji
        return image

    def noting_owner(image, size, owner, *rest):
        owners.append(owner.seat)
        finish(image, size, owner, *rest)

    def noting_pin(surface, size, image, slot, *offsets):
        if "symbol" in image.info:
            drawn.append(((owners[-1], slot), image.info["symbol"]))
        pin(surface, size, image, slot, *offsets)

    def noting_stamp(tray, image, x, y):
        in_tray.append((image.info.get("symbol"), image.info.get("card"), complex(x, y)))
        stamp(tray, image, x, y)

    def art(held, width):
        image = card_art(held, width).copy()
        image.info["card"] = held
        return image

    card_art = hand.card_art
    for module, name, spy in [
        (board, "symbol_badge", badge),
        (hand, "symbol_badge", badge),
        (board, "_finish", noting_owner),
        (board, "_pin", noting_pin),
        (hand, "stamp", noting_stamp),
        (hand, "card_art", art),
        (panel_picture, "day_board", board.day_board.__wrapped__),
        (panel_picture, "night_board", board.night_board.__wrapped__),
    ]:
        monkeypatch.setattr(module, name, spy)
    for screen in screens:
        drawn, in_tray = [], []
        with proofreading() as proof:
            screen.picture()
        cards = [(held, spot) for _, held, spot in in_tray if held]
        pinned = [(symbol, spot) for symbol, _, spot in in_tray if symbol]
        for number, (symbol, spot) in enumerate(sorted(pinned, key=lambda each: each[1].real)):
            over = [
                (spot.imag - at.imag, held)
                for held, at in cards
                if at.real == spot.real and at.imag < spot.imag
            ]
            drawn.append((min(over)[1] if cards else ("deck", "discards")[number], symbol))

        assert set(drawn) == set(focus_of(screen).symbols)
        if is_pictures_only and screen.picture.args[0].rules.night_swaps == 1:
            assert not re.search(r"\d", "".join(proof.texts))


@every_table
def test_pictures_only_has_no_numbers_or_menus_and_reaches_every_move_in_as_few_presses(table):
    for (_, screens, moves), (*_, usual) in zip(crawled(table, True), crawled(table, False), strict=True):
        assert moves == usual
        for screen in screens.values():
            assert len(screen.rows) <= SCREEN_ROWS
            assert not any(isinstance(row, Menu) or len(row) > 4 for row in screen.rows)
            assert not re.search(r"\d", "".join([screen.text, *(each.label for each, _ in choices(screen))]))
            assert not any(each.label for each, _ in choices(screen) if isinstance(each, Pointer))


@either_way
@pytest.mark.parametrize("table", [each for each in TABLES if "dark" in each])
def test_in_the_dark_no_symbol_depends_on_what_lies_face_down(table, is_pictures_only):
    def seen(state, seat):
        screens = child(state, seat, is_pictures_only=is_pictures_only).crawl()[0]
        return {code: (each.rows, each.picture.args) for code, each in screens.items()}

    nights = [(state, seat) for state, seat, _ in positions(table) if state.phase is Phase.NIGHT]
    for state, seat in nights[:2]:
        state, luck = replace(state, last_look=()), Random(seat)
        others = tuple(tuple(kind and luck.choice([*KIND_EMOJI]) for kind in each) for each in state.monsters)
        assert isinstance(GAME.view(state, seat), NightView)
        assert seen(replace(state, monsters=others, dusk=others), seat) == seen(state, seat)
    assert nights


def test_the_dawn_is_in_the_picture_until_the_next_card_is_taken():
    state = play(night("M MM ..", "R R. R."), BEN, Swap(Slot.LEFT_ARM, ANN, Slot.LEFT_ARM))
    dawn = GAME.apply(state, ANN, Swap(Slot.HEAD, BEN, Slot.HEAD))
    heard, state = heard_by(ANN, dawn), replace(dawn.state, waiting=(ANN,))

    for each in (state, replace(state, waiting=(BEN,))):
        assert focus_of(child(each, heard=heard).step).dawn.changed[ANN] == (Slot.HEAD, Slot.LEFT_ARM)
    assert not focus_of(child(play(state, ANN, DrawFromDeck()), heard=heard).step).dawn
    assert not focus_of(child(state, heard=heard, is_pictures_only=False).step).dawn


@pytest.mark.parametrize("give", [Slot.HEAD, card("robot head")])
def test_an_arrow_joins_the_ends_of_a_sealed_swap(give, monkeypatch):
    arrows = []
    monkeypatch.setattr(panel_picture, "draw_arrow", lambda _, *ends, **style: arrows.append(ends))
    state = play(
        night("M MM ..", "R R. R.", hands=["robot head, dryad arm"]), ANN, Swap(give, BEN, Slot.HEAD)
    )

    with proofreading():
        child(state).step.picture()

    ((start, end, _),) = arrows
    assert start.real < 420 < end.real
    assert (start.imag > end.imag) == isinstance(give, Card)


def test_a_child_who_was_promised_no_points_is_not_asked_again_when_they_change():
    hands = ["mummy leg, robot head, dryad arm", "robot arm, robot leg, mummy leg"]
    state = play(day("M MM TF", "D D. ..", hands=hands, day_order="sitting"), ANN, DrawFromDeck())
    ann = child(state)
    (button,) = [each for each, _ in choices(ann.step) if each.emoji == "🍇"]
    code = promises.sealed(ann.presenter, ann.sight, button.code, button.foretells)

    ann = child(play(state, BEN, DrawFromDeck(), Play(card("robot arm"), Slot.RIGHT_ARM)))

    assert ann.send(promises.unsealed(code)) == Play(card("robot head"), Slot.HEAD)
    assert not promises.is_broken(ann.presenter, ann.sight, code, ann.step)


def test_a_hint_points_at_a_pile_or_shows_its_card_in_place():
    state = day("M MM ..", "R R. R.", hands=["mummy leg, robot head, dryad arm"], discards="robot arm")
    ann = child(state)
    for (button, _), move in zip(choices(ann.step), GAME.legal_moves(ann.sight.view), strict=True):
        assert ann.presenter.hint(ann.sight, move).text.startswith(button.emoji)

    ann = child(play(state, ANN, DrawFromDeck()))
    hint = ann.presenter.hint(ann.sight, Play(card("mummy leg"), Slot.LEFT_LEG))

    assert hint.text == "Play the Mummy leg."
    assert focus_of(ann.send(hint.screen)).slot is Slot.LEFT_LEG
