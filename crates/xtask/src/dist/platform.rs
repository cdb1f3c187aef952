//! The platforms that we ship, and where each one's files go.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::recipes;
use crate::files;

type Recipe = fn(&Path) -> Result<()>;

pub(crate) struct Platform {
    pub(crate) name: &'static str,
    /// Fills a folder with the binaries, laid out as in the SDK.
    recipe: Recipe,
    pub(crate) shared: Option<Shared>,
    pub(crate) unity: Option<Plugin>,
    /// Fills a folder with the library of the Godot add-on.
    pub(crate) godot: Option<Recipe>,
    /// What a program links besides the static library.
    pub(crate) system_libraries: &'static str,
}

/// A platform's shared library.
pub(crate) struct Shared {
    /// Its path in the SDK.
    pub(crate) file: &'static str,
    /// .NET's name for the platform.
    pub(crate) runtime_id: &'static str,
}

/// How Unity imports a platform's library.
pub(crate) struct Plugin {
    /// Under `Runtime/Plugins`. The GUID follows from the path, so this is permanent.
    pub(crate) folder: &'static str,
    /// The build target, as its meta file spells it.
    pub(crate) target: &'static str,
    pub(crate) settings: &'static [&'static str],
    /// The system whose editor loads it.
    pub(crate) editor: Option<&'static str>,
}

/// The path in the SDK of the static library that every platform has.
pub(crate) const STATIC: &str = "lib/libdice_ffi.a";

const LINUX_LIBRARIES: &str = "-lpthread -ldl -lm";

pub(crate) static PLATFORMS: [Platform; 8] = [
    Platform {
        name: "linux-x64",
        recipe: |folder| recipes::linux("x86_64", folder),
        shared: Some(Shared { file: "lib/libdice_ffi.so", runtime_id: "linux-x64" }),
        unity: Some(Plugin {
            folder: "Linux/x86_64",
            target: "Standalone: Linux64",
            settings: &["CPU: x86_64"],
            editor: Some("Linux"),
        }),
        godot: Some(recipes::linux_godot),
        system_libraries: LINUX_LIBRARIES,
    },
    Platform {
        name: "linux-arm64",
        recipe: |folder| recipes::linux("aarch64", folder),
        shared: Some(Shared { file: "lib/libdice_ffi.so", runtime_id: "linux-arm64" }),
        unity: None,
        godot: None,
        system_libraries: LINUX_LIBRARIES,
    },
    Platform {
        name: "windows-x64",
        recipe: recipes::windows,
        shared: Some(Shared { file: "bin/dice_ffi.dll", runtime_id: "win-x64" }),
        unity: Some(Plugin {
            folder: "Windows/x86_64",
            target: "Standalone: Win64",
            settings: &["CPU: x86_64"],
            editor: Some("Windows"),
        }),
        godot: Some(recipes::windows_godot),
        system_libraries: "-ladvapi32 -lkernel32 -lntdll -luserenv -lws2_32 -ldbghelp",
    },
    Platform {
        name: "macos",
        recipe: recipes::macos,
        shared: Some(Shared { file: "lib/libdice_ffi.dylib", runtime_id: "osx" }),
        unity: Some(Plugin {
            folder: "macOS",
            target: "Standalone: OSXUniversal",
            settings: &["CPU: AnyCPU"],
            editor: Some("OSX"),
        }),
        godot: Some(recipes::macos_godot),
        system_libraries: "",
    },
    Platform {
        name: "android-arm64",
        recipe: |folder| recipes::android("aarch64-linux-android", folder),
        shared: None,
        unity: Some(Plugin {
            folder: "Android/arm64-v8a",
            target: "Android: Android",
            settings: &["CPU: ARM64"],
            editor: None,
        }),
        godot: None,
        system_libraries: "-ldl -lm",
    },
    Platform {
        name: "android-armv7",
        recipe: |folder| recipes::android("armv7-linux-androideabi", folder),
        shared: None,
        unity: Some(Plugin {
            folder: "Android/armeabi-v7a",
            target: "Android: Android",
            settings: &["CPU: ARMv7"],
            editor: None,
        }),
        godot: None,
        system_libraries: "-ldl -lm",
    },
    Platform {
        name: "ios",
        recipe: recipes::ios,
        shared: None,
        unity: Some(Plugin {
            folder: "iOS",
            target: "iPhone: iOS",
            settings: &["AddToEmbeddedBinaries: false", "CPU: ARM64"],
            editor: None,
        }),
        godot: None,
        system_libraries: "",
    },
    Platform {
        name: "web",
        recipe: recipes::web,
        shared: None,
        unity: Some(Plugin {
            folder: "WebGL",
            target: "WebGL: WebGL",
            settings: &[],
            editor: None,
        }),
        godot: None,
        system_libraries: "",
    },
];

impl Platform {
    pub(crate) fn named(name: &str) -> Result<&'static Self> {
        PLATFORMS.iter().find(|platform| platform.name == name).with_context(|| {
            let names: Vec<_> = PLATFORMS.iter().map(|platform| platform.name).collect();
            format!("no platform is called `{name}`; there are {}", names.join(", "))
        })
    }

    /// Where the binaries are once they are built.
    pub(crate) fn folder(&self) -> PathBuf {
        files::target().join("platforms").join(self.name)
    }

    pub(crate) fn godot_folder(&self) -> PathBuf {
        files::target().join("platforms/godot").join(self.name)
    }

    pub(crate) fn is_built(&self) -> bool {
        self.folder().is_dir()
    }

    /// Builds the binaries. A failure leaves none, neither stale nor partial.
    pub(crate) fn build(&self) -> Result<()> {
        let folder = self.folder();
        files::empty_folder(&folder)?;
        let result = (self.recipe)(&folder).and_then(|()| self.build_for_godot());
        if result.is_err() {
            fs::remove_dir_all(&folder)?;
        }
        result
    }

    pub(crate) fn build_for_godot(&self) -> Result<()> {
        let Some(recipe) = self.godot else { return Ok(()) };
        files::empty_folder(&self.godot_folder())?;
        recipe(&self.godot_folder())
    }

    /// The path in the SDK of the library that Unity takes.
    pub(crate) fn plugin_file(&self) -> &'static str {
        self.shared.as_ref().map_or(STATIC, |shared| shared.file)
    }
}
