"""What a program needs to talk to /live as the board does. The board itself is in `web/`."""
