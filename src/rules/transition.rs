use super::{words::*, *};

macro_rules! as_words {
    ($($kind:ty),*) => {$(
        impl std::ops::Deref for $kind {
            type Target = str;

            fn deref(&self) -> &str {
                self.keyword()
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.pad(self.keyword())
            }
        }
    )*};
}

as_words!(FrameWord, VisitWord);

impl GameSpec {
    #[deprecated = "transition: use name_of"]
    pub fn ball_name(&self, ball: usize) -> String {
        self.name_of(ball).to_string()
    }

    #[deprecated = "transition: use name_of_group"]
    pub fn group_name(&self, group: Group) -> String {
        self.name_of_group(group).to_string()
    }
}

impl Frame {
    #[deprecated = "transition: use status_text"]
    pub(crate) fn status(&self) -> String {
        self.status_text().to_string()
    }

    #[deprecated = "transition: use reminders"]
    pub(crate) fn notices(&self) -> Vec<String> {
        self.reminders().iter().map(ToString::to_string).collect()
    }
}
