//! An SVG file of `assets`, which the web app fetches when it is shown and the others carry.

/// Its path on web, and its text elsewhere.
pub struct Artwork(pub &'static str);

#[cfg(target_family = "wasm")]
macro_rules! artwork {
    ($path:literal) => {
        Artwork($path)
    };
}

#[cfg(not(target_family = "wasm"))]
macro_rules! artwork {
    ($path:literal) => {
        Artwork(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $path)))
    };
}

pub(crate) use artwork;

impl Artwork {
    /// For the `src` of an image.
    #[cfg(target_family = "wasm")]
    pub fn address(&self) -> String {
        super::web::asset_address(self.0)
    }

    /// For the `src` of an image.
    #[cfg(not(target_family = "wasm"))]
    pub fn address(&self) -> String {
        use base64::prelude::{BASE64_STANDARD, Engine};

        format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(self.0))
    }
}
