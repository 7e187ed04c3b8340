//! Moves as people type them. What a digit or a small letter means depends on whose turn it is.

use super::family::Family;
use super::game::Game;
use super::notation::{NotationError, move_signs};
use super::pit::Pit;
use super::ring::Ring;
use super::side::Side;

impl Game {
    /// Plays a list of moves: column letters (`CF-E`), the mover's pits counted in sowing order
    /// (`3-6-2`), or in Oware its usual mixed case (`FfBe`). A refused list leaves the game as it was.
    pub fn make_moves(&mut self, text: &str) -> Result<(), NotationError> {
        let is_mixed = self.rules().family() == Family::Oware
            && text.contains(|sign: char| sign.is_ascii_uppercase())
            && text.contains(|sign: char| sign.is_ascii_lowercase());
        let played = self.moves().len();
        let listed = (1..).zip(move_signs(text)).try_for_each(|(number, sign)| {
            let (before, pit) = (*self.position(), self.pit_named(sign, number, is_mixed)?);
            self.make_move(pit).map_err(|why| NotationError::Illegal { number, pit, before, why })
        });
        listed.inspect_err(|_| self.truncate(played))
    }

    pub(super) fn pit_named(
        &self,
        sign: char,
        number: usize,
        is_mixed: bool,
    ) -> Result<Pit, NotationError> {
        let (rules, turn) = (self.rules(), self.position().turn());
        let in_sowing_order = |side, place| Ring::of(rules).pits(side).nth(place);
        if let Some(digit) = sign.to_digit(10) {
            let place = (digit as usize).checked_sub(1);
            let pit = place.and_then(|place| in_sowing_order(turn.unwrap_or(Side::South), place));
            return pit.ok_or(NotationError::Number(sign, rules.pits()));
        }
        let widest = usize::from(*rules.family().pits().end());
        let column = Pit::of_any_board(sign).filter(|pit| pit.index() < widest);
        let column = column.ok_or(NotationError::Move(sign))?;
        let side = if sign.is_ascii_uppercase() { Side::South } else { Side::North };
        match turn {
            Some(mover) if is_mixed => in_sowing_order(side, column.index())
                .filter(|_| side == mover)
                .ok_or(NotationError::Case(number, sign)),
            _ => Ok(column),
        }
    }
}
