"""The board: the plane that users touch, with its live controls. It draws Frames and knows no learning."""
