//! A quick reading of the tags that make up nearly all of a file: `[Name "value"]`, a line each.
//!
//! What it does not take is left to the lexer, which gives the same for all that it does take.

use super::tags::TagSpan;

/// The tag on the line after the break that `text` starts with, and the text that it took.
#[inline(always)]
pub(super) fn read(text: &[u8]) -> Option<(TagSpan, usize)> {
    let start = match text {
        [b'\n', b'[', ..] => 2,
        [b'\r', b'\n', b'[', ..] => 3,
        _ => return None,
    };
    let letters = text[start..].iter().position(|byte| !byte.is_ascii_alphabetic())?;
    let name = start..start + letters;
    let rest = text[name.end..].strip_prefix(b" \"").filter(|_| letters > 0)?;
    let length = plain_length(rest)?;
    let value = name.end + 2..name.end + 2 + length;
    rest[length..]
        .starts_with(b"\"]")
        .then(|| (TagSpan { name, value: value.clone() }, value.end + 2))
}

/// How many bytes come before a quote, a backslash or a control character. It looks at eight at a time.
#[inline(always)]
fn plain_length(text: &[u8]) -> Option<usize> {
    let each = |byte: u8| u64::from_le_bytes([byte; 8]);
    let below = |bits: u64, byte: u8| bits.wrapping_sub(each(byte)) & !bits & each(0x80);
    text.as_chunks().0.iter().enumerate().find_map(|(index, &word)| {
        let bits = u64::from_le_bytes(word);
        let stops = below(bits, b' ') | below(bits ^ each(b'"'), 1) | below(bits ^ each(b'\\'), 1);
        (stops != 0).then(|| 8 * index + stops.trailing_zeros() as usize / 8)
    })
}
