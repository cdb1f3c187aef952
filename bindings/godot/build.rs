//! Names the library on macOS, where it would otherwise record the path at which it was linked.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("macos") {
        println!("cargo::rustc-link-arg-cdylib=-install_name");
        println!("cargo::rustc-link-arg-cdylib=@rpath/libdice_godot.dylib");
    }
}
