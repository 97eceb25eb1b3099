"""The coins and markers that scenarios need."""
