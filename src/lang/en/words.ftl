## Reading a command's words

list-and = { $rest } and { $last }
list-cut = { $more ->
        [0] { $names }
       *[other] { $names } and { $more } more
    }

slot-name = a name
slot-text = a text
slot-reason = a reason
slot-number = a number
slot-player = a player

word-missing = Missing: { $what }.
word-extra = One word too many: "{ $word }".
    .hint = A name or a text of several words goes in quotes.
word-not-number = Expected { $what }, as a whole number, but got "{ $word }".
word-too-large = { $word } is too large: the limit is { $most }.

did-you-mean = Did you mean { $names }?
name-unknown = Unknown name "{ $word }": expected { $what }.
    .known = Choose from: { $names }.
    .none = There is none of those yet.
name-ambiguous = "{ $word }" could be any of these: { $names }.
    .hint = Type more of the name.
name-too-long = A name can have { $most } characters at the most.
    .hint = Shorten it, and tell the rest in a note.
name-unprintable = That name has a control character in it.
    .hint = Type it again with visible characters only.
text-apart = "{ $word }" stands apart from the text, after a flag.
    .hint = Keep the text in one piece. A flag takes one word: put a longer name in quotes, and repeat --to for each player.
text-too-long = A text can take { $most } KiB at the most.
    .hint = Split it into several notes.

flag-unknown = This command has no flag { $flag }.
    .hint = If it is a word of a text, put the text in quotes.
flag-broken = "{ $words }" looks like a flag with a space too many or too few.
flag-required = This command needs { $flag }.
flag-misplaced = { $flag } does not go with the rest of this command.
flag-needs-value = { $flag } needs a value after it.
flag-takes-nothing = { $flag } takes no value.
flag-twice = { $flag } is given twice.

split-unclosed = The quote { $mark } is never closed.
    .hint = Close it at the end of a word. A lone double quote inside a text is written \".
split-apostrophe = This ' could be an apostrophe, or a quote that takes in the commands on the next lines.
    .hint = Put the text in double quotes.
split-hash = This # could be part of the note, or the start of a comment.
    .hint = Put the note's text in quotes.

line-too-long = This command is too long. A text can take { $most } KiB at the most.
note-holds-flag = Warning: everybody can read this note, and its text holds { $flag }. If that was meant as a flag, hide the note with amend.
note-addressed = Warning: everybody can read this note, though it says “{ $words }”. To hide it, use amend with --host or --to.
note-forced = Warning: no rule refuses a note, so --force and the words after it are not recorded.
viewer-ambiguous = A player is called { $name }, so that word could mean two readers.
    .hint = Write --for player:{ $name } for the player, or --for :{ $word } for { $host ->
        [yes] the host
       *[no] the whole table
    }.
export-no-such-format = The program cannot write a .{ $ending } file.
    .hint = Write the page with export -o chronicle.html, open it in a browser, and print it or save it as PDF from there.
script-again = Warning: this script had been run here already, and now all of it is recorded again. To take the second run back: { $undo ->
        [0] rewind { $entry }
       *[other] undo { $undo }
    }
