### Tangram in Dutch. This is a model's translation, which no native speaker has checked.
###
### puzzle = puzzel, piece = stuk, figure = figuur, silhouette = silhouet, board = bord, tray = bakje, hint = hint,
### level = niveau (Makkelijk, Normaal, Moeilijk), rating = moeilijkheidsgraad (graad for short), pack = pakket,
### shelf = plank, library = bibliotheek, chapter = hoofdstuk, set = set, class = klas, pupil = leerling,
### teacher = leerkracht, operator = beheerder, card = kaart (with a figure) or pasje (a pupil's), key = sleutel (toets on
### a keyboard), code = code, worksheet = werkblad, answer key = antwoordblad, dock = vastklikken, flip = spiegelen,
### turn = draaien, outline = omtrek, cell = vakje, grid = rooster, piece lines = hulplijnen, leaderboard = ranglijst,
### delete = wissen, remove = verwijderen, Undo = Stap terug, Show me = Voordoen. Everyone is addressed as "je".

## The language itself

language-name = Nederlands
language-direction = { "ltr" }

## Numbers, lists and dates

number-decimal-mark = { "," }
number-group-mark = { "." }
number-later-group-digits = { "3" }
number-percent = { $number }%
quoted = ‘{ $text }’
list-separator = { ", " }
list-end = { $first } en { $last }
date-first-weekday = { "1" }
date-short = { $day } { date-short-month } { $year }
date-day-month = { $day } { date-month }
date-short-day-month = { $day } { date-short-month }
date-month-year = { date-month } { $year }
date-month =
    { $month ->
        [1] januari
        [2] februari
        [3] maart
        [4] april
        [5] mei
        [6] juni
        [7] juli
        [8] augustus
        [9] september
        [10] oktober
        [11] november
       *[12] december
    }
date-short-month =
    { $month ->
        [1] jan
        [2] feb
        [3] mrt
        [4] apr
        [5] mei
        [6] jun
        [7] jul
        [8] aug
        [9] sep
        [10] okt
        [11] nov
       *[12] dec
    }
date-weekday-initial =
    { $weekday ->
        [1] M
        [2] D
        [3] W
        [4] D
        [5] V
        [6] Z
       *[7] Z
    }

## Choosing a language

language-title = Taal
language-automatic = Automatisch ({ $language })
crash-no-cause = oorzaak onbekend

## Words that many screens use

common-cancel = Annuleren
common-close = Sluiten
common-back = Terug
common-save = Opslaan
common-delete = Wissen
common-undo = Stap terug
common-redo = Stap verder
common-help = Hulp
common-done = Klaar
level-easy = Makkelijk
level-medium = Normaal
level-hard = Moeilijk
count-pieces =
    { $count ->
        [one] { $count } stuk
       *[other] { $count } stukken
    }
count-puzzles =
    { $count ->
        [one] { $count } puzzel
       *[other] { $count } puzzels
    }
count-hints =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }

## The top bar

bar-play = Spelen
bar-editor = Editor
bar-settings = Instellingen
bar-home = Start
bar-puzzles = Puzzels
bar-back-to-editor = Naar de Editor
bar-is-playing = { $name } speelt
bar-done = Ik ben klaar
bar-name-done = { $name } · Ik ben klaar
bar-done-tip = Het volgende kind kan spelen
bar-change-player = Andere speler
bar-stars =
    { $count ->
        [one] { $count } ster
       *[other] { $count } sterren
    }
bar-search = Zoeken
bar-search-count =
    { $count ->
        [one] Zoek in { $count } puzzel
       *[other] Zoek in { $count } puzzels
    }
bar-clear-search = Zoekveld leegmaken
bar-found = Gevonden
bar-solved = { $solved } van { $total } opgelost
bar-easy-tip = De figuur staat op het bord
bar-medium-tip = De figuur staat op een kaart
bar-hard-tip = De kaart is gedraaid en er zijn geen hints
bar-fixed-level-tip = Het pakket van deze puzzel bepaalt het niveau
bar-time = Tijd: { $time }
bar-resume-at = Klok verder laten lopen vanaf { $time }
bar-pause-at = Pauze op { $time }
bar-test-play = Testen

## The top bar in the Editor

bar-file-stale = Niet opgeslagen: bestand weg of gewijzigd
bar-edited = Bewerkt
bar-storage-refuses = Niet opgeslagen: browser weigert
bar-saved-in = Opgeslagen in { $category }
bar-saved-as = Opgeslagen als { $file }
bar-file = Bestand
bar-not-saved = Niet opgeslagen
bar-new = Nieuw
bar-open = Openen
bar-import = Importeer
bar-save-as = Opslaan als
bar-shelf-tip = Al je puzzels en pakketten

## The More menus

menu-more = Meer
menu-all-puzzles = Alle puzzels
menu-open-file = Bestand openen
menu-packs = Pakketten
menu-host = Klas hosten op deze computer
menu-online = Samen spelen
menu-print = Printen
menu-share = Delen
menu-statistics = Statistieken
menu-scores = Topscores
menu-quit = Afsluiten
menu-show-me = Voordoen
menu-give-up = Opgeven
menu-dock-pieces = Vastklikken
menu-keep-picture = Plaatje bewaren
menu-other-pieces = Andere stukken
menu-next = Volgende puzzel
home-ranked = Wedstrijdmodus staat aan

## The Home screen

home-surprise = Verras me
home-surprise-tip = Een figuur die ter plekke wordt bedacht
home-build-freely = Vrij bouwen
home-build-freely-tip = Alleen de stukken
home-continue = Ga verder
home-up-next = Volgende
home-card = { $heading }: { $detail }
home-pieces-placed =
    { $total ->
        [one] { $placed } van { $total } stuk gelegd
       *[other] { $placed } van { $total } stukken gelegd
    }
home-placed = { $placed } van { $total } gelegd
home-play-it = Spelen
home-daily = Dagpuzzel
home-new-every-day = Elke dag nieuw
home-solved-today = Vandaag gelukt
home-streak =
    { $count ->
        [one] { $count } dag op rij
       *[other] { $count } dagen op rij
    }
home-calendar = Kalender
home-calendar-tip = Met de puzzels van eerdere dagen
home-chapter-count = { $solved } van { $total }
home-chapter-solved = { $chapter }: { $solved } van { $total } opgelost
home-chapters = Hoofdstukken
home-see-all = Toon alle
home-see-all-of = Toon alle puzzels van { $chapter }
home-units = Rekenopdrachten
menu-print-or-share = Printen of delen

## A puzzle's tile

gallery-tile-with-set = { $title } ({ $set })
gallery-tile-faulty = { $title }, niet speelbaar: { $fault }
gallery-tile-new = { $title }, nieuw
gallery-tile-started = { $title }, begonnen
gallery-tile-solved = { $title }, opgelost op { $levels }
gallery-tile-started-time = { $title }, begonnen, { $time } gespeeld
gallery-tile-solved-time = { $title }, opgelost op { $levels }, { $time } gespeeld

## Playing a puzzle

play-keep = Bewaren
play-hint = Hint
play-start-over = Opnieuw
play-enlarge = Figuur vergroten: { $title }
play-puzzles = Puzzels
play-earlier = Vorige puzzels
play-later = Volgende puzzels
play-click-tile = Klik op de tegel om deze puzzel te spelen.
play-flip-over = Spiegelen
play-one-way = Zo kan het. Dit geeft geen ster, dus kies ‘Stap terug’ en ga zelf verder.
play-mirrored = Bijna goed! Dit is het spiegelbeeld van de figuur.
play-overlap = Bijna. Bij de rode cirkel liggen twee stukken op elkaar.
play-sticks-out = Bijna. Bij de rode cirkel steekt een stuk uit.
play-gap = Bijna. Bij de rode cirkel zit een kier.
play-was-shown = Dit is voorgedaan en geeft geen ster. Kies ‘Stap terug’ of ‘Opnieuw’.
play-unlike = Dit is nog niet de figuur van de kaart.
play-free = Bouw wat je maar wilt.
play-medium = Leg hier de figuur van de kaart na, met alle stukken.
play-hard = Leg hier de figuur van de kaart na. Gedraaid mag ook.
play-covered = { $percent } bedekt
play-paused = Pauze
play-paused-note = De figuur is verborgen zolang de klok stilstaat.
play-resume = Verder
path-new-chapter = Door naar { $chapter }
path-harder = Moeilijker
path-easier = Makkelijker
path-next-on-medium = Volgende puzzel op Normaal
path-next-on-hard = Volgende puzzel op Moeilijk
finale-heading = Alles opgelost!
finale-solved = { $chapter }: alles opgelost!
finale-stars =
    { $total ->
        [one] { $count } van { $total } ster
       *[other] { $count } van { $total } sterren
    }

## Winning

win-unaided = Het is je gelukt!
win-solved = Opgelost!
win-edit-again = Weer bewerken
win-play-next = Volgende puzzel
win-another-surprise = Nog een verrassing
win-more-puzzles = Meer puzzels
win-see-scores = Bekijk de scores
win-play-again = Nog een keer
win-try-medium = Nu Normaal
win-try-hard = Nu Moeilijk
win-time = In { $time }, zonder hints.
win-time-hints =
    { $count ->
        [one] In { $time }, met { $count } hint.
       *[other] In { $time }, met { $count } hints.
    }
win-seen-before = Je hebt de puzzel buiten de wedstrijdmodus of met hulp gezien, dus de tijd telt niet mee.
win-chapter = Je hebt alles van { $chapter } opgelost.
win-no-hints = Helemaal zelf, zonder hints.
win-new-way = Een nieuwe manier!
win-last-way = Je hebt ze allemaal!
win-only-way = Dit is de enige manier om de figuur te leggen.
win-all-ways =
    { $count ->
        [2] Je hebt beide manieren gevonden.
       *[other] Je hebt alle { $count } manieren gevonden.
    }
win-ways-at-least = Manieren gevonden: { $found } van minstens { $count }
win-ways-unknown = Manieren gevonden: { $found }. Misschien zijn er meer.
win-ways-counting = Manieren gevonden: { $found }
win-way = Manier { $number }
win-more-ways = Meer van je manieren
win-another-way = Zoek nog een manier
play-find-another = Leg de figuur op een manier die je nog niet hebt gevonden.
daily-streak = Op rij
daily-fact = { $name }: { $value }
daily-copy = Kopieer uitslag
daily-shared-title = Tangram, de dagpuzzel van { $date }
daily-shared-practice = Ik had al eerder een oplossing gezien.
daily-shared-late = Op een latere dag opgelost.
measure-switch = Meten
measure-tap = Tik op een stuk om het te meten.
measure-of-set = { $fraction } van de set
measure-of-figure = { $fraction } van de figuur
measure-about-set = Ongeveer { $percent } van de set
measure-about-figure = Ongeveer { $percent } van de figuur
measure-whole-sets =
    { $count ->
        [one] { $count } hele set
       *[other] { $count } hele sets
    }
measure-whole-figures =
    { $count ->
        [one] { $count } hele figuur
       *[other] { $count } hele figuren
    }
measure-triangles =
    { $count ->
        [one] { $count } kleine driehoek
       *[other] { $count } kleine driehoeken
    }
measure-squares =
    { $count ->
        [one] { $count } vakje
       *[other] { $count } vakjes
    }
measure-one-more = Nog een
measure-put-back = Leg terug
projector-open = Projecteren
projector-forward = Stap vooruit
projector-back = Stap achteruit
projector-puzzle = Puzzel { $number } van { $count }
projector-way = Manier { $number } van { $count }
projector-pieces =
    { $count ->
        [one] { $laid } van { $count } stuk
       *[other] { $laid } van { $count } stukken
    }
projector-searching = Andere manieren zoeken…

## The board

board-name = Bord
board-place-freely = Vrij leggen
board-place-freely-tip = Niet vastklikken: stukken blijven precies waar je ze legt. Of houd Ctrl ingedrukt.
board-reset-view = Beginweergave

## What a screen reader says of a piece that has just been moved

board-lifted = Opgepakt
board-put-down = Neergelegd
board-pushed-off = Van een ander stuk af geduwd
board-docked = Vastgeklikt
board-fits = Het past
board-turned = Gedraaid
board-flipped = Gespiegeld
board-settled = Op zijn plek gegleden

## The Editor

editor-too-small = De Editor heeft meer ruimte nodig
editor-too-small-note = Hij werkt in een venster van 700 × 520 of meer, zoals op een tablet. Je werk blijft intussen bewaard.
editor-go-to-play = Naar Spelen
editor-empty = Voeg stukken toe, teken ze of importeer een bestand.
editor-no-grid = Geen rooster
editor-triangles = Driehoeken
editor-squares = Vierkanten
editor-hexagons = Zeshoeken
editor-cell-size = Vakgrootte
editor-details = Details
editor-rules = Regels
editor-analysis = Analyse
editor-verifier-settings = Instellingen controleur
editor-instructions = Opdracht
editor-grid = Rooster
editor-underlay = Achtergrond
editor-hide-picture = Afbeelding verbergen
editor-show-picture = Afbeelding tonen
editor-select-more = Selecteer meer
editor-position = Positie en maat
editor-colours = Kleuren
editor-picture-colours = Kleuren uit afbeelding
editor-any-colour = Eigen kleur
editor-may-be-built = Leggen mag
editor-on-medium = bij Normaal
editor-in-place = Op de plek
editor-anywhere = Overal
editor-any-way-up = Ook gedraaid
editor-docking-range = { $min } tot { $max } eenheden
editor-docking-slider = Een schuif voor de vastklikafstanden. Je kunt ze ook typen bij Regels.
editor-rules-note = Een stuk klikt vast vanaf het maximum en raakt binnen het minimum.
editor-verifier-note = De controleur beoordeelt de figuur van een speler. Hij vergroot die van jou met ‘Schaal figuur’ en verkleint de stukken van de speler met ‘Schaal stukken’.
editor-buffer-note = Hij vergelijkt ze in een afbeelding van zoveel pixels. De drempel zegt hoe ver naar buiten een hoek moet liggen om een gedraaide figuur uit te lijnen.
editor-set-note = Sla deze stukken op als set, dan kun je er nieuwe puzzels mee beginnen.
editor-start-note = Op de beginposities liggen de stukken aan het begin van elk spel.
editor-title = Titel
editor-category = Categorie
editor-author = Maker

## The Editor's page on pieces

editor-piece = Stuk { $number }, { piece-name }
editor-select-all = Selecteer alles
editor-duplicate = Dupliceer
editor-copy = Kopieer
editor-paste = Plak
editor-merge = Voeg samen
editor-merge-tip = Maakt één stuk van buurstukken
editor-across = Opzij
editor-down = Omlaag
editor-angle = Hoek
editor-scale = Schaal
editor-colour = Kleur
editor-colour-code = Kleur { $code }
colour-scheme =
    { $scheme ->
        [browns] Bruin
        [wood] Hout
        [whites] Wit
        [greys] Grijs
        [pinks] Roze
        [reds] Rood
        [yellows] Geel
        [greens] Groen
        [blues] Blauw
       *[bright] Felle kleuren
    }
editor-piece-set = Set stukken
editor-set-named =
    { $count ->
        [one] { $count } stuk: { $set }
       *[other] { $count } stukken: { $set }
    }
editor-set-unnamed =
    { $count ->
        [one] { $count } stuk: set zonder naam
       *[other] { $count } stukken: set zonder naam
    }
editor-save-set = Opslaan als set
editor-edit-start = Beginposities bewerken
editor-task = Opdracht
editor-task-plain = Vul met alle stukken
editor-term-given = Vaste stukken
editor-term-spare = Extra stukken
editor-term-mirror = Leg het spiegelbeeld
editor-term-ways = Vind de manieren
editor-task-combined = Meerdere tegelijk
editor-give = Zet vast
editor-given-note = Selecteer een stuk en druk op ‘Zet vast’ om het vast te zetten of los te maken.
editor-make-spare = Maak extra stuk
editor-spare-copy = Kopie als extra stuk
editor-spare-piece = Extra: { piece-name }
editor-spare-to-board = Leg op het bord
editor-add-spare = Extra stuk erbij
editor-rest-of-set = De rest van de set
editor-use-exactly =
    { $count ->
        [one] Gebruik precies { $count } stuk
       *[other] Gebruik precies { $count } stukken
    }
editor-use-exactly-note = Anders is elk aantal goed
editor-other-half = Zet andere helft vast
editor-mirror-anew = Of spiegel de vaste stukken opnieuw:
editor-mirror-left = Spiegel naar links
editor-mirror-right = Spiegel naar rechts
editor-mirror-above = Spiegel naar boven
editor-mirror-below = Spiegel naar onderen
editor-ways-to-find =
    { $count ->
        [one] { $count } manier te vinden
       *[other] { $count } manieren te vinden
    }
editor-fewer-ways = Minder manieren
editor-more-ways = Meer manieren
editor-measures = Maten
editor-measures-note = Een speler mag oppervlaktes en hoeken zien

## The Editor's page on rules

editor-flipping = Spiegelen
editor-flipping-note = Een speler mag de stukken spiegelen
editor-turning = Draaien
editor-turning-note = Een speler mag de stukken draaien
editor-docking = Vastklikken
editor-minimum = Minimum
editor-maximum = Maximum
editor-rotation-units = Stappen per omwenteling
editor-solution-scale = Schaal figuur
editor-blocks-scale = Schaal stukken
editor-pixels-across = Pixels breed
editor-pixels-down = Pixels hoog
editor-threshold = Afstandsdrempel
editor-use-defaults = Standaardwaarden
editor-buffer = De buffer van de controleur
editor-forgiven = Oranje mag nog: { $outside } eenheden bij de omtrek, { $between } aan overlap.
check-what-players-see = Wat spelers zien
check-rating = Graad { $rating } van 5
check-ways =
    { $count ->
        [one] { $count } oplossing
       *[other] { $count } oplossingen
    }
check-ways-least =
    { $count ->
        [one] Minstens { $count } oplossing
       *[other] Minstens { $count } oplossingen
    }
check-ready = Speelklaar
check-not-playable = Nog niet speelbaar
check-rated-otherwise = Graad { $rating } is met de hand ingesteld. De oplosser geeft { $found }.
check-see-solutions = Oplossingen bekijken
check-chart-note = Elke staaf telt hoe vaak de oplosser vastliep bij zoveel gelegde stukken. Late vastlopers maken een puzzel moeilijk.
check-format = Het originele formaat
check-format-note = Het oudere programma waar dit bestandsformaat van komt, opent niet alle puzzels. Dit programma wel.

## The Editor's checks of a puzzle

check-no-pieces = Nog geen stukken
check-overlap = Stuk { $first } en { $second } overlappen
check-overlaps =
    { $count ->
        [one] { $count } overlapping
       *[other] { $count } overlappingen
    }
check-gaps = Kieren of speling tot { $distance }
check-tighten = Dichten
check-parts =
    { $count ->
        [one] { $count } los deel
       *[other] { $count } losse delen
    }
check-twins = Dezelfde figuur als { $titles }
check-beyond-format = Buiten het originele formaat: { $reasons }
check-within-format = Binnen het originele formaat
check-chart = Vastlopers per aantal stukken
check-dead-ends =
    { $count ->
        [one] { $count } vastloper
       *[other] { $count } vastlopers
    } bij { $placed ->
        [one] { $placed } gelegd stuk
       *[other] { $placed } gelegde stukken
    }

## The Editor's tools. Their names stand on narrow buttons.

tool-move = Schuif
tool-move-tip = Selecteer, schuif, draai en spiegel stukken.
tool-piece = Stuk
tool-piece-tip = Teken een stuk, verplaats de hoeken of buig de zijden.
tool-cut = Snij
tool-cut-tip = Snij stukken door langs een lijn.
tool-cells = Vakjes
tool-cells-tip = Kleur vakjes van het rooster.
tool-outline = Omtrek
tool-outline-tip = Teken een silhouet dat de oplosser vult.
tool-sketch = Schets
tool-sketch-tip = Teken iets uit de hand en kies een puzzel die erop lijkt.
tool-add = Erbij
tool-add-piece = Voeg een { piece-name } toe

## Advice on the Editor's tools

tool-other-solution = Een andere manier om dezelfde figuur te maken
tool-close-by-touch = Tik op de eerste hoek om de vorm te sluiten · ‘Stap terug’ haalt er een weg
tool-close-by-mouse = Klik op de eerste hoek om de vorm te sluiten · Backspace haalt er een weg
tool-bend-advice = Sleep een stipje om de zijde te buigen of weer recht te maken
tool-corner-advice = Versleep een hoek · op de volgende verdwijnt hij · sleep een stipje voor een nieuwe
tool-piece-by-touch = Teken een stuk hoek voor hoek, of tik op een stuk om de hoeken te bewerken
tool-piece-by-mouse = Teken een stuk hoek voor hoek, of klik op een stuk om de hoeken te bewerken
tool-outline-by-touch = Tik hoek voor hoek om het silhouet te tekenen · een ring erin wordt een gat
tool-outline-by-mouse = Klik hoek voor hoek om het silhouet te tekenen · een ring erin wordt een gat
tool-cut-advice = Sleep over stukken om ze door te snijden
tool-cells-advice = Sleep om vakjes te kleuren · begin op een gekleurd vakje om te gummen
tool-sketch-advice = Teken de rand van een vorm · elke volgende lijn voegt een poot of deel toe
tool-turn-by-touch = Draai en spiegel het met de knopjes
tool-turn-by-mouse = Draai met de greep · dubbelklik spiegelt · Shift-klik selecteert meer
tool-move-by-touch = Sleep stukken tegen elkaar tot een figuur
tool-move-by-mouse = Sleep stukken tegen elkaar tot een figuur · Shift-slepen selecteert meerdere
tool-dock-centred = Klikt midden op de rand vast · met Ctrl leg je vrij
tool-dock-corners = Klikt hoek aan hoek vast · met Ctrl leg je vrij
tool-dock-midpoint = Klikt met een hoek midden op de rand vast · met Ctrl leg je vrij
tool-dock-edges = Klikt rand aan rand vast · met Ctrl leg je vrij
tool-dock-corner-edge = Klikt hoek aan rand vast · met Ctrl leg je vrij
tool-pushed-out = Wordt weggeduwd als je loslaat · met Ctrl blijft het liggen
tool-placing-freely = Je legt vrij
tool-docking-bands = In de blauwe strook klikt een stuk vast, in de oranje telt het als rakend
tool-rub-out = Uitgummen
tool-fill-with-some = Vul met enkele stukken
tool-fill-with-room = Vul met ruimte over

## The buttons of the Editor's tools. Several share a line, so they must be short.

tool-discard = Weggooien
tool-remove-picture = Afbeelding weghalen
tool-small-dots = De stipjes
tool-add-corners = Hoeken erbij
tool-bend-sides = Zijden buigen
tool-make-puzzles = Maak er puzzels van
tool-make-puzzles-tip = Figuren die erop lijken, of nieuwe stukken
tool-keep-outline = Omtrek bewaren
tool-keep-outline-tip = Als bestand, om later te openen
tool-remove-outline = Omtrek weghalen
tool-close-shape = Vorm sluiten
tool-cell-count =
    { $count ->
        [one] { $count } vakje
       *[other] { $count } vakjes
    }
tool-make-piece = Stuk maken
tool-make-outline = Omtrek maken
tool-searching = Zoeken… { $percent }
tool-area = Opp.: { $percent }{ "\u000A" }van de stukken
tool-fill = Vullen
tool-fill-tip = Met de stukken op het bord
tool-match-area = Maat aanpassen
tool-forbid-flipping = Verbied spiegelen
tool-allow-flipping = Sta spiegelen toe
tool-forbid-turning = Verbied draaien
tool-allow-turning = Sta draaien toe
tool-previous-solution = Vorige oplossing
tool-next-solution = Volgende oplossing
tool-solution = Oplossing { $number } van { $total }
tool-use-solution = Gebruik deze
tool-use-solution-tip = Komt in de plaats van die van jou

## The names of keys, as a keyboard for the language has them, and of gestures

keys-ctrl = Ctrl
keys-shift = Shift
keys-enter = Enter
keys-space = Spatie
keys-escape = Esc
keys-delete = Delete
keys-backspace = Backspace
keys-tab = Tab
keys-page-up = PageUp
keys-page-down = PageDown
keys-arrows = Pijltjes
keys-digits = 1 t/m 9
keys-hold-ctrl = Houd Ctrl vast
keys-wheel = muiswiel
keys-drag-arrows = Slepen, pijltjes
keys-right-drag = Rechts slepen

## What the keys do. Where a line has several keys, it names their meanings in the same order.

keys-pieces = Stukken
keys-pick = Stuk kiezen
keys-move = Schuiven; Shift: fijn
keys-turn = Draaien; Shift: fijn
keys-flip = Spiegelen
keys-dock = Vastklikken
keys-place-freely = Vrij leggen
keys-cancel = Slepen afbreken, loslaten
keys-zoom = Zoomen
keys-pan = Beeld schuiven (geen stuk gekozen)
keys-turn-view = Beeld draaien
keys-reset-view = Beginweergave
keys-next-button = Naar de volgende knop
keys-pause = Pauze
keys-onwards = Volgende, vorige, volgende onopgeloste
keys-scroll = Door puzzels bladeren
keys-mirror-move = Alles spiegelen, schuiven
keys-card = Kaart vergroten
keys-back = Terug
keys-gallery = Alle puzzels, zoeken
keys-code = Puzzelcode kopiëren, plakken
keys-tools = Schuif, Stuk, Snij, Vakjes
keys-more-tools = Omtrek, Schets
keys-clipboard = Selecteer alles, kopieer, plak, dupliceer
keys-delete-merge = Wissen, samenvoegen
keys-new-quit = Nieuw, afsluiten
keys-files = Openen, opslaan, opslaan als
keys-print = Printen; ook in Spelen
keys-test-play = Testen, en terug

## Notices, and work that takes a while

notice-more = { $notice } (nog { $count })
notice-dismiss = Sluiten
notice-stop = Stop
notice-busy = { $activity }…
notice-progress = { $activity }… { $percent }
notice-opening = Puzzel klaarzetten
notice-scanning = Je puzzels lezen
notice-adding = Puzzels toevoegen
notice-printing = PDF maken
notice-packing = Pakket maken
notice-bundling = Spel en puzzels inpakken
notice-exporting = Resultaten exporteren
notice-backing-up = Back-up maken
notice-exporting-all = Puzzels exporteren
notice-qr-code = QR-code van de link

## Notices about files

msg-more-faults =
    { $count ->
        [one] Nog { $count } bestand bevat fouten.
       *[other] Nog { $count } bestanden bevatten fouten.
    }
msg-defaults-used = { $fault }. De standaardwaarden worden gebruikt.
msg-built-in-picture = { $fault }. De ingebouwde afbeelding wordt gebruikt.
msg-crash = Een taak is gestopt door een fout in Tangram ({ $cause }). Er is niets verloren gegaan.
msg-no-name = Typ eerst een naam.
msg-is-folder = { $path } is een map. Zet er een bestandsnaam achter.
msg-no-folder = { $path } is geen map.
msg-other-ending = Dit wordt opgeslagen als .{ $wanted }, niet als .{ $typed }. Wijzig de extensie of laat die weg.
msg-would-hide = Een ingebouwde puzzel heet al { $name }. Die van jou zou hem in de bibliotheek vervangen.
msg-exists = { $path } bestaat al.
msg-no-file-dialog = Deze computer heeft geen venster om bestanden te kiezen. Typ het pad zelf.

## Notices about opening and adding puzzles

msg-unplayable = Deze puzzel is niet speelbaar. { $fault }
msg-imported = { $title }: { $remark }.
msg-unfinished = { $title }: { $remark }. Maak de puzzel met de hand af.
msg-files-added =
    { $count ->
        [one] Het bestand staat nu in je bibliotheek.
       *[other] De { $count } bestanden staan nu in je bibliotheek.
    }
msg-files-updated =
    { $count ->
        [one] Het bestand staat nu in je bibliotheek. De eerdere edities van { $titles } staan bij ‘Onlangs gewist’.
       *[other] De { $count } bestanden staan nu in je bibliotheek. De eerdere edities van { $titles } staan bij ‘Onlangs gewist’.
    }
msg-some-added =
    { $added ->
        [one] { $added } van de { $total } bestanden is toegevoegd. { $fault }
       *[other] { $added } van de { $total } bestanden zijn toegevoegd. { $fault }
    }
msg-category-added = Ze staan in je bibliotheek, in de categorie { $category }.
msg-puzzle-added = { $title } staat nu in je bibliotheek.
msg-puzzles-added =
    { $count ->
        [one] De puzzel staat nu in je bibliotheek.
       *[other] De { $count } puzzels staan nu in je bibliotheek.
    }
msg-pack-added = Het pakket { $title } staat nu in je bibliotheek.
msg-pack-known = Het pakket { $title } stond al in je bibliotheek.
msg-pack-updated = Het pakket { $title } heeft de eerdere editie vervangen. Je voortgang blijft bewaard.
msg-pack-keeping = Het pakket { $title } heeft de eerdere editie vervangen. Puzzels die je had gewijzigd, staan nu bij je eigen puzzels: { $count }.
msg-pack-outdated = Je bibliotheek heeft het pakket { $title } al, in de nieuwere editie { $edition }. Die blijft staan.
msg-pack-deleted = Het pakket { $title } is gewist. Het staat bij ‘Onlangs gewist’.
msg-deleted =
    { $count ->
        [one] { $titles } is gewist. Terughalen kan met ‘Stap terug’ of bij ‘Onlangs gewist’.
       *[other] { $titles } zijn gewist. Terughalen kan met ‘Stap terug’ of bij ‘Onlangs gewist’.
    }
msg-brought-back = Teruggehaald: { $titles }.
msg-duplicated = Gemaakt: { $titles }.
msg-amended =
    { $count ->
        [one] { $count } puzzel gewijzigd.
       *[other] { $count } puzzels gewijzigd.
    }
msg-earlier-version = Dit is { $title } zoals die toen was. Deze versie staat niet in je bibliotheek.
msg-some-amended = Gelukt voor { $done } van de { $total }; de rest is ongewijzigd. { $fault }
msg-no-code = Op het klembord staat geen link en geen puzzelcode. Een code begint met ‘tangram1:’.
msg-bad-code = De geplakte puzzel kan niet worden geopend: { $cause }.
msg-no-pieces = Op het klembord staan geen stukken: { $cause }.

## Notices about saving and handing out

msg-saved = { $file } is opgeslagen
msg-saved-in-library = { $file } is opgeslagen in je bibliotheek en staat klaar in Spelen.
msg-saved-not-playable = Opgeslagen, maar nog niet speelbaar: { $cause }.
msg-saved-in-part = De stukken zijn opgeslagen. Een omtrek die niet gevuld is of een vorm die niet af is, komt niet in het bestand.
msg-nothing-to-save = Er is nog niets om op te slaan. Voeg eerst een stuk toe.
msg-changed-outside = { $file } is door iets anders gewijzigd sinds het hier is geopend.
msg-no-draft = { $fault }. Er wordt geen concept van je werk bewaard, dus sla het vaak op.
msg-set-exists = Er is al een set die { $title } heet.
msg-set-saved = De set { $title } is opgeslagen. Je vindt hem voortaan bij ‘Nieuw’.
msg-bad-start = Dit kunnen geen beginposities zijn: { $cause }.
msg-start-saved = start.xml is opgeslagen. Puzzels met deze stukken beginnen voortaan zo.
msg-wrote = { $file } is opgeslagen.
msg-downloaded = Je browser heeft { $file } gekregen. Kijk of het bij je downloads staat, en kies ‘Behouden’ als hij dat vraagt.
msg-exported = { $file } is geëxporteerd.
msg-none-easier = In deze puzzels kunnen niet nog meer stukken worden vastgezet.
msg-many-exported =
    { $count ->
        [one] { $count } puzzel geëxporteerd naar { $path }.
       *[other] { $count } puzzels geëxporteerd naar { $path }.
    }
msg-code-copied = De code van { $title } is gekopieerd. Plak hem in een bericht of in Tangram.
msg-true-size = { $saved } Print het op ware grootte.
msg-printed-gaps = { $saved } Maar { $omissions }.
msg-packed = { $saved } Spelers openen het als een puzzel. Het staat ook bij je pakketten.
msg-page-saved = { $saved } Het werkt in elke browser, zonder netwerk.
msg-scorm-saved = { $saved } Upload het als SCORM-pakket, zonder het uit te pakken.
msg-iframe-copied = Het iframe is gekopieerd. Plak het in de HTML van je pagina.
msg-link-copied = De link is gekopieerd.
msg-result-copied = Je uitslag is gekopieerd. Plak hem in een bericht.
msg-bad-link = Deze link kan niet worden geopend: { $cause }.
msg-backed-up = { $saved } Open het in Tangram, waar dan ook, en je spullen komen bij wat daar al staat.
msg-restored = De back-up is teruggezet en er is niets vervangen. Nieuwe puzzels: { $puzzles }. Nieuwe overwinningen: { $wins }.
msg-restored-apart = Iemand hier heet net zo als een speler in de back-up. Ze blijven gescheiden, en die speler heet nu { $names }.
msg-boards-left-out = Borden uit de back-up die zijn weggelaten, omdat hier al aan dezelfde puzzel is begonnen: { $count }.
msg-files-set-aside = Bestanden uit de back-up die niet worden gebruikt, omdat je die zelf al hebt: { $files }. Ze staan naast die van jou.
msg-storage-full = Deze browser bewaart je spullen niet: de opslag is vol. Je kunt doorspelen, en bij Instellingen een back-up maken.
msg-storage-refused = Deze browser bewaart je spullen niet: hij weigert ze op te slaan. Je kunt doorspelen, en bij Instellingen een back-up maken.
msg-stars-not-kept = Deze browser bewaart je sterren niet als je de pagina sluit. Je kunt wel doorspelen.
msg-not-reported = Je cursus heeft je resultaten niet aangenomen. Je kunt doorspelen; bij elke zet worden ze opnieuw verstuurd.
msg-bad-bookmark = Wat je cursus van de vorige keer heeft bewaard, is onleesbaar. Daarom beginnen de puzzels opnieuw.
msg-not-fetched = Hiervoor is een deel van Tangram nodig dat bij het eerste gebruik wordt opgehaald. Controleer het netwerk of laad de pagina opnieuw.

## Notices in Play

msg-not-saved = { $fault }. Je kunt doorspelen; bij elke zet wordt opnieuw geprobeerd op te slaan.
msg-not-shared = { $fault }. Je scores blijven bewaard en worden later gedeeld.
msg-player-removed = Speler { $name } is verwijderd, met alle voortgang.
msg-daily-not-out = De dagpuzzel van { $date } is er nog niet. Hier is die van vandaag.
msg-surprise-repeats = Je hebt alle figuren van deze graad gehad die te vinden waren, dus deze komt nog een keer.
msg-player-exists = Er is al een speler die { $name } heet.
msg-false-score = { $name }: de stukken vormen de figuur niet
msg-scores-exported = De resultaten zijn geëxporteerd naar { $file }.
msg-some-exported = { $file }: resultaten opgeslagen: { $written }; weggelaten omdat ze niet bevestigd zijn: { $refused }.
msg-misplaced = Precies leggen: een stuk moet helemaal in de figuur liggen, en niet op een ander stuk.
msg-started-over = De stukken liggen weer in het bakje. Met ‘Stap terug’ krijg je je figuur weer.
msg-jammed = Botsende stukken: daar is geen ruimte voor. Schuif het stuk eerst naar een vrije plek.

## Notices about classes and servers

msg-unreachable = De server is niet bereikbaar ({ $cause }).
msg-no-server = Op dit adres antwoordt geen Tangram-server.
msg-old-server = De server heeft een oudere versie van Tangram. De beheerder moet die eerst bijwerken.
msg-not-hosted = Deze computer kan de klas niet hosten: { $cause }.
msg-hosting-stopped = De klas wordt niet meer gehost. Leerlingen kunnen doorspelen; hun resultaten komen de volgende keer binnen.
msg-no-address = Vul eerst het adres van de server in, of plak de hele link.
msg-bad-address = Dit is geen adres. Een adres ziet eruit als example.org of 192.168.1.20:8080.
msg-no-class-code = Typ eerst de code.
msg-joined = Je zit in { $class }, als { $name }.
msg-on-leaderboards = Je doet als { $name } mee aan de ranglijsten. Zet bij Instellingen ‘Wedstrijdmodus’ aan om een plek te krijgen.
msg-left-class = Op dit apparaat zit je niet meer in { $class }. Je sterren blijven hier.
msg-left-server = Dit apparaat is niet meer ingelogd op de server. Je sterren blijven hier.
msg-left-leaderboards = Op dit apparaat doe je niet meer mee aan de ranglijsten. Je sterren blijven hier.
msg-signed-out = { $name } is uitgelogd op dit apparaat.
msg-still-signed-in = { $name } zit nog in een klas of staat op de ranglijsten. Speel als { $name } en verlaat die eerst bij ‘Samen spelen’.
msg-not-let-in = Je bent niet toegelaten. Praat met je leerkracht en probeer het opnieuw.
msg-no-key = Een sleutel heeft 32 letters en cijfers. Hij staat op de pagina die je hebt opgeslagen of geprint.
msg-wrong-key = Deze sleutel hoort hier bij geen enkele klas. Misschien is hij vernieuwd of verkeerd getypt.
msg-bad-pin =
    { $count ->
        [one] Een pincode heeft minstens { $count } cijfer.
       *[other] Een pincode heeft minstens { $count } cijfers.
    }
msg-pupils-added = Leerlingen toegevoegd: { $count }.
msg-some-pupils-added = Leerlingen toegevoegd: { $count }. Deze namen zijn er al in de klas, dus geef een tweede kind een letter erbij: { $names }.
msg-cards-voided = Pasjes die niet meer werken: { $count }. Print nieuwe.
msg-result-refused = De server heeft een resultaat niet aangenomen; het blijft hier. { $reason }
msg-not-assigned = { $title } is niet aan de klas toegewezen. { $reason }
msg-published = { $title } is verstuurd. Anderen zien de puzzel zodra die is goedgekeurd.
msg-erased = { $name } is van de server gewist.

## Notices in the Editor

msg-bad-value = { $field } { $rule }.
msg-not-yet-playable = Nog niet speelbaar: { $cause }.
msg-too-many-pieces =
    { $count ->
        [one] Een puzzel kan hoogstens { $count } stuk hebben.
       *[other] Een puzzel kan hoogstens { $count } stukken hebben.
    }
msg-too-many-corners =
    { $count ->
        [one] Een stuk kan hoogstens { $count } hoek hebben.
       *[other] Een stuk kan hoogstens { $count } hoeken hebben.
    }
msg-long-shape =
    { $count ->
        [one] Een vorm kan hoogstens { $count } hoek hebben.
       *[other] Een vorm kan hoogstens { $count } hoeken hebben.
    }
msg-long-outline =
    { $count ->
        [one] Een omtrek kan hoogstens { $count } hoek hebben.
       *[other] Een omtrek kan hoogstens { $count } hoeken hebben.
    }
msg-flat = Die vorm zou bijna geen oppervlakte hebben.
msg-crossing = Die vorm zou zichzelf kruisen of raken.
msg-crossing-edge = Die rand zou de omtrek van de vorm zelf kruisen of raken.
msg-sliver = Die snede zou een flintertje met bijna geen oppervlakte overlaten.
msg-nothing-cut = Sleep over een stuk om het door te snijden.
msg-nothing-to-merge = Selecteer twee of meer buurstukken om samen te voegen.
msg-merge-overlaps = Stukken die overlappen, kun je niet samenvoegen.
msg-merge-at-point = Deze stukken raken elkaar maar in één punt, of sluiten een gat in.
msg-merge-hole = Deze stukken sluiten een gat in, en een stuk mag geen gat hebben.
msg-merge-apart = Je kunt alleen buurstukken samenvoegen die een rand delen.
msg-cells-apart = Deze vakjes zitten niet aan elkaar: de vakjes van een stuk moeten met hun zijden aansluiten.
msg-cells-hole = Deze vakjes sluiten een gat in, en een stuk mag geen gat hebben.
msg-no-flipping = In deze puzzel mag je niet spiegelen: elk stuk houdt dezelfde kant boven.
msg-no-turning = In deze puzzel mag je niet draaien: alleen schuiven en spiegelen.
msg-only-sliding = In deze puzzel mag je niet draaien of spiegelen: alleen schuiven.
msg-no-cells = ‘Met ruimte over’ werkt alleen als de stukken en de omtrek uit dezelfde vakjes bestaan.
msg-board-guessed = Over dit bord: { $remarks }.
msg-cells-guessed = Elk teken van het bord telt als het grootste vakje waaruit alle stukken bestaan. Samen hebben ze er { $count }.
msg-shape-changed = Over deze afbeelding: { $remarks }.
msg-nothing-left-to-place = De speler moet minstens één stuk kunnen leggen.
msg-nothing-left-in-figure = De figuur heeft minstens één stuk nodig.
msg-no-other-half = Deze figuur heeft geen andere helft die je kunt vastzetten.
msg-only-one-way = Er is maar één oplossing gevonden. Met minder vaste stukken of met extra stukken zijn er misschien meer.
msg-task-not-saved = De opdracht is niet opgeslagen: { $cause }.
msg-no-grid = Voor het gereedschap Vakjes is een rooster nodig.
msg-tool-busy = Maak eerst af waar je mee bezig bent, of druk op Esc om te stoppen.
msg-filled-with-some = De omtrek is gevuld met { $used } van de { $all } stukken. Met ‘Stap terug’ krijg je de andere weer.
msg-unfillable = De omtrek kan niet worden gevuld: { $cause }.
msg-gave-up = De oplosser heeft het opgegeven: hij vond geen oplossing, en ook geen bewijs dat er geen is.
msg-no-figure-in = { $file } is zo nog geen figuur van de stukken.
msg-no-shape = Dit levert geen vorm op: { $cause }.
msg-pictures-left-out =
    { $count ->
        [one] Eén bestand is weggelaten. { $cause }
       *[other] { $count } bestanden zijn weggelaten. { $cause }
    }
msg-no-title = Typ eerst een titel.
msg-no-offer = Er is geen nette figuur van deze stukken gevonden. Probeer een andere set, of snij de vorm in stukken.
msg-no-other-offer = Er is geen andere nette figuur gevonden.
msg-uncuttable = Zo kan de vorm niet worden gesneden: { $cause }.
msg-outline-kept = { $saved } Open het om verder te gaan met de omtrek.

## Parts of notices

msg-remark-separator = { "; " }
msg-pack-with-rules = { $title } ({ $rules })
msg-titles-and-more = { $titles } en nog { $count }
msg-server-status = status { $code }

## The names of pieces

-triangle = driehoek
-square = vierkant
-rectangle = rechthoek
-rhombus = ruit
-parallelogram = parallellogram
-pentomino = pentomino
-round-piece =
    { $article ->
        [definite] ronde stuk
       *[none] rond stuk
    }
-piece = stuk
piece-gender =
    { $piece-form ->
        [triangle] { "common" }
        [rectangle] { "common" }
        [rhombus] { "common" }
        [pentomino] { "common" }
       *[other] { "neuter" }
    }
piece-form =
    { $piece-form ->
        [triangle] { -triangle }
        [square] { -square }
        [rectangle] { -rectangle }
        [rhombus] { -rhombus }
        [parallelogram] { -parallelogram }
        [pentomino] { $piece-letter }-{ -pentomino }
        [round]
            { $piece-corners ->
                [0] { -round-piece }
                [one] { -round-piece } met één hoek
               *[other] { -round-piece } met { $piece-corners } hoeken
            }
       *[polygon] { -piece } met { $piece-corners } zijden
    }
    .definite =
        { $piece-form ->
            [round]
                { $piece-corners ->
                    [0] { -round-piece(article: "definite") }
                    [one] { -round-piece(article: "definite") } met één hoek
                   *[other] { -round-piece(article: "definite") } met { $piece-corners } hoeken
                }
           *[other] { piece-form }
        }
piece-name =
    { $piece-gender ->
        [common] { piece-name.inflected }
       *[neuter]
            { $piece-size ->
                [small] klein { piece-form }
                [medium] middelgroot { piece-form }
                [large] groot { piece-form }
               *[none] { piece-form }
            }
    }
    .inflected =
        { $piece-size ->
            [small] kleine { piece-form.definite }
            [medium] middelgrote { piece-form.definite }
            [large] grote { piece-form.definite }
           *[none] { piece-form.definite }
        }
    .definite =
        { $piece-gender ->
            [common] de { piece-name.inflected }
           *[neuter] het { piece-name.inflected }
        }
    .definite-capital =
        { $piece-gender ->
            [common] De { piece-name.inflected }
           *[neuter] Het { piece-name.inflected }
        }
    .pronoun =
        { $piece-gender ->
            [common] hem
           *[neuter] het
        }

## Hints

hint-move-aside = { piece-name.definite-capital } ligt in de weg. Leg { piece-name.pronoun } even opzij.
hint-leave-out = Leg { piece-name.definite } opzij. Voor deze manier heb je { piece-name.pronoun } niet nodig.
hint-flip-and-lay = Spiegel { piece-name.definite } en leg { piece-name.pronoun } hier.
hint-turn-and-lay = Draai { piece-name.definite } en leg { piece-name.pronoun } hier.
hint-lay-here = Leg { piece-name.definite } hier.
hint-flip-in-place = { piece-name.definite-capital } ligt op de goede plek, maar je moet { piece-name.pronoun } nog spiegelen.
hint-turn-in-place = { piece-name.definite-capital } ligt op de goede plek, maar je moet { piece-name.pronoun } nog draaien.
hint-move-a-little = { piece-name.definite-capital } ligt bijna goed. Verschuif { piece-name.pronoun } een beetje.
hint-cannot-stay = { piece-name.definite-capital } kan daar niet blijven. Leg { piece-name.pronoun } ergens anders.
hint-try-moving = Met { piece-name.definite } daar lijkt het niet te lukken. Probeer een andere plek.
hint-take-and-flip = Pak nu { piece-name.definite }. Je moet { piece-name.pronoun } spiegelen.
hint-take-and-turn = Pak nu { piece-name.definite }. Je moet { piece-name.pronoun } draaien.
hint-take-and-move = Pak nu { piece-name.definite }. Je hoeft { piece-name.pronoun } niet te draaien, alleen te schuiven.
hint-searching = Even kijken hoe het verder kan…
hint-push-together = Bijna klaar. Schuif de stukken strak tegen elkaar.

## What the first lessons say

lesson-drag-each = Sleep elk stuk op de figuur.
lesson-drag-turned = Zo gedraaid past het. Sleep het erheen.
lesson-drag-flipped = Nu past het. Sleep het erheen.
lesson-small-triangles = De twee kleine driehoeken zijn samen een vierkant.
lesson-large-triangles = De twee grote driehoeken zijn samen een nog grotere.
lesson-hole = Een gat blijft leeg. Bouw eromheen.
lesson-mid-edge = Stukken kunnen elkaar ook midden op een rand raken.
lesson-large-first = Geen lijnen? Zoek eerst plek voor de grote driehoeken.
lesson-tap-mirrored = Het lijkt op zijn omtrek, maar is het spiegelbeeld. Tik erop.
lesson-tap-to-turn = Dit stuk moet je draaien. Tik erop.
lesson-tap-mirror = Tik op de spiegel om het te spiegelen.
lesson-tap-arrow = Tik op de pijl tot het net zo ligt als zijn omtrek.

## The pieces for screen readers

piece-numbered = Stuk { $number }, { piece-name }
piece-pose =
    { $degrees ->
        [one] { $x } opzij, { $y } omlaag, { $degrees } graad gedraaid
       *[other] { $x } opzij, { $y } omlaag, { $degrees } graden gedraaid
    }
piece-pose-flipped =
    { $degrees ->
        [one] { $x } opzij, { $y } omlaag, { $degrees } graad gedraaid, gespiegeld
       *[other] { $x } opzij, { $y } omlaag, { $degrees } graden gedraaid, gespiegeld
    }
piece-nudge-left = Stuk iets naar links
piece-nudge-right = Stuk iets naar rechts
piece-nudge-up = Stuk iets omhoog
piece-nudge-down = Stuk iets omlaag
piece-dock = Stuk vastklikken
piece-turn = Stuk draaien
piece-flip = Stuk spiegelen

## The Editor's report on a figure

app-concave-pieces =
    { $count ->
        [one] { $count } van de stukken is niet convex
       *[other] { $count } van de stukken zijn niet convex
    }
app-start-count =
    { $start_count ->
        [one] start.xml heeft { $start_count } stuk, niet { $count }
       *[other] start.xml heeft { $start_count } stukken, niet { $count }
    }

## Names for things that have none of their own

app-untitled = Naamloos
app-recovered = Hersteld
app-pasted-puzzle = Geplakte puzzel
app-first-player = Speler 1
app-guest = Gast
app-the-server = De server
app-the-leaderboards = De ranglijsten
app-file-count =
    { $count ->
        [one] { $count } bestand
       *[other] { $count } bestanden
    }
app-file-page = { $file }, pagina { $number }

## Suggested file names

app-name-edition = { $title } editie { $number }
app-name-outline = omtrek
app-name-cards = { $class } pasjes
app-name-key = { $class } sleutel
app-name-results = tangram-resultaten

## The web page around the app

page-description = Speel, maak, print en deel tangrams en andere vormenpuzzels.
page-canvas = Tangram. Druk op F1 voor de toetsen.
page-loading = Laden
page-start-again = Opnieuw starten
page-site-needs = Tangram heeft JavaScript en een browser uit 2023 of later nodig, en moet vanaf een website worden geopend.
page-bundle-needs = Tangram heeft JavaScript en een browser uit 2023 of later nodig. Is dit een voorbeeldweergave? Sla het bestand dan op en open het in een browser.
page-not-loaded = Tangram kon niet worden geladen. Controleer het netwerk of probeer een nieuwere browser.
page-not-started = Deze pagina kon niet worden gestart. Haal een nieuwe kopie of probeer een nieuwere browser.
page-no-webgl = Tangram tekent met WebGL, maar dat ontbreekt in deze browser of staat uit. Probeer een andere browser.
page-crashed = Tangram is gestopt door een eigen fout. Je werk is bewaard, tot en met je laatste zet.
page-picture-lost = De browser heeft het beeld weggehaald. Dat kan gebeuren bij te weinig geheugen. Je werk is bewaard, tot en met je laatste zet.
page-no-network = geen netwerk
page-copy-this = Kopieer dit:
page-paste-here = Plak hier een link of code:
page-typing-in = Je typt in:
page-camera = Een foto maken
page-camera-waiting = Wachten op de camera…
page-camera-guidance = Houd de bladzijde plat en in goed licht, met de figuren in beeld.
page-no-camera = Er is geen camera die deze pagina mag gebruiken. Maak de foto op een andere manier en kies het bestand.
page-camera-take = Maak de foto
page-cancel = Annuleren
page-photo-name = Foto

## The app in a browser

page-title = Tangram
browser-title-editor = Editor – Tangram
browser-title-puzzle = { $title } – Tangram
browser-bundle-pack = Het pakket van deze pagina
browser-no-language = { $language } kon niet worden opgehaald. Tangram probeert het opnieuw zodra er netwerk is.

## The titles of dialogs

dialog-unsaved = Wijzigingen opslaan?
dialog-changed = Het bestand is gewijzigd
dialog-draft = Niet-opgeslagen werk gevonden
dialog-name-set = Geef de set een naam
dialog-name-figure = Bewaren als puzzel
dialog-help = Zo speel je
dialog-calendar = Dagpuzzels
dialog-free-pieces = Welke stukken?
dialog-players = Wie speelt er?
dialog-finishing = Eerst afronden
dialog-figures = Kies een figuur
dialog-class = Zo doet de klas het
dialog-packs = Je pakketten
dialog-deleted = Onlangs gewist
dialog-sitting = Puzzels van afbeeldingen
dialog-offers = Puzzel maken van een vorm
dialog-new = Nieuwe puzzel
dialog-surprise = Hoe moeilijk mag het?
dialog-keys = Toetsen en gebaren
dialog-settings = Je instellingen
dialog-scores = Beste resultaten
dialog-statistics = Je statistieken
dialog-licences = Licenties
dialog-open = Puzzel openen
dialog-import = Figuren importeren
dialog-pictures = Afbeeldingen kiezen
dialog-keep-outline = Omtrek bewaren
dialog-backup = Back-up opslaan
dialog-restore = Back-up terugzetten
dialog-save = Puzzel opslaan
dialog-export-file = Exporteren naar bestand
dialog-export-folder = Exporteren naar nieuwe map
dialog-print = Werkbladen opslaan
dialog-save-pack = Pakket opslaan als
dialog-save-page = Webpagina opslaan
dialog-save-scorm = SCORM-pakket opslaan
dialog-add-pack = Pakket uit bestand toevoegen
dialog-export-scores = Resultaten exporteren
dialog-export-class = Klas exporteren
dialog-save-cards = Pasjes opslaan
dialog-save-key = Sleutel opslaan
dialog-shared-folder = Scores delen in een map

## Settings

settings-playing = Spelen
settings-little = Kleuters
settings-little-tip = Gekleurde plekken, niet draaien en niet lezen
settings-time = Klok
settings-time-tip = Toont de tijd en kleurt elke tegel naar de tijd die eraan is besteed
settings-ranked = Wedstrijdmodus
settings-ranked-tip = Je tijden tellen mee voor de topscores, dus je ziet een figuur alleen zolang de klok ervan loopt.
settings-lines = Hulplijnen
settings-lines-tip = Je ziet de naden, behalve op Moeilijk
settings-solid = Botsende stukken
settings-solid-tip = Stukken botsen en glijden langs elkaar
settings-strict = Precies leggen
settings-strict-tip = Op Makkelijk blijft alleen liggen wat past
settings-sound = Geluid
settings-silent = Uit
settings-soft = Zacht
settings-usual = Gewoon
settings-loud = Hard
settings-looks = Uiterlijk
settings-safe = Palet voor kleurenblinden
settings-safe-tip = Kleuren die je beter uit elkaar houdt
settings-marks = Nummers op stukken
settings-marks-tip = Op elk stuk staat zijn nummer
settings-motion = Minder beweging
settings-motion-tip = Niets glijdt, en geen confetti
settings-theme = Thema
settings-system = Systeem
settings-light = Licht
settings-dark = Donker
settings-backup = Back-up maken
settings-backup-tip = Al je puzzels en spelers in één bestand
settings-restore = Terugzetten
settings-restore-tip = Ook van een andere browser of computer

## Players

players-note = Elke speler heeft eigen voortgang, scores en instellingen.
players-name = Naam
dialog-name-hint = Een naam
players-add = Nieuwe speler
players-rename = Andere naam
players-keep = Houden
players-former = { $name } (zat in { $class })
players-remove = Verwijder { $name }
players-confirm = Verwijder { $name } en alle voortgang

## How to play

help-rules = De regels
help-goal = Maak de figuur met alle stukken. Ze mogen niet op elkaar liggen. Elke manier die klopt, is goed.
help-easy = Op Makkelijk staat de figuur op het bord. Leg de stukken erop.
help-medium = Op Normaal staat de figuur op een kaart. Leg hem na waar je wilt, in dezelfde stand.
help-hard = Op Moeilijk is de kaart gedraaid en zijn er geen hints.
help-stars-easier = Win je, dan krijg je de ster van dat niveau en die van de makkelijkere niveaus, met of zonder hints.
help-ranked = In de wedstrijdmodus telt eerst het laagste aantal hints, dan de beste tijd.
help-pieces = De stukken
help-drag = Sleep een stuk om het te verschuiven. Het klikt vast waar je zijn lichte schaduw ziet.
help-turn = Tik op een stuk en dan op de pijl om het te draaien. Of sleep de pijl rond, rol het muiswiel of draai met een tweede vinger.
help-flip = Tik op de spiegel om het te spiegelen, of tik twee keer op het stuk.
help-box = Trek een kader om meerdere stukken om ze samen te schuiven, te draaien of te spiegelen.
help-zoom = Zoom met twee vingers, of met het muiswiel boven het lege bord. Daarna kun je het bord verslepen.
help-hint = Een hint noemt een stuk. Een tweede hint wijst de plek aan.
help-keys = Toetsen

## The calendar of daily puzzles

calendar-before = Vorige maand
calendar-after = Volgende maand
calendar-solved = { $date }, opgelost
calendar-note = Van maandag tot zondag worden ze moeilijker. Een gemiste dag kun je inhalen.
calendar-weekday =
    { $weekday ->
        [1] ma
        [2] di
        [3] wo
        [4] do
        [5] vr
        [6] za
       *[7] zo
    }

## Short questions

ask-unsaved = ‘{ $title }’ heeft wijzigingen die niet zijn opgeslagen.
ask-save-first = Opslaan
ask-dont-save = Niet opslaan
ask-changed = Iets anders heeft { $name } gewijzigd sinds het hier is geopend.
ask-save-copy = Kopie opslaan
ask-replace = Vervangen
ask-finishing = Tangram sluit af zodra de bestanden zijn opgeslagen.
ask-quit = Toch afsluiten
ask-dont-quit = Niet afsluiten
ask-untitled = Naamloos
ask-draft =
    { $count ->
        [one] ‘{ $title }’, met { $count } stuk, stond open in de Editor toen Tangram de vorige keer stopte.
       *[other] ‘{ $title }’, met { $count } stukken, stond open in de Editor toen Tangram de vorige keer stopte.
    }
ask-recover = Verdergaan
ask-next-time = Later vragen
ask-discard = Weggooien
ask-from-shape = Begin met een vorm en kies er een puzzel bij:
ask-sketch = Schets
ask-letters = Letters
ask-pictures = Afbeeldingen
ask-resume-sitting = Verder met afbeelding { $number } van { $count }
ask-from-pieces = Of met stukken:
ask-empty-board = Een leeg bord
ask-any-rating = Alle
ask-why-name = Je resultaten worden onder deze naam bewaard, zodat een leerkracht ziet van wie ze zijn.
ask-new-name = Nieuwe naam
ask-use-name = Kies deze naam
ask-not-now = Niet nu
ask-surprise = Er wordt een figuur voor je bedacht, van 1 (makkelijk) tot 5 (moeilijk).
ask-surprise-fewer = { ask-surprise } Met minder stukken is het makkelijker.
ask-all-pieces =
    { $count ->
        [one] { $count } stuk
       *[other] Alle { $count } stukken
    }

## Asking for a file or a folder

path-file = Bestand
path-folder = Map
path-browse = Bladeren
path-choose = Bestand kiezen
path-choose-files = Bestanden kiezen
path-choose-folder = Map kiezen
path-photo = Foto maken
path-trace-classic = Overtrekken met: klassieke tangram
path-trace-with = Overtrekken met: { $set }
path-back = Terug naar de figuren van { $name }
path-in-play = De puzzel in Spelen: { $title }
path-hint-link = Een link, code of woorden uit een titel
path-hint-open = Bestand, code of woorden uit een titel
path-hint-import = Een figurenbestand, een foto van een blad, of een map
path-hint-pictures = Afbeelding, SVG-tekening of een map daarmee
path-hint-shared = Een map waarin iedereen mag schrijven
path-hint-pack = Een pakket, eindigt op .zip
path-hint-backup = Een bestand dat eindigt op .backup
path-hint-save = Een naam of een volledig pad
path-open = Openen
path-save = Opslaan
path-download = Downloaden
path-import = Importeren
path-use = Gebruiken
path-use-folder = Gebruik deze map
path-add = Toevoegen
path-restore = Terugzetten
path-export = Exporteren
path-note-import = SVG, Overmars .tan, gTans .figures, of een afbeelding of PDF om over te trekken.
path-note-shape = Eén ding op een effen achtergrond werkt het best: een pictogram, een schaduw, een tekening.
path-note-folder = De bestanden komen in een nieuwe map met deze naam, of in een nieuwe map daarin als die al bestaat.
path-note-restore = De puzzels en spelers komen bij wat hier al staat. Er wordt niets vervangen.
path-note-library = Of een puzzel uit de bibliotheek:
path-note-open = Een bestand om te importeren, een recent bestand of een puzzel uit de bibliotheek:
path-note-pack = Een pakket is een bestand dat eindigt op .zip. Je kunt het ook naar deze pagina slepen.
path-note-save = De puzzel wordt bewaard in je bibliotheek, in deze browser.

## Best results

scores-everyone = Iedereen
scores-browser = Deze browser
scores-computer = Deze computer
scores-reading = Scores lezen…
scores-asking = Opvragen bij de server…
scores-order = Eerst telt het laagste aantal hints, dan de beste tijd.
scores-order-shared = Eerst telt het laagste aantal hints, dan de beste tijd. Gedeeld in { $folder }
scores-order-alone = Eerst telt het laagste aantal hints, dan de beste tijd. Met een gedeelde map heeft een klas of gezin één lijst.
scores-order-server = Eerst telt het laagste aantal hints, dan de beste tijd in de wedstrijdmodus. De klok van de server pauzeert niet.
scores-share = Delen in een map
scores-stop-sharing = Delen stoppen
scores-statistics = Mijn statistieken
scores-export = Exporteer als CSV
scores-join = Meedoen aan ranglijsten
scores-player = Speler
scores-time = Tijd
scores-hints = Hints
scores-date = Datum
scores-unranked = telt niet
scores-nobody = Nog niemand heeft de puzzel op dit niveau opgelost.
scores-on-easy = Makkelijk
scores-on-medium = Normaal
scores-on-hard = Moeilijk
scores-left-out =
    { $count ->
        [one] { $count } resultaat weggelaten. { $cause }
       *[other] { $count } resultaten weggelaten. { $cause }
    }

## Statistics

stats-puzzles = Puzzels opgelost
stats-wins = Keer gewonnen
stats-time = Tijd ervoor
stats-hints = Hints gebruikt
stats-by-day = Opgelost per dag
stats-by-rating = Mediane tijd per graad
stats-rating-bar = Graad { $rating }: { $time }
stats-day-bar =
    { $count ->
        [one] { $date }: { $count } overwinning
       *[other] { $date }: { $count } overwinningen
    }
stats-chart = Grafiek: { $title }

## A class's progress

class-nobody = Er is nog niemand aan begonnen.
class-from-folder = Wordt bijgehouden voor de spelers van deze computer en voor { $folder }
class-from-browser = Dit zijn de spelers van deze browser.
class-from-computer = Dit zijn de spelers van deze computer. Geef elke computer dezelfde gedeelde map om ook anderen te zien.
class-other-folder = Andere map
class-reading = Resultaten lezen…
class-stale = Dit kan verouderd zijn. { $cause }
class-stuck-note = ‘Zit vast’ betekent vijf minuten, drie hints of ‘Voordoen’ zonder te winnen.
class-pick-mark = Kies een vakje om dat bord te zien.
class-board-title = { $name }: { $title }
class-board = Het bord van { $name }: { $title }
class-cell = { $name }, { $title }: { $mark }
class-started =
    { $count ->
        [one] Begonnen, { $time }, { $count } hint
       *[other] Begonnen, { $time }, { $count } hints
    }
class-stuck =
    { $count ->
        [one] Zit vast, { $time }, { $count } hint
       *[other] Zit vast, { $time }, { $count } hints
    }
class-solved =
    { $count ->
        [one] Opgelost, { $time }, { $count } hint
       *[other] Opgelost, { $time }, { $count } hints
    }
class-mark-level =
    { $level ->
        [easy] { $mark }, op Makkelijk
        [medium] { $mark }, op Normaal
       *[hard] { $mark }, op Moeilijk
    }
class-ways =
    { $count ->
        [one] { $found } van { $count } manier
       *[other] { $found } van { $count } manieren
    }
class-solved-count = { $count } van { $total } af
class-left-out =
    { $count ->
        [one] { $count } registratie weggelaten. { $cause }
       *[other] { $count } registraties weggelaten. { $cause }
    }

## Packs

pack-none = Een pakket is één bestand met veel puzzels. Voeg er hier een toe om het te spelen.
pack-add = Pakket erbij
pack-paste = Code plakken
pack-make = Pakket maken
pack-by = van { $author }
pack-edition = editie { $number }
pack-play = Speel { $title }
pack-class = Bekijk de klas bij { $title }
pack-edit = Bewerk { $title }
pack-remove = Verwijder { $title }

## Recently deleted

deleted-reading = Lezen…
deleted-none = Hier staat niets. Puzzels en pakketten die je wist, wachten hier tot je ze terughaalt.
deleted-note = De nieuwste staan bovenaan. Terughalen vervangt niets, en de voortgang is er nog.
deleted-restore = Terughalen
deleted-restore-one = { $title } terughalen
deleted-puzzle = Puzzel
deleted-unreadable = Een onleesbaar bestand
deleted-pack =
    { $count ->
        [one] Pakket met { $count } puzzel
       *[other] Pakket met { $count } puzzels
    }
deleted-edition =
    { $count ->
        [one] Pakket met { $count } puzzel · editie { $number }
       *[other] Pakket met { $count } puzzels · editie { $number }
    }

## Exporting

export-download =
    { $count ->
        [one] Download { $count } puzzel
       *[other] Download { $count } puzzels
    }
export-confirm =
    { $count ->
        [one] Exporteer { $count } puzzel
       *[other] Exporteer { $count } puzzels
    }
export-untitled = De puzzel
export-on-sheet = { $title }, op een plaat van { $width } x { $height } mm
export-preview = Voorbeeld
export-before = Vorige puzzel
export-after = Volgende puzzel
export-cut = Snijbestand
export-xml-note = De puzzel zelf, met de BMP ernaast: voor Tangram en voor het oudere spel.
export-png-note = Een afbeelding voor een pagina of dia.
export-svg-note = Een tekening die op elk formaat scherp is. Als silhouet verklapt ze niets.
export-cut-note = Lijnen voor een lasersnijder, in millimeters. De maat is die van het vierkant dat de stukken samen vormen.
export-loses-terms = Dit bestand opent straks niet meer als opdracht. XML bewaart de voorwaarden van een opdracht wel.
export-pieces = Stukken tonen
export-pieces-tip = In kleur, in plaats van één silhouet
export-clear = Geen achtergrond
export-clear-tip = Alles rond de figuur is doorzichtig
export-pixels = Pixels
export-format = Type
export-size = Maat
export-kerf = Snede
export-as-svg = Als SVG
export-as-dxf = Als DXF
export-tray = Bakje
export-tray-tip = Een lijst waar de figuur in past, met een bodem

## The figures that were found in a file

found-count =
    { $count ->
        [one] { $count } figuur in { $name }.
       *[other] { $count } figuren in { $name }.
    }
found-unsure = Wat een vraagteken heeft, wordt alleen toegevoegd als je het accepteert.
found-unfit =
    { $count ->
        [one] De rode wordt niet toegevoegd; die kun je met de hand afmaken.
       *[other] De { $count } rode worden niet toegevoegd; die kun je met de hand afmaken.
    }
found-unread =
    { $count ->
        [one] { $count } kon niet worden gelezen. { $cause }
       *[other] { $count } konden niet worden gelezen. { $cause }
    }
found-remark = Figuur { $number }: { $remark }.
found-tile = { $title }, { $remark }
found-accept = Accepteer figuur { $number }
found-add =
    { $count ->
        [one] Zet { $count } puzzel in mijn bibliotheek
       *[other] Zet { $count } puzzels in mijn bibliotheek
    }
found-advice = Klopt er iets niet? Kies vormen of het nummer van een figuur.
found-merge = Maak één figuur
found-leave-out = Weglaten
dialog-page-before = Vorige pagina
found-next-page = Volgende pagina
found-page = { $number } van { $total }: { $title }
found-loose-shape = Vorm { $number }, weggelaten
found-shape = Vorm { $number }, van figuur { $figure }
found-choose-figure = Kies de vormen van figuur { $number }
found-left-out =
    { $count ->
        [one] Weggelaten, met stippellijn: { $count } vorm. Kies vormen om ze anders te groeperen.
       *[other] Weggelaten, met stippellijn: { $count } vormen. Kies vormen om ze anders te groeperen.
    }
found-chosen =
    { $count ->
        [one] { $count } vorm gekozen.
       *[other] { $count } vormen gekozen.
    }

## The puzzles that are offered for a shape

offers-alike = Wat erop lijkt
offers-cut = Opsnijden
offers-fewer = Minder stukken
offers-more-pieces = Meer stukken
offers-own-pieces = Jouw stukken
offers-two-sets = Twee tangramsets
offers-picture = Afbeelding
offers-picture-tip = Je kunt er ook een hierheen slepen
offers-letters = Letters
offers-letters-hint = Of typ letters
offers-searching = Zoeken…
offers-start = Typ een letter of een kort woord, of kies een afbeelding.
offers-cut-note = Dit is steeds de vorm zelf, in nieuwe stukken. De graad loopt van 1 (makkelijk) tot 5 (moeilijk).
offers-pick = Kies de puzzel die je het mooist vindt.
offers-pick-and-pin = Kies er een. Klik in het grote beeld op stukken om ze vast te zetten, en zoek opnieuw voor de rest.
offers-rating = graad { $rating }
offers-of-two-sets = twee sets
offers-number = Voorstel { $number }
offers-tile = Voorstel { $number }, { $merit }
offers-pin = Zet { piece-name.definite } vast
offers-earlier = Vorige voorstellen
offers-again = Zoek opnieuw
offers-more = Meer
offers-reshape = Vorm wijzigen
offers-trace = Zelf overtrekken
offers-play = Speel deze
offers-use = Gebruik deze
offers-picture-colours = Kleuren overnemen
offers-title = Titel
offers-category = Categorie
offers-turn = { $number } van { $count }
offers-skip = Sla over
offers-next = Volgende
offers-saved-already = Deze afbeelding heeft al een puzzel. Kies je een andere, dan wordt die vervangen.
offers-adjust = Aanpassen in Editor
offers-save = Sla deze op
offers-save-and-go-on = Opslaan en verder
offers-save-last = Opslaan en klaar
offers-save-and-sketch = Opslaan, nieuwe schets
offers-use-shape = Gebruik deze vorm
offers-other-picture = Andere afbeelding
offers-part = Deel { $number }
offers-enclosed = Ingesloten vlak { $number }
offers-tap-region = Wat donker is, is de vorm. Tik op een vlak om het toe te voegen of weg te halen.
offers-click-region = Wat donker is, is de vorm. Klik op een vlak om het toe te voegen of weg te halen.
shelf-name = Mijn puzzels

## The shelf

shelf-choose = Kiezen
shelf-covered = Het voorbeeld toont de figuur rechtop, en je speelt hem nu op Moeilijk.
shelf-uncover = Toch tonen
shelf-look = Bekijken
shelf-hand-out = Uitdelen
shelf-next =
    { $count ->
        [0] Verder
        [one] Verder met { $count } puzzel
       *[other] Verder met { $count } puzzels
    }
shelf-pack = Pakket of code
shelf-link = Link
shelf-web-page = Webpagina
shelf-export = Export
shelf-empty = Puzzels die je opslaat of importeert, komen hier. Pakketten ook.
shelf-no-match = Geen puzzel gevonden.
shelf-search = Zoek in de bibliotheek
shelf-search-hint = Zoeken
shelf-all = Alle puzzels
shelf-rating = Graad { $rating }
shelf-choose-all = Kies alle { $count }
shelf-between = Ertussen
shelf-between-tip = Kies de eerste en de laatste van een rij puzzels en druk dan hierop
shelf-open-one = De geopende
shelf-open-one-tip = De puzzel in het tabblad hierachter, opgeslagen of niet
shelf-working = Bezig… { $percent }
shelf-undo-tip = Maakt de laatste wijziging aan je puzzels ongedaan
shelf-open-pack = Open het pakket { $title }
shelf-faulty = Niet speelbaar
shelf-mend = Repareren
shelf-delete-one = Wissen
shelf-choose-note = Tik op puzzels in de volgorde die je wilt. Tik voor een hele rij op de eerste, de laatste en dan op ‘Ertussen’.
shelf-colours =
    { $count ->
        [one] De kleuren van de gekozen puzzel
       *[other] Kleuren voor alle { $count }. Voor één: tik hierboven op het plaatje.
    }
shelf-colour-one = Kleur of bewerk { $title }
shelf-open-in-editor = Openen in Editor
shelf-titles = Titels
shelf-instructions = Opdrachten
shelf-for-all = Voor alle
shelf-title-of = Titel van puzzel { $number }
shelf-line-for = Opdracht bij { $title }
shelf-line-hint = Een zin voor de speler
shelf-title = Titel
shelf-category = Categorie
shelf-author = Maker
shelf-title-all = Titel van alle
shelf-category-all = Categorie van alle
shelf-author-all = Maker van alle
shelf-title-hint = Zoals Vis, voor Vis 1, Vis 2…
shelf-several = Diverse
shelf-rating-note = De moeilijkheidsgraad: berekend of zelf vastgezet
shelf-auto = Auto
shelf-built-in = Een ingebouwde of niet-opgeslagen puzzel verandert alleen in wat je uitdeelt.
shelf-up = Zet { $title } hoger
shelf-down = Zet { $title } lager
shelf-leave-out = Laat { $title } weg
shelf-sort = Op graad
shelf-sort-tip = Zet ze op volgorde van makkelijk naar moeilijk
shelf-duplicate = Dupliceer
shelf-duplicate-tip = Maakt een kopie van elke eigen puzzel
shelf-delete-tip = Eigen puzzels gaan naar ‘Onlangs gewist’
shelf-clear = Geen
shelf-clear-tip = Heft je keuze op
shelf-easier = Maak makkelijker
shelf-easier-tip = Zet de stukken vast die het meest helpen, in een apart pakket
shelf-original = Terug naar origineel
print-worksheet = Werkblad
print-book = Boek
print-more = Meer opties
print-book-title = Boektitel
print-book-author = Maker van het boek
print-cover-all = Alle figuren
print-true-size-detail = Echte stukken passen precies op de figuren
print-smaller = Een millimeter kleiner
print-larger = Een millimeter groter

## The shelf: worksheets

print-save = Opslaan als PDF
print-fault = Dit kan niet worden geprint: { $cause }.
print-warning = Let op: { $warning }.
print-waiting = Pagina’s indelen…
print-page-after = Volgende pagina
print-page = Pagina { $number } van { $total }
print-title = Titel van het werkblad
print-paper = Papier
print-per-page = Per blad
print-figures = Figuren
print-sets = Sets
print-answers = Antwoordblad
print-answers-tip = Op aparte pagina’s, achteraan
print-true-size = Ware grootte
print-best = De beste maat
print-best-is = De beste maat: { $side } mm
print-square = Een vierkant van { $side } mm
print-pieces = Knipstukken
print-pieces-tip = Een pagina voor elke set die bij de figuren hoort
print-instructions = Opdracht op het werkblad
print-words-hint = Opdracht, boven de figuren
print-author = Maker van het werkblad
print-cover = Voorblad
print-cover-tip = Met de titel en een lijn voor de naam
print-ratings = Graad
print-ratings-tip = De moeilijkheidsgraad, onder elke titel
print-grid = Rooster
print-grid-tip = Vakjes om de oppervlakte te tellen; die staat op het antwoordblad
print-codes = QR-codes
print-codes-tip = Elke code opent de figuur op een tablet of telefoon
print-codes-no-site = Vul eerst bij Link het adres van een site in

## The shelf: a pack or a code

pack-heading = Alles in één bestand
pack-note = Spelers openen het en zien de puzzels in jouw volgorde.
pack-edition-note = Een nieuwe editie vervangt ‘{ $title }’ bij wie het al heeft. Hun voortgang blijft bewaard.
pack-save = Pakket opslaan
pack-save-edition = Opslaan als editie { $number }
pack-save-new = Opslaan als nieuw pakket
pack-code-heading = Of één puzzel als code
pack-code-note = Een regel tekst voor in een bericht. Spelers plakken die in hun venster.
pack-title = Titel van het pakket
pack-author = Maker van het pakket
pack-level = Het niveau waarop het wordt gespeeld
pack-any-level = Alle
pack-easy-only = Makkelijk
pack-medium-only = Normaal
pack-hard-only = Moeilijk
pack-measures = Maten toestaan
pack-measures-tip = Spelers kunnen oppervlaktes en hoeken bekijken
pack-easier-title = { $title } (makkelijker)
pack-hints = Hints toestaan
pack-hints-tip = Met ‘Voordoen’ en hulplijnen

## The shelf: a link

link-too-long = Dit is te veel voor een QR-code. Kopieer de link of kies minder puzzels.
link-no-site = De link en de QR-code verschijnen zodra je het adres van een site met Tangram invult.
link-heading = Alles in één link
link-one-note = Wie de link opent of de code scant, speelt de puzzel meteen in een browser.
link-pack-note = Wie de link opent, krijgt deze puzzels als pakket, in jouw volgorde.
link-rules-note = Wie de link opent, krijgt deze puzzels als pakket: { $rules }.
link-site = Site
link-site-hint = De site, zoals example.org/tangram/
link-copy = Kopieer de link
link-iframe = Kopieer iframe
link-iframe-tip = Om op je eigen webpagina te tonen
link-daily = Kopieer link naar dagpuzzel
link-code = Kopieer de code
link-code-tip = Om in Tangram te plakken, zonder site
link-publish = Publiceer voor andere spelers

## The shelf: a web page

web-heading = Het spel en deze puzzels, in één bestand
web-page-note = Het opent in een browser, zonder installatie en zonder netwerk.
web-page-save = Opslaan als webpagina
web-scorm-heading = Voor Moodle en andere leeromgevingen
web-scorm-note = Het geeft de voortgang van elke leerling door, en leerlingen kunnen op elk apparaat verder.
web-scorm-save = Opslaan als SCORM

## Play together: the first page about servers

online-title = Samen spelen
host-class = Klas hosten op deze computer
host-another-class = Nog een klas hosten op deze computer
online-server-field = Server
online-server-hint = Het adres van de server
online-connect = Verbinden
online-join-class = Meedoen met een klas
online-make-class = Klas maken
online-have-key = Ik heb een sleutel
online-join-boards = Meedoen aan ranglijsten
online-no-server = Klassen en ranglijsten staan op een server. De link of het adres krijg je van de beheerder.
online-plain-site = Deze site heeft geen klassen of ranglijsten. Open de link die je van je leerkracht of club hebt gekregen.
online-looking = Server zoeken…
online-public-server = Deze server heeft klassen en ranglijsten. Bij Delen kun je een eigen puzzel publiceren.
online-class-server = Leerlingen doen mee met een pasje of een code, en krijgen de pakketten van hun leerkracht.
online-needs-invite = Wil je hier een klas maken? Gebruik dan de computer van de server zelf, of vraag de beheerder om een uitnodiging.
online-leaving = { $name } vertrekt zodra de server bereikbaar is
online-unknown-device = De server kent dit apparaat niet meer
online-for-teacher = Voor de leerkracht
online-for-operator = Voor de beheerder
online-other-server = Dit adres is nu van een andere server. Je resultaten wachten hier
online-no-contact = Geen verbinding. Je resultaten wachten hier
online-you-are = Je bent { $name }
online-you-are-waiting =
    { $count ->
        [one] Je bent { $name } · { $count } puzzel wacht op goedkeuring
       *[other] Je bent { $name } · { $count } puzzels wachten op goedkeuring
    }
online-forget = Vergeten
online-open = Openen
online-sign-out = Uitloggen
online-leave = Verlaten
online-row-button = { $button }: { $title }
online-public-name = Je openbare naam
online-nickname = Bijnaam
online-nickname-hint = Een bijnaam
online-public-note = Iedereen ziet die bij je tijden in de wedstrijdmodus en bij puzzels die je publiceert. Gebruik dus niet je echte naam.
online-publish = Publiceren
online-join = Meedoen
online-sure = Weet je het zeker?
online-sign-out-pupil = { $name } kan hier niet meer met één tik inloggen. De resultaten gaan eerst naar { $class }, en met het pasje kan { $name } weer inloggen.
online-not-signed-in = { $name } is hier niet ingelogd bij { $class }, maar kan de sterren houden en zonder de klas doorspelen. Wat dan wordt gespeeld, blijft op dit apparaat.
online-play-without = Speel zonder klas
online-leave-note = Je naam, je tijden en je gepubliceerde puzzels worden van de server gewist zodra die bereikbaar is.
online-forget-class = Dit apparaat vergeet { $class }. De klas blijft bestaan, en met je sleutel kom je er weer in.
online-forget-note = Dit apparaat vergeet dat het is ingelogd. Op de server verandert niets.
online-servers-pack = Het pakket van de server
online-host-not-found = host niet gevonden
online-connect-failed = verbinding mislukt
online-timeout = time-out

## A pupil signs in. These are read by young children

pupil-who = Wie speelt er?
pupil-code-title = Typ je code
pupil-which-class = In welke klas zit je?
pupil-wait = Wacht op je juf of meester
pupil-played-here = Heb je hier al gespeeld?
pupil-of-class = { $name }, uit { $class }
pupil-type-card = De code van mijn pasje typen
pupil-no-card = Ik heb geen pasje
pupil-not-pupil = Ik ben geen leerling
pupil-am-teacher = Ik ben leerkracht
pupil-code-note = Die staat op je pasje, of op het scherm van je juf of meester.
pupil-code-field = Code
pupil-code-hint = Zoals { $code }
pupil-go = Oké
pupil-type-class-code = De code van mijn klas typen
pupil-tap-or-type = Tik op je plaatje of typ je bijnaam.
pupil-nickname-hint = Je bijnaam
pupil-teacher-sees = Je juf of meester ziet je bijnaam, en hoe het gaat met de puzzels van de klas.
pupil-ask-teacher = Vraag juf/meester
pupil-other-class = Ik zit in een andere klas
pupil-show-teacher = { $name }, laat dit aan je juf of meester zien
pupil-your-picture = Jouw plaatje: { $title }
pupil-other-nickname = Kies een andere bijnaam
pupil-adopt = Er heeft al iemand op dit apparaat gespeeld. Was jij dat? Dan hou je je sterren. Je juf of meester ziet de sterren van de puzzels van de klas.
pupil-adopt-named = Er heeft al iemand op dit apparaat gespeeld die { $name } heet. Was jij dat? Dan hou je je sterren. Je juf of meester ziet de sterren van de puzzels van de klas.
pupil-not-me = Nee, dat was iemand anders
pupil-was-me = Ja, dat was ik

## A teacher's key and PIN

teacher-this-device = Lesgeven op dit apparaat
teacher-go-on-here = Hier verdergaan?
teacher-keep-key = Bewaar je sleutel
teacher-new-key-title = Nieuwe sleutel maken?
teacher-pin = Pincode
teacher-new-pin-hint = Kies een pincode van 4 of meer cijfers
teacher-pin-note = Dit apparaat vraagt elke keer om de pincode, dus je kunt het aan een kind geven.
teacher-class-name = Naam van de klas
teacher-class-hint = Een naam, zoals 4B
teacher-make-class = Maak de klas
teacher-type-key = Typ de sleutel van de pagina die je hebt opgeslagen of geprint. Ben je die kwijt, dan kan de beheerder van de server je een nieuwe geven.
teacher-key-field = Sleutel
teacher-key-hint = 32 letters en cijfers
teacher-open-class = Open de klas
teacher-link-once = Deze link werkt één keer. Gebruik hem op het apparaat waarop je wilt lesgeven.
operator-link-once = Deze link werkt één keer. Gebruik hem op het apparaat waarop je de server wilt beheren.
teacher-use-here = Hier gebruiken
teacher-pin-hint = Je pincode
operator-forgot-pin = Ben je die vergeten, start de server dan met { $option }.
teacher-forgot-pin = Pincode vergeten
teacher-key-note = Met deze sleutel kom je weer in { $class } als dit apparaat de klas vergeet, of jij je pincode. Wie hem heeft, is de leerkracht. Zet hem dus niet op apparaten die leerlingen gebruiken.
teacher-print-key = Sleutel opslaan of printen
teacher-key-safe = Veilig bewaard
teacher-key-in-history = Je sleutel staat in de link die je hebt geopend, en die blijft in de geschiedenis van deze browser. Een nieuwe sleutel maakt de link waardeloos. Je leerlingen blijven ingelogd en hun pasjes blijven werken.
teacher-make-key = Nieuwe sleutel
teacher-own-browser = Alleen ik gebruik deze browser

## The teacher's page for a class

teacher-key-unknown = De server kent deze sleutel niet. Misschien is de klas gewist of de sleutel vernieuwd.
teacher-forget-here = Hier vergeten
teacher-offline = { $problem } Leerlingen spelen door en hun resultaten wachten.
teacher-reading = Resultaten lezen…
teacher-no-pack = De klas heeft nog geen pakket.
teacher-nobody = Er doet nog niemand mee.
teacher-tab-now = Nu
teacher-tab-progress = Voortgang
teacher-tab-pupils = Leerlingen
teacher-tab-packs = Pakketten
teacher-hide-names = Verberg namen
teacher-hide-tip = Voor digibord of beamer
teacher-step-puzzles = 1. Geef ze puzzels
teacher-step-pupils = 2. Laat ze toe
teacher-paste-list = Klassenlijst plakken
teacher-paste-tip = Print daarna voor elk kind een pasje
teacher-or-scan = Of ze scannen dit en typen een bijnaam.
teacher-no-pupils = Nog geen leerlingen
teacher-here-of = { $count } van { $total } aanwezig
teacher-closed = dicht voor nieuwkomers
teacher-more = Meer voor deze klas
teacher-print-cards = Print pasjes
teacher-show-code = Toon de code
teacher-rename-class = Klas hernoemen
teacher-open-up = Openen voor nieuwkomers
teacher-close-up = Sluiten voor nieuwkomers
teacher-new-code = Nieuwe code
teacher-devices = Leerlingapparaten
teacher-export = Alles exporteren
teacher-other-device = Lesgeven op ander apparaat
teacher-show-key = Mijn sleutel tonen
teacher-new-key = Nieuwe sleutel
teacher-lock = Beveiligen met pincode
teacher-forget = Vergeten op dit apparaat
teacher-delete-class = Klas wissen
host-stop = Hosten stoppen
teacher-language = Taal van leerlingen
teacher-language-note = De apparaten van leerlingen en geprinte pasjes gebruiken deze taal. Wie zelf een taal heeft gekozen, houdt die.
teacher-language-none = Zoals elk apparaat
teacher-new-name = Nieuwe naam
teacher-name-hint = Een naam
teacher-rename = Hernoem
teacher-stuck = zit vast, { $minutes } min
teacher-not-here = afwezig
teacher-here = aanwezig
teacher-solved-of = { $count } van { $total }
teacher-board = Het bord van een leerling

## Children who ask to be let into a class

teacher-let-all-in = Laat allen toe
teacher-let-some-in = Laat er { $count } toe
teacher-let-in-tip = Is een naam al in gebruik of twee keer gevraagd, dan bekijk je die zelf
teacher-no-to-all = Weiger allen
teacher-requests =
    { $count ->
        [one] { $count } verzoek wacht
       *[other] { $count } verzoeken wachten
    }
teacher-let-in = Laat toe
teacher-refuse = Nee
teacher-it-is = Dit is…
teacher-someone = Iemand
teacher-asks = { $name } wil erbij
teacher-anon-asks = Iemand wil erbij
teacher-asks-twice = { $name } wil erbij, maar speelt al op een ander apparaat. Is het hetzelfde kind?
teacher-anon-asks-twice = Iemand wil erbij, maar speelt al op een ander apparaat. Is het hetzelfde kind?
teacher-asks-new = { $name } staat niet op de lijst en wil meedoen
teacher-anon-asks-new = Iemand staat niet op de lijst en wil meedoen
teacher-picture-of = Het plaatje van { $name }: { $title }
teacher-anon-picture = Het plaatje van iemand: { $title }

## A class's pupils and their devices

teacher-add-pupils = Leerlingen erbij
teacher-choose-all = Kies iedereen
teacher-choose-none = Kies niemand
teacher-choose-idle = Kies wie nooit speelde
teacher-never-played = nooit gespeeld
teacher-print-theirs = Print hun pasjes
teacher-void = Blokkeer pasjes
teacher-void-tip = Als een pasje kwijt is
teacher-show-a-code = Toon een code
teacher-a-code-tip = Daarmee logt één leerling één keer in, zonder pasje
teacher-merge = Voeg samen
teacher-merge-tip = Kies er twee die hetzelfde kind zijn
online-remove = Verwijder
teacher-list-note = Typ of plak de namen, één per regel. Voornamen of bijnamen zijn genoeg.
teacher-names = Namen
teacher-example-1 = Haas
teacher-example-2 = Otter
teacher-example-3 = Mees
teacher-add-count =
    { $count ->
        [one] { $count } leerling erbij
       *[other] { $count } leerlingen erbij
    }
online-asking = Opvragen bij de server…
teacher-no-devices = Er is nergens een leerling ingelogd.
teacher-devices-note = Elke regel is één apparaat, met de leerlingen die daar met één tik kunnen inloggen.
teacher-not-used = Al een tijd niet gebruikt
teacher-used-today = Gebruikt in de laatste 24 uur
teacher-last-used =
    { $count ->
        [one] { $count } dag geleden gebruikt
       *[other] { $count } dagen geleden gebruikt
    }
teacher-sign-out = Uitloggen
teacher-rename-pupil = Leerling hernoemen

## A class's packs

teacher-make-pack = Pakket maken
teacher-edition = Toegewezen · editie { $number }
teacher-assigned = Toegewezen
teacher-change = Wijzig
teacher-withdraw = Trek in
teacher-on-its-way = Onderweg…
teacher-assign = Wijs toe
teacher-packs-note = Een pakket bevat de puzzels van een les. Je leerlingen krijgen het vanzelf zodra het is toegewezen.
teacher-or-chapter = Of wijs een heel hoofdstuk van de bibliotheek toe:
teacher-assign-chapter = Wijs het hoofdstuk { $chapter } toe
audience-choose = Voor wie
audience-title = Wie krijgt dit pakket?
audience-everyone = Iedereen
audience-newcomers = Leerlingen die er later bij komen, krijgen het ook.
audience-no-newcomers = Alleen de gekozen leerlingen krijgen het.
audience-count = voor { $count } van { $total }
audience-others =
    { $count ->
        [one] { $count } leerling krijgt dit pakket niet.
       *[other] { $count } leerlingen krijgen dit pakket niet.
    }
hand-in = Inleveren
hand-in-empty = Bouw eerst iets. Lever het daarna in.
hand-in-overlap = Twee stukken liggen op elkaar. Schuif ze uit elkaar en lever je figuur dan in.
hand-in-picture = Jouw figuur
hand-in-sending = Je figuur is onderweg naar je leerkracht.
hand-in-waiting = Je figuur is opgeslagen en gaat naar je leerkracht zodra er weer verbinding is.
hand-in-arrived = Je leerkracht heeft je figuur.
hand-in-refused = Je leerkracht heeft je figuur nog niet. { $reason }
hand-in-title-hint = Een titel, als je wilt
class-figures-tab = Figuren
class-figures-none = Nog niemand heeft een figuur ingeleverd.
class-figures-how = Een leerling drukt bij Start op ‘{ home-build-freely }’, bouwt iets en drukt op ‘{ hand-in }’. Alleen jij ziet het, tot je het projecteert, print of in een pakket voor de klas zet.
class-figures-pack = Pakket voor de klas
class-figures-with-names = Met namen
class-figures-private-note = Alleen jij ziet deze figuren. Bij wat je projecteert, print of in een pakket zet, staat niet wie het heeft gemaakt.
class-figures-named-note = Bij wat je projecteert, print of in een pakket zet, staat wie elke figuur heeft gemaakt.
class-figures-remove-note = De figuur die { $name } heeft ingeleverd, wordt voorgoed van de server gewist. In pakketten die je ermee hebt gemaakt, blijft de figuur staan.
class-figures-pack-title = Onze eigen figuren
class-figures-numbered = Figuur { $number }
class-figures-by = Van { $name }
class-figures-title-by = { $title }, van { $name }

## Codes on the screen

teacher-one-time-code = Een code die één keer werkt
host-no-network = Deze computer zit niet op een netwerk. Verbind hem met de wifi die de leerlingen gebruiken.
host-local-only = Alleen deze computer kan dat adres bereiken. Start de server met { $option } voor andere apparaten.
teacher-copy-link = Kopieer de link
teacher-pupil-code = Hiermee logt { $name } in op nog een apparaat. De code werkt één keer, binnen een week.
operator-restore-code = Hiermee krijgt de leerkracht van { $class } een nieuwe sleutel en vervalt de oude. De code werkt één keer, binnen een week.
operator-invite-code = Hiermee kan een leerkracht één klas maken, op elk apparaat. De code werkt één keer, binnen een week.
teacher-key-code = Scan dit met je andere apparaat, waar geen leerling het kan zien. De code werkt één keer, binnen tien minuten.

## Hosting a class on the teacher's computer

host-first-title = Mijn klas
host-advice-title = Als geen tablet erin komt
host-moved = Deze computer heeft een nieuw adres. Leerlingen scannen deze code en typen hun bijnaam. Als je ze toelaat, krijgen ze hun sterren terug.
host-unreached = Nog geen apparaat verbonden.
host-waiting = Wachten op het eerste apparaat…
host-reached = Een apparaat heeft deze computer bereikt.
host-pupils-here =
    { $count ->
        [one] Er is één leerling.
       *[other] Er zijn { $count } leerlingen.
    }
host-what-to-try = Wat nu?
host-wifi = Dezelfde wifi
host-wifi-advice = Verbind de tablets met hetzelfde netwerk als deze computer, en zet een eventuele VPN uit.
host-firewall = De firewall
host-firewall-advice = Laat Tangram door de firewall van deze computer, als die daarom vraagt of het blokkeert.
host-guest = Een gastnetwerk
host-guest-advice = Zo’n netwerk houdt apparaten vaak gescheiden. Gebruik de hotspot van een telefoon, of deel via Delen een webpagina uit.
host-address = Een ander adres
host-address-advice = Deze computer zit op meerdere netwerken. Misschien hoort de code bij het verkeerde.
host-next-address = Probeer volgend adres
host-may-not-listen = het programma mag niet luisteren op het netwerk
host-foreign-database = dit is de database van een ander programma
host-later-database = dit is geschreven door een nieuwere versie van Tangram en blijft zoals het is

## Questions before something is ended or deleted. Each button has half a phone's width

teacher-and-more = { $names } en nog { $count }
teacher-new-code-note = Met de oude code en link komt niemand er meer in. Leerlingen blijven ingelogd en hun pasjes blijven werken.
teacher-make-code = Nieuwe code
teacher-new-key-note = De oude sleutel werkt niet meer, ook niet op je andere apparaten, en de klas krijgt een nieuwe code. Leerlingen blijven ingelogd en hun pasjes blijven werken.
teacher-withdraw-note = { $pack } wordt niet meer uitgedeeld. De resultaten blijven, en het pakket blijft op apparaten die het al hebben.
teacher-withdraw-it = Intrekken
teacher-remove-note = Deze leerlingen verlaten de klas, en hun resultaten worden voorgoed van de server gewist: { $names }.
teacher-remove-for-good = Verwijder voorgoed
teacher-merge-note = { $name } en { $other_name } worden één leerling met de naam { $name }, met de resultaten, apparaten en pasjes van allebei. Dit kun je niet ongedaan maken.
teacher-merge-them = Samenvoegen
teacher-call-instead = Kies de naam { $name }
teacher-void-note = De pasjes van deze leerlingen werken niet meer: { $names }. Waar ze al zijn ingelogd, blijven ze dat.
teacher-void-them = Blokkeer pasjes
teacher-sign-out-note = Deze leerlingen kunnen op dat apparaat niet meer met één tik inloggen: { $names }. Resultaten die er nog op staan, komen wel binnen. Is het kwijt, blokkeer dan ook de pasjes die ermee zijn gescand.
teacher-sign-it-out = Uitloggen
teacher-delete-note = { $class }, de leerlingen en al hun resultaten worden voorgoed van de server gewist.
teacher-delete-browser = { $class }, de leerlingen en al hun resultaten worden voorgoed van de server gewist. Heb je de klas geëxporteerd, kijk dan eerst of het bestand bij je downloads staat.
teacher-delete-for-good = Voorgoed wissen
operator-remove-player = { $name } wordt voorgoed gewist, met alle tijden en puzzels.
operator-remove-class = { $class }, de leerlingen en al hun resultaten worden voorgoed gewist.
operator-remove-other = { $title } wordt voorgoed verwijderd.
online-go-ahead = Doorgaan

## The page of the operator, who runs a server

operator-server = De server
operator-title = Server beheren
operator-classes = Klassen
operator-puzzles = Puzzels
operator-names = Namen
operator-scores = Scores
operator-find = Zoeken
operator-find-hint = Zoek een naam of titel
operator-no-contact = Er is geen verbinding met de server.
operator-invite = Nodig leerkracht uit
operator-no-clock = geen klok
operator-score-of =
    { $level ->
        [easy] { $title }, op Makkelijk
        [medium] { $title }, op Normaal
       *[hard] { $title }, op Moeilijk
    }
operator-none = Er zijn er geen.
operator-restore = Herstel toegang
operator-restore-tip = Als de leerkracht de sleutel kwijt is
operator-by = van { $author }
operator-approved = goedgekeurd
operator-approve = Keur goed

## A server's refusals

refusal-unreadable = Het verzoek is onleesbaar: { $cause }.
refusal-cut-short = Het verzoek is onleesbaar: het is afgebroken.
refusal-other-type = De body moet van het type { $media_type } zijn.
refusal-stranger = Hiervoor is het token nodig van iemand die de server kent.
refusal-signed-out = De leerkracht heeft dit apparaat uitgelogd.
refusal-waiting = De leerkracht heeft je nog niet toegelaten.
refusal-closed = Deze klas is dicht voor nieuwkomers. Vraag je leerkracht om je toe te laten.
refusal-not-invited = Klassen maak je op de computer van de server zelf, of met een uitnodiging van de beheerder.
refusal-forbidden =
    { $role ->
        [pupil] Dit is niet voor een leerling.
        [teacher] Dit is niet voor een leerkracht.
        [operator] Dit is niet voor een beheerder.
       *[player] Dit is niet voor een speler.
    }
refusal-no-class = Die klas bestaat niet.
refusal-no-device = Dat apparaat bestaat niet.
refusal-no-figure = Die figuur bestaat niet.
refusal-no-level = Dat niveau bestaat niet.
refusal-no-pack = Dat pakket bestaat niet.
refusal-no-player = Die speler bestaat niet.
refusal-no-pupil = Die leerling bestaat niet.
refusal-no-puzzle = Die puzzel bestaat niet.
refusal-no-request = Dat verzoek bestaat niet.
refusal-no-route = Die route bestaat niet.
refusal-no-score = Die score bestaat niet.
refusal-no-puzzle-yet = Die puzzel bestaat nog niet.
refusal-other-method = Deze route accepteert die methode niet.
refusal-not-public = Deze server is alleen voor klassen: er zijn geen ranglijsten en geen puzzels van spelers.
refusal-wrong-code = Die code werkt hier niet. Kijk hem na, of vraag een nieuwe.
refusal-not-assigned = Deze puzzel zit in geen enkel pakket van de klas.
refusal-no-leaderboard = Deze puzzel heeft geen ranglijst. Puzzels uit de bibliotheek en recente dagpuzzels wel.
refusal-name-taken = Er heet al iemand { $name }. Kies een andere naam.
refusal-pupil-taken = { $name } zit al in deze klas. Ben jij dat? Vraag dan je leerkracht om je toe te laten. Kies anders een andere naam.
refusal-later-edition = De klas heeft een nieuwere editie van dit pakket.
refusal-not-new = Dezelfde figuur van dezelfde stukken staat al in de bibliotheek of is al ingestuurd.
refusal-false-win = De stukken vormen de figuur niet.
refusal-too-large = Dit is groter dan de toegestane { $max } bytes.
refusal-full =
    { $quota ->
        [classes] Er is geen ruimte voor meer klassen: het maximum is { $max }.
        [pupils] Er is geen ruimte voor meer leerlingen in deze klas: het maximum is { $max }.
        [players] Er is geen ruimte voor meer spelers: het maximum is { $max }.
        [packs] Er is geen ruimte voor meer pakketten in deze klas: het maximum is { $max }.
        [waiting-puzzles] Er is geen ruimte voor meer puzzels van jou die op goedkeuring wachten: het maximum is { $max }.
        [published-puzzles] Er is geen ruimte voor meer puzzels van spelers: het maximum is { $max }.
        [requests] Er is geen ruimte voor meer kinderen die wachten op toelating: het maximum is { $max }.
        [member-bytes] Er is geen ruimte voor meer bytes aan resultaten van jou: het maximum is { $max }.
        [class-bytes] Er is geen ruimte voor meer bytes aan resultaten van deze klas: het maximum is { $max }.
       *[pack-bytes] Er is geen ruimte voor meer bytes aan pakketten van deze klas: het maximum is { $max }.
    }
refusal-gallery-full = Er is pas weer plek als de leerkracht een paar figuren verwijdert.
refusal-too-fast = Er zijn te veel verzoeken. Probeer het over { $seconds } s opnieuw.
refusal-too-slow = Het verzoek was te lang onderweg.
refusal-busy = De server is bezet. Probeer het zo opnieuw.
refusal-no-space = De server heeft geen ruimte meer om dit op te slaan.
refusal-failed = Er ging iets mis op de server. De oorzaak staat in het logboek.
refusal-unfit = Dit is geweigerd: { $cause }.
refusal-over-limit =
    { $limit ->
        [puzzle-corners] de server accepteert hoogstens { $max } hoeken in een puzzel
        [pack-corners] de server accepteert hoogstens { $max } hoeken in een pakket
        [pack-puzzles] de server accepteert hoogstens { $max } puzzels in een pakket
       *[text-bytes] de server accepteert hoogstens { $max } bytes tekst
    }
refusal-in-file = { $file }: { $cause }
refusal-unpacked-size = de server accepteert pakketten die uitgepakt hoogstens { $max } bytes zijn
refusal-pixels = { $title }: de server controleert op hoogstens { $max } pixels
refusal-title = de puzzel moet een titel van hoogstens { $max } tekens hebben
refusal-one-piece = de puzzel moet minstens twee stukken hebben
refusal-corners = een gepubliceerde puzzel kan hoogstens { $max } hoeken hebben
refusal-unwinnable = een klein stuk ligt op een ander, zodat niemand kan winnen
refusal-long-name = ‘{ $start }…’ heeft meer dan { $max } tekens
refusal-merge-self = een leerling kan niet met zichzelf worden samengevoegd
refusal-one-request = een leerling kan maar bij één verzoek worden genoemd
refusal-extra-pieces = op het bord liggen meer stukken dan de puzzel heeft
refusal-other-board = de stukken of hints van het bord zijn niet die van de puzzel
refusal-language-tag = een taal geef je aan met een korte code, zoals de of pt-BR

## Worksheets

sheet-paper-letter = Letter
sheet-style-solid = Zwart
sheet-style-outline = Omtrek
sheet-style-lines = Lijnen
sheet-untitled = Tangrampuzzels
sheet-way = { $title } ({ $number } van { $total })
sheet-extra-copies = { $set }, met extra stukken
sheet-byline = van { $author }
sheet-name = Naam
sheet-answer-key = Antwoordblad
sheet-cut-out = Knip uit: { $set }
sheet-figure-pieces = Stukken van figuur { $number }
sheet-caption = { $number }. { $title }
sheet-reduced = { $title } (verkleind)
sheet-join = Blad { $number } van { $total }. Knip langs de stippellijnen en plak elke kniprand op de doorgetrokken lijn van het blad ernaast, zodat de kruisjes samenvallen.
book-how-to-play = Zo speel je
book-contents = Inhoud
book-answers = Antwoorden
book-rules = Maak elke figuur met de stukken. Ze moeten allemaal plat liggen en mogen elkaar niet bedekken.
book-answers-page = De antwoorden beginnen op pagina { $page }.
sheet-page-number = { $number } / { $total }
sheet-rating = Graad { $rating } van 5
sheet-area =
    { $count ->
        [one] Oppervlakte: { $count } vakje
       *[other] Oppervlakte: { $count } vakjes
    }
sheet-ruler = Stukken van maat { $side } mm. Print op ware grootte, zodat deze balk { $length } mm lang is.
sheet-too-large =
    { $count ->
        [one] ‘{ $title }’ zou op ware grootte te veel bladen kosten en wordt kleiner geprint
       *[other] { $count } figuren, zoals ‘{ $title }’, zouden op ware grootte te veel bladen kosten en worden kleiner geprint
    }
sheet-no-pieces = de knipstukken zouden te veel bladen kosten en zijn weggelaten: { $sets }
sheet-no-ways = op het antwoordblad ontbreken manieren van: { $titles }

## What a worksheet had to leave out

sheet-no-letters = de lettertypen hier kunnen { $letters } niet weergeven; voor elk teken komt een hokje
sheet-more-letters = nog { $count }
sheet-no-codes = er is geen ruimte voor de QR-code van { $count } van de figuren
sheet-text-cut = de tekst ‘{ $start }…’ past niet en is ingekort
sheet-texts-cut = { $count } teksten passen niet en zijn ingekort, zoals ‘{ $start }…’
sheet-both-gaps = { $first }; en { $second }
guide-title = Leshandleiding
guide-ages = { $youngest } tot en met { $oldest } jaar
guide-time = Eén les van ongeveer 45 minuten
guide-aim = Lesdoel
guide-prepare = Voorbereiding
guide-lesson = Lesverloop
guide-questions = Vragen om te stellen
guide-mistakes = Veelgemaakte fouten
guide-further = Verdieping
guide-hand-out = Per tweetal: een apparaat met dit thema, of de werkbladen op ware grootte met de bijbehorende knipstukken.
guide-pairs = In tweetallen, 25 minuten: de kinderen maken de opdrachten op volgorde. De een voorspelt, de ander legt, en daarna wisselen ze.
print-guide = Leshandleiding
print-guide-tip = Eén pagina over de les bij dit thema
plan-shapes-aim = De kinderen voegen vormen samen tot nieuwe vormen en benoemen die aan de hand van zijden en hoeken.
plan-shapes-prepare = Een vierkant vouwblaadje en een schaar voor jezelf.
plan-shapes-start = Klassikaal, 10 minuten: knip het vierkant van hoek tot hoek door. Vraag wat je nog meer van de twee driehoeken kunt maken, en laat de kinderen het proberen.
plan-shapes-end = Klassikaal, 10 minuten: vergelijk de vierkanten van opdracht 7. Koos iedereen dezelfde vier stukken?
plan-shapes-questions =
    Welke zijden zijn even lang? Hoe kun je dat controleren?
    Wat blijft hetzelfde in opdracht 2, 3 en 4? Wat verandert er?
    Van welk stuk weet je zonder proberen al dat het niet past?
plan-shapes-mistakes =
    Ze denken dat een vierkant op zijn punt geen vierkant meer is. Draai het langzaam en controleer de zijden en hoeken opnieuw.
    Ze schuiven de stukken alleen. Herinner ze eraan dat ze kunnen draaien en het parallellogram kunnen omkeren.
    Ze bewaren het grootste stuk voor het laatst. Stel voor daarmee te beginnen.
plan-shapes-further = Maak een driehoek van 2, 3, 4 en 5 stukken. Kun je met zes stukken van één tangram een vierkant maken? (Nee.)
plan-symmetry-aim = De kinderen maken symmetrische figuren af bij een verticale, horizontale en schuine spiegelas.
plan-symmetry-prepare = Zo mogelijk een spiegeltje per tweetal.
plan-symmetry-start = Klassikaal, 10 minuten: ga voor de klas staan en beweeg langzaam; de kinderen zijn je spiegelbeeld. Vouw daarna een papieren vorm om de spiegelas te laten zien.
plan-symmetry-end = Klassikaal, 10 minuten: toon opdracht 8 en vraag waarom die moeilijker was. Laat de kinderen uitleggen hoe ze hun antwoord hebben gecontroleerd.
plan-symmetry-questions =
    Waar komt deze hoek in de spiegel?
    Hoe ver ligt dit stuk van de as? En zijn spiegelbeeld?
    Waarom moet je het parallellogram in opdracht 4 omkeren, terwijl je een driehoek alleen hoeft te draaien?
plan-symmetry-mistakes =
    Ze schuiven een kopie over de as zonder te spiegelen. Zet een spiegel op de as en vergelijk.
    Ze leggen elk stuk tegen de as. Meet in opdracht 7 de afstand aan beide kanten.
    Ze spiegelen opzij, terwijl de as schuin loopt. Draai het blad tot de as rechtop staat.
plan-symmetry-further = Eén kind legt een halve figuur en het andere maakt die af. Lukt ook een figuur met twee spiegelassen?
plan-area-aim = De kinderen meten oppervlakte door een vorm met gelijke eenheden te bedekken, en ontdekken dat verschillende vormen dezelfde oppervlakte kunnen hebben.
plan-area-prepare = Papier om elke schatting en oppervlakte te noteren. De oppervlakte wordt geteld in kleine driehoeken.
plan-area-start = Klassikaal, 10 minuten: houd het vierkant en het parallellogram omhoog. Laat stemmen welk stuk groter is, en vraag hoe je dat kunt uitzoeken.
plan-area-end = Klassikaal, 10 minuten: verzamel de oppervlaktes: 4, 6, 7, 12, 10, 8, 8, 8 en 8 kleine driehoeken. Waarom zijn de laatste vier gelijk?
plan-area-questions =
    Hoeveel kleine driehoeken passen er op elk van de andere stukken?
    Kun je in opdracht 4 de oppervlakte vinden zonder één voor één te tellen?
    In opdracht 9 zijn de zijden twee keer zo lang. Is de oppervlakte twee keer zo groot? (Die is vier keer zo groot.)
plan-area-mistakes =
    Ze tellen de stukken zonder op de grootte te letten. Vergelijk opdracht 6 en 7.
    Ze denken dat een langere vorm een grotere oppervlakte heeft. Bouw opdracht 7 met dezelfde stukken om tot opdracht 8.
    Ze laten gaten open of leggen stukken over elkaar. Vraag of je dan eerlijk telt.
plan-area-further = Leg drie verschillende figuren met oppervlakte 6. Welke heeft de grootste omtrek?
plan-fractions-aim = De kinderen zien breuken als gelijke delen van een geheel en vinden verschillende breuken die evenveel waard zijn.
plan-fractions-prepare = Een paar vierkante vouwblaadjes.
plan-fractions-start = Klassikaal, 10 minuten: vouw vierkanten in twee delen, soms gelijk en soms niet. Waar zie je helften, en hoe weet je dat?
plan-fractions-end = Klassikaal, 10 minuten: benoem de stukken van opdracht 9. Een grote driehoek is 1/4, een kleine driehoek 1/16 en elk ander stuk 1/8.
plan-fractions-questions =
    Wat is in deze opdracht het geheel?
    Hoe laat je in opdracht 4 zien dat een vierkant en een driehoek allebei een kwart zijn?
    Waarom is de grote driehoek in opdracht 5 de helft, maar in opdracht 6 een derde?
plan-fractions-mistakes =
    Ze noemen elk van vier stukken een kwart. Opdracht 8 heeft vier stukken, maar slechts één is een kwart.
    Ze denken dat gelijke delen er hetzelfde uit moeten zien. Bedek elk deel met kleine driehoeken.
    Ze denken dat een achtste meer is dan een kwart, omdat 8 meer is dan 4. Leg de stukken op elkaar.
plan-fractions-further = Schrijf opdracht 5, 7 en 8 als optelsommen met uitkomst 1. Leg daarna een figuur waarvan precies een kwart één kleur heeft.
plan-ways-aim = De kinderen zoeken systematisch, bepalen wanneer twee oplossingen hetzelfde zijn en leggen uit waarom er niet meer zijn.
plan-ways-prepare = Papier en potloden om elke manier te schetsen.
plan-ways-start = Klassikaal, 10 minuten: leg één manier van opdracht 2 en daarna het spiegelbeeld. Spreek af dat een gedraaide of gespiegelde manier niet als nieuw telt.
plan-ways-end = Klassikaal, 10 minuten: verzamel de vijf manieren van opdracht 9. Sorteer ze op het aantal grote driehoeken en vraag of er nog een kan ontbreken.
plan-ways-questions =
    Wat heb je laten liggen en wat heb je veranderd?
    Welke stukken kunnen elkaar vervangen?
    Hoe weet je dat je ze allemaal hebt gevonden?
plan-ways-mistakes =
    Ze tellen een manier opnieuw na draaien of na het wisselen van twee gelijke stukken. Leg de schetsen naast elkaar.
    Ze beginnen steeds lukraak opnieuw. Stel voor het grootste stuk te laten liggen en daaromheen alles te proberen.
    Ze denken dat dezelfde stukken maar één manier opleveren. Opdracht 7 bewijst het tegendeel.
plan-ways-further = Bedenk een vorm die je op precies drie manieren kunt leggen, en daag een ander tweetal uit. Vind je ook een vorm met maar één manier?

## Pupils' cards, and the page with a teacher's key

card-title = Pasjes van { $class }
card-key-title = De sleutel van { $class }
card-key-keep = Wie deze sleutel heeft, is de leerkracht van deze klas. Bewaar hem waar leerlingen er niet bij kunnen.
card-key-use = Wil je lesgeven op een ander apparaat, of ben je je pincode vergeten? Open Tangram; andere apparaten vinden het op het adres hierboven. Kies ‘Meer’, ‘Samen spelen’ en ‘Ik heb een sleutel’, en typ de sleutel in.
card-key-seen = Heeft iemand anders hem gezien? Open dan de klas en kies ‘Meer’, ‘Nieuwe sleutel’. Deze pagina is dan waardeloos.

## The gallery's filters

filter-chapter = Hoofdstuk
filter-set = Stukken
filter-rating = Graad
filter-state = Status
filter-symmetry = Symmetrie
filter-count = Aantal stukken
filter-all = Alle
filter-own-pieces = Eigen stukken
filter-rated = Graad { $rating }
filter-mirror = Spiegelsymmetrie
filter-turning = Draaisymmetrie
filter-asymmetric = Geen symmetrie
filter-no-match = Geen puzzel gevonden.
filter-show-all = Toon alle puzzels

## What is wrong with a file

fault-in-file = { $file }: { $cause }
fault-on-line = regel { $line }: { $cause }
fault-too-large = het bestand is groter dan 32 MiB
fault-no-text = dit is geen tekstbestand, of het is UTF-16 zonder byte order mark; sla het op als UTF-8
fault-encoding = de tekst is geen geldige { $encoding }
fault-other-kind = dit is een bestand van het type { $kind }, dat Tangram niet leest
fault-binary-cad = dit is een DWG-tekening of een binaire DXF-tekening; sla die op als ASCII-DXF
fault-damaged-start = dit is een { $format }-afbeelding waarvan het begin beschadigd is
fault-other-text = dit is geen XML, en ook geen getypt bord, puzzelcode of andere tekst die Tangram leest
fault-no-site = de map heeft geen index.html; web/build maakt de site in web/dist
fault-no-template = de site heeft geen sjabloon voor bundels; gebruik de site van deze versie
fault-scorm-full =
    { $count ->
        [one] een SCORM-pakket kan de voortgang van hoogstens { $count } puzzel bewaren
       *[other] een SCORM-pakket kan de voortgang van hoogstens { $count } puzzels bewaren
    }

## Faults in XML

fault-malformed = geen welgevormde XML: { $detail }
fault-after-root = <{ $element }> staat na het einde van het hoofdelement
fault-too-deep = elementen zijn meer dan { $count } diep genest
fault-broken-attribute = een ongeldig attribuut in <{ $element }>: { $detail }
fault-broken-value = de waarde van { $attribute } is geen geldige XML: { $detail }
fault-many-attributes =
    { $count ->
        [one] meer dan { $count } attribuut in <{ $element }>
       *[other] meer dan { $count } attributen in <{ $element }>
    }
fault-stray-text = dit is geen XML: { $found } staat buiten elk element
fault-unknown-entity = de entiteit { $entity } is onbekend
fault-large-entities = entiteiten zijn uitgeschreven groter dan 1 MiB
fault-unclosed = het bestand eindigt voordat <{ $element }> van regel { $line } is gesloten
fault-no-element = het bestand is leeg: het heeft geen XML-element
fault-no-name = geen welgevormde XML: { $found } is geen naam
fault-other-root = het hoofdelement is <{ $element }>, niet <{ $expected }>
fault-value = { $attribute } van <{ $element }> { $rule }, niet { $found }
fault-second = <{ $element }> heeft een tweede <{ $child }>
fault-no-child = <{ $element }> heeft geen <{ $child }>

## Faults in a puzzle

fault-attribute-rule = { $attribute } { $rule }
fault-point-rule = een punt { $rule }
fault-docking = max-docking ({ $max }) moet groter zijn dan min-docking ({ $min })
fault-too-far = stuk { $piece } komt voorbij ±1000000
fault-no-entity = <entity-list> heeft geen <entity>: een puzzel heeft minstens één stuk nodig
fault-needs-both = <{ $element }> heeft zowel { $first } als { $second } nodig
fault-few-points =
    { $count ->
        [one] stuk { $piece } heeft { $count } punt; er zijn er minstens drie nodig
       *[other] stuk { $piece } heeft { $count } punten; er zijn er minstens drie nodig
    }
model-point = ({ $x }; { $y })
fault-flat = stuk { $piece } heeft geen oppervlakte
fault-crossing = stuk { $piece } kruist of raakt zichzelf bij { model-point }
fault-parts = stuk { $piece } heeft meerdere delen of een gat
fault-outline-flat = de omtrek sluit geen oppervlakte in
fault-outline-crossing = de omtrek kruist zichzelf bij { model-point }
fault-no-piece = de figuur gebruikt geen enkel stuk
fault-in-piece-file = in de .pcs: { $cause }
model-no-piece = een puzzel heeft minstens één stuk nodig
model-all-given = alle stukken liggen vast, dus er valt niets meer te leggen
model-too-few-ways =
    { $count ->
        [one] er worden meer manieren gevraagd dan de ene die is gevonden
       *[other] er worden meer manieren gevraagd dan de { $count } die zijn gevonden
    }
model-no-axis = een spiegelopdracht heeft een symmetrische figuur nodig waarvan alle stukken van één helft vastliggen
model-overlap = stuk { $first } en { $second } overlappen { $depth } eenheden bij { model-point }

## Faults in an SVG or DXF drawing

fault-nothing-filled = de tekening heeft geen gevulde vorm
fault-too-many-uses = <use> herhaalt elementen te vaak, of meer dan { $count } diep
fault-uses-other-file = <use> verwijst naar iets wat niet in dit bestand staat
fault-drawn-too-far = <{ $element }> komt voorbij ±1000000
fault-broken-gzip = het gecomprimeerde bestand is beschadigd of onvolledig
fault-transform = de transform { $found } is ongeldig
fault-costly-styles = de stylesheets zijn te ingewikkeld om te verwerken
fault-broken-path = de padgegevens zijn ongeldig: { $detail }
fault-broken-points = de punten zijn ongeldig: { $detail }
fault-odd-points = het laatste punt heeft wel een x, maar geen y
fault-no-lines = de DXF-tekening heeft geen lijnen
fault-no-block = de DXF voegt een blok in dat er niet in staat
fault-too-many-blocks = de DXF voegt te vaak blokken in, of meer dan { $count } diep
fault-too-many-lines = de tekening heeft te veel lijnen om langs te snijden: meer dan 2.000, ook na het rechttrekken
fault-dxf-entity = een { $kind } in een DXF kan niet worden gelezen; maak er lijnen of polylijnen van, bijvoorbeeld met Explode
fault-dxf-array = een array van blokken in een DXF kan niet worden gelezen; maak er lijnen of polylijnen van, bijvoorbeeld met Explode
fault-dxf-spline = een SPLINE zonder controlepunten en knopen in een DXF kan niet worden gelezen; maak er lijnen of polylijnen van, bijvoorbeeld met Explode

## Faults in other games' files

fault-no-piece-file = de stukken kunnen niet worden gelezen: { $cause }
fault-other-version = een .tan- of .pcs-bestand begint met 100, niet met { $found }
fault-ends-before = het bestand eindigt vóór { $expected }
fault-expected-whole = verwacht: { $expected }, in gehele getallen, niet { $found }
fault-out-of-range = { $expected }: de waarde moet binnen ±1000000 liggen, niet { $found }
fault-expected = verwacht: { $expected }, niet { $found }
fault-too-few =
    { $things ->
        [figures] het aantal figuren in een bestand moet minstens { $least } zijn, niet { $found }
        [pieces] het aantal stukken in een puzzel moet minstens { $least } zijn, niet { $found }
       *[corners] het aantal hoeken van een stuk moet minstens { $least } zijn, niet { $found }
    }

## What a file should have had next

expect-overmars-version = de versie, 100
expect-piece-file-name = de naam van het .pcs-bestand
expect-count =
    { $things ->
        [figures] het aantal figuren in een bestand
        [pieces] het aantal stukken in een puzzel
       *[corners] het aantal hoeken van een stuk
    }
expect-figure = figuur { $ordinal } van { $total }
expect-placement = gebruikt, kleur, x, y, draaiing en spiegeling
expect-piece = stuk { $ordinal } van { $total }
expect-home-placement = x, y, draaiing en spiegeling
expect-corner = x en y
expect-gtans-version = de versie, v1.0
expect-figure-count = het aantal figuren
expect-figure-heading = de drie getallen aan het begin van figuur { $ordinal } van { $total }
expect-piece-mark = de p aan het begin van een stuk
expect-tan-type = een type van 0 tot en met 4
expect-flip = een spiegeling van 0 of 1
expect-x = een x binnen ±10000
expect-y = een y binnen ±10000
expect-rotation = een draaiing
expect-group-code = een groepscode
expect-number = een getal binnen ±1000000 in deze { $kind }
expect-end-mark = de markering EOF

## Faults in a picture or a PDF

fault-broken-picture = geen leesbare afbeelding: { $detail }
fault-no-picture = geen BMP-, PNG- of JPEG-afbeelding
fault-no-pages = geen PNG-, JPEG-, GIF-, WebP-, TIFF- of BMP-afbeelding, en ook geen PDF; `tangram convert` leest tekeningen en puzzelbestanden
fault-is-picture = dit is een afbeelding of PDF; `tangram trace` maakt puzzels van de figuren erin
fault-heic = HEIC- en AVIF-foto’s kunnen niet worden gelezen; bewaar of exporteer de foto als JPEG of PNG
fault-tiff-kind = dit soort TIFF kan niet worden gelezen; bewaar of exporteer het als PNG
fault-broken-pdf = de PDF is beschadigd of onvolledig
fault-locked-pdf = de PDF is beveiligd met een wachtwoord
fault-pdf-too-large = de PDF is uitgepakt groter dan 512 MiB, of een pagina ervan groter dan 32 MiB
fault-too-many-pixels = { $width } x { $height } is meer dan 100 megapixel
fault-short-jpeg = geen leesbare afbeelding: de JPEG is onvolledig
fault-on-page = pagina { $page }: { $cause }

## Faults in a code, a link or a backup

fault-no-code = dit is geen puzzelcode
fault-later-code = deze code is gemaakt met een nieuwere versie van Tangram
fault-broken-code = de code is onvolledig, of er klopt een letter niet
fault-improper-code = de code is geen geldige puzzel: { $cause }
fault-no-shape = een stuk heeft geen vorm
fault-unknown-link = de link leidt naar iets wat Tangram niet heeft
fault-is-backup = dit is een back-up, geen pakket; open hem in het venster om hem terug te zetten
fault-damaged-backup = de back-up is beschadigd of onvolledig
fault-later-backup = deze back-up is gemaakt met een nieuwere versie van Tangram
fault-backup-too-large = een back-up bevat hoogstens 100.000 bestanden en 256 MiB, die ingepakt in 32 MiB moeten passen

## Faults in a pack

fault-too-many-entries = het pakket bevat meer dan 100.000 bestanden
fault-link = { $name } is een koppeling, die naar buiten de bibliotheek kan leiden
fault-twin-entries = het pakket is beschadigd: twee bestanden erin hebben dezelfde naam
fault-wrong-size = het pakket is beschadigd: dit heeft niet de opgegeven grootte
fault-not-packed = het pakket kan niet worden gemaakt: { $detail }
fault-pack-too-large = het pakket, of een bestand erin, zou groter worden dan 32 MiB
fault-member-too-large = het is groter dan 32 MiB
fault-unpacks-too-large = het pakket is uitgepakt groter dan 256 MiB
fault-password = het pakket is beveiligd met een wachtwoord
fault-other-compression = het pakket is gecomprimeerd met een andere methode dan Deflate
fault-no-zip = het pakket is beschadigd: het is onvolledig of geen zipbestand
fault-damaged-pack = het pakket is beschadigd: { $detail }
fault-list-too-large = de lijst met puzzels is groter dan 4 MiB
fault-later-pack = dit pakket is gemaakt met een nieuwere versie van Tangram
fault-listed-twice = { $name } staat twee keer in de lijst
fault-several-packs = het bevat meerdere pakketten, elk met een pack.json
fault-not-in-pack = het staat in de lijst, maar ontbreekt in het pakket
fault-empty-pack = het pakket bevat geen puzzel
fault-too-many-puzzles = het pakket bevat meer dan 20.000 puzzels
fault-leads-out = { $name } verwijst naar een plek buiten de bibliotheek

## Why nothing could be imported

fault-unfilled = er is geen set gevonden die deze omtrek vult, ook niet ongeveer; `tangram approximate` vindt figuren die erop lijken
fault-misfit = er is geen set gevonden die deze omtrek vult, ook niet ongeveer: de beste poging met de set { $set } bedekt { $covered }, volgt { $followed } van de omtrek en wijkt hoogstens { $distance } eenheden af; `tangram approximate` vindt figuren die erop lijken
fault-no-figure = er is geen figuur in gevonden
fault-blank = het is leeg: er staat geen vorm in
fault-no-clear-shape = er is geen duidelijke vorm in gevonden; gebruik één donkere vorm of tekening op een effen, lichte achtergrond
fault-many-letters =
    { $count ->
        [one] een figuur kan hoogstens { $count } letter tonen
       *[other] een figuur kan hoogstens { $count } letters tonen
    }
fault-no-letter = het lettertype heeft geen ‘{ $letter }’
fault-no-such-figure = er is geen figuur { $wanted }; de laatste is { $last }
fault-no-mark = dit bord heeft ‘{ $cell_mark }’ voor een vakje en een teken als ‘.’ voor geen vakje, niet { $found }
fault-no-cell = het bord heeft geen ‘#’, en dus geen vakje
fault-is-board = het is een bord, en dat heeft geen stukken; `tangram solve` vult het
fault-no-set = er is geen set ‘{ $set }’
fault-no-surprise = er is geen figuur van die moeilijkheidsgraad gevonden
fault-no-pcs = er staat geen .pcs-bestand met die naam in dezelfde map
fault-linked-elsewhere = het is een koppeling naar een bestand in een andere map

## Why a file could not be read or stored

fault-not-read = kan niet worden gelezen: { $cause }
fault-not-written = kan niet worden geschreven: { $cause }
fault-not-moved = kan niet worden verplaatst: { $cause }
fault-folder = dit is een map, geen bestand
fault-nothing-to-import = er staat geen puzzel, tekening of afbeelding in deze map
fault-exists = het bestand bestaat al
fault-no-free-name = er is geen naam meer voor vrij
fault-stopped = het is afgebroken
fault-changed-since = het is intussen opnieuw gewijzigd
fault-unknown = dat bestand bestaat niet, en de bibliotheek heeft geen puzzel met die naam
fault-not-in-library = de bibliotheek heeft geen puzzel met die naam
fault-later-record = dit is geschreven door een nieuwere versie van Tangram
fault-set-aside = deze opgeslagen gegevens zijn beschadigd ({ $cause }). Ze zijn apart gezet als { $file }, en verder is er niets verloren gegaan
fault-no-shared-folder = de gedeelde map is er niet
fault-no-draft-slot = kan niet worden geschreven
fault-not-plain-file = het is geen gewoon bestand
fault-read-only = het is alleen-lezen
fault-os-not-found = dat bestand of die map bestaat niet
fault-os-denied = de toegang is geweigerd
fault-os-disk-full = de schijf is vol
fault-os-read-only = de schijf is alleen-lezen

## Why a worksheet could not be made

fault-nothing-to-print = er is geen puzzel om te printen
fault-no-typeface = het ingebouwde lettertype kan niet worden gelezen
fault-no-pdf = de PDF kan niet worden gemaakt: { $detail }

## A file has too much of something

limit-figures = meer dan { $most } figuren in een bestand
limit-pieces = meer dan { $most } stukken in een puzzel
limit-piece-corners = meer dan { $most } hoeken in een stuk
limit-outline-corners = meer dan { $most } hoeken in een omtrek
limit-nodes = meer dan { $most } elementen en attributen
limit-selectors = meer dan { $most } selectors in de stylesheets
limit-shapes = meer dan { $most } vormen in een tekening
limit-board-cells = meer dan { $most } vakjes op een bord, of in een rij of kolom ervan
limit-pages = meer dan { $most } pagina’s
limit-lines = meer dan { $most } lijnen in een DXF-tekening

## What a value must be

rule-number = moet een getal zijn
rule-whole = moet een geheel getal van { $low } tot en met { $high } zijn
rule-between = moet minstens { $low } en hoogstens { $high } zijn
rule-above-up-to = moet groter dan { $low } en hoogstens { $high } zijn
rule-above-and-below = moet groter dan { $low } en kleiner dan { $high } zijn
rule-either = moet { $first } of { $second } zijn
rule-within = moet binnen ±{ $most } liggen
rule-not-zero = moet ongelijk aan nul zijn
rule-no-comma = moet zonder komma worden geschreven, want die kan op duizendtallen of decimalen wijzen
rule-yes-or-no = moet true of false zijn
rule-colour = moet een kleur zijn, zoals #2a7fba of teal
rule-transform = moet not-transformed, translated of translated-and-rotated zijn
rule-verifier = moet rendering-verifier zijn
rule-length = moet een lengte zijn
rule-absolute-length = moet een lengte zijn, want <svg> heeft geen afmetingen
rule-below-maximum = moet kleiner zijn dan het maximum, { $high }
rule-above-minimum = moet groter zijn dan het minimum, { $low }
rule-on-the-board = zou een stuk buiten het bord brengen

## Remarks on an imported figure

import-fitted-set = ingepast met exacte stukken ({ $set }), die { $covered } van het origineel bedekken
import-fitted-own = ingepast met de eigen stukken, die { $covered } van het origineel bedekken
import-closed-set = ingepast met exacte stukken ({ $set }); de kieren tussen de stukken zijn gedicht
import-closed-own = ingepast met de eigen stukken; de kieren tussen de stukken zijn gedicht
import-other-set = precies gevuld met een andere set ({ $set })
import-traced = overgetrokken met stukken die er { $covered } van bedekken
import-misfit = past niet: de beste poging bedekt { $covered }
import-as-drawn = niet ingepast: de stukken blijven zoals ze zijn getekend
import-with-note = { $remark }; { $note }
import-parts = { $count } losse vormen tellen als één figuur
import-closed-up = de kieren tussen de stukken zijn gedicht
import-unsure = onzeker, want { $doubt }
import-doubt-part = het is misschien maar één stuk, of vormt een figuur met de vormen ernaast
import-doubt-seams = er zitten naden waar geen stuk van de set eindigt
import-doubt-scattered = de stukken liggen verspreid
import-doubt-hole = aan de lijnen is niet te zien wat een gat is en wat een stuk
import-doubt-slight = weinig wijst erop dat het als figuur is bedoeld

## How a picture or a typed board was read

import-thickened = de dunne lijnen zijn dikker gemaakt, en wat ze insluiten is gevuld
import-parts-left-out = kleine losse delen zijn weggelaten: { $count }
import-title-line = regel { $line } telt als titel
import-double-spaced = de lege regels tussen de rijen zijn weggelaten
import-empty-row = de lege regel { $line } telt als rij zonder vakjes
import-spaces = een spatie telt als plek zonder vakje

## Why a figure cannot be filled or cut up

solve-area = de oppervlakte van de stukken ({ $pieces }) past niet bij die van de figuur ({ $figure })
solve-no-way = de stukken vullen de figuur op geen enkele manier
solve-part = { solve-no-way }: geen combinatie van stukken heeft de oppervlakte van een van de delen ({ $area })
solve-cells =
    { $count ->
        [one] { solve-no-way }: geen combinatie van stukken is even groot als het deel met { $digits } vakje
       *[other] { solve-no-way }: geen combinatie van stukken is even groot als het deel met { $digits } vakjes
    }
solve-side = { solve-no-way }: geen combinatie van randen is even lang als de zijde van { $length }
solve-colours = { solve-no-way }: gekleurd als schaakbord of in strepen heeft de figuur meer of minder vakjes van één kleur dan de stukken kunnen bedekken
solve-no-room = de stukken passen niet allemaal op de vakjes
solve-cut-count = een vorm wordt in { $least } tot { $most } stukken gesneden
solve-cut-hairline = de vorm is te dun voor stukken die je kunt oppakken
solve-cut-too-few = voor de delen en gaten zijn minstens { $count } stukken nodig
solve-cut-not-found = het is niet gelukt de vorm in { $count } stukken te snijden die je allemaal kunt oppakken; probeer een ander aantal

## Names, PINs and progress

model-name-blank = Typ eerst een naam.
model-name-too-long =
    { $count ->
        [one] Een naam of titel kan hoogstens { $count } teken hebben.
       *[other] Een naam of titel kan hoogstens { $count } tekens hebben.
    }
model-elsewhere = elders
record-pin-wrong = Dat is niet de pincode.
record-pin-too-soon = Er is te vaak een verkeerde pincode getypt. Wacht een minuut of gebruik je sleutel.
record-new = Nieuw
record-started = Begonnen
record-solved = Opgelost
record-bad-time = dit is geen tijdsduur

## A pack's rules

model-level-only =
    { $level ->
        [easy] Alleen Makkelijk
        [medium] Alleen Normaal
       *[hard] Alleen Moeilijk
    }
model-no-hints = geen hints

## The library

library-own = Eigen puzzels
library-pack = Pakket: { $title }
library-server-pack = Van andere spelers
library-copy-title = { $title } kopie
library-daily-title = { date-day-month } { $year }
library-surprise-title = Verrassing { $number }
library-surprise = Verrassing
library-plural-endings = { "en s 's ’s eren ggen:g kken:k llen:l mmen:m nnen:n ppen:p rren:r ssen:s tten:t dden:d bben:b zen:s ven:f anen:aan eren:eer omen:oom onen:oon oten:oot uren:uur" }

## Sets of pieces

set-broken-heart = Gebroken hart
set-classic-tangram = Klassieke tangram
set-egg-of-columbus = Ei van Columbus
set-hexiamonds = Hexiamonds
set-pentominoes = Pentomino’s
set-sei-shonagon = Sei Shonagon
set-stomachion = Stomachion
set-t-puzzle = T-puzzel

## Chapters

category-animals = Dieren
category-boats = Boten
category-broken-heart = { set-broken-heart }
category-buildings = Gebouwen
category-convex = Convex
category-daily-puzzle = Dagpuzzel
category-digits = Cijfers
category-egg-of-columbus = { set-egg-of-columbus }
category-first-steps = Eerste stappen
category-geometric = Meetkundig
category-hexiamonds = { set-hexiamonds }
category-letters = Letters
category-paradoxes = Paradoxen
category-pentominoes = { set-pentominoes }
category-people = Mensen
category-scenes = Taferelen
category-sei-shonagon = { set-sei-shonagon }
category-starters = Beginners
category-stomachion = { set-stomachion }
category-surprises = Verrassingen
category-t-puzzle = { set-t-puzzle }
category-things = Dingen
category-unit-1-shapes-from-pieces = Thema 1: Vormen van stukken
category-unit-2-symmetry = Thema 2: Symmetrie
category-unit-3-area = Thema 3: Oppervlakte
category-unit-4-fractions = Thema 4: Breuken
category-unit-5-finding-all-the-ways = Thema 5: Alle manieren vinden

## Tags

tag-animal = dier, beest
tag-bird = vogel
tag-fish = vis
tag-mammal = zoogdier
tag-reptile = reptiel
tag-dinosaur = dinosaurus, dino
tag-insect = insect, kriebelbeestje, beestje
tag-pet = huisdier
tag-farm = boerderij
tag-zoo = dierentuin, zoo, safari
tag-forest = bos, woud
tag-sea = zee, oceaan
tag-plant = plant
tag-flower = bloem
tag-food = eten, voedsel
tag-drink = drinken, drank
tag-kitchen = keuken
tag-person = mens, persoon, poppetje
tag-sport = sport
tag-fairy-tale = sprookje, fantasie
tag-vehicle = voertuig, vervoer, verkeer
tag-boat = boot, schip, schepen
tag-aircraft = luchtvaart, vliegen
tag-space = ruimte, heelal
tag-building = gebouw
tag-home = thuis, huishouden
tag-furniture = meubel
tag-light = licht
tag-tool = gereedschap
tag-clothes = kleren, kleding
tag-shoe = schoen
tag-hat = hoed
tag-music = muziek, geluid
tag-game = spel, speelgoed
tag-weather = weer
tag-winter = winter
tag-christmas = kerst, Kerstmis
tag-easter = Pasen
tag-halloween = Halloween
tag-love = liefde, Valentijn
tag-symbol = symbool, symbolen, teken
tag-alphabet = alfabet, abc
tag-number = getal, nummer
tag-shape = vorm, meetkunde
tag-quadrilateral = vierhoek
tag-rectangle = rechthoek
tag-trapezoid = trapezium

## The titles of the shipped puzzles

-title-letter = Letter { $letter }
-title-digit = Cijfer { $digit }

## Titles: Things

title-ace-of-spades = Schoppenaas
title-aeroplane = Vliegtuig
    .also = vliegmachine, straaljager
title-classic-airliner = Lijnvliegtuig
    .also = vliegtuig, passagiersvliegtuig
title-anchor = Anker
title-anvil = Aambeeld
title-classic-armchair = Leunstoel
    .also = fauteuil
title-classic-axe = Bijl
    .also = hakbijl
title-bed = Bed
title-bell = Bel
title-classic-boomerang = Boemerang
title-boot = Laars
title-bottle = Fles
title-classic-bow-tie = Vlinderdas
    .also = strik
title-cactus = Cactus
title-classic-camera = Fototoestel
    .also = camera
title-candle = Kaars
title-classic-cannon = Kanon
    .also = geschut
title-car = Auto
    .also = wagen
title-classic-carrot = Wortel
title-chair = Stoel
title-chess-knight = Schaakpaard
title-classic-chess-pawn = Pion
    .also = schaakpion
title-chess-rook = Schaaktoren
    .also = toren, kasteel
title-cocktail = Cocktail
title-classic-crescent-moon = Maansikkel
    .also = halvemaan
title-crown = Kroon
title-desk-lamp = Bureaulamp
title-classic-drawing-pin = Punaise
    .also = pushpin, duimspijker
title-classic-drill = Boormachine
    .also = boor, accuboor
title-classic-fighter-jet = Straaljager
    .also = vliegtuig, gevechtsvliegtuig
title-fir-tree = Dennenboom
    .also = den, spar, kerstboom, boom
title-flag = Vlag
title-classic-flame = Vlam
    .also = vuur
title-classic-flask = Erlenmeyer
    .also = kolf, laboratoriumfles
title-classic-forklift = Heftruck
    .also = vorkheftruck
title-classic-gem = Edelsteen
    .also = diamant, juweel
title-classic-graduation-cap = Afstudeerhoed
    .also = baret
title-hammer = Hamer
title-classic-headphones = Koptelefoon
title-heart = Hart
title-helicopter = Helikopter
title-high-heel = Hoge hak
    .also = naaldhak, pump
title-hot-air-balloon = Luchtballon
title-hourglass = Zandloper
title-classic-ice-cream = IJsje
    .also = ijshoorntje, ijs
title-iron = Strijkijzer
title-key = Sleutel
title-kite = Vlieger
title-classic-knife = Mes
    .also = keukenmes
title-lightning = Bliksem
    .also = flits, onweer
title-classic-locomotive = Locomotief
    .also = trein, stoomtrein
title-loudspeaker = Luidspreker
title-classic-mailbox = Brievenbus
    .also = postbus, post
title-megaphone = Megafoon
title-classic-microscope = Microscoop
title-mitten = Want
    .also = handschoen
title-classic-monitor = Beeldscherm
    .also = monitor, computer, televisie
title-classic-mortar-and-pestle = Vijzel en stamper
title-classic-mountains = Bergen
    .also = toppen, gebergte
title-classic-mouse-pointer = Muisaanwijzer
    .also = cursor, muispijl
title-mug = Mok
    .also = beker, kopje
title-mushroom = Paddenstoel
title-musical-note = Muzieknoot
title-classic-office-chair = Bureaustoel
    .also = draaistoel
title-classic-paper-plane = Papieren vliegtuigje
    .also = vouwvliegtuig
title-classic-party-hat = Feesthoedje
title-classic-pickaxe = Houweel
    .also = pikhouweel
title-classic-pine = Den
    .also = boom, dennenboom, spar
title-classic-pipe = Pijp
    .also = tabakspijp
title-classic-pram = Kinderwagen
    .also = buggy, wandelwagen
title-classic-raindrop = Regendruppel
    .also = waterdruppel, traan
title-rocket = Raket
    .also = ruimteschip
title-classic-roller-skate = Rolschaats
title-classic-santa-hat = Kerstmuts
    .also = kerstman
title-classic-shield = Schild
    .also = wapenschild
title-shovel = Schep
    .also = schop, spade
title-classic-signpost = Wegwijzer
    .also = richtingbord, bord
title-sock = Sok
title-spanner = Steeksleutel
    .also = moersleutel
title-classic-speech-bubble = Tekstballon
    .also = spreekballon, praatwolkje
title-classic-spinning-top = Tol
    .also = draaitol, dreidel
title-classic-spray-bottle = Plantenspuit
    .also = spuitfles, sprayfles
title-star = Ster
title-sweet = Snoepje
    .also = snoep, toffee
title-classic-sword = Zwaard
    .also = dolk
title-t-shirt = T-shirt
title-table-lamp = Schemerlamp
title-tap = Kraan
    .also = waterkraan
title-teapot = Theepot
title-telephone = Telefoon
    .also = bellen
title-classic-telescope = Telescoop
    .also = sterrenkijker
title-tick = Vinkje
    .also = vink
title-tie = Stropdas
    .also = das
title-toilet = Wc
title-classic-tooth = Tand
    .also = kies
title-top-hat = Hoge hoed
title-classic-torch = Zaklamp
    .also = zaklantaarn
title-train = Trein
    .also = locomotief
title-classic-truck = Vrachtwagen
    .also = vrachtauto, truck
title-classic-trumpet = Trompet
title-tulip = Tulp
title-umbrella = Paraplu
title-classic-vase = Vaas
    .also = kruik, amfoor
title-classic-video-camera = Videocamera
    .also = filmcamera, camcorder
title-classic-volcano = Vulkaan
    .also = uitbarsting
title-classic-whistle = Fluitje
title-classic-witchs-hat = Heksenhoed
    .also = tovenaarshoed

## Titles: People

title-angel = Engel
title-archer = Boogschutter
title-classic-ballerina = Ballerina
    .also = danseres, balletdanseres
title-bowing = Buiging
title-classic-canoeist = Kanovaarder
    .also = kano, boot, roeier
title-classic-cheering = Juichen
    .also = armen omhoog, hoera
title-classic-crawling-baby = Kruipende baby
    .also = kruipen
title-dancer = Danser
title-classic-face-in-profile = Gezicht van opzij
    .also = hoofd, profiel
title-fencer = Schermer
title-classic-flying-witch = Vliegende heks
title-footballer = Voetballer
    .also = voetbal
title-classic-front-crawl = Borstcrawl
    .also = zwemmer, zwemmen
title-hiker = Wandelaar
title-horse-rider = Ruiter
title-karate-kick = Karatetrap
title-classic-kneeling = Knielen
    .also = op één knie, aanzoek
title-lady = Dame
    .also = vrouw, mevrouw
title-meditating = Mediteren
title-mermaid = Zeemeermin
title-praying = Bidden
title-press-up = Opdrukken
    .also = push-up
title-pushing-a-pram = Met de kinderwagen
    .also = buggy, baby
title-rower = Roeier
title-runner = Hardloper
title-sitting-person = Zittend mens
title-skater = Schaatser
title-classic-sleeper = Slapen
    .also = in bed, slaper
title-swimmer = Zwemmer
title-tennis-player = Tennisser
title-waiter = Ober
title-classic-wheelchair-user = In een rolstoel
    .also = rolstoelgebruiker
title-witch = Heks

## Titles: Animals

title-angelfish = Maanvis
title-classic-baby-chick = Kuiken
    .also = vogel, kuikentje
title-bat = Vleermuis
title-bear = Beer
title-classic-bison = Bizon
    .also = buffel
title-brontosaurus = Brontosaurus
title-bulls-head = Stierenkop
    .also = stier, koe, os
title-butterfly = Vlinder
title-camel = Kameel
title-cat = Kat
    .also = poes, kitten
title-classic-cats-head = Kattenkop
    .also = kat, poes, kattengezicht
title-classic-cobra = Cobra
    .also = slang
title-classic-cockerel = Haan
    .also = kip
title-crab = Krab
title-crocodile = Krokodil
    .also = alligator
title-crow = Kraai
    .also = raaf
title-classic-dachshund = Teckel
    .also = hond, worsthond
title-dog = Hond
    .also = puppy
title-dolphin = Dolfijn
title-classic-donkey = Ezel
    .also = muildier
title-classic-dragon = Draak
title-duck = Eend
title-classic-duckling = Eendenkuiken
    .also = eendje, badeend
title-elephant = Olifant
title-classic-emperor-penguin = Keizerspinguïn
title-fish = Vis
title-flamingo = Flamingo
title-classic-flying-bird = Vliegende vogel
    .also = duif
title-fox = Vos
title-classic-foxs-head = Vossenkop
    .also = vos, vossengezicht
title-classic-frog = Kikker
    .also = pad
title-giraffe = Giraf
title-goat = Geit
title-classic-goldfish = Goudvis
title-classic-gorilla = Gorilla
    .also = aap, mensaap
title-classic-great-white-shark = Witte haai
title-classic-hare = Haas
    .also = konijn, rennend konijn
title-hen = Kip
    .also = hen
title-classic-heron = Reiger
    .also = ooievaar, kraanvogel
title-horse = Paard
    .also = pony
title-classic-horses-head = Paardenhoofd
title-hummingbird = Kolibrie
title-kangaroo = Kangoeroe
title-classic-kitten = Kitten
    .also = kat, poesje, zittende kat
title-kiwi = Kiwi
title-classic-leaping-dolphin = Springende dolfijn
    .also = bruinvis
title-llama = Lama
title-classic-lobster = Kreeft
    .also = rivierkreeft
title-classic-lying-cat = Liggende kat
title-classic-lying-dog = Liggende hond
title-classic-macaw = Ara
    .also = papegaai
title-moose = Eland
    .also = hert, rendier
title-mouse = Muis
    .also = rat
title-ostrich = Struisvogel
title-classic-owl = Uil
title-penguin = Pinguïn
title-pig = Varken
title-classic-piglet = Biggetje
    .also = varken
title-classic-polar-bear = IJsbeer
title-classic-puppy = Puppy
    .also = hond, hondje
title-rabbit = Konijn
    .also = konijntje, haas
title-classic-rat = Rat
    .also = muis
title-rhinoceros = Neushoorn
title-scorpion = Schorpioen
title-classic-sea-lion = Zeeleeuw
    .also = zeehond, rob
title-seahorse = Zeepaardje
title-shark = Haai
title-classic-shore-crab = Strandkrab
title-classic-sitting-dog = Zittende hond
title-snail = Slak
title-snake = Slang
title-classic-sparrow = Mus
    .also = vogel, zangvogel
title-squirrel = Eekhoorn
title-classic-stag = Hert
    .also = rendier, edelhert
title-starfish = Zeester
title-stegosaurus = Stegosaurus
title-stingray = Rog
title-classic-stretching-cat = Kat rekt zich uit
title-swallow = Zwaluw
title-swan = Zwaan
title-classic-swordfish = Zwaardvis
    .also = marlijn
title-tortoise = Schildpad
    .also = landschildpad, zeeschildpad
title-classic-turkey = Kalkoen
title-classic-two-humped-camel = Kameel met twee bulten
    .also = huiskameel
title-tyrannosaurus = Tyrannosaurus
    .also = T-rex
title-classic-unicorn = Eenhoorn
    .also = eenhoornhoofd
title-whale = Walvis
title-wolf = Wolf

## Titles: Geometric

title-arrow = Pijl
title-barbed-loop = Lus met stekels
title-barbed-twist = Draai met stekels
title-blunt-saltire = Stomp schuin kruis
title-diamond-and-bar = Ruit en balk
title-double-arrow = Dubbele pijl
title-double-chevron = Dubbele V
title-forked-diamond = Gevorkte ruit
title-hollow-chevron = Holle V
title-hollow-delta = Holle pijlpunt
title-hollow-lozenge = Holle ruit
title-horned-frame = Lijst met hoorns
title-interlocked-triangles = Driehoeken in elkaar
title-jagged-diamond = Kartelruit
title-linked-squares = Gekoppelde vierkanten
title-notched-hexagon = Zeshoek met inkeping
title-offset-triangles = Verschoven driehoeken
title-open-diamond = Open ruit
title-pierced-pentagon = Vijfhoek met gat
title-pierced-triangle = Driehoek met gat
title-ring-and-bar = Ring en balk
title-ripple = Golfje
title-six-pointed-burst = Knal met zes punten
title-skewed-star = Scheve ster
title-slotted-diamond = Ruit met gleuf
title-slotted-parallelogram = Parallellogram met gleuf
title-stacked-parallelograms = Stapel parallellogrammen
title-three-peaks = Drie toppen
title-tiers = Lagen
title-twice-pierced-square = Vierkant met twee gaten
title-whirl = Werveling
title-whirling-frame = Wervelende lijst
title-winged-chevron = V met vleugels
title-winged-diamond = Ruit met vleugels
title-zigzag = Zigzag
title-classic-archway = Poort
    .also = boog

## Titles: Buildings

title-birdhouse = Vogelhuisje
title-bridge = Brug
title-castle = Kasteel
title-church = Kerk
title-factory = Fabriek
title-house = Huis
title-lighthouse = Vuurtoren
title-classic-tent = Tent
title-tepee = Tipi
    .also = wigwam, tent
title-windmill = Molen

## Titles: Convex

title-broad-hexagon = Brede zeshoek
title-isosceles-trapezium = Gelijkbenig trapezium
title-long-hexagon = Lange zeshoek
title-long-pentagon = Lange vijfhoek
title-long-right-trapezium = Lang rechthoekig trapezium
title-parallelogram = Parallellogram
title-rectangle = Rechthoek
title-short-hexagon = Korte zeshoek
title-short-right-trapezium = Kort rechthoekig trapezium
title-slanted-hexagon = Schuine zeshoek
title-square = Vierkant
title-symmetric-pentagon = Symmetrische vijfhoek
title-triangle = Driehoek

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
title-classic-dinghy = Zeilbootje
    .also = zeilboot, jol
title-classic-motor-yacht = Motorjacht
    .also = motorboot, boot

## Titles: Boats

title-paper-boat = Papieren bootje
title-sailboat = Zeilboot
    .also = zeiljacht, jacht
title-sailing-ship = Zeilschip
title-speedboat = Speedboot
title-steamer = Stoombootje
title-steamship = Stoomschip
title-submarine = Duikboot
title-viking-ship = Vikingschip

## Titles: Paradoxes

title-paradox-1a = Paar 1, heel
title-paradox-1b = Paar 1, gescheurd
title-paradox-2a = Paar 2, heel
title-paradox-2b = Paar 2, hoekje eraf
title-paradox-3a = Paar 3, heel
title-paradox-3b = Paar 3, met inkeping
title-paradox-4a = Paar 4, heel
title-paradox-4b = Paar 4, met gat
title-paradox-5a = Paar 5, heel
title-paradox-5b = Paar 5, met gat

## Titles: First steps

title-step-1 = Schuif het in elkaar
title-step-2 = Draai het tot een vogel
title-step-3 = Spiegel de vlag
title-step-4 = Samen een vierkant
title-step-5 = Samen een grote
title-step-6 = Let op het gat
title-step-7 = Samen in het midden
title-step-8 = In de walvis

## Titles: Broken Heart

title-broken-heart-anchor = { title-anchor }
title-broken-heart-apple = Appel
title-broken-heart-chick = Kuiken
title-broken-heart-dove = Duif
    .also = tortelduif, postduif
title-broken-heart-fish = { title-fish }
title-broken-heart-heart = { title-heart }
title-broken-heart-musical-note = { title-musical-note }
title-broken-heart-sailing-boat = Zeilboot
    .also = zeiljacht, jacht
title-broken-heart-sitting-cat = Zittende kat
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
title-egg-of-columbus-egg = Ei
title-egg-of-columbus-fish = { title-fish }
title-egg-of-columbus-hummingbird = { title-hummingbird }
title-egg-of-columbus-ostrich = { title-ostrich }
title-egg-of-columbus-parrot = Papegaai
title-egg-of-columbus-pelican = Pelikaan
title-egg-of-columbus-rooster = Haan
    .also = haantje, kip
title-egg-of-columbus-sailing-boat = { title-broken-heart-sailing-boat }
title-egg-of-columbus-stork = Ooievaar
title-egg-of-columbus-swallow = { title-swallow }
title-egg-of-columbus-swan = { title-swan }
title-egg-of-columbus-tulip = { title-tulip }

## Titles: Hexiamonds

title-hexiamonds-arrow = { title-arrow }
title-hexiamonds-broad-chevron = Brede V
title-hexiamonds-broad-parallelogram = Breed parallellogram
title-hexiamonds-butterfly = { title-butterfly }
title-hexiamonds-cat-mask = Kattenmasker
title-hexiamonds-chevron = V-vorm
title-hexiamonds-christmas-tree = Kerstboom
title-hexiamonds-crown = { title-crown }
title-hexiamonds-dress = Jurk
title-hexiamonds-duck = { title-duck }
title-hexiamonds-fish = { title-fish }
title-hexiamonds-great-parallelogram = Groot parallellogram
title-hexiamonds-heart = { title-heart }
title-hexiamonds-hourglass = { title-hourglass }
title-hexiamonds-lightning = { title-lightning }
title-hexiamonds-long-hexagon = { title-long-hexagon }
title-hexiamonds-long-parallelogram = Lang parallellogram
title-hexiamonds-plump-hexagon = Dikke zeshoek
title-hexiamonds-regular-hexagon = Regelmatige zeshoek
title-hexiamonds-rhombus = Ruit
    .also = wybertje
title-hexiamonds-sailing-boat = { title-broken-heart-sailing-boat }
title-hexiamonds-small-parallelogram = Klein parallellogram
title-hexiamonds-small-trapezium = Klein trapezium
title-hexiamonds-snail = { title-snail }
title-hexiamonds-sombrero = Sombrero
title-hexiamonds-star = { title-star }
title-hexiamonds-tall-hexagon = Hoge zeshoek
title-hexiamonds-tortoise = { title-tortoise }
title-hexiamonds-trapezium = Trapezium
title-hexiamonds-whale = { title-whale }
title-hexiamonds-wide-hexagon = Wijde zeshoek
title-hexiamonds-wide-trapezium = Breed trapezium

## Titles: Pentominoes

title-pentominoes-anchor = { title-anchor }
title-pentominoes-bell = { title-bell }
title-pentominoes-cactus = { title-cactus }
title-pentominoes-camel = { title-camel }
title-pentominoes-castle = { title-castle }
title-pentominoes-chair = { title-chair }
title-pentominoes-chess-rook = { title-chess-rook }
title-pentominoes-cross = Kruis
title-pentominoes-crown = { title-crown }
title-pentominoes-dog = { title-dog }
title-pentominoes-duck = { title-duck }
title-pentominoes-elephant = { title-elephant }
title-pentominoes-five-by-eight = Vijf bij acht
title-pentominoes-five-by-eleven = Vijf bij elf
title-pentominoes-five-by-nine = Vijf bij negen
title-pentominoes-five-by-seven = Vijf bij zeven
title-pentominoes-five-by-six = Vijf bij zes
title-pentominoes-flag = { title-flag }
title-pentominoes-four-by-five = Vier bij vijf
title-pentominoes-giraffe = { title-giraffe }
title-pentominoes-goblet = Bokaal
    .also = beker, kelk, trofee
title-pentominoes-heart = { title-heart }
title-pentominoes-house = { title-house }
title-pentominoes-letter-t = { title-letter-t }
title-pentominoes-lorry = Vrachtwagen
    .also = vrachtauto, truck
title-pentominoes-mallet = Houten hamer
title-pentominoes-mug = { title-mug }
title-pentominoes-mushroom = { title-mushroom }
title-pentominoes-notched-square = Vierkant met inkeping
title-pentominoes-rectangle = { title-rectangle }
title-pentominoes-rocket = { title-rocket }
title-pentominoes-ship = Schip
title-pentominoes-skull = Doodshoofd
title-pentominoes-space-invader = Ruimtemonster
    .also = alien, ruimtewezen
title-pentominoes-square-frame = Vierkante lijst
title-pentominoes-stairs = Trap
    .also = trede, trapje
title-pentominoes-t-shirt = { title-t-shirt }
title-pentominoes-train = { title-train }
title-pentominoes-tree = Boom

## Titles: Scenes

title-scenes-bird-on-a-branch = Vogel op een tak
title-scenes-desert-island = Onbewoond eiland
    .also = palmboom
title-scenes-excavator = Graafmachine
title-scenes-fortress = Vesting
    .also = kasteel
title-scenes-holding-hands = Hand in hand
    .also = vrienden
title-scenes-house-and-tree = Huis met boom
title-scenes-jack-o-lantern = Halloweenpompoen
title-scenes-lift-off = Lancering
    .also = raket
title-scenes-pair-of-scales = Weegschaal
title-scenes-potted-flower = Bloem in een pot
    .also = tulp
title-scenes-reindeer = Rendier
title-scenes-rescue-helicopter = Reddingshelikopter
title-scenes-riding-out = Buitenrit
    .also = paard, ruiter
title-scenes-robot = Robot
title-scenes-schooner = Schoener
    .also = zeilschip
title-scenes-stags-head = Hertenkop
    .also = gewei
title-scenes-surfer = Surfer
title-scenes-temple = Tempel
title-scenes-trophy = Trofee
    .also = beker
title-scenes-two-swans = Twee zwanen
title-scenes-walk-in-the-rain = Wandeling in de regen
    .also = paraplu
title-scenes-walking-the-dog = De hond uitlaten
title-scenes-weightlifter = Gewichtheffer
title-scenes-witch-on-a-broom = Heks op een bezem

## Titles: Sei Shonagon

title-sei-shonagon-aeroplane = { title-aeroplane }
title-sei-shonagon-candle = { title-candle }
title-sei-shonagon-dog = { title-dog }
title-sei-shonagon-goblet = { title-pentominoes-goblet }
title-sei-shonagon-goose = Gans
title-sei-shonagon-hammer = { title-hammer }
title-sei-shonagon-octagonal-ring = Achthoekige ring
title-sei-shonagon-square-with-a-hole = Vierkant met gat
title-sei-shonagon-steamboat = Stoomboot
title-sei-shonagon-sweet = { title-sweet }
title-sei-shonagon-table-lamp = { title-table-lamp }

## Titles: Starters

title-starters-little-boat = Bootje
title-starters-little-boot = Laarsje
title-starters-little-cat = Katje
title-starters-little-crown = Kroontje
title-starters-little-dog = Hondje
title-starters-little-duck = Eendje
title-starters-little-fish = Visje
title-starters-little-heart = Hartje
title-starters-little-house = Huisje
title-starters-little-mountains = Bergjes
title-starters-little-mushroom = Paddenstoeltje
title-starters-little-rocket = Raketje
title-starters-little-ship = Scheepje
title-starters-little-tortoise = Schildpadje
    .also = schildpad
title-starters-little-tree = Boompje

## Titles: Stomachion

title-stomachion-fish = { title-fish }
title-stomachion-hexagon = Zeshoek
title-stomachion-pinwheel = Windmolentje
title-stomachion-rhombus = { title-hexiamonds-rhombus }
title-stomachion-right-triangle = Rechthoekige driehoek
title-stomachion-rocket = { title-rocket }
title-stomachion-sailing-boat = { title-broken-heart-sailing-boat }
title-stomachion-wine-glass = Wijnglas

## Titles: T puzzle

title-t-puzzle-arrow = { title-arrow }
title-t-puzzle-funnel = Trechter
title-t-puzzle-hockey-stick = Hockeystick
title-t-puzzle-house = { title-house }
title-t-puzzle-letter-t = { title-letter-t }
title-t-puzzle-letter-z = { title-letter-z }
title-t-puzzle-parallelogram = { title-parallelogram }
title-t-puzzle-stairs = { title-pentominoes-stairs }
task-given = Sommige stukken liggen er al. Leg de andere erbij.
task-choose = Kies de stukken die je nodig hebt.
task-use-exactly = { $count ->
    [one] Gebruik maar één van de stukken.
   *[other] Gebruik precies { $count } van de stukken.
}
task-mirror = Leg het spiegelbeeld aan de andere kant van de lijn.
task-find-ways = { $count ->
    [one] Vind { $count } manier.
   *[other] Vind { $count } verschillende manieren.
}
task-two-sentences = { $first } { $second }
task-miscounted = De vorm klopt, maar het aantal stukken niet.
task-not-mirrored = De twee kanten zijn nog niet elkaars spiegelbeeld.
task-new-way = Dat is een nieuwe manier! Vind je er nog een?
task-same-way = Deze manier had je al gevonden.
task-turned-way = Deze manier had je al gevonden. Hij is alleen gedraaid.
task-mirrored-way = Deze manier had je al gevonden. Hij is alleen gespiegeld.
task-next-way = Nog een manier
task-ways-found = Manieren gevonden: { $found } van { $count }
msg-given = Dat stuk ligt vast. Het blijft op zijn plek.
title-tasks-shapes-1-roof = Het dak is weg
instructions-tasks-shapes-1-roof = Welk stuk past op de lege plek?
title-tasks-shapes-2-square-of-two = Vierkant van 2 stukken
title-tasks-shapes-3-triangle-of-two = Driehoek van 2 stukken
title-tasks-shapes-4-parallelogram-of-two = Parallellogram van 2 stukken
title-tasks-shapes-5-rectangle-of-three = Rechthoek van 3 stukken
title-tasks-shapes-6-square-of-three = Vierkant van 3 stukken
title-tasks-shapes-7-square-of-four = Vierkant van 4 stukken
title-tasks-shapes-8-square-of-five = Vierkant van 5 stukken
title-tasks-shapes-9-square-of-seven = Vierkant van 7 stukken
instructions-tasks-shapes-9-square-of-seven = Maak het vierkant af met alle andere stukken.
title-tasks-symmetry-1-tree = Halve boom
title-tasks-symmetry-2-butterfly = Halve vlinder
title-tasks-symmetry-3-fish = Halve vis
instructions-tasks-symmetry-3-fish = Deze spiegelas loopt van links naar rechts.
title-tasks-symmetry-4-goat = Halve geit
instructions-tasks-symmetry-4-goat = Kijk naar welke kant de hoorn wijst.
title-tasks-symmetry-5-lake = Boot op een meer
title-tasks-symmetry-6-rocket = Halve raket
title-tasks-symmetry-7-gate = Halve poort
instructions-tasks-symmetry-7-gate = Leg elk stuk even ver van de lijn als zijn spiegelbeeld.
title-tasks-symmetry-8-arrow = Halve pijl
instructions-tasks-symmetry-8-arrow = Deze spiegelas loopt schuin.
title-tasks-symmetry-9-turtle = Halve schildpad
title-tasks-area-1-triangle = Bedek de driehoek
instructions-tasks-area-1-triangle = Hoeveel kleine driehoeken passen erop?
title-tasks-area-2-three-shapes = Drie vormen
instructions-tasks-area-2-three-shapes = Bedek ze alle drie. Heb je voor één vorm meer driehoeken nodig?
title-tasks-area-3-guess = Schat en bedek
instructions-tasks-area-3-guess = Hoeveel kleine driehoeken heb je nodig?
title-tasks-area-4-rows = Rijen vierkanten
instructions-tasks-area-4-rows = Een vierkant bedekt 2 kleine driehoeken. Wat is de oppervlakte?
title-tasks-area-5-house = Vierkanten en helften
instructions-tasks-area-5-house = Tel in kleine driehoeken. Wat is de oppervlakte?
title-tasks-area-6-eight-in-three = Acht in drie stukken
instructions-tasks-area-6-eight-in-three = De oppervlakte is 8 kleine driehoeken.
title-tasks-area-7-eight-in-five = Acht in vijf stukken
instructions-tasks-area-7-eight-in-five = Meer stukken, maar dezelfde oppervlakte.
title-tasks-area-8-long = Lang en smal
instructions-tasks-area-8-long = Is de oppervlakte meer dan 8 kleine driehoeken?
title-tasks-area-9-double = Twee keer zo lang
instructions-tasks-area-9-double = Elke zijde is twee keer zo lang als bij een stuk. En de oppervlakte?
title-tasks-fractions-1-halves = Twee helften
instructions-tasks-fractions-1-halves = Elk stuk moet de helft van de vorm zijn.
title-tasks-fractions-2-other-half = De andere helft
instructions-tasks-fractions-2-other-half = De grote driehoek is de helft. Is de rest ook een helft?
title-tasks-fractions-3-quarters = Vier kwarten
instructions-tasks-fractions-3-quarters = Elk stuk moet een kwart van het vierkant zijn.
title-tasks-fractions-4-unlike-quarters = Verschillende kwarten
instructions-tasks-fractions-4-unlike-quarters = Kunnen kwarten verschillende vormen hebben?
title-tasks-fractions-5-eighths = Achtsten
instructions-tasks-fractions-5-eighths = De grote driehoek is de helft. Hoeveel achtsten is dat?
title-tasks-fractions-6-thirds = Drie derden
instructions-tasks-fractions-6-thirds = Elk stuk moet een derde van de vorm zijn.
title-tasks-fractions-7-sixths = Derden en zesden
instructions-tasks-fractions-7-sixths = De grote driehoek is een derde. Hoeveel zesden is dat?
title-tasks-fractions-8-whole = Maak één geheel
instructions-tasks-fractions-8-whole = Een helft, een kwart en twee achtsten zijn samen het geheel.
title-tasks-fractions-9-tangram = Delen van een tangram
instructions-tasks-fractions-9-tangram = Welk deel van het vierkant is elk stuk?
title-tasks-ways-1-one-or-two = Eén stuk of twee
title-tasks-ways-2-arrowhead = Pijlpunt, steeds anders
instructions-tasks-ways-2-arrowhead = Een gedraaide of gespiegelde manier is geen nieuwe manier.
title-tasks-ways-3-ramp = Helling, steeds anders
instructions-tasks-ways-3-ramp = Laat één stuk liggen en vervang het andere.
title-tasks-ways-4-rectangle = Rechthoek, steeds anders
title-tasks-ways-5-triangle = Driehoek, steeds anders
instructions-tasks-ways-5-triangle = Begin met zo weinig mogelijk stukken.
title-tasks-ways-6-bowl = Schaal, steeds anders
title-tasks-ways-7-hexagon = Zeshoek, steeds anders
instructions-tasks-ways-7-hexagon = Dezelfde stukken kunnen op andere plekken liggen.
title-tasks-ways-8-shoe = Schoen, steeds anders
title-tasks-ways-9-square = Vierkant, steeds anders
instructions-tasks-ways-9-square = Hoeveel grote driehoeken kunnen er in een manier zitten?
