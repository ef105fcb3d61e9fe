"""A copy of a text in which only the prose shows, so that offsets hold for both."""

from nounsense.text.tokens import BLANK, INVISIBLE, PADDING

_JOINERS = "&'’-‐‑–"


class Mask:
    """Written from left to right. Whatever is passed over is blank."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._last = ""
        self.end = 0

    def show(self, start: int, prose: str) -> None:
        """Put ``prose`` at ``start``, unless the mask is already past there."""
        if start >= self.end:
            within_word = self._last.isalnum() and prose[:1].isalnum()  # as in <b>U</b>ndo
            self._pieces += (PADDING if within_word else BLANK) * (start - self.end), prose
            self._last, self.end = prose[-1:] or self._last, start + len(prose)

    def spell(self, start: int, written: str, meant: str) -> None:
        """Show the character that an entity or an escape stands for."""
        if meant in INVISIBLE:
            self.show(start, PADDING * len(written))
            return
        joins = meant in _JOINERS and start == self.end and self._last.isalnum()
        filler = PADDING if joins or meant.isalnum() else BLANK
        self.show(start, meant[:1].rjust(len(written), filler))

    def take(self, end: int) -> str:
        """The mask from the last take up to ``end``."""
        self.show(end, "")
        taken, self._pieces = "".join(self._pieces), []
        return taken
