"""What ``analyze``, ``terms`` and ``lint`` print, in each format."""

from collections.abc import Iterable, Sequence
from functools import partial, reduce
from typing import Any

from nounsense.analyzer import Analyzer
from nounsense.corpus.corpus import Corpus, records
from nounsense.corpus.lint import Finding
from nounsense.corpus.tally import Tally, merge, tally
from nounsense.corpus.terms import Term, ranked_terms
from nounsense.output.columns import columns, printable
from nounsense.output.excerpts import Excerpt, examples, excerpt, joined
from nounsense.output.flat import flat
from nounsense.output.records import Renderer, summary
from nounsense.pipeline.finder import Found

Output = Iterable[str | bytes]

_PLACES = {"pdf": ["page"], "docx": ["paragraph"], "jsonl": ["row", "id"], "table": ["row", "id"]}
_TERM_COLUMNS = [
    "term", "count", "documents", "c_value", "spellings", "adjective", "head", "brackets", "label",
    "relation", "probability", "paraphrase", "example", "source", "line",
]  # fmt: skip
_FINDING_COLUMNS = ["source", "page", "line", "column", "text", "nouns", "brackets", "rewrite"]
_GITHUB_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_GITHUB_PROPERTY = _GITHUB_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def compounds(corpus: Corpus, form: str) -> Output:
    if form == "html":
        from nounsense.output.page import render_page

        batches = list(corpus.map(_for_page))
        nothing: Tally = {}
        counts = reduce(merge, (counts for _, counts in batches), nothing)
        excerpts = joined(each for excerpts, _ in batches for each in excerpts)
        return render_page(list(excerpts), ranked_terms(counts, corpus.analyzer))
    formats = {corpus.reading.format_of(file.path) for file in corpus.files}
    places = {name: None for each in sorted(formats) for name in _PLACES.get(each, ())}
    renderer = Renderer(form, ["source", *places, "line", "column", "start", "end"])
    return renderer.join(corpus.map(partial(_rendered, renderer)))


def _rendered(renderer: Renderer, analyzer: Analyzer, found: list[Found]) -> Any:
    return renderer.render(records(analyzer, found))


def _for_page(analyzer: Analyzer, found: list[Found]) -> tuple[list[Excerpt], Tally]:
    return list(map(excerpt, found, analyzer.records(found))), tally(analyzer, found)


def terms(found: Sequence[Term], form: str) -> Output:
    if form == "html":
        from nounsense.output.page import render_page

        return render_page([examples(found)], found, glossary_first=True)
    if form == "table":
        rows = ([_with_adjective(t), t.count, t.documents, *summary(t.compound)] for t in found)
        return columns(
            ["term", "count", "documents", "brackets", "relation", "sure", "meaning"], rows
        )
    return flat(map(Term.to_dict, found), form, _TERM_COLUMNS)


def _with_adjective(term: Term) -> str:
    return f"({term.adjective}) {term.term}" if term.adjective else term.term


def findings(found: Iterable[Finding], form: str) -> Output:
    if form in ("jsonl", "csv"):
        return flat(map(Finding.to_dict, found), form, _FINDING_COLUMNS)
    return map(_annotation if form == "github" else _line, found)


def _line(finding: Finding) -> str:
    c = finding.compound
    return printable(f"{c.source}:{c.line}:{c.column}: {finding.message}") + "\n"


def _annotation(finding: Finding) -> str:
    c = finding.compound
    place = f"file={str(c.source).translate(_GITHUB_PROPERTY)},line={c.line},col={c.column}"
    return f"::warning {place},title=Noun cluster::{finding.message.translate(_GITHUB_MESSAGE)}\n"
