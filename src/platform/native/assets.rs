use std::borrow::Cow;

use crate::platform::Asset;
use crate::solver::BUILT_IN_BOOK;
use crate::state::Language;

macro_rules! catalogues {
    ($($code:literal)*) => {
        &[$(($code, include_str!(concat!("../../../assets/locales/", $code, ".ftl")))),*]
    };
}

const CATALOGUES: &[(&str, &str)] =
    catalogues!("en" "de" "es" "fr" "it" "nl" "pl" "pt" "ru" "ar" "ja" "zh");

pub fn catalogue(language: Language) -> Option<&'static str> {
    CATALOGUES.iter().find(|(code, _)| *code == language.code).map(|(_, source)| *source)
}

pub async fn asset(asset: Asset, _is_retry: bool) -> Option<Cow<'static, [u8]>> {
    Some(Cow::Borrowed(match asset {
        Asset::Book => BUILT_IN_BOOK,
        Asset::Openings => include_bytes!("../../../assets/openings.tsv"),
        Asset::Puzzles => include_bytes!("../../../assets/puzzles.tsv"),
        Asset::Catalogue(language) => catalogue(language)?.as_bytes(),
    }))
}

#[test]
fn the_binary_carries_every_catalogue() {
    assert_eq!(Language::ALL.iter().find(|&&language| catalogue(language).is_none()), None);
}
