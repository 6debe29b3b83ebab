//! Encodings: their names, their byte-order marks, and guessing one from the bytes.

use core::{fmt, str::FromStr};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, WINDOWS_1252};

/// How many bytes are examined to guess an encoding.
pub(super) const SAMPLE_BYTES: usize = 1 << 16;

/// A character encoding, read from a name such as `gbk`, `Big5`, `Shift_JIS` or `utf-16le`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

/// No encoding has that name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected an encoding such as utf-8, gbk, big5, shift_jis, euc-kr or utf-16le")]
#[non_exhaustive]
pub struct UnknownEncoding;

impl Encoding {
    pub(crate) const UTF_8: Self = Self(UTF_8);
    /// Windows-1252, of which Latin-1 is a part.
    pub(crate) const LATIN_1: Self = Self(WINDOWS_1252);

    /// The encoding of the byte-order mark that `bytes` start with, and the mark's length.
    pub(crate) fn of_mark(bytes: &[u8]) -> Option<(Self, usize)> {
        encoding_rs::Encoding::for_bom(bytes).map(|(encoding, length)| (Self(encoding), length))
    }

    /// The likeliest encoding of bytes that are not UTF-8.
    pub(crate) fn guess(bytes: &[u8], region: Option<Region>) -> Self {
        let first = encoding_rs::Encoding::ascii_valid_up_to(bytes);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..bytes.len().min(first + SAMPLE_BYTES)], false);
        Self(detector.guess(region.as_ref().map(|it| &it.0[..]), Utf8Detection::Deny))
    }
}

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let name = name.trim().to_ascii_lowercase();
        // Common spellings that the web's list of names lacks.
        let label = match name.as_str() {
            "cp932" => "shift_jis",
            "cp936" => "gbk",
            "cp949" | "euckr" => "euc-kr",
            "cp950" => "big5",
            "latin-1" => "latin1",
            "latin-2" => "latin2",
            other => other,
        };
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Self).ok_or(UnknownEncoding)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

/// The user's country, whose usual encoding is preferred when there is little text to guess from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region([u8; 2]);

impl Region {
    /// A country whose usual encoding is Latin-1.
    pub(crate) const LATIN_1: Self = Self(*b"fr");

    /// The country in a locale such as `zh_TW.UTF-8`, `cs-CZ` or `zh-Hant-HK`, if it has one.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let mut parts = locale.split(['.', '@']).next()?.split(['_', '-']).skip(1);
        let code: [u8; 2] = parts.find_map(|part| part.as_bytes().try_into().ok())?;
        code.iter().all(u8::is_ascii_alphabetic).then(|| Self(code.map(|c| c.to_ascii_lowercase())))
    }
}
