"""Running the systems, and counting what is in the data."""

from collections import Counter
from typing import NamedTuple

from nounsense.relations.examples import Examples
from nounsense.relations.kim_baldwin.instances import substitutes
from nounsense.relations.kim_baldwin.system import System, nouns_of
from nounsense.relations.methods import classifier
from nounsense.research.kim_baldwin.published import RELATIONS
from nounsense.research.splits import cross_validation
from nounsense.words.wordnet import wordnet

FOLDS = 5


class Answer(NamedTuple):
    gold: str
    predicted: str
    step: str


def _rows_of(task: str, examples: Examples) -> list[int]:
    return [row for row, its in enumerate(examples.tasks or [""] * len(examples)) if its == task]


def answers(method: str, train: Examples, test: Examples, /, **options: str) -> list[Answer]:
    """A system's answers in the test rows' order, from one model for each task."""
    found = {}
    for task in dict.fromkeys(test.tasks or [""]):
        learnt, rows = train.take(_rows_of(task, train)), _rows_of(task, test)
        system = classifier(method, **options).fit(learnt.pairs, learnt.labels)
        assert isinstance(system, System)
        for row, verdict in zip(rows, system.verdicts(test.take(rows).pairs), strict=True):
            found[row] = Answer(
                test.labels[row], str(system.classes_[verdict.target]), verdict.step
            )
    return [found[row] for row in range(len(test))]


def cross_validated(method: str, train: Examples, **options: str) -> list[Answer]:
    """Answers on the training part alone, for settling what the paper leaves open."""
    folds = cross_validation(train, FOLDS, seed=0)
    return [answer for fold in folds for answer in answers(method, *fold, **options)]


def sizes(train: Examples, test: Examples) -> list[tuple[int, ...]]:
    """Test, training and expanded training instances, by relation and then in all."""
    tested, trained = (Counter(part.tasks or part.labels) for part in (test, train))
    expanded = trained.copy()
    for pair, relation in zip(train.pairs, train.tasks or train.labels, strict=True):
        expanded[relation] += sum(len(substitutes(noun)) for noun in nouns_of(pair))
    counts = tested, trained, expanded
    rows = [tuple(count[relation] for count in counts) for relation in RELATIONS]
    return [*rows, tuple(count.total() for count in counts)]


def coverage(examples: Examples) -> dict[str, int]:
    """How many nouns take each of the fall-backs."""
    graph = wordnet()
    words = [word for pair in examples.pairs for word in pair]
    keys = [k for p in examples.pairs for k in (p.context.modifier_sense, p.context.head_sense)]
    return {
        "Nouns": len(words),
        "Not in WordNet": sum(not graph.senses(word) for word in words),
        "No sense key": keys.count(None),
        "Bad sense key": sum(key is not None and graph.sense(key) is None for key in keys),
    }
