//! Move logs as text.

use gamebox::engine::{MAX_TICKS, decode};
use gamebox::snake::{MovesError, read_moves, write_moves};

#[test]
fn case_and_white_space_do_not_matter() {
    let moves = read_moves("\u{feff}Ud\r\n l\tR\u{a0}\n").unwrap();
    assert_eq!(write_moves(moves.into_iter()), "UDLR");
}

#[test]
fn commas_and_semicolons_may_stand_between_moves() {
    assert_eq!(read_moves("R,R, U;D，L,,\n"), read_moves("RRUDL"));
}

#[test]
fn a_log_in_utf16_needs_no_byte_order_mark() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let saved: Vec<_> = "RU\r\nL".encode_utf16().flat_map(bytes).collect();
        assert_eq!(read_moves(&decode(&saved)), read_moves("RUL"));
    }
}

#[test]
fn a_bad_letter_has_its_line_and_column() {
    for text in ["UU\n\nD é", "UU\r\n\r\nD é", "UU\r\rD é"] {
        assert_eq!(read_moves(text), Err(MovesError::Letter { line: 3, column: 3, found: 'é' }));
    }
}

#[test]
fn a_log_past_the_limit_is_refused() {
    assert_eq!(read_moves(&"R".repeat(MAX_TICKS as usize + 1)), Err(MovesError::TooLong));
}
