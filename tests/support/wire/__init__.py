"""The wire: a Discord on loopback, for the real `mazehost run` process.

It is a model of its own, not simcord's, because it has to cost less CPU than the bot that it
measures. It has never been compared with the real service.
"""
