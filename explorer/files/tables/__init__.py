"""From bytes to a DataFrame: a format gives rows of text, `layout` finds the table, `values` types it."""
