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
notice-adjourned = Un’altra partita era ancora in corso. È stata conservata.
adjourned-resume = Riprendila
notice-newer-version = I tuoi dati vengono da una versione più recente e restano intatti. Aggiorna l’app per salvare di nuovo.
notice-storage-waiting = Le partite salvate sono al sicuro, ma attendono una parte dell’app che non è ancora stata caricata. Puoi continuare a giocare.
notice-storage-full = La partita non viene salvata perché la memoria è piena. Puoi continuare a giocare.
notice-storage-unavailable = La partita non viene salvata perché la memoria è bloccata. Puoi continuare a giocare.
notice-no-background = Qui il computer non può pensare in background, quindi lo schermo può rallentare durante il suo turno.
notice-no-book = Impossibile caricare il libro delle aperture: livello Perfetto, aiuti e analisi saranno lenti nelle prime mosse.
notice-no-language = Impossibile caricare la tua lingua: per ora il gioco è in inglese.

## The connection

startup-failed = Impossibile caricare il gioco. Controlla la connessione.
startup-too-old = Questo browser è troppo vecchio per il gioco. Aggiornalo o provane un altro.
web-view-too-old = La WebView di questo dispositivo è troppo vecchia per il gioco. Su Android, aggiorna Android System WebView. Altrove, aggiorna il sistema.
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
        [heart] Cuore
        [sun] Sole
        [leaf] Foglia
        [moon] Luna
        [bolt] Fulmine
        [drop] Goccia
       *[white] Bianco
    }
disc-in-column =
    { $colour ->
        [black] nera
        [heart] cuore
        [sun] sole
        [leaf] foglia
        [moon] luna
        [bolt] fulmine
        [drop] goccia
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
mark-hands-over = Evita questa casella
mark-star = Una pedina di una fila vincente
mark-played = La mossa giocata in partita
mark-look = La casella da guardare
mark-on-row = Riga { $row }: { $mark }.
the-colour-capital =
    { $colour ->
        [black] Il Nero
        [heart] Il Cuore
        [sun] Il Sole
        [leaf] La Foglia
        [moon] La Luna
        [bolt] Il Fulmine
        [drop] La Goccia
       *[white] Il Bianco
    }
mark-wins-spoken = { the-colour-capital } vince su questa casella
of-colour =
    { $colour ->
        [black] del Nero
        [heart] del Cuore
        [sun] del Sole
        [leaf] della Foglia
        [moon] della Luna
        [bolt] del Fulmine
        [drop] della Goccia
       *[white] del Bianco
    }
mark-step-spoken = Pedina { $number } della variante, { of-colour }
the-colour =
    { $colour ->
        [black] il Nero
        [heart] il Cuore
        [sun] il Sole
        [leaf] la Foglia
        [moon] la Luna
        [bolt] il Fulmine
        [drop] la Goccia
       *[white] il Bianco
    }
mark-pair-spoken = A una pedina qui, { the-colour } risponde sulla casella sopra
mark-four-spoken = Una fila di quattro andrebbe da qui alla colonna { $column }, riga { $row }

## The list of moves

move-list = Mosse
move-list-empty = Ancora nessuna mossa
move-list-entry = { $number }. { colour }, colonna { $column }
move-list-error = { $number }. { colour }, colonna { $column }, un errore
move-list-instead = invece della mossa { $number }:

## Play

you = Tu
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
to-colour =
    { $colour ->
        [black] al Nero
        [heart] al Cuore
        [sun] al Sole
        [leaf] alla Foglia
        [moon] alla Luna
        [bolt] al Fulmine
        [drop] alla Goccia
       *[white] al Bianco
    }
to-move = Tocca { to-colour }
turn-of = { $name }, tocca a te
black-opens = Inizia { the-colour }
dropped-spoken = { the-colour-capital } ha giocato in colonna { $column }, riga { $row }.

you-win = Hai vinto
you-win-match = Hai vinto l’incontro
player-wins = Vince { $name }
draw = Pareggio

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

score = Punteggio: { $first } a { $second }
reset-score = Azzera punteggio

how-to-win-by-tap = Allinea quattro pedine. Tocca una colonna.
how-to-win-by-click = Allinea quattro pedine. Clicca una colonna.
how-to-win-by-key = Allinea quattro pedine. Clicca una colonna o premi da 1 a 7.

## The ladder of twenty animals, and the player's level

level-heading = Livello
level-number = Livello { $number }
animal =
    { $number ->
        [1] Pulcino
        [2] Rana
        [3] Topo
        [4] Coniglio
        [5] Maiale
        [6] Gatto
        [7] Volpe
        [8] Panda
        [9] Cervo
        [10] Pinguino
        [11] Cane
        [12] Procione
        [13] Scimmia
        [14] Orso
        [15] Tigre
        [16] Lupo
        [17] Leone
        [18] Elefante
        [19] Polpo
       *[20] Gufo
    }
level-line =
    { $number ->
        [1] Pulcino becca quasi a caso e non vede gran parte dei tris, nemmeno i suoi.
        [2] Rana di solito vede i suoi tris, ma non la maggior parte dei tuoi.
        [3] Topo di solito vince se può, ma non vede circa metà dei tuoi tris.
        [4] Coniglio non vede circa un terzo dei tuoi tris, specie in diagonale.
        [5] Maiale non vede circa un quinto dei tuoi tris, specie in diagonale.
        [6] Gatto non vede circa un decimo dei tuoi tris, specie in diagonale.
        [7] Volpe vede quasi ogni tris, ma cade spesso nelle doppie minacce.
        [8] Panda vede ogni tris, ma cade spesso nelle doppie minacce.
        [9] Cervo vede ogni tris, ma a volte cade nelle doppie minacce.
        [10] Pinguino vede ogni tris e cade di rado nelle doppie minacce.
        [11] Cane prevede 4 pedine, quindi fiuta le doppie minacce.
        [12] Procione prevede 6 pedine e vede ogni vittoria in 3 mosse.
        [13] Scimmia prevede 8 pedine e vede ogni vittoria in 4 mosse.
        [14] Orso prevede 10 pedine e vede ogni vittoria in 5 mosse.
        [15] Tigre prevede 12 pedine e vede ogni vittoria in 6 mosse.
        [16] Lupo prevede 14 pedine e vede ogni vittoria in 7 mosse.
        [17] Leone prevede 22 pedine. Lo batte solo un piano più lungo.
        [18] Elefante prevede 28 pedine. Lo batte solo un piano più lungo.
        [19] Polpo prevede 30 pedine. Lo batte solo un piano più lungo.
       *[20] Gufo non sbaglia mai. Si batte solo con il Nero e senza errori.
    }
rung = { $name }, livello { $number }
rung-named = { $name }, livello { $number }, { level }
beaten = Livello battuto.
animal-thinking = { $name } pensa
animals-beaten = Animali battuti: { $beaten } su 20
play-animal = Gioca contro { $name }
match-strength = Adatta al mio livello
invite-friend = Oppure sfida un amico
first-win = La tua prima vittoria contro { $name }
level-unsettled = Livello ancora da scoprire
level-next = Prossimo: { $name }.
level-unsettled-why = Appare dopo qualche partita equilibrata, senza aiuti né mosse annullate.
level-rose = Hai raggiunto il livello { $now }
level-fell = Ora il tuo livello è { $now }
level-is = Il tuo livello è { $now }
level-progress = Progressi verso il livello { $number }
level-peer = Forte più o meno come { $name }
restart-lost = Non puoi più impedire al computer di vincere, quindi conterà come sconfitta.
practice = Amichevole
practice-hint = Dopo un aiuto, è un’amichevole
practice-undo = Dopo «Annulla», è un’amichevole
practice-warning = Dopo un avviso, è un’amichevole
practice-played-on = Da una posizione data, è un’amichevole
practice-win = La vittoria conta. Il resto è amichevole
practice-loss = La sconfitta conta. Il resto è amichevole
practice-draw = Il pareggio conta. Il resto è amichevole
counted-win = contata come vittoria
counted-loss = contata come sconfitta
counted-draw = contata come pareggio
restart-practice = Il primo risultato conta per il tuo livello, e lo trovi in «Partite».
restart-over = È appena finito, e lo trovi in «Partite».
offer-after-wins =
    { $count ->
        [3] Tre vittorie di seguito
       *[other] { $count } vittorie di seguito
    }
offer-after-losses =
    { $count ->
        [3] Tre sconfitte di seguito
       *[other] { $count } sconfitte di seguito
    }
offer-animal = Sfida { $name }
your-level = Il tuo livello
level-graph = Il tuo livello nel tempo, da { $before } a { $now }
used-warnings = con avvisi
played-on = ripresa da una posizione
sight = Quante volte lo vedi
sight-upright = Tre in colonna
sight-across = Tre in riga
sight-diagonal = Tre in diagonale
sight-under = Mossa che regala la vittoria
sight-double = Due minacce insieme
practise-threes = Allenati a vedere i tris
practise-diagonals = Allenati sulle diagonali
practise-double = Allenati sulle doppie minacce
practise-under = Allenati a non regalare la vittoria

## Two people at one device

recent-names = Nomi recenti
disc-heading = Pedina
black-and-white = Nero e bianco
disc-given = Per distinguere le pedine, giochi con { the-colour }.
help-heading = Aiuto
name-renames = Con un nuovo nome tieni punteggio e partite.
name-seats = { $name } ha già giocato qui e prenderà questo posto.
someone-else = Gioca qualcun altro
new-person = Nuovo giocatore
seat-title = Cambiare giocatore?
seat-confirm = Cambia
who-starts = Chi inizia
who-resigns = Chi abbandona
help-for = Aiuto per { $name }
help-none = Senza aiuto
help-threats = Minacce
help-traps = Trappole
help-note = Nel tuo turno, una freccia mostra dove vincere o bloccare, e una croce dove non giocare. «Trappole» vede anche le doppie minacce.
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
won-on-time = decisa dal tempo
face-to-face = Faccia a faccia
rivalries = Scontri diretti
more-pairs = Altre coppie
rivalry-draws =
    { $draws ->
        [one] { $draws } pareggio
       *[other] { $draws } pareggi
    }

## Playing by link, with a friend who is far away

by-link = Via link
link-disc = La tua pedina
friend = Amico
friend-name = Nome del tuo amico (facoltativo)
link-note = Dopo ogni mossa invii un link al tuo amico, con qualsiasi chat. Trovi queste partite in «Partite».
link-game = Partita via link
link-games = Partite via link
link-edit = Opzioni di questa partita
pairing-link = { colour } contro { $name }, via link
send-move = Invia mossa
link-open = Gioca una pedina, poi invia la mossa
link-ready = Pronta da inviare
link-send-or-undo = Puoi annullare la mossa finché non la invii
link-send-invitation = Invia il link: inizia il tuo amico
link-send-result = Invia il link, così il tuo amico vede il risultato.
link-their-turn = In attesa di { $name }
link-waiting = Apri il link di risposta, o copialo e premi «Incolla»
link-old = Quel link è vecchio. Questa è l’ultima posizione.
link-resign = La vittoria va al tuo amico appena invii il link.
link-remove = Sparirà da questo dispositivo, senza avvisare il tuo amico.
paste = Incolla
paste-letters =
    { $games ->
        [one] Una partita via link
       *[other] { $games } partite via link
    }
link-copied = Copiato. Ora invialo al tuo amico in una chat.
link-copy-by-hand = Seleziona il messaggio qui sopra, copialo e invialo al tuo amico.
link-invited = Un amico ti invita a giocare. Gioca una pedina, poi invia la mossa. Con quattro in fila si vince.
link-invited-by = { $name } ti invita a giocare. Gioca una pedina, poi invia la mossa. Con quattro in fila si vince.
link-guessed-side = Hai inviato tu il link? Cambia lato
link-which-side = Su questo dispositivo hai { the-colour }, ma il link viene proprio da quella parte. Non è stato modificato nulla.
link-other-side = Gioco con { the-colour }
link-swap-sides = Cambia: gioco con { the-colour }
link-add-name = Aggiungi il tuo nome
link-own-name = Il tuo nome, per l’amico (facoltativo)
link-deleted = Hai eliminato questa partita da questo dispositivo.
link-bring-back = Recuperala
link-offer-rematch = Finita. Rivincita?
link-due = { $name } ti aspetta
links-due =
    { $games ->
        [one] { $games } partita via link in attesa
       *[other] { $games } partite via link in attesa
    }
link-to-app = Continua nell’app
link-to-app-note = Se hai installato l’app Quattro in fila, apri lì questa partita. Per quella sulla schermata Home, copia la partita e scegli «Incolla una partita» in «Partite».
link-open-app = Apri l’app
link-not-copied = Impossibile copiare.
message-invitation = Giochiamo a Quattro in fila!
message-you-open = Inizi tu.
message-moved = Ho giocato in colonna { $column }. Tocca a te!
message-won = Ho giocato in colonna { $column }, e ho vinto!
message-drawn = Ho giocato l’ultima pedina in colonna { $column }. Pareggio!
message-resigned = Abbandono. Hai vinto!
link-without-site = In Quattro in fila, scegli «Incolla una partita» in «Partite» e incolla questo messaggio.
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
hint-none-better = Nessuna mossa fa meglio.
but-loses = Ma { the-colour } può ancora forzare la vittoria.
but-wins-in = Ma { the-colour } può ancora vincere subito in colonna { $column }.
but-wins-above = Ma poi { the-colour } può vincere sulla casella sopra.
allows-draw = La colonna { $column } porta solo al pareggio.
allows-slower-win =
    { $moves ->
        [one] La colonna { $column } vince comunque, ma in { $moves } mossa.
       *[other] La colonna { $column } vince comunque, ma in { $moves } mosse.
    }

forecast-win =
    { $moves ->
        [one] { the-colour-capital } può vincere subito
       *[other] { the-colour-capital } può vincere in { $moves } mosse
    }
forecast-draw = Pareggio giocando al meglio
colour-wins = Vince { the-colour }

as-sentence = { $heading }.
side-by-side = { $first } · { $next }

clue-own = Guarda cosa possono formare le tue pedine segnate.
clue-theirs = Guarda cosa possono formare le pedine segnate { of-colour }.
clue-region = Guarda le caselle segnate.
clue-more = Un altro aiuto svela la mossa.

move-to-play = Gioca in colonna { $column }.
move-in-reply = { the-colour-capital } può rispondere in colonna { $column }.
reply-wins-now = { the-colour-capital } può allora vincere subito in colonna { $column }.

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
why-sets-up = La mossa prepara un attacco che { the-colour } non può fermare.
why-follow-threat = Poi basta giocare sopra ogni nuova pedina: { the-colour } resta senza mosse sicure.
why-follow-four = Poi basta giocare sopra ogni nuova pedina: si completa la fila segnata.
why-follow-draw = Poi basta giocare sopra ogni nuova pedina: { the-colour } non ne allineerà mai quattro.
why-follow-spares = A una pedina su una casella segnata si risponde su un’altra.
why-threat = La mossa crea una minaccia sulla riga { $row }.
why-key-threat = La mossa crea in colonna { $column } una minaccia che vince più avanti.
why-undercut = La mossa crea una minaccia sotto quella { of-colour } in colonna { $column }: arriva prima.
why-spare-move = La mossa tiene in attesa la minaccia in colonna { $column }.
why-builds = La mossa costruisce la fila che vince giocando al meglio.
why-block = La mossa blocca la fila { of-colour }.
why-only-safe = Ogni altra colonna fa vincere subito { the-colour }.
why-stops-double = La mossa ferma le due minacce che { the-colour } stava per creare.
why-stops-stacked = La mossa ferma le minacce sovrapposte che { the-colour } stava per usare.
why-stops-forcing = La mossa ferma una serie di minacce che farebbe vincere { the-colour }.
why-denies = La mossa occupa la casella da cui { the-colour } creerebbe una minaccia.
why-trap = La mossa tende una trappola, che vince se { the-colour } non la vede.
why-forces = La mossa costringe { the-colour } a bloccare in colonna { $column }.
why-pending = Cerco il perché…
why-any-wins = Qui ogni mossa conserva la vittoria.
why-any-draws = Qui ogni mossa mantiene il pareggio.
why-most-win =
    { $cells ->
        [one] Gran parte delle mosse conserva la vittoria, ma evita la casella con la croce.
       *[other] Gran parte delle mosse conserva la vittoria, ma evita le caselle con la croce.
    }
why-most-draw =
    { $cells ->
        [one] Gran parte delle mosse mantiene il pareggio, ma evita la casella con la croce.
       *[other] Gran parte delle mosse mantiene il pareggio, ma evita le caselle con la croce.
    }
why-opening-centre = È una nota mossa d’apertura. Prende il centro, da cui passa ogni fila orizzontale o diagonale.
why-opening-four = È una nota mossa d’apertura. Punta alla fila segnata.
why-opening-defence = È una nota mossa d’apertura. Punta a frenare { the-colour }.
why-wins-slowly =
    { $moves ->
        [one] Con il gioco migliore, si vince in { $moves } mossa.
       *[other] Con il gioco migliore, si vince in { $moves } mosse.
    }
why-last-column = Non restano altre colonne.
why-dead-draw = Nessuno può più fare quattro in fila.

ends-double = Il gioco migliore porta a due minacce insieme.
ends-stacked = Il gioco migliore porta a due minacce sovrapposte.
ends-squeeze = Con il gioco migliore, { the-colour } resta senza mosse sicure.

## The fours that are enough

fours-title =
    { $fours ->
        [1] { the-colour-capital } vince con una fila
        [2] { the-colour-capital } vince con due file
        [3] { the-colour-capital } vince con tre file
        [4] { the-colour-capital } vince con quattro file
       *[other] { the-colour-capital } vince con cinque file
    }
fours-no-other = { the-colour-capital } non ha bisogno di altre.
fours-builds =
    { $fours ->
        [one] La mossa costruisce la fila segnata.
       *[other] La mossa aggiunge una pedina alle file segnate.
    }
fours-forces =
    { $fours ->
        [one] La mossa forza un blocco, in vista della fila segnata.
       *[other] La mossa forza un blocco, in vista delle file segnate.
    }
fours-guards =
    { $fours ->
        [one] Così { the-colour } non può minacciare lì, mentre la fila segnata aspetta.
       *[other] Così { the-colour } non può minacciare lì, mentre le file segnate aspettano.
    }
fours-climbs =
    { $fours ->
        [one] La mossa riempie la colonna verso la fila segnata.
       *[other] La mossa riempie la colonna verso le file segnate.
    }
fours-waits =
    { $fours ->
        [one] È una mossa d’attesa: non finisce sotto la fila segnata.
       *[other] È una mossa d’attesa: non finisce sotto le file segnate.
    }
fours-keeps =
    { $fours ->
        [one] La mossa punta ancora alla fila segnata.
       *[other] La mossa punta ancora alle file segnate.
    }
fours-stop-one = Con il gioco migliore, { the-colour } non può fermarla.
fours-stop-either = { the-colour-capital } può fermare l’una o l’altra, non entrambe.
fours-stop-both = Con il gioco migliore, { the-colour } non può fermarle entrambe.
fours-stop-all = Con il gioco migliore, { the-colour } non può fermarle tutte.
fours-let-through =
    { $fours ->
        [one] { the-colour-capital } può allora forzare la fila segnata.
       *[other] { the-colour-capital } può allora forzare una delle file segnate.
    }
fours-pitfall =
    { $fours ->
        [one] Con la colonna { $column }, { the-colour } potrebbe forzare la fila segnata.
       *[other] Con la colonna { $column }, { the-colour } potrebbe forzare una delle file segnate.
    }
remedy-spoils =
    { $fours ->
        [one] La colonna { $column } la spezza.
       *[other] La colonna { $column } ne spezza una.
    }
remedy-keeps-out =
    { $fours ->
        [one] La colonna { $column } evita di giocare sotto quella fila.
       *[other] La colonna { $column } evita di giocare sotto quelle file.
    }
remedy-forestalls = La colonna { $column } occupa la casella da cui partirebbe { the-colour }.
remedy-threatens = La colonna { $column } risponde con una minaccia.
remedy-escapes = Dopo la colonna { $column }, { the-colour } non può.

## What is wrong with a move, as headings with no full stop

fault-unblocked = La colonna { $column } non blocca una fila di quattro
fault-poisoned = La colonna { $column } cade sotto una minaccia
fault-double = La colonna { $column } concede due minacce insieme
fault-stacked = La colonna { $column } concede due minacce sovrapposte
fault-squeeze = Con la colonna { $column }, { the-colour } vince aspettando
fault-loses = La colonna { $column } dà { to-colour } una vittoria forzata
fault-sooner = La colonna { $column } perde prima

## Show me

show-me = Mostra
line-skip = Salta avanti
line-title = Gioco migliore
forecast-next = Niente può fermare { the-colour }
line-step = { $number } di { $total }: { the-colour } gioca in colonna { $column }.
line-start = Vai avanti per vedere le mosse.
finish-double = { the-colour-capital } non può bloccare entrambe le minacce.
finish-stacked = Se { the-colour } blocca, l’avversario vince sulla casella sopra.
finish-squeeze = Ovunque giochi ora { the-colour }, l’avversario vince sulla casella sopra.

## Warn me

look-again = Ripensaci
play-anyway = Gioca comunque
warning-misses-four = Puoi vincere subito, ma non in colonna { $column }.
warning-misses = Da qui puoi vincere, ma non in colonna { $column }.

## The verdict

# In a game whose players are not known, $name and $other are colours, which take an article.
of-name =
    { $name ->
        [Nero] del Nero
        [Bianco] del Bianco
       *[named] di { $name }
    }
of-other =
    { $other ->
        [Nero] del Nero
        [Bianco] del Bianco
       *[named] di { $other }
    }
the-name =
    { $name ->
        [Nero] il Nero
        [Bianco] il Bianco
       *[named] { $name }
    }
the-name-capital =
    { $name ->
        [Nero] Il Nero
        [Bianco] Il Bianco
       *[named] { $name }
    }
the-other =
    { $other ->
        [Nero] il Nero
        [Bianco] il Bianco
       *[named] { $other }
    }
the-other-capital =
    { $other ->
        [Nero] Il Nero
        [Bianco] Il Bianco
       *[named] { $other }
    }
to-other =
    { $other ->
        [Nero] al Nero
        [Bianco] al Bianco
       *[named] a { $other }
    }
story-subject =
    { $who ->
        [you] Tu
       *[named] { the-name-capital }
    }
story-owner =
    { $who ->
        [you] Le tue
       *[named] Di { $name }
    }
line-kind =
    { $line ->
        [column] colonna
        [diagonal] diagonale
       *[row] riga
    }

verdict-missed-four = Non hai visto una tua fila di quattro.
verdict-unblocked = Non hai bloccato la { line-kind } { of-other }.
verdict-under = Hai giocato sotto la { line-kind } { of-other }.
verdict-let-double = Hai lasciato creare { to-other } due minacce insieme.
verdict-let-stacked = Hai lasciato sovrapporre { to-other } due minacce.
verdict-led-to-double = Dopo la tua pedina segnata, { the-other } ha preparato una doppia minaccia.
verdict-led-to-stacked = Dopo la tua pedina segnata, { the-other } ha preparato due minacce sovrapposte.
verdict-led-to-squeeze = Dopo la tua pedina segnata, { the-other } ha atteso che finissi le mosse sicure.
verdict-led-to-loss = La tua pedina segnata ha permesso { to-other } di forzare la vittoria.
verdict-led-to-fours =
    { $fours ->
        [one] Dopo la tua pedina segnata, { the-other } poteva forzare la fila segnata.
       *[other] Dopo la tua pedina segnata, { the-other } poteva forzare una delle file segnate.
    }
verdict-nothing = Nessuna tua mossa poteva salvare questa partita.
verdict-gave-up = Hai abbandonato, ma la partita non era persa.
verdict-resigned-lost = La tua pedina segnata ha aperto la via { to-other }, poi hai abbandonato.
verdict-resigned-missed-four = Non hai visto una tua fila di quattro, poi hai abbandonato.
verdict-gift-unblocked = { the-other-capital } non ha bloccato la tua { line-kind }.
verdict-gift-under = { the-other-capital } ha giocato sotto la tua { line-kind }.
story-has =
    { $who ->
        [you] Hai
       *[named] { the-name-capital } ha
    }
verdict-double = { story-has } creato due minacce insieme.
verdict-stacked = { story-has } creato due minacce, una sopra l’altra.
verdict-squeeze =
    { $who ->
        [you] La tua minaccia ha atteso la fine delle mosse sicure.
       *[named] La minaccia { of-name } ha atteso la fine delle mosse sicure.
    }
verdict-waited =
    { $who ->
        [you] La tua { line-kind } ha atteso di poter essere completata.
       *[named] La { line-kind } { of-name } ha atteso di poter essere completata.
    }
verdict-four = { story-has } fatto quattro in { line-kind }.
verdict-lines = { story-has } completato più file con una sola pedina.
verdict-draw = La griglia si è riempita con ogni fila bloccata.
verdict-resigned = { story-has } abbandonato.
verdict-time = { story-has } finito il tempo.

habit-four = A ogni turno, guarda prima se vinci.
habit-block = Prima di giocare, cerca un tris da bloccare.
habit-diagonals = Prima di giocare, guarda le due diagonali.
habit-above = Prima di giocare, guarda la casella sopra.
habit-open-two = Blocca una coppia libera ai due lati.
habit-doubles = Guarda se la prossima pedina avversaria può creare due minacce.
habit-stacks = Occhio a due file che finiscono in una colonna.
habit-waiting = Ferma presto un tris, anche se deve aspettare.
habit-ask = A ogni turno, chiediti cosa prepara l’altro.
habit-attack = Cerca una pedina che crei due minacce.
habit-keep = Non giocare sotto le tue minacce.
habit-build = Scegli una fila ancora libera e costruiscila.
habit-centre = All’inizio, gioca vicino al centro.
habit-opening = Impara le prime mosse: un errore può essere fatale.
habit-black = Inizia tu: solo così puoi forzare la vittoria.
habit-play-on = Continua finché non vedi come perderesti.

## Review

review-pending = Controllo tutte le mosse…
review-up-to-fault = Analizza la partita fino a lì
graph = Mossa
graph-title =
    { $who ->
        [you] { story-owner } probabilità contro { the-other }
       *[named] Probabilità { of-name } contro { the-other }
    }
graph-move = Mossa { $number } di { $total }
graph-start = L’inizio
story-place = Momento { $number } di { $total }
story-dropped = { story-has } giocato in colonna { $column }.
story-chances =
    { $who ->
        [you] Le tue probabilità: circa { $percent }%.
       *[named] Le probabilità { of-name }: circa { $percent }%.
    }

story-won = { story-has } vinto
story-slipped = { the-other-capital } ha sbagliato
story-unfinished = Questa partita non è finita
story-find = { story-has } trovato l’idea vincente
story-unblocked = { story-has } ignorato una minaccia
story-under = { story-has } giocato sotto una minaccia
story-missed-four = { story-has } mancato una fila di quattro
story-missed-win = { story-has } mancato una vittoria sicura
story-allowed-two = { story-has } concesso due minacce
story-missed-plan = { story-has } mancato un piano vincente
story-allowed-attack = { story-has } concesso un attacco
story-allowed-win = { story-has } dato { to-other } una vittoria forzata
story-wasted = { story-has } sprecato una minaccia
story-edge = { story-has } giocato vicino al bordo
story-invited = { story-has } concesso { to-other } una minaccia
story-unmade =
    { $who ->
        [you] Potevi creare una minaccia
       *[named] { the-name-capital } poteva creare una minaccia
    }
story-drift =
    { $who ->
        [you] Avevi una mossa più forte
       *[named] { the-name-capital } aveva una mossa più forte
    }
story-wrong = Non la colonna { $column }
story-told = Era meglio la colonna { $column }

idea-unblocked = Alla { line-kind } { of-other } manca una pedina.
idea-under = La { line-kind } { of-other } finisce sulla casella sopra.
idea-missed-four = Alle pedine segnate ne manca solo una.
idea-missed-double = Una pedina crea due minacce insieme.
idea-missed-stacked = Una pedina crea una minaccia con un’altra subito sopra.
idea-missed-run = { the-other-capital } deve bloccare una minaccia dopo l’altra, finché una vince.
idea-missed-short = I segni indicano una vittoria in { $count } mosse.
idea-allowed-double = Ora { the-other } può giocare in colonna { $column } e creare due minacce insieme.
idea-allowed-stacked = Ora { the-other } può giocare in colonna { $column } e sovrapporre due minacce.
idea-allowed-run = { the-other-capital } può partire dalla colonna { $column } e minacciare fino a vincere.
idea-allowed-short = { the-other-capital } può partire dalla colonna { $column } e forzare la vittoria in { $count } mosse.
idea-missed-fours =
    { $count ->
        [one] Dopo la mossa giusta, { the-other } non può fermare la fila segnata.
       *[other] Dopo la mossa giusta, { the-other } non può fermare tutte le file segnate.
    }
idea-allowed-fours =
    { $count ->
        [one] Giocando al meglio, ora { the-other } ottiene la fila segnata.
       *[other] Giocando al meglio, ora { the-other } ottiene una delle file segnate.
    }
idea-wasted = Con una pedina sotto il rombo, { the-other } può bloccarlo.
idea-edge = Più vicino al centro, una pedina può entrare in più file.
idea-invited = Ora { the-other } può giocare in colonna { $column }, e poi manca solo il rombo.
idea-unmade = Con una in più, le pedine segnate creano una minaccia.
idea-drift = Una delle caselle segnate dà più probabilità.
story-ask = Trova una mossa migliore.
story-ask-block = Trova il blocco.
story-ask-under = Trova una mossa che la lasci irraggiungibile.
story-ask-win = Trova la mossa.
story-ask-again = Prova un’altra colonna.
story-then-four = Poi { the-other } vince sul rombo.
story-not-the-win = Non è la strada per la vittoria.

story-find-waiting = La mossa ha creato una minaccia che poteva attendere la fine delle mosse sicure.
story-sets-up = La mossa prepara un attacco che { the-other } non può fermare.
story-blocks = La mossa blocca la fila { of-other }.
story-stops = La mossa ferma l’attacco { of-other }.
story-keeps-out = Così la minaccia resta irraggiungibile.
story-keeps-threat = La mossa tiene in attesa la minaccia.
story-escapes = Dopo, { the-other } non può forzare la vittoria.
story-enough = Ciò che è segnato basta poi a forzare la vittoria.
story-gain =
    { $who ->
        [you] Le tue probabilità salgono da circa { $from }% a { $to }%.
       *[named] Le probabilità { of-name } salgono da circa { $from }% a { $to }%.
    }
story-keeps-win = Così si può ancora forzare la vittoria.
story-still-hard = Resta difficile, ma { the-other } ha più mosse da trovare.

story-line-win =
    { $who ->
        [you] Come vinci
       *[named] Come vince { the-name }
    }
story-line-next =
    { $who ->
        [you] Poi giochi in colonna { $column }.
       *[named] Poi { the-name } gioca in colonna { $column }.
    }
story-line-end = La variante finisce qui.

next-time = La prossima volta
next-time-toll = Questa svista ti ha fatto perdere { $lost } delle ultime { $games } partite.
next-time-lesson = Lezione
next-time-every-move = Rivedi ogni mossa

step-back = Indietro
step-forward = Avanti
try-again = Riprova
play-on = Continua

try-prompt = Trova una mossa migliore per { the-colour }
try-wrong = Non è questa
try-right = Sì, è questa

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

try-right-stubborn = Sì, così resisti di più

## The analysis board

analysis-board = Griglia di analisi
analysis-hide = Nascondi soluzioni
analysis-show = Mostra soluzioni
analysis-hidden = Le soluzioni sono nascoste.
analysis-turn = Tocca { to-colour }.
analysis-welcome = Gioca per entrambi i colori.
analysis-more = Altro
analysis-promote = Rendi variante principale
analysis-delete = Elimina da questa mossa
analysis-delete-all = Elimina tutte le mosse
analysis-delete-title =
    { $moves ->
        [one] Eliminare { $moves } pedina?
       *[other] Eliminare { $moves } pedine?
    }
analysis-delete-consequence = Non potrai tornare indietro.
analysis-save = Salva con nome
analysis-name = Nome
analysis-name-taken = Questo nome è già in uso.
analysis-save-confirm = Salva
analysis-open = Salvate e recenti
analysis-kept = Ogni variante che provi resta finché non la elimini.
analysis-unsaved = Analisi libera
analysis-of-game = Partita { $moves }
analysis-of-position = Da una posizione
analysis-size =
    { $moves ->
        [one] { $moves } pedina
       *[other] { $moves } pedine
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
pairing-computer = { colour } contro { $name }, livello { $number }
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
paste-not-a-column = Pedina { $number }: «{ $character }» non è una colonna. Le colonne vanno da 1 a 7, o dalla a alla g.
paste-column-full = Pedina { $number }: la colonna { $column } è piena.
paste-game-over = Pedina { $number }: la partita è già finita.
paste-wrong-row = Pedina { $number }: cade sulla riga { $landing }, non sulla riga { $written }.
paste-mixed = Pedina { $number }: cifre, lettere e caselle sono mescolate, quindi una cifra può essere una colonna o una riga. Usa sempre lo stesso stile.
paste-numbering = Pedina { $number }: un numero con il punto può essere una colonna o il numero di una mossa. Numera le mosse in ordine o togli i punti.
paste-empty = In questo testo non ci sono mosse.
paste-too-long = Questo testo supera i 64 KiB: è troppo lungo per una partita.

## The paste box

paste-invitation = Un link, una griglia disegnata con il testo, o mosse come 4453 o d1 d2 e1 c1
paste-read-as = Letto come:
paste-joined = Le righe sono state unite in una sola partita.
paste-row-numbers = Il primo numero di ogni riga è stato letto come numero di riga.
paste-from-zero = Le colonne sono state contate da 0.
paste-order = Un disegno non dà l’ordine delle mosse, quindi ne è stato ricavato uno.
paste-first = { $symbol } ha iniziato, e qui è il Nero.
paste-bottom-first = Il disegno è stato letto dal basso verso l’alto.
paste-passed-over = Ignorato: { $text }
paste-either = Può essere { $one } o { $other }. Scegline una.
paste-choose = Apri { $moves }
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
puzzle-easier = Uno più facile
puzzle-easier-note = Conta anche per la serie
puzzle-practice = Allenamento
practice-note = Enigmi che seguono il tuo livello
puzzle = Enigma
puzzles-missed = Sbagliati di recente
puzzle-missed = Enigma sbagliato { $number }
look-up-title = Guardare la soluzione?
look-up-cost = La griglia di analisi la mostra, quindi l’enigma conterà come sbagliato.
look-up-daily = La griglia di analisi la mostra, quindi l’enigma conterà come sbagliato e non varrà più per la serie.
look-up-confirm = Guardala
look-up-decline = Prova ancora
daily-revealed = Soluzione vista: niente serie
daily-streak =
    { $days ->
        [0] Risolvilo per iniziare una serie
        [one] Serie: { $days } giorno
       *[other] Serie: { $days } giorni
    }
practice-count = Completati: { $finished } su { $total }
daily-solved = Risolto oggi
share-puzzle = Condividi questo enigma
puzzle-open = Risolvi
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

task-win =
    { $moves ->
        [one] Vinci subito con { the-colour }
       *[other] Vinci con { the-colour } in { $moves } mosse
    }
task-win-detail = Solo una mossa vince così in fretta.
task-save = Salva { the-colour } dalla sconfitta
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
        [double] una doppia minaccia
        [stacked] minacce sovrapposte
        [forcing] una sequenza forzata
        [quiet] una mossa tranquilla che prepara un attacco
        [waiting] vincere aspettando
        [following] seguire l’avversario
       *[threes] completare una fila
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
export-too-large = Ci sono più dati di quanti ne stiano in un backup (200 MB). Elimina prima qualche partita.
export-failed = Impossibile salvare il file in Download o nella tua cartella personale.
export-not-offered = Il file non è stato creato, o il menu di condivisione non si è aperto. Controlla che il telefono abbia spazio libero.
imported =
    { $games ->
        [0] Backup importato. Non c’erano nuove partite.
        [one] Backup importato, con { $games } nuova partita.
       *[other] Backup importato, con { $games } nuove partite.
    }
import-unreadable = Impossibile aprire il file.
import-too-large = Supera i 200 MB: è troppo grande per essere un backup.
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

## Today

today = Oggi
today-day = Giorno { $day }
today-offer = Oggi: 5 minuti · giorno { $day }
today-start = Inizia
today-planning = Guardo le tue ultime partite…
today-progress = Fatto: { $done } su { $total }
today-positions =
    { $count ->
        [one] { $count } posizione da correggere
       *[other] { $count } posizioni da correggere
    }
today-lessons =
    { $count ->
        [one] { $count } lezione
       *[other] { $count } lezioni
    }
today-lines = Varianti d’apertura
today-puzzles =
    { $count ->
        [one] { $count } enigma
       *[other] { $count } enigmi
    }
today-own = Dalle tue partite
today-missed = Un enigma che hai sbagliato
today-done = Per oggi è tutto
gain-lesson = Lezione imparata: { $lesson }
gain-openings = Posizioni d’apertura che conosci: { $known }
gain-positions =
    { $count ->
        [one] { $count } posizione corretta
       *[other] { $count } posizioni corrette
    }
gain-puzzles =
    { $count ->
        [one] { $count } enigma risolto al primo tentativo
       *[other] { $count } enigmi risolti al primo tentativo
    }
gain-missed = Ciò che hai sbagliato tornerà
comes-back = Questa posizione tornerà
comes-back-tomorrow = Da domani, in «Oggi»
comes-back-later = In «Oggi», quando sarà il suo turno

## Beat Perfect

challenge = Batti Perfetto
challenge-intro = Il Nero può forzare la vittoria. Conservala più a lungo che puoi.
challenge-holding =
    { $moves ->
        [one] Conservi la vittoria da { $moves } mossa.
       *[other] Conservi la vittoria da { $moves } mosse.
    }
challenge-held =
    { $moves ->
        [one] Vittoria conservata per { $moves } mossa
       *[other] Vittoria conservata per { $moves } mosse
    }
challenge-best =
    { $moves ->
        [0] Con il Nero si può fare
        [one] Record: vittoria conservata per { $moves } mossa
       *[other] Record: vittoria conservata per { $moves } mosse
    }
challenge-is-best = Il tuo record finora
challenge-practice = Dopo un aiuto o un errore, è un’amichevole
challenge-restart = Ricomincia
challenge-won = Hai battuto il livello Perfetto

## Learn

guide = Regole e consigli
path = Il tuo percorso
path-done = Fatto: { $done } su { $total }
path-shown = Dimostrato nelle tue partite
path-costly =
    { $games ->
        [one] Ti ha fatto perdere { $games } partita
       *[other] Ti ha fatto perdere { $games } partite
    }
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
faq-levels-text = Sono venti, e ognuno è un animale. Ai più bassi sfuggono i tris come a un bambino, quelli intermedi cadono nelle trappole e i più alti perdono solo contro piani lunghi. Facile è Topo, Medio è Cane, Difficile è Lupo e Perfetto è Gufo. «Adatta al mio livello» sceglie prima di ogni round l’animale per una partita equilibrata. Ogni livello è altrettanto forte su un telefono lento.
faq-two = Si può giocare in due su un telefono?
faq-two-text = Sì. Scegli «Nuova partita», poi «In due (locale)», e passatevi il telefono. Potete giocare un incontro, usare l’orologio o dare un aiuto a chi è meno forte. Per un amico lontano, scegli «Via link».

continue = Continua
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
drill-title = Contro Perfetto
drill-preparing = Preparo la posizione…
drill-draw-task = Mantieni il pareggio con { the-colour }
drill-win-detail = Va bene ogni mossa che conserva la vittoria.
drill-draw-detail = Va bene ogni mossa che non perde.
drill-mend-detail = È qui che una tua partita è andata storta.
drill-won = Hai vinto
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
openings-limits = Dove finiscono le varianti dell’allenamento sulle aperture?
openings-limits-text = Comunque rispondano i livelli Difficile e Perfetto, le sue mosse portano a un piano delle lezioni, o si fermano una mossa prima. Le altre varianti rispondono alle mosse più probabili di una persona. Se il Bianco ne esce, puoi ancora forzare la vittoria, ma le mosse devi trovarle tu.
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
opening-odd-threat-text = Mai giocarci sotto. Vinci con le minacce se puoi, e impediscilo al Bianco. Se no, righe dispari in colonna { $column } e pari altrove, meglio sopra il Bianco.
opening-open-text = Puoi forzare la vittoria, ma l’allenamento non ha altre mosse né un piano. Da qui devi cavartela da te.
opening-play-out = Gioca da qui

## Lessons

step-of = Passo { $step } di { $steps }
watch-again = Rivedi
lesson-done = Lezione completata

lesson-rules = Fai quattro, blocca tre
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
lesson-forcing-3 = Vinci in tre mosse. Inizia con una minaccia che il Bianco deve bloccare.
lesson-forcing-3-right = Il Bianco deve bloccare, e non può fermare anche le tue due minacce sovrapposte in colonna 6.
lesson-forcing-play = Puoi vincere creando una minaccia a ogni mossa. Trova l’ordine giusto.

lesson-defending = Difendersi in tempo
lesson-defending-1 = Chiediti sempre cosa farebbe l’avversario. Il Nero creerebbe due minacce insieme: prendi prima tu quella casella.
lesson-defending-1-right = Una mossa più tardi, nessun blocco sarebbe servito.
lesson-defending-2 = Il Nero sta per sovrapporre due minacce. Fermalo subito.
lesson-defending-2-right = Era l’unica difesa. Tutto il resto perde entro tre mosse.
lesson-defending-3 = Il Bianco sta per iniziare una sequenza forzata. Trovala e sventala.
lesson-defending-3-right = Una volta iniziata una sequenza così, non hai più mosse libere.
lesson-defending-play = Il Nero sta per iniziare una sequenza forzata. Fermala e mantieni il pareggio.

lesson-parity = Righe pari e dispari
lesson-parity-film = A chi va ogni riga?
lesson-parity-film-watch = Il Nero gioca, e il Bianco gioca sopra. Guarda chi riempie le righe ombreggiate.
lesson-parity-film-rule = Finché il Bianco risponde sopra, al Nero vanno le righe 1, 3 e 5, e al Bianco le righe 2, 4 e 6.
lesson-parity-1 = Le righe 1, 3 e 5 favoriscono il Nero. Crea una minaccia sulla riga 5, anche se ancora non ci arrivi.
lesson-parity-1-right = Ora gioca sopra ogni pedina bianca. Il Bianco non avrà mai quella casella, e tu vinci lì, o prima.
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
lesson-squeeze-play = Non giocare mai sotto una minaccia, nemmeno tua. Esaurisci le mosse sicure: il Nero le finisce per primo.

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
lesson-spare-2 = La tua minaccia aspetta di nuovo sulla riga 6. Trova la mossa d’attesa che conserva la vittoria.
lesson-spare-2-right = Così la tua minaccia resta intatta, e alla fine la casella segnata è tua.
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
