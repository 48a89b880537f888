## The coach

# $words is one or more whole sentences.
cue-coach-says = Coach: { $words }
