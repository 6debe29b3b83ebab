//! Text from a spreadsheet that did not save it as UTF-8.

use std::borrow::Cow;

use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1252};

/// The bytes as UTF-8 if they are, and otherwise in the first encoding in which they make sense.
///
/// A lone `×` among digits is too little for a detector, but in the wrong encoding it is no
/// operator, so trying each one tells.
pub fn decode(bytes: &[u8], makes_sense: impl Fn(&str) -> bool) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let readings = [WINDOWS_1252, GBK, BIG5, SHIFT_JIS, EUC_KR].into_iter();
    let mut readings = readings.map(|encoding| encoding.decode_without_bom_handling(bytes).0);
    readings.find(|text| makes_sense(text)).unwrap_or_else(|| String::from_utf8_lossy(bytes))
}
