"""Experiments: errors over a grid of settings, and contests over many fresh samples."""
