"""Slash commands, buttons, reactions and message layouts: parse, call, reply."""
