

# After a "Save the game" puzzle. $themes lists what the opponent was about to get: "a double threat".
puzzle-themes-stopped = The saving move stops your opponent’s idea: { $themes }.

analysis-board = Analysis board
analysis-hide = Hide answers
analysis-show = Show answers
analysis-hidden = The answers are hidden.
# Starts the coach’s advice, so that it is clear whom it is for.
analysis-turn = { colour } to move.
analysis-welcome = Drop discs for both sides.
# A button under the board, with room for about eight letters.
analysis-more = More
analysis-promote = Make this the main line
analysis-delete = Delete from this move
analysis-delete-all = Delete all moves
# $moves counts the moves in every line that would go.
analysis-delete-title =
    { $moves ->
        [one] Delete { $moves } move?
       *[other] Delete { $moves } moves?
    }
analysis-delete-consequence = This cannot be taken back.
analysis-save = Save with a name
analysis-name = Name
analysis-name-taken = That name is taken.
analysis-save-confirm = Save
analysis-open = Saved and recent
# $games is 30.
analysis-kept = Your lines are kept for the last { $games } games, and for good once you save them with a name.
# The lines that were played from the empty board, and belong to no game.
analysis-unsaved = Free analysis
# The lines that were explored from one game or position.
analysis-of-game = Recent lines
# $moves counts the moves in all its lines.
analysis-size =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
# $name is the name that the player gave it.
analysis-forget = Delete { $name }
share-position = Share this position
share-picture = Share picture

set-up = Set up a position
set-up-how = Tap a cell for a black disc, again for a white one, and again to empty it.
# $black and $white count the discs on the board.
set-up-counts = Black { $black }, White { $white }
set-up-searching = Looking for an order of moves…
set-up-refused = No game leads here
# Spoken. $column and $row count from 1, and $content is "black", "white" or "empty", already translated.
set-up-cell = Column { $column }, row { $row }: { $content }
set-up-cancel = Cancel
set-up-clear = Clear
set-up-stop = Stop

# In a lesson, after a move that does what was asked but is not the answer.
shortfall-out-of-reach = That makes two threats, but both must be within reach of your next disc.
shortfall-blockable = That threat is within reach, so your opponent just blocks it. Make one that has to wait.
shortfall-other-column = That is the column for the two threats, but the disc that makes them goes in another.
