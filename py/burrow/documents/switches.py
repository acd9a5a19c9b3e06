"""A choice for which off is the safe side, such as being erased or shared.

Of two choices that did not see each other, off wins, whatever their stamps. A switch therefore
lists every time that it was turned off, and turning it on overrules only those that it lists.
"""

from collections.abc import Mapping
from typing import Annotated

from burrow.documents.shapes import MOST, Fallback
from burrow.documents.stamps import UNSTAMPED, Stamp

Switch = dict[str, Annotated[bool, MOST, Fallback(False)]]
"""By the stamp of each turning off, whether that has been overruled. It begins empty, and off."""


def is_on(switch: Mapping[str, bool]) -> bool:
    return bool(switch) and all(switch.values())


def turned_on(switch: Mapping[str, bool]) -> Switch:
    return dict.fromkeys([UNSTAMPED, *switch], True)


def turned_off(stamp: Stamp) -> Switch:
    return {stamp: False}
