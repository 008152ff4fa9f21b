"""Work that needs the store or the clock."""
