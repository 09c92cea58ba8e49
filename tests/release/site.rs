//! Small sites to pack. Compressing the real one takes a minute.

use std::fs;
use std::path::Path;

use gamebox::builder::release::pack;
use tempfile::TempDir;

pub struct Site(TempDir);

impl Site {
    pub fn of(files: &[(&str, &str)]) -> Self {
        let site = Self(TempDir::new().unwrap());
        let needed = ["index.html", "sandbox.html", "step.html", "assets/boot.js"];
        for (name, content) in needed.map(|name| (name, "")).iter().chain(files) {
            let file = site.path().join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, content).unwrap();
        }
        site
    }

    pub fn packed(files: &[(&str, &str)]) -> Self {
        let site = Self::of(files);
        pack(Path::new(env!("CARGO_MANIFEST_DIR")), site.path()).unwrap();
        site
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    pub fn has(&self, name: &str) -> bool {
        self.path().join(name).exists()
    }

    /// The path of the one thing in `assets/`.
    pub fn assets(&self) -> String {
        let entries: Vec<_> = fs::read_dir(self.path().join("assets")).unwrap().flatten().collect();
        assert_eq!(entries.len(), 1);
        format!("assets/{}", entries[0].file_name().display())
    }
}
