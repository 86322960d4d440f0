//! A story's game, with all that has happened in it.

use monopoly_core::{Action, Entrant, Game, Match, Outcome, Step, View};

use super::*;

#[derive(Clone)]
pub(crate) struct StoryGame {
    pub(crate) game: Game,
    pub(crate) events: Vec<Event>,
}

impl StoryGame {
    pub(crate) fn new(game: Game) -> Self {
        Self { game, events: Vec::new() }
    }

    pub(crate) fn step(&mut self) -> Step {
        self.game.step(&mut self.events)
    }

    /// Who is asked what next, in this turn or a later one.
    pub(crate) fn asked(&mut self) -> (PlayerId, Question) {
        loop {
            match self.step() {
                Step::Decide(decision) => return (decision.player(), decision.question()),
                Step::TurnEnded => {}
                Step::Over(outcome) => panic!("nobody is asked after {outcome:?}"),
            }
        }
    }

    /// Answers the next decisions with `actions`, and plays on to another or to a turn's end.
    #[track_caller]
    pub(crate) fn play(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            let asked = self.asked();
            if let Err(reason) = self.game.apply(action, &mut self.events) {
                panic!("{action:?} does not answer {asked:?}: {reason}");
            }
            self.step();
        }
    }

    /// Why `action` does not answer the next decision.
    #[track_caller]
    pub(crate) fn refuses(&mut self, action: Action) -> IllegalAction {
        self.asked();
        let before = self.game.clone();
        let reason = self.game.apply(action, &mut ()).expect_err("the action was accepted");
        assert!(self.game == before, "a refused action changed the game");
        reason
    }

    /// Plays to the end of a turn, with the default answer to every question.
    pub(crate) fn play_turn(&mut self) {
        while let Step::Decide(_) = self.step() {
            self.game.apply(self.view().default_action(), &mut self.events).unwrap();
        }
    }

    pub(crate) fn play_turns(&mut self, count: usize) {
        (0..count).for_each(|_| self.play_turn());
    }

    /// Plays to the end of a turn with those built-in strategies, one for each player.
    pub(crate) fn play_turn_as(&mut self, strategies: &str) {
        let entrants = Entrant::list(strategies).unwrap();
        let mut playing = Match::from_game(self.game.clone(), &entrants, 0).unwrap();
        playing.play_turn(&mut self.events).unwrap();
        self.game = playing.game().clone();
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.game.view()
    }

    pub(crate) fn cash(&self, player: PlayerId) -> i64 {
        self.view().cash(player).get()
    }

    /// The cash of the first `N` players.
    pub(crate) fn balances<const N: usize>(&self) -> [i64; N] {
        std::array::from_fn(|seat| self.cash(PlayerId::new(seat)))
    }

    pub(crate) fn square_of(&self, player: PlayerId) -> Square {
        self.view().square(player)
    }

    pub(crate) fn owner(&self, deed: Square) -> Option<PlayerId> {
        self.view().owner(deed)
    }

    pub(crate) fn levels<const N: usize>(&self, set: [Square; N]) -> [u32; N] {
        set.map(|street| self.view().level(street).get())
    }

    pub(crate) fn is_mortgaged(&self, deed: Square) -> bool {
        self.view().mortgaged().contains(deed)
    }

    pub(crate) fn on_turn(&self) -> PlayerId {
        self.view().on_turn()
    }

    #[track_caller]
    pub(crate) fn outcome(&self) -> Outcome {
        self.view().outcome().expect("the game is not over")
    }

    /// What `pick` finds in each event so far.
    pub(crate) fn seen<T>(&self, pick: impl Fn(Event) -> Option<T>) -> Vec<T> {
        self.events.iter().copied().filter_map(pick).collect()
    }

    pub(crate) fn count(&self, is_wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_wanted(event)).count()
    }

    /// Who paid whom how much, for that reason.
    pub(crate) fn payments(&self, wanted: Reason) -> Vec<(Party, Party, i64)> {
        self.seen(|event| match event {
            Event::Paid { payer, payee, amount, reason, .. } if reason == wanted => {
                Some((payer, payee, amount.get()))
            }
            _ => None,
        })
    }

    pub(crate) fn bankrupts(&self) -> Vec<PlayerId> {
        self.seen(|event| match event {
            Event::Bankrupt { bill, .. } => Some(bill.debtor),
            _ => None,
        })
    }

    /// Each card drawn, by its place in the ruleset's list.
    pub(crate) fn cards_drawn(&self) -> Vec<u8> {
        self.seen(|event| match event {
            Event::CardDrawn { card, .. } => Some(card),
            _ => None,
        })
    }

    pub(crate) fn throws_of(&self, thrower: PlayerId) -> Vec<monopoly_core::Throw> {
        self.seen(|event| match event {
            Event::Threw { player, dice, .. } if player == thrower => Some(dice),
            _ => None,
        })
    }

    /// The deeds that have been put up for auction.
    pub(crate) fn auctioned(&self) -> Vec<Square> {
        self.seen(|event| match event {
            Event::AuctionBegan { deed, .. } => Some(deed),
            _ => None,
        })
    }
}
