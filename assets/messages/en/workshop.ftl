### Boxes of one’s own, and print and play.

## Choosing a box

box-choice = Box
box-choice-help = A quick game always brings its own box.
box-standard = The standard box
box-own = My box
box-make = Make a box
box-edit = Change { $name }
box-unfinished = (not finished)

## The editor

box-title = A box for { $game }
box-back = Back
box-name = Name
box-contents = In the box
box-numeral = { $number }
box-fewer = { $name }: fewer
box-more = { $name }: more
box-remove = Remove: { $name }
box-point = { $across }% across, { $down }% down, paths to { $list }
box-point-keys = Keyboard: Enter taps, the arrow keys move, and Delete removes.
box-ready = This box is ready to play.
box-fault-count = There must be { $least } to { $most } in all, not { $count }.
box-out-of-range = Only a whole number from { $least } to { $most } fits here.
box-use = Play with this box
box-send = Send this box
box-export = Save as a file
box-copy = Make a copy
box-copied = You are now changing a copy.
box-other-tab = This box was changed in another tab, so your work goes on in a copy.
note-box-added = The box is now kept on this device.
note-box-known = That box was here already.
box-namesake-question = You already have a box called “{ $name }”. Should the new one replace it? If you keep both, the new one is called “{ $other }”.
box-replace = Replace it
box-keep-both = Keep both

## How a box plays

box-plays = How it plays
box-mend-first = First mend what is wrong.
box-length = A game takes about { $mixed } min for a small child and a grown-up, and { $children } min for two small children.
box-endless = Games that were broken off after hours, so that the times are too low: { $games }.
box-trial-basis =
    From { $games } simulated games for two, { $rules ->
        [house] with your house rules
       *[rulebook] without house rules
    }. Real children differ.

## Print and play

print = Print and play
print-now = Print
print-help = { $pages } pages, for A4 or Letter. Print on one side of stiff paper, at 100%. You need scissors and glue.
print-board = The board, part { $part }
print-board-note = Cut along the solid line. Lay parts 1 and 2 above 3 and 4, and glue each on to its neighbours’ grey flaps.
print-folded-note = Fold along the dashed line with the pictures outside, and glue the halves together. Then cut along the solid lines.
print-die = The die and the pawns
print-die-note = Cut along the solid lines, and fold along the dashed ones. Glue the die’s grey flaps inside it. Glue each pawn back to back, and spread its feet.

## Errors. $key is a place in a box file.

error-no-box = That box is no longer on this device.
error-box-damaged = This box is damaged, and cannot be opened.
error-box-form = The box cannot hold { $value }. It needs something like { $example }.
error-box-key = A box has nothing called { $value } there. Use one of: { $known }.
error-box-missing = The box lacks “{ $key }”. Give each of: { $known }.
error-box-number = “{ $key }” must be a whole number from { $least } to { $most }, not { $value }.
error-box-count = “{ $key }”: { box-fault-count }
