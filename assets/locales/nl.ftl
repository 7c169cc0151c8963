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
notice-newer-version = Je gegevens komen uit een nieuwere versie en blijven ongewijzigd. Werk de app bij om weer op te slaan.
notice-storage-full = Je partij wordt niet opgeslagen, want de opslag is vol. Je kunt wel doorspelen.
notice-storage-unavailable = Je partij wordt niet opgeslagen, want de opslag is geblokkeerd. Je kunt wel doorspelen.
notice-no-background = De computer kan hier niet op de achtergrond denken, dus het scherm kan haperen tijdens zijn beurt.
notice-no-book = Het openingsboek kon niet worden geladen. Perfect, hints en analyses zijn daardoor traag bij de eerste zetten.
notice-no-language = Je taal kon niet worden geladen, dus je ziet voorlopig Engels.

## The connection

startup-failed = Het spel kon niet worden geladen. Controleer je verbinding.
startup-too-old = Deze browser is te oud voor het spel. Werk hem bij of probeer een andere.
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
       *[white] Wit
    }
disc-in-column =
    { $colour ->
        [black] zwart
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
mark-hands-over = Hier spelen geeft de tegenstander de winst
mark-star = Een schijf van een winnende lijn
mark-played = De zet uit de partij
mark-look = Het vakje om op te letten
mark-on-row = Rij { $row }: { $mark }.
mark-wins-spoken = { colour } wint op dit vakje
mark-step-spoken = Zet { $number } van de variant, door { colour }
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
computer = Computer
player-number = Speler { $number }
player-card = { $name }, { colour }, score { $wins }
level =
    { $level ->
        [easy] Makkelijk
        [medium] Normaal
        [hard] Moeilijk
       *[perfect] Perfect
    }

your-turn = Jouw beurt
computer-thinking = Computer denkt na
to-move = { colour } is aan zet
turn-of = { $name }, jouw beurt
black-opens = Zwart begint
dropped = { colour } speelde in kolom { $column }
dropped-spoken = { colour } speelde in kolom { $column }, rij { $row }.

you-win = Jij wint
computer-wins = Computer wint
player-wins = { $name } wint
draw = Gelijkspel
line-length =
    { $length ->
        [5] Vijf
        [6] Zes
        [7] Zeven
       *[4] Vier
    }
ending-row = { line-length } op een rij, in { $moves } zetten
ending-column = { line-length } in een kolom, in { $moves } zetten
ending-diagonal = { line-length } op een diagonaal, in { $moves } zetten
ending-lines = { $lines } lijnen tegelijk, in { $moves } zetten
ending-full-board = Het bord is vol
ending-you-resigned = Je hebt opgegeven
ending-resigned = { $name } heeft opgegeven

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
level-heading = Niveau
level-line =
    { $number ->
        [1] Mist de meeste drietallen, zelfs die van zichzelf.
        [2] Ziet zijn eigen drietallen meestal, maar die van jou meestal niet.
        [3] Pakt de winst meestal, maar mist ongeveer de helft van je drietallen.
        [4] Mist ongeveer een derde van je drietallen, vooral diagonale.
        [5] Mist ongeveer een vijfde van je drietallen, vooral diagonale.
        [6] Mist ongeveer een tiende van je drietallen, vooral diagonale.
        [7] Mist zelden een drietal, maar trapt vaak in een dubbele dreiging.
        [8] Ziet elk drietal, maar trapt vaak in een dubbele dreiging.
        [9] Ziet elk drietal, maar trapt soms in een dubbele dreiging.
        [10] Ziet elk drietal en trapt zelden in een dubbele dreiging.
        [11] Kijkt 4 schijven vooruit en ziet een dubbele dreiging dus aankomen.
        [12] Kijkt 6 schijven vooruit.
        [13] Kijkt 8 schijven vooruit.
        [14] Kijkt 10 schijven vooruit.
        [15] Kijkt 12 schijven vooruit.
        [16] Kijkt 14 schijven vooruit.
        [17] Kijkt 22 schijven vooruit. Alleen met een langer plan te verslaan.
        [18] Kijkt 28 schijven vooruit. Alleen met een langer plan te verslaan.
        [19] Kijkt 30 schijven vooruit. Alleen met een langer plan te verslaan.
       *[20] Vergist zich nooit. Alleen met Zwart en foutloos spel te verslaan.
    }

players = Spelers
score = Score: { $first } tegen { $second }
reset-score = Score wissen

how-to-win-by-tap = Maak vier op een rij. Tik op een kolom.
how-to-win-by-click = Maak vier op een rij. Klik op een kolom.
how-to-win-by-key = Maak vier op een rij. Klik op een kolom of druk op 1 t/m 7.

## Levels and the player's level

level-number = Niveau { $number }
decimal = { $whole },{ $tenth }
match-strength = Op mijn niveau
invite-friend = Liever tegen een vriend
first-win = Je eerste winst tegen niveau { $number }
level-rose = Je niveau steeg van { $before } naar { $now }
level-fell = Je niveau ging van { $before } naar { $now }
level-is = Je niveau is { $now }
restart-lost = Je kunt de winst van de computer niet meer voorkomen, dus de ronde telt als verlies.
restart-over = De ronde is net afgelopen en staat bij ‘Partijen’.
offer-after-wins = Drie keer op rij gewonnen
offer-after-losses = Drie keer op rij verloren
offer-number = Probeer niveau { $number }
pairing-level = Met { colour } tegen niveau { $number }
your-level = Jouw niveau
best-beaten = Hoogste verslagen niveau
level-graph = Het verloop van je niveau, van { $before } naar { $now }
record-by-level = Je resultaten per niveau
used-warnings = met waarschuwingen
played-on = doorgespeeld vanuit een stelling
sight = Dreigingen die je zag
sight-upright = Verticaal
sight-across = Horizontaal
sight-diagonal = Diagonaal
sight-double = Dubbel
sight-under = Vakje erboven
practise-threes = Oefen drietallen herkennen
practise-diagonals = Oefen diagonalen
practise-double = Oefen twee dreigingen tegelijk
practise-under = Oefen het vakje onder een dreiging

## Two people at one device

recent-names = Recente namen
help-for = Hulp voor { $name }
help-none = Geen hulp
help-threats = Dreigingen
help-traps = Vallen
help-note = ‘Dreigingen’ markeert winnende vakjes, vakjes om te blokkeren en kolommen die de winst weggeven. ‘Vallen’ markeert ook dubbele dreigingen. Je ziet de hulp alleen tijdens je eigen beurt.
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
ending-time = De tijd van { $name } is om
won-on-time = beslist door de klok
face-to-face = Tegenover elkaar
rivalries = Onderlinge stand
more-pairs = Meer duo’s
rivalry-draws = { $draws } keer gelijk

## Playing by link

by-link = Via link
link-disc = Jouw schijf
friend = Vriend
friend-name = Naam van je vriend (optioneel)
link-note = Na elke zet stuur je je vriend een link, via welke chat je maar wilt. Deze partijen staan bij ‘Partijen’.
link-game = Partij via link
link-games = Partijen via link
link-edit = Naam van je vriend wijzigen of partij verwijderen
pairing-link = Met { colour } tegen { $name }, via link
send-move = Stuur zet
link-open = Speel een schijf en stuur je zet
link-ready = Klaar om te sturen
link-send-or-undo = Je kunt je zet terugnemen tot je hem stuurt
link-send-invitation = Stuur de link, dan begint je vriend
link-send-result = Stuur de link, zodat je vriend de uitslag ziet
link-their-turn = Wachten op { $name }
link-waiting = Open de link die je terugkrijgt, of plak hem bij ‘Partijen’
link-old = Dat is een oudere link. Dit is de nieuwste stelling.
link-resign = Je vriend wint zodra je de link stuurt.
link-remove = De partij verdwijnt van dit apparaat, en je vriend krijgt geen bericht.
link-without-site = Mijn zet in Vier op een rij. Kopieer dit bericht en kies ‘Partij plakken’ bij ‘Partijen’:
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
colour-resigned = { colour } heeft opgegeven.

as-sentence = { $heading }.
side-by-side = { $first } · { $next }

clue-own = Kijk wat je gemarkeerde schijven kunnen worden.
clue-theirs = Kijk wat de gemarkeerde schijven van { colour } kunnen worden.
clue-region = Kijk naar de gemarkeerde vakjes.
clue-more = De volgende hint geeft de zet.

move-to-play = Speel in kolom { $column }.
move-in-reply = { colour } kan antwoorden in kolom { $column }.
reply-wins-now = { colour } kan dan meteen winnen in kolom { $column }.
instead-wins-now = { colour } had meteen kunnen winnen in kolom { $column }.
instead-wins = { colour } had met kolom { $column } de winst kunnen afdwingen.
instead-draws = { colour } had het met kolom { $column } gelijk kunnen houden.
instead-lasts = { colour } had met kolom { $column } langer stand kunnen houden.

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
why-opens =
    { $fours ->
        [one] Dat helpt bij een mogelijk viertal. Geen veilige zet doet meer.
       *[other] Dat helpt bij { $fours } mogelijke viertallen. Geen veilige zet doet meer.
    }
why-cuts =
    { $fours ->
        [one] Dat verpest een viertal waaraan { colour } is begonnen.
       *[other] Dat verpest { $fours } viertallen waaraan { colour } is begonnen.
    }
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

## What is wrong with a move

fault-unblocked = Kolom { $column } laat een viertal toe
fault-poisoned = Kolom { $column } landt onder een dreiging
fault-double = Kolom { $column } laat een dubbele dreiging toe
fault-stacked = Kolom { $column } laat twee gestapelde dreigingen toe
fault-squeeze = Kolom { $column } laat { colour } winnen door af te wachten
fault-loses = Kolom { $column } laat { colour } de winst afdwingen
fault-sooner = Kolom { $column } verliest sneller
fault-slower = Kolom { $column } wint langzamer
fault-misses =
    { $moves ->
        [one] Kolom { $column } mist directe winst
       *[other] Kolom { $column } mist winst in { $moves } zetten
    }

## Show me

show-me = Laat zien
line-skip = Spoel door
line-title = Het beste spel
line-step = { $number } van { $total }: { colour } speelt in kolom { $column }.
line-start = Ga vooruit om het zet voor zet te zien.
finish-double = { colour } kan niet beide dreigingen blokkeren.
finish-stacked = Als { colour } blokkeert, wint de ander op het vakje erboven.
finish-squeeze = Waar { colour } nu ook speelt, de ander wint op het vakje erboven.

## Warn me

look-again = Kijk nog eens
play-anyway = Toch spelen
warning-misses = Je kunt hier winnen, maar niet in kolom { $column }.

## Review

review-pending = Alle zetten nakijken…
graph = Zet
graph-move = Zet { $number } van { $total }
graph-end = De eindstelling
key-moments = Keerpunten
no-key-moments = Geen enkele zet veranderde de uitslag.
move-number = Zet { $number }
step-back = Terug
step-forward = Vooruit
try-again = Opnieuw
play-on = Speel door
return-to-game = Naar partij
better-faster = Kolom { $column } wint sneller.

try-prompt = Vind een betere zet voor { colour }
try-prompt-detail = De vage schijf is de zet uit de partij.
try-wrong = Die is het niet
try-right = Ja, dat is hem
try-right-wins = Zo win je de partij.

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

review-best = Kolom { $column } is een optimale zet
review-find = Kolom { $column } was de beste vondst van { colour }
review-turning-point = In theorie kantelde de partij hier.
summary-find = Beste vondst
summary-slip = Duurste fout
summary-entry = { colour }, { $kind }: zet { $number }
summary-none = Geen
try-right-stubborn = Ja, zo houd je langer stand
try-right-respite =
    { $moves ->
        [one] { colour } kan de winst nog afdwingen, maar in { $moves } zet in plaats van { $before }.
       *[other] { colour } kan de winst nog afdwingen, maar in { $moves } zetten in plaats van { $before }.
    }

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
        [one] { $moves } zet verwijderen?
       *[other] { $moves } zetten verwijderen?
    }
analysis-delete-consequence = Dit kun je niet ongedaan maken.
analysis-save = Opslaan met een naam
analysis-name = Naam
analysis-name-taken = Die naam is al in gebruik.
analysis-save-confirm = Opslaan
analysis-open = Opgeslagen en recent
analysis-kept = Je varianten blijven bewaard voor de laatste { $games } partijen, en voorgoed als je ze met een naam opslaat.
analysis-unsaved = Vrije analyse
analysis-of-game = Recente varianten
analysis-size =
    { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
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
pairing-computer = Met { colour } tegen { level }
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
paste-not-a-column = Zet { $number }: ‘{ $character }’ is geen kolom. De kolommen zijn 1 t/m 7 of a t/m g.
paste-column-full = Zet { $number }: kolom { $column } is vol.
paste-game-over = Zet { $number }: de partij is al afgelopen.
paste-wrong-row = Zet { $number }: die schijf landt op rij { $landing }, niet op rij { $written }.
paste-mixed = Zet { $number }: cijfers, letters en vakjes staan door elkaar, dus een cijfer kan een kolom of een rij zijn. Gebruik overal dezelfde schrijfwijze.
paste-numbering = Zet { $number }: een getal met een punt kan een kolom of een zetnummer zijn. Nummer de zetten op volgorde of laat de punten weg.
paste-empty = Er staan geen zetten in deze tekst.
paste-too-long = Deze tekst is groter dan 64 KiB, veel te lang voor een partij.

## The paste box

paste-invitation = Een link, een bord getekend in tekst, of zetten zoals 4453 of d1 d2 e1 c1
paste-read-as = Gelezen als:
paste-joined = De regels zijn samengevoegd tot één partij.
paste-row-numbers = Het eerste getal van elke rij is gelezen als rijnummer.
paste-order = Een tekening heeft geen zetvolgorde, dus er is er een afgeleid.
paste-first = { $symbol } begon en is hier Zwart.
paste-bottom-first = De tekening is vanaf de onderste rij naar boven gelezen.
paste-passed-over = Overgeslagen: { $text }
paste-either = Dit kan { $one } of { $other } zijn. Kies er een.
paste-choose = Open { $moves }
paste-ambiguous = Zet { $number }: vanaf hier kunnen dit twee verschillende partijen zijn.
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
puzzle-practice = Oefenen
puzzle-own = Uit je partijen
daily-streak =
    { $days ->
        [0] Los hem op en begin een reeks
        [one] Reeks: { $days } dag
       *[other] Reeks: { $days } dagen
    }
practice-skill = Jouw niveau: { $skill } van 100
practice-count = { $finished } van { $total } gedaan
own-count =
    { $count ->
        [0] Niets te doen
       *[other] Nog { $count } te doen
    }
own-note = Analyseer een partij en de fouten komen hier terug
own-none = Niets te doen. Elke fout die een analyse in je partijen vindt, komt hier terug.
puzzle-missed = Gemiste puzzels
missed-note =
    { $count ->
        [0] Een puzzel die niet lukt, komt hier terug
       *[other] Op een latere dag weer aan de beurt: { $count }
    }
missed-none = Niets te doen. Een puzzel die niet lukt, komt hier de volgende dag terug, en daarna nog twee keer.
daily-solved = Vandaag opgelost
share-puzzle = Deze puzzel delen
puzzle-open = Oplossen
puzzle-shared = Gedeelde puzzel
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
review-a-game = Analyseer een partij

puzzle-difficulty = Moeilijkheid { $difficulty } van 100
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
        [finish] een lijn afmaken
        [double] een dubbele dreiging
        [stacked] gestapelde dreigingen
        [forced] gedwongen zetten
       *[parity] even en oneven rijen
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
export-failed = Het bestand kon niet worden opgeslagen in Downloads of je persoonlijke map.
imported =
    { $games ->
        [0] Geïmporteerd. Er zaten geen nieuwe partijen bij.
        [one] Geïmporteerd, met { $games } nieuwe partij.
       *[other] Geïmporteerd, met { $games } nieuwe partijen.
    }
import-unreadable = Het bestand kon niet worden geopend.
import-too-large = Dit is meer dan 20 MB, te groot voor een back-up.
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

## Learn

learn-lessons = Lessen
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
faq-levels-text = Er zijn er twintig. De laagste missen drietallen zoals een kind dat doet, de middelste trappen in vallen en de hoogste verliezen alleen van lange plannen. Makkelijk is niveau 3, Normaal 11, Moeilijk 16 en Perfect 20. ‘Op mijn niveau’ kiest voor elke ronde het niveau voor een gelijke strijd. Elk niveau is even sterk op een trage telefoon.
faq-two = Kun je met z’n tweeën op één telefoon spelen?
faq-two-text = Ja. Kies ‘Nieuwe partij’, dan ‘2 spelers (lokaal)’, en geef de telefoon door. Je kunt een match spelen, een klok gebruiken of de zwakkere speler hulp geven. Is je vriend ver weg, kies dan ‘Via link’.

continue = Doorgaan
chapter-first = Eerste stappen
chapter-tactics = Tactiek
chapter-perfect = Op weg naar Perfect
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
drills-grades = { $done } van { $total } oefenniveaus gedaan
drill-title = Tegen Perfect
drill-preparing = De stelling opzetten…
drill-draw-task = Houd het gelijk met { colour }
drill-win-detail = Elke zet die de winst vasthoudt, is goed.
drill-draw-detail = Elke zet die niet verliest, is goed.
drill-mend-detail = Hier ging het mis in een van je partijen.
drill-won = Je hebt Perfect verslagen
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
openings-known-waiting = Geleerd: { $known }. Te herhalen: { $count }.
openings-waiting =
    { $count ->
        [one] { $count } stelling te herhalen
       *[other] { $count } stellingen te herhalen
    }
openings-rested = Vandaag niets te herhalen
openings-begin = Beginnen
openings-review = Herhalen
openings-learn = Leer nieuwe varianten
openings-practise = Oefen een variant
openings-meters = Stellingen die je kent
openings-perfect = Tegen Perfect
openings-hard = Tegen Moeilijk
openings-all = In totaal
openings-share = { $known } van { $total }
openings-how = Een paar varianten per dag
openings-how-text = Een nieuwe zet wordt één keer getoond en daarna overhoord. Ken je hem, dan komt hij na steeds meer dagen terug, en anders nog dezelfde dag. Een variant en zijn spiegelbeeld tellen als één.
openings-limits = Waar de varianten ophouden
openings-limits-text = Wat Moeilijk en Perfect ook antwoorden, deze zetten leiden tot een plan uit de lessen, of tot één zet daarvoor. De andere varianten beantwoorden wat mensen waarschijnlijk spelen. Wijkt Wit daarvan af, dan kun je de winst nog afdwingen, maar moet je de zetten zelf vinden.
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
opening-odd-threat-text = Aanvallen en blokkeren gaan voor. Pak verder oneven rijen in kolom { $column } en elders even rijen, liefst boven op de zet van Wit.
opening-open-text = Je kunt de winst afdwingen, maar de trainer heeft geen zetten meer en geen plan. Vanaf hier moet je het zelf doen.
opening-play-out = Speel uit

## Lessons

step-of = Stap { $step } van { $steps }
lesson-done = Les voltooid
lesson-challenge = De uitdaging: versla Perfect
challenge-note = Met Zwart kan het, en je mag hints gebruiken

lesson-rules = De regels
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
lesson-forcing-3 = Win in drie zetten. Begin met een dreiging waarvan de blokkade jou helpt.
lesson-forcing-3-right = Wit moet blokkeren, en dan stapel je twee dreigingen.
lesson-forcing-play = Maak met elke zet een dreiging, tot er een niet te blokkeren is.

lesson-defending = Op tijd verdedigen
lesson-defending-1 = Vraag je altijd af wat je tegenstander gaat doen. Zwart zou twee dreigingen tegelijk maken, dus pak dat vakje eerst.
lesson-defending-1-right = Eén zet later had blokkeren niet meer geholpen.
lesson-defending-2 = Zwart gaat twee dreigingen stapelen. Voorkom dat nu.
lesson-defending-2-right = Dat was de enige verdediging. Al het andere verliest binnen drie zetten.
lesson-defending-3 = Wit gaat een reeks gedwongen zetten beginnen. Vind die en voorkom hem.
lesson-defending-3-right = Is zo’n reeks eenmaal begonnen, dan krijg je geen vrije zet meer.
lesson-defending-play = Zwart gaat een reeks gedwongen zetten beginnen. Voorkom dat en houd het gelijk.

lesson-parity = Even en oneven rijen
lesson-parity-1 = Rij 1, 3 en 5 zijn gunstig voor Zwart. Maak een dreiging op rij 5, ook al kun je er nog niet bij.
lesson-parity-1-right = Nu hoef je alleen te wachten. Als het bord volloopt, is dat vakje voor jou.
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
lesson-squeeze-play = Laat je dreigingen wachten en maak de veilige zetten op.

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
lesson-spare-2 = Jullie hebben allebei een dreiging die wacht. Vind de wachtzet die de jouwe bewaart.
lesson-spare-2-right = Zo blijven beide dreigingen staan, en Zwart is als eerste door de veilige zetten heen.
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
