from collections.abc import Sequence
from typing import Any, NamedTuple

PHONE: dict[str, Any] = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2}


class Figure(NamedTuple):
    what: str
    measured: str
    goal: str = ""
    met: bool | None = None


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def ratio(what: str, ours: float, theirs: float, goal: float, unit: str = "ms") -> Figure:
    """A figure that is met if ours is at most `goal` times theirs."""
    digits = 1 if unit == "s" else 0
    both = f"{ours:.{digits}f} {unit} against {theirs:.{digits}f}".replace("  ", " ")
    return Figure(what, f"{ours / theirs:.2f}x ({both})", f"{goal}x", ours <= goal * theirs)
