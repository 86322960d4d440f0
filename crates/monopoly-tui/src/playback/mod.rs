//! Showing at a person's pace what the engine did in an instant.

mod beat;
mod pacing;
mod recorder;
mod scene;
mod speech;

use std::collections::VecDeque;
use std::time::Duration;

pub(crate) use beat::Beat;
use beat::Motion;
use monopoly_cfg::SystemSettings;
pub(crate) use recorder::Recorder;
pub(crate) use scene::Scene;

/// The time between two pictures of something that moves.
const FRAME: Duration = Duration::from_millis(30);

/// Each speed is twice the last, and the top one has no pauses at all.
const TOP_SPEED: u32 = 5;

/// The beats that are yet to be shown, and how far the first has got.
#[derive(Debug, Default)]
pub(crate) struct Playback {
    beats: VecDeque<Beat>,
    elapsed: Duration,
    speed: u32,
}

impl Playback {
    pub(crate) fn queue(&mut self, beats: Vec<Beat>) {
        self.beats.extend(beats);
    }

    pub(crate) fn is_busy(&self) -> bool {
        !self.beats.is_empty()
    }

    /// Lets time pass. If a question `follows`, the last beat stays in view and needs no rest.
    pub(crate) fn run(&mut self, time: Duration, system: &SystemSettings, follows: bool) {
        self.elapsed += time * self.times_faster();
        while let Some(beat) = self.beats.front()
            && let Some(rest) = beat.rest.length(system)
        {
            let rest = if follows && self.beats.len() == 1 { Duration::ZERO } else { rest };
            let length = beat.motion.length(system) + rest;
            if self.speed < TOP_SPEED && self.elapsed < length {
                return;
            }
            // Time left over is dropped, so that a slow terminal never makes anyone miss a beat.
            self.skip();
        }
        if !self.is_busy() {
            self.elapsed = Duration::ZERO;
        }
    }

    /// Ends the beat being shown.
    pub(crate) fn skip(&mut self) {
        self.beats.pop_front();
        self.elapsed = Duration::ZERO;
    }

    pub(crate) fn skip_all(&mut self) {
        self.beats.clear();
        self.elapsed = Duration::ZERO;
    }

    pub(crate) fn waits_for_key(&self, system: &SystemSettings) -> bool {
        self.is_busy() && self.next_change(system).is_none()
    }

    /// How long until the picture changes, unless that takes a key.
    pub(crate) fn next_change(&self, system: &SystemSettings) -> Option<Duration> {
        let beat = self.beats.front()?;
        let moving = beat.motion.length(system);
        if self.elapsed < moving {
            return Some(FRAME.min(self.real_time(moving - self.elapsed)));
        }
        let left = (moving + beat.rest.length(system)?).saturating_sub(self.elapsed);
        Some(self.real_time(left))
    }

    /// Rounded up: a wait that fell a nanosecond short would be asked for again and again.
    fn real_time(&self, shown: Duration) -> Duration {
        (shown + Duration::from_nanos((self.times_faster() - 1).into())) / self.times_faster()
    }

    /// The picture of the beat being shown, and where the log ends in it.
    pub(crate) fn scene(&self, system: &SystemSettings) -> Option<(Scene<'_>, usize)> {
        let beat = self.beats.front()?;
        let moving = beat.motion.length(system);
        let left =
            if self.elapsed < moving { 1.0 - self.elapsed.div_duration_f64(moving) } else { 0.0 };
        let is_on_its_way = left > 0.0 && matches!(beat.motion, Motion::Walk { .. });
        let told = if is_on_its_way { beat.told.0 } else { beat.told.1 };
        Some((Scene { view: beat.still.view(), motion: beat.motion, left }, told))
    }

    pub(crate) fn change_speed(&mut self, steps: i32) {
        self.speed = self.speed.saturating_add_signed(steps).min(TOP_SPEED);
    }

    /// The speed in words, unless it is the usual one.
    pub(crate) fn speed(&self) -> Option<String> {
        match self.speed {
            0 => None,
            TOP_SPEED => Some("top speed".into()),
            _ => Some(format!("speed x{}", self.times_faster())),
        }
    }

    fn times_faster(&self) -> u32 {
        1 << self.speed
    }
}
