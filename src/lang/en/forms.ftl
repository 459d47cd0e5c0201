## What can be done now

help-actions = What can be done now, or with one thing, and at what price
    .usage = actions [NAME] [--for VIEWER] [--at AT] [--json]
    .example = actions Flea
    .more = With a name, each action has its cost, its date, a fight's score and a line to type, or the reason why it cannot be done.
actions-general = For the whole game
actions-about = { $name }: what can be done
actions-pressing = What the game waits for
actions-unusual = Allowed, though unusual now
actions-losses = If so: { $losses }
actions-refused = Not possible now
actions-none = Nothing can be done now.
    .about = { $name }: nothing can be done now
actions-hint = actions NAME gives the prices, the dates and the lines to type.
order-intent = { $who } wants to { $does }.
form-gone = That choice is no longer there. Choose again.
form-missing = { $least ->
        [1] Fill in “{ $label }”.
       *[other] Choose { $least } in “{ $label }”.
    }
form-unseen = The form has a new field, “{ $label }”. Look it over, and send it again.
form-not-number = Give a whole number from { $least } to { $most }.
form-no-options = { $label }: there is nothing to choose from now.
form-note =
    .text = Text
    .by = Author
    .host = For the host alone
    .to = For these players alone
    .due = Keep it in view until
    .when = When
form-note-readers = All will read it, unless you choose its readers.
