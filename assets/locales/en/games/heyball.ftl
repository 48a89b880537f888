heyball-title = Heyball

## Clauses of a ruling

heyball-still-open = { $striker } pockets { $balls }, but hit the other group first, so the table stays open
