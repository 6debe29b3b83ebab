//! Cuts PGN, in UTF-8, into tokens.

use core::iter;

use memchr::{memchr2, memchr2_iter};

use super::{
    letters::PieceLetters,
    tags::{DECIMAL_DRAWS, GameResult, is_name_byte},
    words::{Token, glyph, unusual},
};
use crate::chess::san::Notation;

/// No move, result or mark is longer than this, however it is spelled.
pub(super) const LONGEST_WORD: usize = 32;

/// Spaces that word processors leave, the byte-order mark, and the dots of a move number in print.
const UNUSUAL_SPACES: [&[u8]; 5] = [
    "\u{feff}".as_bytes(),
    "\u{a0}".as_bytes(),
    "\u{3000}".as_bytes(),
    "\u{200b}".as_bytes(),
    "…".as_bytes(),
];

static IN_WORD: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0u8);
    while byte < 128 {
        table[byte as usize] =
            byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'=' | b':' | b'/' | b'_' | b'@');
        byte += 1;
    }
    table
};

/// How a scoresheet marks an offer of a draw.
const DRAW_OFFER: &[u8] = b"(=)";

/// How far past a game's first tag a comment may still close. It is then quoting that game.
const LONGEST_QUOTATION: usize = 4096;

pub(super) struct Lexer<'a> {
    text: &'a [u8],
    pub pieces: Option<&'a PieceLetters>,
    /// Where the last token starts.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
    /// Whether a search for the end of a line ran out of text.
    pub starved: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8], pieces: Option<&'a PieceLetters>) -> Self {
        Self { text, pieces, start: 0, end: 0, starved: false }
    }

    /// The text of the last token.
    pub fn token_text(&self) -> &'a [u8] {
        &self.text[self.start..self.end]
    }

    /// How many line breaks come just before the last token.
    pub fn breaks_before(&self) -> usize {
        let gap =
            self.text[..self.start].iter().rev().take_while(|byte| byte.is_ascii_whitespace());
        count_lines(&self.text[self.start - gap.count()..self.start])
    }

    /// Whether a move comes next. It looks only a little way, as a comment may run on and on.
    pub fn is_before_move(&self) -> bool {
        let near = &self.text[..self.text.len().min(self.end + LONGEST_WORD)];
        matches!(Lexer { text: near, ..*self }.next(), Token::Move(_))
    }

    /// Reads the last token again as the result of a forfeit, if it is `wanted` and ends the game.
    #[cold]
    pub fn forfeit(&mut self, wanted: impl Fn(&str) -> bool) -> Option<GameResult> {
        let near = &self.text[self.start..self.text.len().min(self.start + 4)];
        let word = near.split(u8::is_ascii_whitespace).next()?;
        let word = str::from_utf8(word).ok()?;
        let result = GameResult::of_forfeit(word).filter(|_| wanted(word))?;
        let mut ahead = Self { end: self.start + word.len(), ..*self };
        let next =
            iter::repeat_with(|| ahead.next()).find(|it| !matches!(it, Token::Comment { .. }));
        self.starved |= ahead.starved || ahead.end + LONGEST_WORD >= self.text.len();
        matches!(next, Some(Token::Tag { .. } | Token::End)).then(|| {
            self.end = self.start + word.len();
            result
        })
    }

    /// Makes the last token run to the end of its line, or to a tag on that line.
    pub fn take_line(&mut self) {
        self.skip_while(|byte| !matches!(byte, b'\n' | b'\r' | b'['));
    }

    #[inline(always)]
    pub fn next(&mut self) -> Token<'a> {
        loop {
            self.skip_while(|byte| matches!(byte, b' ' | b'\n' | b'\r' | b'\t' | b'.'));
            self.start = self.end;
            match self.text.get(self.end) {
                Some(b'a'..=b'z' | b'A'..=b'Z') => return self.word(),
                Some(b'1'..=b'9') => return self.number(),
                Some(b'[') => return self.tag(),
                Some(&first) => match self.punctuation(first) {
                    Some(token) => return token,
                    None => continue,
                },
                None => return Token::End,
            }
        }
    }

    #[inline(always)]
    fn skip_while(&mut self, wanted: impl Fn(u8) -> bool) {
        let mut end = self.end;
        while self.text.get(end).is_some_and(|&byte| wanted(byte)) {
            end += 1;
        }
        self.end = end;
    }

    #[inline(always)]
    fn word(&mut self) -> Token<'a> {
        self.skip_while(|byte| IN_WORD[byte as usize]);
        if self.text.get(self.end).is_none_or(|&next| next.is_ascii() && next != b'(')
            && self.pieces.is_none()
            && let Some(notation) = Notation::parse(self.token_text())
        {
            self.skip_check_mark();
            return Token::Move(notation);
        }
        self.unusual_word()
    }

    /// Passes `+` or `#`, unless it begins a judgement such as `+-`.
    #[inline(always)]
    fn skip_check_mark(&mut self) {
        while let [b'+' | b'#', rest @ ..] = &self.text[self.end..]
            && !matches!(rest, [b'-' | b'=' | b'/', ..])
        {
            self.end += 1;
        }
    }

    #[inline(always)]
    fn number(&mut self) -> Token<'a> {
        self.skip_while(|byte| byte.is_ascii_digit());
        if self.text.get(self.end) == Some(&b'.') { Token::Number } else { self.unusual_word() }
    }

    /// Tries the longest reading of the word, and then a shorter one.
    #[cold]
    fn unusual_word(&mut self) -> Token<'a> {
        self.end = self.start;
        self.skip_while(|byte| IN_WORD[byte as usize]);
        let rest = &self.text[self.start..];
        if let Some(draw) = DECIMAL_DRAWS.iter().find(|draw| rest.starts_with(draw)) {
            self.end = self.start + draw.len();
            return Token::Result(GameResult::Draw);
        }
        let ascii = self.end - self.start;
        let continues = |&at: &usize| {
            (IN_WORD[rest[at] as usize] || !rest[at].is_ascii())
                && unusual_space(&rest[at..]).is_none()
        };
        let whole = ascii + (ascii..rest.len().min(LONGEST_WORD)).take_while(continues).count();
        let longest = match rest.split_at(ascii) {
            ([.., b'e'], [b'.', b'p', ..]) => ascii + 2,
            // A promotion, as in `a8(Q)`.
            ([.., b'1' | b'8' | b'='], [b'(', b'A'..=b'Z', b')', ..]) => ascii + 3,
            _ => whole,
        };
        // A result may be run on to the last move, as in `Qh40-1`.
        let results = [&b"1-0"[..], b"0-1", b"1/2-1/2"];
        let bare = results.iter().find_map(|result| rest[..ascii].strip_suffix(*result));
        for length in [longest, bare.map_or(0, <[u8]>::len), ascii] {
            let token = match &rest[..length] {
                b"e.p" => Some(Token::Redundant),
                // `N f3` must not pass for the mark of a novelty and then a pawn's move.
                b"N" if matches!(rest, [_, b' ', b'a'..=b'h' | b'x', ..]) => None,
                word if (1..=LONGEST_WORD).contains(&length) => unusual(word, self.pieces),
                _ => None,
            };
            if let Some(token) = token {
                self.end = self.start + length;
                self.skip_check_mark();
                return token;
            }
        }
        if ascii > 0 && rest[..ascii].iter().all(u8::is_ascii_digit) {
            return Token::Number;
        }
        self.end = self.start + whole.max(1);
        let has_letters = self.token_text().iter().any(u8::is_ascii_alphanumeric);
        if has_letters { Token::Unreadable } else { Token::Stray }
    }

    /// The token that starts with neither a letter nor a move number, or `None` for a space.
    fn punctuation(&mut self, first: u8) -> Option<Token<'a>> {
        let rest = &self.text[self.start..];
        if let Some(length) = unusual_space(rest) {
            self.end += length;
            return None;
        }
        self.end += 1;
        Some(match first {
            b'(' if rest.starts_with(DRAW_OFFER) => {
                self.end = self.start + DRAW_OFFER.len();
                Token::Comment { text: self.token_text(), closed: true }
            }
            b'(' => Token::Open,
            b')' => Token::Close,
            b'*' => Token::Result(GameResult::Unknown),
            b'{' => self.comment(),
            b';' => Token::Comment { text: self.rest_of_line(), closed: true },
            b'%' if self.start == 0 || matches!(self.text[self.start - 1], b'\n' | b'\r') => {
                self.rest_of_line();
                return None;
            }
            b'$' => {
                self.skip_while(|byte| byte.is_ascii_digit());
                let digits = str::from_utf8(&self.token_text()[1..]).unwrap_or_default();
                digits.parse().map_or(Token::Stray, Token::Nag)
            }
            b'!' | b'?' => self.mark(b"!?"),
            b'-' if matches!(rest, [_, b'-', ..]) => self.unusual_word(),
            b'+' | b'-' | b'=' | b'~' => self.mark(b"+-=/"),
            b'0' | b'@' | 0x80.. => self.unusual_word(),
            _ => {
                self.skip_while(|byte| byte == first);
                Token::Stray
            }
        })
    }

    fn mark(&mut self, alphabet: &[u8]) -> Token<'a> {
        self.skip_while(|byte| alphabet.contains(&byte));
        str::from_utf8(self.token_text()).ok().and_then(glyph).map_or(Token::Stray, Token::Nag)
    }

    fn rest_of_line(&mut self) -> &'a [u8] {
        let rest = &self.text[self.end..];
        let length = memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        self.starved |= length == rest.len();
        self.end += length;
        &rest[..length]
    }

    /// A comment that lacks its brace stops at the next game, rather than swallow it.
    fn comment(&mut self) -> Token<'a> {
        let rest = &self.text[self.end..];
        let mut starts_game = |at: usize| {
            let (before, after) = rest.split_at(at);
            if !after.starts_with(b"[Event ") || !matches!(before, [.., b'\n' | b'\r']) {
                return false;
            }
            if [&b"\n\n"[..], b"\n\r\n", b"\r\r"].iter().any(|blank| before.ends_with(blank)) {
                return true;
            }
            let near = &after[..after.len().min(LONGEST_QUOTATION)];
            let brace = memchr2(b'{', b'}', near);
            self.starved |= brace.is_none() && near.len() < LONGEST_QUOTATION;
            brace.is_none_or(|at| near[at] == b'{')
        };
        let stop = memchr2_iter(b'}', b'[', rest).find(|&at| rest[at] == b'}' || starts_game(at));
        let closed = stop.is_some_and(|at| rest[at] == b'}');
        let text = &rest[..stop.unwrap_or(rest.len())];
        self.end += text.len() + usize::from(closed);
        Token::Comment { text, closed }
    }

    fn tag(&mut self) -> Token<'a> {
        let is_blank = |byte| byte == b' ' || byte == b'\t';
        self.end += 1;
        self.skip_while(is_blank);
        let name_start = self.end;
        self.skip_while(is_name_byte);
        let name = &self.text[name_start..self.end];
        self.skip_while(is_blank);
        let quoted = self.text.get(self.end) == Some(&b'"');
        if !name.is_empty()
            && quoted
            && let Some((value, well_quoted)) = self.quoted_value()
        {
            return Token::Tag { name, value, well_quoted };
        }
        let starts_line = self.start == 0 || matches!(self.text[self.start - 1], b'\n' | b'\r');
        if name.is_empty() || !(quoted || starts_line) {
            self.skip_while(|byte| !matches!(byte, b']' | b'\n' | b'\r' | b'['));
            self.end += usize::from(self.text.get(self.end) == Some(&b']'));
            return Token::Stray;
        }
        // With no closing quote to go by, the value is what comes before the line's last bracket.
        let line = self.rest_of_line();
        let bracket = line.iter().rposition(|&byte| byte == b']');
        self.end -= bracket.map_or(0, |at| line.len() - at - 1);
        let value = line[..bracket.unwrap_or(line.len())].trim_ascii_end();
        if value.is_empty() {
            return Token::Stray;
        }
        let value = value.strip_prefix(b"\"").unwrap_or(value);
        Token::Tag { name, value: value.strip_suffix(b"\"").unwrap_or(value), well_quoted: false }
    }

    /// From an opening quote to the first on its line that a bracket follows, and whether there
    /// were no others between them.
    fn quoted_value(&mut self) -> Option<(&'a [u8], bool)> {
        let rest = &self.text[self.end + 1..];
        let (mut at, mut well_quoted) = (0, true);
        loop {
            at += rest
                .get(at..)?
                .iter()
                .position(|&byte| byte < b' ' || byte == b'"' || byte == b'\\')?;
            match &rest[at..] {
                [b'\n' | b'\r', ..] => return None,
                [b'\\', b'"' | b'\\', ..] => at += 1,
                [b'"', after @ ..] => {
                    let blanks = after.iter().take_while(|&&byte| byte == b' ').count();
                    if after.get(blanks) == Some(&b']') {
                        self.end += at + blanks + 3;
                        return Some((&rest[..at], well_quoted));
                    }
                    well_quoted = false;
                }
                _ => {}
            }
            at += 1;
        }
    }
}

fn unusual_space(text: &[u8]) -> Option<usize> {
    text.first().filter(|byte| !byte.is_ascii())?;
    UNUSUAL_SPACES.iter().find(|space| text.starts_with(space)).map(|space| space.len())
}

/// How many lines end in `text`, with LF, CRLF or CR alone.
pub(super) fn count_lines(text: &[u8]) -> usize {
    match memchr::memchr_iter(b'\n', text).count() {
        0 => memchr::memchr_iter(b'\r', text).count(),
        lines => lines,
    }
}

/// Whether the text ends with a result and a blank line. Even an open comment ends at the `[Event`
/// after that.
pub(super) fn ends_game(text: &str) -> bool {
    let Some(text) = text.strip_suffix('\r').unwrap_or(text).strip_suffix('\n') else {
        return false;
    };
    let line = text.trim_ascii_end().rsplit(['\n', '\r']).next().unwrap_or_default();
    let last = line.rsplit(' ').next().unwrap_or_default();
    ["1-0", "0-1", "1/2-1/2", "*"].contains(&last)
        && !line.starts_with(['%', '['])
        && !line.contains(';')
}
