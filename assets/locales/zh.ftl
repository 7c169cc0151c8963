### Model-translated from en.ftl.

## Frame

app-name = 四子棋
screen-title = { $screen } · { app-name }
nav-play = 对战
nav-puzzles = 谜题
nav-learn = 学习
nav-games = 记录
nav-settings = 设置
close = 关闭
dismiss = 知道了
done = 完成
next = 继续
go-up = 返回
keep-it = 保留
list = { $list }、{ $next }
sentences = { $first }{ $next }
date = { $year }年{ $month }月{ $day }日

shortcuts = 键盘快捷键
key-digits = 在对应的列落子
key-arrows = 选择一列，或在复盘时前进、后退
key-enter = 在所选的列落子（也可按空格键）
key-escape = 关闭面板
key-help = 显示此列表

notice-round-set-aside = 已保存的对局有一部分无法读取，已另行存放，其余内容都还在。
notice-settings-set-aside = 部分设置无法读取，已另行存放，并恢复为默认值。
notice-progress-set-aside = 部分谜题和课程进度无法读取，已另行存放，其余进度都还在。
notice-games-set-aside = 部分历史对局无法读取，已另行存放，其余对局都还在。
notice-newer-version = 你的数据由较新的版本保存，已原样保留。更新应用后才能继续保存。
notice-storage-full = 存储空间已满，对局无法保存。你仍可以继续玩。
notice-storage-unavailable = 存储功能被禁用，对局无法保存。你仍可以继续玩。
notice-no-background = 电脑在这里无法后台思考，轮到它时画面可能会变慢。
notice-no-book = 开局库加载失败，前几步的“完美”难度、提示和复盘会比较慢。
notice-no-language = 你的语言加载失败，暂时显示英语。

## The connection

startup-failed = 游戏加载失败。请检查网络。
startup-too-old = 浏览器版本太旧，无法运行游戏。请更新或换一个浏览器。
notice-slow-connection = 网络较慢，应用的部分内容仍在加载。
notice-no-answer = 应用的部分内容尚未加载，提示、复盘和最高的几级难度需要等它加载完。
screen-loading = 正在加载…
screen-unavailable = 此页面加载失败。请检查网络后重试。
offline-ready = 已可离线使用
offline-not-yet = 还不能离线使用。请再保持联网一会儿。
offline-unavailable = 此浏览器无法保存应用供离线使用。

## Board

board = 棋盘
colour =
    { $colour ->
        [black] 黑方
       *[white] 白方
    }
disc-in-column =
    { $colour ->
        [black] 黑子
       *[white] 白子
    }
cell-empty = 空
board-cells = 逐格查看棋盘
column-heading = 第{ $column }列
row-heading = 第{ $row }行
column-empty = 第{ $column }列：空
column-holding = 第{ $column }列：{ $discs }
column-holding-full = 第{ $column }列：{ $discs }，已满
column-full = 第{ $column }列已满

## The board's marks

mark-landing = 棋子会落在这里
mark-last = 刚下的一步
mark-drop-here = 下在这里
mark-hands-over = 下在这里会让对手获胜
mark-star = 获胜连线上的棋子
mark-played = 对局中下的那一步
mark-look = 要留意的格子
mark-on-row = 第{ $row }行：{ $mark }。
mark-wins-spoken = { colour }下在这格就获胜
mark-step-spoken = 演示的第{ $number }步，由{ colour }下
mark-pair-spoken = 对方下在这里，{ colour }就跟着下在上面一格
mark-four-spoken = 从这里到第{ $column }列第{ $row }行可连成四子

## The list of moves

move-list = 棋谱
move-list-empty = 还没有落子
move-list-entry = { $number }. { colour }，第{ $column }列
move-list-error = { $number }. { colour }，第{ $column }列，失误
move-list-instead = 第{ $number }步改下：

## Play

you = 你
computer = 电脑
player-number = 玩家{ $number }
player-card = { $name }，{ colour }，得分{ $wins }
level =
    { $level ->
        [easy] 简单
        [medium] 中等
        [hard] 困难
       *[perfect] 完美
    }

your-turn = 轮到你了
computer-thinking = 电脑思考中
to-move = 轮到{ colour }
turn-of = { $name }，轮到你了
black-opens = 黑方先下
dropped = { colour }下在第{ $column }列
dropped-spoken = { colour }下在第{ $column }列第{ $row }行。

you-win = 你赢了
computer-wins = 电脑获胜
player-wins = { $name }获胜
draw = 平局
line-length =
    { $length ->
        [5] 五子
        [6] 六子
        [7] 七子
       *[4] 四子
    }
ending-row = 横向{ line-length }连线，用了{ $moves }步
ending-column = 竖向{ line-length }连线，用了{ $moves }步
ending-diagonal = 斜向{ line-length }连线，用了{ $moves }步
ending-lines = 同时连成{ $lines }条线，用了{ $moves }步
ending-full-board = 棋盘已满
ending-you-resigned = 你认输了
ending-resigned = { $name }认输了

undo = 悔棋
hint = 提示
review = 复盘
resign = 认输
rematch = 再来一局
new-game = 新对局
keep-playing = 继续下
resign-title = 这局要认输吗？
resign-to-computer = 这局将算电脑获胜。
resign-to-friend = { $loser }认输，{ $winner }获胜。
restart-title = 要退出这局吗？
restart-consequence = 这局还没下完，不计胜负。
restart-confirm = 开始新对局

opponent = 对手
vs-computer = 人机对战
two-players = 同屏双人
your-disc = 你的棋子
random = 随机
level-heading = 难度
level-line =
    { $number ->
        [1] 大多数三子都会漏看，连自己的也不例外。
        [2] 通常能看到自己的三子，但你的大多会漏看。
        [3] 能赢时通常不会错过，但你的三子约有一半会漏看。
        [4] 你的三子约有三分之一会漏看，斜线最常漏。
        [5] 你的三子约有五分之一会漏看，斜线最常漏。
        [6] 你的三子约有十分之一会漏看，斜线最常漏。
        [7] 很少漏看三子，但常常陷入双重威胁。
        [8] 从不漏看三子，但常常陷入双重威胁。
        [9] 从不漏看三子，但有时会陷入双重威胁。
        [10] 从不漏看三子，也很少陷入双重威胁。
        [11] 能算到4颗棋子之后，可以预见双重威胁。
        [12] 能算到6颗棋子之后。
        [13] 能算到8颗棋子之后。
        [14] 能算到10颗棋子之后。
        [15] 能算到12颗棋子之后。
        [16] 能算到14颗棋子之后。
        [17] 能算到22颗棋子之后。只有想得更远才能赢它。
        [18] 能算到28颗棋子之后。只有想得更远才能赢它。
        [19] 能算到30颗棋子之后。只有想得更远才能赢它。
       *[20] 从不出错。只有执黑且一步不错才能赢它。
    }

players = 玩家
score = 比分：{ $first }比{ $second }
reset-score = 重置比分

how-to-win-by-tap = 连成四子就赢。轻点一列落子。
how-to-win-by-click = 连成四子就赢。点击一列落子。
how-to-win-by-key = 连成四子就赢。点击一列，或按1～7。

## Levels and the player's level

level-number = { $number }级
decimal = { $whole }.{ $tenth }
match-strength = 匹配我的水平
invite-friend = 改和朋友下
first-win = 你首次战胜了{ $number }级电脑
level-rose = 你的水平从{ $before }级升到了{ $now }级
level-fell = 你的水平从{ $before }级变为{ $now }级
level-is = 你的水平是{ $now }级
restart-lost = 你已无法阻止电脑获胜，所以这局会算你输。
restart-over = 这局刚刚结束，已保存在“记录”中。
offer-after-wins = 三连胜
offer-after-losses = 三连败
offer-number = 试试{ $number }级
pairing-level = { colour }对战电脑（{ $number }级）
your-level = 你的水平
best-beaten = 战胜的最高难度
level-graph = 你的水平变化，从{ $before }级到{ $now }级
record-by-level = 各难度战绩
used-warnings = 用过失误提醒
played-on = 从某个局面接着下
sight = 你发现的威胁
sight-upright = 竖向
sight-across = 横向
sight-diagonal = 斜向
sight-double = 双重威胁
sight-under = 上方一格
practise-threes = 练习发现三子
practise-diagonals = 练习斜线
practise-double = 练习双重威胁
practise-under = 练习留意威胁下方的格子

## Two people at one device

recent-names = 最近用过的名字
help-for = 给{ $name }的辅助
help-none = 无辅助
help-threats = 威胁
help-traps = 陷阱
help-note = “威胁”会标出获胜格、该挡的格子，以及会让对手获胜的列。“陷阱”还会标出双重威胁。辅助只在轮到该玩家时显示。
match-heading = 比赛
match-open = 不限
match-first-to = 先胜{ $wins }局
match-won = { $name }赢得比赛
match-score = { $first }比{ $second }，先胜{ $wins }局者赢
restart-match-title = 要退出这场比赛吗？
reset-title = 要重置比分吗？
reset-consequence = 双方比分归零。下过的对局仍保留在“记录”中。
clock-heading = 计时
clock-none = 不限
clock-ten-seconds = 每步10秒
clock-one-minute = 1分钟
clock-three-minutes = 3分钟
clock-low = 时间快到了。
pause = 暂停
resume = 继续
paused = 已暂停
ending-time = { $name }超时了
won-on-time = 因超时分出胜负
face-to-face = 面对面
rivalries = 交手战绩
more-pairs = 更多组合
rivalry-draws = 平{ $draws }局

## Playing by link

by-link = 链接对战
link-disc = 你的棋子
friend = 朋友
friend-name = 朋友的名字（选填）
link-note = 每下一步，就用任意聊天软件给朋友发一个链接。这些对局会列在“记录”中。
link-game = 链接对局
link-games = 链接对局
link-edit = 修改朋友的名字，或删除这局
pairing-link = { colour }对战{ $name }（链接对战）
send-move = 发送这步
link-open = 先落子，再发送这步
link-ready = 可以发送了
link-send-or-undo = 发送前都可以悔棋
link-send-invitation = 发送链接，由朋友先下
link-send-result = 发送链接，让朋友看到结果
link-their-turn = 等待{ $name }
link-waiting = 打开对方发回的链接，或在“记录”中粘贴
link-old = 那是较早的链接。这里是最新局面。
link-resign = 发送链接后，这局将算朋友获胜。
link-remove = 这局将从这台设备上删除，不会通知你的朋友。
link-without-site = 这是我在四子棋里下的一步。复制这条消息，在“记录”中选择“粘贴对局”：
link-cut-short = 链接不完整，所以没有做任何更改。请让对方重发。
link-altered = 链接在传送中被改动过，所以没有做任何更改。请让对方重发。
link-contradicts = 链接中的棋谱与这台设备上的对局不符，所以没有做任何更改。
link-not-made-here = 链接中你有一步棋不是在这台设备上下的，所以没有做任何更改。
link-open-own = 打开对局
link-unknown = 这台设备上没有这局棋。请打开朋友发来的最新链接。
copy = 复制

## The coach

hint-pending = 正在寻找最佳的一步…
hint-wins-in = { $moves }步就能获胜。
hint-draws = 这样能守住平局。
allows-draw = 下第{ $column }列只能打平。
allows-slower-win = 下第{ $column }列也能赢，但要{ $moves }步。

forecast-win =
    { $moves ->
        [1] { colour }可直接获胜
       *[other] { colour }可在{ $moves }步内获胜
    }
forecast-draw = 双方都不出错就是平局
colour-wins = { colour }获胜
colour-resigned = { colour }认输了。

as-sentence = { $heading }。
side-by-side = { $first } · { $next }

clue-own = 看看你那些带标记的棋子能连成什么。
clue-theirs = 看看{ colour }那些带标记的棋子能连成什么。
clue-region = 看看标记的格子。
clue-more = 再提示一次就会给出下法。

move-to-play = 下第{ $column }列。
move-in-reply = { colour }可以在第{ $column }列应对。
reply-wins-now = { colour }接着下第{ $column }列就能直接获胜。
instead-wins-now = { colour }本可以下第{ $column }列直接获胜。
instead-wins = { colour }本可以下第{ $column }列锁定胜局。
instead-draws = { colour }本可以下第{ $column }列守住平局。
instead-lasts = { colour }本可以下第{ $column }列撑得更久。

## Reasons

why-four = 这步直接获胜。
why-double = 这步形成双重威胁，对方只能挡住一个。
why-stacked = 这步形成上下叠加的威胁，挡也没用。
why-forcing-double = 这步先逼对方挡{ $blocks }次，再形成双重威胁。
why-forcing-stacked = 这步先逼对方挡{ $blocks }次，再形成叠加威胁。
why-sets-up = 这步酝酿的进攻，{ colour }挡不住。
why-follow-threat = 之后每步都跟着下在对方上面就行：{ colour }会没有安全的棋可下。
why-follow-four = 之后每步都跟着下在对方上面就行：标记的四格会连成一线。
why-follow-draw = 之后每步都跟着下在对方上面就行：{ colour }永远连不成四子。
why-follow-spares = 对方下一个标记的格子，就应另一个。
why-threat = 这步在第{ $row }行形成威胁。
why-key-threat = 这步在第{ $column }列形成威胁，之后能靠它获胜。
why-undercut = 这步在第{ $column }列形成威胁，比{ colour }的低，能抢先一步。
why-spare-move = 这步能留住第{ $column }列的威胁，等待时机。
why-builds = 这步在为连线铺路，按最佳下法能靠它获胜。
why-block = 这步挡住了{ colour }的四子连线。
why-only-safe = 下其他列都会让{ colour }直接获胜。
why-stops-double = 这步阻止了{ colour }即将形成的双重威胁。
why-stops-stacked = 这步化解了{ colour }即将用上的叠加威胁。
why-stops-forcing = 这步阻止了{ colour }靠连续威胁获胜。
why-denies = 这步抢占了{ colour }能用来形成威胁的格子。
why-trap = 这步设下陷阱，{ colour }漏看就会输。
why-forces = 这步逼{ colour }在第{ $column }列挡。
why-opens = 这步有助于{ $fours }条可能的连线，没有哪步安全的棋比它更多。
why-cuts = 这步破坏了{ colour }已起头的{ $fours }条连线。
why-wins-slowly = 按最佳下法，这样{ $moves }步就能获胜。
why-last-column = 没有别的列可下了。
why-dead-draw = 双方都连不成四子了。

ends-double = 按最佳下法，最后会形成双重威胁。
ends-stacked = 按最佳下法，最后会形成叠加威胁。
ends-squeeze = 按最佳下法，{ colour }会没有安全的棋可下。

## What is wrong with a move

fault-unblocked = 下第{ $column }列没挡住四子连线
fault-poisoned = 下第{ $column }列会落在威胁下方
fault-double = 下第{ $column }列会招来双重威胁
fault-stacked = 下第{ $column }列会招来叠加威胁
fault-squeeze = 下第{ $column }列会让{ colour }坐等获胜
fault-loses = 下第{ $column }列会让{ colour }必胜
fault-sooner = 下第{ $column }列输得更快
fault-slower = 下第{ $column }列赢得更慢
fault-misses =
    { $moves ->
        [1] 下第{ $column }列会错过直接获胜的机会
       *[other] 下第{ $column }列会错过{ $moves }步获胜的机会
    }

## Show me

show-me = 看演示
line-skip = 快进
line-title = 最佳下法
line-step = { $number } / { $total }：{ colour }下在第{ $column }列。
line-start = 一步步往下看，看看怎么下。
finish-double = { colour }没法同时挡住两个威胁。
finish-stacked = { colour }一挡，对方下在上面就赢了。
finish-squeeze = 现在{ colour }不管下哪里，对方下在上面就赢了。

## Warn me

look-again = 再想想
play-anyway = 就这么下
warning-misses = 这个局面你能赢，但不能下第{ $column }列。

## Review

review-pending = 正在分析每一步…
graph = 步数
graph-move = 第{ $number }步，共{ $total }步
graph-end = 最终局面
key-moments = 关键时刻
no-key-moments = 没有哪一步改变了结果。
move-number = 第{ $number }步
step-back = 上一步
step-forward = 下一步
try-again = 再试一次
play-on = 接着下
return-to-game = 返回对局
better-faster = 下第{ $column }列赢得更快。

try-prompt = 帮{ colour }找一步更好的棋
try-prompt-detail = 淡色的棋子是对局中下的那一步。
try-wrong = 不是这一步
try-right = 对，就是这步
try-right-wins = 这样就赢了。

outcome-win = 胜
outcome-draw = 平
outcome-loss = 负
outcome-distance = { $moves }步
outcome-win-spoken = 下第{ $column }列，{ $moves }步获胜
outcome-draw-spoken = 下第{ $column }列，平局
outcome-loss-spoken = 下第{ $column }列，{ $moves }步落败

share = 分享
share-game = 分享这局棋
share-link = 分享链接
share-moves = 分享棋谱
copied = 已复制到剪贴板。
copy-failed = 复制失败。请选中上方文字，手动复制。

review-best = 第{ $column }列属于最佳下法
review-find = 第{ $column }列是{ colour }最妙的一步
review-turning-point = 理论上，这里是本局的转折点。
summary-find = 最妙一步
summary-slip = 最大失误
summary-entry = { colour }，{ $kind }：第{ $number }步
summary-none = 无
try-right-stubborn = 对，这样能撑得更久
try-right-respite = { colour }仍然必胜，但需要{ $moves }步，而不是{ $before }步。

## The analysis board

analysis-board = 分析棋盘
analysis-hide = 隐藏答案
analysis-show = 显示答案
analysis-hidden = 答案已隐藏。
analysis-turn = 轮到{ colour }。
analysis-welcome = 双方都由你来落子。
analysis-more = 更多
analysis-promote = 设为主线
analysis-delete = 从这步起删除
analysis-delete-all = 删除全部棋步
analysis-delete-title = 要删除{ $moves }步棋吗？
analysis-delete-consequence = 删除后无法恢复。
analysis-save = 命名并保存
analysis-name = 名称
analysis-name-taken = 这个名称已被使用。
analysis-save-confirm = 保存
analysis-open = 已保存和最近的分析
analysis-kept = 你在最近{ $games }局中研究的变化会保留；命名并保存后则会一直保留。
analysis-unsaved = 自由分析
analysis-of-game = 最近研究的变化
analysis-size = { $moves }步
analysis-forget = 删除“{ $name }”
share-position = 分享这个局面
share-picture = 分享图片

set-up = 摆局面
set-up-how = 轻点一格放黑子，再点换成白子，再点一次清空。
set-up-counts = 黑子{ $black }颗，白子{ $white }颗
set-up-searching = 正在寻找落子顺序…
set-up-refused = 对局中下不出这个局面
set-up-cell = 第{ $column }列第{ $row }行：{ $content }
set-up-cancel = 取消
set-up-clear = 清空
set-up-stop = 停止

## Games

games-empty = 下完的每一局都会保存在这里，随时可以复盘。
play-a-game = 来一局
result-won = 获胜
result-lost = 落败
result-player-won = { $name }获胜
pairing-computer = { colour }对战电脑（{ level }）
pairing-friends = { $black } 对 { $white }
used-hints = 用过提示
used-undo = 悔过棋
newer = 较新
older = 较早
page-of = { $page } / { $pages }
delete-game = 删除对局
delete-title = 要删除这局吗？
delete-consequence = 这局将从列表和战绩中永久删除。
delete = 删除

tally-wins = 胜局
tally-draws = 平局
tally-losses = 负局
tally-streak = 连胜
tally-best = 最高连胜

paste-game = 粘贴对局
paste-not-a-column = 第{ $number }步：“{ $character }”不是列号。列号为1～7或 a～g。
paste-column-full = 第{ $number }步：第{ $column }列已满。
paste-game-over = 第{ $number }步：对局已经结束。
paste-wrong-row = 第{ $number }步：这颗棋子会落在第{ $landing }行，而不是第{ $written }行。
paste-mixed = 第{ $number }步：数字、字母和格子坐标混用，分不清数字是列还是行。请只用一种写法。
paste-numbering = 第{ $number }步：带句点的数字可能是列号，也可能是步数。请按顺序给每一步编号，或去掉句点。
paste-empty = 这段文字里没有棋谱。
paste-too-long = 这段文字超过了 64 KiB，远远超出一局棋的长度。

## The paste box

paste-invitation = 链接、用字符画的棋盘或棋谱，如 4453 或 d1 d2 e1 c1
paste-read-as = 识别为：
paste-joined = 已将多行合并为一局。
paste-row-numbers = 每行开头的数字已视为行号。
paste-order = 棋盘图没有落子顺序，已推算出一种。
paste-first = “{ $symbol }”先下，在这里是黑方。
paste-bottom-first = 棋盘图是从最下面一行往上读的。
paste-passed-over = 已略过：{ $text }
paste-either = 可能是 { $one }，也可能是 { $other }。请选一个。
paste-choose = 打开 { $moves }
paste-ambiguous = 第{ $number }步：从这里起，可以读成两局不同的棋。
paste-not-a-board = 棋盘图需要6行，每行7格，用两种符号表示棋子，一种表示空格。

## Why no game leads to a board

unreachable-floating = 第{ $column }列第{ $row }行的棋子下面是空的。
unreachable-counts = 双方棋子分别有{ $first }颗和{ $second }颗，但先下的一方应与对方一样多，或多一颗。
unreachable-won = 这些棋子还没下完，对局就已经分出胜负了。
unreachable-no-order = 无论按什么顺序轮流落子，都摆不成这样。
unreachable-stopped = 还没找到落子顺序，搜索就已停止。

## Puzzles

puzzles-loading = 正在加载谜题…
puzzles-unavailable = 谜题加载失败。请检查网络后重试。
puzzle-daily = 每日一题
puzzle-practice = 练习
puzzle-own = 我的错题
daily-streak =
    { $days ->
        [0] 解开它，开始连续打卡
       *[other] 已连续打卡{ $days }天
    }
practice-skill = 你的水平：{ $skill } / 100
practice-count = 已完成{ $finished }题，共{ $total }题
own-count =
    { $count ->
        [0] 暂无错题
       *[other] { $count }题待解
    }
own-note = 复盘一局，其中的失误就会收进这里
own-none = 暂无错题。复盘时在你的对局中发现的每个失误，都会收进这里。
puzzle-missed = 做错的谜题
missed-note =
    { $count ->
        [0] 做错的谜题会收进这里
       *[other] 还有{ $count }题改天重做
    }
missed-none = 暂无待解的题。做错的谜题会在第二天回到这里，之后还会再出现两次。
daily-solved = 今日已解开
share-puzzle = 分享这道题
puzzle-open = 解题
puzzle-shared = 分享的谜题
puzzle-not-one = 这个局面不算谜题：它没有能快速获胜或化险为夷的唯一解。

puzzles-by-theme = 按主题
puzzles-threes = 横线与竖线
puzzles-diagonals = 斜线
puzzles-double = 双重威胁
puzzles-stacked = 叠加威胁
puzzles-under = 威胁下方
puzzles-defence = 化险为夷
puzzles-forcing = 连续逼迫
puzzles-quiet = 安静的棋
puzzles-waiting = 坐等获胜
puzzles-following = 跟着下
review-a-game = 去复盘

puzzle-difficulty = 难度 { $difficulty } / 100
task-win =
    { $moves ->
        [1] { colour }先下，一步获胜
       *[other] { colour }先下，{ $moves }步获胜
    }
task-win-detail = 只有一种下法能赢得这么快。
task-save = 帮{ colour }化险为夷
task-save-detail = 只有一种下法不会输。
puzzle-keep-going = 到这里都对，继续。
puzzle-slower = 还能赢得更快
puzzle-slower-detail = 这样要{ $moves }步才能赢，其实{ $fastest }步就够了。
puzzle-solved = 解开了
puzzle-answer = 这就是答案
puzzle-themes = 思路：{ $themes }。
puzzle-themes-stopped = 这步解围的棋破坏了对手的意图：{ $themes }。
puzzle-theme =
    { $theme ->
        [finish] 完成连线
        [double] 双重威胁
        [stacked] 叠加威胁
        [forced] 连续逼迫
       *[parity] 奇数行与偶数行
    }
retry = 重试
answer = 答案
skip = 跳过

## Settings

text-size = 文字大小
percent = { $percent }%
computer-speed = 电脑落子速度
speed-fast = 快
speed-normal = 正常
speed-slow = 慢
theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
high-contrast = 高对比度
landing-marks = 落点标记
sound = 音效
vibration = 振动
language = 语言
language-system = 跟随系统
install-heading = 添加到主屏幕
install-benefit = 像其他应用一样打开，没有网络也能玩。
install = 安装
install-from-share-menu = 打开浏览器的分享菜单，选择“添加到主屏幕”。
install-starts-empty = 主屏幕上的应用一开始没有数据。要把对局带过去，先在这里选择“导出”，再到它的“设置”中选择“导入”。
about = 版本 { $version }。无需账号，没有广告，不做跟踪。

your-data = 你的数据
your-data-note = 数据只保存在这台设备上。导出后可留作备份，或转移到其他设备。
your-data-expiry-note = 数据保存在此浏览器中，一周不访问就可能被它删除。导出后可留作备份，或转移到别处。
notice-expiry = 如果一周不来玩，此浏览器可能会删除你的对局。
expiry-keep = 保留对局
expiry-title = 保留你的对局
expiry-home-screen = 主屏幕上的游戏，不管多久不玩，数据都会保留。
export = 导出
import = 导入
import-text = 粘贴备份
import-prompt = 导出的备份文本
exported = 已保存为 { $place }
export-failed = 无法将文件保存到“下载”文件夹或主文件夹。
imported =
    { $games ->
        [0] 已导入，其中没有新的对局。
       *[other] 已导入，新增{ $games }局。
    }
import-unreadable = 无法打开文件。
import-too-large = 内容超过了 20 MB，备份不会这么大。
import-not-a-backup = 这不是本应用的备份。
import-newer = 这份备份来自较新的版本，请先更新应用。
import-damaged-round = 备份中的当前对局已损坏。
import-damaged-settings = 备份中的设置已损坏。
import-damaged-progress = 备份中的进度已损坏。
import-damaged-games = 备份中有一局记录已损坏。
import-nothing-changed = 没有做任何更改。
erase = 清除我的数据
erase-title = 要清除所有数据吗？
erase-consequence = 这台设备上的当前对局、记录、进度和设置都将永久删除。
erase-confirm = 全部清除
erased = 你的数据已清除。

warn-me = 失误提醒
warn-me-note = 与电脑对战时，在明显失误前提醒。出现过提醒的对局不计入你的水平。
board-colour = 棋盘
board-teal = 青色
board-wood = 木色
board-blue = 蓝色
your-data-phone-note = 数据保存在这台设备上；如果开启了手机自带的备份，也会存入其中。导出后可留作备份，或转移到其他设备。
import-broken = 这不是完整的备份：内容被截断，或在传送中被改动过。
import-not-stored = 备份已读取，但无法保存，导入的内容可能会在关闭应用后丢失。请留好备份，稍后重新导入。
import-also = 同时导入了：{ $items }。
import-left = 为保持这台设备的现状，没有导入：{ $items }。
haul-deleted = 你删除过的{ $games }局棋
haul-round = 未下完的一局
haul-link-games = 链接对局
haul-progress = 谜题和课程
haul-analyses = 研究过的变化
haul-settings = 设置
haul-choices = 名字和“新对局”选项
import-rest = 这些也导入
import-rest-title = 要导入其余内容吗？
import-rest-consequence = 如有不同，备份中的当前对局、设置、名字和比分会替换这台设备上的。已下完的对局不会丢失。
import-keep-mine = 保留我的
erase-failed = 存储功能被禁用，部分数据未能清除。

## Learn

learn-lessons = 课程
learn-rules = 玩法
learn-controls = 操作
learn-tips = 五个技巧
learn-questions = 常见问题

rules = 把四颗棋子连成一线
rules-text = 黑方先下，之后双方轮流落子。棋子会落到这一列最下面的空格，不再移动。四颗同色棋子横着、竖着或斜着连成一线，就立即获胜。如果棋盘下满了还没有连线，就是平局。
diagram-fall = 下在第4列的棋子会落到标记的格子里
diagram-four = 黑方斜向连线获胜

control-touch = 触屏或鼠标
control-touch-text = 轻点一列中的任意位置即可落子。也可以按住查看落点，滑动换列，松手落子。想取消，就滑到棋盘外面。
control-keys = 键盘
control-keys-text = 用左右方向键选择一列，按回车键或空格键落子。按数字键1～7可直接落子。
control-undo = 悔棋
control-undo-text = 收回你的上一颗棋子，电脑随后下的那颗也一起收回。对局结束后也能用。

tip-centre = 抢占中间
tip-centre-text = 每条横线和斜线都经过中间一列。比起边上的棋子，中间的棋子对你更有用，也更能挡住对手。
diagram-centre = 经过中间格子的连线最多
tip-two-threats = 制造双重威胁
tip-two-threats-text = 威胁就是再下一子就能让你连成四子的空格。一个威胁很容易被挡住，所以要一步造出两个。也可以上下叠加：对手挡住下面的，你就能下到上面的。
diagram-double = 黑方下在哪一边都能赢
diagram-stacked = 黑方的两个威胁，一上一下
tip-under = 别填威胁下方的格子
tip-under-text = 落子前，先看看上面那一格。如果对手下在那里就能连成一线，你的棋子就成了对手的垫脚石。
diagram-under = 黑方如果下第5列，白方下在上面就赢了
tip-parity = 黑方占奇数行，白方占偶数行
tip-parity-text = 行数从下往上数。等安全的棋都下完了，第1、3、5行往往归黑方，第2、4、6行往往归白方。把威胁放在自己的行上，然后耐心等待。
diagram-parity = 黑方在第3行的威胁，到后期就会见效
tip-block = 挡住活二，留意斜线
tip-block-text = 两子相连、两头都空，叫作“活二”。它变成三子后就挡不住了，所以要趁早挡。斜线最容易漏看：每次落子前，两个方向都要看一看。
diagram-open-two = 白方必须马上挡住活二
diagram-diagonal = 一条容易漏看的黑方斜线

faq-name = 这是 Connect Four 吗？
faq-name-text = 规则相同，但那个名称是孩之宝（Hasbro）的商标，该公司与本应用无关。
faq-first = 先下更有利吗？
faq-first-text = 是的。这个游戏已被完全破解：双方都不出错时，先手从中间一列开局必胜；从紧挨中间的列开局只能打平，从其他列开局则会输。
faq-levels = 各个难度有多强？
faq-levels-text = 共有20级。最低的几级会像孩子一样漏看三子，中间的几级会掉进陷阱，最高的几级只会输给长远的谋划。“简单”是3级，“中等”是11级，“困难”是16级，“完美”是20级。“匹配我的水平”会在每局开始前选一个与你势均力敌的难度。即使手机较慢，各难度的棋力也不变。
faq-two = 两个人能用一部手机玩吗？
faq-two-text = 可以。选择“新对局”，再选“同屏双人”，轮流用手机就行。还可以打比赛、计时，或给较弱的一方开辅助。朋友不在身边，就选“链接对战”。

continue = 继续
chapter-first = 入门
chapter-tactics = 战术
chapter-perfect = 通往“完美”之路
learn-marks = 棋盘上的标记
shape-small-ring = 小圆环
shape-thin-ring = 棋子外的细圆环
shape-lit-number = 高亮的数字
shape-diamond = 菱形
shape-cross = 叉号
shape-numbered-disc = 带编号的棋子
shape-linked-dots = 相连的圆点
shape-line = 线条
shape-corners = 四角框
shape-faint-disc = 淡色虚线棋子
shape-star = 星星
mark-wins = 该颜色的一方下在这格就获胜
mark-step = 当前演示中的一步
mark-pair = 一方占了下面的格子，另一方就跟着下在上面
mark-four = 可以连成四子的位置

## Finish it

drills = 下到底
drills-intro = 从一个局面开始，和“完美”下到终局。哪一步下坏了，会告诉你原因，让你重试。
drills-win = 拿下胜局
drills-draw = 守住平局
drill-length = { $fewest }～{ $most }步
drills-done =
    { $count ->
        [0] 还没完成过
       *[other] 已完成{ $count }次
    }
drills-grades = 已完成{ $done }档，共{ $total }档
drill-title = 对战“完美”
drill-preparing = 正在摆局面…
drill-draw-task = 帮{ colour }守住平局
drill-win-detail = 能保住胜局的下法都算对。
drill-draw-detail = 不会输的下法都算对。
drill-mend-detail = 你有一局棋就是在这里下错的。
drill-won = 你战胜了“完美”
drill-held = 你守住了平局
drill-unaided = 而且没用提示，也没有重试。
drill-aided = 这次用了提示或重试。
drill-thrown-win = 这样就赢不了了
drill-thrown-draw = 这样就守不住平局了
drill-hopeless = 这个局面已经无可挽回了。

## The opening trainer

openings = 开局训练
openings-note = 学会执黑取胜
openings-loading = 正在加载开局…
openings-unavailable = 开局加载失败。请检查网络后重试。
openings-known = 已掌握{ $known }个局面
openings-known-waiting = 已掌握{ $known }个，待复习{ $count }个。
openings-waiting = { $count }个局面待复习
openings-rested = 今天没有要复习的
openings-begin = 开始
openings-review = 复习
openings-learn = 学习新变化
openings-practise = 练习一个变化
openings-meters = 已掌握的局面
openings-perfect = 对战“完美”
openings-hard = 对战“困难”
openings-all = 总计
openings-share = { $known } / { $total }
openings-how = 每天学几个变化
openings-how-text = 新的下法先演示一次，然后考你。记住的会再次出现，间隔的天数越来越长；答错的当天就会再考。左右对称的两个变化算作一个。
openings-limits = 变化教到哪里
openings-limits-text = 不管“困难”和“完美”怎么应，这些下法都能走到课程里教过的取胜计划，或离它只差一步。其余变化针对真人可能的下法。白方不按这些变化下时，你仍有必胜的下法，但要自己找出来。
opening-line = 变化{ $number }
opening-recall = 这里你学过的是哪一步？
opening-only-move = 这里不用记：只有一步棋是安全的。
opening-find-attack = 这步你能自己算出来：只靠连续威胁获胜。
opening-find-set-up = 这步你能自己算出来：酝酿白方挡不住的进攻。
opening-find-follow-up = 这步你能自己算出来：找一步棋，之后跟着下就能赢。
opening-new = 新下法：下第{ $column }列
opening-move = 下第{ $column }列
opening-wins-too = 下第{ $column }列也能赢
opening-attack = 只靠连续威胁就能赢
opening-set-up = 进攻已准备好
opening-follow-up = 现在跟着下
opening-odd-threat = 现在留住奇数行的威胁
opening-open = 这个变化到此为止
opening-keeps = 这步能保住胜局。
opening-only-win = 其他下法都赢不了。
opening-builds = 这步在为标记的四子连线铺路，它就是这个变化的目标。
opening-heads-for = 这步让你继续朝标记的四子连线前进。
opening-wins-too-text = 不过这个变化接下来是第{ $column }列，要学的是这一步。
opening-set-up-text = 你接下来准备按编号进攻。不管白方怎么下，你只靠连续威胁就能赢。
opening-follow-up-text = 跟着下在每颗白子上面，就能靠第{ $column }列的威胁获胜。
opening-follow-spares-text = 白方占一个带框的格子，你就占另一个；否则跟着下在上面。你会靠第{ $column }列的威胁获胜。
opening-odd-threat-text = 进攻和防守优先。其次，第{ $column }列占奇数行，其他列占偶数行，尽量下在白子上面。
opening-open-text = 你有必胜的下法，但训练里没有后续的棋步和计划。接下来要靠你自己了。
opening-play-out = 接着下

## Lessons

step-of = 第{ $step }/{ $steps }关
lesson-done = 课程完成
lesson-challenge = 挑战：战胜“完美”
challenge-note = 执黑就有办法赢，还可以用提示

lesson-rules = 规则
lesson-rules-1 = 任选一列，放下一颗棋子。
lesson-rules-1-right = 棋子会落到最下面的空格，不再移动。然后轮到另一方。
lesson-rules-2 = 四子连线就获胜。你已经竖着连了三颗，把它连完吧。
lesson-rules-2-right = 竖向四子连线。
lesson-rules-2-wrong = 找到叠在一起的三颗黑子，再加上第四颗。
lesson-rules-3 = 横着连也能赢，最后一颗还可以下在中间。
lesson-rules-3-right = 补上空格，横向四子连线。
lesson-rules-3-wrong = 看看最下面一行，找找你的棋子之间的空格。
lesson-rules-4 = 现在你是白方，黑方已有三子。挡住第四颗。
lesson-rules-4-right = 挡住了。要随时留意对手想做什么。
lesson-rules-4-wrong = 黑方下在标记的格子就赢了。

lesson-centre = 抢占中间
lesson-centre-1 = 第一步只有一种下法必胜：下在连线经过最多的地方。
lesson-centre-1-right = 每条横线和斜线都经过这一列。
lesson-centre-1-wrong = 这样黑方的优势就没了。哪一列离两边最远？
lesson-centre-2 = 白方也想占中间，别让出去。
lesson-centre-2-right = 中间一列的中间几格，是棋盘上最好的位置。
lesson-centre-2-wrong = 这样白方会占到中间的下一格，你就不再必胜了。

lesson-double = 双重威胁
lesson-double-1 = 横着连成三子，两头各留一个空格。
lesson-double-1-right = 两个威胁，白方只能挡住一个。
lesson-double-1-wrong = 紧挨着最下面一行你的两颗棋子下，别留空格。
lesson-double-2 = 白方挡住了一头。下另一头吧。
lesson-double-2-right = 这就是双重威胁总能获胜的原因。
lesson-double-2-wrong = 你那三颗棋子的另一头还空着。
lesson-double-3 = 威胁也可以在不同的线上。找出能造出两个威胁的一步。
lesson-double-3-right = 黑方没法同时挡住两个标记的格子。
lesson-double-3-wrong = 找找你的两条未完成的连线在哪一格相交。

lesson-stacked = 叠加威胁
lesson-stacked-1 = 你有两个上下紧挨的获胜格。让下面那格变得够得着。
lesson-stacked-1-right = 白方必须挡下面那格，这样你就够得着上面那格了。
lesson-stacked-1-wrong = 你的两个获胜格在第5列。想办法够到它们。
lesson-stacked-2 = 白方挡住了下面的威胁。现在用上面的。
lesson-stacked-2-right = 白方用来挡你的棋子，成了你的垫脚石。
lesson-stacked-2-wrong = 下在白方刚才那颗棋子的正上方。
lesson-stacked-3 = 现在换你执白，再来一次。
lesson-stacked-3-right = 不管黑方挡不挡，你下一步都能赢。
lesson-stacked-3-wrong = 找找哪一列能让你有上下两个获胜格。

lesson-under = 威胁下方的格子
lesson-under-1 = 白方就差第2行的一格。随便下一步，别帮到白方就行。
lesson-under-1-right = 只要没人填下面那格，白方就够不着标记的格子。
lesson-under-1-wrong = 你的棋子成了垫脚石，白方够得着标记的格子了。
lesson-under-2 = 这次是黑方犯了这个错。抓住机会。
lesson-under-2-right = 黑子把你的棋子垫到了获胜格。
lesson-under-2-wrong = 下在黑方刚才那颗棋子的上面。
lesson-under-3 = 有一列是白方的禁区。找出黑方的威胁，然后下在别处。
lesson-under-3-right = 你把威胁下方的格子空了出来。
lesson-under-3-wrong = 现在黑方够得着标记的格子，要赢了。

lesson-open-two = 挡住活二
lesson-open-two-1 = 黑方在最下面一行有两子相连，两头都空。快挡住。
lesson-open-two-1-right = 挡住一头，黑方就没法在这里形成双重威胁了。
lesson-open-two-1-wrong = 黑方会连成两头都空的三子，你只能挡一头。要紧挨着那两颗下。
lesson-open-two-2 = 中间隔一格的两子同样危险。挡住它们。
lesson-open-two-2-right = 下在中间或紧挨着下都行，黑方就连不成两头都空的三子了。
lesson-open-two-2-wrong = 黑方补上空格，就有了两头都空的三子。

lesson-diagonals = 斜线
lesson-diagonals-1 = 你一步就能赢。看看斜线。
lesson-diagonals-1-right = 斜向右上方，四子连线。
lesson-diagonals-1-wrong = 从你在第2列的棋子开始，往右上方找。
lesson-diagonals-2 = 黑方快赢了。找到那条斜线，挡住它。
lesson-diagonals-2-right = 斜线有两个方向，每次落子前都要看一看。
lesson-diagonals-2-wrong = 黑方下在斜线顶端标记的格子就赢了。

lesson-forcing = 连续逼迫
lesson-forcing-1 = 够得着的威胁非挡不可，所以你知道对手会怎么应。按编号下出第一步吧。
lesson-forcing-1-right = 黑方别无选择了。看看这一挡会给你什么机会。
lesson-forcing-2 = 黑方挡住了，又轮到你。造一个双重威胁。
lesson-forcing-2-right = 你的第一个威胁为这两个铺好了路。
lesson-forcing-3 = 三步获胜。先造一个威胁，让对手一挡反而帮到你。
lesson-forcing-3-right = 白方必须挡，接着你就能形成叠加威胁。
lesson-forcing-play = 每一步都造出威胁，直到对手挡不住为止。

lesson-defending = 提早防守
lesson-defending-1 = 要随时想想对手下一步会怎么下。黑方想造双重威胁，先把那一格占了。
lesson-defending-1-right = 再晚一步，怎么挡都没用了。
lesson-defending-2 = 黑方就要形成叠加威胁了。马上阻止。
lesson-defending-2-right = 只有这样才守得住。其他下法都会在三步内输掉。
lesson-defending-3 = 白方就要开始连续逼迫了。找出这个下法，破坏它。
lesson-defending-3-right = 连续逼迫一旦开始，你就再也腾不出手了。
lesson-defending-play = 黑方就要开始连续逼迫了。阻止它，守住平局。

lesson-parity = 奇数行与偶数行
lesson-parity-1 = 第1、3、5行对黑方有利。在第5行造一个威胁，暂时够不着也没关系。
lesson-parity-1-right = 现在只要等待。棋盘慢慢填满，那一格自然会归你。
lesson-parity-1-wrong = 找出一步棋，让你在一条线上有三子，而空格在第5行。
lesson-parity-2 = 这是另一局的后期，你在第5行有个威胁。让白方没有安全的棋可下。
lesson-parity-2-right = 白方只能下在你的威胁下方，你下在上面就赢了。
lesson-parity-2-wrong = 这样白方会抢走你的获胜格。应该先用掉最后一步安全的棋。
lesson-parity-3 = 第2、4、6行对白方有利。在第4行造一个威胁。
lesson-parity-3-right = 只有这一步能赢，而且威胁正好在白方自己的行上。
lesson-parity-3-wrong = 找出一步棋，让你在一条线上有三子，而空格在第4行。

lesson-squeeze = 安全的棋下完了
lesson-squeeze-1 = 谁都不能停一步不下，而下在威胁下方就会输。占住最后一个安全的格子。
lesson-squeeze-1-right = 现在黑方不管下哪里，你下在上面就赢了。
lesson-squeeze-2 = 数数还剩几个安全的格子，确保最后一个归你。
lesson-squeeze-2-right = 你一格，黑方一格，你再一格。然后黑方只能下在你的威胁下方。
lesson-squeeze-3 = 双方在同一列各有一个威胁。逼黑方先下这一列。
lesson-squeeze-3-right = 黑方会先没有安全的棋可下，而你的威胁位置更低。
lesson-squeeze-play = 留着你的威胁，把安全的棋下完。

lesson-following = 跟着下
lesson-following-1 = 下了标记的那步，空格就两两成对了。黑方下哪里，你就跟着下在上面。
lesson-following-1-right = 每一对的上面那格都归你，你在第4行的威胁也在其中。
lesson-following-2 = 还是这一局，又过了几步，黑方刚落子。继续跟着下。
lesson-following-2-right = 到最后，黑方只能下在你的威胁下方。
lesson-following-3 = 只要第3或第5行有威胁，黑方也能跟着下。让其他列只剩成对的空格。
lesson-following-3-right = 从现在起，你只要下在每颗白子的上面就行。
lesson-following-play = 让空格两两成对，然后一直跟到最后。

lesson-odd-even = 奇数行对偶数行
lesson-odd-even-1 = 白方在偶数行有威胁。黑方在另一列的奇数行造出威胁，通常就能胜过它。
lesson-odd-even-1-right = 白方会没有安全的棋可下，只能放弃自己的威胁，或下在你的威胁下方。
lesson-odd-even-2 = 白方在第2行等着。在第3行造一个能撑得更久的威胁。
lesson-odd-even-2-right = 等到最后，赢的是你奇数行的威胁。
lesson-odd-even-3 = 同一列里，低的威胁先起作用。紧挨着白方威胁的下方，造一个威胁。
lesson-odd-even-3-right = 不先经过你的威胁，就够不着白方的威胁。
lesson-odd-even-play = 你的威胁在奇数行，白方的在偶数行。用你的威胁拿下这局。

lesson-spare = 闲棋
lesson-spare-1 = 闲棋不破坏局面，只是把回合让给对手。你在第6行的威胁不用急，先下一步闲棋。
lesson-spare-1-right = 你的威胁还在，现在轮到黑方找棋下了。
lesson-spare-2 = 双方各有一个威胁在等着。找出能留住你的威胁的那步闲棋。
lesson-spare-2-right = 这样两个威胁都不受影响，黑方会先没有安全的棋可下。
lesson-spare-3 = 安静的棋不一定都是闲棋。看看每种下法会给黑方什么机会。
lesson-spare-3-right = 只有这一步还能赢。
lesson-spare-play = 留着你的威胁，每一步闲棋都要仔细选。

lesson-openings = 开局
lesson-openings-1 = 黑方必胜，但往往只有一种下法能赢。只要白方在中间跟着下，你就继续占中间。
lesson-openings-1-right = 换成其他下法都会输。
lesson-openings-2 = 中间一列满了。找出能赢的一步。
lesson-openings-2-right = 紧挨着中间下，左右都行。其他列都赢不了。
lesson-openings-3 = 白方下在了你旁边，现在下中间只能打平。找出能赢的一步。
lesson-openings-3-right = 第6列和第7列能赢。这类下法要靠记，可以在开局训练里学。
lesson-openings-play = 有了取胜的计划，开局就结束了。这里下对一步，之后跟着下就行。

shortfall-unmarked = 这步也不错，但这一关要学的是标记的那一步。
shortfall-out-of-reach = 这步形成了两个威胁，但两个都得是你下一步就够得着的。
shortfall-blockable = 这个威胁现在就够得着，对手直接挡住就行。造一个暂时够不着的吧。
shortfall-other-column = 两个威胁确实该在这一列，但造出它们的那颗棋子要下在另一列。
