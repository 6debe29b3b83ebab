//! The fields of a row, by the names of its columns or keys.

use common::text::tidy;
use point24_core::Numbers;
use serde_json::{Map, Value};
use ui::games::point24::bad_row::BadRow;

use super::row::{Entry, Row};

/// What a field may be called, in any case. Where a file has several, the first here counts.
type Names<'a> = &'a [&'a str];

const CARDS: Names<'_> = &["cards", "牌", "手牌", "nums", "numbers", "题目", "題目"];
pub const ANSWER: Names<'_> = &["answer", "答案", "算式", "response", "completion", "output"];
const TARGET: Names<'_> = &["target", "目标", "目標", "目标数", "目標數"];
const NAME: Names<'_> =
    &["name", "姓名", "名字", "pupil", "student", "学生", "學生", "player", "model"];
const ID: Names<'_> = &["id"];

/// Where a file has its fields.
pub struct Header {
    /// The columns' names as the file has them.
    pub titles: Vec<String>,
    cards: Option<usize>,
    answer: Option<usize>,
    target: Option<usize>,
    name: Option<usize>,
    id: Option<usize>,
    /// The name of a field that has two columns.
    pub doubled: Option<String>,
    /// The name of a field that is needed and has none.
    pub missing: Option<String>,
}

impl Header {
    /// `answer` is what the answer may be called. It has no names if none is needed.
    pub fn new(titles: &[String], answer: Names<'_>) -> Self {
        // Every row is tried as a header, so its long cells are not worth tidying.
        let key = |title: &String| {
            if title.len() < 100 { tidy(title).to_lowercase() } else { String::new() }
        };
        let keys: Vec<_> = titles.iter().map(key).collect();
        let find = |names: Names<'_>| {
            names.iter().find_map(|name| keys.iter().position(|key| key == name))
        };
        let found @ [cards, answer_at, target] = [CARDS, answer, TARGET].map(find);
        let doubled = found.into_iter().flatten().find(|&at| keys[at + 1..].contains(&keys[at]));
        let missing = match cards {
            None => Some(CARDS[0]),
            Some(_) => answer.first().copied().filter(|_| answer_at.is_none()),
        };
        Self {
            titles: titles.to_vec(),
            cards,
            answer: answer_at,
            target,
            name: find(NAME),
            id: find(ID),
            doubled: doubled.map(|at| keys[at].clone()),
            missing: missing.map(String::from),
        }
    }

    pub fn row(&self, cells: Vec<String>) -> Row {
        // Spreadsheets leave out empty cells at the end of a row, and mark as text with an
        // apostrophe what would otherwise be a formula.
        let cell = |column: Option<usize>| {
            let cell = column.and_then(|column| cells.get(column)).map_or("", |cell| cell.trim());
            cell.strip_prefix('\'').unwrap_or(cell).to_owned()
        };
        let entry = match &self.missing {
            Some(field) => Err(BadRow::MissingField(field.clone())),
            None if cells.iter().skip(self.titles.len()).any(|cell| !cell.trim().is_empty()) => {
                Err(BadRow::TooManyCells)
            }
            None => Ok(Entry {
                cards: cell(self.cards),
                answer: cell(self.answer),
                target: cell(self.target),
            }),
        };
        let name = Some(tidy(&cell(self.name))).filter(|name| !name.is_empty());
        Row { number: 0, id: self.id.map(|_| cell(self.id).into()), name, entry, cells }
    }

    /// How many lines within the cells of a row would be rows of their own, but for stray quotes.
    pub fn rows_folded_into(&self, cells: &[String], separator: char) -> usize {
        let is_a_row = |line: &&str| {
            let cards = self.cards.and_then(|column| line.split(separator).nth(column));
            line.contains(separator) && cards.is_some_and(|cards| cards.parse::<Numbers>().is_ok())
        };
        cells.iter().flat_map(|cell| cell.lines().skip(1)).filter(is_a_row).count()
    }
}

/// The columns that the [cells](Row::cells) of a row of JSON are.
pub const JSON_TITLES: [&str; 5] = ["id", "name", "cards", "target", "answer"];

pub fn json_row(line: &str, answer: Names<'_>) -> Row {
    let Ok(object) = serde_json::from_str::<Map<String, Value>>(line) else {
        return Row::bad(BadRow::NotJson);
    };
    let text = |value: Value| match value {
        Value::Null => String::new(),
        Value::String(text) => text,
        other => other.to_string(),
    };
    let (keys, values): (Vec<_>, Vec<_>) = object.into_iter().unzip();
    let header = Header::new(&keys, answer);
    let id = header.id.map(|at| values[at].clone());
    let mut row = Row { id, ..header.row(values.into_iter().map(text).collect()) };
    let columns = [header.id, header.name, header.cards, header.target, header.answer];
    let mut take = |at: usize| std::mem::take(&mut row.cells[at]);
    row.cells = columns.map(|column| column.map(&mut take).unwrap_or_default()).into();
    row
}
