"""Words against data."""

ON_GAME = ("text-contradicts-field",)
