## The Tokyo duel: dice, names and what happens

tokyo-face-1 = { $count ->
    [1] a one
   *[other] { $count } ones
    }
tokyo-face-2 = { $count ->
    [1] a two
   *[other] { $count } twos
    }
tokyo-face-3 = { $count ->
    [1] a three
   *[other] { $count } threes
    }
tokyo-face-a = { $count ->
    [1] a claw
   *[other] { $count } claws
    }
tokyo-face-h = { $count ->
    [1] a heart
   *[other] { $count } hearts
    }
tokyo-face-e = { $count ->
    [1] a bolt
   *[other] { $count } bolts
    }

tokyo-title = { $name }
tokyo-priced = { $card } ({ $cost })
tokyo-nameless =
    .monster = monster { $place }
    .player = player { $place }

tokyo-started = { $first } takes { $alone } and goes first; { $second } takes { $one } and { $other }. Tokyo is empty.
    .occupied = { $first } takes { $alone }, who starts in Tokyo; { $second } takes { $one } and { $other }, who move first.
    .real = The cards come from the box.
tokyo-turn-began = Turn { $turn }: { $who }.
    .extra = Turn { $turn }: { $who }, an extra turn from { $card }.
tokyo-extra-turn = { $monster } will take an extra turn ({ $card }){ $fewer ->
    [0] .
    [1] , with one die fewer.
   *[other] , with { $fewer } dice fewer.
    }
tokyo-ended =
    .points = { $monster } ends the turn with { $points } points: { $winner } wins.
    .death = { $loser } loses { $monster }, and with it the game: { $winner } wins.
    .survivor = Only { $monster } is left standing: { $winner } wins.
    .all-dead = All three monsters are dead: nobody wins.
    .tie = Both players have a monster with 20 points, and the turn was the third one's: it is a draw.

tokyo-cause =
    .purchase = buying { $card }
    .sale = selling { $card }
    .loss = losing { $card }
    .parting = a parting blow from { $card }
    .sweep = sweeping the market
    .entry = entering Tokyo
    .tokyo = starting the turn in Tokyo
    .poison = poison
    .table = the table's word
tokyo-health =
    .up = { $monster } heals { $amount } ({ $cause }) and has { $now } health.
    .down = { $monster } loses { $amount } health ({ $cause }) and has { $now } left.
tokyo-points =
    .up = { $monster } scores { $amount } { $amount ->
        [one] point
       *[other] points
    } ({ $cause }) and has { $now }.
    .down = { $monster } loses { $amount } { $amount ->
        [one] point
       *[other] points
    } ({ $cause }) and has { $now } left.
tokyo-energy =
    .up = { $monster } gains { $amount } energy ({ $cause }) and has { $now }.
    .down = { $monster } loses { $amount } energy ({ $cause }) and has { $now } left.
    .spent = { $monster } spends { $amount } energy ({ $cause }) and has { $now } left.
tokyo-poison =
    .up = { $monster } takes { $amount ->
        [1] a poison token
       *[other] { $amount } poison tokens
    } ({ $cause }) and has { $now }.
    .down = { $monster } sheds { $amount ->
        [1] a poison token
       *[other] { $amount } poison tokens
    } ({ $cause }) and has { $now } left.
tokyo-shrink =
    .up = { $monster } takes { $amount ->
        [1] a shrink token
       *[other] { $amount } shrink tokens
    } ({ $cause }) and has { $now }.
    .down = { $monster } sheds { $amount ->
        [1] a shrink token
       *[other] { $amount } shrink tokens
    } ({ $cause }) and has { $now } left.

tokyo-thrown = { $monster } rolls { $dice }.
tokyo-rethrown = { $monster } rerolls { $from } into { $to }, and has { $dice }.
tokyo-die-changed = { $monster } uses { $card }: { $from } becomes { $to }. The dice show { $dice }.
tokyo-reroll-gained = { $monster } uses { $card } for one more reroll.
tokyo-hearts-spent = { $monster } spends { $hearts ->
    [1] a heart
   *[other] { $hearts } hearts
    } on { $card }.
tokyo-claw-demanded = { $monster } stops throwing with no claw: { $dice }.
tokyo-clawed = { $player } turns { $face } into a claw, as the first turn demands.
tokyo-kept = { $monster } keeps { $dice }.
    .nothing = { $monster } has no dice to throw.

tokyo-struck = { $monster } strikes at { $targets } ({ $cause }).
    .itself = { $monster } is about to take damage ({ $cause }).
tokyo-hurt = { $attacker } hits { $monster } for { $amount } ({ $cause }): { $now } health left.
tokyo-camouflaged = { $monster } uses { $card } and rolls { $dice }: { $spared ->
    [0] the damage stands.
   *[other] { $spared } less damage.
    }
tokyo-took-wing = { $monster } uses { $card }, and can take no damage for the rest of this turn.
tokyo-blocked = { $monster } takes no damage, thanks to { $card }.
tokyo-declined =
    .hurt = { $monster } takes the blow.
    .dying = { $monster } does not heal.
tokyo-forwent = { $turn ->
    [yes] { $monster } will not use { $card } this turn.
   *[no] { $monster } does not use { $card } now.
    }
tokyo-yielded = { $monster } yields.
tokyo-stayed = { $monster } stays in Tokyo.
tokyo-entered = { $monster } enters Tokyo.
    .ousting = { $monster } takes Tokyo from { $ousted }.
tokyo-handed-over = { $monster } changes hands: { $player } now plays { $pair }, and { $rival } plays { $alone } alone.
tokyo-revived = { $monster } falls, and its child takes over outside Tokyo ({ $card }).
tokyo-died = { $monster } dies.

tokyo-dealt = On offer: { $cards }.
tokyo-revealed = New on offer: { $cards }.
tokyo-reshuffled = The deck has run out, and the discards are shuffled into a new one.
tokyo-swept = { $monster } sweeps away { $cards }.
    .unnamed = { $monster } sweeps away the cards on offer.
tokyo-looked = { $monster } looks at the deck's top card (Made in a Lab): { $card }, for { $cost } energy.
tokyo-bought = { $monster } buys { $card }.
    .opportunist = { $monster } snaps up { $card } as it is revealed (Opportunist).
    .lab = { $monster } buys { $card } from the top of the deck (Made in a Lab).
    .tentacles = { $monster } buys { $card } from { $seller } (Parasitic Tentacles).
tokyo-discarded = { $monster } discards { $card }.
tokyo-copied = { $monster } copies { $card } with Mimic.
    .nothing = { $monster } loses what { $card } was copying: that card has left play.
tokyo-charged = { $monster } has { $charges } { $charges ->
    [one] charge
   *[other] charges
    } on { $card }.

## Views

tokyo-label =
    .monster = monster
    .monsters = monsters
    .player = player
    .card = card
    .cards = cards
    .game = game
    .place = where
    .health = health
    .points = points
    .energy = energy
    .poison = poison tokens
    .shrink = shrink tokens
    .shield = safe this turn
    .threat = damage on its way
    .dice = dice
    .price = price
    .effect = effect
    .command = command
    .when = when
    .turn = turn
    .stage = stage
    .extra = extra turns owed
    .market = market
    .top = top of the deck
    .discards = discards
    .result = result
    .deck = deck
    .opening = opening
tokyo-place =
    .tokyo = in Tokyo
    .outside = outside
    .dead = dead
    .market = on offer
    .discards = discarded
    .deck = in the deck
    .unnamed = not named yet
tokyo-stage =
    .ready = before the roll
    .throwing = throwing, rerolls left: { $rerolls }
    .thrown = the throwing is over
    .resolved = the dice have resolved
    .ending = the turn is ending
tokyo-held =
    .copying = { $name } as { $card }
    .charged = { $name } ({ $charges } left)
tokyo-effect =
    .instant = At once: { $text }.
    .passive = Keep: { $text }.
    .choice = Keep and use: { $text }.
tokyo-board =
    .empty = No monster has come to Tokyo yet.
    .table = The table
    .market = Market
    .dice = Dice: { $letters } ({ $dice }).
    .top = On top of the deck: { $card } ({ $cost }).
    .poison = poison tokens: { $count }
    .shrink = shrink tokens: { $count }
    .real = real cards
    .gaps = { $count ->
        [1] One card on the table has
       *[other] { $count } cards on the table have
    } not been named. Just buy by name; deal CARD lists a card here.
tokyo-heading = Turn { $turn }
    .set-up = Set-up
    .extra = An extra turn from { $card }.
tokyo-role =
    .first = the first player, starting with { $monsters }
    .second = the second player, starting with { $monsters }
tokyo-standings = { $over ->
    [yes] The final table
   *[no] Where the monsters stand
    }
tokyo-chart =
    .points = Points
    .health = Health
    .control = Who plays which monster

tokyo-decision =
    .claw = the first claw
    .yield = yield or stay
    .hurt = about to be hurt
    .dying = dying
tokyo-detail =
    .health = health { $health }
    .threat = { $damage } damage coming, health { $health }
    .dying = health { $health }, energy { $energy }
tokyo-stake = { $yields ->
    [yes] Yield
   *[no] Stay
    }
    .both = { $answer }: { $own }; { $rival }.
    .holding = { $player } has { $monsters }
    .figures = { $health } health, { $points } { $points ->
        [one] point
       *[other] points
    }
    .won = { $answer }: the game ends, and { $winner } wins.
    .drawn = { $answer }: the game ends with no winner.
tokyo-choice =
    .claw = turn { $face } to a claw
    .yield = leave Tokyo
    .stay = stay in Tokyo
    .suffer = take the damage
    .die = do not heal
tokyo-reminder =
    .buy = { $monster } can buy { $card } for { $cost } energy.
    .use = { $card } can be used now: { $text }.
tokyo-next =
    .start = Seat the players first: start PLAYER MONSTER PLAYER MONSTER MONSTER
    .won = The game is over, and { $winner } has won.
    .drawn = The game is over, with no winner.
    .decision = { $decider } to decide, in the turn of { $who }.
    .own-decision = { $who } to decide.
    .roll = { $who } { $dice ->
        [0] has no dice to throw: keep.
        [1] to throw one die: roll | keep FACE.
       *[other] to throw { $dice } dice: roll | keep FACES.
    }
    .throwing = { $who } has { $letters } and { $rerolls ->
        [0] no reroll left: keep.
        [1] one reroll left: reroll FACES | keep.
       *[other] { $rerolls } rerolls left: reroll FACES | keep.
    }
    .buy = { $who } has { $energy } energy and can buy { $cards }.
    .sweep = { $who } has { $energy } energy, enough only to sweep.
    .done = { $who } can buy nothing now.
    .then = Next, { $who } { $dice ->
        [0] has no dice to throw: keep.
        [1] throws one die: roll | keep FACE.
       *[other] throws { $dice } dice: roll | keep FACES.
    }
    .end = Then close the turn: end.
    .usable = Ready to use: { $cards }.
    .buy-real = { $who } has { $energy } energy to spend on the cards on the table: buy CARD.
    .buy-or-real = { $who } has { $energy } energy and can buy { $cards }, or another card on the table.

## Words that cannot be read

tokyo-slot-card = a card
tokyo-slot-monster = a monster
tokyo-slot-thing = a monster, a player or a card
tokyo-slot-faces = the dice, such as 123ahe
tokyo-slot-face = a die's face: 1, 2, 3, a, h or e
tokyo-slot-stat = health, points, energy, poison or shrink
tokyo-slot-change = a change, such as +2 or -1
tokyo-slot-opening = an opening: claw or occupied
tokyo-slot-policy = a policy: simple or planner
tokyo-too-many-cards = Three cards are on offer at most, and these are { $count }.
tokyo-no-cycle = A duel has no cycles, so it cannot start at one.
    .hint = Leave --cycle out. To take over a game under way, start it and use adjust and deal.
tokyo-no-faces = Give from 1 to { $most } faces.
tokyo-latin-c = A Latin "c" could be a claw, or the Russian letter for a heart.
tokyo-unknown-face = "{ $letter }" is no face of a die.
tokyo-one-face = One face is needed here, and these are { $count }.
tokyo-faces-hint = Faces are 1, 2, 3, a (claw), h (heart) and e (energy), or л, с and э, as in 123ahe.
tokyo-not-a-change = A change needs its sign, and cannot be 0.
    .hint = Write +2 to add and -2 to take away.
tokyo-zero = A card cannot be used 0 times.
    .hint = Give a number from 1 up, or leave it out for 1.
tokyo-acts-by-itself = { $card } acts by itself, so there is nothing to use.
    .hint = The cards that take "use" are listed by: rules uses

## Refusals

tokyo-refused-not-started = The game has not started.
    .way = Seat the players: start PLAYER MONSTER PLAYER MONSTER MONSTER.
tokyo-refused-already-started = This game has started already.
    .way = Play the next one in a new campaign (new DIR --game tokyo-duel), or change the start with revise.
tokyo-refused-name-taken = The name { $name } belongs to another player, monster or card.
    .way = Give each player and monster a name of its own.
tokyo-refused-game-over = The game is over.
    .way = Take the last move back with undo, or start a new campaign.
tokyo-refused-decision-open = { $who } has to decide first: { $what }.
    .way = Settle it: { $commands }.
tokyo-refused-nothing-to-decide = No such decision is open.
    .way = See whose move it is with status.
tokyo-refused-end-ends-game = The next throw never comes: this turn's end ends the game.
    .way = Close the turn with end.
tokyo-refused-end-opens-decision = This turn's end opens a decision, which comes before the next throw.
    .way = Close the turn with end, and settle it.
tokyo-refused-already-rolled = { $monster } has rolled already, and the dice show { $shown }.
    .way = Throw some dice again with reroll FACES, or resolve them with a bare keep.
tokyo-refused-not-rolled = No dice have been thrown yet.
    .way = Throw them with roll, or give the final dice at once: keep FACES. A card that acts on the dice can follow in the same line: keep FACES use CARD ….
tokyo-refused-throwing-over = This turn's dice can no longer change.
    .way = Go on with keep if they have not resolved, or start the next turn with roll. To use a card on dice that have resolved, undo and repeat the line with it: keep FACES use CARD ….
tokyo-refused-wrong-dice-count = { $monster } throws { $due ->
    [1] one die
   *[other] { $due } dice
    } here, not { $given }.
    .way = Type one face for each die.
tokyo-refused-no-dice = { $monster } has no dice left to throw.
    .way = Go on with a bare keep.
tokyo-refused-not-shown = The dice do not include { $dice }.
    .way = Choose among { $shown }.
tokyo-refused-no-rerolls = No reroll is left.
    .way = Resolve the dice with keep.
tokyo-refused-not-resolved = { $monster } has not resolved this turn's dice yet.
    .way = Do that first: roll and then keep, or keep FACES.
tokyo-refused-buying-over = Metamorph has ended this turn's buying.
    .way = Close the turn with end.
tokyo-refused-not-on-offer = { $card } is not on offer. The market has { $market }.
    .way = If the real cards differ, say what they are: deal CARD CARD CARD.
tokyo-refused-not-on-empty-market = { $card } cannot be on offer.
    .way = If it does lie there, say what is on offer: deal CARD CARD CARD.
tokyo-refused-in-discards = { $card } has been discarded, so it cannot be on offer.
    .way = If it does lie there, say so first: deal { $word }.
tokyo-refused-too-few-gaps = { $room ->
    [0] All three cards on offer have been named.
   *[other] Only one card on offer has not been named.
    }
    .way = To correct the market, name all three: deal CARD CARD CARD.
tokyo-refused-nothing-to-replace = { $room ->
    [0] The program has not just turned up a single card, so it cannot tell which one to replace.
   *[other] The program has just turned up only one card.
    }
    .way = Name all three: deal CARD CARD CARD.
tokyo-refused-name-the-card = The deck is a real one, so the program cannot see its top card.
    .way = Name it: use made-in-a-lab CARD.
tokyo-refused-no-copy-left = There is no free copy of { $card }.
    .way = Name another card; show { $word } says where this one is.
tokyo-refused-no-cards-left = There are no cards left for that.
    .way = Go on with the turn.
tokyo-refused-cannot-afford = That costs { $cost } energy, and { $monster } has { $has }.
    .way = Save up, or mend the count with adjust MONSTER energy +N --reason TEXT.
tokyo-refused-not-held = { $monster } does not hold { $card }.
    .way = See who holds what with status.
tokyo-refused-nobody-holds = No monster holds { $card }.
    .way = See who holds what with status.
tokyo-refused-not-holders-turn = { $monster } can use { $card } only in its own turn.
    .way = Wait for that turn; if it is next, start it with end or roll.
tokyo-refused-needs-another = { $card } works only on another monster.
    .way = Use it on one of the other two.
tokyo-refused-used-already = { $card } has been used already.
    .way = Go on without it.
tokyo-refused-mimic-changed = Mimic has been pointed at another card in this turn already.
    .way = Change it again in the monster's next turn, or take the last choice back with undo.
tokyo-refused-too-late = { $card } can be charged only straight after it is bought.
    .way = Go back to the purchase with undo.
tokyo-refused-too-late-to-copy = Mimic picks its card straight after it is bought, or before its holder's roll.
    .way = If its holder's turn is next, start it with end and then use Mimic.
tokyo-refused-not-copyable = Mimic cannot copy { $card }: it takes another card that some monster holds.
    .way = See who holds what with status.
tokyo-refused-not-just-revealed = { $card } has not just been revealed, so Opportunist cannot take it.
    .way = Buy it in the monster's own turn.
tokyo-refused-hearts-in-tokyo = A monster in Tokyo cannot shed tokens.
    .way = Resolve the dice with keep.
tokyo-refused-too-few-hearts = Unspent hearts: { $has }, and that takes { $hearts }.
    .way = Spend fewer, or reroll for more.
tokyo-refused-too-few-tokens = { $monster } has too few { $stat } tokens for that: { $has }.
    .way = Shed no more than it has.
tokyo-refused-heal-singly = Regeneration adds its point once for each use, so { $monster } would die of healing that much at once.
    .way = Heal a point at a time: use rapid-healing
tokyo-refused-too-few-wounds = { $monster } { $wounds ->
    [0] is at full health.
   *[other] can heal only { $wounds }.
    }
    .way = Heal no more than it has lost.
tokyo-refused-too-few-ones = Freeze Time needs three ones among this turn's dice.
    .way = Try for them next turn.
tokyo-refused-out-of-range = { $monster } has { $has } { $stat }, and that must stay between 0 and { $most }.
    .way = Give a smaller change.
tokyo-refused-use-separately = Using { $card } here opens a decision or ends the game, so the line cannot go on.
    .way = Use it in a move of its own, and then keep the dice.

## Warnings. They share the form of a refusal, but the move is made.

tokyo-refused-changed-without-reroll = No reroll was left, yet these are not the dice that lay on the table.
    .way = If that is a slip, undo.
tokyo-refused-lapsed = { $monster } has let the chance to use { $card } lapse.
    .way = To take it, undo and then: { $usage }
tokyo-refused-lapsed-mimic = { $monster } has let Mimic's free choice lapse. Later it costs 1 energy, before a roll.
    .way = To take it, undo and then: { $usage }
tokyo-refused-lapsed-on-dice = { $monster } has let the chance to use { $card } on these dice lapse.
    .way = To take it, undo and repeat the keep, ending it with: { $usage }
tokyo-refused-lapsed-poison = { $monster } has let the chance to spend a heart on a poison token lapse.
    .way = To take it, undo and repeat the keep, ending it with: { $usage }
tokyo-refused-lapsed-shrink = { $monster } has let the chance to spend a heart on a shrink token lapse.
    .way = To take it, undo and repeat the keep, ending it with: { $usage }
