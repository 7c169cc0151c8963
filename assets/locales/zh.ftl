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
notice-adjourned = 还有另一局没下完，已为你保留。
adjourned-resume = 回到那一局
notice-newer-version = 你的数据由较新的版本保存，已原样保留。更新应用后才能继续保存。
notice-storage-waiting = 已保存的对局完好，但正在等待应用尚未加载的部分。你仍可以继续玩。
notice-storage-full = 存储空间已满，对局无法保存。你仍可以继续玩。
notice-storage-unavailable = 存储功能被禁用，对局无法保存。你仍可以继续玩。
notice-no-background = 电脑在这里无法后台思考，轮到它时画面可能会变慢。
notice-no-book = 开局库加载失败，前几步的“完美”难度、提示和复盘会比较慢。
notice-no-language = 你的语言加载失败，暂时显示英语。

## The connection

startup-failed = 游戏加载失败。请检查网络。
startup-too-old = 浏览器版本太旧，无法运行游戏。请更新或换一个浏览器。
web-view-too-old = 这台设备的 WebView 太旧，无法运行游戏。安卓设备请更新 Android System WebView，其他设备请更新系统。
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
        [heart] 爱心方
        [sun] 太阳方
        [leaf] 叶子方
        [moon] 月亮方
        [bolt] 闪电方
        [drop] 水滴方
       *[white] 白方
    }
disc-in-column =
    { $colour ->
        [black] 黑子
        [heart] 爱心
        [sun] 太阳
        [leaf] 叶子
        [moon] 月亮
        [bolt] 闪电
        [drop] 水滴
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
mark-hands-over = 别下这一格
mark-star = 获胜连线上的棋子
mark-played = 对局中下的那一步
mark-look = 要留意的格子
mark-on-row = 第{ $row }行：{ $mark }。
mark-wins-spoken = { colour }下在这格就获胜
mark-step-spoken = 演示的第{ $number }颗棋子，由{ colour }下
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
black-opens = { colour }先下
dropped-spoken = { colour }下在第{ $column }列第{ $row }行。

you-win = 你赢了
you-win-match = 你赢得了比赛
player-wins = { $name }获胜
draw = 平局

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

score = 比分：{ $first }比{ $second }
reset-score = 重置比分

how-to-win-by-tap = 连成四子就赢。轻点一列落子。
how-to-win-by-click = 连成四子就赢。点击一列落子。
how-to-win-by-key = 连成四子就赢。点击一列，或按1～7。

## The ladder of twenty animals, and the player's level

level-heading = 难度
level-number = { $number }级
animal =
    { $number ->
        [1] 小鸡
        [2] 青蛙
        [3] 老鼠
        [4] 兔子
        [5] 小猪
        [6] 小猫
        [7] 狐狸
        [8] 熊猫
        [9] 小鹿
        [10] 企鹅
        [11] 小狗
        [12] 浣熊
        [13] 猴子
        [14] 大熊
        [15] 老虎
        [16] 灰狼
        [17] 狮子
        [18] 大象
        [19] 章鱼
       *[20] 猫头鹰
    }
level-line =
    { $number ->
        [1] 小鸡到处乱啄，大多数三子都会漏看，连自己的也不例外。
        [2] 青蛙通常能看到自己的三子，但你的大多会漏看。
        [3] 老鼠能赢时通常不会错过，但你的三子约有一半会漏看。
        [4] 兔子会漏看你约三分之一的三子，斜线最常漏。
        [5] 小猪会漏看你约五分之一的三子，斜线最常漏。
        [6] 小猫会漏看你约十分之一的三子，斜线最常漏。
        [7] 狐狸很少漏看三子，但常常陷入双重威胁。
        [8] 熊猫从不漏看三子，但常常陷入双重威胁。
        [9] 小鹿从不漏看三子，但有时会陷入双重威胁。
        [10] 企鹅从不漏看三子，也很少陷入双重威胁。
        [11] 小狗能算到4颗棋子之后，嗅得出双重威胁。
        [12] 浣熊能算到6颗棋子之后，3步能赢就绝不错过。
        [13] 猴子能算到8颗棋子之后，4步能赢就绝不错过。
        [14] 大熊能算到10颗棋子之后，5步能赢就绝不错过。
        [15] 老虎能算到12颗棋子之后，6步能赢就绝不错过。
        [16] 灰狼能算到14颗棋子之后，7步能赢就绝不错过。
        [17] 狮子能算到22颗棋子之后，只有想得更远才能赢它。
        [18] 大象能算到28颗棋子之后，只有想得更远才能赢它。
        [19] 章鱼能算到30颗棋子之后，只有想得更远才能赢它。
       *[20] 猫头鹰从不出错，只有执黑且一步不错才能赢它。
    }
rung = { $name }，{ $number }级
rung-named = { $name }，{ $number }级，{ level }
beaten = 已战胜。
animal-thinking = { $name }思考中
animals-beaten = 已战胜的动物：{ $beaten } / 20
play-animal = 对战{ $name }
match-strength = 匹配我的水平
invite-friend = 改和朋友下
first-win = 你首次战胜了{ $name }
level-unsettled = 还在评估你的水平
level-next = 下一位：{ $name }。
level-unsettled-why = 不用提示和悔棋，下几局势均力敌的棋后就会显示。
level-rose = 你升到了{ $now }级
level-fell = 你现在是{ $now }级
level-is = 你的水平是{ $now }级
level-progress = 升到{ $number }级的进度
level-peer = 水平和{ $name }差不多
restart-lost = 你已无法阻止电脑获胜，所以这局会算你输。
practice = 练习
practice-hint = 用了提示，这局算练习
practice-undo = 悔了棋，这局算练习
practice-warning = 出现过提醒，这局算练习
practice-played-on = 从现成的局面开始，算练习
practice-win = 胜局已计入，之后算练习
practice-loss = 这局算输，之后算练习
practice-draw = 平局已计入，之后算练习
counted-win = 计为胜局
counted-loss = 计为负局
counted-draw = 计为平局
restart-practice = 这局第一次的结果会计入你的水平，并保存在“记录”中。
restart-over = 这局刚刚结束，已保存在“记录”中。
offer-after-wins =
    { $count ->
        [3] 三连胜
       *[other] { $count }连胜
    }
offer-after-losses =
    { $count ->
        [3] 三连败
       *[other] { $count }连败
    }
offer-animal = 试试对战{ $name }
your-level = 你的水平
level-graph = 你的水平变化，从{ $before }级到{ $now }级
used-warnings = 用过失误提醒
played-on = 从某个局面接着下
sight = 你发现的比例
sight-upright = 竖向三子
sight-across = 横向三子
sight-diagonal = 斜向三子
sight-under = 会让对手获胜的一步
sight-double = 双重威胁
practise-threes = 练习发现三子
practise-diagonals = 练习斜线
practise-double = 练习双重威胁
practise-under = 练习不把胜利送给对手

## Two people at one device

recent-names = 最近用过的名字
disc-heading = 棋子
black-and-white = 黑白
disc-given = 为了区分双方，你是{ colour }。
help-heading = 辅助
name-renames = 改名后，比分和对局都会保留。
name-seats = { $name }以前在这里下过，将坐这个位置。
someone-else = 换别人来下
new-person = 新玩家
seat-title = 要更换玩家吗？
seat-confirm = 更换
who-starts = 谁先下
who-resigns = 谁认输
help-for = 给{ $name }的辅助
help-none = 无辅助
help-threats = 威胁
help-traps = 陷阱
help-note = 轮到你时，箭头指出能赢或该挡的位置，叉号标出不能下的位置。“陷阱”还能发现双重威胁。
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
won-on-time = 因超时分出胜负
face-to-face = 面对面
rivalries = 交手战绩
more-pairs = 更多组合
rivalry-draws = 平{ $draws }局

## Playing by link, with a friend who is far away

by-link = 链接对战
link-disc = 你的棋子
friend = 朋友
friend-name = 朋友的名字（选填）
link-note = 每下一步，就用任意聊天软件给朋友发一个链接。这些对局会列在“记录”中。
link-game = 链接对局
link-games = 链接对局
link-edit = 这局的选项
pairing-link = { colour }对战{ $name }（链接对战）
send-move = 发送这步
link-open = 先落子，再发送这步
link-ready = 可以发送了
link-send-or-undo = 发送前都可以悔棋
link-send-invitation = 发送链接，由朋友先下
link-send-result = 发送链接，让朋友看到结果。
link-their-turn = 等待{ $name }
link-waiting = 打开对方发回的链接，或复制后点“粘贴”
link-old = 那是较早的链接。这里是最新局面。
link-resign = 发送链接后，这局将算朋友获胜。
link-remove = 这局将从这台设备上删除，不会通知你的朋友。
paste = 粘贴
paste-letters = { $games }局链接对局
link-copied = 已复制。现在用聊天软件发给朋友吧。
link-copy-by-hand = 选中上方的消息，复制后发给朋友。
link-invited = 朋友邀请你下棋。先落子，再把这步发回去。连成四子就赢。
link-invited-by = { $name }邀请你下棋。先落子，再把这步发回去。连成四子就赢。
link-guessed-side = 链接是你发的？换边
link-which-side = 在这台设备上你是{ colour }，但这个链接正是这一方发的。没有做任何更改。
link-other-side = 我是{ colour }
link-swap-sides = 换边：我是{ colour }
link-add-name = 填写你的名字
link-own-name = 给朋友看的名字（选填）
link-deleted = 你已从这台设备上删除了这局。
link-bring-back = 恢复
link-offer-rematch = 已结束。再来一局？
link-due = { $name }在等你
links-due = { $games }局链接对局在等你
link-to-app = 在应用中继续
link-to-app-note = 如果你安装了四子棋应用，可以在应用里打开这局。如果是添加到主屏幕的版本，请复制这局，再到它的“记录”中选择“粘贴对局”。
link-open-app = 打开应用
link-not-copied = 复制失败。
message-invitation = 来下四子棋吧！
message-you-open = 你先下。
message-moved = 我下在了第{ $column }列。轮到你了！
message-won = 我下在了第{ $column }列，赢啦！
message-drawn = 我把最后一颗下在了第{ $column }列。平局！
message-resigned = 我认输。你赢了！
link-without-site = 打开四子棋，在“记录”中选择“粘贴对局”，再粘贴这条消息。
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
hint-none-better = 没有更好的下法了。
but-loses = 但{ colour }仍然必胜。
but-wins-in = 但{ colour }仍能下第{ $column }列直接获胜。
but-wins-above = 但{ colour }接着下在上面就能赢。
allows-draw = 下第{ $column }列只能打平。
allows-slower-win = 下第{ $column }列也能赢，但要{ $moves }步。

forecast-win =
    { $moves ->
        [1] { colour }可直接获胜
       *[other] { colour }可在{ $moves }步内获胜
    }
forecast-draw = 双方都不出错就是平局
colour-wins = { colour }获胜

as-sentence = { $heading }。
side-by-side = { $first } · { $next }

clue-own = 看看你那些带标记的棋子能连成什么。
clue-theirs = 看看{ colour }那些带标记的棋子能连成什么。
clue-region = 看看标记的格子。
clue-more = 再提示一次就会给出下法。

move-to-play = 下第{ $column }列。
move-in-reply = { colour }可以在第{ $column }列应对。
reply-wins-now = { colour }接着下第{ $column }列就能直接获胜。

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
why-pending = 正在分析原因…
why-any-wins = 这里怎么下都能保住胜局。
why-any-draws = 这里怎么下都能守住平局。
why-most-win = 多数下法都能保住胜局，但别下打叉的那{ $cells }格。
why-most-draw = 多数下法都能守住平局，但别下打叉的那{ $cells }格。
why-opening-centre = 这是开局定式，抢占每条横线和斜线都要经过的中间一列。
why-opening-four = 这是开局定式，目标是标记的连线。
why-opening-defence = 这是开局定式，为的是防住{ colour }。
why-wins-slowly = 按最佳下法，这样{ $moves }步就能获胜。
why-last-column = 没有别的列可下了。
why-dead-draw = 双方都连不成四子了。

ends-double = 按最佳下法，最后会形成双重威胁。
ends-stacked = 按最佳下法，最后会形成叠加威胁。
ends-squeeze = 按最佳下法，{ colour }会没有安全的棋可下。

## The fours that are enough

fours-title =
    { $fours ->
        [1] { colour }靠一条连线就能赢
        [2] { colour }靠两条连线就能赢
        [3] { colour }靠三条连线就能赢
        [4] { colour }靠四条连线就能赢
       *[other] { colour }靠五条连线就能赢
    }
fours-no-other = { colour }不需要别的连线。
marked-fours =
    { $fours ->
        [1] 标记的连线
        [2] 标记的两条连线
       *[other] 标记的几条连线
    }
fours-builds = 这步为{ marked-fours }添了一子。
fours-forces = 这步逼对方挡，同时向{ marked-fours }推进。
fours-guards = 这步不让{ colour }在那里形成威胁，{ marked-fours }可以再等等。
fours-climbs = 这步把这一列垫高，靠近{ marked-fours }。
fours-waits = 这是一步闲棋，避开了{ marked-fours }下方。
fours-keeps = 这步继续朝{ marked-fours }前进。
fours-stop-one = 按最佳下法，{ colour }挡不住它。
fours-stop-either = { colour }能挡住其中一条，但没法两条都挡。
fours-stop-both = 按最佳下法，{ colour }没法两条都挡住。
fours-stop-all = 按最佳下法，{ colour }没法全部挡住。
one-marked-four =
    { $fours ->
        [1] 标记的连线
       *[other] 标记的连线之一
    }
fours-let-through = 这样{ colour }就必能完成{ one-marked-four }。
fours-pitfall = 下第{ $column }列的话，{ colour }就必能完成{ one-marked-four }。
remedy-spoils =
    { $fours ->
        [1] 下第{ $column }列能破坏它。
       *[other] 下第{ $column }列能破坏其中一条。
    }
remedy-keeps-out =
    { $fours ->
        [1] 下第{ $column }列能避开它的下方。
       *[other] 下第{ $column }列能避开它们的下方。
    }
remedy-forestalls = 下第{ $column }列能抢占{ colour }起手的格子。
remedy-threatens = 下第{ $column }列能反过来形成威胁。
remedy-escapes = 下第{ $column }列，{ colour }就做不到了。

## What is wrong with a move, as headings with no full stop

fault-unblocked = 下第{ $column }列没挡住四子连线
fault-poisoned = 下第{ $column }列会落在威胁下方
fault-double = 下第{ $column }列会招来双重威胁
fault-stacked = 下第{ $column }列会招来叠加威胁
fault-squeeze = 下第{ $column }列会让{ colour }坐等获胜
fault-loses = 下第{ $column }列会让{ colour }必胜
fault-sooner = 下第{ $column }列输得更快

## Show me

show-me = 看演示
line-skip = 快进
line-title = 最佳下法
forecast-next = 已经挡不住{ colour }了
line-step = { $number } / { $total }：{ colour }下在第{ $column }列。
line-start = 一步步往下看，看看怎么下。
finish-double = { colour }没法同时挡住两个威胁。
finish-stacked = { colour }一挡，对方下在上面就赢了。
finish-squeeze = 现在{ colour }不管下哪里，对方下在上面就赢了。

## Warn me

look-again = 再想想
play-anyway = 就这么下
warning-misses-four = 你能直接获胜，但不是在第{ $column }列。
warning-misses = 这个局面你能赢，但不能下第{ $column }列。

## The verdict

story-subject =
    { $who ->
        [you] 你
       *[named] { $name }
    }
story-owner = { story-subject }的
line-kind =
    { $line ->
        [column] 竖线
        [diagonal] 斜线
       *[row] 横线
    }

verdict-missed-four = 你漏看了自己的四子连线。
verdict-unblocked = 你没挡住{ $other }的{ line-kind }。
verdict-under = 你下在了{ $other }的{ line-kind }下方。
verdict-let-double = 你让{ $other }形成了双重威胁。
verdict-let-stacked = 你让{ $other }形成了叠加威胁。
verdict-led-to-double = 你带标记的那步，让{ $other }逐步形成了双重威胁。
verdict-led-to-stacked = 你带标记的那步，让{ $other }逐步形成了叠加威胁。
verdict-led-to-squeeze = 你带标记的那步，让{ $other }等到了你没有安全的棋可下。
verdict-led-to-loss = 你带标记的那步，让{ $other }有了必胜的下法。
verdict-led-to-fours = 你带标记的那步，让{ $other }必能完成{ one-marked-four }。
verdict-nothing = 这局你怎么下都救不回来。
verdict-gave-up = 你认输了，但这局其实还没输。
verdict-resigned-lost = 你带标记的那步给了{ $other }胜机，之后你认输了。
verdict-resigned-missed-four = 你漏看了自己的四子连线，之后认输了。
verdict-gift-unblocked = { $other }没挡住你的{ line-kind }。
verdict-gift-under = { $other }下在了你的{ line-kind }下方。
verdict-double = { story-subject }形成了双重威胁。
verdict-stacked = { story-subject }形成了上下叠加的两个威胁。
verdict-squeeze = { story-owner }威胁一直留到了安全的棋下完。
verdict-waited = { story-owner }{ line-kind }等到了连成的时机。
verdict-four = { story-owner }{ line-kind }连成了四子。
verdict-lines = { story-subject }一步连成了不止一条线。
verdict-draw = 棋盘下满了，每条连线都被挡住了。
verdict-resigned = { story-subject }认输了。
verdict-time = { story-subject }超时了。

habit-four = 每一步都先看自己能不能连成四子。
habit-block = 落子前，找找有没有要挡的三子。
habit-diagonals = 落子前，两个方向的斜线都看看。
habit-above = 落子前，看看上面那一格。
habit-open-two = 两头都空着的活二，要马上挡住。
habit-doubles = 看看对手下一子能不能造出两个威胁。
habit-stacks = 留意在同一列收尾的两条线。
habit-waiting = 三子要趁早防，暂时够不着的也一样。
habit-ask = 每一步都想想对手在连什么。
habit-attack = 找一步能造出两个威胁的棋。
habit-keep = 别下在自己的威胁下方。
habit-build = 选一条还没被挡的线，接着连。
habit-centre = 开局时，下在中间附近。
habit-opening = 学好开头几步：错一步就可能输。
habit-black = 要先下：只有先手才有必胜的下法。
habit-play-on = 看清自己会怎么输之前，接着下。

## Review

review-pending = 正在分析每一步…
review-up-to-fault = 复盘到那一步
graph = 步数
graph-title = { story-subject }对{ $other }的胜算
graph-move = 第{ $number }步，共{ $total }步
graph-start = 初始局面
story-place = 关键时刻 { $number } / { $total }
story-dropped = { story-subject }下在第{ $column }列。
story-chances = { story-owner }胜算约为{ $percent }%。

story-won = { story-subject }赢了
story-slipped = { $other }失误了
story-unfinished = 这局还没下完
story-find = { story-subject }找到了制胜的思路
story-unblocked = { story-subject }没挡住威胁
story-under = { story-subject }下在了威胁下方
story-missed-four = { story-subject }漏看了四子连线
story-missed-win = { story-subject }错过了必胜的机会
story-allowed-two = { story-subject }招来了两个威胁
story-missed-plan = { story-subject }错过了取胜的计划
story-allowed-attack = { story-subject }招来了进攻
story-allowed-win = { story-subject }给了{ $other }必胜的机会
story-wasted = { story-subject }丢掉了一个威胁
story-edge = { story-subject }下得太靠边
story-invited = { story-subject }给了{ $other }造威胁的机会
story-unmade = { story-subject }本可以造出威胁
story-drift = { story-subject }本有更好的下法
story-wrong = 不是第{ $column }列
story-told = 下第{ $column }列更好

idea-unblocked = { $other }的{ line-kind }只差一子。
idea-under = { $other }的{ line-kind }就差上面那一格。
idea-missed-four = 带标记的棋子只差一颗就连成了。
idea-missed-double = 一步就能形成双重威胁。
idea-missed-stacked = 一步就能形成上下叠加的威胁。
idea-missed-run = 连续的威胁能逼{ $other }一直挡，直到挡不住。
idea-missed-short = 标记指向一种{ $count }步获胜的下法。
idea-allowed-double = { $other }现在能下在第{ $column }列，形成双重威胁。
idea-allowed-stacked = { $other }现在能下在第{ $column }列，形成叠加威胁。
idea-allowed-run = { $other }能从第{ $column }列开始连续威胁，直到获胜。
idea-allowed-short = { $other }能从第{ $column }列开始，{ $count }步必胜。
idea-missed-fours =
    { $count ->
        [1] 下对这一步，{ $other }就挡不住标记的连线。
       *[other] 下对这一步，{ $other }就没法挡住所有标记的连线。
    }
idea-allowed-fours =
    { $count ->
        [1] 按最佳下法，{ $other }会完成标记的连线。
       *[other] 按最佳下法，{ $other }会完成标记的连线之一。
    }
idea-wasted = 下在菱形下方，{ $other }就能挡住它。
idea-edge = 棋子越靠中间，能参与的连线越多。
idea-invited = { $other }现在能下在第{ $column }列，之后只差菱形那一格。
idea-unmade = 再加一子，带标记的棋子就能形成威胁。
idea-drift = 标记的格子里，有一格胜算更大。
story-ask = 找一步更好的棋。
story-ask-block = 找出挡住它的一步。
story-ask-under = 找一步棋，让对方够不着它。
story-ask-win = 找出这一步。
story-ask-again = 换一列试试。
story-then-four = { $other }接着下在菱形处就赢了。
story-not-the-win = 这不是取胜的下法。

story-find-waiting = 这步形成的威胁，可以一直留到安全的棋下完。
story-sets-up = 这步酝酿的进攻，{ $other }挡不住。
story-blocks = 这步挡住了{ $other }的四子连线。
story-stops = 这步阻止了{ $other }的进攻。
story-keeps-out = 这样那个威胁就够不着了。
story-keeps-threat = 这步能留住威胁，等待时机。
story-escapes = 这样{ $other }就没有必胜的下法了。
story-enough = 之后只靠标记的部分就能必胜。
story-gain = { story-owner }胜算从约{ $from }%升到{ $to }%。
story-keeps-win = 这样下，仍然必胜。
story-still-hard = 局面仍然艰难，但{ $other }要赢得多费些心思。

story-line-win = { story-subject }怎么赢
story-line-next = 接着，{ story-subject }下在第{ $column }列。
story-line-end = 演示到此结束。

next-time = 下次注意
next-time-toll = 最近{ $games }局里，你有{ $lost }局输在这一点上。
next-time-lesson = 课程
next-time-every-move = 逐步查看全局

step-back = 上一步
step-forward = 下一步
try-again = 再试一次
play-on = 接着下

try-prompt = 帮{ colour }找一步更好的棋
try-wrong = 不是这一步
try-right = 对，就是这步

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

try-right-stubborn = 对，这样能撑得更久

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
analysis-delete-title = 要删除{ $moves }颗棋子吗？
analysis-delete-consequence = 删除后无法恢复。
analysis-save = 命名并保存
analysis-name = 名称
analysis-name-taken = 这个名称已被使用。
analysis-save-confirm = 保存
analysis-open = 已保存和最近的分析
analysis-kept = 你试过的每个变化都会保留，直到你删除。
analysis-unsaved = 自由分析
analysis-of-game = 对局 { $moves }
analysis-of-position = 从某个局面开始
analysis-size = { $moves }颗棋子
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
pairing-computer = { colour }对战{ $name }（{ $number }级）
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
paste-not-a-column = 第{ $number }颗棋子：“{ $character }”不是列号。列号为1～7或 a～g。
paste-column-full = 第{ $number }颗棋子：第{ $column }列已满。
paste-game-over = 第{ $number }颗棋子：对局已经结束。
paste-wrong-row = 第{ $number }颗棋子：它会落在第{ $landing }行，而不是第{ $written }行。
paste-mixed = 第{ $number }颗棋子：数字、字母和格子坐标混用，分不清数字是列还是行。请只用一种写法。
paste-numbering = 第{ $number }颗棋子：带句点的数字可能是列号，也可能是步数。请按顺序给每一步编号，或去掉句点。
paste-empty = 这段文字里没有棋谱。
paste-too-long = 这段文字超过了 64 KiB，远远超出一局棋的长度。

## The paste box

paste-invitation = 链接、用字符画的棋盘或棋谱，如 4453 或 d1 d2 e1 c1
paste-read-as = 识别为：
paste-joined = 已将多行合并为一局。
paste-row-numbers = 每行开头的数字已视为行号。
paste-from-zero = 列号是从0数起的。
paste-order = 棋盘图没有落子顺序，已推算出一种。
paste-first = “{ $symbol }”先下，在这里是黑方。
paste-bottom-first = 棋盘图是从最下面一行往上读的。
paste-passed-over = 已略过：{ $text }
paste-either = 可能是 { $one }，也可能是 { $other }。请选一个。
paste-choose = 打开 { $moves }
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
puzzle-easier = 简单一点的
puzzle-easier-note = 同样算连续打卡
puzzle-practice = 练习
practice-note = 难度随你的水平变化
puzzle = 谜题
puzzles-missed = 最近的错题
puzzle-missed = 错题{ $number }
look-up-title = 要查看答案吗？
look-up-cost = 分析棋盘会显示答案，所以这道题会算做错。
look-up-daily = 分析棋盘会显示答案，所以这道题会算做错，也不再计入连续打卡。
look-up-confirm = 查看答案
look-up-decline = 再想想
daily-revealed = 看过答案，不计打卡
daily-streak =
    { $days ->
        [0] 解开它，开始连续打卡
       *[other] 已连续打卡{ $days }天
    }
practice-count = 已完成{ $finished }题，共{ $total }题
daily-solved = 今日已解开
share-puzzle = 分享这道题
puzzle-open = 解题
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
        [double] 双重威胁
        [stacked] 叠加威胁
        [forcing] 连续逼迫
        [quiet] 用安静的棋酝酿进攻
        [waiting] 坐等获胜
        [following] 跟着下
       *[threes] 完成连线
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
export-too-large = 数据超过了一份备份的上限 200 MB。请先删除一些对局。
export-failed = 无法将文件保存到“下载”文件夹或主文件夹。
export-not-offered = 无法生成文件，或分享菜单没有打开。请检查手机是否还有存储空间。
imported =
    { $games ->
        [0] 已导入，其中没有新的对局。
       *[other] 已导入，新增{ $games }局。
    }
import-unreadable = 无法打开文件。
import-too-large = 内容超过了 200 MB，备份不会这么大。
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

## Today

today = 今日练习
today-day = 第{ $day }天
today-offer = 今日练习：5分钟 · 第{ $day }天
today-start = 开始
today-planning = 正在查看你最近的对局…
today-progress = 已完成 { $done } / { $total }
today-positions = { $count }个待订正的局面
today-lessons = { $count }节课
today-lines = 开局变化
today-puzzles = { $count }道谜题
today-own = 来自你的对局
today-missed = 你做错过的谜题
today-done = 今天练完了
gain-lesson = 学完课程：{ $lesson }
gain-openings = 已掌握的开局局面：{ $known }个
gain-positions = 订正了{ $count }个局面
gain-puzzles = { $count }道谜题一次就解开
gain-missed = 做错的还会再出现
comes-back = 这个局面还会再出现
comes-back-tomorrow = 明天起，在“今日练习”中
comes-back-later = 轮到它时，在“今日练习”中

## Beat Perfect

challenge = 战胜“完美”
challenge-intro = 黑方有必胜的下法。把胜势保持得越久越好。
challenge-holding = 你已保持胜势{ $moves }步。
challenge-held = 胜势保持了{ $moves }步
challenge-best =
    { $moves ->
        [0] 执黑就有办法赢
       *[other] 最好成绩：胜势保持了{ $moves }步
    }
challenge-is-best = 你目前的最好成绩
challenge-practice = 用过提示或失误后，就算练习
challenge-restart = 重新开始
challenge-won = 你战胜了“完美”

## Learn

guide = 规则与技巧
path = 学习路线
path-done = 已完成 { $done } / { $total }
path-shown = 你在对局中已经做到
path-costly = 你因此输了{ $games }局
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
faq-levels-text = 共有20级，每级是一种动物。最低的几级会像孩子一样漏看三子，中间的几级会掉进陷阱，最高的几级只会输给长远的谋划。“简单”是老鼠，“中等”是小狗，“困难”是灰狼，“完美”是猫头鹰。“匹配我的水平”会在每局开始前选一个与你势均力敌的动物。即使手机较慢，各难度的棋力也不变。
faq-two = 两个人能用一部手机玩吗？
faq-two-text = 可以。选择“新对局”，再选“同屏双人”，轮流用手机就行。还可以打比赛、计时，或给较弱的一方开辅助。朋友不在身边，就选“链接对战”。

continue = 继续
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
drill-title = 对战“完美”
drill-preparing = 正在摆局面…
drill-draw-task = 帮{ colour }守住平局
drill-win-detail = 能保住胜局的下法都算对。
drill-draw-detail = 不会输的下法都算对。
drill-mend-detail = 你有一局棋就是在这里下错的。
drill-won = 你拿下了这局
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
openings-limits = 开局训练的变化教到哪里？
openings-limits-text = 不管“困难”和“完美”怎么应，训练里的下法都能走到课程里教过的取胜计划，或离它只差一步。其余变化针对真人可能的下法。白方不按这些变化下时，你仍有必胜的下法，但要自己找出来。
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
opening-odd-threat-text = 别下在它下方。能靠连续威胁赢就赢，也别给白方这种机会。否则第{ $column }列占奇数行，其他列占偶数行，尽量下在白子上面。
opening-open-text = 你有必胜的下法，但训练里没有后续的棋步和计划。接下来要靠你自己了。
opening-play-out = 接着下

## Lessons

step-of = 第{ $step }/{ $steps }关
watch-again = 再看一遍
lesson-done = 课程完成

lesson-rules = 连四子，挡三子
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
lesson-forcing-3 = 三步获胜。先造一个白方非挡不可的威胁。
lesson-forcing-3-right = 白方必须挡，就顾不上你在第6列的叠加威胁了。
lesson-forcing-play = 有一种赢法，每一步都造出威胁。找出正确的顺序。

lesson-defending = 提早防守
lesson-defending-1 = 要随时想想对手下一步会怎么下。黑方想造双重威胁，先把那一格占了。
lesson-defending-1-right = 再晚一步，怎么挡都没用了。
lesson-defending-2 = 黑方就要形成叠加威胁了。马上阻止。
lesson-defending-2-right = 只有这样才守得住。其他下法都会在三步内输掉。
lesson-defending-3 = 白方就要开始连续逼迫了。找出这个下法，破坏它。
lesson-defending-3-right = 连续逼迫一旦开始，你就再也腾不出手了。
lesson-defending-play = 黑方就要开始连续逼迫了。阻止它，守住平局。

lesson-parity = 奇数行与偶数行
lesson-parity-film = 哪一行归谁？
lesson-parity-film-watch = 黑方落子，白方跟着下在上面。看看带阴影的行被谁占了。
lesson-parity-film-rule = 只要白方一直跟着下，第1、3、5行就归黑方，第2、4、6行归白方。
lesson-parity-1 = 第1、3、5行对黑方有利。在第5行造一个威胁，暂时够不着也没关系。
lesson-parity-1-right = 现在跟着下在每颗白子上面。白方拿不到那一格，你会在那里获胜，或者更早。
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
lesson-squeeze-play = 别下在威胁下方，自己的也不行。把安全的棋下完，黑方会先没棋可下。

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
lesson-spare-2 = 你的威胁又在第6行等着。找出能保住胜局的那步闲棋。
lesson-spare-2-right = 这样你的威胁不受影响，标记的格子最后会归你。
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
