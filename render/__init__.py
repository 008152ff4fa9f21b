"""A view in, a picture and its alt text out."""
