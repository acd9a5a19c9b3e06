import json

import pytest

from burrow.cli import tournament
from support.terminal import press_ctrl_c, read_until, run, start


def simulate(line):
    status, out, _ = run("simulate", *line.split(), "--jobs", 1, "--json")
    assert status == 0
    return json.loads(out)


def test_wins_are_in_the_order_of_seats_and_the_seats_rotate():
    # With this house rule a passer never scores.
    report = simulate("dachs --seats passer,greedy,passer --games 6 --seed 1 --option pass=repair")
    assert (report["wins"], report["wins_by_position"]) == ([0, 6, 0], [2, 2, 2])
    assert report["scores"][0] == {"mean": 0, "low": 0, "high": 0}


def test_the_figures_of_a_game_that_is_known_in_advance():
    report = simulate("dachs --seats passer,passer --games 10 --seed 1")
    assert (report["wins"], report["wins_by_position"]) == ([5, 5], [10, 0])
    assert (report["moves"]["mean"], report["scores"][0]["mean"]) == (4 + 49, 24.5)
    assert report["scores"][0]["high"] == pytest.approx(24.5 + 1.96 / 6, abs=1e-3)
    assert report["win_rates"][0] == {"mean": 0.5, "low": 0.2366, "high": 0.7634}  # Wilson's


def test_games_that_the_witch_wins_are_counted_apart():
    report = simulate("hugo --seats random,random --games 60 --seed 1")
    assert 0 < report["no_winner"] == 60 - sum(report["wins"])


def test_a_game_that_cannot_end_is_stopped(monkeypatch):
    monkeypatch.setattr(tournament, "MAX_ACTIONS", 100)
    report = simulate("dachs --seats passer,passer --games 2 --option pass=repair")
    assert (report["wins"], report["unfinished"], report["no_winner"]) == ([0, 0], 2, 0)


def test_a_new_seed_is_shown_and_repeats_the_run():
    line = "pig --seats easy,expert --games 30"
    report = simulate(line)
    assert report == simulate(f"{line} --seed {report['seed']}")
    assert report["seed"] != simulate(line)["seed"]


def test_the_result_is_the_same_for_any_number_of_jobs():
    line = "dachs --seats easy,hard --games 60 --seed 5 --option target=short"
    alone = simulate(line)
    for jobs in (["--jobs", 3], []):
        out, _ = start("simulate", *line.split(), "--json", *jobs).communicate()
        assert json.loads(out) == alone


def test_the_table_has_wins_with_intervals_and_progress_goes_to_standard_error():
    status, out, err = run("simulate", "dachs", "--seats", "passer,passer", "--games", 10)
    assert (status, "10 of 10" in err) == (0, True)
    assert all(text in out for text in ("50.0% (23.7% to 76.3%)", "24.50", "53.0"))


def test_ctrl_c_stops_every_process_without_a_traceback():
    with start("simulate", "hugo", "--seats", "easy,easy", "--games", 3000, "--jobs", 2) as process:
        read_until(process.stderr, b"games")
        press_ctrl_c(process)
        out, err = process.communicate()  # the pipes stay open while any worker lives
    assert (process.returncode, out, b"Traceback" in err) == (130, b"", False)


# Windows and macOS start a new Python for each worker. These are slow, to be caught at it.
SLOW_START = """
import multiprocessing, os, time
def late(*_):  # or the workers may be ended before they can complain
    time.sleep(1)
    raise KeyboardInterrupt
signal.signal(signal.SIGINT, late)
multiprocessing.set_start_method("spawn")
os.environ["PYTHONPATH"] += os.pathsep + os.environ["SLOW_FOLDER"]
"""
SLOW_SITE = """
import sys, time
if "--multiprocessing-fork" in sys.orig_argv:
    time.sleep(1)
    print("starting", file=sys.stderr)
    time.sleep(30)
"""


def test_ctrl_c_while_the_workers_start_causes_no_traceback(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SLOW_SITE)
    arguments = ("simulate", "hugo", "--seats", "easy,easy", "--jobs", 2)
    with start(*arguments, preparation=SLOW_START, SLOW_FOLDER=str(tmp_path)) as process:
        read_until(process.stderr, b"starting")
        press_ctrl_c(process)
        _, err = process.communicate()
    assert (process.returncode, b"Traceback" in err) == (130, False)


def test_fixed_seats_keep_each_target_with_its_player():
    line = "dachs --seats passer,passer --games 4 --option target=9,3"
    assert (simulate(line)["wins"], simulate(f"{line} --fixed-seats")["wins"]) == ([2, 2], [0, 4])


def test_every_winner_of_a_side_is_counted():
    report = simulate("dachs --seats big,grown --games 20 --seed 1 --option together=18")
    assert 0 < report["no_winner"] < 20
    assert report["wins"] == [20 - report["no_winner"]] * 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_box_is_read_from_a_file(tmp_path, encoding):
    text = json.dumps({"doors": {"gold": 6}}, indent=1).replace("\n", "\r\n")
    (tmp_path / "box.json").write_bytes(text.encode(encoding))
    report = simulate(f"hugo --seats easy,easy --games 60 --seed 1 --box {tmp_path}/box.json")
    assert report["no_winner"] == 0


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "cannot read"),
        (b"", "box is empty"),
        (b'{"steps": ', "box is not valid JSON"),
        (b"null", "JSON object"),
        (b"\xff\x00\xfe", "not UTF-8"),
        (b" " * 2**21, "1 MB"),
        (b'{"steps": {"mine": 2}}', "steps.mine"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_box_file_is_one_line(tmp_path, content, words):
    if content is not None:
        (tmp_path / "box.json").write_bytes(content)
    status, out, err = run(
        "simulate", "hugo", "--seats", "easy,easy", "--box", tmp_path / "box.json"
    )
    assert (status, out, err.count("\n"), words in err) == (2, "", 1, True)
