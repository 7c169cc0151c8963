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
notice-adjourned = Trwała jeszcze inna partia. Została zachowana.
adjourned-resume = Wróć do niej
notice-newer-version = Twoje dane zapisała nowsza wersja, więc pozostają nietknięte. Zaktualizuj aplikację, aby znów zapisywać.
notice-storage-waiting = Zapisane partie są bezpieczne, ale czekają na część aplikacji, która się jeszcze nie wczytała. Możesz grać dalej.
notice-storage-full = Partia się nie zapisuje, bo pamięć jest pełna. Możesz grać dalej.
notice-storage-unavailable = Partia się nie zapisuje, bo dostęp do pamięci jest zablokowany. Możesz grać dalej.
notice-no-background = Komputer nie może tu myśleć w tle, więc podczas jego ruchu ekran może działać wolniej.
notice-no-book = Nie udało się wczytać księgi otwarć, więc poziom Mistrz, wskazówki i analizy będą działać wolno w pierwszych ruchach.
notice-no-language = Nie udało się wczytać twojego języka, więc na razie widzisz angielski.

## The connection

startup-failed = Nie udało się wczytać gry. Sprawdź połączenie.
startup-too-old = Ta przeglądarka jest za stara dla tej gry. Zaktualizuj ją lub użyj innej.
web-view-too-old = Składnik WebView na tym urządzeniu jest za stary dla tej gry. Na Androidzie zaktualizuj Android System WebView, a gdzie indziej – system.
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
        [heart] Serca
        [sun] Słońca
        [leaf] Liście
        [moon] Księżyce
        [bolt] Pioruny
        [drop] Krople
       *[white] Białe
    }
disc-in-column =
    { $colour ->
        [black] czarny
        [heart] serce
        [sun] słońce
        [leaf] liść
        [moon] księżyc
        [bolt] piorun
        [drop] kropla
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
mark-hands-over = Nie graj na tym polu
mark-star = Krążek ze zwycięskiej linii
mark-played = Ruch zagrany w partii
mark-look = Pole, na które warto spojrzeć
mark-on-row = Rząd { $row }: { $mark }.
mark-wins-spoken = { colour } wygrywają na tym polu
colour-lowercase =
    { $colour ->
        [black] czarne
        [heart] serca
        [sun] słońca
        [leaf] liście
        [moon] księżyce
        [bolt] pioruny
        [drop] krople
       *[white] białe
    }
mark-step-spoken = Krążek { $number } wariantu, grają { colour-lowercase }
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
        [heart] serc
        [sun] słońc
        [leaf] liści
        [moon] księżyców
        [bolt] piorunów
        [drop] kropli
       *[white] białych
    }
to-move = Ruch { colour-genitive }
turn-of = { $name }, twój ruch
black-opens = Zaczynają { colour-lowercase }
dropped-spoken = { colour } zagrały w kolumnie { $column }, w rzędzie { $row }.

you-win = Wygrywasz!
you-win-match = Wygrywasz mecz!
player-wins = Wygrana: { $name }
draw = Remis

undo = Cofnij
hint = Wskazówka
review = Analiza
resign = Poddaj się
rematch = Rewanż
new-game = Nowa partia
keep-playing = Graj dalej
resign-title = Poddać tę partię?
resign-to-computer = Wygra komputer.
resign-to-friend = Poddanie partii: { $loser }. Wygrana: { $winner }.
restart-title = Przerwać tę partię?
restart-consequence = Nie jest skończona, więc nie będzie się nikomu liczyć.
restart-confirm = Zacznij nową

opponent = Przeciwnik
vs-computer = Z komputerem
two-players = 2 graczy (lokalnie)
your-disc = Twój krążek
random = Losowo

score = Wynik: { $first } do { $second }
reset-score = Wyzeruj wynik

how-to-win-by-tap = Ułóż cztery w linii. Dotknij kolumny.
how-to-win-by-click = Ułóż cztery w linii. Kliknij kolumnę.
how-to-win-by-key = Ułóż cztery w linii. Kliknij kolumnę lub naciśnij 1–7.

## The ladder of twenty animals, and the player's level

level-heading = Poziom
level-number = Poziom { $number }
animal =
    { $number ->
        [1] Kurczak
        [2] Żaba
        [3] Mysz
        [4] Królik
        [5] Świnka
        [6] Kot
        [7] Lis
        [8] Panda
        [9] Jeleń
        [10] Pingwin
        [11] Pies
        [12] Szop
        [13] Małpa
        [14] Miś
        [15] Tygrys
        [16] Wilk
        [17] Lew
        [18] Słoń
        [19] Ośmior­nica
       *[20] Sowa
    }
level-line =
    { $number ->
        [1] Kurczak dziobie na oślep i przegapia większość trójek, nawet własnych.
        [2] Żaba zwykle widzi swoje trójki, ale przegapia większość twoich.
        [3] Mysz zwykle widzi wygraną, ale przegapia około połowy twoich trójek.
        [4] Królik przegapia około 1/3 twoich trójek, najczęściej po skosie.
        [5] Świnka przegapia około 1/5 twoich trójek, najczęściej po skosie.
        [6] Kot przegapia około 1/10 twoich trójek, najczęściej po skosie.
        [7] Lis rzadko przegapia trójkę, ale często pozwala na podwójną groźbę.
        [8] Panda widzi każdą trójkę, ale często pozwala na podwójną groźbę.
        [9] Jeleń widzi każdą trójkę, ale czasem pozwala na podwójną groźbę.
        [10] Pingwin widzi każdą trójkę i rzadko pozwala na podwójną groźbę.
        [11] Pies liczy 4 krążki naprzód, więc zwęszy podwójną groźbę.
        [12] Szop liczy 6 krążków naprzód i nie przegapi wygranej w 3 ruchach.
        [13] Małpa liczy 8 krążków naprzód i nie przegapi wygranej w 4 ruchach.
        [14] Miś liczy 10 krążków naprzód i nie przegapi wygranej w 5 ruchach.
        [15] Tygrys liczy 12 krążków naprzód i nie przegapi wygranej w 6 ruchach.
        [16] Wilk liczy 14 krążków naprzód i nie przegapi wygranej w 7 ruchach.
        [17] Lew liczy 22 krążki naprzód. Pokona go tylko dłuższy plan.
        [18] Słoń liczy 28 krążków naprzód. Pokona go tylko dłuższy plan.
        [19] Ośmior­nica liczy 30 krążków naprzód. Pokona ją tylko dłuższy plan.
       *[20] Sowa nigdy się nie myli. Pokona ją tylko bezbłędna gra czarnymi.
    }
rung = { $name }, poziom { $number }
rung-named = { $name }, poziom { $number }, { level }
beaten = Pokonano.
animal-thinking = { $name } myśli
animals-beaten = Pokonane zwierzęta: { $beaten } z 20
play-animal = Zagraj: { $name }
match-strength = Dopasuj do mnie
invite-friend = Zagraj ze znajomym
first-win = { $name } przegrywa z tobą pierwszy raz
level-unsettled = Ustalam twój poziom
level-next = Teraz: { $name }.
level-unsettled-why = Pojawi się po kilku wyrównanych partiach bez wskazówek i cofania.
level-rose = Awansujesz na poziom { $now }
level-fell = Twój poziom to teraz { $now }
level-is = Twój poziom to { $now }
level-progress = Droga do poziomu { $number }
level-peer = Grasz mniej więcej jak { $name }
restart-lost = Nie powstrzymasz już wygranej komputera, więc partia będzie się liczyć jako porażka.
practice = Trening
practice-hint = Po wskazówce ta partia to trening
practice-undo = Po cofnięciu ta partia to trening
practice-warning = Po ostrzeżeniu ta partia to trening
practice-played-on = Gra z gotowej pozycji to trening
practice-win = Wygrana się liczy. Reszta to trening
practice-loss = Porażka się liczy. Reszta to trening
practice-draw = Remis się liczy. Reszta to trening
counted-win = liczona jako wygrana
counted-loss = liczona jako porażka
counted-draw = liczona jako remis
restart-practice = Do twojego poziomu liczy się jej pierwszy wynik, zapisany w zakładce „Partie”.
restart-over = Właśnie się skończyła i jest w zakładce „Partie”.
offer-after-wins =
    { $count ->
        [3] Trzy wygrane z rzędu
        [one] { $count } wygrana z rzędu
        [few] { $count } wygrane z rzędu
       *[many] { $count } wygranych z rzędu
    }
offer-after-losses =
    { $count ->
        [3] Trzy porażki z rzędu
        [one] { $count } porażka z rzędu
        [few] { $count } porażki z rzędu
       *[many] { $count } porażek z rzędu
    }
offer-animal = Spróbuj: { $name }
your-level = Twój poziom
level-graph = Zmiany twojego poziomu, od { $before } do { $now }
used-warnings = z ostrzeżeniami
played-on = dograna z pozycji
sight = Jak często to widzisz
sight-upright = Trójka w kolumnie
sight-across = Trójka w rzędzie
sight-diagonal = Trójka po skosie
sight-under = Ruch, który oddaje wygraną
sight-double = Dwie groźby naraz
practise-threes = Ćwicz dostrzeganie trójek
practise-diagonals = Ćwicz przekątne
practise-double = Ćwicz dwie groźby naraz
practise-under = Ćwicz, jak nie oddać wygranej

## Two people at one device

recent-names = Ostatnie imiona
disc-heading = Krążek
black-and-white = Czarne i białe
colour-instrumental =
    { $colour ->
        [black] czarnymi
        [heart] sercami
        [sun] słońcami
        [leaf] liśćmi
        [moon] księżycami
        [bolt] piorunami
        [drop] kroplami
       *[white] białymi
    }
disc-given = Aby krążki się różniły, grasz { colour-instrumental }.
help-heading = Pomoc
name-renames = Po zmianie imienia wynik i partie zostają.
name-seats = { $name } jest już na liście graczy i zajmie to miejsce.
someone-else = Gra ktoś inny
new-person = Nowy gracz
seat-title = Zmienić graczy?
seat-confirm = Zmień
who-starts = Kto zaczyna
who-resigns = Kto się poddaje
help-for = Pomoc: { $name }
help-none = Bez pomocy
help-threats = Groźby
help-traps = Pułapki
help-note = Podczas twojego ruchu strzałka pokazuje, gdzie wygrać lub zablokować, a krzyżyk – gdzie nie grać. „Pułapki” widzą też podwójne groźby.
match-heading = Mecz
match-open = Otwarty
match-first-to = Do { $wins }
match-won = Wygrana w meczu: { $name }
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

## Playing by link, with a friend who is far away

by-link = Przez link
link-disc = Twój krążek
friend = Znajomy
friend-name = Imię znajomego (opcjonalnie)
link-note = Po każdym ruchu wysyłasz znajomemu link na dowolnym czacie. Te partie znajdziesz w zakładce „Partie”.
link-game = Partia przez link
link-games = Partie przez link
link-edit = Opcje tej partii
pairing-link = { colour } kontra { $name }, przez link
send-move = Wyślij ruch
link-open = Wrzuć krążek i wyślij ruch
link-ready = Gotowe do wysłania
link-send-or-undo = Możesz cofnąć ruch, dopóki go nie wyślesz
link-send-invitation = Wyślij link, a znajomy zacznie
link-send-result = Wyślij link, aby znajomy zobaczył wynik.
link-their-turn = Teraz gra { $name }
link-waiting = Otwórz link z odpowiedzią lub skopiuj go i naciśnij „Wklej”
link-old = To starszy link. Widzisz najnowszą pozycję.
link-resign = Znajomy wygra, gdy wyślesz link.
link-remove = Zniknie z tego urządzenia, a znajomy nie dostanie o tym wiadomości.
paste = Wklej
paste-letters =
    { $games ->
        [one] Partia przez link
        [few] { $games } partie przez link
       *[many] { $games } partii przez link
    }
link-copied = Skopiowano. Teraz wyślij to znajomemu na czacie.
link-copy-by-hand = Zaznacz wiadomość powyżej, skopiuj ją i wyślij znajomemu.
link-invited = Znajomy zaprasza cię do gry. Wrzuć krążek i odeślij swój ruch. Cztery w linii wygrywają.
link-invited-by = { $name } zaprasza cię do gry. Wrzuć krążek i odeślij swój ruch. Cztery w linii wygrywają.
link-guessed-side = To twój własny link? Zmień stronę
link-which-side = Na tym urządzeniu grasz { colour-instrumental }, a ten link pochodzi właśnie od tej strony. Niczego nie zmieniono.
link-other-side = Gram { colour-instrumental }
link-swap-sides = Zmień stronę: gram { colour-instrumental }
link-add-name = Dodaj swoje imię
link-own-name = Twoje imię, dla znajomego (opcjonalnie)
link-deleted = Ta partia została przez ciebie usunięta z tego urządzenia.
link-bring-back = Przywróć ją
link-offer-rematch = Koniec. Rewanż?
link-due = { $name } czeka na ciebie
links-due =
    { $games ->
        [one] Czeka { $games } partia przez link
        [few] Czekają { $games } partie przez link
       *[many] Czeka { $games } partii przez link
    }
link-to-app = Graj dalej w aplikacji
link-to-app-note = Jeśli masz aplikację Cztery w rzędzie, otwórz w niej tę partię. Jeśli masz grę dodaną do ekranu głównego, skopiuj partię i wybierz tam „Wklej partię” w zakładce „Partie”.
link-open-app = Otwórz aplikację
link-not-copied = Nie udało się skopiować.
message-invitation = Zagrajmy w Cztery w rzędzie!
message-you-open = Ty zaczynasz.
message-moved = Wrzucam krążek do kolumny { $column }. Twój ruch!
message-won = Wrzucam krążek do kolumny { $column } i wygrywam!
message-drawn = Wrzucam ostatni krążek do kolumny { $column }. Remis!
message-resigned = Poddaję się. Wygrywasz!
link-without-site = W grze Cztery w rzędzie wybierz „Wklej partię” w zakładce „Partie” i wklej tę wiadomość.
link-cut-short = Ten link jest ucięty, więc niczego nie zmieniono. Poproś o ponowne wysłanie.
link-altered = Ten link został po drodze zniekształcony, więc niczego nie zmieniono. Poproś o ponowne wysłanie.
link-contradicts = Ruchy w tym linku różnią się od partii na tym urządzeniu, więc niczego nie zmieniono.
link-not-made-here = Ten link zawiera twój ruch, którego nie wykonano na tym urządzeniu, więc niczego nie zmieniono.
link-open-own = Otwórz partię
link-unknown = Tej partii nie ma na tym urządzeniu. Otwórz najnowszy link od znajomego.
copy = Kopiuj

## The coach

hint-pending = Szukam najlepszego ruchu…
in-moves =
    { $moves ->
        [one] w { $moves } ruchu
        [few] w { $moves } ruchach
       *[many] w { $moves } ruchach
    }
hint-wins-in = To wygrana { in-moves }.
hint-draws = To utrzymuje remis.
hint-none-better = Nie ma lepszego ruchu.
but-loses = Ale { colour-lowercase } i tak mogą wymusić wygraną.
but-wins-in = Ale { colour-lowercase } i tak mogą od razu wygrać w kolumnie { $column }.
but-wins-above = Ale wtedy { colour-lowercase } mogą wygrać pole wyżej.
allows-draw = Kolumna { $column } daje tylko remis.
allows-slower-win = Kolumna { $column } też wygrywa, ale { in-moves }.

forecast-win =
    { $moves ->
        [1] { colour } mogą od razu wygrać
       *[other] { colour } mogą wygrać { in-moves }
    }
forecast-draw = Remis przy najlepszej grze
colour-wins = { colour } wygrywają

as-sentence = { $heading }.
side-by-side = { $first } · { $next }

clue-own = Zobacz, co może powstać z twoich zaznaczonych krążków.
clue-theirs = Zobacz, co może powstać z zaznaczonych krążków { colour-genitive }.
clue-region = Spójrz na zaznaczone pola.
clue-more = Kolejna wskazówka zdradzi ruch.

move-to-play = Zagraj w kolumnie { $column }.
move-in-reply = { colour } mogą odpowiedzieć w kolumnie { $column }.
reply-wins-now = { colour } mogą wtedy od razu wygrać w kolumnie { $column }.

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
        [heart] sercom
        [sun] słońcom
        [leaf] liściom
        [moon] księżycom
        [bolt] piorunom
        [drop] kroplom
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
why-pending = Sprawdzam dlaczego…
why-any-wins = Tu każdy ruch zachowuje wygraną.
why-any-draws = Tu każdy ruch utrzymuje remis.
why-most-win =
    { $cells ->
        [1] Większość ruchów zachowuje wygraną, ale unikaj pola z krzyżykiem.
       *[other] Większość ruchów zachowuje wygraną, ale unikaj pól z krzyżykiem.
    }
why-most-draw =
    { $cells ->
        [1] Większość ruchów utrzymuje remis, ale unikaj pola z krzyżykiem.
       *[other] Większość ruchów utrzymuje remis, ale unikaj pól z krzyżykiem.
    }
why-opening-centre = To znany ruch w otwarciu. Zajmuje środek, potrzebny każdej czwórce poziomej i ukośnej.
why-opening-four = To znany ruch w otwarciu. Jego cel to zaznaczona czwórka.
why-opening-defence = To znany ruch w otwarciu. Ma powstrzymać { colour-lowercase }.
why-wins-slowly = Przy najlepszej grze to wygrywa { in-moves }.
why-last-column = Nie została żadna inna kolumna.
why-dead-draw = Nikt już nie może ułożyć czwórki.

ends-double = Najlepsza gra kończy się dwiema groźbami naraz.
ends-stacked = Najlepsza gra kończy się groźbą nad groźbą.
ends-squeeze = Przy najlepszej grze { colour-dative } skończą się bezpieczne ruchy.

## The fours that are enough

fours-title =
    { $fours ->
        [1] Jedna czwórka daje { colour-dative } wygraną
        [2] Dwie czwórki dają { colour-dative } wygraną
        [3] Trzy czwórki dają { colour-dative } wygraną
        [4] Cztery czwórki dają { colour-dative } wygraną
       *[other] Pięć czwórek daje { colour-dative } wygraną
    }
fours-no-other = { colour } nie potrzebują innych.
fours-builds =
    { $fours ->
        [1] To buduje zaznaczoną czwórkę.
       *[other] To dokłada krążek do zaznaczonych czwórek.
    }
fours-forces =
    { $fours ->
        [1] To wymusza blokadę w drodze do zaznaczonej czwórki.
       *[other] To wymusza blokadę w drodze do zaznaczonych czwórek.
    }
fours-guards =
    { $fours ->
        [1] To nie daje { colour-dative } stworzyć tam groźby, a zaznaczona czwórka czeka.
       *[other] To nie daje { colour-dative } stworzyć tam groźby, a zaznaczone czwórki czekają.
    }
fours-climbs =
    { $fours ->
        [1] To wypełnia kolumnę w stronę zaznaczonej czwórki.
       *[other] To wypełnia kolumnę w stronę zaznaczonych czwórek.
    }
fours-waits =
    { $fours ->
        [1] To ruch na przeczekanie: omija pola pod zaznaczoną czwórką.
       *[other] To ruch na przeczekanie: omija pola pod zaznaczonymi czwórkami.
    }
fours-keeps =
    { $fours ->
        [1] To nadal prowadzi do zaznaczonej czwórki.
       *[other] To nadal prowadzi do zaznaczonych czwórek.
    }
fours-stop-one = Przy najlepszej grze { colour-lowercase } jej nie zatrzymają.
fours-stop-either = { colour } mogą zatrzymać dowolną z nich, ale nie obie.
fours-stop-both = Przy najlepszej grze { colour-lowercase } nie zatrzymają obu.
fours-stop-all = Przy najlepszej grze { colour-lowercase } nie zatrzymają wszystkich.
marked-four-accusative =
    { $fours ->
        [1] zaznaczoną czwórkę
       *[other] jedną z zaznaczonych czwórek
    }
fours-let-through = { colour } mogą wtedy wymusić { marked-four-accusative }.
fours-pitfall = Kolumna { $column } pozwoliłaby { colour-dative } wymusić { marked-four-accusative }.
remedy-spoils =
    { $fours ->
        [1] Kolumna { $column } ją psuje.
       *[other] Kolumna { $column } psuje jedną z nich.
    }
remedy-keeps-out =
    { $fours ->
        [1] Kolumna { $column } omija pola pod nią.
       *[other] Kolumna { $column } omija pola pod nimi.
    }
remedy-forestalls = Kolumna { $column } zajmuje pole, od którego zaczęłyby { colour-lowercase }.
remedy-threatens = Kolumna { $column } odpowiada własną groźbą.
remedy-escapes = Po ruchu w kolumnie { $column } { colour-lowercase } już nie mogą.

## What is wrong with a move, as headings with no full stop

fault-unblocked = Kolumna { $column } nie blokuje czwórki
fault-poisoned = Kolumna { $column } to ruch pod groźbę
fault-double = Kolumna { $column } pozwala na dwie groźby naraz
fault-stacked = Kolumna { $column } pozwala na groźbę nad groźbą
fault-squeeze = Kolumna { $column } pozwala { colour-dative } doczekać wygranej
fault-loses = Kolumna { $column } pozwala { colour-dative } wymusić wygraną
fault-sooner = Kolumna { $column } przegrywa szybciej

## Show me

show-me = Pokaż
line-skip = Przewiń
line-title = Najlepsza gra
forecast-next = Nic nie zatrzyma { colour-genitive }
line-step = { $number } z { $total }: { colour-lowercase } grają w kolumnie { $column }.
line-start = Idź naprzód, aby zobaczyć kolejne ruchy.
finish-double = { colour } nie zablokują obu gróźb.
finish-stacked = Jeśli { colour-lowercase } zablokują, przeciwnik wygra pole wyżej.
finish-squeeze = Gdziekolwiek zagrają teraz { colour-lowercase }, przeciwnik wygra pole wyżej.

## Warn me

look-again = Przemyśl
play-anyway = Graj mimo to
warning-misses-four = Możesz od razu wygrać, ale nie w kolumnie { $column }.
warning-misses = Możesz tu wygrać, ale nie w kolumnie { $column }.

## The verdict

story-subject =
    { $who ->
        [you] Ty
       *[named] { $name }
    }
story-owner =
    { $who ->
        [you] Twoje
       *[named] { $name }:
    }
line-kind =
    { $line ->
        [column] w pionie
        [diagonal] po skosie
       *[row] w poziomie
    }

verdict-missed-four = Umknęła ci własna czwórka.
verdict-unblocked = { $other } kończy czwórkę { line-kind }: zabrakło twojej blokady.
verdict-under = { $other } kończy czwórkę { line-kind } tuż nad twoim krążkiem.
verdict-let-double = Po twoim ruchu { $other } tworzy dwie groźby naraz.
verdict-let-stacked = Po twoim ruchu { $other } tworzy groźbę nad groźbą.
verdict-led-to-double = Po twoim zaznaczonym ruchu { $other } dochodzi do dwóch gróźb naraz.
verdict-led-to-stacked = Po twoim zaznaczonym ruchu { $other } dochodzi do groźby nad groźbą.
verdict-led-to-squeeze = Po twoim zaznaczonym ruchu { $other } czeka, aż zabraknie ci bezpiecznych pól.
verdict-led-to-loss = Po twoim zaznaczonym ruchu { $other } może wymusić wygraną.
verdict-led-to-fours = Po twoim zaznaczonym ruchu { $other } może wymusić { marked-four-accusative }.
verdict-nothing = Żaden twój ruch nie uratowałby tej partii.
verdict-gave-up = Poddajesz partię, choć nie była przegrana.
verdict-resigned-lost = Poddajesz partię: po twoim zaznaczonym ruchu { $other } ma drogę do wygranej.
verdict-resigned-missed-four = Poddajesz partię po przegapieniu własnej czwórki.
verdict-gift-unblocked = { $other } nie blokuje twojej czwórki { line-kind }.
verdict-gift-under = { $other } gra pod twoją czwórką { line-kind }.
verdict-double =
    { $who ->
        [you] Tworzysz dwie groźby naraz.
       *[named] { $name }: dwie groźby naraz.
    }
verdict-stacked =
    { $who ->
        [you] Tworzysz dwie groźby, jedną nad drugą.
       *[named] { $name }: dwie groźby, jedna nad drugą.
    }
verdict-squeeze =
    { $who ->
        [you] Twoja groźba czekała, aż zabrakło bezpiecznych ruchów.
       *[named] { $name }: groźba czekała, aż zabrakło bezpiecznych ruchów.
    }
verdict-waited =
    { $who ->
        [you] Twoja czwórka { line-kind } czekała, aż dało się ją dokończyć.
       *[named] { $name }: czwórka { line-kind } czekała, aż dało się ją dokończyć.
    }
verdict-four =
    { $who ->
        [you] Masz czwórkę { line-kind }.
       *[named] { $name }: czwórka { line-kind }.
    }
verdict-lines =
    { $who ->
        [you] Kończysz kilka linii jednym krążkiem.
       *[named] { $name }: kilka linii jednym krążkiem.
    }
verdict-draw = Plansza jest pełna, a każda czwórka zablokowana.
verdict-resigned =
    { $who ->
        [you] Poddajesz partię.
       *[named] { $name }: poddanie partii.
    }
verdict-time =
    { $who ->
        [you] Skończył ci się czas.
       *[named] { $name }: koniec czasu.
    }

habit-four = Zawsze najpierw szukaj swojej czwórki.
habit-block = Przed ruchem szukaj trójki do zablokowania.
habit-diagonals = Przed ruchem sprawdź obie przekątne.
habit-above = Przed ruchem spójrz na pole wyżej.
habit-open-two = Blokuj dwójkę otwartą z obu stron.
habit-doubles = Sprawdzaj, czy następny ruch rywala może dać dwie groźby.
habit-stacks = Uważaj na dwie linie z końcem w tej samej kolumnie.
habit-waiting = Blokuj trójki wcześnie, nawet te, które czekają.
habit-ask = Co ruch sprawdzaj, co buduje przeciwnik.
habit-attack = Szukaj ruchu, który tworzy dwie groźby.
habit-keep = Nie graj pod własnymi groźbami.
habit-build = Wybierz wciąż możliwą czwórkę i ją buduj.
habit-centre = Na początku graj blisko środka.
habit-opening = Poznaj pierwsze ruchy: jeden błąd może przegrać.
habit-black = Zaczynaj: tylko wtedy wymusisz wygraną.
habit-play-on = Graj, aż zobaczysz, jak przegrasz.

## Review

review-pending = Sprawdzam każdy ruch…
review-up-to-fault = Przeanalizuj partię do tego miejsca
graph = Ruch
graph-title =
    { $who ->
        [you] Szanse: ty kontra { $other }
       *[named] Szanse: { $name } kontra { $other }
    }
graph-move = Ruch { $number } z { $total }
graph-start = Początek
story-place = Moment { $number } z { $total }
story-dropped =
    { $who ->
        [you] Grasz w kolumnie { $column }.
       *[named] { story-subject }: ruch w kolumnie { $column }.
    }
story-chances = { story-owner } szanse to około { $percent }%.

story-won =
    { $who ->
        [you] Wygrywasz
       *[named] Wygrana: { $name }
    }
story-slipped = { $other }: wpadka
story-unfinished = Ta partia jeszcze trwa
story-find =
    { $who ->
        [you] Znajdujesz zwycięski pomysł
       *[named] { $name }: zwycięski pomysł
    }
story-unblocked =
    { $who ->
        [you] Nie blokujesz groźby
       *[named] { $name }: brak blokady
    }
story-under =
    { $who ->
        [you] Grasz pod groźbą
       *[named] { $name }: ruch pod groźbę
    }
story-missed-four =
    { $who ->
        [you] Przegapiasz czwórkę
       *[named] { $name }: przegapiona czwórka
    }
story-missed-win =
    { $who ->
        [you] Przegapiasz pewną wygraną
       *[named] { $name }: przegapiona pewna wygrana
    }
story-allowed-two =
    { $who ->
        [you] Pozwalasz na dwie groźby
       *[named] { $name }: dopuszczone dwie groźby
    }
story-missed-plan =
    { $who ->
        [you] Przegapiasz zwycięski plan
       *[named] { $name }: przegapiony zwycięski plan
    }
story-allowed-attack =
    { $who ->
        [you] Pozwalasz na atak
       *[named] { $name }: dopuszczony atak
    }
story-allowed-win =
    { $who ->
        [you] Pozwalasz wymusić wygraną ({ $other })
       *[named] { $name }: wygrana oddana przeciwnikowi ({ $other })
    }
story-wasted =
    { $who ->
        [you] Tracisz groźbę
       *[named] { $name }: stracona groźba
    }
story-edge =
    { $who ->
        [you] Grasz przy brzegu
       *[named] { $name }: ruch przy brzegu
    }
story-invited =
    { $who ->
        [you] Pozwalasz na groźbę ({ $other })
       *[named] { $name }: dopuszczona groźba ({ $other })
    }
story-unmade =
    { $who ->
        [you] Przegapiasz okazję do groźby
       *[named] { $name }: przegapiona okazja do groźby
    }
story-drift =
    { $who ->
        [you] Masz tu lepszy ruch
       *[named] { $name }: był lepszy ruch
    }
story-wrong = Nie kolumna { $column }
story-told = Lepsza była kolumna { $column }

idea-unblocked = { $other }: do czwórki { line-kind } brakuje jednego krążka.
idea-under = { $other }: czwórka { line-kind } kończy się pole wyżej.
idea-missed-four = Do zaznaczonych krążków brakuje tylko jednego.
idea-missed-double = Jeden krążek tworzy dwie groźby naraz.
idea-missed-stacked = Jeden krążek tworzy groźbę tuż nad groźbą.
idea-missed-run = Przeciwnik ({ $other }) musi blokować groźbę za groźbą, aż któraś wygra.
idea-missed-short = Znaki wskazują wygraną w { $count } ruchach.
idea-allowed-double = Przeciwnik ({ $other }) może zagrać w kolumnie { $column } i stworzyć dwie groźby naraz.
idea-allowed-stacked = Przeciwnik ({ $other }) może zagrać w kolumnie { $column } i stworzyć groźbę nad groźbą.
idea-allowed-run = Przeciwnik ({ $other }) może zacząć od kolumny { $column } i grozić aż do wygranej.
idea-allowed-short = Przeciwnik ({ $other }) może zacząć od kolumny { $column } i wymusić wygraną w { $count } ruchach.
idea-missed-fours =
    { $count ->
        [1] Po dobrym ruchu przeciwnik ({ $other }) nie zatrzyma zaznaczonej czwórki.
       *[other] Po dobrym ruchu przeciwnik ({ $other }) nie zatrzyma wszystkich zaznaczonych czwórek.
    }
idea-allowed-fours =
    { $count ->
        [1] Przy najlepszej grze przeciwnik ({ $other }) ułoży zaznaczoną czwórkę.
       *[other] Przy najlepszej grze przeciwnik ({ $other }) ułoży jedną z zaznaczonych czwórek.
    }
idea-wasted = Po ruchu pod rombem przeciwnik ({ $other }) może go zablokować.
idea-edge = Krążek bliżej środka pasuje do większej liczby czwórek.
idea-invited = Przeciwnik ({ $other }) może zagrać w kolumnie { $column } i zabraknie mu tylko rombu.
idea-unmade = Jeszcze jeden krążek i zaznaczone stworzą groźbę.
idea-drift = Jedno z zaznaczonych pól daje większe szanse.
story-ask = Znajdź lepszy ruch.
story-ask-block = Znajdź blokadę.
story-ask-under = Znajdź ruch, który zostawi to pole poza zasięgiem.
story-ask-win = Znajdź ten ruch.
story-ask-again = Spróbuj innej kolumny.
story-then-four = Wtedy przeciwnik ({ $other }) wygrywa na rombie.
story-not-the-win = To nie jest droga do wygranej.

story-find-waiting = Tak powstała groźba, która mogła czekać, aż zabraknie bezpiecznych ruchów.
story-sets-up = To przygotowuje atak, którego przeciwnik ({ $other }) nie zatrzyma.
story-blocks = To blokuje czwórkę przeciwnika ({ $other }).
story-stops = To zatrzymuje atak przeciwnika ({ $other }).
story-keeps-out = To zostawia groźbę poza zasięgiem.
story-keeps-threat = To zachowuje groźbę na później.
story-escapes = Wtedy przeciwnik ({ $other }) nie wymusi wygranej.
story-enough = To, co zaznaczono, wystarczy wtedy, by wymusić wygraną.
story-gain = { story-owner } szanse rosną z około { $from }% do { $to }%.
story-keeps-win = Po tym ruchu nadal da się wymusić wygraną.
story-still-hard = Nadal jest ciężko, ale przeciwnik ({ $other }) ma trudniejsze zadanie.

story-line-win =
    { $who ->
        [you] Jak wygrywasz
       *[named] { $name }: droga do wygranej
    }
story-line-next =
    { $who ->
        [you] Teraz grasz w kolumnie { $column }.
       *[named] Teraz { $name }: kolumna { $column }.
    }
story-line-end = Tu wariant się kończy.

next-time = Następnym razem
next-time-toll = Ten błąd kosztował cię { $lost } z { $games } ostatnich partii.
next-time-lesson = Lekcja
next-time-every-move = Przejrzyj każdy ruch

step-back = Wstecz
step-forward = Naprzód
try-again = Jeszcze raz
play-on = Graj dalej

try-prompt = Znajdź lepszy ruch { colour-genitive }
try-wrong = To nie ten ruch
try-right = Tak, to ten ruch!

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

try-right-stubborn = Tak, to przedłuża obronę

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
analysis-delete-title = Usunąć { analysis-size }?
analysis-delete-consequence = Tego nie da się cofnąć.
analysis-save = Zapisz pod nazwą
analysis-name = Nazwa
analysis-name-taken = Ta nazwa jest zajęta.
analysis-save-confirm = Zapisz
analysis-open = Zapisane i ostatnie
analysis-kept = Każdy sprawdzony wariant zostaje, dopóki go nie usuniesz.
analysis-unsaved = Swobodna analiza
analysis-of-game = Partia { $moves }
analysis-of-position = Z pozycji
analysis-size =
    { $moves ->
        [one] { $moves } krążek
        [few] { $moves } krążki
       *[many] { $moves } krążków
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
result-player-won = Wygrana: { $name }
pairing-computer = { colour } kontra { $name }, poziom { $number }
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
paste-not-a-column = Krążek { $number }: „{ $character }” to nie kolumna. Kolumny to 1–7 lub a–g.
paste-column-full = Krążek { $number }: kolumna { $column } jest pełna.
paste-game-over = Krążek { $number }: partia już się skończyła.
paste-wrong-row = Krążek { $number }: ląduje w rzędzie { $landing }, a nie { $written }.
paste-mixed = Krążek { $number }: cyfry, litery i pola są pomieszane, więc cyfra może oznaczać kolumnę lub rząd. Użyj jednego zapisu.
paste-numbering = Krążek { $number }: liczba z kropką może oznaczać kolumnę lub numer ruchu. Ponumeruj ruchy po kolei albo usuń kropki.
paste-empty = W tym tekście nie ma ruchów.
paste-too-long = Ten tekst ma ponad 64 KiB – o wiele za dużo jak na partię.

## The paste box

paste-invitation = Link, plansza narysowana tekstem albo ruchy, np. 4453 lub d1 d2 e1 c1
paste-read-as = Odczytano jako:
paste-joined = Wiersze połączono w jedną partię.
paste-row-numbers = Pierwszą liczbę w każdym rzędzie uznano za jego numer.
paste-from-zero = Kolumny policzono od 0.
paste-order = Rysunek nie podaje kolejności ruchów, więc dobrano pasującą.
paste-first = { $symbol } zaczyna, więc gra tu czarnymi.
paste-bottom-first = Rysunek odczytano od dolnego rzędu w górę.
paste-passed-over = Pominięto: { $text }
paste-either = To może być { $one } lub { $other }. Wybierz jedno.
paste-choose = Otwórz { $moves }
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
puzzle-easier = Łatwiejsze
puzzle-easier-note = Też liczy się do serii
puzzle-practice = Trening
practice-note = Zadania na twoim poziomie
puzzle = Zadanie
puzzles-missed = Do poprawki
puzzle-missed = Poprawka { $number }
look-up-title = Podejrzeć odpowiedź?
look-up-cost = Widać ją na planszy do analizy, więc zadanie będzie niezaliczone.
look-up-daily = Widać ją na planszy do analizy, więc zadanie będzie niezaliczone i nie wliczy się do serii.
look-up-confirm = Podejrzyj
look-up-decline = Próbuj dalej
daily-revealed = Odpowiedź odkryta, bez serii
daily-streak =
    { $days ->
        [0] Rozwiąż je, aby zacząć serię
        [one] Seria: { $days } dzień
        [few] Seria: { $days } dni
       *[many] Seria: { $days } dni
    }
practice-count = Ukończono { $finished } z { $total }
daily-solved = Dziś rozwiązane
share-puzzle = Udostępnij to zadanie
puzzle-open = Rozwiąż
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
        [double] podwójna groźba
        [stacked] groźba nad groźbą
        [forcing] wymuszone ruchy
        [quiet] cichy ruch, który przygotowuje atak
        [waiting] gra na przeczekanie
        [following] gra krok w krok
       *[threes] dokończenie linii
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
export-too-large = Danych jest więcej, niż zmieści jedna kopia zapasowa (200 MB). Najpierw usuń część partii.
export-failed = Nie udało się zapisać pliku w folderze Pobrane ani w folderze domowym.
export-not-offered = Nie udało się utworzyć pliku lub otworzyć menu udostępniania. Sprawdź, czy w telefonie jest wolne miejsce.
imported =
    { $games ->
        [0] Zaimportowano kopię. Nie było w niej nowych partii.
        [one] Zaimportowano kopię, a w niej { $games } nową partię.
        [few] Zaimportowano kopię, a w niej { $games } nowe partie.
       *[many] Zaimportowano kopię, a w niej { $games } nowych partii.
    }
import-unreadable = Nie udało się otworzyć pliku.
import-too-large = To ponad 200 MB – za dużo jak na kopię zapasową.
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

## Today

today = Dziś
today-day = Dzień { $day }
today-offer = Dziś: 5 minut · dzień { $day }
today-start = Zacznij
today-planning = Przeglądam twoje ostatnie partie…
today-progress = Ukończono { $done } z { $total }
today-positions =
    { $count ->
        [one] { $count } pozycja do poprawki
        [few] { $count } pozycje do poprawki
       *[many] { $count } pozycji do poprawki
    }
today-lessons =
    { $count ->
        [one] { $count } lekcja
        [few] { $count } lekcje
       *[many] { $count } lekcji
    }
today-lines = Warianty otwarć
today-puzzles =
    { $count ->
        [one] { $count } zadanie
        [few] { $count } zadania
       *[many] { $count } zadań
    }
today-own = Z twoich partii
today-missed = Zadanie do poprawki
today-done = Na dziś gotowe
gain-lesson = Opanowana lekcja: { $lesson }
gain-openings = Znane ci pozycje z otwarć: { $known }
gain-positions =
    { $count ->
        [one] { $count } poprawiona pozycja
        [few] { $count } poprawione pozycje
       *[many] { $count } poprawionych pozycji
    }
gain-puzzles =
    { $count ->
        [one] { $count } zadanie rozwiązane za pierwszym razem
        [few] { $count } zadania rozwiązane za pierwszym razem
       *[many] { $count } zadań rozwiązanych za pierwszym razem
    }
gain-missed = To, co nie wyszło, jeszcze wróci
comes-back = Ta pozycja wróci
comes-back-tomorrow = Od jutra, w „Dziś”
comes-back-later = W „Dziś”, gdy przyjdzie jej kolej

## Beat Perfect

challenge = Pokonaj Mistrza
challenge-intro = Czarne mogą wymusić wygraną. Utrzymaj ją jak najdłużej.
for-moves =
    { $moves ->
        [one] przez { $moves } ruch
        [few] przez { $moves } ruchy
       *[many] przez { $moves } ruchów
    }
challenge-holding = Utrzymujesz wygraną już { for-moves }.
challenge-held = Wygrana utrzymana { for-moves }
challenge-best =
    { $moves ->
        [0] Czarnymi da się to zrobić
       *[other] Rekord: wygrana utrzymana { for-moves }
    }
challenge-is-best = Twój najlepszy wynik
challenge-practice = Po wskazówce lub błędzie to trening
challenge-restart = Od nowa
challenge-won = Mistrz pokonany

## Learn

guide = Zasady i rady
path = Twoja ścieżka
path-done = Ukończono { $done } z { $total }
path-shown = Widać to w twoich partiach
path-costly =
    { $games ->
        [one] To kosztowało cię { $games } partię
        [few] To kosztowało cię { $games } partie
       *[many] To kosztowało cię { $games } partii
    }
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
faq-levels-text = Jest ich dwadzieścia, a każdy to zwierzę. Najniższe przegapiają trójki jak dziecko, środkowe wpadają w pułapki, a najwyższe przegrywają tylko z dalekimi planami. Łatwy to Mysz, Średni – Pies, Trudny – Wilk, a Mistrz – Sowa. „Dopasuj do mnie” przed każdą partią wybiera zwierzę, z którym gra będzie wyrównana. Na wolnym telefonie każdy poziom gra równie dobrze.
faq-two = Czy dwie osoby mogą grać na jednym telefonie?
faq-two-text = Tak. Wybierz „Nowa partia”, potem „2 graczy (lokalnie)” i podawajcie sobie telefon. Możecie rozegrać mecz, użyć zegara lub włączyć pomoc dla słabszego gracza. Jeśli znajomy jest daleko, wybierz „Przez link”.

continue = Kontynuuj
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
drill-title = Gra z Mistrzem
drill-preparing = Ustawiam pozycję…
drill-draw-task = Utrzymaj remis dla { colour-genitive }
drill-win-detail = Dobry jest każdy ruch, który zachowuje wygraną.
drill-draw-detail = Dobry jest każdy ruch, który nie przegrywa.
drill-mend-detail = Tu jedna z twoich partii przybrała zły obrót.
drill-won = Wygrywasz!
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
openings-limits = Gdzie kończą się warianty w treningu otwarć?
openings-limits-text = Cokolwiek odpowiedzą poziomy Trudny i Mistrz, ruchy z treningu prowadzą do planu z lekcji lub kończą się ruch przed nim. Pozostałe warianty to odpowiedzi na prawdopodobne ruchy ludzi. Gdy białe od nich odejdą, nadal możesz wymusić wygraną, ale ruchy musisz znaleźć samodzielnie.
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
opening-odd-threat-text = Nie graj pod nią. Wygraj groźbami, jeśli możesz, i nie pozwól na to białym. Inaczej rzędy nieparzyste w kolumnie { $column } i parzyste w innych, najlepiej nad białymi.
opening-open-text = Możesz wymusić wygraną, ale trening nie podaje dalszych ruchów ani planu. Odtąd grasz samodzielnie.
opening-play-out = Dokończ

## Lessons

step-of = Krok { $step } z { $steps }
watch-again = Obejrzyj znów
lesson-done = Lekcja ukończona

lesson-rules = Ułóż cztery, zablokuj trzy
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
lesson-forcing-3 = Wygraj w trzech ruchach. Zacznij od groźby, którą białe muszą zablokować.
lesson-forcing-3-right = Białe muszą zablokować i nie zatrzymają już twojej groźby nad groźbą w kolumnie 6.
lesson-forcing-play = Da się tu wygrać, tworząc groźbę każdym ruchem. Znajdź właściwą kolejność.

lesson-defending = Obrona zawczasu
lesson-defending-1 = Zawsze sprawdzaj, co zrobiłby przeciwnik. Czarne stworzyłyby dwie groźby naraz, więc zajmij to pole przed nimi.
lesson-defending-1-right = Ruch później żadna blokada by nie pomogła.
lesson-defending-2 = Czarne szykują groźbę nad groźbą. Powstrzymaj je teraz.
lesson-defending-2-right = To była jedyna obrona. Inne ruchy przegrywają najdalej w trzech ruchach.
lesson-defending-3 = Białe szykują serię wymuszonych ruchów. Znajdź ją i udaremnij.
lesson-defending-3-right = Gdy taka seria się zacznie, nie masz już żadnego wyboru.
lesson-defending-play = Czarne szykują serię wymuszonych ruchów. Udaremnij ją i utrzymaj remis.

lesson-parity = Rzędy parzyste i nieparzyste
lesson-parity-film = Czyj jest który rząd?
lesson-parity-film-watch = Czarne grają, a białe tuż nad nimi. Patrz, kto zapełnia zacienione rzędy.
lesson-parity-film-rule = Dopóki białe grają tuż nad czarnymi, czarne dostają rzędy 1, 3 i 5, a białe – 2, 4 i 6.
lesson-parity-1 = Rzędy 1, 3 i 5 sprzyjają czarnym. Stwórz groźbę w rzędzie 5, choć jeszcze tam nie sięgasz.
lesson-parity-1-right = Teraz graj tuż nad każdym białym krążkiem. Białe nie dostaną tego pola, a ty wygrasz na nim lub wcześniej.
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
lesson-squeeze-play = Nie graj pod groźbą, nawet własną. Zużyj bezpieczne ruchy, a czarnym skończą się wcześniej.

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
lesson-spare-2 = Twoja groźba znów czeka w rzędzie 6. Znajdź zapasowy ruch, który zachowa wygraną.
lesson-spare-2-right = Twoja groźba zostaje, a zaznaczone pole w końcu będzie twoje.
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
