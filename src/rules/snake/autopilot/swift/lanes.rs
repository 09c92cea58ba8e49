//! One-way streets, on which a snake cannot be trapped.
//!
//! Rows run right and left by turns, and columns down and up. So the cells pair off into junctions,
//! each with two ways in and two ways out. The head is on one way in, and the body can have used
//! only the other: it has taken one way out at most, and the second is free, or is the tail.
//!
//! An odd side leaves one row or column over. That becomes a line of lay-bys, two cells each.

use crate::rules::snake::autopilot::field::Field;
use crate::rules::snake::autopilot::map::{Map, Spot};
use crate::rules::snake::{Direction, GameBox};

#[derive(Clone, Debug)]
pub(super) struct Lanes {
    pub map: Map,
    /// The spots that the lanes cover, in reading order.
    pub spots: Vec<Spot>,
    /// Where each spot leads: along its row, then along its column.
    exits: Vec<[Option<Spot>; 2]>,
}

impl Lanes {
    /// `None` unless the ground is a rectangle with an even side, and the body lies with the traffic.
    pub fn fitting(game: &GameBox) -> Option<Self> {
        let field = Field::of(game).filter(|field| !field.is_odd())?;
        // Both ways round are tried, so every straight start fits.
        [true, false].into_iter().map(|clockwise| Self::laid(game, field, clockwise)).find(
            |lanes| {
                let body = lanes.map.body(game);
                body.windows(2).all(|pair| lanes.exits(pair[1]).any(|exit| exit == pair[0]))
            },
        )
    }

    fn laid(game: &GameBox, field: Field, clockwise: bool) -> Self {
        let map = Map::of(game.board());
        let (mut spots, mut exits) = (Vec::new(), vec![[None; 2]; map.area()]);
        for row in 0..field.height {
            for column in 0..field.width {
                let spot = map.spot(field.cell(column, row));
                let across = Street::new(row, field.height, clockwise).leads(column, field.width);
                let along = Street::new(column, field.width, !clockwise).leads(row, field.height);
                exits[spot] = [
                    across.and_then(|on| map.next(spot, choose(on, Direction::Right))),
                    along.and_then(|on| map.next(spot, choose(on, Direction::Down))),
                ];
                spots.push(spot);
            }
        }
        Self { map, spots, exits }
    }

    pub fn exits(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.exits[spot].into_iter().flatten()
    }
}

fn choose(onward: bool, way: Direction) -> Direction {
    if onward { way } else { way.opposite() }
}

/// A row or a column.
struct Street {
    /// Whether it runs right or down.
    onward: bool,
    is_lay_bys: bool,
}

impl Street {
    /// The street with this `number`, of `count` side by side.
    fn new(number: u8, count: u8, first_onward: bool) -> Self {
        let is_lay_bys = count % 2 == 1 && number == count - 1;
        // Lay-bys run the same way as the street beside them.
        let is_like_first = number.is_multiple_of(2) && !is_lay_bys;
        Self { onward: is_like_first == first_onward, is_lay_bys }
    }

    /// Whether the step from `place` is onward or back; `None` if there is none.
    fn leads(&self, place: u8, length: u8) -> Option<bool> {
        let leaves_pair = (place % 2 == 1) == self.onward;
        let leaves_field = if self.onward { place == length - 1 } else { place == 0 };
        // Where edges wrap, a street of even length joins up with itself.
        let is_closed = (self.is_lay_bys && leaves_pair) || (leaves_field && length % 2 == 1);
        (!is_closed).then_some(self.onward)
    }
}
