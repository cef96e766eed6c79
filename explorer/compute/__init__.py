"""Where results are kept, and where slow work runs."""
