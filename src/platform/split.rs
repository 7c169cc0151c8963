//! The site has the code of every screen but Play in a file of its own. Other builds are whole.

#[cfg(all(feature = "split", target_family = "wasm"))]
mod build {
    pub use crate::platform::web::first_words;

    pub const IS_WHOLE: bool = false;

    macro_rules! once_linked {
        ($make:ident() -> $Made:ty) => {{
            #[wasm_split_helpers::wasm_split(screens, fallible)]
            fn link() -> Result<$Made, wasm_split_helpers::SplitLoaderError> {
                Ok($make())
            }
            $crate::platform::download::screens(|| Box::pin(async { link().await.ok() }))
        }};
    }
    pub(crate) use once_linked;
}

#[cfg(not(all(feature = "split", target_family = "wasm")))]
mod build {
    pub const IS_WHOLE: bool = true;

    pub fn first_words() -> String {
        include_str!("../../assets/locales/en.ftl").into()
    }

    macro_rules! once_linked {
        ($make:ident() -> $Made:ty) => {
            std::future::ready::<$Made>($make())
        };
    }
    pub(crate) use once_linked;
}

/// Whether the app starts with all its code.
pub use self::build::IS_WHOLE;
/// The English that the app starts with: in the site, only what Play needs.
pub use self::build::first_words;
/// `once_linked!(make() -> T)` is a future of what `make` returns. Whatever only `make` leads to is
/// left out of the first download.
pub(crate) use self::build::once_linked;
