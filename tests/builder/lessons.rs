use gamebox::builder::Outcome;
use gamebox::builder::lesson::render;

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

fn rendered(markdown: &str) -> Outcome<String> {
    render("demo", markdown, |_| Ok("// excerpt: go\ngo();\nstop();".into()))
}

#[test]
fn renders_headings_an_excerpt_the_slot_and_the_question() {
    let expected = r#"<!--gamebox--><h2>Title</h2>
<figure><figcaption>src/a.rs</figcaption><pre tabindex="0"><code>go();</code></pre></figure>
<h3>Try it</h3>
<!--piece-->
<fieldset class="quiz"><legend>Which <code>one</code>?</legend>
<label><input type="radio" name="demo"> <span>This</span></label><p class="why">Not quite. Too near.</p>
<label><input type="radio" name="demo" data-correct> <span><em>That</em></span></label><p class="why">Right. Just so.</p>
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
        ("<!--piece-->", "", "exactly one `<!--piece-->`"),
        ("<!--piece-->", "> <!--piece-->", "exactly one `<!--piece-->`"),
        ("## Try it", "<!--piece-->", "exactly one `<!--piece-->`"),
        ("## Try it", "Try <!--piece--> it", "exactly one `<!--piece-->`"),
        ("[x]", "[ ]", "has 0 right answers"),
        ("[ ]", "[x]", "has 2 right answers"),
        ("  > Too near.\n", "", "“This” has no `> explanation`"),
        ("Which", "## Which", "a question is a paragraph"),
        ("- [", "- (", "expected one question"),
    ] {
        let error = rendered(&LESSON.replace(from, to)).unwrap_err();
        assert!(error.contains(cause), "{from} to {to}: {error}");
    }
}
