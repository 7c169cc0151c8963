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
how-to-tap = Tocca una colonna per giocare una pedina
how-to-key = Clicca una colonna o premi da 1 a 7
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
level-note =
    { $level ->
        [easy] È distratto e non vede le minacce. Ideale per iniziare.
        [medium] Prevede due mosse, ma cade nelle trappole ben fatte.
        [hard] Prevede sei mosse e punisce i piccoli errori.
       *[perfect] Non sbaglia mai. Si batte solo con il Nero e senza errori.
    }
friends-note = Giocate a turno su questo dispositivo. Inizia il Nero e a ogni rivincita vi scambiate i colori.

players = Chi gioca
score = Punteggio: { $first } a { $second }
reset-score = Azzera punteggio

## The coach. A hint is one sentence about the move and one about where it leads.

hint-pending = Cerco la mossa migliore…
hint-wins-now = La colonna { $column } vince subito.
hint-blocks = La colonna { $column } blocca la fila avversaria.
hint-two-threats = La colonna { $column } crea due minacce insieme.
hint-stacked = La colonna { $column } sovrappone due minacce.
hint-reaches-stack = La colonna { $column } rende raggiungibili due minacce sovrapposte.
hint-parity = La colonna { $column } crea una minaccia sulla riga { $row }, favorevole al { colour }.
hint-only-hold = La colonna { $column } è l’unica mossa che non perde.
hint-best = La colonna { $column } è la migliore.
hint-wins-in =
    { $moves ->
        [one] Vince in { $moves } mossa.
       *[other] Vince in { $moves } mosse.
    }
hint-draws = Mantiene il pareggio.
hint-lost = Contro il gioco migliore si perde, ma così resisti più a lungo.

allows-win-now = La colonna { $column } fa vincere subito il { colour }.
allows-two-threats = La colonna { $column } concede al { colour } due minacce insieme.
allows-stacked = La colonna { $column } concede al { colour } due minacce sovrapposte.
allows-parity = La colonna { $column } concede al { colour } una minaccia vincente sulla riga { $row }.
allows-win-in =
    { $moves ->
        [one] La colonna { $column } dà al { colour } una vittoria forzata in { $moves } mossa.
       *[other] La colonna { $column } dà al { colour } una vittoria forzata in { $moves } mosse.
    }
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

## Review

review-pending = Controllo tutte le mosse…
review-end = Torna indietro per vedere com’è andata.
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

verdict-best = La mossa { $number } era la migliore
verdict-good = La mossa { $number } era buona
verdict-missed-win = La mossa { $number } ha mancato una vittoria
verdict-slip = La mossa { $number } era imprecisa
verdict-lost-win = La mossa { $number } è costata la vittoria
verdict-lost-draw = La mossa { $number } è costata il pareggio
standing-winning = Il { colour } stava vincendo.
standing-level = La partita era in equilibrio.
standing-losing = Il { colour } perdeva contro il gioco migliore.
played = Il { colour } ha scelto la colonna { $column }.
better-keeps-win = La colonna { $column } assicura la vittoria.
better-keeps-draw = La colonna { $column } mantiene il pareggio.
better-faster = La colonna { $column } vince prima.
better-longer = La colonna { $column } resiste più a lungo.

try-prompt = Trova una mossa migliore per il { colour }
try-prompt-detail = La pedina sbiadita è la mossa giocata in partita.
try-wrong = Non è questa
try-right = Sì, è questa
try-right-wins = Così vinci la partita.
try-right-win = Così ti assicuri la vittoria. Continua e dimostralo.
try-right-draw = Così mantieni il pareggio. Continua e difendilo.
try-right-longer = Così resisti di più e dai all’avversario il tempo di sbagliare.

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
taken-up = ripresa da un’analisi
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
offer-reason = I tuoi ultimi tre round sono finiti allo stesso modo.
offer-level = Prova { level }

paste-game = Incolla una partita
paste-prompt = Un link, o mosse come 4453 o d1 d2 e1 c1
paste-not-a-column = Mossa { $number }: «{ $character }» non è una colonna. Le colonne vanno da 1 a 7, o dalla a alla g.
paste-column-full = Mossa { $number }: la colonna { $column } è piena.
paste-game-over = Mossa { $number }: la partita è già finita.
paste-wrong-row = Mossa { $number }: quella pedina cade sulla riga { $landing }, non sulla riga { $written }.
paste-mixed = Mossa { $number }: cifre, lettere e caselle sono mescolate, quindi una cifra può essere una colonna o una riga. Usa sempre lo stesso stile.
paste-numbering = Mossa { $number }: un numero con il punto può essere una colonna o il numero di una mossa. Numera le mosse in ordine o togli i punti.
paste-empty = In questo testo non ci sono mosse.
paste-too-long = Questo testo supera i 64 KiB: è troppo lungo per una partita.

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
own-empty = Niente in attesa. Quando un’analisi trova una mossa che ti è sfuggita, la ritrovi qui come enigma.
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
about = Versione { $version }. Senza account, senza pubblicità, senza tracciamento.

your-data = I tuoi dati
your-data-note = Restano solo su questo dispositivo. Esportali per tenerne una copia o spostarli su un altro.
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
imported-left-round = Il suo round in sospeso è stato escluso, perché qui ne hai già uno.
import-unreadable = Impossibile aprire il file.
import-too-large = Supera i 20 MB: è troppo grande per essere un backup.
import-malformed = Non è un backup completo: è troncato o non è in formato JSON.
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
faq-levels-text = Facile è distratto e va bene per i bambini e le prime partite. Medio prevede quattro pedine e non gli sfugge mai un tris. Difficile ne prevede dodici, ma chi gioca molto bene può batterlo. Perfetto conosce l’esito di ogni mossa. Tutti sono altrettanto forti su un telefono lento.
faq-two = Si può giocare in due su un telefono?
faq-two-text = Sì. Scegli «Nuova partita», poi «In due (locale)», e passatevi il telefono. Tocca uno dei due nomi per cambiarli o azzerare il punteggio.

## Lessons. Each step has a task, and a reply to a right and to a wrong move.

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
