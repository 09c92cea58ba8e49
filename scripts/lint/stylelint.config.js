export default {
  extends: "stylelint-config-standard",
  rules: {
    // The game plays back to Safari 16 and Chrome 111, which lack these.
    "function-disallowed-list": ["light-dark", "color-mix"],
    "media-feature-range-notation": "prefix",
    // Those still need these prefixes, and no build step adds them.
    "property-no-vendor-prefix": [true, { ignoreProperties: ["/user-select/", "/text-size-adjust/", "/mask/"] }],
  },
};
