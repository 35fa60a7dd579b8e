//! Text in a PDF. Only the glyphs in use are embedded.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Result, anyhow};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::drawing::{Anchor, Point, Type};
use super::font::{DIGIT_HEIGHT, Font, Weight};

/// A PDF measures glyphs in thousandths of their size.
const THOUSANDTHS: f32 = 1000.0;
const GLYPH_NUMBERS: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub struct Typesetter(BTreeMap<Weight, Subset>);

#[derive(Default)]
struct Subset {
    numbers: GlyphRemapper,
    /// What each glyph stands for when it is copied or searched for.
    texts: BTreeMap<u16, String>,
}

pub fn deflate(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}

/// The letters in front mark it as a subset.
fn name(weight: Weight) -> Name<'static> {
    Name(if weight == Weight::Bold { b"NINEFB+NotoSans-Bold" } else { b"NINEFR+NotoSans-Regular" })
}

impl Typesetter {
    pub fn set(
        &mut self,
        content: &mut Content,
        text: &str,
        (x, y): Point,
        anchor: Anchor,
        style: Type,
    ) {
        let (Subset { numbers, texts }, size) =
            (self.0.entry(style.weight).or_default(), style.size);
        let shaped = Font::of(style.weight).shape(text);
        let start = match anchor {
            Anchor::Start => x,
            Anchor::Middle => x - shaped.width * size / 2.0,
            Anchor::End => x - shaped.width * size,
        };
        content.begin_text().set_font(name(style.weight), size);
        // Where the glyph before would have left the pen. Only a run's first glyph needs a place.
        let (mut pen, mut run) = (None, Vec::new());
        for glyph in &shaped.glyphs {
            let number = numbers.remap(glyph.id);
            texts.entry(number).or_insert_with(|| glyph.text.clone());
            if pen.replace((glyph.at.0 + glyph.width, glyph.at.1)) != Some(glyph.at) {
                if !run.is_empty() {
                    content.show(Str(&std::mem::take(&mut run)));
                }
                content.set_text_matrix([
                    1.0,
                    0.0,
                    0.0,
                    -1.0,
                    start + glyph.at.0 * size,
                    y - glyph.at.1 * size,
                ]);
            }
            run.extend(number.to_be_bytes());
        }
        content.show(Str(&run)).end_text();
    }

    /// Writes the fonts, and gives each one's name and place.
    pub fn embed(&self, pdf: &mut Pdf, next: &mut Ref) -> Result<Vec<(Name<'static>, Ref)>> {
        let embed = |(&weight, subset): (&Weight, &Subset)| {
            let (font, name) = (Font::of(weight), name(weight));
            let [whole, glyphs, descriptor, file, texts] = [(); 5].map(|()| next.bump());
            pdf.type0_font(whole)
                .base_font(name)
                .encoding_predefined(Name(b"Identity-H"))
                .descendant_font(glyphs)
                .to_unicode(texts);

            let mut table = pdf.cid_font(glyphs);
            table.subtype(CidFontType::Type2).base_font(name).system_info(GLYPH_NUMBERS);
            table.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
            table.widths().consecutive(
                0,
                subset.numbers.remapped_gids().map(|id| font.width(id) * THOUSANDTHS),
            );
            table.finish();

            let [left, bottom, right, top] = font.bounds()?.map(|edge| edge * THOUSANDTHS);
            let mut about = pdf.font_descriptor(descriptor);
            about
                .name(name)
                .flags(FontFlags::SYMBOLIC)
                .font_file2(file)
                .italic_angle(0.0)
                .stem_v(80.0);
            about
                .bbox(Rect::new(left, bottom, right, top))
                .ascent(top)
                .descent(bottom)
                .cap_height(DIGIT_HEIGHT * THOUSANDTHS);
            about.finish();

            let cut = subsetter::subset(font.file, 0, &subset.numbers)
                .map_err(|error| anyhow!("the font cannot be embedded: {error}"))?;
            pdf.stream(file, &deflate(&cut)?)
                .filter(Filter::FlateDecode)
                .pair(Name(b"Length1"), i32::try_from(cut.len())?);

            let mut map = UnicodeCmap::new(Name(b"Custom"), GLYPH_NUMBERS);
            subset
                .texts
                .iter()
                .for_each(|(&number, text)| map.pair_with_multiple(number, text.chars()));
            pdf.cmap(texts, &map.finish());
            Ok((name, whole))
        };
        self.0.iter().map(embed).collect()
    }
}
