## The prompt: its choices, and pasted lines

prompt-more = …and { $count } more. An empty line lists them.
prompt-outdated = The game has moved on in another terminal, and that choice is not open any more. Nothing is recorded.
prompt-switched = Another terminal has switched to { $other }. This prompt stays on { $branch }; to follow, type: switch { $quoted }
prompt-open-quote = The quote is never closed, so nothing is recorded.
prompt-pick = Type its number to play one.
prompt-orders = Type the numbers here, such as { $likely }.
    .waiting = The post is not recorded yet. Type the numbers of its orders, or all, or none.
prompt-take = Tab puts it on the line.
paste-held = Not all of these { $count } lines are commands, so nothing is recorded yet. What are they?
    .note = A note
    .private = A note for the host alone
    .other = Or type note with its flags, and the lines will be its text. Any other line drops them.
paste-stopped = The rest of the paste was not played. Lines left: { $count }.
paste-not-prose = Only a text can take several lines, so nothing is recorded.
    .hint = Paste commands on an empty line.
