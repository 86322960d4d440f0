//! The game that the examples on [`View`](crate::View)'s methods look at.

/// The hidden lines that open such an example. [`View`](crate::View) describes the game.
macro_rules! opening {
    () => {
        "```
# use monopoly_core::*;
# let (ann, bo) = (PlayerId::new(0), PlayerId::new(1));
# let [kings_cross, vine_street, park_lane, mayfair] = [5, 19, 37, 39].map(Square::new);
# let hers = PlayerPosition::new(Money::new(500)).owning([park_lane, mayfair]);
# let his = PlayerPosition::new(Money::new(80)).owning([kings_cross, vine_street]);
# let position = Position::new([hers.built(mayfair, Level::new(1)), his.mortgaging(vine_street)]);
# let setup = Setup::new(&Ruleset::uk()).from_position(position);
# let mut game = setup.start(&[Seat::COMPUTER; 2], 0).unwrap();
# game.step(&mut ());
# let view = game.view();"
    };
}

pub(crate) use opening;
