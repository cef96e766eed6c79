"""One message of the board comes in as JSON text. Its answer goes out as bytes, or a refusal as JSON text."""

import contextlib
import functools
import inspect
import json
import logging
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, PlainValidator, ValidationError, create_model

from core import InputError
from explorer.answers import unchanged
from explorer.answers.answer_types import Refusal, Unfinished
from explorer.answers.messages import MESSAGES
from explorer.board.wire import encode
from explorer.compute.jobs import Pending, Scheduler
from explorer.scene import FieldError, Scene, parse
from explorer.scene.refusals import in_plain_words

MAX_MESSAGE = 2_000_000  # characters; more than the largest scene with another pinned, or with its table
FAULT = "This picture could not be drawn, because of a fault in RBF Explorer. Your points are kept."

Model = TypeVar("Model", bound=BaseModel)
_SentScene = Annotated[Scene, PlainValidator(parse)]
_log = logging.getLogger(__name__)


def answer(text: str | None, scheduler: Scheduler | None = None) -> bytes | str:
    request_id = None
    try:
        message = _message(text)
        request_id = message.get("id")
        ask = message.get("ask") or "frame"
        if not (isinstance(ask, str) and ask in MESSAGES):
            raise InputError(f"A message can ask for one of: {', '.join(MESSAGES)}.")
        return _answer(ask, message, scheduler or Scheduler())
    except Pending:
        return encode({"id": request_id, **Unfinished(pending=True)})
    except FieldError as error:
        refusal = Refusal(error=str(error), field=error.field)
    except InputError as error:
        refusal = Refusal(error=str(error))
    except Exception:
        _log.exception("A message could not be answered")
        refusal = Refusal(error=FAULT)
    return json.dumps({"id": request_id, **refusal})


def _answer(ask: str, message: dict[str, Any], scheduler: Scheduler) -> bytes:
    known, draft = _checked(unchanged.Unchanged, message), message.get("draft") is True
    if isinstance(message.get("scene"), dict):
        message["scene"] = unchanged.completed(message["scene"], known.versions, scheduler.kept)
    arguments = vars(_checked(_model(ask), message))
    if "scene" in arguments:
        scheduler.kept = unchanged.long_fields(arguments["scene"], known.versions)
    with scheduler.turn(draft=draft, aside=ask != "frame"):
        reply: dict[str, Any] = {"id": message.get("id"), **MESSAGES[ask](**arguments)}
        if known.holds is not None and "frame" in reply:
            return encode(reply | unchanged.in_parts(reply["frame"], known.holds))
        # A program that lists nothing gets all of each draft, many times a second.
        return encode(reply, deflate=draft)


def _message(text: str | None) -> dict[str, Any]:
    """A field that is null counts as left out."""
    if text is not None and len(text) > MAX_MESSAGE:
        raise InputError(f"A message can hold at most {MAX_MESSAGE:,} characters.")
    with contextlib.suppress(ValueError, RecursionError):
        message = json.loads(text or "")
        if isinstance(message, dict) and isinstance(message.get("id"), int | str | None):
            return {name: value for name, value in message.items() if value is not None}
    raise InputError('A message must be JSON text, such as {"id": 1, "scene": {"version": 1}}.')


@functools.cache
def _model(ask: str) -> type[BaseModel]:
    fields: dict[str, Any] = {
        name: (
            _SentScene if each.annotation is Scene else each.annotation,
            ... if each.default is each.empty else each.default,
        )
        for name, each in inspect.signature(MESSAGES[ask]).parameters.items()
    }
    return create_model(ask, **fields)


def _checked(model: type[Model], message: dict[str, Any]) -> Model:
    try:
        return model.model_validate(message)
    except ValidationError as error:
        fault = error.errors()[0]
        if isinstance(cause := fault.get("ctx", {}).get("error"), InputError):
            raise cause from None
        field = ".".join(map(str, fault["loc"]))
        raise InputError(f"A message's “{field}” {in_plain_words(fault)}.") from None
