from argparse import Namespace

import pytest

from sitebuild.testing import browsers, checks


@pytest.mark.parametrize(
    ("flag", "sought", "left_out"),
    [
        (None, ["chromium"], ["tests/other_browsers"]),
        ("no_browser", [], ["tests/e2e", "tests/other_browsers"]),
        ("all_browsers", ["chromium", "firefox", "webkit"], []),
    ],
)
def test_a_flag_chooses_the_browsers_and_their_tests(flag, sought, left_out, monkeypatch):
    asked, commands = [], []
    for name in ("chromium", "firefox", "webkit"):
        monkeypatch.setattr(browsers, name, lambda name=name: asked.append(name))
    monkeypatch.setattr(checks, "run", lambda *command, **_: commands.append(command))
    checks.main(Namespace(no_browser=flag == "no_browser", all_browsers=flag == "all_browsers"))
    (tests,) = (command for command in commands if "pytest" in command)
    ignored = [word.partition("=")[2] for word in tests if word.startswith("--ignore")]
    assert (asked, ignored) == (sought, left_out)
