"""A real package, so that no installed package named `tests` can shadow it."""
