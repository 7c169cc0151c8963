//! A static file server on loopback.

use std::fs;
use std::net::Ipv4Addr;
use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

/// Takes any free port if `port` is in use.
pub fn serve(site: &Path, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .or_else(|_| Server::http((Ipv4Addr::LOCALHOST, 0)))
        .map_err(|error| anyhow!("cannot listen on loopback: {error}"))?;
    println!("Four in a Row is at http://{}/ (Ctrl+C stops it)", server.server_addr());
    for request in server.incoming_requests() {
        let path = match request.url().split('?').next().unwrap_or_default() {
            "/" => "index.html",
            path => path.trim_start_matches('/'),
        };
        let is_inside =
            Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        let response = match is_inside.then(|| fs::read(site.join(path))) {
            Some(Ok(bytes)) => Response::from_data(bytes).with_header(content_type(path)?),
            _ => Response::from_string("Not found").with_status_code(404),
        };
        // The browser may have gone away, which is its own affair.
        request.respond(response).ok();
    }
    Ok(())
}

fn content_type(path: &str) -> Result<Header> {
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    };
    Header::from_bytes("Content-Type", kind).map_err(|()| anyhow!("{kind} is not a header value"))
}
