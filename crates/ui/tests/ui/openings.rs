use std::collections::HashSet;

use arena::{Entrant, Simulation};
use board_core::{
    chess::{self, ChessGame},
    go::{self, GoGame},
};
use common::{Seed, Turn};
use serde_json::{Value, json};
use ui::{
    games::BOARD_CATALOGUES,
    setup::{GameSetup, SetupError, Wanted},
    text::{Language, Prefs},
};

/// The config and the first `plies` actions of a game from each opening of the file, in order.
fn starts<G: GameSetup>(
    options: Value,
    text: &str,
    cut: Option<usize>,
    plies: usize,
) -> Result<Vec<String>, String> {
    let (prefs, seed) = (&Prefs::new(Language::English, BOARD_CATALOGUES), Seed::new(1));
    let mut setup = G::setup(prefs, serde_json::from_value(options).unwrap(), None, seed).unwrap();
    let wanted = Wanted {
        file: Some(crate::support::open(prefs, "book", text)),
        plies: cut,
        ..Wanted::default()
    };
    let openings =
        wanted.openings(prefs, G::BOOK, &mut setup).map_err(SetupError::into_message)?.unwrap();
    let run = Simulation::new(setup.config, seed, vec![Entrant::random(); 2]);
    let run = run.with_games(openings.count().unwrap() as u64).with_openings(openings);
    let start = |game: &arena::Finished<'_, G>| {
        let actions = game.played().history()[..plies].iter().map(|ply| ply.action.to_string());
        format!("{} {}", json!(game.played().config()), actions.collect::<Vec<_>>().join(" "))
    };
    let mut starts = run.fold(Vec::new(), start, |all, one| [all, vec![one]].concat()).unwrap();
    starts.sort();
    Ok(starts)
}

const E4: &str = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -";
const D4: &str = "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq -";

#[test]
fn positions_are_read_as_people_save_them() {
    let read = |text: String| starts::<ChessGame>(json!({}), &text, None, 0);
    let clean = read(format!("{E4} 0 1\n{D4} 0 1\n")).unwrap();
    assert!(clean.len() == 2 && clean[0].contains(D4) && clean[1].contains(E4));
    for saved in [
        format!("{E4} id \"king's pawn\";\r\n\r\n{D4} bm d5; c0 \"a/b\";"),
        format!("fen,\r\"{E4} 0 1\",\r,\r{D4} 0 1,\r"),
        format!("# mine\n\nMade on 1/2/2020\n  {E4}\n# and\n{D4}\t\n"),
    ] {
        assert_eq!(read(saved), Ok(clean.clone()));
    }
    assert!(read(format!("{E4}\n\n{}", D4.replace("3P4", "3P3"))).unwrap_err().contains("line 3"));
    assert!(read(format!("{E4}\nnonsense")).unwrap_err().contains("line 2"));
    assert!(read("7k/5Q2/6K1/8/8/8/8/8 b - -".into()).unwrap_err().contains("over already"));
}

#[test]
fn bare_moves_are_an_opening_to_a_line() {
    let lines = starts::<ChessGame>(json!({}), "e2e4 e7e5\n\nd4 d5\n", None, 2).unwrap();
    assert!(lines[0].ends_with(" d2d4 d7d5") && lines[1].ends_with(" e2e4 e7e5"));
}

#[test]
fn whole_games_can_be_cut_to_openings() {
    let games = "[Date \"2020/01/02\"]\n\n1. e4 e5 2. Nf3 *\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
    let read = |options, cut| starts::<ChessGame>(options, games, cut, 2);
    let cut = read(json!({}), Some(2)).unwrap();
    assert!(cut[0].ends_with(" e2e4 e7e5") && cut[1].ends_with(" f2f3 e7e5"));
    let whole = read(json!({}), None).unwrap_err();
    assert!(whole.contains("line 5") && whole.contains("--opening-plies"), "{whole}");
    assert!(read(json!({"fen": E4}), Some(2)).unwrap_err().contains("starting positions"));
}

#[test]
fn a_go_opening_gives_the_board_and_the_run_gives_the_komi() {
    let book = "(;SZ[5]KM[0];B[cc];W[bb])\n(;SZ[5];B[bc](;W[dd])(;W[aa]))";
    let read = |options, book| starts::<GoGame>(options, book, None, 0);
    let starts = read(json!({"komi": 2.5}), book).unwrap();
    assert!(starts[0].contains("B3") && starts[0].contains("D2") && starts[1].contains("C3"));
    assert!(starts.iter().all(|start| start.contains("2.5")));
    assert!(read(json!({"size": "9"}), book).unwrap_err().contains("board of 5"));
    assert!(
        read(json!({}), "(;SZ[5];B[cc])\n(;SZ[5];B[cc];W[cc])").unwrap_err().contains("line 2")
    );
    assert!(read(json!({}), "notes").is_err());
}

/// The games after a hundred seeded openings, and how many of those differ.
fn seeded<G: GameSetup>(config: &G::Config) -> (Vec<G>, usize) {
    let (book, start) = (G::BOOK.unwrap(), G::new(config, Seed::new(0)).unwrap());
    let mut different = HashSet::new();
    let games = (0..100).map(|seed| {
        let (mut game, opening) =
            (start.clone(), (book.seeded)(&start, book.plies, &mut Seed::new(seed).chance()));
        different.insert(format!("{opening:?}"));
        for action in opening {
            let Turn::Seat(seat) = game.turn() else { unreachable!() };
            game.apply(seat, action).unwrap();
        }
        assert_ne!(game.turn(), Turn::Over);
        game
    });
    (games.collect(), different.len())
}

#[test]
fn seeded_chess_openings_differ_and_give_nothing_away() {
    let (games, different) = seeded::<ChessGame>(&chess::Config::default());
    assert_eq!(different, 100);
    for position in games.iter().map(ChessGame::position) {
        assert_eq!(position.fullmove_number(), 4);
        assert!(position.legal_moves().into_iter().all(|mv| position.captures(mv).is_none()));
    }
    // Here a careless move would end the game.
    seeded::<ChessGame>(
        &chess::Config::default().with_start("7k/8/6K1/5Q2/8/8/8/8 w - - 96 90".parse().unwrap()),
    );
}

#[test]
fn seeded_go_openings_differ_and_keep_off_the_edge() {
    let on = |lines| {
        seeded::<GoGame>(&go::Config::default().with_size(go::Size::square(lines).unwrap()))
    };
    let (games, different) = on(9);
    assert_eq!(different, 100);
    for board in games.iter().map(|game| game.position().board()) {
        let stones: Vec<_> =
            board.stones(go::Color::Black).chain(board.stones(go::Color::White)).collect();
        assert_eq!(stones.len(), 4);
        assert!(
            stones.iter().all(|at| (2..7).contains(&at.column()) && (2..7).contains(&at.row()))
        );
    }
    on(2);
}
