## Players' orders and the inbox

help-inbox = List the players' orders, and accept or decline them
    .usage =
        inbox
        inbox accept N [WHEN] [--force REASON]
        inbox decline N [TEXT]
        inbox reopen N
        inbox agree|refuse N
    .example = inbox accept 48213 +3
    .more = Players send orders from their pages; see serve. WHEN prices a request or a task. A request that is accepted without it becomes a proposal. reopen puts back an order that was declined, or whose move was undone. agree and refuse answer a deal that is offered to a player; the host can answer for them. A player takes an order back with inbox withdraw N.
slot-reply = accept or decline
slot-order = an order's number
not-your-move = That move is not yours to make.
inbox-empty = No orders are waiting.
order-done =
    .sent = Sent to the host as order { $number }: { $told }
    .accepted = Accepted order { $number } from { $player }: { $line }
    .declined = Declined order { $number } from { $player }: { $told }
    .withdrawn = Withdrew order { $number }: { $told }
    .reopened = Order { $number } of { $player } waits again: { $told }
    .offered = Offered to { $other } as order { $number }: { $told }
    .agreed = Order { $number } is agreed to, and waits for the host: { $told }
    .refused = The offer of order { $number } is refused: { $told }
order-not-agreed = { $player } has not agreed to this yet.
    .hint = If they have told you so themselves: inbox agree { $number }
order-other-receiver = The receiver has another player than the one to whom this was offered.
order-no-offer = Order { $number } needs no other player's consent.
inbox-choice = { $label } inbox accept { $number } N
order-not-reopened =
    .waiting = Order { $number } is waiting already.
    .accepted = Order { $number } was accepted, and its move stands. Undo that first.
    .withdrawn = Order { $number } was withdrawn by its author, who alone can send it again.
    .refused = Order { $number } was refused by its receiver, so only its author can offer it again.
order-state =
    .waiting = Waiting for the host
    .accepted = Accepted
    .taken-back = Accepted, and then taken back
    .declined = Declined
    .declined-because = Declined: { $reason }
    .withdrawn = Withdrawn
    .offered = Waiting for { $player } to agree
    .refused = { $player } did not agree
order-price-unused = The rules set this order's date, so the one that you gave was not used.
order-too-many = { $most } of your orders are already waiting. Withdraw one, or wait for the host.
order-unknown = No order { $number } is waiting.
    .hint = inbox lists the orders that wait.
order-closed = Order { $number } is no longer waiting.
order-what-if = Orders are for the real game, and you are on a what-if.
    .hint = Come back first: switch main.
order-thing-gone = What this order names was taken back by the host.
order-not-theirs = What this order names is no longer that player's.
    .hint = Decline it: inbox decline { $number }.
order-host-withdraws = Only its author withdraws an order. The host can decline it: inbox decline N.
order-author-gone = a player who is no longer in the game
op-order = order { $number } is sent: { $line }
    .accepted = order { $number } is accepted
    .declined = order { $number } is declined
    .withdrawn = order { $number } is withdrawn
    .reopened = order { $number } waits again
    .agreed = order { $number } is agreed to
    .refused = order { $number } is refused by its receiver
noted-by-player = { $private ->
    [yes] Your note is recorded. Only you and the host can read it.
   *[no] Your note is recorded, for all to read.
    }
    .readers = Your note is recorded. { $names } can read it, and so can the host.
entry-gone = This branch has no entry { $number }.
restore-order = An order that was waiting there is now in the inbox: { $line }
note-out-of-reach = { $player } is out of reach: neither of you has an escave, a vanger or a Secret in the other's world, or a Lens next to it. The note is not sent.
order-late = It was sent in an earlier cycle, and its date is counted from the present one.
order-outdated = This order answered a decision of an earlier cycle, and cannot be accepted for the present one.
