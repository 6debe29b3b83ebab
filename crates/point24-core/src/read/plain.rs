//! One sign for each of the ways to write it.

use alloc::vec::Vec;

use common::text::narrow;

/// Words for signs, where a comma stands for a word that leads to the next step. Of two that begin
/// alike, the longer comes first.
const ENGLISH: &[(&str, char)] = &[
    ("plus", '+'),
    ("minus", '-'),
    ("times", '*'),
    ("multiplied by", '*'),
    ("divided by", '÷'),
    ("equals", '='),
    ("and", ','),
    ("then", ','),
    ("so", ','),
    ("first", ','),
    ("next", ','),
    ("finally", ','),
    ("because", ','),
    ("therefore", ','),
    ("=>", ','),
    ("->", ','),
];
const CHINESE: &[(&str, char)] = &[
    ("加上", '+'),
    ("加", '+'),
    ("减去", '-'),
    ("減去", '-'),
    ("减", '-'),
    ("減", '-'),
    ("乘以", '*'),
    ("乘上", '*'),
    ("乘", '*'),
    ("除以", '÷'),
    // Schools teach that 2除8 is 8÷2, but at the card table everyone says 8除2.
    ("除", '÷'),
    ("等于", '='),
    ("等於", '='),
    ("得到", '='),
    ("得", '='),
];
/// Chinese words that lead to the next step. Each may have one of the `VERBS` after it.
#[rustfmt::skip]
const LINKS: &[&str] = &[
    "首先", "先", "再", "然后", "然後", "接着", "接著", "最后", "最後", "因为", "因為", "所以", "因此",
    "于是", "於是",
];
const VERBS: [&str; 6] = ["算出", "算", "计算", "計算", "用", "把"];

/// The text with the plainest sign in place of each other sign or word for it. Every character
/// keeps its column.
pub(crate) fn plain(text: &str) -> Vec<char> {
    let mut chars: Vec<char> = text.chars().map(plain_sign).collect();
    for at in 0..chars.len() {
        if let Some((length, sign)) = word_at(&chars, at) {
            chars[at..at + length].fill(' ');
            chars[at] = sign;
        }
    }
    chars
}

pub(crate) fn is_space(character: &char) -> bool {
    matches!(character, ' ' | '\n')
}

fn plain_sign(character: char) -> char {
    if matches!(character, '\n' | '\r') {
        return '\n';
    }
    match narrow(character) {
        '×' | '✕' | '✖' | '⨯' | '∗' | '·' | '⋅' | '∙' | '•' | '・' => '*',
        '➗' | '∶' => '÷',
        '∕' | '⁄' => '/',
        '−' | '–' | '—' | '‐' | '‑' | '➖' => '-',
        '➕' => '+',
        '[' | '{' | '【' | '〔' | '〖' | '⟨' | '〈' => '(',
        ']' | '}' | '】' | '〕' | '〗' | '⟩' | '〉' => ')',
        '→' | '⇒' | '①'..='⑨' | '✓' | '✔' | '✅' | '☑' | '👍' => ',',
        '’' => '\'',
        // It only asks for the emoji form of the sign before it.
        '\u{fe0f}' => ' ',
        other => other,
    }
}

fn word_at(chars: &[char], at: usize) -> Option<(usize, char)> {
    let is_letter = |at: usize| chars.get(at).is_some_and(char::is_ascii_alphabetic);
    let words = match chars[at] {
        'a'..='z' | 'A'..='Z' if !is_letter(at.wrapping_sub(1)) => ENGLISH,
        '=' | '-' => ENGLISH,
        '一'..='鿿' => CHINESE,
        _ => return None,
    };
    let length_at = |at: usize, word: &str| {
        let mut rest = chars[at..].iter().map(char::to_ascii_lowercase);
        word.chars().all(|c| rest.next() == Some(c)).then(|| word.chars().count())
    };
    // The heading of a step, as in `Step 1:` or `第一步:`.
    if let Some(word) = length_at(at, "step").or_else(|| length_at(at, "第")) {
        let is_numbering = |c: &&char| c.is_ascii_digit() || " 一二三四五步".contains(**c);
        let length = word + chars[at + word..].iter().take_while(is_numbering).count();
        return (chars.get(at + length) == Some(&':')).then_some((length + 1, ','));
    }
    let sign = words.iter().find_map(|&(word, sign)| {
        let length = length_at(at, word)?;
        (!(is_letter(at) && is_letter(at + length))).then_some((length, sign))
    });
    if sign.is_some() || chars[at].is_ascii() {
        return sign;
    }
    let link = LINKS.iter().find_map(|word| length_at(at, word))?;
    let verb = VERBS.iter().find_map(|word| length_at(at + link, word));
    Some((link + verb.unwrap_or(0), ','))
}
