## Help for all that is not a move. A paragraph is one line: the program wraps it.

help-top =
    escave keeps the rules and the history of { $game }.
    Usage: escave [-C FOLDER] [--lang en|ru] COMMAND…
help-bottom =
    Every move takes --dry-run, --force REASON and --date DATE.
    Every view takes --at AT, --for PLAYER and --json. AT is 42, c12.3 or BRANCH.
    A name can be cut short. Every word has a Russian twin: help --lang ru.
    More on one command: escave help COMMAND.
    .other-game = The duel's moves: escave help --game tokyo-duel.
help-page = Every move also takes --dry-run, --force REASON, --reason TEXT and --date DATE.
    .example = Example: { $example }
    .other-words = In Russian: { $pairs }

group-start = Starting, and entering moves
group-story = Telling the story
group-look = Looking at the table
group-dispute = Taking back, and settling a dispute
group-what-if = What-ifs
group-program = The program

help-new = Start a campaign
    .usage = new [FOLDER] [--game escave|tokyo-duel] [--title TITLE] [--lang en|ru] [--seed N] [--cycle N] [--date DATE]
    .example = new chain --title "Rust and Mould"
    .more = The language is the locale's unless --lang says otherwise. The seed decides every draw, so keep it to yourself. --cycle takes over a game from paper: the first draw opens that cycle, and until then you enter what is under way.
help-demo = Play the bundled example into a new campaign
    .usage = demo [FOLDER] [--game escave|tokyo-duel]
    .example = demo
    .more = It also writes the example's chronicle into the folder, which is escave-demo unless you name one.
help-play = Enter moves at a prompt, with Tab and numbered choices
    .usage = play
    .example = play
    .more = Notes need no quotes there. A number picks a choice, and an empty line lists the choices again. Ctrl-C drops the line; Ctrl-D or quit leaves. Another terminal can use the campaign meanwhile.
help-run = Play a script of commands, all or nothing
    .usage = run FILE [--quiet] [--dry-run]
    .example = run evening-3.txt
    .more = One command a line; # starts a comment; a text in quotes may span lines. A FILE of - is standard input. A script whose first command is new starts a campaign, or fills an empty one.
help-date = Date the moves that follow, in a script or at the prompt
    .usage = date DATE
    .example = date 2026-03-01
help-set = Change the campaign's title, language or format of notes
    .usage =
        set title TITLE
        set lang en|ru
        set notes plain|markdown
    .example = set lang ru
help-note = Write down a piece of the story
    .usage = note TEXT [--on NAME] [--by PLAYER] [--due WHEN] [--host | --to PLAYER]…
    .example = note "Mould covers the gate." --by Ann
    .more = A note is for everybody, unless --host keeps it to you, or --to (once for each player) shares it with some. With --due it stays on its readers' sheets until then, and comes up in that cycle. A TEXT of - is read from standard input.
    .action = Record a note
help-remind = Leave yourself a reminder for a later cycle
    .usage = remind WHEN TEXT
    .example = remind +2 "The egg hatches."
    .more = It is a note for the host alone, with a date. That cycle's draw and `todo` repeat it.
    .action = Leave yourself a reminder
help-amend = Mend a note's text, or who may read it
    .usage = amend AT [TEXT] [--host | --to PLAYER | --all]
    .example = amend 42 --host
    .more = The note changes on every branch, and the chronicle makes no remark. undo does not take this back: amend again.
help-export = Write the chronicle for the players
    .usage = export [--format md|html|chat|plain|bbcode|json|script] [--for PLAYER|host] [--from AT] [--to AT] [-o FILE]
    .example = export -o chronicle.html
    .more = By default it is Markdown, of what all the players may know; with -o, the file's ending chooses the format. chat (for Discord), plain (for Telegram and VK) and bbcode (for forums) tell the last cycle, in pieces that fit a message. script is the whole branch as commands for run, and holds every private note.
help-status = The table at a glance
    .usage = status [--at AT] [--json]
    .example = status --at c5
help-show = One thing's sheet
    .usage = show NAME [--at AT] [--json]
    .example = show r4
help-todo = Open decisions and reminders, with the moves that settle them
    .usage = todo [--at AT] [--json]
    .example = todo
help-rules = The rules as they stand in this campaign
    .usage = rules [TOPIC] [--at AT] [--json]
    .example = rules cards
help-log = This branch's entries, numbered
    .usage = log [--all] [--about NAME] [--grep TEXT] [--from AT] [--to AT] [--cycle N] [--move MOVE]… [--forced] [--date DATE] [--last N] [--full]
    .example = log --about r4
    .more = The filters add up. --full shows what came of each move. --all adds what was undone or replaced, the other branches, and every undo, rewind and revise. The log is the host's: it shows private notes.
help-replay = Retell the game with each change of state
    .usage = replay [--from AT] [--to AT] [--step] [--for PLAYER|host]
    .example = replay --from c6 --step
    .more = Private notes are left out unless --for asks for them.
help-undo = Take back the last move, rewind, revise or adopt
    .usage = undo [N] [--keep-notes]
        undo --ask
    .example = undo 2
    .more = Again goes further back. --keep-notes takes back the last move and keeps the notes written since. An undone draw comes out the same when it is made again. In the duel, a player's link can take back that player's own move, or with --ask request the rival's consent.
help-redo = Bring back what undo took
    .usage = redo [N]
    .example = redo
    .more = A new move ends the chance to redo. So does a note, unless the undo was made with --keep-notes.
help-rewind = Go back to an earlier entry in one step
    .usage = rewind AT [--reason TEXT]
    .example = rewind c6 --reason "misheard the request"
    .more = It lists what is left behind, and the chronicle remarks on it. To change one old move and keep the rest, use revise.
help-why = Every entry that made a thing what it is
    .usage = why NAME [TOPIC] [--for PLAYER|host]
    .example = why r4
    .more = It is fit to show the table: private notes are left out unless --for asks for them. It also says what did not happen, and prints each ruling as the revise command for it.
help-revise = Change one old move, and play the rest again
    .usage =
        revise AT|NAME [OPTION…] -- MOVE…
        revise AT|NAME [OPTION…] --insert -- MOVE…
        revise AT|NAME [OPTION…] --drop
    .example = revise Garden -- ask podish building Garden +4
    .more =
        It shows what changes today and why, and records nothing until you agree. At a terminal it asks about each move that becomes impossible. A NAME means the move that made the thing. Later moves keep their cards and dice. The options:
        --yes --reason TEXT records without asking.
        --impossible postpone|drop|force settles the moves that the rules now refuse.
        --branch NAME leaves the result on a new what-if.
        --full lists every move, and --quiet nothing.
        --for host adds private notes, secrets and entry numbers.
help-branch = Start a what-if; rename one; drop its name
    .usage =
        branch NAME [--at AT]
        branch NAME --rename NEW
        branch NAME --drop
    .example = branch ambush --at c6
    .more = A what-if draws cards and dice of its own. The entries of a dropped one stay in log --all.
help-switch = Move to another branch
    .usage = switch NAME
    .example = switch main
help-branches = The branches as a tree
    .usage = branches [--json]
    .example = branches
help-diff = What each player gains and loses between two states, and why
    .usage = diff [AT] AT [--full] [--for PLAYER|host]
    .example = diff c5 c9
    .more = With one AT, it goes from the present to that one. Private notes are left out unless --for asks for them.
help-adopt = Make a what-if this branch's history
    .usage = adopt BRANCH [--reason TEXT] [--keep-notes]
    .example = adopt ambush
    .more = It lists the moves and notes that are left behind. With --keep-notes, the notes of players stay. One undo takes it back.
help-help = This page, or one command's
    .usage = help [COMMAND] [--game escave|tokyo-duel]
    .example = help revise
help-completions = Print a completion script for a shell
    .usage = completions bash|zsh|fish|powershell|elvish
    .example = completions bash
    .more = For bash, put this line in ~/.bashrc: source <(escave completions bash)
