## A player's whole sheet

escave-sheet =
    .no-escave = { $player } has no escave now.
    .escave = { $escave }, in { $world }
    .counselor = counselor { $name }
    .reach = Can talk to { $reach }.
    .alone = No other escave is within reach.
    .requests = Requests ({ $free } of { $most } slots free)
    .no-requests = None is running.
    .proposals = Proposals that await a date
    .things = Things
    .vangers = Vangers
    .secrets = Secrets under its control
    .in = in { $escave }
    .aboard = carried by { $vanger }
    .lost = lost in { $world }
    .controller = answers to { $escave }
    .idle = idle
    .keys = keys: { $keys }
    .no-keys = no keys
    .recipe = still to enter: { $recipe }
escave-landmark-effect =
    .lens = lets the escave talk to the worlds one corridor away
    .buro = hinders every vanger in this world but the Beeboorats', and arms one in a single cycle
    .toxickvatoria = planted a Secret when it was built

## The host's desk

escave-with-id = { $id } { $name }
escave-card =
    .wasted = trades for nothing: there is no room for beebs
    .fighter = { $vanger }: { $mechos }{ $armed ->
        [yes] {""}
       *[no] {" "}with no weapon
    }.
    .dead = Dead
    .over = ended request
    .patron = patron { $card }
    .beebs = beebs { $beebs }, trade cap { $cap }
    .requests = Requests { $used }/{ $most }
escave-shortcut =
    .rule = Change a house rule
    .price = Change a price
    .title = Add to the price list
    .card = Add a card of your own
    .stray = Vanger
    .request = Request
    .ready = I have finished my turn
    .approve = Give it a date
    .decline = Decline
    .correct = Correct the beebs
    .pass-all = Pass all these decisions
    .first-cycle = Begin the game
    .next-cycle = Next cycle
    .own-card = Name the card
    .patron = Draw a patron
    .join = Seat a player
    .invent = With an escave of their own
    .world = Invent a world
    .describe = Description
    .object = Object
    .vanger = Vanger
    .seat = Change the order of turns
    .wild = Monster or anomaly
    .host-escaves = Escave: cards bring boons and setbacks to the host's escaves too
escave-step-players = The players
    .text = Each player becomes the counselor of an escave: one of the Chain's, or one that they invent.
escave-step-patrons = The patrons
    .text = Each escave draws a card, its patron. With a real deck, name the card that came up.
escave-step-things = What they start with
    .text = The players describe their escaves. Record what you let each start with, if anything.
escave-step-begin = The first cycle
    .text = The players' links are under “Links and settings”, and the house rules under “Rules”. When all are ready, press “Begin the game”.
escave-about-decision =
    .boon = The card favours you. Speed one request or task up, or tell what luck befell the escave. What is due now waits for this.
    .setback = The card is against you. Slow one request or task down, or tell what trouble befell the escave. Passing is for when the host lets you off. What is due now waits for this.
    .toll = A hidden Secret takes its toll. Slow a request down, or let an object break.
    .stall = One of your requests loses its date, until the host gives it a new one.
    .new-escave = A new escave may appear in the Chain.
    .secret = You may plant a hidden Secret in an escave, or reveal one that lies there.
    .resolve = The time has come to learn how it ends.
    .larva = The captured Larva can be set free, to act on a request.
    .ransom = One vanger has stopped another, and names a price. The defender pays or takes the fight, unless the attacker lets it go.
