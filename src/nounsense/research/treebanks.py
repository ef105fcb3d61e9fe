"""Gold compound spans from Universal Dependencies trees."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from nounsense.structure.trees import Span
from nounsense.text.decoding import read_lines


@dataclass(frozen=True)
class Word:
    start: int
    end: int
    tag: str
    fine_tag: str
    head: int  # a place in the sentence; -1 for the root
    label: str


@dataclass(frozen=True)
class Sentence:
    text: str
    words: list[Word]

    def compounds(self) -> list[Span]:
        """Character spans: from each noun leftward, over its compound modifiers and their names."""
        words = join_hyphenated(self.text, self.words)
        spans = []
        last = len(words) - 1
        while last > 0:
            first = last
            if words[last].tag == "NOUN":
                while first > 0 and self._extends(words, first - 1, last):
                    first -= 1
            if first < last:
                spans.append((words[first].start, words[last].end))
            last = first - 1
        return spans[::-1]

    def _extends(self, words: Sequence[Word], place: int, last: int) -> bool:
        word = words[place]

        def modifies(each: Word) -> bool:
            return (
                each.tag in ("NOUN", "PROPN")
                and each.label == "compound"
                and place < each.head <= last
            )

        if word.label == "amod" and place < word.head <= last:
            return words[word.head].tag == "PROPN" and self.text[word.start].isupper()
        if word.label == "flat" and word.tag == "PROPN":
            return modifies(words[word.head])
        return modifies(word)


def join_hyphenated(text: str, words: Sequence[Word]) -> list[Word]:
    """Each hyphenated word as one token, with the tag, head and label of its inner root."""
    groups: list[list[int]] = []
    for place, word in enumerate(words):
        touches = place > 0 and words[place - 1].end == word.start
        hyphens = [each for each in words[max(place - 1, 0) : place + 1] if _is_joint(text, each)]
        if touches and hyphens:
            groups[-1].append(place)
        else:
            groups.append([place])
    group_of = {place: number for number, group in enumerate(groups) for place in group}
    joined = []
    for group in groups:
        roots = [words[place] for place in group if words[place].head not in group]
        root = next((word for word in reversed(roots) if word.tag != "PUNCT"), words[group[-1]])
        start, end = words[group[0]].start, words[group[-1]].end
        joined.append(replace(root, start=start, end=end, head=group_of.get(root.head, -1)))
    return joined


def _is_joint(text: str, word: Word) -> bool:
    around = text[max(word.start - 1, 0) : word.end + 1]
    return text[word.start : word.end] == "-" and len(around.replace(" ", "")) == 3


def read_treebank(path: Path) -> Iterator[Sentence]:
    text, cursor = "", 0
    words: list[Word] = []
    for line in read_lines(path):
        cells = line.rstrip("\r\n").split("\t")
        if line.startswith("# text = "):
            text, cursor, words = line.removeprefix("# text = ").rstrip("\r\n"), 0, []
        elif cells[0].isdigit():
            start = text.find(cells[1], cursor)
            # A word inside a contraction may be spelt otherwise than in the text.
            missing = start < 0 or text[cursor:start].strip()
            start, cursor = (cursor, cursor) if missing else (start, start + len(cells[1]))
            words.append(Word(start, cursor, cells[3], cells[4], int(cells[6]) - 1, cells[7]))
        elif not line.strip() and words:
            yield Sentence(text, words)
            words = []
