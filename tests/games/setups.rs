//! Every game, under each kind of rules that it has.

pub use beetle_core::{BeetleGame, Dice};
pub use board_core::{
    chess::ChessGame,
    free::{ChessBoard, FreeGame, GoBoard},
    go::{GoGame, RuleSet, Size},
};
pub use pacman_core::{PacmanGame, Preset};
pub use point24_core::{Deals, Grade, Point24Game};
pub use sevens_core::{Rules, SevensGame};

pub const SMALL_MAZE: &str = "%%%%%%%\n%P.o.F%\n ..%.. \n%.o.-G%\n%%%%%%%";

/// Random steps clear this often enough to meet the ghosts of late levels.
pub const TINY_MAZE: &str = "%%%%%%%%%%%\n%o P .   -G\n%%%%%%%%%%%";

/// The count of 1.0, which took points that must be filled for territory.
pub fn japanese_as_first_counted() -> board_core::go::Rules {
    board_core::go::Rules::new(RuleSet::Japanese).with_revision(board_core::go::Revision::First)
}

/// Makes a test of `$check(name, config)` for each setup, so that no suite can leave one out.
/// With `sampled`, it does so for those whose samples are checked.
macro_rules! for_each_setup {
    ($check:ident) => {
        for_each_setup!($check, sampled);
        for_each_setup! { $check, |config|
            chess_free: FreeGame<ChessBoard> = config.with_max_actions(40),
            go_free: FreeGame<GoBoard> = config.with_board(GoBoard::new(Size::square(5).unwrap())).with_max_actions(40),
            point24_school: Point24Game = config.with_max_card(10).with_deals(Deals::Graded(Grade::Easy)),
            point24_countdown: Point24Game = config.with_rules(point24_core::Rules::Countdown).with_players(2),
            point24_countdown_hard: Point24Game = config.with_rules(point24_core::Rules::Countdown).with_deals(Deals::Graded(Grade::Hard)).with_rounds(1),
        }
    };
    ($check:ident, sampled) => {
        for_each_setup! { $check, |config|
            beetle: BeetleGame = config,
            beetle_own_dice: BeetleGame = config.with_players(5).with_dice(Dice::Own),
            pacman: PacmanGame = config.with_lasting_fright(false),
            pacman_small_maze: PacmanGame = config.with_mazes(SMALL_MAZE.parse()).with_damage(10).with_lasting_fright(false),
            pacman_easy: PacmanGame = Preset::Easy.applied_to(config.with_mazes(SMALL_MAZE.parse())),
            pacman_hard: PacmanGame = Preset::Hard.applied_to(config.with_first_level(2)),
            pacman_endless: PacmanGame = Preset::Endless.applied_to(config.with_mazes(TINY_MAZE.parse())),
            sevens: SevensGame = config,
            sevens_fan_tan: SevensGame = config.with_rules(Rules::FanTan).with_players(5).with_deals(2),
            chess: ChessGame = config,
            chess_960: ChessGame = config.with_random_chess960(),
            go: GoGame = config.with_size(Size::square(9).unwrap()),
            go_japanese: GoGame = config.with_size(Size::square(4).unwrap()).with_rules(japanese_as_first_counted()),
            go_japanese_revised: GoGame = config.with_size(Size::square(4).unwrap()).with_rules(RuleSet::Japanese),
            go_aga: GoGame = config.with_size(Size::square(7).unwrap()).with_rules(RuleSet::Aga).with_handicap(3),
            go_new_zealand: GoGame = config.with_size("5x3".parse().unwrap()).with_rules(RuleSet::NewZealand),
            go_tromp_taylor: GoGame = config.with_size(Size::square(3).unwrap()).with_rules(RuleSet::TrompTaylor),
            point24: Point24Game = config,
            point24_hard_race: Point24Game = config.with_players(3).with_deals(Deals::Graded(Grade::Hard)),
        }
    };
    ($check:ident, |$default:ident| $($name:ident: $game:ty = $config:expr,)+) => {
        $(
            #[test]
            fn $name() {
                use $crate::setups::*;
                let $default = <$game as common::Game>::Config::default();
                $check::<$game>(stringify!($name), $config);
            }
        )+
    };
}

pub(crate) use for_each_setup;
