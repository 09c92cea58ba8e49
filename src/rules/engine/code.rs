//! Replays as short, URL-safe text.

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc};

use super::{CodeError, Game, MAX_TICKS, Reader, Replay, Writer};
use crate::rules::games;

/// The longest code, in characters: enough for a turn in each of [`MAX_TICKS`] ticks.
pub const MAX_CODE_LENGTH: usize = 16 << 20;

const FORMAT: u8 = 1;
pub(super) static CHECKSUM: Crc<u32, Table> = Crc::<u32, Table>::new(&CRC_32_ISO_HDLC);

// A table makes the sum quicker, and the page larger.
#[cfg(not(target_arch = "wasm32"))]
type Table = crc::Table<16>;
#[cfg(target_arch = "wasm32")]
type Table = crc::NoTable;

/// The kind of a code that holds a level. The games follow, from 1.
pub(crate) const LEVEL_KIND: u8 = 0;

/// A game whose replays can be written as codes.
#[doc(hidden)]
pub trait Portable: Game {
    /// As addresses, attributes and events spell it.
    const NAME: &str;
    /// Its place in `games.rs`, from 1.
    const KIND: u8;
    /// Raised whenever the same setup and moves would give another game.
    const RULES: u8;
    /// How many different moves there are.
    const MOVES: u8;

    /// Writes the seed first.
    fn write_setup(setup: &Self::Setup, writer: &mut Writer);
    fn read_setup(reader: &mut Reader) -> Result<Self::Setup, CodeError>;
    fn move_to_symbol(chosen: Self::Move) -> u8;
    /// `symbol` is below `MOVES`.
    fn symbol_to_move(symbol: u8) -> Self::Move;
    /// What the program reports of a game, besides its state, score and ticks.
    fn facts(&self) -> Vec<(&'static str, Fact)>;

    /// The score in that report, unless the game is not played for points.
    fn reported_score(&self) -> Option<u32> {
        Some(self.score())
    }
}

/// A value in the program's report of a game.
#[doc(hidden)]
pub enum Fact {
    Number(u32),
    Pair([u32; 2]),
    Word(&'static str),
    Words([Option<&'static str>; 2]),
    Nothing,
}

/// Puts the versions before a body and a checksum after it.
pub(crate) fn seal(kind: u8, rules: u8, body: Writer) -> String {
    let mut bytes = vec![FORMAT, kind, rules];
    bytes.extend(body.0);
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    Base64UrlUnpadded::encode_string(&bytes)
}

/// The body of a code, once its checksum and versions are found sound.
pub(crate) fn unseal(code: &str, kind: u8, rules: u8) -> Result<Vec<u8>, CodeError> {
    if code.len() > MAX_CODE_LENGTH {
        return Err(CodeError::TooLong);
    }
    let bytes = Base64UrlUnpadded::decode_vec(code).map_err(|_| CodeError::Damaged)?;
    let (content, checksum) = bytes.split_last_chunk().ok_or(CodeError::Damaged)?;
    if CHECKSUM.checksum(content) != u32::from_le_bytes(*checksum) {
        return Err(CodeError::Damaged);
    }
    match *content {
        [format, ..] if format > FORMAT => Err(CodeError::Newer),
        [FORMAT, found, ..] if usize::from(found) > games::COUNT => Err(CodeError::Newer),
        [FORMAT, found, ..] if found != kind => Err(CodeError::OtherKind),
        [FORMAT, _, found, ..] if found > rules => Err(CodeError::Newer),
        [FORMAT, _, 1..=u8::MAX, ref body @ ..] => Ok(body.to_vec()),
        _ => Err(CodeError::Damaged),
    }
}

impl<G: Portable> Replay<G> {
    /// The replay as letters, digits, `-` and `_`. Only this crate's games have codes.
    pub fn to_code(&self) -> String {
        let mut body = Writer::default();
        G::write_setup(self.setup(), &mut body);
        for &(chosen, ticks) in self.runs() {
            body.run(G::move_to_symbol(chosen), ticks, G::MOVES);
        }
        seal(G::KIND, G::RULES, body)
    }

    /// Reads a code without playing it.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let body = unseal(code, G::KIND, G::RULES)?;
        let mut reader = Reader(&body);
        let setup = G::read_setup(&mut reader)?;
        Self::read_moves(setup, reader)
    }

    /// Whether a code can be read, without playing it.
    #[doc(hidden)]
    pub fn check_code(code: &str) -> Result<(), CodeError> {
        Self::from_code(code).map(drop)
    }

    /// Reads a code only if it was played from `setup`; spares a caller the setup's parser.
    #[doc(hidden)]
    pub fn from_code_of(setup: G::Setup, code: &str) -> Result<Option<Self>, CodeError> {
        let body = unseal(code, G::KIND, G::RULES)?;
        let mut start = Writer::default();
        G::write_setup(&setup, &mut start);
        body.strip_prefix(start.0.as_slice())
            .map(|moves| Self::read_moves(setup, Reader(moves)))
            .transpose()
    }

    /// The seed alone, with which every game's setup begins.
    #[doc(hidden)]
    pub fn seed_of(code: &str) -> Result<u32, CodeError> {
        Reader(&unseal(code, G::KIND, G::RULES)?).number()
    }

    fn read_moves(setup: G::Setup, mut reader: Reader) -> Result<Self, CodeError> {
        let (mut runs, mut total) = (Vec::new(), 0);
        while !reader.is_empty() {
            let (symbol, ticks) = reader.run(G::MOVES)?;
            total += ticks;
            if total > MAX_TICKS.into() {
                return Err(CodeError::TooLong);
            }
            runs.push((G::symbol_to_move(symbol), ticks as u32));
        }
        Ok(Self::from_runs(setup, runs))
    }
}

/// Reads a code of one game, and refuses any other with [`CodeError::OtherKind`].
#[doc(hidden)]
pub type CodeReader<T> = fn(&str) -> Result<T, CodeError>;

/// Hands a code to the reader for the game that it holds.
#[doc(hidden)]
pub fn by_game<T>(code: &str, readers: [CodeReader<T>; games::COUNT]) -> Result<T, CodeError> {
    for read in readers {
        match read(code) {
            Err(CodeError::OtherKind) => continue,
            outcome => return outcome,
        }
    }
    Err(CodeError::OtherKind)
}
