## `screwback bot`. But for its name, each follows "screwback: ".

bot-name = { $level } bot
bot-temporary-identity = { $cause }, so this bot cannot get its seat back if it is restarted
bot-trying-again = { $cause }; trying again
bot-no-answer = the server does not answer
bot-no-pace = this server is too old to know of paces, so no match on it can be claimed
bot-no-seat = every seat at this match is taken
bot-move-refused = the server refused a move: { $cause }
bot-stroke-differs = stroke { $number } ends differently here, and the server's result stands
