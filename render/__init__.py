"""A view in, a picture and its alt text out."""

from bot import old_names

old_names.install()
