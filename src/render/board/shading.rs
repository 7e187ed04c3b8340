//! The small functions that shading is made of.

/// Smooth noise from 0 to 1, for positive coordinates.
pub fn noise(x: f32, y: f32) -> f32 {
    let (column, row) = (x as u32, y as u32);
    let corner = |right: u32, down: u32| f32::from(hash(column + right, row + down)) / 255.0;
    let (across, down) =
        (smoothstep(0.0, 1.0, x - column as f32), smoothstep(0.0, 1.0, y - row as f32));
    let level = |down: u32| corner(0, down) + (corner(1, down) - corner(0, down)) * across;
    level(0) + (level(1) - level(0)) * down
}

/// A byte that looks random but depends only on `a` and `b`.
pub fn hash(a: u32, b: u32) -> u8 {
    let mixed = a.wrapping_mul(0x9e37_79b1) ^ b.wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 24) as u8
}

/// Rounds a share to a few steps. Across a few pixels nobody sees them, and each step spared is a
/// contour that the file need not describe.
pub fn quantise(share: f32, steps: f32) -> f32 {
    f32::from((share * steps + 0.5) as u8) / steps
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
pub fn smoothstep(from: f32, to: f32, at: f32) -> f32 {
    let t = ((at - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
