#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| four_in_a_row::fuzzing::backup(bytes));
