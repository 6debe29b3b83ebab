//! The invariants of [`Game`].

use common::{Game, Refusal, RefusalKind, Rng, Seat, Seed, Turn, View};
use serde_json::Value;

use super::{
    sight::{MOST_PLIES, sight, to_json},
    violation::{Verdict, Violation, catching, require},
};
use crate::{matches::Match, record::Record};

/// Plays one random game, and checks every position of it. A panic in the game is a violation.
pub fn check<G: Game>(config: &G::Config, seed: Seed) -> Result<(), Violation> {
    let violation = |ply, fault| Violation::new::<G>(seed, ply, fault);
    let mut trial =
        catching(|| Trial::<G>::new(config, seed)).map_err(|fault| violation(0, fault))?;
    catching(|| trial.run()).map_err(|fault| violation(trial.played.history().len(), fault))
}

struct Trial<G: Game> {
    played: Match<G>,
    /// The game at each ply, as the seats saw it.
    sights: Vec<Value>,
    rng: Rng,
}

impl<G: Game> Trial<G> {
    fn new(config: &G::Config, seed: Seed) -> Verdict<Self> {
        let played = Match::new(config.clone(), seed).map_err(|error| format!("{error}"))?;
        Ok(Self { played, sights: Vec::new(), rng: seed.derive(0).chance() })
    }

    fn run(&mut self) -> Verdict {
        loop {
            let game = self.played.game().clone();
            let is_over = game.turn() == Turn::Over;
            require!(is_over == game.outcome().is_some(), "the turn and the outcome disagree");
            require!(self.sights.len() < MOST_PLIES, "the game does not end");
            self.sights.push(sight(&game)?);
            self.past_actions_are_listed_or_refused(&game)?;
            if is_over {
                outcome_fits_the_table(&game)?;
                return self.record_replays();
            }
            let actors: Vec<_> = Seat::all(game.seats()).filter(|&s| game.may_act(s)).collect();
            let &seat = self.rng.pick(&actors).ok_or("nobody may act")?;
            let action = game.view(seat).random_action(&mut self.played.stream(seat));
            let action = action.ok_or("the seat to act has no random action")?;
            let listed = game.view(seat).legal_actions();
            require!(listed.as_ref().is_none_or(|l| l.contains(&action)), "`{action}` is unlisted");
            for action in listed.iter().flatten().chain([&action]) {
                is_accepted(&game, seat, action)?;
            }
            self.others_are_refused(&game, &action)?;
            self.garbled_text_is_harmless(&game, seat, &action)?;
            self.played.apply(seat, action).map_err(|error| error.to_string())?;
        }
    }

    fn others_are_refused(&self, game: &G, action: &G::Action) -> Verdict {
        // Try one seat more than there are, to check a seat that is not at the table too.
        for seat in Seat::all(game.seats() + 1).filter(|&seat| !game.may_act(seat)) {
            let listed = game.view(seat).legal_actions().unwrap_or_default();
            require!(listed.is_empty(), "seat {seat} may not act, but has actions");
            let refusal = self.attempt(game, seat, action)?;
            require!(refusal.is_some(), "`{action}` was accepted from seat {seat} out of turn");
        }
        Ok(())
    }

    fn past_actions_are_listed_or_refused(&mut self, game: &G) -> Verdict {
        let Some(past) = self.rng.pick(self.played.history()) else { return Ok(()) };
        let (seat, action) = match game.turn() {
            Turn::Seat(seat) => (seat, &past.action),
            _ => (past.seat, &past.action),
        };
        let refusal = self.attempt(game, seat, action)?;
        if game.turn() == Turn::Over {
            require!(
                refusal == Some(RefusalKind::GameOver),
                "`{action}` after the end: {refusal:?}"
            );
        } else if let Some(listed) = game.view(seat).legal_actions() {
            require!(
                listed.contains(action) || refusal.is_some(),
                "unlisted `{action}` was accepted"
            );
        }
        Ok(())
    }

    fn garbled_text_is_harmless(&mut self, game: &G, seat: Seat, action: &G::Action) -> Verdict {
        const JUNK: [&str; 10] =
            ["", " ", "0", "99999999999999999999", "-", "(", "z", "é", "七", "\0"];
        let mut pieces: Vec<String> = action.to_string().chars().map(String::from).collect();
        let place = self.rng.below(pieces.len() as u32 + 1) as usize;
        let end = pieces.len().min(place + self.rng.below(2) as usize);
        pieces.splice(place..end, self.rng.pick(&JUNK).map(|&junk| junk.to_owned()));
        let text = pieces.concat();
        for action in [text.parse(), game.read(seat, &text)].into_iter().flatten() {
            self.attempt(game, seat, &action)?;
        }
        Ok(())
    }

    /// Tries an action on a copy. A refusal must have a reason, and change nothing.
    fn attempt(&self, game: &G, seat: Seat, action: &G::Action) -> Verdict<Option<RefusalKind>> {
        let mut copy = game.clone();
        let Err(error) = copy.apply(seat, action.clone()) else { return Ok(None) };
        require!(!error.reason().is_empty(), "`{action}` was refused with no reason");
        require!(
            self.sights.last() == Some(&sight(&copy)?),
            "refusing `{action}` changed the game"
        );
        Ok(Some(error.kind()))
    }

    fn record_replays(&self) -> Verdict {
        let text = Record::text_of(&self.played, &vec!["player"; self.played.game().seats()]);
        let record = Record::<G>::read(text.as_bytes()).map_err(|e| format!("its record: {e}"))?;
        let mut replayed = record.played().at(0);
        let mut plies = record.played().history().iter();
        for (ply, seen) in self.sights.iter().enumerate() {
            require!(sight(replayed.game())? == *seen, "its record differs after {ply} actions");
            if let Some(next) = plies.next() {
                replayed.apply(next.seat, next.action.clone()).map_err(|e| e.to_string())?;
            }
        }
        Ok(())
    }
}

fn is_accepted<G: Game>(game: &G, seat: Seat, action: &G::Action) -> Verdict {
    let text = action.to_string();
    require!(text.parse().ok().as_ref() == Some(action), "`{text}` does not parse back");
    require!(game.read(seat, &text).ok().as_ref() == Some(action), "`{text}` is not read back");
    match game.clone().apply(seat, action.clone()) {
        Ok(events) => events.into_iter().try_for_each(|event| to_json(event).map(drop)),
        Err(error) => Err(format!("legal `{text}` was refused: {error}")),
    }
}

fn outcome_fits_the_table<G: Game>(game: &G) -> Verdict {
    let Some(outcome) = game.outcome() else { return Ok(()) };
    let winners = outcome.winners();
    require!(outcome.scores().len() == game.seats(), "there is not one score for each seat");
    require!(winners.is_sorted_by(|a, b| a < b), "the winners are out of order");
    require!(winners.iter().all(|seat| seat.index() < game.seats()), "a stranger won");
    Ok(())
}
