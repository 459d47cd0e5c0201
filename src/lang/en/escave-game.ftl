## How the rest of the program speaks of this game

game-escave =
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
