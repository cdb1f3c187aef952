use dice_records::Fields;
use serde::{Serialize, Serializer};

use super::record::Record;
use crate::remark::Remark;

impl Serialize for Remark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { request, note } = self;
        dice_records::note(Record::default(), note)
            .with("input", request.expression.text())
            .with("file", request.place.file.as_deref())
            .with("line", request.place.line)
            .serialize(serializer)
    }
}
