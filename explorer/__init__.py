"""The application around `core`: a Scene goes in, and a Frame comes out."""
