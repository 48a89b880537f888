## Why a saved match does not open. Each follows the file's name.

match-file-other-format = is not a saved match: it has no "format": "{ $format }"
match-file-unknown-edition = this Screwback does not know edition { $number } of the rules: update it
match-file-within-another = "{ $format }" is not a saved match: use Open in the game
