//! The objects of a one-page PDF file, with the body font embedded.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::page::{BODY_NAME, PAGE, Page, UNITS_PER_EM};
use crate::i18n::Locale;
use crate::render::text::BODY;

pub fn to_pdf(page: Page, title: &str, locale: Locale) -> Vec<u8> {
    let [catalog, info, pages, sheet, drawing, font] = [1, 2, 3, 4, 5, 6].map(Ref::new);
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(pages).lang(TextStr(locale.tag()));
    pdf.document_info(info).title(TextStr(title));
    pdf.pages(pages).kids([sheet]).count(1);
    let mut sheet = pdf.page(sheet);
    sheet.parent(pages).media_box(Rect::new(0.0, 0.0, PAGE.x, PAGE.y)).contents(drawing);
    sheet.resources().fonts().pair(BODY_NAME, font);
    sheet.finish();
    pdf.stream(drawing, &compress(&page.content.finish())).filter(Filter::FlateDecode);
    embed_body_font(&mut pdf, font, &page.glyph_texts);
    pdf.finish()
}

/// Writes the font as object `font` and the four objects after it.
fn embed_body_font(pdf: &mut Pdf, font: Ref, glyph_texts: &BTreeMap<u16, String>) {
    let [glyphs, descriptor, file, letters] = [1, 2, 3, 4].map(|n| Ref::new(font.get() + n));
    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
    pdf.type0_font(font)
        .base_font(BODY_NAME)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs)
        .to_unicode(letters);

    let mut cid_font = pdf.cid_font(glyphs);
    cid_font
        .subtype(CidFontType::Type2)
        .base_font(BODY_NAME)
        .system_info(system)
        .font_descriptor(descriptor)
        .cid_to_gid_map_predefined(Name(b"Identity"));
    let mut widths = cid_font.widths();
    for &id in glyph_texts.keys() {
        widths.consecutive(id, [BODY.advance(id) * UNITS_PER_EM]);
    }
    widths.finish();
    cid_font.finish();

    let metrics = &BODY.metrics;
    let bounds = metrics.bounds.unwrap_or_default().scale(UNITS_PER_EM);
    pdf.font_descriptor(descriptor)
        .name(BODY_NAME)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max))
        .italic_angle(metrics.italic_angle)
        .ascent(metrics.ascent * UNITS_PER_EM)
        .descent(metrics.descent * UNITS_PER_EM)
        .cap_height(BODY.cap_height() * UNITS_PER_EM)
        .stem_v(90.0)
        .font_file2(file);
    pdf.stream(file, &compress(BODY.file))
        .filter(Filter::FlateDecode)
        .pair(Name(b"Length1"), BODY.file.len() as i32);

    let mut map = UnicodeCmap::new(Name(b"Letters"), system);
    glyph_texts.iter().for_each(|(&id, text)| map.pair_with_multiple(id, text.chars()));
    pdf.cmap(letters, &compress(&map.finish())).filter(Filter::FlateDecode);
}

fn compress(data: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(data).and_then(|()| encoder.finish()).expect("memory can always be written")
}
