//! The built-in typeface, and text as its glyphs.

use std::sync::LazyLock;

use harfrust::{FontRef, ShapeOptions, ShaperData, UnicodeBuffer};
use krilla::text::{GlyphId, KrillaGlyph};

/// The height of a digit, as a share of the type's size.
pub const DIGIT_HEIGHT: f32 = 0.714;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    /// Has Latin, Greek and Cyrillic.
    Regular,
    /// Has only ASCII, so it is not for users' text.
    Bold,
}

pub struct Font {
    pub file: &'static [u8],
    tables: FontRef<'static>,
    shaping: ShaperData,
}

/// Glyphs with their places, in units of the type's size.
#[derive(Clone, Debug)]
pub struct Shaped {
    pub glyphs: Vec<KrillaGlyph>,
    pub width: f32,
}

impl Font {
    pub fn of(weight: Weight) -> &'static Self {
        static REGULAR: LazyLock<Font> =
            LazyLock::new(|| Font::new(include_bytes!("../../fonts/NotoSans-Regular.ttf")));
        static BOLD: LazyLock<Font> =
            LazyLock::new(|| Font::new(include_bytes!("../../fonts/NotoSans-Bold.ttf")));
        match weight {
            Weight::Regular => &REGULAR,
            Weight::Bold => &BOLD,
        }
    }

    fn new(file: &'static [u8]) -> Self {
        #[allow(clippy::expect_used, reason = "the file is part of the program")]
        let tables = FontRef::new(file).expect("a built-in font is valid");
        Self { file, shaping: ShaperData::new(&tables), tables }
    }

    /// Kerns the letters, and joins or places their accents.
    pub fn shape(&self, text: &str) -> Shaped {
        let shaper = self.shaping.shaper(&self.tables).build();
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(harfrust::Direction::LeftToRight);
        buffer.guess_segment_properties();
        let shaped = shaper.shape(buffer, ShapeOptions::new());
        let (infos, scaled) =
            (shaped.glyph_infos(), |units: i32| units as f32 / shaper.units_per_em() as f32);
        let glyphs = infos.iter().zip(shaped.glyph_positions()).enumerate();
        let glyphs = glyphs.map(|(index, (info, place))| {
            let next = infos[index..].iter().find(|next| next.cluster > info.cluster);
            let source =
                info.cluster as usize..next.map_or(text.len(), |next| next.cluster as usize);
            let (advance, right, up) =
                (scaled(place.x_advance), scaled(place.x_offset), scaled(place.y_offset));
            KrillaGlyph::new(GlyphId::new(info.glyph_id), advance, right, up, 0.0, source, None)
        });
        let glyphs: Vec<KrillaGlyph> = glyphs.collect();
        Shaped { width: glyphs.iter().map(|glyph| glyph.x_advance).sum(), glyphs }
    }
}

/// Names the first character of `text` that the typeface lacks.
pub fn unprintable(text: &str) -> Option<String> {
    let is_missing = |text: &str| {
        let glyphs = Font::of(Weight::Regular).shape(text).glyphs;
        glyphs.iter().any(|glyph| glyph.glyph_id == GlyphId::new(0))
    };
    let mut others = text.chars().filter(|symbol| !matches!(symbol, ' '..='~'));
    let symbol = others.find(|symbol| is_missing(&symbol.to_string()))?;
    Some(format!(
        "\"{symbol}\" (U+{:04X}) cannot be printed: the font has Latin, Greek and Cyrillic",
        u32::from(symbol)
    ))
}
