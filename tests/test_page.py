"""The HTML report, in Chromium where there is one, and the tree that notebooks show."""

import shutil
from itertools import combinations
from pathlib import Path

import pytest
from msgspec.structs import replace

from nounsense.compound import Alternative, Compound, Part
from nounsense.corpus.tally import Example
from nounsense.corpus.terms import Term
from nounsense.output.excerpts import Excerpt, examples
from nounsense.output.page import render_page
from nounsense.structure.trees import MOST_WORDS, read_brackets

MANUAL = Path(__file__).parents[1] / "examples" / "pump-manual.md"
MARKUP = "\"'><!--<script></script><img/src=x/onerror=alert(1)>&amp;{{7*7}}"
FLAGS = [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync",
]  # fmt: skip


def compound(brackets, relation="about", probability=0.9, inner="comes from"):
    words, tree = read_brackets(brackets)
    *parts, top = [
        Part(" ".join(words[a:c]), " ".join(words[a:b]), words[c - 1], "X", inner, 0.8, (a, c), b)
        for a, b, c in tree
    ]
    return replace(
        Compound.refused(top.text, None, tuple(words)),
        brackets=brackets,
        label=relation.upper(),
        relation=relation,
        probability=probability,
        alternatives=(Alternative("OBJECTIVE", "done to", 0.04),),
        paraphrases=(f"{top.head} {relation} {top.modifier}",),
        parts=tuple(parts),
    )


def term(record, count=1, source="notes.md"):
    example = Example(f"See the {record.text}.", 8, 8 + len(record.text), source, 3)
    return Term(record.text, count, 1, 1.0, (record.text,), None, example, record)


REPORT = compound("[[flood damage] report]")
KNIFE = compound("[steel knife]", "made of", 0.4)
CAFE = compound("[Café table]", "located at", 0.7)
TEXT = [Excerpt("notes.md", ["A ", REPORT, ".\nA ", KNIFE, " on a ", CAFE, "."])]
TERMS = [term(KNIFE, 10), term(CAFE, 9), term(REPORT, 2)]


def html(excerpts=TEXT, terms=TERMS, **options):
    return "".join(render_page(excerpts, terms, **options))


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page()


@pytest.fixture
def show(tab, tmp_path):
    """Open a page from a file. It must request nothing else, and raise no error or dialog."""
    path = tmp_path / "report.html"
    events = []
    record = {
        "request": lambda request: request.url == path.as_uri() or events.append(request.url),
        "console": lambda message: events.append(message.text),
        "pageerror": lambda error: events.append(error),
        "dialog": lambda dialog: (events.append(dialog.message), dialog.dismiss()),
    }

    def open_page(content, width=1200):
        path.write_text(content, encoding="utf-8")
        tab.set_viewport_size({"width": width, "height": 800})
        tab.goto(path.as_uri())
        return tab

    for event, listener in record.items():
        tab.on(event, listener)
    yield open_page
    for event, listener in record.items():
        tab.remove_listener(event, listener)
    assert events == []


def listed(page):
    return page.locator("#rows button").all_text_contents()


def chosen(page):
    return "".join(page.locator("#card .ns-title").all_text_contents())


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    return chosen(page)


def test_the_policy_forbids_the_network():
    policy = html().split('http-equiv="Content-Security-Policy" content="')[1].split('"')[0]
    sources = dict(rule.split(" ", 1) for rule in policy.split("; "))
    assert sources.pop("script-src").startswith("'sha256-")
    assert sources.pop("style-src") == "'unsafe-inline'"
    assert sources == dict.fromkeys(["default-src", "base-uri", "form-action"], "'none'")


def test_a_compound_is_drawn_once_however_often_it_occurs():
    occurrences = [replace(REPORT, line=line) for line in range(20)]
    page = html([Excerpt("", occurrences)], [term(REPORT)])
    assert page.count("<mark ") == 20
    assert page.count(REPORT.brackets) == 1


def test_a_notebook_needs_no_script_and_shows_doubt():
    assert "<script" not in REPORT._repr_html_()
    assert "about?" not in REPORT._repr_html_()
    assert "made of?" in KNIFE._repr_html_()
    assert "unsure of the brackets (45%)" in replace(REPORT, bracket_probability=0.45)._repr_html_()


@pytest.mark.parametrize("words", [(), ("<b>",)])
def test_a_notebook_says_why_a_phrase_was_refused(words):
    shown = Compound.refused("<b>", "a compound needs two words or more", words)._repr_html_()
    assert "&lt;b&gt;" in shown
    assert "a compound needs two words or more" in shown


def test_a_click_shows_the_tree_paraphrase_and_alternatives(show):
    page = show(html())
    assert page.locator("#text p").all_inner_texts() == [
        "A flood damage report.",
        "A steel knife on a Café table.",
    ]
    assert page.locator("mark.unsure").all_inner_texts() == ["steel knife"]
    page.click("mark:text('flood')")
    assert page.locator(".ns-arc").all_inner_texts() == ["comes from", "about"]
    assert page.inner_text(".ns-meaning") == "report about flood damage"
    assert "done to" in page.inner_text(".ns-readings")
    page.click("td:text-is('located at')")
    assert chosen(page) == CAFE.brackets
    assert page.inner_text("#example").split() == ["See", "the", "Café", "table.", "notes.md:3"]


def test_the_keyboard_reaches_everything(show):
    page = show(html())
    assert press(page, "Tab", "Enter") == REPORT.brackets
    assert press(page, "ArrowRight") == KNIFE.brackets
    assert press(page, "End", "ArrowRight") == CAFE.brackets
    assert press(page, "Escape") == ""
    assert press(page, "Tab", "Shift+Tab", "Space") == CAFE.brackets
    press(page, "Tab", "o", "Tab", "Tab", "Enter")  # filter, then sort by term
    assert listed(page) == [CAFE.text, REPORT.text, KNIFE.text]
    assert press(page, *["Tab"] * 6, "ArrowDown") == REPORT.brackets
    assert press(page, "Tab", "Enter") == ""  # the card's close button
    assert page.inner_text(":focus") == REPORT.text


def test_the_glossary_sorts_and_filters(show):
    page = show(html())
    assert listed(page) == [KNIFE.text, CAFE.text, REPORT.text]
    page.click("th:has-text('Sure')")
    assert listed(page) == [REPORT.text, CAFE.text, KNIFE.text]
    page.click("th:has-text('Count')", click_count=2)
    assert listed(page) == [REPORT.text, CAFE.text, KNIFE.text]
    assert page.inner_text("[aria-sort=ascending]") == "Count"
    page.fill("#filter", "TABLE cafe")
    assert listed(page) == [CAFE.text]
    page.select_option("#relation", "made of")
    assert page.inner_text("#shown") == "0 terms"
    page.fill("#filter", "")
    assert listed(page) == [KNIFE.text]


def test_ten_thousand_compounds_are_one_tab_stop(show):
    terms = [term(compound(f"[part{number} list]")) for number in range(250)]
    page = show(html([examples(terms * 40)], terms))
    assert page.locator("mark").count() == 10_000
    assert press(page, "Tab", "End") == "[part249 list]"
    press(page, "Tab")
    assert page.get_attribute(":focus", "id") == "filter"
    assert page.inner_text("#shown") == "100 of 250 terms"
    page.click("#more")
    assert len(listed(page)) == 200
    assert page.inner_text(":focus") == "part100 list"
    page.fill("#filter", "part249")
    assert listed(page) == ["part249 list"]


def test_users_text_stays_text(show):
    record = replace(
        compound(f"[[{MARKUP} {MARKUP}] {MARKUP}]", MARKUP, inner=MARKUP),
        alternatives=(Alternative(MARKUP, MARKUP, 0.1),),
        unknown=(MARKUP,),
        specification=MARKUP,
    )
    page = show(html([Excerpt(MARKUP, [MARKUP, record])], [term(record, source=MARKUP)]))
    page.click("#rows button")
    for place in "h3", "#text p", "mark", "td", "option + option", ".ns-arc", ".ns-tree b", "cite":
        assert MARKUP in page.text_content(place), place
    assert page.locator("img, script").count() == 2  # the page's own data and script
    page = show(record._repr_html_())
    assert page.text_content(".ns-tree b") == MARKUP
    assert page.locator("img, script").count() == 0


def test_a_page_with_no_compounds(show):
    page = show(html([Excerpt("notes.md", ["Nothing here."])], []))
    assert "No compounds were found." in page.inner_text("header")
    assert page.inner_text("#text p") == "Nothing here."
    assert page.is_hidden("#filter")
    assert page.is_hidden("#details")


def longest(shape):
    def join(words):
        split = {"left": len(words) - 1, "right": 1, "balanced": len(words) // 2}[shape]
        return f"[{join(words[:split])} {join(words[split:])}]" if words[1:] else words[0]

    words = ["W" * (1 + number % 3 * 4) for number in range(MOST_WORDS)]
    return compound(join(words), inner="A_LONG_LABEL_OF_THE_USER")


@pytest.mark.parametrize("shape", ["left", "right", "balanced"])
def test_arcs_join_their_words_and_labels_do_not_overlap(show, shape):
    record = longest(shape)
    page = show(record._repr_html_())
    boxes = """nodes => nodes.map(node => {
        const range = new Range();
        range.selectNodeContents(node);
        return (node.matches(".ns-arc") ? node : range).getBoundingClientRect().toJSON();
    })"""
    labels, words, arcs = (
        page.eval_on_selector_all(kind, boxes) for kind in (".ns-arc span", "b", ".ns-arc")
    )
    assert len(labels) == MOST_WORDS - 1
    for a, b in combinations(labels + words, 2):
        beside = a["right"] <= b["left"] or b["right"] <= a["left"]
        assert beside or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]

    def word_under(x):
        return next(n for n, w in enumerate(words) if abs(w["x"] + w["width"] / 2 - x) < 6)

    joined = {(word_under(arc["left"]), word_under(arc["right"])) for arc in arcs}
    assert joined == {(split - 1, end - 1) for _, split, end in read_brackets(record.brackets)[1]}


def test_a_long_compound_fits_a_narrow_screen(show):
    record = longest("balanced")
    page = show(html([examples([term(record)])], [term(record)]), width=360)
    page.click("mark")
    assert page.is_visible(".ns-tree")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize(("command", "first"), [("analyze", "Text"), ("terms", "Glossary")])
def test_the_commands_write_the_page(cli, show, command, first):
    page = show(cli(command, MANUAL, "--format", "html").stdout)
    assert page.locator("h2").first.inner_text() == first
    assert "flood damage" in listed(page)
    page.click("mark:text-is('flood damage report')")
    assert chosen(page) == "[[flood damage] report]"
