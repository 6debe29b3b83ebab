//! Text as people type it, and as records keep it.

use alloc::string::String;

/// Converts a full-width character or an unusual space to ASCII, and leaves others unchanged.
///
/// ```
/// assert_eq!(parlor_common::text::narrow('７'), '7');
/// ```
pub fn narrow(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '\u{feff}' | '\u{200b}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// A typed line with its characters [narrowed](narrow), and single spaces between its words.
///
/// ```
/// assert_eq!(parlor_common::text::tidy("\u{feff} play　Ｓ７\r\n"), "play S7");
/// ```
pub fn tidy(line: &str) -> String {
    let narrowed: String = line.chars().map(narrow).collect();
    narrowed.split_whitespace().collect::<alloc::vec::Vec<_>>().join(" ")
}

/// Implements serde for a type as a string: `Display` writes it, and `FromStr` reads and checks it.
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty) => {
        const _: () = {
            extern crate alloc;
            use $crate::__serde::{Deserialize, Deserializer, Serialize, Serializer, de};

            impl Serialize for $type {
                fn serialize<S: Serializer>(&self, to: S) -> core::result::Result<S::Ok, S::Error> {
                    to.collect_str(self)
                }
            }

            impl<'de> Deserialize<'de> for $type {
                fn deserialize<D: Deserializer<'de>>(
                    from: D,
                ) -> core::result::Result<Self, D::Error> {
                    alloc::string::String::deserialize(from)?.parse().map_err(de::Error::custom)
                }
            }
        };
    };
}

/// The FNV-1a hash of a text, for names that are stored. The standard library's hash may change
/// between releases.
///
/// ```
/// assert_eq!(parlor_common::text::checksum("a"), 0xaf63_dc4c_8601_ec8c);
/// ```
pub fn checksum(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
