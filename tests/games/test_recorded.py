"""The same seed and moves give the same game, in every release and on any Python."""

from pathlib import Path

import pytest

from tests.games.recording import play_through, read_recording, recording

RECORDED = sorted(Path(__file__).with_name("recorded").glob("*.jsonl"))


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_a_recorded_game_replays_to_the_same_result(path):
    setup, moves, result = read_recording(path)

    assert play_through(setup, moves) == result
    assert recording(setup, moves).splitlines() == path.read_bytes().splitlines()


def test_every_ending_of_both_games_is_on_record():
    assert {(setup.game, result.ending) for setup, _, result in map(read_recording, RECORDED)} == {
        ("monster", "points"),
        ("monster", "whole"),
        ("abominations", "complete"),
        ("abominations", "deck"),
        ("abominations", "turns"),
    }
