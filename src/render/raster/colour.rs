//! Mixing colours.

pub type Rgb = [u8; 3];

pub const BLACK: Rgb = [0; 3];
pub const WHITE: Rgb = [255; 3];

/// The colour `amount` 255ths of the way from one to the other.
#[inline]
pub fn mix(from: Rgb, to: Rgb, amount: u8) -> Rgb {
    let amount = u32::from(amount);
    let channel =
        |i: usize| ((u32::from(from[i]) * (255 - amount) + u32::from(to[i]) * amount) / 255) as u8;
    [channel(0), channel(1), channel(2)]
}

/// The colour at `along`, from 0 to 1, on a line through two or more evenly spaced stops.
pub fn gradient(stops: &[Rgb], along: f32) -> Rgb {
    let scaled = along.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
    let stop = (scaled as usize).min(stops.len() - 2);
    mix(stops[stop], stops[stop + 1], opacity(scaled - stop as f32))
}

/// A share from 0 to 1 in 255ths.
pub fn opacity(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}

/// Rounds coverage to four levels, which look smooth enough and compress far better than 256.
pub fn quantise_alpha(alpha: u8) -> u8 {
    alpha.saturating_add(42) / 85 * 85
}
