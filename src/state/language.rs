/// One of the catalogues in `assets/locales`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub code: &'static str,
    /// In that language.
    pub name: &'static str,
}

impl Language {
    pub const ENGLISH: Self = Self { code: "en", name: "English" };
    pub const ALL: [Self; 12] = [
        Self::ENGLISH,
        Self { code: "de", name: "Deutsch" },
        Self { code: "es", name: "Español" },
        Self { code: "fr", name: "Français" },
        Self { code: "it", name: "Italiano" },
        Self { code: "nl", name: "Nederlands" },
        Self { code: "pl", name: "Polski" },
        Self { code: "pt", name: "Português" },
        Self { code: "ru", name: "Русский" },
        Self { code: "ar", name: "العربية" },
        Self { code: "ja", name: "日本語" },
        Self { code: "zh", name: "简体中文" },
    ];

    /// The catalogue for a tag such as `de-AT` or `pt_BR.UTF-8`.
    pub fn matching(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    pub fn is_right_to_left(self) -> bool {
        self.code == "ar"
    }
}
