import os
import re
import subprocess
import sys
import zipfile

from sitebuild.project import PACKAGE, ROOT
from support.records import SAMPLES

RUN_THE_COMMAND = """
import sys, burrow
from importlib.metadata import distribution
assert burrow.__file__.startswith(sys.argv.pop(1))
sys.exit(distribution("burrow-games").entry_points["burrow"].load()())
"""


def test_the_wheel_is_typed_has_its_messages_and_runs_from_another_folder(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names = set(wheel.namelist())
        wheel.extractall(site)
    messages = {path.relative_to(PACKAGE.parent).as_posix() for path in PACKAGE.rglob("*.ftl")}
    assert names > {"burrow/py.typed", "burrow/core/messages/en/core.ftl", *messages}
    assert {name.split("/")[0] for name in names if "dist-info" not in name} == {"burrow"}
    assert [name for name in names if re.search("/pig/|/pictures/|conformance", name)] == []

    record = SAMPLES / "records/hugo-witch-wins.json"
    story = subprocess.check_output(
        [sys.executable, "-c", RUN_THE_COMMAND, site, "replay", record],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site)},
    )
    assert b"the witch wins" in story
