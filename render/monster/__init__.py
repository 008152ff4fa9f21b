"""Pictures of That's not my monster!"""
