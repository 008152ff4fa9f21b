from itertools import islice

from render.kit import disk_cache
from render.prewarm import drawings_ahead
from render.registry import AHEAD, ARTISTS


def tables_in(drawings):
    posts = [
        each
        for each in drawings
        if getattr(getattr(each, "func", None), "__self__", None) in ARTISTS.values()
    ]
    return {(each.func.__self__, len(each.args[1])) for each in posts}


def test_a_first_start_draws_every_table_size_of_each_game_and_the_next_start_nothing(sprite_folder):
    assert tables_in(drawings_ahead()) == {
        (each, seats) for each in ARTISTS.values() for seats in range(2, 7)
    }
    assert list(drawings_ahead()) == []


def test_a_start_that_was_cut_short_is_made_up_for(sprite_folder):
    first = tables_in(islice(drawings_ahead(), 3))

    assert first == tables_in(islice(drawings_ahead(), 3)) != set()


def test_new_art_is_drawn_ahead_again(sprite_folder, monkeypatch):
    list(drawings_ahead())
    monkeypatch.setattr(disk_cache, "fingerprint", lambda package: b"the next release")

    assert next(drawings_ahead())().alt


def test_nothing_is_drawn_ahead_if_it_cannot_be_kept(sprite_folder):
    sprite_folder.parent.write_text("a file is in the way")

    assert list(drawings_ahead()) == []


def test_a_game_may_register_more_to_draw_ahead(sprite_folder, monkeypatch):
    monkeypatch.setitem(AHEAD, "monster", lambda seats: [f"extra for {seats}"])

    assert [each for each in drawings_ahead() if isinstance(each, str)][:2] == ["extra for 2", "extra for 4"]
