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
notice-adjourned = Eine andere Partie lief noch. Sie wurde für dich aufbewahrt.
adjourned-resume = Zurück zu ihr
notice-newer-version = Deine Daten stammen aus einer neueren Version und bleiben unverändert. Aktualisiere die App, um wieder zu speichern.
notice-storage-waiting = Deine gespeicherten Partien sind sicher, warten aber auf einen Teil der App, der noch nicht geladen ist. Du kannst weiterspielen.
notice-storage-full = Deine Partie wird nicht gespeichert, weil der Speicher voll ist. Du kannst weiterspielen.
notice-storage-unavailable = Deine Partie wird nicht gespeichert, weil der Speicher gesperrt ist. Du kannst weiterspielen.
notice-no-background = Der Computer kann hier nicht im Hintergrund denken. Wenn er am Zug ist, kann die Anzeige stocken.
notice-no-book = Das Eröffnungsbuch konnte nicht geladen werden. Die Stufe „Perfekt“, Tipps und Analysen sind in den ersten Zügen daher langsam.
notice-no-language = Deine Sprache konnte nicht geladen werden, daher siehst du vorerst Englisch.

## The connection

startup-failed = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung.
startup-too-old = Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn oder nimm einen anderen.
web-view-too-old = Die WebView dieses Geräts ist zu alt für das Spiel. Aktualisiere unter Android „Android System WebView“, sonst das System.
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
        [heart] Herz
        [sun] Sonne
        [leaf] Blatt
        [moon] Mond
        [bolt] Blitz
        [drop] Tropfen
       *[white] Weiß
    }
disc-in-column =
    { $colour ->
        [black] schwarz
        [heart] Herz
        [sun] Sonne
        [leaf] Blatt
        [moon] Mond
        [bolt] Blitz
        [drop] Tropfen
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
mark-hands-over = Meide dieses Feld
mark-star = Ein Stein einer Gewinnlinie
mark-played = Der Zug aus der Partie
mark-look = Auf dieses Feld kommt es an
mark-on-row = Reihe { $row }: { $mark }.
mark-wins-spoken = { colour } gewinnt auf diesem Feld
mark-step-spoken = Stein { $number } der Variante, von { colour }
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
black-opens = { colour } beginnt
dropped-spoken = { colour } hat in Spalte { $column } geworfen, Reihe { $row }.

you-win = Du gewinnst
you-win-match = Du gewinnst das Match
player-wins = { $name } gewinnt
draw = Remis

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

score = Stand: { $first } zu { $second }
reset-score = Stand zurücksetzen

how-to-win-by-tap = Bilde eine Viererlinie. Tippe auf eine Spalte.
how-to-win-by-click = Bilde eine Viererlinie. Klicke auf eine Spalte.
how-to-win-by-key = Bilde eine Viererlinie. Klicke auf eine Spalte oder drücke 1 bis 7.

## The ladder of twenty animals, and the player's level

level-heading = Stufe
level-number = Stufe { $number }
animal =
    { $number ->
        [1] Küken
        [2] Frosch
        [3] Maus
        [4] Hase
        [5] Schwein
        [6] Katze
        [7] Fuchs
        [8] Panda
        [9] Hirsch
        [10] Pinguin
        [11] Hund
        [12] Waschbär
        [13] Affe
        [14] Bär
        [15] Tiger
        [16] Wolf
        [17] Löwe
        [18] Elefant
        [19] Krake
       *[20] Eule
    }
level-line =
    { $number ->
        [1] Küken pickt fast wahllos und übersieht die meisten Dreier, sogar eigene.
        [2] Frosch sieht eigene Dreier meist, deine aber meist nicht.
        [3] Maus nutzt Gewinnzüge meist, übersieht aber etwa die Hälfte deiner Dreier.
        [4] Hase übersieht etwa ein Drittel deiner Dreier, vor allem diagonale.
        [5] Schwein übersieht etwa ein Fünftel deiner Dreier, vor allem diagonale.
        [6] Katze übersieht etwa ein Zehntel deiner Dreier, vor allem diagonale.
        [7] Fuchs übersieht selten Dreier, läuft aber oft in Doppeldrohungen.
        [8] Panda sieht jeden Dreier, läuft aber oft in Doppeldrohungen.
        [9] Hirsch sieht jeden Dreier, läuft aber manchmal in Doppeldrohungen.
        [10] Pinguin sieht jeden Dreier und läuft selten in Doppeldrohungen.
        [11] Hund denkt 4 Steine voraus und wittert so Doppeldrohungen.
        [12] Waschbär denkt 6 Steine voraus und sieht jeden Sieg in 3 Zügen.
        [13] Affe denkt 8 Steine voraus und sieht jeden Sieg in 4 Zügen.
        [14] Bär denkt 10 Steine voraus und sieht jeden Sieg in 5 Zügen.
        [15] Tiger denkt 12 Steine voraus und sieht jeden Sieg in 6 Zügen.
        [16] Wolf denkt 14 Steine voraus und sieht jeden Sieg in 7 Zügen.
        [17] Löwe denkt 22 Steine voraus. Da hilft nur ein längerer Plan.
        [18] Elefant denkt 28 Steine voraus. Da hilft nur ein längerer Plan.
        [19] Krake denkt 30 Steine voraus. Da hilft nur ein längerer Plan.
       *[20] Eule irrt sich nie. Nur mit Schwarz und ohne Fehler zu schlagen.
    }
rung = { $name }, Stufe { $number }
rung-named = { $name }, Stufe { $number }, { level }
beaten = Besiegt.
animal-thinking = { $name } überlegt
animals-beaten = Besiegte Tiere: { $beaten } von 20
play-animal = Gegen { $name } spielen
match-strength = An mich anpassen
invite-friend = Lieber zu zweit spielen
first-win = Dein erster Sieg gegen { $name }
level-unsettled = Deine Stufe ist noch offen
level-next = Als Nächstes: { $name }.
level-unsettled-why = Sie erscheint nach ein paar knappen Partien ohne Tipps und Zugrücknahme.
level-rose = Du hast Stufe { $now } erreicht
level-fell = Deine Stufe ist jetzt { $now }
level-is = Deine Stufe ist { $now }
level-progress = Fortschritt bis Stufe { $number }
level-peer = Etwa so stark wie { $name }
restart-lost = Du kannst den Sieg des Computers nicht mehr verhindern, daher zählt sie als Niederlage.
practice = Übung
practice-hint = Nach einem Tipp gilt die Runde als Übung
practice-undo = Nach „Zurück“ gilt die Runde als Übung
practice-warning = Nach einer Warnung gilt das als Übung
practice-played-on = Ab einer Stellung gilt das als Übung
practice-win = Dein Sieg zählt. Der Rest ist Übung
practice-loss = Zählt als Niederlage. Der Rest ist Übung
practice-draw = Das Remis zählt. Der Rest ist Übung
counted-win = als Sieg gewertet
counted-loss = als Niederlage gewertet
counted-draw = als Remis gewertet
restart-practice = Ihr erstes Ergebnis zählt für deine Stufe und steht unter „Partien“.
restart-over = Sie ist gerade zu Ende gegangen und steht unter „Partien“.
offer-after-wins =
    { $count ->
        [3] Drei Siege in Folge
       *[other] { $count } Siege in Folge
    }
offer-after-losses =
    { $count ->
        [3] Drei Niederlagen in Folge
       *[other] { $count } Niederlagen in Folge
    }
offer-animal = Probier { $name }
your-level = Deine Stufe
level-graph = Verlauf deiner Stufe, von { $before } bis { $now }
used-warnings = mit Warnungen
played-on = aus einer Stellung weitergespielt
sight = Wie oft du es erkennst
sight-upright = Drei in einer Spalte
sight-across = Drei nebeneinander
sight-diagonal = Drei diagonal
sight-under = Zug, der den Sieg verschenkt
sight-double = Zwei Drohungen auf einmal
practise-threes = Übe, Dreier zu erkennen
practise-diagonals = Übe Diagonalen
practise-double = Übe zwei Drohungen auf einmal
practise-under = Übe, keinen Sieg zu verschenken

## Two people at one device

recent-names = Letzte Namen
disc-heading = Stein
black-and-white = Schwarz und Weiß
disc-given = Damit sich die Steine unterscheiden, spielst du mit „{ colour }“.
help-heading = Hilfe
name-renames = Mit neuem Namen behältst du Punkte und Partien.
name-seats = { $name } hat hier schon gespielt und übernimmt diesen Platz.
someone-else = Jemand anderes spielt
new-person = Neue Person
seat-title = Spieler wechseln?
seat-confirm = Wechseln
who-starts = Wer beginnt
who-resigns = Wer gibt auf
help-for = Hilfe für { $name }
help-none = Keine Hilfe
help-threats = Drohungen
help-traps = Fallen
help-note = Bist du dran, zeigt ein Pfeil, wo du gewinnst oder blockierst, und ein Kreuz, wohin du nicht werfen solltest. „Fallen“ sieht auch Doppeldrohungen.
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
won-on-time = durch die Uhr entschieden
face-to-face = Gegenübersitzen
rivalries = Direkter Vergleich
more-pairs = Weitere Paare
rivalry-draws = { $draws } Remis

## Playing by link, with a friend who is far away

by-link = Per Link
link-disc = Dein Stein
friend = Gegenüber
friend-name = Name deines Gegenübers (optional)
link-note = Nach jedem Zug schickst du deinem Gegenüber einen Link, in einem beliebigen Chat. Diese Partien stehen unter „Partien“.
link-game = Partie per Link
link-games = Partien per Link
link-edit = Optionen für diese Partie
pairing-link = Mit { colour } gegen { $name }, per Link
send-move = Zug senden
link-open = Wirf einen Stein ein und sende den Zug
link-ready = Bereit zum Senden
link-send-or-undo = Bis zum Senden kannst du deinen Zug zurücknehmen
link-send-invitation = Sende den Link, und dein Gegenüber beginnt
link-send-result = Sende den Link, damit dein Gegenüber das Ergebnis sieht.
link-their-turn = Warten auf { $name }
link-waiting = Öffne den Antwort-Link, oder kopiere ihn und drücke „Einfügen“
link-old = Der Link ist älter. Das ist die neueste Stellung.
link-resign = Sobald du den Link sendest, gewinnt dein Gegenüber.
link-remove = Sie verschwindet von diesem Gerät. Dein Gegenüber wird nicht informiert.
paste = Einfügen
paste-letters =
    { $games ->
        [one] Eine Partie per Link
       *[other] { $games } Partien per Link
    }
link-copied = Kopiert. Sende es jetzt per Chat an dein Gegenüber.
link-copy-by-hand = Markiere die Nachricht oben, kopiere sie und sende sie deinem Gegenüber.
link-invited = Jemand lädt dich zum Spielen ein. Wirf einen Stein ein und sende den Zug zurück. Vier in einer Linie gewinnen.
link-invited-by = { $name } lädt dich zum Spielen ein. Wirf einen Stein ein und sende den Zug zurück. Vier in einer Linie gewinnen.
link-guessed-side = Dein eigener Link? Seiten tauschen
link-which-side = Auf diesem Gerät spielst du { colour }, aber der Link kommt von dieser Seite. Es wurde nichts geändert.
link-other-side = Ich spiele { colour }
link-swap-sides = Tauschen: Ich spiele { colour }
link-add-name = Namen eingeben
link-own-name = Dein Name, für dein Gegenüber (optional)
link-deleted = Du hast diese Partie von diesem Gerät gelöscht.
link-bring-back = Zurückholen
link-offer-rematch = Beendet. Revanche?
link-due = { $name } wartet auf dich
links-due =
    { $games ->
        [one] { $games } Partie per Link wartet
       *[other] { $games } Partien per Link warten
    }
link-to-app = In der App weiterspielen
link-to-app-note = Hast du die App „Vier in einer Reihe“ installiert, öffne die Partie dort. Für das Spiel auf dem Startbildschirm kopiere sie und wähle unter „Partien“ dann „Partie einfügen“.
link-open-app = App öffnen
link-not-copied = Das Kopieren hat nicht geklappt.
message-invitation = Lass uns „Vier in einer Reihe“ spielen!
message-you-open = Du fängst an.
message-moved = Ich habe in Spalte { $column } geworfen. Du bist dran!
message-won = Ich habe in Spalte { $column } geworfen und gewonnen!
message-drawn = Ich habe den letzten Stein in Spalte { $column } geworfen. Remis!
message-resigned = Ich gebe auf. Du gewinnst!
link-without-site = Wähle in „Vier in einer Reihe“ unter „Partien“ dann „Partie einfügen“ und füge diese Nachricht ein.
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
hint-none-better = Kein Zug ist besser.
but-loses = Aber { colour } kann den Sieg trotzdem erzwingen.
but-wins-in = Aber { colour } kann in Spalte { $column } trotzdem sofort gewinnen.
but-wins-above = Aber { colour } kann dann auf dem Feld darüber gewinnen.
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

as-sentence = { $heading }.
side-by-side = { $first } · { $next }

clue-own = Schau, was aus deinen markierten Steinen werden kann.
clue-theirs = Schau, was aus den markierten Steinen von { colour } werden kann.
clue-region = Achte auf die markierten Felder.
clue-more = Der nächste Tipp verrät den Zug.

move-to-play = Wirf in Spalte { $column }.
move-in-reply = { colour } kann in Spalte { $column } antworten.
reply-wins-now = { colour } kann dann in Spalte { $column } sofort gewinnen.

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
why-pending = Der Grund wird gesucht …
why-any-wins = Hier hält jeder Zug den Sieg fest.
why-any-draws = Hier hält jeder Zug das Remis.
why-most-win =
    { $cells ->
        [one] Die meisten Züge halten den Sieg fest, aber meide das Feld mit Kreuz.
       *[other] Die meisten Züge halten den Sieg fest, aber meide die Felder mit Kreuz.
    }
why-most-draw =
    { $cells ->
        [one] Die meisten Züge halten das Remis, aber meide das Feld mit Kreuz.
       *[other] Die meisten Züge halten das Remis, aber meide die Felder mit Kreuz.
    }
why-opening-centre = Ein bekannter Eröffnungszug. Er besetzt die Mitte, die jeder waagerechte oder diagonale Vierer braucht.
why-opening-four = Ein bekannter Eröffnungszug. Er zielt auf den markierten Vierer.
why-opening-defence = Ein bekannter Eröffnungszug. Er soll { colour } aufhalten.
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

## The fours that are enough

fours-title =
    { $fours ->
        [1] Ein Vierer bringt { colour } den Sieg
        [2] Zwei Vierer bringen { colour } den Sieg
        [3] Drei Vierer bringen { colour } den Sieg
        [4] Vier Vierer bringen { colour } den Sieg
       *[other] Fünf Vierer bringen { colour } den Sieg
    }
fours-no-other = { colour } braucht keinen anderen.
fours-builds =
    { $fours ->
        [one] Das baut am markierten Vierer.
       *[other] Das fügt den markierten Vierern einen Stein hinzu.
    }
fours-forces =
    { $fours ->
        [one] Das zwingt zum Blockieren, auf dem Weg zum markierten Vierer.
       *[other] Das zwingt zum Blockieren, auf dem Weg zu den markierten Vierern.
    }
fours-guards =
    { $fours ->
        [one] So kann { colour } dort nicht drohen, und der markierte Vierer wartet.
       *[other] So kann { colour } dort nicht drohen, und die markierten Vierer warten.
    }
fours-climbs =
    { $fours ->
        [one] Das füllt die Spalte in Richtung des markierten Vierers.
       *[other] Das füllt die Spalte in Richtung der markierten Vierer.
    }
fours-waits =
    { $fours ->
        [one] Das ist ein Wartezug: Er landet nicht unter dem markierten Vierer.
       *[other] Das ist ein Wartezug: Er landet nicht unter den markierten Vierern.
    }
fours-keeps =
    { $fours ->
        [one] Das hält Kurs auf den markierten Vierer.
       *[other] Das hält Kurs auf die markierten Vierer.
    }
fours-stop-one = Bei bestem Spiel kann { colour } ihn nicht stoppen.
fours-stop-either = { colour } kann jeden einzeln stoppen, aber nicht beide.
fours-stop-both = Bei bestem Spiel kann { colour } nicht beide stoppen.
fours-stop-all = Bei bestem Spiel kann { colour } nicht alle stoppen.
fours-let-through =
    { $fours ->
        [one] { colour } kann dann den markierten Vierer erzwingen.
       *[other] { colour } kann dann einen der markierten Vierer erzwingen.
    }
fours-pitfall =
    { $fours ->
        [one] Nach Spalte { $column } könnte { colour } den markierten Vierer erzwingen.
       *[other] Nach Spalte { $column } könnte { colour } einen der markierten Vierer erzwingen.
    }
remedy-spoils =
    { $fours ->
        [one] Spalte { $column } durchkreuzt ihn.
       *[other] Spalte { $column } durchkreuzt einen davon.
    }
remedy-keeps-out =
    { $fours ->
        [one] Spalte { $column } landet nicht unter ihm.
       *[other] Spalte { $column } landet nicht unter ihnen.
    }
remedy-forestalls = Spalte { $column } besetzt das Feld, auf dem { colour } anfangen würde.
remedy-threatens = Spalte { $column } schafft eine Gegendrohung.
remedy-escapes = Nach Spalte { $column } kann { colour } das nicht.

## What is wrong with a move, as headings with no full stop

fault-unblocked = Spalte { $column } lässt einen Vierer zu
fault-poisoned = Spalte { $column } landet unter einer Drohung
fault-double = Spalte { $column } erlaubt eine Doppeldrohung
fault-stacked = Spalte { $column } erlaubt zwei gestapelte Drohungen
fault-squeeze = Spalte { $column } lässt { colour } durch Abwarten gewinnen
fault-loses = Spalte { $column } lässt { colour } den Sieg erzwingen
fault-sooner = Spalte { $column } verliert früher

## Show me

show-me = Zeig’s mir
line-skip = Vorspulen
line-title = Bestes Spiel
forecast-next = { colour } ist nicht zu stoppen
line-step = { $number } von { $total }: { colour } wirft in Spalte { $column }.
line-start = Mit „Vor“ siehst du es Zug für Zug.
finish-double = { colour } kann nicht beide Drohungen blockieren.
finish-stacked = Blockiert { colour }, gewinnt die Gegenseite auf dem Feld darüber.
finish-squeeze = Wohin { colour } jetzt auch wirft, die Gegenseite gewinnt auf dem Feld darüber.

## Warn me

look-again = Überdenken
play-anyway = Trotzdem
warning-misses-four = Du kannst sofort gewinnen, aber nicht in Spalte { $column }.
warning-misses = Du kannst hier gewinnen, aber nicht in Spalte { $column }.

## The verdict

story-subject =
    { $who ->
        [you] Du
       *[named] { $name }
    }
story-owner =
    { $who ->
        [you] Deine
       *[named] Von { $name }
    }
line-kind =
    { $line ->
        [column] Spalte
        [diagonal] Diagonale
       *[row] Reihe
    }

verdict-missed-four = Du hast einen eigenen Vierer übersehen.
verdict-unblocked = Du hast die { line-kind } von { $other } nicht blockiert.
verdict-under = Du hast unter die { line-kind } von { $other } geworfen.
verdict-let-double = Du hast { $other } eine Doppeldrohung erlaubt.
verdict-let-stacked = Du hast { $other } zwei Drohungen stapeln lassen.
verdict-led-to-double = Dein markierter Stein ließ { $other } eine Doppeldrohung aufbauen.
verdict-led-to-stacked = Dein markierter Stein ließ { $other } zwei gestapelte Drohungen aufbauen.
verdict-led-to-squeeze = Dein markierter Stein ließ { $other } warten, bis dir kein sicherer Zug blieb.
verdict-led-to-loss = Dein markierter Stein ließ { $other } den Sieg erzwingen.
verdict-led-to-fours =
    { $fours ->
        [one] Dein markierter Stein ließ { $other } den markierten Vierer erzwingen.
       *[other] Dein markierter Stein ließ { $other } einen der markierten Vierer erzwingen.
    }
verdict-nothing = Kein Zug von dir hätte diese Partie gerettet.
verdict-gave-up = Du hast aufgegeben, aber die Partie war nicht verloren.
verdict-resigned-lost = Dein markierter Stein ließ { $other } durch, dann hast du aufgegeben.
verdict-resigned-missed-four = Du hast einen eigenen Vierer übersehen und dann aufgegeben.
verdict-gift-unblocked = { $other } hat deine { line-kind } nicht blockiert.
verdict-gift-under = { $other } hat unter deine { line-kind } geworfen.
story-has =
    { $who ->
        [you] Du hast
       *[named] { $name } hat
    }
verdict-double = { story-has } zwei Drohungen auf einmal geschaffen.
verdict-stacked = { story-has } zwei Drohungen übereinander gestapelt.
verdict-squeeze =
    { $who ->
        [you] Deine Drohung wartete, bis kein sicherer Zug blieb.
       *[named] Die Drohung von { $name } wartete, bis kein sicherer Zug blieb.
    }
verdict-waited =
    { $who ->
        [you] Deine { line-kind } wartete, bis sie sich vollenden ließ.
       *[named] Die { line-kind } von { $name } wartete, bis sie sich vollenden ließ.
    }
verdict-four = { story-has } vier in einer { line-kind } geschafft.
verdict-lines = { story-has } mit einem Stein mehrere Linien vollendet.
verdict-draw = Das Brett ist voll, und jeder Vierer ist blockiert.
verdict-resigned = { story-has } aufgegeben.
verdict-time = { story-has } die Zeit überschritten.

habit-four = Suche immer zuerst deinen eigenen Vierer.
habit-block = Suche erst nach Dreiern zum Blockieren.
habit-diagonals = Prüfe vor dem Zug beide Diagonalen.
habit-above = Schau vor dem Zug auf das Feld darüber.
habit-open-two = Blockiere Zweier mit Platz an beiden Enden.
habit-doubles = Prüfe, ob der nächste gegnerische Stein doppelt drohen kann.
habit-stacks = Achte auf zwei Linien mit Ende in einer Spalte.
habit-waiting = Stoppe Dreier früh, auch wenn sie warten.
habit-ask = Frag dich immer, was die Gegenseite baut.
habit-attack = Suche einen Stein, der doppelt droht.
habit-keep = Wirf nicht unter deine eigenen Drohungen.
habit-build = Wähle einen offenen Vierer und bau daran.
habit-centre = Wirf am Anfang nahe der Mitte ein.
habit-opening = Lerne die ersten Züge: Ein Fehler kann verlieren.
habit-black = Fang an: Nur so lässt sich der Sieg erzwingen.
habit-play-on = Spiel weiter, bis du siehst, wie du verlierst.

## Review

review-pending = Alle Züge werden geprüft …
review-up-to-fault = Partie bis dahin analysieren
graph = Zug
graph-title =
    { $who ->
        [you] { story-owner } Chancen gegen { $other }
       *[named] Chancen von { $name } gegen { $other }
    }
graph-move = Zug { $number } von { $total }
graph-start = Der Anfang
story-place = Moment { $number } von { $total }
story-dropped = { story-has } in Spalte { $column } geworfen.
story-chances =
    { $who ->
        [you] Deine Chancen liegen bei etwa { $percent } %.
       *[named] Die Chancen von { $name } liegen bei etwa { $percent } %.
    }

story-won = { story-has } gewonnen
story-slipped = { $other } hat gepatzt
story-unfinished = Diese Partie ist nicht zu Ende
story-find = { story-has } die Gewinnidee gefunden
story-unblocked = { story-has } eine Drohung offen gelassen
story-under = { story-has } unter eine Drohung geworfen
story-missed-four = { story-has } einen Vierer übersehen
story-missed-win = { story-has } den sicheren Sieg verpasst
story-allowed-two = { story-has } zwei Drohungen erlaubt
story-missed-plan = { story-has } einen Gewinnplan verpasst
story-allowed-attack = { story-has } einen Angriff erlaubt
story-allowed-win =
    { $who ->
        [you] Du lässt { $other } den Sieg erzwingen
       *[named] { $name } lässt { $other } den Sieg erzwingen
    }
story-wasted = { story-has } eine Drohung aufgegeben
story-edge = { story-has } nah am Rand geworfen
story-invited = { story-has } { $other } eine Drohung erlaubt
story-unmade =
    { $who ->
        [you] Du hättest drohen können
       *[named] { $name } hätte drohen können
    }
story-drift =
    { $who ->
        [you] Du hattest einen stärkeren Zug
       *[named] { $name } hatte einen stärkeren Zug
    }
story-wrong = Nicht Spalte { $column }
story-told = Spalte { $column } war besser

idea-unblocked = Der { line-kind } von { $other } fehlt nur ein Stein.
idea-under = Die { line-kind } von { $other } endet auf dem Feld darüber.
idea-missed-four = Den markierten Steinen fehlt nur noch einer.
idea-missed-double = Ein Stein schafft zwei Drohungen auf einmal.
idea-missed-stacked = Ein Stein schafft zwei Drohungen direkt übereinander.
idea-missed-run = Drohung um Drohung muss { $other } blockieren, bis eine gewinnt.
idea-missed-short = Die Zeichen weisen auf einen Sieg in { $count } Zügen.
idea-allowed-double = { $other } kann jetzt in Spalte { $column } werfen und doppelt drohen.
idea-allowed-stacked = { $other } kann jetzt in Spalte { $column } werfen und zwei Drohungen stapeln.
idea-allowed-run = { $other } kann in Spalte { $column } beginnen und drohen, bis eine Drohung gewinnt.
idea-allowed-short = { $other } kann in Spalte { $column } beginnen und den Sieg in { $count } Zügen erzwingen.
idea-missed-fours =
    { $count ->
        [one] Nach dem richtigen Zug kann { $other } den markierten Vierer nicht stoppen.
       *[other] Nach dem richtigen Zug kann { $other } nicht alle markierten Vierer stoppen.
    }
idea-allowed-fours =
    { $count ->
        [one] Bei bestem Spiel bekommt { $other } jetzt den markierten Vierer.
       *[other] Bei bestem Spiel bekommt { $other } jetzt einen der markierten Vierer.
    }
idea-wasted = Ein Stein unter der Raute lässt { $other } sie blockieren.
idea-edge = Ein Stein näher an der Mitte passt in mehr Vierer.
idea-invited = { $other } kann jetzt in Spalte { $column } werfen und braucht dann nur die Raute.
idea-unmade = Ein Stein mehr macht aus den markierten eine Drohung.
idea-drift = Eins der markierten Felder bietet bessere Chancen.
story-ask = Finde einen besseren Zug.
story-ask-block = Finde den Zug, der blockiert.
story-ask-under = Finde einen Zug, der es unerreichbar lässt.
story-ask-win = Finde den Zug.
story-ask-again = Probier eine andere Spalte.
story-then-four = { $other } gewinnt dann auf der Raute.
story-not-the-win = Das ist nicht der Weg zum Sieg.

story-find-waiting = Das schuf eine Drohung, die warten konnte, bis kein sicherer Zug blieb.
story-sets-up = Das bereitet einen Angriff vor, den { $other } nicht stoppen kann.
story-blocks = Das blockiert den Vierer von { $other }.
story-stops = Das stoppt den Angriff von { $other }.
story-keeps-out = So bleibt die Drohung unerreichbar.
story-keeps-threat = Das bewahrt die Drohung für später.
story-escapes = Danach kann { $other } den Sieg nicht erzwingen.
story-enough = Das Markierte genügt dann, um den Sieg zu erzwingen.
story-gain =
    { $who ->
        [you] Deine Chancen steigen von etwa { $from } % auf { $to } %.
       *[named] Die Chancen von { $name } steigen von etwa { $from } % auf { $to } %.
    }
story-keeps-win = Damit lässt sich der Sieg noch erzwingen.
story-still-hard = Es bleibt schwer, aber { $other } muss mehr finden.

story-line-win =
    { $who ->
        [you] So gewinnst du
       *[named] So gewinnt { $name }
    }
story-line-next =
    { $who ->
        [you] Als Nächstes wirfst du in Spalte { $column }.
       *[named] Als Nächstes wirft { $name } in Spalte { $column }.
    }
story-line-end = Hier endet die Variante.

next-time = Nächstes Mal
next-time-toll = Das zu übersehen hat dich { $lost } deiner letzten { $games } Partien gekostet.
next-time-lesson = Lektion
next-time-every-move = Alle Züge durchgehen

step-back = Zurück
step-forward = Vor
try-again = Nochmal
play-on = Ab hier

try-prompt = Finde einen besseren Zug für { colour }
try-wrong = Leider nicht
try-right = Ja, genau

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

try-right-stubborn = Ja, das hält länger stand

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
        [one] { $moves } Stein löschen?
       *[other] { $moves } Steine löschen?
    }
analysis-delete-consequence = Das lässt sich nicht rückgängig machen.
analysis-save = Mit Namen speichern
analysis-name = Name
analysis-name-taken = Der Name ist schon vergeben.
analysis-save-confirm = Speichern
analysis-open = Gespeicherte und letzte
analysis-kept = Jede Variante, die du ausprobierst, bleibt erhalten, bis du sie löschst.
analysis-unsaved = Freie Analyse
analysis-of-game = Partie { $moves }
analysis-of-position = Aus einer Stellung
analysis-size =
    { $moves ->
        [one] { $moves } Stein
       *[other] { $moves } Steine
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
pairing-computer = Mit { colour } gegen { $name }, Stufe { $number }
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
paste-not-a-column = Stein { $number }: „{ $character }“ ist keine Spalte. Die Spalten heißen 1 bis 7 oder a bis g.
paste-column-full = Stein { $number }: Spalte { $column } ist voll.
paste-game-over = Stein { $number }: Die Partie ist schon zu Ende.
paste-wrong-row = Stein { $number }: Er landet in Reihe { $landing }, nicht in Reihe { $written }.
paste-mixed = Stein { $number }: Ziffern, Buchstaben und Felder sind gemischt, eine Ziffer könnte also Spalte oder Reihe sein. Bleib bei einer Schreibweise.
paste-numbering = Stein { $number }: Eine Zahl mit Punkt könnte eine Spalte oder eine Zugnummer sein. Nummeriere die Züge fortlaufend oder lass die Punkte weg.
paste-empty = Dieser Text enthält keine Züge.
paste-too-long = Dieser Text ist größer als 64 KiB, viel zu lang für eine Partie.

## The paste box

paste-invitation = Ein Link, ein Brett als Textbild oder Züge wie 4453 oder d1 d2 e1 c1
paste-read-as = Gelesen als:
paste-joined = Die Zeilen wurden zu einer Partie verbunden.
paste-row-numbers = Die erste Zahl jeder Reihe wurde als Reihennummer gelesen.
paste-from-zero = Die Spalten wurden ab 0 gezählt.
paste-order = Ein Bild hat keine Zugfolge, daher wurde eine ermittelt.
paste-first = { $symbol } hat begonnen und ist hier Schwarz.
paste-bottom-first = Das Bild wurde von der untersten Reihe aufwärts gelesen.
paste-passed-over = Übergangen: { $text }
paste-either = Das kann { $one } oder { $other } sein. Wähle eins.
paste-choose = { $moves } öffnen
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
puzzle-easier = Ein leichteres
puzzle-easier-note = Es zählt auch für die Serie
puzzle-practice = Training
practice-note = Rätsel, die zu deiner Stärke passen
puzzle = Rätsel
puzzles-missed = Zuletzt nicht gelöst
puzzle-missed = Ungelöstes Rätsel { $number }
look-up-title = Lösung nachsehen?
look-up-cost = Das Analysebrett zeigt sie, daher zählt das Rätsel als nicht gelöst.
look-up-daily = Das Analysebrett zeigt sie, daher zählt das Rätsel als nicht gelöst und nicht mehr für deine Serie.
look-up-confirm = Nachsehen
look-up-decline = Weiter probieren
daily-revealed = Lösung gesehen, keine Serie
daily-streak =
    { $days ->
        [0] Löse es und starte eine Serie
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
practice-count = { $finished } von { $total } erledigt
daily-solved = Heute gelöst
share-puzzle = Dieses Rätsel teilen
puzzle-open = Lösen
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
        [double] eine Doppeldrohung
        [stacked] gestapelte Drohungen
        [forcing] eine erzwungene Zugfolge
        [quiet] ein stiller Zug, der einen Angriff vorbereitet
        [waiting] Sieg durch Abwarten
        [following] Nachziehen
       *[threes] eine Linie vollenden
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
export-too-large = Das ist mehr, als in eine Sicherung passt (200 MB). Lösche zuerst einige Partien.
export-failed = Die Datei ließ sich weder im Download- noch im Benutzerordner speichern.
export-not-offered = Die Datei ließ sich nicht erstellen, oder das Menü „Teilen“ ging nicht auf. Prüfe, ob das Handy freien Speicher hat.
imported =
    { $games ->
        [0] Importiert. Es waren keine neuen Partien dabei.
        [one] Importiert, mit { $games } neuen Partie.
       *[other] Importiert, mit { $games } neuen Partien.
    }
import-unreadable = Die Datei konnte nicht geöffnet werden.
import-too-large = Das sind über 200 MB, zu viel für eine Sicherung.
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

## Today

today = Heute
today-day = Tag { $day }
today-offer = Heute: 5 Minuten · Tag { $day }
today-start = Starten
today-planning = Deine letzten Partien werden geprüft …
today-progress = { $done } von { $total } erledigt
today-positions =
    { $count ->
        [one] { $count } Stellung zum Verbessern
       *[other] { $count } Stellungen zum Verbessern
    }
today-lessons =
    { $count ->
        [one] { $count } Lektion
       *[other] { $count } Lektionen
    }
today-lines = Eröffnungsvarianten
today-puzzles = { $count } Rätsel
today-own = Aus deinen Partien
today-missed = Ein ungelöstes Rätsel
today-done = Für heute geschafft
gain-lesson = Lektion gelernt: { $lesson }
gain-openings = Gelernte Eröffnungsstellungen: { $known }
gain-positions =
    { $count ->
        [one] { $count } Stellung verbessert
       *[other] { $count } Stellungen verbessert
    }
gain-puzzles = { $count } Rätsel im ersten Versuch gelöst
gain-missed = Was nicht geklappt hat, kommt wieder
comes-back = Diese Stellung kommt wieder
comes-back-tomorrow = Ab morgen, unter „Heute“
comes-back-later = Unter „Heute“, wenn sie dran ist

## Beat Perfect

challenge = Schlage „Perfekt“
challenge-intro = Schwarz kann den Sieg erzwingen. Halte ihn fest, solange du kannst.
challenge-holding =
    { $moves ->
        [one] Du hältst den Sieg seit { $moves } Zug fest.
       *[other] Du hältst den Sieg seit { $moves } Zügen fest.
    }
challenge-held =
    { $moves ->
        [one] Sieg { $moves } Zug lang gehalten
       *[other] Sieg { $moves } Züge lang gehalten
    }
challenge-best =
    { $moves ->
        [0] Mit Schwarz ist es zu schaffen
        [one] Dein Rekord: Sieg { $moves } Zug lang gehalten
       *[other] Dein Rekord: Sieg { $moves } Züge lang gehalten
    }
challenge-is-best = Dein Rekord bisher
challenge-practice = Nach Tipp oder Fehler gilt das als Übung
challenge-restart = Neu starten
challenge-won = Du hast „Perfekt“ besiegt

## Learn

guide = Regeln und Tricks
path = Dein Weg
path-done = { $done } von { $total } erledigt
path-shown = In deinen Partien gezeigt
path-costly =
    { $games ->
        [one] Das hat dich { $games } Partie gekostet
       *[other] Das hat dich { $games } Partien gekostet
    }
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
faq-levels-text = Es gibt zwanzig, jede ein Tier. Die untersten übersehen Dreier wie ein Kind, die mittleren tappen in Fallen, und die höchsten verlieren nur gegen lange Pläne. „Leicht“ ist Maus, „Mittel“ Hund, „Schwer“ Wolf und „Perfekt“ Eule. „An mich anpassen“ wählt vor jeder Runde das Tier für eine ausgeglichene Partie. Alle sind auf einem langsamen Handy genauso stark.
faq-two = Kann man zu zweit an einem Handy spielen?
faq-two-text = Ja. Wählt „Neue Partie“, dann „Zu zweit (lokal)“, und reicht das Handy hin und her. Ihr könnt ein Match spielen, mit Uhr spielen oder der schwächeren Seite Hilfe geben. Ist jemand weit weg, wählt „Per Link“.

continue = Fortsetzen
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
drill-title = Gegen „Perfekt“
drill-preparing = Stellung wird aufgebaut …
drill-draw-task = Halte das Remis mit { colour }
drill-win-detail = Jeder Zug, der den Sieg festhält, ist richtig.
drill-draw-detail = Jeder Zug, der nicht verliert, ist richtig.
drill-mend-detail = Hier ging eine deiner Partien schief.
drill-won = Du hast gewonnen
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
openings-limits = Wo enden die Varianten des Eröffnungstrainers?
openings-limits-text = Was „Schwer“ und „Perfekt“ auch antworten: Seine Züge führen zu einem Plan aus den Lektionen oder bis einen Zug davor. Die übrigen Varianten beantworten, was Menschen wahrscheinlich spielen. Weicht Weiß davon ab, kannst du den Sieg noch erzwingen, musst die Züge aber selbst finden.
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
opening-odd-threat-text = Wirf nie darunter. Nimm jeden Sieg durch Drohungen, und lass Weiß keinen. Sonst in Spalte { $column } ungerade Reihen, woanders gerade, möglichst auf Weiß.
opening-open-text = Du kannst den Sieg erzwingen, aber der Trainer kennt keine Züge mehr und keinen Plan. Ab hier liegt es an dir.
opening-play-out = Ausspielen

## Lessons

step-of = Schritt { $step } von { $steps }
watch-again = Nochmal ansehen
lesson-done = Lektion geschafft

lesson-rules = Vier bilden, drei blockieren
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
lesson-forcing-3 = Gewinne in drei Zügen. Beginne mit einer Drohung, die Weiß blockieren muss.
lesson-forcing-3-right = Weiß muss blockieren und kann nicht auch deine zwei gestapelten Drohungen in Spalte 6 stoppen.
lesson-forcing-play = Es gibt einen Sieg, bei dem jeder Zug droht. Finde die richtige Reihenfolge.

lesson-defending = Früh verteidigen
lesson-defending-1 = Frag dich immer, was die Gegenseite vorhat. Schwarz würde eine Doppeldrohung schaffen, also nimm das Feld zuerst.
lesson-defending-1-right = Einen Zug später hätte kein Blockieren geholfen.
lesson-defending-2 = Schwarz stapelt gleich zwei Drohungen. Verhindere das jetzt.
lesson-defending-2-right = Das war die einzige Rettung. Alles andere verliert in höchstens drei Zügen.
lesson-defending-3 = Weiß startet gleich eine erzwungene Zugfolge. Finde und durchkreuze sie.
lesson-defending-3-right = Läuft so eine Zugfolge erst, hast du keinen freien Zug mehr.
lesson-defending-play = Schwarz startet gleich eine erzwungene Zugfolge. Verhindere sie und halte das Remis.

lesson-parity = Gerade und ungerade Reihen
lesson-parity-film = Wer bekommt welche Reihe?
lesson-parity-film-watch = Schwarz wirft, und Weiß wirft darauf. Schau, wer die getönten Reihen füllt.
lesson-parity-film-rule = Solange Weiß obendrauf antwortet, bekommt Schwarz die Reihen 1, 3 und 5 und Weiß die Reihen 2, 4 und 6.
lesson-parity-1 = Die Reihen 1, 3 und 5 nützen Schwarz. Drohe in Reihe 5, auch wenn du sie noch nicht erreichst.
lesson-parity-1-right = Wirf jetzt auf jeden neuen weißen Stein. Weiß bekommt das Feld nie, und du gewinnst dort oder früher.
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
lesson-squeeze-play = Wirf nie unter eine Drohung, auch nicht unter deine. Verbrauche die sicheren Züge, dann gehen sie Schwarz zuerst aus.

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
lesson-spare-2 = Deine Drohung wartet wieder in Reihe 6. Finde den Wartezug, der den Sieg festhält.
lesson-spare-2-right = So bleibt deine Drohung stehen, und am Ende gehört das markierte Feld dir.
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
