"""Compile WordNet 3.0's noun graph to arrays: ``python -m training.wordnet [FOLDER]``.

It reads the files of Debian's ``wordnet-base`` and ``wordnet-sense-index``. Glosses are left out.
"""

import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

from nounsense.base.arrays import Arrays, nest, pack_strings, write_arrays
from nounsense.base.saving import staged
from nounsense.words.wordnet import FORMAT_VERSION, Groups
from training.paths import MODELS

DEBIAN = Path("/usr/share/wordnet")


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="ascii").splitlines()


def licence(folder: Path) -> str:
    """The notice that opens every data file, without its line numbers."""
    notice = (line.split()[1:] for line in _lines(folder / "data.noun") if line.startswith(" "))
    return "".join(" ".join(words) + "\n" for words in notice)


def compile_nouns(folder: Path) -> Arrays:
    rows = [line.split() for line in _lines(folder / "data.noun") if not line.startswith(" ")]
    synset_at = {row[0]: synset for synset, row in enumerate(rows)}
    senses = sorted(line.split() for line in _lines(folder / "index.sense") if "%1:" in line)
    sense_of = {(key.partition("%")[0], offset): n for n, (key, offset, *_) in enumerate(senses)}

    members, hypernyms, hyponyms = [], [], defaultdict(list)
    for synset, (offset, _, _, count, *rest) in enumerate(rows):
        end = 2 * int(count, 16)
        words = dict.fromkeys(word.lower() for word in rest[:end:2])
        members.append([sense_of[word, offset] for word in words])
        pointers = range(end + 1, end + 1 + 4 * int(rest[end]), 4)
        hypernyms.append([synset_at[rest[at + 1]] for at in pointers if rest[at] in ("@", "@i")])
        for parent in hypernyms[-1]:
            hyponyms[parent].append(synset)

    groups = {
        "members": members,
        "hypernyms": hypernyms,
        "hyponyms": [hyponyms[synset] for synset in range(len(rows))],
    }
    arrays = {
        "version": np.array([FORMAT_VERSION]),
        "keys": pack_strings(key for key, *_ in senses),
        "synsets": np.array([synset_at[offset] for _, offset, *_ in senses], np.int32),
        "ranks": np.array([int(rank) for _, _, rank, _ in senses], np.uint8),
        "irregulars": pack_strings(_lines(folder / "noun.exc")),
    }
    for name, lists in groups.items():
        arrays |= nest(name, Groups.of(lists)._asdict())
    return arrays


def main(folder: Path) -> None:
    with staged(MODELS / "wordnet.safetensors") as draft:
        write_arrays(draft, compile_nouns(folder))
    with staged(MODELS / "wordnet-LICENSE.txt") as draft:
        draft.write_text(licence(folder), encoding="ascii")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else DEBIAN)
