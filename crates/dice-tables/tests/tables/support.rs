use std::path::{Path, PathBuf};

use dice_core::{Error, Inputs, SuppliedFaces};
use dice_tables::{Table, Tables};

pub(crate) fn case_path(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/tables").join(file)
}

/// The tables of a file in `testdata/tables/`.
pub(crate) fn case_tables(file: &str) -> Tables {
    let path = case_path(file);
    Tables::from_bytes(&std::fs::read(&path).unwrap(), path.file_stem().unwrap().to_str().unwrap())
        .unwrap()
}

pub(crate) fn read(text: &str) -> Tables {
    Tables::from_bytes(text.as_bytes(), "loot").unwrap()
}

/// The first table of a text that has no problem.
#[track_caller]
pub(crate) fn table(text: &str) -> Table {
    let tables = read(text);
    assert_eq!(tables.problems(), [], "{text}");
    tables.tables()[0].clone()
}

/// The drops as text, for a roll that takes exactly these faces.
pub(crate) fn try_with_faces(
    table: &Table,
    faces: &[i64],
    inputs: &Inputs<'_>,
) -> Result<String, Error> {
    let mut faces = SuppliedFaces::new(faces);
    let drops = table.roll_with(&mut faces, inputs)?;
    faces.finish().map(|()| drops.to_string())
}

#[track_caller]
pub(crate) fn with_faces(text: &str, faces: &[i64]) -> String {
    try_with_faces(&table(text), faces, &Inputs::new()).unwrap()
}

#[track_caller]
pub(crate) fn assert_near(found: f64, expected: f64, what: &str) {
    assert!(
        (found - expected).abs() <= 1e-12 * expected.abs(),
        "{what}: {found}, and not {expected}"
    );
}
