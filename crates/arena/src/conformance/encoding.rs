//! The promises of [`Encode`].

use common::{Encode, Layout, Sample, Seat, Seed, View};

use super::{
    sight::at_each_ply,
    violation::{Verdict, Violation, require},
};

/// Plays one random game, and checks every seat's numbers, mask and observation all through it.
pub fn check_encoding<G: Encode>(config: &G::Config, seed: Seed) -> Result<(), Violation> {
    let other = G::new(config, seed.derive(0)).ok().map(|game| game.layout());
    for_every_view(config, seed, |game: &G, seat| {
        require!(Some(game.layout()) == other, "the layout depends on more than the config");
        let (mask, observation) = encoded::<G>(&game.view(seat), game.layout())?;
        let beyond =
            observation.iter().zip(game.layout().limits()).position(|(&it, most)| it > most);
        require!(beyond.is_none(), "byte {} is above its limit", beyond.unwrap_or_default());
        numbers_are_the_listed_actions(game, seat, &mask)
    })
}

/// Plays one random game, and checks that dealing the hidden cards afresh and changing the chance
/// to come never changes a mask or an observation.
pub fn check_encoding_hides<G: Encode + Sample>(
    config: &G::Config,
    seed: Seed,
) -> Result<(), Violation> {
    let mut rng = seed.derive(0).chance();
    for_every_view(config, seed, |game: &G, seat| {
        let encode = |game: &G| encoded::<G>(&game.view(seat), game.layout());
        let sample = G::sample(&game.view(seat), &mut rng);
        require!(encode(game)? == encode(&sample)?, "seat {seat} observes something hidden");
        Ok(())
    })
}

fn for_every_view<G: Encode>(
    config: &G::Config,
    seed: Seed,
    mut check: impl FnMut(&G, Seat) -> Verdict,
) -> Result<(), Violation> {
    at_each_ply(config, seed, |game: &G, _| {
        Seat::all(game.seats()).try_for_each(|s| check(game, s))
    })
}

/// The mask and the observation, which must not depend on what their buffers held.
fn encoded<G: Encode>(view: &G::View<'_>, layout: Layout) -> Verdict<(Vec<bool>, Vec<u8>)> {
    let written = |extra: usize, before: u8| {
        let mut mask = vec![before != 0; layout.actions() + extra];
        let mut observation = vec![before; layout.observation_len() + extra];
        (
            G::mask(view, &mut mask).map(|()| mask),
            G::observe(view, &mut observation).map(|()| observation),
        )
    };
    require!(matches!(written(1, 0), (Err(_), Err(_))), "a buffer that is too long was accepted");
    let (clean, used) = (written(0, 0), written(0, u8::MAX));
    require!(clean == used, "a part of a buffer was not written");
    let (Ok(mask), Ok(observation)) = clean else {
        return Err("a buffer of the layout's length was refused".to_owned());
    };
    Ok((mask, observation))
}

fn numbers_are_the_listed_actions<G: Encode>(game: &G, seat: Seat, mask: &[bool]) -> Verdict {
    let view = game.view(seat);
    let listed = view.legal_actions().ok_or("its actions cannot be listed")?;
    let automatic = G::automatic(&view);
    require!(automatic.iter().all(|it| listed.contains(it)), "the automatic action is unlisted");
    let mut legal = vec![false; mask.len()];
    for action in listed.iter().filter(|&action| Some(action) != automatic.as_ref()) {
        let number = G::number(&view, action).filter(|&number| number < mask.len());
        let number = number.ok_or_else(|| format!("`{action}` has no number"))?;
        require!(G::action(&view, number).as_ref() == Some(action), "{number} is not `{action}`");
        legal[number] = true;
    }
    require!(legal == mask, "the mask of seat {seat} is not its legal actions");
    for number in (0..=mask.len()).chain([usize::MAX]) {
        let is_legal = legal.get(number) == Some(&true);
        require!(G::allows(&view, number) == is_legal, "`allows` and the mask differ at {number}");
    }
    Ok(())
}
