# The duel on a page. `tokyo-ask` speaks to the player whose move it is, and `tokyo-await` to the others.
tokyo-page =
    .won = { $winner } wins!
    .drawn = Nobody wins
    .handover = { $monster } has entered Tokyo. Whoever holds Tokyo plays that monster alone, and the rival gets the other two.
    .poison = Each token deals one damage at the end of this monster's turn. Outside Tokyo, a heart removes one.
    .shrink = Each token costs this monster a die. Outside Tokyo, a heart removes one.
tokyo-ask =
    .start = Two players and three monsters
    .roll = { $monster } throws { $dice ->
        [0] no dice
        [one] one die
       *[other] { $dice } dice
    }
    .reroll = { $monster } has { $rerolls ->
        [one] one reroll
       *[other] { $rerolls } rerolls
    } left
    .keep = { $monster } has no more rerolls
    .follow-up = { $monster } can use a card now or never
    .buy = { $monster } can buy: tap a card to read it
    .end = { $monster } cannot buy anything
    .claw = Somebody must take Tokyo. Which of your rival's dice becomes a claw?
    .yield = { $monster } is hit, and has { $health } health. Leave Tokyo?
    .jets = { $damage } damage is coming to { $monster }. Fly out of Tokyo and escape it?
    .hurt = { $damage } damage is coming to { $monster }. Ward it off?
    .dying = { $monster } is dying. Heal?
    .psychic-probe = { $monster } can have one of these dice thrown again
    .opportunist = { $monster } can snatch a card that has just come out
tokyo-await =
    .start = The game has not begun.
    .roll = { $player } is about to throw for { $monster }.
    .reroll = { $player } is throwing for { $monster }.
    .keep = { $player } is throwing for { $monster }.
    .follow-up = { $player } is thinking about a card.
    .buy = { $player } is shopping for { $monster }.
    .end = { $player } is ending the turn.
    .claw = { $player } is choosing the die that becomes a claw.
    .yield = { $player } is deciding whether { $monster } leaves Tokyo.
    .jets = { $player } is deciding whether { $monster } flies out of Tokyo.
    .hurt = { $player } is deciding whether { $monster } wards the blow off.
    .dying = { $player } is deciding whether { $monster } heals.
    .psychic-probe = { $player } is deciding whether to use Psychic Probe.
    .opportunist = { $player } is deciding whether to snatch the new card.
tokyo-hint =
    .reroll = Tap the dice to throw again, or keep them all.
    .probed = You can reroll. To keep the dice, wait for your rival to decide about Psychic Probe.
    .real-final = Throw and reroll the real dice, then tap in what they show.
    .real-first = Tap in the first throw: a card may act on it.
    .camouflage = For Camouflage, throw a die for each damage and tap them in.
    .lethal = This blow is enough to kill it.
    .name-first = Name the new card first, if you want it.
    .lethal-unless = This blow is enough to kill it. If it lands, you will be asked about Rapid Healing.
    .hearts = Once a heart is spent, the dice cannot be rerolled.
    .shed = Each heart removes one token, and does not heal. Once a heart is spent, the dice cannot be rerolled.
tokyo-button =
    .start = Begin the duel
    .roll = Roll
    .no-dice = Go on without dice
    .real-first = Record the throw
    .real-final = These are the final dice
    .reroll = Reroll
    .keep = Keep these
    .end = End the turn
    .sweep = Sweep the market
    .buy = Buy
    .deal = Name the card
    .redeal = It is another card
    .yield = Leave Tokyo
    .stay = Stay in Tokyo
    .hurt = Take the blow
    .dying = Do not heal
    .psychic-probe = Pick a die
    .opportunist = Take a look
    .not-now = Not now
    .not-this-turn = Not this turn
    .poison-spit = Shed poison
    .shrink-ray = Shed shrink
    .claw = Turn it to a claw
tokyo-reaction =
    .camouflage = Camouflage
    .wings = Wings, for { $cost } energy
    .rapid-healing = Heal { $health }, for { $cost } energy
