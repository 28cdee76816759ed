### Tangram in Simplified Chinese.
### This is a model's translation, which no native speaker has checked.
###
### Glossary: Tangram 七巧板, puzzle 拼图, piece 拼块, figure 图形, silhouette 剪影, outline 轮廓, board 底板, tray 托盘,
### hint 提示, level 模式 (简单, 中等, 困难), rating 难度, solution 拼法, solved 已完成, win 过关, pack 拼图包,
### shelf 拼图架, library 拼图库, chapter 章节, set 套装, class 班级, pupil 学生, operator 管理员,
### card 图卡 (with the figure) or 登录卡 (a pupil's), key 密钥, code 拼图码 (a puzzle's), 班级码 (a class's) or
### 登录码 (any for signing in), worksheet 练习单, answer key 答案, dock 吸附, flip 翻面, turn 旋转, corner 顶点, cell 格子.
### The user is 你. A space stands between Chinese and digits or Latin letters, except in dates.

## The language itself

language-name = 简体中文
language-direction = { "ltr" }

## Numbers, lists and dates

number-decimal-mark = { "." }
number-group-mark = { "," }
number-later-group-digits = { "3" }
number-percent = { $number }%
quoted = “{ $text }”
list-separator = { "、" }
list-end = { $first }和{ $last }
date-first-weekday = { "1" }
date-short = { $year }年{ date-short-month }{ $day }日
date-day-month = { date-month }{ $day }日
date-short-day-month = { date-short-month }{ $day }日
date-month-year = { $year }年{ date-month }
date-month = { $month }月
date-short-month = { $month }月
date-weekday-initial =
    { $weekday ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }

## Choosing a language

language-title = 语言
language-automatic = 自动（{ $language }）
crash-no-cause = 原因不明

## Words that many screens use

common-cancel = 取消
common-close = 关闭
common-back = 返回
common-save = 保存
common-delete = 删除
common-undo = 撤销
common-redo = 重做
common-help = 帮助
common-done = 完成
level-easy = 简单
level-medium = 中等
level-hard = 困难
count-pieces = { $count } 块
count-puzzles = { $count } 个拼图
count-hints = { $count } 次提示

## The top bar

bar-play = 游戏
bar-editor = 编辑器
bar-settings = 设置
bar-home = 首页
bar-puzzles = 拼图
bar-back-to-editor = 返回编辑器
bar-is-playing = { $name }正在玩
bar-done = 我玩好了
bar-name-done = { $name } · 我玩好了
bar-done-tip = 让下一位同学来玩
bar-change-player = 切换玩家
bar-stars = { $count } 颗星
bar-search = 搜索
bar-search-count = 搜索 { $count } 个拼图
bar-clear-search = 清除搜索
bar-found = 搜索结果
bar-solved = 已完成 { $solved }/{ $total }
bar-easy-tip = 图形在底板上
bar-medium-tip = 图形在图卡上
bar-hard-tip = 图卡转了方向，而且没有提示
bar-fixed-level-tip = 模式由所在的拼图包决定
bar-time = 用时：{ $time }
bar-resume-at = 从 { $time } 继续计时
bar-pause-at = 在 { $time } 暂停
bar-test-play = 试玩

## The top bar in the Editor

bar-file-stale = 未保存：文件已丢失或被更改
bar-edited = 已修改
bar-storage-refuses = 未保存：浏览器不允许
bar-saved-in = 已保存到“{ $category }”
bar-saved-as = 已保存为 { $file }
bar-file = 文件
bar-not-saved = 尚未保存
bar-new = 新建
bar-open = 打开
bar-import = 导入
bar-save-as = 另存为
bar-shelf-tip = 你的所有拼图和拼图包

## The More menus

menu-more = 更多
menu-all-puzzles = 全部拼图
menu-open-file = 打开文件
menu-packs = 拼图包
menu-host = 在这台电脑上运行班级
menu-online = 一起玩
menu-print = 打印
menu-share = 分享
menu-statistics = 统计
menu-scores = 最佳成绩
menu-quit = 退出
menu-show-me = 看答案
menu-give-up = 放弃
menu-dock-pieces = 吸附拼块
menu-keep-picture = 保存图片
menu-other-pieces = 其他拼块
menu-next = 下一个拼图
home-ranked = 排位赛已开启

## The Home screen

home-surprise = 来个惊喜
home-surprise-tip = 现场生成一个新图形
home-build-freely = 自由拼
home-build-freely-tip = 只有拼块，随便拼
home-continue = 继续
home-up-next = 下一个
home-card = { $heading }：{ $detail }
home-pieces-placed = 共 { $total } 块，已放 { $placed } 块
home-placed = 已放 { $placed }/{ $total }
home-play-it = 开始
home-daily = 每日拼图
home-new-every-day = 每天更新
home-solved-today = 今天已完成
home-streak = 连续 { $count } 天
home-calendar = 日历
home-calendar-tip = 可以玩以前的每日拼图
home-chapter-count = { $solved }/{ $total }
home-chapter-solved = { $chapter }：共 { $total } 个，已完成 { $solved } 个
home-chapters = 章节
home-see-all = 查看全部
home-see-all-of = 查看“{ $chapter }”的全部拼图
home-units = 数学任务
menu-print-or-share = 打印或分享

## A puzzle's tile

gallery-tile-with-set = { $title }（{ $set }）
gallery-tile-faulty = { $title }，无法玩：{ $fault }
gallery-tile-new = { $title }，未开始
gallery-tile-started = { $title }，已开始
gallery-tile-solved = { $title }，已完成{ $levels }模式
gallery-tile-started-time = { $title }，已开始，用时 { $time }
gallery-tile-solved-time = { $title }，已完成{ $levels }模式，用时 { $time }

## Playing a puzzle

play-keep = 保存
play-hint = 提示
play-start-over = 重新开始
play-enlarge = 放大图形：{ $title }
play-puzzles = 拼图
play-earlier = 前面的拼图
play-later = 后面的拼图
play-click-tile = 点击小图，玩这个拼图。
play-flip-over = 翻个面
play-one-way = 这是一种拼法。看答案得不到星星，撤销后自己接着拼吧。
play-mirrored = 就差一点！你拼的和图形正好相反，像照镜子一样。
play-overlap = 快好了。红圈那里有两块叠在一起。
play-sticks-out = 快好了。红圈那里有一块伸出去了。
play-gap = 快好了。红圈那里有空隙。
play-was-shown = 这是看答案拼出来的，得不到星星。撤销或重新开始吧。
play-unlike = 和图卡上的图形还不一样。
play-free = 想拼什么就拼什么。
play-medium = 用上所有拼块，在这里拼出图卡上的图形。
play-hard = 在这里拼出图卡上的图形，朝哪个方向都可以。
play-covered = 已盖住 { $percent }
play-paused = 已暂停
play-paused-note = 暂停计时的时候，图形会藏起来。
play-resume = 继续
path-new-chapter = 进入“{ $chapter }”
path-harder = 更难
path-easier = 更简单
path-next-on-medium = 用中等模式玩下一个
path-next-on-hard = 用困难模式玩下一个
finale-heading = 全部完成！
finale-solved = { $chapter }：全部完成！
finale-stars = 共 { $total } 颗星，得到 { $count } 颗

## Winning

win-unaided = 你做到了！
win-solved = 拼好了！
win-edit-again = 继续编辑
win-play-next = 玩下一个
win-another-surprise = 再来个惊喜
win-more-puzzles = 更多拼图
win-see-scores = 查看成绩
win-play-again = 再玩一次
win-try-medium = 试试中等
win-try-hard = 试试困难
win-time = 用时 { $time }，没有用提示。
win-time-hints = 用时 { $time }，用了 { $count } 次提示。
win-seen-before = 这个拼图在排位赛之外看过，或者用过辅助，所以用时不计入排名。
win-chapter = 你完成了“{ $chapter }”的所有拼图。
win-no-hints = 全靠自己，没有用提示。
win-new-way = 新拼法！
win-last-way = 你全都找到了！
win-only-way = 这个图形只有这一种拼法。
win-all-ways =
    { $count ->
        [2] 两种拼法你都找到了。
       *[other] { $count } 种拼法你都找到了。
    }
win-ways-at-least = 已找到的拼法：{ $found } 种（至少有 { $count } 种）
win-ways-unknown = 已找到的拼法：{ $found } 种。可能还有更多。
win-ways-counting = 已找到的拼法：{ $found } 种
win-way = 拼法 { $number }
win-more-ways = 你的更多拼法
win-another-way = 再找一种拼法
play-find-another = 用一种你还没找到过的拼法拼出图形。
daily-streak = 连续天数
daily-fact = { $name }：{ $value }
daily-copy = 复制成绩
daily-shared-title = 七巧板每日拼图：{ $date }
daily-shared-practice = 我之前看过一种拼法。
daily-shared-late = 不是当天完成的。
measure-switch = 测量
measure-tap = 点一个拼块来测量。
measure-of-set = 整套的 { $fraction }
measure-of-figure = 图形的 { $fraction }
measure-about-set = 约占整套的 { $percent }
measure-about-figure = 约占图形的 { $percent }
measure-whole-sets = { $count } 整套
measure-whole-figures = { $count } 个完整图形
measure-triangles = { $count } 个小三角形
measure-squares = { $count } 格
measure-one-more = 再来一块
measure-put-back = 放回
projector-open = 投影
projector-forward = 前进一步
projector-back = 后退一步
projector-puzzle = 拼图 { $number }/{ $count }
projector-way = 拼法 { $number }/{ $count }
projector-pieces = { $laid }/{ $count } 块
projector-searching = 正在寻找其他拼法…

## The board

board-name = 底板
board-place-freely = 自由摆放
board-place-freely-tip = 不吸附：拼块放在哪里就停在哪里。也可以按住 Ctrl。
board-reset-view = 重置视图

## What a screen reader says of a piece that has just been moved

board-lifted = 已拿起
board-put-down = 已放下
board-pushed-off = 已从另一块上推开
board-docked = 已吸附
board-fits = 正合适
board-turned = 已旋转
board-flipped = 已翻面
board-settled = 已就位

## The Editor

editor-too-small = 编辑器需要更大的空间
editor-too-small-note = 窗口至少要有 700 × 520，比如平板的屏幕。你的作品会先保留着。
editor-go-to-play = 前往“游戏”
editor-empty = 添加或绘制拼块，也可以导入文件。
editor-no-grid = 无网格
editor-triangles = 三角形
editor-squares = 正方形
editor-hexagons = 六边形
editor-cell-size = 格子大小
editor-details = 详情
editor-rules = 规则
editor-analysis = 分析
editor-verifier-settings = 判定器设置
editor-instructions = 说明
editor-grid = 网格
editor-underlay = 底图
editor-hide-picture = 隐藏图片
editor-show-picture = 显示图片
editor-select-more = 多选
editor-position = 位置和大小
editor-colours = 颜色
editor-picture-colours = 从图片取色
editor-any-colour = 任意颜色
editor-may-be-built = 图形可以拼在
editor-on-medium = 中等模式下
editor-in-place = 原位
editor-anywhere = 任意位置
editor-any-way-up = 任意方向
editor-docking-range = { $min } 至 { $max } 个单位
editor-docking-slider = 调节吸附距离的滑块。也可以在“规则”里输入数值。
editor-rules-note = 拼块在最大值的距离内会吸附，在最小值内就算接触。
editor-verifier-note = 判定器负责判定玩家的图形。它按“图形比例”放大你的图形，按“拼块比例”缩小玩家的拼块。
editor-buffer-note = 它在这么多像素的图里比较两者。阈值规定顶点要多靠外，才能用来对齐旋转过的图形。
editor-set-note = 把这些拼块保存为套装，就能用它们新建拼图。
editor-start-note = 起始位置是每局游戏开始时拼块所在的位置。
editor-title = 标题
editor-category = 分类
editor-author = 作者

## The Editor's page on pieces

editor-piece = 拼块 { $number }，{ piece-name }
editor-select-all = 全选
editor-duplicate = 建副本
editor-copy = 复制
editor-paste = 粘贴
editor-merge = 合并
editor-merge-tip = 把相邻的拼块合成一块
editor-across = 横向
editor-down = 纵向
editor-angle = 角度
editor-scale = 比例
editor-colour = 颜色
editor-colour-code = 颜色 { $code }
colour-scheme =
    { $scheme ->
        [browns] 棕色系
        [wood] 木色
        [whites] 白色系
        [greys] 灰色系
        [pinks] 粉色系
        [reds] 红色系
        [yellows] 黄色系
        [greens] 绿色系
        [blues] 蓝色系
       *[bright] 亮彩色
    }
editor-piece-set = 拼块套装
editor-set-named = { $count } 块：{ $set }
editor-set-unnamed = { $count } 块：未命名的套装
editor-save-set = 保存为套装
editor-edit-start = 编辑起始位置
editor-task = 任务
editor-task-plain = 用全部拼块填满
editor-term-given = 固定拼块
editor-term-spare = 备选拼块
editor-term-mirror = 补全轴对称图形
editor-term-ways = 找出不同拼法
editor-task-combined = 多项组合
editor-give = 固定
editor-given-note = 选中拼块，点“固定”即可固定或取消固定。
editor-make-spare = 设为备选
editor-spare-copy = 添加备选副本
editor-spare-piece = 备选：{ piece-name }
editor-spare-to-board = 放到底板上
editor-add-spare = 添加备选拼块
editor-rest-of-set = 套装的其余拼块
editor-use-exactly = 正好用 { $count } 块
editor-use-exactly-note = 否则用几块都可以
editor-other-half = 改为固定另一半
editor-mirror-anew = 或用固定拼块重新生成对称图形：
editor-mirror-left = 向左翻折
editor-mirror-right = 向右翻折
editor-mirror-above = 向上翻折
editor-mirror-below = 向下翻折
editor-ways-to-find = 要找出 { $count } 种拼法
editor-fewer-ways = 减少拼法
editor-more-ways = 增加拼法
editor-measures = 测量
editor-measures-note = 允许玩家查看面积和角度

## The Editor's page on rules

editor-flipping = 翻面
editor-flipping-note = 允许玩家把拼块翻面
editor-turning = 旋转
editor-turning-note = 允许玩家旋转拼块
editor-docking = 吸附
editor-minimum = 最小值
editor-maximum = 最大值
editor-rotation-units = 每圈步数
editor-solution-scale = 图形比例
editor-blocks-scale = 拼块比例
editor-pixels-across = 横向像素
editor-pixels-down = 纵向像素
editor-threshold = 距离阈值
editor-use-defaults = 使用默认值
editor-buffer = 判定器的缓冲图
editor-forgiven = 橙色是允许的误差：轮廓处 { $outside } 个单位，重叠处 { $between } 个单位。
check-what-players-see = 玩家看到的样子
check-rating = 难度 { $rating }/5
check-ways = { $count } 种拼法
check-ways-least = 至少 { $count } 种拼法
check-ready = 可以玩了
check-not-playable = 还不能玩
check-rated-otherwise = 难度 { $rating } 是手动设定的。求解器给出的是 { $found }。
check-see-solutions = 查看各种拼法
check-chart-note = 每根柱子表示求解器在放好相应块数时卡住的次数。死路出现得越晚，拼图越难。
check-format = 原版格式
check-format-note = 这种文件格式来自旧版程序，它只能打开部分拼图。本程序全都能打开。

## The Editor's checks of a puzzle

check-no-pieces = 还没有拼块
check-overlap = 拼块 { $first } 和 { $second } 重叠
check-overlaps = { $count } 处重叠
check-gaps = 有空隙或错位，最大 { $distance }
check-tighten = 收紧
check-parts = 分成了 { $count } 个部分
check-twins = 图形与这些拼图相同：{ $titles }
check-beyond-format = 超出原版格式：{ $reasons }
check-within-format = 符合原版格式
check-chart = 死路数（按已放块数）
check-dead-ends = 已放 { $placed } 块时有 { $count } 条死路

## The Editor's tools. Their names stand on narrow buttons.

tool-move = 移动
tool-move-tip = 选择、移动、旋转拼块，或给拼块翻面。
tool-piece = 拼块
tool-piece-tip = 画一个拼块，移动它的顶点，或弯曲它的边。
tool-cut = 切割
tool-cut-tip = 沿直线切开拼块。
tool-cells = 格子
tool-cells-tip = 涂网格里的格子。
tool-outline = 轮廓
tool-outline-tip = 画一个剪影，让求解器来填。
tool-sketch = 草图
tool-sketch-tip = 随手画点什么，再从生成的拼图里挑选。
tool-add = 添加
tool-add-piece = 添加{ piece-name }

## Advice on the Editor's tools

tool-other-solution = 同一图形的另一种拼法
tool-close-by-touch = 点第一个顶点来闭合形状 · “撤销”可退回一步
tool-close-by-mouse = 点击第一个顶点来闭合形状 · 退格键可退回一步
tool-bend-advice = 拖动小圆点，把边弯成弧线或拉直
tool-corner-advice = 拖动顶点可移动它，拖到相邻顶点上可删除它，拖动小圆点可添加顶点
tool-piece-by-touch = 逐个点出顶点来画拼块，或点一个拼块来编辑顶点
tool-piece-by-mouse = 逐个点击顶点来画拼块，或点击拼块来编辑顶点
tool-outline-by-touch = 逐个点出顶点来画剪影 · 在里面再画一圈就是一个洞
tool-outline-by-mouse = 逐个点击顶点来画剪影 · 在里面再画一圈就是一个洞
tool-cut-advice = 划过拼块，把它们切开
tool-cells-advice = 拖动来涂格子 · 从涂过的格子开始拖就是擦除
tool-sketch-advice = 画一圈，圈出形状 · 之后每一笔都会添上一个分支或部分
tool-turn-by-touch = 用旁边的圆钮来旋转和翻面
tool-turn-by-mouse = 拖动手柄旋转 · 双击翻面 · 按住 Shift 点击可加选
tool-move-by-touch = 把拼块拖到一起，拼成图形
tool-move-by-mouse = 把拼块拖到一起，拼成图形 · 按住 Shift 拖动可框选
tool-dock-centred = 居中吸附到边上 · 按住 Ctrl 可自由摆放
tool-dock-corners = 顶点吸附到顶点 · 按住 Ctrl 可自由摆放
tool-dock-midpoint = 顶点吸附到边的中点 · 按住 Ctrl 可自由摆放
tool-dock-edges = 边吸附到边 · 按住 Ctrl 可自由摆放
tool-dock-corner-edge = 顶点吸附到边 · 按住 Ctrl 可自由摆放
tool-pushed-out = 松手后会被推开 · 按住 Ctrl 可留在原处
tool-placing-freely = 正在自由摆放
tool-docking-bands = 拼块在蓝色带内任何位置都会吸附，在橙色带内就算接触
tool-rub-out = 擦掉
tool-fill-with-some = 用部分拼块填充
tool-fill-with-room = 填充并留空

## The buttons of the Editor's tools. Several share a line, so they must be short.

tool-discard = 丢弃
tool-remove-picture = 移除图片
tool-small-dots = 小圆点用于
tool-add-corners = 添加顶点
tool-bend-sides = 弯曲边
tool-make-puzzles = 生成拼图
tool-make-puzzles-tip = 找相似的图形，或切成新拼块
tool-keep-outline = 保存轮廓
tool-keep-outline-tip = 存为文件，以后再打开
tool-remove-outline = 移除轮廓
tool-close-shape = 闭合形状
tool-cell-count = { $count } 格
tool-make-piece = 做成拼块
tool-make-outline = 做成轮廓
tool-searching = 正在搜索… { $percent }
tool-area = 面积：拼块的{ "\u000A" }{ $percent }
tool-fill = 填充
tool-fill-tip = 用底板上的拼块来填
tool-match-area = 匹配面积
tool-forbid-flipping = 禁止翻面
tool-allow-flipping = 允许翻面
tool-forbid-turning = 禁止旋转
tool-allow-turning = 允许旋转
tool-previous-solution = 上一种拼法
tool-next-solution = 下一种拼法
tool-solution = 拼法 { $number }/{ $total }
tool-use-solution = 用这种
tool-use-solution-tip = 用它替换你的拼法

## The names of keys, as a keyboard for the language has them, and of gestures

keys-ctrl = Ctrl
keys-shift = Shift
keys-enter = Enter
keys-space = 空格
keys-escape = Esc
keys-delete = Delete
keys-backspace = 退格键
keys-tab = Tab
keys-page-up = PageUp
keys-page-down = PageDown
keys-arrows = 方向键
keys-digits = 1 至 9
keys-hold-ctrl = 按住 Ctrl
keys-wheel = 滚轮
keys-drag-arrows = 拖动、方向键
keys-right-drag = 右键拖动

## What the keys do. Where a line has several keys, it names their meanings in the same order.

keys-pieces = 拼块
keys-pick = 选择拼块
keys-move = 移动；Shift：微调
keys-turn = 旋转；Shift：微调
keys-flip = 翻面
keys-dock = 吸附
keys-place-freely = 自由摆放
keys-cancel = 取消拖动、放开
keys-zoom = 缩放
keys-pan = 平移（未选拼块时）
keys-turn-view = 旋转视图
keys-reset-view = 重置视图
keys-next-button = 移到下一个按钮
keys-pause = 暂停
keys-onwards = 下一个、上一个、下一个未完成的
keys-scroll = 滚动拼图列表
keys-mirror-move = 整体翻面、整体移动
keys-card = 放大图卡
keys-back = 返回
keys-gallery = 全部拼图、搜索
keys-code = 复制、粘贴拼图码
keys-tools = 移动、拼块、切割、格子
keys-more-tools = 轮廓、草图
keys-clipboard = 全选、复制、粘贴、建副本
keys-delete-merge = 删除、合并
keys-new-quit = 新建、退出
keys-files = 打开、保存、另存为
keys-print = 打印；“游戏”中也可用
keys-test-play = 试玩和返回

## Notices, and work that takes a while

notice-more = { $notice }（还有 { $count } 条）
notice-dismiss = 关闭
notice-stop = 停止
notice-busy = { $activity }…
notice-progress = { $activity }… { $percent }
notice-opening = 正在准备拼图
notice-scanning = 正在读取你的拼图
notice-adding = 正在添加拼图
notice-printing = 正在生成 PDF
notice-packing = 正在制作拼图包
notice-bundling = 正在打包游戏和拼图
notice-exporting = 正在导出成绩
notice-backing-up = 正在备份
notice-exporting-all = 正在导出拼图
notice-qr-code = 链接的二维码

## Notices about files

msg-more-faults = 还有 { $count } 个文件有问题。
msg-defaults-used = { $fault }。已改用默认值。
msg-built-in-picture = { $fault }。已改用内置图片。
msg-crash = 七巧板程序出错，部分任务已中止（{ $cause }）。没有丢失任何内容。
msg-no-name = 请先输入名称。
msg-is-folder = { $path } 是文件夹。请加上文件名。
msg-no-folder = { $path } 不是文件夹。
msg-other-ending = 文件会保存为 .{ $wanted }，而不是 .{ $typed }。请修改或去掉扩展名。
msg-would-hide = 已有一个内置拼图叫“{ $name }”。你的拼图会在拼图库中取代它。
msg-exists = { $path } 已存在。
msg-no-file-dialog = 此桌面没有文件对话框。请直接输入路径。

## Notices about opening and adding puzzles

msg-unplayable = 这个拼图无法玩。{ $fault }
msg-imported = { $title }：{ $remark }。
msg-unfinished = { $title }：{ $remark }。请手动完成。
msg-files-added = { $count } 个文件已加入你的拼图库。
msg-files-updated = { $count } 个文件已加入你的拼图库。{ $titles }的旧版在“最近删除”里。
msg-some-added = 共 { $total } 个文件，已添加 { $added } 个。{ $fault }
msg-category-added = 它们已加入你的拼图库，在“{ $category }”分类里。
msg-puzzle-added = “{ $title }”已加入你的拼图库。
msg-puzzles-added = { $count } 个拼图已加入你的拼图库。
msg-pack-added = 拼图包“{ $title }”已加入你的拼图库。
msg-pack-known = 你的拼图库里已经有拼图包“{ $title }”了。
msg-pack-updated = 拼图包“{ $title }”已替换旧版。你的进度会保留。
msg-pack-keeping = 拼图包“{ $title }”已替换旧版。你改过的 { $count } 个拼图已放进“我的拼图”。
msg-pack-outdated = 你的拼图库里已有拼图包“{ $title }”更新的第 { $edition } 版，将保留那一版。
msg-pack-deleted = 已删除拼图包“{ $title }”。可在“最近删除”里找到它。
msg-deleted = 已删除{ $titles }。可通过“撤销”或“最近删除”恢复。
msg-brought-back = 已恢复{ $titles }。
msg-duplicated = 已创建{ $titles }。
msg-amended = 已修改 { $count } 个拼图。
msg-earlier-version = 这是“{ $title }”当时的样子。你的拼图库里没有这个版本。
msg-some-amended = 共 { $total } 个，已处理 { $done } 个，其余保持不变。{ $fault }
msg-no-code = 剪贴板里没有链接，也没有拼图码。拼图码以“tangram1:”开头。
msg-bad-code = 无法打开粘贴的拼图：{ $cause }。
msg-no-pieces = 剪贴板里没有拼块：{ $cause }。

## Notices about saving and handing out

msg-saved = 已保存 { $file }
msg-saved-in-library = 已把 { $file } 保存到你的拼图库，可以在“游戏”里玩了。
msg-saved-not-playable = 已保存，但还不能玩：{ $cause }。
msg-saved-in-part = 拼块已保存。未填充的轮廓和未画完的形状不会存入文件。
msg-nothing-to-save = 还没有可保存的内容。请先添加拼块。
msg-changed-outside = { $file } 在这里打开后，被其他程序修改过。
msg-no-draft = { $fault }。无法为你的作品保留草稿，请经常保存。
msg-set-exists = 已经有叫“{ $title }”的套装了。
msg-set-saved = 已保存套装“{ $title }”。以后“新建”时可以选用。
msg-bad-start = 不能用作起始位置：{ $cause }。
msg-start-saved = 已保存 start.xml。以后用这些拼块的拼图都会这样开始。
msg-wrote = 已保存 { $file }。
msg-downloaded = 已把 { $file } 交给浏览器。请确认它在下载列表里；如果浏览器询问，请选择“保留”。
msg-exported = 已导出 { $file }。
msg-none-easier = 这些拼图不能再固定更多拼块了。
msg-many-exported = 已把 { $count } 个拼图导出到 { $path }。
msg-code-copied = 已复制“{ $title }”的拼图码。可以粘贴到消息或七巧板里。
msg-true-size = { $saved }请按实际大小打印。
msg-printed-gaps = { $saved }但是{ $omissions }。
msg-packed = { $saved }玩家可以像打开拼图一样打开它。你的拼图包里也有一份。
msg-page-saved = { $saved }用任何浏览器都能玩，不需要网络。
msg-scorm-saved = { $saved }请作为 SCORM 包直接上传，不要解压。
msg-iframe-copied = 已复制 iframe。请粘贴到你网页的 HTML 里。
msg-link-copied = 已复制链接。
msg-result-copied = 已复制你的成绩。可以粘贴到消息里。
msg-bad-link = 无法打开这个链接：{ $cause }。
msg-backed-up = { $saved }在任何设备上用七巧板打开它，你的内容就会与那里的合并。
msg-restored = 备份已恢复，没有替换任何内容。新增拼图 { $puzzles } 个，过关记录 { $wins } 条。
msg-restored-apart = 这里有人和备份中的玩家重名。两人的记录分开保存，备份中的玩家现在叫{ $names }。
msg-boards-left-out = 备份中有 { $count } 个拼到一半的拼图没有恢复，因为它们在这里也已经开始了。
msg-files-set-aside = 你已有自己的文件，所以备份中的这些文件没有启用：{ $files }。它们就放在你的文件旁边。
msg-storage-full = 浏览器的存储空间已满，无法保存你的内容。你可以继续玩，并在“设置”里创建备份。
msg-storage-refused = 浏览器不允许存储，无法保存你的内容。你可以继续玩，并在“设置”里创建备份。
msg-stars-not-kept = 关闭页面后，这个浏览器不会保留你的星星。你可以继续玩。
msg-not-reported = 课程没有收到你的成绩。你可以继续玩，每走一步都会重新发送。
msg-bad-bookmark = 无法读取课程为你保存的上次进度，拼图将从头开始。
msg-not-fetched = 这项功能第一次使用时需要下载七巧板的一部分。请检查网络，或刷新页面。

## Notices in Play

msg-not-saved = { $fault }。你可以继续玩，每走一步都会再试着保存。
msg-not-shared = { $fault }。你的成绩已保留，稍后会共享。
msg-player-removed = 已移除玩家{ $name }及其进度。
msg-daily-not-out = { $date }的每日拼图还没发布。先玩今天的吧。
msg-surprise-repeats = 这个难度能找到的图形你都见过了，所以这个是重复的。
msg-player-exists = 已经有叫{ $name }的玩家了。
msg-false-score = { $name }：拼块没有拼成图形
msg-scores-exported = 已把成绩导出到 { $file }。
msg-some-exported = { $file }：已写入 { $written } 条成绩，{ $refused } 条未通过验证，已略去。
msg-misplaced = 严格摆放：拼块必须完全放在图形里面，不能压住别的拼块。
msg-started-over = 拼块都回到托盘了。点“撤销”可以找回你拼的图形。
msg-jammed = 实体拼块：这里地方不够。先把拼块移到空处吧。

## Notices about classes and servers

msg-unreachable = 连不上服务器（{ $cause }）。
msg-no-server = 这个地址上没有七巧板服务器响应。
msg-old-server = 服务器上的七巧板版本较旧，需要管理员先更新。
msg-not-hosted = 这台电脑无法运行班级：{ $cause }。
msg-hosting-stopped = 班级已停止运行。学生可以继续玩，成绩会在下次送达。
msg-no-address = 请先输入服务器地址，或粘贴完整的链接。
msg-bad-address = 这不是有效的地址。地址应类似 example.org 或 192.168.1.20:8080。
msg-no-class-code = 请先输入登录码。
msg-joined = 你已加入{ $class }，名字是{ $name }。
msg-on-leaderboards = 你已用“{ $name }”这个名字加入排行榜。在“设置”里开启“排位赛”，就能获得名次。
msg-left-class = 你已在这台设备上退出{ $class }。你的星星还留在这里。
msg-left-server = 这台设备已退出服务器。你的星星还留在这里。
msg-left-leaderboards = 你已在这台设备上退出排行榜。你的星星还留在这里。
msg-signed-out = { $name }已在这台设备上退出登录。
msg-still-signed-in = { $name }还在班级或排行榜里。请先切换到{ $name }，在“一起玩”里退出。
msg-not-let-in = 老师没有同意你加入。问问老师，再试一次吧。
msg-no-key = 密钥由 32 个字母和数字组成，就在你保存或打印的那一页上。
msg-wrong-key = 这里没有班级使用这个密钥。它可能已被更换，或者输错了。
msg-bad-pin = PIN 码至少要有 { $count } 位数字。
msg-pupils-added = 已添加 { $count } 名学生。
msg-some-pupils-added = 已添加 { $count } 名学生。班里已经有这些名字，请给重名的孩子加个字来区分：{ $names }。
msg-cards-voided = 已作废 { $count } 张登录卡。请打印新卡。
msg-result-refused = 服务器没有接收一条成绩，它会留在这里。{ $reason }
msg-not-assigned = “{ $title }”未能布置给班级。{ $reason }
msg-published = “{ $title }”已提交。通过审核后，别人就能看到。
msg-erased = 已从服务器删除{ $name }。

## Notices in the Editor

msg-bad-value = { $field }{ $rule }。
msg-not-yet-playable = 还不能玩：{ $cause }。
msg-too-many-pieces = 一个拼图最多可以有 { $count } 个拼块。
msg-too-many-corners = 一个拼块最多可以有 { $count } 个顶点。
msg-long-shape = 一个形状最多可以有 { $count } 个顶点。
msg-long-outline = 一个轮廓最多可以有 { $count } 个顶点。
msg-flat = 这样的形状几乎没有面积。
msg-crossing = 这样的形状会与自身相交或相接。
msg-crossing-edge = 这条边会与形状自身的轮廓相交或相接。
msg-sliver = 这样切会留下几乎没有面积的细条。
msg-nothing-cut = 划过拼块，就能把它切开。
msg-nothing-to-merge = 请选择至少两个相邻的拼块来合并。
msg-merge-overlaps = 重叠的拼块不能合并。
msg-merge-at-point = 这些拼块只在一点相接，或者围出了一个洞。
msg-merge-hole = 这些拼块围出了一个洞，而拼块不能有洞。
msg-merge-apart = 只有边挨着边的拼块才能合并。
msg-cells-apart = 这些格子没有连在一起：拼块的格子必须边挨着边。
msg-cells-hole = 这些格子围出了一个洞，而拼块不能有洞。
msg-no-flipping = 这个拼图不能翻面：每块都保持原来的一面朝上。
msg-no-turning = 这个拼图不能旋转：拼块只能移动和翻面。
msg-only-sliding = 这个拼图不能旋转，也不能翻面：移动拼块就好。
msg-no-cells = 只有拼块和轮廓由同样的格子组成时，才能使用“允许留空”。
msg-board-guessed = 在这幅字符图中，{ $remarks }。
msg-cells-guessed = 字符图的每个标记，都视为能组成所有拼块的最大格子。拼块一共有 { $count } 格。
msg-shape-changed = 在这张图片中，{ $remarks }。
msg-nothing-left-to-place = 至少要留一个拼块给玩家摆放。
msg-nothing-left-in-figure = 图形至少需要一个拼块。
msg-no-other-half = 这个图形没有可以固定的另一半。
msg-only-one-way = 只找到一种拼法。减少固定拼块或添加备选拼块，也许会有更多拼法。
msg-task-not-saved = 任务未保存：{ $cause }。
msg-no-grid = “格子”工具需要网格。
msg-tool-busy = 请先完成正在做的内容，或按 Esc 放弃。
msg-filled-with-some = 已用 { $all } 块中的 { $used } 块填满。点“撤销”可以找回其余的。
msg-unfillable = 无法填充轮廓：{ $cause }。
msg-gave-up = 求解器放弃了：既没找到拼法，也无法证明无解。
msg-no-figure-in = { $file } 的原样无法用这些拼块拼成。
msg-no-shape = 这些字符无法组成形状：{ $cause }。
msg-pictures-left-out = 已略过 { $count } 个文件。{ $cause }
msg-no-title = 请先输入标题。
msg-no-offer = 没找到用这些拼块拼成的整齐图形。试试别的套装，或切开这个形状。
msg-no-other-offer = 没找到其他整齐的图形。
msg-uncuttable = 不能这样切：{ $cause }。
msg-outline-kept = { $saved }打开它就能继续编辑轮廓。

## Parts of notices

msg-remark-separator = { "；" }
msg-pack-with-rules = { $title }（{ $rules }）
msg-titles-and-more = { $titles }及另外 { $count } 个
msg-server-status = 状态码 { $code }

## The names of pieces

-triangle = 三角形
-square = 正方形
-rectangle = 长方形
-rhombus = 菱形
-parallelogram = 平行四边形
-pentomino = 五连方
-round-piece = 圆边拼块
-piece = 拼块
piece-gender = { "none" }
piece-form =
    { $piece-form ->
        [triangle] { -triangle }
        [square] { -square }
        [rectangle] { -rectangle }
        [rhombus] { -rhombus }
        [parallelogram] { -parallelogram }
        [pentomino] { $piece-letter } 形{ -pentomino }
        [round]
            { $piece-corners ->
                [0] { -round-piece }
                [2] 两角{ -round-piece }
               *[other] { piece-corner-count }角{ -round-piece }
            }
       *[polygon] { piece-corner-count }边形{ -piece }
    }
piece-corner-count =
    { $piece-corners ->
        [1] 单
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
        [11] 十一
        [12] 十二
       *[other] { $piece-corners }
    }
piece-name =
    { $piece-size ->
        [small] 小{ piece-form }
        [medium] 中号{ piece-form }
        [large] 大{ piece-form }
       *[none] { piece-form }
    }

## Hints

hint-move-aside = { piece-name }挡住了，先把它移到一边。
hint-leave-out = 把{ piece-name }放到一边，这种拼法用不到它。
hint-flip-and-lay = 把{ piece-name }翻个面，放在这里。
hint-turn-and-lay = 把{ piece-name }转一转，放在这里。
hint-lay-here = 把{ piece-name }放在这里。
hint-flip-in-place = { piece-name }的位置对了，还要翻个面。
hint-turn-in-place = { piece-name }的位置对了，还要转一转。
hint-move-a-little = { piece-name }就快放对了，再挪一点点。
hint-cannot-stay = { piece-name }不能放在那里，把它移开吧。
hint-try-moving = { piece-name }放在那里，没找到接着拼的办法。试着移动它吧。
hint-take-and-flip = 接下来拿{ piece-name }。它要翻个面。
hint-take-and-turn = 接下来拿{ piece-name }。它要转一转。
hint-take-and-move = 接下来拿{ piece-name }。不用转，移过去就行。
hint-searching = 正在想接下来怎么拼…
hint-push-together = 就差一点点。把拼块靠紧一些。

## What the first lessons say

lesson-drag-each = 把每个拼块拖到图形上。
lesson-drag-turned = 方向转对了，正合适。把它拖过去吧。
lesson-drag-flipped = 现在合适了。把它拖过去吧。
lesson-small-triangles = 两个小三角形能拼成一个正方形。
lesson-large-triangles = 两个大三角形能拼成一个更大的三角形。
lesson-hole = 洞要空着，围着它拼。
lesson-mid-edge = 拼块也可以接在一条边的中间。
lesson-large-first = 没有线可以照着拼？先给大三角形找位置。
lesson-tap-mirrored = 它和轮廓很像，却像照镜子一样是反的。点一下它。
lesson-tap-to-turn = 这一块要转一转。点一下它。
lesson-tap-mirror = 点一下镜子，把它翻个面。
lesson-tap-arrow = 点箭头，直到它和轮廓的方向一样。

## The pieces for screen readers

piece-numbered = 拼块 { $number }，{ piece-name }
piece-pose = 横向 { $x }，纵向 { $y }，旋转 { $degrees } 度
piece-pose-flipped = 横向 { $x }，纵向 { $y }，旋转 { $degrees } 度，已翻面
piece-nudge-left = 向左微移拼块
piece-nudge-right = 向右微移拼块
piece-nudge-up = 向上微移拼块
piece-nudge-down = 向下微移拼块
piece-dock = 吸附拼块
piece-turn = 旋转拼块
piece-flip = 把拼块翻面

## The Editor's report on a figure

app-concave-pieces = 有 { $count } 个拼块不是凸的
app-start-count = start.xml 里有 { $start_count } 块，而不是 { $count } 块

## Names for things that have none of their own

app-untitled = 未命名
app-recovered = 恢复的拼图
app-pasted-puzzle = 粘贴的拼图
app-first-player = 玩家 1
app-guest = 访客
app-the-server = 服务器
app-the-leaderboards = 排行榜
app-file-count = { $count } 个文件
app-file-page = { $file }，第 { $number } 页

## Suggested file names

app-name-edition = { $title } 第{ $number }版
app-name-outline = 轮廓
app-name-cards = { $class } 登录卡
app-name-key = { $class } 密钥
app-name-results = 七巧板成绩

## The web page around the app

page-description = 畅玩、制作、打印和分享七巧板及其他分割拼图。
page-canvas = 七巧板。按 F1 查看快捷键。
page-loading = 正在加载
page-start-again = 重新启动
page-site-needs = 七巧板需要 JavaScript 和 2023 年或更新的浏览器，并且必须从网站打开。
page-bundle-needs = 七巧板需要 JavaScript 和 2023 年或更新的浏览器。如果这是预览，请保存文件，再用浏览器打开。
page-not-loaded = 无法加载七巧板。请检查网络，或换用较新的浏览器。
page-not-started = 无法启动此页面。请重新获取一份，或换用较新的浏览器。
page-no-webgl = 七巧板用 WebGL 绘图，但这个浏览器不支持或已将它关闭。请换一个浏览器试试。
page-crashed = 七巧板因自身出错而停止了。直到最后一步的内容都已保存。
page-picture-lost = 浏览器清除了画面，内存不足时可能会这样。直到最后一步的内容都已保存。
page-no-network = 没有网络
page-copy-this = 请复制：
page-paste-here = 在这里粘贴链接或拼图码：
page-typing-in = 正在输入：
page-camera = 拍照
page-camera-waiting = 正在等待摄像头…
page-camera-guidance = 把纸放平，保持光线充足，让图形都在画面里。
page-no-camera = 此页面没有可用的摄像头。请另外拍好照片，再选择照片文件。
page-camera-take = 拍摄
page-cancel = 取消
page-photo-name = 照片

## The app in a browser

page-title = 七巧板
browser-title-editor = 编辑器 – 七巧板
browser-title-puzzle = { $title } – 七巧板
browser-bundle-pack = 此页面的拼图包
browser-no-language = 无法下载语言“{ $language }”。有网络时，七巧板会再试一次。

## The titles of dialogs

dialog-unsaved = 要保存修改吗？
dialog-changed = 文件已更改
dialog-draft = 发现未保存的作品
dialog-name-set = 给拼块套装命名
dialog-name-figure = 保存为拼图
dialog-help = 怎么玩
dialog-calendar = 每日拼图
dialog-free-pieces = 用哪套拼块？
dialog-players = 谁在玩？
dialog-finishing = 正在收尾
dialog-figures = 选择图形
dialog-class = 班级进度
dialog-packs = 我的拼图包
dialog-deleted = 最近删除
dialog-sitting = 把图片做成拼图
dialog-offers = 把形状做成拼图
dialog-new = 新建拼图
dialog-surprise = 想要多难的惊喜？
dialog-keys = 快捷键和手势
dialog-settings = 我的设置
dialog-scores = 最佳成绩
dialog-statistics = 我的统计
dialog-licences = 许可协议
dialog-open = 打开拼图
dialog-import = 导入图形
dialog-pictures = 选择图片
dialog-keep-outline = 保存轮廓
dialog-backup = 保存备份
dialog-restore = 恢复备份
dialog-save = 保存拼图
dialog-export-file = 导出到文件
dialog-export-folder = 导出到新文件夹
dialog-print = 保存练习单
dialog-save-pack = 拼图包另存为
dialog-save-page = 保存网页
dialog-save-scorm = 保存 SCORM 包
dialog-add-pack = 从文件添加拼图包
dialog-export-scores = 导出成绩
dialog-export-class = 导出班级
dialog-save-cards = 保存登录卡
dialog-save-key = 保存密钥
dialog-shared-folder = 用文件夹共享成绩

## Settings

settings-playing = 玩法
settings-little = 幼儿模式
settings-little-tip = 用颜色标出位置，不用旋转，不用识字
settings-time = 计时器
settings-time-tip = 显示用时，并按用时长短给每张小图上色
settings-ranked = 排位赛
settings-ranked-tip = 你的用时会计入最佳成绩，所以只有在计时的时候才能看到图形。
settings-lines = 分块线
settings-lines-tip = 在图形上显示拼缝，困难模式除外
settings-solid = 实体拼块
settings-solid-tip = 拼块会互相碰撞，贴着彼此滑动
settings-strict = 严格摆放
settings-strict-tip = 简单模式下，放得合适的拼块才能留下
settings-sound = 声音
settings-silent = 静音
settings-soft = 小声
settings-usual = 适中
settings-loud = 大声
settings-looks = 外观
settings-safe = 色盲友好配色
settings-safe-tip = 更容易区分的颜色
settings-marks = 拼块标记
settings-marks-tip = 每个拼块都显示编号
settings-motion = 减少动画
settings-motion-tip = 没有滑动效果，也不撒彩纸
settings-theme = 主题
settings-system = 跟随设备
settings-light = 浅色
settings-dark = 深色
settings-backup = 创建备份
settings-backup-tip = 把所有拼图和玩家存成一个文件
settings-restore = 恢复备份
settings-restore-tip = 也可以来自别的浏览器或电脑

## Players

players-note = 每位玩家都有自己的进度、成绩和设置。
players-name = 名字
dialog-name-hint = 起个名字
players-add = 添加玩家
players-rename = 给我改名
players-keep = 保留
players-former = { $name }（曾在{ $class }）
players-remove = 移除{ $name }
players-confirm = 移除{ $name }及其进度

## How to play

help-rules = 规则
help-goal = 用所有拼块拼出图形，拼块不能叠在一起。不管怎么拼，拼出来就过关。
help-easy = 简单模式：图形在底板上，把它盖满。
help-medium = 中等模式：图形在图卡上。在哪里拼都行，方向要一样。
help-hard = 困难模式：图卡转了方向，而且没有提示。
help-stars-easier = 不管用没用提示，过关都能得到这个模式和更简单模式的星星。
help-ranked = 排位赛的成绩先比谁的提示少，再比谁快。
help-pieces = 拼块
help-drag = 拖动拼块来移动它。它会吸附到浅色影子的位置。
help-turn = 点一下拼块，再点它的箭头，就能旋转。也可以拖着箭头转、滚动滚轮，或加一根手指来转。
help-flip = 点它的镜子就能翻面，也可以连点两下拼块。
help-box = 框住几个拼块，就能一起移动、旋转或翻面。
help-zoom = 双指捏合，或在底板空白处滚动滚轮，就能缩放。然后可以拖动底板。
help-hint = 第一次提示告诉你拿哪一块，第二次告诉你放在哪里。
help-keys = 快捷键

## The calendar of daily puzzles

calendar-before = 上个月
calendar-after = 下个月
calendar-solved = { $date }，已完成
calendar-note = 从周一到周日，拼图越来越难。错过的日子可以补上。
calendar-weekday =
    { $weekday ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }

## Short questions

ask-unsaved = “{ $title }”的修改还没有保存。
ask-save-first = 先保存
ask-dont-save = 不保存
ask-changed = { $name } 在这里打开后，被其他程序改写过。
ask-save-copy = 保存副本
ask-replace = 替换
ask-finishing = 文件一写完，七巧板就会退出。
ask-quit = 直接退出
ask-dont-quit = 不退出
ask-untitled = 未命名
ask-draft = 七巧板上次关闭时，编辑器里正打开着“{ $title }”（{ $count } 块）。
ask-recover = 继续编辑
ask-next-time = 下次再问
ask-discard = 丢弃
ask-from-shape = 从形状开始，再从生成的拼图里挑选：
ask-sketch = 草图
ask-letters = 字母
ask-pictures = 图片
ask-resume-sitting = 从第 { $number }/{ $count } 张图片继续
ask-from-pieces = 或从拼块开始：
ask-empty-board = 空白底板
ask-any-rating = 不限
ask-why-name = 你的成绩会记在这个名字下，这样老师就知道是谁的了。
ask-new-name = 新名字
ask-use-name = 用这个名字
ask-not-now = 以后再说
ask-surprise = 为你生成一个新图形，1 最简单，5 最难。
ask-surprise-fewer = { ask-surprise }拼块越少越简单。
ask-all-pieces = 全部 { $count } 块

## Asking for a file or a folder

path-file = 文件
path-folder = 文件夹
path-browse = 浏览
path-choose = 选择文件
path-choose-files = 选择文件
path-choose-folder = 选择文件夹
path-photo = 拍照
path-trace-classic = 描摹所用拼块：经典七巧板
path-trace-with = 描摹所用拼块：{ $set }
path-back = 返回 { $name } 的图形
path-in-play = “游戏”中的拼图：{ $title }
path-hint-link = 链接、拼图码或标题里的字词
path-hint-open = 文件、拼图码或标题里的字词
path-hint-import = 图形文件、书页图片或文件夹
path-hint-pictures = 图片、SVG 矢量图或它们所在的文件夹
path-hint-shared = 所有人都能写入的文件夹
path-hint-pack = 以 .zip 结尾的拼图包
path-hint-backup = 以 .backup 结尾的文件
path-hint-save = 名称或完整路径
path-open = 打开
path-save = 保存
path-download = 下载
path-import = 导入
path-use = 使用
path-use-folder = 用此文件夹
path-add = 添加
path-restore = 恢复
path-export = 导出
path-note-import = SVG、Overmars .tan、gTans .figures，或要描摹的图片、PDF。
path-note-shape = 纯色背景上只有一样东西时效果最好，比如图标、影子或一幅画。
path-note-folder = 文件会存入这个名称的新文件夹；如果它已存在，就在里面再新建一个。
path-note-restore = 备份中的拼图和玩家会与这里的合并，不会替换任何内容。
path-note-library = 或选择拼图库里的拼图：
path-note-open = 任何可导入的文件、最近的文件，或拼图库里的拼图：
path-note-pack = 拼图包是以 .zip 结尾的文件。也可以把它拖到这个页面上。
path-note-save = 它会保存在这个浏览器中，放进你的拼图库。

## Best results

scores-everyone = 所有人
scores-browser = 此浏览器
scores-computer = 这台电脑
scores-reading = 正在读取成绩…
scores-asking = 正在查询服务器…
scores-order = 先比谁的提示少，再比谁快。
scores-order-shared = 先比谁的提示少，再比谁快。共享位置：{ $folder }
scores-order-alone = 先比谁的提示少，再比谁快。用共享文件夹，全班或全家就能共用一张榜单。
scores-order-server = 先比谁的提示少，再比排位赛中谁快。服务器的计时不会暂停。
scores-share = 用文件夹共享
scores-stop-sharing = 停止共享
scores-statistics = 我的统计
scores-export = 导出为 CSV
scores-join = 加入排行榜
scores-player = 玩家
scores-time = 用时
scores-hints = 提示
scores-date = 日期
scores-unranked = 不计排名
scores-nobody = 还没有人在这个模式下完成它。
scores-on-easy = 简单
scores-on-medium = 中等
scores-on-hard = 困难
scores-left-out = 已略去 { $count } 条成绩。{ $cause }

## Statistics

stats-puzzles = 完成的拼图
stats-wins = 过关次数
stats-time = 过关总用时
stats-hints = 提示次数
stats-by-day = 每天完成数
stats-by-rating = 各难度用时中位数
stats-rating-bar = 难度 { $rating }：{ $time }
stats-day-bar = { $date }：过关 { $count } 次
stats-chart = 图表：{ $title }

## A class's progress

class-nobody = 还没有人开始。
class-from-folder = 随这台电脑上的玩家和此文件夹自动更新：{ $folder }
class-from-browser = 这些是此浏览器里的玩家。
class-from-computer = 这些是这台电脑上的玩家。要看到其他人，请给每台电脑设置同一个共享文件夹。
class-other-folder = 换个文件夹
class-reading = 正在读取成绩…
class-stale = 内容可能不是最新的。{ $cause }
class-stuck-note = “卡住”是指已过五分钟、用了三次提示或点了“看答案”，仍未过关。
class-pick-mark = 选一个标记，查看对应的底板。
class-board-title = { $name }：{ $title }
class-board = { $name }的底板：{ $title }
class-cell = { $name }，{ $title }：{ $mark }
class-started = 已开始，{ $time }，{ $count } 次提示
class-stuck = 卡住，{ $time }，{ $count } 次提示
class-solved = 已完成，{ $time }，{ $count } 次提示
class-mark-level =
    { $level ->
        [easy] { $mark }，简单模式
        [medium] { $mark }，中等模式
       *[hard] { $mark }，困难模式
    }
class-ways = { $found }/{ $count } 种拼法
class-solved-count = 已完成 { $count }/{ $total }
class-left-out = 已略去 { $count } 条记录。{ $cause }

## Packs

pack-none = 拼图包是装有许多拼图的一个文件。在这里添加后就能玩。
pack-add = 添加拼图包
pack-paste = 粘贴拼图码
pack-make = 制作拼图包
pack-by = 作者：{ $author }
pack-edition = 第 { $number } 版
pack-play = 玩“{ $title }”
pack-class = 查看“{ $title }”的班级进度
pack-edit = 编辑“{ $title }”
pack-remove = 移除“{ $title }”

## Recently deleted

deleted-reading = 正在读取…
deleted-none = 这里是空的。删除的拼图和拼图包会留在这里，等你恢复。
deleted-note = 最新删除的排在前面。恢复不会替换任何内容，原来的进度也还在。
deleted-restore = 恢复
deleted-restore-one = 恢复“{ $title }”
deleted-puzzle = 拼图
deleted-unreadable = 无法读取的文件
deleted-pack = 拼图包，含 { $count } 个拼图
deleted-edition = 拼图包，含 { $count } 个拼图 · 第 { $number } 版

## Exporting

export-download = 下载 { $count } 个拼图
export-confirm = 导出 { $count } 个拼图
export-untitled = 这个拼图
export-on-sheet = { $title }，板材尺寸 { $width } × { $height } 毫米
export-preview = 预览
export-before = 上一个拼图
export-after = 下一个拼图
export-cut = 切割文件
export-xml-note = 拼图本身，附带 BMP 图片：可用于七巧板，也可用于旧版游戏。
export-png-note = 可放进文档或幻灯片的图片。
export-svg-note = 放多大都清晰的矢量图。导出为剪影时不会泄露答案。
export-cut-note = 供激光切割机使用的线条，单位为毫米。尺寸指拼块拼成的正方形的大小。
export-loses-terms = 这个文件再打开时将不再是任务。XML 可以保留任务的条件。
export-pieces = 显示拼块
export-pieces-tip = 显示彩色拼块，而不是整个剪影
export-clear = 无背景
export-clear-tip = 图形周围都是透明的
export-pixels = 像素
export-format = 格式
export-size = 尺寸
export-kerf = 切缝
export-as-svg = SVG 格式
export-as-dxf = DXF 格式
export-tray = 托盘
export-tray-tip = 用来装图形的边框和底座

## The figures that were found in a file

found-count = { $name } 中有 { $count } 个图形。
found-unsure = 带问号的图形，要你接受后才会添加。
found-unfit = 标红的 { $count } 个不会添加，可以手动完成。
found-unread = 有 { $count } 个无法读取。{ $cause }
found-remark = 图形 { $number }：{ $remark }。
found-tile = { $title }，{ $remark }
found-accept = 接受图形 { $number }
found-add = 把 { $count } 个拼图加入拼图库
found-advice = 有不对的地方？请选择形状，或图形的编号。
found-merge = 合成一个图形
found-leave-out = 排除
dialog-page-before = 上一页
found-next-page = 下一页
found-page = { $number }/{ $total }：{ $title }
found-loose-shape = 形状 { $number }，已排除
found-shape = 形状 { $number }，属于图形 { $figure }
found-choose-figure = 选择图形 { $number } 的所有形状
found-left-out = 已排除 { $count } 个形状，用虚线表示。选择形状可以重新分组。
found-chosen = 已选 { $count } 个形状。

## The puzzles that are offered for a shape

offers-alike = 相似图形
offers-cut = 切成拼块
offers-fewer = 减少拼块
offers-more-pieces = 增加拼块
offers-own-pieces = 我的拼块
offers-two-sets = 两套七巧板
offers-picture = 图片
offers-picture-tip = 也可以把图片拖到这里
offers-letters = 字母
offers-letters-hint = 或输入字母
offers-searching = 正在搜索…
offers-start = 输入一个字母或简短的单词，或选择一张图片。
offers-cut-note = 每个都是原来的形状，只是切成了新拼块。难度 1 最简单，5 最难。
offers-pick = 挑一个你最喜欢的。
offers-pick-and-pin = 挑一个。在大图里点击拼块可以固定它们，再点“重新生成”来排其余的。
offers-rating = 难度 { $rating }
offers-of-two-sets = 两套
offers-number = 方案 { $number }
offers-tile = 方案 { $number }，{ $merit }
offers-pin = 固定{ piece-name }
offers-earlier = 之前的方案
offers-again = 重新生成
offers-more = 更多
offers-reshape = 修改形状
offers-trace = 手动描摹
offers-play = 玩这个
offers-use = 用这个
offers-picture-colours = 图片配色
offers-title = 标题
offers-category = 分类
offers-turn = { $number }/{ $count }
offers-skip = 跳过
offers-next = 下一张
offers-saved-already = 这张图片已经有拼图了。另挑一个会替换它。
offers-adjust = 在编辑器中调整
offers-save = 保存这个
offers-save-and-go-on = 保存并继续
offers-save-last = 保存并完成
offers-save-and-sketch = 保存并画下一个
offers-use-shape = 用这个形状
offers-other-picture = 换张图片
offers-part = 部分 { $number }
offers-enclosed = 封闭区域 { $number }
offers-tap-region = 深色部分就是形状。点一下某个区域，可以加上或去掉它。
offers-click-region = 深色部分就是形状。点击某个区域，可以加上或去掉它。
shelf-name = 我的拼图

## The shelf

shelf-choose = 选择
shelf-covered = 预览会显示摆正的图形，而你正在用困难模式玩这个拼图。
shelf-uncover = 仍然显示
shelf-look = 预览
shelf-hand-out = 分发
shelf-next =
    { $count ->
        [0] 下一步
       *[other] 下一步（{ $count } 个拼图）
    }
shelf-pack = 拼图包/码
shelf-link = 链接
shelf-web-page = 网页
shelf-export = 导出
shelf-empty = 你保存或导入的拼图会放在这里，拼图包也是。
shelf-no-match = 没有符合条件的拼图。
shelf-search = 搜索拼图库
shelf-search-hint = 搜索
shelf-all = 全部拼图
shelf-rating = 难度 { $rating }
shelf-choose-all = 全选 { $count } 个
shelf-between = 连选
shelf-between-tip = 先选一连串拼图的第一个和最后一个，再点这里
shelf-open-one = 当前拼图
shelf-open-one-tip = 后面标签页里打开的拼图，不论是否已保存
shelf-working = 正在处理… { $percent }
shelf-undo-tip = 撤销对你的拼图的上一次修改
shelf-open-pack = 打开拼图包“{ $title }”
shelf-faulty = 无法玩
shelf-mend = 修复
shelf-delete-one = 删除
shelf-choose-note = 按你想要的顺序点选拼图。要选一连串，就点第一个和最后一个，再点“连选”。
shelf-colours =
    { $count ->
        [1] 所选拼图的颜色
       *[other] 全部 { $count } 个的颜色。只改一个，请点上方它的图片。
    }
shelf-colour-one = 配色或编辑“{ $title }”
shelf-open-in-editor = 在编辑器中打开
shelf-titles = 标题
shelf-instructions = 说明
shelf-for-all = 统一设置
shelf-title-of = 拼图 { $number } 的标题
shelf-line-for = “{ $title }”的说明
shelf-line-hint = 给玩家的一句话
shelf-title = 标题
shelf-category = 分类
shelf-author = 作者
shelf-title-all = 统一标题
shelf-category-all = 统一分类
shelf-author-all = 统一作者
shelf-title-hint = 如“鱼”会得到鱼 1、鱼 2……
shelf-several = 多个
shelf-rating-note = 难度：自动计算，或手动设定并保留
shelf-auto = 自动
shelf-built-in = 对内置或未保存的拼图，修改只会用在你分发的内容里。
shelf-up = 上移“{ $title }”
shelf-down = 下移“{ $title }”
shelf-leave-out = 排除“{ $title }”
shelf-sort = 先易后难
shelf-sort-tip = 按难度排序
shelf-duplicate = 建副本
shelf-duplicate-tip = 给其中你自己的拼图各建一个副本
shelf-delete-tip = 你自己的拼图会移到“最近删除”
shelf-clear = 清空
shelf-clear-tip = 取消所有选择
shelf-easier = 降低难度
shelf-easier-tip = 固定最有帮助的拼块，另成一个拼图包
shelf-original = 返回原版
print-worksheet = 练习单
print-book = 图册
print-more = 更多选项
print-book-title = 图册标题
print-book-author = 图册作者
print-cover-all = 全部图形
print-true-size-detail = 实物拼块与图形正好吻合
print-smaller = 缩小 1 毫米
print-larger = 放大 1 毫米

## The shelf: worksheets

print-save = 保存为 PDF
print-fault = 无法打印：{ $cause }。
print-warning = 注意：{ $warning }。
print-waiting = 正在排版…
print-page-after = 下一页
print-page = 第 { $number } 页，共 { $total } 页
print-title = 练习单标题
print-paper = 纸张
print-per-page = 每页
print-figures = 图形
print-sets = 套数
print-answers = 答案
print-answers-tip = 单独成页，放在最后
print-true-size = 实际大小
print-best = 最佳尺寸
print-best-is = 最佳尺寸：{ $side } 毫米
print-square = 边长 { $side } 毫米的正方形
print-pieces = 可剪下的拼块
print-pieces-tip = 图形用到的每个套装各印一页
print-instructions = 练习单说明
print-words-hint = 说明，印在图形上方
print-author = 练习单作者
print-cover = 封面
print-cover-tip = 带标题和姓名栏
print-ratings = 难度
print-ratings-tip = 印在每个图形的标题下面
print-grid = 网格
print-grid-tip = 用来数面积的方格，答案里会给出面积
print-codes = 二维码
print-codes-tip = 扫码就能在平板或手机上打开对应的图形
print-codes-no-site = 请先在“链接”里填写网站地址

## The shelf: a pack or a code

pack-heading = 全部装进一个文件
pack-note = 玩家打开后，拼图会按你排的顺序显示。
pack-edition-note = 对已有“{ $title }”的玩家，新版会替换旧版，进度保留。
pack-save = 保存拼图包
pack-save-edition = 保存为第 { $number } 版
pack-save-new = 另存为新拼图包
pack-code-heading = 或用拼图码分享一个
pack-code-note = 一行文字，可以用消息发送。玩家把它粘贴到自己的窗口里就行。
pack-title = 拼图包标题
pack-author = 拼图包作者
pack-level = 用哪种模式玩
pack-any-level = 不限
pack-easy-only = 仅简单
pack-medium-only = 仅中等
pack-hard-only = 仅困难
pack-measures = 允许测量
pack-measures-tip = 玩家可以查看面积和角度
pack-easier-title = { $title }（简易版）
pack-hints = 允许提示
pack-hints-tip = 包括“看答案”和分块线

## The shelf: a link

link-too-long = 内容太多，二维码装不下。请复制链接，或少选几个拼图。
link-no-site = 填写装有七巧板的网站地址后，就会生成链接和二维码。
link-heading = 全部放进一个链接
link-one-note = 打开链接或扫码，就能马上在浏览器里玩。
link-pack-note = 打开链接，就能得到这些拼图组成的拼图包，顺序和你排的一样。
link-rules-note = 打开链接，就能得到这些拼图组成的拼图包：{ $rules }。
link-site = 网站
link-site-hint = 网站，如 example.org/tangram/
link-copy = 复制链接
link-iframe = 复制 iframe
link-iframe-tip = 用来嵌入你自己的网页
link-daily = 复制每日拼图的固定链接
link-code = 复制拼图码
link-code-tip = 可粘贴到七巧板里，不需要网站
link-publish = 发布给其他玩家

## The shelf: a web page

web-heading = 把游戏和这些拼图装进一个文件
web-page-note = 用浏览器就能打开，不用安装，也不用联网。
web-page-save = 保存为网页
web-scorm-heading = 用于 Moodle 等学习平台
web-scorm-note = 会上报每名学生的进度，学生在任何设备上都能接着玩。
web-scorm-save = 保存为 SCORM

## Play together: the first page about servers

online-title = 一起玩
host-class = 在这台电脑上运行班级
host-another-class = 在这台电脑上再运行一个班级
online-server-field = 服务器
online-server-hint = 服务器地址
online-connect = 连接
online-join-class = 加入班级
online-make-class = 创建班级
online-have-key = 我有密钥
online-join-boards = 加入排行榜
online-no-server = 班级和排行榜保存在服务器上。请向服务器的管理员要链接或地址。
online-plain-site = 这个网站没有班级和排行榜。请打开老师或社团给你的链接。
online-looking = 正在查找服务器…
online-public-server = 这个服务器有班级和排行榜。你可以在“分享”里发布自己的拼图。
online-class-server = 学生用登录卡或登录码加入，就能收到老师的拼图包。
online-needs-invite = 要在这里创建班级，请使用服务器所在的电脑，或向管理员申请邀请。
online-leaving = 一连上服务器，{ $name }就会退出
online-unknown-device = 服务器已无法识别这台设备
online-for-teacher = 老师专用
online-for-operator = 管理员专用
online-other-server = 这个地址现在属于另一个服务器。你的成绩先存在这里
online-no-contact = 连不上。你的成绩先存在这里
online-you-are = 你是{ $name }
online-you-are-waiting = 你是{ $name } · { $count } 个拼图待审核
online-forget = 忘记
online-open = 打开
online-sign-out = 退出登录
online-leave = 退出
online-row-button = { $button }：{ $title }
online-public-name = 你的公开名字
online-nickname = 昵称
online-nickname-hint = 起个昵称
online-public-note = 它会显示在你的排位赛成绩旁和你发布的拼图上，所有人都能看到。所以不要用真名。
online-publish = 发布
online-join = 加入
online-sure = 确定吗？
online-sign-out-pupil = { $name }将不能再在这里点一下就登录。成绩会先发送到{ $class }，以后可以用登录卡重新登录。
online-not-signed-in = { $name }没有在这里登录{ $class }。可以保留星星，离开班级继续玩。之后的记录只会留在这台设备上。
online-play-without = 自己玩
online-leave-note = 一连上服务器，就会从上面删除你的名字、成绩和你发布的拼图。
online-forget-class = 这台设备会忘记{ $class }。班级仍会保留，用你的密钥可以再次进入。
online-forget-note = 这台设备会忘记这次登录。服务器上的内容不变。
online-servers-pack = 服务器的拼图包
online-host-not-found = 找不到主机
online-connect-failed = 连接失败
online-timeout = 超时

## A pupil signs in. These are read by young children

pupil-who = 谁在玩？
pupil-code-title = 输入你的登录码
pupil-which-class = 你是哪个班的？
pupil-wait = 等一等老师
pupil-played-here = 你在这里玩过吗？
pupil-of-class = { $class }的{ $name }
pupil-type-card = 输入卡上的登录码
pupil-no-card = 我没有登录卡
pupil-not-pupil = 我不是学生
pupil-am-teacher = 我是老师
pupil-code-note = 它在你的登录卡上，或者老师的屏幕上。
pupil-code-field = 登录码
pupil-code-hint = 比如 { $code }
pupil-go = 进入
pupil-type-class-code = 输入我的班级码
pupil-tap-or-type = 点你的头像，或者输入你的昵称。
pupil-nickname-hint = 你的昵称
pupil-teacher-sees = 老师能看到你的昵称，还有班里的拼图你玩得怎么样。
pupil-ask-teacher = 请老师同意
pupil-other-class = 我是别的班的
pupil-show-teacher = { $name }，把这个给老师看
pupil-your-picture = 你的头像：{ $title }
pupil-other-nickname = 换个昵称
pupil-adopt = 以前有人在这台设备上玩过。如果是你，星星还归你，老师能看到你在班级拼图里得到的星星。
pupil-adopt-named = 以前有个叫{ $name }的人在这台设备上玩过。如果是你，星星还归你，老师能看到你在班级拼图里得到的星星。
pupil-not-me = 不，那是别人
pupil-was-me = 对，就是我

## A teacher's key and PIN

teacher-this-device = 在这台设备上教学
teacher-go-on-here = 在这里继续吗？
teacher-keep-key = 保管好你的密钥
teacher-new-key-title = 要生成新密钥吗？
teacher-pin = PIN 码
teacher-new-pin-hint = 设置至少 4 位数字的 PIN 码
teacher-pin-note = 这台设备每次都会要求输入 PIN 码，所以可以放心交给孩子。
teacher-class-name = 班级名称
teacher-class-hint = 名称，如四年级二班
teacher-make-class = 创建班级
teacher-type-key = 请输入你保存或打印的那一页上的密钥。如果丢了，服务器的管理员可以给你一个新的。
teacher-key-field = 密钥
teacher-key-hint = 32 个字母和数字
teacher-open-class = 打开班级
teacher-link-once = 这个链接只能用一次。请在你要用来教学的设备上使用。
operator-link-once = 这个链接只能用一次。请在你要用来管理服务器的设备上使用。
teacher-use-here = 在这里使用
teacher-pin-hint = 你的 PIN 码
operator-forgot-pin = 如果忘记了，请加上 { $option } 启动服务器。
teacher-forgot-pin = 我忘记了
teacher-key-note = 如果这台设备忘记了班级，或者你忘了 PIN 码，可以用这个密钥回到{ $class }。谁有密钥，谁就是老师，所以不要把它留在学生用的设备上。
teacher-print-key = 保存或打印密钥
teacher-key-safe = 我已保管好
teacher-key-in-history = 你打开的链接含有你的密钥，而且会留在浏览器的历史记录里。生成新密钥后，它就会失效。学生会保持登录，登录卡也照常可用。
teacher-make-key = 生成新密钥
teacher-own-browser = 只有我用这个浏览器

## The teacher's page for a class

teacher-key-unknown = 服务器无法识别这个密钥。班级可能已被删除，或已更换密钥。
teacher-forget-here = 在这里忘记它
teacher-offline = { $problem }学生可以继续玩，成绩会稍后发送。
teacher-reading = 正在读取成绩…
teacher-no-pack = 班级还没有拼图包。
teacher-nobody = 还没有人加入。
teacher-tab-now = 实时
teacher-tab-progress = 进度
teacher-tab-pupils = 学生
teacher-tab-packs = 拼图包
teacher-hide-names = 隐藏名字
teacher-hide-tip = 适合投影时使用
teacher-step-puzzles = 1. 布置拼图
teacher-step-pupils = 2. 让学生加入
teacher-paste-list = 粘贴班级名单
teacher-paste-tip = 然后给每个孩子打印一张登录卡
teacher-or-scan = 也可以让学生扫码，再输入昵称。
teacher-no-pupils = 还没有学生
teacher-here-of = { $count }/{ $total } 人在线
teacher-closed = 已停止加入
teacher-more = 更多班级操作
teacher-print-cards = 打印登录卡
teacher-show-code = 显示班级码
teacher-rename-class = 重命名班级
teacher-open-up = 允许新学生加入
teacher-close-up = 停止新学生加入
teacher-new-code = 新班级码
teacher-devices = 学生的设备
teacher-export = 全部导出
teacher-other-device = 在其他设备上教学
teacher-show-key = 显示我的密钥
teacher-new-key = 新密钥
teacher-lock = 用 PIN 码锁定
teacher-forget = 在这台设备上忘记它
teacher-delete-class = 删除班级
host-stop = 停止运行
teacher-language = 学生的语言
teacher-language-note = 学生的设备和打印的登录卡会使用这种语言。自己选过语言的学生不受影响。
teacher-language-none = 跟随各自的设备
teacher-new-name = 新名字
teacher-name-hint = 起个名字
teacher-rename = 重命名
teacher-stuck = 卡住 { $minutes } 分钟
teacher-not-here = 不在线
teacher-here = 在线
teacher-solved-of = { $count }/{ $total }
teacher-board = 学生的底板

## Children who ask to be let into a class

teacher-let-all-in = 全部同意
teacher-let-some-in = 同意 { $count } 人
teacher-let-in-tip = 名字已在使用或重复申请的，会留给你逐个查看
teacher-no-to-all = 全部拒绝
teacher-requests = { $count } 个申请待处理
teacher-let-in = 同意
teacher-refuse = 拒绝
teacher-it-is = 这是…
teacher-someone = 某位学生
teacher-asks = { $name }想进入班级
teacher-anon-asks = 有人想进入班级
teacher-asks-twice = { $name }想进入班级，但正在另一台设备上玩。是同一个孩子吗？
teacher-anon-asks-twice = 有人想进入班级，但正在另一台设备上玩。是同一个孩子吗？
teacher-asks-new = { $name }不在名单上，想加入班级
teacher-anon-asks-new = 有人不在名单上，想加入班级
teacher-picture-of = { $name }的头像：{ $title }
teacher-anon-picture = 某位学生的头像：{ $title }

## A class's pupils and their devices

teacher-add-pupils = 添加学生
teacher-choose-all = 全选
teacher-choose-none = 全不选
teacher-choose-idle = 选择没玩过的
teacher-never-played = 没玩过
teacher-print-theirs = 打印所选登录卡
teacher-void = 作废登录卡
teacher-void-tip = 登录卡丢失时使用
teacher-show-a-code = 显示登录码
teacher-a-code-tip = 让一名学生不用登录卡登录一次
teacher-merge = 合并
teacher-merge-tip = 选择其实是同一个孩子的两项
online-remove = 移除
teacher-list-note = 输入或粘贴名字，每行一个。不用写全名，昵称就可以。
teacher-names = 名字
teacher-example-1 = 小兔
teacher-example-2 = 熊猫
teacher-example-3 = 燕子
teacher-add-count = 添加 { $count } 名学生
online-asking = 正在查询服务器…
teacher-no-devices = 没有学生在任何设备上登录。
teacher-devices-note = 每行是一台设备，以及在上面点一下就能登录的学生。
teacher-not-used = 最近没用过
teacher-used-today = 24 小时内用过
teacher-last-used = 上次使用是 { $count } 天前
teacher-sign-out = 退出登录
teacher-rename-pupil = 给学生改名

## A class's packs

teacher-make-pack = 制作拼图包
teacher-edition = 已布置 · 第 { $number } 版
teacher-assigned = 已布置
teacher-change = 修改
teacher-withdraw = 收回
teacher-on-its-way = 正在发送…
teacher-assign = 布置
teacher-packs-note = 一个拼图包就是一节课的拼图。布置后，学生会自动收到。
teacher-or-chapter = 或布置拼图库里的一整个章节：
teacher-assign-chapter = 布置章节“{ $chapter }”
audience-choose = 布置给谁
audience-title = 这个拼图包布置给谁？
audience-everyone = 全班
audience-newcomers = 以后加入的学生也会收到。
audience-no-newcomers = 只有选中的学生会收到。
audience-count = { $count }/{ $total } 人
audience-others = 有 { $count } 名学生不会收到这个拼图包。
hand-in = 交给老师
hand-in-empty = 先拼一个图形，再交给老师。
hand-in-overlap = 有两个拼块叠在一起了。先把它们分开，再交给老师。
hand-in-picture = 你的作品
hand-in-sending = 正在发给老师。
hand-in-waiting = 已保存。网络恢复后就会发给老师。
hand-in-arrived = 老师收到你的作品了。
hand-in-refused = 老师还没收到你的作品。{ $reason }
hand-in-title-hint = 起个名字吧（可不填）
class-figures-tab = 作品
class-figures-none = 还没有人交作品。
class-figures-how = 学生在首页点“{ home-build-freely }”，拼好后点“{ hand-in }”。在你投影、打印或打包给全班之前，作品只有你能看到。
class-figures-pack = 打包给全班
class-figures-with-names = 显示名字
class-figures-private-note = 这些作品只有你能看到。投影、打印或打包时不显示作者。
class-figures-named-note = 投影、打印或打包时会显示每件作品的作者。
class-figures-remove-note = { $name } 交的作品将从服务器上永久删除。已做好的拼图包里仍会保留它。
class-figures-pack-title = 我们的作品
class-figures-numbered = 作品 { $number }
class-figures-by = { $name } 的作品
class-figures-title-by = { $title }（作者：{ $name }）

## Codes on the screen

teacher-one-time-code = 一次性登录码
host-no-network = 这台电脑没有联网。请连接学生使用的 Wi-Fi。
host-local-only = 只有这台电脑能访问该地址。要让其他设备访问，请加上 { $option } 启动服务器。
teacher-copy-link = 复制链接
teacher-pupil-code = 它可以让{ $name }在另一台设备上登录。一周内有效，只能用一次。
operator-restore-code = 它会给{ $class }的老师一个新密钥，并让旧密钥失效。一周内有效，只能用一次。
operator-invite-code = 它可以让老师在任何设备上创建一个班级。一周内有效，只能用一次。
teacher-key-code = 请用你的另一台设备扫码，不要让学生看到。十分钟内有效，只能用一次。

## Hosting a class on the teacher's computer

host-first-title = 我的班级
host-advice-title = 如果平板都连不上
host-moved = 这台电脑的地址变了。请让学生扫码并输入昵称，你同意后，他们就能找回星星。
host-unreached = 还没有设备连上。
host-waiting = 正在等待第一台设备…
host-reached = 已有设备连上这台电脑。
host-pupils-here = { $count } 名学生在线。
host-what-to-try = 怎么办
host-wifi = 同一个 Wi-Fi
host-wifi-advice = 让平板和这台电脑连接同一个网络，并关闭所有 VPN。
host-firewall = 防火墙
host-firewall-advice = 如果这台电脑的防火墙询问或拦截，请允许七巧板通过。
host-guest = 访客网络
host-guest-advice = 这类网络常会把设备互相隔开。请改用手机热点，或在“分享”里生成网页发给学生。
host-address = 其他地址
host-address-advice = 这台电脑连着多个网络，二维码对应的可能不是学生用的那个。
host-next-address = 试试下一个地址
host-may-not-listen = 程序没有监听网络的权限
host-foreign-database = 这是其他程序的数据库
host-later-database = 它由更新版本的七巧板写入，已保持原样

## Questions before something is ended or deleted. Each button has half a phone's width

teacher-and-more = { $names }及另外 { $count } 人
teacher-new-code-note = 旧的班级码和链接将无法再用来加入。学生会保持登录，登录卡也照常可用。
teacher-make-code = 生成新班级码
teacher-new-key-note = 旧密钥会失效，在你的其他设备上也一样，班级码也会更换。学生会保持登录，登录卡也照常可用。
teacher-withdraw-note = 将不再分发“{ $pack }”。成绩会保留，已收到拼图包的设备也会保留它。
teacher-withdraw-it = 收回
teacher-remove-note = 这些学生将离开班级，成绩也会从服务器永久删除：{ $names }。
teacher-remove-for-good = 永久移除
teacher-merge-note = { $name }和{ $other_name }将合并为一名学生，名叫{ $name }，拥有两人的成绩、设备和登录卡。此操作无法撤销。
teacher-merge-them = 合并
teacher-call-instead = 改用名字{ $name }
teacher-void-note = 这些学生的登录卡将会失效：{ $names }。已登录的设备会保持登录。
teacher-void-them = 作废登录卡
teacher-sign-out-note = 这些学生将不能再在那台设备上点一下就登录：{ $names }。设备上还没发送的成绩仍会送达。如果设备丢了，请同时作废用它扫过的登录卡。
teacher-sign-it-out = 退出登录
teacher-delete-note = { $class }、班里的学生和所有成绩都将从服务器永久删除。
teacher-delete-browser = { $class }、班里的学生和所有成绩都将从服务器永久删除。如果你导出过，请先确认文件在下载列表里。
teacher-delete-for-good = 永久删除
operator-remove-player = { $name }及其所有成绩和拼图都将被永久删除。
operator-remove-class = { $class }、班里的学生和所有成绩都将被永久删除。
operator-remove-other = “{ $title }”将被永久移除。
online-go-ahead = 确定

## The page of the operator, who runs a server

operator-server = 服务器
operator-title = 管理服务器
operator-classes = 班级
operator-puzzles = 拼图
operator-names = 名字
operator-scores = 成绩
operator-find = 查找
operator-find-hint = 查找名字或标题
operator-no-contact = 连不上服务器。
operator-invite = 邀请老师
operator-no-clock = 未计时
operator-score-of =
    { $level ->
        [easy] { $title }，简单模式
        [medium] { $title }，中等模式
       *[hard] { $title }，困难模式
    }
operator-none = 暂无内容。
operator-restore = 恢复老师权限
operator-restore-tip = 老师丢失密钥时使用
operator-by = 作者：{ $author }
operator-approved = 已通过
operator-approve = 通过

## A server's refusals

refusal-unreadable = 无法读取请求：{ $cause }。
refusal-cut-short = 无法读取请求：内容不完整。
refusal-other-type = 请求体的类型必须是 { $media_type }。
refusal-stranger = 此操作需要服务器已知用户的凭证。
refusal-signed-out = 老师已让这台设备退出登录。
refusal-waiting = 老师还没有同意你加入。
refusal-closed = 这个班级已停止新学生加入。请找老师让你加入。
refusal-not-invited = 创建班级需要使用服务器所在的电脑，或得到管理员的邀请。
refusal-forbidden =
    { $role ->
        [pupil] 学生不能进行此操作。
        [teacher] 老师不能进行此操作。
        [operator] 管理员不能进行此操作。
       *[player] 玩家不能进行此操作。
    }
refusal-no-class = 没有这个班级。
refusal-no-device = 没有这台设备。
refusal-no-figure = 没有这件作品。
refusal-no-level = 没有这种模式。
refusal-no-pack = 没有这个拼图包。
refusal-no-player = 没有这位玩家。
refusal-no-pupil = 没有这名学生。
refusal-no-puzzle = 没有这个拼图。
refusal-no-request = 没有这个申请。
refusal-no-route = 没有这个接口。
refusal-no-score = 没有这条成绩。
refusal-no-puzzle-yet = 还没有这个拼图。
refusal-other-method = 这个接口不支持该方法。
refusal-not-public = 这个服务器仅供班级使用，没有排行榜，也没有玩家的拼图。
refusal-wrong-code = 这个登录码在这里不能用。请检查一下，或者要一个新的。
refusal-not-assigned = 班级的拼图包里都没有这个拼图。
refusal-no-leaderboard = 这个拼图没有排行榜。拼图库里的拼图和最近的每日拼图才有。
refusal-name-taken = 已经有人叫{ $name }了。换个名字吧。
refusal-pupil-taken = 班里已经有{ $name }了。如果就是你，请老师同意你进入；不然就换个名字。
refusal-later-edition = 班级已有这个拼图包的更新版本。
refusal-not-new = 拼块和图形都相同的拼图已在拼图库里，或已有人提交。
refusal-false-win = 拼块没有拼成图形。
refusal-too-large = 大小超过了 { $max } 字节的上限。
refusal-full =
    { $quota ->
        [classes] 班级数量已满：上限为 { $max } 个。
        [pupils] 这个班级的学生已满：上限为 { $max } 名。
        [players] 玩家数量已满：上限为 { $max } 位。
        [packs] 这个班级的拼图包已满：上限为 { $max } 个。
        [waiting-puzzles] 你待审核的拼图已满：上限为 { $max } 个。
        [published-puzzles] 玩家发布的拼图已满：上限为 { $max } 个。
        [requests] 等待加入的孩子已满：上限为 { $max } 名。
        [member-bytes] 你的成绩存储空间已满：上限为 { $max } 字节。
        [class-bytes] 这个班级的成绩存储空间已满：上限为 { $max } 字节。
       *[pack-bytes] 这个班级的拼图包存储空间已满：上限为 { $max } 字节。
    }
refusal-gallery-full = 放不下了，要等老师移除一些作品。
refusal-too-fast = 请求太多了。请在 { $seconds } 秒后再试。
refusal-too-slow = 请求传送超时。
refusal-busy = 服务器正忙。请稍后再试。
refusal-no-space = 服务器已没有空间存储这些内容。
refusal-failed = 服务器出错了，原因见它的日志。
refusal-unfit = 请求被拒绝：{ $cause }。
refusal-over-limit =
    { $limit ->
        [puzzle-corners] 服务器限定每个拼图最多 { $max } 个顶点
        [pack-corners] 服务器限定每个拼图包最多 { $max } 个顶点
        [pack-puzzles] 服务器限定每个拼图包最多 { $max } 个拼图
       *[text-bytes] 服务器限定文本最多 { $max } 字节
    }
refusal-in-file = { $file }：{ $cause }
refusal-unpacked-size = 服务器限定拼图包解压后最多 { $max } 字节
refusal-pixels = { $title }：服务器判定时最多使用 { $max } 像素
refusal-title = 它需要一个不超过 { $max } 个字符的标题
refusal-one-piece = 它至少需要两个拼块
refusal-corners = 发布的拼图最多可以有 { $max } 个顶点
refusal-unwinnable = 有个小拼块压在另一块上，谁也无法过关
refusal-long-name = “{ $start }…”超过了 { $max } 个字符
refusal-merge-self = 学生不能与自己合并
refusal-one-request = 一次只能为一个申请指定学生
refusal-extra-pieces = 底板上的拼块比这个拼图的多
refusal-other-board = 底板上的拼块或提示与这个拼图不符
refusal-language-tag = 语言要用简短的标签表示，如 de 或 pt-BR

## Worksheets

sheet-paper-letter = Letter
sheet-style-solid = 实心
sheet-style-outline = 轮廓
sheet-style-lines = 分块线
sheet-untitled = 七巧板拼图
sheet-way = { $title }（{ $number }/{ $total }）
sheet-extra-copies = { $set }（含额外拼块）
sheet-byline = 作者：{ $author }
sheet-name = 姓名
sheet-answer-key = 答案
sheet-cut-out = 剪一剪：{ $set }
sheet-figure-pieces = 图形 { $number } 的拼块
sheet-caption = { $number }. { $title }
sheet-reduced = { $title }（非实际大小）
sheet-join = 第 { $number } 张，共 { $total } 张。沿虚线剪开，把每条剪开的边贴到相邻纸张的实线上，让十字标记对齐。
book-how-to-play = 怎么玩
book-contents = 目录
book-answers = 答案
book-rules = 用拼块拼出每个图形。所有拼块都要平放，不能互相重叠。
book-answers-page = 答案从第 { $page } 页开始。
sheet-page-number = { $number } / { $total }
sheet-rating = 难度 { $rating }/5
sheet-area = 面积：{ $count } 格
sheet-ruler = 拼块尺寸为 { $side } 毫米。请按实际大小打印，这条标尺应长 { $length } 毫米。
sheet-too-large =
    { $count ->
        [1] “{ $title }”按实际大小打印用纸太多，已缩小
       *[other] “{ $title }”等 { $count } 个图形按实际大小打印用纸太多，已缩小
    }
sheet-no-pieces = 可剪下的拼块用纸太多，已略去：{ $sets }
sheet-no-ways = 答案中缺少以下任务的部分拼法：{ $titles }

## What a worksheet had to leave out

sheet-no-letters = 现有字体无法显示{ $letters }，会印成方框
sheet-more-letters = 另外 { $count } 个字符
sheet-no-codes = 有 { $count } 个图形的二维码放不下
sheet-text-cut = 文字“{ $start }…”放不下，已截短
sheet-texts-cut = 有 { $count } 段文字放不下，已截短，如“{ $start }…”
sheet-both-gaps = { $first }；另外，{ $second }
guide-title = 教学指南
guide-ages = 适合 { $youngest }～{ $oldest } 岁
guide-time = 1 课时，约 45 分钟
guide-aim = 教学目标
guide-prepare = 教学准备
guide-lesson = 教学过程
guide-questions = 课堂提问
guide-mistakes = 常见错误
guide-further = 拓展延伸
guide-hand-out = 每两人一台可打开本单元的设备，或一份实际大小的练习单，附可剪下的拼块。
guide-pairs = 两人合作，25 分钟：按顺序完成任务。一人先猜想，另一人动手摆，然后交换。
print-guide = 教学指南
print-guide-tip = 用一页说明本单元怎么教
plan-shapes-aim = 能用图形拼出新的图形，并根据边和角说出它们的名称。
plan-shapes-prepare = 教师自备一张正方形纸和一把剪刀。
plan-shapes-start = 全班活动，10 分钟：沿对角线剪开正方形。提问这两个三角形还能拼成什么，让学生试一试。
plan-shapes-end = 全班活动，10 分钟：比较任务 7 拼出的正方形。大家选的四个拼块都一样吗？
plan-shapes-questions =
    哪些边一样长？怎样验证？
    任务 2、3、4 中，什么没变？什么变了？
    哪个拼块不用试就能排除？
plan-shapes-mistakes =
    认为正方形一个角朝下就不是正方形了。慢慢旋转，再检查它的边和角。
    只会平移拼块。提醒学生可以旋转，平行四边形还可以翻面。
    把最大的拼块留到最后。建议先放最大的。
plan-shapes-further = 分别用 2、3、4、5 块拼三角形。用一副七巧板中的六块能拼成正方形吗？（不能。）
plan-symmetry-aim = 能根据竖直、水平和倾斜的对称轴补全轴对称图形。
plan-symmetry-prepare = 如有条件，每两人一面小镜子。
plan-symmetry-start = 全班活动，10 分钟：面向学生慢慢做动作，让学生扮演镜子里的你。再把一个纸片图形对折，展示它的对称轴。
plan-symmetry-end = 全班活动，10 分钟：出示任务 8，提问它难在哪里。请学生说说是怎样检查答案的。
plan-symmetry-questions =
    这个顶点在镜子里会在什么位置？
    这个拼块离对称轴有多远？和它对应的那块呢？
    为什么任务 4 中的平行四边形必须翻面，而三角形只要旋转就行？
plan-symmetry-mistakes =
    把图形照原样平移到对称轴另一边，没有翻折。把镜子立在对称轴上比一比。
    把每个拼块都紧贴对称轴。在任务 7 中，量一量两边到对称轴的距离。
    对称轴是斜的，却仍然左右翻折。转动纸张，使对称轴竖直。
plan-symmetry-further = 一人拼出图形的一半，同伴补全。能拼出有两条对称轴的图形吗？
plan-area-aim = 能用同样大小的单位铺满图形来测量面积，发现形状不同的图形面积可以相等。
plan-area-prepare = 记录估计值和面积的纸。面积以小三角形为单位。
plan-area-start = 全班活动，10 分钟：出示正方形和平行四边形拼块。让学生举手表决哪个大，再问怎样验证。
plan-area-end = 全班活动，10 分钟：汇总面积。以小三角形为单位，依次是 4、6、7、12、10、8、8、8、8。为什么最后四个相等？
plan-area-questions =
    其他每个拼块各要用几个小三角形才能铺满？
    任务 4 中，不一个一个地数，能求出面积吗？
    任务 9 中，边长是原来的 2 倍，面积也是原来的 2 倍吗？（是原来的 4 倍。）
plan-area-mistakes =
    只数块数，不管大小。比较任务 6 和任务 7。
    认为图形越长，面积一定越大。用同样的拼块把任务 7 改拼成任务 8。
    留有空隙或出现重叠。提问这样数出的结果准不准。
plan-area-further = 拼出三个面积都是 6 的不同图形。哪个周长最长？
plan-fractions-aim = 理解分数表示把一个整体平均分后的部分，能找出大小相等的不同分数。
plan-fractions-prepare = 几张用来折的正方形纸。
plan-fractions-start = 全班活动，10 分钟：把正方形折成两份，有的平均分，有的不平均分。哪些表示二分之一？怎么知道的？
plan-fractions-end = 全班活动，10 分钟：用分数表示任务 9 的各个拼块。大三角形是 1/4，小三角形是 1/16，其余每块都是 1/8。
plan-fractions-questions =
    这个任务把什么看作一个整体？
    任务 4 中，怎样说明正方形和三角形都是四分之一？
    为什么大三角形在任务 5 中是二分之一，在任务 6 中却是三分之一？
plan-fractions-mistakes =
    把四块中的任意一块都叫作四分之一。任务 8 有四块，但只有一块是四分之一。
    认为大小相等的部分形状也必须相同。用小三角形把每一部分铺满。
    因为 8 比 4 大，就认为八分之一比四分之一大。把两块叠起来比一比。
plan-fractions-further = 把任务 5、7、8 写成和为 1 的加法算式。再拼一个图形，使一种颜色正好占四分之一。
plan-ways-aim = 能有序地寻找拼法，判断两种拼法是否相同，并说明为什么没有别的拼法。
plan-ways-prepare = 纸和铅笔，用来画下每种拼法。
plan-ways-start = 全班活动，10 分钟：摆出任务 2 的一种拼法，再摆出它在镜子里的样子。约定旋转或翻面得到的不算新拼法。
plan-ways-end = 全班活动，10 分钟：汇总任务 9 的五种拼法。按大三角形的个数分类，提问是否可能有遗漏。
plan-ways-questions =
    你保留了什么？改变了什么？
    哪些拼块可以互相替换？
    你怎么知道已经找全了？
plan-ways-mistakes =
    把旋转后或交换两个相同拼块后的拼法重复计数。把草图并排比一比。
    每次都随意从头拼起。建议保留最大的拼块，在它周围逐一尝试其他摆法。
    认为同样的拼块只有一种拼法。任务 7 说明并非如此。
plan-ways-further = 设计一个正好有三种拼法的图形，考考另一组。能找到只有一种拼法的图形吗？

## Pupils' cards, and the page with a teacher's key

card-title = { $class }的登录卡
card-key-title = { $class }的密钥
card-key-keep = 谁有这个密钥，谁就是这个班级的老师。请放在学生拿不到的地方。
card-key-use = 要在其他设备上教学，或忘了 PIN 码时：打开七巧板（其他设备可访问上面的地址），依次选择“更多”“一起玩”“我有密钥”，然后输入密钥。
card-key-seen = 如果别人看到了密钥，请打开班级，依次选择“更多”“新密钥”。这一页就会作废。

## The gallery's filters

filter-chapter = 章节
filter-set = 拼块
filter-rating = 难度
filter-state = 状态
filter-symmetry = 对称
filter-count = 块数
filter-all = 全部
filter-own-pieces = 自制拼块
filter-rated = 难度 { $rating }
filter-mirror = 轴对称
filter-turning = 旋转对称
filter-asymmetric = 不对称
filter-no-match = 没有符合条件的拼图。
filter-show-all = 显示全部拼图

## What is wrong with a file

fault-in-file = { $file }：{ $cause }
fault-on-line = 第 { $line } 行：{ $cause }
fault-too-large = 文件超过 32 MiB
fault-no-text = 这不是文本文件，或是没有字节顺序标记的 UTF-16 文件；请保存为 UTF-8
fault-encoding = 文本不是有效的 { $encoding }
fault-other-kind = 这是 { $kind } 类型的文件，七巧板无法读取
fault-binary-cad = 这是 DWG 或二进制 DXF 图；请保存为 ASCII DXF
fault-damaged-start = 这是一张开头已损坏的 { $format } 图片
fault-other-text = 这不是 XML、字符图、拼图码，也不是七巧板能读取的其他文本
fault-no-site = 里面没有 index.html；web/build 会在 web/dist 中生成网站
fault-no-template = 网站没有打包网页用的模板；请使用当前版本的网站
fault-scorm-full = 一个 SCORM 包最多能保存 { $count } 个拼图的进度

## Faults in XML

fault-malformed = XML 格式不正确：{ $detail }
fault-after-root = <{ $element }> 出现在根元素结束之后
fault-too-deep = 元素嵌套超过 { $count } 层
fault-broken-attribute = <{ $element }> 中有损坏的属性：{ $detail }
fault-broken-value = { $attribute } 的值不是有效的 XML：{ $detail }
fault-many-attributes = <{ $element }> 的属性超过 { $count } 个
fault-stray-text = 这不是 XML：{ $found } 不在任何元素内
fault-unknown-entity = 未知的实体 { $entity }
fault-large-entities = 实体展开后超过 1 MiB
fault-unclosed = 第 { $line } 行的 <{ $element }> 还没闭合，文件就结束了
fault-no-element = 文件是空的：没有 XML 元素
fault-no-name = XML 格式不正确：{ $found } 不是有效的名称
fault-other-root = 根元素是 <{ $element }>，而不是 <{ $expected }>
fault-value = <{ $element }> 的 { $attribute } { $rule }，不能是 { $found }
fault-second = <{ $element }> 中出现了第二个 <{ $child }>
fault-no-child = <{ $element }> 缺少 <{ $child }>

## Faults in a puzzle

fault-attribute-rule = { $attribute } { $rule }
fault-point-rule = 点的坐标{ $rule }
fault-docking = max-docking（{ $max }）必须大于 min-docking（{ $min }）
fault-too-far = 拼块 { $piece } 超出了 ±1000000 的范围
fault-no-entity = <entity-list> 中没有 <entity>：拼图至少需要一个拼块
fault-needs-both = <{ $element }> 必须同时有 { $first } 和 { $second }
fault-few-points = 拼块 { $piece } 只有 { $count } 个点，至少需要三个
model-point = ({ $x }, { $y })
fault-flat = 拼块 { $piece } 没有面积
fault-crossing = 拼块 { $piece } 在 { model-point } 附近与自身相交或相接
fault-parts = 拼块 { $piece } 分成了几个部分，或者有洞
fault-outline-flat = 轮廓没有面积
fault-outline-crossing = 轮廓在 { model-point } 附近与自身相交
fault-no-piece = 图形没有用到任何拼块
fault-in-piece-file = 在 .pcs 文件中，{ $cause }
model-no-piece = 拼图至少需要一个拼块
model-all-given = 所有拼块都已固定，没有可拼的部分
model-too-few-ways = 只找到 { $count } 种拼法，少于任务要求的数量
model-no-axis = 轴对称任务需要一个轴对称图形，且其中一半的拼块全部固定
model-overlap = 拼块 { $first } 和 { $second } 在 { model-point } 附近重叠了 { $depth } 个单位

## Faults in an SVG or DXF drawing

fault-nothing-filled = 图中没有填色的形状
fault-too-many-uses = <use> 重复元素的次数太多，或嵌套超过 { $count } 层
fault-uses-other-file = <use> 引用了此文件之外的内容
fault-drawn-too-far = <{ $element }> 超出了 ±1000000 的范围
fault-broken-gzip = 压缩文件已损坏或不完整
fault-transform = transform 的值 { $found } 有误
fault-costly-styles = 样式表太复杂，无法解析
fault-broken-path = 路径数据有误：{ $detail }
fault-broken-points = 点的数据有误：{ $detail }
fault-odd-points = 最后一个点只有 x，没有 y
fault-no-lines = DXF 图中没有线条
fault-no-block = DXF 插入了一个不存在的块
fault-too-many-blocks = DXF 插入块的次数太多，或嵌套超过 { $count } 层
fault-too-many-lines = 图中线条太多，无法沿线切割：拉直后仍超过 2,000 条
fault-dxf-entity = 无法读取 DXF 中的 { $kind }；请用“分解”（Explode）等命令把它转为直线或多段线
fault-dxf-array = 无法读取 DXF 中的块阵列；请用“分解”（Explode）等命令把它转为直线或多段线
fault-dxf-spline = 无法读取 DXF 中没有控制点和节点的 SPLINE；请用“分解”（Explode）等命令把它转为直线或多段线

## Faults in other games' files

fault-no-piece-file = 无法读取它的拼块：{ $cause }
fault-other-version = .tan 或 .pcs 文件应以 100 开头，而不是 { $found }
fault-ends-before = 文件提前结束，缺少：{ $expected }
fault-expected-whole = 此处应为：{ $expected }（整数），而不是 { $found }
fault-out-of-range = { $expected }：必须在 ±1000000 以内，不能是 { $found }
fault-expected = 此处应为：{ $expected }，而不是 { $found }
fault-too-few =
    { $things ->
        [figures] 文件中的图形数至少应为 { $least }，不能是 { $found }
        [pieces] 拼图的拼块数至少应为 { $least }，不能是 { $found }
       *[corners] 拼块的顶点数至少应为 { $least }，不能是 { $found }
    }

## What a file should have had next

expect-overmars-version = 版本号 100
expect-piece-file-name = .pcs 文件的名称
expect-count =
    { $things ->
        [figures] 文件中的图形数
        [pieces] 拼图的拼块数
       *[corners] 拼块的顶点数
    }
expect-figure = 第 { $ordinal }/{ $total } 个图形
expect-placement = 是否使用、颜色、x、y、旋转和翻面
expect-piece = 第 { $ordinal }/{ $total } 个拼块
expect-home-placement = x、y、旋转和翻面
expect-corner = x 和 y
expect-gtans-version = 版本号 v1.0
expect-figure-count = 图形数
expect-figure-heading = 第 { $ordinal }/{ $total } 个图形开头的三个数
expect-piece-mark = 拼块开头的字母 p
expect-tan-type = 0 到 4 的类型值
expect-flip = 翻面值 0 或 1
expect-x = ±10000 以内的 x
expect-y = ±10000 以内的 y
expect-rotation = 旋转值
expect-group-code = 组码
expect-number = 此 { $kind } 中一个 ±1000000 以内的数
expect-end-mark = 结束标记 EOF

## Faults in a picture or a PDF

fault-broken-picture = 不是可读取的图片：{ $detail }
fault-no-picture = 不是 BMP、PNG 或 JPEG 图片
fault-no-pages = 不是 PNG、JPEG、GIF、WebP、TIFF 或 BMP 图片，也不是 PDF；`tangram convert` 可以读取矢量图和拼图文件
fault-is-picture = 这是图片或 PDF；`tangram trace` 可以把里面的图形做成拼图
fault-heic = 无法读取 HEIC 和 AVIF 照片；请保存或导出为 JPEG 或 PNG
fault-tiff-kind = 无法读取这种 TIFF；请保存或导出为 PNG
fault-broken-pdf = PDF 已损坏或不完整
fault-locked-pdf = PDF 有密码保护
fault-pdf-too-large = PDF 解压后超过 512 MiB，或其中一页超过 32 MiB
fault-too-many-pixels = { $width } × { $height } 超过了 1 亿像素
fault-short-jpeg = 不是可读取的图片：JPEG 不完整
fault-on-page = 第 { $page } 页：{ $cause }

## Faults in a code, a link or a backup

fault-no-code = 这不是拼图码
fault-later-code = 这个拼图码由更新版本的七巧板生成
fault-broken-code = 拼图码不完整，或其中有字符错了
fault-improper-code = 拼图码的内容不是有效的拼图：{ $cause }
fault-no-shape = 有个拼块没有形状
fault-unknown-link = 七巧板里没有它指向的内容
fault-is-backup = 这是备份，不是拼图包；请在窗口中打开它来恢复
fault-damaged-backup = 备份已损坏或不完整
fault-later-backup = 这个备份由更新版本的七巧板生成
fault-backup-too-large = 备份最多容纳 100,000 个文件、256 MiB，且压缩后不能超过 32 MiB

## Faults in a pack

fault-too-many-entries = 拼图包的条目超过 100,000 个
fault-link = { $name } 是符号链接，可能指向拼图库之外
fault-twin-entries = 拼图包已损坏：有两个条目同名
fault-wrong-size = 拼图包已损坏：此文件的实际大小与标明的不符
fault-not-packed = 无法制作拼图包：{ $detail }
fault-pack-too-large = 拼图包或其中的文件会超过 32 MiB
fault-member-too-large = 它超过了 32 MiB
fault-unpacks-too-large = 拼图包解压后超过 256 MiB
fault-password = 拼图包有密码保护
fault-other-compression = 拼图包的压缩方式不是 Deflate
fault-no-zip = 拼图包已损坏：不完整，或不是 zip 文件
fault-damaged-pack = 拼图包已损坏：{ $detail }
fault-list-too-large = 拼图列表超过 4 MiB
fault-later-pack = 这个拼图包由更新版本的七巧板生成
fault-listed-twice = { $name } 在列表中出现了两次
fault-several-packs = 里面有多个拼图包，各有一个 pack.json
fault-not-in-pack = 列表里有它，但拼图包里没有
fault-empty-pack = 拼图包里没有拼图
fault-too-many-puzzles = 拼图包里的拼图超过 20,000 个
fault-leads-out = { $name } 指向拼图库之外的位置

## Why nothing could be imported

fault-unfilled = 没找到能填满这个轮廓的拼块套装，大致填满也不行；`tangram approximate` 可以查找相似的图形
fault-misfit = 没找到能填满这个轮廓的拼块套装，大致填满也不行：用“{ $set }”套装的最佳结果覆盖了 { $covered }，贴合 { $followed } 的轮廓，最大偏差 { $distance } 个单位；`tangram approximate` 可以查找相似的图形
fault-no-figure = 里面没找到图形
fault-blank = 它是空白的：里面没有形状
fault-no-clear-shape = 里面没找到清晰的形状；请使用浅色纯色背景上的单个深色形状或图画
fault-many-letters = 一个图形最多能显示 { $count } 个字母
fault-no-letter = 字体中没有“{ $letter }”
fault-no-such-figure = 没有图形 { $wanted }，最后一个是图形 { $last }
fault-no-mark = 这幅字符图用“{ $cell_mark }”表示格子，用“.”之类的标记表示空位，不能用 { $found }
fault-no-cell = 字符图里没有“#”，所以没有格子
fault-is-board = 这是字符图，没有拼块；`tangram solve` 可以填充它
fault-no-set = 没有叫“{ $set }”的拼块套装
fault-no-surprise = 没找到这个难度的图形
fault-no-pcs = 同一文件夹里没有该名称的 .pcs 文件
fault-linked-elsewhere = 它是指向其他文件夹中文件的链接

## Why a file could not be read or stored

fault-not-read = 无法读取：{ $cause }
fault-not-written = 无法写入：{ $cause }
fault-not-moved = 无法移动：{ $cause }
fault-folder = 这是文件夹，不是文件
fault-nothing-to-import = 这个文件夹里没有拼图、矢量图或图片
fault-exists = 文件已存在
fault-no-free-name = 没有可用的名称
fault-stopped = 操作已停止
fault-changed-since = 它后来又被修改过
fault-unknown = 没有这个文件，拼图库里也没有同名的拼图
fault-not-in-library = 拼图库里没有叫这个名字的拼图
fault-later-record = 它由更新版本的七巧板写入
fault-set-aside = 这条保存的记录已损坏（{ $cause }）。它已另存为 { $file }，其他内容没有丢失
fault-no-shared-folder = 共享文件夹不存在
fault-no-draft-slot = 无法写入
fault-not-plain-file = 它不是普通文件
fault-read-only = 它是只读的
fault-os-not-found = 没有这个文件或文件夹
fault-os-denied = 没有权限
fault-os-disk-full = 磁盘已满
fault-os-read-only = 磁盘是只读的

## Why a worksheet could not be made

fault-nothing-to-print = 没有可打印的拼图
fault-no-typeface = 无法读取内置字体
fault-no-pdf = 无法生成 PDF：{ $detail }

## A file has too much of something

limit-figures = 一个文件中的图形超过 { $most } 个
limit-pieces = 一个拼图的拼块超过 { $most } 个
limit-piece-corners = 一个拼块的顶点超过 { $most } 个
limit-outline-corners = 一个轮廓的顶点超过 { $most } 个
limit-nodes = 元素和属性超过 { $most } 个
limit-selectors = 样式表中的选择器超过 { $most } 个
limit-shapes = 一幅图中的形状超过 { $most } 个
limit-board-cells = 字符图或它的某一行、某一列超过 { $most } 格
limit-pages = 超过 { $most } 页
limit-lines = 一幅 DXF 图中的线条超过 { $most } 条

## What a value must be

rule-number = 必须是数字
rule-whole = 必须是 { $low } 到 { $high } 的整数
rule-between = 必须在 { $low } 到 { $high } 之间
rule-above-up-to = 必须大于 { $low } 且不超过 { $high }
rule-above-and-below = 必须大于 { $low } 且小于 { $high }
rule-either = 必须是 { $first } 或 { $second }
rule-within = 必须在 ±{ $most } 以内
rule-not-zero = 必须是非零的数
rule-no-comma = 必须不带逗号（逗号既可能是千位分隔符，也可能是小数点）
rule-yes-or-no = 必须是 true 或 false
rule-colour = 必须是颜色，如 #2a7fba 或 teal
rule-transform = 必须是 not-transformed、translated、translated-and-rotated 之一
rule-verifier = 必须是 rendering-verifier
rule-length = 必须是长度
rule-absolute-length = 必须是长度（因为 <svg> 没有尺寸）
rule-below-maximum = 必须小于最大值 { $high }
rule-above-minimum = 必须大于最小值 { $low }
rule-on-the-board = 的这个值会让拼块超出底板

## Remarks on an imported figure

import-fitted-set = 已用标准拼块（{ $set }）拟合，覆盖原图的 { $covered }
import-fitted-own = 已用自带的拼块拟合，覆盖原图的 { $covered }
import-closed-set = 已用标准拼块（{ $set }）拟合；拼块间的空隙已合拢
import-closed-own = 已用自带的拼块拟合；拼块间的空隙已合拢
import-other-set = 已用另一个拼块套装（{ $set }）恰好填满
import-traced = 已用拼块描摹，覆盖了 { $covered }
import-misfit = 拼不上：最佳结果只覆盖 { $covered }
import-as-drawn = 未拟合：拼块保持画出时的样子
import-with-note = { $remark }；{ $note }
import-parts = { $count } 个分开的形状被视为一个图形
import-closed-up = 拼块间的空隙已合拢
import-unsure = 不确定，因为{ $doubt }
import-doubt-part = 它可能只是一个拼块，或与旁边的形状同属一个图形
import-doubt-seams = 它有些拼缝与套装中拼块的边对不上
import-doubt-scattered = 它的拼块是散开的
import-doubt-hole = 从线条看不出哪里是洞、哪里是拼块
import-doubt-slight = 它看起来不太像一个图形

## How a picture or a typed board was read

import-thickened = 细线已加粗，围住的区域已填满
import-parts-left-out = 已略去 { $count } 个分散的小部分
import-title-line = 第 { $line } 行被视为标题
import-double-spaced = 各行之间的空行已略去
import-empty-row = 第 { $line } 行是空行，被视为没有格子的一行
import-spaces = 空格被视为没有格子的位置

## Why a figure cannot be filled or cut up

solve-area = 拼块的面积（{ $pieces }）与图形的面积（{ $figure }）对不上
solve-no-way = 拼块怎么摆都填不满图形
solve-part = { solve-no-way }：其中一部分的面积是 { $area }，用哪些拼块都凑不出来
solve-cells = { solve-no-way }：其中一部分有 { $digits } 格，用哪些拼块都凑不出来
solve-side = { solve-no-way }：其中一条边长 { $length }，用拼块的边凑不出来
solve-colours = { solve-no-way }：按棋盘或条纹涂色后，某种颜色的格子比拼块能盖住的多或少
solve-no-room = 它的格子放不下所有拼块
solve-cut-count = 一个形状只能切成 { $least } 到 { $most } 块
solve-cut-hairline = 形状太细，切不出能拿起来的拼块
solve-cut-too-few = 按它的各个部分和洞来看，至少要切成 { $count } 块
solve-cut-not-found = 没找到把它切成 { $count } 块且每块都能拿起来的办法；请换个块数试试

## Names, PINs and progress

model-name-blank = 请先输入名字。
model-name-too-long = 名字或标题最多可以有 { $count } 个字符。
model-elsewhere = 其他电脑
record-pin-wrong = PIN 码不对。
record-pin-too-soon = PIN 码输错的次数太多了。请等一分钟，或使用你的密钥。
record-new = 未开始
record-started = 已开始
record-solved = 已完成
record-bad-time = 这不是有效的时长

## A pack's rules

model-level-only =
    { $level ->
        [easy] 仅简单
        [medium] 仅中等
       *[hard] 仅困难
    }
model-no-hints = 无提示

## The library

library-own = 我的拼图
library-pack = 拼图包：{ $title }
library-server-pack = 来自其他玩家
library-copy-title = { $title } 副本
library-daily-title = { $year }年{ date-day-month }
library-surprise-title = 惊喜 { $number }
library-surprise = 惊喜
library-plural-endings = { "s es ies:y ves:f" }

## Sets of pieces

set-broken-heart = 心形九巧板
set-classic-tangram = 经典七巧板
set-egg-of-columbus = 哥伦布蛋
set-hexiamonds = 六连三角
set-pentominoes = 五连方
set-sei-shonagon = 清少纳言智慧板
set-stomachion = 阿基米德十四巧板
set-t-puzzle = T 字之谜

## Chapters

category-animals = 动物
category-boats = 船
category-broken-heart = { set-broken-heart }
category-buildings = 建筑
category-convex = 凸多边形
category-daily-puzzle = 每日拼图
category-digits = 数字
category-egg-of-columbus = { set-egg-of-columbus }
category-first-steps = 新手入门
category-geometric = 几何图案
category-hexiamonds = { set-hexiamonds }
category-letters = 字母
category-paradoxes = 悖论
category-pentominoes = { set-pentominoes }
category-people = 人物
category-scenes = 场景
category-sei-shonagon = { set-sei-shonagon }
category-starters = 启蒙
category-stomachion = { set-stomachion }
category-surprises = 惊喜
category-t-puzzle = { set-t-puzzle }
category-things = 物品
category-unit-1-shapes-from-pieces = 第 1 单元：图形的拼组
category-unit-2-symmetry = 第 2 单元：轴对称
category-unit-3-area = 第 3 单元：面积
category-unit-4-fractions = 第 4 单元：分数
category-unit-5-finding-all-the-ways = 第 5 单元：找出所有拼法

## Tags

tag-animal = 动物, 小动物, 生物
tag-bird = 鸟, 小鸟, 鸟类
tag-fish = 鱼, 鱼类
tag-mammal = 哺乳动物
tag-reptile = 爬行动物
tag-dinosaur = 恐龙
tag-insect = 昆虫, 虫子, 小虫
tag-pet = 宠物
tag-farm = 农场, 家畜, 家禽
tag-zoo = 动物园, 野生动物
tag-forest = 森林, 树林
tag-sea = 大海, 海洋
tag-plant = 植物
tag-flower = 花, 花朵
tag-food = 食物, 吃的
tag-drink = 饮料, 喝的
tag-kitchen = 厨房
tag-person = 人, 人物, 小人
tag-sport = 运动, 体育
tag-fairy-tale = 童话, 幻想
tag-vehicle = 交通工具, 运输
tag-boat = 船, 船只
tag-aircraft = 飞行器, 航空
tag-space = 太空, 宇宙
tag-building = 建筑, 建筑物
tag-home = 家, 家居, 日用品
tag-furniture = 家具
tag-light = 灯光, 照明
tag-tool = 工具
tag-clothes = 衣服, 服装
tag-shoe = 鞋, 鞋子
tag-hat = 帽子
tag-music = 音乐, 声音
tag-game = 游戏, 玩具
tag-weather = 天气
tag-winter = 冬天, 冬季
tag-christmas = 圣诞节
tag-easter = 复活节
tag-halloween = 万圣节
tag-love = 爱, 情人节
tag-symbol = 符号, 标志
tag-alphabet = 字母表, 英文字母
tag-number = 数字, 数
tag-shape = 形状, 几何
tag-quadrilateral = 四边形
tag-rectangle = 长方形, 矩形
tag-trapezoid = 梯形

## The titles of the shipped puzzles

-title-letter = 字母 { $letter }
-title-digit = 数字 { $digit }

## Titles: Things

title-ace-of-spades = 黑桃 A
title-aeroplane = 飞机
    .also = 客机, 喷气机
title-classic-airliner = 客机
    .also = 飞机, 民航飞机
title-anchor = 船锚
title-anvil = 铁砧
title-classic-armchair = 扶手椅
    .also = 沙发
title-classic-axe = 斧头
    .also = 斧子
title-bed = 床
title-bell = 铃铛
title-classic-boomerang = 回旋镖
    .also = 回力镖
title-boot = 靴子
title-bottle = 瓶子
title-classic-bow-tie = 领结
    .also = 蝴蝶结
title-cactus = 仙人掌
title-classic-camera = 照相机
title-candle = 蜡烛
title-classic-cannon = 大炮
    .also = 火炮
title-car = 汽车
    .also = 小汽车, 轿车
title-classic-carrot = 胡萝卜
title-chair = 椅子
title-chess-knight = 国际象棋的马
title-classic-chess-pawn = 国际象棋的兵
title-chess-rook = 国际象棋的车
    .also = 城堡
title-cocktail = 鸡尾酒
title-classic-crescent-moon = 月牙
    .also = 月亮, 弯月
title-crown = 王冠
title-desk-lamp = 书桌灯
title-classic-drawing-pin = 图钉
    .also = 按钉, 工字钉
title-classic-drill = 电钻
    .also = 手电钻
title-classic-fighter-jet = 战斗机
    .also = 飞机, 喷气机
title-fir-tree = 杉树
    .also = 松树, 冷杉, 云杉, 圣诞树
title-flag = 旗子
title-classic-flame = 火焰
    .also = 火苗
title-classic-flask = 锥形瓶
    .also = 烧瓶, 实验瓶
title-classic-forklift = 叉车
    .also = 铲车
title-classic-gem = 宝石
    .also = 钻石, 珠宝
title-classic-graduation-cap = 学士帽
    .also = 毕业帽, 博士帽
title-hammer = 锤子
title-classic-headphones = 耳机
title-heart = 爱心
title-helicopter = 直升机
title-high-heel = 高跟鞋
    .also = 细高跟
title-hot-air-balloon = 热气球
title-hourglass = 沙漏
title-classic-ice-cream = 冰淇淋
    .also = 冰激凌, 甜筒
title-iron = 熨斗
title-key = 钥匙
title-kite = 风筝
title-classic-knife = 刀
    .also = 菜刀, 小刀
title-lightning = 闪电
    .also = 雷电
title-classic-locomotive = 火车头
    .also = 蒸汽机车, 列车
title-loudspeaker = 扬声器
title-classic-mailbox = 信箱
    .also = 邮箱, 邮筒
title-megaphone = 喇叭
title-classic-microscope = 显微镜
title-mitten = 手套
    .also = 连指手套
title-classic-monitor = 显示器
    .also = 电脑屏幕, 电视
title-classic-mortar-and-pestle = 研钵和杵
    .also = 捣蒜罐
title-classic-mountains = 群山
    .also = 山峰, 山脉
title-classic-mouse-pointer = 鼠标指针
    .also = 光标
title-mug = 杯子
    .also = 马克杯, 水杯, 茶杯
title-mushroom = 蘑菇
title-musical-note = 音符
title-classic-office-chair = 办公椅
    .also = 转椅
title-classic-paper-plane = 纸飞机
    .also = 折纸飞机
title-classic-party-hat = 派对帽
    .also = 生日帽
title-classic-pickaxe = 十字镐
    .also = 镐头
title-classic-pine = 松树
    .also = 杉树, 大树
title-classic-pipe = 烟斗
    .also = 烟袋
title-classic-pram = 婴儿车
    .also = 童车, 推车
title-classic-raindrop = 雨滴
    .also = 水滴, 泪珠
title-rocket = 火箭
    .also = 宇宙飞船
title-classic-roller-skate = 轮滑鞋
    .also = 旱冰鞋
title-classic-santa-hat = 圣诞帽
    .also = 圣诞老人的帽子
title-classic-shield = 盾牌
    .also = 盾徽
title-shovel = 铲子
    .also = 铁锹
title-classic-signpost = 路标
    .also = 指路牌, 路牌
title-sock = 袜子
title-spanner = 扳手
    .also = 扳子
title-classic-speech-bubble = 对话气泡
    .also = 对话框, 聊天气泡
title-classic-spinning-top = 陀螺
    .also = 转陀螺
title-classic-spray-bottle = 喷壶
    .also = 喷雾瓶
title-star = 星星
title-sweet = 糖果
    .also = 糖块
title-classic-sword = 宝剑
    .also = 匕首
title-t-shirt = T恤
title-table-lamp = 台灯
title-tap = 水龙头
    .also = 自来水
title-teapot = 茶壶
title-telephone = 电话
    .also = 电话机, 座机
title-classic-telescope = 望远镜
title-tick = 对钩
    .also = 对勾, 对号, 打勾
title-tie = 领带
    .also = 领带
title-toilet = 马桶
title-classic-tooth = 牙齿
    .also = 臼齿, 大牙
title-top-hat = 礼帽
title-classic-torch = 手电筒
    .also = 电筒
title-train = 火车
    .also = 火车头, 列车
title-classic-truck = 卡车
    .also = 货车
title-classic-trumpet = 小号
    .also = 喇叭
title-tulip = 郁金香
title-umbrella = 雨伞
title-classic-vase = 花瓶
    .also = 罐子, 陶罐
title-classic-video-camera = 摄像机
    .also = 摄影机, 录像机
title-classic-volcano = 火山
    .also = 火山喷发
title-classic-whistle = 哨子
title-classic-witchs-hat = 女巫帽
    .also = 巫师帽, 魔法帽

## Titles: People

title-angel = 天使
title-archer = 弓箭手
title-classic-ballerina = 芭蕾舞演员
    .also = 跳舞, 舞者
title-bowing = 鞠躬
title-classic-canoeist = 划独木舟的人
    .also = 划船, 皮划艇
title-classic-cheering = 欢呼
    .also = 举起双手的人
title-classic-crawling-baby = 爬行的宝宝
    .also = 婴儿, 爬行的人
title-dancer = 跳舞的人
title-classic-face-in-profile = 侧脸
    .also = 头像, 人头
title-fencer = 击剑的人
title-classic-flying-witch = 飞行的女巫
title-footballer = 踢足球的人
    .also = 踢球, 足球运动员
title-classic-front-crawl = 自由泳
    .also = 游泳的人, 爬泳
title-hiker = 徒步的人
title-horse-rider = 骑马的人
title-karate-kick = 空手道踢腿
title-classic-kneeling = 单膝跪地
    .also = 跪着的人, 求婚
title-lady = 女士
    .also = 女人, 阿姨
title-meditating = 打坐
title-mermaid = 美人鱼
title-praying = 祈祷
title-press-up = 俯卧撑
    .also = 伏地挺身
title-pushing-a-pram = 推婴儿车
    .also = 童车, 宝宝
title-rower = 划船的人
title-runner = 跑步的人
title-sitting-person = 坐着的人
title-skater = 滑冰的人
title-classic-sleeper = 睡觉的人
    .also = 躺在床上, 睡眠
title-swimmer = 游泳的人
title-tennis-player = 打网球的人
title-waiter = 服务员
title-classic-wheelchair-user = 坐轮椅的人
title-witch = 女巫

## Titles: Animals

title-angelfish = 神仙鱼
title-classic-baby-chick = 小鸡
    .also = 小鸟, 鸡宝宝
title-bat = 蝙蝠
title-bear = 熊
title-classic-bison = 野牛
    .also = 水牛
title-brontosaurus = 雷龙
title-bulls-head = 牛头
    .also = 公牛, 奶牛, 黄牛
title-butterfly = 蝴蝶
title-camel = 骆驼
title-cat = 猫
    .also = 小猫, 猫咪
title-classic-cats-head = 猫头
    .also = 猫脸
title-classic-cobra = 眼镜蛇
    .also = 毒蛇
title-classic-cockerel = 公鸡
    .also = 大公鸡, 雄鸡
title-crab = 螃蟹
title-crocodile = 鳄鱼
    .also = 短吻鳄
title-crow = 乌鸦
    .also = 渡鸦
title-classic-dachshund = 腊肠犬
    .also = 腊肠狗
title-dog = 狗
    .also = 小狗, 狗狗, 犬
title-dolphin = 海豚
title-classic-donkey = 驴
    .also = 毛驴, 骡子
title-classic-dragon = 龙
    .also = 飞龙
title-duck = 鸭子
title-classic-duckling = 鸭宝宝
    .also = 小鸭子, 小黄鸭
title-elephant = 大象
title-classic-emperor-penguin = 帝企鹅
title-fish = 鱼
title-flamingo = 火烈鸟
title-classic-flying-bird = 飞鸟
    .also = 鸽子, 小鸟
title-fox = 狐狸
title-classic-foxs-head = 狐狸头
    .also = 狐狸脸
title-classic-frog = 青蛙
    .also = 蟾蜍, 癞蛤蟆
title-giraffe = 长颈鹿
title-goat = 山羊
title-classic-goldfish = 金鱼
title-classic-gorilla = 大猩猩
    .also = 猿
title-classic-great-white-shark = 大白鲨
    .also = 鲨鱼
title-classic-hare = 野兔
    .also = 兔子, 奔跑的兔子
title-hen = 母鸡
    .also = 鸡
title-classic-heron = 苍鹭
    .also = 白鹭, 鹳, 鹤
title-horse = 马
    .also = 小马
title-classic-horses-head = 马头
title-hummingbird = 蜂鸟
title-kangaroo = 袋鼠
title-classic-kitten = 猫宝宝
    .also = 小猫, 猫咪, 坐着的猫
title-kiwi = 几维鸟
title-classic-leaping-dolphin = 跃起的海豚
    .also = 江豚, 鼠海豚
title-llama = 羊驼
title-classic-lobster = 龙虾
    .also = 小龙虾
title-classic-lying-cat = 趴着的猫
title-classic-lying-dog = 趴着的狗
title-classic-macaw = 金刚鹦鹉
    .also = 鸟
title-moose = 驼鹿
    .also = 麋鹿
title-mouse = 老鼠
    .also = 小老鼠, 耗子
title-ostrich = 鸵鸟
title-classic-owl = 猫头鹰
title-penguin = 企鹅
title-pig = 猪
title-classic-piglet = 小猪
title-classic-polar-bear = 北极熊
title-classic-puppy = 狗宝宝
    .also = 小狗, 狗狗, 幼犬
title-rabbit = 兔子
    .also = 小兔子, 小白兔, 野兔
title-classic-rat = 大老鼠
    .also = 耗子
title-rhinoceros = 犀牛
title-scorpion = 蝎子
title-classic-sea-lion = 海狮
    .also = 海豹
title-seahorse = 海马
title-shark = 鲨鱼
title-classic-shore-crab = 滨蟹
    .also = 螃蟹
title-classic-sitting-dog = 坐着的狗
title-snail = 蜗牛
title-snake = 蛇
title-classic-sparrow = 麻雀
    .also = 小鸟
title-squirrel = 松鼠
title-classic-stag = 雄鹿
    .also = 梅花鹿, 驯鹿
title-starfish = 海星
title-stegosaurus = 剑龙
title-stingray = 魟鱼
title-classic-stretching-cat = 伸懒腰的猫
title-swallow = 燕子
title-swan = 天鹅
title-classic-swordfish = 剑鱼
    .also = 旗鱼
title-tortoise = 乌龟
    .also = 海龟, 陆龟
title-classic-turkey = 火鸡
title-classic-two-humped-camel = 双峰驼
    .also = 骆驼
title-tyrannosaurus = 霸王龙
    .also = 暴龙
title-classic-unicorn = 独角兽
    .also = 独角兽的头
title-whale = 鲸鱼
title-wolf = 狼

## Titles: Geometric

title-arrow = 箭头
title-barbed-loop = 带刺的环
title-barbed-twist = 带刺的麻花
title-blunt-saltire = 平头斜十字
title-diamond-and-bar = 菱形和长条
title-double-arrow = 双箭头
title-double-chevron = 双 V 形
title-forked-diamond = 分叉菱形
title-hollow-chevron = 空心 V 形
title-hollow-delta = 空心三角
title-hollow-lozenge = 空心菱形
title-horned-frame = 带角的框
title-interlocked-triangles = 相扣的三角形
title-jagged-diamond = 锯齿菱形
title-linked-squares = 相连的正方形
title-notched-hexagon = 缺口六边形
title-offset-triangles = 错开的三角形
title-open-diamond = 开口菱形
title-pierced-pentagon = 带孔五边形
title-pierced-triangle = 带孔三角形
title-ring-and-bar = 环和长条
title-ripple = 波纹
title-six-pointed-burst = 六角星芒
title-skewed-star = 歪星星
title-slotted-diamond = 带槽菱形
title-slotted-parallelogram = 带槽平行四边形
title-stacked-parallelograms = 层叠平行四边形
title-three-peaks = 三座山峰
title-tiers = 层层叠
title-twice-pierced-square = 双孔正方形
title-whirl = 旋涡
title-whirling-frame = 旋涡框
title-winged-chevron = 带翅膀的 V 形
title-winged-diamond = 带翅膀的菱形
title-zigzag = 之字形
title-classic-archway = 拱门
    .also = 大门

## Titles: Buildings

title-birdhouse = 鸟屋
title-bridge = 桥
title-castle = 城堡
title-church = 教堂
title-factory = 工厂
title-house = 房子
title-lighthouse = 灯塔
title-classic-tent = 帐篷
title-tepee = 尖顶帐篷
    .also = 印第安帐篷, 帐篷
title-windmill = 风车

## Titles: Convex

title-broad-hexagon = 宽六边形
title-isosceles-trapezium = 等腰梯形
title-long-hexagon = 长六边形
title-long-pentagon = 长五边形
title-long-right-trapezium = 长直角梯形
title-parallelogram = 平行四边形
title-rectangle = 长方形
title-short-hexagon = 短六边形
title-short-right-trapezium = 短直角梯形
title-slanted-hexagon = 斜六边形
title-square = 正方形
title-symmetric-pentagon = 对称五边形
title-triangle = 三角形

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
title-classic-dinghy = 小帆船
    .also = 小船, 帆艇
title-classic-motor-yacht = 游艇
    .also = 快艇, 船

## Titles: Boats

title-paper-boat = 纸船
title-sailboat = 帆船
    .also = 小帆船, 游艇
title-sailing-ship = 大帆船
title-speedboat = 快艇
title-steamer = 汽船
title-steamship = 轮船
title-submarine = 潜水艇
title-viking-ship = 维京船

## Titles: Paradoxes

title-paradox-1a = 第 1 对：完整
title-paradox-1b = 第 1 对：裂开
title-paradox-2a = 第 2 对：完整
title-paradox-2b = 第 2 对：缺角
title-paradox-3a = 第 3 对：完整
title-paradox-3b = 第 3 对：有缺口
title-paradox-4a = 第 4 对：完整
title-paradox-4b = 第 4 对：有洞
title-paradox-5a = 第 5 对：完整
title-paradox-5b = 第 5 对：有洞

## Titles: First steps

title-step-1 = 移到一起
title-step-2 = 转出一只小鸟
title-step-3 = 给旗子翻面
title-step-4 = 两块拼正方形
title-step-5 = 两小拼一大
title-step-6 = 小心有洞
title-step-7 = 在中间碰头
title-step-8 = 鲸鱼肚子里

## Titles: Broken Heart

title-broken-heart-anchor = { title-anchor }
title-broken-heart-apple = 苹果
title-broken-heart-chick = 小鸡
title-broken-heart-dove = 鸽子
    .also = 白鸽, 和平鸽
title-broken-heart-fish = { title-fish }
title-broken-heart-heart = { title-heart }
title-broken-heart-musical-note = { title-musical-note }
title-broken-heart-sailing-boat = 帆船
    .also = 小帆船, 游艇
title-broken-heart-sitting-cat = 坐着的猫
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
title-egg-of-columbus-egg = 蛋
title-egg-of-columbus-fish = { title-fish }
title-egg-of-columbus-hummingbird = { title-hummingbird }
title-egg-of-columbus-ostrich = { title-ostrich }
title-egg-of-columbus-parrot = 鹦鹉
title-egg-of-columbus-pelican = 鹈鹕
title-egg-of-columbus-rooster = 公鸡
    .also = 大公鸡, 雄鸡
title-egg-of-columbus-sailing-boat = { title-broken-heart-sailing-boat }
title-egg-of-columbus-stork = 白鹳
title-egg-of-columbus-swallow = { title-swallow }
title-egg-of-columbus-swan = { title-swan }
title-egg-of-columbus-tulip = { title-tulip }

## Titles: Hexiamonds

title-hexiamonds-arrow = { title-arrow }
title-hexiamonds-broad-chevron = 宽 V 形
title-hexiamonds-broad-parallelogram = 宽平行四边形
title-hexiamonds-butterfly = { title-butterfly }
title-hexiamonds-cat-mask = 猫面具
title-hexiamonds-chevron = V 形
title-hexiamonds-christmas-tree = 圣诞树
title-hexiamonds-crown = { title-crown }
title-hexiamonds-dress = 连衣裙
title-hexiamonds-duck = { title-duck }
title-hexiamonds-fish = { title-fish }
title-hexiamonds-great-parallelogram = 大平行四边形
title-hexiamonds-heart = { title-heart }
title-hexiamonds-hourglass = { title-hourglass }
title-hexiamonds-lightning = { title-lightning }
title-hexiamonds-long-hexagon = { title-long-hexagon }
title-hexiamonds-long-parallelogram = 长平行四边形
title-hexiamonds-plump-hexagon = 胖六边形
title-hexiamonds-regular-hexagon = 正六边形
title-hexiamonds-rhombus = 菱形
    .also = 钻石形
title-hexiamonds-sailing-boat = { title-broken-heart-sailing-boat }
title-hexiamonds-small-parallelogram = 小平行四边形
title-hexiamonds-small-trapezium = 小梯形
title-hexiamonds-snail = { title-snail }
title-hexiamonds-sombrero = 墨西哥草帽
title-hexiamonds-star = { title-star }
title-hexiamonds-tall-hexagon = 高六边形
title-hexiamonds-tortoise = { title-tortoise }
title-hexiamonds-trapezium = 梯形
title-hexiamonds-whale = { title-whale }
title-hexiamonds-wide-hexagon = 扁六边形
title-hexiamonds-wide-trapezium = 宽梯形

## Titles: Pentominoes

title-pentominoes-anchor = { title-anchor }
title-pentominoes-bell = { title-bell }
title-pentominoes-cactus = { title-cactus }
title-pentominoes-camel = { title-camel }
title-pentominoes-castle = { title-castle }
title-pentominoes-chair = { title-chair }
title-pentominoes-chess-rook = { title-chess-rook }
title-pentominoes-cross = 十字
title-pentominoes-crown = { title-crown }
title-pentominoes-dog = { title-dog }
title-pentominoes-duck = { title-duck }
title-pentominoes-elephant = { title-elephant }
title-pentominoes-five-by-eight = 5×8 长方形
title-pentominoes-five-by-eleven = 5×11 长方形
title-pentominoes-five-by-nine = 5×9 长方形
title-pentominoes-five-by-seven = 5×7 长方形
title-pentominoes-five-by-six = 5×6 长方形
title-pentominoes-flag = { title-flag }
title-pentominoes-four-by-five = 4×5 长方形
title-pentominoes-giraffe = { title-giraffe }
title-pentominoes-goblet = 高脚杯
    .also = 杯子, 奖杯
title-pentominoes-heart = { title-heart }
title-pentominoes-house = { title-house }
title-pentominoes-letter-t = { title-letter-t }
title-pentominoes-lorry = 卡车
    .also = 货车
title-pentominoes-mallet = 木槌
title-pentominoes-mug = { title-mug }
title-pentominoes-mushroom = { title-mushroom }
title-pentominoes-notched-square = 缺口正方形
title-pentominoes-rectangle = { title-rectangle }
title-pentominoes-rocket = { title-rocket }
title-pentominoes-ship = 大船
title-pentominoes-skull = 骷髅头
title-pentominoes-space-invader = 太空入侵者
    .also = 外星人
title-pentominoes-square-frame = 方框
title-pentominoes-stairs = 楼梯
    .also = 台阶, 阶梯
title-pentominoes-t-shirt = { title-t-shirt }
title-pentominoes-train = { title-train }
title-pentominoes-tree = 树

## Titles: Scenes

title-scenes-bird-on-a-branch = 枝头小鸟
title-scenes-desert-island = 荒岛
    .also = 椰子树
title-scenes-excavator = 挖掘机
title-scenes-fortress = 堡垒
    .also = 城堡
title-scenes-holding-hands = 手拉手
    .also = 朋友
title-scenes-house-and-tree = 房子和树
title-scenes-jack-o-lantern = 南瓜灯
title-scenes-lift-off = 火箭升空
title-scenes-pair-of-scales = 天平
title-scenes-potted-flower = 盆花
    .also = 郁金香
title-scenes-reindeer = 驯鹿
title-scenes-rescue-helicopter = 救援直升机
title-scenes-riding-out = 骑马出游
title-scenes-robot = 机器人
title-scenes-schooner = 双桅帆船
title-scenes-stags-head = 鹿头
    .also = 鹿角
title-scenes-surfer = 冲浪者
title-scenes-temple = 神庙
title-scenes-trophy = 奖杯
title-scenes-two-swans = 两只天鹅
title-scenes-walk-in-the-rain = 雨中漫步
    .also = 雨伞
title-scenes-walking-the-dog = 遛狗
title-scenes-weightlifter = 举重运动员
title-scenes-witch-on-a-broom = 骑扫帚的女巫

## Titles: Sei Shonagon

title-sei-shonagon-aeroplane = { title-aeroplane }
title-sei-shonagon-candle = { title-candle }
title-sei-shonagon-dog = { title-dog }
title-sei-shonagon-goblet = { title-pentominoes-goblet }
title-sei-shonagon-goose = 鹅
title-sei-shonagon-hammer = { title-hammer }
title-sei-shonagon-octagonal-ring = 八角环
title-sei-shonagon-square-with-a-hole = 带孔正方形
title-sei-shonagon-steamboat = 蒸汽船
title-sei-shonagon-sweet = { title-sweet }
title-sei-shonagon-table-lamp = { title-table-lamp }

## Titles: Starters

title-starters-little-boat = 小船
title-starters-little-boot = 小靴子
title-starters-little-cat = 小猫
title-starters-little-crown = 小王冠
title-starters-little-dog = 小狗
title-starters-little-duck = 小鸭子
title-starters-little-fish = 小鱼
title-starters-little-heart = 小爱心
title-starters-little-house = 小房子
title-starters-little-mountains = 小山
title-starters-little-mushroom = 小蘑菇
title-starters-little-rocket = 小火箭
title-starters-little-ship = 小轮船
title-starters-little-tortoise = 小乌龟
    .also = 小海龟
title-starters-little-tree = 小树

## Titles: Stomachion

title-stomachion-fish = { title-fish }
title-stomachion-hexagon = 六边形
title-stomachion-pinwheel = 纸风车
title-stomachion-rhombus = { title-hexiamonds-rhombus }
title-stomachion-right-triangle = 直角三角形
title-stomachion-rocket = { title-rocket }
title-stomachion-sailing-boat = { title-broken-heart-sailing-boat }
title-stomachion-wine-glass = 酒杯

## Titles: T puzzle

title-t-puzzle-arrow = { title-arrow }
title-t-puzzle-funnel = 漏斗
title-t-puzzle-hockey-stick = 曲棍球杆
title-t-puzzle-house = { title-house }
title-t-puzzle-letter-t = { title-letter-t }
title-t-puzzle-letter-z = { title-letter-z }
title-t-puzzle-parallelogram = { title-parallelogram }
title-t-puzzle-stairs = { title-pentominoes-stairs }
task-given = 有些拼块已经放好了，把其他的补上吧。
task-choose = 选出你需要的拼块。
task-use-exactly =
    { $count ->
        [1] 只用其中一块。
       *[other] 要正好用 { $count } 块。
    }
task-mirror = 在线的另一边，拼出它在镜子里的样子。
task-find-ways = 找出 { $count } 种不同的拼法。
task-two-sentences = { $first }{ $second }
task-miscounted = 形状对了，可是块数不对。
task-not-mirrored = 两边还不对称。
task-new-way = 这是一种新拼法！还能再找一种吗？
task-same-way = 这种拼法你已经找到过了。
task-turned-way = 这种拼法你已经找到过了，只是转了个方向。
task-mirrored-way = 这种拼法你已经找到过了，只是翻了个面。
task-next-way = 下一种拼法
task-ways-found = 已找到的拼法：{ $found }/{ $count }
msg-given = 这个拼块是固定的，不能移动。
title-tasks-shapes-1-roof = 屋顶不见了
instructions-tasks-shapes-1-roof = 哪一块能补上空缺？
title-tasks-shapes-2-square-of-two = 用两块拼正方形
title-tasks-shapes-3-triangle-of-two = 用两块拼三角形
title-tasks-shapes-4-parallelogram-of-two = 用两块拼平行四边形
title-tasks-shapes-5-rectangle-of-three = 用三块拼长方形
title-tasks-shapes-6-square-of-three = 用三块拼正方形
title-tasks-shapes-7-square-of-four = 用四块拼正方形
title-tasks-shapes-8-square-of-five = 用五块拼正方形
title-tasks-shapes-9-square-of-seven = 用七块拼正方形
instructions-tasks-shapes-9-square-of-seven = 用剩下的所有拼块把正方形拼完整。
title-tasks-symmetry-1-tree = 半棵树
title-tasks-symmetry-2-butterfly = 半只蝴蝶
title-tasks-symmetry-3-fish = 半条鱼
instructions-tasks-symmetry-3-fish = 这条对称轴是横着的。
title-tasks-symmetry-4-goat = 半只山羊
instructions-tasks-symmetry-4-goat = 看看羊角朝哪边斜。
title-tasks-symmetry-5-lake = 湖上的小船
title-tasks-symmetry-6-rocket = 半枚火箭
title-tasks-symmetry-7-gate = 半座大门
instructions-tasks-symmetry-7-gate = 每一块和它对应的那块，离对称轴要一样远。
title-tasks-symmetry-8-arrow = 半个箭头
instructions-tasks-symmetry-8-arrow = 这条对称轴是斜着的。
title-tasks-symmetry-9-turtle = 半只乌龟
title-tasks-area-1-triangle = 铺满三角形
instructions-tasks-area-1-triangle = 几个小三角形能把它铺满？
title-tasks-area-2-three-shapes = 三个图形
instructions-tasks-area-2-three-shapes = 把三个都铺满。有哪个用的三角形更多吗？
title-tasks-area-3-guess = 先估再铺
instructions-tasks-area-3-guess = 你需要几个小三角形？
title-tasks-area-4-rows = 一排排正方形
instructions-tasks-area-4-rows = 一个正方形能盖住 2 个小三角形。整个图形的面积是多少？
title-tasks-area-5-house = 正方形和它的一半
instructions-tasks-area-5-house = 用小三角形来数一数。面积是多少？
title-tasks-area-6-eight-in-three = 三块拼出面积 8
instructions-tasks-area-6-eight-in-three = 它的面积等于 8 个小三角形。
title-tasks-area-7-eight-in-five = 五块拼出面积 8
instructions-tasks-area-7-eight-in-five = 块数多了，面积不变。
title-tasks-area-8-long = 又细又长
instructions-tasks-area-8-long = 它的面积比 8 个小三角形大吗？
title-tasks-area-9-double = 两倍长
instructions-tasks-area-9-double = 每条边的长度都是拼块边长的 2 倍。面积呢？
title-tasks-fractions-1-halves = 两个二分之一
instructions-tasks-fractions-1-halves = 每一块都要是图形的二分之一。
title-tasks-fractions-2-other-half = 另一半
instructions-tasks-fractions-2-other-half = 大三角形是二分之一。剩下的也是二分之一吗？
title-tasks-fractions-3-quarters = 四个四分之一
instructions-tasks-fractions-3-quarters = 每一块都要是正方形的四分之一。
title-tasks-fractions-4-unlike-quarters = 不一样的四分之一
instructions-tasks-fractions-4-unlike-quarters = 同样是四分之一，形状可以不同吗？
title-tasks-fractions-5-eighths = 八分之几
instructions-tasks-fractions-5-eighths = 大三角形是二分之一。它等于几个八分之一？
title-tasks-fractions-6-thirds = 三个三分之一
instructions-tasks-fractions-6-thirds = 每一块都要是图形的三分之一。
title-tasks-fractions-7-sixths = 三分之一和六分之一
instructions-tasks-fractions-7-sixths = 大三角形是三分之一。它等于几个六分之一？
title-tasks-fractions-8-whole = 拼成一个整体
instructions-tasks-fractions-8-whole = 一个二分之一、一个四分之一和两个八分之一，合起来是一个整体。
title-tasks-fractions-9-tangram = 七巧板中的分数
instructions-tasks-fractions-9-tangram = 每一块是整个正方形的几分之几？
title-tasks-ways-1-one-or-two = 一块还是两块
title-tasks-ways-2-arrowhead = 箭头尖的拼法
instructions-tasks-ways-2-arrowhead = 只是转一转或翻个面，不算新拼法。
title-tasks-ways-3-ramp = 斜坡的拼法
instructions-tasks-ways-3-ramp = 留下一块，换掉另一块。
title-tasks-ways-4-rectangle = 长方形的拼法
title-tasks-ways-5-triangle = 三角形的拼法
instructions-tasks-ways-5-triangle = 从块数最少的拼法开始。
title-tasks-ways-6-bowl = 碗的拼法
title-tasks-ways-7-hexagon = 六边形的拼法
instructions-tasks-ways-7-hexagon = 同样的拼块可以放在不同的位置。
title-tasks-ways-8-shoe = 鞋子的拼法
title-tasks-ways-9-square = 正方形的拼法
instructions-tasks-ways-9-square = 一种拼法里可以有几个大三角形？
