## Moves and notes

slot-date = a date
slot-drew = what was drawn
slot-move = a move

refusal-topic = { $cause } (See `rules { $topic }`.)
refusal-force = To overrule this, add --force REASON.
not-a-move = "{ $word }" is neither a move of this game nor a note.
decision = { $who }: { $what }
note-no-input = A lone - reads a note from standard input, which works only as a command of its own in the shell.
    .hint = Type the text itself. In a script, a note in quotes may span lines.
reader-forms = After --for comes a player, "all", or "host" in full.
date-unreadable = "{ $word }" is not a date that can be read without guessing.
    .hint = Write 2026-03-01, 01.03.2026, today or yesterday.
drew-impossible = This move cannot draw what --drew lists.
    .hint = Leave --drew out, and the program will draw.
json-unwritable = This cannot be written as JSON: { $fault }.
host-only = Only the host may do that.
after-draw = Whether this is allowed depends on what the program draws, and it is refused. Saying why would give the draw away.
    .hint = Make the move without the choice first, so that the draw is on the table, and then choose.
base-dropped = The what-if { $branch } was dropped meanwhile, so nothing is recorded.
    .hint = Switch to another branch.
base-overtaken = The campaign has moved on since you last looked, so nothing is recorded.
    .hint = Look again, and then repeat the command.
new-not-empty = This script starts a campaign, and the one here is already under way.
    .hint = Give the script a folder of its own: escave -C NEW-FOLDER run FILE.
script-warning = For the host alone: this script holds the private notes. Play it with: escave -C NEW-FOLDER run FILE

## AT

slot-at = an entry, a cycle or a branch
slot-branch = a branch
slot-chapter = a cycle or a turn

at-missing = Branch { $branch } has no "{ $word }": it ends at entry { $entry }, in { $chapter }.
    .place = Branch { $branch } has no "{ $word }": it ends in { $chapter }.
at-forms = Name a place as 42 (an entry), { $letter }12 (its last entry), { $letter }12.3 (its third move), BRANCH, BRANCH@42, or a hash from log --all.
at-not-chapter = Write "{ $word }" with its letter, like { $letter }12.

## Branches

undo-nothing = { $count ->
        [0] There is nothing to undo.
        [one] Only one step can be undone.
       *[other] Only { $count } steps can be undone.
    }
    .hint = { $count ->
        [0] The campaign is at its very start.
       *[other] To go back to the very start, type: undo { $count }
    }
take-back =
    .nothing = You have no move to take back.
    .needs-consent = That takes your rival's or the host's consent: the program drew something in your move, or somebody has moved since.
    .hint = To ask for it, type: undo --ask
    .host = The host needs nobody's consent to undo.
    .done = Taken back: { $what }
    .request = { $later ->
        [0] To go back to before this: { $what }
        [one] To go back to before this: { $what } The move after it goes too.
       *[other] To go back to before this: { $what } The { $later } moves after it go too.
    }
    .end = The end of turn { $turn }.
undo-kept = { $count ->
        [one] The note written since is kept.
       *[other] The { $count } notes written since are kept.
    }
    .order = The player's order waits again.
redo-nothing = { $count ->
        [0] There is nothing to redo.
        [one] Only one step can be redone.
       *[other] Only { $count } steps can be redone.
    }
    .hint = { $count ->
        [0] A new move ends the chance to redo. What was undone is still in log --all, and rewind HASH returns to it.
       *[other] Type: redo { $count }
    }
rewind-here = That is the last entry already.
    .hint = Find an earlier one with log.
adopt-note = Players would then read this note: { $text }
adopt-notes-into-main = --keep-notes would write this what-if's notes into the real game. Adopt `main` without it.
adopt-same = { $branch } has the very history that this branch has.
    .hint = Switch to the branch that is to take the what-if, and adopt it there.
branch-bad-name = "{ $name }" would be taken for a place in history.
    .hint = Choose a name without @ that does not look like 42 or c12.
branch-taken = There is a branch called { $name } already.
    .hint = Choose another name, or switch to that branch.
revise-elsewhere = That entry is not on this branch.
    .hint = Switch to its branch first, or find the entry here with log.
revise-new = The first entry starts the campaign: it cannot be revised, and nothing goes before it.
    .hint = The title and the language are changed with set.

## Entries and operations in words

progress-telling = Retelling
progress-comparing = Comparing
progress-revising = Playing again

account-because = { $what } Reason: { $reason }
remark =
    .replaced = This ruling was revised later
    .inserted = This move was put in later
    .dropped = A move that stood here was struck out later
    .rewound = Play was rewound to this point
    .replayed = From here on, the table played another way than it first had
    .adopted = This draw was made in a what-if, which then became the game
    .postponed = When the past was revised, this came later than it first had
    .replaced-opening = The move that opened this chapter was revised later
    .replaced-untold = A move that stands here, and has no sentence of its own, was revised later
revision =
    .replaced = The host has revised an earlier ruling.
    .inserted = The host has put a move into the past.
    .dropped = The host has struck an earlier move out.
    .rewound = The host has taken the game back to an earlier point.
    .adopted = The host has replaced part of the game with another course of events.
    .struck = Struck out, { $when }: { $what }
    .was = Before, { $when }: { $what }
    .now = Now, { $when }: { $what }
    .more = And { $count } more.
    .gains = By it you have gained { $things }.
    .losses = By it you have lost { $things }.
    .change = For you: { $what }.
    .same = What you have is the same as before.
account-passed = Passed by a revise: the table never faced this decision.
account-carried = Carried through by a revise.

op-entry = entry { $entry }
op-jump = { $kind ->
        [rewind] the rewind
        [revise] the revise
       *[adopt] the adopt
    }
op-undo = { $branch }: undo of { $what }.
op-redo = { $branch }: redo of { $what }.
op-rewind = { $branch }: rewind to entry { $entry }.
op-revise = { $branch }: revise of entry { $entry }.
op-adopt = { $branch }: adopt of the what-if { $source }.
op-branch = { $branch }: branch started at entry { $entry }.
op-switch = { $branch }: switch to this branch.
op-rename = { $branch }: renamed to { $name }.
op-drop = { $branch }: name dropped.
op-restore = { $branch }: restored from another copy, up to entry { $entry }.
op-amend = The note { $note } is amended.
op-title = The title is set: { $title }.
op-lang = The language is set: { $code }.

diff-name = name
diff-kind = kind
diff-note = note
branch-numbered = try-{ $number }
