## `serve` at the terminal

help-serve = Give the host, each player and the table a page in the browser
    .usage =
        serve [--port N] [--lan] [--address IP] [--public NAME] [--open] [--json]
        serve --reset PLAYER|all|host
    .example = serve --lan --open
    .more = Without --lan only this computer can open the pages. --public is the name of your own TLS proxy, for remote play. --open opens the host's page, which has the players' QR codes. A link stays the same from run to run, until --reset replaces it. Terminals can use the campaign meanwhile.
serve-ready = The table is served. Each link is a key, so give it only to its owner:
    .local = Only this computer can open these links. For phones on the same Wi-Fi, run serve --lan.
    .lan = The connection is not encrypted: anybody on this network who can listen in can read the pages and take a link.
    .stop = The host's page has the players' QR codes. Ctrl-C stops the server.
serve-reset = The link is replaced, and the old one opens nothing. The host's page has the new one, and serve prints it.
serve-no-browser = No browser could be opened. Copy the host's link into one.
serve-bad-port = "{ $word }" is not a port. A port is a number from 1 to 65535, or 0 for any free one.
serve-port-taken = Port { $port } is in use, perhaps by another escave serve.
    .hint = Choose another with --port N, or let --port 0 take a free one.
serve-port-failed = Cannot listen on port { $port }: { $fault }.
serve-failed = The server cannot start: { $fault }.
serve-no-lan = This computer has no address on a local network.
    .hint = Join the Wi-Fi that the players' phones are on, and try again.
serve-bad-address = "{ $word }" is not an address of this computer on a local network.
    .own = It has: { $own }.
serve-bad-public = "{ $word }" is not a site's name.
    .hint = Give the name without a path, such as --public https://game.example.
serve-links-failed = The links cannot be kept in { $file }: { $fault }.
demo-serve = To see it in a browser, as the host and as each player: escave -C { $folder } serve --open

## What the server refuses

web-foreign = This server does not answer under that name, or to another site's pages.
web-no-link = There is no such link. The host may have opened another campaign, or replaced your link: ask them for yours.
web-no-page = There is no such page.
web-too-many = Too many requests have come through this link. Try again in a moment.
web-too-many-streams = Too many pages are open. Close some of them.
web-too-large = That is too long to send.
web-too-much-text = You have written as much as one player may in a cycle. There will be room again in the next.
web-too-slow = The request took too long to arrive.
web-bad-json = Send a JSON object whose field "line" holds the command.
web-bad-version = The request does not say which state of the game it was made for. Reload the page.
web-no-files = A command from a browser cannot name a file or a folder.
web-terminal-only = That command works only at the terminal.
web-not-for-screen = Only a view or a revision's preview can go on the table's screen.
web-screen-what-if = The table's screen shows the real game, and you are on a what-if.
web-store-failed = The host's computer cannot read or write the campaign, so nothing is recorded. Tell the host.
