//! `std` has a panic handler too, so linking it by any path is an error here.

#![no_std]

pub use beetle_core::BeetleGame;
pub use board_core::{chess::ChessGame, go::GoGame};
pub use pacman_core::PacmanGame;
pub use point24_core::Point24Game;
pub use sevens_core::SevensGame;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
