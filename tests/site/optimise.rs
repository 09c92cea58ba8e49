use gamebox::site::trim;
use wasm_encoder::{CustomSection, ExportKind, ExportSection, Module};

fn module(exports: &[(&str, u32)]) -> Vec<u8> {
    let (mut module, mut section) = (Module::new(), ExportSection::new());
    for &(name, index) in exports {
        section.export(name, ExportKind::Func, index);
    }
    module.section(&section);
    module.section(&CustomSection { name: "other".into(), data: b"stays".into() });
    module.finish()
}

#[test]
fn the_streams_go_from_both_sides_and_other_classes_stay() {
    let class = |name| format!("export class {name} {{\n}}\ndispose = {name}.prototype.free;\n");
    let script = ["IntoUnderlyingSink", "Widget", "IntoUnderlyingSource"].map(class).concat();
    let exports = module(&[("intounderlyingsink_write", 0), ("widget_new", 1)]);
    assert_eq!(trim(&script, &exports).unwrap(), (class("Widget"), module(&[("widget_new", 1)])));
}

#[test]
fn closures_get_short_names_even_where_one_begins_another() {
    let exports = module(&[("a__closures__b", 4), ("a__closures__b_13", 5)]);
    let trimmed = trim("wasm.a__closures__b_13(wasm.a__closures__b)", &exports).unwrap();
    let short = module(&[("closure_0", 4), ("closure_1", 5)]);
    assert_eq!(trimmed, ("wasm.closure_1(wasm.closure_0)".to_owned(), short));
}

#[test]
fn a_file_that_is_no_module_is_refused() {
    assert!(trim("", b"not WebAssembly").is_err());
}
