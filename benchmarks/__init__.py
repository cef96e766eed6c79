"""Each case timed beside its usual library, with a check that the two agree."""
