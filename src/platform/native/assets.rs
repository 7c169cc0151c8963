use std::borrow::Cow;

use crate::platform::Asset;
use crate::solver::BUILT_IN_BOOK;

macro_rules! catalogues {
    ($($code:literal)*) => {
        &[$(($code, include_bytes!(concat!("../../../assets/locales/", $code, ".ftl")))),*]
    };
}

const CATALOGUES: &[(&str, &[u8])] =
    catalogues!("de" "es" "fr" "it" "nl" "pl" "pt" "ru" "ar" "ja" "zh");

pub async fn asset(asset: Asset, _is_retry: bool) -> Option<Cow<'static, [u8]>> {
    Some(Cow::Borrowed(match asset {
        Asset::Book => BUILT_IN_BOOK,
        Asset::Openings => include_bytes!("../../../assets/openings.tsv"),
        Asset::Puzzles => include_bytes!("../../../assets/puzzles.tsv"),
        Asset::Catalogue(language) => CATALOGUES.iter().find(|(code, _)| *code == language.code)?.1,
    }))
}

#[cfg(test)]
mod tests {
    use super::CATALOGUES;
    use crate::state::Language;

    #[test]
    fn the_binary_carries_every_translation() {
        let translations =
            Language::ALL.into_iter().filter(|&language| language != Language::ENGLISH);
        assert!(
            translations.map(|language| language.code).eq(CATALOGUES.iter().map(|(code, _)| *code))
        );
    }
}
