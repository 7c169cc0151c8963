#![no_main]

use four_in_a_row::game::Position;
use four_in_a_row::solver::Book;

/// The file format's FNV-1a, without which no input would get past the checksum.
fn sealed(bytes: &[u8]) -> Vec<u8> {
    let step = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    [bytes, &bytes.iter().fold(0xcbf2_9ce4_8422_2325, step).to_le_bytes()].concat()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for book in [Book::from_bytes(bytes), Book::from_bytes(&sealed(bytes))].into_iter().flatten() {
        std::hint::black_box(book.score(Position::default()));
        assert_eq!(Book::from_bytes(&book.to_bytes()), Ok(book));
    }
});
