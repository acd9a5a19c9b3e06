"""A clone is the same on Windows and macOS as on Linux."""

import re
import subprocess

from sitebuild.project import ROOT, files_under

NOT_ON_WINDOWS = re.compile(r'[<>:"\\|?*]|[. ](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d)([./]|$)')
SYMBOLIC_LINK = "120000"


def git(*arguments, stdin=None):
    return subprocess.check_output(["git", *arguments], cwd=ROOT, input=stdin).decode()


def checked_out(folder, autocrlf):
    settings = ("-c", f"core.autocrlf={autocrlf}", "-c", "core.eol=lf")
    git(*settings, "checkout-index", "--all", f"--prefix={folder.as_posix()}/")
    return {path.relative_to(folder): path.read_bytes() for path in files_under(folder)}


def test_the_default_line_ends_of_git_for_windows_change_no_file(tmp_path):
    windows, linux = checked_out(tmp_path / "a", "true"), checked_out(tmp_path / "b", "false")
    assert linux
    assert [path for path in linux if windows[path] != linux[path]] == []


def test_a_sample_is_stored_with_the_line_ends_that_it_came_with():
    def stored(how):
        return git("-c", "core.autocrlf=true", "hash-object", "--stdin", how, stdin=b"{}\r\n")

    assert stored("--path=tests/samples/records/new.json") == stored("--no-filters")


def test_every_file_can_be_checked_out_on_every_system():
    names = git("ls-files", "-z").lower().split("\0")
    assert len(set(names)) == len(names)
    assert list(filter(NOT_ON_WINDOWS.search, names)) == []
    assert [line for line in git("ls-files", "-s").splitlines() if line[:6] == SYMBOLIC_LINK] == []
