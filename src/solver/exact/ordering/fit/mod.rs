//! Fits the weights of the ordering network to positions that it generates itself:
//!
//! ```sh
//! cargo test --release --no-default-features --lib refit -- --ignored --nocapture
//! ```
//!
//! One run is one round: it measures what every move costs under the present weights, trains them
//! on that, and keeps the result if it is better. It is built as a test, so none of it is shipped.
//! The present weights were fitted on about 1.7 million positions met below random openings.

mod descent;
mod samples;

use fastrand::Rng;

use super::FITTED;

/// About twenty minutes of searching, for some two million samples. Fewer overfit.
const NODES: u64 = 10_000_000_000;
const STEPS: usize = 15_000_000;

#[test]
#[ignore = "takes half an hour, and may overwrite weights.bin"]
fn refit() {
    // Seeded by the weights, so that each round sees new positions.
    let mut rng = Rng::with_seed(FITTED.iter().map(|&byte| u64::from(byte)).sum());
    let samples = samples::collect(FITTED, NODES, &mut rng);
    let trained = descent::train(FITTED, &samples, STEPS, &mut rng);
    let [before, after] = [FITTED, &trained].map(|it| samples::cost_of_proofs(it, 10, 1000));
    println!("{} samples; other proofs took {before} nodes and now take {after}", samples.len());
    if after < before {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/exact/ordering/weights.bin");
        std::fs::write(path, trained).expect("the source tree is writable");
    }
}

#[test]
fn even_a_brief_fit_beats_random_weights() {
    let mut rng = Rng::with_seed(1);
    let samples = samples::collect(FITTED, 10_000_000, &mut rng);
    let noise = FITTED.map(|_| rng.i8(-4..=4).cast_unsigned());
    let trained = descent::train(&noise, &samples, 200_000, &mut rng);
    let [trained, untrained] =
        [trained, noise].map(|weights| samples::cost_of_proofs(&weights, 18, 40));
    assert!(trained * 3 < untrained * 2, "{trained} nodes against {untrained}");
}
