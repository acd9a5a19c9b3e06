"""How long `serve` takes from a saved edit to the reloaded menu."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from sitebuild.bench.figures import PHONE, Figure
from sitebuild.testing import driving, project_copy

RUNS = 3
GOAL_SECONDS = 3
# A file of each kind, and something to add to it that changes the site.
EDITS = {
    "Python": ("py/burrow/games/dachs/rules.py", "# {}\n"),
    "a message": ("py/burrow/games/dachs/messages/en/table.ftl", "dachs-edit-{} = Edited\n"),
    "a picture": ("py/burrow/games/dachs/pictures/new-{}.svg", '<svg width="1" height="1"/>'),
    "a script": ("js/main.js", "document.body.dataset.edit = {};\n"),
    "a style": ("assets/styles/base.css", ".edit-{} {{ color: red }}\n"),
}


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        project = project_copy.copy_project(Path(folder))
        with project_copy.serving(project) as server, driving.launched() as browser:
            page = browser.new_page(**PHONE)
            page.goto(server.url)
            for kind, (name, addition) in EDITS.items():
                times = []
                for run in range(RUNS):
                    page.wait_for_selector("[data-offline=ready]", timeout=driving.PATIENCE_MS)
                    began = time.monotonic()
                    path = project / name.format(run)
                    with page.expect_event("load"), path.open("a", encoding="utf-8") as file:
                        file.write(addition.format(run))
                    driving.wait_for(page, "menu")
                    times.append(time.monotonic() - began)
                measured = f"{median(times):.1f} s (at most {max(times):.1f})"
                met = median(times) <= GOAL_SECONDS
                yield Figure(f"from editing {kind} to the menu", measured, f"{GOAL_SECONDS} s", met)
