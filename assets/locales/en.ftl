### Four in a Row in English, the source of every translation. docs/contributing.md explains the rest.
###
### $colour is "black" or "white", or a disc that someone chose, which stands for that side in the
### same sentences: "heart", "sun", "leaf", "moon", "bolt" or "drop" (of water).
### $level is "easy", "medium", "hard" or "perfect".
### "In 3 moves" counts the winner's own discs. Rows are counted from the bottom.

## Frame

app-name = Four in a Row
screen-title = { $screen } · { app-name }
nav-play = Play
nav-puzzles = Puzzles
nav-learn = Learn
nav-games = Games
nav-settings = Settings
close = Close
dismiss = Dismiss
done = Done
next = Next
go-up = Go back
keep-it = Keep it
# Joins one more item to a list.
list = { $list }, { $next }
# Joins two whole sentences.
sentences = { $first } { $next }
date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

shortcuts = Keyboard shortcuts
key-digits = Drop in that column
key-arrows = Choose a column, or step through a review
key-enter = Drop in the chosen column (Space works too)
key-escape = Close a sheet
key-help = Show this list

notice-round-set-aside = Part of your saved game could not be read, so it was set aside and the rest was kept.
notice-settings-set-aside = Some of your settings could not be read, so they were set aside and are back to their defaults.
notice-progress-set-aside = Part of your progress in puzzles and lessons could not be read, so it was set aside and the rest was kept.
notice-games-set-aside = Some of your past games could not be read, so they were set aside and the rest were kept.
notice-adjourned = Another game was still under way. It has been kept for you.
# A short button beside that notice. “It” is the other game.
adjourned-resume = Go back to it
notice-newer-version = Your data was saved by a newer version and is left untouched. Update the app to save again.
notice-storage-waiting = Your saved games are safe, but are waiting for a part of the app that has not loaded. You can keep playing.
notice-storage-full = Your game is not being saved because the storage is full. You can keep playing.
notice-storage-unavailable = Your game is not being saved because the storage is blocked. You can keep playing.
notice-no-background = The computer cannot think in the background here, so the screen may be slower on its turn.
notice-no-book = The opening book could not be loaded, so Perfect, hints and reviews will be slow in the first moves.
notice-no-language = Your language could not be loaded, so English is shown for now.

## The connection

# These three are shown before the app has started, so each is one line with no variable.
startup-failed = The game could not be loaded. Check your connection.
startup-too-old = This browser is too old for the game. Update it, or try another.
web-view-too-old = This device’s web view is too old for the game. On Android, update Android System WebView. Elsewhere, update the system.
notice-slow-connection = The connection is slow, so part of the app is still loading.
notice-no-answer = Hints, reviews and the top levels are waiting for a part of the app that has not loaded.
# In place of a screen, such as Settings or a lesson, whose part of the app has not arrived.
screen-loading = Loading…
screen-unavailable = This screen could not be loaded. Check your connection and try again.
offline-ready = Ready to use offline
offline-not-yet = Not ready to use offline yet. Stay connected a little longer.
offline-unavailable = This browser cannot keep the app for use offline.

## Board

board = Board
colour =
    { $colour ->
        [black] Black
        [heart] Heart
        [sun] Sun
        [leaf] Leaf
        [moon] Moon
        [bolt] Bolt
        [drop] Drop
       *[white] White
    }
disc-in-column =
    { $colour ->
        [black] black
        [heart] heart
        [sun] sun
        [leaf] leaf
        [moon] moon
        [bolt] bolt
        [drop] drop
       *[white] white
    }
cell-empty = empty
board-cells = The board, cell by cell
column-heading = Column { $column }
row-heading = Row { $row }
column-empty = Column { $column }: empty
column-holding = Column { $column }: { $discs }
column-holding-full = Column { $column }: { $discs }, full
column-full = Column { $column } is full

## The board's marks. Each is shown in Learn and spoken on the board, and has no full stop.

mark-landing = A disc would land here
mark-last = The last move
mark-drop-here = Drop here
mark-hands-over = Keep out of this cell
mark-star = A disc of a winning line
mark-played = The move that was played in the game
mark-look = The cell to look at
# $mark is one of the marks' messages, and $row is from 1 to 6.
mark-on-row = Row { $row }: { $mark }.
mark-wins-spoken = { colour } wins on this cell
# $number counts the discs of the line being shown.
mark-step-spoken = Disc { $number } of the line, by { colour }
mark-pair-spoken = { colour } answers a disc here on the cell above
# $column and $row are the other end of the line.
mark-four-spoken = A four would run from here to column { $column }, row { $row }

## The list of moves. $number counts one side's moves: move 4 is each player's fourth.

move-list = Moves
move-list-empty = No moves yet
move-list-entry = { $number }. { colour }, column { $column }
move-list-error = { $number }. { colour }, column { $column }, an error
# Stands before the moves of a side line, which replace move $number.
move-list-instead = instead of { $number }:

## Play

you = You
player-number = Player { $number }
player-card = { $name }, { colour }, score { $wins }
level =
    { $level ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
       *[perfect] Perfect
    }

your-turn = Your turn
computer-thinking = Computer is thinking
to-move = { colour } to move
turn-of = { $name }, your turn
black-opens = { colour } drops first
dropped-spoken = { colour } dropped in column { $column }, row { $row }.

you-win = You win
you-win-match = You win the match
player-wins = { $name } wins
draw = Draw

undo = Undo
hint = Hint
review = Review
resign = Resign
rematch = Rematch
new-game = New game
keep-playing = Keep playing
resign-title = Resign this round?
resign-to-computer = The computer takes the win.
resign-to-friend = { $loser } gives up, and { $winner } takes the win.
restart-title = Leave this round?
restart-consequence = It is not finished, so it will count for nobody.
restart-confirm = Start new game

opponent = Opponent
vs-computer = vs Computer
two-players = 2 Player (local)
your-disc = Your disc
random = Random

score = Score: { $first } to { $second }
reset-score = Reset score

how-to-win-by-tap = Line up four. Tap a column to drop.
how-to-win-by-click = Line up four. Click a column to drop.
how-to-win-by-key = Line up four. Click a column, or press 1 to 7.

## The ladder of twenty animals, and the player's level. $number is a level from 1 to 20.
## $name is an animal, used as a proper name with no article: "Fox wins".

level-heading = Level
level-number = Level { $number }
# Each stands under a face, with room for about nine letters.
animal =
    { $number ->
        [1] Chick
        [2] Frog
        [3] Mouse
        [4] Rabbit
        [5] Pig
        [6] Cat
        [7] Fox
        [8] Panda
        [9] Deer
        [10] Penguin
        [11] Dog
        [12] Raccoon
        [13] Monkey
        [14] Bear
        [15] Tiger
        [16] Wolf
        [17] Lion
        [18] Elephant
        [19] Octopus
       *[20] Owl
    }
# How each animal plays, in two lines of 40 letters. A three is three discs that need one more to win.
# Discs ahead count both players' discs, and moves only the winner's.
level-line =
    { $number ->
        [1] Chick pecks almost anywhere, and misses most threes, even its own.
        [2] Frog usually sees its own threes, but misses most of yours.
        [3] Mouse usually takes a win, but misses about half of your threes.
        [4] Rabbit misses about a third of your threes, diagonals most often.
        [5] Pig misses about a fifth of your threes, diagonals most often.
        [6] Cat misses about a tenth of your threes, diagonals most often.
        [7] Fox rarely misses a three, but often falls for two threats at once.
        [8] Panda sees every three, but often falls for two threats at once.
        [9] Deer sees every three, but sometimes falls for two threats at once.
        [10] Penguin sees every three, and rarely falls for two threats at once.
        [11] Dog looks 4 discs ahead, so it sniffs out two threats at once.
        [12] Raccoon looks 6 discs ahead, and never misses a win in 3 moves.
        [13] Monkey looks 8 discs ahead, and never misses a win in 4 moves.
        [14] Bear looks 10 discs ahead, and never misses a win in 5 moves.
        [15] Tiger looks 12 discs ahead, and never misses a win in 6 moves.
        [16] Wolf looks 14 discs ahead, and never misses a win in 7 moves.
        [17] Lion looks 22 discs ahead, so only a longer plan beats it.
        [18] Elephant looks 28 discs ahead, so only a longer plan beats it.
        [19] Octopus looks 30 discs ahead, so only a longer plan beats it.
       *[20] Owl never errs, so only flawless play as Black can beat it.
    }
# What a screen reader says for an animal on the ladder. "Beaten" follows if the player has won against it.
rung = { $name }, level { $number }
rung-named = { $name }, level { $number }, { level }
beaten = Beaten.
animal-thinking = { $name } is thinking
animals-beaten = Animals beaten: { $beaten } of 20
play-animal = Play against { $name }
match-strength = Match my strength
invite-friend = Play a friend instead
first-win = Your first win against { $name }
# The player's own level is on the animals' scale. $now is a whole number.
level-unsettled = Still finding your level
# Follows the line above, when Rematch will bring another animal.
level-next = Next: { $name }.
level-unsettled-why = It shows after a few close games without hints or undo.
level-rose = You reached level { $now }
level-fell = Your level is now { $now }
level-is = Your level is { $now }
level-progress = Progress to level { $number }
level-peer = About as strong as { $name }
restart-lost = You can no longer stop the computer’s win, so it will count as a loss.
# On the player's card, once the round no longer counts for their level. The next lines say why.
practice = Practice
practice-hint = After a hint, this round is practice
practice-undo = After Undo, this round is practice
practice-warning = After a warning, this round is practice
practice-played-on = From a given position, this is practice
practice-win = Your win counts. The rest is practice
practice-loss = This counts as a loss. The rest is practice
practice-draw = The draw counts. The rest is practice
# In the list of games, for a round that went on after its first ending.
counted-win = counted as a win
counted-loss = counted as a loss
counted-draw = counted as a draw
restart-practice = Its first ending stands for your level, and is kept under Games.
restart-over = It has just ended, and is kept under Games.
# $count is 3 or more.
offer-after-wins =
    { $count ->
        [3] Three wins in a row
       *[other] { $count } wins in a row
    }
offer-after-losses =
    { $count ->
        [3] Three losses in a row
       *[other] { $count } losses in a row
    }
offer-animal = Try { $name }
your-level = Your level
level-graph = Your level over time, from { $before } to { $now }
used-warnings = with warnings
played-on = played on from a position
# A table: of the times that each thing was on the board, how often the player's move answered it.
# A three is three discs that need one more to win, the player's own or the opponent's.
sight = How often you spot it
sight-upright = Three in a column
sight-across = Three side by side
sight-diagonal = Three on a diagonal
sight-under = A drop that gives a win away
sight-double = Two threats at once
practise-threes = Practise spotting threes
practise-diagonals = Practise diagonals
practise-double = Practise two threats at once
practise-under = Practise not giving a win away

## Two people at one device

recent-names = Recent names
disc-heading = Disc
black-and-white = Black and white
# The other player has chosen a disc, or has the same one.
disc-given = So that the two differ, you play with { colour }.
help-heading = Help
name-renames = A new name keeps your score and your games.
name-seats = { $name } has played here before, and will take this seat.
# The heading over the people who could take this seat.
someone-else = Someone else plays
new-person = New player
seat-title = Change players?
seat-confirm = Change
who-starts = Who starts
who-resigns = Who resigns
help-for = Help for { $name }
# Three short choices in a menu.
help-none = No help
help-threats = Threats
help-traps = Traps
help-note = On your own turn, an arrow shows where to win or block, and a cross where not to drop. “Traps” also sees double threats.
match-heading = Match
# A score that runs on without end. These four choices stand side by side.
match-open = Open
match-first-to = First to { $wins }
match-won = { $name } wins the match
# $first and $second are the two players' wins, and $wins takes the match.
match-score = { $first } to { $second }, first to { $wins }
restart-match-title = Leave this match?
reset-title = Reset the score?
reset-consequence = Both players go back to 0. The rounds stay under Games.
clock-heading = Clock
# Four short choices side by side. The minutes are for each player's whole round.
clock-none = None
clock-ten-seconds = 10 s a move
clock-one-minute = 1 min
clock-three-minutes = 3 min
clock-low = Time is running out.
# Buttons, with room for about nine letters.
pause = Pause
resume = Resume
paused = Paused
won-on-time = decided by the clock
face-to-face = Face to face
# The heading over each pair's record against each other.
rivalries = Head to head
more-pairs = More pairs
rivalry-draws =
    { $draws ->
        [one] { $draws } draw
       *[other] { $draws } draws
    }

## Playing by link, with a friend who is far away

by-link = By link
link-disc = Your disc
# Stands for the friend's name when none was given.
friend = Friend
friend-name = Your friend’s name (optional)
link-note = After each move you send your friend a link, through any chat. These games are listed under Games.
link-game = Game by link
link-games = Games by link
link-edit = Options for this game
pairing-link = { colour } against { $name }, by link
send-move = Send move
link-open = Drop a disc, then send your move
link-ready = Ready to send
link-send-or-undo = You can undo your move until you send it
link-send-invitation = Send the link, and your friend drops first
link-send-result = Send the link, so that your friend sees the result.
link-their-turn = Waiting for { $name }
link-waiting = Open the link that comes back, or copy it and press Paste
link-old = That link is an older one. This is the latest position.
link-resign = Your friend takes the win once you send the link.
link-remove = It leaves this device, and your friend is not told.
# A short button, one of four in a row.
paste = Paste
paste-letters =
    { $games ->
        [one] A game by link
       *[other] { $games } games by link
    }
link-copied = Copied. Now send it to your friend in any chat.
link-copy-by-hand = Select the message above, copy it, and send it to your friend.
link-invited = A friend invites you to play. Drop a disc, then send your move back. Four in a line wins.
link-invited-by = { $name } invites you to play. Drop a disc, then send your move back. Four in a line wins.
# A button, for someone who has opened their own link on a second device.
link-guessed-side = Did you send this link? Swap sides
link-which-side = This device has you as { colour }, but this link is from that side. Nothing was changed.
link-other-side = I play { colour }
link-swap-sides = Swap sides: I play { colour }
link-add-name = Add your name
link-own-name = Your name, for your friend (optional)
link-deleted = You deleted this game from this device.
link-bring-back = Bring it back
link-offer-rematch = Finished. Rematch?
# On Play, in one short line.
link-due = { $name } is waiting for you
links-due =
    { $games ->
        [one] { $games } game by link is waiting
       *[other] { $games } games by link are waiting
    }
link-to-app = Continue in the app
link-to-app-note = If you have installed the Four in a Row app, open this game there. For the one on your home screen, copy the game and choose Paste a game under Games.
link-open-app = Open the app
link-not-copied = It could not be copied.
# These seven are what a player sends to a friend, above the board and the link. “I” is that player.
message-invitation = Let’s play Four in a Row!
message-you-open = You drop first.
message-moved = I dropped a disc in column { $column }. Your turn!
message-won = I dropped a disc in column { $column }, and that wins!
message-drawn = I dropped the last disc in column { $column }. It’s a draw!
message-resigned = I resign. You win!
link-without-site = In Four in a Row, choose Paste a game under Games, and paste this message.
link-cut-short = This link is cut short, so nothing was changed. Ask for it to be sent again.
link-altered = This link was altered on its way, so nothing was changed. Ask for it to be sent again.
link-contradicts = This link’s moves differ from the game on this device, so nothing was changed.
link-not-made-here = This link holds a move of yours that was not made on this device, so nothing was changed.
link-open-own = Open the game
link-unknown = This game is not on this device. Open the latest link from your friend.
copy = Copy

## The coach. A threat is a free cell that would complete a four. Keep these short: two or three of
## them share a card of four lines on a phone. $column is from 1 to 7, and $row from 1 to 6.

hint-pending = Looking for the best move…
hint-wins-in =
    { $moves ->
        [one] It wins in { $moves } move.
       *[other] It wins in { $moves } moves.
    }
hint-draws = It holds the draw.
hint-none-better = No move does better.
# Each follows the reason for the best move in a game that is lost. $colour is the winner.
but-loses = But { colour } can still force a win.
but-wins-in = But { colour } can still win at once in column { $column }.
but-wins-above = But { colour } can then win on the cell above.
allows-draw = Column { $column } only draws.
allows-slower-win =
    { $moves ->
        [one] Column { $column } still wins, but takes { $moves } move.
       *[other] Column { $column } still wins, but takes { $moves } moves.
    }

forecast-win =
    { $moves ->
        [one] { colour } can win at once
       *[other] { colour } can win in { $moves } moves
    }
forecast-draw = A draw with best play
colour-wins = { colour } wins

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
why-pending = Working out why…
why-any-wins = Any move keeps the win here.
why-any-draws = Any move holds the draw here.
# $cells counts the cells that are marked with a cross, from 1 to 3.
why-most-win =
    { $cells ->
        [one] Most moves keep the win, but keep out of the crossed cell.
       *[other] Most moves keep the win, but keep out of the crossed cells.
    }
why-most-draw =
    { $cells ->
        [one] Most moves hold the draw, but keep out of the crossed cell.
       *[other] Most moves hold the draw, but keep out of the crossed cells.
    }
why-opening-centre = That is a known opening move. It takes the centre, which every four across or on a diagonal needs.
why-opening-four = That is a known opening move. It aims at the marked four.
why-opening-defence = That is a known opening move. It aims to hold { colour } off.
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

## The fours that are enough: lines of four cells, drawn on the board, with which one side can force
## a win. $fours counts them, from 1 to 5.

# A heading. $colour is the winner.
fours-title =
    { $fours ->
        [1] One four wins it for { colour }
        [2] Two fours win it for { colour }
        [3] Three fours win it for { colour }
        [4] Four fours win it for { colour }
       *[other] Five fours win it for { colour }
    }
# "No other" is no other four. $colour is the winner.
fours-no-other = { colour } needs no other.
# "That" is the winner’s move, just named. $colour is the loser.
fours-builds =
    { $fours ->
        [one] That builds the marked four.
       *[other] That adds a disc to the marked fours.
    }
fours-forces =
    { $fours ->
        [one] That forces a block, on the way to the marked four.
       *[other] That forces a block, on the way to the marked fours.
    }
fours-guards =
    { $fours ->
        [one] That keeps { colour } from making a threat there, while the marked four waits.
       *[other] That keeps { colour } from making a threat there, while the marked fours wait.
    }
fours-climbs =
    { $fours ->
        [one] That fills the column up towards the marked four.
       *[other] That fills the column up towards the marked fours.
    }
fours-waits =
    { $fours ->
        [one] That is a waiting move: it keeps out from under the marked four.
       *[other] That is a waiting move: it keeps out from under the marked fours.
    }
fours-keeps =
    { $fours ->
        [one] That stays on course for the marked four.
       *[other] That stays on course for the marked fours.
    }
# "It" and "them" are the marked fours. $colour is the loser.
fours-stop-one = With best play, { colour } cannot stop it.
fours-stop-either = { colour } can stop either one, but not both.
fours-stop-both = With best play, { colour } cannot stop both.
fours-stop-all = With best play, { colour } cannot stop them all.
# After an error. $colour is the side that now wins.
fours-let-through =
    { $fours ->
        [one] { colour } can then force the marked four.
       *[other] { colour } can then force one of the marked fours.
    }
fours-pitfall =
    { $fours ->
        [one] Column { $column } would let { colour } force the marked four.
       *[other] Column { $column } would let { colour } force one of the marked fours.
    }
# What the better move, in $column, does about the marked fours, which are $colour’s.
remedy-spoils =
    { $fours ->
        [one] Column { $column } spoils it.
       *[other] Column { $column } spoils one of them.
    }
remedy-keeps-out =
    { $fours ->
        [one] Column { $column } keeps out from under it.
       *[other] Column { $column } keeps out from under them.
    }
remedy-forestalls = Column { $column } takes the cell where { colour } would begin.
remedy-threatens = Column { $column } makes a threat in return.
remedy-escapes = After column { $column }, { colour } cannot.

## What is wrong with a move, as headings with no full stop. $colour is the mover's opponent.

fault-unblocked = Column { $column } fails to block a four
fault-poisoned = Column { $column } drops under a threat
fault-double = Column { $column } allows two threats at once
fault-stacked = Column { $column } allows two stacked threats
fault-squeeze = Column { $column } lets { colour } win by waiting
fault-loses = Column { $column } lets { colour } force a win
fault-sooner = Column { $column } loses sooner

## Show me: a line of best play, stepped through on the board

show-me = Show me
# Jumps to where the line is decided, and then to its end.
line-skip = Skip ahead
line-title = Best play
# The other side is to move, and $colour wins straight after whatever it does.
forecast-next = { colour } cannot be stopped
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
warning-misses-four = You can win at once, but not in column { $column }.
warning-misses = You can win from here, but not in column { $column }.

## The verdict: why a game ended as it did, in one short sentence on its result.
## Here and in the review, $name is the player that the sentence is about, and $other is their opponent.
## $who is "you" if that player is the reader, and else "named". $line is "row", "column" or "diagonal".

story-subject =
    { $who ->
        [you] You
       *[named] { $name }
    }
story-owner =
    { $who ->
        [you] Your
       *[named] { $name }’s
    }
# A line of four discs, by the way in which it runs.
line-kind =
    { $line ->
        [column] column
        [diagonal] diagonal
       *[row] row
    }

# The reader has not beaten the computer, $other. The marked disc is one of the reader's.
verdict-missed-four = You missed a four of your own.
verdict-unblocked = You did not block { $other }’s { line-kind }.
verdict-under = You dropped under { $other }’s { line-kind }.
verdict-let-double = You let { $other } make two threats at once.
verdict-let-stacked = You let { $other } stack two threats.
verdict-led-to-double = Your marked disc let { $other } build up to two threats at once.
verdict-led-to-stacked = Your marked disc let { $other } build up to two stacked threats.
verdict-led-to-squeeze = Your marked disc let { $other } wait until you had no safe move.
verdict-led-to-loss = Your marked disc let { $other } force a win.
verdict-led-to-fours =
    { $fours ->
        [one] Your marked disc let { $other } force the marked four.
       *[other] Your marked disc let { $other } force one of the marked fours.
    }
verdict-nothing = No move of yours could have saved this game.
verdict-gave-up = You resigned, but the game was not lost.
verdict-resigned-lost = You resigned after your marked disc let { $other } through.
verdict-resigned-missed-four = You resigned after missing a four of your own.
# The reader has beaten the computer, $other.
verdict-gift-unblocked = { $other } did not block your { line-kind }.
verdict-gift-under = { $other } dropped under your { line-kind }.
# About the winner.
verdict-double = { story-subject } made two threats at once.
verdict-stacked = { story-subject } stacked two threats, one above the other.
verdict-squeeze = { story-owner } threat waited until no safe move was left.
verdict-waited = { story-owner } { line-kind } waited until it could be finished.
verdict-four =
    { $line ->
        [column] { story-subject } made four in a column.
        [diagonal] { story-subject } made four on a diagonal.
       *[row] { story-subject } made four in a row.
    }
verdict-lines = { story-subject } finished more than one line with one disc.
verdict-draw = The board filled up with every four blocked.
# About the loser.
verdict-resigned = { story-subject } resigned.
verdict-time = { story-subject } ran out of time.

# What to do next time. Each is one short line under the verdict.
habit-four = Each turn, look for your own four first.
habit-block = Before you drop, look for a three to block.
habit-diagonals = Before you drop, check both diagonals.
habit-above = Before you drop, look at the cell above.
# A pair is two of the opponent's discs in one row, side by side or with a gap between them.
habit-open-two = Block a pair that has room at both ends.
habit-doubles = Check if your opponent’s next disc could make two threats.
habit-stacks = Watch for two lines that end in one column.
habit-waiting = Stop a three early, even one that has to wait.
habit-ask = Each turn, ask what your opponent is building.
habit-attack = Look for one disc that makes two threats.
habit-keep = Keep out from under your own threats.
habit-build = Pick a four that is still open, and build on it.
habit-centre = Early on, drop near the centre.
habit-opening = Learn the first moves: one slip there can lose.
habit-black = Drop first: only then can you force a win.
habit-play-on = Play on until you see how you would lose.

## Review

review-pending = Checking every move…
review-up-to-fault = Review the game up to there
graph = Move
graph-title = { story-owner } chances against { $other }
# Both numbers count one side's moves: move 4 is each player's fourth.
graph-move = Move { $number } of { $total }
graph-start = The start
story-place = Moment { $number } of { $total }
story-dropped = { story-subject } dropped in column { $column }.
story-chances = { story-owner } chances are about { $percent }%.

# Headings, with no full stop.
story-won = { story-subject } won
story-slipped = { $other } slipped
story-unfinished = This game is not over
story-find = { story-subject } found the winning idea
story-unblocked = { story-subject } left a threat open
story-under = { story-subject } dropped under a threat
story-missed-four = { story-subject } missed a four
story-missed-win = { story-subject } missed a sure win
story-allowed-two = { story-subject } allowed two threats
story-missed-plan = { story-subject } missed a winning plan
story-allowed-attack = { story-subject } allowed an attack
story-allowed-win = { story-subject } let { $other } force a win
story-wasted = { story-subject } gave up a threat
story-edge = { story-subject } dropped near the edge
story-invited = { story-subject } let { $other } make a threat
story-unmade = { story-subject } could have made a threat
story-drift = { story-subject } had a stronger move
story-wrong = Not column { $column }
story-told = Column { $column } was better

# The one idea of a moment, which the board marks. A request to find the better move follows it.
# $column is where $other would answer. A diamond marks a cell that would complete a four.
idea-unblocked = { $other }’s { line-kind } needs one more disc.
idea-under = { $other }’s { line-kind } ends on the cell above.
idea-missed-four = The marked discs need only one more.
idea-missed-double = One disc makes two threats at once.
idea-missed-stacked = One disc makes a threat with another right above it.
idea-missed-run = A run of threats keeps { $other } blocking until one wins.
# $count is from 2 to 5.
idea-missed-short = The marks point to a win in { $count } moves.
idea-allowed-double = { $other } can now drop in column { $column } and make two threats at once.
idea-allowed-stacked = { $other } can now drop in column { $column } and stack two threats.
idea-allowed-run = { $other } can start in column { $column } and make threats until one wins.
# $count is from 2 to 5.
idea-allowed-short = { $other } can start in column { $column } and force a win in { $count } moves.
idea-missed-fours =
    { $count ->
        [one] After the right move, { $other } cannot stop the marked four.
       *[other] After the right move, { $other } cannot stop all the marked fours.
    }
idea-allowed-fours =
    { $count ->
        [one] With best play, { $other } now gets the marked four.
       *[other] With best play, { $other } now gets one of the marked fours.
    }
idea-wasted = A disc under the diamond lets { $other } block it.
idea-edge = A disc nearer the centre can be part of more fours.
idea-invited = { $other } can now drop in column { $column }, and needs only the diamond.
idea-unmade = One more disc turns the marked ones into a threat.
idea-drift = One of the marked cells gives better chances.
story-ask = Find a better move.
story-ask-block = Find the block.
story-ask-under = Find a move that leaves it out of reach.
story-ask-win = Find the move.
story-ask-again = Try another column.
story-then-four = { $other } then wins on the diamond.
story-not-the-win = That is not the way to the win.

# What a good move does. "That" is the move.
story-find-waiting = That made a threat that could wait until no safe move was left.
story-sets-up = That prepares an attack that { $other } cannot stop.
story-blocks = That blocks { $other }’s four.
story-stops = That stops { $other }’s attack.
story-keeps-out = That leaves the threat out of reach.
story-keeps-threat = That keeps the threat waiting.
story-escapes = After that, { $other } cannot force a win.
story-enough = What is marked is then enough to force a win.
story-gain = { story-owner } chances rise from about { $from }% to { $to }%.
story-keeps-win = With it, the game can still be won by force.
story-still-hard = It is still a hard game, but { $other } has more to find.

# Show me, in a review.
story-line-win =
    { $who ->
        [you] How you win
       *[named] How { $name } wins
    }
story-line-next =
    { $who ->
        [you] Next, you drop in column { $column }.
       *[named] Next, { $name } drops in column { $column }.
    }
story-line-end = The line ends here.

next-time = Next time
# Follows a piece of advice. $games is from 2 to 10, and $lost from 1 to $games.
next-time-toll = Missing that has cost you { $lost } of your last { $games } games.
next-time-lesson = Lesson
next-time-every-move = Go through every move

step-back = Back
step-forward = Forward
try-again = Try again
play-on = Play on

try-prompt = Find a better move for { colour }
try-wrong = Not that one
try-right = Yes, that’s it

# These three sit above a column, so they have room for about six letters.
outcome-win = Win
outcome-draw = Draw
outcome-loss = Loss
outcome-distance = in { $moves }
outcome-win-spoken = Column { $column } wins in { $moves }
outcome-draw-spoken = Column { $column } draws
outcome-loss-spoken = Column { $column } loses in { $moves }

share = Share
share-game = Share this game
share-link = Share link
share-moves = Share moves
copied = Copied to the clipboard.
copy-failed = It could not be copied. Select the text above and copy it yourself.

try-right-stubborn = Yes, that holds out longer

## The analysis board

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
# $moves counts the discs in every line that would go.
analysis-delete-title =
    { $moves ->
        [one] Delete { $moves } disc?
       *[other] Delete { $moves } discs?
    }
analysis-delete-consequence = This cannot be taken back.
analysis-save = Save with a name
analysis-name = Name
analysis-name-taken = That name is taken.
analysis-save-confirm = Save
analysis-open = Saved and recent
analysis-kept = Every line that you try is kept until you delete it.
# The lines that were played from the empty board, and belong to no game.
analysis-unsaved = Free analysis
# The title of unnamed lines. $moves is their game, as a row of column numbers.
analysis-of-game = Game { $moves }
analysis-of-position = From a position
# $moves counts the discs in all its lines.
analysis-size =
    { $moves ->
        [one] { $moves } disc
       *[other] { $moves } discs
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

## Games

games-empty = Every round that you finish is kept here, ready to review.
play-a-game = Play a game
result-won = Won
result-lost = Lost
result-player-won = { $name } won
pairing-computer = { colour } against { $name }, level { $number }
pairing-friends = { $black } against { $white }
used-hints = with hints
used-undo = with undo
newer = Newer
older = Older
page-of = { $page } of { $pages }
delete-game = Delete game
delete-title = Delete this game?
delete-consequence = It leaves the list and your record for good.
delete = Delete

# Five short headings side by side. The streak counts wins without hints or undo.
tally-wins = Wins
tally-draws = Draws
tally-losses = Losses
tally-streak = Streak
tally-best = Best streak

paste-game = Paste a game
# In these six, $number counts the discs of both sides from 1.
paste-not-a-column = Disc { $number }: “{ $character }” is not a column. Columns are 1 to 7, or a to g.
paste-column-full = Disc { $number }: column { $column } is full.
paste-game-over = Disc { $number }: the game is already over.
paste-wrong-row = Disc { $number }: it lands in row { $landing }, not row { $written }.
paste-mixed = Disc { $number }: digits, letters and cells are mixed, so a digit could be a column or a row. Use one style throughout.
paste-numbering = Disc { $number }: a number with a full stop could be a column or a move number. Number the moves in order, or leave out the full stops.
paste-empty = There are no moves in this text.
paste-too-long = This text is over 64 KiB, far too long for a game.

## The paste box

paste-invitation = A link, a board drawn in text, or moves such as 4453 or d1 d2 e1 c1
# The moves follow, as columns: 4453.
paste-read-as = Read as:
paste-joined = The lines were joined as one game.
paste-row-numbers = The first number of each row was taken to count the rows.
paste-from-zero = Columns were counted from 0.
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
paste-not-a-board = A picture needs 6 rows of 7 cells, with two kinds of disc and one kind of empty cell.

## Why no game leads to a board

# $column counts from the left, and $row from the bottom.
unreachable-floating = The disc in column { $column }, row { $row } has nothing under it.
# $first and $second are how many discs each side has.
unreachable-counts = The discs number { $first } and { $second }, but whoever drops first has as many as the other side, or one more.
unreachable-won = The game would have been won before the last of these discs was dropped.
unreachable-no-order = No order of turns stacks the discs this way.
unreachable-stopped = The search was stopped before it found a move order.

## Puzzles

puzzles-loading = Loading the puzzles…
puzzles-unavailable = The puzzles could not be loaded. Check your connection and try again.
puzzle-daily = Daily puzzle
# Offered beside the daily puzzle.
puzzle-easier = An easier one
puzzle-easier-note = It counts for the streak too
puzzle-practice = Practice
practice-note = Puzzles that follow your strength
# The title of one puzzle.
puzzle = Puzzle
puzzles-missed = Missed lately
# $number counts the puzzles in that list.
puzzle-missed = Missed puzzle { $number }
look-up-title = Look up the answer?
look-up-cost = The analysis board shows it, so this puzzle counts as missed.
look-up-daily = The analysis board shows it, so this puzzle counts as missed, and no longer for your streak.
look-up-confirm = Look it up
look-up-decline = Keep trying
# Under the title of the daily puzzle, on one short line.
daily-revealed = Answer seen, so no streak
daily-streak =
    { $days ->
        [0] Solve it to start a streak
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
practice-count = { $finished } of { $total } done
# Comes before "Streak: 5 days" under the title of the daily puzzle.
daily-solved = Solved today
share-puzzle = Share this puzzle
# A button that opens a puzzle whose link was pasted.
puzzle-open = Solve
puzzle-not-one = This position is not a puzzle. It has no single answer that wins quickly or saves the game.

# Kinds of puzzle, as short titles.
puzzles-by-theme = By theme
puzzles-threes = Rows and columns
puzzles-diagonals = Diagonals
puzzles-double = Two threats at once
puzzles-stacked = Stacked threats
puzzles-under = Under a threat
puzzles-defence = Save the game
puzzles-forcing = Forcing sequences
# A quiet move makes no threat that has to be blocked at once.
puzzles-quiet = Quiet moves
puzzles-waiting = Winning by waiting
puzzles-following = Following up

task-win =
    { $moves ->
        [one] { colour } to win at once
       *[other] { colour } to win in { $moves }
    }
task-win-detail = Only one move wins that fast.
task-save = Save the game for { colour }
task-save-detail = Every move but one loses.
puzzle-keep-going = Right so far. Keep going.
puzzle-slower = A slower win
puzzle-slower-detail = That wins in { $moves }, but there is a win in { $fastest }.
puzzle-solved = Solved
puzzle-answer = This is the answer
puzzle-themes = The idea: { $themes }.
# After a "Save the game" puzzle. $themes is what the opponent was about to get: "a double threat".
puzzle-themes-stopped = The saving move stops your opponent’s idea: { $themes }.
puzzle-theme =
    { $theme ->
        [double] a double threat
        [stacked] stacked threats
        [forcing] a forced sequence
        [quiet] a quiet move that prepares an attack
        [waiting] winning by waiting
        [following] following up
       *[threes] completing a line
    }
retry = Retry
answer = Answer
skip = Skip

## Settings

text-size = Text size
percent = { $percent }%
computer-speed = Computer speed
speed-fast = Fast
speed-normal = Normal
speed-slow = Slow
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
high-contrast = High contrast
landing-marks = Landing marks
sound = Sound
vibration = Vibration
language = Language
language-system = System
install-heading = Put it on your home screen
install-benefit = It opens like any app, and works without a connection.
install = Install
install-from-share-menu = Open the browser’s Share menu, then choose “Add to Home Screen”.
# On an iPhone or iPad, the app on the home screen does not share the browser’s data.
install-starts-empty = The game starts empty there. To bring your games along, choose “Export” here, then “Import” in Settings there.
about = Version { $version }. No account, no advertising, no tracking.

your-data = Your data
your-data-note = It is kept only on this device. Export it to keep a copy, or to move it to another.
# These five are for Safari, which deletes the data of a site that has not been visited for seven days.
your-data-expiry-note = Your data is kept in this browser, which may delete it after a week without a visit. Export it to keep a copy, or to move it.
notice-expiry = This browser may delete your games if you stay away for a week.
# A short button beside that notice. “Them” is the games.
expiry-keep = Keep them
expiry-title = Keep your games
expiry-home-screen = On your home screen, the game keeps its data however long you stay away.
export = Export
import = Import
import-text = Paste a backup
import-prompt = The text of an exported backup
exported = Saved as { $place }
export-too-large = There is more here than one backup can hold, which is 200 MB. Delete some games first.
export-failed = The file could not be written to your Downloads or home folder.
export-not-offered = The file could not be made, or the share sheet did not open. Check that the phone has free space.
imported =
    { $games ->
        [0] Imported. It held no new games.
        [one] Imported, with { $games } new game.
       *[other] Imported, with { $games } new games.
    }
import-unreadable = The file could not be opened.
import-too-large = This is over 200 MB, too large to be a backup.
import-not-a-backup = This is not a backup from this app.
import-newer = This backup is from a newer version. Update the app first.
import-damaged-round = The round in this backup is damaged.
import-damaged-settings = The settings in this backup are damaged.
import-damaged-progress = The progress in this backup is damaged.
import-damaged-games = A game in this backup is damaged.
import-nothing-changed = Nothing was changed.
erase = Erase my data
erase-title = Erase all your data?
erase-consequence = Your round, games, progress and settings on this device will be gone for good.
erase-confirm = Erase everything
erased = Your data was erased.

# Against the computer, it holds back a move that is a plain error.
warn-me = Warn me
warn-me-note = Before a clear mistake against the computer. A round with a warning does not count towards your level.
board-colour = Board
board-teal = Teal
board-wood = Wood
board-blue = Blue
your-data-phone-note = It is kept on this device, and in the phone’s own backup if that is on. Export it to keep a copy, or to move it to another device.
import-broken = This is not a whole backup: it is cut short, or was changed on its way.
import-not-stored = The backup was read but could not be stored, so what it brought may be gone when you close the app. Keep the backup, and import it again later.
# $items is a list of the next seven messages.
import-also = Also taken: { $items }.
import-left = Left out, to keep things as they are here: { $items }.
haul-deleted =
    { $games ->
        [one] { $games } game that you deleted
       *[other] { $games } games that you deleted
    }
haul-round = an unfinished round
haul-link-games = games by link
haul-progress = puzzles and lessons
haul-analyses = explored lines
haul-settings = settings
haul-choices = names and New game choices
import-rest = Take those too
import-rest-title = Take what was left out?
import-rest-consequence = Where they differ, the backup’s round, settings, names and score replace those on this device. Every finished game is kept.
import-keep-mine = Keep mine
erase-failed = Not everything could be erased, because the storage is blocked.

## Today: about five minutes of practice. "Today" is its name.

today = Today
# $day counts the days of the streak, this one included.
today-day = Day { $day }
# A small link above the board on Play. It must begin with the name "Today". No-break spaces keep each
# number with its word.
today-offer = Today: 5 minutes · day { $day }
today-start = Start
today-planning = Looking at your latest games…
today-progress = { $done } of { $total } done
# The next four are parts of a list of what Today holds. A no-break space follows each number.
today-positions =
    { $count ->
        [one] { $count } position to put right
       *[other] { $count } positions to put right
    }
today-lessons =
    { $count ->
        [one] { $count } lesson
       *[other] { $count } lessons
    }
today-lines = Opening lines
today-puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
# The next two stand under the title while such a position is on the board.
today-own = From your games
today-missed = A puzzle that you missed
today-done = Done for today
# The next five are a list of what the player gained. $lesson is a lesson's title.
gain-lesson = Lesson learnt: { $lesson }
gain-openings = Opening positions that you know: { $known }
gain-positions =
    { $count ->
        [one] { $count } position put right
       *[other] { $count } positions put right
    }
gain-puzzles =
    { $count ->
        [one] { $count } puzzle solved at the first try
       *[other] { $count } puzzles solved at the first try
    }
gain-missed = What you missed will come back
# On a review's last page, beside a small board.
comes-back = This position comes back
comes-back-tomorrow = From tomorrow, in Today
comes-back-later = In Today, when its turn comes

## Beat Perfect: a whole game as Black. "Moves" are the player's own, and "the win" is Black's forced win.

challenge = Beat Perfect
challenge-intro = Black can force a win. Hold on to it for as long as you can.
challenge-holding =
    { $moves ->
        [one] You have held the win for { $moves } move.
       *[other] You have held the win for { $moves } moves.
    }
# A heading.
challenge-held =
    { $moves ->
        [one] The win held for { $moves } move
       *[other] The win held for { $moves } moves
    }
challenge-best =
    { $moves ->
        [0] As Black it can be done
        [one] Your best: the win held for { $moves } move
       *[other] Your best: the win held for { $moves } moves
    }
challenge-is-best = Your best so far
challenge-practice = After a hint or a slip, this is practice
challenge-restart = Start again
challenge-won = You beat Perfect

## Learn

guide = Rules and tips
path = Your path
# Counts the lessons and other stops of the path.
path-done = { $done } of { $total } done
# The next two stand under a lesson's title.
path-shown = Shown in your games
path-costly =
    { $games ->
        [one] It cost you { $games } game
       *[other] It cost you { $games } games
    }
learn-rules = How to play
learn-controls = Controls
learn-tips = Five tips
learn-questions = Questions

rules = Line up four discs
rules-text = Black drops first, then you take turns. A disc falls to the lowest free cell of its column and stays there. Four of one colour in an unbroken row, column or diagonal win at once. If the board fills up without a line, it is a draw.
diagram-fall = A disc in column 4 lands on the marked cell
diagram-four = Black wins on a diagonal

control-touch = Touch or mouse
control-touch-text = Tap anywhere in a column. Or press to see where the disc will land, slide to another column and lift to drop. Slide off the board to change your mind.
control-keys = Keyboard
control-keys-text = The left and right arrows choose a column, and Enter or Space drops. The keys 1 to 7 drop at once.
control-undo = Undo
control-undo-text = Takes back your last disc, and the computer’s reply with it. It works after the game has ended, too.

tip-centre = Take the centre
tip-centre-text = Every line across and every diagonal passes through the middle column. A disc there helps you more, and is more in your opponent’s way, than one at the edge.
diagram-centre = The centre cells belong to the most lines
tip-two-threats = Make two threats at once
tip-two-threats-text = A threat is a free cell that would complete your four. One is easily blocked, so make two with one disc. Or stack them: blocking the lower one gives you the one above.
diagram-double = Black wins on either side
diagram-stacked = Two black threats, one above the other
tip-under = Never fill the cell under a threat
tip-under-text = Before you drop, look at the cell above. If it completes your opponent’s line, your disc is the step they need to reach it.
diagram-under = If Black drops in column 5, White wins on top
tip-parity = Odd rows for Black, even rows for White
tip-parity-text = Count the rows from the bottom. When the safe moves run out, rows 1, 3 and 5 tend to fall to Black, and rows 2, 4 and 6 to White. Put your threats on your own rows, and wait.
diagram-parity = A black threat on row 3 will pay off late
tip-block = Block an open two, and check the diagonals
tip-block-text = Two side by side with room at both ends become three that cannot be stopped, so block them early. Diagonals are the easiest lines to miss: look along both before each move.
diagram-open-two = White has to block the open two now
diagram-diagonal = A black diagonal that is easy to miss

faq-name = Is this Connect Four?
faq-name-text = The rules are the same, but that name is a trademark of Hasbro, which has nothing to do with this app.
faq-first = Is it better to go first?
faq-first-text = Yes. The game is solved: with perfect play the first player wins by starting in the centre. Starting beside the centre only draws, and anywhere else loses.
faq-levels = How strong is each level?
faq-levels-text = There are twenty, each an animal. The lowest miss threes as a child does, the middle ones walk into traps, and the highest lose only to long plans. Easy is Mouse, Medium is Dog, Hard is Wolf and Perfect is Owl. “Match my strength” chooses the animal for an even game before each round. Each level is just as strong on a slow phone.
faq-two = Can two people play on one phone?
faq-two-text = Yes. Choose New game, then 2 Player (local), and pass the phone. You can play a match, use clocks, or give the weaker player help. For a friend who is far away, choose By link.

continue = Continue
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

## Finish it: positions to play out against Perfect

drills = Finish it
drills-intro = Play a position out against Perfect. If a move throws it away, you see why and try again.
drills-win = Win a won game
drills-draw = Hold a draw
# The length of a drill, in the player's own discs. $most is from 3 to 16.
drill-length =
    { $most ->
       *[other] { $fewest } to { $most } moves
    }
drills-done =
    { $count ->
        [0] None finished yet
       *[other] Finished: { $count }
    }
drill-title = Against Perfect
drill-preparing = Setting up the position…
drill-draw-task = Hold the draw for { colour }
drill-win-detail = Any move that keeps the win is right.
drill-draw-detail = Any move that does not lose is right.
drill-mend-detail = This is where one of your games went wrong.
drill-won = You won it
drill-held = You held the draw
drill-unaided = And without a hint or a retry.
drill-aided = With a hint or a retry, this time.
drill-thrown-win = That gives up the win
drill-thrown-draw = That gives up the draw
drill-hopeless = There is nothing left to play for here.

## The opening trainer. A line is one sequence of moves from the empty board. The player has Black.
## A message here shares a card of four lines on a phone with its heading.

openings = Opening trainer
openings-note = Learn to win as Black
openings-loading = Loading the openings…
openings-unavailable = The openings could not be loaded. Check your connection and try again.
openings-known =
    { $known ->
        [one] { $known } position known
       *[other] { $known } positions known
    }
openings-limits = Where do the opening trainer’s lines stop?
openings-limits-text = Whatever Hard and Perfect reply, its moves lead to a plan from the lessons, or to one move short of it. The other lines answer what people are likely to play. When White leaves them, you can still force a win, but you have to find the moves yourself.
# The title of the screen. $number counts the lines of this session.
opening-line = Line { $number }
opening-recall = Which move did you learn here?
opening-only-move = Nothing to remember here: only one move is safe.
opening-find-attack = You can work this one out: win by threats alone.
opening-find-set-up = You can work this one out: prepare an attack that White cannot stop.
opening-find-follow-up = You can work this one out: find a move after which following is enough.
# Headings, with no full stop.
opening-new = New: drop in column { $column }
opening-move = Drop in column { $column }
opening-wins-too = Column { $column } wins too
opening-attack = A win by threats alone
opening-set-up = An attack is ready
opening-follow-up = Now follow up
opening-odd-threat = Now keep your odd threat
opening-open = The line ends here
# The next four are said of the move to learn.
opening-keeps = That keeps the win.
opening-only-win = No other move wins.
opening-builds = That builds the marked four, which this line is heading for.
opening-heads-for = That keeps you on the way to the marked four.
opening-wins-too-text = But this line goes on with column { $column }, so that is the one to learn.
opening-set-up-text = You threaten the numbered moves. Whatever White does, you can win by threats alone.
opening-follow-up-text = Drop on top of each white disc, and your threat in column { $column } wins.
opening-follow-spares-text = If White takes a framed cell, take another. Otherwise drop on top. Your threat in column { $column } wins.
# "It" is the odd threat of the heading. The win is proved for just these rules, in this order.
opening-odd-threat-text = Never drop under it. Take any win by threats, and allow White none. Else take odd rows in column { $column } and even rows elsewhere, on top of White if you can.
opening-open-text = You can force a win, but the trainer has no more moves and no plan for it. From here you are on your own.
# Goes on with the game against Perfect.
opening-play-out = Play it out

## Lessons. Each step has a task, and a reply to a right and to a wrong move.

step-of = Step { $step } of { $steps }
watch-again = Watch again
lesson-done = Lesson complete

lesson-rules = Make four, block three
lesson-rules-1 = Drop a disc in any column.
lesson-rules-1-right = It falls to the lowest free cell and stays there. Then it is the other colour’s turn.
lesson-rules-2 = Four in a line win. You have three in a column: finish it.
lesson-rules-2-right = Four in a column.
lesson-rules-2-wrong = Look for three black discs on top of each other, and add a fourth.
lesson-rules-3 = A row wins too, and the last disc can go in the middle.
lesson-rules-3-right = Four in a row, with the gap filled.
lesson-rules-3-wrong = Look along the bottom row for a gap between your discs.
lesson-rules-4 = Now you are White, and Black has three. Stop the fourth.
lesson-rules-4-right = Blocked. Always check what your opponent is about to do.
lesson-rules-4-wrong = Black would win on the marked cell.

lesson-centre = The centre
lesson-centre-1 = Only one first move wins by force: the one that is part of the most lines.
lesson-centre-1-right = Every line across and every diagonal passes through this column.
lesson-centre-1-wrong = That gives up Black’s advantage. Which column is as far from the edges as can be?
lesson-centre-2 = White wants the centre too. Do not give it up.
lesson-centre-2-right = The middle rows of the middle column are the best cells on the board.
lesson-centre-2-wrong = That lets White take the next centre cell, and your forced win is gone.

lesson-double = Two threats at once
lesson-double-1 = Make three in a row with a free cell at each end.
lesson-double-1-right = Two threats, and White can block only one.
lesson-double-1-wrong = Extend your pair on the bottom row, without leaving a gap.
lesson-double-2 = White blocked one end. Take the other.
lesson-double-2-right = That is why two threats at once always win.
lesson-double-2-wrong = The other end of your three is still free.
lesson-double-3 = The threats can be on different lines. Find the disc that makes two.
lesson-double-3-right = Black cannot block both marked cells.
lesson-double-3-wrong = Look for a cell where two of your unfinished lines meet.

lesson-stacked = Stacked threats
lesson-stacked-1 = You have two winning cells, one right above the other. Bring the lower one within reach.
lesson-stacked-1-right = White has to block the lower one, and that puts the upper one within your reach.
lesson-stacked-1-wrong = Your two winning cells are in column 5. Bring them within reach.
lesson-stacked-2 = White blocked the lower threat. Now use the upper one.
lesson-stacked-2-right = White’s own block was your step up.
lesson-stacked-2-wrong = Drop right on top of White’s block.
lesson-stacked-3 = Now you are White. Use the same idea.
lesson-stacked-3-right = Whether Black blocks or not, you win next move.
lesson-stacked-3-wrong = Look for a column in which you can win on two cells, one above the other.

lesson-under = The cell under a threat
lesson-under-1 = White needs one cell in row 2. Make any move that does not help White.
lesson-under-1-right = The marked cell stays out of White’s reach until someone fills the one below.
lesson-under-1-wrong = Your disc is the step that White needed to reach the marked cell.
lesson-under-2 = Here Black has made that mistake. Punish it.
lesson-under-2-right = Black’s disc lifted yours to the winning cell.
lesson-under-2-wrong = Drop on top of Black’s last disc.
lesson-under-3 = One column is a trap for White. Find Black’s threat, and play anywhere else.
lesson-under-3-right = You left the cell under the threat empty.
lesson-under-3-wrong = Now Black can reach the marked cell and win.

lesson-open-two = Blocking an open two
lesson-open-two-1 = Black has two on the bottom row with room at both ends. Block now.
lesson-open-two-1-right = With one end closed, Black cannot make two threats at once there.
lesson-open-two-1-wrong = Black makes three with both ends free, and you can block only one. Play right beside the pair.
lesson-open-two-2 = Two with a gap between them are just as dangerous. Block them.
lesson-open-two-2-right = In the gap or right beside them: either spoils the open three.
lesson-open-two-2-wrong = Black fills the gap and has three with both ends free.

lesson-diagonals = Diagonals
lesson-diagonals-1 = You can win at once. Look along the diagonals.
lesson-diagonals-1-right = Four on a diagonal, rising to the right.
lesson-diagonals-1-wrong = Start at your disc in column 2, and follow it up and to the right.
lesson-diagonals-2 = Black is about to win. Find the diagonal and block it.
lesson-diagonals-2-right = Diagonals run both ways, so check both before every move.
lesson-diagonals-2-wrong = Black wins on the marked cell, at the top of a diagonal.

lesson-forcing = Forcing sequences
lesson-forcing-1 = A threat within reach has to be blocked, so you know the reply. Start the numbered sequence.
lesson-forcing-1-right = Black has no choice now. Look at what the block will let you do.
lesson-forcing-2 = Black has blocked, and it is your turn again. Make two threats at once.
lesson-forcing-2-right = Your first threat prepared these two.
lesson-forcing-3 = Win in three moves. Start with a threat that White has to block.
lesson-forcing-3-right = White has to block, and cannot also stop the two threats that you stacked in column 6.
lesson-forcing-play = There is a win in which every move makes a threat. Find the right order.

lesson-defending = Defending early
lesson-defending-1 = Always ask what your opponent would do next. Black would make two threats at once, so take that cell first.
lesson-defending-1-right = One move later, no block would have helped.
lesson-defending-2 = Black is about to stack two threats. Stop that now.
lesson-defending-2-right = That was the only defence. Every other move loses within three.
lesson-defending-3 = White is about to start a forcing sequence. Find it, and spoil it.
lesson-defending-3-right = Once such a sequence has begun, you never get a free move again.
lesson-defending-play = Black is about to start a forcing sequence. Stop it, and hold the draw.

lesson-parity = Odd and even rows
# The next three go with discs that drop by themselves. The first is a heading.
lesson-parity-film = Who gets which row?
lesson-parity-film-watch = Black drops, and White drops on top. Watch who fills the shaded rows.
lesson-parity-film-rule = While White answers on top, Black gets rows 1, 3 and 5, and White gets rows 2, 4 and 6.
lesson-parity-1 = Rows 1, 3 and 5 serve Black. Make a threat on row 5, even if you cannot reach it yet.
lesson-parity-1-right = Now drop on top of each white disc. White never gets that cell, and you win there, or sooner.
lesson-parity-1-wrong = Find the disc that gives you three of a line whose free cell is on row 5.
lesson-parity-2 = Late in another game, your threat waits on row 5. Leave White no safe move.
lesson-parity-2-right = White has to drop under your threat, and you win on top.
lesson-parity-2-wrong = That lets White take your winning cell. Use up the last spare move instead.
lesson-parity-3 = Rows 2, 4 and 6 serve White. Make a threat on row 4.
lesson-parity-3-right = That is the only move that wins, and the threat is on White’s own row.
lesson-parity-3-wrong = Find the disc that gives you three of a line whose free cell is on row 4.

lesson-squeeze = Running out of safe moves
lesson-squeeze-1 = Nobody may pass, and a drop under a threat loses. Take the last safe cell.
lesson-squeeze-1-right = Wherever Black drops now, you win on the cell above.
lesson-squeeze-2 = Count the safe cells that are left, and make sure that the last one is yours.
lesson-squeeze-2-right = One for you, one for Black, one for you. Then Black has to drop under your threat.
lesson-squeeze-3 = Both sides have a threat in the same column. Make Black open it.
lesson-squeeze-3-right = Black runs out of safe moves first, and yours is the lower threat.
lesson-squeeze-play = Never drop under a threat, not even your own. Use up the safe moves, and Black runs out first.

lesson-following = Following up
lesson-following-1 = After the marked move, the free cells pair up. Whatever Black drops, you drop on top.
lesson-following-1-right = The upper cell of each pair is yours, and so is your threat on row 4.
lesson-following-2 = Later in that game, Black has just dropped. Keep following.
lesson-following-2-right = In the end, Black has to drop under your threat.
lesson-following-3 = Black can follow too, with a threat on row 3 or 5. Leave only pairs in the other columns.
lesson-following-3-right = From here on, you only have to drop on top of each white disc.
lesson-following-play = Pair up the free cells, and then follow to the end.

lesson-odd-even = Odd against even
lesson-odd-even-1 = White has a threat on an even row. A black one on an odd row, in another column, usually beats it.
lesson-odd-even-1-right = White will run out of safe moves, and has to give up its threat or drop under yours.
lesson-odd-even-2 = White is waiting on row 2. Make a threat on row 3 that outlasts it.
lesson-odd-even-2-right = Your odd threat wins the wait.
lesson-odd-even-3 = In the same column, the lower threat comes first. Make a threat right below White’s.
lesson-odd-even-3-right = White’s threat cannot be reached without passing yours.
lesson-odd-even-play = Your threat is on an odd row, and White’s on an even one. Make yours count.

lesson-spare = Spare moves
lesson-spare-1 = A spare move spoils nothing, and hands over the turn. Play one, since your threat on row 6 can wait.
lesson-spare-1-right = Your threat still stands, and now it is Black who has to find a move.
lesson-spare-2 = Your threat waits on row 6 again. Find the spare move that keeps the win.
lesson-spare-2-right = That leaves your threat alone, and in the end the marked cell is yours.
lesson-spare-3 = Not every quiet move is spare. Look at what each would let Black have.
lesson-spare-3-right = That is the only move that still wins.
lesson-spare-play = Keep your threat waiting, and choose each spare move with care.

lesson-openings = Openings
lesson-openings-1 = Black can force a win, but often only one move keeps it. While White answers in the centre, keep dropping there.
lesson-openings-1-right = Any other move would have lost.
lesson-openings-2 = The centre is full. Find a winning move.
lesson-openings-2-right = Right beside the centre, on either side. No other column wins.
lesson-openings-3 = White has dropped beside you, and now the centre only draws. Find a winning move.
lesson-openings-3-right = Columns 6 and 7 win. Such moves are learnt by heart, and the opening trainer teaches them.
lesson-openings-play = An opening is over once it reaches a plan. After the right move here, you only have to follow up.

# After a sound move, in a step where another one is marked.
shortfall-unmarked = That is a sound move too, but this step is about the marked one.
# In a lesson, after a move that does what was asked but is not the answer.
shortfall-out-of-reach = That makes two threats, but both must be within reach of your next disc.
shortfall-blockable = That threat is within reach, so your opponent just blocks it. Make one that has to wait.
shortfall-other-column = That is the column for the two threats, but the disc that makes them goes in another.
