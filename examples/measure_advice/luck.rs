//! What the review says of the first player's luck and choices, on average.

use monopoly_core::{Entrant, PlayerId};
use monopoly_sim::Reviewer;

use crate::{Outcome, in_points, new_game, record_of};

const FIRST: PlayerId = PlayerId::new(0);

pub(crate) fn measure(games: u64, entrants: &[Entrant]) -> Outcome<()> {
    let (mut columns, mut unusual) = ([const { Vec::new() }; 4], 0);
    // The noise of so few play-outs is small beside that between one game and the next.
    let reviewer = Reviewer::new().playouts(0).games_per_chance(8);
    for number in 0..games {
        let mut game = new_game(entrants, number)?;
        game.play(&mut ())?;
        let review = reviewer.clone().seed(number).review(&record_of(&game)?)?;
        let it = review.fortune(FIRST);
        let row = [it.end() - it.start(), it.luck(), it.own_choices(), it.others_choices()];
        columns.iter_mut().zip(row).for_each(|(column, value)| column.push(value));
        unusual += u32::from(review.throws(FIRST).is_unusual());
    }
    let [change, luck, own, others] = columns.map(|column| in_points(&column));
    println!("Change {change}: luck {luck}, own choices {own}, others' choices {others}");
    println!("Unusual throws in {unusual} of {games} games");
    Ok(())
}
