## Files

open-title = Open a level
picture-title = Choose a picture
no-such-files-here = No files of this kind and no folders here.
format-zip = Zip
picture-not-here = A picture is for a monster. Drop it in the editor.
save-title = Save as
save-downloads = The file is saved as a download.
recent-files = Recent files
home-folder = Home
working-folder = Start folder
folder-above = The folder above
no-levels-here = No levels or folders here.
no-such-file = There is no such file or folder: { $path }
cannot-list = This folder cannot be read: { $reason }
bad-file-name = Give a name that ends in one of { $endings }
bad-download-name = A name cannot have a slash in it, or start with a dot.
format-ron = RON
format-text = Contest
format-xsb = XSB
format-slc = SLC
replace = Replace
another-name = Choose another name
replace-file = Replace the file?
    .other = { $file } is there already.
    .kept = “My levels” has another { $file }, with { $count ->
        [one] the level “{ $title }”. That
       *[other] “{ $title }” and more: { $count } levels in all. They
    } would be lost.
    .text = { $file } exists. { $count ->
        [one] What it holds would be lost.
       *[other] All { $count } levels in it would be lost.
    }
saved-to = Saved to { $file }
save-failed = { $file } was not saved: { $reason }
cannot-open = This level cannot be opened
more-problems = { $count } more
save-to-reload = Mend the file and save it: it reloads by itself.
open-to-reload = Mend the file, and open it again.
downloaded = Downloaded as { $file }
    .listed = Downloaded as { $file }. It is in the level list too, under “My levels”.
    .no-pictures = That download has no pictures. To hand the level over, export it as a zip file.
changed-in-tab = Another tab has saved { $file } since it was opened here, with other changes to the same level.
picture-is-no-level = A picture is not a level. Open it together with its level, or choose it for a monster in the editor.
draft-lacks-pictures = Its monsters’ own pictures are not with it. Choose them again in the editor.
turn-sideways = The editor needs a wide screen. Turn the phone on its side.
reloaded = Reloaded from the file
copied-moves = Moves copied
copied-report = Contest report copied
clipboard-empty = There is no text on the clipboard.
clipboard-failed = The clipboard cannot be used: { $reason }
store-unwritable = Your progress cannot be stored in { $file }: { $reason }
browser-storage = This browser's storage is full or switched off, so new progress lasts only until you leave. Export it from the settings to keep it. ({ $reason })
browser-draft = This browser's storage is full or switched off, so your unsaved work has no backup. Save the level to keep it. ({ $reason })
browser-files = This browser cannot keep files for your next visit. Keep your downloads. ({ $reason })
browser-changed = Another tab has just saved { $reason }, and its version stays. Yours is in the download.
browser-file = A file cannot be opened: { $reason }
browser-same-name = Two of those files are called { $reason }. Open them one at a time.
browser-too-many = That folder has over { $reason } files. Drop a level with only its own pictures.
browser-font = The Korean typeface could not be fetched, so the game stays in English until you are online. ({ $reason })
browser-full-screen = The browser has refused full screen: { $reason }
browser-link = The link in the address is cut or damaged.
store-unreadable = { $file } cannot be read: { $reason }
store-newer = A file from a newer version was set aside as { $file }
store-damaged = A damaged file was set aside as { $file }
no-folder = The folder is missing
    .text = There is no folder { $folder }.
create-folder = Create it

## Progress as a file

set-progress = Progress
export-progress = Export…
import-progress = Import…
progress-title = Import progress
progress-exported = Your progress{ $count ->
        [0] {""}
        [one] {" "}in 1 level
       *[other] {" "}in { $count } levels
    } is saved to { $file }{ $files ->
        [0] {""}
        [one] , with 1 file of your own levels and drafts
       *[other] , with { $files } files of your own levels and drafts
    }.
progress-left-out = { $file } is not in the export{ $count ->
        [one] {""}
       *[other] , and { $count } files are missing in all
    }. An export holds { $limit } MiB of files that can be read.
progress-imported = Progress is merged: { $count } { $count ->
        [one] level
       *[other] levels
    } gained something.
    .levels = { $count ->
        [one] 1 file is
       *[other] { $count } files are
    } new in “My levels”.
    .drafts = { $count ->
        [one] There is 1 draft to recover.
       *[other] There are { $count } drafts to recover, one at each start.
    }
    .nothing = That file has nothing new.
progress-skipped = { $count ->
        [one] 1 record in that file is
       *[other] { $count } records in that file are
    } damaged, and left out.
progress-files-failed = Not all levels and drafts in that file could be added: { $reason }
progress-leave-level = Go to the title screen first: progress cannot be imported while a level is open.
progress-damaged = { $file } is not a file of exported progress, or it is damaged. Nothing was changed.
progress-newer = { $file } is from a newer RPG Extreme. Nothing was changed.

## Links

do-copy-link = Copy link
do-share-link = Share link
link-which = A link opens the level for playing. With moves, it replays them.
link-level = The level alone
link-moves = With { $count } { $count ->
        [one] move
       *[other] moves
    }
copied-link = Link copied
link-too-large = This level is too large for a link. It can be handed over as a file.

## Work in the background

job-failed = The work in the background has failed. You can ask again. ({ $reason })
job-not-fetched = The solver could not be fetched. Go online and ask again, or reload the page.
job-stopped = The search has failed
ask-again = Ask again
