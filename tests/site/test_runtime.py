"""The trimmed Python that the site ships, under Node."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from sitebuild.project import DIST, NODE_MODULES, ROOT

HERE = Path(__file__).parent


def output_of(*command, **how):
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", cwd=ROOT, check=False, **how
    )
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[:1000] + done.stderr[-2000:]
    return done.stdout


def in_pyodide(script, mounts):
    job = {"site": DIST, "script": HERE / script, "mounts": mounts}
    return output_of("node", HERE / "in_pyodide.js", input=json.dumps(job, default=str))


def test_it_answers_every_request_as_cpython_does():
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py"), "PYTHONUTF8": "1"}
    expected = output_of(sys.executable, HERE / "conversation.py", env=environment).splitlines()
    assert in_pyodide("conversation.py", {}).splitlines() == expected
    assert {"receive link-cut", "receive not-json", "True"} <= set(expected)


def test_it_passes_the_tests_of_the_rules_and_the_record():
    mounts = {
        "/tests": ROOT / "tests",
        "/py": ROOT / "py",
        "/packages": Path(pytest.__file__).parents[1],
        "/pyodide": NODE_MODULES / "pyodide",
    }
    assert " passed" in in_pyodide("pytest_in_pyodide.py", mounts)
