"""Every colour, by its role, for the light and the dark theme. The first classes are Okabe and Ito's."""

from typing import Literal

Theme = Literal["light", "dark"]

_ROLES = {
    "plus": ("#0072b2", "#56b4e9"),
    "minus": ("#e69f00", "#e69f00"),
    "class-2": ("#008f68", "#3fd6a4"),
    "class-3": ("#7a4fd0", "#b79cff"),
    "class-4": ("#cf2f3a", "#ff6f6f"),
    "class-5": ("#6e5a3e", "#bfa07c"),
    # For classes that are named after them. White and black are as near as the paper allows.
    "yellow": ("#c9b400", "#f5e942"),
    "pink": ("#e8679f", "#ffa8cf"),
    "cyan": ("#0aa5b8", "#6ff0f5"),
    "grey": ("#767d89", "#a9b0bd"),
    "black": ("#1a1c23", "#666b75"),
    "white": ("#b4b9c2", "#fafafa"),
    "network": ("#b0277f", "#f58ccb"),
    "svm": ("#1a1c23", "#fafafa"),
    "truth": ("#007d5a", "#35d0a0"),
    "warning": ("#b33c00", "#ff9a62"),
    "ink": ("#1a1c23", "#fafafa"),
    "muted": ("#5d6472", "#a9b0bd"),
    "faint": ("#d3d7de", "#42454b"),
    "paper": ("#ffffff", "#161616"),  # as in .streamlit/config.toml
    # Clusters avoid the classes' blue and orange, because clusters are not classes.
    "cluster-0": ("#1b9e77", "#4cd3a5"),
    "cluster-1": ("#8456c9", "#b597f0"),
    "cluster-2": ("#d1344b", "#ff7385"),
    "cluster-3": ("#7a9a12", "#b9d94f"),
    "cluster-4": ("#8c5a3c", "#c9987a"),
    "cluster-5": ("#e06cc0", "#ffb0e8"),
    "cluster-6": ("#14a3b0", "#86e8ef"),
    "cluster-7": ("#66707f", "#b4bcc8"),
    "cluster-8": ("#34348f", "#7378f5"),
}

COLORS: dict[Theme, dict[str, str]] = {
    "light": {role: light for role, (light, _) in _ROLES.items()},
    "dark": {role: dark for role, (_, dark) in _ROLES.items()},
}
CLUSTERS = tuple(role for role in _ROLES if role.startswith("cluster"))
