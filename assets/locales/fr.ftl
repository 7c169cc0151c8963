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
notice-adjourned = Une autre partie était encore en cours. Elle a été conservée.
adjourned-resume = La reprendre
notice-newer-version = Tes données viennent d’une version plus récente et restent intactes. Mets l’appli à jour pour enregistrer de nouveau.
notice-storage-waiting = Tes parties enregistrées sont en sécurité, mais elles attendent un élément de l’application qui n’est pas encore chargé. Tu peux continuer à jouer.
notice-storage-full = Ta partie n’est pas enregistrée, car le stockage est plein. Tu peux continuer à jouer.
notice-storage-unavailable = Ta partie n’est pas enregistrée, car le stockage est bloqué. Tu peux continuer à jouer.
notice-no-background = Ici, l’ordi ne peut pas réfléchir en arrière-plan : l’écran risque de ralentir pendant son tour.
notice-no-book = Impossible de charger les ouvertures : le niveau Parfait, les indices et les analyses seront lents aux premiers coups.
notice-no-language = Impossible de charger ta langue : le jeu s’affiche en anglais pour le moment.

## The connection

startup-failed = Impossible de charger le jeu. Vérifie ta connexion.
startup-too-old = Ce navigateur est trop ancien pour le jeu. Mets-le à jour ou essaies-en un autre.
web-view-too-old = La vue web de cet appareil est trop ancienne pour le jeu. Sur Android, mets à jour Android System WebView. Ailleurs, mets à jour le système.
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
        [heart] Cœur
        [sun] Soleil
        [leaf] Feuille
        [moon] Lune
        [bolt] Foudre
        [drop] Goutte
       *[white] Blanc
    }
disc-in-column =
    { $colour ->
        [black] noir
        [heart] cœur
        [sun] soleil
        [leaf] feuille
        [moon] lune
        [bolt] foudre
        [drop] goutte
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
mark-hands-over = Évite cette case
mark-star = Un pion d’une ligne gagnante
mark-played = Le coup joué dans la partie
mark-look = La case à regarder
mark-on-row = Rangée { $row } : { $mark }.
mark-wins-spoken = { colour } gagne sur cette case
mark-step-spoken = Pion { $number } de la variante, joué par { colour }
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
black-opens = { colour } commence
dropped-spoken = { colour } a joué en colonne { $column }, rangée { $row }.

you-win = Tu as gagné
you-win-match = Tu remportes le match
player-wins = { $name } a gagné
draw = Match nul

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

score = Score : { $first } à { $second }
reset-score = Remettre à zéro

how-to-win-by-tap = Aligne quatre pions. Touche une colonne.
how-to-win-by-click = Aligne quatre pions. Clique sur une colonne.
how-to-win-by-key = Aligne quatre pions. Clique sur une colonne ou tape de 1 à 7.

## The ladder of twenty animals, and the player's level

level-heading = Niveau
level-number = Niveau { $number }
animal =
    { $number ->
        [1] Poussin
        [2] Grenouille
        [3] Souris
        [4] Lapin
        [5] Cochon
        [6] Chat
        [7] Renard
        [8] Panda
        [9] Cerf
        [10] Pingouin
        [11] Chien
        [12] Raton
        [13] Singe
        [14] Ours
        [15] Tigre
        [16] Loup
        [17] Lion
        [18] Éléphant
        [19] Pieuvre
       *[20] Hibou
    }
level-line =
    { $number ->
        [1] Poussin picore un peu partout et rate la plupart des trios, même les siens.
        [2] Grenouille voit en général ses trios, mais rate la plupart des tiens.
        [3] Souris voit en général ses trios, mais rate environ la moitié des tiens.
        [4] Lapin rate environ un tiers de tes trios, surtout en diagonale.
        [5] Cochon rate environ un cinquième de tes trios, surtout en diagonale.
        [6] Chat rate environ un dixième de tes trios, surtout en diagonale.
        [7] Renard rate peu de trios, mais les doubles menaces le piègent souvent.
        [8] Panda voit tous les trios, mais les doubles menaces le piègent souvent.
        [9] Cerf voit tous les trios, mais les doubles menaces le piègent parfois.
        [10] Pingouin voit tous les trios, et les doubles menaces le piègent rarement.
        [11] Chien prévoit 4 pions, et flaire donc les doubles menaces.
        [12] Raton prévoit 6 pions, et ne rate aucune victoire en 3 coups.
        [13] Singe prévoit 8 pions, et ne rate aucune victoire en 4 coups.
        [14] Ours prévoit 10 pions, et ne rate aucune victoire en 5 coups.
        [15] Tigre prévoit 12 pions, et ne rate aucune victoire en 6 coups.
        [16] Loup prévoit 14 pions, et ne rate aucune victoire en 7 coups.
        [17] Lion prévoit 22 pions. Seul un plan plus long le bat.
        [18] Éléphant prévoit 28 pions. Seul un plan plus long le bat.
        [19] Pieuvre prévoit 30 pions. Seul un plan plus long la bat.
       *[20] Hibou ne se trompe jamais. Seul un sans-faute avec Noir peut le battre.
    }
rung = { $name }, niveau { $number }
rung-named = { $name }, niveau { $number }, { level }
beaten = Niveau battu.
animal-thinking = { $name } réfléchit
animals-beaten = Animaux battus : { $beaten } sur 20
play-animal = Jouer contre { $name }
match-strength = Adapter à mon niveau
invite-friend = Jouer plutôt à deux
first-win = Ta première victoire contre { $name }
level-unsettled = Ton niveau reste à trouver
level-next = Ensuite : { $name }.
level-unsettled-why = Il s’affiche après quelques parties serrées, sans indice ni coup annulé.
level-rose = Tu as atteint le niveau { $now }
level-fell = Tu es maintenant au niveau { $now }
level-is = Ton niveau est de { $now }
level-progress = Progression vers le niveau { $number }
level-peer = Tu joues à peu près comme { $name }
restart-lost = Tu ne peux plus empêcher l’ordi de gagner : elle comptera donc comme une défaite.
practice = Amical
practice-hint = Après un indice, la manche est amicale
practice-undo = Après « Annuler », la manche est amicale
practice-warning = Après une alerte, la manche est amicale
practice-played-on = Depuis une position, c’est amical
practice-win = Ta victoire compte. La suite est amicale
practice-loss = La défaite compte. La suite est amicale
practice-draw = Le nul compte. La suite est amicale
counted-win = comptée comme victoire
counted-loss = comptée comme défaite
counted-draw = comptée comme nul
restart-practice = Son premier résultat compte pour ton niveau et est gardé dans « Parties ».
restart-over = Elle vient de finir et est gardée dans « Parties ».
offer-after-wins =
    { $count ->
        [3] Trois victoires de suite
       *[other] { $count } victoires de suite
    }
offer-after-losses =
    { $count ->
        [3] Trois défaites de suite
       *[other] { $count } défaites de suite
    }
offer-animal = Défier { $name }
your-level = Ton niveau
level-graph = Évolution de ton niveau, de { $before } à { $now }
used-warnings = avec alertes
played-on = reprise depuis une position
sight = Ce que tu repères
sight-upright = Trois en colonne
sight-across = Trois côte à côte
sight-diagonal = Trois en diagonale
sight-under = Coup qui offre la victoire
sight-double = Deux menaces à la fois
practise-threes = S’exercer à voir les trios
practise-diagonals = Travailler les diagonales
practise-double = Travailler les doubles menaces
practise-under = S’exercer à ne pas offrir la victoire

## Two people at one device

recent-names = Noms récents
disc-heading = Pion
black-and-white = Noir et blanc
disc-given = Pour distinguer les pions, tu joues avec { colour }.
help-heading = Aide
name-renames = Avec un nouveau nom, tu gardes ton score et tes parties.
name-seats = { $name } a déjà joué ici et prendra cette place.
someone-else = Quelqu’un d’autre joue
new-person = Nouveau joueur
seat-title = Changer de joueur ?
seat-confirm = Changer
who-starts = Qui commence
who-resigns = Qui abandonne
help-for = Aide pour { $name }
help-none = Sans aide
help-threats = Menaces
help-traps = Pièges
help-note = À ton tour, une flèche montre où gagner ou bloquer, et une croix où ne pas jouer. « Pièges » voit aussi les doubles menaces.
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
won-on-time = décidée au temps
face-to-face = Face à face
rivalries = Confrontations
more-pairs = Plus de duos
rivalry-draws =
    { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }

## Playing by link, with a friend who is far away

by-link = Par lien
link-disc = Ton pion
friend = Ami
friend-name = Nom de ton ami (facultatif)
link-note = Après chaque coup, tu envoies un lien à ton ami, par la messagerie de ton choix. Ces parties figurent dans « Parties ».
link-game = Partie par lien
link-games = Parties par lien
link-edit = Options de cette partie
pairing-link = { colour } contre { $name }, par lien
send-move = Envoyer
link-open = Joue un pion, puis envoie ton coup
link-ready = Prêt à envoyer
link-send-or-undo = Tu peux annuler ton coup jusqu’à l’envoi
link-send-invitation = Envoie le lien, et ton ami commence
link-send-result = Envoie le lien pour que ton ami voie le résultat.
link-their-turn = À { $name } de jouer
link-waiting = Ouvre le lien reçu, ou copie-le et appuie sur « Coller »
link-old = Ce lien est ancien. Voici la dernière position.
link-resign = Ton ami remporte la victoire dès que tu envoies le lien.
link-remove = Elle disparaîtra de cet appareil, sans que ton ami soit prévenu.
paste = Coller
paste-letters =
    { $games ->
        [one] Une partie par lien
       *[other] { $games } parties par lien
    }
link-copied = Copié. Envoie-le maintenant à ton ami par message.
link-copy-by-hand = Sélectionne le message ci-dessus, copie-le et envoie-le à ton ami.
link-invited = Un ami t’invite à jouer. Joue un pion, puis renvoie ton coup. Aligne quatre pions pour gagner.
link-invited-by = { $name } t’invite à jouer. Joue un pion, puis renvoie ton coup. Aligne quatre pions pour gagner.
link-guessed-side = C’est ton propre lien ? Changer de camp
link-which-side = Sur cet appareil, tu joues { colour }, mais ce lien vient de ce camp. Rien n’a été modifié.
link-other-side = Je joue { colour }
link-swap-sides = Changer de camp : je joue { colour }
link-add-name = Ajouter ton nom
link-own-name = Ton nom, pour ton ami (facultatif)
link-deleted = Tu as supprimé cette partie de cet appareil.
link-bring-back = La récupérer
link-offer-rematch = Terminée. Revanche ?
link-due = { $name } t’attend
links-due =
    { $games ->
        [one] { $games } partie par lien en attente
       *[other] { $games } parties par lien en attente
    }
link-to-app = Continuer dans l’appli
link-to-app-note = Si tu as installé l’appli Quatre en ligne, ouvres-y cette partie. Pour celle de ton écran d’accueil, copie la partie et choisis « Coller une partie » dans « Parties ».
link-open-app = Ouvrir l’appli
link-not-copied = La copie a échoué.
message-invitation = On joue à Quatre en ligne ?
message-you-open = Tu commences.
message-moved = J’ai joué en colonne { $column }. À toi !
message-won = J’ai joué en colonne { $column }, et j’ai gagné !
message-drawn = J’ai joué le dernier pion en colonne { $column }. Match nul !
message-resigned = J’abandonne. Tu as gagné !
link-without-site = Dans Quatre en ligne, choisis « Coller une partie » dans « Parties », puis colle ce message.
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
hint-none-better = Aucun coup ne fait mieux.
but-loses = Mais { colour } peut encore forcer la victoire.
but-wins-in = Mais { colour } peut encore gagner aussitôt en colonne { $column }.
but-wins-above = Mais { colour } peut alors gagner sur la case du dessus.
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

as-sentence = { $heading }.
side-by-side = { $first } · { $next }

clue-own = Regarde ce que tes pions marqués peuvent former.
clue-theirs = Regarde ce que les pions marqués de { colour } peuvent former.
clue-region = Regarde les cases marquées.
clue-more = Un autre indice donne le coup.

move-to-play = Joue en colonne { $column }.
move-in-reply = { colour } peut répondre en colonne { $column }.
reply-wins-now = { colour } peut alors gagner aussitôt en colonne { $column }.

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
why-pending = Recherche de la raison…
why-any-wins = Ici, tous les coups préservent la victoire.
why-any-draws = Ici, tous les coups assurent le nul.
why-most-win =
    { $cells ->
        [one] La plupart des coups préservent la victoire, mais évite la case barrée.
       *[other] La plupart des coups préservent la victoire, mais évite les cases barrées.
    }
why-most-draw =
    { $cells ->
        [one] La plupart des coups assurent le nul, mais évite la case barrée.
       *[other] La plupart des coups assurent le nul, mais évite les cases barrées.
    }
why-opening-centre = C’est un coup d’ouverture connu. Il prend le centre, où passe toute ligne horizontale ou diagonale.
why-opening-four = C’est un coup d’ouverture connu. Il vise la ligne marquée.
why-opening-defence = C’est un coup d’ouverture connu. Il vise à contenir { colour }.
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

## The fours that are enough

fours-title =
    { $fours ->
        [1] { colour } gagne avec une ligne
        [2] { colour } gagne avec deux lignes
        [3] { colour } gagne avec trois lignes
        [4] { colour } gagne avec quatre lignes
       *[other] { colour } gagne avec cinq lignes
    }
fours-no-other = { colour } n’en a besoin d’aucune autre.
fours-builds =
    { $fours ->
        [one] Ça construit la ligne marquée.
       *[other] Ça ajoute un pion aux lignes marquées.
    }
fours-forces =
    { $fours ->
        [one] Ça force un blocage, en route vers la ligne marquée.
       *[other] Ça force un blocage, en route vers les lignes marquées.
    }
fours-guards =
    { $fours ->
        [one] Ça empêche { colour } d’y créer une menace, et la ligne marquée attend.
       *[other] Ça empêche { colour } d’y créer une menace, et les lignes marquées attendent.
    }
fours-climbs =
    { $fours ->
        [one] Ça fait monter la colonne vers la ligne marquée.
       *[other] Ça fait monter la colonne vers les lignes marquées.
    }
fours-waits =
    { $fours ->
        [one] C’est un coup d’attente : il évite de jouer sous la ligne marquée.
       *[other] C’est un coup d’attente : il évite de jouer sous les lignes marquées.
    }
fours-keeps =
    { $fours ->
        [one] Ça garde le cap sur la ligne marquée.
       *[other] Ça garde le cap sur les lignes marquées.
    }
fours-stop-one = Si on joue au mieux, { colour } ne peut pas la bloquer.
fours-stop-either = { colour } peut bloquer l’une ou l’autre, pas les deux.
fours-stop-both = Si on joue au mieux, { colour } ne peut pas bloquer les deux.
fours-stop-all = Si on joue au mieux, { colour } ne peut pas toutes les bloquer.
fours-let-through =
    { $fours ->
        [one] { colour } peut alors forcer la ligne marquée.
       *[other] { colour } peut alors forcer une des lignes marquées.
    }
fours-pitfall =
    { $fours ->
        [one] La colonne { $column } laisserait { colour } forcer la ligne marquée.
       *[other] La colonne { $column } laisserait { colour } forcer une des lignes marquées.
    }
remedy-spoils =
    { $fours ->
        [one] La colonne { $column } la déjoue.
       *[other] La colonne { $column } en déjoue une.
    }
remedy-keeps-out =
    { $fours ->
        [one] La colonne { $column } évite de jouer sous cette ligne.
       *[other] La colonne { $column } évite de jouer sous ces lignes.
    }
remedy-forestalls = La colonne { $column } prend la case où { colour } commencerait.
remedy-threatens = La colonne { $column } riposte par une menace.
remedy-escapes = Après la colonne { $column }, { colour } ne le peut pas.

## What is wrong with a move, as headings with no full stop

fault-unblocked = La colonne { $column } ne bloque pas une ligne de quatre
fault-poisoned = La colonne { $column } tombe sous une menace
fault-double = La colonne { $column } permet une double menace
fault-stacked = La colonne { $column } permet deux menaces superposées
fault-squeeze = La colonne { $column } laisse { colour } gagner en attendant
fault-loses = La colonne { $column } laisse { colour } forcer la victoire
fault-sooner = La colonne { $column } perd plus vite

## Show me

show-me = Montrer
line-skip = Sauter
line-title = Meilleur jeu
forecast-next = Rien ne peut arrêter { colour }
line-step = { $number } sur { $total } : { colour } joue en colonne { $column }.
line-start = Avance pour voir la suite.
finish-double = { colour } ne peut pas bloquer les deux menaces.
finish-stacked = Si { colour } bloque, l’autre camp gagne sur la case du dessus.
finish-squeeze = Où que { colour } joue maintenant, l’autre camp gagne sur la case du dessus.

## Warn me

look-again = Revoir
play-anyway = Jouer quand même
warning-misses-four = Tu peux gagner tout de suite, mais pas en colonne { $column }.
warning-misses = Tu peux gagner d’ici, mais pas en colonne { $column }.

## The verdict

story-subject =
    { $who ->
        [you] Tu
       *[named] { $name }
    }
story-owner =
    { $who ->
        [you] Tes
       *[named] Pour { $name }
    }
line-kind =
    { $line ->
        [column] colonne
        [diagonal] diagonale
       *[row] rangée
    }

verdict-missed-four = Tu as raté ta propre ligne de quatre.
verdict-unblocked = Tu as laissé { $other } finir sa { line-kind }.
verdict-under = { $other } a fini sa { line-kind } juste sur ton pion.
verdict-let-double = Tu as laissé { $other } créer deux menaces à la fois.
verdict-let-stacked = Tu as laissé { $other } superposer deux menaces.
verdict-led-to-double = Ton pion marqué a laissé { $other } préparer une double menace.
verdict-led-to-stacked = Ton pion marqué a laissé { $other } préparer deux menaces superposées.
verdict-led-to-squeeze = Ton pion marqué a laissé { $other } attendre la fin de tes coups sûrs.
verdict-led-to-loss = Ton pion marqué a laissé { $other } forcer la victoire.
verdict-led-to-fours =
    { $fours ->
        [one] Ton pion marqué a laissé { $other } forcer la ligne marquée.
       *[other] Ton pion marqué a laissé { $other } forcer une des lignes marquées.
    }
verdict-nothing = Aucun coup ne pouvait te sauver dans cette partie.
verdict-gave-up = Tu as abandonné, mais la partie n’était pas perdue.
verdict-resigned-lost = Ton pion marqué a ouvert la voie à { $other }, puis tu as abandonné.
verdict-resigned-missed-four = Tu as abandonné après avoir raté ta propre ligne de quatre.
verdict-gift-unblocked = { $other } n’a pas bloqué ta { line-kind }.
verdict-gift-under = { $other } a joué sous ta { line-kind }.
story-has =
    { $who ->
        [you] Tu as
       *[named] { $name } a
    }
verdict-double = { story-has } créé deux menaces à la fois.
verdict-stacked = { story-has } créé deux menaces, l’une sur l’autre.
verdict-squeeze = { story-has } gardé une menace jusqu’à la fin des coups sûrs.
verdict-waited =
    { $who ->
        [you] { story-has } attendu de pouvoir finir ta { line-kind }.
       *[named] { story-has } attendu de pouvoir finir sa { line-kind }.
    }
verdict-four = { story-has } aligné quatre pions en { line-kind }.
verdict-lines = { story-has } fini plusieurs lignes avec un seul pion.
verdict-draw = La grille est pleine, et toutes les lignes sont bloquées.
verdict-resigned = { story-has } abandonné.
verdict-time = { story-has } perdu au temps.

habit-four = À chaque tour, vois d’abord si tu gagnes.
habit-block = Avant de jouer, cherche un trio à bloquer.
habit-diagonals = Avant de jouer, vérifie les deux diagonales.
habit-above = Avant de jouer, regarde la case du dessus.
habit-open-two = Bloque une paire libre des deux côtés.
habit-doubles = Vérifie si le prochain pion adverse peut créer deux menaces.
habit-stacks = Gare à deux lignes finissant sur une colonne.
habit-waiting = Bloque tôt un trio, même s’il doit attendre.
habit-ask = À chaque tour, vois ce que l’autre prépare.
habit-attack = Cherche un pion qui crée deux menaces.
habit-keep = Ne joue pas sous tes propres menaces.
habit-build = Choisis une ligne libre et construis-la.
habit-centre = Au début, joue près du centre.
habit-opening = Apprends l’ouverture : une erreur peut y coûter cher.
habit-black = Commence : sinon, pas de victoire forcée.
habit-play-on = Joue jusqu’à voir comment tu perdrais.

## Review

review-pending = Analyse de chaque coup…
review-up-to-fault = Analyser la partie jusque-là
graph = Coup
graph-title =
    { $who ->
        [you] { story-owner } chances contre { $other }
       *[named] { $name } : ses chances contre { $other }
    }
graph-move = Coup { $number } sur { $total }
graph-start = Le début
story-place = Moment { $number } sur { $total }
story-dropped = { story-has } joué en colonne { $column }.
story-chances = { story-has } environ { $percent } % de chances.

story-won = { story-has } gagné
story-slipped = { $other } a fait une erreur
story-unfinished = Cette partie n’est pas finie
story-find = { story-has } trouvé l’idée gagnante
story-unblocked = { story-has } ignoré une menace
story-under = { story-has } joué sous une menace
story-missed-four = { story-has } raté une ligne de quatre
story-missed-win = { story-has } raté une victoire sûre
story-allowed-two = { story-has } permis deux menaces
story-missed-plan = { story-has } raté un plan gagnant
story-allowed-attack = { story-has } permis une attaque
story-allowed-win = { story-has } laissé { $other } forcer la victoire
story-wasted = { story-has } gâché une menace
story-edge = { story-has } joué près du bord
story-invited = { story-has } laissé { $other } créer une menace
story-unmade =
    { $who ->
        [you] Tu pouvais créer une menace
       *[named] { $name } pouvait créer une menace
    }
story-drift =
    { $who ->
        [you] Tu avais un meilleur coup
       *[named] { $name } avait un meilleur coup
    }
story-wrong = Pas la colonne { $column }
story-told = La colonne { $column } était meilleure

idea-unblocked = Il manque un pion à { $other } pour finir sa { line-kind }.
idea-under = { $other } finit sa { line-kind } sur la case du dessus.
idea-missed-four = Il n’en manque qu’un aux pions marqués.
idea-missed-double = Un pion crée deux menaces à la fois.
idea-missed-stacked = Un pion crée une menace juste sous une autre.
idea-missed-run = { $other } doit bloquer menace sur menace, jusqu’à celle qui gagne.
idea-missed-short = Les marques indiquent une victoire en { $count } coups.
idea-allowed-double = { $other } peut jouer en colonne { $column } et créer deux menaces à la fois.
idea-allowed-stacked = { $other } peut jouer en colonne { $column } et superposer deux menaces.
idea-allowed-run = { $other } peut commencer en colonne { $column } et enchaîner les menaces jusqu’à gagner.
idea-allowed-short = { $other } peut commencer en colonne { $column } et forcer la victoire en { $count } coups.
idea-missed-fours =
    { $count ->
        [one] Après le bon coup, { $other } ne peut pas bloquer la ligne marquée.
       *[other] Après le bon coup, { $other } ne peut pas bloquer toutes les lignes marquées.
    }
idea-allowed-fours =
    { $count ->
        [one] En jouant au mieux, { $other } obtient la ligne marquée.
       *[other] En jouant au mieux, { $other } obtient une des lignes marquées.
    }
idea-wasted = Un pion sous le losange laisse { $other } le bloquer.
idea-edge = Plus près du centre, un pion peut servir à plus de lignes.
idea-invited = { $other } peut jouer en colonne { $column }, et il ne lui manque que le losange.
idea-unmade = Avec un de plus, les pions marqués forment une menace.
idea-drift = Une des cases marquées donne plus de chances.
story-ask = Trouve un meilleur coup.
story-ask-block = Trouve où bloquer.
story-ask-under = Trouve un coup qui la laisse hors de portée.
story-ask-win = Trouve le coup.
story-ask-again = Essaie une autre colonne.
story-then-four = { $other } gagne alors sur le losange.
story-not-the-win = Ce n’est pas le chemin de la victoire.

story-find-waiting = Ça a créé une menace qui pouvait attendre la fin des coups sûrs.
story-sets-up = Ça prépare une attaque imparable pour { $other }.
story-blocks = Ça empêche { $other } de finir sa ligne.
story-stops = Ça pare l’attaque menée par { $other }.
story-keeps-out = Ça laisse la menace hors de portée.
story-keeps-threat = Ça garde la menace en attente.
story-escapes = Ensuite, { $other } ne peut pas forcer la victoire.
story-enough = Ce qui est marqué suffit alors à forcer la victoire.
story-gain =
    { $who ->
        [you] Tes chances passent d’environ { $from } % à { $to } %.
       *[named] Pour { $name }, les chances passent d’environ { $from } % à { $to } %.
    }
story-keeps-win = Avec ce coup, on peut encore forcer la victoire.
story-still-hard = Ça reste difficile, mais { $other } a plus à trouver.

story-line-win =
    { $who ->
        [you] Comment tu gagnes
       *[named] Comment { $name } gagne
    }
story-line-next =
    { $who ->
        [you] Ensuite, tu joues en colonne { $column }.
       *[named] Ensuite, { $name } joue en colonne { $column }.
    }
story-line-end = La variante s’arrête ici.

next-time = La prochaine fois
next-time-toll = Cet oubli t’a coûté { $lost } de tes { $games } dernières parties.
next-time-lesson = Leçon
next-time-every-move = Revoir chaque coup

step-back = Reculer
step-forward = Avancer
try-again = Réessayer
play-on = Jouer d’ici

try-prompt = Trouve un meilleur coup pour { colour }
try-wrong = Pas celui-là
try-right = Oui, c’est ça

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

try-right-stubborn = Oui, ça résiste plus longtemps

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
        [one] Supprimer { $moves } pion ?
       *[other] Supprimer { $moves } pions ?
    }
analysis-delete-consequence = Tu ne pourras pas revenir en arrière.
analysis-save = Enregistrer sous un nom
analysis-name = Nom
analysis-name-taken = Ce nom est déjà pris.
analysis-save-confirm = Enregistrer
analysis-open = Enregistrées et récentes
analysis-kept = Chaque variante que tu essaies est gardée jusqu’à ce que tu la supprimes.
analysis-unsaved = Analyse libre
analysis-of-game = Partie { $moves }
analysis-of-position = Depuis une position
analysis-size =
    { $moves ->
        [one] { $moves } pion
       *[other] { $moves } pions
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
pairing-computer = { colour } contre { $name }, niveau { $number }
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
paste-not-a-column = Pion { $number } : « { $character } » n’est pas une colonne. Les colonnes vont de 1 à 7, ou de a à g.
paste-column-full = Pion { $number } : la colonne { $column } est pleine.
paste-game-over = Pion { $number } : la partie est déjà finie.
paste-wrong-row = Pion { $number } : il tombe en rangée { $landing }, pas en rangée { $written }.
paste-mixed = Pion { $number } : chiffres, lettres et cases sont mélangés, un chiffre peut donc être une colonne ou une rangée. Garde la même notation partout.
paste-numbering = Pion { $number } : un nombre suivi d’un point peut être une colonne ou un numéro de coup. Numérote les coups dans l’ordre ou enlève les points.
paste-empty = Ce texte ne contient aucun coup.
paste-too-long = Ce texte dépasse 64 Kio, c’est bien trop pour une partie.

## The paste box

paste-invitation = Un lien, une grille dessinée en texte, ou des coups comme 4453 ou d1 d2 e1 c1
paste-read-as = Lu comme :
paste-joined = Les lignes ont été réunies en une seule partie.
paste-row-numbers = Le premier nombre de chaque rangée a été lu comme son numéro.
paste-from-zero = Les colonnes ont été comptées à partir de 0.
paste-order = Un dessin ne donne pas l’ordre des coups : un ordre a donc été calculé.
paste-first = { $symbol } a commencé, et joue Noir ici.
paste-bottom-first = Le dessin a été lu de bas en haut.
paste-passed-over = Ignoré : { $text }
paste-either = Ça peut être { $one } ou { $other }. À toi de choisir.
paste-choose = Ouvrir { $moves }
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
puzzle-easier = Une plus facile
puzzle-easier-note = Elle compte aussi pour la série
puzzle-practice = Entraînement
practice-note = Des énigmes qui suivent ton niveau
puzzle = Énigme
puzzles-missed = Ratées récemment
puzzle-missed = Énigme ratée { $number }
look-up-title = Regarder la solution ?
look-up-cost = La grille d’analyse la montre : cette énigme comptera donc comme ratée.
look-up-daily = La grille d’analyse la montre : cette énigme sera donc ratée et ne comptera plus pour ta série.
look-up-confirm = Regarder
look-up-decline = Chercher encore
daily-revealed = Solution vue, pas de série
daily-streak =
    { $days ->
        [0] Résous-la pour lancer une série
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
practice-count =
    { $finished ->
        [one] { $finished } terminée sur { $total }
       *[other] { $finished } terminées sur { $total }
    }
daily-solved = Résolue aujourd’hui
share-puzzle = Partager cette énigme
puzzle-open = Résoudre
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
        [double] une double menace
        [stacked] des menaces superposées
        [forcing] une suite de coups forcés
        [quiet] un coup tranquille qui prépare une attaque
        [waiting] gagner en attendant
        [following] suivre l’adversaire
       *[threes] compléter une ligne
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
export-too-large = Il y a trop de données pour une sauvegarde, limitée à 200 Mo. Supprime d’abord des parties.
export-failed = Impossible d’enregistrer le fichier dans Téléchargements ou dans ton dossier personnel.
export-not-offered = Le fichier n’a pas pu être créé, ou le menu de partage ne s’est pas ouvert. Vérifie qu’il reste de la place sur le téléphone.
imported =
    { $games ->
        [0] Sauvegarde importée, sans nouvelle partie.
        [one] Sauvegarde importée, avec { $games } nouvelle partie.
       *[other] Sauvegarde importée, avec { $games } nouvelles parties.
    }
import-unreadable = Impossible d’ouvrir le fichier.
import-too-large = Plus de 200 Mo, c’est trop pour une sauvegarde.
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

## Today

today = Aujourd’hui
today-day = Jour { $day }
today-offer = Aujourd’hui : 5 min · jour { $day }
today-start = Commencer
today-planning = Examen de tes dernières parties…
today-progress = Fait : { $done } sur { $total }
today-positions =
    { $count ->
        [one] { $count } position à corriger
       *[other] { $count } positions à corriger
    }
today-lessons =
    { $count ->
        [one] { $count } leçon
       *[other] { $count } leçons
    }
today-lines = Variantes d’ouverture
today-puzzles =
    { $count ->
        [one] { $count } énigme
       *[other] { $count } énigmes
    }
today-own = Tirée de tes parties
today-missed = Une énigme que tu as ratée
today-done = Fini pour aujourd’hui
gain-lesson = Leçon apprise : { $lesson }
gain-openings = Positions d’ouverture apprises : { $known }
gain-positions =
    { $count ->
        [one] { $count } position corrigée
       *[other] { $count } positions corrigées
    }
gain-puzzles =
    { $count ->
        [one] { $count } énigme résolue du premier coup
       *[other] { $count } énigmes résolues du premier coup
    }
gain-missed = Ce que tu as raté reviendra
comes-back = Cette position reviendra
comes-back-tomorrow = Dès demain, dans « Aujourd’hui »
comes-back-later = Dans « Aujourd’hui », à son tour

## Beat Perfect

challenge = Battre Parfait
challenge-intro = Noir peut forcer la victoire. Préserve-la aussi longtemps que tu peux.
challenge-holding =
    { $moves ->
        [one] Tu préserves la victoire depuis { $moves } coup.
       *[other] Tu préserves la victoire depuis { $moves } coups.
    }
challenge-held =
    { $moves ->
        [one] Victoire préservée { $moves } coup
       *[other] Victoire préservée { $moves } coups
    }
challenge-best =
    { $moves ->
        [0] Avec Noir, c’est possible
        [one] Ton record : victoire préservée { $moves } coup
       *[other] Ton record : victoire préservée { $moves } coups
    }
challenge-is-best = Ton record à ce jour
challenge-practice = Après un indice ou une erreur, c’est amical
challenge-restart = Recommencer
challenge-won = Tu as battu le niveau Parfait

## Learn

guide = Règles et astuces
path = Ton parcours
path-done = Fait : { $done } sur { $total }
path-shown = Acquis dans tes parties
path-costly =
    { $games ->
        [one] Ça t’a coûté { $games } partie
       *[other] Ça t’a coûté { $games } parties
    }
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
faq-levels-text = Il y en a vingt, et chacun est un animal. Les plus bas ratent des trios comme un enfant, ceux du milieu tombent dans les pièges, et les plus hauts ne perdent que face à de longs plans. Facile, c’est Souris, Moyen Chien, Difficile Loup et Parfait Hibou. « Adapter à mon niveau » choisit avant chaque manche l’animal qui équilibre la partie. Chaque niveau reste aussi fort sur un téléphone lent.
faq-two = Peut-on jouer à deux sur un téléphone ?
faq-two-text = Oui. Choisis « Nouvelle partie », puis « À deux (local) », et passez-vous le téléphone. Vous pouvez faire un match, jouer au chrono ou donner une aide au moins fort. Si ton ami est loin, choisis « Par lien ».

continue = Continuer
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
drill-title = Contre Parfait
drill-preparing = Préparation de la position…
drill-draw-task = Assure le nul avec { colour }
drill-win-detail = Tout coup qui préserve la victoire est bon.
drill-draw-detail = Tout coup qui ne perd pas est bon.
drill-mend-detail = C’est ici qu’une de tes parties a mal tourné.
drill-won = Tu as gagné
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
openings-limits = Où s’arrêtent les variantes de l’entraînement aux ouvertures ?
openings-limits-text = Quoi que répondent les niveaux Difficile et Parfait, ses coups mènent à un plan des leçons, ou s’arrêtent un coup avant. Les autres variantes répondent aux coups probables d’un humain. Si Blanc s’en écarte, tu peux encore forcer la victoire, mais c’est à toi de trouver les coups.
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
opening-odd-threat-text = Ne joue jamais dessous. Gagne par menaces si tu peux, et empêche Blanc d’en faire autant. Sinon, rangées impaires en colonne { $column }, paires ailleurs, si possible sur Blanc.
opening-open-text = Tu peux forcer la victoire, mais l’entraînement n’a plus de coups ni de plan à proposer. À toi de trouver la suite.
opening-play-out = Jouer d’ici

## Lessons

step-of = Étape { $step } sur { $steps }
watch-again = Revoir
lesson-done = Leçon terminée

lesson-rules = Aligner quatre, bloquer trois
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
lesson-forcing-3 = Gagne en trois coups. Commence par une menace que Blanc doit bloquer.
lesson-forcing-3-right = Blanc doit bloquer, et ne peut pas aussi parer tes deux menaces superposées en colonne 6.
lesson-forcing-play = Tu peux gagner en créant une menace à chaque coup. Trouve le bon ordre.

lesson-defending = Défendre tôt
lesson-defending-1 = Demande-toi toujours ce que ferait ton adversaire. Noir créerait deux menaces à la fois : prends cette case avant lui.
lesson-defending-1-right = Un coup plus tard, aucun blocage n’aurait suffi.
lesson-defending-2 = Noir va superposer deux menaces. Empêche-le maintenant.
lesson-defending-2-right = C’était la seule défense. Tout le reste perd en trois coups au plus.
lesson-defending-3 = Blanc va lancer une suite de coups forcés. Trouve-la et déjoue-la.
lesson-defending-3-right = Une fois une telle suite lancée, tu n’as plus jamais le choix.
lesson-defending-play = Noir va lancer une suite de coups forcés. Empêche-la et assure le nul.

lesson-parity = Rangées paires et impaires
lesson-parity-film = À qui va chaque rangée ?
lesson-parity-film-watch = Noir joue, et Blanc joue juste au-dessus. Regarde qui remplit les rangées teintées.
lesson-parity-film-rule = Tant que Blanc répond au-dessus, Noir a les rangées 1, 3 et 5, et Blanc les rangées 2, 4 et 6.
lesson-parity-1 = Les rangées 1, 3 et 5 favorisent Noir. Crée une menace en rangée 5, même hors de portée.
lesson-parity-1-right = Joue maintenant sur chaque pion blanc. Blanc n’aura jamais cette case, et tu gagnes là, ou plus tôt.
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
lesson-squeeze-play = Ne joue jamais sous une menace, même la tienne. Épuise les coups sûrs : Noir en manquera le premier.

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
lesson-spare-2 = Ta menace attend encore en rangée 6. Trouve le coup d’attente qui préserve la victoire.
lesson-spare-2-right = Ta menace reste intacte, et à la fin, la case marquée te revient.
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
