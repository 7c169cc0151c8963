//! The animal that stands for each level.
//!
//! A drawing has no eyes or mouth. `Face` adds them, so that all twenty share their expressions.

use crate::platform::artwork::{Artwork, artwork};
use crate::solver::Strength;

/// Places are on a grid of 64 with its origin in the middle.
pub struct Animal {
    pub artwork: Artwork,
    /// How far out and how far down each one is, and its scale.
    pub eyes: (f64, f64, f64),
    /// How far down it is, and its scale. A beak or a trunk is part of the drawing.
    pub mouth: Option<(f64, f64)>,
}

static ANIMALS: [Animal; Strength::HIGHEST.number() as usize] = [
    animal(artwork!("faces/chick.svg"), (9.0, 1.0, 1.0), None),
    animal(artwork!("faces/frog.svg"), (12.0, -11.0, 1.1), Some((8.0, 2.1))),
    animal(artwork!("faces/mouse.svg"), (8.0, 3.0, 1.0), Some((16.0, 0.8))),
    animal(artwork!("faces/rabbit.svg"), (9.0, 6.0, 1.0), Some((17.0, 0.85))),
    animal(artwork!("faces/pig.svg"), (10.0, 0.0, 1.0), Some((18.0, 0.9))),
    animal(artwork!("faces/cat.svg"), (9.5, 2.0, 0.95), Some((14.0, 0.85))),
    animal(artwork!("faces/fox.svg"), (9.5, 2.0, 1.0), Some((17.0, 0.75))),
    animal(artwork!("faces/panda.svg"), (9.5, 2.0, 1.0), Some((16.0, 0.85))),
    animal(artwork!("faces/deer.svg"), (8.5, 3.0, 1.05), Some((18.0, 0.7))),
    animal(artwork!("faces/penguin.svg"), (8.5, 1.0, 1.0), None),
    animal(artwork!("faces/dog.svg"), (8.5, 0.0, 1.0), Some((15.0, 0.95))),
    animal(artwork!("faces/raccoon.svg"), (10.0, 3.0, 1.02), Some((17.0, 0.75))),
    animal(artwork!("faces/monkey.svg"), (7.0, 0.0, 1.0), Some((14.0, 1.4))),
    animal(artwork!("faces/bear.svg"), (9.5, 0.0, 0.95), Some((15.0, 0.9))),
    animal(artwork!("faces/tiger.svg"), (9.5, 0.0, 1.0), Some((15.0, 0.95))),
    animal(artwork!("faces/wolf.svg"), (9.0, 0.0, 0.98), Some((18.0, 0.8))),
    animal(artwork!("faces/lion.svg"), (7.5, 0.0, 0.95), Some((14.0, 0.85))),
    animal(artwork!("faces/elephant.svg"), (8.5, -1.0, 0.95), None),
    animal(artwork!("faces/octopus.svg"), (8.5, -1.0, 1.1), Some((7.0, 0.9))),
    animal(artwork!("faces/owl.svg"), (10.0, 0.0, 1.35), None),
];

const fn animal(artwork: Artwork, eyes: (f64, f64, f64), mouth: Option<(f64, f64)>) -> Animal {
    Animal { artwork, eyes, mouth }
}

impl Animal {
    pub fn of(strength: Strength) -> &'static Self {
        &ANIMALS[usize::from(strength.number() - 1)]
    }
}
