"""The buttons and menus that every table has."""
