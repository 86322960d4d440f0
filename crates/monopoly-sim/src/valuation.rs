//! Everyone's win chance at any point of a game, without playing it out.
//!
//! The learned valuation judges a position in which nothing is half done. So whatever is open is
//! settled first, by a fixed policy: the expert's answers, with no deals.

use monopoly_core::{
    Action, Decision, Deck, Entrant, Event, Game, Network, Observer, PerPlayer, Question, Rng,
    Step, Strategy, View,
};

/// Each player's chance of winning.
pub(crate) type Chances = PerPlayer<f64>;

/// Whether a player who is asked `question` is free to build and deal, with nothing to settle.
pub(crate) fn is_free(question: Question) -> bool {
    matches!(question, Question::BeforeThrow | Question::InJail | Question::BetweenTurns)
}

/// The mean of some chances, each with its weight, unless there are none.
pub(crate) fn mean(weighted: impl IntoIterator<Item = (f64, Chances)>) -> Option<Chances> {
    let (mut sums, mut total) = (Chances::filled(0.0), 0.0);
    for (weight, chances) in weighted {
        sums = Chances::from_fn(|player| sums[player] + weight * chances[player]);
        total += weight;
    }
    (total > 0.0).then(|| Chances::from_fn(|player| sums[player] / total))
}

/// What to do about a card that is drawn while a position is being settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cards {
    /// Take the mean over every card in the deck.
    Every,
    /// Take the one that the imagined game draws. It is right on average, and much cheaper.
    One,
}

/// Values imagined games.
pub(crate) struct Valuer {
    policy: Box<dyn Strategy>,
}

impl Valuer {
    pub(crate) fn new() -> Self {
        Self { policy: Entrant::expert().strategy(Rng::new(0)) }
    }

    /// The chances once all that is open in `game` is settled.
    pub(crate) fn settled(&mut self, game: Game) -> Chances {
        self.settle(game, None, Cards::Every)
    }

    /// Takes `action`, if any, and settles all that follows, up to the next throw.
    pub(crate) fn settle(
        &mut self,
        mut game: Game,
        mut action: Option<Action>,
        cards: Cards,
    ) -> Chances {
        loop {
            let before = (cards == Cards::Every).then(|| game.clone());
            let mut drawn = FirstCard(None);
            let step = advance(&mut game, action, &mut drawn);
            if let (Some(before), Some(deck)) = (before, drawn.0)
                && let Some(chances) = self.over_every_card(&before, action, deck)
            {
                return chances;
            }
            action = match step {
                Step::Decide(decision) if !is_free(decision.question()) => {
                    Some(self.answer(game.view(), &decision))
                }
                _ => return Network::shipped().win_chances(game.view()),
            };
        }
    }

    /// None if the deck is empty, as when its only card is a jail card that `action` hands back.
    fn over_every_card(
        &mut self,
        game: &Game,
        action: Option<Action>,
        deck: Deck,
    ) -> Option<Chances> {
        let cards = 0..game.view().ruleset().cards(deck).len() as u8;
        mean(cards.filter_map(|card| {
            let mut game = game.clone();
            game.suppose_card(deck, card).then(|| (1.0, self.settle(game, action, Cards::One)))
        }))
    }

    fn answer(&mut self, view: View<'_>, decision: &Decision) -> Action {
        match decision.question() {
            Question::Offer(_) => Action::Decline,
            _ => match self.policy.choose(view, decision) {
                Action::Propose(_) => view.default_action(),
                action => action,
            },
        }
    }
}

/// Takes `action`, or the default if that is illegal, and plays on to the next stop.
fn advance(game: &mut Game, action: Option<Action>, drawn: &mut FirstCard) -> Step {
    if action.is_some_and(|action| game.apply(action, drawn).is_err()) {
        // This fails only if no decision waits, and then there is nothing to answer.
        let _ = game.apply(game.view().default_action(), drawn);
    }
    game.step(drawn)
}

/// Notes the deck of the first card drawn.
struct FirstCard(Option<Deck>);

impl Observer for FirstCard {
    fn observe(&mut self, event: &Event, _: View<'_>) {
        if let Event::CardDrawn { deck, .. } = *event {
            self.0.get_or_insert(deck);
        }
    }
}
