"""Panels and words for That's not my monster!"""
