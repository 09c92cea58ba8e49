name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag is the version in Cargo.toml
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      # A program needs the glibc that it was linked with, and the runner's is too new for many servers.
      - run: docker run --rm --volume "$PWD:/source" --workdir /source rust:1.96-bookworm make package
      - name: Check that the program starts on the oldest systems that it is for
        run: |
          for system in debian:12 ubuntu:22.04; do
            docker run --rm --volume "$PWD/target/release:/built:ro" "$system" /built/gamebox --version
          done
      # The tag may have come from a release that was made on the website.
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" target/archives/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
