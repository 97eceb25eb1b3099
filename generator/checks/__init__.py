"""One check to a file, named as its code and documented by its docstring."""
