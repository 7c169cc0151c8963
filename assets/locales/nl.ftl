### Model-translated from en.ftl.

## Frame

app-name = Vier op een rij
screen-title = { $screen } · { app-name }
nav-play = Spelen
nav-puzzles = Puzzels
nav-learn = Leren
nav-games = Partijen
nav-settings = Opties
close = Sluiten
dismiss = Verbergen
done = Klaar
next = Volgende
go-up = Terug
keep-it = Bewaren
list = { $list }, { $next }
sentences = { $first } { $next }
date =
    { $day } { $month ->
        [1] januari
        [2] februari
        [3] maart
        [4] april
        [5] mei
        [6] juni
        [7] juli
        [8] augustus
        [9] september
        [10] oktober
        [11] november
       *[12] december
    } { $year }

shortcuts = Sneltoetsen
key-digits = In die kolom spelen
key-arrows = Een kolom kiezen of door een analyse bladeren
key-enter = In de gekozen kolom spelen (kan ook met spatie)
key-escape = Een venster sluiten
key-help = Deze lijst tonen

notice-round-set-aside = Een deel van je opgeslagen partij was onleesbaar en is apart gezet. De rest is bewaard.
notice-settings-set-aside = Sommige opties waren onleesbaar. Ze zijn apart gezet en staan weer op standaard.
notice-progress-set-aside = Een deel van je voortgang in puzzels en lessen was onleesbaar en is apart gezet. De rest is bewaard.
notice-games-set-aside = Sommige eerdere partijen waren onleesbaar en zijn apart gezet. De rest is bewaard.
notice-adjourned = Er liep nog een andere partij. Die is voor je bewaard.
adjourned-resume = Ga ermee verder
notice-newer-version = Je gegevens komen uit een nieuwere versie en blijven ongewijzigd. Werk de app bij om weer op te slaan.
notice-storage-waiting = Je opgeslagen partijen zijn veilig, maar wachten op een deel van de app dat nog niet is geladen. Je kunt wel doorspelen.
notice-storage-full = Je partij wordt niet opgeslagen, want de opslag is vol. Je kunt wel doorspelen.
notice-storage-unavailable = Je partij wordt niet opgeslagen, want de opslag is geblokkeerd. Je kunt wel doorspelen.
notice-no-background = De computer kan hier niet op de achtergrond denken, dus het scherm kan haperen tijdens zijn beurt.
notice-no-book = Het openingsboek kon niet worden geladen. Perfect, hints en analyses zijn daardoor traag bij de eerste zetten.
notice-no-language = Je taal kon niet worden geladen, dus je ziet voorlopig Engels.

## The connection

startup-failed = Het spel kon niet worden geladen. Controleer je verbinding.
startup-too-old = Deze browser is te oud voor het spel. Werk hem bij of probeer een andere.
web-view-too-old = De webweergave van dit apparaat is te oud voor het spel. Werk op Android ‘Android System WebView’ bij, en anders het systeem.
notice-slow-connection = De verbinding is traag, dus een deel van de app wordt nog geladen.
notice-no-answer = Hints, analyses en de hoogste niveaus wachten op een deel van de app dat nog niet is geladen.
screen-loading = Laden…
screen-unavailable = Dit scherm kon niet worden geladen. Controleer je verbinding en probeer het opnieuw.
offline-ready = Klaar voor offline gebruik
offline-not-yet = Nog niet klaar voor offline gebruik. Blijf nog even online.
offline-unavailable = Deze browser kan de app niet bewaren voor offline gebruik.

## Board

board = Bord
colour =
    { $colour ->
        [black] Zwart
        [heart] Hart
        [sun] Zon
        [leaf] Blad
        [moon] Maan
        [bolt] Bliksem
        [drop] Druppel
       *[white] Wit
    }
disc-in-column =
    { $colour ->
        [black] zwart
        [heart] hart
        [sun] zon
        [leaf] blad
        [moon] maan
        [bolt] bliksem
        [drop] druppel
       *[white] wit
    }
cell-empty = leeg
board-cells = Het bord, vakje voor vakje
column-heading = Kolom { $column }
row-heading = Rij { $row }
column-empty = Kolom { $column }: leeg
column-holding = Kolom { $column }: { $discs }
column-holding-full = Kolom { $column }: { $discs }, vol
column-full = Kolom { $column } is vol

## The board's marks

mark-landing = Hier zou een schijf landen
mark-last = De laatste zet
mark-drop-here = Speel hier
mark-hands-over = Blijf van dit vakje af
mark-star = Een schijf van een winnende lijn
mark-played = De zet uit de partij
mark-look = Het vakje om op te letten
mark-on-row = Rij { $row }: { $mark }.
mark-wins-spoken = { colour } wint op dit vakje
mark-step-spoken = Schijf { $number } van de variant, van { colour }
mark-pair-spoken = { colour } beantwoordt een schijf hier op het vakje erboven
mark-four-spoken = Een viertal zou van hier naar kolom { $column }, rij { $row } lopen

## The list of moves

move-list = Zetten
move-list-empty = Nog geen zetten
move-list-entry = { $number }. { colour }, kolom { $column }
move-list-error = { $number }. { colour }, kolom { $column }, een fout
move-list-instead = in plaats van { $number }:

## Play

you = Jij
player-number = Speler { $number }
player-card = { $name }, { colour }, score { $wins }
level =
    { $level ->
        [easy] Makke­lijk
        [medium] Normaal
        [hard] Moeilijk
       *[perfect] Perfect
    }

your-turn = Jouw beurt
computer-thinking = Computer denkt na
to-move = { colour } is aan zet
turn-of = { $name }, jouw beurt
black-opens = { colour } begint
dropped-spoken = { colour } speelde in kolom { $column }, rij { $row }.

you-win = Jij wint
you-win-match = Jij wint de match
player-wins = { $name } wint
draw = Gelijkspel

undo = Zet terug
hint = Hint
review = Analyse
resign = Opgeven
rematch = Revanche
new-game = Nieuwe partij
keep-playing = Doorspelen
resign-title = Deze ronde opgeven?
resign-to-computer = De winst gaat naar de computer.
resign-to-friend = { $loser } geeft op en { $winner } wint.
restart-title = Deze ronde verlaten?
restart-consequence = De ronde is nog niet klaar en telt dus voor niemand mee.
restart-confirm = Nieuwe partij starten

opponent = Tegenstander
vs-computer = Computer
two-players = 2 spelers (lokaal)
your-disc = Jouw schijf
random = Loten

score = Score: { $first } tegen { $second }
reset-score = Score wissen

how-to-win-by-tap = Maak vier op een rij. Tik op een kolom.
how-to-win-by-click = Maak vier op een rij. Klik op een kolom.
how-to-win-by-key = Maak vier op een rij. Klik op een kolom of druk op 1 t/m 7.

## The ladder of twenty animals, and the player's level

level-heading = Niveau
level-number = Niveau { $number }
animal =
    { $number ->
        [1] Kuiken
        [2] Kikker
        [3] Muis
        [4] Konijn
        [5] Varken
        [6] Kat
        [7] Vos
        [8] Panda
        [9] Hert
        [10] Pinguïn
        [11] Hond
        [12] Wasbeer
        [13] Aap
        [14] Beer
        [15] Tijger
        [16] Wolf
        [17] Leeuw
        [18] Olifant
        [19] Octopus
       *[20] Uil
    }
level-line =
    { $number ->
        [1] Kuiken pikt maar wat en mist de meeste drietallen, zelfs de eigen.
        [2] Kikker ziet eigen drietallen meestal, maar die van jou meestal niet.
        [3] Muis pakt de winst meestal, maar mist ongeveer de helft van je drietallen.
        [4] Konijn mist ongeveer een derde van je drietallen, vooral diagonale.
        [5] Varken mist ongeveer een vijfde van je drietallen, vooral diagonale.
        [6] Kat mist ongeveer een tiende van je drietallen, vooral diagonale.
        [7] Vos mist zelden een drietal, maar trapt vaak in een dubbele dreiging.
        [8] Panda ziet elk drietal, maar trapt vaak in een dubbele dreiging.
        [9] Hert ziet elk drietal, maar trapt soms in een dubbele dreiging.
        [10] Pinguïn ziet elk drietal en trapt zelden in een dubbele dreiging.
        [11] Hond kijkt 4 schijven vooruit en ruikt dus een dubbele dreiging.
        [12] Wasbeer kijkt 6 schijven vooruit en mist nooit winst in 3 zetten.
        [13] Aap kijkt 8 schijven vooruit en mist nooit winst in 4 zetten.
        [14] Beer kijkt 10 schijven vooruit en mist nooit winst in 5 zetten.
        [15] Tijger kijkt 12 schijven vooruit en mist nooit winst in 6 zetten.
        [16] Wolf kijkt 14 schijven vooruit en mist nooit winst in 7 zetten.
        [17] Leeuw kijkt 22 schijven vooruit. Alleen een langer plan wint.
        [18] Olifant kijkt 28 schijven vooruit. Alleen een langer plan wint.
        [19] Octopus kijkt 30 schijven vooruit. Alleen een langer plan wint.
       *[20] Uil vergist zich nooit. Alleen met Zwart en foutloos spel te verslaan.
    }
rung = { $name }, niveau { $number }
rung-named = { $name }, niveau { $number }, { level }
beaten = Verslagen.
animal-thinking = { $name } denkt na
animals-beaten = Dieren verslagen: { $beaten } van 20
play-animal = Speel tegen { $name }
match-strength = Op mijn niveau
invite-friend = Liever tegen een vriend
first-win = Je eerste winst tegen { $name }
level-unsettled = Je niveau wordt nog bepaald
level-next = Hierna: { $name }.
level-unsettled-why = Je ziet het na een paar spannende partijen zonder hints of zetten terug.
level-rose = Je hebt niveau { $now } bereikt
level-fell = Je niveau is nu { $now }
level-is = Je niveau is { $now }
level-progress = Op weg naar niveau { $number }
level-peer = Ongeveer zo sterk als { $name }
restart-lost = Je kunt de winst van de computer niet meer voorkomen, dus de ronde telt als verlies.
practice = Oefening
practice-hint = Na een hint is dit een oefenronde
practice-undo = Na ‘Zet terug’ is dit een oefenronde
practice-warning = Na een waarschuwing is dit een oefening
practice-played-on = Vanuit een stelling is dit een oefening
practice-win = Je winst telt. De rest is oefening
practice-loss = Dit telt als verlies. De rest is oefening
practice-draw = Het gelijkspel telt. De rest is oefening
counted-win = geteld als winst
counted-loss = geteld als verlies
counted-draw = geteld als gelijkspel
restart-practice = De eerste uitslag telt voor je niveau en staat bij ‘Partijen’.
restart-over = De ronde is net afgelopen en staat bij ‘Partijen’.
offer-after-wins =
    { $count ->
        [3] Drie keer op rij gewonnen
       *[other] { $count } keer op rij gewonnen
    }
offer-after-losses =
    { $count ->
        [3] Drie keer op rij verloren
       *[other] { $count } keer op rij verloren
    }
offer-animal = Probeer { $name }
your-level = Jouw niveau
level-graph = Het verloop van je niveau, van { $before } naar { $now }
used-warnings = met waarschuwingen
played-on = doorgespeeld vanuit een stelling
sight = Hoe vaak je het ziet
sight-upright = Drie in een kolom
sight-across = Drie naast elkaar
sight-diagonal = Drie op een diagonaal
sight-under = Zet die de winst weggeeft
sight-double = Twee dreigingen tegelijk
practise-threes = Oefen drietallen herkennen
practise-diagonals = Oefen diagonalen
practise-double = Oefen twee dreigingen tegelijk
practise-under = Oefen geen winst weggeven

## Two people at one device

recent-names = Recente namen
disc-heading = Schijf
black-and-white = Zwart en wit
disc-given = Om de schijven uit elkaar te houden, speel jij met { colour }.
help-heading = Hulp
name-renames = Met een nieuwe naam houd je je score en partijen.
name-seats = { $name } heeft hier al gespeeld en neemt deze plaats in.
someone-else = Iemand anders speelt
new-person = Nieuwe speler
seat-title = Van speler wisselen?
seat-confirm = Wisselen
who-starts = Wie begint
who-resigns = Wie geeft op
help-for = Hulp voor { $name }
help-none = Geen hulp
help-threats = Dreigingen
help-traps = Vallen
help-note = In je eigen beurt wijst een pijl waar je wint of blokkeert, en een kruis waar je niet moet spelen. ‘Vallen’ ziet ook dubbele dreigingen.
match-heading = Match
match-open = Open
match-first-to = Tot { $wins }
match-won = { $name } wint de match
match-score = { $first } tegen { $second }, match tot { $wins }
restart-match-title = Deze match verlaten?
reset-title = Score wissen?
reset-consequence = Beide spelers gaan terug naar 0. De rondes blijven bij ‘Partijen’ staan.
clock-heading = Klok
clock-none = Geen
clock-ten-seconds = 10 s/zet
clock-one-minute = 1 min
clock-three-minutes = 3 min
clock-low = De tijd is bijna om.
pause = Pauze
resume = Verder
paused = Gepauzeerd
won-on-time = beslist door de klok
face-to-face = Tegenover elkaar
rivalries = Onderlinge stand
more-pairs = Meer duo’s
rivalry-draws = { $draws } keer gelijk

## Playing by link, with a friend who is far away

by-link = Via link
link-disc = Jouw schijf
friend = Vriend
friend-name = Naam van je vriend (optioneel)
link-note = Na elke zet stuur je je vriend een link, via welke chat je maar wilt. Deze partijen staan bij ‘Partijen’.
link-game = Partij via link
link-games = Partijen via link
link-edit = Opties voor deze partij
pairing-link = Met { colour } tegen { $name }, via link
send-move = Stuur zet
link-open = Speel een schijf en stuur je zet
link-ready = Klaar om te sturen
link-send-or-undo = Je kunt je zet terugnemen tot je hem stuurt
link-send-invitation = Stuur de link, dan begint je vriend
link-send-result = Stuur de link, zodat je vriend de uitslag ziet.
link-their-turn = Wachten op { $name }
link-waiting = Open de link die je terugkrijgt, of kopieer hem en kies ‘Plakken’
link-old = Dat is een oudere link. Dit is de nieuwste stelling.
link-resign = Je vriend wint zodra je de link stuurt.
link-remove = De partij verdwijnt van dit apparaat, en je vriend krijgt geen bericht.
paste = Plakken
paste-letters =
    { $games ->
        [one] Een partij via link
       *[other] { $games } partijen via link
    }
link-copied = Gekopieerd. Stuur het nu via een chat naar je vriend.
link-copy-by-hand = Selecteer het bericht hierboven, kopieer het en stuur het naar je vriend.
link-invited = Een vriend nodigt je uit. Speel een schijf en stuur je zet terug. Vier op een rij wint.
link-invited-by = { $name } nodigt je uit. Speel een schijf en stuur je zet terug. Vier op een rij wint.
link-guessed-side = Je eigen link? Van kant wisselen
link-which-side = Op dit apparaat speel jij met { colour }, maar deze link komt van die kant. Er is niets veranderd.
link-other-side = Ik speel met { colour }
link-swap-sides = Wisselen: ik speel met { colour }
link-add-name = Vul je naam in
link-own-name = Je naam, voor je vriend (optioneel)
link-deleted = Je hebt deze partij van dit apparaat verwijderd.
link-bring-back = Terughalen
link-offer-rematch = Afgelopen. Revanche?
link-due = { $name } wacht op je
links-due =
    { $games ->
        [one] { $games } partij via link wacht
       *[other] { $games } partijen via link wachten
    }
link-to-app = Verder in de app
link-to-app-note = Heb je de app Vier op een rij geïnstalleerd, open de partij dan daar. Voor de versie op je beginscherm kopieer je de partij en kies je ‘Partij plakken’ bij ‘Partijen’.
link-open-app = App openen
link-not-copied = Kopiëren is niet gelukt.
message-invitation = Zullen we Vier op een rij spelen?
message-you-open = Jij begint.
message-moved = Ik heb in kolom { $column } gespeeld. Jouw beurt!
message-won = Ik heb in kolom { $column } gespeeld en gewonnen!
message-drawn = Ik heb de laatste schijf in kolom { $column } gespeeld. Gelijkspel!
message-resigned = Ik geef op. Jij wint!
link-without-site = Kies in Vier op een rij ‘Partij plakken’ bij ‘Partijen’ en plak dit bericht.
link-cut-short = Deze link is afgebroken, dus er is niets veranderd. Laat hem opnieuw sturen.
link-altered = Deze link is onderweg gewijzigd, dus er is niets veranderd. Laat hem opnieuw sturen.
link-contradicts = De zetten in deze link wijken af van de partij op dit apparaat, dus er is niets veranderd.
link-not-made-here = In deze link staat een zet van jou die niet op dit apparaat is gedaan, dus er is niets veranderd.
link-open-own = Partij openen
link-unknown = Deze partij staat niet op dit apparaat. Open de nieuwste link van je vriend.
copy = Kopiëren

## The coach

hint-pending = De beste zet zoeken…
hint-wins-in =
    { $moves ->
        [one] Zo win je in { $moves } zet.
       *[other] Zo win je in { $moves } zetten.
    }
hint-draws = Zo houd je het gelijk.
hint-none-better = Geen zet is beter.
but-loses = Maar { colour } kan de winst nog afdwingen.
but-wins-in = Maar { colour } kan nog meteen winnen in kolom { $column }.
but-wins-above = Maar { colour } kan dan winnen op het vakje erboven.
allows-draw = Kolom { $column } geeft alleen gelijkspel.
allows-slower-win =
    { $moves ->
        [one] Kolom { $column } wint ook, maar kost { $moves } zet.
       *[other] Kolom { $column } wint ook, maar kost { $moves } zetten.
    }

forecast-win =
    { $moves ->
        [one] { colour } kan meteen winnen
       *[other] { colour } kan winnen in { $moves } zetten
    }
forecast-draw = Gelijkspel bij het beste spel
colour-wins = { colour } wint

as-sentence = { $heading }.
side-by-side = { $first } · { $next }

clue-own = Kijk wat je gemarkeerde schijven kunnen worden.
clue-theirs = Kijk wat de gemarkeerde schijven van { colour } kunnen worden.
clue-region = Kijk naar de gemarkeerde vakjes.
clue-more = De volgende hint geeft de zet.

move-to-play = Speel in kolom { $column }.
move-in-reply = { colour } kan antwoorden in kolom { $column }.
reply-wins-now = { colour } kan dan meteen winnen in kolom { $column }.

## Reasons

why-four = Dat wint meteen.
why-double = Dat maakt twee dreigingen tegelijk, en er is er maar één te blokkeren.
why-stacked = Dat maakt twee dreigingen recht boven elkaar, dus blokkeren helpt niet.
why-forcing-double =
    { $blocks ->
        [one] Dat dwingt een blokkade af en maakt dan twee dreigingen tegelijk.
       *[other] Dat dwingt { $blocks } blokkades af en maakt dan twee dreigingen tegelijk.
    }
why-forcing-stacked =
    { $blocks ->
        [one] Dat dwingt een blokkade af en stapelt dan twee dreigingen.
       *[other] Dat dwingt { $blocks } blokkades af en stapelt dan twee dreigingen.
    }
why-sets-up = Dat bereidt een aanval voor die { colour } niet kan stoppen.
why-follow-threat = Daarna is boven op elke nieuwe schijf spelen genoeg: { colour } raakt door de veilige zetten heen.
why-follow-four = Daarna is boven op elke nieuwe schijf spelen genoeg: dat vult het gemarkeerde viertal.
why-follow-draw = Daarna is boven op elke nieuwe schijf spelen genoeg: { colour } krijgt nooit een viertal.
why-follow-spares = Op een schijf in een gemarkeerd vakje volgt het antwoord in een ander.
why-threat = Dat maakt een dreiging op rij { $row }.
why-key-threat = Dat maakt een dreiging in kolom { $column } die later wint.
why-undercut = Dat maakt in kolom { $column } een dreiging onder die van { colour }, dus die komt eerst.
why-spare-move = Dat bewaart de dreiging in kolom { $column } voor later.
why-builds = Dat bouwt aan het viertal dat bij het beste spel wint.
why-block = Dat blokkeert het viertal van { colour }.
why-only-safe = Na elke andere kolom kan { colour } meteen winnen.
why-stops-double = Dat voorkomt de twee dreigingen die { colour } ging maken.
why-stops-stacked = Dat stopt de gestapelde dreigingen die { colour } ging gebruiken.
why-stops-forcing = Dat stopt een reeks dreigingen waarmee { colour } zou winnen.
why-denies = Dat pakt het vakje waarmee { colour } een dreiging zou maken.
why-trap = Dat zet een val, die wint als { colour } hem niet ziet.
why-forces = Dat dwingt { colour } om in kolom { $column } te blokkeren.
why-pending = Uitzoeken waarom…
why-any-wins = Elke zet houdt hier de winst vast.
why-any-draws = Elke zet houdt het hier gelijk.
why-most-win =
    { $cells ->
        [one] De meeste zetten houden de winst vast, maar mijd het vakje met een kruis.
       *[other] De meeste zetten houden de winst vast, maar mijd de vakjes met een kruis.
    }
why-most-draw =
    { $cells ->
        [one] De meeste zetten houden het gelijk, maar mijd het vakje met een kruis.
       *[other] De meeste zetten houden het gelijk, maar mijd de vakjes met een kruis.
    }
why-opening-centre = Een bekende openingszet. Die pakt het midden, nodig voor elk horizontaal of diagonaal viertal.
why-opening-four = Een bekende openingszet. Die mikt op het gemarkeerde viertal.
why-opening-defence = Een bekende openingszet. Die moet { colour } tegenhouden.
why-wins-slowly =
    { $moves ->
        [one] Bij het beste spel wint dat in { $moves } zet.
       *[other] Bij het beste spel wint dat in { $moves } zetten.
    }
why-last-column = Er is geen andere kolom over.
why-dead-draw = Niemand kan nog een viertal maken.

ends-double = Het beste spel eindigt in twee dreigingen tegelijk.
ends-stacked = Het beste spel eindigt in twee gestapelde dreigingen.
ends-squeeze = Bij het beste spel raakt { colour } door de veilige zetten heen.

## The fours that are enough

fours-title =
    { $fours ->
        [1] { colour } wint met één viertal
        [2] { colour } wint met twee viertallen
        [3] { colour } wint met drie viertallen
        [4] { colour } wint met vier viertallen
       *[other] { colour } wint met vijf viertallen
    }
fours-no-other = { colour } heeft geen ander nodig.
fours-builds =
    { $fours ->
        [one] Dat bouwt aan het gemarkeerde viertal.
       *[other] Dat voegt een schijf toe aan de gemarkeerde viertallen.
    }
fours-forces =
    { $fours ->
        [one] Dat dwingt een blokkade af, op weg naar het gemarkeerde viertal.
       *[other] Dat dwingt een blokkade af, op weg naar de gemarkeerde viertallen.
    }
fours-guards =
    { $fours ->
        [one] Zo kan { colour } daar niet dreigen, terwijl het gemarkeerde viertal wacht.
       *[other] Zo kan { colour } daar niet dreigen, terwijl de gemarkeerde viertallen wachten.
    }
fours-climbs =
    { $fours ->
        [one] Dat vult de kolom richting het gemarkeerde viertal.
       *[other] Dat vult de kolom richting de gemarkeerde viertallen.
    }
fours-waits =
    { $fours ->
        [one] Dat is een wachtzet: die landt niet onder het gemarkeerde viertal.
       *[other] Dat is een wachtzet: die landt niet onder de gemarkeerde viertallen.
    }
fours-keeps =
    { $fours ->
        [one] Dat houdt koers naar het gemarkeerde viertal.
       *[other] Dat houdt koers naar de gemarkeerde viertallen.
    }
fours-stop-one = Bij het beste spel kan { colour } het niet stoppen.
fours-stop-either = { colour } kan er één stoppen, maar niet allebei.
fours-stop-both = Bij het beste spel kan { colour } ze niet allebei stoppen.
fours-stop-all = Bij het beste spel kan { colour } ze niet allemaal stoppen.
fours-let-through =
    { $fours ->
        [one] { colour } kan dan het gemarkeerde viertal afdwingen.
       *[other] { colour } kan dan een van de gemarkeerde viertallen afdwingen.
    }
fours-pitfall =
    { $fours ->
        [one] Na kolom { $column } zou { colour } het gemarkeerde viertal kunnen afdwingen.
       *[other] Na kolom { $column } zou { colour } een van de gemarkeerde viertallen kunnen afdwingen.
    }
remedy-spoils =
    { $fours ->
        [one] Kolom { $column } verpest het.
       *[other] Kolom { $column } verpest er één.
    }
remedy-keeps-out =
    { $fours ->
        [one] Kolom { $column } landt niet onder dat viertal.
       *[other] Kolom { $column } landt niet onder die viertallen.
    }
remedy-forestalls = Kolom { $column } pakt het vakje waar { colour } zou beginnen.
remedy-threatens = Kolom { $column } maakt een tegendreiging.
remedy-escapes = Na kolom { $column } kan { colour } dat niet.

## What is wrong with a move, as headings with no full stop

fault-unblocked = Kolom { $column } laat een viertal toe
fault-poisoned = Kolom { $column } landt onder een dreiging
fault-double = Kolom { $column } laat een dubbele dreiging toe
fault-stacked = Kolom { $column } laat twee gestapelde dreigingen toe
fault-squeeze = Kolom { $column } laat { colour } winnen door af te wachten
fault-loses = Kolom { $column } laat { colour } de winst afdwingen
fault-sooner = Kolom { $column } verliest sneller

## Show me

show-me = Laat zien
line-skip = Spoel door
line-title = Het beste spel
forecast-next = { colour } is niet te stoppen
line-step = { $number } van { $total }: { colour } speelt in kolom { $column }.
line-start = Ga vooruit om het zet voor zet te zien.
finish-double = { colour } kan niet beide dreigingen blokkeren.
finish-stacked = Als { colour } blokkeert, wint de ander op het vakje erboven.
finish-squeeze = Waar { colour } nu ook speelt, de ander wint op het vakje erboven.

## Warn me

look-again = Kijk nog eens
play-anyway = Toch spelen
warning-misses-four = Je kunt meteen winnen, maar niet in kolom { $column }.
warning-misses = Je kunt hier winnen, maar niet in kolom { $column }.

## The verdict

story-subject =
    { $who ->
        [you] Je
       *[named] { $name }
    }
story-owner =
    { $who ->
        [you] Je
       *[named] Van { $name }
    }
line-kind =
    { $line ->
        [column] kolom
        [diagonal] diagonaal
       *[row] rij
    }

verdict-missed-four = Je miste een eigen viertal.
verdict-unblocked = Je blokkeerde de { line-kind } van { $other } niet.
verdict-under = Je speelde onder de { line-kind } van { $other }.
verdict-let-double = Je liet { $other } twee dreigingen tegelijk maken.
verdict-let-stacked = Je liet { $other } twee dreigingen stapelen.
verdict-led-to-double = Je gemarkeerde schijf liet { $other } een dubbele dreiging opbouwen.
verdict-led-to-stacked = Je gemarkeerde schijf liet { $other } gestapelde dreigingen opbouwen.
verdict-led-to-squeeze = Je gemarkeerde schijf liet { $other } wachten tot je geen veilige zet had.
verdict-led-to-loss = Je gemarkeerde schijf liet { $other } de winst afdwingen.
verdict-led-to-fours =
    { $fours ->
        [one] Je gemarkeerde schijf liet { $other } het gemarkeerde viertal afdwingen.
       *[other] Je gemarkeerde schijf liet { $other } een gemarkeerd viertal afdwingen.
    }
verdict-nothing = Geen zet van jou had deze partij kunnen redden.
verdict-gave-up = Je gaf op, maar de partij was niet verloren.
verdict-resigned-lost = Je gaf op nadat je gemarkeerde schijf { $other } vrij baan gaf.
verdict-resigned-missed-four = Je gaf op nadat je een eigen viertal miste.
verdict-gift-unblocked = { $other } blokkeerde je { line-kind } niet.
verdict-gift-under = { $other } speelde onder je { line-kind }.
verdict-double = { story-subject } maakte twee dreigingen tegelijk.
verdict-stacked = { story-subject } stapelde twee dreigingen boven elkaar.
verdict-squeeze =
    { $who ->
        [you] Je dreiging wachtte tot er geen veilige zet meer was.
       *[named] De dreiging van { $name } wachtte tot er geen veilige zet meer was.
    }
verdict-waited =
    { $who ->
        [you] Je { line-kind } wachtte tot die af te maken was.
       *[named] De { line-kind } van { $name } wachtte tot die af te maken was.
    }
verdict-four = { story-subject } maakte vier in een { line-kind }.
verdict-lines = { story-subject } maakte met één schijf meerdere lijnen af.
verdict-draw = Het bord liep vol en elk viertal is geblokkeerd.
verdict-resigned = { story-subject } gaf op.
verdict-time = { story-subject } had geen tijd meer.

habit-four = Zoek elke beurt eerst je eigen viertal.
habit-block = Zoek eerst een drietal om te blokkeren.
habit-diagonals = Bekijk voor je zet beide diagonalen.
habit-above = Kijk voor je zet naar het vakje erboven.
habit-open-two = Blokkeer een paar met ruimte aan beide kanten.
habit-doubles = Kijk of de ander met één schijf twee dreigingen kan maken.
habit-stacks = Let op twee lijnen die in één kolom eindigen.
habit-waiting = Stop een drietal vroeg, ook als het wacht.
habit-ask = Kijk elke beurt wat je tegenstander bouwt.
habit-attack = Zoek één schijf die twee dreigingen maakt.
habit-keep = Speel niet onder je eigen dreigingen.
habit-build = Kies een open viertal en bouw eraan.
habit-centre = Speel in het begin dicht bij het midden.
habit-opening = Leer de eerste zetten: één fout kan verliezen.
habit-black = Begin zelf: alleen dan dwing je winst af.
habit-play-on = Speel door tot je ziet hoe je zou verliezen.

## Review

review-pending = Alle zetten nakijken…
review-up-to-fault = Analyseer de partij tot daar
graph = Zet
graph-title =
    { $who ->
        [you] { story-owner } kansen tegen { $other }
       *[named] Kansen van { $name } tegen { $other }
    }
graph-move = Zet { $number } van { $total }
graph-start = Het begin
story-place = Moment { $number } van { $total }
story-dropped = { story-subject } speelde in kolom { $column }.
story-chances =
    { $who ->
        [you] Je kansen zijn ongeveer { $percent }%.
       *[named] De kansen van { $name } zijn ongeveer { $percent }%.
    }

story-won = { story-subject } won
story-slipped = { $other } maakte een fout
story-unfinished = Deze partij is nog niet klaar
story-find = { story-subject } vond het winnende idee
story-unblocked = { story-subject } liet een dreiging open
story-under = { story-subject } speelde onder een dreiging
story-missed-four = { story-subject } miste een viertal
story-missed-win = { story-subject } miste een zekere winst
story-allowed-two = { story-subject } liet twee dreigingen toe
story-missed-plan = { story-subject } miste een winnend plan
story-allowed-attack = { story-subject } liet een aanval toe
story-allowed-win = { story-subject } liet { $other } winst afdwingen
story-wasted = { story-subject } gaf een dreiging op
story-edge = { story-subject } speelde dicht bij de rand
story-invited = { story-subject } gunde { $other } een dreiging
story-unmade = { story-subject } had kunnen dreigen
story-drift = { story-subject } had een sterkere zet
story-wrong = Niet kolom { $column }
story-told = Kolom { $column } was beter

idea-unblocked = De { line-kind } van { $other } mist nog één schijf.
idea-under = De { line-kind } van { $other } eindigt op het vakje erboven.
idea-missed-four = De gemarkeerde schijven missen er nog maar één.
idea-missed-double = Eén schijf maakt twee dreigingen tegelijk.
idea-missed-stacked = Eén schijf maakt twee dreigingen recht boven elkaar.
idea-missed-run = Een reeks dreigingen laat { $other } blokkeren tot er één wint.
idea-missed-short = De tekens wijzen op winst in { $count } zetten.
idea-allowed-double = { $other } kan nu in kolom { $column } spelen en twee dreigingen tegelijk maken.
idea-allowed-stacked = { $other } kan nu in kolom { $column } spelen en twee dreigingen stapelen.
idea-allowed-run = { $other } kan in kolom { $column } beginnen en dreigingen maken tot er één wint.
idea-allowed-short = { $other } kan in kolom { $column } beginnen en winst in { $count } zetten afdwingen.
idea-missed-fours =
    { $count ->
        [one] Na de juiste zet kan { $other } het gemarkeerde viertal niet stoppen.
       *[other] Na de juiste zet kan { $other } niet alle gemarkeerde viertallen stoppen.
    }
idea-allowed-fours =
    { $count ->
        [one] Bij het beste spel krijgt { $other } nu het gemarkeerde viertal.
       *[other] Bij het beste spel krijgt { $other } nu een van de gemarkeerde viertallen.
    }
idea-wasted = Met een schijf onder de ruit kan { $other } die blokkeren.
idea-edge = Een schijf dichter bij het midden past in meer viertallen.
idea-invited = { $other } kan nu in kolom { $column } spelen en mist dan alleen de ruit.
idea-unmade = Met één schijf erbij worden de gemarkeerde een dreiging.
idea-drift = Een van de gemarkeerde vakjes geeft betere kansen.
story-ask = Vind een betere zet.
story-ask-block = Vind de blokkade.
story-ask-under = Vind een zet die het buiten bereik houdt.
story-ask-win = Vind de zet.
story-ask-again = Probeer een andere kolom.
story-then-four = { $other } wint dan op de ruit.
story-not-the-win = Dat is niet de weg naar de winst.

story-find-waiting = Dat maakte een dreiging die kon wachten tot er geen veilige zet meer was.
story-sets-up = Dat bereidt een aanval voor die { $other } niet kan stoppen.
story-blocks = Dat blokkeert het viertal van { $other }.
story-stops = Dat stopt de aanval van { $other }.
story-keeps-out = Zo blijft de dreiging buiten bereik.
story-keeps-threat = Dat bewaart de dreiging voor later.
story-escapes = Daarna kan { $other } de winst niet afdwingen.
story-enough = Wat gemarkeerd is, is dan genoeg om de winst af te dwingen.
story-gain =
    { $who ->
        [you] Je kansen stijgen van ongeveer { $from }% naar { $to }%.
       *[named] De kansen van { $name } stijgen van ongeveer { $from }% naar { $to }%.
    }
story-keeps-win = Daarmee is de winst nog af te dwingen.
story-still-hard = Het blijft lastig, maar { $other } moet meer vinden.

story-line-win =
    { $who ->
        [you] Zo win je
       *[named] Zo wint { $name }
    }
story-line-next =
    { $who ->
        [you] Daarna speel je in kolom { $column }.
       *[named] Daarna speelt { $name } in kolom { $column }.
    }
story-line-end = Hier eindigt de variant.

next-time = Volgende keer
next-time-toll = Dat missen kostte je { $lost } van je laatste { $games } partijen.
next-time-lesson = Les
next-time-every-move = Alle zetten doorlopen

step-back = Terug
step-forward = Vooruit
try-again = Opnieuw
play-on = Speel door

try-prompt = Vind een betere zet voor { colour }
try-wrong = Die is het niet
try-right = Ja, dat is hem

outcome-win = Winst
outcome-draw = Gelijk
outcome-loss = Verl.
outcome-distance = in { $moves }
outcome-win-spoken =
    { $moves ->
        [one] Kolom { $column } wint in { $moves } zet
       *[other] Kolom { $column } wint in { $moves } zetten
    }
outcome-draw-spoken = Kolom { $column } geeft gelijkspel
outcome-loss-spoken =
    { $moves ->
        [one] Kolom { $column } verliest in { $moves } zet
       *[other] Kolom { $column } verliest in { $moves } zetten
    }

share = Delen
share-game = Deze partij delen
share-link = Link delen
share-moves = Zetten delen
copied = Gekopieerd naar het klembord.
copy-failed = Kopiëren is niet gelukt. Selecteer de tekst hierboven en kopieer hem zelf.

try-right-stubborn = Ja, zo houd je langer stand

## The analysis board

analysis-board = Analysebord
analysis-hide = Antwoorden verbergen
analysis-show = Antwoorden tonen
analysis-hidden = De antwoorden zijn verborgen.
analysis-turn = { colour } is aan zet.
analysis-welcome = Speel schijven voor beide kleuren.
analysis-more = Meer
analysis-promote = Maak dit de hoofdvariant
analysis-delete = Vanaf deze zet verwijderen
analysis-delete-all = Alle zetten verwijderen
analysis-delete-title =
    { $moves ->
        [one] { $moves } schijf verwijderen?
       *[other] { $moves } schijven verwijderen?
    }
analysis-delete-consequence = Dit kun je niet ongedaan maken.
analysis-save = Opslaan met een naam
analysis-name = Naam
analysis-name-taken = Die naam is al in gebruik.
analysis-save-confirm = Opslaan
analysis-open = Opgeslagen en recent
analysis-kept = Elke variant die je probeert, blijft bewaard tot je die verwijdert.
analysis-unsaved = Vrije analyse
analysis-of-game = Partij { $moves }
analysis-of-position = Vanuit een stelling
analysis-size =
    { $moves ->
        [one] { $moves } schijf
       *[other] { $moves } schijven
    }
analysis-forget = ‘{ $name }’ verwijderen
share-position = Deze stelling delen
share-picture = Afbeelding delen

set-up = Stelling opzetten
set-up-how = Tik op een vakje voor een zwarte schijf, nog eens voor een witte en nog eens om het leeg te maken.
set-up-counts = Zwart { $black }, Wit { $white }
set-up-searching = Een zetvolgorde zoeken…
set-up-refused = Geen partij leidt hiertoe
set-up-cell = Kolom { $column }, rij { $row }: { $content }
set-up-cancel = Annuleren
set-up-clear = Wissen
set-up-stop = Stop

## Games

games-empty = Elke ronde die je uitspeelt, staat hier klaar voor analyse.
play-a-game = Speel een partij
result-won = Gewonnen
result-lost = Verloren
result-player-won = { $name } won
pairing-computer = Met { colour } tegen { $name }, niveau { $number }
pairing-friends = { $black } tegen { $white }
used-hints = met hints
used-undo = met zet terug
newer = Nieuwer
older = Ouder
page-of = { $page } van { $pages }
delete-game = Partij verwijderen
delete-title = Deze partij verwijderen?
delete-consequence = De partij verdwijnt voorgoed uit de lijst en uit je resultaten.
delete = Verwijderen

tally-wins = Winst
tally-draws = Gelijk
tally-losses = Verlies
tally-streak = Reeks
tally-best = Beste reeks

paste-game = Partij plakken
paste-not-a-column = Schijf { $number }: ‘{ $character }’ is geen kolom. De kolommen zijn 1 t/m 7 of a t/m g.
paste-column-full = Schijf { $number }: kolom { $column } is vol.
paste-game-over = Schijf { $number }: de partij is al afgelopen.
paste-wrong-row = Schijf { $number }: die landt op rij { $landing }, niet op rij { $written }.
paste-mixed = Schijf { $number }: cijfers, letters en vakjes staan door elkaar, dus een cijfer kan een kolom of een rij zijn. Gebruik overal dezelfde schrijfwijze.
paste-numbering = Schijf { $number }: een getal met een punt kan een kolom of een zetnummer zijn. Nummer de zetten op volgorde of laat de punten weg.
paste-empty = Er staan geen zetten in deze tekst.
paste-too-long = Deze tekst is groter dan 64 KiB, veel te lang voor een partij.

## The paste box

paste-invitation = Een link, een bord getekend in tekst, of zetten zoals 4453 of d1 d2 e1 c1
paste-read-as = Gelezen als:
paste-joined = De regels zijn samengevoegd tot één partij.
paste-row-numbers = Het eerste getal van elke rij is gelezen als rijnummer.
paste-from-zero = De kolommen zijn vanaf 0 geteld.
paste-order = Een tekening heeft geen zetvolgorde, dus er is er een afgeleid.
paste-first = { $symbol } begon en is hier Zwart.
paste-bottom-first = De tekening is vanaf de onderste rij naar boven gelezen.
paste-passed-over = Overgeslagen: { $text }
paste-either = Dit kan { $one } of { $other } zijn. Kies er een.
paste-choose = Open { $moves }
paste-not-a-board = Een tekening moet 6 rijen van 7 vakjes hebben, met twee soorten schijven en één soort leeg vakje.

## Why no game leads to a board

unreachable-floating = Onder de schijf in kolom { $column }, rij { $row } ligt niets.
unreachable-counts = De aantallen schijven zijn { $first } en { $second }, maar wie begint heeft er evenveel als de ander, of één meer.
unreachable-won = De partij zou al gewonnen zijn voordat de laatste van deze schijven viel.
unreachable-no-order = Geen enkele zetvolgorde stapelt de schijven zo.
unreachable-stopped = Het zoeken is gestopt voordat er een zetvolgorde was gevonden.

## Puzzles

puzzles-loading = Puzzels laden…
puzzles-unavailable = De puzzels konden niet worden geladen. Controleer je verbinding en probeer het opnieuw.
puzzle-daily = Dagpuzzel
puzzle-easier = Een makkelijkere
puzzle-easier-note = Die telt ook voor de reeks
puzzle-practice = Oefenen
practice-note = Puzzels die je niveau volgen
puzzle = Puzzel
puzzles-missed = Onlangs gemist
puzzle-missed = Gemiste puzzel { $number }
look-up-title = Oplossing opzoeken?
look-up-cost = Het analysebord toont die, dus deze puzzel telt als gemist.
look-up-daily = Het analysebord toont die, dus deze puzzel telt als gemist en niet meer voor je reeks.
look-up-confirm = Opzoeken
look-up-decline = Blijven proberen
daily-revealed = Oplossing gezien, geen reeks
daily-streak =
    { $days ->
        [0] Los hem op en begin een reeks
        [one] Reeks: { $days } dag
       *[other] Reeks: { $days } dagen
    }
practice-count = { $finished } van { $total } gedaan
daily-solved = Vandaag opgelost
share-puzzle = Deze puzzel delen
puzzle-open = Oplossen
puzzle-not-one = Deze stelling is geen puzzel. Er is geen unieke oplossing die snel wint of de partij redt.

puzzles-by-theme = Per thema
puzzles-threes = Rijen en kolommen
puzzles-diagonals = Diagonalen
puzzles-double = Dubbele dreigingen
puzzles-stacked = Gestapelde dreigingen
puzzles-under = Onder een dreiging
puzzles-defence = Red de partij
puzzles-forcing = Gedwongen zetten
puzzles-quiet = Stille zetten
puzzles-waiting = Winnen door te wachten
puzzles-following = Volgen

task-win =
    { $moves ->
        [one] Win meteen met { colour }
       *[other] Win met { colour } in { $moves } zetten
    }
task-win-detail = Maar één zet wint zo snel.
task-save = Red de partij voor { colour }
task-save-detail = Alle zetten verliezen, op één na.
puzzle-keep-going = Tot nu toe goed. Ga zo door.
puzzle-slower = Winst met een omweg
puzzle-slower-detail = Zo win je in { $moves } zetten, maar het kan in { $fastest }.
puzzle-solved = Opgelost
puzzle-answer = Dit is de oplossing
puzzle-themes = Het idee: { $themes }.
puzzle-themes-stopped = De reddende zet stopt het idee van je tegenstander: { $themes }.
puzzle-theme =
    { $theme ->
        [double] een dubbele dreiging
        [stacked] gestapelde dreigingen
        [forcing] gedwongen zetten
        [quiet] een stille zet die een aanval voorbereidt
        [waiting] winnen door te wachten
        [following] volgen
       *[threes] een lijn afmaken
    }
retry = Opnieuw
answer = Oplossing
skip = Sla over

## Settings

text-size = Tekstgrootte
percent = { $percent }%
computer-speed = Snelheid computer
speed-fast = Snel
speed-normal = Normaal
speed-slow = Langzaam
theme = Thema
theme-system = Systeem
theme-light = Licht
theme-dark = Donker
high-contrast = Hoog contrast
landing-marks = Landingsplek tonen
sound = Geluid
vibration = Trillen
language = Taal
language-system = Systeem
install-heading = Zet het spel op je beginscherm
install-benefit = Het opent als een gewone app en werkt zonder internet.
install = Installeren
install-from-share-menu = Open het deelmenu van de browser en kies ‘Zet op beginscherm’.
install-starts-empty = Daar begint het spel leeg. Wil je je partijen meenemen, kies dan hier ‘Exporteren’ en daarna daar ‘Importeren’ bij ‘Opties’.
about = Versie { $version }. Geen account, geen reclame, geen tracking.

your-data = Je gegevens
your-data-note = Ze staan alleen op dit apparaat. Exporteer ze om een kopie te bewaren of ze op een ander apparaat te zetten.
your-data-expiry-note = Je gegevens staan in deze browser, die ze na een week zonder bezoek kan wissen. Exporteer ze om een kopie te bewaren of ze over te zetten.
notice-expiry = Deze browser kan je partijen wissen als je een week wegblijft.
expiry-keep = Bewaar ze
expiry-title = Bewaar je partijen
expiry-home-screen = Op je beginscherm bewaart het spel zijn gegevens, hoe lang je ook wegblijft.
export = Exporteren
import = Importeren
import-text = Back-up plakken
import-prompt = De tekst van een geëxporteerde back-up
exported = Opgeslagen als { $place }
export-too-large = Dit is meer dan er in één back-up past (200 MB). Verwijder eerst wat partijen.
export-failed = Het bestand kon niet worden opgeslagen in Downloads of je persoonlijke map.
export-not-offered = Het bestand kon niet worden gemaakt, of het deelmenu ging niet open. Controleer of de telefoon vrije ruimte heeft.
imported =
    { $games ->
        [0] Geïmporteerd. Er zaten geen nieuwe partijen bij.
        [one] Geïmporteerd, met { $games } nieuwe partij.
       *[other] Geïmporteerd, met { $games } nieuwe partijen.
    }
import-unreadable = Het bestand kon niet worden geopend.
import-too-large = Dit is meer dan 200 MB, te groot voor een back-up.
import-not-a-backup = Dit is geen back-up van deze app.
import-newer = Deze back-up komt uit een nieuwere versie. Werk eerst de app bij.
import-damaged-round = De ronde in deze back-up is beschadigd.
import-damaged-settings = De opties in deze back-up zijn beschadigd.
import-damaged-progress = De voortgang in deze back-up is beschadigd.
import-damaged-games = Een partij in deze back-up is beschadigd.
import-nothing-changed = Er is niets veranderd.
erase = Mijn gegevens wissen
erase-title = Al je gegevens wissen?
erase-consequence = Je ronde, partijen, voortgang en opties op dit apparaat zijn dan voorgoed weg.
erase-confirm = Alles wissen
erased = Je gegevens zijn gewist.

warn-me = Waarschuw mij
warn-me-note = Bij een duidelijke fout tegen de computer. Een ronde met een waarschuwing telt niet mee voor je niveau.
board-colour = Bord
board-teal = Petrol
board-wood = Hout
board-blue = Blauw
your-data-phone-note = Ze staan op dit apparaat, en in de back-up van de telefoon als die aanstaat. Exporteer ze om een kopie te bewaren of ze op een ander apparaat te zetten.
import-broken = Dit is geen volledige back-up: hij is afgebroken of onderweg gewijzigd.
import-not-stored = De back-up is gelezen maar kon niet worden opgeslagen, dus de gegevens daaruit kunnen weg zijn als je de app sluit. Bewaar de back-up en importeer hem later opnieuw.
import-also = Ook overgenomen: { $items }.
import-left = Overgeslagen, zodat hier alles blijft zoals het is: { $items }.
haul-deleted =
    { $games ->
        [one] { $games } partij die je hebt verwijderd
       *[other] { $games } partijen die je hebt verwijderd
    }
haul-round = een lopende ronde
haul-link-games = partijen via link
haul-progress = puzzels en lessen
haul-analyses = verkende varianten
haul-settings = opties
haul-choices = namen en keuzes bij ‘Nieuwe partij’
import-rest = Ook overnemen
import-rest-title = De rest ook overnemen?
import-rest-consequence = Waar ze verschillen, vervangen de ronde, opties, namen en score uit de back-up die op dit apparaat. Er gaat geen uitgespeelde partij verloren.
import-keep-mine = De mijne houden
erase-failed = Niet alles kon worden gewist, want de opslag is geblokkeerd.

## Today

today = Vandaag
today-day = Dag { $day }
today-offer = Vandaag: 5 minuten · dag { $day }
today-start = Beginnen
today-planning = Je laatste partijen bekijken…
today-progress = { $done } van { $total } gedaan
today-positions =
    { $count ->
        [one] { $count } stelling om te verbeteren
       *[other] { $count } stellingen om te verbeteren
    }
today-lessons =
    { $count ->
        [one] { $count } les
       *[other] { $count } lessen
    }
today-lines = Openingsvarianten
today-puzzles =
    { $count ->
        [one] { $count } puzzel
       *[other] { $count } puzzels
    }
today-own = Uit je partijen
today-missed = Een puzzel die je miste
today-done = Klaar voor vandaag
gain-lesson = Les geleerd: { $lesson }
gain-openings = Openingsstellingen die je kent: { $known }
gain-positions =
    { $count ->
        [one] { $count } stelling verbeterd
       *[other] { $count } stellingen verbeterd
    }
gain-puzzles =
    { $count ->
        [one] { $count } puzzel in één keer opgelost
       *[other] { $count } puzzels in één keer opgelost
    }
gain-missed = Wat je miste, komt terug
comes-back = Deze stelling komt terug
comes-back-tomorrow = Vanaf morgen, bij ‘Vandaag’
comes-back-later = Bij ‘Vandaag’, als die aan de beurt is

## Beat Perfect

challenge = Versla Perfect
challenge-intro = Zwart kan de winst afdwingen. Houd die zo lang mogelijk vast.
challenge-holding =
    { $moves ->
        [one] Je houdt de winst al { $moves } zet vast.
       *[other] Je houdt de winst al { $moves } zetten vast.
    }
challenge-held =
    { $moves ->
        [one] Winst { $moves } zet vastgehouden
       *[other] Winst { $moves } zetten vastgehouden
    }
challenge-best =
    { $moves ->
        [0] Met Zwart kan het
        [one] Je record: winst { $moves } zet vastgehouden
       *[other] Je record: winst { $moves } zetten vastgehouden
    }
challenge-is-best = Je record tot nu toe
challenge-practice = Na een hint of fout is dit een oefening
challenge-restart = Opnieuw
challenge-won = Je hebt Perfect verslagen

## Learn

guide = Regels en tips
path = Jouw pad
path-done = { $done } van { $total } gedaan
path-shown = Bewezen in je partijen
path-costly =
    { $games ->
        [one] Dit kostte je { $games } partij
       *[other] Dit kostte je { $games } partijen
    }
learn-rules = Zo speel je
learn-controls = Bediening
learn-tips = Vijf tips
learn-questions = Vragen

rules = Krijg vier schijven op één lijn
rules-text = Zwart begint, daarna speel je om de beurt. Een schijf valt naar het laagste vrije vakje van de kolom en blijft daar. Met vier van één kleur aaneen in een rij, kolom of diagonaal win je meteen. Raakt het bord vol zonder lijn, dan is het gelijkspel.
diagram-fall = Een schijf in kolom 4 landt op het gemarkeerde vakje
diagram-four = Zwart wint met een diagonaal

control-touch = Vinger of muis
control-touch-text = Tik ergens in een kolom. Of houd ingedrukt om te zien waar de schijf landt, schuif naar een andere kolom en laat los om te spelen. Bedenk je je? Schuif dan van het bord af.
control-keys = Toetsenbord
control-keys-text = Met de pijltjes naar links en rechts kies je een kolom, met Enter of spatie laat je de schijf vallen. Met 1 tot en met 7 valt hij meteen.
control-undo = Zet terug
control-undo-text = Neemt je laatste schijf terug, samen met het antwoord van de computer. Dat kan ook na afloop van de partij.

tip-centre = Pak het midden
tip-centre-text = Elke horizontale en diagonale lijn loopt door de middelste kolom. Aan een schijf daar heb je meer dan aan een aan de rand, en je tegenstander heeft er meer last van.
diagram-centre = De middelste vakjes horen bij de meeste lijnen
tip-two-threats = Maak twee dreigingen tegelijk
tip-two-threats-text = Een dreiging is een vrij vakje dat jouw lijn van vier zou afmaken. Eén is zo geblokkeerd, dus maak er twee met één schijf. Of stapel ze: wordt de onderste geblokkeerd, dan is de bovenste voor jou.
diagram-double = Zwart wint links of rechts
diagram-stacked = Twee zwarte dreigingen boven elkaar
tip-under = Vul nooit het vakje onder een dreiging
tip-under-text = Kijk voor je speelt naar het vakje erboven. Maakt dat de lijn van je tegenstander af, dan is jouw schijf het opstapje.
diagram-under = Speelt Zwart in kolom 5, dan wint Wit erbovenop
tip-parity = Oneven rijen voor Zwart, even rijen voor Wit
tip-parity-text = Tel de rijen van onderaf. Als de veilige zetten opraken, gaan rij 1, 3 en 5 meestal naar Zwart, en rij 2, 4 en 6 naar Wit. Maak je dreigingen op je eigen rijen en wacht af.
diagram-parity = Een zwarte dreiging op rij 3 loont aan het eind
tip-block = Blokkeer een open paar en let op de diagonalen
tip-block-text = Twee naast elkaar met ruimte aan beide kanten worden er drie die je niet meer stopt, dus blokkeer ze op tijd. Diagonalen zie je het snelst over het hoofd: kijk voor elke zet in beide richtingen.
diagram-open-two = Wit moet het open paar nu blokkeren
diagram-diagonal = Een zwarte diagonaal die je snel mist

faq-name = Is dit Connect Four?
faq-name-text = De regels zijn hetzelfde, maar die naam is een handelsmerk van Hasbro, dat niets met deze app te maken heeft.
faq-first = Is het beter om te beginnen?
faq-first-text = Ja. Het spel is opgelost: wie in het midden begint en perfect speelt, wint. Vlak naast het midden beginnen geeft gelijkspel, en elk ander begin verliest.
faq-levels = Hoe sterk is elk niveau?
faq-levels-text = Er zijn er twintig, elk een dier. De laagste missen drietallen zoals een kind dat doet, de middelste trappen in vallen en de hoogste verliezen alleen van lange plannen. Makkelijk is Muis, Normaal is Hond, Moeilijk is Wolf en Perfect is Uil. ‘Op mijn niveau’ kiest voor elke ronde het dier voor een gelijke strijd. Elk niveau is even sterk op een trage telefoon.
faq-two = Kun je met z’n tweeën op één telefoon spelen?
faq-two-text = Ja. Kies ‘Nieuwe partij’, dan ‘2 spelers (lokaal)’, en geef de telefoon door. Je kunt een match spelen, een klok gebruiken of de zwakkere speler hulp geven. Is je vriend ver weg, kies dan ‘Via link’.

continue = Doorgaan
learn-marks = Tekens op het bord
shape-small-ring = Kleine ring
shape-thin-ring = Dunne ring om een schijf
shape-lit-number = Opgelicht nummer
shape-diamond = Ruit
shape-cross = Kruis
shape-numbered-disc = Schijf met nummer
shape-linked-dots = Verbonden stippen
shape-line = Lijn
shape-corners = Hoeken
shape-faint-disc = Vage schijf met stippellijn
shape-star = Ster
mark-wins = De speler met deze kleur wint op dit vakje
mark-step = Een zet van de getoonde variant
mark-pair = Pakt de een het onderste vakje, dan antwoordt de ander op het bovenste
mark-four = Waar een viertal zou ontstaan

## Finish it

drills = Maak het af
drills-intro = Speel een stelling uit tegen Perfect. Geef je het met een zet weg, dan zie je waarom en probeer je het opnieuw.
drills-win = De winst binnenhalen
drills-draw = Het gelijk houden
drill-length =
    { $most ->
       *[other] { $fewest } tot { $most } zetten
    }
drills-done =
    { $count ->
        [0] Nog geen voltooid
       *[other] Voltooid: { $count }
    }
drill-title = Tegen Perfect
drill-preparing = De stelling opzetten…
drill-draw-task = Houd het gelijk met { colour }
drill-win-detail = Elke zet die de winst vasthoudt, is goed.
drill-draw-detail = Elke zet die niet verliest, is goed.
drill-mend-detail = Hier ging het mis in een van je partijen.
drill-won = Je hebt gewonnen
drill-held = Je hebt het gelijk gehouden
drill-unaided = En dat zonder hint of nieuwe poging.
drill-aided = Deze keer met een hint of nieuwe poging.
drill-thrown-win = Dat geeft de winst weg
drill-thrown-draw = Dat geeft het gelijkspel weg
drill-hopeless = Hier valt niets meer te halen.

## The opening trainer

openings = Openings­trainer
openings-note = Leer winnen met Zwart
openings-loading = Openingen laden…
openings-unavailable = De openingen konden niet worden geladen. Controleer je verbinding en probeer het opnieuw.
openings-known =
    { $known ->
        [one] { $known } stelling geleerd
       *[other] { $known } stellingen geleerd
    }
openings-limits = Waar houden de varianten van de openingstrainer op?
openings-limits-text = Wat Moeilijk en Perfect ook antwoorden, zijn zetten leiden tot een plan uit de lessen, of tot één zet daarvoor. De andere varianten beantwoorden wat mensen waarschijnlijk spelen. Wijkt Wit daarvan af, dan kun je de winst nog afdwingen, maar moet je de zetten zelf vinden.
opening-line = Variant { $number }
opening-recall = Welke zet heb je hier geleerd?
opening-only-move = Hier hoef je niets te onthouden: maar één zet is veilig.
opening-find-attack = Dit kun je zelf vinden: win met alleen dreigingen.
opening-find-set-up = Dit kun je zelf vinden: bereid een aanval voor die Wit niet kan stoppen.
opening-find-follow-up = Dit kun je zelf vinden: zoek een zet waarna volgen genoeg is.
opening-new = Nieuw: speel in kolom { $column }
opening-move = Speel in kolom { $column }
opening-wins-too = Kolom { $column } wint ook
opening-attack = Winst met alleen dreigingen
opening-set-up = De aanval staat klaar
opening-follow-up = Nu alleen nog volgen
opening-odd-threat = Bewaar je oneven dreiging
opening-open = Hier eindigt de variant
opening-keeps = Dat houdt de winst vast.
opening-only-win = Geen andere zet wint.
opening-builds = Dat bouwt aan het gemarkeerde viertal, het doel van deze variant.
opening-heads-for = Zo blijf je op weg naar het gemarkeerde viertal.
opening-wins-too-text = Maar deze variant gaat verder met kolom { $column }, dus leer die zet.
opening-set-up-text = Je dreigt met de genummerde zetten. Wat Wit ook doet, je kunt winnen met alleen dreigingen.
opening-follow-up-text = Speel boven op elke nieuwe witte schijf, dan wint je dreiging in kolom { $column }.
opening-follow-spares-text = Pakt Wit een omlijnd vakje, pak dan een ander. Speel anders erbovenop. Je dreiging in kolom { $column } wint.
opening-odd-threat-text = Speel er nooit onder. Pak elke winst met dreigingen, en gun Wit er geen. Pak anders oneven rijen in kolom { $column } en elders even, liefst boven op Wit.
opening-open-text = Je kunt de winst afdwingen, maar de trainer heeft geen zetten meer en geen plan. Vanaf hier moet je het zelf doen.
opening-play-out = Speel uit

## Lessons

step-of = Stap { $step } van { $steps }
watch-again = Opnieuw kijken
lesson-done = Les voltooid

lesson-rules = Maak vier, blokkeer drie
lesson-rules-1 = Laat een schijf in een kolom vallen.
lesson-rules-1-right = Hij valt naar het laagste vrije vakje en blijft daar. Dan is de andere kleur aan de beurt.
lesson-rules-2 = Met vier op één lijn win je. Je hebt er drie in een kolom: maak het af.
lesson-rules-2-right = Vier in een kolom.
lesson-rules-2-wrong = Zoek drie zwarte schijven op elkaar en leg er een vierde op.
lesson-rules-3 = Een rij wint ook, en de laatste schijf mag ertussenin.
lesson-rules-3-right = Het gat is gevuld: vier op een rij.
lesson-rules-3-wrong = Zoek op de onderste rij een gat tussen je schijven.
lesson-rules-4 = Nu ben jij Wit, en Zwart heeft er drie. Houd de vierde tegen.
lesson-rules-4-right = Geblokkeerd. Kijk altijd wat je tegenstander van plan is.
lesson-rules-4-wrong = Zwart zou winnen op het gemarkeerde vakje.

lesson-centre = Het midden
lesson-centre-1 = Maar één eerste zet dwingt de winst af: de zet die bij de meeste lijnen hoort.
lesson-centre-1-right = Elke horizontale en diagonale lijn loopt door deze kolom.
lesson-centre-1-wrong = Zo geeft Zwart het voordeel weg. Welke kolom ligt het verst van de randen?
lesson-centre-2 = Wit wil het midden ook. Geef het niet weg.
lesson-centre-2-right = De middelste vakjes van de middelste kolom zijn de beste van het bord.
lesson-centre-2-wrong = Zo pakt Wit het volgende vakje in het midden en is je zekere winst weg.

lesson-double = Twee dreigingen tegelijk
lesson-double-1 = Maak drie op een rij met aan elke kant een vrij vakje.
lesson-double-1-right = Twee dreigingen, en Wit kan er maar één blokkeren.
lesson-double-1-wrong = Verleng je paar op de onderste rij, zonder gat ertussen.
lesson-double-2 = Wit heeft één kant geblokkeerd. Pak de andere.
lesson-double-2-right = Daarom winnen twee dreigingen tegelijk altijd.
lesson-double-2-wrong = De andere kant van je drietal is nog vrij.
lesson-double-3 = Dreigingen kunnen op verschillende lijnen liggen. Maak er twee met één schijf.
lesson-double-3-right = Zwart kan niet beide gemarkeerde vakjes blokkeren.
lesson-double-3-wrong = Zoek een vakje waar twee van je halve lijnen samenkomen.

lesson-stacked = Gestapelde dreigingen
lesson-stacked-1 = Je hebt twee winnende vakjes, recht boven elkaar. Breng het onderste binnen bereik.
lesson-stacked-1-right = Wit moet het onderste blokkeren, en dan kun jij bij het bovenste.
lesson-stacked-1-wrong = Je twee winnende vakjes liggen in kolom 5. Zorg dat je erbij kunt.
lesson-stacked-2 = Wit heeft de onderste dreiging geblokkeerd. Gebruik nu de bovenste.
lesson-stacked-2-right = De blokkade van Wit was jouw opstapje.
lesson-stacked-2-wrong = Speel boven op de blokkade van Wit.
lesson-stacked-3 = Doe nu hetzelfde met Wit.
lesson-stacked-3-right = Of Zwart nu blokkeert of niet, je volgende zet wint.
lesson-stacked-3-wrong = Zoek een kolom waarin je op twee vakjes boven elkaar kunt winnen.

lesson-under = Het vakje onder een dreiging
lesson-under-1 = Wit mist nog één vakje op rij 2. Doe een zet die Wit niet helpt.
lesson-under-1-right = Wit kan pas bij het gemarkeerde vakje als iemand het vakje eronder vult.
lesson-under-1-wrong = Jouw schijf is voor Wit het opstapje naar het gemarkeerde vakje.
lesson-under-2 = Hier heeft Zwart die fout gemaakt. Straf het af.
lesson-under-2-right = De zwarte schijf tilde de jouwe naar het winnende vakje.
lesson-under-2-wrong = Speel boven op de laatste schijf van Zwart.
lesson-under-3 = Eén kolom is een val voor Wit. Vind de dreiging van Zwart en speel ergens anders.
lesson-under-3-right = Je hebt het vakje onder de dreiging leeg gelaten.
lesson-under-3-wrong = Nu kan Zwart bij het gemarkeerde vakje en wint.

lesson-open-two = Een open paar blokkeren
lesson-open-two-1 = Zwart heeft er twee op de onderste rij, met ruimte aan beide kanten. Blokkeer nu.
lesson-open-two-1-right = Met één kant dicht kan Zwart daar geen twee dreigingen tegelijk maken.
lesson-open-two-1-wrong = Zwart maakt een drietal met twee vrije kanten, en jij kunt er maar één blokkeren. Speel vlak naast het paar.
lesson-open-two-2 = Twee met een gat ertussen zijn net zo gevaarlijk. Blokkeer ze.
lesson-open-two-2-right = In het gat of vlak ernaast: allebei voorkomen ze het open drietal.
lesson-open-two-2-wrong = Zwart vult het gat en heeft een drietal met twee vrije kanten.

lesson-diagonals = Diagonalen
lesson-diagonals-1 = Je kunt meteen winnen. Kijk naar de diagonalen.
lesson-diagonals-1-right = Vier op een diagonaal, naar rechts omhoog.
lesson-diagonals-1-wrong = Begin bij je schijf in kolom 2 en ga schuin naar rechts omhoog.
lesson-diagonals-2 = Zwart wint bijna. Vind de diagonaal en blokkeer die.
lesson-diagonals-2-right = Diagonalen lopen twee kanten op, dus bekijk ze voor elke zet allebei.
lesson-diagonals-2-wrong = Zwart wint op het gemarkeerde vakje, boven aan een diagonaal.

lesson-forcing = Gedwongen zetten
lesson-forcing-1 = Een dreiging binnen bereik moet worden geblokkeerd, dus je kent het antwoord. Begin de genummerde reeks.
lesson-forcing-1-right = Zwart heeft nu geen keus. Kijk wat je dankzij de blokkade kunt doen.
lesson-forcing-2 = Zwart heeft geblokkeerd en jij bent weer aan zet. Maak twee dreigingen tegelijk.
lesson-forcing-2-right = Je eerste dreiging bereidde deze twee voor.
lesson-forcing-3 = Win in drie zetten. Begin met een dreiging die Wit moet blokkeren.
lesson-forcing-3-right = Wit moet blokkeren en kan niet ook je twee gestapelde dreigingen in kolom 6 stoppen.
lesson-forcing-play = Je kunt winnen met bij elke zet een dreiging. Vind de juiste volgorde.

lesson-defending = Op tijd verdedigen
lesson-defending-1 = Vraag je altijd af wat je tegenstander gaat doen. Zwart zou twee dreigingen tegelijk maken, dus pak dat vakje eerst.
lesson-defending-1-right = Eén zet later had blokkeren niet meer geholpen.
lesson-defending-2 = Zwart gaat twee dreigingen stapelen. Voorkom dat nu.
lesson-defending-2-right = Dat was de enige verdediging. Al het andere verliest binnen drie zetten.
lesson-defending-3 = Wit gaat een reeks gedwongen zetten beginnen. Vind die en voorkom hem.
lesson-defending-3-right = Is zo’n reeks eenmaal begonnen, dan krijg je geen vrije zet meer.
lesson-defending-play = Zwart gaat een reeks gedwongen zetten beginnen. Voorkom dat en houd het gelijk.

lesson-parity = Even en oneven rijen
lesson-parity-film = Wie krijgt welke rij?
lesson-parity-film-watch = Zwart speelt, en Wit speelt erbovenop. Kijk wie de gekleurde rijen vult.
lesson-parity-film-rule = Zolang Wit erbovenop antwoordt, krijgt Zwart rij 1, 3 en 5, en Wit rij 2, 4 en 6.
lesson-parity-1 = Rij 1, 3 en 5 zijn gunstig voor Zwart. Maak een dreiging op rij 5, ook al kun je er nog niet bij.
lesson-parity-1-right = Speel nu boven op elke witte schijf. Wit krijgt dat vakje nooit, en jij wint daar, of eerder.
lesson-parity-1-wrong = Vind de schijf die je drie op één lijn geeft, met het vrije vakje op rij 5.
lesson-parity-2 = Laat in een andere partij wacht je dreiging op rij 5. Gun Wit geen veilige zet.
lesson-parity-2-right = Wit moet onder je dreiging spelen, en jij wint erbovenop.
lesson-parity-2-wrong = Zo pakt Wit je winnende vakje. Gebruik liever de laatste wachtzet.
lesson-parity-3 = Rij 2, 4 en 6 zijn gunstig voor Wit. Maak een dreiging op rij 4.
lesson-parity-3-right = Alleen deze zet wint, en de dreiging ligt op een eigen rij van Wit.
lesson-parity-3-wrong = Vind de schijf die je drie op één lijn geeft, met het vrije vakje op rij 4.

lesson-squeeze = Geen veilige zet meer
lesson-squeeze-1 = Niemand mag passen, en wie onder een dreiging speelt, verliest. Pak het laatste veilige vakje.
lesson-squeeze-1-right = Waar Zwart nu ook speelt, jij wint op het vakje erboven.
lesson-squeeze-2 = Tel de veilige vakjes die over zijn en zorg dat het laatste voor jou is.
lesson-squeeze-2-right = Eén voor jou, één voor Zwart, één voor jou. Dan moet Zwart onder je dreiging spelen.
lesson-squeeze-3 = Jullie hebben allebei een dreiging in dezelfde kolom. Dwing Zwart die te openen.
lesson-squeeze-3-right = Zwart is als eerste door de veilige zetten heen, en jouw dreiging is de onderste.
lesson-squeeze-play = Speel nooit onder een dreiging, ook niet die van jou. Maak de veilige zetten op: Zwart is er als eerste doorheen.

lesson-following = Volgen
lesson-following-1 = Na de gemarkeerde zet vormen de vrije vakjes paren. Waar Zwart ook speelt, jij speelt erbovenop.
lesson-following-1-right = Het bovenste vakje van elk paar is voor jou, dus ook je dreiging op rij 4.
lesson-following-2 = Later in die partij heeft Zwart net gespeeld. Blijf volgen.
lesson-following-2-right = Uiteindelijk moet Zwart onder je dreiging spelen.
lesson-following-3 = Ook Zwart kan volgen, met een dreiging op rij 3 of 5. Laat in de andere kolommen alleen paren over.
lesson-following-3-right = Vanaf nu hoef je alleen boven op elke witte schijf te spelen.
lesson-following-play = Zorg dat de vrije vakjes paren vormen en volg dan tot het eind.

lesson-odd-even = Oneven tegen even
lesson-odd-even-1 = Wit heeft een dreiging op een even rij. Een zwarte op een oneven rij, in een andere kolom, is meestal sterker.
lesson-odd-even-1-right = Wit raakt door de veilige zetten heen en moet de eigen dreiging opgeven of onder die van jou spelen.
lesson-odd-even-2 = Wit wacht op rij 2. Maak op rij 3 een dreiging die langer standhoudt.
lesson-odd-even-2-right = Je oneven dreiging heeft de langste adem.
lesson-odd-even-3 = In dezelfde kolom komt de onderste dreiging eerst. Maak er een vlak onder die van Wit.
lesson-odd-even-3-right = De dreiging van Wit is alleen via die van jou te bereiken.
lesson-odd-even-play = Jouw dreiging ligt op een oneven rij, die van Wit op een even rij. Benut die van jou.

lesson-spare = Wachtzetten
lesson-spare-1 = Een wachtzet verpest niets en geeft de beurt door. Je dreiging op rij 6 kan wachten, dus speel zo’n zet.
lesson-spare-1-right = Je dreiging staat nog, en nu moet Zwart een zet vinden.
lesson-spare-2 = Je dreiging wacht weer op rij 6. Vind de wachtzet die de winst vasthoudt.
lesson-spare-2-right = Zo blijft je dreiging staan, en uiteindelijk is het gemarkeerde vakje voor jou.
lesson-spare-3 = Niet elke stille zet is een wachtzet. Kijk bij elke zet wat Zwart eraan heeft.
lesson-spare-3-right = Dat is de enige zet die nog wint.
lesson-spare-play = Laat je dreiging wachten en kies elke wachtzet met zorg.

lesson-openings = Openingen
lesson-openings-1 = Zwart kan de winst afdwingen, maar vaak is slechts één zet goed. Blijf in het midden spelen zolang Wit daar antwoordt.
lesson-openings-1-right = Met elke andere zet had je verloren.
lesson-openings-2 = Het midden is vol. Vind een winnende zet.
lesson-openings-2-right = Vlak naast het midden, links of rechts. Geen andere kolom wint.
lesson-openings-3 = Wit speelde naast je, en nu geeft het midden alleen gelijkspel. Vind een winnende zet.
lesson-openings-3-right = Kolom 6 en 7 winnen. Zulke zetten leer je uit je hoofd, met de openingstrainer.
lesson-openings-play = Een opening is voorbij zodra er een plan ligt. Na de juiste zet hoef je hier alleen nog te volgen.

shortfall-unmarked = Dat is ook een goede zet, maar deze stap gaat over de gemarkeerde.
shortfall-out-of-reach = Dat maakt twee dreigingen, maar ze moeten allebei binnen bereik van je volgende schijf liggen.
shortfall-blockable = Die dreiging ligt binnen bereik, dus je tegenstander blokkeert die gewoon. Maak er een die moet wachten.
shortfall-other-column = Dat is de kolom voor de twee dreigingen, maar de schijf die ze maakt, hoort in een andere.
