## The duel's moves

tokyo-group-set-up = Setting up
tokyo-group-dice = A turn
tokyo-group-decisions = Decisions
tokyo-group-cards = Cards
tokyo-group-table = The table's word

help-tokyo-duel-start = Seat two players and three monsters
    .usage = start PLAYER MONSTER PLAYER MONSTER MONSTER [--real] [--opening claw|occupied]
    .example = start Ann Kong Bob Rex Zilla
    .more = The first player takes one monster and goes first. The monsters move in this order for the whole game. With --real the cards come from the box, and the program never draws one. With --opening occupied the first monster starts in Tokyo with 1 point and 1 energy, and the other two move first.
    .action = Start the duel
help-tokyo-duel-deal = Say which real cards are on offer
    .usage = deal CARD [CARD [CARD]]
    .example = deal Spiked Tail, Heal, Tanks
    .more = Three cards are the whole market, and those that they replace go back to the deck. Fewer fill the gaps or, in a game without --real, replace what the program has just turned up. A discarded card may be dealt, a held one may not.
    .action = Name the cards on offer
help-tokyo-duel-roll = Make the turn's first throw
    .usage = roll [FACES]
    .example = roll 123ahe
    .more = Faces are 1, 2, 3, a (claw), h (heart) and e (energy). Without them the program throws. If the last turn's dice have resolved, that turn ends first.
    .action-program = Roll
    .action-real = Record the first throw of real dice
help-tokyo-duel-reroll = Throw some dice again
    .usage = reroll FACES [FACES]
    .example = reroll 12 3a
    .more = First the dice picked up, then what they showed. Without the second word the program throws.
    .action = Reroll
help-tokyo-duel-keep = Resolve the dice
    .usage =
        keep
        keep FACES [use CARD [ARG…]]…
    .example = keep 333aae
    .more = FACES are the final dice, with or without a typed roll before them. After a roll that the program threw, they must be its dice. The cards of the throw can follow in the same line, as in "keep 12hhee use healing-ray Rex 2"; FACES are then the dice before those cards change them.
    .action-table = Keep these
    .action-real = Record the final real dice
    .action-using = Keep the dice and use cards
help-tokyo-duel-end = End the turn and start the next
    .usage = end
    .example = end
    .more = roll and keep FACES do this by themselves, unless the turn's end would end the game or open a decision.
    .action = End the turn
help-tokyo-duel-claw = Turn a die of the first turn to a claw
    .usage = claw FACE
    .example = claw 3
    .more = If the game's first dice end with no claw, the second player picks the die.
    .action = Turn a die to a claw
help-tokyo-duel-yield = Leave Tokyo to the attacker
    .usage = yield
    .example = yield
    .more = The attacker's player then controls that monster alone, and the other player both outside.
    .action = Leave Tokyo
help-tokyo-duel-stay = Stay in Tokyo after an attack
    .usage = stay
    .example = stay
    .action = Stay in Tokyo
help-tokyo-duel-pass = Decline to ward off damage or death
    .usage = pass [MONSTER]
    .example = pass Rex
    .action = Use no card
help-tokyo-duel-buy = Buy a card on offer
    .usage = buy CARD
    .example = buy Spiked Tail
    .more = A card goes by its English or Russian name, or the first letters of one. With --real, it need not have been named by deal.
    .action-offered = Buy
    .action-unnamed = Buy a card that has not been named
help-tokyo-duel-sweep = Replace the market for 2 energy
    .usage = sweep
    .example = sweep
    .action = Sweep the market
help-tokyo-duel-redeal = Mend the name of a card on offer
    .usage = redeal CARD --as CARD
    .example = redeal wings --as jets
    .action = Name it again
help-tokyo-duel-forgo = Let a chance in the rival's turn go by
    .usage = forgo CARD [--turn]
    .example = forgo psychic-probe --turn
    .more = The pages wait for the holder of Psychic Probe or Opportunist, and this is their no. A typed move never waits.
    .action = Do not use it
help-tokyo-duel-use = Use a card that acts by choice
    .usage = use CARD [ARG…] [--by MONSTER]
    .example = use stretchy h 3
    .more = "rules uses" lists each card's words and its moment. --by picks between an owner and a Mimic.
    .action = Use
help-tokyo-duel-adjust = Change a figure by the table's word
    .usage = adjust MONSTER health|points|energy|poison|shrink -N|+N --reason TEXT
    .example = adjust Kong energy +1 --reason "a cube fell off the table"
    .more = It sets off no card. Health 0 is a death.
    .action = Correct a figure

## The pages of `rules`

tokyo-rules-turn = A turn
    .text =
        A monster starts with 10 health, which is also its most, and with no points or energy.
        1. Starting the turn in Tokyo scores 2 points.
        2. Throw six dice, and reroll any of them up to twice.
        3. Three of a number score that number, and each further one 1 more. A bolt gives 1 energy. A heart heals 1, but not in Tokyo.
        4. Each claw does 1 damage: from Tokyo to both outside, from outside to Tokyo. An occupant that was hurt may yield, and the attacker enters for 1 point. A claw takes an empty Tokyo and hurts nobody.
        5. Buy any of the three cards on offer, or sweep all three for 2 energy.
        6. The turn ends: poison, then cards, then a look for 20 points.
tokyo-rules-house = The duel's house rules
    .text =
        The first player takes one monster and the second takes two. The order of the monsters never changes.
        If the very first turn's dice end with no claw, the second player turns one of them to a claw.
        Whoever's monster enters Tokyo controls that one alone, and the other player both outside. Health, points, energy and cards go with the monster.
        20 points at a turn's end win for the monster's player. If rivals both have them, the monster whose turn it is wins, and otherwise it is a draw.
        One death loses at once for the monster's player. After two at once the survivor's player wins, and after three nobody does.
        With the opening "occupied", the first monster starts in Tokyo with 1 point and 1 energy, the other two move first, and no claw is forced.
        A duel is started once, and nothing is played after its end. Every player and monster needs a name that no other, and no card, has.
tokyo-rules-dice = Rolls
    .text =
        A monster throws six dice: one more for each Extra Head, and one fewer for each shrink token and each Freeze Time in a row. With none left, it goes on without a throw.
        A turn has one first throw and two rerolls, unless a card adds more. Only dice that lie on the table can be rerolled or changed.
        The dice stop changing when they resolve, or when a heart is spent on a card. They must resolve before anything is bought and before the turn ends.
    .typed =
        After a typed roll, keep FACES says what the real dice came to. Dice that the program threw change only by a reroll or a card.
        The next throw ends the turn before it, unless that end opens a decision or ends the game. Then the turn is closed with end.
tokyo-rules-market = The market
    .text =
        Three cards are on offer. Once its dice have resolved, a monster buys any that it has the energy for, or pays 2 to sweep all three. Metamorph ends the buying.
        A bought card is replaced at once. When the deck runs out, the discards become the deck.
        No card can be in two places: one that is held or on offer cannot be dealt again. Only Evacuation Orders and Extra Head come twice.
    .typed =
        With --real the program draws nothing. A card on offer that nobody has named is a gap, and buy takes any card that could lie there: one that is not held, discarded or known to top the deck.
        A deal of three cards names the whole market. Fewer fill the gaps or, without --real, replace the cards that the program last turned up after a purchase.
tokyo-rules-decisions = Decisions and their answers
    .text =
        An open decision stops every move but its answers, Wings and Rapid Healing. An answer needs its decision to be open.
        The first claw: if the game's first dice show none, the second player picks the die. It cannot be declined.
        Yield or stay: the monster in Tokyo answers after claws from outside have hurt it, or before the damage if it has Jets.
        About to be hurt: a monster may use Camouflage once for each blow, or pay for Wings, or pass.
        Dying: at 0 health or less, a monster may pay for Rapid Healing if that can bring it back to 1, or pass and die. Regeneration adds to each use, so single points may save it where one large use would not.
tokyo-rules-cards = The cards
    .text = There are 66 cards, with two each of Evacuation Orders and Extra Head. "Both others" includes your own partner, and a card's damage gives no right to yield.
tokyo-rules-uses = Using a card
    .text =
        A card is used by the monster that holds it or a Mimic of it, in its own turn unless the table below says otherwise, and only if it can pay.
        Herd Culler, Psychic Probe, Freeze Time and Wings work once a turn. Freeze Time needs three ones. Psychic Probe, Healing Ray and Parasitic Tentacles work only on another monster.
        Mimic copies any other card that a monster holds, and can be pointed again once a turn.
        Each heart is spent once. A victim sheds tokens by naming the card that gave them, and no more than it has. Nobody is healed of more than it has lost.
    .typed =
        The cards of a throw can go in the same line: keep FACES use CARD …. Faces and cards in brackets are drawn by the program if left out, but a real deck's top card must be named. N is 1 if left out.
tokyo-rules-adjust = Corrections
    .text =
        The players can correct health, points, energy and tokens with adjust, giving a reason. No card reacts, and health 0 is a death.
        No figure goes below 0. Health stops at the monster's maximum unless the move is forced, and each kind of token at 99.
tokyo-when =
    .mimic = straight after buying it, or before the roll for 1 energy
    .bought = straight after buying it
    .throwing = between roll and keep
    .probe = between another monster's roll and keep
    .hearts = before keep, outside Tokyo; it ends the throwing
    .buying = after the dice have resolved
    .revealed = when a card has just been revealed or dealt
    .always = at any time
    .hurt = when damage is on its way
    .ray = before keep, in Tokyo too; it ends the throwing

## The simulation

help-simulate = Play many Tokyo duels, to see how the rules behave
    .usage = simulate [--games N] [--seed N] [--opening claw|occupied] [--first POLICY] [--second POLICY] [--json]
    .example = simulate --games 10000
    .more = It needs no campaign and records nothing. Without flags it plays 1000 games from seed 1. A POLICY is simple, which is the default, or planner. The same seed gives the same figures on any machine.
tokyo-no-games = No games, no figures.
    .hint = Give --games a number from 1 up.
tokyo-simulation = Simulated duels: { $games }, seed { $seed }
    .progress = Playing
    .winner = Winner
    .games = Games
    .share = Share
    .interval = 95% interval
    .first = first player (one monster)
    .second = second player (two monsters)
    .nobody = nobody
    .ending = Ending
    .points = 20 points
    .one-death = one death
    .two-deaths = two deaths at once
    .all-dead = all three dead
    .tie = rivals both at 20
    .unfinished = unfinished
    .in-a-game = In a game
    .mean = Mean
    .median = Median
    .range = Range
    .turns = turns
    .entries = entries into Tokyo
    .handovers = changes of hands
    .strongest-lost = losses of the strongest monster
    .lost = Lost to the rival at least once
    .strongest = the strongest monster
    .best-equipped = the best-equipped monster
    .leaders = The strongest monster is ahead of both others in health, points and the cost of its cards, added up. The best-equipped is ahead in the cost of its cards alone.
    .matchup = Opening: { $opening }. First player: { $first }. Second player: { $second }.
tokyo-policy =
    .simple = The simple player keeps claws, bolts, two or more threes and any set of three, and hearts only outside Tokyo at 5 health or less. It rerolls the rest. It yields at 5 health or less, and turns the first claw where it costs the most points, then energy. It buys the dearest card that acts by itself, unless that would end the game without a win, and never sweeps.
    .planner = The planner tries each choice on a copy of the game, and rates the monsters that each player would then hold. A monster outside Tokyo counts for less, since it may change hands. That decides which dice it keeps, whether it yields, and which cards it buys and uses. It looks no further than the present turn, and never sweeps.

## The slots of the moves

form-tokyo-duel =
    .bought = Card to buy
    .by = Whose card
    .card = Card
    .cards = Cards
    .change = By how much, with a minus for less
    .copied = Card to copy
    .dice = What the real dice show
    .discarded = Cards to discard
    .energy = Energy
    .first-monster = Lone monster
    .first-player = First player
    .from = Die
    .health = Health
    .hearts = Hearts
    .monster = Monster
    .opening = How Tokyo is first taken
    .picked = Tap the dice to throw again
    .real = We have the real box, and will name the cards
    .reason = Public reason
    .second-monster = Their first monster
    .second-player = Second player
    .stat = Figure
    .third-monster = Their second monster
    .thrown = What the real die shows
    .to = Turn it to
    .top = The top card of the real deck
    .instead = The card that really lies there
    .turn = Not until the end of this turn
tokyo-opening =
    .claw = A die of the first turn may be turned to a claw
    .occupied = The first monster starts in Tokyo
kinds-tokyo-duel =
    .monster = Monsters
    .card = Cards
tokyo-rerolls-left = Rerolls left: { $left }.
