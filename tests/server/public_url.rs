//! The address that other devices are given.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use gamebox::server::PublicUrl;

use crate::http::Served;
use crate::world::Scratch;

fn told(served: &Served, forwarded_for: Option<&str>) -> String {
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let mut request = agent.get(format!("{}/public-url.txt", served.origin));
    if let Some(address) = forwarded_for {
        request = request.header("x-forwarded-for", address);
    }
    request.call().unwrap().body_mut().read_to_string().unwrap()
}

#[test]
fn only_a_server_that_listens_beyond_loopback_has_one_of_its_own() {
    let all =
        |listening: &str| PublicUrl { given: None, listening: listening.parse().unwrap() }.all();
    assert!(all("127.0.0.1:8080").is_empty() && all("[::1]:8080").is_empty());
    assert_eq!(all("192.0.2.5:81"), ["http://192.0.2.5:81/"]);
    for url in all("0.0.0.0:81") {
        assert!(url.ends_with(":81/") && !url.contains("//127.") && !url.contains("//0."), "{url}");
    }
}

#[test]
fn a_page_behind_a_proxy_keeps_its_address_unless_the_host_has_named_one() {
    let scratch = Scratch::sqlite();
    let start = |flags| Served::start_with(&scratch.url, Stdio::null(), flags);
    assert_eq!(told(&start(&[]), None), "");
    let open = start(&["--host=0.0.0.0"]);
    let listening = open.origin.replace("http://127.0.0.1", "0.0.0.0").parse().unwrap();
    let own = PublicUrl { given: None, listening }.all().into_iter().next().unwrap_or_default();
    assert_eq!([told(&open, None), told(&open, Some("198.51.100.7"))], [own, String::new()]);
    let named = start(&["--public-url=HTTPS://Example.org/games"]);
    assert_eq!(told(&named, Some("198.51.100.7")), "https://example.org/games/");
}

#[test]
fn the_address_is_printed_with_a_qr_code_and_a_bad_one_is_refused() {
    let scratch = Scratch::sqlite();
    let serve = |url: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gamebox"));
        command.args(["serve", "--port=0", "--database", &scratch.url, "--public-url", url]);
        command
    };
    let mut child =
        serve("http://192.0.2.5:81").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let lines: Vec<_> =
        BufReader::new(child.stdout.take().unwrap()).lines().take(5).flatten().collect();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(lines[1], "On other devices: http://192.0.2.5:81/");
    assert!(lines[4].starts_with("    █▀▀▀▀▀█ "), "{lines:?}");
    for bad in
        ["192.0.2.5:81", "javascript:alert(1)", "http://a/#/daily", "http://me:secret@a/", ""]
    {
        let output = serve(bad).output().unwrap();
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("expected an address such as"),
            "{bad}"
        );
    }
}
