"""The touch page: a seat at a table, in a browser."""
