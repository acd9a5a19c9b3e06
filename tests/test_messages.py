"""Every message that the code asks for exists, in every language, and there is no other."""

import ast
import re
from functools import cache

import pytest
from fluent.syntax import FluentParser, visitor
from fluent.syntax import ast as ftl

from burrow.core.game import LEVELS
from burrow.core.scene import COLOURS
from burrow.core.setup import find_game, game_names
from sitebuild import words
from sitebuild.project import PACKAGE, ROOT

GAMES = [find_game(name) for name in game_names() if (PACKAGE / "games" / name).is_dir()]
LANGUAGES = sorted({path.parent.name for f in words.folders() for path in f.glob("*/*.ftl")})
TRANSLATIONS = [language for language in LANGUAGES if language != "en"]
SCRIPTS = {path: path.read_text("utf-8") for path in (ROOT / "js").rglob("*.js")}
JS = re.sub(r"/\*\*.*?\*/", "", "\n".join(SCRIPTS.values()), flags=re.DOTALL)
PYTHON = [
    node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_text("utf-8")))
]


class Mentions(visitor.Visitor):
    """The variables and the other messages that one message uses."""

    def __init__(self, entry):
        self.variables, self.references = set(), set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name)

    def visit_TermReference(self, node):
        self.references.add(f"-{node.id.name}")


@cache
def entries(language):
    """(file, id, mentions). What cannot be parsed has no id."""
    found = []
    for path in (path for folder in words.folders() for path in folder.glob(f"{language}/*.ftl")):
        file = path.parents[1] / path.name
        for entry in FluentParser(with_spans=False).parse(path.read_text("utf-8")).body:
            if isinstance(entry, ftl.Junk):
                found.append((file, None, entry.content))
            elif isinstance(entry, ftl.Message | ftl.Term):
                sign = "-" if isinstance(entry, ftl.Term) else ""
                found.append((file, sign + entry.id.name, Mentions(entry)))
    return found


@cache
def messages(language):
    return {name: mentions for _, name, mentions in entries(language) if name}


def with_references(names, language):
    known, reached = messages(language), set()
    while names := set(names) - reached:
        reached |= names
        names = {other for name in names if name in known for other in known[name].references}
    return reached


def variables(name, language):
    known = messages(language)
    reached = with_references([name], language) & set(known)
    return {variable for other in reached for variable in known[other].variables}


def calls(*names):
    return [n for n in PYTHON if isinstance(n, ast.Call) and getattr(n.func, "id", "") in names]


def literals(nodes):
    return {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def error_codes():
    raised = calls("BurrowError", "SetupError", "IllegalMove", "RecordError")
    codes = literals(argument for call in raised for argument in call.args[1:2])
    codes |= {f"unknown-{what}" for what in literals(call.args[0] for call in calls("_unknown"))}
    for first in re.findall(r"new Problem\(([^,)]+)", JS):
        codes |= set(re.findall(r'"([\w-]+)"', first))
    return codes


def settings():
    """The rows of the settings dialog, and all their values."""
    rows = SCRIPTS[ROOT / "js/screens/settings.js"]
    choices = re.findall(r'^  (\w+): \[(".*")\],$', SCRIPTS[ROOT / "js/store/settings.js"], re.M)
    names = re.findall(r'^  \["(\w+)", "shell/', rows, re.M)
    values = {v for name, listed in choices if name in names for v in re.findall(r"\w+", listed)}
    return names, values


@cache
def patterns():
    """Each id with a gap that the page fills in, and all that it can come to."""
    options = [(f"{g.name}-option-{option.name}", option) for g in GAMES for option in g.options]
    names, values = settings()
    sources = {"house", "chosen", *(page.source for game in GAMES for page in game.guide)}
    return {
        "*-title": [f"{game.name}-title" for game in GAMES],
        "*-blurb": [f"{game.name}-blurb" for game in GAMES],
        "*-today": [f"{game.name}-today" for game in GAMES if game.daily],
        "*-option-*": [name for name, _ in options],
        "*-option-*-help": [f"{name}-help" for name, _ in options],
        "*-help": [f"{name}-help" for name, _ in options],
        "*-*": [f"{name}-{v}" for name, o in options if not o.takes_seats for v in o.values],
        "level-*": [f"level-{level}" for level in LEVELS],
        "level-*-name": [f"level-{level}-name" for level in LEVELS],
        "level-*-about": [f"level-{level}-about" for level in LEVELS],
        "pawn-*": [f"pawn-{colour}" for colour in COLOURS],
        "source-*": [f"source-{source}" for source in sources],
        "setting-*": [f"setting-{name}" for name in names],
        "setting-value-*": [f"setting-value-{value}" for value in values],
        "error-*": [f"error-{code}" for code in error_codes()],
    }


def first_arguments():
    """Of each call of `t` in the page, as source text."""
    return re.findall(r"(?<![\w.])t\(((?:[^,()]|\([^()]*\))+)", JS)


def asked_patterns():
    templates = (text for first in first_arguments() for text in re.findall(r"`(.+?)`", first))
    return {re.sub(r"\$\{.*?\}", "*", template) for template in templates}


@cache
def asked_for():
    """The ids that the code certainly asks for."""
    ids = {"language-name"}  # the build reads this one
    for text in (
        *(re.sub(r".*\?", "", first, flags=re.DOTALL) for first in first_arguments()),
        *re.findall(r"\[([^\[\]]*)\]\.map\(\s*\(id\) =>\s*h\([^;]*?\bt\(id\)", JS),
        *re.findall(r'\[\s*"shell/[\w-]+",\s*("[\w-]+"),', JS),  # an entry of the table's menu
        *re.findall(r'\btell\(\s*\[("[\w-]+")', JS),
    ):
        ids |= set(re.findall(r'"([\w-]+)"', text))
    ids |= literals(call.args[0] for call in calls("say"))
    prefixes = "|".join(game.name for game in GAMES)
    ids |= {text for text in literals(PYTHON) if re.fullmatch(rf"({prefixes})(-\w+)+", text)}
    return ids | {name for key in asked_patterns() for name in patterns().get(key, ())}


def test_the_patterns_here_are_those_of_the_page():
    assert asked_patterns() == set(patterns())
    assert all(patterns().values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_file_parses_and_no_id_is_defined_twice(language):
    assert [junk for _, name, junk in entries(language) if not name] == []
    names = [name for _, name, _ in entries(language)]
    assert [name for name in set(names) if names.count(name) > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_is_missing(language):
    assert sorted(with_references(asked_for(), language) - set(messages(language))) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_is_unused(language):
    # A translation may do without a phrase that English builds its sentences from.
    used = with_references(asked_for(), language) | with_references(asked_for(), "en")
    assert sorted(set(messages(language)) - used) == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_ids_of_english_in_the_same_files(language):
    english, ours = ({(file, name) for file, name, _ in entries(code)} for code in ("en", language))
    assert sorted(name for _, name in english - ours) == []
    assert [name for _, name in ours - english if not str(name).endswith("-form")] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_needs_no_variable_that_english_lacks(language):
    extra = {name: variables(name, language) - variables(name, "en") for name in asked_for()}
    assert {name: found for name, found in extra.items() if found} == {}


def test_the_page_names_no_game():
    files = [path for path in (ROOT / "js").rglob("*") if path.is_file()]
    names = re.compile("|".join(game.name for game in GAMES), re.IGNORECASE)
    assert files
    assert [path.name for path in files if names.search(path.read_text("utf-8"))] == []
