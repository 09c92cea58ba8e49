//! Who survives a tick in which both snakes move.

use super::Side;
use crate::rules::snake::{Board, Cell, CellSet, Direction, Snake};

/// Why a snake lost a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// It ran into a wall or the edge.
    Wall,
    /// It ran into its own body.
    OwnBody,
    /// It ran into the other snake's body.
    OtherBody,
    /// The heads swapped cells, or met in one and this snake was not the longer.
    HeadOn,
}

impl Loss {
    /// One of the `causes` in the program's results.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::OwnBody => "body",
            Self::OtherBody => "rival",
            Self::HeadOn => "head-on",
        }
    }
}

/// The cell that each head enters, or why it loses. Both are judged by the same lines, from the same
/// position, so neither moves first.
pub(super) fn judge(
    board: &Board,
    food: &CellSet,
    snakes: &[Snake; 2],
    ways: [Direction; 2],
) -> [Result<Cell, Loss>; 2] {
    let heads = Side::BOTH.map(|side| snakes[side].head().cell);
    let targets = Side::BOTH.map(|side| board.next(heads[side], ways[side]));
    let blocks = |side: Side, cell: Cell| {
        let eats = targets[side].is_some_and(|target| food.contains(target));
        snakes[side].cells().contains(cell) && (eats || cell != snakes[side].tail().cell)
    };
    Side::BOTH.map(|own| {
        let (other, cell) = (own.other(), targets[own].ok_or(Loss::Wall)?);
        let swaps = cell == heads[other] && targets[other] == Some(heads[own]);
        let is_longer = snakes[own].length() > snakes[other].length();
        if swaps {
            Err(Loss::HeadOn)
        } else if blocks(own, cell) {
            Err(Loss::OwnBody)
        } else if blocks(other, cell) {
            Err(Loss::OtherBody)
        } else if targets[other] == Some(cell) && !is_longer {
            Err(Loss::HeadOn)
        } else {
            Ok(cell)
        }
    })
}

#[cfg(test)]
mod tests {
    use super::Loss::{HeadOn, OtherBody, OwnBody, Wall};
    use super::*;
    use crate::rules::snake::parts::{open_board, snake_on};
    use crate::rules::snake::{Node, Size, read_moves};

    /// Rows are parted by spaces. Snake one runs from its head `1` to its tail, and snake two from `a`.
    fn losses(drawing: &str, moves: &str) -> [Option<Loss>; 2] {
        let size =
            Size::new(drawing.find(' ').unwrap() as u8, drawing.split(' ').count() as u8).unwrap();
        let marks: Vec<_> = drawing.chars().filter(|&mark| mark != ' ').zip(size.cells()).collect();
        let find =
            |wanted: char| marks.iter().find(|&&(mark, _)| mark == wanted).map(|&(_, cell)| cell);
        let snakes = ["123456", "abcdef"].map(|letters| {
            let cells = letters.chars().map_while(find);
            snake_on(&cells.map(|cell| Node { cell, entered: Direction::Up }).collect::<Vec<_>>())
        });
        let mut food = CellSet::default();
        find('*').into_iter().for_each(|cell| food.insert(cell));
        let ways = read_moves(moves).unwrap().try_into().unwrap();
        judge(&open_board(size), &food, &snakes, ways).map(Result::err)
    }

    #[test]
    fn each_clash_has_its_losers() {
        let table = [
            ("passing", "321.. ..abc .....", "RL", [None, None]),
            ("an edge", "321.. ..abc .....", "UD", [Some(Wall), None]),
            ("both at an edge", "321.. ..... ..abc", "UD", [Some(Wall), Some(Wall)]),
            ("a body", ".321. ..abc .....", "DD", [Some(OtherBody), None]),
            ("a head that moves on", "321.. ..abc .....", "DL", [Some(OtherBody), None]),
            ("its own body", "543.. .12.. ..abc", "UL", [Some(OwnBody), None]),
            ("its own tail", ".43.. .12.. ..abc", "UL", [None, None]),
            ("a tail that leaves", "..321 ..abc .....", "DL", [None, None]),
            ("the tail of one that eats", "..321 .*abc .....", "DL", [Some(OtherBody), None]),
            ("the tail of one that crashes", "321.. abc.. .....", "DL", [None, Some(Wall)]),
            (
                "swapping, whatever the lengths",
                "4321abc ....... .......",
                "RL",
                [Some(HeadOn), Some(HeadOn)],
            ),
            ("one cell, equal", "321.abc ....... .......", "RL", [Some(HeadOn), Some(HeadOn)]),
            ("one cell, longer", "321.abc 4...... .......", "RL", [None, Some(HeadOn)]),
            ("one cell, with food", "321*abc ......d .......", "RL", [Some(HeadOn), None]),
            ("one cell, in a body", ".1abc .234. ...5.", "DD", [Some(OwnBody), Some(OtherBody)]),
        ];
        for (name, drawing, moves, expected) in table {
            assert_eq!(losses(drawing, moves), expected, "{name}");
        }
    }
}
