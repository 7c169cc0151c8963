//! The Four in a Row app.

// Without this, Windows opens a console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    four_in_a_row::launch();
}
