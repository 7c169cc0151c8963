
## The coach. A threat is a free cell that would complete a four. Keep these short: two or three of
## them share a card of four lines on a phone. $column is from 1 to 7, and $row from 1 to 6.

# Makes a heading into a sentence.
as-sentence = { $heading }.
side-by-side = { $first } · { $next }

clue-own = Look at what your marked discs could become.
clue-theirs = Look at what { colour }’s marked discs could become.
clue-region = Look at the marked cells.
clue-more = Another hint gives the move.

# Each of these names a move, and a reason follows it.
move-to-play = Drop in column { $column }.
move-in-reply = { colour } can answer in column { $column }.
reply-wins-now = { colour } can then win at once in column { $column }.
# $colour is whoever should have played in $column.
instead-wins-now = { colour } could have won at once in column { $column }.
instead-wins = { colour } could have forced a win with column { $column }.
instead-draws = { colour } could have held the draw with column { $column }.
instead-lasts = { colour } could have lasted longer with column { $column }.

## Reasons. "That" is the move just named, by either side. $colour is that side's opponent.

why-four = That wins at once.
why-double = That makes two threats at once, and only one can be blocked.
why-stacked = That makes a threat with another right above it, so blocking fails.
# $blocks is how many times the opponent has to block, from 1 to 6.
why-forcing-double =
    { $blocks ->
        [one] That forces a block, and then makes two threats at once.
       *[other] That forces { $blocks } blocks, and then makes two threats at once.
    }
why-forcing-stacked =
    { $blocks ->
        [one] That forces a block, and then stacks two threats.
       *[other] That forces { $blocks } blocks, and then stacks two threats.
    }
why-sets-up = That prepares an attack that { colour } cannot stop.
# Cells are drawn as pairs of linked dots, one above the other.
why-follow-threat = After that, dropping on top of each new disc is enough: { colour } runs out of safe moves.
why-follow-four = After that, dropping on top of each new disc is enough: it fills the marked four.
why-follow-draw = After that, dropping on top of each new disc is enough: { colour } can never make four.
why-follow-spares = A disc in one marked cell is answered in another.
why-threat = That makes a threat on row { $row }.
why-key-threat = That makes a threat in column { $column } that wins later.
why-undercut = That makes a threat below { colour }’s in column { $column }, so it comes first.
why-spare-move = That keeps the threat in column { $column } waiting.
why-builds = That builds the four that wins with best play.
why-block = That blocks { colour }’s four.
why-only-safe = Every other column lets { colour } win at once.
why-stops-double = That stops the two threats that { colour } was about to make.
why-stops-stacked = That stops the stacked threats that { colour } was about to use.
why-stops-forcing = That stops a run of threats that would win for { colour }.
why-denies = That takes the cell from which { colour } would make a threat.
why-trap = That sets a trap, which wins if { colour } overlooks it.
why-forces = That makes { colour } block in column { $column }.
# $fours counts lines of four cells, from 1 to 13.
why-opens =
    { $fours ->
        [one] That helps towards a possible four, and no safe move helps more.
       *[other] That helps towards { $fours } possible fours, and no safe move helps more.
    }
why-cuts =
    { $fours ->
        [one] That spoils a four that { colour } has begun.
       *[other] That spoils { $fours } fours that { colour } has begun.
    }
why-wins-slowly =
    { $moves ->
        [one] With best play, that wins in { $moves } move.
       *[other] With best play, that wins in { $moves } moves.
    }
why-last-column = No other column is left.
why-dead-draw = Neither side can make four any more.

# How best play ends. $colour is the loser.
ends-double = Best play ends in two threats at once.
ends-stacked = Best play ends in two stacked threats.
ends-squeeze = With best play, { colour } runs out of safe moves.

## What is wrong with a move, as headings with no full stop. $colour is the mover's opponent.

fault-unblocked = Column { $column } fails to block a four
fault-poisoned = Column { $column } drops under a threat
fault-double = Column { $column } allows two threats at once
fault-stacked = Column { $column } allows two stacked threats
fault-squeeze = Column { $column } lets { colour } win by waiting
fault-loses = Column { $column } lets { colour } force a win
fault-sooner = Column { $column } loses sooner
fault-slower = Column { $column } wins more slowly
fault-misses =
    { $moves ->
        [one] Column { $column } misses a win at once
       *[other] Column { $column } misses a win in { $moves } moves
    }

## Show me: a line of best play, stepped through on the board

show-me = Show me
# Jumps to where the line is decided, and then to its end.
line-skip = Skip ahead
line-title = Best play
# $number counts the discs of the line, from 1.
line-step = { $number } of { $total }: { colour } drops in column { $column }.
line-start = Step forward to see it played.
# $colour is to move, and has no safe move.
finish-double = { colour } cannot block both threats.
finish-stacked = If { colour } blocks, the other side wins on the cell above.
finish-squeeze = Wherever { colour } drops now, the other side wins on the cell above.

## Warn me: a move is held back before it is played

look-again = Look again
play-anyway = Play anyway
warning-misses = You can win from here, but not in column { $column }.

## Review

review-best = Column { $column } is a best move
review-find = Column { $column } was { colour }’s best find
review-turning-point = In theory, the game turned here.
summary-find = Best find
summary-slip = Costliest slip
# Spoken for a button that reads "Move 12". $kind is one of the two above.
summary-entry = { colour }, { $kind }: move { $number }
summary-none = None
try-right-stubborn = Yes, that holds out longer
# $colour is the opponent. $moves is always more than $before.
try-right-respite =
    { $moves ->
        [one] { colour } can still force a win, but needs { $moves } move instead of { $before }.
       *[other] { colour } can still force a win, but needs { $moves } moves instead of { $before }.
    }
