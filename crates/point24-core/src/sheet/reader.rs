//! Reading and marking a sheet, a row at a time.

use alloc::{
    collections::BTreeMap,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use common::text::tidy;

use super::{
    cell::{self, has_arithmetic},
    entry::{Entry, Pupil, Row},
    error::{BadRow, SheetError},
    hand_text::HandText,
    layout::{self, Candidate, Evidence, HandSource, Layout, Rivals, Shape},
    options::Options,
    title::{Role, Title, is_no_pupil},
};
use crate::{judge::Verdict, numbers::Numbers, puzzle::Puzzle};

/// Tags that appear only in a language model's response.
const MODELS_TAGS: [&str; 5] = ["<answer>", "</answer>", "<think>", "</think>", "boxed{"];

/// A sheet that is being marked. The [module](super) has an example.
#[derive(Clone, Debug)]
pub struct Sheet {
    options: Options,
    /// `None` until a record has named the fields.
    layout: Option<Layout>,
    /// The place of the first header, and how many rows have been read.
    header: usize,
    rows: usize,
    /// The hands that rows have given, by number. `None` if two different hands had that number.
    seen_hands: BTreeMap<u32, Option<Puzzle>>,
    /// How many rows under this header each pupil has had, where a pupil should have one.
    seen_pupils: BTreeMap<(String, String), u32>,
    /// The title of the response, once a record has had both a response and a key.
    response_beside_key: Option<String>,
    /// Whether a record has had its `answer` marked.
    has_marked_an_answer: bool,
}

impl Sheet {
    /// How many rows are enough to hold any titles, the header and some samples of each column.
    pub const FIRST_ROWS: usize = 60;

    /// Finds the header among the [first rows](Self::FIRST_ROWS) of a table. Then give every row,
    /// from the first, to [`row`](Self::row).
    pub fn of_table(first_rows: &[Vec<String>], options: Options) -> Result<Self, SheetError> {
        let (header, layout) = layout::find(first_rows, &options)?;
        let sheet = Self { layout: Some(layout), header, ..Self::of_records(options) };
        // Read the first rows on a copy, to report a fault of the whole sheet before any marking.
        let mut trial = sheet.clone();
        first_rows.iter().try_for_each(|cells| trial.read(cells).map(drop))?;
        Ok(sheet)
    }

    /// A sheet whose rows each name their own fields, as in JSON Lines. Give each to
    /// [`record`](Self::record).
    pub fn of_records(options: Options) -> Self {
        Self {
            options,
            layout: None,
            header: 0,
            rows: 0,
            seen_hands: BTreeMap::new(),
            seen_pupils: BTreeMap::new(),
            response_beside_key: None,
            has_marked_an_answer: false,
        }
    }

    /// The place of a table's header among its first rows, from 0.
    pub fn header_row(&self) -> usize {
        self.header
    }

    /// The titles of the latest header, or the names of the latest record.
    pub fn titles(&self) -> &[String] {
        self.layout.as_ref().map_or(&[], |layout| &layout.titles)
    }

    /// The columns that are marked, from 0.
    pub fn answer_columns(&self) -> &[usize] {
        self.layout.as_ref().map_or(&[], |layout| &layout.answers)
    }

    /// Whether each row holds one answer, as opposed to all of one pupil's or all to one hand.
    pub fn has_one_answer_to_a_row(&self) -> bool {
        self.layout.as_ref().is_none_or(|it| matches!(it.shape, Shape::Answers { .. }))
    }

    /// The column that is taken for the key, and so is not marked.
    pub fn key_column(&self) -> Option<usize> {
        match &self.layout.as_ref()?.shape {
            Shape::Answers { rivals, .. } => rivals.key,
            _ => None,
        }
    }

    /// The column titled `id`.
    pub fn id_column(&self) -> Option<usize> {
        self.layout.as_ref()?.id
    }

    /// Marks the next row of a table.
    pub fn row(&mut self, cells: &[String]) -> Result<Row, SheetError> {
        let mut row = self.read(cells)?;
        if let Row::Entries(entries) = &mut row {
            entries.iter_mut().for_each(|entry| self.mark(entry, cells));
        }
        Ok(row)
    }

    /// Marks a record, which has a name for each of its values. A field within its `metadata` is
    /// named like `metadata.target`.
    pub fn record(&mut self, names: &[String], values: &[String]) -> Result<Entry, SheetError> {
        let is_new = self.titles() != names || self.layout.is_none();
        if is_new {
            let below = [values.to_vec()];
            let candidate = Candidate::new(names, &[], &below, &self.options);
            self.layout =
                candidate.plain_header()?.filter(|it| matches!(it.shape, Shape::Answers { .. }));
            if self.layout.is_none() {
                let answer = self.options.field.as_ref().or(self.response_beside_key.as_ref());
                let answer = answer.map_or("answer", String::as_str);
                let missing = if candidate.names_the_hands() { answer } else { "cards" };
                return Ok(BadRow::MissingField(missing.into()).into());
            }
        }
        let mut entry = self.entries(values)?.remove(0);
        let marked = entry.column.map(|at| &names[at]);
        match (self.key_column(), marked, &self.response_beside_key) {
            // The earlier records may have had only their keys, and their marks are not to be trusted.
            (Some(key), Some(response), None) if self.has_marked_an_answer => {
                return Err(SheetError::WhichAnswers(vec![names[key].clone(), response.clone()]));
            }
            (Some(_), Some(response), None) => self.response_beside_key = Some(response.clone()),
            (None, Some(marked), Some(response)) if Title::of(marked).role == Role::Answer => {
                // Other records have a response. This one has only the key, which must not be graded.
                entry.puzzle = Err(BadRow::MissingField(response.clone()));
            }
            (None, Some(marked), None) if is_new => {
                self.has_marked_an_answer |= Title::of(marked).role == Role::Answer;
            }
            _ => {}
        }
        self.mark(&mut entry, values);
        Ok(entry)
    }

    fn mark(&self, entry: &mut Entry, cells: &[String]) {
        let (Ok(puzzle), Some(column)) = (&entry.puzzle, entry.column) else { return };
        let answer = cell::text(cells, column);
        let mark =
            if self.options.extracts { puzzle.mark_response(answer) } else { puzzle.mark(answer) };
        // What looks like a date is an answer all the same if it uses the cards.
        let uses_the_cards =
            !matches!(mark.verdict, Verdict::Unreadable(_) | Verdict::WrongCards { .. });
        if !uses_the_cards && (cell::is_an_error_value(answer) || cell::is_a_date(answer)) {
            entry.puzzle = Err(BadRow::LostAnswer(answer.into()));
        } else {
            entry.mark = Some(mark);
        }
    }

    /// What a row is, with its entries not yet marked.
    fn read(&mut self, cells: &[String]) -> Result<Row, SheetError> {
        self.rows += 1;
        let first = (0..cells.len()).map(|at| cell::text(cells, at)).find(|it| !it.is_empty());
        let Some(first) = first.filter(|_| self.rows > self.header) else { return Ok(Row::Other) };
        if self.rows == self.header + 1 {
            return Ok(Row::Header);
        }
        if !self.has_pupil_rows() {
            let entries = self.entries(cells)?;
            // A key is read all the same, since later rows may call its hand by its number.
            let is_a_key = self.options.has_answers
                && entries
                    .iter()
                    .any(|it| it.pupil.as_ref().is_some_and(|it| is_no_pupil(&it.name)));
            return Ok(match entries.first().is_none_or(|entry| entry.puzzle.is_ok()) {
                false if self.takes_as_header(cells)? => Row::Header,
                false if is_no_pupil(first) => Row::Other,
                _ if is_a_key => Row::Other,
                _ => Row::Entries(entries),
            });
        }
        let name = self.layout.as_ref().and_then(|it| it.name.first());
        let name = name.map_or("", |&at| cell::text(cells, at));
        // A line of dashes or of other signs is no name.
        let label = Title::of(if name.contains(char::is_alphanumeric) { name } else { "" }).role;
        if (label == Role::Name || Title::of(first).role == Role::Name)
            && self.takes_as_header(cells)?
        {
            return Ok(Row::Header);
        }
        if is_no_pupil(name) || self.takes_as_hands(label, cells) {
            return Ok(Row::Other);
        }
        self.entries(cells).map(Row::Entries)
    }

    fn has_pupil_rows(&self) -> bool {
        self.layout.as_ref().is_some_and(|it| matches!(it.shape, Shape::Pupils { .. }))
    }

    /// Takes a row as a new header if it is one. Joined files repeat theirs, or change it.
    fn takes_as_header(&mut self, cells: &[String]) -> Result<bool, SheetError> {
        if self.titles() != cells {
            let candidate = Candidate::new(cells, &[], &[], &self.options);
            let numbered = || candidate.pupil_rows(HandText::is_a_number, true);
            let Some(layout) = candidate.plain_header()?.or(numbered()?) else { return Ok(false) };
            self.layout = Some(layout);
        }
        self.seen_pupils.clear();
        Ok(true)
    }

    /// Takes a row of a sheet of pupils as giving each column's cards or target, if it is labelled
    /// so or has no name. Returns whether it did.
    fn takes_as_hands(&mut self, label: Role, cells: &[String]) -> bool {
        let Some(Layout { answers, shape: Shape::Pupils { hands }, .. }) = &mut self.layout else {
            return false;
        };
        let texts = || answers.iter().map(|&at| cell::text(cells, at));
        let is_a_hand = |text: &str| {
            let hand = HandText::of_cell(text);
            text.is_empty() || hand.has_cards() || hand.is_a_number()
        };
        let is_labelled = matches!(
            label,
            Role::Cards | Role::Question | Role::HandNumber | Role::Target | Role::Untitled
        );
        if !is_labelled || !texts().all(is_a_hand) {
            return false;
        }
        for (hand, text) in hands.iter_mut().zip(texts()) {
            let given = HandText::of_cell(text);
            if label == Role::Target {
                hand.target = text.into();
            } else if given.has_cards() {
                let number = given.number.or(hand.number);
                *hand = given;
                hand.number = number;
            }
        }
        true
    }

    fn entries(&mut self, cells: &[String]) -> Result<Vec<Entry>, SheetError> {
        let Some(layout) = self.layout.take() else { return Err(SheetError::NoHeader) };
        let entries = self.entries_in(&layout, cells);
        self.layout = Some(layout);
        entries
    }

    fn entries_in(&mut self, layout: &Layout, cells: &[String]) -> Result<Vec<Entry>, SheetError> {
        let mut pupil = pupil(layout, cells);
        let mut entries = match &layout.shape {
            Shape::Answers { hand, rivals } => {
                let entry = self.hand_of_row(layout, hand, cells)?;
                // A repeated header has text in every column, but no hand.
                if entry.puzzle.is_ok() {
                    no_rival_has_answers(layout, rivals, cells)?;
                }
                vec![Entry { pupil, column: layout.answers.first().copied(), ..entry }]
            }
            Shape::Hands { hand } => {
                let entry = self.hand_of_row(layout, hand, cells)?;
                let of_pupil = |&at: &usize| {
                    let pupil = Pupil { name: tidy(&layout.titles[at]), id: (at + 1).to_string() };
                    Entry { pupil: Some(pupil), column: Some(at), ..entry.clone() }
                };
                layout.answers.iter().map(of_pupil).collect()
            }
            Shape::Pupils { hands } => {
                if self.options.hands.is_empty() && !hands.iter().any(HandText::has_cards) {
                    return Err(SheetError::NoHands);
                }
                pupil.iter_mut().for_each(|pupil| self.tell_namesakes_apart(pupil));
                let of_hand = |(&at, hand): (&usize, &HandText)| Entry {
                    pupil: pupil.clone(),
                    hand: hand.number,
                    column: Some(at),
                    ..Entry::of(self.puzzle(layout, hand, cells))
                };
                layout.answers.iter().zip(hands).map(of_hand).collect()
            }
        };
        if cells.iter().skip(layout.titles.len()).any(|cell| !cell.trim().is_empty()) {
            entries.iter_mut().for_each(|entry| entry.puzzle = Err(BadRow::TooManyCells));
        }
        Ok(entries)
    }

    /// Where each pupil has one row, a second row with the same name is another pupil's.
    fn tell_namesakes_apart(&mut self, pupil: &mut Pupil) {
        let rows =
            self.seen_pupils.entry((pupil.name.to_lowercase(), pupil.id.clone())).or_default();
        *rows += 1;
        if *rows > 1 {
            pupil.id = tidy(&alloc::format!("{} #{rows}", pupil.id));
        }
    }

    fn hand_of_row(
        &mut self,
        layout: &Layout,
        source: &HandSource,
        cells: &[String],
    ) -> Result<Entry, SheetError> {
        let text = |at: &usize| HandText::of_cell(cell::text(cells, *at));
        let whole = source.whole.first().map(text).unwrap_or_default();
        let number = source.number.and_then(|at| HandText::number_alone(cell::text(cells, at)));
        // Under the title `cards`, `3388` is a mistyped hand and not a hand's number.
        let number = number.or(whole.number.filter(|_| !source.has_cards || !whole.is_a_number()));
        let mut hand = match card_columns(layout, &source.cards, cells) {
            Ok(Some(cards)) if !whole.has_cards() => HandText::of_cards(cards),
            Err(fault) if !whole.has_cards() => return Ok(Entry { hand: number, ..fault.into() }),
            _ => whole,
        };
        hand.number = number;

        let sorted = |hand: &HandText| {
            let mut cards = Vec::from(hand.cards.parse::<Numbers>().ok()?);
            cards.sort_unstable();
            Some(cards)
        };
        // A record's own cards come before those of its metadata.
        let disagrees = |at: &&usize| {
            !layout.titles[**at].contains('.')
                && sorted(&text(at)).zip(sorted(&hand)).is_some_and(|(other, own)| other != own)
        };
        if let Some(&other) = source.whole.iter().skip(1).find(disagrees) {
            let titles = [source.whole[0], other].map(|at| layout.titles[at].clone());
            return Err(SheetError::Doubled(titles.into()));
        }

        let puzzle = self.puzzle(layout, &hand, cells);
        match (&puzzle, number) {
            (Ok(puzzle), Some(number)) if !hand.cards.is_empty() => {
                let seen = self.seen_hands.entry(number).or_insert(Some(puzzle.clone()));
                seen.take_if(|seen| seen != puzzle);
            }
            (Err(BadRow::UnknownHand(_)), _) if self.knows_no_hand(source) => {
                return Err(SheetError::NoHands);
            }
            _ => {}
        }
        Ok(Entry { hand: number, ..Entry::of(puzzle) })
    }

    fn knows_no_hand(&self, source: &HandSource) -> bool {
        !source.has_cards && self.options.hands.is_empty() && self.seen_hands.is_empty()
    }

    /// A hand's puzzle, with the target and the rules of its row.
    fn puzzle(&self, layout: &Layout, hand: &HandText, cells: &[String]) -> Result<Puzzle, BadRow> {
        let usual = match hand.number.filter(|_| hand.cards.is_empty()) {
            Some(number) => {
                let seen = || self.seen_hands.get(&number)?.as_ref();
                let known = self.options.hands.get(&number).or_else(seen);
                hand.applied_to(known.ok_or(BadRow::UnknownHand(number))?)?
            }
            None => hand.puzzle(self.options.target, self.options.rules)?,
        };
        let text = |column: Option<usize>| column.map_or("", |at| cell::text(cells, at));
        let target = cell::target(text(layout.target), usual.target())?;
        let rules = cell::rules(text(layout.rules), usual.rules())?;
        Ok(Puzzle::new(usual.numbers().clone(), target).with_rules(rules))
    }
}

fn pupil(layout: &Layout, cells: &[String]) -> Option<Pupil> {
    let joined = |columns: &[usize]| {
        tidy(&columns.iter().map(|&at| cell::text(cells, at)).collect::<Vec<_>>().join(" "))
    };
    let name = Some(joined(&layout.name)).filter(|name| !name.is_empty())?;
    Some(Pupil { name, id: joined(&layout.pupil_id) })
}

/// The cards of a row that has a column for each, unless all are empty.
fn card_columns(
    layout: &Layout,
    columns: &[usize],
    cells: &[String],
) -> Result<Option<String>, BadRow> {
    let Some(last) = columns.iter().rposition(|&at| !cell::text(cells, at).is_empty()) else {
        return Ok(None);
    };
    // Tasks with their own targets may differ in size. Otherwise an empty cell is a missing card.
    let may_be_short = layout.target.is_some() || columns.len() > 4;
    let card = |&at: &usize| match cell::text(cells, at) {
        text if text.is_empty()
            || text.parse::<Numbers>().is_ok() && cell::whole_number(text).is_none() =>
        {
            Err(BadRow::NotOneCard(layout.titles[at].clone()))
        }
        text => Ok(cell::whole_number(text).map_or_else(|| text.into(), |card| card.to_string())),
    };
    let columns = if may_be_short { &columns[..=last] } else { columns };
    Ok(Some(columns.iter().map(card).collect::<Result<Vec<String>, _>>()?.join(" ")))
}

/// Fails if another column may hold the real answers. Marking the key would give full marks.
fn no_rival_has_answers(
    layout: &Layout,
    rivals: &Rivals,
    cells: &[String],
) -> Result<(), SheetError> {
    let has_tags = |text: &str| MODELS_TAGS.iter().any(|tag| text.contains(tag));
    let is_plain = || layout.answers.iter().any(|&at| !has_tags(cell::text(cells, at)));
    let is_a_rival = |&&(at, evidence): &&(usize, Evidence)| {
        let text = cell::text(cells, at);
        match evidence {
            Evidence::NoFigure => !cell::is_a_figure(text),
            Evidence::Text => !cell::is_a_figure(text) && !text.is_empty(),
            Evidence::Arithmetic => has_arithmetic(text) || has_tags(text),
            // The answer may be within a JSON object.
            Evidence::Unmatched => {
                (has_arithmetic(text.trim_start_matches('{')) || has_tags(text)) && is_plain()
            }
            Evidence::UnmatchedTags => has_tags(text) && is_plain(),
        }
    };
    let mut found = rivals.columns.iter().filter(is_a_rival).map(|(at, _)| at).peekable();
    if found.peek().is_none() {
        return Ok(());
    }
    let titles = layout.answers.iter().chain(found).map(|&at| layout.titles[at].clone());
    Err(SheetError::WhichAnswers(titles.collect()))
}
