### Model-translated from en.ftl.

## Frame

app-name = أربعة في صف
screen-title = { $screen } · { app-name }
nav-play = العب
nav-puzzles = الألغاز
nav-learn = تعلّم
nav-games = المباريات
nav-settings = الإعدادات
close = إغلاق
dismiss = إخفاء
done = تم
next = التالي
go-up = رجوع
keep-it = إبقاء
list = { $list }، { $next }
sentences = { $first } { $next }
date =
    { $day } { $month ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    } { $year }
move-count =
    { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }

shortcuts = اختصارات لوحة المفاتيح
key-digits = إسقاط قرص في ذلك العمود
key-arrows = اختيار عمود، أو التنقل في المراجعة
key-enter = إسقاط قرص في العمود المختار (أو بمفتاح المسافة)
key-escape = إغلاق النافذة
key-help = عرض هذه القائمة

notice-round-set-aside = تعذّرت قراءة جزء من مباراتك المحفوظة، فوضعناه جانبًا واحتفظنا بالباقي.
notice-settings-set-aside = تعذّرت قراءة بعض إعداداتك، فوضعناها جانبًا وأعدناها إلى الوضع الافتراضي.
notice-progress-set-aside = تعذّرت قراءة جزء من تقدّمك في الألغاز والدروس، فوضعناه جانبًا واحتفظنا بالباقي.
notice-games-set-aside = تعذّرت قراءة بعض مبارياتك السابقة، فوضعناها جانبًا واحتفظنا بالباقي.
notice-newer-version = حُفظت بياناتك بإصدار أحدث، فتركناها كما هي. حدّث التطبيق لتتمكن من الحفظ مجددًا.
notice-storage-full = لا يمكن حفظ مباراتك لأن مساحة التخزين ممتلئة. يمكنك مواصلة اللعب.
notice-storage-unavailable = لا يمكن حفظ مباراتك لأن التخزين محظور. يمكنك مواصلة اللعب.
notice-no-background = لا يستطيع الحاسوب التفكير في الخلفية هنا، لذا قد تبطؤ الشاشة في دوره.
notice-no-book = تعذّر تحميل دليل الافتتاحيات، لذا سيكون المستوى المثالي والتلميحات والمراجعات أبطأ في النقلات الأولى.
notice-no-language = تعذّر تحميل لغتك، لذا تظهر الإنجليزية مؤقتًا.

## Board

board = اللوحة
colour =
    { $colour ->
        [black] الأسود
       *[white] الأبيض
    }
colour-for =
    { $colour ->
        [black] للأسود
       *[white] للأبيض
    }
disc-in-column =
    { $colour ->
        [black] أسود
       *[white] أبيض
    }
cell-empty = فارغة
board-cells = اللوحة، خانةً خانة
column-heading = العمود { $column }
row-heading = الصف { $row }
column-empty = العمود { $column }: فارغ
column-holding = العمود { $column }: { $discs }
column-holding-full = العمود { $column }: { $discs }، ممتلئ
column-full = العمود { $column } ممتلئ

## Play

you = أنت
computer = الحاسوب
player-number = اللاعب { $number }
player-card = { $name }، { colour }، النقاط: { $wins }
level =
    { $level ->
        [easy] سهل
        [medium] متوسط
        [hard] صعب
       *[perfect] مثالي
    }
level-definite =
    { $level ->
        [easy] المستوى السهل
        [medium] المستوى المتوسط
        [hard] المستوى الصعب
       *[perfect] المستوى المثالي
    }

your-turn = دورك
computer-thinking = الحاسوب يفكّر
to-move = دور { colour }
turn-of = دورك يا { $name }
black-opens = الأسود يبدأ
how-to-tap = المس عمودًا لتُسقط قرصًا
how-to-key = انقر عمودًا أو اضغط رقمًا من 1 إلى 7
dropped = لعب { colour } في العمود { $column }
dropped-spoken = لعب { colour } في العمود { $column }، الصف { $row }.

you-win = لقد فزت
computer-wins = فاز الحاسوب
player-wins = الفائز: { $name }
draw = تعادل
line-length =
    { $length ->
        [5] خمسة
        [6] ستة
        [7] سبعة
       *[4] أربعة
    }
ending-row = { line-length } في صف، بعد { move-count }
ending-column = { line-length } في عمود، بعد { move-count }
ending-diagonal = { line-length } في خط مائل، بعد { move-count }
ending-lines =
    { $lines ->
        [one] خط واحد، بعد { move-count }
        [two] خطّان معًا، بعد { move-count }
        [few] { $lines } خطوط معًا، بعد { move-count }
        [many] { $lines } خطًا معًا، بعد { move-count }
       *[other] { $lines } خط معًا، بعد { move-count }
    }
ending-full-board = امتلأت اللوحة
ending-you-resigned = لقد انسحبت
ending-resigned = انتهت بانسحاب { $name }

undo = تراجع
hint = تلميح
review = مراجعة
resign = انسحاب
rematch = جولة أخرى
new-game = لعبة جديدة
keep-playing = مواصلة اللعب
resign-title = هل تنسحب من هذه الجولة؟
resign-to-computer = سيُحسب الفوز للحاسوب.
resign-to-friend = ستنتهي الجولة بانسحاب { $loser } وفوز { $winner }.
restart-title = هل تترك هذه الجولة؟
restart-consequence = لم تنتهِ بعد، لذا لن تُحسب لأحد.
restart-confirm = بدء لعبة جديدة

opponent = الخصم
vs-computer = ضد الحاسوب
two-players = لاعبان (جهاز واحد)
your-disc = قرصك
random = عشوائي
level-heading = المستوى
level-note =
    { $level ->
        [easy] يلعب بلا تركيز وتفوته التهديدات. مناسب للبداية.
        [medium] يخطط لنقلتين، لكنه يقع في الفخ المُحكم.
        [hard] يخطط لست نقلات ويستغل الأخطاء الصغيرة.
       *[perfect] لا يخطئ أبدًا. لن تهزمه إلا إذا لعبت بالأسود دون أي خطأ.
    }
friends-note = تناوبا اللعب على هذا الجهاز. يبدأ الأسود، وتتبادلان اللونين في كل جولة.

players = اللاعبان
score = النتيجة: { $first } مقابل { $second }
reset-score = تصفير النتيجة

## The coach. A hint is one sentence about the move and one about where it leads.

hint-pending = جارٍ البحث عن أفضل نقلة…
hint-wins-now = العمود { $column } يحقق الفوز فورًا.
hint-blocks = العمود { $column } يسدّ خط خصمك.
hint-two-threats = العمود { $column } يصنع تهديدين معًا.
hint-stacked = العمود { $column } يضع تهديدًا فوق آخر.
hint-reaches-stack = العمود { $column } يجعل تهديدين، أحدهما فوق الآخر، في المتناول.
hint-parity = العمود { $column } يصنع تهديدًا في الصف { $row }، وهو لصالح { colour }.
hint-only-hold = العمود { $column } وحده يجنّبك الخسارة.
hint-best = العمود { $column } هو الأفضل.
hint-wins-in = به تفوز في { move-count }.
hint-draws = به تحافظ على التعادل.
hint-lost = ستخسر إن لم يخطئ خصمك، لكن هذا أطول صمود.

allows-win-now = العمود { $column } يتيح { colour-for } الفوز فورًا.
allows-two-threats = العمود { $column } يتيح { colour-for } صنع تهديدين معًا.
allows-stacked = العمود { $column } يتيح { colour-for } وضع تهديد فوق آخر.
allows-parity = العمود { $column } يتيح { colour-for } تهديدًا حاسمًا في الصف { $row }.
allows-win-in = العمود { $column } يتيح { colour-for } فوزًا مضمونًا في { move-count }.
allows-draw = العمود { $column } يحقق التعادل فقط.
allows-slower-win = العمود { $column } يحقق الفوز أيضًا، لكن بعد { move-count }.

forecast-win =
    { $moves ->
        [1] يمكن { colour-for } الفوز فورًا
       *[other] يمكن { colour-for } الفوز في { move-count }
    }
forecast-draw = تعادل إن لم يخطئ أحد
colour-wins = فاز { colour }
colour-resigned = انسحب { colour }.

## Review

review-pending = جارٍ فحص كل النقلات…
review-end = ارجع بالنقلات لترى كيف حدث ذلك.
graph = النقلة
graph-move = النقلة { $number } من { $total }
graph-end = الوضع النهائي
key-moments = اللحظات الحاسمة
no-key-moments = لم تغيّر أي نقلة النتيجة.
move-number = النقلة { $number }
step-back = السابقة
step-forward = التالية
try-again = حاول مجددًا
play-on = أكمل اللعب
return-to-game = إلى المباراة

verdict-best = النقلة { $number } هي الأفضل
verdict-good = النقلة { $number } جيدة
verdict-missed-win = النقلة { $number } فوّتت فوزًا
verdict-slip = النقلة { $number } هفوة
verdict-lost-win = النقلة { $number } أضاعت الفوز
verdict-lost-draw = النقلة { $number } أضاعت التعادل
standing-winning = كان { colour } في طريقه للفوز.
standing-level = كانت المباراة متعادلة.
standing-losing = كان { colour } سيخسر ما لم يخطئ خصمه.
played = اختار { colour } العمود { $column }.
better-keeps-win = العمود { $column } يحافظ على الفوز.
better-keeps-draw = العمود { $column } يحافظ على التعادل.
better-faster = العمود { $column } يحقق فوزًا أسرع.
better-longer = العمود { $column } يطيل الصمود.

try-prompt = ابحث عن نقلة أفضل { colour-for }
try-prompt-detail = القرص الباهت هو النقلة التي لُعبت في المباراة.
try-wrong = ليست هذه
try-right = نعم، هذه هي
try-right-wins = هذه النقلة تحسم المباراة.
try-right-win = هذه تحافظ على الفوز. أكمل اللعب وأثبت ذلك.
try-right-draw = هذه تحافظ على التعادل. أكمل اللعب وتمسّك به.
try-right-longer = هذه تطيل صمودك، وقد يخطئ خصمك في الأثناء.

outcome-win = فوز
outcome-draw = تعادل
outcome-loss = خسارة
outcome-distance = بعد { $moves }
outcome-win-spoken = العمود { $column }: فوز بعد { move-count }
outcome-draw-spoken = العمود { $column }: تعادل
outcome-loss-spoken = العمود { $column }: خسارة بعد { move-count }

share = مشاركة
share-game = مشاركة هذه المباراة
share-link = مشاركة الرابط
share-moves = مشاركة النقلات
copied = تم النسخ إلى الحافظة.
copy-failed = تعذّر النسخ. حدّد النص أعلاه وانسخه بنفسك.

## Games

games-empty = كل جولة تنهيها تُحفظ هنا، جاهزةً للمراجعة.
play-a-game = العب مباراة
result-won = فوز
result-lost = خسارة
result-player-won = فوز { $name }
pairing-computer = { colour } ضد { level-definite }
pairing-friends = { $black } ضد { $white }
used-hints = مع تلميحات
used-undo = مع تراجع
taken-up = استُكملت من مراجعة
newer = الأحدث
older = الأقدم
page-of = { $page } من { $pages }
delete-game = حذف المباراة
delete-title = هل تحذف هذه المباراة؟
delete-consequence = ستُحذف نهائيًا من القائمة ومن سجلّك.
delete = حذف

tally-wins = فوز
tally-draws = تعادل
tally-losses = خسارة
tally-streak = السلسلة
tally-best = أطول سلسلة
offer-reason = انتهت جولاتك الثلاث الأخيرة بالنتيجة نفسها.
offer-level = جرّب { level-definite }

paste-game = لصق مباراة
paste-prompt = رابط، أو نقلات مثل {"\u2066"}4453{"\u2069"} أو {"\u2066"}d1 d2 e1 c1{"\u2069"}
paste-not-a-column = النقلة { $number }: «{ $character }» ليس عمودًا. الأعمدة من 1 إلى 7، أو من {"\u2066"}a{"\u2069"} إلى {"\u2066"}g{"\u2069"}.
paste-column-full = النقلة { $number }: العمود { $column } ممتلئ.
paste-game-over = النقلة { $number }: المباراة انتهت قبلها.
paste-wrong-row = النقلة { $number }: يستقر هذا القرص في الصف { $landing }، لا في الصف { $written }.
paste-mixed = النقلة { $number }: اختلطت الأرقام والحروف والخانات، فقد يعني الرقم عمودًا أو صفًا. استخدم طريقة واحدة في النص كله.
paste-numbering = النقلة { $number }: الرقم المتبوع بنقطة قد يعني عمودًا أو رقم نقلة. رقّم النقلات بالترتيب، أو احذف النقاط.
paste-empty = لا توجد نقلات في هذا النص.
paste-too-long = يتجاوز هذا النص 64 كيلوبايت، وهو أطول بكثير من أي مباراة.

## Puzzles

puzzles-loading = جارٍ تحميل الألغاز…
puzzles-unavailable = تعذّر تحميل الألغاز. تحقّق من اتصالك وحاول مجددًا.
puzzle-daily = لغز اليوم
puzzle-practice = تدريب
puzzle-own = من مبارياتك
daily-streak =
    { $days ->
        [0] حُلّه لتبدأ سلسلة
        [one] السلسلة: يوم واحد
        [two] السلسلة: يومان
        [few] السلسلة: { $days } أيام
        [many] السلسلة: { $days } يومًا
       *[other] السلسلة: { $days } يوم
    }
practice-skill = مستواك: { $skill } من 100
practice-count = أنجزت { $finished } من { $total }
own-count =
    { $count ->
        [0] لا ألغاز بانتظارك
        [one] لغز واحد بانتظارك
        [two] لغزان بانتظارك
        [few] { $count } ألغاز بانتظارك
        [many] { $count } لغزًا بانتظارك
       *[other] { $count } لغز بانتظارك
    }
own-note = راجع مباراة لتجد أخطاءها هنا
own-empty = لا ألغاز بانتظارك. عندما تكشف المراجعة نقلة فاتتك، ستجدها هنا في صورة لغز.
review-a-game = راجع مباراة

puzzle-difficulty = الصعوبة: { $difficulty } من 100
task-win =
    { $moves ->
        [1] { colour } يلعب ويفوز فورًا
       *[other] { colour } يلعب ويفوز في { move-count }
    }
task-win-detail = نقلة واحدة فقط تحقق الفوز بهذه السرعة.
task-save = أنقذ { colour } من الخسارة
task-save-detail = كل النقلات خاسرة إلا واحدة.
puzzle-keep-going = صحيح حتى الآن. تابع.
puzzle-slower = فوز أبطأ
puzzle-slower-detail =
    هكذا تفوز في { move-count }، لكن يمكنك الفوز في { $fastest ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $fastest } نقلات
        [many] { $fastest } نقلة
       *[other] { $fastest } نقلة
    }.
puzzle-solved = حللت اللغز
puzzle-answer = هذا هو الحل
puzzle-themes = الفكرة: { $themes }.
puzzle-theme =
    { $theme ->
        [finish] إكمال خط
        [double] تهديد مزدوج
        [stacked] تهديد فوق تهديد
        [forced] نقلات إجبارية متتالية
       *[parity] الصفوف الفردية والزوجية
    }
retry = إعادة
answer = الحل
skip = تخطّي

## Settings

text-size = حجم النص
percent = { $percent }%
computer-speed = سرعة الحاسوب
speed-fast = سريع
speed-normal = عادي
speed-slow = بطيء
theme = المظهر
theme-system = النظام
theme-light = فاتح
theme-dark = داكن
high-contrast = تباين عالٍ
landing-marks = علامات سقوط القرص
sound = الصوت
vibration = الاهتزاز
language = اللغة
language-system = لغة النظام
install-heading = أضف اللعبة إلى شاشتك الرئيسية
install-benefit = تُفتح مثل أي تطبيق، وتعمل دون اتصال.
install = تثبيت
install-from-share-menu = افتح قائمة المشاركة في المتصفح، ثم اختر «إضافة إلى الشاشة الرئيسية».
about = الإصدار {"\u2066"}{ $version }{"\u2069"}. بلا حساب ولا إعلانات ولا تتبّع.

your-data = بياناتك
your-data-note = تُحفظ على هذا الجهاز فقط. صدّرها لتحتفظ بنسخة منها أو لتنقلها إلى جهاز آخر.
export = تصدير
import = استيراد
import-text = لصق نسخة احتياطية
import-prompt = نص النسخة الاحتياطية المصدَّرة
exported = تم الحفظ باسم {"\u2066"}{ $place }{"\u2069"}
export-failed = تعذّر حفظ الملف في مجلد التنزيلات أو المجلد الرئيسي.
imported =
    { $games ->
        [0] تم الاستيراد. لا مباريات جديدة في النسخة.
        [one] تم الاستيراد، وأُضيفت مباراة جديدة واحدة.
        [two] تم الاستيراد، وأُضيفت مباراتان جديدتان.
        [few] تم الاستيراد، وأُضيفت { $games } مباريات جديدة.
        [many] تم الاستيراد، وأُضيفت { $games } مباراة جديدة.
       *[other] تم الاستيراد، وأُضيفت { $games } مباراة جديدة.
    }
imported-left-round = لم تُستورد الجولة غير المكتملة، لأن لديك جولة على هذا الجهاز.
import-unreadable = تعذّر فتح الملف.
import-too-large = الحجم يتجاوز 20 ميغابايت، وهو أكبر من أي نسخة احتياطية.
import-malformed = هذه ليست نسخة احتياطية كاملة: إما أنها ناقصة أو ليست بصيغة JSON.
import-not-a-backup = هذه ليست نسخة احتياطية من هذا التطبيق.
import-newer = هذه النسخة الاحتياطية من إصدار أحدث. حدّث التطبيق أولًا.
import-damaged-round = الجولة في هذه النسخة الاحتياطية تالفة.
import-damaged-settings = الإعدادات في هذه النسخة الاحتياطية تالفة.
import-damaged-progress = بيانات التقدّم في هذه النسخة الاحتياطية تالفة.
import-damaged-games = إحدى المباريات في هذه النسخة الاحتياطية تالفة.
import-nothing-changed = لم يتغيّر شيء.
erase = مسح بياناتي
erase-title = هل تمسح كل بياناتك؟
erase-consequence = ستُمسح جولتك ومبارياتك وتقدّمك وإعداداتك من هذا الجهاز نهائيًا.
erase-confirm = مسح كل شيء
erased = تم مسح بياناتك.

## Learn

learn-lessons = الدروس
learn-rules = طريقة اللعب
learn-controls = التحكم
learn-tips = خمس نصائح
learn-questions = أسئلة

rules = كوّن خطًا من أربعة أقراص
rules-text = يبدأ الأسود، ثم تتناوبان اللعب. يسقط القرص إلى أدنى خانة فارغة في عموده ويبقى فيها. من يجمع أربعة أقراص متتالية من لونه في صف أو عمود أو خط مائل يفوز فورًا. وإذا امتلأت اللوحة دون أن يكتمل خط، فالنتيجة تعادل.
diagram-fall = القرص في العمود 4 يستقر في الخانة المحدّدة
diagram-four = الأسود يفوز بخط مائل

control-touch = اللمس أو الفأرة
control-touch-text = المس أي مكان في العمود. أو اضغط مطوّلًا لترى أين سيستقر القرص، واسحب إلى عمود آخر، ثم ارفع إصبعك لتُسقطه. وإن غيّرت رأيك فاسحب إلى خارج اللوحة.
control-keys = لوحة المفاتيح
control-keys-text = اختر العمود بالسهمين الأيسر والأيمن، وأسقط القرص بمفتاح الإدخال أو المسافة. المفاتيح من 1 إلى 7 تُسقطه فورًا.
control-undo = التراجع
control-undo-text = يلغي قرصك الأخير ومعه ردّ الحاسوب. ويعمل حتى بعد انتهاء المباراة.

tip-centre = سيطر على الوسط
tip-centre-text = كل خط أفقي أو مائل يمرّ بالعمود الأوسط. القرص هناك يفيدك ويعيق خصمك أكثر من قرص عند الحافة.
diagram-centre = خانات الوسط يمرّ بها أكبر عدد من الخطوط
tip-two-threats = اصنع تهديدين معًا
tip-two-threats-text = التهديد خانة فارغة يكتمل بها خطك. التهديد الواحد يسهل سدّه، فاصنع تهديدين بقرص واحد. أو ضع أحدهما فوق الآخر: إذا سدّ خصمك الأسفل فزت بالأعلى.
diagram-double = الأسود يفوز من أيّ الجانبين
diagram-stacked = تهديدان للأسود، أحدهما فوق الآخر
tip-under = لا تملأ الخانة التي تحت التهديد
tip-under-text = قبل أن تُسقط قرصك، انظر إلى الخانة التي فوقه. إن كانت تُكمل خط خصمك، فسيكون قرصك سُلّمه إليها.
diagram-under = إذا لعب الأسود في العمود 5، فاز الأبيض فوقه
tip-parity = الصفوف الفردية للأسود، والزوجية للأبيض
tip-parity-text = عُدّ الصفوف من الأسفل. عندما تنفد النقلات الآمنة، تكون الصفوف 1 و3 و5 غالبًا للأسود، والصفوف 2 و4 و6 للأبيض. ضع تهديداتك في صفوفك وانتظر.
diagram-parity = تهديد الأسود في الصف 3 سيُثمر في النهاية
tip-block = سُدّ الثنائي المفتوح، وراقب الخطوط المائلة
tip-block-text = قرصان متجاوران طرفاهما مفتوحان يصبحان ثلاثة لا يمكن إيقافها، فسُدّ طريقهما مبكرًا. والخطوط المائلة أكثر ما يفوت العين: تفقّدها في الاتجاهين قبل كل نقلة.
diagram-open-two = على الأبيض أن يسدّ الثنائي المفتوح الآن
diagram-diagonal = خط مائل للأسود قد لا تنتبه إليه

faq-name = هل هذه لعبة {"\u2066"}Connect Four{"\u2069"}؟
faq-name-text = القواعد هي نفسها، لكن ذلك الاسم علامة تجارية لشركة Hasbro، ولا علاقة لها بهذا التطبيق.
faq-first = هل الأفضل أن أبدأ أولًا؟
faq-first-text = نعم. اللعبة محلولة رياضيًا: باللعب المثالي يفوز اللاعب الأول إذا بدأ في الوسط. البدء بجوار الوسط يؤدي إلى التعادل فقط، وفي أي مكان آخر إلى الخسارة.
faq-levels = ما قوة كل مستوى؟
faq-levels-text = السهل قليل الانتباه ويناسب الأطفال والمبتدئين. المتوسط يحسب أربعة أقراص مقدّمًا ولا يفوته أي ثلاثي. الصعب يحسب اثني عشر قرصًا، لكن اللاعب القوي يستطيع هزيمته. المثالي يعرف نتيجة كل نقلة. ولا تقلّ قوة أيٍّ منها على هاتف بطيء.
faq-two = هل يمكن أن يلعب شخصان على هاتف واحد؟
faq-two-text = نعم. اختر «لعبة جديدة» ثم «لاعبان (جهاز واحد)»، وتناوبا على الهاتف. المس بطاقة لاعب لتغيير الاسمين أو تصفير النتيجة.

## Lessons. Each step has a task, and a reply to a right and to a wrong move.

step-of = الخطوة { $step } من { $steps }
lesson-done = أكملت الدرس
lesson-challenge = التحدي: اهزم المستوى المثالي
challenge-note = الفوز ممكن بالأسود، والتلميحات مسموح بها

lesson-rules = القواعد
lesson-rules-1 = أسقط قرصًا في أي عمود.
lesson-rules-1-right = يسقط إلى أدنى خانة فارغة ويبقى فيها. ثم يأتي دور اللون الآخر.
lesson-rules-2 = أربعة في خط تعني الفوز. لديك ثلاثة في عمود: أكملها.
lesson-rules-2-right = أربعة في عمود.
lesson-rules-2-wrong = ابحث عن ثلاثة أقراص سوداء بعضها فوق بعض، وأضف الرابع.
lesson-rules-3 = يمكنك الفوز بصف أيضًا، وقد يأتي القرص الأخير في وسطه.
lesson-rules-3-right = ملأت الفراغ، فصارت أربعة في صف.
lesson-rules-3-wrong = ابحث في الصف السفلي عن فراغ بين أقراصك.
lesson-rules-4 = أنت الآن الأبيض، وللأسود ثلاثة أقراص. امنع الرابع.
lesson-rules-4-right = سددت الطريق. انتبه دائمًا لما ينوي خصمك فعله.
lesson-rules-4-wrong = سيفوز الأسود في الخانة المحدّدة.

lesson-centre = الوسط
lesson-centre-1 = نقلة أولى واحدة تضمن الفوز: التي يمرّ بها أكبر عدد من الخطوط.
lesson-centre-1-right = كل خط أفقي أو مائل يمرّ بهذا العمود.
lesson-centre-1-wrong = هكذا يفقد الأسود تفوّقه. أي عمود هو الأبعد عن الحافتين؟
lesson-centre-2 = الأبيض يريد الوسط أيضًا. لا تتركه له.
lesson-centre-2-right = الخانات الوسطى في العمود الأوسط هي أفضل خانات اللوحة.
lesson-centre-2-wrong = هكذا يأخذ الأبيض خانة الوسط التالية، ويضيع فوزك المضمون.

lesson-double = تهديدان معًا
lesson-double-1 = كوّن ثلاثة في صف، مع خانة فارغة عند كل طرف.
lesson-double-1-right = تهديدان، ولن يسدّ الأبيض إلا واحدًا.
lesson-double-1-wrong = أضف قرصًا بجوار قرصيك في الصف السفلي، دون ترك فراغ.
lesson-double-2 = سدّ الأبيض طرفًا. العب في الطرف الآخر.
lesson-double-2-right = لهذا تفوز دائمًا حين تصنع تهديدين معًا.
lesson-double-2-wrong = الطرف الآخر لأقراصك الثلاثة ما زال فارغًا.
lesson-double-3 = قد يكون التهديدان في خطين مختلفين. ابحث عن القرص الذي يصنعهما.
lesson-double-3-right = لا يستطيع الأسود سدّ الخانتين المحدّدتين معًا.
lesson-double-3-wrong = ابحث عن خانة يلتقي فيها خطّان من خطوطك غير المكتملة.

lesson-stacked = تهديد فوق تهديد
lesson-stacked-1 = لديك خانتا فوز، إحداهما فوق الأخرى مباشرة. اجعل السفلى في متناولك.
lesson-stacked-1-right = على الأبيض أن يسدّ السفلى، فتصبح العليا في متناولك.
lesson-stacked-1-wrong = خانتا فوزك في العمود 5. اجعلهما في متناولك.
lesson-stacked-2 = سدّ الأبيض التهديد الأسفل. استغل الأعلى الآن.
lesson-stacked-2-right = قرص الأبيض نفسه كان سُلّمك إلى الفوز.
lesson-stacked-2-wrong = العب مباشرة فوق القرص الذي سدّ به الأبيض.
lesson-stacked-3 = الآن افعل الشيء نفسه وأنت تلعب بالأبيض.
lesson-stacked-3-right = سواء سدّ الأسود أم لا، ستفوز في النقلة التالية.
lesson-stacked-3-wrong = ابحث عن عمود يمكنك الفوز في خانتين منه، إحداهما فوق الأخرى.

lesson-under = الخانة تحت التهديد
lesson-under-1 = يحتاج الأبيض إلى خانة في الصف 2. العب أي نقلة لا تساعده.
lesson-under-1-right = لن يصل الأبيض إلى الخانة المحدّدة حتى يملأ أحدكما التي تحتها.
lesson-under-1-wrong = قرصك هو السُّلّم الذي احتاجه الأبيض ليصل إلى الخانة المحدّدة.
lesson-under-2 = هنا وقع الأسود في هذا الخطأ. استغلّه.
lesson-under-2-right = قرص الأسود رفع قرصك إلى خانة الفوز.
lesson-under-2-wrong = العب فوق آخر قرص للأسود.
lesson-under-3 = أحد الأعمدة فخ للأبيض. ابحث عن تهديد الأسود، والعب في عمود آخر.
lesson-under-3-right = تركت الخانة التي تحت التهديد فارغة.
lesson-under-3-wrong = الآن يستطيع الأسود الوصول إلى الخانة المحدّدة والفوز.

lesson-open-two = سدّ الثنائي المفتوح
lesson-open-two-1 = للأسود قرصان في الصف السفلي طرفاهما مفتوحان. سُدّ طريقه الآن.
lesson-open-two-1-right = بعد سدّ طرف، لن يستطيع الأسود صنع تهديدين معًا هناك.
lesson-open-two-1-wrong = سيكوّن الأسود ثلاثيًا مفتوح الطرفين، ولن تسدّ إلا طرفًا. العب بجوار القرصين مباشرة.
lesson-open-two-2 = القرصان اللذان بينهما فراغ لا يقلّان خطرًا. سُدّ طريقهما.
lesson-open-two-2-right = في الفراغ أو بجوارهما مباشرة: كلاهما يمنع الثلاثي المفتوح.
lesson-open-two-2-wrong = سيملأ الأسود الفراغ ويكوّن ثلاثيًا مفتوح الطرفين.

lesson-diagonals = الخطوط المائلة
lesson-diagonals-1 = يمكنك الفوز فورًا. انظر إلى الخطوط المائلة.
lesson-diagonals-1-right = أربعة في خط مائل يصعد نحو اليمين.
lesson-diagonals-1-wrong = ابدأ من قرصك في العمود 2، واتبع الخط صعودًا نحو اليمين.
lesson-diagonals-2 = الأسود على وشك الفوز. ابحث عن الخط المائل وسُدّه.
lesson-diagonals-2-right = للخطوط المائلة اتجاهان، فتفقّدهما قبل كل نقلة.
lesson-diagonals-2-wrong = سيفوز الأسود في الخانة المحدّدة، أعلى خط مائل.

lesson-parity = الصفوف الفردية والزوجية
lesson-parity-1 = الصفوف 1 و3 و5 لصالح الأسود. اصنع تهديدًا في الصف 5، وإن لم تصل إليه بعد.
lesson-parity-1-right = ما عليك الآن إلا الانتظار. مع امتلاء اللوحة ستكون تلك الخانة لك.
lesson-parity-1-wrong = ابحث عن قرص يمنحك ثلاثة في خط خانته الفارغة في الصف 5.
lesson-parity-2 = في أواخر مباراة أخرى، ينتظر تهديدك في الصف 5. لا تترك للأبيض نقلة آمنة.
lesson-parity-2-right = الأبيض مضطر إلى اللعب تحت تهديدك، فتفوز فوقه.
lesson-parity-2-wrong = هكذا يأخذ الأبيض خانة فوزك. العب آخر نقلة آمنة بدلًا من ذلك.
lesson-parity-3 = الصفوف 2 و4 و6 لصالح الأبيض. اصنع تهديدًا في الصف 4.
lesson-parity-3-right = هذه هي النقلة الفائزة الوحيدة، والتهديد في صف من صفوف الأبيض.
lesson-parity-3-wrong = ابحث عن قرص يمنحك ثلاثة في خط خانته الفارغة في الصف 4.
