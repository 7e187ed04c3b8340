//! A set of the mover's slots.

/// It yields them from the lowest up, each below 8, so that arrays of eight need no bounds check.
#[derive(Clone, Copy)]
pub struct Slots(u8);

impl Slots {
    pub const NONE: Slots = Slots(0);

    #[inline(always)]
    pub fn insert(&mut self, slot: usize) {
        self.0 |= 1 << slot;
    }

    /// Returns whether it was there.
    #[inline(always)]
    pub fn remove(&mut self, slot: usize) -> bool {
        let was_there = self.0 >> slot & 1 == 1;
        self.0 &= !(1 << slot);
        was_there
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut mask = self.0;
        std::iter::from_fn(move || {
            let slot = (mask != 0).then(|| mask.trailing_zeros() as usize & 7)?;
            mask &= mask - 1;
            Some(slot)
        })
    }
}

impl FromIterator<usize> for Slots {
    fn from_iter<I: IntoIterator<Item = usize>>(slots: I) -> Slots {
        Slots(slots.into_iter().fold(0, |mask, slot| mask | 1 << slot))
    }
}
