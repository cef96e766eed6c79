"""A Plane's models: fitted, traced and scored."""
