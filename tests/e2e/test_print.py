"""Print and play, as far as the browser decides it. tests/workshop counts the parts of any box."""

import re

import pytest

from e2e.devices import against_wcag
from sitebuild.testing.driving import visit

PIXELS_IN_A_MM = 96 / 25.4


@pytest.mark.parametrize(
    ("game", "part", "parts", "paper"),
    [("dachs", "tile", 23, "A4"), ("hugo", "card", 50, "Letter")],
)
def test_each_sheet_is_one_page_of_vector_graphics_at_its_true_size(
    phone, game, part, parts, paper
):
    visit(phone, f"#/print?game={game}&lang=de", "print")
    assert "Spielplan, Teil 4" in phone.inner_text(".printout")
    assert against_wcag(phone) == []

    phone.emulate_media(media="print")
    fronts = phone.locator(f"[data-part^='front {part} ']")
    sheet = phone.locator(".sheet:has(svg)").first.bounding_box()
    assert fronts.count() == parts
    assert fronts.first.bounding_box()["width"] >= 35 * PIXELS_IN_A_MM
    assert sheet["width"] == pytest.approx(190 * PIXELS_IN_A_MM, abs=1)
    pdf = phone.pdf(format=paper)
    phone.emulate_media(media="null")
    assert len(re.findall(rb"/Type /Page\b", pdf)) == phone.locator(".sheet").count()
    assert not re.search(rb"/Subtype /Image", pdf)
