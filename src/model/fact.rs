//! A value that knows how well it is known, and where it came from.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::source::Span;

/// From the weakest evidence to the best.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// A tag, a default, the matrix.
    Inferred,
    /// A pin or variable in a file.
    Declared,
    /// Bytes of the image or environment.
    Read,
    /// Ran on the GPU, or asked of its driver.
    Measured,
}

impl fmt::Display for Basis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Inferred => "inferred",
            Self::Declared => "declared",
            Self::Read => "read",
            Self::Measured => "measured",
        })
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Origin {
    File(Span),
    /// Words for a source without lines, such as `NVML` or a path inside an image.
    Other(String),
}

impl Origin {
    pub fn span(&self) -> Option<&Span> {
        match self {
            Self::File(span) => Some(span),
            Self::Other(_) => None,
        }
    }
}

impl From<Span> for Origin {
    fn from(span: Span) -> Self {
        Self::File(span)
    }
}

impl From<String> for Origin {
    fn from(text: String) -> Self {
        Self::Other(text)
    }
}

impl From<&str> for Origin {
    fn from(text: &str) -> Self {
        Self::Other(text.into())
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(span) => span.fmt(f),
            Self::Other(text) => f.write_str(text),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Fact<T> {
    pub value: T,
    pub basis: Basis,
    pub origin: Origin,
    /// Why this fact is too weak to ground an error, such as `TAG is not set`.
    pub doubt: Option<String>,
    /// Where the text was really written, if `origin` only names a variable: the value in an env
    /// file, or the default in `${NAME:-default}`.
    pub written_at: Option<Span>,
}

impl<T> Fact<T> {
    pub fn new(value: T, basis: Basis, origin: impl Into<Origin>) -> Self {
        Self { value, basis, origin: origin.into(), doubt: None, written_at: None }
    }

    pub fn inferred(value: T, origin: impl Into<Origin>) -> Self {
        Self::new(value, Basis::Inferred, origin)
    }

    pub fn declared(value: T, origin: impl Into<Origin>) -> Self {
        Self::new(value, Basis::Declared, origin)
    }

    pub fn read(value: T, origin: impl Into<Origin>) -> Self {
        Self::new(value, Basis::Read, origin)
    }

    pub fn measured(value: T, origin: impl Into<Origin>) -> Self {
        Self::new(value, Basis::Measured, origin)
    }

    /// Another value that the same evidence states.
    pub fn with<U>(&self, value: U) -> Fact<U> {
        Fact {
            value,
            basis: self.basis,
            origin: self.origin.clone(),
            doubt: self.doubt.clone(),
            written_at: self.written_at.clone(),
        }
    }

    /// A value concluded from this one.
    pub fn implies<U>(&self, value: U) -> Fact<U> {
        Fact { basis: Basis::Inferred, ..self.with(value) }
    }

    /// Adds a doubt, if there is one and the fact has none yet.
    pub fn doubted(mut self, doubt: Option<impl Into<String>>) -> Self {
        self.doubt = self.doubt.or(doubt.map(Into::into));
        self
    }

    /// Notes that a variable's value went into this one.
    pub fn draw_on<U>(&mut self, variable: &Fact<U>) {
        self.doubt = self.doubt.take().or_else(|| variable.doubt.clone());
        let place = || variable.written_at.as_ref().or(variable.origin.span()).cloned();
        // Of several variables, the one that holds a version is the one that a fix would change.
        let has_number = |span: &Span| span.text().contains(|c: char| c.is_ascii_digit());
        self.written_at = self.written_at.take().filter(has_number).or_else(place);
    }
}

impl Error {
    /// An error about a value, placed where that was written.
    pub fn of<T>(place: &Fact<T>, message: String) -> Self {
        Self { span: place.origin.span().cloned(), ..Self::new(message) }
    }
}

impl<T> Deref for Fact<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// For things whose absence is itself a fact.
#[derive(Debug, Clone, Default)]
pub enum Presence<T> {
    #[default]
    Unknown,
    Absent(Fact<()>),
    Present(Fact<T>),
}

impl<T> Presence<T> {
    pub fn present(&self) -> Option<&Fact<T>> {
        match self {
            Self::Present(fact) => Some(fact),
            _ => None,
        }
    }

    pub fn absent(&self) -> Option<&Fact<()>> {
        match self {
            Self::Absent(fact) => Some(fact),
            _ => None,
        }
    }
}
