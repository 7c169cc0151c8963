### Model-translated from en.ftl.

## Frame

app-name = Cztery w rzędzie
screen-title = { $screen } · { app-name }
nav-play = Graj
nav-puzzles = Zadania
nav-learn = Nauka
nav-games = Partie
nav-settings = Ustawienia
close = Zamknij
dismiss = Ukryj
done = Gotowe
next = Dalej
go-up = Wróć
keep-it = Zachowaj
list = { $list }, { $next }
sentences = { $first } { $next }
date =
    { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    } { $year }

shortcuts = Skróty klawiszowe
key-digits = Wrzuć krążek do tej kolumny
key-arrows = Wybierz kolumnę lub przeglądaj ruchy w analizie
key-enter = Wrzuć krążek do wybranej kolumny (spacja też działa)
key-escape = Zamknij panel
key-help = Pokaż tę listę

notice-round-set-aside = Nie udało się odczytać części zapisanej partii. Odłożono ją na bok, a resztę zachowano.
notice-settings-set-aside = Nie udało się odczytać niektórych ustawień. Odłożono je na bok i przywrócono domyślne.
notice-progress-set-aside = Nie udało się odczytać części postępów w zadaniach i lekcjach. Odłożono ją na bok, a resztę zachowano.
notice-games-set-aside = Nie udało się odczytać niektórych rozegranych partii. Odłożono je na bok, a resztę zachowano.
notice-newer-version = Twoje dane zapisała nowsza wersja, więc pozostają nietknięte. Zaktualizuj aplikację, aby znów zapisywać.
notice-storage-full = Partia się nie zapisuje, bo pamięć jest pełna. Możesz grać dalej.
notice-storage-unavailable = Partia się nie zapisuje, bo dostęp do pamięci jest zablokowany. Możesz grać dalej.
notice-no-background = Komputer nie może tu myśleć w tle, więc podczas jego ruchu ekran może działać wolniej.
notice-no-book = Nie udało się wczytać księgi otwarć, więc poziom Mistrz, wskazówki i analizy będą działać wolno w pierwszych ruchach.
notice-no-language = Nie udało się wczytać twojego języka, więc na razie widzisz angielski.

## The connection

startup-failed = Nie udało się wczytać gry. Sprawdź połączenie.
startup-too-old = Ta przeglądarka jest za stara dla tej gry. Zaktualizuj ją lub użyj innej.
notice-slow-connection = Połączenie jest wolne, więc część aplikacji wciąż się wczytuje.
notice-no-answer = Wskazówki, analizy i najwyższe poziomy czekają na część aplikacji, która się nie wczytała.
screen-loading = Wczytywanie…
screen-unavailable = Nie udało się wczytać tego ekranu. Sprawdź połączenie i spróbuj ponownie.
offline-ready = Działa już bez internetu
offline-not-yet = Jeszcze nie działa bez internetu. Nie rozłączaj się przez chwilę.
offline-unavailable = Ta przeglądarka nie może zachować aplikacji do gry bez internetu.

## Board

board = Plansza
colour =
    { $colour ->
        [black] Czarne
       *[white] Białe
    }
disc-in-column =
    { $colour ->
        [black] czarny
       *[white] biały
    }
cell-empty = puste
board-cells = Plansza, pole po polu
column-heading = Kolumna { $column }
row-heading = Rząd { $row }
column-empty = Kolumna { $column }: pusta
column-holding = Kolumna { $column }: { $discs }
column-holding-full = Kolumna { $column }: { $discs }, pełna
column-full = Kolumna { $column } jest pełna

## The board's marks

mark-landing = Tu spadłby krążek
mark-last = Ostatni ruch
mark-drop-here = Zagraj tutaj
mark-hands-over = Ruch tutaj oddaje przeciwnikowi wygraną
mark-star = Krążek ze zwycięskiej linii
mark-played = Ruch zagrany w partii
mark-look = Pole, na które warto spojrzeć
mark-on-row = Rząd { $row }: { $mark }.
mark-wins-spoken = { colour } wygrywają na tym polu
colour-lowercase =
    { $colour ->
        [black] czarne
       *[white] białe
    }
mark-step-spoken = Ruch { $number } wariantu, grają { colour-lowercase }
mark-pair-spoken = Na krążek w tym miejscu { colour-lowercase } odpowiadają pole wyżej
mark-four-spoken = Czwórka biegłaby stąd do kolumny { $column }, rzędu { $row }

## The list of moves

move-list = Ruchy
move-list-empty = Jeszcze nie ma ruchów
move-list-entry = { $number }. { colour }, kolumna { $column }
move-list-error = { $number }. { colour }, kolumna { $column }, błąd
move-list-instead = zamiast { $number }:

## Play

you = Ty
computer = Komputer
player-number = Gracz { $number }
player-card = { $name }, { colour }, punkty: { $wins }
level =
    { $level ->
        [easy] Łatwy
        [medium] Średni
        [hard] Trudny
       *[perfect] Mistrz
    }

your-turn = Twój ruch
computer-thinking = Komputer myśli
colour-genitive =
    { $colour ->
        [black] czarnych
       *[white] białych
    }
to-move = Ruch { colour-genitive }
turn-of = { $name }, twój ruch
black-opens = Zaczynają czarne
dropped = { colour } zagrały w kolumnie { $column }
dropped-spoken = { colour } zagrały w kolumnie { $column }, w rzędzie { $row }.

you-win = Wygrywasz!
computer-wins = Wygrywa komputer
player-wins = Wygrywa { $name }
draw = Remis
line-length =
    { $length ->
        [5] Pięć
        [6] Sześć
        [7] Siedem
       *[4] Cztery
    }
in-moves =
    { $moves ->
        [one] w { $moves } ruchu
        [few] w { $moves } ruchach
       *[many] w { $moves } ruchach
    }
ending-row = { line-length } w rzędzie, { in-moves }
ending-column = { line-length } w kolumnie, { in-moves }
ending-diagonal = { line-length } po przekątnej, { in-moves }
ending-lines =
    { $lines ->
        [one] { $lines } linia
        [few] { $lines } linie
       *[many] { $lines } linii
    } naraz, { in-moves }
ending-full-board = Plansza jest pełna
ending-you-resigned = Poddajesz partię
ending-resigned = { $name } poddaje partię

undo = Cofnij
hint = Wskazówka
review = Analiza
resign = Poddaj się
rematch = Rewanż
new-game = Nowa partia
keep-playing = Graj dalej
resign-title = Poddać tę partię?
resign-to-computer = Wygra komputer.
resign-to-friend = { $loser } się poddaje, a { $winner } wygrywa.
restart-title = Przerwać tę partię?
restart-consequence = Nie jest skończona, więc nie będzie się nikomu liczyć.
restart-confirm = Zacznij nową

opponent = Przeciwnik
vs-computer = Z komputerem
two-players = 2 graczy (lokalnie)
your-disc = Twój krążek
random = Losowo
level-heading = Poziom
level-line =
    { $number ->
        [1] Przegapia większość trójek, nawet własnych.
        [2] Zwykle widzi swoje trójki, ale przegapia większość twoich.
        [3] Zwykle wykorzystuje wygraną, ale przegapia około połowy twoich trójek.
        [4] Przegapia mniej więcej co trzecią twoją trójkę, najczęściej po skosie.
        [5] Przegapia mniej więcej co piątą twoją trójkę, najczęściej po skosie.
        [6] Przegapia mniej więcej co dziesiątą twoją trójkę, najczęściej po skosie.
        [7] Rzadko przegapia trójkę, ale często pozwala na podwójną groźbę.
        [8] Widzi każdą trójkę, ale często pozwala na podwójną groźbę.
        [9] Widzi każdą trójkę, ale czasem pozwala na podwójną groźbę.
        [10] Widzi każdą trójkę i rzadko pozwala na podwójną groźbę.
        [11] Przewiduje 4 krążki naprzód, więc w porę widzi podwójną groźbę.
        [12] Przewiduje 6 krążków naprzód.
        [13] Przewiduje 8 krążków naprzód.
        [14] Przewiduje 10 krążków naprzód.
        [15] Przewiduje 12 krążków naprzód.
        [16] Przewiduje 14 krążków naprzód.
        [17] Przewiduje 22 krążki naprzód. Pokona go tylko dłuższy plan.
        [18] Przewiduje 28 krążków naprzód. Pokona go tylko dłuższy plan.
        [19] Przewiduje 30 krążków naprzód. Pokona go tylko dłuższy plan.
       *[20] Nigdy się nie myli. Pokona go tylko bezbłędna gra czarnymi.
    }

players = Gracze
score = Wynik: { $first } do { $second }
reset-score = Wyzeruj wynik

how-to-win-by-tap = Ułóż cztery w linii. Dotknij kolumny.
how-to-win-by-click = Ułóż cztery w linii. Kliknij kolumnę.
how-to-win-by-key = Ułóż cztery w linii. Kliknij kolumnę lub naciśnij 1–7.

## Levels and the player's level

level-number = Poziom { $number }
decimal = { $whole },{ $tenth }
match-strength = Dopasuj do mnie
invite-friend = Zagraj ze znajomym
first-win = Twoja pierwsza wygrana z poziomem { $number }
level-rose = Twój poziom wzrósł z { $before } do { $now }
level-fell = Twój poziom zmienił się z { $before } na { $now }
level-is = Twój poziom to { $now }
restart-lost = Nie powstrzymasz już wygranej komputera, więc partia będzie się liczyć jako porażka.
restart-over = Właśnie się skończyła i jest w zakładce „Partie”.
offer-after-wins = Trzy wygrane z rzędu
offer-after-losses = Trzy porażki z rzędu
offer-number = Wypróbuj poziom { $number }
pairing-level = { colour } kontra poziom { $number }
your-level = Twój poziom
best-beaten = Najwyższy pokonany poziom
level-graph = Zmiany twojego poziomu, od { $before } do { $now }
record-by-level = Twoje wyniki według poziomu
used-warnings = z ostrzeżeniami
played-on = dograna z pozycji
sight = Zauważone groźby
sight-upright = W pionie
sight-across = W poziomie
sight-diagonal = Po skosie
sight-double = Dwie naraz
sight-under = Pole wyżej
practise-threes = Ćwicz dostrzeganie trójek
practise-diagonals = Ćwicz przekątne
practise-double = Ćwicz dwie groźby naraz
practise-under = Ćwicz pole pod groźbą

## Two people at one device

recent-names = Ostatnie imiona
help-for = Pomoc: { $name }
help-none = Bez pomocy
help-threats = Groźby
help-traps = Pułapki
help-note = „Groźby” zaznaczają zwycięskie pola, pola do zablokowania i kolumny, które oddają wygraną. „Pułapki” zaznaczają też podwójne groźby. Każdy widzi pomoc tylko podczas swojego ruchu.
match-heading = Mecz
match-open = Otwarty
match-first-to = Do { $wins }
match-won = Mecz wygrywa { $name }
match-score = { $first }:{ $second }, gra do { $wins }
restart-match-title = Przerwać ten mecz?
reset-title = Wyzerować wynik?
reset-consequence = Obie strony wracają do 0. Rozegrane partie zostają w zakładce „Partie”.
clock-heading = Zegar
clock-none = Brak
clock-ten-seconds = 10 s/ruch
clock-one-minute = 1 min
clock-three-minutes = 3 min
clock-low = Czas się kończy.
pause = Pauza
resume = Wznów
paused = Wstrzymano
ending-time = { $name } przekracza czas
won-on-time = rozstrzygnięta na czas
face-to-face = Twarzą w twarz
rivalries = Bilans pojedynków
more-pairs = Więcej par
rivalry-draws =
    { $draws ->
        [one] { $draws } remis
        [few] { $draws } remisy
       *[many] { $draws } remisów
    }

## Playing by link

by-link = Przez link
link-disc = Twój krążek
friend = Znajomy
friend-name = Imię znajomego (opcjonalnie)
link-note = Po każdym ruchu wysyłasz znajomemu link na dowolnym czacie. Te partie znajdziesz w zakładce „Partie”.
link-game = Partia przez link
link-games = Partie przez link
link-edit = Zmień imię znajomego lub usuń tę partię
pairing-link = { colour } kontra { $name }, przez link
send-move = Wyślij ruch
link-open = Wrzuć krążek i wyślij ruch
link-ready = Gotowe do wysłania
link-send-or-undo = Możesz cofnąć ruch, dopóki go nie wyślesz
link-send-invitation = Wyślij link, a znajomy zacznie
link-send-result = Wyślij link, aby znajomy zobaczył wynik
link-their-turn = Teraz gra { $name }
link-waiting = Otwórz link z odpowiedzią lub wklej go w zakładce „Partie”
link-old = To starszy link. Widzisz najnowszą pozycję.
link-resign = Znajomy wygra, gdy wyślesz link.
link-remove = Zniknie z tego urządzenia, a znajomy nie dostanie o tym wiadomości.
link-without-site = Mój ruch w grze Cztery w rzędzie. Skopiuj tę wiadomość i wybierz „Wklej partię” w zakładce „Partie”:
link-cut-short = Ten link jest ucięty, więc niczego nie zmieniono. Poproś o ponowne wysłanie.
link-altered = Ten link został po drodze zniekształcony, więc niczego nie zmieniono. Poproś o ponowne wysłanie.
link-contradicts = Ruchy w tym linku różnią się od partii na tym urządzeniu, więc niczego nie zmieniono.
link-not-made-here = Ten link zawiera twój ruch, którego nie wykonano na tym urządzeniu, więc niczego nie zmieniono.
link-open-own = Otwórz partię
link-unknown = Tej partii nie ma na tym urządzeniu. Otwórz najnowszy link od znajomego.
copy = Kopiuj

## The coach

hint-pending = Szukam najlepszego ruchu…
hint-wins-in = To wygrana { in-moves }.
hint-draws = To utrzymuje remis.
allows-draw = Kolumna { $column } daje tylko remis.
allows-slower-win = Kolumna { $column } też wygrywa, ale { in-moves }.
forecast-win =
    { $moves ->
        [1] { colour } mogą od razu wygrać
       *[other] { colour } mogą wygrać { in-moves }
    }
forecast-draw = Remis przy najlepszej grze
colour-wins = { colour } wygrywają
colour-resigned = { colour } się poddały.

as-sentence = { $heading }.
side-by-side = { $first } · { $next }

clue-own = Zobacz, co może powstać z twoich zaznaczonych krążków.
clue-theirs = Zobacz, co może powstać z zaznaczonych krążków { colour-genitive }.
clue-region = Spójrz na zaznaczone pola.
clue-more = Kolejna wskazówka zdradzi ruch.

move-to-play = Zagraj w kolumnie { $column }.
move-in-reply = { colour } mogą odpowiedzieć w kolumnie { $column }.
reply-wins-now = { colour } mogą wtedy od razu wygrać w kolumnie { $column }.
instead-wins-now = { colour } mogły od razu wygrać w kolumnie { $column }.
instead-wins = { colour } mogły wymusić wygraną ruchem w kolumnie { $column }.
instead-draws = { colour } mogły utrzymać remis ruchem w kolumnie { $column }.
instead-lasts = { colour } mogły przedłużyć obronę ruchem w kolumnie { $column }.

## Reasons

why-four = To od razu wygrywa.
why-double = To tworzy dwie groźby naraz, a zablokować można tylko jedną.
why-stacked = To tworzy groźbę tuż nad groźbą, więc blokada nic nie da.
block-count =
    { $blocks ->
        [one] blokadę
        [few] { $blocks } blokady
       *[many] { $blocks } blokad
    }
why-forcing-double = To wymusza { block-count }, a potem tworzy dwie groźby naraz.
why-forcing-stacked = To wymusza { block-count }, a potem tworzy groźbę nad groźbą.
why-sets-up = To przygotowuje atak, którego { colour-lowercase } nie zatrzymają.
colour-dative =
    { $colour ->
        [black] czarnym
       *[white] białym
    }
why-follow-threat = Potem wystarczy grać tuż nad każdym nowym krążkiem: { colour-dative } skończą się bezpieczne ruchy.
why-follow-four = Potem wystarczy grać tuż nad każdym nowym krążkiem: tak powstanie zaznaczona czwórka.
why-follow-draw = Potem wystarczy grać tuż nad każdym nowym krążkiem: { colour-lowercase } nie ułożą czwórki.
why-follow-spares = Na krążek na jednym zaznaczonym polu odpowiada się na innym.
why-threat = To tworzy groźbę w rzędzie { $row }.
why-key-threat = To tworzy w kolumnie { $column } groźbę, która później wygra.
why-undercut = To tworzy w kolumnie { $column } groźbę poniżej groźby { colour-genitive }, więc ją wyprzedza.
why-spare-move = To zachowuje groźbę w kolumnie { $column } na później.
why-builds = To buduje czwórkę, która wygra przy najlepszej grze.
why-block = To blokuje czwórkę { colour-genitive }.
why-only-safe = Każda inna kolumna pozwala { colour-dative } od razu wygrać.
why-stops-double = To zapobiega dwóm groźbom, które szykowały { colour-lowercase }.
why-stops-stacked = To nie pozwala { colour-dative } wykorzystać groźby nad groźbą.
why-stops-forcing = To zatrzymuje serię gróźb, która dałaby { colour-dative } wygraną.
why-denies = To zajmuje pole, z którego { colour-lowercase } stworzyłyby groźbę.
why-trap = To pułapka, która wygrywa, jeśli { colour-lowercase } ją przegapią.
why-forces = To zmusza { colour-lowercase } do blokady w kolumnie { $column }.
why-opens =
    To przybliża { $fours ->
        [one] możliwą czwórkę
        [few] { $fours } możliwe czwórki
       *[many] { $fours } możliwych czwórek
    }, a żaden bezpieczny ruch nie daje więcej.
why-cuts =
    To psuje { colour-dative } { $fours ->
        [one] zaczętą czwórkę
        [few] { $fours } zaczęte czwórki
       *[many] { $fours } zaczętych czwórek
    }.
why-wins-slowly = Przy najlepszej grze to wygrywa { in-moves }.
why-last-column = Nie została żadna inna kolumna.
why-dead-draw = Nikt już nie może ułożyć czwórki.

ends-double = Najlepsza gra kończy się dwiema groźbami naraz.
ends-stacked = Najlepsza gra kończy się groźbą nad groźbą.
ends-squeeze = Przy najlepszej grze { colour-dative } skończą się bezpieczne ruchy.

## What is wrong with a move

fault-unblocked = Kolumna { $column } nie blokuje czwórki
fault-poisoned = Kolumna { $column } to ruch pod groźbę
fault-double = Kolumna { $column } pozwala na dwie groźby naraz
fault-stacked = Kolumna { $column } pozwala na groźbę nad groźbą
fault-squeeze = Kolumna { $column } pozwala { colour-dative } doczekać wygranej
fault-loses = Kolumna { $column } pozwala { colour-dative } wymusić wygraną
fault-sooner = Kolumna { $column } przegrywa szybciej
fault-slower = Kolumna { $column } wygrywa wolniej
fault-misses =
    { $moves ->
        [1] Kolumna { $column }: przegapiona wygrana od razu
       *[other] Kolumna { $column }: przegapiona wygrana { in-moves }
    }

## Show me

show-me = Pokaż
line-skip = Przewiń
line-title = Najlepsza gra
line-step = { $number } z { $total }: { colour-lowercase } grają w kolumnie { $column }.
line-start = Idź naprzód, aby zobaczyć kolejne ruchy.
finish-double = { colour } nie zablokują obu gróźb.
finish-stacked = Jeśli { colour-lowercase } zablokują, przeciwnik wygra pole wyżej.
finish-squeeze = Gdziekolwiek zagrają teraz { colour-lowercase }, przeciwnik wygra pole wyżej.

## Warn me

look-again = Przemyśl
play-anyway = Graj mimo to
warning-misses = Możesz tu wygrać, ale nie w kolumnie { $column }.

## Review

review-pending = Sprawdzam każdy ruch…
graph = Ruch
graph-move = Ruch { $number } z { $total }
graph-end = Pozycja końcowa
key-moments = Kluczowe momenty
no-key-moments = Żaden ruch nie zmienił wyniku.
move-number = Ruch { $number }
step-back = Wstecz
step-forward = Naprzód
try-again = Jeszcze raz
play-on = Graj dalej
return-to-game = Do partii
better-faster = Kolumna { $column } wygrywa szybciej.
try-prompt = Znajdź lepszy ruch { colour-genitive }
try-prompt-detail = Blady krążek to ruch z partii.
try-wrong = To nie ten ruch
try-right = Tak, to ten ruch!
try-right-wins = Ten ruch wygrywa partię.

outcome-win = Wygr.
outcome-draw = Remis
outcome-loss = Przegr.
outcome-distance = w { $moves }
outcome-win-spoken = Kolumna { $column } wygrywa { in-moves }
outcome-draw-spoken = Kolumna { $column } daje remis
outcome-loss-spoken = Kolumna { $column } przegrywa { in-moves }

share = Udostępnij
share-game = Udostępnij tę partię
share-link = Udostępnij link
share-moves = Udostępnij ruchy
copied = Skopiowano do schowka.
copy-failed = Nie udało się skopiować. Zaznacz tekst powyżej i skopiuj go ręcznie.

review-best = Kolumna { $column } to optymalny ruch
review-find = Kolumna { $column } to najlepszy pomysł { colour-genitive }
review-turning-point = W teorii tu odwróciły się losy partii.
summary-find = Najlepszy pomysł
summary-slip = Największy błąd
summary-entry = { colour }, { $kind }: ruch { $number }
summary-none = Brak
try-right-stubborn = Tak, to przedłuża obronę
try-right-respite = { colour } wciąż mogą wymusić wygraną, ale { in-moves } zamiast w { $before }.

## The analysis board

analysis-board = Plansza do analizy
analysis-hide = Ukryj odpowiedzi
analysis-show = Pokaż odpowiedzi
analysis-hidden = Odpowiedzi są ukryte.
analysis-turn = Ruch { colour-genitive }.
analysis-welcome = Wrzucaj krążki za obie strony.
analysis-more = Więcej
analysis-promote = Ustaw jako główny wariant
analysis-delete = Usuń od tego ruchu
analysis-delete-all = Usuń wszystkie ruchy
analysis-delete-title =
    { $moves ->
        [one] Usunąć { $moves } ruch?
        [few] Usunąć { $moves } ruchy?
       *[many] Usunąć { $moves } ruchów?
    }
analysis-delete-consequence = Tego nie da się cofnąć.
analysis-save = Zapisz pod nazwą
analysis-name = Nazwa
analysis-name-taken = Ta nazwa jest zajęta.
analysis-save-confirm = Zapisz
analysis-open = Zapisane i ostatnie
analysis-kept = Twoje warianty są przechowywane dla ostatnich { $games } partii, a zapisane pod nazwą – na stałe.
analysis-unsaved = Swobodna analiza
analysis-of-game = Ostatnie warianty
analysis-size =
    { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }
analysis-forget = Usuń „{ $name }”
share-position = Udostępnij tę pozycję
share-picture = Udostępnij obraz

set-up = Ustaw pozycję
set-up-how = Dotknij pola, aby wstawić czarny krążek, ponownie – biały, i jeszcze raz, aby je opróżnić.
set-up-counts = Czarne: { $black }, białe: { $white }
set-up-searching = Szukam kolejności ruchów…
set-up-refused = Żadna partia tu nie prowadzi
set-up-cell = Kolumna { $column }, rząd { $row }: { $content }
set-up-cancel = Anuluj
set-up-clear = Wyczyść
set-up-stop = Przerwij

## Games

games-empty = Każda ukończona partia trafia tutaj i czeka na analizę.
play-a-game = Zagraj partię
result-won = Wygrana
result-lost = Przegrana
result-player-won = Wygrywa { $name }
pairing-computer = { colour } kontra poziom { level }
pairing-friends = { $black } kontra { $white }
used-hints = ze wskazówkami
used-undo = z cofaniem
newer = Nowsze
older = Starsze
page-of = { $page } z { $pages }
delete-game = Usuń partię
delete-title = Usunąć tę partię?
delete-consequence = Na zawsze zniknie z listy i z twoich statystyk.
delete = Usuń

tally-wins = Wygrane
tally-draws = Remisy
tally-losses = Porażki
tally-streak = Seria
tally-best = Rekord serii

paste-game = Wklej partię
paste-not-a-column = Ruch { $number }: „{ $character }” to nie kolumna. Kolumny to 1–7 lub a–g.
paste-column-full = Ruch { $number }: kolumna { $column } jest pełna.
paste-game-over = Ruch { $number }: partia już się skończyła.
paste-wrong-row = Ruch { $number }: ten krążek ląduje w rzędzie { $landing }, a nie { $written }.
paste-mixed = Ruch { $number }: cyfry, litery i pola są pomieszane, więc cyfra może oznaczać kolumnę lub rząd. Użyj jednego zapisu.
paste-numbering = Ruch { $number }: liczba z kropką może oznaczać kolumnę lub numer ruchu. Ponumeruj ruchy po kolei albo usuń kropki.
paste-empty = W tym tekście nie ma ruchów.
paste-too-long = Ten tekst ma ponad 64 KiB – o wiele za dużo jak na partię.

## The paste box

paste-invitation = Link, plansza narysowana tekstem albo ruchy, np. 4453 lub d1 d2 e1 c1
paste-read-as = Odczytano jako:
paste-joined = Wiersze połączono w jedną partię.
paste-row-numbers = Pierwszą liczbę w każdym rzędzie uznano za jego numer.
paste-order = Rysunek nie podaje kolejności ruchów, więc dobrano pasującą.
paste-first = { $symbol } zaczyna, więc gra tu czarnymi.
paste-bottom-first = Rysunek odczytano od dolnego rzędu w górę.
paste-passed-over = Pominięto: { $text }
paste-either = To może być { $one } lub { $other }. Wybierz jedno.
paste-choose = Otwórz { $moves }
paste-ambiguous = Ruch { $number }: od tego miejsca mogą to być dwie różne partie.
paste-not-a-board = Rysunek musi mieć 6 rzędów po 7 pól, dwa rodzaje krążków i jeden rodzaj pustego pola.

## Why no game leads to a board

unreachable-floating = Pod krążkiem w kolumnie { $column }, w rzędzie { $row } nic nie ma.
unreachable-counts = Liczby krążków to { $first } i { $second }, a kto zaczyna, ma ich tyle samo co przeciwnik lub o jeden więcej.
unreachable-won = Ktoś wygrałby partię przed wrzuceniem ostatniego z tych krążków.
unreachable-no-order = Żadna kolejność ruchów nie ułoży tak krążków.
unreachable-stopped = Szukanie przerwano przed znalezieniem kolejności ruchów.

## Puzzles

puzzles-loading = Wczytywanie zadań…
puzzles-unavailable = Nie udało się wczytać zadań. Sprawdź połączenie i spróbuj ponownie.
puzzle-daily = Zadanie dnia
puzzle-practice = Trening
puzzle-own = Z twoich partii
daily-streak =
    { $days ->
        [0] Rozwiąż je, aby zacząć serię
        [one] Seria: { $days } dzień
        [few] Seria: { $days } dni
       *[many] Seria: { $days } dni
    }
practice-skill = Twój poziom: { $skill } na 100
practice-count = Ukończono { $finished } z { $total }
own-count =
    { $count ->
        [0] Nic nie czeka
        [one] Czeka { $count } zadanie
        [few] Czekają { $count } zadania
       *[many] Czeka { $count } zadań
    }
own-note = Przeanalizuj partię, a jej błędy trafią tutaj
own-none = Nic nie czeka. Trafi tu każdy błąd, który analiza znajdzie w twoich partiach.
puzzle-missed = Zadania do poprawki
missed-note =
    { $count ->
        [0] Zadanie, w którym się pomylisz, wróci tutaj
       *[other] Na kolejne dni: { $count }
    }
missed-none = Nic nie czeka. Zadanie, w którym się pomylisz, wróci tu następnego dnia, a potem jeszcze dwa razy.
daily-solved = Dziś rozwiązane
share-puzzle = Udostępnij to zadanie
puzzle-open = Rozwiąż
puzzle-shared = Zadanie z linku
puzzle-not-one = Ta pozycja nie jest zadaniem. Nie ma w niej jednego jedynego ruchu, który szybko wygrywa lub ratuje partię.

puzzles-by-theme = Według motywu
puzzles-threes = Rzędy i kolumny
puzzles-diagonals = Przekątne
puzzles-double = Dwie groźby naraz
puzzles-stacked = Groźba nad groźbą
puzzles-under = Pole pod groźbą
puzzles-defence = Uratuj partię
puzzles-forcing = Wymuszone ruchy
puzzles-quiet = Ciche ruchy
puzzles-waiting = Gra na przeczekanie
puzzles-following = Gra krok w krok
review-a-game = Przeanalizuj partię

puzzle-difficulty = Trudność: { $difficulty } na 100
task-win =
    { $moves ->
        [1] { colour } wygrywają od razu
       *[other] { colour } wygrywają { in-moves }
    }
task-win-detail = Tylko jeden ruch wygrywa tak szybko.
task-save = Uratuj partię dla { colour-genitive }
task-save-detail = Wszystkie ruchy poza jednym przegrywają.
puzzle-keep-going = Na razie dobrze. Graj dalej.
puzzle-slower = Wolniejsza wygrana
puzzle-slower-detail = To wygrywa { in-moves }, ale da się wygrać w { $fastest }.
puzzle-solved = Rozwiązane!
puzzle-answer = Oto odpowiedź
puzzle-themes = Motyw: { $themes }.
puzzle-themes-stopped = Ratujący ruch udaremnia plan przeciwnika: { $themes }.
puzzle-theme =
    { $theme ->
        [finish] dokończenie linii
        [double] podwójna groźba
        [stacked] groźba nad groźbą
        [forced] wymuszone ruchy
       *[parity] rzędy parzyste i nieparzyste
    }
retry = Ponów
answer = Odpowiedź
skip = Pomiń

## Settings

text-size = Rozmiar tekstu
percent = { $percent }%
computer-speed = Tempo komputera
speed-fast = Szybkie
speed-normal = Zwykłe
speed-slow = Wolne
theme = Motyw
theme-system = Systemowy
theme-light = Jasny
theme-dark = Ciemny
high-contrast = Wysoki kontrast
landing-marks = Pokazuj, gdzie spadnie krążek
sound = Dźwięk
vibration = Wibracje
language = Język
language-system = Systemowy
install-heading = Dodaj grę do ekranu głównego
install-benefit = Otwiera się jak każda aplikacja i działa bez internetu.
install = Zainstaluj
install-from-share-menu = Otwórz w przeglądarce menu Udostępnij i wybierz „Do ekranu głównego”.
install-starts-empty = Na początku nie będzie tam twoich danych. Aby przenieść partie, wybierz tutaj „Eksportuj”, a potem tam „Importuj” w zakładce „Ustawienia”.
about = Wersja { $version }. Bez konta, bez reklam, bez śledzenia.

your-data = Twoje dane
your-data-note = Są przechowywane tylko na tym urządzeniu. Wyeksportuj je, aby mieć kopię lub przenieść je na inne.
your-data-expiry-note = Twoje dane są przechowywane w tej przeglądarce, która może je usunąć po tygodniu bez odwiedzin. Wyeksportuj je, aby mieć kopię lub je przenieść.
notice-expiry = Ta przeglądarka może usunąć twoje partie, jeśli nie zajrzysz tu przez tydzień.
expiry-keep = Zachowaj je
expiry-title = Zachowaj swoje partie
expiry-home-screen = Na ekranie głównym gra zachowa dane nawet po najdłuższej przerwie.
export = Eksportuj
import = Importuj
import-text = Wklej kopię zapasową
import-prompt = Tekst wyeksportowanej kopii zapasowej
exported = Zapisano jako { $place }
export-failed = Nie udało się zapisać pliku w folderze Pobrane ani w folderze domowym.
imported =
    { $games ->
        [0] Zaimportowano kopię. Nie było w niej nowych partii.
        [one] Zaimportowano kopię, a w niej { $games } nową partię.
        [few] Zaimportowano kopię, a w niej { $games } nowe partie.
       *[many] Zaimportowano kopię, a w niej { $games } nowych partii.
    }
import-unreadable = Nie udało się otworzyć pliku.
import-too-large = To ponad 20 MB – za dużo jak na kopię zapasową.
import-not-a-backup = To nie jest kopia zapasowa z tej aplikacji.
import-newer = Ta kopia pochodzi z nowszej wersji. Najpierw zaktualizuj aplikację.
import-damaged-round = Bieżąca partia w tej kopii jest uszkodzona.
import-damaged-settings = Ustawienia w tej kopii są uszkodzone.
import-damaged-progress = Zapis postępów w tej kopii jest uszkodzony.
import-damaged-games = Jedna z partii w tej kopii jest uszkodzona.
import-nothing-changed = Niczego nie zmieniono.
erase = Usuń moje dane
erase-title = Usunąć wszystkie twoje dane?
erase-consequence = Bieżąca partia, rozegrane partie, postępy i ustawienia na zawsze znikną z tego urządzenia.
erase-confirm = Usuń wszystko
erased = Twoje dane zostały usunięte.

warn-me = Ostrzegaj mnie
warn-me-note = Przed wyraźnym błędem w grze z komputerem. Partia z ostrzeżeniem nie wpływa na twój poziom.
board-colour = Plansza
board-teal = Morska
board-wood = Drewno
board-blue = Niebieska
your-data-phone-note = Są przechowywane na tym urządzeniu i w kopii zapasowej telefonu, jeśli jest włączona. Wyeksportuj je, aby mieć kopię lub przenieść je na inne urządzenie.
import-broken = To nie jest cała kopia: jest ucięta albo została po drodze zmieniona.
import-not-stored = Kopię odczytano, ale nie udało się jej zapisać, więc dane z niej mogą zniknąć po zamknięciu aplikacji. Zachowaj kopię i zaimportuj ją później jeszcze raz.
import-also = Wczytano też: { $items }.
import-left = Aby niczego tu nie zmieniać, pominięto: { $items }.
haul-deleted =
    { $games ->
        [one] { $games } usuniętą przez ciebie partię
        [few] { $games } usunięte przez ciebie partie
       *[many] { $games } usuniętych przez ciebie partii
    }
haul-round = niedokończoną partię
haul-link-games = partie przez link
haul-progress = zadania i lekcje
haul-analyses = sprawdzone warianty
haul-settings = ustawienia
haul-choices = imiona i opcje nowej partii
import-rest = Wczytaj też to
import-rest-title = Wczytać to, co pominięto?
import-rest-consequence = Bieżąca partia, ustawienia, imiona i wynik z kopii zastąpią te na urządzeniu, jeśli się różnią. Żadna ukończona partia nie przepadnie.
import-keep-mine = Zachowaj moje
erase-failed = Nie wszystko udało się usunąć, bo dostęp do pamięci jest zablokowany.

## Learn

learn-lessons = Lekcje
learn-rules = Jak grać
learn-controls = Sterowanie
learn-tips = Pięć rad
learn-questions = Pytania

rules = Ułóż cztery krążki w linii
rules-text = Zaczynają czarne, potem gracie na zmianę. Krążek spada na najniższe wolne pole w kolumnie i tam zostaje. Cztery krążki jednego koloru obok siebie w rzędzie, w kolumnie lub po przekątnej od razu wygrywają. Jeśli plansza się zapełni, a linii nie ma, jest remis.
diagram-fall = Krążek wrzucony do kolumny 4 spada na zaznaczone pole
diagram-four = Czarne wygrywają po przekątnej

control-touch = Dotyk lub mysz
control-touch-text = Dotknij kolumny w dowolnym miejscu. Możesz też przytrzymać palec, aby zobaczyć, gdzie spadnie krążek, przesunąć go na inną kolumnę i puścić. Jeśli zmienisz zdanie, zsuń palec z planszy.
control-keys = Klawiatura
control-keys-text = Strzałki w lewo i w prawo wybierają kolumnę, a Enter lub spacja wrzuca krążek. Klawisze 1–7 wrzucają go od razu.
control-undo = Cofanie
control-undo-text = Cofa twój ostatni ruch razem z odpowiedzią komputera. Działa także po zakończeniu partii.

tip-centre = Zajmij środek
tip-centre-text = Każda linia pozioma i każda przekątna przechodzi przez środkową kolumnę. Krążek w niej bardziej pomaga tobie i bardziej przeszkadza przeciwnikowi niż krążek z brzegu.
diagram-centre = Przez środkowe pola przechodzi najwięcej linii
tip-two-threats = Twórz dwie groźby naraz
tip-two-threats-text = Groźba to wolne pole, którego brakuje ci do czwórki. Jedną łatwo zablokować, więc stwórz dwie jednym krążkiem. Albo ustaw jedną nad drugą: blokada dolnej otwiera ci górną.
diagram-double = Czarne wygrywają z dowolnej strony
diagram-stacked = Dwie groźby czarnych, jedna nad drugą
tip-under = Nigdy nie zajmuj pola pod groźbą
tip-under-text = Zanim wrzucisz krążek, spójrz na pole wyżej. Jeśli kończy ono linię przeciwnika, twój krążek będzie dla niego schodkiem.
diagram-under = Jeśli czarne zagrają w kolumnie 5, białe wygrają pole wyżej
tip-parity = Rzędy nieparzyste dla czarnych, parzyste dla białych
tip-parity-text = Licz rzędy od dołu. Gdy kończą się bezpieczne ruchy, rzędy 1, 3 i 5 zwykle przypadają czarnym, a 2, 4 i 6 – białym. Twórz groźby w swoich rzędach i czekaj.
diagram-parity = Groźba czarnych w rzędzie 3 opłaci się pod koniec
tip-block = Blokuj otwarte dwójki i sprawdzaj przekątne
tip-block-text = Dwa krążki obok siebie z miejscem po obu stronach zmienią się w trójkę nie do zatrzymania, więc blokuj je wcześnie. Najłatwiej przegapić przekątne: sprawdzaj obie przed każdym ruchem.
diagram-open-two = Białe muszą teraz zablokować otwartą dwójkę
diagram-diagonal = Przekątna czarnych, którą łatwo przegapić

faq-name = Czy to Connect Four?
faq-name-text = Zasady są te same, ale ta nazwa to znak towarowy firmy Hasbro, która nie ma nic wspólnego z tą aplikacją.
faq-first = Czy lepiej zaczynać?
faq-first-text = Tak. Ta gra została rozwiązana: przy bezbłędnej grze pierwszy gracz wygrywa, jeśli zacznie na środku. Początek tuż obok środka daje tylko remis, a każdy inny przegrywa.
faq-levels = Jak silne są poziomy?
faq-levels-text = Jest ich dwadzieścia. Najniższe przegapiają trójki jak dziecko, środkowe wpadają w pułapki, a najwyższe przegrywają tylko z dalekimi planami. Łatwy to poziom 3, Średni – 11, Trudny – 16, a Mistrz – 20. „Dopasuj do mnie” przed każdą partią wybiera poziom, przy którym gra będzie wyrównana. Na wolnym telefonie każdy gra równie dobrze.
faq-two = Czy dwie osoby mogą grać na jednym telefonie?
faq-two-text = Tak. Wybierz „Nowa partia”, potem „2 graczy (lokalnie)” i podawajcie sobie telefon. Możecie rozegrać mecz, użyć zegara lub włączyć pomoc dla słabszego gracza. Jeśli znajomy jest daleko, wybierz „Przez link”.

continue = Kontynuuj
chapter-first = Pierwsze kroki
chapter-tactics = Taktyka
chapter-perfect = Droga do Mistrza
learn-marks = Znaki na planszy
shape-small-ring = Małe kółko
shape-thin-ring = Cienka obwódka krążka
shape-lit-number = Podświetlony numer
shape-diamond = Romb
shape-cross = Krzyżyk
shape-numbered-disc = Krążek z numerem
shape-linked-dots = Połączone kropki
shape-line = Linia
shape-corners = Narożniki
shape-faint-disc = Blady, kreskowany krążek
shape-star = Gwiazdka
mark-wins = Strona w tym kolorze wygrywa na tym polu
mark-step = Ruch z pokazywanego wariantu
mark-pair = Jeśli jedna strona zajmie dolne pole, druga odpowie na górnym
mark-four = Miejsce, w którym powstałaby czwórka

## Finish it

drills = Dokończ partię
drills-intro = Rozegraj pozycję do końca z Mistrzem. Jeśli jakiś ruch ją zepsuje, zobaczysz dlaczego i spróbujesz jeszcze raz.
drills-win = Wykorzystaj przewagę
drills-draw = Utrzymaj remis
drill-length =
    { $most ->
        [one] { $fewest }–{ $most } ruch
        [few] { $fewest }–{ $most } ruchy
       *[many] { $fewest }–{ $most } ruchów
    }
drills-done =
    { $count ->
        [0] Jeszcze nie ukończono
       *[other] Ukończono: { $count }
    }
drills-grades = Ukończone etapy: { $done } z { $total }
drill-title = Gra z Mistrzem
drill-preparing = Ustawiam pozycję…
drill-draw-task = Utrzymaj remis dla { colour-genitive }
drill-win-detail = Dobry jest każdy ruch, który zachowuje wygraną.
drill-draw-detail = Dobry jest każdy ruch, który nie przegrywa.
drill-mend-detail = Tu jedna z twoich partii przybrała zły obrót.
drill-won = Mistrz pokonany
drill-held = Remis utrzymany
drill-unaided = I to bez wskazówek i poprawek.
drill-aided = Tym razem ze wskazówką lub poprawką.
drill-thrown-win = Tak tracisz wygraną
drill-thrown-draw = Tak tracisz remis
drill-hopeless = Tu nie ma już o co grać.

## The opening trainer

openings = Trening otwarć
openings-note = Naucz się wygrywać czarnymi
openings-loading = Wczytywanie otwarć…
openings-unavailable = Nie udało się wczytać otwarć. Sprawdź połączenie i spróbuj ponownie.
openings-known =
    { $known ->
        [one] Znasz { $known } pozycję
        [few] Znasz { $known } pozycje
       *[many] Znasz { $known } pozycji
    }
openings-known-waiting = Znasz: { $known }. Do powtórki: { $count }.
openings-waiting =
    { $count ->
        [one] { $count } pozycja do powtórki
        [few] { $count } pozycje do powtórki
       *[many] { $count } pozycji do powtórki
    }
openings-rested = Na dziś nie ma powtórek
openings-begin = Zacznij
openings-review = Powtórz
openings-learn = Poznaj nowe warianty
openings-practise = Przećwicz wariant
openings-meters = Pozycje, które znasz
openings-perfect = Z Mistrzem
openings-hard = Z poziomem Trudnym
openings-all = Łącznie
openings-share = { $known } z { $total }
openings-how = Kilka wariantów dziennie
openings-how-text = Nowy ruch widzisz raz, a potem musisz go sobie przypomnieć. Jeśli go znasz, wraca po coraz większej liczbie dni, a jeśli się pomylisz – tego samego dnia. Wariant i jego lustrzane odbicie liczą się jako jeden.
openings-limits = Gdzie kończą się warianty
openings-limits-text = Cokolwiek odpowiedzą poziomy Trudny i Mistrz, te ruchy prowadzą do planu z lekcji lub kończą się ruch przed nim. Pozostałe warianty to odpowiedzi na prawdopodobne ruchy ludzi. Gdy białe od nich odejdą, nadal możesz wymusić wygraną, ale ruchy musisz znaleźć samodzielnie.
opening-line = Wariant { $number }
opening-recall = Pamiętasz, jaki ruch się tu gra?
opening-only-move = Nie trzeba nic pamiętać: tylko jeden ruch jest bezpieczny.
opening-find-attack = Na to da się wpaść: wygraj samymi groźbami.
opening-find-set-up = Na to da się wpaść: przygotuj atak, którego białe nie zatrzymają.
opening-find-follow-up = Na to da się wpaść: znajdź ruch, po którym wystarczy grać krok w krok.
opening-new = Nowy ruch: kolumna { $column }
opening-move = Zagraj w kolumnie { $column }
opening-wins-too = Kolumna { $column } też wygrywa
opening-attack = Wygrana samymi groźbami
opening-set-up = Atak jest gotowy
opening-follow-up = Teraz graj krok w krok
opening-odd-threat = Pilnuj nieparzystej groźby
opening-open = Tu wariant się kończy
opening-keeps = To zachowuje wygraną.
opening-only-win = Żaden inny ruch nie wygrywa.
opening-builds = To buduje zaznaczoną czwórkę, cel tego wariantu.
opening-heads-for = Tak nadal zmierzasz do zaznaczonej czwórki.
opening-wins-too-text = Ale w tym wariancie gra się w kolumnie { $column }, więc zapamiętaj ten ruch.
opening-set-up-text = Grozisz ponumerowanymi ruchami. Cokolwiek zrobią białe, możesz wygrać samymi groźbami.
opening-follow-up-text = Graj tuż nad każdym nowym krążkiem białych, a twoja groźba w kolumnie { $column } wygra.
opening-follow-spares-text = Gdy białe zajmą pole w ramce, zajmij inne takie. Poza tym graj tuż nad nimi. Twoja groźba w kolumnie { $column } wygra.
opening-odd-threat-text = Najpierw ataki i blokady. Potem rzędy nieparzyste w kolumnie { $column } i parzyste w innych, jeśli się da – tuż nad krążkiem białych.
opening-open-text = Możesz wymusić wygraną, ale trening nie podaje dalszych ruchów ani planu. Odtąd grasz samodzielnie.
opening-play-out = Dokończ

## Lessons

step-of = Krok { $step } z { $steps }
lesson-done = Lekcja ukończona
lesson-challenge = Wyzwanie: pokonaj Mistrza
challenge-note = Czarnymi da się to zrobić, a wskazówki są dozwolone

lesson-rules = Zasady
lesson-rules-1 = Wrzuć krążek do dowolnej kolumny.
lesson-rules-1-right = Spada na najniższe wolne pole i tam zostaje. Potem ruch ma drugi kolor.
lesson-rules-2 = Cztery w linii wygrywają. Masz trzy w kolumnie: dołóż czwarty.
lesson-rules-2-right = Cztery w kolumnie.
lesson-rules-2-wrong = Znajdź trzy czarne krążki, jeden na drugim, i dołóż czwarty.
lesson-rules-3 = Rząd też wygrywa, a ostatni krążek może trafić do środka.
lesson-rules-3-right = Luka wypełniona: cztery w rzędzie.
lesson-rules-3-wrong = Poszukaj luki między swoimi krążkami w dolnym rzędzie.
lesson-rules-4 = Teraz grasz białymi, a czarne mają trójkę. Zablokuj ją.
lesson-rules-4-right = Zablokowane. Zawsze sprawdzaj, co szykuje przeciwnik.
lesson-rules-4-wrong = Czarne wygrałyby na zaznaczonym polu.

lesson-centre = Środek
lesson-centre-1 = Tylko jeden pierwszy ruch zapewnia wygraną: na pole, przez które biegnie najwięcej linii.
lesson-centre-1-right = Każda linia pozioma i każda przekątna przechodzi przez tę kolumnę.
lesson-centre-1-wrong = Tak czarne tracą przewagę. Która kolumna jest najdalej od brzegów?
lesson-centre-2 = Białe też chcą zająć środek. Nie oddawaj go.
lesson-centre-2-right = Środkowe pola środkowej kolumny są najlepsze na planszy.
lesson-centre-2-wrong = Teraz białe zajmą kolejne pole na środku i pewna wygrana przepadnie.

lesson-double = Dwie groźby naraz
lesson-double-1 = Ułóż trzy w rzędzie, z wolnym polem po obu stronach.
lesson-double-1-right = Dwie groźby, a białe mogą zablokować tylko jedną.
lesson-double-1-wrong = Przedłuż swoją dwójkę w dolnym rzędzie, nie zostawiając luki.
lesson-double-2 = Białe zablokowały jedną stronę. Zajmij drugą.
lesson-double-2-right = Dlatego dwie groźby naraz zawsze wygrywają.
lesson-double-2-wrong = Druga strona twojej trójki jest wciąż wolna.
lesson-double-3 = Groźby mogą leżeć na różnych liniach. Znajdź ruch, który tworzy dwie.
lesson-double-3-right = Czarne nie zablokują obu zaznaczonych pól.
lesson-double-3-wrong = Poszukaj pola, na którym krzyżują się dwie twoje niedokończone linie.

lesson-stacked = Groźba nad groźbą
lesson-stacked-1 = Masz dwa zwycięskie pola, jedno tuż nad drugim. Otwórz sobie drogę do dolnego.
lesson-stacked-1-right = Białe muszą zablokować dolne, a wtedy dosięgniesz górnego.
lesson-stacked-1-wrong = Twoje dwa zwycięskie pola są w kolumnie 5. Otwórz sobie do nich drogę.
lesson-stacked-2 = Białe zablokowały dolną groźbę. Teraz wykorzystaj górną.
lesson-stacked-2-right = Blokada białych posłużyła ci za schodek.
lesson-stacked-2-wrong = Wrzuć krążek prosto na blokadę białych.
lesson-stacked-3 = Teraz zrób to samo białymi.
lesson-stacked-3-right = Czy czarne zablokują, czy nie, wygrasz w następnym ruchu.
lesson-stacked-3-wrong = Poszukaj kolumny, w której możesz wygrać na dwóch polach, jedno nad drugim.

lesson-under = Pole pod groźbą
lesson-under-1 = Białym brakuje jednego pola w rzędzie 2. Zagraj tak, by im nie pomóc.
lesson-under-1-right = Białe nie dosięgną zaznaczonego pola, dopóki ktoś nie zajmie pola pod nim.
lesson-under-1-wrong = Twój krążek to schodek, po którym białe wejdą na zaznaczone pole.
lesson-under-2 = Tutaj ten błąd popełniły czarne. Wykorzystaj to.
lesson-under-2-right = Czarny krążek podsadził twój na zwycięskie pole.
lesson-under-2-wrong = Zagraj tuż nad ostatnim krążkiem czarnych.
lesson-under-3 = Jedna kolumna to pułapka na białe. Znajdź groźbę czarnych i zagraj gdzie indziej.
lesson-under-3-right = Pole pod groźbą zostało puste.
lesson-under-3-wrong = Teraz czarne mogą dosięgnąć zaznaczonego pola i wygrać.

lesson-open-two = Blokowanie otwartej dwójki
lesson-open-two-1 = Czarne mają w dolnym rzędzie dwójkę z miejscem po obu stronach. Zablokuj ją.
lesson-open-two-1-right = Jedna strona jest zamknięta, więc czarne nie stworzą tu dwóch gróźb naraz.
lesson-open-two-1-wrong = Czarne ułożą trójkę wolną z obu stron, a ty zablokujesz tylko jedną. Zagraj tuż obok dwójki.
lesson-open-two-2 = Dwa krążki z luką pośrodku są tak samo groźne. Zablokuj je.
lesson-open-two-2-right = W luce albo tuż obok: jedno i drugie psuje otwartą trójkę.
lesson-open-two-2-wrong = Czarne wypełnią lukę i będą mieć trójkę wolną z obu stron.

lesson-diagonals = Przekątne
lesson-diagonals-1 = Możesz od razu wygrać. Spójrz na przekątne.
lesson-diagonals-1-right = Cztery po przekątnej, w górę i w prawo.
lesson-diagonals-1-wrong = Zacznij od swojego krążka w kolumnie 2 i idź po skosie w górę, w prawo.
lesson-diagonals-2 = Czarne zaraz wygrają. Znajdź przekątną i zablokuj ją.
lesson-diagonals-2-right = Przekątne biegną w dwie strony, więc sprawdzaj obie przed każdym ruchem.
lesson-diagonals-2-wrong = Czarne wygrywają na zaznaczonym polu, na szczycie przekątnej.

lesson-forcing = Wymuszone ruchy
lesson-forcing-1 = Groźbę w zasięgu trzeba zablokować, więc znasz odpowiedź. Zacznij ponumerowaną serię ruchów.
lesson-forcing-1-right = Czarne nie mają wyboru. Zobacz, co da ci ich blokada.
lesson-forcing-2 = Czarne zablokowały i znów twój ruch. Stwórz dwie groźby naraz.
lesson-forcing-2-right = Twoja pierwsza groźba przygotowała te dwie.
lesson-forcing-3 = Wygraj w trzech ruchach. Zacznij od groźby, której blokada ci pomoże.
lesson-forcing-3-right = Białe muszą zablokować, a wtedy tworzysz groźbę nad groźbą.
lesson-forcing-play = Twórz groźbę każdym ruchem, aż którejś nie da się zablokować.

lesson-defending = Obrona zawczasu
lesson-defending-1 = Zawsze sprawdzaj, co zrobiłby przeciwnik. Czarne stworzyłyby dwie groźby naraz, więc zajmij to pole przed nimi.
lesson-defending-1-right = Ruch później żadna blokada by nie pomogła.
lesson-defending-2 = Czarne szykują groźbę nad groźbą. Powstrzymaj je teraz.
lesson-defending-2-right = To była jedyna obrona. Inne ruchy przegrywają najdalej w trzech ruchach.
lesson-defending-3 = Białe szykują serię wymuszonych ruchów. Znajdź ją i udaremnij.
lesson-defending-3-right = Gdy taka seria się zacznie, nie masz już żadnego wyboru.
lesson-defending-play = Czarne szykują serię wymuszonych ruchów. Udaremnij ją i utrzymaj remis.

lesson-parity = Rzędy parzyste i nieparzyste
lesson-parity-1 = Rzędy 1, 3 i 5 sprzyjają czarnym. Stwórz groźbę w rzędzie 5, choć jeszcze tam nie sięgasz.
lesson-parity-1-right = Teraz wystarczy czekać. Gdy plansza się zapełni, to pole przypadnie tobie.
lesson-parity-1-wrong = Znajdź ruch, który da ci trzy krążki w linii z wolnym polem w rzędzie 5.
lesson-parity-2 = Końcówka innej partii: twoja groźba czeka w rzędzie 5. Nie zostaw białym bezpiecznego ruchu.
lesson-parity-2-right = Białe muszą zagrać pod twoją groźbą, a ty wygrywasz pole wyżej.
lesson-parity-2-wrong = Tak białe zajmą twoje zwycięskie pole. Lepiej zużyj ostatni zapasowy ruch.
lesson-parity-3 = Rzędy 2, 4 i 6 sprzyjają białym. Stwórz groźbę w rzędzie 4.
lesson-parity-3-right = To jedyny wygrywający ruch, a groźba jest w rzędzie białych.
lesson-parity-3-wrong = Znajdź ruch, który da ci trzy krążki w linii z wolnym polem w rzędzie 4.

lesson-squeeze = Brak bezpiecznych ruchów
lesson-squeeze-1 = Nie wolno pasować, a ruch pod groźbę przegrywa. Zajmij ostatnie bezpieczne pole.
lesson-squeeze-1-right = Gdziekolwiek zagrają teraz czarne, wygrasz pole wyżej.
lesson-squeeze-2 = Policz pozostałe bezpieczne pola i zadbaj, by ostatnie było twoje.
lesson-squeeze-2-right = Jedno dla ciebie, jedno dla czarnych, jedno dla ciebie. Potem muszą zagrać pod twoją groźbą.
lesson-squeeze-3 = Obie strony mają groźbę w tej samej kolumnie. Zmuś czarne, by ją otworzyły.
lesson-squeeze-3-right = Czarnym wcześniej skończą się bezpieczne ruchy, a twoja groźba jest niżej.
lesson-squeeze-play = Zostaw groźby na później i zużyj bezpieczne ruchy.

lesson-following = Gra krok w krok
lesson-following-1 = Po zaznaczonym ruchu wolne pola tworzą pary. Graj tuż nad każdym nowym krążkiem czarnych.
lesson-following-1-right = Górne pole każdej pary jest twoje, także to z twoją groźbą w rzędzie 4.
lesson-following-2 = Później w tej partii: czarne właśnie zagrały. Dalej graj krok w krok.
lesson-following-2-right = W końcu czarne muszą zagrać pod twoją groźbą.
lesson-following-3 = Czarne też mogą tak grać, mając groźbę w rzędzie 3 lub 5. W innych kolumnach zostaw same pary.
lesson-following-3-right = Odtąd wystarczy grać tuż nad każdym nowym krążkiem białych.
lesson-following-play = Zostaw same pary wolnych pól, a potem graj krok w krok do końca.

lesson-odd-even = Nieparzyste kontra parzyste
lesson-odd-even-1 = Białe mają groźbę w rzędzie parzystym. Groźba czarnych w nieparzystym, w innej kolumnie, zwykle jest silniejsza.
lesson-odd-even-1-right = Białym skończą się bezpieczne ruchy: będą musiały oddać swoją groźbę lub zagrać pod twoją.
lesson-odd-even-2 = Białe czekają w rzędzie 2. Stwórz w rzędzie 3 groźbę, która je przeczeka.
lesson-odd-even-2-right = Twoja nieparzysta groźba przetrwa dłużej.
lesson-odd-even-3 = W tej samej kolumnie niższa groźba działa pierwsza. Stwórz swoją tuż pod groźbą białych.
lesson-odd-even-3-right = Droga do groźby białych prowadzi przez twoją.
lesson-odd-even-play = Twoja groźba jest w rzędzie nieparzystym, a białych w parzystym. Wykorzystaj swoją.

lesson-spare = Zapasowe ruchy
lesson-spare-1 = Zapasowy ruch niczego nie psuje i oddaje kolejkę. Zagraj taki, bo twoja groźba w rzędzie 6 może poczekać.
lesson-spare-1-right = Twoja groźba zostaje, a teraz to czarne muszą znaleźć ruch.
lesson-spare-2 = Groźby obu stron czekają. Znajdź zapasowy ruch, który zachowa twoją.
lesson-spare-2-right = Obie groźby zostają, a czarnym wcześniej skończą się bezpieczne ruchy.
lesson-spare-3 = Nie każdy cichy ruch jest zapasowy. Sprawdź, co każdy z nich dałby czarnym.
lesson-spare-3-right = To jedyny ruch, który nadal wygrywa.
lesson-spare-play = Zachowaj groźbę na później i uważnie wybieraj każdy zapasowy ruch.

lesson-openings = Otwarcia
lesson-openings-1 = Czarne mogą wymusić wygraną, ale często daje ją tylko jeden ruch. Dopóki białe odpowiadają na środku, też tam graj.
lesson-openings-1-right = Każdy inny ruch by przegrał.
lesson-openings-2 = Środek jest pełny. Znajdź wygrywający ruch.
lesson-openings-2-right = Tuż obok środka, z dowolnej strony. Żadna inna kolumna nie wygrywa.
lesson-openings-3 = Białe zagrały obok ciebie i teraz środek daje tylko remis. Znajdź wygrywający ruch.
lesson-openings-3-right = Wygrywają kolumny 6 i 7. Takie ruchy trzeba znać na pamięć, a uczy ich trening otwarć.
lesson-openings-play = Otwarcie kończy się, gdy pojawia się plan. Jest tu ruch, po którym wystarczy grać krok w krok.

shortfall-unmarked = To też dobry ruch, ale w tym kroku chodzi o zaznaczony.
shortfall-out-of-reach = To tworzy dwie groźby, ale obie muszą być w zasięgu twojego następnego krążka.
shortfall-blockable = Ta groźba jest w zasięgu, więc przeciwnik po prostu ją zablokuje. Stwórz taką, która musi poczekać.
shortfall-other-column = To kolumna na te dwie groźby, ale krążek, który je tworzy, trzeba wrzucić do innej.
