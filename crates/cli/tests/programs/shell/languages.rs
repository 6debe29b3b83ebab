use ui::text::style::width;

use super::GAMES;
use crate::support::{Done, Home};

#[test]
fn every_language_fits_80_by_24() {
    let home = Home::new();
    for (game, _) in GAMES {
        for language in ["en", "zh-Hans", "zh-Hant"] {
            let line = format!("{game} --seed 1 --lang {language} --players ann");
            let said = home.run(&line, "help\nrules\nshow\nmoves\nwhat?\nhistory\n").out;
            let summary =
                home.run(&format!("{game} simulate --games 20 --lang {language}"), "").out;
            assert!(said.lines().chain(summary.lines()).all(|l| width(l) <= 80), "{said}{summary}");
            // The first answer is left out, as it begins with whatever the bots did.
            for answer in said.split("> ").skip(1).chain([&*summary]) {
                assert!(answer.lines().count() <= 25, "{answer}");
            }
            let has_chinese =
                said.chars().filter(|c| ('\u{4e00}'..='\u{9fff}').contains(c)).count() > 100;
            assert_eq!(has_chinese, language != "en", "{said}");
        }
    }
}

// Windows and macOS take the language from the system's settings.
#[cfg(target_os = "linux")]
#[test]
fn the_locale_picks_the_language() {
    let home = Home::new();
    for (locale, word) in
        [("zh_CN.UTF-8", "身体"), ("zh_TW.UTF-8", "身體"), ("fr_FR.UTF-8", "body")]
    {
        let done = Done::running(home.command("beetle").env("LC_ALL", locale));
        assert!(done.out.contains(word), "{locale}");
    }
}

#[test]
fn commands_can_be_typed_in_chinese() {
    let home = Home::new();
    let mut table = home.table("beetle --own-dice");
    assert_eq!(table.act("擲１")["view"]["beetles"][0]["body"], 1);
    assert_eq!(table.act("撤销")["view"]["beetles"][0]["body"], 0);
}

#[test]
fn no_line_of_any_commands_help_is_left_in_english() {
    let home = Home::new();
    let mut commands =
        ["beetle", "pacman-game", "sevens", "board", "point24"].map(String::from).to_vec();
    while let Some(command) = commands.pop() {
        let english = home.run(&format!("{command} --help"), "").out;
        let listed = english
            .lines()
            .skip_while(|line| *line != "Commands:")
            .skip(1)
            .filter(|line| !line.starts_with("   "));
        let names =
            listed.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help");
        commands.extend(names.map(|name| format!("{command} {name}")));

        // English help starts with a capital, after a gap or on a line of its own.
        let starts = english.lines().filter_map(|line| line.rsplit("  ").next());
        let sentences: Vec<_> = starts
            .filter(|text| text.starts_with(char::is_uppercase) && text.contains([' ', ':']))
            .collect();
        assert!(sentences.len() > 5, "{english}");
        let short = home.run(&format!("{command} -h"), "").out;
        assert!(short.lines().count() <= 36, "{short}");
        assert_eq!(short.starts_with("Examples:"), english.contains("Examples:"), "{short}");
        for language in ["zh-Hans", "zh-Hant"] {
            let help = home.run(&format!("{command} --help --lang {language}"), "").out;
            let short = home.run(&format!("{command} -h --lang {language}"), "").out;
            assert!(short.lines().count() <= 36, "{short}");
            for sentence in &sentences {
                let start: String = sentence.chars().take(20).collect();
                assert!(!help.contains(&start), "{command} says {sentence:?} in {language}");
            }
        }
    }
}

#[test]
fn actions_are_listed_in_the_words_that_can_be_typed() {
    let typed = "虚手\n虚手\n选项\n同意\n同意\n历史\n";
    let said = Home::new().run("board go --size 5 --players 甲,乙 --lang zh-Hans", typed).out;
    assert!(said.contains("同意、死 坐标") && said.contains("甲：停一手、同意"), "{said}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_is_read_as_gettext_reads_it() {
    let home = Home::new();
    for (all, languages, is_chinese) in [
        ("C", "zh_CN", false),
        ("fr_FR.UTF-8", "fr:zh_CN", true),
        ("en_US.UTF-8", "en:zh_CN", false),
    ] {
        let mut command = home.command("beetle --ascii");
        let done = Done::running(command.env("LC_ALL", all).env("LANGUAGE", languages));
        assert_eq!(!done.out.is_ascii(), is_chinese, "{all} {languages}");
    }
}

#[test]
fn help_obeys_the_choice_of_colour() {
    for (when, has_colour) in [("never", false), ("always", true)] {
        let mut command = Home::new().command(&format!("beetle --color {when} --help"));
        let done = Done::running(command.current_dir(".").env("CLICOLOR_FORCE", "1"));
        assert_eq!(done.out.contains('\x1b'), has_colour, "{when}");
    }
}

#[test]
fn help_offers_only_what_the_game_has() {
    let home = Home::new();
    let help = |command: &str| home.run(&format!("{command} --help"), "").out;
    for (command, has, lacks) in [
        ("beetle", "bot:random", &["uci:", "gtp:", "--level", "--coach", "--movetime"][..]),
        ("sevens review", "--html", &["PGN", "SGF", "--output"]),
        ("board chess", "uci:", &["gtp:", "SGF"]),
        ("board go simulate", "gtp:", &["uci:", "PGN", "--seats"]),
    ] {
        let help = help(command);
        assert!(help.contains(has) && !lacks.iter().any(|word| help.contains(word)), "{help}");
    }
}

#[test]
fn a_bad_command_line_is_refused_in_chinese() {
    let home = Home::new();
    for (flags, cause) in [("--level 9", "难度"), ("--levl 2", "--level"), ("--seed", "缺少")] {
        let done = home.run(&format!("sevens --lang zh-Hans {flags}"), "");
        assert!(done.err.contains(cause) && !done.err.contains("error"), "{}", done.err);
    }
}
