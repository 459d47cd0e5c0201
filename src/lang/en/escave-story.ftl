## The chronicle's voice in Escave, for everything but requests.

story-cycles = { $cycles ->
        [1] one cycle
        [2] two cycles
        [3] three cycles
        [4] four cycles
        [5] five cycles
        [6] six cycles
        [7] seven cycles
        [8] eight cycles
        [9] nine cycles
        [10] ten cycles
       *[other] { $cycles } cycles
    }
story-class = { $class ->
        [raffa] raffa
        [workhorse] workhorse
       *[mama] mama
    }
story-class-acc = { story-class }
story-mechos = { $armed ->
        [yes] the armed { story-class } { $vanger }
       *[no] the { story-class } { $vanger }
    }

## Beebs

story-beebs = { $beebs ->
        [1] one beeb
        [2] two beebs
        [3] three beebs
        [4] four beebs
        [5] five beebs
        [6] six beebs
        [7] seven beebs
        [8] eight beebs
        [9] nine beebs
        [10] ten beebs
       *[other] { $beebs } beebs
    }
    .gift = { $of2 ->
        [0] { $from } sends { $to } a gift of { story-beebs }
       *[1] { $from } makes { $to } a present of { story-beebs }
    }
    .lent = { $from } lends { $to } { story-beebs }
    .repaid = { $from } pays { story-beebs } back to { $to }
    .gained = the treasury of { $escave } grows by { story-beebs }
    .spent = the treasury of { $escave } shrinks by { story-beebs }
    .brought = { $vanger } pays { story-beebs } into the treasury
    .lost = { $vanger } loses { story-beebs } from the hold
    .stowed = { $vanger } stows { story-beebs } in the hold
story-trade = { $vanger } { $of3 ->
        [0] sets up shop on { $world }.
        [1] takes to trading on { $world }.
       *[2] opens a stall on { $world }.
    }
    .sum = { $cycles ->
        [1] { $vanger } makes { story-beebs } by trade
       *[other] { $of2 ->
            [0] In { story-cycles } of trade, { $vanger } makes { story-beebs }
           *[1] Over { story-cycles } at the market, { $vanger } earns { story-beebs }
        }
    }{ $until ->
        [0] {""}
       *[other] {" "}(back in cycle { $until })
    }{ $hold ->
        [yes] { $stops ->
            [yes] , stows the takings in the hold, and shuts up shop.
           *[no] , and stows the takings in the hold.
        }
       *[no] { $stops ->
            [yes] { " " }and shuts up shop.
           *[no] .
        }
    }
    .stop = { $vanger } shuts up shop.
story-ransom = { $payer } buys { $payee } off with { story-beebs }, and there is no fight.
story-demand = On { $world }, { $attacker } bars the way of { $defender }, and demands { story-beebs }.
    .dropped = { $attacker } thinks better of it, and lets { $defender } go.
story-placed = { $object } appears on { $world }.
    .points = { $thing } now fights with { escave-points }.
story-deal =
    .object = { $beebs ->
        [0] { $from } makes { $to } a present of { $thing }.
       *[other] { $from } sells { $thing } to { $to } for { story-beebs }.
    }
    .vanger = { $thing } leaves { $from } for the service of { $to }{ story-deal.price }.
    .shared = { $from } teaches { $to } the secret of { $object }{ story-deal.price }.
    .price = { $beebs ->
        [0] {""}
       *[other] , for { story-beebs }
    }
story-debt = { $debtor } now owes { $creditor } { story-beebs }{ $cycle ->
        [0] {"."}
       *[other] , to be repaid by cycle { $cycle }.
    }
    .left = That leaves { story-beebs } of its debt to { $creditor }.
    .repaid = That clears its debt to { $creditor }.
    .forgiven = The debt of { $debtor } to { $creditor } is forgiven.
    .creditor = { $creditor }
    .host = the powers of the Chain

## Fights

story-monster = a monster
    .named = the monster { $name }
story-ambush = { $vanger } { $of2 ->
        [0] lies in wait on { $world }.
       *[1] sets an ambush on { $world }.
    }
    .over = { $vanger } gives up the ambush.
story-fight =
    .won = { $of2 ->
        [0] On { $world }, { $attacker } attacks and kills { $defender }, { $more } to { $less }.
       *[1] On { $world }, { $attacker } falls on { $defender }, who is beaten { $more } to { $less } and dies.
    }
    .lost = On { $world }, { $attacker } attacks { $defender }, but is beaten { $more } to { $less } and dies.
    .drawn = { $of2 ->
        [0] On { $world }, { $attacker } attacks { $defender }; they are evenly matched, { $more } to { $less }, and neither survives.
       *[1] On { $world }, { $attacker } and { $defender } meet as equals, { $more } to { $less }, and destroy each other.
    }
    .won-monster = On { $world }, { $attacker } takes on { $defender } and wins, { $more } to { $less }.
    .lost-monster = On { $world }, { $attacker } takes on { $defender }, but is beaten { $more } to { $less } and dies.
    .drawn-monster = On { $world }, { $attacker } and { $defender } meet as equals, { $more } to { $less }, and destroy each other.
    .edges = The winner has { $edges } to thank.
    .tie = With the points level, { $tie ->
        [luck] luck
        [cargo] a heavy cargo
        [buro] the Buro's meddling
        [demolition] the shock of the fallen corridor
       *[host] a mishap
    } decides it.
story-edge = { $edge ->
        [class] a heavy mechos
        [weapon] a weapon
        [home] home ground
       *[host] luck
    }
story-assault =
    .spoils = { $result } and { $spoils }
    .ruin = destroys { $object }
    .larva = frees the Larva of { $card }
    .delay = wrecks the works, so that { $will } only in cycle { $cycle }
    .repulsed = { $card } comes up, and { $target } beats off the assault: { $vanger } drops the weapon and flees.
story-died = { $vanger } dies
story-revived = { $vanger } is alive again, on { $world }
story-died-out = { $escave } dies out{ $count ->
        [0] .
       *[other] , and { $dead } with it.
    }

## Things, Secrets and Larvae

story-object = { $escave } gains { $object }
    .owned = { $kind ->
        [technology] { $escave } already knows { $object }
        [creature] { $escave } is home to { $object }
       *[other] { $escave } already has { $object }
    }
    .broken = { $object } breaks down
    .repaired = { $object } is whole again
    .effect = This is the power of { $object }. { $text }
story-moved = { $object } turns up in { $escave }
    .unloaded = { $vanger } unloads { $object } in { $escave }
    .loaded = { $vanger } { $of2 ->
        [0] takes { $object } aboard
       *[1] picks up { $object }
    }
    .lost = { $object } is left lying somewhere on { $world }
    .given-up = { $object } has to be given up for it
    .lost-by = { $escave } loses { $object } for good
    .destroyed = { $object } is no more
    .world = { $object } turns up on { $world }
story-vanger = { $set_up ->
        [yes] { $of2 ->
            [0] { $mechos } serves { $escave }
           *[1] { $mechos } runs errands for { $escave }
        }
       *[no] { $mechos } enters the service of { $escave }
    }{ $away ->
        [yes] , and is now on { $world }
       *[no] { "" }
    }
    .stray = a stranger appears on { $world }, { $mechos }
story-arrived = { $vanger } turns up on { $world }.
story-cirt = { $vanger } takes cirt aboard.
    .spent = { $used ->
        [yes] { $vanger } puts the cirt to use.
       *[no] The cirt that { $vanger } was carrying goes to waste.
    }
story-secrets = { $count ->
        [1] a Secret takes
        [2] two Secrets take
        [3] three Secrets take
       *[other] { $count } Secrets take
    } root
story-secret = In { $escave }, { story-secrets }.
    .fewer = { $count ->
        [0] { $escave } has no Secrets left.
       *[other] The Secrets of { $escave } dwindle to { $count }.
    }
    .planted = { $by } quietly plants a Secret { $own ->
        [yes] at home.
       *[no] in { $escave }.
    }
    .revealed = { $by } uncovers { $own ->
        [yes] its own Secret
       *[no] the Secret of { $escave }, and takes command of it
    }: { $what }.
story-recipe = { $count ->
        [0] It is the last world of the recipe.
       *[other] The recipe still calls for { $left }.
    }
story-larva = { $vanger } { $captured ->
        [yes] captures
       *[no] takes up
    } the Larva of { $card }.
    .sensed = { $card } looks after its own: { $vanger } is led straight to a Larva, and will have it home { story-by }.
    .homing = { $vanger } comes upon a Larva, and will have it home { story-by }.
    .held = { $escave } holds the Larva of { $card } captive, and so gains another patron.
    .delivered = The Larva of { $card } wakes in { $escave }{ $count ->
        [0] .
       *[other] , and brings down { $ruins }.
    }
    .gone = The Larva of { $card } roams no more.
    .roams = The Larva of { $card } roams free again.
story-burden = { $lifted ->
        [yes] With the Larvae out of captivity, { $escave } can build freely again.
       *[no] While the Others hold a Larva of the same race, { $escave } must destroy in order to build, and waits two cycles longer for each new vanger.
    }

## The Chain and the table

story-taken-over = Until cycle { $cycle } the game was kept on paper, and this is where it had got to.
story-world = { $of3 ->
        [0] A new world, { $world }, opens in the Chain.
        [1] The world of { $world } joins the Chain.
       *[2] The world of { $world } appears on the map.
    }
story-founded = { $frame ->
        [yes] a flying frame, { $escave }, comes to hang over { $world }
       *[no] a new escave, { $escave }, is founded on { $world }
    }
    .by = { $founded }, with { $player } at its head.
story-joined = { $of2 ->
        [0] { $player } takes charge of { $escave }, on { $world }.
       *[1] { $player } becomes the counselor of { $escave }, on { $world }.
    }
story-left = { $player } leaves the game, and { $escave } passes to the host.
story-patron = { $of2 ->
        [0] { $escave } has { $card } for its patron
       *[1] { $escave } lives under the patronage of { $card }
    }{ $count ->
        [0] .
       *[other] , but somewhere in its cellars { story-secrets }.
    }
story-counselor = The counselor of { $escave } is called { $name }.
story-card = A new card, { $card }, joins the deck.
    .died = { $card } dies: from now on the card brings neither boon nor setback.
    .dead = The card is dead, and the cycle promises nothing to anybody.
story-corridor = A corridor opens between { $from } and { $to }.
    .closed = The corridor between { $from } and { $to } collapses.
story-scourge = { $rises ->
        [yes] { $card } drives the Scourge down the corridors, and it rises { $levels }.
       *[no] { $card } blows the Scourge out of the worlds, and it falls { $levels }.
    }
    .set = The Scourge on { $world } now stands at { $level }.
    .level = to { $level } on { $world }
story-renamed = { $kind ->
        [object] What was called “{ $from }” is now “{ $thing }[name]”.
        [request] What was called “{ $from }” is now “{ $thing }[name]”.
       *[other] { $from } takes a new name, { $thing }[name].
    }
story-adjusted = The host corrects the sheet of { $thing }[name]: “{ $field }” now reads “{ $new }” instead of “{ $old }”.
story-price = The host puts “{ $item }” on the price list at { story-cycles }.
story-rule = The table agrees that from now on { $rule }.
    .max-requests = an escave may have at most { $count } { $count ->
        [one] request
       *[other] requests
    } under way
    .deck = { $on ->
        [yes] no card comes twice until the whole deck has come
       *[no] each cycle's card is drawn from the whole deck
    }
    .home-key = { $on ->
        [yes] even the home world needs a key
       *[no] the home world needs no key
    }
    .assault = { $on ->
        [yes] a successful assault takes every kind of spoil
       *[no] a successful assault takes one spoil
    }
    .dead-card = { $on ->
        [yes] a delivered Larva kills the card of its cycle
       *[no] a delivered Larva kills its own card
    }
    .larva = { $on ->
        [yes] a captive Larva hastens work
       *[no] a captive Larva delays work
    }
    .host-escaves = { $on ->
        [yes] the cards reach the host's escaves too
       *[no] the cards leave the host's escaves alone
    }

## Where things stand

story-recap = { $of2 ->
        [0] { $escave } has { story-beebs } put by
       *[1] { $escave } has { story-beebs } in its treasury
    }
    .next = { $beebs ->
        [0] { $escave } is
       *[other] { $escave } has { story-beebs }, and is
    } waiting for cycle { $cycle }, when { $will }
    .away = { $vanger } is { $place }
story-where = { $stance ->
        [trade] trading on { $world }
        [ambush] lying in wait on { $world }
       *[none] on { $world }
    }
    .transit = on the way to { $world }
    .dead = { $how ->
        [portal] a corridor since cycle { $cycle }
        [fight] killed in a fight in cycle { $cycle }
       *[other] died in cycle { $cycle }
    }
story-role = { $left ->
        [yes] formerly{ " " }
       *[no] { "" }
    }{ $named ->
        [yes] { $counselor }, counselor
       *[no] counselor
    } of { $escave }, on { $world }
story-played-by = Played by { $player }.
story-index =
    .escave = Escaves
    .world = Worlds
    .card = Cards
    .vanger = Vangers
    .request = Schemes and tasks
    .building = Buildings
    .artifact = Artifacts
    .technology = Technologies
    .creature = Creatures
    .other = Other things
