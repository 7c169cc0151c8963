"""Orca reads this at its start. It keeps its defaults but for its voice, and key echo."""

from orca import settings

settings.speechServerFactory = "transcript"
settings.enableKeyEcho = False
settings.enableBraille = False
settings.enableSound = False
