### Model-translated from en.ftl.

## Frame

app-name = Vier in einer Reihe
screen-title = { $screen } · { app-name }
nav-play = Spielen
nav-puzzles = Rätsel
nav-learn = Lernen
nav-games = Partien
nav-settings = Optionen
close = Schließen
dismiss = Ausblenden
done = Fertig
next = Weiter
go-up = Zurück
keep-it = Behalten
list = { $list }, { $next }
sentences = { $first } { $next }
date =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }

shortcuts = Tastenkürzel
key-digits = In diese Spalte werfen
key-arrows = Spalte wählen oder durch die Analyse blättern
key-enter = In die gewählte Spalte werfen (auch mit der Leertaste)
key-escape = Fenster schließen
key-help = Diese Liste zeigen

notice-round-set-aside = Ein Teil deiner gespeicherten Partie war nicht lesbar und wurde beiseitegelegt. Der Rest bleibt erhalten.
notice-settings-set-aside = Einige deiner Optionen waren nicht lesbar. Sie wurden beiseitegelegt und stehen wieder auf Standard.
notice-progress-set-aside = Ein Teil deines Fortschritts in Rätseln und Lektionen war nicht lesbar und wurde beiseitegelegt. Der Rest bleibt erhalten.
notice-games-set-aside = Einige deiner früheren Partien waren nicht lesbar und wurden beiseitegelegt. Die übrigen bleiben erhalten.
notice-newer-version = Deine Daten stammen aus einer neueren Version und bleiben unverändert. Aktualisiere die App, um wieder zu speichern.
notice-storage-full = Deine Partie wird nicht gespeichert, weil der Speicher voll ist. Du kannst weiterspielen.
notice-storage-unavailable = Deine Partie wird nicht gespeichert, weil der Speicher gesperrt ist. Du kannst weiterspielen.
notice-no-background = Der Computer kann hier nicht im Hintergrund denken. Wenn er am Zug ist, kann die Anzeige stocken.
notice-no-book = Das Eröffnungsbuch konnte nicht geladen werden. Die Stufe „Perfekt“, Tipps und Analysen sind in den ersten Zügen daher langsam.
notice-no-language = Deine Sprache konnte nicht geladen werden, daher siehst du vorerst Englisch.

## The connection

startup-failed = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung.
startup-too-old = Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn oder nimm einen anderen.
notice-slow-connection = Die Verbindung ist langsam, daher lädt ein Teil der App noch.
notice-no-answer = Tipps, Analysen und die höchsten Stufen warten auf einen Teil der App, der noch nicht geladen ist.
screen-loading = Wird geladen …
screen-unavailable = Diese Ansicht konnte nicht geladen werden. Prüfe deine Verbindung und versuch es nochmal.
offline-ready = Offline nutzbar
offline-not-yet = Noch nicht offline nutzbar. Bleib noch etwas online.
offline-unavailable = Dieser Browser kann die App nicht für die Offline-Nutzung speichern.

## Board

board = Spielbrett
colour =
    { $colour ->
        [black] Schwarz
       *[white] Weiß
    }
disc-in-column =
    { $colour ->
        [black] schwarz
       *[white] weiß
    }
cell-empty = leer
board-cells = Das Brett, Feld für Feld
column-heading = Spalte { $column }
row-heading = Reihe { $row }
column-empty = Spalte { $column }: leer
column-holding = Spalte { $column }: { $discs }
column-holding-full = Spalte { $column }: { $discs }, voll
column-full = Spalte { $column } ist voll

## The board's marks

mark-landing = Hier würde ein Stein landen
mark-last = Der letzte Zug
mark-drop-here = Hier einwerfen
mark-hands-over = Ein Stein hier schenkt der Gegenseite den Sieg
mark-star = Ein Stein einer Gewinnlinie
mark-played = Der Zug aus der Partie
mark-look = Auf dieses Feld kommt es an
mark-on-row = Reihe { $row }: { $mark }.
mark-wins-spoken = { colour } gewinnt auf diesem Feld
mark-step-spoken = Zug { $number } der Variante, von { colour }
mark-pair-spoken = { colour } beantwortet einen Stein hier auf dem Feld darüber
mark-four-spoken = Ein Vierer würde von hier bis Spalte { $column }, Reihe { $row } reichen

## The list of moves

move-list = Züge
move-list-empty = Noch keine Züge
move-list-entry = { $number }. { colour }, Spalte { $column }
move-list-error = { $number }. { colour }, Spalte { $column }, ein Fehler
move-list-instead = statt { $number }:

## Play

you = Du
computer = Computer
player-number = Spieler { $number }
player-card = { $name }, { colour }, Punktestand { $wins }
level =
    { $level ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
       *[perfect] Perfekt
    }

your-turn = Du bist dran
computer-thinking = Computer überlegt
to-move = { colour } ist dran
turn-of = { $name }, du bist dran
black-opens = Schwarz beginnt
dropped = { colour } hat in Spalte { $column } geworfen
dropped-spoken = { colour } hat in Spalte { $column } geworfen, Reihe { $row }.

you-win = Du gewinnst
computer-wins = Computer gewinnt
player-wins = { $name } gewinnt
draw = Remis
line-length =
    { $length ->
        [5] Fünf
        [6] Sechs
        [7] Sieben
       *[4] Vier
    }
ending-row = { line-length } in einer Reihe, in { $moves } Zügen
ending-column = { line-length } in einer Spalte, in { $moves } Zügen
ending-diagonal = { line-length } in einer Diagonale, in { $moves } Zügen
ending-lines = { $lines } Linien auf einmal, in { $moves } Zügen
ending-full-board = Das Brett ist voll
ending-you-resigned = Du hast aufgegeben
ending-resigned = { $name } hat aufgegeben

undo = Zurück
hint = Tipp
review = Analyse
resign = Aufgeben
rematch = Revanche
new-game = Neue Partie
keep-playing = Weiterspielen
resign-title = Diese Runde aufgeben?
resign-to-computer = Der Sieg geht an den Computer.
resign-to-friend = { $loser } gibt auf, und { $winner } gewinnt.
restart-title = Diese Runde verlassen?
restart-consequence = Sie ist noch nicht zu Ende und zählt daher für niemanden.
restart-confirm = Neue Partie starten

opponent = Gegner
vs-computer = Computer
two-players = Zu zweit (lokal)
your-disc = Dein Stein
random = Zufall
level-heading = Stufe
level-line =
    { $number ->
        [1] Übersieht die meisten Dreier, sogar eigene.
        [2] Sieht eigene Dreier meist, deine aber meist nicht.
        [3] Nutzt einen Gewinnzug meist, übersieht aber etwa die Hälfte deiner Dreier.
        [4] Übersieht etwa ein Drittel deiner Dreier, vor allem diagonale.
        [5] Übersieht etwa ein Fünftel deiner Dreier, vor allem diagonale.
        [6] Übersieht etwa ein Zehntel deiner Dreier, vor allem diagonale.
        [7] Übersieht selten einen Dreier, läuft aber oft in Doppeldrohungen.
        [8] Sieht jeden Dreier, läuft aber oft in Doppeldrohungen.
        [9] Sieht jeden Dreier, läuft aber manchmal in Doppeldrohungen.
        [10] Sieht jeden Dreier und läuft selten in Doppeldrohungen.
        [11] Denkt 4 Steine voraus und sieht Doppeldrohungen kommen.
        [12] Denkt 6 Steine voraus.
        [13] Denkt 8 Steine voraus.
        [14] Denkt 10 Steine voraus.
        [15] Denkt 12 Steine voraus.
        [16] Denkt 14 Steine voraus.
        [17] Denkt 22 Steine voraus. Nur mit längerem Plan zu schlagen.
        [18] Denkt 28 Steine voraus. Nur mit längerem Plan zu schlagen.
        [19] Denkt 30 Steine voraus. Nur mit längerem Plan zu schlagen.
       *[20] Irrt sich nie. Nur mit Schwarz und ohne Fehler zu schlagen.
    }

players = Wer spielt?
score = Stand: { $first } zu { $second }
reset-score = Stand zurücksetzen

how-to-win-by-tap = Bilde eine Viererlinie. Tippe auf eine Spalte.
how-to-win-by-click = Bilde eine Viererlinie. Klicke auf eine Spalte.
how-to-win-by-key = Bilde eine Viererlinie. Klicke auf eine Spalte oder drücke 1 bis 7.

## Levels and the player's level

level-number = Stufe { $number }
decimal = { $whole },{ $tenth }
match-strength = An mich anpassen
invite-friend = Lieber zu zweit spielen
first-win = Dein erster Sieg gegen Stufe { $number }
level-rose = Deine Stufe stieg von { $before } auf { $now }
level-fell = Deine Stufe ging von { $before } auf { $now }
level-is = Deine Stufe ist { $now }
restart-lost = Du kannst den Sieg des Computers nicht mehr verhindern, daher zählt sie als Niederlage.
restart-over = Sie ist gerade zu Ende gegangen und steht unter „Partien“.
offer-after-wins = Drei Siege in Folge
offer-after-losses = Drei Niederlagen in Folge
offer-number = Probier Stufe { $number }
pairing-level = Mit { colour } gegen Stufe { $number }
your-level = Deine Stufe
best-beaten = Höchste besiegte Stufe
level-graph = Verlauf deiner Stufe, von { $before } bis { $now }
record-by-level = Deine Bilanz nach Stufe
used-warnings = mit Warnungen
played-on = aus einer Stellung weitergespielt
sight = Erkannte Drohungen
sight-upright = Senkrecht
sight-across = Waagerecht
sight-diagonal = Diagonal
sight-double = Doppelt
sight-under = Feld darüber
practise-threes = Übe, Dreier zu erkennen
practise-diagonals = Übe Diagonalen
practise-double = Übe zwei Drohungen auf einmal
practise-under = Übe das Feld unter einer Drohung

## Two people at one device

recent-names = Letzte Namen
help-for = Hilfe für { $name }
help-none = Keine Hilfe
help-threats = Drohungen
help-traps = Fallen
help-note = „Drohungen“ markiert Gewinnfelder, Felder zum Blockieren und Spalten, die den Sieg verschenken. „Fallen“ markiert auch Doppeldrohungen. Die Hilfe erscheint nur, wenn man selbst dran ist.
match-heading = Match
match-open = Offen
match-first-to = Bis { $wins }
match-won = { $name } gewinnt das Match
match-score = { $first } zu { $second }, gespielt wird bis { $wins }
restart-match-title = Dieses Match verlassen?
reset-title = Stand zurücksetzen?
reset-consequence = Beide fangen wieder bei 0 an. Die Runden bleiben unter „Partien“.
clock-heading = Uhr
clock-none = Ohne
clock-ten-seconds = 10 s/Zug
clock-one-minute = 1 Min.
clock-three-minutes = 3 Min.
clock-low = Die Zeit wird knapp.
pause = Pause
resume = Weiter
paused = Pausiert
ending-time = { $name } hat die Zeit überschritten
won-on-time = durch die Uhr entschieden
face-to-face = Gegenübersitzen
rivalries = Direkter Vergleich
more-pairs = Weitere Paare
rivalry-draws = { $draws } Remis

## Playing by link

by-link = Per Link
link-disc = Dein Stein
friend = Gegenüber
friend-name = Name deines Gegenübers (optional)
link-note = Nach jedem Zug schickst du deinem Gegenüber einen Link, in einem beliebigen Chat. Diese Partien stehen unter „Partien“.
link-game = Partie per Link
link-games = Partien per Link
link-edit = Gegenüber umbenennen oder Partie löschen
pairing-link = Mit { colour } gegen { $name }, per Link
send-move = Zug senden
link-open = Wirf einen Stein ein und sende den Zug
link-ready = Bereit zum Senden
link-send-or-undo = Bis zum Senden kannst du deinen Zug zurücknehmen
link-send-invitation = Sende den Link, und dein Gegenüber beginnt
link-send-result = Sende den Link, damit dein Gegenüber das Ergebnis sieht
link-their-turn = Warten auf { $name }
link-waiting = Öffne den Antwort-Link oder füge ihn unter „Partien“ ein
link-old = Der Link ist älter. Das ist die neueste Stellung.
link-resign = Sobald du den Link sendest, gewinnt dein Gegenüber.
link-remove = Sie verschwindet von diesem Gerät. Dein Gegenüber wird nicht informiert.
link-without-site = Mein Zug in „Vier in einer Reihe“. Kopiere diese Nachricht und wähle unter „Partien“ dann „Partie einfügen“:
link-cut-short = Dieser Link ist abgeschnitten, daher wurde nichts geändert. Lass ihn dir nochmal schicken.
link-altered = Dieser Link wurde unterwegs verfälscht, daher wurde nichts geändert. Lass ihn dir nochmal schicken.
link-contradicts = Die Züge in diesem Link weichen von der Partie auf diesem Gerät ab, daher wurde nichts geändert.
link-not-made-here = Dieser Link enthält einen Zug von dir, der nicht von diesem Gerät stammt, daher wurde nichts geändert.
link-open-own = Partie öffnen
link-unknown = Diese Partie ist nicht auf diesem Gerät. Öffne den neuesten Link deines Gegenübers.
copy = Kopieren

## The coach

hint-pending = Bester Zug wird gesucht …
hint-wins-in =
    { $moves ->
        [one] Das gewinnt in { $moves } Zug.
       *[other] Das gewinnt in { $moves } Zügen.
    }
hint-draws = Das hält das Remis.
allows-draw = Spalte { $column } bringt nur ein Remis.
allows-slower-win =
    { $moves ->
        [one] Spalte { $column } gewinnt auch, braucht aber { $moves } Zug.
       *[other] Spalte { $column } gewinnt auch, braucht aber { $moves } Züge.
    }

forecast-win =
    { $moves ->
        [one] { colour } kann sofort gewinnen
       *[other] { colour } kann in { $moves } Zügen gewinnen
    }
forecast-draw = Remis bei bestem Spiel
colour-wins = { colour } gewinnt
colour-resigned = { colour } hat aufgegeben.

as-sentence = { $heading }.
side-by-side = { $first } · { $next }

clue-own = Schau, was aus deinen markierten Steinen werden kann.
clue-theirs = Schau, was aus den markierten Steinen von { colour } werden kann.
clue-region = Achte auf die markierten Felder.
clue-more = Der nächste Tipp verrät den Zug.

move-to-play = Wirf in Spalte { $column }.
move-in-reply = { colour } kann in Spalte { $column } antworten.
reply-wins-now = { colour } kann dann in Spalte { $column } sofort gewinnen.
instead-wins-now = { colour } hätte mit Spalte { $column } sofort gewinnen können.
instead-wins = { colour } hätte mit Spalte { $column } den Sieg erzwingen können.
instead-draws = { colour } hätte mit Spalte { $column } das Remis halten können.
instead-lasts = { colour } hätte mit Spalte { $column } länger standhalten können.

## Reasons

why-four = Das gewinnt sofort.
why-double = Das schafft zwei Drohungen, und nur eine lässt sich blockieren.
why-stacked = Das schafft zwei Drohungen direkt übereinander: Blockieren hilft nicht.
why-forcing-double =
    { $blocks ->
        [one] Das zwingt zum Blockieren und schafft dann eine Doppeldrohung.
       *[other] Das zwingt { $blocks }-mal zum Blockieren und schafft dann eine Doppeldrohung.
    }
why-forcing-stacked =
    { $blocks ->
        [one] Das zwingt zum Blockieren und stapelt dann zwei Drohungen.
       *[other] Das zwingt { $blocks }-mal zum Blockieren und stapelt dann zwei Drohungen.
    }
why-sets-up = Das bereitet einen Angriff vor, den { colour } nicht stoppen kann.
why-follow-threat = Danach genügt es, auf jeden neuen Stein zu werfen: { colour } gehen die sicheren Züge aus.
why-follow-four = Danach genügt es, auf jeden neuen Stein zu werfen: Das füllt den markierten Vierer.
why-follow-draw = Danach genügt es, auf jeden neuen Stein zu werfen: { colour } schafft nie einen Vierer.
why-follow-spares = Auf einen Stein in einem markierten Feld folgt die Antwort in einem anderen.
why-threat = Das schafft eine Drohung in Reihe { $row }.
why-key-threat = Das schafft eine Drohung in Spalte { $column }, die später gewinnt.
why-undercut = Das droht in Spalte { $column } unter der Drohung von { colour }, also früher.
why-spare-move = Das bewahrt die Drohung in Spalte { $column } für später.
why-builds = Das baut an dem Vierer, der bei bestem Spiel gewinnt.
why-block = Das blockiert den Vierer von { colour }.
why-only-safe = Nach jeder anderen Spalte kann { colour } sofort gewinnen.
why-stops-double = Das verhindert die anstehende Doppeldrohung von { colour }.
why-stops-stacked = Das stoppt die gestapelten Drohungen, die { colour } gleich genutzt hätte.
why-stops-forcing = Das stoppt eine Folge von Drohungen, mit der { colour } gewinnen würde.
why-denies = Das besetzt das Feld, von dem aus { colour } drohen würde.
why-trap = Das stellt eine Falle und gewinnt, wenn { colour } sie übersieht.
why-forces = Das zwingt { colour }, in Spalte { $column } zu blockieren.
why-opens =
    { $fours ->
        [one] Das hilft bei einem möglichen Vierer. Kein sicherer Zug hilft stärker.
       *[other] Das hilft bei { $fours } möglichen Vierern. Kein sicherer Zug hilft stärker.
    }
why-cuts =
    { $fours ->
        [one] Das durchkreuzt einen begonnenen Vierer von { colour }.
       *[other] Das durchkreuzt { $fours } begonnene Vierer von { colour }.
    }
why-wins-slowly =
    { $moves ->
        [one] Bei bestem Spiel gewinnt das in { $moves } Zug.
       *[other] Bei bestem Spiel gewinnt das in { $moves } Zügen.
    }
why-last-column = Keine andere Spalte ist mehr frei.
why-dead-draw = Keine Seite kann noch einen Vierer bilden.

ends-double = Bestes Spiel endet mit zwei Drohungen auf einmal.
ends-stacked = Bestes Spiel endet mit zwei gestapelten Drohungen.
ends-squeeze = Bei bestem Spiel gehen { colour } die sicheren Züge aus.

## What is wrong with a move

fault-unblocked = Spalte { $column } lässt einen Vierer zu
fault-poisoned = Spalte { $column } landet unter einer Drohung
fault-double = Spalte { $column } erlaubt eine Doppeldrohung
fault-stacked = Spalte { $column } erlaubt zwei gestapelte Drohungen
fault-squeeze = Spalte { $column } lässt { colour } durch Abwarten gewinnen
fault-loses = Spalte { $column } lässt { colour } den Sieg erzwingen
fault-sooner = Spalte { $column } verliert früher
fault-slower = Spalte { $column } gewinnt langsamer
fault-misses =
    { $moves ->
        [one] Spalte { $column } verpasst den sofortigen Sieg
       *[other] Spalte { $column } verpasst den Sieg in { $moves } Zügen
    }

## Show me

show-me = Zeig’s mir
line-skip = Vorspulen
line-title = Bestes Spiel
line-step = { $number } von { $total }: { colour } wirft in Spalte { $column }.
line-start = Mit „Vor“ siehst du es Zug für Zug.
finish-double = { colour } kann nicht beide Drohungen blockieren.
finish-stacked = Blockiert { colour }, gewinnt die Gegenseite auf dem Feld darüber.
finish-squeeze = Wohin { colour } jetzt auch wirft, die Gegenseite gewinnt auf dem Feld darüber.

## Warn me

look-again = Überdenken
play-anyway = Trotzdem
warning-misses = Du kannst hier gewinnen, aber nicht in Spalte { $column }.

## Review

review-pending = Alle Züge werden geprüft …
graph = Zug
graph-move = Zug { $number } von { $total }
graph-end = Die Endstellung
key-moments = Wendepunkte
no-key-moments = Kein Zug hat das Ergebnis geändert.
move-number = Zug { $number }
step-back = Zurück
step-forward = Vor
try-again = Nochmal
play-on = Ab hier
return-to-game = Zur Partie
better-faster = Spalte { $column } gewinnt schneller.

try-prompt = Finde einen besseren Zug für { colour }
try-prompt-detail = Der blasse Stein ist der Zug aus der Partie.
try-wrong = Leider nicht
try-right = Ja, genau
try-right-wins = Das gewinnt die Partie.

outcome-win = Sieg
outcome-draw = Remis
outcome-loss = Verl.
outcome-distance = in { $moves }
outcome-win-spoken =
    { $moves ->
        [one] Spalte { $column } gewinnt in einem Zug
       *[other] Spalte { $column } gewinnt in { $moves } Zügen
    }
outcome-draw-spoken = Spalte { $column } führt zum Remis
outcome-loss-spoken =
    { $moves ->
        [one] Spalte { $column } verliert in einem Zug
       *[other] Spalte { $column } verliert in { $moves } Zügen
    }

share = Teilen
share-game = Diese Partie teilen
share-link = Link teilen
share-moves = Züge teilen
copied = In die Zwischenablage kopiert.
copy-failed = Das Kopieren hat nicht geklappt. Markiere den Text oben und kopiere ihn selbst.

review-best = Spalte { $column } ist ein optimaler Zug
review-find = Spalte { $column } war die beste Idee von { colour }
review-turning-point = Theoretisch kippte die Partie hier.
summary-find = Beste Idee
summary-slip = Größter Fehler
summary-entry = { colour }, { $kind }: Zug { $number }
summary-none = Nichts
try-right-stubborn = Ja, das hält länger stand
try-right-respite =
    { $moves ->
        [one] { colour } kann den Sieg noch erzwingen, braucht aber { $moves } Zug statt { $before }.
       *[other] { colour } kann den Sieg noch erzwingen, braucht aber { $moves } Züge statt { $before }.
    }

## The analysis board

analysis-board = Analysebrett
analysis-hide = Lösungen ausblenden
analysis-show = Lösungen zeigen
analysis-hidden = Die Lösungen sind ausgeblendet.
analysis-turn = { colour } ist dran.
analysis-welcome = Wirf Steine für beide Seiten ein.
analysis-more = Mehr
analysis-promote = Zur Hauptvariante machen
analysis-delete = Ab diesem Zug löschen
analysis-delete-all = Alle Züge löschen
analysis-delete-title =
    { $moves ->
        [one] { $moves } Zug löschen?
       *[other] { $moves } Züge löschen?
    }
analysis-delete-consequence = Das lässt sich nicht rückgängig machen.
analysis-save = Mit Namen speichern
analysis-name = Name
analysis-name-taken = Der Name ist schon vergeben.
analysis-save-confirm = Speichern
analysis-open = Gespeicherte und letzte
analysis-kept = Deine Varianten bleiben für die letzten { $games } Partien erhalten, und für immer, wenn du sie mit Namen speicherst.
analysis-unsaved = Freie Analyse
analysis-of-game = Letzte Varianten
analysis-size =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
analysis-forget = „{ $name }“ löschen
share-position = Diese Stellung teilen
share-picture = Bild teilen

set-up = Stellung aufbauen
set-up-how = Tippe auf ein Feld für einen schwarzen Stein, nochmal für einen weißen und nochmal zum Leeren.
set-up-counts = Schwarz { $black }, Weiß { $white }
set-up-searching = Zugfolge wird gesucht …
set-up-refused = Keine Partie führt hierher
set-up-cell = Spalte { $column }, Reihe { $row }: { $content }
set-up-cancel = Abbrechen
set-up-clear = Leeren
set-up-stop = Stopp

## Games

games-empty = Jede Runde, die du zu Ende spielst, findest du hier zur Analyse.
play-a-game = Eine Partie spielen
result-won = Gewonnen
result-lost = Verloren
result-player-won = { $name } hat gewonnen
pairing-computer = Mit { colour } gegen „{ level }“
pairing-friends = { $black } gegen { $white }
used-hints = mit Tipps
used-undo = mit Zugrücknahme
newer = Neuere
older = Ältere
page-of = { $page } von { $pages }
delete-game = Partie löschen
delete-title = Diese Partie löschen?
delete-consequence = Sie verschwindet für immer aus der Liste und deiner Bilanz.
delete = Löschen

tally-wins = Siege
tally-draws = Remis
tally-losses = Verloren
tally-streak = Serie
tally-best = Beste Serie

paste-game = Partie einfügen
paste-not-a-column = Zug { $number }: „{ $character }“ ist keine Spalte. Die Spalten heißen 1 bis 7 oder a bis g.
paste-column-full = Zug { $number }: Spalte { $column } ist voll.
paste-game-over = Zug { $number }: Die Partie ist schon zu Ende.
paste-wrong-row = Zug { $number }: Dieser Stein landet in Reihe { $landing }, nicht in Reihe { $written }.
paste-mixed = Zug { $number }: Ziffern, Buchstaben und Felder sind gemischt, eine Ziffer könnte also Spalte oder Reihe sein. Bleib bei einer Schreibweise.
paste-numbering = Zug { $number }: Eine Zahl mit Punkt könnte eine Spalte oder eine Zugnummer sein. Nummeriere die Züge fortlaufend oder lass die Punkte weg.
paste-empty = Dieser Text enthält keine Züge.
paste-too-long = Dieser Text ist größer als 64 KiB, viel zu lang für eine Partie.

## The paste box

paste-invitation = Ein Link, ein Brett als Textbild oder Züge wie 4453 oder d1 d2 e1 c1
paste-read-as = Gelesen als:
paste-joined = Die Zeilen wurden zu einer Partie verbunden.
paste-row-numbers = Die erste Zahl jeder Reihe wurde als Reihennummer gelesen.
paste-order = Ein Bild hat keine Zugfolge, daher wurde eine ermittelt.
paste-first = { $symbol } hat begonnen und ist hier Schwarz.
paste-bottom-first = Das Bild wurde von der untersten Reihe aufwärts gelesen.
paste-passed-over = Übergangen: { $text }
paste-either = Das kann { $one } oder { $other } sein. Wähle eins.
paste-choose = { $moves } öffnen
paste-ambiguous = Zug { $number }: Ab hier könnten es zwei verschiedene Partien sein.
paste-not-a-board = Ein Bild braucht 6 Reihen mit je 7 Feldern, zwei Zeichen für Steine und eins für leere Felder.

## Why no game leads to a board

unreachable-floating = Unter dem Stein in Spalte { $column }, Reihe { $row } liegt nichts.
unreachable-counts = Die Steinzahlen sind { $first } und { $second }, aber wer beginnt, hat gleich viele wie die Gegenseite oder einen mehr.
unreachable-won = Die Partie wäre schon vor dem letzten dieser Steine gewonnen gewesen.
unreachable-no-order = Keine Zugfolge stapelt die Steine so.
unreachable-stopped = Die Suche wurde beendet, bevor sie eine Zugfolge fand.

## Puzzles

puzzles-loading = Rätsel werden geladen …
puzzles-unavailable = Die Rätsel konnten nicht geladen werden. Prüfe deine Verbindung und versuch es nochmal.
puzzle-daily = Tagesrätsel
puzzle-practice = Training
puzzle-own = Aus deinen Partien
daily-streak =
    { $days ->
        [0] Löse es und starte eine Serie
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
practice-skill = Deine Stärke: { $skill } von 100
practice-count = { $finished } von { $total } erledigt
own-count =
    { $count ->
        [0] Keine offen
       *[other] { $count } offen
    }
own-note = Analysiere eine Partie und übe hier die verpassten Züge
own-none = Nichts offen. Jeder Fehler, den eine Analyse in deinen Partien findet, kommt hier wieder.
puzzle-missed = Nicht gelöste Rätsel
missed-note =
    { $count ->
        [0] Rätsel, die du nicht schaffst, kommen hier wieder
       *[other] An einem späteren Tag wieder dran: { $count }
    }
missed-none = Nichts offen. Ein Rätsel, das du nicht schaffst, kommt hier am nächsten Tag wieder und danach noch zweimal.
daily-solved = Heute gelöst
share-puzzle = Dieses Rätsel teilen
puzzle-open = Lösen
puzzle-shared = Geteiltes Rätsel
puzzle-not-one = Diese Stellung ist kein Rätsel. Sie hat keine eindeutige Lösung, die schnell gewinnt oder die Partie rettet.

puzzles-by-theme = Nach Thema
puzzles-threes = Reihen und Spalten
puzzles-diagonals = Diagonalen
puzzles-double = Doppel­drohungen
puzzles-stacked = Gestapelte Drohungen
puzzles-under = Unter einer Drohung
puzzles-defence = Rette die Partie
puzzles-forcing = Erzwungene Zugfolgen
puzzles-quiet = Stille Züge
puzzles-waiting = Sieg durch Abwarten
puzzles-following = Nachziehen
review-a-game = Partie analysieren

puzzle-difficulty = Schwierigkeit { $difficulty } von 100
task-win =
    { $moves ->
        [one] Gewinne sofort mit { colour }
       *[other] Gewinne mit { colour } in { $moves } Zügen
    }
task-win-detail = Nur ein Zug gewinnt so schnell.
task-save = Rette die Partie für { colour }
task-save-detail = Alle Züge bis auf einen verlieren.
puzzle-keep-going = Bisher richtig. Weiter so.
puzzle-slower = Ein langsamerer Sieg
puzzle-slower-detail = Das gewinnt in { $moves } Zügen, aber es geht schon in { $fastest }.
puzzle-solved = Gelöst
puzzle-answer = Das ist die Lösung
puzzle-themes = Die Idee: { $themes }.
puzzle-themes-stopped = Der rettende Zug vereitelt die Idee der Gegenseite: { $themes }.
puzzle-theme =
    { $theme ->
        [finish] eine Linie vollenden
        [double] eine Doppeldrohung
        [stacked] gestapelte Drohungen
        [forced] eine erzwungene Zugfolge
       *[parity] gerade und ungerade Reihen
    }
retry = Nochmal
answer = Lösung
skip = Auslassen

## Settings

text-size = Textgröße
percent = { $percent } %
computer-speed = Tempo des Computers
speed-fast = Schnell
speed-normal = Normal
speed-slow = Langsam
theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
high-contrast = Hoher Kontrast
landing-marks = Landefelder zeigen
sound = Ton
vibration = Vibration
language = Sprache
language-system = System
install-heading = Auf den Startbildschirm legen
install-benefit = Das Spiel öffnet sich wie jede App und läuft auch ohne Internet.
install = Installieren
install-from-share-menu = Öffne im Browser das Menü „Teilen“ und wähle „Zum Home-Bildschirm“.
install-starts-empty = Dort startet das Spiel ohne Daten. Um deine Partien mitzunehmen, wähle hier „Exportieren“ und dann dort in den Optionen „Importieren“.
about = Version { $version }. Kein Konto, keine Werbung, kein Tracking.

your-data = Deine Daten
your-data-note = Sie liegen nur auf diesem Gerät. Exportiere sie, um sie zu sichern oder auf ein anderes Gerät zu übertragen.
your-data-expiry-note = Deine Daten liegen in diesem Browser, der sie nach einer Woche ohne Besuch löschen kann. Exportiere sie, um sie zu sichern oder zu übertragen.
notice-expiry = Dieser Browser kann deine Partien löschen, wenn du eine Woche wegbleibst.
expiry-keep = Sichern
expiry-title = Sichere deine Partien
expiry-home-screen = Auf dem Startbildschirm behält das Spiel seine Daten, egal wie lange du wegbleibst.
export = Exportieren
import = Importieren
import-text = Sicherung einfügen
import-prompt = Der Text einer exportierten Sicherung
exported = Gespeichert als { $place }
export-failed = Die Datei ließ sich weder im Download- noch im Benutzerordner speichern.
imported =
    { $games ->
        [0] Importiert. Es waren keine neuen Partien dabei.
        [one] Importiert, mit { $games } neuen Partie.
       *[other] Importiert, mit { $games } neuen Partien.
    }
import-unreadable = Die Datei konnte nicht geöffnet werden.
import-too-large = Das sind über 20 MB, zu viel für eine Sicherung.
import-not-a-backup = Das ist keine Sicherung aus dieser App.
import-newer = Diese Sicherung stammt aus einer neueren Version. Aktualisiere zuerst die App.
import-damaged-round = Die Runde in dieser Sicherung ist beschädigt.
import-damaged-settings = Die Optionen in dieser Sicherung sind beschädigt.
import-damaged-progress = Der Fortschritt in dieser Sicherung ist beschädigt.
import-damaged-games = Eine Partie in dieser Sicherung ist beschädigt.
import-nothing-changed = Es wurde nichts geändert.
erase = Meine Daten löschen
erase-title = Alle deine Daten löschen?
erase-consequence = Runde, Partien, Fortschritt und Optionen auf diesem Gerät sind dann für immer weg.
erase-confirm = Alles löschen
erased = Deine Daten wurden gelöscht.

warn-me = Vor Fehlern warnen
warn-me-note = Bei klaren Fehlern gegen den Computer. Eine Runde mit Warnung zählt nicht für deine Stufe.
board-colour = Brett
board-teal = Petrol
board-wood = Holz
board-blue = Blau
your-data-phone-note = Sie liegen auf diesem Gerät und im Backup des Handys, falls das aktiv ist. Exportiere sie, um sie zu sichern oder auf ein anderes Gerät zu übertragen.
import-broken = Das ist keine vollständige Sicherung: Sie ist abgeschnitten oder wurde unterwegs verändert.
import-not-stored = Die Sicherung wurde gelesen, ließ sich aber nicht speichern. Wenn du die App schließt, können die Daten daraus weg sein. Behalte die Sicherung und importiere sie später nochmal.
import-also = Außerdem übernommen: { $items }.
import-left = Ausgelassen, damit hier alles bleibt, wie es ist: { $items }.
haul-deleted =
    { $games ->
        [one] { $games } von dir gelöschte Partie
       *[other] { $games } von dir gelöschte Partien
    }
haul-round = eine laufende Runde
haul-link-games = Partien per Link
haul-progress = Rätsel und Lektionen
haul-analyses = erkundete Varianten
haul-settings = Optionen
haul-choices = Namen und Auswahl unter „Neue Partie“
import-rest = Auch übernehmen
import-rest-title = Ausgelassenes übernehmen?
import-rest-consequence = Wo sie abweichen, ersetzen Runde, Optionen, Namen und Stand aus der Sicherung die auf diesem Gerät. Keine beendete Partie geht verloren.
import-keep-mine = Meine behalten
erase-failed = Nicht alles ließ sich löschen, weil der Speicher gesperrt ist.

## Learn

learn-lessons = Lektionen
learn-rules = So wird gespielt
learn-controls = Steuerung
learn-tips = Fünf Tricks
learn-questions = Fragen

rules = Bring vier Steine in eine Linie
rules-text = Schwarz beginnt, dann geht es abwechselnd weiter. Ein Stein fällt auf das unterste freie Feld seiner Spalte und bleibt dort. Vier einer Farbe ohne Lücke in einer Reihe, Spalte oder Diagonale gewinnen sofort. Ist das Brett ohne eine solche Linie voll, steht es unentschieden: Remis.
diagram-fall = Ein Stein in Spalte 4 landet auf dem markierten Feld
diagram-four = Schwarz gewinnt mit einer Diagonale

control-touch = Finger oder Maus
control-touch-text = Tippe irgendwo auf eine Spalte. Oder halte gedrückt, um zu sehen, wo der Stein landet, gleite zu einer anderen Spalte und lass zum Einwerfen los. Zum Abbrechen gleitest du vom Brett.
control-keys = Tastatur
control-keys-text = Mit den Pfeiltasten links und rechts wählst du eine Spalte, mit Enter oder der Leertaste wirfst du ein. Die Tasten 1 bis 7 werfen sofort ein.
control-undo = Zurück
control-undo-text = Nimmt deinen letzten Stein zurück, samt der Antwort des Computers. Das geht auch nach dem Ende der Partie.

tip-centre = Besetze die Mitte
tip-centre-text = Jede waagerechte und jede diagonale Linie führt durch die mittlere Spalte. Dort nützt dir ein Stein mehr als am Rand und stört auch die Gegenseite mehr.
diagram-centre = Die mittleren Felder gehören zu den meisten Linien
tip-two-threats = Schaffe zwei Drohungen auf einmal
tip-two-threats-text = Eine Drohung ist ein freies Feld, das deine Linie vollenden würde. Eine allein ist leicht zu blockieren, also schaffe zwei mit einem Stein. Oder staple sie: Wird die untere blockiert, bekommst du die obere.
diagram-double = Schwarz gewinnt links oder rechts
diagram-stacked = Zwei schwarze Drohungen übereinander
tip-under = Fülle nie das Feld unter einer Drohung
tip-under-text = Schau vor dem Einwerfen auf das Feld darüber. Vollendet es eine gegnerische Linie, ist dein Stein die fehlende Stufe dorthin.
diagram-under = Wirft Schwarz in Spalte 5, gewinnt Weiß direkt darüber
tip-parity = Ungerade Reihen für Schwarz, gerade für Weiß
tip-parity-text = Zähle die Reihen von unten. Wenn die sicheren Züge ausgehen, fallen die Reihen 1, 3 und 5 meist an Schwarz, die Reihen 2, 4 und 6 an Weiß. Drohe in deinen eigenen Reihen und warte ab.
diagram-parity = Eine schwarze Drohung in Reihe 3 zahlt sich spät aus
tip-block = Blockiere offene Zweier und prüfe die Diagonalen
tip-block-text = Aus zwei Steinen nebeneinander mit Platz an beiden Enden werden drei, die nicht mehr zu stoppen sind. Blockiere sie also früh. Diagonalen übersieht man am leichtesten: Prüfe vor jedem Zug beide Richtungen.
diagram-open-two = Weiß muss den offenen Zweier jetzt blockieren
diagram-diagonal = Eine schwarze Diagonale, die man leicht übersieht

faq-name = Ist das „Vier gewinnt“?
faq-name-text = Die Regeln sind dieselben, aber der Name ist eine Marke von Hasbro. Hasbro hat mit dieser App nichts zu tun.
faq-first = Ist es besser, anzufangen?
faq-first-text = Ja. Das Spiel ist gelöst: Wer in der Mitte anfängt, gewinnt bei perfektem Spiel. Ein Start direkt daneben bringt nur ein Remis, jeder andere verliert.
faq-levels = Wie stark sind die Stufen?
faq-levels-text = Es gibt zwanzig. Die untersten übersehen Dreier wie ein Kind, die mittleren tappen in Fallen, und die höchsten verlieren nur gegen lange Pläne. „Leicht“ ist Stufe 3, „Mittel“ 11, „Schwer“ 16 und „Perfekt“ 20. „An mich anpassen“ wählt vor jeder Runde die Stufe für eine ausgeglichene Partie. Alle sind auf einem langsamen Handy genauso stark.
faq-two = Kann man zu zweit an einem Handy spielen?
faq-two-text = Ja. Wählt „Neue Partie“, dann „Zu zweit (lokal)“, und reicht das Handy hin und her. Ihr könnt ein Match spielen, mit Uhr spielen oder der schwächeren Seite Hilfe geben. Ist jemand weit weg, wählt „Per Link“.

continue = Fortsetzen
chapter-first = Erste Schritte
chapter-tactics = Taktik
chapter-perfect = Der Weg zu „Perfekt“
learn-marks = Zeichen auf dem Brett
shape-small-ring = Kleiner Ring
shape-thin-ring = Dünner Ring um einen Stein
shape-lit-number = Hervorgehobene Zahl
shape-diamond = Raute
shape-cross = Kreuz
shape-numbered-disc = Stein mit Nummer
shape-linked-dots = Verbundene Punkte
shape-line = Linie
shape-corners = Ecken
shape-faint-disc = Blasser, gestrichelter Stein
shape-star = Stern
mark-wins = Die Seite mit dieser Farbe gewinnt auf diesem Feld
mark-step = Ein Zug der gezeigten Variante
mark-pair = Nimmt eine Seite das untere Feld, antwortet die andere auf dem oberen
mark-four = Wo ein Vierer entstehen würde

## Finish it

drills = Spiel es zu Ende
drills-intro = Spiel eine Stellung gegen „Perfekt“ zu Ende. Verdirbt ein Zug sie, siehst du, warum, und versuchst es nochmal.
drills-win = Den Sieg heimbringen
drills-draw = Das Remis halten
drill-length =
    { $most ->
       *[other] { $fewest } bis { $most } Züge
    }
drills-done =
    { $count ->
        [0] Noch keine geschafft
       *[other] Geschafft: { $count }
    }
drills-grades = { $done } von { $total } Übungsstufen geschafft
drill-title = Gegen „Perfekt“
drill-preparing = Stellung wird aufgebaut …
drill-draw-task = Halte das Remis mit { colour }
drill-win-detail = Jeder Zug, der den Sieg festhält, ist richtig.
drill-draw-detail = Jeder Zug, der nicht verliert, ist richtig.
drill-mend-detail = Hier ging eine deiner Partien schief.
drill-won = Du hast „Perfekt“ besiegt
drill-held = Du hast das Remis gehalten
drill-unaided = Und das ohne Tipp, im ersten Versuch.
drill-aided = Diesmal mit Tipp oder neuem Versuch.
drill-thrown-win = Das verschenkt den Sieg
drill-thrown-draw = Das verschenkt das Remis
drill-hopeless = Hier ist nichts mehr zu holen.

## The opening trainer

openings = Eröffnungs­trainer
openings-note = Lerne, mit Schwarz zu gewinnen
openings-loading = Eröffnungen werden geladen …
openings-unavailable = Die Eröffnungen konnten nicht geladen werden. Prüfe deine Verbindung und versuch es nochmal.
openings-known =
    { $known ->
        [one] { $known } Stellung gelernt
       *[other] { $known } Stellungen gelernt
    }
openings-known-waiting = Gelernt: { $known }. Zu wiederholen: { $count }.
openings-waiting =
    { $count ->
        [one] { $count } Stellung zu wiederholen
       *[other] { $count } Stellungen zu wiederholen
    }
openings-rested = Heute nichts zu wiederholen
openings-begin = Starten
openings-review = Wiederholen
openings-learn = Neue Varianten lernen
openings-practise = Eine Variante üben
openings-meters = Gelernte Stellungen
openings-perfect = Gegen „Perfekt“
openings-hard = Gegen „Schwer“
openings-all = Insgesamt
openings-share = { $known } von { $total }
openings-how = Jeden Tag ein paar Varianten
openings-how-text = Ein neuer Zug wird einmal gezeigt und dann abgefragt. Weißt du ihn, kommt er nach immer mehr Tagen wieder, sonst noch am selben Tag. Eine Variante und ihr Spiegelbild zählen als eine.
openings-limits = Wo die Varianten enden
openings-limits-text = Was „Schwer“ und „Perfekt“ auch antworten: Diese Züge führen zu einem Plan aus den Lektionen oder bis einen Zug davor. Die übrigen Varianten beantworten, was Menschen wahrscheinlich spielen. Weicht Weiß davon ab, kannst du den Sieg noch erzwingen, musst die Züge aber selbst finden.
opening-line = Variante { $number }
opening-recall = Welchen Zug hast du hier gelernt?
opening-only-move = Hier musst du dir nichts merken: Nur ein Zug ist sicher.
opening-find-attack = Das findest du selbst: Gewinne allein durch Drohungen.
opening-find-set-up = Das findest du selbst: Bereite einen Angriff vor, den Weiß nicht stoppen kann.
opening-find-follow-up = Das findest du selbst: Suche einen Zug, nach dem Nachziehen genügt.
opening-new = Neu: Wirf in Spalte { $column }
opening-move = Wirf in Spalte { $column }
opening-wins-too = Spalte { $column } gewinnt auch
opening-attack = Sieg allein durch Drohungen
opening-set-up = Der Angriff steht bereit
opening-follow-up = Zieh jetzt nach
opening-odd-threat = Halte die ungerade Drohung
opening-open = Hier endet die Variante
opening-keeps = Das hält den Sieg fest.
opening-only-win = Kein anderer Zug gewinnt.
opening-builds = Das baut am markierten Vierer, dem Ziel dieser Variante.
opening-heads-for = So bleibst du auf dem Weg zum markierten Vierer.
opening-wins-too-text = Diese Variante geht aber mit Spalte { $column } weiter, also lerne diesen Zug.
opening-set-up-text = Du drohst mit den nummerierten Zügen. Was Weiß auch tut, du kannst allein durch Drohungen gewinnen.
opening-follow-up-text = Wirf auf jeden neuen weißen Stein, dann gewinnt deine Drohung in Spalte { $column }.
opening-follow-spares-text = Nimmt Weiß ein umrahmtes Feld, nimm ein anderes. Sonst zieh nach. Deine Drohung in Spalte { $column } gewinnt.
opening-odd-threat-text = Angriff und Blockieren gehen vor. Sonst nimm in Spalte { $column } ungerade Reihen, woanders gerade, möglichst durch Nachziehen.
opening-open-text = Du kannst den Sieg erzwingen, aber der Trainer kennt keine Züge mehr und keinen Plan. Ab hier liegt es an dir.
opening-play-out = Ausspielen

## Lessons

step-of = Schritt { $step } von { $steps }
lesson-done = Lektion geschafft
lesson-challenge = Die Prüfung: Schlage „Perfekt“
challenge-note = Mit Schwarz ist es zu schaffen, und Tipps sind erlaubt

lesson-rules = Die Regeln
lesson-rules-1 = Wirf einen Stein in irgendeine Spalte.
lesson-rules-1-right = Er fällt auf das unterste freie Feld und bleibt dort. Dann ist die andere Farbe dran.
lesson-rules-2 = Vier in einer Linie gewinnen. Du hast drei in einer Spalte: Vollende sie.
lesson-rules-2-right = Vier in einer Spalte.
lesson-rules-2-wrong = Suche drei schwarze Steine übereinander und wirf den vierten darauf.
lesson-rules-3 = Auch eine Reihe gewinnt, und der letzte Stein darf mittendrin landen.
lesson-rules-3-right = Lücke gefüllt: vier in einer Reihe.
lesson-rules-3-wrong = Suche in der untersten Reihe die Lücke zwischen deinen Steinen.
lesson-rules-4 = Jetzt bist du Weiß, und Schwarz hat drei. Verhindere den vierten.
lesson-rules-4-right = Blockiert. Prüfe immer, was die Gegenseite vorhat.
lesson-rules-4-wrong = Schwarz würde auf dem markierten Feld gewinnen.

lesson-centre = Die Mitte
lesson-centre-1 = Nur ein erster Zug erzwingt den Sieg: der, der zu den meisten Linien gehört.
lesson-centre-1-right = Jede waagerechte und jede diagonale Linie führt durch diese Spalte.
lesson-centre-1-wrong = So verliert Schwarz den Vorteil. Welche Spalte ist am weitesten vom Rand entfernt?
lesson-centre-2 = Auch Weiß will die Mitte. Gib sie nicht her.
lesson-centre-2-right = Die mittleren Felder der mittleren Spalte sind die besten auf dem Brett.
lesson-centre-2-wrong = So bekommt Weiß das nächste Feld der Mitte, und dein sicherer Sieg ist weg.

lesson-double = Zwei Drohungen auf einmal
lesson-double-1 = Bilde einen Dreier mit einem freien Feld an jedem Ende.
lesson-double-1-right = Zwei Drohungen, und Weiß kann nur eine blockieren.
lesson-double-1-wrong = Verlängere deinen Zweier in der untersten Reihe, ohne Lücke.
lesson-double-2 = Weiß hat ein Ende blockiert. Nimm das andere.
lesson-double-2-right = Darum gewinnen zwei Drohungen auf einmal immer.
lesson-double-2-wrong = Das andere Ende deines Dreiers ist noch frei.
lesson-double-3 = Drohungen können auf verschiedenen Linien liegen. Schaffe zwei mit einem Stein.
lesson-double-3-right = Schwarz kann nicht beide markierten Felder blockieren.
lesson-double-3-wrong = Suche ein Feld, auf dem sich zwei deiner unfertigen Linien treffen.

lesson-stacked = Gestapelte Drohungen
lesson-stacked-1 = Du hast zwei Gewinnfelder direkt übereinander. Mach das untere erreichbar.
lesson-stacked-1-right = Weiß muss das untere blockieren, und so erreichst du das obere.
lesson-stacked-1-wrong = Deine zwei Gewinnfelder liegen in Spalte 5. Mach sie erreichbar.
lesson-stacked-2 = Weiß hat die untere Drohung blockiert. Nutze jetzt die obere.
lesson-stacked-2-right = Der weiße Stein war deine Stufe nach oben.
lesson-stacked-2-wrong = Wirf direkt auf den Stein, mit dem Weiß blockiert hat.
lesson-stacked-3 = Jetzt mach dasselbe mit Weiß.
lesson-stacked-3-right = Ob Schwarz blockiert oder nicht: Du gewinnst im nächsten Zug.
lesson-stacked-3-wrong = Suche eine Spalte, in der du auf zwei Feldern übereinander gewinnen kannst.

lesson-under = Das Feld unter einer Drohung
lesson-under-1 = Weiß fehlt ein Feld in Reihe 2. Mach einen Zug, der Weiß nicht hilft.
lesson-under-1-right = Weiß erreicht das markierte Feld erst, wenn jemand das darunter füllt.
lesson-under-1-wrong = Dein Stein ist die Stufe, die Weiß zum markierten Feld fehlte.
lesson-under-2 = Hier hat Schwarz diesen Fehler gemacht. Nutze ihn aus.
lesson-under-2-right = Der schwarze Stein hat deinen auf das Gewinnfeld gehoben.
lesson-under-2-wrong = Wirf auf den letzten Stein von Schwarz.
lesson-under-3 = Eine Spalte ist eine Falle für Weiß. Finde die schwarze Drohung und spiel woanders.
lesson-under-3-right = Du hast das Feld unter der Drohung frei gelassen.
lesson-under-3-wrong = Jetzt erreicht Schwarz das markierte Feld und gewinnt.

lesson-open-two = Offene Zweier blockieren
lesson-open-two-1 = Schwarz hat unten zwei Steine mit Platz an beiden Enden. Blockiere jetzt.
lesson-open-two-1-right = Ist ein Ende zu, schafft Schwarz dort keine zwei Drohungen auf einmal.
lesson-open-two-1-wrong = Schwarz bildet einen Dreier mit zwei freien Enden, und du kannst nur eins blockieren. Spiel direkt neben den Zweier.
lesson-open-two-2 = Zwei mit einer Lücke dazwischen sind genauso gefährlich. Blockiere sie.
lesson-open-two-2-right = In die Lücke oder direkt daneben: Beides verhindert den offenen Dreier.
lesson-open-two-2-wrong = Schwarz füllt die Lücke und hat einen Dreier mit zwei freien Enden.

lesson-diagonals = Diagonalen
lesson-diagonals-1 = Du kannst sofort gewinnen. Achte auf die Diagonalen.
lesson-diagonals-1-right = Vier in einer Diagonale, nach rechts oben.
lesson-diagonals-1-wrong = Beginne bei deinem Stein in Spalte 2 und geh nach rechts oben.
lesson-diagonals-2 = Schwarz gewinnt gleich. Finde die Diagonale und blockiere sie.
lesson-diagonals-2-right = Diagonalen laufen in zwei Richtungen. Prüfe vor jedem Zug beide.
lesson-diagonals-2-wrong = Schwarz gewinnt auf dem markierten Feld, oben an einer Diagonale.

lesson-forcing = Erzwungene Zugfolgen
lesson-forcing-1 = Eine erreichbare Drohung muss blockiert werden, du kennst also die Antwort. Beginne die nummerierte Zugfolge.
lesson-forcing-1-right = Schwarz hat keine Wahl. Schau, was dir das Blockieren ermöglicht.
lesson-forcing-2 = Schwarz hat blockiert, und du bist wieder dran. Schaffe zwei Drohungen auf einmal.
lesson-forcing-2-right = Deine erste Drohung hat diese zwei vorbereitet.
lesson-forcing-3 = Gewinne in drei Zügen. Drohe zuerst so, dass dir das Blockieren hilft.
lesson-forcing-3-right = Weiß muss blockieren, dann stapelst du zwei Drohungen.
lesson-forcing-play = Drohe mit jedem Zug, bis Blockieren nicht mehr hilft.

lesson-defending = Früh verteidigen
lesson-defending-1 = Frag dich immer, was die Gegenseite vorhat. Schwarz würde eine Doppeldrohung schaffen, also nimm das Feld zuerst.
lesson-defending-1-right = Einen Zug später hätte kein Blockieren geholfen.
lesson-defending-2 = Schwarz stapelt gleich zwei Drohungen. Verhindere das jetzt.
lesson-defending-2-right = Das war die einzige Rettung. Alles andere verliert in höchstens drei Zügen.
lesson-defending-3 = Weiß startet gleich eine erzwungene Zugfolge. Finde und durchkreuze sie.
lesson-defending-3-right = Läuft so eine Zugfolge erst, hast du keinen freien Zug mehr.
lesson-defending-play = Schwarz startet gleich eine erzwungene Zugfolge. Verhindere sie und halte das Remis.

lesson-parity = Gerade und ungerade Reihen
lesson-parity-1 = Die Reihen 1, 3 und 5 nützen Schwarz. Drohe in Reihe 5, auch wenn du sie noch nicht erreichst.
lesson-parity-1-right = Jetzt musst du nur warten. Füllt sich das Brett, fällt dir dieses Feld zu.
lesson-parity-1-wrong = Finde den Zug zu drei Steinen in einer Linie, deren freies Feld in Reihe 5 liegt.
lesson-parity-2 = Spät in einer anderen Partie wartet deine Drohung in Reihe 5. Lass Weiß keinen sicheren Zug.
lesson-parity-2-right = Weiß muss unter deine Drohung werfen, und du gewinnst darüber.
lesson-parity-2-wrong = So bekommt Weiß dein Gewinnfeld. Verbrauche lieber den letzten Wartezug.
lesson-parity-3 = Die Reihen 2, 4 und 6 nützen Weiß. Drohe in Reihe 4.
lesson-parity-3-right = Nur dieser Zug gewinnt, und die Drohung liegt in einer Reihe von Weiß.
lesson-parity-3-wrong = Finde den Zug zu drei Steinen in einer Linie, deren freies Feld in Reihe 4 liegt.

lesson-squeeze = Kein sicherer Zug mehr
lesson-squeeze-1 = Niemand darf aussetzen, und wer unter eine Drohung wirft, verliert. Nimm das letzte sichere Feld.
lesson-squeeze-1-right = Wohin Schwarz jetzt auch wirft, du gewinnst auf dem Feld darüber.
lesson-squeeze-2 = Zähle die übrigen sicheren Felder und sorge dafür, dass du das letzte bekommst.
lesson-squeeze-2-right = Eins für dich, eins für Schwarz, eins für dich. Dann muss Schwarz unter deine Drohung werfen.
lesson-squeeze-3 = Beide Seiten drohen in derselben Spalte. Zwinge Schwarz, sie zu öffnen.
lesson-squeeze-3-right = Schwarz gehen die sicheren Züge zuerst aus, und deine Drohung ist die untere.
lesson-squeeze-play = Lass deine Drohungen warten und verbrauche die sicheren Züge.

lesson-following = Nachziehen
lesson-following-1 = Nach dem markierten Zug bilden die freien Felder Paare. Zieh nach: Wirf auf jeden neuen Stein von Schwarz.
lesson-following-1-right = Das obere Feld jedes Paars gehört dir, also auch deine Drohung in Reihe 4.
lesson-following-2 = Später in dieser Partie hat Schwarz gerade geworfen. Zieh weiter nach.
lesson-following-2-right = Am Ende muss Schwarz unter deine Drohung werfen.
lesson-following-3 = Auch Schwarz kann nachziehen, mit einer Drohung in Reihe 3 oder 5. Lass in den anderen Spalten nur Paare übrig.
lesson-following-3-right = Ab jetzt musst du nur auf jeden neuen weißen Stein werfen.
lesson-following-play = Lass nur Paare freier Felder übrig und zieh bis zum Ende nach.

lesson-odd-even = Ungerade gegen gerade
lesson-odd-even-1 = Weiß droht in einer geraden Reihe. Droht Schwarz in einer ungeraden, in einer anderen Spalte, ist das meist stärker.
lesson-odd-even-1-right = Bald hat Weiß keinen sicheren Zug mehr und muss die eigene Drohung aufgeben oder unter deine werfen.
lesson-odd-even-2 = Weiß wartet in Reihe 2. Schaffe in Reihe 3 eine Drohung, die länger hält.
lesson-odd-even-2-right = Deine ungerade Drohung hält länger durch.
lesson-odd-even-3 = In derselben Spalte kommt die untere Drohung zuerst. Drohe direkt unter der von Weiß.
lesson-odd-even-3-right = Zur Drohung von Weiß führt kein Weg an deiner vorbei.
lesson-odd-even-play = Du drohst in einer ungeraden Reihe, Weiß in einer geraden. Nutze deine Drohung.

lesson-spare = Wartezüge
lesson-spare-1 = Ein Wartezug verdirbt nichts, und die Gegenseite ist dran. Mach einen: Deine Drohung in Reihe 6 kann warten.
lesson-spare-1-right = Deine Drohung steht noch, und jetzt muss Schwarz einen Zug finden.
lesson-spare-2 = Auf beiden Seiten wartet eine Drohung. Finde den Wartezug, der deine bewahrt.
lesson-spare-2-right = So bleiben beide Drohungen stehen, und Schwarz gehen die sicheren Züge zuerst aus.
lesson-spare-3 = Nicht jeder stille Zug ist ein Wartezug. Prüfe bei jedem, was er Schwarz erlaubt.
lesson-spare-3-right = Nur dieser Zug gewinnt noch.
lesson-spare-play = Lass deine Drohung warten und wähle jeden Wartezug mit Bedacht.

lesson-openings = Eröffnungen
lesson-openings-1 = Schwarz kann den Sieg erzwingen, aber oft nur mit einem bestimmten Zug. Solange Weiß in der Mitte antwortet, bleib auch dort.
lesson-openings-1-right = Jeder andere Zug hätte verloren.
lesson-openings-2 = Die Mitte ist voll. Finde einen Gewinnzug.
lesson-openings-2-right = Direkt neben der Mitte, links oder rechts. Keine andere Spalte gewinnt.
lesson-openings-3 = Weiß hat neben deinen Stein geworfen, die Mitte bringt nur noch ein Remis. Finde einen Gewinnzug.
lesson-openings-3-right = Die Spalten 6 und 7 gewinnen. Solche Züge lernt man auswendig, und der Eröffnungstrainer bringt sie dir bei.
lesson-openings-play = Eine Eröffnung endet, sobald ein Plan steht. Nach dem richtigen Zug musst du hier nur noch nachziehen.

shortfall-unmarked = Auch das ist ein guter Zug, aber hier geht es um den markierten.
shortfall-out-of-reach = Das schafft zwei Drohungen, aber beide müssen für deinen nächsten Stein erreichbar sein.
shortfall-blockable = Diese Drohung ist erreichbar, also blockiert die Gegenseite sie einfach. Schaffe eine, die warten muss.
shortfall-other-column = Das ist die Spalte für die zwei Drohungen, aber der Stein, der sie schafft, gehört in eine andere.
