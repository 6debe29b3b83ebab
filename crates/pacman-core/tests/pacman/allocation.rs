#![allow(unsafe_code, reason = "only an allocator can count allocations")]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

use pacman_core::{
    Config, PacmanGame, SearchBot,
    common::{Bot, Game, Seat, Seed},
};

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are the ones that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: the memory came from `System`, in `alloc` above.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn counted<T>(work: impl FnOnce() -> T) -> (T, u64) {
    let before = ALLOCATIONS.get();
    (work(), ALLOCATIONS.get() - before)
}

#[test]
fn a_game_allocates_for_its_pellets_and_its_ghosts_and_never_in_a_tick() {
    let (config, seed) = (Config::default(), Seed::new(1));
    let (mut game, allocations) = counted(|| PacmanGame::new(&config, seed).unwrap());
    assert_eq!(allocations, 2);

    let (mut bot, mut rng) = (SearchBot::with_nodes(150), seed.bot(Seat::FIRST, 0));
    while let Some(action) = bot.choose(game.view(Seat::FIRST), &mut rng) {
        assert_eq!(counted(|| game.apply(Seat::FIRST, action).unwrap()).1, 0);
    }
    assert_eq!(game.view(Seat::FIRST).level(), 4);
}
