//! PGN as clubs, arbiters and other languages write it, and the export format.

use board_core::chess::{
    Color,
    pgn::{self, Entry, ErrorKind, GameResult, PieceLetters, WarningKind},
};

use crate::pgn::{one, warnings};

const WHITE_WINS: GameResult = GameResult::Win(Color::White);
const BLACK_WINS: GameResult = GameResult::Win(Color::Black);

fn movetext(entry: &Entry) -> String {
    assert_eq!(entry.error(), None);
    entry.game().export().to_string().split_once("\n\n").unwrap().1.trim_end().into()
}

#[test]
fn foreign_letters_are_named_as_the_cause_and_read_when_given() {
    for (text, culprit, letters, english) in [
        ("1. d4 Sf6 2. Lg5 e6 3. Dd2 *", "Sf6", "KDTLS", "1. d4 Nf6 2. Bg5 e6 3. Qd2 *"),
        ("1. e4 e5 2. Re2 Cf6 *", "Cf6", "rdtfc", "1. e4 e5 2. Ke2 Nf6 *"),
        (
            "1. Pf3 e6 2. e3 Le7 3. Le2 Pf6 4. O-O *",
            "Le7",
            "KDTLP",
            "1. Nf3 e6 2. e3 Be7 3. Be2 Nf6 4. O-O *",
        ),
        ("1. e4 Кf6 2. Крe2 *", "Кf6", "Кр,Ф,Л,С,К", "1. e4 Nf6 2. Ke2 *"),
        ("[FEN \"8/P7/8/8/8/8/8/K6k w - - 0 1\"] 1. a8=D+ *", "a8=D", "KDTLS", "1. a8=Q+ *"),
    ] {
        assert_eq!(one(text).error().unwrap().kind(), &ErrorKind::ForeignLetters(culprit.into()));
        let letters: PieceLetters = letters.parse().unwrap();
        let entry = pgn::Reader::new(text.as_bytes()).with_pieces(letters).next().unwrap().unwrap();
        assert_eq!((&*movetext(&entry), entry.warnings()), (english, &[][..]));
    }
    for wrong in ["", "KDTL", "KDTLL", "KDTL5", "K,D,T,L,", "KDTLSB"] {
        assert!(wrong.parse::<PieceLetters>().is_err(), "{wrong}");
    }
}

#[test]
fn results_forfeits_offers_and_promotions_are_read_as_meant() {
    let castled = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4.";
    for (text, wanted) in [
        ("[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh40-1", "1. f3 e5 2. g4 Qh4# 0-1"),
        ("1. d4 d51/2-1/2", "1. d4 d5 1/2-1/2"),
        ("[Result \"0-0\"]\n\n0-0", "*"),
        ("[Result \"+/-\"]\n\n+/- {no show}\n", "{no show} 1-0"),
        ("[White \"a\"]\n\n-/+\n", "0-1"),
        ("[Result \"-/+\"]\n\n1. e4 -/+", "1. e4 0-1"),
        (&format!("[Result \"0-0\"] {castled} 0-0 0-0 0-0"), &format!("{castled} O-O O-O *")),
        ("1. e4 +/-", "1. e4 $16 *"),
        ("1. d4 d5 (=) 2. c4 *", "1. d4 d5 {(=)} 2. c4 *"),
        ("1. d4(=) d5(1... e6) *", "1. d4 {(=)} 1... d5 (1... e6) *"),
        ("[Result \"0.5-0.5\"]\n\n1. d4 d5 0.5-0.5", "1. d4 d5 1/2-1/2"),
        ("[Result \"½-½\"]\n\n1. d4 d5", "1. d4 d5 1/2-1/2"),
        ("[FEN \"8/P7/8/8/8/8/8/K6k w - - 0 1\"] 1. a8(Q) *", "1. a8=Q+ *"),
    ] {
        let entry = one(text);
        assert_eq!((&*movetext(&entry), entry.warnings()), (wanted, &[][..]), "{text}");
    }
}

#[test]
fn a_result_that_is_contradicted_gets_a_warning() {
    for (text, wanted) in [
        ("[Result \"1-0\"]\n\n1. e4 0-1", WarningKind::TwoResults(WHITE_WINS, BLACK_WINS)),
        ("1. f3 e5 2. g4 Qh4# 1-0", WarningKind::WrongResult(WHITE_WINS, BLACK_WINS)),
        (
            "[Result \"1/2\"] 1. f3 e5 2. g4 Qh4#",
            WarningKind::WrongResult(GameResult::Draw, BLACK_WINS),
        ),
    ] {
        assert_eq!(warnings(&one(text)), [wanted]);
    }
}

#[test]
fn a_variant_with_other_rules_is_refused_by_name() {
    for name in ["Crazyhouse", "Atomic", "King of the Hill", "Three-check", "atomic960", "Horde"] {
        let entry = one(format!("[Variant \"{name}\"] [FEN \"8/8\"] 1. e4 e5 2. P@d4 *"));
        assert_eq!(entry.error().unwrap().kind(), &ErrorKind::OtherRules(name.into()));
        assert_eq!((entry.plies(), entry.position()), (0, None));
    }
}

#[test]
fn the_reader_tells_what_it_guessed_and_takes_an_encoding() {
    let read = |mut reader: pgn::Reader<&[u8]>| {
        let name = reader.next().unwrap().unwrap().game().tag("White").unwrap().to_owned();
        (name, reader.guessed().map(|guess| guess.to_string()))
    };
    let czech = || pgn::Reader::new(&b"[White \"Dvo\xf8\xe1k\"] *"[..]);
    assert_eq!(read(czech()), ("Dvoøák".into(), Some("windows-1252".into())));
    assert_eq!(read(czech().with_encoding("cp1250".parse().unwrap())), ("Dvořák".into(), None));
    let russian = pgn::Reader::new(&b"[White \"\xca\xe0\xf0\xef\xee\xe2\"] *"[..]);
    assert_eq!(read(russian), ("Карпов".into(), Some("windows-1251".into())));
}

#[test]
fn an_export_has_the_roster_each_tag_once_and_the_repaired_fen() {
    let text = "[ECO \"A00\"] [Fen \"4k3/8/8/8/8/8/8/4K2R w KQ\"] [white \"Ann\"] [White \"Bob\"]\n\
        [Date \"2024-3-9\"] [Result \"+/-\"] [SetUp \"0\"] +/-";
    let wanted = "[Event \"?\"]\n[Site \"?\"]\n[Date \"2024.03.09\"]\n[Round \"?\"]\n[White \"Ann\"]\n\
        [Black \"?\"]\n[Result \"1-0\"]\n[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n\
        [ECO \"A00\"]\n[Termination \"forfeit\"]\n\n1-0\n";
    assert_eq!(one(text).game().export().to_string(), wanted);
    assert_eq!(one(wanted).game().export().to_string(), wanted);
}

#[test]
fn an_export_wraps_comments_and_loses_none_of_their_text() {
    for comment in
        ["word ".repeat(80), "棋".repeat(400), "5 % [%clk 0:05:00] ".repeat(20), "a\n\n%b".into()]
    {
        let text = one(format!("1. e4 ({{{comment}}} 1. d4) e5 *")).game().export().to_string();
        let is_sound = |line: &str| line.chars().count() <= 79 && !line.starts_with(['%', '[']);
        assert!(text.split_once("\n\n").unwrap().1.lines().all(is_sound), "{text}");
        let again = one(text).into_game().unwrap();
        let kept = again.root().children().flat_map(|node| node.comments_before()).next().unwrap();
        assert_eq!(kept.replace([' ', '\n'], ""), comment.replace([' ', '\n'], ""));
    }
}
