name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # What copied links start with: the address of the published web build.
  RPG_EXTREME_ADDRESS: ${{ vars.RPG_EXTREME_ADDRESS }}

jobs:
  archive:
    strategy:
      matrix:
        # The older Ubuntu gives a binary that runs on more systems.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/rust
      - run: scripts/release dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist

  publish:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
