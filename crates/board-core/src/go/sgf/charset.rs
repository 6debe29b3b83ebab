//! Which encoding a file or a game is in.

use core::{fmt, str::FromStr};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, GB18030, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

/// A character encoding, read from a name such as `gbk`, `Big5`, `Shift_JIS` or `utf-16le`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

/// No encoding has that name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected an encoding such as utf-8, gbk, big5, shift_jis, euc-kr or utf-16le")]
#[non_exhaustive]
pub struct UnknownEncoding;

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let name = name.trim().to_ascii_lowercase();
        // Windows code pages, which Go programs write and the web's list of names lacks.
        let label = match name.as_str() {
            "cp932" => "shift_jis",
            "cp936" => "gbk",
            "cp949" | "euckr" => "euc-kr",
            "cp950" => "big5",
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

impl Encoding {
    pub(super) const UTF_8: Self = Self(UTF_8);
    /// An encoding for each way in which [bytes hide brackets](Self::hides_next).
    pub(super) const SYNTAXES: [Self; 3] = [Self::UTF_8, Self(SHIFT_JIS), Self(GBK)];

    /// The encoding that a file's first bytes prove: by a BOM, or by the zeros of UTF-16.
    pub(super) fn of_file(start: &[u8]) -> Option<Self> {
        let by_zeros = || match start {
            [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
            [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
            _ => None,
        };
        encoding_rs::Encoding::for_bom(start).map(|found| found.0).or_else(by_zeros).map(Self)
    }

    /// The encoding of one game: what it declares, else UTF-8 if that fits, else the likeliest.
    /// `closes` tells whether the game ends where it should in some encoding.
    pub(super) fn of_game(game: &[u8], closes: impl Fn(Self) -> bool) -> Self {
        if game.is_ascii() {
            return declared(game).unwrap_or(Self::UTF_8);
        }
        let (long_characters, faults) = as_utf8(game);
        match declared(game) {
            // An editor that saves a file as UTF-8 leaves its `CA` as it was.
            Some(stale) if faults == 0 && (long_characters >= 2 || stale.refuses(game)) => {
                Self::UTF_8
            }
            Some(declared) => declared,
            // Some servers cut a name in the middle of a character.
            None if long_characters >= 3 * faults => Self::UTF_8,
            None => {
                let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
                let first = game.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
                let sample = &game[..game.len().min(first + (1 << 16))];
                detector.feed(sample, false);
                // A few characters are too little to go by, so the brackets have a say.
                let guess = |country| Self(detector.guess(country, Utf8Detection::Deny));
                let countries: [Option<&[u8]>; 4] = [None, Some(b"jp"), Some(b"cn"), Some(b"tw")];
                countries.into_iter().map(guess).find(|&it| closes(it)).unwrap_or(guess(None))
            }
        }
    }

    fn refuses(self, bytes: &[u8]) -> bool {
        self.0.decode_without_bom_handling(bytes).1
    }

    /// Whether `byte` starts a character whose second byte may look like a bracket or a backslash.
    pub(super) fn hides_next(self, byte: u8) -> bool {
        match byte {
            0x81..=0x9f | 0xe0..=0xfc if self.0 == SHIFT_JIS => true,
            0x81..=0xfe => [GBK, GB18030, BIG5].contains(&self.0),
            _ => false,
        }
    }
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

/// How many characters of three bytes or more there are, which other encodings seldom make by
/// chance, and how many faults.
fn as_utf8(game: &[u8]) -> (usize, usize) {
    let (mut sound, mut broken) = (0, 0);
    for chunk in game.utf8_chunks() {
        sound += chunk.valid().chars().filter(|character| character.len_utf8() > 2).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    (sound, broken)
}
