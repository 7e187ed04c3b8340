//! Draw offers and take-backs.

use super::denied::Denied;
use super::snapshot::{Ending, Notice, Offer, Stakes};
use super::state::Match;
use crate::club::time::Uptime;
use crate::rules::Side;

/// Moves that must pass between one player's offers.
const STEPS_BETWEEN_OFFERS: u32 = 6;

impl Match {
    /// The bot agrees at once to a take-back. Two offers of a draw make one.
    pub fn offer(&mut self, side: Side, offer: Offer, now: Uptime) -> Result<(), Denied> {
        self.turn().ok_or(Denied::Impossible)?;
        match offer {
            Offer::Draw if self.bot().is_some() => return Err(Denied::Impossible),
            Offer::Draw if !self.both_have_moved() => return Err(Denied::DrawTooEarly),
            Offer::Draw => {}
            Offer::TakeBack if self.stakes() == Stakes::Rated => {
                return Err(Denied::TakeBackWhenRated);
            }
            Offer::TakeBack => drop(self.last_move_by(side)?),
        }
        let (step, last_offer) = (self.step(), self.state.offered[side]);
        match self.notice() {
            _ if self.bot().is_some() => self.grant(side, offer, now),
            Some((by, Notice::Offered(_))) if by == side => Err(Denied::AlreadyAsked),
            Some((by, Notice::Offered(Offer::Draw))) if offer == Offer::Draw => {
                self.grant(by, offer, now)
            }
            Some((_, Notice::Offered(_))) => Err(Denied::AnswerFirst),
            _ if last_offer.is_some_and(|last| step < last + STEPS_BETWEEN_OFFERS) => {
                Err(Denied::AskedLately)
            }
            _ => {
                self.state.notice = Some((side, Notice::Offered(offer)));
                self.state.offered[side] = Some(step);
                Ok(())
            }
        }
    }

    /// Who has made this offer, while it waits for its answer.
    pub fn offered_by(&self, offer: Offer) -> Option<Side> {
        self.notice().filter(|&(_, notice)| notice == Notice::Offered(offer)).map(|(by, _)| by)
    }

    /// From the player who asked, a no withdraws the offer.
    pub fn answer(
        &mut self,
        side: Side,
        offer: Offer,
        agreed: bool,
        now: Uptime,
    ) -> Result<(), Denied> {
        let by = self.offered_by(offer).ok_or(Denied::Impossible)?;
        match (by == side, agreed) {
            (true, true) => return Err(Denied::AlreadyAsked),
            (true, false) => self.state.notice = None,
            (false, true) => self.grant(by, offer, now)?,
            (false, false) => self.state.notice = Some((by, Notice::Refused(offer))),
        }
        Ok(())
    }

    fn grant(&mut self, asker: Side, offer: Offer, now: Uptime) -> Result<(), Denied> {
        match offer {
            Offer::Draw => self.end(Ending::DrawAgreed),
            Offer::TakeBack => {
                // Whatever was played in answer goes back too.
                let kept = self.last_move_by(asker)?;
                self.state.record.truncate(kept);
                self.state.active[asker.opponent()] = now;
                self.begin_turn(now);
                self.state.notice = Some((asker, Notice::TookBack));
            }
        }
        Ok(())
    }

    fn last_move_by(&self, side: Side) -> Result<usize, Denied> {
        let last = self.record().sowings().iter().rposition(|sowing| sowing.mover == side);
        last.ok_or(Denied::NothingToTakeBack)
    }
}
