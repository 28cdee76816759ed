# On a tag, makes the downloads with release/make, attaches them to a release, and puts the site on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  make:
    strategy:
      matrix:
        include:
          # A program for Linux needs a C library as new as the one that it was built with, so this is an old system.
          - { system: ubuntu-22.04, files: "*" }
          - { system: windows-latest, files: "*-windows-*" }
          - { system: macos-latest, files: "*-macos-*" }
          - { system: macos-15-intel, files: "*-macos-*" }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup default 1.95
      - run: node release/make
      - uses: actions/upload-artifact@v4
        with:
          name: downloads-${{ matrix.system }}
          path: target/downloads/${{ matrix.files }}
          if-no-files-found: error
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v4
        with:
          path: web/dist

  attach:
    needs: make
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: downloads-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    needs: make
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
