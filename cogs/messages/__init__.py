"""What each message says, and the buttons that it offers."""
