//! The three things that codes are made of: numbers, text and runs.

use super::CodeError;

/// Builds the body of a code.
#[derive(Default)]
#[doc(hidden)]
pub struct Writer(pub(super) Vec<u8>);

impl Writer {
    /// LEB128: seven bits a byte, low bits first; a set top bit means that more follow.
    pub fn number(&mut self, number: impl Into<u64>) {
        let mut rest = number.into();
        while rest >= 0x80 {
            self.0.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.0.push(rest as u8);
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.0.extend_from_slice(text.as_bytes());
    }

    /// One of `symbols` symbols, `length` times in a row, as a single number.
    pub fn run(&mut self, symbol: u8, length: u32, symbols: u8) {
        self.number(u64::from(length - 1) * u64::from(symbols) + u64::from(symbol));
    }
}

/// Takes the body of a code apart.
#[doc(hidden)]
pub struct Reader<'a>(pub(crate) &'a [u8]);

impl<'a> Reader<'a> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    fn wide_number(&mut self) -> Result<u64, CodeError> {
        let mut number = 0;
        for (index, byte) in self.0.iter().enumerate().take(9) {
            number |= u64::from(byte & 0x7f) << (7 * index);
            if byte & 0x80 == 0 {
                self.0 = &self.0[index + 1..];
                return Ok(number);
            }
        }
        Err(CodeError::Damaged)
    }

    pub fn number<N: TryFrom<u64>>(&mut self) -> Result<N, CodeError> {
        N::try_from(self.wide_number()?).map_err(|_| CodeError::Damaged)
    }

    pub fn text(&mut self) -> Result<&'a str, CodeError> {
        let length = self.number()?;
        let (text, rest) = self.0.split_at_checked(length).ok_or(CodeError::Damaged)?;
        self.0 = rest;
        str::from_utf8(text).map_err(|_| CodeError::Damaged)
    }

    /// A symbol, and how many times in a row it stands.
    #[inline]
    pub fn run(&mut self, symbols: u8) -> Result<(u8, u64), CodeError> {
        let (number, symbols) = (self.wide_number()?, u64::from(symbols));
        Ok(((number % symbols) as u8, number / symbols + 1))
    }
}
