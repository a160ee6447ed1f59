"""The screens of a table's kiosk."""
