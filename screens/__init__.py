"""All that people look at: screens, printouts and their words."""
