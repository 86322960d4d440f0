//! A move being put together, one legal action at a time.

use monopoly_core::{Action, Decision, Game, IllegalAction, PlayerId, Question, Step, View};

/// More than it takes to sell and mortgage everything on the largest board.
const MOST_ACTIONS: usize = 256;

/// The actions so far, and a copy of the game in which they have been taken. Nothing random can
/// happen while the move is open, so its actions are legal in every imagined game.
#[derive(Clone)]
pub(crate) struct PartialMove {
    game: Game,
    player: PlayerId,
    open: Option<Decision>,
    /// Whether the game is really waiting for another player.
    is_out_of_turn: bool,
    actions: Vec<Action>,
}

impl PartialMove {
    pub(super) fn new(game: Game, decision: Decision, is_out_of_turn: bool) -> Self {
        let (player, open) = (decision.player(), Some(decision));
        Self { game, player, open, is_out_of_turn, actions: Vec::new() }
    }

    pub(super) fn view(&self) -> View<'_> {
        self.game.view()
    }

    pub(super) fn player(&self) -> PlayerId {
        self.player
    }

    /// What the player is asked next, while that is still part of the same decision.
    pub(super) fn open(&self) -> Option<Decision> {
        self.open
    }

    /// This move with one more action.
    pub(super) fn then(mut self, action: Action) -> Result<Self, IllegalAction> {
        let before = self.open.ok_or(IllegalAction::NotNow)?.question();
        let action = action.without_rest();
        self.game.apply(action, &mut ())?;
        self.actions.push(action);
        let next = match self.game.step(&mut ()) {
            _ if self.is_out_of_turn => self.game.suppose_asked(self.player).ok(),
            Step::Decide(next) if next.player() == self.player => Some(next),
            _ => None,
        };
        self.open = next.filter(|next| continues(before, &action, next.question()));
        Ok(self)
    }

    /// This move with each action that `next` gives, while it is open. `None` if one is illegal.
    pub(super) fn extended(
        mut self,
        mut next: impl FnMut(&Self) -> Option<Action>,
    ) -> Option<Self> {
        while self.open.is_some()
            && self.actions.len() < MOST_ACTIONS
            && let Some(action) = next(&self)
        {
            self = self.then(action).ok()?;
        }
        Some(self)
    }

    /// This move, which grew from `start`, with its mortgages first and the needless ones dropped.
    /// Mortgages are chosen one at a time, so a large one may make an earlier small one needless.
    pub(super) fn thrifty(self, start: &Self) -> Self {
        let is_mortgage = |action: &Action| matches!(action, Action::Mortgage(_));
        let added = self.actions[start.actions.len()..].iter().copied();
        let (mut mortgages, rest): (Vec<_>, Vec<_>) = added.partition(is_mortgage);
        let mut best = self;
        for place in (0..mortgages.len()).rev() {
            let mut fewer = mortgages.clone();
            fewer.remove(place);
            let tried = fewer
                .iter()
                .chain(&rest)
                .try_fold(start.clone(), |so_far, &action| so_far.then(action));
            if let Some(tried) =
                tried.ok().filter(|tried| tried.open.is_some() == best.open.is_some())
            {
                (best, mortgages) = (tried, fewer);
            }
        }
        best
    }

    /// The whole move, with default actions for whatever is still open.
    pub(super) fn finish(self) -> Option<Vec<Action>> {
        self.extended(|so_far| Some(so_far.view().default_action())).map(|so_far| so_far.actions)
    }
}

/// Whether the question `after` an action belongs to the same decision as the one `before` it.
///
/// An auction belongs to the purchase before it. Otherwise a move that declines to buy would be
/// followed by the strategy outbidding everyone.
pub(crate) fn continues(before: Question, action: &Action, after: Question) -> bool {
    use Question::{BeforeThrow, BetweenTurns, Bid, Buy, Debt, InJail};
    match (before, after) {
        (BeforeThrow | InJail, BeforeThrow | InJail) => *action != Action::Throw,
        (BetweenTurns, BetweenTurns) => *action != Action::Decline,
        (Buy(deed), Bid(lot)) => lot.deed == deed,
        (Buy(_), Buy(_)) | (Debt(_), Debt(_)) => before == after,
        _ => false,
    }
}
