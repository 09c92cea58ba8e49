//! Gives the site's pages their release form.

use std::path::Path;

use lol_html::errors::RewritingError;
use lol_html::html_content::{ContentType, TextChunk};
use lol_html::{HandlerResult, RewriteStrSettings, doc_comments, element, rewrite_str, text};

use super::minify;
use crate::builder::{Outcome, files};
use crate::pages::app::first_screens;

/// `assets` is the fingerprinted folder.
pub fn rewrite_all(site: &Path, assets: &str) -> Outcome {
    for name in ["index.html", "sandbox.html", "step.html"] {
        let file = site.join(name);
        let html = rewrite(&files::read(&file)?, assets);
        files::write(&file, html.map_err(|cause| format!("{name}: {cause}"))?)?;
    }
    Ok(())
}

fn rewrite(html: &str, assets: &str) -> Outcome<String> {
    let settings = RewriteStrSettings::new()
        .append_element_content_handler(element!("*", |element| {
            for name in ["href", "src", "data-module"] {
                let address = element.get_attribute(name).unwrap_or_default();
                if let Some(file) = address.strip_prefix("assets/") {
                    element.set_attribute(name, &format!("{assets}{file}"))?;
                }
            }
            Ok(())
        }))
        .append_element_content_handler(element!("#splash", |splash| {
            splash.before(&still(&first_screens())?, ContentType::Html);
            Ok(())
        }))
        .append_element_content_handler(text!("style", minified(minify::sheet)))
        .append_element_content_handler(text!("script", minified(minify::script)))
        // Trunk leaves its own instruction in the page when it is told to inject no script.
        .append_element_content_handler(element!("link[data-trunk]", |link| {
            link.remove();
            Ok(())
        }))
        .append_document_content_handler(doc_comments!(|comment| {
            comment.remove();
            Ok(())
        }));
    rewrite_str(html, settings).map_err(|cause| cause.to_string())
}

/// Gathers an element's text, which comes in pieces, and writes it back minified.
fn minified(minify: fn(&str) -> Outcome<String>) -> impl FnMut(&mut TextChunk) -> HandlerResult {
    let mut text = String::new();
    move |piece| {
        text += piece.as_str();
        piece.remove();
        if piece.last_in_text_node() {
            piece.after(&minify(&std::mem::take(&mut text))?, ContentType::Html);
        }
        Ok(())
    }
}

/// Takes out of the first screen what only a running game needs.
fn still(screens: &str) -> Result<String, RewritingError> {
    let settings = RewriteStrSettings::new()
        // Scripts take this attribute for a game that can be played.
        .append_element_content_handler(element!("[data-game]", |game| {
            game.remove_attribute("data-game");
            Ok(())
        }))
        // A calm face will do, and keeps the first response small.
        .append_element_content_handler(element!(".grimaces", |grimaces| {
            grimaces.remove();
            Ok(())
        }))
        // These are Leptos's marks for hydration.
        .append_document_content_handler(doc_comments!(|comment| {
            comment.remove();
            Ok(())
        }));
    rewrite_str(screens, settings)
}
