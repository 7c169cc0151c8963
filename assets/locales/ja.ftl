### Model-translated from en.ftl.

## Frame

app-name = 四目並べ
screen-title = { $screen } · { app-name }
nav-play = 対戦
nav-puzzles = パズル
nav-learn = 学ぶ
nav-games = 記録
nav-settings = 設定
close = 閉じる
dismiss = 通知を閉じる
done = 完了
next = 次へ
go-up = 戻る
keep-it = 残す
list = { $list }、{ $next }
sentences = { $first }{ $next }
date = { $year }年{ $month }月{ $day }日

shortcuts = キーボードショートカット
key-digits = その番号の列に落とす
key-arrows = 列を選ぶ／ふり返りで手を進める・戻す
key-enter = 選んだ列に落とす（スペースキーでも可）
key-escape = パネルを閉じる
key-help = この一覧を表示

notice-round-set-aside = 保存した対戦の一部を読み込めなかったため、その部分は別に保管し、残りを引き継ぎました。
notice-settings-set-aside = 設定の一部を読み込めなかったため、その部分は別に保管し、初期設定に戻しました。
notice-progress-set-aside = パズルとレッスンの進み具合の一部を読み込めなかったため、その部分は別に保管し、残りを引き継ぎました。
notice-games-set-aside = 過去の対戦の一部を読み込めなかったため、その部分は別に保管し、残りを引き継ぎました。
notice-adjourned = ほかにも途中の対戦がありました。そのまま残してあります。
adjourned-resume = その対戦に戻る
notice-newer-version = データは新しいバージョンで保存されているため、そのままにしてあります。保存を再開するには、アプリを更新してください。
notice-storage-waiting = 保存された対戦は無事ですが、アプリの一部の読み込みを待っています。このまま遊ぶことはできます。
notice-storage-full = 空き容量がないため、対戦を保存できません。このまま遊ぶことはできます。
notice-storage-unavailable = ストレージがブロックされているため、対戦を保存できません。このまま遊ぶことはできます。
notice-no-background = この環境ではCPUがバックグラウンドで考えられないため、CPUの番に画面が遅くなることがあります。
notice-no-book = 序盤のデータを読み込めなかったため、はじめの数手は「最強」、ヒント、ふり返りに時間がかかります。
notice-no-language = 言語を読み込めなかったため、今は英語で表示しています。

## The connection

startup-failed = ゲームを読み込めませんでした。接続を確認してください。
startup-too-old = このブラウザは古いため、ゲームが動きません。更新するか、別のブラウザをお試しください。
web-view-too-old = この端末のWebViewは古いため、ゲームが動きません。Androidでは「AndroidシステムのWebView」を、それ以外ではシステムを更新してください。
notice-slow-connection = 接続が遅いため、アプリの一部をまだ読み込んでいます。
notice-no-answer = ヒント、ふり返り、上位のレベルは、アプリの一部が読み込まれるのを待っています。
screen-loading = 読み込んでいます…
screen-unavailable = この画面を読み込めませんでした。接続を確認して、もう一度お試しください。
offline-ready = オフラインで使えます
offline-not-yet = まだオフラインでは使えません。もう少し接続したままにしてください。
offline-unavailable = このブラウザでは、アプリをオフライン用に保存できません。

## Board

board = ボード
colour =
    { $colour ->
        [black] 黒
        [heart] ハート
        [sun] 太陽
        [leaf] 葉っぱ
        [moon] 月
        [bolt] いなずま
        [drop] しずく
       *[white] 白
    }
disc-in-column =
    { $colour ->
        [black] 黒
        [heart] ハート
        [sun] 太陽
        [leaf] 葉っぱ
        [moon] 月
        [bolt] いなずま
        [drop] しずく
       *[white] 白
    }
cell-empty = 空き
board-cells = ボードのマス一覧
column-heading = { $column }列目
row-heading = { $row }段目
column-empty = { $column }列目：空き
column-holding = { $column }列目：{ $discs }
column-holding-full = { $column }列目：{ $discs }、空きなし
column-full = { $column }列目はいっぱいです

## The board's marks

mark-landing = コマが落ちる位置
mark-last = 直前の手
mark-drop-here = ここに落とそう
mark-hands-over = このマスはさけよう
mark-star = そろったラインのコマ
mark-played = 対戦で選んだ手
mark-look = 注目するマス
mark-on-row = { $row }段目：{ $mark }。
mark-wins-spoken = { colour }が勝てるマス
mark-step-spoken = 手順の{ $number }個目のコマ、{ colour }
mark-pair-spoken = ここに落とすと、{ colour }が真上のマスで応じます
mark-four-spoken = ここから{ $column }列目の{ $row }段目までが、4つそろうラインです

## The list of moves

move-list = 手順
move-list-empty = まだ手がありません
move-list-entry = { $number }手目：{ colour }、{ $column }列目
move-list-error = { $number }手目：{ colour }、{ $column }列目、ミス
move-list-instead = { $number }手目の代わりに：

## Play

you = あなた
player-number = { $number }P
player-card = { $name }、{ colour }、{ $wins }勝
level =
    { $level ->
        [easy] かんたん
        [medium] ふつう
        [hard] むずかしい
       *[perfect] 最強
    }

your-turn = あなたの番
computer-thinking = CPUが考え中
to-move = { colour }の番
turn-of = { $name }の番です
black-opens = { colour }が先手です
dropped-spoken = { colour }が{ $column }列目の{ $row }段目に落としました。

you-win = あなたの勝ち
you-win-match = あなたがマッチに勝利
player-wins = { $name }の勝ち
draw = 引き分け

undo = 待った
hint = ヒント
review = ふり返り
resign = 降参
rematch = もう一戦
new-game = 新しい対戦
keep-playing = 対戦を続ける
resign-title = 降参しますか？
resign-to-computer = CPUの勝ちになります。
resign-to-friend = { $loser }が降参し、{ $winner }の勝ちになります。
restart-title = この対戦をやめますか？
restart-consequence = まだ途中なので、どちらの勝ちにもなりません。
restart-confirm = 新しく始める

opponent = 対戦相手
vs-computer = CPUと対戦
two-players = ふたりで対戦
your-disc = あなたのコマ
random = ランダム

score = スコア：{ $first }対{ $second }
reset-score = スコアをリセット

how-to-win-by-tap = 4つ並べよう。列をタップで落とせます。
how-to-win-by-click = 4つ並べよう。列をクリックで落とせます。
how-to-win-by-key = 4つ並べよう。列をクリックか、1～7キーで。

## The ladder of twenty animals, and the player's level

level-heading = レベル
level-number = レベル{ $number }
animal =
    { $number ->
        [1] ヒヨコ
        [2] カエル
        [3] ネズミ
        [4] ウサギ
        [5] ブタ
        [6] ネコ
        [7] キツネ
        [8] パンダ
        [9] シカ
        [10] ペンギン
        [11] イヌ
        [12] アライグマ
        [13] サル
        [14] クマ
        [15] トラ
        [16] オオカミ
        [17] ライオン
        [18] ゾウ
        [19] タコ
       *[20] フクロウ
    }
level-line =
    { $number ->
        [1] ヒヨコは気ままにつつき、3つ並びは自分のものさえほとんど見のがします。
        [2] カエルは自分の3つ並びにはたいてい気づき、あなたのはほぼ見のがします。
        [3] ネズミはたいてい勝ちに気づきますが、あなたの3つ並びは約半分見のがします。
        [4] ウサギはあなたの3つ並びを約3回に1回見のがします。特にななめが苦手。
        [5] ブタはあなたの3つ並びを約5回に1回見のがします。特にななめが苦手。
        [6] ネコはあなたの3つ並びを約10回に1回見のがします。特にななめが苦手。
        [7] キツネは3つ並びをまず見のがしませんが、ダブルリーチにはよくかかります。
        [8] パンダは3つ並びを見のがしませんが、ダブルリーチにはよくかかります。
        [9] シカは3つ並びを見のがしませんが、ダブルリーチにはときどきかかります。
        [10] ペンギンは3つ並びを見のがさず、ダブルリーチにもめったにかかりません。
        [11] イヌはコマ4つ先まで読み、ダブルリーチもかぎつけます。
        [12] アライグマはコマ6つ先まで読み、3手での勝ちをのがしません。
        [13] サルはコマ8つ先まで読み、4手での勝ちをのがしません。
        [14] クマはコマ10個先まで読み、5手での勝ちをのがしません。
        [15] トラはコマ12個先まで読み、6手での勝ちをのがしません。
        [16] オオカミはコマ14個先まで読み、7手での勝ちをのがしません。
        [17] ライオンはコマ22個先まで読みます。勝つには、その先を行く作戦が必要です。
        [18] ゾウはコマ28個先まで読みます。勝つには、その先を行く作戦が必要です。
        [19] タコはコマ30個先まで読みます。勝つには、その先を行く作戦が必要です。
       *[20] フクロウは決してミスをしません。黒で完ぺきに戦ったときだけ勝てます。
    }
rung = { $name }、レベル{ $number }
rung-named = { $name }、レベル{ $number }、{ level }
beaten = 勝利済み。
animal-thinking = { $name }が考え中
animals-beaten = 勝った動物：{ $beaten } / 20
play-animal = { $name }と対戦
match-strength = 実力に合わせる
invite-friend = 友だちと対戦する
first-win = { $name }に初勝利
level-unsettled = レベルを判定中
level-next = 次は{ $name }です。
level-unsettled-why = ヒントも待ったもなしで何回か接戦をすると、表示されます。
level-rose = レベル{ $now }に上がりました
level-fell = レベル{ $now }になりました
level-is = あなたのレベルは{ $now }です
level-progress = レベル{ $number }への進み具合
level-peer = { $name }と同じくらいの強さ
restart-lost = もうCPUの勝ちを止められないため、負けとして記録されます。
practice = 練習
practice-hint = ヒントを使ったので練習になります
practice-undo = 待ったをしたので練習になります
practice-warning = 警告が出たので練習になります
practice-played-on = 途中の局面からなので練習です
practice-win = 勝ちとして記録。この先は練習です
practice-loss = 負けとして記録。この先は練習です
practice-draw = 引き分けとして記録。この先は練習です
counted-win = 勝ちとして記録
counted-loss = 負けとして記録
counted-draw = 引き分けとして記録
restart-practice = 最初の結果がレベルに反映され、「記録」に残ります。
restart-over = この対戦は今終わり、「記録」に残っています。
offer-after-wins = { $count }連勝
offer-after-losses = { $count }連敗
offer-animal = { $name }と対戦してみる
your-level = あなたのレベル
level-graph = あなたのレベルの変化：{ $before }から{ $now }
used-warnings = 警告あり
played-on = 途中の局面からの続き
sight = 気づけた割合
sight-upright = 縦の3つ並び
sight-across = 横の3つ並び
sight-diagonal = ななめの3つ並び
sight-under = 相手を勝たせる手
sight-double = ダブルリーチ
practise-threes = 3つ並びを見つける練習
practise-diagonals = ななめの練習
practise-double = ダブルリーチの練習
practise-under = 相手を勝たせない練習

## Two people at one device

recent-names = 最近使った名前
disc-heading = コマ
black-and-white = 黒と白
disc-given = 見分けられるように、あなたのコマは{ colour }になります。
help-heading = サポート
name-renames = 名前を変えても、スコアと記録は残ります。
name-seats = 前にも遊んだ{ $name }が、この席に入ります。
someone-else = ほかの人と交代
new-person = 新しいプレイヤー
seat-title = プレイヤーを交代しますか？
seat-confirm = 交代
who-starts = 先手
who-resigns = 降参する人
help-for = { $name }のサポート
help-none = なし
help-threats = リーチ
help-traps = ワナ
help-note = 自分の番に、勝てる場所や止める場所を矢印で、落としてはいけない場所をバツで示します。「ワナ」はダブルリーチも見つけます。
match-heading = マッチ
match-open = 無制限
match-first-to = { $wins }勝先取
match-won = { $name }がマッチに勝利
match-score = { $first }対{ $second }（{ $wins }勝先取）
restart-match-title = このマッチをやめますか？
reset-title = スコアをリセットしますか？
reset-consequence = ふたりとも0に戻ります。これまでの対戦は「記録」に残ります。
clock-heading = 持ち時間
clock-none = なし
clock-ten-seconds = 1手10秒
clock-one-minute = 1分
clock-three-minutes = 3分
clock-low = 残り時間がわずかです。
pause = 一時停止
resume = 再開
paused = 一時停止中
won-on-time = 時間切れで決着
face-to-face = 向かい合わせ
rivalries = 対戦成績
more-pairs = ほかの組み合わせ
rivalry-draws = 引き分け{ $draws }回

## Playing by link, with a friend who is far away

by-link = リンク対戦
link-disc = あなたのコマ
friend = 友だち
friend-name = 友だちの名前（省略可）
link-note = 1手ごとに、好きなチャットで友だちにリンクを送ります。この対戦は「記録」に表示されます。
link-game = リンク対戦
link-games = リンク対戦
link-edit = この対戦のオプション
pairing-link = { colour }で{ $name }とリンク対戦
send-move = 手を送る
link-open = コマを落として、その手を送ろう
link-ready = 送る準備ができました
link-send-or-undo = 送る前なら「待った」で取り消せます
link-send-invitation = リンクを送ると、友だちが先手で始めます
link-send-result = リンクを送って、友だちに結果を知らせよう。
link-their-turn = { $name }を待っています
link-waiting = 返ってきたリンクを開くか、コピーして「貼り付け」を押そう
link-old = そのリンクは古いものです。こちらが最新の局面です。
link-resign = リンクを送った時点で、友だちの勝ちになります。
link-remove = この端末から消えます。友だちには通知されません。
paste = 貼り付け
paste-letters = リンク対戦{ $games }件
link-copied = コピーしました。チャットで友だちに送ってください。
link-copy-by-hand = 上のメッセージを選んでコピーし、友だちに送ってください。
link-invited = 友だちから対戦のおさそいです。コマを落として、その手を送り返しましょう。4つ並べば勝ちです。
link-invited-by = { $name }から対戦のおさそいです。コマを落として、その手を送り返しましょう。4つ並べば勝ちです。
link-guessed-side = 自分で送ったリンクなら、入れかえる
link-which-side = この端末ではあなたが{ colour }ですが、このリンクも同じ側からのものです。何も変更していません。
link-other-side = 自分は{ colour }
link-swap-sides = 入れかえる：自分は{ colour }
link-add-name = 名前を入れる
link-own-name = 友だちに見せる名前（省略可）
link-deleted = この対戦は、この端末から削除済みです。
link-bring-back = 元に戻す
link-offer-rematch = 終了。もう一戦？
link-due = { $name }が待っています
links-due = リンク対戦{ $games }件があなたの番です
link-to-app = アプリで続ける
link-to-app-note = 四目並べのアプリをインストール済みなら、そちらでこの対戦を開けます。ホーム画面に追加したものでは、対戦をコピーして、「記録」の「対戦を貼り付け」を選んでください。
link-open-app = アプリを開く
link-not-copied = コピーできませんでした。
message-invitation = 四目並べで遊ぼう！
message-you-open = お先にどうぞ。
message-moved = { $column }列目に落としたよ。そっちの番！
message-won = { $column }列目に落として、こっちの勝ち！
message-drawn = 最後のコマを{ $column }列目に落としたよ。引き分け！
message-resigned = 降参。そっちの勝ち！
link-without-site = 四目並べで「記録」の「対戦を貼り付け」を選んで、このメッセージを貼り付けてね。
link-cut-short = リンクが途中で切れているため、何も変更していません。送り直してもらってください。
link-altered = リンクが途中で書きかわっているため、何も変更していません。送り直してもらってください。
link-contradicts = リンクの手順がこの端末の対戦とちがうため、何も変更していません。
link-not-made-here = この端末では落としていないあなたの手がリンクにあるため、何も変更していません。
link-open-own = 対戦を開く
link-unknown = この対戦はこの端末にありません。友だちからの最新のリンクを開いてください。
copy = コピー

## The coach

hint-pending = 最善の手をさがしています…
hint-wins-in = あと{ $moves }手で勝てます。
hint-draws = 引き分けに持ちこめます。
hint-none-better = これよりよい手はありません。
but-loses = それでも{ colour }には必ず勝つ方法があります。
but-wins-in = それでも{ colour }は{ $column }列目ですぐに勝てます。
but-wins-above = ただ、{ colour }はその上のマスで勝てます。
allows-draw = { $column }列目だと、引き分け止まりです。
allows-slower-win = { $column }列目でも勝てますが、{ $moves }手かかります。

forecast-win =
    { $moves ->
        [1] { colour }はすぐに勝てます
       *[other] { colour }はあと{ $moves }手で勝てます
    }
forecast-draw = おたがい最善なら引き分け
colour-wins = { colour }の勝ち

as-sentence = { $heading }。
side-by-side = { $first } · { $next }

clue-own = 印のついた自分のコマで、何ができるか考えましょう。
clue-theirs = 印のついた{ colour }のコマのねらいを考えましょう。
clue-region = 印のマスに注目しましょう。
clue-more = 次のヒントで手がわかります。

move-to-play = { $column }列目に落としましょう。
move-in-reply = { colour }は{ $column }列目で応じられます。
reply-wins-now = すると{ colour }は{ $column }列目ですぐに勝てます。

## Reasons

why-four = これですぐに勝ちです。
why-double = ダブルリーチになり、止められるのは片方だけです。
why-stacked = リーチが上下に重なり、下を止めても防げません。
why-forcing-double = リーチで{ $blocks }回止めさせてから、ダブルリーチを作ります。
why-forcing-stacked = リーチで{ $blocks }回止めさせてから、重ねリーチを作ります。
why-sets-up = { colour }には止められない攻めの準備になります。
why-follow-threat = あとは相手の真上に落とし続ければ、{ colour }の安全な手がなくなります。
why-follow-four = あとは相手の真上に落とし続ければ、印の4つがそろいます。
why-follow-draw = あとは相手の真上に落とし続ければ、{ colour }は4つそろえられません。
why-follow-spares = 印のマスには、別の印のマスで応じます。
why-threat = { $row }段目にリーチができます。
why-key-threat = あとで決め手になるリーチが{ $column }列目にできます。
why-undercut = { $column }列目で{ colour }のリーチより下にリーチができ、先に届きます。
why-spare-move = { $column }列目のリーチを残したまま待てます。
why-builds = おたがい最善なら決め手になるラインをのばします。
why-block = { colour }が4つそろうのを止めます。
why-only-safe = ほかの列だと、{ colour }がすぐに勝てます。
why-stops-double = { colour }がねらっていたダブルリーチを防ぎます。
why-stops-stacked = { colour }がねらっていた重ねリーチを防ぎます。
why-stops-forcing = { colour }の勝ちにつながる連続リーチを防ぎます。
why-denies = { colour }がリーチを作れるマスを先に取ります。
why-trap = ワナをしかけます。{ colour }が見のがせば勝ちです。
why-forces = { colour }は{ $column }列目で止めるしかなくなります。
why-pending = 理由を調べています…
why-any-wins = ここではどの手でも勝ちをのがしません。
why-any-draws = ここではどの手でも引き分けにできます。
why-most-win = たいていの手で勝てますが、バツの{ $cells }マスはさけましょう。
why-most-draw = たいていの手で引き分けにできますが、バツの{ $cells }マスはさけましょう。
why-opening-centre = 序盤の定番の手です。横やななめのラインに欠かせない中央を取ります。
why-opening-four = 序盤の定番の手です。印のラインをねらいます。
why-opening-defence = 序盤の定番の手です。{ colour }の攻めをおさえるねらいです。
why-wins-slowly = おたがい最善なら、これで{ $moves }手で勝てます。
why-last-column = ほかの列は残っていません。
why-dead-draw = もうどちらも4つそろえられません。

ends-double = おたがい最善なら、最後はダブルリーチです。
ends-stacked = おたがい最善なら、最後は重ねリーチです。
ends-squeeze = おたがい最善なら、{ colour }の安全な手がなくなります。

## The fours that are enough

fours-title = { $fours }本のラインで{ colour }の勝ち
fours-no-other = { colour }にほかのラインはいりません。
marked-fours =
    { $fours ->
        [1] 印のライン
       *[other] 印の{ $fours }本のライン
    }
fours-builds = { marked-fours }にコマを足します。
fours-forces = リーチで止めさせながら、{ marked-fours }に近づきます。
fours-guards = { marked-fours }を残したまま、そこでの{ colour }のリーチを防ぎます。
fours-climbs = { marked-fours }に向けて、列を積み上げます。
fours-waits = 待ちの手です。{ marked-fours }の下をさけます。
fours-keeps = 引き続き{ marked-fours }をねらえます。
fours-stop-one = おたがい最善なら、{ colour }には止められません。
fours-stop-either = { colour }は片方なら止められますが、両方は無理です。
fours-stop-both = おたがい最善なら、{ colour }は両方は止められません。
fours-stop-all = おたがい最善なら、{ colour }は全部は止められません。
one-marked-four =
    { $fours ->
        [1] 印のライン
       *[other] 印のラインのどれか
    }
fours-let-through = すると{ colour }は{ one-marked-four }を必ずそろえられます。
fours-pitfall = { $column }列目だと、{ colour }が{ one-marked-four }を必ずそろえられます。
remedy-spoils =
    { $fours ->
        [1] { $column }列目なら、それをつぶせます。
       *[other] { $column }列目なら、そのうち1本をつぶせます。
    }
remedy-keeps-out =
    { $fours ->
        [1] { $column }列目なら、その下をさけられます。
       *[other] { $column }列目なら、それらの下をさけられます。
    }
remedy-forestalls = { $column }列目なら、{ colour }が攻め始めるマスを先に取れます。
remedy-threatens = { $column }列目なら、リーチで反撃できます。
remedy-escapes = { $column }列目なら、{ colour }はそうできません。

## What is wrong with a move, as headings with no full stop

fault-unblocked = { $column }列目ではリーチを止められません
fault-poisoned = { $column }列目はリーチの真下です
fault-double = { $column }列目はダブルリーチを許します
fault-stacked = { $column }列目は重ねリーチを許します
fault-squeeze = { $column }列目だと{ colour }は待つだけで勝てます
fault-loses = { $column }列目だと{ colour }が必ず勝てます
fault-sooner = { $column }列目だと負けが早まります

## Show me

show-me = 手順を見る
line-skip = 先へ飛ぶ
line-title = 最善の手順
forecast-next = { colour }はもう止められません
line-step = { $number } / { $total }：{ colour }が{ $column }列目に落とします。
line-start = 手を進めて、流れを見てみましょう。
finish-double = { colour }は両方のリーチは止められません。
finish-stacked = { colour }は止めても、その上のマスで負けます。
finish-squeeze = { colour }はどこに落としても、その上のマスで負けます。

## Warn me

look-again = 考え直す
play-anyway = このまま落とす
warning-misses-four = すぐに勝てる手がありますが、{ $column }列目ではありません。
warning-misses = 勝てる局面ですが、{ $column }列目では勝ちをのがします。

## The verdict

story-subject =
    { $who ->
        [you] あなた
       *[named] { $name }
    }
story-owner = { story-subject }の
line-kind =
    { $line ->
        [column] 縦のライン
        [diagonal] ななめのライン
       *[row] 横のライン
    }

verdict-missed-four = 自分が4つそろう手を見のがしました。
verdict-unblocked = { $other }の{ line-kind }を止めませんでした。
verdict-under = { $other }の{ line-kind }の真下に落としました。
verdict-let-double = { $other }にダブルリーチを許しました。
verdict-let-stacked = { $other }に重ねリーチを許しました。
verdict-led-to-double = あなたの印のコマが、{ $other }のダブルリーチにつながりました。
verdict-led-to-stacked = あなたの印のコマが、{ $other }の重ねリーチにつながりました。
verdict-led-to-squeeze = あなたの印のコマのあと、{ $other }に安全な手がなくなるまで待たれました。
verdict-led-to-loss = あなたの印のコマで、{ $other }が必ず勝てる形になりました。
verdict-led-to-fours = あなたの印のコマで、{ $other }が{ one-marked-four }を必ずそろえられる形になりました。
verdict-nothing = どの手を選んでも、この対戦は救えませんでした。
verdict-gave-up = 降参しましたが、まだ負けではありませんでした。
verdict-resigned-lost = 印のコマで{ $other }に勝ちを許し、降参しました。
verdict-resigned-missed-four = 自分が4つそろう手を見のがし、降参しました。
verdict-gift-unblocked = { $other }はあなたの{ line-kind }を止めませんでした。
verdict-gift-under = { $other }はあなたの{ line-kind }の真下に落としました。
verdict-double = { story-subject }がダブルリーチを作りました。
verdict-stacked = { story-subject }がリーチを上下に重ねました。
verdict-squeeze = 安全な手がなくなるまで、{ story-owner }リーチが残りました。
verdict-waited = { story-owner }{ line-kind }が、待った末にそろいました。
verdict-four = { story-owner }{ line-kind }がそろいました。
verdict-lines = { story-subject }が1手で複数のラインをそろえました。
verdict-draw = どのラインも止められたまま、ボードがうまりました。
verdict-resigned = { story-subject }が降参しました。
verdict-time = { story-subject }が時間切れになりました。

habit-four = 毎回まず、自分が4つそろう手をさがそう。
habit-block = 落とす前に、止める3つ並びをさがそう。
habit-diagonals = 落とす前に、両方のななめを確かめよう。
habit-above = 落とす前に、1つ上のマスを見よう。
habit-open-two = 両側が空いた2つは、すぐに止めよう。
habit-doubles = 相手の次の1手でリーチが2つできないか確かめよう。
habit-stacks = 同じ列で終わる2本のラインに注意しよう。
habit-waiting = まだ届かない3つ並びも、早めに防ごう。
habit-ask = 毎回、相手のねらいを考えよう。
habit-attack = 1手でリーチが2つできる場所をさがそう。
habit-keep = 自分のリーチの下には落とさないで。
habit-build = まだそろうラインを選んで、のばそう。
habit-centre = 序盤は中央の近くに落とそう。
habit-opening = 序盤を覚えよう。1つのミスで負けることも。
habit-black = 先手で始めよう。必勝法は先手だけです。
habit-play-on = どう負けるかが見えるまで続けよう。

## Review

review-pending = すべての手を調べています…
review-up-to-fault = そこまでをふり返る
graph = 手数
graph-title = { $other }に対する{ story-owner }勝つ見こみ
graph-move = { $total }手中{ $number }手目
graph-start = 最初の局面
story-place = 場面{ $number } / { $total }
story-dropped = { story-subject }が{ $column }列目に落としました。
story-chances = { story-owner }勝つ見こみは約{ $percent }%です。

story-won = { story-owner }勝ち
story-slipped = { $other }がミスしました
story-unfinished = この対戦はまだ途中です
story-find = { story-subject }が勝ち方を見つけました
story-unblocked = { story-subject }がリーチを止めませんでした
story-under = { story-subject }がリーチの下に落としました
story-missed-four = { story-subject }がそろう手をのがしました
story-missed-win = { story-subject }が確実な勝ちをのがしました
story-allowed-two = { story-subject }がリーチを2つ許しました
story-missed-plan = { story-subject }が勝てる作戦をのがしました
story-allowed-attack = { story-subject }が攻めを許しました
story-allowed-win = { story-subject }が{ $other }に勝ちを許しました
story-wasted = { story-subject }がリーチを手放しました
story-edge = { story-subject }がはしの近くに落としました
story-invited = { story-subject }が{ $other }にリーチを許しました
story-unmade = { story-subject }はリーチを作れました
story-drift = { story-subject }にはもっとよい手がありました
story-wrong = { $column }列目ではありません
story-told = { $column }列目のほうがよい手でした

idea-unblocked = { $other }の{ line-kind }は、あと1つでそろいます。
idea-under = { $other }の{ line-kind }は、1つ上のマスでそろいます。
idea-missed-four = 印のコマは、あと1つでそろいます。
idea-missed-double = 1手でダブルリーチを作れます。
idea-missed-stacked = 1手でリーチを上下に重ねられます。
idea-missed-run = 連続リーチで{ $other }に止めさせ続ければ、勝てます。
idea-missed-short = 印は、{ $count }手で勝つ手がかりです。
idea-allowed-double = { $other }は{ $column }列目に落として、ダブルリーチを作れます。
idea-allowed-stacked = { $other }は{ $column }列目に落として、重ねリーチを作れます。
idea-allowed-run = { $other }は{ $column }列目からの連続リーチで勝てます。
idea-allowed-short = { $other }は{ $column }列目から始めて、{ $count }手で必ず勝てます。
idea-missed-fours =
    { $count ->
        [1] 正しい手を選べば、{ $other }は印のラインを止められません。
       *[other] 正しい手を選べば、{ $other }は印のラインの全部は止められません。
    }
idea-allowed-fours =
    { $count ->
        [1] おたがい最善なら、{ $other }が印のラインをそろえます。
       *[other] おたがい最善なら、{ $other }が印のラインのどれかをそろえます。
    }
idea-wasted = ひし形の下に落とすと、{ $other }に止められます。
idea-edge = 中央に近いコマほど、多くのラインに使えます。
idea-invited = { $other }が{ $column }列目に落とすと、残りはひし形だけです。
idea-unmade = 印のコマにあと1つ足すと、リーチになります。
idea-drift = 印のマスのどれかなら、見こみが上がります。
story-ask = もっとよい手をさがしましょう。
story-ask-block = 止める手をさがしましょう。
story-ask-under = そこに届かせない手をさがしましょう。
story-ask-win = その手をさがしましょう。
story-ask-again = ほかの列を試しましょう。
story-then-four = すると{ $other }がひし形のマスで勝ちます。
story-not-the-win = それは勝ちへの道ではありません。

story-find-waiting = 安全な手がなくなるまで待てるリーチができました。
story-sets-up = { $other }には止められない攻めの準備になります。
story-blocks = { $other }が4つそろうのを止めます。
story-stops = { $other }の攻めを防ぎます。
story-keeps-out = これならリーチには届きません。
story-keeps-threat = リーチを残したまま待てます。
story-escapes = これで{ $other }に確実な勝ちはありません。
story-enough = あとは印のところだけで、必ず勝てます。
story-gain = { story-owner }勝つ見こみが、約{ $from }%から{ $to }%に上がります。
story-keeps-win = この手なら、まだ必ず勝てます。
story-still-hard = まだ苦しい局面ですが、{ $other }も勝つのがむずかしくなります。

story-line-win = { story-owner }勝ち方
story-line-next = 次は{ story-subject }が{ $column }列目に落とします。
story-line-end = 手順はここまでです。

next-time = 次の対戦では
next-time-toll = この見落としで、最近の{ $games }戦中{ $lost }戦に負けています。
next-time-lesson = レッスン
next-time-every-move = すべての手を見る

step-back = 戻る
step-forward = 進む
try-again = 再挑戦
play-on = 続きを対戦

try-prompt = { colour }のもっとよい手をさがそう
try-wrong = その手ではありません
try-right = 正解！

outcome-win = 勝ち
outcome-draw = 引分
outcome-loss = 負け
outcome-distance = { $moves }手
outcome-win-spoken = { $column }列目は{ $moves }手で勝ち
outcome-draw-spoken = { $column }列目は引き分け
outcome-loss-spoken = { $column }列目は{ $moves }手で負け

share = 共有
share-game = この対戦を共有
share-link = リンクを共有
share-moves = 手順を共有
copied = クリップボードにコピーしました。
copy-failed = コピーできませんでした。上のテキストを選んでコピーしてください。

try-right-stubborn = 正解！もっと長くねばれます

## The analysis board

analysis-board = 検討ボード
analysis-hide = 答えをかくす
analysis-show = 答えを見る
analysis-hidden = 答えをかくしています。
analysis-turn = { colour }の番です。
analysis-welcome = 黒と白、両方のコマを落としましょう。
analysis-more = その他
analysis-promote = これをメインの手順にする
analysis-delete = この手から先を削除
analysis-delete-all = すべての手を削除
analysis-delete-title = コマ{ $moves }個を削除しますか？
analysis-delete-consequence = 元には戻せません。
analysis-save = 名前をつけて保存
analysis-name = 名前
analysis-name-taken = その名前はすでに使われています。
analysis-save-confirm = 保存
analysis-open = 保存済み・最近の検討
analysis-kept = 試した手順は、削除するまですべて残ります。
analysis-unsaved = 自由検討
analysis-of-game = 対戦 { $moves }
analysis-of-position = 途中の局面から
analysis-size = コマ{ $moves }個
analysis-forget = 「{ $name }」を削除
share-position = この局面を共有
share-picture = 画像を共有

set-up = 局面を作る
set-up-how = マスをタップすると黒、もう一度で白、さらにもう一度で空きになります。
set-up-counts = 黒{ $black }個、白{ $white }個
set-up-searching = 手順をさがしています…
set-up-refused = 対戦ではありえない局面です
set-up-cell = { $column }列目の{ $row }段目：{ $content }
set-up-cancel = やめる
set-up-clear = 全部消す
set-up-stop = 中止

## Games

games-empty = 終わった対戦はここに残り、いつでもふり返れます。
play-a-game = 対戦する
result-won = 勝ち
result-lost = 負け
result-player-won = { $name }の勝ち
pairing-computer = { colour }で{ $name }（レベル{ $number }）と対戦
pairing-friends = { $black } 対 { $white }
used-hints = ヒントあり
used-undo = 待ったあり
newer = 新しい記録
older = 古い記録
page-of = { $page } / { $pages }
delete-game = 対戦を削除
delete-title = この対戦を削除しますか？
delete-consequence = 一覧と成績から消え、元に戻せません。
delete = 削除

tally-wins = 勝ち
tally-draws = 引き分け
tally-losses = 負け
tally-streak = 連勝
tally-best = 最多連勝

paste-game = 対戦を貼り付け
paste-not-a-column = { $number }個目のコマ：「{ $character }」という列はありません。列は1～7かa～gで書いてください。
paste-column-full = { $number }個目のコマ：{ $column }列目はいっぱいです。
paste-game-over = { $number }個目のコマ：対戦はもう終わっています。
paste-wrong-row = { $number }個目のコマ：{ $written }段目ではなく{ $landing }段目に落ちます。
paste-mixed = { $number }個目のコマ：数字、文字、マスの書き方が混ざっていて、数字が列か段かわかりません。書き方を1つにそろえてください。
paste-numbering = { $number }個目のコマ：ピリオド付きの数字が、列か手の番号かわかりません。番号を順番どおりに付けるか、ピリオドを外してください。
paste-empty = このテキストには手順がありません。
paste-too-long = テキストが64 KiBを超えていて、対戦の手順としては長すぎます。

## The paste box

paste-invitation = リンク、文字でかいたボード、または「4453」「d1 d2 e1 c1」のような手順
paste-read-as = 読み取った手順：
paste-joined = 複数の行をつなげて、1つの対戦として読みました。
paste-row-numbers = 各行の最初の数字は、段の番号とみなしました。
paste-from-zero = 列は0から数えました。
paste-order = 図には手順がないため、この形になる手順を1つ求めました。
paste-first = 「{ $symbol }」が先手で、ここでは黒になります。
paste-bottom-first = 図はいちばん下の段から上へ読みました。
paste-passed-over = 読み飛ばした部分：{ $text }
paste-either = 「{ $one }」とも「{ $other }」とも読めます。どちらかを選んでください。
paste-choose = { $moves }を開く
paste-not-a-board = 図は7マス×6段で、コマ2種類と空きマス1種類でかいてください。

## Why no game leads to a board

unreachable-floating = { $column }列目の{ $row }段目のコマの下に、何もありません。
unreachable-counts = コマが{ $first }個と{ $second }個ですが、先手のコマは後手と同じ数か、1個多いはずです。
unreachable-won = これらのコマをすべて落とす前に、勝負がついているはずです。
unreachable-no-order = どんな順番で落としても、この形にはなりません。
unreachable-stopped = 手順が見つかる前に、探索を中止しました。

## Puzzles

puzzles-loading = パズルを読み込んでいます…
puzzles-unavailable = パズルを読み込めませんでした。接続を確認して、もう一度お試しください。
puzzle-daily = 今日のパズル
puzzle-easier = やさしいパズル
puzzle-easier-note = これも連続記録に入ります
puzzle-practice = 練習
practice-note = 実力に合ったパズル
puzzle = パズル
puzzles-missed = 最近のまちがい
puzzle-missed = まちがえたパズル{ $number }
look-up-title = 答えを見ますか？
look-up-cost = 検討ボードには答えが出るため、このパズルは不正解になります。
look-up-daily = 検討ボードには答えが出るため、このパズルは不正解になり、連続記録にも入りません。
look-up-confirm = 答えを見る
look-up-decline = もう少し考える
daily-revealed = 答えを見たので連続記録なし
daily-streak =
    { $days ->
        [0] 解いて連続記録を始めよう
       *[other] 連続記録：{ $days }日
    }
practice-count = { $total }問中{ $finished }問完了
daily-solved = 今日はクリア済み
share-puzzle = このパズルを共有
puzzle-open = 解く
puzzle-not-one = この局面はパズルになりません。短い手数で勝つ手やピンチを救う手が、1つに決まりません。

puzzles-by-theme = テーマ別
puzzles-threes = 縦と横
puzzles-diagonals = ななめ
puzzles-double = ダブルリーチ
puzzles-stacked = 重ねリーチ
puzzles-under = リーチの下
puzzles-defence = ピンチを救う
puzzles-forcing = 連続リーチ
puzzles-quiet = 静かな手
puzzles-waiting = 待って勝つ
puzzles-following = 後追い

task-win = { colour }の番：{ $moves }手で勝とう
task-win-detail = この手数で勝てる手は1つだけです。
task-save = { colour }のピンチを救おう
task-save-detail = 負けない手は1つだけです。
puzzle-keep-going = ここまで正解。その調子！
puzzle-slower = もっと早く勝てます
puzzle-slower-detail = その手だと{ $moves }手かかりますが、{ $fastest }手で勝つ方法があります。
puzzle-solved = クリア！
puzzle-answer = これが答えです
puzzle-themes = ポイント：{ $themes }。
puzzle-themes-stopped = この手で防げる相手のねらい：{ $themes }。
puzzle-theme =
    { $theme ->
        [double] ダブルリーチ
        [stacked] 重ねリーチ
        [forcing] 連続リーチ
        [quiet] 攻めを準備する静かな手
        [waiting] 待って勝つ
        [following] 後追い
       *[threes] ラインの完成
    }
retry = やり直す
answer = 答え
skip = スキップ

## Settings

text-size = 文字の大きさ
percent = { $percent }%
computer-speed = CPUの速さ
speed-fast = 速い
speed-normal = ふつう
speed-slow = ゆっくり
theme = テーマ
theme-system = システム
theme-light = ライト
theme-dark = ダーク
high-contrast = ハイコントラスト
landing-marks = 落ちる位置の印
sound = サウンド
vibration = 振動
language = 言語
language-system = システム
install-heading = ホーム画面に追加しよう
install-benefit = ほかのアプリと同じように開けて、オフラインでも遊べます。
install = インストール
install-from-share-menu = ブラウザの共有メニューを開き、「ホーム画面に追加」を選んでください。
install-starts-empty = ホーム画面のアプリは、データが空の状態で始まります。対戦の記録を移すには、ここで「書き出す」を選び、アプリの「設定」で「読み込む」を選んでください。
about = バージョン{ $version }。アカウント不要、広告なし、トラッキングなし。

your-data = あなたのデータ
your-data-note = データはこの端末にだけ保存されます。書き出すと、バックアップやほかの端末への引っこしができます。
your-data-expiry-note = データはこのブラウザに保存されますが、ゲームを1週間開かないと消されることがあります。書き出すと、バックアップや引っこしができます。
notice-expiry = このブラウザでは、ゲームを1週間開かないと記録が消えることがあります。
expiry-keep = 記録を残す
expiry-title = 対戦の記録を残そう
expiry-home-screen = ホーム画面に追加したアプリなら、どれだけ長く開かなくてもデータが残ります。
export = 書き出す
import = 読み込む
import-text = バックアップを貼り付け
import-prompt = 書き出したバックアップのテキスト
exported = 「{ $place }」として保存しました
export-too-large = 1つのバックアップに入る200 MBを超えています。先に対戦をいくつか削除してください。
export-failed = ダウンロードフォルダにもホームフォルダにも保存できませんでした。
export-not-offered = ファイルを作れなかったか、共有メニューが開きませんでした。スマホの空き容量を確認してください。
imported =
    { $games ->
        [0] 読み込みました。新しい対戦はありませんでした。
       *[other] 読み込みました。新しい対戦は{ $games }件です。
    }
import-unreadable = ファイルを開けませんでした。
import-too-large = 200 MBを超えていて、バックアップとしては大きすぎます。
import-not-a-backup = このアプリのバックアップではありません。
import-newer = 新しいバージョンのバックアップです。先にアプリを更新してください。
import-damaged-round = バックアップ内の進行中の対戦がこわれています。
import-damaged-settings = バックアップ内の設定がこわれています。
import-damaged-progress = バックアップ内の進み具合のデータがこわれています。
import-damaged-games = バックアップ内に、こわれた対戦の記録があります。
import-nothing-changed = 何も変更されていません。
erase = データを消去
erase-title = すべてのデータを消去しますか？
erase-consequence = この端末の進行中の対戦、記録、進み具合、設定がすべて消え、元に戻せません。
erase-confirm = すべて消去
erased = データを消去しました。

warn-me = ミスを警告
warn-me-note = CPU戦で、明らかなミスの前に知らせます。警告が出た対局はレベルに反映されません。
board-colour = ボード
board-teal = 青緑
board-wood = ウッド
board-blue = 青
your-data-phone-note = データはこの端末に保存され、スマホ本体のバックアップがオンなら、そちらにも残ります。書き出すと、コピーの保管やほかの端末への引っこしができます。
import-broken = 完全なバックアップではありません。途中で切れているか、内容が書きかわっています。
import-not-stored = バックアップを読み込みましたが保存できなかったため、アプリを閉じると、読み込んだ内容が消えることがあります。バックアップは残しておき、あとでもう一度読み込んでください。
import-also = あわせて読み込んだもの：{ $items }。
import-left = この端末の状態を保つため、読み込まなかったもの：{ $items }。
haul-deleted = 削除した対戦{ $games }件
haul-round = 途中の対戦
haul-link-games = リンク対戦
haul-progress = パズルとレッスン
haul-analyses = 検討した手順
haul-settings = 設定
haul-choices = 名前と「新しい対戦」の選択内容
import-rest = 残りも読み込む
import-rest-title = 残りも読み込みますか？
import-rest-consequence = 進行中の対戦、設定、名前、スコアのうち、この端末とちがうものはバックアップの内容に置きかわります。終わった対戦は消えません。
import-keep-mine = 今のままにする
erase-failed = ストレージがブロックされているため、一部を消去できませんでした。

## Today

today = 今日の練習
today-day = { $day }日目
today-offer = 今日の練習：5分 · { $day }日目
today-start = 始める
today-planning = 最近の対戦を調べています…
today-progress = { $done } / { $total } 完了
today-positions = やり直す局面{ $count }個
today-lessons = レッスン{ $count }つ
today-lines = 序盤の手順
today-puzzles = パズル{ $count }問
today-own = あなたの対戦から
today-missed = まちがえたパズル
today-done = 今日はここまで
gain-lesson = 学んだレッスン：{ $lesson }
gain-openings = 覚えた序盤の局面：{ $known }
gain-positions = 直せた局面：{ $count }
gain-puzzles = 一発で解けたパズル：{ $count }問
gain-missed = まちがえたところは、また出ます
comes-back = この局面はまた出ます
comes-back-tomorrow = 明日から「今日の練習」で
comes-back-later = 順番が来たら「今日の練習」で

## Beat Perfect

challenge = 「最強」に勝とう
challenge-intro = 黒には必ず勝つ方法があります。勝てる形をできるだけ長く保ちましょう。
challenge-holding = 勝てる形を{ $moves }手保っています。
challenge-held = 勝てる形を{ $moves }手保ちました
challenge-best =
    { $moves ->
        [0] 黒なら勝てます
       *[other] 自己ベスト：勝てる形を{ $moves }手キープ
    }
challenge-is-best = 自己ベスト
challenge-practice = ヒントやミスのあとは練習です
challenge-restart = 最初から
challenge-won = 「最強」に勝ちました

## Learn

guide = ルールとコツ
path = 学びの道
path-done = { $done } / { $total } 完了
path-shown = 対戦でできています
path-costly = これで{ $games }回負けました
learn-rules = 遊び方
learn-controls = 操作方法
learn-tips = 5つのコツ
learn-questions = よくある質問

rules = コマを4つ並べよう
rules-text = 黒から始めて、交代でコマを落とします。コマはその列のいちばん下の空きマスに落ち、そこから動きません。同じ色を縦・横・ななめのどれかに4つ続けて並べたら勝ちです。ラインができないままボードがうまると、引き分けです。
diagram-fall = 4列目のコマは印のマスに落ちます
diagram-four = ななめにそろって黒の勝ち

control-touch = タッチ・マウス
control-touch-text = 列のどこかをタップします。押したままにすると落ちる位置が見え、スライドで列を変えて、はなすと落ちます。やめるときは、ボードの外までスライドします。
control-keys = キーボード
control-keys-text = 左右の矢印キーで列を選び、Enterキーかスペースキーで落とします。1～7キーなら、すぐに落とせます。
control-undo = 待った
control-undo-text = あなたの最後のコマと、そのあとのCPUのコマを取り消します。対戦が終わったあとでも使えます。

tip-centre = 中央を取ろう
tip-centre-text = 横とななめのラインは、すべて中央の列を通ります。中央のコマは、はしのコマより自分の役に立ち、相手のじゃまにもなります。
diagram-centre = 中央のマスは、通るラインがいちばん多い
tip-two-threats = ダブルリーチを作ろう
tip-two-threats-text = リーチとは、コマが入れば4つそろう空きマスのことです。1つではすぐ止められるので、1手で2つ作りましょう。上下に重ねるのも効果的です。下を止められても、上で勝てます。
diagram-double = 黒は左右どちらでも勝てます
diagram-stacked = 上下に重なった黒のリーチ
tip-under = リーチの下のマスはうめない
tip-under-text = 落とす前に、1つ上のマスを見ましょう。そこで相手のラインがそろうなら、あなたのコマが相手の足場になってしまいます。
diagram-under = 黒が5列目に落とすと、その上で白が勝ちます
tip-parity = 黒は奇数段、白は偶数段
tip-parity-text = 段は下から数えます。安全な手がなくなると、1・3・5段目は黒に、2・4・6段目は白に回りやすくなります。自分の段にリーチを作って待ちましょう。
diagram-parity = 3段目の黒のリーチが、終盤に生きます
tip-block = 両側が空いた2つと、ななめに注意
tip-block-text = 2つ並んだコマの両側が空いていると、3つになったときには止められません。早めに止めましょう。ななめはいちばん見落としやすいラインです。落とす前に、両方の向きを確かめましょう。
diagram-open-two = 白は、両側が空いた2つを今すぐ止める必要があります
diagram-diagonal = 見落としやすい黒のななめ

faq-name = これは「Connect Four」ですか？
faq-name-text = ルールは同じですが、その名前はHasbro社の商標です。同社とこのアプリは関係ありません。
faq-first = 先手のほうが有利ですか？
faq-first-text = はい。このゲームは完全に解明されていて、おたがいにミスがなければ、中央から始めた先手が勝ちます。中央のとなりから始めると引き分け、それ以外は負けになります。
faq-levels = 各レベルの強さは？
faq-levels-text = レベルは20段階で、それぞれが動物です。低いレベルは子どものように3つ並びを見のがし、中くらいはワナにかかり、高いレベルには先の長い作戦でしか勝てません。「かんたん」はネズミ、「ふつう」はイヌ、「むずかしい」はオオカミ、「最強」はフクロウです。「実力に合わせる」は、互角になる動物を対戦のたびに選びます。動作の遅いスマホでも、強さは変わりません。
faq-two = 1台のスマホで、ふたりで遊べますか？
faq-two-text = はい。「新しい対戦」から「ふたりで対戦」を選び、スマホを交代で使ってください。マッチや持ち時間を設定したり、苦手な人にサポートをつけたりもできます。遠くの友だちと遊ぶなら「リンク対戦」を選んでください。

continue = 続きから
learn-marks = ボードの印
shape-small-ring = 小さな輪
shape-thin-ring = コマを囲む細い輪
shape-lit-number = 強調された番号
shape-diamond = ひし形
shape-cross = バツ
shape-numbered-disc = 番号つきのコマ
shape-linked-dots = つながった点
shape-line = 線
shape-corners = 四すみの枠
shape-faint-disc = うすい点線のコマ
shape-star = 星
mark-wins = その色の側が勝てるマス
mark-step = 表示中の手順の1手
mark-pair = 一方が下のマスを取ると、もう一方が上で応じます
mark-four = 4つそろう見こみの場所

## Finish it

drills = 決着をつけよう
drills-intro = 「最強」を相手に、途中の局面から最後まで戦います。勝ちや引き分けをのがしたら、理由を見てやり直せます。
drills-win = 勝てる局面を勝ちきる
drills-draw = 引き分けに持ちこむ
drill-length = { $fewest }～{ $most }手
drills-done =
    { $count ->
        [0] 未クリア
       *[other] クリア：{ $count }回
    }
drill-title = 「最強」と対戦
drill-preparing = 局面を準備しています…
drill-draw-task = { colour }で引き分けに持ちこもう
drill-win-detail = 勝ちをのがさない手なら、どれでも正解です。
drill-draw-detail = 負けない手なら、どれでも正解です。
drill-mend-detail = あなたが対戦でミスした場面です。
drill-won = 勝ちきりました
drill-held = 引き分けに持ちこみました
drill-unaided = しかも、ヒントもやり直しもなしです。
drill-aided = 今回はヒントかやり直しを使いました。
drill-thrown-win = それでは勝ちをのがします
drill-thrown-draw = それでは引き分けをのがします
drill-hopeless = この局面では、もう勝ちも引き分けもねらえません。

## The opening trainer

openings = 序盤トレーニング
openings-note = 黒での勝ち方を覚えよう
openings-loading = 序盤の手順を読み込んでいます…
openings-unavailable = 序盤の手順を読み込めませんでした。接続を確認して、もう一度お試しください。
openings-known = 覚えた局面：{ $known }
openings-limits = 序盤トレーニングの手順はどこまで？
openings-limits-text = 「むずかしい」と「最強」がどう応じても、トレーニングの手順でレッスンの作戦か、その1手前まで進めます。ほかの手順は、人が選びそうな手への応じ方です。白が手順から外れても必ず勝つ方法はありますが、その手は自分で見つける必要があります。
opening-line = 手順{ $number }
opening-recall = ここで学んだ手はどれでしょう？
opening-only-move = ここは暗記いらず。安全な手は1つだけです。
opening-find-attack = 考えればわかります。リーチだけで勝ちきりましょう。
opening-find-set-up = 考えればわかります。白には止められない攻めを準備しましょう。
opening-find-follow-up = 考えればわかります。あとは後追いだけで勝てる手をさがしましょう。
opening-new = 新しい手：{ $column }列目に落とそう
opening-move = { $column }列目に落とそう
opening-wins-too = { $column }列目でも勝てます
opening-attack = リーチだけで勝てます
opening-set-up = 攻めの準備ができました
opening-follow-up = あとは後追いしよう
opening-odd-threat = あとは奇数段のリーチを守ろう
opening-open = 手順はここまで
opening-keeps = これなら勝ちをのがしません。
opening-only-win = ほかの手では勝てません。
opening-builds = この手順でめざす、印のラインをのばします。
opening-heads-for = 印のラインの完成へ向かう手です。
opening-wins-too-text = ただ、この手順では{ $column }列目に落とします。そちらを覚えましょう。
opening-set-up-text = 次のねらいは番号の手順です。白がどう応じても、リーチだけで勝てます。
opening-follow-up-text = 白のコマの真上に落とし続ければ、{ $column }列目のリーチで勝てます。
opening-follow-spares-text = 白が枠のマスを取ったら別の枠へ、それ以外は真上へ。{ $column }列目のリーチで勝てます。
opening-odd-threat-text = その下はさけ、連続リーチの勝ちは逃さず、白には許さないこと。次に{ $column }列目は奇数段、ほかは偶数段を、できれば白の真上で。
opening-open-text = 必ず勝てる局面ですが、この先の手や作戦は用意されていません。ここからは自力です。
opening-play-out = 続きを対戦

## Lessons

step-of = ステップ{ $step }/{ $steps }
watch-again = もう一度見る
lesson-done = レッスンクリア！

lesson-rules = 4つ並べる、3つを止める
lesson-rules-1 = 好きな列にコマを落としましょう。
lesson-rules-1-right = コマはいちばん下の空きマスに落ちて止まります。次は相手の番です。
lesson-rules-2 = 4つ並べば勝ちです。縦に3つあるので、そろえましょう。
lesson-rules-2-right = 縦に4つそろいました。
lesson-rules-2-wrong = 黒が3つ積み重なった列に、4つ目を落としましょう。
lesson-rules-3 = 横に並べても勝ちです。最後のコマは間に入れてもかまいません。
lesson-rules-3-right = すき間がうまって、横に4つそろいました。
lesson-rules-3-wrong = いちばん下の段で、自分のコマのすき間をさがしましょう。
lesson-rules-4 = 今度はあなたが白です。黒が3つ並んでいます。4つ目を止めましょう。
lesson-rules-4-right = 止めました。相手のねらいをいつも確かめましょう。
lesson-rules-4-wrong = 印のマスで黒が勝ってしまいます。

lesson-centre = 中央
lesson-centre-1 = 必ず勝てる1手目は1つだけ。通るラインがいちばん多い場所です。
lesson-centre-1-right = 横とななめのラインは、すべてこの列を通ります。
lesson-centre-1-wrong = それでは黒の有利が消えます。両はしからいちばん遠い列はどこでしょう？
lesson-centre-2 = 白も中央をねらっています。ゆずらないで。
lesson-centre-2-right = 中央の列の真ん中あたりが、ボードでいちばんよいマスです。
lesson-centre-2-wrong = 白に次の中央のマスを取られて、確実な勝ちが消えます。

lesson-double = ダブルリーチ
lesson-double-1 = 両側が空くように、横に3つ並べましょう。
lesson-double-1-right = リーチが2つ。白は片方しか止められません。
lesson-double-1-wrong = いちばん下の段の2つを、すき間なくのばしましょう。
lesson-double-2 = 白が片側を止めました。反対側を取りましょう。
lesson-double-2-right = だから、ダブルリーチなら必ず勝てるのです。
lesson-double-2-wrong = 3つ並びの反対側がまだ空いています。
lesson-double-3 = リーチは別々のラインでも作れます。2つできる手をさがしましょう。
lesson-double-3-right = 黒は印のマスを両方は止められません。
lesson-double-3-wrong = 作りかけの2本のラインが交わるマスをさがしましょう。

lesson-stacked = 重ねリーチ
lesson-stacked-1 = 勝てるマスが上下に2つ重なっています。下のマスに届くようにしましょう。
lesson-stacked-1-right = 白は下を止めるしかなく、そうすると上のマスに届きます。
lesson-stacked-1-wrong = 勝てる2つのマスは5列目にあります。届くようにしましょう。
lesson-stacked-2 = 白が下のリーチを止めました。次は上を使いましょう。
lesson-stacked-2-right = 白が止めたコマが、あなたの足場になりました。
lesson-stacked-2-wrong = 白が止めたコマの真上に落としましょう。
lesson-stacked-3 = 今度は白になって、同じことをしてみましょう。
lesson-stacked-3-right = 黒が止めても止めなくても、次の手で勝てます。
lesson-stacked-3-wrong = 上下2つのマスで勝てる列をさがしましょう。

lesson-under = リーチの下のマス
lesson-under-1 = 白は2段目のマスをねらっています。白を助けない手を選びましょう。
lesson-under-1-right = だれかが下をうめるまで、白は印のマスに届きません。
lesson-under-1-wrong = あなたのコマが足場になって、白が印のマスに届いてしまいます。
lesson-under-2 = 今度は黒がそのミスをしました。チャンスです。
lesson-under-2-right = 黒のコマを足場にして、勝てるマスに届きました。
lesson-under-2-wrong = 黒が最後に落としたコマの上に落としましょう。
lesson-under-3 = 1つの列は白へのワナです。黒のリーチを見つけて、ほかの列に落としましょう。
lesson-under-3-right = リーチの下のマスを空けておけました。
lesson-under-3-wrong = これでは、黒が印のマスに届いて勝ってしまいます。

lesson-open-two = 両側が空いた2つを止める
lesson-open-two-1 = いちばん下の段に黒が2つ並び、両側が空いています。今すぐ止めましょう。
lesson-open-two-1-right = 片側をふさげば、黒はそこでダブルリーチを作れません。
lesson-open-two-1-wrong = 黒が両側の空いた3つを作ると、片側しか止められません。2つのすぐとなりに落としましょう。
lesson-open-two-2 = 間が1マス空いた2つも、同じくらい危険です。止めましょう。
lesson-open-two-2-right = 間でも、すぐとなりでも、両側が空いた3つを防げます。
lesson-open-two-2-wrong = 黒が間をうめると、両側が空いた3つができてしまいます。

lesson-diagonals = ななめ
lesson-diagonals-1 = すぐに勝てます。ななめをよく見ましょう。
lesson-diagonals-1-right = 右上がりのななめに4つそろいました。
lesson-diagonals-1-wrong = 2列目の自分のコマから、右上へたどりましょう。
lesson-diagonals-2 = 黒が勝ちそうです。ななめのラインを見つけて止めましょう。
lesson-diagonals-2-right = ななめの向きは2つ。落とす前に両方を確かめましょう。
lesson-diagonals-2-wrong = ななめのいちばん上にある印のマスで、黒が勝ってしまいます。

lesson-forcing = 連続リーチ
lesson-forcing-1 = すぐ届くリーチは止めるしかないので、相手の手が読めます。番号の手順を始めましょう。
lesson-forcing-1-right = 黒は止めるしかありません。そのあと何ができるか考えましょう。
lesson-forcing-2 = 黒が止めて、またあなたの番です。ダブルリーチを作りましょう。
lesson-forcing-2-right = 最初のリーチが、この2つの準備になりました。
lesson-forcing-3 = 3手で勝ちましょう。まずは、白が止めるしかないリーチから。
lesson-forcing-3-right = 白は止めるしかなく、6列目の重ねリーチまでは防げません。
lesson-forcing-play = 毎回リーチを作って勝つ方法があります。正しい順番をさがしましょう。

lesson-defending = 早めの守り
lesson-defending-1 = 相手の次の手をいつも考えましょう。黒がダブルリーチをねらうマスを、先に取りましょう。
lesson-defending-1-right = 1手遅ければ、どこを止めても間に合いませんでした。
lesson-defending-2 = 黒が重ねリーチをねらっています。今すぐ防ぎましょう。
lesson-defending-2-right = 守れるのはその手だけ。ほかの手では3手以内に負けます。
lesson-defending-3 = 白が連続リーチをねらっています。見ぬいて防ぎましょう。
lesson-defending-3-right = 連続リーチが始まると、もう自由に手を選べません。
lesson-defending-play = 黒が連続リーチをねらっています。防いで、引き分けに持ちこみましょう。

lesson-parity = 奇数段と偶数段
lesson-parity-film = どの段がだれのもの？
lesson-parity-film-watch = 黒が落とし、白がその真上に落とします。色のついた段をどちらがうめるか見ましょう。
lesson-parity-film-rule = 白が真上に応じ続けると、黒は1・3・5段目、白は2・4・6段目を取ります。
lesson-parity-1 = 1・3・5段目は黒に有利です。まだ届かなくても、5段目にリーチを作りましょう。
lesson-parity-1-right = あとは白のコマの真上に落とし続けます。白はそのマスを取れず、そこか、もっと早くに勝てます。
lesson-parity-1-wrong = ラインに3つそろい、残りのマスが5段目になる手をさがしましょう。
lesson-parity-2 = 別の対戦の終盤です。5段目にあなたのリーチがあります。白の安全な手をなくしましょう。
lesson-parity-2-right = 白はリーチの下に落とすしかなく、その上であなたが勝ちます。
lesson-parity-2-wrong = それでは勝てるマスを白に取られます。最後の安全な手を先に使いましょう。
lesson-parity-3 = 2・4・6段目は白に有利です。4段目にリーチを作りましょう。
lesson-parity-3-right = 勝てるのはその手だけ。白に有利な段にリーチができました。
lesson-parity-3-wrong = ラインに3つそろい、残りのマスが4段目になる手をさがしましょう。

lesson-squeeze = 安全な手がなくなるとき
lesson-squeeze-1 = パスはできず、リーチの下に落とすと負けです。最後の安全なマスを取りましょう。
lesson-squeeze-1-right = 黒がどこに落としても、その上のマスであなたが勝ちます。
lesson-squeeze-2 = 残りの安全なマスを数えて、最後の1つが自分に回るようにしましょう。
lesson-squeeze-2-right = あなた、黒、あなたの順に1つずつ。すると黒は、あなたのリーチの下に落とすしかありません。
lesson-squeeze-3 = 同じ列に両方のリーチがあります。その列に黒から落とさせましょう。
lesson-squeeze-3-right = 黒の安全な手が先になくなり、しかも下にあるのはあなたのリーチです。
lesson-squeeze-play = 自分のリーチでも、その下には落とさないで。安全な手を使っていけば、黒の手が先になくなります。

lesson-following = 後追い
lesson-following-1 = 印の手のあと、空きマスは上下のペアになります。黒がどこに落としても、その真上に落としましょう。
lesson-following-1-right = どのペアも上のマスはあなたのもの。4段目のリーチもその1つです。
lesson-following-2 = 同じ対戦の続きで、黒が落としたところです。後追いを続けましょう。
lesson-following-2-right = 最後には、黒はあなたのリーチの下に落とすしかなくなります。
lesson-following-3 = 3段目か5段目にリーチがあれば、黒も後追いできます。ほかの列にはペアだけを残しましょう。
lesson-following-3-right = あとは、白のコマの真上に落とし続けるだけです。
lesson-following-play = 空きマスをペアにして、最後まで後追いしましょう。

lesson-odd-even = 奇数段 対 偶数段
lesson-odd-even-1 = 白のリーチは偶数段です。黒が別の列の奇数段にリーチを作れば、たいてい勝てます。
lesson-odd-even-1-right = 白は安全な手がなくなり、自分のリーチを捨てるか、あなたのリーチの下に落とすしかありません。
lesson-odd-even-2 = 白は2段目で待っています。それより長く残るリーチを3段目に作りましょう。
lesson-odd-even-2-right = 待ち合いになれば、あなたの奇数段のリーチが勝ちます。
lesson-odd-even-3 = 同じ列では、下のリーチに先に届きます。白のリーチの真下にリーチを作りましょう。
lesson-odd-even-3-right = あなたのリーチを通らないと、白のリーチには届きません。
lesson-odd-even-play = あなたのリーチは奇数段、白のリーチは偶数段です。自分のリーチを生かしましょう。

lesson-spare = 待ちの手
lesson-spare-1 = 待ちの手は、何もくずさずに番をわたす手です。6段目のリーチは急がず、待ちの手を使いましょう。
lesson-spare-1-right = リーチは残ったまま。今度は黒が手をさがす番です。
lesson-spare-2 = 今度も6段目にあなたのリーチがあります。勝ちをのがさない待ちの手をさがしましょう。
lesson-spare-2-right = リーチはそのまま残り、最後に印のマスがあなたのものになります。
lesson-spare-3 = 静かな手がどれも待ちの手になるとは限りません。それぞれ黒に何を許すか確かめましょう。
lesson-spare-3-right = 勝ちをのがさないのは、その手だけです。
lesson-spare-play = リーチを残したまま、待ちの手を1つずつよく考えて選びましょう。

lesson-openings = 序盤
lesson-openings-1 = 黒は必ず勝てますが、正解が1つだけのこともよくあります。白が中央に重ねてくる間は、中央を取り続けましょう。
lesson-openings-1-right = ほかの手なら負けていました。
lesson-openings-2 = 中央がうまりました。勝てる手をさがしましょう。
lesson-openings-2-right = 中央のすぐとなりなら、左右どちらでも正解。ほかの列では勝てません。
lesson-openings-3 = 白がとなりに落としたので、中央では引き分け止まりです。勝てる手をさがしましょう。
lesson-openings-3-right = 6列目と7列目で勝てます。こうした手は暗記するもので、序盤トレーニングで学べます。
lesson-openings-play = 作戦が決まれば、序盤は終わりです。ここで正しい手を選べば、あとは後追いするだけです。

shortfall-unmarked = それもよい手ですが、このステップでは印の手を学びます。
shortfall-out-of-reach = リーチは2つできますが、どちらも次のコマで届く必要があります。
shortfall-blockable = そのリーチはすぐ届くので、相手に止められてしまいます。まだ届かないリーチを作りましょう。
shortfall-other-column = リーチが2つできるのはその列ですが、そのためのコマは別の列に落とします。
