"""Finding compounds in plain text, Markdown and HTML, at the right offsets."""

import re
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nounsense import Analyzer, analyze
from nounsense.text import markdown, passages
from nounsense.text.html import mask_html


def terms(text, markup="plain"):
    return [" ".join(compound.words) for compound in analyze(text, markup=markup)]


WRAPPED = (
    "Before you start the engine, always check the level in the fuel\ntank and the oil filter."
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (WRAPPED, ["fuel tank", "oil filter"]),
        (WRAPPED.replace("\n", "\r\n"), ["fuel tank", "oil filter"]),
        ("fuel filter\noil pump\ndrive belt\n", ["fuel filter", "oil pump", "drive belt"]),
        ("Fuel filter    Oil pump", ["Fuel filter", "Oil pump"]),
        ("Fuel filter\tOil pump", ["Fuel filter", "Oil pump"]),
        ("We sell steel. Water is free.", []),
        ("The high chair belongs to Maria Lopez.", []),
        ("Plug the USB cable in at the New York office.", ["USB cable", "New York office"]),
        ("REPLACE THE OIL FILTER", ["OIL FILTER"]),
        ("See https://example.org/fuel pump.", []),
        ("Замените топливный фильтр двигателя", []),
        (
            "The cost–benefit analysis is done. Fit a Teflon® seal.",
            ["cost–benefit analysis", "Teflon seal"],
        ),
        (WRAPPED.replace("fuel\ntank", "fuel res-\nervoir"), ["fuel reservoir", "oil filter"]),
        (
            "a long steel bolt for use outdoors with a nut and with a lock washer\n"
            "rubber seal for use with the largest and the smallest of the pumps",
            ["steel bolt", "lock washer", "rubber seal"],
        ),
        ("", []),
    ],
)
def test_plain_text(text, expected):
    assert terms(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# Fuel filter\nOil pumps wear out.", ["Fuel filter", "Oil pumps"]),
        ("- fuel filter\n- oil pump", ["fuel filter", "oil pump"]),
        (
            "| fuel filter | oil pump |\n|-|-|\n| drive belt | tap water |",
            ["fuel filter", "oil pump", "drive belt", "tap water"],
        ),
        (
            "Check the **fuel** pump and the [oil filter](a.md 'drive belt').",
            ["fuel pump", "oil filter"],
        ),
        ("Run `oil pump` now.\n\n```\nfuel filter\n```\n\n    drive belt\n", []),
        ("---\ntitle: fuel filter\n---\nThe oil pump.", ["oil pump"]),
        ("> " + WRAPPED.replace("\n", "\n> "), ["fuel tank", "oil filter"]),
        ("![fuel filter](a.png) <!-- drive belt --> The <b>oil</b> pump.", ["oil pump"]),
        ("{{ site title }} has a ~~coal~~ gas boiler.", ["gas boiler"]),
        ("[Fuel filter](a) [Oil pump](b)", ["Fuel filter", "Oil pump"]),
        ("<div>\nThe oil pump.\n</div>\n\nThe caf&eacute; menu.", ["oil pump", "café menu"]),
    ],
)
def test_markdown(text, expected):
    assert terms(text, "markdown") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "<h1>Fuel filter</h1><ul><li>Oil pump<li>Drive belt</ul>",
            ["Fuel filter", "Oil pump", "Drive belt"],
        ),
        (
            "<td>fuel filter</td><td>oil pump<br>drive belt</td>",
            ["fuel filter", "oil pump", "drive belt"],
        ),
        ("<p title='drive belt'>The <em>fuel</em>\n pump.</p>", ["fuel pump"]),
        (
            "<script>oil pump</script><pre>fuel filter</pre><code>drive belt</code><!-- a fan -->",
            [],
        ),
        ("The R&amp;D budget and the oil&nbsp;pump.", ["R&D budget", "oil pump"]),
        ("The <b>f</b>uel <abbr>pump</abbr>s.", ["fuel pumps"]),
        (
            "The main&shy;tenance log of the CO<sub>2</sub> sensor.",
            ["maintenance log", "CO2 sensor"],
        ),
        ("The oil pump. <!-- drive belt", ["oil pump"]),
        ("<![odd]><p>The oil pump.", ["oil pump"]),
    ],
)
def test_html(text, expected):
    assert terms(text, "html") == expected


PIECES = [
    "Check the fuel pump housing closely. ", "The café menu changes weekly.", "oil filter", " ",
    "\n", "\r\n", "\r", "\n\n", "# ", "- ", "*", "`", "```\n", "[", "](x)", "<p>", "</p>", "<b>",
    "<", "&amp;", "&", "|", "<!--", "-->", "😀", "\\",
]  # fmt: skip
texts = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


@pytest.mark.parametrize("markup", ["plain", "markdown", "html"])
@given(texts)
def test_offsets_point_into_the_input(markup, text):
    end = 0
    for compound in analyze(text, markup=markup):
        assert end <= compound.start
        end = compound.end
        assert text[compound.start : end] == compound.text
        *earlier, line = re.split(r"\r\n?|\n", text[: compound.start])
        assert (compound.line, compound.column) == (len(earlier) + 1, len(line) + 1)


@given(texts, st.integers(1, 30))
def test_an_html_mask_does_not_depend_on_the_blocks(text, size):
    def joined(blocks):
        return ["".join(side) for side in zip(*mask_html(blocks), strict=True)]

    read, masked = joined(text[start : start + size] for start in range(0, len(text), size))
    assert (read, len(masked)) == (text, len(text))
    assert masked.count("oil filter") == joined([text])[1].count("oil filter")


BLOCKS = [
    WRAPPED,
    "fuel filter\noil pump",
    "## Drive belt",
    "```\nbrake pad\n\nbrake disc\n```",
    "The café menu changes weekly.",
]


@pytest.mark.parametrize("markup", ["plain", "markdown"])
@given(
    st.lists(st.sampled_from(BLOCKS), max_size=25),
    st.sampled_from(["\n", "\r\n"]),
    st.integers(220, 400),
)
def test_results_do_not_depend_on_where_the_text_is_cut(markup, blocks, line_end, size):
    text = "\n\n".join(blocks).replace("\n", line_end)
    whole = analyze(text, markup=markup)
    with patch.object(passages, "SIZE", size), patch.object(markdown, "_WINDOW", size):
        assert analyze(text, markup=markup) == whole


def test_a_code_block_longer_than_the_window_stays_code():
    with patch.object(markdown, "_WINDOW", 200):
        assert terms("```\n" + "The brake pad.\n\n" * 60 + "```\nThe oil pump.", "markdown") == [
            "oil pump"
        ]


@given(st.lists(texts, max_size=5))
def test_texts_in_a_batch_do_not_touch(batch):
    assert list(Analyzer().analyze_many(batch)) == list(map(analyze, batch))
