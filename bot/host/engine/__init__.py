"""Stored records that change one step at a time, ring timers and post. It knows no table and no tournament."""
