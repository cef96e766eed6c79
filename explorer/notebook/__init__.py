"""The board in a notebook's cell."""

from typing import TYPE_CHECKING, Any

from explorer.notebook.opening import opening

if TYPE_CHECKING:
    from explorer.notebook.widget import Explorer

__all__ = ["explore"]


def explore(
    X: Any = None, y: Any = None, *, view: str = "compare", link: str | None = None, **settings: Any
) -> "Explorer":
    """A widget that shows the points X with their labels y. Raises InputError if it cannot.

    X is an array, a list or a DataFrame. y holds classes in any words, or names a column of X. Of more than
    two columns the table is kept, and `columns={"x": …, "y": …, "held_out": 0.25}` picks from it.
    Without y the points are clustered, and without X the view shows its example. With `tab="curves"` or
    `view="interpolation"`, X may be (N,), and y its targets. `link` is a link to a picture, and `settings`
    are a Scene's fields, such as `gamma=2` or `tab="soft"`.
    """
    try:
        from explorer.notebook.widget import Explorer
    except ModuleNotFoundError as error:
        if error.name not in ("anywidget", "ipywidgets", "traitlets", "IPython"):
            raise
        raise ImportError("The notebook widget needs anywidget. Run: %pip install anywidget") from None
    return Explorer(*opening(X, y, view, link, settings))
