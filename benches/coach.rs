//! How often the coach has a reason.

fn main() {}
