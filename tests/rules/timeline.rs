//! A timeline shows what plain playing shows.

use gamebox::engine::{Game, Recording, Timeline};
use gamebox::snake::{GameBox, Level, Safe, Setup, Size, fly};

#[test]
fn every_tick_matches_plain_playing() {
    // No ticks, an end on a snapshot, and a whole game.
    for limit in [0, 512, u32::MAX] {
        let setup = Setup::new(Level::open(Size::CLASSIC), 3);
        let flight = fly(setup.clone(), &mut Safe::new(&GameBox::new(&setup)), limit);
        let timeline = Timeline::new(flight.replay().clone()).unwrap();
        let mut plain = Recording::<GameBox>::new(setup);
        for (tick, direction) in (0..).zip(flight.replay().moves()) {
            assert_eq!(&timeline.game_at(tick), plain.game());
            assert_eq!(timeline.recording_at(tick), plain);
            plain.step(direction);
        }
        assert_eq!(timeline.ticks(), flight.game().ticks());
        assert_eq!(timeline.recording_at(u32::MAX), flight);
    }
}
