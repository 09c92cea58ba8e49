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

/// The files of a built site, by their path from its top.
#[derive(Clone)]
pub struct Site(Arc<HashMap<PathBuf, SiteFile>>);

#[derive(Clone)]
pub struct SiteFile {
    content: Cursor<Bytes>,
    modified: SystemTime,
}

impl Site {
    /// Where the build lists the site's own files, one path a line.
    pub const MANIFEST: &str = "files.list";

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

    /// Reads the files that the build listed. Whatever else is in `folder`, such as a database, is
    /// never opened.
    pub fn from_folder(folder: &Path) -> io::Result<Self> {
        let folder = folder.canonicalize()?;
        let list = fs::read_to_string(folder.join(Self::MANIFEST)).map_err(|error| {
            let advice = "name the folder that `make dist` writes, or the site's unpacked archive";
            io::Error::other(format!("not a built site ({}: {error}); {advice}", Self::MANIFEST))
        })?;
        let mut files = HashMap::new();
        for name in list.lines() {
            match SiteFile::read(&folder.join(name)) {
                Ok(file) => drop(files.insert(name.into(), file)),
                // A host who edits a file deletes its compressed copies.
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(io::Error::other(format!("{name}: {error}"))),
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
        ready(self.0.get(path).cloned().ok_or(ErrorKind::NotFound.into()))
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
