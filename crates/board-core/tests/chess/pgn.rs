use board_core::chess::{
    Color, MoveError, Position,
    pgn::{
        self, Entry, ErrorKind, Game, GameResult, MAX_DEPTH, MAX_GAME_BYTES, Node, TagError,
        WarningKind,
    },
};
use common::Seed;
use proptest::prelude::*;

use crate::{random_game, seeded};

fn read(text: impl AsRef<[u8]>) -> Vec<Entry> {
    pgn::read(text.as_ref()).collect()
}

pub fn one(text: impl AsRef<[u8]>) -> Entry {
    let [entry] = read(text).try_into().unwrap();
    entry
}

/// Each game's plies, and its error's line.
fn gist(text: impl AsRef<[u8]>) -> Vec<(usize, Option<u64>)> {
    read(text).iter().map(|entry| (entry.plies(), entry.error().map(pgn::Error::line))).collect()
}

pub fn warnings(entry: &Entry) -> Vec<WarningKind> {
    entry.warnings().iter().map(|warning| warning.kind().clone()).collect()
}

#[test]
fn games_begin_and_end_where_a_person_would_say() {
    for (text, plies) in [
        ("[Event \"a\"]\n\n\n1. e4 e5\n\n2. Nf3 *", &[3][..]),
        ("[Event \"a\"]\n1. e4 *\n[Event \"b\"]\n1. d4 d5 *", &[1, 2]),
        ("\u{feff}[Event \"a\"]\n1. e4 *\n\u{feff}[Event \"b\"]\n1. d4 d5 *", &[1, 2]),
        ("[Event \"a\"]\n1. e4\n[Event \"b\"]\n1. d4 d5 *", &[1, 2]),
        ("[Event \"a\"]\n\n{ try e4 (or not) } 1. d4 *", &[1]),
        ("[Event \"a\"]\n\n[Site \"b\"]\n\n[Event \"c\"] [Site \"d\"] 1.e4", &[0, 1]),
        ("1. e4 Z0 2. d4 -- *", &[4]),
        ("1. e4 1-0 {resigned}\n{adjourned}\n[Event \"b\"] 1. d4 *\n{the end}", &[1, 1]),
        ("1. e4 e5\n1. d4 d5 2. c4\n", &[2, 3]),
        ("% a note\n1. e4 ; e5 is next\n% 1... c5\n1... e5 {\n[%clk 0:01] } *", &[2]),
        ("1 e4 … e5 2.Nf3\u{a0}Nc6 3. ♗c4 Bc5 4. 0–0 ½–½", &[7]),
        ("1. e4 Nf6 2. e5 d5 3. exd6 e.p. c5 4. a4 c4 5. b4 cxb3e.p. *", &[10]),
        (" \r\n\u{feff}", &[]),
    ] {
        let entries = read(text);
        assert_eq!(entries.iter().map(Entry::plies).collect::<Vec<_>>(), plies, "{text}");
        assert!(
            entries.iter().all(|it| it.error().is_none() && it.warnings().is_empty()),
            "{entries:?}"
        );
    }
}

#[test]
fn a_bad_game_is_reported_with_its_line_and_the_next_is_read() {
    assert_eq!(gist("1. e4 e5\n2. Ke3 *\n1. d4 *"), [(2, Some(2)), (1, None)]);
    assert_eq!(gist("1. e4 e5\r2. Ke3 (2. d4 1-0) d5 *\r\r1. d5 *"), [(2, Some(2)), (0, Some(4))]);
    assert_eq!(gist("1. e4 (1. d4 d5\r\n2. d5) e5 *\r\n1. d4 *"), [(1, Some(2)), (1, None)]);
    assert_eq!(gist("1. e4 N 1... e5 2. N f3 *"), [(2, Some(1))]);
    assert_eq!(gist("1. e4 f6 2. Qh5+ -- *"), [(3, Some(1))]);
    let unreadable = ErrorKind::Move("Nf9".into(), MoveError::Unreadable);
    assert_eq!(one("1. e4 e5 2. Nf9 *").error().unwrap().kind(), &unreadable);
    assert_eq!(one("Dear diary").error().unwrap().kind(), &ErrorKind::NoGame);

    let bad_fen = one("[Event \"a\"]\n[FEN \"8/8\"]\n1. e4 *");
    assert_eq!((bad_fen.error().unwrap().line(), bad_fen.position()), (2, None));
}

#[test]
fn nothing_is_skipped_in_silence() {
    use WarningKind::*;
    let stray = |text: &str| Stray(text.into());
    for (text, wanted) in [
        (&b"1. e4 } e5 ) *"[..], vec![stray("}"), stray(")")]),
        (b"1. e4, e5 *\x1a", vec![stray(","), stray("\x1a")]),
        (b"1. e4 e5 1-0\xff", vec![stray("\u{ff}")]),
        (
            b"My 60 games\n[Event \"a\"]\n1. e4 e5 *\nThe end",
            vec![stray("My 60 games"), stray("The end")],
        ),
        (b"1. e4 [%clk 1:00] e5 $999 *", vec![stray("[%clk 1:00]"), stray("$999")]),
        (b"1. e4 e5 {oh", vec![UnclosedComment]),
        (b"1. e4 e5 (1... c5", vec![UnclosedVariation]),
        (b"[Event \"a\"] (1. d4 (1. c4)) 1. e4 e5 *", vec![MisplacedVariation]),
        (b"[Variant \"Blitz\"] 1. e4 e5 *", vec![UnknownVariant("Blitz".into())]),
        (b"[Site \"a\"] [White \"b\"] [white \"c\"] 1. e4 e5 *", vec![RepeatedTag("white".into())]),
        (b"1. Pf3 Pe5 *", vec![PawnOrKnight("Pf3".into())]),
    ] {
        let entry = one(text);
        assert_eq!((entry.plies(), entry.error(), warnings(&entry)), (2, None, wanted));
    }
    assert_eq!(warnings(&one(format!("1. e4 {}", "} ".repeat(5000)))).last(), Some(&TooMany));
    assert_eq!(gist("1. e4 {oh\n\n[Event \"b\"]\n1. d4 {no} d5 *"), [(1, None), (2, None)]);
}

#[test]
fn tags_are_read_however_they_are_quoted() {
    for (tag, value, is_sound) in [
        (r#"[White "a \"b\" c\\"]"#, r#"a "b" c\"#, true),
        (r#"[ White  "C:\dir [x]" ]"#, r"C:\dir [x]", true),
        (r#"[White "Cup \"]"#, r"Cup \", false),
        (r#"[White "Ann "Ace" Lee"]"#, r#"Ann "Ace" Lee"#, false),
        (r#"[White "Ann]"#, "Ann", false),
        (r#"[White "Ann""#, "Ann", false),
        ("[White Ann]", "Ann", false),
    ] {
        let entry = one(format!("{tag}\n[Black \"Bob\"]\n1. e4 *"));
        assert!(entry.game().tags().eq([("White", value), ("Black", "Bob")]), "{entry:?}");
        assert_eq!(entry.warnings().is_empty(), is_sound, "{tag}");
        assert_eq!(one(entry.game().to_string()).game().tag("white"), Some(value));
    }
}

#[test]
fn any_usual_encoding_gives_the_same_game() {
    let text = "[White \"Réti\"]\r\n\r\n1. Nf3 {déjà\r\nvu} *\r\n";
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let marked = format!("\u{feff}{text}");
    let files: [Vec<u8>; 5] = [
        text.chars().map(|letter| letter as u8).collect(),
        text.replace('\n', "").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.clone().into(),
    ];
    for file in files {
        assert_eq!(one(file).game().to_string(), "[White \"Réti\"]\n\n1. Nf3 {déjà\nvu} *\n");
    }
}

#[test]
fn variations_comments_and_glyphs_are_written_back() {
    for text in [
        "1. e4 (1. d4 d5 (1... Nf6 $1)) (1. c4) 1... e5 *\n",
        "{Intro} 1. e4 $1 $14 {a} {b} ({Or} 1. d4 -- 2. c4) 1... e5 1/2-1/2\n",
        "$13 1. e4 *\n",
        "1. e4 ; a } brace\n1... e5 0-1\n",
    ] {
        assert_eq!(one(text).game().to_string(), text);
    }
    let marks = one("1.e4!? e5?? 2.Qh5 += Ke7± 3.Qxe5#+- ({only words}) 1-0").game().to_string();
    assert_eq!(marks, "1. e4 $5 e5 $4 2. Qh5 $14 Ke7 $16 3. Qxe5# $18 {only words} 1-0\n");
}

#[test]
fn bytes_that_do_not_decode_get_a_warning_with_their_line() {
    let file = b"\xef\xbb\xbf[Event \"a\"]\n\n1. e4 *\n\n[Event \"b\"]\n\n1. d4 {\xc3\xa9\xff} *\n\n[Event \"c\"]\n*";
    let mut reader = pgn::Reader::new(&file[..]);
    let batches = std::iter::from_fn(|| reader.next_batch()).flat_map(Result::unwrap);
    for entries in [batches.collect::<Vec<_>>(), pgn::read(file).collect()] {
        let found = entries.iter().flat_map(|entry| entry.warnings());
        assert!(found.map(|it| (it.line(), it.kind())).eq([(7, &WarningKind::BadBytes)]));
        assert!(entries[1].game().to_string().contains("{é\u{fffd}}"));
    }
}

#[test]
fn a_variant_tag_or_the_rights_mean_chess960() {
    for tags in ["[Variant \"chess 960\"]", "[Variant \"fischerandom\"]", ""] {
        let entry =
            one(format!("{tags}[FEN \"rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1\"] 1. O-O O-O-O *"));
        assert_eq!(entry.position().unwrap().to_string(), "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
    }
}

#[test]
fn limits_are_met_with_an_error_and_the_next_game_is_read() {
    let deep = format!("1. e4 {}{} *", "(1. d4 ".repeat(MAX_DEPTH), ")".repeat(MAX_DEPTH));
    assert_eq!(one(&deep).game().root().children().count(), MAX_DEPTH + 1);
    let too_deep =
        read(format!("1. e4 {}\n[Event \"b\"] 1. d4 *", "(1. d4 ".repeat(MAX_DEPTH + 1)));
    let too_long =
        read(format!("1. e4 {{{}\n\n[Event \"b\"] 1. d4 *", "x\n".repeat(MAX_GAME_BYTES * 3 / 5)));
    for (entries, kind) in [(&too_deep, ErrorKind::TooDeep), (&too_long, ErrorKind::TooLong)] {
        assert_eq!(
            entries.iter().map(|it| it.error().map(pgn::Error::kind)).collect::<Vec<_>>(),
            [Some(&kind), None]
        );
    }
    assert_eq!(too_long[1].line(), MAX_GAME_BYTES as u64 * 3 / 5 + 3);
}

#[test]
fn a_tree_as_deep_as_the_limit_is_written_and_dropped() {
    let dance = ["Nf3", "Nf6", "Ng1", "Ng8"].iter().cycle().take(MAX_DEPTH);
    let text: String = dance.map(|san| format!("{san} ({san} ")).collect();
    let written = one(text).game().to_string();
    assert_eq!(written.matches('(').count(), MAX_DEPTH);
    assert_eq!(one(&written).game().to_string(), written);
}

#[test]
fn a_long_file_is_read_the_same_wherever_its_chunks_end() {
    let game = "[Event \"Café 棋\"]\r\n\r\n1. e4 {x} e5 2. Nf3 1/2-1/2 {y}\r\n\r\n";
    let wanted = one(game).game().to_string();
    for padding in 0..game.len() {
        let file = " ".repeat((128 << 10) - 2 * game.len() + padding) + &game.repeat(3);
        for bytes in [
            file.clone().into_bytes(),
            format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ] {
            let entries = pgn::Reader::new(&bytes[..]).map(Result::unwrap);
            let read: Vec<_> =
                entries.map(|entry| (entry.line(), entry.game().to_string())).collect();
            assert_eq!(read, [1, 5, 9].map(|line| (line, wanted.clone())));
        }
    }
}

#[test]
fn a_variation_may_follow_any_run_of_plain_moves() {
    let text = "1. e4 e5 2. Nf3 Nc6 3. Bb5 (3. Bc4 Bc5 4. c3 Nf6 (4... d6)) 3... a6 4. Bxc6 *\n";
    assert_eq!(one(format!("{text}{}", " ".repeat(40))).game().to_string(), text);
}

#[test]
fn a_game_is_built_and_edited() {
    let mut game = Game::new(Position::chess960(518).unwrap());
    game.set_tag("White", "two\nlines").unwrap();
    game.set_result(GameResult::Win(Color::Black));
    assert_eq!(game.set_tag("a b", ""), Err(TagError::BadName));
    assert_eq!(game.set_tag("FEN", ""), Err(TagError::Reserved));
    assert!(game.add_move(game.root().id(), "e2e5".parse().unwrap()).is_err());
    let copy = one(game.to_string()).into_game().unwrap();
    assert_eq!(
        (copy.start(), copy.tag("White"), copy.tag("Result")),
        (game.start(), Some("two lines"), Some("0-1"))
    );
    assert_eq!(one("1. e4 -- 2. d4 d5 *").game().history().plies().len(), 2);
}

fn outline(node: Node) -> String {
    let children: Vec<_> = node.children().map(outline).collect();
    format!(
        "{:?} {:?} {:?} [{}]",
        node.mv(),
        node.nags(),
        node.comments().collect::<Vec<_>>(),
        children.join(", ")
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_game_survives_being_written(seed: u64, name in "[^\n\r]{0,12}", notes in prop::collection::vec("[^}\r]{0,30}", 0..12)) {
        let (played, mut rng) = (random_game(seed, 40), Seed::new(seed).chance());
        let mut game = Game::from(&played);
        game.set_tag("White", &name)?;
        let mut nodes: Vec<_> = game.mainline().map(Node::id).collect();
        for note in notes {
            let parent = *rng.pick(&nodes[..nodes.len() - 1]).unwrap();
            let moves = game.node(parent).unwrap().position().legal_moves();
            let Some(mv) = moves.get(rng.below(moves.len() as u32) as usize) else { continue };
            let node = game.add_move(parent, mv)?;
            game.add_comment(node, &note);
            game.add_nag(node, rng.below(256) as u8);
            nodes.insert(0, node);
        }
        let entry = one(game.to_string());
        prop_assert_eq!((entry.warnings(), entry.position()), (&[][..], Some(played.position())));
        prop_assert!(entry.game().tags().eq(game.tags()));
        prop_assert_eq!(outline(entry.game().root()), outline(game.root()));
    }

    /// Naming the piece letters turns the quick reading of plain moves off.
    #[test]
    fn plain_moves_are_read_as_the_lexer_reads_them(
        seed: u64,
        slips in prop::collection::vec((0..400usize, r"[a-hx1-8NBRQK+#=!. \n-]|\r\n|\(e4\)|"), 0..4),
    ) {
        let mut text = Game::from(&random_game(seed, 80)).to_string();
        let moves = text.find("\n\n").unwrap();
        for (at, slip) in slips {
            let at = moves + at % (text.len() - moves);
            text.replace_range(at..=at, &slip);
        }
        let letters: pgn::PieceLetters = "KQRBN".parse()?;
        let slowly = pgn::Reader::new(text.as_bytes()).with_pieces(letters).map(Result::unwrap);
        let end = |it: &Entry| it.position().map(|&end| (end, end.key()));
        let gist = |it: Entry| (it.game().clone(), end(&it), it.error().is_some());
        prop_assert!(slowly.map(gist).eq(read(&text).into_iter().map(gist)), "{text}");
    }

    /// A space before a tag turns the quick reading of plain tags off.
    #[test]
    fn plain_tags_are_read_as_the_lexer_reads_them(
        lines in prop::collection::vec(
            r#"\[(Event|White|white|WhiteElo|FEN|variant|A1|) "(a|é|Chess960|\\"|\\\\|"|\]|\t|0123456){0,3}"\]\r?"#,
            0..8,
        ),
    ) {
        let game = |gap: &str| read(format!("{}\n\n1. e4 e5 2. Nf3 *", lines.join(gap)));
        prop_assert_eq!(game("\n"), game("\n "));
    }

    #[test]
    fn batches_hold_the_games_that_are_read_one_by_one(
        text in r#"(e4 |e5 |Nf3 |\(|\)|\{|\}|; |%|\[White "a"\]\n|1-0|\n| \*\r?\n\r?\n\[Event "a"\]\n| 0-1\n\n\[Event "b"\]\n){0,30}"#
    ) {
        let mut reader = pgn::Reader::new(text.as_bytes());
        let batches = std::iter::from_fn(|| reader.next_batch()).flat_map(Result::unwrap);
        prop_assert_eq!(batches.collect::<Vec<_>>(), read(&text));
    }

    #[test]
    fn whatever_is_read_is_written_so_that_it_reads_the_same(
        text in r#"(e4|d4|e5|d5|Nf3|--|1\.|\(|\)|\{|\}|;|%|\[|\]|"|\\|\[Event "a"\]|\$1|!|\*|1-0|\n| |.){0,30}"#
    ) {
        for game in pgn::read(text.as_bytes()).filter_map(|entry| entry.into_game().ok()) {
            let again = one(game.to_string()).into_game()?;
            prop_assert_eq!(again.to_string(), game.to_string());
        }
    }
}

#[test]
fn an_unclosed_comment_ends_at_the_next_game_but_a_comment_may_quote_one() {
    let unclosed = "[Event \"a\"]\n1. e4 {open\n[Event \"b\"]\n1. d4 {x} d5 *";
    assert_eq!(gist(unclosed), [(1, None), (2, None)]);
    assert_eq!(gist("[Event \"a\"]\n1. e4 {as in\n[Event \"b\"]\n1. d4} e5 *"), [(2, None)]);
}

#[test]
fn a_game_after_one_that_is_too_long_may_start_with_any_tag() {
    let text = format!("1. e4 {{{}}} *\n\n[White \"a\"]\n\n1. d4 d5 *", "x".repeat(17 << 20));
    assert_eq!(gist(text).last(), Some(&(2, None)));
}

#[test]
fn text_that_is_neither_utf_8_nor_latin_1_gets_a_warning() {
    // "Карпов" in Windows-1251, and then "Réti" in Latin-1.
    let entry = one(b"[White \"\xca\xe0\xf0\xef\xee\xe2\"]\n1. e4 {\xca\xe0\xf0} *");
    assert_eq!(warnings(&entry), [WarningKind::Encoding]);
    assert_eq!(warnings(&one(b"[White \"R\xe9ti\"]\n1. Nf3 *")), []);
}

#[test]
fn a_fen_whose_rights_fit_only_chess960_says_so() {
    let entry = one("[FEN \"r3k2r/8/8/8/8/8/8/R2K3R w KQkq - 0 1\"]\n*");
    assert_eq!(warnings(&entry), [WarningKind::Fen(board_core::chess::FenRepair::Chess960)]);
}

#[test]
fn a_game_that_says_it_is_standard_never_becomes_chess960() {
    for (variant, rights) in [("Standard", "Kq"), ("From Position", "Kq"), ("normal", "Ha")] {
        let fen = format!("r5k1/5ppp/8/8/8/8/5PPP/4K2R b {rights} - 0 1");
        let entry = one(format!("[Variant \"{variant}\"]\n[FEN \"{fen}\"]\n\n1... O-O-O *"));
        assert!(entry.error().is_some(), "{variant}");
        assert_eq!(
            warnings(&entry),
            [WarningKind::Fen(board_core::chess::FenRepair::CastlingRights)]
        );
        assert_eq!(entry.position().unwrap().to_string(), "r5k1/5ppp/8/8/8/8/5PPP/4K2R b K - 0 1");
    }
}
