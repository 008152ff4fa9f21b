"""The private pictures: a step of a turn, and Look closer."""
