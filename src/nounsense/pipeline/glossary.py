"""The user's own terms, which override the models."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from nounsense.errors import InputError
from nounsense.pipeline.catalogue import unmarked
from nounsense.structure.trees import MOST_WORDS, Span, Tree, read_brackets, write_brackets
from nounsense.text.tables import fold, read_table
from nounsense.words.forms import singular
from nounsense.words.spelling import key

Key = tuple[str, ...]

_DEFINITION = re.compile(r":| [-–—=] | \(")  # what may follow a term in a list
_LAYOUTS = [("term",), ("compound",), ("modifier", "head"), ("brackets",)]


class Entry(NamedTuple):
    tree: Tree = ()
    label: str = ""


def term_key(words: Sequence[str]) -> Key:
    """What the spellings of one term share: case and the head's number make no difference."""
    return *map(key, words[:-1]), singular(key(words[-1]))


class Glossary:
    def __init__(self, entries: dict[Key, Entry]) -> None:
        self.entries = entries
        self._sizes: dict[str, set[int]] = {}  # of the terms that start with each word
        for term in entries:
            self._sizes.setdefault(term[0], set()).add(len(term))

    def __bool__(self) -> bool:
        return bool(self.entries)

    def get(self, words: Sequence[str]) -> Entry:
        return self.entries.get(term_key(words), Entry())

    def spans(self, words: Sequence[str]) -> Iterator[Span]:
        """Every place where a term occurs, overlapping or not."""
        starters = {word: self._sizes.get(key(word)) for word in set(words)}
        for start, word in enumerate(words):
            for size in starters[word] or ():
                found = words[start : start + size]
                if len(found) == size and term_key(found) in self.entries:
                    yield start, start + size


def read_glossary(path: str | Path) -> Glossary:
    """One term a line, or a table of ``term`` and, if wanted, ``brackets`` and ``label``."""
    table = read_table(path, _LAYOUTS)
    names = list(map(fold, table.header))
    entries: dict[Key, Entry] = {}
    for number, cells in table.rows:
        if not names and "".join(cells[1:]).strip():
            raise InputError(f"{path}: no column 'term' among: {', '.join(cells)}")
        row = dict(zip(names, map(str.strip, cells), strict=False))
        term = (
            " ".join(cells[place] for place in table.found.values())
            if names
            else _DEFINITION.split(unmarked(cells[0]))[0].strip("* ")
        )
        try:
            words, entry = _entry(
                term, row.get("brackets", ""), row.get("label", row.get("relation", ""))
            )
        except InputError as error:
            raise InputError(f"{path}: row {number}: {error}") from error
        if len(words) > 1:
            known = entries.get(term_key(words), Entry())
            if any(old and new and old != new for old, new in zip(known, entry, strict=True)):
                raise InputError(f"{path}: row {number} contradicts an earlier row on {term!r}")
            entries[term_key(words)] = Entry(entry.tree or known.tree, entry.label or known.label)
    return Glossary(entries)


def _entry(term: str, brackets: str, label: str) -> tuple[list[str], Entry]:
    words, tree = read_brackets(term) if "[" in term else (term.split(), ())
    if brackets:
        bracketed, tree = read_brackets(brackets)
        if words and term_key(bracketed) != term_key(words):
            raise InputError(
                f"{write_brackets(bracketed, tree)} does not have the words of {term!r}"
            )
        words = bracketed
    if len(words) > MOST_WORDS:
        raise InputError(f"a term may have {MOST_WORDS} words at most")
    return words, Entry(tree, label)
