"""Print and play, as far as the browser decides it. tests/workshop counts the parts of any box."""

import re

import pytest

from e2e.devices import against_wcag
from sitebuild.testing.driving import visit

PIXELS_IN_A_MM = 96 / 25.4
FITS_LETTER_IN_SAFARI = 240  # mm of height, since it scales a sheet to the paper's width


@pytest.mark.parametrize(
    ("game", "part", "parts", "paper", "is_on_its_side"),
    [("dachs", "tile", 23, "A4", False), ("hugo", "card", 50, "Letter", True)],
)
def test_each_sheet_is_one_page_of_vector_graphics_at_its_true_size(
    phone, game, part, parts, paper, is_on_its_side
):
    visit(phone, f"#/print?game={game}&lang=de", "print")
    assert "Spielplan, Teil 4" in phone.text_content(".printout")
    assert against_wcag(phone) == []

    phone.emulate_media(media="print")
    fronts = phone.locator(f"[data-part^='front {part} ']")
    sheet = phone.locator(".sheet:has(svg)").first.bounding_box()
    assert fronts.count() == parts
    assert fronts.first.bounding_box()["width"] >= 35 * PIXELS_IN_A_MM
    assert sheet["width"] == pytest.approx(190 * PIXELS_IN_A_MM, abs=1)
    heights = phone.locator(".sheet").evaluate_all("(all) => all.map((it) => it.offsetHeight)")
    pdf = phone.pdf(format=paper, landscape=is_on_its_side)
    phone.emulate_media(media="null")
    assert max(heights) <= FITS_LETTER_IN_SAFARI * PIXELS_IN_A_MM + 1
    assert len(re.findall(rb"/Type /Page\b", pdf)) == len(heights)
    assert not re.search(rb"/Subtype /Image", pdf)
