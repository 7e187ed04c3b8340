//! Tests of what the public interface cannot reach. `tests/render.rs` has the rest.

#[path = "../../tests/golden/mod.rs"]
mod golden;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::canvas::Canvas;
use super::heaps::Heaps;
use super::layout::Layout;
use super::shapes::point;
use super::*;
use crate::rules::{BySide, Hole, MAX_STONES, Preset};
use golden::{CAPTURE, Picture, game, random_game};

fn name(display: &str, username: &str) -> Name {
    Name { display: display.to_owned(), username: username.to_owned() }
}

fn players(south: &str, north: &str) -> BySide<Name> {
    BySide { south: name(south, "south_user"), north: name(north, "north_user") }
}

fn every_board() -> impl Iterator<Item = Rules> {
    let presets = [Preset::Traditional, Preset::Chakot].into_iter();
    presets.flat_map(|preset| Rules::PITS.map(move |pits| preset.rules().with_pits(pits).unwrap()))
}

/// Stretches of one index, of noise, and of what came before, as pictures have.
fn pixels(stretches: usize) -> impl Strategy<Value = Vec<u8>> {
    vec((0..4u8, any::<u8>(), 1..700usize), 1..stretches).prop_map(|stretches| {
        let mut pixels = vec![1];
        for (kind, index, length) in stretches {
            let mut noise = fastrand::Rng::with_seed(index.into());
            let back = noise.usize(1..=pixels.len());
            for _ in 0..length {
                let earlier = pixels[pixels.len() - back];
                pixels.push([palette::UNUSED, index, noise.u8(..), earlier][usize::from(kind)]);
            }
        }
        pixels
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_canvas_survives_as_a_png(pixels in pixels(400), width in 1..1300usize) {
        let width = width.min(pixels.len());
        let palette = Theme::Wood.palette();
        let mut canvas = Canvas::new(width, pixels.len() / width, palette, palette::BLACK);
        for (y, row) in (0..).zip(pixels.chunks_exact(width)) {
            canvas.span(0, y, width).copy_from_slice(row);
        }
        let rgb = pixels.chunks_exact(width).flatten().flat_map(|&index| palette.colour(index));
        prop_assert!(Picture::from_png(&canvas.to_png()).rgb.into_iter().eq(rgb));
    }

    #[test]
    fn any_frame_survives_lzw(pixels in pixels(150)) {
        let packed = lzw::compress(&pixels);
        let mut decoder = weezl::decode::Decoder::new(weezl::BitOrder::Lsb, packed[0]);
        prop_assert!(decoder.decode(&packed[1..]).unwrap() == pixels);
    }

    #[test]
    fn no_name_reaches_the_edge_or_hides_the_caption(display in ".{0,80}|[W@ ]{0,80}", username in ".{0,40}") {
        let game = game("traditional", CAPTURE);
        let names = BySide::from_fn(|_| name(&display, &username));
        let named = Picture::from_png(&board_png(&Scene::new(&game).players(names)));
        let plain = Picture::from_png(&board_png(&Scene::new(&game)));
        let (edges, board, caption) = ([0..20, 940..960], 64..516, (0..480, 516..580));
        let untouched = |x: usize, y: usize| {
            edges.iter().any(|edge| edge.contains(&x))
                || board.contains(&y)
                || caption.0.contains(&x) && caption.1.contains(&y)
        };
        prop_assert!(!named.differences(&plain).any(|(x, y, _)| untouched(x, y)));
    }
}

#[test]
fn lzw_closes_rightly_wherever_the_codes_widen() {
    let mut noise = fastrand::Rng::with_seed(3);
    let pixels: Vec<u8> = (0..4100).map(|_| noise.u8(..)).collect();
    for length in (250..270).chain(760..790).chain(3830..4100) {
        let packed = lzw::compress(&pixels[..length]);
        let decoded = weezl::decode::Decoder::new(weezl::BitOrder::Lsb, 8).decode(&packed[1..]);
        assert!(decoded.unwrap() == pixels[..length], "{length} pixels");
    }
}

#[test]
fn a_cached_board_equals_one_drawn_from_scratch() {
    let game = game("traditional", CAPTURE);
    let scene = Scene::new(&game);
    assert!(Picture::from_png(&board_png(&scene)).rgb == board_from_scratch(&scene).2);
}

#[test]
fn stones_match_the_counts_and_stay_where_they_fell() {
    for (seed, rules) in (0..).zip(every_board().flat_map(|rules| [rules; 8])) {
        let mut game = random_game(rules.with_stones(6).unwrap(), seed, usize::MAX);
        while let Some(&sowing) = game.sowings().last() {
            let after = Heaps::at_end(&game);
            game.truncate(game.sowings().len() - 1);
            let before = Heaps::at_end(&game);
            let emptied: Vec<Hole> = heaps::collections(&sowing).iter().map(|it| it.0).collect();
            for hole in Layout::of(rules).holes() {
                assert_eq!(after.stones(hole).len(), usize::from(sowing.after.stones(hole)));
                if hole != Hole::Pit(sowing.mover, sowing.from) && !emptied.contains(&hole) {
                    assert!(after.stones(hole).starts_with(before.stones(hole)));
                }
            }
        }
    }
}

#[test]
fn every_hole_holds_every_stone_and_ten_lie_apart() {
    for layout in every_board().map(Layout::of) {
        for hole in layout.holes() {
            let half = layout.half_size(hole);
            let slots = glass::slots(half, heaps::index(hole) as u32);
            assert!(slots.len() >= MAX_STONES.into());
            for at in &slots {
                let from_axis = point(at.x, (at.y.abs() - half.y + half.x).max(0.0)).length();
                assert!(from_axis + 12.0 < half.x, "{at:?} is outside {hole:?}");
            }
            for (nth, &at) in slots[..10].iter().enumerate() {
                assert!(slots[..nth].iter().all(|&other| (other - at).length() > 27.0));
            }
        }
    }
}

#[test]
fn names_fall_back_where_the_font_cannot_draw_them() {
    let shown = |display, username| name(display, username).drawable(Side::North);
    for display in ["Théo", "Ольга", "Ελένη", "Nguyễn Việt", "Łukasz", "<@1> *x*"] {
        assert_eq!(shown(display, "user"), display);
    }
    for display in
        ["山田", "ليلى", "สมชาย", "Ann 🎉", "Ze\u{301}", "a\u{202e}b", "\u{200b}", "a\0", " ", ""]
    {
        assert_eq!(shown(display, "user"), "user", "{display:?}");
    }
    assert_eq!(shown(" Ann \n Lee ", "user"), "Ann Lee");
    assert_eq!(shown("🎉", "山田"), "North");
}

#[test]
fn every_ending_is_told_in_words() {
    let (finished, running) = (random_game(Rules::default(), 5, usize::MAX), game("quick", "A"));
    let result = |scene: Scene| Frame::latest(&scene.players(players("You", "Théo"))).result;
    assert_eq!(result(Scene::new(&running)), None);
    assert_eq!(result(Scene::new(&finished)).unwrap(), "Théo wins 35–13");
    for (stop, words) in [
        (Stop::Resigned(Side::North), "You win"),
        (Stop::OutOfTime(Side::South), "Théo wins"),
        (Stop::DrawAgreed, "Draw agreed"),
        (Stop::CalledOff, "Game called off"),
    ] {
        assert_eq!(result(Scene::new(&running).stopped(stop)).unwrap(), words);
    }
}

#[test]
fn a_pit_that_cannot_be_sown_is_not_suggested() {
    let game = game("kalah,pits=4", "A");
    for pit in [Pit::ALL[0], Pit::ALL[5]] {
        assert!(board_png(&Scene::new(&game).suggest(pit)) == board_png(&Scene::new(&game)));
    }
}

#[test]
fn names_hints_and_stops_match_their_goldens() {
    let (capture, run) = (game("traditional", CAPTURE), game("traditional", "C"));
    let poster = Scene::new(&capture).players(players("Amara", "Théo"));
    golden::check("../../docs/images/board", &board_png(&poster));
    let hint = Scene::new(&run).players(players("You", "山田")).suggest(Pit::ALL[5]);
    golden::check("hint", &board_png(&hint));
    let late = poster.players(players("Ольга Константиновна Иванова", "Théo"));
    golden::check("out-of-time", &board_png(&late.stopped(Stop::OutOfTime(Side::North))));
}

#[test]
fn a_replay_keeps_to_its_budget_and_still_ends_on_the_result() {
    let game = random_game(Rules::default(), 5, usize::MAX);
    let scene = Scene::new(&game);
    let ending = Picture::from_png(&board_png(&scene));
    for (budget, every_sowing) in [(600 << 10, true), (150 << 10, false)] {
        let gif = replay::replay_within(&scene, budget);
        let (frames, last) = Picture::from_gif(&gif);
        assert!(gif.len() < budget + (100 << 10), "{} bytes", gif.len());
        assert_eq!(frames > game.sowings().len(), every_sowing);
        assert!(last.rgb == ending.rgb);
    }
}

#[test]
fn charts_match_their_goldens() {
    let margins = [10, 10, 4, 4, 6, -8, -2, -2, -2, 12, 14];
    let points: Vec<MarginPoint> =
        (0..44).map(|i| MarginPoint { south_margin: margins[i / 4], exact: i > 9 }).collect();
    let chart = margin_chart(&players("You", "Théo"), &points, &[7, 19, 20, 35], Theme::Wood);
    golden::check("margin-chart", &chart);
    let ratings = [1500.0, 1532.0, 1511.0, 1548.0, 1579.0, 1604.0, 1570.0, 1586.0];
    golden::check("rating-chart", &rating_chart(&ratings, Theme::Wood));
}

#[test]
fn charts_of_odd_data_are_still_pictures() {
    let point = |south_margin| MarginPoint { south_margin, exact: false };
    let swings = [point(i8::MIN), point(i8::MAX)].repeat(400);
    for points in [&[], &[point(0)][..], &[point(0); 2], &swings] {
        let marked = [0, 0, 0, 0, 0, 1, 799, usize::MAX];
        let chart = margin_chart(&players("", "🎉"), points, &marked, Theme::HighContrast);
        assert_eq!(Picture::from_png(&chart).width, 960);
    }
    for ratings in [&[], &[1500.0][..], &[f64::NAN, f64::INFINITY], &[-1e300, 1e300], &[0.0; 200]] {
        assert_eq!(Picture::from_png(&rating_chart(ratings, Theme::Wood)).width, 960);
    }
}

#[test]
fn the_printed_page_holds_all_its_text_inside_the_margins() {
    let sentence = "If your last stone lands in an empty pit on your side, put it in your store \
                    with all the stones in the pit opposite, and then the turn passes.";
    let leaflet = Leaflet {
        title: "Mancala".to_owned(),
        rules: vec![sentence.to_owned(); 7],
        making_title: String::new(),
        making: vec![sentence.to_owned(); 4],
    };
    for rules in every_board() {
        let pdf = printable_pdf(rules, &leaflet);
        let pdf = String::from_utf8_lossy(&pdf);
        assert!(pdf.starts_with("%PDF-") && pdf.ends_with("%%EOF"));
        assert!(pdf.contains("/Count 1\n") && pdf.contains("/MediaBox [0 0 792 595]"));
        let baselines = pdf.lines().filter_map(|line| line.strip_suffix(" Tm")?.rsplit(' ').next());
        let baselines: Vec<f32> = baselines.map(|y| y.parse().unwrap()).collect();
        assert!(baselines.len() >= 2 * 11, "each item has a number and a line");
        assert!(baselines.iter().all(|y| (400.0..=565.0).contains(y)), "{baselines:?}");
    }
}
