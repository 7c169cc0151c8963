//! The exact solver: the score of any position under perfect play.
//!
//! [`Solver`] narrows a score down with questions of one form, "does the side to move score at
//! least this much?", and each file below does one part of answering them:
//!
//! | File | Job |
//! |---|---|
//! | `search` | Walks the tree, depth first |
//! | `node` | Threats, and the moves that do not lose at once |
//! | `children` | Looks at several moves at a time, in vector registers |
//! | `follow_up` | Proves a draw or a win without searching |
//! | `odd_claim` | Proves a draw for Black without searching |
//! | `waiting` | Proves without searching that a win comes too late |
//! | `lines` | A set of lines in one word, for that proof |
//! | `tactics` | Answers for the last five discs that matter |
//! | `ordering` | Guesses which move gives the shortest proof |
//! | `habits` | Corrects that guess by what has worked lately |
//! | `queue` | Hands the moves out in that order |
//! | `table` | Remembers what has been proved |
//! | `near_table` | The same, faster and more forgetful, near the horizon |
//! | `known` | Sums up what is remembered of a node's moves |
//! | `trail` | Lets a stopped search carry on where it was |
//! | `claims` | Keeps threads out of each other's way |
//! | `cpu` | What differs between processors |

mod bounds;
mod children;
mod claims;
mod cpu;
mod follow_up;
mod habits;
mod known;
mod lines;
mod near_table;
pub(super) mod node;
mod odd_claim;
#[cfg(test)]
mod oracle;
mod ordering;
mod queue;
mod search;
mod solver;
mod table;
mod tactics;
mod trail;
mod waiting;

pub use solver::Solver;
