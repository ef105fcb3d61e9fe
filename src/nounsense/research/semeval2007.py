"""SemEval-2007 Task 4, cut into the two tasks of Kim & Baldwin 2008."""

import re
import tarfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from nounsense.errors import DataError
from nounsense.relations.examples import Examples
from nounsense.relations.protocol import Context, Pair
from nounsense.research.dataset import Dataset
from nounsense.research.sources import locate

ARCHIVE = "SemEval2007-Task4.tar.gz"
_FILES = {"train": "train/relation-{}-train.txt", "key": "key/relation-{}-score.txt"}
_RELATIONS = 7

_RECORD = re.compile(r'^\d+ +"?(.*?)"? *\r?\n(WordNet.*)', re.MULTILINE)
_NOUNS = re.compile(r"<e1>(.+?)</e1>.*<e2>(.+?)</e2>")
# Commas and closing quotes are missing here and there, so each field is found by itself.
_SENSE = re.compile(r'WordNet\(e[12]\) *= *"([^",]*)')
_ANSWER = re.compile(r'(\w+-\w+)\((e[12]), *e[12]\) *= *"(true|false)"')


@dataclass(frozen=True)
class _Item:
    relation: str
    holds: bool
    heads: tuple[str, ...]  # in text order, like the senses
    senses: tuple[str | None, ...]
    sentence: str
    swapped: bool


def binary() -> Dataset:
    """For each of seven relations: does it hold between the two nouns of this sentence?"""

    def examples(items: list[_Item]) -> Examples:
        pairs = [
            Pair(item.heads).given(
                Context(item.senses[0], item.senses[1], item.sentence, item.swapped)
            )
            for item in items
        ]
        labels = ["true" if item.holds else "false" for item in items]
        return Examples(pairs, labels, [item.relation for item in items])

    train = [item for item in _items("train") if all(item.senses)]
    return Dataset("semeval2007-binary", examples(train), examples(list(_items("key"))))


def seven_way() -> Dataset:
    """The positive items that have both senses: which relation holds?

    The argument order and the sentence, which was found by searching for the relation, would
    give the answer away, so the pairs carry neither.
    """

    def examples(part: str) -> Examples:
        items = [item for item in _items(part) if item.holds and all(item.senses)]
        pairs = [Pair(item.heads).given(Context(item.senses[0], item.senses[1])) for item in items]
        return Examples(pairs, [item.relation for item in items])

    return Dataset("semeval2007-7way", examples("train"), examples("key"))


def _items(part: str) -> Iterator[_Item]:
    archive = locate("semeval2007-task4") / ARCHIVE
    for text in _texts(archive, part):
        for sentence, fields in _RECORD.findall(text):
            nouns, answer = _NOUNS.search(sentence), _ANSWER.search(fields)
            senses = tuple(None if key == "?" else key for key in _SENSE.findall(fields))
            if not (nouns and answer and len(senses) == 2):
                raise DataError(f"{archive} has a malformed item: {sentence[:40]}...")
            relation, first, verdict = answer.groups()
            heads = tuple(noun.split()[-1].lower() for noun in nouns.groups())
            yield _Item(relation, verdict == "true", heads, senses, sentence, first == "e2")


def _texts(archive: Path, part: str) -> list[str]:
    """Each relation's file. The archive is a tar of gzipped tars; nothing is written to disk."""
    try:
        with (
            tarfile.open(archive) as outer,
            tarfile.open(fileobj=outer.extractfile(f"SemEval2007-Task4/{part}.tar.gz")) as inner,
        ):
            files = [inner.extractfile(_FILES[part].format(n + 1)) for n in range(_RELATIONS)]
            return [_decoded(file.read()) for file in files if file]
    except (tarfile.TarError, KeyError, ValueError, EOFError, zlib.error) as error:
        advice = "run: nounsense data fetch semeval2007-7way"
        raise DataError(f"{archive} is damaged; {advice}") from error


def _decoded(content: bytes) -> str:
    try:
        return content.decode()
    except UnicodeDecodeError:  # the first relation's files
        return content.decode("cp1252")
