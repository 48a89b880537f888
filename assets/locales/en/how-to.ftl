## How to work the cue, for the device that is in the player's hand. The other arguments are the names of keys.

how-to-strike = { $device ->
    [touch] Tap { cue-strike } to play the shot.
    [keys] Press { $key } to play the shot.
    [gamepad] Press A to play the shot.
   *[mouse] Press { $key }, or click { cue-strike }, to play the shot.
}
how-to-cue = { $device ->
    [touch] Keep a finger on { cue-hold-and-cue }, slide it down, then push it straight back up past the button.
    [keys] Hold { $key }, and let go as the white ring meets the gold one.
    [gamepad] Hold X, pull the right stick back, then push it straight forward.
   *[mouse] Hold the right mouse button, move down the screen, then straight back up past where you began. Or hold { $key }, and let go as the rings meet.
}
how-to-aim = { $device ->
    [touch] Tap a ball to aim at its middle, then drag slowly to nudge the cue.
    [keys] Hold { $left } or { $right } to turn the cue.
    [gamepad] Turn the cue with the left stick.
   *[mouse] Click where the cue should point, and drag to nudge it.
}
how-to-aim-finely = { $device ->
    [touch] Drag slowly on the cloth to turn the cue, or finer still on { cue-fine-aim }.
    [keys] Tap { $left } or { $right } to nudge the cue, or finer still with Shift.
    [gamepad] Tap the D-pad left or right to nudge the cue, or finer still with LT.
   *[mouse] Drag near the ball to nudge the cue, or finer still on { cue-fine-aim }.
}
how-to-set-power = { $device ->
    [touch] Drag the power bar up or down.
    [keys] Set the power with the { $up } and { $down } keys.
    [gamepad] Set the power with the D-pad, up and down.
   *[mouse] Turn the wheel, or click the bar, to set the power.
}
how-to-set-height = { $device ->
    [touch] Touch the large cue ball, above or below its middle.
    [keys] Move the tip up and down with { $up } and { $down }.
    [gamepad] Move the tip up and down with the right stick.
   *[mouse] Click the large cue ball, above or below its middle.
}
how-to-set-side = { $device ->
    [touch] Touch the large cue ball, left or right of its middle.
    [keys] Move the tip sideways with { $left } and { $right }.
    [gamepad] Move the tip sideways with the right stick.
   *[mouse] Click the large cue ball, left or right of its middle.
}
how-to-look = { $device ->
    [touch] Tap { cue-view } to look down the cue, and drag to turn it.
    [keys] Press { $key } to look down the cue.
    [gamepad] Press LT and LB together to look down the cue.
   *[mouse] Click { cue-view }, or press { $key }, to look down the cue, and drag to turn it.
}
