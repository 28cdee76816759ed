### Tangram in Hindi. This is a model's translation, which no native speaker has checked.
### Everyone is addressed as आप, with imperatives in -एँ, as in Hindi school software. Tangram is टैनग्राम.
### Glossary: puzzle पहेली, piece टुकड़ा, figure आकृति, silhouette छाया-आकृति, shape आकार, outline रूपरेखा, board बोर्ड, tray ट्रे,
### cell खाना, hint संकेत, level स्तर (आसान, मध्यम, कठिन), rating कठिनाई, solution हल, star सितारा, pack पैक, edition संस्करण,
### shelf शेल्फ़, library लाइब्रेरी, chapter अध्याय, set सेट, class कक्षा, pupil विद्यार्थी, teacher शिक्षक, operator संचालक,
### card कार्ड, key चाबी (on a keyboard कुंजी), code कोड, nickname निकनेम, worksheet वर्कशीट, answer key उत्तरमाला,
### dock सटाना, flip पलटना, turn घुमाना, drag खींचना, merge मिलाना, assign सौंपना, delete मिटाना, remove हटाना, undo अनडू.

## The language itself

language-name = हिन्दी
language-direction = { "ltr" }

## Numbers, lists and dates

number-decimal-mark = { "." }
number-group-mark = { "," }
number-later-group-digits = { "2" }
number-percent = { $number }%
quoted = “{ $text }”
list-separator = { ", " }
list-end = { $first } और { $last }
date-first-weekday = { "7" }
date-short = { $day } { date-short-month } { $year }
date-day-month = { $day } { date-month }
date-short-day-month = { $day } { date-short-month }
date-month-year = { date-month } { $year }
date-month =
    { $month ->
        [1] जनवरी
        [2] फ़रवरी
        [3] मार्च
        [4] अप्रैल
        [5] मई
        [6] जून
        [7] जुलाई
        [8] अगस्त
        [9] सितंबर
        [10] अक्टूबर
        [11] नवंबर
       *[12] दिसंबर
    }
date-short-month =
    { $month ->
        [1] जन॰
        [2] फ़र॰
        [3] मार्च
        [4] अप्रैल
        [5] मई
        [6] जून
        [7] जुल॰
        [8] अग॰
        [9] सित॰
        [10] अक्टू॰
        [11] नव॰
       *[12] दिस॰
    }
date-weekday-initial =
    { $weekday ->
        [1] सो
        [2] मं
        [3] बु
        [4] गु
        [5] शु
        [6] श
       *[7] र
    }

## Choosing a language

language-title = भाषा
language-automatic = अपने-आप ({ $language })
crash-no-cause = कारण पता नहीं है

## Words that many screens use

common-cancel = रद्द करें
common-close = बंद करें
common-back = वापस
common-save = सेव करें
common-delete = मिटाएँ
common-undo = अनडू
common-redo = रीडू
common-help = मदद
common-done = हो गया
level-easy = आसान
level-medium = मध्यम
level-hard = कठिन
count-pieces =
    { $count ->
        [one] { $count } टुकड़ा
       *[other] { $count } टुकड़े
    }
count-puzzles =
    { $count ->
        [one] { $count } पहेली
       *[other] { $count } पहेलियाँ
    }
count-hints = { $count } संकेत

## The top bar

bar-play = खेल
bar-editor = एडिटर
bar-settings = सेटिंग
bar-home = होम
bar-puzzles = पहेलियाँ
bar-back-to-editor = एडिटर पर लौटें
bar-is-playing = { $name } की बारी है
bar-done = मेरा हो गया
bar-name-done = { $name } · मेरा हो गया
bar-done-tip = अब अगले बच्चे की बारी
bar-change-player = खिलाड़ी बदलें
bar-stars =
    { $count ->
        [one] { $count } सितारा
       *[other] { $count } सितारे
    }
bar-search = खोजें
bar-search-count =
    { $count ->
        [one] { $count } पहेली में खोजें
       *[other] { $count } पहेलियों में खोजें
    }
bar-clear-search = खोज साफ़ करें
bar-found = ये मिलीं
bar-solved = { $total } में से { $solved } हल
bar-easy-tip = आकृति बोर्ड पर होती है
bar-medium-tip = आकृति कार्ड पर होती है
bar-hard-tip = कार्ड घूमा होता है और संकेत नहीं मिलते
bar-fixed-level-tip = इस पहेली का स्तर इसके पैक से तय है
bar-time = समय: { $time }
bar-resume-at = टाइमर { $time } से आगे चलाएँ
bar-pause-at = { $time } पर रोकें
bar-test-play = खेलकर देखें

## The top bar in the Editor

bar-file-stale = सेव नहीं: फ़ाइल हट गई या बदल गई
bar-edited = बदली गई
bar-storage-refuses = सेव नहीं: ब्राउज़र ने मना किया
bar-saved-in = { $category } में सेव हुई
bar-saved-as = { $file } नाम से सेव हुई
bar-file = फ़ाइल
bar-not-saved = अभी सेव नहीं हुई
bar-new = नई
bar-open = खोलें
bar-import = इंपोर्ट
bar-save-as = ऐसे सेव करें
bar-shelf-tip = आपकी सारी पहेलियाँ और पैक

## The More menus

menu-more = और
menu-all-puzzles = सभी पहेलियाँ
menu-open-file = फ़ाइल खोलें
menu-packs = पैक
menu-host = इस कंप्यूटर पर कक्षा होस्ट करें
menu-online = मिलकर खेलें
menu-print = प्रिंट करें
menu-share = शेयर करें
menu-statistics = आँकड़े
menu-scores = टॉप स्कोर
menu-quit = बाहर निकलें
menu-show-me = हल दिखाएँ
menu-give-up = हार मानें
menu-dock-pieces = टुकड़े सटाएँ
menu-keep-picture = चित्र सेव करें
menu-other-pieces = दूसरे टुकड़े
menu-next = अगली पहेली
home-ranked = रैंक वाला खेल चालू है

## The Home screen

home-surprise = सरप्राइज़
home-surprise-tip = अभी-अभी बनी नई आकृति
home-build-freely = मन से बनाएँ
home-build-freely-tip = सिर्फ़ टुकड़े
home-continue = जारी रखें
home-up-next = अगली पहेली
home-card = { $heading }: { $detail }
home-pieces-placed =
    { $placed ->
        [one] { $total } में से { $placed } टुकड़ा लगा
       *[other] { $total } में से { $placed } टुकड़े लगे
    }
home-placed =
    { $placed ->
        [one] { $total } में से { $placed } लगा
       *[other] { $total } में से { $placed } लगे
    }
home-play-it = खेलें
home-daily = रोज़ की पहेली
home-new-every-day = हर दिन नई
home-solved-today = आज हल हो गई
home-streak = लगातार { $count } दिन
home-calendar = कैलेंडर
home-calendar-tip = पिछले दिनों की पहेलियों के साथ
home-chapter-count = { $total } में से { $solved }
home-chapter-solved = { $chapter }: { $total } में से { $solved } हल
home-chapters = अध्याय
home-see-all = सब देखें
home-see-all-of = { $chapter }: सब देखें
home-units = गणित के कार्य
menu-print-or-share = प्रिंट या शेयर करें

## A puzzle's tile

gallery-tile-with-set = { $title } ({ $set })
gallery-tile-faulty = { $title }, खेली नहीं जा सकती: { $fault }
gallery-tile-new = { $title }, नई पहेली
gallery-tile-started = { $title }, अधूरी पहेली
gallery-tile-solved = { $title }, { $levels } स्तर पर हल की
gallery-tile-started-time = { $title }, अधूरी पहेली, { $time } समय लगा
gallery-tile-solved-time = { $title }, { $levels } स्तर पर हल की, { $time } समय लगा

## Playing a puzzle

play-keep = रख लें
play-hint = संकेत
play-start-over = फिर से शुरू
play-enlarge = आकृति बड़ी करें: { $title }
play-puzzles = पहेलियाँ
play-earlier = पिछली पहेलियाँ
play-later = आगे की पहेलियाँ
play-click-tile = यह पहेली खेलने के लिए इसके चित्र पर क्लिक करें।
play-flip-over = इसे पलटें
play-one-way = यह एक तरीका है। इससे सितारा नहीं मिलता, इसलिए अनडू करके खुद बनाएँ।
play-mirrored = बहुत पास! यह आकृति उलटी बनी है, जैसे शीशे में।
play-overlap = बस थोड़ा और। लाल घेरे में दो टुकड़े एक-दूसरे पर चढ़े हैं।
play-sticks-out = बस थोड़ा और। लाल घेरे में एक टुकड़ा बाहर निकला है।
play-gap = बस थोड़ा और। लाल घेरे में जगह खाली है।
play-was-shown = यह हल दिखाया गया था, इसलिए सितारा नहीं मिलेगा। अनडू करें या फिर से शुरू करें।
play-unlike = अभी यह कार्ड वाली आकृति नहीं बनी।
play-free = जो मन करे, बनाएँ।
play-medium = सारे टुकड़ों से कार्ड वाली आकृति यहाँ बनाएँ।
play-hard = कार्ड वाली आकृति यहाँ बनाएँ। किसी भी ओर घूमी हो, चलेगी।
play-covered = { $percent } ढकी
play-paused = खेल रुका है
play-paused-note = जब तक घड़ी रुकी है, आकृति छिपी रहेगी।
play-resume = जारी रखें
path-new-chapter = अब “{ $chapter }” की बारी
path-harder = ज़्यादा कठिन
path-easier = ज़्यादा आसान
path-next-on-medium = अगली मध्यम पर खेलें
path-next-on-hard = अगली कठिन पर खेलें
finale-heading = सब हल हो गईं!
finale-solved = { $chapter }: सब हल हो गईं!
finale-stars =
    { $total ->
        [one] { $total } सितारे में से { $count }
       *[other] { $total } सितारों में से { $count }
    }

## Winning

win-unaided = आपने कर दिखाया!
win-solved = हल हो गई!
win-edit-again = फिर एडिट करें
win-play-next = अगली खेलें
win-another-surprise = एक और सरप्राइज़
win-more-puzzles = और पहेलियाँ
win-see-scores = स्कोर देखें
win-play-again = फिर खेलें
win-try-medium = मध्यम आज़माएँ
win-try-hard = कठिन आज़माएँ
win-time = { $time } में, बिना संकेत के।
win-time-hints =
    { $count ->
        [one] { $time } में, { $count } संकेत के साथ।
       *[other] { $time } में, { $count } संकेतों के साथ।
    }
win-seen-before = यह पहेली रैंक वाले खेल के बाहर या मदद के साथ देखी गई थी, इसलिए इस समय को रैंक नहीं मिलेगी।
win-chapter = आपने “{ $chapter }” की सारी पहेलियाँ हल कर लीं।
win-no-hints = अपने दम पर, बिना संकेत के।
win-new-way = नया तरीका!
win-last-way = आपने सारे खोज लिए!
win-only-way = इसे बनाने का यही एक तरीका है।
win-all-ways =
    { $count ->
        [2] आपने दोनों तरीके खोज लिए हैं।
       *[other] आपने सभी { $count } तरीके खोज लिए हैं।
    }
win-ways-at-least = मिले तरीके: कम से कम { $count } में से { $found }
win-ways-unknown = मिले तरीके: { $found }। और भी हो सकते हैं।
win-ways-counting = मिले तरीके: { $found }
win-way = तरीका { $number }
win-more-ways = आपके और तरीके
win-another-way = नया तरीका खोजें
play-find-another = आकृति ऐसे तरीके से बनाएँ जो आपने अब तक नहीं खोजा है।
daily-streak = लगातार
daily-fact = { $name }: { $value }
daily-copy = नतीजा कॉपी करें
daily-shared-title = टैनग्राम, रोज़ की पहेली: { $date }
daily-shared-practice = मैंने एक हल पहले देखा था।
daily-shared-late = बाद के किसी दिन हल की गई।
measure-switch = मापें
measure-tap = मापने के लिए किसी टुकड़े पर टैप करें।
measure-of-set = सेट का { $fraction } भाग
measure-of-figure = आकृति का { $fraction } भाग
measure-about-set = सेट का लगभग { $percent }
measure-about-figure = आकृति का लगभग { $percent }
measure-whole-sets =
    { $count ->
        [one] { $count } पूरा सेट
       *[other] { $count } पूरे सेट
    }
measure-whole-figures =
    { $count ->
        [one] { $count } पूरी आकृति
       *[other] { $count } पूरी आकृतियाँ
    }
measure-triangles =
    { $count ->
        [one] { $count } छोटा त्रिभुज
       *[other] { $count } छोटे त्रिभुज
    }
measure-squares = { $count } वर्ग
measure-one-more = एक और
measure-put-back = वापस रखें
projector-open = प्रोजेक्ट करें
projector-forward = अगला कदम
projector-back = पिछला कदम
projector-puzzle = पहेली { $number } / { $count }
projector-way = तरीका { $number } / { $count }
projector-pieces =
    { $count ->
        [one] { $count } टुकड़े में से { $laid }
       *[other] { $count } टुकड़ों में से { $laid }
    }
projector-searching = और तरीके खोजे जा रहे हैं…

## The board

board-name = बोर्ड
board-place-freely = कहीं भी रखें
board-place-freely-tip = टुकड़े सटते नहीं: जहाँ रखें, वहीं रहते हैं। या Ctrl दबाए रखें।
board-reset-view = व्यू रीसेट करें

## What a screen reader says of a piece that has just been moved

board-lifted = उठाया
board-put-down = रख दिया
board-pushed-off = दूसरे टुकड़े पर से हट गया
board-docked = सट गया
board-fits = ठीक बैठ गया
board-turned = घुमाया
board-flipped = पलटा
board-settled = अपनी जगह बैठ गया

## The Editor

editor-too-small = एडिटर को और जगह चाहिए
editor-too-small-note = यह 700 × 520 या इससे बड़ी विंडो में चलता है, जैसे टैबलेट पर। तब तक आपका काम सुरक्षित है।
editor-go-to-play = “खेल” पर जाएँ
editor-empty = टुकड़े जोड़ें या बनाएँ, या कोई फ़ाइल इंपोर्ट करें।
editor-no-grid = बिना ग्रिड
editor-triangles = त्रिभुज
editor-squares = वर्ग
editor-hexagons = षट्भुज
editor-cell-size = खाने का माप
editor-details = विवरण
editor-rules = नियम
editor-analysis = विश्लेषण
editor-verifier-settings = जाँचकर्ता की सेटिंग
editor-instructions = निर्देश
editor-grid = ग्रिड
editor-underlay = पीछे का चित्र
editor-hide-picture = चित्र छिपाएँ
editor-show-picture = चित्र दिखाएँ
editor-select-more = और चुनें
editor-position = जगह और माप
editor-colours = रंग
editor-picture-colours = चित्र से रंग लें
editor-any-colour = कोई भी रंग
editor-may-be-built = आकृति बन सकती है
editor-on-medium = मध्यम स्तर पर
editor-in-place = अपनी जगह
editor-anywhere = कहीं भी
editor-any-way-up = घुमाकर भी
editor-docking-range = { $min } से { $max } इकाई
editor-docking-slider = सटाने की दूरियों का स्लाइडर। इन्हें “नियम” में लिखा भी जा सकता है।
editor-rules-note = टुकड़ा अधिकतम दूरी से सट जाता है, और न्यूनतम के भीतर छूता हुआ माना जाता है।
editor-verifier-note = जाँचकर्ता खिलाड़ी की आकृति परखता है। वह आपकी आकृति को हल के स्केल से बड़ा, और खिलाड़ी के टुकड़ों को टुकड़ों के स्केल से छोटा करता है।
editor-buffer-note = वह इतने पिक्सेल के चित्र में दोनों की तुलना करता है। दूरी की सीमा बताती है कि घूमी हुई आकृति की सीध मिलाने के लिए कोना कितना बाहर होना चाहिए।
editor-set-note = इन टुकड़ों का सेट सेव कर लें, तो नई पहेलियाँ इनसे शुरू हो सकेंगी।
editor-start-note = हर खेल शुरू होने पर टुकड़े शुरुआती जगहों पर रखे होते हैं।
editor-title = शीर्षक
editor-category = श्रेणी
editor-author = लेखक

## The Editor's page on pieces

editor-piece = टुकड़ा { $number }, { piece-name }
editor-select-all = सब चुनें
editor-duplicate = डुप्लिकेट
editor-copy = कॉपी
editor-paste = पेस्ट
editor-merge = मिलाएँ
editor-merge-tip = सटे हुए टुकड़ों का एक टुकड़ा बनाता है
editor-across = दाएँ
editor-down = नीचे
editor-angle = कोण
editor-scale = स्केल
editor-colour = रंग
editor-colour-code = रंग { $code }
colour-scheme =
    { $scheme ->
        [browns] भूरे
        [wood] लकड़ी
        [whites] सफ़ेद
        [greys] स्लेटी
        [pinks] गुलाबी
        [reds] लाल
        [yellows] पीले
        [greens] हरे
        [blues] नीले
       *[bright] चटख रंग
    }
editor-piece-set = टुकड़ों का सेट
editor-set-named = { count-pieces }: { $set }
editor-set-unnamed = { count-pieces }: बिना नाम का सेट
editor-save-set = सेट सेव करें
editor-edit-start = शुरुआती जगहें बदलें
editor-task = कार्य
editor-task-plain = सारे टुकड़ों से भरें
editor-term-given = पहले से लगे टुकड़े
editor-term-spare = अतिरिक्त टुकड़े
editor-term-mirror = प्रतिबिंब बनाएँ
editor-term-ways = तरीके खोजें
editor-task-combined = एक साथ कई
editor-give = लगाकर दें
editor-given-note = टुकड़े को पिन या अनपिन करने के लिए उसे चुनें और “लगाकर दें” दबाएँ।
editor-make-spare = अतिरिक्त बनाएँ
editor-spare-copy = अतिरिक्त कॉपी जोड़ें
editor-spare-piece = अतिरिक्त: { piece-name }
editor-spare-to-board = बोर्ड पर रखें
editor-add-spare = अतिरिक्त टुकड़ा जोड़ें
editor-rest-of-set = सेट के बाकी टुकड़े
editor-use-exactly =
    { $count ->
        [one] ठीक { $count } टुकड़ा लगाएँ
       *[other] ठीक { $count } टुकड़े लगाएँ
    }
editor-use-exactly-note = वरना कितने भी टुकड़े चलेंगे
editor-other-half = दूसरा आधा लगाकर दें
editor-mirror-anew = या पहले से लगे टुकड़ों का नया प्रतिबिंब बनाएँ:
editor-mirror-left = बाईं ओर प्रतिबिंब
editor-mirror-right = दाईं ओर प्रतिबिंब
editor-mirror-above = ऊपर प्रतिबिंब
editor-mirror-below = नीचे प्रतिबिंब
editor-ways-to-find =
    { $count ->
        [one] { $count } तरीका खोजना है
       *[other] { $count } तरीके खोजने हैं
    }
editor-fewer-ways = कम तरीके
editor-more-ways = ज़्यादा तरीके
editor-measures = माप
editor-measures-note = खिलाड़ी क्षेत्रफल और कोण देख सकते हैं

## The Editor's page on rules

editor-flipping = पलटना
editor-flipping-note = खिलाड़ी टुकड़े पलट सकते हैं
editor-turning = घुमाना
editor-turning-note = खिलाड़ी टुकड़े घुमा सकते हैं
editor-docking = सटाना
editor-minimum = न्यूनतम
editor-maximum = अधिकतम
editor-rotation-units = पूरे चक्कर में कदम
editor-solution-scale = हल का स्केल
editor-blocks-scale = टुकड़ों का स्केल
editor-pixels-across = आड़े पिक्सेल
editor-pixels-down = खड़े पिक्सेल
editor-threshold = दूरी की सीमा
editor-use-defaults = डिफ़ॉल्ट मान लें
editor-buffer = जाँचकर्ता का बफ़र
editor-forgiven = नारंगी हिस्सा माफ़ है: रूपरेखा पर { $outside } इकाई, ओवरलैप में { $between }।
check-what-players-see = खिलाड़ी क्या देखेंगे
check-rating = कठिनाई 5 में से { $rating }
check-ways = { $count } हल
check-ways-least = कम से कम { $count } हल
check-ready = खेलने के लिए तैयार
check-not-playable = अभी खेलने लायक नहीं
check-rated-otherwise = कठिनाई { $rating } हाथ से तय की गई है। सॉल्वर के हिसाब से यह { $found } है।
check-see-solutions = हर हल देखें
check-chart-note = हर पट्टी बताती है कि उतने टुकड़े लगने पर सॉल्वर कितनी बार अटका। देर से मिलने वाले बंद रास्ते पहेली को कठिन बनाते हैं।
check-format = मूल फ़ॉर्मैट
check-format-note = यह फ़ाइल फ़ॉर्मैट जिस पुराने प्रोग्राम का है, वह कुछ ही पहेलियाँ खोलता है। यह प्रोग्राम सभी खोलता है।

## The Editor's checks of a puzzle

check-no-pieces = अभी कोई टुकड़ा नहीं
check-overlap = टुकड़े { $first } और { $second } एक-दूसरे पर चढ़े हैं
check-overlaps = { $count } ओवरलैप
check-gaps = { $distance } तक की दरारें या चूक
check-tighten = कसें
check-parts =
    { $count ->
        [one] { $count } अलग हिस्सा
       *[other] { $count } अलग हिस्से
    }
check-twins = { $titles } जैसी ही आकृति
check-beyond-format = मूल फ़ॉर्मैट से बाहर: { $reasons }
check-within-format = मूल फ़ॉर्मैट के भीतर
check-chart = कितने टुकड़ों पर कितने बंद रास्ते
check-dead-ends =
    { $placed ->
        [one] { $placed } टुकड़ा
       *[other] { $placed } टुकड़े
    } लगने पर { $count ->
        [one] { $count } बंद रास्ता
       *[other] { $count } बंद रास्ते
    }

## The Editor's tools. Their names stand on narrow buttons.

tool-move = खिसकाएँ
tool-move-tip = टुकड़े चुनें, खिसकाएँ, घुमाएँ और पलटें।
tool-piece = टुकड़ा
tool-piece-tip = टुकड़ा बनाएँ, उसके कोने खिसकाएँ या भुजाएँ मोड़ें।
tool-cut = काटें
tool-cut-tip = टुकड़ों को एक रेखा पर काटें।
tool-cells = खाने
tool-cells-tip = ग्रिड के खाने रंगें।
tool-outline = रूपरेखा
tool-outline-tip = छाया-आकृति बनाएँ, जिसे सॉल्वर भरेगा।
tool-sketch = स्केच
tool-sketch-tip = हाथ से कुछ भी बनाएँ, फिर उसकी पहेलियों में से चुनें।
tool-add = जोड़ें
tool-add-piece = { piece-name } जोड़ें

## Advice on the Editor's tools

tool-other-solution = यही आकृति बनाने का एक और तरीका
tool-close-by-touch = आकार बंद करने के लिए पहले कोने पर टैप करें · अनडू से एक कोना हटता है
tool-close-by-mouse = आकार बंद करने के लिए पहले कोने पर क्लिक करें · Backspace से एक कोना हटता है
tool-bend-advice = भुजा को चाप में मोड़ने या सीधा करने के लिए छोटा बिंदु खींचें
tool-corner-advice = कोना खींचकर खिसकाएँ, अगले पर ले जाकर हटाएँ, या छोटा बिंदु खींचकर नया जोड़ें
tool-piece-by-touch = एक-एक कोने पर टैप करके टुकड़ा बनाएँ, या कोने बदलने के लिए टुकड़े पर टैप करें
tool-piece-by-mouse = एक-एक कोने पर क्लिक करके टुकड़ा बनाएँ, या कोने बदलने के लिए टुकड़े पर क्लिक करें
tool-outline-by-touch = एक-एक कोने पर टैप करके छाया-आकृति बनाएँ · अंदर घेरा बनाने से छेद बनता है
tool-outline-by-mouse = एक-एक कोने पर क्लिक करके छाया-आकृति बनाएँ · अंदर घेरा बनाने से छेद बनता है
tool-cut-advice = टुकड़े काटने के लिए उनके आर-पार रेखा खींचें
tool-cells-advice = खींचकर खाने रंगें · मिटाने के लिए रंगे खाने से शुरू करें
tool-sketch-advice = आकार का घेरा बनाएँ · हर नई लकीर से एक अंग या हिस्सा जुड़ता है
tool-turn-by-touch = इसके गोल बटनों से इसे घुमाएँ और पलटें
tool-turn-by-mouse = हैंडल से घुमाएँ · डबल-क्लिक से पलटें · Shift-क्लिक से और चुनें
tool-move-by-touch = टुकड़ों को पास खींचकर आकृति बनाएँ
tool-move-by-mouse = टुकड़ों को पास खींचकर आकृति बनाएँ · Shift दबाकर खींचने से कई चुनें
tool-dock-centred = किनारे के बीचोबीच सटेगा · कहीं भी रखने के लिए Ctrl दबाए रखें
tool-dock-corners = कोने से कोना सटेगा · कहीं भी रखने के लिए Ctrl दबाए रखें
tool-dock-midpoint = किनारे के बीच से कोना सटेगा · कहीं भी रखने के लिए Ctrl दबाए रखें
tool-dock-edges = किनारे से किनारा सटेगा · कहीं भी रखने के लिए Ctrl दबाए रखें
tool-dock-corner-edge = किनारे से कोना सटेगा · कहीं भी रखने के लिए Ctrl दबाए रखें
tool-pushed-out = छोड़ने पर यह बाहर खिसक जाएगा · यहीं रखने के लिए Ctrl दबाए रखें
tool-placing-freely = कहीं भी रखना चालू है
tool-docking-bands = टुकड़ा नीली पट्टी में कहीं से भी सट जाता है, और नारंगी में छूता हुआ माना जाता है
tool-rub-out = मिटाएँ
tool-fill-with-some = कुछ टुकड़ों से भरें
tool-fill-with-room = जगह छोड़कर भरें

## The buttons of the Editor's tools. Several share a line, so they must be short.

tool-discard = छोड़ दें
tool-remove-picture = चित्र हटाएँ
tool-small-dots = छोटे बिंदुओं से
tool-add-corners = कोने जोड़ें
tool-bend-sides = भुजाएँ मोड़ें
tool-make-puzzles = इसकी पहेलियाँ बनाएँ
tool-make-puzzles-tip = इस जैसी आकृतियाँ, या नए टुकड़े
tool-keep-outline = रूपरेखा रख लें
tool-keep-outline-tip = फ़ाइल में, ताकि फिर खुल सके
tool-remove-outline = रूपरेखा हटाएँ
tool-close-shape = आकार बंद करें
tool-cell-count =
    { $count ->
        [one] { $count } खाना
       *[other] { $count } खाने
    }
tool-make-piece = टुकड़ा बनाएँ
tool-make-outline = रूपरेखा बनाएँ
tool-searching = खोज जारी… { $percent }
tool-area = क्षेत्रफल:{ "\u000A" }टुकड़ों का { $percent }
tool-fill = भरें
tool-fill-tip = बोर्ड पर रखे टुकड़ों से
tool-match-area = क्षेत्रफल बराबर करें
tool-forbid-flipping = पलटना रोकें
tool-allow-flipping = पलटने दें
tool-forbid-turning = घुमाना रोकें
tool-allow-turning = घुमाने दें
tool-previous-solution = पिछला हल
tool-next-solution = अगला हल
tool-solution = हल { $number } / { $total }
tool-use-solution = यही लें
tool-use-solution-tip = आपके हल की जगह इसे रखता है

## The names of keys, as a keyboard for the language has them, and of gestures

keys-ctrl = Ctrl
keys-shift = Shift
keys-enter = Enter
keys-space = Space
keys-escape = Esc
keys-delete = Delete
keys-backspace = Backspace
keys-tab = Tab
keys-page-up = PageUp
keys-page-down = PageDown
keys-arrows = तीर
keys-digits = 1 से 9
keys-hold-ctrl = Ctrl दबाए रखें
keys-wheel = व्हील
keys-drag-arrows = खींचें, तीर
keys-right-drag = दाएँ बटन से खींचें

## What the keys do. Where a line has several keys, it names their meanings in the same order.

keys-pieces = टुकड़े
keys-pick = टुकड़ा चुनें
keys-move = खिसकाएँ; Shift: थोड़ा-थोड़ा
keys-turn = घुमाएँ; Shift: थोड़ा-थोड़ा
keys-flip = पलटें
keys-dock = सटाएँ
keys-place-freely = कहीं भी रखें
keys-cancel = खींचना रद्द करें, छोड़ें
keys-zoom = ज़ूम करें
keys-pan = व्यू खिसकाएँ, जब टुकड़ा न चुना हो
keys-turn-view = व्यू घुमाएँ
keys-reset-view = व्यू रीसेट करें
keys-next-button = अगले बटन पर जाएँ
keys-pause = रोकें
keys-onwards = अगली, पिछली, अगली अनसुलझी
keys-scroll = पहेलियाँ स्क्रॉल करें
keys-mirror-move = सब पलटें, सब खिसकाएँ
keys-card = कार्ड बड़ा करें
keys-back = वापस जाएँ
keys-gallery = सभी पहेलियाँ, खोजें
keys-code = पहेली का कोड कॉपी, पेस्ट करें
keys-tools = खिसकाएँ, टुकड़ा, काटें, खाने
keys-more-tools = रूपरेखा, स्केच
keys-clipboard = सब चुनें, कॉपी, पेस्ट, डुप्लिकेट
keys-delete-merge = मिटाएँ, मिलाएँ
keys-new-quit = नई, बाहर निकलें
keys-files = खोलें, सेव करें, ऐसे सेव करें
keys-print = प्रिंट करें; “खेल” में भी
keys-test-play = खेलकर देखें, और वापस

## Notices, and work that takes a while

notice-more = { $notice } ({ $count } और)
notice-dismiss = बंद करें
notice-stop = रोकें
notice-busy = { $activity }…
notice-progress = { $activity }… { $percent }
notice-opening = पहेली तैयार हो रही है
notice-scanning = आपकी पहेलियाँ पढ़ी जा रही हैं
notice-adding = पहेलियाँ जोड़ी जा रही हैं
notice-printing = PDF बन रही है
notice-packing = पैक बन रहा है
notice-bundling = खेल और पहेलियाँ पैक हो रही हैं
notice-exporting = नतीजे एक्सपोर्ट हो रहे हैं
notice-backing-up = बैकअप बन रहा है
notice-exporting-all = पहेलियाँ एक्सपोर्ट हो रही हैं
notice-qr-code = लिंक का QR कोड

## Notices about files

msg-more-faults =
    { $count ->
        [one] { $count } और फ़ाइल में गड़बड़ी है।
       *[other] { $count } और फ़ाइलों में गड़बड़ी है।
    }
msg-defaults-used = { $fault }। डिफ़ॉल्ट मान लिए गए हैं।
msg-built-in-picture = { $fault }। टैनग्राम का अपना चित्र लिया गया है।
msg-crash = टैनग्राम की एक गड़बड़ी से कुछ काम रुक गया ({ $cause })। कुछ भी खोया नहीं है।
msg-no-name = पहले नाम लिखें।
msg-is-folder = { $path } एक फ़ोल्डर है। फ़ाइल का नाम भी लिखें।
msg-no-folder = { $path } फ़ोल्डर नहीं है।
msg-other-ending = यह .{ $wanted } में सेव होता है, .{ $typed } में नहीं। एक्सटेंशन बदलें या हटा दें।
msg-would-hide = टैनग्राम की अपनी एक पहेली का नाम { $name } है। लाइब्रेरी में आपकी पहेली उसकी जगह ले लेगी।
msg-exists = { $path } पहले से मौजूद है।
msg-no-file-dialog = इस डेस्कटॉप में फ़ाइल चुनने की विंडो नहीं है। पाथ खुद लिखें।

## Notices about opening and adding puzzles

msg-unplayable = यह पहेली खेली नहीं जा सकती। { $fault }
msg-imported = { $title }: { $remark }।
msg-unfinished = { $title }: { $remark }। इसे हाथ से पूरा करें।
msg-files-added =
    { $count ->
        [1] फ़ाइल अब आपकी लाइब्रेरी में है।
       *[other] { $count } फ़ाइलें अब आपकी लाइब्रेरी में हैं।
    }
msg-files-updated =
    { $count ->
        [1] फ़ाइल अब आपकी लाइब्रेरी में है। { $titles } के पुराने संस्करण “हाल में मिटाए गए” में हैं।
       *[other] { $count } फ़ाइलें अब आपकी लाइब्रेरी में हैं। { $titles } के पुराने संस्करण “हाल में मिटाए गए” में हैं।
    }
msg-some-added =
    { $added ->
        [one] { $total } में से { $added } फ़ाइल जोड़ी गई। { $fault }
       *[other] { $total } में से { $added } फ़ाइलें जोड़ी गईं। { $fault }
    }
msg-category-added = ये आपकी लाइब्रेरी की श्रेणी { $category } में हैं।
msg-puzzle-added = { $title } अब आपकी लाइब्रेरी में है।
msg-puzzles-added =
    { $count ->
        [1] पहेली अब आपकी लाइब्रेरी में है।
       *[other] { $count } पहेलियाँ अब आपकी लाइब्रेरी में हैं।
    }
msg-pack-added = पैक { $title } अब आपकी लाइब्रेरी में है।
msg-pack-known = पैक { $title } आपकी लाइब्रेरी में पहले से था।
msg-pack-updated = पैक { $title } ने अपने पुराने संस्करण की जगह ले ली है। आपकी प्रगति बनी रहेगी।
msg-pack-keeping = पैक { $title } ने अपने पुराने संस्करण की जगह ले ली है। आपकी बदली हुई पहेलियाँ, जो अब “आपकी अपनी” में हैं: { $count }।
msg-pack-outdated = आपकी लाइब्रेरी में पैक { $title } का नया संस्करण { $edition } पहले से है। वही रहेगा।
msg-pack-deleted = पैक { $title } मिटा दिया। यह “हाल में मिटाए गए” में है।
msg-deleted =
    { $count ->
        [one] { $titles } को मिटा दिया। “अनडू” या “हाल में मिटाए गए” से इसे वापस लाया जा सकता है।
       *[other] { $titles } को मिटा दिया। “अनडू” या “हाल में मिटाए गए” से इन्हें वापस लाया जा सकता है।
    }
msg-brought-back = { $titles } को वापस लाया गया।
msg-duplicated = कॉपी तैयार: { $titles }।
msg-amended =
    { $count ->
        [one] { $count } पहेली बदली गई।
       *[other] { $count } पहेलियाँ बदली गईं।
    }
msg-earlier-version = यह { $title } का उस समय का रूप है। आपकी लाइब्रेरी में यह रूप नहीं है।
msg-some-amended = { $total } में से { $done } में हो गया; बाकी पहले जैसी हैं। { $fault }
msg-no-code = क्लिपबोर्ड में न कोई लिंक है, न पहेली का कोड। कोड “tangram1:” से शुरू होता है।
msg-bad-code = पेस्ट की गई पहेली खुल नहीं सकती: { $cause }।
msg-no-pieces = क्लिपबोर्ड में कोई टुकड़ा नहीं है: { $cause }।

## Notices about saving and handing out

msg-saved = { $file } सेव हो गई
msg-saved-in-library = { $file } आपकी लाइब्रेरी में सेव हो गई। यह “खेल” में तैयार है।
msg-saved-not-playable = सेव हो गई, पर अभी खेली नहीं जा सकती: { $cause }।
msg-saved-in-part = टुकड़े सेव हो गए। बिना भरी रूपरेखा या अधूरा आकार फ़ाइल में नहीं जाता।
msg-nothing-to-save = सेव करने को अभी कुछ नहीं है। पहले एक टुकड़ा जोड़ें।
msg-changed-outside = यहाँ खुलने के बाद { $file } कहीं और से बदली गई है।
msg-no-draft = { $fault }। आपके काम का ड्राफ़्ट नहीं रखा जा रहा, इसलिए बार-बार सेव करें।
msg-set-exists = { $title } नाम का सेट पहले से है।
msg-set-saved = सेट { $title } सेव हो गया। अब से यह “नई” में मिलेगा।
msg-bad-start = ये शुरुआती जगहें नहीं हो सकतीं: { $cause }।
msg-start-saved = start.xml सेव हो गई। अब से इन टुकड़ों की पहेलियाँ ऐसे ही शुरू होंगी।
msg-wrote = { $file } सेव हो गई।
msg-downloaded = { $file } आपके ब्राउज़र को दे दी गई है। देख लें कि यह आपके डाउनलोड में है, और ब्राउज़र पूछे तो “रखें” (Keep) चुनें।
msg-exported = { $file } एक्सपोर्ट हो गई।
msg-none-easier = इन पहेलियों में और टुकड़े लगाकर नहीं दिए जा सकते।
msg-many-exported =
    { $count ->
        [one] { $count } पहेली { $path } में एक्सपोर्ट हो गई।
       *[other] { $count } पहेलियाँ { $path } में एक्सपोर्ट हो गईं।
    }
msg-code-copied = { $title } का कोड कॉपी हो गया। इसे किसी मैसेज में या टैनग्राम में पेस्ट करें।
msg-true-size = { $saved } इसे असली माप (Actual size) में प्रिंट करें।
msg-printed-gaps = { $saved } पर { $omissions }।
msg-packed = { $saved } खिलाड़ी इसे पहेली की तरह खोलते हैं। यह आपके पैक में भी है।
msg-page-saved = { $saved } यह किसी भी ब्राउज़र में बिना नेटवर्क के चलती है।
msg-scorm-saved = { $saved } इसे बिना अनज़िप किए SCORM पैकेज के रूप में अपलोड करें।
msg-iframe-copied = iframe कॉपी हो गया। इसे अपने पेज के HTML में पेस्ट करें।
msg-link-copied = लिंक कॉपी हो गया।
msg-result-copied = आपका नतीजा कॉपी हो गया। इसे किसी मैसेज में पेस्ट करें।
msg-bad-link = यह लिंक खुल नहीं सकता: { $cause }।
msg-backed-up = { $saved } इसे कहीं भी टैनग्राम में खोलें, आपकी चीज़ें वहाँ की चीज़ों में जुड़ जाएँगी।
msg-restored = बैकअप रीस्टोर हो गया और पहले का कुछ नहीं बदला। नई पहेलियाँ: { $puzzles }। नई जीत: { $wins }।
msg-restored-apart = बैकअप के एक खिलाड़ी का नाम यहाँ किसी और का भी है। दोनों को अलग रखा गया है, और उस खिलाड़ी का नाम अब { $names } है।
msg-boards-left-out = बैकअप के बोर्ड जो छोड़ दिए गए, क्योंकि वही पहेली यहाँ शुरू हो चुकी है: { $count }।
msg-files-set-aside = बैकअप की फ़ाइलें जो काम में नहीं ली गईं, क्योंकि आपके पास अपनी हैं: { $files }। वे आपकी फ़ाइलों के साथ रखी हैं।
msg-storage-full = यह ब्राउज़र आपकी चीज़ें नहीं रख पा रहा: इसका स्टोरेज भर गया है। खेलते रहें, और “सेटिंग” में बैकअप बना लें।
msg-storage-refused = यह ब्राउज़र आपकी चीज़ें नहीं रख रहा: इसने रखने से मना किया है। खेलते रहें, और “सेटिंग” में बैकअप बना लें।
msg-stars-not-kept = पेज बंद करने के बाद यह ब्राउज़र आपके सितारे नहीं रखेगा। फिर भी खेल चलता रहेगा।
msg-not-reported = आपके कोर्स ने आपके नतीजे नहीं लिए। खेलते रहें, हर चाल के साथ वे फिर भेजे जाएँगे।
msg-bad-bookmark = आपके कोर्स में रखा पिछली बार का काम पढ़ा नहीं जा सका, इसलिए पहेलियाँ नए सिरे से शुरू होंगी।
msg-not-fetched = इसके लिए टैनग्राम का एक हिस्सा चाहिए, जो पहली बार इस्तेमाल पर डाउनलोड होता है। नेटवर्क जाँचें या पेज फिर से लोड करें।

## Notices in Play

msg-not-saved = { $fault }। खेलते रहें; हर चाल के साथ फिर सेव करने की कोशिश होगी।
msg-not-shared = { $fault }। आपके स्कोर सुरक्षित हैं और बाद में शेयर होंगे।
msg-player-removed = खिलाड़ी { $name } को उनकी प्रगति समेत हटा दिया।
msg-daily-not-out = { $date } की पहेली अभी नहीं आई है। यह रही आज की पहेली।
msg-surprise-repeats = इस कठिनाई की जितनी आकृतियाँ मिलीं, सब आ चुकी हैं, इसलिए यह दोबारा आई है।
msg-player-exists = { $name } नाम का खिलाड़ी पहले से है।
msg-false-score = { $name }: टुकड़ों से आकृति नहीं बनती
msg-scores-exported = नतीजे { $file } में एक्सपोर्ट हो गए।
msg-some-exported = { $file }: लिखे गए नतीजे: { $written }; पुष्टि न होने से छोड़े गए: { $refused }।
msg-misplaced = सही जगह ही रखें: टुकड़ा पूरा आकृति के अंदर हो, और किसी दूसरे पर न हो।
msg-started-over = टुकड़े ट्रे में लौट गए। “अनडू” से आपकी आकृति वापस आ जाएगी।
msg-jammed = ठोस टुकड़े: इसके लिए जगह नहीं है। पहले टुकड़े को खुली जगह में लाएँ।

## Notices about classes and servers

msg-unreachable = सर्वर से संपर्क नहीं हो रहा ({ $cause })।
msg-no-server = इस पते पर कोई टैनग्राम सर्वर जवाब नहीं दे रहा।
msg-old-server = सर्वर पर टैनग्राम का पुराना वर्ज़न है। पहले उसके संचालक को उसे अपडेट करना होगा।
msg-not-hosted = यह कंप्यूटर कक्षा होस्ट नहीं कर सकता: { $cause }।
msg-hosting-stopped = कक्षा अब होस्ट नहीं हो रही। विद्यार्थी खेलते रह सकते हैं, उनके नतीजे अगली बार आ जाएँगे।
msg-no-address = पहले सर्वर का पता लिखें, या पूरा लिंक पेस्ट करें।
msg-bad-address = यह कोई पता नहीं है। पता ऐसा होता है: example.org या 192.168.1.20:8080।
msg-no-class-code = पहले कोड लिखें।
msg-joined = आप { $name } नाम से { $class } में हैं।
msg-on-leaderboards = आप लीडरबोर्ड पर { $name } नाम से हैं। जगह पाने के लिए सेटिंग में “रैंक वाला खेल” चालू करें।
msg-left-class = इस डिवाइस पर अब आप { $class } में नहीं हैं। आपके सितारे यहीं रहेंगे।
msg-left-server = यह डिवाइस अब सर्वर पर साइन इन नहीं है। आपके सितारे यहीं रहेंगे।
msg-left-leaderboards = इस डिवाइस पर अब आप लीडरबोर्ड पर नहीं हैं। आपके सितारे यहीं रहेंगे।
msg-signed-out = इस डिवाइस पर { $name } को साइन आउट कर दिया गया।
msg-still-signed-in = { $name } अब भी किसी कक्षा में या लीडरबोर्ड पर हैं। पहले { $name } बनकर खेलें और “मिलकर खेलें” में जाकर उसे छोड़ें।
msg-not-let-in = आपको अंदर आने की अनुमति नहीं मिली। अपने शिक्षक से बात करके फिर कोशिश करें।
msg-no-key = चाबी में 32 अक्षर और अंक होते हैं। वह उस पेज पर है जो आपने सेव या प्रिंट किया था।
msg-wrong-key = यह यहाँ की किसी कक्षा की चाबी नहीं है। शायद चाबी बदल गई है या गलत लिखी गई है।
msg-bad-pin = PIN में { $count } या ज़्यादा अंक होते हैं।
msg-pupils-added = जोड़े गए विद्यार्थी: { $count }।
msg-some-pupils-added = जोड़े गए विद्यार्थी: { $count }। ये नाम कक्षा में पहले से हैं, इसलिए दूसरे बच्चे के नाम में सरनेम का पहला अक्षर जोड़ें: { $names }।
msg-cards-voided = कार्ड जो अब नहीं चलेंगे: { $count }। नए कार्ड प्रिंट करें।
msg-result-refused = एक नतीजा सर्वर ने नहीं लिया, वह यहीं रहेगा। { $reason }
msg-not-assigned = { $title } कक्षा को नहीं सौंपा गया। { $reason }
msg-published = पहेली { $title } भेज दी गई। मंज़ूरी मिलने पर यह दूसरों को दिखेगी।
msg-erased = { $name } को सर्वर से मिटा दिया गया।

## Notices in the Editor

msg-bad-value = { $field }: { $rule }।
msg-not-yet-playable = यह अभी खेली नहीं जा सकती: { $cause }।
msg-too-many-pieces = एक पहेली में { $count } टुकड़े तक हो सकते हैं।
msg-too-many-corners = एक टुकड़े में { $count } कोने तक हो सकते हैं।
msg-long-shape = एक आकार में { $count } कोने तक हो सकते हैं।
msg-long-outline = एक रूपरेखा में { $count } कोने तक हो सकते हैं।
msg-flat = उस आकार का क्षेत्रफल न के बराबर होगा।
msg-crossing = वह आकार खुद को काटेगा या छुएगा।
msg-crossing-edge = वह किनारा आकार की अपनी ही रूपरेखा को काटेगा या छुएगा।
msg-sliver = ऐसे काटने से एक कतरन बचेगी, जिसका क्षेत्रफल न के बराबर होगा।
msg-nothing-cut = टुकड़ा काटने के लिए उसके आर-पार रेखा खींचें।
msg-nothing-to-merge = मिलाने के लिए दो या ज़्यादा सटे हुए टुकड़े चुनें।
msg-merge-overlaps = एक-दूसरे पर चढ़े टुकड़े मिलाए नहीं जा सकते।
msg-merge-at-point = ये टुकड़े सिर्फ़ एक बिंदु पर मिलते हैं, या इनके बीच छेद बनता है।
msg-merge-hole = इन टुकड़ों के बीच छेद बनता है, और टुकड़े में छेद नहीं हो सकता।
msg-merge-apart = वही टुकड़े मिलाए जा सकते हैं जिनके किनारे सटे हों।
msg-cells-apart = ये खाने आपस में जुड़े नहीं हैं: टुकड़े के खाने भुजा से भुजा जुड़े होने चाहिए।
msg-cells-hole = इन खानों के बीच छेद बनता है, और टुकड़े में छेद नहीं हो सकता।
msg-no-flipping = इस पहेली में पलटना मना है: हर टुकड़ा सीधा ही रहेगा।
msg-no-turning = इस पहेली में घुमाना मना है: टुकड़े सिर्फ़ खिसकाएँ और पलटें।
msg-only-sliding = इस पहेली में घुमाना और पलटना मना है: टुकड़े बस खिसकाएँ।
msg-no-cells = “खाली जगह छोड़कर” तभी चलता है जब टुकड़े और रूपरेखा एक जैसे खानों से बने हों।
msg-board-guessed = इस बोर्ड में: { $remarks }।
msg-cells-guessed = बोर्ड के हर निशान को वह सबसे बड़ा खाना माना गया है जिससे सारे टुकड़े बने हैं। टुकड़ों के कुल खाने: { $count }।
msg-shape-changed = इस चित्र में: { $remarks }।
msg-nothing-left-to-place = खिलाड़ी के लगाने के लिए कम से कम एक टुकड़ा बचना चाहिए।
msg-nothing-left-in-figure = आकृति में कम से कम एक टुकड़ा चाहिए।
msg-no-other-half = इस आकृति का कोई और आधा भाग लगाकर नहीं दिया जा सकता।
msg-only-one-way = सिर्फ़ एक हल मिला। पहले से लगे टुकड़े घटाने या अतिरिक्त टुकड़े जोड़ने से और हल मिल सकते हैं।
msg-task-not-saved = कार्य सेव नहीं हुआ: { $cause }।
msg-no-grid = “खाने” टूल के लिए ग्रिड चाहिए।
msg-tool-busy = जो बन रहा है, पहले उसे पूरा करें, या छोड़ने के लिए Esc दबाएँ।
msg-filled-with-some = यह { $all } टुकड़ों में से { $used } से भर गई। “अनडू” से बाकी वापस आ जाएँगे।
msg-unfillable = रूपरेखा भरी नहीं जा सकती: { $cause }।
msg-gave-up = सॉल्वर ने हार मान ली: न कोई तरीका मिला, न यह सबूत कि कोई तरीका नहीं है।
msg-no-figure-in = { $file } जैसी है, वैसी इन टुकड़ों की आकृति नहीं है।
msg-no-shape = इनसे कोई आकार नहीं बनता: { $cause }।
msg-pictures-left-out =
    { $count ->
        [one] { $count } फ़ाइल छोड़ दी गई। { $cause }
       *[other] { $count } फ़ाइलें छोड़ दी गईं। { $cause }
    }
msg-no-title = पहले शीर्षक लिखें।
msg-no-offer = इन टुकड़ों की कोई सुडौल आकृति नहीं मिली। दूसरा सेट आज़माएँ या आकार को काटें।
msg-no-other-offer = कोई और सुडौल आकृति नहीं मिली।
msg-uncuttable = इसे ऐसे नहीं काटा जा सकता: { $cause }।
msg-outline-kept = { $saved } रूपरेखा पर आगे काम करने के लिए इसे खोलें।

## Parts of notices

msg-remark-separator = { "; " }
msg-pack-with-rules = { $title } ({ $rules })
msg-titles-and-more = { $titles } और { $count } अन्य
msg-server-status = स्टेटस { $code }

## The names of pieces

-triangle = त्रिभुज
-square = वर्ग
-rectangle = आयत
-rhombus = समचतुर्भुज
-parallelogram = समांतर चतुर्भुज
-pentomino = पेंटोमिनो
-round-piece =
    { $case ->
        [oblique] गोल टुकड़े
       *[direct] गोल टुकड़ा
    }
-piece =
    { $case ->
        [oblique] टुकड़े
       *[direct] टुकड़ा
    }
piece-gender = { "masculine" }
piece-form =
    { $piece-form ->
        [triangle] { -triangle }
        [square] { -square }
        [rectangle] { -rectangle }
        [rhombus] { -rhombus }
        [parallelogram] { -parallelogram }
        [pentomino] { $piece-letter } { -pentomino }
        [round]
            { $piece-corners ->
                [0] { -round-piece }
                [one] { $piece-corners } कोने वाला { -round-piece }
               *[other] { $piece-corners } कोनों वाला { -round-piece }
            }
       *[polygon] { $piece-corners } भुजाओं वाला { -piece }
    }
    .oblique =
        { $piece-form ->
            [triangle] { -triangle }
            [square] { -square }
            [rectangle] { -rectangle }
            [rhombus] { -rhombus }
            [parallelogram] { -parallelogram }
            [pentomino] { $piece-letter } { -pentomino }
            [round]
                { $piece-corners ->
                    [0] { -round-piece(case: "oblique") }
                    [one] { $piece-corners } कोने वाले { -round-piece(case: "oblique") }
                   *[other] { $piece-corners } कोनों वाले { -round-piece(case: "oblique") }
                }
           *[polygon] { $piece-corners } भुजाओं वाले { -piece(case: "oblique") }
        }
piece-name =
    { $piece-size ->
        [small] छोटा { piece-form }
        [medium] मध्यम { piece-form }
        [large] बड़ा { piece-form }
       *[none] { piece-form }
    }
    .oblique =
        { $piece-size ->
            [small] छोटे { piece-form.oblique }
            [medium] मध्यम { piece-form.oblique }
            [large] बड़े { piece-form.oblique }
           *[none] { piece-form.oblique }
        }

## Hints

hint-move-aside = { piece-name } बीच में आ रहा है। अभी इसे एक तरफ़ रख दें।
hint-leave-out = { piece-name.oblique } को एक तरफ़ रख दें। इस तरीके में इसकी ज़रूरत नहीं है।
hint-flip-and-lay = { piece-name.oblique } को पलटकर यहाँ रखें।
hint-turn-and-lay = { piece-name.oblique } को घुमाकर यहाँ रखें।
hint-lay-here = { piece-name.oblique } को यहाँ रखें।
hint-flip-in-place = { piece-name } सही जगह पर है, पर इसे पलटना होगा।
hint-turn-in-place = { piece-name } सही जगह पर है, पर इसे घुमाना होगा।
hint-move-a-little = { piece-name } लगभग सही है। इसे थोड़ा खिसकाएँ।
hint-cannot-stay = { piece-name } वहाँ नहीं रह सकता। इसे खिसकाएँ।
hint-try-moving = { piece-name.oblique } के वहाँ रहते आगे का रास्ता नहीं मिला। इसे खिसकाकर देखें।
hint-take-and-flip = अब { piece-name } लें। इसे पलटना होगा।
hint-take-and-turn = अब { piece-name } लें। इसे घुमाना होगा।
hint-take-and-move = अब { piece-name } लें। इसे घुमाना नहीं है, बस खिसकाएँ।
hint-searching = यहाँ से आगे का रास्ता खोजा जा रहा है…
hint-push-together = बस हो ही गया। टुकड़ों को अच्छी तरह सटा दें।

## What the first lessons say

lesson-drag-each = हर टुकड़े को खींचकर आकृति पर रखें।
lesson-drag-turned = सही ओर घूमकर यह ठीक बैठता है। इसे वहाँ ले जाएँ।
lesson-drag-flipped = अब यह ठीक बैठेगा। इसे वहाँ ले जाएँ।
lesson-small-triangles = दो छोटे त्रिभुजों से एक वर्ग बनता है।
lesson-large-triangles = दो बड़े त्रिभुजों से और भी बड़ा त्रिभुज बनता है।
lesson-hole = छेद खाली रहता है। उसके चारों ओर बनाएँ।
lesson-mid-edge = टुकड़े किनारे के बीच में भी मिल सकते हैं।
lesson-large-first = रेखाएँ नहीं हैं? पहले बड़े त्रिभुजों की जगह ढूँढ़ें।
lesson-tap-mirrored = यह अपनी रूपरेखा जैसा है, पर उलटा, जैसे शीशे में। इस पर टैप करें।
lesson-tap-to-turn = इस टुकड़े को घुमाना होगा। इस पर टैप करें।
lesson-tap-mirror = इसे पलटने के लिए शीशे पर टैप करें।
lesson-tap-arrow = तीर पर तब तक टैप करें, जब तक यह अपनी रूपरेखा जैसा न दिखे।

## The pieces for screen readers

piece-numbered = टुकड़ा { $number }, { piece-name }
piece-pose = { $x } दाएँ, { $y } नीचे, { $degrees } डिग्री घूमा हुआ
piece-pose-flipped = { $x } दाएँ, { $y } नीचे, { $degrees } डिग्री घूमा हुआ, पलटा हुआ
piece-nudge-left = टुकड़ा थोड़ा बाएँ खिसकाएँ
piece-nudge-right = टुकड़ा थोड़ा दाएँ खिसकाएँ
piece-nudge-up = टुकड़ा थोड़ा ऊपर खिसकाएँ
piece-nudge-down = टुकड़ा थोड़ा नीचे खिसकाएँ
piece-dock = टुकड़ा सटाएँ
piece-turn = टुकड़ा घुमाएँ
piece-flip = टुकड़ा पलटें

## The Editor's report on a figure

app-concave-pieces =
    { $count ->
        [one] { $count } टुकड़ा उत्तल नहीं है
       *[other] { $count } टुकड़े उत्तल नहीं हैं
    }
app-start-count =
    { $start_count ->
        [one] start.xml में { $start_count } टुकड़ा है, { $count } नहीं
       *[other] start.xml में { $start_count } टुकड़े हैं, { $count } नहीं
    }

## Names for things that have none of their own

app-untitled = बिना शीर्षक
app-recovered = वापस मिली पहेली
app-pasted-puzzle = पेस्ट की गई पहेली
app-first-player = खिलाड़ी 1
app-guest = मेहमान
app-the-server = सर्वर
app-the-leaderboards = लीडरबोर्ड
app-file-count =
    { $count ->
        [one] { $count } फ़ाइल
       *[other] { $count } फ़ाइलें
    }
app-file-page = { $file }, पेज { $number }

## Suggested file names

app-name-edition = { $title } संस्करण { $number }
app-name-outline = रूपरेखा
app-name-cards = { $class } कार्ड
app-name-key = { $class } चाबी
app-name-results = टैनग्राम-नतीजे

## The web page around the app

page-description = टैनग्राम और टुकड़े जोड़ने वाली दूसरी पहेलियाँ खेलें, बनाएँ, प्रिंट करें और शेयर करें।
page-canvas = टैनग्राम। कीबोर्ड की कुंजियाँ जानने के लिए F1 दबाएँ।
page-loading = लोड हो रहा है
page-start-again = फिर से शुरू करें
page-site-needs = टैनग्राम के लिए JavaScript और 2023 या उसके बाद का ब्राउज़र चाहिए, और इसे किसी वेबसाइट से खोलना ज़रूरी है।
page-bundle-needs = टैनग्राम के लिए JavaScript और 2023 या उसके बाद का ब्राउज़र चाहिए। अगर यह प्रीव्यू है, तो फ़ाइल सेव करके ब्राउज़र में खोलें।
page-not-loaded = टैनग्राम लोड नहीं हो सका। नेटवर्क जाँचें या नया ब्राउज़र आज़माएँ।
page-not-started = यह पेज शुरू नहीं हो सका। इसकी नई कॉपी लें या नया ब्राउज़र आज़माएँ।
page-no-webgl = टैनग्राम को WebGL चाहिए, जो इस ब्राउज़र में नहीं है या बंद है। दूसरा ब्राउज़र आज़माएँ।
page-crashed = टैनग्राम अपनी ही किसी गड़बड़ी से रुक गया है। आखिरी चाल तक का आपका काम सुरक्षित है।
page-picture-lost = ब्राउज़र ने स्क्रीन से चित्र हटा दिया है; मेमोरी कम होने पर ऐसा हो सकता है। आखिरी चाल तक का आपका काम सुरक्षित है।
page-no-network = नेटवर्क नहीं है
page-copy-this = इसे कॉपी करें:
page-paste-here = लिंक या कोड यहाँ पेस्ट करें:
page-typing-in = इसमें लिखा जा रहा है:
page-camera = फ़ोटो लें
page-camera-waiting = कैमरे का इंतज़ार है…
page-camera-guidance = पेज को सपाट और अच्छी रोशनी में रखें, ताकि उसकी आकृतियाँ दिखें।
page-no-camera = इस पेज के इस्तेमाल के लिए कोई कैमरा नहीं है। फ़ोटो कहीं और से लें और उसकी फ़ाइल चुनें।
page-camera-take = फ़ोटो लें
page-cancel = रद्द करें
page-photo-name = फ़ोटो

## The app in a browser

page-title = टैनग्राम
browser-title-editor = एडिटर – टैनग्राम
browser-title-puzzle = { $title } – टैनग्राम
browser-bundle-pack = इस पेज का पैक
browser-no-language = { $language } भाषा डाउनलोड नहीं हो सकी। नेटवर्क आने पर टैनग्राम फिर कोशिश करेगा।

## The titles of dialogs

dialog-unsaved = बदलाव सेव करें?
dialog-changed = फ़ाइल बदल गई है
dialog-draft = बिना सेव किया काम मिला
dialog-name-set = टुकड़ों के सेट को नाम दें
dialog-name-figure = इसे पहेली बनाकर रखें
dialog-help = कैसे खेलें
dialog-calendar = रोज़ की पहेलियाँ
dialog-free-pieces = कौन-से टुकड़े?
dialog-players = किसकी बारी है?
dialog-finishing = पहले काम पूरा हो रहा है
dialog-figures = आकृति चुनें
dialog-class = कक्षा की प्रगति
dialog-packs = आपके पैक
dialog-deleted = हाल में मिटाए गए
dialog-sitting = चित्रों से पहेलियाँ बनाएँ
dialog-offers = आकार से पहेली बनाएँ
dialog-new = नई पहेली
dialog-surprise = सरप्राइज़ कितना कठिन हो?
dialog-keys = कुंजियाँ और जेस्चर
dialog-settings = आपकी सेटिंग
dialog-scores = सबसे अच्छे नतीजे
dialog-statistics = आपके आँकड़े
dialog-licences = लाइसेंस
dialog-open = पहेली खोलें
dialog-import = आकृतियाँ इंपोर्ट करें
dialog-pictures = चित्र चुनें
dialog-keep-outline = रूपरेखा रख लें
dialog-backup = बैकअप सेव करें
dialog-restore = बैकअप रीस्टोर करें
dialog-save = पहेली सेव करें
dialog-export-file = फ़ाइल में एक्सपोर्ट करें
dialog-export-folder = नए फ़ोल्डर में एक्सपोर्ट करें
dialog-print = वर्कशीट सेव करें
dialog-save-pack = पैक इस नाम से सेव करें
dialog-save-page = वेब पेज सेव करें
dialog-save-scorm = SCORM पैकेज सेव करें
dialog-add-pack = फ़ाइल से पैक जोड़ें
dialog-export-scores = नतीजे एक्सपोर्ट करें
dialog-export-class = कक्षा एक्सपोर्ट करें
dialog-save-cards = कार्ड सेव करें
dialog-save-key = चाबी सेव करें
dialog-shared-folder = फ़ोल्डर में स्कोर शेयर करें

## Settings

settings-playing = खेलना
settings-little = नन्हे बच्चे
settings-little-tip = रंगीन जगहें, न घुमाना, न पढ़ना
settings-time = टाइमर
settings-time-tip = समय दिखता है, और हर पहेली का चित्र उसमें लगे समय के हिसाब से रंगा जाता है
settings-ranked = रैंक वाला खेल
settings-ranked-tip = आपका समय टॉप स्कोर में गिना जाता है, इसलिए आकृति तभी दिखती है जब उसकी घड़ी चल रही हो।
settings-lines = टुकड़ों की रेखाएँ
settings-lines-tip = आकृति में जोड़ दिखते हैं, कठिन स्तर को छोड़कर
settings-solid = ठोस टुकड़े
settings-solid-tip = टुकड़े टकराते हैं और सटकर सरकते हैं
settings-strict = सही जगह ही रखें
settings-strict-tip = आसान स्तर पर वही टुकड़ा टिकेगा जो ठीक बैठे
settings-sound = आवाज़
settings-silent = बंद
settings-soft = धीमी
settings-usual = सामान्य
settings-loud = तेज़
settings-looks = रंग-रूप
settings-safe = वर्णांधता के अनुकूल रंग
settings-safe-tip = ऐसे रंग जिनमें फ़र्क करना आसान हो
settings-marks = टुकड़ों पर निशान
settings-marks-tip = हर टुकड़े पर उसका नंबर दिखता है
settings-motion = कम एनिमेशन
settings-motion-tip = न कुछ सरकता है, न रंगीन कागज़ बरसते हैं
settings-theme = थीम
settings-system = डिवाइस जैसी
settings-light = हल्की
settings-dark = गहरी
settings-backup = बैकअप बनाएँ
settings-backup-tip = आपकी सारी पहेलियाँ और खिलाड़ी एक फ़ाइल में
settings-restore = रीस्टोर करें
settings-restore-tip = दूसरे ब्राउज़र या कंप्यूटर से भी

## Players

players-note = हर खिलाड़ी की अपनी प्रगति, स्कोर और सेटिंग होती है।
players-name = नाम
dialog-name-hint = कोई नाम
players-add = खिलाड़ी जोड़ें
players-rename = मेरा नाम बदलें
players-keep = रहने दें
players-former = { $name } (पहले { $class } में)
players-remove = { $name } को हटाएँ
players-confirm = { $name } को प्रगति समेत हटाएँ

## How to play

help-rules = नियम
help-goal = सारे टुकड़ों से आकृति बनाएँ। कोई टुकड़ा दूसरे पर न चढ़े। आकृति किसी भी तरीके से बने, जीत आपकी।
help-easy = आसान स्तर पर आकृति बोर्ड पर होती है। उसे ढक दें।
help-medium = मध्यम स्तर पर वह कार्ड पर होती है। उसे कहीं भी बनाएँ, पर उसी दिशा में।
help-hard = कठिन स्तर पर कार्ड घूमा होता है और संकेत नहीं मिलते।
help-stars-easier = जीतने पर उस स्तर का सितारा और उससे आसान स्तरों के सितारे मिलते हैं, चाहे संकेत लें या न लें।
help-ranked = रैंक वाले खेल के स्कोर में पहले सबसे कम संकेत देखे जाते हैं, फिर सबसे कम समय।
help-pieces = टुकड़े
help-drag = टुकड़े को खींचकर खिसकाएँ। जहाँ उसकी हल्की परछाईं दिखे, वह वहीं सट जाएगा।
help-turn = घुमाने के लिए टुकड़े पर, फिर उसके तीर पर टैप करें। या तीर को गोल खींचें, व्हील घुमाएँ, या दूसरी उँगली से घुमाएँ।
help-flip = पलटने के लिए उसके शीशे पर टैप करें, या टुकड़े पर दो बार टैप करें।
help-box = कई टुकड़ों को एक साथ खिसकाने, घुमाने या पलटने के लिए उनके चारों ओर बॉक्स बनाएँ।
help-zoom = ज़ूम करने के लिए दो उँगलियाँ फैलाएँ या खाली बोर्ड पर व्हील घुमाएँ। फिर बोर्ड को खींचकर खिसकाएँ।
help-hint = पहला संकेत टुकड़ा बताता है। दूसरा उसकी जगह दिखाता है।
help-keys = कुंजियाँ

## The calendar of daily puzzles

calendar-before = पिछला महीना
calendar-after = अगला महीना
calendar-solved = { $date }, हल हो गई
calendar-note = पहेलियाँ सोमवार से रविवार तक कठिन होती जाती हैं। छूटे हुए दिन की पहेली बाद में भी खेली जा सकती है।
calendar-weekday =
    { $weekday ->
        [1] सोम
        [2] मंगल
        [3] बुध
        [4] गुरु
        [5] शुक्र
        [6] शनि
       *[7] रवि
    }

## Short questions

ask-unsaved = “{ $title }” के कुछ बदलाव सेव नहीं हुए हैं।
ask-save-first = सेव करें
ask-dont-save = सेव न करें
ask-changed = यहाँ खुलने के बाद { $name } कहीं और से बदली गई है।
ask-save-copy = कॉपी सेव करें
ask-replace = बदल दें
ask-finishing = फ़ाइलें सेव होते ही टैनग्राम बंद हो जाएगा।
ask-quit = इनके बिना निकलें
ask-dont-quit = न निकलें
ask-untitled = बिना शीर्षक
ask-draft =
    { $count ->
        [one] पिछली बार टैनग्राम बंद होते समय { $count } टुकड़े वाली पहेली “{ $title }” एडिटर में खुली थी।
       *[other] पिछली बार टैनग्राम बंद होते समय { $count } टुकड़ों वाली पहेली “{ $title }” एडिटर में खुली थी।
    }
ask-recover = जारी रखें
ask-next-time = अगली बार पूछें
ask-discard = छोड़ दें
ask-from-shape = किसी आकार से शुरू करें और उसकी पहेलियों में से चुनें:
ask-sketch = स्केच
ask-letters = अक्षर
ask-pictures = चित्र
ask-resume-sitting = चित्र { $number } / { $count } से जारी रखें
ask-from-pieces = या टुकड़ों से:
ask-empty-board = खाली बोर्ड
ask-any-rating = कोई भी
ask-why-name = आपके नतीजे इस नाम से रखे जाते हैं, ताकि शिक्षक जान सकें कि वे किसके हैं।
ask-new-name = नया नाम
ask-use-name = यही नाम रखें
ask-not-now = अभी नहीं
ask-surprise = आपके लिए नई आकृति बनेगी, 1 (आसान) से 5 (कठिन) तक।
ask-surprise-fewer = { ask-surprise } टुकड़े कम हों तो आसानी होती है।
ask-all-pieces =
    { $count ->
        [one] { $count } टुकड़ा
       *[other] सभी { $count } टुकड़े
    }

## Asking for a file or a folder

path-file = फ़ाइल
path-folder = फ़ोल्डर
path-browse = ब्राउज़ करें
path-choose = फ़ाइल चुनें
path-choose-files = फ़ाइलें चुनें
path-choose-folder = फ़ोल्डर चुनें
path-photo = फ़ोटो लें
path-trace-classic = इनसे ट्रेस करें: पारंपरिक सात टुकड़े
path-trace-with = इनसे ट्रेस करें: { $set }
path-back = { $name } की आकृतियों पर लौटें
path-in-play = “खेल” में खुली पहेली: { $title }
path-hint-link = लिंक, कोड या शीर्षक के शब्द
path-hint-open = फ़ाइल, कोड या शीर्षक के शब्द
path-hint-import = आकृतियों की फ़ाइल, पेज का चित्र या फ़ोल्डर
path-hint-pictures = चित्र, SVG ड्रॉइंग या इनका फ़ोल्डर
path-hint-shared = ऐसा फ़ोल्डर जिसमें सब सेव कर सकें
path-hint-pack = पैक, जिसके अंत में .zip हो
path-hint-backup = फ़ाइल, जिसके अंत में .backup हो
path-hint-save = नाम या पूरा पाथ
path-open = खोलें
path-save = सेव करें
path-download = डाउनलोड करें
path-import = इंपोर्ट करें
path-use = यही लें
path-use-folder = यही फ़ोल्डर लें
path-add = जोड़ें
path-restore = रीस्टोर करें
path-export = एक्सपोर्ट करें
path-note-import = SVG, Overmars .tan, gTans .figures, या ट्रेस करने के लिए चित्र या PDF।
path-note-shape = सादे बैकग्राउंड पर एक ही चीज़ सबसे अच्छी रहती है: आइकन, परछाईं या ड्रॉइंग।
path-note-folder = फ़ाइलें इस नाम के नए फ़ोल्डर में जाएँगी। वह पहले से हो, तो उसके अंदर नए फ़ोल्डर में।
path-note-restore = इसकी पहेलियाँ और खिलाड़ी यहाँ वालों में जुड़ जाएँगे। पहले का कुछ नहीं बदलेगा।
path-note-library = या लाइब्रेरी की कोई पहेली:
path-note-open = इंपोर्ट होने वाली कोई भी फ़ाइल, हाल की फ़ाइल या लाइब्रेरी की पहेली:
path-note-pack = पैक ऐसी फ़ाइल है जिसके अंत में .zip होता है। उसे खींचकर इस पेज पर भी छोड़ा जा सकता है।
path-note-save = यह इसी ब्राउज़र में आपकी लाइब्रेरी में रहेगी।

## Best results

scores-everyone = सभी
scores-browser = यह ब्राउज़र
scores-computer = यह कंप्यूटर
scores-reading = स्कोर पढ़े जा रहे हैं…
scores-asking = सर्वर से पूछा जा रहा है…
scores-order = पहले सबसे कम संकेत, फिर सबसे कम समय।
scores-order-shared = पहले सबसे कम संकेत, फिर सबसे कम समय। { $folder } में शेयर किए गए
scores-order-alone = पहले सबसे कम संकेत, फिर सबसे कम समय। साझा फ़ोल्डर से पूरी कक्षा या परिवार की एक सूची बनती है।
scores-order-server = पहले सबसे कम संकेत, फिर “रैंक वाला खेल” में सबसे कम समय। सर्वर की घड़ी रुकती नहीं है।
scores-share = फ़ोल्डर में शेयर करें
scores-stop-sharing = शेयर करना रोकें
scores-statistics = मेरे आँकड़े
scores-export = CSV एक्सपोर्ट करें
scores-join = लीडरबोर्ड से जुड़ें
scores-player = खिलाड़ी
scores-time = समय
scores-hints = संकेत
scores-date = तारीख
scores-unranked = बिना रैंक
scores-nobody = इस स्तर पर इसे अभी किसी ने हल नहीं किया।
scores-on-easy = आसान पर
scores-on-medium = मध्यम पर
scores-on-hard = कठिन पर
scores-left-out =
    { $count ->
        [one] { $count } नतीजा छोड़ा गया। { $cause }
       *[other] { $count } नतीजे छोड़े गए। { $cause }
    }

## Statistics

stats-puzzles = पहेलियाँ हल कीं
stats-wins = कुल जीत
stats-time = जीतने में लगा समय
stats-hints = संकेत लिए
stats-by-day = किस दिन कितनी हल कीं
stats-by-rating = कठिनाई के अनुसार समय (माध्यिका)
stats-rating-bar = कठिनाई { $rating }: { $time }
stats-day-bar = { $date }: { $count } जीत
stats-chart = चार्ट: { $title }

## A class's progress

class-nobody = इसे अभी किसी ने शुरू नहीं किया।
class-from-folder = यह तालिका इस कंप्यूटर के खिलाड़ियों और इस फ़ोल्डर से अपडेट होती है: { $folder }
class-from-browser = ये इस ब्राउज़र के खिलाड़ी हैं।
class-from-computer = ये इस कंप्यूटर के खिलाड़ी हैं। दूसरों को देखने के लिए हर कंप्यूटर पर एक ही साझा फ़ोल्डर चुनें।
class-other-folder = दूसरा फ़ोल्डर
class-reading = नतीजे पढ़े जा रहे हैं…
class-stale = यह जानकारी पुरानी हो सकती है। { $cause }
class-stuck-note = “अटके” का मतलब है बिना जीते पाँच मिनट, तीन संकेत या “हल दिखाएँ”।
class-pick-mark = बोर्ड देखने के लिए उसका निशान चुनें।
class-board-title = { $name }: { $title }
class-board = { $name } का बोर्ड: { $title }
class-cell = { $name }, { $title }: { $mark }
class-started = अधूरी, { $time }, { $count } संकेत
class-stuck = अटके, { $time }, { $count } संकेत
class-solved = हल की, { $time }, { $count } संकेत
class-mark-level =
    { $level ->
        [easy] { $mark }, आसान स्तर पर
        [medium] { $mark }, मध्यम स्तर पर
       *[hard] { $mark }, कठिन स्तर पर
    }
class-ways =
    { $count ->
        [one] { $found }/{ $count } तरीका
       *[other] { $found }/{ $count } तरीके
    }
class-solved-count = { $total } में से { $count } हल
class-left-out =
    { $count ->
        [one] { $count } रिकॉर्ड छोड़ा गया। { $cause }
       *[other] { $count } रिकॉर्ड छोड़े गए। { $cause }
    }

## Packs

pack-none = पैक एक फ़ाइल है जिसमें कई पहेलियाँ होती हैं। खेलने के लिए यहाँ पैक जोड़ें।
pack-add = पैक जोड़ें
pack-paste = कोड पेस्ट करें
pack-make = पैक बनाएँ
pack-by = लेखक: { $author }
pack-edition = संस्करण { $number }
pack-play = { $title } खेलें
pack-class = { $title } में कक्षा की प्रगति देखें
pack-edit = { $title } एडिट करें
pack-remove = { $title } हटाएँ

## Recently deleted

deleted-reading = पढ़ा जा रहा है…
deleted-none = यहाँ कुछ नहीं है। मिटाई गई पहेलियाँ और पैक वापस लाए जाने तक यहाँ रहते हैं।
deleted-note = सबसे नए सबसे ऊपर हैं। किसी को वापस लाने से और कुछ नहीं बदलता, और उसकी प्रगति बनी रहती है।
deleted-restore = वापस लाएँ
deleted-restore-one = { $title } वापस लाएँ
deleted-puzzle = पहेली
deleted-unreadable = फ़ाइल जो पढ़ी नहीं जा सकती
deleted-pack =
    { $count ->
        [one] { $count } पहेली का पैक
       *[other] { $count } पहेलियों का पैक
    }
deleted-edition =
    { $count ->
        [one] { $count } पहेली का पैक · संस्करण { $number }
       *[other] { $count } पहेलियों का पैक · संस्करण { $number }
    }

## Exporting

export-download = { count-puzzles } डाउनलोड करें
export-confirm = { count-puzzles } एक्सपोर्ट करें
export-untitled = पहेली
export-on-sheet = { $title }, { $width } x { $height } मिमी की शीट पर
export-preview = प्रीव्यू
export-before = पिछली पहेली
export-after = अगली पहेली
export-cut = कट फ़ाइल
export-xml-note = पहेली की अपनी फ़ाइल, साथ में उसका BMP: टैनग्राम और पुराने खेल, दोनों के लिए।
export-png-note = पेज या स्लाइड के लिए चित्र।
export-svg-note = ड्रॉइंग जो हर माप में साफ़ दिखती है। छाया-आकृति के रूप में इससे हल पता नहीं चलता।
export-cut-note = लेज़र कटर के लिए रेखाएँ, मिलीमीटर में। माप उस वर्ग का है जो टुकड़ों से बनता है।
export-loses-terms = यह फ़ाइल दोबारा कार्य के रूप में नहीं खुलेगी। XML में कार्य की शर्तें बनी रहती हैं।
export-pieces = टुकड़े दिखाएँ
export-pieces-tip = एक छाया-आकृति की जगह रंगों में
export-clear = बिना बैकग्राउंड
export-clear-tip = आकृति के चारों ओर सब पारदर्शी रहता है
export-pixels = पिक्सेल
export-format = फ़ॉर्मैट
export-size = माप
export-kerf = कट चौड़ाई
export-as-svg = SVG में
export-as-dxf = DXF में
export-tray = ट्रे
export-tray-tip = आकृति रखने का फ़्रेम और उसका आधार

## The figures that were found in a file

found-count =
    { $count ->
        [one] { $name } में { $count } आकृति है।
       *[other] { $name } में { $count } आकृतियाँ हैं।
    }
found-unsure = जिन पर प्रश्नचिह्न है, वे आपके स्वीकार करने पर ही जुड़ेंगी।
found-unfit =
    { $count ->
        [1] लाल वाली नहीं जुड़ेगी; उसे हाथ से पूरा किया जा सकता है।
       *[other] { $count } लाल वाली नहीं जुड़ेंगी; उन्हें हाथ से पूरा किया जा सकता है।
    }
found-unread = { $count } को पढ़ा नहीं जा सका। { $cause }
found-remark = आकृति { $number }: { $remark }।
found-tile = { $title }, { $remark }
found-accept = आकृति { $number } स्वीकार करें
found-add = मेरी लाइब्रेरी में { count-puzzles } जोड़ें
found-advice = कुछ गलत है? आकार चुनें, या किसी आकृति का नंबर।
found-merge = एक आकृति बनाएँ
found-leave-out = छोड़ दें
dialog-page-before = पिछला पेज
found-next-page = अगला पेज
found-page = { $number } / { $total }: { $title }
found-loose-shape = आकार { $number }, छोड़ा गया
found-shape = आकृति { $figure } का आकार { $number }
found-choose-figure = आकृति { $number } के आकार चुनें
found-left-out =
    { $count ->
        [one] टूटी रेखा वाला { $count } आकार छोड़ा गया। नए समूह बनाने के लिए आकार चुनें।
       *[other] टूटी रेखा वाले { $count } आकार छोड़े गए। नए समूह बनाने के लिए आकार चुनें।
    }
found-chosen =
    { $count ->
        [one] { $count } आकार चुना।
       *[other] { $count } आकार चुने।
    }

## The puzzles that are offered for a shape

offers-alike = इस जैसी आकृतियाँ
offers-cut = इसे काटें
offers-fewer = कम टुकड़े
offers-more-pieces = ज़्यादा टुकड़े
offers-own-pieces = आपके टुकड़े
offers-two-sets = दो टैनग्राम सेट
offers-picture = चित्र
offers-picture-tip = चित्र खींचकर यहाँ भी छोड़ा जा सकता है
offers-letters = अक्षर
offers-letters-hint = या अक्षर लिखें
offers-searching = खोज जारी…
offers-start = कोई अक्षर या छोटा शब्द लिखें, या चित्र चुनें।
offers-cut-note = हर एक में वही आकार है, नए टुकड़ों में। कठिनाई 1 (आसान) से 5 (कठिन) तक है।
offers-pick = जो सबसे अच्छी लगे, उसे चुनें।
offers-pick-and-pin = एक चुनें। बड़े व्यू में उसके टुकड़ों पर क्लिक करके उन्हें पिन करें, और बाकी के लिए फिर खोजें।
offers-rating = कठिनाई { $rating }
offers-of-two-sets = दो सेट
offers-number = सुझाव { $number }
offers-tile = सुझाव { $number }, { $merit }
offers-pin = { piece-name.oblique } को पिन करें
offers-earlier = पिछले सुझाव
offers-again = फिर खोजें
offers-more = और
offers-reshape = आकार बदलें
offers-trace = हाथ से ट्रेस करें
offers-play = यही खेलें
offers-use = यही लें
offers-picture-colours = चित्र के रंग
offers-title = शीर्षक
offers-category = श्रेणी
offers-turn = { $number } / { $count }
offers-skip = छोड़ें
offers-next = अगला
offers-saved-already = इस चित्र की पहेली बन चुकी है। दूसरी चुनने पर वह बदल जाएगी।
offers-adjust = एडिटर में सुधारें
offers-save = यही सेव करें
offers-save-and-go-on = सेव करके आगे बढ़ें
offers-save-last = सेव करके पूरा करें
offers-save-and-sketch = सेव करके अगला स्केच
offers-use-shape = यही आकार लें
offers-other-picture = दूसरा चित्र
offers-part = हिस्सा { $number }
offers-enclosed = घिरा हुआ क्षेत्र { $number }
offers-tap-region = गहरे रंग का हिस्सा ही आकार है। किसी क्षेत्र को जोड़ने या हटाने के लिए उस पर टैप करें।
offers-click-region = गहरे रंग का हिस्सा ही आकार है। किसी क्षेत्र को जोड़ने या हटाने के लिए उस पर क्लिक करें।
shelf-name = मेरी पहेलियाँ

## The shelf

shelf-choose = चुनें
shelf-covered = प्रीव्यू में आकृति सीधी दिखती है, और आप इसे कठिन स्तर पर खेल रहे हैं।
shelf-uncover = फिर भी दिखाएँ
shelf-look = देखें
shelf-hand-out = बाँटें
shelf-next =
    { $count ->
        [0] आगे
        [one] आगे, { $count } पहेली के साथ
       *[other] आगे, { $count } पहेलियों के साथ
    }
shelf-pack = पैक या कोड
shelf-link = लिंक
shelf-web-page = वेब पेज
shelf-export = एक्सपोर्ट
shelf-empty = आपकी सेव या इंपोर्ट की हुई पहेलियाँ यहाँ आती हैं, और पैक भी।
shelf-no-match = ऐसी कोई पहेली नहीं मिली।
shelf-search = लाइब्रेरी में खोजें
shelf-search-hint = खोजें
shelf-all = सभी पहेलियाँ
shelf-rating = कठिनाई { $rating }
shelf-choose-all = सभी { $count } चुनें
shelf-between = बीच की सब
shelf-between-tip = कतार की पहली और आखिरी पहेली चुनें, फिर इसे दबाएँ
shelf-open-one = जो खुली है
shelf-open-one-tip = पीछे के टैब में खुली पहेली, सेव हो या न हो
shelf-working = काम जारी… { $percent }
shelf-undo-tip = आपकी पहेलियों का पिछला बदलाव वापस लेता है
shelf-open-pack = पैक { $title } खोलें
shelf-faulty = खेली नहीं जा सकती
shelf-mend = ठीक करें
shelf-delete-one = मिटाएँ
shelf-choose-note = पहेलियों पर मनचाहे क्रम में टैप करें। पूरी कतार के लिए पहली और आखिरी पर टैप करें, फिर “बीच की सब” पर।
shelf-colours =
    { $count ->
        [one] चुनी हुई पहेली के रंग
       *[other] सभी { $count } के रंग। सिर्फ़ एक के लिए ऊपर उसके चित्र पर टैप करें।
    }
shelf-colour-one = { $title } को रंगें या बदलें
shelf-open-in-editor = एडिटर में खोलें
shelf-titles = शीर्षक
shelf-instructions = निर्देश
shelf-for-all = सबके लिए
shelf-title-of = पहेली { $number } का शीर्षक
shelf-line-for = { $title } के निर्देश
shelf-line-hint = खिलाड़ी के लिए एक पंक्ति
shelf-title = शीर्षक
shelf-category = श्रेणी
shelf-author = लेखक
shelf-title-all = सबका शीर्षक
shelf-category-all = सबकी श्रेणी
shelf-author-all = सबके लेखक
shelf-title-hint = जैसे मछली से मछली 1, मछली 2…
shelf-several = अलग-अलग
shelf-rating-note = कठिनाई: अपने-आप निकाली हुई, या हाथ से तय की हुई
shelf-auto = ऑटो
shelf-built-in = टैनग्राम की अपनी या बिना सेव की पहेली सिर्फ़ बाँटी जाने वाली कॉपी में बदलती है।
shelf-up = { $title } को ऊपर करें
shelf-down = { $title } को नीचे करें
shelf-leave-out = { $title } को छोड़ दें
shelf-sort = आसान पहले
shelf-sort-tip = इन्हें कठिनाई के क्रम में लगाता है
shelf-duplicate = डुप्लिकेट
shelf-duplicate-tip = आपकी अपनी हर पहेली की कॉपी बनाता है
shelf-delete-tip = आपकी अपनी पहेलियाँ “हाल में मिटाए गए” में जाती हैं
shelf-clear = साफ़ करें
shelf-clear-tip = कोई पहेली चुनी नहीं रहेगी
shelf-easier = आसान बनाएँ
shelf-easier-tip = अलग पैक बनता है, जिसमें सबसे मददगार टुकड़े पहले से लगे होते हैं
shelf-original = मूल पर लौटें
print-worksheet = वर्कशीट
print-book = किताब
print-more = और विकल्प
print-book-title = किताब का शीर्षक
print-book-author = किताब के लेखक
print-cover-all = सभी आकृतियाँ
print-true-size-detail = असली टुकड़े आकृतियों पर ठीक बैठते हैं
print-smaller = एक मिलीमीटर छोटा
print-larger = एक मिलीमीटर बड़ा

## The shelf: worksheets

print-save = PDF सेव करें
print-fault = यह प्रिंट नहीं हो सकता: { $cause }।
print-warning = ध्यान दें: { $warning }।
print-waiting = पेज तैयार हो रहे हैं…
print-page-after = अगला पेज
print-page = पेज { $number } / { $total }
print-title = वर्कशीट का शीर्षक
print-paper = कागज़
print-per-page = प्रति पेज
print-figures = आकृतियाँ
print-sets = सेट
print-answers = उत्तरमाला
print-answers-tip = अंत में, अलग पेजों पर
print-true-size = असली माप
print-best = सबसे सही माप
print-best-is = सबसे सही माप: { $side } मिमी
print-square = { $side } मिमी का वर्ग
print-pieces = काटने के लिए टुकड़े
print-pieces-tip = आकृतियों में लगने वाले हर सेट का एक पेज
print-instructions = वर्कशीट के निर्देश
print-words-hint = निर्देश, आकृतियों के ऊपर
print-author = वर्कशीट के लेखक
print-cover = कवर
print-cover-tip = शीर्षक और नाम लिखने की जगह के साथ
print-ratings = कठिनाई
print-ratings-tip = हर आकृति के शीर्षक के नीचे
print-grid = ग्रिड
print-grid-tip = क्षेत्रफल गिनने के लिए वर्ग; उत्तर उत्तरमाला में है
print-codes = QR कोड
print-codes-tip = हर कोड अपनी आकृति टैबलेट या फ़ोन पर खोलता है
print-codes-no-site = पहले “लिंक” में साइट का पता लिखें

## The shelf: a pack or a code

pack-heading = सब एक फ़ाइल में
pack-note = इसे खोलने पर खिलाड़ियों को पहेलियाँ आपके क्रम में मिलती हैं।
pack-edition-note = जिनके पास “{ $title }” है, उनके यहाँ नया संस्करण उसकी जगह लेगा, और उनकी प्रगति बनी रहेगी।
pack-save = पैक सेव करें
pack-save-edition = संस्करण { $number } सेव करें
pack-save-new = नया पैक सेव करें
pack-code-heading = या एक पहेली, कोड के रूप में
pack-code-note = मैसेज में भेजने के लिए एक पंक्ति। खिलाड़ी इसे अपनी विंडो में पेस्ट करते हैं।
pack-title = पैक का शीर्षक
pack-author = पैक के लेखक
pack-level = किस स्तर पर खेला जाए
pack-any-level = कोई भी
pack-easy-only = सिर्फ़ आसान
pack-medium-only = सिर्फ़ मध्यम
pack-hard-only = सिर्फ़ कठिन
pack-measures = माप देखने दें
pack-measures-tip = खिलाड़ी क्षेत्रफल और कोण देख सकते हैं
pack-easier-title = { $title } (आसान रूप)
pack-hints = संकेत लेने दें
pack-hints-tip = “हल दिखाएँ” और टुकड़ों की रेखाएँ भी

## The shelf: a link

link-too-long = इतना सब QR कोड में नहीं आएगा। लिंक कॉपी करें या कम पहेलियाँ चुनें।
link-no-site = टैनग्राम वाली किसी साइट का पता लिखने पर लिंक और उसका QR कोड दिखेंगे।
link-heading = सब एक लिंक में
link-one-note = लिंक खोलते या कोड स्कैन करते ही यह ब्राउज़र में खेली जा सकती है।
link-pack-note = इसे खोलने वाले को ये पहेलियाँ आपके क्रम में, एक पैक में मिलेंगी।
link-rules-note = इसे खोलने वाले को ये पहेलियाँ एक पैक में मिलेंगी: { $rules }।
link-site = साइट
link-site-hint = साइट, जैसे example.org/tangram/
link-copy = लिंक कॉपी करें
link-iframe = iframe कॉपी करें
link-iframe-tip = इसे अपने वेब पेज में दिखाने के लिए
link-daily = रोज़ की पहेली का लिंक कॉपी करें
link-code = कोड कॉपी करें
link-code-tip = बिना साइट के, टैनग्राम में पेस्ट करने के लिए
link-publish = दूसरे खिलाड़ियों के लिए प्रकाशित करें

## The shelf: a web page

web-heading = खेल और ये पहेलियाँ, एक फ़ाइल में
web-page-note = यह ब्राउज़र में खुलती है। न कुछ इंस्टॉल करना है, न नेटवर्क चाहिए।
web-page-save = वेब पेज सेव करें
web-scorm-heading = Moodle और पढ़ाई के दूसरे प्लेटफ़ॉर्म के लिए
web-scorm-note = यह हर विद्यार्थी की प्रगति बताती है, और वे किसी भी डिवाइस पर आगे खेल सकते हैं।
web-scorm-save = SCORM सेव करें

## Play together: the first page about servers

online-title = मिलकर खेलें
host-class = इस कंप्यूटर पर कक्षा होस्ट करें
host-another-class = इस कंप्यूटर पर एक और कक्षा होस्ट करें
online-server-field = सर्वर
online-server-hint = सर्वर का पता
online-connect = कनेक्ट करें
online-join-class = कक्षा से जुड़ें
online-make-class = कक्षा बनाएँ
online-have-key = मेरे पास चाबी है
online-join-boards = लीडरबोर्ड से जुड़ें
online-no-server = कक्षाएँ और लीडरबोर्ड सर्वर पर रहते हैं। उसका लिंक या पता उसके संचालक से मिलेगा।
online-plain-site = इस साइट पर कक्षाएँ या लीडरबोर्ड नहीं हैं। अपने शिक्षक या क्लब का दिया लिंक खोलें।
online-looking = सर्वर खोजा जा रहा है…
online-public-server = इस सर्वर पर कक्षाएँ और लीडरबोर्ड हैं। “शेयर करें” से अपनी पहेली भी प्रकाशित की जा सकती है।
online-class-server = विद्यार्थी कार्ड या कोड से जुड़ते हैं, और उन्हें अपने शिक्षक के पैक मिलते हैं।
online-needs-invite = यहाँ कक्षा बनाने के लिए सर्वर वाला कंप्यूटर इस्तेमाल करें, या उसके संचालक से निमंत्रण माँगें।
online-leaving = सर्वर से संपर्क होते ही { $name } का नाम हट जाएगा
online-unknown-device = सर्वर अब इस डिवाइस को नहीं पहचानता
online-for-teacher = इसके शिक्षक के लिए
online-for-operator = इसके संचालक के लिए
online-other-server = इस पते पर अब दूसरा सर्वर है। आपके नतीजे यहीं रखे हैं
online-no-contact = संपर्क नहीं है। आपके नतीजे यहीं रखे हैं
online-you-are = आप { $name } हैं
online-you-are-waiting =
    { $count ->
        [one] आप { $name } हैं · { $count } पहेली की मंज़ूरी बाकी
       *[other] आप { $name } हैं · { $count } पहेलियों की मंज़ूरी बाकी
    }
online-forget = भुला दें
online-open = खोलें
online-sign-out = साइन आउट
online-leave = छोड़ें
online-row-button = { $button }: { $title }
online-public-name = सबको दिखने वाला नाम
online-nickname = निकनेम
online-nickname-hint = कोई निकनेम
online-public-note = यह “रैंक वाला खेल” में आपके समय के साथ और आपकी प्रकाशित पहेलियों पर सबको दिखेगा। इसलिए अपना असली नाम न लिखें।
online-publish = प्रकाशित करें
online-join = जुड़ें
online-sure = पक्का?
online-sign-out-pupil = { $name } के लिए अब यहाँ टैप करके आना बंद हो जाएगा। पहले उनके नतीजे { $class } तक पहुँचेंगे, और उनके कार्ड से फिर साइन इन हो सकेगा।
online-not-signed-in = { $name } यहाँ { $class } में साइन इन नहीं हैं। अपने सितारे रखकर कक्षा के बिना खेला जा सकता है। तब जो खेला जाएगा, वह इसी डिवाइस पर रहेगा।
online-play-without = कक्षा के बिना खेलें
online-leave-note = सर्वर से संपर्क होते ही आपका नाम, आपके समय और आपकी प्रकाशित पहेलियाँ वहाँ से मिट जाएँगी।
online-forget-class = यह डिवाइस { $class } को भूल जाएगा। कक्षा बनी रहेगी, और आपकी चाबी से फिर खुल जाएगी।
online-forget-note = यह डिवाइस इसे भूल जाएगा। सर्वर पर कुछ नहीं बदलेगा।
online-servers-pack = सर्वर का पैक
online-host-not-found = होस्ट नहीं मिला
online-connect-failed = कनेक्शन नहीं बना
online-timeout = समय खत्म हो गया

## A pupil signs in. These are read by young children

pupil-who = किसकी बारी है?
pupil-code-title = अपना कोड लिखें
pupil-which-class = आपकी कक्षा कौन-सी है?
pupil-wait = शिक्षक का इंतज़ार करें
pupil-played-here = क्या आपने यहाँ पहले खेला है?
pupil-of-class = { $name }, { $class } से
pupil-type-card = मेरे कार्ड का कोड लिखना है
pupil-no-card = मेरे पास कार्ड नहीं है
pupil-not-pupil = मैं विद्यार्थी नहीं हूँ
pupil-am-teacher = मैं शिक्षक हूँ
pupil-code-note = यह आपके कार्ड पर या शिक्षक की स्क्रीन पर है।
pupil-code-field = कोड
pupil-code-hint = जैसे { $code }
pupil-go = चलें
pupil-type-class-code = मेरी कक्षा का कोड लिखना है
pupil-tap-or-type = अपने चित्र पर टैप करें या अपना निकनेम लिखें।
pupil-nickname-hint = आपका निकनेम
pupil-teacher-sees = शिक्षक को आपका निकनेम दिखता है, और यह भी कि कक्षा की पहेलियाँ आपने कितनी कीं।
pupil-ask-teacher = शिक्षक से पूछें
pupil-other-class = मैं दूसरी कक्षा में हूँ
pupil-show-teacher = { $name }, यह अपने शिक्षक को दिखाएँ
pupil-your-picture = आपका चित्र: { $title }
pupil-other-nickname = दूसरा निकनेम लें
pupil-adopt = इस डिवाइस पर पहले किसी ने खेला है। अगर आपने ही खेला था, तो आपके सितारे बने रहेंगे, और कक्षा की पहेलियों के सितारे शिक्षक को दिखेंगे।
pupil-adopt-named = इस डिवाइस पर पहले { $name } नाम से किसी ने खेला है। अगर आपने ही खेला था, तो आपके सितारे बने रहेंगे, और कक्षा की पहेलियों के सितारे शिक्षक को दिखेंगे।
pupil-not-me = नहीं, किसी और ने खेला था
pupil-was-me = हाँ, मैंने ही खेला था

## A teacher's key and PIN

teacher-this-device = इस डिवाइस पर पढ़ाएँ
teacher-go-on-here = यहाँ जारी रखें?
teacher-keep-key = अपनी चाबी सँभालकर रखें
teacher-new-key-title = नई चाबी बनाएँ?
teacher-pin = PIN
teacher-new-pin-hint = 4 या ज़्यादा अंकों का PIN चुनें
teacher-pin-note = यह डिवाइस हर बार PIN पूछेगा, इसलिए इसे बच्चे को दिया जा सकता है।
teacher-class-name = कक्षा का नाम
teacher-class-hint = कोई नाम, जैसे 4B
teacher-make-class = कक्षा बनाएँ
teacher-type-key = जो पेज आपने सेव या प्रिंट किया था, उससे देखकर चाबी लिखें। वह खो गया हो, तो सर्वर के संचालक से नई चाबी मिल सकती है।
teacher-key-field = चाबी
teacher-key-hint = 32 अक्षर और अंक
teacher-open-class = कक्षा खोलें
teacher-link-once = यह लिंक एक ही बार चलता है। इसे उसी डिवाइस पर इस्तेमाल करें जिस पर आपको पढ़ाना है।
operator-link-once = यह लिंक एक ही बार चलता है। इसे उसी डिवाइस पर इस्तेमाल करें जिससे आपको सर्वर सँभालना है।
teacher-use-here = यहीं इस्तेमाल करें
teacher-pin-hint = आपका PIN
operator-forgot-pin = याद न हो, तो सर्वर को { $option } के साथ शुरू करें।
teacher-forgot-pin = मुझे याद नहीं है
teacher-key-note = अगर यह डिवाइस कक्षा को भूल जाए या आप अपना PIN भूल जाएँ, तो { $class } में लौटने का रास्ता यही चाबी है। जिसके पास यह है, वही शिक्षक है, इसलिए इसे विद्यार्थियों के डिवाइस पर न रखें।
teacher-print-key = चाबी सेव या प्रिंट करें
teacher-key-safe = मैंने सँभाल ली है
teacher-key-in-history = आपने जो लिंक खोला, उसमें आपकी चाबी है और वह इस ब्राउज़र की हिस्ट्री में रहेगा। नई चाबी बनाने से वह बेकार हो जाएगा। विद्यार्थी साइन इन रहेंगे और उनके कार्ड चलते रहेंगे।
teacher-make-key = नई चाबी बनाएँ
teacher-own-browser = यह ब्राउज़र सिर्फ़ मेरा है

## The teacher's page for a class

teacher-key-unknown = सर्वर इस चाबी को नहीं पहचानता। शायद कक्षा मिटा दी गई है या उसकी चाबी बदल गई है।
teacher-forget-here = यहाँ से भुला दें
teacher-offline = { $problem } विद्यार्थी खेलते रहेंगे, उनके नतीजे बाद में आएँगे।
teacher-reading = नतीजे पढ़े जा रहे हैं…
teacher-no-pack = कक्षा के पास अभी कोई पैक नहीं है।
teacher-nobody = अभी कोई नहीं जुड़ा।
teacher-tab-now = अभी
teacher-tab-progress = प्रगति
teacher-tab-pupils = विद्यार्थी
teacher-tab-packs = पैक
teacher-hide-names = नाम छिपाएँ
teacher-hide-tip = प्रोजेक्टर के लिए
teacher-step-puzzles = 1. उन्हें पहेलियाँ दें
teacher-step-pupils = 2. उन्हें आने दें
teacher-paste-list = कक्षा की सूची पेस्ट करें
teacher-paste-tip = फिर हर बच्चे का कार्ड प्रिंट करें
teacher-or-scan = या वे इसे स्कैन करके निकनेम लिखें।
teacher-no-pupils = अभी कोई विद्यार्थी नहीं
teacher-here-of = { $total } में से { $count } उपस्थित
teacher-closed = नए दाखिले बंद
teacher-more = इस कक्षा के और विकल्प
teacher-print-cards = कार्ड प्रिंट करें
teacher-show-code = कोड दिखाएँ
teacher-rename-class = कक्षा का नाम बदलें
teacher-open-up = नए दाखिले खोलें
teacher-close-up = नए दाखिले बंद करें
teacher-new-code = नया कोड
teacher-devices = विद्यार्थियों के डिवाइस
teacher-export = सब एक्सपोर्ट करें
teacher-other-device = दूसरे डिवाइस पर पढ़ाएँ
teacher-show-key = मेरी चाबी दिखाएँ
teacher-new-key = नई चाबी
teacher-lock = PIN से लॉक करें
teacher-forget = इस डिवाइस से भुला दें
teacher-delete-class = कक्षा मिटाएँ
host-stop = होस्ट करना रोकें
teacher-language = विद्यार्थियों की भाषा
teacher-language-note = विद्यार्थियों के डिवाइस और छपे कार्ड इस भाषा में होंगे। जिसने अपनी भाषा चुन रखी है, उसकी वही रहेगी।
teacher-language-none = हर डिवाइस की अपनी
teacher-new-name = नया नाम
teacher-name-hint = कोई नाम
teacher-rename = नाम बदलें
teacher-stuck = अटके, { $minutes } मिनट
teacher-not-here = अनुपस्थित
teacher-here = उपस्थित
teacher-solved-of = { $total } में से { $count }
teacher-board = एक विद्यार्थी का बोर्ड

## Children who ask to be let into a class

teacher-let-all-in = सबको आने दें
teacher-let-some-in = { $count } को आने दें
teacher-let-in-tip = जिनका नाम पहले से इस्तेमाल में है या दो बार माँगा गया है, वे आपके देखने के लिए रुके रहेंगे
teacher-no-to-all = सबको मना करें
teacher-requests = { $count } अनुरोध बाकी
teacher-let-in = आने दें
teacher-refuse = नहीं
teacher-it-is = यह है…
teacher-someone = कोई
teacher-asks = { $name } को अंदर आना है
teacher-anon-asks = किसी को अंदर आना है
teacher-asks-twice = { $name } को अंदर आना है, पर इस नाम से दूसरे डिवाइस पर खेल चल रहा है। क्या यह वही बच्चा है?
teacher-anon-asks-twice = किसी को अंदर आना है, पर उसी नाम से दूसरे डिवाइस पर खेल चल रहा है। क्या यह वही बच्चा है?
teacher-asks-new = { $name } को जुड़ना है, पर नाम सूची में नहीं है
teacher-anon-asks-new = किसी को जुड़ना है, पर नाम सूची में नहीं है
teacher-picture-of = { $name } का चित्र: { $title }
teacher-anon-picture = किसी का चित्र: { $title }

## A class's pupils and their devices

teacher-add-pupils = विद्यार्थी जोड़ें
teacher-choose-all = सब चुनें
teacher-choose-none = किसी को न चुनें
teacher-choose-idle = कभी न खेलने वाले चुनें
teacher-never-played = कभी नहीं खेला
teacher-print-theirs = इनके कार्ड प्रिंट करें
teacher-void = कार्ड रद्द करें
teacher-void-tip = अगर कार्ड खो जाए
teacher-show-a-code = एक कोड दिखाएँ
teacher-a-code-tip = इससे एक विद्यार्थी बिना कार्ड के एक बार साइन इन कर सकता है
teacher-merge = मिलाएँ
teacher-merge-tip = ऐसे दो नाम चुनें जो एक ही बच्चे के हैं
online-remove = हटाएँ
teacher-list-note = नाम लिखें या पेस्ट करें, हर पंक्ति में एक। पहला नाम या निकनेम काफ़ी है।
teacher-names = नाम
teacher-example-1 = हिरन
teacher-example-2 = मोर
teacher-example-3 = मैना
teacher-add-count = { $count } विद्यार्थी जोड़ें
online-asking = सर्वर से पूछा जा रहा है…
teacher-no-devices = कोई विद्यार्थी कहीं साइन इन नहीं है।
teacher-devices-note = हर पंक्ति में एक डिवाइस है, और वे विद्यार्थी जो उस पर टैप करके आ सकते हैं।
teacher-not-used = हाल में इस्तेमाल नहीं हुआ
teacher-used-today = पिछले 24 घंटों में इस्तेमाल हुआ
teacher-last-used = आखिरी इस्तेमाल { $count } दिन पहले
teacher-sign-out = साइन आउट
teacher-rename-pupil = विद्यार्थी का नाम बदलें

## A class's packs

teacher-make-pack = पैक बनाएँ
teacher-edition = सौंपा गया · संस्करण { $number }
teacher-assigned = सौंपा गया
teacher-change = बदलें
teacher-withdraw = वापस लें
teacher-on-its-way = भेजा जा रहा है…
teacher-assign = सौंपें
teacher-packs-note = पैक में एक पाठ की पहेलियाँ होती हैं। सौंपते ही यह विद्यार्थियों को अपने-आप मिल जाता है।
teacher-or-chapter = या लाइब्रेरी का पूरा अध्याय सौंपें:
teacher-assign-chapter = अध्याय “{ $chapter }” सौंपें
audience-choose = किसके लिए
audience-title = यह पैक किसे मिलेगा?
audience-everyone = सभी को
audience-newcomers = बाद में जुड़ने वाले विद्यार्थियों को भी मिलेगा।
audience-no-newcomers = सिर्फ़ चुने हुए विद्यार्थियों को मिलेगा।
audience-count = { $total } में से { $count } को
audience-others =
    { $count ->
        [one] { $count } विद्यार्थी को यह पैक नहीं मिलेगा।
       *[other] { $count } विद्यार्थियों को यह पैक नहीं मिलेगा।
    }
hand-in = जमा करें
hand-in-empty = पहले कुछ बनाएँ। फिर जमा करें।
hand-in-overlap = दो टुकड़े एक-दूसरे पर चढ़े हैं। उन्हें अलग करें, फिर जमा करें।
hand-in-picture = आपकी आकृति
hand-in-sending = यह आपके शिक्षक के पास जा रही है।
hand-in-waiting = यह सेव हो गई है। नेटवर्क आने पर आपके शिक्षक के पास चली जाएगी।
hand-in-arrived = आपकी आकृति शिक्षक को मिल गई।
hand-in-refused = आपकी आकृति अभी शिक्षक को नहीं मिली। { $reason }
hand-in-title-hint = चाहें तो शीर्षक लिखें
class-figures-tab = आकृतियाँ
class-figures-none = अभी किसी ने आकृति जमा नहीं की है।
class-figures-how = विद्यार्थी होम पर “{ home-build-freely }” दबाकर कुछ बनाते हैं, फिर “{ hand-in }” दबाते हैं। जब तक आप उसे प्रोजेक्ट या प्रिंट न करें, या कक्षा के लिए पैक न बनाएँ, वह सिर्फ़ आपको दिखती है।
class-figures-pack = कक्षा के लिए पैक बनाएँ
class-figures-with-names = नाम के साथ
class-figures-private-note = ये सिर्फ़ आपको दिखती हैं। प्रोजेक्टर, प्रिंट या पैक में बनाने वाले का नाम नहीं आता।
class-figures-named-note = प्रोजेक्टर, प्रिंट और पैक में हर आकृति के साथ बनाने वाले का नाम आता है।
class-figures-remove-note = { $name } की जमा की हुई आकृति सर्वर से हमेशा के लिए मिट जाएगी। आपने इसे जिन पैक में रखा है, उनमें यह बनी रहेगी।
class-figures-pack-title = हमारी अपनी आकृतियाँ
class-figures-numbered = आकृति { $number }
class-figures-by = { $name } की रचना
class-figures-title-by = { $title }, { $name } की रचना

## Codes on the screen

teacher-one-time-code = एक बार चलने वाला कोड
host-no-network = यह कंप्यूटर किसी नेटवर्क पर नहीं है। इसे विद्यार्थियों वाले Wi-Fi से जोड़ें।
host-local-only = उस पते तक सिर्फ़ यही कंप्यूटर पहुँच सकता है। दूसरे डिवाइस के लिए सर्वर को { $option } के साथ शुरू करें।
teacher-copy-link = लिंक कॉपी करें
teacher-pupil-code = यह { $name } को एक और डिवाइस पर साइन इन करता है। यह एक हफ़्ते के भीतर, एक ही बार चलेगा।
operator-restore-code = इससे { $class } के शिक्षक को नई चाबी मिलेगी और पुरानी बंद हो जाएगी। यह एक हफ़्ते के भीतर, एक ही बार चलेगा।
operator-invite-code = इससे शिक्षक किसी भी डिवाइस से एक कक्षा बना सकते हैं। यह एक हफ़्ते के भीतर, एक ही बार चलेगा।
teacher-key-code = इसे अपने दूसरे डिवाइस से ऐसी जगह स्कैन करें जहाँ कोई विद्यार्थी न देख सके। यह दस मिनट के भीतर, एक ही बार चलेगा।

## Hosting a class on the teacher's computer

host-first-title = मेरी कक्षा
host-advice-title = अगर कोई टैबलेट न जुड़ पाए
host-moved = इस कंप्यूटर का पता बदल गया है। विद्यार्थी यह कोड स्कैन करके अपना निकनेम लिखें। आपके आने देने पर उन्हें अपने सितारे वापस मिल जाएँगे।
host-unreached = अभी कोई डिवाइस नहीं जुड़ा।
host-waiting = पहले डिवाइस का इंतज़ार है…
host-reached = एक डिवाइस इस कंप्यूटर से जुड़ गया है।
host-pupils-here =
    { $count ->
        [one] { $count } विद्यार्थी उपस्थित है।
       *[other] { $count } विद्यार्थी उपस्थित हैं।
    }
host-what-to-try = क्या करें
host-wifi = एक ही Wi-Fi
host-wifi-advice = टैबलेट उसी नेटवर्क से जोड़ें जिस पर यह कंप्यूटर है, और कोई VPN चालू हो तो बंद करें।
host-firewall = फ़ायरवॉल
host-firewall-advice = अगर इस कंप्यूटर के फ़ायरवॉल ने पूछा है या रोका है, तो उसमें टैनग्राम को अनुमति दें।
host-guest = गेस्ट नेटवर्क
host-guest-advice = ऐसा नेटवर्क अक्सर डिवाइस को आपस में जुड़ने नहीं देता। फ़ोन का हॉटस्पॉट लें, या “शेयर करें” से वेब पेज बनाकर बाँटें।
host-address = दूसरा पता
host-address-advice = यह कंप्यूटर कई नेटवर्क पर है, और हो सकता है कोड गलत नेटवर्क का हो।
host-next-address = इसका अगला पता आज़माएँ
host-may-not-listen = प्रोग्राम को नेटवर्क से कनेक्शन लेने की अनुमति नहीं है
host-foreign-database = यह किसी दूसरे प्रोग्राम का डेटाबेस है
host-later-database = इसे टैनग्राम के नए वर्ज़न ने लिखा है, इसलिए इसे वैसा ही रहने दिया गया है

## Questions before something is ended or deleted. Each button has half a phone's width

teacher-and-more = { $names } और { $count } अन्य
teacher-new-code-note = पुराने कोड और लिंक से अब कोई नहीं आ सकेगा। विद्यार्थी साइन इन रहेंगे और उनके कार्ड चलते रहेंगे।
teacher-make-code = नया कोड बनाएँ
teacher-new-key-note = पुरानी चाबी बंद हो जाएगी, आपके दूसरे डिवाइस पर भी, और कक्षा को नया कोड मिलेगा। विद्यार्थी साइन इन रहेंगे और उनके कार्ड चलते रहेंगे।
teacher-withdraw-note = पैक { $pack } अब नहीं बाँटा जाएगा। नतीजे बने रहेंगे, और जिन डिवाइस पर पैक है, उन पर वह भी रहेगा।
teacher-withdraw-it = वापस लें
teacher-remove-note = ये कक्षा से हट जाएँगे और इनके नतीजे सर्वर से हमेशा के लिए मिट जाएँगे: { $names }।
teacher-remove-for-good = हमेशा के लिए हटाएँ
teacher-merge-note = { $name } और { $other_name } मिलकर { $name } नाम के एक विद्यार्थी बन जाएँगे, जिसके पास दोनों के नतीजे, डिवाइस और कार्ड होंगे। इसे अनडू नहीं किया जा सकता।
teacher-merge-them = इन्हें मिलाएँ
teacher-call-instead = इसके बजाय नाम { $name } रखें
teacher-void-note = इन विद्यार्थियों के कार्ड चलने बंद हो जाएँगे: { $names }। ये जहाँ साइन इन हैं, वहाँ बने रहेंगे।
teacher-void-them = कार्ड रद्द करें
teacher-sign-out-note = उस डिवाइस पर ये विद्यार्थी अब टैप करके नहीं आ सकेंगे: { $names }। उस पर बचे नतीजे फिर भी आ जाएँगे। अगर वह खो गया है, तो उससे स्कैन किए गए कार्ड भी रद्द करें।
teacher-sign-it-out = साइन आउट करें
teacher-delete-note = { $class }, उसके विद्यार्थी और उनके सारे नतीजे सर्वर से हमेशा के लिए मिट जाएँगे।
teacher-delete-browser = { $class }, उसके विद्यार्थी और उनके सारे नतीजे सर्वर से हमेशा के लिए मिट जाएँगे। अगर आपने इसे एक्सपोर्ट किया है, तो पहले देख लें कि फ़ाइल आपके डाउनलोड में है।
teacher-delete-for-good = हमेशा के लिए मिटाएँ
operator-remove-player = { $name } को उनके सारे समय और पहेलियों समेत हमेशा के लिए मिटा दिया जाएगा।
operator-remove-class = { $class }, उसके विद्यार्थी और उनके सारे नतीजे हमेशा के लिए मिट जाएँगे।
operator-remove-other = { $title } को हमेशा के लिए हटा दिया जाएगा।
online-go-ahead = आगे बढ़ें

## The page of the operator, who runs a server

operator-server = सर्वर
operator-title = सर्वर सँभालें
operator-classes = कक्षाएँ
operator-puzzles = पहेलियाँ
operator-names = नाम
operator-scores = स्कोर
operator-find = खोजें
operator-find-hint = नाम या शीर्षक खोजें
operator-no-contact = सर्वर से संपर्क नहीं है।
operator-invite = शिक्षक को निमंत्रण दें
operator-no-clock = बिना घड़ी
operator-score-of =
    { $level ->
        [easy] { $title }, आसान स्तर पर
        [medium] { $title }, मध्यम स्तर पर
       *[hard] { $title }, कठिन स्तर पर
    }
operator-none = यहाँ कुछ नहीं है।
operator-restore = नई चाबी दें
operator-restore-tip = अगर शिक्षक की चाबी खो गई हो
operator-by = लेखक: { $author }
operator-approved = मंज़ूर
operator-approve = मंज़ूर करें

## A server's refusals

refusal-unreadable = अनुरोध पढ़ा नहीं जा सकता: { $cause }।
refusal-cut-short = अनुरोध पढ़ा नहीं जा सकता: वह अधूरा है।
refusal-other-type = अनुरोध की बॉडी { $media_type } प्रकार की होनी चाहिए।
refusal-stranger = इसके लिए किसी ऐसे व्यक्ति का गुप्त टोकन चाहिए जिसे सर्वर पहचानता हो।
refusal-signed-out = शिक्षक ने इस डिवाइस को साइन आउट कर दिया है।
refusal-waiting = शिक्षक ने अभी आपको आने नहीं दिया है।
refusal-closed = इस कक्षा में नए दाखिले बंद हैं। शिक्षक से कहें कि आपको आने दें।
refusal-not-invited = कक्षाएँ सर्वर वाले कंप्यूटर पर बनती हैं, या उसके संचालक के निमंत्रण से।
refusal-forbidden =
    { $role ->
        [pupil] यह विद्यार्थी के लिए नहीं है।
        [teacher] यह शिक्षक के लिए नहीं है।
        [operator] यह संचालक के लिए नहीं है।
       *[player] यह खिलाड़ी के लिए नहीं है।
    }
refusal-no-class = ऐसी कोई कक्षा नहीं है।
refusal-no-device = ऐसा कोई डिवाइस नहीं है।
refusal-no-figure = ऐसी कोई आकृति नहीं है।
refusal-no-level = ऐसा कोई स्तर नहीं है।
refusal-no-pack = ऐसा कोई पैक नहीं है।
refusal-no-player = ऐसा कोई खिलाड़ी नहीं है।
refusal-no-pupil = ऐसा कोई विद्यार्थी नहीं है।
refusal-no-puzzle = ऐसी कोई पहेली नहीं है।
refusal-no-request = ऐसा कोई अनुरोध नहीं है।
refusal-no-route = ऐसा कोई रूट नहीं है।
refusal-no-score = ऐसा कोई स्कोर नहीं है।
refusal-no-puzzle-yet = अभी ऐसी कोई पहेली नहीं है।
refusal-other-method = इस रूट पर वह मेथड नहीं चलता।
refusal-not-public = यह सर्वर सिर्फ़ कक्षाओं के लिए है: इस पर न लीडरबोर्ड हैं, न खिलाड़ियों की पहेलियाँ।
refusal-wrong-code = उस कोड से यहाँ कुछ नहीं खुलता। उसे जाँचें या नया कोड माँगें।
refusal-not-assigned = यह पहेली कक्षा के किसी पैक में नहीं है।
refusal-no-leaderboard = इस पहेली का लीडरबोर्ड नहीं है। लीडरबोर्ड लाइब्रेरी की पहेलियों और हाल की रोज़ की पहेलियों के होते हैं।
refusal-name-taken = { $name } नाम पहले से किसी का है। दूसरा नाम लें।
refusal-pupil-taken = { $name } नाम इस कक्षा में पहले से है। अगर वह आप ही हैं, तो शिक्षक से कहें कि आपको आने दें; नहीं तो दूसरा नाम लें।
refusal-later-edition = कक्षा के पास इस पैक का इससे नया संस्करण है।
refusal-not-new = इन्हीं टुकड़ों की यही आकृति लाइब्रेरी में है, या पहले ही भेजी जा चुकी है।
refusal-false-win = टुकड़ों से आकृति नहीं बनती।
refusal-too-large = यह { $max } बाइट की सीमा से बड़ा है।
refusal-full =
    { $quota ->
        [classes] और कक्षाओं के लिए जगह नहीं है: सीमा { $max } है।
        [pupils] इस कक्षा में और विद्यार्थियों के लिए जगह नहीं है: सीमा { $max } है।
        [players] और खिलाड़ियों के लिए जगह नहीं है: सीमा { $max } है।
        [packs] इस कक्षा में और पैक के लिए जगह नहीं है: सीमा { $max } है।
        [waiting-puzzles] मंज़ूरी के इंतज़ार में आपकी और पहेलियों के लिए जगह नहीं है: सीमा { $max } है।
        [published-puzzles] खिलाड़ियों की और पहेलियों के लिए जगह नहीं है: सीमा { $max } है।
        [requests] अंदर आने का इंतज़ार करने वाले और बच्चों के लिए जगह नहीं है: सीमा { $max } है।
        [member-bytes] आपके और नतीजों के लिए जगह नहीं है: सीमा { $max } बाइट है।
        [class-bytes] इस कक्षा के और नतीजों के लिए जगह नहीं है: सीमा { $max } बाइट है।
       *[pack-bytes] इस कक्षा के पैक के लिए और जगह नहीं है: सीमा { $max } बाइट है।
    }
refusal-gallery-full = जब तक शिक्षक कुछ आकृतियाँ नहीं हटाते, और जगह नहीं है।
refusal-too-fast = बहुत ज़्यादा अनुरोध आ गए हैं। { $seconds } सेकंड बाद फिर कोशिश करें।
refusal-too-slow = अनुरोध पहुँचने में बहुत देर लगी।
refusal-busy = सर्वर व्यस्त है। थोड़ी देर में फिर कोशिश करें।
refusal-no-space = इसे रखने के लिए सर्वर पर जगह नहीं बची।
refusal-failed = सर्वर में गड़बड़ी हुई है; कारण उसके लॉग में है।
refusal-unfit = इसे स्वीकार नहीं किया गया: { $cause }।
refusal-over-limit =
    { $limit ->
        [puzzle-corners] सर्वर एक पहेली में अधिकतम { $max } कोने लेता है
        [pack-corners] सर्वर एक पैक में अधिकतम { $max } कोने लेता है
        [pack-puzzles] सर्वर एक पैक में अधिकतम { $max } पहेलियाँ लेता है
       *[text-bytes] सर्वर अधिकतम { $max } बाइट टेक्स्ट लेता है
    }
refusal-in-file = { $file }: { $cause }
refusal-unpacked-size = सर्वर वही पैक लेता है जो खुलने पर अधिकतम { $max } बाइट के हों
refusal-pixels = { $title }: सर्वर अधिकतम { $max } पिक्सेल पर जाँच करता है
refusal-title = इसमें अधिकतम { $max } अक्षरों का शीर्षक होना चाहिए
refusal-one-piece = इसमें दो या ज़्यादा टुकड़े होने चाहिए
refusal-corners = प्रकाशित पहेली में { $max } कोने तक हो सकते हैं
refusal-unwinnable = एक छोटा टुकड़ा दूसरे पर रखा है, इसलिए कोई जीत नहीं सकेगा
refusal-long-name = “{ $start }…” में { $max } से ज़्यादा अक्षर हैं
refusal-merge-self = किसी विद्यार्थी को उसी से नहीं मिलाया जा सकता
refusal-one-request = एक विद्यार्थी को एक ही अनुरोध के लिए चुना जा सकता है
refusal-extra-pieces = बोर्ड पर पहेली के टुकड़ों से ज़्यादा टुकड़े हैं
refusal-other-board = बोर्ड के टुकड़े या संकेत इस पहेली के नहीं हैं
refusal-language-tag = भाषा छोटे टैग से बताई जाती है, जैसे hi या pt-BR

## Worksheets

sheet-paper-letter = लेटर
sheet-style-solid = भरी हुई
sheet-style-outline = रूपरेखा
sheet-style-lines = रेखाएँ
sheet-untitled = टैनग्राम पहेलियाँ
sheet-way = { $title } ({ $number } / { $total })
sheet-extra-copies = { $set }, अतिरिक्त टुकड़ों के साथ
sheet-byline = लेखक: { $author }
sheet-name = नाम
sheet-answer-key = उत्तरमाला
sheet-cut-out = काटने के लिए: { $set }
sheet-figure-pieces = आकृति { $number } के टुकड़े
sheet-caption = { $number }. { $title }
sheet-reduced = { $title } (असली माप नहीं)
sheet-join = शीट { $number } / { $total }। टूटी रेखाओं पर काटें, और हर कटा किनारा बगल की शीट की पूरी रेखा पर ऐसे चिपकाएँ कि क्रॉस मिल जाएँ।
book-how-to-play = कैसे खेलें
book-contents = विषय-सूची
book-answers = उत्तर
book-rules = टुकड़ों से हर आकृति बनाएँ। सभी टुकड़े सपाट रखे हों, और कोई दूसरे पर न चढ़े।
book-answers-page = उत्तर पेज { $page } से शुरू होते हैं।
sheet-page-number = { $number } / { $total }
sheet-rating = कठिनाई 5 में से { $rating }
sheet-area = क्षेत्रफल: { $count } वर्ग
sheet-ruler = टुकड़ों का माप { $side } मिमी। असली माप में प्रिंट करें, ताकि यह पट्टी { $length } मिमी लंबी हो।
sheet-too-large =
    { $count ->
        [one] “{ $title }” को असली माप में बहुत ज़्यादा शीट लगेंगी, इसलिए यह छोटी छपेगी
       *[other] “{ $title }” जैसी { $count } आकृतियों को असली माप में बहुत ज़्यादा शीट लगेंगी, इसलिए ये छोटी छपेंगी
    }
sheet-no-pieces = काटने के टुकड़ों में बहुत ज़्यादा शीट लगेंगी, इसलिए ये छोड़ दिए गए हैं: { $sets }
sheet-no-ways = उत्तरमाला में इनके कुछ तरीके नहीं हैं: { $titles }

## What a worksheet had to leave out

sheet-no-letters = यहाँ के फ़ॉन्ट में { $letters } नहीं हैं; हर एक की जगह बॉक्स छपता है
sheet-more-letters = { $count } अन्य
sheet-no-codes =
    { $count ->
        [one] { $count } आकृति के QR कोड के लिए जगह नहीं है
       *[other] { $count } आकृतियों के QR कोड के लिए जगह नहीं है
    }
sheet-text-cut = टेक्स्ट “{ $start }…” जगह न होने से कट गया है
sheet-texts-cut = { $count } टेक्स्ट जगह न होने से कट गए हैं, जैसे “{ $start }…”
sheet-both-gaps = { $first }; और { $second }
guide-title = शिक्षक संदर्शिका
guide-ages = आयु { $youngest } से { $oldest } वर्ष
guide-time = लगभग 45 मिनट का एक पीरियड
guide-aim = उद्देश्य
guide-prepare = आवश्यक सामग्री
guide-lesson = पाठ के चरण
guide-questions = पूछने के लिए प्रश्न
guide-mistakes = बच्चों की आम गलतियाँ
guide-further = आगे की गतिविधि
guide-hand-out = हर जोड़ी के लिए: इस इकाई वाला एक डिवाइस, या असली माप की वर्कशीट और उनके साथ काटने के लिए टुकड़े।
guide-pairs = जोड़ियों में, 25 मिनट: कार्य क्रम से करवाएँ। एक बच्चा अनुमान लगाए, दूसरा टुकड़े रखे, फिर दोनों भूमिका बदलें।
print-guide = शिक्षक संदर्शिका
print-guide-tip = इकाई कैसे पढ़ाएँ, इस पर एक पेज
plan-shapes-aim = बच्चे आकारों को जोड़कर नए आकार बनाएँगे, और भुजाओं व कोनों के आधार पर उनके नाम बताएँगे।
plan-shapes-prepare = अपने लिए कागज़ का एक वर्ग और कैंची।
plan-shapes-start = पूरी कक्षा, 10 मिनट: वर्ग को एक कोने से सामने के कोने तक काटें। पूछें कि दोनों त्रिभुजों से और क्या बन सकता है, और बच्चों को बनाकर देखने दें।
plan-shapes-end = पूरी कक्षा, 10 मिनट: कार्य 7 के वर्गों की तुलना करें। क्या सबने वही चार टुकड़े चुने?
plan-shapes-questions =
    कौन-सी भुजाएँ बराबर लंबाई की हैं? कैसे जाँचेंगे?
    कार्य 2, 3 और 4 में क्या वही रहता है? क्या बदलता है?
    बिना रखे ही बता सकते हैं कि कौन-सा टुकड़ा नहीं लगेगा?
plan-shapes-mistakes =
    बच्चे मानते हैं कि कोने पर खड़ा वर्ग, वर्ग नहीं रहता। उसे धीरे-धीरे घुमाएँ, और भुजाएँ व कोने फिर जाँचें।
    वे टुकड़ों को सिर्फ़ खिसकाते हैं। उन्हें टुकड़े घुमाने और समांतर चतुर्भुज को पलटने की याद दिलाएँ।
    वे सबसे बड़ा टुकड़ा अंत के लिए छोड़ देते हैं। उसे पहले रखने का सुझाव दें।
plan-shapes-further = 2, 3, 4 और 5 टुकड़ों से त्रिभुज बनवाएँ। क्या एक टैनग्राम के छह टुकड़ों से वर्ग बन सकता है? (नहीं।)
plan-symmetry-aim = बच्चे खड़ी, आड़ी और तिरछी दर्पण रेखाओं के दूसरी ओर सममित आकृतियाँ पूरी करेंगे।
plan-symmetry-prepare = हो सके तो हर जोड़ी के लिए एक छोटा दर्पण।
plan-symmetry-start = पूरी कक्षा, 10 मिनट: कक्षा के सामने धीरे-धीरे हाथ-पैर हिलाएँ, और बच्चे आपका प्रतिबिंब बनें। फिर कागज़ का कोई आकार मोड़कर उसकी दर्पण रेखा दिखाएँ।
plan-symmetry-end = पूरी कक्षा, 10 मिनट: कार्य 8 दिखाकर पूछें कि यह ज़्यादा कठिन क्यों था। बच्चों को बताने दें कि उन्होंने अपना उत्तर कैसे जाँचा।
plan-symmetry-questions =
    दर्पण में यह कोना कहाँ होगा?
    यह टुकड़ा रेखा से कितनी दूर है? और इसका जोड़ीदार?
    कार्य 4 में समांतर चतुर्भुज को पलटना क्यों पड़ता है, जबकि त्रिभुज को घुमाना ही काफ़ी है?
plan-symmetry-mistakes =
    बच्चे प्रतिबिंब बनाने के बजाय वैसी ही नकल रेखा के पार खिसका देते हैं। रेखा पर दर्पण खड़ा करके तुलना करें।
    वे हर टुकड़े को रेखा से सटा देते हैं। कार्य 7 में दोनों ओर की दूरी मापें।
    रेखा तिरछी होने पर भी वे दाएँ-बाएँ प्रतिबिंब बनाते हैं। पेज को इतना घुमाएँ कि रेखा खड़ी हो जाए।
plan-symmetry-further = एक बच्चा आधी आकृति बनाए और साथी उसे पूरा करे। क्या वे दो दर्पण रेखाओं वाली आकृति बना सकते हैं?
plan-area-aim = बच्चे आकार को बराबर इकाइयों से ढककर क्षेत्रफल मापेंगे, और जानेंगे कि अलग-अलग आकारों का क्षेत्रफल बराबर हो सकता है।
plan-area-prepare = हर अनुमान और क्षेत्रफल लिखने के लिए कागज़। क्षेत्रफल छोटे त्रिभुजों में गिना जाता है।
plan-area-start = पूरी कक्षा, 10 मिनट: वर्ग वाला टुकड़ा और समांतर चतुर्भुज दिखाएँ। कौन-सा बड़ा है, इस पर हाथ उठवाएँ, और पूछें कि पता कैसे करें।
plan-area-end = पूरी कक्षा, 10 मिनट: सभी क्षेत्रफल पूछकर लिखें। छोटे त्रिभुजों में ये 4, 6, 7, 12, 10, 8, 8, 8 और 8 हैं। आखिरी चार बराबर क्यों हैं?
plan-area-questions =
    बाकी हर टुकड़े को ढकने में कितने छोटे त्रिभुज लगते हैं?
    क्या कार्य 4 में एक-एक गिने बिना क्षेत्रफल निकाल सकते हैं?
    कार्य 9 में भुजाएँ दोगुनी लंबी हैं। क्या क्षेत्रफल भी दोगुना है? (वह चार गुना है।)
plan-area-mistakes =
    बच्चे छोटा-बड़ा देखे बिना टुकड़े गिन लेते हैं। कार्य 6 और 7 की तुलना करें।
    वे मानते हैं कि लंबे आकार का क्षेत्रफल ज़्यादा ही होगा। कार्य 7 के टुकड़ों से ही कार्य 8 बनवाएँ।
    वे खाली जगह छोड़ देते हैं या टुकड़े पर टुकड़ा चढ़ा देते हैं। पूछें कि क्या तब गिनती सही होगी।
plan-area-further = 6 क्षेत्रफल वाली तीन अलग-अलग आकृतियाँ बनवाएँ। किसका घेरा सबसे लंबा है?
plan-fractions-aim = बच्चे भिन्न को एक पूर्ण के बराबर भागों के रूप में समझेंगे, और तुल्य भिन्न खोजेंगे।
plan-fractions-prepare = मोड़ने के लिए कागज़ के कुछ वर्ग।
plan-fractions-start = पूरी कक्षा, 10 मिनट: वर्गों को दो भागों में मोड़ें, कुछ को बराबर और कुछ को छोटे-बड़े। किनमें आधे-आधे भाग बने, और यह कैसे पता चला?
plan-fractions-end = पूरी कक्षा, 10 मिनट: कार्य 9 के हर टुकड़े की भिन्न पूछें। बड़ा त्रिभुज 1/4 है, छोटा त्रिभुज 1/16, और बाकी हर टुकड़ा 1/8।
plan-fractions-questions =
    इस कार्य में पूर्ण क्या है?
    कार्य 4 में कैसे दिखाएँगे कि वर्ग और त्रिभुज दोनों एक-एक चौथाई हैं?
    बड़ा त्रिभुज कार्य 5 में आधा, पर कार्य 6 में एक-तिहाई क्यों है?
plan-fractions-mistakes =
    बच्चे चार में से किसी भी टुकड़े को चौथाई कह देते हैं। कार्य 8 में चार टुकड़े हैं, पर चौथाई सिर्फ़ एक है।
    वे मानते हैं कि बराबर भाग एक जैसे दिखने चाहिए। हर भाग को छोटे त्रिभुजों से ढकें।
    वे आठवें भाग को चौथाई से बड़ा मानते हैं, क्योंकि 8, 4 से बड़ा है। एक को दूसरे पर रखकर दिखाएँ।
plan-fractions-further = कार्य 5, 7 और 8 को ऐसे जोड़ के रूप में लिखवाएँ जिसका योग 1 हो। फिर ऐसी आकृति बनवाएँ जिसका ठीक एक-चौथाई भाग एक रंग का हो।
plan-ways-aim = बच्चे व्यवस्थित ढंग से खोजेंगे, तय करेंगे कि दो हल कब एक ही हैं, और समझाएँगे कि और हल क्यों नहीं हैं।
plan-ways-prepare = हर तरीके का चित्र बनाने के लिए कागज़ और पेंसिल।
plan-ways-start = पूरी कक्षा, 10 मिनट: कार्य 2 को एक तरीके से बनाएँ, फिर उसका प्रतिबिंब बनाएँ। मिलकर तय करें कि घुमाया या पलटा हुआ तरीका नया नहीं गिना जाएगा।
plan-ways-end = पूरी कक्षा, 10 मिनट: कार्य 9 के पाँचों तरीके इकट्ठे करें। उन्हें बड़े त्रिभुजों की संख्या के अनुसार छाँटें, और पूछें कि कोई छूट तो नहीं गया।
plan-ways-questions =
    आपने क्या वैसा ही रखा, और क्या बदला?
    कौन-से टुकड़े एक-दूसरे की जगह ले सकते हैं?
    आपको कैसे पता कि सारे तरीके मिल गए?
plan-ways-mistakes =
    बच्चे किसी तरीके को घुमाकर, या दो एक जैसे टुकड़ों की जगह बदलकर, उसे दोबारा गिन लेते हैं। चित्र पास-पास रखें।
    वे हर बार बिना योजना के नए सिरे से शुरू करते हैं। सुझाएँ कि सबसे बड़ा टुकड़ा रहने दें और उसके आस-पास बाकी सब आज़माएँ।
    वे मानते हैं कि उन्हीं टुकड़ों से एक ही तरीका बनता है। कार्य 7 दिखाता है कि ऐसा नहीं है।
plan-ways-further = बच्चे ऐसा आकार सोचें जो ठीक तीन तरीकों से बने, और दूसरी जोड़ी को चुनौती दें। क्या कोई आकार सिर्फ़ एक तरीके से बनता है?

## Pupils' cards, and the page with a teacher's key

card-title = { $class } के कार्ड
card-key-title = { $class } की चाबी
card-key-keep = जिसके पास यह चाबी है, वही इस कक्षा का शिक्षक है। इसे विद्यार्थियों की पहुँच से दूर रखें।
card-key-use = दूसरे डिवाइस पर पढ़ाने के लिए, या PIN भूल जाने पर: टैनग्राम खोलें, जो दूसरे डिवाइस पर ऊपर के पते से खुलता है। “और”, “मिलकर खेलें”, फिर “मेरे पास चाबी है” चुनें और चाबी लिखें।
card-key-seen = अगर किसी और ने इसे देख लिया है, तो कक्षा खोलकर “और”, फिर “नई चाबी” चुनें। तब यह पेज बेकार हो जाएगा।

## The gallery's filters

filter-chapter = अध्याय
filter-set = टुकड़े
filter-rating = कठिनाई
filter-state = स्थिति
filter-symmetry = सममिति
filter-count = कितने टुकड़े
filter-all = सभी
filter-own-pieces = अपने टुकड़े
filter-rated = कठिनाई { $rating }
filter-mirror = दर्पण सममिति
filter-turning = घूर्णन सममिति
filter-asymmetric = बिना सममिति
filter-no-match = ऐसी कोई पहेली नहीं मिली।
filter-show-all = सभी पहेलियाँ दिखाएँ

## What is wrong with a file

fault-in-file = { $file }: { $cause }
fault-on-line = पंक्ति { $line }: { $cause }
fault-too-large = फ़ाइल 32 MiB से बड़ी है
fault-no-text = यह टेक्स्ट फ़ाइल नहीं है, या बिना बाइट-ऑर्डर मार्क की UTF-16 है; इसे UTF-8 में सेव करें
fault-encoding = टेक्स्ट मान्य { $encoding } नहीं है
fault-other-kind = यह { $kind } प्रकार की फ़ाइल है, जिसे टैनग्राम नहीं पढ़ता
fault-binary-cad = यह DWG या बाइनरी DXF ड्रॉइंग है; इसे ASCII DXF में सेव करें
fault-damaged-start = यह { $format } चित्र है, जिसका शुरुआती हिस्सा खराब है
fault-other-text = यह न XML है, न टाइप किया बोर्ड, न पहेली का कोड, न कोई और टेक्स्ट जिसे टैनग्राम पढ़ता हो
fault-no-site = इसमें index.html नहीं है; web/build चलाने से साइट web/dist में बनती है
fault-no-template = साइट में बंडल का टेम्पलेट नहीं है; इसी रिलीज़ की साइट लें
fault-scorm-full = SCORM पैकेज अधिकतम { $count } पहेलियों की प्रगति रख सकता है

## Faults in XML

fault-malformed = XML की बनावट सही नहीं है: { $detail }
fault-after-root = <{ $element }> रूट एलिमेंट खत्म होने के बाद आया है
fault-too-deep = एलिमेंट एक के अंदर एक { $count } से ज़्यादा परतों में हैं
fault-broken-attribute = <{ $element }> का एक एट्रिब्यूट खराब है: { $detail }
fault-broken-value = { $attribute } का मान सही XML नहीं है: { $detail }
fault-many-attributes = <{ $element }> में { $count } से ज़्यादा एट्रिब्यूट हैं
fault-stray-text = यह XML नहीं है: { $found } किसी एलिमेंट के अंदर नहीं है
fault-unknown-entity = एंटिटी { $entity } पहचान में नहीं आई
fault-large-entities = एंटिटी फैलकर 1 MiB से ज़्यादा हो जाती हैं
fault-unclosed = पंक्ति { $line } का <{ $element }> बंद होने से पहले ही फ़ाइल खत्म हो जाती है
fault-no-element = फ़ाइल खाली है: इसमें कोई XML एलिमेंट नहीं है
fault-no-name = XML की बनावट सही नहीं है: { $found } कोई नाम नहीं है
fault-other-root = रूट एलिमेंट <{ $element }> है, <{ $expected }> नहीं
fault-value = <{ $element }> का { $attribute }: { $rule }, { $found } नहीं
fault-second = <{ $element }> में दूसरा <{ $child }> भी है
fault-no-child = <{ $element }> में <{ $child }> नहीं है

## Faults in a puzzle

fault-attribute-rule = { $attribute }: { $rule }
fault-point-rule = एक बिंदु: { $rule }
fault-docking = max-docking ({ $max }) का मान min-docking ({ $min }) से बड़ा होना चाहिए
fault-too-far = टुकड़ा { $piece } सीमा ±1000000 से बाहर जाता है
fault-no-entity = <entity-list> में कोई <entity> नहीं है: पहेली में कम से कम एक टुकड़ा चाहिए
fault-needs-both = <{ $element }> में { $first } और { $second } दोनों चाहिए
fault-few-points =
    { $count ->
        [one] टुकड़े { $piece } में { $count } बिंदु है; तीन या ज़्यादा चाहिए
       *[other] टुकड़े { $piece } में { $count } बिंदु हैं; तीन या ज़्यादा चाहिए
    }
model-point = ({ $x }, { $y })
fault-flat = टुकड़े { $piece } का कोई क्षेत्रफल नहीं है
fault-crossing = टुकड़ा { $piece } बिंदु { model-point } के पास खुद को काटता या छूता है
fault-parts = टुकड़े { $piece } में कई हिस्से हैं या छेद है
fault-outline-flat = रूपरेखा का कोई क्षेत्रफल नहीं है
fault-outline-crossing = रूपरेखा { model-point } के पास खुद को काटती है
fault-no-piece = आकृति में कोई टुकड़ा नहीं लगा है
fault-in-piece-file = .pcs फ़ाइल में, { $cause }
model-no-piece = पहेली में कम से कम एक टुकड़ा चाहिए
model-all-given = सारे टुकड़े पहले से लगे हैं, इसलिए बनाने को कुछ नहीं बचा
model-too-few-ways =
    { $count ->
        [1] सिर्फ़ एक तरीका मिला, पर इसमें उससे ज़्यादा माँगे गए हैं
        [one] { $count } तरीका मिला, पर इसमें उससे ज़्यादा माँगे गए हैं
       *[other] { $count } तरीके मिले, पर इसमें उनसे ज़्यादा माँगे गए हैं
    }
model-no-axis = प्रतिबिंब वाले कार्य में ऐसी सममित आकृति चाहिए जिसके एक आधे भाग के सारे टुकड़े पहले से लगे हों
model-overlap = टुकड़े { $first } और { $second } बिंदु { model-point } के पास एक-दूसरे पर { $depth } इकाई चढ़े हैं

## Faults in an SVG or DXF drawing

fault-nothing-filled = ड्रॉइंग में रंग से भरा कोई आकार नहीं है
fault-too-many-uses = <use> एलिमेंट को बहुत ज़्यादा बार, या { $count } से ज़्यादा परतों में दोहराता है
fault-uses-other-file = <use> ऐसी चीज़ माँगता है जो इस फ़ाइल में नहीं है
fault-drawn-too-far = <{ $element }> सीमा ±1000000 से बाहर जाता है
fault-broken-gzip = कंप्रेस की हुई फ़ाइल खराब या अधूरी है
fault-transform = transform { $found } खराब है
fault-costly-styles = स्टाइल शीट इतनी उलझी हैं कि समझी नहीं जा सकतीं
fault-broken-path = पाथ का डेटा खराब है: { $detail }
fault-broken-points = बिंदुओं का डेटा खराब है: { $detail }
fault-odd-points = आखिरी बिंदु में x है, पर y नहीं
fault-no-lines = DXF ड्रॉइंग में कोई रेखा नहीं है
fault-no-block = DXF ऐसा ब्लॉक डालती है जो उसमें है ही नहीं
fault-too-many-blocks = DXF बहुत ज़्यादा बार, या { $count } से ज़्यादा परतों में ब्लॉक डालती है
fault-too-many-lines = ड्रॉइंग में काटने के लिए बहुत ज़्यादा रेखाएँ हैं: सीधी करने के बाद भी 2,000 से ज़्यादा
fault-dxf-entity = DXF का { $kind } पढ़ा नहीं जा सकता; इसे रेखाओं या पॉलीलाइन में बदलें, जैसे Explode करता है
fault-dxf-array = DXF का ब्लॉक ऐरे पढ़ा नहीं जा सकता; इसे रेखाओं या पॉलीलाइन में बदलें, जैसे Explode करता है
fault-dxf-spline = DXF का बिना कंट्रोल पॉइंट और नॉट वाला SPLINE पढ़ा नहीं जा सकता; इसे रेखाओं या पॉलीलाइन में बदलें, जैसे Explode करता है

## Faults in other games' files

fault-no-piece-file = इसके टुकड़े पढ़े नहीं जा सकते: { $cause }
fault-other-version = .tan या .pcs फ़ाइल 100 से शुरू होती है, { $found } से नहीं
fault-ends-before = फ़ाइल इससे पहले ही खत्म हो जाती है: { $expected }
fault-expected-whole = पूर्णांकों में चाहिए: { $expected }; मिला: { $found }
fault-out-of-range = { $expected }: मान ±1000000 के भीतर होना चाहिए, { $found } नहीं
fault-expected = चाहिए: { $expected }; मिला: { $found }
fault-too-few =
    { $things ->
        [figures] फ़ाइल में आकृतियों की संख्या कम से कम { $least } होनी चाहिए, { $found } नहीं
        [pieces] पहेली में टुकड़ों की संख्या कम से कम { $least } होनी चाहिए, { $found } नहीं
       *[corners] टुकड़े में कोनों की संख्या कम से कम { $least } होनी चाहिए, { $found } नहीं
    }

## What a file should have had next

expect-overmars-version = वर्ज़न, 100
expect-piece-file-name = .pcs फ़ाइल का नाम
expect-count =
    { $things ->
        [figures] फ़ाइल में आकृतियों की संख्या
        [pieces] पहेली में टुकड़ों की संख्या
       *[corners] टुकड़े में कोनों की संख्या
    }
expect-figure = { $total } में से आकृति { $ordinal }
expect-placement = इस्तेमाल, रंग, x, y, घुमाव और पलटाव
expect-piece = { $total } में से टुकड़ा { $ordinal }
expect-home-placement = x, y, घुमाव और पलटाव
expect-corner = x और y
expect-gtans-version = वर्ज़न, v1.0
expect-figure-count = आकृतियों की संख्या
expect-figure-heading = { $total } में से आकृति { $ordinal } की शुरुआती तीन संख्याएँ
expect-piece-mark = टुकड़े की शुरुआत का p
expect-tan-type = 0 से 4 तक का प्रकार
expect-flip = पलटाव का मान 0 या 1
expect-x = ±10000 के भीतर x
expect-y = ±10000 के भीतर y
expect-rotation = घुमाव
expect-group-code = ग्रुप कोड
expect-number = इस { $kind } में ±1000000 के भीतर की संख्या
expect-end-mark = अंत का निशान EOF

## Faults in a picture or a PDF

fault-broken-picture = यह चित्र पढ़ा नहीं जा सकता: { $detail }
fault-no-picture = यह BMP, PNG या JPEG चित्र नहीं है
fault-no-pages = यह न PNG, JPEG, GIF, WebP, TIFF या BMP चित्र है, न PDF; ड्रॉइंग और पहेली की फ़ाइलें `tangram convert` पढ़ता है
fault-is-picture = यह चित्र या PDF है; `tangram trace` इसकी आकृतियों से पहेलियाँ बनाता है
fault-heic = HEIC और AVIF फ़ोटो पढ़ी नहीं जा सकतीं; इसे JPEG या PNG में सेव या एक्सपोर्ट करें
fault-tiff-kind = इस तरह की TIFF पढ़ी नहीं जा सकती; इसे PNG में सेव या एक्सपोर्ट करें
fault-broken-pdf = PDF खराब या अधूरी है
fault-locked-pdf = PDF पासवर्ड से लॉक है
fault-pdf-too-large = खुलने पर PDF 512 MiB से, या उसका कोई पेज 32 MiB से बड़ा हो जाता है
fault-too-many-pixels = { $width } x { $height } का माप 100 मेगापिक्सेल से ज़्यादा है
fault-short-jpeg = यह चित्र पढ़ा नहीं जा सकता: JPEG अधूरी है
fault-on-page = पेज { $page }: { $cause }

## Faults in a code, a link or a backup

fault-no-code = यह पहेली का कोड नहीं है
fault-later-code = यह कोड टैनग्राम के नए वर्ज़न से बना है
fault-broken-code = कोड अधूरा है या उसका कोई अक्षर गलत है
fault-improper-code = इस कोड से सही पहेली नहीं बनती: { $cause }
fault-no-shape = एक टुकड़े का कोई आकार नहीं है
fault-unknown-link = यह जिस चीज़ का लिंक है, वह टैनग्राम में नहीं है
fault-is-backup = यह बैकअप है, पैक नहीं; रीस्टोर करने के लिए इसे विंडो में खोलें
fault-damaged-backup = बैकअप खराब या अधूरा है
fault-later-backup = यह बैकअप टैनग्राम के नए वर्ज़न से बना है
fault-backup-too-large = बैकअप में अधिकतम 1,00,000 फ़ाइलें और 256 MiB आ सकते हैं, जो कंप्रेस होकर 32 MiB में समाने चाहिए

## Faults in a pack

fault-too-many-entries = पैक में 1,00,000 से ज़्यादा फ़ाइलें हैं
fault-link = { $name } एक लिंक है, जो लाइब्रेरी से बाहर ले जा सकता है
fault-twin-entries = पैक खराब है: इसकी दो फ़ाइलों का नाम एक ही है
fault-wrong-size = पैक खराब है: इसका साइज़ वह नहीं है जो इसमें लिखा है
fault-not-packed = पैक नहीं बन सकता: { $detail }
fault-pack-too-large = पैक या उसकी कोई फ़ाइल 32 MiB से बड़ी हो जाएगी
fault-member-too-large = यह 32 MiB से बड़ी है
fault-unpacks-too-large = खुलने पर पैक 256 MiB से बड़ा हो जाता है
fault-password = पैक पासवर्ड से लॉक है
fault-other-compression = पैक Deflate के बजाय किसी और तरीके से कंप्रेस किया गया है
fault-no-zip = पैक खराब है: यह अधूरा है या zip फ़ाइल नहीं है
fault-damaged-pack = पैक खराब है: { $detail }
fault-list-too-large = पहेलियों की सूची 4 MiB से बड़ी है
fault-later-pack = यह पैक टैनग्राम के नए वर्ज़न से बना है
fault-listed-twice = { $name } सूची में दो बार है
fault-several-packs = इसमें कई पैक हैं, हर एक की अपनी pack.json है
fault-not-in-pack = यह सूची में है, पर पैक में नहीं है
fault-empty-pack = पैक में कोई पहेली नहीं है
fault-too-many-puzzles = पैक में 20,000 से ज़्यादा पहेलियाँ हैं
fault-leads-out = { $name } लाइब्रेरी से बाहर की जगह का नाम है

## Why nothing could be imported

fault-unfilled = टुकड़ों का कोई सेट नहीं मिला जो इस रूपरेखा को मोटे तौर पर भी भर सके; `tangram approximate` इस जैसी आकृतियाँ खोजता है
fault-misfit = टुकड़ों का कोई सेट नहीं मिला जो इस रूपरेखा को मोटे तौर पर भी भर सके: { $set } सेट की सबसे अच्छी कोशिश { $covered } ढकती है, { $followed } रूपरेखा से मेल खाती है और अधिकतम { $distance } इकाई हटकर है; `tangram approximate` इस जैसी आकृतियाँ खोजता है
fault-no-figure = इसमें कोई आकृति नहीं मिली
fault-blank = यह खाली है: इसमें कोई आकार नहीं है
fault-no-clear-shape = इसमें कोई साफ़ आकार नहीं मिला; सादे, हल्के बैकग्राउंड पर गहरे रंग का एक आकार या ड्रॉइंग लें
fault-many-letters = एक आकृति में अधिकतम { $count } अक्षर हो सकते हैं
fault-no-letter = फ़ॉन्ट में “{ $letter }” नहीं है
fault-no-such-figure = आकृति { $wanted } नहीं है; आखिरी आकृति { $last } है
fault-no-mark = इस बोर्ड में खाने के लिए “{ $cell_mark }” और खाली जगह के लिए “.” जैसा निशान होता है, { $found } नहीं
fault-no-cell = बोर्ड में कोई “#” नहीं है, इसलिए कोई खाना भी नहीं
fault-is-board = यह बोर्ड है, जिसमें टुकड़े नहीं होते; `tangram solve` इसे भरता है
fault-no-set = “{ $set }” नाम का टुकड़ों का कोई सेट नहीं है
fault-no-surprise = उस कठिनाई की कोई आकृति नहीं मिली
fault-no-pcs = उसी फ़ोल्डर में उस नाम की कोई .pcs फ़ाइल नहीं है
fault-linked-elsewhere = यह दूसरे फ़ोल्डर की फ़ाइल का लिंक है

## Why a file could not be read or stored

fault-not-read = पढ़ा नहीं जा सकता: { $cause }
fault-not-written = लिखा नहीं जा सकता: { $cause }
fault-not-moved = दूसरी जगह नहीं ले जाया जा सकता: { $cause }
fault-folder = यह फ़ोल्डर है, फ़ाइल नहीं
fault-nothing-to-import = इस फ़ोल्डर में कोई पहेली, ड्रॉइंग या चित्र नहीं है
fault-exists = फ़ाइल पहले से मौजूद है
fault-no-free-name = इसके लिए कोई नाम खाली नहीं है
fault-stopped = काम रोक दिया गया
fault-changed-since = उसके बाद यह फिर बदली जा चुकी है
fault-unknown = न ऐसी कोई फ़ाइल है, न लाइब्रेरी में उस नाम की पहेली
fault-not-in-library = लाइब्रेरी में उस नाम की कोई पहेली नहीं है
fault-later-record = इसे टैनग्राम के नए वर्ज़न ने लिखा है
fault-set-aside = सेव किया हुआ यह रिकॉर्ड खराब है ({ $cause })। इसे { $file } नाम से अलग रख दिया गया है, बाकी कुछ नहीं खोया
fault-no-shared-folder = साझा फ़ोल्डर मौजूद नहीं है
fault-no-draft-slot = लिखा नहीं जा सकता
fault-not-plain-file = यह साधारण फ़ाइल नहीं है
fault-read-only = यह सिर्फ़ पढ़ने के लिए है
fault-os-not-found = ऐसी कोई फ़ाइल या फ़ोल्डर नहीं है
fault-os-denied = अनुमति नहीं है
fault-os-disk-full = डिस्क भर गई है
fault-os-read-only = डिस्क सिर्फ़ पढ़ने के लिए है

## Why a worksheet could not be made

fault-nothing-to-print = प्रिंट करने के लिए कोई पहेली नहीं है
fault-no-typeface = टैनग्राम का अपना फ़ॉन्ट पढ़ा नहीं जा सकता
fault-no-pdf = PDF नहीं बन सकती: { $detail }

## A file has too much of something

limit-figures = एक फ़ाइल में { $most } से ज़्यादा आकृतियाँ
limit-pieces = एक पहेली में { $most } से ज़्यादा टुकड़े
limit-piece-corners = एक टुकड़े में { $most } से ज़्यादा कोने
limit-outline-corners = एक रूपरेखा में { $most } से ज़्यादा कोने
limit-nodes = { $most } से ज़्यादा एलिमेंट और एट्रिब्यूट
limit-selectors = स्टाइल शीट में { $most } से ज़्यादा सिलेक्टर
limit-shapes = एक ड्रॉइंग में { $most } से ज़्यादा आकार
limit-board-cells = बोर्ड में, या उसकी एक पंक्ति या कॉलम में { $most } से ज़्यादा खाने
limit-pages = { $most } से ज़्यादा पेज
limit-lines = DXF ड्रॉइंग में { $most } से ज़्यादा रेखाएँ

## What a value must be

rule-number = मान कोई संख्या होना चाहिए
rule-whole = मान { $low } से { $high } तक का पूर्णांक होना चाहिए
rule-between = मान { $low } से { $high } तक होना चाहिए
rule-above-up-to = मान { $low } से ज़्यादा और अधिकतम { $high } होना चाहिए
rule-above-and-below = मान { $low } से ज़्यादा और { $high } से कम होना चाहिए
rule-either = मान { $first } या { $second } होना चाहिए
rule-within = मान ±{ $most } के भीतर होना चाहिए
rule-not-zero = मान शून्य से अलग होना चाहिए
rule-no-comma = मान बिना कॉमा के होना चाहिए (कॉमा हज़ार का भी हो सकता है और दशमलव का भी)
rule-yes-or-no = मान true या false होना चाहिए
rule-colour = मान #2a7fba या teal जैसा कोई रंग होना चाहिए
rule-transform = मान not-transformed, translated, translated-and-rotated में से एक होना चाहिए
rule-verifier = मान rendering-verifier होना चाहिए
rule-length = मान कोई लंबाई होना चाहिए
rule-absolute-length = <svg> का कोई माप नहीं है, इसलिए मान कोई लंबाई होना चाहिए
rule-below-maximum = मान अधिकतम ({ $high }) से कम होना चाहिए
rule-above-minimum = मान न्यूनतम ({ $low }) से ज़्यादा होना चाहिए
rule-on-the-board = इस मान से टुकड़ा बोर्ड से बाहर चला जाएगा

## Remarks on an imported figure

import-fitted-set = सटीक टुकड़े ({ $set }) बैठाए गए, जो मूल आकृति का { $covered } ढकते हैं
import-fitted-own = इसके अपने टुकड़े बैठाए गए, जो मूल आकृति का { $covered } ढकते हैं
import-closed-set = सटीक टुकड़े ({ $set }) बैठाए गए; टुकड़ों के बीच की दरारें बंद कर दी गईं
import-closed-own = इसके अपने टुकड़े बैठाए गए; टुकड़ों के बीच की दरारें बंद कर दी गईं
import-other-set = टुकड़ों के दूसरे सेट ({ $set }) से ठीक-ठीक भरी गई
import-traced = ऐसे टुकड़ों से ट्रेस की गई जो इसका { $covered } ढकते हैं
import-misfit = टुकड़े ठीक नहीं बैठते: सबसे अच्छी कोशिश { $covered } ढकती है
import-as-drawn = टुकड़े बैठाए नहीं गए: जैसे बने थे, वैसे ही रखे गए
import-with-note = { $remark }; { $note }
import-parts = अलग-अलग पड़े { $count } आकारों को एक आकृति माना गया
import-closed-up = टुकड़ों के बीच की दरारें बंद कर दी गईं
import-unsure = पक्का नहीं, क्योंकि { $doubt }
import-doubt-part = यह सिर्फ़ एक टुकड़ा हो सकता है, या पास के आकारों से बनी आकृति का हिस्सा
import-doubt-seams = इसमें ऐसी जगह जोड़ हैं जहाँ सेट का कोई टुकड़ा खत्म नहीं होता
import-doubt-scattered = इसके टुकड़े बिखरे हैं
import-doubt-hole = इसकी रेखाओं से छेद और टुकड़े का फ़र्क पता नहीं चलता
import-doubt-slight = इसके आकृति होने के आसार कम हैं

## How a picture or a typed board was read

import-thickened = पतली रेखाएँ मोटी की गईं और उनसे घिरा हिस्सा भरा गया
import-parts-left-out = अलग पड़े छोटे हिस्से छोड़े गए: { $count }
import-title-line = पंक्ति { $line } को शीर्षक माना गया
import-double-spaced = पंक्तियों के बीच की खाली पंक्तियाँ छोड़ी गईं
import-empty-row = खाली पंक्ति { $line } को बिना खाने की पंक्ति माना गया
import-spaces = स्पेस को बिना खाने की जगह माना गया

## Why a figure cannot be filled or cut up

solve-area = टुकड़ों का क्षेत्रफल ({ $pieces }) आकृति के क्षेत्रफल ({ $figure }) के बराबर नहीं हो सकता
solve-no-way = टुकड़े कैसे भी रखें, आकृति नहीं भरती
solve-part = { solve-no-way }: किन्हीं भी टुकड़ों का जोड़ इसके एक हिस्से के क्षेत्रफल ({ $area }) के बराबर नहीं है
solve-cells =
    { $count ->
        [one] { solve-no-way }: किन्हीं भी टुकड़ों का जोड़ इसके उस हिस्से के बराबर नहीं है जिसमें { $digits } खाना है
       *[other] { solve-no-way }: किन्हीं भी टुकड़ों का जोड़ इसके उस हिस्से के बराबर नहीं है जिसमें { $digits } खाने हैं
    }
solve-side = { solve-no-way }: टुकड़ों के किन्हीं भी किनारों का जोड़ इसकी { $length } लंबी भुजा के बराबर नहीं है
solve-colours = { solve-no-way }: शतरंज की तरह या धारियों में रंगने पर इसमें एक रंग के खाने उससे ज़्यादा या कम हैं जितने टुकड़े ढक सकते हैं
solve-no-room = सारे टुकड़े इसके खानों में नहीं आते
solve-cut-count = आकार को { $least } से { $most } टुकड़ों में काटा जाता है
solve-cut-hairline = आकार इतना पतला है कि उठाने लायक टुकड़े नहीं बन सकते
solve-cut-too-few = इसके हिस्सों और छेदों के लिए कम से कम { $count } टुकड़े चाहिए
solve-cut-not-found = इसे उठाने लायक { $count } टुकड़ों में काटने का कोई तरीका नहीं मिला; दूसरी संख्या आज़माएँ

## Names, PINs and progress

model-name-blank = पहले नाम लिखें।
model-name-too-long = नाम या शीर्षक में { $count } अक्षर तक हो सकते हैं।
model-elsewhere = कहीं और
record-pin-wrong = यह PIN सही नहीं है।
record-pin-too-soon = बहुत बार गलत PIN डाला गया है। एक मिनट रुकें या अपनी चाबी इस्तेमाल करें।
record-new = नई
record-started = अधूरी
record-solved = हल की
record-bad-time = यह समय की कोई अवधि नहीं है

## A pack's rules

model-level-only =
    { $level ->
        [easy] सिर्फ़ आसान
        [medium] सिर्फ़ मध्यम
       *[hard] सिर्फ़ कठिन
    }
model-no-hints = बिना संकेत

## The library

library-own = आपकी अपनी
library-pack = पैक: { $title }
library-server-pack = दूसरे खिलाड़ियों से
library-copy-title = { $title } (कॉपी)
library-daily-title = { date-day-month } { $year }
library-surprise-title = सरप्राइज़ { $number }
library-surprise = सरप्राइज़
library-plural-endings = { "ें ों े:ा ों:ा एँ एं ओं याँ यां यों ियाँ:ी ियां:ी ियों:ी ियाँ:िया ियां:िया ियों:िया ुओं:ू" }

## Sets of pieces

set-broken-heart = टूटा दिल
set-classic-tangram = पारंपरिक टैनग्राम
set-egg-of-columbus = कोलंबस का अंडा
set-hexiamonds = हेक्सियामंड
set-pentominoes = पेंटोमिनो
set-sei-shonagon = सेई शोनागोन
set-stomachion = स्टोमैकियन
set-t-puzzle = T पहेली

## Chapters

category-animals = जानवर
category-boats = नावें
category-broken-heart = { set-broken-heart }
category-buildings = इमारतें
category-convex = उत्तल आकार
category-daily-puzzle = रोज़ की पहेली
category-digits = अंक
category-egg-of-columbus = { set-egg-of-columbus }
category-first-steps = पहले कदम
category-geometric = ज्यामितीय
category-hexiamonds = { set-hexiamonds }
category-letters = अक्षर
category-paradoxes = नज़र का धोखा
category-pentominoes = { set-pentominoes }
category-people = लोग
category-scenes = दृश्य
category-sei-shonagon = { set-sei-shonagon }
category-starters = नन्ही पहेलियाँ
category-stomachion = { set-stomachion }
category-surprises = सरप्राइज़
category-t-puzzle = { set-t-puzzle }
category-things = चीज़ें
category-unit-1-shapes-from-pieces = इकाई 1: टुकड़ों से आकार
category-unit-2-symmetry = इकाई 2: सममिति
category-unit-3-area = इकाई 3: क्षेत्रफल
category-unit-4-fractions = इकाई 4: भिन्न
category-unit-5-finding-all-the-ways = इकाई 5: सारे तरीके खोजना

## Tags

tag-animal = जानवर, पशु, जीव, जंतु
tag-bird = पक्षी, चिड़िया, पंछी
tag-fish = मछली
tag-mammal = स्तनधारी
tag-reptile = सरीसृप, रेंगने वाला
tag-dinosaur = डायनासोर
tag-insect = कीड़ा, कीट, मकोड़ा
tag-pet = पालतू
tag-farm = खेत, फ़ार्म, मवेशी
tag-zoo = चिड़ियाघर, ज़ू, सफ़ारी
tag-forest = जंगल, वन, जंगली
tag-sea = समुद्र, समंदर, सागर
tag-plant = पौधा, वनस्पति
tag-flower = फूल
tag-food = खाना, भोजन
tag-drink = पेय, पीना, शरबत
tag-kitchen = रसोई, किचन, बर्तन
tag-person = व्यक्ति, लोग, इंसान, आदमी, मनुष्य
tag-sport = खेलकूद, खेल, खिलाड़ी
tag-fairy-tale = परीकथा, परी, कहानी, जादू
tag-vehicle = गाड़ी, वाहन, सवारी, यातायात
tag-boat = नाव, जहाज़, नौका, कश्ती
tag-aircraft = विमान, उड़ना, उड़ान
tag-space = अंतरिक्ष
tag-building = इमारत, भवन, बिल्डिंग
tag-home = घर, घरेलू
tag-furniture = फ़र्नीचर
tag-light = रोशनी, बत्ती, लाइट
tag-tool = औज़ार
tag-clothes = कपड़ा, पोशाक, पहनावा
tag-shoe = जूता
tag-hat = टोपी, टोप
tag-music = संगीत, आवाज़, गाना
tag-game = खेल, खिलौना
tag-weather = मौसम
tag-winter = सर्दी, जाड़ा, ठंड
tag-christmas = क्रिसमस
tag-easter = ईस्टर
tag-halloween = हैलोवीन
tag-love = प्यार, प्रेम, वैलेंटाइन
tag-symbol = चिह्न, चिन्ह, निशान, प्रतीक
tag-alphabet = वर्णमाला, अल्फ़ाबेट
tag-number = संख्या, नंबर, गिनती
tag-shape = आकार, आकृति, ज्यामिति
tag-quadrilateral = चतुर्भुज
tag-rectangle = आयत, चौकोर
tag-trapezoid = समलंब, समलम्ब

## The titles of the shipped puzzles

-title-letter = अक्षर { $letter }
-title-digit = अंक { $digit }

## Titles: Things

title-ace-of-spades = हुकुम का इक्का
title-aeroplane = हवाई जहाज़
    .also = विमान, प्लेन, जेट
title-classic-airliner = यात्री विमान
    .also = हवाई जहाज़, प्लेन
title-anchor = लंगर
title-anvil = निहाई
title-classic-armchair = आरामकुर्सी
    .also = सोफ़ा
title-classic-axe = कुल्हाड़ी
    .also = फरसा
title-bed = पलंग
title-bell = घंटी
title-classic-boomerang = बूमरैंग
title-boot = बूट
title-bottle = बोतल
title-classic-bow-tie = बो टाई
title-cactus = कैक्टस
title-classic-camera = कैमरा
title-candle = मोमबत्ती
title-classic-cannon = तोप
    .also = तोपखाना
title-car = कार
    .also = मोटर, गाड़ी
title-classic-carrot = गाजर
title-chair = कुर्सी
title-chess-knight = शतरंज का घोड़ा
title-classic-chess-pawn = शतरंज का प्यादा
    .also = सिपाही
title-chess-rook = शतरंज का हाथी
    .also = किश्ती, रुख
title-cocktail = शरबत का गिलास
title-classic-crescent-moon = दूज का चाँद
    .also = अर्धचंद्र, चंद्रमा
title-crown = मुकुट
title-desk-lamp = स्टडी लैंप
title-classic-drawing-pin = ड्रॉइंग पिन
    .also = बोर्ड पिन, पुश पिन
title-classic-drill = ड्रिल मशीन
    .also = बरमा
title-classic-fighter-jet = लड़ाकू विमान
    .also = हवाई जहाज़, जेट
title-fir-tree = देवदार
    .also = चीड़, पेड़, क्रिसमस ट्री
title-flag = झंडा
title-classic-flame = लौ
    .also = आग, लपट, ज्वाला
title-classic-flask = फ़्लास्क
    .also = शंक्वाकार फ़्लास्क, प्रयोगशाला
title-classic-forklift = फ़ोर्कलिफ़्ट
    .also = सामान उठाने की गाड़ी
title-classic-gem = रत्न
    .also = हीरा, नगीना
title-classic-graduation-cap = दीक्षांत टोपी
    .also = ग्रेजुएशन कैप
title-hammer = हथौड़ा
title-classic-headphones = हेडफ़ोन
title-heart = दिल
title-helicopter = हेलिकॉप्टर
title-high-heel = ऊँची एड़ी
    .also = सैंडल, हाई हील
title-hot-air-balloon = उड़न गुब्बारा
title-hourglass = रेत घड़ी
title-classic-ice-cream = आइसक्रीम
    .also = कोन, सॉफ़्टी
title-iron = इस्त्री
title-key = चाबी
title-kite = पतंग
title-classic-knife = चाकू
    .also = छुरी
title-lightning = बिजली
    .also = चमक, तड़ित
title-classic-locomotive = रेल इंजन
    .also = रेलगाड़ी, ट्रेन, भाप का इंजन
title-loudspeaker = लाउडस्पीकर
title-classic-mailbox = पत्र पेटी
    .also = लेटरबॉक्स, डाक पेटी
title-megaphone = भोंपू
title-classic-microscope = सूक्ष्मदर्शी
    .also = माइक्रोस्कोप
title-mitten = दस्ताना
    .also = ग्लव
title-classic-monitor = मॉनिटर
    .also = कंप्यूटर स्क्रीन, टीवी
title-classic-mortar-and-pestle = ओखली और मूसल
    .also = खरल, इमामदस्ता
title-classic-mountains = पहाड़
    .also = पर्वत, चोटियाँ
title-classic-mouse-pointer = माउस पॉइंटर
    .also = कर्सर
title-mug = मग
    .also = कप, प्याला
title-mushroom = मशरूम
title-musical-note = संगीत का सुर
title-classic-office-chair = दफ़्तर की कुर्सी
    .also = घूमने वाली कुर्सी
title-classic-paper-plane = कागज़ का हवाई जहाज़
    .also = पेपर प्लेन
title-classic-party-hat = पार्टी की टोपी
title-classic-pickaxe = गैंती
    .also = कुदाल
title-classic-pine = चीड़
    .also = पेड़, देवदार
title-classic-pipe = पाइप
    .also = चिलम
title-classic-pram = बच्चागाड़ी
    .also = प्रैम, स्ट्रॉलर
title-classic-raindrop = बारिश की बूँद
    .also = पानी की बूँद, आँसू
title-rocket = रॉकेट
    .also = अंतरिक्ष यान, राकेट
title-classic-roller-skate = रोलर स्केट
title-classic-santa-hat = सांता की टोपी
    .also = क्रिसमस की टोपी
title-classic-shield = ढाल
    .also = शील्ड
title-shovel = बेलचा
    .also = फावड़ा
title-classic-signpost = दिशा सूचक बोर्ड
    .also = साइनबोर्ड, रास्ते का संकेत
title-sock = मोज़ा
title-spanner = पाना
    .also = रिंच, स्पैनर
title-classic-speech-bubble = बात का गुब्बारा
    .also = स्पीच बबल, चैट
title-classic-spinning-top = लट्टू
    .also = फिरकी
title-classic-spray-bottle = स्प्रे बोतल
title-star = तारा
title-sweet = टॉफ़ी
    .also = कैंडी, मिठाई
title-classic-sword = तलवार
    .also = खंजर, कटार
title-t-shirt = टी-शर्ट
title-table-lamp = टेबल लैंप
title-tap = नल
    .also = टोंटी
title-teapot = केतली
title-telephone = टेलीफ़ोन
    .also = फ़ोन
title-classic-telescope = दूरबीन
    .also = टेलीस्कोप
title-tick = सही का निशान
    .also = टिक
title-tie = टाई
    .also = नेकटाई
title-toilet = टॉयलेट
title-classic-tooth = दाँत
    .also = दाढ़
title-top-hat = जादूगर की टोपी
title-classic-torch = टॉर्च
    .also = फ़्लैशलाइट
title-train = रेलगाड़ी
    .also = ट्रेन, इंजन
title-classic-truck = ट्रक
    .also = लॉरी
title-classic-trumpet = तुरही
    .also = ट्रम्पेट
title-tulip = ट्यूलिप
title-umbrella = छाता
title-classic-vase = फूलदान
    .also = गुलदान, कलश, सुराही
title-classic-video-camera = वीडियो कैमरा
    .also = मूवी कैमरा, कैमकॉर्डर
title-classic-volcano = ज्वालामुखी
    .also = विस्फोट, लावा
title-classic-whistle = सीटी
title-classic-witchs-hat = जादूगरनी की टोपी
    .also = जादुई टोपी

## Titles: People

title-angel = फ़रिश्ता
title-archer = तीरंदाज़
title-classic-ballerina = बैले नर्तकी
    .also = डांसर, बैलेरीना
title-bowing = झुककर प्रणाम
title-classic-canoeist = डोंगी वाला
    .also = नाविक, माँझी, नाव
title-classic-cheering = जीत की खुशी
    .also = हाथ ऊपर, जयकार
title-classic-crawling-baby = घुटनों चलता बच्चा
    .also = शिशु, रेंगना
title-dancer = डांसर
title-classic-face-in-profile = बगल से चेहरा
    .also = सिर
title-fencer = तलवारबाज़
title-classic-flying-witch = उड़ती जादूगरनी
title-footballer = फ़ुटबॉल खिलाड़ी
    .also = फ़ुटबॉलर, सॉकर
title-classic-front-crawl = फ़्रीस्टाइल तैराकी
    .also = तैराक, तैरना
title-hiker = पदयात्री
title-horse-rider = घुड़सवार
title-karate-kick = कराटे किक
title-classic-kneeling = घुटना टेके इंसान
    .also = घुटने के बल, प्रपोज़
title-lady = महिला
    .also = औरत, स्त्री
title-meditating = ध्यान
title-mermaid = जलपरी
title-praying = प्रार्थना
title-press-up = पुश-अप
    .also = दंड, कसरत
title-pushing-a-pram = बच्चागाड़ी की सैर
    .also = प्रैम, बच्चा, शिशु
title-rower = माँझी
title-runner = धावक
title-sitting-person = बैठा इंसान
title-skater = स्केटर
title-classic-sleeper = सोता इंसान
    .also = नींद, बिस्तर
title-swimmer = तैराक
title-tennis-player = टेनिस खिलाड़ी
title-waiter = वेटर
title-classic-wheelchair-user = व्हीलचेयर पर इंसान
title-witch = जादूगरनी

## Titles: Animals

title-angelfish = एंजल मछली
title-classic-baby-chick = चूज़ा
    .also = चिड़िया, पक्षी
title-bat = चमगादड़
title-bear = भालू
title-classic-bison = बाइसन
    .also = भैंसा, गौर
title-brontosaurus = ब्रोंटोसॉरस
title-bulls-head = बैल का सिर
    .also = गाय, साँड़
title-butterfly = तितली
title-camel = ऊँट
title-cat = बिल्ली
    .also = बिलौटा, बिल्ला
title-classic-cats-head = बिल्ली का सिर
    .also = बिल्ली का चेहरा
title-classic-cobra = नाग
    .also = कोबरा, साँप
title-classic-cockerel = मुर्गा
    .also = मुर्गी, चिकन
title-crab = केकड़ा
title-crocodile = मगरमच्छ
    .also = घड़ियाल
title-crow = कौआ
    .also = कौवा, काग
title-classic-dachshund = डैशहुंड कुत्ता
    .also = लंबा कुत्ता
title-dog = कुत्ता
    .also = पिल्ला
title-dolphin = डॉल्फ़िन
title-classic-donkey = गधा
    .also = खच्चर
title-classic-dragon = ड्रैगन
title-duck = बत्तख
title-classic-duckling = बत्तख का बच्चा
    .also = रबर की बत्तख
title-elephant = हाथी
title-classic-emperor-penguin = एम्परर पेंगुइन
title-fish = मछली
title-flamingo = फ़्लेमिंगो
title-classic-flying-bird = उड़ती चिड़िया
    .also = पक्षी, कबूतर
title-fox = लोमड़ी
title-classic-foxs-head = लोमड़ी का सिर
    .also = लोमड़ी का चेहरा
title-classic-frog = मेंढक
    .also = टोड
title-giraffe = जिराफ़
title-goat = बकरी
title-classic-goldfish = सुनहरी मछली
    .also = गोल्डफ़िश
title-classic-gorilla = गोरिल्ला
    .also = वनमानुष, बंदर
title-classic-great-white-shark = सफ़ेद शार्क
title-classic-hare = जंगली खरगोश
    .also = खरहा, दौड़ता खरगोश
title-hen = मुर्गी
    .also = चिकन
title-classic-heron = बगुला
    .also = सारस
title-horse = घोड़ा
    .also = टट्टू, घोड़ी
title-classic-horses-head = घोड़े का सिर
title-hummingbird = हमिंगबर्ड
title-kangaroo = कंगारू
title-classic-kitten = बिल्ली का बच्चा
    .also = बिलौटा, बैठी बिल्ली
title-kiwi = कीवी
title-classic-leaping-dolphin = उछलती डॉल्फ़िन
    .also = सूँस
title-llama = लामा
title-classic-lobster = लॉब्स्टर
    .also = झींगा
title-classic-lying-cat = लेटी बिल्ली
title-classic-lying-dog = लेटा कुत्ता
title-classic-macaw = मकाऊ तोता
    .also = मकाओ, पक्षी
title-moose = मूस हिरन
    .also = बारहसिंगा, हिरण
title-mouse = चूहा
    .also = चुहिया, मूषक
title-ostrich = शुतुरमुर्ग
title-classic-owl = उल्लू
title-penguin = पेंगुइन
title-pig = सूअर
title-classic-piglet = सूअर का बच्चा
title-classic-polar-bear = ध्रुवीय भालू
title-classic-puppy = पिल्ला
    .also = कुत्ता
title-rabbit = खरगोश
    .also = खरहा
title-classic-rat = बड़ा चूहा
    .also = मूषक, घूस
title-rhinoceros = गैंडा
title-scorpion = बिच्छू
title-classic-sea-lion = समुद्री शेर
    .also = सील, सी लायन
title-seahorse = समुद्री घोड़ा
title-shark = शार्क
title-classic-shore-crab = तट का केकड़ा
title-classic-sitting-dog = बैठा कुत्ता
title-snail = घोंघा
title-snake = साँप
title-classic-sparrow = गौरैया
    .also = चिड़िया, पक्षी
title-squirrel = गिलहरी
title-classic-stag = बारहसिंगा
    .also = हिरन, हिरण, रेनडियर
title-starfish = तारा मछली
title-stegosaurus = स्टेगोसॉरस
title-stingray = स्टिंगरे
title-classic-stretching-cat = अँगड़ाई लेती बिल्ली
title-swallow = अबाबील
title-swan = हंस
title-classic-swordfish = तलवार मछली
    .also = स्वोर्डफ़िश, मार्लिन
title-tortoise = कछुआ
    .also = कछुवा
title-classic-turkey = टर्की पक्षी
title-classic-two-humped-camel = दो कूबड़ वाला ऊँट
    .also = बैक्ट्रियन ऊँट
title-tyrannosaurus = टायरानोसॉरस
    .also = टी-रेक्स
title-classic-unicorn = यूनिकॉर्न
    .also = एक सींग वाला घोड़ा
title-whale = व्हेल
title-wolf = भेड़िया

## Titles: Geometric

title-arrow = तीर
title-barbed-loop = कँटीला छल्ला
title-barbed-twist = कँटीली मरोड़
title-blunt-saltire = भोथरा क्रॉस
title-diamond-and-bar = बर्फ़ी और पट्टी
title-double-arrow = दोहरा तीर
title-double-chevron = दोहरी V पट्टी
title-forked-diamond = दोमुँही बर्फ़ी
title-hollow-chevron = खोखली V पट्टी
title-hollow-delta = खोखला तिकोन
title-hollow-lozenge = खोखली बर्फ़ी
title-horned-frame = सींग वाला फ़्रेम
title-interlocked-triangles = गुँथे त्रिभुज
title-jagged-diamond = दाँतेदार बर्फ़ी
title-linked-squares = जुड़े वर्ग
title-notched-hexagon = खाँचेदार षट्भुज
title-offset-triangles = खिसके त्रिभुज
title-open-diamond = खुली बर्फ़ी
title-pierced-pentagon = छेद वाला पंचभुज
title-pierced-triangle = छेद वाला त्रिभुज
title-ring-and-bar = छल्ला और पट्टी
title-ripple = लहर
title-six-pointed-burst = छह नोक की फुलझड़ी
title-skewed-star = तिरछा तारा
title-slotted-diamond = झिरीदार बर्फ़ी
title-slotted-parallelogram = झिरीदार समांतर चतुर्भुज
title-stacked-parallelograms = समांतर चतुर्भुजों का ढेर
title-three-peaks = तीन चोटियाँ
title-tiers = परतें
title-twice-pierced-square = दो छेद वाला वर्ग
title-whirl = भँवर
title-whirling-frame = घूमता फ़्रेम
title-winged-chevron = पंख वाली V पट्टी
title-winged-diamond = पंख वाली बर्फ़ी
title-zigzag = ज़िगज़ैग
title-classic-archway = मेहराब
    .also = फाटक, दरवाज़ा, द्वार

## Titles: Buildings

title-birdhouse = चिड़िया का घर
title-bridge = पुल
title-castle = किला
title-church = गिरजाघर
title-factory = कारखाना
title-house = घर
title-lighthouse = लाइटहाउस
title-classic-tent = कैंप का तंबू
    .also = टेंट, खेमा
title-tepee = तंबू
    .also = टीपी, टेंट, खेमा
title-windmill = पवनचक्की

## Titles: Convex

title-broad-hexagon = चौड़ा षट्भुज
title-isosceles-trapezium = समद्विबाहु समलंब
title-long-hexagon = लंबा षट्भुज
title-long-pentagon = लंबा पंचभुज
title-long-right-trapezium = लंबा समकोण समलंब
title-parallelogram = समांतर चतुर्भुज
title-rectangle = आयत
title-short-hexagon = छोटा षट्भुज
title-short-right-trapezium = छोटा समकोण समलंब
title-slanted-hexagon = तिरछा षट्भुज
title-square = वर्ग
title-symmetric-pentagon = सममित पंचभुज
title-triangle = त्रिभुज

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
title-classic-dinghy = पाल वाली डोंगी
    .also = नाव, नौका
title-classic-motor-yacht = मोटर याट
    .also = मोटरबोट, नाव

## Titles: Boats

title-paper-boat = कागज़ की नाव
title-sailboat = पाल वाली नाव
    .also = नौका, याट
title-sailing-ship = पाल वाला जहाज़
title-speedboat = मोटरबोट
title-steamer = स्टीमर
title-steamship = भाप का जहाज़
title-submarine = पनडुब्बी
title-viking-ship = वाइकिंग जहाज़

## Titles: Paradoxes

title-paradox-1a = जोड़ी 1, पूरी
title-paradox-1b = जोड़ी 1, फटी
title-paradox-2a = जोड़ी 2, पूरी
title-paradox-2b = जोड़ी 2, टूटी
title-paradox-3a = जोड़ी 3, पूरी
title-paradox-3b = जोड़ी 3, खाँचेदार
title-paradox-4a = जोड़ी 4, पूरी
title-paradox-4b = जोड़ी 4, छेद वाली
title-paradox-5a = जोड़ी 5, पूरी
title-paradox-5b = जोड़ी 5, छेद वाली

## Titles: First steps

title-step-1 = खिसकाकर जोड़ें
title-step-2 = घुमाकर चिड़िया बनाएँ
title-step-3 = झंडा पलटें
title-step-4 = दो से बने वर्ग
title-step-5 = दो से बने एक बड़ा
title-step-6 = छेद का ध्यान रखें
title-step-7 = बीच में मिलाएँ
title-step-8 = व्हेल के अंदर

## Titles: Broken Heart

title-broken-heart-anchor = { title-anchor }
title-broken-heart-apple = सेब
title-broken-heart-chick = चूज़ा
title-broken-heart-dove = कबूतर
    .also = फ़ाख़्ता
title-broken-heart-fish = { title-fish }
title-broken-heart-heart = { title-heart }
title-broken-heart-musical-note = { title-musical-note }
title-broken-heart-sailing-boat = पाल वाली नाव
    .also = नौका, याट
title-broken-heart-sitting-cat = बैठी बिल्ली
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
title-egg-of-columbus-egg = अंडा
title-egg-of-columbus-fish = { title-fish }
title-egg-of-columbus-hummingbird = { title-hummingbird }
title-egg-of-columbus-ostrich = { title-ostrich }
title-egg-of-columbus-parrot = तोता
title-egg-of-columbus-pelican = पेलिकन
title-egg-of-columbus-rooster = मुर्गा
    .also = चिकन
title-egg-of-columbus-sailing-boat = { title-broken-heart-sailing-boat }
title-egg-of-columbus-stork = सारस
title-egg-of-columbus-swallow = { title-swallow }
title-egg-of-columbus-swan = { title-swan }
title-egg-of-columbus-tulip = { title-tulip }

## Titles: Hexiamonds

title-hexiamonds-arrow = { title-arrow }
title-hexiamonds-broad-chevron = चौड़ी V पट्टी
title-hexiamonds-broad-parallelogram = चौड़ा समांतर चतुर्भुज
title-hexiamonds-butterfly = { title-butterfly }
title-hexiamonds-cat-mask = बिल्ली का मुखौटा
title-hexiamonds-chevron = V पट्टी
title-hexiamonds-christmas-tree = क्रिसमस ट्री
title-hexiamonds-crown = { title-crown }
title-hexiamonds-dress = फ़्रॉक
title-hexiamonds-duck = { title-duck }
title-hexiamonds-fish = { title-fish }
title-hexiamonds-great-parallelogram = बड़ा समांतर चतुर्भुज
title-hexiamonds-heart = { title-heart }
title-hexiamonds-hourglass = { title-hourglass }
title-hexiamonds-lightning = { title-lightning }
title-hexiamonds-long-hexagon = { title-long-hexagon }
title-hexiamonds-long-parallelogram = लंबा समांतर चतुर्भुज
title-hexiamonds-plump-hexagon = मोटा षट्भुज
title-hexiamonds-regular-hexagon = सम षट्भुज
title-hexiamonds-rhombus = समचतुर्भुज
    .also = बर्फ़ी, डायमंड
title-hexiamonds-sailing-boat = { title-broken-heart-sailing-boat }
title-hexiamonds-small-parallelogram = छोटा समांतर चतुर्भुज
title-hexiamonds-small-trapezium = छोटा समलंब
title-hexiamonds-snail = { title-snail }
title-hexiamonds-sombrero = मैक्सिकन टोपी
title-hexiamonds-star = { title-star }
title-hexiamonds-tall-hexagon = ऊँचा षट्भुज
title-hexiamonds-tortoise = { title-tortoise }
title-hexiamonds-trapezium = समलंब
title-hexiamonds-whale = { title-whale }
title-hexiamonds-wide-hexagon = फैला षट्भुज
title-hexiamonds-wide-trapezium = चौड़ा समलंब

## Titles: Pentominoes

title-pentominoes-anchor = { title-anchor }
title-pentominoes-bell = { title-bell }
title-pentominoes-cactus = { title-cactus }
title-pentominoes-camel = { title-camel }
title-pentominoes-castle = { title-castle }
title-pentominoes-chair = { title-chair }
title-pentominoes-chess-rook = { title-chess-rook }
title-pentominoes-cross = क्रॉस
title-pentominoes-crown = { title-crown }
title-pentominoes-dog = { title-dog }
title-pentominoes-duck = { title-duck }
title-pentominoes-elephant = { title-elephant }
title-pentominoes-five-by-eight = पाँच गुणा आठ
title-pentominoes-five-by-eleven = पाँच गुणा ग्यारह
title-pentominoes-five-by-nine = पाँच गुणा नौ
title-pentominoes-five-by-seven = पाँच गुणा सात
title-pentominoes-five-by-six = पाँच गुणा छह
title-pentominoes-flag = { title-flag }
title-pentominoes-four-by-five = चार गुणा पाँच
title-pentominoes-giraffe = { title-giraffe }
title-pentominoes-goblet = प्याला
    .also = कप, ट्रॉफ़ी
title-pentominoes-heart = { title-heart }
title-pentominoes-house = { title-house }
title-pentominoes-letter-t = { title-letter-t }
title-pentominoes-lorry = ट्रक
    .also = लॉरी
title-pentominoes-mallet = मुँगरी
title-pentominoes-mug = { title-mug }
title-pentominoes-mushroom = { title-mushroom }
title-pentominoes-notched-square = खाँचेदार वर्ग
title-pentominoes-rectangle = { title-rectangle }
title-pentominoes-rocket = { title-rocket }
title-pentominoes-ship = जहाज़
title-pentominoes-skull = खोपड़ी
title-pentominoes-space-invader = एलियन
    .also = अंतरिक्ष का हमलावर, स्पेस इनवेडर
title-pentominoes-square-frame = चौकोर फ़्रेम
title-pentominoes-stairs = सीढ़ियाँ
    .also = सीढ़ी, ज़ीना
title-pentominoes-t-shirt = { title-t-shirt }
title-pentominoes-train = { title-train }
title-pentominoes-tree = पेड़

## Titles: Scenes

title-scenes-bird-on-a-branch = डाल पर चिड़िया
title-scenes-desert-island = सुनसान टापू
    .also = द्वीप, ताड़ का पेड़
title-scenes-excavator = खुदाई मशीन
title-scenes-fortress = दुर्ग
    .also = क़िला
title-scenes-holding-hands = हाथों में हाथ
    .also = सहेलियाँ
title-scenes-house-and-tree = घर और पेड़
title-scenes-jack-o-lantern = कद्दू की लालटेन
title-scenes-lift-off = रॉकेट की उड़ान
title-scenes-pair-of-scales = तराज़ू
title-scenes-potted-flower = गमले में फूल
    .also = ट्यूलिप
title-scenes-reindeer = रेनडियर
    .also = हिरन
title-scenes-rescue-helicopter = बचाव हेलीकॉप्टर
title-scenes-riding-out = घुड़सवारी
    .also = घोड़ा
title-scenes-robot = रोबोट
title-scenes-schooner = दो मस्तूल वाला जहाज़
title-scenes-stags-head = बारहसिंगे का सिर
    .also = हिरन, सींग
title-scenes-surfer = सर्फ़र
title-scenes-temple = यूनानी मंदिर
title-scenes-trophy = ट्रॉफ़ी
    .also = कप
title-scenes-two-swans = दो हंस
title-scenes-walk-in-the-rain = बारिश में सैर
    .also = छाता
title-scenes-walking-the-dog = कुत्ते के साथ सैर
    .also = कुत्ता
title-scenes-weightlifter = भारोत्तोलक
    .also = वेटलिफ़्टर
title-scenes-witch-on-a-broom = झाड़ू पर जादूगरनी

## Titles: Sei Shonagon

title-sei-shonagon-aeroplane = { title-aeroplane }
title-sei-shonagon-candle = { title-candle }
title-sei-shonagon-dog = { title-dog }
title-sei-shonagon-goblet = { title-pentominoes-goblet }
title-sei-shonagon-goose = कलहंस
title-sei-shonagon-hammer = { title-hammer }
title-sei-shonagon-octagonal-ring = अष्टभुज छल्ला
title-sei-shonagon-square-with-a-hole = छेद वाला वर्ग
title-sei-shonagon-steamboat = भाप की नाव
title-sei-shonagon-sweet = { title-sweet }
title-sei-shonagon-table-lamp = { title-table-lamp }

## Titles: Starters

title-starters-little-boat = छोटी नाव
title-starters-little-boot = छोटा बूट
title-starters-little-cat = छोटी बिल्ली
title-starters-little-crown = छोटा मुकुट
title-starters-little-dog = छोटा कुत्ता
title-starters-little-duck = छोटी बत्तख
title-starters-little-fish = छोटी मछली
title-starters-little-heart = छोटा दिल
title-starters-little-house = छोटा घर
title-starters-little-mountains = छोटे पहाड़
title-starters-little-mushroom = छोटा मशरूम
title-starters-little-rocket = छोटा रॉकेट
title-starters-little-ship = छोटा जहाज़
title-starters-little-tortoise = छोटा कछुआ
    .also = कछुवा
title-starters-little-tree = छोटा पेड़

## Titles: Stomachion

title-stomachion-fish = { title-fish }
title-stomachion-hexagon = षट्भुज
title-stomachion-pinwheel = फिरकी
title-stomachion-rhombus = { title-hexiamonds-rhombus }
title-stomachion-right-triangle = समकोण त्रिभुज
title-stomachion-rocket = { title-rocket }
title-stomachion-sailing-boat = { title-broken-heart-sailing-boat }
title-stomachion-wine-glass = डंडी वाला गिलास

## Titles: T puzzle

title-t-puzzle-arrow = { title-arrow }
title-t-puzzle-funnel = कीप
title-t-puzzle-hockey-stick = हॉकी स्टिक
title-t-puzzle-house = { title-house }
title-t-puzzle-letter-t = { title-letter-t }
title-t-puzzle-letter-z = { title-letter-z }
title-t-puzzle-parallelogram = { title-parallelogram }
title-t-puzzle-stairs = { title-pentominoes-stairs }
task-given = कुछ टुकड़े पहले से लगे हैं। बाकी आप लगाएँ।
task-choose = जो टुकड़े चाहिए, उन्हें चुनें।
task-use-exactly =
    { $count ->
        [1] सिर्फ़ एक टुकड़ा लगाएँ।
        [one] ठीक { $count } टुकड़ा लगाएँ।
       *[other] ठीक { $count } टुकड़े लगाएँ।
    }
task-mirror = रेखा के दूसरी ओर प्रतिबिंब बनाएँ, जैसा शीशे में दिखता है।
task-find-ways =
    { $count ->
        [one] { $count } तरीका खोजें।
       *[other] { $count } अलग-अलग तरीके खोजें।
    }
task-two-sentences = { $first } { $second }
task-miscounted = आकार सही है, पर टुकड़ों की संख्या सही नहीं है।
task-not-mirrored = दोनों भाग अभी एक-दूसरे के प्रतिबिंब नहीं हैं।
task-new-way = यह नया तरीका है! क्या एक और खोज सकते हैं?
task-same-way = यह तरीका आप पहले खोज चुके हैं।
task-turned-way = यह तरीका आप पहले खोज चुके हैं। यह बस घूमा हुआ है।
task-mirrored-way = यह तरीका आप पहले खोज चुके हैं। यह बस पलटा हुआ है।
task-next-way = अगला तरीका
task-ways-found = मिले तरीके: { $count } में से { $found }
msg-given = यह टुकड़ा पहले से लगा है। यह अपनी जगह पर ही रहेगा।
title-tasks-shapes-1-roof = गायब छत
instructions-tasks-shapes-1-roof = खाली जगह में कौन-सा टुकड़ा आएगा?
title-tasks-shapes-2-square-of-two = दो टुकड़ों का वर्ग
title-tasks-shapes-3-triangle-of-two = दो टुकड़ों का त्रिभुज
title-tasks-shapes-4-parallelogram-of-two = दो टुकड़ों का समांतर चतुर्भुज
title-tasks-shapes-5-rectangle-of-three = तीन टुकड़ों का आयत
title-tasks-shapes-6-square-of-three = तीन टुकड़ों का वर्ग
title-tasks-shapes-7-square-of-four = चार टुकड़ों का वर्ग
title-tasks-shapes-8-square-of-five = पाँच टुकड़ों का वर्ग
title-tasks-shapes-9-square-of-seven = सात टुकड़ों का वर्ग
instructions-tasks-shapes-9-square-of-seven = बाकी सारे टुकड़ों से वर्ग पूरा करें।
title-tasks-symmetry-1-tree = आधा पेड़
title-tasks-symmetry-2-butterfly = आधी तितली
title-tasks-symmetry-3-fish = आधी मछली
instructions-tasks-symmetry-3-fish = यह दर्पण रेखा बाएँ से दाएँ जाती है।
title-tasks-symmetry-4-goat = आधी बकरी
instructions-tasks-symmetry-4-goat = देखें कि सींग किस ओर झुका है।
title-tasks-symmetry-5-lake = झील में नाव
title-tasks-symmetry-6-rocket = आधा रॉकेट
title-tasks-symmetry-7-gate = आधा फाटक
instructions-tasks-symmetry-7-gate = हर टुकड़े को रेखा से उतनी ही दूर रखें जितनी दूर उसका जोड़ीदार है।
title-tasks-symmetry-8-arrow = आधा तीर
instructions-tasks-symmetry-8-arrow = यह दर्पण रेखा तिरछी है।
title-tasks-symmetry-9-turtle = आधा कछुआ
title-tasks-area-1-triangle = त्रिभुज को ढकें
instructions-tasks-area-1-triangle = इसे ढकने में कितने छोटे त्रिभुज लगते हैं?
title-tasks-area-2-three-shapes = तीन आकार
instructions-tasks-area-2-three-shapes = तीनों को ढकें। क्या किसी में ज़्यादा त्रिभुज लगते हैं?
title-tasks-area-3-guess = अनुमान लगाएँ, फिर ढकें
instructions-tasks-area-3-guess = आपको कितने छोटे त्रिभुज चाहिए होंगे?
title-tasks-area-4-rows = वर्गों की पंक्तियाँ
instructions-tasks-area-4-rows = एक वर्ग 2 छोटे त्रिभुजों को ढकता है। क्षेत्रफल कितना है?
title-tasks-area-5-house = पूरे और आधे वर्ग
instructions-tasks-area-5-house = छोटे त्रिभुजों में गिनें। क्षेत्रफल कितना है?
title-tasks-area-6-eight-in-three = तीन टुकड़ों में आठ
instructions-tasks-area-6-eight-in-three = इसका क्षेत्रफल 8 छोटे त्रिभुजों के बराबर है।
title-tasks-area-7-eight-in-five = पाँच टुकड़ों में आठ
instructions-tasks-area-7-eight-in-five = टुकड़े ज़्यादा, पर क्षेत्रफल वही।
title-tasks-area-8-long = लंबा और पतला
instructions-tasks-area-8-long = क्या इसका क्षेत्रफल 8 छोटे त्रिभुजों से ज़्यादा है?
title-tasks-area-9-double = दोगुना लंबा
instructions-tasks-area-9-double = हर भुजा टुकड़े की भुजा से दोगुनी है। और क्षेत्रफल?
title-tasks-fractions-1-halves = दो आधे
instructions-tasks-fractions-1-halves = हर टुकड़ा आकार का आधा होना चाहिए।
title-tasks-fractions-2-other-half = दूसरा आधा
instructions-tasks-fractions-2-other-half = बड़ा त्रिभुज आधा भाग है। क्या बाकी भी आधा है?
title-tasks-fractions-3-quarters = चार चौथाई
instructions-tasks-fractions-3-quarters = हर टुकड़ा वर्ग का एक-चौथाई होना चाहिए।
title-tasks-fractions-4-unlike-quarters = तरह-तरह के चौथाई
instructions-tasks-fractions-4-unlike-quarters = क्या चौथाई भागों के आकार अलग-अलग हो सकते हैं?
title-tasks-fractions-5-eighths = आठवें भाग
instructions-tasks-fractions-5-eighths = बड़ा त्रिभुज आधा भाग है। इसमें कितने आठवें भाग हैं?
title-tasks-fractions-6-thirds = तीन तिहाई
instructions-tasks-fractions-6-thirds = हर टुकड़ा आकार का एक-तिहाई होना चाहिए।
title-tasks-fractions-7-sixths = तिहाई और छठे भाग
instructions-tasks-fractions-7-sixths = बड़ा त्रिभुज एक-तिहाई है। इसमें कितने छठे भाग हैं?
title-tasks-fractions-8-whole = एक पूर्ण बनाएँ
instructions-tasks-fractions-8-whole = एक आधा, एक चौथाई और दो आठवें भाग मिलकर पूर्ण बनाते हैं।
title-tasks-fractions-9-tangram = टैनग्राम के भाग
instructions-tasks-fractions-9-tangram = हर टुकड़ा वर्ग का कितना भाग है?
title-tasks-ways-1-one-or-two = एक टुकड़ा या दो
title-tasks-ways-2-arrowhead = तीर की नोक के तरीके
instructions-tasks-ways-2-arrowhead = घुमाया या पलटा हुआ तरीका नया नहीं होता।
title-tasks-ways-3-ramp = ढलान के तरीके
instructions-tasks-ways-3-ramp = एक टुकड़ा रहने दें और दूसरा बदलें।
title-tasks-ways-4-rectangle = आयत के तरीके
title-tasks-ways-5-triangle = त्रिभुज के तरीके
instructions-tasks-ways-5-triangle = सबसे कम टुकड़ों से शुरू करें।
title-tasks-ways-6-bowl = कटोरे के तरीके
title-tasks-ways-7-hexagon = षट्भुज के तरीके
instructions-tasks-ways-7-hexagon = वही टुकड़े अलग-अलग जगहों पर लग सकते हैं।
title-tasks-ways-8-shoe = जूते के तरीके
title-tasks-ways-9-square = वर्ग के तरीके
instructions-tasks-ways-9-square = एक तरीके में कितने बड़े त्रिभुज हो सकते हैं?
