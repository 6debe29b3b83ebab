//! Bytes to text.

use std::io::{self, Read};

use board_core::text::{Decoding, Encoding, Region, TextReader};

fn named(name: &str) -> Encoding {
    name.parse().unwrap()
}

/// Hands out one byte at a time, as a slow pipe might.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// The text and the guess, which are the same however the bytes arrive.
fn read(bytes: &[u8], decoding: Decoding) -> (String, Option<Encoding>) {
    let mut reader = TextReader::new(Trickle(bytes), decoding);
    let streamed = (io::read_to_string(&mut reader).unwrap(), reader.guessed());
    let whole = decoding.decode(bytes);
    assert_eq!((whole.text(), whole.guessed()), (&*streamed.0, streamed.1));
    streamed
}

#[test]
fn unicode_needs_no_guess() {
    for text in ["", "é", "1 2 3 4\r\n柯洁 😀\n", "a柯洁"] {
        let marked = format!("\u{feff}{text}");
        let mut files = vec![text.as_bytes().to_vec(), marked.clone().into_bytes()];
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            files.push(marked.encode_utf16().flat_map(order).collect());
        }
        for file in files {
            assert_eq!(read(&file, Decoding::default()), (text.into(), None), "{file:?}");
        }
    }
}

#[test]
fn a_mark_overrules_a_name_and_a_name_overrules_a_guess() {
    let czech = Decoding::from(named("windows-1250"));
    assert_eq!(read(b"Dvo\xf8\xe1k", czech), ("Dvořák".into(), None));
    assert_eq!(read("\u{feff}Dvořák".as_bytes(), czech), ("Dvořák".into(), None));
}

#[test]
fn the_region_tips_a_guess() {
    let region = |locale| Decoding::default().with_region(Region::of_locale(locale));
    let (chinese, korean) = (region("zh_CN.UTF-8"), region("ko-KR"));
    assert_eq!(read(b"\xb0\xa1\xb3\xaa", chinese), ("啊唱".into(), Some(named("gbk"))));
    assert_eq!(read(b"\xb0\xa1\xb3\xaa", korean), ("가나".into(), Some(named("euc-kr"))));
    assert_eq!(Region::of_locale("zh-Hant-TW"), Region::of_locale("zh_TW.Big5@stroke"));
    assert_eq!(["C", "C.UTF-8", "zh", "a_é", ""].map(Region::of_locale), [None; 5]);
}

#[test]
fn bytes_that_do_not_decode_are_replaced_and_their_line_is_told() {
    let file = b"\xc3\xa9\n\nb\xffd\n\xff";
    let mut reader = TextReader::new(Trickle(file), named("utf-8").into());
    assert_eq!(io::read_to_string(&mut reader).unwrap(), "é\n\nb\u{fffd}d\n\u{fffd}");
    assert_eq!(reader.bad_line(), Some(3));
    assert_eq!(Decoding::from(named("utf-8")).decode(file).bad_line(), Some(3));
    assert_eq!(Decoding::default().decode("\u{fffd}".as_bytes()).bad_line(), None);
}
