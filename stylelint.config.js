export default {
  extends: "stylelint-config-standard",
  rules: {
    // Safari still needs these prefixes, and no build step adds them.
    "property-no-vendor-prefix": [true, { ignoreProperties: ["/user-select/", "/text-size-adjust/"] }],
  },
};
