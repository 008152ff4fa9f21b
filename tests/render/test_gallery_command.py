import pytest
import typer
from PIL import Image

from render import gallery

pytestmark = pytest.mark.usefixtures("sketched")


def test_each_sheet_is_written_at_full_size_at_a_phones_and_in_gray(tmp_path, monkeypatch):
    monkeypatch.setattr(gallery, "ARTISTS", {"kites": None})
    monkeypatch.setattr(
        gallery, "SHEETS", {"kites": lambda: [("parts", Image.new("RGB", (540, 800), "red"))]}
    )

    gallery.main(tmp_path / "new")

    sheets = {path.stem: Image.open(path).copy() for path in (tmp_path / "new").glob("kites-*")}
    assert {name: (sheet.size, sheet.mode) for name, sheet in sheets.items()} == {
        "kites-parts": ((540, 800), "RGB"),
        "kites-parts-277": ((236, 350), "RGB"),
        "kites-parts-gray": ((540, 800), "L"),
    }


def test_a_folder_that_cannot_be_made_gets_a_clear_error(tmp_path):
    (tmp_path / "file").touch()

    with pytest.raises(typer.BadParameter, match="Can't write to"):
        gallery.main(tmp_path / "file" / "pictures")


def test_only_takes_a_registered_subject(tmp_path):
    with pytest.raises(typer.BadParameter, match="Choose one of trial, deck, monster"):
        gallery.main(tmp_path, only="chess")


def test_the_sheets_are_drawn_in_the_language_asked_for(tmp_path, monkeypatch):
    monkeypatch.setitem(gallery.SHEETS, "monster", lambda language: [(language.code, Image.new("L", (9, 9)))])

    gallery.main(tmp_path, only="monster", language="de")

    assert (tmp_path / "monster-de.png").exists()
    with pytest.raises(typer.BadParameter, match="Choose one of en, de"):
        gallery.main(tmp_path, language="German")


def test_a_game_with_no_sheets_of_its_own_gets_a_sample_games(tmp_path, monkeypatch):
    monkeypatch.setattr(gallery, "SHEETS", {})

    gallery.main(tmp_path, only="monster")

    assert {path.stem for path in tmp_path.glob("*-277.png")} == {
        f"monster-{name}-277" for name in ("cover", "post", "closer", "finale")
    }
