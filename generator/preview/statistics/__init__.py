"""A deck's figures for the page, and the odds of a hand that its form describes."""
