name: Rust
description: Installs the project's version of Rust, and restores this job's build cache.

runs:
  using: composite
  steps:
    - shell: bash
      # The same as `rust-version` in Cargo.toml, so that a new release's lints cannot fail an old commit.
      run: |
        rustup toolchain install 1.95.0 --profile minimal --component rustfmt,clippy
        rustup default 1.95.0
    - uses: actions/cache@v4
      with:
        path: |
          ~/.cargo/registry
          ~/.cache/rpg-extreme
          target
        key: ${{ github.job }}-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'Cargo.toml', '.github/actions/rust/action.yml') }}
