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
notice-newer-version = データは新しいバージョンで保存されているため、そのままにしてあります。保存を再開するには、アプリを更新してください。
notice-storage-full = 空き容量がないため、対戦を保存できません。このまま遊ぶことはできます。
notice-storage-unavailable = ストレージがブロックされているため、対戦を保存できません。このまま遊ぶことはできます。
notice-no-background = この環境ではCPUがバックグラウンドで考えられないため、CPUの番に画面が遅くなることがあります。
notice-no-book = 序盤のデータを読み込めなかったため、はじめの数手は「最強」、ヒント、ふり返りに時間がかかります。
notice-no-language = 言語を読み込めなかったため、今は英語で表示しています。

## Board

board = ボード
colour =
    { $colour ->
        [black] 黒
       *[white] 白
    }
disc-in-column =
    { $colour ->
        [black] 黒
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

## Play

you = あなた
computer = CPU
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
black-opens = 黒が先手です
how-to-tap = 列をタップしてコマを落とそう
how-to-key = 列をクリックするか、1～7キーを押そう
dropped = { colour }が{ $column }列目に落としました
dropped-spoken = { colour }が{ $column }列目の{ $row }段目に落としました。

you-win = あなたの勝ち
computer-wins = CPUの勝ち
player-wins = { $name }の勝ち
draw = 引き分け
line-length =
    { $length ->
        [5] 5つ
        [6] 6つ
        [7] 7つ
       *[4] 4つ
    }
ending-row = { $moves }手で横に{ line-length }そろいました
ending-column = { $moves }手で縦に{ line-length }そろいました
ending-diagonal = { $moves }手でななめに{ line-length }そろいました
ending-lines = { $moves }手で{ $lines }ライン同時にそろいました
ending-full-board = ボードがいっぱいになりました
ending-you-resigned = あなたが降参しました
ending-resigned = { $name }が降参しました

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
level-heading = レベル
level-note =
    { $level ->
        [easy] のんびり屋で、リーチも見のがします。はじめての人に。
        [medium] 2手先まで読みますが、うまいワナにはかかります。
        [hard] 6手先まで読み、小さなミスも見のがしません。
       *[perfect] 決してミスをしません。黒で完ぺきに戦ったときだけ勝てます。
    }
friends-note = この端末で交代しながら遊びます。黒が先手で、「もう一戦」のたびに色が入れかわります。

players = プレイヤー
score = スコア：{ $first }対{ $second }
reset-score = スコアをリセット

## The coach. A hint is one sentence about the move and one about where it leads.

hint-pending = 最善の手をさがしています…
hint-wins-now = { $column }列目ですぐに勝てます。
hint-blocks = { $column }列目で相手のラインを止められます。
hint-two-threats = { $column }列目でダブルリーチになります。
hint-stacked = { $column }列目でリーチが上下に重なります。
hint-reaches-stack = { $column }列目で、上下に重なったリーチに届くようになります。
hint-parity = { $column }列目で、{ colour }に有利な{ $row }段目にリーチができます。
hint-only-hold = 負けない手は{ $column }列目だけです。
hint-best = { $column }列目が最善です。
hint-wins-in = あと{ $moves }手で勝てます。
hint-draws = 引き分けに持ちこめます。
hint-lost = 相手がミスしなければ負けですが、いちばん長くねばれます。

allows-win-now = { $column }列目だと、{ colour }がすぐに勝てます。
allows-two-threats = { $column }列目だと、{ colour }にダブルリーチを作られます。
allows-stacked = { $column }列目だと、{ colour }に重ねリーチを作られます。
allows-parity = { $column }列目だと、{ colour }に決め手のリーチを{ $row }段目に作られます。
allows-win-in = { $column }列目だと、{ colour }が{ $moves }手で必ず勝てます。
allows-draw = { $column }列目だと、引き分け止まりです。
allows-slower-win = { $column }列目でも勝てますが、{ $moves }手かかります。

forecast-win =
    { $moves ->
        [1] { colour }はすぐに勝てます
       *[other] { colour }はあと{ $moves }手で勝てます
    }
forecast-draw = おたがい最善なら引き分け
colour-wins = { colour }の勝ち
colour-resigned = { colour }が降参しました。

## Review

review-pending = すべての手を調べています…
review-end = 手を戻して、流れを見てみましょう。
graph = 手数
graph-move = { $total }手中{ $number }手目
graph-end = 最後の局面
key-moments = 勝負の分かれ目
no-key-moments = 結果を変えた手はありません。
move-number = { $number }手目
step-back = 戻る
step-forward = 進む
try-again = 再挑戦
play-on = 続きを対戦
return-to-game = 対戦に戻る

verdict-best = { $number }手目は最善の手
verdict-good = { $number }手目はよい手
verdict-missed-win = { $number }手目で勝ちを見のがし
verdict-slip = { $number }手目は小さなミス
verdict-lost-win = { $number }手目で勝ちが消えた
verdict-lost-draw = { $number }手目で引き分けが消えた
standing-winning = { colour }が勝てる局面でした。
standing-level = 互角の局面でした。
standing-losing = 相手がミスしなければ{ colour }が負ける局面でした。
played = { colour }は{ $column }列目を選びました。
better-keeps-win = { $column }列目なら勝てます。
better-keeps-draw = { $column }列目なら引き分けにできます。
better-faster = { $column }列目ならもっと早く勝てます。
better-longer = { $column }列目ならもっと長くねばれます。

try-prompt = { colour }のもっとよい手をさがそう
try-prompt-detail = うすいコマは、対戦で選んだ手です。
try-wrong = その手ではありません
try-right = 正解！
try-right-wins = これで勝ちです。
try-right-win = これなら勝てます。続きを対戦して確かめましょう。
try-right-draw = これなら引き分けです。続きを対戦して守りきりましょう。
try-right-longer = これなら長くねばれて、相手のミスを待てます。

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

## Games

games-empty = 終わった対戦はここに残り、いつでもふり返れます。
play-a-game = 対戦する
result-won = 勝ち
result-lost = 負け
result-player-won = { $name }の勝ち
pairing-computer = { colour }で「{ level }」と対戦
pairing-friends = { $black } 対 { $white }
used-hints = ヒントあり
used-undo = 待ったあり
taken-up = ふり返りからの続き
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
offer-reason = 3回続けて同じ結果でした。
offer-level = 「{ level }」を試す

paste-game = 対戦を貼り付け
paste-prompt = リンク、または「4453」「d1 d2 e1 c1」のような手順
paste-not-a-column = { $number }手目：「{ $character }」という列はありません。列は1～7かa～gで書いてください。
paste-column-full = { $number }手目：{ $column }列目はいっぱいです。
paste-game-over = { $number }手目：対戦はもう終わっています。
paste-wrong-row = { $number }手目：そのコマは{ $written }段目ではなく{ $landing }段目に落ちます。
paste-mixed = { $number }手目：数字、文字、マスの書き方が混ざっていて、数字が列か段かわかりません。書き方を1つにそろえてください。
paste-numbering = { $number }手目：ピリオド付きの数字が、列か手の番号かわかりません。番号を順番どおりに付けるか、ピリオドを外してください。
paste-empty = このテキストには手順がありません。
paste-too-long = テキストが64 KiBを超えていて、対戦の手順としては長すぎます。

## Puzzles

puzzles-loading = パズルを読み込んでいます…
puzzles-unavailable = パズルを読み込めませんでした。接続を確認して、もう一度お試しください。
puzzle-daily = 今日のパズル
puzzle-practice = 練習
puzzle-own = あなたの対戦から
daily-streak =
    { $days ->
        [0] 解いて連続記録を始めよう
       *[other] 連続記録：{ $days }日
    }
practice-skill = あなたのレベル：{ $skill } / 100
practice-count = { $total }問中{ $finished }問完了
own-count =
    { $count ->
        [0] 今はありません
       *[other] 残り{ $count }問
    }
own-note = 対戦をふり返ると、ミスした場面がここに出ます
own-empty = 今はパズルがありません。ふり返りで見のがした手が見つかると、ここにパズルとして登場します。
review-a-game = 対戦をふり返る

puzzle-difficulty = 難易度 { $difficulty } / 100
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
puzzle-theme =
    { $theme ->
        [finish] ラインの完成
        [double] ダブルリーチ
        [stacked] 重ねリーチ
        [forced] 相手を追いこむ手順
       *[parity] 奇数段と偶数段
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
about = バージョン{ $version }。アカウント不要、広告なし、トラッキングなし。

your-data = あなたのデータ
your-data-note = データはこの端末にだけ保存されます。書き出すと、バックアップやほかの端末への引っこしができます。
export = 書き出す
import = 読み込む
import-text = バックアップを貼り付け
import-prompt = 書き出したバックアップのテキスト
exported = 「{ $place }」として保存しました
export-failed = ダウンロードフォルダにもホームフォルダにも保存できませんでした。
imported =
    { $games ->
        [0] 読み込みました。新しい対戦はありませんでした。
       *[other] 読み込みました。新しい対戦は{ $games }件です。
    }
imported-left-round = この端末にも対戦があるため、バックアップ内の途中の対戦は読み込みませんでした。
import-unreadable = ファイルを開けませんでした。
import-too-large = 20 MBを超えていて、バックアップとしては大きすぎます。
import-malformed = 完全なバックアップではありません。途中で切れているか、JSON形式ではありません。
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

## Learn

learn-lessons = レッスン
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
faq-levels-text = 「かんたん」はうっかりが多く、子どもやはじめての人向きです。「ふつう」はコマ4つ先まで読み、3つ並びを見のがしません。「むずかしい」はコマ12個先まで読みますが、強い人なら勝てます。「最強」はすべての手の結果を知っています。動作の遅いスマホでも、強さは変わりません。
faq-two = 1台のスマホで、ふたりで遊べますか？
faq-two-text = はい。「新しい対戦」から「ふたりで対戦」を選び、スマホを交代で使ってください。プレイヤーのカードをタップすると、名前の変更やスコアのリセットができます。

## Lessons. Each step has a task, and a reply to a right and to a wrong move.

step-of = ステップ{ $step }/{ $steps }
lesson-done = レッスンクリア！
lesson-challenge = チャレンジ：「最強」に勝とう
challenge-note = 黒なら勝てます。ヒントも使えます

lesson-rules = ルール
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

lesson-parity = 奇数段と偶数段
lesson-parity-1 = 1・3・5段目は黒に有利です。まだ届かなくても、5段目にリーチを作りましょう。
lesson-parity-1-right = あとは待つだけ。ボードがうまっていくと、そのマスはあなたに回ってきます。
lesson-parity-1-wrong = ラインに3つそろい、残りのマスが5段目になる手をさがしましょう。
lesson-parity-2 = 別の対戦の終盤です。5段目にあなたのリーチがあります。白の安全な手をなくしましょう。
lesson-parity-2-right = 白はリーチの下に落とすしかなく、その上であなたが勝ちます。
lesson-parity-2-wrong = それでは勝てるマスを白に取られます。最後の安全な手を先に使いましょう。
lesson-parity-3 = 2・4・6段目は白に有利です。4段目にリーチを作りましょう。
lesson-parity-3-right = 勝てるのはその手だけ。白に有利な段にリーチができました。
lesson-parity-3-wrong = ラインに3つそろい、残りのマスが4段目になる手をさがしましょう。
