"""The music's notes and files. How the files sound is checked where a browser decodes them."""

import pytest

from burrow.core import music as places
from burrow.core.journey import LANDS
from burrow.core.setup import find_game, game_names
from sitebuild.sound import music
from sitebuild.sound.tunes import CHORDS, TUNES


def test_every_land_and_finale_has_a_piece_and_the_two_games_share_none():
    def pieces_of(name):
        tables = [places.at_table(find_game(name), land) for land in (None, *range(LANDS))]
        return {table[part] for table in tables for part in ("piece", "finale")}

    assert all(pieces_of(name) <= TUNES.keys() for name in game_names())
    assert len(pieces_of("dachs") | pieces_of("hugo")) == 2 * (LANDS + 1)


def test_the_files_were_made_from_these_notes_and_take_under_one_and_a_half_megabytes():
    files = {path.stem: path.read_bytes() for path in music.FOLDER.iterdir()}
    assert files.keys() == TUNES.keys()
    stale = [name for name, tune in TUNES.items() if not files[name].endswith(music.tag(tune))]
    assert stale == [], music.__doc__
    assert sum(map(len, files.values())) < 1_500_000


@pytest.mark.parametrize("name", TUNES)
def test_each_bar_begins_on_a_note_of_its_chord(name):
    tune = TUNES[name]
    chords = tune.chords.split()
    assert len(tune.melody.split("|")) == len(chords)
    for note in tune.lead_notes():
        bar, into_it = divmod(note.at, tune.bar_ms)
        assert into_it or note.key % 12 in [key % 12 for key in CHORDS[chords[int(bar)]]], bar
