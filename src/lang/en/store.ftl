## Progress

store-checking = Checking the journal
store-reading = Reading the journal
store-writing = Recording

## Why a file cannot be read or written

system-fault = the system says "{ $words }"
    .missing = there is no such file or folder
    .denied = permission is denied
    .in-use = it is open in another program, or permission is denied
    .read-only = the disk is read-only
    .folder = it is a folder
    .not-a-folder = its path leads through a file
    .name = the system allows no such name
    .full = there is no room on the disk
    .garbled = it does not read back as it was written
    .unsupported = this disk cannot do that

## The folder

store-no-campaign = There is no campaign in { $dir }.
    .hint = Name its folder with -C DIR, or start one: escave new DIR
store-taken = There is a campaign in { $dir } already.
    .hint = Name another folder.
store-not-a-folder = { $file } is a file, and a campaign needs a folder.
store-busy = Another command is still working on the campaign in { $dir }.
    .hint = Let it finish, or answer its question, and try again.
store-no-locks = The campaign in { $dir } cannot be locked: { $fault }.
    .hint = Move its folder to a local disk.
store-unreadable = { $file } cannot be read: { $fault }.
    .hint = Check that it is a file which you may read.
store-unwritable = Nothing was recorded, because { $file } cannot be written: { $fault }.
    .hint = { $full ->
        [yes] Free some space on the disk and try again.
       *[no] Make it writable, or copy the campaign to a folder of your own, and try again.
    }
    .unsure = The disk also refused to take the write back, so look at the log before you repeat the command.
store-changed = Another program changed { $file } while this command ran.
    .hint = Nothing was recorded. Try again.
store-no-entry = The journal has no entry { $entry } ({ $hash }).
store-no-branch = Nothing was recorded: the change names a branch that does not exist.
store-bug =
    escave has stopped on a fault of its own. Every move that it has acknowledged is safe; please report this:
    { $fault }

## What is wrong with a journal

store-newer = { $file } has format { $format }, which is newer than this version of escave knows.
    .hint = Update escave; nothing was changed. If no newer version wrote it, its first line is damaged: make it say "format":1 again.
store-newer-line = Line { $line } of { $file } is whole, but this version of escave cannot read it: { $fault }.
store-damaged = { $file } is damaged: { $flaw }.
    .repair = Nothing was changed. To mend it from this folder's second copy: escave verify --repair
    .alone =
        Nothing was changed, and this folder has no second copy. To mend it from a backup: escave restore FILE
        Without a backup, to keep all that is still whole: escave verify --repair
store-flaw-empty = it is empty
store-flaw-header = line 1 is not its header
store-flaw-no-commit = it is cut short before its first entries were closed
store-flaw-entry = entry { $entry }, on line { $line }, does not match its hash
store-flaw-line = line { $line }{ $after ->
        [0] {""}
       *[other] , after entry { $after },
    } does not match its hash
store-flaw-lacks = entry { $entry } is missing before line { $line }
store-flaw-chain = lines were removed, added or moved before line { $line }, near entry { $after }
store-missing = { $file } is missing.
    .alone = This folder has no second copy. Put the journal back, or take a backup: escave restore FILE
store-behind = { $file } stops at entry { $entry }, and lacks { $lost ->
        [one] the last command that was
       *[other] the last { $lost } commands that were
    } recorded here. It was cut short, or an older copy took its place.
    .hint = Nothing was changed. To get back what it lacks: escave verify --repair
store-diverged = { $file } is another copy of this campaign: it goes its own way to entry { $entry }, and lacks moves that were recorded here.
    .hint = Nothing was changed. To keep both, with the journal's line as a branch: escave verify --repair
store-foreign = { $file } belongs to another campaign than the one that was played in this folder.
    .hint = Nothing was changed. To put that file aside and get this folder's campaign back: escave verify --repair
store-lacks-recorded = { $file } stops at entry { $entry }, and lacks the last commands that were recorded here. The second copy does not have them either.
    .hint =
        Nothing was changed. Put the later journal back, or take a backup: escave restore FILE
        To go on without those commands: escave verify --repair
store-take-journal = To go on from the journal as it is instead, move the folder { $dir } away.

## Notices

store-torn = The journal ended in an unfinished record, which is now in { $file }. The campaign stands at entry { $entry }.
store-torn-left = The journal ends in an unfinished record, which is left out. The campaign stands at entry { $entry }.
store-built = The second copy was made from the journal. The campaign stands at entry { $entry }.
store-caught-up = The journal was ahead of the second copy, which has caught up. The campaign stands at entry { $entry }.
store-rebuilt = The second copy (sled) was damaged, and has been rebuilt from the journal. Nothing is lost; the damaged files are in { $dir }.
store-sled-unavailable = The second copy (sled) cannot be used ({ $fault }), so for now the journal is the only one. Nothing is lost.
    .corrupt = it is damaged
    .held = another program holds it
store-recorded-but = This is recorded, but the second copy could not be brought up to date. Check the campaign: escave verify

## Backups

backup-done = Saved to { $file } and checked: { $entries } { $entries ->
        [one] entry
       *[other] entries
    }, { $branches } { $branches ->
        [one] branch
       *[other] branches
    }. It holds the host's secrets too.
backup-own = { $file } is one of a campaign's own files, and a backup must not take its place.
backup-in-the-way = { $file } exists and is not an earlier backup of this history, so it was left alone.
backup-unwritable = The backup { $file } cannot be written: { $fault }.
    .hint = Name another file, in a folder that exists and has room.
backup-not-a-file = { $file } is a pipe or a device. Save the backup as a file first, and restore from that.
backup-bad = { $file } is not a whole backup: { $flaw }.
    .hint = Nothing was changed. Take another backup; or, to save what is left of this one, put it in an empty folder as journal.jsonl and run there: escave verify --repair
backup-cut-short = it is cut short after entry { $entry }
backup-foreign = { $file } is a backup of another campaign.
    .hint = Nothing was changed. Restore it into a new folder: escave -C DIR restore FILE
restore-new = The campaign is restored in { $dir }, and stands at entry { $entry }.
restore-nothing = This campaign already has all that is in { $file }. Nothing was changed.
restore-ahead = The backup went further, and its later moves were added. The campaign stands at entry { $entry }.
restore-diverged = The two copies have gone apart. Nothing of this one was lost, and from the other:
restore-branch-name = restored-{ $name }
restore-branch = Its branch { $theirs }, up to entry { $entry }, is now the branch { $name }. Compare them with diff, or take it with adopt.
restore-loose = { $entries ->
        [one] One entry that had been taken back there is
       *[other] { $entries } entries that had been taken back there are
    } now in log --all.
restore-setting = Its { $what ->
        [note] amendment of a note
        [title] title
        [notes] format of notes
       *[lang] language
    } was taken over.
restore-clash = { $what ->
        [note] Both amended the same note. This copy's text and audience stand; the other's text was: { $value }
        [private] Both amended the same note. This copy's text stands, but the note is now private: only those may read it whom both copies allowed. The other's text was: { $value }
        [title] Both changed the title. This copy's stands; the other's was: { $value }
        [notes] Both changed the format of notes. This copy's stands.
       *[lang] Both changed the language. This copy's stands.
    }

## Repairs

repair-done = The journal was written again { $source ->
        [sled] from this folder's second copy
        [backup] from the backup
       *[itself] from its own sound beginning
    }. The campaign stands at entry { $entry }.
repair-kept = The file as it was is kept in { $file }.
repair-lossy = There was no second copy of the damaged part. Entries that could not be saved: { $entries }. Undos, revises, amendments and changes of branch that are lost: { $operations }. The kept file still has their text.
repair-gone = The last commands that were recorded here are in neither copy, and could not be brought back.
repair-branch-name = salvaged
repair-branch = The whole entries that came later, up to entry { $entry }, are on the branch { $name }. To go on from there: escave adopt { $name }
repair-hopeless = Too little of it is left, and nothing was changed. Take a backup: escave restore FILE

## The commands

group-keep = Keeping the campaign safe
verify-folding = Playing through every branch
verify-snapshot = The state cached at entry { $entry } was wrong, and has been thrown away. Nothing is lost.
verify-done = The campaign is whole: { $entries } { $entries ->
        [one] entry
       *[other] entries
    }, { $branches } { $branches ->
        [one] branch
       *[other] branches
    }.
help-verify = Check all that is stored, or mend it
    .usage = verify [--repair]
    .example = verify
    .more = It checks every hash of the journal, the second copy against the journal, and every branch, and names the first bad entry. --repair writes a damaged journal again from the second copy, and keeps the damaged file.
help-backup = Save a checked copy of the whole campaign
    .usage = backup FILE
    .example = backup chain-backup.jsonl
    .more = The file has every branch and all that was undone, and also the seed and the private notes. It replaces an earlier backup of this campaign, and no other file.
help-restore = Make a campaign of a backup, or add what this copy lacks
    .usage = restore FILE
    .example = restore chain-backup.jsonl
    .more = Nothing is ever taken away: if the two copies have gone apart, the backup's line arrives as a branch. To restore into a new folder, name it with -C.
store-conflict = { $file } is another copy of this campaign, and has moves that this one lacks. A sync tool leaves such a file when two computers have played. To bring them in: escave -C { $folder } restore { $typed }
