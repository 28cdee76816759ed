### Tangram in German. This is a model's translation, which no native speaker has checked.
###
### Glossary: puzzle Puzzle, piece Teil, figure Figur, silhouette Silhouette, outline Umriss, board Spielfeld (a typed one
### is a Textraster), tray Ablage, hint Tipp, level Stufe (Leicht, Mittel, Schwer), rating Niveau, pack Paket, edition
### Ausgabe, shelf Regal, library Sammlung, chapter Kapitel, set Satz or Teilesatz, class Klasse, card Karte, key Schlüssel,
### code Code, worksheet Arbeitsblatt, answer key Lösungsblatt, backup Sicherung, high scores Bestenliste, leaderboard
### Rangliste, dock andocken, flip wenden, turn drehen, mirror spiegeln, ranked play Wertungsspiel.
### Everyone is "du". People have no gender: pupil Kind, teacher Lehrkraft, player Profil, operator Admin.

## The language itself

language-name = Deutsch
language-direction = { "ltr" }

## Numbers, lists and dates

number-decimal-mark = { "," }
number-group-mark = { "." }
number-later-group-digits = { "3" }
number-percent = { $number }{ "\u00A0" }%
quoted = „{ $text }“
list-separator = { ", " }
list-end = { $first } und { $last }
date-first-weekday = { "1" }
date-short = { $day }. { date-short-month } { $year }
date-day-month = { $day }. { date-month }
date-short-day-month = { $day }. { date-short-month }
date-month-year = { date-month } { $year }
date-month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
date-short-month =
    { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
date-weekday-initial =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }

## Choosing a language

language-title = Sprache
language-automatic = Automatisch ({ $language })
crash-no-cause = Ursache unbekannt

## Words that many screens use

common-cancel = Abbrechen
common-close = Schließen
common-back = Zurück
common-save = Speichern
common-delete = Löschen
common-undo = Rückgängig
common-redo = Wiederholen
common-help = Hilfe
common-done = Fertig
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
count-pieces =
    { $count ->
        [one] { $count } Teil
       *[other] { $count } Teile
    }
count-puzzles =
    { $count ->
        [one] { $count } Puzzle
       *[other] { $count } Puzzles
    }
count-hints =
    { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }

## The top bar

bar-play = Spielen
bar-editor = Editor
bar-settings = Einstellungen
bar-home = Start
bar-puzzles = Puzzles
bar-back-to-editor = Zum Editor
bar-is-playing = { $name } spielt
bar-done = Bin fertig
bar-name-done = { $name } · Bin fertig
bar-done-tip = Das nächste Kind kann spielen
bar-change-player = Profil wechseln
bar-stars =
    { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }
bar-search = Suchen
bar-search-count =
    { $count ->
        [one] In { $count } Puzzle suchen
       *[other] In { $count } Puzzles suchen
    }
bar-clear-search = Suche leeren
bar-found = Gefunden
bar-solved = { $solved } von { $total } gelöst
bar-easy-tip = Die Figur liegt auf dem Spielfeld
bar-medium-tip = Die Figur ist auf einer Karte
bar-hard-tip = Die Karte ist gedreht, und es gibt keine Tipps
bar-fixed-level-tip = Das Paket dieses Puzzles gibt die Stufe vor
bar-time = Zeit: { $time }
bar-resume-at = Uhr ab { $time } weiterlaufen lassen
bar-pause-at = Pause bei { $time }
bar-test-play = Testspiel

## The top bar in the Editor

bar-file-stale = Nicht gespeichert: Datei fehlt oder ist geändert
bar-edited = Geändert
bar-storage-refuses = Nicht gespeichert: Browser lehnt ab
bar-saved-in = Gespeichert in { $category }
bar-saved-as = Gespeichert als { $file }
bar-file = Datei
bar-not-saved = Nicht gespeichert
bar-new = Neu
bar-open = Öffnen
bar-import = Import
bar-save-as = Speichern als
bar-shelf-tip = Alle deine Puzzles und Pakete

## The More menus

menu-more = Mehr
menu-all-puzzles = Alle Puzzles
menu-open-file = Datei öffnen
menu-packs = Pakete
menu-host = Klasse auf diesem Computer hosten
menu-online = Zusammen spielen
menu-print = Drucken
menu-share = Teilen
menu-statistics = Statistik
menu-scores = Bestenliste
menu-quit = Beenden
menu-show-me = Zeig es mir
menu-give-up = Aufgeben
menu-dock-pieces = Teile andocken
menu-keep-picture = Bild speichern
menu-other-pieces = Andere Teile
menu-next = Nächstes Puzzle
home-ranked = Wertungsspiel ist an

## The Home screen

home-surprise = Überrasch mich
home-surprise-tip = Eine frisch erfundene Figur
home-build-freely = Frei legen
home-build-freely-tip = Nur die Teile
home-continue = Weiterspielen
home-up-next = Als Nächstes
home-card = { $heading }: { $detail }
home-pieces-placed =
    { $total ->
        [one] { $placed } von { $total } Teil gelegt
       *[other] { $placed } von { $total } Teilen gelegt
    }
home-placed = { $placed } von { $total } gelegt
home-play-it = Spielen
home-daily = Tagespuzzle
home-new-every-day = Jeden Tag neu
home-solved-today = Heute gelöst
home-streak =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
home-calendar = Kalender
home-calendar-tip = Mit den Puzzles früherer Tage
home-chapter-count = { $solved } von { $total }
home-chapter-solved = { $chapter }: { $solved } von { $total } gelöst
home-chapters = Kapitel
home-see-all = Alle
home-see-all-of = { $chapter }: alle zeigen
home-units = Matheaufgaben
menu-print-or-share = Drucken oder teilen

## A puzzle's tile

gallery-tile-with-set = { $title } ({ $set })
gallery-tile-faulty = { $title }, nicht spielbar: { $fault }
gallery-tile-new = { $title }, neu
gallery-tile-started = { $title }, begonnen
gallery-tile-solved = { $title }, gelöst auf { $levels }
gallery-tile-started-time = { $title }, begonnen, Spielzeit { $time }
gallery-tile-solved-time = { $title }, gelöst auf { $levels }, Spielzeit { $time }

## Playing a puzzle

play-keep = Behalten
play-hint = Tipp
play-start-over = Von vorn
play-enlarge = Figur vergrößern: { $title }
play-puzzles = Puzzles
play-earlier = Vorige Puzzles
play-later = Weitere Puzzles
play-click-tile = Klicke auf die Kachel, um dieses Puzzle zu spielen.
play-flip-over = Spiegeln
play-one-way = So geht es. Dafür gibt es keinen Stern. Mit „Rückgängig“ legst du selbst weiter.
play-mirrored = Ganz knapp! Das ist das Spiegelbild der Figur.
play-overlap = Fast. Am roten Kreis liegen zwei Teile übereinander.
play-sticks-out = Fast. Am roten Kreis steht ein Teil über.
play-gap = Fast. Am roten Kreis ist eine Lücke.
play-was-shown = Das wurde gezeigt und gibt keinen Stern. Mach es rückgängig oder fang von vorn an.
play-unlike = Das ist noch nicht die Figur auf der Karte.
play-free = Lege, was du magst.
play-medium = Lege die Figur hier mit allen Teilen nach.
play-hard = Lege die Figur hier nach. Wie herum, ist egal.
play-covered = { $percent } bedeckt
play-paused = Pause
play-paused-note = Solange die Uhr steht, ist die Figur versteckt.
play-resume = Weiter
path-new-chapter = Weiter zu { $chapter }
path-harder = Schwerer
path-easier = Leichter
path-next-on-medium = Nächstes Puzzle auf Mittel
path-next-on-hard = Nächstes Puzzle auf Schwer
finale-heading = Alles gelöst!
finale-solved = { $chapter }: alles gelöst!
finale-stars =
    { $total ->
        [one] { $count } von { $total } Stern
       *[other] { $count } von { $total } Sternen
    }

## Winning

win-unaided = Geschafft!
win-solved = Gelöst!
win-edit-again = Bearbeiten
win-play-next = Nächstes Puzzle
win-another-surprise = Neue Überraschung
win-more-puzzles = Mehr Puzzles
win-see-scores = Zur Bestenliste
win-play-again = Noch einmal
win-try-medium = Auf Mittel
win-try-hard = Auf Schwer
win-time = In { $time }, ohne Tipps.
win-time-hints =
    { $count ->
        [one] In { $time }, mit { $count } Tipp.
       *[other] In { $time }, mit { $count } Tipps.
    }
win-seen-before = Das Puzzle war außerhalb des Wertungsspiels oder mit Hilfe zu sehen, darum wird die Zeit nicht gewertet.
win-chapter = Du hast das ganze Kapitel { $chapter } gelöst.
win-no-hints = Ganz allein und ohne Tipps.
win-new-way = Eine neue Lösung!
win-last-way = Du hast alle gefunden!
win-only-way = Das ist die einzige Lösung für diese Figur.
win-all-ways =
    { $count ->
        [2] Du hast beide Lösungen gefunden.
       *[other] Du hast alle { $count } Lösungen gefunden.
    }
win-ways-at-least = Lösungen gefunden: { $found } von mindestens { $count }
win-ways-unknown = Lösungen gefunden: { $found }. Vielleicht gibt es noch mehr.
win-ways-counting = Lösungen gefunden: { $found }
win-way = Lösung { $number }
win-more-ways = Mehr deiner Lösungen
win-another-way = Neue Lösung finden
play-find-another = Lege die Figur so, wie du sie noch nicht gelegt hast.
daily-streak = In Folge
daily-fact = { $name }: { $value }
daily-copy = Ergebnis kopieren
daily-shared-title = Tangram, das Tagespuzzle vom { $date }
daily-shared-practice = Ich hatte vorher schon eine Lösung gesehen.
daily-shared-late = An einem späteren Tag gelöst.
measure-switch = Messen
measure-tap = Tippe auf ein Teil, um es zu messen.
measure-of-set = { $fraction } des Satzes
measure-of-figure = { $fraction } der Figur
measure-about-set = Etwa { $percent } des Satzes
measure-about-figure = Etwa { $percent } der Figur
measure-whole-sets =
    { $count ->
        [one] { $count } ganzer Satz
       *[other] { $count } ganze Sätze
    }
measure-whole-figures =
    { $count ->
        [one] { $count } ganze Figur
       *[other] { $count } ganze Figuren
    }
measure-triangles =
    { $count ->
        [one] { $count } kleines Dreieck
       *[other] { $count } kleine Dreiecke
    }
measure-squares = { $count } Kästchen
measure-one-more = Noch eins
measure-put-back = Weglegen
projector-open = Projizieren
projector-forward = Schritt vor
projector-back = Schritt zurück
projector-puzzle = Puzzle { $number } von { $count }
projector-way = Lösung { $number } von { $count }
projector-pieces =
    { $count ->
        [one] { $laid } von { $count } Teil
       *[other] { $laid } von { $count } Teilen
    }
projector-searching = Weitere Lösungen werden gesucht …

## The board

board-name = Spielfeld
board-place-freely = Frei ablegen
board-place-freely-tip = Kein Andocken: Teile bleiben, wo du sie ablegst. Oder halte Strg.
board-reset-view = Startansicht

## What a screen reader says of a piece that has just been moved

board-lifted = Angehoben
board-put-down = Abgelegt
board-pushed-off = Von einem anderen Teil heruntergeschoben
board-docked = Angedockt
board-fits = Es passt
board-turned = Gedreht
board-flipped = Gewendet
board-settled = An seinen Platz gerückt

## The Editor

editor-too-small = Der Editor braucht mehr Platz
editor-too-small-note = Er braucht ein Fenster ab 700 × 520, etwa auf einem Tablet. Deine Arbeit bleibt so lange erhalten.
editor-go-to-play = Zum Spielen
editor-empty = Füge Teile hinzu, zeichne welche oder importiere eine Datei.
editor-no-grid = Kein Raster
editor-triangles = Dreiecke
editor-squares = Quadrate
editor-hexagons = Sechsecke
editor-cell-size = Zellgröße
editor-details = Details
editor-rules = Regeln
editor-analysis = Analyse
editor-verifier-settings = Lösungsprüfer einstellen
editor-instructions = Anleitung
editor-grid = Raster
editor-underlay = Hintergrund
editor-hide-picture = Bild ausblenden
editor-show-picture = Bild zeigen
editor-select-more = Mehr wählen
editor-position = Position und Größe
editor-colours = Farben
editor-picture-colours = Farben aus dem Bild
editor-any-colour = Eigene Farbe
editor-may-be-built = Legen darf man sie
editor-on-medium = bei „Mittel“
editor-in-place = Am Platz
editor-anywhere = Überall
editor-any-way-up = Auch gedreht
editor-docking-range = { $min } bis { $max } Einheiten
editor-docking-slider = Ein Regler für die Abstände beim Andocken. Du kannst sie auch unter „Regeln“ eingeben.
editor-rules-note = Ein Teil dockt ab dem Maximum an und gilt innerhalb des Minimums als anliegend.
editor-verifier-note = Der Lösungsprüfer beurteilt die gelegte Figur. Er vergrößert deine um den Faktor der Figur und verkleinert die gelegten Teile um den Faktor der Teile.
editor-buffer-note = Er vergleicht beide in einem Bild mit so vielen Pixeln. Die Schwelle sagt, wie weit außen eine Ecke liegen muss, um eine gedrehte Figur daran auszurichten.
editor-set-note = Speichere diese Teile als Satz, dann können neue Puzzles damit beginnen.
editor-start-note = Auf den Startpositionen liegen die Teile zu Beginn jedes Spiels.
editor-title = Titel
editor-category = Kategorie
editor-author = Von

## The Editor's page on pieces

editor-piece = Teil { $number }, { piece-name }
editor-select-all = Alle wählen
editor-duplicate = Duplizieren
editor-copy = Kopieren
editor-paste = Einfügen
editor-merge = Vereinen
editor-merge-tip = Macht aus Nachbarn ein Teil
editor-across = Rechts
editor-down = Unten
editor-angle = Winkel
editor-scale = Faktor
editor-colour = Farbe
editor-colour-code = Farbe { $code }
colour-scheme =
    { $scheme ->
        [browns] Brauntöne
        [wood] Holz
        [whites] Weißtöne
        [greys] Grautöne
        [pinks] Rosatöne
        [reds] Rottöne
        [yellows] Gelbtöne
        [greens] Grüntöne
        [blues] Blautöne
       *[bright] Bunt
    }
editor-piece-set = Teilesatz
editor-set-named =
    { $count ->
        [one] { $count } Teil: { $set }
       *[other] { $count } Teile: { $set }
    }
editor-set-unnamed =
    { $count ->
        [one] { $count } Teil: kein benannter Satz
       *[other] { $count } Teile: kein benannter Satz
    }
editor-save-set = Als Satz speichern
editor-edit-start = Startpositionen ändern
editor-task = Aufgabe
editor-task-plain = Mit allen Teilen auslegen
editor-term-given = Vorgegebene Teile
editor-term-spare = Zusatzteile
editor-term-mirror = Spiegelbild legen
editor-term-ways = Lösungen finden
editor-task-combined = Mehreres zugleich
editor-give = Vorgeben
editor-given-note = Wähle ein Teil und drücke „Vorgeben“, um es festzuheften oder wieder zu lösen.
editor-make-spare = Als Zusatzteil
editor-spare-copy = Kopie als Zusatzteil
editor-spare-piece = Zusatzteil: { piece-name }
editor-spare-to-board = Aufs Spielfeld legen
editor-add-spare = Neues Zusatzteil
editor-rest-of-set = Der Rest des Satzes
editor-use-exactly =
    { $count ->
        [one] Genau { $count } Teil nutzen
       *[other] Genau { $count } Teile nutzen
    }
editor-use-exactly-note = Sonst ist jede Anzahl erlaubt
editor-other-half = Andere Hälfte vorgeben
editor-mirror-anew = Oder vorgegebene Teile neu spiegeln:
editor-mirror-left = Nach links spiegeln
editor-mirror-right = Nach rechts spiegeln
editor-mirror-above = Nach oben spiegeln
editor-mirror-below = Nach unten spiegeln
editor-ways-to-find =
    { $count ->
        [one] { $count } Lösung gesucht
       *[other] { $count } Lösungen gesucht
    }
editor-fewer-ways = Weniger Lösungen
editor-more-ways = Mehr Lösungen
editor-measures = Maße
editor-measures-note = Wer spielt, darf Flächen und Winkel sehen

## The Editor's page on rules

editor-flipping = Wenden
editor-flipping-note = Die Teile dürfen gewendet werden
editor-turning = Drehen
editor-turning-note = Die Teile dürfen gedreht werden
editor-docking = Andocken
editor-minimum = Minimum
editor-maximum = Maximum
editor-rotation-units = Schritte pro Umdrehung
editor-solution-scale = Faktor der Figur
editor-blocks-scale = Faktor der Teile
editor-pixels-across = Pixel (Breite)
editor-pixels-down = Pixel (Höhe)
editor-threshold = Abstandsschwelle
editor-use-defaults = Standardwerte
editor-buffer = Puffer des Lösungsprüfers
editor-forgiven = Orange ist erlaubt: { $outside } Einheiten am Umriss, { $between } Überlappung.
check-what-players-see = Ansicht im Spiel
check-rating = Niveau { $rating } von 5
check-ways =
    { $count ->
        [one] { $count } Lösung
       *[other] { $count } Lösungen
    }
check-ways-least =
    { $count ->
        [one] Mindestens { $count } Lösung
       *[other] Mindestens { $count } Lösungen
    }
check-ready = Spielbereit
check-not-playable = Noch nicht spielbar
check-rated-otherwise = Niveau { $rating } wurde von Hand gesetzt. Der Löser ermittelt { $found }.
check-see-solutions = Lösungen ansehen
check-chart-note = Jeder Balken zeigt, wie oft der Löser bei so vielen gelegten Teilen feststeckte. Späte Sackgassen machen ein Puzzle schwer.
check-format = Originalformat
check-format-note = Das ältere Programm, von dem dieses Dateiformat stammt, öffnet nur manche Puzzles. Dieses hier öffnet alle.

## The Editor's checks of a puzzle

check-no-pieces = Noch keine Teile
check-overlap = Teile { $first } und { $second } überlappen sich
check-overlaps =
    { $count ->
        [one] { $count } Überlappung
       *[other] { $count } Überlappungen
    }
check-gaps = Lücken oder Versatz bis { $distance }
check-tighten = Anrücken
check-parts =
    { $count ->
        [one] { $count } getrenntes Stück
       *[other] { $count } getrennte Stücke
    }
check-twins = Dieselbe Figur wie { $titles }
check-beyond-format = Passt nicht ins Originalformat: { $reasons }
check-within-format = Passt ins Originalformat
check-chart = Sackgassen nach gelegten Teilen
check-dead-ends =
    { $count ->
        [one] { $count } Sackgasse
       *[other] { $count } Sackgassen
    } bei { $placed ->
        [one] { $placed } gelegten Teil
       *[other] { $placed } gelegten Teilen
    }

## The Editor's tools. Their names stand on narrow buttons.

tool-move = Ziehen
tool-move-tip = Teile auswählen, bewegen, drehen und wenden.
tool-piece = Teil
tool-piece-tip = Ein Teil zeichnen, seine Ecken versetzen oder seine Seiten biegen.
tool-cut = Schnitt
tool-cut-tip = Teile entlang einer Linie zerschneiden.
tool-cells = Zellen
tool-cells-tip = Zellen des Rasters ausmalen.
tool-outline = Umriss
tool-outline-tip = Eine Silhouette zeichnen, die der Löser füllt.
tool-sketch = Skizze
tool-sketch-tip = Frei zeichnen und ein passendes Puzzle aussuchen.
tool-add = Formen
tool-add-piece = Hinzufügen: { piece-name }

## Advice on the Editor's tools

tool-other-solution = Eine andere Lösung für dieselbe Figur
tool-close-by-touch = Tippe zum Schließen auf die erste Ecke · „Rückgängig“ nimmt eine zurück
tool-close-by-mouse = Klicke zum Schließen auf die erste Ecke · die Rücktaste nimmt eine zurück
tool-bend-advice = Ziehe einen kleinen Punkt, um seine Seite zu biegen oder zu begradigen
tool-corner-advice = Ecke ziehen: versetzen · auf die nächste: entfernen · kleiner Punkt: neue Ecke
tool-piece-by-touch = Zeichne ein Teil Ecke für Ecke oder tippe eins an, um seine Ecken zu ändern
tool-piece-by-mouse = Zeichne ein Teil Ecke für Ecke oder klicke eins an, um seine Ecken zu ändern
tool-outline-by-touch = Tippe die Silhouette Ecke für Ecke · ein Ring darin ergibt ein Loch
tool-outline-by-mouse = Klicke die Silhouette Ecke für Ecke · ein Ring darin ergibt ein Loch
tool-cut-advice = Ziehe über Teile, um sie zu zerschneiden
tool-cells-advice = Ziehe, um Zellen auszumalen · beginne auf einer bemalten, um zu radieren
tool-sketch-advice = Zeichne den Rand einer Form · jeder weitere Strich fügt ein Stück an
tool-turn-by-touch = Drehe und wende es mit seinen Knöpfen
tool-turn-by-mouse = Am Griff drehen · Doppelklick wendet · Umschalt-Klick wählt weitere
tool-move-by-touch = Schiebe Teile zu einer Figur zusammen
tool-move-by-mouse = Schiebe Teile zu einer Figur zusammen · Umschalt-Ziehen wählt mehrere
tool-dock-centred = Dockt mittig an die Kante · mit Strg frei ablegen
tool-dock-corners = Dockt Ecke an Ecke · mit Strg frei ablegen
tool-dock-midpoint = Dockt Ecke an Kantenmitte · mit Strg frei ablegen
tool-dock-edges = Dockt Kante an Kante · mit Strg frei ablegen
tool-dock-corner-edge = Dockt Ecke an Kante · mit Strg frei ablegen
tool-pushed-out = Wird beim Loslassen weggeschoben · mit Strg bleibt es liegen
tool-placing-freely = Freies Ablegen
tool-docking-bands = Im blauen Streifen dockt ein Teil an, im orangen gilt es als anliegend
tool-rub-out = Wegradieren
tool-fill-with-some = Mit einigen Teilen füllen
tool-fill-with-room = Mit Lücken füllen

## The buttons of the Editor's tools. Several share a line, so they must be short.

tool-discard = Verwerfen
tool-remove-picture = Bild entfernen
tool-small-dots = Kleine Punkte:
tool-add-corners = Neue Ecken
tool-bend-sides = Seiten biegen
tool-make-puzzles = Puzzles erzeugen
tool-make-puzzles-tip = Ähnliche Figuren oder neue Teile
tool-keep-outline = Umriss speichern
tool-keep-outline-tip = Als Datei, für später
tool-remove-outline = Umriss entfernen
tool-close-shape = Form schließen
tool-cell-count =
    { $count ->
        [one] { $count } Zelle
       *[other] { $count } Zellen
    }
tool-make-piece = Als Teil
tool-make-outline = Als Umriss
tool-searching = Suche läuft … { $percent }
tool-area = Fläche: { $percent }{ "\u000A" }der Teile
tool-fill = Füllen
tool-fill-tip = Mit den Teilen auf dem Spielfeld
tool-match-area = Fläche anpassen
tool-forbid-flipping = Wenden verbieten
tool-allow-flipping = Wenden erlauben
tool-forbid-turning = Drehen verbieten
tool-allow-turning = Drehen erlauben
tool-previous-solution = Vorige Lösung
tool-next-solution = Nächste Lösung
tool-solution = Lösung { $number } von { $total }
tool-use-solution = Übernehmen
tool-use-solution-tip = Speichert sie statt deiner

## The names of keys, as a keyboard for the language has them, and of gestures

keys-ctrl = Strg
keys-shift = Umschalt
keys-enter = Enter
keys-space = Leertaste
keys-escape = Esc
keys-delete = Entf
keys-backspace = Rücktaste
keys-tab = Tab
keys-page-up = Bild auf
keys-page-down = Bild ab
keys-arrows = Pfeile
keys-digits = 1 bis 9
keys-hold-ctrl = Strg halten
keys-wheel = Mausrad
keys-drag-arrows = Ziehen, Pfeile
keys-right-drag = Rechtsziehen

## What the keys do. Where a line has several keys, it names their meanings in the same order.

keys-pieces = Teile
keys-pick = Teil wählen
keys-move = Bewegen; Umschalt: fein
keys-turn = Drehen; Umschalt: fein
keys-flip = Wenden
keys-dock = Andocken
keys-place-freely = Frei ablegen
keys-cancel = Abbrechen, loslassen
keys-zoom = Zoomen
keys-pan = Ansicht schieben (ohne Teil)
keys-turn-view = Ansicht drehen
keys-reset-view = Startansicht
keys-next-button = Zum nächsten Knopf
keys-pause = Pause
keys-onwards = Vor, zurück, nächstes offenes
keys-scroll = In Puzzles blättern
keys-mirror-move = Alle spiegeln, alle bewegen
keys-card = Karte vergrößern
keys-back = Zurück
keys-gallery = Alle Puzzles, suchen
keys-code = Puzzlecode kopieren, einfügen
keys-tools = Ziehen, Teil, Schnitt, Zellen
keys-more-tools = Umriss, Skizze
keys-clipboard = Alle, kopieren, einfügen, duplizieren
keys-delete-merge = Löschen, vereinen
keys-new-quit = Neu, beenden
keys-files = Öffnen, speichern, speichern als
keys-print = Drucken; auch unter „Spielen“
keys-test-play = Testspiel und zurück

## Notices, and work that takes a while

notice-more = { $notice } (noch { $count })
notice-dismiss = Schließen
notice-stop = Stopp
notice-busy = { $activity } …
notice-progress = { $activity } … { $percent }
notice-opening = Puzzle wird vorbereitet
notice-scanning = Deine Puzzles werden gelesen
notice-adding = Puzzles werden hinzugefügt
notice-printing = PDF wird erstellt
notice-packing = Paket wird erstellt
notice-bundling = Spiel und Puzzles werden verpackt
notice-exporting = Ergebnisse werden exportiert
notice-backing-up = Sicherung wird erstellt
notice-exporting-all = Puzzles werden exportiert
notice-qr-code = QR-Code des Links

## Notices about files

msg-more-faults =
    { $count ->
        [one] { $count } weitere Datei hat Fehler.
       *[other] { $count } weitere Dateien haben Fehler.
    }
msg-defaults-used = { $fault }. Es gelten die Standardwerte.
msg-built-in-picture = { $fault }. Das mitgelieferte Bild wird verwendet.
msg-crash = Ein Fehler in Tangram hat einen Vorgang gestoppt ({ $cause }). Nichts ist verloren.
msg-no-name = Gib zuerst einen Namen ein.
msg-is-folder = { $path } ist ein Ordner. Ergänze einen Dateinamen.
msg-no-folder = { $path } ist kein Ordner.
msg-other-ending = Das wird als .{ $wanted } gespeichert, nicht als .{ $typed }. Ändere die Endung oder lass sie weg.
msg-would-hide = Ein mitgeliefertes Puzzle heißt { $name }. Deins würde es in der Sammlung ersetzen.
msg-exists = { $path } gibt es schon.
msg-no-file-dialog = Dieser Desktop hat keinen Dateidialog. Gib stattdessen den Pfad ein.

## Notices about opening and adding puzzles

msg-unplayable = Dieses Puzzle ist nicht spielbar. { $fault }
msg-imported = { $title }: { $remark }.
msg-unfinished = { $title }: { $remark }. Stelle es von Hand fertig.
msg-files-added =
    { $count ->
        [one] Die Datei ist jetzt in deiner Sammlung.
       *[other] Die { $count } Dateien sind jetzt in deiner Sammlung.
    }
msg-files-updated =
    { $count ->
        [one] Die Datei ist jetzt in deiner Sammlung. Die früheren Ausgaben von { $titles } liegen unter „Zuletzt gelöscht“.
       *[other] Die { $count } Dateien sind jetzt in deiner Sammlung. Die früheren Ausgaben von { $titles } liegen unter „Zuletzt gelöscht“.
    }
msg-some-added = { $added } von { $total } Dateien hinzugefügt. { $fault }
msg-category-added = Sie sind in deiner Sammlung, in der Kategorie { $category }.
msg-puzzle-added = { $title } ist jetzt in deiner Sammlung.
msg-puzzles-added =
    { $count ->
        [one] Das Puzzle ist jetzt in deiner Sammlung.
       *[other] Die { $count } Puzzles sind jetzt in deiner Sammlung.
    }
msg-pack-added = Das Paket { $title } ist jetzt in deiner Sammlung.
msg-pack-known = Das Paket { $title } war schon in deiner Sammlung.
msg-pack-updated = Das Paket { $title } hat seine frühere Ausgabe ersetzt. Dein Fortschritt bleibt.
msg-pack-keeping = Das Paket { $title } hat seine frühere Ausgabe ersetzt. Von dir geänderte Puzzles, die jetzt bei deinen eigenen liegen: { $count }.
msg-pack-outdated = Deine Sammlung hat das Paket { $title } schon in der neueren Ausgabe { $edition }. Diese bleibt.
msg-pack-deleted = Paket { $title } gelöscht. Es liegt unter „Zuletzt gelöscht“.
msg-deleted =
    { $count ->
        [one] { $titles } gelöscht. „Rückgängig“ oder „Zuletzt gelöscht“ holt es zurück.
       *[other] { $titles } gelöscht. „Rückgängig“ oder „Zuletzt gelöscht“ holt sie zurück.
    }
msg-brought-back = { $titles } zurückgeholt.
msg-duplicated = { $titles } erstellt.
msg-amended =
    { $count ->
        [one] { $count } Puzzle geändert.
       *[other] { $count } Puzzles geändert.
    }
msg-earlier-version = So sah { $title } damals aus. Diese Fassung ist nicht in deiner Sammlung.
msg-some-amended = { $done } von { $total } erledigt; der Rest ist unverändert. { $fault }
msg-no-code = In der Zwischenablage ist kein Link und kein Puzzlecode. Ein Code beginnt mit „tangram1:“.
msg-bad-code = Das eingefügte Puzzle lässt sich nicht öffnen: { $cause }.
msg-no-pieces = In der Zwischenablage sind keine Teile: { $cause }.

## Notices about saving and handing out

msg-saved = { $file } gespeichert
msg-saved-in-library = { $file } ist in deiner Sammlung gespeichert und liegt unter „Spielen“ bereit.
msg-saved-not-playable = Gespeichert, aber noch nicht spielbar: { $cause }.
msg-saved-in-part = Die Teile sind gespeichert. Ein ungefüllter Umriss oder eine unfertige Form kommt nicht in die Datei.
msg-nothing-to-save = Es gibt noch nichts zu speichern. Füge zuerst ein Teil hinzu.
msg-changed-outside = { $file } wurde seit dem Öffnen von anderer Stelle geändert.
msg-no-draft = { $fault }. Von deiner Arbeit wird kein Entwurf aufbewahrt, also speichere oft.
msg-set-exists = Es gibt schon einen Satz namens { $title }.
msg-set-saved = Satz { $title } gespeichert. „Neu“ bietet ihn ab jetzt an.
msg-bad-start = Das geht nicht als Startpositionen: { $cause }.
msg-start-saved = start.xml gespeichert. Puzzles mit diesen Teilen beginnen ab jetzt so.
msg-wrote = { $file } gespeichert.
msg-downloaded = Dein Browser hat { $file } erhalten. Sieh in deinen Downloads nach und wähle „Behalten“, falls er fragt.
msg-exported = { $file } exportiert.
msg-none-easier = In diesen Puzzles lassen sich keine weiteren Teile vorgeben.
msg-many-exported =
    { $count ->
        [one] { $count } Puzzle nach { $path } exportiert.
       *[other] { $count } Puzzles nach { $path } exportiert.
    }
msg-code-copied = Code von { $title } kopiert. Füge ihn in eine Nachricht oder in Tangram ein.
msg-true-size = { $saved } Drucke die Datei in tatsächlicher Größe.
msg-printed-gaps = { $saved } Aber: { $omissions }.
msg-packed = { $saved } Das Paket lässt sich wie ein Puzzle öffnen. Es liegt auch bei deinen Paketen.
msg-page-saved = { $saved } Die Seite läuft in jedem Browser, auch ohne Netz.
msg-scorm-saved = { $saved } Lade die Datei als SCORM-Paket hoch, ohne sie zu entpacken.
msg-iframe-copied = iframe kopiert. Füge ihn in das HTML deiner Seite ein.
msg-link-copied = Link kopiert.
msg-result-copied = Ergebnis kopiert. Füge es in eine Nachricht ein.
msg-bad-link = Dieser Link lässt sich nicht öffnen: { $cause }.
msg-backed-up = { $saved } Öffne die Datei irgendwo in Tangram, dann kommen deine Sachen dort dazu.
msg-restored = Die Sicherung ist geladen, nichts wurde ersetzt. Neue Puzzles: { $puzzles }. Neue Erfolge: { $wins }.
msg-restored-apart = Hier heißt schon jemand wie ein Profil in der Sicherung. Beide bleiben getrennt, und das Profil heißt jetzt { $names }.
msg-boards-left-out = Ausgelassene Spielstände der Sicherung, weil dasselbe Puzzle hier schon begonnen ist: { $count }.
msg-files-set-aside = Diese Dateien der Sicherung werden nicht verwendet, weil du eigene hast: { $files }. Sie liegen neben deinen.
msg-storage-full = Dieser Browser bewahrt deine Sachen nicht auf: Sein Speicher ist voll. Du kannst weiterspielen und in den Einstellungen eine Sicherung erstellen.
msg-storage-refused = Dieser Browser bewahrt deine Sachen nicht auf: Er lehnt das Speichern ab. Du kannst weiterspielen und in den Einstellungen eine Sicherung erstellen.
msg-stars-not-kept = Dieser Browser vergisst deine Sterne, wenn du die Seite schließt. Du kannst weiterspielen.
msg-not-reported = Dein Kurs hat deine Ergebnisse nicht angenommen. Du kannst weiterspielen; sie werden bei jedem Zug neu gesendet.
msg-bad-bookmark = Was dein Kurs vom letzten Besuch gespeichert hat, ist nicht lesbar. Die Puzzles beginnen darum von vorn.
msg-not-fetched = Dafür muss Tangram beim ersten Mal etwas nachladen. Prüfe das Netz oder lade die Seite neu.

## Notices in Play

msg-not-saved = { $fault }. Du kannst weiterspielen; bei jedem Zug wird neu versucht zu speichern.
msg-not-shared = { $fault }. Deine Ergebnisse bleiben erhalten und werden später geteilt.
msg-player-removed = Profil { $name } samt Fortschritt entfernt.
msg-daily-not-out = Das Tagespuzzle vom { $date } gibt es noch nicht. Hier ist das von heute.
msg-surprise-repeats = Du hattest schon alle Figuren, die sich für dieses Niveau finden ließen. Darum kommt diese noch einmal.
msg-player-exists = Es gibt schon ein Profil namens { $name }.
msg-false-score = { $name }: Die Teile ergeben nicht die Figur
msg-scores-exported = Ergebnisse nach { $file } exportiert.
msg-some-exported = { $file }: gespeicherte Ergebnisse: { $written }; als unbestätigt ausgelassen: { $refused }.
msg-misplaced = Genau ablegen: Ein Teil muss ganz in der Figur liegen und auf keinem anderen.
msg-started-over = Die Teile liegen wieder in der Ablage. „Rückgängig“ holt deine Figur zurück.
msg-jammed = Feste Teile: Dafür ist kein Platz. Schiebe das Teil erst an eine freie Stelle.

## Notices about classes and servers

msg-unreachable = Der Server ist nicht erreichbar ({ $cause }).
msg-no-server = Unter dieser Adresse antwortet kein Tangram-Server.
msg-old-server = Auf dem Server läuft eine ältere Version von Tangram. Wer ihn betreut, muss ihn erst aktualisieren.
msg-not-hosted = Dieser Computer kann die Klasse nicht hosten: { $cause }.
msg-hosting-stopped = Die Klasse wird nicht mehr gehostet. Die Kinder können weiterspielen, ihre Ergebnisse kommen beim nächsten Mal an.
msg-no-address = Gib zuerst die Serveradresse ein oder füge den ganzen Link ein.
msg-bad-address = Das ist keine Adresse. Sie sieht etwa so aus: example.org oder 192.168.1.20:8080.
msg-no-class-code = Gib zuerst den Code ein.
msg-joined = Du bist als { $name } in { $class }.
msg-on-leaderboards = Du bist als { $name } bei den Ranglisten dabei. Schalte in den Einstellungen „Wertungsspiel“ ein, um einen Platz zu bekommen.
msg-left-class = Du bist auf diesem Gerät nicht mehr in { $class }. Deine Sterne bleiben hier.
msg-left-server = Dieses Gerät ist nicht mehr beim Server angemeldet. Deine Sterne bleiben hier.
msg-left-leaderboards = Du bist auf diesem Gerät nicht mehr bei den Ranglisten dabei. Deine Sterne bleiben hier.
msg-signed-out = { $name } ist auf diesem Gerät abgemeldet.
msg-still-signed-in = { $name } ist noch in einer Klasse oder in den Ranglisten. Spiele als { $name } und melde dich zuerst unter „Zusammen spielen“ ab.
msg-not-let-in = Du wurdest nicht eingelassen. Sprich mit deiner Lehrkraft und versuch es noch einmal.
msg-no-key = Ein Schlüssel hat 32 Buchstaben und Ziffern. Er steht auf der Seite, die du gespeichert oder gedruckt hast.
msg-wrong-key = Dieser Schlüssel passt hier zu keiner Klasse. Vielleicht wurde er erneuert oder falsch eingegeben.
msg-bad-pin =
    { $count ->
        [one] Eine PIN hat mindestens { $count } Ziffer.
       *[other] Eine PIN hat mindestens { $count } Ziffern.
    }
msg-pupils-added = Hinzugefügte Kinder: { $count }.
msg-some-pupils-added = Hinzugefügte Kinder: { $count }. Diese Namen gibt es in der Klasse schon, ergänze beim zweiten Kind also einen Anfangsbuchstaben: { $names }.
msg-cards-voided = Gesperrte Karten: { $count }. Drucke neue.
msg-result-refused = Der Server hat ein Ergebnis nicht angenommen, es bleibt hier. { $reason }
msg-not-assigned = { $title } wurde der Klasse nicht zugeteilt. { $reason }
msg-published = { $title } ist gesendet. Andere sehen es, sobald es freigegeben ist.
msg-erased = { $name } ist vom Server gelöscht.

## Notices in the Editor

msg-bad-value = { $field }: Der Wert { $rule }.
msg-not-yet-playable = Es ist noch nicht spielbar: { $cause }.
msg-too-many-pieces =
    { $count ->
        [one] Ein Puzzle kann höchstens { $count } Teil haben.
       *[other] Ein Puzzle kann höchstens { $count } Teile haben.
    }
msg-too-many-corners =
    { $count ->
        [one] Ein Teil kann höchstens { $count } Ecke haben.
       *[other] Ein Teil kann höchstens { $count } Ecken haben.
    }
msg-long-shape =
    { $count ->
        [one] Eine Form kann höchstens { $count } Ecke haben.
       *[other] Eine Form kann höchstens { $count } Ecken haben.
    }
msg-long-outline =
    { $count ->
        [one] Ein Umriss kann höchstens { $count } Ecke haben.
       *[other] Ein Umriss kann höchstens { $count } Ecken haben.
    }
msg-flat = Diese Form hätte so gut wie keine Fläche.
msg-crossing = Diese Form würde sich selbst kreuzen oder berühren.
msg-crossing-edge = Diese Kante würde den Umriss der Form kreuzen oder berühren.
msg-sliver = Bei diesem Schnitt bliebe ein Splitter fast ohne Fläche übrig.
msg-nothing-cut = Ziehe über ein Teil, um es zu zerschneiden.
msg-nothing-to-merge = Wähle zum Vereinen mindestens zwei Nachbarn.
msg-merge-overlaps = Überlappende Teile lassen sich nicht vereinen.
msg-merge-at-point = Diese Teile berühren sich nur in einem Punkt oder umschließen ein Loch.
msg-merge-hole = Diese Teile umschließen ein Loch, und ein Teil darf keins haben.
msg-merge-apart = Nur Nachbarn mit gemeinsamer Kante lassen sich vereinen.
msg-cells-apart = Diese Zellen hängen nicht zusammen: Die Zellen eines Teils müssen Seite an Seite liegen.
msg-cells-hole = Diese Zellen umschließen ein Loch, und ein Teil darf keins haben.
msg-no-flipping = In diesem Puzzle wird nicht gewendet: Jedes Teil bleibt auf seiner Seite.
msg-no-turning = In diesem Puzzle wird nicht gedreht, nur geschoben und gewendet.
msg-only-sliding = In diesem Puzzle wird nicht gedreht oder gewendet: Schiebe die Teile einfach.
msg-no-cells = „Mit Restfläche“ geht nur, wenn Teile und Umriss aus den gleichen Zellen bestehen.
msg-board-guessed = Zu diesem Textraster: { $remarks }.
msg-cells-guessed = Jedes Zeichen des Textrasters gilt als die größte Zelle, aus der alle Teile bestehen. Zusammen haben sie { $count } davon.
msg-shape-changed = Zu diesem Bild: { $remarks }.
msg-nothing-left-to-place = Mindestens ein Teil muss zum Legen übrig bleiben.
msg-nothing-left-in-figure = Die Figur braucht mindestens ein Teil.
msg-no-other-half = Diese Figur hat keine andere Hälfte, die sich vorgeben lässt.
msg-only-one-way = Es wurde nur eine Lösung gefunden. Mit weniger vorgegebenen Teilen oder mit Zusatzteilen gibt es vielleicht mehr.
msg-task-not-saved = Die Aufgabe ist nicht gespeichert: { $cause }.
msg-no-grid = Das Werkzeug „Zellen“ braucht ein Raster.
msg-tool-busy = Mach erst fertig, was du begonnen hast, oder verwirf es mit Esc.
msg-filled-with-some = Der Umriss ist mit { $used } der { $all } Teile gefüllt. „Rückgängig“ holt die anderen zurück.
msg-unfillable = Der Umriss lässt sich nicht füllen: { $cause }.
msg-gave-up = Der Löser hat aufgegeben: Er fand keine Lösung, aber auch keinen Beweis, dass es keine gibt.
msg-no-figure-in = { $file } lässt sich so nicht aus den Teilen legen.
msg-no-shape = Daraus wird keine Form: { $cause }.
msg-pictures-left-out =
    { $count ->
        [one] Eine Datei wird ausgelassen. { $cause }
       *[other] { $count } Dateien werden ausgelassen. { $cause }
    }
msg-no-title = Gib zuerst einen Titel ein.
msg-no-offer = Keine saubere Figur aus diesen Teilen gefunden. Nimm einen anderen Satz oder zerschneide die Form.
msg-no-other-offer = Keine weitere saubere Figur gefunden.
msg-uncuttable = So lässt sich die Form nicht zerschneiden: { $cause }.
msg-outline-kept = { $saved } Öffne die Datei, um am Umriss weiterzuarbeiten.

## Parts of notices

msg-remark-separator = { "; " }
msg-pack-with-rules = { $title } ({ $rules })
msg-titles-and-more = { $titles } und { $count } mehr
msg-server-status = Status { $code }

## The names of pieces

-triangle = Dreieck
-square = Quadrat
-rectangle = Rechteck
-rhombus = Raute
-parallelogram = Parallelogramm
-pentomino = Pentomino
-round-piece =
    { $declension ->
        [weak] runde Teil
       *[strong] rundes Teil
    }
-piece = Teil
piece-gender =
    { $piece-form ->
        [rhombus] { "feminine" }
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
                [one] { -round-piece } mit einer Ecke
               *[other] { -round-piece } mit { $piece-corners } Ecken
            }
       *[polygon]
            { $piece-corners ->
                [4] Viereck
                [5] Fünfeck
                [6] Sechseck
               *[other] { -piece } mit { $piece-corners } Ecken
            }
    }
    .weak =
        { $piece-form ->
            [round]
                { $piece-corners ->
                    [0] { -round-piece(declension: "weak") }
                    [one] { -round-piece(declension: "weak") } mit einer Ecke
                   *[other] { -round-piece(declension: "weak") } mit { $piece-corners } Ecken
                }
           *[other] { piece-form }
        }
piece-name =
    { $piece-size ->
        [small] { piece-name.small } { piece-form }
        [medium] { piece-name.medium } { piece-form }
        [large] { piece-name.large } { piece-form }
       *[none] { piece-form }
    }
    .small =
        { $piece-gender ->
            [feminine] kleine
           *[neuter] kleines
        }
    .medium =
        { $piece-gender ->
            [feminine] mittlere
           *[neuter] mittleres
        }
    .large =
        { $piece-gender ->
            [feminine] große
           *[neuter] großes
        }
    .weak =
        { $piece-size ->
            [small] kleine { piece-form.weak }
            [medium] mittlere { piece-form.weak }
            [large] große { piece-form.weak }
           *[none] { piece-form.weak }
        }
    .definite =
        { $piece-gender ->
            [feminine] die { piece-name.weak }
           *[neuter] das { piece-name.weak }
        }
    .definite-capital =
        { $piece-gender ->
            [feminine] Die { piece-name.weak }
           *[neuter] Das { piece-name.weak }
        }
    .pronoun =
        { $piece-gender ->
            [feminine] sie
           *[neuter] es
        }

## Hints

hint-move-aside = { piece-name.definite-capital } ist im Weg. Lege { piece-name.pronoun } erst mal zur Seite.
hint-leave-out = Lege { piece-name.definite } zur Seite. Für diese Lösung brauchst du { piece-name.pronoun } nicht.
hint-flip-and-lay = Wende { piece-name.definite } und lege { piece-name.pronoun } hierher.
hint-turn-and-lay = Drehe { piece-name.definite } und lege { piece-name.pronoun } hierher.
hint-lay-here = Lege { piece-name.definite } hierher.
hint-flip-in-place = { piece-name.definite-capital } liegt am richtigen Platz, muss aber gewendet werden.
hint-turn-in-place = { piece-name.definite-capital } liegt am richtigen Platz, muss aber gedreht werden.
hint-move-a-little = { piece-name.definite-capital } liegt fast richtig. Verschiebe { piece-name.pronoun } ein wenig.
hint-cannot-stay = { piece-name.definite-capital } kann dort nicht bleiben. Lege { piece-name.pronoun } woandershin.
hint-try-moving = Wenn { piece-name.definite } dort liegt, geht es wohl nicht weiter. Probiere einen anderen Platz.
hint-take-and-flip = Nimm jetzt { piece-name.definite }. Du musst { piece-name.pronoun } wenden.
hint-take-and-turn = Nimm jetzt { piece-name.definite }. Du musst { piece-name.pronoun } drehen.
hint-take-and-move = Nimm jetzt { piece-name.definite }. Du musst { piece-name.pronoun } nicht drehen, nur schieben.
hint-searching = Mal sehen, wie es weitergeht …
hint-push-together = Fast geschafft. Schiebe die Teile dicht zusammen.

## What the first lessons say

lesson-drag-each = Ziehe jedes Teil auf die Figur.
lesson-drag-turned = So herum passt es. Ziehe es dorthin.
lesson-drag-flipped = Jetzt passt es. Ziehe es dorthin.
lesson-small-triangles = Die zwei kleinen Dreiecke ergeben ein Quadrat.
lesson-large-triangles = Die zwei großen Dreiecke ergeben ein noch größeres.
lesson-hole = Ein Loch bleibt leer. Lege die Teile darum herum.
lesson-mid-edge = Teile können sich auch mitten an einer Kante treffen.
lesson-large-first = Keine Hilfslinien? Suche zuerst Platz für die großen Dreiecke.
lesson-tap-mirrored = Es sieht aus wie sein Umriss, ist aber das Spiegelbild. Tippe es an.
lesson-tap-to-turn = Dieses Teil musst du drehen. Tippe es an.
lesson-tap-mirror = Tippe auf den Spiegel, um es zu wenden.
lesson-tap-arrow = Tippe auf den Pfeil, bis es so liegt wie sein Umriss.

## The pieces for screen readers

piece-numbered = Teil { $number }, { piece-name }
piece-pose = { $x } nach rechts, { $y } nach unten, um { $degrees } Grad gedreht
piece-pose-flipped = { $x } nach rechts, { $y } nach unten, um { $degrees } Grad gedreht, gewendet
piece-nudge-left = Teil nach links rücken
piece-nudge-right = Teil nach rechts rücken
piece-nudge-up = Teil nach oben rücken
piece-nudge-down = Teil nach unten rücken
piece-dock = Teil andocken
piece-turn = Teil drehen
piece-flip = Teil wenden

## The Editor's report on a figure

app-concave-pieces =
    { $count ->
        [one] { $count } Teil ist nicht konvex
       *[other] { $count } Teile sind nicht konvex
    }
app-start-count =
    { $start_count ->
        [one] start.xml hat { $start_count } Teil statt { $count }
       *[other] start.xml hat { $start_count } Teile statt { $count }
    }

## Names for things that have none of their own

app-untitled = Ohne Titel
app-recovered = Wiederhergestellt
app-pasted-puzzle = Eingefügtes Puzzle
app-first-player = Profil 1
app-guest = Gast
app-the-server = Der Server
app-the-leaderboards = Die Ranglisten
app-file-count =
    { $count ->
        [one] { $count } Datei
       *[other] { $count } Dateien
    }
app-file-page = { $file }, Seite { $number }

## Suggested file names

app-name-edition = { $title } Ausgabe { $number }
app-name-outline = Umriss
app-name-cards = { $class } Karten
app-name-key = { $class } Schlüssel
app-name-results = tangram-ergebnisse

## The web page around the app

page-description = Tangrams und andere Legespiele spielen, erstellen, drucken und teilen.
page-canvas = Tangram. F1 zeigt die Tastenkürzel.
page-loading = Wird geladen
page-start-again = Neu starten
page-site-needs = Tangram braucht JavaScript und einen Browser ab 2023 und muss von einer Website aus geöffnet werden.
page-bundle-needs = Tangram braucht JavaScript und einen Browser ab 2023. Falls dies eine Vorschau ist, speichere die Datei und öffne sie im Browser.
page-not-loaded = Tangram konnte nicht geladen werden. Prüfe das Netz oder nimm einen neueren Browser.
page-not-started = Diese Seite konnte nicht starten. Hol dir eine neue Kopie oder nimm einen neueren Browser.
page-no-webgl = Tangram zeichnet mit WebGL. Das fehlt in diesem Browser oder ist ausgeschaltet. Nimm einen anderen Browser.
page-crashed = Tangram wurde durch einen eigenen Fehler beendet. Deine Arbeit ist bis zum letzten Zug gesichert.
page-picture-lost = Der Browser hat die Anzeige verworfen, vielleicht weil der Speicher knapp ist. Deine Arbeit ist bis zum letzten Zug gesichert.
page-no-network = kein Netz
page-copy-this = Kopiere das hier:
page-paste-here = Füge hier einen Link oder Code ein:
page-typing-in = Eingabe in:
page-camera = Foto aufnehmen
page-camera-waiting = Warten auf die Kamera …
page-camera-guidance = Halte die Seite flach und in gutes Licht, sodass die Figuren zu sehen sind.
page-no-camera = Diese Seite darf keine Kamera nutzen. Nimm das Foto anders auf und wähle dann die Datei.
page-camera-take = Aufnehmen
page-cancel = Abbrechen
page-photo-name = Foto

## The app in a browser

page-title = Tangram
browser-title-editor = Editor – Tangram
browser-title-puzzle = { $title } – Tangram
browser-bundle-pack = Das Paket dieser Seite
browser-no-language = { $language } konnte nicht geladen werden. Tangram versucht es wieder, sobald es ein Netz gibt.

## The titles of dialogs

dialog-unsaved = Änderungen speichern?
dialog-changed = Die Datei wurde geändert
dialog-draft = Ungespeicherte Arbeit
dialog-name-set = Teilesatz benennen
dialog-name-figure = Als Puzzle behalten
dialog-help = So geht’s
dialog-calendar = Tagespuzzles
dialog-free-pieces = Welche Teile?
dialog-players = Wer spielt?
dialog-finishing = Gleich fertig
dialog-figures = Figur wählen
dialog-class = So weit ist die Klasse
dialog-packs = Deine Pakete
dialog-deleted = Zuletzt gelöscht
dialog-sitting = Puzzles aus Bildern
dialog-offers = Puzzle aus einer Form
dialog-new = Neues Puzzle
dialog-surprise = Wie schwer darf es sein?
dialog-keys = Tasten und Gesten
dialog-settings = Einstellungen
dialog-scores = Bestenliste
dialog-statistics = Deine Statistik
dialog-licences = Lizenzen
dialog-open = Puzzle öffnen
dialog-import = Figuren importieren
dialog-pictures = Bilder wählen
dialog-keep-outline = Umriss speichern
dialog-backup = Sicherung speichern
dialog-restore = Sicherung laden
dialog-save = Puzzle speichern
dialog-export-file = In Datei exportieren
dialog-export-folder = In neuen Ordner exportieren
dialog-print = Arbeitsblätter speichern
dialog-save-pack = Paket speichern als
dialog-save-page = Webseite speichern
dialog-save-scorm = SCORM-Paket speichern
dialog-add-pack = Paket aus Datei laden
dialog-export-scores = Ergebnisse exportieren
dialog-export-class = Klasse exportieren
dialog-save-cards = Karten speichern
dialog-save-key = Schlüssel speichern
dialog-shared-folder = Ergebnisse per Ordner teilen

## Settings

settings-playing = Spielen
settings-little = Für die Kleinen
settings-little-tip = Bunte Plätze, kein Drehen, kein Lesen
settings-time = Uhr
settings-time-tip = Zeigt die Zeit und färbt jede Kachel danach, wie lange daran gepuzzelt wurde
settings-ranked = Wertungsspiel
settings-ranked-tip = Deine Zeiten zählen für die Bestenliste. Darum siehst du eine Figur nur, solange ihre Uhr läuft.
settings-lines = Hilfslinien
settings-lines-tip = Die Figur zeigt ihre Teile, außer auf Schwer
settings-solid = Feste Teile
settings-solid-tip = Teile stoßen an und gleiten aneinander entlang
settings-strict = Genau ablegen
settings-strict-tip = Auf Leicht bleiben nur passende Teile liegen
settings-sound = Ton
settings-silent = Aus
settings-soft = Leise
settings-usual = Normal
settings-loud = Laut
settings-looks = Aussehen
settings-safe = Farben bei Farbschwäche
settings-safe-tip = Leichter zu unterscheidende Farben
settings-marks = Zahlen auf Teilen
settings-marks-tip = Jedes Teil zeigt seine Nummer
settings-motion = Weniger Bewegung
settings-motion-tip = Kein Gleiten, kein Konfetti
settings-theme = Design
settings-system = Wie Gerät
settings-light = Hell
settings-dark = Dunkel
settings-backup = Daten sichern
settings-backup-tip = Alle deine Puzzles und Profile in einer Datei
settings-restore = Sicherung laden
settings-restore-tip = Auch von einem anderen Browser oder Computer

## Players

players-note = Jedes Profil hat eigene Fortschritte, Ergebnisse und Einstellungen.
players-name = Name
dialog-name-hint = Ein Name
players-add = Neues Profil
players-rename = Umbenennen
players-keep = Behalten
players-former = { $name } (war in { $class })
players-remove = { $name } entfernen
players-confirm = { $name } samt Fortschritt entfernen

## How to play

help-rules = Die Regeln
help-goal = Lege die Figur aus allen Teilen. Keins darf auf einem anderen liegen. Jede Lösung zählt.
help-easy = Auf Leicht liegt die Figur auf dem Spielfeld. Bedecke sie.
help-medium = Auf Mittel ist sie auf einer Karte. Lege sie irgendwo nach, aber genauso herum.
help-hard = Auf Schwer ist die Karte gedreht, und es gibt keine Tipps.
help-stars-easier = Für ein gelöstes Puzzle gibt es den Stern seiner Stufe und die der leichteren Stufen, mit oder ohne Tipps.
help-ranked = Im Wertungsspiel zählen erst die wenigsten Tipps, dann die beste Zeit.
help-pieces = Die Teile
help-drag = Ziehe ein Teil, um es zu bewegen. Es dockt dort an, wo sein blasser Zwilling erscheint.
help-turn = Tippe zum Drehen auf ein Teil und dann auf seinen Pfeil. Oder ziehe den Pfeil im Kreis, nimm das Mausrad oder drehe mit einem zweiten Finger.
help-flip = Tippe zum Wenden auf seinen Spiegel oder zweimal auf das Teil.
help-box = Ziehe einen Rahmen um mehrere Teile, um sie zusammen zu bewegen, zu drehen oder zu wenden.
help-zoom = Zoome mit zwei Fingern oder mit dem Mausrad über einer leeren Stelle. Dann kannst du das Spielfeld verschieben.
help-hint = Ein Tipp nennt ein Teil. Ein zweiter zeigt seinen Platz.
help-keys = Tasten

## The calendar of daily puzzles

calendar-before = Voriger Monat
calendar-after = Nächster Monat
calendar-solved = { $date }, gelöst
calendar-note = Von Montag bis Sonntag werden sie schwerer. Verpasste Tage kannst du nachholen.
calendar-weekday =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }

## Short questions

ask-unsaved = „{ $title }“ hat ungespeicherte Änderungen.
ask-save-first = Speichern
ask-dont-save = Verwerfen
ask-changed = { $name } wurde seit dem Öffnen von anderer Stelle überschrieben.
ask-save-copy = Als Kopie
ask-replace = Ersetzen
ask-finishing = Tangram wird beendet, sobald die Dateien gespeichert sind.
ask-quit = Sofort beenden
ask-dont-quit = Nicht beenden
ask-untitled = Ohne Titel
ask-draft =
    { $count ->
        [one] „{ $title }“ mit { $count } Teil war im Editor offen, als Tangram zuletzt beendet wurde.
       *[other] „{ $title }“ mit { $count } Teilen war im Editor offen, als Tangram zuletzt beendet wurde.
    }
ask-recover = Weitermachen
ask-next-time = Später fragen
ask-discard = Verwerfen
ask-from-shape = Beginne mit einer Form und wähle ein Puzzle dazu:
ask-sketch = Skizze
ask-letters = Buchstaben
ask-pictures = Bilder
ask-resume-sitting = Weiter mit Bild { $number } von { $count }
ask-from-pieces = Oder mit Teilen:
ask-empty-board = Leeres Spielfeld
ask-any-rating = Egal
ask-why-name = Deine Ergebnisse werden unter diesem Namen gespeichert. So sieht eine Lehrkraft, von wem sie sind.
ask-new-name = Neuer Name
ask-use-name = Übernehmen
ask-not-now = Nicht jetzt
ask-surprise = Für dich wird eine Figur erfunden, von 1 (leicht) bis 5 (schwer).
ask-surprise-fewer = { ask-surprise } Mit weniger Teilen ist es leichter.
ask-all-pieces =
    { $count ->
        [one] { $count } Teil
       *[other] Alle { $count } Teile
    }

## Asking for a file or a folder

path-file = Datei
path-folder = Ordner
path-browse = Auswählen
path-choose = Datei wählen
path-choose-files = Dateien wählen
path-choose-folder = Ordner wählen
path-photo = Foto aufnehmen
path-trace-classic = Nachlegen mit: Tangram-Teile
path-trace-with = Nachlegen mit: { $set }
path-back = Zurück zu den Figuren aus { $name }
path-in-play = Das Puzzle unter „Spielen“: { $title }
path-hint-link = Link, Code oder Wörter aus einem Titel
path-hint-open = Datei, Code oder Wörter aus einem Titel
path-hint-import = Figurendatei, Bild einer Seite oder Ordner
path-hint-pictures = Bild, SVG-Zeichnung oder ein Ordner damit
path-hint-shared = Ein Ordner, in den alle schreiben dürfen
path-hint-pack = Ein Paket mit der Endung .zip
path-hint-backup = Eine Datei mit der Endung .backup
path-hint-save = Ein Name oder ein ganzer Pfad
path-open = Öffnen
path-save = Speichern
path-download = Herunterladen
path-import = Importieren
path-use = Verwenden
path-use-folder = Ordner verwenden
path-add = Hinzufügen
path-restore = Laden
path-export = Exportieren
path-note-import = SVG, Overmars .tan, gTans .figures oder ein Bild oder PDF zum Nachlegen.
path-note-shape = Am besten ist ein Motiv auf schlichtem Grund: ein Symbol, ein Schatten, eine Zeichnung.
path-note-folder = Die Dateien kommen in einen neuen Ordner mit diesem Namen. Gibt es ihn schon, dann in einen neuen darin.
path-note-restore = Ihre Puzzles und Profile kommen zu den vorhandenen dazu. Nichts wird ersetzt.
path-note-library = Oder ein Puzzle aus der Sammlung:
path-note-open = Eine importierbare Datei, eine zuletzt benutzte oder ein Puzzle aus der Sammlung:
path-note-pack = Ein Paket ist eine Datei mit der Endung .zip. Du kannst sie auch auf diese Seite ziehen.
path-note-save = Es wird in deiner Sammlung in diesem Browser gespeichert.

## Best results

scores-everyone = Alle
scores-browser = Dieser Browser
scores-computer = Dieser Computer
scores-reading = Ergebnisse werden gelesen …
scores-asking = Server wird gefragt …
scores-order = Erst zählen die wenigsten Tipps, dann die beste Zeit.
scores-order-shared = Erst zählen die wenigsten Tipps, dann die beste Zeit. Geteilt in { $folder }
scores-order-alone = Erst zählen die wenigsten Tipps, dann die beste Zeit. Mit einem geteilten Ordner hat eine Klasse oder Familie eine gemeinsame Liste.
scores-order-server = Erst zählen die wenigsten Tipps, dann die beste gestoppte Zeit. Die Uhr des Servers macht keine Pause.
scores-share = Per Ordner teilen
scores-stop-sharing = Teilen beenden
scores-statistics = Meine Statistik
scores-export = CSV-Export
scores-join = Ranglisten beitreten
scores-player = Name
scores-time = Zeit
scores-hints = Tipps
scores-date = Datum
scores-unranked = ungewertet
scores-nobody = Auf dieser Stufe hat es noch niemand gelöst.
scores-on-easy = Leicht
scores-on-medium = Mittel
scores-on-hard = Schwer
scores-left-out =
    { $count ->
        [one] { $count } Ergebnis ausgelassen. { $cause }
       *[other] { $count } Ergebnisse ausgelassen. { $cause }
    }

## Statistics

stats-puzzles = Puzzles gelöst
stats-wins = Erfolge gesamt
stats-time = Zeit dafür
stats-hints = Tipps genutzt
stats-by-day = Erfolge pro Tag
stats-by-rating = Zeit nach Niveau (Median)
stats-rating-bar = Niveau { $rating }: { $time }
stats-day-bar =
    { $count ->
        [one] { $date }: { $count } Erfolg
       *[other] { $date }: { $count } Erfolge
    }
stats-chart = Diagramm: { $title }

## A class's progress

class-nobody = Noch niemand hat damit begonnen.
class-from-folder = Zeigt laufend die Profile dieses Computers und aus { $folder }
class-from-browser = Das sind die Profile dieses Browsers.
class-from-computer = Das sind die Profile dieses Computers. Um weitere zu sehen, gib allen Computern denselben geteilten Ordner.
class-other-folder = Anderer Ordner
class-reading = Ergebnisse werden gelesen …
class-stale = Das ist vielleicht nicht aktuell. { $cause }
class-stuck-note = „Steckt fest“ heißt: fünf Minuten, drei Tipps oder „Zeig es mir“ ohne Erfolg.
class-pick-mark = Wähle ein Zeichen, um das Spielfeld zu sehen.
class-board-title = { $name }: { $title }
class-board = Spielfeld von { $name }: { $title }
class-cell = { $name }, { $title }: { $mark }
class-started =
    { $count ->
        [one] Begonnen, { $time }, { $count } Tipp
       *[other] Begonnen, { $time }, { $count } Tipps
    }
class-stuck =
    { $count ->
        [one] Steckt fest, { $time }, { $count } Tipp
       *[other] Steckt fest, { $time }, { $count } Tipps
    }
class-solved =
    { $count ->
        [one] Gelöst, { $time }, { $count } Tipp
       *[other] Gelöst, { $time }, { $count } Tipps
    }
class-mark-level =
    { $level ->
        [easy] { $mark }, auf Leicht
        [medium] { $mark }, auf Mittel
       *[hard] { $mark }, auf Schwer
    }
class-ways =
    { $count ->
        [one] { $found } von { $count } Lösung
       *[other] { $found } von { $count } Lösungen
    }
class-solved-count = { $count } von { $total } gelöst
class-left-out =
    { $count ->
        [one] { $count } Eintrag ausgelassen. { $cause }
       *[other] { $count } Einträge ausgelassen. { $cause }
    }

## Packs

pack-none = Ein Paket ist eine Datei mit vielen Puzzles. Lade hier eins, um es zu spielen.
pack-add = Paket laden
pack-paste = Code einfügen
pack-make = Neues Paket
pack-by = von { $author }
pack-edition = Ausgabe { $number }
pack-play = { $title } spielen
pack-class = Stand der Klasse bei { $title }
pack-edit = { $title } bearbeiten
pack-remove = { $title } entfernen

## Recently deleted

deleted-reading = Wird gelesen …
deleted-none = Hier ist nichts. Gelöschte Puzzles und Pakete warten hier, bis du sie zurückholst.
deleted-note = Das Neueste steht oben. Zurückholen ersetzt nichts, und der Fortschritt ist noch da.
deleted-restore = Zurückholen
deleted-restore-one = { $title } zurückholen
deleted-puzzle = Puzzle
deleted-unreadable = Eine unlesbare Datei
deleted-pack =
    { $count ->
        [one] Paket mit { $count } Puzzle
       *[other] Paket mit { $count } Puzzles
    }
deleted-edition =
    { $count ->
        [one] Paket mit { $count } Puzzle · Ausgabe { $number }
       *[other] Paket mit { $count } Puzzles · Ausgabe { $number }
    }

## Exporting

export-download =
    { $count ->
        [one] { $count } Puzzle herunterladen
       *[other] { $count } Puzzles herunterladen
    }
export-confirm =
    { $count ->
        [one] { $count } Puzzle exportieren
       *[other] { $count } Puzzles exportieren
    }
export-untitled = Das Puzzle
export-on-sheet = { $title }, auf einer Platte von { $width } × { $height } mm
export-preview = Vorschau
export-before = Voriges Puzzle
export-after = Nächstes Puzzle
export-cut = Laserdatei
export-xml-note = Das Puzzle selbst samt BMP: für Tangram und für das ältere Spiel.
export-png-note = Ein Bild für eine Seite oder Folie.
export-svg-note = Eine Zeichnung, die in jeder Größe scharf ist. Als Silhouette verrät sie nichts.
export-cut-note = Linien für einen Lasercutter, in Millimetern. Die Größe ist die des Quadrats aus allen Teilen.
export-loses-terms = Diese Datei lässt sich nicht wieder als Aufgabe öffnen. In XML bleiben die Bedingungen einer Aufgabe erhalten.
export-pieces = Teile zeigen
export-pieces-tip = In Farbe statt als Silhouette
export-clear = Ohne Hintergrund
export-clear-tip = Alles um die Figur ist transparent
export-pixels = Pixel
export-format = Format
export-size = Größe
export-kerf = Fuge
export-as-svg = Als SVG
export-as-dxf = Als DXF
export-tray = Rahmen
export-tray-tip = Ein Rahmen für die Figur, mit Boden

## The figures that were found in a file

found-count =
    { $count ->
        [one] { $count } Figur in { $name }.
       *[other] { $count } Figuren in { $name }.
    }
found-unsure = Was ein Fragezeichen trägt, wird nur hinzugefügt, wenn du es bestätigst.
found-unfit =
    { $count ->
        [one] Die rote wird nicht hinzugefügt und lässt sich von Hand fertigstellen.
       *[other] Die { $count } roten werden nicht hinzugefügt und lassen sich von Hand fertigstellen.
    }
found-unread =
    { $count ->
        [one] { $count } war nicht lesbar. { $cause }
       *[other] { $count } waren nicht lesbar. { $cause }
    }
found-remark = Figur { $number }: { $remark }.
found-tile = { $title }, { $remark }
found-accept = Figur { $number } bestätigen
found-add =
    { $count ->
        [one] { $count } Puzzle in meine Sammlung
       *[other] { $count } Puzzles in meine Sammlung
    }
found-advice = Stimmt etwas nicht? Wähle Formen oder die Nummer einer Figur.
found-merge = Als eine Figur
found-leave-out = Auslassen
dialog-page-before = Vorige Seite
found-next-page = Nächste Seite
found-page = { $number } von { $total }: { $title }
found-loose-shape = Form { $number }, ausgelassen
found-shape = Form { $number }, aus Figur { $figure }
found-choose-figure = Formen von Figur { $number } wählen
found-left-out =
    { $count ->
        [one] Ausgelassen (gestrichelt): { $count } Form. Wähle Formen, um sie neu zu gruppieren.
       *[other] Ausgelassen (gestrichelt): { $count } Formen. Wähle Formen, um sie neu zu gruppieren.
    }
found-chosen =
    { $count ->
        [one] { $count } Form gewählt.
       *[other] { $count } Formen gewählt.
    }

## The puzzles that are offered for a shape

offers-alike = Ähnliche Figuren
offers-cut = Zerschneiden
offers-fewer = Weniger Teile
offers-more-pieces = Mehr Teile
offers-own-pieces = Deine Teile
offers-two-sets = Zwei Tangram-Sätze
offers-picture = Bild
offers-picture-tip = Du kannst auch eins hierher ziehen
offers-letters = Buchstaben
offers-letters-hint = Oder Buchstaben
offers-searching = Suche läuft …
offers-start = Gib einen Buchstaben oder ein kurzes Wort ein oder wähle ein Bild.
offers-cut-note = Jedes ist die Form selbst, in neuen Teilen. Das Niveau reicht von 1 (leicht) bis 5 (schwer).
offers-pick = Wähle, was dir am besten gefällt.
offers-pick-and-pin = Wähle eins. Klicke in der großen Ansicht auf Teile, um sie zu fixieren, und suche den Rest neu.
offers-rating = Niveau { $rating }
offers-of-two-sets = zwei Sätze
offers-number = Vorschlag { $number }
offers-tile = Vorschlag { $number }, { $merit }
offers-pin = { piece-name.definite-capital } fixieren
offers-earlier = Vorige Vorschläge
offers-again = Neu suchen
offers-more = Mehr
offers-reshape = Form ändern
offers-trace = Selbst nachlegen
offers-play = Spielen
offers-use = Übernehmen
offers-picture-colours = Bildfarben
offers-title = Titel
offers-category = Kategorie
offers-turn = { $number } von { $count }
offers-skip = Auslassen
offers-next = Weiter
offers-saved-already = Dieses Bild hat schon ein Puzzle. Wählst du ein anderes, wird es ersetzt.
offers-adjust = Im Editor anpassen
offers-save = Speichern
offers-save-and-go-on = Speichern, weiter
offers-save-last = Speichern, fertig
offers-save-and-sketch = Speichern, neue Skizze
offers-use-shape = Form übernehmen
offers-other-picture = Anderes Bild
offers-part = Bereich { $number }
offers-enclosed = Innenbereich { $number }
offers-tap-region = Das Dunkle ist die Form. Tippe auf einen Bereich, um ihn hinzuzufügen oder zu entfernen.
offers-click-region = Das Dunkle ist die Form. Klicke auf einen Bereich, um ihn hinzuzufügen oder zu entfernen.
shelf-name = Meine Puzzles

## The shelf

shelf-choose = Wählen
shelf-covered = Die Vorschau zeigt die Figur richtig herum, und du spielst sie gerade auf Schwer.
shelf-uncover = Trotzdem zeigen
shelf-look = Ansehen
shelf-hand-out = Weitergeben
shelf-next =
    { $count ->
        [0] Weiter
        [one] Weiter mit { $count } Puzzle
       *[other] Weiter mit { $count } Puzzles
    }
shelf-pack = Paket/Code
shelf-link = Link
shelf-web-page = Webseite
shelf-export = Export
shelf-empty = Hierher kommen Puzzles, die du speicherst oder importierst, und auch Pakete.
shelf-no-match = Kein Puzzle passt.
shelf-search = Sammlung durchsuchen
shelf-search-hint = Suchen
shelf-all = Alle Puzzles
shelf-rating = Niveau { $rating }
shelf-choose-all = Alle { $count } wählen
shelf-between = Dazwischen
shelf-between-tip = Wähle das erste und das letzte Puzzle einer Reihe und drücke dann hier
shelf-open-one = Das offene
shelf-open-one-tip = Das Puzzle im Tab dahinter, ob gespeichert oder nicht
shelf-working = In Arbeit … { $percent }
shelf-undo-tip = Nimmt die letzte Änderung an deinen Puzzles zurück
shelf-open-pack = Paket { $title } öffnen
shelf-faulty = Nicht spielbar
shelf-mend = Reparieren
shelf-delete-one = Löschen
shelf-choose-note = Tippe die Puzzles in der gewünschten Reihenfolge an. Für eine ganze Reihe: das erste, das letzte und dann „Dazwischen“.
shelf-colours =
    { $count ->
        [one] Die Farben des gewählten Puzzles
       *[other] Farben für alle { $count }. Für nur eins tippe oben auf sein Bild.
    }
shelf-colour-one = { $title } färben oder bearbeiten
shelf-open-in-editor = Im Editor öffnen
shelf-titles = Titel
shelf-instructions = Anleitung
shelf-for-all = Für alle
shelf-title-of = Titel von Puzzle { $number }
shelf-line-for = Anleitung für { $title }
shelf-line-hint = Eine Zeile zur Aufgabe
shelf-title = Titel
shelf-category = Kategorie
shelf-author = Von
shelf-title-all = Titel für alle
shelf-category-all = Kategorie für alle
shelf-author-all = Alle erstellt von
shelf-title-hint = Etwa Fisch für Fisch 1, Fisch 2 …
shelf-several = Verschiedene
shelf-rating-note = Das Niveau: berechnet oder fest von Hand gesetzt
shelf-auto = Auto
shelf-built-in = Ein mitgeliefertes oder ungespeichertes Puzzle ändert sich nur in dem, was du weitergibst.
shelf-up = { $title } nach oben
shelf-down = { $title } nach unten
shelf-leave-out = { $title } auslassen
shelf-sort = Sortieren
shelf-sort-tip = Ordnet nach Niveau, leichte zuerst
shelf-duplicate = Duplizieren
shelf-duplicate-tip = Erstellt von deinen eigenen je eine Kopie
shelf-delete-tip = Deine eigenen kommen zu „Zuletzt gelöscht“
shelf-clear = Keins
shelf-clear-tip = Hebt die Auswahl auf
shelf-easier = Vereinfachen
shelf-easier-tip = Gibt die hilfreichsten Teile vor, als eigenes Paket
shelf-original = Zurück zum Original
print-worksheet = Arbeitsblatt
print-book = Buch
print-more = Mehr Optionen
print-book-title = Buchtitel
print-book-author = Buch von
print-cover-all = Alle Figuren
print-true-size-detail = Echte Teile passen genau auf die Figuren
print-smaller = Einen Millimeter kleiner
print-larger = Einen Millimeter größer

## The shelf: worksheets

print-save = Als PDF speichern
print-fault = Das lässt sich nicht drucken: { $cause }.
print-warning = Achtung: { $warning }.
print-waiting = Seiten werden erstellt …
print-page-after = Nächste Seite
print-page = Seite { $number } von { $total }
print-title = Titel des Arbeitsblatts
print-paper = Papier
print-per-page = Je Seite
print-figures = Figuren
print-sets = Sätze
print-answers = Lösungsblatt
print-answers-tip = Auf eigenen Seiten am Ende
print-true-size = Echte Größe
print-best = Beste Größe
print-best-is = Beste Größe: { $side } mm
print-square = Quadrat von { $side } mm
print-pieces = Teile zum Ausschneiden
print-pieces-tip = Eine Seite für jeden nötigen Satz
print-instructions = Anleitung des Arbeitsblatts
print-words-hint = Anleitung über den Figuren
print-author = Erstellt von
print-cover = Deckblatt
print-cover-tip = Mit Titel und einer Zeile für den Namen
print-ratings = Niveau
print-ratings-tip = Unter dem Titel jeder Figur
print-grid = Raster
print-grid-tip = Kästchen zum Auszählen der Fläche, die im Lösungsblatt steht
print-codes = QR-Codes
print-codes-tip = Jeder öffnet seine Figur auf Tablet oder Handy
print-codes-no-site = Gib zuerst unter „Link“ eine Website an

## The shelf: a pack or a code

pack-heading = Alles in einer Datei
pack-note = Wer sie öffnet, findet die Puzzles in deiner Reihenfolge.
pack-edition-note = Eine neue Ausgabe ersetzt „{ $title }“ bei allen, die das Paket haben. Ihr Fortschritt bleibt.
pack-save = Paket speichern
pack-save-edition = Als Ausgabe { $number } speichern
pack-save-new = Als neues Paket speichern
pack-code-heading = Oder eins als Code
pack-code-note = Eine Textzeile für eine Nachricht. Wer sie bekommt, fügt sie in Tangram ein.
pack-title = Titel des Pakets
pack-author = Erstellt von
pack-level = Die Stufe, auf der es gespielt wird
pack-any-level = Alle
pack-easy-only = Nur Leicht
pack-medium-only = Nur Mittel
pack-hard-only = Nur Schwer
pack-measures = Maße erlauben
pack-measures-tip = Wer spielt, kann Flächen und Winkel nachsehen
pack-easier-title = { $title } (leichter)
pack-hints = Tipps erlauben
pack-hints-tip = Mit „Zeig es mir“ und Hilfslinien

## The shelf: a link

link-too-long = Das ist zu viel für einen QR-Code. Kopiere den Link oder wähle weniger Puzzles.
link-no-site = Link und QR-Code erscheinen, sobald du die Adresse einer Website mit Tangram angibst.
link-heading = Alles in einem Link
link-one-note = Wer den Link öffnet oder den Code scannt, spielt es sofort im Browser.
link-pack-note = Wer ihn öffnet, bekommt diese Puzzles als Paket, in deiner Reihenfolge.
link-rules-note = Wer ihn öffnet, bekommt diese Puzzles als Paket: { $rules }.
link-site = Website
link-site-hint = Website, etwa example.org/tangram/
link-copy = Link kopieren
link-iframe = iframe kopieren
link-iframe-tip = Zum Einbetten in deine eigene Webseite
link-daily = Tagespuzzle-Link kopieren
link-code = Code kopieren
link-code-tip = Zum Einfügen in Tangram, ohne Website
link-publish = Für andere veröffentlichen

## The shelf: a web page

web-heading = Das Spiel und diese Puzzles in einer Datei
web-page-note = Sie öffnet sich im Browser, ohne Installation und ohne Netz.
web-page-save = Als Webseite speichern
web-scorm-heading = Für Moodle und andere Lernplattformen
web-scorm-note = Meldet den Fortschritt jedes Kindes, und es kann auf jedem Gerät weitermachen.
web-scorm-save = Als SCORM speichern

## Play together: the first page about servers

online-title = Zusammen spielen
host-class = Klasse auf diesem Computer hosten
host-another-class = Weitere Klasse auf diesem Computer hosten
online-server-field = Server
online-server-hint = Adresse des Servers
online-connect = Verbinden
online-join-class = Klasse beitreten
online-make-class = Neue Klasse
online-have-key = Mit Schlüssel
online-join-boards = Ranglisten beitreten
online-no-server = Klassen und Ranglisten liegen auf einem Server. Link oder Adresse bekommst du von der Person, die ihn betreut.
online-plain-site = Diese Website hat keine Klassen oder Ranglisten. Öffne den Link von deiner Lehrkraft oder deinem Verein.
online-looking = Server wird gesucht …
online-public-server = Dieser Server hat Klassen und Ranglisten. Unter „Teilen“ kannst du ein eigenes Puzzle veröffentlichen.
online-class-server = Kinder treten mit Karte oder Code bei und bekommen die Pakete ihrer Lehrkraft.
online-needs-invite = Um hier eine Klasse anzulegen, nutze den Computer des Servers oder bitte die Person, die ihn betreut, um eine Einladung.
online-leaving = { $name } wird abgemeldet, sobald der Server erreichbar ist
online-unknown-device = Der Server kennt dieses Gerät nicht mehr
online-for-teacher = Für die Lehrkraft
online-for-operator = Für Admins
online-other-server = Diese Adresse hat jetzt ein anderer Server. Deine Ergebnisse warten hier
online-no-contact = Keine Verbindung. Deine Ergebnisse warten hier
online-you-are = Du bist { $name }
online-you-are-waiting =
    { $count ->
        [one] Du bist { $name } · { $count } Puzzle wartet auf Freigabe
       *[other] Du bist { $name } · { $count } Puzzles warten auf Freigabe
    }
online-forget = Vergessen
online-open = Öffnen
online-sign-out = Abmelden
online-leave = Verlassen
online-row-button = { $button }: { $title }
online-public-name = Dein öffentlicher Name
online-nickname = Spitzname
online-nickname-hint = Ein Spitzname
online-public-note = Alle sehen ihn neben deinen Zeiten und bei Puzzles, die du veröffentlichst. Nimm also nicht deinen echten Namen.
online-publish = Veröffentlichen
online-join = Beitreten
online-sure = Bist du sicher?
online-sign-out-pupil = { $name } kommt hier nicht mehr durch Antippen hinein. Die Ergebnisse gehen vorher an { $class }. Mit der Karte klappt die Anmeldung wieder.
online-not-signed-in = { $name } ist hier nicht bei { $class } angemeldet, kann aber die Sterne behalten und ohne die Klasse weiterspielen. Was dann gespielt wird, bleibt auf diesem Gerät.
online-play-without = Ohne Klasse spielen
online-leave-note = Dein Name, deine Zeiten und deine veröffentlichten Puzzles werden vom Server gelöscht, sobald er erreichbar ist.
online-forget-class = Dieses Gerät vergisst { $class }. Die Klasse bleibt, und mit deinem Schlüssel kommst du wieder hinein.
online-forget-note = Dieses Gerät vergisst die Anmeldung. Auf dem Server ändert sich nichts.
online-servers-pack = Das Paket des Servers
online-host-not-found = Host nicht gefunden
online-connect-failed = Verbindung fehlgeschlagen
online-timeout = Zeitüberschreitung

## A pupil signs in. These are read by young children

pupil-who = Wer spielt?
pupil-code-title = Gib deinen Code ein
pupil-which-class = In welcher Klasse bist du?
pupil-wait = Warte auf deine Lehrkraft
pupil-played-here = Hast du hier schon gespielt?
pupil-of-class = { $name } aus { $class }
pupil-type-card = Code von meiner Karte eingeben
pupil-no-card = Ich habe keine Karte
pupil-not-pupil = Bin kein Schulkind
pupil-am-teacher = Ich bin Lehrkraft
pupil-code-note = Er steht auf deiner Karte oder auf dem Bildschirm deiner Lehrkraft.
pupil-code-field = Code
pupil-code-hint = Zum Beispiel { $code }
pupil-go = Los
pupil-type-class-code = Code meiner Klasse eingeben
pupil-tap-or-type = Tippe auf dein Bild oder gib deinen Spitznamen ein.
pupil-nickname-hint = Dein Spitzname
pupil-teacher-sees = Deine Lehrkraft sieht deinen Spitznamen und wie weit du mit den Puzzles der Klasse bist.
pupil-ask-teacher = Lehrkraft fragen
pupil-other-class = Ich bin in einer anderen Klasse
pupil-show-teacher = { $name }, zeig das deiner Lehrkraft
pupil-your-picture = Dein Bild: { $title }
pupil-other-nickname = Anderer Spitzname
pupil-adopt = Auf diesem Gerät hat schon jemand gespielt. Wenn du das warst, behältst du deine Sterne. Deine Lehrkraft sieht deine Sterne für die Puzzles der Klasse.
pupil-adopt-named = Auf diesem Gerät hat schon jemand als { $name } gespielt. Wenn du das warst, behältst du deine Sterne. Deine Lehrkraft sieht deine Sterne für die Puzzles der Klasse.
pupil-not-me = Nein, das war ich nicht
pupil-was-me = Ja, das war ich

## A teacher's key and PIN

teacher-this-device = Auf diesem Gerät unterrichten
teacher-go-on-here = Hier weitermachen?
teacher-keep-key = Schlüssel aufbewahren
teacher-new-key-title = Schlüssel erneuern?
teacher-pin = PIN
teacher-new-pin-hint = Wähle eine PIN ab 4 Ziffern
teacher-pin-note = Dieses Gerät fragt jedes Mal nach der PIN. So kannst du es einem Kind geben.
teacher-class-name = Name der Klasse
teacher-class-hint = Ein Name, etwa 4b
teacher-make-class = Klasse anlegen
teacher-type-key = Gib den Schlüssel von der gespeicherten oder gedruckten Seite ein. Ist sie weg, bekommst du einen neuen von der Person, die den Server betreut.
teacher-key-field = Schlüssel
teacher-key-hint = 32 Buchstaben und Ziffern
teacher-open-class = Klasse öffnen
teacher-link-once = Dieser Link gilt nur einmal. Nutze ihn auf dem Gerät, mit dem du unterrichten willst.
operator-link-once = Dieser Link gilt nur einmal. Nutze ihn auf dem Gerät, mit dem du den Server betreuen willst.
teacher-use-here = Hier nutzen
teacher-pin-hint = Deine PIN
operator-forgot-pin = Falls du sie vergessen hast, starte den Server mit { $option }.
teacher-forgot-pin = PIN vergessen
teacher-key-note = Mit diesem Schlüssel kommst du zurück zu { $class }, falls dieses Gerät die Klasse vergisst oder du deine PIN. Wer ihn hat, gilt als Lehrkraft. Er gehört also nicht auf Geräte, die Kinder nutzen.
teacher-print-key = Schlüssel speichern/drucken
teacher-key-safe = Ist gut verwahrt
teacher-key-in-history = Der geöffnete Link enthält deinen Schlüssel und bleibt im Verlauf dieses Browsers. Ein neuer Schlüssel macht ihn wertlos. Die Kinder bleiben angemeldet, und ihre Karten gelten weiter.
teacher-make-key = Neuer Schlüssel
teacher-own-browser = Nur ich nutze den Browser

## The teacher's page for a class

teacher-key-unknown = Der Server kennt diesen Schlüssel nicht. Vielleicht wurde die Klasse gelöscht oder ihr Schlüssel erneuert.
teacher-forget-here = Hier vergessen
teacher-offline = { $problem } Die Kinder spielen weiter, ihre Ergebnisse warten.
teacher-reading = Ergebnisse werden gelesen …
teacher-no-pack = Die Klasse hat noch kein Paket.
teacher-nobody = Noch niemand ist beigetreten.
teacher-tab-now = Jetzt
teacher-tab-progress = Stand
teacher-tab-pupils = Kinder
teacher-tab-packs = Pakete
teacher-hide-names = Ohne Namen
teacher-hide-tip = Für den Beamer
teacher-step-puzzles = 1. Puzzles zuteilen
teacher-step-pupils = 2. Kinder einlassen
teacher-paste-list = Klassenliste einfügen
teacher-paste-tip = Dann für jedes Kind eine Karte drucken
teacher-or-scan = Oder sie scannen das hier und geben einen Spitznamen ein.
teacher-no-pupils = Noch keine Kinder
teacher-here-of =
    { $count ->
        [one] { $count } von { $total } ist da
       *[other] { $count } von { $total } sind da
    }
teacher-closed = für Neue geschlossen
teacher-more = Mehr zu dieser Klasse
teacher-print-cards = Karten drucken
teacher-show-code = Code zeigen
teacher-rename-class = Klasse umbenennen
teacher-open-up = Für Neue öffnen
teacher-close-up = Für Neue schließen
teacher-new-code = Neuer Code
teacher-devices = Geräte der Kinder
teacher-export = Alles exportieren
teacher-other-device = Auf anderem Gerät unterrichten
teacher-show-key = Schlüssel zeigen
teacher-new-key = Neuer Schlüssel
teacher-lock = Mit PIN schützen
teacher-forget = Auf diesem Gerät vergessen
teacher-delete-class = Klasse löschen
host-stop = Hosten beenden
teacher-language = Sprache der Kinder
teacher-language-note = Die Geräte der Kinder und die gedruckten Karten nutzen diese Sprache. Wer selbst eine Sprache gewählt hat, behält sie.
teacher-language-none = Je nach Gerät
teacher-new-name = Neuer Name
teacher-name-hint = Ein Name
teacher-rename = Umbenennen
teacher-stuck = steckt fest, { $minutes } min
teacher-not-here = nicht da
teacher-here = da
teacher-solved-of = { $count } von { $total }
teacher-board = Spielfeld eines Kindes

## Children who ask to be let into a class

teacher-let-all-in = Alle einlassen
teacher-let-some-in = { $count } einlassen
teacher-let-in-tip = Schon benutzte oder doppelt angefragte Namen prüfst du selbst
teacher-no-to-all = Alle ablehnen
teacher-requests =
    { $count ->
        [one] { $count } Anfrage wartet
       *[other] { $count } Anfragen warten
    }
teacher-let-in = Einlassen
teacher-refuse = Nein
teacher-it-is = Das ist …
teacher-someone = Jemand
teacher-asks = { $name } möchte herein
teacher-anon-asks = Jemand möchte herein
teacher-asks-twice = { $name } möchte herein, spielt aber auf einem anderen Gerät. Ist es dasselbe Kind?
teacher-anon-asks-twice = Jemand möchte herein, spielt aber auf einem anderen Gerät. Ist es dasselbe Kind?
teacher-asks-new = { $name } steht nicht auf der Liste und möchte beitreten
teacher-anon-asks-new = Jemand steht nicht auf der Liste und möchte beitreten
teacher-picture-of = Bild von { $name }: { $title }
teacher-anon-picture = Bild von jemandem: { $title }

## A class's pupils and their devices

teacher-add-pupils = Kinder eintragen
teacher-choose-all = Alle wählen
teacher-choose-none = Keins wählen
teacher-choose-idle = Wer nie gespielt hat
teacher-never-played = nie gespielt
teacher-print-theirs = Ihre Karten drucken
teacher-void = Karten sperren
teacher-void-tip = Wenn eine Karte verloren ist
teacher-show-a-code = Code zeigen
teacher-a-code-tip = Er meldet ein Kind einmal an, ohne Karte
teacher-merge = Vereinen
teacher-merge-tip = Wähle zwei Einträge desselben Kindes
online-remove = Entfernen
teacher-list-note = Gib die Namen ein oder füge sie ein, einen pro Zeile. Vornamen oder Spitznamen genügen.
teacher-names = Namen
teacher-example-1 = Hase
teacher-example-2 = Otter
teacher-example-3 = Fink
teacher-add-count =
    { $count ->
        [one] { $count } Kind eintragen
       *[other] { $count } Kinder eintragen
    }
online-asking = Server wird gefragt …
teacher-no-devices = Kein Kind ist irgendwo angemeldet.
teacher-devices-note = Jede Zeile ist ein Gerät, mit den Kindern, die dort durch Antippen hineinkommen.
teacher-not-used = Länger nicht benutzt
teacher-used-today = In den letzten 24 Stunden benutzt
teacher-last-used =
    { $count ->
        [one] Zuletzt vor { $count } Tag benutzt
       *[other] Zuletzt vor { $count } Tagen benutzt
    }
teacher-sign-out = Abmelden
teacher-rename-pupil = Kind umbenennen

## A class's packs

teacher-make-pack = Neues Paket
teacher-edition = Zugeteilt · Ausgabe { $number }
teacher-assigned = Zugeteilt
teacher-change = Ändern
teacher-withdraw = Entziehen
teacher-on-its-way = Unterwegs …
teacher-assign = Zuteilen
teacher-packs-note = Ein Paket enthält die Puzzles einer Stunde. Sobald es zugeteilt ist, bekommen es die Kinder automatisch.
teacher-or-chapter = Oder teile ein ganzes Kapitel der Sammlung zu:
teacher-assign-chapter = Kapitel { $chapter } zuteilen
audience-choose = Für wen
audience-title = Wer bekommt dieses Paket?
audience-everyone = Alle
audience-newcomers = Auch Kinder, die später dazukommen, bekommen es.
audience-no-newcomers = Nur die gewählten Kinder bekommen es.
audience-count = für { $count } von { $total }
audience-others =
    { $count ->
        [one] { $count } Kind bekommt dieses Paket nicht.
       *[other] { $count } Kinder bekommen dieses Paket nicht.
    }
hand-in = Abgeben
hand-in-empty = Lege zuerst etwas. Gib es dann ab.
hand-in-overlap = Zwei Teile liegen übereinander. Schiebe sie auseinander und gib dann ab.
hand-in-picture = Deine Figur
hand-in-sending = Sie ist auf dem Weg zu deiner Lehrkraft.
hand-in-waiting = Sie ist gespeichert. Sobald das Netz wieder da ist, geht sie an deine Lehrkraft.
hand-in-arrived = Deine Lehrkraft hat deine Figur.
hand-in-refused = Deine Lehrkraft hat deine Figur noch nicht. { $reason }
hand-in-title-hint = Ein Titel, wenn du magst
class-figures-tab = Figuren
class-figures-none = Noch niemand hat eine Figur abgegeben.
class-figures-how = Ein Kind drückt auf der Startseite „{ home-build-freely }“, legt etwas und drückt „{ hand-in }“. Nur du siehst die Figur, bis du sie projizierst, druckst oder in ein Paket für die Klasse packst.
class-figures-pack = Paket für die Klasse
class-figures-with-names = Mit Namen
class-figures-private-note = Nur du siehst diese Figuren. Projektion, Ausdruck und Paket verraten nicht, von wem sie sind.
class-figures-named-note = Projektion, Ausdruck und Paket zeigen, von wem jede Figur ist.
class-figures-remove-note = Die Figur, die { $name } abgegeben hat, wird endgültig vom Server gelöscht. In Paketen, die du damit erstellt hast, bleibt sie.
class-figures-pack-title = Unsere eigenen Figuren
class-figures-numbered = Figur { $number }
class-figures-by = Von { $name }
class-figures-title-by = { $title }, von { $name }

## Codes on the screen

teacher-one-time-code = Ein Einmalcode
host-no-network = Dieser Computer ist in keinem Netz. Verbinde ihn mit dem WLAN der Kinder.
host-local-only = Nur dieser Computer erreicht diese Adresse. Für andere Geräte starte den Server mit { $option }.
teacher-copy-link = Link kopieren
teacher-pupil-code = Dieser Code meldet { $name } auf einem weiteren Gerät an. Er gilt einmal, innerhalb einer Woche.
operator-restore-code = Dieser Code gibt der Lehrkraft von { $class } einen neuen Schlüssel und sperrt den alten. Er gilt einmal, innerhalb einer Woche.
operator-invite-code = Mit diesem Code kann eine Lehrkraft von jedem Gerät aus eine Klasse anlegen. Er gilt einmal, innerhalb einer Woche.
teacher-key-code = Scanne den Code mit deinem anderen Gerät, ohne dass ein Kind ihn sieht. Er gilt einmal, innerhalb von zehn Minuten.

## Hosting a class on the teacher's computer

host-first-title = Meine Klasse
host-advice-title = Wenn kein Tablet durchkommt
host-moved = Dieser Computer hat eine neue Adresse. Die Kinder scannen diesen Code und geben ihren Spitznamen ein. Wenn du sie einlässt, bekommen sie ihre Sterne zurück.
host-unreached = Noch kein Gerät kam durch.
host-waiting = Warten auf das erste Gerät …
host-reached = Ein Gerät hat diesen Computer erreicht.
host-pupils-here =
    { $count ->
        [one] Ein Kind ist da.
       *[other] { $count } Kinder sind da.
    }
host-what-to-try = Was tun?
host-wifi = Dasselbe WLAN
host-wifi-advice = Verbinde die Tablets mit demselben Netz wie diesen Computer und schalte jedes VPN aus.
host-firewall = Die Firewall
host-firewall-advice = Lass Tangram durch die Firewall dieses Computers, falls sie nachfragt oder blockiert.
host-guest = Ein Gastnetz
host-guest-advice = Ein solches Netz trennt oft die Geräte voneinander. Nutze einen Handy-Hotspot oder verteile eine Webseite über „Teilen“.
host-address = Eine andere Adresse
host-address-advice = Dieser Computer ist in mehreren Netzen, und der Code gilt vielleicht für das falsche.
host-next-address = Nächste Adresse testen
host-may-not-listen = das Programm darf keine Verbindungen aus dem Netz annehmen
host-foreign-database = das ist die Datenbank eines anderen Programms
host-later-database = die Datei stammt von einer neueren Tangram-Version und bleibt unverändert

## Questions before something is ended or deleted. Each button has half a phone's width

teacher-and-more = { $names } und { $count } mehr
teacher-new-code-note = Mit dem alten Code und Link kommt niemand mehr herein. Die Kinder bleiben angemeldet, und ihre Karten gelten weiter.
teacher-make-code = Code erneuern
teacher-new-key-note = Der alte Schlüssel wird ungültig, auch auf deinen anderen Geräten, und die Klasse bekommt einen neuen Code. Die Kinder bleiben angemeldet, und ihre Karten gelten weiter.
teacher-withdraw-note = { $pack } wird nicht mehr verteilt. Die Ergebnisse bleiben, ebenso das Paket auf Geräten, die es schon haben.
teacher-withdraw-it = Entziehen
teacher-remove-note = Diese Kinder verlassen die Klasse, und ihre Ergebnisse werden endgültig vom Server gelöscht: { $names }.
teacher-remove-for-good = Ganz entfernen
teacher-merge-note = Aus { $name } und { $other_name } wird ein Kind namens { $name }, mit den Ergebnissen, Geräten und Karten von beiden. Das lässt sich nicht rückgängig machen.
teacher-merge-them = Vereinen
teacher-call-instead = Lieber { $name } nennen
teacher-void-note = Die Karten dieser Kinder werden ungültig: { $names }. Wo sie angemeldet sind, bleiben sie es.
teacher-void-them = Karten sperren
teacher-sign-out-note = Das Gerät lässt diese Kinder nicht mehr durch Antippen hinein: { $names }. Ergebnisse, die noch darauf liegen, kommen trotzdem an. Ist es verloren, sperre auch die Karten, die damit gescannt wurden.
teacher-sign-it-out = Gerät abmelden
teacher-delete-note = { $class } wird mit allen Kindern und Ergebnissen endgültig vom Server gelöscht.
teacher-delete-browser = { $class } wird mit allen Kindern und Ergebnissen endgültig vom Server gelöscht. Falls du die Klasse exportiert hast, prüfe zuerst, ob die Datei in deinen Downloads liegt.
teacher-delete-for-good = Endgültig löschen
operator-remove-player = { $name } wird mit allen Zeiten und Puzzles endgültig gelöscht.
operator-remove-class = { $class } wird mit allen Kindern und Ergebnissen endgültig gelöscht.
operator-remove-other = { $title } wird endgültig entfernt.
online-go-ahead = Fortfahren

## The page of the operator, who runs a server

operator-server = Der Server
operator-title = Server betreuen
operator-classes = Klassen
operator-puzzles = Puzzles
operator-names = Namen
operator-scores = Zeiten
operator-find = Suchen
operator-find-hint = Name oder Titel suchen
operator-no-contact = Keine Verbindung zum Server.
operator-invite = Lehrkraft einladen
operator-no-clock = ohne Uhr
operator-score-of =
    { $level ->
        [easy] { $title }, auf Leicht
        [medium] { $title }, auf Mittel
       *[hard] { $title }, auf Schwer
    }
operator-none = Es gibt keine.
operator-restore = Ersatzschlüssel
operator-restore-tip = Wenn die Lehrkraft ihren Schlüssel verloren hat
operator-by = von { $author }
operator-approved = freigegeben
operator-approve = Freigeben

## A server's refusals

refusal-unreadable = Die Anfrage ist nicht lesbar: { $cause }.
refusal-cut-short = Die Anfrage ist nicht lesbar: Sie ist unvollständig.
refusal-other-type = Der Body muss vom Typ { $media_type } sein.
refusal-stranger = Dafür ist das Token von jemandem nötig, den der Server kennt.
refusal-signed-out = Die Lehrkraft hat dieses Gerät abgemeldet.
refusal-waiting = Die Lehrkraft hat dich noch nicht eingelassen.
refusal-closed = Diese Klasse ist für Neue geschlossen. Bitte deine Lehrkraft, dich einzulassen.
refusal-not-invited = Klassen werden am Computer des Servers angelegt oder mit einer Einladung der Person, die ihn betreut.
refusal-forbidden =
    { $role ->
        [pupil] Das ist nicht für Schulkinder.
        [teacher] Das ist nicht für Lehrkräfte.
        [operator] Das ist nicht für Admins.
       *[player] Das ist nicht für Spielende.
    }
refusal-no-class = Diese Klasse gibt es nicht.
refusal-no-device = Dieses Gerät gibt es nicht.
refusal-no-figure = Diese Figur gibt es nicht.
refusal-no-level = Diese Stufe gibt es nicht.
refusal-no-pack = Dieses Paket gibt es nicht.
refusal-no-player = Dieses Profil gibt es nicht.
refusal-no-pupil = Dieses Kind ist nicht eingetragen.
refusal-no-puzzle = Dieses Puzzle gibt es nicht.
refusal-no-request = Diese Anfrage gibt es nicht.
refusal-no-route = Diese Route gibt es nicht.
refusal-no-score = Dieses Ergebnis gibt es nicht.
refusal-no-puzzle-yet = Dieses Puzzle gibt es noch nicht.
refusal-other-method = Diese Route erlaubt diese Methode nicht.
refusal-not-public = Dieser Server ist nur für Klassen: Er hat keine Ranglisten und keine veröffentlichten Puzzles.
refusal-wrong-code = Dieser Code passt hier nicht. Prüfe ihn oder frage nach einem neuen.
refusal-not-assigned = Dieses Puzzle ist in keinem Paket der Klasse.
refusal-no-leaderboard = Dieses Puzzle hat keine Rangliste. Die gibt es für die Sammlung und die letzten Tagespuzzles.
refusal-name-taken = Es heißt schon jemand { $name }. Nimm einen anderen Namen.
refusal-pupil-taken = { $name } ist schon in dieser Klasse. Wenn du das bist, bitte deine Lehrkraft, dich einzulassen. Sonst nimm einen anderen Namen.
refusal-later-edition = Die Klasse hat eine neuere Ausgabe dieses Pakets.
refusal-not-new = Dieselbe Figur aus denselben Teilen ist schon in der Sammlung oder wurde schon eingereicht.
refusal-false-win = Die Teile ergeben nicht die Figur.
refusal-too-large = Das ist größer als die erlaubten { $max } Byte.
refusal-full =
    { $quota ->
        [classes] Kein Platz für weitere Klassen: Die Grenze liegt bei { $max }.
        [pupils] Kein Platz für weitere Kinder in dieser Klasse: Die Grenze liegt bei { $max }.
        [players] Kein Platz für weitere Profile: Die Grenze liegt bei { $max }.
        [packs] Kein Platz für weitere Pakete in dieser Klasse: Die Grenze liegt bei { $max }.
        [waiting-puzzles] Kein Platz für weitere Puzzles von dir, die auf Freigabe warten: Die Grenze liegt bei { $max }.
        [published-puzzles] Kein Platz für weitere veröffentlichte Puzzles: Die Grenze liegt bei { $max }.
        [requests] Kein Platz für weitere Kinder, die auf Einlass warten: Die Grenze liegt bei { $max }.
        [member-bytes] Kein Platz für weitere Ergebnisse von dir: Die Grenze liegt bei { $max } Byte.
        [class-bytes] Kein Platz für weitere Ergebnisse dieser Klasse: Die Grenze liegt bei { $max } Byte.
       *[pack-bytes] Kein Platz für weitere Pakete dieser Klasse: Die Grenze liegt bei { $max } Byte.
    }
refusal-gallery-full = Es ist erst wieder Platz, wenn die Lehrkraft einige Figuren entfernt.
refusal-too-fast = Zu viele Anfragen. Versuch es in { $seconds } s noch einmal.
refusal-too-slow = Die Anfrage war zu lange unterwegs.
refusal-busy = Der Server ist ausgelastet. Versuch es gleich noch einmal.
refusal-no-space = Der Server hat dafür keinen Speicherplatz mehr.
refusal-failed = Auf dem Server gab es einen Fehler. Der Grund steht in seinem Protokoll.
refusal-unfit = Das wurde abgelehnt: { $cause }.
refusal-over-limit =
    { $limit ->
        [puzzle-corners] der Server erlaubt höchstens { $max } Ecken in einem Puzzle
        [pack-corners] der Server erlaubt höchstens { $max } Ecken in einem Paket
        [pack-puzzles] der Server erlaubt höchstens { $max } Puzzles in einem Paket
       *[text-bytes] der Server erlaubt höchstens { $max } Byte Text
    }
refusal-in-file = { $file }: { $cause }
refusal-unpacked-size = der Server erlaubt Pakete, die entpackt höchstens { $max } Byte haben
refusal-pixels = { $title }: der Server prüft mit höchstens { $max } Pixeln
refusal-title = es braucht einen Titel mit höchstens { $max } Zeichen
refusal-one-piece = es braucht mindestens zwei Teile
refusal-corners = ein veröffentlichtes Puzzle kann höchstens { $max } Ecken haben
refusal-unwinnable = ein kleines Teil liegt auf einem anderen, sodass niemand es lösen könnte
refusal-long-name = „{ $start }…“ hat mehr als { $max } Zeichen
refusal-merge-self = ein Eintrag lässt sich nicht mit sich selbst vereinen
refusal-one-request = ein Kind kann nur einer Anfrage zugeordnet werden
refusal-extra-pieces = auf dem Spielfeld liegen mehr Teile, als das Puzzle hat
refusal-other-board = die Teile oder Tipps des Spielfelds gehören nicht zum Puzzle
refusal-language-tag = eine Sprache wird mit einem Kürzel wie de oder pt-BR angegeben

## Worksheets

sheet-paper-letter = Letter
sheet-style-solid = Gefüllt
sheet-style-outline = Umriss
sheet-style-lines = Linien
sheet-untitled = Tangram-Puzzles
sheet-way = { $title } ({ $number } von { $total })
sheet-extra-copies = { $set }, mit zusätzlichen Teilen
sheet-byline = von { $author }
sheet-name = Name
sheet-answer-key = Lösungsblatt
sheet-cut-out = Zum Ausschneiden: { $set }
sheet-figure-pieces = Teile von Figur { $number }
sheet-caption = { $number }. { $title }
sheet-reduced = { $title } (verkleinert)
sheet-join = Blatt { $number } von { $total }. Schneide an den gestrichelten Linien und klebe jede Schnittkante so auf die durchgezogene Linie des Nachbarblatts, dass sich die Kreuze decken.
book-how-to-play = So geht’s
book-contents = Inhalt
book-answers = Lösungen
book-rules = Lege jede Figur aus den Teilen. Alle müssen flach liegen, und keins darf ein anderes verdecken.
book-answers-page = Die Lösungen beginnen auf Seite { $page }.
sheet-page-number = { $number } / { $total }
sheet-rating = Niveau { $rating } von 5
sheet-area = Fläche: { $count } Kästchen
sheet-ruler = Teile der Größe { $side } mm. In tatsächlicher Größe drucken: Dieser Balken ist dann { $length } mm lang.
sheet-too-large =
    { $count ->
        [one] „{ $title }“ bräuchte in echter Größe zu viele Blätter und wird kleiner gedruckt
       *[other] { $count } Figuren, etwa „{ $title }“, bräuchten in echter Größe zu viele Blätter und werden kleiner gedruckt
    }
sheet-no-pieces = die Teile zum Ausschneiden bräuchten zu viele Blätter und werden ausgelassen: { $sets }
sheet-no-ways = auf dem Lösungsblatt fehlen einige Lösungen zu: { $titles }

## What a worksheet had to leave out

sheet-no-letters = die Schriften hier können { $letters } nicht darstellen; dafür wird je ein Kästchen gedruckt
sheet-more-letters =
    { $count ->
        [one] { $count } weiteres Zeichen
       *[other] { $count } weitere Zeichen
    }
sheet-no-codes =
    { $count ->
        [one] bei { $count } Figur ist kein Platz für den QR-Code
       *[other] bei { $count } Figuren ist kein Platz für den QR-Code
    }
sheet-text-cut = der Text „{ $start }…“ hat keinen Platz und wird gekürzt
sheet-texts-cut = { $count } Texte haben keinen Platz und werden gekürzt, etwa „{ $start }…“
sheet-both-gaps = { $first }; und { $second }
guide-title = Handreichung
guide-ages = { $youngest } bis { $oldest } Jahre
guide-time = Eine Unterrichtsstunde, etwa 45 Minuten
guide-aim = Lernziel
guide-prepare = Vorbereitung
guide-lesson = Stundenverlauf
guide-questions = Impulsfragen
guide-mistakes = Typische Fehler
guide-further = Weiterführung
guide-hand-out = Pro Paar: ein Gerät mit dieser Einheit oder die Arbeitsblätter in echter Größe mit ihren Teilen zum Ausschneiden.
guide-pairs = Partnerarbeit, 25 Minuten: Die Aufgaben der Reihe nach bearbeiten. Ein Kind vermutet, das andere legt, dann wird gewechselt.
print-guide = Handreichung
print-guide-tip = Eine Seite mit Unterrichtshinweisen zur Einheit
plan-shapes-aim = Die Kinder setzen Formen zu neuen zusammen und benennen sie anhand ihrer Seiten und Ecken.
plan-shapes-prepare = Ein Papierquadrat und eine Schere für die Lehrkraft.
plan-shapes-start = Plenum, 10 Minuten: Das Quadrat von Ecke zu Ecke zerschneiden. Fragen, was sich aus den zwei Dreiecken noch legen lässt, und die Kinder probieren lassen.
plan-shapes-end = Plenum, 10 Minuten: Die Quadrate aus Aufgabe 7 vergleichen. Haben alle dieselben vier Teile gewählt?
plan-shapes-questions =
    Welche Seiten sind gleich lang? Wie kannst du das prüfen?
    Was bleibt in den Aufgaben 2, 3 und 4 gleich? Was ändert sich?
    Welches Teil kannst du ausschließen, ohne es zu probieren?
plan-shapes-mistakes =
    Ein Quadrat auf der Spitze gilt nicht mehr als Quadrat. Langsam drehen, Seiten und Ecken erneut prüfen.
    Die Teile werden nur verschoben. Ans Drehen erinnern und ans Wenden des Parallelogramms.
    Das größte Teil bleibt bis zuletzt liegen. Anregen, damit zu beginnen.
plan-shapes-further = Ein Dreieck aus 2, 3, 4 und 5 Teilen legen. Können sechs Teile eines Tangrams ein Quadrat ergeben? (Nein.)
plan-symmetry-aim = Die Kinder ergänzen symmetrische Figuren an senkrechten, waagerechten und schrägen Spiegelachsen.
plan-symmetry-prepare = Wenn vorhanden, ein kleiner Spiegel pro Paar.
plan-symmetry-start = Plenum, 10 Minuten: Sich vor der Klasse langsam bewegen, die Kinder spielen das Spiegelbild. Dann eine Papierform falten, um ihre Spiegelachse zu zeigen.
plan-symmetry-end = Plenum, 10 Minuten: Aufgabe 8 zeigen und fragen, was daran schwieriger war. Die Kinder erklären, wie sie ihre Lösung geprüft haben.
plan-symmetry-questions =
    Wo liegt diese Ecke im Spiegelbild?
    Wie weit ist dieses Teil von der Achse entfernt? Und sein Zwilling?
    Warum muss man das Parallelogramm in Aufgabe 4 wenden, ein Dreieck aber nur drehen?
plan-symmetry-mistakes =
    Die Hälfte wird verschoben statt gespiegelt. Einen Spiegel auf die Achse stellen und vergleichen.
    Jedes Teil wird an die Achse geschoben. In Aufgabe 7 den Abstand auf beiden Seiten messen.
    Trotz schräger Achse wird zur Seite gespiegelt. Das Blatt drehen, bis die Achse senkrecht steht.
plan-symmetry-further = Ein Kind legt eine halbe Figur, das andere ergänzt sie. Gelingt auch eine Figur mit zwei Spiegelachsen?
plan-area-aim = Die Kinder messen Flächeninhalte durch Auslegen mit gleichen Einheiten und entdecken, dass verschiedene Formen denselben Flächeninhalt haben können.
plan-area-prepare = Papier für Schätzungen und Ergebnisse. Flächeninhalte werden in kleinen Dreiecken gezählt.
plan-area-start = Plenum, 10 Minuten: Das Quadrat und das Parallelogramm hochhalten. Abstimmen, welches größer ist, und fragen, wie man das herausfindet.
plan-area-end = Plenum, 10 Minuten: Die Flächeninhalte sammeln: 4, 6, 7, 12, 10, 8, 8, 8 und 8 kleine Dreiecke. Warum sind die letzten vier gleich?
plan-area-questions =
    Wie viele kleine Dreiecke passen auf jedes der anderen Teile?
    Findest du den Flächeninhalt in Aufgabe 4, ohne einzeln zu zählen?
    In Aufgabe 9 sind die Seiten doppelt so lang. Ist die Fläche doppelt so groß? (Sie ist viermal so groß.)
plan-area-mistakes =
    Die Teile werden gezählt, ohne auf ihre Größe zu achten. Aufgabe 6 und 7 vergleichen.
    Eine längere Form gilt als größer. Aufgabe 7 mit denselben Teilen zu Aufgabe 8 umlegen.
    Es bleiben Lücken oder Überlappungen. Fragen, ob die Anzahl dann stimmt.
plan-area-further = Drei verschiedene Figuren mit dem Flächeninhalt 6 legen. Welche hat den größten Umfang?
plan-fractions-aim = Die Kinder verstehen Brüche als gleich große Teile eines Ganzen und finden verschiedene Brüche mit demselben Wert.
plan-fractions-prepare = Einige Papierquadrate zum Falten.
plan-fractions-start = Plenum, 10 Minuten: Quadrate in zwei Teile falten, mal gleich groß, mal nicht. Wo sind es Hälften, und woran erkennen wir das?
plan-fractions-end = Plenum, 10 Minuten: Die Teile aus Aufgabe 9 benennen. Ein großes Dreieck ist 1/4, ein kleines 1/16 und jedes andere Teil 1/8.
plan-fractions-questions =
    Was ist in dieser Aufgabe das Ganze?
    Wie kannst du in Aufgabe 4 zeigen, dass ein Quadrat und ein Dreieck beide Viertel sind?
    Warum ist das große Dreieck in Aufgabe 5 die Hälfte, in Aufgabe 6 aber ein Drittel?
plan-fractions-mistakes =
    Jedes von vier Teilen gilt als Viertel. Aufgabe 8 hat vier Teile, aber nur eins ist ein Viertel.
    Nur was gleich aussieht, gilt als gleich groß. Jedes Teil mit kleinen Dreiecken auslegen.
    Ein Achtel gilt als größer als ein Viertel, weil 8 größer als 4 ist. Beide aufeinanderlegen.
plan-fractions-further = Die Aufgaben 5, 7 und 8 als Summen mit dem Ergebnis 1 schreiben. Dann eine Figur legen, in der eine Farbe genau ein Viertel ausmacht.
plan-ways-aim = Die Kinder suchen systematisch, entscheiden, wann zwei Lösungen gleich sind, und begründen, warum es keine weiteren gibt.
plan-ways-prepare = Papier und Bleistifte, um jede Lösung zu skizzieren.
plan-ways-start = Plenum, 10 Minuten: Eine Lösung zu Aufgabe 2 legen, dann ihr Spiegelbild. Vereinbaren, dass gedrehte oder gespiegelte Lösungen nicht als neu zählen.
plan-ways-end = Plenum, 10 Minuten: Die fünf Lösungen zu Aufgabe 9 sammeln. Nach der Anzahl der großen Dreiecke ordnen und fragen, ob noch eine fehlen kann.
plan-ways-questions =
    Was hast du gelassen, was hast du verändert?
    Welche Teile können einander ersetzen?
    Woher weißt du, dass du alle gefunden hast?
plan-ways-mistakes =
    Eine Lösung wird nach dem Drehen oder dem Tausch zweier gleicher Teile erneut gezählt. Die Skizzen nebeneinanderlegen.
    Die Kinder beginnen planlos von vorn. Anregen, das größte Teil liegen zu lassen und darum herum alles durchzuprobieren.
    Die Kinder meinen, dieselben Teile ergäben nur eine Lösung. Aufgabe 7 zeigt das Gegenteil.
plan-ways-further = Eine Form mit genau drei Lösungen erfinden und einem anderen Paar als Rätsel stellen. Gibt es auch eine Form mit nur einer Lösung?

## Pupils' cards, and the page with a teacher's key

card-title = Karten für { $class }
card-key-title = Der Schlüssel für { $class }
card-key-keep = Wer diesen Schlüssel hat, gilt als Lehrkraft dieser Klasse. Bewahre ihn so auf, dass kein Kind herankommt.
card-key-use = Für ein anderes Gerät oder wenn du deine PIN vergessen hast: Öffne Tangram, auf anderen Geräten unter der Adresse oben. Wähle „Mehr“, „Zusammen spielen“ und „Mit Schlüssel“ und gib ihn ein.
card-key-seen = Falls jemand ihn gesehen hat, öffne die Klasse und wähle „Mehr“, „Neuer Schlüssel“. Diese Seite ist dann wertlos.

## The gallery's filters

filter-chapter = Kapitel
filter-set = Teile
filter-rating = Niveau
filter-state = Status
filter-symmetry = Symmetrie
filter-count = Teilezahl
filter-all = Alle
filter-own-pieces = Eigene Teile
filter-rated = Niveau { $rating }
filter-mirror = Achsensymmetrie
filter-turning = Drehsymmetrie
filter-asymmetric = Asymmetrisch
filter-no-match = Kein Puzzle passt.
filter-show-all = Alle Puzzles zeigen

## What is wrong with a file

fault-in-file = { $file }: { $cause }
fault-on-line = Zeile { $line }: { $cause }
fault-too-large = die Datei ist größer als 32 MiB
fault-no-text = das ist keine Textdatei, oder sie ist UTF-16 ohne Byte-Order-Mark; speichere sie als UTF-8
fault-encoding = der Text ist kein gültiges { $encoding }
fault-other-kind = das ist eine Datei vom Typ { $kind }, den Tangram nicht liest
fault-binary-cad = das ist eine DWG- oder binäre DXF-Zeichnung; speichere sie als ASCII-DXF
fault-damaged-start = das ist ein { $format }-Bild mit beschädigtem Anfang
fault-other-text = das ist kein XML, kein Textraster, kein Puzzlecode und auch sonst kein Text, den Tangram liest
fault-no-site = der Ordner hat keine index.html; web/build erzeugt die Website in web/dist
fault-no-template = die Website hat keine Vorlage für Bundles; nimm die Website dieser Version
fault-scorm-full =
    { $count ->
        [one] ein SCORM-Paket speichert den Fortschritt von höchstens { $count } Puzzle
       *[other] ein SCORM-Paket speichert den Fortschritt von höchstens { $count } Puzzles
    }

## Faults in XML

fault-malformed = kein wohlgeformtes XML: { $detail }
fault-after-root = <{ $element }> steht nach dem Ende des Wurzelelements
fault-too-deep =
    { $count ->
        [one] Elemente sind mehr als { $count } Ebene tief verschachtelt
       *[other] Elemente sind mehr als { $count } Ebenen tief verschachtelt
    }
fault-broken-attribute = ein fehlerhaftes Attribut in <{ $element }>: { $detail }
fault-broken-value = der Wert von { $attribute } ist kein gültiges XML: { $detail }
fault-many-attributes =
    { $count ->
        [one] mehr als { $count } Attribut in <{ $element }>
       *[other] mehr als { $count } Attribute in <{ $element }>
    }
fault-stray-text = das ist kein XML: { $found } steht außerhalb aller Elemente
fault-unknown-entity = die Entität { $entity } ist unbekannt
fault-large-entities = die Entitäten ergeben aufgelöst mehr als 1 MiB
fault-unclosed = die Datei endet, bevor <{ $element }> aus Zeile { $line } geschlossen ist
fault-no-element = die Datei ist leer: sie hat kein XML-Element
fault-no-name = kein wohlgeformtes XML: { $found } ist kein Name
fault-other-root = das Wurzelelement ist <{ $element }>, nicht <{ $expected }>
fault-value = { $attribute } von <{ $element }> { $rule }, nicht { $found }
fault-second = <{ $element }> hat ein zweites <{ $child }>
fault-no-child = <{ $element }> hat kein <{ $child }>

## Faults in a puzzle

fault-attribute-rule = { $attribute } { $rule }
fault-point-rule = ein Punkt { $rule }
fault-docking = max-docking ({ $max }) muss größer sein als min-docking ({ $min })
fault-too-far = Teil { $piece } reicht über ±1000000 hinaus
fault-no-entity = <entity-list> hat kein <entity>: ein Puzzle braucht mindestens ein Teil
fault-needs-both = <{ $element }> braucht sowohl { $first } als auch { $second }
fault-few-points =
    { $count ->
        [one] Teil { $piece } hat { $count } Punkt; es braucht mindestens drei
       *[other] Teil { $piece } hat { $count } Punkte; es braucht mindestens drei
    }
model-point = ({ $x }; { $y })
fault-flat = Teil { $piece } hat keine Fläche
fault-crossing = Teil { $piece } kreuzt oder berührt sich selbst bei { model-point }
fault-parts = Teil { $piece } hat mehrere Stücke oder ein Loch
fault-outline-flat = der Umriss hat keine Fläche
fault-outline-crossing = der Umriss kreuzt sich selbst bei { model-point }
fault-no-piece = die Figur verwendet kein Teil
fault-in-piece-file = in der .pcs-Datei: { $cause }
model-no-piece = ein Puzzle braucht mindestens ein Teil
model-all-given = alle Teile sind vorgegeben, es bleibt also nichts zu legen
model-too-few-ways =
    { $count ->
        [one] es werden mehr Lösungen verlangt als die eine, die gefunden wurde
       *[other] es werden mehr Lösungen verlangt als die { $count }, die gefunden wurden
    }
model-no-axis = eine Spiegelaufgabe braucht eine symmetrische Figur, bei der alle Teile einer Hälfte vorgegeben sind
model-overlap = die Teile { $first } und { $second } überlappen sich bei { model-point } um { $depth } Einheiten

## Faults in an SVG or DXF drawing

fault-nothing-filled = die Zeichnung hat keine gefüllte Form
fault-too-many-uses =
    { $count ->
        [one] <use> wiederholt Elemente zu oft oder mehr als { $count } Ebene tief
       *[other] <use> wiederholt Elemente zu oft oder mehr als { $count } Ebenen tief
    }
fault-uses-other-file = <use> verweist auf etwas, das nicht in dieser Datei ist
fault-drawn-too-far = <{ $element }> reicht über ±1000000 hinaus
fault-broken-gzip = die komprimierte Datei ist beschädigt oder unvollständig
fault-transform = der transform-Wert { $found } ist fehlerhaft
fault-costly-styles = die Stylesheets sind zu verwickelt, um sie auszuwerten
fault-broken-path = die Pfaddaten sind fehlerhaft: { $detail }
fault-broken-points = die Punkte sind fehlerhaft: { $detail }
fault-odd-points = der letzte Punkt hat ein x, aber kein y
fault-no-lines = die DXF-Zeichnung hat keine Linien
fault-no-block = die DXF-Datei fügt einen Block ein, den sie nicht enthält
fault-too-many-blocks =
    { $count ->
        [one] die DXF-Datei fügt Blöcke zu oft oder mehr als { $count } Ebene tief ein
       *[other] die DXF-Datei fügt Blöcke zu oft oder mehr als { $count } Ebenen tief ein
    }
fault-too-many-lines = die Zeichnung hat zu viele Schnittlinien: über 2.000, selbst nach dem Begradigen
fault-dxf-entity = { $kind } in einer DXF-Datei ist nicht lesbar; mach daraus Linien oder Polylinien, etwa mit Explode (Ursprung)
fault-dxf-array = eine Blockanordnung in einer DXF-Datei ist nicht lesbar; mach daraus Linien oder Polylinien, etwa mit Explode (Ursprung)
fault-dxf-spline = ein SPLINE ohne Kontrollpunkte und Knoten in einer DXF-Datei ist nicht lesbar; mach daraus Linien oder Polylinien, etwa mit Explode (Ursprung)

## Faults in other games' files

fault-no-piece-file = die Teile sind nicht lesbar: { $cause }
fault-other-version = eine .tan- oder .pcs-Datei beginnt mit 100, nicht mit { $found }
fault-ends-before = die Datei endet zu früh; erwartet: { $expected }
fault-expected-whole = erwartet: { $expected }, in ganzen Zahlen; gefunden: { $found }
fault-out-of-range = { $expected }: erlaubt sind Werte innerhalb von ±1000000, nicht { $found }
fault-expected = erwartet: { $expected }; gefunden: { $found }
fault-too-few =
    { $things ->
        [figures] die Zahl der Figuren in einer Datei muss mindestens { $least } sein, nicht { $found }
        [pieces] die Zahl der Teile in einem Puzzle muss mindestens { $least } sein, nicht { $found }
       *[corners] die Zahl der Ecken eines Teils muss mindestens { $least } sein, nicht { $found }
    }

## What a file should have had next

expect-overmars-version = die Version, 100
expect-piece-file-name = der Name der .pcs-Datei
expect-count =
    { $things ->
        [figures] die Zahl der Figuren in einer Datei
        [pieces] die Zahl der Teile in einem Puzzle
       *[corners] die Zahl der Ecken eines Teils
    }
expect-figure = Figur { $ordinal } von { $total }
expect-placement = Verwendung, Farbe, x, y, Drehung und Wenden (0 oder 1)
expect-piece = Teil { $ordinal } von { $total }
expect-home-placement = x, y, Drehung und Wenden (0 oder 1)
expect-corner = x und y
expect-gtans-version = die Version, v1.0
expect-figure-count = die Zahl der Figuren
expect-figure-heading = die drei Zahlen am Anfang von Figur { $ordinal } von { $total }
expect-piece-mark = das p am Anfang eines Teils
expect-tan-type = ein Typ von 0 bis 4
expect-flip = 0 oder 1 für das Wenden
expect-x = ein x innerhalb von ±10000
expect-y = ein y innerhalb von ±10000
expect-rotation = eine Drehung
expect-group-code = ein Gruppencode
expect-number = eine Zahl innerhalb von ±1000000 in diesem { $kind }-Objekt
expect-end-mark = die Endmarke EOF

## Faults in a picture or a PDF

fault-broken-picture = kein lesbares Bild: { $detail }
fault-no-picture = kein BMP-, PNG- oder JPEG-Bild
fault-no-pages = kein PNG-, JPEG-, GIF-, WebP-, TIFF- oder BMP-Bild und kein PDF; `tangram convert` liest Zeichnungen und Puzzledateien
fault-is-picture = das ist ein Bild oder ein PDF; `tangram trace` macht aus den Figuren darin Puzzles
fault-heic = HEIC- und AVIF-Fotos sind nicht lesbar; speichere oder exportiere das Foto als JPEG oder PNG
fault-tiff-kind = diese Art von TIFF ist nicht lesbar; speichere oder exportiere das Bild als PNG
fault-broken-pdf = das PDF ist beschädigt oder unvollständig
fault-locked-pdf = das PDF ist mit einem Passwort geschützt
fault-pdf-too-large = das PDF ist entpackt größer als 512 MiB oder eine Seite davon größer als 32 MiB
fault-too-many-pixels = { $width } × { $height } ist mehr als 100 Megapixel
fault-short-jpeg = kein lesbares Bild: das JPEG ist unvollständig
fault-on-page = Seite { $page }: { $cause }

## Faults in a code, a link or a backup

fault-no-code = das ist kein Puzzlecode
fault-later-code = dieser Code stammt von einer neueren Tangram-Version
fault-broken-code = der Code ist unvollständig, oder ein Zeichen darin ist falsch
fault-improper-code = der Code ist kein gültiges Puzzle: { $cause }
fault-no-shape = ein Teil hat keine Form
fault-unknown-link = er führt zu nichts, was Tangram kennt
fault-is-backup = das ist eine Sicherung, kein Paket; öffne sie im Fenster, um sie zu laden
fault-damaged-backup = die Sicherung ist beschädigt oder unvollständig
fault-later-backup = diese Sicherung stammt von einer neueren Tangram-Version
fault-backup-too-large = eine Sicherung fasst bis zu 100.000 Dateien und 256 MiB, gepackt höchstens 32 MiB

## Faults in a pack

fault-too-many-entries = das Paket hat mehr als 100.000 Einträge
fault-link = { $name } ist eine Verknüpfung, die aus der Sammlung hinausführen könnte
fault-twin-entries = das Paket ist beschädigt: zwei Einträge haben denselben Namen
fault-wrong-size = das Paket ist beschädigt: diese Datei hat nicht die angegebene Größe
fault-not-packed = das Paket lässt sich nicht erstellen: { $detail }
fault-pack-too-large = das Paket oder eine Datei darin wäre größer als 32 MiB
fault-member-too-large = die Datei ist größer als 32 MiB
fault-unpacks-too-large = das Paket ist entpackt größer als 256 MiB
fault-password = das Paket ist mit einem Passwort geschützt
fault-other-compression = das Paket ist mit einem anderen Verfahren als Deflate komprimiert
fault-no-zip = das Paket ist beschädigt: es ist unvollständig oder keine ZIP-Datei
fault-damaged-pack = das Paket ist beschädigt: { $detail }
fault-list-too-large = die Liste der Puzzles ist größer als 4 MiB
fault-later-pack = dieses Paket stammt von einer neueren Tangram-Version
fault-listed-twice = { $name } ist doppelt aufgeführt
fault-several-packs = die Datei enthält mehrere Pakete mit je einer pack.json
fault-not-in-pack = die Datei ist aufgeführt, fehlt aber im Paket
fault-empty-pack = das Paket hat kein Puzzle
fault-too-many-puzzles = das Paket hat mehr als 20.000 Puzzles
fault-leads-out = { $name } nennt einen Ort außerhalb der Sammlung

## Why nothing could be imported

fault-unfilled = kein Teilesatz gefunden, der diesen Umriss auch nur ungefähr füllt; `tangram approximate` findet ähnliche Figuren
fault-misfit = kein Teilesatz gefunden, der diesen Umriss auch nur ungefähr füllt: der beste Versuch mit dem Satz { $set } bedeckt { $covered }, folgt { $followed } des Umrisses und weicht höchstens { $distance } Einheiten ab; `tangram approximate` findet ähnliche Figuren
fault-no-figure = darin wurde keine Figur gefunden
fault-blank = das ist leer: es ist keine Form darin
fault-no-clear-shape = darin wurde keine klare Form gefunden; nimm eine dunkle Form oder Zeichnung auf schlichtem, hellem Grund
fault-many-letters = eine Figur kann höchstens { $count } Buchstaben zeigen
fault-no-letter = die Schrift hat kein „{ $letter }“
fault-no-such-figure = es gibt keine Figur { $wanted }; die letzte ist { $last }
fault-no-mark = dieses Textraster hat „{ $cell_mark }“ für eine Zelle und ein Zeichen wie „.“ für keine, nicht { $found }
fault-no-cell = das Textraster hat kein „#“ und damit keine Zelle
fault-is-board = das ist ein Textraster und hat keine Teile; `tangram solve` füllt es
fault-no-set = es gibt keinen Teilesatz „{ $set }“
fault-no-surprise = keine Figur mit diesem Niveau gefunden
fault-no-pcs = im selben Ordner gibt es keine .pcs-Datei mit diesem Namen
fault-linked-elsewhere = das ist eine Verknüpfung mit einer Datei in einem anderen Ordner

## Why a file could not be read or stored

fault-not-read = lässt sich nicht lesen: { $cause }
fault-not-written = lässt sich nicht schreiben: { $cause }
fault-not-moved = lässt sich nicht verschieben: { $cause }
fault-folder = das ist ein Ordner, keine Datei
fault-nothing-to-import = in diesem Ordner ist kein Puzzle, keine Zeichnung und kein Bild
fault-exists = die Datei gibt es schon
fault-no-free-name = dafür ist kein Name frei
fault-stopped = der Vorgang wurde gestoppt
fault-changed-since = die Datei wurde seitdem wieder geändert
fault-unknown = es gibt weder diese Datei noch ein Puzzle mit diesem Namen in der Sammlung
fault-not-in-library = in der Sammlung gibt es kein Puzzle mit diesem Namen
fault-later-record = das stammt von einer neueren Tangram-Version
fault-set-aside = diese gespeicherten Daten sind beschädigt ({ $cause }). Sie wurden als { $file } beiseitegelegt, sonst ist nichts verloren
fault-no-shared-folder = der geteilte Ordner fehlt
fault-no-draft-slot = lässt sich nicht schreiben
fault-not-plain-file = das ist keine gewöhnliche Datei
fault-read-only = die Datei ist schreibgeschützt
fault-os-not-found = Datei oder Ordner nicht gefunden
fault-os-denied = der Zugriff wurde verweigert
fault-os-disk-full = der Datenträger ist voll
fault-os-read-only = der Datenträger ist schreibgeschützt

## Why a worksheet could not be made

fault-nothing-to-print = es gibt kein Puzzle zum Drucken
fault-no-typeface = die mitgelieferte Schrift ist nicht lesbar
fault-no-pdf = das PDF lässt sich nicht erstellen: { $detail }

## A file has too much of something

limit-figures = mehr als { $most } Figuren in einer Datei
limit-pieces = mehr als { $most } Teile in einem Puzzle
limit-piece-corners = mehr als { $most } Ecken an einem Teil
limit-outline-corners = mehr als { $most } Ecken an einem Umriss
limit-nodes = mehr als { $most } Elemente und Attribute
limit-selectors = mehr als { $most } Selektoren in den Stylesheets
limit-shapes = mehr als { $most } Formen in einer Zeichnung
limit-board-cells = mehr als { $most } Zellen in einem Textraster oder in einer seiner Zeilen oder Spalten
limit-pages = mehr als { $most } Seiten
limit-lines = mehr als { $most } Linien in einer DXF-Zeichnung

## What a value must be

rule-number = muss eine Zahl sein
rule-whole = muss eine ganze Zahl von { $low } bis { $high } sein
rule-between = muss zwischen { $low } und { $high } liegen
rule-above-up-to = muss größer als { $low } und höchstens { $high } sein
rule-above-and-below = muss größer als { $low } und kleiner als { $high } sein
rule-either = muss { $first } oder { $second } sein
rule-within = muss innerhalb von ±{ $most } liegen
rule-not-zero = muss ungleich null sein
rule-no-comma = muss ohne Komma geschrieben sein, da es Tausender oder Dezimalstellen abtrennen könnte
rule-yes-or-no = muss true oder false sein
rule-colour = muss eine Farbe wie #2a7fba oder teal sein
rule-transform = muss not-transformed, translated oder translated-and-rotated sein
rule-verifier = muss rendering-verifier sein
rule-length = muss eine Länge sein
rule-absolute-length = muss eine Länge sein, da <svg> keine Größe hat
rule-below-maximum = muss unter dem Maximum { $high } liegen
rule-above-minimum = muss über dem Minimum { $low } liegen
rule-on-the-board = würde ein Teil vom Spielfeld schieben

## Remarks on an imported figure

import-fitted-set = mit exakten Teilen ({ $set }) nachgelegt, die { $covered } des Originals bedecken
import-fitted-own = mit eigenen Teilen nachgelegt, die { $covered } des Originals bedecken
import-closed-set = mit exakten Teilen ({ $set }) nachgelegt; die Lücken zwischen den Teilen sind geschlossen
import-closed-own = mit eigenen Teilen nachgelegt; die Lücken zwischen den Teilen sind geschlossen
import-other-set = mit einem anderen Teilesatz ({ $set }) genau gefüllt
import-traced = mit Teilen nachgelegt, die { $covered } davon bedecken
import-misfit = passt nicht: der beste Versuch bedeckt { $covered }
import-as-drawn = nicht angepasst: die Teile bleiben wie gezeichnet
import-with-note = { $remark }; { $note }
import-parts = { $count } getrennte Formen gelten als eine Figur
import-closed-up = die Lücken zwischen den Teilen sind geschlossen
import-unsure = unsicher, denn { $doubt }
import-doubt-part = das ist vielleicht nur ein Teil oder gehört mit den Formen daneben zu einer Figur
import-doubt-seams = es gibt Fugen, wo kein Teil des Satzes endet
import-doubt-scattered = die Teile liegen verstreut
import-doubt-hole = die Linien zeigen nicht, was Loch und was Teil ist
import-doubt-slight = wenig spricht dafür, dass es eine Figur sein soll

## How a picture or a typed board was read

import-thickened = die dünnen Linien sind verdickt, und was sie umschließen, ist gefüllt
import-parts-left-out = kleine, abseits liegende Stücke sind ausgelassen: { $count }
import-title-line = Zeile { $line } gilt als Titel
import-double-spaced = die Leerzeilen zwischen den Reihen sind ausgelassen
import-empty-row = die Leerzeile { $line } gilt als Reihe ohne Zelle
import-spaces = ein Leerzeichen gilt als Platz ohne Zelle

## Why a figure cannot be filled or cut up

solve-area = die Fläche der Teile ({ $pieces }) passt nicht zu der der Figur ({ $figure })
solve-no-way = keine Anordnung der Teile füllt die Figur
solve-part = { solve-no-way }: keine Teile ergeben zusammen die Fläche eines ihrer Stücke ({ $area })
solve-cells =
    { $count ->
        [one] { solve-no-way }: keine Teile ergeben zusammen ihr Stück mit { $digits } Zelle
       *[other] { solve-no-way }: keine Teile ergeben zusammen ihr Stück mit { $digits } Zellen
    }
solve-side = { solve-no-way }: keine Kanten der Teile ergeben zusammen ihre Seite der Länge { $length }
solve-colours = { solve-no-way }: als Schachbrett oder in Streifen gefärbt, hat sie von einer Farbe mehr oder weniger Zellen, als die Teile bedecken können
solve-no-room = die Teile passen nicht alle auf die Zellen
solve-cut-count = eine Form wird in { $least } bis { $most } Teile zerschnitten
solve-cut-hairline = die Form ist zu dünn für Teile, die man greifen kann
solve-cut-too-few = ihre Stücke und Löcher brauchen mindestens { $count } Teile
solve-cut-not-found = kein Schnitt in { $count } Teile gefunden, die man alle greifen kann; versuche eine andere Anzahl

## Names, PINs and progress

model-name-blank = Gib zuerst einen Namen ein.
model-name-too-long = Ein Name oder Titel kann höchstens { $count } Zeichen haben.
model-elsewhere = woanders
record-pin-wrong = Das ist nicht die PIN.
record-pin-too-soon = Zu viele falsche PINs. Warte eine Minute oder nimm deinen Schlüssel.
record-new = Neu
record-started = Begonnen
record-solved = Gelöst
record-bad-time = das ist keine Zeitdauer

## A pack's rules

model-level-only =
    { $level ->
        [easy] Nur Leicht
        [medium] Nur Mittel
       *[hard] Nur Schwer
    }
model-no-hints = ohne Tipps

## The library

library-own = Deine eigenen
library-pack = Paket: { $title }
library-server-pack = Von anderen
library-copy-title = { $title } Kopie
library-daily-title = { date-day-month } { $year }
library-surprise-title = Überraschung { $number }
library-surprise = Überraschung
library-plural-endings = { "e en n er s" }

## Sets of pieces

set-broken-heart = Gebrochenes Herz
set-classic-tangram = Klassisches Tangram
set-egg-of-columbus = Ei des Kolumbus
set-hexiamonds = Hexiamonds
set-pentominoes = Pentominos
set-sei-shonagon = Sei Shonagon
set-stomachion = Stomachion
set-t-puzzle = T-Puzzle

## Chapters

category-animals = Tiere
category-boats = Schiffe
category-broken-heart = { set-broken-heart }
category-buildings = Gebäude
category-convex = Konvex
category-daily-puzzle = Tagespuzzle
category-digits = Ziffern
category-egg-of-columbus = { set-egg-of-columbus }
category-first-steps = Erste Schritte
category-geometric = Geometrisch
category-hexiamonds = { set-hexiamonds }
category-letters = Buchstaben
category-paradoxes = Paradoxe
category-pentominoes = { set-pentominoes }
category-people = Menschen
category-scenes = Szenen
category-sei-shonagon = { set-sei-shonagon }
category-starters = Für den Anfang
category-stomachion = { set-stomachion }
category-surprises = Überraschungen
category-t-puzzle = { set-t-puzzle }
category-things = Dinge
category-unit-1-shapes-from-pieces = Einheit 1: Formen aus Teilen
category-unit-2-symmetry = Einheit 2: Symmetrie
category-unit-3-area = Einheit 3: Flächeninhalt
category-unit-4-fractions = Einheit 4: Brüche
category-unit-5-finding-all-the-ways = Einheit 5: Alle Lösungen finden

## Tags

tag-animal = Tier, Lebewesen
tag-bird = Vogel, Vögel
tag-fish = Fisch
tag-mammal = Säugetier
tag-reptile = Reptil, Reptilien, Kriechtier
tag-dinosaur = Dinosaurier, Dino, Saurier
tag-insect = Insekt, Käfer, Krabbeltier
tag-pet = Haustier
tag-farm = Bauernhof
tag-zoo = Zoo, Tierpark, Safari
tag-forest = Wald, Wälder
tag-sea = Meer, Ozean, See
tag-plant = Pflanze
tag-flower = Blume, Blüte
tag-food = Essen, Lebensmittel
tag-drink = Getränk, Trinken
tag-kitchen = Küche
tag-person = Mensch, Person, Leute
tag-sport = Sport
tag-fairy-tale = Märchen, Fantasie
tag-vehicle = Fahrzeug, Verkehr
tag-boat = Boot, Schiff
tag-aircraft = Luftfahrt, fliegen
tag-space = Weltraum, Weltall
tag-building = Gebäude, Bauwerk
tag-home = Zuhause, Haushalt
tag-furniture = Möbel
tag-light = Licht
tag-tool = Werkzeug
tag-clothes = Kleidung, Anziehsachen
tag-shoe = Schuh
tag-hat = Hut, Hüte
tag-music = Musik, Klang
tag-game = Spiel, Spielzeug
tag-weather = Wetter
tag-winter = Winter
tag-christmas = Weihnachten
tag-easter = Ostern
tag-halloween = Halloween
tag-love = Liebe, Valentinstag
tag-symbol = Symbol, Zeichen
tag-alphabet = Alphabet, ABC
tag-number = Zahl, Nummer
tag-shape = Form, Geometrie
tag-quadrilateral = Viereck
tag-rectangle = Rechteck
tag-trapezoid = Trapez

## The titles of the shipped puzzles

-title-letter = Buchstabe { $letter }
-title-digit = Ziffer { $digit }

## Titles: Things

title-ace-of-spades = Pik-Ass
title-aeroplane = Flugzeug
    .also = Flieger, Jet
title-classic-airliner = Passagierflugzeug
    .also = Flugzeug, Flieger
title-anchor = Anker
title-anvil = Amboss
title-classic-armchair = Sessel
title-classic-axe = Axt
    .also = Beil
title-bed = Bett
title-bell = Glocke
title-classic-boomerang = Bumerang
title-boot = Stiefel
title-bottle = Flasche
title-classic-bow-tie = Fliege zum Anzug
    .also = Schleife
title-cactus = Kaktus
title-classic-camera = Fotoapparat
    .also = Kamera
title-candle = Kerze
title-classic-cannon = Kanone
    .also = Geschütz
title-car = Auto
    .also = Wagen, Pkw
title-classic-carrot = Karotte
    .also = Möhre
title-chair = Stuhl
title-chess-knight = Springer
title-classic-chess-pawn = Schachbauer
    .also = Bauer
title-chess-rook = Schachturm
    .also = Turm
title-cocktail = Cocktail
title-classic-crescent-moon = Mondsichel
    .also = Halbmond
title-crown = Krone
title-desk-lamp = Leselampe
title-classic-drawing-pin = Pinnnadel
    .also = Reißzwecke, Reißnagel
title-classic-drill = Bohrmaschine
    .also = Bohrer, Akkuschrauber
title-classic-fighter-jet = Düsenjäger
    .also = Flugzeug, Kampfjet
title-fir-tree = Tanne
    .also = Tannenbaum, Fichte, Weihnachtsbaum
title-flag = Fahne
title-classic-flame = Flamme
    .also = Feuer
title-classic-flask = Glaskolben
    .also = Erlenmeyerkolben, Labor
title-classic-forklift = Gabelstapler
    .also = Stapler
title-classic-gem = Edelstein
    .also = Diamant, Juwel
title-classic-graduation-cap = Doktorhut
    .also = Absolventenhut
title-hammer = Hammer
title-classic-headphones = Kopfhörer
title-heart = Herz
title-helicopter = Hubschrauber
title-high-heel = Stöckelschuh
    .also = Pumps, High Heel
title-hot-air-balloon = Heißluftballon
title-hourglass = Sanduhr
title-classic-ice-cream = Eistüte
    .also = Eis, Eiswaffel
title-iron = Bügeleisen
title-key = Schlüssel
title-kite = Drachen
title-classic-knife = Messer
    .also = Küchenmesser
title-lightning = Blitz
    .also = Gewitter
title-classic-locomotive = Lokomotive
    .also = Zug, Lok, Dampflok
title-loudspeaker = Lautsprecher
title-classic-mailbox = Briefkasten
    .also = Postkasten
title-megaphone = Megafon
title-classic-microscope = Mikroskop
title-mitten = Fäustling
    .also = Handschuh
title-classic-monitor = Bildschirm
    .also = Monitor, Computer, Fernseher
title-classic-mortar-and-pestle = Mörser und Stößel
title-classic-mountains = Berge
    .also = Gipfel, Gebirge
title-classic-mouse-pointer = Mauszeiger
    .also = Cursor
title-mug = Tasse
    .also = Becher
title-mushroom = Pilz
title-musical-note = Musiknote
title-classic-office-chair = Bürostuhl
    .also = Drehstuhl
title-classic-paper-plane = Papierflieger
    .also = Papierflugzeug
title-classic-party-hat = Partyhut
title-classic-pickaxe = Spitzhacke
title-classic-pine = Kiefer
    .also = Baum, Tanne, Nadelbaum
title-classic-pipe = Pfeife
    .also = Tabakpfeife
title-classic-pram = Kinderwagen
    .also = Buggy
title-classic-raindrop = Regentropfen
    .also = Wassertropfen, Träne
title-rocket = Rakete
    .also = Raumschiff
title-classic-roller-skate = Rollschuh
title-classic-santa-hat = Nikolausmütze
    .also = Weihnachtsmütze, Weihnachtsmann
title-classic-shield = Ritterschild
    .also = Schild, Wappen
title-shovel = Schaufel
    .also = Spaten, Schippe
title-classic-signpost = Wegweiser
    .also = Schild, Richtungsschild
title-sock = Socke
title-spanner = Maulschlüssel
    .also = Schraubenschlüssel
title-classic-speech-bubble = Sprechblase
    .also = Chat
title-classic-spinning-top = Kreisel
    .also = Dreidel
title-classic-spray-bottle = Sprühflasche
title-star = Stern
title-sweet = Bonbon
    .also = Süßigkeit
title-classic-sword = Schwert
    .also = Dolch
title-t-shirt = T-Shirt
title-table-lamp = Tischlampe
title-tap = Wasserhahn
    .also = Armatur
title-teapot = Teekanne
title-telephone = Telefon
    .also = Hörer
title-classic-telescope = Teleskop
    .also = Fernrohr
title-tick = Häkchen
    .also = Haken
title-tie = Krawatte
    .also = Schlips
title-toilet = Toilette
title-classic-tooth = Zahn
    .also = Backenzahn
title-top-hat = Zylinder
title-classic-torch = Taschenlampe
    .also = Lampe
title-train = Zug
    .also = Lokomotive, Lok, Eisenbahn
title-classic-truck = Lastwagen
    .also = Lkw, Laster
title-classic-trumpet = Trompete
title-tulip = Tulpe
title-umbrella = Regenschirm
title-classic-vase = Vase
    .also = Krug, Amphore
title-classic-video-camera = Videokamera
    .also = Filmkamera, Camcorder
title-classic-volcano = Vulkan
    .also = Ausbruch
title-classic-whistle = Trillerpfeife
title-classic-witchs-hat = Hexenhut
    .also = Zauberhut

## Titles: People

title-angel = Engel
title-archer = Bogenschütze
title-classic-ballerina = Ballerina
    .also = Tänzerin, Balletttänzerin
title-bowing = Verbeugung
title-classic-canoeist = Kanufahrer
    .also = Boot, Paddler, Ruderer
title-classic-cheering = Jubel
    .also = jubeln, Arme hoch
title-classic-crawling-baby = Krabbelkind
    .also = Baby, krabbeln
title-dancer = Tänzerin
title-classic-face-in-profile = Gesicht im Profil
    .also = Kopf
title-fencer = Fechter
title-classic-flying-witch = Fliegende Hexe
title-footballer = Fußballer
    .also = Fußball, Kicker
title-classic-front-crawl = Kraulschwimmen
    .also = Schwimmer, schwimmen, kraulen
title-hiker = Wanderer
title-horse-rider = Reiter
title-karate-kick = Karatetritt
title-classic-kneeling = Im Knien
    .also = Kniefall, Heiratsantrag
title-lady = Dame
    .also = Frau
title-meditating = Meditation
title-mermaid = Meerjungfrau
title-praying = Beim Beten
title-press-up = Liegestütz
    .also = Turnen
title-pushing-a-pram = Mit Kinderwagen
    .also = Buggy, Baby
title-rower = Ruderer
title-runner = Läufer
title-sitting-person = Im Sitzen
title-skater = Eisläuferin
title-classic-sleeper = Im Schlaf
    .also = schlafen, Bett
title-swimmer = Schwimmerin
title-tennis-player = Tennisspieler
title-waiter = Kellner
title-classic-wheelchair-user = Im Rollstuhl
    .also = Rollstuhlfahrer
title-witch = Hexe

## Titles: Animals

title-angelfish = Kaiserfisch
title-classic-baby-chick = Küken
    .also = Vogel
title-bat = Fledermaus
title-bear = Bär
title-classic-bison = Bison
    .also = Büffel, Wisent
title-brontosaurus = Brontosaurus
title-bulls-head = Stierkopf
    .also = Kuh, Ochse, Bulle
title-butterfly = Schmetterling
title-camel = Kamel
title-cat = Katze
    .also = Kätzchen, Kater
title-classic-cats-head = Katzenkopf
    .also = Katzengesicht
title-classic-cobra = Kobra
    .also = Schlange
title-classic-cockerel = Hahn
    .also = Gockel, Huhn
title-crab = Krabbe
title-crocodile = Krokodil
    .also = Alligator
title-crow = Krähe
    .also = Rabe
title-classic-dachshund = Dackel
    .also = Hund, Teckel
title-dog = Hund
    .also = Welpe
title-dolphin = Delfin
title-classic-donkey = Esel
    .also = Maultier
title-classic-dragon = Feuerdrache
    .also = Drache
title-duck = Ente
title-classic-duckling = Entenküken
    .also = Ente, Entchen, Quietscheente
title-elephant = Elefant
title-classic-emperor-penguin = Kaiserpinguin
title-fish = Fisch
title-flamingo = Flamingo
title-classic-flying-bird = Fliegender Vogel
    .also = Taube
title-fox = Fuchs
title-classic-foxs-head = Fuchskopf
    .also = Fuchsgesicht
title-classic-frog = Frosch
    .also = Kröte
title-giraffe = Giraffe
title-goat = Ziege
title-classic-goldfish = Goldfisch
title-classic-gorilla = Gorilla
    .also = Affe, Menschenaffe
title-classic-great-white-shark = Weißer Hai
title-classic-hare = Feldhase
    .also = Hase, Kaninchen
title-hen = Huhn
    .also = Henne
title-classic-heron = Reiher
    .also = Storch, Kranich
title-horse = Pferd
    .also = Pony
title-classic-horses-head = Pferdekopf
title-hummingbird = Kolibri
title-kangaroo = Känguru
title-classic-kitten = Kätzchen
    .also = Katze, sitzende Katze
title-kiwi = Kiwi
title-classic-leaping-dolphin = Springender Delfin
    .also = Delphin, Tümmler
title-llama = Lama
title-classic-lobster = Hummer
    .also = Krebs, Flusskrebs
title-classic-lying-cat = Liegende Katze
title-classic-lying-dog = Liegender Hund
title-classic-macaw = Ara
    .also = Papagei
title-moose = Elch
    .also = Hirsch
title-mouse = Maus
    .also = Ratte
title-ostrich = Strauß
title-classic-owl = Eule
title-penguin = Pinguin
title-pig = Schwein
title-classic-piglet = Ferkel
    .also = Schwein
title-classic-polar-bear = Eisbär
title-classic-puppy = Welpe
    .also = Hund, Hündchen
title-rabbit = Hase
    .also = Kaninchen, Häschen
title-classic-rat = Ratte
    .also = Maus
title-rhinoceros = Nashorn
title-scorpion = Skorpion
title-classic-sea-lion = Seelöwe
    .also = Robbe, Seehund
title-seahorse = Seepferdchen
title-shark = Hai
title-classic-shore-crab = Strandkrabbe
title-classic-sitting-dog = Sitzender Hund
title-snail = Schnecke
title-snake = Schlange
title-classic-sparrow = Spatz
    .also = Vogel, Sperling, Singvogel
title-squirrel = Eichhörnchen
title-classic-stag = Hirsch
    .also = Reh, Rentier
title-starfish = Seestern
title-stegosaurus = Stegosaurus
title-stingray = Rochen
title-classic-stretching-cat = Katze streckt sich
title-swallow = Schwalbe
title-swan = Schwan
title-classic-swordfish = Schwertfisch
    .also = Marlin
title-tortoise = Schildkröte
    .also = Landschildkröte
title-classic-turkey = Truthahn
    .also = Pute
title-classic-two-humped-camel = Trampeltier
    .also = Kamel, zwei Höcker
title-tyrannosaurus = Tyrannosaurus
    .also = T-Rex
title-classic-unicorn = Einhorn
    .also = Einhornkopf
title-whale = Wal
title-wolf = Wolf

## Titles: Geometric

title-arrow = Pfeil
title-barbed-loop = Stachelring
title-barbed-twist = Stachelwirbel
title-blunt-saltire = Stumpfes Kreuz
title-diamond-and-bar = Raute mit Balken
title-double-arrow = Doppelpfeil
title-double-chevron = Doppelwinkel
title-forked-diamond = Gabelraute
title-hollow-chevron = Hohler Winkel
title-hollow-delta = Hohle Pfeilspitze
title-hollow-lozenge = Hohle Raute
title-horned-frame = Rahmen mit Hörnern
title-interlocked-triangles = Verhakte Dreiecke
title-jagged-diamond = Gezackte Raute
title-linked-squares = Verbundene Quadrate
title-notched-hexagon = Sechseck mit Kerbe
title-offset-triangles = Versetzte Dreiecke
title-open-diamond = Offene Raute
title-pierced-pentagon = Fünfeck mit Loch
title-pierced-triangle = Dreieck mit Loch
title-ring-and-bar = Ring mit Balken
title-ripple = Welle
title-six-pointed-burst = Sechs Zacken
title-skewed-star = Schiefer Stern
title-slotted-diamond = Raute mit Schlitz
title-slotted-parallelogram = Parallelogramm mit Schlitz
title-stacked-parallelograms = Gestapelte Parallelogramme
title-three-peaks = Drei Gipfel
title-tiers = Etagen
title-twice-pierced-square = Quadrat mit zwei Löchern
title-whirl = Wirbel
title-whirling-frame = Wirbelrahmen
title-winged-chevron = Winkel mit Flügeln
title-winged-diamond = Raute mit Flügeln
title-zigzag = Zickzack
title-classic-archway = Torbogen
    .also = Tor

## Titles: Buildings

title-birdhouse = Vogelhaus
title-bridge = Brücke
title-castle = Burg
title-church = Kirche
title-factory = Fabrik
title-house = Haus
title-lighthouse = Leuchtturm
title-classic-tent = Zelt
title-tepee = Tipi
    .also = Zelt
title-windmill = Windmühle

## Titles: Convex

title-broad-hexagon = Breites Sechseck
title-isosceles-trapezium = Gleichschenkliges Trapez
title-long-hexagon = Langes Sechseck
title-long-pentagon = Langes Fünfeck
title-long-right-trapezium = Langes rechtwinkliges Trapez
title-parallelogram = Parallelogramm
title-rectangle = Rechteck
title-short-hexagon = Kurzes Sechseck
title-short-right-trapezium = Kurzes rechtwinkliges Trapez
title-slanted-hexagon = Schräges Sechseck
title-square = Quadrat
title-symmetric-pentagon = Symmetrisches Fünfeck
title-triangle = Dreieck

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
title-classic-dinghy = Jolle
    .also = Segelboot, Boot
title-classic-motor-yacht = Motorjacht
    .also = Motorboot, Boot, Yacht

## Titles: Boats

title-paper-boat = Papierschiff
title-sailboat = Segelboot
    .also = Jolle, Jacht, Yacht
title-sailing-ship = Segelschiff
title-speedboat = Rennboot
title-steamer = Dampfer
title-steamship = Dampfschiff
title-submarine = U-Boot
title-viking-ship = Wikingerschiff

## Titles: Paradoxes

title-paradox-1a = Paar 1, ganz
title-paradox-1b = Paar 1, mit Riss
title-paradox-2a = Paar 2, ganz
title-paradox-2b = Paar 2, Ecke ab
title-paradox-3a = Paar 3, ganz
title-paradox-3b = Paar 3, mit Kerbe
title-paradox-4a = Paar 4, ganz
title-paradox-4b = Paar 4, mit Loch
title-paradox-5a = Paar 5, ganz
title-paradox-5b = Paar 5, mit Loch

## Titles: First steps

title-step-1 = Schieb es zusammen
title-step-2 = Dreh es zum Vogel
title-step-3 = Wende die Fahne
title-step-4 = Aus zwei ein Quadrat
title-step-5 = Aus zwei ein großes
title-step-6 = Achtung, Loch
title-step-7 = Treffpunkt Mitte
title-step-8 = Im Bauch des Wals

## Titles: Broken Heart

title-broken-heart-anchor = { title-anchor }
title-broken-heart-apple = Apfel
title-broken-heart-chick = Küken
title-broken-heart-dove = Taube
    .also = Täubchen
title-broken-heart-fish = { title-fish }
title-broken-heart-heart = { title-heart }
title-broken-heart-musical-note = { title-musical-note }
title-broken-heart-sailing-boat = Segelboot
    .also = Jolle, Jacht, Yacht
title-broken-heart-sitting-cat = Sitzende Katze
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
title-egg-of-columbus-parrot = Papagei
title-egg-of-columbus-pelican = Pelikan
title-egg-of-columbus-rooster = Hahn
    .also = Gockel, Huhn
title-egg-of-columbus-sailing-boat = { title-broken-heart-sailing-boat }
title-egg-of-columbus-stork = Storch
title-egg-of-columbus-swallow = { title-swallow }
title-egg-of-columbus-swan = { title-swan }
title-egg-of-columbus-tulip = { title-tulip }

## Titles: Hexiamonds

title-hexiamonds-arrow = { title-arrow }
title-hexiamonds-broad-chevron = Breiter Winkel
title-hexiamonds-broad-parallelogram = Breites Parallelogramm
title-hexiamonds-butterfly = { title-butterfly }
title-hexiamonds-cat-mask = Katzenmaske
title-hexiamonds-chevron = Winkel
title-hexiamonds-christmas-tree = Weihnachtsbaum
title-hexiamonds-crown = { title-crown }
title-hexiamonds-dress = Kleid
title-hexiamonds-duck = { title-duck }
title-hexiamonds-fish = { title-fish }
title-hexiamonds-great-parallelogram = Großes Parallelogramm
title-hexiamonds-heart = { title-heart }
title-hexiamonds-hourglass = { title-hourglass }
title-hexiamonds-lightning = { title-lightning }
title-hexiamonds-long-hexagon = { title-long-hexagon }
title-hexiamonds-long-parallelogram = Langes Parallelogramm
title-hexiamonds-plump-hexagon = Dickes Sechseck
title-hexiamonds-regular-hexagon = Regelmäßiges Sechseck
title-hexiamonds-rhombus = Raute
    .also = Rhombus, Karo
title-hexiamonds-sailing-boat = { title-broken-heart-sailing-boat }
title-hexiamonds-small-parallelogram = Kleines Parallelogramm
title-hexiamonds-small-trapezium = Kleines Trapez
title-hexiamonds-snail = { title-snail }
title-hexiamonds-sombrero = Sombrero
title-hexiamonds-star = { title-star }
title-hexiamonds-tall-hexagon = Hohes Sechseck
title-hexiamonds-tortoise = { title-tortoise }
title-hexiamonds-trapezium = Trapez
title-hexiamonds-whale = { title-whale }
title-hexiamonds-wide-hexagon = Flaches Sechseck
title-hexiamonds-wide-trapezium = Breites Trapez

## Titles: Pentominoes

title-pentominoes-anchor = { title-anchor }
title-pentominoes-bell = { title-bell }
title-pentominoes-cactus = { title-cactus }
title-pentominoes-camel = { title-camel }
title-pentominoes-castle = { title-castle }
title-pentominoes-chair = { title-chair }
title-pentominoes-chess-rook = { title-chess-rook }
title-pentominoes-cross = Kreuz
title-pentominoes-crown = { title-crown }
title-pentominoes-dog = { title-dog }
title-pentominoes-duck = { title-duck }
title-pentominoes-elephant = { title-elephant }
title-pentominoes-five-by-eight = Fünf mal acht
title-pentominoes-five-by-eleven = Fünf mal elf
title-pentominoes-five-by-nine = Fünf mal neun
title-pentominoes-five-by-seven = Fünf mal sieben
title-pentominoes-five-by-six = Fünf mal sechs
title-pentominoes-flag = { title-flag }
title-pentominoes-four-by-five = Vier mal fünf
title-pentominoes-giraffe = { title-giraffe }
title-pentominoes-goblet = Pokal
    .also = Kelch, Becher
title-pentominoes-heart = { title-heart }
title-pentominoes-house = { title-house }
title-pentominoes-letter-t = { title-letter-t }
title-pentominoes-lorry = Lastwagen
    .also = Lkw, Laster
title-pentominoes-mallet = Holzhammer
title-pentominoes-mug = { title-mug }
title-pentominoes-mushroom = { title-mushroom }
title-pentominoes-notched-square = Quadrat mit Kerben
title-pentominoes-rectangle = { title-rectangle }
title-pentominoes-rocket = { title-rocket }
title-pentominoes-ship = Schiff
title-pentominoes-skull = Totenkopf
title-pentominoes-space-invader = Weltraummonster
    .also = Alien, Außerirdischer
title-pentominoes-square-frame = Quadratrahmen
title-pentominoes-stairs = Treppe
    .also = Stufen, Stiege
title-pentominoes-t-shirt = { title-t-shirt }
title-pentominoes-train = { title-train }
title-pentominoes-tree = Baum

## Titles: Scenes

title-scenes-bird-on-a-branch = Vogel auf dem Ast
title-scenes-desert-island = Einsame Insel
    .also = Palme
title-scenes-excavator = Bagger
title-scenes-fortress = Festung
    .also = Burg
title-scenes-holding-hands = Hand in Hand
    .also = Freunde
title-scenes-house-and-tree = Haus mit Baum
title-scenes-jack-o-lantern = Kürbislaterne
title-scenes-lift-off = Raketenstart
title-scenes-pair-of-scales = Waage
title-scenes-potted-flower = Topfblume
    .also = Tulpe
title-scenes-reindeer = Rentier
title-scenes-rescue-helicopter = Rettungshubschrauber
    .also = Helikopter
title-scenes-riding-out = Ausritt
    .also = Pferd, Reiter
title-scenes-robot = Roboter
title-scenes-schooner = Schoner
    .also = Segelschiff
title-scenes-stags-head = Hirschkopf
    .also = Geweih
title-scenes-surfer = Surfer
title-scenes-temple = Tempel
title-scenes-trophy = Siegerpokal
title-scenes-two-swans = Zwei Schwäne
title-scenes-walk-in-the-rain = Spaziergang im Regen
    .also = Regenschirm
title-scenes-walking-the-dog = Gassi gehen
    .also = Hund
title-scenes-weightlifter = Gewichtheber
title-scenes-witch-on-a-broom = Hexe auf dem Besen

## Titles: Sei Shonagon

title-sei-shonagon-aeroplane = { title-aeroplane }
title-sei-shonagon-candle = { title-candle }
title-sei-shonagon-dog = { title-dog }
title-sei-shonagon-goblet = { title-pentominoes-goblet }
title-sei-shonagon-goose = Gans
title-sei-shonagon-hammer = { title-hammer }
title-sei-shonagon-octagonal-ring = Achteckiger Ring
title-sei-shonagon-square-with-a-hole = Quadrat mit Loch
title-sei-shonagon-steamboat = Dampfboot
title-sei-shonagon-sweet = { title-sweet }
title-sei-shonagon-table-lamp = { title-table-lamp }

## Titles: Starters

title-starters-little-boat = Kleines Boot
title-starters-little-boot = Kleiner Stiefel
title-starters-little-cat = Kleine Katze
title-starters-little-crown = Kleine Krone
title-starters-little-dog = Kleiner Hund
title-starters-little-duck = Kleine Ente
title-starters-little-fish = Kleiner Fisch
title-starters-little-heart = Kleines Herz
title-starters-little-house = Kleines Haus
title-starters-little-mountains = Kleine Berge
title-starters-little-mushroom = Kleiner Pilz
title-starters-little-rocket = Kleine Rakete
title-starters-little-ship = Kleines Schiff
title-starters-little-tortoise = Kleine Schildkröte
    .also = Landschildkröte
title-starters-little-tree = Kleiner Baum

## Titles: Stomachion

title-stomachion-fish = { title-fish }
title-stomachion-hexagon = Sechseck
title-stomachion-pinwheel = Windrädchen
title-stomachion-rhombus = { title-hexiamonds-rhombus }
title-stomachion-right-triangle = Rechtwinkliges Dreieck
title-stomachion-rocket = { title-rocket }
title-stomachion-sailing-boat = { title-broken-heart-sailing-boat }
title-stomachion-wine-glass = Weinglas

## Titles: T puzzle

title-t-puzzle-arrow = { title-arrow }
title-t-puzzle-funnel = Trichter
title-t-puzzle-hockey-stick = Hockeyschläger
title-t-puzzle-house = { title-house }
title-t-puzzle-letter-t = { title-letter-t }
title-t-puzzle-letter-z = { title-letter-z }
title-t-puzzle-parallelogram = { title-parallelogram }
title-t-puzzle-stairs = { title-pentominoes-stairs }
task-given = Einige Teile liegen schon. Lege die anderen dazu.
task-choose = Wähle die Teile, die du brauchst.
task-use-exactly = { $count ->
    [one] Nimm nur eins der Teile.
   *[other] Nimm genau { $count } der Teile.
}
task-mirror = Lege das Spiegelbild auf der anderen Seite der Achse.
task-find-ways = { $count ->
    [one] Finde { $count } Lösung.
   *[other] Finde { $count } verschiedene Lösungen.
}
task-two-sentences = { $first } { $second }
task-miscounted = Die Form stimmt, aber die Anzahl der Teile nicht.
task-not-mirrored = Die beiden Seiten sind noch keine Spiegelbilder.
task-new-way = Das ist eine neue Lösung! Findest du noch eine?
task-same-way = Diese Lösung hast du schon gefunden.
task-turned-way = Diese Lösung hast du schon gefunden. Sie ist nur gedreht.
task-mirrored-way = Diese Lösung hast du schon gefunden. Sie ist nur gespiegelt.
task-next-way = Neue Lösung
task-ways-found = Lösungen gefunden: { $found } von { $count }
msg-given = Dieses Teil ist vorgegeben. Es bleibt, wo es ist.
title-tasks-shapes-1-roof = Das Dach fehlt
instructions-tasks-shapes-1-roof = Welches Teil passt in die Lücke?
title-tasks-shapes-2-square-of-two = Quadrat aus 2 Teilen
title-tasks-shapes-3-triangle-of-two = Dreieck aus 2 Teilen
title-tasks-shapes-4-parallelogram-of-two = Parallelogramm aus 2 Teilen
title-tasks-shapes-5-rectangle-of-three = Rechteck aus 3 Teilen
title-tasks-shapes-6-square-of-three = Quadrat aus 3 Teilen
title-tasks-shapes-7-square-of-four = Quadrat aus 4 Teilen
title-tasks-shapes-8-square-of-five = Quadrat aus 5 Teilen
title-tasks-shapes-9-square-of-seven = Quadrat aus 7 Teilen
instructions-tasks-shapes-9-square-of-seven = Lege das Quadrat mit allen übrigen Teilen fertig.
title-tasks-symmetry-1-tree = Halber Baum
title-tasks-symmetry-2-butterfly = Halber Schmetterling
title-tasks-symmetry-3-fish = Halber Fisch
instructions-tasks-symmetry-3-fish = Diese Spiegelachse verläuft von links nach rechts.
title-tasks-symmetry-4-goat = Halbe Ziege
instructions-tasks-symmetry-4-goat = Schau, wohin sich das Horn neigt.
title-tasks-symmetry-5-lake = Boot auf dem See
title-tasks-symmetry-6-rocket = Halbe Rakete
title-tasks-symmetry-7-gate = Halbes Tor
instructions-tasks-symmetry-7-gate = Lege jedes Teil so weit von der Achse weg wie seinen Zwilling.
title-tasks-symmetry-8-arrow = Halber Pfeil
instructions-tasks-symmetry-8-arrow = Diese Spiegelachse ist schräg.
title-tasks-symmetry-9-turtle = Halbe Schildkröte
title-tasks-area-1-triangle = Dreieck auslegen
instructions-tasks-area-1-triangle = Wie viele kleine Dreiecke passen hinein?
title-tasks-area-2-three-shapes = Drei Formen
instructions-tasks-area-2-three-shapes = Lege alle drei aus. Brauchst du für eine mehr Dreiecke?
title-tasks-area-3-guess = Schätzen, dann auslegen
instructions-tasks-area-3-guess = Wie viele kleine Dreiecke wirst du brauchen?
title-tasks-area-4-rows = Reihen aus Quadraten
instructions-tasks-area-4-rows = Ein Quadrat bedeckt 2 kleine Dreiecke. Wie groß ist die Fläche?
title-tasks-area-5-house = Quadrate und Hälften
instructions-tasks-area-5-house = Zähle in kleinen Dreiecken. Wie groß ist die Fläche?
title-tasks-area-6-eight-in-three = Acht aus drei Teilen
instructions-tasks-area-6-eight-in-three = Die Fläche ist so groß wie 8 kleine Dreiecke.
title-tasks-area-7-eight-in-five = Acht aus fünf Teilen
instructions-tasks-area-7-eight-in-five = Mehr Teile, aber derselbe Flächeninhalt.
title-tasks-area-8-long = Lang und schmal
instructions-tasks-area-8-long = Ist die Fläche größer als 8 kleine Dreiecke?
title-tasks-area-9-double = Doppelt so lang
instructions-tasks-area-9-double = Jede Seite ist doppelt so lang wie bei einem Teil. Und die Fläche?
title-tasks-fractions-1-halves = Zwei Hälften
instructions-tasks-fractions-1-halves = Jedes Teil muss die Hälfte der Form sein.
title-tasks-fractions-2-other-half = Die andere Hälfte
instructions-tasks-fractions-2-other-half = Das große Dreieck ist eine Hälfte. Ist der Rest auch eine Hälfte?
title-tasks-fractions-3-quarters = Vier Viertel
instructions-tasks-fractions-3-quarters = Jedes Teil muss ein Viertel des Quadrats sein.
title-tasks-fractions-4-unlike-quarters = Verschiedene Viertel
instructions-tasks-fractions-4-unlike-quarters = Können Viertel verschiedene Formen haben?
title-tasks-fractions-5-eighths = Achtel
instructions-tasks-fractions-5-eighths = Das große Dreieck ist eine Hälfte. Wie viele Achtel sind das?
title-tasks-fractions-6-thirds = Drei Drittel
instructions-tasks-fractions-6-thirds = Jedes Teil muss ein Drittel der Form sein.
title-tasks-fractions-7-sixths = Drittel und Sechstel
instructions-tasks-fractions-7-sixths = Das große Dreieck ist ein Drittel. Wie viele Sechstel sind das?
title-tasks-fractions-8-whole = Ein Ganzes legen
instructions-tasks-fractions-8-whole = Eine Hälfte, ein Viertel und zwei Achtel ergeben das Ganze.
title-tasks-fractions-9-tangram = Brüche im Tangram
instructions-tasks-fractions-9-tangram = Welcher Bruchteil des Quadrats ist jedes Teil?
title-tasks-ways-1-one-or-two = Ein Teil oder zwei
title-tasks-ways-2-arrowhead = Pfeilspitze mal anders
instructions-tasks-ways-2-arrowhead = Eine gedrehte oder gespiegelte Lösung ist keine neue.
title-tasks-ways-3-ramp = Rampe mal anders
instructions-tasks-ways-3-ramp = Lass ein Teil liegen und tausche das andere aus.
title-tasks-ways-4-rectangle = Rechteck mal anders
title-tasks-ways-5-triangle = Dreieck mal anders
instructions-tasks-ways-5-triangle = Beginne mit möglichst wenigen Teilen.
title-tasks-ways-6-bowl = Schale mal anders
title-tasks-ways-7-hexagon = Sechseck mal anders
instructions-tasks-ways-7-hexagon = Dieselben Teile können an verschiedenen Stellen liegen.
title-tasks-ways-8-shoe = Schuh mal anders
title-tasks-ways-9-square = Quadrat mal anders
instructions-tasks-ways-9-square = Wie viele große Dreiecke kann eine Lösung haben?
