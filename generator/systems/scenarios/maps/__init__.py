"""Maps from constraints: `plans` reads them, `solver` places the pieces, `verifier` measures the result."""
