## How the rest of the program speaks of this game

game-tokyo-duel =
    .cost = costs { $cost } energy
    .name = King of Tokyo: a duel for two
    .title = The Tokyo duel
    .history = a King of Tokyo duel
    .move = the Tokyo duel
    .campaign = a Tokyo duel
    .in-chapter = in turn { $number }
    .demo =
        status
        replay
        undo
        play
    .chapter = turn { $number }
