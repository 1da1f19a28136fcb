name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag is the game's version
        run: |
          version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has version $version."
            exit 1
          fi

  tests:
    needs: version
    uses: ./.github/workflows/ci.yml

  archive:
    name: archive (${{ matrix.system }})
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: linux
            runner: ubuntu-24.04
            # A binary needs a glibc as new as the one that it was built with. This is Ubuntu 22.04, with 2.35.
            container: buildpack-deps:jammy
          - system: windows
            runner: windows-latest
          - system: macos
            runner: macos-latest
          - system: web
            runner: ubuntu-24.04
            target: wasm32-unknown-unknown
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container || '' }}
    steps:
      - uses: actions/checkout@v6
      # No cache: one tag cannot read another's, so it would only crowd out those of the tests.
      - uses: ./.github/actions/rust
      - run: scripts/release dist
        env:
          TARGET: ${{ matrix.target }}
          # What copied links start with: the address of the published web build.
          RPG_EXTREME_ADDRESS: ${{ vars.RPG_EXTREME_ADDRESS }}
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.system }}
          path: dist
          if-no-files-found: error
          overwrite: true

  publish:
    needs: [tests, archive]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          path: dist
          merge-multiple: true
      - name: Attach the archives to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          tag=$GITHUB_REF_NAME
          if gh release view "$tag" >/dev/null 2>&1; then
            gh release upload "$tag" dist/* --clobber
            # An attempt that was cut short leaves a draft.
            gh release edit "$tag" --draft=false
          else
            files=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$tag
            notes="[What is new]($files/CHANGELOG.md) · [Which file to take]($files/docs/releases.md)"
            gh release create "$tag" dist/* --verify-tag --title "RPG Extreme ${tag#v}" --notes "$notes"
          fi

  # This needs two settings of the repository, which docs/releases.md lists. It is last, so that it holds nothing up.
  pages:
    needs: publish
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    env:
      # A deployment fails if it finds two of one name, as it would on a second attempt.
      SITE_ARTIFACT: site-${{ github.run_attempt }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: archive-web
          path: dist
      - run: unzip -q dist/*-web.zip -d site
      - uses: actions/upload-pages-artifact@v5
        with:
          name: ${{ env.SITE_ARTIFACT }}
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
        with:
          artifact_name: ${{ env.SITE_ARTIFACT }}
