//! Finds where a game begins and ends among bytes that are not decoded yet.

use super::Encoding;

/// How many bytes [`begins_game`] may want to see.
pub(super) const LOOKAHEAD: usize = 256;

/// Whether the bytes after a `(` are SGF rather than a remark in some text.
pub(super) fn begins_game(after: &[u8]) -> bool {
    match after[..after.len().min(LOOKAHEAD)].trim_ascii_start() {
        [b';', ..] => true,
        text => {
            let name = text.iter().take_while(|byte| byte.is_ascii_uppercase()).count();
            name > 0 && text.get(name) == Some(&b'[')
        }
    }
}

/// Follows parentheses from a game's first, skipping values. It can be fed a piece at a time.
pub(super) struct Scanner {
    encoding: Encoding,
    depth: usize,
    in_value: bool,
    is_escaped: bool,
    is_hidden: bool,
}

impl Scanner {
    pub fn new(encoding: Encoding) -> Self {
        Self { encoding, depth: 0, in_value: false, is_escaped: false, is_hidden: false }
    }

    /// How many of `bytes` belong to the game, if it ends among them.
    pub fn feed(&mut self, bytes: &[u8]) -> Option<usize> {
        bytes.iter().position(|&byte| self.ends_with(byte)).map(|last| last + 1)
    }

    fn ends_with(&mut self, byte: u8) -> bool {
        if core::mem::take(&mut self.is_hidden) {
            return false;
        }
        self.is_hidden = self.encoding.hides_next(byte);
        match (self.in_value, byte) {
            _ if self.is_escaped => self.is_escaped = false,
            (true, b'\\') => self.is_escaped = true,
            (true, b']') => self.in_value = false,
            (false, b'[') => self.in_value = true,
            (false, b'(') => self.depth += 1,
            (false, b')') => self.depth -= 1,
            _ => {}
        }
        self.depth == 0
    }
}
