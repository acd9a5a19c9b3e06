"""One piece of work on the household, from what the page has read to what it is to store.

Whatever is left over comes first: an earlier release's data, writes that were held in memory, a
table's markers, and games that have ended. Most of that is imported only if there is any, so that
a first game does not wait for it.
"""

from collections.abc import Callable, Sequence
from typing import NotRequired, TypedDict

from burrow.documents.household import CLOCK, DOCUMENTS, HERE, PREFIX, Household, key_of
from burrow.documents.store import KeyRange, Store, Stored, Unread, Writes
from burrow.household import first_screen, markers
from burrow.household.results import FRESH

_ANYTHING = KeyRange("", most=1, fields=())


class Reply(TypedDict):
    needs: Sequence[str | KeyRange]  # if there are any, the page reads them too, and asks again
    answer: NotRequired[object]
    writes: Writes  # these include all that was held
    isNews: bool  # the writes are more than what was left over
    isDurable: bool
    isShared: bool  # other devices and homes may have to be told


def transact(stored: Stored, work: Callable[[Household], object]) -> Reply:
    try:
        household = _migrated(stored)
        store = household.store
        _absorb_held(household, stored)
        markers.move_into_saves(household)
        left_over = dict(store.writes)
        _count_fresh(household)
        answer = work(household)
        is_news = store.writes != left_over
        if store.writes and household.is_known:
            first_screen.derive(household)
            household.close()
    except Unread as unread:
        return Reply(needs=unread.wanted, writes={}, isNews=False, isDurable=False, isShared=False)
    return Reply(
        needs=[],
        answer=answer,
        writes=store.writes,
        isNews=is_news,
        isDurable=store.is_durable,
        isShared=household.has_news_for_others,
    )


def _absorb_held(household: Household, stored: Stored) -> None:
    if stored["held"]:
        from burrow.keeping import held

        held.absorb(household, stored["held"])


def _count_fresh(household: Household) -> None:
    if household.names(FRESH):
        from burrow.household import counting

        counting.count_fresh(household)


def _migrated(stored: Stored) -> Household:
    """No release before the clock's had one."""
    store = Store(stored)
    store.fetch([DOCUMENTS])
    if store.peek(PREFIX + key_of(CLOCK, HERE)):
        return Household(store)
    if not store.answers:
        return Household(Store(stored | {"keys": {}, "spans": []}))
    household = Household(store)
    if stored["names"] or store.scan(_ANYTHING):
        from burrow.keeping import migration

        migration.migrate(household, stored["names"])
        household.close()
    return household
