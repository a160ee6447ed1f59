"""The projector: it follows the head table, and has no controls."""
