name: CI

on:
  push:
    branches: [main]
  pull_request:
  # A release runs these first.
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/rust
        with:
          cache: checks
      - run: .ci/run

  browser:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/rust
        with:
          cache: browser
      - run: CHROMIUM="$(command -v google-chrome)" FIREFOX="$(command -v firefox)" scripts/test-web

  without-window:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/rust
        with:
          cache: without-window
      - run: cargo test --locked --no-default-features
