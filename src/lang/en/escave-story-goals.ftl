## Requests and tasks in the chronicle. The message itself is the label on the timeline. The rest are clauses:
## .start, .done, .will (the date is added after it) and .not (it will never be done).
## src/games/escave/story/book.rs and src/prose.rs describe the forms and the wordings.

story-goal-building = { $it }[name]
    .start = { $escave } { $of3 ->
        [0] breaks ground for
        [1] starts to build
       *[2] lays the foundations of
    } { $it }
    .done = { $of3 ->
        [0] { $escave } finishes { $it }
        [1] { $escave } completes { $it }
       *[2] { $escave } puts the last touches to { $it }
    }
    .will = { $it } will be ready
    .not = { $it } will never be built
story-goal-artifact = { $it }[name]
    .start = { $escave } { $of2 ->
        [0] sets about making
       *[1] starts to craft
    } { $it }
    .done = { $of2 ->
        [0] { $escave } creates { $it }
       *[1] the workshops of { $escave } turn out { $it }
    }
    .will = { $it } will be ready
    .not = { $it } will never be made
story-goal-technology = { $it }[name]
    .start = { $escave } { $of2 ->
        [0] takes up the study of
       *[1] starts its research into
    } { $it }
    .done = { $escave } { $of2 ->
        [0] masters
       *[1] learns the art of
    } { $it }
    .will = { $it } will be mastered
    .not = { $it } will stay a mystery
story-goal-creature = { $it }[name]
    .start = { $escave } { $of2 ->
        [0] sets about rearing
       *[1] starts to breed
    } { $it }
    .done = { $escave } { $of2 ->
        [0] brings { $it } into the world
       *[1] hatches { $it }
    }
    .will = { $it } will be born
    .not = { $it } will never be born
story-goal-other = { $it }[name]
    .start = { $escave } starts work on { $it }
    .done = { $escave } finishes { $it }
    .will = { $it } will be ready
    .not = { $it } will never be made
story-goal-deed = { $it }[name]
    .start = { $escave } { $of2 ->
        [0] embarks on a scheme called
       *[1] takes up the scheme
    } { $it }
    .done = { $escave } sees { $it } through
    .will = { $it } will be done
    .not = nothing will come of { $it }
story-goal-secret = a secret scheme
    .start = { $escave } starts on something in secret
    .done = { $escave } finishes its secret scheme
    .will = the secret scheme will be done
    .not = nothing will come of the secret scheme
story-goal-secret-task = { $vanger }: a secret errand
    .start = { $vanger } leaves on a secret errand
    .done = { $vanger } completes the secret errand
    .will = { $vanger } will complete the secret errand
    .not = { $vanger } will not complete the secret errand
story-goal-landmark = { $it }[name]
    .start = { $escave } begins work on { $it }
    .done = { $escave } completes its landmark, { $it }
    .will = { $it } will be finished
    .not = { $it } will never be finished
story-goal-vanger = { $it }[name]
    .start = { $escave } orders a { story-class } named { $it }
    .done = { $of2 ->
        [0] the { story-class } { $it } rolls out of the gates of { $escave }
       *[1] the { story-class } { $it } enters the service of { $escave }
    }
    .will = { $it } will take the road
    .not = { $it } will never take the road
story-goal-resurrect = { $dead }: resurrection
    .start = { $escave } { $of2 ->
        [0] sets about bringing { $dead } back to life
       *[1] starts to resurrect { $dead }
    }
    .done = { $dead } { $of2 ->
        [0] comes back to life in { $escave }
       *[1] returns from the dead to serve { $escave } again
    }
    .will = { $dead } will live again
    .not = { $dead } stays dead
story-goal-repair = { $object }[name]: repairs
    .start = { $escave } sets about mending { $object }
    .done = { $escave } finishes mending { $object }
    .will = { $object } will be mended
    .not = { $object } will not be mended
story-goal-corridor = corridor to { $to }
    .start = { $escave } { $of3 ->
        [0] drives a corridor towards
        [1] starts to dig a corridor to
       *[2] begins a corridor to
    } { $to }
    .done = { $of2 ->
        [0] { $escave } opens the corridor between { $from } and { $to }
       *[1] the diggers of { $escave } break through from { $from } to { $to }
    }
    .will = the corridor between { $from } and { $to } will open
    .not = there will be no corridor to { $to }
story-goal-arm = { $vanger }: a weapon
    .start = { $vanger } { $of2 ->
        [0] pulls into the workshop for a weapon
       *[1] goes to the gunsmiths
    }
    .done = { $vanger } { $of2 ->
        [0] leaves the workshop armed
       *[1] is fitted with a weapon
    }
    .will = { $vanger } will be armed
    .not = { $vanger } stays unarmed
story-goal-refit = { $vanger }: a new mechos
    .start = { $vanger } decides to change to a { story-class }
    .done = { $vanger } takes the wheel of a { story-class }
    .will = { $vanger } will have a { story-class }
    .not = { $vanger } keeps the old mechos
story-goal-key = { $vanger }: the hunt for a key
    .start = { $vanger } { $of3 ->
        [0] goes after a key to another world
        [1] sets out to earn a key to another world
       *[2] starts the hunt for a key
    }
    .done = { $vanger } ends the hunt for a key
    .will = { $vanger } will find a key
    .not = { $vanger } goes without a key
story-goal-wished-key = { $vanger }: the hunt for a key to { $world }
    .start = { $vanger } goes after a key, hoping for the one to { $world }
    .done = { $vanger } ends the hunt for a key
    .will = { $vanger } will find a key
    .not = { $vanger } goes without a key
story-goal-empty-key = { $vanger }: the key to { $world }
    .start = { $vanger } goes after the key to { $world }
    .done = { $vanger } earns the key to { $world }
    .will = { $vanger } will have the key to { $world }
    .not = { $vanger } goes without the key to { $world }
story-goal-transit = { $vanger }: the way to { $to }
    .start = { $vanger } { $of3 ->
        [0] leaves { $from } for { $to }
        [1] dives into the corridor to { $to }
       *[2] sets out for { $to }
    }
    .done = { $vanger } { $of3 ->
        [0] reaches { $to }
        [1] rolls out of the corridor on { $to }
       *[2] arrives on { $to }
    }
    .will = { $vanger } will reach { $to }
    .not = { $vanger } will not get to { $to }
story-goal-portal = { $vanger }: a corridor to { $to }
    .start = { $vanger } starts to turn into a corridor from { $from } to { $to }
    .done = { $vanger } becomes, for ever, the corridor between { $from } and { $to }
    .will = { $vanger } will be a corridor
    .not = { $vanger } will not become a corridor
story-goal-search = { $vanger }: the search for { $it }
    .start = { $vanger } searches { $world } for { $it }
    .done = { $vanger } finds { $it } on { $world }
    .will = { $vanger } will find { $it }
    .not = { $vanger } will never find { $it }
story-goal-recover = { $vanger }: the search for { $object }
    .start = { $vanger } goes looking for { $object }
    .done = { $vanger } recovers { $object }
    .will = { $vanger } will recover { $object }
    .not = { $vanger } will not recover { $object }
story-goal-errand = { $vanger }: { $it }[name]
    .start = { $vanger } takes on the task { $it }
    .done = { $vanger } completes the task { $it }
    .will = { $vanger } will complete the task { $it }
    .not = { $vanger } will not complete the task { $it }
story-goal-cirt = { $vanger }: gathering cirt
    .start = { $vanger } gathers cirt on { $world }
    .done = { $vanger } loads up with the cirt of { $world }
    .will = { $vanger } will have the cirt
    .not = { $vanger } goes without cirt
story-goal-scourge = { $vanger }: gathering Scourge
    .start = { $vanger } gathers Scourge on { $world }
    .done = { $vanger } loads up with Scourge, and leaves { $world } fouler than before
    .will = { $vanger } will have the Scourge
    .not = { $vanger } goes without Scourge
story-goal-larva = { $vanger }: the search for a Larva
    .start = { $vanger } sets out to find a Larva, with a recipe that leads through { $recipe }
    .done = { $vanger } brings the Larva home to { $escave }
    .will = { $vanger } will bring a Larva home
    .not = { $vanger } will bring no Larva home
story-goal-assault = { $vanger }: the assault on { $target }
    .start = { $vanger } begins an assault on { $target }
    .done = { $vanger } takes { $target } by storm
    .will = the assault on { $target } will be decided
    .not = { $vanger } falls back from the walls of { $target }
story-goal-demolish = { $vanger }: wrecking the corridor to { $to }
    .start = { $vanger } starts to wreck the corridor to { $to }
    .done = { $vanger } brings down the corridor between { $from } and { $to }, and is left badly shaken
    .will = { $vanger } will bring down the corridor to { $to }
    .not = { $vanger } leaves the corridor to { $to } alone

## The sentences that they go into

story-because = { $cause }: { $result }.
    .none = { $result }.
story-by = by cycle { $cycle }
story-proposed = { $escave } draws up plans for { $known ->
        [no] something secret
       *[yes] { $it }
    }, and asks the host for a date.
story-approved = { $escave } gets the go-ahead for its plan: { $will }{ $cycle ->
        [0] , though nobody knows when.
       *[other] {" "}{ story-by }.
    }
story-start = { $of3 ->
        [0] { $start }, and means to be done { story-by }.
        [1] { $start }, which will take { story-cycles }.
       *[2] { $start }, a matter of { story-cycles }.
    }
    .task = { $of3 ->
        [0] { $start }, and expects to be through { story-by }.
        [1] { $start }; it will take { story-cycles }.
       *[2] { $start }, allowing { story-cycles } for it.
    }
    .sealed = { $start } The others are not told.
    .transit = { $of2 ->
        [0] { $start }, a journey of { story-cycles }.
       *[1] { $start }, and will be there { story-by }.
    }
    .vanger = { $of2 ->
        [0] { $start }, who should be ready { story-by }.
       *[1] { $start }, who will take { story-cycles } to build.
    }
    .wait = { $of2 ->
        [0] { $start }; it will take { story-cycles }.
       *[1] { $start }; that will take until cycle { $cycle }.
    }
    .assault = { $start }, which will be decided { story-by }.
    .undated = { $start }, though nobody can say when it will be done.
    .price = { $start } { $hastened ->
        [yes] The haste costs { story-beebs }.
       *[no] It costs { story-beebs }.
    }
story-unsealed = { $who } no longer hides what the work is for: it is { $it }.
story-reopened = The work was ended by mistake, and the host sets it going again: { $cycle ->
        [0] nobody knows yet when { $will }
       *[other] { $will } { story-by }
    }.
story-early = { $result }, { story-shift } early
story-drawn = Under the sign of { $card }, { $result }.
story-redated = { $will } { story-shift } { $later ->
        [yes] late
       *[no] early
    }, in cycle { $cycle }
    .dated = things move at last, and { $will } { story-by }
    .same = { $will } { story-by }, just as before
    .undated = nobody can say now when { $will }
story-shift = { $cycles ->
        [1] a cycle
       *[other] { story-cycles }
    }
story-stagnation = { $card } stops the clocks, and everything runs a cycle late: { $delays }.
    .delay = { $will } { story-by }
story-luck = Luck is with { $vanger } at the walls.
story-key = { $vanger } earns the key to { $world }
    .drawn = { $of3 ->
        [0] { $card } shows where to look, and { $result }.
        [1] Under the sign of { $card }, { $result }.
       *[2] { $card } points the way, and { $result }.
    }
    .wait = { $card } offers no key worth having, so { $vanger } keeps looking.
    .given = { $again ->
        [yes] The key to { $world } comes with it.
       *[no] { $vanger } is given the key to { $world }.
    }

## Causes. A colon and the result follow each.

story-boon = { $id ->
        [plump-up] { $card } spurs { $escave } on
        [eleection] { $card } lends { $escave } speed
        [gulp-down] { $card } keeps { $escave } at it day and night
        [progress] { $card } shows { $escave } a short cut
        [election] { $card } fills { $escave } with confidence
        [heroism] { $card } rouses { $escave } to great deeds
        [saturday] { $card } blesses { $escave }
        [spring] { $card } whispers the answer to { $escave }
        [december] { $card } makes { $escave } greedy for work
        [exodus] { $card } gives { $escave } wings
        [harkback] { $card } brings helpers to { $escave }
       *[own] { $card } favours { $escave }
    }
story-setback = { $id ->
        [plump-up] { $card } plagues { $escave } with inspections
        [eleection] { $card } muddles the sums of { $escave }
        [gulp-down] { $card } eats into the stores of { $escave }
        [progress] { $card } leads { $escave } astray
        [election] { $card } sows discord in { $escave }
        [heroism] { $card } calls { $escave } away from its work
        [saturday] { $card } bids { $escave } rest
        [spring] { $card } plays tricks on { $escave }
        [december] { $card } saps the strength of { $escave }
        [exodus] { $card } lures workers away from { $escave }
        [harkback] { $card } keeps { $escave } talking
       *[own] { $card } turns against { $escave }
    }
story-cause =
    .toll = { $card } wakes the Secret of { $escave }, which takes its toll
    .stall = { $card } grips { $escave }
    .flush = { $card } sweeps everybody out of the corridors
    .card = { $card } takes a hand in the affairs of { $escave }
    .payment = { $escave } pays { story-beebs } more
    .cirt = { $vanger } puts the cirt to use
    .larva = the captive Larva of { $card } meddles in the affairs of { $escave }
    .delivery = the Larva of { $card } turns { $escave } upside down
    .unsealed = the secret is out
    .hindered = something gets in the way at the last moment
    .interception = the chase comes first
    .moot = there is no point any more
    .slow = { $of3 ->
        [0] the work drags on in { $escave }
        [1] { $escave } falls behind
       *[2] something goes wrong in { $escave }
    }
    .quick = { $of2 ->
        [0] the work goes well in { $escave }
       *[1] { $escave } gets ahead
    }
    .reckoned = { $escave } works out its dates
    .declined = the host turns { $escave } down
    .failed = { $escave } meets with failure
    .cancelled = { $of2 ->
        [0] { $escave } gives up
       *[1] { $escave } changes its plans
    }
