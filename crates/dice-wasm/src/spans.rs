//! The core counts UTF-8 bytes, and JavaScript counts UTF-16 units.

/// For each byte of a text, and for its end, the position in the same text as a JavaScript string.
/// ASCII needs no list.
#[derive(Default)]
pub(crate) struct Positions {
    listed: Vec<u32>,
    bytes: usize,
}

impl Positions {
    pub(crate) fn new(text: &str) -> Self {
        let mut listed = Vec::new();
        if !text.is_ascii() {
            let mut units = 0;
            for character in text.chars() {
                listed.extend(std::iter::repeat_n(units, character.len_utf8()));
                units += character.len_utf16() as u32;
            }
            listed.push(units);
        }
        Self { listed, bytes: text.len() }
    }

    pub(crate) fn at(&self, byte: usize) -> usize {
        let byte = byte.min(self.bytes);
        self.listed.get(byte).map_or(byte, |&units| units as usize)
    }
}
