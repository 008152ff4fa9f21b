"""Whole games through sudden deaths, a bad day at Discord, and races."""
