## Watching a match again

replay-panel-differs = Today's physics plays this stroke differently. The saved result stands.
replay-panel-ruled-otherwise = Today's rules would rule otherwise. The stored ruling stands.
replay-panel-title = Replay
replay-panel-stroke = Stroke
replay-panel-previous = ← Back
replay-panel-next = Next →
replay-panel-time = Time
replay-panel-pause = Pause
replay-panel-play = Play
# How far from the ball's centre the tip struck.
replay-panel-tip-up = Tip up
replay-panel-tip-left = Tip left
replay-panel-share = Share
replay-panel-close = Close replay
