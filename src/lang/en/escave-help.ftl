## The help of Escave's moves

escave-group-setup = Setting up
escave-group-cycle = The cycle and its decisions
escave-group-requests = Requests
escave-group-vangers = Vangers and beebs
escave-group-host = The host's word
help-escave-join = Seat a player in an escave
    .usage =
        join PLAYER ESCAVE [--counselor NAME]
        join PLAYER NAME --world WORLD --race RACE [--counselor NAME]
    .example = join Ann Podish
    .more = The second form invents an escave. A race other than Eleepods, Beeboorats or Zeexen is of the Others.
    .action-take = Seat a player
    .action-invent = Seat a player in an escave of their own
help-escave-patron = Draw an escave's patron card
    .usage = patron ESCAVE [CARD…]
    .example = patron Podish Exodus December
    .more = List the cards as they came: each special card gives a Secret, and the last is the patron. With none, the program draws.
    .action = Draw the patron
help-escave-grant = Give something by the host's word
    .usage =
        grant ESCAVE building|artifact|technology|creature|other NAME [--description TEXT]
        grant ESCAVE|host raffa|workhorse|mama NAME [--armed] [--in WORLD]
        grant ESCAVE beebs N
        grant ESCAVE secret
        grant VANGER key WORLD
        grant WORLD corridor WORLD
        grant WORLD creature|artifact|building|technology|other NAME [--points N]
    .example = grant Podish raffa Flea
    .more = The host's vanger has no home, so it needs --in. A building named Lens, Buro, Toxickvatoria or Quintessence is that landmark.
    .action-object = Grant an object
    .action-vanger = Grant a vanger
    .action-stray = Bring in a vanger of the host's
    .action-beebs = Grant beebs
    .action-secret = Grant a Secret
    .action-key = Grant a key
    .action-corridor = Open a corridor
    .action-wild = Bring in a monster, an anomaly or an observer
help-escave-world = Invent a world
    .usage = world NAME
    .example = world Hmok
    .action = Invent a world
help-escave-found = Found an escave of the host's
    .usage = found NAME --world WORLD [--frame] [--race RACE] [--counselor NAME]
    .example = found Drifter --world Khox --frame
    .more = In a world with exactly one escave, this settles Stagnation's new escave.
    .action = Found an escave
help-escave-leave = Hand a player's escave back to the host
    .usage = leave PLAYER
    .example = leave Ann
    .action = Leave the game
help-escave-draw = Open the next cycle
    .usage = draw [CARD]
    .example = draw Plump-up
    .more = It ends this cycle first. With no card, the program draws.
    .action = Draw the next cycle
help-escave-effect = Settle a boon or a setback
    .usage =
        effect REQUEST -N|+N|cN [--story TEXT]
        effect ESCAVE --story TEXT [--break OBJECT] [--gain KIND|CLASS NAME] [--beebs ±N]
    .example = effect r4 -3
    .more = A boon is -3 or -4, or a cycle for a request at X. A setback is +1 or +2. A story may break things, give one, and bring or cost beebs, with the card as the cause.
    .action-date = Move the date by the card
    .action-story = Settle the card with a story
help-escave-toll = Take a hidden Secret's toll
    .usage = toll REQUEST|OBJECT
    .example = toll Lamp
    .more = The request is put off by 2 cycles, or the object breaks.
    .action = Pay the toll with it
help-escave-stall = Send a request to X under Stagnation
    .usage = stall REQUEST
    .example = stall r4
    .action = Let it stall
help-escave-secret = Plant or reveal a Secret
    .usage =
        secret plant ESCAVE --by ESCAVE
        secret reveal ESCAVE KIND|CLASS NAME --by ESCAVE
    .example = secret reveal Podish raffa Mole --by Lampasso
    .more = --by may be left out when only one escave has the right.
    .action-plant = Plant a Secret
    .action-reveal = Reveal a Secret
help-escave-larva = Let a captured Larva act on a request
    .usage = larva REQUEST
    .example = larva r12
    .action = Set the captured Larva on it
help-escave-resolve = Finish what needs a card or a choice
    .usage =
        resolve REQUEST [--card CARD] [--take WORLD | --wait]
        resolve REQUEST [--card CARD] [--luck] [--slow REQUEST | --destroy OBJECT | --free]
        resolve REQUEST [--card CARD] [--effect TEXT]
        resolve VANGER --finish REQUEST | --waste
        resolve VANGER --larva CARD
        resolve VANGER [--destroy OBJECT…]
    .example = resolve r7 --card Progress --take Glorx
    .more = The forms are for a key, an assault, a Quintessence, cirt at home, a Larva found and a Larva at home. With the choice left out, it records the card and lists what is on offer. --luck alone can be given to an assault before it is due.
    .action-draw = Draw the card that finishes it
    .action-take = Take a key
    .action-wait = Wait for another card
    .action-slow = Delay a request of the enemy's
    .action-destroy = Destroy an object of the enemy's
    .action-free = Free a Larva
    .action-effect = Word its effect
    .action-finish = Finish a building with the cirt
    .action-waste = Waste the cirt
    .action-larva = Name the Larva that was found
    .action-deliver = Deliver the Larva
help-escave-pass = Close decisions as story only
    .usage = pass [ESCAVE|host [boon|setback|toll|stall|new-escave|secret|larva|ransom]]
    .example = pass VigBoo
    .more = A compulsory planting and a `resolve` cannot be passed.
    .action-one = Pass a decision
    .action-hosts = Pass the host's decision
    .action-all = Pass all the open decisions
help-escave-ready = Mark that a player has had their turn in this cycle
    .usage = ready PLAYER…
    .example = ready Ann
    .more = `waiting` lists the others. Once anybody is marked, a `draw` that skips a player warns. A player's next `letter` starts here.
    .action-one = Ready for the next cycle
    .action-several = Several players are ready
help-escave-end = End the cycle without opening the next
    .usage = end
    .example = end
    .action = End the cycle without drawing the next
help-escave-ask = File an escave's request
    .usage =
        ask ESCAVE KIND TITLE [WHEN] [--beebs N] [--needs TECHNOLOGY] [--destroy OBJECT]
        ask ESCAVE KIND TITLE [WHEN] [--secret] [--description TEXT]
        ask ESCAVE raffa|workhorse|mama NAME
        ask ESCAVE corridor WORLD [--pay N]
        ask ESCAVE landmark
    .example = ask Podish building Garden +2
    .more = KIND is building, artifact, technology, creature, other, or deed, which leaves no object. WHEN is +3, c9 or x. Without it the request is a proposal, unless its title is on the price list. With --secret, only you and its player see its kind, title and description until it is done. --id rN fixes its id.
    .action-custom = Order a building or anything else
    .action-listed = Order from the price list
    .action-vanger = Order a vanger
    .action-corridor = Build a corridor
    .action-landmark = Build the landmark
help-escave-approve = Give a proposal its date
    .usage = approve REQUEST WHEN [--beebs N] [--needs TECHNOLOGY] [--destroy OBJECT]
    .example = approve r3 +4
    .action = Approve and give a date
help-escave-decline = Turn a proposal down
    .usage = decline REQUEST
    .example = decline r3
    .action = Decline
help-escave-repair = Order a broken object's repair
    .usage = repair OBJECT [WHEN]
    .example = repair Lamp
    .action = Repair
help-escave-shift = Move a request's date
    .usage = shift REQUEST -N|+N|cN|x
    .example = shift Garden +2
    .action = Move the date
help-escave-done = Finish a request now
    .usage = done REQUEST
    .example = done r4
    .action = Finish it now
help-escave-cancel = Give a request up, with no refund
    .usage = cancel REQUEST
    .example = cancel r4
    .action = Cancel
help-escave-pay = Pay to shorten a corridor, a transit or a key
    .usage = pay REQUEST BEEBS
    .example = pay r5 4
    .action = Pay to shorten
help-escave-reveal = Make a secret request public
    .usage = reveal REQUEST
    .example = reveal r4
    .more = A secret request becomes public by itself when it is done. If it is cancelled, it stays secret until it is revealed.
    .action = Make public
help-escave-reopen = Take up a request that was ended by mistake
    .usage = reopen REQUEST [WHEN]
    .example = reopen r4
    .more = It gets its last date back or, if that has passed, the next cycle. If it was done, the object that it made is taken back.
    .action = Take it up again
help-escave-send = Give a vanger a task
    .usage =
        send VANGER key [WORLD] [--pay N]
        send VANGER to|portal WORLD [--pay N]
        send VANGER search NAME [WHEN] [--secret]
        send VANGER recover OBJECT WHEN
        send VANGER other TITLE [WHEN] [--secret]
        send VANGER larva [WORLD WORLD WORLD]
        send VANGER assault ESCAVE [--luck]
        send VANGER demolish WORLD
        send VANGER intercept [VANGER [--demand BEEBS | --hindrance VANGER] [--luck]]
        send VANGER cirt|trade|idle
    .example = send Flea to Glorx
    .more = An inhabited world's key is only a wish, for a card decides; --force gives it as an empty world's, unless you add --wish. WHEN may be left out for a title on the price list. A recipe that is not named is drawn. --demand lets the foe buy off. `demolish` names the corridor's far end. `intercept` with no target lies in wait, and `idle` drops the present task.
    .action-key = Look for a key to an inhabited world
    .action-empty-key = Look for a key to an empty world
    .action-to = Travel
    .action-portal = Become a portal
    .action-search = Search for an artifact
    .action-recover = Recover a lost thing
    .action-other = Another task
    .action-cirt = Gather cirt
    .action-larva = Search for a Larva
    .action-assault = Assault an escave
    .action-demolish = Demolish a corridor
    .action-ambush = Lie in wait
    .action-attack = Attack at once
    .action-trade = Trade
    .action-idle = Drop the task
    .action-demand = Demand a ransom, or else attack
    .action-own-recipe = Search for a Larva by a given recipe
help-escave-arm = Order a weapon for a vanger
    .usage = arm VANGER
    .example = arm Mule
    .action = Fit weapons
help-escave-refit = Move a vanger to another mechos
    .usage = refit VANGER raffa|workhorse|mama
    .example = refit Flea workhorse
    .action = Change mechos
help-escave-resurrect = Order a dead vanger's return
    .usage = resurrect VANGER
    .example = resurrect Flea
    .action = Resurrect
help-escave-fight = Record a fight
    .usage =
        fight VANGER[,VANGER…] VANGER[,VANGER…] [--luck VANGER]… [--hindrance VANGER]…
        fight VANGER[,VANGER…] CREATURE
        fight VANGER --monster POINTS [--name TEXT]
    .example = fight Eel Flea --luck Eel
    .more = The first side attacks. It cancels no task; a player's own attack is `send VANGER intercept VANGER`.
    .action-vangers = Stage a fight with vangers
    .action-monster = Stage a fight with a passing monster
    .action-creature = Fight a creature of this world
help-escave-ransom = Buy a vanger out of a fight
    .usage = ransom VANGER VANGER BEEBS
    .example = ransom Flea Eel 3
    .more = The first vanger's escave pays the second's.
    .action = Pay a ransom
help-escave-load = Take an object aboard
    .usage = load VANGER OBJECT
    .example = load Mule Horn
    .action = Load
help-escave-unload = Leave cargo in an escave
    .usage = unload VANGER OBJECT [ESCAVE]
    .example = unload Mule Horn VigBoo
    .action = Unload
help-escave-give = Give beebs, or hand over or sell a thing
    .usage =
        give ESCAVE|host ESCAVE|host BEEBS
        give ESCAVE ESCAVE OBJECT|VANGER [--beebs N]
    .example = give Podish VigBoo 2
    .action-own = Give beebs, or repay a debt
    .action-hosts = Give beebs from the host
    .action-thing = Sell or hand over a thing or a vanger
    .more = Beebs pay down what the giver owes the receiver. For a thing the receiver pays --beebs. A technology is shared, and both have it.
help-escave-lend = Lend beebs
    .usage = lend ESCAVE ESCAVE BEEBS [WHEN] [--interest BEEBS]
    .example = lend Podish VigBoo 2 +3
    .more = The first gives the second the beebs, and the second's debt grows by as many, and by the interest.
    .action = Lend beebs
help-escave-owe = Record a debt
    .usage = owe ESCAVE ESCAVE|host BEEBS [WHEN]
    .example = owe Podish VigBoo 3 +2
    .more = It sets what the first owes the second; 0 forgives it. From WHEN on, `todo` tells of it, and `give` pays it down.
    .action = Record or change a debt
help-escave-seat = Set the order of turns
    .usage = seat PLAYER…
    .example = seat Bob Ann
    .more = Those who are not named come after. The order is shown, and refuses no move.
    .action = Change the order of turns
help-escave-describe = Say what a thing looks like or does
    .usage = describe NAME TEXT
    .example = describe Compass "Points at the nearest lie."
    .more = It takes an escave, a world, an object, a vanger or a request, and replaces an earlier description. Any move that makes one of those takes --description TEXT too. A request hands its description on to what it makes.
    .action = Describe
help-escave-rename = Give anything a new name
    .usage = rename NAME NEW [--always]
    .example = rename Flea Dragonfly
    .action = Rename
    .more = --always mends a slip: the game is told with the new name from its first mention. People's texts stay as they were typed.
help-escave-break = Break an object
    .usage = break OBJECT
    .example = break Lamp
    .more = It does nothing until it is repaired. If a card is the cause: effect ESCAVE --story TEXT --break OBJECT
    .action = Break
help-escave-destroy = Destroy an object, a vanger, an escave or a corridor
    .usage =
        destroy NAME
        destroy WORLD WORLD
    .example = destroy Fostral Glorx
    .action-thing = Destroy
    .action-corridor = Close a corridor
help-escave-adjust = Set a field of a sheet, on the record
    .usage = adjust NAME FIELD VALUE --reason TEXT
    .example = adjust Flea world Glorx --reason "a rift took it"
    .more =
        An escave: world, race, counselor, player, patron, beebs, secrets, extinct.
        A request: due, state, escave, and an assault's luck.
        A vanger: escave, class, armed, alive, world, keys, cargo, hold, task, hindered, recipe.
        An object: kind, state, escave, controller, carrier, world.
        A world: corridors, scourge. A card: dead, larva.
        A count is N, +N or -N; a list has commas; `none` is nothing.
    .action = Correct the sheet
help-escave-rule = Change a house rule
    .usage = rule RULE VALUE
    .example = rule deck deplete
    .more = `rules house` lists them with their values.
    .action = Set a house rule
help-escave-price = Add to the price list, or change it
    .usage = price TITLE CYCLES
    .example = price Garden 2
    .more = `rules prices` gives the words for the standard requests.
    .action-standard = Change a standard price
    .action-title = Add a title to the price list
help-escave-card = Add a card of the table's own
    .usage = card NAME [--boon RACE]… [--setback RACE]… [--keywords TEXT]
    .example = card Eclipse --boon Beeboorats --setback Eleepods
    .action = Add a card of your own

## The slots of the moves

escave-about-task =
    .full = Trade will pay nothing just now: the beebs are at the cap of { $cap }. Each building raises it by 1.
    .trade = It earns 1 beeb at the end of each cycle, up to the escave's cap, until it gets another task.
    .rate = { $rate ->
        [one] Each beeb
       *[other] Every { $rate } beebs
    } paid will take a cycle off.
    .ambush = It drops its task and waits. The host is told when a foreign vanger can be attacked.
    .cirt = Brought home, cirt finishes one building at once.
    .larva = Unless a recipe is given, the program draws three worlds. It finds a Larva once it has entered each world of the recipe.
    .demand = It drops its task. The other escave then pays or takes the fight, unless the attacker lets it go.
    .no-demand = The fight takes place at once, though the escave of { $foe } has beebs and could be offered a ransom first.
    .debt = The debt to them is { escave-beebs }. What is given pays it down.
    .owe = The whole debt, as it is to stand. 0 forgives it. No beebs move until they are given.
    .shared = A technology is shared, and both will have it.
escave-no-option =
    .foe = No foreign vanger is in that world.
    .corridor = No corridor leads out of that world.
    .lost = Nothing lies lost in that world.
    .target = No foreign escave is in that world.
    .cargo = Nothing is at hand that a vanger could carry.
    .goods = It has nothing that can be handed over now.
    .creature = No creature with points is in that world.
form-escave =
    .allies = Who else attacks
    .armed = With weapons
    .beebs = Beebs
    .boon = A boon for
    .breaks = What breaks
    .card = Card
    .cards = The real cards that were drawn, in order
    .change = Beebs gained, or with a minus lost
    .class = Mechos
    .counselor = Counselor
    .cycles = Cycles
    .decision = Decision
    .description = Description
    .drawn = The real card that was drawn
    .effect = Effect
    .elsewhere = Into another escave
    .escave = Escave
    .escave-name = Escave
    .fee = A price in beebs
    .field = What to correct
    .foe = Opponent
    .frame = It is a flying frame
    .free = Free a Larva
    .gain = What it gains
    .given-up = An object to give up for it
    .hindered = Who is hindered
    .item = What
    .keywords = Keywords
    .kind = Kind
    .larva = Larva
    .luck = With luck from the host
    .lucky = Who has luck
    .monster = The monster's name
    .name = Name
    .needs = A technology that it needs
    .object = Object
    .players = Who is ready
    .pay = Beebs to pay to shorten it
    .people = The name of an invented race
    .player = Player
    .points = The monster's points
    .race = Race
    .reason = Public reason
    .recipe = The recipe's three worlds
    .request = Request
    .ruins = The buildings to destroy
    .rule = Rule
    .secret = Keep it secret until it is done: the others learn its date, and not what it is
    .setback = A setback for
    .shift = The new date
    .slowed = Request
    .story = Story
    .target = In which escave
    .title = Title
    .to = To whom
    .value = Value
    .vanger = Vanger
    .wait = Wait
    .when = Due in
    .world = World
    .always = It was a slip: mend it from its first mention
    .creature = Creature
    .demand = The ransom, in beebs
    .demand-first = First offer a ransom of so many beebs:
    .goods = What
    .interest = Interest: how many more beebs are to come back
    .might = Points in a fight, 0 to 5
    .order = Who goes first, second and so on
    .owed = The debt, in beebs
    .price = The price that the receiver pays
    .repay = Due
    .wish = The world that is hoped for
blank-escave =
    .story = TEXT
    .effect = TEXT
    .name = NAME
    .kind = KIND
    .larva = CARD --free --slow REQUEST --destroy BUILDING
    .slowed = REQUEST --destroy BUILDING
    .object = BUILDING
    .drawn = CARD
    .ruins = BUILDING…
    .beebs = BEEBS
kinds-escave =
    .escave = Escaves
    .request = Requests and tasks
    .vanger = Vangers
    .object = Objects
    .world = Worlds
    .card = Cards
    .player = Players
