"""The head table: opening an event, and running it."""
