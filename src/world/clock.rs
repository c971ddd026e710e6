//! A world's clock, which starts at the real time and can be moved forward.

use jiff::{SignedDuration, Timestamp};
use parking_lot::RwLock;

use super::Timing;

/// How far ahead of the real time a clock may get: a century, well inside what certificates can say.
const MAX_LEAD: SignedDuration = SignedDuration::from_hours(24 * 365 * 100);

pub struct Clock(RwLock<Hands>);

#[derive(Clone, Copy)]
struct Hands {
    /// Set under manual timing, when the real time no longer counts.
    stopped_at: Option<Timestamp>,
    lead: SignedDuration,
}

impl Clock {
    pub fn new(timing: Timing) -> Self {
        let stopped_at = (timing == Timing::Manual).then(Timestamp::now);
        Self(RwLock::new(Hands { stopped_at, lead: SignedDuration::ZERO }))
    }

    pub fn now(&self) -> Timestamp {
        let hands = *self.0.read();
        let base = hands.stopped_at.unwrap_or_else(Timestamp::now);
        base.checked_add(hands.lead).unwrap_or(base)
    }

    /// Stops the clock or sets it going, as `timing` wants, without letting it go back.
    pub fn follow(&self, timing: Timing) {
        let mut hands = self.0.write();
        hands.stopped_at =
            (timing == Timing::Manual).then(|| hands.stopped_at.unwrap_or_else(Timestamp::now));
    }

    /// Moves the clock forward.
    pub fn advance(&self, by: SignedDuration) -> Result<(), String> {
        let mut hands = self.0.write();
        match hands.lead.checked_add(by) {
            _ if by.is_negative() => Err("the clock only moves forward".to_owned()),
            Some(lead) if lead <= MAX_LEAD => {
                hands.lead = lead;
                Ok(())
            }
            _ => Err("the clock moves at most 100 years ahead of the real time".to_owned()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_manual_clock_moves_only_when_told_and_only_forward() {
        let clock = Clock::new(Timing::Manual);
        let start = clock.now();
        clock.advance(SignedDuration::from_mins(5)).unwrap();
        assert!(clock.advance(SignedDuration::from_secs(-1)).is_err());
        assert!(clock.advance(SignedDuration::MAX).is_err());
        assert_eq!(clock.now().duration_since(start), SignedDuration::from_mins(5));
    }
}
