use common::{BufferError, Encode, Layout};

use super::{action::Action, play::ChessGame, view::View};
use crate::chess::{
    bitboard::Bitboard,
    board::Board,
    moves::Move,
    piece::{Color, Role},
    square::Square,
};

/// How many ways there are to leave a square.
const WAYS: usize = 73;
const PIECE_PLANES: usize = 12;
const LAYOUT: Layout = Layout::planes(1, 64 * WAYS, [18, 8, 8])
    .with_plane_limits(&[1; 16])
    .with_position_planes(PIECE_PLANES);

const UNDERPROMOTIONS: [Role; 3] = [Role::Rook, Role::Bishop, Role::Knight];
/// The files that a promoting pawn moves by.
const PAWN_FILES: [i8; 3] = [0, 1, -1];
const FIRST_LINE: usize = UNDERPROMOTIONS.len() * PAWN_FILES.len();

/// The files and ranks that each way moves by, as the mover sees the board.
const STEPS: [(i8, i8); WAYS] = {
    const LINES: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
    const JUMPS: [(i8, i8); 8] =
        [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (2, -1), (2, 1), (1, -2), (1, 2)];
    let mut steps = [(0, 0); WAYS];
    let mut way = 0;
    while way < WAYS {
        steps[way] = match way {
            ..FIRST_LINE => (PAWN_FILES[way % 3], 1),
            FIRST_LINE..65 => {
                let (line, place) = (LINES[(way - FIRST_LINE) / 14], (way - FIRST_LINE) % 14);
                let distance = place as i8 - if place < 7 { 7 } else { 6 };
                (line.0 * distance, line.1 * distance)
            }
            _ => JUMPS[way - 65],
        };
        way += 1;
    }
    steps
};

/// The way of each step that is no underpromotion, by its files and then its ranks, each plus 7.
static WAY_OF_STEP: [[u8; 16]; 16] = {
    let mut ways = [[0; 16]; 16];
    let mut way = FIRST_LINE;
    while way < WAYS {
        ways[(STEPS[way].0 + 7) as usize][(STEPS[way].1 + 7) as usize] = way as u8;
        way += 1;
    }
    ways
};

/// Each rank of a bitboard as a byte for each square.
static SPREAD: [[u8; 8]; 256] = {
    let mut ranks = [[0; 8]; 256];
    let mut bit = 0;
    while bit < 256 * 8 {
        ranks[bit / 8][bit % 8] = ((bit / 8) >> (bit % 8) & 1) as u8;
        bit += 1;
    }
    ranks
};

/// Layout 1. Black sees the board with its ranks mirrored, so each side plays up from rank 0.
///
/// The 4,672 action numbers are those of Pgx: `(file * 8 + rank) * 73 + way`, by the square that the
/// piece leaves. Castling is the king's [`Move`], and a promotion to a queen is a step along a line.
/// A draw that can be claimed is [automatic](Encode::automatic).
///
/// | Ways | Are |
/// |---|---|
/// | 0–8 | promotions to a rook, a bishop and a knight, each ahead, toward the h-file and toward the a-file |
/// | 9–64 | −7 to 7 steps of (0, 1), (1, 0), (1, 1) and (1, −1), as files and ranks |
/// | 65–72 | (−2, −1), (−2, 1), (−1, −2), (−1, 2), (2, −1), (2, 1), (1, −2), (1, 2) |
///
/// An observation is 18 planes of 8 ranks by 8 files.
///
/// | Planes | Hold |
/// |---|---|
/// | 0–5 | the seat's pawns, knights, bishops, rooks, queens and king |
/// | 6–11 | the opponent's |
/// | 12 | the rooks that may still castle |
/// | 13 | the square of an en passant capture |
/// | 14 | all 1 if the seat has Black |
/// | 15 | all 1 if the seat is to act |
/// | 16 | all the plies since a capture or a pawn move |
/// | 17 | all the times that the position has occurred before |
impl Encode for ChessGame {
    const HIDES_NOTHING: bool = true;

    fn layout(&self) -> Layout {
        LAYOUT
    }

    #[inline]
    fn action(view: &View<'_>, number: usize) -> Option<Action> {
        numbered_move(view, number).map(Action::Move)
    }

    fn number(view: &View<'_>, action: &Action) -> Option<usize> {
        let &Action::Move(mv) = action else { return None };
        let number = number_of(view.position().turn(), mv);
        (numbered_move(view, number) == Some(mv)).then_some(number)
    }

    #[inline]
    fn allows(view: &View<'_>, number: usize) -> bool {
        view.may_act() && numbered_move(view, number).is_some_and(|mv| view.game.legal.contains(mv))
    }

    fn mask(view: &View<'_>, mask: &mut [bool]) -> Result<(), BufferError> {
        BufferError::check(mask, LAYOUT.actions())?;
        mask.fill(false);
        if view.may_act() {
            let us = view.position().turn();
            view.game.legal.iter().for_each(|mv| mask[number_of(us, mv)] = true);
        }
        Ok(())
    }

    fn observe(view: &View<'_>, observation: &mut [u8]) -> Result<(), BufferError> {
        BufferError::check(observation, LAYOUT.observation_len())?;
        let position = view.position();
        let us = Color::of_seat(view.seat()).unwrap_or(Color::White);
        let (planes, _) = observation.as_chunks_mut::<64>();
        draw_pieces(planes, position.board(), us);
        draw(&mut planes[12], position.castling_rooks(), us);
        draw(&mut planes[13], position.en_passant().into_iter().collect(), us);
        planes[14].fill(u8::from(us == Color::Black));
        planes[15].fill(u8::from(view.may_act()));
        planes[16].fill(position.halfmove_clock().try_into().unwrap_or(u8::MAX));
        planes[17].fill((view.history().repetitions() - 1).try_into().unwrap_or(u8::MAX));
        Ok(())
    }

    fn observe_earlier(view: &View<'_>, planes: &mut [u8]) {
        let us = Color::of_seat(view.seat()).unwrap_or(Color::White);
        let boards = planes.as_chunks_mut().0.chunks_exact_mut(PIECE_PLANES);
        for (planes, (position, _)) in boards.zip(view.history().plies().rev()) {
            draw_pieces(planes, position.board(), us);
        }
    }

    #[inline]
    fn automatic(view: &View<'_>) -> Option<Action> {
        (view.game.claimable.is_some() && view.may_act()).then_some(Action::Claim)
    }
}

#[inline]
fn number_of(us: Color, mv: Move) -> usize {
    let (from, to) = (mv.from(), mv.to());
    let (files, ranks) = (7 + to.file() - from.file(), 7 + to.rank_for(us) - from.rank_for(us));
    let way = match UNDERPROMOTIONS.iter().position(|&role| Some(role) == mv.promotion()) {
        // Ahead, toward the h-file and toward the a-file are 7, 8 and 6 here.
        Some(role) => role * PAWN_FILES.len() + usize::from(files + 2) % 3,
        None => WAY_OF_STEP[usize::from(files) % 16][usize::from(ranks) % 16].into(),
    };
    usize::from(from.file() * 8 + from.rank_for(us)) * WAYS + way
}

#[inline]
fn numbered_move(view: &View<'_>, number: usize) -> Option<Move> {
    let (position, way) = (view.position(), number % WAYS);
    let (us, square) = (position.turn(), u8::try_from(number / WAYS).ok()?);
    let from = Square::new(square / 8, square % 8)?;
    let to = from.offset(STEPS[way].0, STEPS[way].1)?;
    let on_board = |square: Square| Square::at(square.file(), square.rank_for(us));
    let mv = Move::new(on_board(from), on_board(to));
    let queens = to.rank() == 7 && position.board().by_role(Role::Pawn).contains(mv.from());
    Some(match UNDERPROMOTIONS.get(way / PAWN_FILES.len()) {
        Some(&role) => mv.promoting_to(role),
        None if queens => mv.promoting_to(Role::Queen),
        None => mv,
    })
}

#[inline]
fn draw_pieces(planes: &mut [[u8; 64]], board: &Board, us: Color) {
    for (side, color) in [us, !us].into_iter().enumerate() {
        for (place, role) in Role::ALL.into_iter().enumerate() {
            draw(&mut planes[side * 6 + place], board.by_piece(role.of(color)), us);
        }
    }
}

#[inline]
fn draw(plane: &mut [u8; 64], squares: Bitboard, us: Color) {
    let ranks = match us {
        Color::White => squares.bits().to_le_bytes(),
        Color::Black => squares.bits().to_be_bytes(),
    };
    for (row, rank) in plane.as_chunks_mut().0.iter_mut().zip(ranks) {
        *row = SPREAD[usize::from(rank)];
    }
}
