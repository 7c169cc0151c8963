//! The Web Worker as a bundle of its own, so that it can be built for speed and the page for size.

fn main() {
    #[cfg(target_family = "wasm")]
    four_in_a_row::serve_worker();
}
