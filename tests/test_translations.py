"""What a machine can tell of a translation, by holding each message against the English one."""

import re
from functools import cache
from itertools import product

import pytest
from babel import Locale
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

from sitebuild.site import words

OTHERS = [code for code in words.languages() if code != "en"]
GAP = "§"  # stands for a placeholder
PLURALS = {"zero", "one", "two", "few", "many"}
ABBREVIATION = re.compile(
    r"\b(K\. o\.|k\. o\.|z\. B\.|d\. h\.|[Cc]a\.|Min\.|min\.|t\.ex\.|ej\.|nr\.)"
)
NOT_PUNCTUATION = re.compile(r"(?<=Hallo Dachs)!|(?<= )\?(?= )")  # a title, and a key to press
PAIRS = {"de": "„“", "sv": "””", "da": "“”", "it": "«»", "es": "«»", "en": "“”"}


def parsed(text):
    entries = FluentParser(with_spans=False).parse(text).body
    return {it.id.name: it.value for it in entries if isinstance(it, ftl.Message) and it.value}


@cache
def translated(language):
    """Only those that have been: in a game without this language, English stands in."""
    paths = (path for folder in words.folders() for path in folder.glob(f"{language}/*.ftl"))
    return parsed("\n".join(path.read_text("utf-8") for path in paths))


def expressions(pattern):
    return [it.expression for it in pattern.elements if isinstance(it, ftl.Placeable)]


def readings(pattern):
    """The text in each of its variants."""
    choices = []
    for element in pattern.elements:
        if isinstance(element, ftl.TextElement):
            choices.append([element.value])
        elif isinstance(choice := element.expression, ftl.SelectExpression):
            choices.append([text for it in choice.variants for text in readings(it.value)])
        else:
            choices.append([choice.value if isinstance(choice, ftl.StringLiteral) else GAP])
    return ["".join(parts).strip() for parts in product(*choices)]


def selections(pattern):
    """Each choice in it, at any depth: the variable, and the keys that are not the default."""
    for choice in expressions(pattern):
        if isinstance(choice, ftl.SelectExpression):
            name = getattr(getattr(choice.selector, "id", None), "name", "")
            keys = (it.key for it in choice.variants if not it.default)
            yield name, {getattr(key, "name", None) or key.value for key in keys}
            for variant in choice.variants:
                yield from selections(variant.value)


def all_keys(pattern, variable):
    found = set()
    for choice in expressions(pattern):
        for variant in getattr(choice, "variants", ()):
            if choice.selector.id.name == variable:
                found.add(getattr(variant.key, "name", None) or variant.key.value)
            found |= all_keys(variant.value, variable)
    return found


def shown(pattern, known):
    """The variables whose values are written out, in it or in the messages that it uses."""
    found = set()
    for it in expressions(pattern):
        if isinstance(it, ftl.VariableReference):
            found.add(it.id.name)
        elif isinstance(it, ftl.FunctionReference):
            found |= {argument.id.name for argument in it.arguments.positional}
        elif isinstance(it, ftl.MessageReference) and it.id.name in known:
            found |= shown(known[it.id.name], known)
        for variant in getattr(it, "variants", ()):
            found |= shown(variant.value, known)
    return found


def ends_a_sentence(text):
    return bool(re.search(r"[.!?…][“”»)]?$", ABBREVIATION.sub("x", text)))


def faults(english, ours, language, known):
    """`known` has both languages' messages, for those that these two use."""
    theirs, texts = readings(english), readings(ours)
    if all(map(ends_a_sentence, theirs)):
        if not all(ends_a_sentence(text) or text.endswith(GAP) for text in texts):
            yield "it does not end as a sentence does"
        if all(it[0].isupper() for it in theirs) and any(it[:1].islower() for it in texts):
            yield "it begins in the middle of a sentence"
    is_label = not any(ends_a_sentence(it) or it.endswith(GAP) for it in theirs)
    if is_label and any(map(ends_a_sentence, texts)):
        yield "it is a sentence, and the English is none"
    if all(it.endswith("?") for it in theirs) and not all("?" in it for it in texts):
        yield "it asks no question"
    if lost := shown(english, known["en"]) - shown(ours, known[language]):
        yield f"it leaves out {', '.join(sorted(lost))}"
    yield from variant_faults(english, ours, language)
    for text in texts:
        yield from punctuation_faults(text, language)
        if text in theirs and len(re.findall(r"\b[a-z]{2,}", text)) > 2:
            yield "it is still in English"


def variant_faults(english, ours, language):
    plurals = Locale(language).plural_form.tags
    for variable, keys in selections(ours):
        given = all_keys(english, variable)
        strange = {key for key in keys - given - plurals if not key.isdigit()}
        if given and strange:
            yield f"it has a variant that is never chosen: {', '.join(sorted(strange))}"
    for variable, keys in selections(english):
        chosen = all_keys(ours, variable)
        if chosen and (lost := {key for key in keys - chosen - PLURALS if not key.isdigit()}):
            yield f"it lacks the variant {', '.join(sorted(lost))}"


def punctuation_faults(text, language):
    text = NOT_PUNCTUATION.sub("x", text)
    opening, closing = PAIRS.get(language, "  ")
    if re.search(r"""["']|\.\.\.""", text):
        yield "it has a typewriter's quote, apostrophe or dots"
    if re.search(r"\S  +\S|[\w§] [,.!?:;](\s|$)|[,.!?]{2}", ABBREVIATION.sub("x", text)):
        yield "it has a stray space or mark"
    quotes = "".join(re.findall("[„“”«»]", text))
    if language in PAIRS and quotes.replace(opening + closing, ""):
        yield f"its quotes are not pairs of {opening}{closing}"
    if text.count("(") != text.count(")"):
        yield "a bracket is not closed"
    if language == "es" and (text.count("¿"), text.count("¡")) != (
        text.count("?"),
        text.count("!"),
    ):
        yield "a question or an exclamation lacks its opening mark"


@pytest.mark.parametrize("language", OTHERS)
def test_each_translation_has_the_shape_of_the_english(language):
    known = {code: translated(code) for code in ("en", language)}
    found = {
        f"{name}: {fault}"
        for name, ours in known[language].items()
        if name in known["en"]
        for fault in faults(known["en"][name], ours, language, known)
    }
    assert not found, "\n".join(sorted(found))


def test_english_is_punctuated_with_the_same_care():
    texts = ((name, text) for name, value in translated("en").items() for text in readings(value))
    assert {
        (name, fault) for name, text in texts for fault in punctuation_faults(text, "en")
    } == set()


CHOICE = "{{ $how ->\n [{}] A\n *[other] B\n }}"


@pytest.mark.parametrize(
    ("english", "german", "fault"),
    [
        ("Wait for a free track.", "Warte, bis sie frei ist. Nach einem K. o.", "does not end"),
        ("After a knockout you wait.", "wartest du.", "begins in the middle"),
        ("Take back", "Zurück.", "is a sentence"),
        ("Who plays?", "Wer spielt.", "no question"),
        ("{ $who } wins!", "Gewonnen!", "leaves out who"),
        (CHOICE.format("fast"), CHOICE.format("schnell"), "never chosen: schnell"),
        (CHOICE.format("fast"), CHOICE.format("one"), "lacks the variant fast"),
        ("Tap “Play”.", "Tippe auf „Spielen”.", "quotes"),
        ("Well done!", "Gut  gemacht!", "stray"),
        ("Pick one to give up.", "Pick one to give up.", "still in English"),
    ],
)
def test_each_kind_of_fault_is_found(english, german, fault):
    one, other = (parsed(f"it = {text}")["it"] for text in (english, german))
    assert fault in " ".join(faults(one, other, "de", {"en": {}, "de": {}}))
