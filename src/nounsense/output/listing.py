"""What ``interpret`` prints."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from nounsense.analyzer import Analyzer
from nounsense.base.batches import batched
from nounsense.base.parallel import ordered_map
from nounsense.base.progress import track
from nounsense.corpus.lists import Item, PhraseList, interpret_items
from nounsense.output.records import Renderer

_SHARE = 1024  # phrases


def interpreted(
    phrases: PhraseList, analyzer: Analyzer, form: str, jobs: int | None
) -> Iterable[str | bytes]:
    extra = ["specification"] + ["row"] * (phrases.carried is not None)
    renderer = Renderer(form, extra, phrases.carried or ())
    shares = batched(phrases.items, analyzer.batch_size(_SHARE))
    rendered = ordered_map(partial(_rendered, renderer, analyzer), shares, jobs)
    return renderer.join(track(rendered, "Interpreting"))


def _rendered(renderer: Renderer, analyzer: Analyzer, items: list[Item]) -> Any:
    return renderer.render(interpret_items(analyzer, items))
