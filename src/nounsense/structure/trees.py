"""Binary trees over the words of a compound."""

import re
from collections.abc import Iterable, Sequence

from nounsense.errors import InputError

Span = tuple[int, int]
#: A node covers ``words[start:end]``, and its right side starts at ``split``.
Node = tuple[int, int, int]
#: The nodes of a tree, each after its children, so that the root is last.
Tree = tuple[Node, ...]

MOST_WORDS = 24
PAIR: Tree = ((0, 1, 2),)


def write_brackets(words: Sequence[str], tree: Tree) -> str:
    pieces = list(words)
    for start, _, end in tree:
        pieces[start] = f"[{pieces[start]}"
        pieces[end - 1] += "]"
    return " ".join(pieces)


def read_brackets(text: str) -> tuple[list[str], Tree]:
    """The words and tree of ``[[flood damage] report]``; the outer brackets may be left out."""
    words: list[str] = []
    nodes: list[Node] = []
    groups: list[list[int]] = [[]]  # for each open bracket, where its children start
    for piece in re.findall(r"[\[\]]|[^\s\[\]]+", text):
        if piece != "]":
            groups[-1].append(len(words))
            groups.append([]) if piece == "[" else words.append(piece)
        elif len(groups) > 1 and len(groups[-1]) == 2:
            start, split = groups.pop()
            nodes.append((start, split, len(words)))
        else:
            groups = []
            break
    if len(groups) == 1 and len(groups[0]) == 2:
        nodes.append((0, groups[0][1], len(words)))
    if len(groups) != 1 or not nodes or len(nodes) != len(words) - 1:
        raise InputError(f"each pair of brackets must join exactly two things: {text}")
    return words, tuple(nodes)


def crosses(start: int, end: int, spans: Iterable[tuple[int, int]]) -> bool:
    """Whether no tree can have both this span and all of those."""
    return any(start < a < end < b or a < start < b < end for a, b in spans)
