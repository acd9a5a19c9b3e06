"""What a grown-up sees of a backup and of a restore."""

import json

from playwright.sync_api import expect

from e2e.devices import SAMPLES, against_wcag, close_dialog, press, stored
from sitebuild.testing.driving import choose_file, open_corner, pass_gate, put_into
from support.household import MIA, SAM, home_of

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15"
# As WebKit's: it works only while the tap's own handler runs.
SHARE_SHEET = """
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
    navigator.canShare = ({ files }) => files.length > 0;
    navigator.share = async ({ files }) => {
        if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
        window.shared = await files[0].text();
    };
"""


def test_an_import_asks_by_face_name_and_age_before_it_joins_two_people(phone):
    put_into(phone, home_of(MIA)[0].store.entries)
    backup = home_of(MIA | {"age": "big", "animal": "cat"}, SAM)[0].back_up()
    choose_file(phone, backup)
    pass_gate(phone)
    meant = phone.locator("[data-test=join] [data-test=who]")
    expect(meant).to_contain_text(["Mia", "Mia"])
    assert len(set(meant.all_inner_texts())) == 2  # by their ages
    expect(phone.locator("[data-test=join] [value=no]")).to_be_checked()
    assert against_wcag(phone) == []
    close_dialog(phone)
    expect(phone.locator(".toast")).to_have_text("Nothing was added.")
    assert len(stored(phone, "home:person")) == 1

    choose_file(phone, backup)
    pass_gate(phone)
    phone.click("[data-test=join] [value=yes]")
    press(phone, "confirm")
    expect(phone.locator("[data-test=contents]")).to_contain_text("People: 1.")
    expect(phone.locator("dialog [data-test=who]")).to_contain_text(["Sam"])
    assert against_wcag(phone) == []
    close_dialog(phone)
    expect(phone.locator("[data-person]")).to_have_text(["Mia", "Sam"])


def test_a_damaged_document_is_named_and_everybody_is_restored(phone):
    choose_file(phone, (SAMPLES / "cases/backup-with-one-damaged-document.json").read_bytes())
    expect(phone.locator("[data-test=damaged]")).to_contain_text("were damaged")
    close_dialog(phone)
    expect(phone.locator("[data-person]").first).to_be_visible()


def test_on_an_iphone_the_file_is_made_first_and_shared_in_a_tap_of_its_own(family):
    page = family.open("#/", "menu", script=SHARE_SHEET, user_agent=IPHONE)
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    put_into(page, home_of(MIA, SAM)[0].store.entries)
    open_corner(page)
    page.click("button[data-backup]")
    expect(page.locator("[data-test=contents]")).to_contain_text("People: 2.")
    press(page, "file-save")
    assert json.loads(page.wait_for_function("() => window.shared").json_value())["version"] == 4
    assert downloads == []
