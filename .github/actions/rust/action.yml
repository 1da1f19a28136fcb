name: Rust
description: Installs the project's version of Rust, and restores a build cache.

inputs:
  cache:
    description: The name of the job's build cache. Without one, the job builds from nothing.
    default: ""

runs:
  using: composite
  steps:
    - name: Install rustup, which a container lacks
      shell: bash
      run: |
        command -v rustup && exit
        curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --default-toolchain none
        echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
    - name: Install Rust
      shell: bash
      # The same as `rust-version` in Cargo.toml, so that a new release's lints cannot fail an old commit.
      run: |
        rustup toolchain install 1.95.0 --profile minimal --component rustfmt,clippy
        rustup default 1.95.0
    - uses: actions/cache@v5
      if: inputs.cache != ''
      with:
        path: |
          ~/.cargo/registry
          ~/.cache/rpg-extreme
          target
        key: ${{ inputs.cache }}-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('Cargo.lock', 'Cargo.toml', '.cargo/config.toml', '.github/actions/rust/action.yml') }}
