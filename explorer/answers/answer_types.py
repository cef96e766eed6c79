"""What each answer holds. The board's JavaScript is checked against types that are generated from these."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from explorer.frame import Frame, Panel
from explorer.lessons.document import WrittenStep
from explorer.lessons.dollars import Math
from explorer.lessons.tasks import Verdict
from explorer.scene import Patch, Scene, ViewName
from explorer.views.slider_errors import ErrorLine

STEP_FIELDS = {"title", "text", "caption", "question", "answer", "task"}
STEP_FIELDS |= {"controls", "layers", "readouts", "formulas", "side_by_side"}

# A model as JSON: either the fields that are named, or any of its fields.
SceneDocument = Annotated[dict[str, Any], Scene]
StepDocument = Annotated[dict[str, Any], WrittenStep, STEP_FIELDS]
SlideDocument = Annotated[dict[str, Any], WrittenStep]


class Refusal(TypedDict):
    error: str
    field: NotRequired[str]  # of the Scene, if one is at fault


class Unfinished(TypedDict):
    pending: Literal[True]


class Outlines(TypedDict):
    """A typeset formula."""

    box: list[float]
    size: int
    glyphs: list[tuple[str, str]]  # an SVG path, and what the glossary says of it


class FrameAnswer(TypedDict):
    frame: Frame
    typeset: NotRequired[dict[str, Outlines]]
    verdict: NotRequired[Verdict | None]


class ErrorsAnswer(TypedDict):
    curves: list[ErrorLine]
    pending: bool  # a worker is at those that are not whole; if not, ask again at once


class PointAnswer(TypedDict):
    lines: list[str]


class PickAnswer(TypedDict):
    patch: Patch


class SceneAnswer(TypedDict):
    scene: SceneDocument
    notice: NotRequired[str]


class PreviewAnswer(TypedDict):
    panel: Panel
    pending: bool


class DownloadAnswer(TypedDict):
    csv: str
    name: str


class QrAnswer(TypedDict):
    link: str  # as the code holds it
    size: int  # modules along a side
    path: str  # the dark modules, as an SVG path


class OfferedFile(TypedDict):
    label: str
    name: str
    offered: bool
    data: Callable[[], bytes]  # written only when it is sent


class Offer(TypedDict):
    """One row of Save and share."""

    title: str
    files: list[OfferedFile]
    text: str
    remarks: tuple[str, ...]  # what is missing or doubtful


class SaveAnswer(TypedDict):
    offers: list[Offer]


class TabCard(TypedDict):
    tab: str
    title: str
    question: str


class ViewCards(TypedDict):
    view: str
    title: str
    tabs: list[TabCard]


class LessonCard(TypedDict):
    name: str
    title: str
    summary: str
    count: int
    digests: list[str]  # of each step's content
    kind: Literal["own", "deck", "lesson"]
    course: bool


class SceneCard(TypedDict):
    query: str  # begins with "scene=" or "table=", and its name
    view: ViewName
    summary: str


class Gallery(TypedDict):
    place: str
    ideas: list[ViewCards]
    fresh: SceneDocument  # for a visitor who has no work yet
    lessons: list[LessonCard]
    scenes: list[SceneCard]
    maxLength: int
    example: str


class SlidePlace(TypedDict):
    place: str
    index: int
    build: int
    title: str


class LessonPage(TypedDict):
    place: str
    carried: str
    name: str
    title: str
    deck: bool
    own: bool
    course: bool
    digests: list[str]  # of each step's content
    digest: str  # of this step's, or this build's
    slides: list[SlidePlace]
    index: int
    at: int
    step: StepDocument
    math: list[tuple[str, list[str | Math]]]
    reveal: SceneDocument | None
    solution: SceneDocument | None
    following: str | None
    warning: str


class LessonAnswer(TypedDict):
    scene: SceneDocument | None
    lesson: LessonPage | Gallery
    notice: NotRequired[str]
    typeset: NotRequired[dict[str, Outlines]]


class DeckAnswer(TypedDict):
    text: str
    name: str
    carried: str


class DraftAnswer(TypedDict):
    title: str
    summary: str
    slides: list[SlideDocument]


class SlideAnswer(TypedDict):
    title: str
    link: str


class PartsAnswer(TypedDict):
    parts: dict[str, list[tuple[str, str]]]
    aliases: dict[str, str]
