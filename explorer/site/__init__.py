"""The static site: `publish` writes it, and `engine` runs in its visitors' browsers."""
