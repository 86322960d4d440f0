//! The text of the built-in cards: a line of story, then an order that follows the board in play.

use super::{Story, modern, uk, usa};
use crate::{Board, Card, Effect, Set};

const DECKS: [&[Story]; 6] =
    [uk::CHANCE, uk::CHEST, usa::CHANCE, usa::CHEST, modern::CHANCE, modern::CHEST];

/// What the second line of a built-in card depends on.
#[derive(Clone, Copy)]
pub(in crate::rules) struct Wording<'a> {
    pub(in crate::rules) board: &'a Board,
    pub(in crate::rules) currency: &'a str,
}

impl Wording<'_> {
    pub(super) fn deck(self, stories: &[Story]) -> Vec<Card> {
        stories.iter().map(|&story| self.card(story)).collect()
    }

    /// Gives the `new` wording to each card in `decks` that is a built-in one in this wording.
    pub(in crate::rules) fn reword(self, decks: &mut [Vec<Card>; 2], new: Wording<'_>) {
        for card in decks.iter_mut().flatten() {
            let mut stories = DECKS.into_iter().flatten().copied();
            let story = stories.find(|&story| story == (card.lines()[0], card.effect()));
            if let Some(story) = story.filter(|&story| self.card(story) == *card) {
                *card = new.card(story);
            }
        }
    }

    fn card(self, (first_line, effect): Story) -> Card {
        Card::new(first_line, self.order(effect), effect)
    }

    /// Covers the built-in cards only, which is why some numbers are written out.
    fn order(self, effect: Effect) -> String {
        let Self { board, currency: sign } = self;
        match effect {
            Effect::MoveTo(square) => format!("Move on to {}", sentence_end(board.name(square))),
            Effect::MoveBackTo(square) => {
                format!("Step back to {}", sentence_end(board.name(square)))
            }
            Effect::MoveBack(3) => "Step back three squares.".into(),
            Effect::NearestStation(2) => format!("Next {}, at twice the rent.", self.station()),
            Effect::NearestUtility(10) => "Next utility, at ten times a throw.".into(),
            Effect::GoToJail => "You are taken to jail.".into(),
            Effect::GetOutOfJail => "Keep this to leave jail once.".into(),
            Effect::Collect(sum) => format!("Take {sign}{sum}."),
            Effect::Pay(sum) => format!("Pay {sign}{sum}."),
            Effect::CollectFromEach(sum) => format!("Take {sign}{sum} from each player."),
            Effect::PayEach(sum) => format!("Pay {sign}{sum} to each player."),
            Effect::FineOrChance(sum) => format!("Pay {sign}{sum}, or draw a Chance card."),
            Effect::Repairs { house, hotel } => {
                format!("Pay {sign}{house} a house, {sign}{hotel} a hotel.")
            }
            _ => String::new(),
        }
    }

    /// What this board calls its stations.
    fn station(self) -> &'static str {
        let mut stations = self.board.deeds_in(Set::Stations).iter();
        let is_american = stations.any(|square| self.board.name(square).contains("Railroad"));
        if is_american { "railroad" } else { "station" }
    }
}

/// `name` with a full stop, unless it ends a sentence already, as the Italian `Via!` does.
fn sentence_end(name: &str) -> String {
    if name.ends_with(['.', '!', '?']) { name.into() } else { format!("{name}.") }
}
