//! Who is at a table now, who hosts it meanwhile, and stand-ins for those who are away.

use std::time::{Duration, Instant};

use monopoly_core::{PlayerId, Players};
use monopoly_session::Message;

use super::GameTable;
use super::seat::Absence;
use crate::Limits;
use crate::refusal::{Code, Refusal};
use crate::secrets::Holder;

pub(super) struct Presence {
    connected: Vec<Holder>,
    /// When those who take part lost their last connection.
    left: Vec<(Holder, Instant)>,
    /// Anyone who has not been seen is taken to have left when the table was loaded.
    loaded: Instant,
    away_time: Duration,
    idle_time: Duration,
}

impl Presence {
    pub(super) fn new(now: Instant) -> Self {
        let (connected, left, away_time, idle_time) = Default::default();
        Self { connected, left, loaded: now, away_time, idle_time }
    }

    pub(super) fn is_connected(&self, holder: &Holder) -> bool {
        self.connected.contains(holder)
    }

    /// From when the person with these `devices` counts as away. None while any is connected.
    fn away_from<'a>(&self, devices: impl Iterator<Item = &'a Holder>) -> Option<Instant> {
        let mut last_seen = self.loaded;
        for device in devices {
            if self.is_connected(device) {
                return None;
            }
            let left = self.left.iter().find(|(holder, _)| holder == device);
            last_seen = left.map_or(last_seen, |&(_, time)| time.max(last_seen));
        }
        Some(last_seen + self.away_time)
    }
}

fn has_come(time: Option<Instant>) -> bool {
    time.is_some_and(|time| time <= Instant::now())
}

impl GameTable {
    /// Takes note of whose browsers are `connected`.
    pub(crate) fn attend(&mut self, connected: Vec<Holder>, limits: &Limits) {
        let now = Instant::now();
        self.count_time(now);
        let presence = &mut self.presence;
        let before = std::mem::replace(&mut presence.connected, connected);
        for holder in before.into_iter().filter(|it| self.arrangement.takes_part(it)) {
            presence
                .left
                .retain(|(known, _)| *known != holder && self.arrangement.takes_part(known));
            presence.left.push((holder, now));
        }
        (presence.away_time, presence.idle_time) = (limits.away_time, limits.idle_time);
        self.claims.keep_those_of(&presence.connected);
    }

    /// The people's seats that nobody has been connected to for a while.
    pub(crate) fn away(&self) -> Players {
        self.arrangement.seats_where(|seat| {
            seat.holder.is_some() && has_come(self.presence.away_from(seat.holders()))
        })
    }

    /// The people's seats that somebody is connected to.
    pub(super) fn present(&self) -> Players {
        self.arrangement.seats_where(|seat| seat.holders().any(|it| self.presence.is_connected(it)))
    }

    fn founder_away_from(&self) -> Option<Instant> {
        let (arrangement, founder) = (&self.arrangement, &self.arrangement.host);
        let seats = arrangement.seats_of(founder).iter().map(|it| &arrangement.seats[it.index()]);
        self.presence.away_from(seats.flat_map(|seat| seat.holders()).chain([founder]))
    }

    pub(super) fn is_founder_away(&self) -> bool {
        has_come(self.founder_away_from())
    }

    /// The host's seats. While whoever opened the table is away, the first person who is here hosts.
    pub(crate) fn hosting(&self) -> Players {
        let deputy = self.present().first().filter(|_| self.is_founder_away());
        deputy.map_or(self.arrangement.seats_of(&self.arrangement.host), Players::from)
    }

    pub(crate) fn is_host(&self, holder: &Holder) -> bool {
        self.arrangement.is_founder(holder)
            || !(self.hosting() & self.arrangement.seats_of(holder)).is_empty()
    }

    pub(super) fn require_host(&self, holder: &Holder) -> Result<(), Refusal> {
        Code::NotYours.unless(self.is_host(holder), Message::OnlyTheHost)
    }

    /// When the person who is asked has kept the table waiting for too long.
    fn idle_from(&self) -> Option<Instant> {
        Some(self.pacing.asked?.0 + self.presence.idle_time)
    }

    /// When somebody next comes to count as away or idle.
    pub(super) fn next_absence(&self) -> Option<Instant> {
        let people = self.arrangement.seats.iter().filter(|seat| seat.holder.is_some());
        let times = people.map(|seat| self.presence.away_from(seat.holders()));
        let times = times.chain([self.founder_away_from(), self.idle_from()]);
        // One that has only just come may be missing from what the pages were sent.
        times.flatten().filter(|&time| time > self.pacing.counted_to).min()
    }

    /// The absent person whom the table waits for, if `holder` may give them a stand-in.
    pub(crate) fn may_stand_in_for(&self, holder: &Holder) -> Option<PlayerId> {
        let awaited = self.game.as_ref()?.session.awaited()?.player();
        let is_absent = self.away().contains(awaited) || has_come(self.idle_from());
        let is_another = !self.arrangement.seats_of(holder).contains(awaited);
        let may = self.arrangement.takes_part(holder) && !self.arrangement.is_paused;
        (is_absent && is_another && may).then_some(awaited)
    }

    pub(super) fn stand_in(
        &mut self,
        by: &Holder,
        seat: PlayerId,
        on: bool,
    ) -> Result<(), Refusal> {
        let absence = if self.arrangement.seats_of(by).contains(seat) {
            on.then_some(Absence::Choice)
        } else {
            Code::NotYours.unless(on && self.arrangement.takes_part(by), Message::SeatNotYours)?;
            Code::NotYours.unless(self.may_stand_in_for(by) == Some(seat), Message::NotAway)?;
            Some(Absence::Away)
        };
        self.in_play()?;
        self.set_absence(seat, absence);
        Ok(())
    }

    /// Gives `holder` back the seats that the table would not wait for. False if there are none.
    pub(crate) fn welcome_back(&mut self, holder: &Holder) -> bool {
        let lost = self.arrangement.seats_where(|seat| seat.absence == Some(Absence::Away));
        let lost = lost & self.arrangement.seats_of(holder);
        lost.iter().for_each(|seat| self.set_absence(seat, None));
        !lost.is_empty()
    }

    pub(super) fn set_absence(&mut self, player: PlayerId, absence: Option<Absence>) {
        let before =
            std::mem::replace(&mut self.arrangement.seats[player.index()].absence, absence);
        if before.is_some() != absence.is_some() {
            let news = absence.map_or(Message::IsBack { player }, |_| Message::StandsIn { player });
            self.set_human(player, absence.is_none(), news);
        }
    }

    pub(super) fn set_human(&mut self, player: PlayerId, is_human: bool, news: Message) {
        self.pacing.is_left_to_computers &= !is_human;
        if let Ok(live) = self.in_play() {
            live.session.set_human(player, is_human);
            live.tell(news);
        }
    }
}
