//! A link as a QR code. It is black on white in every theme, as cameras like it.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::way_in::is_reachable;
use crate::text::{self, say};

/// The blank rim that the standard asks for, in squares.
const RIM: i32 = 4;

/// A link that works only on this machine gets advice instead.
pub fn qr_code(link: &str) -> AnyView {
    if is_reachable(link) {
        squares(link).into_any()
    } else {
        view! { <p class="help only-here">{say(text::ONLY_THIS_MACHINE)}</p> }.into_any()
    }
}

fn squares(link: &str) -> Option<impl IntoView + use<>> {
    let code = QrCode::encode_text(link, QrCodeEcc::Medium).ok()?;
    let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark: String = squares
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    let side = code.size() + 2 * RIM;
    Some(view! {
        <svg class="qr" role="img" aria-label=say(text::QR_CODE) viewBox=format!("-{RIM} -{RIM} {side} {side}")>
            <path d=dark />
        </svg>
    })
}
