"""The Python side of the board: its messages and their answers. It knows no server. `web/` is the other side."""
