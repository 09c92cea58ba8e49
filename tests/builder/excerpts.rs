use gamebox::builder::excerpt::cut;
use gamebox::builder::highlight::highlight;

#[test]
fn cuts_an_item_with_its_comments_and_without_inner_markers() {
    let source = r#"impl A {
    // excerpt: one
    /// Ends; really }
    #[inline]
    fn one(a: [u8; 2]) {
        // excerpt: one-more
        say("}", '}');
    }

    fn two() {}
}"#;
    let item = "/// Ends; really }\n#[inline]\nfn one(a: [u8; 2]) {\n    say(\"}\", '}');\n}";
    assert_eq!(cut(source, "one").unwrap(), item);
    assert_eq!(cut(source, "one-more").unwrap(), "say(\"}\", '}');");
}

#[test]
fn cuts_a_rule_out_of_a_style_sheet() {
    let rule = ".a,\n.b {\n  /* It's } */\n  color: #0000;\n}";
    assert_eq!(cut(&format!("/* excerpt: a */\n{rule}\n\ntd {{}}"), "a").unwrap(), rule);
}

#[test]
fn a_statement_goes_on_past_its_braces() {
    for statement in
        ["let a = if b { 1 } else { 2 };", "let A { b } = c;", "let a = match b {}\n.c()?;"]
    {
        assert_eq!(cut(&format!("// excerpt: a\n{statement}\nnext();"), "a").unwrap(), statement);
    }
}

#[test]
fn refuses_a_marker_that_is_missing_doubled_or_above_nothing() {
    for (source, cause) in [
        ("// excerpt: ab\nb();", "there is no marker `// excerpt: a`"),
        ("// excerpt: a\nb();\n// excerpt: a\nc();", "is on both line 1 and line 3"),
        ("fn b() {\n// excerpt: a\n}\nfn c() {}", "no whole item or statement"),
        ("// excerpt: a", "no whole item or statement"),
    ] {
        let error = cut(source, "a").unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn colours_tokens_and_keeps_code_as_text() {
    assert_eq!(
        highlight("let a: Vec<u8> = &'<'; // if <b>"),
        "<span class=\"keyword\">let</span> a: <span class=\"type\">Vec</span>&lt;\
         <span class=\"type\">u8</span>&gt; = &amp;<span class=\"literal\">'&lt;'</span>; \
         <span class=\"comment\">// if &lt;b&gt;</span>"
    );
}
