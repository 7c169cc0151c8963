//! Checks of the coach that share no code with it, for its tests and its benchmark.

pub mod check;
mod grid;
mod only_some;
pub mod players;
mod tactics;

/// Returns the claim's own text as an error if it is false.
macro_rules! ensure {
    ($claim:expr) => {
        let holds: bool = $claim;
        if !holds {
            return Err(stringify!($claim));
        }
    };
}
use ensure;

/// `Err` holds the first claim that was false.
pub type Checked = Result<(), &'static str>;
