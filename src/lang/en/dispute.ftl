## A difference as it is read to the table

deed =
    .plain = { $does }
    .not = not { $does }
    .when = { $does } { $when }
    .forced = { $does } against the rules
    .instead-of = { $when }, not { $old }
    .a-little-later = a little later
    .move = the move "{ $command }"
    .is-made = be made
cause-deed = { $who } would { $does }.
cause-event = { $happens ->
        [yes] Now: { $text }
       *[no] No longer: { $text }
    }
revise-was-secret = It was said of a secret, and is left out so that it stays one.
cause-other-moves = Other moves were made.
refusal-secret = The rules refuse this, for a reason that would give a secret away.
    .hint = Add --for host to see it.

summary-today = { $same ->
        [yes] Today is unchanged.
       *[no] Today:
    }
    .if-dropped = Today, if the impossible moves are struck out:
summary-gains = gains { $things }
summary-losses = loses { $things }
summary-player = { $player } { $what }.
    .cut = { $what }; and more
    .changes = { $player }: { $what }.
    .only-others = In the world: { $what }.
    .others = Also: { $what }.
    .unchanged = Nothing changes for { $players }.
summary-undecided = still to be decided: { $what }
    .gone = no longer to be decided: { $what }
summary-why = Why:
summary-so = So { $who } would { $does }.
    .further = { $who } would { $does }.
summary-none-of = not { $first } or { $last }
    .between = {", "}
field-change = { $to } instead of { $from }
    .gone = no longer { $from }
    .long = changed
summary-more = …and { $count } more: --full lists them.
    .adopted = …and { $count } more.
summary-decisions = New decisions, which nobody has settled:
    .line = { $who }, { $what } { $when }. { $passed ->
        [yes] It is passed; to settle it afterwards:
       *[no] It stays open; to settle it afterwards:
    }
summary-next = Nothing is recorded. To record it:
    .blocked = { $count ->
        [one] 1 move becomes
       *[other] { $count } moves become
    } impossible, and nothing is recorded. Choose:
summary-reason = REASON
summary-move = MOVE

## Walking through a revise at a terminal

walk-move = What should become of that? [p]ostpone, [d]rop, [f]orce, another move, or [q]uit:
    .no-force = What should become of that? [p]ostpone, [d]rop, another move, or [q]uit:
walk-decision = A new decision { $when }:
    .ask = A number, a move, Enter to pass it, or [q]uit:
walk-reason = The reason, which all will read:

revise-postponed-to = Played at { $at } instead.
why-chapter-end = at its end
at-never-made = No move on this branch made "{ $name }".
    .hint = Find the move with why or log, and name it as c12.3.
amend-versions = { $count ->
        [one] Another version of this note, from a revise, is now hidden from the same readers.
       *[other] { $count } other versions of this note, from revises, are now hidden from the same readers.
    }
sheet-private-notes = Private notes
sheet-dated-notes = To keep in mind
log-all-host = log --all is for the host alone.
    .hint = Leave out --for, or --all.
revise-no-reason = The table is told why the past was changed. A preview, without --yes, needs no reason.
revise-blocked = It is not settled what becomes of the moves that are now impossible.
