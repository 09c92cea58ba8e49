//! A game as a level drawing.

use std::fmt::{self, Write};

use super::GameBox;

/// Draws the board with the marks of a level file, and `!` for poison.
impl fmt::Display for GameBox {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let size = self.board().size();
        for cell in size.cells() {
            f.write_char(match cell {
                _ if cell == self.snake().head().cell => 'c',
                _ if self.snake().cells().contains(cell) => 's',
                _ if self.food().cells().contains(cell) => 'f',
                _ if self.board().walls().contains(cell) => 'x',
                _ if self.board().poison() == Some(cell) => '!',
                _ => '.',
            })?;
            if cell.column + 1 == size.width() {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
