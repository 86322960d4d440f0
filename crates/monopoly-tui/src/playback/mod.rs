//! Showing at a person's pace what the engine did in an instant.

mod animation;
mod narrator;
mod scene;

use std::collections::VecDeque;
use std::time::Duration;

use animation::{Animation, Motion};
use monopoly_cfg::system::SystemSettings;
use monopoly_session::Message;
pub(crate) use narrator::Narrator;
pub(crate) use scene::Scene;

/// The time between two pictures of something that moves.
const FRAME: Duration = Duration::from_millis(30);

/// Each speed is twice the last, and the top one has no pauses at all.
const TOP_SPEED: u32 = 5;

/// The animations that are yet to be shown, and how far the first has got.
#[derive(Debug, Default)]
pub(crate) struct Playback {
    animations: VecDeque<Animation>,
    elapsed: Duration,
    speed: u32,
}

impl Playback {
    /// Nothing to show yet, at a speed that [`Playback::speed`] gave.
    pub(crate) fn at_speed(speed: u32) -> Self {
        Self { speed: speed.min(TOP_SPEED), ..Self::default() }
    }

    /// How many steps faster than usual it runs.
    pub(crate) fn speed(&self) -> u32 {
        self.speed
    }

    pub(crate) fn is_busy(&self) -> bool {
        !self.animations.is_empty()
    }

    /// Lets time pass. If a question `follows`, the last animation stays in view without a pause.
    pub(crate) fn run(&mut self, time: Duration, system: &SystemSettings, follows: bool) {
        self.elapsed += time * self.times_faster();
        while let Some(animation) = self.animations.front()
            && let Some(pause) = animation.pause.length(system)
        {
            let pause = if follows && self.animations.len() == 1 { Duration::ZERO } else { pause };
            let length = animation.motion.length(system) + pause;
            if self.speed < TOP_SPEED && self.elapsed < length {
                return;
            }
            // Time left over is dropped, so that a slow terminal never skips an event.
            self.skip();
        }
        if !self.is_busy() {
            self.elapsed = Duration::ZERO;
        }
    }

    /// Ends the animation being shown.
    pub(crate) fn skip(&mut self) {
        self.animations.pop_front();
        self.elapsed = Duration::ZERO;
    }

    pub(crate) fn skip_all(&mut self) {
        self.animations.clear();
        self.elapsed = Duration::ZERO;
    }

    pub(crate) fn waits_for_key(&self, system: &SystemSettings) -> bool {
        self.is_busy() && self.next_change(system).is_none()
    }

    /// How long until the picture changes, unless that takes a key.
    pub(crate) fn next_change(&self, system: &SystemSettings) -> Option<Duration> {
        let animation = self.animations.front()?;
        let moving = animation.motion.length(system);
        if self.elapsed < moving {
            return Some(FRAME.min(self.real_time(moving - self.elapsed)));
        }
        let left = (moving + animation.pause.length(system)?).saturating_sub(self.elapsed);
        Some(self.real_time(left))
    }

    /// How long `shown` takes at this speed. It is rounded up, so that the wait really ends it.
    fn real_time(&self, shown: Duration) -> Duration {
        (shown + Duration::from_nanos((self.times_faster() - 1).into())) / self.times_faster()
    }

    /// The picture of the animation being shown, and where the log ends in it.
    pub(crate) fn scene(&self, system: &SystemSettings) -> Option<(Scene<'_>, usize)> {
        let animation = self.animations.front()?;
        let moving = animation.motion.length(system);
        let left =
            if self.elapsed < moving { 1.0 - self.elapsed.div_duration_f64(moving) } else { 0.0 };
        let is_walking = left > 0.0 && matches!(animation.motion, Motion::Walk { .. });
        let log_end = if is_walking { animation.log_end.0 } else { animation.log_end.1 };
        Some((Scene { view: animation.game.view(), motion: animation.motion, left }, log_end))
    }

    pub(crate) fn change_speed(&mut self, steps: i32) {
        self.speed = self.speed.saturating_add_signed(steps).min(TOP_SPEED);
    }

    /// The speed in words, unless it is the usual one.
    pub(crate) fn speed_in_words(&self) -> Option<String> {
        match self.speed {
            0 => None,
            TOP_SPEED => Some(Message::TopSpeed.to_string()),
            _ => Some(Message::Speed { number: self.times_faster() }.to_string()),
        }
    }

    fn times_faster(&self) -> u32 {
        1 << self.speed
    }
}
