"""What an event's posts and private pages say and offer."""
