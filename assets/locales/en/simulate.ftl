## `screwback simulate`. Options such as --fps, and "until", are keywords.

simulate-bad-rate = expected a number from 0.001 to 1000000
simulate-in-scene = scene { $number }: { $cause }
# $name comes in its own quotation marks.
simulate-in-named-scene = scene { $number } ({ $name }): { $cause }
# $error says that the limit on events was reached.
simulate-wedged = { $error }: the balls are wedged, with no room to move
simulate-endless = { $error }; an earlier "until" would end it sooner
simulate-too-many-events = there are more than { $max } events
simulate-too-many-frames = --fps would take more than the limit of { $max } frames: lower it, or "until"
simulate-too-many-samples = --sample would give more than the limit of { $max } positions: lower it, or "until"
simulate-too-many-scenes = { $option } takes at most { $max_scenes } scenes, and { $max_balls } balls in all
simulate-not-a-shot = the link is not to a shared shot: Share in the game gives one, and so does replay --link
simulate-ending-stands = simulated now, this shot ends otherwise than the link says: the balls are given as the link has them, and the events as simulated
# Over a figure. $name is the scene's, and may be empty.
simulate-figure-cut-short = { $name } (the first 50,000 events)
