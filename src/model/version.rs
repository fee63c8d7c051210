//! Dotted versions: drivers, CUDA, cuDNN, Python, glibc. Python packages use PEP 440 instead.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

/// Compares as integers, ignoring trailing zeros, and prints as it was written.
#[derive(Debug, Clone)]
pub struct Version {
    text: Box<str>,
}

impl Version {
    pub fn new(major: u32, minor: u32) -> Self {
        Self { text: format!("{major}.{minor}").into() }
    }

    /// The version that the text starts with: `12.1.105` of `12.1.105-1`.
    pub fn leading(text: &str) -> Option<Self> {
        let end = text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len());
        text[..end].trim_end_matches('.').parse().ok()
    }

    pub fn parts(&self) -> impl Iterator<Item = u32> {
        // Comparisons are the rules' inner loop, and the text is known to be digits and dots.
        let number =
            |digits: &[u8]| digits.iter().fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0'));
        self.text.as_bytes().split(|byte| *byte == b'.').map(number)
    }

    pub fn major(&self) -> u32 {
        self.parts().next().unwrap_or(0)
    }

    /// `None` where only the major is known.
    pub fn minor(&self) -> Option<u32> {
        self.parts().nth(1)
    }

    /// At most the first `count` numbers.
    pub fn truncated(&self, count: usize) -> Self {
        Self { text: self.text.split('.').take(count.max(1)).collect::<Vec<_>>().join(".").into() }
    }

    /// Whether it is below `other` in the numbers that both state: `535` is not below `535.54`.
    pub fn surely_below(&self, other: &Self) -> bool {
        self.parts().zip(other.parts()).find(|(a, b)| a != b).is_some_and(|(a, b)| a < b)
    }
}

impl FromStr for Version {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_number = |part: &str| !part.starts_with('+') && part.parse::<u32>().is_ok();
        if text.split('.').all(is_number) {
            Ok(Self { text: text.into() })
        } else {
            Err(format!("`{text}` is not a version made of numbers and dots"))
        }
    }
}

impl Ord for Version {
    fn cmp(&self, other: &Self) -> Ordering {
        let (mut ours, mut theirs) = (self.parts(), other.parts());
        loop {
            match (ours.next(), theirs.next()) {
                (None, None) => return Ordering::Equal,
                (a, b) if a.unwrap_or(0) != b.unwrap_or(0) => return a.cmp(&b),
                _ => {}
            }
        }
    }
}

impl PartialOrd for Version {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Version {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Version {}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

super::serde_as_text!(Version);

#[cfg(test)]
mod tests {
    use super::*;

    fn v(text: &str) -> Version {
        text.parse().unwrap()
    }

    #[test]
    fn numbers_compare_as_integers() {
        assert!(v("570.124") > v("570.26"));
        assert!(v("535.104") > v("535"));
        assert_eq!(v("12.0.0"), v("12"));
        assert_eq!(v("580.178.04").to_string(), "580.178.04");
    }

    #[test]
    fn a_bare_branch_is_not_surely_below_its_own_releases() {
        assert!(!v("525").surely_below(&v("525.60.13")));
        assert!(v("525.59").surely_below(&v("525.60.13")));
    }

    #[test]
    fn words_are_not_versions() {
        for text in ["", "12.", "v12", "12.x", "+1", "99999999999"] {
            assert!(text.parse::<Version>().is_err(), "{text}");
        }
        assert_eq!(Version::leading("12.1.105-1"), Some(v("12.1.105")));
    }
}
