//! What a player saw and missed in a game.
