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
notice-newer-version = Seus dados foram salvos por uma versão mais recente e continuam intactos. Atualize o app para voltar a salvar.
notice-storage-full = Sua partida não está sendo salva porque o armazenamento está cheio. Você pode continuar jogando.
notice-storage-unavailable = Sua partida não está sendo salva porque o armazenamento está bloqueado. Você pode continuar jogando.
notice-no-background = Aqui o robô não consegue pensar em segundo plano, então a tela pode ficar mais lenta na vez dele.
notice-no-book = Não foi possível carregar o livro de aberturas, então o nível Perfeito, as dicas e as análises ficarão lentos nas primeiras jogadas.
notice-no-language = Não foi possível carregar o seu idioma. Por enquanto, o app fica em inglês.

## The connection

startup-failed = Não foi possível carregar o jogo. Verifique a conexão.
startup-too-old = Este navegador é antigo demais para o jogo. Atualize-o ou tente outro.
notice-slow-connection = A conexão está lenta, então parte do app ainda está carregando.
notice-no-answer = As dicas, as análises e os níveis mais altos esperam uma parte do app que não carregou.
screen-loading = Carregando…
screen-unavailable = Não foi possível carregar esta tela. Verifique a conexão e tente de novo.
offline-ready = Pronto para usar sem internet
offline-not-yet = Ainda não funciona sem internet. Mantenha a conexão mais um pouco.
offline-unavailable = Este navegador não consegue guardar o app para usar sem internet.

## Board

board = Tabuleiro
colour =
    { $colour ->
        [black] Pretas
       *[white] Brancas
    }
disc-in-column =
    { $colour ->
        [black] preta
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
mark-hands-over = Jogar aqui entrega a vitória ao adversário
mark-star = Uma peça de uma linha vencedora
mark-played = A jogada feita na partida
mark-look = A casa a observar
mark-on-row = Fileira { $row }: { $mark }.
colour-lower =
    { $colour ->
        [black] pretas
       *[white] brancas
    }
mark-wins-spoken = As { colour-lower } vencem nesta casa
mark-step-spoken = Jogada { $number } da variante, das { colour-lower }
mark-pair-spoken = A uma peça aqui, as { colour-lower } respondem na casa de cima
mark-four-spoken = Uma linha de quatro iria daqui até a coluna { $column }, fileira { $row }

## The list of moves

move-list = Jogadas
move-list-empty = Nenhuma jogada ainda
move-list-entry = { $number }. { colour }, coluna { $column }
move-list-error = { $number }. { colour }, coluna { $column }, um erro
move-list-instead = em vez da { $number }:

## Play

you = Você
computer = Robô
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
to-move = Vez das { colour-lower }
turn-of = { $name }, sua vez
black-opens = As pretas começam
dropped = As { colour-lower } jogaram na coluna { $column }
dropped-spoken = As { colour-lower } jogaram na coluna { $column }, fileira { $row }.

you-win = Você venceu!
computer-wins = O robô venceu
player-wins = { $name } venceu
draw = Empate
line-length =
    { $length ->
        [5] Cinco
        [6] Seis
        [7] Sete
       *[4] Quatro
    }
move-count =
    { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
ending-row = { line-length } na horizontal, em { move-count }
ending-column = { line-length } na vertical, em { move-count }
ending-diagonal = { line-length } na diagonal, em { move-count }
ending-lines = { $lines } linhas de uma vez, em { move-count }
ending-full-board = O tabuleiro está cheio
ending-you-resigned = Você desistiu
ending-resigned = { $name } desistiu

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
level-heading = Nível
level-line =
    { $number ->
        [1] Não vê a maioria dos trios, nem os dele.
        [2] Costuma ver os próprios trios, mas não a maioria dos seus.
        [3] Costuma vencer quando pode, mas não vê cerca de metade dos seus trios.
        [4] Não vê cerca de um terço dos seus trios, sobretudo na diagonal.
        [5] Não vê cerca de um quinto dos seus trios, sobretudo na diagonal.
        [6] Não vê cerca de um décimo dos seus trios, sobretudo na diagonal.
        [7] Vê quase todos os trios, mas cai muito em ameaças duplas.
        [8] Vê todos os trios, mas cai muito em ameaças duplas.
        [9] Vê todos os trios, mas às vezes cai em ameaças duplas.
        [10] Vê todos os trios e raramente cai em ameaças duplas.
        [11] Vê 4 peças à frente, então prevê as ameaças duplas.
        [12] Vê 6 peças à frente.
        [13] Vê 8 peças à frente.
        [14] Vê 10 peças à frente.
        [15] Vê 12 peças à frente.
        [16] Vê 14 peças à frente.
        [17] Vê 22 peças à frente. Só perde para um plano mais longo.
        [18] Vê 28 peças à frente. Só perde para um plano mais longo.
        [19] Vê 30 peças à frente. Só perde para um plano mais longo.
       *[20] Nunca erra. Só dá para vencer com as pretas e sem falhas.
    }

players = Jogadores
score = Placar: { $first } a { $second }
reset-score = Zerar placar

how-to-win-by-tap = Alinhe quatro. Toque numa coluna.
how-to-win-by-click = Alinhe quatro. Clique numa coluna.
how-to-win-by-key = Alinhe quatro. Clique numa coluna ou tecle de 1 a 7.

## Levels and the player's level

level-number = Nível { $number }
decimal = { $whole },{ $tenth }
match-strength = Ajustar ao meu nível
invite-friend = Ou jogue com um amigo
first-win = Sua primeira vitória contra o nível { $number }
level-rose = Seu nível subiu de { $before } para { $now }
level-fell = Seu nível foi de { $before } para { $now }
level-is = Seu nível é { $now }
restart-lost = Você não pode mais impedir o robô de vencer, então ela vai contar como derrota.
restart-over = Ela acabou de terminar e está guardada em “Partidas”.
offer-after-wins = Três vitórias seguidas
offer-after-losses = Três derrotas seguidas
offer-number = Tentar o nível { $number }
pairing-level = { colour } contra o nível { $number }
your-level = Seu nível
best-beaten = Maior nível vencido
level-graph = Evolução do seu nível, de { $before } para { $now }
record-by-level = Seus resultados por nível
used-warnings = com avisos
played-on = retomada de uma posição
sight = Ameaças que você viu
sight-upright = Vertical
sight-across = Horizontal
sight-diagonal = Diagonal
sight-double = Dupla
sight-under = Casa de cima
practise-threes = Treinar como achar trios
practise-diagonals = Treinar diagonais
practise-double = Treinar ameaças duplas
practise-under = Treinar a casa sob uma ameaça

## Two people at one device

recent-names = Nomes recentes
help-for = Ajuda para { $name }
help-none = Sem ajuda
help-threats = Ameaças
help-traps = Armadilhas
help-note = “Ameaças” marca onde vencer, onde bloquear e as colunas que entregam a vitória. “Armadilhas” marca também as ameaças duplas. Cada jogador só vê a ajuda na sua vez.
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
ending-time = { $name } ficou sem tempo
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

## Playing by link

by-link = Por link
link-disc = Sua peça
friend = Amigo
friend-name = Nome do seu amigo (opcional)
link-note = A cada jogada, você envia um link ao seu amigo, por qualquer chat. Essas partidas aparecem em “Partidas”.
link-game = Partida por link
link-games = Partidas por link
link-edit = Renomear seu amigo ou apagar esta partida
pairing-link = { colour } contra { $name }, por link
send-move = Enviar jogada
link-open = Solte uma peça e depois envie a jogada
link-ready = Pronta para enviar
link-send-or-undo = Você pode desfazer a jogada até enviá-la
link-send-invitation = Envie o link, e seu amigo começa
link-send-result = Envie o link para o seu amigo ver o resultado
link-their-turn = Esperando { $name }
link-waiting = Abra o link de resposta ou cole em “Partidas”
link-old = Esse link é antigo. Esta é a posição mais recente.
link-resign = Seu amigo fica com a vitória assim que você enviar o link.
link-remove = Ela sai deste aparelho, e seu amigo não é avisado.
link-without-site = Minha jogada no Quatro em Linha. Copie esta mensagem e escolha “Colar uma partida” em “Partidas”:
link-cut-short = Este link está cortado, então nada foi alterado. Peça para enviarem de novo.
link-altered = Este link foi modificado no caminho, então nada foi alterado. Peça para enviarem de novo.
link-contradicts = As jogadas deste link não batem com a partida neste aparelho, então nada foi alterado.
link-not-made-here = Este link tem uma jogada sua que não foi feita neste aparelho, então nada foi alterado.
link-open-own = Abrir a partida
link-unknown = Esta partida não está neste aparelho. Abra o último link do seu amigo.
copy = Copiar

## The coach

hint-pending = Procurando a melhor jogada…
hint-wins-in = Ela vence em { move-count }.
hint-draws = Ela mantém o empate.
allows-draw = A coluna { $column } só empata.
allows-slower-win = A coluna { $column } também vence, mas leva { move-count }.
forecast-win =
    { $moves ->
        [one] As { colour-lower } podem vencer já
       *[other] As { colour-lower } vencem em { $moves } jogadas
    }
forecast-draw = Empate, se ninguém errar
colour-wins = As { colour-lower } venceram
colour-resigned = As { colour-lower } desistiram.

as-sentence = { $heading }.
side-by-side = { $first } · { $next }

clue-own = Veja o que as suas peças marcadas podem formar.
clue-theirs = Veja o que as peças { colour-lower } marcadas podem formar.
clue-region = Olhe as casas marcadas.
clue-more = Outra dica mostra a jogada.

move-to-play = Jogue na coluna { $column }.
move-in-reply = As { colour-lower } podem responder na coluna { $column }.
reply-wins-now = As { colour-lower } podem então vencer na hora na coluna { $column }.
instead-wins-now = As { colour-lower } podiam ter vencido na hora na coluna { $column }.
instead-wins = As { colour-lower } podiam ter forçado a vitória com a coluna { $column }.
instead-draws = As { colour-lower } podiam ter mantido o empate com a coluna { $column }.
instead-lasts = As { colour-lower } podiam ter resistido mais com a coluna { $column }.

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
why-sets-up = Isso prepara um ataque que as { colour-lower } não podem parar.
why-follow-threat = Depois, basta jogar sobre cada peça nova: as { colour-lower } ficam sem jogada segura.
why-follow-four = Depois, basta jogar sobre cada peça nova: a linha marcada se completa.
why-follow-draw = Depois, basta jogar sobre cada peça nova: as { colour-lower } nunca alinham quatro.
why-follow-spares = Uma peça numa casa marcada é respondida em outra.
why-threat = Isso cria uma ameaça na fileira { $row }.
why-key-threat = Isso cria na coluna { $column } uma ameaça que vence mais tarde.
why-undercut = Isso cria uma ameaça sob a das { colour-lower } na coluna { $column }, e ela vem antes.
why-spare-move = Isso mantém à espera a ameaça na coluna { $column }.
why-builds = Isso monta a linha que vence se ninguém errar.
why-block = Isso bloqueia a linha das { colour-lower }.
why-only-safe = Qualquer outra coluna deixa as { colour-lower } vencerem na hora.
why-stops-double = Isso impede as duas ameaças que as { colour-lower } iam criar.
why-stops-stacked = Isso barra as ameaças empilhadas que as { colour-lower } iam usar.
why-stops-forcing = Isso impede uma série de ameaças que daria a vitória às { colour-lower }.
why-denies = Isso ocupa a casa de onde as { colour-lower } criariam uma ameaça.
why-trap = Isso cria uma armadilha, que vence se as { colour-lower } não a virem.
why-forces = Isso obriga as { colour-lower } a bloquear na coluna { $column }.
why-opens =
    { $fours ->
        [one] Isso ajuda numa linha possível, e nenhuma jogada segura ajuda mais.
       *[other] Isso ajuda em { $fours } linhas possíveis, e nenhuma jogada segura ajuda mais.
    }
why-cuts =
    { $fours ->
        [one] Isso corta uma linha que as { colour-lower } começaram.
       *[other] Isso corta { $fours } linhas que as { colour-lower } começaram.
    }
why-wins-slowly = Se ninguém errar, isso vence em { move-count }.
why-last-column = Não resta outra coluna.
why-dead-draw = Ninguém mais consegue alinhar quatro.

ends-double = Se ninguém errar, termina em duas ameaças de uma vez.
ends-stacked = Se ninguém errar, termina em duas ameaças empilhadas.
ends-squeeze = Se ninguém errar, as { colour-lower } ficam sem jogada segura.

## What is wrong with a move

fault-unblocked = A coluna { $column } não bloqueia uma linha de quatro
fault-poisoned = A coluna { $column } cai sob uma ameaça
fault-double = A coluna { $column } permite uma ameaça dupla
fault-stacked = A coluna { $column } permite duas ameaças empilhadas
fault-squeeze = Com a coluna { $column }, as { colour-lower } vencem esperando
fault-loses = A coluna { $column } deixa as { colour-lower } forçarem a vitória
fault-sooner = A coluna { $column } perde mais cedo
fault-slower = A coluna { $column } demora mais a vencer
fault-misses =
    { $moves ->
        [one] A coluna { $column } deixa passar uma vitória imediata
       *[other] A coluna { $column } deixa passar uma vitória em { $moves } jogadas
    }

## Show me

show-me = Mostrar
line-skip = Adiantar
line-title = Melhores jogadas
line-step = { $number } de { $total }: as { colour-lower } jogam na coluna { $column }.
line-start = Avance para ver as jogadas.
finish-double = As { colour-lower } não podem bloquear as duas ameaças.
finish-stacked = Se as { colour-lower } bloquearem, o adversário vence na casa de cima.
finish-squeeze = Onde quer que as { colour-lower } joguem agora, o adversário vence na casa de cima.

## Warn me

look-again = Olhar de novo
play-anyway = Jogar assim
warning-misses = Você pode vencer daqui, mas não na coluna { $column }.

## Review

review-pending = Analisando cada jogada…
graph = Jogada
graph-move = Jogada { $number } de { $total }
graph-end = A posição final
key-moments = Momentos decisivos
no-key-moments = Nenhuma jogada mudou o resultado.
move-number = Jogada { $number }
step-back = Recuar
step-forward = Avançar
try-again = De novo
play-on = Continuar
return-to-game = Ver partida
better-faster = A coluna { $column } vence mais cedo.
try-prompt = Melhore a jogada das { colour-lower }
try-prompt-detail = A peça transparente é a jogada da partida.
try-wrong = Não é essa
try-right = Isso mesmo!
try-right-wins = Assim você vence a partida.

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

review-best = A coluna { $column } é uma jogada ideal
review-find = Coluna { $column }: o maior acerto das { colour-lower }
review-turning-point = Em teoria, a partida virou aqui.
summary-find = Maior acerto
summary-slip = Pior deslize
summary-entry = { colour }, { $kind }: jogada { $number }
summary-none = Nenhum
try-right-stubborn = Sim, assim você resiste mais
try-right-respite = As { colour-lower } ainda podem forçar a vitória, mas em { move-count } em vez de { $before }.

## The analysis board

analysis-board = Tabuleiro de análise
analysis-hide = Ocultar soluções
analysis-show = Mostrar soluções
analysis-hidden = As soluções estão ocultas.
analysis-turn = Vez das { colour-lower }.
analysis-welcome = Jogue pelos dois lados.
analysis-more = Mais
analysis-promote = Tornar variante principal
analysis-delete = Apagar a partir desta jogada
analysis-delete-all = Apagar todas as jogadas
analysis-delete-title = Apagar { move-count }?
analysis-delete-consequence = Não dá para desfazer.
analysis-save = Salvar com um nome
analysis-name = Nome
analysis-name-taken = Esse nome já está em uso.
analysis-save-confirm = Salvar
analysis-open = Salvas e recentes
analysis-kept = Suas variantes das últimas { $games } partidas são mantidas, e as que você salva com um nome ficam para sempre.
analysis-unsaved = Análise livre
analysis-of-game = Variantes recentes
analysis-size =
    { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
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
pairing-computer = { colour } contra o nível { level }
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
paste-not-a-column = Jogada { $number }: “{ $character }” não é uma coluna. As colunas vão de 1 a 7 ou de “a” a “g”.
paste-column-full = Jogada { $number }: a coluna { $column } está cheia.
paste-game-over = Jogada { $number }: a partida já terminou.
paste-wrong-row = Jogada { $number }: essa peça cai na fileira { $landing }, não na { $written }.
paste-mixed = Jogada { $number }: há números, letras e casas misturados, então um número pode ser coluna ou fileira. Use um só formato.
paste-numbering = Jogada { $number }: um número com ponto pode ser uma coluna ou o número da jogada. Numere as jogadas em ordem ou tire os pontos.
paste-empty = Não há jogadas neste texto.
paste-too-long = Este texto passa de 64 KiB: é longo demais para uma partida.

## The paste box

paste-invitation = Um link, um tabuleiro desenhado em texto ou jogadas como 4453 ou d1 d2 e1 c1
paste-read-as = Lido como:
paste-joined = As linhas foram unidas numa só partida.
paste-row-numbers = O primeiro número de cada fileira foi lido como o número dela.
paste-order = Um desenho não traz a ordem das jogadas, então uma foi calculada.
paste-first = { $symbol } começou, e aqui joga de pretas.
paste-bottom-first = O desenho foi lido de baixo para cima.
paste-passed-over = Ignorado: { $text }
paste-either = Pode ser { $one } ou { $other }. Escolha uma.
paste-choose = Abrir { $moves }
paste-ambiguous = Jogada { $number }: daqui em diante, podem ser duas partidas diferentes.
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
puzzle-practice = Treino
puzzle-own = Das suas partidas
daily-streak =
    { $days ->
        [0] Resolva para começar uma série
        [one] Série: { $days } dia
       *[other] Série: { $days } dias
    }
practice-skill = Seu nível: { $skill } de 100
practice-count = Concluídos: { $finished } de { $total }
own-count =
    { $count ->
        [0] Nenhum à espera
       *[other] { $count } à espera
    }
own-note = Analise uma partida e os erros dela aparecem aqui
own-none = Nada à espera. Cada erro que uma análise encontrar nas suas partidas aparece aqui.
puzzle-missed = Desafios que você errou
missed-note =
    { $count ->
        [0] Se você errar um desafio, ele volta aqui
       *[other] Para outro dia: { $count }
    }
missed-none = Nada à espera. Se você errar um desafio, ele volta aqui no dia seguinte, e depois mais duas vezes.
daily-solved = Resolvido hoje
share-puzzle = Compartilhar este desafio
puzzle-open = Resolver
puzzle-shared = Desafio compartilhado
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
review-a-game = Analisar uma partida

puzzle-difficulty = Dificuldade { $difficulty } de 100
task-win =
    { $moves ->
        [one] As { colour-lower } vencem em uma
       *[other] As { colour-lower } vencem em { $moves }
    }
task-win-detail = Só uma jogada vence tão rápido.
task-save = Salve as { colour-lower }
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
        [finish] completar uma linha
        [double] uma ameaça dupla
        [stacked] ameaças empilhadas
        [forced] uma sequência forçada
       *[parity] fileiras pares e ímpares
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
export-failed = Não foi possível salvar o arquivo em Downloads nem na sua pasta pessoal.
imported =
    { $games ->
        [0] Backup importado. Não havia partidas novas.
        [one] Backup importado, com { $games } partida nova.
       *[other] Backup importado, com { $games } partidas novas.
    }
import-unreadable = Não foi possível abrir o arquivo.
import-too-large = Isto passa de 20 MB: é grande demais para ser um backup.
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

## Learn

learn-lessons = Lições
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
faq-levels-text = São vinte. Os mais baixos deixam passar trios como uma criança, os do meio caem em armadilhas e os mais altos só perdem para planos longos. O Fácil é o nível 3; o Médio, o 11; o Difícil, o 16; e o Perfeito, o 20. “Ajustar ao meu nível” escolhe o nível antes de cada partida para que ela seja equilibrada. Cada nível mantém a mesma força num aparelho lento.
faq-two = Duas pessoas podem jogar no mesmo aparelho?
faq-two-text = Sim. Escolha “Nova partida”, depois “2 jogadores (local)”, e passe o aparelho a cada jogada. Dá para disputar um duelo, usar relógio ou dar ajuda a quem sabe menos. Se o seu amigo está longe, escolha “Por link”.

continue = Continuar
chapter-first = Primeiros passos
chapter-tactics = Tática
chapter-perfect = Rumo ao Perfeito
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
drills-grades = Etapas concluídas: { $done } de { $total }
drill-title = Contra o Perfeito
drill-preparing = Preparando a posição…
drill-draw-task = Segure o empate das { colour-lower }
drill-win-detail = Vale qualquer jogada que mantenha a vitória.
drill-draw-detail = Vale qualquer jogada que não perca.
drill-mend-detail = Foi aqui que uma das suas partidas desandou.
drill-won = Você venceu o Perfeito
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
openings-known-waiting = Aprendidas: { $known }. Para revisar: { $count }.
openings-waiting =
    { $count ->
        [one] { $count } posição para revisar
       *[other] { $count } posições para revisar
    }
openings-rested = Nada para revisar hoje
openings-begin = Começar
openings-review = Revisar
openings-learn = Aprender mais variantes
openings-practise = Treinar uma variante
openings-meters = Posições que você sabe
openings-perfect = Contra o Perfeito
openings-hard = Contra o Difícil
openings-all = No total
openings-share = { $known } de { $total }
openings-how = Algumas variantes por dia
openings-how-text = Cada jogada nova é mostrada uma vez e depois perguntada. Se você acerta, ela leva cada vez mais dias para voltar; se erra, volta no mesmo dia. Uma variante e sua versão espelhada contam como uma só.
openings-limits = Onde as variantes acabam
openings-limits-text = Seja qual for a resposta do Difícil e do Perfeito, estas jogadas levam a um plano das lições, ou deixam você a uma jogada dele. As outras variantes respondem ao que uma pessoa provavelmente jogaria. Se as brancas saírem delas, você ainda pode forçar a vitória, mas precisa achar as jogadas por conta própria.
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
opening-odd-threat-text = Primeiro, ataques e bloqueios. Depois, fileiras ímpares na coluna { $column } e pares nas outras, sobre a peça branca se puder.
opening-open-text = Você pode forçar a vitória, mas o treino não tem mais jogadas nem um plano. Daqui em diante, é com você.
opening-play-out = Ir até o fim

## Lessons

step-of = Passo { $step } de { $steps }
lesson-done = Lição concluída
lesson-challenge = A prova final: vença o Perfeito
challenge-note = Com as pretas é possível, e vale usar dicas

lesson-rules = As regras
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
lesson-forcing-3 = Vença em três jogadas. Comece com uma ameaça cujo bloqueio ajude você.
lesson-forcing-3-right = As brancas precisam bloquear, e aí você empilha duas ameaças.
lesson-forcing-play = Crie uma ameaça a cada jogada, até que uma não possa ser bloqueada.

lesson-defending = Defender a tempo
lesson-defending-1 = Pense sempre no que o adversário faria. As pretas criariam duas ameaças de uma vez, então ocupe essa casa antes.
lesson-defending-1-right = Uma jogada depois, nenhum bloqueio adiantaria.
lesson-defending-2 = As pretas estão para empilhar duas ameaças. Impeça já.
lesson-defending-2-right = Era a única defesa. Todas as outras jogadas perdem em até três.
lesson-defending-3 = As brancas estão para começar uma sequência forçada. Ache-a e impeça-a.
lesson-defending-3-right = Quando uma sequência dessas começa, você não escolhe mais nenhuma jogada.
lesson-defending-play = As pretas estão para começar uma sequência forçada. Impeça-a e segure o empate.

lesson-parity = Fileiras pares e ímpares
lesson-parity-1 = As fileiras 1, 3 e 5 favorecem as pretas. Crie uma ameaça na 5, mesmo sem alcançá-la ainda.
lesson-parity-1-right = Agora é só esperar. Quando o tabuleiro for enchendo, essa casa será sua.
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
lesson-squeeze-play = Deixe suas ameaças à espera e gaste as jogadas seguras.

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
lesson-spare-2 = Os dois lados têm uma ameaça pendente. Ache a jogada de espera que mantém a sua.
lesson-spare-2-right = As duas ameaças seguem intactas, e as pretas ficam sem jogada segura primeiro.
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
