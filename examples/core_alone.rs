//! One core with nothing else of Parlor: the 24-point solver and judge.
//!
//!     cargo run --example core_alone -- 3 3 8 8

use point24_core::{Hand, judge, solve};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers: Vec<_> = std::env::args().skip(1).collect();
    let hand: Hand =
        if numbers.is_empty() { "2 3 4 6".parse()? } else { numbers.join(" ").parse()? };

    let solutions = solve(&hand, 24);
    println!("Distinct solutions of {hand}: {}", solutions.len());
    for solution in solutions {
        println!("  {solution} is {:?}", judge(&hand, 24, &solution.to_string()));
    }
    Ok(())
}
