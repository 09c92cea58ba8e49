//! The site's files, in memory, so that no request ever reaches the disk.

use std::collections::HashMap;
use std::future::{Ready, ready};
use std::io::{self, Cursor, SeekFrom};
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::SystemTime;

use axum::body::Bytes;
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs::{Backend, File, Metadata};
use walkdir::WalkDir;

/// The files of a built site, by their path from its top.
#[derive(Clone)]
pub struct Site(Arc<HashMap<PathBuf, SiteFile>>);

#[derive(Clone)]
pub struct SiteFile {
    content: Cursor<Bytes>,
    modified: SystemTime,
}

impl Site {
    /// The site inside the program, if it was built with the feature `built-in-site`.
    pub fn built_in() -> Option<Self> {
        static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));
        // They have no date of their own, and another start may be of another version.
        let modified = SystemTime::now();
        let file = |&(path, content): &(&str, &'static [u8])| {
            (path.into(), SiteFile { content: Cursor::new(content.into()), modified })
        };
        (!FILES.is_empty()).then(|| Self(Arc::new(FILES.iter().map(file).collect())))
    }

    /// Reads every file below `folder` that is not hidden.
    pub fn from_folder(folder: &Path) -> io::Result<Self> {
        // A walk would take a single file for a folder with nothing in it.
        folder.read_dir()?;
        let mut files = HashMap::new();
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
        for entry in
            walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        {
            let entry = entry?;
            if entry.file_type().is_file() {
                let path = entry.path().strip_prefix(folder).map_err(io::Error::other)?;
                let content = Cursor::new(std::fs::read(entry.path())?.into());
                let modified = entry.metadata()?.modified()?;
                files.insert(path.to_owned(), SiteFile { content, modified });
            }
        }
        Ok(Self(Arc::new(files)))
    }

    /// The script that is written into the first page.
    pub(super) fn inline_script(&self) -> Option<&str> {
        let page = self.0.get(Path::new("index.html"))?.content.get_ref();
        let (_, rest) = str::from_utf8(page).ok()?.split_once("<script>")?;
        Some(rest.split_once("</script>")?.0)
    }
}

// The rest is what `tower-http` asks of a place that it serves from.

impl Backend for Site {
    type File = SiteFile;
    type Metadata = SiteFile;
    type OpenFuture = Ready<io::Result<SiteFile>>;
    type MetadataFuture = Self::OpenFuture;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        let path = path.strip_prefix(".").unwrap_or(&path);
        ready(self.0.get(path).cloned().ok_or(io::ErrorKind::NotFound.into()))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        self.open(path)
    }
}

impl Metadata for SiteFile {
    fn is_dir(&self) -> bool {
        false
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.modified)
    }

    fn len(&self) -> u64 {
        self.content.get_ref().len() as u64
    }
}

impl File for SiteFile {
    type Metadata = Self;
    type MetadataFuture<'a> = Ready<io::Result<Self>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.clone()))
    }
}

impl AsyncRead for SiteFile {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.content).poll_read(context, buffer)
    }
}

impl AsyncSeek for SiteFile {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.content).start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.content).poll_complete(context)
    }
}
