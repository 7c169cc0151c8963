### Four in a Row in English, the source of every translation. docs/languages.md explains the rest.
###
### $colour is "black" or "white", and $level is "easy", "medium", "hard" or "perfect".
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
notice-newer-version = Your data was saved by a newer version and is left untouched. Update the app to save again.
notice-storage-full = Your game is not being saved because the storage is full. You can keep playing.
notice-storage-unavailable = Your game is not being saved because the storage is blocked. You can keep playing.
notice-no-background = The computer cannot think in the background here, so the screen may be slower on its turn.
notice-no-book = The opening book could not be loaded, so Perfect, hints and reviews will be slow in the first moves.
notice-no-language = Your language could not be loaded, so English is shown for now.

## Board

board = Board
colour =
    { $colour ->
        [black] Black
       *[white] White
    }
disc-in-column =
    { $colour ->
        [black] black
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

## Play

you = You
computer = Computer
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
black-opens = Black drops first
how-to-tap = Tap a column to drop a disc
how-to-key = Click a column, or press 1 to 7
dropped = { colour } dropped in column { $column }
dropped-spoken = { colour } dropped in column { $column }, row { $row }.

you-win = You win
computer-wins = Computer wins
player-wins = { $name } wins
draw = Draw
line-length =
    { $length ->
        [5] Five
        [6] Six
        [7] Seven
       *[4] Four
    }
ending-row = { line-length } in a row, in { $moves } moves
ending-column = { line-length } in a column, in { $moves } moves
ending-diagonal = { line-length } on a diagonal, in { $moves } moves
ending-lines = { $lines } lines at once, in { $moves } moves
ending-full-board = The board is full
ending-you-resigned = You resigned
ending-resigned = { $name } resigned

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
level-heading = Level
level-note =
    { $level ->
        [easy] Plays loosely and misses threats. Good for first games.
        [medium] Looks four discs ahead, but falls for a good trap.
        [hard] Looks twelve discs ahead and punishes small mistakes.
       *[perfect] Never errs. Only flawless play as Black can beat it.
    }
friends-note = Take turns on this device. Black drops first, and you swap colours at every rematch.

players = Players
score = Score: { $first } to { $second }
reset-score = Reset score

## The coach. A hint is one sentence about the move and one about where it leads.

hint-pending = Looking for the best move…
hint-wins-now = Column { $column } wins at once.
hint-blocks = Column { $column } blocks your opponent’s line.
hint-two-threats = Column { $column } makes two threats at once.
hint-stacked = Column { $column } stacks one threat on another.
hint-reaches-stack = Column { $column } brings two stacked threats within reach.
hint-parity = Column { $column } makes a threat on row { $row }, which serves { colour }.
hint-only-hold = Column { $column } is the only move that does not lose.
hint-best = Column { $column } is best.
hint-wins-in =
    { $moves ->
        [one] It wins in { $moves } move.
       *[other] It wins in { $moves } moves.
    }
hint-draws = It holds the draw.
hint-lost = Against best play the game is lost, and this holds out longest.

# $colour is the opponent of whoever dropped in $column.
allows-win-now = Column { $column } lets { colour } win at once.
allows-two-threats = Column { $column } lets { colour } make two threats at once.
allows-stacked = Column { $column } lets { colour } stack two threats.
allows-parity = Column { $column } lets { colour } make a winning threat on row { $row }.
allows-win-in =
    { $moves ->
        [one] Column { $column } lets { colour } force a win in { $moves } move.
       *[other] Column { $column } lets { colour } force a win in { $moves } moves.
    }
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
colour-resigned = { colour } resigned.

## Review

review-pending = Checking every move…
review-end = Step back to see how it came to this.
graph = Move
graph-move = Move { $number } of { $total }
graph-end = The final position
key-moments = Key moments
no-key-moments = No move changed the result.
move-number = Move { $number }
step-back = Back
step-forward = Forward
try-again = Try again
play-on = Play on
return-to-game = Back to game

verdict-best = Move { $number } was the best
verdict-good = Move { $number } was good
verdict-missed-win = Move { $number } missed a win
verdict-slip = Move { $number } was a slip
verdict-lost-win = Move { $number } gave away the win
verdict-lost-draw = Move { $number } gave away the draw
standing-winning = { colour } was winning.
standing-level = The game was level.
standing-losing = { colour } was losing against best play.
played = { colour } chose column { $column }.
better-keeps-win = Column { $column } keeps the win.
better-keeps-draw = Column { $column } keeps the draw.
better-faster = Column { $column } wins sooner.
better-longer = Column { $column } holds out longer.

try-prompt = Find a better move for { colour }
try-prompt-detail = The faint disc is the move from the game.
try-wrong = Not that one
try-right = Yes, that’s it
try-right-wins = That wins the game.
try-right-win = That keeps the win. Play on and prove it.
try-right-draw = That keeps the draw. Play on and hold it.
try-right-longer = That holds out longer, and gives your opponent time to go wrong.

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

## Games

games-empty = Every round that you finish is kept here, ready to review.
play-a-game = Play a game
result-won = Won
result-lost = Lost
result-player-won = { $name } won
pairing-computer = { colour } against { level }
pairing-friends = { $black } against { $white }
used-hints = with hints
used-undo = with undo
taken-up = played on from a review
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
offer-reason = Your last three rounds all went the same way.
offer-level = Try { level }

paste-game = Paste a game
paste-prompt = A link, or moves such as 4453 or d1 d2 e1 c1
paste-not-a-column = Move { $number }: “{ $character }” is not a column. Columns are 1 to 7, or a to g.
paste-column-full = Move { $number }: column { $column } is full.
paste-game-over = Move { $number }: the game is already over.
paste-wrong-row = Move { $number }: that disc lands in row { $landing }, not row { $written }.
paste-mixed = Move { $number }: digits, letters and cells are mixed, so a digit could be a column or a row. Use one style throughout.
paste-numbering = Move { $number }: a number with a full stop could be a column or a move number. Number the moves in order, or leave out the full stops.
paste-empty = There are no moves in this text.
paste-too-long = This text is over 64 KiB, far too long for a game.

## Puzzles

puzzles-loading = Loading the puzzles…
puzzles-unavailable = The puzzles could not be loaded. Check your connection and try again.
puzzle-daily = Daily puzzle
puzzle-practice = Practice
puzzle-own = From your games
daily-streak =
    { $days ->
        [0] Solve it to start a streak
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
practice-skill = Your level: { $skill } of 100
practice-count = { $finished } of { $total } done
own-count =
    { $count ->
        [0] None waiting
       *[other] { $count } waiting
    }
own-note = Review a game, and its mistakes come back here
own-empty = Nothing is waiting. When a review finds a move that you missed, it comes back here as a puzzle.
review-a-game = Review a game

puzzle-difficulty = Difficulty { $difficulty } of 100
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
puzzle-theme =
    { $theme ->
        [finish] completing a line
        [double] a double threat
        [stacked] stacked threats
        [forced] a forced sequence
       *[parity] odd and even rows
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
about = Version { $version }. No account, no advertising, no tracking.

your-data = Your data
your-data-note = It is kept only on this device. Export it to keep a copy, or to move it to another.
export = Export
import = Import
import-text = Paste a backup
import-prompt = The text of an exported backup
exported = Saved as { $place }
export-failed = The file could not be written to your Downloads or home folder.
imported =
    { $games ->
        [0] Imported. It held no new games.
        [one] Imported, with { $games } new game.
       *[other] Imported, with { $games } new games.
    }
imported-left-round = Its unfinished round was left out, because you have a round of your own here.
import-unreadable = The file could not be opened.
import-too-large = This is over 20 MB, too large to be a backup.
import-malformed = This is not a whole backup: it is cut short, or is not JSON.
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

## Learn

learn-lessons = Lessons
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
faq-levels-text = Easy is careless and suits children and first games. Medium looks four discs ahead and never overlooks a three. Hard looks twelve discs ahead, yet a strong player can beat it. Perfect knows the result of every move. Each is just as strong on a slow phone.
faq-two = Can two people play on one phone?
faq-two-text = Yes. Choose New game, then 2 Player (local), and pass the phone. Tap a player’s card to change the names or reset the score.

## Lessons. Each step has a task, and a reply to a right and to a wrong move.

step-of = Step { $step } of { $steps }
lesson-done = Lesson complete
lesson-challenge = The challenge: beat Perfect
challenge-note = As Black it can be done, and hints are allowed

lesson-rules = The rules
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

lesson-parity = Odd and even rows
lesson-parity-1 = Rows 1, 3 and 5 serve Black. Make a threat on row 5, even if you cannot reach it yet.
lesson-parity-1-right = Now you only have to wait. As the board fills, that cell will fall to you.
lesson-parity-1-wrong = Find the disc that gives you three of a line whose free cell is on row 5.
lesson-parity-2 = Late in another game, your threat waits on row 5. Leave White no safe move.
lesson-parity-2-right = White has to drop under your threat, and you win on top.
lesson-parity-2-wrong = That lets White take your winning cell. Use up the last spare move instead.
lesson-parity-3 = Rows 2, 4 and 6 serve White. Make a threat on row 4.
lesson-parity-3-right = That is the only move that wins, and the threat is on White’s own row.
lesson-parity-3-wrong = Find the disc that gives you three of a line whose free cell is on row 4.
