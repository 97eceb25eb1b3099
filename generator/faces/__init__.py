"""A component and its layout to a measured face."""
