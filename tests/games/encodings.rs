//! Every encoding keeps its promises, and a layout keeps its meaning.
//!
//! The files in `encodings/` are never rewritten. Each follows the frozen record of its name.

use std::{fmt::Write, fs};

use arena::{Record, conformance};
use common::{CardSet, Encode, Game, Sample, Seat, Seed, Turn};
use sevens_core::Hands;

use crate::{frozen::frozen, setups::*};

pub fn observation<G: Encode>(game: &G, seat: Seat) -> Vec<u8> {
    let mut observation = vec![0; game.layout().observation_len()];
    G::observe(&game.view(seat), &mut observation).unwrap();
    observation
}

/// FNV-1a.
fn digest(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// The numbers of a record's actions, and after every ten a digest of all that the seats observed.
fn transcript<G: Encode>(record: &Record<G>, version: u32, shape: &[usize]) -> String {
    let mut game = record.played().at(0).game().clone();
    let mut text = format!("layout {version}, {} actions, {shape:?}\n", game.layout().actions());
    let len = shape.iter().product();
    for plies in record.played().history().chunks(10) {
        let mut observed = Vec::new();
        for ply in plies {
            match G::number(&game.view(ply.seat), &ply.action) {
                Some(number) => write!(text, "{number} ").unwrap(),
                None => write!(text, "{} ", ply.action).unwrap(),
            }
            game.apply(ply.seat, ply.action.clone()).unwrap();
            observed.extend(
                Seat::all(game.seats())
                    .flat_map(|seat| observation(&game, seat).into_iter().take(len)),
            );
        }
        writeln!(text, "= {:016x}", digest(&observed)).unwrap();
    }
    text
}

fn is_encoded<G: Encode + Sample>(name: &str) {
    let record = fs::read(format!("tests/games/records/{name}.jsonl")).unwrap();
    let record = Record::<G>::read(&record[..]).unwrap();
    let layout = record.played().game().layout();
    let is_frozen = |file: String, version, shape: &[usize]| {
        let now = transcript(&record, version, shape);
        assert_eq!(now, frozen(&format!("encodings/{file}.txt"), || now.clone()));
    };
    match (G::NAME, layout.shape()) {
        // Go's first layout is the first nine planes of its second.
        ("go", &[_, height, width]) => {
            is_frozen(name.to_owned(), 1, &[9, height, width]);
            is_frozen(format!("{name}_layout_2"), layout.version(), layout.shape());
        }
        _ => is_frozen(name.to_owned(), layout.version(), layout.shape()),
    }
    keeps_its_promises::<G>(record.played().config());
}

fn keeps_its_promises<G: Encode + Sample>(config: &G::Config) {
    conformance::check_encoding::<G>(config, Seed::new(0)).unwrap();
    conformance::check_encoding_hides::<G>(config, Seed::new(1)).unwrap();
}

#[test]
fn the_rules_that_old_records_lack_are_encoded_too() {
    keeps_its_promises::<ChessGame>(&Default::default());
    for &rules in RuleSet::ALL {
        let small = board_core::go::Config::default().with_size(Size::square(4).unwrap());
        keeps_its_promises::<GoGame>(&small.with_rules(rules));
    }
    let tiny = pacman_core::Config::default().with_mazes(TINY_MAZE.parse());
    keeps_its_promises::<PacmanGame>(&Preset::Endless.applied_to(tiny));
}

macro_rules! encoded {
    ($($game:ty: $($name:ident)+,)+) => {
        $($(
            #[test]
            fn $name() {
                is_encoded::<$game>(stringify!($name));
            }
        )+)+
    };
}

encoded! {
    ChessGame: chess chess_960,
    GoGame: go go_aga go_japanese go_new_zealand go_tromp_taylor,
    PacmanGame: pacman pacman_small_maze,
    SevensGame: sevens sevens_fan_tan,
}

fn after<G: Encode>(config: &G::Config, actions: &str) -> G {
    let mut game = G::new(config, Seed::new(0)).unwrap();
    for text in actions.split_whitespace() {
        let Turn::Seat(seat) = game.turn() else { panic!("over before {text}") };
        game.apply(seat, game.read(seat, text).unwrap()).unwrap();
    }
    game
}

fn number<G: Encode>(game: &G, text: &str) -> usize {
    let Turn::Seat(seat) = game.turn() else { panic!("over") };
    G::number(&game.view(seat), &game.read(seat, text).unwrap()).unwrap()
}

/// The places that are not 0 in one plane of what a seat observes, with their values.
fn marks<G: Encode>(game: &G, seat: u8, plane: usize, area: usize) -> Vec<(usize, u8)> {
    let bytes = observation(game, Seat::new(seat)).into_iter().skip(plane * area).take(area);
    bytes.enumerate().filter(|&(_, value)| value != 0).collect()
}

#[test]
fn chess_has_the_numbers_of_pgx() {
    let at = |fen: &str| {
        after::<ChessGame>(
            &board_core::chess::Config::default().with_start(fen.parse().unwrap()),
            "",
        )
    };
    let start = after::<ChessGame>(&Default::default(), "");
    assert_eq!(["e4", "Nf3"].map(|san| number(&start, san)), [2426, 3572]);
    let reply = after::<ChessGame>(&Default::default(), "a3");
    assert_eq!(["e5", "Nf6"].map(|san| number(&reply, san)), [2426, 3572]);

    let late = at("n1n3k1/1P6/8/8/8/8/8/R3K2R w KQ - 0 1");
    assert_eq!(["O-O", "O-O-O"].map(|san| number(&late, san)), [2367, 2364]);
    let from_b7 = ["b8=R", "bxc8=R", "bxa8=R", "b8=B", "bxa8=N", "b8=Q"];
    assert_eq!(from_b7.map(|san| number(&late, san) - 14 * 73), [0, 1, 2, 3, 8, 16]);
}

#[test]
fn each_side_observes_chess_from_its_own_edge() {
    let game = after::<ChessGame>(&Default::default(), "e4 a6 e5 d5");
    let kings = |seat| [5, 11].map(|plane| marks(&game, seat, plane, 64));
    assert_eq!(kings(0), [[(4, 1)], [(60, 1)]]);
    assert_eq!(kings(1), kings(0));
    // En passant is on d6, which is d3 to Black.
    assert_eq!([0, 1].map(|seat| marks(&game, seat, 13, 64)), [[(43, 1)], [(19, 1)]]);
    let filled = |seat| [14, 15].map(|plane| marks(&game, seat, plane, 64).len());
    assert_eq!([filled(0), filled(1)], [[0, 64], [64, 0]]);
}

#[test]
fn go_is_observed_by_rows_from_a1() {
    let config = board_core::go::Config::default().with_size("5x3".parse().unwrap());
    // Black's C1 takes B1 and starts a ko.
    let game = after::<GoGame>(&config, "A1 B1 B2 C2 E3 D1 C1");
    assert_eq!(game.layout().shape(), [11, 3, 5]);
    assert_eq!(["E1", "A2", "pass"].map(|text| number(&game, text)), [4, 5, 15]);
    let white = |plane| marks(&game, 1, plane, 15);
    assert_eq!(white(0), [(3, 1), (7, 1)]);
    assert_eq!(white(1), [(0, 1), (2, 1), (6, 1), (14, 1)]);
    assert_eq!([white(2), white(3)], [[(2, 1)], [(1, 1)]]);
    assert_eq!([4, 5, 6, 7, 8].map(|plane| white(plane).len()), [15, 15, 0, 0, 15]);
}

#[test]
fn go_shows_who_gets_the_komi() {
    use board_core::go::{Config, Komi, Rules};
    let halves = |komi, handicap, seat| {
        let rules = Rules::new(RuleSet::Chinese).with_komi(Komi::new(komi).unwrap());
        let config = Config::default().with_rules(rules).with_handicap(handicap);
        let seen = observation(&after::<GoGame>(&config, ""), Seat::new(seat));
        [seen[9 * 361], seen[10 * 361]]
    };
    assert_eq!([halves(7.5, 0, 0), halves(7.5, 0, 1)], [[0, 15], [15, 0]]);
    assert_eq!([halves(0.5, 0, 0), halves(-3.0, 0, 0)], [[0, 1], [6, 0]]);
    // Chinese rules give White a point for each handicap stone.
    assert_eq!(halves(0.5, 2, 1), [5, 0]);
}

/// The planes of the last three positions are what the same seat observed at the time.
fn remembers<G: Encode>(config: &G::Config, actions: &[&str], position_len: usize) {
    for (plies, seat) in (0..=actions.len()).flat_map(|n| Seat::all(2).map(move |it| (n, it))) {
        let at = |plies: usize| after::<G>(config, &actions[..plies].join(" "));
        let mut expected = observation(&at(plies), seat);
        for back in 1..=3 {
            let then = plies.checked_sub(back).map(|plies| observation(&at(plies), seat));
            expected.extend(&then.unwrap_or_else(|| vec![0; position_len])[..position_len]);
        }
        let (game, mut seen) = (at(plies), vec![9; expected.len()]);
        game.layout().with_history(3).unwrap().observe::<G>(&game.view(seat), &mut seen).unwrap();
        assert_eq!(seen, expected, "after {plies} plies");
    }
}

#[test]
fn earlier_positions_follow_as_planes() {
    remembers::<ChessGame>(&Default::default(), &["e4", "d5", "exd5", "Qxd5", "Nc3"], 12 * 64);
    let config = board_core::go::Config::default().with_size("5x3".parse().unwrap());
    remembers::<GoGame>(&config, &["A1", "B1", "B2", "C2", "E3", "D1", "C1", "pass"], 2 * 15);
    assert_eq!(after::<SevensGame>(&Default::default(), "").layout().with_history(1), None);
}

#[test]
fn a_symmetry_gives_what_the_moved_game_shows() {
    for (size, count) in [("5", 8), ("5x3", 4)] {
        let config = board_core::go::Config::default().with_size(size.parse().unwrap());
        let (moves, mut seen) =
            (["A1", "B1", "B2", "C2", "E3", "D1", "pass", "A3", "C1"], Vec::new());
        let game = after::<GoGame>(&config, &moves.join(" "));
        for symmetry in game.layout().symmetries() {
            let mut moved = after::<GoGame>(&config, "");
            for (seat, text) in Seat::all(2).cycle().zip(moves) {
                let number = symmetry.action(number(&moved, text));
                moved.apply(seat, GoGame::action(&moved.view(seat), number).unwrap()).unwrap();
            }
            seen.push(observation(&moved, Seat::new(1)));
            assert_eq!(seen.last(), Some(&symmetry.apply(&observation(&game, Seat::new(1)))));
        }
        assert_eq!(seen[0], observation(&game, Seat::new(1)));
        assert_eq!(seen.iter().collect::<std::collections::HashSet<_>>().len(), count);
    }
}

#[test]
fn pacman_observes_the_maze_as_it_is_now() {
    let config = pacman_core::Config::default().with_mazes("%%%%%\n%P.o%\n%%%%%".parse());
    let game = after::<PacmanGame>(&config, "right");
    assert_eq!(game.layout().shape(), [19, 3, 5]);
    let plane = |plane| marks(&game, 0, plane, 15);
    assert_eq!([plane(0).len(), plane(2).len()], [12, 0]);
    assert_eq!([plane(3), plane(5), plane(6)], [[(8, 1)], [(7, 1)], [(6, 1)]]);
    assert_eq!(plane(14)[0], (0, 100));
}

#[test]
fn sevens_shows_what_a_cover_gives_away_and_not_the_card() {
    let suits = common::Suit::ALL.map(CardSet::of_suit);
    // The second seat has hearts with no seven, and one club.
    let [seven, club] = ["H7", "C2"].map(|card| CardSet::of(card.parse().unwrap()));
    let hands = [suits[0], (suits[1] - seven) | club, suits[2], (suits[3] - club) | seven];
    let config = sevens_core::Config::default().with_hands(Hands::new(&hands).unwrap());
    let [low, high] = ["S7 HA", "S7 HK"].map(|actions| after::<SevensGame>(&config, actions));
    for seat in [0, 2, 3].map(Seat::new) {
        assert_eq!(observation(&low, seat), observation(&high, seat));
    }
    assert_eq!([&low, &high].map(|game| marks(game, 1, 1, 52)), [[(13, 1)], [(25, 1)]]);

    // To the third seat the opener comes third, and the one who covered fourth.
    assert_eq!(marks(&low, 2, 4 + 2, 52), [(6, 1)]);
    assert_eq!(marks(&low, 2, 8 + 3, 52), [5, 7, 19, 32, 45].map(|card| (card, 1)));
    let figures = &observation(&low, Seat::new(2))[12 * 52..];
    assert_eq!(figures, [13, 13, 12, 12, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1]);
}
