### Tangram in Japanese. This is a model's translation, which no native speaker has checked.
### What a young child reads is in kana and a few first-year kanji, with spaces between phrases. Teachers' and authors'
### screens use ordinary Japanese. Where a term has two forms, the child's comes first.
### puzzle パズル, piece ピース, figure かたち/図形, silhouette シルエット, board ボード, tray トレイ, hint ヒント, level レベル,
### rating むずかしさ/難易度, pack パック, shelf 本棚, library ライブラリ, chapter チャプター, set ピースセット, class クラス,
### pupil 児童, card (to sign in) カード, card (with the figure) おてほん, key キー, code コード, worksheet ワークシート,
### answer key 解答, solution こたえ/解, dock くっつける/スナップ, flip うらがえす/裏返す, turn まわす/回転, outline りんかく/輪郭,
### cell マス, corner かど/頂点, edition 版, leaderboard ランキング, operator 管理者, assign 配布, host ホスト.

## The language itself

language-name = 日本語
language-direction = { "ltr" }

## Numbers, lists and dates

number-decimal-mark = { "." }
number-group-mark = { "," }
number-later-group-digits = { "3" }
number-percent = { $number }%
quoted = 「{ $text }」
list-separator = { "、" }
list-end = { $first }、{ $last }
date-first-weekday = { "7" }
date-short = { $year }年{ date-short-month }{ $day }日
date-day-month = { date-month }{ $day }日
date-short-day-month = { date-short-month }{ $day }日
date-month-year = { $year }年{ date-month }
date-month = { $month }月
date-short-month = { $month }月
date-weekday-initial =
    { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }

## Choosing a language

language-title = ことば
language-automatic = じどう（{ $language }）
crash-no-cause = 原因は不明です

## Words that many screens use

common-cancel = キャンセル
common-close = とじる
common-back = もどる
common-save = 保存
common-delete = 削除
common-undo = もどす
common-redo = やりなおす
common-help = ヘルプ
common-done = OK
level-easy = かんたん
level-medium = ふつう
level-hard = むずかしい
count-pieces = { $count }ピース
count-puzzles = パズル{ $count }こ
count-hints = ヒント{ $count }かい

## The top bar

bar-play = あそぶ
bar-editor = エディター
bar-settings = せってい
bar-home = ホーム
bar-puzzles = パズル
bar-back-to-editor = エディターに戻る
bar-is-playing = { $name }さんの ばん
bar-done = おしまい
bar-name-done = { $name } · おしまい
bar-done-tip = つぎの 人に かわります
bar-change-player = プレイヤーを かえる
bar-stars = ほし{ $count }こ
bar-search = さがす
bar-search-count = { $count }この パズルから さがす
bar-clear-search = さがす ことばを けす
bar-found = みつかった パズル
bar-solved = { $solved }/{ $total } クリア
bar-easy-tip = かたちは ボードの 上に あります
bar-medium-tip = おてほんを みて つくります
bar-hard-tip = おてほんの むきが かわり、ヒントも ありません
bar-fixed-level-tip = レベルは パックで きまっています
bar-time = タイム：{ $time }
bar-resume-at = タイマーを { $time }から うごかす
bar-pause-at = { $time }で とめる
bar-test-play = テストプレイ

## The top bar in the Editor

bar-file-stale = 未保存：ファイルが削除または変更されました
bar-edited = 変更あり
bar-storage-refuses = 未保存：ブラウザーが拒否しました
bar-saved-in = { $category }に保存済み
bar-saved-as = { $file }として保存済み
bar-file = ファイル
bar-not-saved = 未保存
bar-new = 新規
bar-open = 開く
bar-import = 読み込む
bar-save-as = 別名で保存
bar-shelf-tip = 自分のパズルとパックのすべて

## The More menus

menu-more = メニュー
menu-all-puzzles = すべての パズル
menu-open-file = ファイルを開く
menu-packs = パック
menu-host = このパソコンでクラスをホスト
menu-online = みんなで あそぶ
menu-print = 印刷
menu-share = 共有
menu-statistics = きろく
menu-scores = ハイスコア
menu-quit = おわる
menu-show-me = こたえを みる
menu-give-up = あきらめる
menu-dock-pieces = ピースを くっつける
menu-keep-picture = えを のこす
menu-other-pieces = ほかの ピース
menu-next = つぎの パズル
home-ranked = ランクモードは オン

## The Home screen

home-surprise = おたのしみ
home-surprise-tip = その ばで できる あたらしい かたち
home-build-freely = じゆうに つくる
home-build-freely-tip = ピースだけで あそびます
home-continue = つづきから
home-up-next = つぎは これ
home-card = { $heading }：{ $detail }
home-pieces-placed = { $total }ピースの うち { $placed }こ おいたよ
home-placed = { $placed }/{ $total } おいた
home-play-it = あそぶ
home-daily = きょうの パズル
home-new-every-day = まいにち かわる
home-solved-today = きょうは クリア
home-streak = { $count }日 れんぞく
home-calendar = カレンダー
home-calendar-tip = まえの 日の パズルも あります
home-chapter-count = { $solved }/{ $total }
home-chapter-solved = { $chapter }：{ $total }この うち { $solved }こ クリア
home-chapters = チャプター
home-see-all = ぜんぶ みる
home-see-all-of = 「{ $chapter }」を ぜんぶ みる
home-units = さんすうの もんだい
menu-print-or-share = 印刷・共有

## A puzzle's tile

gallery-tile-with-set = { $title }（{ $set }）
gallery-tile-faulty = { $title }、あそべません：{ $fault }
gallery-tile-new = { $title }、まだ
gallery-tile-started = { $title }、とちゅう
gallery-tile-solved = { $title }、{ $levels }で クリア
gallery-tile-started-time = { $title }、とちゅう、タイム { $time }
gallery-tile-solved-time = { $title }、{ $levels }で クリア、タイム { $time }

## Playing a puzzle

play-keep = のこす
play-hint = ヒント
play-start-over = はじめから
play-enlarge = かたちを 大きく みる：{ $title }
play-puzzles = パズル
play-earlier = まえの パズルを みる
play-later = あとの パズルを みる
play-click-tile = えを クリックすると、この パズルで あそべるよ。
play-flip-over = うらがえす
play-one-way = これが こたえの ひとつ。ほしは もらえないから、「もどす」で つづきを やってみよう。
play-mirrored = おしい！ かがみに うつした かたちに なっているよ。
play-overlap = おしい。あかい まるの ところが かさなっているよ。
play-sticks-out = おしい。あかい まるの ところが はみでているよ。
play-gap = おしい。あかい まるの ところに すきまが あるよ。
play-was-shown = こたえを みたので、ほしは もらえないよ。「もどす」か「はじめから」を おしてね。
play-unlike = まだ おてほんと ちがう かたちだよ。
play-free = すきな ものを つくろう。
play-medium = ピースを ぜんぶ つかって、おてほんの かたちを つくろう。
play-hard = おてほんの かたちを つくろう。どの むきでも いいよ。
play-covered = { $percent } うまった
play-paused = ひとやすみ
play-paused-note = タイマーが とまっている あいだ、かたちは みえないよ。
play-resume = つづける
path-new-chapter = つぎは「{ $chapter }」
path-harder = むずかしめ
path-easier = やさしめ
path-next-on-medium = つぎを ふつうで やる
path-next-on-hard = つぎを むずかしいで やる
finale-heading = ぜんぶ クリア！
finale-solved = { $chapter }：ぜんぶ クリア！
finale-stars = ほし{ $total }この うち { $count }こ

## Winning

win-unaided = やったね！
win-solved = できた！
win-edit-again = 編集に戻る
win-play-next = つぎへ
win-another-surprise = つぎの おたのしみ
win-more-puzzles = ほかの パズル
win-see-scores = スコアを みる
win-play-again = もういちど
win-try-medium = ふつうで やる
win-try-hard = むずかしいで やる
win-time = タイムは { $time }、ヒントは なし。
win-time-hints = タイムは { $time }、ヒントは { $count }かい。
win-seen-before = この パズルは ランクモードの そとで みたか、たすけを つかったので、タイムに じゅんいは つかないよ。
win-chapter = 「{ $chapter }」を ぜんぶ クリアしたよ。
win-no-hints = ヒントなしで、じぶんで できたね。
win-new-way = あたらしい つくりかた！
win-last-way = ぜんぶ みつけたね！
win-only-way = つくりかたは これ ひとつだけだよ。
win-all-ways =
    { $count ->
        [2] つくりかたを ふたつとも みつけたよ。
       *[other] { $count }とおりの つくりかたを ぜんぶ みつけたよ。
    }
win-ways-at-least = みつけた つくりかた：{ $found }（ぜんぶで { $count }とおり いじょう）
win-ways-unknown = みつけた つくりかた：{ $found }。まだ あるかも しれないよ。
win-ways-counting = みつけた つくりかた：{ $found }
win-way = つくりかた { $number }
win-more-ways = みつけた つくりかたを もっと みる
win-another-way = べつの つくりかた
play-find-another = まだ みつけていない つくりかたで、かたちを つくろう。
daily-streak = れんぞく
daily-fact = { $name }：{ $value }
daily-copy = けっかを コピー
daily-shared-title = タングラム「きょうの パズル」{ $date }
daily-shared-practice = まえに こたえを みた ことが あります。
daily-shared-late = あとの 日に クリアしました。
measure-switch = はかる
measure-tap = ピースを タップして はかろう。
measure-of-set = セットの { $fraction }
measure-of-figure = かたちの { $fraction }
measure-about-set = セットの およそ { $percent }
measure-about-figure = かたちの およそ { $percent }
measure-whole-sets = { $count }セットぶん
measure-whole-figures = かたち { $count }こぶん
measure-triangles = 小さい さんかく { $count }こぶん
measure-squares = { $count }マスぶん
measure-one-more = もう1つ
measure-put-back = しまう
projector-open = 投影
projector-forward = 1つ進む
projector-back = 1つ戻る
projector-puzzle = パズル { $number }/{ $count }
projector-way = つくりかた { $number }/{ $count }
projector-pieces = { $laid }/{ $count }ピース
projector-searching = ほかの つくりかたを さがしています…

## The board

board-name = ボード
board-place-freely = じゆうに おく
board-place-freely-tip = ピースは くっつかず、おいた ところに とまります。Ctrlを おしながらでも できます。
board-reset-view = がめんを もどす

## What a screen reader says of a piece that has just been moved

board-lifted = もちあげました
board-put-down = おきました
board-pushed-off = ほかの ピースから おしだされました
board-docked = くっつきました
board-fits = ぴったりです
board-turned = まわしました
board-flipped = うらがえしました
board-settled = おさまりました

## The Editor

editor-too-small = エディターには画面が小さすぎます
editor-too-small-note = タブレットなど、700 × 520以上のウィンドウで使えます。作業内容はそのまま残ります。
editor-go-to-play = 「あそぶ」へ
editor-empty = ピースを追加するか描くか、ファイルを読み込んでください。
editor-no-grid = グリッドなし
editor-triangles = 三角形
editor-squares = 正方形
editor-hexagons = 六角形
editor-cell-size = マスの幅
editor-details = 詳細
editor-rules = ルール
editor-analysis = 分析
editor-verifier-settings = 正解判定の設定
editor-instructions = 説明文
editor-grid = グリッド
editor-underlay = 下絵
editor-hide-picture = 画像を隠す
editor-show-picture = 画像を表示
editor-select-more = 追加選択
editor-position = 位置とサイズ
editor-colours = 色
editor-picture-colours = 画像の色を使う
editor-any-colour = 色を指定
editor-may-be-built = 作れる場所と向き
editor-on-medium = 「ふつう」のとき
editor-in-place = 定位置
editor-anywhere = どこでも
editor-any-way-up = 向きも自由
editor-docking-range = { $min }～{ $max }単位
editor-docking-slider = スナップ距離のスライダーです。「ルール」で数値も入力できます。
editor-rules-note = ピースは最大の距離からスナップし、最小の距離以内なら接しているとみなされます。
editor-verifier-note = 正解判定はプレイヤーの図形を調べます。元の図形を「図形の倍率」で拡大し、プレイヤーのピースを「ピースの倍率」で縮小します。
editor-buffer-note = このピクセル数の画像で両者を比べます。しきい値は、回転した図形の向きを合わせるのに、どれだけ外側の頂点を使うかを決めます。
editor-set-note = このピースをセットとして保存すると、新しいパズルに使えます。
editor-start-note = 開始位置は、毎回のゲーム開始時にピースが置かれる場所です。
editor-title = タイトル
editor-category = カテゴリ
editor-author = 作者

## The Editor's page on pieces

editor-piece = ピース{ $number }、{ piece-name.kanji }
editor-select-all = すべて選択
editor-duplicate = 複製
editor-copy = コピー
editor-paste = 貼り付け
editor-merge = 結合
editor-merge-tip = 隣り合うピースを1つにします
editor-across = 横
editor-down = 縦
editor-angle = 角度
editor-scale = 倍率
editor-colour = 色
editor-colour-code = 色 { $code }
colour-scheme =
    { $scheme ->
        [browns] 茶系
        [wood] 木の色
        [whites] 白系
        [greys] グレー系
        [pinks] ピンク系
        [reds] 赤系
        [yellows] 黄系
        [greens] 緑系
        [blues] 青系
       *[bright] カラフル
    }
editor-piece-set = ピースセット
editor-set-named = { $count }ピース：{ $set }
editor-set-unnamed = { $count }ピース：セット名なし
editor-save-set = セットとして保存
editor-edit-start = 開始位置を編集
editor-task = 問題
editor-task-plain = 全部のピースで埋める
editor-term-given = 固定ピース
editor-term-spare = 余分なピース
editor-term-mirror = 線対称に作る
editor-term-ways = 作り方を見つける
editor-task-combined = 複数の条件
editor-give = 固定
editor-given-note = ピースを選んで「固定」を押すと、固定と解除が切り替わります。
editor-make-spare = 余分にする
editor-spare-copy = 複製を余分に追加
editor-spare-piece = 余分：{ piece-name.kanji }
editor-spare-to-board = ボードに置く
editor-add-spare = 余分なピースを追加
editor-rest-of-set = セットの残り全部
editor-use-exactly = ちょうど{ $count }ピース使う
editor-use-exactly-note = オフなら何ピースでも正解です
editor-other-half = 別の半分を固定
editor-mirror-anew = または、固定ピースを反転して作り直す：
editor-mirror-left = 左に反転
editor-mirror-right = 右に反転
editor-mirror-above = 上に反転
editor-mirror-below = 下に反転
editor-ways-to-find = { $count }通り見つける
editor-fewer-ways = 作り方を減らす
editor-more-ways = 作り方を増やす
editor-measures = 面積と角度
editor-measures-note = プレイヤーは面積と角度を見られます

## The Editor's page on rules

editor-flipping = 裏返し
editor-flipping-note = プレイヤーはピースを裏返せます
editor-turning = 回転
editor-turning-note = プレイヤーはピースを回転できます
editor-docking = スナップ
editor-minimum = 最小
editor-maximum = 最大
editor-rotation-units = 1回転のステップ数
editor-solution-scale = 図形の倍率
editor-blocks-scale = ピースの倍率
editor-pixels-across = 横のピクセル数
editor-pixels-down = 縦のピクセル数
editor-threshold = 距離のしきい値
editor-use-defaults = 初期値に戻す
editor-buffer = 正解判定のバッファー
editor-forgiven = オレンジは許容範囲：輪郭で{ $outside }単位、重なりで{ $between }単位。
check-what-players-see = プレイヤーからの見え方
check-rating = 難易度 { $rating }/5
check-ways = 解は{ $count }通り
check-ways-least = 解は{ $count }通り以上
check-ready = 遊べます
check-not-playable = まだ遊べません
check-rated-otherwise = 難易度{ $rating }は手動の設定です。ソルバーの判定は{ $found }です。
check-see-solutions = 解を順に見る
check-chart-note = 各棒は、その数のピースを置いた時点でソルバーが行き詰まった回数です。終盤の行き詰まりが多いほど難しくなります。
check-format = 初代の形式
check-format-note = このファイル形式の元になった旧版で開けるのは、一部のパズルだけです。このアプリではすべて開けます。

## The Editor's checks of a puzzle

check-no-pieces = ピースがまだありません
check-overlap = ピース{ $first }と{ $second }が重なっています
check-overlaps = 重なり{ $count }か所
check-gaps = 最大{ $distance }のすき間やずれ
check-tighten = 詰める
check-parts = { $count }個の部分に分かれています
check-twins = { $titles }と同じ図形です
check-beyond-format = 初代の形式の範囲外：{ $reasons }
check-within-format = 初代の形式の範囲内
check-chart = 置いたピース数別の行き詰まり
check-dead-ends = { $placed }ピース置いた時点の行き詰まり：{ $count }回

## The Editor's tools. Their names stand on narrow buttons.

tool-move = 移動
tool-move-tip = ピースの選択、移動、回転、裏返しをします。
tool-piece = ピース
tool-piece-tip = ピースを描き、頂点を動かし、辺を曲げます。
tool-cut = カット
tool-cut-tip = 線に沿ってピースを切ります。
tool-cells = マス
tool-cells-tip = グリッドのマスを塗ります。
tool-outline = 輪郭
tool-outline-tip = ソルバーで埋めるシルエットを描きます。
tool-sketch = 手描き
tool-sketch-tip = 自由に描いて、その形のパズルから選びます。
tool-add = 追加
tool-add-piece = { piece-name.kanji }を追加

## Advice on the Editor's tools

tool-other-solution = 同じ図形の別の作り方
tool-close-by-touch = 最初の頂点をタップして形を閉じる · 「もどす」で1つ取り消す
tool-close-by-mouse = 最初の頂点をクリックして形を閉じる · Backspaceで1つ取り消す
tool-bend-advice = 小さな点をドラッグして、辺を弧にしたり直線に戻したりします
tool-corner-advice = 頂点はドラッグで移動、隣に重ねると削除、小さな点のドラッグで追加
tool-piece-by-touch = 頂点を順にタップしてピースを描くか、ピースをタップして頂点を編集します
tool-piece-by-mouse = 頂点を順にクリックしてピースを描くか、ピースをクリックして頂点を編集します
tool-outline-by-touch = 頂点を順にタップしてシルエットを描く · 内側を囲むと穴になります
tool-outline-by-mouse = 頂点を順にクリックしてシルエットを描く · 内側を囲むと穴になります
tool-cut-advice = ピースを横切るようにドラッグして切ります
tool-cells-advice = ドラッグでマスを塗る · 塗ったマスから始めると消せます
tool-sketch-advice = 形のまわりを描く · 描き足すと手足や部分が加わります
tool-turn-by-touch = 横の丸いボタンで回転、裏返し
tool-turn-by-mouse = ハンドルで回転 · ダブルクリックで裏返す · Shift+クリックで追加選択
tool-move-by-touch = ピースをドラッグして図形を作ります
tool-move-by-mouse = ピースをドラッグして図形を作る · Shift+ドラッグで複数選択
tool-dock-centred = 辺の中央にスナップ · Ctrlを押しながらで自由に配置
tool-dock-corners = 頂点どうしをスナップ · Ctrlを押しながらで自由に配置
tool-dock-midpoint = 頂点を辺の中点にスナップ · Ctrlを押しながらで自由に配置
tool-dock-edges = 辺どうしをスナップ · Ctrlを押しながらで自由に配置
tool-dock-corner-edge = 頂点を辺にスナップ · Ctrlを押しながらで自由に配置
tool-pushed-out = 離すと押し出されます · Ctrlを押しながらでそのまま配置
tool-placing-freely = 自由に配置中
tool-docking-bands = ピースは青い帯のどこからでもスナップし、オレンジの帯では接しているとみなされます
tool-rub-out = 消す
tool-fill-with-some = 一部のピースで埋める
tool-fill-with-room = 余白を残して埋める

## The buttons of the Editor's tools. Several share a line, so they must be short.

tool-discard = 破棄
tool-remove-picture = 画像を削除
tool-small-dots = 小さな点で
tool-add-corners = 頂点を追加
tool-bend-sides = 辺を曲げる
tool-make-puzzles = パズルにする
tool-make-puzzles-tip = 似た図形を探すか、新しいピースに切り分けます
tool-keep-outline = 輪郭を保存
tool-keep-outline-tip = あとで開けるようファイルにします
tool-remove-outline = 輪郭を削除
tool-close-shape = 形を閉じる
tool-cell-count = { $count }マス
tool-make-piece = ピースにする
tool-make-outline = 輪郭にする
tool-searching = 探索中… { $percent }
tool-area = 面積：ピースの{ "\u000A" }{ $percent }
tool-fill = 埋める
tool-fill-tip = ボード上のピースを使います
tool-match-area = 面積を合わせる
tool-forbid-flipping = 裏返しを禁止
tool-allow-flipping = 裏返しを許可
tool-forbid-turning = 回転を禁止
tool-allow-turning = 回転を許可
tool-previous-solution = 前の解
tool-next-solution = 次の解
tool-solution = 解 { $number }/{ $total }
tool-use-solution = これを使う
tool-use-solution-tip = 今の解と置き換えます

## The names of keys, as a keyboard for the language has them, and of gestures

keys-ctrl = Ctrl
keys-shift = Shift
keys-enter = Enter
keys-space = スペース
keys-escape = Esc
keys-delete = Delete
keys-backspace = Backspace
keys-tab = Tab
keys-page-up = PageUp
keys-page-down = PageDown
keys-arrows = 矢印キー
keys-digits = 1～9
keys-hold-ctrl = Ctrlを押しながら
keys-wheel = ホイール
keys-drag-arrows = ドラッグ、矢印キー
keys-right-drag = 右ドラッグ

## What the keys do. Where a line has several keys, it names their meanings in the same order.

keys-pieces = ピース
keys-pick = ピースを選ぶ
keys-move = 動かす（Shiftで細かく）
keys-turn = 回す（Shiftで細かく）
keys-flip = 裏返す
keys-dock = くっつける
keys-place-freely = 自由に置く
keys-cancel = ドラッグ中止、選択解除
keys-zoom = 拡大・縮小
keys-pan = 画面を動かす（未選択時）
keys-turn-view = 画面を回す
keys-reset-view = 画面を戻す
keys-next-button = 次のボタンへ
keys-pause = 一時停止
keys-onwards = 次、前、次の未クリア
keys-scroll = パズルをスクロール
keys-mirror-move = 全部裏返す、全部動かす
keys-card = おてほんを拡大
keys-back = 戻る
keys-gallery = すべてのパズル、検索
keys-code = パズルのコードをコピー、貼り付け
keys-tools = 移動、ピース、カット、マス
keys-more-tools = 輪郭、手描き
keys-clipboard = すべて選択、コピー、貼り付け、複製
keys-delete-merge = 削除、結合
keys-new-quit = 新規、終了
keys-files = 開く、保存、別名で保存
keys-print = 印刷（「あそぶ」でも）
keys-test-play = テストプレイ、戻る

## Notices, and work that takes a while

notice-more = { $notice }（ほか{ $count }けん）
notice-dismiss = とじる
notice-stop = やめる
notice-busy = { $activity }…
notice-progress = { $activity }… { $percent }
notice-opening = パズルを じゅんびしています
notice-scanning = パズルを よみこんでいます
notice-adding = パズルを追加中
notice-printing = PDFを作成中
notice-packing = パックを作成中
notice-bundling = ゲームとパズルをまとめています
notice-exporting = 結果を書き出し中
notice-backing-up = バックアップを作成中
notice-exporting-all = パズルを書き出し中
notice-qr-code = リンクのQRコード

## Notices about files

msg-more-faults = ほかに{ $count }個のファイルに問題があります。
msg-defaults-used = { $fault }。初期値を使います。
msg-built-in-picture = { $fault }。内蔵の画像を使います。
msg-crash = タングラムの不具合で一部の処理が止まりました（{ $cause }）。データは失われていません。
msg-no-name = さきに なまえを いれてください。
msg-is-folder = { $path }はフォルダーです。ファイル名を付けてください。
msg-no-folder = { $path }はフォルダーではありません。
msg-other-ending = 保存形式は .{ $typed } ではなく .{ $wanted } です。拡張子を変えるか、省いてください。
msg-would-hide = { $name }という内蔵パズルがあります。この名前では、ライブラリでそれと置き換わります。
msg-exists = { $path }はすでにあります。
msg-no-file-dialog = この環境ではファイル選択画面を使えません。パスを入力してください。

## Notices about opening and adding puzzles

msg-unplayable = このパズルは遊べません。{ $fault }
msg-imported = { $title }：{ $remark }。
msg-unfinished = { $title }：{ $remark }。手作業で仕上げてください。
msg-files-added = { $count }個のファイルをライブラリに追加しました。
msg-files-updated = { $count }個のファイルをライブラリに追加しました。{ $titles }の前の版は「最近削除した項目」にあります。
msg-some-added = { $total }個のうち{ $added }個のファイルを追加しました。{ $fault }
msg-category-added = ライブラリのカテゴリ「{ $category }」に追加しました。
msg-puzzle-added = { $title }をライブラリに追加しました。
msg-puzzles-added = { $count }個のパズルをライブラリに追加しました。
msg-pack-added = パック{ $title }をライブラリに追加しました。
msg-pack-known = パック{ $title }はすでにライブラリにあります。
msg-pack-updated = パック{ $title }を新しい版に置き換えました。進み具合はそのままです。
msg-pack-keeping = パック{ $title }を新しい版に置き換えました。変更していたパズル{ $count }個は、自分のパズルに移しました。
msg-pack-outdated = パック{ $title }は、より新しい第{ $edition }版がライブラリにあります。そちらを残します。
msg-pack-deleted = パック{ $title }を削除しました。「最近削除した項目」にあります。
msg-deleted = { $titles }を削除しました。「もどす」か「最近削除した項目」で復元できます。
msg-brought-back = { $titles }を復元しました。
msg-duplicated = { $titles }を作りました。
msg-amended = { $count }個のパズルを変更しました。
msg-earlier-version = これは当時の{ $title }です。このバージョンはライブラリにありません。
msg-some-amended = { $total }個のうち{ $done }個が完了しました。残りは元のままです。{ $fault }
msg-no-code = クリップボードにリンクもパズルのコードもありません。コードは「tangram1:」で始まります。
msg-bad-code = 貼り付けたパズルを開けません：{ $cause }。
msg-no-pieces = クリップボードにピースがありません：{ $cause }。

## Notices about saving and handing out

msg-saved = { $file }を保存しました
msg-saved-in-library = { $file }をライブラリに保存しました。「あそぶ」ですぐに遊べます。
msg-saved-not-playable = 保存しましたが、まだ遊べません：{ $cause }。
msg-saved-in-part = ピースを保存しました。埋めていない輪郭や描きかけの形は、ファイルに含まれません。
msg-nothing-to-save = 保存するものがありません。先にピースを追加してください。
msg-changed-outside = { $file }は、ここで開いたあとに外部で変更されました。
msg-no-draft = { $fault }。下書きが残らないため、こまめに保存してください。
msg-set-exists = { $title }というセットはすでにあります。
msg-set-saved = セット{ $title }を保存しました。今後は「新規」で選べます。
msg-bad-start = この配置は開始位置にできません：{ $cause }。
msg-start-saved = start.xmlを保存しました。このピースのパズルは今後この配置で始まります。
msg-wrote = { $file }を保存しました。
msg-downloaded = { $file }をブラウザーに渡しました。ダウンロードされたか確かめ、確認が出たら「保存」を選んでください。
msg-exported = { $file }を書き出しました。
msg-none-easier = これらのパズルでは、これ以上ピースを固定できません。
msg-many-exported = { $count }個のパズルを{ $path }に書き出しました。
msg-code-copied = { $title }のコードをコピーしました。メッセージやタングラムに貼り付けてください。
msg-true-size = { $saved }実際のサイズで印刷してください。
msg-printed-gaps = { $saved }ただし、{ $omissions }。
msg-packed = { $saved }パズルと同じように開けます。自分のパックにも追加しました。
msg-page-saved = { $saved }どのブラウザーでも、ネットワークなしで遊べます。
msg-scorm-saved = { $saved }展開せずに、SCORMパッケージとしてアップロードしてください。
msg-iframe-copied = iframeをコピーしました。ページのHTMLに貼り付けてください。
msg-link-copied = リンクをコピーしました。
msg-result-copied = けっかを コピーしました。メッセージに はりつけてね。
msg-bad-link = このリンクは開けません：{ $cause }。
msg-backed-up = { $saved }どこのタングラムで開いても、そこにあるデータに追加されます。
msg-restored = バックアップを復元しました。上書きしたものはありません。新しいパズル：{ $puzzles }個、新しいクリア：{ $wins }回。
msg-restored-apart = バックアップのプレイヤーと同じ名前の人がいます。区別するため、バックアップ側の名前を{ $names }にしました。
msg-boards-left-out = 同じパズルをここでも始めているため、バックアップの途中のボード{ $count }個は復元しませんでした。
msg-files-set-aside = 自分のファイルがあるため、バックアップの次のファイルは使っていません：{ $files }。同じ場所に置いてあります。
msg-storage-full = ブラウザーの容量がいっぱいで、データを保存できません。このまま遊べます。バックアップは「せってい」で作れます。
msg-storage-refused = ブラウザーが拒否したため、データを保存できません。このまま遊べます。バックアップは「せってい」で作れます。
msg-stars-not-kept = この ブラウザーでは、ページを とじると ほしが きえます。このまま あそべます。
msg-not-reported = けっかが コースに とどいていません。このまま あそべます。うごかす たびに おくりなおします。
msg-bad-bookmark = コースに ある まえの きろくが よめないので、パズルは はじめからに なります。
msg-not-fetched = この機能は、初めて使うときにダウンロードが必要です。ネットワークを確認するか、ページを再読み込みしてください。

## Notices in Play

msg-not-saved = { $fault }。このまま あそべます。うごかす たびに ほぞんしなおします。
msg-not-shared = { $fault }。スコアは のこっていて、あとで おくられます。
msg-player-removed = プレイヤー { $name }と その きろくを けしました。
msg-daily-not-out = { $date }の パズルは まだ ありません。きょうの パズルを どうぞ。
msg-surprise-repeats = この むずかしさで みつかる かたちは ぜんぶ でたので、まえと おなじ かたちです。
msg-player-exists = { $name }という プレイヤーは もう います。
msg-false-score = { $name }：ピースが図形どおりに並んでいません
msg-scores-exported = 結果を{ $file }に書き出しました。
msg-some-exported = { $file }：結果を{ $written }件書き出しました。検証できなかった{ $refused }件は除きました。
msg-misplaced = ぴったりモード：はみでたり かさなったり しないように おいてね。
msg-started-over = ピースを トレイに もどしたよ。「もどす」で さっきの かたちに なるよ。
msg-jammed = ぶつかる ピース：ここは せまいよ。さきに ひろい ところへ うごかしてね。

## Notices about classes and servers

msg-unreachable = サーバーに接続できません（{ $cause }）。
msg-no-server = このアドレスにタングラムのサーバーはありません。
msg-old-server = サーバーのタングラムが古いバージョンです。先に管理者による更新が必要です。
msg-not-hosted = このパソコンではクラスをホストできません：{ $cause }。
msg-hosting-stopped = クラスのホストを停止しました。児童はそのまま遊べて、結果は次回届きます。
msg-no-address = 先にサーバーのアドレスを入力するか、リンク全体を貼り付けてください。
msg-bad-address = アドレスの形式が違います。例：example.org、192.168.1.20:8080
msg-no-class-code = さきに コードを いれてね。
msg-joined = { $name }さん、{ $class }に はいりました。
msg-on-leaderboards = 「{ $name }」で ランキングに さんかしています。じゅんいを つけるには、「せってい」で「ランクモード」を オンに してね。
msg-left-class = この たんまつでは { $class }から ぬけました。ほしは のこります。
msg-left-server = この たんまつは サーバーから ログアウトしました。ほしは のこります。
msg-left-leaderboards = この たんまつでは ランキングから ぬけました。ほしは のこります。
msg-signed-out = { $name }さんは この たんまつから ログアウトしました。
msg-still-signed-in = { $name }さんは まだ クラスか ランキングに はいっています。{ $name }さんに かわって、「みんなで あそぶ」で さきに ぬけてください。
msg-not-let-in = はいれませんでした。先生に きいてから、もういちど やってみてね。
msg-no-key = キーは32文字の英数字です。保存または印刷したページに書かれています。
msg-wrong-key = このキーのクラスはありません。キーが更新されたか、入力が間違っている可能性があります。
msg-bad-pin = PINは{ $count }桁以上の数字です。
msg-pupils-added = 児童を{ $count }人追加しました。
msg-some-pupils-added = 児童を{ $count }人追加しました。次の名前はすでにあります。2人目には名字の頭文字などを付けてください：{ $names }。
msg-cards-voided = カード{ $count }枚を無効にしました。新しく印刷してください。
msg-result-refused = サーバーが うけとらなかった けっかは、ここに のこります。{ $reason }
msg-not-assigned = { $title }をクラスに配布できませんでした。{ $reason }
msg-published = { $title }を送信しました。承認されると公開されます。
msg-erased = { $name }をサーバーから削除しました。

## Notices in the Editor

msg-bad-value = { $field }：{ $rule }。
msg-not-yet-playable = まだ遊べません：{ $cause }。
msg-too-many-pieces = パズルのピースは{ $count }個までです。
msg-too-many-corners = ピースの頂点は{ $count }個までです。
msg-long-shape = 形の頂点は{ $count }個までです。
msg-long-outline = 輪郭の頂点は{ $count }個までです。
msg-flat = その形では面積がほとんどなくなります。
msg-crossing = その形では線どうしが交差または接触します。
msg-crossing-edge = その辺は、形の輪郭と交差または接触します。
msg-sliver = その切り方では、面積がほとんどない切れ端ができます。
msg-nothing-cut = ピースを横切るようにドラッグして切ってください。
msg-nothing-to-merge = 結合するには、隣り合うピースを2つ以上選んでください。
msg-merge-overlaps = 重なっているピースは結合できません。
msg-merge-at-point = これらのピースは点でしか接していないか、穴を囲んでいます。
msg-merge-hole = これらのピースは穴を囲んでいます。穴のあるピースは作れません。
msg-merge-apart = 結合できるのは、辺で接しているピースだけです。
msg-cells-apart = マスがつながっていません。ピースのマスは辺どうしでつなげてください。
msg-cells-hole = これらのマスは穴を囲んでいます。穴のあるピースは作れません。
msg-no-flipping = この パズルでは、ピースを うらがえせません。
msg-no-turning = この パズルでは まわせません。うごかすか、うらがえすだけです。
msg-only-sliding = この パズルでは まわしたり うらがえしたり できません。うごかすだけです。
msg-no-cells = 「空きを残して」は、ピースと輪郭が同じマスでできている場合にだけ使えます。
msg-board-guessed = この盤面について：{ $remarks }。
msg-cells-guessed = 盤面の記号1つを、全ピースに共通する最大のマスとみなしました。ピースは合計{ $count }マスです。
msg-shape-changed = この画像について：{ $remarks }。
msg-nothing-left-to-place = プレイヤーが置くピースが1つ以上必要です。
msg-nothing-left-in-figure = 図形にはピースが1つ以上必要です。
msg-no-other-half = この図形には、ほかに固定できる半分がありません。
msg-only-one-way = 解は1通りしか見つかりませんでした。固定ピースを減らすか、余分なピースを加えると、増えることがあります。
msg-task-not-saved = 問題は保存されていません：{ $cause }。
msg-no-grid = 「マス」ツールにはグリッドが必要です。
msg-tool-busy = 先に作りかけのものを仕上げるか、Escで取り消してください。
msg-filled-with-some = { $all }ピースのうち{ $used }ピースで埋めました。残りは「もどす」で復元できます。
msg-unfillable = この輪郭は埋められません：{ $cause }。
msg-gave-up = ソルバーは探索を打ち切りました。解は見つからず、解がないことも証明できませんでした。
msg-no-figure-in = { $file }は、そのままではこのピースの図形になりません。
msg-no-shape = この文字は形になりません：{ $cause }。
msg-pictures-left-out = { $count }個のファイルを除外しました。{ $cause }
msg-no-title = 先にタイトルを入力してください。
msg-no-offer = このピースでは整った図形が見つかりませんでした。別のセットを試すか、形を切り分けてください。
msg-no-other-offer = ほかに整った図形は見つかりませんでした。
msg-uncuttable = そのようには切り分けられません：{ $cause }。
msg-outline-kept = { $saved }開くと輪郭の続きから作業できます。

## Parts of notices

msg-remark-separator = { "。" }
msg-pack-with-rules = { $title }（{ $rules }）
msg-titles-and-more = { $titles }ほか{ $count }件
msg-server-status = ステータス{ $code }

## The names of pieces

-triangle = さんかく
-square = ましかく
-rectangle = ながしかく
-rhombus = ひしがた
-parallelogram = ななめの しかく
-pentomino = ペントミノ
-round-piece = まるい ピース
-piece = ピース
piece-gender = { "none" }
piece-form =
    { $piece-form ->
        [triangle] { -triangle }
        [square] { -square }
        [rectangle] { -rectangle }
        [rhombus] { -rhombus }
        [parallelogram] { -parallelogram }
        [pentomino] { $piece-letter }の { -pentomino }
        [round]
            { $piece-corners ->
                [0] { -round-piece }
               *[other] かど{ $piece-corners }この { -round-piece }
            }
       *[polygon] かど{ $piece-corners }この { -piece }
    }
    .kanji =
        { $piece-form ->
            [triangle] 三角形
            [square] 正方形
            [rectangle] 長方形
            [rhombus] ひし形
            [parallelogram] 平行四辺形
            [pentomino] { $piece-letter }ペントミノ
            [round]
                { $piece-corners ->
                    [0] 丸いピース
                   *[other] 頂点{ $piece-corners }個の丸いピース
                }
           *[polygon] { $piece-corners }角形のピース
        }
piece-name =
    { $piece-size ->
        [small] 小さい { piece-form }
        [medium] 中くらいの { piece-form }
        [large] 大きい { piece-form }
       *[none] { piece-form }
    }
    .kanji =
        { $piece-size ->
            [small] { piece-form.kanji }（小）
            [medium] { piece-form.kanji }（中）
            [large] { piece-form.kanji }（大）
           *[none] { piece-form.kanji }
        }

## Hints

hint-move-aside = { piece-name }が じゃまに なっているよ。いったん どかそう。
hint-leave-out = { piece-name }を どかそう。この つくりかたでは つかわないよ。
hint-flip-and-lay = { piece-name }を うらがえして、ここに おこう。
hint-turn-and-lay = { piece-name }を まわして、ここに おこう。
hint-lay-here = { piece-name }を ここに おこう。
hint-flip-in-place = { piece-name }の ばしょは あっているよ。うらがえしてみよう。
hint-turn-in-place = { piece-name }の ばしょは あっているよ。まわしてみよう。
hint-move-a-little = { piece-name }は あと すこし。ちょっと うごかそう。
hint-cannot-stay = { piece-name }は そこでは ないよ。うごかそう。
hint-try-moving = { piece-name }が そこに あると、つづきが みつからないよ。うごかしてみよう。
hint-take-and-flip = つぎは { piece-name }。うらがえして つかうよ。
hint-take-and-turn = つぎは { piece-name }。まわして つかうよ。
hint-take-and-move = つぎは { piece-name }。まわさずに、そのまま うごかそう。
hint-searching = つづきを かんがえているよ…
hint-push-together = あと ほんの すこし。ピースを ぴったり くっつけよう。

## What the first lessons say

lesson-drag-each = ピースを ひとつずつ かたちの 上に うごかそう。
lesson-drag-turned = むきが あったね。そこへ うごかそう。
lesson-drag-flipped = これで ぴったり。そこへ うごかそう。
lesson-small-triangles = 小さい さんかく 2つで、ましかくが できるよ。
lesson-large-triangles = 大きい さんかく 2つで、もっと 大きい さんかくが できるよ。
lesson-hole = あなは あけたまま、まわりに ならべよう。
lesson-mid-edge = ピースは、ふちの まんなかにも くっつくよ。
lesson-large-first = せんが ないときは、大きい さんかくの ばしょから さがそう。
lesson-tap-mirrored = にているけれど、かがみに うつした かたちだよ。タップしてみよう。
lesson-tap-to-turn = この ピースは まわして つかうよ。タップしてみよう。
lesson-tap-mirror = かがみを タップして、うらがえそう。
lesson-tap-arrow = おなじ むきに なるまで、やじるしを タップしよう。

## The pieces for screen readers

piece-numbered = ピース{ $number }、{ piece-name }
piece-pose = よこ{ $x }、たて{ $y }、むき{ $degrees }ど
piece-pose-flipped = よこ{ $x }、たて{ $y }、むき{ $degrees }ど、うらがえし
piece-nudge-left = ピースを すこし 左へ
piece-nudge-right = ピースを すこし 右へ
piece-nudge-up = ピースを すこし 上へ
piece-nudge-down = ピースを すこし 下へ
piece-dock = ピースを くっつける
piece-turn = ピースを まわす
piece-flip = ピースを うらがえす

## The Editor's report on a figure

app-concave-pieces = 凸形でないピースが{ $count }個あります
app-start-count = start.xmlのピースが{ $count }個ではなく{ $start_count }個です

## Names for things that have none of their own

app-untitled = 無題
app-recovered = 復元したパズル
app-pasted-puzzle = 貼り付けたパズル
app-first-player = プレイヤー1
app-guest = ゲスト
app-the-server = サーバー
app-the-leaderboards = ランキング
app-file-count = { $count }個のファイル
app-file-page = { $file }（{ $number }ページ）

## Suggested file names

app-name-edition = { $title } 第{ $number }版
app-name-outline = 輪郭
app-name-cards = { $class } カード
app-name-key = { $class } キー
app-name-results = タングラム-結果

## The web page around the app

page-description = タングラムなどのシルエットパズルを、遊んで、作って、印刷して、共有できます。
page-canvas = タングラム。F1でキー操作の一覧を開きます。
page-loading = よみこんでいます
page-start-again = もういちど ひらく
page-site-needs = タングラムにはJavaScriptと2023年以降のブラウザーが必要です。ウェブサイトから開いてください。
page-bundle-needs = タングラムにはJavaScriptと2023年以降のブラウザーが必要です。プレビュー表示の場合は、ファイルを保存してブラウザーで開いてください。
page-not-loaded = タングラムを読み込めませんでした。ネットワークを確認するか、新しいブラウザーをお試しください。
page-not-started = このページを開始できませんでした。ファイルを入手し直すか、新しいブラウザーをお試しください。
page-no-webgl = タングラムの描画にはWebGLが必要ですが、このブラウザーでは未対応か無効です。別のブラウザーをお試しください。
page-crashed = 不具合でタングラムが停止しました。最後の操作までの内容は残っています。
page-picture-lost = メモリ不足などのため、ブラウザーが表示を消しました。最後の操作までの内容は残っています。
page-no-network = ネットワークがありません
page-copy-this = これをコピーしてください：
page-paste-here = リンクかコードを貼り付けてください：
page-typing-in = 入力中：
page-camera = 写真を撮る
page-camera-waiting = カメラを準備中…
page-camera-guidance = 明るい場所で紙を平らにして、図形が写るようにしてください。
page-no-camera = このページで使えるカメラがありません。別の方法で撮影し、そのファイルを選んでください。
page-camera-take = 撮影
page-cancel = キャンセル
page-photo-name = 写真

## The app in a browser

page-title = タングラム
browser-title-editor = エディター – タングラム
browser-title-puzzle = { $title } – タングラム
browser-bundle-pack = このページのパック
browser-no-language = { $language }を取得できませんでした。ネットワークにつながったら再試行します。

## The titles of dialogs

dialog-unsaved = 変更を保存しますか？
dialog-changed = ファイルが変更されています
dialog-draft = 未保存の作業があります
dialog-name-set = ピースセットの名前
dialog-name-figure = パズルにして のこす
dialog-help = あそびかた
dialog-calendar = まいにちの パズル
dialog-free-pieces = どの ピースに する？
dialog-players = だれが あそぶ？
dialog-finishing = 終了の準備中
dialog-figures = 図形を選ぶ
dialog-class = クラスの進み具合
dialog-packs = 自分のパック
dialog-deleted = 最近削除した項目
dialog-sitting = 画像からパズルを作る
dialog-offers = 形からパズルを作る
dialog-new = 新しいパズル
dialog-surprise = むずかしさは どうする？
dialog-keys = キーとジェスチャー
dialog-settings = せってい
dialog-scores = ハイスコア
dialog-statistics = じぶんの きろく
dialog-licences = ライセンス
dialog-open = パズルを開く
dialog-import = 図形を読み込む
dialog-pictures = 画像を選ぶ
dialog-keep-outline = 輪郭を保存
dialog-backup = バックアップを保存
dialog-restore = バックアップを復元
dialog-save = パズルを保存
dialog-export-file = ファイルに書き出す
dialog-export-folder = 新しいフォルダーに書き出す
dialog-print = ワークシートを保存
dialog-save-pack = パックに名前を付けて保存
dialog-save-page = ウェブページを保存
dialog-save-scorm = SCORMパッケージを保存
dialog-add-pack = ファイルからパックを追加
dialog-export-scores = 結果を書き出す
dialog-export-class = クラスを書き出す
dialog-save-cards = カードを保存
dialog-save-key = キーを保存
dialog-shared-folder = フォルダーでスコアを共有

## Settings

settings-playing = あそびかた
settings-little = ちびっこモード
settings-little-tip = おく ばしょに いろが つき、まわさず、もじも よまずに あそべます
settings-time = タイマー
settings-time-tip = タイムが でて、かかった じかんで パズルの えに いろが つきます
settings-ranked = ランクモード
settings-ranked-tip = タイムが ハイスコアに のるので、かたちは タイマーが うごいている あいだだけ みえます。
settings-lines = ピースの せん
settings-lines-tip = かたちに さかいめが でます（「むずかしい」いがい）
settings-solid = ぶつかる ピース
settings-solid-tip = ピースどうしが ぶつかり、ふちに そって すべります
settings-strict = ぴったりモード
settings-strict-tip = 「かんたん」では、あう ピースだけ おけます
settings-sound = おと
settings-silent = なし
settings-soft = 小さい
settings-usual = ふつう
settings-loud = 大きい
settings-looks = みため
settings-safe = みわけやすい いろ
settings-safe-tip = しきかくに はいりょした いろに します
settings-marks = ピースの しるし
settings-marks-tip = ピースに ばんごうが つきます
settings-motion = うごきを へらす
settings-motion-tip = アニメーションや かみふぶきを なくします
settings-theme = テーマ
settings-system = じどう
settings-light = ライト
settings-dark = ダーク
settings-backup = バックアップを作る
settings-backup-tip = すべてのパズルとプレイヤーを1つのファイルに
settings-restore = 復元する
settings-restore-tip = 別のブラウザーやパソコンからも復元できます

## Players

players-note = きろく、スコア、せっていは プレイヤーごとに のこります。
players-name = なまえ
dialog-name-hint = なまえ
players-add = プレイヤーを ふやす
players-rename = なまえを かえる
players-keep = のこす
players-former = { $name }（もと { $class }）
players-remove = { $name }を けす
players-confirm = { $name }と その きろくを けす

## How to play

help-rules = ルール
help-goal = ピースを ぜんぶ つかって かたちを つくろう。かさねては だめ。かたちが できれば、どんな ならべかたでも クリアだよ。
help-easy = 「かんたん」では、ボードの かたちの 上に ピースを ならべるよ。
help-medium = 「ふつう」では、おてほんと おなじ むきで、すきな ばしょに つくるよ。
help-hard = 「むずかしい」では、おてほんの むきが かわり、ヒントも ないよ。
help-stars-easier = クリアすると、その レベルと、それより かんたんな レベルの ほしが もらえるよ。ヒントを つかっても だいじょうぶ。
help-ranked = ランクモードでは、ヒントが すくない じゅん、つぎに はやい じゅんで スコアが ならぶよ。
help-pieces = ピースの うごかしかた
help-drag = ピースは ドラッグで うごくよ。うすい かげが でた ところに くっつくよ。
help-turn = ピースを タップしてから やじるしを タップすると まわるよ。やじるしの ドラッグ、ホイール、ゆび 2ほんでも まわせるよ。
help-flip = かがみを タップするか、ピースを 2かい タップすると うらがえるよ。
help-box = ピースを しかくく かこむと、まとめて うごかしたり、まわしたり、うらがえしたり できるよ。
help-zoom = ゆび 2ほんで ひろげるか、なにも ない ところで ホイールを まわすと 大きく なるよ。その あと ボードを ドラッグで うごかせるよ。
help-hint = ヒントは つかう ピースを おしえてくれるよ。2かいめは ばしょも わかるよ。
help-keys = キーそうさ

## The calendar of daily puzzles

calendar-before = まえの 月
calendar-after = つぎの 月
calendar-solved = { $date }、クリア
calendar-note = 月よう日から 日よう日へ、だんだん むずかしく なるよ。できなかった 日の パズルも あとから あそべるよ。
calendar-weekday =
    { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }

## Short questions

ask-unsaved = 「{ $title }」に未保存の変更があります。
ask-save-first = 保存する
ask-dont-save = 保存しない
ask-changed = { $name }は、ここで開いたあとに外部で書き換えられました。
ask-save-copy = コピーを保存
ask-replace = 上書き
ask-finishing = ファイルの書き込みが終わりしだい、タングラムを終了します。
ask-quit = 待たずに終了
ask-dont-quit = 終了しない
ask-untitled = 無題
ask-draft = 前回の終了時に、「{ $title }」（{ $count }ピース）がエディターで開かれていました。
ask-recover = 続ける
ask-next-time = 次回に確認
ask-discard = 破棄
ask-from-shape = 形から始めて、パズルの候補を選ぶ：
ask-sketch = 手描き
ask-letters = 文字
ask-pictures = 画像
ask-resume-sitting = 画像{ $number }/{ $count }から続ける
ask-from-pieces = ピースから始める：
ask-empty-board = 空のボード
ask-any-rating = どれでも
ask-why-name = けっかは この なまえで のこるので、だれの ものか 先生に わかります。
ask-new-name = あたらしい なまえ
ask-use-name = この なまえに する
ask-not-now = あとで
ask-surprise = あたらしい かたちを つくるよ。1が かんたんで、5が むずかしいよ。
ask-surprise-fewer = { ask-surprise }ピースを へらすと かんたんに なるよ。
ask-all-pieces = { $count }ピース ぜんぶ

## Asking for a file or a folder

path-file = ファイル
path-folder = フォルダー
path-browse = 参照
path-choose = ファイルを選ぶ
path-choose-files = ファイルを選ぶ
path-choose-folder = フォルダーを選ぶ
path-photo = 写真を撮る
path-trace-classic = トレース用：きほんのタングラム
path-trace-with = トレース用：{ $set }
path-back = { $name }の図形に戻る
path-in-play = 「あそぶ」のパズル：{ $title }
path-hint-link = リンク、コード、タイトルの一部
path-hint-open = ファイル、コード、タイトルの一部
path-hint-import = 図形のファイル、紙面の画像、フォルダー
path-hint-pictures = 画像、SVGの図、またはそのフォルダー
path-hint-shared = 全員が書き込めるフォルダー
path-hint-pack = パック（拡張子 .zip）
path-hint-backup = 拡張子が .backup のファイル
path-hint-save = 名前またはフルパス
path-open = 開く
path-save = 保存
path-download = ダウンロード
path-import = 読み込む
path-use = 使う
path-use-folder = このフォルダーを使う
path-add = 追加
path-restore = 復元
path-export = 書き出す
path-note-import = SVG、Overmarsの .tan、gTansの .figures、またはトレースする画像やPDF。
path-note-shape = アイコン、影、絵など、無地の背景に1つだけあるものが最適です。
path-note-folder = この名前の新しいフォルダーに保存します。すでにある場合は、その中に新しく作ります。
path-note-restore = パズルとプレイヤーを今のデータに追加します。上書きはしません。
path-note-library = またはライブラリのパズル：
path-note-open = 読み込めるファイル、最近のファイル、ライブラリのパズル：
path-note-pack = パックは拡張子が .zip のファイルです。このページにドロップしても追加できます。
path-note-save = このブラウザー内のライブラリに保存されます。

## Best results

scores-everyone = みんな
scores-browser = この ブラウザー
scores-computer = この パソコン
scores-reading = スコアを よみこんでいます…
scores-asking = サーバーに きいています…
scores-order = ヒントが すくない じゅん、つぎに はやい じゅんです。
scores-order-shared = ヒントが すくない じゅん、つぎに はやい じゅんです。共有先：{ $folder }
scores-order-alone = ヒントが すくない じゅん、つぎに はやい じゅんです。共有フォルダーを使うと、クラスや家族で1つの表にできます。
scores-order-server = ヒントが すくない じゅん、つぎに ランクモードで はやい じゅんです。サーバーの タイマーは とめられません。
scores-share = フォルダーで共有
scores-stop-sharing = 共有をやめる
scores-statistics = じぶんの きろく
scores-export = CSVに書き出す
scores-join = ランキングに さんか
scores-player = なまえ
scores-time = タイム
scores-hints = ヒント
scores-date = 日づけ
scores-unranked = ランクがい
scores-nobody = この レベルは まだ だれも クリアしていません。
scores-on-easy = かんたん
scores-on-medium = ふつう
scores-on-hard = むずかしい
scores-left-out = { $count }件の結果を除きました。{ $cause }

## Statistics

stats-puzzles = できた パズル
stats-wins = クリアの かず
stats-time = かかった じかん
stats-hints = ヒントの かず
stats-by-day = まいにちの クリア
stats-by-rating = むずかしさごとの タイム（ちゅうおうち）
stats-rating-bar = むずかしさ{ $rating }：{ $time }
stats-day-bar = { $date }：{ $count }かい クリア
stats-chart = グラフ：{ $title }

## A class's progress

class-nobody = まだ誰も始めていません。
class-from-folder = このパソコンのプレイヤーと{ $folder }の結果を随時反映します
class-from-browser = このブラウザーのプレイヤーです。
class-from-computer = このパソコンのプレイヤーです。ほかの人も見るには、各パソコンに同じ共有フォルダーを設定してください。
class-other-folder = 別のフォルダー
class-reading = 結果を読み込み中…
class-stale = 最新ではない可能性があります。{ $cause }
class-stuck-note = 「つまずき」は、未クリアのまま5分たつか、ヒント3回か「こたえを みる」を使った状態です。
class-pick-mark = 印を選ぶと、そのボードを見られます。
class-board-title = { $name }：{ $title }
class-board = { $name }のボード：{ $title }
class-cell = { $name }、{ $title }：{ $mark }
class-started = 途中、{ $time }、ヒント{ $count }回
class-stuck = つまずき、{ $time }、ヒント{ $count }回
class-solved = クリア、{ $time }、ヒント{ $count }回
class-mark-level =
    { $level ->
        [easy] { $mark }（かんたん）
        [medium] { $mark }（ふつう）
       *[hard] { $mark }（むずかしい）
    }
class-ways = { $found }/{ $count }通り
class-solved-count = { $count }/{ $total } クリア
class-left-out = { $count }件の記録を除きました。{ $cause }

## Packs

pack-none = パックは、複数のパズルをまとめたファイルです。ここに追加すると遊べます。
pack-add = パック追加
pack-paste = コード貼付
pack-make = パック作成
pack-by = 作：{ $author }
pack-edition = 第{ $number }版
pack-play = { $title }で遊ぶ
pack-class = { $title }のクラスの進み具合を見る
pack-edit = { $title }を編集
pack-remove = { $title }を削除

## Recently deleted

deleted-reading = 読み込み中…
deleted-none = 何もありません。削除したパズルやパックは、復元するまでここに残ります。
deleted-note = 新しい順です。復元しても上書きはされず、進み具合も残っています。
deleted-restore = 復元
deleted-restore-one = { $title }を復元
deleted-puzzle = パズル
deleted-unreadable = 読み込めないファイル
deleted-pack = パック（パズル{ $count }個）
deleted-edition = パック（パズル{ $count }個） · 第{ $number }版

## Exporting

export-download = パズル{ $count }個をダウンロード
export-confirm = パズル{ $count }個を書き出す
export-untitled = パズル
export-on-sheet = { $title }（{ $width } × { $height } mmの板）
export-preview = プレビュー
export-before = 前のパズル
export-after = 次のパズル
export-cut = カット用
export-xml-note = パズル本体とBMP画像です。タングラムと旧版のゲームで使えます。
export-png-note = 文書やスライドに使える画像です。
export-svg-note = どの大きさでも鮮明な図です。シルエットなら答えはわかりません。
export-cut-note = レーザーカッター用の線（ミリ単位）です。サイズは、ピースで作る正方形の大きさです。
export-loses-terms = このファイルは問題として開き直せません。XMLなら問題の条件も残ります。
export-pieces = ピースを表示
export-pieces-tip = シルエットではなく、色分けします
export-clear = 背景なし
export-clear-tip = 図形のまわりを透明にします
export-pixels = 画素数
export-format = 形式
export-size = サイズ
export-kerf = 切り幅
export-as-svg = SVG形式
export-as-dxf = DXF形式
export-tray = トレイ
export-tray-tip = 図形を収める枠と、その底板

## The figures that were found in a file

found-count = { $name }に図形が{ $count }個あります。
found-unsure = 「?」の付いたものは、採用した場合にだけ追加されます。
found-unfit = 赤い{ $count }個は追加されません。手作業で仕上げられます。
found-unread = { $count }個は読み込めませんでした。{ $cause }
found-remark = 図形{ $number }：{ $remark }。
found-tile = { $title }、{ $remark }
found-accept = 図形{ $number }を採用
found-add = パズル{ $count }個をライブラリに追加
found-advice = 間違いがあれば、形か図形の番号を選んでください。
found-merge = 1つの図形にする
found-leave-out = 除外
dialog-page-before = 前のページ
found-next-page = 次のページ
found-page = { $number }/{ $total }：{ $title }
found-loose-shape = 形{ $number }、除外
found-shape = 形{ $number }、図形{ $figure }の一部
found-choose-figure = 図形{ $number }の形を選ぶ
found-left-out = 破線の形{ $count }個は除外されています。形を選ぶと組み直せます。
found-chosen = 形を{ $count }個選択中。

## The puzzles that are offered for a shape

offers-alike = 似た図形
offers-cut = 切り分ける
offers-fewer = ピースを減らす
offers-more-pieces = ピースを増やす
offers-own-pieces = 自分のピース
offers-two-sets = タングラム2組
offers-picture = 画像
offers-picture-tip = ここにドロップもできます
offers-letters = 文字
offers-letters-hint = または文字を入力
offers-searching = 探索中…
offers-start = 文字や短い単語を入力するか、画像を選んでください。
offers-cut-note = どれも元の形を新しいピースに切り分けたものです。難易度は1（易）から5（難）です。
offers-pick = 気に入ったものを選んでください。
offers-pick-and-pin = 1つ選んでください。拡大表示でピースをクリックして固定すると、残りを探し直せます。
offers-rating = 難易度{ $rating }
offers-of-two-sets = 2組
offers-number = 候補{ $number }
offers-tile = 候補{ $number }、{ $merit }
offers-pin = { piece-name.kanji }を固定
offers-earlier = 前の候補
offers-again = 探し直す
offers-more = もっと
offers-reshape = 形を変える
offers-trace = 手動でトレース
offers-play = これで遊ぶ
offers-use = これを使う
offers-picture-colours = 画像の色
offers-title = タイトル
offers-category = カテゴリ
offers-turn = { $number }/{ $count }
offers-skip = スキップ
offers-next = 次へ
offers-saved-already = この画像のパズルは保存済みです。別のものを選ぶと置き換わります。
offers-adjust = エディターで調整
offers-save = これを保存
offers-save-and-go-on = 保存して次へ
offers-save-last = 保存して完了
offers-save-and-sketch = 保存して次を描く
offers-use-shape = この形を使う
offers-other-picture = 別の画像
offers-part = 部分{ $number }
offers-enclosed = 囲まれた領域{ $number }
offers-tap-region = 濃い部分が形になります。領域をタップして追加・除外できます。
offers-click-region = 濃い部分が形になります。領域をクリックして追加・除外できます。
shelf-name = 自分のパズル

## The shelf

shelf-choose = 選ぶ
shelf-covered = この図形は「むずかしい」でプレイ中です。プレビューには正しい向きで表示されます。
shelf-uncover = それでも表示
shelf-look = 確認
shelf-hand-out = 配る
shelf-next =
    { $count ->
        [0] 次へ
       *[other] 次へ（{ $count }個）
    }
shelf-pack = パック・コード
shelf-link = リンク
shelf-web-page = ウェブページ
shelf-export = 書き出す
shelf-empty = 保存したり読み込んだりしたパズルやパックがここに並びます。
shelf-no-match = 該当するパズルはありません。
shelf-search = ライブラリを検索
shelf-search-hint = 検索
shelf-all = すべてのパズル
shelf-rating = 難易度{ $rating }
shelf-choose-all = 全{ $count }個を選択
shelf-between = 範囲選択
shelf-between-tip = 範囲の最初と最後のパズルを選んでから押します
shelf-open-one = 今のパズル
shelf-open-one-tip = 後ろのタブで開いているパズル（未保存でも可）
shelf-working = 処理中… { $percent }
shelf-undo-tip = パズルへの直前の変更を取り消します
shelf-open-pack = パック{ $title }を開く
shelf-faulty = 遊べません
shelf-mend = 修正
shelf-delete-one = 削除
shelf-choose-note = 並べたい順にパズルをタップします。まとめて選ぶには、最初と最後をタップして「範囲選択」を押します。
shelf-colours =
    { $count ->
        [1] 選んだパズルの色
       *[other] 全{ $count }個の色です。1つだけ変えるには、上の画像をタップします。
    }
shelf-colour-one = { $title }の色変更・編集
shelf-open-in-editor = エディターで開く
shelf-titles = タイトル
shelf-instructions = 説明文
shelf-for-all = 一括設定
shelf-title-of = パズル{ $number }のタイトル
shelf-line-for = { $title }の説明文
shelf-line-hint = プレイヤーへのひとこと
shelf-title = タイトル
shelf-category = カテゴリ
shelf-author = 作者
shelf-title-all = 共通のタイトル
shelf-category-all = 共通のカテゴリ
shelf-author-all = 共通の作者
shelf-title-hint = 例：さかな → さかな 1、さかな 2…
shelf-several = 複数
shelf-rating-note = 難易度：自動計算、または手動で固定
shelf-auto = 自動
shelf-built-in = 内蔵や未保存のパズルへの変更は、配るものにだけ反映されます。
shelf-up = { $title }を上へ
shelf-down = { $title }を下へ
shelf-leave-out = { $title }を除外
shelf-sort = 易しい順
shelf-sort-tip = 難易度の順に並べます
shelf-duplicate = 複製
shelf-duplicate-tip = 自分のパズルをそれぞれコピーします
shelf-delete-tip = 自分のパズルを「最近削除した項目」に移します
shelf-clear = 解除
shelf-clear-tip = 選択をすべて解除します
shelf-easier = 易しくする
shelf-easier-tip = 手がかりになるピースを固定して、別のパックにします
shelf-original = 元のパズルに戻る
print-worksheet = ワークシート
print-book = 本
print-more = 詳細設定
print-book-title = 本のタイトル
print-book-author = 本の作者
print-cover-all = すべての図形
print-true-size-detail = 実物のピースが図形にぴったり合います
print-smaller = 1 mm小さく
print-larger = 1 mm大きく

## The shelf: worksheets

print-save = PDFで保存
print-fault = 印刷できません：{ $cause }。
print-warning = 注意：{ $warning }。
print-waiting = ページを配置中…
print-page-after = 次のページ
print-page = { $number }/{ $total }ページ
print-title = ワークシートのタイトル
print-paper = 用紙
print-per-page = 1枚に
print-figures = 図形
print-sets = 組数
print-answers = 解答
print-answers-tip = 最後に別ページで付けます
print-true-size = 実物大
print-best = 最適なサイズ
print-best-is = 最適なサイズ：{ $side } mm
print-square = 1辺{ $side } mmの正方形
print-pieces = 切り取り用ピース
print-pieces-tip = 図形に必要なセットごとに1ページ
print-instructions = ワークシートの説明文
print-words-hint = 図形の上に載せる説明文
print-author = ワークシートの作者
print-cover = 表紙
print-cover-tip = タイトルと名前欄が入ります
print-ratings = 難易度
print-ratings-tip = 各図形のタイトルの下に載せます
print-grid = 方眼
print-grid-tip = 面積を数えるためのマスです。面積は解答に載ります
print-codes = QRコード
print-codes-tip = タブレットやスマートフォンでその図形を開けます
print-codes-no-site = 先に「リンク」でサイトのアドレスを入力してください

## The shelf: a pack or a code

pack-heading = 1つのファイルにまとめる
pack-note = プレイヤーが開くと、選んだ順にパズルが並びます。
pack-edition-note = 「{ $title }」を持っている人は新しい版に置き換わり、進み具合は残ります。
pack-save = パックを保存
pack-save-edition = 第{ $number }版として保存
pack-save-new = 新しいパックとして保存
pack-code-heading = 1つだけならコードでも
pack-code-note = メッセージで送れる1行の文字列です。プレイヤーは画面に貼り付けて開きます。
pack-title = パックのタイトル
pack-author = パックの作者
pack-level = 遊ぶレベル
pack-any-level = 自由
pack-easy-only = かんたん
pack-medium-only = ふつう
pack-hard-only = むずかしい
pack-measures = 面積と角度を許可
pack-measures-tip = プレイヤーは面積と角度を調べられます
pack-easier-title = { $title }（やさしめ）
pack-hints = ヒントを許可
pack-hints-tip = 「こたえを みる」と「ピースの せん」も含みます

## The shelf: a link

link-too-long = QRコードには収まりません。リンクをコピーするか、パズルを減らしてください。
link-no-site = タングラムのあるサイトのアドレスを入力すると、リンクとQRコードが表示されます。
link-heading = 1つのリンクにまとめる
link-one-note = リンクを開くかコードを読み取ると、すぐにブラウザーで遊べます。
link-pack-note = 開いた人に、パズルが選んだ順のパックとして届きます。
link-rules-note = 開いた人に、パズルがパックとして届きます（{ $rules }）。
link-site = サイト
link-site-hint = サイト（例：example.org/tangram/）
link-copy = リンクをコピー
link-iframe = iframeをコピー
link-iframe-tip = 自分のウェブページに埋め込めます
link-daily = 日替わりリンクをコピー
link-code = コードをコピー
link-code-tip = サイトなしで、タングラムに貼り付けられます
link-publish = ほかのプレイヤーに公開

## The shelf: a web page

web-heading = ゲームとパズルを1つのファイルに
web-page-note = ブラウザーで開けます。インストールもネットワークも不要です。
web-page-save = ウェブページとして保存
web-scorm-heading = Moodleなどの学習管理システム用
web-scorm-note = 児童ごとの進み具合が報告され、どの端末でも続きから遊べます。
web-scorm-save = SCORMとして保存

## Play together: the first page about servers

online-title = みんなで あそぶ
host-class = このパソコンでクラスをホスト
host-another-class = このパソコンで別のクラスをホスト
online-server-field = サーバー
online-server-hint = サーバーのアドレス
online-connect = つなぐ
online-join-class = クラスに はいる
online-make-class = クラスを作る
online-have-key = キーで開く
online-join-boards = ランキングに さんか
online-no-server = クラスとランキングはサーバーで管理されます。リンクやアドレスは管理者から受け取ってください。
online-plain-site = この サイトには クラスも ランキングも ありません。先生や クラブから もらった リンクを ひらいてください。
online-looking = サーバーを さがしています…
online-public-server = このサーバーにはクラスとランキングがあります。「共有」から自作のパズルを公開できます。
online-class-server = 児童はカードかコードで参加し、先生のパックを受け取ります。
online-needs-invite = ここでクラスを作るには、サーバーのパソコンを使うか、管理者に招待してもらってください。
online-leaving = { $name }さんは、サーバーに つながったら ぬけます
online-unknown-device = この端末はサーバーの登録から外れています
online-for-teacher = 先生用
online-for-operator = 管理者用
online-other-server = この アドレスは べつの サーバーに なりました。けっかは ここに のこります
online-no-contact = つながりません。けっかは ここに のこります
online-you-are = あなたは { $name }さんです
online-you-are-waiting = あなたは { $name }さんです · 承認待ちのパズル{ $count }個
online-forget = 登録解除
online-open = 開く
online-sign-out = ログアウト
online-leave = ぬける
online-row-button = { $button }：{ $title }
online-public-name = みんなに みえる なまえ
online-nickname = ニックネーム
online-nickname-hint = ニックネーム
online-public-note = この なまえは、ランクモードの きろくや こうかいした パズルに ついて、だれにでも みえます。ほんとうの なまえは つかわないでください。
online-publish = 公開
online-join = さんか
online-sure = よろしいですか？
online-sign-out-pupil = { $name }さんは、ここでは タップだけで はいれなく なります。けっかは さきに { $class }へ おくります。カードが あれば また はいれます。
online-not-signed-in = { $name }さんは、ここでは { $class }に ログインしていません。ほしは そのままで、クラスに はいらずに あそべます。その きろくは この たんまつだけに のこります。
online-play-without = はいらずに あそぶ
online-leave-note = サーバーに つながったら、なまえ、タイム、こうかいした パズルを サーバーから けします。
online-forget-class = この端末から{ $class }の登録を解除します。クラスは残り、キーでまた開けます。
online-forget-note = この端末から登録を解除します。サーバー上では何も変わりません。
online-servers-pack = サーバーのパック
online-host-not-found = ホストが見つかりません
online-connect-failed = 接続に失敗しました
online-timeout = タイムアウト

## A pupil signs in. These are read by young children

pupil-who = だれが あそぶ？
pupil-code-title = コードを いれてね
pupil-which-class = どの クラスかな？
pupil-wait = 先生を まってね
pupil-played-here = ここで あそんだ ことが ある？
pupil-of-class = { $class }の { $name }さん
pupil-type-card = カードの コードを いれる
pupil-no-card = カードが ない
pupil-not-pupil = クラスの 子ではない
pupil-am-teacher = 先生です
pupil-code-note = カードか、先生の がめんに かいてあるよ。
pupil-code-field = コード
pupil-code-hint = れい：{ $code }
pupil-go = すすむ
pupil-type-class-code = クラスの コードを いれる
pupil-tap-or-type = じぶんの えを タップするか、ニックネームを いれてね。
pupil-nickname-hint = ニックネーム
pupil-teacher-sees = ニックネームと、クラスの パズルが どこまで できたかは、先生に みえるよ。
pupil-ask-teacher = 先生に たのむ
pupil-other-class = ほかの クラスです
pupil-show-teacher = { $name }さん、これを 先生に みせてね
pupil-your-picture = あなたの え：{ $title }
pupil-other-nickname = ほかの ニックネームに する
pupil-adopt = まえに ここで あそんだ 人が いるよ。それが あなたなら、ほしは そのまま のこるよ。クラスの パズルの ほしは 先生にも みえるよ。
pupil-adopt-named = まえに { $name }さんが ここで あそんだよ。それが あなたなら、ほしは そのまま のこるよ。クラスの パズルの ほしは 先生にも みえるよ。
pupil-not-me = いいえ、ほかの 人です
pupil-was-me = はい、わたしです

## A teacher's key and PIN

teacher-this-device = この端末を先生用にする
teacher-go-on-here = この端末で続けますか？
teacher-keep-key = キーを保管してください
teacher-new-key-title = 新しいキーを作りますか？
teacher-pin = PIN
teacher-new-pin-hint = 4桁以上のPINを決めてください
teacher-pin-note = 毎回PINが必要になるので、この端末を子どもに渡せます。
teacher-class-name = クラスの名前
teacher-class-hint = 名前（例：4年2組）
teacher-make-class = クラスを作る
teacher-type-key = 保存または印刷したページのキーを入力してください。なくした場合は、サーバーの管理者が再発行できます。
teacher-key-field = キー
teacher-key-hint = 32文字の英数字
teacher-open-class = クラスを開く
teacher-link-once = このリンクは1回だけ使えます。授業で使う端末で開いてください。
operator-link-once = このリンクは1回だけ使えます。サーバーの管理に使う端末で開いてください。
teacher-use-here = ここで使う
teacher-pin-hint = PINを入力
operator-forgot-pin = 忘れた場合は、{ $option } を付けてサーバーを起動してください。
teacher-forgot-pin = PINを忘れた
teacher-key-note = この端末からクラスの登録が消えたときやPINを忘れたとき、このキーで{ $class }に戻れます。キーがあれば誰でも先生として入れるので、児童が使う端末には置かないでください。
teacher-print-key = キーを保存・印刷
teacher-key-safe = 保管しました
teacher-key-in-history = 開いたリンクにはキーが含まれ、このブラウザーの履歴に残ります。新しいキーを作ると、そのリンクは無効になります。児童のログインとカードはそのまま使えます。
teacher-make-key = 新しいキーを作る
teacher-own-browser = 自分専用のブラウザーです

## The teacher's page for a class

teacher-key-unknown = このキーはサーバーに登録されていません。クラスが削除されたか、キーが更新された可能性があります。
teacher-forget-here = 登録を解除
teacher-offline = { $problem }児童はそのまま遊べて、結果はあとで届きます。
teacher-reading = 結果を読み込み中…
teacher-no-pack = このクラスにはまだパックがありません。
teacher-nobody = まだ誰も参加していません。
teacher-tab-now = 現在
teacher-tab-progress = 進度
teacher-tab-pupils = 児童
teacher-tab-packs = パック
teacher-hide-names = 名前を隠す
teacher-hide-tip = プロジェクター用
teacher-step-puzzles = 1. パズルを配布する
teacher-step-pupils = 2. 児童を参加させる
teacher-paste-list = 名簿を貼り付ける
teacher-paste-tip = そのあと一人ひとりのカードを印刷します
teacher-or-scan = または、児童がこれを読み取ってニックネームを入力します。
teacher-no-pupils = 児童はまだいません
teacher-here-of = { $total }人中{ $count }人が参加中
teacher-closed = 新規参加は停止中
teacher-more = このクラスのメニュー
teacher-print-cards = カードを印刷
teacher-show-code = コードを表示
teacher-rename-class = クラス名を変更
teacher-open-up = 新規参加を受け付ける
teacher-close-up = 新規参加を停止する
teacher-new-code = 新しいコード
teacher-devices = 児童の端末
teacher-export = すべて書き出す
teacher-other-device = 別の端末を先生用にする
teacher-show-key = キーを表示
teacher-new-key = 新しいキー
teacher-lock = PINでロック
teacher-forget = この端末の登録を解除
teacher-delete-class = クラスを削除
host-stop = ホストを停止
teacher-language = 児童の言語
teacher-language-note = 児童の端末と印刷するカードでこの言語を使います。自分で言語を選んだ児童はそのままです。
teacher-language-none = 各端末に合わせる
teacher-new-name = 新しい名前
teacher-name-hint = 名前
teacher-rename = 名前を変更
teacher-stuck = つまずき{ $minutes }分
teacher-not-here = 不在
teacher-here = 参加中
teacher-solved-of = { $count }/{ $total }
teacher-board = 児童のボード

## Children who ask to be let into a class

teacher-let-all-in = 全員を許可
teacher-let-some-in = { $count }人を許可
teacher-let-in-tip = 使用中の名前や重複した名前の申請は、確認用に残します
teacher-no-to-all = 全員を拒否
teacher-requests = 許可待ち{ $count }件
teacher-let-in = 許可
teacher-refuse = 拒否
teacher-it-is = この子は…
teacher-someone = ある児童
teacher-asks = { $name }さんが参加を求めています
teacher-anon-asks = ある児童が参加を求めています
teacher-asks-twice = { $name }さんが参加を求めていますが、別の端末でプレイ中です。同じ児童ですか？
teacher-anon-asks-twice = ある児童が参加を求めていますが、別の端末でプレイ中です。同じ児童ですか？
teacher-asks-new = 名簿にない{ $name }さんが参加を求めています
teacher-anon-asks-new = 名簿にない児童が参加を求めています
teacher-picture-of = { $name }さんの絵：{ $title }
teacher-anon-picture = ある児童の絵：{ $title }

## A class's pupils and their devices

teacher-add-pupils = 児童を追加
teacher-choose-all = すべて選択
teacher-choose-none = 選択を解除
teacher-choose-idle = 未プレイの児童を選択
teacher-never-played = 未プレイ
teacher-print-theirs = カードを印刷
teacher-void = カードを無効化
teacher-void-tip = カードをなくしたとき
teacher-show-a-code = コードを表示
teacher-a-code-tip = 児童1人が、カードなしで1回ログインできます
teacher-merge = 統合
teacher-merge-tip = 同じ児童の登録を2つ選んでください
online-remove = 削除
teacher-list-note = 名前を1行に1人ずつ入力するか貼り付けてください。下の名前やニックネームで十分です。
teacher-names = 名前
teacher-example-1 = うさぎ
teacher-example-2 = らっこ
teacher-example-3 = すずめ
teacher-add-count = { $count }人を追加
online-asking = サーバーに きいています…
teacher-no-devices = どの端末にも児童はログインしていません。
teacher-devices-note = 1行が1台の端末です。その端末でタップだけで入れる児童を表示しています。
teacher-not-used = 最近の使用なし
teacher-used-today = 24時間以内に使用
teacher-last-used = { $count }日前に使用
teacher-sign-out = ログアウト
teacher-rename-pupil = 児童の名前を変更

## A class's packs

teacher-make-pack = パックを作る
teacher-edition = 配布中 · 第{ $number }版
teacher-assigned = 配布中
teacher-change = 変更
teacher-withdraw = 取り下げ
teacher-on-its-way = 送信中…
teacher-assign = 配布
teacher-packs-note = パックは、授業で使うパズルのまとまりです。配布すると児童に自動で届きます。
teacher-or-chapter = ライブラリのチャプターをまるごと配布することもできます：
teacher-assign-chapter = チャプター「{ $chapter }」を配布
audience-choose = 配布先
audience-title = このパックをだれに配りますか？
audience-everyone = 全員
audience-newcomers = あとから参加する児童にも配布されます。
audience-no-newcomers = 選んだ児童にだけ配布されます。
audience-count = { $total }人中{ $count }人
audience-others = { $count }人の児童には、このパックは配布されません。
hand-in = 先生に だす
hand-in-empty = さきに なにか つくってから、先生に だそう。
hand-in-overlap = ピースが 2つ かさなっているよ。はなしてから、先生に だそう。
hand-in-picture = つくった かたち
hand-in-sending = 先生に おくっているよ。
hand-in-waiting = ほぞんしたよ。ネットに つながったら、先生に とどくよ。
hand-in-arrived = かたちが 先生に とどいたよ。
hand-in-refused = かたちは まだ 先生に とどいていないよ。{ $reason }
hand-in-title-hint = だいめい（なくても いいよ）
class-figures-tab = 作品
class-figures-none = 提出された作品はまだありません。
class-figures-how = 児童はホームで「{ home-build-freely }」を押して形を作り、「{ hand-in }」を押します。投影・印刷するかクラス用のパックにするまでは、先生にしか見えません。
class-figures-pack = クラス用パックにする
class-figures-with-names = 名前を付ける
class-figures-private-note = 作品は先生にしか見えません。投影・印刷・パックには作者の名前が出ません。
class-figures-named-note = 投影・印刷・パックには、各作品の作者の名前が出ます。
class-figures-remove-note = { $name }さんが提出した作品をサーバーから完全に削除します。作成済みのパックには残ります。
class-figures-pack-title = みんなが つくった かたち
class-figures-numbered = かたち{ $number }
class-figures-by = { $name }さんの さくひん
class-figures-title-by = { $title }（さく：{ $name }）

## Codes on the screen

teacher-one-time-code = 1回限りのコード
host-no-network = このパソコンはネットワークにつながっていません。児童が使うWi-Fiに接続してください。
host-local-only = そのアドレスには、このパソコンからしか接続できません。ほかの端末で使うには、{ $option } を付けてサーバーを起動してください。
teacher-copy-link = リンクをコピー
teacher-pupil-code = { $name }さんがもう1台の端末でログインできます。1週間以内に1回だけ使えます。
operator-restore-code = { $class }の先生に新しいキーを発行し、古いキーを無効にします。1週間以内に1回だけ使えます。
operator-invite-code = 先生がどの端末からでもクラスを1つ作れます。1週間以内に1回だけ使えます。
teacher-key-code = 児童に見えない場所で、もう1台の端末で読み取ってください。10分以内に1回だけ使えます。

## Hosting a class on the teacher's computer

host-first-title = わたしのクラス
host-advice-title = タブレットがつながらないとき
host-moved = このパソコンのアドレスが変わりました。児童がこのコードを読み取ってニックネームを入力し、先生が許可すると、星が元に戻ります。
host-unreached = まだ端末の接続がありません。
host-waiting = 最初の端末を待っています…
host-reached = 端末がこのパソコンに接続しました。
host-pupils-here = 児童{ $count }人が参加中です。
host-what-to-try = 対処法
host-wifi = 同じWi-Fi
host-wifi-advice = タブレットをこのパソコンと同じネットワークにつなぎ、VPNはオフにしてください。
host-firewall = ファイアウォール
host-firewall-advice = このパソコンのファイアウォールで確認が出たりブロックされたりしたら、タングラムを許可してください。
host-guest = ゲスト用ネットワーク
host-guest-advice = 端末どうしの通信ができないことがよくあります。スマートフォンのテザリングを使うか、「共有」からウェブページを配ってください。
host-address = 別のアドレス
host-address-advice = このパソコンは複数のネットワークにつながっており、コードが別のネットワーク用かもしれません。
host-next-address = 次のアドレスを試す
host-may-not-listen = ネットワークでの待ち受けが許可されていません
host-foreign-database = 別のソフトのデータベースです
host-later-database = 新しいバージョンのタングラムで書かれているため、変更しません

## Questions before something is ended or deleted. Each button has half a phone's width

teacher-and-more = { $names }ほか{ $count }人
teacher-new-code-note = 古いコードとリンクでは参加できなくなります。児童のログインとカードはそのまま使えます。
teacher-make-code = コードを更新
teacher-new-key-note = 古いキーはほかの端末でも使えなくなり、クラスのコードも新しくなります。児童のログインとカードはそのまま使えます。
teacher-withdraw-note = { $pack }の配布をやめます。結果と、すでに端末にあるパックは残ります。
teacher-withdraw-it = 取り下げる
teacher-remove-note = 次の児童をクラスから外し、結果をサーバーから完全に削除します：{ $names }。
teacher-remove-for-good = 完全に削除
teacher-merge-note = { $name }さんと{ $other_name }さんを、{ $name }さんとして1人にまとめます。両方の結果、端末、カードを引き継ぎます。元には戻せません。
teacher-merge-them = 統合する
teacher-call-instead = 名前を{ $name }にする
teacher-void-note = 次の児童のカードが使えなくなります：{ $names }。ログイン中の端末はそのままです。
teacher-void-them = カードを無効化
teacher-sign-out-note = その端末では、次の児童がタップだけで入れなくなります：{ $names }。端末に残っている結果は届きます。端末を紛失した場合は、その端末で読み取ったカードも無効にしてください。
teacher-sign-it-out = ログアウトさせる
teacher-delete-note = { $class }とその児童、すべての結果をサーバーから完全に削除します。
teacher-delete-browser = { $class }とその児童、すべての結果をサーバーから完全に削除します。書き出した場合は、先にファイルがダウンロードされているか確認してください。
teacher-delete-for-good = 完全に削除
operator-remove-player = { $name }を、タイムやパズルとともに完全に削除します。
operator-remove-class = { $class }とその児童、すべての結果を完全に削除します。
operator-remove-other = { $title }を完全に削除します。
online-go-ahead = はい

## The page of the operator, who runs a server

operator-server = サーバー
operator-title = サーバーの管理
operator-classes = クラス
operator-puzzles = パズル
operator-names = 名前
operator-scores = スコア
operator-find = 検索
operator-find-hint = 名前やタイトルで検索
operator-no-contact = サーバーと通信できません。
operator-invite = 先生を招待
operator-no-clock = 計時なし
operator-score-of =
    { $level ->
        [easy] { $title }（かんたん）
        [medium] { $title }（ふつう）
       *[hard] { $title }（むずかしい）
    }
operator-none = 何もありません。
operator-restore = キーを再発行
operator-restore-tip = 先生がキーをなくしたとき
operator-by = 作：{ $author }
operator-approved = 承認済み
operator-approve = 承認

## A server's refusals

refusal-unreadable = リクエストを読み取れません：{ $cause }。
refusal-cut-short = リクエストを読み取れません：途中で切れています。
refusal-other-type = 本文の形式は{ $media_type }にしてください。
refusal-stranger = サーバーに登録された利用者のトークンが必要です。
refusal-signed-out = 先生が この たんまつを ログアウトさせました。
refusal-waiting = まだ 先生の きょかが でていません。
refusal-closed = この クラスには いま あたらしく はいれません。先生に たのんでね。
refusal-not-invited = クラスは、サーバーのパソコンか、管理者からの招待で作れます。
refusal-forbidden =
    { $role ->
        [pupil] 児童にはこの操作はできません。
        [teacher] 先生にはこの操作はできません。
        [operator] 管理者にはこの操作はできません。
       *[player] プレイヤーにはこの操作はできません。
    }
refusal-no-class = そのクラスはありません。
refusal-no-device = その端末はありません。
refusal-no-figure = その作品はありません。
refusal-no-level = そのレベルはありません。
refusal-no-pack = そのパックはありません。
refusal-no-player = そのプレイヤーはいません。
refusal-no-pupil = その児童はいません。
refusal-no-puzzle = そのパズルはありません。
refusal-no-request = その申請はありません。
refusal-no-route = そのルートはありません。
refusal-no-score = そのスコアはありません。
refusal-no-puzzle-yet = そのパズルはまだありません。
refusal-other-method = このルートではそのメソッドを使えません。
refusal-not-public = このサーバーはクラス専用です。ランキングやプレイヤーのパズルはありません。
refusal-wrong-code = その コードは つかえません。たしかめるか、あたらしい コードを もらってね。
refusal-not-assigned = この パズルは クラスの パックに ありません。
refusal-no-leaderboard = この パズルに ランキングは ありません。あるのは ライブラリの パズルと、さいきんの「きょうの パズル」です。
refusal-name-taken = { $name }という 人は もう います。ほかの なまえに してね。
refusal-pupil-taken = { $name }さんは もう この クラスに います。あなたの ことなら 先生に たのんでね。ちがうなら ほかの なまえに してね。
refusal-later-edition = クラスには、このパックのより新しい版があります。
refusal-not-new = 同じピースの同じ図形がライブラリにあるか、すでに投稿されています。
refusal-false-win = ピースが図形どおりに並んでいません。
refusal-too-large = 上限の{ $max }バイトを超えています。
refusal-full =
    { $quota ->
        [classes] これ以上クラスを増やせません。上限は{ $max }です。
        [pupils] このクラスの児童をこれ以上増やせません。上限は{ $max }人です。
        [players] これ以上プレイヤーを増やせません。上限は{ $max }人です。
        [packs] このクラスのパックをこれ以上増やせません。上限は{ $max }個です。
        [waiting-puzzles] 承認待ちのパズルをこれ以上増やせません。上限は{ $max }個です。
        [published-puzzles] プレイヤーのパズルをこれ以上増やせません。上限は{ $max }個です。
        [requests] 許可待ちの児童をこれ以上増やせません。上限は{ $max }人です。
        [member-bytes] あなたの結果をこれ以上保存できません。上限は{ $max }バイトです。
        [class-bytes] このクラスの結果をこれ以上保存できません。上限は{ $max }バイトです。
       *[pack-bytes] このクラスのパックをこれ以上保存できません。上限は{ $max }バイトです。
    }
refusal-gallery-full = いまは いっぱいです。先生が さくひんを へらすまで まってね。
refusal-too-fast = アクセスが おおすぎます。{ $seconds }びょう まってから ためしてください。
refusal-too-slow = リクエストの受信に時間がかかりすぎました。
refusal-busy = サーバーが こんでいます。すこし まってから ためしてください。
refusal-no-space = サーバーに保存する空きがありません。
refusal-failed = サーバーでエラーが起きました。原因はログにあります。
refusal-unfit = 受け付けられません：{ $cause }。
refusal-over-limit =
    { $limit ->
        [puzzle-corners] サーバーが受け付ける頂点は、1パズルあたり{ $max }個までです
        [pack-corners] サーバーが受け付ける頂点は、1パックあたり{ $max }個までです
        [pack-puzzles] サーバーが受け付けるパズルは、1パックあたり{ $max }個までです
       *[text-bytes] サーバーが受け付けるテキストは{ $max }バイトまでです
    }
refusal-in-file = { $file }：{ $cause }
refusal-unpacked-size = サーバーが受け付けるパックは、展開後{ $max }バイトまでです
refusal-pixels = { $title }：サーバーで判定できるのは{ $max }ピクセルまでです
refusal-title = { $max }文字以内のタイトルが必要です
refusal-one-piece = ピースが2つ以上必要です
refusal-corners = 公開するパズルの頂点は{ $max }個までです
refusal-unwinnable = 小さなピースが別のピースに重なっていて、誰もクリアできません
refusal-long-name = 「{ $start }…」は{ $max }文字を超えています
refusal-merge-self = 同じ登録どうしは統合できません
refusal-one-request = 1人の児童を指定できる申請は1件だけです
refusal-extra-pieces = ボードのピースがパズルのピースより多くなっています
refusal-other-board = ボードのピースやヒントがパズルのものと違います
refusal-language-tag = 言語はdeやpt-BRのような短いタグで指定します

## Worksheets

sheet-paper-letter = レター
sheet-style-solid = 黒塗り
sheet-style-outline = 輪郭
sheet-style-lines = 線入り
sheet-untitled = タングラム パズル
sheet-way = { $title }（{ $number }/{ $total }）
sheet-extra-copies = { $set }（ついかの ピースつき）
sheet-byline = さく：{ $author }
sheet-name = なまえ
sheet-answer-key = 解答
sheet-cut-out = きりとろう：{ $set }
sheet-figure-pieces = かたち{ $number }の ピース
sheet-caption = { $number }. { $title }
sheet-reduced = { $title }（縮小）
sheet-join = { $number }/{ $total }枚目。点線で切り、十字の印が合うように、切った端を隣の紙の実線に貼ってください。
book-how-to-play = あそびかた
book-contents = もくじ
book-answers = こたえ
book-rules = ピースを ならべて かたちを つくろう。ピースは ぜんぶ たいらに おいて、かさならないように してね。
book-answers-page = こたえは { $page }ページから はじまるよ。
sheet-page-number = { $number } / { $total }
sheet-rating = むずかしさ { $rating }/5
sheet-area = 面積：{ $count }マス
sheet-ruler = ピースのサイズは{ $side } mm。この線が{ $length } mmになるよう、実際のサイズで印刷してください。
sheet-too-large =
    { $count ->
        [1] 「{ $title }」は実物大では枚数が多すぎるため、縮小して印刷されます
       *[other] 「{ $title }」など{ $count }個の図形は実物大では枚数が多すぎるため、縮小して印刷されます
    }
sheet-no-pieces = 切り取り用ピース（{ $sets }）は枚数が多すぎるため、省かれます
sheet-no-ways = 次の問題は、解答に一部の作り方が載りません：{ $titles }

## What a worksheet had to leave out

sheet-no-letters = 使えるフォントにない文字（{ $letters }）は四角で印刷されます
sheet-more-letters = ほか{ $count }文字
sheet-no-codes = { $count }個の図形にはQRコードを載せる余白がありません
sheet-text-cut = 「{ $start }…」は収まらないため、途中で切れます
sheet-texts-cut = 「{ $start }…」など{ $count }件の文は収まらないため、途中で切れます
sheet-both-gaps = { $first }。また、{ $second }
guide-title = 指導の手引き
guide-ages = 対象：{ $youngest }～{ $oldest }歳
guide-time = 1単位時間（約45分）
guide-aim = ねらい
guide-prepare = 準備するもの
guide-lesson = 授業の展開
guide-questions = 主な発問
guide-mistakes = 予想されるつまずき
guide-further = 発展
guide-hand-out = 各ペアに、この単元を開ける端末1台、または実物大のワークシートとその切り取り用ピース。
guide-pairs = ペア（25分）：問題に順に取り組む。1人が予想し、もう1人がピースを動かす。その後、役割を交代する。
print-guide = 指導の手引き
print-guide-tip = 単元の教え方を1ページにまとめます
plan-shapes-aim = 形を組み合わせて新しい形を作り、辺や頂点に着目してその名前を言うことができる。
plan-shapes-prepare = 教師用の正方形の紙とはさみ。
plan-shapes-start = 全体（10分）：正方形を対角線で切る。2つの三角形でほかに何が作れるかを問い、児童に試させる。
plan-shapes-end = 全体（10分）：問題7の正方形を比べる。全員が同じ4つのピースを選んだか確かめる。
plan-shapes-questions =
    長さが同じ辺はどれかな。どうすれば確かめられるかな。
    問題2、3、4で、同じところはどこかな。違うところはどこかな。
    置いてみなくても、使わないと分かるピースはどれかな。
plan-shapes-mistakes =
    頂点を下にした正方形は、正方形ではないと考える。ゆっくり回して、辺と角を改めて確かめさせる。
    ピースをずらすだけになる。回すことや、平行四辺形を裏返すことを思い出させる。
    いちばん大きいピースを最後に残す。最初に置くよう助言する。
plan-shapes-further = 2、3、4、5ピースで、それぞれ三角形を作る。1組のタングラムの6ピースで正方形は作れるか。（作れない。）
plan-symmetry-aim = 縦・横・斜めの対称の軸をもとに、線対称な図形を完成させることができる。
plan-symmetry-prepare = あれば、各ペアに小さな鏡1枚。
plan-symmetry-start = 全体（10分）：児童と向かい合ってゆっくり動き、鏡に映った姿になってまねさせる。次に紙の図形を折って、対称の軸を示す。
plan-symmetry-end = 全体（10分）：問題8を示し、なぜ難しかったかを問う。答えの確かめ方を児童に説明させる。
plan-symmetry-questions =
    この頂点は、鏡に映すとどこにくるかな。
    このピースは軸からどれだけ離れているかな。対応するピースはどうかな。
    三角形は回すだけでよいのに、問題4の平行四辺形はなぜ裏返すのかな。
plan-symmetry-mistakes =
    反転させず、同じ向きのまま軸の反対側へずらす。軸に鏡を立てて比べさせる。
    どのピースも軸にくっつける。問題7で、両側の軸までの距離を測らせる。
    軸が斜めなのに左右に反転させる。軸が縦になるまで紙を回させる。
plan-symmetry-further = 1人が図形の半分を作り、もう1人が完成させる。対称の軸が2本ある図形も作れるか。
plan-area-aim = 同じ大きさの単位を敷き詰めて面積を測り、形が違っても面積が等しい場合があることに気づく。
plan-area-prepare = 予想と面積を記録する紙。面積は小さい三角形のいくつ分で表す。
plan-area-start = 全体（10分）：正方形と平行四辺形のピースを見せる。どちらが広いか挙手させ、調べ方を問う。
plan-area-end = 全体（10分）：面積を発表させる。小さい三角形で、順に4、6、7、12、10、8、8、8、8個分。最後の4つはなぜ等しいのかを考える。
plan-area-questions =
    ほかのピースは、それぞれ小さい三角形のいくつ分かな。
    問題4で、1つずつ数えずに面積を求められるかな。
    問題9は辺の長さが2倍。面積も2倍かな。（4倍になる。）
plan-area-mistakes =
    大きさに関係なくピースの数を数える。問題6と7を比べさせる。
    長い形ほど面積が大きいと考える。同じピースで、問題7を問題8に並べ替えさせる。
    すき間や重なりができる。それで正しく数えられるかを問う。
plan-area-further = 面積が6の図形を3種類作る。まわりの長さがいちばん長いのはどれか。
plan-fractions-aim = 分数を、全体を等分したものとしてとらえ、大きさの等しい分数を見つけることができる。
plan-fractions-prepare = 正方形の折り紙数枚。
plan-fractions-start = 全体（10分）：正方形を2つに折り、等分したものとそうでないものを作る。どれが1/2か、なぜそう言えるかを話し合う。
plan-fractions-end = 全体（10分）：問題9のピースを分数で表す。大きい三角形は1/4、小さい三角形は1/16、ほかはどれも1/8。
plan-fractions-questions =
    この問題で、もとの大きさはどれかな。
    問題4で、正方形も三角形も1/4だと、どうすれば説明できるかな。
    大きい三角形は、問題5では1/2なのに、問題6ではなぜ1/3なのかな。
plan-fractions-mistakes =
    4つのうちの1つなら、どれでも1/4と考える。問題8は4ピースだが、1/4は1つだけである。
    等しい部分は形も同じはずだと考える。それぞれに小さい三角形を敷き詰めさせる。
    8は4より大きいので、1/8は1/4より大きいと考える。重ねて比べさせる。
plan-fractions-further = 問題5、7、8を、和が1になるたし算の式に表す。次に、ちょうど1/4が1つの色になる図形を作る。
plan-ways-aim = 順序よく調べ、2つの解が同じかどうかを判断し、ほかに解がない理由を説明することができる。
plan-ways-prepare = 作り方をかきとめる紙と鉛筆。
plan-ways-start = 全体（10分）：問題2を1通り作り、次にそれを裏返した形を作る。回したり裏返したりしたものは、新しい作り方に数えないことを確認する。
plan-ways-end = 全体（10分）：問題9の5通りの作り方を出し合う。大きい三角形の数で分類し、落ちがないかを問う。
plan-ways-questions =
    どこをそのままにして、どこを変えたのかな。
    置き換えられるのは、どのピースとどのピースかな。
    全部見つけたと、どうして言えるのかな。
plan-ways-mistakes =
    回しただけのものや、同じピース2つを入れ替えただけのものを重複して数える。かいた図を並べて比べさせる。
    毎回、思いつきで最初から作り直す。いちばん大きいピースを残し、そのまわりをすべて試すよう助言する。
    同じピースでは1通りしかできないと考える。問題7で、そうではないと気づかせる。
plan-ways-further = 作り方がちょうど3通りの形を考え、ほかのペアに出題する。1通りしかない形も見つけられるか。

## Pupils' cards, and the page with a teacher's key

card-title = { $class }のカード
card-key-title = { $class }のキー
card-key-keep = このキーがあれば、誰でもこのクラスの先生として入れます。児童の手の届かない場所に保管してください。
card-key-use = 別の端末で使うときやPINを忘れたとき：タングラムを開き（ほかの端末からは上のアドレス）、「メニュー」「みんなで あそぶ」「キーで開く」の順に選んで、キーを入力します。
card-key-seen = ほかの人に見られた場合は、クラスを開いて「メニュー」の「新しいキー」を選んでください。このページのキーは無効になります。

## The gallery's filters

filter-chapter = チャプター
filter-set = ピース
filter-rating = むずかしさ
filter-state = すすみ
filter-symmetry = たいしょう
filter-count = ピースの かず
filter-all = すべて
filter-own-pieces = オリジナル
filter-rated = むずかしさ{ $rating }
filter-mirror = せんたいしょう
filter-turning = かいてんたいしょう
filter-asymmetric = たいしょう なし
filter-no-match = あてはまる パズルは ありません。
filter-show-all = すべての パズルを みる

## What is wrong with a file

fault-in-file = { $file }：{ $cause }
fault-on-line = { $line }行目：{ $cause }
fault-too-large = ファイルが32 MiBを超えています
fault-no-text = テキストファイルではないか、BOMのないUTF-16です。UTF-8で保存してください
fault-encoding = 正しい{ $encoding }のテキストではありません
fault-other-kind = { $kind }形式のファイルは、タングラムでは読み込めません
fault-binary-cad = DWGまたはバイナリDXFの図面です。ASCII形式のDXFで保存してください
fault-damaged-start = { $format }画像の先頭が壊れています
fault-other-text = XML、文字で書いた盤面、パズルのコードなど、タングラムで読めるテキストではありません
fault-no-site = index.htmlがありません。サイトはweb/buildでweb/distに作られます
fault-no-template = サイトにバンドル用のテンプレートがありません。このリリースのサイトを使ってください
fault-scorm-full = SCORMパッケージで進み具合を保存できるパズルは{ $count }個までです

## Faults in XML

fault-malformed = 整形式のXMLではありません：{ $detail }
fault-after-root = ルート要素の終了後に<{ $element }>があります
fault-too-deep = 要素の入れ子が{ $count }段を超えています
fault-broken-attribute = <{ $element }>の属性が壊れています：{ $detail }
fault-broken-value = { $attribute }の値が正しいXMLではありません：{ $detail }
fault-many-attributes = <{ $element }>の属性が{ $count }個を超えています
fault-stray-text = XMLではありません：要素の外に{ $found }があります
fault-unknown-entity = 実体{ $entity }は定義されていません
fault-large-entities = 実体を展開すると1 MiBを超えます
fault-unclosed = { $line }行目の<{ $element }>が閉じられないままファイルが終わっています
fault-no-element = ファイルが空で、XML要素がありません
fault-no-name = 整形式のXMLではありません：{ $found }は名前として使えません
fault-other-root = ルート要素が<{ $expected }>ではなく<{ $element }>です
fault-value = <{ $element }>の{ $attribute }：{ $rule }（現在の値：{ $found }）
fault-second = <{ $element }>に2つ目の<{ $child }>があります
fault-no-child = <{ $element }>に<{ $child }>がありません

## Faults in a puzzle

fault-attribute-rule = { $attribute }：{ $rule }
fault-point-rule = 点の座標：{ $rule }
fault-docking = max-docking（{ $max }）はmin-docking（{ $min }）より大きくしてください
fault-too-far = ピース{ $piece }が±1000000の範囲を超えています
fault-no-entity = <entity-list>に<entity>がありません。パズルにはピースが1つ以上必要です
fault-needs-both = <{ $element }>には{ $first }と{ $second }の両方が必要です
fault-few-points = ピース{ $piece }の点が{ $count }個です。3個以上必要です
model-point = ({ $x }, { $y })
fault-flat = ピース{ $piece }に面積がありません
fault-crossing = ピース{ $piece }の辺どうしが{ model-point }付近で交差または接触しています
fault-parts = ピース{ $piece }が複数の部分に分かれているか、穴があります
fault-outline-flat = 輪郭に面積がありません
fault-outline-crossing = 輪郭が{ model-point }付近で交差しています
fault-no-piece = 図形にピースが使われていません
fault-in-piece-file = .pcsファイル内：{ $cause }
model-no-piece = パズルにはピースが1つ以上必要です
model-all-given = すべてのピースが固定されていて、作る部分がありません
model-too-few-ways = 作り方は{ $count }通りしか見つからず、問題が求める数に足りません
model-no-axis = 線対称の問題には、片側のピースをすべて固定した線対称な図形が必要です
model-overlap = ピース{ $first }と{ $second }が{ model-point }付近で{ $depth }単位重なっています

## Faults in an SVG or DXF drawing

fault-nothing-filled = 塗りつぶされた形がありません
fault-too-many-uses = <use>による繰り返しが多すぎるか、{ $count }段を超えています
fault-uses-other-file = <use>がこのファイルにないものを参照しています
fault-drawn-too-far = <{ $element }>が±1000000の範囲を超えています
fault-broken-gzip = 圧縮ファイルが壊れているか、途中で切れています
fault-transform = transformの値{ $found }が正しくありません
fault-costly-styles = スタイルシートが複雑すぎて処理できません
fault-broken-path = パスデータが壊れています：{ $detail }
fault-broken-points = 点のデータが壊れています：{ $detail }
fault-odd-points = 最後の点にxだけがあり、yがありません
fault-no-lines = DXF図面に線がありません
fault-no-block = DXFが存在しないブロックを挿入しています
fault-too-many-blocks = DXFのブロック挿入が多すぎるか、{ $count }段を超えています
fault-too-many-lines = 切り分ける線が多すぎます。直線にまとめても2,000本を超えます
fault-dxf-entity = DXFの{ $kind }は読み込めません。「分解」（EXPLODE）などで線分かポリラインにしてください
fault-dxf-array = DXFのブロック配列は読み込めません。「分解」（EXPLODE）などで線分かポリラインにしてください
fault-dxf-spline = 制御点とノットのないDXFのSPLINEは読み込めません。「分解」（EXPLODE）などで線分かポリラインにしてください

## Faults in other games' files

fault-no-piece-file = ピースを読み込めません：{ $cause }
fault-other-version = .tanや.pcsファイルは100で始まるはずですが、{ $found }になっています
fault-ends-before = { $expected }の前でファイルが終わっています
fault-expected-whole = { $expected }が整数で必要ですが、{ $found }になっています
fault-out-of-range = { $expected }は±1000000以内のはずですが、{ $found }になっています
fault-expected = { $expected }が必要ですが、{ $found }になっています
fault-too-few =
    { $things ->
        [figures] ファイル内の図形の数は{ $least }以上のはずですが、{ $found }になっています
        [pieces] パズルのピースの数は{ $least }以上のはずですが、{ $found }になっています
       *[corners] ピースの頂点の数は{ $least }以上のはずですが、{ $found }になっています
    }

## What a file should have had next

expect-overmars-version = バージョン（100）
expect-piece-file-name = .pcsファイルの名前
expect-count =
    { $things ->
        [figures] ファイル内の図形の数
        [pieces] パズルのピースの数
       *[corners] ピースの頂点の数
    }
expect-figure = { $total }個中{ $ordinal }番目の図形
expect-placement = 使用の有無、色、x、y、回転、裏返し
expect-piece = { $total }個中{ $ordinal }番目のピース
expect-home-placement = x、y、回転、裏返し
expect-corner = xとy
expect-gtans-version = バージョン（v1.0）
expect-figure-count = 図形の数
expect-figure-heading = { $total }個中{ $ordinal }番目の図形の先頭にある3つの数
expect-piece-mark = ピースの先頭のp
expect-tan-type = 種類（0～4）
expect-flip = 裏返しの値（0か1）
expect-x = ±10000以内のx
expect-y = ±10000以内のy
expect-rotation = 回転の値
expect-group-code = グループコード
expect-number = この{ $kind }の数値（±1000000以内）
expect-end-mark = 終了の印EOF

## Faults in a picture or a PDF

fault-broken-picture = 読み込める画像ではありません：{ $detail }
fault-no-picture = BMP、PNG、JPEGの画像ではありません
fault-no-pages = PNG、JPEG、GIF、WebP、TIFF、BMPの画像でもPDFでもありません。図面やパズルのファイルは `tangram convert` で読み込めます
fault-is-picture = 画像またはPDFです。中の図形は `tangram trace` でパズルにできます
fault-heic = HEICやAVIFの写真は読み込めません。JPEGかPNGで保存してください
fault-tiff-kind = この種類のTIFFは読み込めません。PNGで保存してください
fault-broken-pdf = PDFが壊れているか、途中で切れています
fault-locked-pdf = PDFがパスワードで保護されています
fault-pdf-too-large = PDFを展開すると、全体で512 MiBまたは1ページで32 MiBを超えます
fault-too-many-pixels = { $width } × { $height }は1億画素を超えています
fault-short-jpeg = 読み込める画像ではありません：JPEGが途中で切れています
fault-on-page = { $page }ページ：{ $cause }

## Faults in a code, a link or a backup

fault-no-code = パズルのコードではありません
fault-later-code = 新しいバージョンのタングラムで作られたコードです
fault-broken-code = コードが途中で切れているか、文字が間違っています
fault-improper-code = コードの内容が正しいパズルではありません：{ $cause }
fault-no-shape = 形のないピースがあります
fault-unknown-link = リンク先がタングラムにありません
fault-is-backup = パックではなくバックアップです。復元するにはアプリの画面で開いてください
fault-damaged-backup = バックアップが壊れているか、途中で切れています
fault-later-backup = 新しいバージョンのタングラムで作られたバックアップです
fault-backup-too-large = バックアップは100,000ファイル、256 MiB（圧縮後32 MiB）までです

## Faults in a pack

fault-too-many-entries = パックの項目が100,000個を超えています
fault-link = { $name }はリンクで、ライブラリの外を指すおそれがあります
fault-twin-entries = パックが壊れています：同じ名前の項目が2つあります
fault-wrong-size = パックが壊れています：サイズが記録と一致しません
fault-not-packed = パックを作れません：{ $detail }
fault-pack-too-large = パックまたは中のファイルが32 MiBを超えてしまいます
fault-member-too-large = 32 MiBを超えています
fault-unpacks-too-large = パックを展開すると256 MiBを超えます
fault-password = パックがパスワードで保護されています
fault-other-compression = パックがDeflate以外の方式で圧縮されています
fault-no-zip = パックが壊れています：途中で切れているか、zipファイルではありません
fault-damaged-pack = パックが壊れています：{ $detail }
fault-list-too-large = パズルの一覧が4 MiBを超えています
fault-later-pack = 新しいバージョンのタングラムで作られたパックです
fault-listed-twice = { $name }が一覧に2回あります
fault-several-packs = pack.jsonを持つパックが複数入っています
fault-not-in-pack = 一覧にはありますが、パックに入っていません
fault-empty-pack = パックにパズルがありません
fault-too-many-puzzles = パックのパズルが20,000個を超えています
fault-leads-out = { $name }はライブラリの外を指しています

## Why nothing could be imported

fault-unfilled = この輪郭をおおまかにでも埋められるピースセットが見つかりません。似た図形は `tangram approximate` で探せます
fault-misfit = この輪郭をおおまかにでも埋められるピースセットが見つかりません。最も近い「{ $set }」セットでは、面積の{ $covered }、輪郭の{ $followed }が一致し、ずれは最大{ $distance }単位です。似た図形は `tangram approximate` で探せます
fault-no-figure = 図形が見つかりません
fault-blank = 白紙で、形がありません
fault-no-clear-shape = はっきりした形が見つかりません。明るい無地の背景に、濃い色の形や絵が1つあるものを使ってください
fault-many-letters = 図形にできるのは{ $count }文字までです
fault-no-letter = フォントに「{ $letter }」がありません
fault-no-such-figure = 図形{ $wanted }はありません。最後は{ $last }です
fault-no-mark = この盤面では、マスを「{ $cell_mark }」、空きを「.」などで表します。{ $found }は使えません
fault-no-cell = 盤面に「#」がないため、マスがありません
fault-is-board = ピースのない盤面です。`tangram solve` で埋められます
fault-no-set = ピースセット「{ $set }」はありません
fault-no-surprise = その むずかしさの かたちは みつかりませんでした
fault-no-pcs = 同じフォルダーにその名前の.pcsファイルがありません
fault-linked-elsewhere = 別のフォルダーにあるファイルへのリンクです

## Why a file could not be read or stored

fault-not-read = 読み込めません：{ $cause }
fault-not-written = 書き込めません：{ $cause }
fault-not-moved = 移動できません：{ $cause }
fault-folder = ファイルではなくフォルダーです
fault-nothing-to-import = このフォルダーにはパズルも図面も画像もありません
fault-exists = ファイルがすでにあります
fault-no-free-name = 使える名前が残っていません
fault-stopped = 中止されました
fault-changed-since = その後さらに変更されています
fault-unknown = そのファイルはなく、ライブラリにもその名前のパズルはありません
fault-not-in-library = ライブラリにその名前のパズルはありません
fault-later-record = 新しいバージョンのタングラムで書かれています
fault-set-aside = 保存された記録が壊れています（{ $cause }）。{ $file }として退避しました。ほかに失われたものはありません
fault-no-shared-folder = 共有フォルダーが見つかりません
fault-no-draft-slot = 書き込めません
fault-not-plain-file = 通常のファイルではありません
fault-read-only = 読み取り専用です
fault-os-not-found = そのファイルやフォルダーはありません
fault-os-denied = アクセス権がありません
fault-os-disk-full = ディスクがいっぱいです
fault-os-read-only = ディスクが読み取り専用です

## Why a worksheet could not be made

fault-nothing-to-print = 印刷するパズルがありません
fault-no-typeface = 内蔵フォントを読み込めません
fault-no-pdf = PDFを作れません：{ $detail }

## A file has too much of something

limit-figures = ファイル内の図形が{ $most }個を超えています
limit-pieces = パズルのピースが{ $most }個を超えています
limit-piece-corners = ピースの頂点が{ $most }個を超えています
limit-outline-corners = 輪郭の頂点が{ $most }個を超えています
limit-nodes = 要素と属性が{ $most }個を超えています
limit-selectors = スタイルシートのセレクターが{ $most }個を超えています
limit-shapes = 図面内の形が{ $most }個を超えています
limit-board-cells = 盤面全体、または1つの行や列のマスが{ $most }個を超えています
limit-pages = { $most }ページを超えています
limit-lines = DXF図面の線が{ $most }本を超えています

## What a value must be

rule-number = 数値にしてください
rule-whole = { $low }から{ $high }までの整数にしてください
rule-between = { $low }から{ $high }までの値にしてください
rule-above-up-to = { $low }より大きく{ $high }以下の値にしてください
rule-above-and-below = { $low }より大きく{ $high }未満の値にしてください
rule-either = { $first }か{ $second }にしてください
rule-within = ±{ $most }以内にしてください
rule-not-zero = 0以外にしてください
rule-no-comma = カンマは桁区切りとも小数点とも読めるため、使わないでください
rule-yes-or-no = trueかfalseにしてください
rule-colour = #2a7fbaやtealのような色にしてください
rule-transform = not-transformed、translated、translated-and-rotatedのいずれかにしてください
rule-verifier = rendering-verifierにしてください
rule-length = 長さを指定してください
rule-absolute-length = <svg>にサイズがないため、長さで指定してください
rule-below-maximum = 最大値{ $high }より小さくしてください
rule-above-minimum = 最小値{ $low }より大きくしてください
rule-on-the-board = この値ではピースがボードの外に出ます

## Remarks on an imported figure

import-fitted-set = 正確なピース（{ $set }）を当てはめ、元の{ $covered }を覆っています
import-fitted-own = 独自のピースを当てはめ、元の{ $covered }を覆っています
import-closed-set = 正確なピース（{ $set }）を当てはめ、ピース間のすき間を詰めました
import-closed-own = 独自のピースを当てはめ、ピース間のすき間を詰めました
import-other-set = 別のピースセット（{ $set }）でぴったり埋めました
import-traced = ピースでトレースし、{ $covered }を覆っています
import-misfit = 当てはまりません。最も近い配置で{ $covered }です
import-as-drawn = 当てはめず、ピースは描かれたままです
import-with-note = { $remark }。{ $note }
import-parts = 離れた{ $count }個の形を1つの図形とみなしました
import-closed-up = ピース間のすき間を詰めました
import-unsure = 要確認（{ $doubt }）
import-doubt-part = 1つのピースか、隣の形と合わせた図形の一部かもしれません
import-doubt-seams = セットのピースの境目と合わない線があります
import-doubt-scattered = ピースが散らばっています
import-doubt-hole = 線からは穴とピースを区別できません
import-doubt-slight = 図形として描かれたものかはっきりしません

## How a picture or a typed board was read

import-thickened = 細い線を太くし、囲まれた部分を塗りつぶしました
import-parts-left-out = 離れた小さな部分{ $count }個を除きました
import-title-line = { $line }行目をタイトルとみなしました
import-double-spaced = 行の間の空行を除きました
import-empty-row = { $line }行目の空行をマスのない行とみなしました
import-spaces = 空白をマスのない場所とみなしました

## Why a figure cannot be filled or cut up

solve-area = ピースの面積（{ $pieces }）が図形の面積（{ $figure }）と合いません
solve-no-way = ピースをどう並べても図形は埋まりません
solve-part = { solve-no-way }。ある部分の面積（{ $area }）に合うピースの組み合わせがありません
solve-cells = { solve-no-way }。{ $digits }マスの部分に合うピースの組み合わせがありません
solve-side = { solve-no-way }。長さ{ $length }の辺に合うピースの辺の組み合わせがありません
solve-colours = { solve-no-way }。市松模様や縞模様に塗ると、ある色のマスの数がピースで覆える数と合いません
solve-no-room = すべてのピースをマスに収められません
solve-cut-count = 切り分けられるのは{ $least }～{ $most }ピースです
solve-cut-hairline = 形が細すぎて、つかめるピースになりません
solve-cut-too-few = この形の部分や穴には{ $count }ピース以上必要です
solve-cut-not-found = つかめる大きさの{ $count }ピースに切り分ける方法が見つかりません。別の数を試してください

## Names, PINs and progress

model-name-blank = さきに なまえを いれてください。
model-name-too-long = なまえや タイトルは { $count }もじまでです。
model-elsewhere = ほかの パソコン
record-pin-wrong = PINが違います。
record-pin-too-soon = PINの間違いが多すぎます。1分待つか、キーを使ってください。
record-new = まだ
record-started = とちゅう
record-solved = クリア
record-bad-time = 時間の長さとして正しくありません

## A pack's rules

model-level-only =
    { $level ->
        [easy] 「かんたん」だけ
        [medium] 「ふつう」だけ
       *[hard] 「むずかしい」だけ
    }
model-no-hints = ヒントなし

## The library

library-own = じぶんの パズル
library-pack = パック：{ $title }
library-server-pack = みんなの パズル
library-copy-title = { $title }のコピー
library-daily-title = { $year }年{ date-day-month }
library-surprise-title = おたのしみ { $number }
library-surprise = おたのしみ
library-plural-endings = { "s es ies:y ves:f" }

## Sets of pieces

set-broken-heart = ハートパズル
set-classic-tangram = きほんの タングラム
set-egg-of-columbus = コロンブスの たまご
set-hexiamonds = ヘキシアモンド
set-pentominoes = ペントミノ
set-sei-shonagon = せいしょうなごん
set-stomachion = ストマキオン
set-t-puzzle = Tパズル

## Chapters

category-animals = どうぶつ
category-boats = ふね
category-broken-heart = { set-broken-heart }
category-buildings = たてもの
category-convex = へこみの ない かたち
category-daily-puzzle = きょうの パズル
category-digits = すうじ
category-egg-of-columbus = { set-egg-of-columbus }
category-first-steps = はじめの いっぽ
category-geometric = もよう
category-hexiamonds = { set-hexiamonds }
category-letters = アルファベット
category-paradoxes = パラドックス
category-pentominoes = { set-pentominoes }
category-people = ひと
category-scenes = いろいろな ばめん
category-sei-shonagon = { set-sei-shonagon }
category-starters = やさしい パズル
category-stomachion = { set-stomachion }
category-surprises = おたのしみ
category-t-puzzle = { set-t-puzzle }
category-things = いろいろな もの
category-unit-1-shapes-from-pieces = たんげん1：かたちづくり
category-unit-2-symmetry = たんげん2：たいしょう
category-unit-3-area = たんげん3：めんせき
category-unit-4-fractions = たんげん4：ぶんすう
category-unit-5-finding-all-the-ways = たんげん5：ぜんぶの つくりかた

## Tags

tag-animal = どうぶつ, 動物, いきもの, 生き物
tag-bird = とり, 鳥
tag-fish = さかな, 魚
tag-mammal = ほにゅうるい, 哺乳類, けもの
tag-reptile = はちゅうるい, 爬虫類
tag-dinosaur = きょうりゅう, 恐竜
tag-insect = むし, 虫, こんちゅう, 昆虫
tag-pet = ペット
tag-farm = ぼくじょう, 牧場, のうじょう, 農場
tag-zoo = どうぶつえん, 動物園, サファリ
tag-forest = もり, 森, はやし, 林
tag-sea = うみ, 海
tag-plant = しょくぶつ, 植物
tag-flower = はな, 花
tag-food = たべもの, 食べ物
tag-drink = のみもの, 飲み物
tag-kitchen = だいどころ, 台所, キッチン
tag-person = ひと, 人, にんげん, 人間
tag-sport = スポーツ, うんどう, 運動
tag-fairy-tale = おとぎばなし, おとぎ話, どうわ, 童話, ファンタジー
tag-vehicle = のりもの, 乗り物
tag-boat = ふね, 船, 舟, ボート
tag-aircraft = ひこうき, 飛行機, そら, 空, とぶ, 飛ぶ
tag-space = うちゅう, 宇宙
tag-building = たてもの, 建物
tag-home = いえ, 家, おうち
tag-furniture = かぐ, 家具
tag-light = あかり, 明かり, ライト
tag-tool = どうぐ, 道具, こうぐ, 工具
tag-clothes = ふく, 服, ようふく, 洋服
tag-shoe = くつ, 靴
tag-hat = ぼうし, 帽子
tag-music = おんがく, 音楽, おと
tag-game = ゲーム, おもちゃ, あそび, 遊び
tag-weather = てんき, 天気
tag-winter = ふゆ, 冬
tag-christmas = クリスマス
tag-easter = イースター
tag-halloween = ハロウィン, ハロウィーン
tag-love = あい, 愛, バレンタイン
tag-symbol = マーク, しるし, きごう, 記号
tag-alphabet = アルファベット, もじ, 文字, ローマ字
tag-number = すうじ, 数字, かず
tag-shape = かたち, ずけい, 図形
tag-quadrilateral = しかく, しかくけい, 四角形
tag-rectangle = ながしかく, ちょうほうけい, 長方形
tag-trapezoid = だいけい, 台形

## The titles of the shipped puzzles

-title-letter = もじの { $letter }
-title-digit = すうじの { $digit }

## Titles: Things

title-ace-of-spades = スペードの エース
    .also = トランプ
title-aeroplane = ひこうき
    .also = 飛行機, ジェット機
title-classic-airliner = りょかくき
    .also = 旅客機, ひこうき, 飛行機
title-anchor = いかり
    .also = 錨
title-anvil = かなとこ
    .also = 金床
title-classic-armchair = ひじかけいす
    .also = 肘掛け椅子, ソファ
title-classic-axe = おの
    .also = 斧, まさかり
title-bed = ベッド
title-bell = ベル
    .also = かね, 鐘, すず, 鈴
title-classic-boomerang = ブーメラン
title-boot = ブーツ
    .also = ながぐつ, 長靴
title-bottle = びん
    .also = 瓶, ボトル
title-classic-bow-tie = ちょうネクタイ
    .also = 蝶ネクタイ, リボン
title-cactus = サボテン
title-classic-camera = カメラ
    .also = しゃしん, 写真
title-candle = ろうそく
    .also = 蝋燭, キャンドル
title-classic-cannon = たいほう
    .also = 大砲
title-car = くるま
    .also = 車, じどうしゃ, 自動車
title-classic-carrot = にんじん
    .also = 人参
title-chair = いす
    .also = 椅子
title-chess-knight = チェスの ナイト
title-classic-chess-pawn = チェスの ポーン
    .also = こま, 駒
title-chess-rook = チェスの ルーク
    .also = しろ, 城
title-cocktail = カクテル
title-classic-crescent-moon = みかづき
    .also = 三日月, つき
title-crown = おうかん
    .also = 王冠, かんむり
title-desk-lamp = デスクライト
    .also = でんきスタンド, 電気スタンド
title-classic-drawing-pin = がびょう
    .also = 画鋲, おしピン, 押しピン
title-classic-drill = ドリル
    .also = でんどうドリル, 電動ドリル
title-classic-fighter-jet = せんとうき
    .also = 戦闘機, ひこうき, 飛行機, ジェット機
title-fir-tree = もみの 木
    .also = もみのき, 樅の木, クリスマスツリー
title-flag = はた
    .also = 旗
title-classic-flame = ほのお
    .also = 炎, ひ, 火
title-classic-flask = フラスコ
    .also = 三角フラスコ, じっけん, 実験
title-classic-forklift = フォークリフト
    .also = はたらくくるま, 働く車
title-classic-gem = ほうせき
    .also = 宝石, ダイヤモンド
title-classic-graduation-cap = そつぎょうの ぼうし
    .also = 卒業の帽子, かくぼう, 角帽
title-hammer = かなづち
    .also = 金槌, ハンマー, トンカチ
title-classic-headphones = ヘッドホン
    .also = ヘッドフォン
title-heart = ハート
title-helicopter = ヘリコプター
title-high-heel = ハイヒール
    .also = ピンヒール
title-hot-air-balloon = ききゅう
    .also = 熱気球
title-hourglass = すなどけい
    .also = 砂時計
title-classic-ice-cream = アイスクリーム
    .also = ソフトクリーム
title-iron = アイロン
title-key = かぎ
    .also = 鍵
title-kite = たこあげの たこ
    .also = 凧, カイト
title-classic-knife = ほうちょう
    .also = 包丁, ナイフ
title-lightning = いなずま
    .also = 稲妻, かみなり, 雷
title-classic-locomotive = きかんしゃ
    .also = 機関車, きしゃ, 汽車, SL
title-loudspeaker = スピーカー
title-classic-mailbox = ゆうびんうけ
    .also = 郵便受け, ポスト
title-megaphone = メガホン
title-classic-microscope = けんびきょう
    .also = 顕微鏡
title-mitten = てぶくろ
    .also = 手袋, ミトン
title-classic-monitor = モニター
    .also = がめん, 画面, パソコン, テレビ
title-classic-mortar-and-pestle = すりばちと すりこぎ
    .also = すり鉢, にゅうばち, 乳鉢
title-classic-mountains = やまなみ
    .also = 山並み, 山々, さんみゃく, 山脈
title-classic-mouse-pointer = マウスポインター
    .also = カーソル, やじるし, 矢印
title-mug = マグカップ
    .also = コップ
title-mushroom = きのこ
    .also = 茸
title-musical-note = おんぷ
    .also = 音符
title-classic-office-chair = オフィスの いす
    .also = オフィスチェア, 回転椅子
title-classic-paper-plane = かみひこうき
    .also = 紙飛行機
title-classic-party-hat = パーティーの ぼうし
    .also = パーティーの帽子, さんかくぼうし, 三角帽子
title-classic-pickaxe = つるはし
    .also = 鶴嘴
title-classic-pine = まつの 木
    .also = まつのき, 松の木, もみのき
title-classic-pipe = パイプ
    .also = たばこ, 煙草
title-classic-pram = ベビーカー
    .also = うばぐるま, 乳母車
title-classic-raindrop = あまつぶ
    .also = 雨粒, しずく, 雫, なみだ, 涙
title-rocket = ロケット
    .also = うちゅうせん, 宇宙船
title-classic-roller-skate = ローラースケート
title-classic-santa-hat = サンタの ぼうし
    .also = サンタの帽子, クリスマス
title-classic-shield = たて
    .also = 盾, もんしょう, 紋章
title-shovel = シャベル
    .also = スコップ
title-classic-signpost = みちしるべ
    .also = 道しるべ, 道標, ひょうしき, 標識
title-sock = くつした
    .also = 靴下
title-spanner = スパナ
    .also = レンチ
title-classic-speech-bubble = ふきだし
    .also = 吹き出し, チャット
title-classic-spinning-top = こま
    .also = 独楽, こままわし
title-classic-spray-bottle = きりふき
    .also = 霧吹き, スプレー
title-star = ほし
    .also = 星
title-sweet = あめだま
    .also = 飴玉, キャンディー, おかし, お菓子
title-classic-sword = つるぎ
    .also = 剣, けん, かたな, 刀
title-t-shirt = Tシャツ
    .also = ティーシャツ
title-table-lamp = ランプ
    .also = でんきスタンド, 電気スタンド
title-tap = じゃぐち
    .also = 蛇口, すいどう, 水道
title-teapot = ティーポット
    .also = きゅうす, 急須
title-telephone = でんわ
    .also = 電話
title-classic-telescope = ぼうえんきょう
    .also = 望遠鏡
title-tick = チェックマーク
    .also = チェック
title-tie = ネクタイ
    .also = タイ
title-toilet = トイレ
title-classic-tooth = おくば
    .also = 奥歯, は
title-top-hat = シルクハット
title-classic-torch = かいちゅうでんとう
    .also = 懐中電灯, ライト
title-train = きしゃ
    .also = 汽車, きかんしゃ, 機関車, でんしゃ, 電車
title-classic-truck = トラック
    .also = くるま, 車, ダンプ
title-classic-trumpet = トランペット
    .also = らっぱ
title-tulip = チューリップ
title-umbrella = かさ
    .also = 傘
title-classic-vase = かびん
    .also = 花瓶, つぼ, 壺
title-classic-video-camera = ビデオカメラ
    .also = さつえい, 撮影, えいが, 映画
title-classic-volcano = かざん
    .also = 火山, ふんか, 噴火
title-classic-whistle = ホイッスル
    .also = ふえ, 笛
title-classic-witchs-hat = まじょの ぼうし
    .also = 魔女の帽子, まほうつかい, 魔法使い

## Titles: People

title-angel = てんし
    .also = 天使
title-archer = ゆみを ひく 人
    .also = 弓を引く人, アーチェリー
title-classic-ballerina = バレリーナ
    .also = バレエ, ダンサー
title-bowing = おじぎ
    .also = お辞儀
title-classic-canoeist = カヌーに のる 人
    .also = カヌーに乗る人, ボート
title-classic-cheering = ばんざい
    .also = 万歳, おうえん, 応援
title-classic-crawling-baby = はいはい
    .also = あかちゃん, 赤ちゃん
title-dancer = ダンサー
    .also = おどる, 踊る
title-classic-face-in-profile = よこがお
    .also = 横顔, あたま, 頭
title-fencer = フェンシング
title-classic-flying-witch = そらとぶ まじょ
    .also = 空飛ぶ魔女
title-footballer = サッカー
    .also = フットボール, サッカー選手
title-classic-front-crawl = クロール
    .also = すいえい, 水泳, およぐ, 泳ぐ
title-hiker = ハイキング
    .also = やまのぼり, 山登り
title-horse-rider = うまに のる 人
    .also = 馬に乗る人, じょうば, 乗馬
title-karate-kick = からての キック
    .also = 空手
title-classic-kneeling = ひざを つく 人
    .also = 膝をつく人, ひざまずく, プロポーズ
title-lady = 女の 人
    .also = おんなのひと, 女の人, 女性
title-meditating = ざぜん
    .also = 座禅, めいそう, 瞑想
title-mermaid = にんぎょ
    .also = 人魚
title-praying = おいのり
    .also = お祈り
title-press-up = うでたてふせ
    .also = 腕立て伏せ
title-pushing-a-pram = ベビーカーを おす 人
    .also = ベビーカーを押す人, あかちゃん, 赤ちゃん
title-rower = ボートを こぐ 人
    .also = ボートを漕ぐ人
title-runner = はしる 人
    .also = 走る人, ランナー
title-sitting-person = すわる 人
    .also = 座る人
title-skater = スケート
title-classic-sleeper = ねむる 人
    .also = 眠る人, ねる, 寝る, ベッド
title-swimmer = およぐ 人
    .also = 泳ぐ人, すいえい, 水泳
title-tennis-player = テニス
title-waiter = ウェイター
title-classic-wheelchair-user = くるまいすの 人
    .also = 車椅子の人, 車いす
title-witch = まじょ
    .also = 魔女

## Titles: Animals

title-angelfish = エンゼルフィッシュ
title-classic-baby-chick = ひよこ
    .also = 雛, とり, 鳥
title-bat = こうもり
    .also = 蝙蝠
title-bear = くま
    .also = 熊
title-classic-bison = バイソン
    .also = バッファロー, やぎゅう, 野牛
title-brontosaurus = ブロントサウルス
title-bulls-head = うしの かお
    .also = 牛の顔
title-butterfly = ちょうちょ
    .also = 蝶々, ちょうちょう
title-camel = らくだ
    .also = 駱駝
title-cat = ねこ
    .also = 猫, こねこ, 子猫
title-classic-cats-head = ねこの かお
    .also = 猫の顔
title-classic-cobra = コブラ
    .also = へび, 蛇
title-classic-cockerel = おんどり
    .also = 雄鶏, にわとり, 鶏
title-crab = かに
    .also = 蟹
title-crocodile = わに
    .also = 鰐
title-crow = からす
    .also = 烏, 鴉
title-classic-dachshund = ダックスフント
    .also = いぬ, 犬
title-dog = いぬ
    .also = 犬, こいぬ, 子犬
title-dolphin = いるか
    .also = 海豚
title-classic-donkey = ろば
    .also = 驢馬, らば
title-classic-dragon = ドラゴン
    .also = りゅう, 竜, 龍
title-duck = あひる
    .also = 家鴨, かも
title-classic-duckling = あひるの 子
    .also = あひるのこ, 家鴨の子, ひな
title-elephant = ぞう
    .also = 象
title-classic-emperor-penguin = コウテイペンギン
    .also = 皇帝ペンギン, エンペラーペンギン
title-fish = さかな
    .also = 魚
title-flamingo = フラミンゴ
title-classic-flying-bird = とぶ とり
    .also = 飛ぶ鳥, はと, 鳩
title-fox = きつね
    .also = 狐
title-classic-foxs-head = きつねの かお
    .also = 狐の顔
title-classic-frog = かえる
    .also = 蛙, ひきがえる
title-giraffe = きりん
    .also = 麒麟
title-goat = やぎ
    .also = 山羊
title-classic-goldfish = きんぎょ
    .also = 金魚
title-classic-gorilla = ゴリラ
    .also = さる, 猿
title-classic-great-white-shark = ホホジロザメ
    .also = ホオジロザメ, さめ, 鮫
title-classic-hare = のうさぎ
    .also = 野兎, 野うさぎ
title-hen = めんどり
    .also = 雌鶏, にわとり
title-classic-heron = さぎ
    .also = 鷺, こうのとり, つる, 鶴
title-horse = うま
    .also = 馬, ポニー
title-classic-horses-head = うまの かお
    .also = 馬の顔
title-hummingbird = ハチドリ
    .also = 蜂鳥
title-kangaroo = カンガルー
title-classic-kitten = こねこ
    .also = 子猫, 仔猫
title-kiwi = キーウィ
    .also = キウイ
title-classic-leaping-dolphin = はねる いるか
    .also = 跳ねる海豚, ジャンプ
title-llama = ラマ
    .also = リャマ
title-classic-lobster = ロブスター
    .also = ざりがに, えび, 海老
title-classic-lying-cat = ねそべる ねこ
    .also = 寝そべる猫
title-classic-lying-dog = ふせを する いぬ
    .also = 伏せをする犬, ねそべる
title-classic-macaw = コンゴウインコ
    .also = 金剛鸚哥, オウム
title-moose = ヘラジカ
    .also = しか, 鹿
title-mouse = ねずみ
    .also = 鼠
title-ostrich = だちょう
    .also = 駝鳥
title-classic-owl = ふくろう
    .also = 梟, みみずく
title-penguin = ペンギン
title-pig = ぶた
    .also = 豚
title-classic-piglet = こぶた
    .also = 子豚
title-classic-polar-bear = しろくま
    .also = 白熊, ホッキョクグマ, 北極熊
title-classic-puppy = こいぬ
    .also = 子犬, 仔犬
title-rabbit = うさぎ
    .also = 兎
title-classic-rat = どぶねずみ
    .also = 溝鼠, ラット
title-rhinoceros = サイ
    .also = 犀
title-scorpion = さそり
    .also = 蠍
title-classic-sea-lion = アシカ
    .also = 海驢, アザラシ, オットセイ
title-seahorse = タツノオトシゴ
    .also = 竜の落とし子
title-shark = さめ
    .also = 鮫
title-classic-shore-crab = いそがに
    .also = 磯蟹, かに
title-classic-sitting-dog = おすわりする いぬ
    .also = お座りする犬
title-snail = かたつむり
    .also = 蝸牛, でんでんむし
title-snake = へび
    .also = 蛇
title-classic-sparrow = すずめ
    .also = 雀, ことり, 小鳥
title-squirrel = りす
    .also = 栗鼠
title-classic-stag = しか
    .also = 鹿, 牡鹿, トナカイ
title-starfish = ヒトデ
    .also = 海星
title-stegosaurus = ステゴサウルス
title-stingray = エイ
title-classic-stretching-cat = のびを する ねこ
    .also = 伸びをする猫
title-swallow = つばめ
    .also = 燕
title-swan = はくちょう
    .also = 白鳥
title-classic-swordfish = メカジキ
    .also = かじき, 旗魚
title-tortoise = かめ
    .also = 亀
title-classic-turkey = しちめんちょう
    .also = 七面鳥, ターキー
title-classic-two-humped-camel = ふたこぶらくだ
    .also = 双峰駱駝
title-tyrannosaurus = ティラノサウルス
    .also = Tレックス
title-classic-unicorn = ユニコーン
    .also = いっかくじゅう, 一角獣
title-whale = くじら
    .also = 鯨
title-wolf = おおかみ
    .also = 狼

## Titles: Geometric

title-arrow = やじるし
    .also = 矢印
title-barbed-loop = とげの わっか
    .also = 棘の輪
title-barbed-twist = とげの ねじり
    .also = 棘の捻り
title-blunt-saltire = ふとい バツ
    .also = 太いバツ
title-diamond-and-bar = ひしがたと ぼう
    .also = ひし形と棒, 菱形
title-double-arrow = ダブル やじるし
    .also = 両矢印
title-double-chevron = ダブル Vのじ
    .also = 二重のV字
title-forked-diamond = ふたまたの ひしがた
    .also = 二股のひし形, 菱形
title-hollow-chevron = くりぬき Vのじ
    .also = V字
title-hollow-delta = くりぬき さんかく
    .also = 三角形
title-hollow-lozenge = くりぬき ひしがた
    .also = ひし形, 菱形
title-horned-frame = つのの ある わく
    .also = 角のある枠
title-interlocked-triangles = かみあう さんかく
    .also = 噛み合う三角形
title-jagged-diamond = ぎざぎざ ひしがた
    .also = ひし形, 菱形
title-linked-squares = つながる ましかく
    .also = 正方形
title-notched-hexagon = かけた ろっかくけい
    .also = 欠けた六角形
title-offset-triangles = ずれた さんかく
    .also = 三角形
title-open-diamond = ひらいた ひしがた
    .also = 開いたひし形, 菱形
title-pierced-pentagon = あなあき ごかくけい
    .also = 穴あき五角形
title-pierced-triangle = あなあき さんかく
    .also = 穴あき三角形
title-ring-and-bar = わっかと ぼう
    .also = 輪と棒
title-ripple = さざなみ
    .also = さざ波
title-six-pointed-burst = 6つの とんがり
title-skewed-star = ゆがんだ ほし
    .also = 歪んだ星
title-slotted-diamond = みぞつき ひしがた
    .also = 溝付きひし形, 菱形
title-slotted-parallelogram = みぞつき ななめしかく
    .also = 溝付き平行四辺形, へいこうしへんけい
title-stacked-parallelograms = つんだ ななめしかく
    .also = 積んだ平行四辺形, へいこうしへんけい
title-three-peaks = 3つの 山
    .also = 三つの山, やま
title-tiers = だんだん
    .also = 段々
title-twice-pierced-square = あな2つの ましかく
    .also = 穴2つの正方形
title-whirl = うずまき
    .also = 渦巻き
title-whirling-frame = うずまきの わく
    .also = 渦巻きの枠
title-winged-chevron = はねつき Vのじ
    .also = 羽付きV字
title-winged-diamond = はねつき ひしがた
    .also = 羽付きひし形, 菱形
title-zigzag = ジグザグ
title-classic-archway = アーチ
    .also = もん, 門, ゲート

## Titles: Buildings

title-birdhouse = すばこ
    .also = 巣箱
title-bridge = はし
    .also = 橋
title-castle = おしろ
    .also = お城
title-church = きょうかい
    .also = 教会
title-factory = こうじょう
    .also = 工場
title-house = いえ
    .also = 家, おうち
title-lighthouse = とうだい
    .also = 灯台
title-classic-tent = キャンプの テント
    .also = さんかくテント, 三角テント
title-tepee = テント
    .also = ティピー
title-windmill = ふうしゃ
    .also = 風車

## Titles: Convex

title-broad-hexagon = ふとい ろっかくけい
    .also = 太い六角形
title-isosceles-trapezium = とうきゃく だいけい
    .also = 等脚台形
title-long-hexagon = ながい ろっかくけい
    .also = 長い六角形
title-long-pentagon = ながい ごかくけい
    .also = 長い五角形
title-long-right-trapezium = ながい だいけい
    .also = 長い直角台形
title-parallelogram = ななめの しかく
    .also = 平行四辺形, へいこうしへんけい
title-rectangle = ながしかく
    .also = 長方形, ちょうほうけい
title-short-hexagon = みじかい ろっかくけい
    .also = 短い六角形
title-short-right-trapezium = みじかい だいけい
    .also = 短い直角台形
title-slanted-hexagon = ななめの ろっかくけい
    .also = 斜めの六角形
title-square = ましかく
    .also = 正方形, せいほうけい, 真四角
title-symmetric-pentagon = たいしょうな ごかくけい
    .also = 対称な五角形
title-triangle = さんかく
    .also = 三角形, さんかくけい

## Titles: Digits

title-digit-0 = { -title-digit(digit: "0") }
title-digit-1 = { -title-digit(digit: "1") }
title-digit-2 = { -title-digit(digit: "2") }
title-digit-3 = { -title-digit(digit: "3") }
title-digit-4 = { -title-digit(digit: "4") }
title-digit-5 = { -title-digit(digit: "5") }
title-digit-6 = { -title-digit(digit: "6") }
title-digit-7 = { -title-digit(digit: "7") }
title-digit-8 = { -title-digit(digit: "8") }
title-digit-9 = { -title-digit(digit: "9") }

## Titles: Letters

title-letter-a = { -title-letter(letter: "A") }
title-letter-b = { -title-letter(letter: "B") }
title-letter-c = { -title-letter(letter: "C") }
title-letter-d = { -title-letter(letter: "D") }
title-letter-e = { -title-letter(letter: "E") }
title-letter-f = { -title-letter(letter: "F") }
title-letter-g = { -title-letter(letter: "G") }
title-letter-h = { -title-letter(letter: "H") }
title-letter-i = { -title-letter(letter: "I") }
title-letter-j = { -title-letter(letter: "J") }
title-letter-k = { -title-letter(letter: "K") }
title-letter-l = { -title-letter(letter: "L") }
title-letter-m = { -title-letter(letter: "M") }
title-letter-n = { -title-letter(letter: "N") }
title-letter-o = { -title-letter(letter: "O") }
title-letter-p = { -title-letter(letter: "P") }
title-letter-q = { -title-letter(letter: "Q") }
title-letter-r = { -title-letter(letter: "R") }
title-letter-s = { -title-letter(letter: "S") }
title-letter-t = { -title-letter(letter: "T") }
title-letter-u = { -title-letter(letter: "U") }
title-letter-v = { -title-letter(letter: "V") }
title-letter-w = { -title-letter(letter: "W") }
title-letter-x = { -title-letter(letter: "X") }
title-letter-y = { -title-letter(letter: "Y") }
title-letter-z = { -title-letter(letter: "Z") }
title-classic-dinghy = 小さな ヨット
    .also = ちいさなヨット, ディンギー, ふね, 船
title-classic-motor-yacht = クルーザー
    .also = モーターボート, ふね, 船

## Titles: Boats

title-paper-boat = おりがみの ふね
    .also = 折り紙の船
title-sailboat = ヨット
    .also = ほかけぶね, 帆掛け船
title-sailing-ship = はんせん
    .also = 帆船
title-speedboat = モーターボート
title-steamer = きせん
    .also = 汽船
title-steamship = じょうきせん
    .also = 蒸気船
title-submarine = せんすいかん
    .also = 潜水艦
title-viking-ship = バイキングの ふね
    .also = バイキング船

## Titles: Paradoxes

title-paradox-1a = ペア1（まるごと）
title-paradox-1b = ペア1（やぶれ）
title-paradox-2a = ペア2（まるごと）
title-paradox-2b = ペア2（かけ）
title-paradox-3a = ペア3（まるごと）
title-paradox-3b = ペア3（へこみ）
title-paradox-4a = ペア4（まるごと）
title-paradox-4b = ペア4（あなあき）
title-paradox-5a = ペア5（まるごと）
title-paradox-5b = ペア5（あなあき）

## Titles: First steps

title-step-1 = うごかして あわせよう
    .also = 動かして合わせよう
title-step-2 = まわして とりに しよう
    .also = 回して鳥にしよう
title-step-3 = はたを うらがえそう
    .also = 旗を裏返そう
title-step-4 = 2つで ましかく
    .also = 正方形
title-step-5 = 2つで 大きな さんかく
title-step-6 = あなに ちゅうい
    .also = 穴に注意
title-step-7 = まんなかで あわせよう
    .also = 真ん中で合わせよう
title-step-8 = くじらの なか
    .also = 鯨の中

## Titles: Broken Heart

title-broken-heart-anchor = { title-anchor }
title-broken-heart-apple = りんご
    .also = 林檎
title-broken-heart-chick = ひよこ
    .also = 雛
title-broken-heart-dove = はと
    .also = 鳩
title-broken-heart-fish = { title-fish }
title-broken-heart-heart = { title-heart }
title-broken-heart-musical-note = { title-musical-note }
title-broken-heart-sailing-boat = ヨット
    .also = ほかけぶね, 帆掛け船
title-broken-heart-sitting-cat = おすわり ねこ
    .also = 座る猫
title-broken-heart-snail = { title-snail }
title-broken-heart-swan = { title-swan }
title-broken-heart-teapot = { title-teapot }
title-broken-heart-tortoise = { title-tortoise }
title-broken-heart-tulip = { title-tulip }
title-broken-heart-umbrella = { title-umbrella }
title-broken-heart-whale = { title-whale }

## Titles: Egg of Columbus

title-egg-of-columbus-butterfly = { title-butterfly }
title-egg-of-columbus-cat = { title-cat }
title-egg-of-columbus-dove = { title-broken-heart-dove }
title-egg-of-columbus-duck = { title-duck }
title-egg-of-columbus-egg = たまご
    .also = 卵, 玉子
title-egg-of-columbus-fish = { title-fish }
title-egg-of-columbus-hummingbird = { title-hummingbird }
title-egg-of-columbus-ostrich = { title-ostrich }
title-egg-of-columbus-parrot = オウム
    .also = 鸚鵡, インコ
title-egg-of-columbus-pelican = ペリカン
title-egg-of-columbus-rooster = おんどり
    .also = 雄鶏, にわとり
title-egg-of-columbus-sailing-boat = { title-broken-heart-sailing-boat }
title-egg-of-columbus-stork = コウノトリ
title-egg-of-columbus-swallow = { title-swallow }
title-egg-of-columbus-swan = { title-swan }
title-egg-of-columbus-tulip = { title-tulip }

## Titles: Hexiamonds

title-hexiamonds-arrow = { title-arrow }
title-hexiamonds-broad-chevron = ふとい Vのじ
    .also = 太いV字
title-hexiamonds-broad-parallelogram = ふとい ななめしかく
    .also = 太い平行四辺形, へいこうしへんけい
title-hexiamonds-butterfly = { title-butterfly }
title-hexiamonds-cat-mask = ねこの おめん
    .also = 猫のお面
title-hexiamonds-chevron = Vのじ
    .also = V字
title-hexiamonds-christmas-tree = クリスマスツリー
title-hexiamonds-crown = { title-crown }
title-hexiamonds-dress = ドレス
    .also = ワンピース
title-hexiamonds-duck = { title-duck }
title-hexiamonds-fish = { title-fish }
title-hexiamonds-great-parallelogram = 大きい ななめしかく
    .also = 大きい平行四辺形, へいこうしへんけい
title-hexiamonds-heart = { title-heart }
title-hexiamonds-hourglass = { title-hourglass }
title-hexiamonds-lightning = { title-lightning }
title-hexiamonds-long-hexagon = { title-long-hexagon }
title-hexiamonds-long-parallelogram = ながい ななめしかく
    .also = 長い平行四辺形, へいこうしへんけい
title-hexiamonds-plump-hexagon = ぽっちゃり ろっかくけい
    .also = 六角形
title-hexiamonds-regular-hexagon = せいろっかくけい
    .also = 正六角形
title-hexiamonds-rhombus = ひしがた
    .also = ひし形, 菱形, ダイヤ
title-hexiamonds-sailing-boat = { title-broken-heart-sailing-boat }
title-hexiamonds-small-parallelogram = 小さい ななめしかく
    .also = 小さい平行四辺形, へいこうしへんけい
title-hexiamonds-small-trapezium = 小さい だいけい
    .also = 小さい台形
title-hexiamonds-snail = { title-snail }
title-hexiamonds-sombrero = ソンブレロ
title-hexiamonds-star = { title-star }
title-hexiamonds-tall-hexagon = たてなが ろっかくけい
    .also = 縦長の六角形
title-hexiamonds-tortoise = { title-tortoise }
title-hexiamonds-trapezium = だいけい
    .also = 台形
title-hexiamonds-whale = { title-whale }
title-hexiamonds-wide-hexagon = よこなが ろっかくけい
    .also = 横長の六角形
title-hexiamonds-wide-trapezium = よこなが だいけい
    .also = 横長の台形

## Titles: Pentominoes

title-pentominoes-anchor = { title-anchor }
title-pentominoes-bell = { title-bell }
title-pentominoes-cactus = { title-cactus }
title-pentominoes-camel = { title-camel }
title-pentominoes-castle = { title-castle }
title-pentominoes-chair = { title-chair }
title-pentominoes-chess-rook = { title-chess-rook }
title-pentominoes-cross = じゅうじ
    .also = 十字
title-pentominoes-crown = { title-crown }
title-pentominoes-dog = { title-dog }
title-pentominoes-duck = { title-duck }
title-pentominoes-elephant = { title-elephant }
title-pentominoes-five-by-eight = 5×8の しかく
title-pentominoes-five-by-eleven = 5×11の しかく
title-pentominoes-five-by-nine = 5×9の しかく
title-pentominoes-five-by-seven = 5×7の しかく
title-pentominoes-five-by-six = 5×6の しかく
title-pentominoes-flag = { title-flag }
title-pentominoes-four-by-five = 4×5の しかく
title-pentominoes-giraffe = { title-giraffe }
title-pentominoes-goblet = ゴブレット
    .also = カップ, トロフィー, さかずき, 杯
title-pentominoes-heart = { title-heart }
title-pentominoes-house = { title-house }
title-pentominoes-letter-t = { title-letter-t }
title-pentominoes-lorry = トラック
    .also = ダンプ
title-pentominoes-mallet = きづち
    .also = 木槌
title-pentominoes-mug = { title-mug }
title-pentominoes-mushroom = { title-mushroom }
title-pentominoes-notched-square = かけた ましかく
    .also = 欠けた正方形
title-pentominoes-rectangle = { title-rectangle }
title-pentominoes-rocket = { title-rocket }
title-pentominoes-ship = ふね
    .also = 船
title-pentominoes-skull = どくろ
    .also = 髑髏, がいこつ, 骸骨
title-pentominoes-space-invader = インベーダー
    .also = うちゅうじん, 宇宙人, エイリアン
title-pentominoes-square-frame = しかくい わく
    .also = 四角い枠
title-pentominoes-stairs = かいだん
    .also = 階段
title-pentominoes-t-shirt = { title-t-shirt }
title-pentominoes-train = { title-train }
title-pentominoes-tree = 木
    .also = き

## Titles: Scenes

title-scenes-bird-on-a-branch = えだに とまる とり
    .also = 枝, 鳥
title-scenes-desert-island = むじんとう
    .also = 無人島, やしのき
title-scenes-excavator = ショベルカー
title-scenes-fortress = とりで
    .also = 砦, しろ, 城
title-scenes-holding-hands = てを つないで
    .also = 手, ともだち, 友達
title-scenes-house-and-tree = いえと き
    .also = 家, 木
title-scenes-jack-o-lantern = おばけかぼちゃ
    .also = ジャックオーランタン
title-scenes-lift-off = うちあげ
    .also = 打ち上げ, ロケット
title-scenes-pair-of-scales = てんびん
    .also = 天秤, はかり
title-scenes-potted-flower = はちうえの はな
    .also = 鉢植え, 花, チューリップ
title-scenes-reindeer = トナカイ
title-scenes-rescue-helicopter = きゅうじょヘリ
    .also = 救助, ヘリコプター
title-scenes-riding-out = うまで おでかけ
    .also = 馬, じょうば, 乗馬
title-scenes-robot = ロボット
title-scenes-schooner = スクーナー
    .also = はんせん, 帆船
title-scenes-stags-head = しかの あたま
    .also = 鹿, つの, 角
title-scenes-surfer = サーファー
title-scenes-temple = しんでん
    .also = 神殿
title-scenes-trophy = トロフィー
    .also = カップ
title-scenes-two-swans = はくちょうの ペア
    .also = 白鳥
title-scenes-walk-in-the-rain = あめの ひの さんぽ
    .also = 雨, 散歩, かさ, 傘
title-scenes-walking-the-dog = いぬの さんぽ
    .also = 犬, 散歩
title-scenes-weightlifter = じゅうりょうあげ
    .also = 重量挙げ
title-scenes-witch-on-a-broom = ほうきに のった まじょ
    .also = 箒, 魔女

## Titles: Sei Shonagon

title-sei-shonagon-aeroplane = { title-aeroplane }
title-sei-shonagon-candle = { title-candle }
title-sei-shonagon-dog = { title-dog }
title-sei-shonagon-goblet = { title-pentominoes-goblet }
title-sei-shonagon-goose = がちょう
    .also = 鵞鳥
title-sei-shonagon-hammer = { title-hammer }
title-sei-shonagon-octagonal-ring = はっかくけいの わっか
    .also = 八角形の輪
title-sei-shonagon-square-with-a-hole = あなあき ましかく
    .also = 穴あき正方形, くぎぬき, 釘抜き
title-sei-shonagon-steamboat = ポンポンせん
    .also = ポンポン船, じょうきせん, 蒸気船
title-sei-shonagon-sweet = { title-sweet }
title-sei-shonagon-table-lamp = { title-table-lamp }

## Titles: Starters

title-starters-little-boat = 小さな ボート
title-starters-little-boot = 小さな ブーツ
    .also = ながぐつ, 長靴
title-starters-little-cat = 小さな ねこ
    .also = 猫
title-starters-little-crown = 小さな おうかん
    .also = 王冠
title-starters-little-dog = 小さな いぬ
    .also = 犬
title-starters-little-duck = 小さな あひる
    .also = 家鴨
title-starters-little-fish = 小さな さかな
    .also = 魚
title-starters-little-heart = 小さな ハート
title-starters-little-house = 小さな いえ
    .also = 家
title-starters-little-mountains = 小さな 山
    .also = やま
title-starters-little-mushroom = 小さな きのこ
    .also = 茸
title-starters-little-rocket = 小さな ロケット
title-starters-little-ship = 小さな ふね
    .also = 船
title-starters-little-tortoise = 小さな かめ
    .also = 亀
title-starters-little-tree = 小さな 木
    .also = き

## Titles: Stomachion

title-stomachion-fish = { title-fish }
title-stomachion-hexagon = ろっかくけい
    .also = 六角形
title-stomachion-pinwheel = かざぐるま
    .also = 風車
title-stomachion-rhombus = { title-hexiamonds-rhombus }
title-stomachion-right-triangle = ちょっかく さんかく
    .also = 直角三角形
title-stomachion-rocket = { title-rocket }
title-stomachion-sailing-boat = { title-broken-heart-sailing-boat }
title-stomachion-wine-glass = ワイングラス

## Titles: T puzzle

title-t-puzzle-arrow = { title-arrow }
title-t-puzzle-funnel = じょうご
    .also = 漏斗, ろうと
title-t-puzzle-hockey-stick = ホッケーの スティック
title-t-puzzle-house = { title-house }
title-t-puzzle-letter-t = { title-letter-t }
title-t-puzzle-letter-z = { title-letter-z }
title-t-puzzle-parallelogram = { title-parallelogram }
title-t-puzzle-stairs = { title-pentominoes-stairs }
task-given = もう おいてある ピースが あるよ。のこりを おこう。
task-choose = つかう ピースを えらぼう。
task-use-exactly =
    { $count ->
        [1] ピースを ひとつだけ つかおう。
       *[other] ピースを ちょうど { $count }こ つかおう。
    }
task-mirror = せんの はんたいがわに、かがみに うつした かたちを つくろう。
task-find-ways = つくりかたを { $count }とおり みつけよう。
task-two-sentences = { $first }{ $second }
task-miscounted = かたちは あっているけれど、ピースの かずが ちがうよ。
task-not-mirrored = まだ かがみに うつした かたちに なっていないよ。
task-new-way = あたらしい つくりかただね！ ほかにも あるかな？
task-same-way = この つくりかたは もう みつけたよ。
task-turned-way = この つくりかたは もう みつけたよ。まわしただけだね。
task-mirrored-way = この つくりかたは もう みつけたよ。うらがえしただけだね。
task-next-way = つぎの つくりかた
task-ways-found = みつけた つくりかた：{ $found }/{ $count }
msg-given = はじめから おいてある ピースは うごかせないよ。
title-tasks-shapes-1-roof = やねが ない いえ
instructions-tasks-shapes-1-roof = あいている ところに はいるのは、どの ピースかな？
title-tasks-shapes-2-square-of-two = 2ピースの ましかく
title-tasks-shapes-3-triangle-of-two = 2ピースの さんかく
title-tasks-shapes-4-parallelogram-of-two = 2ピースの ななめしかく
title-tasks-shapes-5-rectangle-of-three = 3ピースの ながしかく
title-tasks-shapes-6-square-of-three = 3ピースの ましかく
title-tasks-shapes-7-square-of-four = 4ピースの ましかく
title-tasks-shapes-8-square-of-five = 5ピースの ましかく
title-tasks-shapes-9-square-of-seven = 7ピースの ましかく
instructions-tasks-shapes-9-square-of-seven = のこりの ピースを ぜんぶ つかって、ましかくに しよう。
title-tasks-symmetry-1-tree = はんぶんの 木
title-tasks-symmetry-2-butterfly = はんぶんの ちょうちょ
title-tasks-symmetry-3-fish = はんぶんの さかな
instructions-tasks-symmetry-3-fish = この かがみの せんは よこむきだよ。
title-tasks-symmetry-4-goat = はんぶんの やぎ
instructions-tasks-symmetry-4-goat = つのが どちらに かたむいているか、よく みよう。
title-tasks-symmetry-5-lake = みずうみの ボート
title-tasks-symmetry-6-rocket = はんぶんの ロケット
title-tasks-symmetry-7-gate = はんぶんの もん
instructions-tasks-symmetry-7-gate = どの ピースも、あいての ピースと おなじだけ せんから はなそう。
title-tasks-symmetry-8-arrow = はんぶんの やじるし
instructions-tasks-symmetry-8-arrow = この かがみの せんは ななめだよ。
title-tasks-symmetry-9-turtle = はんぶんの かめ
title-tasks-area-1-triangle = さんかくに しきつめよう
instructions-tasks-area-1-triangle = 小さい さんかくの いくつぶんかな？
title-tasks-area-2-three-shapes = 3つの かたち
instructions-tasks-area-2-three-shapes = 3つとも しきつめよう。さんかくが おおく いる かたちは あるかな？
title-tasks-area-3-guess = よそうして しきつめよう
instructions-tasks-area-3-guess = 小さい さんかくは いくつ いるかな？
title-tasks-area-4-rows = ならんだ ましかく
instructions-tasks-area-4-rows = ましかくは 小さい さんかく 2つぶん。めんせきは いくつかな？
title-tasks-area-5-house = ましかくと はんぶん
instructions-tasks-area-5-house = 小さい さんかくで かぞえよう。めんせきは いくつかな？
title-tasks-area-6-eight-in-three = 3ピースで めんせき8
instructions-tasks-area-6-eight-in-three = めんせきは 小さい さんかく 8つぶんだよ。
title-tasks-area-7-eight-in-five = 5ピースで めんせき8
instructions-tasks-area-7-eight-in-five = ピースは ふえても、めんせきは おなじだよ。
title-tasks-area-8-long = ほそながい かたち
instructions-tasks-area-8-long = めんせきは 小さい さんかく 8つぶんより 大きいかな？
title-tasks-area-9-double = ながさが 2ばい
instructions-tasks-area-9-double = どの へんも、ながさは ピースの 2ばい。めんせきは どうかな？
title-tasks-fractions-1-halves = 2ぶんの1が 2つ
instructions-tasks-fractions-1-halves = どの ピースも、かたちの 2ぶんの1に なるように しよう。
title-tasks-fractions-2-other-half = もう はんぶん
instructions-tasks-fractions-2-other-half = 大きい さんかくは 2ぶんの1。のこりも 2ぶんの1かな？
title-tasks-fractions-3-quarters = 4ぶんの1が 4つ
instructions-tasks-fractions-3-quarters = どの ピースも、ましかくの 4ぶんの1に なるように しよう。
title-tasks-fractions-4-unlike-quarters = いろいろな 4ぶんの1
instructions-tasks-fractions-4-unlike-quarters = かたちが ちがっても、4ぶんの1に なるかな？
title-tasks-fractions-5-eighths = 8ぶんの1
instructions-tasks-fractions-5-eighths = 大きい さんかくは 2ぶんの1。8ぶんの1の いくつぶんかな？
title-tasks-fractions-6-thirds = 3ぶんの1が 3つ
instructions-tasks-fractions-6-thirds = どの ピースも、かたちの 3ぶんの1に なるように しよう。
title-tasks-fractions-7-sixths = 3ぶんの1と 6ぶんの1
instructions-tasks-fractions-7-sixths = 大きい さんかくは 3ぶんの1。6ぶんの1の いくつぶんかな？
title-tasks-fractions-8-whole = あわせて 1
instructions-tasks-fractions-8-whole = 2ぶんの1と、4ぶんの1と、8ぶんの1が 2つで、1に なるよ。
title-tasks-fractions-9-tangram = タングラムの ぶんすう
instructions-tasks-fractions-9-tangram = それぞれの ピースは、ましかく ぜんたいの なんぶんの1かな？
title-tasks-ways-1-one-or-two = 1ピースか 2ピースか
title-tasks-ways-2-arrowhead = やじりの つくりかた
instructions-tasks-ways-2-arrowhead = まわしたり うらがえしたり しただけなら、おなじ つくりかただよ。
title-tasks-ways-3-ramp = さかみちの つくりかた
instructions-tasks-ways-3-ramp = ピースを ひとつ のこして、もう ひとつを とりかえよう。
title-tasks-ways-4-rectangle = ながしかくの つくりかた
title-tasks-ways-5-triangle = さんかくの つくりかた
instructions-tasks-ways-5-triangle = いちばん すくない ピースで つくることから はじめよう。
title-tasks-ways-6-bowl = おわんの つくりかた
title-tasks-ways-7-hexagon = ろっかくけいの つくりかた
instructions-tasks-ways-7-hexagon = おなじ ピースでも、ちがう ばしょに おけるよ。
title-tasks-ways-8-shoe = くつの つくりかた
title-tasks-ways-9-square = ましかくの つくりかた
instructions-tasks-ways-9-square = ひとつの つくりかたに、大きい さんかくは いくつ つかえるかな？
