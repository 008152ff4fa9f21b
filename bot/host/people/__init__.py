"""People: who pressed, how they want to be called, their quiet hours and their place."""
