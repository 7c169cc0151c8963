//! The plural form that a whole number takes, by the rules of Unicode's CLDR.

use crate::state::Language;

/// As a catalogue names it.
pub fn form(language: Language, number: u64) -> &'static str {
    let (is_teen, last_digit) = (number % 100 / 10 == 1, number % 10);
    match (language.code, number) {
        ("ja" | "zh", _) => "other",
        ("fr" | "pt", 0) | (_, 1) => "one",
        ("ru", _) if last_digit == 1 && !is_teen => "one",
        ("ru" | "pl", _) if (2..=4).contains(&last_digit) && !is_teen => "few",
        ("ru" | "pl", _) => "many",
        ("ar", 0) => "zero",
        ("ar", 2) => "two",
        ("ar", _) if (3..=10).contains(&(number % 100)) => "few",
        ("ar", _) if number % 100 > 10 => "many",
        _ => "other",
    }
}

#[test]
fn every_language_gives_a_number_the_plural_form_that_a_browser_does() {
    // tests/e2e/languages.spec.js holds this table to `Intl.PluralRules`.
    let table = include_str!("../../../tests/fixtures/plural-forms.txt");
    let letters =
        [("zero", '0'), ("one", '1'), ("two", '2'), ("few", 'f'), ("many", 'm'), ("other", '-')];
    for language in Language::ALL {
        let letter = |number| letters.iter().find(|(name, _)| *name == form(language, number));
        let forms: String = (0..130).chain(1000..1030).map(|n| letter(n).unwrap().1).collect();
        let row = format!("{} {forms}", language.code);
        assert!(table.lines().any(|line| line == row), "{row}");
    }
}
