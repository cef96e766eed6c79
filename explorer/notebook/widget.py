"""The widget: a Scene, what the next cell reads from it, and the kernel's end of the board's messages."""

import contextlib
import copy
import json
import re
import warnings
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import traitlets
from anywidget import AnyWidget
from IPython.display import display
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from core import Classifier, InputError
from core.checks import Floats
from explorer import views
from explorer.answers import bundle
from explorer.answers.assets import PLOTLY
from explorer.answers.dispatch import answer
from explorer.answers.settings import SETTINGS
from explorer.compute.jobs import ThreadedScheduler
from explorer.datasets import SIGNS
from explorer.datasets.class_names import name_of
from explorer.datasets.table_points import REST
from explorer.files.links import LEFT_OUT
from explorer.files.picking import source_of
from explorer.files.results import Fitted, Points
from explorer.files.tables.grid import listed, quoted
from explorer.notebook.arrays import Given
from explorer.notebook.inputs import picture_coordinates
from explorer.notebook.still import Still
from explorer.scene import DEFAULT, Scene, parse
from explorer.scene.fields import CLASS_CODES
from explorer.scene.kept import DIGEST, unpack
from explorer.views.results import points_of, results_of

APP = "http://localhost:8501/"  # where `rbf-explorer` serves
SLICE = 0.25  # seconds of slow work for each message, after which a cell can run
INTERRUPTED = "The kernel was interrupted before it had drawn that."
TOO_LONG = "The points are too many for a link, and are left out. Save `scene` as JSON instead."
TOO_WIDE = "The table's other columns do not fit a link, and are left out. Save `scene` as JSON to keep them."
_THREADS = ThreadpoolController()  # of the BLAS libraries that `core` has loaded


def _json_with_digest(scene: Scene) -> str:
    """The table stays in the kernel, and the board gets its digest."""
    return json.dumps(scene.replaced(table=scene.file.table and scene.file.table[:DIGEST]).flat())


class Explorer(AnyWidget):
    """The board in a cell. Each property follows the edits made in the picture, and gives a copy."""

    _esm = bundle.module("notebook")
    _settings = traitlets.Dict(SETTINGS).tag(sync=True)
    _document = traitlets.Unicode().tag(sync=True)  # the Scene as JSON, from whichever side changed it last

    def __init__(self, scene: Scene, given: Given | None) -> None:
        self._scene, self._given = scene, given
        self._scheduler, self._still = ThreadedScheduler(SLICE), Still()
        super().__init__(_document=_json_with_digest(scene))
        self.on_msg(self._receive)

    @property
    def scene(self) -> dict[str, Any]:
        """As in a scene file. Assign one to redraw: `w.scene |= {"gamma": 3}`."""
        return self._scene.flat()

    @scene.setter
    def scene(self, document: Mapping[str, Any]) -> None:
        scene = parse(dict(document) if isinstance(document, Mapping) else document)
        if scene != self._scene:
            self._document = _json_with_digest(scene)

    @property
    def points(self) -> Floats:
        """(N, 2), in your units. On a curve, each row is x and its target."""
        return self._points().xy.copy()

    @property
    def classes(self) -> NDArray[Any]:
        """Your labels for the classes on show. Of two, the models call the first −1 and the second +1."""
        names, pair = self._points().classes or SIGNS, views.shown(self._scene).data.class_pair
        return self._original_labels(tuple(name_of(names, label) for label in pair) if pair else names)

    @property
    def labels(self) -> NDArray[Any]:
        """(N,), in your words. A point with no label has 0 among −1 and +1, and None among other labels."""
        return self._decoded(self._points().labels.astype(int))

    @property
    def models(self) -> dict[str, Fitted]:
        """The tab's models by name. One that failed, or cannot be trusted, is left out with a warning."""
        if not (results := results_of(self._scene)):
            return {}
        for remark in *results.scope, *results.remarks:
            warnings.warn(remark, stacklevel=2)
        models = copy.deepcopy(dict(results.models))  # The originals, in the cache, draw the picture.
        return {
            name: replace(each, classes=self._decoded(each.classes)) if isinstance(each, Classifier) else each
            for name, each in models.items()
        }

    def inputs(self, X: Any) -> Floats:
        """Rows as `explore` was given them, or two columns on the picture's axes, as the models take them."""
        points = self._points()
        source = source_of(views.shown(self._scene)) if points.classes else None
        return points.inputs(picture_coordinates(X, points, source, self._given))

    def predict(self, X: Any, model: str) -> NDArray[Any]:
        """The answers of one of `models` for such rows: in your labels, or on a curve in the units of y."""
        points, inputs, models = self._points(), self.inputs(X), self.models
        if model not in list(models):
            found = listed(list(models)) or "none"
            raise InputError(f"This tab has no model called {quoted(str(model))}. It has {found}.")
        if isinstance(fitted := models[model], Classifier):
            return fitted.predict(inputs)
        signal = fitted.decision_function(inputs)
        return self.classes[(signal >= 0).astype(int)] if points.classes else signal + points.level

    @property
    def link(self) -> str:
        """This picture in the app, or for `explore(link=…)`."""
        query, whole = views.link_of(self._scene)
        if not whole:
            warnings.warn(TOO_LONG, stacklevel=2)
        elif f"table={LEFT_OUT}" in query:
            warnings.warn(TOO_WIDE, stacklevel=2)
        path = "" if self._scene.view == DEFAULT.view else self._scene.view
        return f"{APP}{path}?{query}" if query else APP + path

    def __repr__(self) -> str:
        return f"<RBF Explorer: {views.VIEWS[self._scene.view].title}. Run this cell to explore it.>"

    def _ipython_display_(self) -> None:
        data, metadata = self._repr_mimebundle_() or ({}, {})
        display(data, metadata=metadata, raw=True)
        self._still.display()

    def _points(self) -> Points:
        if not (points := points_of(self._scene)):
            raise InputError(f"The tab “{views.tab_of(self._scene).title}” has no points to give.")
        return points

    def _original_labels(self, names: tuple[str, ...]) -> NDArray[Any]:
        if names == SIGNS:
            return np.array([-1, 1])
        labels = self._given.labels if self._given else {}
        if all(name in labels or name == REST for name in names):
            return pd.Series([labels.get(name, name) for name in names]).to_numpy(copy=True)
        whole = all(re.fullmatch(r"0|-?[1-9][0-9]{0,15}", name) for name in names)
        return np.array(names, int if whole else object)

    def _decoded(self, codes: NDArray[Any]) -> NDArray[Any]:
        classes = self._original_labels(self._points().classes or SIGNS)
        if classes.tolist() == [-1, 1]:
            return codes
        labels = classes[np.searchsorted(CLASS_CODES, codes)]
        return labels if codes.all() else np.where(codes == 0, np.array(None), labels.astype(object))

    def _recall_table(self) -> None:
        """The board knows only its digest, and other widgets' tables may have crowded it out."""
        if self._scene.file.table:
            unpack(self._scene.file.table)

    @traitlets.observe("_document")
    def _follow(self, _: Any) -> None:
        self._recall_table()
        with contextlib.suppress(InputError):  # The board is told why, and takes that edit back.
            scene = parse(json.loads(self._document))
            if scene != self._scene:
                self._scene = scene
                self._still.clear()

    def _receive(self, _: Any, message: dict[str, Any], buffers: list[memoryview]) -> None:
        """Every board of this widget receives each answer, so an answer names the board that asked."""
        match message:
            case {"board": board, "text": str(text)}:
                try:
                    self._recall_table()
                    with _THREADS.limit(limits=1):  # More only slow our products. The user's cells keep them.
                        reply = answer(text, self._scheduler)
                except KeyboardInterrupt:  # Left without an answer, the board would wait for ever.
                    reply = json.dumps({"error": INTERRUPTED})
                if isinstance(reply, str):
                    self.send({"board": board, "text": reply})
                else:
                    self.send({"board": board}, [reply])
            case {"plotly": _}:
                self.send(message, [PLOTLY.read_bytes()])
            case {"still": str(title), "of": self._document, "hidden": bool(hidden)}:
                self._still.show(bytes(buffers[0]), title, hidden=hidden)
