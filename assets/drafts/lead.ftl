
## Levels and the player's level. $number is a level from 1 to 20, or the player's, such as 6.4.

level-number = Level { $number }
# A number with one decimal, with the language's decimal sign.
decimal = { $whole }.{ $tenth }
match-strength = Match my strength
invite-friend = Play a friend instead
first-win = Your first win against level { $number }
# $before and $now are the player's level, such as 6.4.
level-rose = Your level rose from { $before } to { $now }
level-fell = Your level went from { $before } to { $now }
level-is = Your level is { $now }
restart-lost = You can no longer stop the computer’s win, so it will count as a loss.
restart-over = It has just ended, and is kept under Games.
offer-after-wins = Three wins in a row
offer-after-losses = Three losses in a row
offer-number = Try level { $number }
pairing-level = { colour } against level { $number }
your-level = Your level
best-beaten = Best level beaten
level-graph = Your level over time, from { $before } to { $now }
record-by-level = Your record by level
used-warnings = with warnings
played-on = played on from a position
# The share of each kind of chance that the player noticed, with short labels beside bars.
sight = Threats that you saw
sight-upright = Upright
sight-across = Across
sight-diagonal = Diagonal
sight-double = Two at once
sight-under = Cell above
practise-threes = Practise spotting threes
practise-diagonals = Practise diagonals
practise-double = Practise two threats at once
practise-under = Practise the cell under a threat

## Two people at one device

recent-names = Recent names
help-for = Help for { $name }
# Three short choices in a menu.
help-none = No help
help-threats = Threats
help-traps = Traps
help-note = “Threats” marks wins, cells to block and columns that hand over a win. “Traps” also marks double threats. Each player sees help only on their own turn.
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
ending-time = { $name } ran out of time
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
link-edit = Rename your friend, or delete this game
pairing-link = { colour } against { $name }, by link
send-move = Send move
link-open = Drop a disc, then send your move
link-ready = Ready to send
link-send-or-undo = You can undo your move until you send it
link-send-invitation = Send the link, and your friend drops first
link-send-result = Send the link, so that your friend sees the result
link-their-turn = Waiting for { $name }
link-waiting = Open the link that comes back, or paste it under Games
link-old = That link is an older one. This is the latest position.
link-resign = Your friend takes the win once you send the link.
link-remove = It leaves this device, and your friend is not told.
# The code of a link follows it in the same message.
link-without-site = My move in Four in a Row. Copy this message, and choose Paste a game under Games:
link-cut-short = This link is cut short, so nothing was changed. Ask for it to be sent again.
link-altered = This link was altered on its way, so nothing was changed. Ask for it to be sent again.
link-contradicts = This link’s moves differ from the game on this device, so nothing was changed.
link-not-made-here = This link holds a move of yours that was not made on this device, so nothing was changed.
link-open-own = Open the game
link-unknown = This game is not on this device. Open the latest link from your friend.
copy = Copy

## Settings and backups

# Against the computer, it holds back a move that is a plain error.
warn-me = Warn me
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
faq-levels-text = There are twenty. The lowest miss threes as a child does, the middle ones walk into traps, and the highest lose only to long plans. Easy is level 3, Medium 11, Hard 16 and Perfect 20. “Match my strength” chooses the level for an even game before each round. Each level is just as strong on a slow phone.
faq-two-text = Yes. Choose New game, then 2 Player (local), and pass the phone. You can play a match, use clocks, or give the weaker player help. For a friend who is far away, choose By link.
