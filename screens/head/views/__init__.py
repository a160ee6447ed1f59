"""What the main screen of the head table can show, a file a tab."""
