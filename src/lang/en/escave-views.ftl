## Fields and columns

escave-field =
    .player = player
    .world = world
    .race = race
    .counselor = counselor
    .patron = patron
    .patron-of = patron of
    .beebs = beebs
    .cap = cap
    .secrets = hidden Secrets
    .frame = flying frame
    .burden = a Larva's burden
    .extinct = extinct
    .open = to decide
    .requests = requests
    .request = request
    .vangers = vangers
    .vanger = vanger
    .buildings = buildings
    .objects = objects
    .reach = can talk to
    .escave = escave
    .escaves = escaves
    .kind = kind
    .class = class
    .state = state
    .due = due
    .card = card
    .luck = luck
    .needs = needs
    .destroys = destroys
    .mechos = mechos
    .where = where
    .task = task
    .stance = standing task
    .keys = keys
    .cargo = cargo
    .hold = beebs in the hold
    .hindrance = hindrance
    .recipe = recipe
    .homing = home with a Larva
    .secret = a revealed Secret
    .description = description
    .sealed = secret
    .ready = has had their turn
    .carrier = carrier
    .controller = controller
    .effect = effect
    .corridors = corridors
    .planned = corridors being built
    .scourge = Scourge
    .lost = lost here
    .keywords = keywords
    .boon = boon
    .setback = setback
    .dead = dead
    .larva = Larva
    .fate = fate
    .cycle = cycle
    .ended = cycle ended
    .house-rules = house rules
    .prices = own prices
    .spent = cards out of the deck
    .cycles = cycles
    .rate = beebs for −1
    .word = word for `price`
    .rule = rule
    .now = now
    .or = or
    .meaning = what it decides
    .debts = debts
    .credit = owed to it
    .points = points
    .turns = order of turns
escave-where =
    .dead = died in cycle { $cycle } ({ $cause })
    .portal = became a corridor in cycle { $cycle }
    .transit = on the way to { $world }

## The host's screen

escave-board =
    .cycle = Cycle { $cycle }: { $card }{ $ended ->
        [yes] { " " }(ended)
       *[no] { "" }
    }
    .taking-over = Taking over from paper: the first draw opens cycle { $cycle }
    .escave = { $escave } ({ $player }), { $world }
    .beebs = beebs { $beebs }/{ $cap }
    .patron = patron { $patrons }
    .secrets = Secrets { $secrets }
    .burden = a Larva's burden
    .cargo = carries { $cargo }
    .hold = { escave-beebs } in the hold
    .hindered = hindered
    .proposal = { $request }, proposed
    .strays = The host's vangers
    .corridor = { $from }–{ $to }{ $open ->
        [yes] { "" }
       *[no] { " " }(being built)
    }
    .corridors = Corridors: { $corridors }
    .scourge = Scourge: { $scourge }
    .wild = In the worlds
    .notes = Notes
    .creature = { $object } ({ escave-points })
escave-waiting-for = Waiting for { $players }.
escave-extinct = This escave has died out.
escave-next =
    .join = Next, seat the players: join PLAYER ESCAVE
    .patron = Still without a patron: { $escaves }. Next: { $command }
    .begin = When all are ready, `draw` opens cycle { $cycle }.
    .draw = `draw` opens the next cycle.

## Open decisions

escave-detail =
    .nothing = nothing to act on
    .nothing-older = nothing to hasten, as this cycle's requests do not count
    .found = in { $options }
    .plant = plant one in: { $options }
    .reveal = reveal one in: { $options }
    .undrawn = { $id } { $request }: draw a card
    .drawn = { $id } { $request }, on { $card }{ $some ->
        [yes] : { $options }
       *[no] { "" }
    }
    .won = { $id } { $request }: { $options }
    .cirt = { $vanger }'s cirt: { $options }
    .larva-found = { $vanger } finds a Larva: { $options }
    .larva-home = { $vanger }'s Larva is home{ $some ->
        [yes] ; up to 3 fall: { $options }
       *[no] { "" }
    }
    .ransom = { $attacker } demands { escave-beebs } of { $defender }; a fight would go { $ours }:{ $theirs }, and { $loser ->
        [attacker] { $attacker }
        [defender] { $defender }
       *[both] both
    } would die
    .short = { $treasury ->
        [0] a ransom comes from the treasury, which is empty
       *[other] the treasury has only { $treasury }
    }
escave-choice =
    .date = { $request }: { $from } → { $to }
    .story = tell a story
    .break = break { $object }
    .found = found an escave in { $world }
    .plant = plant a Secret in { $escave }
    .reveal = reveal a Secret of { $escave }
    .finish = finish { $request }
    .waste = waste it
    .deliver = deliver it
    .destroy = destroy { $objects }
    .key = take the key to { $world }
    .wait = wait for the next cycle's card
    .free = free the Larva of { $card }
    .effect = word its effect
    .draw = let the program draw
    .spoils = take several spoils
    .own-card = name the card that was drawn
    .own-ruins = choose the buildings
    .pass = pass
    .ransom = pay { escave-beebs }
    .own-ransom = pay another sum
    .fight = take the fight
    .let-go = let them go

## Reminders

escave-todo =
    .patron = { $escave } has no patron.
    .stall = The host has yet to choose which request of { $escave } stalls.
    .propose = To be settled: { $decision } ({ $detail }). Suggest what happens, or leave it to the host.
    .decide = To decide: { $decision } ({ $detail }).
    .proposal = { $escave }: { $request } awaits its date.
    .due = { $escave }: { $request } is due in cycle { $cycle }.
    .held = { $escave }: { $request } is due, and waits until this is settled or passed: { $decision }.
    .undated = { $escave }: { $request } has been at X { $cycles ->
        [0] since this cycle
       *[other] for { escave-cycles }, since cycle { $since }
    }.
    .broken = { $escave }: { $object } is broken.
    .capped = { $escave }: { $vanger } trades for nothing, as { $home ->
        [yes] the treasury
       *[no] its hold
    } is at the cap of { $cap }.
    .searching = { $escave }: { $vanger } is on a search for a Larva, but stands still in { $world }.
    .idle = { $escave }: { $vanger } is idle in { $world }.
    .debt = { $debtor } owes { $creditor } { escave-beebs }, due since cycle { $cycle }.

## The chronicle's closing pages

escave-roll = The vangers
escave-larvae = The Larvae
escave-due = cycle { $cycle }
    .undated = no date yet
