### Tangram in Italian. This is a language model's translation, which no native speaker has checked.
###
### Glossary: puzzle = puzzle; piece = pezzo; figure = figura; silhouette = sagoma; outline = contorno; shape = forma;
### board = tavolo (one typed as text = schema); tray = vassoio; hint = aiuto; help = guida; level = livello;
### rating = difficoltà; pack = raccolta; shelf = scaffale; library = biblioteca; chapter = capitolo; set = set;
### class = classe; pupil = alunno; teacher = insegnante; operator = gestore; nickname = soprannome;
### card = carta (with the figure), tessera (to sign in); key = chiave (secret), tasto (keyboard); code = codice;
### worksheet = scheda; answer key = soluzioni; dock = agganciare; flip = ribaltare; turn = ruotare; corner = vertice;
### cell = cella; leaderboard = classifica; Recently deleted = Cestino. Everyone is addressed as "tu".

## The language itself

language-name = Italiano
language-direction = { "ltr" }

## Numbers, lists and dates

number-decimal-mark = { "," }
number-group-mark = { "." }
number-later-group-digits = { "3" }
number-percent = { $number }%
quoted = «{ $text }»
list-separator = { ", " }
list-end = { $first } e { $last }
date-first-weekday = { "1" }
date-short = { $day } { date-short-month } { $year }
date-day-month = { $day } { date-month }
date-short-day-month = { $day } { date-short-month }
date-month-year = { date-month } { $year }
date-month =
    { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    }
date-short-month =
    { $month ->
        [1] gen
        [2] feb
        [3] mar
        [4] apr
        [5] mag
        [6] giu
        [7] lug
        [8] ago
        [9] set
        [10] ott
        [11] nov
       *[12] dic
    }
date-weekday-initial =
    { $weekday ->
        [1] L
        [2] M
        [3] M
        [4] G
        [5] V
        [6] S
       *[7] D
    }

## Choosing a language

language-title = Lingua
language-automatic = Automatica ({ $language })
crash-no-cause = causa sconosciuta

## Words that many screens use

common-cancel = Annulla
common-close = Chiudi
common-back = Indietro
common-save = Salva
common-delete = Elimina
common-undo = Annulla
common-redo = Ripeti
common-help = Guida
common-done = Fatto
level-easy = Facile
level-medium = Medio
level-hard = Difficile
count-pieces =
    { $count ->
        [one] { $count } pezzo
       *[other] { $count } pezzi
    }
count-puzzles = { $count } puzzle
count-hints =
    { $count ->
        [one] { $count } aiuto
       *[other] { $count } aiuti
    }

## The top bar

bar-play = Gioca
bar-editor = Editor
bar-settings = Impostazioni
bar-home = Home
bar-puzzles = Puzzle
bar-back-to-editor = Torna all’Editor
bar-is-playing = Gioca { $name }
bar-done = Ho finito
bar-name-done = { $name } · Ho finito
bar-done-tip = Può giocare qualcun altro
bar-change-player = Cambia giocatore
bar-stars =
    { $count ->
        [one] { $count } stella
       *[other] { $count } stelle
    }
bar-search = Cerca
bar-search-count =
    { $count ->
        [one] Cerca in { $count } puzzle
       *[other] Cerca tra { $count } puzzle
    }
bar-clear-search = Cancella la ricerca
bar-found = Risultati
bar-solved =
    { $solved ->
        [one] { $solved } risolto su { $total }
       *[other] { $solved } risolti su { $total }
    }
bar-easy-tip = La figura è sul tavolo
bar-medium-tip = La figura è su una carta
bar-hard-tip = La carta è ruotata e non ci sono aiuti
bar-fixed-level-tip = Il livello è deciso dalla raccolta di questo puzzle
bar-time = Tempo: { $time }
bar-resume-at = Fai ripartire il tempo da { $time }
bar-pause-at = Pausa a { $time }
bar-test-play = Prova

## The top bar in the Editor

bar-file-stale = Non salvato: file sparito o cambiato
bar-edited = Modificato
bar-storage-refuses = Non salvato: il browser lo impedisce
bar-saved-in = Salvato in { $category }
bar-saved-as = Salvato come { $file }
bar-file = File
bar-not-saved = Da salvare
bar-new = Nuovo
bar-open = Apri
bar-import = Importa
bar-save-as = Salva come
bar-shelf-tip = Tutti i tuoi puzzle e le tue raccolte

## The More menus

menu-more = Altro
menu-all-puzzles = Tutti i puzzle
menu-open-file = Apri un file
menu-packs = Raccolte
menu-host = Ospita una classe su questo computer
menu-online = Gioca insieme
menu-print = Stampa
menu-share = Condividi
menu-statistics = Statistiche
menu-scores = Record
menu-quit = Esci
menu-show-me = Mostrami
menu-give-up = Mi arrendo
menu-dock-pieces = Aggancia i pezzi
menu-keep-picture = Salva un’immagine
menu-other-pieces = Altri pezzi
menu-next = Puzzle successivo
home-ranked = Modalità gara attiva

## The Home screen

home-surprise = Sorprendimi
home-surprise-tip = Una figura inventata sul momento
home-build-freely = Gioco libero
home-build-freely-tip = Solo i pezzi
home-continue = Continua
home-up-next = Il prossimo
home-card = { $heading }: { $detail }
home-pieces-placed =
    { $placed ->
        [one] { $placed } pezzo messo su { $total }
       *[other] { $placed } pezzi messi su { $total }
    }
home-placed =
    { $placed ->
        [one] { $placed } messo su { $total }
       *[other] { $placed } messi su { $total }
    }
home-play-it = Gioca
home-daily = Puzzle del giorno
home-new-every-day = Nuovo ogni giorno
home-solved-today = Risolto oggi
home-streak =
    { $count ->
        [one] { $count } giorno di fila
       *[other] { $count } giorni di fila
    }
home-calendar = Calendario
home-calendar-tip = Con i puzzle dei giorni scorsi
home-chapter-count = { $solved } su { $total }
home-chapter-solved =
    { $solved ->
        [one] { $chapter }: { $solved } risolto su { $total }
       *[other] { $chapter }: { $solved } risolti su { $total }
    }
home-chapters = Capitoli
home-see-all = Vedi tutti
home-see-all-of = Vedi tutti: { $chapter }
home-units = Attività di matematica
menu-print-or-share = Stampa o condividi

## A puzzle's tile

gallery-tile-with-set = { $title } ({ $set })
gallery-tile-faulty = { $title }, non giocabile: { $fault }
gallery-tile-new = { $title }, nuovo
gallery-tile-started = { $title }, iniziato
gallery-tile-solved = { $title }, risolto a livello { $levels }
gallery-tile-started-time = { $title }, iniziato, tempo { $time }
gallery-tile-solved-time = { $title }, risolto a livello { $levels }, tempo { $time }

## Playing a puzzle

play-keep = Conserva
play-hint = Aiuto
play-start-over = Ricomincia
play-enlarge = Ingrandisci la figura: { $title }
play-puzzles = Puzzle
play-earlier = Puzzle precedenti
play-later = Puzzle successivi
play-click-tile = Clicca sul riquadro per giocare a questo puzzle.
play-flip-over = Ribaltala
play-one-way = Ecco un modo. Non vale una stella: annulla e continua tu.
play-mirrored = Ci sei quasi! Questa è la figura allo specchio.
play-overlap = Quasi. Due pezzi si sovrappongono nel cerchio rosso.
play-sticks-out = Quasi. Un pezzo sporge nel cerchio rosso.
play-gap = Quasi. C’è un vuoto nel cerchio rosso.
play-was-shown = Soluzione mostrata, quindi niente stella. Annulla o ricomincia.
play-unlike = Non è ancora la figura della carta.
play-free = Costruisci quello che vuoi.
play-medium = Copia qui la figura della carta, con tutti i pezzi.
play-hard = Copia qui la figura della carta, nel verso che vuoi.
play-covered = Coperta: { $percent }
play-paused = In pausa
play-paused-note = Finché il tempo è fermo, la figura è nascosta.
play-resume = Riprendi
path-new-chapter = Si passa a: { $chapter }
path-harder = Più difficile
path-easier = Più facile
path-next-on-medium = Prossimo a livello Medio
path-next-on-hard = Prossimo a livello Difficile
finale-heading = Tutti risolti!
finale-solved = { $chapter }: tutti risolti!
finale-stars =
    { $count ->
        [one] { $count } stella su { $total }
       *[other] { $count } stelle su { $total }
    }

## Winning

win-unaided = Ce l’hai fatta!
win-solved = Risolto!
win-edit-again = Modifica ancora
win-play-next = Vai al prossimo
win-another-surprise = Un’altra sorpresa
win-more-puzzles = Altri puzzle
win-see-scores = Vedi i record
win-play-again = Rigioca
win-try-medium = Prova Medio
win-try-hard = Prova Difficile
win-time = In { $time }, senza aiuti.
win-time-hints =
    { $count ->
        [one] In { $time }, con { $count } aiuto.
       *[other] In { $time }, con { $count } aiuti.
    }
win-seen-before = Hai visto il puzzle fuori dalla modalità gara, o con un aiuto, quindi il tempo non vale per i record.
win-chapter = Hai risolto tutto il capitolo { $chapter }.
win-no-hints = Hai fatto tutto tu, senza aiuti.
win-new-way = Un modo nuovo!
win-last-way = Li hai trovati tutti!
win-only-way = Questo è l’unico modo per costruirla.
win-all-ways =
    { $count ->
        [2] Hai trovato tutti e due i modi.
       *[other] Hai trovato tutti e { $count } i modi.
    }
win-ways-at-least = Modi trovati: { $found } su almeno { $count }
win-ways-unknown = Modi trovati: { $found }. Potrebbero essercene altri.
win-ways-counting = Modi trovati: { $found }
win-way = Modo { $number }
win-more-ways = Altri tuoi modi
win-another-way = Trova un altro modo
play-find-another = Costruisci la figura in un modo che non hai ancora trovato.
daily-streak = Di fila
daily-fact = { $name }: { $value }
daily-copy = Copia risultato
daily-shared-title = Tangram, il puzzle del giorno { $date }
daily-shared-practice = Avevo già visto una soluzione.
daily-shared-late = Risolto in un giorno successivo.
measure-switch = Misura
measure-tap = Tocca un pezzo per misurarlo.
measure-of-set = { $fraction } del set
measure-of-figure = { $fraction } della figura
measure-about-set = Circa { $percent } del set
measure-about-figure = Circa { $percent } della figura
measure-whole-sets =
    { $count ->
        [one] { $count } set intero
       *[other] { $count } set interi
    }
measure-whole-figures =
    { $count ->
        [one] { $count } figura intera
       *[other] { $count } figure intere
    }
measure-triangles =
    { $count ->
        [one] { $count } triangolo piccolo
       *[other] { $count } triangoli piccoli
    }
measure-squares =
    { $count ->
        [one] { $count } quadretto
       *[other] { $count } quadretti
    }
measure-one-more = Un altro
measure-put-back = Metti via
projector-open = Proietta
projector-forward = Passo avanti
projector-back = Passo indietro
projector-puzzle = Puzzle { $number } di { $count }
projector-way = Modo { $number } di { $count }
projector-pieces =
    { $count ->
        [one] { $laid } di { $count } pezzo
       *[other] { $laid } di { $count } pezzi
    }
projector-searching = Cerco altri modi…

## The board

board-name = Tavolo
board-place-freely = Posa libera
board-place-freely-tip = Senza aggancio: i pezzi restano dove li metti. O tieni premuto Ctrl.
board-reset-view = Vista iniziale

## What a screen reader says of a piece that has just been moved

board-lifted = Sollevato
board-put-down = Posato
board-pushed-off = Spinto via da un altro pezzo
board-docked = Agganciato
board-fits = Combacia
board-turned = Ruotato
board-flipped = Ribaltato
board-settled = Messo al suo posto

## The Editor

editor-too-small = All’Editor serve più spazio
editor-too-small-note = Funziona in una finestra di almeno 700 × 520, come quella di un tablet. Intanto il tuo lavoro è al sicuro.
editor-go-to-play = Vai a Gioca
editor-empty = Aggiungi o disegna dei pezzi, o importa un file.
editor-no-grid = Senza griglia
editor-triangles = Triangoli
editor-squares = Quadrati
editor-hexagons = Esagoni
editor-cell-size = Lato cella
editor-details = Dettagli
editor-rules = Regole
editor-analysis = Analisi
editor-verifier-settings = Impostazioni del verificatore
editor-instructions = Istruzioni
editor-grid = Griglia
editor-underlay = Sfondo
editor-hide-picture = Nascondi l’immagine
editor-show-picture = Mostra l’immagine
editor-select-more = Seleziona altri
editor-position = Posizione e misura
editor-colours = Colori
editor-picture-colours = Colori dell’immagine
editor-any-colour = Altro colore
editor-may-be-built = Si può costruire
editor-on-medium = a livello Medio
editor-in-place = Sul posto
editor-anywhere = Ovunque
editor-any-way-up = In ogni verso
editor-docking-range = Da { $min } a { $max } unità
editor-docking-slider = Un cursore per le distanze di aggancio. Puoi anche scriverle in Regole.
editor-rules-note = Un pezzo si aggancia dalla distanza massima e tocca entro la minima.
editor-verifier-note = Il verificatore valuta la figura di chi gioca. Ingrandisce la tua secondo la scala soluzione e riduce i pezzi di chi gioca secondo la scala pezzi.
editor-buffer-note = Le confronta in un’immagine con questo numero di pixel. La soglia indica quanto dev’essere esterno un vertice per allineare una figura ruotata.
editor-set-note = Salva questi pezzi come set per usarli in nuovi puzzle.
editor-start-note = Le posizioni iniziali sono quelle dei pezzi all’inizio di ogni partita.
editor-title = Titolo
editor-category = Categoria
editor-author = Autore

## The Editor's page on pieces

editor-piece = Pezzo { $number }, { piece-name }
editor-select-all = Seleziona tutto
editor-duplicate = Duplica
editor-copy = Copia
editor-paste = Incolla
editor-merge = Unisci
editor-merge-tip = Unisce i pezzi vicini in uno solo
editor-across = Orizz.
editor-down = Vert.
editor-angle = Angolo
editor-scale = Scala
editor-colour = Colore
editor-colour-code = Colore { $code }
colour-scheme =
    { $scheme ->
        [browns] Marroni
        [wood] Legno
        [whites] Bianchi
        [greys] Grigi
        [pinks] Rosa
        [reds] Rossi
        [yellows] Gialli
        [greens] Verdi
        [blues] Blu
       *[bright] Colori vivaci
    }
editor-piece-set = Set di pezzi
editor-set-named =
    { $count ->
        [one] { $count } pezzo: { $set }
       *[other] { $count } pezzi: { $set }
    }
editor-set-unnamed =
    { $count ->
        [one] { $count } pezzo: set senza nome
       *[other] { $count } pezzi: set senza nome
    }
editor-save-set = Salva come set
editor-edit-start = Posizioni iniziali
editor-task = Attività
editor-task-plain = Riempi con tutti i pezzi
editor-term-given = Pezzi fissi
editor-term-spare = Pezzi extra
editor-term-mirror = Completa la simmetria
editor-term-ways = Trova i modi
editor-task-combined = Più tipi insieme
editor-give = Fissa
editor-given-note = Seleziona un pezzo e premi «Fissa» per fissarlo o liberarlo.
editor-make-spare = Rendi extra
editor-spare-copy = Aggiungi copia extra
editor-spare-piece = Extra: { piece-name }
editor-spare-to-board = Metti sul tavolo
editor-add-spare = Aggiungi pezzo extra
editor-rest-of-set = Il resto del set
editor-use-exactly =
    { $count ->
        [one] Usa esattamente { $count } pezzo
       *[other] Usa esattamente { $count } pezzi
    }
editor-use-exactly-note = Altrimenti il numero è libero
editor-other-half = Fissa un’altra metà
editor-mirror-anew = Oppure rifletti di nuovo i pezzi fissi:
editor-mirror-left = Rifletti a sinistra
editor-mirror-right = Rifletti a destra
editor-mirror-above = Rifletti in alto
editor-mirror-below = Rifletti in basso
editor-ways-to-find =
    { $count ->
        [one] { $count } modo da trovare
       *[other] { $count } modi da trovare
    }
editor-fewer-ways = Meno modi
editor-more-ways = Più modi
editor-measures = Misure
editor-measures-note = Chi gioca può vedere aree e angoli

## The Editor's page on rules

editor-flipping = Ribaltamento
editor-flipping-note = Chi gioca può ribaltare i pezzi
editor-turning = Rotazione
editor-turning-note = Chi gioca può ruotare i pezzi
editor-docking = Aggancio
editor-minimum = Minimo
editor-maximum = Massimo
editor-rotation-units = Passi per giro
editor-solution-scale = Scala soluzione
editor-blocks-scale = Scala pezzi
editor-pixels-across = Pixel orizz.
editor-pixels-down = Pixel vert.
editor-threshold = Soglia di distanza
editor-use-defaults = Valori predefiniti
editor-buffer = Buffer del verificatore
editor-forgiven = L’arancione è tollerato: { $outside } unità sul contorno, { $between } di sovrapposizione.
check-what-players-see = Cosa vede chi gioca
check-rating = Difficoltà { $rating } su 5
check-ways =
    { $count ->
        [one] { $count } soluzione
       *[other] { $count } soluzioni
    }
check-ways-least =
    { $count ->
        [one] Almeno { $count } soluzione
       *[other] Almeno { $count } soluzioni
    }
check-ready = Pronto da giocare
check-not-playable = Non ancora giocabile
check-rated-otherwise = La difficoltà { $rating } è stata scelta a mano. Il risolutore dà { $found }.
check-see-solutions = Vedi le soluzioni
check-chart-note = Ogni barra conta quante volte il risolutore si è bloccato con quel numero di pezzi messi. I vicoli ciechi verso la fine rendono difficile un puzzle.
check-format = Il formato originale
check-format-note = Il vecchio programma da cui viene questo formato apre solo alcuni puzzle. Questo li apre tutti.

## The Editor's checks of a puzzle

check-no-pieces = Ancora nessun pezzo
check-overlap = I pezzi { $first } e { $second } si sovrappongono
check-overlaps =
    { $count ->
        [one] { $count } sovrapposizione
       *[other] { $count } sovrapposizioni
    }
check-gaps = Fessure o scarti fino a { $distance }
check-tighten = Accosta
check-parts =
    { $count ->
        [one] { $count } parte separata
       *[other] { $count } parti separate
    }
check-twins = Stessa figura di { $titles }
check-beyond-format = Fuori dal formato originale: { $reasons }
check-within-format = Rispetta il formato originale
check-chart = Vicoli ciechi per pezzi messi
check-dead-ends =
    { $count ->
        [one] { $count } vicolo cieco
       *[other] { $count } vicoli ciechi
    } con { $placed ->
        [one] { $placed } pezzo messo
       *[other] { $placed } pezzi messi
    }

## The Editor's tools. Their names stand on narrow buttons.

tool-move = Sposta
tool-move-tip = Seleziona, sposta, ruota e ribalta i pezzi.
tool-piece = Pezzo
tool-piece-tip = Disegna un pezzo, spostane i vertici o curvane i lati.
tool-cut = Taglia
tool-cut-tip = Taglia i pezzi lungo una linea.
tool-cells = Celle
tool-cells-tip = Colora le celle della griglia.
tool-outline = Contorno
tool-outline-tip = Disegna una sagoma da far riempire al risolutore.
tool-sketch = Schizzo
tool-sketch-tip = Disegna a mano libera e scegli tra i puzzle che ne nascono.
tool-add = Forme
tool-add-piece = Aggiungi un { piece-name }

## Advice on the Editor's tools

tool-other-solution = Un altro modo di fare la stessa figura
tool-close-by-touch = Tocca il primo vertice per chiudere la forma · Annulla ne toglie uno
tool-close-by-mouse = Clicca sul primo vertice per chiudere la forma · Backspace ne toglie uno
tool-bend-advice = Trascina un puntino per curvare il suo lato o per raddrizzarlo
tool-corner-advice = Trascina un vertice per spostarlo, sul vicino per toglierlo, o un puntino per aggiungerne uno
tool-piece-by-touch = Tocca i vertici uno a uno per disegnare un pezzo, o tocca un pezzo per modificarlo
tool-piece-by-mouse = Clicca i vertici uno a uno per disegnare un pezzo, o clicca un pezzo per modificarlo
tool-outline-by-touch = Tocca i vertici uno a uno per disegnare la sagoma · un anello interno fa un buco
tool-outline-by-mouse = Clicca i vertici uno a uno per disegnare la sagoma · un anello interno fa un buco
tool-cut-advice = Trascina attraverso i pezzi per tagliarli
tool-cells-advice = Trascina per colorare le celle · parti da una colorata per cancellare
tool-sketch-advice = Traccia il contorno di una forma · ogni altro tratto aggiunge un arto o una parte
tool-turn-by-touch = Ruotalo e ribaltalo con i pulsanti tondi
tool-turn-by-mouse = Ruota con la maniglia · doppio clic per ribaltare · Maiusc+clic ne seleziona altri
tool-move-by-touch = Accosta i pezzi per fare una figura
tool-move-by-mouse = Accosta i pezzi per fare una figura · Maiusc+trascina ne seleziona tanti
tool-dock-centred = Si aggancia al centro del lato · tieni Ctrl per la posa libera
tool-dock-corners = Si aggancia vertice a vertice · tieni Ctrl per la posa libera
tool-dock-midpoint = Si aggancia col vertice a metà lato · tieni Ctrl per la posa libera
tool-dock-edges = Si aggancia lato a lato · tieni Ctrl per la posa libera
tool-dock-corner-edge = Si aggancia col vertice al lato · tieni Ctrl per la posa libera
tool-pushed-out = Se lo lasci viene spinto fuori · tieni Ctrl perché resti lì
tool-placing-freely = Posa libera
tool-docking-bands = Un pezzo si aggancia da tutta la fascia blu e conta come a contatto in quella arancione
tool-rub-out = Cancella
tool-fill-with-some = Riempi con alcuni pezzi
tool-fill-with-room = Riempi con margine

## The buttons of the Editor's tools. Several share a line, so they must be short.

tool-discard = Scarta
tool-remove-picture = Togli l’immagine
tool-small-dots = I puntini
tool-add-corners = Creano vertici
tool-bend-sides = Curvano i lati
tool-make-puzzles = Ricavane puzzle
tool-make-puzzles-tip = Figure simili o nuovi pezzi
tool-keep-outline = Salva il contorno
tool-keep-outline-tip = In un file, per riaprirlo
tool-remove-outline = Togli il contorno
tool-close-shape = Chiudi la forma
tool-cell-count =
    { $count ->
        [one] { $count } cella
       *[other] { $count } celle
    }
tool-make-piece = Crea un pezzo
tool-make-outline = Crea un contorno
tool-searching = Ricerca… { $percent }
tool-area = Area: { $percent }{ "\u000A" }dei pezzi
tool-fill = Riempi
tool-fill-tip = Con i pezzi sul tavolo
tool-match-area = Adatta l’area
tool-forbid-flipping = Vieta di ribaltare
tool-allow-flipping = Lascia ribaltare
tool-forbid-turning = Vieta di ruotare
tool-allow-turning = Lascia ruotare
tool-previous-solution = Soluzione precedente
tool-next-solution = Soluzione successiva
tool-solution = Soluzione { $number } di { $total }
tool-use-solution = Usa questa
tool-use-solution-tip = La salva al posto della tua

## The names of keys, as a keyboard for the language has them, and of gestures

keys-ctrl = Ctrl
keys-shift = Maiusc
keys-enter = Invio
keys-space = Spazio
keys-escape = Esc
keys-delete = Canc
keys-backspace = Backspace
keys-tab = Tab
keys-page-up = PagSu
keys-page-down = PagGiù
keys-arrows = Frecce
keys-digits = Da 1 a 9
keys-hold-ctrl = Tieni Ctrl
keys-wheel = rotellina
keys-drag-arrows = Trascina, frecce
keys-right-drag = Trascina col destro

## What the keys do. Where a line has several keys, it names their meanings in the same order.

keys-pieces = Pezzi
keys-pick = Scegli un pezzo
keys-move = Spostalo; Maiusc: di poco
keys-turn = Ruotalo; Maiusc: di poco
keys-flip = Ribaltalo
keys-dock = Aggancialo
keys-place-freely = Posalo liberamente
keys-cancel = Annulla la mossa, lascia
keys-zoom = Zoom
keys-pan = Scorri, senza pezzi scelti
keys-turn-view = Ruota la vista
keys-reset-view = Vista iniziale
keys-next-button = Pulsante successivo
keys-pause = Pausa
keys-onwards = Avanti, indietro, da risolvere
keys-scroll = Scorri i puzzle
keys-mirror-move = Ribalta tutto, sposta tutto
keys-card = Ingrandisci la carta
keys-back = Torna indietro
keys-gallery = Tutti i puzzle, cerca
keys-code = Copia, incolla un codice
keys-tools = Sposta, Pezzo, Taglia, Celle
keys-more-tools = Contorno, Schizzo
keys-clipboard = Seleziona tutto, copia, incolla, duplica
keys-delete-merge = Elimina, unisci
keys-new-quit = Nuovo, esci
keys-files = Apri, salva, salva come
keys-print = Stampa; anche in Gioca
keys-test-play = Prova, e torna

## Notices, and work that takes a while

notice-more = { $notice } (ancora { $count })
notice-dismiss = Chiudi
notice-stop = Ferma
notice-busy = { $activity }…
notice-progress = { $activity }… { $percent }
notice-opening = Preparo il puzzle
notice-scanning = Leggo i tuoi puzzle
notice-adding = Aggiungo i puzzle
notice-printing = Creo il PDF
notice-packing = Creo la raccolta
notice-bundling = Metto insieme il gioco e i puzzle
notice-exporting = Esporto i risultati
notice-backing-up = Creo il backup
notice-exporting-all = Esporto i puzzle
notice-qr-code = Codice QR del link

## Notices about files

msg-more-faults =
    { $count ->
        [one] Ancora { $count } file contiene errori.
       *[other] Altri { $count } file contengono errori.
    }
msg-defaults-used = { $fault }. Si usano i valori predefiniti.
msg-built-in-picture = { $fault }. Si usa l’immagine predefinita.
msg-crash = Un errore di Tangram ha interrotto un’operazione ({ $cause }). Non si è perso nulla.
msg-no-name = Prima scrivi un nome.
msg-is-folder = { $path } è una cartella. Aggiungi un nome per il file.
msg-no-folder = { $path } non è una cartella.
msg-other-ending = Si salva come .{ $wanted }, non come .{ $typed }. Cambia l’estensione o toglila.
msg-would-hide = Un puzzle incluso si chiama { $name }. Il tuo ne prenderebbe il posto in biblioteca.
msg-exists = { $path } esiste già.
msg-no-file-dialog = Questo sistema non ha una finestra per scegliere i file. Scrivi il percorso.

## Notices about opening and adding puzzles

msg-unplayable = Questo puzzle non è giocabile. { $fault }
msg-imported = { $title }: { $remark }.
msg-unfinished = { $title }: { $remark }. Completa il puzzle a mano.
msg-files-added =
    { $count ->
        [one] Il file è ora nella tua biblioteca.
       *[other] { $count } file sono ora nella tua biblioteca.
    }
msg-files-updated =
    { $count ->
        [one] Il file è ora nella tua biblioteca. Le edizioni precedenti di { $titles } sono nel Cestino.
       *[other] { $count } file sono ora nella tua biblioteca. Le edizioni precedenti di { $titles } sono nel Cestino.
    }
msg-some-added = File aggiunti: { $added } su { $total }. { $fault }
msg-category-added = Sono nella tua biblioteca, nella categoria { $category }.
msg-puzzle-added = { $title } è ora nella tua biblioteca.
msg-puzzles-added =
    { $count ->
        [one] Il puzzle è ora nella tua biblioteca.
       *[other] { $count } puzzle sono ora nella tua biblioteca.
    }
msg-pack-added = La raccolta { $title } è ora nella tua biblioteca.
msg-pack-known = La raccolta { $title } era già nella tua biblioteca.
msg-pack-updated = La raccolta { $title } ha sostituito l’edizione precedente. I tuoi progressi restano.
msg-pack-keeping = La raccolta { $title } ha sostituito l’edizione precedente. Puzzle che avevi modificato, ora tra i tuoi: { $count }.
msg-pack-outdated = Hai già la raccolta { $title } in biblioteca, nella più recente edizione { $edition }. Resta quella.
msg-pack-deleted = La raccolta { $title } è stata eliminata. È nel Cestino.
msg-deleted =
    { $count ->
        [one] Hai eliminato { $titles }. Puoi recuperarlo con Annulla o dal Cestino.
       *[other] Hai eliminato { $titles }. Puoi recuperarli con Annulla o dal Cestino.
    }
msg-brought-back = Hai recuperato { $titles }.
msg-duplicated = Hai creato { $titles }.
msg-amended =
    { $count ->
        [one] { $count } puzzle modificato.
       *[other] { $count } puzzle modificati.
    }
msg-earlier-version = Questo è il puzzle { $title } com’era allora. Questa versione non è nella tua biblioteca.
msg-some-amended = Fatto per { $done } su { $total }; il resto è com’era. { $fault }
msg-no-code = Negli appunti non c’è un link né il codice di un puzzle. Un codice inizia con «tangram1:».
msg-bad-code = Impossibile aprire il puzzle incollato: { $cause }.
msg-no-pieces = Negli appunti non ci sono pezzi: { $cause }.

## Notices about saving and handing out

msg-saved = File salvato: { $file }
msg-saved-in-library = Hai salvato { $file } nella tua biblioteca. Lo trovi in Gioca.
msg-saved-not-playable = Salvato, ma non è ancora giocabile: { $cause }.
msg-saved-in-part = I pezzi sono salvati. Un contorno non riempito o una forma non finita non entrano nel file.
msg-nothing-to-save = Non c’è ancora niente da salvare. Prima aggiungi un pezzo.
msg-changed-outside = Il file { $file } è stato modificato altrove da quando l’hai aperto qui.
msg-no-draft = { $fault }. Non viene tenuta una bozza del tuo lavoro, quindi salva spesso.
msg-set-exists = C’è già un set che si chiama { $title }.
msg-set-saved = Hai salvato il set { $title }. D’ora in poi lo trovi in Nuovo.
msg-bad-start = Queste non possono essere posizioni iniziali: { $cause }.
msg-start-saved = Hai salvato start.xml. D’ora in poi i puzzle con questi pezzi iniziano così.
msg-wrote = Hai salvato { $file }.
msg-downloaded = Il browser ha ricevuto { $file }. Controlla che sia nei download e, se te lo chiede, scegli Mantieni.
msg-exported = Hai esportato { $file }.
msg-none-easier = In questi puzzle non si possono fissare altri pezzi.
msg-many-exported =
    { $count ->
        [one] { $count } puzzle esportato in { $path }.
       *[other] { $count } puzzle esportati in { $path }.
    }
msg-code-copied = Hai copiato il codice di { $title }. Incollalo in un messaggio o in Tangram.
msg-true-size = { $saved } Stampalo a dimensioni effettive.
msg-printed-gaps = { $saved } Però { $omissions }.
msg-packed = { $saved } Chi gioca lo apre come un puzzle. È anche tra le tue raccolte.
msg-page-saved = { $saved } Funziona in qualsiasi browser, senza rete.
msg-scorm-saved = { $saved } Caricalo come pacchetto SCORM, senza decomprimerlo.
msg-iframe-copied = Hai copiato l’iframe. Incollalo nell’HTML della tua pagina.
msg-link-copied = Link copiato.
msg-result-copied = Hai copiato il tuo risultato. Incollalo in un messaggio.
msg-bad-link = Impossibile aprire questo link: { $cause }.
msg-backed-up = { $saved } Aprilo in Tangram dove vuoi: le tue cose si aggiungono a quelle che ci sono.
msg-restored = Backup ripristinato, senza sostituire nulla. Nuovi puzzle: { $puzzles }. Nuove vittorie: { $wins }.
msg-restored-apart = Qui qualcuno ha lo stesso nome di un giocatore del backup. Restano distinti, e quel giocatore ora si chiama { $names }.
msg-boards-left-out = Partite del backup escluse, perché lo stesso puzzle è già iniziato qui: { $count }.
msg-files-set-aside = File del backup non usati, perché hai già i tuoi: { $files }. Si trovano accanto ai tuoi.
msg-storage-full = Questo browser non conserva le tue cose: la sua memoria è piena. Puoi continuare a giocare e fare un backup in Impostazioni.
msg-storage-refused = Questo browser non conserva le tue cose: si rifiuta di salvarle. Puoi continuare a giocare e fare un backup in Impostazioni.
msg-stars-not-kept = Questo browser non conserva le tue stelle quando chiudi la pagina. Puoi continuare a giocare.
msg-not-reported = Il tuo corso non ha ricevuto i risultati. Continua pure a giocare: vengono reinviati a ogni mossa.
msg-bad-bookmark = I dati della tua ultima visita salvati dal corso sono illeggibili, quindi i puzzle ripartono da capo.
msg-not-fetched = Serve una parte di Tangram che si scarica al primo uso. Controlla la rete o ricarica la pagina.

## Notices in Play

msg-not-saved = { $fault }. Continua pure a giocare: a ogni mossa si riprova a salvare.
msg-not-shared = { $fault }. I tuoi risultati sono al sicuro e saranno condivisi più tardi.
msg-player-removed = Hai rimosso { $name } e i suoi progressi.
msg-daily-not-out = Il puzzle del giorno { $date } non è ancora uscito. Ecco quello di oggi.
msg-surprise-repeats = Hai già visto tutte le figure trovate per questa difficoltà, quindi questa si ripete.
msg-player-exists = C’è già qualcuno che si chiama { $name }.
msg-false-score = { $name }: i pezzi non formano la figura
msg-scores-exported = Risultati esportati in { $file }.
msg-some-exported = { $file }: risultati scritti: { $written }; esclusi perché non verificati: { $refused }.
msg-misplaced = Posa esatta: un pezzo deve stare tutto dentro la figura, senza coprirne altri.
msg-started-over = I pezzi sono di nuovo nel vassoio. Con Annulla ritrovi la tua figura.
msg-jammed = Pezzi solidi: non c’è spazio. Prima sposta il pezzo in un posto libero.

## Notices about classes and servers

msg-unreachable = Il server non è raggiungibile ({ $cause }).
msg-no-server = A questo indirizzo non risponde nessun server Tangram.
msg-old-server = Il server usa una versione precedente di Tangram. Chi lo gestisce deve prima aggiornarlo.
msg-not-hosted = Questo computer non può ospitare la classe: { $cause }.
msg-hosting-stopped = La classe non è più ospitata. Gli alunni possono continuare a giocare: i risultati arriveranno la prossima volta.
msg-no-address = Prima scrivi l’indirizzo del server, o incolla tutto il link.
msg-bad-address = Questo non è un indirizzo. Deve somigliare a example.org o 192.168.1.20:8080.
msg-no-class-code = Prima scrivi il codice.
msg-joined = Sei in { $class }, come { $name }.
msg-on-leaderboards = Sei nelle classifiche come { $name }. Attiva «Modalità gara» in Impostazioni per conquistare un posto.
msg-left-class = Su questo dispositivo non sei più in { $class }. Le tue stelle restano qui.
msg-left-server = Questo dispositivo non è più collegato al server. Le tue stelle restano qui.
msg-left-leaderboards = Su questo dispositivo non sei più nelle classifiche. Le tue stelle restano qui.
msg-signed-out = La sessione di { $name } su questo dispositivo è chiusa.
msg-still-signed-in = { $name } è ancora in una classe o nelle classifiche. Prima gioca come { $name } e lasciale da Gioca insieme.
msg-not-let-in = Non hai avuto il permesso di entrare. Parla con l’insegnante e riprova.
msg-no-key = Una chiave ha 32 lettere e cifre. È sulla pagina che hai salvato o stampato.
msg-wrong-key = Questa chiave non apre nessuna classe qui. Forse è stata rinnovata o è scritta male.
msg-bad-pin =
    { $count ->
        [one] Un PIN ha almeno { $count } cifra.
       *[other] Un PIN ha almeno { $count } cifre.
    }
msg-pupils-added = Alunni aggiunti: { $count }.
msg-some-pupils-added = Alunni aggiunti: { $count }. Questi nomi ci sono già in classe, quindi aggiungi un’iniziale agli omonimi: { $names }.
msg-cards-voided = Tessere non più valide: { $count }. Stampane di nuove.
msg-result-refused = Il server non ha accettato un risultato, che resta qui. { $reason }
msg-not-assigned = Impossibile assegnare { $title } alla classe. { $reason }
msg-published = Hai inviato { $title }. Gli altri lo vedranno dopo l’approvazione.
msg-erased = { $name } non è più sul server.

## Notices in the Editor

msg-bad-value = { $field }: il valore { $rule }.
msg-not-yet-playable = Non è ancora giocabile: { $cause }.
msg-too-many-pieces =
    { $count ->
        [one] Un puzzle può avere al massimo { $count } pezzo.
       *[other] Un puzzle può avere al massimo { $count } pezzi.
    }
msg-too-many-corners =
    { $count ->
        [one] Un pezzo può avere al massimo { $count } vertice.
       *[other] Un pezzo può avere al massimo { $count } vertici.
    }
msg-long-shape =
    { $count ->
        [one] Una forma può avere al massimo { $count } vertice.
       *[other] Una forma può avere al massimo { $count } vertici.
    }
msg-long-outline =
    { $count ->
        [one] Un contorno può avere al massimo { $count } vertice.
       *[other] Un contorno può avere al massimo { $count } vertici.
    }
msg-flat = Quella forma avrebbe un’area quasi nulla.
msg-crossing = Quella forma incrocerebbe o toccherebbe sé stessa.
msg-crossing-edge = Quel lato incrocerebbe o toccherebbe il contorno della forma.
msg-sliver = Quel taglio lascerebbe una scheggia di area quasi nulla.
msg-nothing-cut = Trascina attraverso un pezzo per tagliarlo.
msg-nothing-to-merge = Seleziona due o più pezzi vicini da unire.
msg-merge-overlaps = I pezzi sovrapposti non si possono unire.
msg-merge-at-point = Questi pezzi si toccano solo in un punto o racchiudono un buco.
msg-merge-hole = Questi pezzi racchiudono un buco, e un pezzo non può averne.
msg-merge-apart = Si possono unire solo pezzi con un lato in comune.
msg-cells-apart = Queste celle sono staccate: le celle di un pezzo devono toccarsi con un lato.
msg-cells-hole = Queste celle racchiudono un buco, e un pezzo non può averne.
msg-no-flipping = In questo puzzle non si ribalta: ogni pezzo resta a faccia in su.
msg-no-turning = In questo puzzle non si ruota: i pezzi si spostano e si ribaltano soltanto.
msg-only-sliding = In questo puzzle non si ruota e non si ribalta: basta spostare i pezzi.
msg-no-cells = «Con spazio libero» funziona solo se i pezzi e il contorno sono fatti delle stesse celle.
msg-board-guessed = In questo schema, { $remarks }.
msg-cells-guessed = Ogni segno dello schema vale come la cella più grande di cui sono fatti tutti i pezzi. In tutto ne hanno { $count }.
msg-shape-changed = In questa immagine, { $remarks }.
msg-nothing-left-to-place = Deve restare almeno un pezzo da sistemare.
msg-nothing-left-in-figure = Alla figura serve almeno un pezzo.
msg-no-other-half = Questa figura non ha un’altra metà da fissare.
msg-only-one-way = È stata trovata una sola soluzione. Con meno pezzi fissi, o con pezzi extra, potrebbero essercene altre.
msg-task-not-saved = L’attività non è stata salvata: { $cause }.
msg-no-grid = Lo strumento Celle richiede una griglia.
msg-tool-busy = Prima finisci quello che stai facendo, o premi Esc per scartarlo.
msg-filled-with-some =
    { $used ->
        [one] È riempito con { $used } pezzo su { $all }. Con Annulla ritrovi gli altri.
       *[other] È riempito con { $used } pezzi su { $all }. Con Annulla ritrovi gli altri.
    }
msg-unfillable = Impossibile riempire il contorno: { $cause }.
msg-gave-up = Il risolutore si è arreso: non ha trovato una soluzione, né la prova che non ce ne siano.
msg-no-figure-in = Così com’è, { $file } non è una figura fatta con questi pezzi.
msg-no-shape = Queste lettere non danno una forma: { $cause }.
msg-pictures-left-out =
    { $count ->
        [one] Un file è escluso. { $cause }
       *[other] { $count } file sono esclusi. { $cause }
    }
msg-no-title = Prima scrivi un titolo.
msg-no-offer = Nessuna bella figura trovata con questi pezzi. Prova un altro set o taglia la forma.
msg-no-other-offer = Nessun’altra bella figura trovata.
msg-uncuttable = Non si può tagliare così: { $cause }.
msg-outline-kept = { $saved } Aprilo per riprendere il contorno.

## Parts of notices

msg-remark-separator = { "; " }
msg-pack-with-rules = { $title } ({ $rules })
msg-titles-and-more =
    { $count ->
        [one] { $titles } e { $count } altro
       *[other] { $titles } e altri { $count }
    }
msg-server-status = stato { $code }

## The names of pieces

-triangle = triangolo
-square = quadrato
-rectangle = rettangolo
-rhombus = rombo
-parallelogram = parallelogramma
-pentomino = pentamino
-round-piece = pezzo tondo
-piece = pezzo
piece-gender = { "masculine" }
piece-form =
    { $piece-form ->
        [triangle] { -triangle }{ piece-form.size }
        [square] { -square }{ piece-form.size }
        [rectangle] { -rectangle }{ piece-form.size }
        [rhombus] { -rhombus }{ piece-form.size }
        [parallelogram] { -parallelogram }{ piece-form.size }
        [pentomino] { -pentomino } { $piece-letter }{ piece-form.size }
        [round]
            { $piece-corners ->
                [0] { -round-piece }{ piece-form.size }
                [one] { -round-piece }{ piece-form.size } con { $piece-corners } vertice
               *[other] { -round-piece }{ piece-form.size } con { $piece-corners } vertici
            }
       *[polygon] { -piece }{ piece-form.size } con { $piece-corners } lati
    }
    .size =
        { $piece-size ->
            [small] { " " }piccolo
            [medium] { " " }medio
            [large] { " " }grande
           *[none] { "" }
        }
piece-name = { piece-form }

## Hints

hint-move-aside = Il { piece-name } è d’intralcio. Per ora mettilo da parte.
hint-leave-out = Metti da parte il { piece-name }. In questo modo non serve.
hint-flip-and-lay = Ribalta il { piece-name } e mettilo qui.
hint-turn-and-lay = Ruota il { piece-name } e mettilo qui.
hint-lay-here = Metti qui il { piece-name }.
hint-flip-in-place = Il { piece-name } è al posto giusto, ma va ribaltato.
hint-turn-in-place = Il { piece-name } è al posto giusto, ma va ruotato.
hint-move-a-little = Il { piece-name } è quasi a posto. Spostalo un po’.
hint-cannot-stay = Il { piece-name } non può stare lì. Spostalo.
hint-try-moving = Con il { piece-name } lì non trovo come continuare. Prova a spostarlo.
hint-take-and-flip = Ora prendi il { piece-name }. Va ribaltato.
hint-take-and-turn = Ora prendi il { piece-name }. Va ruotato.
hint-take-and-move = Ora prendi il { piece-name }. Non va ruotato: basta spostarlo.
hint-searching = Cerco come continuare da qui…
hint-push-together = Manca pochissimo. Accosta bene i pezzi.

## What the first lessons say

lesson-drag-each = Trascina ogni pezzo sulla figura.
lesson-drag-turned = Ruotato nel verso giusto, ci sta. Trascinalo lì.
lesson-drag-flipped = Ora ci sta. Trascinalo lì.
lesson-small-triangles = I due triangoli piccoli formano un quadrato.
lesson-large-triangles = I due triangoli grandi ne formano uno più grande.
lesson-hole = Il buco resta vuoto. Costruisci tutto intorno.
lesson-mid-edge = I pezzi possono toccarsi anche a metà di un lato.
lesson-large-first = Niente linee da seguire? Trova prima posto ai triangoli grandi.
lesson-tap-mirrored = Somiglia al suo contorno, ma allo specchio. Toccalo.
lesson-tap-to-turn = Questo pezzo va ruotato. Toccalo.
lesson-tap-mirror = Tocca lo specchio per ribaltarlo.
lesson-tap-arrow = Tocca la freccia finché è messo come il suo contorno.

## The pieces for screen readers

piece-numbered = Pezzo { $number }, { piece-name }
piece-pose =
    { $degrees ->
        [one] { $x } in orizzontale, { $y } in verticale, ruotato di { $degrees } grado
       *[other] { $x } in orizzontale, { $y } in verticale, ruotato di { $degrees } gradi
    }
piece-pose-flipped =
    { $degrees ->
        [one] { $x } in orizzontale, { $y } in verticale, ruotato di { $degrees } grado, ribaltato
       *[other] { $x } in orizzontale, { $y } in verticale, ruotato di { $degrees } gradi, ribaltato
    }
piece-nudge-left = Sposta il pezzo un po’ a sinistra
piece-nudge-right = Sposta il pezzo un po’ a destra
piece-nudge-up = Sposta il pezzo un po’ in su
piece-nudge-down = Sposta il pezzo un po’ in giù
piece-dock = Aggancia il pezzo
piece-turn = Ruota il pezzo
piece-flip = Ribalta il pezzo

## The Editor's report on a figure

app-concave-pieces =
    { $count ->
        [one] { $count } pezzo non è convesso
       *[other] { $count } pezzi non sono convessi
    }
app-start-count =
    { $start_count ->
        [one] start.xml ha { $start_count } pezzo, non { $count }
       *[other] start.xml ha { $start_count } pezzi, non { $count }
    }

## Names for things that have none of their own

app-untitled = Senza titolo
app-recovered = Recuperato
app-pasted-puzzle = Puzzle incollato
app-first-player = Giocatore 1
app-guest = Ospite
app-the-server = Il server
app-the-leaderboards = Le classifiche
app-file-count = { $count } file
app-file-page = { $file }, pagina { $number }

## Suggested file names

app-name-edition = { $title } edizione { $number }
app-name-outline = contorno
app-name-cards = tessere { $class }
app-name-key = chiave { $class }
app-name-results = risultati-tangram

## The web page around the app

page-description = Gioca, crea, stampa e condividi tangram e altri puzzle geometrici.
page-canvas = Tangram. Premi F1 per l’elenco dei tasti.
page-loading = Caricamento
page-start-again = Riavvia
page-site-needs = Tangram richiede JavaScript e un browser del 2023 o più recente, e va aperto da un sito web.
page-bundle-needs = Tangram richiede JavaScript e un browser del 2023 o più recente. Se questa è un’anteprima, salva il file e aprilo in un browser.
page-not-loaded = Impossibile caricare Tangram. Controlla la rete o prova un browser più recente.
page-not-started = Impossibile avviare questa pagina. Procurati una nuova copia o prova un browser più recente.
page-no-webgl = Tangram disegna con WebGL, che in questo browser manca o è disattivato. Prova un altro browser.
page-crashed = Tangram si è fermato per un suo errore. Il tuo lavoro è al sicuro, fino all’ultima mossa.
page-picture-lost = Il browser ha tolto l’immagine, come può capitare con poca memoria. Il tuo lavoro è al sicuro, fino all’ultima mossa.
page-no-network = rete assente
page-copy-this = Copia questo:
page-paste-here = Incolla qui un link o un codice:
page-typing-in = Stai scrivendo in:
page-camera = Scatta una foto
page-camera-waiting = In attesa della fotocamera…
page-camera-guidance = Tieni il foglio disteso e ben illuminato, con le figure in vista.
page-no-camera = Questa pagina non può usare nessuna fotocamera. Scatta la foto in un altro modo e scegli il suo file.
page-camera-take = Scatta la foto
page-cancel = Annulla
page-photo-name = Foto

## The app in a browser

page-title = Tangram
browser-title-editor = Editor – Tangram
browser-title-puzzle = { $title } – Tangram
browser-bundle-pack = La raccolta di questa pagina
browser-no-language = Impossibile scaricare la lingua { $language }. Tangram riproverà quando ci sarà la rete.

## The titles of dialogs

dialog-unsaved = Salvare le modifiche?
dialog-changed = Il file è cambiato
dialog-draft = C’è del lavoro non salvato
dialog-name-set = Dai un nome al set
dialog-name-figure = Conserva come puzzle
dialog-help = Come si gioca
dialog-calendar = Puzzle del giorno
dialog-free-pieces = Quali pezzi?
dialog-players = Chi gioca?
dialog-finishing = Ultimi salvataggi
dialog-figures = Scegli una figura
dialog-class = Come va la classe
dialog-packs = Le tue raccolte
dialog-deleted = Cestino
dialog-sitting = Dalle immagini ai puzzle
dialog-offers = Da una forma a un puzzle
dialog-new = Nuovo puzzle
dialog-surprise = Quale difficoltà?
dialog-keys = Tasti e gesti
dialog-settings = Le tue impostazioni
dialog-scores = Migliori risultati
dialog-statistics = Le tue statistiche
dialog-licences = Licenze
dialog-open = Apri un puzzle
dialog-import = Importa figure
dialog-pictures = Scegli le immagini
dialog-keep-outline = Salva il contorno
dialog-backup = Salva un backup
dialog-restore = Ripristina un backup
dialog-save = Salva il puzzle
dialog-export-file = Esporta in un file
dialog-export-folder = Esporta in una nuova cartella
dialog-print = Salva le schede
dialog-save-pack = Salva la raccolta come
dialog-save-page = Salva la pagina web
dialog-save-scorm = Salva il pacchetto SCORM
dialog-add-pack = Aggiungi una raccolta da file
dialog-export-scores = Esporta i risultati
dialog-export-class = Esporta la classe
dialog-save-cards = Salva le tessere
dialog-save-key = Salva la chiave
dialog-shared-folder = Cartella dei risultati condivisi

## Settings

settings-playing = Gioco
settings-little = Per i piccoli
settings-little-tip = Posti colorati, niente da ruotare né da leggere
settings-time = Cronometro
settings-time-tip = Mostra il tempo e colora ogni riquadro in base al tempo impiegato
settings-ranked = Modalità gara
settings-ranked-tip = I tuoi tempi valgono per i record, quindi vedi una figura solo mentre il suo tempo scorre.
settings-lines = Linee dei pezzi
settings-lines-tip = Si vedono nella figura, tranne a livello Difficile
settings-solid = Pezzi solidi
settings-solid-tip = I pezzi si urtano e scorrono tra loro
settings-strict = Posa esatta
settings-strict-tip = A livello Facile resta solo un pezzo che ci sta
settings-sound = Audio
settings-silent = Muto
settings-soft = Basso
settings-usual = Normale
settings-loud = Alto
settings-looks = Aspetto
settings-safe = Colori per daltonici
settings-safe-tip = Colori più facili da distinguere
settings-marks = Numeri sui pezzi
settings-marks-tip = Ogni pezzo mostra il suo numero
settings-motion = Meno animazioni
settings-motion-tip = Niente scivolamenti né coriandoli
settings-theme = Tema
settings-system = Sistema
settings-light = Chiaro
settings-dark = Scuro
settings-backup = Fai un backup
settings-backup-tip = Tutti i tuoi puzzle e i giocatori in un file
settings-restore = Ripristina
settings-restore-tip = Anche da un altro browser o computer

## Players

players-note = Ogni giocatore ha i suoi progressi, risultati e impostazioni.
players-name = Nome
dialog-name-hint = Un nome
players-add = Nuovo giocatore
players-rename = Cambia nome
players-keep = Tieni
players-former = { $name } (era in { $class })
players-remove = Rimuovi { $name }
players-confirm = Rimuovi { $name } e i suoi progressi

## How to play

help-rules = Le regole
help-goal = Forma la figura con tutti i pezzi, senza sovrapporli. Vale qualsiasi modo di farla.
help-easy = A livello Facile, la figura è sul tavolo. Coprila.
help-medium = A livello Medio, è su una carta. Costruiscila dove vuoi, nello stesso verso.
help-hard = A livello Difficile, la carta è ruotata e non ci sono aiuti.
help-stars-easier = Una vittoria dà la stella del suo livello e quelle dei livelli più facili, con o senza aiuti.
help-ranked = In modalità gara viene prima chi usa meno aiuti, poi il tempo migliore.
help-pieces = I pezzi
help-drag = Trascina un pezzo per spostarlo. Si aggancia dove vedi la sua copia sbiadita.
help-turn = Per ruotare un pezzo, toccalo e poi tocca la freccia. Oppure trascina la freccia, usa la rotellina o gira con un secondo dito.
help-flip = Per ribaltarlo, tocca lo specchio o tocca due volte il pezzo.
help-box = Traccia un riquadro intorno a più pezzi per spostarli, ruotarli o ribaltarli insieme.
help-zoom = Per lo zoom, usa due dita o la rotellina sul tavolo vuoto. Poi trascina il tavolo per spostarlo.
help-hint = Un aiuto ti indica un pezzo. Il secondo ti mostra dove va.
help-keys = Tasti

## The calendar of daily puzzles

calendar-before = Mese precedente
calendar-after = Mese successivo
calendar-solved = { $date }, risolto
calendar-note = Diventano più difficili dal lunedì alla domenica. Se salti un giorno, puoi recuperarlo.
calendar-weekday =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mer
        [4] gio
        [5] ven
        [6] sab
       *[7] dom
    }

## Short questions

ask-unsaved = «{ $title }» ha modifiche non salvate.
ask-save-first = Salva prima
ask-dont-save = Non salvare
ask-changed = Il file { $name } è stato modificato altrove da quando l’hai aperto qui.
ask-save-copy = Salva copia
ask-replace = Sostituisci
ask-finishing = Tangram si chiude appena ha scritto i suoi file.
ask-quit = Esci comunque
ask-dont-quit = Non uscire
ask-untitled = Senza titolo
ask-draft =
    { $count ->
        [one] Il puzzle «{ $title }», di { $count } pezzo, era aperto nell’Editor quando Tangram si è chiuso.
       *[other] Il puzzle «{ $title }», di { $count } pezzi, era aperto nell’Editor quando Tangram si è chiuso.
    }
ask-recover = Riprendi
ask-next-time = Chiedi dopo
ask-discard = Scarta
ask-from-shape = Parti da una forma e scegli tra i puzzle che ne nascono:
ask-sketch = Schizzo
ask-letters = Lettere
ask-pictures = Immagini
ask-resume-sitting = Riprendi dall’immagine { $number } di { $count }
ask-from-pieces = Oppure dai pezzi:
ask-empty-board = Tavolo vuoto
ask-any-rating = A caso
ask-why-name = I tuoi risultati sono salvati con questo nome, così l’insegnante sa di chi sono.
ask-new-name = Nuovo nome
ask-use-name = Usa questo nome
ask-not-now = Non ora
ask-surprise = Una figura inventata per te, da 1 (facile) a 5 (difficile).
ask-surprise-fewer = { ask-surprise } Con meno pezzi è più facile.
ask-all-pieces =
    { $count ->
        [one] { $count } pezzo
       *[other] Tutti e { $count } i pezzi
    }

## Asking for a file or a folder

path-file = File
path-folder = Cartella
path-browse = Sfoglia
path-choose = Scegli un file
path-choose-files = Scegli i file
path-choose-folder = Scegli una cartella
path-photo = Scatta una foto
path-trace-classic = Ricalca con: i pezzi classici
path-trace-with = Ricalca con: { $set }
path-back = Torna alle figure di { $name }
path-in-play = Il puzzle aperto in Gioca: { $title }
path-hint-link = Un link, un codice o parole di un titolo
path-hint-open = Un file, un codice o parole di un titolo
path-hint-import = Un file di figure, la foto di una pagina o una cartella
path-hint-pictures = Un’immagine, un disegno SVG o una cartella che ne contiene
path-hint-shared = Una cartella in cui tutti possono scrivere
path-hint-pack = Una raccolta, che finisce in .zip
path-hint-backup = Un file che finisce in .backup
path-hint-save = Un nome o un percorso completo
path-open = Apri
path-save = Salva
path-download = Scarica
path-import = Importa
path-use = Usa
path-use-folder = Usa questa cartella
path-add = Aggiungi
path-restore = Ripristina
path-export = Esporta
path-note-import = SVG, .tan di Overmars, .figures di gTans, oppure un’immagine o un PDF da ricalcare.
path-note-shape = Meglio un solo soggetto su sfondo uniforme: un’icona, un’ombra, un disegno.
path-note-folder = I file vanno in una nuova cartella con questo nome o, se esiste già, in una nuova al suo interno.
path-note-restore = I suoi puzzle e giocatori si aggiungono a quelli presenti. Nulla viene sostituito.
path-note-library = Oppure un puzzle della biblioteca:
path-note-open = Un file da importare, uno recente o un puzzle della biblioteca:
path-note-pack = Una raccolta è un file che finisce in .zip. Puoi anche trascinarla su questa pagina.
path-note-save = Resta nella tua biblioteca, in questo browser.

## Best results

scores-everyone = Tutti
scores-browser = Questo browser
scores-computer = Questo computer
scores-reading = Leggo i risultati…
scores-asking = Chiedo al server…
scores-order = Prima chi usa meno aiuti, poi il tempo migliore.
scores-order-shared = Prima chi usa meno aiuti, poi il tempo migliore. Condivisi in { $folder }
scores-order-alone = Prima chi usa meno aiuti, poi il tempo migliore. Con una cartella condivisa, una classe o una famiglia ha un unico elenco.
scores-order-server = Prima chi usa meno aiuti, poi il tempo migliore in modalità gara. Il cronometro del server non va in pausa.
scores-share = Condividi in cartella
scores-stop-sharing = Non condividere
scores-statistics = Le mie statistiche
scores-export = Esporta in CSV
scores-join = Entra nelle classifiche
scores-player = Nome
scores-time = Tempo
scores-hints = Aiuti
scores-date = Data
scores-unranked = fuori gara
scores-nobody = Nessuno l’ha ancora risolto a questo livello.
scores-on-easy = Facile
scores-on-medium = Medio
scores-on-hard = Difficile
scores-left-out =
    { $count ->
        [one] { $count } risultato escluso. { $cause }
       *[other] { $count } risultati esclusi. { $cause }
    }

## Statistics

stats-puzzles = Puzzle risolti
stats-wins = Vittorie totali
stats-time = Tempo impiegato
stats-hints = Aiuti usati
stats-by-day = Puzzle risolti nel tempo
stats-by-rating = Tempo mediano per difficoltà
stats-rating-bar = Difficoltà { $rating }: { $time }
stats-day-bar =
    { $count ->
        [one] { $date }: { $count } vittoria
       *[other] { $date }: { $count } vittorie
    }
stats-chart = Grafico: { $title }

## A class's progress

class-nobody = Nessuno l’ha ancora iniziata.
class-from-folder = Si aggiorna con i giocatori di questo computer e con { $folder }
class-from-browser = Questi sono i giocatori di questo browser.
class-from-computer = Questi sono i giocatori di questo computer. Per vedere gli altri, usa la stessa cartella condivisa su ogni computer.
class-other-folder = Altra cartella
class-reading = Leggo i risultati…
class-stale = I dati potrebbero non essere aggiornati. { $cause }
class-stuck-note = «In stallo» significa cinque minuti, tre aiuti o «Mostrami» senza una vittoria.
class-pick-mark = Scegli una casella per vedere quel tavolo.
class-board-title = { $name }: { $title }
class-board = Il tavolo di { $name }: { $title }
class-cell = { $name }, { $title }: { $mark }
class-started =
    { $count ->
        [one] Iniziato, { $time }, { $count } aiuto
       *[other] Iniziato, { $time }, { $count } aiuti
    }
class-stuck =
    { $count ->
        [one] In stallo, { $time }, { $count } aiuto
       *[other] In stallo, { $time }, { $count } aiuti
    }
class-solved =
    { $count ->
        [one] Risolto, { $time }, { $count } aiuto
       *[other] Risolto, { $time }, { $count } aiuti
    }
class-mark-level =
    { $level ->
        [easy] { $mark }, livello Facile
        [medium] { $mark }, livello Medio
       *[hard] { $mark }, livello Difficile
    }
class-ways =
    { $count ->
        [one] { $found } di { $count } modo
       *[other] { $found } di { $count } modi
    }
class-solved-count =
    { $count ->
        [one] { $count } risolto su { $total }
       *[other] { $count } risolti su { $total }
    }
class-left-out =
    { $count ->
        [one] { $count } salvataggio escluso. { $cause }
       *[other] { $count } salvataggi esclusi. { $cause }
    }

## Packs

pack-none = Una raccolta è un file con tanti puzzle. Aggiungine una qui per giocarci.
pack-add = Aggiungi
pack-paste = Incolla codice
pack-make = Crea raccolta
pack-by = di { $author }
pack-edition = edizione { $number }
pack-play = Gioca a { $title }
pack-class = Vedi come va la classe con { $title }
pack-edit = Modifica { $title }
pack-remove = Rimuovi { $title }

## Recently deleted

deleted-reading = Lettura…
deleted-none = Qui non c’è niente. I puzzle e le raccolte che elimini restano qui finché non li recuperi.
deleted-note = Prima i più recenti. Ciò che recuperi non sostituisce nulla e mantiene i suoi progressi.
deleted-restore = Recupera
deleted-restore-one = Recupera { $title }
deleted-puzzle = Puzzle
deleted-unreadable = Un file illeggibile
deleted-pack = Raccolta di { $count } puzzle
deleted-edition = Raccolta di { $count } puzzle · edizione { $number }

## Exporting

export-download = Scarica { $count } puzzle
export-confirm = Esporta { $count } puzzle
export-untitled = Il puzzle
export-on-sheet = { $title }, su un foglio di { $width } x { $height } mm
export-preview = Anteprima
export-before = Puzzle precedente
export-after = Puzzle successivo
export-cut = Taglio
export-xml-note = Il puzzle stesso, con accanto il suo BMP: per Tangram e per il vecchio gioco.
export-png-note = Un’immagine per una pagina o una diapositiva.
export-svg-note = Un disegno nitido a ogni dimensione. Come sagoma non svela nulla.
export-cut-note = Linee per il taglio laser, in millimetri. La misura è quella del quadrato formato dai pezzi.
export-loses-terms = Questo file non si riaprirà come attività. L’XML invece ne conserva le regole.
export-pieces = Mostra i pezzi
export-pieces-tip = A colori, invece di un’unica sagoma
export-clear = Senza sfondo
export-clear-tip = Intorno alla figura è tutto trasparente
export-pixels = Pixel
export-format = Formato
export-size = Misura
export-kerf = Solco
export-as-svg = In SVG
export-as-dxf = In DXF
export-tray = Vassoio
export-tray-tip = Una cornice che contiene la figura, con la sua base

## The figures that were found in a file

found-count =
    { $count ->
        [one] { $count } figura in { $name }.
       *[other] { $count } figure in { $name }.
    }
found-unsure = Ciò che ha un punto interrogativo viene aggiunto solo se lo accetti.
found-unfit =
    { $count ->
        [one] Quella in rosso non viene aggiunta e si può completare a mano.
       *[other] Quelle in rosso ({ $count }) non vengono aggiunte e si possono completare a mano.
    }
found-unread =
    { $count ->
        [one] { $count } elemento illeggibile. { $cause }
       *[other] { $count } elementi illeggibili. { $cause }
    }
found-remark = Figura { $number }: { $remark }.
found-tile = { $title }, { $remark }
found-accept = Accetta la figura { $number }
found-add = Aggiungi { $count } puzzle alla biblioteca
found-advice = Qualcosa non va? Scegli delle forme o il numero di una figura.
found-merge = Unisci in una figura
found-leave-out = Escludi
dialog-page-before = Pagina prima
found-next-page = Pagina dopo
found-page = { $number } di { $total }: { $title }
found-loose-shape = Forma { $number }, esclusa
found-shape = Forma { $number }, della figura { $figure }
found-choose-figure = Scegli le forme della figura { $number }
found-left-out =
    { $count ->
        [one] { $count } forma esclusa, tratteggiata. Scegli delle forme per raggrupparle.
       *[other] { $count } forme escluse, tratteggiate. Scegli delle forme per raggrupparle.
    }
found-chosen =
    { $count ->
        [one] { $count } forma scelta.
       *[other] { $count } forme scelte.
    }

## The puzzles that are offered for a shape

offers-alike = Figure simili
offers-cut = Taglia a pezzi
offers-fewer = Meno pezzi
offers-more-pieces = Più pezzi
offers-own-pieces = I tuoi pezzi
offers-two-sets = Due tangram
offers-picture = Immagine
offers-picture-tip = Puoi anche trascinarne una qui
offers-letters = Lettere
offers-letters-hint = O scrivi delle lettere
offers-searching = Ricerca…
offers-start = Scrivi una lettera o una parola breve, o scegli un’immagine.
offers-cut-note = Ognuno è la forma stessa, in nuovi pezzi. La difficoltà va da 1 (facile) a 5 (difficile).
offers-pick = Scegli quello che ti piace di più.
offers-pick-and-pin = Scegline uno. Clicca sui suoi pezzi nella vista grande per fissarli, e cerca ancora per gli altri.
offers-rating = difficoltà { $rating }
offers-of-two-sets = due set
offers-number = Proposta { $number }
offers-tile = Proposta { $number }, { $merit }
offers-pin = Fissa il { piece-name }
offers-earlier = Proposte precedenti
offers-again = Cerca ancora
offers-more = Altre
offers-reshape = Cambia la forma
offers-trace = Ricalca a mano
offers-play = Gioca a questo
offers-use = Usa questo
offers-picture-colours = Colori dell’immagine
offers-title = Titolo
offers-category = Categoria
offers-turn = { $number } di { $count }
offers-skip = Salta
offers-next = Avanti
offers-saved-already = Questa immagine ha già il suo puzzle. Se ne scegli un altro, lo sostituisce.
offers-adjust = Ritocca nell’Editor
offers-save = Salva questo
offers-save-and-go-on = Salva e prosegui
offers-save-last = Salva e termina
offers-save-and-sketch = Salva e disegna un altro
offers-use-shape = Usa questa forma
offers-other-picture = Altra immagine
offers-part = Parte { $number }
offers-enclosed = Zona chiusa { $number }
offers-tap-region = La parte scura è la forma. Tocca una zona per aggiungerla o toglierla.
offers-click-region = La parte scura è la forma. Clicca su una zona per aggiungerla o toglierla.
shelf-name = I miei puzzle

## The shelf

shelf-choose = Scegli
shelf-covered = L’anteprima mostra la figura diritta, e tu ci stai giocando a livello Difficile.
shelf-uncover = Mostra comunque
shelf-look = Guarda
shelf-hand-out = Distribuisci
shelf-next =
    { $count ->
        [0] Avanti
        [one] Avanti con { $count } puzzle
       *[other] Avanti con { $count } puzzle
    }
shelf-pack = Raccolta/codice
shelf-link = Link
shelf-web-page = Pagina web
shelf-export = Esporta
shelf-empty = Qui arrivano i puzzle che salvi o importi, e anche le raccolte.
shelf-no-match = Nessun puzzle trovato.
shelf-search = Cerca in biblioteca
shelf-search-hint = Cerca
shelf-all = Tutti i puzzle
shelf-rating = Difficoltà { $rating }
shelf-choose-all = Scegli tutti ({ $count })
shelf-between = Intervallo
shelf-between-tip = Scegli il primo e l’ultimo di una serie di puzzle, poi premi qui
shelf-open-one = Quello aperto
shelf-open-one-tip = Il puzzle aperto qui dietro, salvato o no
shelf-working = In corso… { $percent }
shelf-undo-tip = Annulla l’ultima modifica ai tuoi puzzle
shelf-open-pack = Apri la raccolta { $title }
shelf-faulty = Non giocabile
shelf-mend = Correggi
shelf-delete-one = Elimina
shelf-choose-note = Tocca i puzzle nell’ordine che vuoi. Per un’intera serie, tocca il primo, l’ultimo e poi «Intervallo».
shelf-colours =
    { $count ->
        [one] I colori del puzzle scelto
       *[other] Colori per tutti e { $count }. Per uno solo, tocca la sua immagine sopra.
    }
shelf-colour-one = Colora o modifica { $title }
shelf-open-in-editor = Apri nell’Editor
shelf-titles = Titoli
shelf-instructions = Istruzioni
shelf-for-all = Per tutti
shelf-title-of = Titolo del puzzle { $number }
shelf-line-for = Istruzioni per { $title }
shelf-line-hint = Una frase per chi gioca
shelf-title = Titolo
shelf-category = Categoria
shelf-author = Autore
shelf-title-all = Titolo di tutti
shelf-category-all = Categoria di tutti
shelf-author-all = Autore di tutti
shelf-title-hint = Es. Pesce, per Pesce 1, Pesce 2…
shelf-several = Vari
shelf-rating-note = La difficoltà: calcolata, o scelta a mano e mantenuta
shelf-auto = Auto
shelf-built-in = Un puzzle incluso o non salvato cambia solo in ciò che distribuisci.
shelf-up = Sposta su { $title }
shelf-down = Sposta giù { $title }
shelf-leave-out = Escludi { $title }
shelf-sort = Prima i facili
shelf-sort-tip = Li ordina per difficoltà
shelf-duplicate = Duplica
shelf-duplicate-tip = Fa una copia di ognuno dei tuoi
shelf-delete-tip = I tuoi vanno nel Cestino
shelf-clear = Svuota
shelf-clear-tip = Li deseleziona tutti
shelf-easier = Semplifica
shelf-easier-tip = Fissa i pezzi che aiutano di più, in una raccolta a parte
shelf-original = Torna all’originale
print-worksheet = Scheda
print-book = Libro
print-more = Altre opzioni
print-book-title = Titolo del libro
print-book-author = Autore del libro
print-cover-all = Tutte le figure
print-true-size-detail = I pezzi veri combaciano con le figure
print-smaller = Un millimetro in meno
print-larger = Un millimetro in più

## The shelf: worksheets

print-save = Salva in PDF
print-fault = Impossibile stampare: { $cause }.
print-warning = Attenzione: { $warning }.
print-waiting = Preparo le pagine…
print-page-after = Pagina dopo
print-page = Pagina { $number } di { $total }
print-title = Titolo della scheda
print-paper = Foglio
print-per-page = Per pagina
print-figures = Figure
print-sets = Set
print-answers = Soluzioni
print-answers-tip = Su pagine a parte, alla fine
print-true-size = Misura reale
print-best = Misura migliore
print-best-is = Misura migliore: { $side } mm
print-square = Un quadrato di { $side } mm
print-pieces = Pezzi da ritagliare
print-pieces-tip = Una pagina per ogni set che serve alle figure
print-instructions = Istruzioni della scheda
print-words-hint = Istruzioni, sopra le figure
print-author = Autore della scheda
print-cover = Copertina
print-cover-tip = Con il titolo e una riga per il nome
print-ratings = Difficoltà
print-ratings-tip = Sotto il titolo di ogni figura
print-grid = Griglia
print-grid-tip = Quadretti per contare l’area, indicata nelle soluzioni
print-codes = Codici QR
print-codes-tip = Ognuno apre la sua figura su tablet o telefono
print-codes-no-site = Prima indica l’indirizzo di un sito in Link

## The shelf: a pack or a code

pack-heading = Tutti in un file
pack-note = Chi lo apre trova i puzzle nel tuo ordine.
pack-edition-note = Una nuova edizione sostituisce «{ $title }» per chi ce l’ha già, e i progressi restano.
pack-save = Salva la raccolta
pack-save-edition = Salva come edizione { $number }
pack-save-new = Salva come nuova
pack-code-heading = Oppure uno come codice
pack-code-note = Una riga di testo per un messaggio. Chi gioca la incolla nella sua finestra.
pack-title = Titolo della raccolta
pack-author = Autore della raccolta
pack-level = Il livello a cui si gioca
pack-any-level = Tutti
pack-easy-only = Solo Facile
pack-medium-only = Solo Medio
pack-hard-only = Solo Difficile
pack-measures = Consenti misure
pack-measures-tip = Chi gioca può consultare aree e angoli
pack-easier-title = { $title } (più facile)
pack-hints = Consenti aiuti
pack-hints-tip = Con «Mostrami» e le linee dei pezzi

## The shelf: a link

link-too-long = È troppo per un codice QR. Copia il link o scegli meno puzzle.
link-no-site = Il link e il suo codice QR compaiono quando indichi l’indirizzo di un sito che ha Tangram.
link-heading = Tutti in un link
link-one-note = Chi apre il link o inquadra il codice ci gioca subito, in un browser.
link-pack-note = Chi lo apre riceve questi puzzle come raccolta, nel tuo ordine.
link-rules-note = Chi lo apre riceve questi puzzle come raccolta: { $rules }.
link-site = Sito
link-site-hint = Il sito, es. example.org/tangram/
link-copy = Copia il link
link-iframe = Copia un iframe
link-iframe-tip = Per mostrarlo in una tua pagina web
link-daily = Copia link al puzzle del giorno
link-code = Copia il codice
link-code-tip = Da incollare in Tangram, senza sito
link-publish = Pubblicalo per gli altri giocatori

## The shelf: a web page

web-heading = Il gioco e questi puzzle, in un file
web-page-note = Si apre in un browser, senza installare nulla e senza rete.
web-page-save = Salva come pagina web
web-scorm-heading = Per Moodle e altre piattaforme didattiche
web-scorm-note = Registra i progressi di ogni alunno, che può continuare su qualsiasi dispositivo.
web-scorm-save = Salva come SCORM

## Play together: the first page about servers

online-title = Gioca insieme
host-class = Ospita una classe su questo computer
host-another-class = Ospita un’altra classe su questo computer
online-server-field = Server
online-server-hint = L’indirizzo del server
online-connect = Connetti
online-join-class = Entra in una classe
online-make-class = Crea una classe
online-have-key = Ho una chiave
online-join-boards = Entra nelle classifiche
online-no-server = Classi e classifiche stanno su un server. Chiedi il link o l’indirizzo a chi lo gestisce.
online-plain-site = Questo sito non ha classi né classifiche. Apri il link che ti ha dato l’insegnante o il tuo club.
online-looking = Cerco il server…
online-public-server = Questo server ha classi e classifiche. Da Condividi puoi pubblicare un tuo puzzle.
online-class-server = Gli alunni entrano con una tessera o un codice e ricevono le raccolte dell’insegnante.
online-needs-invite = Per creare una classe qui, usa il computer del server o chiedi un invito a chi lo gestisce.
online-leaving = { $name } uscirà appena il server sarà raggiungibile
online-unknown-device = Il server non riconosce più questo dispositivo
online-for-teacher = Per l’insegnante
online-for-operator = Per il gestore
online-other-server = A questo indirizzo ora c’è un altro server. I tuoi risultati aspettano qui
online-no-contact = Nessun contatto. I tuoi risultati aspettano qui
online-you-are = Sei { $name }
online-you-are-waiting = Sei { $name } · { $count } puzzle da approvare
online-forget = Dimentica
online-open = Apri
online-sign-out = Esci
online-leave = Lascia
online-row-button = { $button }: { $title }
online-public-name = Il tuo nome pubblico
online-nickname = Soprannome
online-nickname-hint = Un soprannome
online-public-note = Tutti lo vedono accanto ai tuoi tempi in modalità gara e sui puzzle che pubblichi. Quindi non usare il tuo vero nome.
online-publish = Pubblica
online-join = Entra
online-sure = Confermi?
online-sign-out-pupil = { $name } non potrà più entrare qui con un tocco. Prima i suoi risultati arrivano a { $class }, e potrà rientrare con la sua tessera.
online-not-signed-in = Qui { $name } non ha effettuato l’accesso a { $class }. Può tenere le sue stelle e continuare senza la classe. In tal caso le sue partite restano su questo dispositivo.
online-play-without = Gioca senza classe
online-leave-note = Il tuo nome, i tuoi tempi e i puzzle che hai pubblicato saranno eliminati dal server, appena sarà raggiungibile.
online-forget-class = Questo dispositivo dimentica { $class }. La classe resta, e puoi tornarci con la tua chiave.
online-forget-note = Questo dispositivo dimentica l’accesso. Sul server non cambia nulla.
online-servers-pack = La raccolta del server
online-host-not-found = host non trovato
online-connect-failed = connessione non riuscita
online-timeout = tempo scaduto

## A pupil signs in. These are read by young children

pupil-who = Chi gioca?
pupil-code-title = Scrivi il tuo codice
pupil-which-class = Qual è la tua classe?
pupil-wait = Aspetta l’insegnante
pupil-played-here = Hai già giocato qui?
pupil-of-class = { $name }, classe { $class }
pupil-type-card = Scrivo il codice della tessera
pupil-no-card = Non ho la tessera
pupil-not-pupil = Non ho una classe
pupil-am-teacher = Sono l’insegnante
pupil-code-note = È sulla tua tessera o sullo schermo dell’insegnante.
pupil-code-field = Codice
pupil-code-hint = Per esempio { $code }
pupil-go = Vai
pupil-type-class-code = Scrivo il codice della classe
pupil-tap-or-type = Tocca la tua immagine o scrivi il tuo soprannome.
pupil-nickname-hint = Il tuo soprannome
pupil-teacher-sees = L’insegnante vede il tuo soprannome e come vai con i puzzle della classe.
pupil-ask-teacher = Chiedo di entrare
pupil-other-class = Sono in un’altra classe
pupil-show-teacher = { $name }, fai vedere questo all’insegnante
pupil-your-picture = La tua immagine: { $title }
pupil-other-nickname = Usa un altro soprannome
pupil-adopt = Qualcuno ha già giocato su questo dispositivo. Se eri tu, tieni le tue stelle e l’insegnante vede quelle dei puzzle della classe.
pupil-adopt-named = Qualcuno di nome { $name } ha già giocato su questo dispositivo. Se eri tu, tieni le tue stelle e l’insegnante vede quelle dei puzzle della classe.
pupil-not-me = No, non ero io
pupil-was-me = Sì, ero io

## A teacher's key and PIN

teacher-this-device = Insegna su questo dispositivo
teacher-go-on-here = Continuare qui?
teacher-keep-key = Conserva la chiave
teacher-new-key-title = Creare una nuova chiave?
teacher-pin = PIN
teacher-new-pin-hint = Scegli un PIN di almeno 4 cifre
teacher-pin-note = Questo dispositivo chiede il PIN ogni volta, così puoi darlo in mano ai bambini.
teacher-class-name = Nome della classe
teacher-class-hint = Un nome, es. 4B
teacher-make-class = Crea la classe
teacher-type-key = Scrivi la chiave che trovi sulla pagina salvata o stampata. Se l’hai persa, chi gestisce il server può dartene una nuova.
teacher-key-field = Chiave
teacher-key-hint = 32 lettere e cifre
teacher-open-class = Apri la classe
teacher-link-once = Questo link vale una volta sola. Usalo sul dispositivo su cui vuoi insegnare.
operator-link-once = Questo link vale una volta sola. Usalo sul dispositivo da cui vuoi gestire il server.
teacher-use-here = Usalo qui
teacher-pin-hint = Il tuo PIN
operator-forgot-pin = Se l’hai dimenticato, avvia il server con { $option }.
teacher-forgot-pin = L’ho dimenticato
teacher-key-note = Con questa chiave ritrovi { $class } se il dispositivo dimentica la classe o tu dimentichi il PIN. Chi ha la chiave è l’insegnante: non lasciarla sui dispositivi degli alunni.
teacher-print-key = Salva o stampa la chiave
teacher-key-safe = È al sicuro
teacher-key-in-history = Il link che hai aperto contiene la tua chiave e resta nella cronologia di questo browser. Una nuova chiave lo rende inutile. Gli alunni restano collegati e le loro tessere valgono ancora.
teacher-make-key = Crea nuova chiave
teacher-own-browser = Uso solo io questo browser

## The teacher's page for a class

teacher-key-unknown = Il server non conosce questa chiave. Forse la classe è stata eliminata o la chiave rinnovata.
teacher-forget-here = Dimenticala qui
teacher-offline = { $problem } Gli alunni continuano a giocare e i risultati restano in attesa.
teacher-reading = Leggo i risultati…
teacher-no-pack = La classe non ha ancora raccolte.
teacher-nobody = Non è ancora entrato nessuno.
teacher-tab-now = Adesso
teacher-tab-progress = Progressi
teacher-tab-pupils = Alunni
teacher-tab-packs = Raccolte
teacher-hide-names = Nascondi nomi
teacher-hide-tip = Per la LIM o il proiettore
teacher-step-puzzles = 1. Assegna i puzzle
teacher-step-pupils = 2. Fai entrare gli alunni
teacher-paste-list = Incolla l’elenco alunni
teacher-paste-tip = Poi stampa una tessera per ciascuno
teacher-or-scan = Oppure inquadrano questo e scrivono un soprannome.
teacher-no-pupils = Ancora nessun alunno
teacher-here-of =
    { $count ->
        [one] { $count } presente su { $total }
       *[other] { $count } presenti su { $total }
    }
teacher-closed = iscrizioni chiuse
teacher-more = Altro per questa classe
teacher-print-cards = Stampa tessere
teacher-show-code = Mostra il codice
teacher-rename-class = Rinomina la classe
teacher-open-up = Apri le iscrizioni
teacher-close-up = Chiudi le iscrizioni
teacher-new-code = Nuovo codice
teacher-devices = Dispositivi degli alunni
teacher-export = Esporta tutto
teacher-other-device = Insegna su un altro dispositivo
teacher-show-key = Mostra la mia chiave
teacher-new-key = Nuova chiave
teacher-lock = Blocca con un PIN
teacher-forget = Dimentica su questo dispositivo
teacher-delete-class = Elimina la classe
host-stop = Smetti di ospitare
teacher-language = Lingua degli alunni
teacher-language-note = I dispositivi degli alunni e le tessere stampate usano questa lingua. Chi ha scelto una lingua mantiene la sua.
teacher-language-none = Quella del dispositivo
teacher-new-name = Nuovo nome
teacher-name-hint = Un nome
teacher-rename = Rinomina
teacher-stuck = in stallo, { $minutes } min
teacher-not-here = assente
teacher-here = presente
teacher-solved-of = { $count } su { $total }
teacher-board = Il tavolo di un alunno

## Children who ask to be let into a class

teacher-let-all-in = Ammetti tutti
teacher-let-some-in = Ammettine { $count }
teacher-let-in-tip = Chi ha un nome già in uso, o chiesto due volte, resta da controllare
teacher-no-to-all = No a tutti
teacher-requests =
    { $count ->
        [one] { $count } richiesta in attesa
       *[other] { $count } richieste in attesa
    }
teacher-let-in = Ammetti
teacher-refuse = No
teacher-it-is = È…
teacher-someone = Qualcuno
teacher-asks = { $name } vuole entrare
teacher-anon-asks = Qualcuno vuole entrare
teacher-asks-twice = { $name } vuole entrare, ma sta giocando su un altro dispositivo. È la stessa persona?
teacher-anon-asks-twice = Qualcuno vuole entrare, ma sta giocando su un altro dispositivo. È la stessa persona?
teacher-asks-new = { $name } non è in elenco e vuole iscriversi
teacher-anon-asks-new = Qualcuno non è in elenco e vuole iscriversi
teacher-picture-of = L’immagine di { $name }: { $title }
teacher-anon-picture = L’immagine di qualcuno: { $title }

## A class's pupils and their devices

teacher-add-pupils = Aggiungi alunni
teacher-choose-all = Scegli tutti
teacher-choose-none = Nessuno
teacher-choose-idle = Chi non ha mai giocato
teacher-never-played = mai giocato
teacher-print-theirs = Stampa le tessere
teacher-void = Revoca tessere
teacher-void-tip = Se una tessera si perde
teacher-show-a-code = Mostra un codice
teacher-a-code-tip = Fa entrare un alunno una volta, senza tessera
teacher-merge = Unisci
teacher-merge-tip = Scegli due nomi della stessa persona
online-remove = Rimuovi
teacher-list-note = Scrivi o incolla i nomi, uno per riga. Bastano i nomi di battesimo o i soprannomi.
teacher-names = Nomi
teacher-example-1 = Lepre
teacher-example-2 = Lontra
teacher-example-3 = Riccio
teacher-add-count =
    { $count ->
        [one] Aggiungi { $count } alunno
       *[other] Aggiungi { $count } alunni
    }
online-asking = Chiedo al server…
teacher-no-devices = Nessun alunno è collegato a un dispositivo.
teacher-devices-note = Ogni riga è un dispositivo, con gli alunni che da lì possono entrare con un tocco.
teacher-not-used = Non usato di recente
teacher-used-today = Usato nelle ultime 24 ore
teacher-last-used =
    { $count ->
        [one] Ultimo uso { $count } giorno fa
       *[other] Ultimo uso { $count } giorni fa
    }
teacher-sign-out = Scollega
teacher-rename-pupil = Rinomina un alunno

## A class's packs

teacher-make-pack = Crea raccolta
teacher-edition = Assegnata · edizione { $number }
teacher-assigned = Assegnata
teacher-change = Modifica
teacher-withdraw = Ritira
teacher-on-its-way = Invio…
teacher-assign = Assegna
teacher-packs-note = Una raccolta contiene i puzzle di una lezione. Quando la assegni, gli alunni la ricevono in automatico.
teacher-or-chapter = Oppure assegna un intero capitolo della biblioteca:
teacher-assign-chapter = Assegna il capitolo { $chapter }
audience-choose = Per chi
audience-title = Chi riceve questa raccolta?
audience-everyone = Tutti
audience-newcomers = La riceve anche chi si iscrive più tardi.
audience-no-newcomers = La ricevono solo gli alunni scelti.
audience-count = a { $count } su { $total }
audience-others =
    { $count ->
        [one] { $count } alunno non riceve questa raccolta.
       *[other] { $count } alunni non ricevono questa raccolta.
    }
hand-in = Consegna
hand-in-empty = Prima costruisci una figura. Poi consegnala.
hand-in-overlap = Due pezzi sono uno sopra l’altro. Separali, poi consegna la figura.
hand-in-picture = La tua figura
hand-in-sending = Sta arrivando all’insegnante.
hand-in-waiting = È salvata. Arriverà all’insegnante quando torna la rete.
hand-in-arrived = L’insegnante ha ricevuto la tua figura.
hand-in-refused = L’insegnante non ha ancora la tua figura. { $reason }
hand-in-title-hint = Un titolo, se vuoi
class-figures-tab = Figure
class-figures-none = Nessuno ha ancora consegnato una figura.
class-figures-how = L’alunno preme «{ home-build-freely }» nella Home, costruisce una figura e preme «{ hand-in }». La vedi solo tu, finché non la proietti, la stampi o la metti in una raccolta per la classe.
class-figures-pack = Raccolta per la classe
class-figures-with-names = Con i nomi
class-figures-private-note = Le vedi solo tu. Proiezioni, stampe e raccolte non indicano chi le ha fatte.
class-figures-named-note = Proiezioni, stampe e raccolte indicano chi ha fatto ogni figura.
class-figures-remove-note = La figura consegnata da { $name } viene eliminata per sempre dal server. Resta nelle raccolte in cui l’hai messa.
class-figures-pack-title = Le nostre figure
class-figures-numbered = Figura { $number }
class-figures-by = Di { $name }
class-figures-title-by = { $title }, di { $name }

## Codes on the screen

teacher-one-time-code = Un codice monouso
host-no-network = Questo computer non è in rete. Collegalo al Wi-Fi che usano gli alunni.
host-local-only = Solo questo computer raggiunge quell’indirizzo. Per gli altri dispositivi, avvia il server con { $option }.
teacher-copy-link = Copia il link
teacher-pupil-code = Fa entrare { $name } da un altro dispositivo. Vale una volta sola, entro una settimana.
operator-restore-code = Dà all’insegnante di { $class } una nuova chiave e revoca la vecchia. Vale una volta sola, entro una settimana.
operator-invite-code = Permette a chi insegna di creare una classe, da qualsiasi dispositivo. Vale una volta sola, entro una settimana.
teacher-key-code = Inquadralo con l’altro dispositivo, senza che gli alunni lo vedano. Vale una volta sola, entro dieci minuti.

## Hosting a class on the teacher's computer

host-first-title = La mia classe
host-advice-title = Se nessun tablet entra
host-moved = Questo computer ha un nuovo indirizzo. Gli alunni inquadrano questo codice, scrivono il soprannome e ritrovano le loro stelle quando li ammetti.
host-unreached = Ancora nessun dispositivo.
host-waiting = In attesa del primo dispositivo…
host-reached = Un dispositivo ha raggiunto questo computer.
host-pupils-here =
    { $count ->
        [one] C’è un alunno.
       *[other] Ci sono { $count } alunni.
    }
host-what-to-try = Cosa fare
host-wifi = Lo stesso Wi-Fi
host-wifi-advice = Collega i tablet alla stessa rete di questo computer e disattiva eventuali VPN.
host-firewall = Il firewall
host-firewall-advice = Autorizza Tangram nel firewall di questo computer, se lo ha chiesto o lo blocca.
host-guest = Una rete per ospiti
host-guest-advice = Queste reti spesso isolano i dispositivi. Usa l’hotspot di un telefono o distribuisci una pagina web da Condividi.
host-address = Un altro indirizzo
host-address-advice = Questo computer è su più reti, e il codice potrebbe essere per quella sbagliata.
host-next-address = Prova il prossimo indirizzo
host-may-not-listen = il programma non ha il permesso di ricevere connessioni dalla rete
host-foreign-database = è il database di un altro programma
host-later-database = l’ha scritto una versione più recente di Tangram, e resta com’è

## Questions before something is ended or deleted. Each button has half a phone's width

teacher-and-more =
    { $count ->
        [one] { $names } e { $count } altro
       *[other] { $names } e altri { $count }
    }
teacher-new-code-note = Il vecchio codice e il vecchio link non faranno più entrare nessuno. Gli alunni restano collegati e le loro tessere valgono ancora.
teacher-make-code = Crea nuovo codice
teacher-new-key-note = La vecchia chiave smette di funzionare, anche sugli altri tuoi dispositivi, e la classe riceve un nuovo codice. Gli alunni restano collegati e le loro tessere valgono ancora.
teacher-withdraw-note = La raccolta { $pack } non viene più distribuita. I risultati restano, e anche la raccolta sui dispositivi che ce l’hanno.
teacher-withdraw-it = Ritirala
teacher-remove-note = Questi alunni lasciano la classe e i loro risultati vengono eliminati per sempre dal server: { $names }.
teacher-remove-for-good = Rimuovi per sempre
teacher-merge-note = { $name } e { $other_name } diventano una sola persona, di nome { $name }, con tutti i loro risultati, dispositivi e tessere. Non si può annullare.
teacher-merge-them = Unisci
teacher-call-instead = Usa invece il nome { $name }
teacher-void-note = Le tessere di questi alunni smettono di funzionare: { $names }. Dove sono già collegati, restano collegati.
teacher-void-them = Revoca le tessere
teacher-sign-out-note = Quel dispositivo non farà più entrare con un tocco questi alunni: { $names }. I risultati che ha ancora arriveranno comunque. Se è andato perso, revoca anche le tessere che ha inquadrato.
teacher-sign-it-out = Scollegalo
teacher-delete-note = { $class }, i suoi alunni e tutti i loro risultati vengono eliminati per sempre dal server.
teacher-delete-browser = { $class }, i suoi alunni e tutti i loro risultati vengono eliminati per sempre dal server. Se hai esportato la classe, prima controlla che il file sia nei download.
teacher-delete-for-good = Elimina per sempre
operator-remove-player = Stai per eliminare per sempre { $name }, con tutti i suoi tempi e puzzle.
operator-remove-class = { $class }, i suoi alunni e tutti i loro risultati vengono eliminati per sempre.
operator-remove-other = Stai per rimuovere per sempre { $title }.
online-go-ahead = Procedi

## The page of the operator, who runs a server

operator-server = Il server
operator-title = Gestisci il server
operator-classes = Classi
operator-puzzles = Puzzle
operator-names = Nomi
operator-scores = Risultati
operator-find = Trova
operator-find-hint = Trova un nome o un titolo
operator-no-contact = Nessun contatto con il server.
operator-invite = Invita insegnante
operator-no-clock = no tempo
operator-score-of =
    { $level ->
        [easy] { $title }, livello Facile
        [medium] { $title }, livello Medio
       *[hard] { $title }, livello Difficile
    }
operator-none = L’elenco è vuoto.
operator-restore = Ridai l’accesso
operator-restore-tip = Se l’insegnante ha perso la chiave
operator-by = di { $author }
operator-approved = approvato
operator-approve = Approva

## A server's refusals

refusal-unreadable = La richiesta è illeggibile: { $cause }.
refusal-cut-short = La richiesta è illeggibile: è troncata.
refusal-other-type = Il corpo della richiesta deve essere di tipo { $media_type }.
refusal-stranger = Serve il token di qualcuno che il server conosce.
refusal-signed-out = L’insegnante ha scollegato questo dispositivo.
refusal-waiting = L’insegnante non ti ha ancora dato il permesso di entrare.
refusal-closed = Le iscrizioni a questa classe sono chiuse. Chiedi all’insegnante di farti entrare.
refusal-not-invited = Le classi si creano sul computer del server o con un invito di chi lo gestisce.
refusal-forbidden =
    { $role ->
        [pupil] Questo non è consentito agli alunni.
        [teacher] Questo non è consentito agli insegnanti.
        [operator] Questo non è consentito ai gestori.
       *[player] Questo non è consentito ai giocatori.
    }
refusal-no-class = Questa classe non esiste.
refusal-no-device = Questo dispositivo non esiste.
refusal-no-figure = Questa figura non esiste.
refusal-no-level = Questo livello non esiste.
refusal-no-pack = Questa raccolta non esiste.
refusal-no-player = Questo giocatore non esiste.
refusal-no-pupil = Questo alunno non esiste.
refusal-no-puzzle = Questo puzzle non esiste.
refusal-no-request = Questa richiesta non esiste.
refusal-no-route = Questo percorso non esiste.
refusal-no-score = Questo risultato non esiste.
refusal-no-puzzle-yet = Questo puzzle non esiste ancora.
refusal-other-method = Questo percorso non accetta quel metodo.
refusal-not-public = Questo server è solo per le classi: non ha classifiche né puzzle dei giocatori.
refusal-wrong-code = Quel codice qui non apre niente. Controllalo o chiedine uno nuovo.
refusal-not-assigned = Questo puzzle non è in nessuna raccolta della classe.
refusal-no-leaderboard = Questo puzzle non ha una classifica. Ce l’hanno quelli della biblioteca e gli ultimi puzzle del giorno.
refusal-name-taken = Qualcuno si chiama già { $name }. Scegli un altro nome.
refusal-pupil-taken = { $name } è già in questa classe. Se sei tu, chiedi all’insegnante di farti entrare; se no, scegli un altro nome.
refusal-later-edition = La classe ha un’edizione più recente di questa raccolta.
refusal-not-new = La stessa figura con gli stessi pezzi è in biblioteca o è già stata inviata.
refusal-false-win = I pezzi non formano la figura.
refusal-too-large = Supera il limite di { $max } byte.
refusal-full =
    { $quota ->
        [classes] Non c’è posto per altre classi: il limite è { $max }.
        [pupils] Non c’è posto per altri alunni in questa classe: il limite è { $max }.
        [players] Non c’è posto per altri giocatori: il limite è { $max }.
        [packs] Non c’è posto per altre raccolte in questa classe: il limite è { $max }.
        [waiting-puzzles] Non c’è posto per altri tuoi puzzle in attesa di approvazione: il limite è { $max }.
        [published-puzzles] Non c’è posto per altri puzzle dei giocatori: il limite è { $max }.
        [requests] Non c’è posto per altri bambini in attesa di entrare: il limite è { $max }.
        [member-bytes] Non c’è spazio per altri byte dei tuoi risultati: il limite è { $max }.
        [class-bytes] Non c’è spazio per altri byte dei risultati di questa classe: il limite è { $max }.
       *[pack-bytes] Non c’è spazio per altri byte delle raccolte di questa classe: il limite è { $max }.
    }
refusal-gallery-full = Non c’è spazio finché l’insegnante non rimuove qualche figura.
refusal-too-fast = Ci sono troppe richieste. Riprova tra { $seconds } s.
refusal-too-slow = La richiesta ha impiegato troppo ad arrivare.
refusal-busy = Il server è occupato. Riprova tra poco.
refusal-no-space = Il server non ha più spazio per salvare.
refusal-failed = Il server ha avuto un errore; il motivo è nel suo registro.
refusal-unfit = Richiesta rifiutata: { $cause }.
refusal-over-limit =
    { $limit ->
        [puzzle-corners] il server accetta fino a { $max } vertici in un puzzle
        [pack-corners] il server accetta fino a { $max } vertici in una raccolta
        [pack-puzzles] il server accetta fino a { $max } puzzle in una raccolta
       *[text-bytes] il server accetta fino a { $max } byte di testo
    }
refusal-in-file = { $file }: { $cause }
refusal-unpacked-size = il server accetta raccolte che, decompresse, occupano fino a { $max } byte
refusal-pixels = { $title }: il server verifica al massimo { $max } pixel
refusal-title = serve un titolo lungo al massimo { $max } caratteri
refusal-one-piece = servono almeno due pezzi
refusal-corners = un puzzle pubblicato può avere al massimo { $max } vertici
refusal-unwinnable = un pezzo piccolo sta sopra un altro, quindi nessuno potrebbe vincere
refusal-long-name = «{ $start }…» ha più di { $max } caratteri
refusal-merge-self = non si può unire un alunno a sé stesso
refusal-one-request = un alunno può essere indicato per una sola richiesta
refusal-extra-pieces = sul tavolo ci sono più pezzi di quelli del puzzle
refusal-other-board = i pezzi o gli aiuti del tavolo non sono quelli del puzzle
refusal-language-tag = una lingua si indica con una sigla breve, come de o pt-BR

## Worksheets

sheet-paper-letter = Letter
sheet-style-solid = Piene
sheet-style-outline = Contorno
sheet-style-lines = Linee
sheet-untitled = Puzzle tangram
sheet-way = { $title } ({ $number } di { $total })
sheet-extra-copies = { $set }, con pezzi aggiuntivi
sheet-byline = di { $author }
sheet-name = Nome
sheet-answer-key = Soluzioni
sheet-cut-out = Da ritagliare: { $set }
sheet-figure-pieces = Pezzi della figura { $number }
sheet-caption = { $number }. { $title }
sheet-reduced = { $title } (misura ridotta)
sheet-join = Foglio { $number } di { $total }. Taglia lungo il tratteggio e incolla ogni bordo tagliato sulla linea continua del foglio vicino, facendo combaciare le croci.
book-how-to-play = Come si gioca
book-contents = Indice
book-answers = Soluzioni
book-rules = Costruisci ogni figura con i pezzi. Devono stare tutti in piano, senza sovrapporsi.
book-answers-page = Le soluzioni iniziano a pagina { $page }.
sheet-page-number = { $number } / { $total }
sheet-rating = Difficoltà { $rating } su 5
sheet-area =
    { $count ->
        [one] Area: { $count } quadretto
       *[other] Area: { $count } quadretti
    }
sheet-ruler = Pezzi da { $side } mm. Stampa a dimensioni effettive: la barra deve misurare { $length } mm.
sheet-too-large =
    { $count ->
        [one] la figura «{ $title }» occuperebbe troppi fogli a misura reale e viene stampata più piccola
       *[other] { $count } figure, come «{ $title }», occuperebbero troppi fogli a misura reale e vengono stampate più piccole
    }
sheet-no-pieces = i pezzi da ritagliare occuperebbero troppi fogli e vengono esclusi: { $sets }
sheet-no-ways = nelle soluzioni mancano alcuni modi per: { $titles }

## What a worksheet had to leave out

sheet-no-letters = i font disponibili non hanno { $letters }; al posto di ogni carattere mancante c’è un riquadro
sheet-more-letters =
    { $count ->
        [one] { $count } altro
       *[other] altri { $count }
    }
sheet-no-codes =
    { $count ->
        [one] non c’è spazio per il codice QR di { $count } figura
       *[other] non c’è spazio per il codice QR di { $count } figure
    }
sheet-text-cut = il testo «{ $start }…» non ci sta e viene troncato
sheet-texts-cut = { $count } testi non ci stanno e vengono troncati, come «{ $start }…»
sheet-both-gaps = { $first }; inoltre { $second }
guide-title = Guida per l’insegnante
guide-ages = Età: { $youngest }–{ $oldest } anni
guide-time = Una lezione di circa 45 minuti
guide-aim = Obiettivo
guide-prepare = Materiali
guide-lesson = Svolgimento
guide-questions = Domande stimolo
guide-mistakes = Errori frequenti
guide-further = Per approfondire
guide-hand-out = Per ogni coppia: un dispositivo con questa unità, oppure le schede in misura reale con i loro pezzi da ritagliare.
guide-pairs = A coppie, 25 minuti: gli alunni svolgono le attività in ordine. Uno fa una previsione, l’altro muove i pezzi, poi si scambiano i ruoli.
print-guide = Guida insegnante
print-guide-tip = Una pagina su come proporre l’unità
plan-shapes-aim = Comporre figure per ottenerne di nuove e denominarle in base a lati e vertici.
plan-shapes-prepare = Un quadrato di carta e le forbici per te.
plan-shapes-start = Insieme, 10 minuti: taglia il quadrato lungo la diagonale. Chiedi che altro si può formare con i due triangoli e lascia provare.
plan-shapes-end = Insieme, 10 minuti: confrontate i quadrati dell’attività 7. Hanno scelto tutti gli stessi quattro pezzi?
plan-shapes-questions =
    Quali lati hanno la stessa lunghezza? Come puoi verificarlo?
    Che cosa resta uguale nelle attività 2, 3 e 4? Che cosa cambia?
    Quale pezzo puoi escludere senza provarlo?
plan-shapes-mistakes =
    Pensano che un quadrato appoggiato su un vertice non sia più un quadrato. Ruotalo piano e ricontrollate lati e angoli.
    Si limitano a spostare i pezzi. Ricorda loro di ruotarli e di ribaltare il parallelogramma.
    Lasciano per ultimo il pezzo più grande. Suggerisci di metterlo per primo.
plan-shapes-further = Formare un triangolo con 2, 3, 4 e 5 pezzi. Si può formare un quadrato con sei pezzi di un solo tangram? (No.)
plan-symmetry-aim = Completare figure simmetriche rispetto ad assi verticali, orizzontali e obliqui.
plan-symmetry-prepare = Uno specchietto per coppia, se possibile.
plan-symmetry-start = Insieme, 10 minuti: muoviti lentamente davanti alla classe, mentre i bambini ti fanno da specchio. Poi piega una figura di carta per mostrarne l’asse di simmetria.
plan-symmetry-end = Insieme, 10 minuti: mostra l’attività 8 e chiedi perché era più difficile. Fai spiegare ai bambini come hanno verificato la risposta.
plan-symmetry-questions =
    Dove sarà questo vertice allo specchio?
    Quanto dista questo pezzo dall’asse? E il suo gemello?
    Perché il parallelogramma dell’attività 4 va ribaltato, mentre un triangolo basta ruotarlo?
plan-symmetry-mistakes =
    Traslano una copia oltre l’asse senza rifletterla. Appoggia uno specchio sull’asse e confrontate.
    Accostano tutti i pezzi all’asse. Nell’attività 7, misurate la distanza da entrambe le parti.
    Riflettono di lato anche se l’asse è obliquo. Ruota il foglio finché l’asse è verticale.
plan-symmetry-further = Un bambino costruisce mezza figura e il compagno la completa. Riescono a farne una con due assi di simmetria?
plan-area-aim = Misurare l’area ricoprendo una figura con unità uguali e scoprire che figure diverse possono essere equiestese.
plan-area-prepare = Fogli per annotare ogni stima e ogni area. L’unità di misura è il triangolo piccolo.
plan-area-start = Insieme, 10 minuti: mostra il quadrato e il parallelogramma. Fai votare qual è più grande e chiedi come scoprirlo.
plan-area-end = Insieme, 10 minuti: raccogli le aree. In triangoli piccoli sono 4, 6, 7, 12, 10, 8, 8, 8 e 8. Perché le ultime quattro sono uguali?
plan-area-questions =
    Quanti triangoli piccoli ricoprono ciascuno degli altri pezzi?
    Nell’attività 4, sai trovare l’area senza contare uno per uno?
    Nell’attività 9 i lati sono lunghi il doppio. Anche l’area è il doppio? (È il quadruplo.)
plan-area-mistakes =
    Contano i pezzi senza badare alla grandezza. Confrontate le attività 6 e 7.
    Pensano che una figura più lunga abbia per forza un’area maggiore. Trasforma la figura 7 nella 8 con gli stessi pezzi.
    Lasciano vuoti o sovrappongono i pezzi. Chiedi se così il conteggio vale.
plan-area-further = Costruire tre figure diverse di area 6. Quale ha il perimetro maggiore?
plan-fractions-aim = Riconoscere le frazioni come parti uguali di un intero e trovare frazioni equivalenti.
plan-fractions-prepare = Alcuni quadrati di carta da piegare.
plan-fractions-start = Insieme, 10 minuti: piega dei quadrati in due parti, a volte uguali e a volte no. Quali sono divisi a metà? Come lo sappiamo?
plan-fractions-end = Insieme, 10 minuti: associate una frazione a ogni pezzo dell’attività 9. Un triangolo grande è 1/4, uno piccolo è 1/16 e ogni altro pezzo è 1/8.
plan-fractions-questions =
    Qual è l’intero in questa attività?
    Nell’attività 4, come puoi mostrare che un quadrato e un triangolo sono entrambi un quarto?
    Perché il triangolo grande è un mezzo nell’attività 5, ma un terzo nella 6?
plan-fractions-mistakes =
    Se i pezzi sono quattro, li chiamano tutti quarti. L’attività 8 ne ha quattro, ma uno solo è un quarto.
    Pensano che parti uguali debbano avere la stessa forma. Ricoprite ogni parte con i triangoli piccoli.
    Pensano che un ottavo sia più di un quarto, perché 8 è più di 4. Sovrapponi i due pezzi.
plan-fractions-further = Scrivere le attività 5, 7 e 8 come somme che danno 1. Poi costruire una figura che abbia esattamente un quarto di un colore.
plan-ways-aim = Cercare con metodo, stabilire quando due soluzioni sono uguali e spiegare perché non ce ne sono altre.
plan-ways-prepare = Carta e matite per disegnare ogni modo.
plan-ways-start = Insieme, 10 minuti: risolvi l’attività 2 in un modo, poi costruiscine il simmetrico. Concordate che un modo ruotato o allo specchio non conta come nuovo.
plan-ways-end = Insieme, 10 minuti: raccogli i cinque modi dell’attività 9. Classificali per numero di triangoli grandi e chiedi se può mancarne qualcuno.
plan-ways-questions =
    Che cosa hai tenuto e che cosa hai cambiato?
    Quali pezzi si possono sostituire tra loro?
    Come sai di aver trovato tutti i modi?
plan-ways-mistakes =
    Ricontano un modo dopo averlo ruotato o dopo aver scambiato due pezzi uguali. Affianca i disegni.
    Ricominciano da capo, a caso. Suggerisci di tenere il pezzo più grande e provare tutto il resto intorno.
    Pensano che gli stessi pezzi diano un solo modo. L’attività 7 dimostra il contrario.
plan-ways-further = Inventare una figura che si possa fare esattamente in tre modi e sfidare un’altra coppia. Ce n’è una che si fa in un modo solo?

## Pupils' cards, and the page with a teacher's key

card-title = Tessere di { $class }
card-key-title = La chiave di { $class }
card-key-keep = Chi ha questa chiave è l’insegnante di questa classe. Tienila fuori dalla portata degli alunni.
card-key-use = Per insegnare su un altro dispositivo, o se hai dimenticato il PIN: apri Tangram, che gli altri dispositivi trovano all’indirizzo qui sopra. Scegli «Altro», «Gioca insieme» e «Ho una chiave», poi scrivila.
card-key-seen = Se l’ha vista qualcun altro, apri la classe e scegli «Altro», «Nuova chiave». Questa pagina non varrà più.

## The gallery's filters

filter-chapter = Capitolo
filter-set = Pezzi
filter-rating = Difficoltà
filter-state = Stato
filter-symmetry = Simmetria
filter-count = N. di pezzi
filter-all = Tutti
filter-own-pieces = Pezzi propri
filter-rated = Difficoltà { $rating }
filter-mirror = Simmetria assiale
filter-turning = Simmetria rotatoria
filter-asymmetric = Senza simmetria
filter-no-match = Nessun puzzle trovato.
filter-show-all = Mostra tutti i puzzle

## What is wrong with a file

fault-in-file = { $file }: { $cause }
fault-on-line = riga { $line }: { $cause }
fault-too-large = il file supera i 32 MiB
fault-no-text = non è un file di testo, oppure è in UTF-16 senza BOM; salvalo in UTF-8
fault-encoding = il testo non è { $encoding } valido
fault-other-kind = è un file di tipo { $kind }, che Tangram non legge
fault-binary-cad = è un disegno DWG o DXF binario; salvalo come DXF ASCII
fault-damaged-start = è un’immagine { $format } con l’inizio danneggiato
fault-other-text = non è XML, né uno schema di testo, il codice di un puzzle o un altro testo che Tangram legge
fault-no-site = manca index.html; web/build crea il sito in web/dist
fault-no-template = il sito non ha il modello per unire gioco e puzzle; usa il sito di questa versione
fault-scorm-full = un pacchetto SCORM può conservare i progressi di { $count } puzzle al massimo

## Faults in XML

fault-malformed = XML non ben formato: { $detail }
fault-after-root = <{ $element }> viene dopo la fine dell’elemento radice
fault-too-deep =
    { $count ->
        [one] gli elementi sono annidati per più di { $count } livello
       *[other] gli elementi sono annidati per più di { $count } livelli
    }
fault-broken-attribute = attributo errato in <{ $element }>: { $detail }
fault-broken-value = il valore di { $attribute } non è XML valido: { $detail }
fault-many-attributes =
    { $count ->
        [one] più di { $count } attributo in <{ $element }>
       *[other] più di { $count } attributi in <{ $element }>
    }
fault-stray-text = non è XML: { $found } è fuori da ogni elemento
fault-unknown-entity = l’entità { $entity } è sconosciuta
fault-large-entities = le entità, espanse, superano 1 MiB
fault-unclosed = il file finisce prima che sia chiuso <{ $element }> della riga { $line }
fault-no-element = il file è vuoto: non ha elementi XML
fault-no-name = XML non ben formato: { $found } non è un nome
fault-other-root = l’elemento radice è <{ $element }>, non <{ $expected }>
fault-value = { $attribute } di <{ $element }> { $rule }; invece è { $found }
fault-second = <{ $element }> ha un secondo <{ $child }>
fault-no-child = in <{ $element }> manca <{ $child }>

## Faults in a puzzle

fault-attribute-rule = { $attribute } { $rule }
fault-point-rule = un punto { $rule }
fault-docking = max-docking ({ $max }) deve essere maggiore di min-docking ({ $min })
fault-too-far = il pezzo { $piece } va oltre ±1000000
fault-no-entity = in <entity-list> manca <entity>: a un puzzle serve almeno un pezzo
fault-needs-both = <{ $element }> richiede sia { $first } sia { $second }
fault-few-points =
    { $count ->
        [one] il pezzo { $piece } ha { $count } punto; ne servono almeno tre
       *[other] il pezzo { $piece } ha { $count } punti; ne servono almeno tre
    }
model-point = ({ $x }; { $y })
fault-flat = il pezzo { $piece } ha area nulla
fault-crossing = il pezzo { $piece } incrocia o tocca sé stesso vicino a { model-point }
fault-parts = il pezzo { $piece } ha più parti o un buco
fault-outline-flat = il contorno ha area nulla
fault-outline-crossing = il contorno incrocia sé stesso vicino a { model-point }
fault-no-piece = la figura non usa nessun pezzo
fault-in-piece-file = nel file .pcs, { $cause }
model-no-piece = a un puzzle serve almeno un pezzo
model-all-given = tutti i pezzi sono fissi, quindi non resta nulla da costruire
model-too-few-ways =
    { $count ->
        [one] chiede più modi, ma ne è stato trovato uno solo
       *[other] chiede troppi modi: ne sono stati trovati solo { $count }
    }
model-no-axis = a un’attività di simmetria serve una figura simmetrica in cui tutti i pezzi di una metà siano fissi
model-overlap = i pezzi { $first } e { $second } si sovrappongono di { $depth } unità vicino a { model-point }

## Faults in an SVG or DXF drawing

fault-nothing-filled = il disegno non ha forme piene
fault-too-many-uses =
    { $count ->
        [one] <use> ripete gli elementi troppe volte, o per più di { $count } livello
       *[other] <use> ripete gli elementi troppe volte, o per più di { $count } livelli
    }
fault-uses-other-file = <use> rimanda a qualcosa che non è in questo file
fault-drawn-too-far = <{ $element }> va oltre ±1000000
fault-broken-gzip = il file compresso è danneggiato o troncato
fault-transform = l’attributo transform { $found } è errato
fault-costly-styles = i fogli di stile sono troppo complessi da elaborare
fault-broken-path = i dati del tracciato sono errati: { $detail }
fault-broken-points = i punti sono errati: { $detail }
fault-odd-points = l’ultimo punto ha la x ma non la y
fault-no-lines = il disegno DXF non ha linee
fault-no-block = il DXF inserisce un blocco che non contiene
fault-too-many-blocks =
    { $count ->
        [one] il DXF inserisce blocchi troppe volte, o per più di { $count } livello
       *[other] il DXF inserisce blocchi troppe volte, o per più di { $count } livelli
    }
fault-too-many-lines = il disegno ha troppe linee di taglio: più di 2000, anche dopo averle raddrizzate
fault-dxf-entity = impossibile leggere l’oggetto { $kind } di un DXF; trasformalo in linee o polilinee, come fa Esplodi
fault-dxf-array = impossibile leggere una serie di blocchi di un DXF; trasformala in linee o polilinee, come fa Esplodi
fault-dxf-spline = impossibile leggere una SPLINE di un DXF senza punti di controllo e nodi; trasformala in linee o polilinee, come fa Esplodi

## Faults in other games' files

fault-no-piece-file = impossibile leggerne i pezzi: { $cause }
fault-other-version = un file .tan o .pcs inizia con 100, non con { $found }
fault-ends-before = il file finisce dove ci si aspettava { $expected }
fault-expected-whole = ci si aspettava { $expected }, in numeri interi, non { $found }
fault-out-of-range = { $expected }: il valore deve essere entro ±1000000, non { $found }
fault-expected = ci si aspettava { $expected }, non { $found }
fault-too-few =
    { $things ->
        [figures] il numero di figure in un file deve essere almeno { $least }, non { $found }
        [pieces] il numero di pezzi in un puzzle deve essere almeno { $least }, non { $found }
       *[corners] il numero di vertici in un pezzo deve essere almeno { $least }, non { $found }
    }

## What a file should have had next

expect-overmars-version = la versione, 100
expect-piece-file-name = il nome del file .pcs
expect-count =
    { $things ->
        [figures] il numero di figure in un file
        [pieces] il numero di pezzi in un puzzle
       *[corners] il numero di vertici in un pezzo
    }
expect-figure = la figura { $ordinal } di { $total }
expect-placement = la serie uso, colore, x, y, rotazione e ribaltamento
expect-piece = il pezzo { $ordinal } di { $total }
expect-home-placement = la serie x, y, rotazione e ribaltamento
expect-corner = la coppia x e y
expect-gtans-version = la versione, v1.0
expect-figure-count = il numero di figure
expect-figure-heading = la terna di numeri che apre la figura { $ordinal } di { $total }
expect-piece-mark = la p che apre un pezzo
expect-tan-type = un tipo da 0 a 4
expect-flip = un ribaltamento pari a 0 o 1
expect-x = una x entro ±10000
expect-y = una y entro ±10000
expect-rotation = una rotazione
expect-group-code = un codice di gruppo
expect-number = un numero entro ±1000000 in questo oggetto { $kind }
expect-end-mark = il marcatore EOF

## Faults in a picture or a PDF

fault-broken-picture = non è un’immagine leggibile: { $detail }
fault-no-picture = non è un’immagine BMP, PNG o JPEG
fault-no-pages = non è un’immagine PNG, JPEG, GIF, WebP, TIFF o BMP, né un PDF; `tangram convert` legge disegni e file di puzzle
fault-is-picture = è un’immagine o un PDF; `tangram trace` ricava puzzle dalle sue figure
fault-heic = le foto HEIC e AVIF non si possono leggere; salvala o esportala in JPEG o PNG
fault-tiff-kind = questo tipo di TIFF non si può leggere; salvalo o esportalo in PNG
fault-broken-pdf = il PDF è danneggiato o troncato
fault-locked-pdf = il PDF è protetto da password
fault-pdf-too-large = il PDF decompresso supera i 512 MiB, o una sua pagina i 32 MiB
fault-too-many-pixels = { $width } x { $height } supera i 100 megapixel
fault-short-jpeg = non è un’immagine leggibile: il JPEG è troncato
fault-on-page = pagina { $page }: { $cause }

## Faults in a code, a link or a backup

fault-no-code = non è il codice di un puzzle
fault-later-code = questo codice viene da una versione più recente di Tangram
fault-broken-code = il codice è troncato o ha una lettera sbagliata
fault-improper-code = il codice non è un puzzle valido: { $cause }
fault-no-shape = un pezzo non ha forma
fault-unknown-link = non porta a niente che ci sia in Tangram
fault-is-backup = è un backup, non una raccolta; aprilo nella finestra per ripristinarlo
fault-damaged-backup = il backup è danneggiato o troncato
fault-later-backup = questo backup viene da una versione più recente di Tangram
fault-backup-too-large = un backup contiene fino a 100.000 file e 256 MiB, che compressi devono stare in 32 MiB

## Faults in a pack

fault-too-many-entries = la raccolta ha più di 100.000 elementi
fault-link = { $name } è un collegamento, che potrebbe portare fuori dalla biblioteca
fault-twin-entries = la raccolta è danneggiata: due suoi elementi hanno lo stesso nome
fault-wrong-size = la raccolta è danneggiata: questo file non ha la dimensione dichiarata
fault-not-packed = impossibile creare la raccolta: { $detail }
fault-pack-too-large = la raccolta, o un suo file, supererebbe i 32 MiB
fault-member-too-large = supera i 32 MiB
fault-unpacks-too-large = la raccolta decompressa supera i 256 MiB
fault-password = la raccolta è protetta da password
fault-other-compression = la raccolta è compressa con un metodo diverso da Deflate
fault-no-zip = la raccolta è danneggiata: è troncata o non è un file zip
fault-damaged-pack = la raccolta è danneggiata: { $detail }
fault-list-too-large = l’elenco dei puzzle supera i 4 MiB
fault-later-pack = questa raccolta viene da una versione più recente di Tangram
fault-listed-twice = { $name } è in elenco due volte
fault-several-packs = contiene più raccolte, ognuna con un pack.json
fault-not-in-pack = è in elenco, ma manca nella raccolta
fault-empty-pack = la raccolta non ha puzzle
fault-too-many-puzzles = la raccolta ha più di 20.000 puzzle
fault-leads-out = { $name } indica una posizione fuori dalla biblioteca

## Why nothing could be imported

fault-unfilled = non si è trovato un set di pezzi che riempia questo contorno, nemmeno all’incirca; `tangram approximate` trova figure simili
fault-misfit = non si è trovato un set di pezzi che riempia questo contorno, nemmeno all’incirca: il tentativo migliore, con il set { $set }, ha copertura { $covered }, aderenza al contorno { $followed } e scarto massimo di { $distance } unità; `tangram approximate` trova figure simili
fault-no-figure = non vi è stata trovata nessuna figura
fault-blank = è vuoto: non contiene forme
fault-no-clear-shape = non vi è stata trovata una forma netta; usa una sola forma o un disegno scuro su sfondo chiaro e uniforme
fault-many-letters =
    { $count ->
        [one] una figura può mostrare al massimo { $count } lettera
       *[other] una figura può mostrare al massimo { $count } lettere
    }
fault-no-letter = nel font manca «{ $letter }»
fault-no-such-figure = la figura { $wanted } non esiste; l’ultima è la numero { $last }
fault-no-mark = questo schema usa «{ $cell_mark }» per una cella e un segno come «.» per un posto vuoto, non { $found }
fault-no-cell = lo schema non ha nessun «#», quindi nessuna cella
fault-is-board = è uno schema, che non ha pezzi; `tangram solve` lo riempie
fault-no-set = il set di pezzi «{ $set }» non esiste
fault-no-surprise = non si è trovata nessuna figura di quella difficoltà
fault-no-pcs = nella stessa cartella non c’è un file .pcs con quel nome
fault-linked-elsewhere = è un collegamento a un file in un’altra cartella

## Why a file could not be read or stored

fault-not-read = lettura impossibile: { $cause }
fault-not-written = scrittura impossibile: { $cause }
fault-not-moved = spostamento impossibile: { $cause }
fault-folder = è una cartella, non un file
fault-nothing-to-import = in questa cartella non ci sono puzzle, disegni o immagini
fault-exists = il file esiste già
fault-no-free-name = non c’è un nome libero da dargli
fault-stopped = l’operazione è stata fermata
fault-changed-since = nel frattempo è stato modificato di nuovo
fault-unknown = non esiste un file con questo nome, né un puzzle in biblioteca
fault-not-in-library = in biblioteca non c’è un puzzle con questo nome
fault-later-record = l’ha scritto una versione più recente di Tangram
fault-set-aside = questo salvataggio è danneggiato ({ $cause }). È stato messo da parte come { $file }, e non si è perso altro
fault-no-shared-folder = la cartella condivisa non c’è
fault-no-draft-slot = scrittura impossibile
fault-not-plain-file = non è un file normale
fault-read-only = è di sola lettura
fault-os-not-found = il file o la cartella non esiste
fault-os-denied = permesso negato
fault-os-disk-full = il disco è pieno
fault-os-read-only = il disco è di sola lettura

## Why a worksheet could not be made

fault-nothing-to-print = non ci sono puzzle da stampare
fault-no-typeface = impossibile leggere il font incluso
fault-no-pdf = impossibile creare il PDF: { $detail }

## A file has too much of something

limit-figures = più di { $most } figure in un file
limit-pieces = più di { $most } pezzi in un puzzle
limit-piece-corners = più di { $most } vertici in un pezzo
limit-outline-corners = più di { $most } vertici in un contorno
limit-nodes = più di { $most } elementi e attributi
limit-selectors = più di { $most } selettori nei fogli di stile
limit-shapes = più di { $most } forme in un disegno
limit-board-cells = più di { $most } celle in uno schema, o in una sua riga o colonna
limit-pages = più di { $most } pagine
limit-lines = più di { $most } linee in un disegno DXF

## What a value must be

rule-number = deve essere un numero
rule-whole = deve essere un numero intero da { $low } a { $high }
rule-between = deve essere tra { $low } e { $high }
rule-above-up-to = deve essere maggiore di { $low } e al massimo { $high }
rule-above-and-below = deve essere maggiore di { $low } e minore di { $high }
rule-either = deve essere { $first } o { $second }
rule-within = deve essere entro ±{ $most }
rule-not-zero = non può essere zero
rule-no-comma = si deve scrivere senza virgola, che potrebbe indicare le migliaia o i decimali
rule-yes-or-no = deve essere true o false
rule-colour = deve essere un colore come #2a7fba o teal
rule-transform = deve essere uno tra not-transformed, translated, translated-and-rotated
rule-verifier = deve essere rendering-verifier
rule-length = deve essere una lunghezza
rule-absolute-length = deve essere una lunghezza, perché <svg> non ha dimensioni
rule-below-maximum = deve essere minore del massimo, { $high }
rule-above-minimum = deve essere maggiore del minimo, { $low }
rule-on-the-board = porterebbe un pezzo fuori dal tavolo

## Remarks on an imported figure

import-fitted-set = figura ricostruita con pezzi esatti ({ $set }), copertura dell’originale { $covered }
import-fitted-own = figura ricostruita con i suoi pezzi, copertura dell’originale { $covered }
import-closed-set = figura ricostruita con pezzi esatti ({ $set }); le fessure tra i pezzi sono state chiuse
import-closed-own = figura ricostruita con i suoi pezzi; le fessure tra i pezzi sono state chiuse
import-other-set = figura riempita esattamente con un altro set di pezzi ({ $set })
import-traced = figura ricalcata con i pezzi, copertura { $covered }
import-misfit = non combacia: il tentativo migliore ha copertura { $covered }
import-as-drawn = figura non ricostruita: i pezzi restano com’erano disegnati
import-with-note = { $remark }; { $note }
import-parts = { $count } forme staccate sono considerate un’unica figura
import-closed-up = le fessure tra i pezzi sono state chiuse
import-unsure = figura incerta, perché { $doubt }
import-doubt-part = potrebbe essere solo un pezzo, o parte di una figura con le forme vicine
import-doubt-seams = ha giunture dove non finisce nessun pezzo del set
import-doubt-scattered = i suoi pezzi sono sparsi
import-doubt-hole = le sue linee non distinguono un buco da un pezzo
import-doubt-slight = poco fa pensare che sia una figura

## How a picture or a typed board was read

import-thickened = le linee sottili sono state ispessite e ciò che racchiudono è stato riempito
import-parts-left-out = le piccole parti staccate sono escluse: { $count }
import-title-line = la riga { $line } è considerata un titolo
import-double-spaced = le righe vuote tra una fila e l’altra sono ignorate
import-empty-row = la riga vuota { $line } è considerata una fila senza celle
import-spaces = uno spazio è considerato un posto senza cella

## Why a figure cannot be filled or cut up

solve-area = l’area dei pezzi, { $pieces }, non può corrispondere a quella della figura, { $figure }
solve-no-way = nessuna disposizione dei pezzi riempie la figura
solve-part = { solve-no-way }: nessun gruppo di pezzi raggiunge l’area esatta di una sua parte, { $area }
solve-cells =
    { $count ->
        [one] { solve-no-way }: nessun gruppo di pezzi equivale a una sua parte, che ha { $digits } cella
       *[other] { solve-no-way }: nessun gruppo di pezzi equivale a una sua parte, che ha { $digits } celle
    }
solve-side = { solve-no-way }: nessuna somma di lati dei pezzi dà un suo lato, lungo { $length }
solve-colours = { solve-no-way }: colorata a scacchi o a strisce, ha più o meno celle di un colore di quante i pezzi possano coprirne
solve-no-room = i pezzi non stanno tutti nelle sue celle
solve-cut-count = una forma si taglia in un numero di pezzi da { $least } a { $most }
solve-cut-hairline = la forma è troppo sottile per dare pezzi che si possano afferrare
solve-cut-too-few = le sue parti e i suoi buchi richiedono almeno { $count } pezzi
solve-cut-not-found = non si è trovato un modo di tagliarla in { $count } pezzi che si possano tutti afferrare; prova un altro numero

## Names, PINs and progress

model-name-blank = Prima scrivi un nome.
model-name-too-long =
    { $count ->
        [one] Un nome o un titolo può avere al massimo { $count } carattere.
       *[other] Un nome o un titolo può avere al massimo { $count } caratteri.
    }
model-elsewhere = altrove
record-pin-wrong = Il PIN non è questo.
record-pin-too-soon = Troppi PIN sbagliati. Aspetta un minuto o usa la tua chiave.
record-new = Nuovo
record-started = Iniziato
record-solved = Risolto
record-bad-time = non è una durata

## A pack's rules

model-level-only =
    { $level ->
        [easy] Solo Facile
        [medium] Solo Medio
       *[hard] Solo Difficile
    }
model-no-hints = senza aiuti

## The library

library-own = I tuoi
library-pack = Raccolta: { $title }
library-server-pack = Da altri giocatori
library-copy-title = { $title } (copia)
library-daily-title = { date-day-month } { $year }
library-surprise-title = Sorpresa { $number }
library-surprise = Sorpresa
library-plural-endings = { "i:o i:e i:a i:io e:a chi:co che:ca ghi:go ghe:ga ce:cia ge:gia" }

## Sets of pieces

set-broken-heart = Cuore spezzato
set-classic-tangram = Tangram classico
set-egg-of-columbus = Uovo di Colombo
set-hexiamonds = Esamondi
set-pentominoes = Pentamini
set-sei-shonagon = Sei Shonagon
set-stomachion = Stomachion
set-t-puzzle = Puzzle della T

## Chapters

category-animals = Animali
category-boats = Barche
category-broken-heart = { set-broken-heart }
category-buildings = Edifici
category-convex = Figure convesse
category-daily-puzzle = Puzzle del giorno
category-digits = Cifre
category-egg-of-columbus = { set-egg-of-columbus }
category-first-steps = Primi passi
category-geometric = Geometrie
category-hexiamonds = { set-hexiamonds }
category-letters = Lettere
category-paradoxes = Paradossi
category-pentominoes = { set-pentominoes }
category-people = Persone
category-scenes = Scene
category-sei-shonagon = { set-sei-shonagon }
category-starters = Per iniziare
category-stomachion = { set-stomachion }
category-surprises = Sorprese
category-t-puzzle = { set-t-puzzle }
category-things = Oggetti
category-unit-1-shapes-from-pieces = Unità 1: Comporre figure
category-unit-2-symmetry = Unità 2: Simmetria
category-unit-3-area = Unità 3: Area
category-unit-4-fractions = Unità 4: Frazioni
category-unit-5-finding-all-the-ways = Unità 5: Trovare tutti i modi

## Tags

tag-animal = animale, bestia, creatura
tag-bird = uccello, uccellino, volatile
tag-fish = pesce
tag-mammal = mammifero
tag-reptile = rettile
tag-dinosaur = dinosauro
tag-insect = insetto, bestiolina
tag-pet = domestico, cucciolo
tag-farm = fattoria
tag-zoo = zoo, safari
tag-forest = bosco, foresta
tag-sea = mare, oceano
tag-plant = pianta
tag-flower = fiore
tag-food = cibo, mangiare
tag-drink = bevanda, bibita, bere
tag-kitchen = cucina
tag-person = persona, gente, umano, uomo, uomini
tag-sport = sport
tag-fairy-tale = fiaba, favola, fantasia
tag-vehicle = veicolo, mezzo, trasporto
tag-boat = barca, nave, imbarcazione
tag-aircraft = velivolo, volare, volo
tag-space = spazio
tag-building = edificio, costruzione
tag-home = casa
tag-furniture = mobile, arredamento
tag-light = luce
tag-tool = attrezzo, utensile
tag-clothes = vestito, abito, abbigliamento
tag-shoe = scarpa, calzatura
tag-hat = cappello
tag-music = musica, suono
tag-game = gioco, giocattolo
tag-weather = tempo, meteo
tag-winter = inverno
tag-christmas = Natale
tag-easter = Pasqua
tag-halloween = Halloween
tag-love = amore, San Valentino
tag-symbol = simbolo, segno
tag-alphabet = alfabeto
tag-number = numero, cifra
tag-shape = forma, geometria
tag-quadrilateral = quadrilatero
tag-rectangle = rettangolo
tag-trapezoid = trapezio

## The titles of the shipped puzzles

-title-letter = Lettera { $letter }
-title-digit = Cifra { $digit }

## Titles: Things

title-ace-of-spades = Asso di picche
title-aeroplane = Aereo
    .also = aeroplano, jet
title-classic-airliner = Aereo di linea
    .also = aeroplano
title-anchor = Ancora
title-anvil = Incudine
title-classic-armchair = Poltrona
title-classic-axe = Ascia
    .also = accetta, scure
title-bed = Letto
title-bell = Campana
title-classic-boomerang = Boomerang
title-boot = Stivale
title-bottle = Bottiglia
title-classic-bow-tie = Papillon
    .also = farfallino
title-cactus = Cactus
title-classic-camera = Macchina fotografica
    .also = fotocamera
title-candle = Candela
title-classic-cannon = Cannone
    .also = artiglieria
title-car = Automobile
    .also = auto, macchina
title-classic-carrot = Carota
title-chair = Sedia
title-chess-knight = Cavallo degli scacchi
title-classic-chess-pawn = Pedone degli scacchi
title-chess-rook = Torre degli scacchi
    .also = castello
title-cocktail = Cocktail
title-classic-crescent-moon = Falce di luna
    .also = mezzaluna
title-crown = Corona
title-desk-lamp = Lampada da studio
title-classic-drawing-pin = Puntina
    .also = puntina da disegno
title-classic-drill = Trapano
    .also = avvitatore
title-classic-fighter-jet = Aereo da caccia
    .also = aeroplano, jet
title-fir-tree = Abete
    .also = pino, albero di Natale
title-flag = Bandiera
title-classic-flame = Fiamma
    .also = fuoco
title-classic-flask = Beuta
    .also = ampolla, matraccio, laboratorio
title-classic-forklift = Muletto
    .also = carrello elevatore
title-classic-gem = Gemma
    .also = diamante, gioiello
title-classic-graduation-cap = Cappello di laurea
    .also = tocco
title-hammer = Martello
title-classic-headphones = Cuffie
title-heart = Cuore
title-helicopter = Elicottero
title-high-heel = Scarpa col tacco
    .also = tacco a spillo
title-hot-air-balloon = Mongolfiera
title-hourglass = Clessidra
title-classic-ice-cream = Gelato
    .also = cono
title-iron = Ferro da stiro
title-key = Chiave
title-kite = Aquilone
title-classic-knife = Coltello
    .also = coltello da cucina
title-lightning = Fulmine
    .also = lampo, saetta
title-classic-locomotive = Locomotiva
    .also = treno, treno a vapore
title-loudspeaker = Altoparlante
title-classic-mailbox = Cassetta della posta
    .also = buca delle lettere
title-megaphone = Megafono
title-classic-microscope = Microscopio
title-mitten = Guanto
    .also = muffola, manopola
title-classic-monitor = Monitor
    .also = schermo, computer, televisore
title-classic-mortar-and-pestle = Mortaio e pestello
title-classic-mountains = Montagne
    .also = cime, vette
title-classic-mouse-pointer = Puntatore del mouse
    .also = cursore
title-mug = Tazza
    .also = tazzina, boccale
title-mushroom = Fungo
title-musical-note = Nota musicale
title-classic-office-chair = Sedia da ufficio
    .also = sedia girevole
title-classic-paper-plane = Aereo di carta
    .also = aeroplanino
title-classic-party-hat = Cappellino da festa
title-classic-pickaxe = Piccone
title-classic-pine = Pino
    .also = albero, abete
title-classic-pipe = Pipa
    .also = pipa da tabacco
title-classic-pram = Carrozzina
    .also = passeggino
title-classic-raindrop = Goccia di pioggia
    .also = goccia d’acqua, lacrima
title-rocket = Razzo
    .also = astronave, missile
title-classic-roller-skate = Pattino a rotelle
title-classic-santa-hat = Cappello natalizio
    .also = Babbo Natale
title-classic-shield = Scudo
    .also = stemma
title-shovel = Pala
    .also = vanga, badile, paletta
title-classic-signpost = Cartello stradale
    .also = segnale, indicazione
title-sock = Calzino
title-spanner = Chiave inglese
    .also = chiave fissa
title-classic-speech-bubble = Fumetto
    .also = nuvoletta, chat
title-classic-spinning-top = Trottola
    .also = dreidel
title-classic-spray-bottle = Spruzzino
    .also = spray, nebulizzatore
title-star = Stella
title-sweet = Caramella
    .also = dolce, dolcetto
title-classic-sword = Spada
    .also = pugnale
title-t-shirt = Maglietta
title-table-lamp = Lampada da tavolo
title-tap = Rubinetto
    .also = acqua
title-teapot = Teiera
title-telephone = Telefono
    .also = cornetta
title-classic-telescope = Telescopio
    .also = cannocchiale
title-tick = Spunta
    .also = visto, segno di spunta
title-tie = Cravatta
    .also = cravattino
title-toilet = Gabinetto
title-classic-tooth = Dente
    .also = molare
title-top-hat = Cappello a cilindro
title-classic-torch = Torcia
    .also = pila
title-train = Treno
    .also = locomotiva, trenino
title-classic-truck = Camion
    .also = autocarro
title-classic-trumpet = Tromba
title-tulip = Tulipano
title-umbrella = Ombrello
title-classic-vase = Vaso
    .also = urna, anfora
title-classic-video-camera = Videocamera
    .also = cinepresa, telecamera
title-classic-volcano = Vulcano
    .also = eruzione
title-classic-whistle = Fischietto
title-classic-witchs-hat = Cappello da strega
    .also = cappello da mago

## Titles: People

title-angel = Angelo
title-archer = Arciere
title-classic-ballerina = Ballerina classica
    .also = danzatrice, balletto
title-bowing = Inchino
title-classic-canoeist = Canoista
    .also = persona in barca, rematore, canoa
title-classic-cheering = Evviva
    .also = braccia alzate, esultanza
title-classic-crawling-baby = Bimbo che gattona
    .also = bebè, a gattoni
title-dancer = Ballerina
title-classic-face-in-profile = Viso di profilo
    .also = testa, faccia
title-fencer = Spadaccino
title-classic-flying-witch = Strega in volo
title-footballer = Calciatore
    .also = calcio, pallone
title-classic-front-crawl = Stile libero
    .also = nuotatore, nuoto
title-hiker = Escursionista
title-horse-rider = Cavaliere
title-karate-kick = Calcio di karate
title-classic-kneeling = In ginocchio
    .also = persona inginocchiata, proposta di matrimonio
title-lady = Signora
    .also = donna, dama
title-meditating = Meditazione
title-mermaid = Sirena
title-praying = Preghiera
title-press-up = Flessioni
    .also = piegamenti
title-pushing-a-pram = Con la carrozzina
    .also = passeggino, bebè, neonato
title-rower = Rematore
title-runner = Corridore
title-sitting-person = Persona seduta
title-skater = Pattinatrice
title-classic-sleeper = Persona che dorme
    .also = a letto, dormire
title-swimmer = Nuotatore
title-tennis-player = Tennista
title-waiter = Cameriere
title-classic-wheelchair-user = In sedia a rotelle
title-witch = Strega

## Titles: Animals

title-angelfish = Pesce angelo
title-classic-baby-chick = Pulcino
    .also = uccello, uccellino
title-bat = Pipistrello
title-bear = Orso
title-classic-bison = Bisonte
    .also = bufalo
title-brontosaurus = Brontosauro
title-bulls-head = Testa di toro
    .also = mucca, bue, buoi
title-butterfly = Farfalla
title-camel = Cammello
title-cat = Gatto
    .also = gattino, micio
title-classic-cats-head = Testa di gatto
    .also = muso di gatto
title-classic-cobra = Cobra
    .also = serpente
title-classic-cockerel = Gallo
    .also = galletto, pollo
title-crab = Granchio
title-crocodile = Coccodrillo
    .also = alligatore
title-crow = Corvo
    .also = cornacchia
title-classic-dachshund = Bassotto
    .also = cane
title-dog = Cane
    .also = cagnolino, cucciolo
title-dolphin = Delfino
title-classic-donkey = Asino
    .also = mulo, somaro
title-classic-dragon = Drago
title-duck = Anatra
title-classic-duckling = Anatroccolo
    .also = anatra, paperella
title-elephant = Elefante
title-classic-emperor-penguin = Pinguino imperatore
title-fish = Pesce
title-flamingo = Fenicottero
title-classic-flying-bird = Uccello in volo
    .also = colomba
title-fox = Volpe
title-classic-foxs-head = Testa di volpe
    .also = muso di volpe
title-classic-frog = Rana
    .also = rospo, ranocchio
title-giraffe = Giraffa
title-goat = Capra
title-classic-goldfish = Pesce rosso
title-classic-gorilla = Gorilla
    .also = scimmia
title-classic-great-white-shark = Squalo bianco
title-classic-hare = Lepre
    .also = coniglio, coniglio che corre
title-hen = Gallina
    .also = pollo, chioccia
title-classic-heron = Airone
    .also = cicogna, gru
title-horse = Cavallo
    .also = pony
title-classic-horses-head = Testa di cavallo
title-hummingbird = Colibrì
title-kangaroo = Canguro
title-classic-kitten = Gattino
    .also = gatto, gatto seduto, micio
title-kiwi = Kiwi
title-classic-leaping-dolphin = Delfino che salta
    .also = focena
title-llama = Lama
title-classic-lobster = Astice
    .also = aragosta, gambero
title-classic-lying-cat = Gatto sdraiato
title-classic-lying-dog = Cane sdraiato
title-classic-macaw = Pappagallo ara
    .also = uccello
title-moose = Alce
    .also = cervo
title-mouse = Topo
    .also = topolino, ratto
title-ostrich = Struzzo
title-classic-owl = Gufo
    .also = civetta
title-penguin = Pinguino
title-pig = Maiale
title-classic-piglet = Maialino
    .also = porcellino
title-classic-polar-bear = Orso polare
title-classic-puppy = Cucciolo
    .also = cane, cagnolino
title-rabbit = Coniglio
    .also = coniglietto, lepre
title-classic-rat = Ratto
    .also = topo
title-rhinoceros = Rinoceronte
title-scorpion = Scorpione
title-classic-sea-lion = Leone marino
    .also = foca, otaria
title-seahorse = Cavalluccio marino
title-shark = Squalo
title-classic-shore-crab = Granchio verde
title-classic-sitting-dog = Cane seduto
title-snail = Lumaca
title-snake = Serpente
title-classic-sparrow = Passero
    .also = uccello, uccellino
title-squirrel = Scoiattolo
title-classic-stag = Cervo
    .also = renna, daino
title-starfish = Stella marina
title-stegosaurus = Stegosauro
title-stingray = Razza
title-classic-stretching-cat = Gatto che si stira
title-swallow = Rondine
title-swan = Cigno
title-classic-swordfish = Pesce spada
    .also = marlin
title-tortoise = Tartaruga
    .also = testuggine
title-classic-turkey = Tacchino
title-classic-two-humped-camel = Cammello a due gobbe
    .also = cammello della Battriana
title-tyrannosaurus = Tirannosauro
    .also = T-rex
title-classic-unicorn = Unicorno
    .also = testa di unicorno
title-whale = Balena
title-wolf = Lupo

## Titles: Geometric

title-arrow = Freccia
title-barbed-loop = Anello spinato
title-barbed-twist = Intreccio spinato
title-blunt-saltire = X smussata
title-diamond-and-bar = Rombo e barra
title-double-arrow = Doppia freccia
title-double-chevron = Doppia V
title-forked-diamond = Rombo biforcuto
title-hollow-chevron = V cava
title-hollow-delta = Delta cavo
title-hollow-lozenge = Losanga cava
title-horned-frame = Cornice con corna
title-interlocked-triangles = Triangoli incastrati
title-jagged-diamond = Rombo dentellato
title-linked-squares = Quadrati uniti
title-notched-hexagon = Esagono con tacca
title-offset-triangles = Triangoli sfalsati
title-open-diamond = Rombo aperto
title-pierced-pentagon = Pentagono forato
title-pierced-triangle = Triangolo forato
title-ring-and-bar = Anello e barra
title-ripple = Onda
title-six-pointed-burst = Scoppio a sei punte
title-skewed-star = Stella storta
title-slotted-diamond = Rombo con fessura
title-slotted-parallelogram = Parallelogramma con fessura
title-stacked-parallelograms = Parallelogrammi impilati
title-three-peaks = Tre cime
title-tiers = Gradoni
title-twice-pierced-square = Quadrato con due fori
title-whirl = Vortice
title-whirling-frame = Cornice a vortice
title-winged-chevron = V alata
title-winged-diamond = Rombo alato
title-zigzag = Zigzag
title-classic-archway = Arco
    .also = portale, porta

## Titles: Buildings

title-birdhouse = Casetta per uccelli
title-bridge = Ponte
title-castle = Castello
title-church = Chiesa
title-factory = Fabbrica
title-house = Casa
title-lighthouse = Faro
title-classic-tent = Tenda
title-tepee = Tepee
    .also = tenda, tipi, teepee
title-windmill = Mulino a vento

## Titles: Convex

title-broad-hexagon = Esagono ampio
title-isosceles-trapezium = Trapezio isoscele
title-long-hexagon = Esagono lungo
title-long-pentagon = Pentagono lungo
title-long-right-trapezium = Trapezio rettangolo lungo
title-parallelogram = Parallelogramma
title-rectangle = Rettangolo
title-short-hexagon = Esagono corto
title-short-right-trapezium = Trapezio rettangolo corto
title-slanted-hexagon = Esagono obliquo
title-square = Quadrato
title-symmetric-pentagon = Pentagono simmetrico
title-triangle = Triangolo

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
title-classic-dinghy = Barchetta a vela
    .also = barca a vela, deriva
title-classic-motor-yacht = Yacht
    .also = motoscafo, barca

## Titles: Boats

title-paper-boat = Barchetta di carta
title-sailboat = Barca a vela
    .also = yacht, veliero
title-sailing-ship = Veliero
title-speedboat = Motoscafo
title-steamer = Vaporetto
title-steamship = Piroscafo
title-submarine = Sottomarino
title-viking-ship = Nave vichinga

## Titles: Paradoxes

title-paradox-1a = Coppia 1, intera
title-paradox-1b = Coppia 1, strappata
title-paradox-2a = Coppia 2, intera
title-paradox-2b = Coppia 2, scheggiata
title-paradox-3a = Coppia 3, intera
title-paradox-3b = Coppia 3, con tacca
title-paradox-4a = Coppia 4, intera
title-paradox-4b = Coppia 4, bucata
title-paradox-5a = Coppia 5, intera
title-paradox-5b = Coppia 5, bucata

## Titles: First steps

title-step-1 = Avvicina i pezzi
title-step-2 = Ruota e fai un uccello
title-step-3 = Ribalta la bandiera
title-step-4 = Due fanno un quadrato
title-step-5 = Due ne fanno uno grande
title-step-6 = Occhio al buco
title-step-7 = Incontro a metà
title-step-8 = Dentro la balena

## Titles: Broken Heart

title-broken-heart-anchor = { title-anchor }
title-broken-heart-apple = Mela
title-broken-heart-chick = Pulcino
title-broken-heart-dove = Colomba
    .also = piccione
title-broken-heart-fish = { title-fish }
title-broken-heart-heart = { title-heart }
title-broken-heart-musical-note = { title-musical-note }
title-broken-heart-sailing-boat = Barca a vela
    .also = yacht, veliero
title-broken-heart-sitting-cat = Gatto seduto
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
title-egg-of-columbus-egg = Uovo
title-egg-of-columbus-fish = { title-fish }
title-egg-of-columbus-hummingbird = { title-hummingbird }
title-egg-of-columbus-ostrich = { title-ostrich }
title-egg-of-columbus-parrot = Pappagallo
title-egg-of-columbus-pelican = Pellicano
title-egg-of-columbus-rooster = Gallo
    .also = galletto, pollo
title-egg-of-columbus-sailing-boat = { title-broken-heart-sailing-boat }
title-egg-of-columbus-stork = Cicogna
title-egg-of-columbus-swallow = { title-swallow }
title-egg-of-columbus-swan = { title-swan }
title-egg-of-columbus-tulip = { title-tulip }

## Titles: Hexiamonds

title-hexiamonds-arrow = { title-arrow }
title-hexiamonds-broad-chevron = V ampia
title-hexiamonds-broad-parallelogram = Parallelogramma ampio
title-hexiamonds-butterfly = { title-butterfly }
title-hexiamonds-cat-mask = Maschera da gatto
title-hexiamonds-chevron = Forma a V
title-hexiamonds-christmas-tree = Albero di Natale
title-hexiamonds-crown = { title-crown }
title-hexiamonds-dress = Vestito
title-hexiamonds-duck = { title-duck }
title-hexiamonds-fish = { title-fish }
title-hexiamonds-great-parallelogram = Parallelogramma grande
title-hexiamonds-heart = { title-heart }
title-hexiamonds-hourglass = { title-hourglass }
title-hexiamonds-lightning = { title-lightning }
title-hexiamonds-long-hexagon = { title-long-hexagon }
title-hexiamonds-long-parallelogram = Parallelogramma lungo
title-hexiamonds-plump-hexagon = Esagono panciuto
title-hexiamonds-regular-hexagon = Esagono regolare
title-hexiamonds-rhombus = Rombo
    .also = losanga, diamante
title-hexiamonds-sailing-boat = { title-broken-heart-sailing-boat }
title-hexiamonds-small-parallelogram = Parallelogramma piccolo
title-hexiamonds-small-trapezium = Trapezio piccolo
title-hexiamonds-snail = { title-snail }
title-hexiamonds-sombrero = Sombrero
title-hexiamonds-star = { title-star }
title-hexiamonds-tall-hexagon = Esagono alto
title-hexiamonds-tortoise = { title-tortoise }
title-hexiamonds-trapezium = Trapezio
title-hexiamonds-whale = { title-whale }
title-hexiamonds-wide-hexagon = Esagono largo
title-hexiamonds-wide-trapezium = Trapezio largo

## Titles: Pentominoes

title-pentominoes-anchor = { title-anchor }
title-pentominoes-bell = { title-bell }
title-pentominoes-cactus = { title-cactus }
title-pentominoes-camel = { title-camel }
title-pentominoes-castle = { title-castle }
title-pentominoes-chair = { title-chair }
title-pentominoes-chess-rook = { title-chess-rook }
title-pentominoes-cross = Croce
title-pentominoes-crown = { title-crown }
title-pentominoes-dog = { title-dog }
title-pentominoes-duck = { title-duck }
title-pentominoes-elephant = { title-elephant }
title-pentominoes-five-by-eight = Cinque per otto
title-pentominoes-five-by-eleven = Cinque per undici
title-pentominoes-five-by-nine = Cinque per nove
title-pentominoes-five-by-seven = Cinque per sette
title-pentominoes-five-by-six = Cinque per sei
title-pentominoes-flag = { title-flag }
title-pentominoes-four-by-five = Quattro per cinque
title-pentominoes-giraffe = { title-giraffe }
title-pentominoes-goblet = Coppa
    .also = calice, trofeo
title-pentominoes-heart = { title-heart }
title-pentominoes-house = { title-house }
title-pentominoes-letter-t = { title-letter-t }
title-pentominoes-lorry = Camion
    .also = autocarro, tir
title-pentominoes-mallet = Mazzuolo
title-pentominoes-mug = { title-mug }
title-pentominoes-mushroom = { title-mushroom }
title-pentominoes-notched-square = Quadrato con tacche
title-pentominoes-rectangle = { title-rectangle }
title-pentominoes-rocket = { title-rocket }
title-pentominoes-ship = Nave
title-pentominoes-skull = Teschio
title-pentominoes-space-invader = Invasore spaziale
    .also = alieno, marziano
title-pentominoes-square-frame = Cornice quadrata
title-pentominoes-stairs = Scala
    .also = gradini, scalini, scalinata
title-pentominoes-t-shirt = { title-t-shirt }
title-pentominoes-train = { title-train }
title-pentominoes-tree = Albero

## Titles: Scenes

title-scenes-bird-on-a-branch = Uccello sul ramo
title-scenes-desert-island = Isola deserta
    .also = palma
title-scenes-excavator = Escavatore
    .also = ruspa
title-scenes-fortress = Fortezza
    .also = castello
title-scenes-holding-hands = Mano nella mano
    .also = amiche
title-scenes-house-and-tree = Casa con albero
title-scenes-jack-o-lantern = Zucca di Halloween
title-scenes-lift-off = Decollo
    .also = razzo
title-scenes-pair-of-scales = Bilancia
title-scenes-potted-flower = Fiore in vaso
    .also = tulipano
title-scenes-reindeer = Renna
title-scenes-rescue-helicopter = Elicottero di soccorso
title-scenes-riding-out = Passeggiata a cavallo
    .also = cavaliere
title-scenes-robot = Robot
title-scenes-schooner = Goletta
    .also = veliero
title-scenes-stags-head = Testa di cervo
    .also = corna
title-scenes-surfer = Surfista
title-scenes-temple = Tempio
title-scenes-trophy = Trofeo
    .also = coppa
title-scenes-two-swans = Due cigni
title-scenes-walk-in-the-rain = Sotto la pioggia
    .also = ombrello
title-scenes-walking-the-dog = A spasso col cane
title-scenes-weightlifter = Sollevatore di pesi
title-scenes-witch-on-a-broom = Strega sulla scopa

## Titles: Sei Shonagon

title-sei-shonagon-aeroplane = { title-aeroplane }
title-sei-shonagon-candle = { title-candle }
title-sei-shonagon-dog = { title-dog }
title-sei-shonagon-goblet = { title-pentominoes-goblet }
title-sei-shonagon-goose = Oca
title-sei-shonagon-hammer = { title-hammer }
title-sei-shonagon-octagonal-ring = Anello ottagonale
title-sei-shonagon-square-with-a-hole = Quadrato col buco
title-sei-shonagon-steamboat = Battello a vapore
title-sei-shonagon-sweet = { title-sweet }
title-sei-shonagon-table-lamp = { title-table-lamp }

## Titles: Starters

title-starters-little-boat = Barchetta
title-starters-little-boot = Stivaletto
title-starters-little-cat = Gattino
title-starters-little-crown = Coroncina
title-starters-little-dog = Cagnolino
title-starters-little-duck = Paperella
title-starters-little-fish = Pesciolino
title-starters-little-heart = Cuoricino
title-starters-little-house = Casetta
title-starters-little-mountains = Montagnette
title-starters-little-mushroom = Funghetto
title-starters-little-rocket = Piccolo razzo
title-starters-little-ship = Piccola nave
title-starters-little-tortoise = Tartarughina
    .also = tartaruga, testuggine
title-starters-little-tree = Alberello

## Titles: Stomachion

title-stomachion-fish = { title-fish }
title-stomachion-hexagon = Esagono
title-stomachion-pinwheel = Girandola
title-stomachion-rhombus = { title-hexiamonds-rhombus }
title-stomachion-right-triangle = Triangolo rettangolo
title-stomachion-rocket = { title-rocket }
title-stomachion-sailing-boat = { title-broken-heart-sailing-boat }
title-stomachion-wine-glass = Calice

## Titles: T puzzle

title-t-puzzle-arrow = { title-arrow }
title-t-puzzle-funnel = Imbuto
title-t-puzzle-hockey-stick = Mazza da hockey
title-t-puzzle-house = { title-house }
title-t-puzzle-letter-t = { title-letter-t }
title-t-puzzle-letter-z = { title-letter-z }
title-t-puzzle-parallelogram = { title-parallelogram }
title-t-puzzle-stairs = { title-pentominoes-stairs }
task-given = Alcuni pezzi sono già al loro posto. Aggiungi gli altri.
task-choose = Scegli i pezzi che ti servono.
task-use-exactly =
    { $count ->
        [one] Usa un solo pezzo.
       *[other] Usa esattamente { $count } pezzi.
    }
task-mirror = Costruisci la figura allo specchio dall’altra parte dell’asse.
task-find-ways =
    { $count ->
        [one] Trova { $count } modo.
       *[other] Trova { $count } modi diversi.
    }
task-two-sentences = { $first } { $second }
task-miscounted = La forma è giusta, ma il numero di pezzi no.
task-not-mirrored = Le due parti non sono ancora simmetriche.
task-new-way = È un modo nuovo! Ne trovi un altro?
task-same-way = Hai già trovato questo modo.
task-turned-way = Hai già trovato questo modo. È solo ruotato.
task-mirrored-way = Hai già trovato questo modo. È solo allo specchio.
task-next-way = Altro modo
task-ways-found = Modi trovati: { $found } su { $count }
msg-given = Quel pezzo è fisso. Resta dov’è.
title-tasks-shapes-1-roof = Manca il tetto
instructions-tasks-shapes-1-roof = Quale pezzo riempie il vuoto?
title-tasks-shapes-2-square-of-two = Quadrato in 2 pezzi
title-tasks-shapes-3-triangle-of-two = Triangolo in 2 pezzi
title-tasks-shapes-4-parallelogram-of-two = Parallelogramma in 2 pezzi
title-tasks-shapes-5-rectangle-of-three = Rettangolo in 3 pezzi
title-tasks-shapes-6-square-of-three = Quadrato in 3 pezzi
title-tasks-shapes-7-square-of-four = Quadrato in 4 pezzi
title-tasks-shapes-8-square-of-five = Quadrato in 5 pezzi
title-tasks-shapes-9-square-of-seven = Quadrato in 7 pezzi
instructions-tasks-shapes-9-square-of-seven = Completa il quadrato con tutti gli altri pezzi.
title-tasks-symmetry-1-tree = Mezzo albero
title-tasks-symmetry-2-butterfly = Mezza farfalla
title-tasks-symmetry-3-fish = Mezzo pesce
instructions-tasks-symmetry-3-fish = Questo asse di simmetria è orizzontale.
title-tasks-symmetry-4-goat = Mezza capra
instructions-tasks-symmetry-4-goat = Guarda da che parte pende il corno.
title-tasks-symmetry-5-lake = Barca sul lago
title-tasks-symmetry-6-rocket = Mezzo razzo
title-tasks-symmetry-7-gate = Mezzo portale
instructions-tasks-symmetry-7-gate = Metti ogni pezzo lontano dall’asse quanto il suo gemello.
title-tasks-symmetry-8-arrow = Mezza freccia
instructions-tasks-symmetry-8-arrow = Questo asse di simmetria è obliquo.
title-tasks-symmetry-9-turtle = Mezza tartaruga
title-tasks-area-1-triangle = Ricopri il triangolo
instructions-tasks-area-1-triangle = Quanti triangoli piccoli lo ricoprono?
title-tasks-area-2-three-shapes = Tre figure
instructions-tasks-area-2-three-shapes = Ricoprile tutte e tre. A una servono più triangoli?
title-tasks-area-3-guess = Stima, poi ricopri
instructions-tasks-area-3-guess = Quanti triangoli piccoli ti serviranno?
title-tasks-area-4-rows = File di quadrati
instructions-tasks-area-4-rows = Un quadrato ricopre 2 triangoli piccoli. Qual è l’area?
title-tasks-area-5-house = Quadrati e metà
instructions-tasks-area-5-house = Conta in triangoli piccoli. Qual è l’area?
title-tasks-area-6-eight-in-three = Otto in tre pezzi
instructions-tasks-area-6-eight-in-three = La sua area è di 8 triangoli piccoli.
title-tasks-area-7-eight-in-five = Otto in cinque pezzi
instructions-tasks-area-7-eight-in-five = Più pezzi, ma la stessa area.
title-tasks-area-8-long = Lunga e stretta
instructions-tasks-area-8-long = La sua area è più di 8 triangoli piccoli?
title-tasks-area-9-double = Lungo il doppio
instructions-tasks-area-9-double = Ogni lato è il doppio di quello di un pezzo. E l’area?
title-tasks-fractions-1-halves = Due metà
instructions-tasks-fractions-1-halves = Ogni pezzo deve essere metà della figura.
title-tasks-fractions-2-other-half = L’altra metà
instructions-tasks-fractions-2-other-half = Il triangolo grande è una metà. Lo è anche il resto?
title-tasks-fractions-3-quarters = Quattro quarti
instructions-tasks-fractions-3-quarters = Ogni pezzo deve essere un quarto del quadrato.
title-tasks-fractions-4-unlike-quarters = Quarti di varie forme
instructions-tasks-fractions-4-unlike-quarters = I quarti possono avere forme diverse?
title-tasks-fractions-5-eighths = Ottavi
instructions-tasks-fractions-5-eighths = Il triangolo grande è un mezzo. Quanti ottavi sono?
title-tasks-fractions-6-thirds = Tre terzi
instructions-tasks-fractions-6-thirds = Ogni pezzo deve essere un terzo della figura.
title-tasks-fractions-7-sixths = Terzi e sesti
instructions-tasks-fractions-7-sixths = Il triangolo grande è un terzo. Quanti sesti sono?
title-tasks-fractions-8-whole = Forma l’intero
instructions-tasks-fractions-8-whole = Un mezzo, un quarto e due ottavi formano l’intero.
title-tasks-fractions-9-tangram = Le parti del tangram
instructions-tasks-fractions-9-tangram = Che frazione del quadrato è ogni pezzo?
title-tasks-ways-1-one-or-two = Un pezzo o due
title-tasks-ways-2-arrowhead = Punta di freccia in più modi
instructions-tasks-ways-2-arrowhead = Un modo ruotato o allo specchio non è nuovo.
title-tasks-ways-3-ramp = Rampa in più modi
instructions-tasks-ways-3-ramp = Tieni un pezzo e cambia l’altro.
title-tasks-ways-4-rectangle = Rettangolo in più modi
title-tasks-ways-5-triangle = Triangolo in più modi
instructions-tasks-ways-5-triangle = Comincia con meno pezzi che puoi.
title-tasks-ways-6-bowl = Ciotola in più modi
title-tasks-ways-7-hexagon = Esagono in più modi
instructions-tasks-ways-7-hexagon = Gli stessi pezzi possono stare in posti diversi.
title-tasks-ways-8-shoe = Scarpa in più modi
title-tasks-ways-9-square = Quadrato in più modi
instructions-tasks-ways-9-square = Con quanti triangoli grandi si può fare?
