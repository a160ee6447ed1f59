"""The parts that every screen is made of. Import from the modules: some need no Textual."""
