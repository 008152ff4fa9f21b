"""The one way in: acknowledging a press, routing it and answering it."""
