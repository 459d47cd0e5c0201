## A dispute in Escave. A deed follows "would" or "would not".

escave-deed =
    .patron = draw its patron
    .trade = start to trade
    .idle = stand down
    .attack = attack { $foe }
    .ambush = lie in wait
    .arm = go in to be armed
    .refit = change mechos
    .resurrect = be brought back to life
    .load = load { $object }
    .unload = unload { $object }
    .ransom = buy their way out
    .spend-cirt = spend the cirt
    .find-larva = find a Larva
    .deliver-larva = bring the Larva home
    .fight = fight { $several ->
        [yes] the vangers { $foes }
       *[no] { $foes }
    }
    .escave = { $is_plural ->
        [yes] the escave { $name }
       *[no] { $name }
    }
    .fight-named = fight { $name }
    .fight-monster = fight a monster
    .give = give away { $beebs ->
        [one] 1 beeb
       *[other] { $beebs } beebs
    }
    .give-to = give { $to } { escave-beebs }
    .repay = pay { escave-beebs } of its debt
    .repair = start to repair { $object }
    .ask = start on { $title }
    .ask-secret = start on something secret
    .ask-vanger = order the vanger { $name }
    .ask-corridor = start on a corridor to { $to }
    .ask-landmark = start on its landmark
    .boon = spend a boon on { $title }
    .setback = suffer a setback with { $title }
    .story = have the card's story
    .pay = pay to hurry { $title }
    .reopen = take { $title } up again
    .draw-for = draw the card that decides { $title }
    .cancel = cancel { $title }
    .go-for-key = go for a key
    .go = leave for { $to }
    .portal = make a portal to { $to }
    .search = look for { $title }
    .errand = set out on { $title }
    .secret-errand = set out on a secret errand
    .cirt = go for cirt
    .go-for-larva = look for a Larva
    .assault = assault { $target }
    .demolish = demolish the corridor to { $to }
    .corridor = The corridor between { $from } and { $to }
    .open = open
    .arrive = reach { $to }
    .get-key = come back with a key
    .find = find { $title }
    .get-weapon = get a weapon
    .get-vanger = get the vanger { $title }
    .build = finish building { $title }
    .finish = finish { $title }
    .finish-secret = finish its secret work
    .demand = demand { escave-beebs } of { $foe }
    .hand-over = { $beebs ->
        [0] hand { $what } over to { $to }
       *[other] sell { $what } to { $to } for { escave-beebs }
    }
    .lend = lend { $debtor } { escave-beebs }
    .owe = owe { $creditor } { escave-beebs }

escave-stake =
    .possession = { $sort ->
        [other] { $thing }
       *[named] the { $sort } { $thing }
    }
    .beebs = { $count ->
        [one] 1 beeb
       *[other] { $count } beebs
    }
    .debt = { $beebs ->
        [0] { $debtor } owes { $creditor } nothing
       *[other] { $debtor } owes { $creditor } { escave-beebs }{ escave-debt.by }
    }
    .foreign = { $escave } { $is_there ->
        [yes] holds
       *[no] does not hold
    } { $object } for another
    .hold = { escave-stake.beebs } in { $vanger }'s hold
    .key = { $vanger }'s key to { $world }
    .corridor = { $open ->
        [yes] the corridor between { $from } and { $to } is open
       *[no] there is no corridor between { $from } and { $to }
    }
    .survives = { $vanger } stays alive
    .where = { $vanger } is in { $world }, not { $old_world }
    .trades = { $vanger } is { $trades ->
        [yes] trading
       *[no] not trading
    }
    .due = { $title } is due in cycle { $new }, not { $old }
    .running = { $title } is under way{ $due ->
        [0] {""}
       *[other] , due in cycle { $due }
    }
    .done = { $title } is done already
    .not-done = { $title } is not done
    .gone = { $title } is not under way
    .exists = { $exists ->
        [yes] { $thing } is new
       *[no] { $thing } is not there
    }
    .unplayed = { $escave } { $gains ->
        [yes] gains
       *[no] loses
    } { $text }

escave-omission =
    .cap = { $vanger }'s trade brings nothing: { $at_home ->
        [yes] the treasury
       *[no] the hold
    } is at the cap of { $cap }.
    .attacked = { $vanger }'s trade brings nothing: it was attacked in this cycle.
    .no-market = { $vanger }'s trade brings nothing: there is no second escave in that world.
    .stopped = { $vanger } leaves the trade before the cycle ends, and so earns nothing in it.
    .card = { $dead ->
        [yes] { $card } gives { $escave } nothing: the card is dead.
       *[no] { $card } gives { $escave } nothing: it is neither its patron nor a boon or a setback for its race.
    }
    .unfinished = { $held ->
        [yes] { $title } is due, but waits until the card's effect is settled, which may still move its date.
       *[no] { $title } is due, but cannot finish until it is resolved.
    }
