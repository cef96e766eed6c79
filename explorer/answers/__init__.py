"""The answers to the board's messages, whatever carries them. `web/` is the other side."""
