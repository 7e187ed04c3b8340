//! Where one picture differs from the next.

use std::iter;

use image::GrayImage;
use image::math::Rect;

use crate::render::raster::TRANSPARENT;

/// Rows are compared in blocks of this many pixels.
const BLOCK: usize = 8;
/// Fewer unchanged pixels than this are not worth another area.
const LEAST_SAVING: u32 = 3_000;

/// At most `most` areas that hold all that differs, with few pixels that do not.
pub fn changed_areas(before: &GrayImage, after: &GrayImage, most: usize) -> Vec<Rect> {
    let mut areas = patches(before, after);
    loop {
        let pairs = (0..areas.len()).flat_map(|later| (0..later).map(move |first| (first, later)));
        let waste = |a: Rect, b: Rect| size(union(a, b)).saturating_sub(size(a) + size(b));
        match pairs.map(|(first, later)| (waste(areas[first], areas[later]), first, later)).min() {
            Some((waste, first, later)) if waste < LEAST_SAVING || areas.len() > most => {
                let other = areas.remove(later);
                areas[first] = union(areas[first], other);
            }
            _ => return areas,
        }
    }
}

/// An area of `after`, transparent wherever it is the same as `before`.
pub fn changed_pixels(before: &GrayImage, after: &GrayImage, area: Rect) -> Vec<u8> {
    let columns = area.x as usize..(area.x + area.width) as usize;
    let mut pixels = Vec::with_capacity(size(area) as usize);
    for y in area.y..area.y + area.height {
        let pairs = iter::zip(&row(before, y)[columns.clone()], &row(after, y)[columns.clone()]);
        pixels.extend(pairs.map(|(&old, &new)| if old == new { TRANSPARENT } else { new }));
    }
    pixels
}

/// The changes, parted first at unchanged rows and then at unchanged columns.
fn patches(before: &GrayImage, after: &GrayImage) -> Vec<Rect> {
    let rows: Vec<u32> = (0..after.height()).filter(|&y| row(before, y) != row(after, y)).collect();
    let mut patches = Vec::new();
    for band in rows.chunk_by(|above, below| above + 1 == *below) {
        let mut changed = vec![false; (after.width() as usize).div_ceil(BLOCK)];
        for &y in band {
            let ((old, old_end), (new, new_end)) =
                (row(before, y).as_chunks::<BLOCK>(), row(after, y).as_chunks::<BLOCK>());
            for (changed, (old, new)) in iter::zip(&mut changed, iter::zip(old, new)) {
                *changed |= old != new;
            }
            if old_end != new_end {
                changed[old.len()] = true;
            }
        }
        let mut x = 0;
        for run in changed.chunk_by(bool::eq) {
            let width = ((run.len() * BLOCK) as u32).min(after.width() - x);
            if run[0] {
                let band = Rect { x, y: band[0], width, height: band.len() as u32 };
                patches.extend(trimmed(before, after, band));
            }
            x += width;
        }
    }
    patches
}

/// `area` without the unchanged rows at its top and bottom.
fn trimmed(before: &GrayImage, after: &GrayImage, area: Rect) -> Option<Rect> {
    let columns = area.x as usize..(area.x + area.width) as usize;
    let mut changed = (area.y..area.y + area.height)
        .filter(|&y| row(before, y)[columns.clone()] != row(after, y)[columns.clone()]);
    let top = changed.next()?;
    Some(Rect { y: top, height: changed.next_back().unwrap_or(top) + 1 - top, ..area })
}

fn row(image: &GrayImage, y: u32) -> &[u8] {
    let width = image.width() as usize;
    &image.as_raw()[y as usize * width..][..width]
}

fn union(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    let (right, bottom) =
        ((a.x + a.width).max(b.x + b.width), (a.y + a.height).max(b.y + b.height));
    Rect { x, y, width: right - x, height: bottom - y }
}

fn size(area: Rect) -> u32 {
    area.width * area.height
}

#[cfg(test)]
mod tests {
    use image::Luma;
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    fn dotted(dots: &[(u32, u32)]) -> GrayImage {
        let mut image = GrayImage::new(333, 300);
        dots.iter().for_each(|&dot| image[dot] = Luma([1]));
        image
    }

    #[test]
    fn only_changes_that_are_far_apart_get_areas_of_their_own() {
        let areas = |dots: &[_]| changed_areas(&dotted(&[]), &dotted(dots), 9).len();
        assert_eq!(areas(&[]), 0);
        assert_eq!(areas(&[(0, 0), (40, 40)]), 1);
        assert_eq!(areas(&[(0, 0), (40, 40), (332, 299)]), 2);
    }

    #[test]
    fn an_area_is_no_taller_than_its_own_changes() {
        let dots: Vec<_> = (0..300).map(|y| (0, y)).chain([(200, 50), (200, 52)]).collect();
        let heights =
            changed_areas(&dotted(&[]), &dotted(&dots), 9).into_iter().map(|it| it.height);
        assert_eq!(Vec::from_iter(heights), [300, 3]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn every_change_lies_in_an_area(
            dots in vec((0..333u32, 0..300u32), 0..9),
            most in 1..4usize,
        ) {
            let areas = changed_areas(&dotted(&[]), &dotted(&dots), most);
            prop_assert!(areas.len() <= most);
            prop_assert!(areas.iter().all(|area| area.x + area.width <= 333));
            for (x, y) in dots {
                let holds = |it: &Rect| {
                    (it.x..it.x + it.width).contains(&x) && (it.y..it.y + it.height).contains(&y)
                };
                prop_assert!(areas.iter().any(holds));
            }
        }
    }
}
