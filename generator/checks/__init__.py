"""One check to a file, named as its code. Its docstring is its manual."""
