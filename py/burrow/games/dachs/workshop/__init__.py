"""Hallo Dachs! in the box editor, and on paper."""

from burrow.games.dachs.workshop import form, printing, trial
from burrow.workshop.kit import Kit

KIT = Kit(
    chapters=form.chapters,
    leads_to=form.leads_to,
    seatings=trial.SEATINGS,
    findings=trial.findings,
    rules=printing.rules,
    sheets=printing.sheets,
    shortcuts=form.SHORTCUTS,
    settle=form.a_token_for_each_clearing,
)
