"""The Frame: a list of things to draw, and the controls that go with them.

Positions are in the coordinates that the models see. Colours are roles of `explorer.frame.palette`. Sizes and
widths are in pixels. All text is plain text, except that E_in and E_out are set with subscripts.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from numpy.typing import NDArray

from explorer.scene import Patch

Array = NDArray[Any]
SceneField = Annotated[str, "the name of one of a Scene's fields"]
Box = tuple[float, float, float, float]  # left, right, bottom, top
# A diamond is a center, and nothing else. A handle is there only to be dragged.
Shape = Literal[
    "circle", "triangle", "square", "wedge", "plus", "star", "pentagon",
    "diamond", "handle", "cross", "target",
]  # fmt: skip
RARE = ("spray", "flip", "clear")


@dataclass(frozen=True)
class Field:
    """A wash over the whole panel, under its other layers."""

    name: str
    values: Array  # a grid, bottom row first: −1 is colors[0], 0 is clear, +1 is colors[1]
    colors: tuple[str, str] = ("minus", "plus")
    opacity: float = 0.2
    legend: str = ""
    kind: Literal["field"] = "field"


@dataclass(frozen=True)
class Lines:
    name: str
    xy: Array  # (M, 2); a row of NaN lifts the pen
    color: str = "ink"
    width: float = 2
    dash: tuple[float, ...] = ()
    opacity: float = 1
    fill: float = 0  # the opacity of the area enclosed
    arrow: bool = False  # a head at the end of each line
    glide: bool = False  # from one step of the timeline to the next
    legend: str = ""
    radius: float = 0  # if set, the lines are circles of this radius, one around each place
    kind: Literal["lines"] = "lines"


@dataclass(frozen=True)
class Marks:
    """Mark n has shapes[style[n]] and colors[style[n]], and both lists wrap around."""

    name: str
    xy: Array  # (M, 2)
    shapes: Sequence[Shape] = ("circle",)
    colors: Sequence[str] = ("ink",)
    style: Array | None = None
    size: float | Array = 5  # the radius
    hollow: bool = False
    opacity: float = 1
    handle: SceneField = ""  # the list of pairs that dragging a mark changes
    index: Array | None = None  # each mark's place in that list, if not 0, 1, 2, …
    glide: bool = False
    crowd: bool = False  # thousands, of one size: on screen they are stamped on a canvas, under the lines
    legend: str = ""
    kind: Literal["marks"] = "marks"


@dataclass(frozen=True)
class Text:
    """Words at places, nudged to stay inside the panel."""

    name: str
    xy: Array
    words: Sequence[str]
    color: str = "ink"
    size: float = 16
    anchor: Literal["start", "middle", "end"] = "middle"
    offset: tuple[float, float] = (0, 0)  # pixels to the right and down
    opacity: float = 1
    bold: bool = True
    kind: Literal["text"] = "text"


Layer = Field | Lines | Marks | Text


@dataclass(frozen=True)
class Trace:
    """Stands for one model's errors along a slider, which the board asks for when it lacks them."""

    model: Literal["network", "svm"]
    key: str  # changes whenever they do
    validated: bool  # the validation error takes the place of the test error
    marked: bool  # the model on show is the one at the slider's value


@dataclass(frozen=True)
class Slider:
    field: SceneField
    label: str
    value: float
    low: float
    high: float
    scale: Literal["log", "linear", "whole"] = "log"
    zero: bool = False  # the left end of a log scale stands for 0
    shown: str = ""  # stands in for the number, such as "∞"
    hint: str = ""
    also: Patch | None = None  # applied along with each move
    name: str = ""  # the input's name, if not `field`
    infinity: Patch | None = None  # what typing "inf" or "∞" does, where that has a meaning
    bump: float = 0  # for a γ: the width of the picture, across which its bump is sketched
    traces: Sequence[Trace] = ()  # one for each model that it drives, if it shows their errors
    kind: Literal["slider"] = "slider"


@dataclass(frozen=True)
class Switch:
    label: str
    on: bool
    turn_on: Patch
    turn_off: Patch
    name: str = ""
    kind: Literal["switch"] = "switch"


@dataclass(frozen=True)
class Thumbnail:
    points: Array  # int8 rows of (x, y, its place in the Choice's `looks`), with x and y from −100 to 100
    hint: str = ""


@dataclass(frozen=True)
class Choice:
    label: str
    options: Sequence[tuple[str, Patch]]
    selected: int
    name: str = ""
    also: Patch | None = None  # applied along with any option
    look: Literal["buttons", "menu", "slider"] = "buttons"
    rare: Sequence[int] = ()  # the options that wait under "All controls"
    thumbnails: Sequence[Thumbnail] = ()  # one for each option, shown in place of its words
    looks: Sequence[tuple[Shape, str]] = ()  # the shapes and colours of their marks
    kind: Literal["choice"] = "choice"


@dataclass(frozen=True)
class Button:
    label: str
    patch: Patch | Literal["pin"]
    disabled: bool = False
    hint: str = ""
    name: str = ""
    tool: str = ""  # the name of an adding tool that it puts in hand
    # For Run and Cancel: what it adds to the `limits` of later messages.
    limits: Mapping[str, int] | None = None
    copies: str = ""  # the name of a table, which it puts on the clipboard
    kind: Literal["button"] = "button"


@dataclass(frozen=True)
class Picker:
    """A choice from a table. Each option holds a pick, which the host turns into a patch.

    The patch of any other control may be {"pick": …} too. See `explorer.files.picking.picked`.
    """

    label: str
    options: Sequence[tuple[str, Mapping[str, Any]]]
    chosen: Sequence[int]
    name: str
    look: Literal["menu", "toggles"] = "menu"
    disabled: Sequence[int] = ()
    kind: Literal["picker"] = "picker"


# Lesson files and links ask for a control by its `name`, or a slider's `field`, so those never change.
Control = Slider | Switch | Choice | Button | Picker


@dataclass(frozen=True)
class Entry:
    """A line of text on the board, which goes into `field` as it was typed. The Scene checks it."""

    field: SceneField
    label: str
    value: str
    example: str = ""  # shown while it is empty
    hint: str = ""
    name: str = ""
    count: SceneField = ""  # if set, the text is read as a list of pairs, and this follows their number
    also: Patch | None = None  # applied along with those
    kind: Literal["entry"] = "entry"


@dataclass(frozen=True)
class Tool:
    """What a press on a panel does to a list of pairs. `place` keeps a single pair in it."""

    name: str
    label: str
    action: Literal["add", "spray", "flip", "erase", "place"]
    field: SceneField = "points"
    hint: str = ""
    labels: SceneField = ""  # holds a label for each pair
    label_value: int = 0  # the label that `add` gives
    x_only: bool = False  # the height at which a point is placed does not count
    cycle: Sequence[int] = (1, -1)  # the labels that `flip` goes through
    count: SceneField = ""  # follows the number of pairs, while there are any
    mark: tuple[Shape, str] | None = None  # the button's picture: a shape and its colour
    hidden: bool = False  # it means nothing here, and shows only where a lesson or a figure names it


@dataclass(frozen=True)
class Table:
    """Readouts. Each row starts with its own name."""

    name: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    colors: Sequence[str] = ()  # of each row's name
    foot: str = ""
    folded: bool = False  # secondary: it waits under "More"
    # For each row, the names of the layers that it lights up. Without these, the layers of its colour.
    lights: Sequence[Sequence[str]] = ()
    # For a table of counts: the layer that each cell after a row's name lights up, or "".
    cell_lights: Sequence[Sequence[str]] = ()
    # For each row, a shape and its colour. It also stands in for a column's heading of the same name.
    marks: Sequence[tuple[Shape, str]] = ()


@dataclass(frozen=True)
class Note:
    text: str
    warning: bool = False
    kind: Literal["note"] = "note"


@dataclass(frozen=True)
class Chart:
    """A Plotly figure as a plain dict, which may hold arrays. In 3-D it is {"solid": …} instead.

    Under any key that contains "color", a role of the palette stands for its colour, as "plus" does.
    Whoever draws it supplies the theme's type, grid, margins and background.
    """

    name: str
    figure: Mapping[str, Any]
    pending: bool = False  # it is still filling in


@dataclass(frozen=True)
class Timeline:
    at: int
    count: int
    label: str
    restart: Button | None = None
    field: SceneField = "step"  # holds None at the last step
    pace: float = 1  # in play, this step lasts so many times the usual
    formula: str = ""  # the title of the one that this step carries out, which lights up


@dataclass(frozen=True)
class Picks:
    """Places on a panel that stand for settings. A press or a drag chooses the nearest."""

    xy: Array  # (M, 2), with M ≥ 1
    values: Mapping[str, Sequence[Any]]  # for each Scene field, its value at each place
    follows: bool = True  # False where a choice changes what the places stand for, so only a click chooses


@dataclass(frozen=True)
class Panel:
    name: str
    box: Box
    layers: Sequence[Layer]
    title: str = ""
    axes: tuple[str, str] | None = ("x₁", "x₂")  # None for a diagram; an empty name hides that axis
    units: Box = (0, 0, 1, 1)  # (x₀, y₀, sx, sy): the user's x is x₀ + sx · x
    square: bool = True
    editable: bool = True  # the tools work here
    controls: Sequence[Control] = ()
    notes: Sequence[Note] = ()
    picks: Picks | None = None  # takes the place of the tools
    whole: Box | None = None  # of a plane that can be zoomed: its box when it is not
    least_width: float = 0  # pixels; in a narrower panel, the marks and the words shrink
    instruction: str = ""  # what to do here; it follows the title on screen, and a slide goes without


@dataclass(frozen=True)
class Frame:
    panels: Sequence[Panel]
    layout: Literal["side", "wide"] = "side"  # controls beside the panels, or under them
    tools: Sequence[Tool] = ()
    clear: Patch | None = None  # what the Clear button does
    actions: Sequence[Button] = ()  # in the toolbar
    controls: Sequence[Control | Entry] = ()
    more: Sequence[Control | Entry] = ()  # secondary: they wait under "More"
    # The names of what waits under "All controls". "stepping" is all of the timeline but Play.
    rare: Sequence[str] = RARE
    tables: Sequence[Table] = ()
    notes: Sequence[Note] = ()
    timeline: Timeline | None = None
    caption: str = ""  # one sentence, from the numbers, on what the picture shows
    instruction: str = ""  # what to try; it follows the caption on screen, and a slide goes without
    move: Button | None = None  # the one change that the caption offers
    caption_due: bool = False  # a fuller caption comes at rest; until then the board fades the last out
    formulas: Sequence[tuple[str, str]] = ()  # (title, LaTeX)
    # For a list of pairs that is still a recipe, the patch that makes it explicit before an edit.
    # The key is the list's field, or such as "erase:field" for what that edit lays over it.
    own: Mapping[str, Patch] = field(default_factory=dict)
    pending: bool = False  # a worker is still computing: ask again
    # For another view, the tab that the navigation should open, because it shows the same points.
    onward: Mapping[str, str] = field(default_factory=dict)

    # `views.frame` fills in the rest.
    title: str = ""
    question: str = ""  # the heading
    tabs: Choice | None = None
    example: Patch | None = None  # brings back the view's own example
    fit: Patch | None = None  # zooms to the points, where the planes can be zoomed
    download: bool = False  # its results can be asked for as CSV
    # A draft goes without these, and the board keeps showing the last ones.
    link: str | None = None
    chart: Chart | None = None  # beside the panels
    data: Sequence[Control | Note] = ()  # the choice of points
    layers: Sequence[Control] = ()  # what else to draw
