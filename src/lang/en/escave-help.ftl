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
help-escave-patron = Draw an escave's patron card
    .usage = patron ESCAVE [CARD…]
    .example = patron Podish Exodus December
    .more = List the cards as they came: each special card gives a Secret, and the last is the patron. With none, the program draws.
help-escave-grant = Give something by the host's word
    .usage =
        grant ESCAVE building|artifact|technology|creature|other NAME [--description TEXT]
        grant ESCAVE|host raffa|workhorse|mama NAME [--armed] [--in WORLD]
        grant ESCAVE beebs N
        grant ESCAVE secret
        grant VANGER key WORLD
        grant WORLD corridor WORLD
    .example = grant Podish raffa Flea
    .more = The host's vanger has no home, so it needs --in. A building named Lens, Buro, Toxickvatoria or Quintessence is that landmark.
help-escave-world = Invent a world
    .usage = world NAME
    .example = world Hmok
help-escave-found = Found an escave of the host's
    .usage = found NAME --world WORLD [--frame] [--race RACE] [--counselor NAME]
    .example = found Drifter --world Khox --frame
    .more = In a world with exactly one escave, this settles Stagnation's new escave.
help-escave-leave = Hand a player's escave back to the host
    .usage = leave PLAYER
    .example = leave Ann
help-escave-draw = Open the next cycle
    .usage = draw [CARD]
    .example = draw Plump-up
    .more = It ends this cycle first. With no card, the program draws.
help-escave-effect = Settle a boon or a setback
    .usage =
        effect REQUEST -N|+N|cN [--story TEXT]
        effect ESCAVE --story TEXT [--break OBJECT] [--gain KIND|CLASS NAME] [--beebs ±N]
    .example = effect r4 -3
    .more = A boon is -3 or -4, or a cycle for a request at X. A setback is +1 or +2. A story may break things, give one, and bring or cost beebs, with the card as the cause.
help-escave-toll = Take a hidden Secret's toll
    .usage = toll REQUEST|OBJECT
    .example = toll Lamp
    .more = The request is put off by 2 cycles, or the object breaks.
help-escave-stall = Send a request to X under Stagnation
    .usage = stall REQUEST
    .example = stall r4
help-escave-secret = Plant or reveal a Secret
    .usage =
        secret plant ESCAVE --by ESCAVE
        secret reveal ESCAVE KIND|CLASS NAME --by ESCAVE
    .example = secret reveal Podish raffa Mole --by Lampasso
    .more = --by may be left out when only one escave has the right.
help-escave-larva = Let a captured Larva act on a request
    .usage = larva REQUEST
    .example = larva r12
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
help-escave-pass = Close decisions as story only
    .usage = pass [ESCAVE|host [boon|setback|toll|stall|new-escave|secret|larva]]
    .example = pass VigBoo
    .more = A compulsory planting and a `resolve` cannot be passed.
help-escave-ready = Mark that a player has had their turn in this cycle
    .usage = ready PLAYER…
    .example = ready Ann
    .more = `waiting` lists the others. Once anybody is marked, a `draw` that skips a player warns. A player's next `letter` starts here.
help-escave-end = End the cycle without opening the next
    .usage = end
    .example = end
help-escave-ask = File an escave's request
    .usage =
        ask ESCAVE KIND TITLE [WHEN] [--beebs N] [--needs TECHNOLOGY] [--destroy OBJECT]
        ask ESCAVE KIND TITLE [WHEN] [--secret] [--description TEXT]
        ask ESCAVE raffa|workhorse|mama NAME
        ask ESCAVE corridor WORLD [--pay N]
        ask ESCAVE landmark
    .example = ask Podish building Garden +2
    .more = KIND is building, artifact, technology, creature, other, or deed, which leaves no object. WHEN is +3, c9 or x. Without it the request is a proposal, unless its title is on the price list. With --secret, only you and its player see its kind, title and description until it is done. --id rN fixes its id.
help-escave-approve = Give a proposal its date
    .usage = approve REQUEST WHEN [--beebs N] [--needs TECHNOLOGY] [--destroy OBJECT]
    .example = approve r3 +4
help-escave-decline = Turn a proposal down
    .usage = decline REQUEST
    .example = decline r3
help-escave-repair = Order a broken object's repair
    .usage = repair OBJECT [WHEN]
    .example = repair Lamp
help-escave-shift = Move a request's date
    .usage = shift REQUEST -N|+N|cN|x
    .example = shift Garden +2
help-escave-done = Finish a request now
    .usage = done REQUEST
    .example = done r4
help-escave-cancel = Give a request up, with no refund
    .usage = cancel REQUEST
    .example = cancel r4
help-escave-pay = Pay to shorten a corridor, a transit or a key
    .usage = pay REQUEST BEEBS
    .example = pay r5 4
help-escave-reveal = Make a secret request public
    .usage = reveal REQUEST
    .example = reveal r4
    .more = A secret request becomes public by itself when it is done. If it is cancelled, it stays secret until it is revealed.
help-escave-reopen = Take up a request that was ended by mistake
    .usage = reopen REQUEST [WHEN]
    .example = reopen r4
    .more = It gets its last date back or, if that has passed, the next cycle. If it was done, the object that it made is taken back.
help-escave-send = Give a vanger a task
    .usage =
        send VANGER key [WORLD] [--pay N]
        send VANGER to|portal WORLD [--pay N]
        send VANGER search NAME WHEN [--secret]
        send VANGER recover OBJECT WHEN
        send VANGER other TITLE WHEN [--secret]
        send VANGER larva WORLD WORLD WORLD
        send VANGER assault ESCAVE [--luck]
        send VANGER demolish WORLD
        send VANGER intercept [VANGER [--luck]]
        send VANGER cirt|trade|idle
    .example = send Flea to Glorx
    .more = Name a key's world only if it is empty. `demolish` names the corridor's far end. `intercept` with no target lies in wait, and `idle` drops the present task.
help-escave-arm = Order a weapon for a vanger
    .usage = arm VANGER
    .example = arm Mule
help-escave-refit = Move a vanger to another mechos
    .usage = refit VANGER raffa|workhorse|mama
    .example = refit Flea workhorse
help-escave-resurrect = Order a dead vanger's return
    .usage = resurrect VANGER
    .example = resurrect Flea
help-escave-fight = Record a fight
    .usage =
        fight VANGER[,VANGER…] VANGER[,VANGER…] [--luck VANGER]… [--hindrance VANGER]…
        fight VANGER --monster POINTS [--name TEXT]
    .example = fight Eel Flea --luck Eel
    .more = The first side attacks. It cancels no task; a player's own attack is `send VANGER intercept VANGER`.
help-escave-ransom = Buy a vanger out of a fight
    .usage = ransom VANGER VANGER BEEBS
    .example = ransom Flea Eel 3
    .more = The first vanger's escave pays the second's.
help-escave-load = Take an object aboard
    .usage = load VANGER OBJECT
    .example = load Mule Horn
help-escave-unload = Leave cargo in an escave
    .usage = unload VANGER OBJECT [ESCAVE]
    .example = unload Mule Horn VigBoo
help-escave-give = Make a gift of beebs
    .usage = give ESCAVE|host ESCAVE|host BEEBS
    .example = give Podish VigBoo 2
help-escave-describe = Say what a thing looks like or does
    .usage = describe NAME TEXT
    .example = describe Compass "Points at the nearest lie."
    .more = It takes an escave, a world, an object, a vanger or a request, and replaces an earlier description. Any move that makes one of those takes --description TEXT too. A request hands its description on to what it makes.
help-escave-rename = Give anything a new name
    .usage = rename NAME NEW
    .example = rename Flea Dragonfly
help-escave-break = Break an object
    .usage = break OBJECT
    .example = break Lamp
    .more = It does nothing until it is repaired. If a card is the cause: effect ESCAVE --story TEXT --break OBJECT
help-escave-destroy = Destroy an object, a vanger, an escave or a corridor
    .usage =
        destroy NAME
        destroy WORLD WORLD
    .example = destroy Fostral Glorx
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
help-escave-rule = Change a house rule
    .usage = rule RULE VALUE
    .example = rule deck deplete
    .more = `rules house` lists them with their values.
help-escave-price = Add to the price list, or change it
    .usage = price TITLE CYCLES
    .example = price Garden 2
    .more = `rules prices` gives the words for the standard requests.
help-escave-card = Add a card of the table's own
    .usage = card NAME [--boon RACE]… [--setback RACE]… [--keywords TEXT]
    .example = card Eclipse --boon Beeboorats --setback Eleepods
