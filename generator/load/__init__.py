"""Files to model, keeping where each value was written."""
