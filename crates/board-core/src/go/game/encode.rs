use common::{BufferError, Encode, Layout, Outcome};

use super::{GoGame, action::Action, config::Config, state::Phase, view::View};
use crate::go::{color::Color, moves::Move, point::Point, size::Size};

const PLANES: usize = 11;
const STONE_PLANES: usize = 2;
const MOST_POINTS: usize = 25 * 25;

/// Layout 2. A point's number is `row * width + column`, from A1, and the pass comes after them.
/// Accepting the count is [automatic](Encode::automatic), so two passes count the board as it stands.
///
/// An observation is 11 planes of rows by columns, with row 1 first.
///
/// | Planes | Hold |
/// |---|---|
/// | 0, 1 | the seat's stones, and the opponent's |
/// | 2 | the last move |
/// | 3 | the point where the player to move may not retake a ko |
/// | 4 | all 1 if the seat has White |
/// | 5 | all 1 if the seat is to act |
/// | 6 | all 1 if one more pass ends play |
/// | 7, 8 | all the prisoners that the seat has taken, and the opponent, up to 255 |
/// | 9, 10 | all the half points of komi that the seat gets, and that the opponent gets, up to 255 |
///
/// The komi includes White's compensation for a handicap. Layout 1 was the first 9 of these planes.
impl Encode for GoGame {
    const HIDES_NOTHING: bool = true;

    /// A bot that expected dead stones to be marked would pass too soon, and lose won games.
    fn for_agents(config: Config) -> Config {
        config.with_marking(false)
    }

    fn layout(&self) -> Layout {
        let size = self.position().board().size();
        Layout::planes(2, size.area() + 1, [PLANES, size.height(), size.width()])
            .with_plane_limits(&[1; 7])
            .with_position_planes(STONE_PLANES)
            .with_symmetric_board()
    }

    #[inline]
    fn action(view: &View<'_>, number: usize) -> Option<Action> {
        numbered_move(size(view), number).map(Action::from)
    }

    fn number(view: &View<'_>, action: &Action) -> Option<usize> {
        let size = size(view);
        match *action {
            Action::Play(point) if size.contains(point) => Some(number_of(size, point)),
            Action::Pass => Some(size.area()),
            _ => None,
        }
    }

    #[inline]
    fn allows(view: &View<'_>, number: usize) -> bool {
        let is_legal = |wanted| view.position().check(wanted).is_ok();
        is_to_move(view) && numbered_move(size(view), number).is_some_and(is_legal)
    }

    fn mask(view: &View<'_>, mask: &mut [bool]) -> Result<(), BufferError> {
        let (position, size) = (view.position(), size(view));
        BufferError::check(mask, size.area() + 1)?;
        mask.fill(false);
        if is_to_move(view) {
            // Sorting the points first spares a mispredicted branch for most of them.
            let (mut doubtful, mut count) = ([Point::NOWHERE; MOST_POINTS], 0);
            for point in position.board().grid().empty_points() {
                let is_plain = position.is_plainly_legal(point);
                mask[number_of(size, point)] = is_plain;
                doubtful[count] = point;
                count += usize::from(!is_plain);
            }
            for &point in &doubtful[..count] {
                mask[number_of(size, point)] = position.check(point.into()).is_ok();
            }
            mask[size.area()] = true;
        }
        Ok(())
    }

    fn observe(view: &View<'_>, observation: &mut [u8]) -> Result<(), BufferError> {
        let (position, board, size) = (view.position(), view.position().board(), size(view));
        BufferError::check(observation, PLANES * size.area())?;
        let us = color_of(view);
        // Each row is written a whole stride wide, which takes few instructions, and what comes
        // next overwrites the excess.
        let (area, mut end) = (size.area(), 0);
        for color in [us, us.opponent()] {
            for row in 0..size.height() {
                board.grid().write_row(color, row, &mut observation[end..]);
                end += size.width();
            }
        }
        observation[2 * area..4 * area].fill(0);
        let last_move = position.moves().next_back().and_then(|(_, played)| played.point());
        for (plane, point) in [(2, last_move), (3, board.ko(position.turn()))] {
            if let Some(point) = point {
                observation[plane * area + number_of(size, point)] = 1;
            }
        }
        let prisoners = |color| board.prisoners(color).try_into().unwrap_or(u8::MAX);
        let compensation = position.rules().set().compensation(position.handicap());
        let white_komi = position.rules().komi().score().halves() + 2 * compensation as i64;
        let our_komi = if us == Color::White { white_komi } else { -white_komi };
        let figures = [
            u8::from(us == Color::White),
            u8::from(view.acting().is_some()),
            u8::from(view.has_passed()),
            prisoners(us),
            prisoners(us.opponent()),
            our_komi.clamp(0, 255) as u8,
            (-our_komi).clamp(0, 255) as u8,
        ];
        for (plane, figure) in (4..PLANES).zip(figures) {
            observation[plane * area..][..area].fill(figure);
        }
        Ok(())
    }

    fn observe_earlier(view: &View<'_>, planes: &mut [u8]) {
        let (mut position, size, us) = (view.position().clone(), size(view), color_of(view));
        for planes in planes.chunks_exact_mut(STONE_PLANES * size.area()) {
            if position.undo().is_none() {
                return;
            }
            let rows =
                [us, us.opponent()].map(|color| (0..size.height()).map(move |it| (color, it)));
            for ((color, row), bytes) in
                rows.into_iter().flatten().zip(planes.chunks_mut(size.width()))
            {
                position.board().grid().write_row(color, row, bytes);
            }
        }
    }

    #[inline]
    fn automatic(view: &View<'_>) -> Option<Action> {
        (view.phase() == Phase::Counting && view.acting().is_some()).then_some(Action::Accept)
    }

    fn is_cut_off(outcome: &Outcome) -> bool {
        outcome.reason() == "action_limit"
    }
}

#[inline]
fn size(view: &View<'_>) -> Size {
    view.position().board().size()
}

#[inline]
fn color_of(view: &View<'_>) -> Color {
    if view.seat == Color::White.seat() { Color::White } else { Color::Black }
}

#[inline]
fn is_to_move(view: &View<'_>) -> bool {
    view.phase() == Phase::Playing && view.acting().is_some()
}

#[inline]
fn number_of(size: Size, point: Point) -> usize {
    point.row() * size.width() + point.column()
}

#[inline]
fn numbered_move(size: Size, number: usize) -> Option<Move> {
    if number < size.area() {
        Point::new(number % size.width(), number / size.width()).map(Move::Play)
    } else {
        (number == size.area()).then_some(Move::Pass)
    }
}
