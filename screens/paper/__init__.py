"""Printouts and the published folder: HTML and spreadsheets, with no terminal."""
