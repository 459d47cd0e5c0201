## On a page, `page-ID` stands for the message `ID`, which quotes ids or commands.

page-warning = { $cause }
page-refusal-topic = { $cause }
page-noted = The note is recorded ({ $note }).
page-amend-done = The note is changed ({ $note }).
page-diff-same =
    .today = Today is the same in both. Only the way there differs.
page-left-behind = These leave the game: { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } and { $notes ->
        [0] no notes
        [one] 1 note
       *[other] { $notes } notes
    }.
page-left-more = …and { $count } more.
page-summary-more = Some details did not fit ({ $count }).
page-rewind-done = Rewound. Undo takes that back.
page-adopt-done = “{ $branch }” is now the real game. Undo takes that back.
page-branch-started = The what-if “{ $branch }” has begun.
page-branch-dropped = The what-if “{ $branch }” is discarded.
page-revise-was = Was, { $when }: { $command }
page-revise-now = Would be: { $command }
page-revise-concealed = The new past needs a draw by the program that is still to come at the table, so a preview does not show what follows. To see it first, try it on a what-if, which draws for itself.
page-revise-done = The revision is recorded. Undo takes it all back.
page-revise-branched = Recorded as the what-if “{ $branch }”, which you will find under History. The real game is unchanged.
page-revise-handover =
    .unlisted = Any private notes to or from { $old } go with the seat, and { $new } can read them.
    .notes = { $count ->
        [0] { $old } had no private notes.
       *[other] The private notes of { $old } ({ $count }) go with the seat, and { $new } can read them. Their readers can be changed under History.
    }
page-compare-withheld = In that line of history a secret comes out which the table does not know yet, so the difference is not shown.
    .adopted = In that line of history a secret comes out which the table does not know yet, so the difference is not shown.
page-what-if-withheld = In that line of history a secret comes out that is still sealed in the real game, so it is shown only up to there.
page-summary-decisions =
    .line = { $who }, { $what } { $when }. { $passed ->
        [yes] It is passed.
       *[no] It stays open.
    }
page-order-done =
    .sent = Sent to the host.
    .accepted = The order from { $player } is accepted.
    .declined = The order from { $player } is declined.
    .withdrawn = The order is withdrawn.
    .reopened = The order from { $player } waits again: { $told }
page-order-host-withdraws = Only its author withdraws an order. The host can decline it.
page-escave-with-id = { $name }
page-escave-goal-concealed = { $task ->
        [yes] Secret task
       *[no] Secret request
    }
page-escave-told-rule = House rule: { $meaning } — { $value }.
page-escave-told-proposed = { $start }{ $secret ->
        [yes] {" "}(in secret)
       *[no] {""}
    }, with no date yet.
page-escave-told-filed = { $start }{ $secret ->
        [yes] {" "}(in secret)
       *[no] {""}
    }, due in cycle { $cycle }.
    .undated = { $start }{ $secret ->
        [yes] {" "}(in secret)
       *[no] {""}
    }, due in cycle X.
    .endless = { $start }{ $secret ->
        [yes] {" "}(in secret)
       *[no] {""}
    }.
page-escave-told-alerted = Lying in wait, { $watchers } may strike at { $foe } now.
page-escave-told-proposed-concealed = { $escave } proposes something secret, which awaits its date.
page-escave-told-unsealed = The secret request of { $escave } turns out to be the { $kind } { $request }.
    .deed = The secret request of { $escave } turns out to be { $request }.
    .search = The secret task of { $vanger } turns out to be a search for { $request }.
    .errand = The secret task of { $vanger } turns out to be { $request }.
page-escave-thing =
    .request = { $task ->
        [yes] task
       *[no] request
    }
page-escave-detail =
    .undrawn = { $request }: draw a card
    .drawn = { $request }. The card drawn for it is { $card }{ $some ->
        [yes] : { $options }
       *[no] { "" }
    }
    .larva-home = { $vanger } has brought the Larva home{ $some ->
        [yes] , and it destroys up to 3 of these: { $options }
       *[no] { "" }
    }
    .won = { $request }: { $options }
page-escave-choice =
    .date = { $request }: { $from } → { $new }
page-escave-next =
    .join = Next, seat the players.
    .patron = Still without a patron: { $escaves }.
    .begin = When all are ready, open cycle { $cycle }.
    .draw = The next cycle can begin.
page-escave-no-name-reserved = The name { $name } has a meaning of its own for the program. Choose another.
page-escave-no-past-date = A date cannot be before the next cycle, which is { $next }.
page-escave-no-not-running = { $request } is over.
page-escave-no-already-ordered = That is under way already: { $request }.
page-escave-no-not-ended = { $request } has not ended.
page-escave-no-cannot-reopen = { $request } cannot simply be reopened: too much has come of it, or changed since.
page-escave-no-not-sealed = { $request } is no secret.
page-escave-no-gone = What it is about would not exist.
page-escave-no-busy = { $vanger } is busy: { $request }.
page-escave-no-one-spoil = A successful assault does one thing: it slows, destroys or frees.
page-tokyo-board =
    .gaps = Cards on the table that have not been named here: { $count }.
page-tokyo-next =
    .start = The players have yet to take their seats.
    .roll = { $who } to throw the dice.
    .throwing = { $who } has { $rerolls ->
        [0] no reroll left.
        [1] one reroll left.
       *[other] { $rerolls } rerolls left.
    }
    .then = Next, { $who } throws the dice.
    .end = Then close the turn.
    .buy-real = { $who } has { $energy } energy to spend on the cards on the table.
page-cause-other-moves = The two branches have different moves.
page-summary-why = How the course of events changes:
page-remark =
    .replaced = This is the move as it was revised
    .dropped = Another move stood here, and was struck out
page-base-overtaken = The game has moved on, so nothing is recorded.
    .hint = See what has changed, and press again.
page-noted-by-player = Sent.
    .readers = Sent.
page-escave-decision =
    .resolve = outcome
page-op-jump = { $kind ->
        [rewind] the rewind
        [revise] the revision
       *[adopt] making the what-if real
    }
page-status-top = { $title }
    .unnumbered = { $title }
