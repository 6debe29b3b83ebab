use beetle_core::{Action, BeetleGame, Config};
use parlor_arena::{
    Forfeit, ForfeitCause, Match, MatchError, Record, RecordError, RecordFault,
    common::{Seat, Seed, Turn},
};

const HEADER: &str =
    r#"{"format":1,"game":"beetle","seed":"7","players":["a","b"],"config":{"dice":"own"}}"#;
const ROLL: &str = r#"{"seat":0,"action":"roll 1"}"#;
const FORFEIT: &str = r#"{"seat":0,"forfeit":"late","detail":""}"#;

fn read(lines: &[&str]) -> Result<Record<BeetleGame>, RecordError> {
    Record::read((lines.join("\n") + "\n").as_bytes())
}

#[test]
fn the_first_line_has_room_for_a_large_config() {
    let padded = |bytes: usize| HEADER.to_owned() + &" ".repeat(bytes - HEADER.len() - 1);
    let most = Record::<BeetleGame>::MAX_HEADER_BYTES;
    assert_eq!(read(&[&padded(most), ROLL]).unwrap().played().history().len(), 1);
    assert!(matches!(read(&[&padded(most + 1)]).unwrap_err().fault(), RecordFault::TooLong));
}

#[test]
fn undo_brings_back_the_same_rolls() {
    let mut played = Match::<BeetleGame>::new(Config::default(), Seed::new(7)).unwrap();
    let first = played.apply(Seat::FIRST, Action::Roll).unwrap();
    played.undo(5);
    assert_eq!((played.history().len(), played.undos()), (0, 1));
    assert_eq!(played.apply(Seat::FIRST, Action::Roll).unwrap(), first);
}

#[test]
fn after_a_forfeit_the_others_share_the_win() {
    let config = Config::default().with_players(3);
    let mut played = Match::<BeetleGame>::new(config, Seed::new(7)).unwrap();
    played.forfeit(Seat::new(1), Forfeit::new(ForfeitCause::Late, "slow"));
    assert_eq!(played.apply(Seat::FIRST, Action::Roll), Err(MatchError::Forfeited));
    assert_eq!(played.outcome().unwrap().winners(), [Seat::new(0), Seat::new(2)]);

    let text = Record::text_of(&played, &["a", "b", "c"]);
    let record = Record::<BeetleGame>::read(text.as_bytes()).unwrap();
    assert_eq!(record.played().forfeited(), played.forfeited());
}

#[test]
fn an_undo_line_takes_back_a_forfeit_and_its_actions() {
    let record = read(&[HEADER, ROLL, FORFEIT, r#"{"undo":1}"#]).unwrap();
    assert_eq!(record.played().turn(), Turn::Seat(Seat::FIRST));
    assert!(record.played().history().is_empty());
    let rewritten = Record::text_of(record.played(), record.players());
    assert_eq!(Record::<BeetleGame>::read(rewritten.as_bytes()).unwrap().played().undos(), 1);
}

#[test]
fn a_record_cut_anywhere_after_its_header_keeps_its_whole_lines() {
    let text = format!("{HEADER}\n{ROLL}\n{ROLL}\n");
    for length in HEADER.len()..=text.len() {
        let cut = &text[..length];
        let record = Record::<BeetleGame>::read(cut.as_bytes()).unwrap();
        assert_eq!(record.played().history().len(), cut.matches(ROLL).count());
        let torn_at = (!cut.ends_with(['\n', '}'])).then(|| cut.rfind('\n').unwrap() as u64 + 1);
        assert_eq!(record.torn().map(|torn| torn.offset), torn_at);
    }
}

#[test]
fn a_bom_crlf_and_blank_lines_do_no_harm() {
    let text = format!("\u{feff}{HEADER}\r\n\r\n{ROLL}\r\n  \r\n");
    assert_eq!(Record::<BeetleGame>::read(text.as_bytes()).unwrap().played().history().len(), 1);
}

#[test]
fn damage_is_named_with_its_line() {
    macro_rules! refused {
        ($lines:expr, $line:expr, $fault:pat) => {
            let error = read(&$lines).unwrap_err();
            assert!(error.line() == $line && matches!(error.fault(), $fault), "{error:?}");
        };
    }
    refused!([""], 1, RecordFault::Empty);
    refused!([ROLL], 1, RecordFault::Header(_));
    refused!([r#"{"format":2}"#], 1, RecordFault::NewerFormat(2));
    refused!([&*HEADER.replace("beetle", "go")], 1, RecordFault::OtherGame(_));
    refused!([&*HEADER.replace("dice", "dies")], 1, RecordFault::Config(_));
    refused!([&*HEADER.replace(r#","b""#, "")], 1, RecordFault::Players);
    refused!([HEADER, "junk", ROLL], 2, RecordFault::Damaged);
    refused!([HEADER, ROLL, "junk"], 3, RecordFault::Damaged);
    refused!([HEADER, &"[".repeat(2 << 20)], 2, RecordFault::TooLong);
    refused!([HEADER, ROLL, ROLL, ROLL], 4, RecordFault::Refused(_));
    refused!([HEADER, FORFEIT, ROLL], 3, RecordFault::Refused(_));
    refused!([HEADER, ROLL, r#"{"undo":2}"#], 3, RecordFault::Refused(_));
}

#[test]
fn a_players_line_reseats_the_table_and_outlasts_an_undo() {
    let record = read(&[HEADER, ROLL, r#"{"players":["c","d"]}"#, r#"{"undo":1}"#]).unwrap();
    assert!(record.is_reseated() && record.players() == ["c", "d"]);
    assert!(!read(&[HEADER]).unwrap().is_reseated());
    assert_eq!(read(&[HEADER, r#"{"players":["c"]}"#]).unwrap_err().line(), 2);
}

#[test]
fn a_note_of_any_length_survives_the_record_and_an_undo() {
    let mut played = Match::<BeetleGame>::new(Config::default(), Seed::new(7)).unwrap();
    let long = "\0棋\n".repeat(400_000);
    played.set_note("source", &long);
    played.set_note("coach", "off");
    played.undo(0);
    let text = Record::text_of(&played, &["a", "b"]) + r#"{"note":"coach","text":"on"}"#;
    let again = read(&[&text]).unwrap().into_played();
    assert!(again.note("source") == Some(&long));
    assert_eq!([again.note("coach"), again.note("other")], [Some("on"), None]);
}
