//! The prompt for each question.

use monopoly_core::Action::{
    Accept, Advance, Bid, BidToBuild, BidToBuildUpTo, BidUpTo, Build, Buy, Decline, DodgeRent,
    GoBankrupt, Lift, Notice, PayFine, PayRent, PlayJailCard, TakeChance, Throw, Want,
};
use monopoly_core::{
    Action, Bill, BuildingLot, IllegalAction, Lot, Money, Negotiation, Question, Square,
};
use monopoly_report::{Landing, counted};

use super::{BidForm, Choice, Dealing, Prompt, PromptWriter};
use crate::refusal::sentence;

/// The bids that take one tap, as percentages of the printed price above the least bid.
const QUICK_RAISES: [u32; 3] = [0, 10, 50];

impl PromptWriter<'_> {
    pub(super) fn prompt(&self, question: Question) -> Prompt {
        let free_to_act = |prompt| self.with_dealing(self.with_deeds(prompt, true));
        match question {
            Question::BeforeThrow => {
                free_to_act(self.choosing([Throw]).asking(format!("{}, your throw.", self.name())))
            }
            Question::InJail => free_to_act(self.in_jail()),
            Question::BetweenTurns => free_to_act(Prompt {
                choices: vec![self.choice(Decline).labelled("Done")],
                ..Prompt::default()
            }),
            Question::LeaveJail => self.choosing([PlayJailCard, PayFine]),
            Question::Buy(deed) => self.buy(deed),
            Question::Bid(lot) => self.bid(&lot),
            Question::Debt(bill) => self.with_dealing(self.with_deeds(self.debt(&bill), false)),
            Question::Offer(talks) => self.offer(&talks),
            Question::LiftReceived(deed) => self.lift_received(deed),
            Question::FineOrChance(_) => self.choosing([PayFine, TakeChance]),
            Question::Rent(_) => {
                let tries = counted(self.view.cheats_left(self.me), "more time");
                self.choosing([PayRent, DodgeRent]).noting([format!("You may try that {tries}.")])
            }
            Question::Notice(_) => self.choosing([Notice, Decline]),
            Question::Bus(_) => Prompt {
                choices: self.view.move_choices().iter().map(|to| self.advance(to)).collect(),
                ..self.moves()
            },
            Question::Triple(_) => {
                Prompt { squares_label: Some("Choose a square"), ..self.moves() }
                    .noting(["Tap any square on the board.".into()])
            }
            Question::WantBuildings(shortage) => {
                let none = (shortage.asker != self.me).then_some(Decline);
                let rule = "If more are wanted than the bank has, one is auctioned.";
                self.choosing((1..=shortage.most).map(Want).chain(none)).noting([rule.into()])
            }
            Question::BidToBuild(lot) => self.bid_to_build(&lot),
            Question::PlaceBuilding(building) => {
                let streets = self.view.streets_for(self.me, building);
                self.choosing(streets.iter().map(Build).chain([Decline]))
            }
        }
    }

    fn in_jail(&self) -> Prompt {
        let card = (self.view.jail_cards(self.me) > 0).then_some(PlayJailCard);
        let (this, last) = (self.view.jail_misses(self.me) + 1, self.view.settings().jail_tries);
        self.choosing([Throw, PayFine].into_iter().chain(card))
            .asking(format!("{}, you are in jail.", self.name()))
            .noting([format!("This is try {this} of {last} for a double.")])
    }

    fn buy(&self, deed: Square) -> Prompt {
        let (price, cash) = (self.view.board().price(deed), self.view.cash(self.me));
        let short = (cash < price).then(|| format!("You are {} short.", self.money(price - cash)));
        let no = if self.view.settings().auctions { "Auction it" } else { "Leave it" };
        let choices = vec![
            self.choice(Buy).labelled(format!("Buy for {}", self.money(price))),
            self.choice(Decline).labelled(no),
        ];
        let prompt = Prompt { choices, ..Prompt::default() };
        let prompt = if short.is_some() { self.with_deeds(prompt, false) } else { prompt };
        prompt.noting(short.into_iter().chain(self.words.about_the_set(self.me, deed, self.view)))
    }

    fn bid(&self, lot: &Lot) -> Prompt {
        let price = self.view.board().price(lot.deed);
        let form = self.bid_form(lot.deed, lot.least_bid(), price, |bid| [Bid(bid), BidUpTo(bid)]);
        let standing = self.words.standing_bid(lot.leader, lot.price);
        Prompt { bids: vec![form], ..self.choosing([Decline]) }
            .noting([format!("{standing} The price on the board is {}.", self.money(price))])
            .noting(self.words.about_the_set(self.me, lot.deed, self.view))
    }

    fn bid_to_build(&self, lot: &BuildingLot) -> Prompt {
        let form = |street| {
            let (least, cost) =
                (self.view.least_bid_to_build(lot, street), self.view.board().house_cost(street));
            let bids =
                |price| [BidToBuild { street, price }, BidToBuildUpTo { street, top: price }];
            self.bid_form(street, least, cost, bids)
        };
        let bids = self.view.streets_for(self.me, lot.building).iter().map(form).collect();
        let standing = self.words.standing_bid(lot.leader, lot.price);
        Prompt { bids, ..self.choosing([Decline]) }
            .noting([format!("{standing} The winning bid replaces the printed cost.")])
    }

    /// `bids` gives the open and the secret bid of an amount.
    fn bid_form(
        &self,
        square: Square,
        least: Money,
        printed: Money,
        bids: impl Fn(Money) -> [Action; 2],
    ) -> BidForm {
        let most = self.view.raisable(self.me);
        let mut amounts = QUICK_RAISES.map(|raise| least + printed * raise / 100).to_vec();
        amounts.dedup();
        let quick = amounts.into_iter().filter(|&amount| amount <= most);
        let quick =
            quick.map(|sum| self.choice(bids(sum)[0]).labelled(format!("Bid {}", self.money(sum))));
        BidForm {
            label: self.words.square(square),
            least,
            most,
            quick: quick.collect(),
            open: self.choice(bids(least)[0]).labelled("Bid"),
            secret: self.choice(bids(least)[1]).labelled("Bid up to it"),
        }
    }

    fn debt(&self, bill: &Bill) -> Prompt {
        let (cash, raisable) = (self.view.cash(self.me), self.view.raisable(self.me));
        let (short, more) = (self.money(bill.amount - cash), self.money(raisable - cash));
        let (action, facts) = match self.view.default_action() {
            GoBankrupt => {
                (GoBankrupt, format!("You are {short} short, and can raise only {more}."))
            }
            raise => (raise, format!("You are {short} short, and can raise {more}.")),
        };
        self.choosing([action]).noting([facts])
    }

    fn offer(&self, talks: &Negotiation) -> Prompt {
        let refusal = (talks.counters_left == 0).then(|| sentence(IllegalAction::TooManyOffers));
        let dealing = Dealing { label: "Counter", partners: vec![talks.offer.from], refusal };
        let choices = [(Accept, "Accept"), (Decline, "Refuse")];
        Prompt {
            choices: choices.map(|(action, label)| self.choice(action).labelled(label)).into(),
            offer: Some(talks.offer),
            dealing: Some(dealing),
            ..Prompt::default()
        }
        .asking(format!(
            "{}, {} offers you a deal.",
            self.name(),
            self.words.name(talks.offer.from)
        ))
        .noting(self.words.consequences(&talks.offer, self.view))
    }

    fn lift_received(&self, deed: Square) -> Prompt {
        let [now, later] =
            [self.view.board().mortgage_value(deed), self.view.ruleset().lifting_cost(deed)];
        let costs = format!("It costs {} now, or {} later.", self.money(now), self.money(later));
        self.choosing([Lift(deed), Decline]).noting([costs])
    }

    /// A move to each square that a Bus or a triple can reach.
    fn moves(&self) -> Prompt {
        let squares =
            self.view.move_choices().iter().map(|to| (to.index(), vec![self.advance(to)]));
        Prompt { squares: squares.collect(), ..self.choosing([Decline]) }
    }

    fn advance(&self, to: Square) -> Choice {
        let label = self.words.action(&Advance(to), self.view);
        self.choice(Advance(to)).labelled(match self.words.landing(self.me, to, self.view) {
            Some(Landing::Gain(what) | Landing::Loss(what) | Landing::Neutral(what))
                if !label.to_lowercase().contains(&what) =>
            {
                format!("{label} ({what})")
            }
            _ => label,
        })
    }

    fn name(&self) -> &str {
        self.words.name(self.me)
    }

    fn money(&self, amount: Money) -> String {
        self.words.money(amount)
    }
}

impl Prompt {
    fn asking(self, question: String) -> Self {
        Self { question, ..self }
    }

    fn noting(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self
    }
}
