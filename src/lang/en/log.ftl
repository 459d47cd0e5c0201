## Entries

entry-unwritable = The move cannot be written down: { $fault }.
entry-unreadable = Entry { $entry } is whole, but this version of escave cannot read it: { $fault }.
    .hint = A newer version has probably written it. Update escave; the campaign is unchanged.
log-broken = The journal names a branch or an entry that it does not have.
    .hint = Run verify to find the damage.
progress-reading = Reading

## Branches

branches-parent = started from { $parent }
