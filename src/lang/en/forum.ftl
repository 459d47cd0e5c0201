## Playing by chat or forum

help-waiting = List the players who have not had their turn
    .usage = waiting [--at AT] [--for PLAYER|all|host] [--json]
    .example = waiting
    .more = It also says what each of them has to decide. `ready PLAYER` takes a player off the list until the next cycle.
help-letter = Write one message with all that a player needs for their turn
    .usage =
        letter PLAYER [--from AT] [--format plain|chat|bbcode|md|html|json] [-o FILE]
        letter --all -o FOLDER [--from AT] [--format FORMAT]
    .example = letter Ann --format bbcode
    .more = It tells what has happened since they were last `ready`, or else in this cycle; after a `post`, that whole cycle. It adds their private notes, their sheet and what is asked of them. It holds nothing that they may not know. The format is plain unless you give another.
letter-starts = (Not part of the letter.) Its news starts at this player's last turn. For earlier news too, add --from c1.
waiting-nobody = Everybody has had their turn.
waiting-heading = Waiting for { $names }.
    .order = The order of turns: { $names }.
letter-revisions = What has been revised
    .one = On { $chapter }: { $told }
letter-earlier = Earlier private notes
    .more = Older than these: { $count }. They are in your copy of the chronicle.
letter-sheet = Where you stand
letter-asked = Over to you
    .turn = It is your turn: what do you do?
    .nothing = Nothing is asked of you just now.
letter-needs-folder = --all writes a file for each player, and needs a folder for them.
    .hint = Add -o FOLDER.
letter-no-script = A script holds every secret, and is no letter.
    .hint = Choose plain, chat, bbcode, md, html or json.
letter-no-players = Nobody has joined yet, so there is nobody to write to.
