use gamebox::builder::Outcome;
use gamebox::builder::markdown::render;
use gamebox::builder::words::LANGUAGES;

pub const LESSON: &str = "# Title

[excerpt: go](../src/a.rs)

## Try it

<!--piece-->

Which `one`?

- [ ] This
  > Too near.
- [x] *That*
  > Just so.
";

const PATCH: &str = "diff --git a/one.css b/one.css
--- a/one.css
+++ b/one.css
@@ -4,2 +7,2 @@ .a {
 kept
-old
+new
diff --git a/two.css b/two.css
new file mode 100644
--- /dev/null
+++ b/two.css
@@ -0,0 +1 @@
+other
";

fn rendered(markdown: &str) -> Outcome<String> {
    let source = |path: &str| {
        Ok(String::from(match path {
            "learn/course/steps/1/main.rs" | "learn/course/examples/a.rs" => "a();\nb();\n",
            "learn/course/steps/2/main.rs" => "a();\nc(\"<\");\n",
            "a.patch" => PATCH,
            _ => "// excerpt: go\ngo();\nstop();",
        }))
    };
    render("demo", markdown, &LANGUAGES[0], &source)
}

#[test]
fn renders_headings_an_excerpt_the_slot_and_the_question() {
    let expected = r#"<!--gamebox--><h2>Title</h2>
<figure><figcaption>src/a.rs</figcaption><pre tabindex="0" translate="no"><code>go();</code></pre></figure>
<h3>Try it</h3>
<!--piece-->
<fieldset class="quiz"><legend>Which <code>one</code>?</legend>
<label><input type="radio" name="demo-1"> <span>This</span></label><p class="why">Not quite. Too near.</p>
<label><input type="radio" name="demo-1" data-correct> <span><em>That</em></span></label><p class="why">Right. Just so.</p>
</fieldset>
"#;
    assert_eq!(rendered(LESSON).unwrap(), expected);
    assert_eq!(rendered(&LESSON.replace("- [x]", "\n- [x]")).unwrap(), expected);
}

#[test]
fn names_each_mistake() {
    for (from, to, cause) in [
        ("excerpt: go", "excerpt: gone", "src/a.rs: there is no marker `// excerpt: gone`"),
        ("[excerpt", "See [excerpt", "a paragraph of its own"),
        ("excerpt: go", "extract: go", "`extract` is none of"),
        ("excerpt: go", "solution", "expected a patch"),
        ("excerpt: go", "change", "expected learn/course/steps/N/FILE"),
        ("## Try it", "<!--hints-->", "expected a list after"),
        ("excerpt: go](../src/a.rs", "patch: three.css](../a.patch", "does not change three.css"),
        ("<!--piece-->", "> <!--piece-->", "at most one `<!--piece-->`"),
        ("## Try it", "<!--piece-->", "at most one `<!--piece-->`"),
        ("## Try it", "Try <!--piece--> it", "at most one `<!--piece-->`"),
        ("[x]", "[ ]", "has 0 right answers"),
        ("[ ]", "[x]", "has 2 right answers"),
        ("  > Too near.\n", "", "“This” has no `> explanation`"),
        ("Which", "## Which", "a question is a paragraph"),
    ] {
        let error = rendered(&LESSON.replace(from, to)).unwrap_err();
        assert!(error.contains(cause), "{from} to {to}: {error}");
    }
}

#[test]
fn a_step_is_its_change_to_the_one_before_and_then_its_whole_file() {
    let html = rendered("[change](../learn/course/steps/2/main.rs)").unwrap();
    let added = r#"c(<span class="literal">"&lt;"</span>);"#;
    assert!(html.contains(&format!("<span>a();\n</span><del>b();\n</del><ins>{added}\n</ins>")));
    assert!(html.contains(&format!("<code>a();\n{added}</code>")), "{html}");
}

#[test]
fn a_variant_is_its_change_to_an_example() {
    let html = rendered("[variant: a](../learn/course/steps/2/main.rs)").unwrap();
    assert!(html.contains("<del>b();\n</del><ins>c("), "{html}");
}

#[test]
fn each_hint_holds_the_next_and_a_solution_ends_at_a_heading() {
    let html = rendered("<!--hints-->\n\n1. One\n2. Two\n\n<!--solution-->\n\nAll.\n\n## Next");
    let expected = "<!--gamebox--><details><summary>Hint 1</summary><div>One</div>\
        <details><summary>Hint 2</summary><div>Two</div></details></details>\
        <details class=\"solution\"><summary>Solution</summary><p>All.</p></details><h3>Next</h3>";
    assert_eq!(html.unwrap().replace('\n', ""), expected);
    assert!(rendered("<!--solution-->\n\nAll.").unwrap().ends_with("</details>\n"));
}

#[test]
fn two_questions_are_answered_apart() {
    let html = rendered(&format!("{LESSON}\nWhy?\n\n- [x] So\n  > Yes.\n")).unwrap();
    assert_eq!([1, 2].map(|number| html.matches(&format!("\"demo-{number}\"")).count()), [2, 1]);
}

#[test]
fn a_patch_is_shown_whole_or_a_file_at_a_time() {
    let whole = rendered("[solution](../a.patch)").unwrap();
    assert!(whole.contains(r#"data-line="7"></span><span>kept"#) && whole.contains("<ins>other"));
    assert!(!whole.contains("diff --git") && !whole.contains("/dev/null"));
    let one = rendered("[patch: two.css](../../a.patch)").unwrap();
    assert!(one.contains("<ins>other") && !one.contains("kept"));
}
