//! A group's week in a spreadsheet.

use gamebox::rules::daily::groups::{Member, Week};
use gamebox::rules::daily::week_as_csv;
use gamebox::rules::daily::work::GroupWork;

fn csv(name: &str, separator: u8) -> String {
    let member = Member {
        member: "1e24abcd".into(),
        name: name.into(),
        rank: None,
        scores: vec![Some(7), None],
        total: 7,
        points: 100,
    };
    let days = vec!["2031-03-10".into(), "2031-03-11".into()];
    let week = Week { name: "Class".into(), open: true, removed: 0, days, members: vec![member] };
    week_as_csv(&week, &GroupWork::default(), separator).unwrap()
}

#[test]
fn it_has_the_separator_that_is_asked_for_with_raw_scores_and_points() {
    let expected = "\u{feff}'name';'member';'2031-03-10';'2031-03-11';'total';'points'\r\n\
        'Zoë';'#1e24';7;'';7;100\r\n"
        .replace('\'', "\"");
    assert_eq!(csv("Zoë", b';'), expected);
    assert_eq!(csv("Zoë", b','), expected.replace(';', ","));
}

#[test]
fn only_a_name_that_would_be_converted_is_escaped() {
    let plain = [
        "Zoë", "小蛇", "Ana 2", "R2D2", "E5", "Marco 5", "7up", "May", "小明2", "🐍", "(Al)",
        "a;=1",
    ];
    let converted = [
        "=A1",
        "+x",
        "-x",
        "@x",
        "＝x",
        "007",
        "1e5",
        "1,5",
        "50%",
        "$5",
        "3/4",
        "12:30",
        "10 pm",
        "May 5",
        "Sept 5",
        "5 de julio",
        "5月5日",
        "True",
        "FALSO",
    ];
    for (names, mark) in [(&plain[..], ""), (&converted, "'")] {
        for name in names {
            let sheet = csv(name, b',');
            assert!(sheet.contains(&format!("\r\n\"{mark}{name}\",")), "{name} in {sheet}");
        }
    }
    assert!(csv(r#"a",=1"#, b',').contains("\r\n\"a\"\",=1\","));
}
