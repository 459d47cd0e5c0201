## Failures

failure =
    .refused = Refused: { $text }
    .usage = Error: { $text }
    .storage = Storage error: { $text }
    .recorded = Warning: the command is recorded, but something failed afterwards. { $text }
arg-not-unicode = "{ $word }" is not valid Unicode. Set the terminal to UTF-8.
output-failed = The answer could not be printed: { $fault }.
no-campaign = There is no campaign in this folder or above it.
    .hint = Start one with escave new, try escave demo, or name its folder with -C FOLDER.
command-unknown = There is no command "{ $word }".
    .hint = escave --help lists the commands and this game's moves.
other-game = "{ $word }" is a move of { $other }, and this campaign is { $this }.
usage-forms = The command's forms:
    {"  "}{ $forms }
file-unreadable = Cannot read { $file }: { $fault }.
file-unwritable = Cannot write { $file }: { $fault }.
file-hint = Check the path, or choose another.
range-backwards = --from comes after --to.
    .hint = Swap them.

slot-lang = a language
slot-game = a game
slot-seed = a seed
slot-file = a file
slot-folder = a folder
slot-format = a format
slot-topic = a topic
slot-steps = a number of steps
slot-setting = a setting
slot-policy = what to do with impossible moves
slot-shell = a shell

## Answers

recorded = Recorded.
noted = Noted as entry { $entry } ({ $note }).
note-for =
    .all = for all
    .host = for the host alone
    .players = for { $names } and the host
    .newcomer = a player who had not joined yet
    .on = on { $name }
    .by = by { $name }
    .due = until { $date }
note-due = Due now: { $text }
    .host = Due now, for the host alone: { $text }
    .players = Due now, for { $names } alone: { $text }
    .private = Private:
note-date-unknown = "{ $word }" is not a date. Write +2, or { $example }.
note-date-past = The date { $word } has passed already.
slot-date-of-note = a date (+2 or c9)
forced = By the host's word: { $reason }
forced-nothing = No rule stood in the way. The reason is recorded: { $reason }
warning = Warning: { $cause } { $way }
to-decide = To decide:
dry-run = A dry run: nothing is recorded.
dry-run-draw = Here the program would draw, and a dry run does not show that.
whereabouts = Branch { $branch }, entry { $entry }. { $heading }.

## Starting

new-done = Started "{ $title }" in { $folder }.
    .here = Started "{ $title }" in this folder.
    .enter = Go there first: cd { $folder }
demo-done = Played the example "{ $title }" into { $folder }: { $count } entries, up to { $heading }. Its chronicle:
    .next = Try next:
set-title = The campaign is now called "{ $title }".
set-lang = The campaign now speaks English.

## Scripts

progress-running = Running the script
script-line = { $file }, line { $line }: { $cause }
    .hint = Nothing from the script is recorded.
script-done = The script is done: { $count ->
        [one] 1 command
       *[other] { $count } commands
    }.
    .dry = A dry run: { $count ->
        [one] 1 command
       *[other] { $count } commands
    } would go through, and nothing is recorded.
script-dry-draw = Line { $line } draws, and a dry run does not show that, so the check stops there.
script-after-draw = { $file }: the program draws at line { $line }, and the script cannot be played to its end after that. Saying where or why would give the draw away, so nothing more is said, and nothing is recorded.
    .hint = Run the lines up to and including line { $line } as a script of their own, and then the rest.
script-command = "{ $word }" cannot stand here in a script.
    .hint = Run it as a command of its own. A script may have new only as its first command.
script-flag = A script's line must be a command, without -C, --help or --version.
    .hint = Give -C to run itself.
script-other-game = This script is of another game ({ $other }) than the campaign.
script-too-long = A script can take { $most } MiB at the most.
    .hint = Split it, and run the parts one after another.
script-encoding = The text is not UTF-8, so it is read as { $encoding }.
script-not-text = Line { $line } is not text in { $encoding }: the file is damaged, mixes encodings, or is not plain text.
    .hint = Retype that line, and save the file as plain text in UTF-8.
date-set = The moves that follow are dated { $date }.
date-in-shell = date lasts only for a script, or until you leave the prompt.
    .hint = In the shell, give each move --date DATE.

## The prompt

prompt = { $branch } { $chapter }{ $open ->
        [0] {""}
       *[other] {" "}({ $open } to decide)
    }>
prompt-welcome = Type a move, or help. Tab completes, a number picks a choice, Ctrl-D leaves.
prompt-again = You are at the prompt already.
prompt-broken = The terminal cannot be read: { $fault }.
prompt-no-choice = No open choice has that number. An empty line lists those that there are.

## Views

status-top = { $title } · branch { $branch } · entry { $entry }
    .unnumbered = { $title } · branch { $branch }
todo-nothing = Nothing is waiting.
todo-reminders = To keep in mind:
rules-topics = One page alone: rules { $topics }
log-nothing = No entry fits. Try fewer filters, or --all.
log-branch = on { $branch }
log-superseded = earlier version
log-left = left behind
listing-drawn = { $fresh ->
        [yes] with a new draw by the program, for a revise
       *[no] with a draw by the program
    }
listing-reason = Reason: { $reason }
listing-waived = Set aside: { $rule }
replay-keys = Enter shows the next step, "a" all the rest, and "q" stops.
why-nothing = Nothing in this game has changed that.
diff-same = There is no difference.
    .today = Today is the same on both. Only the way there differs: --full shows how.
diff-field = { $label } { $value }
diff-thing = { $name }: { $fields }
diff-removed = { $name } is not there

## Changing history

undo-zero = The number of steps must be 1 or more.
undo-done = Undone:
    .jump = Undone: { op-jump }.
redo-done = Redone:
    .jump = Redone: { op-jump }.
left-behind = Left behind, and kept in log --all: { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } and { $notes ->
        [0] no notes
        [one] 1 note
       *[other] { $notes } notes
    }.
left-more = …and { $count } more, in log --all.
rewind-done = Rewound. One undo takes the rewind back.
adopt-done = { $branch } is now this branch's history. One undo takes that back.
amend-nothing = Say what to mend: give a new text, or --host, --to PLAYER or --all.
amend-not-note = Entry { $entry } is not a note.
    .hint = log --move note lists the notes. A move is changed with revise.
amend-done = Note { $entry } now reads ({ $note }): { $text }

branch-started = Started the what-if { $branch }. To come back: switch { $back }
branch-renamed = The what-if { $old } is now called { $name }.
branch-dropped = The name { $branch } is dropped, and its entries stay in log --all. To have it back: branch { $branch } --at { $hash }
branch-main = main is the game itself: it keeps its name.
    .hint = To make a what-if the game's history, switch to main and adopt it.
branch-current = You are on { $branch }.
    .hint = Switch to another branch first.
branches-row = { $name }: entry { $entry }, { $chapter }
    .unnumbered = { $name }: { $chapter }
    .unnumbered-fork = forked in { $chapter }
    .fork = forked after entry { $entry }, { $chapter }

revise-forms = Say what happens to the entry: -- MOVE, or --insert -- MOVE, or --drop.
revise-was = was: { $command }
revise-now = now: { $command }
revise-fresh = The program had to draw anew here.
revise-group =
    .edited = The revised move:
    .postponed = Later moves that are postponed ({ $count }):
    .sheets = The sheets today:
    .different = Later moves that come out differently ({ $count }):
    .impossible = Later moves that are now impossible ({ $count }):
    .forced = Later moves that are now against the rules, and are forced ({ $count }):
    .passed = Decisions that nobody settles now, and are passed ({ $count }):
    .left-open = Decisions that cannot be passed, and stay open ({ $count }):
    .needless = Moves with nothing left to do, which are left out ({ $count }):
    .same = Later moves that come out the same: { $count }.
compare-withheld = In that line of history a secret comes out which the table does not know yet, so the difference is not shown. The host can see it with --for host.
    .adopted = In that line of history a secret comes out which the table does not know yet, so the difference is not shown. The host can see it with diff --for host.
what-if-withheld = In that line of history a secret comes out that is still sealed on main, so it is shown only up to there. The host can see all of it with --for host.
revise-handover = { $new } takes the seat of { $old }, and gets a new link. The old link opens nothing any more.
    .unlisted = Any private notes to or from { $old } go with the seat, and { $new } can read them. --for host lists them.
    .notes = { $count ->
        [0] { $old } had no private notes.
        [one] A private note of { $old } goes with the seat, and { $new } can read it: entry { $numbers }. amend changes its readers.
       *[other] The private notes of { $old } go with the seat, and { $new } can read them: entries { $numbers }. amend changes their readers.
    }
revise-concealed = The new past needs a draw by the program that is still to come at the table, so a preview does not show what follows. To see it first, try it on a what-if, which draws for itself: --branch NAME.
revise-private = That entry is a private note, and the table's preview would not show it going.
    .hint = Add --for host if you mean that. To change its text or its readers, use amend.
revise-previewed = Nothing is recorded. Add --yes and --reason TEXT to record this.
revise-question = Record this? [y/N]
revise-declined = Nothing is recorded.
revise-done = Recorded. One undo takes it all back, and the old line stays in log --all.
revise-branched = Recorded as a what-if; this branch is unchanged. Next: diff { $branch }, or adopt { $branch }

## Export

export-written = Written: { $file }
export-own-file = That file is a campaign's backup, or part of its store.
    .hint = Choose another name, such as chronicle.md.
export-script-whole = A script is the whole branch, private notes included, and is for the host alone.
    .hint = Leave out --for, --from and --to. To end it earlier, use --at.
