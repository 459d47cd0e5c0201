## Requests and tasks: in a few words, on a vanger's line, when filed and when done

escave-goal-object = { $title }
    .filed = { $escave } starts on the { $kind } { $title }
    .done = { $escave }: the { $kind } { $title } is ready.
escave-goal-deed = { $title }
    .filed = { $escave } undertakes { $title }
    .done = { $escave }: { $title } is done.
escave-goal-concealed = Secret { $task ->
        [yes] task
       *[no] request
    } { $id }
    .short = { $task ->
        [yes] a secret task
       *[no] a secret request
    }
    .filed = { $task ->
        [yes] { $vanger } takes on a secret task
       *[no] { $escave } starts on something secret
    }
escave-goal-landmark = { $landmark }
    .filed = { $escave } starts on its landmark, the { $title }
    .done = { $escave }: its landmark, the { $title }, now stands.
escave-goal-vanger = { $title }
    .filed = { $escave } orders the { $class } { $title }
    .done = { $escave }: the { $class } { $title } is ready.
escave-goal-resurrect = Resurrection of { $dead }
    .filed = { $escave } starts to resurrect { $dead }
    .done = { $escave }: { $dead } is back from the dead.
escave-goal-repair = Repair of { $object }
    .filed = { $escave } starts to repair { $object }
    .done = { $escave }: { $object } is repaired.
escave-goal-corridor = Corridor { $from }–{ $to }
    .filed = { $escave } starts a corridor from { $from } to { $to }
    .done = { $escave } opens the corridor between { $from } and { $to }.
escave-goal-arm = { $vanger }'s arming
    .short = arming
    .filed = { $escave } starts to arm { $vanger }
    .done = { $escave }: { $vanger } is armed.
escave-goal-refit = { $vanger }'s refit as a { $class }
    .short = refit as a { $class }
    .filed = { $escave } starts to refit { $vanger } as a { $class }
    .done = { $escave }: { $vanger } now drives a { $class }.
escave-goal-key = { $vanger }'s search for a key
    .short = key
    .filed = { $vanger } goes after a key to an inhabited world
escave-goal-wished-key = { $vanger }'s search for a key to { $world }
    .short = key, hoping for { $world }
    .filed = { $vanger } goes after a key, hoping for that to { $world }
escave-goal-empty-key = { $vanger }'s key to { $world }
    .short = key to { $world }
    .filed = { $vanger } goes after the key to { $world }
escave-goal-transit = { $vanger }'s transit to { $to }
    .short = transit to { $to }
    .filed = { $vanger } sets out from { $from } for { $to }
    .done = { $vanger } arrives in { $to }.
escave-goal-portal = { $vanger }'s corridor { $from }–{ $to }
    .short = becoming a corridor to { $to }
    .filed = { $vanger } starts to turn into a corridor from { $from } to { $to }
    .done = { $vanger } is no more: it has become the corridor between { $from } and { $to }.
escave-goal-search = { $title }
    .short = search for { $title }
    .filed = { $vanger } searches { $world } for the artifact { $title }
    .done = { $vanger } finds the artifact { $title } in { $world }.
escave-goal-recover = { $vanger }'s search for { $object }
    .short = recovering { $object }
    .filed = { $vanger } goes looking for the lost { $object }
    .done = { $vanger } recovers { $object }.
escave-goal-errand = { $title }
    .short = { $title }
    .filed = { $vanger } takes on the task { $title }
    .done = { $vanger } completes the task { $title }.
escave-goal-cirt = { $vanger }'s trip for cirt
    .short = gathering cirt
    .filed = { $vanger } gathers cirt in { $world }
    .done = { $vanger } has gathered cirt in { $world }.
escave-goal-scourge = { $vanger }'s trip for Scourge
    .short = gathering Scourge
    .filed = { $vanger } gathers Scourge in { $world }
    .done = { $vanger } has gathered Scourge in { $world }.
escave-goal-larva = { $vanger }'s search for a Larva
    .short = Larva search
    .filed = { $vanger } sets out to find a Larva by way of { $recipe }
    .done = { $vanger } comes home to { $escave } with a Larva.
escave-goal-assault = { $vanger }'s assault on { $target }
    .short = assault on { $target }
    .filed = { $vanger } begins an assault on { $target }
    .done = { $vanger } takes { $target } by storm.
escave-goal-demolish = { $vanger }'s demolition of the corridor { $from }–{ $to }
    .short = demolishing the corridor to { $to }
    .filed = { $vanger } starts to demolish the corridor between { $from } and { $to }
    .done = { $vanger } demolishes the corridor between { $from } and { $to }.

## Causes, which stand in brackets

escave-cause-host = the host's word
escave-cause-player = the player's choice
escave-cause-request = { $request }
escave-cause-price = for { $request }
escave-cause-payment = paid { escave-beebs }
escave-cause-card = { $card }
escave-cause-boon = boon of { $card }
escave-cause-setback = setback of { $card }
escave-cause-toll = a Secret's toll under { $card }
escave-cause-stall = stalled by Stagnation
escave-cause-patron = its patron, { $card }
escave-cause-wait = no key taken on { $card }
escave-cause-secret = by the hand of { $by }
escave-cause-cirt = cirt brought by { $vanger }
escave-cause-larva = the Larva of { $card }
escave-cause-delivery = delivery of the { $card } Larva
escave-cause-extinction = { $escave } died out
escave-cause-assault = { $vanger }'s assault
escave-cause-hindered = hindered at its end
escave-cause-fight = in a fight with { $foe }
escave-cause-monster = in a fight with a monster
escave-cause-named-monster = in a fight with { $name }
escave-cause-death = { $vanger } is gone
escave-cause-interception = dropped for an interception
escave-cause-trade = { $vanger }'s trade
escave-cause-homecoming = { $vanger } came home
escave-cause-ransom = ransom for { $payer }
escave-cause-gift = a gift
escave-cause-loan = a loan
escave-cause-repayment = a repayment
escave-cause-sale = the price of { $thing }
escave-cause-creature = in a fight with { $object }
escave-cause-moot = what it needed is gone
escave-omen-home = home world
escave-omen-host = the host's word
escave-omen-cargo = cargo
escave-omen-buro = a Buro
escave-omen-demolition = a demolition

## Decisions

escave-decision-boon = { $escave }'s boon of { $card }
escave-decision-setback = { $escave }'s setback of { $card }
escave-decision-toll = { $escave }'s toll under { $card }
escave-decision-stall = { $escave }'s stall
escave-decision-new-escave = the new escave
escave-decision-secret = { $escave }'s right to reveal or plant a Secret
escave-decision-plant-any = { $escave }'s planting of a Secret
escave-decision-reveal-any = { $escave }'s right to reveal a Secret
escave-decision-finish = the outcome of { $request }
escave-decision-cirt = the use of { $vanger }'s cirt
escave-decision-larva-found = the choice of { $vanger }'s Larva
escave-decision-larva-home = the delivery of { $vanger }'s Larva
escave-decision-larva = { $escave }'s use of the Larva of { $card }
escave-decision-ransom = the ransom that { $attacker } demands of { $defender }

## Events

escave-told-taken-over = The game is taken over from paper; it goes on with cycle { $cycle }.
escave-told-world = A new world joins the Chain: { $world }.
escave-told-founded = { $frame ->
    [yes] A flying frame, { $escave }, appears over { $world }.
   *[no] A new escave, { $escave }, is founded in { $world }.
}
escave-told-joined = { $player } becomes the counselor of { $escave }, in { $world }.
escave-told-left = { $player } leaves the game, and { $escave } passes to the host.
escave-told-patron = { $escave }'s patron is { $card }.
    .drawn = { $card } smiles on { $escave }, whose patron it is.
escave-told-card = A new card joins the deck: { $card }.
escave-told-rule = House rule { $rule }: { $from } → { $to }.
escave-told-price = On the price list: { $item }, { escave-cycles }.
escave-told-reshuffled = The deck is whole again.
escave-told-cycle = Cycle { $cycle }: { $card } ({ $keywords })
    .bare = Cycle { $cycle }: { $card }
    .dead = Cycle { $cycle }: { $card } (a dead card, neutral for all)
escave-told-cycle-ended = Cycle { $cycle } ends.
escave-told-passed = Passed as story only: { $decision }.
escave-told-lapsed = No longer to decide: { $decision }.
escave-told-proposed = { $escave } proposes { $request } ({ $id }), which awaits its date.
escave-told-wanted = { $start }{ $secret ->
        [yes] {" "}(in secret)
       *[no] {""}
    }.
escave-told-filed = { $start } ({ $id }), due in cycle { $cycle }.
    .undated = { $start } ({ $id }), due in cycle X.
    .endless = { $start } ({ $id }).
escave-told-redated = { $request }: due { $from } → { $to } ({ $cause }).
    .same = { $request }: still due { $to } ({ $cause }).
escave-told-awaits = { $request } is due, and awaits its outcome.
escave-told-drawn = The card for { $request } is { $card }.
escave-told-luck = Luck is with { $request }, by the host's word.
escave-told-dropped =
    .done = { $request } is over ({ $cause }).
    .cancelled = { $request } is cancelled ({ $cause }).
    .declined = The host declines { $request }.
    .failed = { $request } fails ({ $cause }).
escave-told-object = { $escave } has the { $kind } { $object }.
escave-told-secret-object = The Secret of { $escave } turns out to be the { $kind } { $object }, which answers to { $by }.
escave-told-moved = { $object } is now in { $escave } ({ $cause }).
    .unloaded = { $vanger } unloads { $object } in { $escave }.
    .loaded = { $vanger } takes { $object } aboard.
    .lost = { $object } is lost in { $world } ({ $cause }).
    .destroyed = { $object } is destroyed ({ $cause }).
    .killed = { $object } is killed ({ $cause }).
    .world = { $object } is now in { $world } ({ $cause }).
escave-told-broken = { $object } breaks down ({ $cause }).
escave-told-repaired = { $object } is whole again ({ $cause }).
escave-told-effect = { $object }: { $text }
escave-told-vanger = The { escave-mechos } { $vanger }, now in { $world }, serves { $escave }.
    .stray = A stranger appears in { $world }: the { escave-mechos } { $vanger }.
escave-told-secret-vanger = The Secret turns out to be a vanger in { $world }: the { $class } { $vanger }, who answers to { $by }.
escave-told-died = { $vanger } dies ({ $cause }).
escave-told-revived = { $vanger } is alive again, in { $world } ({ $cause }).
escave-told-disarmed = { $vanger } flees, and loses its weapon.
escave-told-key = { $vanger } earns the key to { $world }.
    .given = { $vanger } is given the key to { $world }.
escave-told-departed = { $vanger } vanishes into the corridor.
escave-told-arrived = { $vanger } appears in { $world } ({ $cause }).
escave-told-starts =
    .trade = { $vanger } starts to trade in { $world }.
    .ambush = { $vanger } lies in wait in { $world }.
escave-told-stops =
    .trade = { $vanger } stops trading.
    .ambush = { $vanger } leaves its ambush.
escave-told-shaken = { $vanger } is hindered until its next fight, or until it leaves this world.
escave-told-cirt = { $vanger } carries cirt ({ $cause }).
    .spent = { $vanger }'s cirt goes into { $request }.
    .wasted = { $vanger }'s cirt is wasted.
escave-told-fight = In { $world }, { $one } attacks { $other }, { $ours } { $ours ->
    [one] point
   *[other] points
} to { $theirs }: { $outcome }.
    .monster = In { $world }, { $one } fights a monster, { $ours } { $ours ->
        [one] point
       *[other] points
    } to { $theirs }: { $outcome }.
escave-outcome = { $winner } wins
    .luck = luck breaks the tie, and { $winner } wins
    .hindrance = { $loser } is hindered, so { $winner } wins
    .nobody = they destroy each other
escave-bout =
    .class = class
    .weapon = weapon
    .luck = luck
    .hindrance = hindrance
    .points = points
    .cancelled = cancelled by the hindrance ({ $omen })
    .cancelling = cancels the luck ({ $omen })
escave-told-ransom = { $payer } buys { $payee } off, and there is no fight.
escave-told-demand = { $attacker } stops { $defender }, and demands a ransom of { escave-beebs }.
    .dropped = { $attacker } lets { $defender } go.
escave-told-unchanged = This move changes nothing: it is so already.
escave-told-respelled = The name is spelled { $thing }, from its first mention.
escave-told-seated = The order of turns is { $players }.
escave-told-debt = { $debtor } owes { $creditor } { escave-beebs }{ escave-debt.by }.
    .left = { $debtor } still owes { $creditor } { escave-beebs }.
    .repaid = { $debtor } has repaid { $creditor } in full.
    .forgiven = { $debtor } no longer owes { $creditor } anything.
escave-debt = owes { $creditor } { escave-beebs }{ escave-debt.by }
    .credit = is owed { escave-beebs } by { $debtor }{ escave-debt.by }
    .overdue = { $text }, so it is overdue
    .by = { $cycle ->
        [0] {""}
       *[other] , due in cycle { $cycle }
    }
escave-told-handed = { $from } hands { $thing } over to { $to }.
    .shared = { $from } shares the technology { $object } with { $to }.
escave-told-placed = The { $kind } { $object } is in { $world }{ $fights ->
    [yes] , with { escave-points }
   *[no] {""}
}.
escave-points = { $points } { $points ->
    [one] point
   *[other] points
}
escave-told-alerted = Lying in wait, { $watchers } may strike at { $foe } now: { $command }
escave-told-beebs = { escave-beebs } from { $from } to { $to } ({ $cause }); they now have { $left } and { $has }.
    .moved = { $is_spent ->
        [yes] { $from } parts with { escave-beebs }
       *[no] { escave-beebs } from { $from } to { $to }
    } ({ $cause }).
    .gained = { $to } gains { escave-beebs } ({ $cause }), and has { $has }.
    .lost = { $from } is lost, with { escave-beebs } in it.
    .spent = { $from } parts with { escave-beebs } ({ $cause }), and has { $left } left.
escave-told-secrets = { $escave }: hidden Secrets { $from } → { $to } ({ $cause }).
    .hidden = { $escave } gains { $count ->
        [one] a Secret
       *[other] { $count } Secrets
    } ({ $cause }), and now hides { $to }.
    .revealed = { $to ->
        [0] The last Secret of { $escave } is revealed.
       *[other] A Secret of { $escave } is revealed; it still hides { $to }.
    }
escave-told-corridor = A corridor opens between { $from } and { $to } ({ $cause }).
    .closed = The corridor between { $from } and { $to } collapses ({ $cause }).
escave-told-scourge = The Scourge in { $world }: { $from } → { $to } ({ $cause }).
escave-told-recipe = { $last ->
    [yes] { $world } is the last world of { $vanger }'s recipe.
   *[no] { $vanger } ticks { $world } off its recipe; still to enter: { $left }.
}
escave-told-sensed = { $vanger } is led straight to a Larva ({ $cause }), and will be home with it in cycle { $cycle }.
escave-told-larva = { $vanger } { $captured ->
    [yes] captures
   *[no] finds
} the Larva of { $card }.
    .held = { $escave } now keeps the Larva of { $card }, and has that card for a patron too.
    .delivered = The Larva of { $card } is delivered.
    .roams = The Larva of { $card } roams free again ({ $cause }).
escave-told-card-died = The card { $card } is dead: from now on it is neutral for all.
escave-told-burden = While Others hold a Larva of the { $race }, { $escave } must destroy in order to build, and its new vangers take 2 cycles longer.
    .lifted = No Larva of its race is captive now, and { $escave } builds freely again.
escave-told-died-out = { $escave } dies out ({ $cause }).
escave-told-renamed = { $from } is now called { $thing }.
    .ruins = What is left of { $from } is now called { $thing }.
escave-told-adjusted = { $thing }: { $field } { $from } → { $to }.
escave-told-described = { $thing }: { $text }
escave-told-gained = { $escave } gains the { $kind } { $object } ({ $cause }).
    .vanger = The { $class } { $vanger } joins { $escave } ({ $cause }).
escave-told-fight-named = In { $world }, { $one } fights the monster { $name }, { $ours } { $ours ->
    [one] point
   *[other] points
} to { $theirs }: { $outcome }.
escave-told-reopened = The host reopens { $request }, due in cycle { $cycle }.
    .undated = The host reopens { $request }, with no date.
    .proposed = The host reopens { $request }, which awaits its date again.
escave-told-turn-taken = Had their turn: { $players }. { $all ->
    [yes] That is everybody.
   *[no] Still waiting for { $waiting }.
}

## Secret requests

escave-secret-id = { $id }, in secret
escave-secret-mark = { $name } (secret)
    .kind = { $name } ({ $kind }, secret)
escave-told-proposed-concealed = { $escave } proposes something secret ({ $id }), which awaits its date.
escave-told-unsealed = The secret request of { $escave } ({ $id }) turns out to be the { $kind } { $request }.
    .deed = The secret request of { $escave } ({ $id }) turns out to be { $request }.
    .search = The secret task of { $vanger } ({ $id }) turns out to be a search for { $request }.
    .errand = The secret task of { $vanger } ({ $id }) turns out to be { $request }.
