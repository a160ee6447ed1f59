"""The demo: a sample event under way, with the head table and a kiosk in one terminal."""
