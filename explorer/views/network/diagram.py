"""The network diagram, alive: from the probe's distances to activations, and on to their weighted sum."""

import numpy as np

from core import Network
from core.checks import Floats, Ints
from explorer.datasets.plane import Plane
from explorer.frame import Layer, Lines, Marks, Text
from explorer.views.network import model, network_layers
from explorer.views.parts import controls, layers
from explorer.views.parts.symbols import indexed
from explorer.views.parts.words import number, signed
from explorer.views.tab import FrameBuilder

MAX_ROWS = 12
FIRST_SPOT = (0.36, 0.66)  # shares of the window
# Across the diagram, as shares of its width.
INPUT, FAN_OUT, NODE, FAN_IN, OUTPUT = 0.027, 0.1, 0.34, 0.765, 0.935
COLUMNS = {"": 0.135, "distance": 0.24, "activation": 0.415, "× weight": 0.565, "= pull": 0.695}
NODE_SIZE = 11
TYPE_SIZE, ROOM = 17, 8  # a column has room for this many characters at this size
MAX_PULL = 1e8  # past this, a pull's decimals would be too small to read


class Reading:
    """The network at one spot. The arrays hold a value for each center."""

    def __init__(self, network: Network, spot: Floats) -> None:
        self.distances = np.linalg.norm(network.centers - spot, axis=1)
        self.activations = network.activations(spot)[0]
        self.pulls = self.activations * network.weights
        self.signal = float(network.decision_function(spot)[0])


def draw(frame: FrameBuilder) -> None:
    scene, plane, layout = frame.scene, frame.plane, model.begin(frame)
    spot = controls.probe_of(scene, plane, FIRST_SPOT)
    drawn: list[Layer] = [layers.points(plane, opacity=0.45)]
    diagram: list[Layer] = []
    if fit := model.attempted(frame, layout):
        read = Reading(fit.model, spot)
        count = MAX_ROWS if len(read.pulls) <= MAX_ROWS else MAX_ROWS - 1  # The others share a row.
        shown = np.sort(np.argsort(-np.abs(read.pulls))[:count])
        pulls = _edges("pull", plane, spot, layout.centers[shown], read.pulls[shown])
        drawn = [layers.regions(plane, fit.signal), network_layers.boundary(fit), *drawn, *pulls]
        diagram = _diagram(plane, fit.model, read, shown, scene.network.network_bias)
        frame.caption = _caption(read, plane)
    drawn += [*network_layers.named_handles(plane, layout.centers, scene.models.gamma), layers.probe(spot)]
    model.add_with_diagram(frame, drawn, layers.diagram("diagram", layers=diagram))
    frame.tools, frame.formulas = [controls.PROBE, *controls.point_tools(plane)], [model.formula(scene)]
    frame.own = {**frame.own, "move:probe": {"probe": plane.to_user(spot)}}


def _diagram(plane: Plane, network: Network, read: Reading, shown: Ints, bias: bool) -> list[Layer]:
    """A row for each center on show, one for all the others together, and one for the bias."""
    distances, activations, w = read.distances, read.activations, network.weights
    rows = [[indexed("μ", k), number(distances[k], 2), f"{activations[k]:.3f}", _brief(w[k])] for k in shown]
    pulls = read.pulls[shown].tolist()
    if others := len(read.pulls) - len(shown):
        rows.append(["", "", "", f"{others} others"])
        pulls.append(np.delete(read.pulls, shown).sum())
    if bias:
        rows.append(["", "", "", "bias"])
        pulls.append(network.bias)
    heights = 1 - layers.middles(len(rows) + 1)  # the headings' first

    def down(x: float, count: int) -> Floats:
        return np.column_stack([np.full(count, x), heights[1 : count + 1]])

    ends = np.array([[INPUT, heights[1:].mean()], [OUTPUT, heights[1:].mean()]])
    nodes = down(NODE, len(shown))
    cells = [*zip(*rows, strict=True), [_amount(pull) for pull in _adding_up(np.array(pulls), read.signal)]]
    sizes = [TYPE_SIZE] * (len(cells) - 1) + [TYPE_SIZE * ROOM / max(ROOM, *map(len, cells[-1]))]
    headings = np.array([[x, heights[0]] for x in COLUMNS.values()])
    return [
        Lines("inputs", layers.segments(ends[:1], down(FAN_OUT, len(shown))), "muted", 1.2),
        *_edges("output", plane, ends[1:], down(FAN_IN, len(rows)), np.array(pulls)),
        Marks("nodes", nodes, colors=("muted",), size=NODE_SIZE, hollow=True),
        Marks("activations", nodes, colors=("network",), size=NODE_SIZE * np.sqrt(read.activations[shown])),
        Marks("ends", ends, colors=("faint",), size=np.array([13, 31])),
        Text("input", ends[:1], ["x"], size=20),
        Text("sum", ends[1:], [_amount(read.signal)], size=18),
        Text("sum-heading", np.array([[OUTPUT, heights[0]]]), ["sum"], "muted", 15),
        Text("headings", headings, list(COLUMNS), "muted", 15),
        *(
            Text(f"column-{n}", down(x, len(rows)), words, size=sizes[n], bold=n in (0, len(COLUMNS) - 1))
            for n, (x, words) in enumerate(zip(COLUMNS.values(), cells, strict=True))
        ),
    ]


def _amount(value: float) -> str:
    """Two decimals, so that a column can be added up by eye."""
    return f"{round(value, 2) + 0.0:+.2f}".replace("-", "−") if abs(value) < MAX_PULL else _brief(value)


def _adding_up(pulls: Floats, total: float) -> Floats:
    """Rounded to two decimals, up or down, so that they add up to the rounded total."""
    cents = np.floor(100 * pulls)
    short = round(100 * round(total, 2) - cents.sum())
    cents[np.argsort(cents - 100 * pulls)[: max(short, 0)]] += 1
    return cents / 100


def _brief(value: float) -> str:
    """Short enough for a column, however large."""
    return signed(value) if abs(value) < 1e4 else f"{value:+.1e}".replace("e+0", "e").replace("-", "−")


def _edges(name: str, plane: Plane, hub: Floats, ends: Floats, pulls: Floats) -> list[Layer]:
    """A line for each pull, in the colour of its class, and the thicker the harder it pulls."""
    widths = 0.6 + 7 * np.abs(pulls) / max(np.abs(pulls).max(), 1)
    return [
        Lines(f"{name}-{n}", np.vstack([hub, end]), plane.colors[int(pull >= 0)], width, opacity=0.85)
        for n, (end, pull, width) in enumerate(zip(ends, pulls, widths, strict=True))
    ]


def _caption(read: Reading, plane: Plane) -> str:
    k = int(read.distances.argmin())
    nearest = f"{indexed('μ', k)} is nearest, so it is the most active, at {read.activations[k]:.3f}"
    answer = plane.classes[read.signal >= 0]
    rounded = " They are too large to print in full." if np.abs(read.pulls).sum() >= MAX_PULL else ""
    return f"{nearest}. All the pulls add up to {_amount(read.signal)}, so the answer is {answer}.{rounded}"


TAB = model.tab("The diagram", draw, question="How does the network reach its answer at one spot?")
