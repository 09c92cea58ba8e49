//! A duel as a drawing.

use std::fmt::{self, Write};

use super::{Duel, Side};

/// Snake one is `1` and `a`, snake two is `2` and `b`; food is `f` and a wall `x`.
impl fmt::Display for Duel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let size = self.board().size();
        for cell in size.cells() {
            let side = Side::BOTH.into_iter().find(|&side| self.snake(side).cells().contains(cell));
            f.write_char(match side {
                Some(side) if cell == self.snake(side).head().cell => ['1', '2'][side],
                Some(side) => ['a', 'b'][side],
                None if self.food().contains(cell) => 'f',
                None if self.board().walls().contains(cell) => 'x',
                None => '.',
            })?;
            if cell.column + 1 == size.width() {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
