//! Text styles, and layout in terminal columns.

pub use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

/// The screen width that all output must fit.
pub const COLUMNS: usize = 80;

/// The style of the most important text.
pub const STRONG: Style = Style::new().bold();
/// The style of the least important text.
pub const FAINT: Style = Style::new().dimmed();
/// The style of good news.
pub const GOOD: Style = AnsiColor::Green.on_default();
/// The style of a refusal or a loss.
pub const BAD: Style = AnsiColor::Red.on_default();

/// How many columns the text takes. Colours take none, and Chinese characters two.
pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// The text with spaces after it, to fill `columns`.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// The text with spaces before it, to fill `columns`.
pub fn pad_left(text: &str, columns: usize) -> String {
    format!("{}{text}", " ".repeat(columns.saturating_sub(width(text))))
}

/// A marker that keeps [`wrap`] from breaking the line at its place. `wrap` then removes it.
pub const NO_BREAK: char = '\u{2060}';

/// The text broken into lines that fit the screen, but never within the name of a card.
pub fn wrap(text: &str) -> String {
    wrap_within(text, COLUMNS - 1)
}

/// Like [`wrap`], but the lines are at most `columns` wide.
pub fn wrap_within(text: &str, columns: usize) -> String {
    const SUITS: [&str; 10] = ["♠", "♥", "♦", "♣", "黑桃", "红桃", "紅心", "方块", "方塊", "梅花"];
    let join = |text: String, suit: &str| {
        text.replace(suit, &suit.chars().flat_map(|it| [it, NO_BREAK]).collect::<String>())
    };
    textwrap::fill(&SUITS.into_iter().fold(text.to_owned(), join), columns).replace(NO_BREAK, "")
}

/// Whether a terminal takes the character as a command, or as a change of the writing direction.
fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Escapes the characters in a line of JSON that are not safe to print on a terminal.
pub fn safe_json(json: String) -> String {
    if json.is_ascii() && !json.contains('\x7f') {
        return json;
    }
    json.chars().fold(String::with_capacity(json.len()), |mut safe, c| {
        if is_unsafe(c) {
            safe += &format!("\\u{:04x}", u32::from(c))
        } else {
            safe.push(c)
        }
        safe
    })
}

/// Removes the characters that are not safe for a terminal from untrusted text.
pub fn clean(text: &str) -> String {
    let spaced = text.chars().map(|c| if c.is_whitespace() && c.is_control() { ' ' } else { c });
    spaced.filter(|&c| !is_unsafe(c)).collect()
}

/// Untrusted text, [cleaned](clean) and cut to at most `columns`.
pub fn excerpt(text: &str, columns: usize) -> String {
    let mut text: String = clean(text).chars().take(columns + 1).collect();
    if width(&text) > columns {
        while width(&text) + 3 > columns && text.pop().is_some() {}
        text.push_str("...");
    }
    text
}

/// A name for a list that is printed as it is read. Later names are not known yet, so any cut
/// could make two look alike, and only text that is far too long for a name is cut.
pub fn listed_name(name: &str) -> String {
    excerpt(name.trim(), 255)
}

/// Shortens names to at most `columns` each, no two alike. A long name loses its middle, and names
/// that are then the same get their number in the list.
pub fn shortened(names: &[impl AsRef<str>], columns: usize) -> Vec<String> {
    let short: Vec<_> = names.iter().map(|name| without_middle(name.as_ref(), columns)).collect();
    let distinct = short.iter().zip(names).zip(1..).map(|((short_name, name), number)| {
        if short.iter().filter(|other| *other == short_name).count() == 1 {
            return short_name.clone();
        }
        let number = format!(" {number}");
        without_middle(name.as_ref(), columns.saturating_sub(number.len())) + &number
    });
    distinct.collect()
}

fn without_middle(name: &str, columns: usize) -> String {
    let name = clean(name);
    if width(&name) <= columns {
        return name;
    }
    let starts = name.char_indices().rev().map(|(at, _)| &name[at..]);
    let end = starts.take_while(|end| width(end) <= columns / 4).last().unwrap_or_default();
    excerpt(&name, columns - width(end)) + end
}

/// A table whose first column is aligned left and whose other columns are aligned right.
pub fn table(rows: &[Vec<String>]) -> String {
    let widest = |column: usize| rows.iter().filter_map(move |row| Some(width(row.get(column)?)));
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<_> = (0..columns).map(|column| widest(column).max().unwrap_or(0)).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
            if column == 0 { pad(cell, width) } else { pad_left(cell, width + 2) }
        });
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// Blocks of lines set side by side, each `columns` wide.
pub fn side_by_side(blocks: &[Vec<String>], columns: usize) -> String {
    let height = blocks.iter().map(Vec::len).max().unwrap_or(0);
    let line = |row: usize| {
        let cells = blocks.iter().map(|block| pad(block.get(row).map_or("", |s| s), columns));
        cells.collect::<String>().trim_end().to_owned()
    };
    (0..height).map(line).collect::<Vec<_>>().join("\n")
}

/// A count with commas between its thousands.
pub fn count(number: u64) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_with_wide_characters_and_colours() {
        let rows =
            [["玩家", "胜"], ["\x1b[1ma\x1b[0m", "100"]].map(|row| row.map(String::from).into());
        assert_eq!(table(&rows), "玩家   胜\n\x1b[1ma\x1b[0m     100");
    }

    #[test]
    fn a_line_is_not_broken_within_a_card() {
        for (card, before) in ["♥10", "出黑桃7", "梅花10"]
            .into_iter()
            .flat_map(|card| (72..80).map(move |n| (card, n)))
        {
            let wrapped = wrap(&format!("{}、{card}、", "x".repeat(before - 2)));
            assert!(wrapped.contains(card.trim_start_matches('出')), "{wrapped}");
        }
    }

    #[test]
    fn shortened_names_fit_and_differ() {
        let names = ["Wolfeschlegel Anna", "Wolfeschlegel Berta", "Wolfeschlegel Senta", "bob"];
        assert_eq!(shortened(&names, 10), ["Wolfe...na", "Wol...ta 2", "Wol...ta 3", "bob"]);
    }

    #[test]
    fn text_from_outside_cannot_steer_a_terminal() {
        assert_eq!(clean("a\x1b[2J\u{9b}\x07b\nc\u{202e}"), "a[2Jb c");
        assert_eq!(excerpt("一二三四五", 8), "一二...");
        assert_eq!(excerpt("一二三四", 8), "一二三四");
    }
}
