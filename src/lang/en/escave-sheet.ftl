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
