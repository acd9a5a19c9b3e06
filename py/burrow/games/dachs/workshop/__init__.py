"""Hallo Dachs! in the box editor, and on paper."""

from burrow.games.dachs.workshop import findings, form, printing
from burrow.workshop.kit import Kit

KIT = Kit(
    chapters=form.chapters,
    leads_to=form.leads_to,
    seatings=findings.SEATINGS,
    findings=findings.findings,
    rules=printing.rules,
    sheets=printing.sheets,
    shortcuts=form.SHORTCUTS,
    settle=form.a_token_for_each_clearing,
)
