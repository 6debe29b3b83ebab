//! The rule by which a file becomes UTF-8, a piece at a time.

use alloc::{string::String, vec::Vec};
use core::mem;

use super::encoding::{Encoding, Region, SAMPLE_BYTES};

/// What is known about a file's encoding before it is read. By default, nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Decoding {
    pub(crate) named: Option<Encoding>,
    pub(crate) region: Option<Region>,
}

impl Decoding {
    /// Names the encoding. Only a byte-order mark overrules it.
    #[must_use]
    pub fn with_encoding(self, encoding: impl Into<Option<Encoding>>) -> Self {
        Self { named: encoding.into(), ..self }
    }

    /// Says where the user is, in case the encoding has to be guessed.
    #[must_use]
    pub fn with_region(self, region: impl Into<Option<Region>>) -> Self {
        Self { region: region.into(), ..self }
    }

    /// The text of a whole file, without its byte-order mark.
    pub fn decode(self, bytes: &[u8]) -> Decoded {
        let (mut decoder, mut text) = (Decoder::new(self), Vec::new());
        decoder.push(bytes, true, &mut text);
        Decoded { text: String::from_utf8_lossy(&text).into_owned(), guessed: decoder.guessed }
    }
}

impl From<Encoding> for Decoding {
    fn from(encoding: Encoding) -> Self {
        Self::default().with_encoding(encoding)
    }
}

/// The text of a file, and how it was come by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded {
    text: String,
    guessed: Option<Encoding>,
}

impl Decoded {
    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The encoding that was guessed, if the text is not UTF-8 and nothing said what it is.
    pub fn guessed(&self) -> Option<Encoding> {
        self.guessed
    }
}

/// Turns the pieces of a file into UTF-8.
pub(crate) struct Decoder {
    decoding: Decoding,
    /// Whether the format prescribes Latin-1, so that only text that cannot be that is guessed at.
    pub expects_latin_1: bool,
    pub guessed: Option<Encoding>,
    stage: Stage,
    /// Bytes that cannot be decoded until more have come.
    held: Vec<u8>,
}

enum Stage {
    Start,
    Utf8,
    /// Files that were joined mix UTF-8 with a single-byte encoding, and a whole line of that does
    /// not spell UTF-8 by chance.
    Utf8Or(Encoding),
    Other(encoding_rs::Decoder),
}

impl Decoder {
    pub fn new(decoding: Decoding) -> Self {
        let (stage, held) = (Stage::Start, Vec::new());
        Self { decoding, expects_latin_1: false, guessed: None, stage, held }
    }

    /// Takes the next piece of the file, and appends as much of its text as is certain.
    pub fn push(&mut self, piece: &[u8], is_last: bool, text: &mut Vec<u8>) {
        let mut held = mem::take(&mut self.held);
        if held.is_empty() {
            let used = self.decode(piece, is_last, text);
            held.extend_from_slice(&piece[used..]);
        } else {
            held.extend_from_slice(piece);
            let used = self.decode(&held, is_last, text);
            held.drain(..used);
        }
        self.held = held;
    }

    /// Returns how many of the bytes it used.
    fn decode(&mut self, bytes: &[u8], is_last: bool, text: &mut Vec<u8>) -> usize {
        match &mut self.stage {
            Stage::Start if bytes.len() < 4 && !is_last => 0,
            Stage::Start => {
                let bom = encoding_rs::Encoding::for_bom(bytes);
                let marked = bom.map(|(encoding, _)| Encoding(encoding));
                self.stage = match marked.or(self.decoding.named).or(Encoding::of_file(bytes)) {
                    None => Stage::Utf8,
                    Some(_) if marked == Some(Encoding::UTF_8) => Stage::Utf8,
                    Some(other) => Stage::Other(other.0.new_decoder_without_bom_handling()),
                };
                let mark = bom.map_or(0, |(_, length)| length);
                mark + self.decode(&bytes[mark..], is_last, text)
            }
            Stage::Utf8 => {
                let sound = encoding_rs::Encoding::utf8_valid_up_to(bytes);
                let is_cut = |error: core::str::Utf8Error| error.error_len().is_none() && !is_last;
                if str::from_utf8(&bytes[sound..]).err().is_none_or(is_cut) {
                    text.extend_from_slice(&bytes[..sound]);
                    return sound;
                }
                if bytes.len() - sound < SAMPLE_BYTES && !is_last {
                    return 0;
                }
                self.stage = match self.decoding.named.unwrap_or_else(|| self.guess(bytes)) {
                    single if single.0.is_single_byte() => Stage::Utf8Or(single),
                    other => Stage::Other(other.0.new_decoder_without_bom_handling()),
                };
                self.decode(bytes, is_last, text)
            }
            Stage::Utf8Or(encoding) => {
                let lines_end = memchr::memrchr2(b'\n', b'\r', bytes).map_or(0, |at| at + 1);
                let is_whole = is_last || bytes.len() - lines_end > SAMPLE_BYTES;
                let used = if is_whole { bytes.len() } else { lines_end };
                for line in lines(&bytes[..used]) {
                    match str::from_utf8(line) {
                        Ok(_) => text.extend_from_slice(line),
                        Err(_) => {
                            text.extend(encoding.0.decode_without_bom_handling(line).0.bytes())
                        }
                    }
                }
                used
            }
            Stage::Other(decoder) => {
                let end = text.len();
                text.resize(end + decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0), 0);
                let (_, _, written, _) = decoder.decode_to_utf8(bytes, &mut text[end..], is_last);
                text.truncate(end + written);
                bytes.len()
            }
        }
    }

    fn guess(&mut self, bytes: &[u8]) -> Encoding {
        let others = lines(bytes).filter(|line| str::from_utf8(line).is_err());
        let sample: Vec<u8> = others.flatten().copied().collect();
        // No Western language puts three accented letters in a row.
        let is_western = || sample.windows(3).all(|run| run.iter().any(u8::is_ascii));
        *self.guessed.insert(match self.expects_latin_1 && is_western() {
            true => Encoding::LATIN_1,
            false => Encoding::guess(&sample, self.decoding.region),
        })
    }
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r')
}
