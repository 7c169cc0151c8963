### Model-translated from en.ftl.

## Frame

app-name = Quatro em Linha
screen-title = { $screen } · { app-name }
nav-play = Jogar
nav-puzzles = Desafios
nav-learn = Aprender
nav-games = Partidas
nav-settings = Ajustes
close = Fechar
dismiss = Fechar aviso
done = Concluído
next = Próximo
go-up = Voltar
keep-it = Manter
list = { $list }, { $next }
sentences = { $first } { $next }
date =
    { $day } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }

shortcuts = Atalhos de teclado
key-digits = Jogar nessa coluna
key-arrows = Escolher uma coluna ou percorrer uma análise
key-enter = Jogar na coluna escolhida (Espaço também serve)
key-escape = Fechar um painel
key-help = Mostrar esta lista

notice-round-set-aside = Não foi possível ler um trecho da sua partida salva. Ele foi posto de lado e o resto foi mantido.
notice-settings-set-aside = Não foi possível ler alguns ajustes. Eles foram postos de lado e voltaram ao padrão.
notice-progress-set-aside = Não foi possível ler parte do seu progresso nos desafios e lições. Ela foi posta de lado e o resto foi mantido.
notice-games-set-aside = Não foi possível ler algumas partidas anteriores. Elas foram postas de lado e as outras foram mantidas.
notice-adjourned = Havia outra partida em andamento. Ela foi guardada para você.
adjourned-resume = Voltar a ela
notice-newer-version = Seus dados foram salvos por uma versão mais recente e continuam intactos. Atualize o app para voltar a salvar.
notice-storage-waiting = Suas partidas salvas estão seguras, mas aguardam uma parte do app que ainda não foi carregada. Você pode continuar jogando.
notice-storage-full = Sua partida não está sendo salva porque o armazenamento está cheio. Você pode continuar jogando.
notice-storage-unavailable = Sua partida não está sendo salva porque o armazenamento está bloqueado. Você pode continuar jogando.
notice-no-background = Aqui o robô não consegue pensar em segundo plano, então a tela pode ficar mais lenta na vez dele.
notice-no-book = Não foi possível carregar o livro de aberturas, então o nível Perfeito, as dicas e as análises ficarão lentos nas primeiras jogadas.
notice-no-language = Não foi possível carregar o seu idioma. Por enquanto, o app fica em inglês.

## The connection

startup-failed = Não foi possível carregar o jogo. Verifique a conexão.
startup-too-old = Este navegador é antigo demais para o jogo. Atualize-o ou tente outro.
web-view-too-old = A WebView deste aparelho é antiga demais para o jogo. No Android, atualize o Android System WebView. Nos outros, atualize o sistema.
notice-slow-connection = A conexão está lenta, então parte do app ainda está carregando.
notice-no-answer = As dicas, as análises e os níveis mais altos esperam uma parte do app que não carregou.
screen-loading = Carregando…
screen-unavailable = Não foi possível carregar esta tela. Verifique a conexão e tente de novo.
offline-ready = Pronto para usar sem internet
offline-not-yet = Ainda não funciona sem internet. Mantenha a conexão mais um pouco.
offline-unavailable = Este navegador não consegue guardar o app para usar sem internet.

## Board

board = Tabuleiro
# A chosen disc is also the name of a player who has given none, so it is singular.
colour =
    { $colour ->
        [black] Pretas
        [heart] Coração
        [sun] Sol
        [leaf] Folha
        [moon] Lua
        [bolt] Raio
        [drop] Gota
       *[white] Brancas
    }
disc-in-column =
    { $colour ->
        [black] preta
        [heart] coração
        [sun] sol
        [leaf] folha
        [moon] lua
        [bolt] raio
        [drop] gota
       *[white] branca
    }
cell-empty = vazia
board-cells = O tabuleiro, casa por casa
column-heading = Coluna { $column }
row-heading = Fileira { $row }
column-empty = Coluna { $column }: vazia
column-holding = Coluna { $column }: { $discs }
column-holding-full = Coluna { $column }: { $discs }, cheia
column-full = A coluna { $column } está cheia

## The board's marks

mark-landing = Uma peça cairia aqui
mark-last = A última jogada
mark-drop-here = Jogue aqui
mark-hands-over = Evite esta casa
mark-star = Uma peça de uma linha vencedora
mark-played = A jogada feita na partida
mark-look = A casa a observar
mark-on-row = Fileira { $row }: { $mark }.
the-colour-capital =
    { $colour ->
        [black] As pretas
        [heart] Os corações
        [sun] Os sóis
        [leaf] As folhas
        [moon] As luas
        [bolt] Os raios
        [drop] As gotas
       *[white] As brancas
    }
mark-wins-spoken = { the-colour-capital } vencem nesta casa
of-colour =
    { $colour ->
        [black] das pretas
        [heart] dos corações
        [sun] dos sóis
        [leaf] das folhas
        [moon] das luas
        [bolt] dos raios
        [drop] das gotas
       *[white] das brancas
    }
mark-step-spoken = Peça { $number } da variante, { of-colour }
the-colour =
    { $colour ->
        [black] as pretas
        [heart] os corações
        [sun] os sóis
        [leaf] as folhas
        [moon] as luas
        [bolt] os raios
        [drop] as gotas
       *[white] as brancas
    }
mark-pair-spoken = A uma peça aqui, { the-colour } respondem na casa de cima
mark-four-spoken = Uma linha de quatro iria daqui até a coluna { $column }, fileira { $row }

## The list of moves

move-list = Jogadas
move-list-empty = Nenhuma jogada ainda
move-list-entry = { $number }. { colour }, coluna { $column }
move-list-error = { $number }. { colour }, coluna { $column }, um erro
move-list-instead = em vez da { $number }:

## Play

you = Você
player-number = Jogador { $number }
player-card = { $name }, { colour }, pontos: { $wins }
level =
    { $level ->
        [easy] Fácil
        [medium] Médio
        [hard] Difícil
       *[perfect] Perfeito
    }

your-turn = Sua vez
computer-thinking = O robô está pensando
to-move = Vez { of-colour }
turn-of = { $name }, sua vez
black-opens = { the-colour-capital } começam
dropped-spoken = { the-colour-capital } jogaram na coluna { $column }, fileira { $row }.

you-win = Você venceu!
you-win-match = Você venceu o duelo!
player-wins = { $name } venceu
draw = Empate

undo = Desfazer
hint = Dica
review = Analisar
resign = Desistir
rematch = Revanche
new-game = Nova partida
keep-playing = Continuar
resign-title = Desistir desta partida?
resign-to-computer = O robô fica com a vitória.
resign-to-friend = { $loser } desiste e { $winner } fica com a vitória.
restart-title = Sair desta partida?
restart-consequence = Ela não terminou, então não vai contar para ninguém.
restart-confirm = Começar outra

opponent = Adversário
vs-computer = Contra o robô
two-players = 2 jogadores (local)
your-disc = Sua peça
random = Sortear

score = Placar: { $first } a { $second }
reset-score = Zerar placar

how-to-win-by-tap = Alinhe quatro. Toque numa coluna.
how-to-win-by-click = Alinhe quatro. Clique numa coluna.
how-to-win-by-key = Alinhe quatro. Clique numa coluna ou tecle de 1 a 7.

## The ladder of twenty animals, and the player's level

level-heading = Nível
level-number = Nível { $number }
animal =
    { $number ->
        [1] Pintinho
        [2] Sapo
        [3] Rato
        [4] Coelho
        [5] Porco
        [6] Gato
        [7] Raposa
        [8] Panda
        [9] Cervo
        [10] Pinguim
        [11] Cachorro
        [12] Guaxinim
        [13] Macaco
        [14] Urso
        [15] Tigre
        [16] Lobo
        [17] Leão
        [18] Elefante
        [19] Polvo
       *[20] Coruja
    }
level-line =
    { $number ->
        [1] Pintinho bica quase ao acaso e não vê a maioria dos trios, nem os dele.
        [2] Sapo costuma ver os próprios trios, mas não a maioria dos seus.
        [3] Rato costuma vencer se pode, mas não vê cerca de metade dos seus trios.
        [4] Coelho não vê cerca de um terço dos seus trios, sobretudo na diagonal.
        [5] Porco não vê cerca de um quinto dos seus trios, sobretudo na diagonal.
        [6] Gato não vê cerca de um décimo dos seus trios, sobretudo na diagonal.
        [7] Raposa vê quase todos os trios, mas cai muito em ameaças duplas.
        [8] Panda vê todos os trios, mas cai muito em ameaças duplas.
        [9] Cervo vê todos os trios, mas às vezes cai em ameaças duplas.
        [10] Pinguim vê todos os trios e raramente cai em ameaças duplas.
        [11] Cachorro vê 4 peças à frente, então fareja as ameaças duplas.
        [12] Guaxinim vê 6 peças à frente e acha toda vitória em 3 jogadas.
        [13] Macaco vê 8 peças à frente e acha toda vitória em 4 jogadas.
        [14] Urso vê 10 peças à frente e acha toda vitória em 5 jogadas.
        [15] Tigre vê 12 peças à frente e acha toda vitória em 6 jogadas.
        [16] Lobo vê 14 peças à frente e acha toda vitória em 7 jogadas.
        [17] Leão vê 22 peças à frente. Só perde para um plano mais longo.
        [18] Elefante vê 28 peças à frente. Só perde para um plano mais longo.
        [19] Polvo vê 30 peças à frente. Só perde para um plano mais longo.
       *[20] Coruja nunca erra. Só dá para vencê-la com as pretas e sem falhas.
    }
rung = { $name }, nível { $number }
rung-named = { $name }, nível { $number }, { level }
beaten = Você já venceu.
animal-thinking = { $name } está pensando
animals-beaten = Animais vencidos: { $beaten } de 20
play-animal = Jogar contra { $name }
match-strength = Ajustar ao meu nível
invite-friend = Ou jogue com um amigo
first-win = Sua primeira vitória contra { $name }
level-unsettled = Ainda medindo seu nível
level-next = A seguir: { $name }.
level-unsettled-why = Ele aparece após algumas partidas equilibradas, sem dicas nem desfazer.
level-rose = Você chegou ao nível { $now }
level-fell = Seu nível agora é { $now }
level-is = Seu nível é { $now }
level-progress = Progresso até o nível { $number }
level-peer = Mais ou menos como { $name }
restart-lost = Você não pode mais impedir o robô de vencer, então ela vai contar como derrota.
practice = Treino
practice-hint = Após uma dica, a partida é treino
practice-undo = Após desfazer, a partida é treino
practice-warning = Após um aviso, a partida é treino
practice-played-on = A partir de uma posição, é treino
practice-win = Sua vitória conta. O resto é treino
practice-loss = Conta como derrota. O resto é treino
practice-draw = O empate conta. O resto é treino
counted-win = contou como vitória
counted-loss = contou como derrota
counted-draw = contou como empate
restart-practice = O primeiro resultado conta para o seu nível e fica em “Partidas”.
restart-over = Ela acabou de terminar e está guardada em “Partidas”.
offer-after-wins =
    { $count ->
        [3] Três vitórias seguidas
       *[other] { $count } vitórias seguidas
    }
offer-after-losses =
    { $count ->
        [3] Três derrotas seguidas
       *[other] { $count } derrotas seguidas
    }
offer-animal = Desafiar { $name }
your-level = Seu nível
level-graph = Evolução do seu nível, de { $before } para { $now }
used-warnings = com avisos
played-on = retomada de uma posição
sight = Quantas vezes você vê
sight-upright = Três numa coluna
sight-across = Três lado a lado
sight-diagonal = Três na diagonal
sight-under = Jogada que entrega a vitória
sight-double = Duas ameaças de uma vez
practise-threes = Treinar como achar trios
practise-diagonals = Treinar diagonais
practise-double = Treinar ameaças duplas
practise-under = Treinar não entregar a vitória

## Two people at one device

recent-names = Nomes recentes
disc-heading = Peça
black-and-white = Pretas e brancas
disc-given = Para não confundir, você joga com { the-colour }.
help-heading = Ajuda
name-renames = Com um novo nome, você mantém seus pontos e partidas.
name-seats = { $name } já jogou aqui e vai ocupar este lugar.
someone-else = Outra pessoa joga
new-person = Novo jogador
seat-title = Trocar de jogador?
seat-confirm = Trocar
who-starts = Quem começa
who-resigns = Quem desiste
help-for = Ajuda para { $name }
help-none = Sem ajuda
help-threats = Ameaças
help-traps = Armadilhas
help-note = Na sua vez, uma seta mostra onde vencer ou bloquear, e um xis, onde não jogar. “Armadilhas” vê também as ameaças duplas.
match-heading = Duelo
match-open = Livre
match-first-to = Até { $wins }
match-won = { $name } venceu o duelo
match-score = { $first } a { $second }, vence quem chegar a { $wins }
restart-match-title = Sair deste duelo?
reset-title = Zerar o placar?
reset-consequence = Os dois jogadores voltam a 0. O que foi jogado continua em “Partidas”.
clock-heading = Relógio
clock-none = Não
clock-ten-seconds = 10 s por vez
clock-one-minute = 1 min
clock-three-minutes = 3 min
clock-low = O tempo está acabando.
pause = Pausar
resume = Retomar
paused = Em pausa
won-on-time = decidida no tempo
face-to-face = Frente a frente
rivalries = Confronto direto
more-pairs = Mais duplas
rivalry-draws =
    { $draws ->
        [0] { $draws } empates
        [one] { $draws } empate
       *[other] { $draws } empates
    }

## Playing by link, with a friend who is far away

by-link = Por link
link-disc = Sua peça
friend = Amigo
friend-name = Nome do seu amigo (opcional)
link-note = A cada jogada, você envia um link ao seu amigo, por qualquer chat. Essas partidas aparecem em “Partidas”.
link-game = Partida por link
link-games = Partidas por link
link-edit = Opções desta partida
pairing-link = { colour } contra { $name }, por link
send-move = Enviar jogada
link-open = Solte uma peça e depois envie a jogada
link-ready = Pronta para enviar
link-send-or-undo = Você pode desfazer a jogada até enviá-la
link-send-invitation = Envie o link, e seu amigo começa
link-send-result = Envie o link para o seu amigo ver o resultado.
link-their-turn = Esperando { $name }
link-waiting = Abra o link de resposta, ou copie e toque em “Colar”
link-old = Esse link é antigo. Esta é a posição mais recente.
link-resign = Seu amigo fica com a vitória assim que você enviar o link.
link-remove = Ela sai deste aparelho, e seu amigo não é avisado.
paste = Colar
paste-letters =
    { $games ->
        [one] Uma partida por link
       *[other] { $games } partidas por link
    }
link-copied = Copiado. Agora envie ao seu amigo por qualquer chat.
link-copy-by-hand = Selecione a mensagem acima, copie e envie ao seu amigo.
link-invited = Um amigo convida você para jogar. Solte uma peça e envie a jogada. Quatro em linha vencem.
link-invited-by = { $name } convida você para jogar. Solte uma peça e envie a jogada. Quatro em linha vencem.
link-guessed-side = Você enviou este link? Trocar de lado
link-which-side = Neste aparelho você joga com { the-colour }, mas o link vem desse lado. Nada foi alterado.
link-other-side = Jogo com { the-colour }
link-swap-sides = Trocar: jogo com { the-colour }
link-add-name = Adicionar seu nome
link-own-name = Seu nome, para o seu amigo (opcional)
link-deleted = Você apagou esta partida deste aparelho.
link-bring-back = Recuperar
link-offer-rematch = Terminou. Revanche?
link-due = { $name } espera por você
links-due =
    { $games ->
        [one] { $games } partida por link à espera
       *[other] { $games } partidas por link à espera
    }
link-to-app = Continuar no app
link-to-app-note = Se você instalou o app Quatro em Linha, abra esta partida nele. Para o da tela inicial, copie a partida e escolha “Colar uma partida” em “Partidas”.
link-open-app = Abrir o app
link-not-copied = Não foi possível copiar.
message-invitation = Vamos jogar Quatro em Linha!
message-you-open = Você começa.
message-moved = Joguei na coluna { $column }. Sua vez!
message-won = Joguei na coluna { $column } e venci!
message-drawn = Joguei a última peça na coluna { $column }. Deu empate!
message-resigned = Desisto. Você venceu!
link-without-site = No Quatro em Linha, escolha “Colar uma partida” em “Partidas” e cole esta mensagem.
link-cut-short = Este link está cortado, então nada foi alterado. Peça para enviarem de novo.
link-altered = Este link foi modificado no caminho, então nada foi alterado. Peça para enviarem de novo.
link-contradicts = As jogadas deste link não batem com a partida neste aparelho, então nada foi alterado.
link-not-made-here = Este link tem uma jogada sua que não foi feita neste aparelho, então nada foi alterado.
link-open-own = Abrir a partida
link-unknown = Esta partida não está neste aparelho. Abra o último link do seu amigo.
copy = Copiar

## The coach

hint-pending = Procurando a melhor jogada…
move-count =
    { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
hint-wins-in = Ela vence em { move-count }.
hint-draws = Ela mantém o empate.
hint-none-better = Não há jogada melhor.
but-loses = Mas { the-colour } ainda podem forçar a vitória.
but-wins-in = Mas { the-colour } ainda podem vencer na hora na coluna { $column }.
but-wins-above = Mas aí { the-colour } podem vencer na casa de cima.
allows-draw = A coluna { $column } só empata.
allows-slower-win = A coluna { $column } também vence, mas leva { move-count }.

forecast-win =
    { $moves ->
        [one] { the-colour-capital } podem vencer já
       *[other] { the-colour-capital } vencem em { $moves } jogadas
    }
forecast-draw = Empate, se ninguém errar
colour-wins = { the-colour-capital } venceram

as-sentence = { $heading }.
side-by-side = { $first } · { $next }

clue-own = Veja o que as suas peças marcadas podem formar.
clue-theirs = Veja o que as peças marcadas { of-colour } podem formar.
clue-region = Olhe as casas marcadas.
clue-more = Outra dica mostra a jogada.

move-to-play = Jogue na coluna { $column }.
move-in-reply = { the-colour-capital } podem responder na coluna { $column }.
reply-wins-now = { the-colour-capital } podem então vencer na hora na coluna { $column }.

## Reasons

why-four = Isso vence na hora.
why-double = Isso cria duas ameaças de uma vez, e só dá para bloquear uma.
why-stacked = Isso cria uma ameaça com outra logo acima: bloquear não adianta.
why-forcing-double =
    { $blocks ->
        [one] Isso força um bloqueio e depois cria duas ameaças de uma vez.
       *[other] Isso força { $blocks } bloqueios e depois cria duas ameaças de uma vez.
    }
why-forcing-stacked =
    { $blocks ->
        [one] Isso força um bloqueio e depois empilha duas ameaças.
       *[other] Isso força { $blocks } bloqueios e depois empilha duas ameaças.
    }
why-sets-up = Isso prepara um ataque que { the-colour } não podem parar.
why-follow-threat = Depois, basta jogar sobre cada peça nova: { the-colour } ficam sem jogada segura.
why-follow-four = Depois, basta jogar sobre cada peça nova: a linha marcada se completa.
why-follow-draw = Depois, basta jogar sobre cada peça nova: { the-colour } nunca alinham quatro.
why-follow-spares = Uma peça numa casa marcada é respondida em outra.
why-threat = Isso cria uma ameaça na fileira { $row }.
why-key-threat = Isso cria na coluna { $column } uma ameaça que vence mais tarde.
why-undercut = Isso cria uma ameaça sob a { of-colour } na coluna { $column }, e ela vem antes.
why-spare-move = Isso mantém à espera a ameaça na coluna { $column }.
why-builds = Isso monta a linha que vence se ninguém errar.
why-block = Isso bloqueia a linha { of-colour }.
why-only-safe = Qualquer outra coluna deixa { the-colour } vencerem na hora.
why-stops-double = Isso impede as duas ameaças que { the-colour } iam criar.
why-stops-stacked = Isso barra as ameaças empilhadas que { the-colour } iam usar.
to-colour =
    { $colour ->
        [black] às pretas
        [heart] aos corações
        [sun] aos sóis
        [leaf] às folhas
        [moon] às luas
        [bolt] aos raios
        [drop] às gotas
       *[white] às brancas
    }
why-stops-forcing = Isso impede uma série de ameaças que daria a vitória { to-colour }.
why-denies = Isso ocupa a casa de onde { the-colour } criariam uma ameaça.
why-trap = Isso cria uma armadilha, que vence se { the-colour } não a virem.
why-forces = Isso obriga { the-colour } a bloquear na coluna { $column }.
why-pending = Procurando o motivo…
why-any-wins = Aqui qualquer jogada mantém a vitória.
why-any-draws = Aqui qualquer jogada mantém o empate.
why-most-win =
    { $cells ->
        [one] A maioria das jogadas mantém a vitória, mas evite a casa com xis.
       *[other] A maioria das jogadas mantém a vitória, mas evite as casas com xis.
    }
why-most-draw =
    { $cells ->
        [one] A maioria das jogadas mantém o empate, mas evite a casa com xis.
       *[other] A maioria das jogadas mantém o empate, mas evite as casas com xis.
    }
why-opening-centre = É uma jogada de abertura conhecida. Ocupa o centro, por onde passa toda linha horizontal ou diagonal.
why-opening-four = É uma jogada de abertura conhecida. Ela mira a linha marcada.
why-opening-defence = É uma jogada de abertura conhecida. Ela tenta segurar { the-colour }.
why-wins-slowly = Se ninguém errar, isso vence em { move-count }.
why-last-column = Não resta outra coluna.
why-dead-draw = Ninguém mais consegue alinhar quatro.

ends-double = Se ninguém errar, termina em duas ameaças de uma vez.
ends-stacked = Se ninguém errar, termina em duas ameaças empilhadas.
ends-squeeze = Se ninguém errar, { the-colour } ficam sem jogada segura.

## The fours that are enough

fours-title =
    { $fours ->
        [1] { the-colour-capital } vencem com uma linha
        [2] { the-colour-capital } vencem com duas linhas
        [3] { the-colour-capital } vencem com três linhas
        [4] { the-colour-capital } vencem com quatro linhas
       *[other] { the-colour-capital } vencem com cinco linhas
    }
fours-no-other = { the-colour-capital } não precisam de outra.
fours-builds =
    { $fours ->
        [one] Isso monta a linha marcada.
       *[other] Isso soma uma peça às linhas marcadas.
    }
fours-forces =
    { $fours ->
        [one] Isso força um bloqueio, rumo à linha marcada.
       *[other] Isso força um bloqueio, rumo às linhas marcadas.
    }
fours-guards =
    { $fours ->
        [one] Isso impede { the-colour } de ameaçar ali, enquanto a linha marcada espera.
       *[other] Isso impede { the-colour } de ameaçar ali, enquanto as linhas marcadas esperam.
    }
fours-climbs =
    { $fours ->
        [one] Isso enche a coluna em direção à linha marcada.
       *[other] Isso enche a coluna em direção às linhas marcadas.
    }
fours-waits =
    { $fours ->
        [one] É uma jogada de espera: não cai sob a linha marcada.
       *[other] É uma jogada de espera: não cai sob as linhas marcadas.
    }
fours-keeps =
    { $fours ->
        [one] Isso segue rumo à linha marcada.
       *[other] Isso segue rumo às linhas marcadas.
    }
fours-stop-one = Se ninguém errar, { the-colour } não podem pará-la.
fours-stop-either = { the-colour-capital } podem parar uma ou outra, mas não as duas.
fours-stop-both = Se ninguém errar, { the-colour } não podem parar as duas.
fours-stop-all = Se ninguém errar, { the-colour } não podem parar todas.
fours-let-through =
    { $fours ->
        [one] { the-colour-capital } podem então forçar a linha marcada.
       *[other] { the-colour-capital } podem então forçar uma das linhas marcadas.
    }
fours-pitfall =
    { $fours ->
        [one] A coluna { $column } deixaria { the-colour } forçarem a linha marcada.
       *[other] A coluna { $column } deixaria { the-colour } forçarem uma das linhas marcadas.
    }
remedy-spoils =
    { $fours ->
        [one] A coluna { $column } corta essa linha.
       *[other] A coluna { $column } corta uma delas.
    }
remedy-keeps-out =
    { $fours ->
        [one] A coluna { $column } evita jogar embaixo dela.
       *[other] A coluna { $column } evita jogar embaixo delas.
    }
remedy-forestalls = A coluna { $column } ocupa a casa onde { the-colour } começariam.
remedy-threatens = A coluna { $column } responde com uma ameaça.
remedy-escapes = Após a coluna { $column }, { the-colour } não podem.

## What is wrong with a move, as headings with no full stop

fault-unblocked = A coluna { $column } não bloqueia uma linha de quatro
fault-poisoned = A coluna { $column } cai sob uma ameaça
fault-double = A coluna { $column } permite uma ameaça dupla
fault-stacked = A coluna { $column } permite duas ameaças empilhadas
fault-squeeze = Com a coluna { $column }, { the-colour } vencem esperando
fault-loses = A coluna { $column } deixa { the-colour } forçarem a vitória
fault-sooner = A coluna { $column } perde mais cedo

## Show me

show-me = Mostrar
line-skip = Adiantar
line-title = Melhores jogadas
forecast-next = Nada pode parar { the-colour }
line-step = { $number } de { $total }: { the-colour } jogam na coluna { $column }.
line-start = Avance para ver as jogadas.
finish-double = { the-colour-capital } não podem bloquear as duas ameaças.
finish-stacked = Se { the-colour } bloquearem, o adversário vence na casa de cima.
finish-squeeze = Onde quer que { the-colour } joguem agora, o adversário vence na casa de cima.

## Warn me

look-again = Olhar de novo
play-anyway = Jogar assim
warning-misses-four = Você pode vencer já, mas não na coluna { $column }.
warning-misses = Você pode vencer daqui, mas não na coluna { $column }.

## The verdict

# In a game whose players are not known, $name and $other are colours, which take an article.
of-name =
    { $name ->
        [Pretas] do lado preto
        [Brancas] do lado branco
       *[named] de { $name }
    }
of-other =
    { $other ->
        [Pretas] do lado preto
        [Brancas] do lado branco
       *[named] de { $other }
    }
the-name =
    { $name ->
        [Pretas] o lado preto
        [Brancas] o lado branco
       *[named] { $name }
    }
the-name-capital =
    { $name ->
        [Pretas] O lado preto
        [Brancas] O lado branco
       *[named] { $name }
    }
the-other =
    { $other ->
        [Pretas] o lado preto
        [Brancas] o lado branco
       *[named] { $other }
    }
the-other-capital =
    { $other ->
        [Pretas] O lado preto
        [Brancas] O lado branco
       *[named] { $other }
    }
story-subject =
    { $who ->
        [you] Você
       *[named] { the-name-capital }
    }
story-owner =
    { $who ->
        [you] Suas
       *[named] De { $name }
    }
line-kind =
    { $line ->
        [column] coluna
        [diagonal] diagonal
       *[row] fileira
    }

verdict-missed-four = Você não viu a sua própria linha de quatro.
verdict-unblocked = Você não bloqueou a { line-kind } { of-other }.
verdict-under = Você jogou sob a { line-kind } { of-other }.
verdict-let-double = Você deixou { the-other } criar duas ameaças de uma vez.
verdict-let-stacked = Você deixou { the-other } empilhar duas ameaças.
verdict-led-to-double = Sua peça marcada deixou { the-other } preparar uma ameaça dupla.
verdict-led-to-stacked = Sua peça marcada deixou { the-other } preparar duas ameaças empilhadas.
verdict-led-to-squeeze = Sua peça marcada deixou { the-other } esperar até você ficar sem jogada segura.
verdict-led-to-loss = Sua peça marcada deixou { the-other } forçar a vitória.
verdict-led-to-fours =
    { $fours ->
        [one] Sua peça marcada deixou { the-other } forçar a linha marcada.
       *[other] Sua peça marcada deixou { the-other } forçar uma das linhas marcadas.
    }
verdict-nothing = Nenhuma jogada sua salvaria esta partida.
verdict-gave-up = Você desistiu, mas a partida não estava perdida.
verdict-resigned-lost = Sua peça marcada abriu caminho para { the-other }, e você desistiu.
verdict-resigned-missed-four = Você desistiu após não ver a sua própria linha de quatro.
verdict-gift-unblocked = { the-other-capital } não bloqueou a sua { line-kind }.
verdict-gift-under = { the-other-capital } jogou sob a sua { line-kind }.
verdict-double = { story-subject } criou duas ameaças de uma vez.
verdict-stacked = { story-subject } empilhou duas ameaças, uma sobre a outra.
verdict-squeeze =
    { $who ->
        [you] Sua ameaça esperou até acabarem as jogadas seguras.
       *[named] A ameaça { of-name } esperou até acabarem as jogadas seguras.
    }
verdict-waited =
    { $who ->
        [you] Sua { line-kind } esperou até poder ser completada.
       *[named] A { line-kind } { of-name } esperou até poder ser completada.
    }
verdict-four = { story-subject } fez quatro na { line-kind }.
verdict-lines = { story-subject } completou mais de uma linha com uma peça.
verdict-draw = O tabuleiro encheu com todas as linhas bloqueadas.
verdict-resigned = { story-subject } desistiu.
verdict-time = { story-subject } ficou sem tempo.

habit-four = A cada vez, veja primeiro se você vence.
habit-block = Antes de jogar, procure um trio a bloquear.
habit-diagonals = Antes de jogar, confira as duas diagonais.
habit-above = Antes de jogar, olhe a casa de cima.
habit-open-two = Bloqueie a dupla com espaço dos dois lados.
habit-doubles = Veja se a próxima peça do rival pode criar duas ameaças.
habit-stacks = Vigie duas linhas que acabam numa só coluna.
habit-waiting = Pare cedo um trio, mesmo um que vá esperar.
habit-ask = A cada vez, veja o que o adversário monta.
habit-attack = Procure uma peça que crie duas ameaças.
habit-keep = Não jogue sob as suas próprias ameaças.
habit-build = Escolha uma linha ainda livre e monte-a.
habit-centre = No começo, jogue perto do centro.
habit-opening = Aprenda a abertura: um erro pode custar o jogo.
habit-black = Comece você: só assim dá para forçar a vitória.
habit-play-on = Continue até ver como você perderia.

## Review

review-pending = Analisando cada jogada…
review-up-to-fault = Analisar a partida até ali
graph = Jogada
graph-title =
    { $who ->
        [you] { story-owner } chances contra { the-other }
       *[named] Chances: { $name } contra { $other }
    }
graph-move = Jogada { $number } de { $total }
graph-start = O início
story-place = Momento { $number } de { $total }
story-dropped = { story-subject } jogou na coluna { $column }.
story-chances =
    { $who ->
        [you] Suas chances são de cerca de { $percent }%.
       *[named] As chances { of-name } são de cerca de { $percent }%.
    }

story-won = { story-subject } venceu
story-slipped = { the-other-capital } errou
story-unfinished = Esta partida não terminou
story-find = { story-subject } achou a ideia vencedora
story-unblocked = { story-subject } deixou uma ameaça aberta
story-under = { story-subject } jogou sob uma ameaça
story-missed-four = { story-subject } não viu uma linha de quatro
story-missed-win = { story-subject } não viu uma vitória certa
story-allowed-two = { story-subject } permitiu duas ameaças
story-missed-plan = { story-subject } não viu um plano vencedor
story-allowed-attack = { story-subject } permitiu um ataque
story-allowed-win = { story-subject } deixou { the-other } forçar a vitória
story-wasted = { story-subject } desperdiçou uma ameaça
story-edge = { story-subject } jogou perto da borda
story-invited = { story-subject } deixou { the-other } criar uma ameaça
story-unmade = { story-subject } podia criar uma ameaça
story-drift = { story-subject } tinha uma jogada melhor
story-wrong = Não é a coluna { $column }
story-told = A coluna { $column } era melhor

idea-unblocked = Falta uma peça na { line-kind } { of-other }.
idea-under = A { line-kind } { of-other } acaba na casa de cima.
idea-missed-four = Só falta mais uma às peças marcadas.
idea-missed-double = Uma peça cria duas ameaças de uma vez.
idea-missed-stacked = Uma peça cria uma ameaça com outra logo acima.
idea-missed-run = { the-other-capital } precisa bloquear ameaça após ameaça, até uma vencer.
idea-missed-short = As marcas apontam uma vitória em { $count } jogadas.
idea-allowed-double = Agora { the-other } pode jogar na coluna { $column } e criar duas ameaças de uma vez.
idea-allowed-stacked = Agora { the-other } pode jogar na coluna { $column } e empilhar duas ameaças.
idea-allowed-run = { the-other-capital } pode começar na coluna { $column } e ameaçar até vencer.
idea-allowed-short = { the-other-capital } pode começar na coluna { $column } e forçar a vitória em { $count } jogadas.
idea-missed-fours =
    { $count ->
        [one] Após a jogada certa, { the-other } não pode parar a linha marcada.
       *[other] Após a jogada certa, { the-other } não pode parar todas as linhas marcadas.
    }
idea-allowed-fours =
    { $count ->
        [one] Se não errar, { the-other } agora faz a linha marcada.
       *[other] Se não errar, { the-other } agora faz uma das linhas marcadas.
    }
idea-wasted = Uma peça sob o losango deixa { the-other } bloqueá-lo.
idea-edge = Mais perto do centro, uma peça serve para mais linhas.
idea-invited = Agora { the-other } pode jogar na coluna { $column }, e só falta o losango.
idea-unmade = Com mais uma, as peças marcadas criam uma ameaça.
idea-drift = Uma das casas marcadas dá mais chances.
story-ask = Ache uma jogada melhor.
story-ask-block = Ache o bloqueio.
story-ask-under = Ache uma jogada que a deixe fora de alcance.
story-ask-win = Ache a jogada.
story-ask-again = Tente outra coluna.
story-then-four = Aí { the-other } vence no losango.
story-not-the-win = Esse não é o caminho da vitória.

story-find-waiting = Isso criou uma ameaça que podia esperar até acabarem as jogadas seguras.
story-sets-up = Isso prepara um ataque que { the-other } não pode parar.
story-blocks = Isso bloqueia a linha { of-other }.
story-stops = Isso barra o ataque { of-other }.
story-keeps-out = Isso deixa a ameaça fora de alcance.
story-keeps-threat = Isso mantém a ameaça à espera.
story-escapes = Depois disso, { the-other } não pode forçar a vitória.
story-enough = O que está marcado basta então para forçar a vitória.
story-gain =
    { $who ->
        [you] Suas chances sobem de cerca de { $from }% para { $to }%.
       *[named] As chances { of-name } sobem de cerca de { $from }% para { $to }%.
    }
story-keeps-win = Com ela, ainda dá para forçar a vitória.
story-still-hard = Continua difícil, mas { the-other } precisa acertar mais.

story-line-win =
    { $who ->
        [you] Como você vence
       *[named] Como { the-name } vence
    }
story-line-next =
    { $who ->
        [you] Depois, você joga na coluna { $column }.
       *[named] Depois, { the-name } joga na coluna { $column }.
    }
story-line-end = A variante acaba aqui.

next-time = Da próxima vez
next-time-toll = Não ver isso custou { $lost } das suas últimas { $games } partidas.
next-time-lesson = Lição
next-time-every-move = Rever cada jogada

step-back = Recuar
step-forward = Avançar
try-again = De novo
play-on = Continuar

try-prompt = Melhore a jogada { of-colour }
try-wrong = Não é essa
try-right = Isso mesmo!

outcome-win = Vence
outcome-draw = Empata
outcome-loss = Perde
outcome-distance = em { $moves }
outcome-win-spoken = A coluna { $column } vence em { move-count }
outcome-draw-spoken = A coluna { $column } empata
outcome-loss-spoken = A coluna { $column } perde em { move-count }

share = Compartilhar
share-game = Compartilhar esta partida
share-link = Compartilhar link
share-moves = Compartilhar jogadas
copied = Copiado para a área de transferência.
copy-failed = Não foi possível copiar. Selecione o texto acima e copie manualmente.

try-right-stubborn = Sim, assim você resiste mais

## The analysis board

analysis-board = Tabuleiro de análise
analysis-hide = Ocultar soluções
analysis-show = Mostrar soluções
analysis-hidden = As soluções estão ocultas.
analysis-turn = Vez { of-colour }.
analysis-welcome = Jogue pelos dois lados.
analysis-more = Mais
analysis-promote = Tornar variante principal
analysis-delete = Apagar a partir desta jogada
analysis-delete-all = Apagar todas as jogadas
analysis-delete-title =
    { $moves ->
        [one] Apagar { $moves } peça?
       *[other] Apagar { $moves } peças?
    }
analysis-delete-consequence = Não dá para desfazer.
analysis-save = Salvar com um nome
analysis-name = Nome
analysis-name-taken = Esse nome já está em uso.
analysis-save-confirm = Salvar
analysis-open = Salvas e recentes
analysis-kept = Toda variante que você testa fica guardada até você apagá-la.
analysis-unsaved = Análise livre
analysis-of-game = Partida { $moves }
analysis-of-position = De uma posição
analysis-size =
    { $moves ->
        [0] { $moves } peças
        [one] { $moves } peça
       *[other] { $moves } peças
    }
analysis-forget = Apagar { $name }
share-position = Compartilhar esta posição
share-picture = Compartilhar imagem

set-up = Montar uma posição
set-up-how = Toque numa casa para pôr uma peça preta, de novo para uma branca e mais uma vez para esvaziá-la.
set-up-counts = Pretas { $black }, brancas { $white }
set-up-searching = Procurando uma ordem de jogadas…
set-up-refused = Nenhuma partida chega aqui
set-up-cell = Coluna { $column }, fileira { $row }: { $content }
set-up-cancel = Cancelar
set-up-clear = Limpar
set-up-stop = Parar

## Games

games-empty = Cada partida que você termina fica guardada aqui, pronta para analisar.
play-a-game = Jogar uma partida
result-won = Vitória
result-lost = Derrota
result-player-won = { $name } venceu
pairing-computer = { colour } contra { $name }, nível { $number }
pairing-friends = { $black } contra { $white }
used-hints = com dicas
used-undo = com jogadas desfeitas
newer = Recentes
older = Antigas
page-of = { $page } de { $pages }
delete-game = Apagar partida
delete-title = Apagar esta partida?
delete-consequence = Ela sai da lista e das suas estatísticas para sempre.
delete = Apagar

tally-wins = Vitórias
tally-draws = Empates
tally-losses = Derrotas
tally-streak = Série
tally-best = Melhor série

paste-game = Colar uma partida
paste-not-a-column = Peça { $number }: “{ $character }” não é uma coluna. As colunas vão de 1 a 7 ou de “a” a “g”.
paste-column-full = Peça { $number }: a coluna { $column } está cheia.
paste-game-over = Peça { $number }: a partida já terminou.
paste-wrong-row = Peça { $number }: ela cai na fileira { $landing }, não na { $written }.
paste-mixed = Peça { $number }: há números, letras e casas misturados, então um número pode ser coluna ou fileira. Use um só formato.
paste-numbering = Peça { $number }: um número com ponto pode ser uma coluna ou o número da jogada. Numere as jogadas em ordem ou tire os pontos.
paste-empty = Não há jogadas neste texto.
paste-too-long = Este texto passa de 64 KiB: é longo demais para uma partida.

## The paste box

paste-invitation = Um link, um tabuleiro desenhado em texto ou jogadas como 4453 ou d1 d2 e1 c1
paste-read-as = Lido como:
paste-joined = As linhas foram unidas numa só partida.
paste-row-numbers = O primeiro número de cada fileira foi lido como o número dela.
paste-from-zero = As colunas foram contadas a partir de 0.
paste-order = Um desenho não traz a ordem das jogadas, então uma foi calculada.
paste-first = { $symbol } começou, e aqui joga de pretas.
paste-bottom-first = O desenho foi lido de baixo para cima.
paste-passed-over = Ignorado: { $text }
paste-either = Pode ser { $one } ou { $other }. Escolha uma.
paste-choose = Abrir { $moves }
paste-not-a-board = Um desenho precisa de 6 fileiras de 7 casas, com dois tipos de peça e um de casa vazia.

## Why no game leads to a board

unreachable-floating = A peça na coluna { $column }, fileira { $row }, não tem nada embaixo.
unreachable-counts = As peças são { $first } e { $second }, mas quem começa tem tantas quanto o adversário, ou uma a mais.
unreachable-won = Alguém teria vencido antes de cair a última destas peças.
unreachable-no-order = Nenhuma ordem de jogadas empilha as peças assim.
unreachable-stopped = A busca foi interrompida antes de achar uma ordem de jogadas.

## Puzzles

puzzles-loading = Carregando os desafios…
puzzles-unavailable = Não foi possível carregar os desafios. Verifique a conexão e tente de novo.
puzzle-daily = Desafio do dia
puzzle-easier = Um mais fácil
puzzle-easier-note = Também conta para a série
puzzle-practice = Treino
practice-note = Desafios que acompanham seu nível
puzzle = Desafio
puzzles-missed = Erros recentes
puzzle-missed = Desafio a refazer { $number }
look-up-title = Ver a solução?
look-up-cost = O tabuleiro de análise a mostra, então este desafio conta como erro.
look-up-daily = O tabuleiro de análise a mostra, então este desafio conta como erro e não vale mais para a sua série.
look-up-confirm = Ver solução
look-up-decline = Tentar mais
daily-revealed = Solução vista: sem série
daily-streak =
    { $days ->
        [0] Resolva para começar uma série
        [one] Série: { $days } dia
       *[other] Série: { $days } dias
    }
practice-count = Concluídos: { $finished } de { $total }
daily-solved = Resolvido hoje
share-puzzle = Compartilhar este desafio
puzzle-open = Resolver
puzzle-not-one = Esta posição não é um desafio. Ela não tem uma solução única que vença rápido ou salve a partida.

puzzles-by-theme = Por tema
puzzles-threes = Fileiras e colunas
puzzles-diagonals = Diagonais
puzzles-double = Duas ameaças de uma vez
puzzles-stacked = Ameaças empilhadas
puzzles-under = Embaixo de uma ameaça
puzzles-defence = Salve a partida
puzzles-forcing = Sequências forçadas
puzzles-quiet = Jogadas tranquilas
puzzles-waiting = Vencer esperando
puzzles-following = Responder por cima

task-win =
    { $moves ->
        [one] { the-colour-capital } vencem em uma
       *[other] { the-colour-capital } vencem em { $moves }
    }
task-win-detail = Só uma jogada vence tão rápido.
task-save = Salve { the-colour }
task-save-detail = Todas as jogadas perdem, menos uma.
puzzle-keep-going = Até aqui, tudo certo. Continue.
puzzle-slower = Uma vitória mais lenta
puzzle-slower-detail = Isso vence em { $moves }, mas dá para vencer em { $fastest }.
puzzle-solved = Resolvido!
puzzle-answer = Esta é a solução
puzzle-themes = A ideia: { $themes }.
puzzle-themes-stopped = A jogada salvadora impede a ideia do adversário: { $themes }.
puzzle-theme =
    { $theme ->
        [double] uma ameaça dupla
        [stacked] ameaças empilhadas
        [forcing] uma sequência forçada
        [quiet] uma jogada tranquila que prepara um ataque
        [waiting] vencer esperando
        [following] responder por cima
       *[threes] completar uma linha
    }
retry = Repetir
answer = Solução
skip = Pular

## Settings

text-size = Tamanho do texto
percent = { $percent }%
computer-speed = Velocidade do robô
speed-fast = Rápida
speed-normal = Normal
speed-slow = Lenta
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro
high-contrast = Alto contraste
landing-marks = Marcar onde a peça cai
sound = Som
vibration = Vibração
language = Idioma
language-system = Sistema
install-heading = Coloque na sua tela inicial
install-benefit = Abre como qualquer app e funciona sem internet.
install = Instalar
install-from-share-menu = Abra o menu Compartilhar do navegador e escolha “Adicionar à Tela de Início”.
install-starts-empty = Lá o jogo começa sem dados. Para levar suas partidas, escolha “Exportar” aqui e depois “Importar” nos “Ajustes” de lá.
about = Versão { $version }. Sem conta, sem anúncios, sem rastreamento.

your-data = Seus dados
your-data-note = Ficam só neste aparelho. Exporte para guardar uma cópia ou levá-los para outro.
your-data-expiry-note = Seus dados ficam neste navegador, que pode apagá-los após uma semana sem visitas. Exporte para guardar uma cópia ou transferi-los.
notice-expiry = Este navegador pode apagar suas partidas se você ficar uma semana sem entrar.
expiry-keep = Manter
expiry-title = Mantenha suas partidas
expiry-home-screen = Na sua tela inicial, o jogo mantém os dados por mais que você demore a voltar.
export = Exportar
import = Importar
import-text = Colar um backup
import-prompt = O texto de um backup exportado
exported = Salvo como { $place }
export-too-large = Há mais dados do que cabe num backup (200 MB). Apague algumas partidas antes.
export-failed = Não foi possível salvar o arquivo em Downloads nem na sua pasta pessoal.
export-not-offered = Não foi possível criar o arquivo, ou o menu de compartilhar não abriu. Veja se o aparelho tem espaço livre.
imported =
    { $games ->
        [0] Backup importado. Não havia partidas novas.
        [one] Backup importado, com { $games } partida nova.
       *[other] Backup importado, com { $games } partidas novas.
    }
import-unreadable = Não foi possível abrir o arquivo.
import-too-large = Isto passa de 200 MB: é grande demais para ser um backup.
import-not-a-backup = Isto não é um backup deste app.
import-newer = Este backup é de uma versão mais recente. Atualize o app primeiro.
import-damaged-round = A partida em andamento deste backup está danificada.
import-damaged-settings = Os ajustes deste backup estão danificados.
import-damaged-progress = O progresso deste backup está danificado.
import-damaged-games = Uma partida deste backup está danificada.
import-nothing-changed = Nada foi alterado.
erase = Apagar meus dados
erase-title = Apagar todos os seus dados?
erase-consequence = A partida atual, as anteriores, o progresso e os ajustes serão apagados deste aparelho para sempre.
erase-confirm = Apagar tudo
erased = Seus dados foram apagados.

warn-me = Avisar erros
warn-me-note = Antes de um erro claro contra o robô. Uma partida com aviso não conta para o seu nível.
board-colour = Tabuleiro
board-teal = Turquesa
board-wood = Madeira
board-blue = Azul
your-data-phone-note = Ficam neste aparelho e no backup do próprio celular, se estiver ativado. Exporte para guardar uma cópia ou levá-los para outro.
import-broken = Isto não é um backup completo: está cortado ou foi modificado no caminho.
import-not-stored = O backup foi lido, mas não pôde ser salvo, então o que ele trouxe pode sumir quando você fechar o app. Guarde o backup e importe de novo mais tarde.
import-also = Também importado: { $items }.
import-left = Ficou de fora, para não mudar o que há aqui: { $items }.
haul-deleted =
    { $games ->
        [one] { $games } partida que você apagou
       *[other] { $games } partidas que você apagou
    }
haul-round = uma partida inacabada
haul-link-games = partidas por link
haul-progress = desafios e lições
haul-analyses = variantes exploradas
haul-settings = ajustes
haul-choices = nomes e escolhas de “Nova partida”
import-rest = Importar o resto
import-rest-title = Importar o que ficou de fora?
import-rest-consequence = Se forem diferentes, a partida em andamento, os ajustes, os nomes e o placar do backup substituem os deste aparelho. Nenhuma partida terminada é apagada.
import-keep-mine = Manter os meus
erase-failed = Não foi possível apagar tudo porque o armazenamento está bloqueado.

## Today

today = Hoje
today-day = Dia { $day }
today-offer = Hoje: 5 minutos · dia { $day }
today-start = Começar
today-planning = Olhando suas últimas partidas…
today-progress = Feito: { $done } de { $total }
today-positions =
    { $count ->
        [one] { $count } posição para corrigir
       *[other] { $count } posições para corrigir
    }
today-lessons =
    { $count ->
        [one] { $count } lição
       *[other] { $count } lições
    }
today-lines = Variantes de abertura
today-puzzles =
    { $count ->
        [one] { $count } desafio
       *[other] { $count } desafios
    }
today-own = Das suas partidas
today-missed = Um desafio que você errou
today-done = Por hoje é só
gain-lesson = Lição aprendida: { $lesson }
gain-openings = Posições de abertura que você sabe: { $known }
gain-positions =
    { $count ->
        [one] { $count } posição corrigida
       *[other] { $count } posições corrigidas
    }
gain-puzzles =
    { $count ->
        [one] { $count } desafio resolvido de primeira
       *[other] { $count } desafios resolvidos de primeira
    }
gain-missed = O que você errou vai voltar
comes-back = Esta posição vai voltar
comes-back-tomorrow = A partir de amanhã, em “Hoje”
comes-back-later = Em “Hoje”, quando chegar a vez dela

## Beat Perfect

challenge = Vença o Perfeito
challenge-intro = As pretas podem forçar a vitória. Segure-a o máximo que puder.
challenge-holding =
    { $moves ->
        [0] Você segura a vitória há { $moves } jogadas.
        [one] Você segura a vitória há { $moves } jogada.
       *[other] Você segura a vitória há { $moves } jogadas.
    }
challenge-held =
    { $moves ->
        [0] Vitória mantida por { $moves } jogadas
        [one] Vitória mantida por { $moves } jogada
       *[other] Vitória mantida por { $moves } jogadas
    }
challenge-best =
    { $moves ->
        [0] Com as pretas é possível
        [one] Seu recorde: vitória mantida por { $moves } jogada
       *[other] Seu recorde: vitória mantida por { $moves } jogadas
    }
challenge-is-best = Seu recorde até agora
challenge-practice = Após uma dica ou um erro, é treino
challenge-restart = Recomeçar
challenge-won = Você venceu o Perfeito

## Learn

guide = Regras e truques
path = Sua trilha
path-done = Feito: { $done } de { $total }
path-shown = Demonstrado nas suas partidas
path-costly =
    { $games ->
        [one] Isso custou { $games } partida a você
       *[other] Isso custou { $games } partidas a você
    }
learn-rules = Como jogar
learn-controls = Controles
learn-tips = Cinco conselhos
learn-questions = Perguntas

rules = Alinhe quatro peças
rules-text = As pretas começam, e depois joga um de cada vez. A peça cai até a casa livre mais baixa da coluna e fica lá. Quatro peças seguidas da mesma cor numa fileira, coluna ou diagonal vencem na hora. Se o tabuleiro encher sem nenhuma linha, é empate.
diagram-fall = Uma peça na coluna 4 cai na casa marcada
diagram-four = As pretas vencem na diagonal

control-touch = Toque ou mouse
control-touch-text = Toque em qualquer ponto de uma coluna. Ou segure para ver onde a peça vai cair, deslize para outra coluna e solte para jogar. Se mudar de ideia, deslize para fora do tabuleiro.
control-keys = Teclado
control-keys-text = As setas para a esquerda e para a direita escolhem a coluna, e Enter ou Espaço soltam a peça. As teclas de 1 a 7 jogam na hora.
control-undo = Desfazer
control-undo-text = Retira a sua última peça e também a resposta do robô. Funciona até depois do fim da partida.

tip-centre = Ocupe o centro
tip-centre-text = Todas as linhas horizontais e diagonais passam pela coluna do meio. Uma peça ali ajuda mais você, e atrapalha mais o adversário, do que uma na borda.
diagram-centre = Pelas casas do centro passam mais linhas
tip-two-threats = Crie duas ameaças de uma vez
tip-two-threats-text = Ameaça é uma casa livre que completaria a sua linha de quatro. Uma só é fácil de bloquear, então crie duas com uma peça. Ou empilhe as duas: quem bloqueia a de baixo entrega a de cima.
diagram-double = As pretas vencem de qualquer lado
diagram-stacked = Duas ameaças das pretas, uma sobre a outra
tip-under = Nunca jogue embaixo de uma ameaça
tip-under-text = Antes de jogar, olhe a casa de cima. Se ela completa a linha do adversário, a sua peça é o degrau que faltava para ele chegar lá.
diagram-under = Se as pretas jogarem na coluna 5, as brancas vencem por cima
tip-parity = Fileiras ímpares para as pretas, pares para as brancas
tip-parity-text = Conte as fileiras de baixo para cima. Quando acabam as jogadas seguras, as fileiras 1, 3 e 5 costumam ficar com as pretas, e as 2, 4 e 6, com as brancas. Crie ameaças nas suas fileiras e espere.
diagram-parity = Uma ameaça das pretas na fileira 3 dá resultado no fim
tip-block = Bloqueie duplas abertas e confira as diagonais
tip-block-text = Duas peças juntas com espaço dos dois lados viram um trio imparável, então bloqueie logo. As diagonais são as linhas mais difíceis de ver: confira as duas antes de cada jogada.
diagram-open-two = As brancas precisam bloquear a dupla aberta agora
diagram-diagonal = Uma diagonal preta difícil de ver

faq-name = Este jogo é o Connect Four?
faq-name-text = As regras são as mesmas, mas esse nome é uma marca da Hasbro, que não tem relação com este app.
faq-first = É melhor jogar primeiro?
faq-first-text = Sim. O jogo está resolvido: se ninguém errar, quem começa no centro vence. Começar ao lado do centro só empata, e em qualquer outra coluna, perde.
faq-levels = Qual é a força de cada nível?
faq-levels-text = São vinte, cada um é um animal. Os mais baixos deixam passar trios como uma criança, os do meio caem em armadilhas e os mais altos só perdem para planos longos. O Fácil é o Rato; o Médio, o Cachorro; o Difícil, o Lobo; e o Perfeito, a Coruja. “Ajustar ao meu nível” escolhe o animal antes de cada partida para que ela seja equilibrada. Cada nível mantém a mesma força num aparelho lento.
faq-two = Duas pessoas podem jogar no mesmo aparelho?
faq-two-text = Sim. Escolha “Nova partida”, depois “2 jogadores (local)”, e passe o aparelho a cada jogada. Dá para disputar um duelo, usar relógio ou dar ajuda a quem sabe menos. Se o seu amigo está longe, escolha “Por link”.

continue = Continuar
learn-marks = Marcas no tabuleiro
shape-small-ring = Anel pequeno
shape-thin-ring = Anel fino em volta de uma peça
shape-lit-number = Número destacado
shape-diamond = Losango
shape-cross = Xis
shape-numbered-disc = Peça numerada
shape-linked-dots = Pontos ligados
shape-line = Linha
shape-corners = Cantos
shape-faint-disc = Peça transparente e tracejada
shape-star = Estrela
mark-wins = O lado dessa cor vence nesta casa
mark-step = Uma jogada da variante mostrada
mark-pair = Se um lado ocupa a casa de baixo, o outro responde na de cima
mark-four = Onde uma linha de quatro se completaria

## Finish it

drills = Vá até o fim
drills-intro = Jogue uma posição até o fim contra o Perfeito. Se uma jogada puser tudo a perder, você vê o motivo e tenta de novo.
drills-win = Vença uma partida ganha
drills-draw = Segure o empate
drill-length = De { $fewest } a { $most } jogadas
drills-done =
    { $count ->
        [0] Nenhum concluído ainda
       *[other] Concluídos: { $count }
    }
drill-title = Contra o Perfeito
drill-preparing = Preparando a posição…
drill-draw-task = Segure o empate { of-colour }
drill-win-detail = Vale qualquer jogada que mantenha a vitória.
drill-draw-detail = Vale qualquer jogada que não perca.
drill-mend-detail = Foi aqui que uma das suas partidas desandou.
drill-won = Você venceu
drill-held = Você segurou o empate
drill-unaided = E sem dica nem nova tentativa.
drill-aided = Desta vez, com dica ou nova tentativa.
drill-thrown-win = Assim a vitória escapa
drill-thrown-draw = Assim o empate escapa
drill-hopeless = Aqui não há mais nada a disputar.

## The opening trainer

openings = Treino de aberturas
openings-note = Aprenda a vencer com as pretas
openings-loading = Carregando as aberturas…
openings-unavailable = Não foi possível carregar as aberturas. Verifique a conexão e tente de novo.
openings-known =
    { $known ->
        [0] { $known } posições aprendidas
        [one] { $known } posição aprendida
       *[other] { $known } posições aprendidas
    }
openings-limits = Onde acabam as variantes do treino de aberturas?
openings-limits-text = Seja qual for a resposta do Difícil e do Perfeito, as jogadas do treino levam a um plano das lições, ou deixam você a uma jogada dele. As outras variantes respondem ao que uma pessoa provavelmente jogaria. Se as brancas saírem delas, você ainda pode forçar a vitória, mas precisa achar as jogadas por conta própria.
opening-line = Variante { $number }
opening-recall = Que jogada você aprendeu aqui?
opening-only-move = Nada para lembrar: só uma jogada é segura.
opening-find-attack = Esta dá para deduzir: vença só com ameaças.
opening-find-set-up = Esta dá para deduzir: prepare um ataque que as brancas não possam parar.
opening-find-follow-up = Esta dá para deduzir: ache uma jogada após a qual baste responder por cima.
opening-new = Nova: jogue na coluna { $column }
opening-move = Jogue na coluna { $column }
opening-wins-too = A coluna { $column } também vence
opening-attack = Vitória só com ameaças
opening-set-up = O ataque está pronto
opening-follow-up = Agora responda por cima
opening-odd-threat = Guarde sua ameaça ímpar
opening-open = A variante acaba aqui
opening-keeps = Isso mantém a vitória.
opening-only-win = Nenhuma outra jogada vence.
opening-builds = Isso monta a linha marcada, a meta desta variante.
opening-heads-for = Assim você segue rumo à linha marcada.
opening-wins-too-text = Mas esta variante segue com a coluna { $column }, então é essa que você deve aprender.
opening-set-up-text = Você ameaça fazer as jogadas numeradas. Façam o que fizerem as brancas, dá para vencer só com ameaças.
opening-follow-up-text = Jogue sobre cada peça branca, e sua ameaça na coluna { $column } vence.
opening-follow-spares-text = Se as brancas ocuparem uma casa com moldura, ocupe outra. Se não, jogue por cima. Sua ameaça na coluna { $column } vence.
opening-odd-threat-text = Nunca jogue sob ela. Vença com ameaças se puder, e não deixe o rival fazer isso. Se não, fileiras ímpares na coluna { $column } e pares nas outras, de preferência sobre a branca.
opening-open-text = Você pode forçar a vitória, mas o treino não tem mais jogadas nem um plano. Daqui em diante, é com você.
opening-play-out = Ir até o fim

## Lessons

step-of = Passo { $step } de { $steps }
watch-again = Ver de novo
lesson-done = Lição concluída

lesson-rules = Faça quatro, bloqueie três
lesson-rules-1 = Solte uma peça em qualquer coluna.
lesson-rules-1-right = Ela cai até a casa livre mais baixa e fica lá. Depois é a vez da outra cor.
lesson-rules-2 = Quatro em linha vencem. Você tem três numa coluna: complete.
lesson-rules-2-right = Quatro numa coluna.
lesson-rules-2-wrong = Procure três peças pretas, uma sobre a outra, e ponha a quarta.
lesson-rules-3 = Numa fileira também vale, e a última peça pode ir no meio.
lesson-rules-3-right = Espaço preenchido: quatro numa fileira.
lesson-rules-3-wrong = Procure um espaço entre as suas peças na fileira de baixo.
lesson-rules-4 = Agora você joga de brancas, e as pretas têm três. Impeça a quarta.
lesson-rules-4-right = Bloqueou! Veja sempre o que o adversário está preparando.
lesson-rules-4-wrong = As pretas venceriam na casa marcada.

lesson-centre = O centro
lesson-centre-1 = Só uma primeira jogada garante a vitória: a que faz parte de mais linhas.
lesson-centre-1-right = Todas as linhas horizontais e diagonais passam por esta coluna.
lesson-centre-1-wrong = Assim as pretas perdem a vantagem. Qual coluna fica mais longe das bordas?
lesson-centre-2 = As brancas também querem o centro. Não o entregue.
lesson-centre-2-right = As casas do meio da coluna central são as melhores do tabuleiro.
lesson-centre-2-wrong = Assim as brancas ocupam a próxima casa central, e você perde a vitória garantida.

lesson-double = Duas ameaças de uma vez
lesson-double-1 = Junte três numa fileira, com uma casa livre de cada lado.
lesson-double-1-right = Duas ameaças, e as brancas só podem bloquear uma.
lesson-double-1-wrong = Aumente a sua dupla na fileira de baixo, sem deixar espaço.
lesson-double-2 = As brancas bloquearam um lado. Ocupe o outro.
lesson-double-2-right = É por isso que duas ameaças de uma vez sempre vencem.
lesson-double-2-wrong = O outro lado do seu trio ainda está livre.
lesson-double-3 = As ameaças podem estar em linhas diferentes. Ache a jogada que cria duas.
lesson-double-3-right = As pretas não conseguem bloquear as duas casas marcadas.
lesson-double-3-wrong = Procure uma casa onde duas das suas linhas incompletas se cruzam.

lesson-stacked = Ameaças empilhadas
lesson-stacked-1 = Você tem duas casas vencedoras, uma logo acima da outra. Ponha a de baixo ao seu alcance.
lesson-stacked-1-right = As brancas precisam bloquear a de baixo, e isso põe a de cima ao seu alcance.
lesson-stacked-1-wrong = Suas duas casas vencedoras estão na coluna 5. Ponha as duas ao seu alcance.
lesson-stacked-2 = As brancas bloquearam a ameaça de baixo. Agora use a de cima.
lesson-stacked-2-right = O bloqueio das brancas foi o seu degrau.
lesson-stacked-2-wrong = Jogue bem em cima do bloqueio das brancas.
lesson-stacked-3 = Agora faça o mesmo com as brancas.
lesson-stacked-3-right = Com ou sem bloqueio das pretas, você vence na próxima jogada.
lesson-stacked-3-wrong = Procure uma coluna onde você possa vencer em duas casas, uma sobre a outra.

lesson-under = Embaixo de uma ameaça
lesson-under-1 = As brancas precisam de uma casa na fileira 2. Jogue sem ajudá-las.
lesson-under-1-right = As brancas só alcançam a casa marcada quando alguém ocupar a de baixo.
lesson-under-1-wrong = Sua peça é o degrau que faltava para as brancas alcançarem a casa marcada.
lesson-under-2 = Aqui as pretas cometeram esse erro. Aproveite.
lesson-under-2-right = A peça preta levou a sua até a casa vencedora.
lesson-under-2-wrong = Jogue em cima da última peça preta.
lesson-under-3 = Uma coluna é armadilha para as brancas. Ache a ameaça das pretas e jogue em outra.
lesson-under-3-right = Você deixou vazia a casa embaixo da ameaça.
lesson-under-3-wrong = Agora as pretas podem alcançar a casa marcada e vencer.

lesson-open-two = Bloquear uma dupla aberta
lesson-open-two-1 = As pretas têm duas na fileira de baixo, com os dois lados livres. Bloqueie já.
lesson-open-two-1-right = Com um lado fechado, as pretas não criam ali duas ameaças de uma vez.
lesson-open-two-1-wrong = As pretas fazem três com os dois lados livres, e você só bloqueia um. Jogue bem ao lado da dupla.
lesson-open-two-2 = Duas peças com um espaço no meio trazem o mesmo perigo. Bloqueie.
lesson-open-two-2-right = No meio ou bem ao lado: as duas opções impedem o trio aberto.
lesson-open-two-2-wrong = As pretas preenchem o espaço e ficam com três e os dois lados livres.

lesson-diagonals = Diagonais
lesson-diagonals-1 = Você pode vencer já. Olhe as diagonais.
lesson-diagonals-1-right = Quatro na diagonal, subindo para a direita.
lesson-diagonals-1-wrong = Comece pela sua peça na coluna 2 e suba para a direita.
lesson-diagonals-2 = As pretas estão quase vencendo. Ache a diagonal e bloqueie.
lesson-diagonals-2-right = Há diagonais para os dois lados: confira as duas antes de cada jogada.
lesson-diagonals-2-wrong = As pretas vencem na casa marcada, no alto de uma diagonal.

lesson-forcing = Sequências forçadas
lesson-forcing-1 = Uma ameaça ao alcance exige bloqueio, então você já sabe a resposta. Comece a sequência numerada.
lesson-forcing-1-right = As pretas não têm escolha. Veja o que o bloqueio vai permitir a você.
lesson-forcing-2 = As pretas bloquearam, e é sua vez de novo. Crie duas ameaças de uma vez.
lesson-forcing-2-right = Sua primeira ameaça preparou estas duas.
lesson-forcing-3 = Vença em três jogadas. Comece com uma ameaça que as brancas precisem bloquear.
lesson-forcing-3-right = As brancas precisam bloquear, e não podem parar também as duas ameaças que você empilhou na coluna 6.
lesson-forcing-play = Dá para vencer criando uma ameaça a cada jogada. Ache a ordem certa.

lesson-defending = Defender a tempo
lesson-defending-1 = Pense sempre no que o adversário faria. As pretas criariam duas ameaças de uma vez, então ocupe essa casa antes.
lesson-defending-1-right = Uma jogada depois, nenhum bloqueio adiantaria.
lesson-defending-2 = As pretas estão para empilhar duas ameaças. Impeça já.
lesson-defending-2-right = Era a única defesa. Todas as outras jogadas perdem em até três.
lesson-defending-3 = As brancas estão para começar uma sequência forçada. Ache-a e impeça-a.
lesson-defending-3-right = Quando uma sequência dessas começa, você não escolhe mais nenhuma jogada.
lesson-defending-play = As pretas estão para começar uma sequência forçada. Impeça-a e segure o empate.

lesson-parity = Fileiras pares e ímpares
lesson-parity-film = Quem fica com cada fileira?
lesson-parity-film-watch = As pretas jogam, e as brancas jogam por cima. Veja quem enche as fileiras sombreadas.
lesson-parity-film-rule = Enquanto as brancas responderem por cima, as fileiras 1, 3 e 5 são das pretas, e as 2, 4 e 6, das brancas.
lesson-parity-1 = As fileiras 1, 3 e 5 favorecem as pretas. Crie uma ameaça na 5, mesmo sem alcançá-la ainda.
lesson-parity-1-right = Agora jogue sobre cada peça branca. As brancas nunca ficam com essa casa, e você vence nela, ou antes.
lesson-parity-1-wrong = Ache a jogada que forma três de uma linha com a casa livre na fileira 5.
lesson-parity-2 = No fim de outra partida, sua ameaça espera na fileira 5. Deixe as brancas sem jogada segura.
lesson-parity-2-right = As brancas precisam jogar embaixo da sua ameaça, e você vence por cima.
lesson-parity-2-wrong = Assim as brancas ocupam a sua casa vencedora. Gaste antes a última jogada de espera.
lesson-parity-3 = As fileiras 2, 4 e 6 favorecem as brancas. Crie uma ameaça na 4.
lesson-parity-3-right = É a única jogada que vence, e a ameaça está numa fileira das brancas.
lesson-parity-3-wrong = Ache a jogada que forma três de uma linha com a casa livre na fileira 4.

lesson-squeeze = Sem jogada segura
lesson-squeeze-1 = Ninguém pode passar a vez, e jogar sob uma ameaça perde. Ocupe a última casa segura.
lesson-squeeze-1-right = Onde quer que as pretas joguem, você vence na casa de cima.
lesson-squeeze-2 = Conte as casas seguras que restam e garanta que a última seja sua.
lesson-squeeze-2-right = Uma para você, uma para as pretas, uma para você. Depois elas precisam jogar sob a sua ameaça.
lesson-squeeze-3 = Os dois lados ameaçam na mesma coluna. Obrigue as pretas a abri-la.
lesson-squeeze-3-right = As pretas ficam sem jogada segura primeiro, e a sua ameaça é a de baixo.
lesson-squeeze-play = Nunca jogue sob uma ameaça, nem mesmo sua. Gaste as jogadas seguras: as das pretas acabam primeiro.

lesson-following = Responder por cima
lesson-following-1 = Após a jogada marcada, as casas livres formam pares. Responda por cima de cada peça preta.
lesson-following-1-right = A casa de cima de cada par é sua, inclusive a da sua ameaça na fileira 4.
lesson-following-2 = Mais adiante, as pretas acabam de jogar. Continue respondendo por cima.
lesson-following-2-right = No fim, as pretas precisam jogar embaixo da sua ameaça.
lesson-following-3 = As pretas também podem fazer isso, com uma ameaça na fileira 3 ou 5. Deixe só pares nas outras colunas.
lesson-following-3-right = Daqui em diante, basta jogar sobre cada peça branca.
lesson-following-play = Deixe as casas livres em pares e responda por cima até o fim.

lesson-odd-even = Ímpar contra par
lesson-odd-even-1 = As brancas ameaçam numa fileira par. Uma ameaça das pretas em fileira ímpar, em outra coluna, costuma prevalecer.
lesson-odd-even-1-right = As brancas ficarão sem jogada segura e terão de abrir mão da ameaça ou jogar sob a sua.
lesson-odd-even-2 = As brancas esperam na fileira 2. Crie na 3 uma ameaça que dure mais.
lesson-odd-even-2-right = Sua ameaça ímpar vence a espera.
lesson-odd-even-3 = Na mesma coluna, a ameaça de baixo vem antes. Crie uma logo abaixo da ameaça das brancas.
lesson-odd-even-3-right = Não dá para chegar à ameaça das brancas sem passar pela sua.
lesson-odd-even-play = Sua ameaça está numa fileira ímpar, e a das brancas, numa par. Faça a sua valer.

lesson-spare = Jogadas de espera
lesson-spare-1 = Uma jogada de espera não estraga nada e passa a vez. Faça uma: sua ameaça na fileira 6 pode esperar.
lesson-spare-1-right = Sua ameaça continua de pé, e agora são as pretas que precisam achar uma jogada.
lesson-spare-2 = Sua ameaça espera de novo na fileira 6. Ache a jogada de espera que mantém a vitória.
lesson-spare-2-right = Sua ameaça segue intacta, e no fim a casa marcada é sua.
lesson-spare-3 = Nem toda jogada tranquila serve para esperar. Veja o que cada uma daria às pretas.
lesson-spare-3-right = É a única jogada que ainda vence.
lesson-spare-play = Guarde sua ameaça e escolha com cuidado cada jogada de espera.

lesson-openings = Aberturas
lesson-openings-1 = As pretas podem forçar a vitória, mas muitas vezes só uma jogada serve. Enquanto as brancas responderem no centro, continue nele.
lesson-openings-1-right = Qualquer outra jogada perderia.
lesson-openings-2 = O centro está cheio. Ache uma jogada vencedora.
lesson-openings-2-right = Bem ao lado do centro, à esquerda ou à direita. Nenhuma outra coluna vence.
lesson-openings-3 = As brancas jogaram ao seu lado, e agora o centro só empata. Ache uma jogada vencedora.
lesson-openings-3-right = As colunas 6 e 7 vencem. Jogadas assim se aprendem de cor, e o treino de aberturas as ensina.
lesson-openings-play = A abertura acaba quando chega a um plano. Aqui há uma jogada após a qual basta responder por cima.

shortfall-unmarked = Essa jogada também é boa, mas este passo é sobre a marcada.
shortfall-out-of-reach = Isso cria duas ameaças, mas as duas precisam estar ao alcance da sua próxima peça.
shortfall-blockable = Essa ameaça está ao alcance, então é só o adversário bloquear. Crie uma que precise esperar.
shortfall-other-column = Essa é a coluna das duas ameaças, mas a peça que as cria vai em outra.
