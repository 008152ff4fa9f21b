"""The one way out to a channel: sending the posts that the host has queued."""
