## The prompt: its choices, and pasted lines

prompt-more = …and { $count } more. An empty line lists them.
prompt-outdated = The game has moved on in another terminal, and that choice is not open any more. Nothing is recorded.
prompt-switched = Another terminal has switched to { $other }. This prompt stays on { $branch }; to follow, type: switch { $quoted }
prompt-open-quote = The quote is never closed, so nothing is recorded.
prompt-pick = Nothing is recorded yet. Type a number to play that line, or the number and Tab to change it first.
    .plain = Nothing is recorded yet. Type a number to play that line.
prompt-take = Type 1 to play it. Tab puts it on the line.
    .plain = Type 1 to play it.
prompt-post = { $name }'s post>
    .aside = which line? (Enter goes back to the post)>
    .heading = { $name }'s post is not recorded yet.
    .dropped = { $name }'s post is dropped, and nothing of it is recorded. ↑ brings its text back.
    .outdated = The game has moved on since the orders were listed, so nothing is recorded.
    .numbers = While a post waits, numbers name its orders: 1,2 or all or none. To drop it, type cancel.
prompt-orders = To record it, type the numbers of the orders to play ({ $likely }), or all, or none. An order that is missing or wrong can be typed in your own words, before or after.
    .doubtful = To record it, type the numbers of the orders to play, or none. An order that is missing or wrong can be typed in your own words, before or after.
    .none = To record it as story alone, type none. An order that it holds can be typed in your own words, before or after.
    .private = Type private to keep the post from the other players, or cancel to drop it.
    .public = Type public to show the post to all, or cancel to drop it.
paste-held = Not all of these { $count } lines are commands, so nothing is recorded yet. What are they?
    .note = A note
    .private = A note for the host alone
    .other = Or type note with its flags, and the lines will be its text. Any other line drops them.
paste-stopped = The rest of the paste was not played. Lines left: { $count }.
paste-not-prose = Only a text can take several lines, so nothing is recorded.
    .hint = Paste commands on an empty line.
