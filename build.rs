//! `assets/` and `levels/` are built into the binary, so a file added to either must rebuild it.

fn main() {
    for folder in [
        "assets/locales",
        "assets/sounds",
        "assets/sprites",
        "levels",
    ] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
