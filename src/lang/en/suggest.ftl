## `suggest`

help-suggest = What some loose words may mean, or which orders a player's post holds
    .usage =
        suggest TEXT [--for VIEWER] [--json]
        suggest --post --by PLAYER TEXT|- [--json]
    .example = suggest speed up the garden
    .more = It gives up to five lines, the likeliest first: moves, views that answer a question, and always a note. It records nothing and draws nothing.
suggest-too-long = That is too long to look for moves in: the limit is { $most } characters. It can still be a note.
suggest-none = There is nothing to suggest.
    .post = No orders were found in the post.
suggest-quote = “{ $quote }”
suggest-note = Keep it as a note for all
    .host = Keep it as a note for the host alone
    .players = Keep it as a private note for { $names }
    .due = { $note }, due { $date }
suggest-left-out = It leaves out: "{ $words }"
suggest-further = To be offered next: “{ $words }”
    .now = Next in that line: “{ $words }”
suggest-secret = The others see only that there is a secret request, and its date. They learn the rest once it is done.
suggest-post = Read it as { $name }'s post, and list its orders
suggest-public = All will see this! { $told }
suggest-view =
    .status = Show the board
    .debts = Show the table, which has each escave's debts
    .todo = Show what is left to decide, and what is due
    .waiting = Show who has yet to move
    .rules = Show the rules
    .topic = Show the rules: { $name }
    .show = Show { $name }
    .why = Show the history of { $name }
    .revise = Choose which ruling to revise: { $name }
    .seen = Show the board as { $name } sees it
    .letter = Write { $name }'s letter, to copy and send
    .letters = Write every player's letter into the folder “{ $name }”. For one on the screen: letter PLAYER
    .letters-folder = letters
    .letters-tab = Open the players' letters
    .actions = Show what can be done with { $name }
    .journal = Show the log
    .log = Find the move in the log, and revise it
    .branch = Start a what-if, which the players do not see
    .calendar = Open the calendar
    .strike = Strike out entry { $number } alone, and first see what that changes
    .entries = Find the entry's number in the log, and then say: delete entry N
    .redo-this = Bring back what was undone: { $what }
    .undo-this = Take back the last entry: { $what }
    .undo-several = Undo the last { $count } entries
    .undo = Undo the last entry, be it a move or a note
suggest-order =
    .accept = Accept the order from { $player }. { $what }
    .decline = Decline the order from { $player }. This will not happen: { $what }
suggest-answer =
    .allowed = The rules allow that.
    .nothing-due = Nothing is due in cycle { $chapter }.
    .none = { $label }: none
suggest-perhaps = It may mean one of these:
    .answer = The answer, if this is what you asked:
suggest-readers = This note seems not to be meant for all. Who is to read it?
suggest-new = Start another campaign, in a folder of that name
suggest-confirm = Nothing is recorded yet. Is this what you mean?

## `post`

help-post = Record a player's post: its text as their note, the orders in it, and the end of their turn
    .usage = post PLAYER TEXT|- --take N,N…|all|none [--private|--public|--excerpt TEXT] [--add WORDS]… [--mend "N WORDS"]…
    .example = post Ann "We build a dock." --take all
    .more = The numbers are those that `suggest --post` gives. A request without a date becomes a proposal. A post with a secret order becomes a private note, unless you say --public; --excerpt is a part of it for all. --add gives a further order in loose words, and --mend gives order N a date, a kind, a title, secret or open. If one order is refused, nothing is recorded.
post-which = { $count ->
        [0] No orders were found in the post. To record it all the same, add --take none.
       *[other] Say which of the post's orders to play: --take 1,2 or all or none.
    }
    .public = The post asks to keep an order secret that cannot be hidden. So name the orders to play by their numbers.
post-unread = These words gave no order of their own:
    .suspect = { $quote } – check for an order here
# The words that a prompt knows in an answer about a post's orders. Padding changes nothing, as in "take 1 and 3".
post-answer =
    .padding = one and take only just order orders of them the please --take
    .yes = yes ok okay
    .but = but/except/without
    .both = both
    .ordinals = first second third fourth fifth
post-open = All the players will read the whole of this post.
    .secret = All the players will read the whole of this post, though it seems to ask for secrecy or to name a secret request.
post-hidden = The other players will not read this post, since it seems to ask for secrecy.
    .named = The other players will not read this post, since a word of it may point to the secret “{ $name }”.
    .asked = The other players will not read this post.
    .excerpt = The other players will read only this much of the post:
    .tells = The excerpt for all seems to hold a secret.
    .orders = { $count ->
        [one] All will still learn of order { $numbers }, which is not secret.
       *[other] All will still learn of orders { $numbers }, which are not secret.
    }
post-overruled = { $refusal } It is played all the same, and all will read why: { $reason }
    .how = To play order { $number } against the rules, mend it so: { $number } --force REASON
post-no-order = No order was found in "{ $words }". Say it another way, such as "build a mill". What a vanger can do is listed by: actions NAME
post-no-mend = "{ $words }" corrects no order. Give its number, and then a date, a kind, a title, secret or open. But a vanger, a corridor or a journey cannot be hidden, and the rules give its date. Or leave it out, and add it anew.
post-not-recorded = The post is not recorded, since one of its orders cannot be played. { $cause }
    .which = It is this one: { $order }
post-whole-excerpt = The excerpt for all still holds the whole post. Cut out what is secret, or make the post public.
post-by = { $name }'s post, with all its orders
post-twice = This post has already been recorded in this cycle. Record a missing order by itself, or undo the post first.
post-again = This text has been recorded before: it is { $name }'s post of cycle { $chapter }.
post-other-writer = The text seems to hold a message from { $name }. Paste one post at a time, or orders and secrets will go to the wrong player.
post-caution =
    .replaces = It seems to stand in for another order. If that one is under way, see whether it has to be cancelled.
    .public = The post asks for secrecy, but such a move cannot be hidden: all will learn of it.
    .name = The post says "{ $name }", which is not what this escave would get.
    .hidden = It is made secret, since the post speaks of it in secret.
    .takes-back = The post does not plainly ask for this. Check it before you take it.
    .retracted = The player may have taken it back: { $quote }
    .plan = It reads like a condition or a plan for later, and may be no order.
    .other = It seems to be said of another player.
    .assumed = This sentence does not say to whom, where or against whom. Check that the guess is right.
    .past = It is told in the past tense, and may be only story.
post-no-such = "{ $word }" does not name orders of this post, which has { $count }.
suggest-about-secret = { $name } is a secret, and all will read this note.
suggest-names-secret = All will read this text, and it seems to name the secret “{ $name }”.
suggest-after-payments = { $together } Without the payments above: { $alone }
