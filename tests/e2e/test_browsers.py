"""What browsers do to a page of their own accord, against stand-ins."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from e2e.devices import act, as_grown_up, choose, offered, start
from sitebuild.testing.driving import open_record, played, visit, wait_until

# It takes each text out, and puts an element in its place, as Chrome's does. It marks its work.
TRANSLATOR = """() => {
    window.untranslated = (node = document.body) => {
        if (node instanceof Text) return node.data.trim() ? [node] : [];
        const isOpen = node.translate && !node.matches("font, script");
        return isOpen ? [...node.childNodes].flatMap((child) => untranslated(child)) : [];
    };
    window.translator = setInterval(() => untranslated().forEach((text) => {
        const font = document.createElement("font");
        text.before(Object.assign(font, { textContent: `«${text.data}»` }));
        text.remove();
    }), 20);
}"""
# Notes what becomes of each AudioContext, and speaks until it is told to stop.
IOS = """
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
        constructor() { super(); contexts.push(this); }
    };
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: {
        speaking: false,
        getVoices: () => [{ name: "Samantha", voiceURI: "", lang: "en-US", localService: true }],
        speak() { this.speaking = true; },
        cancel() { this.speaking = false; },
    } });
    window.hide = (hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    };
    navigator.audioSession = { type: "auto" };
"""


@pytest.fixture(scope="module")
def phone_model():
    return {"script": IOS}


@contextmanager
def translating(page):
    page.evaluate(TRANSLATOR)
    try:
        yield
    finally:
        page.evaluate("clearInterval(translator)")


def when_translated(page, selector):
    wait_until(page, lambda: not page.evaluate("untranslated().length"), "the translator")
    return page.text_content(selector)


def two_named():
    match = played("dachs", ["easy", "easy"], 1, lambda _: True)
    match.meta["seats"] = [{"name": name, "level": "human"} for name in ("Rose", "Max (4)")]
    return match


def test_a_translated_line_follows_the_game_and_leaves_the_names_alone(phone):
    open_record(phone, two_named())
    with translating(phone):
        lines = [when_translated(phone, ".line")]
        for _ in range(2):
            act(phone, offered(phone)[0])
            lines.append(when_translated(phone, ".line"))
    assert all("«" in line for line in lines)
    assert [re.sub("«.*?»", "", line) for line in lines] == ["Rose", "Max (4)", "Rose"]
    assert lines[2] != lines[0]

    choose(phone, sound="off")  # which draws everything again
    assert phone.text_content(".line") == lines[2], "what has not changed must not flicker"


def test_a_translated_screen_says_what_an_untranslated_one_would(phone):
    def spoil_a_box(between_taps):
        visit(phone, "#/", "menu")
        as_grown_up(phone, "#/edit?game=hugo", ".editor")
        for selector in ("[value=doors]", "[data-test='doors.fail'] [data-test=more]"):
            between_taps()
            phone.click(selector)
        expect(phone.locator("[data-test=findings]")).to_contain_text("First mend")
        between_taps()
        return phone.text_content("main")

    wanted = spoil_a_box(lambda: None)
    with translating(phone):
        got = spoil_a_box(lambda: when_translated(phone, "main"))
    assert re.sub("[«»]", "", got) == wanted != got


def test_sound_is_made_anew_after_a_switch_of_apps_and_the_silent_switch_is_respected(phone):
    start(phone, "game=dachs&seats=human,human&seed=1")
    act(phone, offered(phone)[0])
    phone.evaluate("contexts.splice(0, contexts.length - 1); hide(true); hide(false)")
    phone.keyboard.press("Shift")
    phone.wait_for_function("() => String(contexts.map((it) => it.state)) === 'closed,running'")
    assert phone.evaluate("navigator.audioSession.type") == "auto"  # "playback" would override it


def test_a_sentence_ends_when_the_page_is_hidden(phone):
    choose(phone, voice="on")
    start(phone, "game=dachs&seats=human,human&seed=1", pace="fast")
    phone.wait_for_function("() => speechSynthesis.speaking")
    assert phone.evaluate("hide(true), speechSynthesis.speaking") is False
    phone.evaluate("hide(false)")
