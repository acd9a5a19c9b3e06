"""Words an error on its way to the page. The real one brings `inspect` and `dataclasses`."""

import sys


def format_exception(*given: object) -> list[str]:
    (error,) = (one for one in given if isinstance(one, BaseException))
    lines, place = [], error.__traceback__
    while place:
        code = place.tb_frame.f_code
        lines.append(f"{code.co_filename}, line {place.tb_lineno}, in {code.co_name}\n")
        place = place.tb_next
    return [*lines, f"{type(error).__name__}: {error}\n"]


def print_exception(*given: object) -> None:
    sys.stderr.writelines(format_exception(*given))
