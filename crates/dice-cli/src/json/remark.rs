use dice_records::Record;
use serde::{Serialize, Serializer};

use super::Command;
use crate::remark::Remark;

impl Serialize for Remark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { request, note } = self;
        let place = Record::default()
            .with("input", request.expression.text())
            .with("file", request.place.file.as_deref())
            .with("line", request.place.line.map(|line| line as u64));
        dice_records::note(note).and(place).in_skin(&Command).serialize(serializer)
    }
}
