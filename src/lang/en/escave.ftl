## The game's own words

escave-host = the host
escave-monster = the monster
escave-cirt = cirt
escave-yes = yes
escave-no = no
escave-none = none
escave-chain = The Chain
escave-set-up = Set-up
escave-cycle = Cycle { $cycle }
escave-hold = { $vanger }'s hold
escave-beebs = { $beebs } { $beebs ->
    [one] beeb
   *[other] beebs
}
escave-cycles = { $cycles } { $cycles ->
    [one] cycle
   *[other] cycles
}
escave-mechos = { $armed ->
    [yes] armed { $class }
   *[no] { $class }
}
escave-larva = the Larva of { $card }
    .roaming = roaming
    .carried = carried by { $holder }
    .captured = captured by { $holder }
    .delivered = delivered
escave-class =
    .raffa = raffa
    .workhorse = workhorse
    .mama = mama
escave-kind =
    .building = building
    .artifact = artifact
    .technology = technology
    .creature = creature
    .other = object
escave-race =
    .eleepods = Eleepods
    .beeboorats = Beeboorats
    .zeexen = Zeexen
    .others = Others
escave-decision =
    .boon = boon
    .setback = setback
    .toll = toll
    .stall = stall
    .new-escave = new escave
    .secret = Secret
    .resolve = resolve
    .larva = Larva
    .ransom = ransom
escave-stance =
    .trade = trading
    .ambush = lying in wait
escave-stage =
    .proposed = proposed
    .running = running
    .done = done
    .cancelled = cancelled
    .declined = declined
    .failed = failed
escave-condition =
    .whole = whole
    .broken = broken
    .destroyed = destroyed
    .lost = lost
escave-thing =
    .escave = escave
    .request = { $task ->
        [yes] task
       *[no] request
    } { $id }
    .vanger = vanger
    .world = world
    .card = card
    .player = player
    .game = game
escave-counselor =
    .podish = Leepky
    .incubator = Feenger
    .vigboo = Boorawchick
    .lampasso = Stylish Geer'ah
    .ogorod = Oboorez
    .zeepa = Zeephra
    .b-zone = Zeekatrix
escave-keywords =
    .plump-up = activity, order, analysis, division, control, will
    .eleection = idealization, speed, concentration, mathematics
    .gulp-down = persistence, development, accumulation, creation
    .progress = survival, knowing the land, travel, enlightenment
    .election = confidence, leadership, perfection, abundance
    .heroism = birth, victory, aggression, resistance
    .saturday = faith, purification, wisdom, religion, connection
    .spring = mystery, disguise, deceit, tradition, feelings
    .december = power, greed, withering, destruction, metamorphosis
    .exodus = freedom, revolution, hope, music, knowledge
    .harkback = communication, union, medicine, sympathy, understanding
    .stagnation = harmony, balance, diplomacy, trade, choice

## What is expected in each place of a move

escave-slot-thing = an escave, a request, a vanger, an object, a world or a card
escave-slot-escave = an escave
escave-slot-world = a world
escave-slot-card = a card
escave-slot-vanger = a vanger
escave-slot-object = an object
escave-slot-goods = beebs, an object or a vanger
escave-slot-request = a request
escave-slot-technology = a technology
escave-slot-title = a title
escave-slot-race = a race
escave-slot-class = a class of mechos
escave-slot-kind = a kind of thing
escave-slot-receiver = an escave, a vanger, a world or "host"
escave-slot-grant = what to grant
escave-slot-order = what is asked for
escave-slot-task = a task
escave-slot-secret = "plant" or "reveal"
escave-slot-decision = a kind of decision
escave-slot-toll = a request or an object
escave-slot-resolve = a request or a vanger
escave-slot-doomed = an object, a vanger, an escave or two worlds
escave-slot-described = an escave, a world, an object, a vanger or a request
escave-slot-when = a date (+3, c9 or x)
escave-slot-shift = a new date (-2, +3, c9 or x)
escave-slot-effect = the effect (-3 for a boon, +1 for a setback, c9 for a request at X)
escave-slot-beebs = a number of beebs
escave-slot-cycles = a number of cycles
escave-slot-points = the monster's points
escave-slot-id = an id
escave-slot-rule = a house rule
escave-slot-field = a field of its sheet
escave-slot-value = a value

## Words that cannot be read

escave-cycle-zero = There is no cycle 0.
    .hint = Give --cycle the number of the cycle that the first draw should open.
escave-date-bare = A bare { $number } could count cycles, or name one.
    .hint = Type { $forms } to count, or c{ $number } for cycle { $number }.
escave-date-unknown = Expected { $what }.
    .hint = A title of several words goes in quotes.
escave-id-unknown = The id here is a letter and a number from 1, such as { $example }.
    .hint = Leave --id out, and the next free one is taken.
escave-renamed-hint = What was called "{ $old }" now answers to { $new }.
escave-ids-hint = `status` lists the running requests with their ids.
escave-invent-hint = To invent an escave, add --world WORLD and --race RACE.
escave-story-hint = To settle an escave's effect with words alone: effect ESCAVE --story TEXT.
    .request = To move a date as well: effect REQUEST -3 --story TEXT.
escave-not-sealable = Only a request or a task with a title of its own can be secret.
    .hint = --secret goes with `ask ESCAVE KIND TITLE`, `send VANGER other` and `send VANGER search`.
escave-resolve-mixed = These flags do not make one answer.
    .hint = `todo` lists the answers that fit.
escave-field-derived = "{ $word }" follows from other things, and cannot be set.
    .hint = Change those things instead, with grant, ask, found, destroy or adjust.
