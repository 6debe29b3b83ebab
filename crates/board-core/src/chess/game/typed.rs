//! Actions as people type them.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::action::{Action, ActionError};
use crate::chess::{
    bitboard::Bitboard,
    castling::Wing,
    legality::MoveError,
    moves::Move,
    piece::Role,
    position::Position,
    san::Notation,
    square::Square,
    words::{self, Word},
};
use crate::numbers::name_points;

impl Square {
    /// Reads a square as people type it: `e4`, or its file and rank as numbers from 1, `5 4`.
    pub fn read(typed: &str) -> Option<Self> {
        name_points(typed, Self::new).parse().ok()
    }
}

/// Reads a word such as `resign`, or a move, which may follow `claim`.
pub(super) fn read(position: &Position, text: &str) -> Result<Action, ActionError> {
    let text = name_points(text, Square::new);
    let lower = text.to_lowercase();
    if let Ok(word @ (Action::Claim | Action::Draw | Action::Resign | Action::End)) = lower.parse()
    {
        return Ok(word);
    }
    if lower.starts_with("claim ")
        && let Some((_, mv)) = text.split_once(' ')
    {
        return read_move(position, mv).map(Action::ClaimBy);
    }
    read_move(position, &text).map(Action::Move)
}

/// Reads a move in a notation (`Nf3`, `g1f3`) or in words (`knight to f3`, `马到f3`, `castle`).
fn read_move(position: &Position, text: &str) -> Result<Move, ActionError> {
    let words = words::split(text);
    if let Some(wings) = castling_wings(&words) {
        return castle(position, wings);
    }
    if let Some(phrase) = Phrase::read(&words) {
        return phrase.resolve(position);
    }
    let mv = read_in_any_case(position, &as_notation(&words))?;
    if words.contains(&Word::Takes) && position.captures(mv).is_none() {
        return Err(ActionError::NothingToCapture(mv.to()));
    }
    Ok(mv)
}

/// The wings that the words allow, if they ask to castle: `castle`, `castle queen side`.
fn castling_wings(words: &[Word<'_>]) -> Option<&'static [Wing]> {
    let (verbs, others): (Vec<_>, Vec<_>) = words.iter().partition(|&&it| it == Word::Castles);
    match others[..] {
        _ if verbs.is_empty() => None,
        [] => Some(&[Wing::Kingside, Wing::Queenside]),
        [Word::Wing(Wing::Kingside) | Word::Role(Role::King)] => Some(&[Wing::Kingside]),
        [Word::Wing(Wing::Queenside) | Word::Role(Role::Queen)] => Some(&[Wing::Queenside]),
        _ => None,
    }
}

/// Castles on the only one of `wings` where that is legal.
fn castle(position: &Position, wings: &[Wing]) -> Result<Move, ActionError> {
    let tries = wings.iter().map(|&wing| position.castling_move(wing));
    let mut legal = tries.clone().flatten();
    match (legal.next(), legal.next()) {
        (Some(mv), None) => Ok(mv),
        (Some(_), Some(_)) => Err(ActionError::WhichWing),
        // The player most likely meant the wing where castling is nearest to being legal.
        (None, _) => {
            let errors: Vec<_> = tries.filter_map(Result::err).collect();
            let nearest = [MoveError::CastlingThroughCheck, MoveError::CastlingBlocked];
            let error = nearest.into_iter().find(|error| errors.contains(error));
            Err(error.unwrap_or(MoveError::NoCastlingRight).into())
        }
    }
}

/// What a move in words says: "knight on g1 to f3", "pawn takes rook and becomes a queen".
#[derive(Clone, Copy, Debug, Default)]
struct Phrase {
    role: Option<Role>,
    from: Option<Square>,
    to: Option<Square>,
    takes: bool,
    victim: Option<Role>,
    promotion: Option<Role>,
}

impl Phrase {
    fn read(words: &[Word<'_>]) -> Option<Self> {
        let (mut phrase, mut promotes) = (Self::default(), false);
        for &word in words {
            let role = match word {
                Word::Role(role) => role,
                // Beginners often call the rook a castle.
                Word::Castles => Role::Rook,
                Word::Square(square) => {
                    phrase.add_square(square)?;
                    continue;
                }
                Word::Takes => {
                    // A square that comes before the verb is where the piece stands.
                    phrase = Self { takes: true, from: phrase.from.or(phrase.to.take()), ..phrase };
                    continue;
                }
                Word::Promotes => {
                    promotes = true;
                    continue;
                }
                // After "becomes" this is the article, and elsewhere the a-file.
                Word::Other("a") if promotes => continue,
                Word::Wing(_) | Word::Other(_) => return None,
            };
            let is_last = words.last() == Some(&word);
            let place = match phrase {
                _ if promotes => &mut phrase.promotion,
                Self { to: Some(to), .. } if is_last && is_on_back_rank(to) && !phrase.takes => {
                    &mut phrase.promotion
                }
                Self { takes: true, .. } => &mut phrase.victim,
                _ => &mut phrase.role,
            };
            if place.replace(role).is_some() {
                return None;
            }
        }
        (phrase.to.is_some() || phrase.takes || phrase.promotion.is_some()).then_some(phrase)
    }

    /// Adds a square: of two, the first is the origin. `None` if this is a third.
    fn add_square(&mut self, square: Square) -> Option<()> {
        match (self.from, self.to.replace(square)) {
            (Some(_), Some(_)) => return None,
            (None, earlier) => self.from = earlier,
            (Some(_), None) => {}
        }
        Some(())
    }

    /// The one legal move that fits.
    fn resolve(mut self, position: &Position) -> Result<Move, ActionError> {
        // A square alone is a pawn's step, as it is in SAN.
        if let Self { role: None, from: None, to: Some(_), takes: false, .. } = self {
            return Ok(self.notation(position).ok_or(MoveError::Unreadable)?.resolve(position)?);
        }
        // In "capture e7 d8 queen" the last word is what the pawn becomes.
        if let Self { from: Some(from), to: Some(to), promotion: None, .. } = self
            && position.board().by_role(Role::Pawn).contains(from)
            && is_on_back_rank(to)
        {
            self.promotion = self.victim.take();
        }
        let mut fitting = position.legal_moves().into_iter().filter(|&mv| self.fits(position, mv));
        let Some(mv) = fitting.next() else { return Err(self.refusal(position)) };
        match fitting.find(|other| (other.from(), other.to()) != (mv.from(), mv.to())) {
            Some(other) if other.from() == mv.from() => {
                Err(ActionError::WhichSquare(mv.to(), other.to()))
            }
            Some(other) => Err(MoveError::Ambiguous(mv.from(), other.from()).into()),
            None if mv.promotion() != self.promotion => Err(MoveError::MustPromote.into()),
            None => Ok(mv),
        }
    }

    fn fits(self, position: &Position, mv: Move) -> bool {
        let captured = position.captures(mv);
        self.role.is_none_or(|role| position.board().role_on(mv.from()) == role)
            && self.from.is_none_or(|from| mv.from() == from)
            && self.to.is_none_or(|to| mv.to() == to)
            && (!self.takes || captured.is_some())
            && self.victim.is_none_or(|victim| captured == Some(victim))
            && self.promotion.is_none_or(|role| mv.promotion() == Some(role))
    }

    /// The phrase as a move in notation, if it says which piece goes where.
    fn notation(self, position: &Position) -> Option<Notation> {
        let (to, promotion) = (self.to?, self.promotion);
        let coordinates = |from| {
            Notation::Coordinates(Move::new(from, to).promoting_to(promotion.unwrap_or(Role::Pawn)))
        };
        let algebraic = |role, origins| Notation::Algebraic { role, origins, to, promotion };
        match (self.role, self.from) {
            (None, Some(from)) => Some(coordinates(from)),
            (Some(Role::King), None) => Some(coordinates(position.king(position.turn()))),
            (Some(role), from) => Some(algebraic(role, from.map_or(Bitboard::FULL, Bitboard::of))),
            (None, None) => (!self.takes).then(|| algebraic(Role::Pawn, Bitboard::file_of(to))),
        }
    }

    /// Why no legal move fits.
    fn refusal(self, position: &Position) -> ActionError {
        let theirs = position.board().by_color(!position.turn());
        match (self.notation(position).map(|it| it.resolve(position)), self.to) {
            (Some(Err(error)), _) => error.into(),
            (_, Some(to)) if self.takes && !theirs.contains(to) => {
                ActionError::NothingToCapture(to)
            }
            _ if self.takes => ActionError::NoSuchCapture,
            _ => MoveError::CannotPromote.into(),
        }
    }
}

fn is_on_back_rank(square: Square) -> bool {
    Bitboard::BACK_RANKS.contains(square)
}

/// Joins words that are partly in a notation: `knight bd2` becomes `Nbd2`.
fn as_notation(words: &[Word<'_>]) -> String {
    let spell = |word: &Word<'_>| match *word {
        Word::Role(role) => role.letter().into(),
        Word::Square(square) => square.to_string(),
        Word::Takes | Word::Promotes => String::new(),
        Word::Other(text) => text.into(),
        // No notation has this letter, so the move is unreadable.
        Word::Castles | Word::Wing(_) => "z".into(),
    };
    words.iter().map(spell).collect()
}

/// Letter case matters only between the b-pawn and the bishop, as in `bxc4` and `Bxc4`. If the one
/// that was typed cannot make the move, the other is tried.
fn read_in_any_case(position: &Position, text: &str) -> Result<Move, MoveError> {
    let lower = text.to_lowercase();
    let Some(rest) = lower.strip_prefix('b') else { return position.parse_san(&lower) };
    let mut readings = [position.parse_san(&lower), position.parse_san(&format!("B{rest}"))];
    if text.starts_with('B') {
        readings.reverse();
    }
    match readings {
        [Err(MoveError::Unreadable), other] => other,
        [Err(MoveError::OutOfReach(..) | MoveError::NoSuchPiece(_)), other @ Ok(_)] => other,
        [Err(MoveError::OutOfReach(Role::Pawn, _)), other @ Err(MoveError::Blocked(..))] => other,
        [as_typed, _] => as_typed,
    }
}
