"""Hugo in the box editor, and on paper."""

from burrow.games.hugo.workshop import form, printing, trial
from burrow.workshop.kit import Kit

KIT = Kit(
    chapters=form.chapters,
    leads_to=form.leads_to,
    seatings=trial.SEATINGS,
    findings=trial.findings,
    rules=printing.rules,
    sheets=printing.sheets,
)
