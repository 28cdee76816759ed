### Tangram in Arabic (Modern Standard). This is a model's translation, which no native speaker has checked.
###
### Glossary: puzzle لغز, piece قطعة, figure شكل, silhouette ظل, board لوحة, tray صينية, hint تلميح, level مستوى,
### rating صعوبة, pack حزمة, shelf رف, library مكتبة, chapter قسم, set مجموعة, class صف, pupil تلميذ, card بطاقة,
### key مفتاح, code رمز, PIN رقم سري, worksheet ورقة عمل, answer key ورقة الحلول, dock التصاق, flip قلب, turn تدوير,
### outline مخطط, corner رأس, cell خلية, server خادم, operator مشرف, edition طبعة, version إصدار. A shape is رسمة where
### puzzles are made of it, and عنصر where it is found on a page.
###
### Arabic imperatives have a gender, so buttons are verbal nouns, hints say "let us", and advice is impersonal.
### Zero takes the `other` form. File endings have no dot, which would show on the wrong side.

## The language itself

language-name = العربية
language-direction = { "rtl" }

## Numbers, lists and dates

number-decimal-mark = { "." }
number-group-mark = { "," }
number-later-group-digits = { "3" }
number-percent = { $number }%
quoted = «{ $text }»
list-separator = { "، " }
list-end = { $first } و{ $last }
date-first-weekday = { "6" }
date-short = { $day } { date-short-month } { $year }
date-day-month = { $day } { date-month }
date-short-day-month = { $day } { date-short-month }
date-month-year = { date-month } { $year }
date-month =
    { $month ->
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
    }
date-short-month = { date-month }
date-weekday-initial =
    { $weekday ->
        [1] ن
        [2] ث
        [3] ر
        [4] خ
        [5] ج
        [6] س
       *[7] ح
    }

## Choosing a language

language-title = اللغة
language-automatic = تلقائي ({ $language })
crash-no-cause = السبب غير معروف

## Words that many screens use

common-cancel = إلغاء
common-close = إغلاق
common-back = رجوع
common-save = حفظ
common-delete = حذف
common-undo = تراجع
common-redo = إعادة
common-help = مساعدة
common-done = تم
level-easy = سهل
level-medium = متوسط
level-hard = صعب
count-pieces =
    { $count ->
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $count } قطع
        [many] { $count } قطعة
       *[other] { $count } قطعة
    }
count-puzzles =
    { $count ->
        [one] لغز واحد
        [two] لغزان
        [few] { $count } ألغاز
        [many] { $count } لغزًا
       *[other] { $count } لغز
    }
count-hints =
    { $count ->
        [one] تلميح واحد
        [two] تلميحان
        [few] { $count } تلميحات
        [many] { $count } تلميحًا
       *[other] { $count } تلميح
    }

## The top bar

bar-play = اللعب
bar-editor = المحرر
bar-settings = الإعدادات
bar-home = الرئيسية
bar-puzzles = الألغاز
bar-back-to-editor = عودة إلى المحرر
bar-is-playing = دور { $name }
bar-done = انتهيت
bar-name-done = { $name } · انتهيت
bar-done-tip = يأتي دور الطفل التالي
bar-change-player = تغيير اللاعب
bar-stars =
    { $count ->
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $count } نجوم
        [many] { $count } نجمة
       *[other] { $count } نجمة
    }
bar-search = بحث
bar-search-count =
    { $count ->
        [one] بحث في لغز واحد
        [two] بحث في لغزين
        [few] بحث في { $count } ألغاز
        [many] بحث في { $count } لغزًا
       *[other] بحث في { $count } لغز
    }
bar-clear-search = مسح البحث
bar-found = النتائج
bar-solved = حُلّ { $solved } من { $total }
bar-easy-tip = الشكل على اللوحة
bar-medium-tip = الشكل على بطاقة
bar-hard-tip = البطاقة مُدارة، ولا توجد تلميحات
bar-fixed-level-tip = حزمة هذا اللغز تحدد المستوى
bar-time = الوقت: { $time }
bar-resume-at = استئناف المؤقت من { $time }
bar-pause-at = إيقاف عند { $time }
bar-test-play = تجربة اللعب

## The top bar in the Editor

bar-file-stale = لم يُحفظ: ملفه مفقود أو تغيّر
bar-edited = معدَّل
bar-storage-refuses = لم يُحفظ: المتصفح يرفض
bar-saved-in = حُفظ في { $category }
bar-saved-as = حُفظ باسم { $file }
bar-file = ملف
bar-not-saved = لم يُحفظ بعد
bar-new = جديد
bar-open = فتح
bar-import = استيراد
bar-save-as = حفظ باسم
bar-shelf-tip = كل ألغازك وحزمك

## The More menus

menu-more = المزيد
menu-all-puzzles = كل الألغاز
menu-open-file = فتح ملف
menu-packs = الحزم
menu-host = استضافة صف على هذا الحاسوب
menu-online = اللعب معًا
menu-print = طباعة
menu-share = مشاركة
menu-statistics = الإحصاءات
menu-scores = أفضل النتائج
menu-quit = إنهاء
menu-show-me = عرض الحل
menu-give-up = استسلام
menu-dock-pieces = إلصاق القطع
menu-keep-picture = حفظ صورة
menu-other-pieces = قطع أخرى
menu-next = اللغز التالي
home-ranked = اللعب التنافسي مفعّل

## The Home screen

home-surprise = مفاجأة
home-surprise-tip = شكل يُبتكر في الحال
home-build-freely = بناء حر
home-build-freely-tip = القطع وحدها
home-continue = متابعة
home-up-next = التالي
home-card = { $heading }: { $detail }
home-pieces-placed =
    { $total ->
        [one] وُضعت { $placed } من قطعة واحدة
        [two] وُضعت { $placed } من قطعتين
        [few] وُضعت { $placed } من { $total } قطع
        [many] وُضعت { $placed } من { $total } قطعة
       *[other] وُضعت { $placed } من { $total } قطعة
    }
home-placed = وُضعت { $placed } من { $total }
home-play-it = لنلعب
home-daily = لغز اليوم
home-new-every-day = جديد كل يوم
home-solved-today = حُلّ اليوم
home-streak =
    { $count ->
        [one] يوم واحد
        [two] يومان متتاليان
        [few] { $count } أيام متتالية
        [many] { $count } يومًا متتاليًا
       *[other] { $count } يوم متتالٍ
    }
home-calendar = التقويم
home-calendar-tip = فيه ألغاز الأيام الماضية
home-chapter-count = { $solved } من { $total }
home-chapter-solved = { $chapter }: حُلّ { $solved } من { $total }
home-chapters = الأقسام
home-see-all = عرض الكل
home-see-all-of = عرض كل ألغاز قسم { $chapter }
home-units = مهام الرياضيات
menu-print-or-share = طباعة أو مشاركة

## A puzzle's tile

gallery-tile-with-set = { $title } ({ $set })
gallery-tile-faulty = { $title }، لا يمكن لعبه: { $fault }
gallery-tile-new = { $title }، جديد
gallery-tile-started = { $title }، قيد الحل
gallery-tile-solved = { $title }، محلول في مستوى { $levels }
gallery-tile-started-time = { $title }، قيد الحل، الوقت { $time }
gallery-tile-solved-time = { $title }، محلول في مستوى { $levels }، الوقت { $time }

## Playing a puzzle

play-keep = حفظ
play-hint = تلميح
play-start-over = من البداية
play-enlarge = تكبير الشكل: { $title }
play-puzzles = الألغاز
play-earlier = الألغاز السابقة
play-later = الألغاز التالية
play-click-tile = يبدأ هذا اللغز بالنقر على صورته.
play-flip-over = قلب الشكل
play-one-way = هذا أحد الحلول، ولا نجمة عليه. يمكنك التراجع والمتابعة بنفسك.
play-mirrored = اقتربت كثيرًا! هذه صورة الشكل في المرآة.
play-overlap = اقتربت. قطعتان تتداخلان عند الدائرة الحمراء.
play-sticks-out = اقتربت. قطعة تبرز عند الدائرة الحمراء.
play-gap = اقتربت. هناك فراغ عند الدائرة الحمراء.
play-was-shown = عُرض هذا الحل، فلا نجمة عليه. لنتراجع أو نبدأ من البداية.
play-unlike = ليس هذا شكل البطاقة بعد.
play-free = يمكنك بناء ما يحلو لك.
play-medium = لنكوّن شكل البطاقة هنا، بكل القطع.
play-hard = لنكوّن شكل البطاقة هنا، في أي اتجاه.
play-covered = التغطية { $percent }
play-paused = توقف مؤقت
play-paused-note = يختفي الشكل ما دام المؤقت متوقفًا.
play-resume = استئناف
path-new-chapter = إلى قسم { $chapter }
path-harder = أصعب
path-easier = أسهل
path-next-on-medium = التالي في المستوى المتوسط
path-next-on-hard = التالي في المستوى الصعب
finale-heading = حُلّت كل الألغاز!
finale-solved = { $chapter }: حُلّت كل الألغاز!
finale-stars =
    { $total ->
        [one] { $count } من نجمة واحدة
        [two] { $count } من نجمتين
        [few] { $count } من { $total } نجوم
        [many] { $count } من { $total } نجمة
       *[other] { $count } من { $total } نجمة
    }

## Winning

win-unaided = أحسنت!
win-solved = تم الحل!
win-edit-again = عودة للتحرير
win-play-next = اللغز التالي
win-another-surprise = مفاجأة أخرى
win-more-puzzles = ألغاز أخرى
win-see-scores = عرض النتائج
win-play-again = مرة أخرى
win-try-medium = لنجرّب المتوسط
win-try-hard = لنجرّب الصعب
win-time = في { $time }، بلا تلميحات.
win-time-hints =
    { $count ->
        [one] في { $time }، مع تلميح واحد.
        [two] في { $time }، مع تلميحين.
        [few] في { $time }، مع { $count } تلميحات.
        [many] في { $time }، مع { $count } تلميحًا.
       *[other] في { $time }، مع { $count } تلميح.
    }
win-seen-before = عُرض هذا اللغز خارج اللعب التنافسي أو مع مساعدة، فلا يدخل الوقت في الترتيب.
win-chapter = حللت كل ألغاز قسم { $chapter }.
win-no-hints = بنفسك، وبلا تلميحات.
win-new-way = طريقة جديدة!
win-last-way = وجدتها كلها!
win-only-way = هذه هي الطريقة الوحيدة لتكوين الشكل.
win-all-ways =
    { $count ->
        [2] وجدت الطريقتين كلتيهما.
        [one] وجدت الطريقة الوحيدة.
        [few] وجدت كل الطرق، وهي { $count } طرق.
        [many] وجدت كل الطرق، وهي { $count } طريقة.
       *[other] وجدت كل الطرق، وهي { $count } طريقة.
    }
win-ways-at-least = الطرق المكتشفة: { $found } من { $count } على الأقل
win-ways-unknown = الطرق المكتشفة: { $found }. قد توجد طرق أخرى.
win-ways-counting = الطرق المكتشفة: { $found }
win-way = الطريقة { $number }
win-more-ways = المزيد من طرقك
win-another-way = إيجاد طريقة أخرى
play-find-another = لنكوّن الشكل بطريقة لم نجدها بعد.
daily-streak = على التوالي
daily-fact = { $name }: { $value }
daily-copy = نسخ النتيجة
daily-shared-title = تانغرام، لغز اليوم بتاريخ { $date }
daily-shared-practice = سبق أن رأيت أحد الحلول.
daily-shared-late = حُلّ في يوم لاحق.
measure-switch = قياس
measure-tap = لنلمس قطعة لقياسها.
measure-of-set = { $fraction } من المجموعة
measure-of-figure = { $fraction } من الشكل
measure-about-set = نحو { $percent } من المجموعة
measure-about-figure = نحو { $percent } من الشكل
measure-whole-sets =
    { $count ->
        [one] مجموعة كاملة
        [two] مجموعتان كاملتان
        [few] { $count } مجموعات كاملة
        [many] { $count } مجموعة كاملة
       *[other] { $count } مجموعة كاملة
    }
measure-whole-figures =
    { $count ->
        [one] شكل كامل
        [two] شكلان كاملان
        [few] { $count } أشكال كاملة
        [many] { $count } شكلًا كاملًا
       *[other] { $count } شكل كامل
    }
measure-triangles =
    { $count ->
        [one] مثلث صغير واحد
        [two] مثلثان صغيران
        [few] { $count } مثلثات صغيرة
        [many] { $count } مثلثًا صغيرًا
       *[other] { $count } مثلث صغير
    }
measure-squares =
    { $count ->
        [one] مربع واحد
        [two] مربعان
        [few] { $count } مربعات
        [many] { $count } مربعًا
       *[other] { $count } مربع
    }
measure-one-more = نسخة أخرى
measure-put-back = إرجاع
projector-open = عرض للصف
projector-forward = خطوة للأمام
projector-back = خطوة للخلف
projector-puzzle = اللغز { $number } من { $count }
projector-way = الطريقة { $number } من { $count }
projector-pieces =
    { $count ->
        [one] { $laid } من قطعة واحدة
        [two] { $laid } من قطعتين
        [few] { $laid } من { $count } قطع
        [many] { $laid } من { $count } قطعة
       *[other] { $laid } من { $count } قطعة
    }
projector-searching = جارٍ البحث عن طرق أخرى…

## The board

board-name = اللوحة
board-place-freely = وضع حر
board-place-freely-tip = بلا التصاق: تبقى القطع حيث وضعتها. أو بإبقاء Ctrl مضغوطًا.
board-reset-view = العرض الأصلي

## What a screen reader says of a piece that has just been moved

board-lifted = رُفعت
board-put-down = وُضعت
board-pushed-off = أُزيحت عن قطعة أخرى
board-docked = التصقت
board-fits = في مكان مناسب
board-turned = دُوّرت
board-flipped = قُلبت
board-settled = استقرت في مكانها

## The Editor

editor-too-small = يحتاج المحرر إلى مساحة أكبر
editor-too-small-note = يعمل في نافذة بقياس 700 × 520 أو أكبر، كشاشة جهاز لوحي. يبقى عملك محفوظًا حتى ذلك الحين.
editor-go-to-play = إلى اللعب
editor-empty = يمكنك إضافة قطع أو رسمها، أو استيراد ملف.
editor-no-grid = بلا شبكة
editor-triangles = مثلثات
editor-squares = مربعات
editor-hexagons = سداسيات
editor-cell-size = حجم الخلية
editor-details = التفاصيل
editor-rules = القواعد
editor-analysis = التحليل
editor-verifier-settings = إعدادات المدقق
editor-instructions = التعليمات
editor-grid = الشبكة
editor-underlay = صورة خلفية
editor-hide-picture = إخفاء الصورة
editor-show-picture = إظهار الصورة
editor-select-more = تحديد المزيد
editor-position = الموضع والحجم
editor-colours = الألوان
editor-picture-colours = ألوان من الصورة
editor-any-colour = أي لون
editor-may-be-built = يمكن تكوينه
editor-on-medium = في المستوى المتوسط
editor-in-place = في مكانه
editor-anywhere = في أي مكان
editor-any-way-up = بأي اتجاه
editor-docking-range = من { $min } إلى { $max } وحدة
editor-docking-slider = شريط لضبط مسافتي الالتصاق. يمكن أيضًا كتابتهما في «القواعد».
editor-rules-note = تلتصق القطعة من مسافة الحد الأقصى، وتُعدّ ملامِسة ضمن الحد الأدنى.
editor-verifier-note = يحكم المدقق على شكل اللاعب. يكبّر شكلك حسب مقياس الحل، ويصغّر قطع اللاعب حسب مقياس القطع.
editor-buffer-note = يقارن بينهما في صورة بهذا العدد من البكسلات. تحدد العتبة البعد اللازم للرأس كي يُستخدم في محاذاة شكل مُدار.
editor-set-note = بحفظ هذه القطع كمجموعة، يمكن بدء ألغاز جديدة منها.
editor-start-note = مواضع البداية هي أماكن القطع عند بدء أي لعبة.
editor-title = العنوان
editor-category = الفئة
editor-author = المؤلف

## The Editor's page on pieces

editor-piece = القطعة { $number }، { piece-name }
editor-select-all = تحديد الكل
editor-duplicate = تكرار
editor-copy = نسخ
editor-paste = لصق
editor-merge = دمج
editor-merge-tip = يجعل القطع المتجاورة قطعة واحدة
editor-across = أفقيًا
editor-down = رأسيًا
editor-angle = الزاوية
editor-scale = المقياس
editor-colour = اللون
editor-colour-code = اللون { $code }
colour-scheme =
    { $scheme ->
        [browns] بني
        [wood] خشبي
        [whites] أبيض
        [greys] رمادي
        [pinks] وردي
        [reds] أحمر
        [yellows] أصفر
        [greens] أخضر
        [blues] أزرق
       *[bright] ألوان زاهية
    }
editor-piece-set = مجموعة القطع
editor-set-named =
    { $count ->
        [one] قطعة واحدة: { $set }
        [two] قطعتان: { $set }
        [few] { $count } قطع: { $set }
        [many] { $count } قطعة: { $set }
       *[other] { $count } قطعة: { $set }
    }
editor-set-unnamed =
    { $count ->
        [one] قطعة واحدة: مجموعة بلا اسم
        [two] قطعتان: مجموعة بلا اسم
        [few] { $count } قطع: مجموعة بلا اسم
        [many] { $count } قطعة: مجموعة بلا اسم
       *[other] { $count } قطعة: مجموعة بلا اسم
    }
editor-save-set = حفظ كمجموعة
editor-edit-start = تحرير مواضع البداية
editor-task = المهمة
editor-task-plain = ملء الشكل بكل القطع
editor-term-given = قطع مثبّتة
editor-term-spare = قطع إضافية
editor-term-mirror = بناء صورة المرآة
editor-term-ways = إيجاد الطرق
editor-task-combined = عدة شروط معًا
editor-give = تثبيت
editor-given-note = لتثبيت قطعة أو إلغاء تثبيتها، يُرجى تحديدها وضغط «تثبيت».
editor-make-spare = جعلها إضافية
editor-spare-copy = نسخة إضافية
editor-spare-piece = قطعة إضافية: { piece-name }
editor-spare-to-board = وضع على اللوحة
editor-add-spare = قطعة إضافية جديدة
editor-rest-of-set = بقية المجموعة
editor-use-exactly =
    { $count ->
        [one] استخدام قطعة واحدة فقط
        [two] استخدام قطعتين بالضبط
        [few] استخدام { $count } قطع بالضبط
        [many] استخدام { $count } قطعة بالضبط
       *[other] استخدام { $count } قطعة بالضبط
    }
editor-use-exactly-note = وإلا فأي عدد مقبول
editor-other-half = تثبيت نصف آخر
editor-mirror-anew = أو عكس القطع المثبّتة من جديد:
editor-mirror-left = عكس لليسار
editor-mirror-right = عكس لليمين
editor-mirror-above = عكس للأعلى
editor-mirror-below = عكس للأسفل
editor-ways-to-find =
    { $count ->
        [one] المطلوب طريقة واحدة
        [two] المطلوب طريقتان
        [few] المطلوب { $count } طرق
        [many] المطلوب { $count } طريقة
       *[other] المطلوب { $count } طريقة
    }
editor-fewer-ways = طرق أقل
editor-more-ways = طرق أكثر
editor-measures = القياسات
editor-measures-note = يمكن للاعب رؤية المساحات والزوايا

## The Editor's page on rules

editor-flipping = القلب
editor-flipping-note = يمكن للاعب قلب القطع
editor-turning = التدوير
editor-turning-note = يمكن للاعب تدوير القطع
editor-docking = الالتصاق
editor-minimum = الحد الأدنى
editor-maximum = الحد الأقصى
editor-rotation-units = خطوات الدورة الكاملة
editor-solution-scale = مقياس الحل
editor-blocks-scale = مقياس القطع
editor-pixels-across = البكسلات أفقيًا
editor-pixels-down = البكسلات رأسيًا
editor-threshold = عتبة المسافة
editor-use-defaults = القيم الافتراضية
editor-buffer = صورة المدقق
editor-forgiven = البرتقالي مسموح به: { $outside } وحدة عند المخطط، و{ $between } للتداخل.
check-what-players-see = ما يراه اللاعبون
check-rating = الصعوبة { $rating } من 5
check-ways =
    { $count ->
        [one] حل واحد
        [two] حلّان
        [few] { $count } حلول
        [many] { $count } حلًا
       *[other] { $count } حل
    }
check-ways-least =
    { $count ->
        [one] حل واحد على الأقل
        [two] حلّان على الأقل
        [few] { $count } حلول على الأقل
        [many] { $count } حلًا على الأقل
       *[other] { $count } حل على الأقل
    }
check-ready = جاهز للّعب
check-not-playable = لا يمكن لعبه بعد
check-rated-otherwise = حُددت الصعوبة { $rating } يدويًا. تقدير أداة الحل هو { $found }.
check-see-solutions = عرض كل حل
check-chart-note = يبيّن كل عمود كم مرة تعثّرت أداة الحل بعد وضع ذلك العدد من القطع. الطرق المسدودة المتأخرة تجعل اللغز صعبًا.
check-format = الصيغة الأصلية
check-format-note = البرنامج الأقدم الذي جاءت منه هذه الصيغة يفتح بعض الألغاز فقط. أما هذا فيفتحها كلها.

## The Editor's checks of a puzzle

check-no-pieces = لا قطع بعد
check-overlap = القطعتان { $first } و{ $second } متداخلتان
check-overlaps =
    { $count ->
        [one] تداخل واحد
        [two] تداخلان
        [few] { $count } تداخلات
        [many] { $count } تداخلًا
       *[other] { $count } تداخل
    }
check-gaps = فراغات أو انحرافات حتى { $distance }
check-tighten = رصّ
check-parts =
    { $count ->
        [one] جزء واحد
        [two] جزآن منفصلان
        [few] { $count } أجزاء منفصلة
        [many] { $count } جزءًا منفصلًا
       *[other] { $count } جزء منفصل
    }
check-twins = الشكل نفسه في { $titles }
check-beyond-format = خارج حدود الصيغة الأصلية: { $reasons }
check-within-format = ضمن حدود الصيغة الأصلية
check-chart = الطرق المسدودة حسب القطع الموضوعة
check-dead-ends =
    { $placed ->
        [one] { check-dead-ends.ends } بعد وضع قطعة واحدة
        [two] { check-dead-ends.ends } بعد وضع قطعتين
        [few] { check-dead-ends.ends } بعد وضع { $placed } قطع
        [many] { check-dead-ends.ends } بعد وضع { $placed } قطعة
       *[other] { check-dead-ends.ends } بعد وضع { $placed } قطعة
    }
    .ends =
        { $count ->
            [one] طريق مسدود واحد
            [two] طريقان مسدودان
            [few] { $count } طرق مسدودة
            [many] { $count } طريقًا مسدودًا
           *[other] { $count } طريق مسدود
        }

## The Editor's tools. Their names stand on narrow buttons.

tool-move = تحريك
tool-move-tip = تحديد القطع وتحريكها وتدويرها وقلبها.
tool-piece = قطعة
tool-piece-tip = رسم قطعة أو تحريك رؤوسها أو ثني أضلاعها.
tool-cut = قص
tool-cut-tip = قص القطع على طول خط.
tool-cells = خلايا
tool-cells-tip = تلوين خلايا الشبكة.
tool-outline = مخطط
tool-outline-tip = رسم ظل لتملأه أداة الحل.
tool-sketch = رسم حر
tool-sketch-tip = رسم أي شيء باليد، ثم اختيار لغز منه.
tool-add = إضافة
tool-add-piece = إضافة { piece-name }

## Advice on the Editor's tools

tool-other-solution = طريقة أخرى لتكوين الشكل نفسه
tool-close-by-touch = لمس الرأس الأول يغلق الشكل · «تراجع» يلغي آخر رأس
tool-close-by-mouse = النقر على الرأس الأول يغلق الشكل · Backspace يلغي آخر رأس
tool-bend-advice = سحب نقطة صغيرة يثني ضلعها قوسًا، أو يعيده مستقيمًا
tool-corner-advice = سحب الرأس يحركه، وسحبه إلى جاره يزيله، وسحب نقطة صغيرة يضيف رأسًا
tool-piece-by-touch = تُرسم القطعة باللمس رأسًا بعد رأس، ولمس قطعة يتيح تعديل رؤوسها
tool-piece-by-mouse = تُرسم القطعة بالنقر رأسًا بعد رأس، والنقر على قطعة يتيح تعديل رؤوسها
tool-outline-by-touch = يُرسم الظل باللمس رأسًا بعد رأس · حلقة داخله تصنع ثقبًا
tool-outline-by-mouse = يُرسم الظل بالنقر رأسًا بعد رأس · حلقة داخله تصنع ثقبًا
tool-cut-advice = السحب عبر القطع يقصّها
tool-cells-advice = السحب يلوّن الخلايا · البدء من خلية ملونة يمحو
tool-sketch-advice = لنرسم حدود شكل · كل خط بعده يضيف طرفًا أو جزءًا
tool-turn-by-touch = التدوير والقلب بالأزرار التي بجانبها
tool-turn-by-mouse = التدوير بالمقبض · القلب بنقرتين · النقر مع Shift لتحديد المزيد
tool-move-by-touch = يتكوّن الشكل بسحب القطع وضمّها
tool-move-by-mouse = يتكوّن الشكل بسحب القطع وضمّها · السحب مع Shift يحدد عدة قطع
tool-dock-centred = تلتصق بوسط الضلع · Ctrl للوضع الحر
tool-dock-corners = تلتصق رأسًا برأس · Ctrl للوضع الحر
tool-dock-midpoint = تلتصق رأسًا بمنتصف ضلع · Ctrl للوضع الحر
tool-dock-edges = تلتصق ضلعًا بضلع · Ctrl للوضع الحر
tool-dock-corner-edge = تلتصق رأسًا بضلع · Ctrl للوضع الحر
tool-pushed-out = تُزاح عند إفلاتها · Ctrl لإبقائها
tool-placing-freely = وضع حر
tool-docking-bands = تلتصق القطعة من أي مكان في النطاق الأزرق، وتُعدّ ملامِسة في البرتقالي
tool-rub-out = محو
tool-fill-with-some = ملء ببعض القطع
tool-fill-with-room = ملء مع ترك فراغ

## The buttons of the Editor's tools. Several share a line, so they must be short.

tool-discard = تجاهل
tool-remove-picture = إزالة الصورة
tool-small-dots = النقاط الصغيرة
tool-add-corners = إضافة رؤوس
tool-bend-sides = ثني الأضلاع
tool-make-puzzles = صنع ألغاز منه
tool-make-puzzles-tip = أشكال تشبهه، أو قطع جديدة
tool-keep-outline = حفظ المخطط
tool-keep-outline-tip = في ملف، لفتحه لاحقًا
tool-remove-outline = إزالة المخطط
tool-close-shape = إغلاق الشكل
tool-cell-count =
    { $count ->
        [one] خلية واحدة
        [two] خليتان
        [few] { $count } خلايا
        [many] { $count } خلية
       *[other] { $count } خلية
    }
tool-make-piece = صنع قطعة
tool-make-outline = صنع مخطط
tool-searching = جارٍ البحث… { $percent }
tool-area = المساحة: { $percent }{ "\u000A" }من مساحة القطع
tool-fill = ملء
tool-fill-tip = بالقطع التي على اللوحة
tool-match-area = مطابقة المساحة
tool-forbid-flipping = منع القلب
tool-allow-flipping = السماح بالقلب
tool-forbid-turning = منع التدوير
tool-allow-turning = السماح بالتدوير
tool-previous-solution = الحل السابق
tool-next-solution = الحل التالي
tool-solution = الحل { $number } من { $total }
tool-use-solution = اعتماد هذا
tool-use-solution-tip = يُحفظ بدلًا من حلّك

## The names of keys, as a keyboard for the language has them, and of gestures

keys-ctrl = Ctrl
keys-shift = Shift
keys-enter = Enter
keys-space = المسافة
keys-escape = Esc
keys-delete = Delete
keys-backspace = Backspace
keys-tab = Tab
keys-page-up = PageUp
keys-page-down = PageDown
keys-arrows = الأسهم
keys-digits = من 1 إلى 9
keys-hold-ctrl = مع ضغط Ctrl
keys-wheel = العجلة
keys-drag-arrows = السحب، الأسهم
keys-right-drag = سحب بالزر الأيمن

## What the keys do. Where a line has several keys, it names their meanings in the same order.

keys-pieces = القطع
keys-pick = اختيار قطعة
keys-move = تحريكها؛ مع Shift: بدقة
keys-turn = تدويرها؛ مع Shift: بدقة
keys-flip = قلبها
keys-dock = إلصاقها
keys-place-freely = وضعها بحرية
keys-cancel = إلغاء السحب، إفلات
keys-zoom = تكبير وتصغير
keys-pan = تحريك العرض، بلا قطعة مختارة
keys-turn-view = تدوير العرض
keys-reset-view = العرض الأصلي
keys-next-button = إلى الزر التالي
keys-pause = إيقاف مؤقت
keys-onwards = التالي، السابق، التالي غير المحلول
keys-scroll = تمرير الألغاز
keys-mirror-move = عكس الكل، تحريك الكل
keys-card = تكبير البطاقة
keys-back = رجوع
keys-gallery = كل الألغاز، بحث
keys-code = نسخ رمز اللغز، لصقه
keys-tools = تحريك، قطعة، قص، خلايا
keys-more-tools = مخطط، رسم حر
keys-clipboard = تحديد الكل، نسخ، لصق، تكرار
keys-delete-merge = حذف، دمج
keys-new-quit = جديد، إنهاء
keys-files = فتح، حفظ، حفظ باسم
keys-print = طباعة؛ في «اللعب» أيضًا
keys-test-play = تجربة اللعب، والعودة

## Notices, and work that takes a while

notice-more = { $notice } (و{ $count } غيره)
notice-dismiss = إخفاء
notice-stop = إيقاف
notice-busy = { $activity }…
notice-progress = { $activity }… { $percent }
notice-opening = جارٍ تجهيز اللغز
notice-scanning = جارٍ قراءة ألغازك
notice-adding = جارٍ إضافة الألغاز
notice-printing = جارٍ إنشاء ملف PDF
notice-packing = جارٍ إنشاء الحزمة
notice-bundling = جارٍ تجميع اللعبة والألغاز
notice-exporting = جارٍ تصدير النتائج
notice-backing-up = جارٍ النسخ الاحتياطي
notice-exporting-all = جارٍ تصدير الألغاز
notice-qr-code = رمز QR للرابط

## Notices about files

msg-more-faults =
    { $count ->
        [one] هناك أخطاء أيضًا في ملف واحد.
        [two] هناك أخطاء أيضًا في ملفين.
        [few] هناك أخطاء أيضًا في { $count } ملفات.
        [many] هناك أخطاء أيضًا في { $count } ملفًا.
       *[other] هناك أخطاء أيضًا في { $count } ملف.
    }
msg-defaults-used = { $fault }. استُخدمت القيم الافتراضية.
msg-built-in-picture = { $fault }. استُخدمت الصورة المضمّنة.
msg-crash = توقف بعض العمل بسبب خلل في تانغرام ({ $cause }). لم يضع شيء.
msg-no-name = يُرجى كتابة اسم أولًا.
msg-is-folder = المسار { $path } مجلد. يُرجى إضافة اسم للملف.
msg-no-folder = المسار { $path } ليس مجلدًا.
msg-other-ending = يُحفظ هذا بالامتداد { $wanted }، لا { $typed }. يُرجى تغيير الامتداد أو حذفه.
msg-would-hide = هناك لغز مضمّن اسمه { $name }. سيحل لغزك محله في المكتبة.
msg-exists = المسار { $path } موجود من قبل.
msg-no-file-dialog = لا توجد نافذة لاختيار الملفات في هذا النظام. يمكنك كتابة المسار.

## Notices about opening and adding puzzles

msg-unplayable = لا يمكن لعب هذا اللغز. { $fault }
msg-imported = { $title }: { $remark }.
msg-unfinished = { $title }: { $remark }. يمكنك إكماله يدويًا.
msg-files-added =
    { $count ->
        [one] أُضيف الملف إلى مكتبتك.
        [two] أُضيف الملفان إلى مكتبتك.
        [few] أُضيفت { $count } ملفات إلى مكتبتك.
        [many] أُضيف { $count } ملفًا إلى مكتبتك.
       *[other] أُضيف { $count } ملف إلى مكتبتك.
    }
msg-files-updated =
    { $count ->
        [one] أُضيف الملف إلى مكتبتك. الطبعات السابقة من { $titles } في «المحذوفة مؤخرًا».
        [two] أُضيف الملفان إلى مكتبتك. الطبعات السابقة من { $titles } في «المحذوفة مؤخرًا».
        [few] أُضيفت { $count } ملفات إلى مكتبتك. الطبعات السابقة من { $titles } في «المحذوفة مؤخرًا».
        [many] أُضيف { $count } ملفًا إلى مكتبتك. الطبعات السابقة من { $titles } في «المحذوفة مؤخرًا».
       *[other] أُضيف { $count } ملف إلى مكتبتك. الطبعات السابقة من { $titles } في «المحذوفة مؤخرًا».
    }
msg-some-added =
    { $total ->
        [one] أُضيف { $added } من أصل ملف واحد. { $fault }
        [two] أُضيف { $added } من أصل ملفين. { $fault }
        [few] أُضيف { $added } من أصل { $total } ملفات. { $fault }
        [many] أُضيف { $added } من أصل { $total } ملفًا. { $fault }
       *[other] أُضيف { $added } من أصل { $total } ملف. { $fault }
    }
msg-category-added = الألغاز في مكتبتك، ضمن الفئة { $category }.
msg-puzzle-added = أُضيف اللغز { $title } إلى مكتبتك.
msg-puzzles-added =
    { $count ->
        [one] أُضيف اللغز إلى مكتبتك.
        [two] أُضيف اللغزان إلى مكتبتك.
        [few] أُضيفت { $count } ألغاز إلى مكتبتك.
        [many] أُضيف { $count } لغزًا إلى مكتبتك.
       *[other] أُضيف { $count } لغز إلى مكتبتك.
    }
msg-pack-added = أُضيفت الحزمة { $title } إلى مكتبتك.
msg-pack-known = الحزمة { $title } في مكتبتك من قبل.
msg-pack-updated = حلّت الحزمة { $title } محل طبعتها السابقة. تقدّمك محفوظ.
msg-pack-keeping = حلّت الحزمة { $title } محل طبعتها السابقة. الألغاز التي عدّلتها صارت ضمن ألغازك، وعددها { $count }.
msg-pack-outdated = في مكتبتك طبعة أحدث من الحزمة { $title }، هي الطبعة { $edition }، وستبقى كما هي.
msg-pack-deleted = حُذفت الحزمة { $title }. وهي في «المحذوفة مؤخرًا».
msg-deleted =
    { $count ->
        [one] تم حذف { $titles }. يمكن استرجاعه بزر «تراجع» أو من «المحذوفة مؤخرًا».
        [two] تم حذف { $titles }. يمكن استرجاعهما بزر «تراجع» أو من «المحذوفة مؤخرًا».
        [few] تم حذف { $titles }. يمكن استرجاعها بزر «تراجع» أو من «المحذوفة مؤخرًا».
        [many] تم حذف { $titles }. يمكن استرجاعها بزر «تراجع» أو من «المحذوفة مؤخرًا».
       *[other] تم حذف { $titles }. يمكن استرجاعها بزر «تراجع» أو من «المحذوفة مؤخرًا».
    }
msg-brought-back = تم استرجاع { $titles }.
msg-duplicated = تم إنشاء { $titles }.
msg-amended =
    { $count ->
        [one] تم تعديل لغز واحد.
        [two] تم تعديل لغزين.
        [few] تم تعديل { $count } ألغاز.
        [many] تم تعديل { $count } لغزًا.
       *[other] تم تعديل { $count } لغز.
    }
msg-earlier-version = هذا هو اللغز { $title } كما كان حينها. هذه النسخة ليست في مكتبتك.
msg-some-amended = تم تعديل { $done } من { $total }، والباقي كما كان. { $fault }
msg-no-code = ليس في الحافظة رابط ولا رمز لغز. يبدأ الرمز بالنص «tangram1:».
msg-bad-code = تعذّر فتح اللغز الملصق: { $cause }.
msg-no-pieces = ليس في الحافظة قطع: { $cause }.

## Notices about saving and handing out

msg-saved = تم حفظ { $file }
msg-saved-in-library = تم حفظ { $file } في مكتبتك. وهو جاهز في «اللعب».
msg-saved-not-playable = تم الحفظ، لكن لا يمكن لعبه بعد: { $cause }.
msg-saved-in-part = حُفظت القطع. لا يشمل الملف مخططًا لم يُملأ ولا شكلًا لم يكتمل.
msg-nothing-to-save = لا شيء للحفظ بعد. يُرجى إضافة قطعة أولًا.
msg-changed-outside = تغيّر الملف { $file } من مكان آخر بعد فتحه هنا.
msg-no-draft = { $fault }. لا تُحفظ مسودة لعملك، فيُرجى حفظه باستمرار.
msg-set-exists = هناك مجموعة باسم { $title } من قبل.
msg-set-saved = حُفظت المجموعة { $title }. ستظهر في «جديد» من الآن.
msg-bad-start = لا تصلح هذه مواضع للبداية: { $cause }.
msg-start-saved = تم حفظ start.xml. ستبدأ ألغاز هذه القطع هكذا من الآن.
msg-wrote = تم حفظ { $file }.
msg-downloaded = تسلّم متصفحك الملف { $file }. يُرجى التأكد من وجوده في التنزيلات، واختيار «الاحتفاظ» إن سألك.
msg-exported = تم تصدير { $file }.
msg-none-easier = لا يمكن تثبيت قطع أخرى في هذه الألغاز.
msg-many-exported =
    { $count ->
        [one] تم تصدير لغز واحد إلى { $path }.
        [two] تم تصدير لغزين إلى { $path }.
        [few] تم تصدير { $count } ألغاز إلى { $path }.
        [many] تم تصدير { $count } لغزًا إلى { $path }.
       *[other] تم تصدير { $count } لغز إلى { $path }.
    }
msg-code-copied = نُسخ رمز { $title }. يمكنك لصقه في رسالة أو في تانغرام.
msg-true-size = { $saved } يُرجى طباعته بالحجم الفعلي.
msg-printed-gaps = { $saved } لكن: { $omissions }.
msg-packed = { $saved } يفتحه اللاعبون كما يفتحون لغزًا. وهو بين حزمك أيضًا.
msg-page-saved = { $saved } يعمل في أي متصفح، بلا شبكة.
msg-scorm-saved = { $saved } يُرفع كحزمة SCORM، دون فك ضغطه.
msg-iframe-copied = نُسخ وسم iframe. يمكنك لصقه في HTML صفحتك.
msg-link-copied = نُسخ الرابط.
msg-result-copied = نُسخت نتيجتك. يمكنك لصقها في رسالة.
msg-bad-link = تعذّر فتح هذا الرابط: { $cause }.
msg-backed-up = { $saved } عند فتحه في تانغرام في أي مكان، تنضم بياناتك إلى ما هناك.
msg-restored = استُعيدت النسخة الاحتياطية، ولم يُستبدل شيء. الألغاز الجديدة: { $puzzles }. الانتصارات الجديدة: { $wins }.
msg-restored-apart = هنا شخص آخر يحمل اسم لاعب في النسخة الاحتياطية. بقيا منفصلين، وصار اسم ذلك اللاعب { $names }.
msg-boards-left-out = لوحات من النسخة الاحتياطية استُبعدت لأن اللغز نفسه قيد الحل هنا: { $count }.
msg-files-set-aside = ملفات من النسخة الاحتياطية لا تُستخدم لأن لديك ملفاتك: { $files }. وهي محفوظة بجانبها.
msg-storage-full = لا يحفظ هذا المتصفح بياناتك: مساحته ممتلئة. يمكنك متابعة اللعب، وإنشاء نسخة احتياطية من «الإعدادات».
msg-storage-refused = لا يحفظ هذا المتصفح بياناتك: يرفض تخزينها. يمكنك متابعة اللعب، وإنشاء نسخة احتياطية من «الإعدادات».
msg-stars-not-kept = لا يحفظ هذا المتصفح نجومك بعد إغلاق الصفحة. يمكنك متابعة اللعب.
msg-not-reported = لم يستلم مقررك نتائجك. يمكنك متابعة اللعب، وسيُعاد إرسالها مع كل حركة.
msg-bad-bookmark = تعذّرت قراءة ما حفظه مقررك من زيارتك الأخيرة، لذا تبدأ الألغاز من جديد.
msg-not-fetched = يحتاج هذا إلى جزء من تانغرام يُنزَّل عند أول استخدام. يُرجى فحص الشبكة أو إعادة تحميل الصفحة.

## Notices in Play

msg-not-saved = { $fault }. يمكنك متابعة اللعب، وستُعاد محاولة الحفظ مع كل حركة.
msg-not-shared = { $fault }. نتائجك محفوظة، وستُشارك لاحقًا.
msg-player-removed = تمت إزالة { $name } مع سجل التقدم.
msg-daily-not-out = لم يصدر لغز يوم { $date } بعد. إليك لغز اليوم.
msg-surprise-repeats = مرّت عليك كل الأشكال التي وُجدت بهذه الصعوبة، لذا يتكرر هذا الشكل.
msg-player-exists = هناك لاعب باسم { $name } من قبل.
msg-false-score = { $name }: القطع لا تكوّن الشكل
msg-scores-exported = تم تصدير النتائج إلى { $file }.
msg-some-exported = { $file }: النتائج المكتوبة: { $written }؛ المستبعدة لعدم التحقق منها: { $refused }.
msg-misplaced = الوضع الدقيق: يجب أن تكون القطعة كلها داخل الشكل، لا فوق قطعة أخرى.
msg-started-over = عادت القطع إلى الصينية. زر «تراجع» يعيد شكلك.
msg-jammed = قطع صلبة: لا مكان لهذه الحركة. لننقل القطعة إلى مكان خالٍ أولًا.

## Notices about classes and servers

msg-unreachable = تعذّر الوصول إلى الخادم ({ $cause }).
msg-no-server = لا يستجيب أي خادم تانغرام على هذا العنوان.
msg-old-server = يعمل الخادم بإصدار أقدم من تانغرام. على المشرف تحديثه أولًا.
msg-not-hosted = لا يستطيع هذا الحاسوب استضافة الصف: { $cause }.
msg-hosting-stopped = توقفت استضافة الصف. يمكن للتلاميذ متابعة اللعب، وستصل نتائجهم في المرة القادمة.
msg-no-address = يُرجى إدخال عنوان الخادم أولًا، أو لصق الرابط كاملًا.
msg-bad-address = هذا ليس عنوانًا. العنوان مثل example.org أو 192.168.1.20:8080.
msg-no-class-code = يُرجى كتابة الرمز أولًا.
msg-joined = أنت في { $class } باسم { $name }.
msg-on-leaderboards = اسمك في قوائم المتصدرين: { $name }. للحصول على مركز، يلزم تفعيل «اللعب التنافسي» في الإعدادات.
msg-left-class = خرجت من { $class } على هذا الجهاز. تبقى نجومك هنا.
msg-left-server = خرج هذا الجهاز من الخادم. تبقى نجومك هنا.
msg-left-leaderboards = خرجت من قوائم المتصدرين على هذا الجهاز. تبقى نجومك هنا.
msg-signed-out = تم تسجيل خروج { $name } على هذا الجهاز.
msg-still-signed-in = ما زال اسم { $name } في صف أو في قوائم المتصدرين. يُرجى أولًا اللعب باسم { $name } والمغادرة من «اللعب معًا».
msg-not-let-in = لم يُسمح لك بالدخول. يمكنك سؤال معلمك والمحاولة مرة أخرى.
msg-no-key = في المفتاح 32 حرفًا ورقمًا. وهو في الصفحة التي حفظتها أو طبعتها.
msg-wrong-key = ليس هذا مفتاح صف هنا. ربما جُدّد، أو في كتابته خطأ.
msg-bad-pin =
    { $count ->
        [one] يتكون الرقم السري من رقم واحد أو أكثر.
        [two] يتكون الرقم السري من رقمين أو أكثر.
        [few] يتكون الرقم السري من { $count } أرقام أو أكثر.
        [many] يتكون الرقم السري من { $count } رقمًا أو أكثر.
       *[other] يتكون الرقم السري من { $count } رقم أو أكثر.
    }
msg-pupils-added = التلاميذ المضافون: { $count }.
msg-some-pupils-added = التلاميذ المضافون: { $count }. هذه الأسماء في الصف من قبل، فيُرجى تمييز الطفل الثاني بحرف: { $names }.
msg-cards-voided = البطاقات التي لم تعد تعمل: { $count }. يُرجى طباعة بطاقات جديدة.
msg-result-refused = لم يقبل الخادم إحدى النتائج، فبقيت هنا. { $reason }
msg-not-assigned = لم يتم إسناد { $title } إلى الصف. { $reason }
msg-published = أُرسل اللغز { $title }. سيراه الآخرون بعد الموافقة عليه.
msg-erased = تم حذف { $name } من الخادم.

## Notices in the Editor

msg-bad-value = { $field }: { $rule }.
msg-not-yet-playable = لا يمكن لعبه بعد: { $cause }.
msg-too-many-pieces =
    { $count ->
        [one] الحد الأقصى للغز قطعة واحدة.
        [two] الحد الأقصى للغز قطعتان.
        [few] الحد الأقصى للغز { $count } قطع.
        [many] الحد الأقصى للغز { $count } قطعة.
       *[other] الحد الأقصى للغز { $count } قطعة.
    }
msg-too-many-corners =
    { $count ->
        [one] الحد الأقصى للقطعة رأس واحد.
        [two] الحد الأقصى للقطعة رأسان.
        [few] الحد الأقصى للقطعة { $count } رؤوس.
        [many] الحد الأقصى للقطعة { $count } رأسًا.
       *[other] الحد الأقصى للقطعة { $count } رأس.
    }
msg-long-shape =
    { $count ->
        [one] الحد الأقصى للشكل رأس واحد.
        [two] الحد الأقصى للشكل رأسان.
        [few] الحد الأقصى للشكل { $count } رؤوس.
        [many] الحد الأقصى للشكل { $count } رأسًا.
       *[other] الحد الأقصى للشكل { $count } رأس.
    }
msg-long-outline =
    { $count ->
        [one] الحد الأقصى للمخطط رأس واحد.
        [two] الحد الأقصى للمخطط رأسان.
        [few] الحد الأقصى للمخطط { $count } رؤوس.
        [many] الحد الأقصى للمخطط { $count } رأسًا.
       *[other] الحد الأقصى للمخطط { $count } رأس.
    }
msg-flat = لن تكون لهذا الشكل مساحة تُذكر.
msg-crossing = سيقطع هذا الشكل نفسه أو يلامسها.
msg-crossing-edge = سيقطع هذا الضلع حدود الشكل نفسه أو يلامسها.
msg-sliver = سيترك هذا القص شريحة بلا مساحة تُذكر.
msg-nothing-cut = تُقص القطعة بالسحب عبرها.
msg-nothing-to-merge = للدمج، يُرجى تحديد قطعتين متجاورتين أو أكثر.
msg-merge-overlaps = لا يمكن دمج قطع متداخلة.
msg-merge-at-point = تلتقي هذه القطع في نقطة فقط، أو تحيط بثقب.
msg-merge-hole = تحيط هذه القطع بثقب، ولا يجوز أن يكون في القطعة ثقب.
msg-merge-apart = لا تُدمج إلا القطع التي تشترك في ضلع.
msg-cells-apart = هذه الخلايا غير متصلة: يجب أن تتصل خلايا القطعة ضلعًا بضلع.
msg-cells-hole = تحيط هذه الخلايا بثقب، ولا يجوز أن يكون في القطعة ثقب.
msg-no-flipping = القلب ممنوع في هذا اللغز: تبقى كل قطعة على وجهها.
msg-no-turning = التدوير ممنوع في هذا اللغز: القطع تُحرَّك وتُقلب فقط.
msg-only-sliding = لا تدوير ولا قلب في هذا اللغز: يكفي تحريك القطع.
msg-no-cells = لا يعمل خيار «مع ترك فراغ» إلا إذا كانت القطع والمخطط من الخلايا نفسها.
msg-board-guessed = في هذه اللوحة: { $remarks }.
msg-cells-guessed = تُعدّ كل علامة في اللوحة أكبر خلية تتكون منها كل القطع. ومجموع خلاياها { $count }.
msg-shape-changed = في هذه الصورة: { $remarks }.
msg-nothing-left-to-place = يجب أن تبقى للاعب قطعة واحدة على الأقل ليضعها.
msg-nothing-left-in-figure = يحتاج الشكل إلى قطعة واحدة على الأقل.
msg-no-other-half = ليس لهذا الشكل نصف آخر يمكن تثبيته.
msg-only-one-way = لم يُعثر إلا على حل واحد. قد تزيد الحلول بتقليل القطع المثبّتة أو بوجود قطع إضافية.
msg-task-not-saved = لم تُحفظ المهمة: { $cause }.
msg-no-grid = تحتاج أداة «خلايا» إلى شبكة.
msg-tool-busy = يُرجى إكمال ما بدأته أولًا، أو ضغط Esc لتركه.
msg-filled-with-some =
    { $all ->
        [one] مُلئ باستخدام { $used } من أصل قطعة واحدة. زر «تراجع» يعيد الباقي.
        [two] مُلئ باستخدام { $used } من أصل قطعتين. زر «تراجع» يعيد الباقي.
        [few] مُلئ باستخدام { $used } من أصل { $all } قطع. زر «تراجع» يعيد الباقي.
        [many] مُلئ باستخدام { $used } من أصل { $all } قطعة. زر «تراجع» يعيد الباقي.
       *[other] مُلئ باستخدام { $used } من أصل { $all } قطعة. زر «تراجع» يعيد الباقي.
    }
msg-unfillable = تعذّر ملء المخطط: { $cause }.
msg-gave-up = توقفت أداة الحل: لم تجد حلًا، ولا دليلًا على استحالته.
msg-no-figure-in = الملف { $file } بحالته هذه ليس شكلًا من هذه القطع.
msg-no-shape = لا تكوّن هذه الحروف رسمة: { $cause }.
msg-pictures-left-out =
    { $count ->
        [one] استُبعد ملف واحد. { $cause }
        [two] استُبعد ملفان. { $cause }
        [few] استُبعدت { $count } ملفات. { $cause }
        [many] استُبعد { $count } ملفًا. { $cause }
       *[other] استُبعد { $count } ملف. { $cause }
    }
msg-no-title = يلزم أولًا كتابة عنوان.
msg-no-offer = لم يُعثر على شكل متقن من هذه القطع. يمكنك تجربة مجموعة أخرى، أو تقطيع الرسمة.
msg-no-other-offer = لم يُعثر على شكل متقن آخر.
msg-uncuttable = لا يمكن تقطيعها هكذا: { $cause }.
msg-outline-kept = { $saved } يمكنك فتحه لمتابعة العمل على المخطط.

## Parts of notices

msg-remark-separator = { "؛ " }
msg-pack-with-rules = { $title } ({ $rules })
msg-titles-and-more = { $titles } و{ $count } غيرها
msg-server-status = الحالة { $code }

## The names of pieces

-triangle =
    { $state ->
        [definite] المثلث
       *[indefinite] مثلث
    }
-square =
    { $state ->
        [definite] المربع
       *[indefinite] مربع
    }
-rectangle =
    { $state ->
        [definite] المستطيل
       *[indefinite] مستطيل
    }
-rhombus =
    { $state ->
        [definite] المعيّن
       *[indefinite] معيّن
    }
-parallelogram =
    { $state ->
        [definite] متوازي الأضلاع
       *[indefinite] متوازي أضلاع
    }
-pentomino =
    { $state ->
        [definite] قطعة البنتومينو
       *[indefinite] قطعة بنتومينو
    }
-round-piece =
    { $state ->
        [definite] القطعة المستديرة
       *[indefinite] قطعة مستديرة
    }
-piece =
    { $state ->
        [definite] القطعة
       *[indefinite] قطعة
    }
piece-gender =
    { $piece-form ->
        [pentomino] { "feminine" }
        [round] { "feminine" }
        [polygon] { "feminine" }
       *[other] { "masculine" }
    }
piece-form =
    { $piece-form ->
        [triangle] { -triangle }
        [square] { -square }
        [rectangle] { -rectangle }
        [rhombus] { -rhombus }
        [parallelogram] { -parallelogram }
        [pentomino] { -pentomino } { $piece-letter }
        [round] { -round-piece }
       *[polygon] { -piece }
    }
    .definite =
        { $piece-form ->
            [triangle] { -triangle(state: "definite") }
            [square] { -square(state: "definite") }
            [rectangle] { -rectangle(state: "definite") }
            [rhombus] { -rhombus(state: "definite") }
            [parallelogram] { -parallelogram(state: "definite") }
            [pentomino] { -pentomino(state: "definite") } { $piece-letter }
            [round] { -round-piece(state: "definite") }
           *[polygon] { -piece(state: "definite") }
        }
piece-size =
    { $piece-gender ->
        [feminine]
            { $piece-size ->
                [small] صغيرة
                [medium] متوسطة
               *[large] كبيرة
            }
       *[masculine]
            { $piece-size ->
                [small] صغير
                [medium] متوسط
               *[large] كبير
            }
    }
    .definite =
        { $piece-gender ->
            [feminine]
                { $piece-size ->
                    [small] الصغيرة
                    [medium] المتوسطة
                   *[large] الكبيرة
                }
           *[masculine]
                { $piece-size ->
                    [small] الصغير
                    [medium] المتوسط
                   *[large] الكبير
                }
        }
piece-sized =
    { $piece-size ->
        [none] { piece-form }
       *[other] { piece-form } { piece-size }
    }
    .definite =
        { $piece-size ->
            [none] { piece-form.definite }
           *[other] { piece-form.definite } { piece-size.definite }
        }
piece-with-corners =
    { $piece-corners ->
        [one] ذات رأس واحد
        [two] ذات رأسين
        [few] ذات { $piece-corners } رؤوس
        [many] ذات { $piece-corners } رأسًا
       *[other] ذات { $piece-corners } رأس
    }
piece-with-sides =
    { $piece-corners ->
        [one] ذات ضلع واحد
        [two] ذات ضلعين
        [few] ذات { $piece-corners } أضلاع
        [many] ذات { $piece-corners } ضلعًا
       *[other] ذات { $piece-corners } ضلع
    }
piece-name =
    { $piece-form ->
        [round]
            { $piece-corners ->
                [0] { piece-sized }
               *[other] { piece-sized } { piece-with-corners }
            }
        [polygon] { piece-sized } { piece-with-sides }
       *[other] { piece-sized }
    }
    .definite =
        { $piece-form ->
            [round]
                { $piece-corners ->
                    [0] { piece-sized.definite }
                   *[other] { piece-sized.definite } { piece-with-corners }
                }
            [polygon] { piece-sized.definite } { piece-with-sides }
           *[other] { piece-sized.definite }
        }

## Hints

hint-move-aside =
    { $piece-gender ->
        [feminine] { piece-name.definite } تعترض الطريق. لنبعدها الآن.
       *[masculine] { piece-name.definite } يعترض الطريق. لنبعده الآن.
    }
hint-leave-out =
    { $piece-gender ->
        [feminine] لنضع { piece-name.definite } جانبًا. لا نحتاج إليها في هذه الطريقة.
       *[masculine] لنضع { piece-name.definite } جانبًا. لا نحتاج إليه في هذه الطريقة.
    }
hint-flip-and-lay =
    { $piece-gender ->
        [feminine] لنقلب { piece-name.definite } ونضعها هنا.
       *[masculine] لنقلب { piece-name.definite } ونضعه هنا.
    }
hint-turn-and-lay =
    { $piece-gender ->
        [feminine] لندوّر { piece-name.definite } ونضعها هنا.
       *[masculine] لندوّر { piece-name.definite } ونضعه هنا.
    }
hint-lay-here = لنضع { piece-name.definite } هنا.
hint-flip-in-place =
    { $piece-gender ->
        [feminine] { piece-name.definite } في المكان الصحيح، لكن يجب قلبها.
       *[masculine] { piece-name.definite } في المكان الصحيح، لكن يجب قلبه.
    }
hint-turn-in-place =
    { $piece-gender ->
        [feminine] { piece-name.definite } في المكان الصحيح، لكن يجب تدويرها.
       *[masculine] { piece-name.definite } في المكان الصحيح، لكن يجب تدويره.
    }
hint-move-a-little =
    { $piece-gender ->
        [feminine] { piece-name.definite } قريبة من مكانها. لنحرّكها قليلًا.
       *[masculine] { piece-name.definite } قريب من مكانه. لنحرّكه قليلًا.
    }
hint-cannot-stay =
    { $piece-gender ->
        [feminine] لا يمكن أن تبقى { piece-name.definite } هناك. لنحرّكها.
       *[masculine] لا يمكن أن يبقى { piece-name.definite } هناك. لنحرّكه.
    }
hint-try-moving =
    { $piece-gender ->
        [feminine] لم يُعثر على حل مع بقاء { piece-name.definite } هناك. لنجرّب تحريكها.
       *[masculine] لم يُعثر على حل مع بقاء { piece-name.definite } هناك. لنجرّب تحريكه.
    }
hint-take-and-flip =
    { $piece-gender ->
        [feminine] الآن دور { piece-name.definite }. يجب قلبها.
       *[masculine] الآن دور { piece-name.definite }. يجب قلبه.
    }
hint-take-and-turn =
    { $piece-gender ->
        [feminine] الآن دور { piece-name.definite }. يجب تدويرها.
       *[masculine] الآن دور { piece-name.definite }. يجب تدويره.
    }
hint-take-and-move =
    { $piece-gender ->
        [feminine] الآن دور { piece-name.definite }. يكفي تحريكها دون تدوير.
       *[masculine] الآن دور { piece-name.definite }. يكفي تحريكه دون تدوير.
    }
hint-searching = جارٍ البحث عن حل من هنا…
hint-push-together = اقتربت جدًا. لنضمّ القطع بإحكام.

## What the first lessons say

lesson-drag-each = لنسحب كل قطعة إلى الشكل.
lesson-drag-turned = صارت في الاتجاه الصحيح. لنسحبها إلى مكانها.
lesson-drag-flipped = صارت مناسبة الآن. لنسحبها إلى مكانها.
lesson-small-triangles = المثلثان الصغيران يكوّنان مربعًا.
lesson-large-triangles = المثلثان الكبيران يكوّنان مثلثًا أكبر.
lesson-hole = يبقى الثقب فارغًا. لنضع القطع حوله.
lesson-mid-edge = يمكن أن تلتقي القطع في منتصف الضلع أيضًا.
lesson-large-first = لا خطوط ترشدك؟ لنجد مكانًا للمثلثين الكبيرين أولًا.
lesson-tap-mirrored = تشبه مخططها، لكنها صورته في المرآة. لنلمسها.
lesson-tap-to-turn = يجب تدوير هذه القطعة. لنلمسها.
lesson-tap-mirror = لنلمس المرآة كي نقلبها.
lesson-tap-arrow = لنلمس السهم حتى تصير مثل مخططها.

## The pieces for screen readers

piece-numbered = القطعة { $number }، { piece-name }
piece-pose =
    { $degrees ->
        [one] أفقيًا { $x }، رأسيًا { $y }، مُدارة درجة واحدة
        [two] أفقيًا { $x }، رأسيًا { $y }، مُدارة درجتين
        [few] أفقيًا { $x }، رأسيًا { $y }، مُدارة { $degrees } درجات
        [many] أفقيًا { $x }، رأسيًا { $y }، مُدارة { $degrees } درجة
       *[other] أفقيًا { $x }، رأسيًا { $y }، مُدارة { $degrees } درجة
    }
piece-pose-flipped =
    { $degrees ->
        [one] أفقيًا { $x }، رأسيًا { $y }، مُدارة درجة واحدة، مقلوبة
        [two] أفقيًا { $x }، رأسيًا { $y }، مُدارة درجتين، مقلوبة
        [few] أفقيًا { $x }، رأسيًا { $y }، مُدارة { $degrees } درجات، مقلوبة
        [many] أفقيًا { $x }، رأسيًا { $y }، مُدارة { $degrees } درجة، مقلوبة
       *[other] أفقيًا { $x }، رأسيًا { $y }، مُدارة { $degrees } درجة، مقلوبة
    }
piece-nudge-left = إزاحة القطعة لليسار
piece-nudge-right = إزاحة القطعة لليمين
piece-nudge-up = إزاحة القطعة للأعلى
piece-nudge-down = إزاحة القطعة للأسفل
piece-dock = إلصاق القطعة
piece-turn = تدوير القطعة
piece-flip = قلب القطعة

## The Editor's report on a figure

app-concave-pieces =
    { $count ->
        [one] قطعة واحدة غير محدّبة
        [two] قطعتان غير محدّبتين
        [few] { $count } قطع غير محدّبة
        [many] { $count } قطعة غير محدّبة
       *[other] { $count } قطعة غير محدّبة
    }
app-start-count =
    { $start_count ->
        [one] في start.xml قطعة واحدة، لا { $count }
        [two] في start.xml قطعتان، لا { $count }
        [few] في start.xml { $start_count } قطع، لا { $count }
        [many] في start.xml { $start_count } قطعة، لا { $count }
       *[other] في start.xml { $start_count } قطعة، لا { $count }
    }

## Names for things that have none of their own

app-untitled = بلا عنوان
app-recovered = لغز مستعاد
app-pasted-puzzle = لغز ملصق
app-first-player = اللاعب 1
app-guest = ضيف
app-the-server = الخادم
app-the-leaderboards = قوائم المتصدرين
app-file-count =
    { $count ->
        [one] ملف واحد
        [two] ملفان
        [few] { $count } ملفات
        [many] { $count } ملفًا
       *[other] { $count } ملف
    }
app-file-page = { $file }، الصفحة { $number }

## Suggested file names

app-name-edition = { $title } الطبعة { $number }
app-name-outline = مخطط
app-name-cards = بطاقات { $class }
app-name-key = مفتاح { $class }
app-name-results = نتائج-تانغرام

## The web page around the app

page-description = ألغاز التانغرام وغيرها من ألغاز التركيب: للّعب والصنع والطباعة والمشاركة.
page-canvas = تانغرام. المفتاح F1 يعرض الاختصارات.
page-loading = جارٍ التحميل
page-start-again = البدء من جديد
page-site-needs = يحتاج تانغرام إلى JavaScript ومتصفح من عام 2023 أو أحدث، ويجب فتحه من موقع ويب.
page-bundle-needs = يحتاج تانغرام إلى JavaScript ومتصفح من عام 2023 أو أحدث. إن كانت هذه معاينة، فيُرجى حفظ الملف وفتحه في متصفح.
page-not-loaded = تعذّر تحميل تانغرام. يُرجى فحص الشبكة أو تجربة متصفح أحدث.
page-not-started = تعذّر تشغيل هذه الصفحة. يُرجى الحصول على نسخة جديدة أو تجربة متصفح أحدث.
page-no-webgl = يرسم تانغرام بتقنية WebGL، وهي غير متاحة أو معطّلة في هذا المتصفح. يُرجى تجربة متصفح آخر.
page-crashed = توقف تانغرام بسبب خلل فيه. عملك محفوظ حتى آخر حركة.
page-picture-lost = أزال المتصفح الصورة، وقد يحدث هذا عند نقص الذاكرة. عملك محفوظ حتى آخر حركة.
page-no-network = لا توجد شبكة
page-copy-this = يُرجى نسخ هذا:
page-paste-here = يُرجى لصق رابط أو رمز هنا:
page-typing-in = الكتابة في:
page-camera = التقاط صورة
page-camera-waiting = في انتظار الكاميرا…
page-camera-guidance = لتكن الصفحة مستوية وفي ضوء جيد، وأشكالها ظاهرة.
page-no-camera = لا توجد كاميرا متاحة لهذه الصفحة. يمكنك التقاط الصورة بطريقة أخرى ثم اختيار ملفها.
page-camera-take = التقاط الصورة
page-cancel = إلغاء
page-photo-name = صورة

## The app in a browser

page-title = تانغرام
browser-title-editor = المحرر – تانغرام
browser-title-puzzle = { $title } – تانغرام
browser-bundle-pack = حزمة هذه الصفحة
browser-no-language = تعذّر تنزيل اللغة { $language }. سيحاول تانغرام مجددًا عند توفر الشبكة.

## The titles of dialogs

dialog-unsaved = حفظ التغييرات؟
dialog-changed = تغيّر الملف
dialog-draft = وُجد عمل غير محفوظ
dialog-name-set = تسمية مجموعة القطع
dialog-name-figure = حفظ الشكل لغزًا
dialog-help = طريقة اللعب
dialog-calendar = الألغاز اليومية
dialog-free-pieces = بأي قطع؟
dialog-players = من يلعب؟
dialog-finishing = جارٍ إتمام العمل
dialog-figures = اختيار شكل
dialog-class = تقدّم الصف
dialog-packs = حزمك
dialog-deleted = المحذوفة مؤخرًا
dialog-sitting = صنع ألغاز من صور
dialog-offers = صنع لغز من رسمة
dialog-new = لغز جديد
dialog-surprise = ما صعوبة المفاجأة؟
dialog-keys = المفاتيح والإيماءات
dialog-settings = إعداداتك
dialog-scores = أفضل النتائج
dialog-statistics = إحصاءاتك
dialog-licences = التراخيص
dialog-open = فتح لغز
dialog-import = استيراد أشكال
dialog-pictures = اختيار صور
dialog-keep-outline = حفظ المخطط
dialog-backup = حفظ نسخة احتياطية
dialog-restore = استعادة نسخة احتياطية
dialog-save = حفظ اللغز
dialog-export-file = تصدير إلى ملف
dialog-export-folder = تصدير إلى مجلد جديد
dialog-print = حفظ أوراق العمل
dialog-save-pack = حفظ الحزمة باسم
dialog-save-page = حفظ صفحة الويب
dialog-save-scorm = حفظ حزمة SCORM
dialog-add-pack = إضافة حزمة من ملف
dialog-export-scores = تصدير النتائج
dialog-export-class = تصدير الصف
dialog-save-cards = حفظ البطاقات
dialog-save-key = حفظ المفتاح
dialog-shared-folder = مشاركة النتائج في مجلد

## Settings

settings-playing = اللعب
settings-little = للصغار
settings-little-tip = أماكن ملونة، بلا تدوير ولا قراءة
settings-time = المؤقت
settings-time-tip = يظهر الوقت، وتتلوّن صورة كل لغز بحسب الوقت الذي استغرقه
settings-ranked = اللعب التنافسي
settings-ranked-tip = تُحتسب أوقاتك في أفضل النتائج، لذا لا يظهر الشكل إلا ومؤقته يعمل.
settings-lines = خطوط القطع
settings-lines-tip = تظهر فواصل الشكل، إلا في المستوى الصعب
settings-solid = قطع صلبة
settings-solid-tip = تتصادم القطع وينزلق بعضها بمحاذاة بعض
settings-strict = الوضع الدقيق
settings-strict-tip = في المستوى السهل، لا تبقى إلا القطعة المناسبة
settings-sound = الصوت
settings-silent = صامت
settings-soft = خافت
settings-usual = عادي
settings-loud = عالٍ
settings-looks = المظهر
settings-safe = ألوان تناسب عمى الألوان
settings-safe-tip = ألوان يسهل التمييز بينها
settings-marks = علامات على القطع
settings-marks-tip = يظهر على كل قطعة رقمها
settings-motion = تقليل الحركة
settings-motion-tip = بلا انزلاق ولا قصاصات ملونة
settings-theme = السمة
settings-system = كالجهاز
settings-light = فاتحة
settings-dark = داكنة
settings-backup = نسخ احتياطي
settings-backup-tip = كل ألغازك ولاعبيك في ملف واحد
settings-restore = استعادة نسخة
settings-restore-tip = حتى من متصفح أو حاسوب آخر

## Players

players-note = لكل لاعب تقدّمه ونتائجه وإعداداته.
players-name = الاسم
dialog-name-hint = اسم
players-add = إضافة لاعب
players-rename = تغيير اسمي
players-keep = إبقاء
players-former = { $name } (سابقًا في { $class })
players-remove = إزالة { $name }
players-confirm = إزالة { $name } مع سجل التقدم

## How to play

help-rules = القواعد
help-goal = نكوّن الشكل بكل القطع، دون أن تعلو قطعة أخرى. وكل طريقة تكوّنه تفوز.
help-easy = في المستوى السهل، الشكل على اللوحة. نغطيه بالقطع.
help-medium = في المستوى المتوسط، الشكل على بطاقة. نبنيه في أي مكان، بالاتجاه نفسه.
help-hard = في المستوى الصعب، البطاقة مُدارة، ولا توجد تلميحات.
help-stars-easier = يمنح الفوز نجمة مستواه ونجوم المستويات الأسهل، بتلميحات أو من دونها.
help-ranked = في اللعب التنافسي، يتصدّر النتائج الأقل تلميحات، ثم الأسرع.
help-pieces = القطع
help-drag = نسحب القطعة لنحرّكها. وتلتصق حيث يظهر خيالها الباهت.
help-turn = لتدوير قطعة نلمسها ثم نلمس سهمها. أو نسحب السهم حولها، أو ندير العجلة، أو نلفّها بإصبع ثانية.
help-flip = لقلبها نلمس مرآتها، أو نلمس القطعة مرتين.
help-box = نرسم إطارًا حول عدة قطع لتحريكها أو تدويرها أو قلبها معًا.
help-zoom = للتكبير نباعد بين إصبعين، أو ندير العجلة فوق فراغ اللوحة. ثم نسحب اللوحة لنحرّكها.
help-hint = التلميح الأول يسمّي قطعة، والثاني يبيّن مكانها.
help-keys = المفاتيح

## The calendar of daily puzzles

calendar-before = الشهر السابق
calendar-after = الشهر التالي
calendar-solved = { $date }، محلول
calendar-note = تزداد الصعوبة من الاثنين إلى الأحد. ويمكنك تعويض أي يوم فاتك.
calendar-weekday =
    { $weekday ->
        [1] اثن
        [2] ثلا
        [3] أرب
        [4] خميس
        [5] جمعة
        [6] سبت
       *[7] أحد
    }

## Short questions

ask-unsaved = في «{ $title }» تغييرات غير محفوظة.
ask-save-first = حفظ أولًا
ask-dont-save = عدم الحفظ
ask-changed = تغيّر الملف { $name } من مكان آخر بعد فتحه هنا.
ask-save-copy = حفظ نسخة
ask-replace = استبدال
ask-finishing = سيُغلق تانغرام فور كتابة ملفاته.
ask-quit = إنهاء بدونها
ask-dont-quit = عدم الإنهاء
ask-untitled = بلا عنوان
ask-draft =
    { $count ->
        [one] كان اللغز «{ $title }»، وفيه قطعة واحدة، مفتوحًا في المحرر عند آخر إغلاق لتانغرام.
        [two] كان اللغز «{ $title }»، وفيه قطعتان، مفتوحًا في المحرر عند آخر إغلاق لتانغرام.
        [few] كان اللغز «{ $title }»، وفيه { $count } قطع، مفتوحًا في المحرر عند آخر إغلاق لتانغرام.
        [many] كان اللغز «{ $title }»، وفيه { $count } قطعة، مفتوحًا في المحرر عند آخر إغلاق لتانغرام.
       *[other] كان اللغز «{ $title }»، وفيه { $count } قطعة، مفتوحًا في المحرر عند آخر إغلاق لتانغرام.
    }
ask-recover = متابعته
ask-next-time = السؤال لاحقًا
ask-discard = تجاهله
ask-from-shape = البدء من رسمة، واختيار لغز منها:
ask-sketch = رسم حر
ask-letters = حروف
ask-pictures = صور
ask-resume-sitting = متابعة بالصورة { $number } من { $count }
ask-from-pieces = أو من قطع:
ask-empty-board = لوحة فارغة
ask-any-rating = الكل
ask-why-name = تُحفظ نتائجك بهذا الاسم، ليعرف المعلم لمن هي.
ask-new-name = اسم جديد
ask-use-name = اعتماد الاسم
ask-not-now = ليس الآن
ask-surprise = يُبتكر لك شكل، من 1 (سهل) إلى 5 (صعب).
ask-surprise-fewer = { ask-surprise } كلما قلّت القطع صار أسهل.
ask-all-pieces =
    { $count ->
        [one] القطعة الوحيدة
        [two] كلتا القطعتين
        [few] كل القطع ({ $count })
        [many] كل القطع ({ $count })
       *[other] كل القطع ({ $count })
    }

## Asking for a file or a folder

path-file = الملف
path-folder = المجلد
path-browse = استعراض
path-choose = اختيار ملف
path-choose-files = اختيار ملفات
path-choose-folder = اختيار مجلد
path-photo = التقاط صورة
path-trace-classic = التتبع بقطع: التانغرام التقليدي
path-trace-with = التتبع بقطع: { $set }
path-back = عودة إلى أشكال { $name }
path-in-play = اللغز المفتوح في «اللعب»: { $title }
path-hint-link = رابط أو رمز أو كلمات من عنوان
path-hint-open = ملف أو رمز أو كلمات من عنوان
path-hint-import = ملف أشكال أو صورة صفحة أو مجلد
path-hint-pictures = صورة أو رسم SVG أو مجلد منها
path-hint-shared = مجلد يستطيع الجميع الكتابة فيه
path-hint-pack = حزمة بالامتداد zip
path-hint-backup = ملف بالامتداد backup
path-hint-save = اسم أو مسار كامل
path-open = فتح
path-save = حفظ
path-download = تنزيل
path-import = استيراد
path-use = استخدام
path-use-folder = استخدام المجلد
path-add = إضافة
path-restore = استعادة
path-export = تصدير
path-note-import = ملف SVG أو Overmars .tan أو gTans .figures، أو صورة أو PDF للتتبع.
path-note-shape = الأفضل شيء واحد على خلفية بلون واحد: أيقونة أو ظل أو رسم.
path-note-folder = توضع الملفات في مجلد جديد بهذا الاسم، أو في مجلد جديد داخله إن كان موجودًا.
path-note-restore = ينضم ما فيها من ألغاز ولاعبين إلى ما هنا. لا يُستبدل شيء.
path-note-library = أو لغز من المكتبة:
path-note-open = أي ملف يمكن استيراده، أو ملف فُتح مؤخرًا، أو لغز من المكتبة:
path-note-pack = الحزمة ملف بالامتداد zip. يمكنك أيضًا إفلاته على هذه الصفحة.
path-note-save = يُحفظ في مكتبتك، في هذا المتصفح.

## Best results

scores-everyone = الجميع
scores-browser = هذا المتصفح
scores-computer = هذا الحاسوب
scores-reading = جارٍ قراءة النتائج…
scores-asking = جارٍ سؤال الخادم…
scores-order = الأقل تلميحات أولًا، ثم الأسرع.
scores-order-shared = الأقل تلميحات أولًا، ثم الأسرع. تُشارك النتائج في { $folder }
scores-order-alone = الأقل تلميحات أولًا، ثم الأسرع. المجلد المشترك يجمع الصف أو الأسرة في قائمة واحدة.
scores-order-server = الأقل تلميحات أولًا، ثم الأسرع في اللعب التنافسي. مؤقت الخادم لا يتوقف.
scores-share = مشاركة في مجلد
scores-stop-sharing = إيقاف المشاركة
scores-statistics = إحصاءاتي
scores-export = تصدير CSV
scores-join = الانضمام لقوائم المتصدرين
scores-player = اللاعب
scores-time = الوقت
scores-hints = تلميحات
scores-date = التاريخ
scores-unranked = بلا ترتيب
scores-nobody = لم يحلّه أحد في هذا المستوى بعد.
scores-on-easy = سهل
scores-on-medium = متوسط
scores-on-hard = صعب
scores-left-out =
    { $count ->
        [one] تم استبعاد نتيجة واحدة. { $cause }
        [two] تم استبعاد نتيجتين. { $cause }
        [few] تم استبعاد { $count } نتائج. { $cause }
        [many] تم استبعاد { $count } نتيجة. { $cause }
       *[other] تم استبعاد { $count } نتيجة. { $cause }
    }

## Statistics

stats-puzzles = الألغاز المحلولة
stats-wins = كل الانتصارات
stats-time = وقت حلّها
stats-hints = التلميحات
stats-by-day = الحلول عبر الأيام
stats-by-rating = وسيط الوقت حسب الصعوبة
stats-rating-bar = الصعوبة { $rating }: { $time }
stats-day-bar =
    { $count ->
        [one] { $date }: انتصار واحد
        [two] { $date }: انتصاران
        [few] { $date }: { $count } انتصارات
        [many] { $date }: { $count } انتصارًا
       *[other] { $date }: { $count } انتصار
    }
stats-chart = رسم بياني: { $title }

## A class's progress

class-nobody = لم يبدأها أحد بعد.
class-from-folder = يُحدَّث الجدول من لاعبي هذا الحاسوب ومن { $folder }
class-from-browser = هؤلاء لاعبو هذا المتصفح.
class-from-computer = هؤلاء لاعبو هذا الحاسوب. لرؤية غيرهم، يلزم تعيين المجلد المشترك نفسه لكل حاسوب.
class-other-folder = مجلد آخر
class-reading = جارٍ قراءة النتائج…
class-stale = قد لا يكون هذا محدَّثًا. { $cause }
class-stuck-note = التعثر يعني خمس دقائق أو ثلاثة تلميحات أو «عرض الحل» دون فوز.
class-pick-mark = اختيار علامة يعرض لوحتها.
class-board-title = { $name }: { $title }
class-board = لوحة { $name }: { $title }
class-cell = { $name }، { $title }: { $mark }
class-started =
    { $count ->
        [one] قيد الحل، { $time }، تلميح واحد
        [two] قيد الحل، { $time }، تلميحان
        [few] قيد الحل، { $time }، { $count } تلميحات
        [many] قيد الحل، { $time }، { $count } تلميحًا
       *[other] قيد الحل، { $time }، { $count } تلميح
    }
class-stuck =
    { $count ->
        [one] تعثّر، { $time }، تلميح واحد
        [two] تعثّر، { $time }، تلميحان
        [few] تعثّر، { $time }، { $count } تلميحات
        [many] تعثّر، { $time }، { $count } تلميحًا
       *[other] تعثّر، { $time }، { $count } تلميح
    }
class-solved =
    { $count ->
        [one] محلول، { $time }، تلميح واحد
        [two] محلول، { $time }، تلميحان
        [few] محلول، { $time }، { $count } تلميحات
        [many] محلول، { $time }، { $count } تلميحًا
       *[other] محلول، { $time }، { $count } تلميح
    }
class-mark-level =
    { $level ->
        [easy] { $mark }، في المستوى السهل
        [medium] { $mark }، في المستوى المتوسط
       *[hard] { $mark }، في المستوى الصعب
    }
class-ways =
    { $count ->
        [one] { $found } من طريقة واحدة
        [two] { $found } من طريقتين
        [few] { $found } من { $count } طرق
        [many] { $found } من { $count } طريقة
       *[other] { $found } من { $count } طريقة
    }
class-solved-count = حُلّ { $count } من { $total }
class-left-out =
    { $count ->
        [one] تم استبعاد سجل واحد. { $cause }
        [two] تم استبعاد سجلين. { $cause }
        [few] تم استبعاد { $count } سجلات. { $cause }
        [many] تم استبعاد { $count } سجلًا. { $cause }
       *[other] تم استبعاد { $count } سجل. { $cause }
    }

## Packs

pack-none = الحزمة ملف واحد فيه ألغاز كثيرة. يمكنك إضافة حزمة هنا للّعب بها.
pack-add = إضافة حزمة
pack-paste = لصق رمز
pack-make = إنشاء حزمة
pack-by = إعداد { $author }
pack-edition = الطبعة { $number }
pack-play = لعب { $title }
pack-class = عرض تقدّم الصف في { $title }
pack-edit = تحرير { $title }
pack-remove = إزالة { $title }

## Recently deleted

deleted-reading = جارٍ القراءة…
deleted-none = لا شيء هنا. تبقى الألغاز والحزم المحذوفة هنا إلى حين استرجاعها.
deleted-note = الأحدث أولًا. الاسترجاع لا يستبدل شيئًا، والتقدم يبقى محفوظًا.
deleted-restore = استرجاع
deleted-restore-one = استرجاع { $title }
deleted-puzzle = لغز
deleted-unreadable = ملف تتعذّر قراءته
deleted-pack =
    { $count ->
        [one] حزمة من لغز واحد
        [two] حزمة من لغزين
        [few] حزمة من { $count } ألغاز
        [many] حزمة من { $count } لغزًا
       *[other] حزمة من { $count } لغز
    }
deleted-edition =
    { $count ->
        [one] حزمة من لغز واحد · الطبعة { $number }
        [two] حزمة من لغزين · الطبعة { $number }
        [few] حزمة من { $count } ألغاز · الطبعة { $number }
        [many] حزمة من { $count } لغزًا · الطبعة { $number }
       *[other] حزمة من { $count } لغز · الطبعة { $number }
    }

## Exporting

export-download =
    { $count ->
        [one] تنزيل لغز واحد
        [two] تنزيل لغزين
        [few] تنزيل { $count } ألغاز
        [many] تنزيل { $count } لغزًا
       *[other] تنزيل { $count } لغز
    }
export-confirm =
    { $count ->
        [one] تصدير لغز واحد
        [two] تصدير لغزين
        [few] تصدير { $count } ألغاز
        [many] تصدير { $count } لغزًا
       *[other] تصدير { $count } لغز
    }
export-untitled = اللغز
export-on-sheet = { $title }، على لوح بقياس { $width } × { $height } مم
export-preview = معاينة
export-before = اللغز السابق
export-after = اللغز التالي
export-cut = ملف قص
export-xml-note = اللغز نفسه ومعه ملف BMP: لتانغرام وللّعبة الأقدم.
export-png-note = صورة لصفحة أو شريحة عرض.
export-svg-note = رسم واضح بأي حجم. وإن كان ظلًا فلا يكشف الحل.
export-cut-note = خطوط لآلة القص بالليزر، بالمليمتر. الحجم هو حجم المربع الذي تكوّنه القطع.
export-loses-terms = لن يُفتح هذا الملف لاحقًا كمهمة. صيغة XML تحفظ شروط المهمة.
export-pieces = إظهار القطع
export-pieces-tip = بالألوان، بدلًا من ظل واحد
export-clear = بلا خلفية
export-clear-tip = كل ما حول الشكل شفاف
export-pixels = بكسل
export-format = الصيغة
export-size = الحجم
export-kerf = الشق
export-as-svg = بصيغة SVG
export-as-dxf = بصيغة DXF
export-tray = صينية
export-tray-tip = إطار يضم الشكل، وقاعدة له

## The figures that were found in a file

found-count =
    { $count ->
        [one] في { $name } شكل واحد.
        [two] في { $name } شكلان.
        [few] في { $name } { $count } أشكال.
        [many] في { $name } { $count } شكلًا.
       *[other] في { $name } { $count } شكل.
    }
found-unsure = ما عليه علامة استفهام لا يُضاف إلا إذا قبلته.
found-unfit =
    { $count ->
        [one] الشكل الأحمر لا يُضاف، ويمكن إكماله يدويًا.
        [two] الشكلان الأحمران لا يُضافان، ويمكن إكمالهما يدويًا.
        [few] الأشكال الحمراء ({ $count }) لا تُضاف، ويمكن إكمالها يدويًا.
        [many] الأشكال الحمراء ({ $count }) لا تُضاف، ويمكن إكمالها يدويًا.
       *[other] الأشكال الحمراء ({ $count }) لا تُضاف، ويمكن إكمالها يدويًا.
    }
found-unread = تعذّرت قراءة { $count } منها. { $cause }
found-remark = الشكل { $number }: { $remark }.
found-tile = { $title }، { $remark }
found-accept = قبول الشكل { $number }
found-add =
    { $count ->
        [one] إضافة لغز واحد إلى مكتبتي
        [two] إضافة لغزين إلى مكتبتي
        [few] إضافة { $count } ألغاز إلى مكتبتي
        [many] إضافة { $count } لغزًا إلى مكتبتي
       *[other] إضافة { $count } لغز إلى مكتبتي
    }
found-advice = هل هناك خطأ؟ يمكنك اختيار عناصر، أو رقم شكل.
found-merge = جمعها في شكل
found-leave-out = استبعاد
dialog-page-before = الصفحة السابقة
found-next-page = الصفحة التالية
found-page = { $number } من { $total }: { $title }
found-loose-shape = العنصر { $number }، مستبعد
found-shape = العنصر { $number }، من الشكل { $figure }
found-choose-figure = اختيار عناصر الشكل { $number }
found-left-out =
    { $count ->
        [one] المستبعد، بخط متقطع: عنصر واحد. يمكنك اختيار عناصر لإعادة تجميعها.
        [two] المستبعد، بخط متقطع: عنصران. يمكنك اختيار عناصر لإعادة تجميعها.
        [few] المستبعد، بخط متقطع: { $count } عناصر. يمكنك اختيار عناصر لإعادة تجميعها.
        [many] المستبعد، بخط متقطع: { $count } عنصرًا. يمكنك اختيار عناصر لإعادة تجميعها.
       *[other] المستبعد، بخط متقطع: { $count } عنصر. يمكنك اختيار عناصر لإعادة تجميعها.
    }
found-chosen =
    { $count ->
        [one] تم اختيار عنصر واحد.
        [two] تم اختيار عنصرين.
        [few] تم اختيار { $count } عناصر.
        [many] تم اختيار { $count } عنصرًا.
       *[other] تم اختيار { $count } عنصر.
    }

## The puzzles that are offered for a shape

offers-alike = أشكال تشبهها
offers-cut = تقطيعها
offers-fewer = قطع أقل
offers-more-pieces = قطع أكثر
offers-own-pieces = قطعك
offers-two-sets = مجموعتا تانغرام
offers-picture = صورة
offers-picture-tip = يمكنك أيضًا إفلات صورة هنا
offers-letters = حروف
offers-letters-hint = أو كتابة حروف
offers-searching = جارٍ البحث…
offers-start = يمكنك كتابة حرف أو كلمة قصيرة، أو اختيار صورة.
offers-cut-note = كلها الرسمة نفسها بقطع جديدة. الصعوبة من 1 (سهل) إلى 5 (صعب).
offers-pick = يمكنك اختيار ما يعجبك أكثر.
offers-pick-and-pin = بعد اختيار لغز، يمكنك تثبيت قطعه بالنقر عليها في العرض الكبير، ثم «طلب جديد» للباقي.
offers-rating = الصعوبة { $rating }
offers-of-two-sets = مجموعتان
offers-number = الاقتراح { $number }
offers-tile = الاقتراح { $number }، { $merit }
offers-pin = تثبيت { piece-name.definite }
offers-earlier = الاقتراحات السابقة
offers-again = طلب جديد
offers-more = المزيد
offers-reshape = تغيير الرسمة
offers-trace = تتبّعها يدويًا
offers-play = لعب هذا
offers-use = اعتماد هذا
offers-picture-colours = ألوان الصورة
offers-title = العنوان
offers-category = الفئة
offers-turn = { $number } من { $count }
offers-skip = تخطٍّ
offers-next = التالية
offers-saved-already = لهذه الصورة لغزها. اختيار لغز آخر يستبدله.
offers-adjust = تعديل في المحرر
offers-save = حفظ هذا
offers-save-and-go-on = حفظ ومتابعة
offers-save-last = حفظ وإنهاء
offers-save-and-sketch = حفظ ورسم التالي
offers-use-shape = اعتماد الرسمة
offers-other-picture = صورة أخرى
offers-part = الجزء { $number }
offers-enclosed = المنطقة المغلقة { $number }
offers-tap-region = الجزء الداكن هو الرسمة. لمس منطقة يضيفها أو يستبعدها.
offers-click-region = الجزء الداكن هو الرسمة. النقر على منطقة يضيفها أو يستبعدها.
shelf-name = ألغازي

## The shelf

shelf-choose = اختيار
shelf-covered = تُظهر المعاينة الشكل في اتجاهه الصحيح، ولغزه قيد اللعب في المستوى الصعب.
shelf-uncover = عرضها مع ذلك
shelf-look = معاينة
shelf-hand-out = توزيع
shelf-next =
    { $count ->
        [0] التالي
        [one] التالي، بلغز واحد
        [two] التالي، بلغزين
        [few] التالي، مع { $count } ألغاز
        [many] التالي، مع { $count } لغزًا
       *[other] التالي، مع { $count } لغز
    }
shelf-pack = حزمة أو رمز
shelf-link = رابط
shelf-web-page = صفحة ويب
shelf-export = تصدير
shelf-empty = تظهر هنا الألغاز التي حفظتها أو استوردتها، وكذلك الحزم.
shelf-no-match = لا يوجد لغز مطابق.
shelf-search = البحث في المكتبة
shelf-search-hint = بحث
shelf-all = كل الألغاز
shelf-rating = الصعوبة { $rating }
shelf-choose-all = اختيار الكل ({ $count })
shelf-between = ما بينهما
shelf-between-tip = يُضغط بعد اختيار الأول والأخير من سلسلة ألغاز
shelf-open-one = اللغز المفتوح
shelf-open-one-tip = اللغز الذي في التبويب خلف هذه النافذة، وإن لم يُحفظ
shelf-working = جارٍ العمل… { $percent }
shelf-undo-tip = يلغي آخر تغيير في ألغازك
shelf-open-pack = فتح الحزمة { $title }
shelf-faulty = لا يمكن لعبه
shelf-mend = إصلاحه
shelf-delete-one = حذفه
shelf-choose-note = تُختار الألغاز بلمسها بالترتيب المطلوب. ولسلسلة كاملة، يكفي لمس أولها وآخرها ثم «ما بينهما».
shelf-colours =
    { $count ->
        [one] ألوان اللغز المختار
        [two] ألوان اللغزين. لتلوين أحدهما، يكفي لمس صورته أعلاه.
        [few] ألوان الكل ({ $count }). لتلوين لغز واحد، يكفي لمس صورته أعلاه.
        [many] ألوان الكل ({ $count }). لتلوين لغز واحد، يكفي لمس صورته أعلاه.
       *[other] ألوان الكل ({ $count }). لتلوين لغز واحد، يكفي لمس صورته أعلاه.
    }
shelf-colour-one = تلوين { $title } أو تحريره
shelf-open-in-editor = فتح في المحرر
shelf-titles = العناوين
shelf-instructions = التعليمات
shelf-for-all = للكل
shelf-title-of = عنوان اللغز { $number }
shelf-line-for = تعليمات { $title }
shelf-line-hint = سطر للّاعب
shelf-title = العنوان
shelf-category = الفئة
shelf-author = المؤلف
shelf-title-all = عنوان الكل
shelf-category-all = فئة الكل
shelf-author-all = مؤلف الكل
shelf-title-hint = مثلًا «سمكة» تعطي سمكة 1، سمكة 2…
shelf-several = متعدد
shelf-rating-note = الصعوبة: تُحسب تلقائيًا، أو تُحدد يدويًا وتبقى
shelf-auto = تلقائي
shelf-built-in = اللغز المضمّن أو غير المحفوظ لا يتغير إلا في النسخ الموزَّعة.
shelf-up = نقل { $title } للأعلى
shelf-down = نقل { $title } للأسفل
shelf-leave-out = استبعاد { $title }
shelf-sort = الأسهل أولًا
shelf-sort-tip = يرتبها حسب الصعوبة
shelf-duplicate = تكرار
shelf-duplicate-tip = ينشئ نسخة من كل لغز من ألغازك
shelf-delete-tip = تنتقل ألغازك إلى «المحذوفة مؤخرًا»
shelf-clear = مسح
shelf-clear-tip = يلغي الاختيار
shelf-easier = تسهيل
shelf-easier-tip = تثبيت القطع الأكثر إفادة، في حزمة مستقلة
shelf-original = عودة إلى الأصل
print-worksheet = ورقة عمل
print-book = كتاب
print-more = خيارات أخرى
print-book-title = عنوان الكتاب
print-book-author = مؤلف الكتاب
print-cover-all = كل الأشكال
print-true-size-detail = القطع الحقيقية تطابق الأشكال تمامًا
print-smaller = أصغر بمليمتر
print-larger = أكبر بمليمتر

## The shelf: worksheets

print-save = حفظ PDF
print-fault = تتعذّر الطباعة: { $cause }.
print-warning = تنبيه: { $warning }.
print-waiting = جارٍ تنسيق الصفحات…
print-page-after = الصفحة التالية
print-page = الصفحة { $number } من { $total }
print-title = عنوان ورقة العمل
print-paper = الورق
print-per-page = في الصفحة
print-figures = الأشكال
print-sets = مجموعات
print-answers = ورقة الحلول
print-answers-tip = في صفحات مستقلة، في النهاية
print-true-size = الحجم الفعلي
print-best = أفضل حجم
print-best-is = أفضل حجم: { $side } مم
print-square = مربع ضلعه { $side } مم
print-pieces = قطع للقص
print-pieces-tip = صفحة لكل مجموعة تحتاج إليها الأشكال
print-instructions = تعليمات ورقة العمل
print-words-hint = تعليمات فوق الأشكال
print-author = مؤلف ورقة العمل
print-cover = غلاف
print-cover-tip = فيه العنوان وسطر للاسم
print-ratings = الصعوبة
print-ratings-tip = تحت عنوان كل شكل
print-grid = شبكة
print-grid-tip = مربعات لحساب المساحة، وجوابها في ورقة الحلول
print-codes = رموز QR
print-codes-tip = كل رمز يفتح شكله على جهاز لوحي أو هاتف
print-codes-no-site = يلزم أولًا إدخال عنوان موقع في «رابط»

## The shelf: a pack or a code

pack-heading = الكل في ملف واحد
pack-note = يفتحه اللاعبون، فيجدون الألغاز بترتيبك.
pack-edition-note = تحل الطبعة الجديدة محل «{ $title }» عند من يملكونها، ويبقى تقدّمهم.
pack-save = حفظ الحزمة
pack-save-edition = حفظ كطبعة { $number }
pack-save-new = حفظ كحزمة جديدة
pack-code-heading = أو لغز واحد في رمز
pack-code-note = سطر نصي يُرسل في رسالة. يلصقه اللاعبون في نافذتهم.
pack-title = عنوان الحزمة
pack-author = مؤلف الحزمة
pack-level = المستوى الذي تُلعب به
pack-any-level = الكل
pack-easy-only = سهل فقط
pack-medium-only = متوسط فقط
pack-hard-only = صعب فقط
pack-measures = السماح بالقياسات
pack-measures-tip = يمكن للاعبين الاطلاع على المساحات والزوايا
pack-easier-title = { $title } (أسهل)
pack-hints = السماح بالتلميحات
pack-hints-tip = مع «عرض الحل» وخطوط القطع

## The shelf: a link

link-too-long = هذا أكثر مما يسعه رمز QR. يمكنك نسخ الرابط أو اختيار ألغاز أقل.
link-no-site = يظهر الرابط ورمز QR بعد إدخال عنوان موقع عليه تانغرام.
link-heading = الكل في رابط واحد
link-one-note = من يفتح الرابط أو يمسح الرمز يلعب اللغز فورًا في المتصفح.
link-pack-note = من يفتحه يحصل على هذه الألغاز في حزمة، بترتيبك.
link-rules-note = من يفتحه يحصل على هذه الألغاز في حزمة: { $rules }.
link-site = الموقع
link-site-hint = الموقع، مثل example.org/tangram
link-copy = نسخ الرابط
link-iframe = نسخ iframe
link-iframe-tip = لعرضه داخل صفحة ويب لك
link-daily = نسخ رابط للغز كل يوم
link-code = نسخ الرمز
link-code-tip = للصقه في تانغرام، دون موقع
link-publish = نشره للّاعبين الآخرين

## The shelf: a web page

web-heading = اللعبة وهذه الألغاز في ملف واحد
web-page-note = يُفتح في المتصفح، بلا تثبيت ولا شبكة.
web-page-save = حفظ كصفحة ويب
web-scorm-heading = لمنصة Moodle وغيرها من منصات التعلم
web-scorm-note = يبلّغ عن تقدّم كل تلميذ، ويتيح له المتابعة على أي جهاز.
web-scorm-save = حفظ SCORM

## Play together: the first page about servers

online-title = اللعب معًا
host-class = استضافة صف على هذا الحاسوب
host-another-class = استضافة صف آخر على هذا الحاسوب
online-server-field = الخادم
online-server-hint = عنوان الخادم
online-connect = اتصال
online-join-class = الانضمام إلى صف
online-make-class = إنشاء صف
online-have-key = لديّ مفتاح
online-join-boards = الانضمام لقوائم المتصدرين
online-no-server = تُحفظ الصفوف وقوائم المتصدرين على خادم. يُطلب رابطه أو عنوانه من المشرف عليه.
online-plain-site = لا صفوف ولا قوائم متصدرين في هذا الموقع. يُرجى فتح الرابط الذي وصلك من معلمك أو ناديك.
online-looking = جارٍ البحث عن الخادم…
online-public-server = في هذا الخادم صفوف وقوائم متصدرين. ويمكنك نشر لغز لك من «مشاركة».
online-class-server = ينضم التلاميذ ببطاقة أو رمز، فتصلهم حزم معلمهم.
online-needs-invite = لإنشاء صف هنا، يلزم استخدام حاسوب الخادم نفسه، أو طلب دعوة من المشرف عليه.
online-leaving = تتم مغادرة { $name } فور الوصول إلى الخادم
online-unknown-device = لم يعد الخادم يعرف هذا الجهاز
online-for-teacher = لمعلم الصف
online-for-operator = للمشرف عليه
online-other-server = صار هذا العنوان لخادم آخر. نتائجك تنتظر هنا
online-no-contact = لا اتصال. نتائجك تنتظر هنا
online-you-are = أنت { $name }
online-you-are-waiting =
    { $count ->
        [one] أنت { $name } · لغز واحد في انتظار الموافقة
        [two] أنت { $name } · لغزان في انتظار الموافقة
        [few] أنت { $name } · { $count } ألغاز في انتظار الموافقة
        [many] أنت { $name } · { $count } لغزًا في انتظار الموافقة
       *[other] أنت { $name } · { $count } لغز في انتظار الموافقة
    }
online-forget = نسيان
online-open = فتح
online-sign-out = خروج
online-leave = مغادرة
online-row-button = { $button }: { $title }
online-public-name = اسمك العلني
online-nickname = اللقب
online-nickname-hint = لقب
online-public-note = يراه الجميع بجانب أوقاتك في اللعب التنافسي، وعلى ألغازك المنشورة. لذا يُرجى عدم استخدام اسمك الحقيقي.
online-publish = نشر
online-join = انضمام
online-sure = هل نتابع؟
online-sign-out-pupil = لن يعود بإمكان { $name } الدخول هنا بلمسة. تصل النتائج إلى { $class } أولًا، ويمكن الدخول مجددًا بالبطاقة.
online-not-signed-in = لم يُسجَّل دخول { $name } إلى { $class } هنا. يمكن الاحتفاظ بالنجوم ومتابعة اللعب دون الصف. وما يُلعب بعدها يبقى على هذا الجهاز.
online-play-without = اللعب دون الصف
online-leave-note = يُحذف اسمك وأوقاتك وألغازك المنشورة من الخادم فور الوصول إليه.
online-forget-class = سينسى هذا الجهاز { $class }. يبقى الصف، ومفتاحك يعيدك إليه.
online-forget-note = سينسى هذا الجهاز تسجيل الدخول. لا يتغير شيء على الخادم.
online-servers-pack = حزمة الخادم
online-host-not-found = المضيف غير موجود
online-connect-failed = فشل الاتصال
online-timeout = انتهت المهلة

## A pupil signs in. These are read by young children

pupil-who = من يلعب؟
pupil-code-title = ما رمزك؟
pupil-which-class = ما صفّك؟
pupil-wait = لننتظر معلمك
pupil-played-here = هل لعبت هنا من قبل؟
pupil-of-class = { $name }، من { $class }
pupil-type-card = أكتب رمز بطاقتي
pupil-no-card = ليست لديّ بطاقة
pupil-not-pupil = لست من التلاميذ
pupil-am-teacher = أنا من المعلمين
pupil-code-note = الرمز على بطاقتك، أو على شاشة معلمك.
pupil-code-field = الرمز
pupil-code-hint = مثل { $code }
pupil-go = هيا
pupil-type-class-code = أكتب رمز صفّي
pupil-tap-or-type = يمكنك لمس صورتك، أو كتابة لقبك.
pupil-nickname-hint = لقبك
pupil-teacher-sees = يرى معلمك لقبك، وتقدّمك في ألغاز الصف.
pupil-ask-teacher = أسأل معلمي
pupil-other-class = أنا في صف آخر
pupil-show-teacher = يا { $name }، لنعرض هذا على معلمك
pupil-your-picture = صورتك: { $title }
pupil-other-nickname = أستخدم لقبًا آخر
pupil-adopt = لعب أحد على هذا الجهاز من قبل. إن كنت أنت، تبقى لك نجومك، ويرى معلمك نجوم ألغاز الصف.
pupil-adopt-named = لعب أحد باسم { $name } على هذا الجهاز من قبل. إن كنت أنت، تبقى لك نجومك، ويرى معلمك نجوم ألغاز الصف.
pupil-not-me = لا، كان شخصًا آخر
pupil-was-me = نعم، كنت أنا

## A teacher's key and PIN

teacher-this-device = التدريس على هذا الجهاز
teacher-go-on-here = المتابعة هنا؟
teacher-keep-key = الاحتفاظ بمفتاحك
teacher-new-key-title = إنشاء مفتاح جديد؟
teacher-pin = الرقم السري
teacher-new-pin-hint = رقم سري من 4 أرقام أو أكثر
teacher-pin-note = يطلب هذا الجهاز الرقم السري كل مرة، فيمكنك إعطاء الجهاز لطفل.
teacher-class-name = اسم الصف
teacher-class-hint = اسم، مثل الرابع ب
teacher-make-class = إنشاء الصف
teacher-type-key = يُرجى كتابة المفتاح من الصفحة التي حفظتها أو طبعتها. إن ضاعت، فيمكن لمشرف الخادم إعطاؤك مفتاحًا جديدًا.
teacher-key-field = المفتاح
teacher-key-hint = 32 حرفًا ورقمًا
teacher-open-class = فتح الصف
teacher-link-once = يعمل هذا الرابط مرة واحدة. يُرجى استخدامه على الجهاز المخصص للتدريس.
operator-link-once = يعمل هذا الرابط مرة واحدة. يُرجى استخدامه على الجهاز المخصص لإدارة الخادم.
teacher-use-here = استخدامه هنا
teacher-pin-hint = رقمك السري
operator-forgot-pin = إن نسيته، فيمكنك تشغيل الخادم بالخيار { $option }.
teacher-forgot-pin = نسيته
teacher-key-note = هذا المفتاح يعيدك إلى { $class } إن نسي هذا الجهاز الصف، أو نسيت رقمك السري. من يملكه هو المعلم، فيجب إبعاده عن أجهزة التلاميذ.
teacher-print-key = حفظ المفتاح أو طباعته
teacher-key-safe = حفظته في مكان آمن
teacher-key-in-history = في الرابط الذي فتحته مفتاحك، وهو يبقى في سجل هذا المتصفح. إنشاء مفتاح جديد يبطله. يبقى تلاميذك مسجّلين، وتظل بطاقاتهم تعمل.
teacher-make-key = إنشاء مفتاح جديد
teacher-own-browser = هذا المتصفح لي وحدي

## The teacher's page for a class

teacher-key-unknown = لا يعرف الخادم هذا المفتاح. ربما حُذف الصف أو جُدّد مفتاحه.
teacher-forget-here = نسيانه هنا
teacher-offline = { $problem } يتابع التلاميذ اللعب، وتنتظر نتائجهم.
teacher-reading = جارٍ قراءة النتائج…
teacher-no-pack = ليست للصف حزمة بعد.
teacher-nobody = لم ينضم أحد بعد.
teacher-tab-now = الآن
teacher-tab-progress = التقدم
teacher-tab-pupils = التلاميذ
teacher-tab-packs = الحزم
teacher-hide-names = إخفاء الأسماء
teacher-hide-tip = لجهاز العرض
teacher-step-puzzles = 1. إعطاؤهم الألغاز
teacher-step-pupils = 2. إدخالهم
teacher-paste-list = لصق قائمة الصف
teacher-paste-tip = ثم طباعة بطاقة لكل طفل
teacher-or-scan = أو يمسحون هذا الرمز ويكتبون لقبًا.
teacher-no-pupils = لا تلاميذ بعد
teacher-here-of = الحضور { $count } من { $total }
teacher-closed = مغلق أمام الجدد
teacher-more = المزيد لهذا الصف
teacher-print-cards = طباعة البطاقات
teacher-show-code = عرض الرمز
teacher-rename-class = تغيير اسم الصف
teacher-open-up = فتح أمام الجدد
teacher-close-up = إغلاق أمام الجدد
teacher-new-code = رمز جديد
teacher-devices = أجهزة التلاميذ
teacher-export = تصدير كل شيء
teacher-other-device = التدريس على جهاز آخر
teacher-show-key = عرض مفتاحي
teacher-new-key = مفتاح جديد
teacher-lock = قفله برقم سري
teacher-forget = نسيانه على هذا الجهاز
teacher-delete-class = حذف الصف
host-stop = إيقاف الاستضافة
teacher-language = لغة التلاميذ
teacher-language-note = تُستخدم هذه اللغة في أجهزة التلاميذ والبطاقات المطبوعة. ومن اختار منهم لغة تبقى له.
teacher-language-none = حسب كل جهاز
teacher-new-name = الاسم الجديد
teacher-name-hint = اسم
teacher-rename = تغيير الاسم
teacher-stuck = تعثّر، { $minutes } د
teacher-not-here = غياب
teacher-here = حضور
teacher-solved-of = { $count } من { $total }
teacher-board = لوحة تلميذ

## Children who ask to be let into a class

teacher-let-all-in = إدخال الكل
teacher-let-some-in = إدخال { $count }
teacher-let-in-tip = تُترك لك مراجعة الأسماء المستخدمة أو المطلوبة مرتين
teacher-no-to-all = رفض الكل
teacher-requests =
    { $count ->
        [one] طلب واحد في الانتظار
        [two] طلبان في الانتظار
        [few] { $count } طلبات في الانتظار
        [many] { $count } طلبًا في الانتظار
       *[other] { $count } طلب في الانتظار
    }
teacher-let-in = إدخال
teacher-refuse = لا
teacher-it-is = الاسم…
teacher-someone = أحدهم
teacher-asks = طلب دخول من { $name }
teacher-anon-asks = طلب دخول من أحدهم
teacher-asks-twice = طلب دخول من { $name }، لكن الاسم مستخدم الآن على جهاز آخر. هل هو الطفل نفسه؟
teacher-anon-asks-twice = طلب دخول من أحدهم، لكن الاسم مستخدم الآن على جهاز آخر. هل هو الطفل نفسه؟
teacher-asks-new = طلب انضمام من { $name }، والاسم ليس في القائمة
teacher-anon-asks-new = طلب انضمام من أحدهم، والاسم ليس في القائمة
teacher-picture-of = صورة { $name }: { $title }
teacher-anon-picture = صورة أحدهم: { $title }

## A class's pupils and their devices

teacher-add-pupils = إضافة تلاميذ
teacher-choose-all = اختيار الكل
teacher-choose-none = إلغاء الاختيار
teacher-choose-idle = اختيار من لم يلعبوا
teacher-never-played = لا نشاط بعد
teacher-print-theirs = طباعة بطاقاتهم
teacher-void = إبطال البطاقات
teacher-void-tip = إن ضاعت بطاقة
teacher-show-a-code = عرض رمز
teacher-a-code-tip = يُدخل تلميذًا واحدًا مرة واحدة، بلا بطاقة
teacher-merge = دمج
teacher-merge-tip = يلزم اختيار اسمين لطفل واحد
online-remove = إزالة
teacher-list-note = تُكتب الأسماء أو تُلصق، اسم في كل سطر. تكفي الأسماء الأولى أو الألقاب.
teacher-names = الأسماء
teacher-example-1 = غزال
teacher-example-2 = صقر
teacher-example-3 = بلبل
teacher-add-count =
    { $count ->
        [one] إضافة تلميذ واحد
        [two] إضافة تلميذين
        [few] إضافة { $count } تلاميذ
        [many] إضافة { $count } تلميذًا
       *[other] إضافة { $count } تلميذ
    }
online-asking = جارٍ سؤال الخادم…
teacher-no-devices = لا يوجد تلميذ مسجّل على أي جهاز.
teacher-devices-note = كل سطر جهاز، ومعه التلاميذ الذين يمكنهم الدخول منه بلمسة.
teacher-not-used = لم يُستخدم مؤخرًا
teacher-used-today = استُخدم في آخر 24 ساعة
teacher-last-used =
    { $count ->
        [one] آخر استخدام قبل يوم واحد
        [two] آخر استخدام قبل يومين
        [few] آخر استخدام قبل { $count } أيام
        [many] آخر استخدام قبل { $count } يومًا
       *[other] آخر استخدام قبل { $count } يوم
    }
teacher-sign-out = إخراج
teacher-rename-pupil = تغيير اسم تلميذ

## A class's packs

teacher-make-pack = إنشاء حزمة
teacher-edition = مُسندة · الطبعة { $number }
teacher-assigned = مُسندة
teacher-change = تغيير
teacher-withdraw = سحب
teacher-on-its-way = في الطريق…
teacher-assign = إسناد
teacher-packs-note = الحزمة هي ألغاز درس واحد. تصل إلى تلاميذك تلقائيًا بعد إسنادها.
teacher-or-chapter = أو إسناد قسم كامل من المكتبة:
teacher-assign-chapter = إسناد قسم { $chapter }
audience-choose = لمن؟
audience-title = لمن هذه الحزمة؟
audience-everyone = الجميع
audience-newcomers = تصل أيضًا إلى من ينضم لاحقًا من التلاميذ.
audience-no-newcomers = تصل إلى التلاميذ المختارين فقط.
audience-count = إلى { $count } من { $total }
audience-others =
    { $count ->
        [one] لا تصل هذه الحزمة إلى تلميذ واحد.
        [two] لا تصل هذه الحزمة إلى تلميذين.
        [few] لا تصل هذه الحزمة إلى { $count } تلاميذ.
        [many] لا تصل هذه الحزمة إلى { $count } تلميذًا.
       *[other] لا تصل هذه الحزمة إلى { $count } تلميذ.
    }
hand-in = تسليم
hand-in-empty = لنبنِ شيئًا أولًا، ثم نسلّمه.
hand-in-overlap = هناك قطعة فوق أخرى. لنفصل بينهما، ثم نسلّم الشكل.
hand-in-picture = الشكل الذي بنيته
hand-in-sending = الشكل في طريقه إلى معلمك.
hand-in-waiting = الشكل محفوظ، وسيصل إلى معلمك حين تعود الشبكة.
hand-in-arrived = وصل الشكل إلى معلمك.
hand-in-refused = لم يصل الشكل إلى معلمك بعد. { $reason }
hand-in-title-hint = عنوان، إن أردت
class-figures-tab = الأشكال
class-figures-none = لم يسلّم أحد شكلًا بعد.
class-figures-how = يضغط التلميذ «{ home-build-freely }» في الرئيسية، ويبني شكلًا، ثم يضغط «{ hand-in }». لا يراه غيرك إلى حين عرضه أو طباعته أو وضعه في حزمة للصف.
class-figures-pack = حزمة للصف
class-figures-with-names = مع الأسماء
class-figures-private-note = لا يرى هذه الأشكال غيرك. ولا تظهر أسماء أصحابها في العرض أو الطباعة أو الحزم.
class-figures-named-note = يظهر اسم صاحب كل شكل في العرض والطباعة والحزم.
class-figures-remove-note = يُحذف الشكل المسلَّم من { $name } نهائيًا من الخادم، ويبقى في أي حزمة سبق وضعه فيها.
class-figures-pack-title = أشكال من صنعنا
class-figures-numbered = الشكل { $number }
class-figures-by = من صنع { $name }
class-figures-title-by = { $title }، من صنع { $name }

## Codes on the screen

teacher-one-time-code = رمز يعمل مرة واحدة
host-no-network = هذا الحاسوب غير متصل بشبكة. يُرجى توصيله بشبكة Wi-Fi التي يستخدمها التلاميذ.
host-local-only = لا يصل إلى ذلك العنوان إلا هذا الحاسوب. للأجهزة الأخرى، يلزم تشغيل الخادم بالخيار { $option }.
teacher-copy-link = نسخ الرابط
teacher-pupil-code = يسجّل هذا الرمز دخول { $name } على جهاز إضافي. يعمل مرة واحدة، خلال أسبوع.
operator-restore-code = يمنح هذا الرمز معلم { $class } مفتاحًا جديدًا، ويبطل القديم. يعمل مرة واحدة، خلال أسبوع.
operator-invite-code = يتيح هذا الرمز لمعلم إنشاء صف واحد من أي جهاز. يعمل مرة واحدة، خلال أسبوع.
teacher-key-code = يُرجى مسح هذا الرمز بجهازك الآخر، بعيدًا عن أعين التلاميذ. يعمل مرة واحدة، خلال عشر دقائق.

## Hosting a class on the teacher's computer

host-first-title = صفّي
host-advice-title = إن لم يدخل أي جهاز لوحي
host-moved = لهذا الحاسوب عنوان جديد. يمسح التلاميذ هذا الرمز ويكتبون ألقابهم، وتعود إليهم نجومهم عند إدخالهم.
host-unreached = لم يصل أي جهاز بعد.
host-waiting = في انتظار أول جهاز…
host-reached = وصل جهاز إلى هذا الحاسوب.
host-pupils-here =
    { $count ->
        [one] هنا تلميذ واحد.
        [two] هنا تلميذان.
        [few] هنا { $count } تلاميذ.
        [many] هنا { $count } تلميذًا.
       *[other] هنا { $count } تلميذ.
    }
host-what-to-try = ما العمل؟
host-wifi = شبكة Wi-Fi نفسها
host-wifi-advice = يُرجى توصيل الأجهزة اللوحية بشبكة هذا الحاسوب نفسها، وإيقاف أي VPN.
host-firewall = جدار الحماية
host-firewall-advice = يُرجى السماح لتانغرام في جدار حماية هذا الحاسوب، إن طلب الإذن أو منعه.
host-guest = شبكة ضيوف
host-guest-advice = كثيرًا ما تعزل هذه الشبكات الأجهزة. يمكنك استخدام نقطة اتصال هاتف، أو توزيع صفحة ويب من «مشاركة».
host-address = عنوان آخر
host-address-advice = هذا الحاسوب متصل بعدة شبكات، وقد يكون الرمز لغير الشبكة المطلوبة.
host-next-address = تجربة العنوان التالي
host-may-not-listen = لا يُسمح للبرنامج باستقبال اتصالات الشبكة
host-foreign-database = هذه قاعدة بيانات برنامج آخر
host-later-database = كتبه إصدار أحدث من تانغرام، فتُرك كما هو

## Questions before something is ended or deleted. Each button has half a phone's width

teacher-and-more = { $names } و{ $count } غيرهم
teacher-new-code-note = لن يدخل أحد بالرمز والرابط القديمين. يبقى التلاميذ مسجّلين، وتظل بطاقاتهم تعمل.
teacher-make-code = إنشاء رمز جديد
teacher-new-key-note = يتوقف المفتاح القديم عن العمل، على أجهزتك الأخرى أيضًا، ويحصل الصف على رمز جديد. يبقى التلاميذ مسجّلين، وتظل بطاقاتهم تعمل.
teacher-withdraw-note = يتوقف توزيع الحزمة { $pack }. تبقى النتائج، وتبقى الحزمة على الأجهزة التي وصلتها.
teacher-withdraw-it = سحبها
teacher-remove-note = يغادر هؤلاء الصف، وتُحذف نتائجهم من الخادم نهائيًا: { $names }.
teacher-remove-for-good = إزالة نهائية
teacher-merge-note = يُدمج { $name } و{ $other_name } في تلميذ واحد باسم { $name }، مع نتائجهما وأجهزتهما وبطاقاتهما. لا يمكن التراجع عن هذا.
teacher-merge-them = دمجهما
teacher-call-instead = اعتماد الاسم { $name }
teacher-void-note = تتوقف بطاقات هؤلاء التلاميذ عن العمل: { $names }. ويبقون مسجّلين حيث هم.
teacher-void-them = إبطال البطاقات
teacher-sign-out-note = لن يدخل هؤلاء التلاميذ من ذلك الجهاز بلمسة بعد الآن: { $names }. وتصل مع ذلك النتائج الباقية فيه. إن كان ضائعًا، فيُرجى أيضًا إبطال البطاقات التي مُسحت به.
teacher-sign-it-out = إخراج الجهاز
teacher-delete-note = يُحذف { $class } وتلاميذه وكل نتائجهم من الخادم نهائيًا.
teacher-delete-browser = يُحذف { $class } وتلاميذه وكل نتائجهم من الخادم نهائيًا. إن صدّرته، فيُرجى التأكد أولًا من وجود الملف في التنزيلات.
teacher-delete-for-good = حذف نهائي
operator-remove-player = سيتم حذف { $name } نهائيًا، مع كل الأوقات والألغاز.
operator-remove-class = يُحذف { $class } وتلاميذه وكل نتائجهم نهائيًا.
operator-remove-other = ستتم إزالة { $title } نهائيًا.
online-go-ahead = متابعة

## The page of the operator, who runs a server

operator-server = الخادم
operator-title = إدارة الخادم
operator-classes = الصفوف
operator-puzzles = الألغاز
operator-names = الأسماء
operator-scores = النتائج
operator-find = بحث
operator-find-hint = بحث عن اسم أو عنوان
operator-no-contact = لا اتصال بالخادم.
operator-invite = دعوة معلم
operator-no-clock = بلا مؤقت
operator-score-of =
    { $level ->
        [easy] { $title }، في المستوى السهل
        [medium] { $title }، في المستوى المتوسط
       *[hard] { $title }، في المستوى الصعب
    }
operator-none = لا يوجد شيء.
operator-restore = إعادة المعلم
operator-restore-tip = إن ضاع مفتاحه
operator-by = إعداد { $author }
operator-approved = موافَق عليه
operator-approve = موافقة

## A server's refusals

refusal-unreadable = تعذّرت قراءة الطلب: { $cause }.
refusal-cut-short = تعذّرت قراءة الطلب: وصل ناقصًا.
refusal-other-type = يجب أن يكون متن الطلب من النوع { $media_type }.
refusal-stranger = يحتاج هذا إلى الرمز السري لشخص يعرفه الخادم.
refusal-signed-out = سجّل المعلم خروج هذا الجهاز.
refusal-waiting = لم يسمح لك المعلم بالدخول بعد.
refusal-closed = هذا الصف مغلق أمام الجدد. يمكنك طلب الدخول من معلمك.
refusal-not-invited = تُنشأ الصفوف على حاسوب الخادم نفسه، أو بدعوة من المشرف عليه.
refusal-forbidden =
    { $role ->
        [pupil] هذا غير متاح للتلاميذ.
        [teacher] هذا غير متاح للمعلمين.
        [operator] هذا غير متاح للمشرفين.
       *[player] هذا غير متاح للّاعبين.
    }
refusal-no-class = هذا الصف غير موجود.
refusal-no-device = هذا الجهاز غير موجود.
refusal-no-figure = هذا الشكل غير موجود.
refusal-no-level = هذا المستوى غير موجود.
refusal-no-pack = هذه الحزمة غير موجودة.
refusal-no-player = هذا اللاعب غير موجود.
refusal-no-pupil = هذا التلميذ غير موجود.
refusal-no-puzzle = هذا اللغز غير موجود.
refusal-no-request = هذا الطلب غير موجود.
refusal-no-route = هذا المسار غير موجود.
refusal-no-score = هذه النتيجة غير موجودة.
refusal-no-puzzle-yet = هذا اللغز غير موجود بعد.
refusal-other-method = لا يقبل هذا المسار تلك الطريقة.
refusal-not-public = هذا الخادم للصفوف فقط: ليس فيه قوائم متصدرين ولا ألغاز لاعبين.
refusal-wrong-code = هذا الرمز لا يفتح شيئًا هنا. يُرجى التأكد منه، أو طلب رمز جديد.
refusal-not-assigned = ليس هذا اللغز في أي من حزم الصف.
refusal-no-leaderboard = ليست لهذا اللغز قائمة متصدرين. القوائم لألغاز المكتبة والألغاز اليومية الحديثة.
refusal-name-taken = الاسم { $name } مستخدم. يُرجى اختيار اسم آخر.
refusal-pupil-taken = الاسم { $name } موجود في هذا الصف. إن كان اسمك فيمكنك طلب الدخول من معلمك، أو اختيار اسم آخر.
refusal-later-edition = لدى الصف طبعة أحدث من هذه الحزمة.
refusal-not-new = الشكل نفسه بالقطع نفسها موجود في المكتبة، أو أُرسل من قبل.
refusal-false-win = القطع لا تكوّن الشكل.
refusal-too-large = هذا أكبر من الحد المسموح به، وهو { $max } بايت.
refusal-full =
    { $quota ->
        [classes] لا مكان لصفوف أخرى: الحد { $max }.
        [pupils] لا مكان لتلاميذ آخرين في هذا الصف: الحد { $max }.
        [players] لا مكان للاعبين آخرين: الحد { $max }.
        [packs] لا مكان لحزم أخرى في هذا الصف: الحد { $max }.
        [waiting-puzzles] لا مكان لمزيد من ألغازك التي تنتظر الموافقة: الحد { $max }.
        [published-puzzles] لا مكان لمزيد من ألغاز اللاعبين: الحد { $max }.
        [requests] لا مكان لمزيد من الأطفال الذين ينتظرون الدخول: الحد { $max }.
        [member-bytes] لا مساحة لمزيد من نتائجك: الحد { $max } بايت.
        [class-bytes] لا مساحة لمزيد من نتائج هذا الصف: الحد { $max } بايت.
       *[pack-bytes] لا مساحة لمزيد من حزم هذا الصف: الحد { $max } بايت.
    }
refusal-gallery-full = لا مكان حتى يزيل المعلم بعض الأشكال.
refusal-too-fast =
    { $seconds ->
        [one] الطلبات كثيرة جدًا. يُرجى المحاولة بعد ثانية واحدة.
        [two] الطلبات كثيرة جدًا. يُرجى المحاولة بعد ثانيتين.
        [few] الطلبات كثيرة جدًا. يُرجى المحاولة بعد { $seconds } ثوانٍ.
        [many] الطلبات كثيرة جدًا. يُرجى المحاولة بعد { $seconds } ثانية.
       *[other] الطلبات كثيرة جدًا. يُرجى المحاولة بعد { $seconds } ثانية.
    }
refusal-too-slow = تأخر وصول الطلب كثيرًا.
refusal-busy = الخادم مشغول. يُرجى المحاولة بعد قليل.
refusal-no-space = لم تبقَ في الخادم مساحة لتخزين هذا.
refusal-failed = حدث خلل في الخادم، وسببه مذكور في سجله.
refusal-unfit = رُفض هذا: { $cause }.
refusal-over-limit =
    { $limit ->
        [puzzle-corners] أقصى عدد يقبله الخادم من الرؤوس في اللغز هو { $max }
        [pack-corners] أقصى عدد يقبله الخادم من الرؤوس في الحزمة هو { $max }
        [pack-puzzles] أقصى عدد يقبله الخادم من الألغاز في الحزمة هو { $max }
       *[text-bytes] أقصى حجم يقبله الخادم للنص هو { $max } بايت
    }
refusal-in-file = { $file }: { $cause }
refusal-unpacked-size = يقبل الخادم حزمًا لا تتجاوز { $max } بايت بعد فك ضغطها
refusal-pixels = { $title }: يدقق الخادم الحلول على { $max } بكسل كحد أقصى
refusal-title =
    { $max ->
        [one] يحتاج إلى عنوان لا يزيد على حرف واحد
        [two] يحتاج إلى عنوان لا يزيد على حرفين
        [few] يحتاج إلى عنوان لا يزيد على { $max } أحرف
        [many] يحتاج إلى عنوان لا يزيد على { $max } حرفًا
       *[other] يحتاج إلى عنوان لا يزيد على { $max } حرف
    }
refusal-one-piece = يحتاج إلى قطعتين أو أكثر
refusal-corners =
    { $max ->
        [one] الحد الأقصى للغز المنشور رأس واحد
        [two] الحد الأقصى للغز المنشور رأسان
        [few] الحد الأقصى للغز المنشور { $max } رؤوس
        [many] الحد الأقصى للغز المنشور { $max } رأسًا
       *[other] الحد الأقصى للغز المنشور { $max } رأس
    }
refusal-unwinnable = قطعة صغيرة تقع فوق أخرى، فلا يمكن لأحد الفوز
refusal-long-name =
    { $max ->
        [one] يزيد الاسم «{ $start }…» على حرف واحد
        [two] يزيد الاسم «{ $start }…» على حرفين
        [few] يزيد الاسم «{ $start }…» على { $max } أحرف
        [many] يزيد الاسم «{ $start }…» على { $max } حرفًا
       *[other] يزيد الاسم «{ $start }…» على { $max } حرف
    }
refusal-merge-self = لا يمكن دمج تلميذ مع نفسه
refusal-one-request = لا يمكن تعيين التلميذ إلا لطلب واحد
refusal-extra-pieces = على اللوحة قطع أكثر من قطع اللغز
refusal-other-board = قطع اللوحة أو تلميحاتها لا تخص هذا اللغز
refusal-language-tag = تُحدد اللغة بوسم قصير، مثل de أو pt-BR

## Worksheets

sheet-paper-letter = Letter
sheet-style-solid = مصمت
sheet-style-outline = مخطط
sheet-style-lines = خطوط
sheet-untitled = ألغاز تانغرام
sheet-way = { $title } ({ $number } من { $total })
sheet-extra-copies = { $set }، مع قطع إضافية
sheet-byline = إعداد { $author }
sheet-name = الاسم
sheet-answer-key = ورقة الحلول
sheet-cut-out = للقص: { $set }
sheet-figure-pieces = قطع الشكل { $number }
sheet-caption = { $number }. { $title }
sheet-reduced = { $title } (ليس بالحجم الفعلي)
sheet-join = الورقة { $number } من { $total }. تُقص على الخطوط المتقطعة، وتُلصق كل حافة مقصوصة على الخط المتصل في الورقة المجاورة حتى تتطابق علامات التقاطع.
book-how-to-play = طريقة اللعب
book-contents = المحتويات
book-answers = الحلول
book-rules = لنكوّن كل شكل من القطع. يجب أن توضع كلها مسطّحة، وألا تغطي قطعة أخرى.
book-answers-page = تبدأ الحلول في الصفحة { $page }.
sheet-page-number = { $number } / { $total }
sheet-rating = الصعوبة { $rating } من 5
sheet-area =
    { $count ->
        [one] المساحة: مربع واحد
        [two] المساحة: مربعان
        [few] المساحة: { $count } مربعات
        [many] المساحة: { $count } مربعًا
       *[other] المساحة: { $count } مربع
    }
sheet-ruler = قطع بقياس { $side } مم. تُطبع بالحجم الفعلي، ليكون طول هذا الشريط { $length } مم.
sheet-too-large =
    { $count ->
        [one] يحتاج «{ $title }» إلى أوراق كثيرة جدًا بالحجم الفعلي، فيُطبع أصغر
        [two] يحتاج شكلان، أحدهما «{ $title }»، إلى أوراق كثيرة جدًا بالحجم الفعلي، فيُطبعان أصغر
        [few] تحتاج { $count } أشكال، مثل «{ $title }»، إلى أوراق كثيرة جدًا بالحجم الفعلي، فتُطبع أصغر
        [many] يحتاج { $count } شكلًا، مثل «{ $title }»، إلى أوراق كثيرة جدًا بالحجم الفعلي، فتُطبع أصغر
       *[other] يحتاج { $count } شكل، مثل «{ $title }»، إلى أوراق كثيرة جدًا بالحجم الفعلي، فتُطبع أصغر
    }
sheet-no-pieces = تحتاج قطع القص إلى أوراق كثيرة جدًا، فاستُبعدت: { $sets }
sheet-no-ways = تنقص ورقةَ الحلول بعضُ الطرق في: { $titles }

## What a worksheet had to leave out

sheet-no-letters = الخطوط المتاحة لا ترسم { $letters }؛ يُطبع مربع بدل كل حرف
sheet-more-letters = { $count } غيرها
sheet-no-codes =
    { $count ->
        [one] لا مكان لرمز QR في شكل واحد
        [two] لا مكان لرمز QR في شكلين
        [few] لا مكان لرمز QR في { $count } أشكال
        [many] لا مكان لرمز QR في { $count } شكلًا
       *[other] لا مكان لرمز QR في { $count } شكل
    }
sheet-text-cut = لا مكان للنص «{ $start }…» كاملًا، فقُطع آخره
sheet-texts-cut =
    { $count ->
        [one] قُطع آخر نص واحد لضيق المكان، مثل «{ $start }…»
        [two] قُطع آخر نصين لضيق المكان، مثل «{ $start }…»
        [few] قُطع آخر { $count } نصوص لضيق المكان، مثل «{ $start }…»
        [many] قُطع آخر { $count } نصًا لضيق المكان، مثل «{ $start }…»
       *[other] قُطع آخر { $count } نص لضيق المكان، مثل «{ $start }…»
    }
sheet-both-gaps = { $first }؛ و{ $second }
guide-title = دليل المعلم
guide-ages = الأعمار من { $youngest } إلى { $oldest }
guide-time = حصة واحدة، نحو 45 دقيقة
guide-aim = الهدف
guide-prepare = الوسائل والأدوات
guide-lesson = سير الدرس
guide-questions = أسئلة للنقاش
guide-mistakes = أخطاء شائعة
guide-further = نشاط إثرائي
guide-hand-out = لكل تلميذين: جهاز عليه هذه الوحدة، أو أوراق العمل بالحجم الفعلي مع قطعها للقص.
guide-pairs = عمل ثنائي، 25 دقيقة: تُحل المهام بالترتيب. يتوقع أحد التلميذين ويحرّك الآخر القطع، ثم يتبادلان الأدوار.
print-guide = دليل المعلم
print-guide-tip = صفحة واحدة عن تدريس الوحدة
plan-shapes-aim = أن يركّب التلاميذ أشكالًا لتكوين أشكال جديدة، ويسمّوها بحسب أضلاعها ورؤوسها.
plan-shapes-prepare = مربع من الورق ومقص للمعلم.
plan-shapes-start = عمل جماعي، 10 دقائق: يقص المعلم المربع على قطره، ويسأل عمّا يمكن تكوينه أيضًا من المثلثين، ويدع التلاميذ يجرّبون.
plan-shapes-end = عمل جماعي، 10 دقائق: يقارن التلاميذ مربعات المهمة 7. هل اختار الجميع القطع الأربع نفسها؟
plan-shapes-questions =
    أي الأضلاع متساوية في الطول؟ كيف نتحقق؟
    ما الذي يبقى ثابتًا في المهام 2 و3 و4؟ وما الذي يتغير؟
    أي قطعة يمكن استبعادها دون تجربتها؟
plan-shapes-mistakes =
    يظنون أن المربع إذا وقف على رأسه لم يعد مربعًا. يدوّره المعلم ببطء، ويفحص معهم أضلاعه وزواياه من جديد.
    يكتفون بإزاحة القطع. يذكّرهم المعلم بتدويرها، وبقلب متوازي الأضلاع.
    يتركون أكبر قطعة إلى النهاية. يقترح المعلم البدء بها.
plan-shapes-further = تكوين مثلث من قطعتين، ثم من 3 و4 و5 قطع. هل يمكن تكوين مربع من ست قطع من تانغرام واحد؟ (لا يمكن.)
plan-symmetry-aim = أن يكمل التلاميذ أشكالًا متماثلة حول محاور تماثل رأسية وأفقية ومائلة.
plan-symmetry-prepare = مرآة صغيرة لكل تلميذين، إن توفرت.
plan-symmetry-start = عمل جماعي، 10 دقائق: يقف المعلم أمام الصف ويتحرك ببطء، ويقلّده التلاميذ كأنهم صورته في المرآة. ثم يطوي شكلًا ورقيًا ليُظهر محور تماثله.
plan-symmetry-end = عمل جماعي، 10 دقائق: يعرض المعلم المهمة 8، ويسأل عمّا جعلها أصعب. ويشرح التلاميذ كيف تحققوا من حلهم.
plan-symmetry-questions =
    أين سيكون هذا الرأس في المرآة؟
    كم تبعد هذه القطعة عن المحور؟ وكم تبعد نظيرتها؟
    لماذا يجب قلب متوازي الأضلاع في المهمة 4، بينما يكفي تدوير المثلث؟
plan-symmetry-mistakes =
    ينقلون نسخة إلى الجهة الأخرى من المحور دون عكسها. توضع مرآة قائمة على المحور للمقارنة.
    يلصقون كل القطع بالمحور. يُقاس البعد عنه من الجهتين في المهمة 7.
    يعكسون الشكل أفقيًا مع أن المحور مائل. تُدار الورقة حتى يصبح المحور رأسيًا.
plan-symmetry-further = يبني تلميذ نصف شكل، ويكمله زميله. هل يستطيعان تكوين شكل له محورا تماثل؟
plan-area-aim = أن يقيس التلاميذ المساحة بتغطية الشكل بوحدات متساوية، ويكتشفوا أن الأشكال المختلفة قد تتساوى في المساحة.
plan-area-prepare = ورق لتسجيل كل تقدير وكل مساحة. وحدة المساحة هي المثلث الصغير.
plan-area-start = عمل جماعي، 10 دقائق: يرفع المعلم القطعة المربعة ومتوازي الأضلاع. يصوّت التلاميذ على أيهما أكبر، ثم يسألهم كيف نتحقق.
plan-area-end = عمل جماعي، 10 دقائق: يسجّل المعلم المساحات، وهي بالمثلثات الصغيرة: 4 و6 و7 و12 و10 و8 و8 و8 و8. لماذا تتساوى الأربع الأخيرة؟
plan-area-questions =
    كم مثلثًا صغيرًا يغطي كل قطعة من القطع الأخرى؟
    هل يمكن إيجاد المساحة في المهمة 4 دون العد واحدًا واحدًا؟
    في المهمة 9 صار طول كل ضلع مثلَي ما كان. فهل صارت المساحة مثلَي ما كانت؟ (صارت أربعة أمثال.)
plan-area-mistakes =
    يعدّون القطع دون النظر إلى كبرها وصغرها. تُقارن المهمتان 6 و7.
    يظنون أن الشكل الأطول أكبر مساحة دائمًا. يُحوَّل شكل المهمة 7 إلى شكل المهمة 8 بالقطع نفسها.
    يتركون فراغات أو قطعًا متداخلة. يسألهم المعلم: هل يصح العد عندئذ؟
plan-area-further = بناء ثلاثة أشكال مختلفة مساحة كل منها 6. أيها أطول محيطًا؟
plan-fractions-aim = أن يدرك التلاميذ أن الكسور أجزاء متساوية من الكل، ويجدوا كسورًا متكافئة.
plan-fractions-prepare = بضعة مربعات ورقية للطي.
plan-fractions-start = عمل جماعي، 10 دقائق: تُطوى المربعات إلى جزأين، متساويين في بعضها ومختلفين في بعضها. أيها يمثل نصفين؟ وكيف نعرف؟
plan-fractions-end = عمل جماعي، 10 دقائق: يسمّي التلاميذ كسر كل قطعة في المهمة 9. المثلث الكبير 1/4، والمثلث الصغير 1/16، وكل قطعة أخرى 1/8.
plan-fractions-questions =
    ما الكل في هذه المهمة؟
    كيف نبيّن في المهمة 4 أن كلًا من المربع والمثلث ربع؟
    لماذا يكون المثلث الكبير نصفًا في المهمة 5، وثلثًا في المهمة 6؟
plan-fractions-mistakes =
    يسمّون أي قطعة من أربع قطع ربعًا. في المهمة 8 أربع قطع، لكن واحدة منها فقط ربع.
    يظنون أن الأجزاء المتساوية لا بد أن يكون لها الشكل نفسه. يُغطى كل جزء بمثلثات صغيرة.
    يظنون أن الثُّمن أكبر من الربع، لأن 8 أكبر من 4. يوضع أحدهما فوق الآخر.
plan-fractions-further = كتابة المهام 5 و7 و8 على صورة عمليات جمع ناتجها 1. ثم بناء شكل يكون ربعه بالضبط بلون واحد.
plan-ways-aim = أن يبحث التلاميذ بحثًا منظمًا، ويحددوا متى يُعد الحلّان حلًا واحدًا، ويفسروا لماذا لا توجد حلول أخرى.
plan-ways-prepare = ورق وأقلام لرسم كل طريقة.
plan-ways-start = عمل جماعي، 10 دقائق: يبني المعلم طريقة للمهمة 2، ثم صورتها في المرآة. ويتفق مع الصف على أن الطريقة المُدارة أو المعكوسة لا تُعد جديدة.
plan-ways-end = عمل جماعي، 10 دقائق: يجمع المعلم الطرق الخمس للمهمة 9، ويصنفها مع الصف بحسب عدد المثلثات الكبيرة، ويسأل: هل يمكن أن تكون طريقة قد فاتتنا؟
plan-ways-questions =
    ماذا أبقيتم، وماذا غيّرتم؟
    أي القطع يمكن أن يحل بعضها محل بعض؟
    كيف تعرفون أنكم وجدتم كل الطرق؟
plan-ways-mistakes =
    يعدّون الطريقة مرة ثانية بعد تدويرها أو تبديل قطعتين متطابقتين. توضع الرسوم جنبًا إلى جنب.
    يبدؤون كل مرة من جديد عشوائيًا. يقترح المعلم إبقاء أكبر قطعة، وتجربة كل الاحتمالات حولها.
    يظنون أن القطع نفسها لا تعطي إلا طريقة واحدة. المهمة 7 تثبت خلاف ذلك.
plan-ways-further = يبتكر كل تلميذين شكلًا له ثلاث طرق بالضبط، ويتحدّيان به زميلين آخرين. هل يمكن إيجاد شكل له طريقة واحدة فقط؟

## Pupils' cards, and the page with a teacher's key

card-title = بطاقات { $class }
card-key-title = مفتاح { $class }
card-key-keep = من يملك هذا المفتاح هو معلم هذا الصف. يُحفظ بعيدًا عن متناول التلاميذ.
card-key-use = للتدريس على جهاز آخر، أو عند نسيان رقمك السري: يُرجى فتح تانغرام، وتجده الأجهزة الأخرى على العنوان أعلاه، ثم اختيار «المزيد» ثم «اللعب معًا» ثم «لديّ مفتاح»، وكتابة المفتاح.
card-key-seen = إن رآه شخص آخر، فيُرجى فتح الصف واختيار «المزيد» ثم «مفتاح جديد». عندها تصبح هذه الصفحة بلا قيمة.

## The gallery's filters

filter-chapter = القسم
filter-set = القطع
filter-rating = الصعوبة
filter-state = الحالة
filter-symmetry = التماثل
filter-count = عدد القطع
filter-all = الكل
filter-own-pieces = قطع خاصة
filter-rated = الصعوبة { $rating }
filter-mirror = تماثل محوري
filter-turning = تماثل دوراني
filter-asymmetric = بلا تماثل
filter-no-match = لا يوجد لغز مطابق.
filter-show-all = عرض كل الألغاز

## What is wrong with a file

fault-in-file = { $file }: { $cause }
fault-on-line = السطر { $line }: { $cause }
fault-too-large = الملف أكبر من 32 MiB
fault-no-text = ليس ملفًا نصيًا، أو هو بترميز UTF-16 دون علامة ترتيب البايتات؛ يُرجى حفظه بترميز UTF-8
fault-encoding = النص غير صالح بترميز { $encoding }
fault-other-kind = هذا ملف من النوع { $kind }، ولا يقرؤه تانغرام
fault-binary-cad = هذا رسم DWG أو DXF ثنائي؛ يُرجى حفظه بصيغة ASCII DXF
fault-damaged-start = هذه صورة { $format } بدايتها تالفة
fault-other-text = ليس XML ولا لوحة مكتوبة ولا رمز لغز ولا أي نص آخر يقرؤه تانغرام
fault-no-site = ليس فيه index.html؛ الأمر web/build ينشئ الموقع في web/dist
fault-no-template = ليس في الموقع قالب لتجميع اللعبة مع الألغاز؛ يُرجى استخدام موقع هذا الإصدار
fault-scorm-full =
    { $count ->
        [one] تحفظ حزمة SCORM التقدم في لغز واحد على الأكثر
        [two] تحفظ حزمة SCORM التقدم في لغزين على الأكثر
        [few] تحفظ حزمة SCORM التقدم في { $count } ألغاز على الأكثر
        [many] تحفظ حزمة SCORM التقدم في { $count } لغزًا على الأكثر
       *[other] تحفظ حزمة SCORM التقدم في { $count } لغز على الأكثر
    }

## Faults in XML

fault-malformed = بنية XML غير سليمة: { $detail }
fault-after-root = العنصر <{ $element }> يأتي بعد نهاية العنصر الجذر
fault-too-deep =
    { $count ->
        [one] العناصر متداخلة بعمق يزيد على مستوى واحد
        [two] العناصر متداخلة بعمق يزيد على مستويين
        [few] العناصر متداخلة بعمق يزيد على { $count } مستويات
        [many] العناصر متداخلة بعمق يزيد على { $count } مستوى
       *[other] العناصر متداخلة بعمق يزيد على { $count } مستوى
    }
fault-broken-attribute = سمة تالفة في <{ $element }>: { $detail }
fault-broken-value = قيمة { $attribute } غير صالحة في XML: { $detail }
fault-many-attributes =
    { $count ->
        [one] أكثر من سمة واحدة في <{ $element }>
        [two] أكثر من سمتين في <{ $element }>
        [few] أكثر من { $count } سمات في <{ $element }>
        [many] أكثر من { $count } سمة في <{ $element }>
       *[other] أكثر من { $count } سمة في <{ $element }>
    }
fault-stray-text = هذا ليس XML: النص { $found } خارج كل العناصر
fault-unknown-entity = الكيان { $entity } غير معروف
fault-large-entities = تتوسع الكيانات إلى أكثر من 1 MiB
fault-unclosed = ينتهي الملف قبل إغلاق <{ $element }> المفتوح في السطر { $line }
fault-no-element = الملف فارغ: ليس فيه أي عنصر XML
fault-no-name = بنية XML غير سليمة: { $found } ليس اسمًا
fault-other-root = العنصر الجذر هو <{ $element }>، لا <{ $expected }>
fault-value = السمة { $attribute } في <{ $element }>: { $rule }، لا { $found }
fault-second = في <{ $element }> عنصر <{ $child }> ثانٍ
fault-no-child = ليس في <{ $element }> عنصر <{ $child }>

## Faults in a puzzle

fault-attribute-rule = { $attribute }: { $rule }
fault-point-rule = إحدى النقاط: { $rule }
fault-docking = يجب أن تكون قيمة max-docking ({ $max }) أكبر من min-docking ({ $min })
fault-too-far = القطعة { $piece } تتجاوز ±1000000
fault-no-entity = ليس في <entity-list> أي <entity>: يحتاج اللغز إلى قطعة واحدة على الأقل
fault-needs-both = يحتاج <{ $element }> إلى { $first } و{ $second } معًا
fault-few-points =
    { $count ->
        [one] للقطعة { $piece } نقطة واحدة؛ وتحتاج إلى ثلاث أو أكثر
        [two] للقطعة { $piece } نقطتان؛ وتحتاج إلى ثلاث أو أكثر
        [few] للقطعة { $piece } { $count } نقاط؛ وتحتاج إلى ثلاث أو أكثر
        [many] للقطعة { $piece } { $count } نقطة؛ وتحتاج إلى ثلاث أو أكثر
       *[other] للقطعة { $piece } { $count } نقطة؛ وتحتاج إلى ثلاث أو أكثر
    }
model-point = ({ $x }، { $y })
fault-flat = ليست للقطعة { $piece } مساحة
fault-crossing = القطعة { $piece } تقطع نفسها أو تلامسها قرب { model-point }
fault-parts = في القطعة { $piece } عدة أجزاء أو ثقب
fault-outline-flat = ليست للمخطط مساحة
fault-outline-crossing = المخطط يقطع نفسه قرب { model-point }
fault-no-piece = لا يستخدم الشكل أي قطعة
fault-in-piece-file = في ملف pcs: { $cause }
model-no-piece = يحتاج اللغز إلى قطعة واحدة على الأقل
model-all-given = كل القطع مثبّتة، فلم يبقَ شيء للبناء
model-too-few-ways =
    { $count ->
        [one] المطلوب أكثر من الطريقة الوحيدة التي عُثر عليها
        [two] المطلوب أكثر من الطريقتين اللتين عُثر عليهما
        [few] المطلوب أكثر مما عُثر عليه، وهو { $count } طرق
        [many] المطلوب أكثر مما عُثر عليه، وهو { $count } طريقة
       *[other] المطلوب أكثر مما عُثر عليه، وهو { $count } طريقة
    }
model-no-axis = تحتاج مهمة المرآة إلى شكل متماثل، كل قطع أحد نصفيه مثبّتة
model-overlap = القطعتان { $first } و{ $second } متداخلتان بمقدار { $depth } وحدة قرب { model-point }

## Faults in an SVG or DXF drawing

fault-nothing-filled = ليس في الرسم شكل مملوء بلون
fault-too-many-uses =
    { $count ->
        [one] يكرر <use> العناصر أكثر مما ينبغي، أو بعمق يزيد على مستوى واحد
        [two] يكرر <use> العناصر أكثر مما ينبغي، أو بعمق يزيد على مستويين
        [few] يكرر <use> العناصر أكثر مما ينبغي، أو بعمق يزيد على { $count } مستويات
        [many] يكرر <use> العناصر أكثر مما ينبغي، أو بعمق يزيد على { $count } مستوى
       *[other] يكرر <use> العناصر أكثر مما ينبغي، أو بعمق يزيد على { $count } مستوى
    }
fault-uses-other-file = يشير <use> إلى شيء ليس في هذا الملف
fault-drawn-too-far = العنصر <{ $element }> يتجاوز ±1000000
fault-broken-gzip = الملف المضغوط تالف أو ناقص
fault-transform = قيمة transform تالفة: { $found }
fault-costly-styles = أوراق الأنماط أعقد من أن تُعالج
fault-broken-path = بيانات المسار تالفة: { $detail }
fault-broken-points = النقاط تالفة: { $detail }
fault-odd-points = للنقطة الأخيرة x وليس لها y
fault-no-lines = ليس في رسم DXF خطوط
fault-no-block = يدرج ملف DXF كتلة ليست فيه
fault-too-many-blocks =
    { $count ->
        [one] يدرج ملف DXF الكتل أكثر مما ينبغي، أو بعمق يزيد على مستوى واحد
        [two] يدرج ملف DXF الكتل أكثر مما ينبغي، أو بعمق يزيد على مستويين
        [few] يدرج ملف DXF الكتل أكثر مما ينبغي، أو بعمق يزيد على { $count } مستويات
        [many] يدرج ملف DXF الكتل أكثر مما ينبغي، أو بعمق يزيد على { $count } مستوى
       *[other] يدرج ملف DXF الكتل أكثر مما ينبغي، أو بعمق يزيد على { $count } مستوى
    }
fault-too-many-lines = خطوط الرسم أكثر من أن يُقص عليها: تزيد على 2,000 حتى بعد تقويمها
fault-dxf-entity = تتعذّر قراءة { $kind } في ملف DXF؛ يُرجى تحويله إلى خطوط أو خطوط متصلة، كما يفعل الأمر Explode
fault-dxf-array = تتعذّر قراءة مصفوفة كتل في ملف DXF؛ يُرجى تحويلها إلى خطوط أو خطوط متصلة، كما يفعل الأمر Explode
fault-dxf-spline = تتعذّر قراءة SPLINE بلا نقاط تحكم وعقد في ملف DXF؛ يُرجى تحويله إلى خطوط أو خطوط متصلة، كما يفعل الأمر Explode

## Faults in other games' files

fault-no-piece-file = تعذّرت قراءة قطعه: { $cause }
fault-other-version = يبدأ ملف tan أو pcs بالعدد 100، لا { $found }
fault-ends-before = ينتهي الملف قبل: { $expected }
fault-expected-whole = المتوقع: { $expected }، بأعداد صحيحة، لا { $found }
fault-out-of-range = { $expected }: يجب أن تكون القيمة ضمن ±1000000، لا { $found }
fault-expected = المتوقع: { $expected }، لا { $found }
fault-too-few =
    { $things ->
        [figures] يجب أن يكون عدد الأشكال في الملف { $least } على الأقل، لا { $found }
        [pieces] يجب أن يكون عدد القطع في اللغز { $least } على الأقل، لا { $found }
       *[corners] يجب أن يكون عدد الرؤوس في القطعة { $least } على الأقل، لا { $found }
    }

## What a file should have had next

expect-overmars-version = الإصدار، 100
expect-piece-file-name = اسم ملف pcs
expect-count =
    { $things ->
        [figures] عدد الأشكال في الملف
        [pieces] عدد القطع في اللغز
       *[corners] عدد الرؤوس في القطعة
    }
expect-figure = الشكل { $ordinal } من { $total }
expect-placement = الاستخدام واللون وx وy والتدوير والقلب
expect-piece = القطعة { $ordinal } من { $total }
expect-home-placement = قيم x وy والتدوير والقلب
expect-corner = قيمتا x وy
expect-gtans-version = الإصدار، v1.0
expect-figure-count = عدد الأشكال
expect-figure-heading = الأعداد الثلاثة التي يبدأ بها الشكل { $ordinal } من { $total }
expect-piece-mark = الحرف p الذي تبدأ به القطعة
expect-tan-type = نوع من 0 إلى 4
expect-flip = قيمة القلب، 0 أو 1
expect-x = قيمة x ضمن ±10000
expect-y = قيمة y ضمن ±10000
expect-rotation = قيمة التدوير
expect-group-code = رمز مجموعة
expect-number = عدد ضمن ±1000000 في عنصر { $kind } هذا
expect-end-mark = علامة نهايته EOF

## Faults in a picture or a PDF

fault-broken-picture = ليس صورة يمكن قراءتها: { $detail }
fault-no-picture = ليس صورة BMP أو PNG أو JPEG
fault-no-pages = ليس صورة PNG أو JPEG أو GIF أو WebP أو TIFF أو BMP، ولا ملف PDF؛ الأمر `tangram convert` يقرأ الرسوم وملفات الألغاز
fault-is-picture = هذه صورة أو ملف PDF؛ الأمر `tangram trace` يصنع ألغازًا مما فيه من أشكال
fault-heic = تتعذّر قراءة صور HEIC وAVIF؛ يُرجى حفظ الصورة أو تصديرها بصيغة JPEG أو PNG
fault-tiff-kind = تتعذّر قراءة هذا النوع من TIFF؛ يُرجى حفظه أو تصديره بصيغة PNG
fault-broken-pdf = ملف PDF تالف أو ناقص
fault-locked-pdf = ملف PDF مقفل بكلمة مرور
fault-pdf-too-large = بعد فك الضغط يتجاوز ملف PDF حجم 512 MiB، أو تتجاوز صفحة منه 32 MiB
fault-too-many-pixels = القياس { $width } × { $height } يتجاوز 100 ميغابكسل
fault-short-jpeg = ليس صورة يمكن قراءتها: ملف JPEG ناقص
fault-on-page = الصفحة { $page }: { $cause }

## Faults in a code, a link or a backup

fault-no-code = هذا ليس رمز لغز
fault-later-code = أُنشئ هذا الرمز بإصدار أحدث من تانغرام
fault-broken-code = الرمز ناقص، أو فيه حرف خاطئ
fault-improper-code = الرمز ليس لغزًا سليمًا: { $cause }
fault-no-shape = إحدى القطع بلا شكل
fault-unknown-link = لا يؤدي إلى شيء في تانغرام
fault-is-backup = هذه نسخة احتياطية، لا حزمة؛ تُستعاد بفتحها في النافذة
fault-damaged-backup = النسخة الاحتياطية تالفة أو ناقصة
fault-later-backup = أُنشئت هذه النسخة الاحتياطية بإصدار أحدث من تانغرام
fault-backup-too-large = تسع النسخة الاحتياطية حتى 100,000 ملف و256 MiB، على ألا تتجاوز 32 MiB بعد الضغط

## Faults in a pack

fault-too-many-entries = في الحزمة أكثر من 100,000 ملف
fault-link = الملف { $name } رابط قد يؤدي إلى خارج المكتبة
fault-twin-entries = الحزمة تالفة: فيها ملفان بالاسم نفسه
fault-wrong-size = الحزمة تالفة: حجم هذا الملف غير الحجم المذكور له
fault-not-packed = تعذّر إنشاء الحزمة: { $detail }
fault-pack-too-large = ستكون الحزمة، أو ملف فيها، أكبر من 32 MiB
fault-member-too-large = حجمه أكبر من 32 MiB
fault-unpacks-too-large = تتجاوز الحزمة 256 MiB بعد فك ضغطها
fault-password = الحزمة مقفلة بكلمة مرور
fault-other-compression = الحزمة مضغوطة بطريقة غير Deflate
fault-no-zip = الحزمة تالفة: ناقصة، أو ليست ملف zip
fault-damaged-pack = الحزمة تالفة: { $detail }
fault-list-too-large = قائمة الألغاز أكبر من 4 MiB
fault-later-pack = أُنشئت هذه الحزمة بإصدار أحدث من تانغرام
fault-listed-twice = الملف { $name } مذكور مرتين
fault-several-packs = فيه عدة حزم، لكل منها ملف pack.json
fault-not-in-pack = مذكور في القائمة، لكنه مفقود من الحزمة
fault-empty-pack = ليس في الحزمة أي لغز
fault-too-many-puzzles = في الحزمة أكثر من 20,000 لغز
fault-leads-out = الاسم { $name } يشير إلى مكان خارج المكتبة

## Why nothing could be imported

fault-unfilled = لم يُعثر على مجموعة قطع تملأ هذا المخطط ولو تقريبًا؛ الأمر `tangram approximate` يجد أشكالًا تشبهه
fault-misfit = لم يُعثر على مجموعة قطع تملأ هذا المخطط ولو تقريبًا: أفضل محاولة بمجموعة { $set } تغطي { $covered }، وتتبع { $followed } من المخطط، وأقصى انحراف لها { $distance } وحدة؛ الأمر `tangram approximate` يجد أشكالًا تشبهه
fault-no-figure = لم يُعثر فيه على أي شكل
fault-blank = فارغ: ليست فيه أي رسمة
fault-no-clear-shape = لم يُعثر فيه على رسمة واضحة؛ يُرجى استخدام رسمة داكنة واحدة على خلفية فاتحة بلون واحد
fault-many-letters =
    { $count ->
        [one] يتسع الشكل لما لا يزيد على حرف واحد
        [two] يتسع الشكل لما لا يزيد على حرفين
        [few] يتسع الشكل لما لا يزيد على { $count } أحرف
        [many] يتسع الشكل لما لا يزيد على { $count } حرفًا
       *[other] يتسع الشكل لما لا يزيد على { $count } حرف
    }
fault-no-letter = ليس في الخط الحرف «{ $letter }»
fault-no-such-figure = لا يوجد شكل رقمه { $wanted }؛ رقم الأخير { $last }
fault-no-mark = في هذه اللوحة تدل «{ $cell_mark }» على خلية، وعلامة مثل «.» على فراغ، لا { $found }
fault-no-cell = ليس في اللوحة «#»، فليست فيها أي خلية
fault-is-board = هذه لوحة بلا قطع؛ الأمر `tangram solve` يملؤها
fault-no-set = لا توجد مجموعة قطع باسم «{ $set }»
fault-no-surprise = لم يُعثر على شكل بهذه الصعوبة
fault-no-pcs = لا يوجد ملف pcs بهذا الاسم في المجلد نفسه
fault-linked-elsewhere = هذا رابط إلى ملف في مجلد آخر

## Why a file could not be read or stored

fault-not-read = تعذّرت قراءته: { $cause }
fault-not-written = تعذّرت كتابته: { $cause }
fault-not-moved = تعذّر نقله: { $cause }
fault-folder = هذا مجلد، لا ملف
fault-nothing-to-import = ليس في هذا المجلد لغز ولا رسم ولا صورة
fault-exists = الملف موجود من قبل
fault-no-free-name = لا يوجد له اسم متاح
fault-stopped = أُوقف العمل عليه
fault-changed-since = تغيّر مرة أخرى بعد ذلك
fault-unknown = لا يوجد ملف بهذا الاسم، ولا لغز به في المكتبة
fault-not-in-library = لا يوجد لغز بهذا الاسم في المكتبة
fault-later-record = كتبه إصدار أحدث من تانغرام
fault-set-aside = هذا السجل المحفوظ تالف ({ $cause }). وُضع جانبًا باسم { $file }، ولم يضع شيء آخر
fault-no-shared-folder = المجلد المشترك غير موجود
fault-no-draft-slot = تعذّرت كتابته
fault-not-plain-file = ليس ملفًا عاديًا
fault-read-only = للقراءة فقط
fault-os-not-found = لا يوجد ملف أو مجلد بهذا الاسم
fault-os-denied = الإذن مرفوض
fault-os-disk-full = القرص ممتلئ
fault-os-read-only = القرص للقراءة فقط

## Why a worksheet could not be made

fault-nothing-to-print = لا يوجد لغز للطباعة
fault-no-typeface = تعذّرت قراءة الخط المضمّن
fault-no-pdf = تعذّر إنشاء ملف PDF: { $detail }

## A file has too much of something

limit-figures = أكثر من { $most } شكل في ملف
limit-pieces = أكثر من { $most } قطعة في لغز
limit-piece-corners = أكثر من { $most } رأس في قطعة
limit-outline-corners = أكثر من { $most } رأس في مخطط
limit-nodes = أكثر من { $most } عنصر وسمة
limit-selectors = أكثر من { $most } محدِّد في أوراق الأنماط
limit-shapes = أكثر من { $most } عنصر في رسم
limit-board-cells = أكثر من { $most } خلية في لوحة، أو في أحد صفوفها أو أعمدتها
limit-pages = أكثر من { $most } صفحة
limit-lines = أكثر من { $most } خط في رسم DXF

## What a value must be

rule-number = يجب أن تكون القيمة عددًا
rule-whole = يجب أن تكون القيمة عددًا صحيحًا من { $low } إلى { $high }
rule-between = يجب أن تكون القيمة من { $low } إلى { $high }
rule-above-up-to = يجب أن تكون القيمة أكبر من { $low } وألا تزيد على { $high }
rule-above-and-below = يجب أن تكون القيمة أكبر من { $low } وأصغر من { $high }
rule-either = يجب أن تكون القيمة { $first } أو { $second }
rule-within = يجب أن تكون القيمة ضمن ±{ $most }
rule-not-zero = يجب أن تكون القيمة غير الصفر
rule-no-comma = يجب أن تُكتب القيمة بلا فاصلة، فهي قد تدل على الآلاف أو الكسور
rule-yes-or-no = يجب أن تكون القيمة true أو false
rule-colour = يجب أن تكون القيمة لونًا مثل teal / #2a7fba
rule-transform = يجب أن تكون القيمة not-transformed أو translated أو translated-and-rotated
rule-verifier = يجب أن تكون القيمة rendering-verifier
rule-length = يجب أن تكون القيمة طولًا
rule-absolute-length = يجب أن تكون القيمة طولًا، لأن <svg> بلا حجم
rule-below-maximum = يجب أن تكون القيمة أصغر من الحد الأقصى، { $high }
rule-above-minimum = يجب أن تكون القيمة أكبر من الحد الأدنى، { $low }
rule-on-the-board = ستُخرج هذه القيمة قطعة من اللوحة

## Remarks on an imported figure

import-fitted-set = طوبق بقطع دقيقة ({ $set }) تغطي { $covered } من الأصل
import-fitted-own = طوبق بقطعه الخاصة، وهي تغطي { $covered } من الأصل
import-closed-set = طوبق بقطع دقيقة ({ $set })؛ وسُدّت الفراغات بين قطعه
import-closed-own = طوبق بقطعه الخاصة؛ وسُدّت الفراغات بينها
import-other-set = مُلئ تمامًا بمجموعة قطع أخرى ({ $set })
import-traced = تم تتبّعه بقطع تغطي { $covered } منه
import-misfit = غير مطابق: أفضل محاولة تغطي { $covered }
import-as-drawn = لم يُطابَق: تُركت القطع كما رُسمت
import-with-note = { $remark }؛ { $note }
import-parts =
    { $count ->
        [one] عُدّ عنصر واحد شكلًا واحدًا
        [two] عُدّ عنصران متباعدان شكلًا واحدًا
        [few] عُدّت { $count } عناصر متباعدة شكلًا واحدًا
        [many] عُدّ { $count } عنصرًا متباعدًا شكلًا واحدًا
       *[other] عُدّ { $count } عنصر متباعد شكلًا واحدًا
    }
import-closed-up = سُدّت الفراغات بين قطعه
import-unsure = غير مؤكد، إذ { $doubt }
import-doubt-part = قد يكون مجرد قطعة، أو جزءًا من شكل مع العناصر المجاورة
import-doubt-seams = فيه فواصل حيث لا تنتهي أي قطعة من المجموعة
import-doubt-scattered = قطعه متناثرة
import-doubt-hole = خطوطه لا تميّز الثقب من القطعة
import-doubt-slight = لا يكاد شيء يدل على أنه شكل مقصود

## How a picture or a typed board was read

import-thickened = غُلّظت الخطوط الرفيعة، ومُلئ ما تحيط به
import-parts-left-out = استُبعدت أجزاء صغيرة متباعدة، عددها { $count }
import-title-line = عُدّ السطر { $line } عنوانًا
import-double-spaced = استُبعدت الأسطر الفارغة بين الصفوف
import-empty-row = عُدّ السطر الفارغ { $line } صفًا بلا خلايا
import-spaces = عُدّت المسافة مكانًا بلا خلية

## Why a figure cannot be filled or cut up

solve-area = مساحة القطع، { $pieces }، لا تطابق مساحة الشكل، { $figure }
solve-no-way = لا يوجد ترتيب للقطع يملأ الشكل
solve-part = { solve-no-way }: لا توجد قطع مجموع مساحاتها يساوي مساحة أحد أجزائه، { $area }
solve-cells = { solve-no-way }: لا توجد قطع مجموعها يساوي أحد أجزائه، وعدد خلاياه { $digits }
solve-side = { solve-no-way }: لا توجد في القطع أضلاع مجموعها يساوي أحد أضلاعه، وطوله { $length }
solve-colours = { solve-no-way }: عند تلوينه كرقعة شطرنج أو بخطوط، تكون خلايا أحد الألوان أكثر أو أقل مما تغطيه القطع
solve-no-room = لا تتسع خلاياه لكل القطع
solve-cut-count = يتراوح عدد قطع الرسمة بين { $least } و{ $most }
solve-cut-hairline = الرسمة أرفع من أن تعطي قطعًا يمكن التقاطها
solve-cut-too-few =
    { $count ->
        [one] تحتاج أجزاؤها وثقوبها إلى قطعة واحدة على الأقل
        [two] تحتاج أجزاؤها وثقوبها إلى قطعتين على الأقل
        [few] تحتاج أجزاؤها وثقوبها إلى { $count } قطع على الأقل
        [many] تحتاج أجزاؤها وثقوبها إلى { $count } قطعة على الأقل
       *[other] تحتاج أجزاؤها وثقوبها إلى { $count } قطعة على الأقل
    }
solve-cut-not-found =
    { $count ->
        [one] لم يُعثر على طريقة لتقطيعها إلى قطعة واحدة بحيث يمكن التقاط كل قطعة؛ يمكنك تجربة عدد آخر
        [two] لم يُعثر على طريقة لتقطيعها إلى قطعتين بحيث يمكن التقاط كل قطعة؛ يمكنك تجربة عدد آخر
        [few] لم يُعثر على طريقة لتقطيعها إلى { $count } قطع بحيث يمكن التقاط كل قطعة؛ يمكنك تجربة عدد آخر
        [many] لم يُعثر على طريقة لتقطيعها إلى { $count } قطعة بحيث يمكن التقاط كل قطعة؛ يمكنك تجربة عدد آخر
       *[other] لم يُعثر على طريقة لتقطيعها إلى { $count } قطعة بحيث يمكن التقاط كل قطعة؛ يمكنك تجربة عدد آخر
    }

## Names, PINs and progress

model-name-blank = يُرجى كتابة اسم أولًا.
model-name-too-long =
    { $count ->
        [one] الحد الأقصى للاسم أو العنوان حرف واحد.
        [two] الحد الأقصى للاسم أو العنوان حرفان.
        [few] الحد الأقصى للاسم أو العنوان { $count } أحرف.
        [many] الحد الأقصى للاسم أو العنوان { $count } حرفًا.
       *[other] الحد الأقصى للاسم أو العنوان { $count } حرف.
    }
model-elsewhere = في مكان آخر
record-pin-wrong = الرقم السري غير صحيح.
record-pin-too-soon = كثرت المحاولات الخاطئة للرقم السري. يُرجى الانتظار دقيقة، أو استخدام مفتاحك.
record-new = جديد
record-started = قيد الحل
record-solved = محلول
record-bad-time = هذه ليست مدة زمنية

## A pack's rules

model-level-only =
    { $level ->
        [easy] سهل فقط
        [medium] متوسط فقط
       *[hard] صعب فقط
    }
model-no-hints = بلا تلميحات

## The library

library-own = ألغازك
library-pack = حزمة: { $title }
library-server-pack = من لاعبين آخرين
library-copy-title = نسخة من { $title }
library-daily-title = { date-day-month } { $year }
library-surprise-title = مفاجأة { $number }
library-surprise = مفاجأة
library-plural-endings = { "ات ات:ة ون ين ان" }

## Sets of pieces

set-broken-heart = القلب المكسور
set-classic-tangram = التانغرام التقليدي
set-egg-of-columbus = بيضة كولومبوس
set-hexiamonds = الهكسياموند
set-pentominoes = البنتومينو
set-sei-shonagon = سي شوناغون
set-stomachion = ستوماكيون
set-t-puzzle = لغز الحرف T

## Chapters

category-animals = الحيوانات
category-boats = القوارب
category-broken-heart = { set-broken-heart }
category-buildings = المباني
category-convex = أشكال محدّبة
category-daily-puzzle = لغز اليوم
category-digits = الأرقام
category-egg-of-columbus = { set-egg-of-columbus }
category-first-steps = الخطوات الأولى
category-geometric = أشكال هندسية
category-hexiamonds = { set-hexiamonds }
category-letters = الحروف
category-paradoxes = المفارقات
category-pentominoes = { set-pentominoes }
category-people = الناس
category-scenes = مشاهد
category-sei-shonagon = { set-sei-shonagon }
category-starters = البدايات
category-stomachion = { set-stomachion }
category-surprises = المفاجآت
category-t-puzzle = { set-t-puzzle }
category-things = الأشياء
category-unit-1-shapes-from-pieces = الوحدة 1: أشكال من القطع
category-unit-2-symmetry = الوحدة 2: التماثل
category-unit-3-area = الوحدة 3: المساحة
category-unit-4-fractions = الوحدة 4: الكسور
category-unit-5-finding-all-the-ways = الوحدة 5: إيجاد كل الطرق

## Tags

tag-animal = حيوان, مخلوق
tag-bird = طائر, طير, طيور, عصفور, عصافير
tag-fish = سمكة, سمك, أسماك
tag-mammal = ثديي, ثدييات
tag-reptile = زاحف, زواحف
tag-dinosaur = ديناصور
tag-insect = حشرة
tag-pet = أليف, أليفة
tag-farm = مزرعة, مزارع
tag-zoo = حديقة الحيوان, سفاري
tag-forest = غابة
tag-sea = بحر, بحار, محيط
tag-plant = نبات, نبتة
tag-flower = زهرة, زهور, أزهار, وردة, ورود
tag-food = طعام, أطعمة, أكل
tag-drink = شراب, مشروب
tag-kitchen = مطبخ
tag-person = شخص, أشخاص, ناس, إنسان
tag-sport = رياضة
tag-fairy-tale = حكاية, قصة, قصص, خيال
tag-vehicle = مركبة, مواصلات, نقل
tag-boat = قارب, قوارب, سفينة, سفن, مركب, مراكب
tag-aircraft = طائرة, طيران
tag-space = فضاء
tag-building = مبنى, مباني, بناء
tag-home = بيت, بيوت, منزل, منازل
tag-furniture = أثاث
tag-light = ضوء, أضواء, نور, إضاءة
tag-tool = أداة, أدوات
tag-clothes = ملابس, لباس, ثياب
tag-shoe = حذاء, أحذية
tag-hat = قبعة
tag-music = موسيقى, صوت, أصوات
tag-game = لعبة, ألعاب
tag-weather = طقس, جو
tag-winter = شتاء
tag-christmas = عيد الميلاد, كريسماس
tag-easter = عيد الفصح, عيد القيامة
tag-halloween = هالوين
tag-love = حب, عيد الحب
tag-symbol = رمز, رموز, علامة, إشارة
tag-alphabet = أبجدية, هجاء, أحرف
tag-number = عدد, أعداد, رقم, أرقام
tag-shape = شكل, أشكال, هندسة
tag-quadrilateral = رباعي
tag-rectangle = مستطيل
tag-trapezoid = شبه منحرف

## The titles of the shipped puzzles

-title-letter = الحرف { $letter }
-title-digit = الرقم { $digit }

## Titles: Things

title-ace-of-spades = آس البستوني
title-aeroplane = طائرة
    .also = طيارة, نفاثة
title-classic-airliner = طائرة ركاب
    .also = طيارة
title-anchor = مرساة
title-anvil = سندان
title-classic-armchair = كرسي بذراعين
    .also = أريكة, كنبة
title-classic-axe = فأس
    .also = بلطة
title-bed = سرير
title-bell = جرس
title-classic-boomerang = بومرانغ
title-boot = جزمة
title-bottle = زجاجة
title-classic-bow-tie = ربطة فراشة
    .also = ببيون, ربطة عنق
title-cactus = صبّار
title-classic-camera = كاميرا
    .also = آلة تصوير
title-candle = شمعة
title-classic-cannon = مدفع
    .also = مدفعية
title-car = سيارة
    .also = عربة
title-classic-carrot = جزرة
title-chair = كرسي
title-chess-knight = حصان الشطرنج
title-classic-chess-pawn = بيدق الشطرنج
    .also = جندي, عسكري
title-chess-rook = رخ الشطرنج
    .also = قلعة, طابية
title-cocktail = كأس عصير
title-classic-crescent-moon = هلال
    .also = قمر
title-crown = تاج
title-desk-lamp = مصباح مكتب
title-classic-drawing-pin = دبوس مكتب
    .also = دبوس تثبيت, دبابيس
title-classic-drill = مثقاب
    .also = دريل, شنيور
title-classic-fighter-jet = طائرة مقاتلة
    .also = طيارة, نفاثة
title-fir-tree = شجرة تنّوب
    .also = صنوبر, شجرة الميلاد
title-flag = عَلَم
title-classic-flame = لهب
    .also = نار, شعلة
title-classic-flask = دورق
    .also = دورق مخروطي, قارورة مختبر
title-classic-forklift = رافعة شوكية
    .also = رافعة بضائع
title-classic-gem = جوهرة
    .also = ألماس, ماسة, حجر كريم
title-classic-graduation-cap = قبعة التخرج
    .also = قبعة جامعية
title-hammer = مطرقة
title-classic-headphones = سماعات رأس
title-heart = قلب
title-helicopter = مروحية
    .also = هليكوبتر, حوامة
title-high-heel = كعب عالٍ
    .also = حذاء, كعب عالي
title-hot-air-balloon = منطاد
title-hourglass = ساعة رملية
title-classic-ice-cream = مثلجات
    .also = آيس كريم, بوظة
title-iron = مكواة
title-key = مفتاح
title-kite = طائرة ورقية
title-classic-knife = سكين
    .also = سكين مطبخ
title-lightning = برق
    .also = صاعقة, وميض
title-classic-locomotive = قاطرة
    .also = قطار, قطار بخاري
title-loudspeaker = مكبر صوت
title-classic-mailbox = صندوق بريد
    .also = صندوق رسائل
title-megaphone = بوق نداء
title-classic-microscope = مجهر
    .also = ميكروسكوب
title-mitten = قفاز
    .also = كفوف
title-classic-monitor = شاشة
    .also = حاسوب, كمبيوتر, تلفاز
title-classic-mortar-and-pestle = هاون ومدقة
title-classic-mountains = جبال
    .also = جبل, قمم
title-classic-mouse-pointer = مؤشر الفأرة
    .also = سهم, ماوس
title-mug = كوب
    .also = فنجان, أكواب
title-mushroom = فُطر
title-musical-note = نوتة موسيقية
title-classic-office-chair = كرسي مكتب
    .also = كرسي دوّار
title-classic-paper-plane = طائرة من ورق
    .also = طائرة ورقية, صاروخ ورقي
title-classic-party-hat = قبعة حفلة
title-classic-pickaxe = معول
title-classic-pine = شجرة صنوبر
    .also = تنّوب, أشجار
title-classic-pipe = غليون
    .also = بايب
title-classic-pram = عربة طفل
    .also = عربة أطفال, رضيع
title-classic-raindrop = قطرة مطر
    .also = قطرة ماء, دمعة
title-rocket = صاروخ
    .also = صواريخ, مركبة فضاء
title-classic-roller-skate = حذاء بعجلات
    .also = حذاء تزلج
title-classic-santa-hat = قبعة بابا نويل
    .also = سانتا, عيد الميلاد
title-classic-shield = درع
    .also = ترس, شعار
title-shovel = مجرفة
    .also = رفش, جاروف
title-classic-signpost = لافتة طريق
    .also = إشارة اتجاه, لوحة إرشاد
title-sock = جورب
title-spanner = مفتاح ربط
    .also = مفتاح صواميل
title-classic-speech-bubble = فقاعة كلام
    .also = بالون حوار, دردشة
title-classic-spinning-top = بلبل دوّار
    .also = خذروف, نحلة, دوّامة
title-classic-spray-bottle = بخاخ
    .also = رشاش, زجاجة رذاذ
title-star = نجمة
    .also = نجوم
title-sweet = حلوى
    .also = سكاكر, بونبون
title-classic-sword = سيف
    .also = خنجر
title-t-shirt = قميص
title-table-lamp = مصباح طاولة
title-tap = صنبور
    .also = حنفية
title-teapot = إبريق شاي
title-telephone = هاتف
    .also = تلفون, تليفون
title-classic-telescope = تلسكوب
    .also = مقراب, منظار
title-tick = علامة صح
    .also = صحيح
title-tie = ربطة عنق
    .also = كرافتة
title-toilet = مرحاض
title-classic-tooth = ضرس
    .also = سن, أسنان
title-top-hat = قبعة عالية
title-classic-torch = مصباح يدوي
    .also = كشاف
title-train = قطار
    .also = قاطرة
title-classic-truck = شاحنة
    .also = لوري, سيارة نقل
title-classic-trumpet = بوق
    .also = ترومبيت
title-tulip = زهرة توليب
title-umbrella = مظلة
    .also = شمسية
title-classic-vase = مزهرية
    .also = جرة, فازة
title-classic-video-camera = كاميرا فيديو
    .also = كاميرا سينما, آلة تصوير
title-classic-volcano = بركان
    .also = ثوران, براكين
title-classic-whistle = صفّارة
title-classic-witchs-hat = قبعة الساحرة
    .also = قبعة الساحر

## Titles: People

title-angel = ملاك
title-archer = رامي السهام
title-classic-ballerina = راقصة باليه
    .also = باليرينا, رقص
title-bowing = انحناءة
title-classic-canoeist = راكب زورق
    .also = مجدّف, قارب, كانو
title-classic-cheering = هتاف
    .also = تشجيع, فرح, رفع اليدين
title-classic-crawling-baby = طفل يحبو
    .also = رضيع, حبو, زحف
title-dancer = رقص
title-classic-face-in-profile = وجه من الجانب
    .also = رأس
title-fencer = مبارز
title-classic-flying-witch = ساحرة طائرة
title-footballer = لاعب كرة قدم
    .also = كورة
title-classic-front-crawl = سباحة حرة
    .also = سبّاح, عوم
title-hiker = رحّالة
title-horse-rider = فارس
title-karate-kick = ركلة كاراتيه
title-classic-kneeling = على ركبة واحدة
    .also = جثو, شخص جاثٍ, طلب زواج
title-lady = سيدة
    .also = امرأة, نساء
title-meditating = تأمل
title-mermaid = حورية البحر
title-praying = صلاة
title-press-up = تمرين الضغط
    .also = ضغط
title-pushing-a-pram = دفع عربة طفل
    .also = رضيع, عربة أطفال
title-rower = مجدّف
title-runner = عدّاء
title-sitting-person = شخص جالس
title-skater = متزلج
title-classic-sleeper = شخص نائم
    .also = نوم, سرير
title-swimmer = سبّاح
title-tennis-player = لاعب تنس
title-waiter = نادل
title-classic-wheelchair-user = على كرسي متحرك
    .also = مستخدم كرسي متحرك
title-witch = ساحرة

## Titles: Animals

title-angelfish = سمكة الملاك
title-classic-baby-chick = كتكوت
    .also = صوص, فرخ, طائر
title-bat = خفاش
title-bear = دب
title-classic-bison = بيسون
    .also = جاموس, ثور
title-brontosaurus = برونتوصور
title-bulls-head = رأس ثور
    .also = بقرة, جاموس
title-butterfly = فراشة
title-camel = جمل
title-cat = قطة
    .also = قط, قطط, هرة
title-classic-cats-head = رأس قطة
    .also = وجه قطة
title-classic-cobra = كوبرا
    .also = ثعبان, أفعى, حية
title-classic-cockerel = ديك
    .also = دجاج, ديوك
title-crab = سرطان البحر
    .also = سلطعون
title-crocodile = تمساح
    .also = تماسيح
title-crow = غراب
    .also = غربان
title-classic-dachshund = كلب داشهند
    .also = كلاب, كلب السجق
title-dog = كلب
    .also = كلاب, جرو
title-dolphin = دلفين
title-classic-donkey = حمار
    .also = بغل, حمير
title-classic-dragon = تنّين
title-duck = بطة
title-classic-duckling = فرخ البط
    .also = بطة, بطة مطاطية
title-elephant = فيل
title-classic-emperor-penguin = بطريق إمبراطوري
title-fish = سمكة
title-flamingo = نُحام
    .also = فلامنغو, فلامنجو
title-classic-flying-bird = طائر محلّق
    .also = حمامة, طيور
title-fox = ثعلب
title-classic-foxs-head = رأس ثعلب
    .also = وجه ثعلب
title-classic-frog = ضفدع
    .also = علجوم, ضفادع
title-giraffe = زرافة
title-goat = ماعز
title-classic-goldfish = سمكة ذهبية
title-classic-gorilla = غوريلا
    .also = قرد
title-classic-great-white-shark = قرش أبيض
    .also = سمكة قرش
title-classic-hare = أرنب بري
    .also = أرانب, أرنب يجري
title-hen = دجاجة
    .also = دجاج, فرخة
title-classic-heron = مالك الحزين
    .also = بلشون, لقلق, كركي
title-horse = حصان
    .also = فرس, مهر, خيل, أحصنة
title-classic-horses-head = رأس حصان
title-hummingbird = طائر الطنان
title-kangaroo = كنغر
title-classic-kitten = هُريرة
    .also = قطة, قطط, هرة, قطة جالسة
title-kiwi = طائر الكيوي
title-classic-leaping-dolphin = دلفين يقفز
    .also = دولفين, دلافين
title-llama = لاما
title-classic-lobster = كركند
    .also = استاكوزا, جراد البحر
title-classic-lying-cat = قطة مستلقية
title-classic-lying-dog = كلب مستلقٍ
title-classic-macaw = ببغاء المكاو
    .also = ببغاوات, طائر
title-moose = أيّل
    .also = موظ, غزال
title-mouse = فأر
    .also = فئران, جرذ
title-ostrich = نعامة
title-classic-owl = بومة
title-penguin = بطريق
title-pig = خنزير
title-classic-piglet = خنزير صغير
title-classic-polar-bear = دب قطبي
title-classic-puppy = جرو
    .also = كلب, كلاب
title-rabbit = أرنب
    .also = أرانب
title-classic-rat = جرذ
    .also = فأر, فئران
title-rhinoceros = وحيد القرن
title-scorpion = عقرب
title-classic-sea-lion = أسد البحر
    .also = فقمة
title-seahorse = حصان البحر
title-shark = سمكة قرش
title-classic-shore-crab = سرطان الشاطئ
    .also = سلطعون
title-classic-sitting-dog = كلب جالس
title-snail = حلزون
title-snake = ثعبان
    .also = أفعى, حية
title-classic-sparrow = عصفور
    .also = دوري, طائر, عصافير
title-squirrel = سنجاب
title-classic-stag = أيّل أحمر
    .also = غزال, رنة
title-starfish = نجم البحر
title-stegosaurus = ستيغوصور
title-stingray = سمكة الراي
title-classic-stretching-cat = قطة تتمطى
title-swallow = سنونو
title-swan = بجعة
title-classic-swordfish = سمكة أبو سيف
    .also = مارلين, سياف البحر
title-tortoise = سلحفاة
    .also = سلاحف
title-classic-turkey = ديك رومي
title-classic-two-humped-camel = جمل ذو سنامين
    .also = إبل, جمل بختي
title-tyrannosaurus = تيرانوصور
    .also = تي ركس, تيركس
title-classic-unicorn = يونيكورن
    .also = حصان أحادي القرن, رأس يونيكورن
title-whale = حوت
title-wolf = ذئب

## Titles: Geometric

title-arrow = سهم
title-barbed-loop = حلقة شائكة
title-barbed-twist = لفّة شائكة
title-blunt-saltire = تقاطع مائل
title-diamond-and-bar = معيّن وشريط
title-double-arrow = سهم مزدوج
title-double-chevron = شارة مزدوجة
title-forked-diamond = معيّن متشعب
title-hollow-chevron = شارة مجوفة
title-hollow-delta = رأس سهم مجوف
title-hollow-lozenge = معيّن مجوف
title-horned-frame = إطار ذو قرون
title-interlocked-triangles = مثلثات متشابكة
title-jagged-diamond = معيّن مسنن
title-linked-squares = مربعات مترابطة
title-notched-hexagon = سداسي مثلوم
title-offset-triangles = مثلثات مُزاحة
title-open-diamond = معيّن مفتوح
title-pierced-pentagon = خماسي مثقوب
title-pierced-triangle = مثلث مثقوب
title-ring-and-bar = حلقة وشريط
title-ripple = موجة
title-six-pointed-burst = وميض سداسي
title-skewed-star = نجمة مائلة
title-slotted-diamond = معيّن مشقوق
title-slotted-parallelogram = متوازي أضلاع مشقوق
title-stacked-parallelograms = متوازيات أضلاع مكدسة
title-three-peaks = ثلاث قمم
title-tiers = طبقات
title-twice-pierced-square = مربع بثقبين
title-whirl = دوّامة
title-whirling-frame = إطار دوّار
title-winged-chevron = شارة مجنحة
title-winged-diamond = معيّن مجنح
title-zigzag = خط متعرج
title-classic-archway = قنطرة
    .also = بوابة, قوس

## Titles: Buildings

title-birdhouse = بيت العصافير
title-bridge = جسر
title-castle = قلعة
title-church = كنيسة
title-factory = مصنع
title-house = بيت
title-lighthouse = منارة
title-classic-tent = خيمة تخييم
    .also = خيام
title-tepee = خيمة
    .also = تيبي, خيام
title-windmill = طاحونة هواء

## Titles: Convex

title-broad-hexagon = سداسي عريض
title-isosceles-trapezium = شبه منحرف متساوي الساقين
title-long-hexagon = سداسي طويل
title-long-pentagon = خماسي طويل
title-long-right-trapezium = شبه منحرف قائم طويل
title-parallelogram = متوازي أضلاع
title-rectangle = مستطيل
title-short-hexagon = سداسي قصير
title-short-right-trapezium = شبه منحرف قائم قصير
title-slanted-hexagon = سداسي مائل
title-square = مربع
title-symmetric-pentagon = خماسي متماثل
title-triangle = مثلث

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
title-classic-dinghy = زورق شراعي
    .also = قارب شراعي, مركب شراعي
title-classic-motor-yacht = يخت
    .also = قارب, زورق بمحرك

## Titles: Boats

title-paper-boat = قارب ورقي
title-sailboat = قارب شراعي
    .also = مركب شراعي, يخت
title-sailing-ship = سفينة شراعية
title-speedboat = زورق سريع
title-steamer = باخرة
title-steamship = سفينة بخارية
title-submarine = غواصة
title-viking-ship = سفينة الفايكنغ

## Titles: Paradoxes

title-paradox-1a = الزوج 1، كامل
title-paradox-1b = الزوج 1، ممزق
title-paradox-2a = الزوج 2، كامل
title-paradox-2b = الزوج 2، مكسور الطرف
title-paradox-3a = الزوج 3، كامل
title-paradox-3b = الزوج 3، مثلوم
title-paradox-4a = الزوج 4، كامل
title-paradox-4b = الزوج 4، مثقوب
title-paradox-5a = الزوج 5، كامل
title-paradox-5b = الزوج 5، مثقوب

## Titles: First steps

title-step-1 = لنضمّ القطع
title-step-2 = لندوّرها فتصير طائرًا
title-step-3 = لنقلب العَلَم
title-step-4 = مثلثان يصنعان مربعًا
title-step-5 = صغيران يصنعان كبيرًا
title-step-6 = لننتبه للثقب
title-step-7 = لقاء في المنتصف
title-step-8 = داخل الحوت

## Titles: Broken Heart

title-broken-heart-anchor = { title-anchor }
title-broken-heart-apple = تفاحة
title-broken-heart-chick = كتكوت
    .also = صوص, فرخ
title-broken-heart-dove = حمامة
    .also = حمام, يمامة
title-broken-heart-fish = { title-fish }
title-broken-heart-heart = { title-heart }
title-broken-heart-musical-note = { title-musical-note }
title-broken-heart-sailing-boat = مركب شراعي
    .also = قارب شراعي, يخت
title-broken-heart-sitting-cat = قطة جالسة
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
title-egg-of-columbus-egg = بيضة
title-egg-of-columbus-fish = { title-fish }
title-egg-of-columbus-hummingbird = { title-hummingbird }
title-egg-of-columbus-ostrich = { title-ostrich }
title-egg-of-columbus-parrot = ببغاء
title-egg-of-columbus-pelican = أبو جراب
    .also = بجع, بليكان
title-egg-of-columbus-rooster = ديك
    .also = ديوك, دجاج
title-egg-of-columbus-sailing-boat = { title-broken-heart-sailing-boat }
title-egg-of-columbus-stork = لقلق
title-egg-of-columbus-swallow = { title-swallow }
title-egg-of-columbus-swan = { title-swan }
title-egg-of-columbus-tulip = { title-tulip }

## Titles: Hexiamonds

title-hexiamonds-arrow = { title-arrow }
title-hexiamonds-broad-chevron = شارة عريضة
title-hexiamonds-broad-parallelogram = متوازي أضلاع عريض
title-hexiamonds-butterfly = { title-butterfly }
title-hexiamonds-cat-mask = قناع قطة
title-hexiamonds-chevron = شارة
title-hexiamonds-christmas-tree = شجرة الميلاد
title-hexiamonds-crown = { title-crown }
title-hexiamonds-dress = فستان
title-hexiamonds-duck = { title-duck }
title-hexiamonds-fish = { title-fish }
title-hexiamonds-great-parallelogram = متوازي أضلاع كبير
title-hexiamonds-heart = { title-heart }
title-hexiamonds-hourglass = { title-hourglass }
title-hexiamonds-lightning = { title-lightning }
title-hexiamonds-long-hexagon = { title-long-hexagon }
title-hexiamonds-long-parallelogram = متوازي أضلاع طويل
title-hexiamonds-plump-hexagon = سداسي ممتلئ
title-hexiamonds-regular-hexagon = سداسي منتظم
title-hexiamonds-rhombus = معيّن
    .also = ماسة
title-hexiamonds-sailing-boat = { title-broken-heart-sailing-boat }
title-hexiamonds-small-parallelogram = متوازي أضلاع صغير
title-hexiamonds-small-trapezium = شبه منحرف صغير
title-hexiamonds-snail = { title-snail }
title-hexiamonds-sombrero = قبعة مكسيكية
title-hexiamonds-star = { title-star }
title-hexiamonds-tall-hexagon = سداسي مرتفع
title-hexiamonds-tortoise = { title-tortoise }
title-hexiamonds-trapezium = شبه منحرف
title-hexiamonds-whale = { title-whale }
title-hexiamonds-wide-hexagon = سداسي واسع
title-hexiamonds-wide-trapezium = شبه منحرف واسع

## Titles: Pentominoes

title-pentominoes-anchor = { title-anchor }
title-pentominoes-bell = { title-bell }
title-pentominoes-cactus = { title-cactus }
title-pentominoes-camel = { title-camel }
title-pentominoes-castle = { title-castle }
title-pentominoes-chair = { title-chair }
title-pentominoes-chess-rook = { title-chess-rook }
title-pentominoes-cross = صليب
    .also = علامة زائد
title-pentominoes-crown = { title-crown }
title-pentominoes-dog = { title-dog }
title-pentominoes-duck = { title-duck }
title-pentominoes-elephant = { title-elephant }
title-pentominoes-five-by-eight = خمسة في ثمانية
title-pentominoes-five-by-eleven = خمسة في أحد عشر
title-pentominoes-five-by-nine = خمسة في تسعة
title-pentominoes-five-by-seven = خمسة في سبعة
title-pentominoes-five-by-six = خمسة في ستة
title-pentominoes-flag = { title-flag }
title-pentominoes-four-by-five = أربعة في خمسة
title-pentominoes-giraffe = { title-giraffe }
title-pentominoes-goblet = كأس
    .also = قدح, جائزة
title-pentominoes-heart = { title-heart }
title-pentominoes-house = { title-house }
title-pentominoes-letter-t = { title-letter-t }
title-pentominoes-lorry = شاحنة
    .also = لوري
title-pentominoes-mallet = مطرقة خشبية
title-pentominoes-mug = { title-mug }
title-pentominoes-mushroom = { title-mushroom }
title-pentominoes-notched-square = مربع مثلوم
title-pentominoes-rectangle = { title-rectangle }
title-pentominoes-rocket = { title-rocket }
title-pentominoes-ship = سفينة
title-pentominoes-skull = جمجمة
title-pentominoes-space-invader = غازي الفضاء
    .also = كائن فضائي
title-pentominoes-square-frame = إطار مربع
title-pentominoes-stairs = دَرَج
    .also = سلم, سلالم
title-pentominoes-t-shirt = { title-t-shirt }
title-pentominoes-train = { title-train }
title-pentominoes-tree = شجرة

## Titles: Scenes

title-scenes-bird-on-a-branch = طائر على غصن
title-scenes-desert-island = جزيرة مهجورة
    .also = نخلة
title-scenes-excavator = حفّارة
title-scenes-fortress = حصن
    .also = قلعة
title-scenes-holding-hands = يدًا بيد
    .also = صديقتان
title-scenes-house-and-tree = بيت وشجرة
title-scenes-jack-o-lantern = فانوس اليقطين
    .also = قرع
title-scenes-lift-off = انطلاق الصاروخ
    .also = صاروخ
title-scenes-pair-of-scales = ميزان
title-scenes-potted-flower = زهرة في أصيص
    .also = توليب
title-scenes-reindeer = رنّة
    .also = أيل
title-scenes-rescue-helicopter = مروحية إنقاذ
    .also = هليكوبتر
title-scenes-riding-out = نزهة على حصان
    .also = فارس
title-scenes-robot = روبوت
title-scenes-schooner = سفينة بصاريين
title-scenes-stags-head = رأس أيل
    .also = قرون
title-scenes-surfer = راكب أمواج
title-scenes-temple = معبد
title-scenes-trophy = كأس البطولة
title-scenes-two-swans = بجعتان
    .also = بجعة
title-scenes-walk-in-the-rain = نزهة تحت المطر
    .also = مظلة
title-scenes-walking-the-dog = نزهة مع الكلب
    .also = كلب
title-scenes-weightlifter = رافع أثقال
title-scenes-witch-on-a-broom = ساحرة على مكنسة

## Titles: Sei Shonagon

title-sei-shonagon-aeroplane = { title-aeroplane }
title-sei-shonagon-candle = { title-candle }
title-sei-shonagon-dog = { title-dog }
title-sei-shonagon-goblet = { title-pentominoes-goblet }
title-sei-shonagon-goose = إوزة
title-sei-shonagon-hammer = { title-hammer }
title-sei-shonagon-octagonal-ring = حلقة ثمانية الأضلاع
title-sei-shonagon-square-with-a-hole = مربع مثقوب
title-sei-shonagon-steamboat = قارب بخاري
title-sei-shonagon-sweet = { title-sweet }
title-sei-shonagon-table-lamp = { title-table-lamp }

## Titles: Starters

title-starters-little-boat = قارب صغير
title-starters-little-boot = جزمة صغيرة
title-starters-little-cat = قطة صغيرة
title-starters-little-crown = تاج صغير
title-starters-little-dog = كلب صغير
title-starters-little-duck = بطة صغيرة
title-starters-little-fish = سمكة صغيرة
title-starters-little-heart = قلب صغير
title-starters-little-house = بيت صغير
title-starters-little-mountains = جبال صغيرة
title-starters-little-mushroom = فُطر صغير
title-starters-little-rocket = صاروخ صغير
title-starters-little-ship = سفينة صغيرة
title-starters-little-tortoise = سلحفاة صغيرة
    .also = سلاحف
title-starters-little-tree = شجرة صغيرة

## Titles: Stomachion

title-stomachion-fish = { title-fish }
title-stomachion-hexagon = سداسي
title-stomachion-pinwheel = مروحة ورقية
title-stomachion-rhombus = { title-hexiamonds-rhombus }
title-stomachion-right-triangle = مثلث قائم
title-stomachion-rocket = { title-rocket }
title-stomachion-sailing-boat = { title-broken-heart-sailing-boat }
title-stomachion-wine-glass = كأس زجاجية

## Titles: T puzzle

title-t-puzzle-arrow = { title-arrow }
title-t-puzzle-funnel = قِمع
title-t-puzzle-hockey-stick = عصا هوكي
title-t-puzzle-house = { title-house }
title-t-puzzle-letter-t = { title-letter-t }
title-t-puzzle-letter-z = { title-letter-z }
title-t-puzzle-parallelogram = { title-parallelogram }
title-t-puzzle-stairs = { title-pentominoes-stairs }
task-given = بعض القطع في مكانها. لنضع البقية.
task-choose = لنختر القطع التي نحتاج إليها.
task-use-exactly =
    { $count ->
        [one] لنستخدم قطعة واحدة فقط.
        [two] لنستخدم قطعتين بالضبط.
        [few] لنستخدم { $count } قطع بالضبط.
        [many] لنستخدم { $count } قطعة بالضبط.
       *[other] لنستخدم { $count } قطعة بالضبط.
    }
task-mirror = لنبنِ صورة المرآة في الجهة الأخرى من المحور.
task-find-ways =
    { $count ->
        [one] لنجد طريقة واحدة.
        [two] لنجد طريقتين مختلفتين.
        [few] لنجد { $count } طرق مختلفة.
        [many] لنجد { $count } طريقة مختلفة.
       *[other] لنجد { $count } طريقة مختلفة.
    }
task-two-sentences = { $first } { $second }
task-miscounted = الشكل صحيح، لكن عدد القطع غير صحيح.
task-not-mirrored = الجهتان غير متماثلتين بعد.
task-new-way = هذه طريقة جديدة! هل يمكنك إيجاد أخرى؟
task-same-way = وجدت هذه الطريقة من قبل.
task-turned-way = وجدت هذه الطريقة من قبل. إنها مُدارة فقط.
task-mirrored-way = وجدت هذه الطريقة من قبل. إنها معكوسة فقط.
task-next-way = طريقة أخرى
task-ways-found = الطرق المكتشفة: { $found } من { $count }
msg-given = هذه القطعة مثبّتة، وتبقى في مكانها.
title-tasks-shapes-1-roof = السقف المفقود
instructions-tasks-shapes-1-roof = أي قطعة تملأ الفراغ؟
title-tasks-shapes-2-square-of-two = مربع من قطعتين
title-tasks-shapes-3-triangle-of-two = مثلث من قطعتين
title-tasks-shapes-4-parallelogram-of-two = متوازي أضلاع من قطعتين
title-tasks-shapes-5-rectangle-of-three = مستطيل من ثلاث قطع
title-tasks-shapes-6-square-of-three = مربع من ثلاث قطع
title-tasks-shapes-7-square-of-four = مربع من أربع قطع
title-tasks-shapes-8-square-of-five = مربع من خمس قطع
title-tasks-shapes-9-square-of-seven = مربع من سبع قطع
instructions-tasks-shapes-9-square-of-seven = لنكمل المربع بكل القطع الباقية.
title-tasks-symmetry-1-tree = نصف شجرة
title-tasks-symmetry-2-butterfly = نصف فراشة
title-tasks-symmetry-3-fish = نصف سمكة
instructions-tasks-symmetry-3-fish = محور التماثل هنا أفقي.
title-tasks-symmetry-4-goat = نصف ماعز
instructions-tasks-symmetry-4-goat = لننظر إلى أي جهة يميل القرن.
title-tasks-symmetry-5-lake = قارب في بحيرة
title-tasks-symmetry-6-rocket = نصف صاروخ
title-tasks-symmetry-7-gate = نصف بوابة
instructions-tasks-symmetry-7-gate = لنجعل كل قطعة ونظيرتها على البعد نفسه من المحور.
title-tasks-symmetry-8-arrow = نصف سهم
instructions-tasks-symmetry-8-arrow = محور التماثل هنا مائل.
title-tasks-symmetry-9-turtle = نصف سلحفاة
title-tasks-area-1-triangle = تغطية المثلث
instructions-tasks-area-1-triangle = كم مثلثًا صغيرًا يغطيه؟
title-tasks-area-2-three-shapes = ثلاثة أشكال
instructions-tasks-area-2-three-shapes = لنغطِّ الثلاثة. هل يحتاج أحدها إلى مثلثات أكثر؟
title-tasks-area-3-guess = نقدّر ثم نغطي
instructions-tasks-area-3-guess = كم مثلثًا صغيرًا يلزمنا؟
title-tasks-area-4-rows = صفوف من المربعات
instructions-tasks-area-4-rows = المربع يغطي مثلثين صغيرين. ما المساحة؟
title-tasks-area-5-house = مربعات وأنصاف
instructions-tasks-area-5-house = لنعدّ بالمثلثات الصغيرة. ما المساحة؟
title-tasks-area-6-eight-in-three = ثمانية في ثلاث قطع
instructions-tasks-area-6-eight-in-three = مساحته 8 مثلثات صغيرة.
title-tasks-area-7-eight-in-five = ثمانية في خمس قطع
instructions-tasks-area-7-eight-in-five = القطع أكثر، لكن المساحة نفسها.
title-tasks-area-8-long = طويل ورفيع
instructions-tasks-area-8-long = هل مساحته أكبر من 8 مثلثات صغيرة؟
title-tasks-area-9-double = ضِعف الطول
instructions-tasks-area-9-double = طول كل ضلع ضِعف طوله في القطعة. فماذا عن المساحة؟
title-tasks-fractions-1-halves = نصفان
instructions-tasks-fractions-1-halves = يجب أن تكون كل قطعة نصف الشكل.
title-tasks-fractions-2-other-half = النصف الآخر
instructions-tasks-fractions-2-other-half = المثلث الكبير نصف. هل الباقي نصف أيضًا؟
title-tasks-fractions-3-quarters = أربعة أرباع
instructions-tasks-fractions-3-quarters = يجب أن تكون كل قطعة ربع المربع.
title-tasks-fractions-4-unlike-quarters = أرباع مختلفة الشكل
instructions-tasks-fractions-4-unlike-quarters = هل يمكن أن تختلف أشكال الأرباع؟
title-tasks-fractions-5-eighths = أثمان
instructions-tasks-fractions-5-eighths = المثلث الكبير نصف. كم ثُمنًا يساوي؟
title-tasks-fractions-6-thirds = ثلاثة أثلاث
instructions-tasks-fractions-6-thirds = يجب أن تكون كل قطعة ثلث الشكل.
title-tasks-fractions-7-sixths = أثلاث وأسداس
instructions-tasks-fractions-7-sixths = المثلث الكبير ثلث. كم سدسًا يساوي؟
title-tasks-fractions-8-whole = واحد صحيح
instructions-tasks-fractions-8-whole = نصف وربع وثُمنان تكوّن واحدًا صحيحًا.
title-tasks-fractions-9-tangram = أجزاء التانغرام
instructions-tasks-fractions-9-tangram = ما الكسر الذي تمثله كل قطعة من المربع؟
title-tasks-ways-1-one-or-two = قطعة أو قطعتان
title-tasks-ways-2-arrowhead = رأس سهم بعدة طرق
instructions-tasks-ways-2-arrowhead = الطريقة المُدارة أو المعكوسة ليست جديدة.
title-tasks-ways-3-ramp = منحدر بعدة طرق
instructions-tasks-ways-3-ramp = لنُبقِ قطعة ونبدّل الأخرى.
title-tasks-ways-4-rectangle = مستطيل بعدة طرق
title-tasks-ways-5-triangle = مثلث بعدة طرق
instructions-tasks-ways-5-triangle = لنبدأ بأقل عدد من القطع.
title-tasks-ways-6-bowl = وعاء بعدة طرق
title-tasks-ways-7-hexagon = سداسي بعدة طرق
instructions-tasks-ways-7-hexagon = يمكن وضع القطع نفسها في أماكن مختلفة.
title-tasks-ways-8-shoe = حذاء بعدة طرق
title-tasks-ways-9-square = مربع بعدة طرق
instructions-tasks-ways-9-square = كم مثلثًا كبيرًا يمكن أن يكون في الطريقة الواحدة؟
