"""A game that the second release's `new-game` wrote still runs. tests/e2e plays it in the site."""

import subprocess
import sys

import pytest

from sitebuild.project import ROOT, run
from sitebuild.testing import releases
from support.records import SAMPLES

WITH_THE_GAME = """
import sys, burrow.cli, burrow.games, pytest
burrow.games.__path__.append(sys.argv[1])
assert not burrow.cli.main(["play", "dare", "--seats", "easy,expert", "--seed", "1"])
sys.exit(pytest.main(sys.argv[2:]))
"""


def test_it_plays_in_the_terminal_and_passes_the_conformance_suite():
    suite = (ROOT / "tests/conformance", "-v", "-k", "dare", "--disable-plugin-autoload")
    command = [sys.executable, "-c", WITH_THE_GAME, SAMPLES / "games", *suite]
    done = subprocess.run(
        command, cwd=ROOT / "py", capture_output=True, text=True, errors="replace", check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert " wins" in done.stdout.partition("test session starts")[0]
    assert "test_games_end[dare] PASSED" in done.stdout
    assert "dare declares no secrets" in done.stdout


@pytest.mark.full
def test_every_shared_picture_that_it_could_name_is_still_there():
    released = run(
        "git", "ls-tree", "-r", "--name-only", releases.SECOND, "assets/pictures"
    ).split()
    assert released
    assert [path for path in released if not (ROOT / path).is_file()] == []
