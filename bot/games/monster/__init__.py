"""That's not my monster!"""
