//! Keeping count of how often something is asked for.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use crate::Rate;
use crate::refusal::{Code, Refusal};

/// How much of a [`Rate`] one client has used.
pub(crate) struct Allowance {
    /// When all that he has used will have been given back.
    whole_at: Instant,
}

impl Allowance {
    pub(crate) fn new(now: Instant) -> Self {
        Self { whole_at: now }
    }

    /// Uses up one of the `things` that `rate` counts.
    pub(crate) fn take(&mut self, rate: Rate, now: Instant, things: &str) -> Result<(), Refusal> {
        let whole_at = self.whole_at.max(now) + rate.interval;
        if whole_at - now > rate.interval * rate.burst {
            return Err(Code::TooFast.because(format!("too many {things}: wait a moment")));
        }
        self.whole_at = whole_at;
        Ok(())
    }
}

/// An [`Allowance`] for each address.
pub(crate) struct Allowances {
    rate: Rate,
    things: &'static str,
    used: Mutex<HashMap<IpAddr, Allowance>>,
}

impl Allowances {
    pub(crate) fn new(rate: Rate, things: &'static str) -> Self {
        Self { rate, things, used: Mutex::default() }
    }

    pub(crate) fn take(&self, address: IpAddr) -> Result<(), Refusal> {
        let now = Instant::now();
        let mut used = self.used.lock().unwrap_or_else(PoisonError::into_inner);
        if used.len() == used.capacity() {
            used.retain(|_, allowance| allowance.whole_at > now);
        }
        used.entry(address).or_insert_with(|| Allowance::new(now)).take(self.rate, now, self.things)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_one_in_each_interval() {
        let (start, second) = (Instant::now(), Duration::from_secs(1));
        let (rate, mut allowance) = (Rate { burst: 3, interval: second }, Allowance::new(start));
        let mut taken_at = |seconds: u32| {
            let now = start + second * seconds;
            (0..10).filter(|_| allowance.take(rate, now, "taps").is_ok()).count()
        };
        assert_eq!([0, 0, 1, 3, 100].map(&mut taken_at), [3, 0, 1, 2, 3]);
    }
}
