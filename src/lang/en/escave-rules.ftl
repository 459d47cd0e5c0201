## The pages of `rules`

escave-price =
    .raffa = new raffa
    .workhorse = new workhorse
    .mama = new mama
    .arm = arming
    .refit-up = refit, each class up
    .refit-down = refit, each class down
    .repair = repair, at the least
    .landmark = landmark
    .corridor = corridor from home
    .portal = raffa becomes a corridor
    .key = key to an inhabited world
    .key-empty = key to an empty world
    .transit-raffa = transit, raffa
    .transit-workhorse = transit, workhorse
    .transit-mama = transit, mama
    .cirt = cirt, from cycle 15
    .assault = assault
    .demolish = demolition
    .demolish-raffa = demolition by a raffa
escave-page-prices = The price list
    .notes =
        Resurrecting costs as much as a new vanger. With an own Buro, arming takes 1 cycle.
        The host prices all else: a garden +1 or +2, an artifact from +5, a factory's caves from +7.
    .how = To change or add a price: price WORD CYCLES
escave-page-cards = The cards
    .notes =
        A boon brings one request 3-4 cycles sooner, and a setback puts one off by 1-2; either may be a story instead.
        An escave's patron gives it a boon whatever its race, and the right to reveal or plant a Secret.
        Exodus and Harkback end every transit, lower and raise the Scourge, and take a toll of each escave with a hidden Secret.
        Stagnation delays by 1 what is due, and all corridors and transits; sends one request of each escave to X; and founds a new escave in a world that has just one.
        A toll adds 2 cycles to a request, or breaks a whole object. A boon may instead give a request at X its cycle.
        A card of the table's own cannot give one race both a boon and a setback.
escave-page-fights = Fights: the row's points against the column's, before luck (* is armed)
    .notes =
        Luck adds 1 point: the home world, or the host's word.
        Hindrance: any cargo, a Buro, a recent demolition, or the host's word. Luck and hindrance cancel each other.
        More points win. On a tie a sole lucky side wins, else a sole hindered side loses, else both die.
        A monster has 0-5 points; against it a vanger scores as against an unarmed raffa.
        The fighters must be in one world. Groups fight pair by pair, and each side's first survivor fights on.
        The loser dies: its cargo lies lost in that world, and the beebs in its hold are gone.
        A ransom of 1-5 beebs, from treasury to treasury, takes the place of a fight. An attacker can demand one first: the defender pays or fights, and until then neither vanger takes another task.
        A creature of a world keeps its points from fight to fight, and is destroyed unless it wins.
escave-page-deals = Deals and debts
    .notes =
        These are the program's own, since the rules have no deal but the ransom.
        An escave can hand over or sell a whole thing that stands in it, or a vanger that has no task and fits under the receiver's limit. A technology is shared, and both have it.
        The receiver must have the price, which ignores the cap. A deal between two worlds gets a warning.
        A player's offer goes first to the other player, and to the host once they agree.
        A loan moves the beebs and adds to the debt; a debt that is only recorded moves none. Beebs that the debtor gives the creditor pay it down.
escave-page-setup = Setting up
    .notes =
        Each player has one escave: a free one with the race that lives there, or one of their own invention.
        Each escave draws cards until an ordinary one comes, which is its patron. Exodus, Harkback and Stagnation each give a hidden Secret instead, and stay out.
        An escave starts with 2 named objects or vangers at the most. No cycle opens until every player has a patron.
escave-page-cycle = A cycle
    .notes =
        One card is drawn for everybody. It does some things by itself, and leaves the rest to the host as decisions.
        An escave's requests that are due complete once its boon, setback, toll and stall are settled.
        Then the players take their turns: they file, cancel and act only while a cycle is under way.
        The cycle ends when no decision is open. Any may be passed, except a compulsory planting and the outcome of a request or a task.
        At its end traders are paid, and those who ordered a transit vanish into the corridor.
escave-page-secrets = Secrets
    .notes =
        A hidden Secret is only a count. When an escave's patron is drawn, it may reveal one that another escave hides.
        If no other escave hides any, it must plant one in another escave instead.
        The revealer invents an object or a vanger there, and controls it. Such a vanger is outside the limit of 3, and such a building stores no beebs.
        An escave can talk to those of its own world, and of any world where it has a vanger or a working Secret.
escave-page-requests = Requests
    .notes =
        A request is due in a named cycle, the next at the earliest, or at X, which is no date yet. Cycles cannot be added to X or taken from it.
        An escave may have { $most } running, arming and refitting included, and as a rule files no more than 2 in a cycle. Its vangers' tasks do not count.
        A request without a date is a proposal. It meets the limit, and pays, when the host approves it.
        The host may ask for beebs, for a working technology of the escave's own, or for one of its objects. Cancelling refunds nothing.
        A broken object does nothing until it is repaired.
escave-page-landmarks = Landmarks
    .notes =
        Each race builds its own landmark, one at a time and in plain sight.
        The Eleepods' Lens lets the escave talk to the worlds one corridor away.
        The Beeboorats' Buro hinders every vanger of another race in its world, and arms their own in 1 cycle.
        The Zeexen's Toxickvatoria plants a Secret anywhere when it is built, and may then reveal any.
        The Others' Quintessence is built only once. It ends with a card, from which the host words its effect.
escave-page-vangers = Vangers
    .notes =
        An escave may have 3 vangers, counting those on order.
        A vanger has one task at a time. Trade and an ambush give way to a new one, but a dated task has to be dropped first.
        A vanger is armed or refitted only while it is free and in its home world. A raffa cannot be armed, but a refit keeps the weapon.
        A dead vanger can be resurrected at home, with its keys and nothing else. One that became a corridor cannot.
escave-page-travel = Corridors, keys and transits
    .notes =
        A corridor joins two worlds both ways. It is built from the home world, which has room for 3, counting those being built.
        A raffa abroad can become one more corridor, to any world but its home.
        A transit needs an open corridor, and that vanger's own key to the far world unless it is going home. From the cycle's end the vanger is out of reach, and cannot turn back.
        A key to an empty world is simply named. For an inhabited one a card is drawn, and offers the worlds of the races that it favours: take one, or wait for the next cycle's card. A world that is named in the order is a wish, and comes first if the card offers it.
        Under Stagnation no corridor or transit can be ordered.
escave-page-cargo = Cargo and cirt
    .notes =
        A raffa has room for 1, a workhorse for 2 and a mama for 3. A thing or a weapon takes 1, and a creature 2. A building cannot be carried.
        A vanger loads and unloads only in the world where it is, and whoever takes an object in controls it.
        An artifact is searched for only abroad, and a lost thing only where it was lost. Either needs room.
        From cycle 15, cirt can be fetched in a foreign world that has no corridor to home. At home it finishes one dated building or landmark at once, or is wasted.
escave-page-trade = Trade and beebs
    .notes =
        A vanger can trade in a world of 2 or more escaves, unless it has started a task or fought in this cycle.
        It earns 1 beeb at each cycle's end, unless it fought or paid a ransom: for the treasury at home, and for its hold abroad. The hold is emptied at home.
        Trade fills either only up to the cap, which is the escave's number of buildings. Gifts and ransoms ignore the cap. A treasury is never overdrawn.
        Beebs shorten only corridors, transits and keys, by whole cycles and down to the next one: 2 beebs a cycle, or 1 for a key to an empty world.
escave-page-war = Assault, demolition and interception
    .notes =
        An assault takes an armed workhorse or mama in the world of a foreign escave. It must be unhindered at the start and at the end; luck cancels a hindrance.
        Without luck a card is drawn, and Exodus, Harkback or Stagnation costs the assault and the weapon.
        The winner takes one spoil in that escave: a request is put off by 5 cycles, a building is destroyed, or a captured Larva is freed.
        A demolition takes an armed, unhindered vanger at either end of the corridor; a raffa needs no weapon. It leaves the vanger hindered until its next fight or transit.
        An interception drops the vanger's task, and attacks a foreign vanger now or lies in wait for one.
escave-page-larvae = Larvae
    .notes =
        From cycle 30, a mama without cargo can take a recipe of 3 different worlds. When it has entered them all, it names a roaming Larva of its own race. It carries nothing else, and its search has no date.
        If its patron is drawn meanwhile, it finds one at once, and is home 5 cycles later.
        At home, before any fight: every dated building completes, requests at X are cancelled, 3 of the escave's buildings fall, it gains 3 Secrets, and the Larva's card dies.
        A race's third Larva ends the escave. Otherwise, while Others hold one of that race, each new building costs it an object, and each vanger 2 more cycles.
        The Others may take any roaming Larva, and keep it. In each cycle it acts on one request in its world, and at home its card is a second patron.
escave-page-forum = Secret requests, and turns
    .notes =
        These are the program's own, for a game by chat or forum.
        Of a secret request, all see the owner, the state and the date. Only the host and its player see its kind, title and description, until it is done or revealed.
        A secret request takes no date from the price list, and cannot be a landmark.
        Once any player has ended their turn in a cycle, ending it before the others have had their turn gets a warning.
escave-page-house = House rules
    .notes = A house rule holds from the move that sets it.
    .how = To change one: rule RULE VALUE
escave-rule-in-force = { $value } (as it is now)
escave-rule-value =
    .reshuffle = yes, it can
    .deplete = no, it cannot
    .implicit = it needs none
    .needed = it needs one
    .one = one spoil
    .all = one of each kind
    .own = the Larva's card
    .current = the cycle's card
    .delay = it adds 3 cycles
    .hasten = it takes 3 off
    .quiet = no, they do not
    .cards = yes, if one has a dated request
escave-rule =
    .max-requests = how many requests an escave may have running
    .deck = whether a card can come again before all have come
    .home-key = whether a vanger needs a key to its home world
    .assault = whether an assault takes one spoil or each kind
    .dead-card = which card a delivery kills: the Larva's or the cycle's
    .captured-larva = whether a captured Larva adds 3 cycles or takes 3 off
    .host-escaves = whether cards reach the host's escaves
