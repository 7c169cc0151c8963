## Frame

app-name = Four in a Row
screen-title = { $screen } · { app-name }
nav-play = Play
nav-learn = Learn
nav-settings = Settings
close = Close
dismiss = Dismiss
done = Done
list = { $list }, { $next }

notice-round-set-aside = Part of your saved game could not be read, so it was set aside and the rest was kept.
notice-settings-set-aside = Some of your settings could not be read, so they were set aside and are back to their defaults.
notice-newer-version = Your data was saved by a newer version and is left untouched. Update the app to save again.
notice-storage-full = Your game is not being saved because the storage is full. You can keep playing.
notice-storage-unavailable = Your game is not being saved because the storage is blocked. You can keep playing.
notice-no-background = The computer cannot think in the background here, so the screen may be slower on its turn.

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
column-empty = Column { $column }: empty
column-holding = Column { $column }: { $discs }
column-holding-full = Column { $column }: { $discs }, full
column-full = Column { $column } is full

## Play

you = You
computer = Computer
player-number = Player { $number }
player-card =
    { $name }, { colour }, score { $wins }
level =
    { $level ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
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
        [medium] Plans two moves ahead, but falls for a good trap.
       *[hard] Plans six moves ahead and punishes small mistakes.
    }
friends-note = Take turns on this device. Black drops first, and you swap colours at every rematch.

players = Players
score = Score: { $first } to { $second }
reset-score = Reset score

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
install-heading = Put it on your home screen
install-benefit = It opens like any app, and works without a connection.
install = Install
install-from-share-menu = Open the browser’s Share menu, then choose “Add to Home Screen”.
about = Version { $version }. No account, no advertising, no tracking.

## Learn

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
faq-levels-text = Easy is careless and suits children and first games. Medium looks four discs ahead and never overlooks a three. Hard looks twelve discs ahead, yet a strong player can beat it. Each is just as strong on a slow phone.
faq-two = Can two people play on one phone?
faq-two-text = Yes. Choose New game, then 2 Player (local), and pass the phone. Tap a player’s card to change the names or reset the score.
