"""A game that the second release's `new-game` wrote still runs. tests/e2e plays it in the site."""

import subprocess
import sys

from sitebuild.project import ROOT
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
