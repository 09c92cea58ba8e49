//! What `gamebox serve` prints as it starts: where it is, for this machine and for others.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use qrcodegen::{QrCode, QrCodeEcc};

use super::{Failure, output};
use crate::server::PublicUrl;

/// The blank rim round a QR code, in squares.
const RIM: i32 = 4;

pub fn announce(public: &PublicUrl) -> Result<(), Failure> {
    output::result(&format!("GameBox: http://{}/", from_this_machine(public.listening)))?;
    let urls = public.all();
    let Some(first) = urls.first() else {
        if !public.listening.ip().is_loopback() {
            output::message("this machine is on no network, so no other device can reach it yet");
        }
        return Ok(());
    };
    for url in &urls {
        output::result(&format!("On other devices: {url}"))?;
    }
    if urls.len() > 1 {
        output::result("Links hold the first. To choose another, pass it as --public-url.")?;
    }
    qr_lines(first).iter().try_for_each(|line| output::black_on_white(line))
}

/// No browser can go to `0.0.0.0`.
fn from_this_machine(mut listening: SocketAddr) -> SocketAddr {
    match &mut listening {
        SocketAddr::V4(own) if own.ip().is_unspecified() => own.set_ip(Ipv4Addr::LOCALHOST),
        SocketAddr::V6(own) if own.ip().is_unspecified() => own.set_ip(Ipv6Addr::LOCALHOST),
        _ => {}
    }
    listening
}

/// A character is twice as tall as it is wide, so each holds two squares.
fn qr_lines(url: &str) -> Vec<String> {
    let Ok(code) = QrCode::encode_text(url, QrCodeEcc::Low) else { return Vec::new() };
    let block = |x, y| match (code.get_module(x, y), code.get_module(x, y + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    let side = -RIM..code.size() + RIM;
    side.clone().step_by(2).map(|y| side.clone().map(|x| block(x, y)).collect()).collect()
}
