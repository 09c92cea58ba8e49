//! The site's files, in memory, so that no request ever reaches the disk.

use std::collections::HashMap;
use std::fs;
use std::future::{Ready, ready};
use std::io::{self, Cursor, ErrorKind, SeekFrom};
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::SystemTime;

use axum::body::Bytes;
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs::{Backend, File, Metadata};

use crate::manifest::Manifest;

/// A built site.
#[derive(Clone)]
pub struct Site {
    /// By their path from its top.
    files: Arc<HashMap<PathBuf, SiteFile>>,
    /// The script that is written into the first page.
    pub(super) inline_script: Arc<str>,
}

#[derive(Clone)]
pub struct SiteFile {
    content: Cursor<Bytes>,
    modified: SystemTime,
}

impl Site {
    /// The site inside the program, if it was built with the feature `built-in-site`.
    pub fn built_in() -> Option<Self> {
        #[cfg(feature = "built-in-site")]
        {
            static SITE: include_dir::Dir = include_dir::include_dir!("$GAMEBOX_SITE");
            // They have no date of their own, and another start may be of another version.
            let modified = SystemTime::now();
            let read = |name: &str| {
                let content = SITE.get_file(name).ok_or(ErrorKind::NotFound)?.contents();
                Ok(SiteFile { content: Cursor::new(content.into()), modified })
            };
            Self::listed(read).ok()
        }
        #[cfg(not(feature = "built-in-site"))]
        None
    }

    pub fn from_folder(folder: &Path) -> io::Result<Self> {
        let folder = folder.canonicalize()?;
        Self::listed(|name| SiteFile::read(&folder.join(name)))
    }

    /// Reads the files that the build listed. Anything else, such as a database, is never opened.
    fn listed(read: impl Fn(&str) -> io::Result<SiteFile>) -> io::Result<Self> {
        let manifest =
            read(Manifest::FILE).and_then(|file| Ok(serde_json::from_reader(file.content)?));
        let manifest: Manifest = manifest.map_err(|error| {
            let advice = "name the folder that `make dist` writes, or the site's unpacked archive";
            io::Error::other(format!("not a built site ({}: {error}); {advice}", Manifest::FILE))
        })?;
        let mut files = HashMap::new();
        for name in manifest.files {
            match read(&name) {
                Ok(file) => drop(files.insert(name.into(), file)),
                // A host who edits a file deletes its compressed copies.
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(io::Error::other(format!("{name}: {error}"))),
            }
        }
        Ok(Self { files: Arc::new(files), inline_script: manifest.inline_script.into() })
    }
}

impl SiteFile {
    fn read(path: &Path) -> io::Result<Self> {
        if path.canonicalize()? != path {
            return Err(io::Error::other("a link may lead anywhere; put the file itself there"));
        }
        Ok(Self {
            content: Cursor::new(fs::read(path)?.into()),
            modified: path.metadata()?.modified()?,
        })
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
        ready(self.files.get(path).cloned().ok_or(ErrorKind::NotFound.into()))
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
