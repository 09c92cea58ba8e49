//! The shape of `src/`: nothing imports upward, and no imports run in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::LazyLock;

use syn::{Item, UseTree, Visibility};
use walkdir::WalkDir;

/// Lowest first. A folder may use its own layer, and those below.
const LAYERS: [&[&str]; 6] = [
    &["rules", "fragment", "manifest"],
    &["browser", "text", "server"],
    &["components"],
    &["games"],
    &["pages"],
    &["cli", "builder"],
];

/// A module, such as `["snake", "food"]`, or an item in one.
type Path = Vec<String>;

#[derive(Default)]
struct Module {
    uses: Vec<Path>,
    /// What it passes on with `pub use`. That lends a name, and is no dependency.
    exports: Vec<Path>,
}

fn modules() -> BTreeMap<Path, Module> {
    let top = concat!(env!("CARGO_MANIFEST_DIR"), "/src");
    let mut modules = BTreeMap::new();
    for file in WalkDir::new(top).into_iter().map(|entry| entry.unwrap().into_path()) {
        let name = file.strip_prefix(top).unwrap().with_extension("");
        let mut here: Path = name.iter().map(|part| part.display().to_string()).collect();
        let is_root = ["bin", "lib", "main"].contains(&here.first().map_or("", String::as_str));
        if file.extension().is_none_or(|kind| kind != "rs") || is_root {
            continue;
        }
        here.pop_if(|last| last == "mod");
        let mut module = Module::default();
        for item in syn::parse_file(&fs::read_to_string(&file).unwrap()).unwrap().items {
            if let Item::Use(item) = item {
                let is_private = matches!(item.vis, Visibility::Inherited);
                let list = if is_private { &mut module.uses } else { &mut module.exports };
                flatten(&item.tree, here.clone(), list);
            }
        }
        modules.insert(here, module);
    }
    modules
}

/// Adds each path of a `use`, from the top of the crate.
fn flatten(tree: &UseTree, mut path: Path, paths: &mut Vec<Path>) {
    let mut follow = |part: String| match part.as_str() {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" => {}
        _ => path.push(part),
    };
    match tree {
        UseTree::Group(group) => {
            return group.items.iter().for_each(|tree| flatten(tree, path.clone(), paths));
        }
        UseTree::Path(first) => {
            follow(first.ident.to_string());
            return flatten(&first.tree, path, paths);
        }
        UseTree::Name(last) => follow(last.ident.to_string()),
        UseTree::Rename(last) => follow(last.ident.to_string()),
        UseTree::Glob(_) => follow("*".into()),
    }
    paths.push(path);
}

/// The module that defines an item; `None` if it is another crate's.
fn home(modules: &BTreeMap<Path, Module>, item: &Path, seen_from: &Path) -> Option<Path> {
    if modules.contains_key(item) {
        return Some(item.clone());
    }
    let (name, parent) = item.split_last()?;
    let Module { uses, exports } = modules.get(parent).filter(|_| parent != seen_from)?;
    let lent = uses.iter().chain(exports).find(|path| path.last() == Some(name));
    let lent_by_glob = exports.iter().find(|path| path.last().is_some_and(|last| last == "*"));
    let through_glob =
        lent_by_glob.map(|glob| [&glob[..glob.len() - 1], &item[parent.len()..]].concat());
    match lent.or(through_glob.as_ref()) {
        // A macro is lent by the module that defines it.
        Some(further) if further != item => home(modules, further, seen_from),
        _ => Some(parent.to_vec()),
    }
}

/// Reading all of `src/` takes a while, so the tests share one reading.
static IMPORTS: LazyLock<BTreeMap<Path, BTreeSet<Path>>> = LazyLock::new(imports);

fn imports() -> BTreeMap<Path, BTreeSet<Path>> {
    let modules = modules();
    let of = |(name, module): (&Path, &Module)| {
        let homes = module.uses.iter().filter_map(|item| home(&modules, item, name));
        (name.clone(), homes.filter(|home| home != name).collect())
    };
    modules.iter().map(of).collect()
}

#[test]
fn imports_are_followed_through_the_names_that_folders_lend() {
    let path = |text: &str| text.split("::").map(String::from).collect::<Path>();
    let of_game_box = &IMPORTS[&path("rules::snake::game_box")];
    for home in ["snake::food", "snake::modes", "snake::modes::mode", "engine::game"] {
        assert!(
            of_game_box.contains(&path(&format!("rules::{home}"))),
            "{home} is not in {of_game_box:?}"
        );
    }
}

#[test]
fn no_imports_run_in_a_circle() {
    let mut left = IMPORTS.clone();
    // A module that imports nothing, or that nothing imports, is on no circle.
    while let Some(loose) = left.keys().find(|&name| {
        left[name].iter().all(|used| !left.contains_key(used))
            || left.values().all(|used| !used.contains(name))
    }) {
        left.remove(&loose.clone());
    }
    let circles: Vec<_> = left.keys().map(|name| name.join("::")).collect();
    assert_eq!(circles, [""; 0]);
}

#[test]
fn nothing_imports_upward() {
    let layer = |module: &Path| {
        let found = LAYERS.iter().position(|folders| folders.contains(&&*module[0]));
        found.unwrap_or_else(|| panic!("{module:?} is in no layer"))
    };
    for (module, used) in IMPORTS.iter() {
        for used in used {
            assert!(layer(used) <= layer(module), "{module:?} imports {used:?}");
        }
    }
}

#[test]
fn the_core_is_alone_at_the_top_of_the_components_and_imports_no_extra() {
    let core = ["cells", "food", "game_box", "signals", "snake"];
    let is_core = |module: &Path| module.len() == 2 && core.contains(&&*module[1]);
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/components");
    for (module, used) in IMPORTS.iter().filter(|(module, _)| module[0] == "components") {
        let is_loose =
            module.len() == 2 && fs::exists(format!("{folder}/{}.rs", module[1])).unwrap();
        assert_eq!(is_loose, is_core(module), "{module:?}");
        for used in used.iter().filter(|used| is_loose && used[0] == "components") {
            assert!(is_core(used) || used[1] == "creature", "{module:?} imports {used:?}");
        }
    }
}

/// The sheets end up in one page, where a second animation of the same name would replace the first.
#[test]
fn no_two_animations_share_a_name() {
    let mut names = BTreeSet::new();
    for file in WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/style")) {
        let sheet = fs::read_to_string(file.unwrap().path()).unwrap_or_default();
        for rest in sheet.split("@keyframes ").skip(1) {
            let name = rest.split(' ').next().unwrap().to_owned();
            assert!(names.insert(name.clone()), "there are two animations named {name}");
        }
    }
    assert!(names.contains("swing"));
}
