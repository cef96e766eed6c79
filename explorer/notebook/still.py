"""The picture that a saved notebook shows where no kernel runs.

It is an output of its own, under the widget's: updating that one would rebuild the board.
"""

from base64 import b64encode
from typing import Any

from IPython.display import DisplayHandle
from ipywidgets import Box

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


class Still:
    def __init__(self) -> None:
        self._output: DisplayHandle | None = None
        self._bundle: dict[str, Any] = {}
        self._blank: Box | None = None

    def display(self) -> None:
        self._output = self._output or DisplayHandle()
        self._output.display(self._bundle, raw=True)

    def show(self, png: bytes, title: str, *, hidden: bool) -> None:
        """Unless the board has `hidden` this output, an empty widget covers it while the kernel runs."""
        if not self._output:
            return
        bundle = {"image/png": b64encode(png).decode(), "text/plain": title}
        if not hidden:
            self._blank = self._blank or Box()
            bundle[WIDGET_VIEW] = self._blank.get_view_spec()
        self._update(bundle)

    def clear(self) -> None:
        if self._bundle:
            self._update({})

    def _update(self, bundle: dict[str, Any]) -> None:
        self._bundle = bundle
        if self._output:
            self._output.update(bundle, raw=True)
