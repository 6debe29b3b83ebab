//! What SGF has to say about encodings: `CA`, and characters that hide a bracket.

use encoding_rs::{BIG5, GB18030, GBK, SHIFT_JIS};

use crate::text::encoding::Encoding;

/// An encoding for each way in which [bytes hide brackets](hides_next).
pub(super) const SYNTAXES: [Encoding; 3] = [Encoding::UTF_8, Encoding(SHIFT_JIS), Encoding(GBK)];

/// Whether `byte` starts a character whose second byte may look like a bracket or a backslash.
pub(super) fn hides_next(encoding: Encoding, byte: u8) -> bool {
    match byte {
        0x81..=0x9f | 0xe0..=0xfc if encoding.0 == SHIFT_JIS => true,
        0x81..=0xfe => [GBK, GB18030, BIG5].contains(&encoding.0),
        _ => false,
    }
}

/// The encoding that a game declares, else UTF-8 if it is that. `None` calls for a guess.
pub(super) fn of_game(game: &[u8]) -> Option<Encoding> {
    match (declared(game), str::from_utf8(game)) {
        (Some(declared), Ok(text)) if is_stale(declared, text) => Some(Encoding::UTF_8),
        (None, Ok(_)) => Some(Encoding::UTF_8),
        (declared, _) => declared,
    }
}

/// An editor that saves a file as UTF-8 leaves its `CA` as it was. Other encodings seldom spell two
/// of UTF-8's longer characters by chance.
fn is_stale(declared: Encoding, text: &str) -> bool {
    text.chars().filter(|character| character.len_utf8() > 2).nth(1).is_some()
        || declared.0.decode_without_bom_handling(text.as_bytes()).1
}

/// `CA` is looked for in the raw bytes, as a name before it cannot be tokenised without it.
fn declared(game: &[u8]) -> Option<Encoding> {
    memchr::memmem::find_iter(game, b"CA[").find_map(|at| {
        let label = game[at + 3..].iter().take(40).position(|&byte| byte == b']')?;
        let encoding: Encoding = str::from_utf8(&game[at + 3..][..label]).ok()?.parse().ok()?;
        // Text in which `CA[` can be read is not UTF-16, whatever it says.
        (!game[..at].last()?.is_ascii_uppercase() && encoding.0.is_ascii_compatible())
            .then_some(encoding)
    })
}
