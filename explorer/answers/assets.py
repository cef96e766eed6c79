"""Where the board's own files are, for whichever host hands them to a browser."""

from importlib.resources import files
from pathlib import Path

WEB = Path(__file__).parents[1] / "web"
PLOTLY = Path(str(files("plotly") / "package_data" / "plotly.min.js"))


def style_sheet(host: str) -> str:
    """The board's styles, then the host's own."""
    sheets = [*sorted(WEB.glob("styles/*.css")), *WEB.glob(f"hosts/{host}/*.css")]
    return "\n".join(sheet.read_text("utf-8") for sheet in sheets)
