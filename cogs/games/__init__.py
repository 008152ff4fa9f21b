"""Each game's panels, news and lessons."""
