//! Every word of the interface, in one table.

use std::fmt::Display;

use crate::engine::CodeError;

/// One entry of the table. `{0}`, `{1}` and so on are gaps for [`fill`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phrase(&'static str);

pub fn say(phrase: Phrase) -> &'static str {
    phrase.0
}

/// The phrase with its gaps filled. What fills a gap is never read for more gaps.
pub fn fill(phrase: Phrase, values: &[&dyn Display]) -> String {
    let mut filled = String::new();
    for (index, part) in say(phrase).split(['{', '}']).enumerate() {
        match part.parse().ok().filter(|_| index % 2 == 1).and_then(|gap: usize| values.get(gap)) {
            Some(value) => filled += &value.to_string(),
            None => filled += part,
        }
    }
    filled
}

pub fn code_error(error: CodeError) -> Phrase {
    match error {
        CodeError::Damaged | CodeError::MovesAfterEnd => CODE_DAMAGED,
        CodeError::Newer => CODE_NEWER,
        CodeError::OtherKind => CODE_OTHER,
        CodeError::TooLong => CODE_TOO_LONG,
    }
}

macro_rules! table {
    ($($name:ident = $english:literal;)*) => {
        $(pub const $name: Phrase = Phrase($english);)*
    };
}

table! {
    TITLE = "GameBox: Snake";
    DESCRIPTION = "A small, quick Snake for phones and keyboards. Click Start and play.";
    MENU = "Menu";
    NO_SCRIPT = "Snake with no script";
    LOADING = "Loading…";
    NO_SUCH_PAGE = "There is no page at this address.";
    BACK_TO_GAME = "Play Snake";

    SNAKE = "Snake";
    START = "Start";
    RESUME = "Resume";
    PAUSE = "Pause";
    PAUSED = "Paused";
    GET_READY = "Get ready";
    SCORE = "Score";
    BEST = "Best";
    NEW_BEST = "New best!";
    SOUND = "Sound";
    HINT_KEYS = "Arrows or WASD to steer, Space to pause";
    HINT_TOUCH = "Swipe or use the pad to steer";
    RIGHT = "Right";
    DOWN = "Down";
    LEFT = "Left";
    UP = "Up";

    HIT_WALL = "You hit the wall";
    HIT_TAIL = "You bit your own tail";
    TRAPPED = "No way out";
    BOARD_FULL = "You filled the board!";
    ALL_EATEN = "You ate it all!";

    BOARD = "Board";
    CELL_HEAD = "Head";
    CELL_BODY = "Body";
    CELL_FOOD = "Food";
    CELL_WALL = "Wall";
    STATUS = "{0}. Score {1}. {2}";
    SCORE_IS = "Score {0}.";
    HEAD_AT = "Head at column {0}, row {1}.";
    FOOD_AT = "Food at column {0}, row {1}.";
    OPEN_WAYS = "Open: {0}.";

    SETTINGS = "Settings";
    DONE = "Done";
    SIZE = "Size";
    SPEED = "Speed";
    SPEED_SLOW = "Slow";
    SPEED_NORMAL = "Normal";
    SPEED_FAST = "Fast";
    SPEED_WILD = "Very fast";
    SPEED_TURN = "One step a key press";
    SEED = "Seed";
    SEED_RANDOM = "New each game";
    THEME = "Theme";
    THEME_AUTO = "Like the system";
    THEME_LIGHT = "Light";
    THEME_DARK = "Dark";
    THEME_NIGHT = "Night";
    THEME_PLAIN = "Plain";
    THEME_LCD = "Phone LCD";
    THEME_CONTRAST = "High contrast";
    AS_THE_LEVEL = "As the level says";
    EDGES = "Edges";
    EDGES_WALL = "Walls";
    EDGES_WRAP = "Wrap around";
    FOODS = "Foods";
    ONE = "One";
    THREE = "Three";
    FIVE = "Five";
    SPEED_UP = "Speed-up";
    PEACEFUL = "Peaceful";
    ON = "On";
    OFF = "Off";

    LEVELS = "Levels";
    BROKEN_LEVEL = "This level’s file has a mistake";
    DRAW_YOUR_OWN = "Draw your own";
    EDITOR = "Editor";
    EDITOR_HELP = "Paint on the grid or type here. x is a wall, . is free, p is the start, c and s draw a head and its body, f is food. In the grid, arrows move and Space paints.";
    DRAWING = "Drawing";
    LEVEL_TEXT = "Level text";
    MARK_FREE = "Free";
    MARK_START = "Start point";
    MARK_UNKNOWN = "Unknown or missing";
    WIDTH = "Width";
    HEIGHT = "Height";
    UNDO = "Undo";
    REDO = "Redo";
    PLAY = "Play";
    BACK_TO_EDITOR = "Back to the editor";
    OPEN_FILE = "Open a file";
    DOWNLOAD = "Download";
    COPY_LINK = "Copy link";
    COPIED = "Copied";
    NOT_OPENED = "{0} was not opened: {1}";
    UNREADABLE_FILE = "it could not be read";

    REPLAY = "Replay";
    REPLAYS = "Replays";
    WATCH = "Watch";
    SAVE_FILE = "Save file";
    POSITION = "Position";
    STEP_BACK = "Step back";
    STEP_FORWARD = "Step forward";
    PLAYBACK_SPEED = "Playback speed";
    TAKE_OVER = "Take over";
    BACK_TO_REPLAY = "Back to the replay";
    RACE = "Race";
    GHOST = "Ghost";
    SCORE_TO_BEAT = "Beat {0} to win the race";
    GHOST_BEATEN = "You beat the ghost!";
    LINK_OR_CODE = "Replay link or code";
    BEST_GAMES = "Best games";
    RECENT_GAMES = "Recent games";
    NO_GAMES = "Games appear here once you finish them.";
    WATCH_COMPUTER = "Watch the computer play";
    PILOT = "Pilot";
    PILOT_SAFE = "Safe: takes the long way";
    PILOT_GREEDY = "Greedy: straight for the food";
    XRAY = "X-ray";
    COMPONENTS = "Components";
    SIGNALS = "Signals and the turn queue";
    BOARD_VALUE = "{0}, walls: {1}";
    REWRITTEN = "Tick {0} rewrote {1} of {2} cells.";
    SOURCE = "Source";
    SOURCE_OF = "Source of {0}";
    FREEZE = "Freeze";
    RUN = "Run";
    RESET = "Reset";
    RUN_SHORTCUT = "Ctrl+Enter runs it too";
    TRY_IT = "Try it";
    LEARN = "Learn";
    LEARN_INTRO = "Take this game apart, in short lessons built on its real source. A little Rust is enough. The lessons are in English.";
    BEGIN = "Begin";
    CONTINUE = "Continue";
    PREVIOUS = "Previous";
    NEXT = "Next";
    ALL_LESSONS = "All lessons";
    ALL_ON_ONE_PAGE = "All on one page";
    PRINT = "Print";
    LESSONS_DONE = "{0} of {1} done";
    LESSON_NUMBER = "Lesson {0} of {1}";
    LESSON_DONE = "✓ You have finished this lesson.";
    NOT_FETCHED = "This could not be loaded. Check the connection and reload the page.";

    DAILY = "Daily challenge";
    DAILY_OF = "Daily challenge {0}";
    DAILY_INTRO = "One board for everyone, and one try. Your name goes on today’s standings.";
    YOUR_NAME = "Your name";
    BAD_NAME = "A name has 1 to 24 characters, and no control or direction characters.";
    PLAY_TODAY = "Play today’s board";
    ALREADY_PLAYED = "You have already played today. Come back tomorrow.";
    STOP_AND_SEND = "Stop and send";
    SEE_RANK = "See your rank";
    SENDING = "Sending your result…";
    SERVER_AWAY = "The server cannot be reached, or is busy.";
    SERVER_REFUSED = "The server says: {0}.";
    RESULT_KEPT = "Your result is kept in this browser. It is sent again while this page is open, and when you come back to it.";
    NOT_RANKED = "Your game of {0} was not ranked. The server says: {1}.";
    RANK = "Rank";
    NAME = "Name";
    COPY_RESULT = "Copy result";
    SHARE_LINE = "GameBox daily {0} 🐍 score {1}, rank {2} {3}";
    TOP_SO_FAR = "Top 10 so far";
    FINAL_TOP = "Final top 10";
    NO_ENTRIES = "Nobody has finished this board.";
    NEXT_BOARD_IN = "Next board in {0}";
    STREAK = "Days in a row: {0}";
    PAST_DAYS = "Past days";
    TODAY = "Today";
    PRACTISE = "Practise";
    UNRANKED = "Unranked";
    BACK = "Back";
    NO_SERVER = "This site has no daily server, so there are no ranks here. You can still play a board made from today’s date.";
    PLAY_UNRANKED = "Play unranked";
    TRY_AGAIN = "Try again";
    OUTDATED = "This page is older than today’s rules. If it does not update by itself, reload it.";

    TILES = "Don’t Tap the White Tile";
    ARCADE = "Arcade";
    CLASSIC = "Classic";
    ZEN = "Zen";
    TILES_HINT_KEYS = "Hit the lowest black tile: click, or D F J K";
    TILES_HINT_TOUCH = "Tap the lowest black tile";
    TAPPED_WHITE = "You tapped a white tile";
    MISSED_BLACK = "A black tile got away";
    ALL_TILES = "All 50 tiles!";
    TIME_UP = "Time’s up!";
    HUNDRED = "100 tiles! Keep going";
    SECONDS = "{0} s";

    CODE_DAMAGED = "The code is damaged or cut off";
    CODE_NEWER = "The code comes from a newer version of GameBox";
    CODE_OTHER = "The code holds something else than this page shows";
    CODE_TOO_LONG = "The game is longer than the limit of 10 million ticks";

    DISMISS = "Dismiss";
    BAD_OPTION = "“{1}” is not a valid {0} ({2}), so the default is used.";
    STORAGE_UNAVAILABLE = "This browser’s storage is blocked or full, so scores, settings and games last only until the page closes.";
    STORAGE_NEWER = "Some saved data comes from a newer GameBox. It is left untouched, and what would replace it is not saved.";
    STORAGE_SET_ASIDE = "Some saved data could not be read, and was set aside.";
}
