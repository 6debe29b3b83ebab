//! Finds where a game begins and ends among bytes that are not decoded yet.

use super::charset;
use crate::text::encoding::Encoding;

/// How many bytes [`begins_game`] may want to see.
pub(super) const LOOKAHEAD: usize = 256;

/// Whether the bytes after a `(` are SGF rather than a remark in some text.
pub(super) fn begins_game(after: &[u8]) -> bool {
    let text = after[..after.len().min(LOOKAHEAD)].trim_ascii_start();
    let Some(name) = property_name(text) else { return text.starts_with(b";") };
    // `(GaMe[1]SZ[9]` goes on as SGF, and `(see[1] below)` does not.
    let goes_on = |end: usize| {
        let next = text[end + 1..].trim_ascii_start();
        matches!(next, [] | [b';' | b'[' | b'(', ..]) || property_name(next).is_some()
    };
    name.iter().all(u8::is_ascii_uppercase) || memchr::memchr(b']', text).is_none_or(goes_on)
}

fn property_name(text: &[u8]) -> Option<&[u8]> {
    let letters = text.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    (letters > 0 && text.get(letters) == Some(&b'[')).then(|| &text[..letters])
}

/// The letters that `text` ends with, as far as they could be a property's name.
pub(super) fn last_word(text: &[u8]) -> &[u8] {
    let letters = text.iter().rev().take(32).take_while(|byte| byte.is_ascii_alphabetic()).count();
    &text[text.len() - letters..]
}

/// Follows parentheses from a game's first, skipping values. It can be fed a piece at a time.
pub(super) struct Scanner {
    /// The game's length, once its last parenthesis has been seen.
    pub end: Option<usize>,
    /// Where the first variation begins that may be the next game, should this one never close:
    /// it starts a line, and its first node has `GM`, `FF` or `SZ`.
    pub next_root: Option<usize>,
    /// How many bytes have been fed.
    pub seen: usize,
    /// Whether the next byte starts a line, outside any value.
    pub starts_line: bool,
    encoding: Encoding,
    depth: usize,
    in_value: bool,
    is_escaped: bool,
    is_hidden: bool,
    /// A parenthesis that starts a line, until the end of its first node.
    opening: Option<usize>,
    has_node: bool,
    /// The last capitals of the name being read.
    name: [u8; 3],
}

impl Scanner {
    pub fn new(encoding: Encoding) -> Self {
        Self {
            end: None,
            next_root: None,
            seen: 0,
            starts_line: false,
            encoding,
            depth: 0,
            in_value: false,
            is_escaped: false,
            is_hidden: false,
            opening: None,
            has_node: false,
            name: [0; 3],
        }
    }

    /// Takes the next bytes, up to the end of the game.
    pub fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.take(byte);
            self.seen += 1;
            if self.depth == 0 {
                self.end = Some(self.seen);
                return;
            }
        }
    }

    fn take(&mut self, byte: u8) {
        // No second byte of a character is below `@`.
        if core::mem::take(&mut self.is_hidden) && byte >= b'@' {
            return;
        }
        self.is_hidden = charset::hides_next(self.encoding, byte);
        match byte {
            _ if !self.in_value => self.take_outside_value(byte),
            _ if self.is_escaped => self.is_escaped = false,
            b'\\' => self.is_escaped = true,
            b']' => self.in_value = false,
            _ => {}
        }
    }

    fn take_outside_value(&mut self, byte: u8) {
        match byte {
            b'A'..=b'Z' => self.name = [self.name[1], self.name[2], byte],
            b'[' => {
                self.in_value = true;
                if matches!(&core::mem::take(&mut self.name), b"\0GM" | b"\0FF" | b"\0SZ") {
                    self.next_root = self.next_root.or(self.opening);
                }
            }
            b'(' => {
                self.depth += 1;
                (self.opening, self.has_node) = (self.starts_line.then_some(self.seen), false);
            }
            b')' => (self.depth, self.opening) = (self.depth - 1, None),
            b';' if self.has_node => self.opening = None,
            b';' => self.has_node = true,
            _ => {}
        }
        // Files that were joined together may each begin with a BOM.
        if byte.is_ascii() {
            self.starts_line = matches!(byte, b'\n' | b'\r');
        }
    }
}
