"""The built sites of earlier releases, for tests and benchmarks to compare with."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from sitebuild.project import ROOT, BuildError, cached
from sitebuild.testing import project_copy

FIRST, SECOND, THIRD = "91d8209", "9778ebf", "7a05135"
BASELINE = THIRD  # what the benchmarks compare with


def built(commit: str) -> Path:
    """Gives the folder of a release's site, which is built once from the project's history."""

    def build(out: Path) -> None:
        git = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=False)
        if not git.stdout:
            raise BuildError(f"this needs the project's history, with the commit {commit}")
        with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(git.stdout)) as tar:
            tar.extractall(folder, filter="data")
            project = project_copy.equip(Path(folder))
            module = "sitebuild.site" if commit in (FIRST, SECOND) else "sitebuild.site.assemble"
            subprocess.run(
                [sys.executable, "-m", module, project / "dist"],
                env=os.environ | {"PYTHONPATH": str(project / "py")},
                check=True,
            )
            shutil.copytree(project / "dist", out, dirs_exist_ok=True)

    return cached(f"release-{commit}", f"Building the release {commit}", [], build)
