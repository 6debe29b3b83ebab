//! Working out from the titles where a sheet has its hands, answers and names.

use alloc::{string::String, vec, vec::Vec};

use super::{
    cell::{self, has_arithmetic},
    error::SheetError,
    hand_text::HandText,
    options::Options,
    title::{Role, Title, folded, is_no_pupil},
};
use crate::judge::{gives_no_answer, gives_up, says_impossible};

/// Where a sheet has its fields. Columns count from 0.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) titles: Vec<String>,
    /// The columns that together make a name, and those that tell two of one name apart.
    pub(super) name: Vec<usize>,
    pub(super) pupil_id: Vec<usize>,
    pub(super) id: Option<usize>,
    pub(super) target: Option<usize>,
    pub(super) rules: Option<usize>,
    /// The columns that are marked.
    pub(super) answers: Vec<usize>,
    pub(super) shape: Shape,
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    /// A row has one hand, and at most one answer.
    Answers { hand: HandSource, rivals: Rivals },
    /// A row has one hand, and the title of each answer's column is a pupil's name.
    Hands { hand: HandSource },
    /// A row has one pupil, and each answer's column has one of these hands.
    Pupils { hands: Vec<HandText> },
}

/// The columns that say which hand a row has.
#[derive(Clone, Debug)]
pub(super) struct HandSource {
    /// The columns that each hold the whole hand, or its number. The first is used.
    pub(super) whole: Vec<usize>,
    /// The columns that hold a card each.
    pub(super) cards: Vec<usize>,
    pub(super) number: Option<usize>,
    /// Whether a title says that the sheet has the cards, and not only the hands' numbers.
    pub(super) has_cards: bool,
}

/// The other columns that may hold answers.
#[derive(Clone, Debug, Default)]
pub(super) struct Rivals {
    /// The `answer` that stands beside a response.
    pub(super) key: Option<usize>,
    /// Each column, with what it must hold to count as a rival.
    pub(super) columns: Vec<(usize, Evidence)>,
}

/// What shows that a column holds answers. The likelier its title, the less it takes.
#[derive(Clone, Copy, Debug)]
pub(super) enum Evidence {
    /// Anything but a figure. A model that wrote nothing has still given its response.
    NoFigure,
    /// Any text but a figure.
    Text,
    /// Arithmetic or a model's tags.
    Arithmetic,
    /// Arithmetic or a model's tags, unless the marked column has such tags itself.
    Unmatched,
    /// A model's tags, unless the marked column has them too.
    UnmatchedTags,
}

/// A row that may be the header, with the rows round it.
pub(super) struct Candidate<'a> {
    cells: &'a [String],
    titles: Vec<Title>,
    above: &'a [String],
    below: &'a [Vec<String>],
    options: &'a Options,
}

type Found = Result<Option<Layout>, SheetError>;

/// Finds the header among a table's first rows, and returns its index and layout. A row that is
/// certainly a header is preferred to an earlier one that only may be.
pub(super) fn find(rows: &[Vec<String>], options: &Options) -> Result<(usize, Layout), SheetError> {
    let candidate = |at: usize| {
        let above = at.checked_sub(1).map_or(&[][..], |above| &rows[above]);
        Candidate::new(&rows[at], above, &rows[at + 1..], options)
    };
    let candidates: Vec<_> = (0..rows.len()).map(candidate).collect();
    let readings: [fn(&Candidate<'_>) -> Found; 4] = [
        |row| row.plain_header(),
        |row| row.pupil_rows(HandText::has_cards, false),
        |row| row.pupil_rows(HandText::is_a_number, false),
        |row| row.hand_rows(),
    ];
    for reading in readings {
        for (at, row) in candidates.iter().enumerate() {
            if let Some(layout) = reading(row)? {
                return Ok((at, layout));
            }
        }
    }
    let with_hands = candidates.iter().find(|row| row.names_the_hands());
    Err(with_hands.map_or(SheetError::NoHeader, |row| {
        SheetError::NoAnswers(
            row.cells.iter().filter(|it| !it.trim().is_empty()).cloned().collect(),
        )
    }))
}

impl<'a> Candidate<'a> {
    pub(super) fn new(
        cells: &'a [String],
        above: &'a [String],
        below: &'a [Vec<String>],
        options: &'a Options,
    ) -> Self {
        // A title that is merged over two rows of a header stands in the upper one.
        let title = |column: usize| {
            let (own, upper) = (Title::of(&cells[column]), Title::of(cell::text(above, column)));
            if own.role == Role::Untitled && upper.role == Role::Name { upper } else { own }
        };
        Self { cells, titles: (0..cells.len()).map(title).collect(), above, below, options }
    }

    /// The layout, if the row names its columns beyond doubt.
    pub(super) fn plain_header(&self) -> Found {
        match self.answer_rows()? {
            None => self.pupil_rows(HandText::has_cards, true),
            found => Ok(found),
        }
    }

    pub(super) fn names_the_hands(&self) -> bool {
        self.hand_source().is_some()
    }

    /// The columns with one of these roles, the preferred one first.
    fn columns(&self, roles: &[Role]) -> Vec<usize> {
        let mut columns: Vec<_> =
            (0..self.cells.len()).filter(|&at| roles.contains(&self.titles[at].role)).collect();
        columns.sort_by_key(|&at| self.titles[at].rank);
        columns
    }

    /// The preferred column for a role. It is an error if another has the very same title.
    fn column(&self, role: Role) -> Result<Option<usize>, SheetError> {
        match self.columns(&[role])[..] {
            [first, second, ..] if self.titles[first].rank == self.titles[second].rank => {
                Err(SheetError::Doubled(self.titles_of(&[first, second])))
            }
            ref columns => Ok(columns.first().copied()),
        }
    }

    fn titles_of(&self, columns: &[usize]) -> Vec<String> {
        columns.iter().map(|&at| self.cells[at].trim().into()).collect()
    }

    /// The cells below a title that are not empty.
    fn samples(&self, column: usize) -> impl Iterator<Item = &str> {
        self.below.iter().map(move |row| cell::text(row, column)).filter(|it| !it.is_empty())
    }

    fn holds_answers(&self, column: usize) -> bool {
        self.samples(column).any(has_arithmetic)
    }

    fn layout(&self, answers: Vec<usize>, shape: Shape) -> Result<Layout, SheetError> {
        let first = |role| Vec::from_iter(self.columns(&[role]).first().copied());
        let names =
            [first(Role::Name), self.columns(&[Role::PartOfName]), first(Role::PupilNumber)];
        Ok(Layout {
            titles: self.cells.to_vec(),
            name: names.into_iter().find(|columns| !columns.is_empty()).unwrap_or_default(),
            pupil_id: [first(Role::Class), first(Role::PupilNumber)].concat(),
            id: first(Role::Id).pop(),
            target: self.column(Role::Target)?,
            rules: self.column(Role::Rules)?,
            answers,
            shape,
        })
    }

    fn hand_source(&self) -> Option<HandSource> {
        let (mut whole, mut cards) = (self.columns(&[Role::Cards]), self.columns(&[Role::Card]));
        let is_one_card = |text: &str| HandText::of_cell(text).is_a_number() || text.len() == 1;
        // `Cards` may be merged over a column for each card, or be repeated over each.
        if let Some(&first) =
            whole.first().filter(|&&at| self.samples(at).next().is_some_and(is_one_card))
        {
            let same = |&at: &usize| {
                self.titles[at].role == Role::Untitled
                    && self.samples(at).next().is_some_and(is_one_card)
                    || self.cells[at] == self.cells[first]
            };
            let spread: Vec<_> = (first..self.cells.len()).take_while(same).collect();
            if spread.len() > 1 {
                (whole, cards) = (Vec::new(), spread);
            }
        }
        if cards.len() == 1 {
            whole.append(&mut cards);
        }
        let has_cards = !whole.is_empty() || !cards.is_empty();
        let mut question = self.columns(&[Role::Question]).first().copied();
        whole.extend(question.take_if(|_| !has_cards));
        let number = self.columns(&[Role::HandNumber]).first().copied().or(question);
        let is_enough =
            has_cards || !whole.is_empty() || number.is_some() && self.options.has_answers;
        is_enough.then_some(HandSource { whole, cards, number, has_cards })
    }

    /// Columns titled `1, 2, 3, 4` or `a, b, c, d`, which beside an answer are its cards.
    fn lettered_cards(&self) -> Vec<usize> {
        let is_lettered = |&at: &usize| {
            matches!(folded(&self.cells[at]).as_bytes(), [b'1'..=b'9' | b'a'..=b'f'])
                && !self.holds_answers(at)
        };
        (0..self.cells.len()).filter(is_lettered).collect()
    }

    fn answer_rows(&self) -> Found {
        let (mut source, cards) = (self.hand_source(), self.lettered_cards());
        let lacks_cards = source.as_ref().is_none_or(|source| !source.has_cards);
        if lacks_cards && cards.len() > 1 && self.options.has_answers {
            let number = source.and_then(|source| source.number.or(source.whole.first().copied()));
            source = Some(HandSource { whole: Vec::new(), cards, number, has_cards: true });
        }
        let Some(hand) = source else { return Ok(None) };
        let (answer, rivals) = match self.options.has_answers {
            true => self.answer_column()?,
            false => (None, Rivals::default()),
        };
        if answer.is_none() && self.options.has_answers {
            return Ok(None);
        }
        if hand.cards.is_empty() {
            self.column(Role::Cards)?;
        }
        self.layout(Vec::from_iter(answer), Shape::Answers { hand, rivals }).map(Some)
    }

    /// The one column to mark. If there is a response column, an answer column is only its key.
    fn answer_column(&self) -> Result<(Option<usize>, Rivals), SheetError> {
        let (responses, answers) = (self.columns(&[Role::Response]), self.columns(&[Role::Answer]));
        let maybe = self.columns(&[Role::MaybeResponse, Role::MaybeAnswer]);
        let (chosen, rivals) = if let Some(field) = self.options.field.as_deref().map(folded) {
            let named = (0..self.cells.len()).filter(|&at| folded(&self.cells[at]) == field);
            (named.collect(), Rivals::default())
        } else if !responses.is_empty() {
            let maybe = self.columns(&[Role::MaybeResponse]);
            let columns = maybe.into_iter().map(|at| (at, Evidence::Arithmetic)).collect();
            (responses, Rivals { key: answers.first().copied(), columns })
        } else {
            // `Answer 1` is the title of a hand's column.
            let is_it = |&at: &usize| self.holds_answers(at) && self.hand_at(at).number.is_none();
            let chosen = if answers.is_empty() {
                maybe.into_iter().filter(is_it).collect()
            } else {
                answers
            };
            let others = (0..self.cells.len()).filter(|at| !chosen.contains(at));
            let columns = others.filter_map(|at| Some((at, self.evidence(at)?))).collect();
            (chosen, Rivals { key: None, columns })
        };
        match chosen[..] {
            [_, _, ..] => Err(SheetError::WhichAnswers(self.titles_of(&chosen))),
            _ => Ok((chosen.first().copied(), rivals)),
        }
    }

    /// What would make a column the rival of an answer, which may be only the key.
    fn evidence(&self, column: usize) -> Option<Evidence> {
        let has_figures = self.samples(column).any(cell::is_a_figure);
        Some(match self.titles[column].role {
            Role::MaybeResponse if !has_figures => Evidence::NoFigure,
            Role::MaybeAnswer | Role::Text if !has_figures && self.options.extracts => {
                Evidence::NoFigure
            }
            Role::MaybeResponse | Role::MaybeAnswer | Role::Text => Evidence::Text,
            Role::Other => Evidence::Unmatched,
            Role::Solution => Evidence::UnmatchedTags,
            _ => return None,
        })
    }

    /// The hand that a title names, with its number from the row above if it has none.
    fn hand_at(&self, column: usize) -> HandText {
        if self.titles[column].role == Role::OldMark {
            return HandText::default();
        }
        let mut hand = HandText::of_title(cell::text(self.cells, column), self.options.target);
        let upper = HandText::of_cell(cell::text(self.above, column));
        if hand.has_cards() && upper.is_a_number() {
            hand.number = hand.number.or(upper.number);
        } else if hand.is_a_number() && upper.has_cards() {
            (hand.cards, hand.target) = (upper.cards, upper.target);
        }
        hand
    }

    /// The layout with a pupil in each row, if `is_a_hand` accepts some of the titles.
    pub(super) fn pupil_rows(&self, is_a_hand: fn(&HandText) -> bool, needs_a_name: bool) -> Found {
        if !self.options.has_answers || self.options.field.is_some() || self.cells.len() < 2 {
            return Ok(None);
        }
        let hands: Vec<_> = (0..self.cells.len()).map(|at| self.hand_at(at)).collect();
        let sure: Vec<_> = (0..hands.len()).filter(|&at| is_a_hand(&hands[at])).collect();
        let Some(&first) = sure.first() else { return Ok(None) };
        // Include a column of answers whose title is unreadable, so that it is reported.
        let is_marked = |&at: &usize| {
            let is_unknown = matches!(self.titles[at].role, Role::Other | Role::MaybeAnswer);
            hands[at].has_cards() || hands[at].is_a_number() || is_unknown && self.holds_answers(at)
        };
        let answers: Vec<_> = (0..hands.len()).filter(is_marked).collect();
        let numbered = |(&at, place): (&usize, u32)| {
            let mut hand = hands[at].clone();
            hand.number.get_or_insert(place);
            hand
        };
        let hands = answers.iter().zip(1..).map(numbered).collect();
        let mut layout = self.layout(answers, Shape::Pupils { hands })?;

        if layout.name.is_empty() {
            let is_a_name = |text: &str| {
                text.contains(char::is_alphabetic) && text.len() > 1 && !has_arithmetic(text)
            };
            let is_free = |at: &usize| !layout.answers.contains(at);
            let has_names = |&at: &usize| self.samples(at).any(is_a_name);
            let is_data = self.cells.iter().any(|cell| has_arithmetic(cell));
            if needs_a_name || is_data || !sure.iter().any(|&at| self.holds_answers(at)) {
                return Ok(None);
            }
            let name = (0..first).filter(is_free).find(has_names).or(layout.id);
            layout.name = Vec::from_iter(name.or((0..first).rfind(is_free)));
        }
        layout.pupil_id.extend(layout.id);
        Ok(Some(layout))
    }

    /// The layout with a hand in each row, if two or more columns hold answers under possible
    /// names.
    fn hand_rows(&self) -> Found {
        let is_allowed =
            self.options.has_answers && !self.options.extracts && self.options.field.is_none();
        let Some(hand) = self.hand_source().filter(|_| is_allowed) else { return Ok(None) };
        // A pupil may have written no arithmetic at all, but only the target or some words.
        let is_in_place_of_an_answer = |text: &str| {
            gives_no_answer(text) || cell::whole_number(text) == Some(self.options.target)
        };
        let is_a_pupil = |&at: &usize| {
            !is_no_pupil(&self.cells[at])
                && (self.holds_answers(at)
                    || self.samples(at).any(|text| says_impossible(text) || gives_up(text))
                    || self.samples(at).all(is_in_place_of_an_answer))
        };
        let pupils: Vec<_> = self.columns(&[Role::Other]).into_iter().filter(is_a_pupil).collect();
        if pupils.iter().filter(|&&at| self.holds_answers(at)).count() < 2 {
            return Ok(None);
        }
        let layout = self.layout(pupils, Shape::Hands { hand })?;
        Ok(layout.name.is_empty().then_some(Layout { pupil_id: vec![], ..layout }))
    }
}
