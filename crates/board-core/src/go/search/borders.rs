//! Counting a game that the players stopped a move or two before every border was closed.

use super::owners::Owners;
use crate::go::{Color, Count, Point, Position, areas::Areas, point_set::PointSet};

/// A point of an open region is taken to be someone's from this share on.
const SURE: f32 = 0.7;
/// Fewer points than this behind a gap are left neutral, as the players may have meant them to be.
const FEWEST_POINTS: usize = 4;

/// Counts like [`Position::count`], but as a referee would count a record that stops just short of
/// the end: a territory with a gap in its border still goes to the player who plainly holds it.
///
/// It is a judgement, and may improve between releases. Under Tromp-Taylor rules, and in a game
/// that is far from its end, it changes nothing.
pub fn count_with_closed_borders(position: &Position, dead: &[Point]) -> Count {
    let (board, set) = (position.board(), position.rules().set());
    let mut areas = Areas::new(board, dead.iter().copied().collect());
    let (neutral, area) = (areas.neutral(), board.size().area());
    let mut regions = neutral.parts().filter(|region| region.len() >= FEWEST_POINTS).peekable();
    if !set.removes_dead_stones() || 4 * neutral.len() > area || regions.peek().is_none() {
        return position.count(dead);
    }

    let owners = Owners::of(board);
    for region in regions {
        for color in Color::ALL {
            let held: PointSet =
                region.iter().filter(|&at| owners.share(color, at.into()) >= SURE).collect();
            // The stones that close the border are area, but no territory.
            let wall = areas.living(color.opponent()).grown();
            for part in held.parts().filter(|&part| (part - wall).len() >= FEWEST_POINTS) {
                areas.award(color, if set.counts_prisoners() { part - wall } else { part });
            }
        }
    }
    Count::of_areas(board, position.rules(), position.handicap(), &areas)
}
