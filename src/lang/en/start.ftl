## The start page

help-start-page = Choose or begin a campaign in the browser, with no typing
    .usage = start-page [FOLDER] [--json]
    .example = start-page
    .more = The campaigns are kept in FOLDER, or else in the folder Escave among your documents. The chosen one is then served, as by serve. --json prints the link and opens no browser.
start-ready =
    The start page is opening in your browser. If it does not, copy this link there:
    {"  "}{ $link }
    Keep this window open while you play. Every move is saved at once, so you may close it at any time.
start-no-home = The folder { $folder } cannot be made: { $fault }.

web-start =
    .title = What shall we play?
    .lan = Let the players join from their phones, over this Wi-Fi
    .played = Go on with a campaign
    .new = A new campaign
    .name = Title
    .game = Game
    .begin = Begin
    .example = Example
    .example-is = A long game of four fictional players, to look around in and to try things on.
    .open-example = Open the example
    .home = The campaigns are kept in { $what }.
    .opened = The campaign is open: go to the host's page
    .another = If you choose another below, the open one is closed. Nothing of it is lost. Each campaign has links of its own for the players and the shared screen.
    .folder = folder “{ $folder }”
    .backup = From a backup
    .backup-is = The file that “Download a backup” gave you
    .restore = Open the backup
    .restored = Restored
    .no-file = Choose a backup's file first. It can be up to { $most } MB.
    .no-backup = That file is not a backup of a campaign.
    .no-choice = Choose one of the campaigns on this page, or begin a new one.
