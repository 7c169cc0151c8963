

## The board's marks. Each is shown in Learn and spoken on the board, and has no full stop.

mark-landing = A disc would land here
mark-last = The last move
mark-drop-here = Drop here
mark-hands-over = Dropping here hands the opponent a win
mark-star = A disc of a winning line
mark-played = The move that was played in the game
mark-look = The cell to look at
# $mark is one of the marks' messages, and $row is from 1 to 6.
mark-on-row = Row { $row }: { $mark }.
mark-wins-spoken = { colour } wins on this cell
# $number counts the moves of the line being shown.
mark-step-spoken = Move { $number } of the line, by { colour }
mark-pair-spoken = { colour } answers a disc here on the cell above
# $column and $row are the other end of the line.
mark-four-spoken = A four would run from here to column { $column }, row { $row }

## Play

how-to-win-by-tap = Line up four. Tap a column to drop.
how-to-win-by-click = Line up four. Click a column to drop.
how-to-win-by-key = Line up four. Click a column, or press 1 to 7.

## The list of moves. $number counts the discs of both sides, from 1.

move-list = Moves
move-list-empty = No moves yet
move-list-entry = { $number }. { colour }, column { $column }
move-list-error = { $number }. { colour }, column { $column }, an error
# Stands before the moves of a side line, which replace move $number.
move-list-instead = instead of { $number }:

## The connection

# These two are shown before the app has started, so each is one line with no variable.
startup-failed = The game could not be loaded. Check your connection.
startup-too-old = This browser is too old for the game. Update it, or try another.
notice-slow-connection = The connection is slow, so part of the app is still loading.
notice-no-answer = Hints, reviews and the top levels are waiting for a part of the app that has not loaded.
offline-ready = Ready to use offline
offline-not-yet = Not ready to use offline yet. Stay connected a little longer.
offline-unavailable = This browser cannot keep the app for use offline.

## Learn

continue = Continue
chapter-first = First steps
chapter-tactics = Tactics
chapter-perfect = The road to Perfect
learn-marks = Marks on the board
# The names of the marks' shapes.
shape-small-ring = Small ring
shape-thin-ring = Thin ring round a disc
shape-lit-number = Highlighted number
shape-diamond = Diamond
shape-cross = Cross
shape-numbered-disc = Numbered disc
shape-linked-dots = Linked dots
shape-line = Line
shape-corners = Corners
shape-faint-disc = Faint, dashed disc
shape-star = Star
mark-wins = The side of its colour wins on this cell
mark-step = A move of the line being shown
mark-pair = If one side takes the lower cell, the other answers on the upper
mark-four = Where a four would be completed
