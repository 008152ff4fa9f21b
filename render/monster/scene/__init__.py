"""The things that several pictures are composed of."""
