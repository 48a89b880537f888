## Banners over the table. $unit is what the game calls a frame.

# $penalty is in points.
banner-gives-away = { $name } gives away { $penalty }
# Each side's name and its frames.
banner-score = { $first } v { $second }: { $won }–{ $lost }
banner-match-won = Match to { $name }
banner-frame-won = { $unit ->
   *[frame] Frame to { $name }
    [rack] Rack to { $name }
    [game] Game to { $name }
}
banner-frame-drawn = { $unit ->
   *[frame] The frame is drawn
    [rack] The rack is drawn
    [game] The game is drawn
}

## After a frame

banner-best-shot = Best shot
banner-best-shot-tip = Again, in slow motion

# Beside the running total of a visit. $visit is what the game calls one: break or run.
banner-break-counter = { $visit ->
    [run] RUN
   *[break] BREAK
}
