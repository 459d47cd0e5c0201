## Refusals and warnings, each with its way out. A `_typed` variable is ready to stand in a command

escave-no-gone = This move names something that this line of history does not have: { $thing }.
    .way = Drop the move, or make it again with another name.
escave-no-id-taken = That id already belongs to { $thing }.
    .way = Leave --id out, and the next free one is taken.
escave-no-name-taken = The name { $name } is taken.
    .way = Choose another, or rename what bears it first.
escave-no-name-reserved = The name { $name } would be read as an id, a keyword or ESCAVE/NAME.
    .way = Choose another.

## The set-up

escave-no-escave-taken = { $escave } is played by { $player }.
    .way = Take another escave, or free this one first: leave { $player_typed }
escave-no-already-playing = { $player } already plays { $escave }.
    .way = To change escaves, first: leave { $player_typed }
escave-no-not-playing = { $player } has no escave to leave.
    .way = To come back: join { $player_typed } ESCAVE
escave-no-other-race = Another race lives in { $escave }.
    .way = Leave --race out, or invent an escave with --world and --race.
escave-no-extinct = { $escave } has died out.
    .way = Its player may join another escave.
escave-no-has-patron = { $escave } already has a patron, { $card }.
    .way = To change it: adjust { $escave_typed } patron CARD --reason TEXT
escave-no-special-patron = { $card } gives a Secret, and is never a patron.
    .way = Draw on until an ordinary card comes, and list all the cards in order.
escave-no-patron-came-earlier = The drawing stops at { $card }, the first ordinary card.
    .way = End the list with it.
escave-no-drawn-twice = { $card } stays out once drawn, so it cannot come twice.
    .way = List each card once.
escave-no-too-many-objects = { $escave } may start with 2 named objects at the most, vangers included.
    .way = Ask for it once the first cycle has begun.

## The cycle

escave-no-no-patron = { $escave } has no patron yet.
    .way = Draw one: patron { $escave_typed }
escave-no-no-cycle = No cycle is under way.
    .way = Open the next one: draw
escave-no-decisions-open = The cycle cannot end with decisions open: { $decisions }.
    .way = `todo` shows how to settle each, and `pass` closes those that may be passed.
escave-no-card-spent = { $card } has come already, and the deck is not yet used up.
    .way = Name another card, or change the house rule: rule deck reshuffle
escave-no-not-open = There is no { $kind } to settle for { $escave }.
    .way = `todo` lists what is open. To move a date by your own word, use `shift`; to tell a story, `note`.
escave-no-not-lonely = Stagnation's new escave is still to be founded: { $world } did not have exactly one.
    .way = Found one in a world that has, or: pass host
escave-no-nothing-to-pass = There is no such decision to pass.
    .way = `todo` lists what is open.
escave-no-players-skipped = The cycle ended before everybody had had their turn: { $players }.
    .way = If that was a slip: undo
escave-no-no-seat = { $player } has no escave, and so no turn.
    .way = To come back: join { $player_typed } ESCAVE
escave-no-cannot-pass = This cannot be passed: { $decisions }.
    .way = `todo` shows how to settle it.
escave-no-unusual-boon = A boon is usually 3 or 4 cycles, not { $cycles }.
    .way = If that was a slip: undo
escave-no-filed-after-draw = { $request } was filed after this card was drawn.
    .way = If that was a slip: undo
escave-no-unusual-setback = A setback is usually 1 or 2 cycles, not { $cycles }.
    .way = If that was a slip: undo
escave-no-already-dated = { $request } has a date, and a boon names a cycle only for a request at X.
    .way = Count from its date: effect { $request_typed } -3
escave-no-stalled-transit = { $request } is a transit, which Stagnation has delayed already.
    .way = Stall another request, or pass.
escave-no-own-secret = The patron's right is over other escaves, not { $escave } itself.
    .way = Name another escave.
escave-no-secrets-hidden = No Secret is planted while one is hidden, as in { $escaves }.
    .way = Pass, or reveal one: secret reveal { $escaves_typed } KIND NAME
escave-no-no-secret = { $escave } has no hidden Secret.
    .way = `todo` shows where to reveal or to plant one.
escave-no-plant-first = { $escave }'s Toxickvatoria plants a Secret before it reveals one.
    .way = First: secret plant ESCAVE --by { $escave_typed }

## Requests

escave-no-past-date = A date cannot be before the next cycle, c{ $next }.
    .way = Give c{ $next } or later; `done` finishes a request now.
escave-no-too-far = No cycle can be later than { $most }.
    .way = Give an earlier date, or x.
escave-no-no-date = { $request } is at X, and X has no arithmetic.
    .way = Give it a cycle: as a boon, effect { $request_typed } cN; by your own word, shift { $request_typed } cN
escave-no-undatable = { $request } has no date: it runs until the Larva is home.
    .way = Choose another request.
escave-no-not-running = { $request } ({ $request_typed }) is over.
    .way = To see how it ended: why { $request_typed }
escave-no-still-proposed = { $request } is only a proposal so far.
    .way = Give it a date: approve { $request_typed } WHEN
escave-no-not-proposed = { $request } is not a proposal.
    .way = `shift` moves a running request, and `cancel` ends it.
escave-no-awaits-answer = { $request } is due already, and awaits its outcome.
    .way = Finish it: resolve { $request_typed }
escave-no-too-many-requests = { $escave } may have { $most } running { $most ->
    [one] request
   *[other] requests
} at the most.
    .way = Cancel one, or wait until one is done.
escave-no-many-new-requests = { $escave } has filed more than the usual 2 requests in this cycle.
    .way = If that was a slip: undo
escave-no-lacks-technology = { $escave } has no working technology { $object }.
    .way = Wait until it is studied or repaired, or leave --needs out.
escave-no-not-its-own = { $object } is not { $escave }'s own.
    .way = To see whose it is: show { $object_typed }
escave-no-burdened = While Others hold a Larva of its race, { $escave } must destroy an object to order a building.
    .way = Add --destroy OBJECT.
escave-no-already-ordered = That is under way already: { $request } ({ $request_typed }).
    .way = Wait for it, or: cancel { $request_typed }
escave-no-no-race = { $escave } has no race, and so no landmark.
    .way = Give it one: adjust { $escave_typed } race RACE --reason TEXT
escave-no-has-landmark = { $escave } has its { $landmark } already, standing or being built.
    .way = Another can be built if that one is destroyed.
escave-no-had-quintessence = { $escave } has built its Quintessence, and that is done only once.
    .way = Ask for an ordinary building instead.
escave-no-not-broken = { $object } is not a broken object that any escave has.
    .way = To see its state: show { $object_typed }
escave-no-not-whole = { $object } is broken, lost or destroyed already.
    .way = Choose a whole object, or a request.
escave-no-quick-repair = A repair takes { $least } cycles or more.
    .way = Give +{ $least } or a later date.
escave-no-not-ended = { $request } ({ $request_typed }) has not ended.
    .way = To move its date: shift { $request_typed } WHEN
escave-no-cannot-reopen = { $request } ({ $request_typed }) cannot simply be reopened: too much has come of it, or changed since.
    .way = File it anew, or find the move that ended it (why { $request_typed }) and take that out: revise AT --drop
escave-no-was-proposal = { $request } never had a date, so it comes back as a proposal.
    .way = First reopen { $request_typed }, and then: approve { $request_typed } WHEN
escave-no-not-sealed = { $request } ({ $request_typed }) is no secret.
    .way = `status` marks the secret requests. An escave's hidden Secret is revealed with `secret reveal`.
escave-no-secret-landmark = A landmark is built in plain sight.
    .way = Leave --secret out.
escave-no-free-of-charge = A price is at least 1 cycle.
    .way = For something that takes no time, use `grant`.

## Beebs

escave-no-overdrawn = { $escave } has { $has } { $has ->
    [one] beeb
   *[other] beebs
}, and this takes { $needs }.
    .way = Pay less, or grant the rest: grant { $escave_typed } beebs N
escave-no-not-for-sale = Beebs shorten only corridors, transits and keys.
    .way = To move its date by your own word, use `shift`.
escave-no-odd-payment = Only whole cycles can be paid for, each with { $rate } { $rate ->
    [one] beeb
   *[other] beebs
}, and the date cannot come before the next cycle.
    .way = { $most ->
        [0] It is as short as it can be.
       *[other] Pay for whole cycles, { $most } at the most.
    }
escave-no-no-beebs = That is no beebs at all.
    .way = Give a number from 1.
escave-no-same-purse = The beebs would go back into the purse that they came from.
    .way = Name two different sides.
escave-no-over-cap = { $escave } now has more beebs than its cap of { $cap }.
    .way = It keeps them, but trade at home adds none until it is below the cap.
escave-no-no-storage = { $escave } has no buildings to store beebs in, so trade will pay nothing.
    .way = Each building raises the cap by 1.
escave-no-no-market = Trade needs more than one escave, and { $world } does not have that.
    .way = Trade in another world.
escave-no-already-acted = { $vanger } has started a task or fought in this cycle.
    .way = It can start to trade in the next.
escave-no-ransom-range = A ransom is 1 to 5 beebs.
    .way = Anything more can be a gift: give ESCAVE ESCAVE BEEBS
escave-no-demand-open = { $attacker } has demanded a ransom of { $defender }, and has had no answer.
    .way = Settle that first; `todo` shows how.
escave-no-seated-twice = { $player } is named twice.
    .way = Name each player once.
escave-no-same-escave = { $escave } is on both sides of this.
    .way = Name another escave.
escave-no-not-in-escave = { $thing } is not with { $escave }.
    .way = To see where it is: show { $thing_typed }
escave-no-known-already = { $escave } knows { $object } already.
    .way = To see what it has: show { $escave_typed }
escave-no-between-worlds = { $escave } is in another world, and { $thing } changes hands without anybody making the journey.
    .way = A thing can be carried there: `load`, `send` and `unload`.
escave-no-no-points = { $object } has no points to fight with.
    .way = Give it some: adjust { $object_typed } points 2 --reason TEXT
escave-no-not-creature = Only a creature has points, and { $name } is none.
    .way = Make it a creature, or leave --points out.

## Vangers

escave-no-too-many-vangers = { $escave } has 3 vangers already, counting those on order.
    .way = Cancel an order, or wait until a slot is free.
escave-no-dead = { $vanger } is dead.
    .way = To bring it back: resurrect { $vanger_typed }
escave-no-alive = { $vanger } is alive.
    .way = Only the dead are resurrected.
escave-no-used-up = { $vanger } did not die: it became a corridor.
    .way = Order a new vanger instead.
escave-no-homeless = { $vanger } is the host's, and has no escave.
    .way = Name an escave where the move takes one, or change its sheet with `adjust`.
escave-no-in-transit = { $vanger } is in a corridor, and out of reach.
    .way = Wait until it arrives, or bring it out now: done { $vanger_typed }
escave-no-vanished = { $vanger } has vanished into the corridor, and cannot turn back.
    .way = Wait until it arrives.
escave-no-busy = { $vanger } is busy: { $request } ({ $request_typed }).
    .way = Drop that first: send { $vanger_typed } idle
escave-no-already-idle = { $vanger } has no task to drop.
    .way = `help send` lists the tasks.
escave-no-already-doing = { $vanger } is doing that already.
    .way = It goes on until it is given another task.
escave-no-not-home = { $vanger } is not in its home world.
    .way = Bring it home first: send { $vanger_typed } to WORLD
escave-no-not-abroad = This is done only abroad, and { $vanger } is in its home world.
    .way = Send it abroad first: send { $vanger_typed } to WORLD
escave-no-elsewhere = { $vanger } and { $thing } are not in the same world.
    .way = Take the vanger there first: send { $vanger_typed } to WORLD
escave-no-raffa-unarmed = { $vanger } is a raffa, and a raffa cannot be armed.
    .way = Refit it first: refit { $vanger_typed } workhorse
escave-no-armed-raffa = In play, a raffa is armed only by refitting an armed mechos.
    .way = If that was a slip: undo
escave-no-already-armed = { $vanger } is armed already.
    .way = A second weapon adds nothing.
escave-no-same-class = { $vanger } drives a { $class } already.
    .way = Name another class.

## The Chain

escave-no-corridors-are-still = Under Stagnation no corridor or transit can be ordered.
    .way = Order it in the next cycle.
escave-no-same-world = That would lead from { $world } to itself. Within a world, a vanger gets about without an order.
    .way = Name another world.
escave-no-already-linked = There is a corridor between { $from } and { $to } already, open or being built.
    .way = It serves both ways. Name another world.
escave-no-too-many-corridors = { $world } has 3 corridors already, counting those being built.
    .way = A raffa abroad can become one more: send VANGER portal WORLD
escave-no-no-corridor = There is no open corridor between { $from } and { $to }.
    .way = To see where its corridors lead: show { $from_typed }
escave-no-no-key = { $vanger } has no key to { $world }.
    .way = Earn it first: send { $vanger_typed } key (and name the world if it is empty).
escave-no-has-key = { $vanger } has the key to { $world } already.
    .way = Keys are permanent. Choose another world.
escave-no-inhabited = { $world } is inhabited, so a card decides whether its key is on offer.
    .way = Leave the world out: send { $vanger_typed } key
escave-no-key-not-offered = { $card } offers no key to { $world }: that takes a living card that favours a race there.
    .way = To see what it offers: todo, or if it is not recorded yet, resolve { $request_typed } --card { $card_typed }
escave-no-not-raffa = Only a raffa can become a corridor, and { $vanger } is not one.
    .way = Refit it at home first: refit { $vanger_typed } raffa
escave-no-portal-home = A raffa's corridor cannot lead to its home world, { $world }.
    .way = Build that one from home: ask ESCAVE corridor WORLD

## Finishing a request

escave-no-nothing-to-resolve = { $thing } has nothing of that kind to resolve.
    .way = `todo` lists what is open.
escave-no-held-up = { $request } is due, but first there is { $decisions }.
    .way = Settle or pass that, and then resolve it.
escave-no-choice-needed = { $thing } now needs a choice.
    .way = `todo` lists what is on offer.
escave-no-wrong-answer = Those flags are no answer for { $request }.
    .way = A key takes --take or --wait; an assault --luck, --slow, --destroy or --free; a Quintessence --effect.
escave-no-already-drawn = The card for { $request } is drawn already: { $card }.
    .way = Leave --card out, or undo that draw.
escave-no-no-draw-needed = { $vanger } has luck, so no card is drawn and the one named is not counted.
    .way = The assault succeeds.

## Cargo

escave-no-no-room = { $vanger } would have more cargo than room.
    .way = Unload something first. A raffa has room for 1, a workhorse 2, a mama 3; a weapon takes 1, a creature 2.
escave-no-immovable = { $object } is a building, and cannot be carried.
    .way = Load an artifact or a creature.
escave-no-destroyed = { $object } is destroyed.
    .way = Choose another object.
escave-no-lost = { $object } is lost, and has to be found first.
    .way = Look for it: send { $vanger_typed } recover { $object_typed } WHEN
escave-no-not-lost = { $object } is not lost.
    .way = To see where it is: show { $object_typed }
escave-no-already-aboard = { $vanger } carries { $object } already.
    .way = To put it down: unload { $vanger_typed } { $object_typed }
escave-no-not-aboard = { $vanger } does not carry { $object }.
    .way = To see where it is: show { $object_typed }
escave-no-too-early = Cirt can be fetched only from cycle { $cycle }.
    .way = Give the vanger another task until then.
escave-no-near-home = Cirt is found only in a world with no corridor to { $vanger }'s home.
    .way = Send it one world further.
escave-no-not-for-cirt = Cirt finishes only a dated building or landmark of its own escave, and { $request } is not that.
    .way = Choose another request, or --waste.

## War

escave-no-unarmed = This takes a weapon, and { $vanger } has none.
    .way = Arm it at home first: arm { $vanger_typed }
escave-no-raffa-assault = { $vanger } is a raffa, and an assault takes a workhorse or a mama.
    .way = Refit it at home first: refit { $vanger_typed } workhorse
escave-no-hindered = { $vanger } is hindered by { $omen }.
    .way = Be rid of it first. For an assault, your --luck cancels it.
escave-no-own-side = { $vanger } and { $thing } are on the same side.
    .way = Choose a foreign target.
escave-no-one-spoil = A successful assault does one thing: --slow, --destroy or --free.
    .way = Choose one, or change the house rule: rule assault all
escave-no-not-theirs = { $thing } is not in { $escave }.
    .way = To see what is: show { $escave_typed }
escave-no-not-building = { $object } is not a building.
    .way = Choose a building.
escave-no-no-captive = { $escave } keeps no such Larva.
    .way = Choose --slow or --destroy.
escave-no-fights-twice = { $vanger } is named twice in one fight.
    .way = Name each vanger once.
escave-no-not-fighting = { $vanger } takes no part in this fight.
    .way = Give luck or hindrance only to those who do.
escave-no-monster-range = A monster has 0 to 5 points.
    .way = Give it 5 at the most.

## Larvae

escave-no-larva-too-early = A Larva can be sought only from cycle { $cycle }.
    .way = Give the vanger another task until then.
escave-no-not-mama = Only a mama can fetch a Larva, and { $vanger } is not one.
    .way = Refit it at home first: refit { $vanger_typed } mama
escave-no-only-larva = { $vanger } can carry nothing else while it seeks or carries a Larva.
    .way = Leave that cargo to another vanger.
escave-no-bad-recipe = A recipe is 3 different worlds.
    .way = Name each world once.
escave-no-no-free-larva = No Larva that this race can take is roaming.
    .way = An assault can free a captured one.
escave-no-larva-not-free = { $card } has no roaming Larva.
    .way = `todo` lists those that are free.
escave-no-foreign-larva = The Larva of { $card } is another race's, and only Others can take that.
    .way = `todo` lists those that are free.
escave-no-larva-aboard = { $vanger } has found its Larva, and is bound for home with it.
    .way = The search ends when the Larva is home.
escave-no-delivering = { $vanger } has brought its Larva home, and the delivery comes before any fight.
    .way = Finish it first: resolve { $vanger_typed }
escave-no-wrong-ruins = The delivery destroys { $count } different { $count ->
    [one] building
   *[other] buildings
}.
    .way = Name them: resolve { $vanger_typed } --destroy BUILDING…
escave-no-larva-elsewhere = The Larva of { $card } is not in the world of { $request }.
    .way = Choose a request in its world, or pass.

## The host's word

escave-no-indestructible = { $thing } is not an object, a vanger or an escave.
    .way = A request is ended with `cancel`.
escave-no-untitled = { $request } is a standard request, and has no title of its own.
    .way = Say more about it in a note.
escave-no-cannot-adjust = That value would make no sense for { $thing } as it stands.
    .way = Look at its sheet first: show { $thing_typed }
escave-no-still-hindered = { $vanger } is still hindered by { $omen }.
    .way = That lasts as long as its cause. In a fight or an assault, your --luck cancels it.
escave-no-below-zero = It stands at { $has }, and cannot go below 0.
    .way = Take off { $has } at the most.
escave-no-boon-and-setback = One card cannot give the { $race } both a boon and a setback.
    .way = Name that race once.
