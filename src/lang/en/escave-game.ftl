## How the rest of the program speaks of this game

game-escave =
    .cost = costs { $cost ->
        [one] 1 beeb
       *[other] { $cost } beebs
    }
    .due = { $wait ->
        [0] done in this cycle
        [one] due in cycle { $due }, the next one
       *[other] due in cycle { $due }, { $wait } cycles from now
    }
    .undated = the host sets the date
    .name = Escave
    .title = A chronicle of the Chain
    .history = a game of Escave
    .move = Escave
    .campaign = Escave
    .in-chapter = in cycle { $number }
    .demo =
        status
        why Cistern
        log --cycle 6 --full
        branches
        play
    .chapter = cycle { $number }
