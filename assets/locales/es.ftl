### Model-translated from en.ftl.

## Frame

app-name = Cuatro en línea
screen-title = { $screen } · { app-name }
nav-play = Jugar
nav-puzzles = Retos
nav-learn = Aprender
nav-games = Partidas
nav-settings = Ajustes
close = Cerrar
dismiss = Cerrar aviso
done = Listo
next = Siguiente
go-up = Volver
keep-it = Conservar
list = { $list }, { $next }
sentences = { $first } { $next }
date =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }

shortcuts = Atajos de teclado
key-digits = Jugar en esa columna
key-arrows = Elegir una columna o recorrer un análisis
key-enter = Jugar en la columna elegida (también con Espacio)
key-escape = Cerrar un panel
key-help = Mostrar esta lista

notice-round-set-aside = No se pudo leer parte de tu partida guardada, así que se apartó y se conservó el resto.
notice-settings-set-aside = No se pudieron leer algunos ajustes, así que se apartaron y volvieron a sus valores iniciales.
notice-progress-set-aside = No se pudo leer parte de tu progreso en retos y lecciones, así que se apartó y se conservó el resto.
notice-games-set-aside = No se pudieron leer algunas partidas anteriores, así que se apartaron y se conservaron las demás.
notice-adjourned = Había otra partida sin terminar. Se ha guardado para ti.
adjourned-resume = Volver a ella
notice-newer-version = Tus datos se guardaron con una versión más reciente y siguen intactos. Actualiza la app para volver a guardar.
notice-storage-waiting = Tus partidas guardadas están a salvo, pero esperan una parte de la aplicación que aún no se ha cargado. Puedes seguir jugando.
notice-storage-full = Tu partida no se está guardando porque el almacenamiento está lleno. Puedes seguir jugando.
notice-storage-unavailable = Tu partida no se está guardando porque el almacenamiento está bloqueado. Puedes seguir jugando.
notice-no-background = Aquí la máquina no puede pensar en segundo plano, así que la pantalla puede ir más lenta en su turno.
notice-no-book = No se pudo cargar el libro de aperturas, así que el nivel Perfecto, las pistas y los análisis irán lentos en las primeras jugadas.
notice-no-language = No se pudo cargar tu idioma, así que por ahora se usa el inglés.

## The connection

startup-failed = No se pudo cargar el juego. Revisa tu conexión.
startup-too-old = Este navegador es demasiado antiguo para el juego. Actualízalo o prueba otro.
web-view-too-old = La vista web de este dispositivo es demasiado antigua para el juego. En Android, actualiza Android System WebView. En otros, actualiza el sistema.
notice-slow-connection = La conexión es lenta, así que parte de la app sigue cargándose.
notice-no-answer = Las pistas, los análisis y los niveles más altos esperan una parte de la app que no se ha cargado.
screen-loading = Cargando…
screen-unavailable = No se pudo cargar esta pantalla. Revisa tu conexión e inténtalo de nuevo.
offline-ready = Ya funciona sin conexión
offline-not-yet = Aún no funciona sin conexión. Mantén la conexión un poco más.
offline-unavailable = Este navegador no puede guardar la app para usarla sin conexión.

## Board

board = Tablero
# A chosen disc is also the name of a player who has given none, so it is singular.
colour =
    { $colour ->
        [black] Negras
        [heart] Corazón
        [sun] Sol
        [leaf] Hoja
        [moon] Luna
        [bolt] Rayo
        [drop] Gota
       *[white] Blancas
    }
disc-in-column =
    { $colour ->
        [black] negra
        [heart] corazón
        [sun] sol
        [leaf] hoja
        [moon] luna
        [bolt] rayo
        [drop] gota
       *[white] blanca
    }
cell-empty = vacía
board-cells = El tablero, casilla por casilla
column-heading = Columna { $column }
row-heading = Fila { $row }
column-empty = Columna { $column }: vacía
column-holding = Columna { $column }: { $discs }
column-holding-full = Columna { $column }: { $discs }, llena
column-full = La columna { $column } está llena

## The board's marks

mark-landing = Una ficha caería aquí
mark-last = La última jugada
mark-drop-here = Juega aquí
mark-hands-over = Evita esta casilla
mark-star = Una ficha de una línea ganadora
mark-played = La jugada que se hizo en la partida
mark-look = La casilla que hay que mirar
mark-on-row = Fila { $row }: { $mark }.
the-colour-capital =
    { $colour ->
        [black] Las negras
        [heart] Los corazones
        [sun] Los soles
        [leaf] Las hojas
        [moon] Las lunas
        [bolt] Los rayos
        [drop] Las gotas
       *[white] Las blancas
    }
mark-wins-spoken = { the-colour-capital } ganan en esta casilla
the-colour =
    { $colour ->
        [black] las negras
        [heart] los corazones
        [sun] los soles
        [leaf] las hojas
        [moon] las lunas
        [bolt] los rayos
        [drop] las gotas
       *[white] las blancas
    }
mark-step-spoken = Ficha { $number } de la variante, de { the-colour }
mark-pair-spoken = A una ficha aquí, { the-colour } responden en la casilla de arriba
mark-four-spoken = Una línea de cuatro iría de aquí a la columna { $column }, fila { $row }

## The list of moves

move-list = Jugadas
move-list-empty = Aún no hay jugadas
move-list-entry = { $number }. { colour }, columna { $column }
move-list-error = { $number }. { colour }, columna { $column }, un error
move-list-instead = en vez de la { $number }:

## Play

you = Tú
player-number = Jugador { $number }
player-card = { $name }, { colour }, puntos: { $wins }
level =
    { $level ->
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
       *[perfect] Perfecto
    }

your-turn = Tu turno
computer-thinking = La máquina está pensando
to-move = Juegan { the-colour }
turn-of = { $name }, tu turno
black-opens = Empiezan { the-colour }
dropped-spoken = { the-colour-capital } jugaron en la columna { $column }, fila { $row }.

you-win = ¡Ganaste!
you-win-match = ¡Ganaste el duelo!
player-wins = Gana { $name }
draw = Empate

undo = Deshacer
hint = Pista
review = Analizar
resign = Rendirse
rematch = Revancha
new-game = Nueva partida
keep-playing = Seguir jugando
resign-title = ¿Quieres rendirte?
resign-to-computer = La máquina se lleva la victoria.
resign-to-friend = { $loser } se rinde y { $winner } se lleva la victoria.
restart-title = ¿Dejar esta partida?
restart-consequence = No ha terminado, así que no contará para nadie.
restart-confirm = Empezar otra

opponent = Rival
vs-computer = Contra la máquina
two-players = 2 jugadores (local)
your-disc = Tu ficha
random = Al azar

score = Marcador: { $first } a { $second }
reset-score = Reiniciar marcador

how-to-win-by-tap = Alinea cuatro. Toca una columna.
how-to-win-by-click = Alinea cuatro. Haz clic en una columna.
how-to-win-by-key = Alinea cuatro. Haz clic en una columna o pulsa del 1 al 7.

## The ladder of twenty animals, and the player's level

level-heading = Nivel
level-number = Nivel { $number }
animal =
    { $number ->
        [1] Pollito
        [2] Rana
        [3] Ratón
        [4] Conejo
        [5] Cerdo
        [6] Gato
        [7] Zorro
        [8] Panda
        [9] Ciervo
        [10] Pingüino
        [11] Perro
        [12] Mapache
        [13] Mono
        [14] Oso
        [15] Tigre
        [16] Lobo
        [17] León
        [18] Elefante
        [19] Pulpo
       *[20] Búho
    }
level-line =
    { $number ->
        [1] Pollito picotea casi al azar y no ve la mayoría de los tríos, ni los suyos.
        [2] Rana suele ver sus tríos, pero no la mayoría de los tuyos.
        [3] Ratón suele ganar si puede, pero no ve cerca de la mitad de tus tríos.
        [4] Conejo no ve cerca de un tercio de tus tríos, sobre todo en diagonal.
        [5] Cerdo no ve cerca de un quinto de tus tríos, sobre todo en diagonal.
        [6] Gato no ve cerca de un décimo de tus tríos, sobre todo en diagonal.
        [7] Zorro ve casi todos los tríos, pero cae a menudo en amenazas dobles.
        [8] Panda ve todos los tríos, pero cae a menudo en amenazas dobles.
        [9] Ciervo ve todos los tríos, pero a veces cae en amenazas dobles.
        [10] Pingüino ve todos los tríos y rara vez cae en amenazas dobles.
        [11] Perro prevé 4 fichas, así que olfatea las amenazas dobles.
        [12] Mapache prevé 6 fichas y ve toda victoria en 3 jugadas.
        [13] Mono prevé 8 fichas y ve toda victoria en 4 jugadas.
        [14] Oso prevé 10 fichas y ve toda victoria en 5 jugadas.
        [15] Tigre prevé 12 fichas y ve toda victoria en 6 jugadas.
        [16] Lobo prevé 14 fichas y ve toda victoria en 7 jugadas.
        [17] León prevé 22 fichas. Solo le gana un plan más largo.
        [18] Elefante prevé 28 fichas. Solo le gana un plan más largo.
        [19] Pulpo prevé 30 fichas. Solo le gana un plan más largo.
       *[20] Búho nunca falla. Solo se le gana con negras y sin errores.
    }
rung = { $name }, nivel { $number }
rung-named = { $name }, nivel { $number }, { level }
beaten = Ya le ganaste.
animal-thinking = { $name } está pensando
animals-beaten = Animales vencidos: { $beaten } de 20
play-animal = Jugar contra { $name }
match-strength = Ajustar a mi nivel
invite-friend = Mejor con un amigo
first-win = Tu primera victoria contra { $name }
level-unsettled = Aún buscando tu nivel
level-next = Sigue: { $name }.
level-unsettled-why = Aparece tras unas partidas igualadas, sin pistas ni deshacer.
level-rose = Llegaste al nivel { $now }
level-fell = Tu nivel ahora es { $now }
level-is = Tu nivel es { $now }
level-progress = Progreso hacia el nivel { $number }
level-peer = Más o menos como { $name }
restart-lost = Ya no puedes evitar que gane la máquina, así que contará como derrota.
practice = Práctica
practice-hint = Tras una pista, esto es práctica
practice-undo = Tras deshacer, esto es práctica
practice-warning = Tras un aviso, esto es práctica
practice-played-on = Desde una posición dada, es práctica
practice-win = Tu victoria cuenta. El resto es práctica
practice-loss = Cuenta como derrota. El resto es práctica
practice-draw = El empate cuenta. El resto es práctica
counted-win = contó como victoria
counted-loss = contó como derrota
counted-draw = contó como empate
restart-practice = Su primer resultado cuenta para tu nivel y queda en «Partidas».
restart-over = Acaba de terminar y está guardada en «Partidas».
offer-after-wins =
    { $count ->
        [3] Tres victorias seguidas
       *[other] { $count } victorias seguidas
    }
offer-after-losses =
    { $count ->
        [3] Tres derrotas seguidas
       *[other] { $count } derrotas seguidas
    }
offer-animal = Retar a { $name }
your-level = Tu nivel
level-graph = Evolución de tu nivel, de { $before } a { $now }
used-warnings = con avisos
played-on = retomada desde una posición
sight = Cuántas veces lo ves
sight-upright = Tres en columna
sight-across = Tres en fila
sight-diagonal = Tres en diagonal
sight-under = Jugada que regala la victoria
sight-double = Dos amenazas a la vez
practise-threes = Practicar cómo ver tríos
practise-diagonals = Practicar diagonales
practise-double = Practicar amenazas dobles
practise-under = Practicar no regalar la victoria

## Two people at one device

recent-names = Nombres recientes
disc-heading = Ficha
black-and-white = Negras y blancas
disc-given = Para que no se confundan, juegas con { the-colour }.
help-heading = Ayuda
name-renames = Con otro nombre conservas tus puntos y tus partidas.
name-seats = { $name } ya jugó aquí y ocupará este lugar.
someone-else = Juega otra persona
new-person = Nuevo jugador
seat-title = ¿Cambiar de jugador?
seat-confirm = Cambiar
who-starts = Quién empieza
who-resigns = Quién se rinde
help-for = Ayuda para { $name }
help-none = Sin ayuda
help-threats = Amenazas
help-traps = Trampas
help-note = En tu turno, una flecha indica dónde ganar o bloquear, y una cruz, dónde no jugar. «Trampas» ve también las amenazas dobles.
match-heading = Duelo
match-open = Libre
match-first-to = Hasta { $wins }
match-won = { $name } gana el duelo
match-score = { $first } a { $second }, gana quien llegue a { $wins }
restart-match-title = ¿Dejar este duelo?
reset-title = ¿Reiniciar el marcador?
reset-consequence = Ambos jugadores vuelven a 0. Lo jugado sigue en «Partidas».
clock-heading = Reloj
clock-none = No
clock-ten-seconds = 10 s por turno
clock-one-minute = 1 min
clock-three-minutes = 3 min
clock-low = Se acaba el tiempo.
pause = Pausa
resume = Reanudar
paused = En pausa
won-on-time = decidida por tiempo
face-to-face = Frente a frente
rivalries = Rivalidades
more-pairs = Más parejas
rivalry-draws =
    { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }

## Playing by link, with a friend who is far away

by-link = Por enlace
link-disc = Tu ficha
friend = Amigo
friend-name = Nombre de tu amigo (opcional)
link-note = Tras cada jugada le envías un enlace a tu amigo, por cualquier chat. Estas partidas aparecen en «Partidas».
link-game = Partida por enlace
link-games = Partidas por enlace
link-edit = Opciones de esta partida
pairing-link = { colour } contra { $name }, por enlace
send-move = Enviar jugada
link-open = Suelta una ficha y luego envía tu jugada
link-ready = Lista para enviar
link-send-or-undo = Puedes deshacer tu jugada hasta que la envíes
link-send-invitation = Envía el enlace y empieza tu amigo
link-send-result = Envía el enlace para que tu amigo vea el resultado.
link-their-turn = Esperando a { $name }
link-waiting = Abre el enlace que recibas, o cópialo y pulsa «Pegar»
link-old = Ese enlace es antiguo. Esta es la última posición.
link-resign = Tu amigo se lleva la victoria cuando envíes el enlace.
link-remove = Desaparecerá de este dispositivo, sin avisar a tu amigo.
paste = Pegar
paste-letters =
    { $games ->
        [one] Una partida por enlace
       *[other] { $games } partidas por enlace
    }
link-copied = Copiado. Ahora envíaselo a tu amigo por cualquier chat.
link-copy-by-hand = Selecciona el mensaje de arriba, cópialo y envíaselo a tu amigo.
link-invited = Un amigo te invita a jugar. Suelta una ficha y envíale tu jugada. Cuatro en línea ganan.
link-invited-by = { $name } te invita a jugar. Suelta una ficha y envíale tu jugada. Cuatro en línea ganan.
link-guessed-side = ¿Enviaste tú el enlace? Cambiar de lado
link-which-side = En este dispositivo llevas { the-colour }, pero el enlace viene de ese bando. No se cambió nada.
link-other-side = Llevo { the-colour }
link-swap-sides = Cambiar: llevo { the-colour }
link-add-name = Añadir tu nombre
link-own-name = Tu nombre, para tu amigo (opcional)
link-deleted = Eliminaste esta partida de este dispositivo.
link-bring-back = Recuperarla
link-offer-rematch = Terminada. ¿Revancha?
link-due = { $name } te espera
links-due =
    { $games ->
        [one] { $games } partida por enlace en espera
       *[other] { $games } partidas por enlace en espera
    }
link-to-app = Seguir en la app
link-to-app-note = Si instalaste la app Cuatro en línea, abre ahí esta partida. Para la de tu pantalla de inicio, copia la partida y elige «Pegar una partida» en «Partidas».
link-open-app = Abrir la app
link-not-copied = No se pudo copiar.
message-invitation = ¡Juguemos a Cuatro en línea!
message-you-open = Empiezas tú.
message-moved = Jugué en la columna { $column }. ¡Te toca!
message-won = Jugué en la columna { $column }, ¡y gané!
message-drawn = Jugué la última ficha en la columna { $column }. ¡Empate!
message-resigned = Me rindo. ¡Ganaste!
link-without-site = En Cuatro en línea, elige «Pegar una partida» en «Partidas» y pega este mensaje.
link-cut-short = Este enlace está cortado, así que no se cambió nada. Pide que te lo envíen otra vez.
link-altered = Este enlace se alteró por el camino, así que no se cambió nada. Pide que te lo envíen otra vez.
link-contradicts = Las jugadas de este enlace no coinciden con la partida de este dispositivo, así que no se cambió nada.
link-not-made-here = Este enlace tiene una jugada tuya que no se hizo en este dispositivo, así que no se cambió nada.
link-open-own = Abrir la partida
link-unknown = Esta partida no está en este dispositivo. Abre el último enlace de tu amigo.
copy = Copiar

## The coach

hint-pending = Buscando la mejor jugada…
move-count =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
hint-wins-in = Gana en { move-count }.
hint-draws = Mantiene el empate.
hint-none-better = No hay jugada mejor.
but-loses = Pero { the-colour } aún pueden forzar la victoria.
but-wins-in = Pero { the-colour } aún pueden ganar ya en la columna { $column }.
but-wins-above = Pero luego { the-colour } pueden ganar en la casilla de arriba.
allows-draw = La columna { $column } solo empata.
allows-slower-win = La columna { $column } también gana, pero en { move-count }.

forecast-win =
    { $moves ->
        [one] { the-colour-capital } pueden ganar ya
       *[other] { the-colour-capital } ganan en { $moves } jugadas
    }
forecast-draw = Empate si nadie falla
colour-wins = Ganan { the-colour }

as-sentence = { $heading }.
side-by-side = { $first } · { $next }

clue-own = Mira qué podrían formar tus fichas marcadas.
clue-theirs = Mira qué podrían formar las fichas marcadas de { the-colour }.
clue-region = Mira las casillas marcadas.
clue-more = Otra pista te da la jugada.

move-to-play = Juega en la columna { $column }.
move-in-reply = { the-colour-capital } pueden responder en la columna { $column }.
reply-wins-now = { the-colour-capital } pueden entonces ganar de inmediato en la columna { $column }.

## Reasons

why-four = Eso gana de inmediato.
why-double = Eso crea dos amenazas a la vez, y solo se puede bloquear una.
why-stacked = Eso crea una amenaza con otra justo encima: bloquear no sirve.
why-forcing-double =
    { $blocks ->
        [one] Eso fuerza un bloqueo y luego crea dos amenazas a la vez.
       *[other] Eso fuerza { $blocks } bloqueos y luego crea dos amenazas a la vez.
    }
why-forcing-stacked =
    { $blocks ->
        [one] Eso fuerza un bloqueo y luego apila dos amenazas.
       *[other] Eso fuerza { $blocks } bloqueos y luego apila dos amenazas.
    }
why-sets-up = Eso prepara un ataque que { the-colour } no pueden parar.
why-follow-threat = Luego basta jugar encima de cada ficha nueva: { the-colour } se quedan sin jugadas seguras.
why-follow-four = Luego basta jugar encima de cada ficha nueva: se completa la línea marcada.
why-follow-draw = Luego basta jugar encima de cada ficha nueva: { the-colour } nunca alinearán cuatro.
why-follow-spares = A una ficha en una casilla marcada se responde en otra.
why-threat = Eso crea una amenaza en la fila { $row }.
why-key-threat = Eso crea una amenaza en la columna { $column } que gana más tarde.
why-undercut = Eso crea una amenaza bajo la de { the-colour } en la columna { $column }, y llega antes.
why-spare-move = Eso deja en espera la amenaza de la columna { $column }.
why-builds = Eso construye la línea que gana si nadie falla.
why-block = Eso bloquea la línea de { the-colour }.
why-only-safe = Con cualquier otra columna, { the-colour } pueden ganar ya.
why-stops-double = Eso evita las dos amenazas que iban a crear { the-colour }.
why-stops-stacked = Eso frena las amenazas apiladas que iban a usar { the-colour }.
why-stops-forcing = Eso evita una serie de amenazas con la que ganarían { the-colour }.
why-denies = Eso ocupa la casilla desde la que amenazarían { the-colour }.
why-trap = Eso tiende una trampa, que gana si { the-colour } no la ven.
why-forces = Eso obliga a { the-colour } a bloquear en la columna { $column }.
why-pending = Buscando el porqué…
why-any-wins = Aquí toda jugada conserva la victoria.
why-any-draws = Aquí toda jugada mantiene el empate.
why-most-win =
    { $cells ->
        [one] La mayoría de las jugadas conservan la victoria, pero evita la casilla con cruz.
       *[other] La mayoría de las jugadas conservan la victoria, pero evita las casillas con cruz.
    }
why-most-draw =
    { $cells ->
        [one] La mayoría de las jugadas mantienen el empate, pero evita la casilla con cruz.
       *[other] La mayoría de las jugadas mantienen el empate, pero evita las casillas con cruz.
    }
why-opening-centre = Es una jugada de apertura conocida. Ocupa el centro, por donde pasa toda línea horizontal o diagonal.
why-opening-four = Es una jugada de apertura conocida. Apunta a la línea marcada.
why-opening-defence = Es una jugada de apertura conocida. Busca frenar a { the-colour }.
why-wins-slowly = Si nadie falla, eso gana en { move-count }.
why-last-column = No queda otra columna.
why-dead-draw = Ya nadie puede alinear cuatro.

ends-double = Si nadie falla, acaba en dos amenazas a la vez.
ends-stacked = Si nadie falla, acaba en dos amenazas apiladas.
ends-squeeze = Si nadie falla, { the-colour } se quedan sin jugadas seguras.

## The fours that are enough

fours-title =
    { $fours ->
        [1] { the-colour-capital } ganan con una línea
        [2] { the-colour-capital } ganan con dos líneas
        [3] { the-colour-capital } ganan con tres líneas
        [4] { the-colour-capital } ganan con cuatro líneas
       *[other] { the-colour-capital } ganan con cinco líneas
    }
fours-no-other = { the-colour-capital } no necesitan otra.
fours-builds =
    { $fours ->
        [one] Eso construye la línea marcada.
       *[other] Eso suma una ficha a las líneas marcadas.
    }
fours-forces =
    { $fours ->
        [one] Eso fuerza un bloqueo, rumbo a la línea marcada.
       *[other] Eso fuerza un bloqueo, rumbo a las líneas marcadas.
    }
fours-guards =
    { $fours ->
        [one] Eso impide que { the-colour } amenacen ahí, mientras la línea marcada espera.
       *[other] Eso impide que { the-colour } amenacen ahí, mientras las líneas marcadas esperan.
    }
fours-climbs =
    { $fours ->
        [one] Eso llena la columna hacia la línea marcada.
       *[other] Eso llena la columna hacia las líneas marcadas.
    }
fours-waits =
    { $fours ->
        [one] Es una jugada de espera: no cae bajo la línea marcada.
       *[other] Es una jugada de espera: no cae bajo las líneas marcadas.
    }
fours-keeps =
    { $fours ->
        [one] Eso mantiene el rumbo a la línea marcada.
       *[other] Eso mantiene el rumbo a las líneas marcadas.
    }
fours-stop-one = Si nadie falla, { the-colour } no pueden pararla.
fours-stop-either = { the-colour-capital } pueden parar una u otra, pero no ambas.
fours-stop-both = Si nadie falla, { the-colour } no pueden parar ambas.
fours-stop-all = Si nadie falla, { the-colour } no pueden pararlas todas.
fours-let-through =
    { $fours ->
        [one] { the-colour-capital } pueden entonces forzar la línea marcada.
       *[other] { the-colour-capital } pueden entonces forzar una de las líneas marcadas.
    }
fours-pitfall =
    { $fours ->
        [one] La columna { $column } dejaría a { the-colour } forzar la línea marcada.
       *[other] La columna { $column } dejaría a { the-colour } forzar una de las líneas marcadas.
    }
remedy-spoils =
    { $fours ->
        [one] La columna { $column } la corta.
       *[other] La columna { $column } corta una de ellas.
    }
remedy-keeps-out =
    { $fours ->
        [one] La columna { $column } evita jugar bajo ella.
       *[other] La columna { $column } evita jugar bajo ellas.
    }
remedy-forestalls = La columna { $column } ocupa la casilla donde empezarían { the-colour }.
remedy-threatens = La columna { $column } responde con una amenaza.
remedy-escapes = Tras la columna { $column }, { the-colour } no pueden.

## What is wrong with a move, as headings with no full stop

fault-unblocked = La columna { $column } no bloquea una línea de cuatro
fault-poisoned = La columna { $column } cae bajo una amenaza
fault-double = La columna { $column } permite una amenaza doble
fault-stacked = La columna { $column } permite dos amenazas apiladas
fault-squeeze = La columna { $column } deja a { the-colour } ganar esperando
fault-loses = La columna { $column } deja a { the-colour } forzar la victoria
fault-sooner = La columna { $column } pierde antes

## Show me

show-me = Ver cómo
line-skip = Adelantar
line-title = Mejores jugadas
forecast-next = Nada puede parar a { the-colour }
line-step = { $number } de { $total }: { the-colour } juegan en la columna { $column }.
line-start = Avanza para ver las jugadas.
finish-double = { the-colour-capital } no pueden bloquear ambas amenazas.
finish-stacked = Si { the-colour } bloquean, su rival gana en la casilla de arriba.
finish-squeeze = Jueguen donde jueguen ahora { the-colour }, su rival gana en la casilla de arriba.

## Warn me

look-again = Mirar mejor
play-anyway = Jugar igual
warning-misses-four = Puedes ganar ya, pero no en la columna { $column }.
warning-misses = Puedes ganar desde aquí, pero no en la columna { $column }.

## The verdict

# In a game whose players are not known, $name and $other are colours, which take an article.
of-name =
    { $name ->
        [Negras] del bando negro
        [Blancas] del bando blanco
       *[named] de { $name }
    }
of-other =
    { $other ->
        [Negras] del bando negro
        [Blancas] del bando blanco
       *[named] de { $other }
    }
the-name =
    { $name ->
        [Negras] el bando negro
        [Blancas] el bando blanco
       *[named] { $name }
    }
the-name-capital =
    { $name ->
        [Negras] El bando negro
        [Blancas] El bando blanco
       *[named] { $name }
    }
the-other =
    { $other ->
        [Negras] el bando negro
        [Blancas] el bando blanco
       *[named] { $other }
    }
the-other-capital =
    { $other ->
        [Negras] El bando negro
        [Blancas] El bando blanco
       *[named] { $other }
    }
to-other =
    { $other ->
        [Negras] al bando negro
        [Blancas] al bando blanco
       *[named] a { $other }
    }
story-subject =
    { $who ->
        [you] Tú
       *[named] { the-name-capital }
    }
story-owner =
    { $who ->
        [you] Tus
       *[named] De { $name }
    }
line-kind =
    { $line ->
        [column] columna
        [diagonal] diagonal
       *[row] fila
    }

verdict-missed-four = No viste tu propia línea de cuatro.
verdict-unblocked = No bloqueaste la { line-kind } { of-other }.
verdict-under = Jugaste bajo la { line-kind } { of-other }.
verdict-let-double = Dejaste { to-other } crear dos amenazas a la vez.
verdict-let-stacked = Dejaste { to-other } apilar dos amenazas.
verdict-led-to-double = Tu ficha marcada dejó { to-other } preparar una amenaza doble.
verdict-led-to-stacked = Tu ficha marcada dejó { to-other } preparar dos amenazas apiladas.
verdict-led-to-squeeze = Tu ficha marcada dejó { to-other } esperar hasta agotar tus jugadas seguras.
verdict-led-to-loss = Tu ficha marcada dejó { to-other } forzar la victoria.
verdict-led-to-fours =
    { $fours ->
        [one] Tu ficha marcada dejó { to-other } forzar la línea marcada.
       *[other] Tu ficha marcada dejó { to-other } forzar una de las líneas marcadas.
    }
verdict-nothing = Ninguna jugada tuya podía salvar esta partida.
verdict-gave-up = Te rendiste, pero la partida no estaba perdida.
verdict-resigned-lost = Tu ficha marcada le abrió paso { to-other }, y luego te rendiste.
verdict-resigned-missed-four = Te rendiste tras no ver tu propia línea de cuatro.
verdict-gift-unblocked = { the-other-capital } no bloqueó tu { line-kind }.
verdict-gift-under = { the-other-capital } jugó bajo tu { line-kind }.
verdict-double =
    { $who ->
        [you] Creaste dos amenazas a la vez.
       *[named] { the-name-capital } creó dos amenazas a la vez.
    }
verdict-stacked =
    { $who ->
        [you] Apilaste dos amenazas, una sobre otra.
       *[named] { the-name-capital } apiló dos amenazas, una sobre otra.
    }
verdict-squeeze =
    { $who ->
        [you] Tu amenaza esperó hasta que no quedaron jugadas seguras.
       *[named] La amenaza { of-name } esperó hasta que no quedaron jugadas seguras.
    }
verdict-waited =
    { $who ->
        [you] Tu { line-kind } esperó hasta poder completarse.
       *[named] La { line-kind } { of-name } esperó hasta poder completarse.
    }
verdict-four =
    { $who ->
        [you] Hiciste cuatro en { line-kind }.
       *[named] { the-name-capital } hizo cuatro en { line-kind }.
    }
verdict-lines =
    { $who ->
        [you] Completaste más de una línea con una ficha.
       *[named] { the-name-capital } completó más de una línea con una ficha.
    }
verdict-draw = El tablero se llenó con todas las líneas bloqueadas.
verdict-resigned =
    { $who ->
        [you] Te rendiste.
       *[named] { the-name-capital } se rindió.
    }
verdict-time =
    { $who ->
        [you] Te quedaste sin tiempo.
       *[named] { the-name-capital } se quedó sin tiempo.
    }

habit-four = En cada turno, mira primero si ganas.
habit-block = Antes de jugar, busca un trío que bloquear.
habit-diagonals = Antes de jugar, revisa ambas diagonales.
habit-above = Antes de jugar, mira la casilla de arriba.
habit-open-two = Bloquea las parejas con sitio a ambos lados.
habit-doubles = Mira si la próxima ficha rival puede crear dos amenazas.
habit-stacks = Vigila dos líneas que acaben en una columna.
habit-waiting = Frena pronto un trío, aunque deba esperar.
habit-ask = En cada turno, piensa qué prepara tu rival.
habit-attack = Busca una ficha que cree dos amenazas.
habit-keep = No juegues bajo tus propias amenazas.
habit-build = Elige una línea aún libre y constrúyela.
habit-centre = Al principio, juega cerca del centro.
habit-opening = Aprende la apertura: ahí un fallo puede perder.
habit-black = Empieza tú: solo así puedes forzar la victoria.
habit-play-on = Sigue hasta ver cómo perderías.

## Review

review-pending = Analizando cada jugada…
review-up-to-fault = Analizar la partida hasta ahí
graph = Jugada
graph-title =
    { $who ->
        [you] { story-owner } opciones contra { the-other }
       *[named] Opciones: { $name } contra { $other }
    }
graph-move = Jugada { $number } de { $total }
graph-start = El inicio
story-place = Momento { $number } de { $total }
story-dropped =
    { $who ->
        [you] Jugaste en la columna { $column }.
       *[named] { the-name-capital } jugó en la columna { $column }.
    }
story-chances =
    { $who ->
        [you] Tus opciones rondan el { $percent } %.
       *[named] Las opciones { of-name } rondan el { $percent } %.
    }

story-won =
    { $who ->
        [you] Ganaste
       *[named] Ganó { the-name }
    }
story-slipped = { the-other-capital } falló
story-unfinished = Esta partida no ha terminado
story-find =
    { $who ->
        [you] Hallaste la idea ganadora
       *[named] { the-name-capital } halló la idea ganadora
    }
story-unblocked =
    { $who ->
        [you] Dejaste libre una amenaza
       *[named] { the-name-capital } dejó libre una amenaza
    }
story-under =
    { $who ->
        [you] Jugaste bajo una amenaza
       *[named] { the-name-capital } jugó bajo una amenaza
    }
story-missed-four =
    { $who ->
        [you] No viste una línea de cuatro
       *[named] { the-name-capital } no vio una línea de cuatro
    }
story-missed-win =
    { $who ->
        [you] No viste una victoria segura
       *[named] { the-name-capital } no vio una victoria segura
    }
story-allowed-two =
    { $who ->
        [you] Permitiste dos amenazas
       *[named] { the-name-capital } permitió dos amenazas
    }
story-missed-plan =
    { $who ->
        [you] No viste un plan ganador
       *[named] { the-name-capital } no vio un plan ganador
    }
story-allowed-attack =
    { $who ->
        [you] Permitiste un ataque
       *[named] { the-name-capital } permitió un ataque
    }
story-allowed-win =
    { $who ->
        [you] Dejaste { to-other } forzar la victoria
       *[named] { the-name-capital } dejó { to-other } forzar la victoria
    }
story-wasted =
    { $who ->
        [you] Cediste una amenaza
       *[named] { the-name-capital } cedió una amenaza
    }
story-edge =
    { $who ->
        [you] Jugaste cerca del borde
       *[named] { the-name-capital } jugó cerca del borde
    }
story-invited =
    { $who ->
        [you] Dejaste { to-other } crear una amenaza
       *[named] { the-name-capital } dejó { to-other } crear una amenaza
    }
story-unmade =
    { $who ->
        [you] Podías crear una amenaza
       *[named] { the-name-capital } podía crear una amenaza
    }
story-drift =
    { $who ->
        [you] Tenías una jugada mejor
       *[named] { the-name-capital } tenía una jugada mejor
    }
story-wrong = La columna { $column } no
story-told = La columna { $column } era mejor

idea-unblocked = A la { line-kind } { of-other } le falta una ficha.
idea-under = La { line-kind } { of-other } acaba en la casilla de arriba.
idea-missed-four = A las fichas marcadas solo les falta una.
idea-missed-double = Una ficha crea dos amenazas a la vez.
idea-missed-stacked = Una ficha crea una amenaza con otra justo encima.
idea-missed-run = { the-other-capital } debe bloquear una amenaza tras otra, hasta que una gana.
idea-missed-short = Las marcas señalan una victoria en { $count } jugadas.
idea-allowed-double = Ahora { the-other } puede jugar en la columna { $column } y crear dos amenazas a la vez.
idea-allowed-stacked = Ahora { the-other } puede jugar en la columna { $column } y apilar dos amenazas.
idea-allowed-run = { the-other-capital } puede empezar en la columna { $column } y amenazar hasta ganar.
idea-allowed-short = { the-other-capital } puede empezar en la columna { $column } y forzar la victoria en { $count } jugadas.
idea-missed-fours =
    { $count ->
        [one] Tras la jugada correcta, { the-other } no puede parar la línea marcada.
       *[other] Tras la jugada correcta, { the-other } no puede parar todas las líneas marcadas.
    }
idea-allowed-fours =
    { $count ->
        [one] Si no falla, { the-other } logra ahora la línea marcada.
       *[other] Si no falla, { the-other } logra ahora una de las líneas marcadas.
    }
idea-wasted = Una ficha bajo el rombo deja que { the-other } lo bloquee.
idea-edge = Más cerca del centro, una ficha sirve para más líneas.
idea-invited = Ahora { the-other } puede jugar en la columna { $column }, y solo le falta el rombo.
idea-unmade = Con una más, las fichas marcadas crean una amenaza.
idea-drift = Una de las casillas marcadas da más opciones.
story-ask = Busca una jugada mejor.
story-ask-block = Busca el bloqueo.
story-ask-under = Busca una jugada que la deje fuera de alcance.
story-ask-win = Busca la jugada.
story-ask-again = Prueba otra columna.
story-then-four = Entonces { the-other } gana en el rombo.
story-not-the-win = Ese no es el camino a la victoria.

story-find-waiting = Eso creó una amenaza que podía esperar hasta agotarse las jugadas seguras.
story-sets-up = Eso prepara un ataque que { the-other } no puede parar.
story-blocks = Eso bloquea la línea { of-other }.
story-stops = Eso frena el ataque { of-other }.
story-keeps-out = Eso deja la amenaza fuera de alcance.
story-keeps-threat = Eso deja la amenaza en espera.
story-escapes = Después, { the-other } no puede forzar la victoria.
story-enough = Lo marcado basta entonces para forzar la victoria.
story-gain =
    { $who ->
        [you] Tus opciones suben de cerca del { $from } % al { $to } %.
       *[named] Las opciones { of-name } suben de cerca del { $from } % al { $to } %.
    }
story-keeps-win = Con ella, aún se puede forzar la victoria.
story-still-hard = Sigue siendo difícil, pero { the-other } tiene que acertar más.

story-line-win =
    { $who ->
        [you] Así ganas
       *[named] Así gana { the-name }
    }
story-line-next =
    { $who ->
        [you] Luego juegas en la columna { $column }.
       *[named] Luego { the-name } juega en la columna { $column }.
    }
story-line-end = La variante acaba aquí.

next-time = La próxima vez
next-time-toll = No verlo te costó { $lost } de tus últimas { $games } partidas.
next-time-lesson = Lección
next-time-every-move = Repasar cada jugada

step-back = Atrás
step-forward = Adelante
try-again = Otra vez
play-on = Seguir

try-prompt = Mejora la jugada de { the-colour }
try-wrong = Esa no es
try-right = ¡Sí, esa es!

outcome-win = Gana
outcome-draw = Empata
outcome-loss = Pierde
outcome-distance = en { $moves }
outcome-win-spoken = La columna { $column } gana en { move-count }
outcome-draw-spoken = La columna { $column } empata
outcome-loss-spoken = La columna { $column } pierde en { move-count }

share = Compartir
share-game = Compartir esta partida
share-link = Compartir enlace
share-moves = Compartir jugadas
copied = Copiado al portapapeles.
copy-failed = No se pudo copiar. Selecciona el texto de arriba y cópialo tú.

try-right-stubborn = Sí, así resistes más

## The analysis board

analysis-board = Tablero de análisis
analysis-hide = Ocultar soluciones
analysis-show = Mostrar soluciones
analysis-hidden = Las soluciones están ocultas.
analysis-turn = Juegan { the-colour }.
analysis-welcome = Juega por ambos bandos.
analysis-more = Más
analysis-promote = Hacerla variante principal
analysis-delete = Eliminar desde esta jugada
analysis-delete-all = Eliminar todas las jugadas
analysis-delete-title =
    { $moves ->
        [one] ¿Eliminar { $moves } ficha?
       *[other] ¿Eliminar { $moves } fichas?
    }
analysis-delete-consequence = Esto no se puede deshacer.
analysis-save = Guardar con un nombre
analysis-name = Nombre
analysis-name-taken = Ese nombre ya está en uso.
analysis-save-confirm = Guardar
analysis-open = Guardadas y recientes
analysis-kept = Cada variante que pruebas se conserva hasta que la elimines.
analysis-unsaved = Análisis libre
analysis-of-game = Partida { $moves }
analysis-of-position = Desde una posición
analysis-size =
    { $moves ->
        [one] { $moves } ficha
       *[other] { $moves } fichas
    }
analysis-forget = Eliminar { $name }
share-position = Compartir esta posición
share-picture = Compartir imagen

set-up = Crear una posición
set-up-how = Toca una casilla para poner una ficha negra, otra vez para una blanca y otra para vaciarla.
set-up-counts = Negras { $black }, blancas { $white }
set-up-searching = Buscando un orden de jugadas…
set-up-refused = Ninguna partida lleva aquí
set-up-cell = Columna { $column }, fila { $row }: { $content }
set-up-cancel = Cancelar
set-up-clear = Vaciar
set-up-stop = Detener

## Games

games-empty = Cada partida que termines se guarda aquí, lista para analizar.
play-a-game = Jugar una partida
result-won = Victoria
result-lost = Derrota
result-player-won = Ganó { $name }
pairing-computer = { colour } contra { $name }, nivel { $number }
pairing-friends = { $black } contra { $white }
used-hints = con pistas
used-undo = con jugadas deshechas
newer = Recientes
older = Antiguas
page-of = { $page } de { $pages }
delete-game = Eliminar partida
delete-title = ¿Eliminar esta partida?
delete-consequence = Desaparecerá para siempre de la lista y de tus estadísticas.
delete = Eliminar

tally-wins = Ganadas
tally-draws = Empates
tally-losses = Perdidas
tally-streak = Racha
tally-best = Mejor racha

paste-game = Pegar una partida
paste-not-a-column = Ficha { $number }: «{ $character }» no es una columna. Las columnas van del 1 al 7 o de la a a la g.
paste-column-full = Ficha { $number }: la columna { $column } está llena.
paste-game-over = Ficha { $number }: la partida ya terminó.
paste-wrong-row = Ficha { $number }: cae en la fila { $landing }, no en la { $written }.
paste-mixed = Ficha { $number }: se mezclan cifras, letras y casillas, así que una cifra podría ser una columna o una fila. Usa un solo formato.
paste-numbering = Ficha { $number }: un número con punto podría ser una columna o el número de la jugada. Numera las jugadas en orden o quita los puntos.
paste-empty = No hay jugadas en este texto.
paste-too-long = Este texto supera los 64 KiB: es demasiado largo para una partida.

## The paste box

paste-invitation = Un enlace, un tablero dibujado con texto o jugadas como 4453 o d1 d2 e1 c1
paste-read-as = Se leyó como:
paste-joined = Las líneas se unieron en una sola partida.
paste-row-numbers = El primer número de cada fila se tomó como número de fila.
paste-from-zero = Las columnas se contaron desde 0.
paste-order = Un dibujo no indica el orden de las jugadas, así que se calculó uno.
paste-first = { $symbol } jugó primero y aquí lleva las negras.
paste-bottom-first = El dibujo se leyó de abajo hacia arriba.
paste-passed-over = Se ignoró: { $text }
paste-either = Podría ser { $one } o { $other }. Elige una.
paste-choose = Abrir { $moves }
paste-not-a-board = Un dibujo necesita 6 filas de 7 casillas, con dos tipos de ficha y uno de casilla vacía.

## Why no game leads to a board

unreachable-floating = La ficha de la columna { $column }, fila { $row }, no tiene nada debajo.
unreachable-counts = Las fichas son { $first } y { $second }, pero quien empieza tiene tantas como su rival, o una más.
unreachable-won = Alguien habría ganado antes de caer la última de estas fichas.
unreachable-no-order = Ningún orden de turnos apila las fichas así.
unreachable-stopped = La búsqueda se detuvo antes de encontrar un orden de jugadas.

## Puzzles

puzzles-loading = Cargando los retos…
puzzles-unavailable = No se pudieron cargar los retos. Revisa tu conexión e inténtalo de nuevo.
puzzle-daily = Reto del día
puzzle-easier = Uno más fácil
puzzle-easier-note = También cuenta para la racha
puzzle-practice = Práctica
practice-note = Retos que se adaptan a tu nivel
puzzle = Reto
puzzles-missed = Fallados hace poco
puzzle-missed = Reto fallado { $number }
look-up-title = ¿Mirar la solución?
look-up-cost = El tablero de análisis la muestra, así que este reto contará como fallado.
look-up-daily = El tablero de análisis la muestra, así que este reto contará como fallado y ya no sumará a tu racha.
look-up-confirm = Mirarla
look-up-decline = Seguir probando
daily-revealed = Solución vista: sin racha
daily-streak =
    { $days ->
        [0] Resuélvelo para empezar una racha
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
practice-count = Completados: { $finished } de { $total }
daily-solved = Resuelto hoy
share-puzzle = Compartir este reto
puzzle-open = Resolver
puzzle-not-one = Esta posición no es un reto. No tiene una solución única que gane rápido o salve la partida.

puzzles-by-theme = Por tema
puzzles-threes = Filas y columnas
puzzles-diagonals = Diagonales
puzzles-double = Dos amenazas a la vez
puzzles-stacked = Amenazas apiladas
puzzles-under = Debajo de una amenaza
puzzles-defence = Salva la partida
puzzles-forcing = Secuencias forzadas
puzzles-quiet = Jugadas tranquilas
puzzles-waiting = Ganar esperando
puzzles-following = Responder encima

task-win =
    { $moves ->
        [one] { the-colour-capital } ganan en una
       *[other] { the-colour-capital } ganan en { $moves }
    }
task-win-detail = Solo una jugada gana tan rápido.
task-save = Salva a { the-colour }
task-save-detail = Todas las jugadas pierden, menos una.
puzzle-keep-going = Vas bien. Sigue así.
puzzle-slower = Una victoria más lenta
puzzle-slower-detail = Así ganas en { $moves }, pero se puede ganar en { $fastest }.
puzzle-solved = ¡Resuelto!
puzzle-answer = Esta es la solución
puzzle-themes = La idea: { $themes }.
puzzle-themes-stopped = La jugada salvadora frena la idea de tu rival: { $themes }.
puzzle-theme =
    { $theme ->
        [double] una amenaza doble
        [stacked] amenazas apiladas
        [forcing] una secuencia forzada
        [quiet] una jugada tranquila que prepara un ataque
        [waiting] ganar esperando
        [following] responder encima
       *[threes] completar una línea
    }
retry = Repetir
answer = Solución
skip = Saltar

## Settings

text-size = Tamaño del texto
percent = { $percent }{ "\u00A0" }%
computer-speed = Velocidad de la máquina
speed-fast = Rápida
speed-normal = Normal
speed-slow = Lenta
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
high-contrast = Alto contraste
landing-marks = Marcas de caída
sound = Sonido
vibration = Vibración
language = Idioma
language-system = Sistema
install-heading = Ponlo en tu pantalla de inicio
install-benefit = Se abre como cualquier app y funciona sin conexión.
install = Instalar
install-from-share-menu = Abre el menú Compartir del navegador y elige «Agregar a inicio» o «Añadir a pantalla de inicio».
install-starts-empty = Allí empieza sin datos. Para llevarte tus partidas, elige «Exportar» aquí y luego «Importar» en los «Ajustes» de allí.
about = Versión { $version }. Sin cuenta, sin anuncios, sin rastreo.

your-data = Tus datos
your-data-note = Solo se guardan en este dispositivo. Expórtalos para tener una copia o pasarlos a otro.
your-data-expiry-note = Tus datos se guardan en este navegador, que puede borrarlos tras una semana sin visitas. Expórtalos para tener una copia o trasladarlos.
notice-expiry = Este navegador puede borrar tus partidas si no entras en una semana.
expiry-keep = Conservar
expiry-title = Conserva tus partidas
expiry-home-screen = En tu pantalla de inicio, el juego conserva sus datos por mucho que tardes en volver.
export = Exportar
import = Importar
import-text = Pegar una copia
import-prompt = El texto de una copia de seguridad exportada
exported = Guardado como { $place }
export-too-large = Hay más de lo que cabe en una copia de seguridad (200 MB). Elimina antes algunas partidas.
export-failed = No se pudo guardar el archivo en Descargas ni en tu carpeta personal.
export-not-offered = No se pudo crear el archivo o no se abrió el menú de compartir. Revisa que el teléfono tenga espacio libre.
imported =
    { $games ->
        [0] Copia importada. No tenía partidas nuevas.
        [one] Copia importada, con { $games } partida nueva.
       *[other] Copia importada, con { $games } partidas nuevas.
    }
import-unreadable = No se pudo abrir el archivo.
import-too-large = Supera los 200 MB: es demasiado grande para ser una copia de seguridad.
import-not-a-backup = No es una copia de seguridad de esta app.
import-newer = Esta copia es de una versión más reciente. Actualiza primero la app.
import-damaged-round = La partida en curso de esta copia está dañada.
import-damaged-settings = Los ajustes de esta copia están dañados.
import-damaged-progress = El progreso de esta copia está dañado.
import-damaged-games = Una partida de esta copia está dañada.
import-nothing-changed = No se cambió nada.
erase = Borrar mis datos
erase-title = ¿Borrar todos tus datos?
erase-consequence = Tu partida en curso, las anteriores, tu progreso y tus ajustes se borrarán de este dispositivo para siempre.
erase-confirm = Borrar todo
erased = Tus datos se borraron.

warn-me = Avisarme
warn-me-note = Antes de un error claro contra la máquina. Una partida con aviso no cuenta para tu nivel.
board-colour = Tablero
board-teal = Turquesa
board-wood = Madera
board-blue = Azul
your-data-phone-note = Se guardan en este dispositivo y, si está activada, en la copia de seguridad del teléfono. Expórtalos para tener una copia o pasarlos a otro.
import-broken = No es una copia completa: está cortada o se alteró por el camino.
import-not-stored = La copia se leyó, pero no se pudo guardar, así que lo importado podría perderse al cerrar la app. Conserva la copia e impórtala de nuevo más tarde.
import-also = También se importó: { $items }.
import-left = Se omitió, para no cambiar lo que hay aquí: { $items }.
haul-deleted =
    { $games ->
        [one] { $games } partida que eliminaste
       *[other] { $games } partidas que eliminaste
    }
haul-round = una partida sin terminar
haul-link-games = partidas por enlace
haul-progress = retos y lecciones
haul-analyses = variantes exploradas
haul-settings = ajustes
haul-choices = nombres y opciones de «Nueva partida»
import-rest = Importar el resto
import-rest-title = ¿Importar lo omitido?
import-rest-consequence = Si difieren, la partida en curso, los ajustes, los nombres y el marcador de la copia reemplazan a los de este dispositivo. No se pierde ninguna partida terminada.
import-keep-mine = Conservar lo mío
erase-failed = No se pudo borrar todo porque el almacenamiento está bloqueado.

## Today

today = Hoy
today-day = Día { $day }
today-offer = Hoy: 5 minutos · día { $day }
today-start = Empezar
today-planning = Mirando tus últimas partidas…
today-progress = Hecho: { $done } de { $total }
today-positions =
    { $count ->
        [one] { $count } posición por corregir
       *[other] { $count } posiciones por corregir
    }
today-lessons =
    { $count ->
        [one] { $count } lección
       *[other] { $count } lecciones
    }
today-lines = Variantes de apertura
today-puzzles =
    { $count ->
        [one] { $count } reto
       *[other] { $count } retos
    }
today-own = De tus partidas
today-missed = Un reto que fallaste
today-done = Listo por hoy
gain-lesson = Lección aprendida: { $lesson }
gain-openings = Posiciones de apertura aprendidas: { $known }
gain-positions =
    { $count ->
        [one] { $count } posición corregida
       *[other] { $count } posiciones corregidas
    }
gain-puzzles =
    { $count ->
        [one] { $count } reto resuelto al primer intento
       *[other] { $count } retos resueltos al primer intento
    }
gain-missed = Lo que fallaste volverá
comes-back = Esta posición volverá
comes-back-tomorrow = Desde mañana, en «Hoy»
comes-back-later = En «Hoy», cuando le toque

## Beat Perfect

challenge = Vence a Perfecto
challenge-intro = Las negras pueden forzar la victoria. Consérvala todo lo que puedas.
challenge-holding = Conservas la victoria desde hace { move-count }.
challenge-held = Victoria conservada { move-count }
challenge-best =
    { $moves ->
        [0] Con negras es posible
        [one] Tu récord: victoria conservada { $moves } jugada
       *[other] Tu récord: victoria conservada { $moves } jugadas
    }
challenge-is-best = Tu récord hasta ahora
challenge-practice = Tras una pista o un fallo, es práctica
challenge-restart = Reiniciar
challenge-won = Venciste al nivel Perfecto

## Learn

guide = Reglas y consejos
path = Tu camino
path-done = Hecho: { $done } de { $total }
path-shown = Demostrado en tus partidas
path-costly =
    { $games ->
        [one] Te costó { $games } partida
       *[other] Te costó { $games } partidas
    }
learn-rules = Cómo jugar
learn-controls = Controles
learn-tips = Cinco consejos
learn-questions = Preguntas

rules = Alinea cuatro fichas
rules-text = Empiezan las negras y luego se juega por turnos. Cada ficha cae hasta la casilla libre más baja de su columna y ahí se queda. Cuatro seguidas del mismo color en fila, columna o diagonal ganan de inmediato. Si el tablero se llena sin ninguna línea, hay empate.
diagram-fall = Una ficha en la columna 4 cae en la casilla marcada
diagram-four = Las negras ganan en diagonal

control-touch = Pantalla táctil o ratón
control-touch-text = Toca cualquier parte de una columna. O mantén el dedo para ver dónde caerá la ficha, deslízalo a otra columna y levántalo para soltarla. Si cambias de idea, deslízalo fuera del tablero.
control-keys = Teclado
control-keys-text = Las flechas izquierda y derecha eligen la columna, y Enter o Espacio sueltan la ficha. Las teclas del 1 al 7 la sueltan de inmediato.
control-undo = Deshacer
control-undo-text = Retira tu última ficha y también la respuesta de la máquina. Funciona incluso con la partida terminada.

tip-centre = Ocupa el centro
tip-centre-text = Todas las líneas horizontales y diagonales pasan por la columna central. Una ficha ahí te ayuda más, y estorba más a tu rival, que una en el borde.
diagram-centre = Por las casillas centrales pasan más líneas
tip-two-threats = Crea dos amenazas a la vez
tip-two-threats-text = Una amenaza es una casilla libre que completaría tu línea de cuatro. Una sola se bloquea fácilmente, así que crea dos con una ficha. O apílalas: si te bloquean la de abajo, te dan la de arriba.
diagram-double = Las negras ganan por cualquier lado
diagram-stacked = Dos amenazas de las negras, una sobre otra
tip-under = Nunca juegues debajo de una amenaza
tip-under-text = Antes de jugar, mira la casilla de arriba. Si completa la línea de tu rival, tu ficha será el escalón que necesita para alcanzarla.
diagram-under = Si las negras juegan en la columna 5, las blancas ganan encima
tip-parity = Filas impares para las negras, pares para las blancas
tip-parity-text = Cuenta las filas desde abajo. Cuando se acaban las jugadas seguras, las filas 1, 3 y 5 suelen ser para las negras, y las 2, 4 y 6, para las blancas. Pon tus amenazas en tus filas y espera.
diagram-parity = Una amenaza de las negras en la fila 3 dará fruto al final
tip-block = Bloquea las parejas abiertas y vigila las diagonales
tip-block-text = Dos fichas juntas con espacio a ambos lados se convierten en tres imparables, así que bloquéalas pronto. Las diagonales son las líneas más difíciles de ver: revisa ambas antes de cada jugada.
diagram-open-two = Las blancas deben bloquear ya la pareja abierta
diagram-diagonal = Una diagonal negra difícil de ver

faq-name = ¿Esto es Conecta 4?
faq-name-text = Las reglas son las mismas, pero ese nombre es una marca de Hasbro, que no tiene nada que ver con esta app.
faq-first = ¿Es mejor jugar primero?
faq-first-text = Sí. El juego está resuelto: si nadie falla, quien empieza en el centro gana. Empezar junto al centro solo empata, y en cualquier otra columna, pierde.
faq-levels = ¿Cómo juega cada nivel?
faq-levels-text = Hay veinte, y cada uno es un animal. A los más bajos se les escapan tríos como a un niño, los intermedios caen en trampas y los más altos solo pierden ante planes largos. Fácil es Ratón; Medio, Perro; Difícil, Lobo, y Perfecto, Búho. «Ajustar a mi nivel» elige el animal antes de cada partida para que sea igualada. Cada nivel juega igual de bien en un teléfono lento.
faq-two = ¿Pueden jugar dos personas en un teléfono?
faq-two-text = Sí. Elige «Nueva partida», luego «2 jugadores (local)», y pasa el teléfono en cada turno. Puedes jugar un duelo, usar reloj o dar ayuda a quien menos sabe. Si tu amigo está lejos, elige «Por enlace».

continue = Continuar
learn-marks = Marcas del tablero
shape-small-ring = Aro pequeño
shape-thin-ring = Aro fino en torno a una ficha
shape-lit-number = Número resaltado
shape-diamond = Rombo
shape-cross = Cruz
shape-numbered-disc = Ficha numerada
shape-linked-dots = Puntos unidos
shape-line = Línea
shape-corners = Esquinas
shape-faint-disc = Ficha tenue de borde discontinuo
shape-star = Estrella
mark-wins = El bando de ese color gana en esta casilla
mark-step = Una jugada de la variante mostrada
mark-pair = Si un bando ocupa la casilla de abajo, el otro responde en la de arriba
mark-four = Donde se completaría una línea de cuatro

## Finish it

drills = Remata la partida
drills-intro = Juega una posición hasta el final contra el nivel Perfecto. Si una jugada la echa a perder, ves por qué y lo intentas otra vez.
drills-win = Gana una partida ganada
drills-draw = Mantén el empate
drill-length = De { $fewest } a { $most } jugadas
drills-done =
    { $count ->
        [0] Aún sin completar
       *[other] Completados: { $count }
    }
drill-title = Contra Perfecto
drill-preparing = Preparando la posición…
drill-draw-task = Mantén el empate con { the-colour }
drill-win-detail = Vale cualquier jugada que conserve la victoria.
drill-draw-detail = Vale cualquier jugada que no pierda.
drill-mend-detail = Aquí se torció una de tus partidas.
drill-won = La ganaste
drill-held = Mantuviste el empate
drill-unaided = Y sin pistas ni reintentos.
drill-aided = Esta vez, con alguna pista o reintento.
drill-thrown-win = Así se escapa la victoria
drill-thrown-draw = Así se escapa el empate
drill-hopeless = Aquí ya no hay nada por lo que luchar.

## The opening trainer

openings = Entrenador de aperturas
openings-note = Aprende a ganar con negras
openings-loading = Cargando las aperturas…
openings-unavailable = No se pudieron cargar las aperturas. Revisa tu conexión e inténtalo de nuevo.
openings-known =
    { $known ->
        [one] { $known } posición aprendida
       *[other] { $known } posiciones aprendidas
    }
openings-limits = ¿Dónde acaban las variantes del entrenador de aperturas?
openings-limits-text = Respondan lo que respondan los niveles Difícil y Perfecto, sus jugadas llevan a un plan de las lecciones o te dejan a una jugada de él. Las demás variantes responden a lo que es probable que juegue una persona. Si las blancas se salen de ellas, aún puedes forzar la victoria, pero tendrás que encontrar tú las jugadas.
opening-line = Variante { $number }
opening-recall = ¿Qué jugada aprendiste aquí?
opening-only-move = Nada que recordar: solo hay una jugada segura.
opening-find-attack = Puedes deducirla: gana solo con amenazas.
opening-find-set-up = Puedes deducirla: prepara un ataque que las blancas no puedan parar.
opening-find-follow-up = Puedes deducirla: busca una jugada tras la que baste responder encima.
opening-new = Nueva: juega en la columna { $column }
opening-move = Juega en la columna { $column }
opening-wins-too = La columna { $column } también gana
opening-attack = Victoria solo con amenazas
opening-set-up = El ataque está listo
opening-follow-up = Ahora responde encima
opening-odd-threat = Conserva tu amenaza impar
opening-open = La variante acaba aquí
opening-keeps = Eso conserva la victoria.
opening-only-win = Ninguna otra jugada gana.
opening-builds = Eso construye la línea marcada, la meta de esta variante.
opening-heads-for = Así sigues rumbo a la línea marcada.
opening-wins-too-text = Pero esta variante sigue con la columna { $column }, y esa es la que hay que aprender.
opening-set-up-text = Amenazas con las jugadas numeradas. Hagan lo que hagan las blancas, puedes ganar solo con amenazas.
opening-follow-up-text = Juega encima de cada ficha blanca, y tu amenaza de la columna { $column } gana.
opening-follow-spares-text = Si las blancas ocupan una casilla enmarcada, ocupa otra. Si no, juega encima. Tu amenaza de la columna { $column } gana.
opening-odd-threat-text = No juegues debajo. Gana con amenazas si puedes, y no se lo permitas al rival. Si no, filas impares en la columna { $column } y pares en el resto, mejor sobre una blanca.
opening-open-text = Puedes forzar la victoria, pero el entrenador no tiene más jugadas ni un plan. Desde aquí sigues por tu cuenta.
opening-play-out = Rematar

## Lessons

step-of = Paso { $step } de { $steps }
watch-again = Ver otra vez
lesson-done = Lección completada

lesson-rules = Haz cuatro, bloquea tres
lesson-rules-1 = Suelta una ficha en cualquier columna.
lesson-rules-1-right = Cae a la casilla libre más baja y ahí se queda. Luego le toca al otro color.
lesson-rules-2 = Cuatro en línea ganan. Tienes tres en columna: complétala.
lesson-rules-2-right = Cuatro en columna.
lesson-rules-2-wrong = Busca tres fichas negras, una sobre otra, y pon la cuarta.
lesson-rules-3 = En fila también se gana, y la última ficha puede ir en medio.
lesson-rules-3-right = Llenaste el hueco: cuatro en fila.
lesson-rules-3-wrong = Busca un hueco entre tus fichas en la fila de abajo.
lesson-rules-4 = Ahora llevas las blancas y las negras tienen tres. Evita la cuarta.
lesson-rules-4-right = ¡Buen bloqueo! Fíjate siempre en lo que prepara tu rival.
lesson-rules-4-wrong = Las negras ganarían en la casilla marcada.

lesson-centre = El centro
lesson-centre-1 = Solo una primera jugada asegura la victoria: la que forma parte de más líneas.
lesson-centre-1-right = Todas las líneas horizontales y diagonales pasan por esta columna.
lesson-centre-1-wrong = Así las negras pierden su ventaja. ¿Qué columna está más lejos de los bordes?
lesson-centre-2 = Las blancas también quieren el centro. No lo cedas.
lesson-centre-2-right = Las casillas del medio de la columna central son las mejores del tablero.
lesson-centre-2-wrong = Así las blancas ocupan la siguiente casilla central y pierdes tu victoria segura.

lesson-double = Dos amenazas a la vez
lesson-double-1 = Pon tres en fila con una casilla libre a cada lado.
lesson-double-1-right = Dos amenazas, y las blancas solo pueden bloquear una.
lesson-double-1-wrong = Alarga tu pareja de la fila de abajo, sin dejar huecos.
lesson-double-2 = Las blancas bloquearon un lado. Ocupa el otro.
lesson-double-2-right = Por eso dos amenazas a la vez siempre ganan.
lesson-double-2-wrong = El otro lado de tu trío sigue libre.
lesson-double-3 = Las amenazas pueden estar en líneas distintas. Busca la jugada que crea dos.
lesson-double-3-right = Las negras no pueden bloquear las dos casillas marcadas.
lesson-double-3-wrong = Busca una casilla donde se crucen dos de tus líneas incompletas.

lesson-stacked = Amenazas apiladas
lesson-stacked-1 = Tienes dos casillas ganadoras, una justo sobre la otra. Pon la de abajo a tu alcance.
lesson-stacked-1-right = Las blancas deben bloquear la de abajo, y eso deja la de arriba a tu alcance.
lesson-stacked-1-wrong = Tus dos casillas ganadoras están en la columna 5. Ponlas a tu alcance.
lesson-stacked-2 = Las blancas bloquearon la amenaza de abajo. Usa la de arriba.
lesson-stacked-2-right = Su propio bloqueo te sirvió de escalón.
lesson-stacked-2-wrong = Juega justo encima del bloqueo de las blancas.
lesson-stacked-3 = Ahora haz lo mismo con las blancas.
lesson-stacked-3-right = Bloqueen o no las negras, ganas en la próxima jugada.
lesson-stacked-3-wrong = Busca una columna donde puedas ganar en dos casillas, una sobre otra.

lesson-under = Debajo de una amenaza
lesson-under-1 = A las blancas les falta una casilla en la fila 2. Juega sin ayudarlas.
lesson-under-1-right = Las blancas no alcanzarán la casilla marcada hasta que alguien ocupe la de abajo.
lesson-under-1-wrong = Tu ficha es el escalón que les faltaba a las blancas para llegar a la casilla marcada.
lesson-under-2 = Aquí las negras cometieron ese error. Aprovéchalo.
lesson-under-2-right = La ficha negra subió la tuya a la casilla ganadora.
lesson-under-2-wrong = Juega encima de la última ficha negra.
lesson-under-3 = Una columna es una trampa para las blancas. Busca la amenaza negra y juega en otra.
lesson-under-3-right = Dejaste vacía la casilla debajo de la amenaza.
lesson-under-3-wrong = Ahora las negras pueden llegar a la casilla marcada y ganar.

lesson-open-two = Bloquear una pareja abierta
lesson-open-two-1 = Las negras tienen dos abajo, con espacio a ambos lados. Bloquéalas ya.
lesson-open-two-1-right = Con un lado cerrado, las negras no pueden crear ahí dos amenazas a la vez.
lesson-open-two-1-wrong = Las negras hacen tres con ambos lados libres y solo puedes bloquear uno. Juega junto a la pareja.
lesson-open-two-2 = Dos fichas con un hueco en medio son igual de peligrosas. Bloquéalas.
lesson-open-two-2-right = En el hueco o justo al lado: ambas opciones evitan el trío abierto.
lesson-open-two-2-wrong = Las negras llenan el hueco y tienen tres con ambos lados libres.

lesson-diagonals = Diagonales
lesson-diagonals-1 = Puedes ganar ya. Mira las diagonales.
lesson-diagonals-1-right = Cuatro en diagonal, subiendo hacia la derecha.
lesson-diagonals-1-wrong = Parte de tu ficha de la columna 2 y sube hacia la derecha.
lesson-diagonals-2 = Las negras están por ganar. Busca la diagonal y bloquéala.
lesson-diagonals-2-right = Hay diagonales en dos direcciones: revisa ambas antes de cada jugada.
lesson-diagonals-2-wrong = Las negras ganan en la casilla marcada, en lo alto de una diagonal.

lesson-forcing = Secuencias forzadas
lesson-forcing-1 = Una amenaza al alcance obliga a bloquear, así que ya sabes la respuesta. Empieza la secuencia numerada.
lesson-forcing-1-right = Las negras no tienen elección. Mira qué te permitirá su bloqueo.
lesson-forcing-2 = Las negras bloquearon y vuelve a tocarte. Crea dos amenazas a la vez.
lesson-forcing-2-right = Tu primera amenaza preparó estas dos.
lesson-forcing-3 = Gana en tres jugadas. Empieza con una amenaza que las blancas deban bloquear.
lesson-forcing-3-right = Las blancas deben bloquear, y no pueden parar también las dos amenazas que apilaste en la columna 6.
lesson-forcing-play = Puedes ganar creando una amenaza en cada jugada. Busca el orden correcto.

lesson-defending = Defenderse a tiempo
lesson-defending-1 = Pregúntate siempre qué haría tu rival. Las negras crearían dos amenazas a la vez: ocupa antes esa casilla.
lesson-defending-1-right = Una jugada más tarde, ningún bloqueo habría servido.
lesson-defending-2 = Las negras están por apilar dos amenazas. Evítalo ya.
lesson-defending-2-right = Era la única defensa. Las demás jugadas pierden en tres o menos.
lesson-defending-3 = Las blancas están por iniciar una secuencia forzada. Búscala y evítala.
lesson-defending-3-right = Cuando empieza una secuencia así, ya no vuelves a elegir tu jugada.
lesson-defending-play = Las negras están por iniciar una secuencia forzada. Evítala y mantén el empate.

lesson-parity = Filas pares e impares
lesson-parity-film = ¿De quién es cada fila?
lesson-parity-film-watch = Las negras juegan y las blancas responden encima. Mira quién llena las filas sombreadas.
lesson-parity-film-rule = Mientras las blancas respondan encima, las filas 1, 3 y 5 son de las negras, y las 2, 4 y 6, de las blancas.
lesson-parity-1 = Las filas 1, 3 y 5 favorecen a las negras. Crea una amenaza en la 5, aunque aún no la alcances.
lesson-parity-1-right = Ahora juega encima de cada ficha blanca. Las blancas nunca tendrán esa casilla, y ganas ahí, o antes.
lesson-parity-1-wrong = Busca la jugada que te da tres de una línea con la casilla libre en la fila 5.
lesson-parity-2 = Final de otra partida: tu amenaza espera en la fila 5. Deja a las blancas sin jugada segura.
lesson-parity-2-right = Las blancas deben jugar debajo de tu amenaza, y tú ganas encima.
lesson-parity-2-wrong = Así las blancas ocupan tu casilla ganadora. Mejor gasta la última jugada de espera.
lesson-parity-3 = Las filas 2, 4 y 6 favorecen a las blancas. Crea una amenaza en la 4.
lesson-parity-3-right = Es la única jugada que gana, y la amenaza está en una fila de las blancas.
lesson-parity-3-wrong = Busca la jugada que te da tres de una línea con la casilla libre en la fila 4.

lesson-squeeze = Sin jugadas seguras
lesson-squeeze-1 = Nadie puede pasar, y jugar bajo una amenaza pierde. Ocupa la última casilla segura.
lesson-squeeze-1-right = Jueguen donde jueguen las negras, ganas en la casilla de arriba.
lesson-squeeze-2 = Cuenta las casillas seguras que quedan y asegúrate de que la última sea tuya.
lesson-squeeze-2-right = Una para ti, una para las negras, una para ti. Luego deben jugar debajo de tu amenaza.
lesson-squeeze-3 = Ambos bandos amenazan en la misma columna. Obliga a las negras a abrirla.
lesson-squeeze-3-right = Las negras se quedan antes sin jugadas seguras, y tu amenaza es la de abajo.
lesson-squeeze-play = Nunca juegues bajo una amenaza, ni siquiera tuya. Agota las jugadas seguras: a las negras se les acaban antes.

lesson-following = Responder encima
lesson-following-1 = Tras la jugada marcada, las casillas libres van por pares. Responde encima de cada ficha negra.
lesson-following-1-right = La casilla de arriba de cada par es tuya, y también la de tu amenaza en la fila 4.
lesson-following-2 = Más adelante, las negras acaban de jugar. Sigue respondiendo encima.
lesson-following-2-right = Al final, las negras deben jugar debajo de tu amenaza.
lesson-following-3 = Las negras también pueden hacerlo, con una amenaza en la fila 3 o 5. Deja solo pares en las demás columnas.
lesson-following-3-right = Desde ahora, basta jugar encima de cada ficha blanca.
lesson-following-play = Deja las casillas libres en pares y responde encima hasta el final.

lesson-odd-even = Impar contra par
lesson-odd-even-1 = Las blancas amenazan en una fila par. Una amenaza negra en fila impar, en otra columna, suele imponerse.
lesson-odd-even-1-right = Las blancas se quedarán sin jugadas seguras y deberán ceder su amenaza o jugar bajo la tuya.
lesson-odd-even-2 = Las blancas esperan en la fila 2. Crea en la 3 una amenaza que aguante más.
lesson-odd-even-2-right = Tu amenaza impar gana la espera.
lesson-odd-even-3 = En una misma columna, la amenaza de abajo llega antes. Crea una justo bajo la de las blancas.
lesson-odd-even-3-right = No se llega a la amenaza blanca sin pasar por la tuya.
lesson-odd-even-play = Tu amenaza está en una fila impar, y la de las blancas, en una par. Haz valer la tuya.

lesson-spare = Jugadas de espera
lesson-spare-1 = Una jugada de espera no estropea nada y cede el turno. Haz una: tu amenaza de la fila 6 puede esperar.
lesson-spare-1-right = Tu amenaza sigue en pie, y ahora son las negras las que deben buscar jugada.
lesson-spare-2 = Tu amenaza espera otra vez en la fila 6. Busca la jugada de espera que conserva la victoria.
lesson-spare-2-right = Tu amenaza sigue intacta, y al final la casilla marcada es tuya.
lesson-spare-3 = No toda jugada tranquila sirve para esperar. Mira qué les daría cada una a las negras.
lesson-spare-3-right = Es la única jugada que aún gana.
lesson-spare-play = Reserva tu amenaza y elige con cuidado cada jugada de espera.

lesson-openings = Aperturas
lesson-openings-1 = Las negras pueden forzar la victoria, pero a menudo solo vale una jugada. Mientras las blancas respondan en el centro, sigue ahí.
lesson-openings-1-right = Cualquier otra jugada habría perdido.
lesson-openings-2 = El centro está lleno. Busca una jugada ganadora.
lesson-openings-2-right = Justo al lado del centro, a izquierda o derecha. Ninguna otra columna gana.
lesson-openings-3 = Las blancas jugaron a tu lado, y ahora el centro solo empata. Busca una jugada ganadora.
lesson-openings-3-right = Ganan las columnas 6 y 7. Estas jugadas se aprenden de memoria, y el entrenador de aperturas las enseña.
lesson-openings-play = La apertura acaba cuando llega a un plan. Aquí hay una jugada tras la que basta responder encima.

shortfall-unmarked = Esa jugada también es buena, pero este paso trata de la marcada.
shortfall-out-of-reach = Eso crea dos amenazas, pero ambas deben estar al alcance de tu próxima ficha.
shortfall-blockable = Esa amenaza está al alcance, así que tu rival la bloquea sin más. Crea una que tenga que esperar.
shortfall-other-column = Esa es la columna de las dos amenazas, pero la ficha que las crea va en otra.
