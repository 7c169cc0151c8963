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
notice-adjourned = كانت هناك مباراة أخرى لم تنتهِ بعد، وقد احتفظنا بها لك.
adjourned-resume = العودة إليها
notice-newer-version = حُفظت بياناتك بإصدار أحدث، فتركناها كما هي. حدّث التطبيق لتتمكن من الحفظ مجددًا.
notice-storage-waiting = مبارياتك المحفوظة في أمان، لكنها تنتظر جزءًا من التطبيق لم يُحمَّل بعد. يمكنك مواصلة اللعب.
notice-storage-full = لا يمكن حفظ مباراتك لأن مساحة التخزين ممتلئة. يمكنك مواصلة اللعب.
notice-storage-unavailable = لا يمكن حفظ مباراتك لأن التخزين محظور. يمكنك مواصلة اللعب.
notice-no-background = لا يستطيع الحاسوب التفكير في الخلفية هنا، لذا قد تبطؤ الشاشة في دوره.
notice-no-book = تعذّر تحميل دليل الافتتاحيات، لذا سيكون المستوى المثالي والتلميحات والمراجعات أبطأ في النقلات الأولى.
notice-no-language = تعذّر تحميل لغتك، لذا تظهر الإنجليزية مؤقتًا.

## The connection

startup-failed = تعذّر تحميل اللعبة. تحقّق من اتصالك.
startup-too-old = هذا المتصفح أقدم من أن يشغّل اللعبة. حدّثه أو جرّب غيره.
web-view-too-old = عارض الويب في هذا الجهاز أقدم من أن يشغّل اللعبة. على أندرويد، حدّث Android System WebView. وعلى غيره، حدّث النظام.
notice-slow-connection = الاتصال بطيء، لذا ما زال جزء من التطبيق قيد التحميل.
notice-no-answer = التلميحات والمراجعات والمستويات العليا تنتظر جزءًا من التطبيق لم يُحمَّل بعد.
screen-loading = جارٍ التحميل…
screen-unavailable = تعذّر تحميل هذه الشاشة. تحقّق من اتصالك وحاول مجددًا.
offline-ready = جاهز للعمل دون اتصال
offline-not-yet = لم يجهز بعد للعمل دون اتصال. ابقَ متصلًا قليلًا.
offline-unavailable = لا يستطيع هذا المتصفح حفظ التطبيق ليعمل دون اتصال.

## Board

board = اللوحة
colour =
    { $colour ->
        [black] الأسود
        [heart] فريق القلب
        [sun] فريق الشمس
        [leaf] فريق الورقة
        [moon] فريق القمر
        [bolt] فريق البرق
        [drop] فريق القطرة
       *[white] الأبيض
    }
disc-in-column =
    { $colour ->
        [black] أسود
        [heart] قلب
        [sun] شمس
        [leaf] ورقة
        [moon] قمر
        [bolt] برق
        [drop] قطرة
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

## The board's marks

mark-landing = هنا سيستقر القرص
mark-last = النقلة الأخيرة
mark-drop-here = العب هنا
mark-hands-over = تجنّب هذه الخانة
mark-star = قرص من خط فائز
mark-played = النقلة التي لُعبت في المباراة
mark-look = الخانة التي تستحق الانتباه
mark-on-row = الصف { $row }: { $mark }.
mark-wins-spoken = يفوز { colour } في هذه الخانة
mark-step-spoken = القرص { $number } من التسلسل، يلعبه { colour }
mark-pair-spoken = يردّ { colour } على أي قرص هنا في الخانة التي فوقه
mark-four-spoken = قد يمتد خط من أربعة من هنا إلى العمود { $column }، الصف { $row }

## The list of moves

move-list = النقلات
move-list-empty = لا نقلات بعد
move-list-entry = { $number }. { colour }، العمود { $column }
move-list-error = { $number }. { colour }، العمود { $column }، خطأ
move-list-instead = بدلًا من { $number }:

## Play

you = أنت
player-number = اللاعب { $number }
player-card = { $name }، { colour }، النقاط: { $wins }
level =
    { $level ->
        [easy] سهل
        [medium] متوسط
        [hard] صعب
       *[perfect] مثالي
    }

your-turn = دورك
computer-thinking = الحاسوب يفكّر
to-move = دور { colour }
turn-of = دورك يا { $name }
black-opens = { colour } يبدأ
dropped-spoken = لعب { colour } في العمود { $column }، الصف { $row }.

you-win = لقد فزت
you-win-match = لقد فزت بالمنافسة
player-wins = الفائز: { $name }
draw = تعادل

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

score = النتيجة: { $first } مقابل { $second }
reset-score = تصفير النتيجة

how-to-win-by-tap = صُفّ أربعة. المس عمودًا لتُسقط قرصًا.
how-to-win-by-click = صُفّ أربعة. انقر عمودًا لتُسقط قرصًا.
how-to-win-by-key = صُفّ أربعة. انقر عمودًا أو اضغط من 1 إلى 7.

## The ladder of twenty animals, and the player's level

level-heading = المستوى
level-number = المستوى { $number }
animal =
    { $number ->
        [1] الكتكوت
        [2] الضفدع
        [3] الفأر
        [4] الأرنب
        [5] الخنزير
        [6] القط
        [7] الثعلب
        [8] الباندا
        [9] الغزال
        [10] البطريق
        [11] الكلب
        [12] الراكون
        [13] القرد
        [14] الدب
        [15] النمر
        [16] الذئب
        [17] الأسد
        [18] الفيل
        [19] الأخطبوط
       *[20] البومة
    }
level-line =
    { $number ->
        [1] الكتكوت ينقر كيفما اتفق، وتفوته معظم الثلاثيات، حتى ثلاثياته.
        [2] الضفدع يرى ثلاثياته عادةً، لكن تفوته معظم ثلاثياتك.
        [3] الفأر يغتنم الفوز عادةً، لكن يفوته نحو نصف ثلاثياتك.
        [4] الأرنب يفوته نحو ثلث ثلاثياتك، خاصةً المائلة.
        [5] الخنزير يفوته نحو خُمس ثلاثياتك، خاصةً المائلة.
        [6] القط يفوته نحو عُشر ثلاثياتك، خاصةً المائلة.
        [7] الثعلب قلّما يفوته ثلاثي، لكنه يقع كثيرًا في التهديد المزدوج.
        [8] الباندا يرى كل ثلاثي، لكنه يقع كثيرًا في التهديد المزدوج.
        [9] الغزال يرى كل ثلاثي، لكنه يقع أحيانًا في التهديد المزدوج.
        [10] البطريق يرى كل ثلاثي، وقلّما يقع في التهديد المزدوج.
        [11] الكلب يحسب 4 أقراص مقدّمًا، فيشمّ رائحة التهديد المزدوج.
        [12] الراكون يحسب 6 أقراص مقدّمًا، ولا يفوته فوز في 3 نقلات.
        [13] القرد يحسب 8 أقراص مقدّمًا، ولا يفوته فوز في 4 نقلات.
        [14] الدب يحسب 10 أقراص مقدّمًا، ولا يفوته فوز في 5 نقلات.
        [15] النمر يحسب 12 قرصًا مقدّمًا، ولا يفوته فوز في 6 نقلات.
        [16] الذئب يحسب 14 قرصًا مقدّمًا، ولا يفوته فوز في 7 نقلات.
        [17] الأسد يحسب 22 قرصًا مقدّمًا، فلا تهزمه إلا خطة أطول.
        [18] الفيل يحسب 28 قرصًا مقدّمًا، فلا تهزمه إلا خطة أطول.
        [19] الأخطبوط يحسب 30 قرصًا مقدّمًا، فلا تهزمه إلا خطة أطول.
       *[20] البومة لا تخطئ أبدًا. لن تهزمها إلا إذا لعبت بالأسود دون أي خطأ.
    }
rung = { $name }، المستوى { $number }
rung-named = { $name }، المستوى { $number }، { level }
beaten = سبق لك الفوز.
animal-thinking = { $name } في لحظة تفكير
animals-beaten = الحيوانات التي هزمتها: { $beaten } من 20
play-animal = العب ضد { $name }
match-strength = حسب مستواي
invite-friend = أو العب مع صديق
first-win = فوزك الأول على { $name }
level-unsettled = ما زلنا نحدّد مستواك
level-next = التالي: { $name }.
level-unsettled-why = يظهر بعد بضع مباريات متقاربة بلا تلميح أو تراجع.
level-rose = بلغت المستوى { $now }
level-fell = مستواك الآن { $now }
level-is = مستواك { $now }
level-progress = تقدّمك نحو المستوى { $number }
level-peer = بقوة { $name } تقريبًا
restart-lost = لم يعد بإمكانك منع فوز الحاسوب، لذا ستُحسب خسارة.
practice = تدريب
practice-hint = بعد التلميح، هذه الجولة تدريب
practice-undo = بعد التراجع، هذه الجولة تدريب
practice-warning = بعد التحذير، هذه الجولة تدريب
practice-played-on = اللعب من وضع جاهز تدريب
practice-win = فوزك محسوب. والباقي تدريب
practice-loss = تُحسب خسارة. والباقي تدريب
practice-draw = التعادل محسوب. والباقي تدريب
counted-win = حُسبت فوزًا
counted-loss = حُسبت خسارة
counted-draw = حُسبت تعادلًا
restart-practice = نهايتها الأولى هي التي تُحسب لمستواك، وهي محفوظة في «المباريات».
restart-over = انتهت للتو، وهي محفوظة في «المباريات».
offer-after-wins =
    { $count ->
        [3] ثلاثة انتصارات متتالية
        [two] انتصاران متتاليان
        [few] { $count } انتصارات متتالية
        [many] { $count } انتصارًا متتاليًا
       *[other] { $count } انتصار متتالٍ
    }
offer-after-losses =
    { $count ->
        [3] ثلاث خسارات متتالية
        [two] خسارتان متتاليتان
        [few] { $count } خسارات متتالية
       *[other] { $count } خسارة متتالية
    }
offer-animal = جرّب { $name }
your-level = مستواك
level-graph = مستواك بمرور الوقت، من { $before } إلى { $now }
used-warnings = مع تحذيرات
played-on = استُكملت من وضع معيّن
sight = كم مرة تلاحظها
sight-upright = ثلاثة في عمود
sight-across = ثلاثة في صف
sight-diagonal = ثلاثة في خط مائل
sight-under = نقلة تهدي الخصم الفوز
sight-double = تهديدان معًا
practise-threes = تدرّب على رصد الثلاثيات
practise-diagonals = تدرّب على الخطوط المائلة
practise-double = تدرّب على التهديد المزدوج
practise-under = تدرّب على ألّا تهدي الفوز

## Two people at one device

recent-names = آخر الأسماء
disc-heading = القرص
black-and-white = أسود وأبيض
disc-given = ليختلف القرصان، ستكون أنت { colour }.
help-heading = المساعدة
name-renames = تغيير الاسم يُبقي نتيجتك ومبارياتك.
name-seats = الاسم { $name } سبق اللعب به هنا، وسيكون هذا المقعد لصاحبه.
someone-else = يلعب شخص آخر
new-person = لاعب جديد
seat-title = هل تغيّر اللاعبين؟
seat-confirm = تغيير
who-starts = من يبدأ
who-resigns = من ينسحب
help-for = مساعدة { $name }
help-none = بلا مساعدة
help-threats = التهديدات
help-traps = الفخاخ
help-note = في دورك، يبيّن السهم أين تفوز أو تسدّ، وعلامة × أين لا تلعب. وخيار «الفخاخ» يرى التهديدات المزدوجة أيضًا.
match-heading = المنافسة
match-open = مفتوحة
match-first-to = حتى { $wins }
match-won = انتهت المنافسة بفوز { $name }
match-score = { $first } مقابل { $second }، والفوز لمن يبلغ { $wins }
restart-match-title = هل تترك هذه المنافسة؟
reset-title = هل تصفّر النتيجة؟
reset-consequence = يعود اللاعبان إلى 0. وتبقى الجولات في «المباريات».
clock-heading = المؤقّت
clock-none = بدون
clock-ten-seconds = 10 ث للنقلة
clock-one-minute = دقيقة
clock-three-minutes = 3 دقائق
clock-low = الوقت يوشك أن ينفد.
pause = إيقاف
resume = استئناف
paused = توقّف مؤقت
won-on-time = حُسمت بالوقت
face-to-face = وجهًا لوجه
rivalries = المواجهات المباشرة
more-pairs = مواجهات أخرى
rivalry-draws =
    { $draws ->
        [zero] بلا تعادل
        [one] تعادل واحد
        [two] تعادلان
        [few] { $draws } تعادلات
        [many] { $draws } تعادلًا
       *[other] { $draws } تعادل
    }

## Playing by link, with a friend who is far away

by-link = عبر رابط
link-disc = قرصك
friend = صديقك
friend-name = اسم صديقك (اختياري)
link-note = بعد كل نقلة ترسل إلى صديقك رابطًا عبر أي تطبيق دردشة. تجد هذه المباريات في قسم «المباريات».
link-game = مباراة عبر رابط
link-games = مباريات عبر رابط
link-edit = خيارات هذه المباراة
pairing-link = { colour } ضد { $name }، عبر رابط
send-move = إرسال النقلة
link-open = أسقط قرصًا، ثم أرسل نقلتك
link-ready = جاهزة للإرسال
link-send-or-undo = يمكنك التراجع عن نقلتك ما لم ترسلها
link-send-invitation = أرسل الرابط ليبدأ صديقك اللعب
link-send-result = أرسل الرابط ليرى صديقك النتيجة.
link-their-turn = بانتظار { $name }
link-waiting = افتح الرابط الذي يصلك، أو انسخه واضغط «لصق»
link-old = ذلك رابط قديم. هذا هو أحدث وضع.
link-resign = سيُحسب الفوز لصديقك عندما ترسل الرابط.
link-remove = ستُحذف من هذا الجهاز، ولن يُبلَّغ صديقك.
paste = لصق
paste-letters =
    { $games ->
        [one] مباراة عبر رابط
        [two] مباراتان عبر رابط
        [few] { $games } مباريات عبر رابط
       *[other] { $games } مباراة عبر رابط
    }
link-copied = تم النسخ. أرسله الآن إلى صديقك في أي دردشة.
link-copy-by-hand = حدّد الرسالة أعلاه، وانسخها، وأرسلها إلى صديقك.
link-invited = يدعوك صديق إلى اللعب. أسقط قرصًا، ثم أرسل نقلتك. أربعة في خط تعني الفوز.
link-invited-by = وصلتك دعوة إلى اللعب من { $name }. أسقط قرصًا، ثم أرسل نقلتك. أربعة في خط تعني الفوز.
link-guessed-side = هل أرسلت أنت هذا الرابط؟ بدّل الطرف
link-which-side = أنت { colour } على هذا الجهاز، لكن هذا الرابط من الطرف نفسه. لم يتغيّر شيء.
link-other-side = أنا { colour }
link-swap-sides = تبديل الطرف: أنا { colour }
link-add-name = أضف اسمك
link-own-name = اسمك، ليراه صديقك (اختياري)
link-deleted = حذفت هذه المباراة من هذا الجهاز.
link-bring-back = استعادتها
link-offer-rematch = انتهت. جولة أخرى؟
link-due = { $name } بانتظارك
links-due =
    { $games ->
        [one] مباراة عبر رابط بانتظارك
        [two] مباراتان عبر رابط بانتظارك
        [few] { $games } مباريات عبر رابط بانتظارك
       *[other] { $games } مباراة عبر رابط بانتظارك
    }
link-to-app = المتابعة في التطبيق
link-to-app-note = إن كنت ثبّتّ تطبيق «أربعة في صف»، فافتح المباراة فيه. وللنسخة التي على شاشتك الرئيسية، انسخ المباراة واختر «لصق مباراة» في «المباريات».
link-open-app = فتح التطبيق
link-not-copied = تعذّر النسخ.
message-invitation = هيا نلعب «أربعة في صف»!
message-you-open = النقلة الأولى لك.
message-moved = أسقطتُ قرصًا في العمود { $column }. دورك!
message-won = أسقطتُ قرصًا في العمود { $column }، وفزتُ!
message-drawn = أسقطتُ القرص الأخير في العمود { $column }. تعادلنا!
message-resigned = أنسحب. الفوز لك!
link-without-site = في «أربعة في صف»، اختر «لصق مباراة» في «المباريات»، والصق هذه الرسالة.
link-cut-short = هذا الرابط ناقص، فلم يتغيّر شيء. اطلب إرساله مجددًا.
link-altered = تبدّل هذا الرابط في طريقه إليك، فلم يتغيّر شيء. اطلب إرساله مجددًا.
link-contradicts = نقلات هذا الرابط تخالف المباراة على هذا الجهاز، فلم يتغيّر شيء.
link-not-made-here = في هذا الرابط نقلة لك لم تُلعب على هذا الجهاز، فلم يتغيّر شيء.
link-open-own = فتح المباراة
link-unknown = هذه المباراة ليست على هذا الجهاز. افتح أحدث رابط من صديقك.
copy = نسخ

## The coach

hint-pending = جارٍ البحث عن أفضل نقلة…
move-count =
    { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
hint-wins-in = به تفوز في { move-count }.
hint-draws = به تحافظ على التعادل.
hint-none-better = لا توجد نقلة أفضل.
but-loses = لكن ما زال بإمكان { colour } ضمان الفوز.
but-wins-in = لكن ما زال بإمكان { colour } الفوز فورًا في العمود { $column }.
colour-for =
    { $colour ->
        [black] للأسود
        [heart] لفريق القلب
        [sun] لفريق الشمس
        [leaf] لفريق الورقة
        [moon] لفريق القمر
        [bolt] لفريق البرق
        [drop] لفريق القطرة
       *[white] للأبيض
    }
but-wins-above = لكن عندها يمكن { colour-for } الفوز بالخانة التي فوقه.
allows-draw = العمود { $column } يحقق التعادل فقط.
allows-slower-win = العمود { $column } يحقق الفوز أيضًا، لكن بعد { move-count }.

forecast-win =
    { $moves ->
        [1] يمكن { colour-for } الفوز فورًا
       *[other] يمكن { colour-for } الفوز في { move-count }
    }
forecast-draw = تعادل إن لم يخطئ أحد
colour-wins = فاز { colour }

as-sentence = { $heading }.
side-by-side = { $first } · { $next }

clue-own = انظر ماذا يمكن أن تصنع بأقراصك المحدّدة.
clue-theirs = انظر ماذا يمكن أن يصنع { colour } بأقراصه المحدّدة.
clue-region = انظر إلى الخانات المحدّدة.
clue-more = التلميح التالي يكشف النقلة.

move-to-play = العب في العمود { $column }.
move-in-reply = يمكن { colour-for } الردّ في العمود { $column }.
reply-wins-now = عندها يمكن { colour-for } الفوز فورًا في العمود { $column }.

## Reasons

why-four = هذا يحقق الفوز فورًا.
why-double = هذا يصنع تهديدين معًا، ولا يمكن سدّ إلا أحدهما.
why-stacked = هذا يصنع تهديدًا فوقه آخر مباشرة، فلا ينفع السدّ.
forced-blocks =
    { $blocks ->
        [one] السدّ
        [two] السدّ مرتين
        [few] السدّ { $blocks } مرات
        [many] السدّ { $blocks } مرة
       *[other] السدّ { $blocks } مرة
    }
why-forcing-double = هذا يفرض { forced-blocks }، ثم يصنع تهديدين معًا.
why-forcing-stacked = هذا يفرض { forced-blocks }، ثم يضع تهديدًا فوق آخر.
why-sets-up = هذا يمهّد لهجوم لا يستطيع { colour } إيقافه.
why-follow-threat = بعدها يكفي اللعب فوق كل قرص جديد: ستنفد نقلات { colour } الآمنة.
why-follow-four = بعدها يكفي اللعب فوق كل قرص جديد: سيكتمل الخط المحدّد.
why-follow-draw = بعدها يكفي اللعب فوق كل قرص جديد: لن يُكمل { colour } أي خط.
why-follow-spares = يُردّ على قرص في خانة محدّدة بقرص في أخرى.
why-threat = هذا يصنع تهديدًا في الصف { $row }.
why-key-threat = هذا يصنع تهديدًا في العمود { $column } يحقق الفوز لاحقًا.
why-undercut = هذا يصنع تهديدًا تحت تهديد { colour } في العمود { $column }، فيسبقه.
why-spare-move = هذا يُبقي التهديد في العمود { $column } قائمًا.
why-builds = هذا يبني الخط الذي يفوز بأفضل لعب.
why-block = هذا يسدّ خط { colour }.
why-only-safe = أي عمود آخر يتيح { colour-for } الفوز فورًا.
why-stops-double = هذا يمنع التهديدين اللذين كاد { colour } يصنعهما.
why-stops-stacked = هذا يمنع { colour } من استغلال تهديد فوق تهديد.
why-stops-forcing = هذا يمنع تهديدات متتالية كان { colour } سيفوز بها.
why-denies = هذا يأخذ الخانة التي كان { colour } سيصنع منها تهديدًا.
why-trap = هذا ينصب فخًا يحقق الفوز إن غفل عنه { colour }.
why-forces = هذا يجبر { colour } على السدّ في العمود { $column }.
why-pending = جارٍ البحث عن السبب…
why-any-wins = أي نقلة هنا تحافظ على الفوز.
why-any-draws = أي نقلة هنا تحافظ على التعادل.
why-most-win =
    { $cells ->
        [1] معظم النقلات تحافظ على الفوز، لكن تجنّب الخانة التي عليها ×.
        [2] معظم النقلات تحافظ على الفوز، لكن تجنّب الخانتين اللتين عليهما ×.
       *[other] معظم النقلات تحافظ على الفوز، لكن تجنّب الخانات التي عليها ×.
    }
why-most-draw =
    { $cells ->
        [1] معظم النقلات تحافظ على التعادل، لكن تجنّب الخانة التي عليها ×.
        [2] معظم النقلات تحافظ على التعادل، لكن تجنّب الخانتين اللتين عليهما ×.
       *[other] معظم النقلات تحافظ على التعادل، لكن تجنّب الخانات التي عليها ×.
    }
why-opening-centre = هذه نقلة افتتاح معروفة. تأخذ الوسط الذي يحتاجه كل خط أفقي أو مائل.
why-opening-four = هذه نقلة افتتاح معروفة. هدفها الخط المحدّد.
why-opening-defence = هذه نقلة افتتاح معروفة. هدفها صدّ { colour }.
why-wins-slowly = بأفضل لعب، يحقق هذا الفوز في { move-count }.
why-last-column = لم يبقَ عمود آخر.
why-dead-draw = لم يعد بإمكان أي طرف إكمال خط.

ends-double = أفضل لعب ينتهي بتهديدين معًا.
ends-stacked = أفضل لعب ينتهي بتهديد فوق تهديد.
ends-squeeze = بأفضل لعب، تنفد نقلات { colour } الآمنة.

## The fours that are enough

fours-title =
    { $fours ->
        [1] خط واحد يحقق الفوز { colour-for }
        [2] خطّان يحققان الفوز { colour-for }
        [3] ثلاثة خطوط تحقق الفوز { colour-for }
        [4] أربعة خطوط تحقق الفوز { colour-for }
       *[other] خمسة خطوط تحقق الفوز { colour-for }
    }
fours-no-other = لا يحتاج { colour } إلى خط آخر.
marked-fours =
    { $fours ->
        [1] الخط المحدّد
        [2] الخطّين المحدّدين
       *[other] الخطوط المحدّدة
    }
fours-builds =
    { $fours ->
        [1] هذا يبني الخط المحدّد.
       *[other] هذا يضيف قرصًا إلى { marked-fours }.
    }
fours-forces = هذا يفرض السدّ، في الطريق إلى { marked-fours }.
fours-guards = هذا يمنع { colour } من صنع تهديد هناك، مع بقاء { marked-fours } في الانتظار.
fours-climbs = هذا يملأ العمود صعودًا نحو { marked-fours }.
fours-waits = هذه نقلة انتظار: تتجنّب اللعب تحت { marked-fours }.
fours-keeps = هذا يواصل الطريق إلى { marked-fours }.
fours-stop-one = بأفضل لعب، لا يستطيع { colour } إيقافه.
fours-stop-either = يستطيع { colour } إيقاف أحدهما، لا كليهما.
fours-stop-both = بأفضل لعب، لا يستطيع { colour } إيقاف كليهما.
fours-stop-all = بأفضل لعب، لا يستطيع { colour } إيقافها كلها.
one-marked-four =
    { $fours ->
        [1] الخط المحدّد
       *[other] أحد { marked-fours }
    }
fours-let-through = عندها يمكن { colour-for } ضمان إكمال { one-marked-four }.
fours-pitfall = العمود { $column } يتيح { colour-for } ضمان إكمال { one-marked-four }.
remedy-spoils =
    { $fours ->
        [1] العمود { $column } يُفسده.
        [2] العمود { $column } يُفسد أحدهما.
       *[other] العمود { $column } يُفسد أحدها.
    }
remedy-keeps-out =
    { $fours ->
        [1] العمود { $column } يتجنّب اللعب تحته.
        [2] العمود { $column } يتجنّب اللعب تحتهما.
       *[other] العمود { $column } يتجنّب اللعب تحتها.
    }
remedy-forestalls = العمود { $column } يأخذ الخانة التي كان { colour } سيبدأ منها.
remedy-threatens = العمود { $column } يردّ بتهديد.
remedy-escapes = بعد العمود { $column }، لن يستطيع { colour } ذلك.

## What is wrong with a move, as headings with no full stop

fault-unblocked = العمود { $column } يترك تهديدًا دون سدّ
fault-poisoned = العمود { $column } يضع القرص تحت تهديد
fault-double = العمود { $column } يسمح بتهديدين معًا
fault-stacked = العمود { $column } يسمح بتهديد فوق تهديد
fault-squeeze = العمود { $column } يتيح { colour-for } الفوز بالانتظار
fault-loses = العمود { $column } يتيح { colour-for } فوزًا مضمونًا
fault-sooner = العمود { $column } يعجّل الخسارة

## Show me

show-me = أرِني
line-skip = تخطّي للأمام
line-title = أفضل لعب
forecast-next = لا يمكن إيقاف { colour }
line-step = { $number } من { $total }: يلعب { colour } في العمود { $column }.
line-start = تقدّم بالنقلات لترى كيف يُلعب.
finish-double = لا يستطيع { colour } سدّ التهديدين معًا.
finish-stacked = إذا سدّ { colour }، فاز خصمه بالخانة التي فوقه.
finish-squeeze = أينما لعب { colour } الآن، فاز خصمه بالخانة التي فوقه.

## Warn me

look-again = انظر مجددًا
play-anyway = العبها رغم ذلك
warning-misses-four = يمكنك الفوز فورًا، لكن ليس في العمود { $column }.
warning-misses = يمكنك الفوز من هنا، لكن ليس في العمود { $column }.

## The verdict

story-subject =
    { $who ->
        [you] أنت
       *[named] { $name }
    }
story-owner =
    { $who ->
        [you] فرصك
       *[named] فرص { $name }
    }
line-kind =
    { $line ->
        [column] العمودي
        [diagonal] المائل
       *[row] الأفقي
    }

verdict-missed-four = فاتك إكمال خطك.
verdict-unblocked = لم تسدّ خط { $other } { line-kind }.
verdict-under = لعبت تحت خط { $other } { line-kind }.
verdict-let-double = سمحت بتهديدين معًا من { $other }.
verdict-let-stacked = سمحت بتهديد فوق تهديد من { $other }.
verdict-led-to-double = قرصك المحدّد فتح الطريق أمام { $other } إلى تهديدين معًا.
verdict-led-to-stacked = قرصك المحدّد فتح الطريق أمام { $other } إلى تهديد فوق تهديد.
verdict-led-to-squeeze = بعد قرصك المحدّد، صار بإمكان { $other } الانتظار حتى تنفد نقلاتك الآمنة.
verdict-led-to-loss = بعد قرصك المحدّد، صار بإمكان { $other } ضمان الفوز.
verdict-led-to-fours = بعد قرصك المحدّد، صار بإمكان { $other } ضمان إكمال { one-marked-four }.
verdict-nothing = ما كانت أي نقلة منك لتنقذ هذه المباراة.
verdict-gave-up = انسحبت، مع أن المباراة لم تكن خاسرة.
verdict-resigned-lost = انسحبت بعد أن فتح قرصك المحدّد الطريق أمام { $other }.
verdict-resigned-missed-four = انسحبت بعد أن فاتك إكمال خطك.
verdict-gift-unblocked = بقي خطك { line-kind } دون سدّ من { $other }.
verdict-gift-under = جاء قرص { $other } تحت خطك { line-kind }.
verdict-double =
    { $who ->
        [you] صنعت تهديدين معًا.
       *[named] تهديدان معًا من { $name }.
    }
verdict-stacked =
    { $who ->
        [you] وضعت تهديدًا فوق آخر.
       *[named] تهديد فوق آخر من { $name }.
    }
verdict-squeeze =
    { $who ->
        [you] انتظر تهديدك حتى نفدت النقلات الآمنة.
       *[named] انتظر تهديد { $name } حتى نفدت النقلات الآمنة.
    }
verdict-waited =
    { $who ->
        [you] انتظر خطك { line-kind } حتى أمكن إكماله.
       *[named] انتظر خط { $name } { line-kind } حتى أمكن إكماله.
    }
verdict-four =
    { $who ->
        [you] اكتمل خطك { line-kind }.
       *[named] اكتمل خط { $name } { line-kind }.
    }
verdict-lines =
    { $who ->
        [you] أكملت أكثر من خط بقرص واحد.
       *[named] قرص واحد من { $name } أكمل أكثر من خط.
    }
verdict-draw = امتلأت اللوحة وكل الخطوط مسدودة.
verdict-resigned =
    { $who ->
        [you] لقد انسحبت.
       *[named] انتهت بانسحاب { $name }.
    }
verdict-time =
    { $who ->
        [you] نفد وقتك.
       *[named] نفد وقت { $name }.
    }

habit-four = في كل دور، ابحث أولًا عن خط تكمله.
habit-block = قبل أن تلعب، ابحث عن ثلاثي تسدّه.
habit-diagonals = قبل أن تلعب، تفقّد الاتجاهين المائلين.
habit-above = قبل أن تلعب، انظر إلى الخانة الأعلى.
habit-open-two = سدّ أي ثنائي مفتوح من طرفيه.
habit-doubles = تحقّق هل يصنع قرص خصمك التالي تهديدين.
habit-stacks = انتبه لخطّين ينتهيان في عمود واحد.
habit-waiting = أوقف الثلاثي مبكرًا، وإن كان سينتظر.
habit-ask = في كل دور، اسأل: ماذا يبني خصمك؟
habit-attack = ابحث عن قرص واحد يصنع تهديدين.
habit-keep = لا تلعب تحت تهديداتك.
habit-build = اختر خطًا ما زال مفتوحًا، وابنِ عليه.
habit-centre = في البداية، العب قرب الوسط.
habit-opening = تعلّم النقلات الأولى: هفوة فيها قد تعني الخسارة.
habit-black = ابدأ أنت: عندها فقط يمكنك ضمان الفوز.
habit-play-on = واصل اللعب حتى ترى كيف ستخسر.

## Review

review-pending = جارٍ فحص كل النقلات…
review-up-to-fault = مراجعة المباراة حتى تلك النقلة
graph = النقلة
graph-title = { story-owner } أمام { $other }
graph-move = النقلة { $number } من { $total }
graph-start = البداية
story-place = اللحظة { $number } من { $total }
story-dropped =
    { $who ->
        [you] لعبت في العمود { $column }.
       *[named] نقلة { story-subject } في العمود { $column }.
    }
story-chances = { story-owner } نحو { $percent }%.

story-won =
    { $who ->
        [you] لقد فزت
       *[named] فوز { $name }
    }
story-slipped = هفوة من { $other }
story-unfinished = لم تنتهِ هذه المباراة
story-find =
    { $who ->
        [you] وجدت فكرة الفوز
       *[named] فكرة الفوز من { $name }
    }
story-unblocked =
    { $who ->
        [you] تركت تهديدًا دون سدّ
       *[named] { $name }: تهديد دون سدّ
    }
story-under =
    { $who ->
        [you] لعبت تحت تهديد
       *[named] { $name }: نقلة تحت تهديد
    }
story-missed-four =
    { $who ->
        [you] فاتك إكمال خط
       *[named] فات { $name } إكمال خط
    }
story-missed-win =
    { $who ->
        [you] فاتك فوز مضمون
       *[named] فات { $name } فوز مضمون
    }
story-allowed-two =
    { $who ->
        [you] سمحت بتهديدين
       *[named] نقلة { $name } سمحت بتهديدين
    }
story-missed-plan =
    { $who ->
        [you] فاتتك خطة فائزة
       *[named] فاتت { $name } خطة فائزة
    }
story-allowed-attack =
    { $who ->
        [you] سمحت بهجوم
       *[named] نقلة { $name } سمحت بهجوم
    }
story-allowed-win =
    { $who ->
        [you] نقلتك تتيح فوز { $other } المضمون
       *[named] نقلة { $name } تتيح فوز { $other } المضمون
    }
story-wasted =
    { $who ->
        [you] ضيّعت تهديدًا
       *[named] نقلة { $name } ضيّعت تهديدًا
    }
story-edge =
    { $who ->
        [you] لعبت قرب الحافة
       *[named] نقلة { $name } قرب الحافة
    }
story-invited =
    { $who ->
        [you] سمحت بتهديد من { $other }
       *[named] نقلة { $name } سمحت بتهديد من { $other }
    }
story-unmade =
    { $who ->
        [you] كان بإمكانك صنع تهديد
       *[named] كان بإمكان { $name } صنع تهديد
    }
story-drift =
    { $who ->
        [you] كانت لديك نقلة أقوى
       *[named] كانت لدى { $name } نقلة أقوى
    }
story-wrong = ليس العمود { $column }
story-told = العمود { $column } كان أفضل

idea-unblocked = خط { $other } { line-kind } ينقصه قرص واحد.
idea-under = خط { $other } { line-kind } ينتهي في الخانة الأعلى.
idea-missed-four = الأقراص المحدّدة ينقصها قرص واحد فقط.
idea-missed-double = قرص واحد يصنع تهديدين معًا.
idea-missed-stacked = قرص واحد يصنع تهديدًا فوقه آخر مباشرة.
idea-missed-run = تهديدات متتالية تجبر { $other } على السدّ حتى يفوز أحدها.
idea-missed-short =
    { $count ->
        [2] العلامات تشير إلى فوز في نقلتين.
       *[other] العلامات تشير إلى فوز في { $count } نقلات.
    }
idea-allowed-double = بإمكان { $other } الآن اللعب في العمود { $column } وصنع تهديدين معًا.
idea-allowed-stacked = بإمكان { $other } الآن اللعب في العمود { $column } ووضع تهديد فوق آخر.
idea-allowed-run = بإمكان { $other } البدء من العمود { $column } ومواصلة التهديد حتى الفوز.
idea-allowed-short =
    { $count ->
        [2] بإمكان { $other } البدء من العمود { $column } وضمان الفوز في نقلتين.
       *[other] بإمكان { $other } البدء من العمود { $column } وضمان الفوز في { $count } نقلات.
    }
idea-missed-fours =
    { $count ->
        [1] بعد النقلة الصحيحة، لن يكون بإمكان { $other } إيقاف الخط المحدّد.
        [2] بعد النقلة الصحيحة، لن يكون بإمكان { $other } إيقاف الخطّين المحدّدين معًا.
       *[other] بعد النقلة الصحيحة، لن يكون بإمكان { $other } إيقاف كل الخطوط المحدّدة.
    }
idea-allowed-fours =
    { $count ->
        [1] بأفضل لعب، سيكون الخط المحدّد من نصيب { $other }.
        [2] بأفضل لعب، سيكون أحد الخطّين المحدّدين من نصيب { $other }.
       *[other] بأفضل لعب، سيكون أحد الخطوط المحدّدة من نصيب { $other }.
    }
idea-wasted = بعد قرص تحت المعيّن، يصير بإمكان { $other } سدّه.
idea-edge = القرص الأقرب إلى الوسط يدخل في خطوط أكثر.
idea-invited = بإمكان { $other } الآن اللعب في العمود { $column }، فلا يبقى إلا المعيّن.
idea-unmade = قرص آخر يحوّل الأقراص المحدّدة إلى تهديد.
idea-drift = إحدى الخانات المحدّدة تمنح فرصًا أفضل.
story-ask = ابحث عن نقلة أفضل.
story-ask-block = ابحث عن نقلة السدّ.
story-ask-under = ابحث عن نقلة تُبقيها بعيدة عن المتناول.
story-ask-win = ابحث عن النقلة.
story-ask-again = جرّب عمودًا آخر.
story-then-four = عندها يأتي فوز { $other } عند المعيّن.
story-not-the-win = ليس هذا طريق الفوز.

story-find-waiting = هذا صنع تهديدًا يمكنه الانتظار حتى تنفد النقلات الآمنة.
story-sets-up = هذا يمهّد لهجوم ليس بإمكان { $other } إيقافه.
story-blocks = هذا يسدّ خط { $other }.
story-stops = هذا يوقف هجوم { $other }.
story-keeps-out = هذا يُبقي التهديد بعيدًا عن المتناول.
story-keeps-threat = هذا يُبقي التهديد قائمًا.
story-escapes = بعدها، ليس بإمكان { $other } ضمان الفوز.
story-enough = عندها يكفي ما هو محدّد لضمان الفوز.
story-gain = ترتفع { story-owner } من نحو { $from }% إلى { $to }%.
story-keeps-win = بها يبقى ضمان الفوز ممكنًا.
story-still-hard = ما زالت المباراة صعبة، لكن مهمة { $other } صارت أصعب.

story-line-win =
    { $who ->
        [you] كيف تفوز
       *[named] طريق { $name } إلى الفوز
    }
story-line-next =
    { $who ->
        [you] بعدها تلعب في العمود { $column }.
       *[named] بعدها نقلة { $name } في العمود { $column }.
    }
story-line-end = هنا ينتهي التسلسل.

next-time = في المرة القادمة
next-time-toll =
    { $games ->
        [2] إغفال ذلك كلّفك { $lost } من آخر مباراتين.
       *[other] إغفال ذلك كلّفك { $lost } من آخر { $games } مباريات.
    }
next-time-lesson = الدرس
next-time-every-move = استعراض كل النقلات

step-back = السابقة
step-forward = التالية
try-again = حاول مجددًا
play-on = أكمل اللعب

try-prompt = ابحث عن نقلة أفضل { colour-for }
try-wrong = ليست هذه
try-right = نعم، هذه هي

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

try-right-stubborn = نعم، هذه تطيل الصمود

## The analysis board

analysis-board = لوحة التحليل
analysis-hide = إخفاء الحلول
analysis-show = إظهار الحلول
analysis-hidden = الحلول مخفية.
analysis-turn = دور { colour }.
analysis-welcome = أسقط الأقراص للطرفين.
analysis-more = المزيد
analysis-promote = جعله التفريع الرئيسي
analysis-delete = حذف من هذه النقلة فصاعدًا
analysis-delete-all = حذف كل النقلات
analysis-delete-title =
    { $moves ->
        [one] هل تحذف قرصًا واحدًا؟
        [two] هل تحذف قرصين؟
        [few] هل تحذف { $moves } أقراص؟
        [many] هل تحذف { $moves } قرصًا؟
       *[other] هل تحذف { $moves } قرص؟
    }
analysis-delete-consequence = لا يمكن التراجع عن ذلك.
analysis-save = حفظ باسم
analysis-name = الاسم
analysis-name-taken = هذا الاسم مستخدم بالفعل.
analysis-save-confirm = حفظ
analysis-open = المحفوظة والأخيرة
analysis-kept = كل تفريع تجرّبه يبقى محفوظًا حتى تحذفه.
analysis-unsaved = تحليل حر
analysis-of-game = المباراة {"\u2066"}{ $moves }{"\u2069"}
analysis-of-position = من وضع معيّن
analysis-size =
    { $moves ->
        [zero] لا أقراص
        [one] قرص واحد
        [two] قرصان
        [few] { $moves } أقراص
        [many] { $moves } قرصًا
       *[other] { $moves } قرص
    }
analysis-forget = حذف { $name }
share-position = مشاركة هذا الوضع
share-picture = مشاركة الصورة

set-up = إعداد وضع
set-up-how = المس خانة لتضع قرصًا أسود، وثانيةً لقرص أبيض، وثالثةً لإفراغها.
set-up-counts = الأسود { $black }، الأبيض { $white }
set-up-searching = جارٍ البحث عن ترتيب للنقلات…
set-up-refused = لا مباراة تؤدي إلى هذا الوضع
set-up-cell = العمود { $column }، الصف { $row }: { $content }
set-up-cancel = إلغاء
set-up-clear = إفراغ
set-up-stop = إيقاف

## Games

games-empty = كل جولة تنهيها تُحفظ هنا، جاهزةً للمراجعة.
play-a-game = العب مباراة
result-won = فوز
result-lost = خسارة
result-player-won = فوز { $name }
pairing-computer = { colour } ضد { $name }، المستوى { $number }
pairing-friends = { $black } ضد { $white }
used-hints = مع تلميحات
used-undo = مع تراجع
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

paste-game = لصق مباراة
paste-not-a-column = القرص { $number }: «{ $character }» ليس عمودًا. الأعمدة من 1 إلى 7، أو من {"\u2066"}a{"\u2069"} إلى {"\u2066"}g{"\u2069"}.
paste-column-full = القرص { $number }: العمود { $column } ممتلئ.
paste-game-over = القرص { $number }: المباراة انتهت قبله.
paste-wrong-row = القرص { $number }: يستقر في الصف { $landing }، لا في الصف { $written }.
paste-mixed = القرص { $number }: اختلطت الأرقام والحروف والخانات، فقد يعني الرقم عمودًا أو صفًا. استخدم طريقة واحدة في النص كله.
paste-numbering = القرص { $number }: الرقم المتبوع بنقطة قد يعني عمودًا أو رقم نقلة. رقّم النقلات بالترتيب، أو احذف النقاط.
paste-empty = لا توجد نقلات في هذا النص.
paste-too-long = يتجاوز هذا النص 64 كيلوبايت، وهو أطول بكثير من أي مباراة.

## The paste box

paste-invitation = رابط، أو لوحة مرسومة بالنص، أو نقلات مثل {"\u2066"}4453{"\u2069"} أو {"\u2066"}d1 d2 e1 c1{"\u2069"}
paste-read-as = قُرئ هكذا:
paste-joined = جُمعت الأسطر في مباراة واحدة.
paste-row-numbers = اعتُبر أول رقم في كل صف ترقيمًا للصفوف.
paste-from-zero = عُدّت الأعمدة بدءًا من 0.
paste-order = الرسم لا يبيّن ترتيب النقلات، فاستنتجنا لها ترتيبًا.
paste-first = بدأ «{ $symbol }» اللعب، وهو الأسود هنا.
paste-bottom-first = قُرئ الرسم من الصف السفلي إلى الأعلى.
paste-passed-over = تم تجاهل: {"\u2068"}{ $text }{"\u2069"}
paste-either = قد يكون المقصود {"\u2066"}{ $one }{"\u2069"} أو {"\u2066"}{ $other }{"\u2069"}. اختر أحدهما.
paste-choose = فتح {"\u2066"}{ $moves }{"\u2069"}
paste-not-a-board = يحتاج الرسم إلى 6 صفوف في كل منها 7 خانات، برمزين للأقراص ورمز واحد للخانة الفارغة.

## Why no game leads to a board

unreachable-floating = لا شيء تحت القرص في العمود { $column }، الصف { $row }.
unreachable-counts = عدد الأقراص { $first } مقابل { $second }، لكن من يبدأ تكون أقراصه بعدد أقراص خصمه أو أكثر بواحد.
unreachable-won = كانت المباراة ستُحسم قبل إسقاط آخر هذه الأقراص.
unreachable-no-order = لا يوجد ترتيب للأدوار يرصّ الأقراص هكذا.
unreachable-stopped = أُوقف البحث قبل أن يجد ترتيبًا للنقلات.

## Puzzles

puzzles-loading = جارٍ تحميل الألغاز…
puzzles-unavailable = تعذّر تحميل الألغاز. تحقّق من اتصالك وحاول مجددًا.
puzzle-daily = لغز اليوم
puzzle-easier = لغز أسهل
puzzle-easier-note = يُحسب في السلسلة أيضًا
puzzle-practice = تدريب
practice-note = ألغاز تناسب مستواك
puzzle = لغز
puzzles-missed = أخطاؤك الأخيرة
puzzle-missed = إعادة اللغز { $number }
look-up-title = هل تكشف الحل؟
look-up-cost = لوحة التحليل تُظهره، فيُحسب أنك أخطأت في هذا اللغز.
look-up-daily = لوحة التحليل تُظهره، فيُحسب أنك أخطأت في هذا اللغز، ولن يدخل في سلسلتك.
look-up-confirm = كشف الحل
look-up-decline = مواصلة المحاولة
daily-revealed = رأيت الحل، فلا سلسلة
daily-streak =
    { $days ->
        [0] حُلّه لتبدأ سلسلة
        [one] السلسلة: يوم واحد
        [two] السلسلة: يومان
        [few] السلسلة: { $days } أيام
        [many] السلسلة: { $days } يومًا
       *[other] السلسلة: { $days } يوم
    }
practice-count = أنجزت { $finished } من { $total }
daily-solved = حللته اليوم
share-puzzle = مشاركة هذا اللغز
puzzle-open = حُلّ اللغز
puzzle-not-one = هذا الوضع ليس لغزًا، فليس له حل وحيد يحقق فوزًا سريعًا أو ينقذ المباراة.

puzzles-by-theme = حسب الفكرة
puzzles-threes = الصفوف والأعمدة
puzzles-diagonals = الخطوط المائلة
puzzles-double = تهديدان معًا
puzzles-stacked = تهديد فوق تهديد
puzzles-under = تحت التهديد
puzzles-defence = أنقذ المباراة
puzzles-forcing = التسلسلات الإجبارية
puzzles-quiet = النقلات الهادئة
puzzles-waiting = الفوز بالانتظار
puzzles-following = ملاحقة الخصم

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
puzzle-themes-stopped = النقلة المنقذة تُحبط فكرة خصمك: { $themes }.
puzzle-theme =
    { $theme ->
        [double] تهديد مزدوج
        [stacked] تهديد فوق تهديد
        [forcing] نقلات إجبارية متتالية
        [quiet] نقلة هادئة تمهّد لهجوم
        [waiting] الفوز بالانتظار
        [following] ملاحقة الخصم
       *[threes] إكمال خط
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
install-starts-empty = تبدأ اللعبة هناك بلا بيانات. لنقل مبارياتك، اختر «تصدير» هنا، ثم «استيراد» في «الإعدادات» هناك.
about = الإصدار {"\u2066"}{ $version }{"\u2069"}. بلا حساب ولا إعلانات ولا تتبّع.

your-data = بياناتك
your-data-note = تُحفظ على هذا الجهاز فقط. صدّرها لتحتفظ بنسخة منها أو لتنقلها إلى جهاز آخر.
your-data-expiry-note = تُحفظ بياناتك في هذا المتصفح، وقد يحذفها بعد أسبوع دون زيارة. صدّرها لتحتفظ بنسخة منها أو لتنقلها.
notice-expiry = قد يحذف هذا المتصفح مبارياتك إن غبت أسبوعًا.
expiry-keep = احتفظ بها
expiry-title = احتفظ بمبارياتك
expiry-home-screen = على شاشتك الرئيسية، تحتفظ اللعبة ببياناتها مهما طال غيابك.
export = تصدير
import = استيراد
import-text = لصق نسخة احتياطية
import-prompt = نص النسخة الاحتياطية المصدَّرة
exported = تم الحفظ باسم {"\u2066"}{ $place }{"\u2069"}
export-too-large = البيانات أكثر مما تتسع له نسخة احتياطية واحدة، أي 200 ميغابايت. احذف بعض المباريات أولًا.
export-failed = تعذّر حفظ الملف في مجلد التنزيلات أو المجلد الرئيسي.
export-not-offered = تعذّر إنشاء الملف، أو لم تُفتح قائمة المشاركة. تحقّق من وجود مساحة فارغة في الهاتف.
imported =
    { $games ->
        [0] تم الاستيراد. لا مباريات جديدة في النسخة.
        [one] تم الاستيراد، وأُضيفت مباراة جديدة واحدة.
        [two] تم الاستيراد، وأُضيفت مباراتان جديدتان.
        [few] تم الاستيراد، وأُضيفت { $games } مباريات جديدة.
        [many] تم الاستيراد، وأُضيفت { $games } مباراة جديدة.
       *[other] تم الاستيراد، وأُضيفت { $games } مباراة جديدة.
    }
import-unreadable = تعذّر فتح الملف.
import-too-large = الحجم يتجاوز 200 ميغابايت، وهو أكبر من أي نسخة احتياطية.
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

warn-me = حذّرني
warn-me-note = قبل خطأ واضح ضد الحاسوب. الجولة التي فيها تحذير لا تُحتسب في مستواك.
board-colour = اللوحة
board-teal = فيروزي
board-wood = خشبي
board-blue = أزرق
your-data-phone-note = تُحفظ على هذا الجهاز، وفي النسخ الاحتياطي للهاتف إن كان مفعّلًا. صدّرها لتحتفظ بنسخة منها أو لتنقلها إلى جهاز آخر.
import-broken = هذه ليست نسخة احتياطية كاملة: إما أنها ناقصة أو تغيّرت أثناء نقلها.
import-not-stored = قُرئت النسخة الاحتياطية لكن تعذّر حفظها، فقد تضيع بياناتها عند إغلاق التطبيق. احتفظ بها واستوردها مجددًا لاحقًا.
import-also = ما استُورد أيضًا: { $items }.
import-left = ما لم يُستورد، حفاظًا على ما لديك هنا: { $items }.
haul-deleted =
    { $games ->
        [one] مباراة واحدة حذفتها
        [two] مباراتان حذفتهما
        [few] { $games } مباريات حذفتها
        [many] { $games } مباراة حذفتها
       *[other] { $games } مباراة حذفتها
    }
haul-round = جولة غير مكتملة
haul-link-games = مباريات عبر رابط
haul-progress = الألغاز والدروس
haul-analyses = التفريعات التي جرّبتها
haul-settings = الإعدادات
haul-choices = الأسماء واختيارات «لعبة جديدة»
import-rest = استيرادها أيضًا
import-rest-title = هل تستورد ما تبقّى؟
import-rest-consequence = عند الاختلاف، تحلّ الجولة والإعدادات والأسماء والنتيجة من النسخة الاحتياطية محلّ ما على هذا الجهاز. لن تضيع أي مباراة مكتملة.
import-keep-mine = إبقاء ما لديّ
erase-failed = تعذّر مسح بعض البيانات لأن التخزين محظور.

## Today

today = اليوم
today-day = اليوم { $day }
today-offer = اليوم: 5 دقائق · يومك رقم { $day }
today-start = ابدأ
today-planning = جارٍ النظر في آخر مبارياتك…
today-progress = أنجزت { $done } من { $total }
today-positions =
    { $count ->
        [one] وضع واحد للتصحيح
        [two] وضعان للتصحيح
        [few] { $count } أوضاع للتصحيح
        [many] { $count } وضعًا للتصحيح
       *[other] { $count } وضع للتصحيح
    }
today-lessons =
    { $count ->
        [one] درس واحد
        [two] درسان
        [few] { $count } دروس
        [many] { $count } درسًا
       *[other] { $count } درس
    }
today-lines = تفريعات الافتتاح
today-puzzles =
    { $count ->
        [one] لغز واحد
        [two] لغزان
        [few] { $count } ألغاز
        [many] { $count } لغزًا
       *[other] { $count } لغز
    }
today-own = من مبارياتك
today-missed = لغز أخطأت فيه
today-done = أنهيت تدريب اليوم
gain-lesson = درس تعلّمته: { $lesson }
gain-openings = أوضاع الافتتاح التي تعرفها: { $known }
gain-positions =
    { $count ->
        [one] صحّحت وضعًا واحدًا
        [two] صحّحت وضعين
        [few] صحّحت { $count } أوضاع
        [many] صحّحت { $count } وضعًا
       *[other] صحّحت { $count } وضع
    }
gain-puzzles =
    { $count ->
        [one] حللت لغزًا واحدًا من أول محاولة
        [two] حللت لغزين من أول محاولة
        [few] حللت { $count } ألغاز من أول محاولة
        [many] حللت { $count } لغزًا من أول محاولة
       *[other] حللت { $count } لغز من أول محاولة
    }
gain-missed = ما أخطأت فيه سيعود إليك
comes-back = سيعود إليك هذا الوضع
comes-back-tomorrow = من الغد، في قسم «اليوم»
comes-back-later = في قسم «اليوم»، حين يأتي دوره

## Beat Perfect

challenge = اهزم المثالي
challenge-intro = يستطيع الأسود ضمان الفوز. حافظ عليه أطول ما يمكنك.
challenge-holding = حافظت على الفوز لمدة { move-count }.
challenge-held = صمد الفوز لمدة { move-count }
challenge-best =
    { $moves ->
        [0] الفوز ممكن بالأسود
       *[other] أفضل نتيجة: صمد الفوز لمدة { move-count }
    }
challenge-is-best = أفضل نتيجة لك حتى الآن
challenge-practice = بعد تلميح أو هفوة، هذا تدريب
challenge-restart = ابدأ من جديد
challenge-won = هزمت المستوى المثالي

## Learn

guide = قواعد ونصائح
path = مسارك
path-done = أنجزت { $done } من { $total }
path-shown = أظهرته في مبارياتك
path-costly =
    { $games ->
        [one] كلّفك هذا مباراة واحدة
        [two] كلّفك هذا مباراتين
        [few] كلّفك هذا { $games } مباريات
       *[other] كلّفك هذا { $games } مباراة
    }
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
faq-levels-text = المستويات عشرون، وكل منها حيوان. أدناها تفوته الثلاثيات كما تفوت الطفل، وأوسطها يقع في الفخاخ، وأعلاها لا تهزمه إلا الخطط الطويلة. السهل هو الفأر، والمتوسط الكلب، والصعب الذئب، والمثالي البومة. خيار «حسب مستواي» يختار قبل كل جولة حيوانًا يجعل المباراة متكافئة. ولا تقلّ قوة أي مستوى على هاتف بطيء.
faq-two = هل يمكن أن يلعب شخصان على هاتف واحد؟
faq-two-text = نعم. اختر «لعبة جديدة» ثم «لاعبان (جهاز واحد)»، وتناوبا على الهاتف. يمكنكما خوض منافسة، أو استخدام المؤقّت، أو منح اللاعب الأضعف مساعدة. وللعب مع صديق بعيد، اختر «عبر رابط».

continue = متابعة
learn-marks = العلامات على اللوحة
shape-small-ring = حلقة صغيرة
shape-thin-ring = حلقة رفيعة حول قرص
shape-lit-number = رقم مميَّز
shape-diamond = شكل معيّن
shape-cross = علامة ×
shape-numbered-disc = قرص مرقّم
shape-linked-dots = نقطتان متصلتان
shape-line = خط
shape-corners = زوايا
shape-faint-disc = قرص باهت بإطار متقطّع
shape-star = نجمة
mark-wins = صاحب هذا اللون يفوز في هذه الخانة
mark-step = نقلة من التسلسل المعروض
mark-pair = إذا أخذ طرف الخانة السفلى، ردّ الآخر في العليا
mark-four = حيث سيكتمل خط من أربعة

## Finish it

drills = أكمل حتى النهاية
drills-intro = العب وضعًا حتى نهايته ضد المستوى المثالي. إن ضيّعت النتيجة بنقلة، ترى السبب وتحاول مجددًا.
drills-win = احسم مباراة رابحة
drills-draw = حافظ على التعادل
drill-length =
    { $most ->
        [two] من { $fewest } إلى نقلتين
        [few] من { $fewest } إلى { $most } نقلات
       *[other] من { $fewest } إلى { $most } نقلة
    }
drills-done =
    { $count ->
        [0] لم تُنجز شيئًا بعد
       *[other] أنجزت: { $count }
    }
drill-title = ضد المستوى المثالي
drill-preparing = جارٍ إعداد الوضع…
drill-draw-task = حافظ على التعادل { colour-for }
drill-win-detail = كل نقلة تحافظ على الفوز صحيحة.
drill-draw-detail = كل نقلة لا تؤدي إلى الخسارة صحيحة.
drill-mend-detail = هنا وقع الخطأ في إحدى مبارياتك.
drill-won = لقد فزت
drill-held = حافظت على التعادل
drill-unaided = ومن دون تلميح أو إعادة.
drill-aided = بتلميح أو إعادة هذه المرة.
drill-thrown-win = هذا يضيّع الفوز
drill-thrown-draw = هذا يضيّع التعادل
drill-hopeless = لم يبقَ هنا ما تلعب من أجله.

## The opening trainer

openings = مدرّب الافتتاحيات
openings-note = تعلّم الفوز بالأسود
openings-loading = جارٍ تحميل الافتتاحيات…
openings-unavailable = تعذّر تحميل الافتتاحيات. تحقّق من اتصالك وحاول مجددًا.
openings-known =
    { $known ->
        [zero] لا تعرف أي وضع بعد
        [one] تعرف وضعًا واحدًا
        [two] تعرف وضعين
        [few] تعرف { $known } أوضاع
        [many] تعرف { $known } وضعًا
       *[other] تعرف { $known } وضع
    }
openings-limits = أين تنتهي تفريعات مدرّب الافتتاحيات؟
openings-limits-text = مهما كان ردّ المستويين الصعب والمثالي، تقودك نقلاته إلى خطة من الدروس، أو إلى ما قبلها بنقلة. أما بقية التفريعات فتردّ على ما يُرجَّح أن يلعبه الناس. وإذا خرج الأبيض عنها، فما زال بإمكانك ضمان الفوز، لكن عليك أن تجد النقلات بنفسك.
opening-line = التفريع { $number }
opening-recall = أي نقلة تعلّمتها هنا؟
opening-only-move = لا حاجة إلى الحفظ هنا: نقلة واحدة فقط آمنة.
opening-find-attack = يمكنك استنتاج الحل: فُز بالتهديدات وحدها.
opening-find-set-up = يمكنك استنتاج الحل: مهّد لهجوم لا يستطيع الأبيض إيقافه.
opening-find-follow-up = يمكنك استنتاج الحل: ابحث عن نقلة تكفيك بعدها ملاحقة الخصم.
opening-new = جديد: العب في العمود { $column }
opening-move = العب في العمود { $column }
opening-wins-too = العمود { $column } يفوز أيضًا
opening-attack = فوز بالتهديدات وحدها
opening-set-up = الهجوم جاهز
opening-follow-up = الآن لاحِق خصمك
opening-odd-threat = الآن حافظ على تهديدك الفردي
opening-open = هنا ينتهي التفريع
opening-keeps = هذا يحافظ على الفوز.
opening-only-win = لا تفوز أي نقلة أخرى.
opening-builds = هذا يبني الخط المحدّد، وهو هدف هذا التفريع.
opening-heads-for = هذا يُبقيك في الطريق إلى الخط المحدّد.
opening-wins-too-text = لكن هذا التفريع يستمر بالعمود { $column }، فهو ما عليك تعلّمه.
opening-set-up-text = أنت تهدّد بالنقلات المرقّمة. مهما فعل الأبيض، يمكنك الفوز بالتهديدات وحدها.
opening-follow-up-text = العب فوق كل قرص أبيض، وستفوز بتهديدك في العمود { $column }.
opening-follow-spares-text = إن أخذ الأبيض خانة مؤطّرة فخذ أخرى مثلها، وإلا فالعب فوق قرصه. ستفوز بتهديدك في العمود { $column }.
opening-odd-threat-text = لا تلعب تحته. خذ أي فوز بالتهديدات ولا تسمح للأبيض بمثله. وإلا فخذ الصفوف الفردية في العمود { $column } والزوجية في غيره، فوق الأبيض إن أمكن.
opening-open-text = يمكنك ضمان الفوز، لكن ليس لدى المدرّب نقلات أخرى ولا خطة لذلك. من هنا اعتمد على نفسك.
opening-play-out = أكمل اللعب

## Lessons

step-of = الخطوة { $step } من { $steps }
watch-again = شاهد مجددًا
lesson-done = أكملت الدرس

lesson-rules = أكمل أربعة، وسُدّ ثلاثة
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

lesson-forcing = التسلسلات الإجبارية
lesson-forcing-1 = لا بد من سدّ أي تهديد في المتناول، لذا تعرف الردّ مسبقًا. ابدأ التسلسل المرقّم.
lesson-forcing-1-right = لا خيار للأسود الآن. انظر ماذا سيتيح لك سدّه.
lesson-forcing-2 = سدّ الأسود، وعاد الدور إليك. اصنع تهديدين معًا.
lesson-forcing-2-right = تهديدك الأول مهّد لهذين التهديدين.
lesson-forcing-3 = فُز في ثلاث نقلات. ابدأ بتهديد يضطر الأبيض إلى سدّه.
lesson-forcing-3-right = على الأبيض أن يسدّ، ولن يستطيع أيضًا إيقاف تهديديك، أحدهما فوق الآخر، في العمود 6.
lesson-forcing-play = هنا فوز تصنع فيه كل نقلة تهديدًا. ابحث عن الترتيب الصحيح.

lesson-defending = الدفاع المبكر
lesson-defending-1 = اسأل دائمًا: ماذا ينوي خصمك؟ سيصنع الأسود تهديدين معًا، فاسبقه إلى تلك الخانة.
lesson-defending-1-right = لو تأخرت نقلة واحدة لما نفعك أي سدّ.
lesson-defending-2 = يوشك الأسود أن يضع تهديدًا فوق آخر. امنعه الآن.
lesson-defending-2-right = هذا هو الدفاع الوحيد. أي نقلة أخرى تخسر خلال ثلاث نقلات.
lesson-defending-3 = يوشك الأبيض أن يبدأ تسلسلًا إجباريًا. اكتشفه وأفسده.
lesson-defending-3-right = إذا بدأ تسلسل كهذا، صارت كل نقلاتك مفروضة عليك.
lesson-defending-play = يوشك الأسود أن يبدأ تسلسلًا إجباريًا. امنعه وحافظ على التعادل.

lesson-parity = الصفوف الفردية والزوجية
lesson-parity-film = لمن كل صف؟
lesson-parity-film-watch = يلعب الأسود، ويلعب الأبيض فوقه. راقب من يملأ الصفوف المظلّلة.
lesson-parity-film-rule = ما دام الأبيض يردّ فوق الأسود، فللأسود الصفوف 1 و3 و5، وللأبيض الصفوف 2 و4 و6.
lesson-parity-1 = الصفوف 1 و3 و5 لصالح الأسود. اصنع تهديدًا في الصف 5، وإن لم تصل إليه بعد.
lesson-parity-1-right = الآن العب فوق كل قرص أبيض. لن يأخذ الأبيض تلك الخانة، وستفوز فيها أو قبلها.
lesson-parity-1-wrong = ابحث عن قرص يمنحك ثلاثة في خط خانته الفارغة في الصف 5.
lesson-parity-2 = في أواخر مباراة أخرى، ينتظر تهديدك في الصف 5. لا تترك للأبيض نقلة آمنة.
lesson-parity-2-right = الأبيض مضطر إلى اللعب تحت تهديدك، فتفوز فوقه.
lesson-parity-2-wrong = هكذا يأخذ الأبيض خانة فوزك. العب آخر نقلة آمنة بدلًا من ذلك.
lesson-parity-3 = الصفوف 2 و4 و6 لصالح الأبيض. اصنع تهديدًا في الصف 4.
lesson-parity-3-right = هذه هي النقلة الفائزة الوحيدة، والتهديد في صف من صفوف الأبيض.
lesson-parity-3-wrong = ابحث عن قرص يمنحك ثلاثة في خط خانته الفارغة في الصف 4.

lesson-squeeze = نفاد النقلات الآمنة
lesson-squeeze-1 = لا يجوز تفويت الدور، ومن يلعب تحت تهديد يخسر. خذ آخر خانة آمنة.
lesson-squeeze-1-right = أينما لعب الأسود الآن، فزت بالخانة التي فوقه.
lesson-squeeze-2 = عُدّ الخانات الآمنة المتبقية، واحرص على أن تكون الأخيرة لك.
lesson-squeeze-2-right = واحدة لك، وواحدة للأسود، وواحدة لك. ثم يضطر الأسود إلى اللعب تحت تهديدك.
lesson-squeeze-3 = لكل طرف تهديد في العمود نفسه. أجبر الأسود على فتحه.
lesson-squeeze-3-right = تنفد نقلات الأسود الآمنة أولًا، وتهديدك هو الأسفل.
lesson-squeeze-play = لا تلعب تحت تهديد، ولو كان تهديدك. استنفد النقلات الآمنة، وستنفد نقلات الأسود أولًا.

lesson-following = ملاحقة الخصم
lesson-following-1 = بعد النقلة المحدّدة، تصبح الخانات الفارغة أزواجًا. أينما لعب الأسود، لاحِقه بقرص فوق قرصه.
lesson-following-1-right = الخانة العليا من كل زوج لك، ومنها خانة تهديدك في الصف 4.
lesson-following-2 = لاحقًا في المباراة نفسها، لعب الأسود للتو. واصل ملاحقته.
lesson-following-2-right = في النهاية، يضطر الأسود إلى اللعب تحت تهديدك.
lesson-following-3 = يمكن للأسود الملاحقة أيضًا، بتهديد في الصف 3 أو 5. لا تترك في الأعمدة الأخرى إلا أزواجًا.
lesson-following-3-right = من الآن، ما عليك إلا اللعب فوق كل قرص أبيض.
lesson-following-play = اجعل الخانات الفارغة أزواجًا، ثم لاحِق خصمك حتى النهاية.

lesson-odd-even = الفردي ضد الزوجي
lesson-odd-even-1 = للأبيض تهديد في صف زوجي. يغلبه عادةً تهديد للأسود في صف فردي من عمود آخر.
lesson-odd-even-1-right = ستنفد نقلات الأبيض الآمنة، فيضطر إلى التخلي عن تهديده أو اللعب تحت تهديدك.
lesson-odd-even-2 = ينتظر الأبيض في الصف 2. اصنع في الصف 3 تهديدًا يصمد أطول من تهديده.
lesson-odd-even-2-right = تهديدك الفردي يكسب معركة الانتظار.
lesson-odd-even-3 = في العمود الواحد، الأسبقية للتهديد الأسفل. اصنع تهديدًا تحت تهديد الأبيض مباشرة.
lesson-odd-even-3-right = لا سبيل إلى تهديد الأبيض دون المرور بتهديدك.
lesson-odd-even-play = تهديدك في صف فردي، وتهديد الأبيض في صف زوجي. احسم المباراة بتهديدك.

lesson-spare = نقلات الانتظار
lesson-spare-1 = نقلة الانتظار لا تُفسد شيئًا، وتنقل الدور إلى خصمك. لا عجلة في تهديدك في الصف 6، فالعب نقلة انتظار.
lesson-spare-1-right = تهديدك ما زال قائمًا، والآن على الأسود أن يجد نقلة.
lesson-spare-2 = تهديدك ينتظر في الصف 6 من جديد. ابحث عن نقلة الانتظار التي تحافظ على الفوز.
lesson-spare-2-right = هكذا يبقى تهديدك على حاله، وتكون الخانة المحدّدة لك في النهاية.
lesson-spare-3 = ليست كل نقلة هادئة نقلة انتظار. انظر ماذا تتيح كل واحدة للأسود.
lesson-spare-3-right = هذه هي النقلة الوحيدة التي تحافظ على الفوز.
lesson-spare-play = أبقِ تهديدك قائمًا، واختر كل نقلة انتظار بعناية.

lesson-openings = الافتتاحيات
lesson-openings-1 = يستطيع الأسود ضمان الفوز، لكن كثيرًا ما تحققه نقلة واحدة فقط. ما دام الأبيض يردّ في الوسط، واصل اللعب فيه.
lesson-openings-1-right = أي نقلة أخرى كانت ستخسر.
lesson-openings-2 = امتلأ العمود الأوسط. ابحث عن نقلة فائزة.
lesson-openings-2-right = بجوار الوسط مباشرة، من أيّ الجانبين. لا يفوز أي عمود آخر.
lesson-openings-3 = لعب الأبيض بجوارك، فصار الوسط يحقق التعادل فقط. ابحث عن نقلة فائزة.
lesson-openings-3-right = العمودان 6 و7 يحققان الفوز. نقلات كهذه تُحفظ غيبًا، ويعلّمك إياها مدرّب الافتتاحيات.
lesson-openings-play = تنتهي الافتتاحية حين تصل إلى خطة. بعد النقلة الصحيحة هنا، تكفيك ملاحقة الخصم.

shortfall-unmarked = هذه نقلة سليمة أيضًا، لكن هذه الخطوة عن النقلة المحدّدة.
shortfall-out-of-reach = هذا يصنع تهديدين، لكن يجب أن يكون كلاهما في متناول قرصك التالي.
shortfall-blockable = هذا التهديد في المتناول، فيسدّه خصمك ببساطة. اصنع تهديدًا لا يمكن بلوغه بعد.
shortfall-other-column = هذا هو عمود التهديدين، لكن القرص الذي يصنعهما يُلعب في عمود آخر.
