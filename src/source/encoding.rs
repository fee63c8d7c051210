//! The ways that editors and shells save text.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf8WithBom,
    Utf16 {
        big_endian: bool,
        bom: bool,
    },
    /// Any single-byte code page. Every byte survives a round trip.
    Latin1,
}

const UTF8_BOM: &[u8] = b"\xEF\xBB\xBF";

impl Encoding {
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf8WithBom => [UTF8_BOM, text.as_bytes()].concat(),
            Self::Latin1 => text.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect(),
            Self::Utf16 { big_endian, bom } => {
                let units = bom.then_some(0xFEFF).into_iter().chain(text.encode_utf16());
                units
                    .flat_map(if big_endian { u16::to_be_bytes } else { u16::to_le_bytes })
                    .collect()
            }
        }
    }
}

pub fn decode(bytes: Vec<u8>) -> Result<(String, Encoding), String> {
    let utf16 = |big_endian, bom| {
        let text = decode_utf16(&bytes[if bom { 2 } else { 0 }..], big_endian)?;
        Ok::<_, String>((text, Encoding::Utf16 { big_endian, bom }))
    };
    let (text, encoding) = match *bytes {
        [0xFF, 0xFE, ..] => utf16(false, true)?,
        [0xFE, 0xFF, ..] => utf16(true, true)?,
        [1..=0x7F, 0, 1..=0x7F, 0, ..] => utf16(false, false)?,
        [0, 1..=0x7F, 0, 1..=0x7F, ..] => utf16(true, false)?,
        _ if bytes.starts_with(UTF8_BOM) => match std::str::from_utf8(&bytes[UTF8_BOM.len()..]) {
            Ok(text) => (text.to_owned(), Encoding::Utf8WithBom),
            Err(error) => {
                let line = line_of(&bytes[..UTF8_BOM.len() + error.valid_up_to()]);
                return Err(format!("line {line} is not valid UTF-8"));
            }
        },
        _ => match String::from_utf8(bytes) {
            Ok(text) => (text, Encoding::Utf8),
            Err(error) => {
                (error.as_bytes().iter().map(|&byte| char::from(byte)).collect(), Encoding::Latin1)
            }
        },
    };
    match text.find('\0') {
        Some(at) => Err(format!("line {} holds binary data", line_of(&text.as_bytes()[..at]))),
        None => Ok((text, encoding)),
    }
}

/// Controls, the marks that reorder text, line separators, and invisible tags.
pub fn is_deceptive(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}')
        || matches!(c, '\u{2066}'..='\u{2069}' | '\u{E0000}'..='\u{E007F}')
}

fn line_of(before: &[u8]) -> usize {
    before.split(|&byte| byte == b'\n').count()
}

fn decode_utf16(bytes: &[u8], big_endian: bool) -> Result<String, String> {
    let (pairs, rest) = bytes.as_chunks::<2>();
    let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<String, _>>()
        .ok()
        .filter(|_| rest.is_empty())
        .ok_or_else(|| "it is damaged UTF-16".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let saved: [&[u8]; 6] = [
            b"ab\xC3\xA9",
            b"\xEF\xBB\xBFab\xC3\xA9",
            b"\xFF\xFEa\0b\0\xE9\0",
            b"\xFE\xFF\0a\0b\0\xE9",
            b"a\0b\0\xE9\0",
            b"ab\xE9",
        ];
        for bytes in saved {
            let (text, encoding) = decode(bytes.to_vec()).unwrap();
            assert_eq!((&*text, &*encoding.encode(&text)), ("abé", bytes));
        }
    }

    #[test]
    fn binary_data_is_refused_with_its_line() {
        assert_eq!(decode(b"one\ntwo\0".to_vec()).unwrap_err(), "line 2 holds binary data");
    }
}
