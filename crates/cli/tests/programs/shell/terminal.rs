//! What happens only on a terminal.

use crate::support::{Home, terminal::Terminal};

#[test]
fn a_game_is_saved_unasked_and_a_bare_resume_finds_it_until_it_ends() {
    let home = Home::new();
    home.run("beetle --resume", "").fails(1, "no unfinished game");
    let mut terminal = Terminal::open(&home, "beetle --own-dice --players ann");
    for (parts, face) in [(0, "1"), (1, "2")] {
        terminal.wait_for(&format!("{parts} of 13"));
        terminal.answer("ann>", face);
    }
    terminal.wait_for("2 of 13");
    terminal.answer("ann>", "quit");
    assert!(terminal.finish().success());
    assert!(terminal.text().contains("beetle --resume"));

    let rest = home.run("beetle --resume", "3\n3\n3\n4\n4\n5\n5\n6\n");
    assert!(rest.out.contains("ann wins"), "{rest:?}");
    home.run("beetle --resume", "").fails(1, "no unfinished game");
}

#[test]
fn a_state_folder_that_cannot_be_written_only_warns() {
    let home = Home::new();
    home.write("state", "a file where the folder should be");
    let mut terminal = Terminal::open(&home, "beetle --own-dice --players ann");
    terminal.answer("ann>", "1");
    terminal.wait_for("no longer being saved");
    terminal.wait_for("1 of 13");
}

#[test]
fn people_who_share_a_screen_do_not_see_each_others_cards() {
    let home = Home::new();
    let hand =
        |suit| "123456789TJQK".chars().map(|rank| format!("{suit}{rank} ")).collect::<String>();
    let deal = ['S', 'H', 'D', 'C'].map(hand).join("/");
    let mut terminal = Terminal::open(&home, &format!("sevens --players ann,bob --deal '{deal}'"));
    terminal.answer("ann, then press Enter.", "");
    terminal.answer("ann>", "S7");
    terminal.wait_for("bob, then press Enter.");
    let screen = terminal.text();
    assert!(screen.lines().count() <= 3 && !screen.contains('K'), "{screen}");
    // The up arrow has nothing of ann's to call back.
    terminal.press("\x1b[Amark");
    terminal.wait_for("mark");
    assert!(terminal.text().contains("Enter. mark"), "{}", terminal.text());
}

#[test]
fn a_racing_bot_answers_while_a_person_is_at_the_prompt() {
    let home = Home::new();
    let mut terminal =
        Terminal::open(&home, "point24 --cards '1 2 3 4' --players ann,bot:search --level 8");
    terminal.wait_for("again for the next one");
    terminal.answer(">", "quit");
    assert!(terminal.finish().success());
}

#[test]
fn lines_that_are_typed_ahead_are_all_read() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "beetle --own-dice --players ann");
    terminal.wait_for("ann>");
    terminal.press("1\r2\r3\r");
    terminal.wait_for("4 of 13");
}

#[test]
fn a_game_is_unfinished_again_after_an_undo_at_its_end() {
    for (typed, last, is_resumable) in [("", "ann wins", false), ("undo\rhint\r", "all luck", true)]
    {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, "beetle --own-dice --players ann");
        terminal.wait_for("ann>");
        terminal.press(&format!("1\r2\r3\r3\r3\r4\r4\r5\r5\r6\r{typed}"));
        terminal.wait_for(last);
        terminal.child.kill().unwrap();
        terminal.finish();
        assert_eq!(home.run("beetle --resume", "").status == Some(0), is_resumable);
    }
}

#[test]
fn a_game_started_with_no_flags_asks_who_is_playing() {
    for (answer, prompt) in [("ann,computer", "ann>"), ("", "Player>")] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, "beetle");
        terminal.answer("Who is playing?", answer);
        terminal.wait_for(prompt);
    }
    assert!(!Home::new().run("beetle", "").out.contains("Who is playing?"));
    // `board` has a menu of its own.
    let home = Home::new();
    Terminal::open(&home, "board").wait_for("Which game?");
}
