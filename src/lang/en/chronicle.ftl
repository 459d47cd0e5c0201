## The chronicle's own words. $unit is c for cycles and t for turns.

chronicle-name = Chronicle
chronicle-cast = Cast
chronicle-contents = Contents
chronicle-standings = Where things stand
    .short = Standings
chronicle-charts = Charts
chronicle-index = Who and what
chronicle-history = History
chronicle-score = How the points were counted
chronicle-filter = Whose story to show
    .all = Everybody
    .only = Common news, all your private notes, and the passages that involve
chronicle-back = Game
chronicle-fresh = ↓ The story has gone on
chronicle-unread = New since you last read
chronicle-upcoming = What is due next
chronicle-pages =
    .earlier = Earlier chapters
    .later = Later chapters
    .all = The whole chronicle on one page
chronicle-quiet = a lull
chronicle-nothing = Nothing is recorded.
chronicle-somebody = a player
chronicle-span = { $unit ->
        [t] Turns
       *[c] Cycles
    } { $first }–{ $last }
chronicle-summary = { $span }{ $evenings ->
        [0] {""}
        [one] , played in one evening
       *[other] , played over { $evenings } evenings
    }
chronicle-played = Played on { $date }
chronicle-recap = The story so far.
chronicle-then = Then
chronicle-date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
chronicle-map-legend = A dotted line is still being built.
chronicle-map-list = As a list
chronicle-map-planned = being built
chronicle-timeline = How the dates moved
    .legend = A bar runs from the order to its end, and is dotted where that is still ahead. A ring is a date that it once had, and a cross means that nothing came of it. The upright line is today.
chronicle-thread = due: { $dates }{ $outcome ->
        [done] , done in { $end }
        [dropped] , dropped in { $end }
        [running] , under way
       *[on-time] {""}
    }
    .undated = no date

## Private notes

chronicle-copy = A private copy for { $name }. It may hold notes that the others have not seen.
    .host = The host's copy, with every private note. Do not pass it to the players.
chronicle-private = Private note
    .host = Private note, for the host alone
    .players = Private note, for { $names }

## Remarks

chronicle-remark = { $what }: { $reason }
    .bare = { $what }.
    .forced = The host set a rule aside
    .ruled = The reason given
    .fresh = The program made this draw when the past was revised; the table never saw it

## The format of notes

set-notes = { $markdown ->
        [yes] Notes are now read as Markdown: the chronicle formats their emphasis, lists, quotes and links.
       *[no] Notes are now plain text: the chronicle shows them as they were typed.
    }
    .script = set notes markdown
op-notes = The format of notes is set: { $markdown ->
        [yes] Markdown
       *[no] plain text
    }.

## Export

chronicle-progress = Writing the chronicle
chronicle-backwards = The range runs backwards, from { $from } to { $to }.
    .hint = Give --from the earlier one, and --to the later.
chronicle-not-yet = The game has not reached { $from }.
    .hint = The latest is { $last }.
chronicle-unwritable = The chronicle cannot be put together: { $fault }.
chronicle-what-if = { $title }: the what-if “{ $name }”
