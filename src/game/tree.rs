//! A tree of moves.
