"""Streamlit pages. Each arranges controls, the board and charts, and computes nothing."""
