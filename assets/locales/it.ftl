### Model-translated from en.ftl.

## Frame

app-name = Quattro in fila
screen-title = { $screen } · { app-name }
nav-play = Gioca
nav-puzzles = Enigmi
nav-learn = Impara
nav-games = Partite
nav-settings = Opzioni
close = Chiudi
dismiss = Nascondi
done = Fatto
next = Avanti
go-up = Indietro
keep-it = Conserva
list = { $list }, { $next }
sentences = { $first } { $next }
date =
    { $day ->
        [1] 1º
       *[other] { $day }
    } { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    } { $year }

shortcuts = Scorciatoie da tastiera
key-digits = Gioca in quella colonna
key-arrows = Scegli una colonna o scorri un’analisi
key-enter = Gioca nella colonna scelta (anche con Spazio)
key-escape = Chiudi una finestra
key-help = Mostra questo elenco

notice-round-set-aside = Alcuni dati della partita salvata erano illeggibili e sono stati messi da parte. Il resto è al sicuro.
notice-settings-set-aside = Alcune opzioni erano illeggibili: sono state messe da parte e riportate ai valori iniziali.
notice-progress-set-aside = Alcuni progressi negli enigmi e nelle lezioni erano illeggibili e sono stati messi da parte. Il resto è al sicuro.
notice-games-set-aside = Alcune partite passate erano illeggibili e sono state messe da parte. Le altre sono al sicuro.
notice-newer-version = I tuoi dati vengono da una versione più recente e restano intatti. Aggiorna l’app per salvare di nuovo.
notice-storage-full = La partita non viene salvata perché la memoria è piena. Puoi continuare a giocare.
notice-storage-unavailable = La partita non viene salvata perché la memoria è bloccata. Puoi continuare a giocare.
notice-no-background = Qui il computer non può pensare in background, quindi lo schermo può rallentare durante il suo turno.
notice-no-book = Impossibile caricare il libro delle aperture: livello Perfetto, aiuti e analisi saranno lenti nelle prime mosse.
notice-no-language = Impossibile caricare la tua lingua: per ora il gioco è in inglese.

## The connection

startup-failed = Impossibile caricare il gioco. Controlla la connessione.
startup-too-old = Questo browser è troppo vecchio per il gioco. Aggiornalo o provane un altro.
notice-slow-connection = La connessione è lenta: una parte dell’app si sta ancora caricando.
notice-no-answer = Aiuti, analisi e livelli più alti aspettano una parte dell’app che non è stata caricata.
screen-loading = Caricamento…
screen-unavailable = Impossibile caricare questa schermata. Controlla la connessione e riprova.
offline-ready = Disponibile offline
offline-not-yet = Non ancora disponibile offline. Resta online ancora un po’.
offline-unavailable = Questo browser non può conservare l’app per l’uso offline.

## Board

board = Griglia
colour =
    { $colour ->
        [black] Nero
       *[white] Bianco
    }
disc-in-column =
    { $colour ->
        [black] nera
       *[white] bianca
    }
cell-empty = vuota
board-cells = La griglia, casella per casella
column-heading = Colonna { $column }
row-heading = Riga { $row }
column-empty = Colonna { $column }: vuota
column-holding = Colonna { $column }: { $discs }
column-holding-full = Colonna { $column }: { $discs }, piena
column-full = La colonna { $column } è piena

## The board's marks

mark-landing = Una pedina cadrebbe qui
mark-last = L’ultima mossa
mark-drop-here = Gioca qui
mark-hands-over = Giocare qui regala la vittoria all’avversario
mark-star = Una pedina di una fila vincente
mark-played = La mossa giocata in partita
mark-look = La casella da guardare
mark-on-row = Riga { $row }: { $mark }.
mark-wins-spoken = Il { colour } vince su questa casella
mark-step-spoken = Mossa { $number } della variante, del { colour }
mark-pair-spoken = A una pedina qui, il { colour } risponde sulla casella sopra
mark-four-spoken = Una fila di quattro andrebbe da qui alla colonna { $column }, riga { $row }

## The list of moves

move-list = Mosse
move-list-empty = Ancora nessuna mossa
move-list-entry = { $number }. { colour }, colonna { $column }
move-list-error = { $number }. { colour }, colonna { $column }, un errore
move-list-instead = invece della mossa { $number }:

## Play

you = Tu
computer = Computer
player-number = Giocatore { $number }
player-card = { $name }, { colour }, punteggio { $wins }
level =
    { $level ->
        [easy] Facile
        [medium] Medio
        [hard] Difficile
       *[perfect] Perfetto
    }

your-turn = Tocca a te
computer-thinking = Il computer pensa
to-move = Tocca al { colour }
turn-of = { $name }, tocca a te
black-opens = Inizia il Nero
dropped = Il { colour } ha giocato in colonna { $column }
dropped-spoken = Il { colour } ha giocato in colonna { $column }, riga { $row }.

you-win = Hai vinto
computer-wins = Vince il computer
player-wins = Vince { $name }
draw = Pareggio
line-length =
    { $length ->
        [5] Cinque
        [6] Sei
        [7] Sette
       *[4] Quattro
    }
ending-row = { line-length } in riga, in { $moves } mosse
ending-column = { line-length } in colonna, in { $moves } mosse
ending-diagonal = { line-length } in diagonale, in { $moves } mosse
ending-lines = { $lines } file in un colpo, in { $moves } mosse
ending-full-board = La griglia è piena
ending-you-resigned = Hai abbandonato
ending-resigned = { $name } ha abbandonato

undo = Annulla
hint = Aiuto
review = Analisi
resign = Abbandona
rematch = Rivincita
new-game = Nuova partita
keep-playing = Continua a giocare
resign-title = Abbandonare questo round?
resign-to-computer = La vittoria va al computer.
resign-to-friend = { $loser } abbandona e { $winner } vince.
restart-title = Uscire da questo round?
restart-consequence = Non è finito, quindi non conterà per nessuno.
restart-confirm = Nuova partita

opponent = Avversario
vs-computer = Computer
two-players = In due (locale)
your-disc = La tua pedina
random = A caso
level-heading = Livello
level-line =
    { $number ->
        [1] Non vede la maggior parte dei tris, nemmeno i suoi.
        [2] Di solito vede i suoi tris, ma non la maggior parte dei tuoi.
        [3] Di solito vince se può, ma non vede circa metà dei tuoi tris.
        [4] Non vede circa un terzo dei tuoi tris, specie in diagonale.
        [5] Non vede circa un quinto dei tuoi tris, specie in diagonale.
        [6] Non vede circa un decimo dei tuoi tris, specie in diagonale.
        [7] Vede quasi ogni tris, ma cade spesso nelle doppie minacce.
        [8] Vede ogni tris, ma cade spesso nelle doppie minacce.
        [9] Vede ogni tris, ma a volte cade nelle doppie minacce.
        [10] Vede ogni tris e cade di rado nelle doppie minacce.
        [11] Prevede 4 pedine, quindi vede arrivare le doppie minacce.
        [12] Prevede 6 pedine.
        [13] Prevede 8 pedine.
        [14] Prevede 10 pedine.
        [15] Prevede 12 pedine.
        [16] Prevede 14 pedine.
        [17] Prevede 22 pedine. Lo batte solo un piano più lungo.
        [18] Prevede 28 pedine. Lo batte solo un piano più lungo.
        [19] Prevede 30 pedine. Lo batte solo un piano più lungo.
       *[20] Non sbaglia mai. Si batte solo con il Nero e senza errori.
    }

players = Chi gioca
score = Punteggio: { $first } a { $second }
reset-score = Azzera punteggio

how-to-win-by-tap = Allinea quattro pedine. Tocca una colonna.
how-to-win-by-click = Allinea quattro pedine. Clicca una colonna.
how-to-win-by-key = Allinea quattro pedine. Clicca una colonna o premi da 1 a 7.

## Levels and the player's level

level-number = Livello { $number }
decimal = { $whole },{ $tenth }
match-strength = Adatta al mio livello
invite-friend = Oppure sfida un amico
first-win = La tua prima vittoria contro il livello { $number }
level-rose = Il tuo livello è salito da { $before } a { $now }
level-fell = Il tuo livello è passato da { $before } a { $now }
level-is = Il tuo livello è { $now }
restart-lost = Non puoi più impedire al computer di vincere, quindi conterà come sconfitta.
restart-over = È appena finito, e lo trovi in «Partite».
offer-after-wins = Tre vittorie di seguito
offer-after-losses = Tre sconfitte di seguito
offer-number = Prova il livello { $number }
pairing-level = { colour } contro il livello { $number }
your-level = Il tuo livello
best-beaten = Miglior livello battuto
level-graph = Il tuo livello nel tempo, da { $before } a { $now }
record-by-level = I tuoi risultati per livello
used-warnings = con avvisi
played-on = ripresa da una posizione
sight = Minacce che hai visto
sight-upright = Verticali
sight-across = Orizzontali
sight-diagonal = Diagonali
sight-double = Due insieme
sight-under = Casella sopra
practise-threes = Allenati a vedere i tris
practise-diagonals = Allenati sulle diagonali
practise-double = Allenati sulle doppie minacce
practise-under = Allenati sulla casella sotto una minaccia

## Two people at one device

recent-names = Nomi recenti
help-for = Aiuto per { $name }
help-none = Senza aiuto
help-threats = Minacce
help-traps = Trappole
help-note = «Minacce» segna le mosse vincenti, le caselle da bloccare e le colonne che regalano la vittoria. «Trappole» segna anche le doppie minacce. Ognuno vede l’aiuto solo nel proprio turno.
match-heading = Incontro
match-open = Libero
match-first-to = Primo a { $wins }
match-won = { $name } vince l’incontro
match-score = { $first } a { $second }, vince chi arriva a { $wins }
restart-match-title = Uscire da questo incontro?
reset-title = Azzerare il punteggio?
reset-consequence = Entrambi i giocatori tornano a 0. I round restano in «Partite».
clock-heading = Orologio
clock-none = No
clock-ten-seconds = 10 s a mossa
clock-one-minute = 1 min
clock-three-minutes = 3 min
clock-low = Il tempo sta per scadere.
pause = Pausa
resume = Riprendi
paused = In pausa
ending-time = { $name } ha finito il tempo
won-on-time = decisa dal tempo
face-to-face = Faccia a faccia
rivalries = Scontri diretti
more-pairs = Altre coppie
rivalry-draws =
    { $draws ->
        [one] { $draws } pareggio
       *[other] { $draws } pareggi
    }

## Playing by link

by-link = Via link
link-disc = La tua pedina
friend = Amico
friend-name = Nome del tuo amico (facoltativo)
link-note = Dopo ogni mossa invii un link al tuo amico, con qualsiasi chat. Trovi queste partite in «Partite».
link-game = Partita via link
link-games = Partite via link
link-edit = Rinomina il tuo amico o elimina questa partita
pairing-link = { colour } contro { $name }, via link
send-move = Invia mossa
link-open = Gioca una pedina, poi invia la mossa
link-ready = Pronta da inviare
link-send-or-undo = Puoi annullare la mossa finché non la invii
link-send-invitation = Invia il link: inizia il tuo amico
link-send-result = Invia il link, così il tuo amico vede il risultato
link-their-turn = In attesa di { $name }
link-waiting = Apri il link di risposta o incollalo in «Partite»
link-old = Quel link è vecchio. Questa è l’ultima posizione.
link-resign = La vittoria va al tuo amico appena invii il link.
link-remove = Sparirà da questo dispositivo, senza avvisare il tuo amico.
link-without-site = La mia mossa a Quattro in fila. Copia questo messaggio e scegli «Incolla una partita» in «Partite»:
link-cut-short = Questo link è troncato, quindi non è stato modificato nulla. Fattelo inviare di nuovo.
link-altered = Questo link è arrivato alterato, quindi non è stato modificato nulla. Fattelo inviare di nuovo.
link-contradicts = Le mosse di questo link non corrispondono alla partita su questo dispositivo, quindi non è stato modificato nulla.
link-not-made-here = Questo link contiene una tua mossa non giocata su questo dispositivo, quindi non è stato modificato nulla.
link-open-own = Apri la partita
link-unknown = Questa partita non è su questo dispositivo. Apri l’ultimo link del tuo amico.
copy = Copia

## The coach

hint-pending = Cerco la mossa migliore…
hint-wins-in =
    { $moves ->
        [one] Vince in { $moves } mossa.
       *[other] Vince in { $moves } mosse.
    }
hint-draws = Mantiene il pareggio.
allows-draw = La colonna { $column } porta solo al pareggio.
allows-slower-win =
    { $moves ->
        [one] La colonna { $column } vince comunque, ma in { $moves } mossa.
       *[other] La colonna { $column } vince comunque, ma in { $moves } mosse.
    }

forecast-win =
    { $moves ->
        [one] Il { colour } può vincere subito
       *[other] Il { colour } può vincere in { $moves } mosse
    }
forecast-draw = Pareggio giocando al meglio
colour-wins = Vince il { colour }
colour-resigned = Il { colour } ha abbandonato.

as-sentence = { $heading }.
side-by-side = { $first } · { $next }

clue-own = Guarda cosa possono formare le tue pedine segnate.
clue-theirs = Guarda cosa possono formare le pedine segnate del { colour }.
clue-region = Guarda le caselle segnate.
clue-more = Un altro aiuto svela la mossa.

move-to-play = Gioca in colonna { $column }.
move-in-reply = Il { colour } può rispondere in colonna { $column }.
reply-wins-now = Il { colour } può allora vincere subito in colonna { $column }.
instead-wins-now = Il { colour } avrebbe potuto vincere subito in colonna { $column }.
instead-wins = Il { colour } avrebbe potuto forzare la vittoria con la colonna { $column }.
instead-draws = Il { colour } avrebbe potuto mantenere il pareggio con la colonna { $column }.
instead-lasts = Il { colour } avrebbe potuto resistere di più con la colonna { $column }.

## Reasons

why-four = La mossa vince subito.
why-double = La mossa crea due minacce insieme, e se ne può bloccare solo una.
why-stacked = La mossa crea una minaccia con un’altra subito sopra: bloccare non serve.
why-forcing-double =
    { $blocks ->
        [one] La mossa forza un blocco, poi crea due minacce insieme.
       *[other] La mossa forza { $blocks } blocchi, poi crea due minacce insieme.
    }
why-forcing-stacked =
    { $blocks ->
        [one] La mossa forza un blocco, poi sovrappone due minacce.
       *[other] La mossa forza { $blocks } blocchi, poi sovrappone due minacce.
    }
why-sets-up = La mossa prepara un attacco che il { colour } non può fermare.
why-follow-threat = Poi basta giocare sopra ogni nuova pedina: il { colour } resta senza mosse sicure.
why-follow-four = Poi basta giocare sopra ogni nuova pedina: si completa la fila segnata.
why-follow-draw = Poi basta giocare sopra ogni nuova pedina: il { colour } non ne allineerà mai quattro.
why-follow-spares = A una pedina su una casella segnata si risponde su un’altra.
why-threat = La mossa crea una minaccia sulla riga { $row }.
why-key-threat = La mossa crea in colonna { $column } una minaccia che vince più avanti.
why-undercut = La mossa crea una minaccia sotto quella del { colour } in colonna { $column }: arriva prima.
why-spare-move = La mossa tiene in attesa la minaccia in colonna { $column }.
why-builds = La mossa costruisce la fila che vince giocando al meglio.
why-block = La mossa blocca la fila del { colour }.
why-only-safe = Ogni altra colonna fa vincere subito il { colour }.
why-stops-double = La mossa ferma le due minacce che il { colour } stava per creare.
why-stops-stacked = La mossa ferma le minacce sovrapposte che il { colour } stava per usare.
why-stops-forcing = La mossa ferma una serie di minacce che farebbe vincere il { colour }.
why-denies = La mossa occupa la casella da cui il { colour } creerebbe una minaccia.
why-trap = La mossa tende una trappola, che vince se il { colour } non la vede.
why-forces = La mossa costringe il { colour } a bloccare in colonna { $column }.
why-opens =
    { $fours ->
        [one] La mossa aiuta una fila possibile, e nessun’altra sicura fa di più.
       *[other] La mossa aiuta { $fours } file possibili, e nessun’altra sicura fa di più.
    }
why-cuts =
    { $fours ->
        [one] La mossa spezza una fila iniziata dal { colour }.
       *[other] La mossa spezza { $fours } file iniziate dal { colour }.
    }
why-wins-slowly =
    { $moves ->
        [one] Con il gioco migliore, si vince in { $moves } mossa.
       *[other] Con il gioco migliore, si vince in { $moves } mosse.
    }
why-last-column = Non restano altre colonne.
why-dead-draw = Nessuno può più fare quattro in fila.

ends-double = Il gioco migliore porta a due minacce insieme.
ends-stacked = Il gioco migliore porta a due minacce sovrapposte.
ends-squeeze = Con il gioco migliore, il { colour } resta senza mosse sicure.

## What is wrong with a move

fault-unblocked = La colonna { $column } non blocca una fila di quattro
fault-poisoned = La colonna { $column } cade sotto una minaccia
fault-double = La colonna { $column } concede due minacce insieme
fault-stacked = La colonna { $column } concede due minacce sovrapposte
fault-squeeze = Con la colonna { $column }, il { colour } vince aspettando
fault-loses = La colonna { $column } dà al { colour } una vittoria forzata
fault-sooner = La colonna { $column } perde prima
fault-slower = La colonna { $column } vince più tardi
fault-misses =
    { $moves ->
        [one] La colonna { $column } manca una vittoria immediata
       *[other] La colonna { $column } manca una vittoria in { $moves } mosse
    }

## Show me

show-me = Mostra
line-skip = Salta avanti
line-title = Gioco migliore
line-step = { $number } di { $total }: il { colour } gioca in colonna { $column }.
line-start = Vai avanti per vedere le mosse.
finish-double = Il { colour } non può bloccare entrambe le minacce.
finish-stacked = Se il { colour } blocca, l’avversario vince sulla casella sopra.
finish-squeeze = Ovunque giochi ora il { colour }, l’avversario vince sulla casella sopra.

## Warn me

look-again = Ripensaci
play-anyway = Gioca comunque
warning-misses = Da qui puoi vincere, ma non in colonna { $column }.

## Review

review-pending = Controllo tutte le mosse…
graph = Mossa
graph-move = Mossa { $number } di { $total }
graph-end = La posizione finale
key-moments = Momenti chiave
no-key-moments = Nessuna mossa ha cambiato il risultato.
move-number = Mossa { $number }
step-back = Indietro
step-forward = Avanti
try-again = Riprova
play-on = Continua
return-to-game = Alla partita
better-faster = La colonna { $column } vince prima.

try-prompt = Trova una mossa migliore per il { colour }
try-prompt-detail = La pedina sbiadita è la mossa giocata in partita.
try-wrong = Non è questa
try-right = Sì, è questa
try-right-wins = Così vinci la partita.

outcome-win = Vince
outcome-draw = Pari
outcome-loss = Perde
outcome-distance = in { $moves }
outcome-win-spoken =
    { $moves ->
        [one] La colonna { $column } vince in una mossa
       *[other] La colonna { $column } vince in { $moves } mosse
    }
outcome-draw-spoken = La colonna { $column } pareggia
outcome-loss-spoken =
    { $moves ->
        [one] La colonna { $column } perde in una mossa
       *[other] La colonna { $column } perde in { $moves } mosse
    }

share = Condividi
share-game = Condividi questa partita
share-link = Condividi link
share-moves = Condividi mosse
copied = Copiato negli appunti.
copy-failed = Impossibile copiare. Seleziona il testo qui sopra e copialo a mano.

review-best = La colonna { $column } è una mossa ottimale
review-find = Colonna { $column }: la mossa più bella del { colour }
review-turning-point = In teoria, la svolta è stata qui.
summary-find = Mossa più bella
summary-slip = Errore più grave
summary-entry = { colour }, { $kind }: mossa { $number }
summary-none = Niente
try-right-stubborn = Sì, così resisti di più
try-right-respite =
    { $moves ->
        [one] Il { colour } può ancora forzare la vittoria, ma in { $moves } mossa invece di { $before }.
       *[other] Il { colour } può ancora forzare la vittoria, ma in { $moves } mosse invece di { $before }.
    }

## The analysis board

analysis-board = Griglia di analisi
analysis-hide = Nascondi soluzioni
analysis-show = Mostra soluzioni
analysis-hidden = Le soluzioni sono nascoste.
analysis-turn = Tocca al { colour }.
analysis-welcome = Gioca per entrambi i colori.
analysis-more = Altro
analysis-promote = Rendi variante principale
analysis-delete = Elimina da questa mossa
analysis-delete-all = Elimina tutte le mosse
analysis-delete-title =
    { $moves ->
        [one] Eliminare { $moves } mossa?
       *[other] Eliminare { $moves } mosse?
    }
analysis-delete-consequence = Non potrai tornare indietro.
analysis-save = Salva con nome
analysis-name = Nome
analysis-name-taken = Questo nome è già in uso.
analysis-save-confirm = Salva
analysis-open = Salvate e recenti
analysis-kept = Le tue varianti restano per le ultime { $games } partite, e per sempre se le salvi con un nome.
analysis-unsaved = Analisi libera
analysis-of-game = Varianti recenti
analysis-size =
    { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
analysis-forget = Elimina { $name }
share-position = Condividi questa posizione
share-picture = Condividi immagine

set-up = Crea una posizione
set-up-how = Tocca una casella per una pedina nera, di nuovo per una bianca e ancora per svuotarla.
set-up-counts = Nero { $black }, Bianco { $white }
set-up-searching = Cerco un ordine delle mosse…
set-up-refused = Nessuna partita porta qui
set-up-cell = Colonna { $column }, riga { $row }: { $content }
set-up-cancel = Annulla
set-up-clear = Svuota
set-up-stop = Ferma

## Games

games-empty = Ogni round che finisci resta qui, pronto per l’analisi.
play-a-game = Gioca una partita
result-won = Vittoria
result-lost = Sconfitta
result-player-won = Ha vinto { $name }
pairing-computer = { colour } contro il livello { level }
pairing-friends = { $black } contro { $white }
used-hints = con aiuti
used-undo = con mosse annullate
newer = Più recenti
older = Più vecchie
page-of = { $page } di { $pages }
delete-game = Elimina partita
delete-title = Eliminare questa partita?
delete-consequence = Sparirà per sempre dall’elenco e dai tuoi risultati.
delete = Elimina

tally-wins = Vinte
tally-draws = Pari
tally-losses = Perse
tally-streak = Serie
tally-best = Serie record

paste-game = Incolla una partita
paste-not-a-column = Mossa { $number }: «{ $character }» non è una colonna. Le colonne vanno da 1 a 7, o dalla a alla g.
paste-column-full = Mossa { $number }: la colonna { $column } è piena.
paste-game-over = Mossa { $number }: la partita è già finita.
paste-wrong-row = Mossa { $number }: quella pedina cade sulla riga { $landing }, non sulla riga { $written }.
paste-mixed = Mossa { $number }: cifre, lettere e caselle sono mescolate, quindi una cifra può essere una colonna o una riga. Usa sempre lo stesso stile.
paste-numbering = Mossa { $number }: un numero con il punto può essere una colonna o il numero di una mossa. Numera le mosse in ordine o togli i punti.
paste-empty = In questo testo non ci sono mosse.
paste-too-long = Questo testo supera i 64 KiB: è troppo lungo per una partita.

## The paste box

paste-invitation = Un link, una griglia disegnata con il testo, o mosse come 4453 o d1 d2 e1 c1
paste-read-as = Letto come:
paste-joined = Le righe sono state unite in una sola partita.
paste-row-numbers = Il primo numero di ogni riga è stato letto come numero di riga.
paste-order = Un disegno non dà l’ordine delle mosse, quindi ne è stato ricavato uno.
paste-first = { $symbol } ha iniziato, e qui è il Nero.
paste-bottom-first = Il disegno è stato letto dal basso verso l’alto.
paste-passed-over = Ignorato: { $text }
paste-either = Può essere { $one } o { $other }. Scegline una.
paste-choose = Apri { $moves }
paste-ambiguous = Mossa { $number }: da qui in poi, possono essere due partite diverse.
paste-not-a-board = Un disegno deve avere 6 righe di 7 caselle, con due tipi di pedina e uno di casella vuota.

## Why no game leads to a board

unreachable-floating = La pedina in colonna { $column }, riga { $row }, non ha niente sotto.
unreachable-counts = Le pedine sono { $first } e { $second }, ma chi inizia ne ha quante l’avversario, o una in più.
unreachable-won = Qualcuno avrebbe vinto prima che cadesse l’ultima di queste pedine.
unreachable-no-order = Nessun ordine di turni dispone le pedine così.
unreachable-stopped = La ricerca è stata interrotta prima di trovare un ordine delle mosse.

## Puzzles

puzzles-loading = Carico gli enigmi…
puzzles-unavailable = Impossibile caricare gli enigmi. Controlla la connessione e riprova.
puzzle-daily = Enigma del giorno
puzzle-practice = Allenamento
puzzle-own = Dalle tue partite
daily-streak =
    { $days ->
        [0] Risolvilo per iniziare una serie
        [one] Serie: { $days } giorno
       *[other] Serie: { $days } giorni
    }
practice-skill = Il tuo livello: { $skill } su 100
practice-count = Completati: { $finished } su { $total }
own-count =
    { $count ->
        [0] Nessuno in attesa
       *[other] { $count } in attesa
    }
own-note = Analizza una partita e ritroverai qui gli errori
own-none = Niente in attesa. Ogni errore che un’analisi trova nelle tue partite torna qui.
puzzle-missed = Enigmi sbagliati
missed-note =
    { $count ->
        [0] Gli enigmi che sbagli tornano qui
       *[other] Da rivedere un altro giorno: { $count }
    }
missed-none = Niente in attesa. Un enigma che sbagli torna qui il giorno dopo, e poi altre due volte.
daily-solved = Risolto oggi
share-puzzle = Condividi questo enigma
puzzle-open = Risolvi
puzzle-shared = Enigma condiviso
puzzle-not-one = Questa posizione non è un enigma. Non ha una soluzione unica che vinca in fretta o salvi la partita.

puzzles-by-theme = Per tema
puzzles-threes = Righe e colonne
puzzles-diagonals = Diagonali
puzzles-double = Due minacce insieme
puzzles-stacked = Minacce sovrapposte
puzzles-under = Sotto una minaccia
puzzles-defence = Salvati dalla sconfitta
puzzles-forcing = Sequenze forzate
puzzles-quiet = Mosse tranquille
puzzles-waiting = Vincere aspettando
puzzles-following = Seguire l’avversario
review-a-game = Analizza una partita

puzzle-difficulty = Difficoltà { $difficulty } su 100
task-win =
    { $moves ->
        [one] Vinci subito con il { colour }
       *[other] Vinci con il { colour } in { $moves } mosse
    }
task-win-detail = Solo una mossa vince così in fretta.
task-save = Salva il { colour } dalla sconfitta
task-save-detail = Tutte le mosse perdono, tranne una.
puzzle-keep-going = Fin qui tutto bene. Continua.
puzzle-slower = Una vittoria più lenta
puzzle-slower-detail = Così vinci in { $moves } mosse, ma puoi farcela in { $fastest }.
puzzle-solved = Risolto
puzzle-answer = Ecco la soluzione
puzzle-themes = L’idea: { $themes }.
puzzle-themes-stopped = La mossa che salva ferma l’idea dell’avversario: { $themes }.
puzzle-theme =
    { $theme ->
        [finish] completare una fila
        [double] una doppia minaccia
        [stacked] minacce sovrapposte
        [forced] una sequenza forzata
       *[parity] righe pari e dispari
    }
retry = Riprova
answer = Soluzione
skip = Salta

## Settings

text-size = Dimensione del testo
percent = { $percent }%
computer-speed = Velocità del computer
speed-fast = Veloce
speed-normal = Normale
speed-slow = Lenta
theme = Tema
theme-system = Sistema
theme-light = Chiaro
theme-dark = Scuro
high-contrast = Contrasto elevato
landing-marks = Punti di caduta
sound = Suoni
vibration = Vibrazione
language = Lingua
language-system = Sistema
install-heading = Mettilo nella schermata Home
install-benefit = Si apre come ogni altra app e funziona senza connessione.
install = Installa
install-from-share-menu = Apri il menu Condividi del browser e scegli «Aggiungi alla schermata Home».
install-starts-empty = Lì il gioco parte senza dati. Per trasferire le tue partite, scegli «Esporta» qui, poi «Importa» nelle sue Opzioni.
about = Versione { $version }. Senza account, senza pubblicità, senza tracciamento.

your-data = I tuoi dati
your-data-note = Restano solo su questo dispositivo. Esportali per tenerne una copia o spostarli su un altro.
your-data-expiry-note = I tuoi dati sono in questo browser, che può cancellarli dopo una settimana senza visite. Esportali per tenerne una copia o spostarli.
notice-expiry = Questo browser può cancellare le tue partite se non torni per una settimana.
expiry-keep = Conservale
expiry-title = Conserva le tue partite
expiry-home-screen = Nella schermata Home, il gioco conserva i suoi dati per quanto lunga sia la tua assenza.
export = Esporta
import = Importa
import-text = Incolla un backup
import-prompt = Il testo di un backup esportato
exported = Salvato come { $place }
export-failed = Impossibile salvare il file in Download o nella tua cartella personale.
imported =
    { $games ->
        [0] Backup importato. Non c’erano nuove partite.
        [one] Backup importato, con { $games } nuova partita.
       *[other] Backup importato, con { $games } nuove partite.
    }
import-unreadable = Impossibile aprire il file.
import-too-large = Supera i 20 MB: è troppo grande per essere un backup.
import-not-a-backup = Non è un backup di questa app.
import-newer = Questo backup viene da una versione più recente. Prima aggiorna l’app.
import-damaged-round = Il round in questo backup è danneggiato.
import-damaged-settings = Le opzioni in questo backup sono danneggiate.
import-damaged-progress = I progressi in questo backup sono danneggiati.
import-damaged-games = Una partita in questo backup è danneggiata.
import-nothing-changed = Non è stato modificato nulla.
erase = Cancella i miei dati
erase-title = Cancellare tutti i tuoi dati?
erase-consequence = Round, partite, progressi e opzioni su questo dispositivo spariranno per sempre.
erase-confirm = Cancella tutto
erased = I tuoi dati sono stati cancellati.

warn-me = Avvisami
warn-me-note = Prima di un errore evidente contro il computer. Un round con un avviso non conta per il tuo livello.
board-colour = Griglia
board-teal = Turchese
board-wood = Legno
board-blue = Blu
your-data-phone-note = Restano su questo dispositivo e nel backup del telefono, se è attivo. Esportali per tenerne una copia o spostarli su un altro.
import-broken = Non è un backup completo: è troncato o è arrivato alterato.
import-not-stored = Il backup è stato letto, ma non è stato possibile salvarlo: i dati importati potrebbero sparire quando chiudi l’app. Conserva il backup e importalo di nuovo più tardi.
import-also = Altri dati importati: { $items }.
import-left = Dati esclusi, per non cambiare quelli che hai qui: { $items }.
haul-deleted =
    { $games ->
        [one] { $games } partita che hai eliminato
       *[other] { $games } partite che hai eliminato
    }
haul-round = un round in sospeso
haul-link-games = partite via link
haul-progress = enigmi e lezioni
haul-analyses = varianti esplorate
haul-settings = opzioni
haul-choices = nomi e scelte di «Nuova partita»
import-rest = Importa il resto
import-rest-title = Importare i dati esclusi?
import-rest-consequence = Se sono diversi, round, opzioni, nomi e punteggio del backup sostituiscono quelli su questo dispositivo. Nessuna partita finita viene eliminata.
import-keep-mine = Tieni i miei
erase-failed = Non è stato possibile cancellare tutto, perché la memoria è bloccata.

## Learn

learn-lessons = Lezioni
learn-rules = Come si gioca
learn-controls = Comandi
learn-tips = Cinque consigli
learn-questions = Domande

rules = Metti in fila quattro pedine
rules-text = Inizia il Nero, poi si gioca a turno. Una pedina cade nella casella libera più bassa della sua colonna e resta lì. Quattro pedine di seguito dello stesso colore, in riga, in colonna o in diagonale, vincono subito. Se la griglia si riempie senza nessuna fila, è pareggio.
diagram-fall = Una pedina in colonna 4 cade sulla casella segnata
diagram-four = Il Nero vince in diagonale

control-touch = Tocco o mouse
control-touch-text = Tocca un punto qualsiasi di una colonna. Oppure tieni premuto per vedere dove cadrà la pedina, scorri su un’altra colonna e rilascia per giocare. Se cambi idea, scorri fuori dalla griglia.
control-keys = Tastiera
control-keys-text = Le frecce sinistra e destra scelgono la colonna, Invio o Spazio fa cadere la pedina. I tasti da 1 a 7 la fanno cadere subito.
control-undo = Annulla
control-undo-text = Ritira la tua ultima pedina, insieme alla risposta del computer. Funziona anche a partita finita.

tip-centre = Prendi il centro
tip-centre-text = Ogni fila orizzontale o diagonale passa per la colonna centrale. Lì una pedina ti aiuta più che sul bordo, e ostacola di più l’avversario.
diagram-centre = Dalle caselle centrali passano più file
tip-two-threats = Crea due minacce insieme
tip-two-threats-text = Una minaccia è una casella libera che completerebbe la tua fila di quattro. Una sola si blocca facilmente, quindi creane due con una pedina. Oppure sovrapponile: chi blocca quella sotto ti regala quella sopra.
diagram-double = Il Nero vince da un lato o dall’altro
diagram-stacked = Due minacce nere, una sopra l’altra
tip-under = Non giocare mai sotto una minaccia
tip-under-text = Prima di giocare, guarda la casella sopra. Se completa una fila avversaria, la tua pedina farà da gradino per arrivarci.
diagram-under = Se il Nero gioca in colonna 5, il Bianco vince subito sopra
tip-parity = Righe dispari al Nero, righe pari al Bianco
tip-parity-text = Conta le righe dal basso. Quando finiscono le mosse sicure, le righe 1, 3 e 5 di solito vanno al Nero, e le righe 2, 4 e 6 al Bianco. Crea le minacce sulle tue righe e aspetta.
diagram-parity = Una minaccia nera sulla riga 3 pagherà nel finale
tip-block = Blocca le coppie aperte e controlla le diagonali
tip-block-text = Due pedine vicine con spazio ai due lati diventano un tris inarrestabile, quindi bloccale presto. Le diagonali sono le file che sfuggono di più: controlla le due direzioni prima di ogni mossa.
diagram-open-two = Il Bianco deve bloccare subito la coppia aperta
diagram-diagonal = Una diagonale nera che sfugge facilmente

faq-name = Questo è Forza 4?
faq-name-text = Le regole sono le stesse, ma quel nome è un marchio di Hasbro, che non ha nulla a che fare con questa app.
faq-first = Conviene avere la prima mossa?
faq-first-text = Sì. Il gioco è risolto: giocando alla perfezione, chi inizia al centro vince. Iniziando accanto al centro si pareggia soltanto, e altrove si perde.
faq-levels = Quanto è forte ogni livello?
faq-levels-text = Sono venti. Ai più bassi sfuggono i tris come a un bambino, quelli intermedi cadono nelle trappole e i più alti perdono solo contro piani lunghi. Facile è il livello 3, Medio l’11, Difficile il 16 e Perfetto il 20. «Adatta al mio livello» sceglie prima di ogni round il livello per una partita equilibrata. Ogni livello è altrettanto forte su un telefono lento.
faq-two = Si può giocare in due su un telefono?
faq-two-text = Sì. Scegli «Nuova partita», poi «In due (locale)», e passatevi il telefono. Potete giocare un incontro, usare l’orologio o dare un aiuto a chi è meno forte. Per un amico lontano, scegli «Via link».

continue = Continua
chapter-first = Primi passi
chapter-tactics = Tattica
chapter-perfect = Verso il livello Perfetto
learn-marks = Segni sulla griglia
shape-small-ring = Anello piccolo
shape-thin-ring = Anello sottile attorno a una pedina
shape-lit-number = Numero evidenziato
shape-diamond = Rombo
shape-cross = Croce
shape-numbered-disc = Pedina numerata
shape-linked-dots = Punti collegati
shape-line = Linea
shape-corners = Angoli
shape-faint-disc = Pedina sbiadita e tratteggiata
shape-star = Stella
mark-wins = Chi ha quel colore vince su questa casella
mark-step = Una mossa della variante mostrata
mark-pair = Se uno prende la casella sotto, l’altro risponde su quella sopra
mark-four = Dove si completerebbe una fila di quattro

## Finish it

drills = Fino in fondo
drills-intro = Gioca una posizione fino in fondo contro il livello Perfetto. Se una mossa la rovina, vedi perché e riprovi.
drills-win = Vinci una partita vinta
drills-draw = Mantieni il pareggio
drill-length =
    { $most ->
       *[other] Da { $fewest } a { $most } mosse
    }
drills-done =
    { $count ->
        [0] Ancora nessuna completata
       *[other] Completate: { $count }
    }
drills-grades = Gradi completati: { $done } su { $total }
drill-title = Contro Perfetto
drill-preparing = Preparo la posizione…
drill-draw-task = Mantieni il pareggio con il { colour }
drill-win-detail = Va bene ogni mossa che conserva la vittoria.
drill-draw-detail = Va bene ogni mossa che non perde.
drill-mend-detail = È qui che una tua partita è andata storta.
drill-won = Hai battuto il livello Perfetto
drill-held = Hai mantenuto il pareggio
drill-unaided = E senza aiuti, al primo tentativo.
drill-aided = Stavolta con un aiuto o più tentativi.
drill-thrown-win = Così butti via la vittoria
drill-thrown-draw = Così butti via il pareggio
drill-hopeless = Qui non c’è più niente da fare.

## The opening trainer

openings = Allenamento sulle aperture
openings-note = Impara a vincere con il Nero
openings-loading = Carico le aperture…
openings-unavailable = Impossibile caricare le aperture. Controlla la connessione e riprova.
openings-known =
    { $known ->
        [one] { $known } posizione imparata
       *[other] { $known } posizioni imparate
    }
openings-known-waiting = Imparate: { $known }. Da ripassare: { $count }.
openings-waiting =
    { $count ->
        [one] { $count } posizione da ripassare
       *[other] { $count } posizioni da ripassare
    }
openings-rested = Niente da ripassare oggi
openings-begin = Inizia
openings-review = Ripassa
openings-learn = Impara nuove varianti
openings-practise = Prova una variante
openings-meters = Posizioni che conosci
openings-perfect = Contro Perfetto
openings-hard = Contro Difficile
openings-all = In tutto
openings-share = { $known } su { $total }
openings-how = Qualche variante al giorno
openings-how-text = Una mossa nuova ti viene mostrata una volta, poi chiesta. Se la sai, torna dopo sempre più giorni; se la sbagli, torna il giorno stesso. Una variante e la sua speculare contano come una sola.
openings-limits = Dove finiscono le varianti
openings-limits-text = Comunque rispondano i livelli Difficile e Perfetto, queste mosse portano a un piano delle lezioni, o si fermano una mossa prima. Le altre varianti rispondono alle mosse più probabili di una persona. Se il Bianco ne esce, puoi ancora forzare la vittoria, ma le mosse devi trovarle tu.
opening-line = Variante { $number }
opening-recall = Quale mossa hai imparato qui?
opening-only-move = Qui niente da ricordare: solo una mossa è sicura.
opening-find-attack = Puoi arrivarci da te: vinci con le sole minacce.
opening-find-set-up = Puoi arrivarci da te: prepara un attacco che il Bianco non può fermare.
opening-find-follow-up = Puoi arrivarci da te: trova una mossa dopo la quale basta seguire.
opening-new = Nuova: gioca in colonna { $column }
opening-move = Gioca in colonna { $column }
opening-wins-too = Vince anche la colonna { $column }
opening-attack = Vittoria con le sole minacce
opening-set-up = L’attacco è pronto
opening-follow-up = Ora segui il Bianco
opening-odd-threat = Conserva la minaccia dispari
opening-open = La variante finisce qui
opening-keeps = La mossa conserva la vittoria.
opening-only-win = Nessun’altra mossa vince.
opening-builds = La mossa costruisce la fila segnata, a cui punta questa variante.
opening-heads-for = Così resti sulla strada verso la fila segnata.
opening-wins-too-text = Ma questa variante continua con la colonna { $column }, quindi è quella da imparare.
opening-set-up-text = Minacci le mosse numerate. Qualunque cosa faccia il Bianco, puoi vincere con le sole minacce.
opening-follow-up-text = Gioca sopra ogni nuova pedina bianca, e la tua minaccia in colonna { $column } vince.
opening-follow-spares-text = Se il Bianco prende una casella incorniciata, prendine un’altra. Se no, gioca sopra. La tua minaccia in colonna { $column } vince.
opening-odd-threat-text = Prima attacchi e blocchi. Poi prendi righe dispari in colonna { $column } e pari altrove, se puoi sopra la pedina del Bianco.
opening-open-text = Puoi forzare la vittoria, ma l’allenamento non ha altre mosse né un piano. Da qui devi cavartela da te.
opening-play-out = Gioca da qui

## Lessons

step-of = Passo { $step } di { $steps }
lesson-done = Lezione completata
lesson-challenge = La sfida: batti il livello Perfetto
challenge-note = Con il Nero si può fare, e gli aiuti sono ammessi

lesson-rules = Le regole
lesson-rules-1 = Gioca una pedina nella colonna che vuoi.
lesson-rules-1-right = Cade nella casella libera più bassa e resta lì. Poi tocca all’altro colore.
lesson-rules-2 = Con quattro in fila si vince. Ne hai tre in colonna: completala.
lesson-rules-2-right = Quattro in colonna.
lesson-rules-2-wrong = Cerca tre pedine nere una sopra l’altra e aggiungi la quarta.
lesson-rules-3 = Si vince anche in riga, e l’ultima pedina può andare in mezzo.
lesson-rules-3-right = Buco riempito: quattro in riga.
lesson-rules-3-wrong = Cerca un buco tra le tue pedine nella riga in basso.
lesson-rules-4 = Ora giochi con il Bianco, e il Nero ne ha tre. Ferma la quarta.
lesson-rules-4-right = Fila bloccata. Controlla sempre cosa sta per fare l’avversario.
lesson-rules-4-wrong = Il Nero vincerebbe sulla casella segnata.

lesson-centre = Il centro
lesson-centre-1 = Solo una prima mossa assicura la vittoria: quella da cui passano più file.
lesson-centre-1-right = Ogni fila orizzontale o diagonale passa per questa colonna.
lesson-centre-1-wrong = Così il Nero perde il vantaggio. Quale colonna è la più lontana dai bordi?
lesson-centre-2 = Anche il Bianco vuole il centro. Non cederlo.
lesson-centre-2-right = Le caselle a metà della colonna centrale sono le migliori della griglia.
lesson-centre-2-wrong = Così il Bianco prende la prossima casella centrale, e addio vittoria sicura.

lesson-double = Due minacce insieme
lesson-double-1 = Fai un tris in riga con una casella libera per lato.
lesson-double-1-right = Due minacce, e il Bianco può bloccarne solo una.
lesson-double-1-wrong = Allunga la tua coppia nella riga in basso, senza lasciare buchi.
lesson-double-2 = Il Bianco ha bloccato un lato. Prendi l’altro.
lesson-double-2-right = Ecco perché due minacce insieme vincono sempre.
lesson-double-2-wrong = L’altro lato del tuo tris è ancora libero.
lesson-double-3 = Le minacce possono stare su file diverse. Trova la pedina che ne crea due.
lesson-double-3-right = Il Nero non può bloccare entrambe le caselle segnate.
lesson-double-3-wrong = Cerca una casella dove si incrociano due tue file incomplete.

lesson-stacked = Minacce sovrapposte
lesson-stacked-1 = Hai due caselle vincenti, una subito sopra l’altra. Rendi raggiungibile quella sotto.
lesson-stacked-1-right = Il Bianco deve bloccare quella sotto, e così tu arrivi a quella sopra.
lesson-stacked-1-wrong = Le tue due caselle vincenti sono in colonna 5. Fai in modo di arrivarci.
lesson-stacked-2 = Il Bianco ha bloccato la minaccia sotto. Ora usa quella sopra.
lesson-stacked-2-right = Il blocco del Bianco ti ha fatto da gradino.
lesson-stacked-2-wrong = Gioca proprio sopra il blocco del Bianco.
lesson-stacked-3 = Ora fai lo stesso con il Bianco.
lesson-stacked-3-right = Che il Nero blocchi o no, vinci alla prossima mossa.
lesson-stacked-3-wrong = Cerca una colonna in cui puoi vincere su due caselle, una sopra l’altra.

lesson-under = La casella sotto una minaccia
lesson-under-1 = Al Bianco manca una casella sulla riga 2. Fai una mossa che non lo aiuti.
lesson-under-1-right = Il Bianco non arriva alla casella segnata finché quella sotto resta vuota.
lesson-under-1-wrong = La tua pedina è il gradino che serviva al Bianco per la casella segnata.
lesson-under-2 = Qui il Nero ha fatto quell’errore. Approfittane.
lesson-under-2-right = La pedina nera ha portato la tua alla casella vincente.
lesson-under-2-wrong = Gioca sopra l’ultima pedina del Nero.
lesson-under-3 = Una colonna è una trappola per il Bianco. Trova la minaccia del Nero e gioca altrove.
lesson-under-3-right = Hai lasciato vuota la casella sotto la minaccia.
lesson-under-3-wrong = Ora il Nero può arrivare alla casella segnata e vincere.

lesson-open-two = Bloccare una coppia aperta
lesson-open-two-1 = Il Nero ha due pedine in basso, con spazio ai due lati. Blocca subito.
lesson-open-two-1-right = Con un lato chiuso, lì il Nero non può creare due minacce insieme.
lesson-open-two-1-wrong = Il Nero fa un tris con i due lati liberi, e puoi bloccarne solo uno. Gioca accanto alla coppia.
lesson-open-two-2 = Due pedine con un buco in mezzo sono altrettanto pericolose. Bloccale.
lesson-open-two-2-right = Nel buco o subito accanto: in entrambi i casi, niente tris aperto.
lesson-open-two-2-wrong = Il Nero riempie il buco e ha un tris con i due lati liberi.

lesson-diagonals = Le diagonali
lesson-diagonals-1 = Puoi vincere subito. Guarda le diagonali.
lesson-diagonals-1-right = Quattro in diagonale, salendo verso destra.
lesson-diagonals-1-wrong = Parti dalla tua pedina in colonna 2 e sali verso destra.
lesson-diagonals-2 = Il Nero sta per vincere. Trova la diagonale e bloccala.
lesson-diagonals-2-right = Le diagonali vanno in due direzioni: controllale prima di ogni mossa.
lesson-diagonals-2-wrong = Il Nero vince sulla casella segnata, in cima a una diagonale.

lesson-forcing = Sequenze forzate
lesson-forcing-1 = Una minaccia raggiungibile va bloccata, quindi sai già la risposta. Inizia la sequenza numerata.
lesson-forcing-1-right = Ora il Nero non ha scelta. Guarda cosa potrai fare grazie al blocco.
lesson-forcing-2 = Il Nero ha bloccato e tocca di nuovo a te. Crea due minacce insieme.
lesson-forcing-2-right = La tua prima minaccia ha preparato queste due.
lesson-forcing-3 = Vinci in tre mosse. Inizia con una minaccia il cui blocco ti aiuta.
lesson-forcing-3-right = Il Bianco deve bloccare, e poi tu sovrapponi due minacce.
lesson-forcing-play = Crea una minaccia a ogni mossa, fino a una che non si può bloccare.

lesson-defending = Difendersi in tempo
lesson-defending-1 = Chiediti sempre cosa farebbe l’avversario. Il Nero creerebbe due minacce insieme: prendi prima tu quella casella.
lesson-defending-1-right = Una mossa più tardi, nessun blocco sarebbe servito.
lesson-defending-2 = Il Nero sta per sovrapporre due minacce. Fermalo subito.
lesson-defending-2-right = Era l’unica difesa. Tutto il resto perde entro tre mosse.
lesson-defending-3 = Il Bianco sta per iniziare una sequenza forzata. Trovala e sventala.
lesson-defending-3-right = Una volta iniziata una sequenza così, non hai più mosse libere.
lesson-defending-play = Il Nero sta per iniziare una sequenza forzata. Fermala e mantieni il pareggio.

lesson-parity = Righe pari e dispari
lesson-parity-1 = Le righe 1, 3 e 5 favoriscono il Nero. Crea una minaccia sulla riga 5, anche se ancora non ci arrivi.
lesson-parity-1-right = Ora basta aspettare. Quando la griglia si riempirà, quella casella toccherà a te.
lesson-parity-1-wrong = Trova la mossa che ti dà tre pedine di una fila con la casella libera sulla riga 5.
lesson-parity-2 = In un altro finale, la tua minaccia aspetta sulla riga 5. Non lasciare mosse sicure al Bianco.
lesson-parity-2-right = Il Bianco deve giocare sotto la tua minaccia, e tu vinci subito sopra.
lesson-parity-2-wrong = Così il Bianco prende la tua casella vincente. Usa invece l’ultima mossa d’attesa.
lesson-parity-3 = Le righe 2, 4 e 6 favoriscono il Bianco. Crea una minaccia sulla riga 4.
lesson-parity-3-right = È l’unica mossa che vince, e la minaccia è su una riga del Bianco.
lesson-parity-3-wrong = Trova la mossa che ti dà tre pedine di una fila con la casella libera sulla riga 4.

lesson-squeeze = Senza mosse sicure
lesson-squeeze-1 = Nessuno può passare, e chi gioca sotto una minaccia perde. Prendi l’ultima casella sicura.
lesson-squeeze-1-right = Ovunque giochi ora il Nero, tu vinci sulla casella sopra.
lesson-squeeze-2 = Conta le caselle sicure rimaste e fai in modo che l’ultima sia tua.
lesson-squeeze-2-right = Una a te, una al Nero, una a te. Poi il Nero deve giocare sotto la tua minaccia.
lesson-squeeze-3 = Avete entrambi una minaccia nella stessa colonna. Costringi il Nero ad aprirla.
lesson-squeeze-3-right = Il Nero finisce per primo le mosse sicure, e la tua minaccia è quella sotto.
lesson-squeeze-play = Lascia in attesa le tue minacce ed esaurisci le mosse sicure.

lesson-following = Seguire l’avversario
lesson-following-1 = Dopo la mossa segnata, le caselle libere vanno a coppie. Ovunque giochi il Nero, tu giochi sopra.
lesson-following-1-right = La casella in alto di ogni coppia è tua, compresa la tua minaccia sulla riga 4.
lesson-following-2 = Più avanti in quella partita, il Nero ha appena giocato. Seguilo ancora.
lesson-following-2-right = Alla fine il Nero deve giocare sotto la tua minaccia.
lesson-following-3 = Anche il Nero può seguire, con una minaccia sulla riga 3 o 5. Lascia solo coppie nelle altre colonne.
lesson-following-3-right = Da qui in poi ti basta giocare sopra ogni pedina bianca.
lesson-following-play = Lascia solo coppie di caselle libere, poi segui fino alla fine.

lesson-odd-even = Dispari contro pari
lesson-odd-even-1 = Il Bianco ha una minaccia su una riga pari. Di solito la batte una nera su una riga dispari, in un’altra colonna.
lesson-odd-even-1-right = Il Bianco finirà le mosse sicure e dovrà rinunciare alla sua minaccia o giocare sotto la tua.
lesson-odd-even-2 = Il Bianco aspetta sulla riga 2. Crea sulla riga 3 una minaccia che duri di più.
lesson-odd-even-2-right = La tua minaccia dispari dura di più.
lesson-odd-even-3 = Nella stessa colonna, la minaccia più bassa arriva prima. Creane una subito sotto quella del Bianco.
lesson-odd-even-3-right = Non si arriva alla minaccia del Bianco senza passare dalla tua.
lesson-odd-even-play = La tua minaccia è su una riga dispari, quella del Bianco su una pari. Fai valere la tua.

lesson-spare = Mosse d’attesa
lesson-spare-1 = Una mossa d’attesa non rovina nulla e cede il turno. Giocane una: la tua minaccia sulla riga 6 può aspettare.
lesson-spare-1-right = La tua minaccia resta, e ora è il Nero a dover trovare una mossa.
lesson-spare-2 = Avete entrambi una minaccia in sospeso. Trova la mossa d’attesa che conserva la tua.
lesson-spare-2-right = Così restano entrambe le minacce, e il Nero finisce per primo le mosse sicure.
lesson-spare-3 = Non ogni mossa tranquilla è d’attesa. Guarda cosa concede ciascuna al Nero.
lesson-spare-3-right = È l’unica mossa che vince ancora.
lesson-spare-play = Tieni in sospeso la tua minaccia e scegli con cura ogni mossa d’attesa.

lesson-openings = Le aperture
lesson-openings-1 = Il Nero può forzare la vittoria, ma spesso solo una mossa è giusta. Finché il Bianco risponde al centro, continua a giocare lì.
lesson-openings-1-right = Ogni altra mossa avrebbe perso.
lesson-openings-2 = Il centro è pieno. Trova una mossa vincente.
lesson-openings-2-right = Subito accanto al centro, a destra o a sinistra. Nessun’altra colonna vince.
lesson-openings-3 = Il Bianco ha giocato accanto a te, e ora il centro porta solo al pareggio. Trova una mossa vincente.
lesson-openings-3-right = Vincono le colonne 6 e 7. Queste mosse si imparano a memoria, con l’allenamento sulle aperture.
lesson-openings-play = Un’apertura finisce quando arriva a un piano. Qui, dopo la mossa giusta, basta seguire.

shortfall-unmarked = Anche questa è una buona mossa, ma qui si tratta di quella segnata.
shortfall-out-of-reach = Così crei due minacce, ma entrambe devono essere raggiungibili con la tua prossima pedina.
shortfall-blockable = Quella minaccia è raggiungibile, quindi all’avversario basta bloccarla. Creane una che debba aspettare.
shortfall-other-column = Quella è la colonna delle due minacce, ma la pedina che le crea va in un’altra.
