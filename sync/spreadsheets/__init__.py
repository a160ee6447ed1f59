"""Rosters, entry forms and results, in the files that offices use."""
