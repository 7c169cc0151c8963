//! Mends Fluent's plural rule for Arabic, which should go by a number's last two digits: 103 takes
//! the form of 3, and 111 that of 11.

use fluent_bundle::{FluentBundle, FluentResource, FluentValue};

/// Has such a number choose its form as its last two digits would, and keeps its full text in an
/// option that the catalogues do not use. That also keeps 103 from matching a variant `[3]`.
pub fn mend(bundle: &FluentBundle<FluentResource>, value: &mut FluentValue) {
    if let FluentValue::Number(number) = value
        && bundle.locales.iter().any(|locale| locale.language == "ar")
        && number.value > 100.0
        && number.value % 100.0 >= 3.0
    {
        number.options.currency = Some(number.as_string().into());
        number.value %= 100.0;
    }
}

/// A bundle's formatter: how a mended number is written.
pub fn full_text<M>(value: &FluentValue, _: &M) -> Option<String> {
    match value {
        FluentValue::Number(number) => number.options.currency.clone(),
        _ => None,
    }
}

#[test]
fn every_language_gives_a_number_the_plural_form_that_a_browser_does() {
    use super::{Language, bundle, format};

    // tests/e2e/languages.spec.js holds this table to `Intl.PluralRules`.
    let table = include_str!("../../../tests/fixtures/plural-forms.txt");
    let forms = "[zero] 0\n[one] 1\n[two] 2\n[few] f\n[many] m\n*[other] -";
    let probes =
        format!("form = {{ $n ->\n{forms}\n}}\nthree = {{ $n ->\n[3] yes\n*[other] {{ $n }}\n}}");
    for language in Language::ALL {
        let bundle = bundle(language, probes.clone());
        let say = |id, n: u32| format(&bundle, id, &[("n", n.into())]).unwrap();
        let forms: String = (0..130).chain(1000..1030).map(|n| say("form", n)).collect();
        let row = format!("{} {forms}", language.code);
        assert!(table.lines().any(|line| line == row), "{row}");
        assert_eq!([3, 103, 1011].map(|n| say("three", n)), ["yes", "103", "1011"]);
    }
}
