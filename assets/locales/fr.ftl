### Model-translated from en.ftl.

## Frame

app-name = Quatre en ligne
screen-title = { $screen } · { app-name }
nav-play = Jouer
nav-puzzles = Énigmes
nav-learn = Apprendre
nav-games = Parties
nav-settings = Réglages
close = Fermer
dismiss = Masquer
done = Terminé
next = Suivant
go-up = Retour
keep-it = Garder
list = { $list }, { $next }
sentences = { $first } { $next }
date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }

shortcuts = Raccourcis clavier
key-digits = Jouer dans cette colonne
key-arrows = Choisir une colonne ou parcourir une analyse
key-enter = Jouer dans la colonne choisie (ou avec Espace)
key-escape = Fermer une fenêtre
key-help = Afficher cette liste

notice-round-set-aside = Des données de ta partie enregistrée étaient illisibles et ont été mises de côté. Le reste est conservé.
notice-settings-set-aside = Certains de tes réglages étaient illisibles. Ils ont été mis de côté et ont repris leur valeur par défaut.
notice-progress-set-aside = Une partie de ta progression dans les énigmes et les leçons était illisible et a été mise de côté. Le reste est conservé.
notice-games-set-aside = Certaines de tes anciennes parties étaient illisibles et ont été mises de côté. Les autres sont conservées.
notice-newer-version = Tes données viennent d’une version plus récente et restent intactes. Mets l’appli à jour pour enregistrer de nouveau.
notice-storage-full = Ta partie n’est pas enregistrée, car le stockage est plein. Tu peux continuer à jouer.
notice-storage-unavailable = Ta partie n’est pas enregistrée, car le stockage est bloqué. Tu peux continuer à jouer.
notice-no-background = Ici, l’ordi ne peut pas réfléchir en arrière-plan : l’écran risque de ralentir pendant son tour.
notice-no-book = Impossible de charger les ouvertures : le niveau Parfait, les indices et les analyses seront lents aux premiers coups.
notice-no-language = Impossible de charger ta langue : le jeu s’affiche en anglais pour le moment.

## The connection

startup-failed = Impossible de charger le jeu. Vérifie ta connexion.
startup-too-old = Ce navigateur est trop ancien pour le jeu. Mets-le à jour ou essaies-en un autre.
notice-slow-connection = La connexion est lente : une partie de l’appli est encore en chargement.
notice-no-answer = Les indices, les analyses et les plus hauts niveaux attendent une partie de l’appli qui n’est pas chargée.
screen-loading = Chargement…
screen-unavailable = Impossible de charger cet écran. Vérifie ta connexion et réessaie.
offline-ready = Disponible hors ligne
offline-not-yet = Pas encore disponible hors ligne. Reste en ligne encore un peu.
offline-unavailable = Ce navigateur ne peut pas garder l’appli pour jouer hors ligne.

## Board

board = Grille
colour =
    { $colour ->
        [black] Noir
       *[white] Blanc
    }
disc-in-column =
    { $colour ->
        [black] noir
       *[white] blanc
    }
cell-empty = vide
board-cells = La grille, case par case
column-heading = Colonne { $column }
row-heading = Rangée { $row }
column-empty = Colonne { $column } : vide
column-holding = Colonne { $column } : { $discs }
column-holding-full = Colonne { $column } : { $discs }, pleine
column-full = La colonne { $column } est pleine

## The board's marks

mark-landing = Un pion tomberait ici
mark-last = Le dernier coup
mark-drop-here = Joue ici
mark-hands-over = Jouer ici offre la victoire à l’adversaire
mark-star = Un pion d’une ligne gagnante
mark-played = Le coup joué dans la partie
mark-look = La case à regarder
mark-on-row = Rangée { $row } : { $mark }.
mark-wins-spoken = { colour } gagne sur cette case
mark-step-spoken = Coup { $number } de la variante, joué par { colour }
mark-pair-spoken = À un pion ici, { colour } répond sur la case du dessus
mark-four-spoken = Une ligne de quatre irait d’ici à la colonne { $column }, rangée { $row }

## The list of moves

move-list = Coups
move-list-empty = Aucun coup joué
move-list-entry = { $number }. { colour }, colonne { $column }
move-list-error = { $number }. { colour }, colonne { $column }, une erreur
move-list-instead = au lieu du coup { $number } :

## Play

you = Toi
computer = Ordi
player-number = Joueur { $number }
player-card = { $name }, { colour }, score { $wins }
level =
    { $level ->
        [easy] Facile
        [medium] Moyen
        [hard] Difficile
       *[perfect] Parfait
    }

your-turn = À toi de jouer
computer-thinking = L’ordi réfléchit
to-move = À { colour } de jouer
turn-of = { $name }, à toi de jouer
black-opens = Noir commence
dropped = { colour } a joué en colonne { $column }
dropped-spoken = { colour } a joué en colonne { $column }, rangée { $row }.

you-win = Tu as gagné
computer-wins = L’ordi a gagné
player-wins = { $name } a gagné
draw = Match nul
line-length =
    { $length ->
        [5] Cinq
        [6] Six
        [7] Sept
       *[4] Quatre
    }
ending-row = { line-length } sur une rangée, en { $moves } coups
ending-column = { line-length } en colonne, en { $moves } coups
ending-diagonal = { line-length } en diagonale, en { $moves } coups
ending-lines = { $lines } lignes à la fois, en { $moves } coups
ending-full-board = La grille est pleine
ending-you-resigned = Tu as abandonné
ending-resigned = { $name } a abandonné

undo = Annuler
hint = Indice
review = Analyse
resign = Abandon
rematch = Revanche
new-game = Nouvelle partie
keep-playing = Continuer à jouer
resign-title = Abandonner cette manche ?
resign-to-computer = L’ordi remporte la victoire.
resign-to-friend = { $loser } abandonne et { $winner } remporte la victoire.
restart-title = Quitter cette manche ?
restart-consequence = Elle n’est pas finie et ne comptera donc pour personne.
restart-confirm = Nouvelle partie

opponent = Adversaire
vs-computer = Contre l’ordi
two-players = À deux (local)
your-disc = Ton pion
random = Au hasard
level-heading = Niveau
level-line =
    { $number ->
        [1] Rate la plupart des trios, même les siens.
        [2] Voit en général ses trios, mais rate la plupart des tiens.
        [3] Gagne en général s’il le peut, mais rate environ la moitié de tes trios.
        [4] Rate environ un tiers de tes trios, surtout en diagonale.
        [5] Rate environ un cinquième de tes trios, surtout en diagonale.
        [6] Rate environ un dixième de tes trios, surtout en diagonale.
        [7] Rate peu de trios, mais se fait souvent piéger par une double menace.
        [8] Voit tous les trios, mais se fait souvent piéger par une double menace.
        [9] Voit tous les trios, mais se fait parfois piéger par une double menace.
        [10] Voit tous les trios, et se fait rarement piéger par une double menace.
        [11] Prévoit 4 pions, et voit donc venir les doubles menaces.
        [12] Prévoit 6 pions.
        [13] Prévoit 8 pions.
        [14] Prévoit 10 pions.
        [15] Prévoit 12 pions.
        [16] Prévoit 14 pions.
        [17] Prévoit 22 pions. Seul un plan plus long le bat.
        [18] Prévoit 28 pions. Seul un plan plus long le bat.
        [19] Prévoit 30 pions. Seul un plan plus long le bat.
       *[20] Ne se trompe jamais. Seul un sans-faute avec Noir peut le battre.
    }

players = Qui joue ?
score = Score : { $first } à { $second }
reset-score = Remettre à zéro

how-to-win-by-tap = Aligne quatre pions. Touche une colonne.
how-to-win-by-click = Aligne quatre pions. Clique sur une colonne.
how-to-win-by-key = Aligne quatre pions. Clique sur une colonne ou tape de 1 à 7.

## Levels and the player's level

level-number = Niveau { $number }
decimal = { $whole },{ $tenth }
match-strength = Adapter à mon niveau
invite-friend = Jouer plutôt à deux
first-win = Ta première victoire contre le niveau { $number }
level-rose = Ton niveau est monté de { $before } à { $now }
level-fell = Ton niveau est passé de { $before } à { $now }
level-is = Ton niveau est de { $now }
restart-lost = Tu ne peux plus empêcher l’ordi de gagner : elle comptera donc comme une défaite.
restart-over = Elle vient de finir et est gardée dans « Parties ».
offer-after-wins = Trois victoires de suite
offer-after-losses = Trois défaites de suite
offer-number = Essayer le niveau { $number }
pairing-level = { colour } contre le niveau { $number }
your-level = Ton niveau
best-beaten = Meilleur niveau battu
level-graph = Évolution de ton niveau, de { $before } à { $now }
record-by-level = Ton bilan par niveau
used-warnings = avec alertes
played-on = reprise depuis une position
sight = Menaces que tu as vues
sight-upright = Verticales
sight-across = Horizontales
sight-diagonal = Diagonales
sight-double = Doubles
sight-under = Au-dessus
practise-threes = S’exercer à voir les trios
practise-diagonals = Travailler les diagonales
practise-double = Travailler les doubles menaces
practise-under = Travailler la case sous une menace

## Two people at one device

recent-names = Noms récents
help-for = Aide pour { $name }
help-none = Sans aide
help-threats = Menaces
help-traps = Pièges
help-note = « Menaces » marque les coups gagnants, les cases à bloquer et les colonnes qui offrent la victoire. « Pièges » marque aussi les doubles menaces. Chacun ne voit l’aide qu’à son tour.
match-heading = Match
match-open = Libre
match-first-to = Premier à { $wins }
match-won = { $name } remporte le match
match-score = { $first } à { $second }, le premier à { $wins } gagne
restart-match-title = Quitter ce match ?
reset-title = Remettre le score à zéro ?
reset-consequence = Les deux joueurs repartent de 0. Les manches restent dans « Parties ».
clock-heading = Chrono
clock-none = Aucun
clock-ten-seconds = 10 s par coup
clock-one-minute = 1 min
clock-three-minutes = 3 min
clock-low = Le temps est presque écoulé.
pause = Pause
resume = Reprendre
paused = En pause
ending-time = { $name } a perdu au temps
won-on-time = décidée au temps
face-to-face = Face à face
rivalries = Confrontations
more-pairs = Plus de duos
rivalry-draws =
    { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }

## Playing by link

by-link = Par lien
link-disc = Ton pion
friend = Ami
friend-name = Nom de ton ami (facultatif)
link-note = Après chaque coup, tu envoies un lien à ton ami, par la messagerie de ton choix. Ces parties figurent dans « Parties ».
link-game = Partie par lien
link-games = Parties par lien
link-edit = Renommer ton ami ou supprimer cette partie
pairing-link = { colour } contre { $name }, par lien
send-move = Envoyer
link-open = Joue un pion, puis envoie ton coup
link-ready = Prêt à envoyer
link-send-or-undo = Tu peux annuler ton coup jusqu’à l’envoi
link-send-invitation = Envoie le lien, et ton ami commence
link-send-result = Envoie le lien pour que ton ami voie le résultat
link-their-turn = À { $name } de jouer
link-waiting = Ouvre le lien reçu en retour, ou colle-le dans « Parties »
link-old = Ce lien est ancien. Voici la dernière position.
link-resign = Ton ami remporte la victoire dès que tu envoies le lien.
link-remove = Elle disparaîtra de cet appareil, sans que ton ami soit prévenu.
link-without-site = Mon coup à Quatre en ligne. Copie ce message, puis choisis « Coller une partie » dans « Parties » :
link-cut-short = Ce lien est coupé, donc rien n’a été modifié. Demande qu’on te le renvoie.
link-altered = Ce lien a été altéré en route, donc rien n’a été modifié. Demande qu’on te le renvoie.
link-contradicts = Les coups de ce lien diffèrent de la partie sur cet appareil, donc rien n’a été modifié.
link-not-made-here = Ce lien contient un de tes coups qui n’a pas été joué sur cet appareil, donc rien n’a été modifié.
link-open-own = Ouvrir la partie
link-unknown = Cette partie n’est pas sur cet appareil. Ouvre le dernier lien de ton ami.
copy = Copier

## The coach

hint-pending = Recherche du meilleur coup…
hint-wins-in =
    { $moves ->
        [one] Elle gagne en { $moves } coup.
       *[other] Elle gagne en { $moves } coups.
    }
hint-draws = Elle assure le nul.
allows-draw = La colonne { $column } ne donne que le nul.
allows-slower-win =
    { $moves ->
        [one] La colonne { $column } gagne aussi, mais en { $moves } coup.
       *[other] La colonne { $column } gagne aussi, mais en { $moves } coups.
    }

forecast-win =
    { $moves ->
        [one] { colour } peut gagner tout de suite
       *[other] { colour } peut gagner en { $moves } coups
    }
forecast-draw = Match nul en jouant au mieux
colour-wins = { colour } gagne
colour-resigned = { colour } a abandonné.

as-sentence = { $heading }.
side-by-side = { $first } · { $next }

clue-own = Regarde ce que tes pions marqués peuvent former.
clue-theirs = Regarde ce que les pions marqués de { colour } peuvent former.
clue-region = Regarde les cases marquées.
clue-more = Un autre indice donne le coup.

move-to-play = Joue en colonne { $column }.
move-in-reply = { colour } peut répondre en colonne { $column }.
reply-wins-now = { colour } peut alors gagner aussitôt en colonne { $column }.
instead-wins-now = { colour } aurait pu gagner tout de suite en colonne { $column }.
instead-wins = { colour } aurait pu forcer la victoire avec la colonne { $column }.
instead-draws = { colour } aurait pu assurer le nul avec la colonne { $column }.
instead-lasts = { colour } aurait pu résister plus longtemps avec la colonne { $column }.

## Reasons

why-four = Ça gagne tout de suite.
why-double = Ça crée deux menaces à la fois, et on ne peut en bloquer qu’une.
why-stacked = Ça crée une menace juste sous une autre : bloquer ne sert à rien.
why-forcing-double =
    { $blocks ->
        [one] Ça force un blocage, puis crée deux menaces à la fois.
       *[other] Ça force { $blocks } blocages, puis crée deux menaces à la fois.
    }
why-forcing-stacked =
    { $blocks ->
        [one] Ça force un blocage, puis superpose deux menaces.
       *[other] Ça force { $blocks } blocages, puis superpose deux menaces.
    }
why-sets-up = Ça prépare une attaque que { colour } ne peut pas parer.
why-follow-threat = Ensuite, il suffit de jouer sur chaque nouveau pion : { colour } finit sans coup sûr.
why-follow-four = Ensuite, il suffit de jouer sur chaque nouveau pion : ça complète la ligne marquée.
why-follow-draw = Ensuite, il suffit de jouer sur chaque nouveau pion : { colour } n’en alignera jamais quatre.
why-follow-spares = À un pion sur une case marquée, on répond sur une autre.
why-threat = Ça crée une menace en rangée { $row }.
why-key-threat = Ça crée en colonne { $column } une menace qui gagnera plus tard.
why-undercut = Ça crée une menace sous celle de { colour } en colonne { $column } : elle passe avant.
why-spare-move = Ça garde en attente la menace en colonne { $column }.
why-builds = Ça construit la ligne qui gagne en jouant au mieux.
why-block = Ça bloque la ligne de { colour }.
why-only-safe = Toute autre colonne laisse { colour } gagner aussitôt.
why-stops-double = Ça pare les deux menaces que { colour } allait créer.
why-stops-stacked = Ça pare les menaces superposées que { colour } allait utiliser.
why-stops-forcing = Ça pare une suite de menaces qui ferait gagner { colour }.
why-denies = Ça prend la case d’où { colour } créerait une menace.
why-trap = Ça tend un piège, qui gagne si { colour } ne le voit pas.
why-forces = Ça force { colour } à bloquer en colonne { $column }.
why-opens =
    { $fours ->
        [one] Ça contribue à une ligne possible, et aucun coup sûr ne fait mieux.
       *[other] Ça contribue à { $fours } lignes possibles, et aucun coup sûr ne fait mieux.
    }
why-cuts =
    { $fours ->
        [one] Ça coupe une ligne commencée par { colour }.
       *[other] Ça coupe { $fours } lignes commencées par { colour }.
    }
why-wins-slowly =
    { $moves ->
        [one] En jouant au mieux, ça gagne en { $moves } coup.
       *[other] En jouant au mieux, ça gagne en { $moves } coups.
    }
why-last-column = Il ne reste aucune autre colonne.
why-dead-draw = Plus personne ne peut aligner quatre pions.

ends-double = Le meilleur jeu mène à deux menaces à la fois.
ends-stacked = Le meilleur jeu mène à deux menaces superposées.
ends-squeeze = Avec le meilleur jeu, { colour } finit sans coup sûr.

## What is wrong with a move

fault-unblocked = La colonne { $column } ne bloque pas une ligne de quatre
fault-poisoned = La colonne { $column } tombe sous une menace
fault-double = La colonne { $column } permet une double menace
fault-stacked = La colonne { $column } permet deux menaces superposées
fault-squeeze = La colonne { $column } laisse { colour } gagner en attendant
fault-loses = La colonne { $column } laisse { colour } forcer la victoire
fault-sooner = La colonne { $column } perd plus vite
fault-slower = La colonne { $column } gagne moins vite
fault-misses =
    { $moves ->
        [one] La colonne { $column } rate une victoire immédiate
       *[other] La colonne { $column } rate une victoire en { $moves } coups
    }

## Show me

show-me = Montrer
line-skip = Sauter
line-title = Meilleur jeu
line-step = { $number } sur { $total } : { colour } joue en colonne { $column }.
line-start = Avance pour voir la suite.
finish-double = { colour } ne peut pas bloquer les deux menaces.
finish-stacked = Si { colour } bloque, l’autre camp gagne sur la case du dessus.
finish-squeeze = Où que { colour } joue maintenant, l’autre camp gagne sur la case du dessus.

## Warn me

look-again = Revoir
play-anyway = Jouer quand même
warning-misses = Tu peux gagner d’ici, mais pas en colonne { $column }.

## Review

review-pending = Analyse de chaque coup…
graph = Coup
graph-move = Coup { $number } sur { $total }
graph-end = La position finale
key-moments = Moments clés
no-key-moments = Aucun coup n’a changé le résultat.
move-number = Coup { $number }
step-back = Reculer
step-forward = Avancer
try-again = Réessayer
play-on = Jouer d’ici
return-to-game = Retour
better-faster = La colonne { $column } gagne plus vite.

try-prompt = Trouve un meilleur coup pour { colour }
try-prompt-detail = Le pion pâle est le coup joué dans la partie.
try-wrong = Pas celui-là
try-right = Oui, c’est ça
try-right-wins = Ce coup gagne la partie.

outcome-win = Gagne
outcome-draw = Nul
outcome-loss = Perd
outcome-distance = en { $moves }
outcome-win-spoken =
    { $moves ->
        [one] La colonne { $column } gagne en { $moves } coup
       *[other] La colonne { $column } gagne en { $moves } coups
    }
outcome-draw-spoken = La colonne { $column } donne le nul
outcome-loss-spoken =
    { $moves ->
        [one] La colonne { $column } perd en { $moves } coup
       *[other] La colonne { $column } perd en { $moves } coups
    }

share = Partager
share-game = Partager cette partie
share-link = Partager le lien
share-moves = Partager les coups
copied = Copié dans le presse-papiers.
copy-failed = La copie a échoué. Sélectionne le texte ci-dessus et copie-le toi-même.

review-best = La colonne { $column } est un coup optimal
review-find = Colonne { $column } : le plus beau coup de { colour }
review-turning-point = En théorie, la partie a basculé ici.
summary-find = Plus beau coup
summary-slip = Pire erreur
summary-entry = { colour }, { $kind } : coup { $number }
summary-none = Rien
try-right-stubborn = Oui, ça résiste plus longtemps
try-right-respite =
    { $moves ->
        [one] { colour } peut encore forcer la victoire, mais en { $moves } coup au lieu de { $before }.
       *[other] { colour } peut encore forcer la victoire, mais en { $moves } coups au lieu de { $before }.
    }

## The analysis board

analysis-board = Grille d’analyse
analysis-hide = Masquer les solutions
analysis-show = Afficher les solutions
analysis-hidden = Les solutions sont masquées.
analysis-turn = À { colour } de jouer.
analysis-welcome = Joue pour les deux camps.
analysis-more = Plus
analysis-promote = En faire la variante principale
analysis-delete = Supprimer à partir de ce coup
analysis-delete-all = Supprimer tous les coups
analysis-delete-title =
    { $moves ->
        [one] Supprimer { $moves } coup ?
       *[other] Supprimer { $moves } coups ?
    }
analysis-delete-consequence = Tu ne pourras pas revenir en arrière.
analysis-save = Enregistrer sous un nom
analysis-name = Nom
analysis-name-taken = Ce nom est déjà pris.
analysis-save-confirm = Enregistrer
analysis-open = Enregistrées et récentes
analysis-kept = Tes variantes sont gardées pour les { $games } dernières parties, et pour de bon si tu les enregistres sous un nom.
analysis-unsaved = Analyse libre
analysis-of-game = Variantes récentes
analysis-size =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
analysis-forget = Supprimer { $name }
share-position = Partager cette position
share-picture = Partager l’image

set-up = Créer une position
set-up-how = Touche une case pour un pion noir, encore pour un blanc, et encore pour la vider.
set-up-counts = Noir { $black }, Blanc { $white }
set-up-searching = Recherche d’un ordre de coups…
set-up-refused = Aucune partie ne mène ici
set-up-cell = Colonne { $column }, rangée { $row } : { $content }
set-up-cancel = Annuler
set-up-clear = Vider
set-up-stop = Arrêter

## Games

games-empty = Chaque manche que tu termines est gardée ici, prête à être analysée.
play-a-game = Jouer une partie
result-won = Victoire
result-lost = Défaite
result-player-won = { $name } a gagné
pairing-computer = { colour } contre le niveau { level }
pairing-friends = { $black } contre { $white }
used-hints = avec indices
used-undo = avec coups annulés
newer = Récentes
older = Anciennes
page-of = { $page } sur { $pages }
delete-game = Supprimer la partie
delete-title = Supprimer cette partie ?
delete-consequence = Elle disparaîtra pour de bon de la liste et de ton bilan.
delete = Supprimer

tally-wins = Victoires
tally-draws = Nuls
tally-losses = Défaites
tally-streak = Série
tally-best = Série record

paste-game = Coller une partie
paste-not-a-column = Coup { $number } : « { $character } » n’est pas une colonne. Les colonnes vont de 1 à 7, ou de a à g.
paste-column-full = Coup { $number } : la colonne { $column } est pleine.
paste-game-over = Coup { $number } : la partie est déjà finie.
paste-wrong-row = Coup { $number } : ce pion tombe en rangée { $landing }, pas en rangée { $written }.
paste-mixed = Coup { $number } : chiffres, lettres et cases sont mélangés, un chiffre peut donc être une colonne ou une rangée. Garde la même notation partout.
paste-numbering = Coup { $number } : un nombre suivi d’un point peut être une colonne ou un numéro de coup. Numérote les coups dans l’ordre ou enlève les points.
paste-empty = Ce texte ne contient aucun coup.
paste-too-long = Ce texte dépasse 64 Kio, c’est bien trop pour une partie.

## The paste box

paste-invitation = Un lien, une grille dessinée en texte, ou des coups comme 4453 ou d1 d2 e1 c1
paste-read-as = Lu comme :
paste-joined = Les lignes ont été réunies en une seule partie.
paste-row-numbers = Le premier nombre de chaque rangée a été lu comme son numéro.
paste-order = Un dessin ne donne pas l’ordre des coups : un ordre a donc été calculé.
paste-first = { $symbol } a commencé, et joue Noir ici.
paste-bottom-first = Le dessin a été lu de bas en haut.
paste-passed-over = Ignoré : { $text }
paste-either = Ça peut être { $one } ou { $other }. À toi de choisir.
paste-choose = Ouvrir { $moves }
paste-ambiguous = Coup { $number } : à partir d’ici, deux parties différentes sont possibles.
paste-not-a-board = Un dessin doit avoir 6 rangées de 7 cases, avec deux sortes de pions et une seule sorte de case vide.

## Why no game leads to a board

unreachable-floating = Le pion en colonne { $column }, rangée { $row }, n’a rien sous lui.
unreachable-counts = Les pions sont à { $first } contre { $second }, or qui commence en a autant que l’autre, ou un de plus.
unreachable-won = La partie aurait été gagnée avant que le dernier de ces pions soit joué.
unreachable-no-order = Aucun ordre de coups n’empile les pions ainsi.
unreachable-stopped = La recherche a été arrêtée avant de trouver un ordre de coups.

## Puzzles

puzzles-loading = Chargement des énigmes…
puzzles-unavailable = Impossible de charger les énigmes. Vérifie ta connexion et réessaie.
puzzle-daily = Énigme du jour
puzzle-practice = Entraînement
puzzle-own = Tirées de tes parties
daily-streak =
    { $days ->
        [0] Résous-la pour lancer une série
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
practice-skill = Ton niveau : { $skill } sur 100
practice-count =
    { $finished ->
        [one] { $finished } terminée sur { $total }
       *[other] { $finished } terminées sur { $total }
    }
own-count =
    { $count ->
        [0] Aucune en attente
       *[other] { $count } en attente
    }
own-note = Analyse une partie et retrouve ses erreurs ici
own-none = Rien en attente. Chaque erreur qu’une analyse trouve dans tes parties revient ici.
puzzle-missed = Énigmes ratées
missed-note =
    { $count ->
        [0] Les énigmes que tu rates reviennent ici
       *[other] À revoir un autre jour : { $count }
    }
missed-none = Rien en attente. Une énigme ratée revient ici le lendemain, puis encore deux fois.
daily-solved = Résolue aujourd’hui
share-puzzle = Partager cette énigme
puzzle-open = Résoudre
puzzle-shared = Énigme partagée
puzzle-not-one = Cette position n’est pas une énigme. Elle n’a pas de solution unique qui gagne vite ou sauve la partie.

puzzles-by-theme = Par thème
puzzles-threes = Rangées et colonnes
puzzles-diagonals = Diagonales
puzzles-double = Deux menaces à la fois
puzzles-stacked = Menaces superposées
puzzles-under = Sous une menace
puzzles-defence = Sauver la partie
puzzles-forcing = Suites de coups forcés
puzzles-quiet = Coups tranquilles
puzzles-waiting = Gagner en attendant
puzzles-following = Suivre l’adversaire
review-a-game = Analyser une partie

puzzle-difficulty = Difficulté { $difficulty } sur 100
task-win =
    { $moves ->
        [one] { colour } joue et gagne en un coup
       *[other] { colour } joue et gagne en { $moves } coups
    }
task-win-detail = Un seul coup gagne aussi vite.
task-save = Sauve la partie pour { colour }
task-save-detail = Tous les coups perdent, sauf un.
puzzle-keep-going = Jusqu’ici, c’est bon. Continue.
puzzle-slower = Une victoire plus lente
puzzle-slower-detail = Tu gagnes en { $moves } coups, mais c’est possible en { $fastest }.
puzzle-solved = Énigme résolue
puzzle-answer = Voici la solution
puzzle-themes = L’idée : { $themes }.
puzzle-themes-stopped = Le coup qui sauve pare l’idée adverse : { $themes }.
puzzle-theme =
    { $theme ->
        [finish] compléter une ligne
        [double] une double menace
        [stacked] des menaces superposées
        [forced] une suite de coups forcés
       *[parity] les rangées paires et impaires
    }
retry = Réessayer
answer = Solution
skip = Passer

## Settings

text-size = Taille du texte
percent = { $percent } %
computer-speed = Vitesse de l’ordi
speed-fast = Rapide
speed-normal = Normale
speed-slow = Lente
theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
high-contrast = Contraste élevé
landing-marks = Repères de chute
sound = Son
vibration = Vibrations
language = Langue
language-system = Système
install-heading = Ajoute le jeu à ton écran d’accueil
install-benefit = Il s’ouvre comme une appli et marche sans connexion.
install = Installer
install-from-share-menu = Ouvre le menu Partager du navigateur, puis choisis « Sur l’écran d’accueil ».
install-starts-empty = Le jeu y démarre sans tes données. Pour transférer tes parties, choisis « Exporter » ici, puis « Importer » dans ses Réglages.
about = Version { $version }. Sans compte, sans pub, sans pistage.

your-data = Tes données
your-data-note = Elles restent sur cet appareil. Exporte-les pour en garder une copie ou les transférer sur un autre.
your-data-expiry-note = Tes données sont dans ce navigateur, qui peut les effacer après une semaine sans visite. Exporte-les pour en garder une copie ou les transférer.
notice-expiry = Ce navigateur peut effacer tes parties après une semaine d’absence.
expiry-keep = Les garder
expiry-title = Garde tes parties
expiry-home-screen = Sur ton écran d’accueil, le jeu garde ses données, quelle que soit la durée de ton absence.
export = Exporter
import = Importer
import-text = Coller une sauvegarde
import-prompt = Le texte d’une sauvegarde exportée
exported = Enregistré sous { $place }
export-failed = Impossible d’enregistrer le fichier dans Téléchargements ou dans ton dossier personnel.
imported =
    { $games ->
        [0] Sauvegarde importée, sans nouvelle partie.
        [one] Sauvegarde importée, avec { $games } nouvelle partie.
       *[other] Sauvegarde importée, avec { $games } nouvelles parties.
    }
import-unreadable = Impossible d’ouvrir le fichier.
import-too-large = Plus de 20 Mo, c’est trop pour une sauvegarde.
import-not-a-backup = Ce n’est pas une sauvegarde de cette appli.
import-newer = Cette sauvegarde vient d’une version plus récente. Mets d’abord l’appli à jour.
import-damaged-round = La manche de cette sauvegarde est endommagée.
import-damaged-settings = Les réglages de cette sauvegarde sont endommagés.
import-damaged-progress = La progression de cette sauvegarde est endommagée.
import-damaged-games = L’une des parties de cette sauvegarde est endommagée.
import-nothing-changed = Rien n’a été modifié.
erase = Effacer mes données
erase-title = Effacer toutes tes données ?
erase-consequence = Ta manche, tes parties, ta progression et tes réglages disparaîtront pour de bon de cet appareil.
erase-confirm = Tout effacer
erased = Tes données ont été effacées.

warn-me = M’alerter
warn-me-note = Avant une erreur nette contre l’ordinateur. Une manche avec alerte ne compte pas pour ton niveau.
board-colour = Grille
board-teal = Turquoise
board-wood = Bois
board-blue = Bleu
your-data-phone-note = Elles restent sur cet appareil, et dans la sauvegarde du téléphone si elle est activée. Exporte-les pour en garder une copie ou les transférer sur un autre.
import-broken = Ce n’est pas une sauvegarde complète : elle est coupée ou a été altérée en route.
import-not-stored = La sauvegarde a été lue, mais n’a pas pu être enregistrée : les données importées risquent de disparaître à la fermeture de l’appli. Garde la sauvegarde et réimporte-la plus tard.
import-also = Également importé : { $items }.
import-left = Laissé de côté, pour ne rien changer ici : { $items }.
haul-deleted =
    { $games ->
        [one] { $games } partie que tu as supprimée
       *[other] { $games } parties que tu as supprimées
    }
haul-round = une manche en cours
haul-link-games = les parties par lien
haul-progress = les énigmes et leçons
haul-analyses = les variantes explorées
haul-settings = les réglages
haul-choices = les noms et les choix de « Nouvelle partie »
import-rest = Importer le reste
import-rest-title = Importer le reste ?
import-rest-consequence = S’ils diffèrent, la manche, les réglages, les noms et le score de la sauvegarde remplacent ceux de cet appareil. Aucune partie terminée n’est effacée.
import-keep-mine = Garder les miens
erase-failed = Tout n’a pas pu être effacé, car le stockage est bloqué.

## Learn

learn-lessons = Leçons
learn-rules = Comment jouer
learn-controls = Commandes
learn-tips = Cinq astuces
learn-questions = Questions

rules = Aligne quatre pions
rules-text = Noir commence, puis on joue à tour de rôle. Un pion tombe dans la case libre la plus basse de sa colonne et y reste. Quatre pions de même couleur qui se suivent sur une rangée, une colonne ou une diagonale gagnent aussitôt. Si la grille se remplit sans aucune ligne, c’est match nul.
diagram-fall = Un pion en colonne 4 tombe sur la case marquée
diagram-four = Noir gagne en diagonale

control-touch = Doigt ou souris
control-touch-text = Touche une colonne, n’importe où. Ou garde le doigt appuyé pour voir où le pion tombera, glisse vers une autre colonne et relâche pour jouer. Glisse hors de la grille si tu changes d’avis.
control-keys = Clavier
control-keys-text = Les flèches gauche et droite choisissent une colonne, et Entrée ou Espace lâche le pion. Les touches 1 à 7 le lâchent directement.
control-undo = Annuler
control-undo-text = Retire ton dernier pion, ainsi que la réponse de l’ordi. Ça marche aussi une fois la partie finie.

tip-centre = Prends le centre
tip-centre-text = Toutes les lignes horizontales et diagonales passent par la colonne du milieu. Un pion t’y aide plus qu’au bord, et gêne davantage ton adversaire.
diagram-centre = Les cases du centre sont sur le plus de lignes
tip-two-threats = Crée deux menaces à la fois
tip-two-threats-text = Une menace est une case libre qui compléterait ta ligne de quatre. Une seule se bloque facilement, alors crées-en deux avec un pion. Ou superpose-les : si on bloque celle du bas, celle du haut est à toi.
diagram-double = Noir gagne d’un côté ou de l’autre
diagram-stacked = Deux menaces noires, l’une sur l’autre
tip-under = Ne joue jamais sous une menace
tip-under-text = Avant de jouer, regarde la case du dessus. Si elle complète une ligne adverse, ton pion servira de marche pour l’atteindre.
diagram-under = Si Noir joue en colonne 5, Blanc gagne juste au-dessus
tip-parity = Rangées impaires pour Noir, paires pour Blanc
tip-parity-text = Compte les rangées depuis le bas. Quand il n’y a plus de coups sûrs, les rangées 1, 3 et 5 reviennent souvent à Noir, et les rangées 2, 4 et 6 à Blanc. Place tes menaces sur tes rangées, et attends.
diagram-parity = Une menace noire en rangée 3 finira par payer
tip-block = Bloque les paires ouvertes et surveille les diagonales
tip-block-text = Deux pions côte à côte, libres aux deux bouts, deviennent un trio imparable : bloque-les tôt. Les diagonales sont les lignes qu’on voit le moins : vérifie les deux sens avant chaque coup.
diagram-open-two = Blanc doit bloquer la paire ouverte maintenant
diagram-diagonal = Une diagonale noire facile à rater

faq-name = Est-ce que c’est Puissance 4 ?
faq-name-text = Les règles sont les mêmes, mais ce nom est une marque de Hasbro, qui n’a aucun lien avec cette appli.
faq-first = Vaut-il mieux commencer ?
faq-first-text = Oui. Le jeu est résolu : avec un jeu parfait, qui commence au centre gagne. Commencer juste à côté ne donne que le nul, et partout ailleurs, on perd.
faq-levels = Quelle est la force de chaque niveau ?
faq-levels-text = Il y en a vingt. Les plus bas ratent des trios comme un enfant, ceux du milieu tombent dans les pièges, et les plus hauts ne perdent que face à de longs plans. Facile est le niveau 3, Moyen le 11, Difficile le 16 et Parfait le 20. « Adapter à mon niveau » choisit avant chaque manche le niveau qui équilibre la partie. Chaque niveau reste aussi fort sur un téléphone lent.
faq-two = Peut-on jouer à deux sur un téléphone ?
faq-two-text = Oui. Choisis « Nouvelle partie », puis « À deux (local) », et passez-vous le téléphone. Vous pouvez faire un match, jouer au chrono ou donner une aide au moins fort. Si ton ami est loin, choisis « Par lien ».

continue = Continuer
chapter-first = Premiers pas
chapter-tactics = Tactique
chapter-perfect = Vers le niveau Parfait
learn-marks = Repères sur la grille
shape-small-ring = Petit anneau
shape-thin-ring = Anneau fin autour d’un pion
shape-lit-number = Numéro en surbrillance
shape-diamond = Losange
shape-cross = Croix
shape-numbered-disc = Pion numéroté
shape-linked-dots = Points reliés
shape-line = Trait
shape-corners = Coins
shape-faint-disc = Pion pâle en pointillé
shape-star = Étoile
mark-wins = Le camp de cette couleur gagne sur cette case
mark-step = Un coup de la variante affichée
mark-pair = Si un camp prend la case du bas, l’autre répond sur celle du haut
mark-four = Là où une ligne de quatre se formerait

## Finish it

drills = À toi de conclure
drills-intro = Joue une position jusqu’au bout contre le niveau Parfait. Si un coup la gâche, tu vois pourquoi et tu réessaies.
drills-win = Gagner une partie gagnée
drills-draw = Assurer le nul
drill-length =
    { $most ->
       *[other] { $fewest } à { $most } coups
    }
drills-done =
    { $count ->
        [0] Aucune terminée
        [one] { $count } terminée
       *[other] { $count } terminées
    }
drills-grades =
    { $done ->
        [one] { $done } palier réussi sur { $total }
       *[other] { $done } paliers réussis sur { $total }
    }
drill-title = Contre Parfait
drill-preparing = Préparation de la position…
drill-draw-task = Assure le nul avec { colour }
drill-win-detail = Tout coup qui préserve la victoire est bon.
drill-draw-detail = Tout coup qui ne perd pas est bon.
drill-mend-detail = C’est ici qu’une de tes parties a mal tourné.
drill-won = Tu as battu le niveau Parfait
drill-held = Tu as assuré le nul
drill-unaided = Et sans indice ni nouvel essai.
drill-aided = Avec un indice ou un nouvel essai, cette fois.
drill-thrown-win = Ça laisse filer la victoire
drill-thrown-draw = Ça laisse filer le nul
drill-hopeless = Il n’y a plus rien à espérer ici.

## The opening trainer

openings = Entraînement aux ouvertures
openings-note = Apprends à gagner avec Noir
openings-loading = Chargement des ouvertures…
openings-unavailable = Impossible de charger les ouvertures. Vérifie ta connexion et réessaie.
openings-known =
    { $known ->
        [one] { $known } position apprise
       *[other] { $known } positions apprises
    }
openings-known-waiting = Apprises : { $known }. À réviser : { $count }.
openings-waiting =
    { $count ->
        [one] { $count } position à réviser
       *[other] { $count } positions à réviser
    }
openings-rested = Rien à réviser aujourd’hui
openings-begin = Commencer
openings-review = Réviser
openings-learn = Nouvelles variantes
openings-practise = Travailler une variante
openings-meters = Positions apprises
openings-perfect = Contre Parfait
openings-hard = Contre Difficile
openings-all = En tout
openings-share = { $known } sur { $total }
openings-how = Quelques variantes par jour
openings-how-text = Un nouveau coup t’est montré une fois, puis demandé. Si tu le connais, il revient après de plus en plus de jours. Sinon, il revient le jour même. Une variante et son reflet ne comptent que pour une.
openings-limits = Où s’arrêtent les variantes
openings-limits-text = Quoi que répondent les niveaux Difficile et Parfait, ces coups mènent à un plan des leçons, ou s’arrêtent un coup avant. Les autres variantes répondent aux coups probables d’un humain. Si Blanc s’en écarte, tu peux encore forcer la victoire, mais c’est à toi de trouver les coups.
opening-line = Variante { $number }
opening-recall = Quel coup as-tu appris ici ?
opening-only-move = Rien à retenir ici : un seul coup est sûr.
opening-find-attack = À toi de trouver : gagne rien qu’avec des menaces.
opening-find-set-up = À toi de trouver : prépare une attaque que Blanc ne peut pas parer.
opening-find-follow-up = À toi de trouver : cherche un coup après lequel il suffit de suivre.
opening-new = Nouveau : joue en colonne { $column }
opening-move = Joue en colonne { $column }
opening-wins-too = La colonne { $column } gagne aussi
opening-attack = Victoire à coups de menaces
opening-set-up = Une attaque est prête
opening-follow-up = Maintenant, suis Blanc
opening-odd-threat = Garde ta menace impaire
opening-open = La variante s’arrête ici
opening-keeps = Ça préserve la victoire.
opening-only-win = Aucun autre coup ne gagne.
opening-builds = Ça construit la ligne marquée, le but de cette variante.
opening-heads-for = Ça te garde en route vers la ligne marquée.
opening-wins-too-text = Mais cette variante continue en colonne { $column } : c’est donc le coup à apprendre.
opening-set-up-text = Tu menaces de jouer les coups numérotés. Quoi que fasse Blanc, tu peux gagner rien qu’avec des menaces.
opening-follow-up-text = Joue sur chaque nouveau pion blanc, et ta menace en colonne { $column } gagne.
opening-follow-spares-text = Si Blanc prend une case encadrée, prends-en une autre. Sinon, joue sur son pion. Ta menace en colonne { $column } gagne.
opening-odd-threat-text = Attaques et blocages d’abord. Sinon, joue en rangée impaire en colonne { $column }, paire ailleurs, si possible sur le pion de Blanc.
opening-open-text = Tu peux forcer la victoire, mais l’entraînement n’a plus de coups ni de plan à proposer. À toi de trouver la suite.
opening-play-out = Jouer d’ici

## Lessons

step-of = Étape { $step } sur { $steps }
lesson-done = Leçon terminée
lesson-challenge = Le défi : battre le niveau Parfait
challenge-note = Avec Noir, c’est possible, et les indices sont permis

lesson-rules = Les règles
lesson-rules-1 = Joue un pion dans la colonne de ton choix.
lesson-rules-1-right = Il tombe dans la case libre la plus basse et y reste. Puis c’est à l’autre couleur.
lesson-rules-2 = Quatre pions en ligne gagnent. Tu en as trois en colonne : complète-la.
lesson-rules-2-right = Quatre en colonne.
lesson-rules-2-wrong = Cherche trois pions noirs empilés et ajoute le quatrième.
lesson-rules-3 = Une rangée gagne aussi, et le dernier pion peut aller au milieu.
lesson-rules-3-right = Le trou est comblé : quatre sur une rangée.
lesson-rules-3-wrong = Cherche un trou entre tes pions sur la rangée du bas.
lesson-rules-4 = Tu joues Blanc, et Noir a aligné trois pions. Empêche le quatrième.
lesson-rules-4-right = Bloqué. Regarde toujours ce que prépare ton adversaire.
lesson-rules-4-wrong = Noir gagnerait sur la case marquée.

lesson-centre = Le centre
lesson-centre-1 = Un seul premier coup force la victoire : celui qui est sur le plus de lignes.
lesson-centre-1-right = Toutes les lignes horizontales et diagonales passent par cette colonne.
lesson-centre-1-wrong = Noir perd son avantage. Quelle colonne est la plus éloignée des bords ?
lesson-centre-2 = Blanc veut aussi le centre. Ne le lui laisse pas.
lesson-centre-2-right = Les cases du milieu de la colonne centrale sont les meilleures de la grille.
lesson-centre-2-wrong = Blanc prend la case centrale suivante, et ta victoire n’est plus assurée.

lesson-double = Deux menaces à la fois
lesson-double-1 = Aligne trois pions avec une case libre à chaque bout.
lesson-double-1-right = Deux menaces, et Blanc ne peut en bloquer qu’une.
lesson-double-1-wrong = Prolonge ta paire sur la rangée du bas, sans laisser de trou.
lesson-double-2 = Blanc a bloqué un bout. Prends l’autre.
lesson-double-2-right = Voilà pourquoi deux menaces à la fois gagnent toujours.
lesson-double-2-wrong = L’autre bout de ton trio est encore libre.
lesson-double-3 = Les menaces peuvent être sur des lignes différentes. Trouve le pion qui en crée deux.
lesson-double-3-right = Noir ne peut pas bloquer les deux cases marquées.
lesson-double-3-wrong = Cherche une case où deux de tes lignes inachevées se croisent.

lesson-stacked = Menaces superposées
lesson-stacked-1 = Tu as deux cases gagnantes, l’une juste sur l’autre. Mets celle du bas à ta portée.
lesson-stacked-1-right = Blanc doit bloquer celle du bas, ce qui met celle du haut à ta portée.
lesson-stacked-1-wrong = Tes deux cases gagnantes sont en colonne 5. Mets-les à ta portée.
lesson-stacked-2 = Blanc a bloqué la menace du bas. Utilise celle du haut.
lesson-stacked-2-right = En te bloquant, Blanc t’a fait la courte échelle.
lesson-stacked-2-wrong = Joue juste au-dessus du pion blanc qui t’a fait barrage.
lesson-stacked-3 = Maintenant, fais pareil avec Blanc.
lesson-stacked-3-right = Que Noir bloque ou non, tu gagnes au prochain coup.
lesson-stacked-3-wrong = Cherche une colonne où tu peux gagner sur deux cases, l’une sur l’autre.

lesson-under = La case sous une menace
lesson-under-1 = Il manque à Blanc une case en rangée 2. Joue un coup qui ne l’aide pas.
lesson-under-1-right = Blanc ne peut pas atteindre la case marquée tant que celle du dessous est vide.
lesson-under-1-wrong = Ton pion est la marche qui manquait à Blanc pour atteindre la case marquée.
lesson-under-2 = Ici, Noir a fait cette erreur. Profites-en.
lesson-under-2-right = Le pion noir a hissé le tien jusqu’à la case gagnante.
lesson-under-2-wrong = Joue au-dessus du dernier pion de Noir.
lesson-under-3 = Une colonne est un piège pour Blanc. Trouve la menace de Noir et joue ailleurs.
lesson-under-3-right = Tu as laissé vide la case sous la menace.
lesson-under-3-wrong = Noir peut maintenant atteindre la case marquée et gagner.

lesson-open-two = Bloquer une paire ouverte
lesson-open-two-1 = Noir a deux pions en bas, avec de la place aux deux bouts. Bloque vite.
lesson-open-two-1-right = Avec un bout fermé, Noir ne peut plus y créer deux menaces à la fois.
lesson-open-two-1-wrong = Noir forme un trio libre aux deux bouts, et tu ne peux en bloquer qu’un. Joue juste à côté de la paire.
lesson-open-two-2 = Deux pions séparés par un trou sont aussi dangereux. Bloque-les.
lesson-open-two-2-right = Dans le trou ou juste à côté : dans les deux cas, pas de trio ouvert.
lesson-open-two-2-wrong = Noir comble le trou et forme un trio libre aux deux bouts.

lesson-diagonals = Les diagonales
lesson-diagonals-1 = Tu peux gagner tout de suite. Regarde les diagonales.
lesson-diagonals-1-right = Quatre en diagonale, en montant vers la droite.
lesson-diagonals-1-wrong = Pars de ton pion en colonne 2 et monte vers la droite.
lesson-diagonals-2 = Noir va gagner. Trouve la diagonale et bloque-la.
lesson-diagonals-2-right = Les diagonales vont dans deux sens : vérifie les deux avant chaque coup.
lesson-diagonals-2-wrong = Noir gagne sur la case marquée, en haut d’une diagonale.

lesson-forcing = Suites de coups forcés
lesson-forcing-1 = Une menace à portée doit être bloquée : tu connais donc la réponse. Lance la suite numérotée.
lesson-forcing-1-right = Noir n’a plus le choix. Regarde ce que son blocage va te permettre.
lesson-forcing-2 = Noir a bloqué, et c’est de nouveau à toi. Crée deux menaces à la fois.
lesson-forcing-2-right = Ta première menace a préparé ces deux-là.
lesson-forcing-3 = Gagne en trois coups. Commence par une menace dont le blocage t’aide.
lesson-forcing-3-right = Blanc doit bloquer, puis tu superposes deux menaces.
lesson-forcing-play = Crée une menace à chaque coup, jusqu’à ce que l’une soit imparable.

lesson-defending = Défendre tôt
lesson-defending-1 = Demande-toi toujours ce que ferait ton adversaire. Noir créerait deux menaces à la fois : prends cette case avant lui.
lesson-defending-1-right = Un coup plus tard, aucun blocage n’aurait suffi.
lesson-defending-2 = Noir va superposer deux menaces. Empêche-le maintenant.
lesson-defending-2-right = C’était la seule défense. Tout le reste perd en trois coups au plus.
lesson-defending-3 = Blanc va lancer une suite de coups forcés. Trouve-la et déjoue-la.
lesson-defending-3-right = Une fois une telle suite lancée, tu n’as plus jamais le choix.
lesson-defending-play = Noir va lancer une suite de coups forcés. Empêche-la et assure le nul.

lesson-parity = Rangées paires et impaires
lesson-parity-1 = Les rangées 1, 3 et 5 favorisent Noir. Crée une menace en rangée 5, même hors de portée.
lesson-parity-1-right = Il ne reste qu’à attendre. Quand la grille se remplira, cette case te reviendra.
lesson-parity-1-wrong = Trouve le coup qui te donne trois pions d’une ligne dont la case libre est en rangée 5.
lesson-parity-2 = Autre fin de partie : ta menace attend en rangée 5. Ne laisse aucun coup sûr à Blanc.
lesson-parity-2-right = Blanc doit jouer sous ta menace, et tu gagnes juste au-dessus.
lesson-parity-2-wrong = Blanc peut prendre ta case gagnante. Joue plutôt le dernier coup d’attente.
lesson-parity-3 = Les rangées 2, 4 et 6 favorisent Blanc. Crée une menace en rangée 4.
lesson-parity-3-right = C’est le seul coup gagnant, et la menace est sur une rangée de Blanc.
lesson-parity-3-wrong = Trouve le coup qui te donne trois pions d’une ligne dont la case libre est en rangée 4.

lesson-squeeze = À court de coups sûrs
lesson-squeeze-1 = On ne peut pas passer son tour, et jouer sous une menace fait perdre. Prends la dernière case sûre.
lesson-squeeze-1-right = Où que Noir joue maintenant, tu gagnes sur la case du dessus.
lesson-squeeze-2 = Compte les cases sûres qui restent, et fais en sorte d’avoir la dernière.
lesson-squeeze-2-right = Une pour toi, une pour Noir, une pour toi. Puis Noir doit jouer sous ta menace.
lesson-squeeze-3 = Chaque camp a une menace dans la même colonne. Force Noir à l’ouvrir.
lesson-squeeze-3-right = Noir sera le premier à court de coups sûrs, et ta menace est la plus basse.
lesson-squeeze-play = Laisse tes menaces en attente et épuise les coups sûrs.

lesson-following = Suivre l’adversaire
lesson-following-1 = Après le coup marqué, les cases libres vont par paires. Où que Noir joue, tu joues juste au-dessus.
lesson-following-1-right = La case du haut de chaque paire te revient, et ta menace en rangée 4 aussi.
lesson-following-2 = Plus tard dans cette partie, Noir vient de jouer. Continue à le suivre.
lesson-following-2-right = À la fin, Noir doit jouer sous ta menace.
lesson-following-3 = Noir aussi peut suivre, avec une menace en rangée 3 ou 5. Ne laisse que des paires dans les autres colonnes.
lesson-following-3-right = Désormais, il te suffit de jouer sur chaque nouveau pion blanc.
lesson-following-play = Laisse les cases libres par paires, et suis l’adversaire jusqu’au bout.

lesson-odd-even = Impair contre pair
lesson-odd-even-1 = Blanc a une menace en rangée paire. Une menace noire en rangée impaire, dans une autre colonne, l’emporte en général.
lesson-odd-even-1-right = Blanc finira sans coup sûr, et devra renoncer à sa menace ou jouer sous la tienne.
lesson-odd-even-2 = Blanc attend en rangée 2. Crée en rangée 3 une menace qui tiendra plus longtemps.
lesson-odd-even-2-right = Ta menace impaire gagne à l’usure.
lesson-odd-even-3 = Dans une même colonne, la menace du bas passe avant. Crées-en une juste sous celle de Blanc.
lesson-odd-even-3-right = Impossible d’atteindre la menace de Blanc sans passer par la tienne.
lesson-odd-even-play = Ta menace est en rangée impaire, celle de Blanc en rangée paire. Exploite la tienne.

lesson-spare = Coups d’attente
lesson-spare-1 = Un coup d’attente ne gâche rien et passe la main. Joues-en un : ta menace en rangée 6 peut attendre.
lesson-spare-1-right = Ta menace tient toujours, et c’est maintenant à Noir de trouver un coup.
lesson-spare-2 = Chaque camp a une menace en réserve. Trouve le coup d’attente qui garde la tienne.
lesson-spare-2-right = Les deux menaces restent, et Noir sera le premier à court de coups sûrs.
lesson-spare-3 = Un coup tranquille n’est pas toujours un coup d’attente. Vois ce que chacun offre à Noir.
lesson-spare-3-right = C’est le seul coup qui gagne encore.
lesson-spare-play = Garde ta menace en réserve et choisis bien chaque coup d’attente.

lesson-openings = Les ouvertures
lesson-openings-1 = Noir peut forcer la victoire, mais souvent un seul coup le permet. Tant que Blanc répond au centre, continue d’y jouer.
lesson-openings-1-right = Tout autre coup aurait perdu.
lesson-openings-2 = Le centre est plein. Trouve un coup gagnant.
lesson-openings-2-right = Juste à côté du centre, à gauche ou à droite. Aucune autre colonne ne gagne.
lesson-openings-3 = Blanc a joué à côté de toi, et le centre ne donne plus que le nul. Trouve un coup gagnant.
lesson-openings-3-right = Les colonnes 6 et 7 gagnent. Ces coups s’apprennent par cœur, avec l’entraînement aux ouvertures.
lesson-openings-play = Une ouverture prend fin dès qu’elle mène à un plan. Ici, après le bon coup, il suffit de suivre.

shortfall-unmarked = C’est aussi un bon coup, mais cette étape porte sur le coup marqué.
shortfall-out-of-reach = Ça crée deux menaces, mais les deux doivent être à portée de ton prochain pion.
shortfall-blockable = Cette menace est à portée : ton adversaire n’a qu’à la bloquer. Crées-en une qui doit attendre.
shortfall-other-column = C’est la colonne des deux menaces, mais le pion qui les crée se joue dans une autre.
