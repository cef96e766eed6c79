"""What several views are built from."""
