//! The names of the openings, and their codes in the Encyclopaedia of Chess Openings (ECO).

use alloc::{
    borrow::Cow,
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use common::GameTree;

use super::{ChessGame, position::Position};

const LINES: &str = include_str!("lines.txt");

/// A language in which the openings have names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OpeningLanguage {
    /// "Sicilian Defence".
    #[default]
    English,
    /// "西西里防御".
    SimplifiedChinese,
    /// "西西里防禦".
    TraditionalChinese,
}

/// One name for each [`OpeningLanguage`]. They are empty where there is no name.
type Names = [Cow<'static, str>; 3];

/// An opening: its ECO code, its name and the name of its variation. `Display` writes all three
/// in English.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Opening {
    eco: Cow<'static, str>,
    family: Names,
    variation: Names,
}

impl Opening {
    /// The ECO code, such as `B90`. It is empty only if a file names an opening without a code,
    /// and the table does not know the moves.
    pub fn eco(&self) -> &str {
        &self.eco
    }

    /// The name without the variation, such as "Sicilian Defence". Group games by this.
    pub fn family(&self, language: OpeningLanguage) -> &str {
        &self.family[language as usize]
    }

    /// The name of the variation, such as "Najdorf Variation". It may be empty.
    pub fn variation(&self, language: OpeningLanguage) -> &str {
        &self.variation[language as usize]
    }

    /// The name with the variation, such as "Sicilian Defence: Najdorf Variation".
    pub fn name(&self, language: OpeningLanguage) -> String {
        let colon = if language == OpeningLanguage::English { ": " } else { "：" };
        match self.variation(language) {
            "" => self.family(language).into(),
            variation => format!("{}{colon}{variation}", self.family(language)),
        }
    }

    /// Whether the code, or the name or the variation in any language, starts with `text`.
    ///
    /// Letter case, accents, punctuation and the spelling of "defence" do not matter.
    pub fn starts_with(&self, text: &str) -> bool {
        let wanted = simplify(text);
        let names = self.family.iter().zip(&self.variation).flat_map(|(family, variation)| {
            [format!("{family}{variation}"), variation.to_string()]
        });
        names.chain([self.eco.to_string()]).any(|name| simplify(&name).starts_with(&wanted))
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(format!("{} {}", self.eco, self.name(OpeningLanguage::English)).trim())
    }
}

/// A name reduced to its letters and digits, in the one spelling that is used for comparing.
fn simplify(name: &str) -> String {
    let unaccented = |letter| match letter {
        'ä' => 'a',
        'é' => 'e',
        'ó' => 'o',
        'ü' => 'u',
        _ => letter,
    };
    let letters = name.chars().map(common::text::narrow).filter(|it| it.is_alphanumeric());
    let plain: String = letters.flat_map(char::to_lowercase).map(unaccented).collect();
    let spellings = [("defens", "defenc"), ("center", "centre"), ("ue", "u"), ("ae", "a")];
    spellings.iter().fold(plain, |name, (other, ours)| name.replace(other, ours))
}

/// The main lines of all 500 ECO codes. It matches by position, so the move order does not matter.
///
/// Making a table replays every line, so make it once, or use `shared` with the feature `std`.
///
/// ```
/// use board_core::chess::{History, OpeningTable};
///
/// let mut history = History::default();
/// for san in ["Nf3", "Nc6", "e4", "e5", "Bb5", "Nf6", "d3"] {
///     history.play_san(san)?;
/// }
/// let table = OpeningTable::new();
/// let opening = table.of_line(history.plies().map(|(before, _)| *before)).unwrap();
/// assert_eq!(opening.to_string(), "C65 Ruy Lopez: Berlin Defence");
/// # Ok::<(), board_core::chess::MoveError>(())
/// ```
#[derive(Clone, Debug)]
pub struct OpeningTable {
    openings: Vec<Opening>,
    /// The index in `openings` for the key of each position that has a name.
    by_key: BTreeMap<u64, usize>,
}

impl OpeningTable {
    /// How many plies of a game are looked at. No line of the table is longer.
    pub const MAX_PLIES: usize = 40;

    /// The built-in table.
    pub fn new() -> Self {
        let mut table = Self { openings: Vec::new(), by_key: BTreeMap::new() };
        let mut current = Opening::default();
        for (first, rest) in LINES.lines().filter_map(|line| line.split_once(' ')) {
            match first {
                ";" => {}
                "#" => current = Opening { family: read_names(rest), ..Opening::default() },
                "##" => current.variation = read_names(rest),
                eco => {
                    let Some(position) = position_after(rest) else { continue };
                    table.by_key.insert(position.key(), table.openings.len());
                    table.openings.push(Opening { eco: eco.into(), ..current.clone() });
                }
            }
        }
        table
    }

    /// The built-in table, made once for the whole program.
    #[cfg(feature = "std")]
    pub fn shared() -> &'static Self {
        static TABLE: std::sync::LazyLock<OpeningTable> =
            std::sync::LazyLock::new(OpeningTable::new);
        &TABLE
    }

    /// The opening that exactly this position stands for, if there is one.
    pub fn at(&self, position: &Position) -> Option<&Opening> {
        self.by_key.get(&position.key()).map(|&index| &self.openings[index])
    }

    /// The opening of a game that went through these positions: that of its last named position.
    pub fn of_line(&self, positions: impl IntoIterator<Item = Position>) -> Option<&Opening> {
        positions.into_iter().take(Self::MAX_PLIES + 1).filter_map(|it| self.at(&it)).last()
    }

    /// The opening of a recorded game, by its tags or else by its moves.
    pub fn of_tree(&self, tree: &GameTree<ChessGame>) -> Option<Opening> {
        let moves = tree.mainline().map_while(|node| node.action()?.1.played());
        let positions = moves.scan(tree.config().start().copied(), |position, mv| {
            *position = position.and_then(|before| before.after(mv).ok());
            *position
        });
        self.of_game(|name| tree.tag(name), positions)
    }

    /// The opening of a game from a file. `tag` gives the value of a PGN tag by its name.
    ///
    /// The tags `ECO`, `Opening` and `Variation` are trusted, and the table fills in what they
    /// leave out. The Chinese names come from the table, unless the tags are in Chinese too.
    pub fn of_game<'a>(
        &self,
        tag: impl Fn(&str) -> Option<&'a str>,
        positions: impl IntoIterator<Item = Position>,
    ) -> Option<Opening> {
        let known = |name| tag(name).map(str::trim).filter(|it| !matches!(*it, "" | "?" | "-"));
        let mut opening = self.of_line(positions).cloned().unwrap_or_default();
        if let Some(eco) = known("ECO").and_then(read_code).filter(|eco| *eco != opening.eco) {
            opening = self.with_code(opening, eco);
        }
        if let Some(name) = known("Opening") {
            // Lichess writes "Family: Variation" in the one tag.
            let (family, variation) = name.split_once([':', '：']).unwrap_or((name, ""));
            let variation = known("Variation").unwrap_or(variation);
            let is_chinese = name.chars().any(|letter| ('一'..='鿿').contains(&letter));
            let languages = if is_chinese || opening.family[0].is_empty() { 3 } else { 1 };
            opening.family[..languages].fill(family.trim().to_string().into());
            opening.variation[..languages].fill(variation.trim().to_string().into());
        }
        (opening != Opening::default()).then_some(opening)
    }

    /// Gives an opening another code. If its name does not go with that code, as after a
    /// transposition, it takes the name of the code's first line.
    fn with_code(&self, opening: Opening, eco: String) -> Opening {
        let mut lines = self.openings.iter().filter(|it| it.eco == eco).peekable();
        let family = lines.peek().map(|it| it.family.clone()).unwrap_or_default();
        let is_named = lines.any(|it| it.family == opening.family);
        let named = if is_named { opening } else { Opening { family, ..Opening::default() } };
        Opening { eco: eco.into(), ..named }
    }
}

impl Default for OpeningTable {
    fn default() -> Self {
        Self::new()
    }
}

fn read_names(line: &'static str) -> Names {
    let mut names = line.split(" | ");
    [(); 3].map(|()| names.next().unwrap_or_default().into())
}

/// The letter and two digits of an `ECO` tag. Scid and others add a suffix of their own to them.
fn read_code(tag: &str) -> Option<String> {
    let code = tag.get(..3)?.to_ascii_uppercase();
    matches!(code.as_bytes(), [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']).then_some(code)
}

fn position_after(moves: &str) -> Option<Position> {
    let play = |position: Position, san| position.after(position.parse_san(san).ok()?).ok();
    moves.split(' ').try_fold(Position::default(), play)
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_line_is_legal_and_names_a_position_of_its_own() {
        let lines = LINES.lines().filter(|line| read_code(line).is_some());
        assert!(lines.clone().all(|line| line.split(' ').count() <= OpeningTable::MAX_PLIES));
        assert_eq!(OpeningTable::new().by_key.len(), lines.count());
    }

    #[test]
    fn every_code_is_there_with_a_name_in_each_language() {
        let openings = OpeningTable::new().openings;
        assert_eq!(openings.iter().map(Opening::eco).collect::<BTreeSet<_>>().len(), 500);
        for Opening { family, variation, .. } in &openings {
            assert!(family[1..].iter().all(|name| !name.is_ascii()), "{family:?}");
            assert!(variation.iter().all(|name| name.is_empty() == variation[0].is_empty()));
        }
    }
}
