"""What the app serves beside its pages: /live, /qr and the board's modules."""
