//! Draw offers and take-backs.

use super::denied::Denied;
use super::snapshot::{Ending, Notice, Offer};
use super::state::Match;
use crate::club::time::Uptime;
use crate::rules::Side;

/// Moves that must pass between one player's offers of one kind.
const STEPS_BETWEEN_OFFERS: u32 = 6;

impl Match {
    /// The bot agrees at once to a take-back. On one device it undoes the last move, whoever made it.
    pub fn offer(&mut self, side: Side, offer: Offer, now: Uptime) -> Result<(), Denied> {
        self.turn().ok_or(Denied::Impossible)?;
        let side = self.record().movers().next_back().filter(|_| self.has_guest()).unwrap_or(side);
        match offer {
            Offer::Draw if self.is_solo() => return Err(Denied::Impossible),
            Offer::Draw if !self.both_have_moved() => {
                return Err(Denied::DrawTooEarly { can_call_off: !self.can_be_lost() });
            }
            Offer::Draw => {}
            Offer::TakeBack if self.tournament().is_some() => return Err(Denied::Impossible),
            Offer::TakeBack if self.is_rated() => return Err(Denied::TakeBackWhenRated),
            Offer::TakeBack => drop(self.last_move_by(side)?),
        }
        let step = self.step();
        match self.notice() {
            _ if self.is_solo() => return self.grant(side, offer, now),
            Some((by, Notice::Offered(_))) if by == side => return Err(Denied::AlreadyAsked),
            Some((_, Notice::Offered(_))) => return Err(Denied::AnswerFirst),
            _ => {}
        }
        let last = match offer {
            Offer::Draw => &mut self.state.offered_draw[side],
            Offer::TakeBack => &mut self.state.asked_back[side],
        };
        if last.is_some_and(|last| step < last + STEPS_BETWEEN_OFFERS) {
            return Err(Denied::AskedLately);
        }
        *last = Some(step);
        self.state.notice = Some((side, Notice::Offered(offer)));
        Ok(())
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
            Offer::Draw => self.finish(Ending::DrawAgreed, asker.opponent(), now),
            Offer::TakeBack => {
                // Whatever was played in answer goes back too.
                let kept = self.last_move_by(asker)?;
                self.state.time_left = self.times_left(now);
                self.state.record.truncate(kept);
                self.state.active[asker.opponent()] = now;
                self.begin_turn(now);
                self.state.notice = Some((asker, Notice::TookBack));
            }
        }
        Ok(())
    }

    fn last_move_by(&self, side: Side) -> Result<usize, Denied> {
        let last = self.record().movers().rposition(|mover| mover == side);
        last.ok_or(Denied::NothingToTakeBack)
    }
}
