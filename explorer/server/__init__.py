"""What the app serves beside its pages: /live and the board's modules."""
