### Model-translated from en.ftl.

## Frame

app-name = Четыре в ряд
screen-title = { $screen } · { app-name }
nav-play = Игра
nav-puzzles = Задачи
nav-learn = Обучение
nav-games = Партии
nav-settings = Настройки
close = Закрыть
dismiss = Скрыть
done = Готово
next = Далее
go-up = Назад
keep-it = Оставить
list = { $list }, { $next }
sentences = { $first } { $next }
date =
    { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year } г.

shortcuts = Горячие клавиши
key-digits = Бросить фишку в этот столбец
key-arrows = Выбрать столбец или листать ходы в разборе
key-enter = Бросить фишку в выбранный столбец (можно и пробелом)
key-escape = Закрыть панель
key-help = Показать этот список

notice-round-set-aside = Часть сохранённой партии не удалось прочитать. Она отложена, остальное на месте.
notice-settings-set-aside = Некоторые настройки не удалось прочитать. Они отложены и заменены стандартными.
notice-progress-set-aside = Часть прогресса в задачах и уроках не удалось прочитать. Она отложена, остальное на месте.
notice-games-set-aside = Некоторые прошлые партии не удалось прочитать. Они отложены, остальные на месте.
notice-adjourned = Другая партия ещё не закончена. Она сохранена.
adjourned-resume = Вернуться к ней
notice-newer-version = Ваши данные сохранены в более новой версии и остались нетронутыми. Обновите приложение, чтобы сохранение снова работало.
notice-storage-waiting = Сохранённые партии целы, но ждут часть приложения, которая ещё не загрузилась. Можно играть дальше.
notice-storage-full = Партия не сохраняется: память заполнена. Можно играть дальше.
notice-storage-unavailable = Партия не сохраняется: нет доступа к памяти. Можно играть дальше.
notice-no-background = Здесь компьютер не может думать в фоновом режиме, поэтому во время его хода экран может работать медленнее.
notice-no-book = Не удалось загрузить книгу дебютов, поэтому уровень «Мастер», подсказки и разбор на первых ходах будут работать медленно.
notice-no-language = Не удалось загрузить ваш язык, поэтому пока включён английский.

## The connection

startup-failed = Не удалось загрузить игру. Проверьте подключение.
startup-too-old = Этот браузер слишком старый для игры. Обновите его или попробуйте другой.
web-view-too-old = Компонент WebView на этом устройстве слишком старый для игры. На Android обновите Android System WebView, на других устройствах — систему.
notice-slow-connection = Подключение медленное, поэтому часть приложения ещё загружается.
notice-no-answer = Подсказки, разбор и высшие уровни ждут часть приложения, которая пока не загрузилась.
screen-loading = Загрузка…
screen-unavailable = Не удалось загрузить этот экран. Проверьте подключение и попробуйте ещё раз.
offline-ready = Уже работает без интернета
offline-not-yet = Пока не работает без интернета. Побудьте в сети ещё немного.
offline-unavailable = Этот браузер не может сохранить приложение для работы без интернета.

## Board

board = Доска
colour =
    { $colour ->
        [black] Чёрные
        [heart] Сердца
        [sun] Солнца
        [leaf] Листья
        [moon] Луны
        [bolt] Молнии
        [drop] Капли
       *[white] Белые
    }
disc-in-column =
    { $colour ->
        [black] чёрная
        [heart] сердце
        [sun] солнце
        [leaf] лист
        [moon] луна
        [bolt] молния
        [drop] капля
       *[white] белая
    }
cell-empty = пусто
board-cells = Доска, клетка за клеткой
column-heading = Столбец { $column }
row-heading = Ряд { $row }
column-empty = Столбец { $column }: пусто
column-holding = Столбец { $column }: { $discs }
column-holding-full = Столбец { $column }: { $discs }, заполнен
column-full = Столбец { $column } заполнен

## The board's marks

mark-landing = Сюда упадёт фишка
mark-last = Последний ход
mark-drop-here = Сыграйте сюда
mark-hands-over = Не ходите в эту клетку
mark-star = Фишка победной линии
mark-played = Ход, сделанный в партии
mark-look = Клетка, на которую стоит посмотреть
mark-on-row = Ряд { $row }: { $mark }.
mark-wins-spoken = { colour } побеждают в этой клетке
colour-lowercase =
    { $colour ->
        [black] чёрные
        [heart] сердца
        [sun] солнца
        [leaf] листья
        [moon] луны
        [bolt] молнии
        [drop] капли
       *[white] белые
    }
mark-step-spoken = Фишка { $number } варианта, играют { colour-lowercase }
mark-pair-spoken = На ход сюда { colour-lowercase } отвечают клеткой выше
mark-four-spoken = Четвёрка прошла бы отсюда до столбца { $column }, ряда { $row }

## The list of moves

move-list = Ходы
move-list-empty = Ходов пока нет
move-list-entry = { $number }. { colour }, столбец { $column }
move-list-error = { $number }. { colour }, столбец { $column }, ошибка
move-list-instead = вместо { $number }:

## Play

you = Вы
player-number = Игрок { $number }
player-card = { $name }, { colour }, очки: { $wins }
level =
    { $level ->
        [easy] Лёгкий
        [medium] Средний
        [hard] Слож­ный
       *[perfect] Мастер
    }

your-turn = Ваш ход
computer-thinking = Компьютер думает
colour-genitive =
    { $colour ->
        [black] чёрных
        [heart] сердец
        [sun] солнц
        [leaf] листьев
        [moon] лун
        [bolt] молний
        [drop] капель
       *[white] белых
    }
to-move = Ход { colour-genitive }
turn-of = { $name }, ваш ход
black-opens = Начинают { colour-lowercase }
dropped-spoken = { colour } сыграли в столбец { $column }, ряд { $row }.

you-win = Вы победили!
you-win-match = Вы выиграли матч!
player-wins = Победа: { $name }
draw = Ничья

undo = Отмена
hint = Подсказка
review = Разбор
resign = Сдаться
rematch = Реванш
new-game = Новая партия
keep-playing = Играть дальше
resign-title = Сдаться в этой партии?
resign-to-computer = Победа достанется компьютеру.
resign-to-friend = Поражение: { $loser }. Победа: { $winner }.
restart-title = Выйти из этой партии?
restart-consequence = Она не закончена, поэтому никому не засчитается.
restart-confirm = Начать новую

opponent = Соперник
vs-computer = С компьютером
two-players = Вдвоём
your-disc = Ваша фишка
random = Жребий

score = Счёт { $first }:{ $second }
reset-score = Сбросить счёт

how-to-win-by-tap = Соберите четыре в ряд. Коснитесь столбца.
how-to-win-by-click = Соберите четыре в ряд. Нажмите на столбец.
how-to-win-by-key = Соберите четыре в ряд. Нажмите на столбец или клавишу от 1 до 7.

## The ladder of twenty animals, and the player's level

level-heading = Уровень
level-number = Уровень { $number }
animal =
    { $number ->
        [1] Цыплёнок
        [2] Лягушка
        [3] Мышь
        [4] Кролик
        [5] Свинка
        [6] Кот
        [7] Лиса
        [8] Панда
        [9] Олень
        [10] Пингвин
        [11] Пёс
        [12] Енот
        [13] Обезьяна
        [14] Медведь
        [15] Тигр
        [16] Волк
        [17] Лев
        [18] Слон
        [19] Осьминог
       *[20] Сова
    }
level-line =
    { $number ->
        [1] Цыплёнок клюёт наугад и чаще всего не видит троек, даже своих.
        [2] Лягушка обычно видит свои тройки, но пропускает большинство ваших.
        [3] Мышь обычно видит победу, но пропускает около половины ваших троек.
        [4] Кролик пропускает около трети ваших троек, чаще по диагонали.
        [5] Свинка пропускает около 1/5 ваших троек, чаще по диагонали.
        [6] Кот пропускает около 1/10 ваших троек, чаще по диагонали.
        [7] Лиса редко пропускает тройку, но часто допускает двойную угрозу.
        [8] Панда видит все тройки, но часто допускает двойную угрозу.
        [9] Олень видит все тройки, но иногда допускает двойную угрозу.
        [10] Пингвин видит все тройки и редко допускает двойную угрозу.
        [11] Пёс считает на 4 фишки вперёд и чует двойную угрозу.
        [12] Енот считает на 6 фишек вперёд и не упустит победу за 3 хода.
        [13] Обезьяна считает на 8 фишек вперёд и не упустит победу за 4 хода.
        [14] Медведь считает на 10 фишек вперёд и не упустит победу за 5 ходов.
        [15] Тигр считает на 12 фишек вперёд и не упустит победу за 6 ходов.
        [16] Волк считает на 14 фишек вперёд и не упустит победу за 7 ходов.
        [17] Лев считает на 22 фишки вперёд. Чтобы победить, считайте дальше.
        [18] Слон считает на 28 фишек вперёд. Чтобы победить, считайте дальше.
        [19] Осьминог считает на 30 фишек вперёд. Чтобы победить, считайте дальше.
       *[20] Сова не ошибается. Её победит лишь безупречная игра за чёрных.
    }
rung = { $name }, уровень { $number }
rung-named = { $name }, уровень { $number }, { level }
beaten = Есть победа.
animal-thinking = { $name } думает
animals-beaten = Обыграно зверей: { $beaten } из 20
play-animal = Играть: { $name }
match-strength = По моим силам
invite-friend = Сыграть с другом
first-win = { $name }: ваша первая победа
level-unsettled = Определяем ваш уровень
level-next = Дальше: { $name }.
level-unsettled-why = Он появится после нескольких равных партий без подсказок и отмены ходов.
level-rose = Вы достигли уровня { $now }
level-fell = Теперь ваш уровень — { $now }
level-is = Ваш уровень — { $now }
level-progress = Путь к уровню { $number }
level-peer = Вы играете примерно как { $name }
restart-lost = Победу компьютера уже не предотвратить, поэтому вам засчитается поражение.
practice = Тренировка
practice-hint = После подсказки это тренировка
practice-undo = После отмены хода это тренировка
practice-warning = После предупреждения это тренировка
practice-played-on = Игра с готовой позиции — тренировка
practice-win = Победа в зачёте. Дальше — тренировка
practice-loss = Поражение в зачёте. Дальше — тренировка
practice-draw = Ничья в зачёте. Дальше — тренировка
counted-win = засчитана победа
counted-loss = засчитано поражение
counted-draw = засчитана ничья
restart-practice = На ваш уровень влияет её первый исход. Он сохранён в разделе «Партии».
restart-over = Она только что закончилась и сохранена в разделе «Партии».
offer-after-wins =
    { $count ->
        [3] Три победы подряд
        [one] { $count } победа подряд
        [few] { $count } победы подряд
       *[many] { $count } побед подряд
    }
offer-after-losses =
    { $count ->
        [3] Три поражения подряд
        [one] { $count } поражение подряд
        [few] { $count } поражения подряд
       *[many] { $count } поражений подряд
    }
offer-animal = Сыграть: { $name }
your-level = Ваш уровень
level-graph = Как менялся ваш уровень: с { $before } до { $now }
used-warnings = с предупреждениями
played-on = доиграна с позиции
sight = Как часто вы замечаете
sight-upright = Тройка в столбце
sight-across = Тройка в ряду
sight-diagonal = Тройка по диагонали
sight-under = Ход, отдающий победу
sight-double = Сразу две угрозы
practise-threes = Учиться замечать тройки
practise-diagonals = Отработать диагонали
practise-double = Отработать двойные угрозы
practise-under = Учиться не отдавать победу

## Two people at one device

recent-names = Недавние имена
disc-heading = Фишка
black-and-white = Чёрные и белые
colour-accusative =
    { $colour ->
        [black] чёрных
        [heart] сердца
        [sun] солнца
        [leaf] листья
        [moon] луны
        [bolt] молнии
        [drop] капли
       *[white] белых
    }
disc-given = Чтобы фишки различались, вы играете за { colour-accusative }.
help-heading = Помощь
name-renames = При смене имени счёт и партии сохранятся.
name-seats = { $name } уже есть среди игроков и займёт это место.
someone-else = Играет кто-то другой
new-person = Новый игрок
seat-title = Сменить игроков?
seat-confirm = Сменить
who-starts = Кто начинает
who-resigns = Кто сдаётся
help-for = Помощь: { $name }
help-none = Без помощи
help-threats = Угрозы
help-traps = Ловушки
help-note = В ваш ход стрелка показывает, где победить или закрыть угрозу, а крестик — куда не ходить. «Ловушки» видят ещё и двойные угрозы.
match-heading = Матч
match-open = Без конца
match-first-to = До { $wins }
match-won = Победа в матче: { $name }
match-score = { $first }:{ $second }, игра до { $wins }
restart-match-title = Выйти из этого матча?
reset-title = Сбросить счёт?
reset-consequence = Счёт станет 0:0. Сыгранное останется в разделе «Партии».
clock-heading = Часы
clock-none = Нет
clock-ten-seconds = 10 с/ход
clock-one-minute = 1 мин
clock-three-minutes = 3 мин
clock-low = Время на исходе.
pause = Пауза
resume = Дальше
paused = Пауза
won-on-time = исход решило время
face-to-face = Лицом к лицу
rivalries = Личные встречи
more-pairs = Ещё пары
rivalry-draws =
    { $draws ->
        [one] { $draws } ничья
        [few] { $draws } ничьи
       *[many] { $draws } ничьих
    }

## Playing by link, with a friend who is far away

by-link = По ссылке
link-disc = Ваша фишка
friend = Друг
friend-name = Имя друга (необязательно)
link-note = После каждого хода вы отправляете другу ссылку в любом чате. Такие партии хранятся в разделе «Партии».
link-game = Партия по ссылке
link-games = Партии по ссылке
link-edit = Настройки этой партии
pairing-link = { colour }, соперник — { $name }, по ссылке
send-move = Отправить
link-open = Бросьте фишку и отправьте ход
link-ready = Можно отправлять
link-send-or-undo = Ход можно отменить, пока он не отправлен
link-send-invitation = Отправьте ссылку, и друг сделает первый ход
link-send-result = Отправьте ссылку, чтобы друг увидел результат.
link-their-turn = Ходит { $name }
link-waiting = Откройте ответную ссылку или скопируйте её и нажмите «Вставить»
link-old = Эта ссылка устарела. Перед вами последняя позиция.
link-resign = Победа достанется другу, когда вы отправите ссылку.
link-remove = Она исчезнет с этого устройства, а друг не получит уведомления.
paste = Вставить
paste-letters =
    { $games ->
        [1] Партия по ссылке
        [one] { $games } партия по ссылке
        [few] { $games } партии по ссылке
       *[many] { $games } партий по ссылке
    }
link-copied = Скопировано. Теперь отправьте это другу в любом чате.
link-copy-by-hand = Выделите сообщение выше, скопируйте и отправьте другу.
link-invited = Друг зовёт вас сыграть. Бросьте фишку и отправьте ход в ответ. Четыре в ряд — победа.
link-invited-by = { $name } зовёт вас сыграть. Бросьте фишку и отправьте ход в ответ. Четыре в ряд — победа.
link-guessed-side = Это ваша ссылка? Сменить сторону
link-which-side = На этом устройстве вы играете за { colour-accusative }, но ссылка пришла от этой же стороны. Ничего не изменилось.
link-other-side = Я играю за { colour-accusative }
link-swap-sides = Сменить сторону: я за { colour-accusative }
link-add-name = Указать своё имя
link-own-name = Ваше имя для друга (необязательно)
link-deleted = Вы удалили эту партию с этого устройства.
link-bring-back = Вернуть
link-offer-rematch = Окончена. Реванш?
link-due = { $name } ждёт вашего хода
links-due =
    { $games ->
        [one] Ждёт { $games } партия по ссылке
        [few] Ждут { $games } партии по ссылке
       *[many] Ждут { $games } партий по ссылке
    }
link-to-app = Продолжить в приложении
link-to-app-note = Если у вас установлено приложение «Четыре в ряд», откройте партию в нём. Если игра добавлена на главный экран, скопируйте партию и выберите там «Вставить партию» в разделе «Партии».
link-open-app = Открыть приложение
link-not-copied = Не удалось скопировать.
message-invitation = Сыграем в «Четыре в ряд»!
message-you-open = Первый ход за тобой.
message-moved = Бросаю фишку в столбец { $column }. Твой ход!
message-won = Бросаю фишку в столбец { $column } и побеждаю!
message-drawn = Бросаю последнюю фишку в столбец { $column }. Ничья!
message-resigned = Сдаюсь. Победа за тобой!
link-without-site = В игре «Четыре в ряд» выбери «Вставить партию» в разделе «Партии» и вставь это сообщение.
link-cut-short = Ссылка обрезана, поэтому ничего не изменилось. Попросите прислать её ещё раз.
link-altered = Ссылка исказилась при пересылке, поэтому ничего не изменилось. Попросите прислать её ещё раз.
link-contradicts = Ходы в ссылке расходятся с партией на этом устройстве, поэтому ничего не изменилось.
link-not-made-here = В ссылке есть ваш ход, сделанный не на этом устройстве, поэтому ничего не изменилось.
link-open-own = Открыть партию
link-unknown = На этом устройстве такой партии нет. Откройте последнюю ссылку от друга.
copy = Копировать

## The coach

hint-pending = Ищем лучший ход…
move-count =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
hint-wins-in = Это победа за { move-count }.
hint-draws = Он сохраняет ничью.
hint-none-better = Лучше хода нет.
but-loses = Но у { colour-genitive } всё равно есть верная победа.
but-wins-in = Но { colour-lowercase } всё равно могут сразу победить в столбце { $column }.
but-wins-above = Но тогда { colour-lowercase } могут победить клеткой выше.
allows-draw = Ход в столбец { $column } даёт только ничью.
allows-slower-win = Ход в столбец { $column } тоже побеждает, но за { move-count }.

forecast-win =
    { $moves ->
        [1] { colour } могут сразу победить
       *[other] { colour } могут победить за { move-count }
    }
forecast-draw = При лучшей игре — ничья
colour-wins = { colour } победили

as-sentence = { $heading }.
side-by-side = { $first } · { $next }

clue-own = Посмотрите, что может выйти из ваших отмеченных фишек.
clue-theirs = Посмотрите, что может выйти из отмеченных фишек { colour-genitive }.
clue-region = Посмотрите на отмеченные клетки.
clue-more = Следующая подсказка назовёт ход.

move-to-play = Сыграйте в столбец { $column }.
move-in-reply = { colour } могут ответить в столбец { $column }.
reply-wins-now = Тогда { colour-lowercase } могут сразу победить ходом в столбец { $column }.

## Reasons

why-four = Это сразу побеждает.
why-double = Это создаёт сразу две угрозы, а закрыть можно только одну.
why-stacked = Это создаёт угрозу прямо над угрозой: защита не поможет.
block-count =
    { $blocks ->
        [1] защититься
        [one] защититься { $blocks } раз
        [few] защититься { $blocks } раза
       *[many] защититься { $blocks } раз
    }
why-forcing-double = Это вынуждает { block-count }, а затем создаёт сразу две угрозы.
why-forcing-stacked = Это вынуждает { block-count }, а затем создаёт угрозу над угрозой.
colour-dative =
    { $colour ->
        [black] чёрным
        [heart] сердцам
        [sun] солнцам
        [leaf] листьям
        [moon] лунам
        [bolt] молниям
        [drop] каплям
       *[white] белым
    }
why-sets-up = Это готовит атаку, которую { colour-dative } не остановить.
why-follow-threat = Дальше достаточно ходить поверх каждой новой фишки: у { colour-genitive } кончатся безопасные ходы.
why-follow-four = Дальше достаточно ходить поверх каждой новой фишки: так соберётся отмеченная четвёрка.
why-follow-draw = Дальше достаточно ходить поверх каждой новой фишки: { colour-dative } не собрать четвёрку.
why-follow-spares = На ход в одну отмеченную клетку следует ответ в другую.
why-threat = Это создаёт угрозу в ряду { $row }.
why-key-threat = Это создаёт в столбце { $column } угрозу, которая позже принесёт победу.
why-undercut = Это создаёт в столбце { $column } угрозу ниже, чем у { colour-genitive }: она сработает раньше.
why-spare-move = Это сохраняет угрозу в столбце { $column } на потом.
why-builds = Это строит четвёрку, которая победит при лучшей игре.
why-block = Это закрывает четвёрку { colour-genitive }.
why-only-safe = Любой другой ход даёт { colour-dative } сразу победить.
why-stops-double = Это срывает двойную угрозу, которую готовили { colour-lowercase }.
why-stops-stacked = Это не даёт { colour-dative } использовать угрозу над угрозой.
why-stops-forcing = Это срывает серию угроз, которая принесла бы { colour-dative } победу.
why-denies = Это отнимает клетку, с которой { colour-lowercase } создали бы угрозу.
why-trap = Это ловушка: она принесёт победу, если { colour-lowercase } её не заметят.
why-forces = Это вынуждает { colour-accusative } защищаться в столбце { $column }.
why-pending = Выясняем почему…
why-any-wins = Здесь любой ход сохраняет победу.
why-any-draws = Здесь любой ход сохраняет ничью.
why-most-win =
    { $cells ->
        [1] Большинство ходов сохраняет победу, но избегайте клетки с крестиком.
       *[other] Большинство ходов сохраняет победу, но избегайте клеток с крестиком.
    }
why-most-draw =
    { $cells ->
        [1] Большинство ходов сохраняет ничью, но избегайте клетки с крестиком.
       *[other] Большинство ходов сохраняет ничью, но избегайте клеток с крестиком.
    }
why-opening-centre = Это известный дебютный ход. Он занимает центр, без которого нет четвёрки ни в ряду, ни по диагонали.
why-opening-four = Это известный дебютный ход. Его цель — отмеченная четвёрка.
why-opening-defence = Это известный дебютный ход. Его цель — сдержать { colour-accusative }.
why-wins-slowly = При лучшей игре это победа за { move-count }.
why-last-column = Других столбцов не осталось.
why-dead-draw = Собрать четвёрку уже никто не может.

ends-double = При лучшей игре всё решит двойная угроза.
ends-stacked = При лучшей игре всё решит угроза над угрозой.
ends-squeeze = При лучшей игре у { colour-genitive } кончатся безопасные ходы.

## The fours that are enough

fours-title =
    { $fours ->
        [1] Одна четвёрка даёт { colour-dative } победу
        [2] Две четвёрки дают { colour-dative } победу
        [3] Три четвёрки дают { colour-dative } победу
        [4] Четыре четвёрки дают { colour-dative } победу
       *[other] Пять четвёрок дают { colour-dative } победу
    }
fours-no-other = Другие { colour-dative } не нужны.
fours-builds =
    { $fours ->
        [1] Это строит отмеченную четвёрку.
       *[other] Это добавляет фишку к отмеченным четвёркам.
    }
fours-forces =
    { $fours ->
        [1] Это вынуждает защититься и ведёт к отмеченной четвёрке.
       *[other] Это вынуждает защититься и ведёт к отмеченным четвёркам.
    }
fours-guards =
    { $fours ->
        [1] Это не даёт { colour-dative } создать там угрозу, пока отмеченная четвёрка ждёт.
       *[other] Это не даёт { colour-dative } создать там угрозу, пока отмеченные четвёрки ждут.
    }
fours-climbs =
    { $fours ->
        [1] Это заполняет столбец на пути к отмеченной четвёрке.
       *[other] Это заполняет столбец на пути к отмеченным четвёркам.
    }
fours-waits =
    { $fours ->
        [1] Это выжидательный ход: он не занимает клетки под отмеченной четвёркой.
       *[other] Это выжидательный ход: он не занимает клетки под отмеченными четвёрками.
    }
fours-keeps =
    { $fours ->
        [1] Это по-прежнему ведёт к отмеченной четвёрке.
       *[other] Это по-прежнему ведёт к отмеченным четвёркам.
    }
fours-stop-one = При лучшей игре { colour-dative } её не остановить.
fours-stop-either = { colour } могут остановить любую из них, но не обе.
fours-stop-both = При лучшей игре { colour-dative } не остановить обе.
fours-stop-all = При лучшей игре { colour-dative } не остановить их все.
marked-four-accusative =
    { $fours ->
        [1] отмеченную четвёрку
       *[other] одну из отмеченных четвёрок
    }
fours-let-through = Тогда { colour-lowercase } могут наверняка собрать { marked-four-accusative }.
fours-pitfall = Ход в столбец { $column } дал бы { colour-dative } наверняка собрать { marked-four-accusative }.
remedy-spoils =
    { $fours ->
        [1] Ход в столбец { $column } портит её.
       *[other] Ход в столбец { $column } портит одну из них.
    }
remedy-keeps-out =
    { $fours ->
        [1] Ход в столбец { $column } не занимает клетки под ней.
       *[other] Ход в столбец { $column } не занимает клетки под ними.
    }
remedy-forestalls = Ход в столбец { $column } занимает клетку, с которой начали бы { colour-lowercase }.
remedy-threatens = Ход в столбец { $column } создаёт ответную угрозу.
remedy-escapes = После хода в столбец { $column } у { colour-genitive } это не выйдет.

## What is wrong with a move, as headings with no full stop

fault-unblocked = Ход в столбец { $column } не закрывает четвёрку
fault-poisoned = Столбец { $column } — ход под угрозу
fault-double = Ход в столбец { $column } допускает двойную угрозу
fault-stacked = Ход в столбец { $column } допускает угрозу над угрозой
fault-squeeze = Ход в столбец { $column } даёт { colour-dative } дождаться победы
fault-loses = Ход в столбец { $column } даёт { colour-dative } верную победу
fault-sooner = Ход в столбец { $column } проигрывает быстрее

## Show me

show-me = Показать
line-skip = Промотать
line-title = Лучшая игра
forecast-next = Победу { colour-genitive } не остановить
line-step = { $number } из { $total }: { colour-lowercase } играют в столбец { $column }.
line-start = Листайте вперёд, чтобы увидеть ходы.
finish-double = { colour } не могут закрыть обе угрозы.
finish-stacked = Если { colour-lowercase } закроют угрозу, соперник победит клеткой выше.
finish-squeeze = Куда бы теперь ни сыграли { colour-lowercase }, соперник победит клеткой выше.

## Warn me

look-again = Подумать
play-anyway = Сыграть так
warning-misses-four = Можно сразу победить, но не ходом в столбец { $column }.
warning-misses = Здесь можно победить, но не ходом в столбец { $column }.

## The verdict

story-subject =
    { $who ->
        [you] Вы
       *[named] { $name }
    }
story-owner =
    { $who ->
        [you] Ваши
       *[named] { $name }:
    }
line-kind =
    { $line ->
        [column] в столбце
        [diagonal] по диагонали
       *[row] в ряду
    }

verdict-missed-four = Вы не заметили свою четвёрку.
verdict-unblocked = { $other } собирает четвёрку { line-kind }: вы её не закрыли.
verdict-under = { $other } собирает четвёрку { line-kind }: вы сыграли под неё.
verdict-let-double = После вашего хода { $other } создаёт сразу две угрозы.
verdict-let-stacked = После вашего хода { $other } создаёт угрозу над угрозой.
verdict-led-to-double = После вашего отмеченного хода { $other } приходит к двойной угрозе.
verdict-led-to-stacked = После вашего отмеченного хода { $other } приходит к угрозе над угрозой.
verdict-led-to-squeeze = После вашего отмеченного хода { $other } ждёт, пока у вас кончатся безопасные ходы.
verdict-led-to-loss = После вашего отмеченного хода { $other } получает верную победу.
verdict-led-to-fours = После вашего отмеченного хода { $other } может наверняка собрать { marked-four-accusative }.
verdict-nothing = Никакой ваш ход не спас бы эту партию.
verdict-gave-up = Вы сдались, но партия не была проиграна.
verdict-resigned-lost = Вы сдались: после вашего отмеченного хода { $other } может победить.
verdict-resigned-missed-four = Вы сдались, упустив свою четвёрку.
verdict-gift-unblocked = { $other } не закрывает вашу четвёрку { line-kind }.
verdict-gift-under = { $other } ходит под вашу четвёрку { line-kind }.
verdict-double =
    { $who ->
        [you] Вы создали сразу две угрозы.
       *[named] { $name }: сразу две угрозы.
    }
verdict-stacked =
    { $who ->
        [you] Вы создали две угрозы, одну над другой.
       *[named] { $name }: две угрозы, одна над другой.
    }
verdict-squeeze =
    { $who ->
        [you] Ваша угроза ждала, пока не кончились безопасные ходы.
       *[named] { $name }: угроза ждала, пока не кончились безопасные ходы.
    }
verdict-waited =
    { $who ->
        [you] Ваша четвёрка { line-kind } дождалась своего часа.
       *[named] { $name }: четвёрка { line-kind } дождалась своего часа.
    }
verdict-four =
    { $who ->
        [you] Вы собрали четвёрку { line-kind }.
       *[named] { $name }: четвёрка { line-kind }.
    }
verdict-lines =
    { $who ->
        [you] Вы собрали несколько линий одной фишкой.
       *[named] { $name }: несколько линий одной фишкой.
    }
verdict-draw = Доска заполнена, и все четвёрки закрыты.
verdict-resigned =
    { $who ->
        [you] Вы сдались.
       *[named] { $name }: партия сдана.
    }
verdict-time =
    { $who ->
        [you] У вас вышло время.
       *[named] { $name }: время вышло.
    }

habit-four = Каждый ход сначала ищите свою четвёрку.
habit-block = Перед ходом ищите тройку соперника.
habit-diagonals = Перед ходом проверьте обе диагонали.
habit-above = Перед ходом посмотрите на клетку выше.
habit-open-two = Закрывайте двойку, открытую с обеих сторон.
habit-doubles = Проверяйте, не даст ли следующий ход соперника две угрозы.
habit-stacks = Следите за двумя линиями с концом в одном столбце.
habit-waiting = Мешайте тройке заранее, даже если она ждёт.
habit-ask = Каждый ход думайте, что строит соперник.
habit-attack = Ищите ход, который создаёт две угрозы.
habit-keep = Не ходите под свои угрозы.
habit-build = Выберите ещё открытую четвёрку и стройте её.
habit-centre = В начале ходите ближе к центру.
habit-opening = Выучите первые ходы: ошибка может стоить партии.
habit-black = Начинайте: только так есть верная победа.
habit-play-on = Играйте, пока не увидите, как проиграете.

## Review

review-pending = Проверяем каждый ход…
review-up-to-fault = Разобрать партию до этого места
graph = Ход
graph-title = { story-owner } шансы, соперник — { $other }
graph-move = Ход { $number } из { $total }
graph-start = Начало
story-place = Момент { $number } из { $total }
story-dropped =
    { $who ->
        [you] Вы сыграли в столбец { $column }.
       *[named] { story-subject }: ход в столбец { $column }.
    }
story-chances = { story-owner } шансы — около { $percent }{ "\u00A0" }%.

story-won =
    { $who ->
        [you] Вы победили
       *[named] Победа: { $name }
    }
story-slipped = { $other }: ошибка
story-unfinished = Партия не окончена
story-find =
    { $who ->
        [you] Вы нашли победную идею
       *[named] { $name }: победная идея
    }
story-unblocked =
    { $who ->
        [you] Вы не закрыли угрозу
       *[named] { $name }: угроза не закрыта
    }
story-under =
    { $who ->
        [you] Вы сыграли под угрозу
       *[named] { $name }: ход под угрозу
    }
story-missed-four =
    { $who ->
        [you] Вы упустили четвёрку
       *[named] { $name }: упущена четвёрка
    }
story-missed-win =
    { $who ->
        [you] Вы упустили верную победу
       *[named] { $name }: упущена верная победа
    }
story-allowed-two =
    { $who ->
        [you] Вы допустили две угрозы
       *[named] { $name }: допущены две угрозы
    }
story-missed-plan =
    { $who ->
        [you] Вы упустили победный план
       *[named] { $name }: упущен победный план
    }
story-allowed-attack =
    { $who ->
        [you] Вы допустили атаку
       *[named] { $name }: допущена атака
    }
story-allowed-win =
    { $who ->
        [you] Вы отдали победу сопернику ({ $other })
       *[named] { $name }: победа отдана сопернику ({ $other })
    }
story-wasted =
    { $who ->
        [you] Вы потеряли угрозу
       *[named] { $name }: потеряна угроза
    }
story-edge =
    { $who ->
        [you] Вы сыграли у края
       *[named] { $name }: ход у края
    }
story-invited =
    { $who ->
        [you] Вы допустили угрозу ({ $other })
       *[named] { $name }: допущена угроза ({ $other })
    }
story-unmade =
    { $who ->
        [you] Вы могли создать угрозу
       *[named] { $name }: можно было создать угрозу
    }
story-drift =
    { $who ->
        [you] У вас был ход сильнее
       *[named] { $name }: был ход сильнее
    }
story-wrong = Не столбец { $column }
story-told = Столбец { $column } был лучше

idea-unblocked = { $other }: до четвёрки { line-kind } не хватает одной фишки.
idea-under = { $other }: четвёрка { line-kind } кончается клеткой выше.
idea-missed-four = Отмеченным фишкам не хватает всего одной.
idea-missed-double = Одна фишка создаёт сразу две угрозы.
idea-missed-stacked = Одна фишка создаёт угрозу прямо над угрозой.
idea-missed-run = Соперник ({ $other }) закрывает угрозу за угрозой, пока одна не победит.
idea-missed-short =
    { $count ->
        [one] Отметки указывают на победу за { $count } ход.
        [few] Отметки указывают на победу за { $count } хода.
       *[many] Отметки указывают на победу за { $count } ходов.
    }
idea-allowed-double = Соперник ({ $other }) может сыграть в столбец { $column } и создать сразу две угрозы.
idea-allowed-stacked = Соперник ({ $other }) может сыграть в столбец { $column } и создать угрозу над угрозой.
idea-allowed-run = Соперник ({ $other }) может начать со столбца { $column } и угрожать до самой победы.
idea-allowed-short =
    { $count ->
        [one] Соперник ({ $other }) может начать со столбца { $column } и наверняка победить за { $count } ход.
        [few] Соперник ({ $other }) может начать со столбца { $column } и наверняка победить за { $count } хода.
       *[many] Соперник ({ $other }) может начать со столбца { $column } и наверняка победить за { $count } ходов.
    }
idea-missed-fours =
    { $count ->
        [1] После верного хода соперник ({ $other }) не остановит отмеченную четвёрку.
       *[other] После верного хода соперник ({ $other }) не остановит все отмеченные четвёрки.
    }
idea-allowed-fours =
    { $count ->
        [1] При лучшей игре соперник ({ $other }) соберёт отмеченную четвёрку.
       *[other] При лучшей игре соперник ({ $other }) соберёт одну из отмеченных четвёрок.
    }
idea-wasted = После хода под ромб соперник ({ $other }) может его закрыть.
idea-edge = Чем ближе фишка к центру, тем больше с ней четвёрок.
idea-invited = Соперник ({ $other }) может сыграть в столбец { $column }, и ему останется только ромб.
idea-unmade = Ещё одна фишка — и отмеченные создадут угрозу.
idea-drift = Одна из отмеченных клеток даёт больше шансов.
story-ask = Найдите ход получше.
story-ask-block = Найдите защиту.
story-ask-under = Найдите ход, после которого до неё не достать.
story-ask-win = Найдите этот ход.
story-ask-again = Попробуйте другой столбец.
story-then-four = Тогда соперник ({ $other }) побеждает на ромбе.
story-not-the-win = Это не путь к победе.

story-find-waiting = Так появилась угроза, которая могла ждать, пока не кончатся безопасные ходы.
story-sets-up = Это готовит атаку, которую соперник ({ $other }) не остановит.
story-blocks = Это закрывает четвёрку соперника ({ $other }).
story-stops = Это срывает атаку соперника ({ $other }).
story-keeps-out = Так до угрозы не достать.
story-keeps-threat = Это сохраняет угрозу на потом.
story-escapes = Тогда у соперника ({ $other }) нет верной победы.
story-enough = Тогда отмеченного хватит для верной победы.
story-gain = { story-owner } шансы растут примерно с { $from } до { $to }{ "\u00A0" }%.
story-keeps-win = С этим ходом верная победа сохраняется.
story-still-hard = Партия всё ещё трудная, но и сопернику ({ $other }) придётся подумать.

story-line-win =
    { $who ->
        [you] Как вы побеждаете
       *[named] { $name }: путь к победе
    }
story-line-next =
    { $who ->
        [you] Дальше вы ходите в столбец { $column }.
       *[named] Дальше { $name }: столбец { $column }.
    }
story-line-end = Здесь вариант кончается.

next-time = В следующий раз
next-time-toll = Из-за этого вы проиграли { $lost } из { $games } последних партий.
next-time-lesson = Урок
next-time-every-move = Посмотреть все ходы

step-back = Назад
step-forward = Вперёд
try-again = Ещё раз
play-on = Доиграть

try-prompt = Найдите ход получше за { colour-accusative }
try-wrong = Не тот ход
try-right = Да, верно!

outcome-win = Победа
outcome-draw = Ничья
outcome-loss = Пораж.
outcome-distance = за { $moves }
outcome-win-spoken = Столбец { $column }: победа за { move-count }
outcome-draw-spoken = Столбец { $column }: ничья
outcome-loss-spoken = Столбец { $column }: поражение за { move-count }

share = Поделиться
share-game = Поделиться партией
share-link = Поделиться ссылкой
share-moves = Поделиться ходами
copied = Скопировано в буфер обмена.
copy-failed = Не удалось скопировать. Выделите текст выше и скопируйте его вручную.

try-right-stubborn = Да, так вы продержитесь дольше

## The analysis board

analysis-board = Доска для анализа
analysis-hide = Скрыть ответы
analysis-show = Показать ответы
analysis-hidden = Ответы скрыты.
analysis-turn = Ход { colour-genitive }.
analysis-welcome = Бросайте фишки за обе стороны.
analysis-more = Ещё
analysis-promote = Сделать вариант главным
analysis-delete = Удалить с этого хода
analysis-delete-all = Удалить все ходы
analysis-delete-title =
    { $moves ->
        [one] Удалить { $moves } фишку?
        [few] Удалить { $moves } фишки?
       *[many] Удалить { $moves } фишек?
    }
analysis-delete-consequence = Это нельзя отменить.
analysis-save = Назвать и сохранить
analysis-name = Название
analysis-name-taken = Это название уже занято.
analysis-save-confirm = Сохранить
analysis-open = Сохранённые и недавние
analysis-kept = Каждый ваш вариант хранится, пока вы его не удалите.
analysis-unsaved = Свободный анализ
analysis-of-game = Партия { $moves }
analysis-of-position = С позиции
analysis-size =
    { $moves ->
        [one] { $moves } фишка
        [few] { $moves } фишки
       *[many] { $moves } фишек
    }
analysis-forget = Удалить «{ $name }»
share-position = Поделиться позицией
share-picture = Поделиться картинкой

set-up = Расставить позицию
set-up-how = Коснитесь клетки, чтобы поставить чёрную фишку, ещё раз — белую, и ещё раз, чтобы убрать её.
set-up-counts = Чёрные: { $black }, белые: { $white }
set-up-searching = Ищем порядок ходов…
set-up-refused = В партии так не бывает
set-up-cell = Столбец { $column }, ряд { $row }: { $content }
set-up-cancel = Отмена
set-up-clear = Очистить
set-up-stop = Стоп

## Games

games-empty = Все законченные партии хранятся здесь и ждут разбора.
play-a-game = Сыграть партию
result-won = Победа
result-lost = Поражение
result-player-won = Победа: { $name }
pairing-computer = { colour }, соперник — { $name }, уровень { $number }
pairing-friends = { $black } — { $white }
used-hints = с подсказками
used-undo = с отменой ходов
newer = Новые
older = Старые
page-of = { $page } из { $pages }
delete-game = Удалить партию
delete-title = Удалить эту партию?
delete-consequence = Она навсегда исчезнет из списка и вашей статистики.
delete = Удалить

tally-wins = Победы
tally-draws = Ничьи
tally-losses = Пораж.
tally-streak = Серия
tally-best = Лучшая серия

paste-game = Вставить партию
paste-not-a-column = Фишка { $number }: «{ $character }» — не столбец. Столбцы — это цифры от 1 до 7 или латинские буквы от a до g.
paste-column-full = Фишка { $number }: столбец { $column } заполнен.
paste-game-over = Фишка { $number }: партия уже закончена.
paste-wrong-row = Фишка { $number }: она падает в ряд { $landing }, а не { $written }.
paste-mixed = Фишка { $number }: цифры, буквы и клетки смешаны, поэтому цифра может означать и столбец, и ряд. Запишите все ходы одним способом.
paste-numbering = Фишка { $number }: число с точкой может означать и столбец, и номер хода. Пронумеруйте ходы по порядку или уберите точки.
paste-empty = В этом тексте нет ходов.
paste-too-long = Этот текст больше 64 КиБ — для партии это слишком много.

## The paste box

paste-invitation = Ссылка, доска из символов или ходы, например 4453 или d1 d2 e1 c1
paste-read-as = Прочитано как:
paste-joined = Строки объединены в одну партию.
paste-row-numbers = Первое число в каждом ряду принято за его номер.
paste-from-zero = Столбцы посчитаны с 0.
paste-order = На рисунке нет порядка ходов, поэтому он был подобран.
paste-first = Первый ход — за { $symbol }, здесь это чёрные.
paste-bottom-first = Рисунок прочитан с нижнего ряда вверх.
paste-passed-over = Пропущено: { $text }
paste-either = Это может быть { $one } или { $other }. Выберите одно.
paste-choose = Открыть { $moves }
paste-not-a-board = На рисунке должно быть 6 рядов по 7 клеток, два вида фишек и один вид пустых клеток.

## Why no game leads to a board

unreachable-floating = Под фишкой в столбце { $column }, ряду { $row } ничего нет.
unreachable-counts = Фишек у сторон { $first } и { $second }, но у того, кто начинает, их столько же, сколько у соперника, или на одну больше.
unreachable-won = Партия была бы выиграна раньше, чем упала последняя из этих фишек.
unreachable-no-order = Ни при каком порядке ходов фишки так не лягут.
unreachable-stopped = Поиск остановлен раньше, чем нашёлся порядок ходов.

## Puzzles

puzzles-loading = Загружаем задачи…
puzzles-unavailable = Не удалось загрузить задачи. Проверьте подключение и попробуйте ещё раз.
puzzle-daily = Задача дня
puzzle-easier = Задача полегче
puzzle-easier-note = Тоже идёт в серию
puzzle-practice = Тренировка
practice-note = Задачи по вашим силам
puzzle = Задача
puzzles-missed = Недавние ошибки
puzzle-missed = Повтор задачи { $number }
look-up-title = Подсмотреть ответ?
look-up-cost = Он виден на доске для анализа, поэтому задача будет считаться нерешённой.
look-up-daily = Он виден на доске для анализа, поэтому задача будет считаться нерешённой и не войдёт в серию.
look-up-confirm = Подсмотреть
look-up-decline = Решать дальше
daily-revealed = Ответ открыт, не в серию
daily-streak =
    { $days ->
        [0] Решите её, чтобы начать серию
        [one] Серия: { $days } день
        [few] Серия: { $days } дня
       *[many] Серия: { $days } дней
    }
practice-count = Пройдено { $finished } из { $total }
daily-solved = Сегодня решена
share-puzzle = Поделиться задачей
puzzle-open = Решить
puzzle-not-one = Эта позиция — не задача. В ней нет единственного хода, который быстро побеждает или спасает партию.

puzzles-by-theme = По темам
puzzles-threes = Ряды и столбцы
puzzles-diagonals = Диагонали
puzzles-double = Сразу две угрозы
puzzles-stacked = Угроза над угрозой
puzzles-under = Клетка под угрозой
puzzles-defence = Спасите партию
puzzles-forcing = Вынужден­ные ходы
puzzles-quiet = Тихие ходы
puzzles-waiting = Победа выжи­данием
puzzles-following = Ответ сверху

task-win =
    { $moves ->
        [1] { colour } побеждают одним ходом
       *[other] { colour } побеждают за { move-count }
    }
task-win-detail = Так быстро побеждает только один ход.
task-save = Спасите партию за { colour-accusative }
task-save-detail = Проигрывают все ходы, кроме одного.
puzzle-keep-going = Пока всё верно. Продолжайте.
puzzle-slower = Можно быстрее
puzzle-slower-detail = Это победа за { move-count }, а можно за { $fastest }.
puzzle-solved = Решено!
puzzle-answer = Вот ответ
puzzle-themes = Идея: { $themes }.
puzzle-themes-stopped = Спасительный ход срывает замысел соперника: { $themes }.
puzzle-theme =
    { $theme ->
        [double] двойная угроза
        [stacked] угроза над угрозой
        [forcing] вынужденные ходы
        [quiet] тихий ход, который готовит атаку
        [waiting] победа выжиданием
        [following] ответ сверху
       *[threes] завершение линии
    }
retry = Заново
answer = Ответ
skip = Другая

## Settings

text-size = Размер текста
percent = { $percent }{ "\u00A0" }%
computer-speed = Скорость компьютера
speed-fast = Высокая
speed-normal = Обычная
speed-slow = Низкая
theme = Тема
theme-system = Системная
theme-light = Светлая
theme-dark = Тёмная
high-contrast = Высокая контрастность
landing-marks = Отмечать, куда упадёт фишка
sound = Звук
vibration = Вибрация
language = Язык
language-system = Системный
install-heading = Добавьте игру на главный экран
install-benefit = Она открывается как обычное приложение и работает без интернета.
install = Установить
install-from-share-menu = Откройте в браузере меню «Поделиться» и выберите «На экран „Домой“».
install-starts-empty = Сначала ваших данных там не будет. Чтобы перенести партии, выберите здесь «Экспорт», а затем там — «Импорт» в разделе «Настройки».
about = Версия { $version }. Без аккаунта, рекламы и слежки.

your-data = Ваши данные
your-data-note = Они хранятся только на этом устройстве. Экспортируйте их, чтобы сохранить копию или перенести на другое.
your-data-expiry-note = Ваши данные хранятся в этом браузере, и он может удалить их, если не заходить неделю. Экспортируйте их, чтобы сохранить копию или перенести.
notice-expiry = Этот браузер может удалить ваши партии, если не заходить неделю.
expiry-keep = Сохранить
expiry-title = Сохраните свои партии
expiry-home-screen = На главном экране игра хранит данные, как бы долго вы ни отсутствовали.
export = Экспорт
import = Импорт
import-text = Вставить копию
import-prompt = Текст экспортированной резервной копии
exported = Сохранено как { $place }
export-too-large = Данных больше, чем вмещает одна резервная копия (200 МБ). Сначала удалите часть партий.
export-failed = Не удалось записать файл ни в «Загрузки», ни в домашнюю папку.
export-not-offered = Не удалось создать файл или открыть меню «Поделиться». Проверьте, есть ли на телефоне свободное место.
imported =
    { $games ->
        [0] Копия импортирована. Новых партий в ней нет.
        [one] Копия импортирована: { $games } новая партия.
        [few] Копия импортирована: { $games } новые партии.
       *[many] Копия импортирована: { $games } новых партий.
    }
import-unreadable = Не удалось открыть файл.
import-too-large = Здесь больше 200 МБ — для резервной копии это слишком много.
import-not-a-backup = Это не резервная копия этого приложения.
import-newer = Эта копия из более новой версии. Сначала обновите приложение.
import-damaged-round = Текущая партия в этой копии повреждена.
import-damaged-settings = Настройки в этой копии повреждены.
import-damaged-progress = Данные о прогрессе в этой копии повреждены.
import-damaged-games = Одна из партий в этой копии повреждена.
import-nothing-changed = Ничего не изменилось.
erase = Стереть мои данные
erase-title = Стереть все ваши данные?
erase-consequence = Текущая и прошлые партии, прогресс и настройки навсегда исчезнут с этого устройства.
erase-confirm = Стереть всё
erased = Ваши данные стёрты.

warn-me = Предупреждать об ошибках
warn-me-note = Перед явной ошибкой в игре с компьютером. Партия с предупреждением не влияет на ваш уровень.
board-colour = Доска
board-teal = Бирюза
board-wood = Дерево
board-blue = Синяя
your-data-phone-note = Они хранятся на этом устройстве и в резервной копии телефона, если она включена. Экспортируйте их, чтобы сохранить копию или перенести на другое устройство.
import-broken = Это не целая копия: она обрезана или изменилась при пересылке.
import-not-stored = Копия прочитана, но сохранить её не удалось: после закрытия приложения данные из неё могут пропасть. Не удаляйте копию и позже импортируйте её ещё раз.
import-also = Также перенесено: { $items }.
import-left = Пропущено, чтобы здесь всё осталось как есть: { $items }.
haul-deleted =
    { $games ->
        [one] { $games } удалённая вами партия
        [few] { $games } удалённые вами партии
       *[many] { $games } удалённых вами партий
    }
haul-round = незаконченная партия
haul-link-games = партии по ссылке
haul-progress = задачи и уроки
haul-analyses = изученные варианты
haul-settings = настройки
haul-choices = имена и параметры новой партии
import-rest = Перенести и это
import-rest-title = Перенести пропущенное?
import-rest-consequence = Текущая партия, настройки, имена и счёт из копии заменят те, что на устройстве, если они различаются. Законченные партии не пропадут.
import-keep-mine = Оставить мои
erase-failed = Стереть удалось не всё: нет доступа к памяти.

## Today

today = Сегодня
today-day = День { $day }
today-offer = Сегодня: 5 минут · день { $day }
today-start = Начать
today-planning = Смотрим ваши последние партии…
today-progress = Пройдено { $done } из { $total }
today-positions =
    { $count ->
        [one] { $count } позиция с ошибкой
        [few] { $count } позиции с ошибкой
       *[many] { $count } позиций с ошибкой
    }
today-lessons =
    { $count ->
        [one] { $count } урок
        [few] { $count } урока
       *[many] { $count } уроков
    }
today-lines = Дебютные варианты
today-puzzles =
    { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[many] { $count } задач
    }
today-own = Из ваших партий
today-missed = Задача, где вы ошиблись
today-done = На сегодня всё
gain-lesson = Пройден урок: { $lesson }
gain-openings = Выучено дебютных позиций: { $known }
gain-positions =
    { $count ->
        [one] Исправлена { $count } позиция
        [few] Исправлены { $count } позиции
       *[many] Исправлено { $count } позиций
    }
gain-puzzles =
    { $count ->
        [one] { $count } задача решена с первой попытки
        [few] { $count } задачи решены с первой попытки
       *[many] { $count } задач решено с первой попытки
    }
gain-missed = Что не получилось, ещё вернётся
comes-back = Эта позиция вернётся
comes-back-tomorrow = С завтрашнего дня, в разделе «Сегодня»
comes-back-later = В разделе «Сегодня», в свой черёд

## Beat Perfect

challenge = Обыграйте «Мастера»
challenge-intro = У чёрных есть верная победа. Удерживайте её как можно дольше.
challenge-holding = Вы удерживаете победу уже { move-count }.
challenge-held = Победа держалась { move-count }
challenge-best =
    { $moves ->
        [0] За чёрных это возможно
       *[other] Рекорд: победа держалась { move-count }
    }
challenge-is-best = Ваш лучший результат
challenge-practice = После подсказки или ошибки это тренировка
challenge-restart = Заново
challenge-won = Вы обыграли «Мастера»

## Learn

guide = Правила и советы
path = Ваш путь
path-done = Пройдено { $done } из { $total }
path-shown = Видно по вашим партиям
path-costly =
    { $games ->
        [one] Это стоило вам { $games } партии
        [few] Это стоило вам { $games } партий
       *[many] Это стоило вам { $games } партий
    }
learn-rules = Как играть
learn-controls = Управление
learn-tips = Пять советов
learn-questions = Вопросы

rules = Соберите линию из четырёх фишек
rules-text = Начинают чёрные, дальше ходят по очереди. Фишка падает в нижнюю свободную клетку столбца и остаётся там. Четыре фишки одного цвета подряд в ряду, столбце или по диагонали сразу приносят победу. Если доска заполнена, а линии нет, — ничья.
diagram-fall = Фишка в столбце 4 упадёт в отмеченную клетку
diagram-four = Чёрные побеждают по диагонали

control-touch = Касание или мышь
control-touch-text = Коснитесь столбца в любом месте. Или задержите палец, чтобы увидеть, куда упадёт фишка, сдвиньте его к другому столбцу и отпустите. Если передумали, уведите палец с доски.
control-keys = Клавиатура
control-keys-text = Стрелки влево и вправо выбирают столбец, а Enter или пробел бросает фишку. Клавиши от 1 до 7 бросают её сразу.
control-undo = Отмена хода
control-undo-text = Убирает вашу последнюю фишку вместе с ответом компьютера. Работает и после конца партии.

tip-centre = Занимайте центр
tip-centre-text = Все горизонтальные и диагональные линии проходят через средний столбец. Там фишка больше помогает вам и сильнее мешает сопернику, чем с краю.
diagram-centre = Через центральные клетки проходит больше всего линий
tip-two-threats = Создавайте сразу две угрозы
tip-two-threats-text = Угроза — это свободная клетка, которой вам не хватает до четвёрки. Одну легко закрыть, поэтому создайте две одним ходом. Или поставьте одну над другой: закрыв нижнюю, соперник откроет вам верхнюю.
diagram-double = Чёрные побеждают с любой стороны
diagram-stacked = Две угрозы чёрных, одна над другой
tip-under = Не занимайте клетку под угрозой соперника
tip-under-text = Перед ходом посмотрите на клетку выше. Если она завершает линию соперника, ваша фишка станет для него ступенькой.
diagram-under = Если чёрные сыграют в столбец 5, белые победят ходом сверху
tip-parity = Нечётные ряды — чёрным, чётные — белым
tip-parity-text = Считайте ряды снизу. Когда безопасные ходы кончаются, ряды 1, 3 и 5 обычно достаются чёрным, а 2, 4 и 6 — белым. Создавайте угрозы в своих рядах и ждите.
diagram-parity = Угроза чёрных в ряду 3 сработает ближе к концу
tip-block = Закрывайте открытые двойки и следите за диагоналями
tip-block-text = Две фишки рядом со свободными концами станут тройкой, которую не остановить, поэтому закрывайте их заранее. Диагонали заметить труднее всего: проверяйте обе перед каждым ходом.
diagram-open-two = Белым пора закрыть открытую двойку
diagram-diagonal = Диагональ чёрных, которую легко не заметить

faq-name = Это Connect Four?
faq-name-text = Правила те же, но это название — товарный знак компании Hasbro, которая никак не связана с этим приложением.
faq-first = Выгодно ли ходить первым?
faq-first-text = Да. Игра полностью просчитана: при безупречной игре первый игрок побеждает, начав с центра. Первый ход рядом с центром даёт только ничью, а любой другой проигрывает.
faq-levels = Насколько силён каждый уровень?
faq-levels-text = Их двадцать, и каждый — животное. Низшие пропускают тройки, как ребёнок, средние попадаются в ловушки, а высшие уступают только дальнему расчёту. «Лёгкий» — это Мышь, «Средний» — Пёс, «Сложный» — Волк, «Мастер» — Сова. Режим «По моим силам» перед каждой партией подбирает животное для игры на равных. На медленном телефоне все они играют так же сильно.
faq-two = Можно играть вдвоём на одном телефоне?
faq-two-text = Да. Выберите «Новая партия», затем «Вдвоём» и передавайте телефон друг другу. Можно сыграть матч, включить часы или помощь для того, кто слабее. Если друг далеко, выберите «По ссылке».

continue = Продолжить
learn-marks = Отметки на доске
shape-small-ring = Маленькое кольцо
shape-thin-ring = Тонкое кольцо вокруг фишки
shape-lit-number = Выделенный номер
shape-diamond = Ромб
shape-cross = Крестик
shape-numbered-disc = Фишка с номером
shape-linked-dots = Соединённые точки
shape-line = Линия
shape-corners = Уголки
shape-faint-disc = Бледная фишка с пунктиром
shape-star = Звезда
mark-wins = Сторона этого цвета побеждает в этой клетке
mark-step = Ход из показанного варианта
mark-pair = Если одна сторона займёт нижнюю клетку, другая ответит в верхнюю
mark-four = Где собралась бы четвёрка

## Finish it

drills = Доигры­вание
drills-intro = Доиграйте позицию против «Мастера». Если ход её испортит, вы увидите почему и попробуете ещё раз.
drills-win = Доведите до победы
drills-draw = Удержите ничью
drill-length =
    { $most ->
        [one] { $fewest }–{ $most } ход
        [few] { $fewest }–{ $most } хода
       *[many] { $fewest }–{ $most } ходов
    }
drills-done =
    { $count ->
        [0] Пока не пройдено
       *[other] Пройдено: { $count }
    }
drill-title = Против «Мастера»
drill-preparing = Готовим позицию…
drill-draw-task = Удержите ничью за { colour-accusative }
drill-win-detail = Подойдёт любой ход, сохраняющий победу.
drill-draw-detail = Подойдёт любой ход, который не проигрывает.
drill-mend-detail = Здесь вы ошиблись в одной из своих партий.
drill-won = Вы победили
drill-held = Вы удержали ничью
drill-unaided = Причём без подсказок и с первой попытки.
drill-aided = На этот раз с подсказкой или не с первой попытки.
drill-thrown-win = Этот ход упускает победу
drill-thrown-draw = Этот ход упускает ничью
drill-hopeless = Здесь бороться уже не за что.

## The opening trainer

openings = Тренажёр дебютов
openings-note = Научитесь побеждать за чёрных
openings-loading = Загружаем дебюты…
openings-unavailable = Не удалось загрузить дебюты. Проверьте подключение и попробуйте ещё раз.
openings-known =
    { $known ->
        [one] Выучена { $known } позиция
        [few] Выучены { $known } позиции
       *[many] Выучено { $known } позиций
    }
openings-limits = Где кончаются варианты в тренажёре дебютов?
openings-limits-text = Как бы ни отвечали «Сложный» и «Мастер», ходы тренажёра приводят к плану из уроков или к позиции за ход до него. Остальные варианты — ответы на вероятные ходы людей. Если белые от них отклонятся, верная победа у вас останется, но ходы придётся искать самостоятельно.
opening-line = Вариант { $number }
opening-recall = Какой ход вы здесь учили?
opening-only-move = Запоминать нечего: безопасный ход только один.
opening-find-attack = Здесь можно догадаться: победите одними угрозами.
opening-find-set-up = Здесь можно догадаться: подготовьте атаку, которую белым не остановить.
opening-find-follow-up = Здесь можно догадаться: найдите ход, после которого достаточно отвечать сверху.
opening-new = Новый ход: столбец { $column }
opening-move = Сыграйте в столбец { $column }
opening-wins-too = Столбец { $column } тоже побеждает
opening-attack = Победа одними угрозами
opening-set-up = Атака готова
opening-follow-up = Теперь отвечайте сверху
opening-odd-threat = Берегите нечётную угрозу
opening-open = Здесь вариант кончается
opening-keeps = Это сохраняет победу.
opening-only-win = Другие ходы победы не дают.
opening-builds = Это строит отмеченную четвёрку — цель варианта.
opening-heads-for = Так вы идёте дальше к отмеченной четвёрке.
opening-wins-too-text = Но в этом варианте дальше идёт ход в столбец { $column }, его и нужно выучить.
opening-set-up-text = Вы грозите ходами с номерами. Как бы ни сыграли белые, вы можете победить одними угрозами.
opening-follow-up-text = Ходите поверх каждой новой белой фишки, и ваша угроза в столбце { $column } победит.
opening-follow-spares-text = Белые заняли клетку в рамке — займите другую такую. Иначе ходите сверху. Ваша угроза в столбце { $column } победит.
opening-odd-threat-text = Не ходите под неё. Побеждайте угрозами, если можно, и не давайте этого белым. Иначе нечётные ряды в столбце { $column } и чётные в других, лучше поверх белых.
opening-open-text = У вас верная победа, но ни ходов, ни плана в тренажёре больше нет. Дальше — сами.
opening-play-out = Доиграть

## Lessons

step-of = Шаг { $step } из { $steps }
watch-again = Ещё раз
lesson-done = Урок пройден

lesson-rules = Собрать четыре, закрыть три
lesson-rules-1 = Бросьте фишку в любой столбец.
lesson-rules-1-right = Она падает в нижнюю свободную клетку и остаётся там. Затем ходит другой цвет.
lesson-rules-2 = Линия из четырёх фишек — победа. У вас три в столбце: добавьте ещё одну.
lesson-rules-2-right = Четыре в столбце.
lesson-rules-2-wrong = Найдите три чёрные фишки одну над другой и добавьте четвёртую.
lesson-rules-3 = Ряд тоже побеждает, а последняя фишка может встать в середину.
lesson-rules-3-right = Промежуток заполнен: четыре в ряд.
lesson-rules-3-wrong = Найдите в нижнем ряду промежуток между своими фишками.
lesson-rules-4 = Теперь вы играете за белых, а у чёрных тройка. Закройте её.
lesson-rules-4-right = Закрыто. Всегда проверяйте, что задумал соперник.
lesson-rules-4-wrong = Чёрные победили бы в отмеченной клетке.

lesson-centre = Центр
lesson-centre-1 = Верную победу даёт лишь один первый ход: туда, где проходит больше всего линий.
lesson-centre-1-right = Через этот столбец проходят все горизонтальные и диагональные линии.
lesson-centre-1-wrong = Так чёрные теряют преимущество. Какой столбец дальше всех от краёв?
lesson-centre-2 = Белым тоже нужен центр. Не отдавайте его.
lesson-centre-2-right = Средние клетки среднего столбца — лучшие на доске.
lesson-centre-2-wrong = Так белые займут следующую клетку в центре, и верной победы уже не будет.

lesson-double = Сразу две угрозы
lesson-double-1 = Поставьте три в ряд так, чтобы оба конца были свободны.
lesson-double-1-right = Угроз две, а белые могут закрыть только одну.
lesson-double-1-wrong = Продлите свою двойку в нижнем ряду, не оставляя промежутка.
lesson-double-2 = Белые закрыли один конец. Займите другой.
lesson-double-2-right = Вот почему две угрозы сразу всегда побеждают.
lesson-double-2-wrong = Другой конец вашей тройки ещё свободен.
lesson-double-3 = Угрозы могут быть на разных линиях. Найдите ход, который создаёт две.
lesson-double-3-right = Чёрным не закрыть обе отмеченные клетки.
lesson-double-3-wrong = Найдите клетку, где пересекаются две ваши незаконченные линии.

lesson-stacked = Угроза над угрозой
lesson-stacked-1 = У вас две победные клетки, одна прямо над другой. Откройте путь к нижней.
lesson-stacked-1-right = Белым придётся закрыть нижнюю, и тогда вам откроется верхняя.
lesson-stacked-1-wrong = Две ваши победные клетки — в столбце 5. Подберитесь к ним.
lesson-stacked-2 = Белые закрыли нижнюю угрозу. Используйте верхнюю.
lesson-stacked-2-right = Белые сами подставили вам ступеньку.
lesson-stacked-2-wrong = Сыграйте прямо поверх последней фишки белых.
lesson-stacked-3 = Теперь сделайте то же самое за белых.
lesson-stacked-3-right = Закроют чёрные угрозу или нет, следующим ходом вы победите.
lesson-stacked-3-wrong = Найдите столбец, где можно победить в двух клетках, одна над другой.

lesson-under = Клетка под угрозой соперника
lesson-under-1 = Белым нужна одна клетка в ряду 2. Сделайте любой ход, который им не поможет.
lesson-under-1-right = Белым не достать до отмеченной клетки, пока клетка под ней пуста.
lesson-under-1-wrong = Ваша фишка стала для белых ступенькой к отмеченной клетке.
lesson-under-2 = Здесь так ошиблись чёрные. Воспользуйтесь этим.
lesson-under-2-right = Чёрная фишка подняла вашу до победной клетки.
lesson-under-2-wrong = Сыграйте поверх последней фишки чёрных.
lesson-under-3 = Один столбец — ловушка для белых. Найдите угрозу чёрных и сыграйте в другой.
lesson-under-3-right = Вы оставили пустой клетку под угрозой чёрных.
lesson-under-3-wrong = Теперь чёрные достанут до отмеченной клетки и победят.

lesson-open-two = Как закрыть открытую двойку
lesson-open-two-1 = У чёрных двойка в нижнем ряду, и оба конца свободны. Закройте её.
lesson-open-two-1-right = Один конец закрыт, и чёрным не создать здесь сразу две угрозы.
lesson-open-two-1-wrong = У чёрных будет тройка с двумя свободными концами, а оба не закрыть. Сыграйте вплотную к двойке.
lesson-open-two-2 = Две фишки с промежутком так же опасны. Закройте их.
lesson-open-two-2-right = В промежуток или вплотную: в обоих случаях открытой тройки не будет.
lesson-open-two-2-wrong = Чёрные заполнят промежуток и получат тройку со свободными концами.

lesson-diagonals = Диагонали
lesson-diagonals-1 = Можно победить сразу. Посмотрите на диагонали.
lesson-diagonals-1-right = Четыре по диагонали, вправо и вверх.
lesson-diagonals-1-wrong = Начните со своей фишки в столбце 2 и идите вправо и вверх.
lesson-diagonals-2 = Чёрные вот-вот победят. Найдите диагональ и закройте её.
lesson-diagonals-2-right = Диагонали идут в две стороны: проверяйте обе перед каждым ходом.
lesson-diagonals-2-wrong = Чёрные побеждают в отмеченной клетке, на вершине диагонали.

lesson-forcing = Вынужден­ные ходы
lesson-forcing-1 = Доступную угрозу приходится закрывать, так что ответ известен. Начните пронумерованную серию ходов.
lesson-forcing-1-right = У чёрных нет выбора. Посмотрите, что вам даст их ответ.
lesson-forcing-2 = Чёрные закрыли угрозу, и снова ваш ход. Создайте сразу две угрозы.
lesson-forcing-2-right = Ваша первая угроза подготовила эти две.
lesson-forcing-3 = Победите за три хода. Начните с угрозы, которую белым придётся закрыть.
lesson-forcing-3-right = Белым придётся защищаться, и вашу угрозу над угрозой в столбце 6 им уже не остановить.
lesson-forcing-play = Здесь можно победить, создавая угрозу каждым ходом. Найдите верный порядок.

lesson-defending = Защита на опережение
lesson-defending-1 = Всегда думайте, как сыграл бы соперник. Чёрные создали бы сразу две угрозы — займите эту клетку раньше них.
lesson-defending-1-right = Ходом позже не помогла бы никакая защита.
lesson-defending-2 = Чёрные готовят угрозу над угрозой. Помешайте им сейчас.
lesson-defending-2-right = Это единственная защита. Остальное проигрывает максимум за три хода.
lesson-defending-3 = Белые готовят серию вынужденных ходов. Найдите её и сорвите.
lesson-defending-3-right = Когда такая серия началась, выбора у вас больше не будет.
lesson-defending-play = Чёрные готовят серию вынужденных ходов. Сорвите её и удержите ничью.

lesson-parity = Чётные и нечётные ряды
lesson-parity-film = Кому какой ряд?
lesson-parity-film-watch = Чёрные ходят, а белые отвечают сверху. Смотрите, кто заполняет затенённые ряды.
lesson-parity-film-rule = Пока белые отвечают сверху, чёрным достаются ряды 1, 3 и 5, а белым — 2, 4 и 6.
lesson-parity-1 = Ряды 1, 3 и 5 выгодны чёрным. Создайте угрозу в ряду 5, хотя до неё пока не достать.
lesson-parity-1-right = Теперь ходите поверх каждой белой фишки. Белым эта клетка не достанется, и вы победите в ней или раньше.
lesson-parity-1-wrong = Найдите ход, который даст три фишки на линии со свободной клеткой в ряду 5.
lesson-parity-2 = Конец другой партии: ваша угроза ждёт в ряду 5. Не оставьте белым безопасных ходов.
lesson-parity-2-right = Белым придётся сыграть под вашу угрозу, и вы победите ходом сверху.
lesson-parity-2-wrong = Так белые займут вашу победную клетку. Лучше потратьте последний запасной ход.
lesson-parity-3 = Ряды 2, 4 и 6 выгодны белым. Создайте угрозу в ряду 4.
lesson-parity-3-right = Это единственный победный ход, и угроза стоит в ряду, выгодном белым.
lesson-parity-3-wrong = Найдите ход, который даст три фишки на линии со свободной клеткой в ряду 4.

lesson-squeeze = Без безопасных ходов
lesson-squeeze-1 = Пропускать ход нельзя, а ход под угрозу проигрывает. Займите последнюю безопасную клетку.
lesson-squeeze-1-right = Куда бы теперь ни сыграли чёрные, вы победите клеткой выше.
lesson-squeeze-2 = Сосчитайте оставшиеся безопасные клетки: последняя должна достаться вам.
lesson-squeeze-2-right = Одна вам, одна чёрным, одна вам. Потом чёрным придётся сыграть под вашу угрозу.
lesson-squeeze-3 = Угрозы обеих сторон — в одном столбце. Заставьте чёрных открыть его.
lesson-squeeze-3-right = У чёрных безопасные ходы кончатся раньше, а ваша угроза стоит ниже.
lesson-squeeze-play = Не ходите под угрозу, даже свою. Тратьте безопасные ходы, и у чёрных они кончатся раньше.

lesson-following = Ответ сверху
lesson-following-1 = После отмеченного хода свободные клетки делятся на пары. На каждый ход чёрных отвечайте сверху.
lesson-following-1-right = Верхняя клетка каждой пары — ваша, в том числе и клетка вашей угрозы в ряду 4.
lesson-following-2 = Та же партия позже: чёрные только что сыграли. Снова ответьте сверху.
lesson-following-2-right = В итоге чёрным придётся сыграть под вашу угрозу.
lesson-following-3 = Так могут играть и чёрные, если их угроза в ряду 3 или 5. Оставьте в других столбцах только пары.
lesson-following-3-right = Дальше достаточно ходить поверх каждой новой белой фишки.
lesson-following-play = Разбейте свободные клетки на пары и до конца отвечайте сверху.

lesson-odd-even = Нечёт против чёта
lesson-odd-even-1 = У белых угроза в чётном ряду. Угроза чёрных в нечётном ряду другого столбца обычно сильнее.
lesson-odd-even-1-right = У белых кончатся безопасные ходы: придётся отдать свою угрозу или сыграть под вашу.
lesson-odd-even-2 = Белые ждут в ряду 2. Создайте в ряду 3 угрозу, которая продержится дольше.
lesson-odd-even-2-right = Ваша нечётная угроза дождётся своего.
lesson-odd-even-3 = В одном столбце нижняя угроза срабатывает раньше. Создайте свою прямо под угрозой белых.
lesson-odd-even-3-right = До угрозы белых не добраться, минуя вашу.
lesson-odd-even-play = Ваша угроза в нечётном ряду, а у белых — в чётном. Используйте свою.

lesson-spare = Запасные ходы
lesson-spare-1 = Запасной ход ничего не портит и передаёт очередь. Сделайте такой: ваша угроза в ряду 6 подождёт.
lesson-spare-1-right = Ваша угроза в силе, а искать ход теперь придётся чёрным.
lesson-spare-2 = Ваша угроза снова ждёт в ряду 6. Найдите запасной ход, который сохранит победу.
lesson-spare-2-right = Ваша угроза остаётся, и в конце отмеченная клетка достанется вам.
lesson-spare-3 = Не всякий тихий ход — запасной. Проверьте, что каждый из них даст чёрным.
lesson-spare-3-right = Только этот ход сохраняет победу.
lesson-spare-play = Берегите угрозу и тщательно выбирайте каждый запасной ход.

lesson-openings = Дебюты
lesson-openings-1 = У чёрных верная победа, но часто к ней ведёт лишь один ход. Пока белые отвечают сверху в центре, ходите туда же.
lesson-openings-1-right = Любой другой ход проигрывал.
lesson-openings-2 = Центр заполнен. Найдите победный ход.
lesson-openings-2-right = Рядом с центром, с любой стороны. Другие столбцы победы не дают.
lesson-openings-3 = Белые сыграли рядом с вами, и теперь центр даёт лишь ничью. Найдите победный ход.
lesson-openings-3-right = Побеждают столбцы 6 и 7. Такие ходы учат наизусть, и в этом поможет тренажёр дебютов.
lesson-openings-play = Дебют окончен, когда есть план. Здесь есть ход, после которого достаточно отвечать сверху.

shortfall-unmarked = Это тоже хороший ход, но сейчас речь об отмеченном.
shortfall-out-of-reach = Это создаёт две угрозы, но обе должны быть доступны уже следующим ходом.
shortfall-blockable = Эта угроза уже доступна, и соперник просто закроет её. Создайте такую, которой придётся подождать.
shortfall-other-column = Две угрозы должны быть в этом столбце, но создаёт их ход в другой.
