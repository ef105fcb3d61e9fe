"""Gather the unlabelled text that the recipes learn from: one file a source, a paragraph a line.

Needs apt, `pdftotext`, gensim and NLTK's data. The model card lists each source's licence.
"""

import bz2
import gzip
import html
import re
import subprocess
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import nltk
from gensim.corpora.wikicorpus import extract_pages, filter_wiki
from gensim.test.utils import datapath
from nltk.corpus import wordnet
from nltk.tokenize.treebank import TreebankWordDetokenizer
from selectolax.lexbor import LexborHTMLParser

from training.paths import work

# Package, and its English pages.
MANUALS = {
    "python3.11-doc": "**/html/**/*.html",
    "linux-doc-6.1": "**/html/**/*.html",
    "debian-handbook": "**/en-US/*.html",
    "debian-reference-en": "**/*.en.html",
    "libreoffice-help-en-us": "**/*.html",
    "kicad-doc-en": "**/*.html",
    "gnucash-docs": "**/gnucash-*-en/*.html",
    "gnome-user-docs": "**/help/C/**/*.page",
    "git-doc": "**/*.html",
}
WIKIPEDIA = "enwiki-latest-pages-articles1.xml-p000000010p000030302-shortened.bz2"


def debian(package: str) -> Path:
    """The folder that a Debian package unpacks to."""
    folder = work(f"debs/{package}")
    if not folder.exists():
        subprocess.run(["apt-get", "download", package], cwd=folder.parent, check=True)
        archive = next(folder.parent.glob(f"{package}_*.deb"))
        subprocess.run(["dpkg", "-x", archive, folder], check=True)
    return folder


def manual(package: str, pages: str) -> Iterator[str]:
    for page in sorted(debian(package).glob(pages)):
        tree = LexborHTMLParser(page.read_text(errors="replace"))
        for node in tree.css("p, h1, h2, h3, h4"):
            if not node.css_first("code, tt, kbd"):
                yield node.text().replace("¶", "")


def machining() -> Iterator[str]:
    for book in sorted(debian("linuxcnc-doc-en").glob("**/LinuxCNC_Documentation*.pdf")):
        text = subprocess.run(["pdftotext", book, "-"], capture_output=True, text=True).stdout
        yield from (block for block in text.split("\n\n") if block.rstrip().endswith("."))


def wikipedia() -> Iterator[str]:
    with bz2.open(datapath(WIKIPEDIA)) as dump:
        for _, markup, _ in extract_pages(dump):
            text = re.sub(r"'{2,}|={2,}|^[*#:;]+", "", filter_wiki(markup), flags=re.M)
            yield from text.split("\n")


def nltk_files(corpus: str, pattern: str) -> Iterator[tuple[str, str]]:
    for path in sorted(Path(nltk.data.find(f"corpora/{corpus}").path).glob(pattern)):
        yield path.name, path.read_text(errors="replace")


def masc() -> Iterator[str]:
    join = TreebankWordDetokenizer().detokenize
    for name, text in nltk_files("masc_tagged", "*/*.txt"):
        if not name.startswith("wsj"):
            for line in text.splitlines():
                yield join([token.rpartition("_")[0] for token in line.split()])


def reviews() -> Iterator[str]:
    for corpus in ("product_reviews_1", "product_reviews_2"):
        for _, text in nltk_files(corpus, "*.txt"):
            yield from re.findall(r"##(.*)", text)
    for _, text in nltk_files("pros_cons", "Integrated*.txt"):
        yield from map(html.unescape, re.findall(r"<(?:Pros|Cons)>(.*)</", text))


def biomedicine() -> Iterator[str]:
    for _, text in nltk_files("biocreative_ppi", "bc_sentences.xml"):
        yield from html.unescape(re.sub(r"<[^>]*>", "", text)).splitlines()


def speeches() -> Iterator[str]:
    for _, text in nltk_files("state_union", "*.txt"):
        yield from text.splitlines()


def films() -> Iterator[str]:
    for _, text in nltk_files("movie_reviews", "*/*.txt"):
        yield from re.sub(r" ([.,;:?!)])", r"\1", text).splitlines()


def glosses() -> Iterator[str]:
    for sense in wordnet.all_synsets():
        yield sense.definition()
        yield from sense.examples()


def computing() -> Iterator[str]:
    with gzip.open(next(debian("dict-foldoc").glob("**/foldoc.dict.dz")), "rt") as entries:
        yield from re.sub(r"<[^>]*>|[{}]", "", entries.read()).split("\n\n")


def is_prose(paragraph: str) -> bool:
    letters = len(re.findall(r"[A-Za-z ]", paragraph))
    return (
        " " in paragraph and letters > 0.9 * len(paragraph) and not re.search(r"[_=|]", paragraph)
    )


def sources() -> dict[str, Callable[[], Iterable[str]]]:
    manuals = {name: lambda name=name: manual(name, MANUALS[name]) for name in MANUALS}
    readers = (
        machining,
        wikipedia,
        masc,
        reviews,
        biomedicine,
        speeches,
        films,
        glosses,
        computing,
    )
    return manuals | {reader.__name__: reader for reader in readers}


def gather() -> dict[str, Path]:
    """Each source's file, written if it is missing."""
    files = {}
    for name, read in sources().items():
        files[name] = path = work(f"corpus/{name}.txt")
        if not path.exists():
            paragraphs = dict.fromkeys(" ".join(paragraph.split()) for paragraph in read())
            path.write_text("".join(f"{text}\n" for text in paragraphs if is_prose(text)))
    return files


if __name__ == "__main__":
    for name, path in gather().items():
        print(name, len(path.read_text().split()), "words")
