## A dispute in the duel. A deed follows "would" or "would not".

tokyo-deed =
    .buy = buy { $card }
    .sweep = sweep the market
    .use = use { $card }
    .yield = yield Tokyo

tokyo-gain =
    .monster = the monster { $monster } (points { $points }, health { $health })
    .points = { $count ->
        [one] 1 point
       *[other] { $count } points
    } ({ $monster })
    .health = { $count } health ({ $monster })
    .energy = { $count } energy ({ $monster })
    .card = { $card } ({ $monster })
