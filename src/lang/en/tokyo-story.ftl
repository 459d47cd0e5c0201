## The chronicle's voice in the duel. A message that starts with a verb is one of the deeds in a sentence about a monster.

tokyo-story-card = card
    .again = that card
tokyo-story-deeds = { $monster } { $deeds }.
    .scored = { $monster } { $deeds }{ $of2 ->
        [0] , bringing the score to { $points }.
       *[1] ; the score is now { $points }.
    }

## The score

tokyo-story-points = { $points ->
        [1] one point
        [2] two points
        [3] three points
        [4] four points
        [5] five points
        [6] six points
       *[other] { $points } points
    }
    .up = gains { tokyo-story-points }
    .down = loses { tokyo-story-points }
tokyo-story-energy = { $energy ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
       *[other] { $energy }
    } energy
    .up = { $of3 ->
        [0] stores up
        [1] soaks up
       *[2] gathers
    } { tokyo-story-energy }
    .down = loses { tokyo-story-energy }
tokyo-story-health = { $wounds ->
        [1] one wound
        [2] two wounds
        [3] three wounds
        [4] four wounds
        [5] five wounds
        [6] six wounds
       *[other] { $wounds } wounds
    }
    .up = { $of2 ->
        [0] heals
       *[1] shakes off
    } { tokyo-story-health }
    .down = takes { tokyo-story-health }
tokyo-story-tokens = { $tokens ->
        [1] one token
        [2] two tokens
        [3] three tokens
       *[other] { $tokens } tokens
    }
tokyo-story-poison =
    .up = takes { tokyo-story-tokens } of poison
    .down = sheds { tokyo-story-tokens } of poison
tokyo-story-shrink =
    .up = takes { tokyo-story-tokens } of shrinking
    .down = sheds { tokyo-story-tokens } of shrinking
tokyo-story-cause = { $good ->
        [yes] { $change } thanks to { $card }
       *[no] { $change } because of { $card }
    }
    .loss = { $change } for the loss of { $card }
    .sale = { $change } in payment
    .table = { $change } by the players' agreement
tokyo-story-paid = { $deed } for { tokyo-story-energy }
    .card = spends { tokyo-story-energy } on { $card }
tokyo-story-holds = { $of2 ->
        [0] earns { tokyo-story-points } for a morning in Tokyo
       *[1] takes a tribute of { tokyo-story-points } from Tokyo
    }

## The dice

tokyo-story-started = { $first } starts with one monster, { $alone }. { $second } leads two, { $pair }.
    .occupied = The city is given up without a fight, and in return the outskirts move first.
    .real = The cards are real ones, from the box.
tokyo-story-set = { $of2 ->
        [0] scores { tokyo-story-points } with
       *[1] wins { tokyo-story-points } with
    } { $count ->
        [3] three
        [4] four
        [5] five
        [6] six
       *[other] { $count }
    } { $face ->
        [one] ones
        [two] twos
       *[three] threes
    }
tokyo-story-idle = { $of2 ->
        [0] throws the dice to no purpose
       *[1] gets nothing from the dice
    }
tokyo-story-clawed = No claw comes up, and the first turn must take Tokyo, so { $player } turns a { $face ->
        [one] one
        [two] two
        [three] three
        [heart] heart
       *[energy] bolt
    } into a claw.
tokyo-story-die = { $same ->
        [yes] tries { $card } on a die that falls as before
       *[no] uses { $card } to turn { $from ->
            [one] a one
            [two] a two
            [three] a three
            [claw] a claw
            [heart] a heart
           *[energy] a bolt
        } into { $to ->
            [one] a one
            [two] a two
            [three] a three
            [claw] a claw
            [heart] a heart
           *[energy] a bolt
        }{ $own ->
            [yes] { "" }
           *[no] { " " }in the other's throw
        }
    }
tokyo-story-reroll = gains another reroll from { $card }

## Blows

tokyo-story-blow = { $attack }: { $results }
    .alone = { $clause }.
tokyo-story-attack = { $inside ->
        [yes] { $of2 ->
            [0] rakes the outskirts
           *[1] lashes out from Tokyo
        }
       *[no] { $of3 ->
            [0] strikes at Tokyo
            [1] wades in
           *[2] attacks Tokyo
        }
    } with { $claws ->
        [1] one claw
        [2] two claws
        [3] three claws
        [4] four claws
        [5] five claws
        [6] six claws
       *[other] { $claws } claws
    }
    .boosted = { $attack }, backed by { $boost }
    .parting = deals a parting blow with { $card }
    .card = { $card } takes effect
    .poison = the poison does its work
    .other = attacks
tokyo-story-hurt = { $monster } takes { tokyo-story-health }
    .each = { $monsters } take { tokyo-story-health } each
    .camouflaged = { $monster } hides behind { $card }{ $spared ->
        [0] , but still takes { tokyo-story-health }
       *[other] { " " }and takes only { tokyo-story-health }
    }
    .blocked = { $monster } escapes unhurt, thanks to { $card }
    .badly = { $result }{ $health ->
        [0] { " " }and falls
        [1] , and hangs on by a single point of health
       *[other] , and is down to { $health } health
    }
tokyo-story-wings = takes to the air for the rest of the turn
tokyo-story-stayed = { $of3 ->
        [0] will not leave Tokyo
        [1] stays in Tokyo
       *[2] does not yield
    }
tokyo-story-ousted = { $of2 ->
        [0] falls back to the outskirts
       *[1] gives up the city
    }
tokyo-story-entered = { $of2 ->
        [0] storms into Tokyo
       *[1] takes Tokyo
    }
    .point = wins a point for it
tokyo-story-handed-over = { $monster } changes hands, so it is { $player } who leads two monsters now.
tokyo-story-revived = { $monster } is slain, but thanks to { $card } its young starts afresh in the outskirts.
tokyo-story-died = { $monster } dies.
tokyo-story-ended = { $monster } ends the turn with { tokyo-story-points }, and { $winner } wins.
    .death = { $loser } has lost a monster, and { $winner } wins.
    .survivor = Only { $monster } is left alive, and { $winner } wins.

## Cards

tokyo-story-bought = { $of2 ->
        [0] buys { $card }
       *[1] picks up { $card }
    }
    .opportunist = snaps up the newly turned { $card }
    .lab = buys { $card } straight off the deck
    .tentacles = buys { $card } from { $seller }
tokyo-story-swept = { $count ->
        [0] sweeps the market
       *[other] sweeps { $cards } off the market
    }
tokyo-story-discarded = parts with { $card }
tokyo-story-copied = copies { $card }
    .nothing = loses the copied card
tokyo-story-extra-turn = { $bought ->
        [yes] earns another turn
       *[no] earns another turn from { $card }
    }

## Where things stand

tokyo-story-recap = { $monster } { $inside ->
        [yes] holds Tokyo
       *[no] { $of2 ->
            [0] waits in the outskirts
           *[1] prowls outside the city
        }
    }, with { $points ->
        [0] no points
       *[other] { tokyo-story-points }
    } and { $health } health.
    .pair = { $player } leads both { $pair }.
tokyo-story-index =
    .monster = Monsters
    .card = Cards
