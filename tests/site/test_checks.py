import json

import pytest

from sitebuild.commands import parser
from sitebuild.installing import NEEDED_NODE, version_of
from sitebuild.project import ROOT, BuildError
from sitebuild.testing import browsers, checks, mosquitto


@pytest.fixture
def sought(monkeypatch):
    names = []
    for name in ("chromium", "firefox", "webkit"):
        monkeypatch.setattr(browsers, name, lambda name=name: names.append(name))
    monkeypatch.setattr(mosquitto, "install", lambda: None)
    monkeypatch.delenv("CI", raising=False)
    return names


def test_in_ci_a_mosquitto_that_cannot_start_fails_the_run(sought, monkeypatch):
    monkeypatch.setenv("CI", "true")
    with pytest.raises(BuildError, match="Mosquitto"):
        checks.main(parser().parse_args(["test"]))


def test_the_node_that_is_required_is_enough_for_every_package():
    packages = json.loads((ROOT / "package-lock.json").read_text("utf-8"))["packages"]
    engines = (package.get("engines") for package in packages.values())
    asked = [version_of(engine["node"]) for engine in engines if engine and "node" in engine]
    assert max(asked) == version_of(packages[""]["engines"]["node"]) == version_of(NEEDED_NODE)


@pytest.mark.parametrize(
    ("flags", "wanted", "left_out"),
    [
        ("", ["chromium"], ["tests/other_browsers", "not full"]),
        ("--full", ["chromium"], ["tests/other_browsers"]),
        ("--no-browser", [], ["tests/e2e", "tests/other_browsers", "not full"]),
        ("--all-browsers --full", ["chromium", "firefox", "webkit"], []),
    ],
)
def test_flags_choose_the_browsers_and_the_tests(flags, wanted, left_out, sought, monkeypatch):
    commands = []
    monkeypatch.setattr(checks, "run", lambda *command, **_: commands.append(command))
    checks.main(parser().parse_args(["test", *flags.split()]))
    (tests,) = (command for command in commands if "pytest" in command)
    ignored = [word.removeprefix("--ignore=") for word in tests if word.startswith(("--ig", "not"))]
    assert (sought, ignored) == (wanted, left_out)
    assert set(commands) == {tests, *checks.CHECKS.values()}


@pytest.mark.parametrize("failing", [["mypy"], ["pytest"], ["pytest", "mypy"]])
def test_a_fault_fails_the_run_whichever_tool_finds_it(failing, sought, monkeypatch):
    def run(*command, **_):
        if set(command) & set(failing):
            raise BuildError("this failed")

    monkeypatch.setattr(checks, "run", run)
    with pytest.raises(BuildError, match=f": {', '.join(failing)}$"):
        checks.main(parser().parse_args(["test", "--no-browser"]))
