### Tangram in Polish. This is a model's translation, which no native speaker has checked.
###
### puzzle układanka (to solve: ułożyć), piece klocek, figure figura, silhouette sylwetka, outline kontur, board plansza,
### tray tacka, hint podpowiedź, level poziom (Łatwy, Średni, Trudny), rating trudność, pack pakiet, edition wydanie,
### shelf półka, library biblioteka, chapter rozdział, set zestaw, class klasa, pupil uczeń, nickname pseudonim,
### card karta, key klucz (on a keyboard: klawisz), code kod, worksheet karta pracy, answer key rozwiązania,
### dock przyciągnąć, flip odbić, turn obrócić, cell pole, corner róg, leaderboards rankingi, ranked play gra rankingowa.
###
### The user is "ty", and never in the past tense, which has a gender. Names and titles cannot be inflected, so they
### follow a noun or a colon. Counts are whole numbers, so `many` is their default; only sheet-area needs `other`.

## The language itself

language-name = Polski
language-direction = { "ltr" }

## Numbers, lists and dates

number-decimal-mark = { "," }
number-group-mark = { "\u00A0" }
number-later-group-digits = { "3" }
number-percent = { $number }%
quoted = „{ $text }”
list-separator = { ", " }
list-end = { $first } i { $last }
date-first-weekday = { "1" }
date-short = { $day } { date-short-month } { $year }
date-day-month = { $day } { date-month.genitive }
date-short-day-month = { $day } { date-short-month }
date-month-year = { date-month } { $year }
date-month =
    { $month ->
        [1] styczeń
        [2] luty
        [3] marzec
        [4] kwiecień
        [5] maj
        [6] czerwiec
        [7] lipiec
        [8] sierpień
        [9] wrzesień
        [10] październik
        [11] listopad
       *[12] grudzień
    }
    .genitive =
        { $month ->
            [1] stycznia
            [2] lutego
            [3] marca
            [4] kwietnia
            [5] maja
            [6] czerwca
            [7] lipca
            [8] sierpnia
            [9] września
            [10] października
            [11] listopada
           *[12] grudnia
        }
date-short-month =
    { $month ->
        [1] sty
        [2] lut
        [3] mar
        [4] kwi
        [5] maj
        [6] cze
        [7] lip
        [8] sie
        [9] wrz
        [10] paź
        [11] lis
       *[12] gru
    }
date-weekday-initial =
    { $weekday ->
        [1] P
        [2] W
        [3] Ś
        [4] C
        [5] P
        [6] S
       *[7] N
    }

## Choosing a language

language-title = Język
language-automatic = Automatycznie ({ $language })
crash-no-cause = przyczyna nieznana

## Words that many screens use

common-cancel = Anuluj
common-close = Zamknij
common-back = Wróć
common-save = Zapisz
common-delete = Usuń
common-undo = Cofnij
common-redo = Ponów
common-help = Pomoc
common-done = Gotowe
level-easy = Łatwy
level-medium = Średni
level-hard = Trudny
count-pieces =
    { $count ->
        [one] { $count } klocek
        [few] { $count } klocki
       *[many] { $count } klocków
    }
count-puzzles =
    { $count ->
        [one] { $count } układanka
        [few] { $count } układanki
       *[many] { $count } układanek
    }
count-hints =
    { $count ->
        [one] { $count } podpowiedź
        [few] { $count } podpowiedzi
       *[many] { $count } podpowiedzi
    }

## The top bar

bar-play = Gra
bar-editor = Edytor
bar-settings = Ustawienia
bar-home = Start
bar-puzzles = Układanki
bar-back-to-editor = Wróć do Edytora
bar-is-playing = Teraz gra { $name }
bar-done = Kończę
bar-name-done = { $name } · Kończę
bar-done-tip = Może grać następne dziecko
bar-change-player = Zmień gracza
bar-stars =
    { $count ->
        [one] { $count } gwiazdka
        [few] { $count } gwiazdki
       *[many] { $count } gwiazdek
    }
bar-search = Szukaj
bar-search-count =
    { $count ->
        [one] Szukaj w { $count } układance
        [few] Szukaj w { $count } układankach
       *[many] Szukaj w { $count } układankach
    }
bar-clear-search = Wyczyść wyszukiwanie
bar-found = Znalezione
bar-solved = Ułożone: { $solved } z { $total }
bar-easy-tip = Figura jest na planszy
bar-medium-tip = Figura jest na karcie
bar-hard-tip = Karta jest obrócona i nie ma podpowiedzi
bar-fixed-level-tip = Poziom tej układanki ustala jej pakiet
bar-time = Czas: { $time }
bar-resume-at = Wznów zegar od { $time }
bar-pause-at = Pauza: { $time }
bar-test-play = Gra próbna

## The top bar in the Editor

bar-file-stale = Nie zapisano: plik zniknął lub się zmienił
bar-edited = Zmieniono
bar-storage-refuses = Nie zapisano: przeglądarka odmawia
bar-saved-in = Zapisano w: { $category }
bar-saved-as = Zapisano jako { $file }
bar-file = Plik
bar-not-saved = Jeszcze nie zapisano
bar-new = Nowa
bar-open = Otwórz
bar-import = Importuj
bar-save-as = Zapisz jako
bar-shelf-tip = Wszystkie twoje układanki i pakiety

## The More menus

menu-more = Więcej
menu-all-puzzles = Wszystkie układanki
menu-open-file = Otwórz plik
menu-packs = Pakiety
menu-host = Uruchom klasę na tym komputerze
menu-online = Gra z innymi
menu-print = Drukuj
menu-share = Udostępnij
menu-statistics = Statystyki
menu-scores = Rekordy
menu-quit = Zakończ
menu-show-me = Pokaż mi
menu-give-up = Poddaj się
menu-dock-pieces = Przyciągaj klocki
menu-keep-picture = Zapisz obrazek
menu-other-pieces = Inne klocki
menu-next = Następna układanka
home-ranked = Gra rankingowa włączona

## The Home screen

home-surprise = Zaskocz mnie
home-surprise-tip = Figura wymyślona na poczekaniu
home-build-freely = Układaj dowolnie
home-build-freely-tip = Same klocki
home-continue = Graj dalej
home-up-next = Następna
home-card = { $heading }: { $detail }
home-pieces-placed =
    { $total ->
        [one] Położono { $placed } z { $total } klocka
        [few] Położono { $placed } z { $total } klocków
       *[many] Położono { $placed } z { $total } klocków
    }
home-placed = Położono { $placed } z { $total }
home-play-it = Graj
home-daily = Układanka dnia
home-new-every-day = Codziennie nowa
home-solved-today = Dziś ułożona
home-streak =
    { $count ->
        [one] { $count } dzień z rzędu
        [few] { $count } dni z rzędu
       *[many] { $count } dni z rzędu
    }
home-calendar = Kalendarz
home-calendar-tip = Z układankami z minionych dni
home-chapter-count = { $solved } z { $total }
home-chapter-solved = { $chapter }: ułożono { $solved } z { $total }
home-chapters = Rozdziały
home-see-all = Wszystkie
home-see-all-of = Zobacz cały rozdział { $chapter }
home-units = Zadania z matematyki
menu-print-or-share = Drukuj lub udostępnij

## A puzzle's tile

gallery-tile-with-set = { $title } ({ $set })
gallery-tile-faulty = { $title }, nie można zagrać: { $fault }
gallery-tile-new = { $title }, nowa układanka
gallery-tile-started = { $title }, zaczęto
gallery-tile-solved = { $title }, ułożono, poziom { $levels }
gallery-tile-started-time = { $title }, zaczęto, czas { $time }
gallery-tile-solved-time = { $title }, ułożono, poziom { $levels }, czas { $time }

## Playing a puzzle

play-keep = Zachowaj
play-hint = Podpowiedź
play-start-over = Od nowa
play-enlarge = Powiększ figurę: { $title }
play-puzzles = Układanki
play-earlier = Wcześniejsze układanki
play-later = Dalsze układanki
play-click-tile = Kliknij kafelek, aby zagrać w tę układankę.
play-flip-over = Odbij figurę
play-one-way = Oto jeden ze sposobów. Nie daje gwiazdki, więc cofnij i układaj samodzielnie.
play-mirrored = Tak blisko! To lustrzane odbicie figury.
play-overlap = Prawie. W czerwonym kółku klocki nachodzą na siebie.
play-sticks-out = Prawie. W czerwonym kółku wystaje klocek.
play-gap = Prawie. W czerwonym kółku jest szpara.
play-was-shown = Pokazane rozwiązanie nie daje gwiazdki. Cofnij lub zacznij od nowa.
play-unlike = To jeszcze nie jest figura z karty.
play-free = Ułóż, co tylko chcesz.
play-medium = Ułóż tu figurę z karty. Użyj wszystkich klocków.
play-hard = Ułóż tu figurę z karty. Może być obrócona.
play-covered = Zakryto { $percent }
play-paused = Pauza
play-paused-note = Gdy zegar stoi, figura jest ukryta.
play-resume = Wznów
path-new-chapter = Dalej: { $chapter }
path-harder = Trudniejsza
path-easier = Łatwiejsza
path-next-on-medium = Następna: poziom Średni
path-next-on-hard = Następna: poziom Trudny
finale-heading = Wszystko ułożone!
finale-solved = { $chapter }: wszystko ułożone!
finale-stars =
    { $total ->
        [one] { $count } z { $total } gwiazdki
        [few] { $count } z { $total } gwiazdek
       *[many] { $count } z { $total } gwiazdek
    }

## Winning

win-unaided = Udało się!
win-solved = Ułożone!
win-edit-again = Edytuj dalej
win-play-next = Następna
win-another-surprise = Inna niespodzianka
win-more-puzzles = Inne układanki
win-see-scores = Zobacz wyniki
win-play-again = Jeszcze raz
win-try-medium = Teraz Średni
win-try-hard = Teraz Trudny
win-time = W czasie { $time }, bez podpowiedzi.
win-time-hints =
    { $count ->
        [one] W czasie { $time }, z { $count } podpowiedzią.
        [few] W czasie { $time }, z { $count } podpowiedziami.
       *[many] W czasie { $time }, z { $count } podpowiedziami.
    }
win-seen-before = Układanka była oglądana poza grą rankingową lub z pomocą, więc czas nie liczy się do rekordów.
win-chapter = Cały rozdział { $chapter } ułożony.
win-no-hints = Samodzielnie, bez podpowiedzi.
win-new-way = Nowy sposób!
win-last-way = Masz już wszystkie!
win-only-way = To jedyny sposób ułożenia tej figury.
win-all-ways =
    { $count ->
        [2] Masz już oba sposoby.
        [one] Masz już jedyny sposób.
        [few] Masz już wszystkie { $count } sposoby.
       *[many] Masz już wszystkie { $count } sposobów.
    }
win-ways-at-least = Znalezione sposoby: { $found } z co najmniej { $count }
win-ways-unknown = Znalezione sposoby: { $found }. Może ich być więcej.
win-ways-counting = Znalezione sposoby: { $found }
win-way = Sposób { $number }
win-more-ways = Więcej twoich sposobów
win-another-way = Znajdź inny sposób
play-find-another = Ułóż figurę w sposób, którego jeszcze nie masz.
daily-streak = Z rzędu
daily-fact = { $name }: { $value }
daily-copy = Kopiuj wynik
daily-shared-title = Tangram, układanka dnia: { $date }
daily-shared-practice = Rozwiązanie było mi już znane.
daily-shared-late = Ułożono w późniejszym dniu.
measure-switch = Mierz
measure-tap = Dotknij klocka, aby go zmierzyć.
measure-of-set = { $fraction } zestawu
measure-of-figure = { $fraction } figury
measure-about-set = Około { $percent } zestawu
measure-about-figure = Około { $percent } figury
measure-whole-sets =
    { $count ->
        [one] { $count } cały zestaw
        [few] { $count } całe zestawy
       *[many] { $count } całych zestawów
    }
measure-whole-figures =
    { $count ->
        [one] { $count } cała figura
        [few] { $count } całe figury
       *[many] { $count } całych figur
    }
measure-triangles =
    { $count ->
        [one] { $count } mały trójkąt
        [few] { $count } małe trójkąty
       *[many] { $count } małych trójkątów
    }
measure-squares =
    { $count ->
        [one] { $count } kratka
        [few] { $count } kratki
       *[many] { $count } kratek
    }
measure-one-more = Jeszcze jeden
measure-put-back = Odłóż
projector-open = Na rzutnik
projector-forward = Krok dalej
projector-back = Krok wstecz
projector-puzzle = Układanka { $number } z { $count }
projector-way = Sposób { $number } z { $count }
projector-pieces =
    { $count ->
        [one] { $laid } z { $count } klocka
        [few] { $laid } z { $count } klocków
       *[many] { $laid } z { $count } klocków
    }
projector-searching = Szukam innych sposobów…

## The board

board-name = Plansza
board-place-freely = Kładź swobodnie
board-place-freely-tip = Bez przyciągania: klocki zostają tam, gdzie je położysz. Albo przytrzymaj Ctrl.
board-reset-view = Resetuj widok

## What a screen reader says of a piece that has just been moved

board-lifted = Podniesiono
board-put-down = Położono
board-pushed-off = Zsunięto z innego klocka
board-docked = Przyciągnięto
board-fits = Pasuje
board-turned = Obrócono
board-flipped = Odbito
board-settled = Wsunięto na miejsce

## The Editor

editor-too-small = Edytor potrzebuje więcej miejsca
editor-too-small-note = Działa w oknie co najmniej 700 × 520, na przykład na tablecie. Twoja praca nie zginie.
editor-go-to-play = Przejdź do Gry
editor-empty = Dodaj lub narysuj klocki albo zaimportuj plik.
editor-no-grid = Bez siatki
editor-triangles = Trójkąty
editor-squares = Kwadraty
editor-hexagons = Sześciokąty
editor-cell-size = Bok pola
editor-details = Szczegóły
editor-rules = Zasady
editor-analysis = Analiza
editor-verifier-settings = Ustawienia weryfikatora
editor-instructions = Polecenie
editor-grid = Siatka
editor-underlay = Obrazek w tle
editor-hide-picture = Ukryj obrazek
editor-show-picture = Pokaż obrazek
editor-select-more = Zaznacz kilka
editor-position = Pozycja i rozmiar
editor-colours = Kolory
editor-picture-colours = Kolory z obrazka
editor-any-colour = Dowolny kolor
editor-may-be-built = Można ją ułożyć
editor-on-medium = na poziomie Średni
editor-in-place = Na miejscu
editor-anywhere = Wszędzie
editor-any-way-up = Też obróconą
editor-docking-range = Od { $min } do { $max } jedn.
editor-docking-slider = Suwak odległości przyciągania. Można je też wpisać w sekcji Zasady.
editor-rules-note = Klocek jest przyciągany z odległości maksimum, a styka się w granicach minimum.
editor-verifier-note = Weryfikator ocenia figurę gracza. Twoją powiększa według skali figury, a klocki gracza zmniejsza według skali klocków.
editor-buffer-note = Porównuje je na obrazku o tylu pikselach. Próg określa, jak daleko musi być wysunięty róg, aby wyrównać według niego obróconą figurę.
editor-set-note = Zapisz te klocki jako zestaw, aby zaczynać od nich nowe układanki.
editor-start-note = Układ startowy to położenie klocków na początku każdej gry.
editor-title = Tytuł
editor-category = Kategoria
editor-author = Autor

## The Editor's page on pieces

editor-piece = Klocek { $number }, { piece-name }
editor-select-all = Zaznacz wszystko
editor-duplicate = Powiel
editor-copy = Kopiuj
editor-paste = Wklej
editor-merge = Scal
editor-merge-tip = Łączy sąsiednie klocki w jeden
editor-across = Poziomo
editor-down = Pionowo
editor-angle = Kąt
editor-scale = Skala
editor-colour = Kolor
editor-colour-code = Kolor { $code }
colour-scheme =
    { $scheme ->
        [browns] Brązy
        [wood] Drewno
        [whites] Biele
        [greys] Szarości
        [pinks] Róże
        [reds] Czerwienie
        [yellows] Żółcie
        [greens] Zielenie
        [blues] Błękity
       *[bright] Żywe kolory
    }
editor-piece-set = Zestaw klocków
editor-set-named = { count-pieces }: { $set }
editor-set-unnamed = { count-pieces }: zestaw bez nazwy
editor-save-set = Zapisz jako zestaw
editor-edit-start = Edytuj układ startowy
editor-task = Zadanie
editor-task-plain = Ułóż ze wszystkich klocków
editor-term-given = Przypięte klocki
editor-term-spare = Dodatkowe klocki
editor-term-mirror = Ułóż lustrzane odbicie
editor-term-ways = Znajdź sposoby
editor-task-combined = Kilka naraz
editor-give = Przypnij
editor-given-note = Zaznacz klocek i naciśnij „Przypnij”, aby go przypiąć lub odpiąć.
editor-make-spare = Do dodatkowych
editor-spare-copy = Kopiuj do dodatkowych
editor-spare-piece = Dodatkowy klocek: { piece-name }
editor-spare-to-board = Połóż na planszy
editor-add-spare = Dodatkowy klocek
editor-rest-of-set = Reszta zestawu
editor-use-exactly =
    { $count ->
        [one] Użyj dokładnie { $count } klocka
        [few] Użyj dokładnie { $count } klocków
       *[many] Użyj dokładnie { $count } klocków
    }
editor-use-exactly-note = Inaczej liczba jest dowolna
editor-other-half = Przypnij inną połowę
editor-mirror-anew = Albo odbij przypięte klocki od nowa:
editor-mirror-left = Odbij w lewo
editor-mirror-right = Odbij w prawo
editor-mirror-above = Odbij w górę
editor-mirror-below = Odbij w dół
editor-ways-to-find =
    { $count ->
        [one] { $count } sposób do znalezienia
        [few] { $count } sposoby do znalezienia
       *[many] { $count } sposobów do znalezienia
    }
editor-fewer-ways = Mniej sposobów
editor-more-ways = Więcej sposobów
editor-measures = Miary
editor-measures-note = Gracz może zobaczyć pola i kąty

## The Editor's page on rules

editor-flipping = Odbijanie
editor-flipping-note = Gracz może odbijać klocki
editor-turning = Obracanie
editor-turning-note = Gracz może obracać klocki
editor-docking = Przyciąganie
editor-minimum = Minimum
editor-maximum = Maksimum
editor-rotation-units = Kroki na pełny obrót
editor-solution-scale = Skala figury
editor-blocks-scale = Skala klocków
editor-pixels-across = Piksele poziomo
editor-pixels-down = Piksele pionowo
editor-threshold = Próg odległości
editor-use-defaults = Użyj domyślnych
editor-buffer = Bufor weryfikatora
editor-forgiven = Pomarańczowe to tolerancja: { $outside } jedn. przy konturze, { $between } nakładania.
check-what-players-see = Co widzą gracze
check-rating = Trudność { $rating } z 5
check-ways =
    { $count ->
        [one] { $count } rozwiązanie
        [few] { $count } rozwiązania
       *[many] { $count } rozwiązań
    }
check-ways-least =
    { $count ->
        [one] Co najmniej { $count } rozwiązanie
        [few] Co najmniej { $count } rozwiązania
       *[many] Co najmniej { $count } rozwiązań
    }
check-ready = Gotowa do gry
check-not-playable = Jeszcze nie do gry
check-rated-otherwise = Trudność { $rating } ustawiono ręcznie. Według programu to { $found }.
check-see-solutions = Zobacz rozwiązania
check-chart-note = Każdy słupek pokazuje, ile razy program utknął po położeniu tylu klocków. Późne ślepe zaułki utrudniają układankę.
check-format = Pierwotny format
check-format-note = Starszy program, z którego pochodzi ten format plików, otwiera tylko niektóre układanki. Ten otwiera wszystkie.

## The Editor's checks of a puzzle

check-no-pieces = Nie ma jeszcze klocków
check-overlap = Klocki { $first } i { $second } się nakładają
check-overlaps =
    { $count ->
        [one] { $count } nałożenie
        [few] { $count } nałożenia
       *[many] { $count } nałożeń
    }
check-gaps = Szpary lub przesunięcia do { $distance }
check-tighten = Dosuń
check-parts =
    { $count ->
        [one] { $count } osobna część
        [few] { $count } osobne części
       *[many] { $count } osobnych części
    }
check-twins = Ta sama figura co { $titles }
check-beyond-format = Poza pierwotnym formatem: { $reasons }
check-within-format = Zgodna z pierwotnym formatem
check-chart = Ślepe zaułki wg liczby klocków
check-dead-ends =
    { $count ->
        [one] { $count } ślepy zaułek
        [few] { $count } ślepe zaułki
       *[many] { $count } ślepych zaułków
    } po położeniu { $placed ->
        [one] { $placed } klocka
        [few] { $placed } klocków
       *[many] { $placed } klocków
    }

## The Editor's tools. Their names stand on narrow buttons.

tool-move = Przesuń
tool-move-tip = Zaznaczaj, przesuwaj, obracaj i odbijaj klocki.
tool-piece = Klocek
tool-piece-tip = Narysuj klocek, przesuń jego rogi lub wygnij boki.
tool-cut = Tnij
tool-cut-tip = Tnij klocki wzdłuż linii.
tool-cells = Pola
tool-cells-tip = Maluj pola siatki.
tool-outline = Kontur
tool-outline-tip = Narysuj sylwetkę, którą program wypełni.
tool-sketch = Szkic
tool-sketch-tip = Narysuj coś odręcznie i wybierz jedną z podobnych układanek.
tool-add = Dodaj
tool-add-piece = Dodaj { piece-name }

## Advice on the Editor's tools

tool-other-solution = Inny sposób ułożenia tej samej figury
tool-close-by-touch = Dotknij pierwszego rogu, aby zamknąć kształt · Cofnij usuwa ostatni
tool-close-by-mouse = Kliknij pierwszy róg, aby zamknąć kształt · Backspace usuwa ostatni
tool-bend-advice = Przeciągnij kropkę, aby wygiąć bok w łuk lub go wyprostować
tool-corner-advice = Przeciągnij róg, by go przesunąć (na sąsiedni – usunąć), lub kropkę, by dodać nowy
tool-piece-by-touch = Rysuj klocek róg po rogu lub dotknij klocka, aby zmienić jego rogi
tool-piece-by-mouse = Klikaj róg po rogu, aby narysować klocek, lub kliknij klocek, aby zmienić rogi
tool-outline-by-touch = Rysuj sylwetkę róg po rogu · pętla w środku tworzy otwór
tool-outline-by-mouse = Klikaj róg po rogu, aby narysować sylwetkę · pętla w środku tworzy otwór
tool-cut-advice = Przeciągnij przez klocki, aby je przeciąć
tool-cells-advice = Przeciągaj, aby malować pola · zacznij od zamalowanego, aby ścierać
tool-sketch-advice = Obrysuj kształt · każda kolejna kreska dodaje kończynę lub część
tool-turn-by-touch = Obracaj i odbijaj klocek przyciskami obok
tool-turn-by-mouse = Obracaj uchwytem · dwuklik odbija · Shift i kliknięcie zaznacza więcej
tool-move-by-touch = Zsuń klocki, aby ułożyć figurę
tool-move-by-mouse = Zsuń klocki, aby ułożyć figurę · przeciągnij z Shiftem, aby zaznaczyć kilka
tool-dock-centred = Przyciąga do środka krawędzi · z Ctrl kładziesz swobodnie
tool-dock-corners = Przyciąga róg do rogu · z Ctrl kładziesz swobodnie
tool-dock-midpoint = Przyciąga róg do środka krawędzi · z Ctrl kładziesz swobodnie
tool-dock-edges = Przyciąga krawędź do krawędzi · z Ctrl kładziesz swobodnie
tool-dock-corner-edge = Przyciąga róg do krawędzi · z Ctrl kładziesz swobodnie
tool-pushed-out = Po puszczeniu zostanie wypchnięty · z Ctrl zostanie na miejscu
tool-placing-freely = Kładziesz swobodnie
tool-docking-bands = W niebieskim pasie klocek jest przyciągany, a w pomarańczowym liczy się jako stykający
tool-rub-out = Zetrzyj
tool-fill-with-some = Wypełnij częścią klocków
tool-fill-with-room = Wypełnij z luzem

## The buttons of the Editor's tools. Several share a line, so they must be short.

tool-discard = Odrzuć
tool-remove-picture = Usuń obrazek
tool-small-dots = Małe kropki
tool-add-corners = Dodają rogi
tool-bend-sides = Gną boki
tool-make-puzzles = Utwórz układanki
tool-make-puzzles-tip = Podobne figury lub nowe klocki
tool-keep-outline = Zachowaj kontur
tool-keep-outline-tip = Jako plik, do ponownego otwarcia
tool-remove-outline = Usuń kontur
tool-close-shape = Zamknij kształt
tool-cell-count =
    { $count ->
        [one] { $count } pole
        [few] { $count } pola
       *[many] { $count } pól
    }
tool-make-piece = Utwórz klocek
tool-make-outline = Utwórz kontur
tool-searching = Szukanie… { $percent }
tool-area = Pole: { $percent }{ "\u000A" }pola klocków
tool-fill = Wypełnij
tool-fill-tip = Klockami z planszy
tool-match-area = Dopasuj pole
tool-forbid-flipping = Zabroń odbijać
tool-allow-flipping = Pozwól odbijać
tool-forbid-turning = Zabroń obracać
tool-allow-turning = Pozwól obracać
tool-previous-solution = Poprzednie rozwiązanie
tool-next-solution = Następne rozwiązanie
tool-solution = Rozwiązanie { $number } z { $total }
tool-use-solution = Użyj tego
tool-use-solution-tip = Zapisuje je zamiast twojego

## The names of keys, as a keyboard for the language has them, and of gestures

keys-ctrl = Ctrl
keys-shift = Shift
keys-enter = Enter
keys-space = Spacja
keys-escape = Esc
keys-delete = Delete
keys-backspace = Backspace
keys-tab = Tab
keys-page-up = PageUp
keys-page-down = PageDown
keys-arrows = Strzałki
keys-digits = 1–9
keys-hold-ctrl = Trzymaj Ctrl
keys-wheel = kółko
keys-drag-arrows = Mysz, strzałki
keys-right-drag = Ciągnij prawym

## What the keys do. Where a line has several keys, it names their meanings in the same order.

keys-pieces = Klocki
keys-pick = Wybierz klocek
keys-move = Przesuń; Shift: dokładnie
keys-turn = Obróć; Shift: dokładnie
keys-flip = Odbij
keys-dock = Przyciągnij
keys-place-freely = Połóż swobodnie
keys-cancel = Anuluj ruch, puść
keys-zoom = Przybliż, oddal
keys-pan = Przesuń widok (bez klocka)
keys-turn-view = Obróć widok
keys-reset-view = Resetuj widok
keys-next-button = Następny przycisk
keys-pause = Pauza
keys-onwards = Dalej, wstecz, do nieułożonej
keys-scroll = Przewiń układanki
keys-mirror-move = Odbij, przesuń całość
keys-card = Powiększ kartę
keys-back = Wróć
keys-gallery = Wszystkie układanki, szukaj
keys-code = Kopiuj, wklej kod układanki
keys-tools = Przesuń, Klocek, Tnij, Pola
keys-more-tools = Kontur, Szkic
keys-clipboard = Zaznacz wszystko, kopiuj, wklej, powiel
keys-delete-merge = Usuń, scal
keys-new-quit = Nowa, zakończ
keys-files = Otwórz, zapisz, zapisz jako
keys-print = Drukuj; także w Grze
keys-test-play = Gra próbna i powrót

## Notices, and work that takes a while

notice-more = { $notice } (jeszcze { $count })
notice-dismiss = Zamknij
notice-stop = Przerwij
notice-busy = { $activity }…
notice-progress = { $activity }… { $percent }
notice-opening = Przygotowywanie układanki
notice-scanning = Wczytywanie twoich układanek
notice-adding = Dodawanie układanek
notice-printing = Tworzenie pliku PDF
notice-packing = Tworzenie pakietu
notice-bundling = Pakowanie gry i układanek
notice-exporting = Eksportowanie wyników
notice-backing-up = Tworzenie kopii zapasowej
notice-exporting-all = Eksportowanie układanek
notice-qr-code = Kod QR linku

## Notices about files

msg-more-faults =
    { $count ->
        [one] Jeszcze { $count } plik ma błędy.
        [few] Jeszcze { $count } pliki mają błędy.
       *[many] Jeszcze { $count } plików ma błędy.
    }
msg-defaults-used = { $fault }. Użyto ustawień domyślnych.
msg-built-in-picture = { $fault }. Użyto wbudowanego obrazka.
msg-crash = Błąd w Tangramie przerwał część pracy ({ $cause }). Nic nie zginęło.
msg-no-name = Najpierw wpisz nazwę.
msg-is-folder = { $path } to folder. Dopisz nazwę pliku.
msg-no-folder = { $path } to nie folder.
msg-other-ending = Ten plik zapisuje się jako .{ $wanted }, a nie .{ $typed }. Zmień rozszerzenie lub je pomiń.
msg-would-hide = Jest już wbudowana układanka o nazwie { $name }. Twoja zajęłaby jej miejsce w bibliotece.
msg-exists = { $path } już istnieje.
msg-no-file-dialog = Ten system nie ma okna wyboru plików. Wpisz ścieżkę.

## Notices about opening and adding puzzles

msg-unplayable = W tę układankę nie można zagrać. { $fault }
msg-imported = { $title }: { $remark }.
msg-unfinished = { $title }: { $remark }. Dokończ ręcznie.
msg-files-added =
    { $count ->
        [one] Plik jest już w twojej bibliotece.
        [few] { $count } pliki są już w twojej bibliotece.
       *[many] { $count } plików jest już w twojej bibliotece.
    }
msg-files-updated =
    { $count ->
        [one] Plik jest już w twojej bibliotece. Wcześniejsze wydania ({ $titles }) są na liście Ostatnio usunięte.
        [few] { $count } pliki są już w twojej bibliotece. Wcześniejsze wydania ({ $titles }) są na liście Ostatnio usunięte.
       *[many] { $count } plików jest już w twojej bibliotece. Wcześniejsze wydania ({ $titles }) są na liście Ostatnio usunięte.
    }
msg-some-added = Dodane pliki: { $added } z { $total }. { $fault }
msg-category-added = Są w twojej bibliotece, w kategorii { $category }.
msg-puzzle-added = Układanka { $title } jest już w twojej bibliotece.
msg-puzzles-added =
    { $count ->
        [one] Układanka jest już w twojej bibliotece.
        [few] { $count } układanki są już w twojej bibliotece.
       *[many] { $count } układanek jest już w twojej bibliotece.
    }
msg-pack-added = Dodano pakiet { $title } do twojej biblioteki.
msg-pack-known = Pakiet { $title } był już w twojej bibliotece.
msg-pack-updated = Pakiet { $title } zastąpił swoje wcześniejsze wydanie. Twoje postępy zostają.
msg-pack-keeping = Pakiet { $title } zastąpił swoje wcześniejsze wydanie. Zmienione przez ciebie układanki są teraz wśród twoich własnych: { $count }.
msg-pack-outdated = Masz już w bibliotece pakiet { $title } w nowszym wydaniu { $edition }. To ono zostaje.
msg-pack-deleted = Usunięto pakiet { $title }. Jest na liście Ostatnio usunięte.
msg-deleted =
    { $count ->
        [one] Usunięto: { $titles }. Przywrócisz ją przyciskiem Cofnij lub z listy Ostatnio usunięte.
        [few] Usunięto: { $titles }. Przywrócisz je przyciskiem Cofnij lub z listy Ostatnio usunięte.
       *[many] Usunięto: { $titles }. Przywrócisz je przyciskiem Cofnij lub z listy Ostatnio usunięte.
    }
msg-brought-back = Przywrócono: { $titles }.
msg-duplicated = Utworzono: { $titles }.
msg-amended =
    { $count ->
        [one] Zmieniono { $count } układankę.
        [few] Zmieniono { $count } układanki.
       *[many] Zmieniono { $count } układanek.
    }
msg-earlier-version = To układanka { $title } w ówczesnej wersji. Nie ma jej w twojej bibliotece.
msg-some-amended = Zmieniono { $done } z { $total }; reszta została bez zmian. { $fault }
msg-no-code = W schowku nie ma linku ani kodu układanki. Kod zaczyna się od „tangram1:”.
msg-bad-code = Nie można otworzyć wklejonej układanki: { $cause }.
msg-no-pieces = W schowku nie ma klocków: { $cause }.

## Notices about saving and handing out

msg-saved = Zapisano { $file }
msg-saved-in-library = Zapisano { $file } w twojej bibliotece. Układanka czeka w zakładce Gra.
msg-saved-not-playable = Zapisano, ale nie da się jeszcze zagrać: { $cause }.
msg-saved-in-part = Klocki zapisano. Niewypełniony kontur ani niedokończony kształt nie trafiają do pliku.
msg-nothing-to-save = Nie ma jeszcze czego zapisać. Najpierw dodaj klocek.
msg-changed-outside = Coś innego zmieniło plik { $file }, odkąd go tu otwarto.
msg-no-draft = { $fault }. Wersja robocza nie jest zachowywana, więc często zapisuj pracę.
msg-set-exists = Jest już zestaw o nazwie { $title }.
msg-set-saved = Zapisano zestaw { $title }. Znajdziesz go pod przyciskiem Nowa.
msg-bad-start = To nie może być układ startowy: { $cause }.
msg-start-saved = Zapisano start.xml. Układanki z tych klocków będą się odtąd tak zaczynać.
msg-wrote = Zapisano { $file }.
msg-downloaded = Przekazano przeglądarce plik { $file }. Sprawdź, czy jest w pobranych, a jeśli zapyta, wybierz Zachowaj.
msg-exported = Wyeksportowano { $file }.
msg-none-easier = W tych układankach nie da się przypiąć więcej klocków.
msg-many-exported =
    { $count ->
        [one] Wyeksportowano { $count } układankę do { $path }.
        [few] Wyeksportowano { $count } układanki do { $path }.
       *[many] Wyeksportowano { $count } układanek do { $path }.
    }
msg-code-copied = Skopiowano kod układanki { $title }. Wklej go do wiadomości lub do Tangramu.
msg-true-size = { $saved } Wydrukuj w rzeczywistym rozmiarze.
msg-printed-gaps = { $saved } Uwaga: { $omissions }.
msg-packed = { $saved } Gracze otwierają go jak układankę. Jest też wśród twoich pakietów.
msg-page-saved = { $saved } Działa w każdej przeglądarce, bez sieci.
msg-scorm-saved = { $saved } Prześlij ten plik jako paczkę SCORM, bez rozpakowywania.
msg-iframe-copied = Skopiowano iframe. Wklej go do kodu HTML swojej strony.
msg-link-copied = Skopiowano link.
msg-result-copied = Skopiowano twój wynik. Wklej go do wiadomości.
msg-bad-link = Nie można otworzyć tego linku: { $cause }.
msg-backed-up = { $saved } Otwórz ten plik w Tangramie gdziekolwiek, a twoje rzeczy dołączą do tamtejszych.
msg-restored = Przywrócono kopię zapasową i niczego nie zastąpiono. Nowe układanki: { $puzzles }. Nowe wygrane: { $wins }.
msg-restored-apart = Ktoś tutaj nazywa się tak samo jak gracz z kopii zapasowej. Pozostają osobno, a tamten gracz to teraz { $names }.
msg-boards-left-out = Plansze z kopii zapasowej pominięte, bo tę samą układankę zaczęto tutaj: { $count }.
msg-files-set-aside = Pliki z kopii zapasowej nieużywane, bo masz własne: { $files }. Leżą obok twoich.
msg-storage-full = Ta przeglądarka nie zachowuje twoich rzeczy: ma pełną pamięć. Możesz grać dalej i zrobić kopię zapasową w Ustawieniach.
msg-storage-refused = Ta przeglądarka nie zachowuje twoich rzeczy: odmawia zapisu. Możesz grać dalej i zrobić kopię zapasową w Ustawieniach.
msg-stars-not-kept = Ta przeglądarka nie zachowa twoich gwiazdek po zamknięciu strony. Możesz grać dalej.
msg-not-reported = Twój kurs nie przyjął wyników. Możesz grać dalej; są wysyłane ponownie po każdym ruchu.
msg-bad-bookmark = Nie można odczytać tego, co kurs zachował z twojej ostatniej wizyty, więc układanki zaczynają się od nowa.
msg-not-fetched = Potrzebna jest część Tangramu, która pobiera się przy pierwszym użyciu. Sprawdź sieć lub odśwież stronę.

## Notices in Play

msg-not-saved = { $fault }. Możesz grać dalej; zapis jest ponawiany po każdym ruchu.
msg-not-shared = { $fault }. Twoje wyniki są zachowane i zostaną udostępnione później.
msg-player-removed = Usunięto gracza { $name } wraz z postępami.
msg-daily-not-out = Układanki dnia na { $date } jeszcze nie ma. Oto dzisiejsza.
msg-surprise-repeats = Znasz już wszystkie figury o tej trudności, jakie udało się znaleźć, więc ta się powtarza.
msg-player-exists = Jest już gracz o imieniu { $name }.
msg-false-score = { $name }: klocki nie tworzą figury
msg-scores-exported = Wyeksportowano wyniki do { $file }.
msg-some-exported = { $file }: zapisane wyniki: { $written }; pominięte jako niepotwierdzone: { $refused }.
msg-misplaced = Tylko pasujące: klocek musi leżeć cały w figurze i nie może zakrywać innego.
msg-started-over = Klocki wróciły na tackę. Cofnij, aby odzyskać swoją figurę.
msg-jammed = Twarde klocki: nie ma na to miejsca. Najpierw odsuń klocek od innych.

## Notices about classes and servers

msg-unreachable = Nie można połączyć się z serwerem ({ $cause }).
msg-no-server = Pod tym adresem nie odpowiada żaden serwer Tangramu.
msg-old-server = Na serwerze działa starsza wersja Tangramu. Jego administrator musi ją najpierw zaktualizować.
msg-not-hosted = Nie można uruchomić klasy na tym komputerze: { $cause }.
msg-hosting-stopped = Klasa została zatrzymana. Uczniowie mogą grać dalej, a ich wyniki dotrą następnym razem.
msg-no-address = Najpierw podaj adres serwera lub wklej cały link.
msg-bad-address = To nie jest adres. Adres wygląda tak: example.org lub 192.168.1.20:8080.
msg-no-class-code = Najpierw wpisz kod.
msg-joined = Jesteś w klasie { $class } jako { $name }.
msg-on-leaderboards = Jesteś w rankingach jako { $name }. Aby zdobyć miejsce, włącz w Ustawieniach opcję „Gra rankingowa”.
msg-left-class = Na tym urządzeniu nie jesteś już w klasie { $class }. Twoje gwiazdki tu zostają.
msg-left-server = To urządzenie nie jest już zalogowane na serwerze. Twoje gwiazdki tu zostają.
msg-left-leaderboards = Na tym urządzeniu nie jesteś już w rankingach. Twoje gwiazdki tu zostają.
msg-signed-out = Wylogowano z tego urządzenia: { $name }.
msg-still-signed-in = { $name } wciąż jest w klasie lub w rankingach. Najpierw zagraj jako { $name } i opuść je w oknie Gra z innymi.
msg-not-let-in = Nie wpuszczono cię. Porozmawiaj z nauczycielem i spróbuj jeszcze raz.
msg-no-key = Klucz ma 32 znaki: litery i cyfry. Jest na zapisanej lub wydrukowanej stronie.
msg-wrong-key = To nie jest klucz żadnej tutejszej klasy. Może został zmieniony albo ma literówkę.
msg-bad-pin =
    { $count ->
        [one] PIN ma co najmniej { $count } cyfrę.
        [few] PIN ma co najmniej { $count } cyfry.
       *[many] PIN ma co najmniej { $count } cyfr.
    }
msg-pupils-added = Dodani uczniowie: { $count }.
msg-some-pupils-added = Dodani uczniowie: { $count }. Te imiona już są w klasie, więc drugiemu dziecku dopisz inicjał: { $names }.
msg-cards-voided = Karty, które już nie działają: { $count }. Wydrukuj nowe.
msg-result-refused = Serwer nie przyjął wyniku, więc wynik zostaje tutaj. { $reason }
msg-not-assigned = Nie zadano klasie pakietu { $title }. { $reason }
msg-published = Wysłano układankę { $title }. Inni zobaczą ją po zatwierdzeniu.
msg-erased = Usunięto z serwera: { $name }.

## Notices in the Editor

msg-bad-value = { $field }: { $rule }.
msg-not-yet-playable = Jeszcze nie można zagrać: { $cause }.
msg-too-many-pieces =
    { $count ->
        [one] Układanka może mieć najwyżej { $count } klocek.
        [few] Układanka może mieć najwyżej { $count } klocki.
       *[many] Układanka może mieć najwyżej { $count } klocków.
    }
msg-too-many-corners =
    { $count ->
        [one] Klocek może mieć najwyżej { $count } róg.
        [few] Klocek może mieć najwyżej { $count } rogi.
       *[many] Klocek może mieć najwyżej { $count } rogów.
    }
msg-long-shape =
    { $count ->
        [one] Kształt może mieć najwyżej { $count } róg.
        [few] Kształt może mieć najwyżej { $count } rogi.
       *[many] Kształt może mieć najwyżej { $count } rogów.
    }
msg-long-outline =
    { $count ->
        [one] Kontur może mieć najwyżej { $count } róg.
        [few] Kontur może mieć najwyżej { $count } rogi.
       *[many] Kontur może mieć najwyżej { $count } rogów.
    }
msg-flat = Ten kształt prawie nie miałby powierzchni.
msg-crossing = Ten kształt przecinałby sam siebie lub stykałby się ze sobą.
msg-crossing-edge = Ta krawędź przecinałaby kontur kształtu lub by go dotykała.
msg-sliver = To cięcie zostawiłoby skrawek prawie bez powierzchni.
msg-nothing-cut = Przeciągnij przez klocek, aby go przeciąć.
msg-nothing-to-merge = Zaznacz do scalenia co najmniej dwa sąsiednie klocki.
msg-merge-overlaps = Nie można scalić klocków, które się nakładają.
msg-merge-at-point = Te klocki stykają się tylko w punkcie lub otaczają otwór.
msg-merge-hole = Te klocki otaczają otwór, a klocek nie może go mieć.
msg-merge-apart = Scalić można tylko klocki o wspólnej krawędzi.
msg-cells-apart = Te pola nie są połączone: pola klocka muszą stykać się bokami.
msg-cells-hole = Te pola otaczają otwór, a klocek nie może go mieć.
msg-no-flipping = W tej układance nie ma odbijania: klocki leżą zawsze tą samą stroną do góry.
msg-no-turning = W tej układance nie ma obracania: klocki można tylko przesuwać i odbijać.
msg-only-sliding = W tej układance nie ma obracania ani odbijania: po prostu przesuwaj klocki.
msg-no-cells = Opcja „Z wolnym miejscem” działa tylko wtedy, gdy klocki i kontur składają się z takich samych pól.
msg-board-guessed = Na tej planszy: { $remarks }.
msg-cells-guessed = Każdy znak planszy uznano za największe pole, z jakiego składają się wszystkie klocki. Łącznie mają ich { $count }.
msg-shape-changed = Na tym obrazku: { $remarks }.
msg-nothing-left-to-place = Gracz musi mieć co najmniej jeden klocek do położenia.
msg-nothing-left-in-figure = Figura musi mieć co najmniej jeden klocek.
msg-no-other-half = Ta figura nie ma innej połowy, którą można przypiąć.
msg-only-one-way = Znaleziono tylko jedno rozwiązanie. Może być ich więcej, jeśli odepniesz część klocków lub dołożysz dodatkowe.
msg-task-not-saved = Nie zapisano zadania: { $cause }.
msg-no-grid = Narzędzie Pola wymaga siatki.
msg-tool-busy = Najpierw dokończ to, co tworzysz, lub naciśnij Esc, aby to porzucić.
msg-filled-with-some = Do wypełnienia użyto { $used } z { $all } klocków. Cofnij, aby odzyskać pozostałe.
msg-unfillable = Nie można wypełnić konturu: { $cause }.
msg-gave-up = Program się poddał: nie znalazł rozwiązania ani dowodu, że go nie ma.
msg-no-figure-in = Plik { $file } w tej postaci nie jest figurą z tych klocków.
msg-no-shape = Te litery nie tworzą kształtu: { $cause }.
msg-pictures-left-out =
    { $count ->
        [one] Pominięto jeden plik. { $cause }
        [few] Pominięto { $count } pliki. { $cause }
       *[many] Pominięto { $count } plików. { $cause }
    }
msg-no-title = Najpierw wpisz tytuł.
msg-no-offer = Nie znaleziono zgrabnej figury z tych klocków. Wybierz inny zestaw lub potnij kształt.
msg-no-other-offer = Nie znaleziono innej zgrabnej figury.
msg-uncuttable = Nie da się tak pociąć kształtu: { $cause }.
msg-outline-kept = { $saved } Otwórz ten plik, aby wrócić do konturu.

## Parts of notices

msg-remark-separator = { "; " }
msg-pack-with-rules = { $title } ({ $rules })
msg-titles-and-more = { $titles } i jeszcze { $count }
msg-server-status = status { $code }

## The names of pieces

-triangle = trójkąt
-square = kwadrat
-rectangle = prostokąt
-rhombus = romb
-parallelogram = równoległobok
-pentomino = pentomino
-round-piece = zaokrąglony klocek
-piece = klocek
piece-gender =
    { $piece-form ->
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
                [0] okrągły { -piece }
                [1] { -round-piece } z jednym rogiem
               *[other] { -round-piece } z { $piece-corners } rogami
            }
       *[polygon]
            { $piece-corners ->
                [4] czworokąt
                [5] pięciokąt
                [6] sześciokąt
               *[other] { $piece-corners }-kątny { -piece }
            }
    }
piece-name =
    { $piece-size ->
        [small]
            { $piece-gender ->
                [neuter] małe { piece-form }
               *[masculine] mały { piece-form }
            }
        [medium]
            { $piece-gender ->
                [neuter] średnie { piece-form }
               *[masculine] średni { piece-form }
            }
        [large]
            { $piece-gender ->
                [neuter] duże { piece-form }
               *[masculine] duży { piece-form }
            }
       *[none] { piece-form }
    }
piece-this =
    { $piece-gender ->
        [neuter] To { piece-name }
       *[masculine] Ten { piece-name }
    }
piece-it =
    { $piece-gender ->
        [neuter] je
       *[masculine] go
    }

## Hints

hint-move-aside = { piece-this } przeszkadza. Na razie odsuń { piece-it } na bok.
hint-leave-out = Odłóż { piece-name } na bok. W tym sposobie się nie przyda.
hint-flip-and-lay = Odbij { piece-name } i połóż { piece-it } tutaj.
hint-turn-and-lay = Obróć { piece-name } i połóż { piece-it } tutaj.
hint-lay-here = Połóż tutaj { piece-name }.
hint-flip-in-place = { piece-this } leży w dobrym miejscu, ale trzeba { piece-it } odbić.
hint-turn-in-place = { piece-this } leży w dobrym miejscu, ale trzeba { piece-it } obrócić.
hint-move-a-little = { piece-this } leży prawie dobrze. Przesuń { piece-it } trochę.
hint-cannot-stay = { piece-this } nie może tam zostać. Przesuń { piece-it }.
hint-try-moving = Nie widać, jak skończyć, gdy { piece-name } tam leży. Spróbuj { piece-it } przesunąć.
hint-take-and-flip = Teraz weź { piece-name }. Trzeba { piece-it } odbić.
hint-take-and-turn = Teraz weź { piece-name }. Trzeba { piece-it } obrócić.
hint-take-and-move = Teraz weź { piece-name }. Nie obracaj, tylko { piece-it } przesuń.
hint-searching = Szukam, jak układać dalej…
hint-push-together = Już prawie. Zsuń klocki ciasno do siebie.

## What the first lessons say

lesson-drag-each = Przeciągnij każdy klocek na figurę.
lesson-drag-turned = Dobrze obrócony klocek pasuje. Przeciągnij go tam.
lesson-drag-flipped = Teraz pasuje. Przeciągnij go tam.
lesson-small-triangles = Dwa małe trójkąty tworzą kwadrat.
lesson-large-triangles = Dwa duże trójkąty tworzą jeszcze większy.
lesson-hole = Otwór zostaje pusty. Układaj dookoła.
lesson-mid-edge = Klocki mogą się stykać także w połowie boku.
lesson-large-first = Nie ma linii? Najpierw znajdź miejsce na duże trójkąty.
lesson-tap-mirrored = Ten klocek to lustrzane odbicie swojego konturu. Dotknij go.
lesson-tap-to-turn = Ten klocek trzeba obrócić. Dotknij go.
lesson-tap-mirror = Dotknij lusterka, aby odbić klocek.
lesson-tap-arrow = Dotykaj strzałki, aż klocek ułoży się jak jego kontur.

## The pieces for screen readers

piece-numbered = Klocek { $number }, { piece-name }
piece-pose =
    { $degrees ->
        [one] { $x } w poziomie, { $y } w pionie, obrót o { $degrees } stopień
        [few] { $x } w poziomie, { $y } w pionie, obrót o { $degrees } stopnie
       *[many] { $x } w poziomie, { $y } w pionie, obrót o { $degrees } stopni
    }
piece-pose-flipped = { piece-pose }, po odbiciu
piece-nudge-left = Przesuń klocek trochę w lewo
piece-nudge-right = Przesuń klocek trochę w prawo
piece-nudge-up = Przesuń klocek trochę w górę
piece-nudge-down = Przesuń klocek trochę w dół
piece-dock = Przyciągnij klocek
piece-turn = Obróć klocek
piece-flip = Odbij klocek

## The Editor's report on a figure

app-concave-pieces =
    { $count ->
        [one] { $count } klocek nie jest wypukły
        [few] { $count } klocki nie są wypukłe
       *[many] { $count } klocków nie jest wypukłych
    }
app-start-count =
    { $start_count ->
        [one] start.xml ma { $start_count } klocek, a nie { $count }
        [few] start.xml ma { $start_count } klocki, a nie { $count }
       *[many] start.xml ma { $start_count } klocków, a nie { $count }
    }

## Names for things that have none of their own

app-untitled = Bez tytułu
app-recovered = Odzyskana
app-pasted-puzzle = Wklejona układanka
app-first-player = Gracz 1
app-guest = Gość
app-the-server = Serwer
app-the-leaderboards = Rankingi
app-file-count =
    { $count ->
        [one] { $count } plik
        [few] { $count } pliki
       *[many] { $count } plików
    }
app-file-page = { $file }, strona { $number }

## Suggested file names

app-name-edition = { $title } wydanie { $number }
app-name-outline = kontur
app-name-cards = { $class } karty
app-name-key = { $class } klucz
app-name-results = tangram-wyniki

## The web page around the app

page-description = Układaj, twórz, drukuj i udostępniaj tangramy oraz inne układanki geometryczne.
page-canvas = Tangram. Naciśnij F1, aby poznać skróty klawiszowe.
page-loading = Wczytywanie
page-start-again = Uruchom ponownie
page-site-needs = Tangram wymaga JavaScriptu i przeglądarki z 2023 roku lub nowszej. Trzeba go otworzyć ze strony internetowej.
page-bundle-needs = Tangram wymaga JavaScriptu i przeglądarki z 2023 roku lub nowszej. Jeśli to podgląd, zapisz plik i otwórz go w przeglądarce.
page-not-loaded = Nie udało się wczytać Tangramu. Sprawdź sieć lub użyj nowszej przeglądarki.
page-not-started = Nie udało się uruchomić tej strony. Pobierz nową kopię lub użyj nowszej przeglądarki.
page-no-webgl = Tangram rysuje za pomocą WebGL, a ta przeglądarka go nie ma lub go wyłączyła. Użyj innej przeglądarki.
page-crashed = Tangram zatrzymał się przez własny błąd. Twoja praca jest zachowana aż do ostatniego ruchu.
page-picture-lost = Przeglądarka usunęła obraz, co zdarza się, gdy brakuje pamięci. Twoja praca jest zachowana aż do ostatniego ruchu.
page-no-network = brak sieci
page-copy-this = Skopiuj to:
page-paste-here = Wklej tu link lub kod:
page-typing-in = Piszesz w polu:
page-camera = Zrób zdjęcie
page-camera-waiting = Czekam na aparat…
page-camera-guidance = Trzymaj kartkę płasko i w dobrym świetle, tak by było widać figury.
page-no-camera = Ta strona nie ma dostępu do aparatu. Zrób zdjęcie gdzie indziej i wybierz jego plik.
page-camera-take = Zrób zdjęcie
page-cancel = Anuluj
page-photo-name = Zdjęcie

## The app in a browser

page-title = Tangram
browser-title-editor = Edytor – Tangram
browser-title-puzzle = { $title } – Tangram
browser-bundle-pack = Pakiet tej strony
browser-no-language = Nie udało się pobrać języka: { $language }. Tangram spróbuje ponownie, gdy będzie sieć.

## The titles of dialogs

dialog-unsaved = Zapisać zmiany?
dialog-changed = Plik się zmienił
dialog-draft = Znaleziono niezapisaną pracę
dialog-name-set = Nazwij zestaw klocków
dialog-name-figure = Zachowaj jako układankę
dialog-help = Jak grać
dialog-calendar = Układanki dnia
dialog-free-pieces = Które klocki?
dialog-players = Kto gra?
dialog-finishing = Kończenie zapisu
dialog-figures = Wybierz figurę
dialog-class = Jak radzi sobie klasa
dialog-packs = Twoje pakiety
dialog-deleted = Ostatnio usunięte
dialog-sitting = Układanki z obrazków
dialog-offers = Układanka z kształtu
dialog-new = Nowa układanka
dialog-surprise = Jak trudna niespodzianka?
dialog-keys = Klawisze i gesty
dialog-settings = Twoje ustawienia
dialog-scores = Najlepsze wyniki
dialog-statistics = Twoje statystyki
dialog-licences = Licencje
dialog-open = Otwórz układankę
dialog-import = Importuj figury
dialog-pictures = Wybierz obrazki
dialog-keep-outline = Zachowaj kontur
dialog-backup = Zapisz kopię zapasową
dialog-restore = Przywróć kopię zapasową
dialog-save = Zapisz układankę
dialog-export-file = Eksportuj do pliku
dialog-export-folder = Eksportuj do nowego folderu
dialog-print = Zapisz karty pracy
dialog-save-pack = Zapisz pakiet jako
dialog-save-page = Zapisz stronę WWW
dialog-save-scorm = Zapisz paczkę SCORM
dialog-add-pack = Dodaj pakiet z pliku
dialog-export-scores = Eksportuj wyniki
dialog-export-class = Eksportuj klasę
dialog-save-cards = Zapisz karty
dialog-save-key = Zapisz klucz
dialog-shared-folder = Wyniki we wspólnym folderze

## Settings

settings-playing = Gra
settings-little = Dla maluchów
settings-little-tip = Kolorowe miejsca, bez obracania i czytania
settings-time = Zegar
settings-time-tip = Pokazuje czas i barwi każdy kafelek według czasu układania
settings-ranked = Gra rankingowa
settings-ranked-tip = Twoje czasy liczą się do rekordów, więc figurę widzisz tylko wtedy, gdy jej zegar chodzi.
settings-lines = Linie klocków
settings-lines-tip = Widać podział figury, poza poziomem Trudnym
settings-solid = Twarde klocki
settings-solid-tip = Klocki zderzają się i ślizgają po sobie
settings-strict = Tylko pasujące
settings-strict-tip = Na Łatwym zostaje tylko klocek, który pasuje
settings-sound = Dźwięk
settings-silent = Brak
settings-soft = Cicho
settings-usual = Średnio
settings-loud = Głośno
settings-looks = Wygląd
settings-safe = Paleta dla daltonistów
settings-safe-tip = Kolory, które łatwiej odróżnić
settings-marks = Numery na klockach
settings-marks-tip = Każdy klocek ma swój numer
settings-motion = Mniej animacji
settings-motion-tip = Nic nie sunie i nie ma konfetti
settings-theme = Motyw
settings-system = Systemowy
settings-light = Jasny
settings-dark = Ciemny
settings-backup = Kopia zapasowa
settings-backup-tip = Wszystkie układanki i gracze w jednym pliku
settings-restore = Przywróć kopię
settings-restore-tip = Także z innej przeglądarki lub komputera

## Players

players-note = Każdy gracz ma własne postępy, wyniki i ustawienia.
players-name = Imię
dialog-name-hint = Nazwa
players-add = Dodaj gracza
players-rename = Zmień imię
players-keep = Zostaw
players-former = { $name } (dawniej { $class })
players-remove = Usuń: { $name }
players-confirm = Usuń z postępami: { $name }

## How to play

help-rules = Zasady
help-goal = Ułóż figurę ze wszystkich klocków. Żaden nie może leżeć na innym. Każdy sposób jest dobry.
help-easy = Poziom Łatwy: figura jest na planszy. Zakryj ją.
help-medium = Poziom Średni: figura jest na karcie. Ułóż ją gdziekolwiek, ale nie obracaj jej.
help-hard = Poziom Trudny: karta jest obrócona i nie ma podpowiedzi.
help-stars-easier = Wygrana daje gwiazdkę za dany poziom i za poziomy łatwiejsze, z podpowiedziami lub bez.
help-ranked = W grze rankingowej liczy się najmniej podpowiedzi, potem najlepszy czas.
help-pieces = Klocki
help-drag = Przeciągnij klocek, aby go przesunąć. Wskoczy tam, gdzie widać jego blady cień.
help-turn = Aby obrócić klocek, dotknij go, a potem strzałki. Możesz też kręcić strzałką, kółkiem myszy lub drugim palcem.
help-flip = Aby odbić klocek, dotknij lusterka albo dwa razy klocka.
help-box = Otocz kilka klocków ramką, aby razem je przesunąć, obrócić lub odbić.
help-zoom = Aby przybliżyć, rozsuń palce lub pokręć kółkiem nad pustą planszą. Potem możesz ją przeciągać.
help-hint = Podpowiedź wskazuje klocek. Druga pokazuje jego miejsce.
help-keys = Klawisze

## The calendar of daily puzzles

calendar-before = Poprzedni miesiąc
calendar-after = Następny miesiąc
calendar-solved = { $date }, ułożono
calendar-note = Od poniedziałku do niedzieli są coraz trudniejsze. Opuszczony dzień możesz nadrobić.
calendar-weekday =
    { $weekday ->
        [1] pon.
        [2] wt.
        [3] śr.
        [4] czw.
        [5] pt.
        [6] sob.
       *[7] nd.
    }

## Short questions

ask-unsaved = Układanka „{ $title }” ma niezapisane zmiany.
ask-save-first = Zapisz
ask-dont-save = Nie zapisuj
ask-changed = Coś innego zapisało plik { $name }, odkąd go tu otwarto.
ask-save-copy = Zapisz kopię
ask-replace = Zastąp
ask-finishing = Tangram zamknie się, gdy tylko zapisze pliki.
ask-quit = Zakończ bez nich
ask-dont-quit = Nie kończ
ask-untitled = Bez tytułu
ask-draft =
    { $count ->
        [one] Przy ostatnim zamknięciu Tangramu w Edytorze była otwarta układanka „{ $title }” z { $count } klockiem.
        [few] Przy ostatnim zamknięciu Tangramu w Edytorze była otwarta układanka „{ $title }” z { $count } klockami.
       *[many] Przy ostatnim zamknięciu Tangramu w Edytorze była otwarta układanka „{ $title }” z { $count } klockami.
    }
ask-recover = Kontynuuj
ask-next-time = Spytaj później
ask-discard = Odrzuć
ask-from-shape = Zacznij od kształtu i wybierz jedną z układanek:
ask-sketch = Szkic
ask-letters = Litery
ask-pictures = Obrazki
ask-resume-sitting = Wróć do obrazka { $number } z { $count }
ask-from-pieces = Albo od klocków:
ask-empty-board = Pusta plansza
ask-any-rating = Każda
ask-why-name = Twoje wyniki są zapisywane pod tym imieniem, aby nauczyciel wiedział, czyje są.
ask-new-name = Nowe imię
ask-use-name = Użyj imienia
ask-not-now = Nie teraz
ask-surprise = Wymyślę dla ciebie figurę: od 1 (łatwa) do 5 (trudna).
ask-surprise-fewer = { ask-surprise } Im mniej klocków, tym łatwiej.
ask-all-pieces =
    { $count ->
        [one] Tylko { $count } klocek
        [few] Wszystkie { $count } klocki
       *[many] Wszystkie { $count } klocków
    }

## Asking for a file or a folder

path-file = Plik
path-folder = Folder
path-browse = Przeglądaj
path-choose = Wybierz plik
path-choose-files = Wybierz pliki
path-choose-folder = Wybierz folder
path-photo = Zrób zdjęcie
path-trace-classic = Odwzoruj z zestawu: klasyczny
path-trace-with = Odwzoruj z zestawu: { $set }
path-back = Wróć do figur z pliku { $name }
path-in-play = Układanka z Gry: { $title }
path-hint-link = Link, kod lub słowa z tytułu
path-hint-open = Plik, kod lub słowa z tytułu
path-hint-import = Plik z figurami, zdjęcie strony lub folder
path-hint-pictures = Obrazek, rysunek SVG lub folder z nimi
path-hint-shared = Folder, w którym każdy może zapisywać
path-hint-pack = Pakiet, czyli plik .zip
path-hint-backup = Plik z rozszerzeniem .backup
path-hint-save = Nazwa lub cała ścieżka
path-open = Otwórz
path-save = Zapisz
path-download = Pobierz
path-import = Importuj
path-use = Użyj
path-use-folder = Użyj folderu
path-add = Dodaj
path-restore = Przywróć
path-export = Eksportuj
path-note-import = SVG, .tan Overmarsa, .figures z gTans albo obrazek lub PDF do odwzorowania.
path-note-shape = Najlepsza jest jedna rzecz na gładkim tle: ikona, cień, rysunek.
path-note-folder = Pliki trafią do nowego folderu o tej nazwie, a jeśli już istnieje – do nowego w jego środku.
path-note-restore = Układanki i gracze z kopii dołączą do tutejszych. Nic nie zostanie zastąpione.
path-note-library = Albo układanka z biblioteki:
path-note-open = Dowolny plik do importu, jeden z ostatnich lub układanka z biblioteki:
path-note-pack = Pakiet to plik z rozszerzeniem .zip. Możesz też upuścić go na tę stronę.
path-note-save = Zostanie w twojej bibliotece, w tej przeglądarce.

## Best results

scores-everyone = Wszyscy
scores-browser = Ta przeglądarka
scores-computer = Ten komputer
scores-reading = Wczytywanie wyników…
scores-asking = Łączenie z serwerem…
scores-order = Liczy się najmniej podpowiedzi, potem najlepszy czas.
scores-order-shared = Liczy się najmniej podpowiedzi, potem najlepszy czas. Wspólny folder: { $folder }
scores-order-alone = Liczy się najmniej podpowiedzi, potem najlepszy czas. Wspólny folder daje klasie lub rodzinie jedną listę.
scores-order-server = Liczy się najmniej podpowiedzi, potem najlepszy czas w grze rankingowej. Zegar serwera nie ma pauzy.
scores-share = Wspólny folder
scores-stop-sharing = Nie udostępniaj
scores-statistics = Moje statystyki
scores-export = Eksportuj CSV
scores-join = Dołącz do rankingów
scores-player = Gracz
scores-time = Czas
scores-hints = Podp.
scores-date = Data
scores-unranked = nieliczony
scores-nobody = Nikt jej jeszcze nie ułożył na tym poziomie.
scores-on-easy = Łatwy
scores-on-medium = Średni
scores-on-hard = Trudny
scores-left-out =
    { $count ->
        [one] Pominięto { $count } wynik. { $cause }
        [few] Pominięto { $count } wyniki. { $cause }
       *[many] Pominięto { $count } wyników. { $cause }
    }

## Statistics

stats-puzzles = Ułożone
stats-wins = Wygrane
stats-time = Czas układania
stats-hints = Podpowiedzi
stats-by-day = Ułożone dzień po dniu
stats-by-rating = Mediana czasu wg trudności
stats-rating-bar = Trudność { $rating }: { $time }
stats-day-bar =
    { $count ->
        [one] { $date }: { $count } wygrana
        [few] { $date }: { $count } wygrane
       *[many] { $date }: { $count } wygranych
    }
stats-chart = Wykres: { $title }

## A class's progress

class-nobody = Nikt go jeszcze nie zaczął.
class-from-folder = Tabela śledzi graczy z tego komputera i z folderu { $folder }
class-from-browser = To gracze z tej przeglądarki.
class-from-computer = To gracze z tego komputera. Aby zobaczyć innych, ustaw na każdym komputerze ten sam wspólny folder.
class-other-folder = Inny folder
class-reading = Wczytywanie wyników…
class-stale = Dane mogą być nieaktualne. { $cause }
class-stuck-note = Kłopot to pięć minut, trzy podpowiedzi lub „Pokaż mi” bez wygranej.
class-pick-mark = Wybierz znaczek, aby zobaczyć planszę.
class-board-title = { $name }: { $title }
class-board = Plansza gracza { $name }: { $title }
class-cell = { $name }, { $title }: { $mark }
class-started = Zaczęto, { $time }, { count-hints }
class-stuck = Kłopot, { $time }, { count-hints }
class-solved = Ułożono, { $time }, { count-hints }
class-mark-level =
    { $level ->
        [easy] { $mark }, poziom Łatwy
        [medium] { $mark }, poziom Średni
       *[hard] { $mark }, poziom Trudny
    }
class-ways =
    { $count ->
        [one] { $found } z { $count } sposobu
        [few] { $found } z { $count } sposobów
       *[many] { $found } z { $count } sposobów
    }
class-solved-count = Ułożone: { $count } z { $total }
class-left-out =
    { $count ->
        [one] Pominięto { $count } zapis. { $cause }
        [few] Pominięto { $count } zapisy. { $cause }
       *[many] Pominięto { $count } zapisów. { $cause }
    }

## Packs

pack-none = Pakiet to jeden plik z wieloma układankami. Dodaj go tutaj, aby zagrać.
pack-add = Dodaj pakiet
pack-paste = Wklej kod
pack-make = Utwórz pakiet
pack-by = autor: { $author }
pack-edition = wydanie { $number }
pack-play = Graj: { $title }
pack-class = Zobacz postępy klasy: { $title }
pack-edit = Edytuj: { $title }
pack-remove = Usuń: { $title }

## Recently deleted

deleted-reading = Wczytywanie…
deleted-none = Nic tu nie ma. Usunięte układanki i pakiety czekają tutaj, aż je przywrócisz.
deleted-note = Najnowsze są na górze. Przywrócenie niczego nie zastępuje, a postępy zostają.
deleted-restore = Przywróć
deleted-restore-one = Przywróć: { $title }
deleted-puzzle = Układanka
deleted-unreadable = Plik, którego nie można odczytać
deleted-pack = Pakiet: { count-puzzles }
deleted-edition = Pakiet: { count-puzzles } · wydanie { $number }

## Exporting

export-download =
    { $count ->
        [one] Pobierz { $count } układankę
        [few] Pobierz { $count } układanki
       *[many] Pobierz { $count } układanek
    }
export-confirm =
    { $count ->
        [one] Eksportuj { $count } układankę
        [few] Eksportuj { $count } układanki
       *[many] Eksportuj { $count } układanek
    }
export-untitled = Układanka
export-on-sheet = { $title }, na arkuszu { $width } × { $height } mm
export-preview = Podgląd
export-before = Poprzednia układanka
export-after = Następna układanka
export-cut = Do cięcia
export-xml-note = Sama układanka, a obok jej BMP: dla Tangramu i dla starszej gry.
export-png-note = Obrazek na stronę lub slajd.
export-svg-note = Rysunek ostry w każdym rozmiarze. Jako sylwetka niczego nie zdradza.
export-cut-note = Linie dla wycinarki laserowej, w milimetrach. Rozmiar dotyczy kwadratu ułożonego z klocków.
export-loses-terms = Ten plik nie otworzy się już jako zadanie. Warunki zadania zachowuje format XML.
export-pieces = Pokaż klocki
export-pieces-tip = W kolorze, zamiast jednej sylwetki
export-clear = Bez tła
export-clear-tip = Wszystko wokół figury jest przezroczyste
export-pixels = Piksele
export-format = Format
export-size = Rozmiar
export-kerf = Rzaz
export-as-svg = Jako SVG
export-as-dxf = Jako DXF
export-tray = Tacka
export-tray-tip = Ramka, która trzyma figurę, i podstawka

## The figures that were found in a file

found-count =
    { $count ->
        [one] { $count } figura w pliku { $name }.
        [few] { $count } figury w pliku { $name }.
       *[many] { $count } figur w pliku { $name }.
    }
found-unsure = Te ze znakiem zapytania zostaną dodane tylko wtedy, gdy je zaakceptujesz.
found-unfit =
    { $count ->
        [one] Czerwona nie zostanie dodana; można ją dokończyć ręcznie.
        [few] { $count } czerwone nie zostaną dodane; można je dokończyć ręcznie.
       *[many] { $count } czerwonych nie zostanie dodanych; można je dokończyć ręcznie.
    }
found-unread = Nie udało się odczytać: { $count }. { $cause }
found-remark = Figura { $number }: { $remark }.
found-tile = { $title }, { $remark }
found-accept = Zaakceptuj figurę { $number }
found-add =
    { $count ->
        [one] Dodaj { $count } układankę do biblioteki
        [few] Dodaj { $count } układanki do biblioteki
       *[many] Dodaj { $count } układanek do biblioteki
    }
found-advice = Coś nie tak? Wybierz kształty lub numer figury.
found-merge = Połącz w figurę
found-leave-out = Pomiń
dialog-page-before = Poprzednia strona
found-next-page = Następna strona
found-page = { $number } z { $total }: { $title }
found-loose-shape = Kształt { $number }, pominięty
found-shape = Kształt { $number }, z figury { $figure }
found-choose-figure = Wybierz kształty figury { $number }
found-left-out =
    { $count ->
        [one] Pominięto { $count } kształt (linia przerywana). Wybierz kształty, aby je przegrupować.
        [few] Pominięto { $count } kształty (linia przerywana). Wybierz kształty, aby je przegrupować.
       *[many] Pominięto { $count } kształtów (linia przerywana). Wybierz kształty, aby je przegrupować.
    }
found-chosen =
    { $count ->
        [one] Wybrano { $count } kształt.
        [few] Wybrano { $count } kształty.
       *[many] Wybrano { $count } kształtów.
    }

## The puzzles that are offered for a shape

offers-alike = Podobne figury
offers-cut = Potnij
offers-fewer = Mniej klocków
offers-more-pieces = Więcej klocków
offers-own-pieces = Twoje klocki
offers-two-sets = Dwa tangramy
offers-picture = Obrazek
offers-picture-tip = Możesz go też tu upuścić
offers-letters = Litery
offers-letters-hint = Lub wpisz litery
offers-searching = Szukanie…
offers-start = Wpisz literę lub krótkie słowo albo wybierz obrazek.
offers-cut-note = Każda to ten sam kształt z nowych klocków. Trudność: od 1 (łatwa) do 5 (trudna).
offers-pick = Wybierz tę, która najbardziej ci się podoba.
offers-pick-and-pin = Wybierz jedną. Kliknij klocki w dużym widoku, aby je przypiąć, i szukaj znów dla reszty.
offers-rating = trudność { $rating }
offers-of-two-sets = dwa zestawy
offers-number = Propozycja { $number }
offers-tile = Propozycja { $number }, { $merit }
offers-pin = Przypnij { piece-name }
offers-earlier = Wcześniejsze
offers-again = Szukaj znów
offers-more = Więcej
offers-reshape = Zmień kształt
offers-trace = Odwzoruj ręcznie
offers-play = Zagraj w tę
offers-use = Użyj tej
offers-picture-colours = Kolory obrazka
offers-title = Tytuł
offers-category = Kategoria
offers-turn = { $number } z { $count }
offers-skip = Pomiń
offers-next = Dalej
offers-saved-already = Ten obrazek ma już układankę. Wybór innej ją zastąpi.
offers-adjust = Popraw w Edytorze
offers-save = Zapisz tę
offers-save-and-go-on = Zapisz i dalej
offers-save-last = Zapisz i zakończ
offers-save-and-sketch = Zapisz i szkicuj dalej
offers-use-shape = Użyj kształtu
offers-other-picture = Inny obrazek
offers-part = Część { $number }
offers-enclosed = Zamknięty obszar { $number }
offers-tap-region = To, co ciemne, jest kształtem. Dotknij obszaru, aby go dodać lub usunąć.
offers-click-region = To, co ciemne, jest kształtem. Kliknij obszar, aby go dodać lub usunąć.
shelf-name = Moje układanki

## The shelf

shelf-choose = Wybierz
shelf-covered = Podgląd pokazuje figurę bez obrócenia, a ty układasz ją na poziomie Trudnym.
shelf-uncover = Pokaż mimo to
shelf-look = Zobacz
shelf-hand-out = Rozdaj
shelf-next =
    { $count ->
        [0] Dalej
        [one] Dalej: { $count } układanka
        [few] Dalej: { $count } układanki
       *[many] Dalej: { $count } układanek
    }
shelf-pack = Pakiet lub kod
shelf-link = Link
shelf-web-page = Strona WWW
shelf-export = Eksportuj
shelf-empty = Tu trafiają zapisane i zaimportowane układanki oraz pakiety.
shelf-no-match = Żadna układanka nie pasuje.
shelf-search = Szukaj w bibliotece
shelf-search-hint = Szukaj
shelf-all = Wszystkie
shelf-rating = Trudność { $rating }
shelf-choose-all = Wszystkie ({ $count })
shelf-between = Pomiędzy
shelf-between-tip = Wybierz pierwszą i ostatnią układankę z rzędu, a potem naciśnij tutaj
shelf-open-one = Otwarta
shelf-open-one-tip = Układanka z zakładki pod tym oknem, zapisana lub nie
shelf-working = Chwileczkę… { $percent }
shelf-undo-tip = Cofa ostatnią zmianę w twoich układankach
shelf-open-pack = Otwórz pakiet { $title }
shelf-faulty = Nie można zagrać
shelf-mend = Napraw
shelf-delete-one = Usuń
shelf-choose-note = Dotykaj układanek w wybranej kolejności. Aby wybrać cały rząd, dotknij pierwszej, ostatniej, a potem „Pomiędzy”.
shelf-colours =
    { $count ->
        [one] Kolory wybranej układanki
        [few] Kolory wszystkich ({ $count }). Dla jednej dotknij jej obrazka wyżej.
       *[many] Kolory wszystkich ({ $count }). Dla jednej dotknij jej obrazka wyżej.
    }
shelf-colour-one = Pokoloruj lub edytuj: { $title }
shelf-open-in-editor = Otwórz w Edytorze
shelf-titles = Tytuły
shelf-instructions = Polecenia
shelf-for-all = Wspólne
shelf-title-of = Tytuł układanki { $number }
shelf-line-for = Polecenie do układanki { $title }
shelf-line-hint = Jedno zdanie dla gracza
shelf-title = Tytuł
shelf-category = Kategoria
shelf-author = Autor
shelf-title-all = Wspólny tytuł
shelf-category-all = Wspólna kategoria
shelf-author-all = Wspólny autor
shelf-title-hint = Np. Ryba da Ryba 1, Ryba 2…
shelf-several = Różne
shelf-rating-note = Trudność: obliczana lub ustawiona ręcznie na stałe
shelf-auto = Auto
shelf-built-in = Wbudowana lub niezapisana układanka zmienia się tylko w tym, co rozdajesz.
shelf-up = Przenieś wyżej: { $title }
shelf-down = Przenieś niżej: { $title }
shelf-leave-out = Pomiń: { $title }
shelf-sort = Od łatwych
shelf-sort-tip = Porządkuje je według trudności
shelf-duplicate = Powiel
shelf-duplicate-tip = Tworzy kopię każdej twojej układanki
shelf-delete-tip = Twoje trafią na listę Ostatnio usunięte
shelf-clear = Odznacz
shelf-clear-tip = Odznacza wszystkie
shelf-easier = Ułatw
shelf-easier-tip = Przypina najbardziej pomocne klocki i tworzy osobny pakiet
shelf-original = Wróć do oryginału
print-worksheet = Karta pracy
print-book = Książka
print-more = Więcej opcji
print-book-title = Tytuł książki
print-book-author = Autor książki
print-cover-all = Wszystkie figury
print-true-size-detail = Prawdziwe klocki dokładnie pasują do figur
print-smaller = O milimetr mniej
print-larger = O milimetr więcej

## The shelf: worksheets

print-save = Zapisz jako PDF
print-fault = Nie można tego wydrukować: { $cause }.
print-warning = Uwaga: { $warning }.
print-waiting = Układanie stron…
print-page-after = Następna strona
print-page = Strona { $number } z { $total }
print-title = Tytuł karty pracy
print-paper = Papier
print-per-page = Na stronę
print-figures = Figury
print-sets = Zestawy
print-answers = Rozwiązania
print-answers-tip = Na osobnych stronach, na końcu
print-true-size = Skala 1:1
print-best = Najlepszy rozmiar
print-best-is = Najlepszy rozmiar: { $side } mm
print-square = Kwadrat o boku { $side } mm
print-pieces = Klocki do wycięcia
print-pieces-tip = Po stronie na każdy potrzebny zestaw
print-instructions = Polecenie na karcie pracy
print-words-hint = Polecenie, nad figurami
print-author = Autor karty pracy
print-cover = Okładka
print-cover-tip = Z tytułem i miejscem na imię
print-ratings = Trudność
print-ratings-tip = Pod tytułem każdej figury
print-grid = Siatka
print-grid-tip = Kratki do liczenia pola, podanego w rozwiązaniach
print-codes = Kody QR
print-codes-tip = Każdy otwiera swoją figurę na tablecie lub telefonie
print-codes-no-site = Najpierw podaj adres witryny w zakładce Link

## The shelf: a pack or a code

pack-heading = Wszystko w jednym pliku
pack-note = Gracze otwierają go i widzą układanki w twojej kolejności.
pack-edition-note = Nowe wydanie zastąpi pakiet „{ $title }” u tych, którzy go mają, a ich postępy zostaną.
pack-save = Zapisz pakiet
pack-save-edition = Zapisz jako wydanie { $number }
pack-save-new = Zapisz jako nowy pakiet
pack-code-heading = Albo jedna jako kod
pack-code-note = Linijka tekstu do wiadomości. Gracze wklejają ją do swojego okna.
pack-title = Tytuł pakietu
pack-author = Autor pakietu
pack-level = Poziom gry w tym pakiecie
pack-any-level = Każdy
pack-easy-only = Tylko Łatwy
pack-medium-only = Tylko Średni
pack-hard-only = Tylko Trudny
pack-measures = Z miarami
pack-measures-tip = Gracze mogą sprawdzać pola i kąty
pack-easier-title = { $title } (wersja łatwiejsza)
pack-hints = Z podpowiedziami
pack-hints-tip = Także „Pokaż mi” i linie klocków

## The shelf: a link

link-too-long = To za dużo na kod QR. Skopiuj link lub wybierz mniej układanek.
link-no-site = Link i jego kod QR pojawią się, gdy podasz adres witryny z Tangramem.
link-heading = Wszystko w jednym linku
link-one-note = Kto otworzy link lub zeskanuje kod, od razu zagra w przeglądarce.
link-pack-note = Kto go otworzy, dostanie te układanki jako pakiet, w twojej kolejności.
link-rules-note = Kto go otworzy, dostanie te układanki jako pakiet: { $rules }.
link-site = Witryna
link-site-hint = Witryna, np. example.org/tangram/
link-copy = Kopiuj link
link-iframe = Kopiuj iframe
link-iframe-tip = Do osadzenia na własnej stronie WWW
link-daily = Kopiuj link do układanki dnia
link-code = Kopiuj kod
link-code-tip = Do wklejenia w Tangramie, bez witryny
link-publish = Opublikuj dla innych graczy

## The shelf: a web page

web-heading = Gra i te układanki w jednym pliku
web-page-note = Otwiera się w przeglądarce, bez instalowania i bez sieci.
web-page-save = Zapisz jako stronę WWW
web-scorm-heading = Na Moodle i inne platformy edukacyjne
web-scorm-note = Przekazuje postępy uczniów, a oni mogą grać dalej na dowolnym urządzeniu.
web-scorm-save = Zapisz jako SCORM

## Play together: the first page about servers

online-title = Gra z innymi
host-class = Uruchom klasę na tym komputerze
host-another-class = Uruchom inną klasę na tym komputerze
online-server-field = Serwer
online-server-hint = Adres serwera
online-connect = Połącz
online-join-class = Dołącz do klasy
online-make-class = Utwórz klasę
online-have-key = Mam klucz
online-join-boards = Dołącz do rankingów
online-no-server = Klasy i rankingi są na serwerze. Link lub adres dostaniesz od jego administratora.
online-plain-site = Ta witryna nie ma klas ani rankingów. Otwórz link od nauczyciela lub z kółka.
online-looking = Szukanie serwera…
online-public-server = Ten serwer ma klasy i rankingi. Przyciskiem Udostępnij możesz opublikować własną układankę.
online-class-server = Uczniowie dołączają kartą lub kodem i dostają pakiety od nauczyciela.
online-needs-invite = Aby utworzyć tu klasę, użyj komputera z serwerem lub poproś administratora o zaproszenie.
online-leaving = { $name } odejdzie, gdy tylko serwer będzie dostępny
online-unknown-device = Serwer nie zna już tego urządzenia
online-for-teacher = Dla nauczyciela
online-for-operator = Dla administratora
online-other-server = Pod tym adresem jest teraz inny serwer. Twoje wyniki czekają tutaj
online-no-contact = Brak połączenia. Twoje wyniki czekają tutaj
online-you-are = Grasz jako { $name }
online-you-are-waiting = Grasz jako { $name } · { count-puzzles } do zatwierdzenia
online-forget = Zapomnij
online-open = Otwórz
online-sign-out = Wyloguj
online-leave = Opuść
online-row-button = { $button }: { $title }
online-public-name = Twoja publiczna nazwa
online-nickname = Pseudonim
online-nickname-hint = Pseudonim
online-public-note = Każdy zobaczy go przy twoich wynikach z gry rankingowej i opublikowanych układankach. Nie podawaj więc prawdziwego imienia ani nazwiska.
online-publish = Opublikuj
online-join = Dołącz
online-sure = Na pewno?
online-sign-out-pupil = { $name } nie wejdzie tu już jednym dotknięciem. Wyniki trafią najpierw do klasy { $class }, a karta pozwoli zalogować się ponownie.
online-not-signed-in = { $name } nie ma tu dostępu do klasy { $class }. Może zachować gwiazdki i grać dalej poza klasą. Nowe wyniki zostaną wtedy na tym urządzeniu.
online-play-without = Graj poza klasą
online-leave-note = Twój pseudonim, czasy i opublikowane układanki zostaną usunięte z serwera, gdy tylko będzie dostępny.
online-forget-class = To urządzenie zapomni klasę { $class }. Klasa zostaje, a wrócisz do niej swoim kluczem.
online-forget-note = To urządzenie zapomni to logowanie. Na serwerze nic się nie zmieni.
online-servers-pack = Pakiet z serwera
online-host-not-found = nie znaleziono hosta
online-connect-failed = błąd połączenia
online-timeout = upłynął limit czasu

## A pupil signs in. These are read by young children

pupil-who = Kto gra?
pupil-code-title = Wpisz swój kod
pupil-which-class = Która klasa jest twoja?
pupil-wait = Poczekaj na nauczyciela
pupil-played-here = Czy to twoje gwiazdki?
pupil-of-class = { $name }, klasa { $class }
pupil-type-card = Wpiszę kod z mojej karty
pupil-no-card = Nie mam karty
pupil-not-pupil = Nie jestem z klasy
pupil-am-teacher = Uczę tę klasę
pupil-code-note = Jest na twojej karcie lub na ekranie nauczyciela.
pupil-code-field = Kod
pupil-code-hint = Na przykład { $code }
pupil-go = Dalej
pupil-type-class-code = Wpiszę kod mojej klasy
pupil-tap-or-type = Dotknij swojego obrazka lub wpisz pseudonim.
pupil-nickname-hint = Twój pseudonim
pupil-teacher-sees = Nauczyciel widzi twój pseudonim i to, jak ci idą układanki klasy.
pupil-ask-teacher = Poproś o wejście
pupil-other-class = Jestem z innej klasy
pupil-show-teacher = { $name }, pokaż to nauczycielowi
pupil-your-picture = Twój obrazek: { $title }
pupil-other-nickname = Użyj innego pseudonimu
pupil-adopt = Ktoś już grał na tym urządzeniu. Jeśli to ty, zachowasz swoje gwiazdki, a nauczyciel zobaczy te za układanki klasy.
pupil-adopt-named = Na tym urządzeniu grał już ktoś o imieniu { $name }. Jeśli to ty, zachowasz swoje gwiazdki, a nauczyciel zobaczy te za układanki klasy.
pupil-not-me = Nie, to ktoś inny
pupil-was-me = Tak, to ja

## A teacher's key and PIN

teacher-this-device = Ucz na tym urządzeniu
teacher-go-on-here = Kontynuować tutaj?
teacher-keep-key = Zachowaj swój klucz
teacher-new-key-title = Utworzyć nowy klucz?
teacher-pin = PIN
teacher-new-pin-hint = Wybierz PIN: co najmniej 4 cyfry
teacher-pin-note = To urządzenie za każdym razem pyta o PIN, więc możesz dać je dziecku.
teacher-class-name = Nazwa klasy
teacher-class-hint = Nazwa, np. 4B
teacher-make-class = Utwórz klasę
teacher-type-key = Wpisz klucz z zapisanej lub wydrukowanej strony. Jeśli zaginęła, administrator serwera może dać ci nowy.
teacher-key-field = Klucz
teacher-key-hint = 32 litery i cyfry
teacher-open-class = Otwórz klasę
teacher-link-once = Ten link działa tylko raz. Użyj go na urządzeniu, na którym chcesz uczyć.
operator-link-once = Ten link działa tylko raz. Użyj go na urządzeniu, z którego chcesz zarządzać serwerem.
teacher-use-here = Użyj tutaj
teacher-pin-hint = Twój PIN
operator-forgot-pin = Jeśli go nie pamiętasz, uruchom serwer z opcją { $option }.
teacher-forgot-pin = Nie pamiętam go
teacher-key-note = Tym kluczem wrócisz do klasy { $class }, jeśli urządzenie ją zapomni lub ty zapomnisz PIN-u. Kto go ma, jest nauczycielem, więc nie trzymaj go na urządzeniach uczniów.
teacher-print-key = Zapisz lub drukuj klucz
teacher-key-safe = Jest bezpieczny
teacher-key-in-history = Otwarty link zawiera twój klucz i zostaje w historii tej przeglądarki. Nowy klucz go unieważni. Uczniowie pozostaną zalogowani, a ich karty nadal będą działać.
teacher-make-key = Utwórz nowy klucz
teacher-own-browser = To tylko moja przeglądarka

## The teacher's page for a class

teacher-key-unknown = Serwer nie zna tego klucza. Klasa mogła zostać usunięta albo jej klucz zmieniony.
teacher-forget-here = Zapomnij ją tutaj
teacher-offline = { $problem } Uczniowie grają dalej, a ich wyniki czekają.
teacher-reading = Wczytywanie wyników…
teacher-no-pack = Klasa nie ma jeszcze pakietu.
teacher-nobody = Nikt jeszcze nie dołączył.
teacher-tab-now = Teraz
teacher-tab-progress = Postępy
teacher-tab-pupils = Uczniowie
teacher-tab-packs = Pakiety
teacher-hide-names = Ukryj imiona
teacher-hide-tip = Do projektora
teacher-step-puzzles = 1. Daj im układanki
teacher-step-pupils = 2. Wpuść uczniów
teacher-paste-list = Wklej listę klasy
teacher-paste-tip = Potem wydrukuj kartę dla każdego dziecka
teacher-or-scan = Albo niech to zeskanują i wpiszą pseudonim.
teacher-no-pupils = Nie ma jeszcze uczniów
teacher-here-of = Obecni: { $count } z { $total }
teacher-closed = zamknięta dla nowych
teacher-more = Więcej dla tej klasy
teacher-print-cards = Drukuj karty
teacher-show-code = Pokaż kod
teacher-rename-class = Zmień nazwę klasy
teacher-open-up = Otwórz dla nowych
teacher-close-up = Zamknij dla nowych
teacher-new-code = Nowy kod
teacher-devices = Urządzenia uczniów
teacher-export = Eksportuj wszystko
teacher-other-device = Ucz na innym urządzeniu
teacher-show-key = Pokaż mój klucz
teacher-new-key = Nowy klucz
teacher-lock = Zablokuj PIN-em
teacher-forget = Zapomnij na tym urządzeniu
teacher-delete-class = Usuń klasę
host-stop = Zatrzymaj klasę
teacher-language = Język uczniów
teacher-language-note = Tego języka używają urządzenia uczniów i drukowane karty. Kto wybrał własny język, ten go zachowa.
teacher-language-none = Według urządzenia
teacher-new-name = Nowa nazwa
teacher-name-hint = Nazwa
teacher-rename = Zmień nazwę
teacher-stuck = kłopot, { $minutes } min
teacher-not-here = nie ma
teacher-here = jest
teacher-solved-of = { $count } z { $total }
teacher-board = Plansza ucznia

## Children who ask to be let into a class

teacher-let-all-in = Wpuść wszystkich
teacher-let-some-in = Wpuść ({ $count })
teacher-let-in-tip = Dzieci, których imię jest zajęte lub podane dwa razy, poczekają na twoją decyzję
teacher-no-to-all = Odmów wszystkim
teacher-requests =
    { $count ->
        [one] Czeka { $count } prośba
        [few] Czekają { $count } prośby
       *[many] Czeka { $count } próśb
    }
teacher-let-in = Wpuść
teacher-refuse = Nie
teacher-it-is = To jest…
teacher-someone = Ktoś
teacher-asks = { $name } chce wejść
teacher-anon-asks = Ktoś chce wejść
teacher-asks-twice = { $name } chce wejść, ale gra na innym urządzeniu. Czy to jest to samo dziecko?
teacher-anon-asks-twice = Ktoś chce wejść, ale gra na innym urządzeniu. Czy to jest to samo dziecko?
teacher-asks-new = { $name } chce dołączyć, ale jest spoza listy
teacher-anon-asks-new = Ktoś spoza listy chce dołączyć
teacher-picture-of = { $name } ma obrazek: { $title }
teacher-anon-picture = Ktoś ma obrazek: { $title }

## A class's pupils and their devices

teacher-add-pupils = Dodaj uczniów
teacher-choose-all = Wybierz wszystkich
teacher-choose-none = Odznacz
teacher-choose-idle = Wybierz niegrających
teacher-never-played = jeszcze nie gra
teacher-print-theirs = Drukuj ich karty
teacher-void = Unieważnij karty
teacher-void-tip = Gdy karta zginie
teacher-show-a-code = Pokaż kod
teacher-a-code-tip = Loguje jednego ucznia raz, bez karty
teacher-merge = Scal
teacher-merge-tip = Wybierz dwa wpisy tego samego dziecka
online-remove = Usuń
teacher-list-note = Wpisz lub wklej listę, po jednej osobie w wierszu. Wystarczą imiona lub pseudonimy.
teacher-names = Imiona
teacher-example-1 = Zając
teacher-example-2 = Wydra
teacher-example-3 = Sowa
teacher-add-count =
    { $count ->
        [one] Dodaj { $count } ucznia
        [few] Dodaj { $count } uczniów
       *[many] Dodaj { $count } uczniów
    }
online-asking = Łączenie z serwerem…
teacher-no-devices = Żaden uczeń nie jest nigdzie zalogowany.
teacher-devices-note = Każdy wiersz to jedno urządzenie i uczniowie, którzy wchodzą na nim jednym dotknięciem.
teacher-not-used = Ostatnio nieużywane
teacher-used-today = Używane w ciągu ostatniej doby
teacher-last-used =
    { $count ->
        [one] Ostatnio używane { $count } dzień temu
        [few] Ostatnio używane { $count } dni temu
       *[many] Ostatnio używane { $count } dni temu
    }
teacher-sign-out = Wyloguj
teacher-rename-pupil = Zmień imię ucznia

## A class's packs

teacher-make-pack = Utwórz pakiet
teacher-edition = Zadany · wydanie { $number }
teacher-assigned = Zadany
teacher-change = Zmień
teacher-withdraw = Wycofaj
teacher-on-its-way = W drodze…
teacher-assign = Zadaj
teacher-packs-note = Pakiet to układanki na jedną lekcję. Gdy go zadasz, sam trafi do uczniów.
teacher-or-chapter = Albo zadaj cały rozdział z biblioteki:
teacher-assign-chapter = Zadaj rozdział { $chapter }
audience-choose = Dla kogo
audience-title = Kto dostanie ten pakiet?
audience-everyone = Wszyscy
audience-newcomers = Dostaną go też uczniowie, którzy dołączą później.
audience-no-newcomers = Dostaną go tylko wybrani uczniowie.
audience-count = dla { $count } z { $total }
audience-others =
    { $count ->
        [one] { $count } uczeń nie dostanie tego pakietu.
        [few] { $count } uczniów nie dostanie tego pakietu.
       *[many] { $count } uczniów nie dostanie tego pakietu.
    }
hand-in = Oddaj
hand-in-empty = Najpierw coś ułóż. Potem oddaj pracę.
hand-in-overlap = Dwa klocki leżą jeden na drugim. Rozsuń je, a potem oddaj pracę.
hand-in-picture = Twoja figura
hand-in-sending = Figura jest w drodze do nauczyciela.
hand-in-waiting = Figura jest zapisana. Trafi do nauczyciela, gdy wróci połączenie.
hand-in-arrived = Nauczyciel ma już twoją figurę.
hand-in-refused = Nauczyciel nie ma jeszcze twojej figury. { $reason }
hand-in-title-hint = Tytuł, jeśli chcesz
class-figures-tab = Figury
class-figures-none = Nikt jeszcze nie oddał figury.
class-figures-how = Uczeń naciska „{ home-build-freely }” na ekranie Start, układa coś i naciska „{ hand-in }”. Figurę widzisz tylko ty, dopóki nie pokażesz jej na rzutniku, nie wydrukujesz albo nie dodasz do pakietu dla klasy.
class-figures-pack = Pakiet dla klasy
class-figures-with-names = Z podpisami
class-figures-private-note = Widzisz je tylko ty. Na rzutniku, na wydruku i w pakiecie nie widać, kto je ułożył.
class-figures-named-note = Na rzutniku, na wydruku i w pakiecie widać, kto ułożył każdą figurę.
class-figures-remove-note = Figura ucznia { $name } zostanie na zawsze usunięta z serwera. Pozostanie w pakietach, w których już jest.
class-figures-pack-title = Nasze własne figury
class-figures-numbered = Figura { $number }
class-figures-by = Autor: { $name }
class-figures-title-by = { $title }, autor: { $name }

## Codes on the screen

teacher-one-time-code = Kod jednorazowy
host-no-network = Ten komputer nie jest w żadnej sieci. Połącz go z Wi-Fi, z którego korzystają uczniowie.
host-local-only = Ten adres działa tylko na tym komputerze. Dla innych urządzeń uruchom serwer z opcją { $option }.
teacher-copy-link = Kopiuj link
teacher-pupil-code = Tym kodem { $name } zaloguje się na kolejnym urządzeniu. Działa raz, w ciągu tygodnia.
operator-restore-code = Ten kod daje nauczycielowi klasy { $class } nowy klucz i unieważnia stary. Działa raz, w ciągu tygodnia.
operator-invite-code = Ten kod pozwala nauczycielowi utworzyć jedną klasę z dowolnego urządzenia. Działa raz, w ciągu tygodnia.
teacher-key-code = Zeskanuj ten kod drugim urządzeniem tak, by nie widzieli go uczniowie. Działa raz, w ciągu dziesięciu minut.

## Hosting a class on the teacher's computer

host-first-title = Moja klasa
host-advice-title = Gdy żaden tablet się nie łączy
host-moved = Ten komputer ma nowy adres. Uczniowie skanują ten kod i wpisują pseudonim, a gdy ich wpuścisz, odzyskują gwiazdki.
host-unreached = Nic się jeszcze nie połączyło.
host-waiting = Czekam na pierwsze urządzenie…
host-reached = Urządzenie połączyło się z tym komputerem.
host-pupils-here =
    { $count ->
        [one] Jest jedna osoba.
        [few] Są { $count } osoby.
       *[many] Jest { $count } osób.
    }
host-what-to-try = Co zrobić
host-wifi = To samo Wi-Fi
host-wifi-advice = Połącz tablety z tą samą siecią co ten komputer i wyłącz VPN.
host-firewall = Zapora
host-firewall-advice = Przepuść Tangram przez zaporę tego komputera, jeśli o to pyta lub go blokuje.
host-guest = Sieć dla gości
host-guest-advice = Taka sieć często izoluje urządzenia. Użyj hotspotu w telefonie lub rozdaj stronę WWW przyciskiem Udostępnij.
host-address = Inny adres
host-address-advice = Ten komputer jest w kilku sieciach, a kod może dotyczyć niewłaściwej.
host-next-address = Wypróbuj następny adres
host-may-not-listen = program nie może nasłuchiwać w sieci
host-foreign-database = to baza danych innego programu
host-later-database = plik zapisała nowsza wersja Tangramu, więc zostaje bez zmian

## Questions before something is ended or deleted. Each button has half a phone's width

teacher-and-more = { $names } i jeszcze { $count }
teacher-new-code-note = Stary kod i link nikogo już nie wpuszczą. Uczniowie pozostaną zalogowani, a ich karty nadal będą działać.
teacher-make-code = Utwórz nowy kod
teacher-new-key-note = Stary klucz przestanie działać, także na twoich innych urządzeniach, a klasa dostanie nowy kod. Uczniowie pozostaną zalogowani, a ich karty nadal będą działać.
teacher-withdraw-note = Pakiet { $pack } nie będzie już rozdawany. Wyniki zostaną, tak jak pakiet na urządzeniach, które go mają.
teacher-withdraw-it = Wycofaj
teacher-remove-note = Te osoby opuszczą klasę, a ich wyniki zostaną na zawsze usunięte z serwera: { $names }.
teacher-remove-for-good = Usuń na zawsze
teacher-merge-note = { $name } i { $other_name } staną się jedną osobą o imieniu { $name }, ze wszystkimi wynikami, urządzeniami i kartami. Tego nie da się cofnąć.
teacher-merge-them = Scal
teacher-call-instead = Zostaw imię { $name }
teacher-void-note = Karty tych uczniów przestaną działać: { $names }. Tam, gdzie są zalogowani, nic się nie zmieni.
teacher-void-them = Unieważnij karty
teacher-sign-out-note = To urządzenie przestanie wpuszczać jednym dotknięciem tych uczniów: { $names }. Wyniki, które jeszcze na nim są, i tak dotrą. Jeśli zginęło, unieważnij też zeskanowane nim karty.
teacher-sign-it-out = Wyloguj
teacher-delete-note = Klasa { $class }, jej uczniowie i wszystkie ich wyniki zostaną na zawsze usunięte z serwera.
teacher-delete-browser = { teacher-delete-note } Jeśli klasa była eksportowana, najpierw sprawdź, czy plik jest w pobranych.
teacher-delete-for-good = Usuń na zawsze
operator-remove-player = Gracz { $name } zostanie usunięty na zawsze, ze wszystkimi czasami i układankami.
operator-remove-class = Klasa { $class }, jej uczniowie i wszystkie ich wyniki zostaną usunięte na zawsze.
operator-remove-other = Usuniesz na zawsze: { $title }.
online-go-ahead = Potwierdź

## The page of the operator, who runs a server

operator-server = Serwer
operator-title = Zarządzaj serwerem
operator-classes = Klasy
operator-puzzles = Układanki
operator-names = Nazwy
operator-scores = Wyniki
operator-find = Znajdź
operator-find-hint = Znajdź nazwę lub tytuł
operator-no-contact = Brak połączenia z serwerem.
operator-invite = Zaproś nauczyciela
operator-no-clock = bez czasu
operator-score-of =
    { $level ->
        [easy] { $title }, poziom Łatwy
        [medium] { $title }, poziom Średni
       *[hard] { $title }, poziom Trudny
    }
operator-none = Nic tu nie ma.
operator-restore = Przywróć dostęp
operator-restore-tip = Gdy nauczyciel zgubi klucz
operator-by = autor: { $author }
operator-approved = zatwierdzona
operator-approve = Zatwierdź

## A server's refusals

refusal-unreadable = Nie można odczytać żądania: { $cause }.
refusal-cut-short = Nie można odczytać żądania: jest ucięte.
refusal-other-type = Treść żądania musi być typu { $media_type }.
refusal-stranger = Potrzebny jest token kogoś, kogo serwer zna.
refusal-signed-out = Nauczyciel wylogował to urządzenie.
refusal-waiting = Nauczyciel jeszcze cię nie wpuścił.
refusal-closed = Ta klasa jest zamknięta dla nowych. Poproś nauczyciela, aby cię wpuścił.
refusal-not-invited = Klasy tworzy się na komputerze z serwerem lub z zaproszeniem od administratora.
refusal-forbidden =
    { $role ->
        [pupil] To nie jest dostępne dla ucznia.
        [teacher] To nie jest dostępne dla nauczyciela.
        [operator] To nie jest dostępne dla administratora.
       *[player] To nie jest dostępne dla gracza.
    }
refusal-no-class = Nie ma takiej klasy.
refusal-no-device = Nie ma takiego urządzenia.
refusal-no-figure = Nie ma takiej figury.
refusal-no-level = Nie ma takiego poziomu.
refusal-no-pack = Nie ma takiego pakietu.
refusal-no-player = Nie ma takiego gracza.
refusal-no-pupil = Nie ma takiego ucznia.
refusal-no-puzzle = Nie ma takiej układanki.
refusal-no-request = Nie ma takiej prośby.
refusal-no-route = Nie ma takiej ścieżki.
refusal-no-score = Nie ma takiego wyniku.
refusal-no-puzzle-yet = Nie ma jeszcze takiej układanki.
refusal-other-method = Ta ścieżka nie obsługuje tej metody.
refusal-not-public = Ten serwer jest tylko dla klas: nie ma rankingów ani układanek graczy.
refusal-wrong-code = Ten kod niczego tu nie otwiera. Sprawdź go lub poproś o nowy.
refusal-not-assigned = Tej układanki nie ma w żadnym pakiecie klasy.
refusal-no-leaderboard = Ta układanka nie ma rankingu. Mają go układanki z biblioteki i ostatnie układanki dnia.
refusal-name-taken = Ktoś już nazywa się { $name }. Wybierz inny pseudonim.
refusal-pupil-taken = { $name } już jest w tej klasie. Jeśli to ty, poproś nauczyciela, aby cię wpuścił. Jeśli nie, wybierz inny pseudonim.
refusal-later-edition = Klasa ma nowsze wydanie tego pakietu.
refusal-not-new = Ta sama figura z tych samych klocków jest już w bibliotece lub została przysłana.
refusal-false-win = Klocki nie tworzą figury.
refusal-too-large = To przekracza dozwolony rozmiar { $max } B.
refusal-full =
    { $quota ->
        [classes] Nie ma miejsca na więcej klas: limit to { $max }.
        [pupils] Nie ma miejsca na więcej uczniów w tej klasie: limit to { $max }.
        [players] Nie ma miejsca na więcej graczy: limit to { $max }.
        [packs] Nie ma miejsca na więcej pakietów w tej klasie: limit to { $max }.
        [waiting-puzzles] Nie ma miejsca na więcej twoich układanek do zatwierdzenia: limit to { $max }.
        [published-puzzles] Nie ma miejsca na więcej układanek graczy: limit to { $max }.
        [requests] Nie ma miejsca na więcej dzieci czekających na wpuszczenie: limit to { $max }.
        [member-bytes] Nie ma miejsca na więcej twoich wyników: limit to { $max } B.
        [class-bytes] Nie ma miejsca na więcej wyników tej klasy: limit to { $max } B.
       *[pack-bytes] Nie ma miejsca na więcej pakietów tej klasy: limit to { $max } B.
    }
refusal-gallery-full = Nie będzie miejsca, dopóki nauczyciel nie usunie kilku figur.
refusal-too-fast = Za dużo żądań. Spróbuj ponownie za { $seconds } s.
refusal-too-slow = Żądanie docierało zbyt długo.
refusal-busy = Serwer jest zajęty. Spróbuj ponownie za chwilę.
refusal-no-space = Na serwerze nie ma już na to miejsca.
refusal-failed = Wystąpił błąd serwera. Przyczyna jest w jego dzienniku.
refusal-unfit = Odrzucono: { $cause }.
refusal-over-limit =
    { $limit ->
        [puzzle-corners] limit rogów w układance na tym serwerze to { $max }
        [pack-corners] limit rogów w pakiecie na tym serwerze to { $max }
        [pack-puzzles] limit układanek w pakiecie na tym serwerze to { $max }
       *[text-bytes] limit tekstu na tym serwerze to { $max } B
    }
refusal-in-file = { $file }: { $cause }
refusal-unpacked-size = serwer przyjmuje pakiety, które po rozpakowaniu mają najwyżej { $max } B
refusal-pixels = { $title }: limit pikseli przy sprawdzaniu na serwerze to { $max }
refusal-title =
    { $max ->
        [one] układanka musi mieć tytuł o długości do { $max } znaku
        [few] układanka musi mieć tytuł o długości do { $max } znaków
       *[many] układanka musi mieć tytuł o długości do { $max } znaków
    }
refusal-one-piece = układanka musi mieć co najmniej dwa klocki
refusal-corners =
    { $max ->
        [one] publikowana układanka może mieć najwyżej { $max } róg
        [few] publikowana układanka może mieć najwyżej { $max } rogi
       *[many] publikowana układanka może mieć najwyżej { $max } rogów
    }
refusal-unwinnable = mały klocek leży na innym, więc nikt nie mógłby wygrać
refusal-long-name =
    { $max ->
        [one] „{ $start }…” ma więcej niż { $max } znak
        [few] „{ $start }…” ma więcej niż { $max } znaki
       *[many] „{ $start }…” ma więcej niż { $max } znaków
    }
refusal-merge-self = ucznia nie można scalić z nim samym
refusal-one-request = ucznia można wskazać tylko dla jednej prośby
refusal-extra-pieces = na planszy jest więcej klocków niż w układance
refusal-other-board = klocki lub podpowiedzi na planszy nie pasują do tej układanki
refusal-language-tag = język podaje się krótkim oznaczeniem, np. de lub pt-BR

## Worksheets

sheet-paper-letter = Letter
sheet-style-solid = Pełne
sheet-style-outline = Kontur
sheet-style-lines = Linie
sheet-untitled = Układanki tangramowe
sheet-way = { $title } ({ $number } z { $total })
sheet-extra-copies = { $set }, z dodatkowymi klockami
sheet-byline = Autor: { $author }
sheet-name = Imię
sheet-answer-key = Rozwiązania
sheet-cut-out = Do wycięcia: { $set }
sheet-figure-pieces = Klocki figury { $number }
sheet-caption = { $number }. { $title }
sheet-reduced = { $title } (pomniejszona)
sheet-join = Arkusz { $number } z { $total }. Tnij wzdłuż linii przerywanych i przyklej każdy ucięty brzeg do linii ciągłej sąsiedniego arkusza tak, by krzyżyki się pokryły.
book-how-to-play = Jak grać
book-contents = Spis treści
book-answers = Rozwiązania
book-rules = Ułóż każdą figurę z klocków. Wszystkie muszą leżeć płasko i żaden nie może zakrywać innego.
book-answers-page = Rozwiązania zaczynają się na stronie { $page }.
sheet-page-number = { $number } / { $total }
sheet-rating = Trudność { $rating } z 5
sheet-area =
    { $count ->
        [one] Pole: { $count } kratka
        [few] Pole: { $count } kratki
        [many] Pole: { $count } kratek
       *[other] Pole: { $count } kratki
    }
sheet-ruler = Rozmiar klocków: { $side } mm. Drukuj w skali 100%, aby ten pasek miał { $length } mm.
sheet-too-large =
    { $count ->
        [one] figura „{ $title }” zajęłaby w skali 1:1 za dużo arkuszy, więc jest pomniejszona
        [few] { $count } figury, np. „{ $title }”, zajęłyby w skali 1:1 za dużo arkuszy, więc są pomniejszone
       *[many] { $count } figur, np. „{ $title }”, zajęłoby w skali 1:1 za dużo arkuszy, więc są pomniejszone
    }
sheet-no-pieces = klocki do wycięcia zajęłyby za dużo arkuszy, więc je pominięto: { $sets }
sheet-no-ways = w rozwiązaniach brakuje części sposobów do zadań: { $titles }

## What a worksheet had to leave out

sheet-no-letters = dostępne czcionki nie mają znaków { $letters }; zamiast każdego drukowany jest prostokąt
sheet-more-letters = jeszcze { $count }
sheet-no-codes =
    { $count ->
        [one] brakuje miejsca na kod QR przy { $count } figurze
        [few] brakuje miejsca na kod QR przy { $count } figurach
       *[many] brakuje miejsca na kod QR przy { $count } figurach
    }
sheet-text-cut = tekst „{ $start }…” się nie mieści i jest ucięty
sheet-texts-cut =
    { $count ->
        [one] { $count } tekst się nie mieści i jest ucięty, np. „{ $start }…”
        [few] { $count } teksty się nie mieszczą i są ucięte, np. „{ $start }…”
       *[many] { $count } tekstów się nie mieści i jest uciętych, np. „{ $start }…”
    }
sheet-both-gaps = { $first }; ponadto { $second }
guide-title = Scenariusz lekcji
guide-ages = Wiek: { $youngest }–{ $oldest } lat
guide-time = Jedna lekcja, około 45 minut
guide-aim = Cel
guide-prepare = Co przygotować
guide-lesson = Przebieg lekcji
guide-questions = Pytania do uczniów
guide-mistakes = Typowe błędy
guide-further = Rozszerzenie
guide-hand-out = Dla każdej pary: urządzenie z tym tematem albo karty pracy w skali 1:1 wraz z klockami do wycięcia.
guide-pairs = W parach, 25 minut: dzieci rozwiązują zadania po kolei. Jedno przewiduje, drugie układa, a potem się zamieniają.
print-guide = Scenariusz lekcji
print-guide-tip = Jedna strona o tym, jak poprowadzić ten temat
plan-shapes-aim = Dzieci składają z figur nowe figury i nazywają je na podstawie boków i wierzchołków.
plan-shapes-prepare = Papierowy kwadrat i nożyczki dla nauczyciela.
plan-shapes-start = Wspólnie, 10 minut: przetnij kwadrat po przekątnej. Zapytaj, co jeszcze można ułożyć z tych dwóch trójkątów, i pozwól dzieciom spróbować.
plan-shapes-end = Wspólnie, 10 minut: porównajcie kwadraty z zadania 7. Czy wszyscy wybrali te same cztery klocki?
plan-shapes-questions =
    Które boki są tej samej długości? Jak to sprawdzić?
    Co się nie zmienia w zadaniach 2, 3 i 4? A co się zmienia?
    Który klocek można odrzucić bez przymierzania?
plan-shapes-mistakes =
    Dzieci sądzą, że kwadrat postawiony na wierzchołku nie jest już kwadratem. Obróć go powoli i znów sprawdźcie boki i kąty.
    Tylko przesuwają klocki. Przypomnij, że można je obracać, a równoległobok także odbić.
    Zostawiają największy klocek na koniec. Zaproponuj, by od niego zacząć.
plan-shapes-further = Ułóżcie trójkąt z 2, 3, 4 i 5 klocków. Czy z sześciu klocków jednego tangramu da się ułożyć kwadrat? (Nie da się.)
plan-symmetry-aim = Dzieci uzupełniają figury symetryczne względem osi pionowej, poziomej i ukośnej.
plan-symmetry-prepare = W miarę możliwości lusterko dla każdej pary.
plan-symmetry-start = Wspólnie, 10 minut: stań przodem do klasy i poruszaj się powoli, a dzieci niech będą twoim odbiciem. Potem złóż papierową figurę, aby pokazać jej oś symetrii.
plan-symmetry-end = Wspólnie, 10 minut: pokaż zadanie 8 i zapytaj, dlaczego było trudniejsze. Niech dzieci wyjaśnią, jak sprawdziły swoje rozwiązanie.
plan-symmetry-questions =
    Gdzie znajdzie się ten róg w lustrze?
    Jak daleko od osi leży ten klocek? A jego bliźniak?
    Dlaczego równoległobok w zadaniu 4 trzeba odbić, a trójkąt wystarczy obrócić?
plan-symmetry-mistakes =
    Dzieci przesuwają kopię za oś, zamiast ją odbić. Postaw lusterko na osi i porównajcie.
    Dosuwają każdy klocek do osi. W zadaniu 7 zmierzcie odstęp po obu stronach.
    Odbijają w bok, choć oś jest ukośna. Obróć kartkę tak, aby oś była pionowa.
plan-symmetry-further = Jedno dziecko układa połowę figury, a drugie ją uzupełnia. Czy uda im się ułożyć figurę z dwiema osiami symetrii?
plan-area-aim = Dzieci mierzą pole, pokrywając figurę jednakowymi jednostkami, i odkrywają, że różne figury mogą mieć to samo pole.
plan-area-prepare = Kartki do zapisywania szacunków i wyników. Jednostką pola jest mały trójkąt.
plan-area-start = Wspólnie, 10 minut: pokaż kwadrat i równoległobok. Zagłosujcie, który klocek jest większy, i zapytaj, jak to sprawdzić.
plan-area-end = Wspólnie, 10 minut: zbierzcie wyniki. Pola to 4, 6, 7, 12, 10, 8, 8, 8 i 8 małych trójkątów. Dlaczego cztery ostatnie są równe?
plan-area-questions =
    Ile małych trójkątów mieści się na każdym z pozostałych klocków?
    Czy w zadaniu 4 da się znaleźć pole bez liczenia po jednym?
    W zadaniu 9 boki są dwa razy dłuższe. Czy pole jest dwa razy większe? (Jest cztery razy większe.)
plan-area-mistakes =
    Dzieci liczą klocki bez względu na ich wielkość. Porównajcie zadania 6 i 7.
    Sądzą, że dłuższa figura musi mieć większe pole. Z klocków z zadania 7 ułóżcie figurę z zadania 8.
    Zostawiają luki lub nakładają klocki na siebie. Zapytaj, czy wynik jest wtedy poprawny.
plan-area-further = Ułóżcie trzy różne figury o polu 6. Która ma największy obwód?
plan-fractions-aim = Dzieci rozumieją ułamki jako równe części całości i znajdują różne ułamki o tej samej wartości.
plan-fractions-prepare = Kilka papierowych kwadratów do składania.
plan-fractions-start = Wspólnie, 10 minut: złóż kwadraty na dwie części, jedne równe, inne nie. Gdzie widać połowy i skąd to wiemy?
plan-fractions-end = Wspólnie, 10 minut: opiszcie ułamkami klocki z zadania 9. Duży trójkąt to 1/4, mały to 1/16, a każdy inny klocek to 1/8.
plan-fractions-questions =
    Co jest całością w tym zadaniu?
    Jak w zadaniu 4 pokazać, że i kwadrat, i trójkąt to ćwiartki?
    Dlaczego duży trójkąt w zadaniu 5 to połowa, a w zadaniu 6 jedna trzecia?
plan-fractions-mistakes =
    Dzieci nazywają ćwiartką każdy z czterech klocków. W zadaniu 8 są cztery klocki, ale tylko jeden to ćwiartka.
    Sądzą, że równe części muszą wyglądać tak samo. Pokryjcie każdą część małymi trójkątami.
    Sądzą, że jedna ósma to więcej niż jedna czwarta, bo 8 to więcej niż 4. Połóż jedną na drugiej.
plan-fractions-further = Zapiszcie zadania 5, 7 i 8 jako sumy równe 1. Potem ułóżcie figurę, w której jeden kolor zajmuje dokładnie jedną czwartą.
plan-ways-aim = Dzieci szukają systematycznie, rozstrzygają, kiedy dwa rozwiązania są takie same, i uzasadniają, dlaczego nie ma innych.
plan-ways-prepare = Kartki i ołówki do szkicowania sposobów.
plan-ways-start = Wspólnie, 10 minut: ułóż jedno rozwiązanie zadania 2, a potem jego lustrzane odbicie. Ustalcie, że sposób obrócony lub odbity nie liczy się jako nowy.
plan-ways-end = Wspólnie, 10 minut: zbierzcie pięć sposobów z zadania 9. Uporządkujcie je według liczby dużych trójkątów. Zapytaj, czy jakiegoś może brakować.
plan-ways-questions =
    Co zostało tak samo, a co się zmieniło?
    Które klocki mogą się nawzajem zastąpić?
    Skąd wiesz, że to już wszystkie sposoby?
plan-ways-mistakes =
    Dzieci liczą sposób ponownie po obróceniu go lub zamianie dwóch jednakowych klocków. Połóż szkice obok siebie.
    Zaczynają od nowa na chybił trafił. Zaproponuj, by zostawić największy klocek i wypróbować wokół niego wszystkie możliwości.
    Sądzą, że te same klocki dają tylko jeden sposób. Zadanie 7 pokazuje, że tak nie jest.
plan-ways-further = Wymyślcie figurę, którą da się ułożyć na dokładnie trzy sposoby, i zadajcie ją innej parze. Czy znajdziecie taką, która ma tylko jeden?

## Pupils' cards, and the page with a teacher's key

card-title = Karty klasy { $class }
card-key-title = Klucz klasy { $class }
card-key-keep = Kto ma ten klucz, jest nauczycielem tej klasy. Trzymaj go poza zasięgiem uczniów.
card-key-use = Aby uczyć na innym urządzeniu lub gdy nie pamiętasz PIN-u: otwórz Tangram (inne urządzenia znajdą go pod adresem powyżej). Wybierz „Więcej”, „Gra z innymi” i „Mam klucz”, a potem go wpisz.
card-key-seen = Jeśli widział go ktoś inny, otwórz klasę i wybierz „Więcej”, „Nowy klucz”. Ta strona straci wtedy ważność.

## The gallery's filters

filter-chapter = Rozdział
filter-set = Klocki
filter-rating = Trudność
filter-state = Stan
filter-symmetry = Symetria
filter-count = Ile klocków
filter-all = Wszystkie
filter-own-pieces = Własne klocki
filter-rated = Trudność { $rating }
filter-mirror = Symetria osiowa
filter-turning = Symetria obrotowa
filter-asymmetric = Bez symetrii
filter-no-match = Żadna układanka nie pasuje.
filter-show-all = Pokaż wszystkie

## What is wrong with a file

fault-in-file = { $file }: { $cause }
fault-on-line = wiersz { $line }: { $cause }
fault-too-large = plik jest większy niż 32 MiB
fault-no-text = to nie jest plik tekstowy albo to UTF-16 bez znacznika BOM; zapisz go jako UTF-8
fault-encoding = tekst nie jest poprawnie zakodowany w { $encoding }
fault-other-kind = to plik typu { $kind }, którego Tangram nie czyta
fault-binary-cad = to rysunek DWG lub binarny DXF; zapisz go jako ASCII DXF
fault-damaged-start = to obrazek { $format } z uszkodzonym początkiem
fault-other-text = to nie jest XML, plansza tekstowa, kod układanki ani inny tekst, który Tangram czyta
fault-no-site = brak w nim index.html; web/build tworzy witrynę w web/dist
fault-no-template = witryna nie ma szablonu strony z grą i pakietem; użyj witryny z tej wersji programu
fault-scorm-full =
    { $count ->
        [one] paczka SCORM może przechowywać postępy najwyżej { $count } układanki
        [few] paczka SCORM może przechowywać postępy najwyżej { $count } układanek
       *[many] paczka SCORM może przechowywać postępy najwyżej { $count } układanek
    }

## Faults in XML

fault-malformed = błąd składni XML: { $detail }
fault-after-root = <{ $element }> występuje po końcu elementu głównego
fault-too-deep = głębokość zagnieżdżenia elementów przekracza { $count }
fault-broken-attribute = błędny atrybut w <{ $element }>: { $detail }
fault-broken-value = wartość { $attribute } nie jest poprawna w XML: { $detail }
fault-many-attributes =
    { $count ->
        [one] więcej niż { $count } atrybut w <{ $element }>
        [few] więcej niż { $count } atrybuty w <{ $element }>
       *[many] więcej niż { $count } atrybutów w <{ $element }>
    }
fault-stray-text = to nie jest XML: { $found } stoi poza elementami
fault-unknown-entity = nieznana encja { $entity }
fault-large-entities = encje rozwijają się do ponad 1 MiB
fault-unclosed = plik kończy się przed zamknięciem <{ $element }> z wiersza { $line }
fault-no-element = plik jest pusty: nie ma elementu XML
fault-no-name = błąd składni XML: { $found } nie jest nazwą
fault-other-root = element główny to <{ $element }>, a nie <{ $expected }>
fault-value = { $attribute } w <{ $element }>: { $rule }; podano { $found }
fault-second = <{ $element }> ma drugi element <{ $child }>
fault-no-child = <{ $element }> nie ma elementu <{ $child }>

## Faults in a puzzle

fault-attribute-rule = { $attribute }: { $rule }
fault-point-rule = punkt: { $rule }
fault-docking = wartość max-docking ({ $max }) musi być większa niż min-docking ({ $min })
fault-too-far = klocek { $piece } sięga poza ±1000000
fault-no-entity = <entity-list> nie ma elementu <entity>: układanka musi mieć co najmniej jeden klocek
fault-needs-both = <{ $element }> wymaga zarówno { $first }, jak i { $second }
fault-few-points =
    { $count ->
        [one] klocek { $piece } ma { $count } punkt, a musi mieć co najmniej trzy
        [few] klocek { $piece } ma { $count } punkty, a musi mieć co najmniej trzy
       *[many] klocek { $piece } ma { $count } punktów, a musi mieć co najmniej trzy
    }
model-point = ({ $x }; { $y })
fault-flat = klocek { $piece } nie ma powierzchni
fault-crossing = klocek { $piece } przecina sam siebie lub styka się ze sobą w pobliżu { model-point }
fault-parts = klocek { $piece } ma kilka części lub otwór
fault-outline-flat = kontur nie ma powierzchni
fault-outline-crossing = kontur przecina sam siebie w pobliżu { model-point }
fault-no-piece = figura nie używa żadnego klocka
fault-in-piece-file = w pliku .pcs: { $cause }
model-no-piece = układanka musi mieć co najmniej jeden klocek
model-all-given = wszystkie klocki są przypięte, więc nie ma czego układać
model-too-few-ways =
    { $count ->
        [one] zadanie wymaga więcej sposobów, a znaleziono tylko jeden
        [few] zadanie wymaga więcej sposobów, a znaleziono tylko { $count }
       *[many] zadanie wymaga więcej sposobów, a znaleziono tylko { $count }
    }
model-no-axis = zadanie z odbiciem wymaga symetrycznej figury, w której przypięto wszystkie klocki jednej połowy
model-overlap = klocki { $first } i { $second } nakładają się o { $depth } jednostki w pobliżu { model-point }

## Faults in an SVG or DXF drawing

fault-nothing-filled = rysunek nie ma wypełnionego kształtu
fault-too-many-uses = <use> powtarza elementy zbyt często lub na głębokość ponad { $count }
fault-uses-other-file = <use> odwołuje się do czegoś spoza tego pliku
fault-drawn-too-far = <{ $element }> sięga poza ±1000000
fault-broken-gzip = skompresowany plik jest uszkodzony lub ucięty
fault-transform = atrybut transform { $found } jest błędny
fault-costly-styles = arkusze stylów są zbyt zawiłe, by je przetworzyć
fault-broken-path = dane ścieżki są błędne: { $detail }
fault-broken-points = punkty są błędne: { $detail }
fault-odd-points = ostatni punkt ma x, ale nie ma y
fault-no-lines = rysunek DXF nie ma linii
fault-no-block = DXF wstawia blok, którego nie zawiera
fault-too-many-blocks = DXF wstawia bloki zbyt często lub na głębokość ponad { $count }
fault-too-many-lines = rysunek ma za dużo linii cięcia: ponad 2000, nawet po wyprostowaniu
fault-dxf-entity = nie można odczytać obiektu { $kind } z DXF; zamień go na linie lub polilinie, np. poleceniem Rozbij (Explode)
fault-dxf-array = nie można odczytać szyku bloków z DXF; zamień go na linie lub polilinie, np. poleceniem Rozbij (Explode)
fault-dxf-spline = nie można odczytać z DXF obiektu SPLINE bez punktów kontrolnych i węzłów; zamień go na linie lub polilinie, np. poleceniem Rozbij (Explode)

## Faults in other games' files

fault-no-piece-file = nie można odczytać jego klocków: { $cause }
fault-other-version = plik .tan lub .pcs zaczyna się od 100, a nie od { $found }
fault-ends-before = plik kończy się za wcześnie; brakująca część: { $expected }
fault-expected-whole = oczekiwano: { $expected } (liczby całkowite); podano { $found }
fault-out-of-range = { $expected }: wartość musi mieścić się w ±1000000; podano { $found }
fault-expected = oczekiwano: { $expected }; podano { $found }
fault-too-few =
    { $things ->
        [figures] liczba figur w pliku musi wynosić co najmniej { $least }, a nie { $found }
        [pieces] liczba klocków w układance musi wynosić co najmniej { $least }, a nie { $found }
       *[corners] liczba rogów klocka musi wynosić co najmniej { $least }, a nie { $found }
    }

## What a file should have had next

expect-overmars-version = wersja, czyli 100
expect-piece-file-name = nazwa pliku .pcs
expect-count =
    { $things ->
        [figures] liczba figur w pliku
        [pieces] liczba klocków w układance
       *[corners] liczba rogów klocka
    }
expect-figure = figura { $ordinal } z { $total }
expect-placement = użycie, kolor, x, y, obrót i odbicie
expect-piece = klocek { $ordinal } z { $total }
expect-home-placement = x, y, obrót i odbicie
expect-corner = x i y
expect-gtans-version = wersja, czyli v1.0
expect-figure-count = liczba figur
expect-figure-heading = trzy liczby na początku figury { $ordinal } z { $total }
expect-piece-mark = litera p na początku klocka
expect-tan-type = typ od 0 do 4
expect-flip = odbicie 0 lub 1
expect-x = x w zakresie ±10000
expect-y = y w zakresie ±10000
expect-rotation = obrót
expect-group-code = kod grupy
expect-number = liczba w zakresie ±1000000 w tym obiekcie { $kind }
expect-end-mark = znacznik EOF

## Faults in a picture or a PDF

fault-broken-picture = nie można odczytać obrazka: { $detail }
fault-no-picture = to nie jest obrazek BMP, PNG ani JPEG
fault-no-pages = to nie jest obrazek PNG, JPEG, GIF, WebP, TIFF lub BMP ani plik PDF; rysunki i pliki układanek czyta `tangram convert`
fault-is-picture = to obrazek lub PDF; układanki z jego figur tworzy `tangram trace`
fault-heic = nie można odczytać zdjęć HEIC ani AVIF; zapisz lub wyeksportuj je jako JPEG lub PNG
fault-tiff-kind = nie można odczytać tego rodzaju pliku TIFF; zapisz lub wyeksportuj go jako PNG
fault-broken-pdf = PDF jest uszkodzony lub ucięty
fault-locked-pdf = PDF jest chroniony hasłem
fault-pdf-too-large = PDF po rozpakowaniu ma ponad 512 MiB lub jego strona ponad 32 MiB
fault-too-many-pixels = { $width } × { $height } to ponad 100 megapikseli
fault-short-jpeg = nie można odczytać obrazka: JPEG jest ucięty
fault-on-page = strona { $page }: { $cause }

## Faults in a code, a link or a backup

fault-no-code = to nie jest kod układanki
fault-later-code = ten kod utworzyła nowsza wersja Tangramu
fault-broken-code = kod jest ucięty lub ma błędny znak
fault-improper-code = kod nie zawiera poprawnej układanki: { $cause }
fault-no-shape = klocek nie ma kształtu
fault-unknown-link = nie prowadzi do niczego, co jest w Tangramie
fault-is-backup = to kopia zapasowa, a nie pakiet; otwórz ją w oknie programu, aby ją przywrócić
fault-damaged-backup = kopia zapasowa jest uszkodzona lub ucięta
fault-later-backup = tę kopię zapasową utworzyła nowsza wersja Tangramu
fault-backup-too-large = kopia zapasowa mieści do 100{ "\u00A0" }000 plików i 256 MiB, a po spakowaniu do 32 MiB

## Faults in a pack

fault-too-many-entries = pakiet ma ponad 100{ "\u00A0" }000 pozycji
fault-link = { $name } to dowiązanie, które mogłoby prowadzić poza bibliotekę
fault-twin-entries = pakiet jest uszkodzony: dwie jego pozycje mają tę samą nazwę
fault-wrong-size = pakiet jest uszkodzony: ten plik ma inny rozmiar niż zadeklarowany
fault-not-packed = nie można utworzyć pakietu: { $detail }
fault-pack-too-large = pakiet lub plik w nim byłby większy niż 32 MiB
fault-member-too-large = plik jest większy niż 32 MiB
fault-unpacks-too-large = pakiet po rozpakowaniu ma ponad 256 MiB
fault-password = pakiet jest chroniony hasłem
fault-other-compression = pakiet skompresowano metodą inną niż Deflate
fault-no-zip = pakiet jest uszkodzony: jest ucięty albo nie jest plikiem zip
fault-damaged-pack = pakiet jest uszkodzony: { $detail }
fault-list-too-large = lista układanek jest większa niż 4 MiB
fault-later-pack = ten pakiet utworzyła nowsza wersja Tangramu
fault-listed-twice = { $name } występuje na liście dwa razy
fault-several-packs = zawiera kilka pakietów, każdy z plikiem pack.json
fault-not-in-pack = plik jest na liście, ale brakuje go w pakiecie
fault-empty-pack = pakiet nie ma żadnej układanki
fault-too-many-puzzles = pakiet ma ponad 20{ "\u00A0" }000 układanek
fault-leads-out = { $name } wskazuje miejsce poza biblioteką

## Why nothing could be imported

fault-unfilled = nie znaleziono zestawu klocków, który choćby z grubsza wypełnia ten kontur; podobne figury znajduje `tangram approximate`
fault-misfit = nie znaleziono zestawu klocków, który choćby z grubsza wypełnia ten kontur: najlepsza próba z zestawem { $set } zakrywa { $covered }, trzyma się { $followed } konturu i odbiega najwyżej o { $distance } jedn.; podobne figury znajduje `tangram approximate`
fault-no-figure = nie znaleziono w nim figury
fault-blank = jest pusty: nie ma w nim żadnego kształtu
fault-no-clear-shape = nie znaleziono w nim wyraźnego kształtu; użyj jednego ciemnego kształtu lub rysunku na gładkim, jasnym tle
fault-many-letters =
    { $count ->
        [one] figura może przedstawiać najwyżej { $count } literę
        [few] figura może przedstawiać najwyżej { $count } litery
       *[many] figura może przedstawiać najwyżej { $count } liter
    }
fault-no-letter = czcionka nie ma znaku „{ $letter }”
fault-no-such-figure = nie ma figury { $wanted }; ostatnia to { $last }
fault-no-mark = na tej planszy „{ $cell_mark }” oznacza pole, a znak taki jak „.” jego brak; podano { $found }
fault-no-cell = plansza nie ma znaku „#”, a więc żadnego pola
fault-is-board = to plansza, która nie ma klocków; wypełnia ją `tangram solve`
fault-no-set = nie ma zestawu klocków „{ $set }”
fault-no-surprise = nie znaleziono figury o takiej trudności
fault-no-pcs = w tym samym folderze nie ma pliku .pcs o tej nazwie
fault-linked-elsewhere = to dowiązanie do pliku w innym folderze

## Why a file could not be read or stored

fault-not-read = nie można odczytać: { $cause }
fault-not-written = nie można zapisać: { $cause }
fault-not-moved = nie można przenieść: { $cause }
fault-folder = to folder, a nie plik
fault-nothing-to-import = w tym folderze nie ma układanki, rysunku ani obrazka
fault-exists = plik już istnieje
fault-no-free-name = nie ma dla niego wolnej nazwy
fault-stopped = przerwano
fault-changed-since = od tego czasu znów go zmieniono
fault-unknown = nie ma takiego pliku ani układanki o tej nazwie w bibliotece
fault-not-in-library = w bibliotece nie ma układanki o tej nazwie
fault-later-record = zapisała to nowsza wersja Tangramu
fault-set-aside = ten zapis jest uszkodzony ({ $cause }). Odłożono go jako { $file }, a nic innego nie zginęło
fault-no-shared-folder = nie ma wspólnego folderu
fault-no-draft-slot = nie można zapisać
fault-not-plain-file = to nie jest zwykły plik
fault-read-only = jest tylko do odczytu
fault-os-not-found = nie ma takiego pliku ani folderu
fault-os-denied = brak uprawnień
fault-os-disk-full = dysk jest pełny
fault-os-read-only = dysk jest tylko do odczytu

## Why a worksheet could not be made

fault-nothing-to-print = nie ma układanki do wydrukowania
fault-no-typeface = nie można odczytać wbudowanej czcionki
fault-no-pdf = nie można utworzyć pliku PDF: { $detail }

## A file has too much of something

limit-figures = ponad { $most } figur w pliku
limit-pieces = ponad { $most } klocków w układance
limit-piece-corners = ponad { $most } rogów w klocku
limit-outline-corners = ponad { $most } rogów w konturze
limit-nodes = ponad { $most } elementów i atrybutów
limit-selectors = ponad { $most } selektorów w arkuszach stylów
limit-shapes = ponad { $most } kształtów na rysunku
limit-board-cells = ponad { $most } pól na planszy albo w jednym jej wierszu lub kolumnie
limit-pages = ponad { $most } stron
limit-lines = ponad { $most } linii na rysunku DXF

## What a value must be

rule-number = wartość musi być liczbą
rule-whole = wartość musi być liczbą całkowitą od { $low } do { $high }
rule-between = wartość musi wynosić od { $low } do { $high }
rule-above-up-to = wartość musi być większa niż { $low } i nie większa niż { $high }
rule-above-and-below = wartość musi być większa niż { $low } i mniejsza niż { $high }
rule-either = wartością musi być { $first } lub { $second }
rule-within = wartość musi mieścić się w ±{ $most }
rule-not-zero = wartość musi być różna od zera
rule-no-comma = wartość trzeba zapisać bez przecinka, bo może on oddzielać tysiące albo ułamek
rule-yes-or-no = wartością musi być true lub false
rule-colour = wartość musi być kolorem, np. #2a7fba lub teal
rule-transform = wartością musi być not-transformed, translated lub translated-and-rotated
rule-verifier = wartością musi być rendering-verifier
rule-length = wartość musi być długością
rule-absolute-length = wartość musi być długością, bo <svg> nie ma rozmiaru
rule-below-maximum = wartość musi być mniejsza niż maksimum, czyli { $high }
rule-above-minimum = wartość musi być większa niż minimum, czyli { $low }
rule-on-the-board = ta wartość wysunęłaby klocek poza planszę

## Remarks on an imported figure

import-fitted-set = dopasowano dokładne klocki ({ $set }), które zakrywają { $covered } oryginału
import-fitted-own = dopasowano własne klocki figury, które zakrywają { $covered } oryginału
import-closed-set = dopasowano dokładne klocki ({ $set }); zamknięto szpary między nimi
import-closed-own = dopasowano własne klocki figury; zamknięto szpary między nimi
import-other-set = wypełniono dokładnie innym zestawem klocków ({ $set })
import-traced = odwzorowano klockami, które zakrywają { $covered } figury
import-misfit = nie pasuje: najlepsza próba zakrywa { $covered }
import-as-drawn = nie dopasowano: klocki zostają takie, jak je narysowano
import-with-note = { $remark }; { $note }
import-parts =
    { $count ->
        [one] { $count } osobny kształt uznano za jedną figurę
        [few] { $count } osobne kształty uznano za jedną figurę
       *[many] { $count } osobnych kształtów uznano za jedną figurę
    }
import-closed-up = zamknięto szpary między klockami
import-unsure = brak pewności, bo { $doubt }
import-doubt-part = to może być tylko klocek albo część figury złożonej z sąsiednich kształtów
import-doubt-seams = ma linie tam, gdzie nie kończy się żaden klocek z zestawu
import-doubt-scattered = klocki są rozrzucone
import-doubt-hole = linie nie pozwalają odróżnić otworu od klocka
import-doubt-slight = niewiele wskazuje na to, że to figura

## How a picture or a typed board was read

import-thickened = pogrubiono cienkie linie i wypełniono to, co otaczają
import-parts-left-out = pominięto małe, osobno leżące części: { $count }
import-title-line = wiersz { $line } uznano za tytuł
import-double-spaced = pominięto puste wiersze między rzędami
import-empty-row = pusty wiersz { $line } uznano za rząd bez pól
import-spaces = spację uznano za miejsce bez pola

## Why a figure cannot be filled or cut up

solve-area = powierzchnia klocków ({ $pieces }) nie może się zgadzać z powierzchnią figury ({ $figure })
solve-no-way = żaden układ klocków nie wypełnia figury
solve-part = { solve-no-way }: żadne klocki nie dają razem powierzchni jednej z jej części ({ $area })
solve-cells =
    { $count ->
        [one] { solve-no-way }: żadne klocki nie złożą się na jej część, która ma { $digits } pole
        [few] { solve-no-way }: żadne klocki nie złożą się na jej część, która ma { $digits } pola
       *[many] { solve-no-way }: żadne klocki nie złożą się na jej część, która ma { $digits } pól
    }
solve-side = { solve-no-way }: żadne krawędzie klocków nie złożą się na jej bok o długości { $length }
solve-colours = { solve-no-way }: pokolorowana w szachownicę lub w paski ma więcej lub mniej pól jednego koloru, niż mogą zakryć klocki
solve-no-room = nie wszystkie klocki mieszczą się na jej polach
solve-cut-count = liczba klocków musi wynosić od { $least } do { $most }
solve-cut-hairline = kształt jest za cienki na klocki, które da się chwycić
solve-cut-too-few =
    { $count ->
        [one] jego części i otwory wymagają co najmniej { $count } klocka
        [few] jego części i otwory wymagają co najmniej { $count } klocków
       *[many] jego części i otwory wymagają co najmniej { $count } klocków
    }
solve-cut-not-found =
    { $count ->
        [one] nie udało się pociąć go na { $count } klocek, który da się chwycić; wybierz inną liczbę
        [few] nie udało się pociąć go na { $count } klocki, które da się chwycić; wybierz inną liczbę
       *[many] nie udało się pociąć go na { $count } klocków, które da się chwycić; wybierz inną liczbę
    }

## Names, PINs and progress

model-name-blank = Najpierw wpisz imię lub nazwę.
model-name-too-long =
    { $count ->
        [one] Imię, nazwa lub tytuł może mieć najwyżej { $count } znak.
        [few] Imię, nazwa lub tytuł może mieć najwyżej { $count } znaki.
       *[many] Imię, nazwa lub tytuł może mieć najwyżej { $count } znaków.
    }
model-elsewhere = gdzie indziej
record-pin-wrong = To nie ten PIN.
record-pin-too-soon = Za dużo błędnych PIN-ów. Poczekaj minutę lub użyj klucza.
record-new = Nowe
record-started = Zaczęte
record-solved = Ułożone
record-bad-time = to nie jest czas trwania

## A pack's rules

model-level-only =
    { $level ->
        [easy] Tylko Łatwy
        [medium] Tylko Średni
       *[hard] Tylko Trudny
    }
model-no-hints = bez podpowiedzi

## The library

library-own = Twoje własne
library-pack = Pakiet: { $title }
library-server-pack = Od innych graczy
library-copy-title = { $title } – kopia
library-daily-title = { date-day-month } { $year }
library-surprise-title = Niespodzianka { $number }
library-surprise = Niespodzianka
library-plural-endings = { "y i e ie y:a i:a e:a a:o ki:ek ce:iec ęta:ę psy:pies" }

## Sets of pieces

set-broken-heart = Złamane serce
set-classic-tangram = Klasyczny tangram
set-egg-of-columbus = Jajko Kolumba
set-hexiamonds = Heksiamondy
set-pentominoes = Pentomino
set-sei-shonagon = Sei Shōnagon
set-stomachion = Stomachion
set-t-puzzle = Układanka T

## Chapters

category-animals = Zwierzęta
category-boats = Łodzie
category-broken-heart = { set-broken-heart }
category-buildings = Budowle
category-convex = Wypukłe
category-daily-puzzle = Układanka dnia
category-digits = Cyfry
category-egg-of-columbus = { set-egg-of-columbus }
category-first-steps = Pierwsze kroki
category-geometric = Geometryczne
category-hexiamonds = { set-hexiamonds }
category-letters = Litery
category-paradoxes = Paradoksy
category-pentominoes = { set-pentominoes }
category-people = Ludzie
category-scenes = Scenki
category-sei-shonagon = { set-sei-shonagon }
category-starters = Na początek
category-stomachion = { set-stomachion }
category-surprises = Niespodzianki
category-t-puzzle = { set-t-puzzle }
category-things = Rzeczy
category-unit-1-shapes-from-pieces = Temat 1: Figury z klocków
category-unit-2-symmetry = Temat 2: Symetria
category-unit-3-area = Temat 3: Pole figury
category-unit-4-fractions = Temat 4: Ułamki
category-unit-5-finding-all-the-ways = Temat 5: Wszystkie sposoby

## Tags

tag-animal = zwierzę, zwierzak, zwierzątko, stworzenie
tag-bird = ptak, ptaszek
tag-fish = ryba, rybka
tag-mammal = ssak
tag-reptile = gad
tag-dinosaur = dinozaur
tag-insect = owad, robak, robaczek
tag-pet = pupil, zwierzę domowe
tag-farm = gospodarstwo, farma, wieś
tag-zoo = zoo, safari
tag-forest = las
tag-sea = morze, ocean
tag-plant = roślina
tag-flower = kwiat, kwiatek
tag-food = jedzenie
tag-drink = napój, picie
tag-kitchen = kuchnia
tag-person = człowiek, ludzie, osoba, postać
tag-sport = sport
tag-fairy-tale = bajka, baśń
tag-vehicle = pojazd, transport
tag-boat = łódź, łódka, statek, okręt
tag-aircraft = lotnictwo, latanie
tag-space = kosmos
tag-building = budynek, budowla
tag-home = dom, mieszkanie
tag-furniture = mebel, meble
tag-light = światło, oświetlenie
tag-tool = narzędzie, narzędzia
tag-clothes = ubranie, ubrania, odzież
tag-shoe = but, obuwie
tag-hat = kapelusz, czapka
tag-music = muzyka, dźwięk
tag-game = gra, zabawka
tag-weather = pogoda
tag-winter = zima
tag-christmas = Boże Narodzenie, święta, Gwiazdka
tag-easter = Wielkanoc
tag-halloween = Halloween
tag-love = miłość, walentynki
tag-symbol = symbol, znak
tag-alphabet = alfabet, abecadło
tag-number = liczba, cyfra
tag-shape = kształt, geometria
tag-quadrilateral = czworokąt
tag-rectangle = prostokąt
tag-trapezoid = trapez

## The titles of the shipped puzzles

-title-letter = Litera { $letter }
-title-digit = Cyfra { $digit }

## Titles: Things

title-ace-of-spades = As pik
title-aeroplane = Samolot
    .also = samolocik, odrzutowiec
title-classic-airliner = Samolot pasażerski
    .also = odrzutowiec
title-anchor = Kotwica
title-anvil = Kowadło
title-classic-armchair = Fotel
title-classic-axe = Siekiera
    .also = topór, toporek
title-bed = Łóżko
title-bell = Dzwonek
title-classic-boomerang = Bumerang
title-boot = But
title-bottle = Butelka
title-classic-bow-tie = Muszka
title-cactus = Kaktus
title-classic-camera = Aparat fotograficzny
title-candle = Świeca
    .also = świeczka
title-classic-cannon = Armata
    .also = działo, artyleria
title-car = Samochód
    .also = auto, autko
title-classic-carrot = Marchewka
title-chair = Krzesło
title-chess-knight = Skoczek szachowy
title-classic-chess-pawn = Pionek szachowy
title-chess-rook = Wieża szachowa
    .also = szachy, baszta
title-cocktail = Koktajl
title-classic-crescent-moon = Półksiężyc
    .also = księżyc
title-crown = Korona
title-desk-lamp = Lampka biurkowa
title-classic-drawing-pin = Pinezka
    .also = pineska, szpilka
title-classic-drill = Wiertarka
    .also = wkrętarka
title-classic-fighter-jet = Myśliwiec
    .also = samolot, odrzutowiec
title-fir-tree = Jodła
    .also = sosna, świerk, choinka
title-flag = Flaga
title-classic-flame = Płomień
    .also = ogień
title-classic-flask = Kolba
    .also = kolba stożkowa, laboratorium
title-classic-forklift = Wózek widłowy
    .also = widlak
title-classic-gem = Klejnot
    .also = diament, brylant
title-classic-graduation-cap = Czapka absolwenta
    .also = biret
title-hammer = Młotek
title-classic-headphones = Słuchawki
title-heart = Serce
title-helicopter = Helikopter
    .also = śmigłowiec
title-high-heel = But na obcasie
    .also = szpilka, pantofel
title-hot-air-balloon = Balon
title-hourglass = Klepsydra
title-classic-ice-cream = Lody
    .also = lód, rożek
title-iron = Żelazko
title-key = Klucz
title-kite = Latawiec
title-classic-knife = Nóż
    .also = nóż kuchenny
title-lightning = Błyskawica
    .also = piorun, błysk
title-classic-locomotive = Lokomotywa
    .also = pociąg, parowóz, ciuchcia
title-loudspeaker = Głośnik
title-classic-mailbox = Skrzynka na listy
    .also = skrzynka pocztowa
title-megaphone = Megafon
title-classic-microscope = Mikroskop
title-mitten = Rękawiczka
    .also = rękawica
title-classic-monitor = Monitor
    .also = ekran, komputer, telewizor
title-classic-mortar-and-pestle = Moździerz z tłuczkiem
title-classic-mountains = Góry
    .also = szczyty
title-classic-mouse-pointer = Kursor myszy
    .also = wskaźnik, strzałka
title-mug = Kubek
    .also = filiżanka
title-mushroom = Grzyb
title-musical-note = Nuta
title-classic-office-chair = Krzesło biurowe
    .also = fotel obrotowy
title-classic-paper-plane = Samolot z papieru
    .also = papierowy samolocik
title-classic-party-hat = Czapeczka urodzinowa
title-classic-pickaxe = Kilof
title-classic-pine = Sosna
    .also = drzewo, jodła, choinka
title-classic-pipe = Fajka
    .also = fajeczka
title-classic-pram = Wózek dziecięcy
    .also = spacerówka
title-classic-raindrop = Kropla deszczu
    .also = kropla wody, łza
title-rocket = Rakieta
    .also = statek kosmiczny
title-classic-roller-skate = Wrotka
    .also = wrotki, rolki
title-classic-santa-hat = Czapka Mikołaja
    .also = czapka świąteczna
title-classic-shield = Tarcza
    .also = herb
title-shovel = Łopata
    .also = szpadel, łopatka
title-classic-signpost = Drogowskaz
    .also = znak, kierunek
title-sock = Skarpetka
title-spanner = Klucz płaski
    .also = klucz francuski
title-classic-speech-bubble = Dymek
    .also = chmurka, komiks, czat
title-classic-spinning-top = Bączek
    .also = bąk, drejdel
title-classic-spray-bottle = Spryskiwacz
title-star = Gwiazda
title-sweet = Cukierek
    .also = słodycze
title-classic-sword = Miecz
    .also = sztylet
title-t-shirt = Koszulka
    .also = T-shirt
title-table-lamp = Lampa stołowa
title-tap = Kran
    .also = kurek
title-teapot = Czajniczek
    .also = czajnik, imbryk
title-telephone = Telefon
    .also = słuchawka
title-classic-telescope = Teleskop
    .also = luneta
title-tick = Znak „dobrze”
    .also = ptaszek, fajka, haczyk
title-tie = Krawat
    .also = krawat
title-toilet = Toaleta
title-classic-tooth = Ząb
    .also = trzonowiec, ząbek
title-top-hat = Cylinder
title-classic-torch = Latarka
    .also = światło
title-train = Pociąg
    .also = lokomotywa, ciuchcia
title-classic-truck = Ciężarówka
    .also = samochód ciężarowy, tir
title-classic-trumpet = Trąbka
title-tulip = Tulipan
title-umbrella = Parasol
title-classic-vase = Wazon
    .also = waza, amfora
title-classic-video-camera = Kamera
    .also = kamera filmowa, kamera wideo
title-classic-volcano = Wulkan
    .also = erupcja, wybuch
title-classic-whistle = Gwizdek
title-classic-witchs-hat = Kapelusz czarownicy
    .also = kapelusz czarodzieja

## Titles: People

title-angel = Anioł
title-archer = Łucznik
title-classic-ballerina = Baletnica
    .also = tancerka, balerina
title-bowing = Ukłon
title-classic-canoeist = Kajakarz
    .also = kanu, łódka, wioślarz
title-classic-cheering = Hura
    .also = ręce w górze, radość, wiwat
title-classic-crawling-baby = Raczkujące dziecko
    .also = niemowlę, na czworakach
title-dancer = Tancerka
title-classic-face-in-profile = Twarz z profilu
    .also = głowa
title-fencer = Szermierz
title-classic-flying-witch = Lecąca czarownica
    .also = wiedźma
title-footballer = Piłkarz
    .also = piłka nożna, futbol
title-classic-front-crawl = Kraul
    .also = pływak, pływanie
title-hiker = Wędrowiec
title-horse-rider = Jeździec
title-karate-kick = Karateka
title-classic-kneeling = Klęcząca postać
    .also = na kolanie, oświadczyny
title-lady = Dama
    .also = kobieta, pani
title-meditating = Medytacja
title-mermaid = Syrenka
title-praying = Modlitwa
title-press-up = Pompka
    .also = ćwiczenie, gimnastyka
title-pushing-a-pram = Spacer z wózkiem
    .also = wózek, dziecko
title-rower = Wioślarz
title-runner = Biegacz
title-sitting-person = Siedząca postać
title-skater = Łyżwiarz
title-classic-sleeper = Śpioch
    .also = w łóżku, sen, spanie
title-swimmer = Pływak
title-tennis-player = Tenisista
title-waiter = Kelner
title-classic-wheelchair-user = Osoba na wózku
    .also = wózek inwalidzki
title-witch = Czarownica
    .also = wiedźma

## Titles: Animals

title-angelfish = Skalar
title-classic-baby-chick = Kurczaczek
    .also = pisklę, ptak
title-bat = Nietoperz
title-bear = Niedźwiedź
    .also = miś
title-classic-bison = Bizon
    .also = żubr, bawół
title-brontosaurus = Brontozaur
title-bulls-head = Głowa byka
    .also = byk, krowa, wół
title-butterfly = Motyl
title-camel = Wielbłąd
title-cat = Kot
    .also = kotek, kociak
title-classic-cats-head = Głowa kota
    .also = kot, koci pyszczek
title-classic-cobra = Kobra
    .also = wąż
title-classic-cockerel = Kogut
    .also = kogucik, kura
title-crab = Krab
title-crocodile = Krokodyl
    .also = aligator
title-crow = Wrona
    .also = kruk
title-classic-dachshund = Jamnik
    .also = pies
title-dog = Pies
    .also = piesek, szczeniak
title-dolphin = Delfin
title-classic-donkey = Osioł
    .also = osiołek, muł
title-classic-dragon = Smok
title-duck = Kaczka
title-classic-duckling = Kaczątko
    .also = kaczka, gumowa kaczuszka
title-elephant = Słoń
title-classic-emperor-penguin = Pingwin cesarski
title-fish = Ryba
title-flamingo = Flaming
title-classic-flying-bird = Lecący ptak
    .also = gołąb
title-fox = Lis
title-classic-foxs-head = Głowa lisa
    .also = lis, lisi pyszczek
title-classic-frog = Żaba
    .also = ropucha, żabka
title-giraffe = Żyrafa
title-goat = Koza
title-classic-goldfish = Złota rybka
title-classic-gorilla = Goryl
    .also = małpa
title-classic-great-white-shark = Żarłacz biały
    .also = rekin
title-classic-hare = Zając
    .also = królik, zajączek
title-hen = Kura
    .also = kurka, kurczak
title-classic-heron = Czapla
    .also = bocian, żuraw
title-horse = Koń
    .also = konik, kucyk
title-classic-horses-head = Głowa konia
    .also = koń
title-hummingbird = Koliber
title-kangaroo = Kangur
title-classic-kitten = Kociak
    .also = kot, kotek, siedzący kot
title-kiwi = Kiwi
title-classic-leaping-dolphin = Skaczący delfin
    .also = morświn
title-llama = Lama
title-classic-lobster = Homar
    .also = rak
title-classic-lying-cat = Leżący kot
title-classic-lying-dog = Leżący pies
title-classic-macaw = Ara
    .also = papuga
title-moose = Łoś
    .also = jeleń
title-mouse = Mysz
    .also = myszka, szczur
title-ostrich = Struś
title-classic-owl = Sowa
title-penguin = Pingwin
title-pig = Świnka
    .also = świnia, prosiak
title-classic-piglet = Prosiaczek
    .also = świnka, prosię
title-classic-polar-bear = Niedźwiedź polarny
title-classic-puppy = Szczeniak
    .also = pies, piesek
title-rabbit = Królik
    .also = króliczek, zając
title-classic-rat = Szczur
    .also = mysz
title-rhinoceros = Nosorożec
title-scorpion = Skorpion
title-classic-sea-lion = Lew morski
    .also = foka, uchatka
title-seahorse = Konik morski
title-shark = Rekin
title-classic-shore-crab = Krab brzegowy
title-classic-sitting-dog = Siedzący pies
title-snail = Ślimak
title-snake = Wąż
title-classic-sparrow = Wróbel
    .also = ptak, ptaszek
title-squirrel = Wiewiórka
title-classic-stag = Jeleń
    .also = sarna, renifer
title-starfish = Rozgwiazda
title-stegosaurus = Stegozaur
title-stingray = Płaszczka
title-classic-stretching-cat = Kot się przeciąga
title-swallow = Jaskółka
title-swan = Łabędź
title-classic-swordfish = Miecznik
    .also = ryba, marlin
title-tortoise = Żółw
    .also = żółwik
title-classic-turkey = Indyk
title-classic-two-humped-camel = Wielbłąd dwugarbny
    .also = baktrian
title-tyrannosaurus = Tyranozaur
    .also = T-rex
title-classic-unicorn = Jednorożec
    .also = głowa jednorożca
title-whale = Wieloryb
title-wolf = Wilk

## Titles: Geometric

title-arrow = Strzałka
title-barbed-loop = Kolczasta pętla
title-barbed-twist = Kolczasty splot
title-blunt-saltire = Ścięty iks
title-diamond-and-bar = Romb i belka
title-double-arrow = Podwójna strzałka
title-double-chevron = Podwójny szewron
title-forked-diamond = Rozwidlony romb
title-hollow-chevron = Pusty szewron
title-hollow-delta = Pusty grot
title-hollow-lozenge = Pusty romb
title-horned-frame = Rogata ramka
title-interlocked-triangles = Splecione trójkąty
title-jagged-diamond = Zębaty romb
title-linked-squares = Złączone kwadraty
title-notched-hexagon = Nacięty sześciokąt
title-offset-triangles = Przesunięte trójkąty
title-open-diamond = Otwarty romb
title-pierced-pentagon = Dziurawy pięciokąt
title-pierced-triangle = Dziurawy trójkąt
title-ring-and-bar = Pierścień i belka
title-ripple = Fala
title-six-pointed-burst = Sześć promieni
title-skewed-star = Krzywa gwiazda
title-slotted-diamond = Romb ze szczeliną
title-slotted-parallelogram = Równoległobok ze szczeliną
title-stacked-parallelograms = Stos równoległoboków
title-three-peaks = Trzy szczyty
title-tiers = Piętra
title-twice-pierced-square = Kwadrat z dwoma otworami
title-whirl = Wir
title-whirling-frame = Wirująca ramka
title-winged-chevron = Skrzydlaty szewron
title-winged-diamond = Skrzydlaty romb
title-zigzag = Zygzak
title-classic-archway = Brama
    .also = łuk, arkada

## Titles: Buildings

title-birdhouse = Budka dla ptaków
title-bridge = Most
title-castle = Zamek
title-church = Kościół
title-factory = Fabryka
title-house = Dom
title-lighthouse = Latarnia morska
title-classic-tent = Namiot
title-tepee = Tipi
    .also = wigwam, namiot
title-windmill = Wiatrak

## Titles: Convex

title-broad-hexagon = Rozległy sześciokąt
title-isosceles-trapezium = Trapez równoramienny
title-long-hexagon = Długi sześciokąt
title-long-pentagon = Długi pięciokąt
title-long-right-trapezium = Długi trapez prostokątny
title-parallelogram = Równoległobok
title-rectangle = Prostokąt
title-short-hexagon = Krótki sześciokąt
title-short-right-trapezium = Krótki trapez prostokątny
title-slanted-hexagon = Pochyły sześciokąt
title-square = Kwadrat
title-symmetric-pentagon = Symetryczny pięciokąt
title-triangle = Trójkąt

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
title-classic-dinghy = Mała żaglówka
    .also = łódka, łódź żaglowa
title-classic-motor-yacht = Jacht motorowy
    .also = motorówka, łódź

## Titles: Boats

title-paper-boat = Łódka z papieru
title-sailboat = Żaglówka
    .also = łódź żaglowa, jacht
title-sailing-ship = Żaglowiec
title-speedboat = Motorówka
title-steamer = Parowiec
title-steamship = Statek parowy
title-submarine = Łódź podwodna
title-viking-ship = Łódź wikingów

## Titles: Paradoxes

title-paradox-1a = Para 1, cała
title-paradox-1b = Para 1, rozdarta
title-paradox-2a = Para 2, cała
title-paradox-2b = Para 2, ukruszona
title-paradox-3a = Para 3, cała
title-paradox-3b = Para 3, nacięta
title-paradox-4a = Para 4, cała
title-paradox-4b = Para 4, z otworem
title-paradox-5a = Para 5, cała
title-paradox-5b = Para 5, z otworem

## Titles: First steps

title-step-1 = Zsuń klocki
title-step-2 = Obróć i ułóż ptaka
title-step-3 = Odbij flagę
title-step-4 = Z dwóch kwadrat
title-step-5 = Z dwóch jeden duży
title-step-6 = Uwaga na otwór
title-step-7 = Spotkanie w połowie
title-step-8 = W brzuchu wieloryba

## Titles: Broken Heart

title-broken-heart-anchor = { title-anchor }
title-broken-heart-apple = Jabłko
title-broken-heart-chick = Kurczaczek
title-broken-heart-dove = Gołąb
    .also = gołąbek, gołębie
title-broken-heart-fish = { title-fish }
title-broken-heart-heart = { title-heart }
title-broken-heart-musical-note = { title-musical-note }
title-broken-heart-sailing-boat = Żaglówka
    .also = łódź żaglowa, jacht
title-broken-heart-sitting-cat = Siedzący kot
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
title-egg-of-columbus-egg = Jajko
title-egg-of-columbus-fish = { title-fish }
title-egg-of-columbus-hummingbird = { title-hummingbird }
title-egg-of-columbus-ostrich = { title-ostrich }
title-egg-of-columbus-parrot = Papuga
title-egg-of-columbus-pelican = Pelikan
title-egg-of-columbus-rooster = Kogut
    .also = kogucik, kurczak
title-egg-of-columbus-sailing-boat = { title-broken-heart-sailing-boat }
title-egg-of-columbus-stork = Bocian
title-egg-of-columbus-swallow = { title-swallow }
title-egg-of-columbus-swan = { title-swan }
title-egg-of-columbus-tulip = { title-tulip }

## Titles: Hexiamonds

title-hexiamonds-arrow = { title-arrow }
title-hexiamonds-broad-chevron = Szeroki szewron
title-hexiamonds-broad-parallelogram = Szeroki równoległobok
title-hexiamonds-butterfly = { title-butterfly }
title-hexiamonds-cat-mask = Maska kota
title-hexiamonds-chevron = Szewron
title-hexiamonds-christmas-tree = Choinka
title-hexiamonds-crown = { title-crown }
title-hexiamonds-dress = Sukienka
title-hexiamonds-duck = { title-duck }
title-hexiamonds-fish = { title-fish }
title-hexiamonds-great-parallelogram = Wielki równoległobok
title-hexiamonds-heart = { title-heart }
title-hexiamonds-hourglass = { title-hourglass }
title-hexiamonds-lightning = { title-lightning }
title-hexiamonds-long-hexagon = { title-long-hexagon }
title-hexiamonds-long-parallelogram = Długi równoległobok
title-hexiamonds-plump-hexagon = Pękaty sześciokąt
title-hexiamonds-regular-hexagon = Sześciokąt foremny
title-hexiamonds-rhombus = Romb
    .also = karo
title-hexiamonds-sailing-boat = { title-broken-heart-sailing-boat }
title-hexiamonds-small-parallelogram = Mały równoległobok
title-hexiamonds-small-trapezium = Mały trapez
title-hexiamonds-snail = { title-snail }
title-hexiamonds-sombrero = Sombrero
title-hexiamonds-star = { title-star }
title-hexiamonds-tall-hexagon = Wysoki sześciokąt
title-hexiamonds-tortoise = { title-tortoise }
title-hexiamonds-trapezium = Trapez
title-hexiamonds-whale = { title-whale }
title-hexiamonds-wide-hexagon = Szeroki sześciokąt
title-hexiamonds-wide-trapezium = Szeroki trapez

## Titles: Pentominoes

title-pentominoes-anchor = { title-anchor }
title-pentominoes-bell = { title-bell }
title-pentominoes-cactus = { title-cactus }
title-pentominoes-camel = { title-camel }
title-pentominoes-castle = { title-castle }
title-pentominoes-chair = { title-chair }
title-pentominoes-chess-rook = { title-chess-rook }
title-pentominoes-cross = Krzyż
title-pentominoes-crown = { title-crown }
title-pentominoes-dog = { title-dog }
title-pentominoes-duck = { title-duck }
title-pentominoes-elephant = { title-elephant }
title-pentominoes-five-by-eight = Pięć na osiem
title-pentominoes-five-by-eleven = Pięć na jedenaście
title-pentominoes-five-by-nine = Pięć na dziewięć
title-pentominoes-five-by-seven = Pięć na siedem
title-pentominoes-five-by-six = Pięć na sześć
title-pentominoes-flag = { title-flag }
title-pentominoes-four-by-five = Cztery na pięć
title-pentominoes-giraffe = { title-giraffe }
title-pentominoes-goblet = Puchar
    .also = kielich, trofeum
title-pentominoes-heart = { title-heart }
title-pentominoes-house = { title-house }
title-pentominoes-letter-t = { title-letter-t }
title-pentominoes-lorry = Ciężarówka
    .also = tir, samochód ciężarowy
title-pentominoes-mallet = Młot
title-pentominoes-mug = { title-mug }
title-pentominoes-mushroom = { title-mushroom }
title-pentominoes-notched-square = Nacięty kwadrat
title-pentominoes-rectangle = { title-rectangle }
title-pentominoes-rocket = { title-rocket }
title-pentominoes-ship = Statek
title-pentominoes-skull = Czaszka
title-pentominoes-space-invader = Kosmita
    .also = ufoludek, obcy
title-pentominoes-square-frame = Kwadratowa ramka
title-pentominoes-stairs = Schody
    .also = schodki, stopnie
title-pentominoes-t-shirt = { title-t-shirt }
title-pentominoes-train = { title-train }
title-pentominoes-tree = Drzewo

## Titles: Scenes

title-scenes-bird-on-a-branch = Ptak na gałęzi
title-scenes-desert-island = Bezludna wyspa
    .also = palma
title-scenes-excavator = Koparka
title-scenes-fortress = Twierdza
    .also = zamek
title-scenes-holding-hands = Ręka w rękę
    .also = przyjaciółki
title-scenes-house-and-tree = Dom i drzewo
title-scenes-jack-o-lantern = Lampion z dyni
    .also = dynia
title-scenes-lift-off = Start rakiety
    .also = rakieta
title-scenes-pair-of-scales = Waga szalkowa
title-scenes-potted-flower = Kwiat w doniczce
    .also = tulipan
title-scenes-reindeer = Renifer
title-scenes-rescue-helicopter = Śmigłowiec ratunkowy
    .also = helikopter
title-scenes-riding-out = Przejażdżka konna
    .also = koń, jeździec
title-scenes-robot = Robot
title-scenes-schooner = Szkuner
    .also = żaglowiec
title-scenes-stags-head = Głowa jelenia
    .also = jeleń, poroże
title-scenes-surfer = Surfer
title-scenes-temple = Świątynia
title-scenes-trophy = Trofeum
    .also = puchar
title-scenes-two-swans = Dwa łabędzie
title-scenes-walk-in-the-rain = Spacer w deszczu
    .also = parasol
title-scenes-walking-the-dog = Spacer z psem
    .also = pies
title-scenes-weightlifter = Sztangista
title-scenes-witch-on-a-broom = Czarownica na miotle
    .also = wiedźma

## Titles: Sei Shonagon

title-sei-shonagon-aeroplane = { title-aeroplane }
title-sei-shonagon-candle = { title-candle }
title-sei-shonagon-dog = { title-dog }
title-sei-shonagon-goblet = { title-pentominoes-goblet }
title-sei-shonagon-goose = Gęś
title-sei-shonagon-hammer = { title-hammer }
title-sei-shonagon-octagonal-ring = Ośmiokątny pierścień
title-sei-shonagon-square-with-a-hole = Kwadrat z otworem
title-sei-shonagon-steamboat = Parostatek
title-sei-shonagon-sweet = { title-sweet }
title-sei-shonagon-table-lamp = { title-table-lamp }

## Titles: Starters

title-starters-little-boat = Łódeczka
    .also = łódka
title-starters-little-boot = Bucik
    .also = but
title-starters-little-cat = Kotek
    .also = kot
title-starters-little-crown = Mała korona
title-starters-little-dog = Piesek
    .also = pies
title-starters-little-duck = Kaczuszka
    .also = kaczka
title-starters-little-fish = Rybka
    .also = ryba
title-starters-little-heart = Serduszko
    .also = serce
title-starters-little-house = Domek
    .also = dom
title-starters-little-mountains = Górki
    .also = góra, góry
title-starters-little-mushroom = Grzybek
    .also = grzyb
title-starters-little-rocket = Mała rakieta
title-starters-little-ship = Stateczek
    .also = statek
title-starters-little-tortoise = Żółwik
    .also = żółw
title-starters-little-tree = Drzewko
    .also = drzewo

## Titles: Stomachion

title-stomachion-fish = { title-fish }
title-stomachion-hexagon = Sześciokąt
title-stomachion-pinwheel = Wiatraczek
title-stomachion-rhombus = { title-hexiamonds-rhombus }
title-stomachion-right-triangle = Trójkąt prostokątny
title-stomachion-rocket = { title-rocket }
title-stomachion-sailing-boat = { title-broken-heart-sailing-boat }
title-stomachion-wine-glass = Kieliszek

## Titles: T puzzle

title-t-puzzle-arrow = { title-arrow }
title-t-puzzle-funnel = Lejek
title-t-puzzle-hockey-stick = Kij hokejowy
title-t-puzzle-house = { title-house }
title-t-puzzle-letter-t = { title-letter-t }
title-t-puzzle-letter-z = { title-letter-z }
title-t-puzzle-parallelogram = { title-parallelogram }
title-t-puzzle-stairs = { title-pentominoes-stairs }
task-given = Część klocków jest już na miejscu. Dołóż pozostałe.
task-choose = Wybierz potrzebne klocki.
task-use-exactly = { $count ->
    [one] Użyj tylko jednego klocka.
    [few] Użyj dokładnie { $count } klocków.
   *[many] Użyj dokładnie { $count } klocków.
}
task-mirror = Ułóż lustrzane odbicie po drugiej stronie osi.
task-find-ways = { $count ->
    [one] Znajdź { $count } sposób.
    [few] Znajdź { $count } różne sposoby.
   *[many] Znajdź { $count } różnych sposobów.
}
task-two-sentences = { $first } { $second }
task-miscounted = Kształt się zgadza, ale liczba klocków nie.
task-not-mirrored = Jedna strona nie jest jeszcze lustrzanym odbiciem drugiej.
task-new-way = To nowy sposób! Znajdziesz jeszcze jeden?
task-same-way = Ten sposób już masz.
task-turned-way = Ten sposób już masz. Jest tylko obrócony.
task-mirrored-way = Ten sposób już masz. Jest tylko odbity.
task-next-way = Kolejny sposób
task-ways-found = Znalezione sposoby: { $found } z { $count }
msg-given = Ten klocek jest przypięty. Zostaje na swoim miejscu.
title-tasks-shapes-1-roof = Brakujący dach
instructions-tasks-shapes-1-roof = Który klocek pasuje w puste miejsce?
title-tasks-shapes-2-square-of-two = Kwadrat z 2 klocków
title-tasks-shapes-3-triangle-of-two = Trójkąt z 2 klocków
title-tasks-shapes-4-parallelogram-of-two = Równoległobok z 2 klocków
title-tasks-shapes-5-rectangle-of-three = Prostokąt z 3 klocków
title-tasks-shapes-6-square-of-three = Kwadrat z 3 klocków
title-tasks-shapes-7-square-of-four = Kwadrat z 4 klocków
title-tasks-shapes-8-square-of-five = Kwadrat z 5 klocków
title-tasks-shapes-9-square-of-seven = Kwadrat z 7 klocków
instructions-tasks-shapes-9-square-of-seven = Dokończ kwadrat, używając wszystkich pozostałych klocków.
title-tasks-symmetry-1-tree = Pół drzewa
title-tasks-symmetry-2-butterfly = Pół motyla
title-tasks-symmetry-3-fish = Pół ryby
instructions-tasks-symmetry-3-fish = Ta oś symetrii biegnie poziomo.
title-tasks-symmetry-4-goat = Pół kozy
instructions-tasks-symmetry-4-goat = Zobacz, w którą stronę pochyla się róg kozy.
title-tasks-symmetry-5-lake = Łódka na jeziorze
title-tasks-symmetry-6-rocket = Pół rakiety
title-tasks-symmetry-7-gate = Pół bramy
instructions-tasks-symmetry-7-gate = Każdy klocek ma leżeć tak daleko od osi jak jego bliźniak.
title-tasks-symmetry-8-arrow = Pół strzałki
instructions-tasks-symmetry-8-arrow = Ta oś symetrii jest ukośna.
title-tasks-symmetry-9-turtle = Pół żółwia
title-tasks-area-1-triangle = Pokryj trójkąt
instructions-tasks-area-1-triangle = Ile małych trójkątów się w nim mieści?
title-tasks-area-2-three-shapes = Trzy figury
instructions-tasks-area-2-three-shapes = Pokryj wszystkie trzy. Czy na którąś trzeba więcej trójkątów?
title-tasks-area-3-guess = Oszacuj i pokryj
instructions-tasks-area-3-guess = Ile małych trójkątów będzie potrzebnych?
title-tasks-area-4-rows = Rzędy kwadratów
instructions-tasks-area-4-rows = Kwadrat to 2 małe trójkąty. Jakie pole ma figura?
title-tasks-area-5-house = Kwadraty i połówki
instructions-tasks-area-5-house = Licz w małych trójkątach. Jakie pole ma figura?
title-tasks-area-6-eight-in-three = Osiem w trzech klockach
instructions-tasks-area-6-eight-in-three = Pole tej figury to 8 małych trójkątów.
title-tasks-area-7-eight-in-five = Osiem w pięciu klockach
instructions-tasks-area-7-eight-in-five = Więcej klocków, ale pole to samo.
title-tasks-area-8-long = Długa i wąska
instructions-tasks-area-8-long = Czy pole tej figury to więcej niż 8 małych trójkątów?
title-tasks-area-9-double = Dwa razy dłuższe boki
instructions-tasks-area-9-double = Każdy bok jest dwa razy dłuższy niż bok klocka. A pole?
title-tasks-fractions-1-halves = Dwie połowy
instructions-tasks-fractions-1-halves = Każdy klocek ma być połową figury.
title-tasks-fractions-2-other-half = Druga połowa
instructions-tasks-fractions-2-other-half = Duży trójkąt to połowa. Czy reszta to też połowa?
title-tasks-fractions-3-quarters = Cztery ćwiartki
instructions-tasks-fractions-3-quarters = Każdy klocek ma być jedną czwartą kwadratu.
title-tasks-fractions-4-unlike-quarters = Różne ćwiartki
instructions-tasks-fractions-4-unlike-quarters = Czy ćwiartki mogą mieć różne kształty?
title-tasks-fractions-5-eighths = Ósme części
instructions-tasks-fractions-5-eighths = Duży trójkąt to połowa. Ile to ósmych?
title-tasks-fractions-6-thirds = Trzy trzecie
instructions-tasks-fractions-6-thirds = Każdy klocek ma być jedną trzecią figury.
title-tasks-fractions-7-sixths = Trzecie i szóste części
instructions-tasks-fractions-7-sixths = Duży trójkąt to jedna trzecia. Ile to szóstych?
title-tasks-fractions-8-whole = Ułóż całość
instructions-tasks-fractions-8-whole = Połowa, jedna czwarta i dwie ósme tworzą całość.
title-tasks-fractions-9-tangram = Części tangramu
instructions-tasks-fractions-9-tangram = Jakim ułamkiem kwadratu jest każdy klocek?
title-tasks-ways-1-one-or-two = Jeden klocek lub dwa
title-tasks-ways-2-arrowhead = Sposoby na grot
instructions-tasks-ways-2-arrowhead = Sposób obrócony lub odbity nie jest nowy.
title-tasks-ways-3-ramp = Sposoby na rampę
instructions-tasks-ways-3-ramp = Zostaw jeden klocek, a drugi wymień.
title-tasks-ways-4-rectangle = Sposoby na prostokąt
title-tasks-ways-5-triangle = Sposoby na trójkąt
instructions-tasks-ways-5-triangle = Zacznij od jak najmniejszej liczby klocków.
title-tasks-ways-6-bowl = Sposoby na miskę
title-tasks-ways-7-hexagon = Sposoby na sześciokąt
instructions-tasks-ways-7-hexagon = Te same klocki mogą leżeć w różnych miejscach.
title-tasks-ways-8-shoe = Sposoby na but
title-tasks-ways-9-square = Sposoby na kwadrat
instructions-tasks-ways-9-square = Ile dużych trójkątów może być w jednym sposobie?
