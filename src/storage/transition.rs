//! Lets callers that still fail with a `String` compile until they fail with a `Text`.

use crate::i18n::Text;

impl From<Text> for String {
    fn from(text: Text) -> Self {
        text.to_string()
    }
}

pub(crate) trait IntoText {
    fn into_text(self) -> Text;
}

impl IntoText for Text {
    fn into_text(self) -> Text {
        self
    }
}

impl IntoText for String {
    fn into_text(self) -> Text {
        Text::verbatim(self)
    }
}
