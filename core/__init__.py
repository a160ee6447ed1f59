"""The rules of games, scoring and formats: facts in, state out."""
