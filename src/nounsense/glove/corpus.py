"""From files and folders to a stream of tokens."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from nounsense.errors import InputError
from nounsense.glove.recipe import Recipe
from nounsense.text.decoding import LONGEST_LINE, STDIN, read_blocks
from nounsense.text.tokens import ends_sentence, tokenize
from nounsense.words.spelling import plain

LINE_END = b"\0"  # a token that no text holds

_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_BEFORE_LAST_GAP = re.compile(r"(?s).*[^ \t\r\n](?=[ \t\r\n])")


def corpus_files(paths: Iterable[str | Path]) -> list[Path]:
    """The files themselves, and all but the hidden files under the folders, in a fixed order."""
    files = []
    for path in map(Path, paths):
        if path.is_dir():
            for file in sorted(path.rglob("*")):
                if file.is_file() and not any(p[0] == "." for p in file.relative_to(path).parts):
                    files.append(file)
        elif path.exists() or str(path) == STDIN:
            files.append(path)
        else:
            raise InputError(f"{path}: no such file or folder")
    return files


def token_blocks(file: Path, tokenized: bool) -> Iterator[list[bytes]]:
    """A file's tokens, with ``LINE_END`` after each line of tokenized text, or else paragraph."""
    for text in _whole_words(file):
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        if tokenized:
            text = text.replace("\n", " \0 ")
        else:
            text = " ".join(tokenize(_BLANK_LINE.sub(" \0 ", text)).words)
        yield text.encode().split()  # as bytes, only ASCII white space parts tokens
    yield [LINE_END]


def is_boundary(token: str, recipe: Recipe) -> bool:
    """Whether no window may cross this token."""
    return token == LINE_END.decode() or (not recipe.tokenized and ends_sentence(token))


def spelling(token: str, recipe: Recipe) -> str:
    """The vocabulary entry that a token counts towards; none for the punctuation of raw text."""
    if recipe.tokenized:
        return lemma(token) if recipe.lemmas else token
    word = "".join(plain(token).split())
    if not any(map(str.isalnum, word)):
        return ""
    if recipe.keep_case:
        return lemma(word) if recipe.lemmas else word
    return lemma(word.lower()).lower() if recipe.lemmas else word.lower()


def lemma(word: str) -> str:
    """A word's dictionary form, chosen without its context."""
    from simplemma import lemmatize

    found = lemmatize(word, lang="en")
    return word if " " in found else found


def _whole_words(file: Path) -> Iterator[str]:
    """Blocks cut after a word. Lines may be of any length: text8 is a single one."""
    rest = ""
    for block in read_blocks(file):
        text = rest + block
        words = _BEFORE_LAST_GAP.match(text)
        end = words.end() if words else 0
        yield text[:end]
        rest = text[end:]
        if len(rest) > LONGEST_LINE:
            raise InputError(f"{file}: over {LONGEST_LINE:,} characters in one word or gap")
    yield rest
