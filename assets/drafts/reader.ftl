

## The paste box

paste-invitation = A link, a board drawn in text, or moves such as 4453 or d1 d2 e1 c1
# The moves follow, as columns: 4453.
paste-read-as = Read as:
paste-joined = The lines were joined as one game.
paste-row-numbers = The first number of each row was taken to count the rows.
paste-order = A picture has no move order, so one was worked out.
# $symbol is the character or emoji that the picture draws one side with.
paste-first = { $symbol } dropped first, and is Black here.
paste-bottom-first = The picture was read from the bottom row up.
# $text is the part of the pasted text that holds no moves.
paste-passed-over = Passed over: { $text }
# $one and $other are games, as columns: 4453.
paste-either = This could be { $one } or { $other }. Choose one.
# A button. $moves is a game, as columns: 4453.
paste-choose = Open { $moves }
# $number counts the moves from 1.
paste-ambiguous = Move { $number }: from here on, this could be two different games.
paste-not-a-board = A picture needs 6 rows of 7 cells, with two kinds of disc and one kind of empty cell.

## Why no game leads to a board

# $column counts from the left, and $row from the bottom.
unreachable-floating = The disc in column { $column }, row { $row } has nothing under it.
# $first and $second are how many discs each side has.
unreachable-counts = The discs number { $first } and { $second }, but whoever drops first has as many as the other side, or one more.
unreachable-won = The game would have been won before the last of these discs was dropped.
unreachable-no-order = No order of turns stacks the discs this way.
unreachable-stopped = The search was stopped before it found a move order.
