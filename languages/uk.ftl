### Tangram in Ukrainian. This is a model's translation, which no native speaker has checked.
###
### Glossary: puzzle головоломка, piece деталь, figure фігура, silhouette силует, shape форма, outline контур, board поле,
### tray лоток, hint підказка, level рівень (Легко, Середньо, Важко), rating складність, pack збірка, edition видання,
### shelf полиця, library бібліотека, chapter розділ, set набір, class клас, pupil учень, card картка, key ключ, code код,
### worksheet аркуш завдань, answer key відповіді, dock стикувати, flip перевернути, turn повернути, corner вершина,
### cell клітинка, undo відмінити, cancel скасувати, leaderboards рейтинги, nickname псевдонім, operator адміністратор.
### Everyone is addressed as "ти", with no past tenses that would show a gender. Where a number is always whole, [other]
### has the form of CLDR's "many".

## The language itself

language-name = Українська
language-direction = { "ltr" }

## Numbers, lists and dates

number-decimal-mark = { "," }
number-group-mark = { "\u00A0" }
number-later-group-digits = { "3" }
number-percent = { $number }%
quoted = «{ $text }»
list-separator = { ", " }
list-end = { $first } і { $last }
date-first-weekday = { "1" }
date-short = { $day } { date-short-month } { $year } р.
date-day-month = { $day } { date-month.genitive }
date-short-day-month = { $day } { date-short-month }
date-month-year = { date-month } { $year } р.
date-month =
    { $month ->
        [1] Січень
        [2] Лютий
        [3] Березень
        [4] Квітень
        [5] Травень
        [6] Червень
        [7] Липень
        [8] Серпень
        [9] Вересень
        [10] Жовтень
        [11] Листопад
       *[12] Грудень
    }
    .genitive =
        { $month ->
            [1] січня
            [2] лютого
            [3] березня
            [4] квітня
            [5] травня
            [6] червня
            [7] липня
            [8] серпня
            [9] вересня
            [10] жовтня
            [11] листопада
           *[12] грудня
        }
date-short-month =
    { $month ->
        [1] січ.
        [2] лют.
        [3] бер.
        [4] квіт.
        [5] трав.
        [6] черв.
        [7] лип.
        [8] серп.
        [9] вер.
        [10] жовт.
        [11] лист.
       *[12] груд.
    }
date-weekday-initial =
    { $weekday ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Нд
    }

## Choosing a language

language-title = Мова
language-automatic = Автоматично ({ $language })
crash-no-cause = причина невідома

## Words that many screens use

common-cancel = Скасувати
common-close = Закрити
common-back = Назад
common-save = Зберегти
common-delete = Видалити
common-undo = Відмінити
common-redo = Повторити
common-help = Довідка
common-done = Готово
level-easy = Легко
level-medium = Середньо
level-hard = Важко
count-pieces =
    { $count ->
        [one] { $count } деталь
        [few] { $count } деталі
       *[other] { $count } деталей
    }
count-puzzles =
    { $count ->
        [one] { $count } головоломка
        [few] { $count } головоломки
       *[other] { $count } головоломок
    }
count-hints =
    { $count ->
        [one] { $count } підказка
        [few] { $count } підказки
       *[other] { $count } підказок
    }

## The top bar

bar-play = Гра
bar-editor = Редактор
bar-settings = Налаштування
bar-home = Головна
bar-puzzles = Головоломки
bar-back-to-editor = До Редактора
bar-is-playing = Грає { $name }
bar-done = Я все
bar-name-done = { $name } · Я все
bar-done-tip = Може грати наступна дитина
bar-change-player = Змінити гравця
bar-stars =
    { $count ->
        [one] { $count } зірка
        [few] { $count } зірки
       *[other] { $count } зірок
    }
bar-search = Пошук
bar-search-count =
    { $count ->
        [one] Пошук у { $count } головоломці
        [few] Пошук у { $count } головоломках
       *[other] Пошук у { $count } головоломках
    }
bar-clear-search = Очистити пошук
bar-found = Знайдено
bar-solved = Розв’язано { $solved } з { $total }
bar-easy-tip = Фігура на полі
bar-medium-tip = Фігура на картці
bar-hard-tip = Картку повернуто, а підказок немає
bar-fixed-level-tip = Рівень цієї головоломки задає збірка
bar-time = Час: { $time }
bar-resume-at = Продовжити відлік від { $time }
bar-pause-at = Пауза на { $time }
bar-test-play = Пробна гра

## The top bar in the Editor

bar-file-stale = Не збережено: файл зник або змінився
bar-edited = Змінено
bar-storage-refuses = Не збережено: браузер не дає
bar-saved-in = Збережено в: { $category }
bar-saved-as = Збережено як { $file }
bar-file = Файл
bar-not-saved = Ще не збережено
bar-new = Нова
bar-open = Відкрити
bar-import = Імпорт
bar-save-as = Зберегти як
bar-shelf-tip = Усі твої головоломки та збірки

## The More menus

menu-more = Ще
menu-all-puzzles = Усі головоломки
menu-open-file = Відкрити файл
menu-packs = Збірки
menu-host = Запустити клас на цьому комп’ютері
menu-online = Грати разом
menu-print = Друк
menu-share = Поділитися
menu-statistics = Статистика
menu-scores = Рекорди
menu-quit = Вийти
menu-show-me = Покажи
menu-give-up = Здатися
menu-dock-pieces = Стикувати деталі
menu-keep-picture = Зберегти знімок
menu-other-pieces = Інші деталі
menu-next = Наступна головоломка
home-ranked = Рейтингову гру ввімкнено

## The Home screen

home-surprise = Здивуй мене
home-surprise-tip = Фігура, вигадана просто зараз
home-build-freely = Вільна гра
home-build-freely-tip = Самі лише деталі
home-continue = Продовжити
home-up-next = Далі
home-card = { $heading }: { $detail }
home-pieces-placed =
    { $total ->
        [one] Викладено { $placed } з { $total } деталі
        [few] Викладено { $placed } з { $total } деталей
       *[other] Викладено { $placed } з { $total } деталей
    }
home-placed = Викладено { $placed } з { $total }
home-play-it = Грати
home-daily = Головоломка дня
home-new-every-day = Щодня нова
home-solved-today = Уже розв’язано
home-streak =
    { $count ->
        [one] { $count } день поспіль
        [few] { $count } дні поспіль
       *[other] { $count } днів поспіль
    }
home-calendar = Календар
home-calendar-tip = З головоломками минулих днів
home-chapter-count = { $solved } з { $total }
home-chapter-solved = { $chapter }: розв’язано { $solved } з { $total }
home-chapters = Розділи
home-see-all = Усі
home-see-all-of = Усі з розділу «{ $chapter }»
home-units = Завдання з математики
menu-print-or-share = Друк і поширення

## A puzzle's tile

gallery-tile-with-set = { $title } ({ $set })
gallery-tile-faulty = { $title }, грати не можна: { $fault }
gallery-tile-new = { $title }, нова
gallery-tile-started = { $title }, розпочато
gallery-tile-solved = { $title }, розв’язано: { $levels }
gallery-tile-started-time = { $title }, розпочато, витрачено { $time }
gallery-tile-solved-time = { $title }, розв’язано: { $levels }, витрачено { $time }

## Playing a puzzle

play-keep = Зберегти
play-hint = Підказка
play-start-over = Спочатку
play-enlarge = Збільшити фігуру: { $title }
play-puzzles = Головоломки
play-earlier = Попередні головоломки
play-later = Наступні головоломки
play-click-tile = Клацни плитку, щоб скласти цю головоломку.
play-flip-over = Перевернути
play-one-way = Ось один зі способів. За нього зірки не буде, тож відміни й спробуй самостійно.
play-mirrored = Ще трішки! Це дзеркальне відображення фігури.
play-overlap = Майже. У червоному колі дві деталі лежать одна на одній.
play-sticks-out = Майже. У червоному колі деталь виступає за край.
play-gap = Майже. У червоному колі є щілина.
play-was-shown = Розв’язок було показано, тож зірки не буде. Відміни або почни спочатку.
play-unlike = Це ще не фігура з картки.
play-free = Складай що хочеш.
play-medium = Склади тут фігуру з картки з усіх деталей.
play-hard = Склади тут фігуру з картки. Повернути її можна як завгодно.
play-covered = Закрито { $percent }
play-paused = Пауза
play-paused-note = Поки час зупинено, фігуру сховано.
play-resume = Продовжити
path-new-chapter = Далі: «{ $chapter }»
path-harder = Важча
path-easier = Легша
path-next-on-medium = Наступна на рівні «Середньо»
path-next-on-hard = Наступна на рівні «Важко»
finale-heading = Усе розв’язано!
finale-solved = { $chapter }: усе розв’язано!
finale-stars =
    { $total ->
        [one] { $count } з { $total } зірки
        [few] { $count } з { $total } зірок
       *[other] { $count } з { $total } зірок
    }

## Winning

win-unaided = Тобі вдалося!
win-solved = Розв’язано!
win-edit-again = Редагувати
win-play-next = Наступна
win-another-surprise = Ще сюрприз
win-more-puzzles = Ще головоломки
win-see-scores = Рекорди
win-play-again = Ще раз
win-try-medium = Рівень «Середньо»
win-try-hard = Рівень «Важко»
win-time = За { $time }, без підказок.
win-time-hints =
    { $count ->
        [one] За { $time }, з { $count } підказкою.
        [few] За { $time }, з { $count } підказками.
       *[other] За { $time }, з { $count } підказками.
    }
win-seen-before = Головоломку вже було показано поза рейтинговою грою або з допомогою, тож час не зараховано.
win-chapter = Увесь розділ «{ $chapter }» розв’язано.
win-no-hints = Самостійно, без жодної підказки.
win-new-way = Новий спосіб!
win-last-way = Усі способи знайдено!
win-only-way = Це єдиний спосіб скласти цю фігуру.
win-all-ways =
    { $count ->
        [2] Тобі вдалося знайти обидва способи.
        [one] Тобі вдалося знайти всі способи, а їх { $count }.
        [few] Тобі вдалося знайти всі { $count } способи.
       *[other] Тобі вдалося знайти всі { $count } способів.
    }
win-ways-at-least = Знайдено способів: { $found } зі щонайменше { $count }
win-ways-unknown = Знайдено способів: { $found }. Можливо, є ще.
win-ways-counting = Знайдено способів: { $found }
win-way = Спосіб { $number }
win-more-ways = Інші твої способи
win-another-way = Знайти ще спосіб
play-find-another = Склади фігуру способом, якого в тебе ще немає.
daily-streak = Поспіль
daily-fact = { $name }: { $value }
daily-copy = Копіювати результат
daily-shared-title = Танграм, головоломка дня за { $date }
daily-shared-practice = Розв’язок був мені вже відомий.
daily-shared-late = Розв’язано іншого дня.
measure-switch = Виміряти
measure-tap = Торкнися деталі, щоб виміряти її.
measure-of-set = { $fraction } набору
measure-of-figure = { $fraction } фігури
measure-about-set = Приблизно { $percent } набору
measure-about-figure = Приблизно { $percent } фігури
measure-whole-sets =
    { $count ->
        [one] { $count } цілий набір
        [few] { $count } цілі набори
       *[other] { $count } цілих наборів
    }
measure-whole-figures =
    { $count ->
        [one] { $count } ціла фігура
        [few] { $count } цілі фігури
       *[other] { $count } цілих фігур
    }
measure-triangles =
    { $count ->
        [one] { $count } малий трикутник
        [few] { $count } малі трикутники
       *[other] { $count } малих трикутників
    }
measure-squares =
    { $count ->
        [one] { $count } клітинка
        [few] { $count } клітинки
       *[other] { $count } клітинок
    }
measure-one-more = Ще одна
measure-put-back = Прибрати
projector-open = На проєктор
projector-forward = Крок уперед
projector-back = Крок назад
projector-puzzle = Головоломка { $number } з { $count }
projector-way = Спосіб { $number } з { $count }
projector-pieces =
    { $count ->
        [one] { $laid } з { $count } деталі
        [few] { $laid } з { $count } деталей
       *[other] { $laid } з { $count } деталей
    }
projector-searching = Шукаємо інші способи…

## The board

board-name = Поле
board-place-freely = Класти вільно
board-place-freely-tip = Без стикування: деталі лишаються там, де їх покладеш. Або утримуй Ctrl.
board-reset-view = Скинути вигляд

## What a screen reader says of a piece that has just been moved

board-lifted = Піднято
board-put-down = Покладено
board-pushed-off = Зсунуто з іншої деталі
board-docked = Пристиковано
board-fits = Підходить
board-turned = Повернуто
board-flipped = Перевернуто
board-settled = Стала на місце

## The Editor

editor-too-small = Редактору бракує місця
editor-too-small-note = Він працює у вікні від 700 × 520, як-от на планшеті. Твоя робота тим часом нікуди не зникне.
editor-go-to-play = До Гри
editor-empty = Додай чи намалюй деталі або імпортуй файл.
editor-no-grid = Без сітки
editor-triangles = Трикутники
editor-squares = Квадрати
editor-hexagons = Шестикутники
editor-cell-size = Крок сітки
editor-details = Відомості
editor-rules = Правила
editor-analysis = Аналіз
editor-verifier-settings = Параметри верифікатора
editor-instructions = Вказівки
editor-grid = Сітка
editor-underlay = Тло
editor-hide-picture = Сховати зображення
editor-show-picture = Показати зображення
editor-select-more = Вибрати ще
editor-position = Позиція та розмір
editor-colours = Кольори
editor-picture-colours = Кольори із зображення
editor-any-colour = Свій колір
editor-may-be-built = Її можна скласти
editor-on-medium = на рівні «Середньо»
editor-in-place = На місці
editor-anywhere = Будь-де
editor-any-way-up = З поворотом
editor-docking-range = Від { $min } до { $max } од.
editor-docking-slider = Повзунок відстаней стикування. Їх можна й ввести в розділі «Правила».
editor-rules-note = Деталь стикується з відстані максимуму, а торкається в межах мінімуму.
editor-verifier-note = Верифікатор оцінює фігуру гравця. Твою він збільшує за масштабом фігури, а деталі гравця зменшує за масштабом деталей.
editor-buffer-note = Він порівнює їх на зображенні з такою кількістю пікселів. Поріг визначає, як далеко має виступати вершина, щоб вирівняти за нею повернуту фігуру.
editor-set-note = Збережи ці деталі як набір, щоб починати з них нові головоломки.
editor-start-note = Початкові позиції — це місця, де лежать деталі на початку кожної гри.
editor-title = Назва
editor-category = Категорія
editor-author = Автор

## The Editor's page on pieces

editor-piece = Деталь { $number }, { piece-name }
editor-select-all = Вибрати всі
editor-duplicate = Дублювати
editor-copy = Копіювати
editor-paste = Вставити
editor-merge = Об’єднати
editor-merge-tip = Робить із сусідніх деталей одну
editor-across = Вправо
editor-down = Вниз
editor-angle = Кут
editor-scale = Масштаб
editor-colour = Колір
editor-colour-code = Колір { $code }
colour-scheme =
    { $scheme ->
        [browns] Коричневі
        [wood] Дерево
        [whites] Білі
        [greys] Сірі
        [pinks] Рожеві
        [reds] Червоні
        [yellows] Жовті
        [greens] Зелені
        [blues] Сині
       *[bright] Яскраві
    }
editor-piece-set = Набір деталей
editor-set-named =
    { $count ->
        [one] { $count } деталь: { $set }
        [few] { $count } деталі: { $set }
       *[other] { $count } деталей: { $set }
    }
editor-set-unnamed =
    { $count ->
        [one] { $count } деталь: набір без назви
        [few] { $count } деталі: набір без назви
       *[other] { $count } деталей: набір без назви
    }
editor-save-set = Зберегти як набір
editor-edit-start = Початкові позиції
editor-task = Завдання
editor-task-plain = Скласти з усіх деталей
editor-term-given = Закріплені деталі
editor-term-spare = Запасні деталі
editor-term-mirror = Скласти відображення
editor-term-ways = Знайти способи
editor-task-combined = Кілька одразу
editor-give = Закріпити
editor-given-note = Вибери деталь і натисни «Закріпити», щоб закріпити чи відкріпити її.
editor-make-spare = У запасні
editor-spare-copy = Копію в запасні
editor-spare-piece = Запасна деталь: { piece-name }
editor-spare-to-board = Покласти на поле
editor-add-spare = Додати запасну
editor-rest-of-set = Решта набору
editor-use-exactly =
    { $count ->
        [one] Узяти рівно { $count } деталь
        [few] Узяти рівно { $count } деталі
       *[other] Узяти рівно { $count } деталей
    }
editor-use-exactly-note = Інакше підійде будь-яка кількість
editor-other-half = Закріпити іншу половину
editor-mirror-anew = Або віддзеркаль закріплені деталі заново:
editor-mirror-left = Віддзеркалити вліво
editor-mirror-right = Віддзеркалити вправо
editor-mirror-above = Віддзеркалити вгору
editor-mirror-below = Віддзеркалити вниз
editor-ways-to-find =
    { $count ->
        [one] Знайти { $count } спосіб
        [few] Знайти { $count } способи
       *[other] Знайти { $count } способів
    }
editor-fewer-ways = Менше способів
editor-more-ways = Більше способів
editor-measures = Виміри
editor-measures-note = Гравець може бачити площі й кути

## The Editor's page on rules

editor-flipping = Перевертання
editor-flipping-note = Гравець може перевертати деталі
editor-turning = Повертання
editor-turning-note = Гравець може повертати деталі
editor-docking = Стикування
editor-minimum = Мінімум
editor-maximum = Максимум
editor-rotation-units = Кроків на оберт
editor-solution-scale = Масштаб фігури
editor-blocks-scale = Масштаб деталей
editor-pixels-across = Ширина, пікс.
editor-pixels-down = Висота, пікс.
editor-threshold = Поріг відстані
editor-use-defaults = Типові значення
editor-buffer = Буфер верифікатора
editor-forgiven = Помаранчеве — допуск: { $outside } од. біля контуру, { $between } на накладання.
check-what-players-see = Що бачать гравці
check-rating = Складність { $rating } з 5
check-ways =
    { $count ->
        [one] { $count } розв’язок
        [few] { $count } розв’язки
       *[other] { $count } розв’язків
    }
check-ways-least =
    { $count ->
        [one] Щонайменше { $count } розв’язок
        [few] Щонайменше { $count } розв’язки
       *[other] Щонайменше { $count } розв’язків
    }
check-ready = Готова до гри
check-not-playable = Грати ще не можна
check-rated-otherwise = Складність { $rating } задано вручну. Програма дає { $found }.
check-see-solutions = Показати розв’язки
check-chart-note = Кожен стовпчик показує, скільки разів програма застрягла, виклавши стільки деталей. Пізні глухі кути роблять головоломку важкою.
check-format = Початковий формат
check-format-note = Старіша програма, з якої походить цей формат файлів, відкриває лише деякі головоломки. Ця відкриває всі.

## The Editor's checks of a puzzle

check-no-pieces = Деталей ще немає
check-overlap = Деталі { $first } і { $second } накладаються
check-overlaps =
    { $count ->
        [one] { $count } накладання
        [few] { $count } накладання
       *[other] { $count } накладань
    }
check-gaps = Щілини або зсуви до { $distance }
check-tighten = Ущільнити
check-parts =
    { $count ->
        [one] { $count } окрема частина
        [few] { $count } окремі частини
       *[other] { $count } окремих частин
    }
check-twins = Така сама фігура, як { $titles }
check-beyond-format = Поза початковим форматом: { $reasons }
check-within-format = У межах початкового формату
check-chart = Глухі кути за кількістю деталей
check-dead-ends =
    { $count ->
        [one] { $count } глухий кут
        [few] { $count } глухі кути
       *[other] { $count } глухих кутів
    } після { $placed ->
        [one] { $placed } викладеної деталі
        [few] { $placed } викладених деталей
       *[other] { $placed } викладених деталей
    }

## The Editor's tools. Their names stand on narrow buttons.

tool-move = Рухати
tool-move-tip = Вибирай, рухай, повертай і перевертай деталі.
tool-piece = Деталь
tool-piece-tip = Малюй деталь, рухай її вершини або вигинай сторони.
tool-cut = Різати
tool-cut-tip = Розрізай деталі вздовж лінії.
tool-cells = Клітинки
tool-cells-tip = Зафарбовуй клітинки сітки.
tool-outline = Контур
tool-outline-tip = Намалюй силует, а програма його заповнить.
tool-sketch = Ескіз
tool-sketch-tip = Намалюй щось від руки й вибери схожу головоломку.
tool-add = Додати
tool-add-piece = Додати { piece-name.accusative }

## Advice on the Editor's tools

tool-other-solution = Інший спосіб скласти ту саму фігуру
tool-close-by-touch = Торкнися першої вершини, щоб замкнути форму · «Відмінити» прибирає останню
tool-close-by-mouse = Клацни першу вершину, щоб замкнути форму · Backspace прибирає останню
tool-bend-advice = Тягни малу точку, щоб вигнути сторону дугою або випрямити її
tool-corner-advice = Тягни вершину, щоб зсунути, на сусідню — щоб прибрати, а малу точку — щоб додати
tool-piece-by-touch = Став вершини дотиками, щоб намалювати деталь, або торкнися деталі, щоб змінити її
tool-piece-by-mouse = Став вершини клацанням, щоб намалювати деталь, або клацни деталь, щоб змінити її
tool-outline-by-touch = Став вершини дотиками, щоб намалювати силует · кільце всередині стане отвором
tool-outline-by-mouse = Став вершини клацанням, щоб намалювати силует · кільце всередині стане отвором
tool-cut-advice = Проведи через деталі, щоб розрізати їх
tool-cells-advice = Веди по клітинках, щоб зафарбувати · почни із зафарбованої, щоб стерти
tool-sketch-advice = Обведи форму · кожен наступний штрих додає кінцівку чи частину
tool-turn-by-touch = Повертай і перевертай її круглими кнопками
tool-turn-by-mouse = Повертай за ручку · двічі клацни, щоб перевернути · із Shift вибирай ще
tool-move-by-touch = Зсунь деталі докупи, щоб скласти фігуру
tool-move-by-mouse = Зсунь деталі докупи, щоб скласти фігуру · тягни із Shift, щоб вибрати кілька
tool-dock-centred = Стик по центру сторони · утримуй Ctrl, щоб класти вільно
tool-dock-corners = Стик вершини з вершиною · утримуй Ctrl, щоб класти вільно
tool-dock-midpoint = Стик вершини із серединою сторони · утримуй Ctrl, щоб класти вільно
tool-dock-edges = Стик сторони зі стороною · утримуй Ctrl, щоб класти вільно
tool-dock-corner-edge = Стик вершини зі стороною · утримуй Ctrl, щоб класти вільно
tool-pushed-out = Відпустиш — і її виштовхне · утримуй Ctrl, щоб лишити тут
tool-placing-freely = Без стикування
tool-docking-bands = У синій смузі деталь стикується, а в помаранчевій вважається, що вона торкається
tool-rub-out = Стерти
tool-fill-with-some = Заповнити частиною деталей
tool-fill-with-room = Заповнити не повністю

## The buttons of the Editor's tools. Several share a line, so they must be short.

tool-discard = Відкинути
tool-remove-picture = Прибрати зображення
tool-small-dots = Малі точки
tool-add-corners = Нові вершини
tool-bend-sides = Вигин сторін
tool-make-puzzles = Зробити головоломки
tool-make-puzzles-tip = Схожі фігури або нові деталі
tool-keep-outline = Зберегти контур
tool-keep-outline-tip = У файл, щоб відкрити знову
tool-remove-outline = Прибрати контур
tool-close-shape = Замкнути форму
tool-cell-count =
    { $count ->
        [one] { $count } клітинка
        [few] { $count } клітинки
       *[other] { $count } клітинок
    }
tool-make-piece = Зробити деталь
tool-make-outline = Зробити контур
tool-searching = Пошук… { $percent }
tool-area = Площа: { $percent }{ "\u000A" }від деталей
tool-fill = Заповнити
tool-fill-tip = Деталями, що на полі
tool-match-area = Зрівняти площу
tool-forbid-flipping = Не перевертати
tool-allow-flipping = Можна перевертати
tool-forbid-turning = Не повертати
tool-allow-turning = Можна повертати
tool-previous-solution = Попередній розв’язок
tool-next-solution = Наступний розв’язок
tool-solution = Розв’язок { $number } з { $total }
tool-use-solution = Узяти цей
tool-use-solution-tip = Зберігає його замість твого

## The names of keys, as a keyboard for the language has them, and of gestures

keys-ctrl = Ctrl
keys-shift = Shift
keys-enter = Enter
keys-space = Пробіл
keys-escape = Esc
keys-delete = Delete
keys-backspace = Backspace
keys-tab = Tab
keys-page-up = PageUp
keys-page-down = PageDown
keys-arrows = Стрілки
keys-digits = 1–9
keys-hold-ctrl = Утримуй Ctrl
keys-wheel = коліщатко
keys-drag-arrows = Миша, стрілки
keys-right-drag = Тягни правою

## What the keys do. Where a line has several keys, it names their meanings in the same order.

keys-pieces = Деталі
keys-pick = Вибрати деталь
keys-move = Рухати; Shift: потроху
keys-turn = Повернути; Shift: потроху
keys-flip = Перевернути
keys-dock = Пристикувати
keys-place-freely = Класти вільно
keys-cancel = Скасувати рух, відпустити
keys-zoom = Масштаб
keys-pan = Рухати поле без деталі
keys-turn-view = Повернути поле
keys-reset-view = Скинути вигляд
keys-next-button = До наступної кнопки
keys-pause = Пауза
keys-onwards = Далі, назад, до нерозв’язаної
keys-scroll = Гортати головоломки
keys-mirror-move = Перевернути всі, рухати всі
keys-card = Збільшити картку
keys-back = Назад
keys-gallery = Усі головоломки, пошук
keys-code = Копіювати, вставити код
keys-tools = Рухати, Деталь, Різати, Клітинки
keys-more-tools = Контур, Ескіз
keys-clipboard = Вибрати всі, копіювати, вставити, дублювати
keys-delete-merge = Видалити, об’єднати
keys-new-quit = Нова, вийти
keys-files = Відкрити, зберегти, зберегти як
keys-print = Друк; у Грі теж
keys-test-play = Пробна гра і назад

## Notices, and work that takes a while

notice-more = { $notice } (ще { $count })
notice-dismiss = Закрити
notice-stop = Зупинити
notice-busy = { $activity }…
notice-progress = { $activity }… { $percent }
notice-opening = Готуємо головоломку
notice-scanning = Читаємо твої головоломки
notice-adding = Додаємо головоломки
notice-printing = Створюємо PDF
notice-packing = Створюємо збірку
notice-bundling = Пакуємо гру й головоломки
notice-exporting = Експортуємо результати
notice-backing-up = Створюємо резервну копію
notice-exporting-all = Експортуємо головоломки
notice-qr-code = QR-код посилання

## Notices about files

msg-more-faults =
    { $count ->
        [one] Ще { $count } файл має помилки.
        [few] Ще { $count } файли мають помилки.
       *[other] Ще { $count } файлів мають помилки.
    }
msg-defaults-used = { $fault }. Узято типові значення.
msg-built-in-picture = { $fault }. Узято вбудоване зображення.
msg-crash = Частину роботи зупинила помилка в Танграмі ({ $cause }). Нічого не втрачено.
msg-no-name = Спершу введи назву.
msg-is-folder = { $path } — це папка. Додай назву файлу.
msg-no-folder = { $path } — це не папка.
msg-other-ending = Це зберігається як .{ $wanted }, а не як .{ $typed }. Зміни розширення або прибери його.
msg-would-hide = Назву { $name } має вбудована головоломка. Твоя зайняла б її місце в бібліотеці.
msg-exists = { $path } уже існує.
msg-no-file-dialog = У цій системі немає вікна вибору файлів. Введи шлях вручну.

## Notices about opening and adding puzzles

msg-unplayable = У цю головоломку не можна грати. { $fault }
msg-imported = { $title }: { $remark }.
msg-unfinished = { $title }: { $remark }. Заверши її вручну.
msg-files-added =
    { $count ->
        [1] Файл тепер у твоїй бібліотеці.
        [one] { $count } файл тепер у твоїй бібліотеці.
        [few] { $count } файли тепер у твоїй бібліотеці.
       *[other] { $count } файлів тепер у твоїй бібліотеці.
    }
msg-files-updated =
    { $count ->
        [1] Файл тепер у твоїй бібліотеці. Попередні видання { $titles } — у списку «Нещодавно видалені».
        [one] { $count } файл тепер у твоїй бібліотеці. Попередні видання { $titles } — у списку «Нещодавно видалені».
        [few] { $count } файли тепер у твоїй бібліотеці. Попередні видання { $titles } — у списку «Нещодавно видалені».
       *[other] { $count } файлів тепер у твоїй бібліотеці. Попередні видання { $titles } — у списку «Нещодавно видалені».
    }
msg-some-added = Додано файлів: { $added } з { $total }. { $fault }
msg-category-added = Вони у твоїй бібліотеці, у категорії { $category }.
msg-puzzle-added = { $title } тепер у твоїй бібліотеці.
msg-puzzles-added =
    { $count ->
        [1] Головоломка тепер у твоїй бібліотеці.
        [one] { $count } головоломка тепер у твоїй бібліотеці.
        [few] { $count } головоломки тепер у твоїй бібліотеці.
       *[other] { $count } головоломок тепер у твоїй бібліотеці.
    }
msg-pack-added = Збірка { $title } тепер у твоїй бібліотеці.
msg-pack-known = Збірка { $title } уже була у твоїй бібліотеці.
msg-pack-updated = Збірка { $title } замінила своє попереднє видання. Твої успіхи збережено.
msg-pack-keeping = Збірка { $title } замінила своє попереднє видання. Змінені тобою головоломки тепер серед твоїх власних: { $count }.
msg-pack-outdated = У твоїй бібліотеці вже є збірка { $title } в новішому виданні { $edition }. Воно й лишається.
msg-pack-deleted = Збірку { $title } видалено. Вона в списку «Нещодавно видалені».
msg-deleted =
    { $count ->
        [1] Видалено: { $titles }. Її відновить кнопка «Відмінити» або список «Нещодавно видалені».
       *[other] Видалено: { $titles }. Їх відновить кнопка «Відмінити» або список «Нещодавно видалені».
    }
msg-brought-back = Відновлено: { $titles }.
msg-duplicated = Створено: { $titles }.
msg-amended =
    { $count ->
        [one] Змінено { $count } головоломку.
        [few] Змінено { $count } головоломки.
       *[other] Змінено { $count } головоломок.
    }
msg-earlier-version = Це головоломка { $title }, якою вона була тоді. У твоїй бібліотеці цієї версії немає.
msg-some-amended = Готово для { $done } з { $total }; решта без змін. { $fault }
msg-no-code = У буфері обміну немає ні посилання, ні коду головоломки. Код починається з «tangram1:».
msg-bad-code = Не вдається відкрити вставлену головоломку: { $cause }.
msg-no-pieces = У буфері обміну немає деталей: { $cause }.

## Notices about saving and handing out

msg-saved = Збережено { $file }
msg-saved-in-library = { $file } збережено у твоїй бібліотеці. Головоломка вже чекає у Грі.
msg-saved-not-playable = Збережено, але грати ще не можна: { $cause }.
msg-saved-in-part = Деталі збережено. Незаповнений контур чи незавершена форма до файлу не потрапляють.
msg-nothing-to-save = Поки нічого зберігати. Спершу додай деталь.
msg-changed-outside = Відколи файл { $file } відкрито тут, його змінило щось інше.
msg-no-draft = { $fault }. Чернетка не створюється, тож частіше зберігай свою роботу.
msg-set-exists = Набір із назвою { $title } уже є.
msg-set-saved = Набір { $title } збережено. Відтепер його пропонує кнопка «Нова».
msg-bad-start = Ці позиції не можуть бути початковими: { $cause }.
msg-start-saved = Збережено start.xml. Відтепер головоломки з цих деталей починаються так.
msg-wrote = Збережено { $file }.
msg-downloaded = Файл { $file } передано браузеру. Перевір, чи є він у завантаженнях, і вибери «Зберегти», якщо браузер запитає.
msg-exported = Експортовано { $file }.
msg-none-easier = У цих головоломках не можна закріпити більше деталей.
msg-many-exported =
    { $count ->
        [one] Експортовано { $count } головоломку до { $path }.
        [few] Експортовано { $count } головоломки до { $path }.
       *[other] Експортовано { $count } головоломок до { $path }.
    }
msg-code-copied = Код головоломки { $title } скопійовано. Встав його в повідомлення або в Танграм.
msg-true-size = { $saved } Друкуй у справжньому розмірі.
msg-printed-gaps = { $saved } Але { $omissions }.
msg-packed = { $saved } Гравці відкривають збірку, як головоломку. Вона є й серед твоїх збірок.
msg-page-saved = { $saved } Грати можна в будь-якому браузері, без мережі.
msg-scorm-saved = { $saved } Завантаж його як пакет SCORM, не розпаковуючи.
msg-iframe-copied = Код iframe скопійовано. Встав його в HTML своєї сторінки.
msg-link-copied = Посилання скопійовано.
msg-result-copied = Твій результат скопійовано. Встав його в повідомлення.
msg-bad-link = Не вдається відкрити це посилання: { $cause }.
msg-backed-up = { $saved } Відкрий цей файл у Танграмі будь-де, і твої дані додадуться до тамтешніх.
msg-restored = Резервну копію відновлено, нічого не замінено. Нових головоломок: { $puzzles }. Нових перемог: { $wins }.
msg-restored-apart = Хтось тут має те саме ім’я, що й гравець із резервної копії. Їхні дані лишаються окремими, а той гравець тепер — { $names }.
msg-boards-left-out = Пропущено ігор із резервної копії, бо ті самі головоломки вже розпочато тут: { $count }.
msg-files-set-aside = Файли з резервної копії, які не використано, бо в тебе є власні: { $files }. Вони лежать поруч із твоїми.
msg-storage-full = Цей браузер не зберігає твоїх даних: його сховище заповнене. Можеш грати далі й зробити резервну копію в Налаштуваннях.
msg-storage-refused = Цей браузер не зберігає твоїх даних: він відмовляється їх записувати. Можеш грати далі й зробити резервну копію в Налаштуваннях.
msg-stars-not-kept = Цей браузер не збереже твоїх зірок, коли закриєш сторінку. Можеш грати далі.
msg-not-reported = Твій курс не прийняв результатів. Можеш грати далі: вони надсилаються знову з кожним ходом.
msg-bad-bookmark = Не вдається прочитати те, що курс зберіг минулого разу, тож головоломки починаються заново.
msg-not-fetched = Для цього потрібна частина Танграма, яка завантажується під час першого використання. Перевір мережу або онови сторінку.

## Notices in Play

msg-not-saved = { $fault }. Можеш грати далі; з кожним ходом буде нова спроба зберегти.
msg-not-shared = { $fault }. Твої результати збережено, у спільну папку вони потраплять пізніше.
msg-player-removed = Гравця { $name } вилучено разом з успіхами.
msg-daily-not-out = Головоломка дня за { $date } ще не вийшла. Ось сьогоднішня.
msg-surprise-repeats = Усі фігури такої складності, які вдалося знайти, уже були, тож ця повторюється.
msg-player-exists = Гравець на ім’я { $name } уже є.
msg-false-score = { $name }: деталі не утворюють фігури
msg-scores-exported = Результати експортовано до { $file }.
msg-some-exported = { $file }: записано результатів: { $written }; пропущено непідтверджених: { $refused }.
msg-misplaced = Тільки влучно: деталь має лежати повністю у фігурі й не на іншій деталі.
msg-started-over = Деталі знову в лотку. Кнопка «Відмінити» відновить твою фігуру.
msg-jammed = Тверді деталі: тут бракує місця. Спершу пересунь деталь на вільне місце.

## Notices about classes and servers

msg-unreachable = Немає зв’язку із сервером ({ $cause }).
msg-no-server = За цією адресою сервер Танграма не відповідає.
msg-old-server = На сервері старіша версія Танграма. Спершу адміністратор має її оновити.
msg-not-hosted = Не вдається запустити клас на цьому комп’ютері: { $cause }.
msg-hosting-stopped = Клас зупинено. Учні можуть грати далі, а їхні результати надійдуть наступного разу.
msg-no-address = Спершу вкажи адресу сервера або встав усе посилання.
msg-bad-address = Це не адреса. Вона має вигляд example.org або 192.168.1.20:8080.
msg-no-class-code = Спершу введи код.
msg-joined = Ти в класі { $class } як { $name }.
msg-on-leaderboards = Ти в рейтингах як { $name }. Щоб посісти місце, увімкни в Налаштуваннях параметр «Рейтингова гра».
msg-left-class = На цьому пристрої ти більше не в класі { $class }. Твої зірки лишаються тут.
msg-left-server = Цей пристрій вийшов із сервера. Твої зірки лишаються тут.
msg-left-leaderboards = На цьому пристрої ти більше не в рейтингах. Твої зірки лишаються тут.
msg-signed-out = { $name }: вихід на цьому пристрої виконано.
msg-still-signed-in = { $name } досі в класі або в рейтингах. Спершу почни грати як { $name } і вийди через «Грати разом».
msg-not-let-in = Тебе не впустили. Поговори з учителем і спробуй ще раз.
msg-no-key = Ключ має 32 літери й цифри. Він є на збереженій або надрукованій сторінці.
msg-wrong-key = Тут немає класу з таким ключем. Можливо, ключ замінили або введено з помилкою.
msg-bad-pin =
    { $count ->
        [one] PIN має щонайменше { $count } цифру.
        [few] PIN має щонайменше { $count } цифри.
       *[other] PIN має щонайменше { $count } цифр.
    }
msg-pupils-added = Додано учнів: { $count }.
msg-some-pupils-added = Додано учнів: { $count }. Ці імена в класі вже є, тож додай другій дитині ініціал: { $names }.
msg-cards-voided = Анульовано карток: { $count }. Надрукуй нові.
msg-result-refused = Сервер не прийняв результату, і той лишається тут. { $reason }
msg-not-assigned = Збірку { $title } не задано класові. { $reason }
msg-published = Головоломку { $title } надіслано. Інші побачать її після схвалення.
msg-erased = { $name }: видалено із сервера.

## Notices in the Editor

msg-bad-value = { $field }: { $rule }.
msg-not-yet-playable = Грати поки не можна: { $cause }.
msg-too-many-pieces =
    { $count ->
        [one] Головоломка може мати до { $count } деталі.
        [few] Головоломка може мати до { $count } деталей.
       *[other] Головоломка може мати до { $count } деталей.
    }
msg-too-many-corners =
    { $count ->
        [one] Деталь може мати до { $count } вершини.
        [few] Деталь може мати до { $count } вершин.
       *[other] Деталь може мати до { $count } вершин.
    }
msg-long-shape =
    { $count ->
        [one] Форма може мати до { $count } вершини.
        [few] Форма може мати до { $count } вершин.
       *[other] Форма може мати до { $count } вершин.
    }
msg-long-outline =
    { $count ->
        [one] Контур може мати до { $count } вершини.
        [few] Контур може мати до { $count } вершин.
       *[other] Контур може мати до { $count } вершин.
    }
msg-flat = Така форма майже не мала б площі.
msg-crossing = Така форма перетинала б себе або торкалася б себе.
msg-crossing-edge = Така сторона перетинала б контур форми або торкалася б його.
msg-sliver = Після такого розрізу лишилася б смужка майже без площі.
msg-nothing-cut = Проведи через деталь, щоб розрізати її.
msg-nothing-to-merge = Вибери щонайменше дві сусідні деталі, щоб об’єднати їх.
msg-merge-overlaps = Деталі, що накладаються, об’єднати не можна.
msg-merge-at-point = Ці деталі торкаються лише в точці або оточують отвір.
msg-merge-hole = Ці деталі оточують отвір, а в деталі його бути не може.
msg-merge-apart = Об’єднати можна лише деталі зі спільною стороною.
msg-cells-apart = Ці клітинки не з’єднані: клітинки деталі мають прилягати сторонами.
msg-cells-hole = Ці клітинки оточують отвір, а в деталі його бути не може.
msg-no-flipping = У цій головоломці деталі не перевертають: кожна лежить тим самим боком догори.
msg-no-turning = У цій головоломці деталі не повертають: їх лише рухають і перевертають.
msg-only-sliding = У цій головоломці деталі не повертають і не перевертають: просто рухай їх.
msg-no-cells = «Із запасом місця» працює, лише коли деталі й контур складаються з однакових клітинок.
msg-board-guessed = На цьому полі: { $remarks }.
msg-cells-guessed = Кожен знак поля вважається найбільшою клітинкою, з яких складено всі деталі. Усього клітинок у них: { $count }.
msg-shape-changed = На цьому зображенні: { $remarks }.
msg-nothing-left-to-place = Гравцеві треба лишити хоча б одну деталь.
msg-nothing-left-in-figure = Фігурі потрібна хоча б одна деталь.
msg-no-other-half = Ця фігура не має іншої половини, яку можна закріпити.
msg-only-one-way = Знайдено лише один розв’язок. Їх може стати більше, якщо закріпити менше деталей або додати запасні.
msg-task-not-saved = Завдання не збережено: { $cause }.
msg-no-grid = Інструменту «Клітинки» потрібна сітка.
msg-tool-busy = Спершу заверши розпочате або натисни Esc, щоб відкинути його.
msg-filled-with-some = Контур заповнено, використано деталей: { $used } з { $all }. Кнопка «Відмінити» відновить решту.
msg-unfillable = Не вдається заповнити контур: { $cause }.
msg-gave-up = Програма здалася: не знайшла ні способу, ні доказу, що його немає.
msg-no-figure-in = { $file } у такому вигляді не є фігурою з цих деталей.
msg-no-shape = З них не виходить форми: { $cause }.
msg-pictures-left-out =
    { $count ->
        [one] Пропущено { $count } файл. { $cause }
        [few] Пропущено { $count } файли. { $cause }
       *[other] Пропущено { $count } файлів. { $cause }
    }
msg-no-title = Спершу введи назву.
msg-no-offer = Охайної фігури з цих деталей не знайдено. Спробуй інший набір або розріж форму.
msg-no-other-offer = Інших охайних фігур не знайдено.
msg-uncuttable = Так її розрізати не можна: { $cause }.
msg-outline-kept = { $saved } Відкрий цей файл, щоб далі працювати з контуром.

## Parts of notices

msg-remark-separator = { "; " }
msg-pack-with-rules = { $title } ({ $rules })
msg-titles-and-more = { $titles } і ще { $count }
msg-server-status = статус { $code }

## The names of pieces

-triangle = трикутник
-square = квадрат
-rectangle = прямокутник
-rhombus = ромб
-parallelogram = паралелограм
-pentomino = пентаміно
-round-piece =
    { $case ->
        [accusative] заокруглену деталь
       *[nominative] заокруглена деталь
    }
-piece = кутник
piece-gender =
    { $piece-form ->
        [round] { "feminine" }
        [pentomino] { "neuter" }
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
        [round]
            { $piece-corners ->
                [0] { -round-piece }
                [one] { -round-piece } з { $piece-corners } кутом
                [few] { -round-piece } з { $piece-corners } кутами
               *[other] { -round-piece } з { $piece-corners } кутами
            }
       *[polygon] { $piece-corners }-{ -piece }
    }
    .accusative =
        { $piece-form ->
            [round]
                { $piece-corners ->
                    [0] { -round-piece(case: "accusative") }
                    [one] { -round-piece(case: "accusative") } з { $piece-corners } кутом
                    [few] { -round-piece(case: "accusative") } з { $piece-corners } кутами
                   *[other] { -round-piece(case: "accusative") } з { $piece-corners } кутами
                }
           *[other] { piece-form }
        }
piece-name =
    { $piece-size ->
        [small]
            { $piece-gender ->
                [feminine] мала { piece-form }
                [neuter] мале { piece-form }
               *[masculine] малий { piece-form }
            }
        [medium]
            { $piece-gender ->
                [feminine] середня { piece-form }
                [neuter] середнє { piece-form }
               *[masculine] середній { piece-form }
            }
        [large]
            { $piece-gender ->
                [feminine] велика { piece-form }
                [neuter] велике { piece-form }
               *[masculine] великий { piece-form }
            }
       *[none] { piece-form }
    }
    .accusative =
        { $piece-gender ->
            [feminine]
                { $piece-size ->
                    [small] малу { piece-form.accusative }
                    [medium] середню { piece-form.accusative }
                    [large] велику { piece-form.accusative }
                   *[none] { piece-form.accusative }
                }
           *[other] { piece-name }
        }
piece-pronoun =
    { $piece-gender ->
        [feminine] її
       *[other] його
    }

## Hints

hint-move-aside = Тут заважає { piece-name }. Поки що відсунь { piece-pronoun }.
hint-leave-out = Відклади { piece-name.accusative }. Для цього способу ця деталь не потрібна.
hint-flip-and-lay = Переверни { piece-name.accusative } і поклади сюди.
hint-turn-and-lay = Поверни { piece-name.accusative } і поклади сюди.
hint-lay-here = Поклади { piece-name.accusative } сюди.
hint-flip-in-place = Місце правильне, але { piece-name.accusative } треба перевернути.
hint-turn-in-place = Місце правильне, але { piece-name.accusative } треба повернути.
hint-move-a-little = Майже правильно. Трішки посунь { piece-name.accusative }.
hint-cannot-stay = Там { piece-name } лежати не може. Пересунь { piece-pronoun }.
hint-try-moving = Поки { piece-name } лежить там, скласти не виходить. Спробуй { piece-pronoun } пересунути.
hint-take-and-flip = Тепер візьми { piece-name.accusative }. Треба { piece-pronoun } перевернути.
hint-take-and-turn = Тепер візьми { piece-name.accusative }. Треба { piece-pronoun } повернути.
hint-take-and-move = Тепер візьми { piece-name.accusative }. Повертати не треба, просто пересунь { piece-pronoun }.
hint-searching = Шукаємо, як скласти далі…
hint-push-together = Ще зовсім трішки. Щільно зсунь деталі докупи.

## What the first lessons say

lesson-drag-each = Перетягни кожну деталь на фігуру.
lesson-drag-turned = Деталь повернуто як слід. Перетягни її на місце.
lesson-drag-flipped = Тепер деталь підходить. Перетягни її на місце.
lesson-small-triangles = З двох малих трикутників виходить квадрат.
lesson-large-triangles = З двох великих трикутників виходить ще більший.
lesson-hole = Отвір лишається порожнім. Складай навколо нього.
lesson-mid-edge = Деталі можуть торкатися й посередині сторони.
lesson-large-first = Немає ліній? Спершу знайди місце для великих трикутників.
lesson-tap-mirrored = Деталь схожа на свій контур, але дзеркальна. Торкнися її.
lesson-tap-to-turn = Цю деталь треба повернути. Торкнися її.
lesson-tap-mirror = Торкнися дзеркала, щоб перевернути її.
lesson-tap-arrow = Торкайся стрілки, доки деталь не ляже так, як її контур.

## The pieces for screen readers

piece-numbered = Деталь { $number }, { piece-name }
piece-pose =
    { $degrees ->
        [one] { $x } вправо, { $y } вниз, повернуто на { $degrees } градус
        [few] { $x } вправо, { $y } вниз, повернуто на { $degrees } градуси
        [many] { $x } вправо, { $y } вниз, повернуто на { $degrees } градусів
       *[other] { $x } вправо, { $y } вниз, повернуто на { $degrees } градуса
    }
piece-pose-flipped =
    { $degrees ->
        [one] { $x } вправо, { $y } вниз, повернуто на { $degrees } градус, перевернуто
        [few] { $x } вправо, { $y } вниз, повернуто на { $degrees } градуси, перевернуто
        [many] { $x } вправо, { $y } вниз, повернуто на { $degrees } градусів, перевернуто
       *[other] { $x } вправо, { $y } вниз, повернуто на { $degrees } градуса, перевернуто
    }
piece-nudge-left = Посунути деталь вліво
piece-nudge-right = Посунути деталь вправо
piece-nudge-up = Посунути деталь вгору
piece-nudge-down = Посунути деталь вниз
piece-dock = Пристикувати деталь
piece-turn = Повернути деталь
piece-flip = Перевернути деталь

## The Editor's report on a figure

app-concave-pieces =
    { $count ->
        [one] { $count } деталь неопукла
        [few] { $count } деталі неопуклі
       *[other] { $count } деталей неопуклі
    }
app-start-count =
    { $start_count ->
        [one] у start.xml { $start_count } деталь, а не { $count }
        [few] у start.xml { $start_count } деталі, а не { $count }
       *[other] у start.xml { $start_count } деталей, а не { $count }
    }

## Names for things that have none of their own

app-untitled = Без назви
app-recovered = Відновлена
app-pasted-puzzle = Вставлена головоломка
app-first-player = Гравець 1
app-guest = Гість
app-the-server = Сервер
app-the-leaderboards = Рейтинги
app-file-count =
    { $count ->
        [one] { $count } файл
        [few] { $count } файли
       *[other] { $count } файлів
    }
app-file-page = { $file }, сторінка { $number }

## Suggested file names

app-name-edition = { $title } видання { $number }
app-name-outline = контур
app-name-cards = { $class } картки
app-name-key = { $class } ключ
app-name-results = танграм-результати

## The web page around the app

page-description = Складай, створюй, друкуй і поширюй танграми та інші геометричні головоломки.
page-canvas = Танграм. Натисни F1, щоб відкрити список клавіш.
page-loading = Завантаження
page-start-again = Почати знову
page-site-needs = Танграму потрібні JavaScript і браузер 2023 року або новіший, а відкривати його слід із сайту.
page-bundle-needs = Танграму потрібні JavaScript і браузер 2023 року або новіший. Якщо це попередній перегляд, збережи файл і відкрий його в браузері.
page-not-loaded = Не вдалося завантажити Танграм. Перевір мережу або спробуй новіший браузер.
page-not-started = Не вдалося запустити цю сторінку. Візьми нову копію або спробуй новіший браузер.
page-no-webgl = Танграм малює через WebGL, якого в цьому браузері немає або який вимкнено. Спробуй інший браузер.
page-crashed = Танграм зупинився через власну помилку. Твою роботу збережено до останнього ходу.
page-picture-lost = Браузер прибрав зображення — так буває, коли бракує пам’яті. Твою роботу збережено до останнього ходу.
page-no-network = немає мережі
page-copy-this = Скопіюй це:
page-paste-here = Встав сюди посилання або код:
page-typing-in = Введення в полі:
page-camera = Зробити фото
page-camera-waiting = Чекаємо на камеру…
page-camera-guidance = Тримай сторінку рівно й при доброму світлі, щоб було видно фігури.
page-no-camera = Немає камери, доступної цій сторінці. Зроби фото інакше й вибери його файл.
page-camera-take = Зняти
page-cancel = Скасувати
page-photo-name = Фото

## The app in a browser

page-title = Танграм
browser-title-editor = Редактор — Танграм
browser-title-puzzle = { $title } — Танграм
browser-bundle-pack = Збірка цієї сторінки
browser-no-language = Не вдалося завантажити мову «{ $language }». Танграм спробує ще раз, коли з’явиться мережа.

## The titles of dialogs

dialog-unsaved = Зберегти зміни?
dialog-changed = Файл змінився
dialog-draft = Знайдено незбережену роботу
dialog-name-set = Назви набір деталей
dialog-name-figure = Зберегти як головоломку
dialog-help = Як грати
dialog-calendar = Головоломки дня
dialog-free-pieces = Які деталі?
dialog-players = Хто грає?
dialog-finishing = Завершуємо роботу
dialog-figures = Вибери фігуру
dialog-class = Успіхи класу
dialog-packs = Твої збірки
dialog-deleted = Нещодавно видалені
dialog-sitting = Головоломки із зображень
dialog-offers = Головоломка з форми
dialog-new = Нова головоломка
dialog-surprise = Якої складності сюрприз?
dialog-keys = Клавіші та жести
dialog-settings = Налаштування
dialog-scores = Найкращі результати
dialog-statistics = Твоя статистика
dialog-licences = Ліцензії
dialog-open = Відкрити головоломку
dialog-import = Імпорт фігур
dialog-pictures = Вибери зображення
dialog-keep-outline = Зберегти контур
dialog-backup = Зберегти резервну копію
dialog-restore = Відновити з копії
dialog-save = Зберегти головоломку
dialog-export-file = Експорт у файл
dialog-export-folder = Експорт у нову папку
dialog-print = Зберегти аркуші завдань
dialog-save-pack = Зберегти збірку як
dialog-save-page = Зберегти вебсторінку
dialog-save-scorm = Зберегти пакет SCORM
dialog-add-pack = Додати збірку з файлу
dialog-export-scores = Експорт результатів
dialog-export-class = Експорт класу
dialog-save-cards = Зберегти картки
dialog-save-key = Зберегти ключ
dialog-shared-folder = Рекорди у спільній папці

## Settings

settings-playing = Гра
settings-little = Для малят
settings-little-tip = Кольорові місця, без поворотів і читання
settings-time = Таймер
settings-time-tip = Показує час і забарвлює кожну плитку залежно від витраченого на неї часу
settings-ranked = Рейтингова гра
settings-ranked-tip = Твій час зараховується до рекордів, тож фігуру видно, лише поки йде її відлік.
settings-lines = Межі деталей
settings-lines-tip = На фігурі видно шви, крім рівня «Важко»
settings-solid = Тверді деталі
settings-solid-tip = Деталі стикаються й ковзають одна вздовж одної
settings-strict = Тільки влучно
settings-strict-tip = На рівні «Легко» деталь лишається, лише якщо підходить
settings-sound = Звук
settings-silent = Без звуку
settings-soft = Тихо
settings-usual = Помірно
settings-loud = Гучно
settings-looks = Вигляд
settings-safe = Палітра для дальтоніків
settings-safe-tip = Кольори, які легше розрізнити
settings-marks = Позначки на деталях
settings-marks-tip = На кожній деталі є її номер
settings-motion = Менше руху
settings-motion-tip = Без анімації та конфеті
settings-theme = Тема
settings-system = Системна
settings-light = Світла
settings-dark = Темна
settings-backup = Резервна копія
settings-backup-tip = Усі твої головоломки та гравці в одному файлі
settings-restore = Відновити
settings-restore-tip = Зокрема з іншого браузера чи комп’ютера

## Players

players-note = Кожен гравець має власні успіхи, рекорди й налаштування.
players-name = Ім’я
dialog-name-hint = Ім’я або назва
players-add = Додати гравця
players-rename = Змінити ім’я
players-keep = Лишити
players-former = { $name } (раніше в класі { $class })
players-remove = Вилучити: { $name }
players-confirm = Вилучити разом з успіхами: { $name }

## How to play

help-rules = Правила
help-goal = Склади фігуру з усіх деталей. Класти їх одна на одну не можна. Годиться будь-який спосіб.
help-easy = На рівні «Легко» фігура на полі. Закрий її деталями.
help-medium = На рівні «Середньо» вона на картці. Склади її будь-де, не повертаючи.
help-hard = На рівні «Важко» картку повернуто, а підказок немає.
help-stars-easier = Перемога дає зірку за свій рівень і за всі легші, з підказками чи без.
help-ranked = У рейтинговій грі перемагає найменша кількість підказок, а далі найкращий час.
help-pieces = Деталі
help-drag = Тягни деталь, щоб рухати її. Вона пристикується там, де видно її бліду копію.
help-turn = Щоб повернути деталь, торкнися її, а тоді стрілки. Або тягни стрілку по колу, крути коліщатко чи повертай другим пальцем.
help-flip = Щоб перевернути деталь, торкнися її дзеркала або двічі — її самої.
help-box = Обведи кілька деталей рамкою, щоб рухати, повертати чи перевертати їх разом.
help-zoom = Щоб змінити масштаб, розведи пальці або крути коліщатко над порожнім полем. Тоді поле можна перетягувати.
help-hint = Перша підказка називає деталь. Друга показує її місце.
help-keys = Клавіші

## The calendar of daily puzzles

calendar-before = Попередній місяць
calendar-after = Наступний місяць
calendar-solved = { $date }, розв’язано
calendar-note = Від понеділка до неділі вони дедалі складніші. Пропущений день можна надолужити.
calendar-weekday =
    { $weekday ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Нд
    }

## Short questions

ask-unsaved = У головоломці «{ $title }» є незбережені зміни.
ask-save-first = Зберегти
ask-dont-save = Не зберігати
ask-changed = Відколи файл { $name } відкрито тут, його перезаписало щось інше.
ask-save-copy = Зберегти копію
ask-replace = Замінити
ask-finishing = Танграм закриється, щойно запише свої файли.
ask-quit = Вийти без них
ask-dont-quit = Не виходити
ask-untitled = Без назви
ask-draft =
    { $count ->
        [one] Коли Танграм востаннє закрився, у Редакторі була відкрита головоломка «{ $title }» з { $count } деталі.
        [few] Коли Танграм востаннє закрився, у Редакторі була відкрита головоломка «{ $title }» з { $count } деталей.
       *[other] Коли Танграм востаннє закрився, у Редакторі була відкрита головоломка «{ $title }» з { $count } деталей.
    }
ask-recover = Продовжити
ask-next-time = Спитати потім
ask-discard = Відкинути
ask-from-shape = Почни з форми й вибери схожу головоломку:
ask-sketch = Ескіз
ask-letters = Літери
ask-pictures = Зображення
ask-resume-sitting = Далі: зображення { $number } з { $count }
ask-from-pieces = Або з деталей:
ask-empty-board = Порожнє поле
ask-any-rating = Усі
ask-why-name = Твої результати зберігаються під цим ім’ям, щоб учитель знав, чиї вони.
ask-new-name = Нове ім’я
ask-use-name = Узяти це ім’я
ask-not-now = Не зараз
ask-surprise = Для тебе буде вигадано фігуру: від 1 (легка) до 5 (важка).
ask-surprise-fewer = { ask-surprise } Що менше деталей, то легше.
ask-all-pieces =
    { $count ->
        [one] Усього { $count } деталь
        [few] Усі { $count } деталі
       *[other] Усі { $count } деталей
    }

## Asking for a file or a folder

path-file = Файл
path-folder = Папка
path-browse = Огляд
path-choose = Вибрати файл
path-choose-files = Вибрати файли
path-choose-folder = Вибрати папку
path-photo = Зробити фото
path-trace-classic = Розпізнати як: класичний танграм
path-trace-with = Розпізнати як: { $set }
path-back = Назад до фігур із { $name }
path-in-play = Головоломка у Грі: { $title }
path-hint-link = Посилання, код або слова з назви
path-hint-open = Файл, код або слова з назви
path-hint-import = Файл із фігурами, фото сторінки або папка
path-hint-pictures = Зображення, рисунок SVG або папка з ними
path-hint-shared = Папка, куди всі можуть записувати
path-hint-pack = Збірка з розширенням .zip
path-hint-backup = Файл із розширенням .backup
path-hint-save = Назва або повний шлях
path-open = Відкрити
path-save = Зберегти
path-download = Завантажити
path-import = Імпортувати
path-use = Вибрати
path-use-folder = Вибрати цю папку
path-add = Додати
path-restore = Відновити
path-export = Експортувати
path-note-import = SVG, Overmars .tan, gTans .figures або зображення чи PDF для розпізнавання.
path-note-shape = Найкраще підходить один предмет на однотонному тлі: значок, тінь, малюнок.
path-note-folder = Файли потраплять у нову папку з цією назвою, а якщо вона вже є — у нову папку всередині неї.
path-note-restore = Головоломки та гравці з копії додадуться до наявних. Нічого не буде замінено.
path-note-library = Або головоломка з бібліотеки:
path-note-open = Будь-який файл для імпорту, нещодавній файл або головоломка з бібліотеки:
path-note-pack = Збірка — це файл із розширенням .zip. Його можна й перетягнути на цю сторінку.
path-note-save = Головоломка зберігається у твоїй бібліотеці, у цьому браузері.

## Best results

scores-everyone = Усі
scores-browser = Цей браузер
scores-computer = Цей комп’ютер
scores-reading = Читаємо рекорди…
scores-asking = Запит до сервера…
scores-order = Спершу найменше підказок, далі найкращий час.
scores-order-shared = Спершу найменше підказок, далі найкращий час. Спільна папка: { $folder }
scores-order-alone = Спершу найменше підказок, далі найкращий час. Зі спільною папкою клас чи родина матиме один список.
scores-order-server = Спершу найменше підказок, далі найкращий результат у рейтинговій грі. Годинник сервера не стає на паузу.
scores-share = Спільна папка
scores-stop-sharing = Не ділитися
scores-statistics = Моя статистика
scores-export = Експорт у CSV
scores-join = Долучитися до рейтингів
scores-player = Гравець
scores-time = Час
scores-hints = Підказки
scores-date = Дата
scores-unranked = без заліку
scores-nobody = На цьому рівні її ще ніхто не розв’язав.
scores-on-easy = Легко
scores-on-medium = Середньо
scores-on-hard = Важко
scores-left-out =
    { $count ->
        [one] Пропущено { $count } результат. { $cause }
        [few] Пропущено { $count } результати. { $cause }
       *[other] Пропущено { $count } результатів. { $cause }
    }

## Statistics

stats-puzzles = Розв’язано
stats-wins = Усього перемог
stats-time = Час на перемоги
stats-hints = Узято підказок
stats-by-day = Розв’язано за днями
stats-by-rating = Медіанний час за складністю
stats-rating-bar = Складність { $rating }: { $time }
stats-day-bar =
    { $count ->
        [one] { $date }: { $count } перемога
        [few] { $date }: { $count } перемоги
       *[other] { $date }: { $count } перемог
    }
stats-chart = Діаграма: { $title }

## A class's progress

class-nobody = Її ще ніхто не розпочав.
class-from-folder = Таблиця стежить за гравцями цього комп’ютера й папкою { $folder }
class-from-browser = Це гравці цього браузера.
class-from-computer = Це гравці цього комп’ютера. Щоб бачити інших, укажи на всіх комп’ютерах ту саму спільну папку.
class-other-folder = Інша папка
class-reading = Читаємо результати…
class-stale = Дані можуть бути застарілими. { $cause }
class-stuck-note = «Труднощі» — це п’ять хвилин, три підказки або «Покажи» без перемоги.
class-pick-mark = Вибери позначку, щоб побачити це поле.
class-board-title = { $name }: { $title }
class-board = Поле гравця { $name }: { $title }
class-cell = { $name }, { $title }: { $mark }
class-started =
    { $count ->
        [one] Розпочато, { $time }, { $count } підказка
        [few] Розпочато, { $time }, { $count } підказки
       *[other] Розпочато, { $time }, { $count } підказок
    }
class-stuck =
    { $count ->
        [one] Труднощі, { $time }, { $count } підказка
        [few] Труднощі, { $time }, { $count } підказки
       *[other] Труднощі, { $time }, { $count } підказок
    }
class-solved =
    { $count ->
        [one] Розв’язано, { $time }, { $count } підказка
        [few] Розв’язано, { $time }, { $count } підказки
       *[other] Розв’язано, { $time }, { $count } підказок
    }
class-mark-level =
    { $level ->
        [easy] { $mark }, рівень «Легко»
        [medium] { $mark }, рівень «Середньо»
       *[hard] { $mark }, рівень «Важко»
    }
class-ways =
    { $count ->
        [one] { $found } з { $count } способу
        [few] { $found } з { $count } способів
       *[other] { $found } з { $count } способів
    }
class-solved-count = Готово { $count } з { $total }
class-left-out =
    { $count ->
        [one] Пропущено { $count } запис. { $cause }
        [few] Пропущено { $count } записи. { $cause }
       *[other] Пропущено { $count } записів. { $cause }
    }

## Packs

pack-none = Збірка — це один файл із багатьма головоломками. Додай її сюди, щоб грати.
pack-add = Додати збірку
pack-paste = Вставити код
pack-make = Нова збірка
pack-by = автор: { $author }
pack-edition = видання { $number }
pack-play = Грати: { $title }
pack-class = Успіхи класу: { $title }
pack-edit = Редагувати: { $title }
pack-remove = Вилучити: { $title }

## Recently deleted

deleted-reading = Читаємо…
deleted-none = Тут порожньо. Видалені головоломки та збірки чекають тут, доки ти їх не відновиш.
deleted-note = Спершу найновіші. Відновлення нічого не замінює, а успіхи лишаються на місці.
deleted-restore = Відновити
deleted-restore-one = Відновити: { $title }
deleted-puzzle = Головоломка
deleted-unreadable = Файл, який не вдається прочитати
deleted-pack =
    { $count ->
        [one] Збірка з { $count } головоломки
        [few] Збірка з { $count } головоломок
       *[other] Збірка з { $count } головоломок
    }
deleted-edition =
    { $count ->
        [one] Збірка з { $count } головоломки · видання { $number }
        [few] Збірка з { $count } головоломок · видання { $number }
       *[other] Збірка з { $count } головоломок · видання { $number }
    }

## Exporting

export-download =
    { $count ->
        [one] Завантажити { $count } головоломку
        [few] Завантажити { $count } головоломки
       *[other] Завантажити { $count } головоломок
    }
export-confirm =
    { $count ->
        [one] Експорт { $count } головоломки
        [few] Експорт { $count } головоломок
       *[other] Експорт { $count } головоломок
    }
export-untitled = Головоломка
export-on-sheet = { $title }, на аркуші { $width } × { $height } мм
export-preview = Перегляд
export-before = Попередня головоломка
export-after = Наступна головоломка
export-cut = Різання
export-xml-note = Сама головоломка та її BMP поруч: для Танграма і для старішої гри.
export-png-note = Зображення для сторінки чи слайда.
export-svg-note = Рисунок, чіткий у будь-якому розмірі. Як силует він не видає розв’язку.
export-cut-note = Лінії для лазерного різака, у міліметрах. Розмір стосується квадрата, який утворюють деталі.
export-loses-terms = Цей файл уже не відкриється як завдання. Умови завдання зберігає формат XML.
export-pieces = Показати деталі
export-pieces-tip = У кольорі, а не одним силуетом
export-clear = Без тла
export-clear-tip = Усе навколо фігури прозоре
export-pixels = Пікселі
export-format = Формат
export-size = Розмір
export-kerf = Різ
export-as-svg = Як SVG
export-as-dxf = Як DXF
export-tray = Лоток
export-tray-tip = Рамка, що тримає фігуру, й основа для неї

## The figures that were found in a file

found-count =
    { $count ->
        [one] { $count } фігура у { $name }.
        [few] { $count } фігури у { $name }.
       *[other] { $count } фігур у { $name }.
    }
found-unsure = Позначене знаком питання буде додано, лише якщо ти його приймеш.
found-unfit =
    { $count ->
        [1] Червону фігуру не буде додано; її можна завершити вручну.
        [one] { $count } червону фігуру не буде додано; їх можна завершити вручну.
        [few] { $count } червоні фігури не буде додано; їх можна завершити вручну.
       *[other] { $count } червоних фігур не буде додано; їх можна завершити вручну.
    }
found-unread = Не вдалося прочитати: { $count }. { $cause }
found-remark = Фігура { $number }: { $remark }.
found-tile = { $title }, { $remark }
found-accept = Прийняти фігуру { $number }
found-add =
    { $count ->
        [one] Додати { $count } головоломку в бібліотеку
        [few] Додати { $count } головоломки в бібліотеку
       *[other] Додати { $count } головоломок в бібліотеку
    }
found-advice = Щось не так? Вибери форми або номер фігури.
found-merge = В одну фігуру
found-leave-out = Пропустити
dialog-page-before = Попередня
found-next-page = Наступна
found-page = { $number } з { $total }: { $title }
found-loose-shape = Форма { $number }, пропущена
found-shape = Форма { $number } з фігури { $figure }
found-choose-figure = Вибрати форми фігури { $number }
found-left-out =
    { $count ->
        [one] Пропущено { $count } форму (пунктиром). Вибери форми, щоб перегрупувати їх.
        [few] Пропущено { $count } форми (пунктиром). Вибери форми, щоб перегрупувати їх.
       *[other] Пропущено { $count } форм (пунктиром). Вибери форми, щоб перегрупувати їх.
    }
found-chosen =
    { $count ->
        [one] Вибрано { $count } форму.
        [few] Вибрано { $count } форми.
       *[other] Вибрано { $count } форм.
    }

## The puzzles that are offered for a shape

offers-alike = Схожі фігури
offers-cut = Розрізати
offers-fewer = Менше деталей
offers-more-pieces = Більше деталей
offers-own-pieces = Твої деталі
offers-two-sets = Два танграми
offers-picture = Зображення
offers-picture-tip = Його можна й перетягнути сюди
offers-letters = Літери
offers-letters-hint = Або введи літери
offers-searching = Пошук…
offers-start = Введи літеру чи коротке слово або вибери зображення.
offers-cut-note = Кожна — це та сама форма з нових деталей. Складність — від 1 (легка) до 5 (важка).
offers-pick = Вибери ту, що найбільше до вподоби.
offers-pick-and-pin = Вибери одну. Клацай її деталі у великому вікні, щоб закріпити їх, і шукай знову для решти.
offers-rating = складність { $rating }
offers-of-two-sets = два набори
offers-number = Варіант { $number }
offers-tile = Варіант { $number }, { $merit }
offers-pin = Закріпити { piece-name.accusative }
offers-earlier = Попередні варіанти
offers-again = Шукати знову
offers-more = Ще
offers-reshape = Змінити форму
offers-trace = Викласти вручну
offers-play = Грати в цю
offers-use = Узяти цю
offers-picture-colours = Кольори зображення
offers-title = Назва
offers-category = Категорія
offers-turn = { $number } з { $count }
offers-skip = Пропустити
offers-next = Далі
offers-saved-already = Це зображення вже має головоломку. Вибір іншої замінить її.
offers-adjust = Змінити в Редакторі
offers-save = Зберегти цю
offers-save-and-go-on = Зберегти й далі
offers-save-last = Зберегти й завершити
offers-save-and-sketch = Зберегти й новий ескіз
offers-use-shape = Узяти цю форму
offers-other-picture = Інше зображення
offers-part = Частина { $number }
offers-enclosed = Замкнена ділянка { $number }
offers-tap-region = Темне — це форма. Торкнися ділянки, щоб додати або прибрати її.
offers-click-region = Темне — це форма. Клацни ділянку, щоб додати або прибрати її.
shelf-name = Мої головоломки

## The shelf

shelf-choose = Вибір
shelf-covered = У перегляді фігуру показано неповернутою, а ти складаєш її на рівні «Важко».
shelf-uncover = Усе одно показати
shelf-look = Перегляд
shelf-hand-out = Роздати
shelf-next =
    { $count ->
        [0] Далі
        [one] Далі: { $count } головоломка
        [few] Далі: { $count } головоломки
       *[other] Далі: { $count } головоломок
    }
shelf-pack = Збірка чи код
shelf-link = Посилання
shelf-web-page = Сторінка
shelf-export = Експорт
shelf-empty = Сюди потрапляють збережені й імпортовані головоломки, а також збірки.
shelf-no-match = Таких головоломок немає.
shelf-search = Пошук у бібліотеці
shelf-search-hint = Пошук
shelf-all = Усі головоломки
shelf-rating = Складність { $rating }
shelf-choose-all = Вибрати всі { $count }
shelf-between = Усі між
shelf-between-tip = Вибери першу й останню головоломки ряду, а тоді натисни тут
shelf-open-one = Відкриту
shelf-open-one-tip = Головоломка у вкладці позаду, збережена чи ні
shelf-working = Працюємо… { $percent }
shelf-undo-tip = Відміняє останню зміну твоїх головоломок
shelf-open-pack = Відкрити збірку { $title }
shelf-faulty = Грати не можна
shelf-mend = Виправити
shelf-delete-one = Видалити
shelf-choose-note = Торкайся головоломок у потрібному порядку. Щоб вибрати весь ряд, торкнися першої, останньої, а тоді «Усі між».
shelf-colours =
    { $count ->
        [1] Кольори вибраної головоломки
       *[other] Кольори для всіх ({ $count }). Для однієї торкнися її зображення вище.
    }
shelf-colour-one = Розфарбувати чи змінити: { $title }
shelf-open-in-editor = Відкрити в Редакторі
shelf-titles = Назви
shelf-instructions = Вказівки
shelf-for-all = Для всіх
shelf-title-of = Назва головоломки { $number }
shelf-line-for = Вказівки: { $title }
shelf-line-hint = Рядок для гравця
shelf-title = Назва
shelf-category = Категорія
shelf-author = Автор
shelf-title-all = Назва для всіх
shelf-category-all = Категорія для всіх
shelf-author-all = Автор для всіх
shelf-title-hint = Напр., Риба: Риба 1, Риба 2…
shelf-several = Різні
shelf-rating-note = Складність: обчислена або задана вручну
shelf-auto = Авто
shelf-built-in = Вбудована чи незбережена головоломка зміниться лише в тому, що ти роздаси.
shelf-up = Перемістити вище: { $title }
shelf-down = Перемістити нижче: { $title }
shelf-leave-out = Пропустити: { $title }
shelf-sort = Від легких
shelf-sort-tip = Упорядковує за складністю
shelf-duplicate = Дублювати
shelf-duplicate-tip = Створює копію кожної твоєї головоломки
shelf-delete-tip = Твої власні потраплять у «Нещодавно видалені»
shelf-clear = Скинути
shelf-clear-tip = Знімає вибір з усіх
shelf-easier = Полегшити
shelf-easier-tip = Закріплює найкорисніші деталі й створює окрему збірку
shelf-original = Назад до оригіналу
print-worksheet = Аркуш завдань
print-book = Книжка
print-more = Ще параметри
print-book-title = Назва книжки
print-book-author = Автор книжки
print-cover-all = Усі фігури
print-true-size-detail = Справжні деталі точно лягають на фігури
print-smaller = На міліметр менше
print-larger = На міліметр більше

## The shelf: worksheets

print-save = Зберегти PDF
print-fault = Це не можна надрукувати: { $cause }.
print-warning = Увага: { $warning }.
print-waiting = Верстаємо сторінки…
print-page-after = Наступна
print-page = Сторінка { $number } з { $total }
print-title = Назва аркуша завдань
print-paper = Папір
print-per-page = На аркуш
print-figures = Фігури
print-sets = Набори
print-answers = Відповіді
print-answers-tip = На окремих сторінках у кінці
print-true-size = Справжній розмір
print-best = Найкращий розмір
print-best-is = Найкращий розмір: { $side } мм
print-square = Квадрат { $side } мм
print-pieces = Деталі для вирізання
print-pieces-tip = По сторінці на кожен потрібний набір
print-instructions = Вказівки до аркуша завдань
print-words-hint = Вказівки над фігурами
print-author = Автор аркуша завдань
print-cover = Обкладинка
print-cover-tip = З назвою та рядком для імені
print-ratings = Складність
print-ratings-tip = Під назвою кожної фігури
print-grid = Сітка
print-grid-tip = Клітинки для підрахунку площі, яка є у відповідях
print-codes = QR-коди
print-codes-tip = Кожен відкриває свою фігуру на планшеті чи телефоні
print-codes-no-site = Спершу вкажи адресу сайту на вкладці «Посилання»

## The shelf: a pack or a code

pack-heading = Усе в одному файлі
pack-note = Гравці відкриють його й побачать головоломки у твоєму порядку.
pack-edition-note = Нове видання замінить збірку «{ $title }» у тих, хто її має, а їхні успіхи збережуться.
pack-save = Зберегти збірку
pack-save-edition = Зберегти як видання { $number }
pack-save-new = Зберегти як нову збірку
pack-code-heading = Або одна — кодом
pack-code-note = Рядок тексту для повідомлення. Гравці вставляють його у своє вікно.
pack-title = Назва збірки
pack-author = Автор збірки
pack-level = Рівень, на якому в неї грають
pack-any-level = Усі
pack-easy-only = Легко
pack-medium-only = Середньо
pack-hard-only = Важко
pack-measures = Дозволити виміри
pack-measures-tip = Гравці можуть переглядати площі й кути
pack-easier-title = { $title } (легший варіант)
pack-hints = Дозволити підказки
pack-hints-tip = А також «Покажи» й межі деталей

## The shelf: a link

link-too-long = Для QR-коду це забагато. Скопіюй посилання або вибери менше головоломок.
link-no-site = Посилання та його QR-код з’являться, щойно вкажеш адресу сайту з Танграмом.
link-heading = Усе в одному посиланні
link-one-note = Хто відкриє посилання чи відсканує код, одразу гратиме в браузері.
link-pack-note = Хто відкриє його, отримає ці головоломки як збірку, у твоєму порядку.
link-rules-note = Хто відкриє його, отримає ці головоломки як збірку: { $rules }.
link-site = Сайт
link-site-hint = Сайт, як-от example.org/tangram/
link-copy = Копіювати посилання
link-iframe = Копіювати iframe
link-iframe-tip = Щоб показати на власній вебсторінці
link-daily = Посилання на головоломку дня
link-code = Копіювати код
link-code-tip = Щоб вставити в Танграм, без сайту
link-publish = Опублікувати для інших

## The shelf: a web page

web-heading = Гра й ці головоломки в одному файлі
web-page-note = Відкривається в браузері, без встановлення й без мережі.
web-page-save = Зберегти вебсторінку
web-scorm-heading = Для Moodle та інших навчальних платформ
web-scorm-note = Пакет звітує про успіхи кожного учня, а продовжити можна на будь-якому пристрої.
web-scorm-save = Зберегти SCORM

## Play together: the first page about servers

online-title = Грати разом
host-class = Запустити клас на цьому комп’ютері
host-another-class = Запустити ще клас на цьому комп’ютері
online-server-field = Сервер
online-server-hint = Адреса сервера
online-connect = З’єднати
online-join-class = Увійти в клас
online-make-class = Створити клас
online-have-key = У мене є ключ
online-join-boards = Долучитися до рейтингів
online-no-server = Класи й рейтинги зберігаються на сервері. Посилання чи адресу дає його адміністратор.
online-plain-site = На цьому сайті немає класів і рейтингів. Відкрий посилання від свого вчителя чи гуртка.
online-looking = Шукаємо сервер…
online-public-server = На цьому сервері є класи й рейтинги. Через «Поділитися» можна опублікувати власну головоломку.
online-class-server = Учні входять за карткою чи кодом і отримують збірки від учителя.
online-needs-invite = Щоб створити тут клас, скористайся комп’ютером самого сервера або попроси запрошення в адміністратора.
online-leaving = { $name } вийде, щойно з’явиться зв’язок із сервером
online-unknown-device = Сервер більше не знає цього пристрою
online-for-teacher = Для вчителя
online-for-operator = Для адміністратора
online-other-server = За цією адресою тепер інший сервер. Твої результати чекають тут
online-no-contact = Немає зв’язку. Твої результати чекають тут
online-you-are = Ти — { $name }
online-you-are-waiting =
    { $count ->
        [one] Ти — { $name } · { $count } головоломка чекає на схвалення
        [few] Ти — { $name } · { $count } головоломки чекають на схвалення
       *[other] Ти — { $name } · { $count } головоломок чекають на схвалення
    }
online-forget = Забути
online-open = Відкрити
online-sign-out = Вийти
online-leave = Вийти
online-row-button = { $button }: { $title }
online-public-name = Твоє публічне ім’я
online-nickname = Псевдонім
online-nickname-hint = Псевдонім
online-public-note = Усі бачать його біля твоїх результатів у рейтинговій грі і на опублікованих тобою головоломках. Тож не вказуй справжнього імені.
online-publish = Опублікувати
online-join = Долучитися
online-sure = Точно?
online-sign-out-pupil = { $name } більше не зможе входити тут одним дотиком. Спершу результати надійдуть у клас { $class }, а знову ввійти можна за карткою.
online-not-signed-in = На цьому пристрої { $name } не в класі { $class }. Можна лишити собі зірки й грати далі без класу. Тоді все зігране лишатиметься на цьому пристрої.
online-play-without = Грати без класу
online-leave-note = Твоє ім’я, результати й опубліковані головоломки буде видалено із сервера, щойно з’явиться зв’язок.
online-forget-class = Цей пристрій забуде клас { $class }. Сам клас лишиться, і твій ключ знову його відкриє.
online-forget-note = Цей пристрій забуде цей вхід. На сервері нічого не зміниться.
online-servers-pack = Збірка із сервера
online-host-not-found = вузол не знайдено
online-connect-failed = не вдалося з’єднатися
online-timeout = час очікування минув

## A pupil signs in. These are read by young children

pupil-who = Хто грає?
pupil-code-title = Введи свій код
pupil-which-class = Який твій клас?
pupil-wait = Зачекай на вчителя
pupil-played-here = Ти тут не вперше?
pupil-of-class = { $name }, клас { $class }
pupil-type-card = Ввести код із картки
pupil-no-card = У мене немає картки
pupil-not-pupil = Я не з класу
pupil-am-teacher = Я вчитель
pupil-code-note = Він є на твоїй картці або на екрані вчителя.
pupil-code-field = Код
pupil-code-hint = Наприклад, { $code }
pupil-go = Далі
pupil-type-class-code = Ввести код мого класу
pupil-tap-or-type = Торкнися своєї картинки або введи псевдонім.
pupil-nickname-hint = Твій псевдонім
pupil-teacher-sees = Учитель бачить твій псевдонім і те, як ти складаєш головоломки класу.
pupil-ask-teacher = Спитати вчителя
pupil-other-class = Я з іншого класу
pupil-show-teacher = { $name }, покажи це вчителю
pupil-your-picture = Твоя картинка: { $title }
pupil-other-nickname = Інший псевдонім
pupil-adopt = На цьому пристрої вже хтось грав. Якщо це ти, зірки лишаться тобі, а вчитель побачить ті, що за головоломки класу.
pupil-adopt-named = На цьому пристрої вже грав хтось на ім’я { $name }. Якщо це ти, зірки лишаться тобі, а вчитель побачить ті, що за головоломки класу.
pupil-not-me = Ні, це хтось інший
pupil-was-me = Так, це я

## A teacher's key and PIN

teacher-this-device = Навчати з цього пристрою
teacher-go-on-here = Продовжити тут?
teacher-keep-key = Збережи свій ключ
teacher-new-key-title = Створити новий ключ?
teacher-pin = PIN
teacher-new-pin-hint = Придумай PIN від 4 цифр
teacher-pin-note = Цей пристрій щоразу запитує PIN, тож його можна дати дитині.
teacher-class-name = Назва класу
teacher-class-hint = Назва, як-от 4-Б
teacher-make-class = Створити клас
teacher-type-key = Введи ключ зі збереженої чи надрукованої сторінки. Якщо її загублено, адміністратор сервера може дати новий ключ.
teacher-key-field = Ключ
teacher-key-hint = 32 літери й цифри
teacher-open-class = Відкрити клас
teacher-link-once = Це посилання одноразове. Відкрий його на пристрої, з якого хочеш навчати.
operator-link-once = Це посилання одноразове. Відкрий його на пристрої, з якого хочеш керувати сервером.
teacher-use-here = Відкрити тут
teacher-pin-hint = Твій PIN
operator-forgot-pin = Якщо не пам’ятаєш його, запусти сервер з { $option }.
teacher-forgot-pin = Не пам’ятаю PIN
teacher-key-note = Цей ключ знову відкриє клас { $class }, якщо пристрій забуде клас або ти забудеш PIN. Хто має ключ, той і вчитель, тож не тримай його на пристроях, якими користуються учні.
teacher-print-key = Зберегти чи друкувати ключ
teacher-key-safe = Ключ збережено
teacher-key-in-history = Відкрите посилання містить твій ключ і лишається в історії цього браузера. Новий ключ зробить його недійсним. Учням не доведеться входити знову, а їхні картки й далі діятимуть.
teacher-make-key = Створити новий ключ
teacher-own-browser = Цей браузер лише мій

## The teacher's page for a class

teacher-key-unknown = Сервер не знає цього ключа. Можливо, клас видалено або його ключ замінено.
teacher-forget-here = Забути тут
teacher-offline = { $problem } Учні грають далі, а їхні результати чекають.
teacher-reading = Читаємо результати…
teacher-no-pack = У класу ще немає збірки.
teacher-nobody = Ще ніхто не долучився.
teacher-tab-now = Зараз
teacher-tab-progress = Успіхи
teacher-tab-pupils = Учні
teacher-tab-packs = Збірки
teacher-hide-names = Без імен
teacher-hide-tip = Для проєктора
teacher-step-puzzles = 1. Дай їм головоломки
teacher-step-pupils = 2. Впусти їх
teacher-paste-list = Вставити список класу
teacher-paste-tip = Потім надрукуй картку для кожної дитини
teacher-or-scan = Або хай відсканують це й введуть псевдонім.
teacher-no-pupils = Учнів ще немає
teacher-here-of = Присутні: { $count } з { $total }
teacher-closed = закрито для нових
teacher-more = Ще для цього класу
teacher-print-cards = Друк карток
teacher-show-code = Показати код
teacher-rename-class = Перейменувати клас
teacher-open-up = Відкрити для нових
teacher-close-up = Закрити для нових
teacher-new-code = Новий код
teacher-devices = Пристрої учнів
teacher-export = Експортувати все
teacher-other-device = Навчати з іншого пристрою
teacher-show-key = Показати мій ключ
teacher-new-key = Новий ключ
teacher-lock = Захистити PIN-кодом
teacher-forget = Забути на цьому пристрої
teacher-delete-class = Видалити клас
host-stop = Зупинити клас
teacher-language = Мова учнів
teacher-language-note = Це мова учнівських пристроїв і друкованих карток. Учень, який сам вибрав мову, лишається зі своєю.
teacher-language-none = Як на пристрої
teacher-new-name = Нове ім’я чи назва
teacher-name-hint = Ім’я або назва
teacher-rename = Перейменувати
teacher-stuck = труднощі, { $minutes } хв
teacher-not-here = немає
teacher-here = тут
teacher-solved-of = { $count } з { $total }
teacher-board = Поле учня

## Children who ask to be let into a class

teacher-let-all-in = Впустити всіх
teacher-let-some-in = Впустити { $count }
teacher-let-in-tip = Ті, чиє ім’я зайняте чи вказане двічі, лишаться на твій розгляд
teacher-no-to-all = Усім ні
teacher-requests =
    { $count ->
        [one] { $count } запит чекає
        [few] { $count } запити чекають
       *[other] { $count } запитів чекають
    }
teacher-let-in = Впустити
teacher-refuse = Ні
teacher-it-is = Це…
teacher-someone = Хтось
teacher-asks = { $name } хоче ввійти
teacher-anon-asks = Хтось хоче ввійти
teacher-asks-twice = { $name } хоче ввійти, але вже грає на іншому пристрої. Це та сама дитина?
teacher-anon-asks-twice = Хтось хоче ввійти, але вже грає на іншому пристрої. Це та сама дитина?
teacher-asks-new = { $name } не в списку й хоче долучитися
teacher-anon-asks-new = Хтось не зі списку хоче долучитися
teacher-picture-of = { $name }, картинка: { $title }
teacher-anon-picture = Чиясь картинка: { $title }

## A class's pupils and their devices

teacher-add-pupils = Додати учнів
teacher-choose-all = Вибрати всіх
teacher-choose-none = Зняти вибір
teacher-choose-idle = Вибрати тих, хто не грав
teacher-never-played = ще без ігор
teacher-print-theirs = Друк їхніх карток
teacher-void = Анулювати картки
teacher-void-tip = Якщо картку загублено
teacher-show-a-code = Показати код
teacher-a-code-tip = Одноразовий вхід для одного учня без картки
teacher-merge = Об’єднати
teacher-merge-tip = Вибери два записи однієї дитини
online-remove = Вилучити
teacher-list-note = Введи або встав імена, по одному в рядку. Досить імен без прізвищ або псевдонімів.
teacher-names = Імена
teacher-example-1 = Заєць
teacher-example-2 = Видра
teacher-example-3 = Чиж
teacher-add-count =
    { $count ->
        [one] Додати { $count } учня
        [few] Додати { $count } учнів
       *[other] Додати { $count } учнів
    }
online-asking = Запит до сервера…
teacher-no-devices = Жоден учень ніде не ввійшов.
teacher-devices-note = Кожен рядок — це один пристрій та учні, які можуть увійти на ньому одним дотиком.
teacher-not-used = Давно неактивний
teacher-used-today = Активний за останню добу
teacher-last-used =
    { $count ->
        [one] Був активний { $count } день тому
        [few] Був активний { $count } дні тому
       *[other] Був активний { $count } днів тому
    }
teacher-sign-out = Від’єднати
teacher-rename-pupil = Перейменувати учня

## A class's packs

teacher-make-pack = Нова збірка
teacher-edition = Задано · видання { $number }
teacher-assigned = Задано
teacher-change = Змінити
teacher-withdraw = Забрати
teacher-on-its-way = Надсилається…
teacher-assign = Задати
teacher-packs-note = Збірка — це головоломки одного уроку. Щойно задаси її, учні отримають її автоматично.
teacher-or-chapter = Або задай цілий розділ бібліотеки:
teacher-assign-chapter = Задати розділ «{ $chapter }»
audience-choose = Для кого
audience-title = Хто отримає цю збірку?
audience-everyone = Усі
audience-newcomers = Її отримають і учні, які приєднаються пізніше.
audience-no-newcomers = Її отримають лише вибрані учні.
audience-count = для { $count } з { $total }
audience-others =
    { $count ->
        [one] { $count } учень не отримає цієї збірки.
        [few] { $count } учні не отримають цієї збірки.
       *[other] { $count } учнів не отримають цієї збірки.
    }
hand-in = Здати
hand-in-empty = Спершу щось склади, а тоді здай.
hand-in-overlap = Дві деталі лежать одна на одній. Розсунь їх, а тоді здай фігуру.
hand-in-picture = Твоя фігура
hand-in-sending = Фігура вже прямує до вчителя.
hand-in-waiting = Фігуру збережено. Учитель отримає її, коли з’явиться мережа.
hand-in-arrived = Твоя фігура вже в учителя.
hand-in-refused = Твоєї фігури в учителя ще немає. { $reason }
hand-in-title-hint = Назва, якщо хочеш
class-figures-tab = Фігури
class-figures-none = Ще ніхто не здав фігури.
class-figures-how = Учень натискає «{ home-build-freely }» на головній, щось складає й натискає «{ hand-in }». Фігуру бачиш лише ти, доки не покажеш її на проєкторі, не надрукуєш або не додаси до збірки для класу.
class-figures-pack = Збірка для класу
class-figures-with-names = З іменами
class-figures-private-note = Їх бачиш лише ти. На проєкторі, у роздруківці та збірці авторів не вказано.
class-figures-named-note = На проєкторі, у роздруківці та збірці вказано автора кожної фігури.
class-figures-remove-note = Фігуру учня { $name } буде назавжди видалено із сервера. Вона лишиться у збірках, до яких її вже додано.
class-figures-pack-title = Наші власні фігури
class-figures-numbered = Фігура { $number }
class-figures-by = Автор: { $name }
class-figures-title-by = { $title }, автор: { $name }

## Codes on the screen

teacher-one-time-code = Одноразовий код
host-no-network = Цей комп’ютер не в мережі. Під’єднай його до Wi-Fi, яким користуються учні.
host-local-only = Ця адреса доступна лише цьому комп’ютеру. Для інших пристроїв запусти сервер з { $option }.
teacher-copy-link = Копіювати посилання
teacher-pupil-code = За цим кодом { $name } ввійде ще на одному пристрої. Він діє один раз протягом тижня.
operator-restore-code = Цей код дає вчителю класу { $class } новий ключ і скасовує старий. Він діє один раз протягом тижня.
operator-invite-code = За цим кодом учитель створить один клас із будь-якого пристрою. Він діє один раз протягом тижня.
teacher-key-code = Відскануй цей код іншим своїм пристроєм так, щоб не бачили учні. Він діє один раз протягом десяти хвилин.

## Hosting a class on the teacher's computer

host-first-title = Мій клас
host-advice-title = Якщо планшети не входять
host-moved = У цього комп’ютера нова адреса. Учні сканують цей код, вводять псевдонім і знову отримують свої зірки, коли ти їх впустиш.
host-unreached = Ще ніхто не під’єднався.
host-waiting = Чекаємо на перший пристрій…
host-reached = До цього комп’ютера під’єднався пристрій.
host-pupils-here =
    { $count ->
        [one] Тут { $count } учень.
        [few] Тут { $count } учні.
       *[other] Тут { $count } учнів.
    }
host-what-to-try = Що робити
host-wifi = Той самий Wi-Fi
host-wifi-advice = Під’єднай планшети до тієї самої мережі, що й цей комп’ютер, і вимкни VPN.
host-firewall = Брандмауер
host-firewall-advice = Дозволь Танграм у брандмауері цього комп’ютера, якщо той запитував про це або блокує його.
host-guest = Гостьова мережа
host-guest-advice = Така мережа часто ізолює пристрої. Скористайся точкою доступу на телефоні або роздай вебсторінку через «Поділитися».
host-address = Інша адреса
host-address-advice = Цей комп’ютер у кількох мережах, і код може вести не в ту.
host-next-address = Спробувати іншу адресу
host-may-not-listen = програмі заборонено приймати з’єднання з мережі
host-foreign-database = це база даних іншої програми
host-later-database = файл записала новіша версія Танграма, тож його лишено без змін

## Questions before something is ended or deleted. Each button has half a phone's width

teacher-and-more = { $names } і ще { $count }
teacher-new-code-note = За старим кодом і посиланням більше ніхто не ввійде. Учням не доведеться входити знову, а їхні картки й далі діятимуть.
teacher-make-code = Створити код
teacher-new-key-note = Старий ключ перестане діяти, зокрема на інших твоїх пристроях, а клас отримає новий код. Учням не доведеться входити знову, а їхні картки й далі діятимуть.
teacher-withdraw-note = Збірка { $pack } більше не роздаватиметься. Результати лишаться, як і сама збірка на пристроях, де вона вже є.
teacher-withdraw-it = Забрати
teacher-remove-note = Ці учні вийдуть із класу, а їхні результати буде назавжди видалено із сервера: { $names }.
teacher-remove-for-good = Вилучити назавжди
teacher-merge-note = { $name } і { $other_name } стануть одним учнем на ім’я { $name } з результатами, пристроями й картками обох. Відмінити це не можна.
teacher-merge-them = Об’єднати
teacher-call-instead = Лишити ім’я { $name }
teacher-void-note = Картки цих учнів перестануть діяти: { $names }. Там, де вони вже ввійшли, вхід збережеться.
teacher-void-them = Анулювати картки
teacher-sign-out-note = Той пристрій більше не впускатиме одним дотиком цих учнів: { $names }. Результати, які ще є на ньому, усе одно надійдуть. Якщо його загублено, анулюй також картки, які ним сканували.
teacher-sign-it-out = Від’єднати
teacher-delete-note = Клас { $class }, його учнів і всі їхні результати буде назавжди видалено із сервера.
teacher-delete-browser = Клас { $class }, його учнів і всі їхні результати буде назавжди видалено із сервера. Якщо його експортовано, спершу перевір, чи є файл у завантаженнях.
teacher-delete-for-good = Видалити назавжди
operator-remove-player = Гравця { $name } буде назавжди видалено з усіма результатами й головоломками.
operator-remove-class = Клас { $class }, його учнів і всі їхні результати буде назавжди видалено.
operator-remove-other = Буде назавжди вилучено: { $title }.
online-go-ahead = Продовжити

## The page of the operator, who runs a server

operator-server = Сервер
operator-title = Керування сервером
operator-classes = Класи
operator-puzzles = Головоломки
operator-names = Імена
operator-scores = Рекорди
operator-find = Пошук
operator-find-hint = Знайти ім’я чи назву
operator-no-contact = Немає зв’язку із сервером.
operator-invite = Запросити вчителя
operator-no-clock = без часу
operator-score-of =
    { $level ->
        [easy] { $title }, рівень «Легко»
        [medium] { $title }, рівень «Середньо»
       *[hard] { $title }, рівень «Важко»
    }
operator-none = Тут порожньо.
operator-restore = Відновити доступ
operator-restore-tip = Якщо вчитель загубив ключ
operator-by = автор: { $author }
operator-approved = схвалено
operator-approve = Схвалити

## A server's refusals

refusal-unreadable = Не вдається прочитати запит: { $cause }.
refusal-cut-short = Не вдається прочитати запит: його обірвано.
refusal-other-type = Тіло запиту повинно мати тип { $media_type }.
refusal-stranger = Для цього потрібен токен когось, кого сервер знає.
refusal-signed-out = Учитель від’єднав цей пристрій.
refusal-waiting = Учитель тебе ще не впустив.
refusal-closed = Цей клас закрито для нових учнів. Попроси вчителя впустити тебе.
refusal-not-invited = Класи створюють на комп’ютері самого сервера або за запрошенням адміністратора.
refusal-forbidden =
    { $role ->
        [pupil] Учням це недоступно.
        [teacher] Учителям це недоступно.
        [operator] Адміністраторам це недоступно.
       *[player] Гравцям це недоступно.
    }
refusal-no-class = Такого класу немає.
refusal-no-device = Такого пристрою немає.
refusal-no-figure = Такої фігури немає.
refusal-no-level = Такого рівня немає.
refusal-no-pack = Такої збірки немає.
refusal-no-player = Такого гравця немає.
refusal-no-pupil = Такого учня немає.
refusal-no-puzzle = Такої головоломки немає.
refusal-no-request = Такого запиту немає.
refusal-no-route = Такого маршруту немає.
refusal-no-score = Такого результату немає.
refusal-no-puzzle-yet = Такої головоломки ще немає.
refusal-other-method = Цей маршрут не приймає такого методу.
refusal-not-public = Цей сервер лише для класів: на ньому немає рейтингів і головоломок від гравців.
refusal-wrong-code = Цей код тут нічого не відкриває. Перевір його або попроси новий.
refusal-not-assigned = Цієї головоломки немає в жодній збірці класу.
refusal-no-leaderboard = Ця головоломка не має рейтингу. Його мають бібліотечні й нещодавні головоломки дня.
refusal-name-taken = Ім’я { $name } уже зайняте. Візьми інше.
refusal-pupil-taken = { $name } уже є в цьому класі. Якщо це ти, попроси вчителя впустити тебе, а якщо ні — візьми інше ім’я.
refusal-later-edition = У класу є новіше видання цієї збірки.
refusal-not-new = Така сама фігура з таких самих деталей уже є в бібліотеці або її вже надіслали.
refusal-false-win = Деталі не утворюють фігури.
refusal-too-large = Перевищено дозволений розмір у байтах: { $max }.
refusal-full =
    { $quota ->
        [classes] Немає місця для нових класів: ліміт — { $max }.
        [pupils] У цьому класі немає місця для нових учнів: ліміт — { $max }.
        [players] Немає місця для нових гравців: ліміт — { $max }.
        [packs] У цьому класі немає місця для нових збірок: ліміт — { $max }.
        [waiting-puzzles] Забагато твоїх головоломок чекає на схвалення: ліміт — { $max }.
        [published-puzzles] Немає місця для нових головоломок від гравців: ліміт — { $max }.
        [requests] Забагато дітей чекає, щоб їх впустили: ліміт — { $max }.
        [member-bytes] Немає місця для твоїх результатів: ліміт у байтах — { $max }.
        [class-bytes] Немає місця для результатів цього класу: ліміт у байтах — { $max }.
       *[pack-bytes] Немає місця для збірок цього класу: ліміт у байтах — { $max }.
    }
refusal-gallery-full = Місця не буде, доки вчитель не вилучить кілька фігур.
refusal-too-fast = Забагато запитів. Спробуй ще раз через { $seconds } с.
refusal-too-slow = Запит надходив надто довго.
refusal-busy = Сервер зайнятий. Спробуй трохи згодом.
refusal-no-space = На сервері не лишилося місця, щоб це зберегти.
refusal-failed = На сервері стався збій; причина — у його журналі.
refusal-unfit = Відхилено: { $cause }.
refusal-over-limit =
    { $limit ->
        [puzzle-corners] сервер приймає до { $max } вершин у головоломці
        [pack-corners] сервер приймає до { $max } вершин у збірці
        [pack-puzzles] сервер приймає до { $max } головоломок у збірці
       *[text-bytes] сервер приймає до { $max } байтів тексту
    }
refusal-in-file = { $file }: { $cause }
refusal-unpacked-size = сервер приймає збірки розміром до { $max } байтів після розпакування
refusal-pixels = { $title }: сервер перевіряє розв’язки розміром до { $max } пікселів
refusal-title =
    { $max ->
        [one] потрібна назва завдовжки до { $max } символу
        [few] потрібна назва завдовжки до { $max } символів
       *[other] потрібна назва завдовжки до { $max } символів
    }
refusal-one-piece = потрібно щонайменше дві деталі
refusal-corners =
    { $max ->
        [one] опублікована головоломка може мати до { $max } вершини
        [few] опублікована головоломка може мати до { $max } вершин
       *[other] опублікована головоломка може мати до { $max } вершин
    }
refusal-unwinnable = мала деталь лежить на іншій, тож виграти неможливо
refusal-long-name =
    { $max ->
        [one] «{ $start }…» має понад { $max } символ
        [few] «{ $start }…» має понад { $max } символи
       *[other] «{ $start }…» має понад { $max } символів
    }
refusal-merge-self = учня не можна об’єднати із самим собою
refusal-one-request = учня можна вказати лише для одного запиту
refusal-extra-pieces = на полі більше деталей, ніж у головоломці
refusal-other-board = деталі чи підказки на полі не з цієї головоломки
refusal-language-tag = мову позначають коротким тегом, як-от de чи pt-BR

## Worksheets

sheet-paper-letter = Letter
sheet-style-solid = Силует
sheet-style-outline = Контур
sheet-style-lines = Лінії
sheet-untitled = Головоломки танграм
sheet-way = { $title } ({ $number } з { $total })
sheet-extra-copies = { $set }, з додатковими деталями
sheet-byline = Автор: { $author }
sheet-name = Ім’я
sheet-answer-key = Відповіді
sheet-cut-out = Для вирізання: { $set }
sheet-figure-pieces = Деталі фігури { $number }
sheet-caption = { $number }. { $title }
sheet-reduced = { $title } (зменшено)
sheet-join = Аркуш { $number } з { $total }. Обріж по пунктиру й приклей кожен обрізаний край на суцільну лінію сусіднього аркуша так, щоб хрестики збіглися.
book-how-to-play = Як грати
book-contents = Зміст
book-answers = Відповіді
book-rules = Склади кожну фігуру з деталей. Усі вони мають лежати пласко й не накривати одна одну.
book-answers-page = Відповіді починаються на сторінці { $page }.
sheet-page-number = { $number } / { $total }
sheet-rating = Складність { $rating } з 5
sheet-area =
    { $count ->
        [one] Площа: { $count } клітинка
        [few] Площа: { $count } клітинки
        [many] Площа: { $count } клітинок
       *[other] Площа: { $count } клітинки
    }
sheet-ruler = Розмір деталей: { $side } мм. Друкуй без масштабування: ця смужка має бути { $length } мм.
sheet-too-large =
    { $count ->
        [1] фігура «{ $title }» у справжньому розмірі зайняла б забагато аркушів, тож її зменшено
        [one] { $count } фігура, як-от «{ $title }», у справжньому розмірі зайняла б забагато аркушів, тож їх зменшено
        [few] { $count } фігури, як-от «{ $title }», у справжньому розмірі зайняли б забагато аркушів, тож їх зменшено
       *[other] { $count } фігур, як-от «{ $title }», у справжньому розмірі зайняли б забагато аркушів, тож їх зменшено
    }
sheet-no-pieces = деталі для вирізання зайняли б забагато аркушів, тож їх пропущено: { $sets }
sheet-no-ways = у відповідях бракує деяких способів до завдань: { $titles }

## What a worksheet had to leave out

sheet-no-letters = у наявних шрифтах немає знаків { $letters }; замість кожного буде прямокутник
sheet-more-letters = ще { $count }
sheet-no-codes =
    { $count ->
        [one] бракує місця для QR-коду { $count } фігури
        [few] бракує місця для QR-коду { $count } фігур
       *[other] бракує місця для QR-коду { $count } фігур
    }
sheet-text-cut = текст «{ $start }…» не вміщується, тож його обрізано
sheet-texts-cut =
    { $count ->
        [one] { $count } текст обрізано через брак місця, як-от «{ $start }…»
        [few] { $count } тексти обрізано через брак місця, як-от «{ $start }…»
       *[other] { $count } текстів обрізано через брак місця, як-от «{ $start }…»
    }
sheet-both-gaps = { $first }; крім того, { $second }
guide-title = Поради вчителю
guide-ages = Вік: { $youngest }–{ $oldest } років
guide-time = Один урок, близько 45 хвилин
guide-aim = Мета
guide-prepare = Обладнання
guide-lesson = Хід уроку
guide-questions = Запитання до учнів
guide-mistakes = Типові помилки
guide-further = Додаткові завдання
guide-hand-out = На кожну пару: пристрій із цією темою або аркуші завдань у справжньому розмірі з деталями для вирізання.
guide-pairs = У парах, 25 хвилин: діти виконують завдання по порядку. Одна дитина висловлює припущення, друга рухає деталі, потім вони міняються.
print-guide = Поради вчителю
print-guide-tip = Одна сторінка про те, як провести урок із теми
plan-shapes-aim = Діти складають із фігур нові фігури й називають їх за сторонами та вершинами.
plan-shapes-prepare = Паперовий квадрат і ножиці для вчителя.
plan-shapes-start = Разом, 10 хвилин: розріжте квадрат по діагоналі. Запитайте, що ще можна скласти з двох трикутників, і дайте дітям спробувати.
plan-shapes-end = Разом, 10 хвилин: порівняйте квадрати із завдання 7. Чи всі вибрали ті самі чотири деталі?
plan-shapes-questions =
    Які сторони мають однакову довжину? Як це перевірити?
    Що не змінюється в завданнях 2, 3 і 4? А що змінюється?
    Яку деталь можна відкинути, не приміряючи?
plan-shapes-mistakes =
    Діти вважають, що квадрат, поставлений на вершину, — уже не квадрат. Повільно поверніть його й знову перевірте сторони та кути.
    Лише пересувають деталі. Нагадайте, що їх можна повертати, а паралелограм — перевертати.
    Лишають найбільшу деталь наостанок. Порадьте починати з неї.
plan-shapes-further = Складіть трикутник із 2, 3, 4 і 5 деталей. Чи можна скласти квадрат із шести деталей одного танграма? (Ні.)
plan-symmetry-aim = Діти добудовують симетричні фігури відносно вертикальної, горизонтальної та похилої осей.
plan-symmetry-prepare = За можливості — дзеркальце на кожну пару.
plan-symmetry-start = Разом, 10 хвилин: станьте обличчям до класу й повільно рухайтеся, а діти нехай будуть вашим відображенням. Потім зігніть паперову фігуру, щоб показати її вісь симетрії.
plan-symmetry-end = Разом, 10 хвилин: покажіть завдання 8 і запитайте, чим воно складніше. Нехай діти пояснять, як перевіряли відповідь.
plan-symmetry-questions =
    Де опиниться ця вершина в дзеркалі?
    На якій відстані від осі ця деталь? А її пара?
    Чому паралелограм у завданні 4 треба перевернути, а трикутник досить повернути?
plan-symmetry-mistakes =
    Діти переносять копію за вісь, не віддзеркалюючи її. Поставте дзеркальце на вісь і порівняйте.
    Присувають кожну деталь до осі. У завданні 7 виміряйте відстань з обох боків.
    Віддзеркалюють убік, хоча вісь похила. Поверніть аркуш так, щоб вісь стала вертикальною.
plan-symmetry-further = Одна дитина складає половину фігури, а друга добудовує її. Чи вдасться їм фігура з двома осями симетрії?
plan-area-aim = Діти вимірюють площу, покриваючи фігуру однаковими мірками, і з’ясовують, що різні фігури можуть мати однакову площу.
plan-area-prepare = Папір для запису припущень і площ. Одиниця площі — малий трикутник.
plan-area-start = Разом, 10 хвилин: покажіть квадрат і паралелограм. Проголосуйте, яка деталь більша, і запитайте, як це з’ясувати.
plan-area-end = Разом, 10 хвилин: зберіть результати. Площі дорівнюють 4, 6, 7, 12, 10, 8, 8, 8 і 8 малим трикутникам. Чому останні чотири однакові?
plan-area-questions =
    Скільки малих трикутників покривають кожну з решти деталей?
    Чи можна в завданні 4 знайти площу, не лічачи по одному?
    У завданні 9 сторони вдвічі довші. Чи вдвічі більша площа? (Вона більша вчетверо.)
plan-area-mistakes =
    Діти лічать деталі, не зважаючи на їхній розмір. Порівняйте завдання 6 і 7.
    Вважають, що довша фігура має більшу площу. З деталей завдання 7 складіть фігуру завдання 8.
    Лишають проміжки або накладають деталі. Запитайте, чи правильний тоді підрахунок.
plan-area-further = Складіть три різні фігури з площею 6. У якої найбільший периметр?
plan-fractions-aim = Діти розглядають дроби як рівні частини цілого й знаходять різні дроби, що дорівнюють один одному.
plan-fractions-prepare = Кілька паперових квадратів для згинання.
plan-fractions-start = Разом, 10 хвилин: зігніть квадрати на дві частини — одні на рівні, інші на нерівні. Де вийшли половини і звідки ми це знаємо?
plan-fractions-end = Разом, 10 хвилин: назвіть дробами деталі завдання 9. Великий трикутник — 1/4, малий — 1/16, а кожна інша деталь — 1/8.
plan-fractions-questions =
    Що в цьому завданні є цілим?
    Як у завданні 4 показати, що і квадрат, і трикутник — це чверті?
    Чому великий трикутник у завданні 5 — половина, а в завданні 6 — третина?
plan-fractions-mistakes =
    Діти називають чвертю будь-яку з чотирьох деталей. У завданні 8 чотири деталі, але лише одна з них — чверть.
    Вважають, що рівні частини мусять мати однаковий вигляд. Покрийте кожну частину малими трикутниками.
    Вважають, що восьма частина більша за чверть, бо 8 більше за 4. Накладіть одну на одну.
plan-fractions-further = Запишіть завдання 5, 7 і 8 як суми, що дорівнюють 1. Потім складіть фігуру, у якій один колір займає рівно чверть.
plan-ways-aim = Діти впорядковано перебирають варіанти, визначають, коли два розв’язки однакові, і пояснюють, чому інших немає.
plan-ways-prepare = Папір і олівці, щоб замальовувати кожен спосіб.
plan-ways-start = Разом, 10 хвилин: складіть фігуру із завдання 2 одним способом, а тоді — його дзеркальне відображення. Домовтеся, що повернутий чи віддзеркалений спосіб не вважається новим.
plan-ways-end = Разом, 10 хвилин: зберіть п’ять способів із завдання 9. Упорядкуйте їх за кількістю великих трикутників і запитайте, чи може якогось бракувати.
plan-ways-questions =
    Що лишилося так само, а що змінилося?
    Які деталі можуть замінити одна одну?
    Звідки ти знаєш, що це вже всі способи?
plan-ways-mistakes =
    Діти рахують спосіб удруге, повернувши його або помінявши місцями дві однакові деталі. Покладіть малюнки поруч.
    Щоразу починають заново навмання. Порадьте лишити найбільшу деталь і перебрати всі варіанти навколо неї.
    Вважають, що ті самі деталі дають лише один спосіб. Завдання 7 показує, що це не так.
plan-ways-further = Придумайте фігуру, яку можна скласти рівно трьома способами, і запропонуйте її іншій парі. Чи знайдете фігуру лише з одним способом?

## Pupils' cards, and the page with a teacher's key

card-title = Картки класу { $class }
card-key-title = Ключ класу { $class }
card-key-keep = Хто має цей ключ, той і вчитель цього класу. Тримай його там, куди не дістануться учні.
card-key-use = Щоб навчати з іншого пристрою або якщо забудеш PIN: відкрий Танграм (на інших пристроях — за адресою вище). Вибери «Ще», «Грати разом», «У мене є ключ» і введи його.
card-key-seen = Якщо ключ бачив хтось інший, відкрий клас і вибери «Ще», «Новий ключ». Тоді ця сторінка стане недійсною.

## The gallery's filters

filter-chapter = Розділ
filter-set = Деталі
filter-rating = Складність
filter-state = Стан
filter-symmetry = Симетрія
filter-count = Число деталей
filter-all = Усі
filter-own-pieces = Власні деталі
filter-rated = Складність { $rating }
filter-mirror = Осьова симетрія
filter-turning = Поворотна симетрія
filter-asymmetric = Без симетрії
filter-no-match = Таких головоломок немає.
filter-show-all = Усі головоломки

## What is wrong with a file

fault-in-file = { $file }: { $cause }
fault-on-line = рядок { $line }: { $cause }
fault-too-large = файл більший за 32 МіБ
fault-no-text = це не текстовий файл або це UTF-16 без позначки порядку байтів; збережи його в UTF-8
fault-encoding = текст не відповідає кодуванню { $encoding }
fault-other-kind = це файл типу { $kind }, якого Танграм не читає
fault-binary-cad = це креслення DWG або двійковий DXF; збережи його як ASCII DXF
fault-damaged-start = це зображення { $format } з пошкодженим початком
fault-other-text = це не XML, не набране поле, не код головоломки й не інший текст, який читає Танграм
fault-no-site = у ній немає index.html; web/build створює сайт у web/dist
fault-no-template = на сайті немає шаблону для гри зі збіркою; візьми сайт цього випуску
fault-scorm-full =
    { $count ->
        [one] пакет SCORM може зберігати успіхи щонайбільше для { $count } головоломки
        [few] пакет SCORM може зберігати успіхи щонайбільше для { $count } головоломок
       *[other] пакет SCORM може зберігати успіхи щонайбільше для { $count } головоломок
    }

## Faults in XML

fault-malformed = некоректний XML: { $detail }
fault-after-root = <{ $element }> стоїть після кінця кореневого елемента
fault-too-deep =
    { $count ->
        [one] елементи вкладено глибше, ніж на { $count } рівень
        [few] елементи вкладено глибше, ніж на { $count } рівні
       *[other] елементи вкладено глибше, ніж на { $count } рівнів
    }
fault-broken-attribute = пошкоджений атрибут у <{ $element }>: { $detail }
fault-broken-value = значення { $attribute } не є коректним XML: { $detail }
fault-many-attributes =
    { $count ->
        [one] понад { $count } атрибут у <{ $element }>
        [few] понад { $count } атрибути у <{ $element }>
       *[other] понад { $count } атрибутів у <{ $element }>
    }
fault-stray-text = це не XML: { $found } стоїть поза елементами
fault-unknown-entity = невідома сутність { $entity }
fault-large-entities = сутності розгортаються в понад 1 МіБ
fault-unclosed = файл закінчується, а <{ $element }> з рядка { $line } не закрито
fault-no-element = файл порожній: у ньому немає жодного елемента XML
fault-no-name = некоректний XML: { $found } не є іменем
fault-other-root = кореневий елемент — <{ $element }>, а не <{ $expected }>
fault-value = { $attribute } у <{ $element }>: { $rule }; знайдено { $found }
fault-second = у <{ $element }> є другий <{ $child }>
fault-no-child = у <{ $element }> немає <{ $child }>

## Faults in a puzzle

fault-attribute-rule = { $attribute }: { $rule }
fault-point-rule = точка: { $rule }
fault-docking = max-docking ({ $max }) має бути більшим за min-docking ({ $min })
fault-too-far = деталь { $piece } виходить за межі ±1000000
fault-no-entity = в <entity-list> немає <entity>: головоломці потрібна хоча б одна деталь
fault-needs-both = для <{ $element }> потрібні і { $first }, і { $second }
fault-few-points =
    { $count ->
        [one] деталь { $piece } має { $count } точку; потрібно щонайменше три
        [few] деталь { $piece } має { $count } точки; потрібно щонайменше три
       *[other] деталь { $piece } має { $count } точок; потрібно щонайменше три
    }
model-point = ({ $x }; { $y })
fault-flat = деталь { $piece } не має площі
fault-crossing = деталь { $piece } перетинає себе або торкається себе біля { model-point }
fault-parts = деталь { $piece } має кілька частин або отвір
fault-outline-flat = контур не має площі
fault-outline-crossing = контур перетинає себе біля { model-point }
fault-no-piece = у фігурі немає жодної деталі
fault-in-piece-file = у файлі .pcs: { $cause }
model-no-piece = головоломці потрібна хоча б одна деталь
model-all-given = усі деталі закріплено, тож складати нічого
model-too-few-ways =
    { $count ->
        [1] завдання вимагає більше способів, а знайдено лише один
       *[other] завдання вимагає більше способів, а знайдено лише { $count }
    }
model-no-axis = для завдання на відображення потрібна симетрична фігура, у якій закріплено всі деталі однієї половини
model-overlap = деталі { $first } і { $second } накладаються на { $depth } од. біля { model-point }

## Faults in an SVG or DXF drawing

fault-nothing-filled = на рисунку немає зафарбованих форм
fault-too-many-uses =
    { $count ->
        [one] <use> повторює елементи надто часто або глибше, ніж на { $count } рівень
        [few] <use> повторює елементи надто часто або глибше, ніж на { $count } рівні
       *[other] <use> повторює елементи надто часто або глибше, ніж на { $count } рівнів
    }
fault-uses-other-file = <use> посилається на те, чого немає в цьому файлі
fault-drawn-too-far = <{ $element }> виходить за межі ±1000000
fault-broken-gzip = стиснений файл пошкоджено або обірвано
fault-transform = атрибут transform { $found } некоректний
fault-costly-styles = таблиці стилів надто заплутані, щоб їх опрацювати
fault-broken-path = дані шляху пошкоджено: { $detail }
fault-broken-points = точки пошкоджено: { $detail }
fault-odd-points = остання точка має x, але не має y
fault-no-lines = у кресленні DXF немає ліній
fault-no-block = DXF вставляє блок, якого не містить
fault-too-many-blocks =
    { $count ->
        [one] DXF вставляє блоки надто часто або глибше, ніж на { $count } рівень
        [few] DXF вставляє блоки надто часто або глибше, ніж на { $count } рівні
       *[other] DXF вставляє блоки надто часто або глибше, ніж на { $count } рівнів
    }
fault-too-many-lines = на рисунку забагато ліній для розрізання: понад 2000 навіть після випрямлення
fault-dxf-entity = не вдається прочитати { $kind } у DXF; перетвори його на лінії чи полілінії, як це робить Explode
fault-dxf-array = не вдається прочитати масив блоків у DXF; перетвори його на лінії чи полілінії, як це робить Explode
fault-dxf-spline = не вдається прочитати SPLINE без контрольних точок і вузлів у DXF; перетвори його на лінії чи полілінії, як це робить Explode

## Faults in other games' files

fault-no-piece-file = не вдається прочитати його деталі: { $cause }
fault-other-version = файл .tan чи .pcs починається зі 100, а не з { $found }
fault-ends-before = файл закінчився там, де очікувалося: { $expected }
fault-expected-whole = очікувалося: { $expected }, цілими числами; знайдено { $found }
fault-out-of-range = { $expected }: значення має бути в межах ±1000000; знайдено { $found }
fault-expected = очікувалося: { $expected }; знайдено { $found }
fault-too-few =
    { $things ->
        [figures] кількість фігур у файлі має бути щонайменше { $least }, а не { $found }
        [pieces] кількість деталей у головоломці має бути щонайменше { $least }, а не { $found }
       *[corners] кількість вершин деталі має бути щонайменше { $least }, а не { $found }
    }

## What a file should have had next

expect-overmars-version = версія, 100
expect-piece-file-name = назва файлу .pcs
expect-count =
    { $things ->
        [figures] кількість фігур у файлі
        [pieces] кількість деталей у головоломці
       *[corners] кількість вершин деталі
    }
expect-figure = фігура { $ordinal } з { $total }
expect-placement = використання, колір, x, y, поворот і перевертання
expect-piece = деталь { $ordinal } з { $total }
expect-home-placement = x, y, поворот і перевертання
expect-corner = x та y
expect-gtans-version = версія, v1.0
expect-figure-count = кількість фігур
expect-figure-heading = три числа на початку фігури { $ordinal } з { $total }
expect-piece-mark = літера p на початку деталі
expect-tan-type = тип від 0 до 4
expect-flip = перевертання, 0 або 1
expect-x = x у межах ±10000
expect-y = y в межах ±10000
expect-rotation = поворот
expect-group-code = груповий код
expect-number = число в межах ±1000000 у цьому { $kind }
expect-end-mark = позначка EOF

## Faults in a picture or a PDF

fault-broken-picture = не вдається прочитати зображення: { $detail }
fault-no-picture = це не зображення BMP, PNG чи JPEG
fault-no-pages = це не зображення PNG, JPEG, GIF, WebP, TIFF чи BMP і не PDF; рисунки й файли головоломок читає `tangram convert`
fault-is-picture = це зображення або PDF; головоломки з фігур у ньому робить `tangram trace`
fault-heic = фото HEIC і AVIF не підтримуються; збережи або експортуй його як JPEG чи PNG
fault-tiff-kind = такий різновид TIFF не підтримується; збережи або експортуй його як PNG
fault-broken-pdf = PDF пошкоджено або обірвано
fault-locked-pdf = PDF захищено паролем
fault-pdf-too-large = розпакований PDF займає понад 512 МіБ або якась його сторінка — понад 32 МіБ
fault-too-many-pixels = { $width } × { $height } — це понад 100 мегапікселів
fault-short-jpeg = не вдається прочитати зображення: JPEG обірвано
fault-on-page = сторінка { $page }: { $cause }

## Faults in a code, a link or a backup

fault-no-code = це не код головоломки
fault-later-code = цей код створила новіша версія Танграма
fault-broken-code = код обірвано або в ньому є хибна літера
fault-improper-code = код не містить правильної головоломки: { $cause }
fault-no-shape = деталь не має форми
fault-unknown-link = у Танграмі немає того, на що воно веде
fault-is-backup = це резервна копія, а не збірка; щоб відновити її, відкрий її у вікні програми
fault-damaged-backup = резервну копію пошкоджено або обірвано
fault-later-backup = цю резервну копію створила новіша версія Танграма
fault-backup-too-large = резервна копія вміщує до 100{ "\u00A0" }000 файлів і 256 МіБ, які мають стиснутися до 32 МіБ

## Faults in a pack

fault-too-many-entries = у збірці понад 100{ "\u00A0" }000 файлів
fault-link = { $name } — це посилання, яке може вести за межі бібліотеки
fault-twin-entries = збірку пошкоджено: два її файли мають однакову назву
fault-wrong-size = збірку пошкоджено: розмір цього файлу не збігається із заявленим
fault-not-packed = не вдається створити збірку: { $detail }
fault-pack-too-large = розмір збірки або файлу в ній перевищив би 32 МіБ
fault-member-too-large = він більший за 32 МіБ
fault-unpacks-too-large = розпакована збірка займає понад 256 МіБ
fault-password = збірку захищено паролем
fault-other-compression = збірку стиснуто не методом Deflate
fault-no-zip = збірку пошкоджено: її обірвано або це не файл zip
fault-damaged-pack = збірку пошкоджено: { $detail }
fault-list-too-large = список головоломок більший за 4 МіБ
fault-later-pack = цю збірку створила новіша версія Танграма
fault-listed-twice = { $name } є в списку двічі
fault-several-packs = тут кілька збірок, кожна зі своїм pack.json
fault-not-in-pack = він є в списку, але у збірці його немає
fault-empty-pack = у збірці немає головоломок
fault-too-many-puzzles = у збірці понад 20{ "\u00A0" }000 головоломок
fault-leads-out = { $name } вказує на місце поза бібліотекою

## Why nothing could be imported

fault-unfilled = не знайдено набору деталей, який хоч приблизно заповнює цей контур; схожі фігури шукає `tangram approximate`
fault-misfit = не знайдено набору деталей, який хоч приблизно заповнює цей контур: найкраща спроба з набором { $set } закриває { $covered }, повторює { $followed } контуру й відхиляється щонайбільше на { $distance } од.; схожі фігури шукає `tangram approximate`
fault-no-figure = фігур у ньому не знайдено
fault-blank = тут порожньо: немає жодної форми
fault-no-clear-shape = чіткої форми не знайдено; візьми одну темну форму чи малюнок на світлому однотонному тлі
fault-many-letters =
    { $count ->
        [one] фігура може показати щонайбільше { $count } літеру
        [few] фігура може показати щонайбільше { $count } літери
       *[other] фігура може показати щонайбільше { $count } літер
    }
fault-no-letter = у шрифті немає знака «{ $letter }»
fault-no-such-figure = фігури { $wanted } немає; остання — { $last }
fault-no-mark = на цьому полі «{ $cell_mark }» означає клітинку, а знак на зразок «.» — порожнє місце; знайдено { $found }
fault-no-cell = на полі немає «#», а отже й клітинок
fault-is-board = це поле без деталей; його заповнює `tangram solve`
fault-no-set = набору деталей «{ $set }» немає
fault-no-surprise = фігури такої складності не знайдено
fault-no-pcs = у тій самій папці немає файлу .pcs з такою назвою
fault-linked-elsewhere = це посилання на файл в іншій папці

## Why a file could not be read or stored

fault-not-read = не вдається прочитати: { $cause }
fault-not-written = не вдається записати: { $cause }
fault-not-moved = не вдається перемістити: { $cause }
fault-folder = це папка, а не файл
fault-nothing-to-import = у цій папці немає головоломок, рисунків чи зображень
fault-exists = файл уже існує
fault-no-free-name = для нього немає вільної назви
fault-stopped = роботу зупинено
fault-changed-since = відтоді його знову змінено
fault-unknown = немає ні такого файлу, ні головоломки з такою назвою в бібліотеці
fault-not-in-library = у бібліотеці немає головоломки з такою назвою
fault-later-record = це записала новіша версія Танграма
fault-set-aside = цей збережений запис пошкоджено ({ $cause }). Його відкладено як { $file }, більше нічого не втрачено
fault-no-shared-folder = спільної папки немає на місці
fault-no-draft-slot = не вдається записати
fault-not-plain-file = це не звичайний файл
fault-read-only = він лише для читання
fault-os-not-found = такого файлу чи папки немає
fault-os-denied = доступ заборонено
fault-os-disk-full = диск заповнено
fault-os-read-only = диск лише для читання

## Why a worksheet could not be made

fault-nothing-to-print = немає головоломок для друку
fault-no-typeface = не вдається прочитати вбудований шрифт
fault-no-pdf = не вдається створити PDF: { $detail }

## A file has too much of something

limit-figures = понад { $most } фігур у файлі
limit-pieces = понад { $most } деталей у головоломці
limit-piece-corners = понад { $most } вершин у деталі
limit-outline-corners = понад { $most } вершин у контурі
limit-nodes = понад { $most } елементів і атрибутів
limit-selectors = понад { $most } селекторів у таблицях стилів
limit-shapes = понад { $most } форм на рисунку
limit-board-cells = понад { $most } клітинок на полі або в одному його рядку чи стовпці
limit-pages = понад { $most } сторінок
limit-lines = понад { $most } ліній у кресленні DXF

## What a value must be

rule-number = значення має бути числом
rule-whole = значення має бути цілим числом від { $low } до { $high }
rule-between = значення має бути від { $low } до { $high }
rule-above-up-to = значення має бути більшим за { $low } і не більшим за { $high }
rule-above-and-below = значення має бути більшим за { $low } і меншим за { $high }
rule-either = значення має бути { $first } або { $second }
rule-within = значення має бути в межах ±{ $most }
rule-not-zero = значення не може бути нулем
rule-no-comma = значення слід писати без коми, бо вона може відділяти і тисячі, і дробову частину
rule-yes-or-no = значення має бути true або false
rule-colour = значення має бути кольором, як-от #2a7fba чи teal
rule-transform = значення має бути одним із таких: not-transformed, translated, translated-and-rotated
rule-verifier = значення має бути rendering-verifier
rule-length = значення має бути довжиною
rule-absolute-length = значення має бути довжиною, бо <svg> не має розміру
rule-below-maximum = значення має бути меншим за максимум, { $high }
rule-above-minimum = значення має бути більшим за мінімум, { $low }
rule-on-the-board = з таким значенням деталь вийшла б за межі поля

## Remarks on an imported figure

import-fitted-set = підібрано точні деталі ({ $set }), які закривають { $covered } оригіналу
import-fitted-own = припасовано власні деталі, які закривають { $covered } оригіналу
import-closed-set = підібрано точні деталі ({ $set }); щілини між ними усунуто
import-closed-own = припасовано власні деталі; щілини між ними усунуто
import-other-set = точно заповнено іншим набором деталей ({ $set })
import-traced = розпізнано деталі, які закривають { $covered } фігури
import-misfit = не складається: найкраща спроба закриває { $covered }
import-as-drawn = не припасовано: деталі лишено так, як їх намальовано
import-with-note = { $remark }; { $note }
import-parts =
    { $count ->
        [one] { $count } окрему форму сприйнято як одну фігуру
        [few] { $count } окремі форми сприйнято як одну фігуру
       *[other] { $count } окремих форм сприйнято як одну фігуру
    }
import-closed-up = щілини між деталями усунуто
import-unsure = є сумнів, бо { $doubt }
import-doubt-part = це може бути лише деталь або частина однієї фігури із сусідніми формами
import-doubt-seams = шви проходять там, де не закінчується жодна деталь набору
import-doubt-scattered = деталі лежать врозкид
import-doubt-hole = за лініями не відрізнити отвір від деталі
import-doubt-slight = мало що свідчить, що це фігура

## How a picture or a typed board was read

import-thickened = тонкі лінії потовщено, а оточене ними зафарбовано
import-parts-left-out = пропущено дрібних окремих частин: { $count }
import-title-line = рядок { $line } сприйнято як назву
import-double-spaced = порожні рядки між рядами пропущено
import-empty-row = порожній рядок { $line } сприйнято як ряд без клітинок
import-spaces = пробіл сприйнято як місце без клітинки

## Why a figure cannot be filled or cut up

solve-area = площа деталей ({ $pieces }) не може дорівнювати площі фігури ({ $figure })
solve-no-way = жодне розташування деталей не заповнює фігуру
solve-part = { solve-no-way }: з деталей не скласти площу однієї з її частин, { $area }
solve-cells =
    { $count ->
        [one] { solve-no-way }: з деталей не скласти одну з її частин, що має { $digits } клітинку
        [few] { solve-no-way }: з деталей не скласти одну з її частин, що має { $digits } клітинки
       *[other] { solve-no-way }: з деталей не скласти одну з її частин, що має { $digits } клітинок
    }
solve-side = { solve-no-way }: зі сторін деталей не скласти одну з її сторін завдовжки { $length }
solve-colours = { solve-no-way }: якщо розфарбувати її як шахівницю чи смугами, клітинок одного кольору буде більше або менше, ніж можуть закрити деталі
solve-no-room = не всі деталі вміщуються на її клітинках
solve-cut-count = кількість деталей, на які ріжуть форму, — від { $least } до { $most }
solve-cut-hairline = форма надто тонка для деталей, які можна взяти
solve-cut-too-few =
    { $count ->
        [one] для її частин і отворів потрібно щонайменше { $count } деталь
        [few] для її частин і отворів потрібно щонайменше { $count } деталі
       *[other] для її частин і отворів потрібно щонайменше { $count } деталей
    }
solve-cut-not-found =
    { $count ->
        [one] не вдалося розрізати її на { $count } деталь так, щоб кожну можна було взяти; спробуй іншу кількість
        [few] не вдалося розрізати її на { $count } деталі так, щоб кожну можна було взяти; спробуй іншу кількість
       *[other] не вдалося розрізати її на { $count } деталей так, щоб кожну можна було взяти; спробуй іншу кількість
    }

## Names, PINs and progress

model-name-blank = Спершу введи ім’я або назву.
model-name-too-long =
    { $count ->
        [one] Ім’я чи назва може мати до { $count } символу.
        [few] Ім’я чи назва може мати до { $count } символів.
       *[other] Ім’я чи назва може мати до { $count } символів.
    }
model-elsewhere = деінде
record-pin-wrong = Неправильний PIN.
record-pin-too-soon = Забагато спроб із неправильним PIN. Зачекай хвилину або скористайся ключем.
record-new = Нові
record-started = Розпочаті
record-solved = Розв’язані
record-bad-time = це не проміжок часу

## A pack's rules

model-level-only =
    { $level ->
        [easy] Лише «Легко»
        [medium] Лише «Середньо»
       *[hard] Лише «Важко»
    }
model-no-hints = без підказок

## The library

library-own = Твої власні
library-pack = Збірка: { $title }
library-server-pack = Від інших гравців
library-copy-title = { $title } (копія)
library-daily-title = { date-day-month } { $year } р.
library-surprise-title = Сюрприз { $number }
library-surprise = Сюрприз
library-plural-endings = { "и і и:а і:а і:я і:ь а:о я:е ці:ець ки:ок ні:ень оти:іт они:ін оні:інь вни:вен лі:ель ії:ія ої:ій ї:й" }

## Sets of pieces

set-broken-heart = Розбите серце
set-classic-tangram = Класичний танграм
set-egg-of-columbus = Колумбове яйце
set-hexiamonds = Гексамонди
set-pentominoes = Пентаміно
set-sei-shonagon = Сей Сьонаґон
set-stomachion = Стомахіон
set-t-puzzle = Т-головоломка

## Chapters

category-animals = Тварини
category-boats = Човни
category-broken-heart = { set-broken-heart }
category-buildings = Будівлі
category-convex = Опуклі
category-daily-puzzle = Головоломка дня
category-digits = Цифри
category-egg-of-columbus = { set-egg-of-columbus }
category-first-steps = Перші кроки
category-geometric = Геометричні
category-hexiamonds = { set-hexiamonds }
category-letters = Літери
category-paradoxes = Парадокси
category-pentominoes = { set-pentominoes }
category-people = Люди
category-scenes = Сценки
category-sei-shonagon = { set-sei-shonagon }
category-starters = Найлегші
category-stomachion = { set-stomachion }
category-surprises = Сюрпризи
category-t-puzzle = { set-t-puzzle }
category-things = Речі
category-unit-1-shapes-from-pieces = Тема 1. Фігури з деталей
category-unit-2-symmetry = Тема 2. Симетрія
category-unit-3-area = Тема 3. Площа
category-unit-4-fractions = Тема 4. Дроби
category-unit-5-finding-all-the-ways = Тема 5. Шукаємо всі способи

## Tags

tag-animal = тварина, істота
tag-bird = птах, пташка
tag-fish = риба, рибка
tag-mammal = ссавець, звір
tag-reptile = плазун, рептилія
tag-dinosaur = динозавр
tag-insect = комаха, жук, комашка
tag-pet = улюбленець, домашній
tag-farm = ферма, село, свійський
tag-zoo = зоопарк, сафарі
tag-forest = ліс
tag-sea = море, океан
tag-plant = рослина
tag-flower = квітка, квіти
tag-food = їжа, харчі
tag-drink = напій, пиття
tag-kitchen = кухня, посуд
tag-person = людина, люди
tag-sport = спорт
tag-fairy-tale = казка, фентезі
tag-vehicle = транспорт
tag-boat = човен, корабель, судно
tag-aircraft = авіація, політ
tag-space = космос
tag-building = будівля, споруда
tag-home = дім, побут
tag-furniture = меблі
tag-light = світло
tag-tool = інструмент, знаряддя
tag-clothes = одяг, вбрання
tag-shoe = взуття
tag-hat = капелюх, шапка
tag-music = музика, звук
tag-game = гра, ігри, іграшка
tag-weather = погода
tag-winter = зима
tag-christmas = Різдво, Новий рік
tag-easter = Великдень, Паска
tag-halloween = Гелловін, Хелловін, Хелоуїн
tag-love = любов, кохання, валентинка
tag-symbol = символ, знак
tag-alphabet = абетка, алфавіт, буква
tag-number = число, цифра
tag-shape = форма, геометрія
tag-quadrilateral = чотирикутник
tag-rectangle = прямокутник
tag-trapezoid = трапеція

## The titles of the shipped puzzles

-title-letter = Літера { $letter }
-title-digit = Цифра { $digit }

## Titles: Things

title-ace-of-spades = Піковий туз
title-aeroplane = Літак
    .also = аероплан, літачок
title-classic-airliner = Пасажирський літак
    .also = авіалайнер, аероплан
title-anchor = Якір
title-anvil = Ковадло
title-classic-armchair = Крісло
title-classic-axe = Сокира
    .also = топірець
title-bed = Ліжко
title-bell = Дзвін
title-classic-boomerang = Бумеранг
title-boot = Чобіт
title-bottle = Пляшка
title-classic-bow-tie = Краватка-метелик
title-cactus = Кактус
title-classic-camera = Фотоапарат
    .also = камера
title-candle = Свічка
title-classic-cannon = Гармата
    .also = артилерія
title-car = Машина
    .also = автомобіль, авто
title-classic-carrot = Морква
title-chair = Стілець
title-chess-knight = Шаховий кінь
title-classic-chess-pawn = Шаховий пішак
title-chess-rook = Шахова тура
    .also = вежа, шахи
title-cocktail = Коктейль
title-classic-crescent-moon = Півмісяць
    .also = місяць, молодик
title-crown = Корона
title-desk-lamp = Робоча лампа
title-classic-drawing-pin = Канцелярська кнопка
    .also = шпилька
title-classic-drill = Дриль
    .also = електродриль, шурупокрут
title-classic-fighter-jet = Винищувач
    .also = літак, реактивний літак
title-fir-tree = Ялина
    .also = сосна, смерека, ялинка
title-flag = Прапор
title-classic-flame = Полум’я
    .also = вогонь
title-classic-flask = Колба
    .also = конічна колба, лабораторія
title-classic-forklift = Навантажувач
    .also = вилковий навантажувач
title-classic-gem = Самоцвіт
    .also = діамант, алмаз, коштовний камінь
title-classic-graduation-cap = Шапка випускника
    .also = конфедератка, академічна шапочка
title-hammer = Молоток
title-classic-headphones = Навушники
title-heart = Серце
title-helicopter = Вертоліт
title-high-heel = Туфелька
    .also = підбори, шпилька, туфля
title-hot-air-balloon = Повітряна куля
title-hourglass = Пісочний годинник
title-classic-ice-cream = Морозиво
    .also = ріжок
title-iron = Праска
title-key = Ключ
title-kite = Повітряний змій
title-classic-knife = Ніж
    .also = кухонний ніж
title-lightning = Блискавка
    .also = спалах, гроза
title-classic-locomotive = Паровоз
    .also = потяг, поїзд, локомотив
title-loudspeaker = Динамік
title-classic-mailbox = Поштова скринька
    .also = пошта, скринька для листів
title-megaphone = Рупор
title-classic-microscope = Мікроскоп
title-mitten = Рукавиця
    .also = рукавичка
title-classic-monitor = Монітор
    .also = екран, комп’ютер, телевізор
title-classic-mortar-and-pestle = Ступка з товкачиком
title-classic-mountains = Гори
    .also = вершини
title-classic-mouse-pointer = Вказівник миші
    .also = курсор
title-mug = Кухоль
    .also = чашка, горнятко
title-mushroom = Гриб
title-musical-note = Нота
title-classic-office-chair = Офісне крісло
    .also = обертовий стілець
title-classic-paper-plane = Паперовий літачок
    .also = літак із паперу
title-classic-party-hat = Святковий ковпак
title-classic-pickaxe = Кайло
    .also = кирка
title-classic-pine = Сосна
    .also = дерево, ялина
title-classic-pipe = Люлька
    .also = трубка
title-classic-pram = Дитячий візок
    .also = коляска, візочок
title-classic-raindrop = Крапля дощу
    .also = крапля води, сльоза
title-rocket = Ракета
    .also = космічний корабель
title-classic-roller-skate = Роликовий ковзан
    .also = ролики
title-classic-santa-hat = Шапка Санти
    .also = новорічна шапка, різдвяна шапка
title-classic-shield = Щит
    .also = герб
title-shovel = Лопата
    .also = заступ
title-classic-signpost = Дороговказ
    .also = вказівник, знак
title-sock = Шкарпетка
title-spanner = Гайковий ключ
    .also = гайка
title-classic-speech-bubble = Хмаринка для слів
    .also = репліка, бульбашка, чат
title-classic-spinning-top = Дзиґа
    .also = дзига, дрейдл
title-classic-spray-bottle = Розпилювач
    .also = пульверизатор
title-star = Зірка
title-sweet = Цукерка
    .also = солодощі
title-classic-sword = Меч
    .also = кинджал
title-t-shirt = Футболка
title-table-lamp = Настільна лампа
title-tap = Кран
    .also = змішувач, вода
title-teapot = Чайник
title-telephone = Телефон
    .also = слухавка
title-classic-telescope = Телескоп
title-tick = Галочка
    .also = позначка, пташка
title-tie = Краватка
    .also = галстук
title-toilet = Унітаз
title-classic-tooth = Зуб
    .also = кутній зуб
title-top-hat = Циліндр
title-classic-torch = Ліхтарик
    .also = ліхтар
title-train = Потяг
    .also = поїзд, паровоз, локомотив
title-classic-truck = Вантажівка
    .also = вантажна машина, фура
title-classic-trumpet = Труба
    .also = сурма
title-tulip = Тюльпан
title-umbrella = Парасолька
title-classic-vase = Ваза
    .also = глечик, амфора
title-classic-video-camera = Відеокамера
    .also = кінокамера
title-classic-volcano = Вулкан
    .also = виверження
title-classic-whistle = Свисток
title-classic-witchs-hat = Капелюх відьми
    .also = капелюх чарівника

## Titles: People

title-angel = Янгол
title-archer = Лучник
title-classic-ballerina = Балерина
    .also = танцівниця, балет
title-bowing = Уклін
title-classic-canoeist = Каноїст
    .also = людина в човні, весляр, каное
title-classic-cheering = Ура
    .also = руки вгору, радість
title-classic-crawling-baby = Малюк повзе
    .also = немовля, рачки
title-dancer = Танець
title-classic-face-in-profile = Обличчя в профіль
    .also = голова
title-fencer = Фехтувальник
title-classic-flying-witch = Відьма в польоті
title-footballer = Футболіст
    .also = футбол
title-classic-front-crawl = Плавання кролем
    .also = плавець, кроль
title-hiker = Турист
title-horse-rider = Вершник
title-karate-kick = Удар карате
title-classic-kneeling = На коліні
    .also = людина на одному коліні, освідчення
title-lady = Пані
    .also = жінка, дама
title-meditating = Медитація
title-mermaid = Русалка
title-praying = Молитва
title-press-up = Відтискання
    .also = віджимання
title-pushing-a-pram = З візочком
    .also = коляска, візок, немовля
title-rower = Весляр
title-runner = Бігун
title-sitting-person = Людина сидить
title-skater = Ковзаняр
title-classic-sleeper = Людина спить
    .also = сон, у ліжку
title-swimmer = Плавець
title-tennis-player = Тенісист
title-waiter = Офіціант
title-classic-wheelchair-user = У кріслі колісному
    .also = людина на візку
title-witch = Відьма

## Titles: Animals

title-angelfish = Риба-янгол
title-classic-baby-chick = Курча
    .also = курчатко, пташеня, птах
title-bat = Кажан
title-bear = Ведмідь
title-classic-bison = Бізон
    .also = зубр, буйвіл
title-brontosaurus = Бронтозавр
title-bulls-head = Голова бика
    .also = бик, корова, віл
title-butterfly = Метелик
title-camel = Верблюд
title-cat = Кіт
    .also = кішка, киця, кошеня
title-classic-cats-head = Голова кота
    .also = кіт, котяча мордочка
title-classic-cobra = Кобра
    .also = змія
title-classic-cockerel = Півень
    .also = півник, курка
title-crab = Краб
title-crocodile = Крокодил
    .also = алігатор
title-crow = Ворона
    .also = крук, ворон, ґава
title-classic-dachshund = Такса
    .also = собака, пес
title-dog = Собака
    .also = пес, цуценя
title-dolphin = Дельфін
title-classic-donkey = Віслюк
    .also = осел, мул
title-classic-dragon = Дракон
title-duck = Качка
title-classic-duckling = Каченя
    .also = качка, гумова качечка
title-elephant = Слон
title-classic-emperor-penguin = Імператорський пінгвін
title-fish = Риба
title-flamingo = Фламінго
title-classic-flying-bird = Птах у польоті
    .also = голуб, пташка
title-fox = Лисиця
title-classic-foxs-head = Голова лисиці
    .also = лисиця, лисяча мордочка
title-classic-frog = Жаба
    .also = жабка, ропуха
title-giraffe = Жирафа
title-goat = Коза
title-classic-goldfish = Золота рибка
title-classic-gorilla = Горила
    .also = мавпа
title-classic-great-white-shark = Біла акула
title-classic-hare = Заєць
    .also = зайчик, кролик
title-hen = Курка
    .also = курочка, квочка
title-classic-heron = Чапля
    .also = лелека, журавель
title-horse = Кінь
    .also = поні, коник
title-classic-horses-head = Голова коня
    .also = кінь
title-hummingbird = Колібрі
title-kangaroo = Кенгуру
title-classic-kitten = Кошеня
    .also = кіт, котик, киця
title-kiwi = Ківі
title-classic-leaping-dolphin = Дельфін у стрибку
    .also = морська свиня
title-llama = Лама
title-classic-lobster = Омар
    .also = рак, лобстер
title-classic-lying-cat = Кіт лежить
title-classic-lying-dog = Собака лежить
title-classic-macaw = Ара
    .also = папуга
title-moose = Лось
    .also = олень
title-mouse = Миша
    .also = мишка, щур, пацюк
title-ostrich = Страус
title-classic-owl = Сова
title-penguin = Пінгвін
title-pig = Свиня
title-classic-piglet = Порося
    .also = свинка
title-classic-polar-bear = Білий ведмідь
title-classic-puppy = Цуценя
    .also = собака, песик
title-rabbit = Кролик
    .also = кріль, заєць, зайчик
title-classic-rat = Щур
    .also = пацюк, миша
title-rhinoceros = Носоріг
title-scorpion = Скорпіон
title-classic-sea-lion = Морський лев
    .also = тюлень
title-seahorse = Морський коник
title-shark = Акула
title-classic-shore-crab = Прибережний краб
title-classic-sitting-dog = Собака сидить
title-snail = Равлик
title-snake = Змія
title-classic-sparrow = Горобець
    .also = птах, пташка
title-squirrel = Білка
title-classic-stag = Олень
    .also = північний олень, козуля
title-starfish = Морська зірка
title-stegosaurus = Стегозавр
title-stingray = Скат
title-classic-stretching-cat = Кіт потягується
title-swallow = Ластівка
title-swan = Лебідь
title-classic-swordfish = Риба-меч
    .also = марлін
title-tortoise = Черепаха
    .also = черепашка
title-classic-turkey = Індик
title-classic-two-humped-camel = Двогорбий верблюд
    .also = бактріан
title-tyrannosaurus = Тиранозавр
    .also = тирекс, ті-рекс
title-classic-unicorn = Єдиноріг
    .also = одноріг, голова єдинорога
title-whale = Кит
title-wolf = Вовк

## Titles: Geometric

title-arrow = Стрілка
title-barbed-loop = Колюча петля
title-barbed-twist = Колючий завиток
title-blunt-saltire = Тупий косий хрест
title-diamond-and-bar = Ромб і смужка
title-double-arrow = Подвійна стрілка
title-double-chevron = Подвійний шеврон
title-forked-diamond = Роздвоєний ромб
title-hollow-chevron = Порожній шеврон
title-hollow-delta = Порожня дельта
title-hollow-lozenge = Порожній ромб
title-horned-frame = Рогата рамка
title-interlocked-triangles = Зчеплені трикутники
title-jagged-diamond = Зубчастий ромб
title-linked-squares = З’єднані квадрати
title-notched-hexagon = Шестикутник з вирізом
title-offset-triangles = Зсунуті трикутники
title-open-diamond = Відкритий ромб
title-pierced-pentagon = Дірявий п’ятикутник
title-pierced-triangle = Дірявий трикутник
title-ring-and-bar = Кільце і смужка
title-ripple = Хвилька
title-six-pointed-burst = Шестикутний спалах
title-skewed-star = Скошена зірка
title-slotted-diamond = Ромб із прорізом
title-slotted-parallelogram = Паралелограм із прорізом
title-stacked-parallelograms = Стос паралелограмів
title-three-peaks = Три вершини
title-tiers = Яруси
title-twice-pierced-square = Квадрат із двома отворами
title-whirl = Вихор
title-whirling-frame = Закручена рамка
title-winged-chevron = Крилатий шеврон
title-winged-diamond = Крилатий ромб
title-zigzag = Зигзаг
title-classic-archway = Арка
    .also = брама, ворота

## Titles: Buildings

title-birdhouse = Шпаківня
title-bridge = Міст
title-castle = Замок
title-church = Церква
title-factory = Завод
title-house = Будинок
title-lighthouse = Маяк
title-classic-tent = Намет
title-tepee = Тіпі
    .also = вігвам, намет
title-windmill = Вітряк

## Titles: Convex

title-broad-hexagon = Розлогий шестикутник
title-isosceles-trapezium = Рівнобічна трапеція
title-long-hexagon = Довгий шестикутник
title-long-pentagon = Довгий п’ятикутник
title-long-right-trapezium = Довга прямокутна трапеція
title-parallelogram = Паралелограм
title-rectangle = Прямокутник
title-short-hexagon = Короткий шестикутник
title-short-right-trapezium = Коротка прямокутна трапеція
title-slanted-hexagon = Похилий шестикутник
title-square = Квадрат
title-symmetric-pentagon = Симетричний п’ятикутник
title-triangle = Трикутник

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
title-classic-dinghy = Човник із вітрилом
    .also = вітрильник, швертбот, човен
title-classic-motor-yacht = Моторна яхта
    .also = катер, човен

## Titles: Boats

title-paper-boat = Паперовий човник
title-sailboat = Яхта
    .also = вітрильний човен, вітрило
title-sailing-ship = Вітрильник
title-speedboat = Катер
title-steamer = Пароплав
title-steamship = Лайнер
title-submarine = Підводний човен
title-viking-ship = Корабель вікінгів

## Titles: Paradoxes

title-paradox-1a = Пара 1, ціла
title-paradox-1b = Пара 1, надірвана
title-paradox-2a = Пара 2, ціла
title-paradox-2b = Пара 2, надщерблена
title-paradox-3a = Пара 3, ціла
title-paradox-3b = Пара 3, з вирізом
title-paradox-4a = Пара 4, ціла
title-paradox-4b = Пара 4, з отвором
title-paradox-5a = Пара 5, ціла
title-paradox-5b = Пара 5, з отвором

## Titles: First steps

title-step-1 = Зсунь докупи
title-step-2 = Поверни — буде птах
title-step-3 = Переверни прапорець
title-step-4 = З двох — квадрат
title-step-5 = З двох — великий
title-step-6 = Обережно, отвір
title-step-7 = Зустріч посередині
title-step-8 = Усередині кита

## Titles: Broken Heart

title-broken-heart-anchor = { title-anchor }
title-broken-heart-apple = Яблуко
title-broken-heart-chick = Курча
title-broken-heart-dove = Голуб
    .also = голубка
title-broken-heart-fish = { title-fish }
title-broken-heart-heart = { title-heart }
title-broken-heart-musical-note = { title-musical-note }
title-broken-heart-sailing-boat = Яхта
    .also = вітрильний човен, вітрило
title-broken-heart-sitting-cat = Кіт сидить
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
title-egg-of-columbus-egg = Яйце
title-egg-of-columbus-fish = { title-fish }
title-egg-of-columbus-hummingbird = { title-hummingbird }
title-egg-of-columbus-ostrich = { title-ostrich }
title-egg-of-columbus-parrot = Папуга
title-egg-of-columbus-pelican = Пелікан
title-egg-of-columbus-rooster = Півень
    .also = півник, когут, курка
title-egg-of-columbus-sailing-boat = { title-broken-heart-sailing-boat }
title-egg-of-columbus-stork = Лелека
title-egg-of-columbus-swallow = { title-swallow }
title-egg-of-columbus-swan = { title-swan }
title-egg-of-columbus-tulip = { title-tulip }

## Titles: Hexiamonds

title-hexiamonds-arrow = { title-arrow }
title-hexiamonds-broad-chevron = Широкий шеврон
title-hexiamonds-broad-parallelogram = Широкий паралелограм
title-hexiamonds-butterfly = { title-butterfly }
title-hexiamonds-cat-mask = Маска кота
title-hexiamonds-chevron = Шеврон
title-hexiamonds-christmas-tree = Різдвяна ялинка
title-hexiamonds-crown = { title-crown }
title-hexiamonds-dress = Сукня
title-hexiamonds-duck = { title-duck }
title-hexiamonds-fish = { title-fish }
title-hexiamonds-great-parallelogram = Великий паралелограм
title-hexiamonds-heart = { title-heart }
title-hexiamonds-hourglass = { title-hourglass }
title-hexiamonds-lightning = { title-lightning }
title-hexiamonds-long-hexagon = { title-long-hexagon }
title-hexiamonds-long-parallelogram = Довгий паралелограм
title-hexiamonds-plump-hexagon = Пухкий шестикутник
title-hexiamonds-regular-hexagon = Правильний шестикутник
title-hexiamonds-rhombus = Ромб
    .also = ромбик
title-hexiamonds-sailing-boat = { title-broken-heart-sailing-boat }
title-hexiamonds-small-parallelogram = Малий паралелограм
title-hexiamonds-small-trapezium = Мала трапеція
title-hexiamonds-snail = { title-snail }
title-hexiamonds-sombrero = Сомбреро
title-hexiamonds-star = { title-star }
title-hexiamonds-tall-hexagon = Високий шестикутник
title-hexiamonds-tortoise = { title-tortoise }
title-hexiamonds-trapezium = Трапеція
title-hexiamonds-whale = { title-whale }
title-hexiamonds-wide-hexagon = Широкий шестикутник
title-hexiamonds-wide-trapezium = Широка трапеція

## Titles: Pentominoes

title-pentominoes-anchor = { title-anchor }
title-pentominoes-bell = { title-bell }
title-pentominoes-cactus = { title-cactus }
title-pentominoes-camel = { title-camel }
title-pentominoes-castle = { title-castle }
title-pentominoes-chair = { title-chair }
title-pentominoes-chess-rook = { title-chess-rook }
title-pentominoes-cross = Хрест
title-pentominoes-crown = { title-crown }
title-pentominoes-dog = { title-dog }
title-pentominoes-duck = { title-duck }
title-pentominoes-elephant = { title-elephant }
title-pentominoes-five-by-eight = П’ять на вісім
title-pentominoes-five-by-eleven = П’ять на одинадцять
title-pentominoes-five-by-nine = П’ять на дев’ять
title-pentominoes-five-by-seven = П’ять на сім
title-pentominoes-five-by-six = П’ять на шість
title-pentominoes-flag = { title-flag }
title-pentominoes-four-by-five = Чотири на п’ять
title-pentominoes-giraffe = { title-giraffe }
title-pentominoes-goblet = Кубок
    .also = чаша, трофей
title-pentominoes-heart = { title-heart }
title-pentominoes-house = { title-house }
title-pentominoes-letter-t = { title-letter-t }
title-pentominoes-lorry = Вантажівка
    .also = машина, фура
title-pentominoes-mallet = Молот
title-pentominoes-mug = { title-mug }
title-pentominoes-mushroom = { title-mushroom }
title-pentominoes-notched-square = Квадрат із вирізом
title-pentominoes-rectangle = { title-rectangle }
title-pentominoes-rocket = { title-rocket }
title-pentominoes-ship = Корабель
title-pentominoes-skull = Череп
title-pentominoes-space-invader = Прибулець
    .also = інопланетянин, космічний загарбник
title-pentominoes-square-frame = Квадратна рамка
title-pentominoes-stairs = Сходи
    .also = сходинки
title-pentominoes-t-shirt = { title-t-shirt }
title-pentominoes-train = { title-train }
title-pentominoes-tree = Дерево

## Titles: Scenes

title-scenes-bird-on-a-branch = Пташка на гілці
title-scenes-desert-island = Безлюдний острів
    .also = пальма
title-scenes-excavator = Екскаватор
title-scenes-fortress = Фортеця
    .also = замок
title-scenes-holding-hands = Рука в руці
    .also = подруги
title-scenes-house-and-tree = Будинок і дерево
title-scenes-jack-o-lantern = Ліхтар із гарбуза
    .also = гарбуз
title-scenes-lift-off = Старт ракети
    .also = ракета
title-scenes-pair-of-scales = Терези
    .also = ваги
title-scenes-potted-flower = Квітка в горщику
    .also = тюльпан
title-scenes-reindeer = Північний олень
title-scenes-rescue-helicopter = Рятувальний гелікоптер
    .also = вертоліт
title-scenes-riding-out = Прогулянка верхи
    .also = кінь, вершник
title-scenes-robot = Робот
title-scenes-schooner = Шхуна
    .also = вітрильник
title-scenes-stags-head = Голова оленя
    .also = олень, роги
title-scenes-surfer = Серфер
title-scenes-temple = Храм
title-scenes-trophy = Кубок переможця
    .also = трофей
title-scenes-two-swans = Два лебеді
    .also = лебідь
title-scenes-walk-in-the-rain = Прогулянка під дощем
    .also = парасолька
title-scenes-walking-the-dog = Прогулянка із собакою
    .also = собака
title-scenes-weightlifter = Штангіст
title-scenes-witch-on-a-broom = Відьма на мітлі

## Titles: Sei Shonagon

title-sei-shonagon-aeroplane = { title-aeroplane }
title-sei-shonagon-candle = { title-candle }
title-sei-shonagon-dog = { title-dog }
title-sei-shonagon-goblet = { title-pentominoes-goblet }
title-sei-shonagon-goose = Гуска
title-sei-shonagon-hammer = { title-hammer }
title-sei-shonagon-octagonal-ring = Восьмикутне кільце
title-sei-shonagon-square-with-a-hole = Квадрат з отвором
title-sei-shonagon-steamboat = Пароплавчик
title-sei-shonagon-sweet = { title-sweet }
title-sei-shonagon-table-lamp = { title-table-lamp }

## Titles: Starters

title-starters-little-boat = Човник
title-starters-little-boot = Чобіток
title-starters-little-cat = Котик
title-starters-little-crown = Мала корона
title-starters-little-dog = Песик
title-starters-little-duck = Качечка
title-starters-little-fish = Рибка
title-starters-little-heart = Сердечко
title-starters-little-house = Хатинка
title-starters-little-mountains = Гірки
title-starters-little-mushroom = Грибочок
title-starters-little-rocket = Мала ракета
title-starters-little-ship = Кораблик
title-starters-little-tortoise = Черепашка
    .also = черепаха
title-starters-little-tree = Деревце

## Titles: Stomachion

title-stomachion-fish = { title-fish }
title-stomachion-hexagon = Шестикутник
title-stomachion-pinwheel = Вітрячок
title-stomachion-rhombus = { title-hexiamonds-rhombus }
title-stomachion-right-triangle = Прямокутний трикутник
title-stomachion-rocket = { title-rocket }
title-stomachion-sailing-boat = { title-broken-heart-sailing-boat }
title-stomachion-wine-glass = Келих

## Titles: T puzzle

title-t-puzzle-arrow = { title-arrow }
title-t-puzzle-funnel = Лійка
title-t-puzzle-hockey-stick = Ключка
title-t-puzzle-house = { title-house }
title-t-puzzle-letter-t = { title-letter-t }
title-t-puzzle-letter-z = { title-letter-z }
title-t-puzzle-parallelogram = { title-parallelogram }
title-t-puzzle-stairs = { title-pentominoes-stairs }
task-given = Деякі деталі вже на місці. Додай решту.
task-choose = Вибери потрібні деталі.
task-use-exactly = { $count ->
    [1] Візьми лише одну деталь.
    [one] Візьми рівно { $count } деталь.
    [few] Візьми рівно { $count } деталі.
   *[other] Візьми рівно { $count } деталей.
}
task-mirror = Склади дзеркальне відображення по інший бік осі.
task-find-ways = { $count ->
    [one] Знайди { $count } спосіб.
    [few] Знайди { $count } різні способи.
   *[other] Знайди { $count } різних способів.
}
task-two-sentences = { $first } { $second }
task-miscounted = Форма правильна, але кількість деталей не та.
task-not-mirrored = Половини ще не дзеркальні.
task-new-way = Це новий спосіб! Знайдеш іще один?
task-same-way = Цей спосіб у тебе вже є.
task-turned-way = Цей спосіб у тебе вже є. Його лише повернуто.
task-mirrored-way = Цей спосіб у тебе вже є. Його лише віддзеркалено.
task-next-way = Ще спосіб
task-ways-found = Знайдено способів: { $found } з { $count }
msg-given = Цю деталь закріплено. Вона лишається на місці.
title-tasks-shapes-1-roof = Бракує даху
instructions-tasks-shapes-1-roof = Яка деталь заповнить порожнє місце?
title-tasks-shapes-2-square-of-two = Квадрат із 2 деталей
title-tasks-shapes-3-triangle-of-two = Трикутник із 2 деталей
title-tasks-shapes-4-parallelogram-of-two = Паралелограм із 2 деталей
title-tasks-shapes-5-rectangle-of-three = Прямокутник із 3 деталей
title-tasks-shapes-6-square-of-three = Квадрат із 3 деталей
title-tasks-shapes-7-square-of-four = Квадрат із 4 деталей
title-tasks-shapes-8-square-of-five = Квадрат із 5 деталей
title-tasks-shapes-9-square-of-seven = Квадрат із 7 деталей
instructions-tasks-shapes-9-square-of-seven = Добудуй квадрат з усіх інших деталей.
title-tasks-symmetry-1-tree = Половина дерева
title-tasks-symmetry-2-butterfly = Половина метелика
title-tasks-symmetry-3-fish = Половина риби
instructions-tasks-symmetry-3-fish = Ця вісь симетрії йде зліва направо.
title-tasks-symmetry-4-goat = Половина кози
instructions-tasks-symmetry-4-goat = Поглянь, у який бік нахилений ріг.
title-tasks-symmetry-5-lake = Човен на озері
title-tasks-symmetry-6-rocket = Половина ракети
title-tasks-symmetry-7-gate = Половина брами
instructions-tasks-symmetry-7-gate = Клади кожну деталь на такій відстані від осі, як її пара.
title-tasks-symmetry-8-arrow = Половина стрілки
instructions-tasks-symmetry-8-arrow = Ця вісь симетрії похила.
title-tasks-symmetry-9-turtle = Половина черепахи
title-tasks-area-1-triangle = Покрий трикутник
instructions-tasks-area-1-triangle = Скільки малих трикутників його покриють?
title-tasks-area-2-three-shapes = Три фігури
instructions-tasks-area-2-three-shapes = Покрий усі три. Чи треба на якусь більше трикутників?
title-tasks-area-3-guess = Вгадай і покрий
instructions-tasks-area-3-guess = Скільки малих трикутників тобі знадобиться?
title-tasks-area-4-rows = Ряди квадратів
instructions-tasks-area-4-rows = Квадрат покриває 2 малі трикутники. Яка площа фігури?
title-tasks-area-5-house = Квадрати й половинки
instructions-tasks-area-5-house = Рахуй у малих трикутниках. Яка площа фігури?
title-tasks-area-6-eight-in-three = Вісім у трьох деталях
instructions-tasks-area-6-eight-in-three = Площа цієї фігури — 8 малих трикутників.
title-tasks-area-7-eight-in-five = Вісім у п’яти деталях
instructions-tasks-area-7-eight-in-five = Деталей більше, а площа та сама.
title-tasks-area-8-long = Довга й вузька
instructions-tasks-area-8-long = Чи більша її площа за 8 малих трикутників?
title-tasks-area-9-double = Удвічі довші сторони
instructions-tasks-area-9-double = Кожна сторона вдвічі довша, ніж у деталі. А площа?
title-tasks-fractions-1-halves = Дві половини
instructions-tasks-fractions-1-halves = Кожна деталь має бути половиною фігури.
title-tasks-fractions-2-other-half = Друга половина
instructions-tasks-fractions-2-other-half = Великий трикутник — це половина. А решта — теж половина?
title-tasks-fractions-3-quarters = Чотири чверті
instructions-tasks-fractions-3-quarters = Кожна деталь має бути чвертю квадрата.
title-tasks-fractions-4-unlike-quarters = Несхожі чверті
instructions-tasks-fractions-4-unlike-quarters = Чи можуть чверті мати різну форму?
title-tasks-fractions-5-eighths = Восьмі частини
instructions-tasks-fractions-5-eighths = Великий трикутник — це половина. Скільки це восьмих?
title-tasks-fractions-6-thirds = Три третини
instructions-tasks-fractions-6-thirds = Кожна деталь має бути третиною фігури.
title-tasks-fractions-7-sixths = Треті й шості частини
instructions-tasks-fractions-7-sixths = Великий трикутник — це третина. Скільки це шостих?
title-tasks-fractions-8-whole = Склади ціле
instructions-tasks-fractions-8-whole = Половина, чверть і дві восьмі утворюють ціле.
title-tasks-fractions-9-tangram = Частини танграма
instructions-tasks-fractions-9-tangram = Яку частину квадрата становить кожна деталь?
title-tasks-ways-1-one-or-two = Одна деталь чи дві
title-tasks-ways-2-arrowhead = Вістря по-різному
instructions-tasks-ways-2-arrowhead = Повернутий чи віддзеркалений спосіб — не новий.
title-tasks-ways-3-ramp = Гірка по-різному
instructions-tasks-ways-3-ramp = Одну деталь залиш, а другу заміни.
title-tasks-ways-4-rectangle = Прямокутник по-різному
title-tasks-ways-5-triangle = Трикутник по-різному
instructions-tasks-ways-5-triangle = Почни з найменшої кількості деталей.
title-tasks-ways-6-bowl = Миска по-різному
title-tasks-ways-7-hexagon = Шестикутник по-різному
instructions-tasks-ways-7-hexagon = Ті самі деталі можуть лежати в різних місцях.
title-tasks-ways-8-shoe = Черевик по-різному
title-tasks-ways-9-square = Квадрат по-різному
instructions-tasks-ways-9-square = Скільки великих трикутників може бути в одному способі?
