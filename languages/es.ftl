### Spanish, in words that both Spain and Latin America understand. Numbers and dates follow CLDR's "es" (Spain).
### This is a model's translation, which no native speaker has checked.
###
### Glossary: puzzle = reto (short, where "puzle" is Spain's and "rompecabezas" is long), piece = pieza, figure = figura,
### silhouette = silueta, board = tablero, tray = bandeja, hint = pista, level = nivel, rating = dificultad, pack = paquete,
### shelf = estante, library = biblioteca, chapter = capítulo, set = conjunto, class = clase, pupil = alumno (of oneself:
### estudiante), teacher = docente (to a child: tu profe), card = tarjeta, key = clave, code = código, worksheet = ficha,
### answer key = soluciones, dock = acoplar, fit = encajar, flip = voltear, turn = girar, outline = contorno,
### corner = vértice, cell = casilla, computer = equipo, leaderboards = clasificación, Recently deleted = Papelera.
### The user is "tú". There is no "vosotros" and no "coger". Regional names of pictures are in `.also`.

## The language itself

language-name = Español
language-direction = { "ltr" }

## Numbers, lists and dates

number-decimal-mark = { "," }
number-group-mark = { "." }
number-later-group-digits = { "3" }
number-percent = { $number }{ "\u00A0" }%
quoted = «{ $text }»
list-separator = { ", " }
list-end = { $first } y { $last }
date-first-weekday = { "1" }
date-short = { $day } { date-short-month } { $year }
date-day-month = { $day } de { date-month }
date-short-day-month = { $day } { date-short-month }
date-month-year = { date-month } de { $year }
date-month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
date-short-month =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    }
date-weekday-initial =
    { $weekday ->
        [1] Lu
        [2] Ma
        [3] Mi
        [4] Ju
        [5] Vi
        [6] Sa
       *[7] Do
    }

## Choosing a language

language-title = Idioma
language-automatic = Automático ({ $language })
crash-no-cause = causa desconocida

## Words that many screens use

common-cancel = Cancelar
common-close = Cerrar
common-back = Atrás
common-save = Guardar
common-delete = Eliminar
common-undo = Deshacer
common-redo = Rehacer
common-help = Ayuda
common-done = Listo
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
count-pieces =
    { $count ->
        [one] { $count } pieza
       *[other] { $count } piezas
    }
count-puzzles =
    { $count ->
        [one] { $count } reto
       *[other] { $count } retos
    }
count-hints =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }

## The top bar

bar-play = Jugar
bar-editor = Editor
bar-settings = Ajustes
bar-home = Inicio
bar-puzzles = Retos
bar-back-to-editor = Volver al Editor
bar-is-playing = Juega { $name }
bar-done = Terminé
bar-name-done = { $name } · Terminé
bar-done-tip = Ya puede jugar alguien más
bar-change-player = Cambiar jugador
bar-stars =
    { $count ->
        [one] { $count } estrella
       *[other] { $count } estrellas
    }
bar-search = Buscar
bar-search-count =
    { $count ->
        [one] Buscar en { $count } reto
       *[other] Buscar en { $count } retos
    }
bar-clear-search = Borrar la búsqueda
bar-found = Resultados
bar-solved = Resueltos: { $solved } de { $total }
bar-easy-tip = La figura está en el tablero
bar-medium-tip = La figura está en una tarjeta
bar-hard-tip = La tarjeta está girada y no hay pistas
bar-fixed-level-tip = El paquete de este reto fija el nivel
bar-time = Tiempo: { $time }
bar-resume-at = Reanudar el reloj en { $time }
bar-pause-at = Pausar en { $time }
bar-test-play = Probar

## The top bar in the Editor

bar-file-stale = Sin guardar: su archivo cambió o no está
bar-edited = Editado
bar-storage-refuses = Sin guardar: el navegador lo impide
bar-saved-in = Guardado en { $category }
bar-saved-as = Guardado como { $file }
bar-file = Archivo
bar-not-saved = Aún sin guardar
bar-new = Nuevo
bar-open = Abrir
bar-import = Importar
bar-save-as = Guardar como
bar-shelf-tip = Todos tus retos y paquetes

## The More menus

menu-more = Más
menu-all-puzzles = Todos los retos
menu-open-file = Abrir un archivo
menu-packs = Paquetes
menu-host = Alojar una clase en este equipo
menu-online = Jugar en grupo
menu-print = Imprimir
menu-share = Compartir
menu-statistics = Estadísticas
menu-scores = Récords
menu-quit = Salir
menu-show-me = Ver solución
menu-give-up = Me rindo
menu-dock-pieces = Acoplar piezas
menu-keep-picture = Guardar imagen
menu-other-pieces = Otras piezas
menu-next = Reto siguiente
home-ranked = Modo competitivo activado

## The Home screen

home-surprise = Sorpréndeme
home-surprise-tip = Una figura inventada en el momento
home-build-freely = Juego libre
home-build-freely-tip = Solo las piezas
home-continue = Continuar
home-up-next = Siguiente
home-card = { $heading }: { $detail }
home-pieces-placed =
    { $total ->
        [one] { $placed } de { $total } pieza puesta
       *[other] { $placed } de { $total } piezas puestas
    }
home-placed = Puestas: { $placed } de { $total }
home-play-it = Jugar
home-daily = Reto del día
home-new-every-day = Cada día, uno nuevo
home-solved-today = Resuelto hoy
home-streak =
    { $count ->
        [one] Racha de { $count } día
       *[other] Racha de { $count } días
    }
home-calendar = Calendario
home-calendar-tip = Con los retos de días pasados
home-chapter-count = { $solved } de { $total }
home-chapter-solved =
    { $solved ->
        [one] { $chapter }: { $solved } resuelto de { $total }
       *[other] { $chapter }: { $solved } resueltos de { $total }
    }
home-chapters = Capítulos
home-see-all = Ver todos
home-see-all-of = Ver todos los de { $chapter }
home-units = Actividades matemáticas
menu-print-or-share = Imprimir o compartir

## A puzzle's tile

gallery-tile-with-set = { $title } ({ $set })
gallery-tile-faulty = { $title }, no se puede jugar: { $fault }
gallery-tile-new = { $title }, reto nuevo
gallery-tile-started = { $title }, reto empezado
gallery-tile-solved = { $title }, reto resuelto en { $levels }
gallery-tile-started-time = { $title }, reto empezado, tiempo: { $time }
gallery-tile-solved-time = { $title }, reto resuelto en { $levels }, tiempo: { $time }

## Playing a puzzle

play-keep = Guardar
play-hint = Pista
play-start-over = Reiniciar
play-enlarge = Ampliar la figura: { $title }
play-puzzles = Retos
play-earlier = Retos anteriores
play-later = Retos siguientes
play-click-tile = Haz clic en la miniatura para jugar este reto.
play-flip-over = Voltearla
play-one-way = Esta es una manera. No da estrella, así que deshazla para seguir por tu cuenta.
play-mirrored = ¡Por poco! Es la figura vista en un espejo.
play-overlap = Casi. Hay una pieza sobre otra en el círculo rojo.
play-sticks-out = Casi. Una pieza se sale en el círculo rojo.
play-gap = Casi. Hay un hueco en el círculo rojo.
play-was-shown = Esta solución se mostró, así que no da estrella. Deshazla o reinicia.
play-unlike = Todavía no es la figura de la tarjeta.
play-free = Construye lo que quieras.
play-medium = Copia aquí la figura de la tarjeta, con todas las piezas.
play-hard = Copia aquí la figura de la tarjeta. Puede quedar girada.
play-covered = Cubierto: { $percent }
play-paused = En pausa
play-paused-note = La figura se oculta mientras el reloj está detenido.
play-resume = Seguir
path-new-chapter = Pasamos a { $chapter }
path-harder = Más difícil
path-easier = Más fácil
path-next-on-medium = Siguiente reto en Medio
path-next-on-hard = Siguiente reto en Difícil
finale-heading = ¡Todo resuelto!
finale-solved = { $chapter }: ¡todo resuelto!
finale-stars =
    { $total ->
        [one] { $count } de { $total } estrella
       *[other] { $count } de { $total } estrellas
    }

## Winning

win-unaided = ¡Lo lograste!
win-solved = ¡Resuelto!
win-edit-again = Volver a editar
win-play-next = Siguiente reto
win-another-surprise = Otra sorpresa
win-more-puzzles = Más retos
win-see-scores = Ver los récords
win-play-again = Jugar otra vez
win-try-medium = Probar Medio
win-try-hard = Probar Difícil
win-time = En { $time }, sin pistas.
win-time-hints =
    { $count ->
        [one] En { $time }, con { $count } pista.
       *[other] En { $time }, con { $count } pistas.
    }
win-seen-before = Este reto se vio fuera del modo competitivo o con ayuda, así que el tiempo no cuenta para los récords.
win-chapter = Ya resolviste todo el capítulo { $chapter }.
win-no-hints = Sin ayuda y sin pistas.
win-new-way = ¡Una manera nueva!
win-last-way = ¡Las encontraste todas!
win-only-way = Esta es la única manera de formarla.
win-all-ways =
    { $count ->
        [2] Ya encontraste las dos maneras.
       *[other] Ya encontraste las { $count } maneras.
    }
win-ways-at-least = Maneras encontradas: { $found } de al menos { $count }
win-ways-unknown = Maneras encontradas: { $found }. Puede haber más.
win-ways-counting = Maneras encontradas: { $found }
win-way = Manera { $number }
win-more-ways = Más de tus maneras
win-another-way = Buscar otra manera
play-find-another = Forma la figura de una manera que aún no hayas encontrado.
daily-streak = Racha
daily-fact = { $name }: { $value }
daily-copy = Copiar resultado
daily-shared-title = Tangram, reto del día: { $date }
daily-shared-practice = Ya había visto una solución.
daily-shared-late = Resuelto en un día posterior.
measure-switch = Medir
measure-tap = Toca una pieza para medirla.
measure-of-set = { $fraction } del conjunto
measure-of-figure = { $fraction } de la figura
measure-about-set = Cerca del { $percent } del conjunto
measure-about-figure = Cerca del { $percent } de la figura
measure-whole-sets =
    { $count ->
        [one] { $count } conjunto entero
       *[other] { $count } conjuntos enteros
    }
measure-whole-figures =
    { $count ->
        [one] { $count } figura entera
       *[other] { $count } figuras enteras
    }
measure-triangles =
    { $count ->
        [one] { $count } triángulo pequeño
       *[other] { $count } triángulos pequeños
    }
measure-squares =
    { $count ->
        [one] { $count } cuadrado
       *[other] { $count } cuadrados
    }
measure-one-more = Una más
measure-put-back = Devolver
projector-open = Proyectar
projector-forward = Paso siguiente
projector-back = Paso anterior
projector-puzzle = Reto { $number } de { $count }
projector-way = Manera { $number } de { $count }
projector-pieces =
    { $count ->
        [one] { $laid } de { $count } pieza
       *[other] { $laid } de { $count } piezas
    }
projector-searching = Buscando otras maneras…

## The board

board-name = Tablero
board-place-freely = Sin acoplar
board-place-freely-tip = Las piezas se quedan justo donde las pones. O mantén Ctrl.
board-reset-view = Vista inicial

## What a screen reader says of a piece that has just been moved

board-lifted = Pieza levantada
board-put-down = Pieza puesta
board-pushed-off = Pieza apartada de otra
board-docked = Pieza acoplada
board-fits = Encaja
board-turned = Pieza girada
board-flipped = Pieza volteada
board-settled = Quedó en su lugar

## The Editor

editor-too-small = El Editor necesita más espacio
editor-too-small-note = Funciona en una ventana de 700 × 520 o más, como la de una tableta. Mientras tanto, tu trabajo se conserva.
editor-go-to-play = Ir a Jugar
editor-empty = Añade o dibuja piezas, o importa un archivo.
editor-no-grid = Sin malla
editor-triangles = Triángulos
editor-squares = Cuadrados
editor-hexagons = Hexágonos
editor-cell-size = Casilla
editor-details = Detalles
editor-rules = Reglas
editor-analysis = Análisis
editor-verifier-settings = Ajustes del verificador
editor-instructions = Instrucciones
editor-grid = Malla
editor-underlay = Imagen de fondo
editor-hide-picture = Ocultar la imagen
editor-show-picture = Mostrar la imagen
editor-select-more = Elegir más
editor-position = Posición y tamaño
editor-colours = Colores
editor-picture-colours = Colores de la imagen
editor-any-colour = Otro color
editor-may-be-built = Se puede formar
editor-on-medium = en Medio
editor-in-place = En su sitio
editor-anywhere = Donde sea
editor-any-way-up = Como sea
editor-docking-range = De { $min } a { $max } unidades
editor-docking-slider = Un deslizador para las distancias de acoplamiento. También se pueden escribir en «Reglas».
editor-rules-note = Una pieza se acopla desde la distancia máxima y cuenta como en contacto dentro de la mínima.
editor-verifier-note = El verificador evalúa la figura de quien juega. Amplía la tuya según la escala de figura y reduce las piezas de quien juega según la escala de piezas.
editor-buffer-note = Las compara en una imagen con estos píxeles. El umbral indica lo alejado que debe estar un vértice para alinear una figura girada.
editor-set-note = Guarda estas piezas como conjunto para empezar nuevos retos con ellas.
editor-start-note = La posición inicial es donde están las piezas al empezar cada partida.
editor-title = Título
editor-category = Categoría
editor-author = Autoría

## The Editor's page on pieces

editor-piece = Pieza { $number }, { piece-name }
editor-select-all = Elegir todas
editor-duplicate = Duplicar
editor-copy = Copiar
editor-paste = Pegar
editor-merge = Unir
editor-merge-tip = Convierte piezas vecinas en una sola
editor-across = Horizontal
editor-down = Vertical
editor-angle = Ángulo
editor-scale = Escala
editor-colour = Color
editor-colour-code = Color { $code }
colour-scheme =
    { $scheme ->
        [browns] Marrones
        [wood] Madera
        [whites] Blancos
        [greys] Grises
        [pinks] Rosas
        [reds] Rojos
        [yellows] Amarillos
        [greens] Verdes
        [blues] Azules
       *[bright] Colores vivos
    }
editor-piece-set = Conjunto de piezas
editor-set-named =
    { $count ->
        [one] { $count } pieza: { $set }
       *[other] { $count } piezas: { $set }
    }
editor-set-unnamed =
    { $count ->
        [one] { $count } pieza: conjunto sin nombre
       *[other] { $count } piezas: conjunto sin nombre
    }
editor-save-set = Guardar conjunto
editor-edit-start = Editar posición inicial
editor-task = Actividad
editor-task-plain = Rellenar con todas las piezas
editor-term-given = Piezas fijas
editor-term-spare = Piezas extra
editor-term-mirror = Formar el reflejo
editor-term-ways = Buscar las maneras
editor-task-combined = Varias a la vez
editor-give = Fijar
editor-given-note = Selecciona una pieza y pulsa «Fijar» para fijarla o soltarla.
editor-make-spare = Pasar a extra
editor-spare-copy = Añadir copia extra
editor-spare-piece = Extra: { piece-name }
editor-spare-to-board = Poner en el tablero
editor-add-spare = Añadir pieza extra
editor-rest-of-set = El resto del conjunto
editor-use-exactly =
    { $count ->
        [one] Usar exactamente { $count } pieza
       *[other] Usar exactamente { $count } piezas
    }
editor-use-exactly-note = Si no, vale cualquier cantidad
editor-other-half = Fijar otra mitad
editor-mirror-anew = O refleja de nuevo las piezas fijas:
editor-mirror-left = Reflejar a la izquierda
editor-mirror-right = Reflejar a la derecha
editor-mirror-above = Reflejar hacia arriba
editor-mirror-below = Reflejar hacia abajo
editor-ways-to-find =
    { $count ->
        [one] Buscar { $count } manera
       *[other] Buscar { $count } maneras
    }
editor-fewer-ways = Menos maneras
editor-more-ways = Más maneras
editor-measures = Medidas
editor-measures-note = Se pueden ver áreas y ángulos

## The Editor's page on rules

editor-flipping = Voltear
editor-flipping-note = Se pueden voltear las piezas
editor-turning = Girar
editor-turning-note = Se pueden girar las piezas
editor-docking = Acoplamiento
editor-minimum = Mínimo
editor-maximum = Máximo
editor-rotation-units = Pasos por vuelta
editor-solution-scale = Escala de figura
editor-blocks-scale = Escala de piezas
editor-pixels-across = Ancho (píxeles)
editor-pixels-down = Alto (píxeles)
editor-threshold = Umbral de distancia
editor-use-defaults = Valores iniciales
editor-buffer = Imagen del verificador
editor-forgiven = Lo naranja se tolera: { $outside } unidades en el contorno y { $between } de superposición.
check-what-players-see = Lo que ve quien juega
check-rating = Dificultad { $rating } de 5
check-ways =
    { $count ->
        [one] { $count } solución
       *[other] { $count } soluciones
    }
check-ways-least =
    { $count ->
        [one] Al menos { $count } solución
       *[other] Al menos { $count } soluciones
    }
check-ready = Listo para jugar
check-not-playable = Aún no se puede jugar
check-rated-otherwise = La dificultad { $rating } se fijó a mano. El programa calcula { $found }.
check-see-solutions = Ver cada solución
check-chart-note = Cada barra cuenta las veces que el programa se bloqueó con ese número de piezas puestas. Los bloqueos tardíos hacen difícil un reto.
check-format = El formato original
check-format-note = El programa antiguo del que viene este formato solo abre algunos retos. Este los abre todos.

## The Editor's checks of a puzzle

check-no-pieces = Aún no hay piezas
check-overlap = Las piezas { $first } y { $second } se superponen
check-overlaps =
    { $count ->
        [one] { $count } superposición
       *[other] { $count } superposiciones
    }
check-gaps = Huecos o desajustes de hasta { $distance }
check-tighten = Ajustar
check-parts =
    { $count ->
        [one] { $count } parte separada
       *[other] { $count } partes separadas
    }
check-twins = La misma figura que { $titles }
check-beyond-format = Excede el formato original: { $reasons }
check-within-format = Cumple el formato original
check-chart = Bloqueos según las piezas puestas
check-dead-ends =
    { $count ->
        [one] { $count } bloqueo
       *[other] { $count } bloqueos
    } con { $placed ->
        [one] { $placed } pieza puesta
       *[other] { $placed } piezas puestas
    }

## The Editor's tools. Their names stand on narrow buttons.

tool-move = Mover
tool-move-tip = Selecciona, mueve, gira y voltea piezas.
tool-piece = Pieza
tool-piece-tip = Dibuja una pieza, mueve sus vértices o curva sus lados.
tool-cut = Cortar
tool-cut-tip = Corta piezas a lo largo de una línea.
tool-cells = Casillas
tool-cells-tip = Pinta casillas de la malla.
tool-outline = Contorno
tool-outline-tip = Dibuja una silueta para que el programa la rellene.
tool-sketch = Boceto
tool-sketch-tip = Dibuja algo a mano y elige entre los retos que salgan.
tool-add = Añadir
tool-add-piece = Añadir { piece-name.indefinite }

## Advice on the Editor's tools

tool-other-solution = Otra manera de formar la misma figura
tool-close-by-touch = Toca el primer vértice para cerrar la forma · Deshacer quita el último
tool-close-by-mouse = Haz clic en el primer vértice para cerrar la forma · Retroceso quita el último
tool-bend-advice = Arrastra un puntito para curvar su lado o para enderezarlo
tool-corner-advice = Arrastra un vértice para moverlo, hasta el siguiente para quitarlo, o un puntito para añadir uno
tool-piece-by-touch = Toca vértice a vértice para dibujar una pieza, o toca una para editar sus vértices
tool-piece-by-mouse = Haz clic vértice a vértice para dibujar una pieza, o en una para editar sus vértices
tool-outline-by-touch = Toca vértice a vértice para dibujar la silueta · un anillo dentro hace un agujero
tool-outline-by-mouse = Haz clic vértice a vértice para dibujar la silueta · un anillo dentro hace un agujero
tool-cut-advice = Arrastra sobre las piezas para cortarlas
tool-cells-advice = Arrastra para pintar casillas · empieza en una pintada para borrar
tool-sketch-advice = Dibuja el borde de una forma · cada trazo nuevo le añade una parte
tool-turn-by-touch = Gírala y voltéala con sus botones
tool-turn-by-mouse = Gira con el tirador · doble clic para voltear · Mayús+clic selecciona más
tool-move-by-touch = Junta las piezas para formar una figura
tool-move-by-mouse = Junta las piezas para formar una figura · Mayús+arrastrar selecciona varias
tool-dock-centred = Se acopla centrada en el lado · mantén Ctrl para no acoplar
tool-dock-corners = Se acopla vértice con vértice · mantén Ctrl para no acoplar
tool-dock-midpoint = Se acopla vértice con mitad de lado · mantén Ctrl para no acoplar
tool-dock-edges = Se acopla lado con lado · mantén Ctrl para no acoplar
tool-dock-corner-edge = Se acopla vértice con lado · mantén Ctrl para no acoplar
tool-pushed-out = Se apartará al soltarla · mantén Ctrl para dejarla ahí
tool-placing-freely = Sin acoplar
tool-docking-bands = Una pieza se acopla desde toda la franja azul y cuenta como en contacto en la naranja
tool-rub-out = Borrar
tool-fill-with-some = Rellenar con algunas
tool-fill-with-room = Rellenar con holgura

## The buttons of the Editor's tools. Several share a line, so they must be short.

tool-discard = Descartar
tool-remove-picture = Quitar la imagen
tool-small-dots = Los puntitos
tool-add-corners = Añadir vértices
tool-bend-sides = Curvar lados
tool-make-puzzles = Convertir en retos
tool-make-puzzles-tip = Figuras parecidas o piezas nuevas
tool-keep-outline = Guardar contorno
tool-keep-outline-tip = Como archivo, para abrirlo después
tool-remove-outline = Quitar contorno
tool-close-shape = Cerrar la forma
tool-cell-count =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
tool-make-piece = Crear pieza
tool-make-outline = Crear contorno
tool-searching = Buscando… { $percent }
tool-area = Área: { $percent }{ "\u000A" }de las piezas
tool-fill = Rellenar
tool-fill-tip = Con las piezas del tablero
tool-match-area = Igualar el área
tool-forbid-flipping = Prohibir voltear
tool-allow-flipping = Permitir voltear
tool-forbid-turning = Prohibir girar
tool-allow-turning = Permitir girar
tool-previous-solution = Solución anterior
tool-next-solution = Solución siguiente
tool-solution = Solución { $number } de { $total }
tool-use-solution = Usar esta
tool-use-solution-tip = La guarda en lugar de la tuya

## The names of keys, as a keyboard for the language has them, and of gestures

keys-ctrl = Ctrl
keys-shift = Mayús
keys-enter = Enter
keys-space = Espacio
keys-escape = Esc
keys-delete = Supr
keys-backspace = Retroceso
keys-tab = Tab
keys-page-up = RePág
keys-page-down = AvPág
keys-arrows = Flechas
keys-digits = 1 a 9
keys-hold-ctrl = Mantener Ctrl
keys-wheel = rueda
keys-drag-arrows = Arrastrar, flechas
keys-right-drag = Arrastre derecho

## What the keys do. Where a line has several keys, it names their meanings in the same order.

keys-pieces = Piezas
keys-pick = Elegir una pieza
keys-move = Moverla; Mayús: poco a poco
keys-turn = Girarla; Mayús: poco a poco
keys-flip = Voltearla
keys-dock = Acoplarla
keys-place-freely = Ponerla sin acoplar
keys-cancel = Cancelar el arrastre, soltar
keys-zoom = Zoom
keys-pan = Desplazar, sin pieza elegida
keys-turn-view = Girar la vista
keys-reset-view = Vista inicial
keys-next-button = Ir al botón siguiente
keys-pause = Pausar
keys-onwards = Siguiente, anterior, pendiente
keys-scroll = Recorrer los retos
keys-mirror-move = Voltear todo, mover todo
keys-card = Ampliar la tarjeta
keys-back = Volver
keys-gallery = Todos los retos, buscar
keys-code = Copiar, pegar código de reto
keys-tools = Mover, Pieza, Cortar, Casillas
keys-more-tools = Contorno, Boceto
keys-clipboard = Elegir todas, copiar, pegar, duplicar
keys-delete-merge = Eliminar, unir
keys-new-quit = Nuevo, salir
keys-files = Abrir, guardar, guardar como
keys-print = Imprimir; también en Jugar
keys-test-play = Probar y volver

## Notices, and work that takes a while

notice-more = { $notice } ({ $count } más)
notice-dismiss = Cerrar
notice-stop = Detener
notice-busy = { $activity }…
notice-progress = { $activity }… { $percent }
notice-opening = Preparando el reto
notice-scanning = Leyendo tus retos
notice-adding = Añadiendo los retos
notice-printing = Creando el PDF
notice-packing = Creando el paquete
notice-bundling = Empaquetando el juego y los retos
notice-exporting = Exportando los resultados
notice-backing-up = Creando la copia de seguridad
notice-exporting-all = Exportando los retos
notice-qr-code = Código QR del enlace

## Notices about files

msg-more-faults =
    { $count ->
        [one] { $count } archivo más tiene errores.
       *[other] { $count } archivos más tienen errores.
    }
msg-defaults-used = { $fault }. Se usan los valores iniciales.
msg-built-in-picture = { $fault }. Se usa la imagen incluida.
msg-crash = Un error de Tangram detuvo una tarea ({ $cause }). No se perdió nada.
msg-no-name = Primero escribe un nombre.
msg-is-folder = { $path } es una carpeta. Añade un nombre para el archivo.
msg-no-folder = { $path } no es una carpeta.
msg-other-ending = Esto se guarda como .{ $wanted }, no como .{ $typed }. Cambia la extensión o quítala.
msg-would-hide = Ya hay un reto incluido que se llama { $name }. El tuyo ocuparía su lugar en la biblioteca.
msg-exists = { $path } ya existe.
msg-no-file-dialog = Este escritorio no tiene selector de archivos. Escribe la ruta.

## Notices about opening and adding puzzles

msg-unplayable = Este reto no se puede jugar. { $fault }
msg-imported = { $title }: { $remark }.
msg-unfinished = { $title }: { $remark }. Termina la figura a mano.
msg-files-added =
    { $count ->
        [one] El archivo ya está en tu biblioteca.
       *[other] Los { $count } archivos ya están en tu biblioteca.
    }
msg-files-updated =
    { $count ->
        [one] El archivo ya está en tu biblioteca. Las ediciones anteriores de { $titles } están en la Papelera.
       *[other] Los { $count } archivos ya están en tu biblioteca. Las ediciones anteriores de { $titles } están en la Papelera.
    }
msg-some-added = Archivos añadidos: { $added } de { $total }. { $fault }
msg-category-added = Están en tu biblioteca, en la categoría { $category }.
msg-puzzle-added = { $title } ya está en tu biblioteca.
msg-puzzles-added =
    { $count ->
        [one] El reto ya está en tu biblioteca.
       *[other] Los { $count } retos ya están en tu biblioteca.
    }
msg-pack-added = El paquete { $title } ya está en tu biblioteca.
msg-pack-known = Ya tenías el paquete { $title } en tu biblioteca.
msg-pack-updated = El paquete { $title } reemplazó a su edición anterior. Tu progreso se conserva.
msg-pack-keeping = El paquete { $title } reemplazó a su edición anterior. Retos que habías cambiado y ahora están entre los tuyos: { $count }.
msg-pack-outdated = Tu biblioteca ya tiene el paquete { $title } en la edición { $edition }, más reciente. Se conserva esa.
msg-pack-deleted = Se eliminó el paquete { $title }. Está en la Papelera.
msg-deleted =
    { $count ->
        [one] Se eliminó { $titles }. Recupéralo con Deshacer o en la Papelera.
       *[other] Se eliminaron { $titles }. Recupéralos con Deshacer o en la Papelera.
    }
msg-brought-back = Recuperaste { $titles }.
msg-duplicated = Creaste { $titles }.
msg-amended =
    { $count ->
        [one] Se cambió { $count } reto.
       *[other] Se cambiaron { $count } retos.
    }
msg-earlier-version = Así era entonces { $title }. Tu biblioteca no tiene esta versión.
msg-some-amended = Hecho en { $done } de { $total }; el resto queda como estaba. { $fault }
msg-no-code = En el portapapeles no hay ningún enlace ni código de reto. Los códigos empiezan por «tangram1:».
msg-bad-code = No se puede abrir el reto pegado: { $cause }.
msg-no-pieces = En el portapapeles no hay piezas: { $cause }.

## Notices about saving and handing out

msg-saved = Se guardó { $file }
msg-saved-in-library = Se guardó { $file } en tu biblioteca. Ya está en Jugar.
msg-saved-not-playable = Se guardó, pero aún no se puede jugar: { $cause }.
msg-saved-in-part = Se guardaron las piezas. Un contorno sin rellenar o una forma sin terminar no se incluyen en el archivo.
msg-nothing-to-save = Aún no hay nada que guardar. Primero añade una pieza.
msg-changed-outside = Otro programa cambió { $file } después de que se abriera aquí.
msg-no-draft = { $fault }. No se está guardando ningún borrador de tu trabajo, así que guárdalo a menudo.
msg-set-exists = Ya hay un conjunto llamado { $title }.
msg-set-saved = Se guardó el conjunto { $title }. Desde ahora aparece en «Nuevo».
msg-bad-start = Esta no puede ser la posición inicial: { $cause }.
msg-start-saved = Se guardó start.xml. Desde ahora, los retos con estas piezas empiezan así.
msg-wrote = Se guardó { $file }.
msg-downloaded = Tu navegador recibió { $file }. Revisa que esté en tus descargas y elige Conservar si te lo pregunta.
msg-exported = Se exportó { $file }.
msg-none-easier = No se pueden fijar más piezas en estos retos.
msg-many-exported =
    { $count ->
        [one] Se exportó { $count } reto a { $path }.
       *[other] Se exportaron { $count } retos a { $path }.
    }
msg-code-copied = Se copió el código de { $title }. Pégalo en un mensaje o en Tangram.
msg-true-size = { $saved } Imprímelo a tamaño real.
msg-printed-gaps = { $saved } Pero { $omissions }.
msg-packed = { $saved } Se abre igual que un reto. También está entre tus paquetes.
msg-page-saved = { $saved } Funciona en cualquier navegador, sin conexión.
msg-scorm-saved = { $saved } Súbelo como paquete SCORM, sin descomprimirlo.
msg-iframe-copied = Se copió el iframe. Pégalo en el HTML de tu página.
msg-link-copied = Se copió el enlace.
msg-result-copied = Se copió tu resultado. Pégalo en un mensaje.
msg-bad-link = No se puede abrir este enlace: { $cause }.
msg-backed-up = { $saved } Ábrelo en cualquier Tangram y tus cosas se sumarán a las que haya.
msg-restored = Se restauró la copia de seguridad, sin reemplazar nada. Retos nuevos: { $puzzles }. Victorias nuevas: { $wins }.
msg-restored-apart = Alguien de aquí se llama igual que un jugador de la copia de seguridad. Quedan separados, y ese jugador ahora es { $names }.
msg-boards-left-out = Tableros de la copia de seguridad omitidos porque aquí ya se empezó el mismo reto: { $count }.
msg-files-set-aside = Archivos de la copia de seguridad que no se usan porque ya tienes los tuyos: { $files }. Están junto a los tuyos.
msg-storage-full = Este navegador no guarda tus cosas: su almacenamiento está lleno. Puedes seguir jugando y hacer una copia de seguridad en Ajustes.
msg-storage-refused = Este navegador no guarda tus cosas: no permite almacenarlas. Puedes seguir jugando y hacer una copia de seguridad en Ajustes.
msg-stars-not-kept = Este navegador no guarda tus estrellas al cerrar la página. Puedes seguir jugando.
msg-not-reported = Tu curso no recibió tus resultados. Puedes seguir jugando: se reenvían con cada movimiento.
msg-bad-bookmark = No se puede leer lo que tu curso guardó de tu última visita, así que los retos empiezan de cero.
msg-not-fetched = Esto necesita una parte de Tangram que se descarga al usarla por primera vez. Revisa la conexión o recarga la página.

## Notices in Play

msg-not-saved = { $fault }. Puedes seguir jugando; se intentará guardar con cada movimiento.
msg-not-shared = { $fault }. Tus resultados se conservan y se compartirán más tarde.
msg-player-removed = Se quitó a { $name }, junto con su progreso.
msg-daily-not-out = El reto del { $date } aún no está disponible. Aquí tienes el de hoy.
msg-surprise-repeats = Ya viste todas las figuras que se encontraron de esta dificultad, así que esta se repite.
msg-player-exists = Ya hay alguien que se llama { $name }.
msg-false-score = { $name }: las piezas no forman la figura
msg-scores-exported = Se exportaron los resultados a { $file }.
msg-some-exported = { $file }: resultados escritos: { $written }; omitidos por no estar verificados: { $refused }.
msg-misplaced = Encaje estricto: la pieza debe quedar entera dentro de la figura, sin tapar otra.
msg-started-over = Las piezas volvieron a la bandeja. Con Deshacer recuperas tu figura.
msg-jammed = Piezas sólidas: ahí no hay espacio. Primero lleva la pieza a un lugar libre.

## Notices about classes and servers

msg-unreachable = No se puede conectar con el servidor ({ $cause }).
msg-no-server = Ningún servidor de Tangram responde en esta dirección.
msg-old-server = El servidor usa una versión anterior de Tangram. Quien lo administra debe actualizarlo primero.
msg-not-hosted = Este equipo no puede alojar la clase: { $cause }.
msg-hosting-stopped = La clase ya no está alojada. Los alumnos pueden seguir jugando, y sus resultados llegarán la próxima vez.
msg-no-address = Primero escribe la dirección del servidor o pega el enlace completo.
msg-bad-address = Esto no es una dirección. Debe ser como example.org o 192.168.1.20:8080.
msg-no-class-code = Primero escribe el código.
msg-joined = Estás en { $class } como { $name }.
msg-on-leaderboards = Estás en la clasificación como { $name }. Activa el Modo competitivo en Ajustes para conseguir un puesto.
msg-left-class = Ya no estás en { $class } en este dispositivo. Tus estrellas se quedan aquí.
msg-left-server = Este dispositivo ya no tiene sesión en el servidor. Tus estrellas se quedan aquí.
msg-left-leaderboards = Ya no estás en la clasificación en este dispositivo. Tus estrellas se quedan aquí.
msg-signed-out = Se cerró la sesión de { $name } en este dispositivo.
msg-still-signed-in = { $name } sigue en una clase o en la clasificación. Primero juega como { $name } y sal desde «Jugar en grupo».
msg-not-let-in = No te dejaron entrar. Habla con tu profe e inténtalo otra vez.
msg-no-key = Una clave tiene 32 letras y números. Está en la página que guardaste o imprimiste.
msg-wrong-key = Esta clave no es de ninguna clase de aquí. Quizá se renovó o está mal escrita.
msg-bad-pin =
    { $count ->
        [one] Un PIN tiene { $count } dígito o más.
       *[other] Un PIN tiene { $count } dígitos o más.
    }
msg-pupils-added = Alumnos añadidos: { $count }.
msg-some-pupils-added = Alumnos añadidos: { $count }. Estos nombres ya están en la clase; si son de otra persona, añade una inicial: { $names }.
msg-cards-voided = Tarjetas que ya no funcionan: { $count }. Imprime otras.
msg-result-refused = El servidor no aceptó un resultado, que se queda aquí. { $reason }
msg-not-assigned = No se asignó { $title } a la clase. { $reason }
msg-published = Se envió { $title }. Los demás lo verán cuando se apruebe.
msg-erased = Se eliminó del servidor: { $name }.

## Notices in the Editor

msg-bad-value = { $field }: { $rule }.
msg-not-yet-playable = Aún no se puede jugar: { $cause }.
msg-too-many-pieces =
    { $count ->
        [one] Un reto puede tener hasta { $count } pieza.
       *[other] Un reto puede tener hasta { $count } piezas.
    }
msg-too-many-corners =
    { $count ->
        [one] Una pieza puede tener hasta { $count } vértice.
       *[other] Una pieza puede tener hasta { $count } vértices.
    }
msg-long-shape =
    { $count ->
        [one] Una forma puede tener hasta { $count } vértice.
       *[other] Una forma puede tener hasta { $count } vértices.
    }
msg-long-outline =
    { $count ->
        [one] Un contorno puede tener hasta { $count } vértice.
       *[other] Un contorno puede tener hasta { $count } vértices.
    }
msg-flat = Esa forma casi no tendría área.
msg-crossing = Esa forma se cruzaría o se tocaría a sí misma.
msg-crossing-edge = Ese lado cruzaría o tocaría el contorno de la propia forma.
msg-sliver = Ese corte dejaría una astilla casi sin área.
msg-nothing-cut = Arrastra sobre una pieza para cortarla.
msg-nothing-to-merge = Selecciona dos o más piezas vecinas para unirlas.
msg-merge-overlaps = No se pueden unir piezas que se superponen.
msg-merge-at-point = Estas piezas solo se tocan en un punto o rodean un agujero.
msg-merge-hole = Estas piezas rodean un agujero, y una pieza no puede tener agujeros.
msg-merge-apart = Solo se pueden unir piezas vecinas que compartan un lado.
msg-cells-apart = Estas casillas no están conectadas: las de una pieza deben unirse lado con lado.
msg-cells-hole = Estas casillas rodean un agujero, y una pieza no puede tener agujeros.
msg-no-flipping = En este reto no se voltea: cada pieza muestra siempre la misma cara.
msg-no-turning = En este reto no se gira: las piezas solo se deslizan y se voltean.
msg-only-sliding = En este reto no se gira ni se voltea: solo desliza las piezas.
msg-no-cells = «Con espacio de sobra» solo funciona si las piezas y el contorno están hechos de las mismas casillas.
msg-board-guessed = En este tablero, { $remarks }.
msg-cells-guessed = Cada marca del tablero se toma como la mayor casilla de la que están hechas todas las piezas. En total tienen { $count }.
msg-shape-changed = En esta imagen, { $remarks }.
msg-nothing-left-to-place = Debe quedar al menos una pieza por colocar.
msg-nothing-left-in-figure = La figura necesita al menos una pieza.
msg-no-other-half = Esta figura no tiene otra mitad que se pueda fijar.
msg-only-one-way = Solo se encontró una solución. Con menos piezas fijas, o con piezas extra, puede haber más.
msg-task-not-saved = La actividad no se guardó: { $cause }.
msg-no-grid = La herramienta Casillas necesita una malla.
msg-tool-busy = Primero termina lo que estás haciendo, o presiona Esc para descartarlo.
msg-filled-with-some = Se rellenó con { $used } de las { $all } piezas. Con Deshacer recuperas las demás.
msg-unfillable = No se puede rellenar el contorno: { $cause }.
msg-gave-up = El programa se rindió: no encontró una solución ni pudo demostrar que no la hay.
msg-no-figure-in = Tal como está, { $file } no es una figura de estas piezas.
msg-no-shape = Estas letras no dan ninguna forma: { $cause }.
msg-pictures-left-out =
    { $count ->
        [one] Se omite un archivo. { $cause }
       *[other] Se omiten { $count } archivos. { $cause }
    }
msg-no-title = Primero escribe un título.
msg-no-offer = No se encontró una buena figura con estas piezas. Prueba otro conjunto o corta la forma.
msg-no-other-offer = No se encontró otra buena figura.
msg-uncuttable = No se puede cortar así: { $cause }.
msg-outline-kept = { $saved } Ábrelo para seguir con el contorno.

## Parts of notices

msg-remark-separator = { "; " }
msg-pack-with-rules = { $title } ({ $rules })
msg-titles-and-more = { $titles } y { $count } más
msg-server-status = estado { $code }

## The names of pieces

-triangle = triángulo
-square = cuadrado
-rectangle = rectángulo
-rhombus = rombo
-parallelogram = paralelogramo
-pentomino = pentominó
-round-piece = pieza redonda
-piece = pieza
piece-gender =
    { $piece-form ->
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
        [round]
            { $piece-corners ->
                [0] { -round-piece }
                [one] { -round-piece } de { $piece-corners } esquina
               *[other] { -round-piece } de { $piece-corners } esquinas
            }
       *[polygon] { -piece } de { $piece-corners } lados
    }
piece-name =
    { $piece-size ->
        [small]
            { $piece-gender ->
                [feminine] { piece-form } pequeña
               *[masculine] { piece-form } pequeño
            }
        [medium]
            { $piece-gender ->
                [feminine] { piece-form } mediana
               *[masculine] { piece-form } mediano
            }
        [large] { piece-form } grande
       *[none] { piece-form }
    }
    .definite =
        { $piece-gender ->
            [feminine] la { piece-name }
           *[masculine] el { piece-name }
        }
    .subject =
        { $piece-gender ->
            [feminine] La { piece-name }
           *[masculine] El { piece-name }
        }
    .indefinite =
        { $piece-gender ->
            [feminine] una { piece-name }
           *[masculine] un { piece-name }
        }
    .pronoun =
        { $piece-gender ->
            [feminine] la
           *[masculine] lo
        }

## Hints

hint-move-aside = { piece-name.subject } estorba. Apárta{ piece-name.pronoun } por ahora.
hint-leave-out = Aparta { piece-name.definite }. De esta manera no hace falta.
hint-flip-and-lay = Voltea { piece-name.definite } y pon{ piece-name.pronoun } aquí.
hint-turn-and-lay = Gira { piece-name.definite } y pon{ piece-name.pronoun } aquí.
hint-lay-here = Pon aquí { piece-name.definite }.
hint-flip-in-place = { piece-name.subject } está en su lugar, pero hay que voltear{ piece-name.pronoun }.
hint-turn-in-place = { piece-name.subject } está en su lugar, pero hay que girar{ piece-name.pronoun }.
hint-move-a-little = { piece-name.subject } está casi bien. Muéve{ piece-name.pronoun } un poco.
hint-cannot-stay = { piece-name.subject } no puede quedarse ahí. Muéve{ piece-name.pronoun }.
hint-try-moving = No se encontró cómo seguir con { piece-name.definite } ahí. Intenta mover{ piece-name.pronoun }.
hint-take-and-flip = Ahora toma { piece-name.definite }. Hay que voltear{ piece-name.pronoun }.
hint-take-and-turn = Ahora toma { piece-name.definite }. Hay que girar{ piece-name.pronoun }.
hint-take-and-move = Ahora toma { piece-name.definite }. No hay que girar{ piece-name.pronoun }, solo mover{ piece-name.pronoun }.
hint-searching = Buscando cómo seguir desde aquí…
hint-push-together = Ya casi está. Junta bien las piezas.

## What the first lessons say

lesson-drag-each = Arrastra cada pieza hasta la figura.
lesson-drag-turned = Así girada, la pieza encaja. Arrástrala ahí.
lesson-drag-flipped = Ahora la pieza encaja. Arrástrala ahí.
lesson-small-triangles = Los dos triángulos pequeños forman un cuadrado.
lesson-large-triangles = Los dos triángulos grandes forman uno más grande.
lesson-hole = El agujero se queda vacío. Construye alrededor.
lesson-mid-edge = Las piezas también pueden juntarse en la mitad de un lado.
lesson-large-first = ¿No hay líneas guía? Busca primero dónde van los triángulos grandes.
lesson-tap-mirrored = La pieza se parece a su contorno, pero como en un espejo. Tócala.
lesson-tap-to-turn = Hay que girar esta pieza. Tócala.
lesson-tap-mirror = Toca el espejo para voltearla.
lesson-tap-arrow = Toca la flecha hasta que la pieza quede como su contorno.

## The pieces for screen readers

piece-numbered = Pieza { $number }, { piece-name }
piece-pose =
    { $degrees ->
        [one] { $x } en horizontal, { $y } en vertical, giro de { $degrees } grado
       *[other] { $x } en horizontal, { $y } en vertical, giro de { $degrees } grados
    }
piece-pose-flipped =
    { $degrees ->
        [one] { $x } en horizontal, { $y } en vertical, giro de { $degrees } grado, pieza volteada
       *[other] { $x } en horizontal, { $y } en vertical, giro de { $degrees } grados, pieza volteada
    }
piece-nudge-left = Mover la pieza un poco a la izquierda
piece-nudge-right = Mover la pieza un poco a la derecha
piece-nudge-up = Subir la pieza un poco
piece-nudge-down = Bajar la pieza un poco
piece-dock = Acoplar la pieza
piece-turn = Girar la pieza
piece-flip = Voltear la pieza

## The Editor's report on a figure

app-concave-pieces =
    { $count ->
        [one] { $count } de las piezas no es convexa
       *[other] { $count } de las piezas no son convexas
    }
app-start-count =
    { $start_count ->
        [one] start.xml tiene { $start_count } pieza, no { $count }
       *[other] start.xml tiene { $start_count } piezas, no { $count }
    }

## Names for things that have none of their own

app-untitled = Sin título
app-recovered = Recuperado
app-pasted-puzzle = Reto pegado
app-first-player = Jugador 1
app-guest = Visitante
app-the-server = El servidor
app-the-leaderboards = La clasificación
app-file-count =
    { $count ->
        [one] { $count } archivo
       *[other] { $count } archivos
    }
app-file-page = { $file }, página { $number }

## Suggested file names

app-name-edition = { $title } edición { $number }
app-name-outline = contorno
app-name-cards = tarjetas { $class }
app-name-key = clave { $class }
app-name-results = tangram-resultados

## The web page around the app

page-description = Juega, crea, imprime y comparte tangrams y otros rompecabezas geométricos.
page-canvas = Tangram. Presiona F1 para ver las teclas.
page-loading = Cargando
page-start-again = Volver a empezar
page-site-needs = Tangram necesita JavaScript y un navegador de 2023 o posterior, y debe abrirse desde un sitio web.
page-bundle-needs = Tangram necesita JavaScript y un navegador de 2023 o posterior. Si esto es una vista previa, guarda el archivo y ábrelo en un navegador.
page-not-loaded = No se pudo cargar Tangram. Revisa la conexión o prueba con un navegador más reciente.
page-not-started = No se pudo iniciar esta página. Consigue otra copia o prueba con un navegador más reciente.
page-no-webgl = Tangram dibuja con WebGL, y este navegador no lo tiene o lo tiene desactivado. Prueba con otro.
page-crashed = Tangram se detuvo por un error propio. Tu trabajo está a salvo, hasta el último movimiento.
page-picture-lost = El navegador borró la imagen, como puede pasar cuando falta memoria. Tu trabajo está a salvo, hasta el último movimiento.
page-no-network = sin conexión
page-copy-this = Copia esto:
page-paste-here = Pega aquí un enlace o un código:
page-typing-in = Escribiendo en:
page-camera = Tomar una foto
page-camera-waiting = Esperando a la cámara…
page-camera-guidance = Mantén la hoja plana y con buena luz, con las figuras a la vista.
page-no-camera = No hay ninguna cámara que esta página pueda usar. Toma la foto de otro modo y elige su archivo.
page-camera-take = Tomar la foto
page-cancel = Cancelar
page-photo-name = Foto

## The app in a browser

page-title = Tangram
browser-title-editor = Editor – Tangram
browser-title-puzzle = { $title } – Tangram
browser-bundle-pack = El paquete de esta página
browser-no-language = No se pudo descargar el idioma { $language }. Tangram volverá a intentarlo cuando haya conexión.

## The titles of dialogs

dialog-unsaved = ¿Guardar los cambios?
dialog-changed = El archivo cambió
dialog-draft = Hay trabajo sin guardar
dialog-name-set = Nombre del conjunto
dialog-name-figure = Guardar como reto
dialog-help = Cómo se juega
dialog-calendar = Retos del día
dialog-free-pieces = ¿Qué piezas?
dialog-players = ¿Quién juega?
dialog-finishing = Terminando
dialog-figures = Elige una figura
dialog-class = Cómo va la clase
dialog-packs = Tus paquetes
dialog-deleted = Papelera
dialog-sitting = Convertir imágenes en retos
dialog-offers = Convertir una forma en reto
dialog-new = Nuevo reto
dialog-surprise = ¿De qué dificultad?
dialog-keys = Teclas y gestos
dialog-settings = Tus ajustes
dialog-scores = Mejores resultados
dialog-statistics = Tus estadísticas
dialog-licences = Licencias
dialog-open = Abrir un reto
dialog-import = Importar figuras
dialog-pictures = Elegir imágenes
dialog-keep-outline = Guardar el contorno
dialog-backup = Guardar copia de seguridad
dialog-restore = Restaurar una copia
dialog-save = Guardar el reto
dialog-export-file = Exportar a un archivo
dialog-export-folder = Exportar a una carpeta nueva
dialog-print = Guardar las fichas
dialog-save-pack = Guardar el paquete como
dialog-save-page = Guardar la página web
dialog-save-scorm = Guardar el paquete SCORM
dialog-add-pack = Añadir un archivo de paquete
dialog-export-scores = Exportar los resultados
dialog-export-class = Exportar la clase
dialog-save-cards = Guardar las tarjetas
dialog-save-key = Guardar la clave
dialog-shared-folder = Compartir récords en una carpeta

## Settings

settings-playing = Juego
settings-little = Peques
settings-little-tip = Lugares de colores, sin girar y sin leer
settings-time = Reloj
settings-time-tip = Muestra el tiempo y colorea cada miniatura según el tiempo dedicado
settings-ranked = Modo competitivo
settings-ranked-tip = Tus tiempos cuentan para los récords, así que solo ves una figura mientras su reloj está en marcha.
settings-lines = Líneas guía
settings-lines-tip = La figura muestra sus uniones, salvo en Difícil
settings-solid = Piezas sólidas
settings-solid-tip = Las piezas chocan y se deslizan entre sí
settings-strict = Encaje estricto
settings-strict-tip = En Fácil, solo se queda la pieza que encaja
settings-sound = Sonido
settings-silent = Silencio
settings-soft = Bajo
settings-usual = Normal
settings-loud = Alto
settings-looks = Aspecto
settings-safe = Paleta para daltonismo
settings-safe-tip = Colores más fáciles de distinguir
settings-marks = Marcas en las piezas
settings-marks-tip = Cada pieza muestra su número
settings-motion = Menos movimiento
settings-motion-tip = Sin animaciones ni confeti
settings-theme = Tema
settings-system = Sistema
settings-light = Claro
settings-dark = Oscuro
settings-backup = Copia de seguridad
settings-backup-tip = Todos tus retos y jugadores en un archivo
settings-restore = Restaurar copia
settings-restore-tip = También de otro navegador o equipo

## Players

players-note = Cada jugador tiene su progreso, sus récords y sus ajustes.
players-name = Nombre
dialog-name-hint = Un nombre
players-add = Añadir jugador
players-rename = Cambiar nombre
players-keep = Conservar
players-former = { $name } (estaba en { $class })
players-remove = Quitar a { $name }
players-confirm = Quitar a { $name } y su progreso

## How to play

help-rules = Las reglas
help-goal = Forma la figura con todas las piezas. Ninguna puede quedar encima de otra. Vale cualquier manera de formarla.
help-easy = En Fácil, la figura está en el tablero. Cúbrela.
help-medium = En Medio, está en una tarjeta. Fórmala donde quieras, pero sin girarla.
help-hard = En Difícil, la tarjeta está girada y no hay pistas.
help-stars-easier = Al ganar recibes la estrella de ese nivel y las de los niveles más fáciles, con pistas o sin ellas.
help-ranked = En el modo competitivo, primero cuenta usar menos pistas; luego, el mejor tiempo.
help-pieces = Las piezas
help-drag = Arrastra una pieza para moverla. Se acopla donde ves su sombra clara.
help-turn = Para girar una pieza, tócala y luego toca su flecha. O arrastra la flecha, usa la rueda o gírala con un segundo dedo.
help-flip = Para voltearla, toca su espejo o toca la pieza dos veces.
help-box = Traza un recuadro sobre varias piezas para moverlas, girarlas o voltearlas juntas.
help-zoom = Para hacer zoom, pellizca o usa la rueda sobre el tablero vacío. Luego arrastra el tablero para moverlo.
help-hint = Una pista te dice qué pieza usar. La segunda te muestra su lugar.
help-keys = Teclas

## The calendar of daily puzzles

calendar-before = Mes anterior
calendar-after = Mes siguiente
calendar-solved = { $date }, resuelto
calendar-note = La dificultad sube de lunes a domingo. Si te saltas un día, puedes hacerlo después.
calendar-weekday =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }

## Short questions

ask-unsaved = «{ $title }» tiene cambios sin guardar.
ask-save-first = Guardar
ask-dont-save = No guardar
ask-changed = Otro programa cambió { $name } después de que se abriera aquí.
ask-save-copy = Guardar copia
ask-replace = Reemplazar
ask-finishing = Tangram se cerrará en cuanto guarde sus archivos.
ask-quit = Salir sin guardar
ask-dont-quit = No salir
ask-untitled = Sin título
ask-draft =
    { $count ->
        [one] El reto «{ $title }», con { $count } pieza, estaba abierto en el Editor la última vez que se cerró Tangram.
       *[other] El reto «{ $title }», con { $count } piezas, estaba abierto en el Editor la última vez que se cerró Tangram.
    }
ask-recover = Continuar
ask-next-time = Más tarde
ask-discard = Descartar
ask-from-shape = Empieza con una forma y elige entre sus retos:
ask-sketch = Un boceto
ask-letters = Letras
ask-pictures = Imágenes
ask-resume-sitting = Seguir con la imagen { $number } de { $count }
ask-from-pieces = O con piezas:
ask-empty-board = Un tablero vacío
ask-any-rating = Todas
ask-why-name = Tus resultados se guardan con este nombre, para que tu profe sepa de quién son.
ask-new-name = Nuevo nombre
ask-use-name = Usar este nombre
ask-not-now = Ahora no
ask-surprise = Se inventa una figura para ti, de 1 (fácil) a 5 (difícil).
ask-surprise-fewer = { ask-surprise } Con menos piezas es más fácil.
ask-all-pieces =
    { $count ->
        [one] { $count } pieza
       *[other] Las { $count } piezas
    }

## Asking for a file or a folder

path-file = Archivo
path-folder = Carpeta
path-browse = Examinar
path-choose = Elegir archivo
path-choose-files = Elegir archivos
path-choose-folder = Elegir carpeta
path-photo = Tomar una foto
path-trace-classic = Calcar con: las piezas clásicas
path-trace-with = Calcar con: { $set }
path-back = Volver a las figuras de { $name }
path-in-play = El reto abierto en Jugar: { $title }
path-hint-link = Un enlace, un código o parte de un título
path-hint-open = Un archivo, un código o parte de un título
path-hint-import = Un archivo de figuras, una foto de una hoja o una carpeta
path-hint-pictures = Una imagen, un dibujo SVG o una carpeta con varios
path-hint-shared = Una carpeta donde todos puedan escribir
path-hint-pack = Un paquete, terminado en .zip
path-hint-backup = Un archivo terminado en .backup
path-hint-save = Un nombre o una ruta completa
path-open = Abrir
path-save = Guardar
path-download = Descargar
path-import = Importar
path-use = Usar
path-use-folder = Usar esta carpeta
path-add = Añadir
path-restore = Restaurar
path-export = Exportar
path-note-import = SVG, .tan de Overmars, .figures de gTans, o una imagen o un PDF para calcar.
path-note-shape = Lo mejor es una sola cosa sobre fondo liso: un símbolo, una sombra, un dibujo.
path-note-folder = Los archivos van a una carpeta nueva con este nombre o, si ya existe, a una nueva dentro de ella.
path-note-restore = Sus retos y jugadores se suman a los de aquí. No se reemplaza nada.
path-note-library = O un reto de la biblioteca:
path-note-open = Cualquier archivo que se pueda importar, uno reciente o un reto de la biblioteca:
path-note-pack = Un paquete es un archivo terminado en .zip. También puedes arrastrarlo a esta página.
path-note-save = Se guarda en tu biblioteca, en este navegador.

## Best results

scores-everyone = Todos
scores-browser = Este navegador
scores-computer = Este equipo
scores-reading = Leyendo los récords…
scores-asking = Consultando al servidor…
scores-order = Primero cuenta usar menos pistas; luego, el mejor tiempo.
scores-order-shared = Primero cuenta usar menos pistas; luego, el mejor tiempo. Se comparten en { $folder }
scores-order-alone = Primero cuenta usar menos pistas; luego, el mejor tiempo. Con una carpeta compartida, una clase o una familia tiene una sola lista.
scores-order-server = Primero cuenta usar menos pistas; luego, el mejor tiempo en el modo competitivo. El reloj del servidor no se pausa.
scores-share = Compartir en carpeta
scores-stop-sharing = No compartir
scores-statistics = Mis estadísticas
scores-export = Exportar a CSV
scores-join = Entrar en la clasificación
scores-player = Nombre
scores-time = Tiempo
scores-hints = Pistas
scores-date = Fecha
scores-unranked = no cuenta
scores-nobody = Nadie lo ha resuelto aún en este nivel.
scores-on-easy = En Fácil
scores-on-medium = En Medio
scores-on-hard = En Difícil
scores-left-out =
    { $count ->
        [one] { $count } resultado omitido. { $cause }
       *[other] { $count } resultados omitidos. { $cause }
    }

## Statistics

stats-puzzles = Retos resueltos
stats-wins = Victorias
stats-time = Tiempo empleado
stats-hints = Pistas usadas
stats-by-day = Retos resueltos por día
stats-by-rating = Mediana de tiempo por dificultad
stats-rating-bar = Dificultad { $rating }: { $time }
stats-day-bar =
    { $count ->
        [one] { $date }: { $count } victoria
       *[other] { $date }: { $count } victorias
    }
stats-chart = Gráfico: { $title }

## A class's progress

class-nobody = Nadie lo ha empezado aún.
class-from-folder = Se actualiza con los jugadores de este equipo y con { $folder }
class-from-browser = Estos son los jugadores de este navegador.
class-from-computer = Estos son los jugadores de este equipo. Para ver a otros, usa la misma carpeta compartida en todos los equipos.
class-other-folder = Otra carpeta
class-reading = Leyendo los resultados…
class-stale = Puede que esto no esté al día. { $cause }
class-stuck-note = «No avanza» significa cinco minutos, tres pistas o «Ver solución» sin resolverlo.
class-pick-mark = Elige una marca para ver ese tablero.
class-board-title = { $name }: { $title }
class-board = El tablero de { $name }: { $title }
class-cell = { $name }, { $title }: { $mark }
class-started =
    { $count ->
        [one] Empezado, { $time }, { $count } pista
       *[other] Empezado, { $time }, { $count } pistas
    }
class-stuck =
    { $count ->
        [one] No avanza, { $time }, { $count } pista
       *[other] No avanza, { $time }, { $count } pistas
    }
class-solved =
    { $count ->
        [one] Resuelto, { $time }, { $count } pista
       *[other] Resuelto, { $time }, { $count } pistas
    }
class-mark-level =
    { $level ->
        [easy] { $mark }, en Fácil
        [medium] { $mark }, en Medio
       *[hard] { $mark }, en Difícil
    }
class-ways =
    { $count ->
        [one] { $found } de { $count } manera
       *[other] { $found } de { $count } maneras
    }
class-solved-count = Resolvió { $count } de { $total }
class-left-out =
    { $count ->
        [one] { $count } registro omitido. { $cause }
       *[other] { $count } registros omitidos. { $cause }
    }

## Packs

pack-none = Un paquete es un archivo con muchos retos. Añade uno aquí para jugar.
pack-add = Añadir
pack-paste = Pegar código
pack-make = Crear paquete
pack-by = de { $author }
pack-edition = edición { $number }
pack-play = Jugar { $title }
pack-class = Ver cómo va la clase en { $title }
pack-edit = Editar { $title }
pack-remove = Quitar { $title }

## Recently deleted

deleted-reading = Leyendo…
deleted-none = Aquí no hay nada. Los retos y paquetes que elimines esperarán aquí hasta que los recuperes.
deleted-note = Los más recientes van primero. Recuperar uno no reemplaza nada, y su progreso se conserva.
deleted-restore = Recuperar
deleted-restore-one = Recuperar { $title }
deleted-puzzle = Reto
deleted-unreadable = Un archivo que no se puede leer
deleted-pack =
    { $count ->
        [one] Paquete de { $count } reto
       *[other] Paquete de { $count } retos
    }
deleted-edition =
    { $count ->
        [one] Paquete de { $count } reto · edición { $number }
       *[other] Paquete de { $count } retos · edición { $number }
    }

## Exporting

export-download =
    { $count ->
        [one] Descargar { $count } reto
       *[other] Descargar { $count } retos
    }
export-confirm =
    { $count ->
        [one] Exportar { $count } reto
       *[other] Exportar { $count } retos
    }
export-untitled = El reto
export-on-sheet = { $title }, en una lámina de { $width } x { $height } mm
export-preview = Vista previa
export-before = Reto anterior
export-after = Reto siguiente
export-cut = Corte
export-xml-note = El reto en sí, con su BMP al lado: para Tangram y para el juego antiguo.
export-png-note = Una imagen para una página o una diapositiva.
export-svg-note = Un dibujo nítido a cualquier tamaño. Como silueta, no revela la solución.
export-cut-note = Líneas para corte láser, en milímetros. El tamaño es el del cuadrado que forman las piezas.
export-loses-terms = Este archivo no volverá a abrirse como actividad. El XML sí conserva sus condiciones.
export-pieces = Mostrar las piezas
export-pieces-tip = En color, en vez de una silueta
export-clear = Sin fondo
export-clear-tip = Lo que rodea a la figura es transparente
export-pixels = Píxeles
export-format = Formato
export-size = Tamaño
export-kerf = Ranura
export-as-svg = En SVG
export-as-dxf = En DXF
export-tray = Bandeja
export-tray-tip = Un marco que contiene la figura, y su base

## The figures that were found in a file

found-count =
    { $count ->
        [one] { $count } figura en { $name }.
       *[other] { $count } figuras en { $name }.
    }
found-unsure = Lo que lleva un signo de interrogación solo se añade si lo aceptas.
found-unfit =
    { $count ->
        [one] La que está en rojo no se añade, y se puede terminar a mano.
       *[other] Las { $count } que están en rojo no se añaden, y se pueden terminar a mano.
    }
found-unread =
    { $count ->
        [one] No se pudo leer { $count }. { $cause }
       *[other] No se pudieron leer { $count }. { $cause }
    }
found-remark = Figura { $number }: { $remark }.
found-tile = { $title }, { $remark }
found-accept = Aceptar la figura { $number }
found-add =
    { $count ->
        [one] Añadir { $count } reto a mi biblioteca
       *[other] Añadir { $count } retos a mi biblioteca
    }
found-advice = ¿Algo está mal? Elige formas o el número de una figura.
found-merge = Unir en una figura
found-leave-out = Omitir
dialog-page-before = Página anterior
found-next-page = Página siguiente
found-page = { $number } de { $total }: { $title }
found-loose-shape = Forma { $number }, omitida
found-shape = Forma { $number }, de la figura { $figure }
found-choose-figure = Elegir las formas de la figura { $number }
found-left-out =
    { $count ->
        [one] { $count } forma omitida, con línea discontinua. Elige formas para reagruparlas.
       *[other] { $count } formas omitidas, con línea discontinua. Elige formas para reagruparlas.
    }
found-chosen =
    { $count ->
        [one] { $count } forma elegida.
       *[other] { $count } formas elegidas.
    }

## The puzzles that are offered for a shape

offers-alike = Figuras parecidas
offers-cut = Cortarla
offers-fewer = Menos piezas
offers-more-pieces = Más piezas
offers-own-pieces = Tus piezas
offers-two-sets = Dos tangrams
offers-picture = Imagen
offers-picture-tip = También puedes arrastrar una aquí
offers-letters = Letras
offers-letters-hint = O escribe letras
offers-searching = Buscando…
offers-start = Escribe una letra o una palabra corta, o elige una imagen.
offers-cut-note = Cada uno es la misma forma, con piezas nuevas. La dificultad va de 1 (fácil) a 5 (difícil).
offers-pick = Elige el que más te guste.
offers-pick-and-pin = Elige uno. Haz clic en sus piezas en la vista grande para fijarlas, y busca otra vez para el resto.
offers-rating = dificultad { $rating }
offers-of-two-sets = dos conjuntos
offers-number = Propuesta { $number }
offers-tile = Propuesta { $number }, { $merit }
offers-pin = Fijar { piece-name.definite }
offers-earlier = Anteriores
offers-again = Buscar otra vez
offers-more = Más
offers-reshape = Cambiar la forma
offers-trace = Calcar a mano
offers-play = Jugar este
offers-use = Usar este
offers-picture-colours = Colores de la imagen
offers-title = Título
offers-category = Categoría
offers-turn = { $number } de { $count }
offers-skip = Omitir
offers-next = Siguiente
offers-saved-already = Esta imagen ya tiene su reto. Si eliges otro, lo reemplaza.
offers-adjust = Ajustar en el Editor
offers-save = Guardar este
offers-save-and-go-on = Guardar y seguir
offers-save-last = Guardar y terminar
offers-save-and-sketch = Guardar y dibujar otro
offers-use-shape = Usar esta forma
offers-other-picture = Otra imagen
offers-part = Parte { $number }
offers-enclosed = Zona cerrada { $number }
offers-tap-region = Lo oscuro es la forma. Toca una zona para añadirla o quitarla.
offers-click-region = Lo oscuro es la forma. Haz clic en una zona para añadirla o quitarla.
shelf-name = Mis retos

## The shelf

shelf-choose = Elegir
shelf-covered = La vista previa muestra la figura sin girar, y la estás jugando en Difícil.
shelf-uncover = Mostrarla igual
shelf-look = Ver
shelf-hand-out = Repartir
shelf-next =
    { $count ->
        [0] Seguir
        [one] Seguir con { $count } reto
       *[other] Seguir con { $count } retos
    }
shelf-pack = Paquete/código
shelf-link = Enlace
shelf-web-page = Página web
shelf-export = Exportar
shelf-empty = Aquí aparecen los retos que guardas o importas, y también los paquetes.
shelf-no-match = Ningún reto coincide.
shelf-search = Buscar en la biblioteca
shelf-search-hint = Buscar
shelf-all = Todos los retos
shelf-rating = Dificultad { $rating }
shelf-choose-all =
    { $count ->
        [one] Elegir { $count }
       *[other] Elegir los { $count }
    }
shelf-between = Intervalo
shelf-between-tip = Elige el primero y el último de una serie de retos, y luego pulsa aquí
shelf-open-one = El abierto
shelf-open-one-tip = El reto de la pestaña de atrás, guardado o no
shelf-working = Trabajando… { $percent }
shelf-undo-tip = Deshace el último cambio en tus retos
shelf-open-pack = Abrir el paquete { $title }
shelf-faulty = No se puede jugar
shelf-mend = Arreglar
shelf-delete-one = Eliminar
shelf-choose-note = Toca los retos en el orden que quieras. Para toda una serie, toca el primero, el último y luego «Intervalo».
shelf-colours =
    { $count ->
        [one] Los colores del reto elegido
       *[other] Colores para los { $count }. Para uno solo, toca su imagen arriba.
    }
shelf-colour-one = Colorear o editar { $title }
shelf-open-in-editor = Abrir en el Editor
shelf-titles = Títulos
shelf-instructions = Instrucciones
shelf-for-all = Para todos
shelf-title-of = Título del reto { $number }
shelf-line-for = Instrucciones para { $title }
shelf-line-hint = Una frase para quien juega
shelf-title = Título
shelf-category = Categoría
shelf-author = Autoría
shelf-title-all = Título de todos
shelf-category-all = Categoría de todos
shelf-author-all = Autoría de todos
shelf-title-hint = Como Pez, para Pez 1, Pez 2…
shelf-several = Varias
shelf-rating-note = La dificultad: calculada o fijada a mano
shelf-auto = Auto
shelf-built-in = Un reto incluido o sin guardar solo cambia en lo que repartes.
shelf-up = Subir { $title }
shelf-down = Bajar { $title }
shelf-leave-out = Omitir { $title }
shelf-sort = Ordenar
shelf-sort-tip = Los ordena de fácil a difícil
shelf-duplicate = Duplicar
shelf-duplicate-tip = Hace una copia de cada uno de los tuyos
shelf-delete-tip = Los tuyos van a la Papelera
shelf-clear = Vaciar
shelf-clear-tip = No deja ninguno elegido
shelf-easier = Simplificar
shelf-easier-tip = Fija las piezas que más ayudan, en un paquete aparte
shelf-original = Volver al original
print-worksheet = Ficha
print-book = Libro
print-more = Más opciones
print-book-title = Título del libro
print-book-author = Autoría del libro
print-cover-all = Todas las figuras
print-true-size-detail = Las piezas reales encajan justo en las figuras
print-smaller = Un milímetro menos
print-larger = Un milímetro más

## The shelf: worksheets

print-save = Guardar en PDF
print-fault = No se puede imprimir: { $cause }.
print-warning = Atención: { $warning }.
print-waiting = Preparando las páginas…
print-page-after = Página siguiente
print-page = Página { $number } de { $total }
print-title = Título de la ficha
print-paper = Papel
print-per-page = Por hoja
print-figures = Figuras
print-sets = Copias
print-answers = Soluciones
print-answers-tip = En páginas aparte, al final
print-true-size = Tamaño real
print-best = El mejor tamaño
print-best-is = El mejor tamaño: { $side } mm
print-square = Un cuadrado de { $side } mm
print-pieces = Piezas recortables
print-pieces-tip = Una página por cada conjunto que usen las figuras
print-instructions = Instrucciones de la ficha
print-words-hint = Instrucciones, sobre las figuras
print-author = Autoría de la ficha
print-cover = Portada
print-cover-tip = Con el título y una línea para el nombre
print-ratings = Dificultad
print-ratings-tip = Bajo el título de cada figura
print-grid = Cuadrícula
print-grid-tip = Para contar el área, que aparece en las soluciones
print-codes = Códigos QR
print-codes-tip = Cada uno abre su figura en una tableta o un teléfono
print-codes-no-site = Primero indica la dirección de un sitio en «Enlace»

## The shelf: a pack or a code

pack-heading = Todo en un archivo
pack-note = Quien lo abra verá los retos en tu orden.
pack-edition-note = Una edición nueva reemplaza a «{ $title }» para quienes lo tengan, y su progreso se conserva.
pack-save = Guardar el paquete
pack-save-edition = Guardar como edición { $number }
pack-save-new = Guardar como nuevo
pack-code-heading = O un reto como código
pack-code-note = Una línea de texto para un mensaje. Quien la reciba la pega en su ventana.
pack-title = Título del paquete
pack-author = Autoría del paquete
pack-level = Nivel en el que se juega
pack-any-level = Todos
pack-easy-only = Solo Fácil
pack-medium-only = Solo Medio
pack-hard-only = Solo Difícil
pack-measures = Permitir medidas
pack-measures-tip = Se pueden consultar áreas y ángulos
pack-easier-title = { $title } (más fácil)
pack-hints = Permitir pistas
pack-hints-tip = Con «Ver solución» y líneas guía

## The shelf: a link

link-too-long = Es demasiado para un código QR. Copia el enlace o elige menos retos.
link-no-site = El enlace y su código QR aparecerán cuando indiques la dirección de un sitio que tenga Tangram.
link-heading = Todo en un enlace
link-one-note = Quien abra el enlace o escanee el código podrá jugarlo al instante en un navegador.
link-pack-note = Quien lo abra recibirá estos retos como paquete, en tu orden.
link-rules-note = Quien lo abra recibirá estos retos como paquete: { $rules }.
link-site = Sitio
link-site-hint = El sitio, como example.org/tangram/
link-copy = Copiar el enlace
link-iframe = Copiar un iframe
link-iframe-tip = Para mostrarlo dentro de tu propia página web
link-daily = Copiar enlace al reto del día
link-code = Copiar el código
link-code-tip = Para pegarlo en Tangram, sin sitio web
link-publish = Publicarlo para los demás

## The shelf: a web page

web-heading = El juego y estos retos, en un archivo
web-page-note = Se abre en un navegador, sin instalar nada y sin conexión.
web-page-save = Guardar página web
web-scorm-heading = Para Moodle y otras plataformas educativas
web-scorm-note = Informa del progreso de cada alumno, que puede continuar en cualquier dispositivo.
web-scorm-save = Guardar en SCORM

## Play together: the first page about servers

online-title = Jugar en grupo
host-class = Alojar una clase en este equipo
host-another-class = Alojar otra clase en este equipo
online-server-field = Servidor
online-server-hint = La dirección del servidor
online-connect = Conectar
online-join-class = Entrar en una clase
online-make-class = Crear una clase
online-have-key = Tengo una clave
online-join-boards = Entrar en la clasificación
online-no-server = Las clases y la clasificación se guardan en un servidor. Pide su enlace o su dirección a quien lo administra.
online-plain-site = Este sitio no tiene clases ni clasificación. Abre el enlace que te dio tu profe o tu club.
online-looking = Buscando el servidor…
online-public-server = Este servidor tiene clases y clasificación. En «Compartir» puedes publicar un reto tuyo.
online-class-server = Los alumnos entran con una tarjeta o un código y reciben los paquetes de su docente.
online-needs-invite = Para crear una clase aquí, usa el equipo del propio servidor o pide una invitación a quien lo administra.
online-leaving = { $name } saldrá en cuanto haya conexión con el servidor
online-unknown-device = El servidor ya no reconoce este dispositivo
online-for-teacher = Para su docente
online-for-operator = Para quien lo administra
online-other-server = Ahora hay otro servidor en esta dirección. Tus resultados esperan aquí
online-no-contact = Sin conexión. Tus resultados esperan aquí
online-you-are = Eres { $name }
online-you-are-waiting =
    { $count ->
        [one] Eres { $name } · { $count } reto en revisión
       *[other] Eres { $name } · { $count } retos en revisión
    }
online-forget = Olvidar
online-open = Abrir
online-sign-out = Cerrar sesión
online-leave = Salir
online-row-button = { $button }: { $title }
online-public-name = Tu nombre público
online-nickname = Apodo
online-nickname-hint = Un apodo
online-public-note = Todos lo ven junto a tus tiempos en el modo competitivo y en los retos que publicas. Por eso, no uses tu nombre real.
online-publish = Publicar
online-join = Entrar
online-sure = ¿Lo confirmas?
online-sign-out-pupil = { $name } ya no podrá entrar aquí con un toque. Antes, sus resultados llegarán a { $class }. Con su tarjeta podrá volver a entrar.
online-not-signed-in = { $name } no tiene aquí sesión en { $class }. Puede conservar sus estrellas y seguir jugando sin la clase. Lo que juegue entonces se quedará en este dispositivo.
online-play-without = Jugar sin la clase
online-leave-note = Tu nombre, tus tiempos y tus retos publicados se eliminarán del servidor en cuanto haya conexión.
online-forget-class = Este dispositivo olvidará { $class }. La clase se conserva, y con tu clave puedes volver a ella.
online-forget-note = Este dispositivo olvidará el acceso. En el servidor no cambia nada.
online-servers-pack = El paquete del servidor
online-host-not-found = no se encontró la dirección
online-connect-failed = falló la conexión
online-timeout = se agotó el tiempo de espera

## A pupil signs in. These are read by young children

pupil-who = ¿Quién juega?
pupil-code-title = Escribe tu código
pupil-which-class = ¿Cuál es tu clase?
pupil-wait = Espera a tu profe
pupil-played-here = ¿Ya has jugado aquí?
pupil-of-class = { $name }, de { $class }
pupil-type-card = Escribir el código de mi tarjeta
pupil-no-card = No tengo tarjeta
pupil-not-pupil = No soy estudiante
pupil-am-teacher = Soy docente
pupil-code-note = Está en tu tarjeta o en la pantalla de tu profe.
pupil-code-field = Código
pupil-code-hint = Como { $code }
pupil-go = Ir
pupil-type-class-code = Escribir el código de mi clase
pupil-tap-or-type = Toca tu dibujo o escribe tu apodo.
pupil-nickname-hint = Tu apodo
pupil-teacher-sees = Tu profe ve tu apodo y cómo te va con los retos de la clase.
pupil-ask-teacher = Pedir a mi profe
pupil-other-class = Soy de otra clase
pupil-show-teacher = { $name }, muéstrale esto a tu profe
pupil-your-picture = Tu dibujo: { $title }
pupil-other-nickname = Usar otro apodo
pupil-adopt = Alguien ya jugó en este dispositivo. Si fuiste tú, conservas tus estrellas, y tu profe verá las de los retos de la clase.
pupil-adopt-named = Alguien que se llama { $name } ya jugó en este dispositivo. Si fuiste tú, conservas tus estrellas, y tu profe verá las de los retos de la clase.
pupil-not-me = No, fue otra persona
pupil-was-me = Sí, fui yo

## A teacher's key and PIN

teacher-this-device = Dar clase en este dispositivo
teacher-go-on-here = ¿Continuar aquí?
teacher-keep-key = Guarda tu clave
teacher-new-key-title = ¿Crear una clave nueva?
teacher-pin = PIN
teacher-new-pin-hint = Elige un PIN de 4 dígitos o más
teacher-pin-note = Este dispositivo pide el PIN cada vez, así que puedes prestárselo a un alumno.
teacher-class-name = Nombre de la clase
teacher-class-hint = Un nombre, como 4.º B
teacher-make-class = Crear la clase
teacher-type-key = Escribe la clave de la página que guardaste o imprimiste. Si la perdiste, quien administra el servidor puede darte otra.
teacher-key-field = Clave
teacher-key-hint = 32 letras y números
teacher-open-class = Abrir la clase
teacher-link-once = Este enlace sirve una sola vez. Úsalo en el dispositivo con el que quieras dar clase.
operator-link-once = Este enlace sirve una sola vez. Úsalo en el dispositivo con el que quieras administrar el servidor.
teacher-use-here = Usarlo aquí
teacher-pin-hint = Tu PIN
operator-forgot-pin = Si lo olvidaste, inicia el servidor con { $option }.
teacher-forgot-pin = Lo olvidé
teacher-key-note = Con esta clave puedes volver a { $class } si este dispositivo olvida la clase o tú olvidas tu PIN. Quien la tenga entra como docente, así que no la dejes en dispositivos que usen los alumnos.
teacher-print-key = Guardar o imprimir la clave
teacher-key-safe = Ya la guardé
teacher-key-in-history = El enlace que abriste contiene tu clave y queda en el historial de este navegador. Con una clave nueva deja de servir. Tus alumnos conservan su sesión, y sus tarjetas siguen funcionando.
teacher-make-key = Crear otra clave
teacher-own-browser = Solo yo uso este navegador

## The teacher's page for a class

teacher-key-unknown = El servidor no reconoce esta clave. Quizá se eliminó la clase o se renovó su clave.
teacher-forget-here = Olvidarla aquí
teacher-offline = { $problem } Los alumnos siguen jugando, y sus resultados esperan.
teacher-reading = Leyendo los resultados…
teacher-no-pack = La clase aún no tiene paquetes.
teacher-nobody = Aún no ha entrado nadie.
teacher-tab-now = Ahora
teacher-tab-progress = Progreso
teacher-tab-pupils = Alumnos
teacher-tab-packs = Paquetes
teacher-hide-names = Sin nombres
teacher-hide-tip = Los oculta, para un proyector
teacher-step-puzzles = 1. Dales retos
teacher-step-pupils = 2. Déjalos entrar
teacher-paste-list = Pegar lista de clase
teacher-paste-tip = Luego imprime una tarjeta para cada alumno
teacher-or-scan = O escanean esto y escriben un apodo.
teacher-no-pupils = Aún no hay alumnos
teacher-here-of = Presentes: { $count } de { $total }
teacher-closed = inscripción cerrada
teacher-more = Más opciones de esta clase
teacher-print-cards = Imprimir tarjetas
teacher-show-code = Ver el código
teacher-rename-class = Renombrar la clase
teacher-open-up = Abrir la inscripción
teacher-close-up = Cerrar la inscripción
teacher-new-code = Nuevo código
teacher-devices = Dispositivos de alumnos
teacher-export = Exportar todo
teacher-other-device = Dar clase en otro dispositivo
teacher-show-key = Ver mi clave
teacher-new-key = Nueva clave
teacher-lock = Bloquear con un PIN
teacher-forget = Olvidar en este dispositivo
teacher-delete-class = Eliminar la clase
host-stop = Dejar de alojar
teacher-language = Idioma de los alumnos
teacher-language-note = Los dispositivos de los alumnos y las tarjetas impresas usan este idioma. Quien ya eligió un idioma conserva el suyo.
teacher-language-none = El de cada dispositivo
teacher-new-name = Nuevo nombre
teacher-name-hint = Un nombre
teacher-rename = Renombrar
teacher-stuck = no avanza, { $minutes } min
teacher-not-here = ausente
teacher-here = presente
teacher-solved-of = { $count } de { $total }
teacher-board = El tablero de un alumno

## Children who ask to be let into a class

teacher-let-all-in = Admitir a todos
teacher-let-some-in = Admitir a { $count }
teacher-let-in-tip = Los nombres en uso o pedidos dos veces quedan para que los revises
teacher-no-to-all = No a todos
teacher-requests =
    { $count ->
        [one] { $count } solicitud en espera
       *[other] { $count } solicitudes en espera
    }
teacher-let-in = Admitir
teacher-refuse = No
teacher-it-is = Es…
teacher-someone = Alguien
teacher-asks = { $name } quiere entrar
teacher-anon-asks = Alguien quiere entrar
teacher-asks-twice = { $name } quiere entrar, pero está jugando en otro dispositivo. ¿Es la misma persona?
teacher-anon-asks-twice = Alguien quiere entrar, pero está jugando en otro dispositivo. ¿Es la misma persona?
teacher-asks-new = { $name } no está en la lista y quiere entrar
teacher-anon-asks-new = Alguien que no está en la lista quiere entrar
teacher-picture-of = El dibujo de { $name }: { $title }
teacher-anon-picture = El dibujo de alguien: { $title }

## A class's pupils and their devices

teacher-add-pupils = Añadir alumnos
teacher-choose-all = Elegir a todos
teacher-choose-none = No elegir a nadie
teacher-choose-idle = Elegir a quien nunca jugó
teacher-never-played = nunca jugó
teacher-print-theirs = Imprimir sus tarjetas
teacher-void = Anular tarjetas
teacher-void-tip = Si se pierde una tarjeta
teacher-show-a-code = Ver un código
teacher-a-code-tip = Un alumno entra con él una vez, sin tarjeta
teacher-merge = Unir
teacher-merge-tip = Elige dos que sean la misma persona
online-remove = Quitar
teacher-list-note = Escribe o pega los nombres, uno por línea. Basta con el nombre de pila o un apodo.
teacher-names = Nombres
teacher-example-1 = Liebre
teacher-example-2 = Koala
teacher-example-3 = Búho
teacher-add-count =
    { $count ->
        [one] Añadir { $count } alumno
       *[other] Añadir { $count } alumnos
    }
online-asking = Consultando al servidor…
teacher-no-devices = Ningún alumno tiene una sesión abierta.
teacher-devices-note = Cada línea es un dispositivo, con los alumnos que pueden entrar en él con un toque.
teacher-not-used = Sin uso reciente
teacher-used-today = Usado en las últimas 24 horas
teacher-last-used =
    { $count ->
        [one] Último uso hace { $count } día
       *[other] Último uso hace { $count } días
    }
teacher-sign-out = Cerrar sesión
teacher-rename-pupil = Renombrar a un alumno

## A class's packs

teacher-make-pack = Crear paquete
teacher-edition = Asignado · edición { $number }
teacher-assigned = Asignado
teacher-change = Cambiar
teacher-withdraw = Retirar
teacher-on-its-way = En camino…
teacher-assign = Asignar
teacher-packs-note = Un paquete reúne los retos de una lección. Cuando lo asignas, tus alumnos lo reciben automáticamente.
teacher-or-chapter = O asigna un capítulo entero de la biblioteca:
teacher-assign-chapter = Asignar el capítulo { $chapter }
audience-choose = Para quién
audience-title = ¿Quién recibe este paquete?
audience-everyone = Todos
audience-newcomers = También lo reciben los alumnos que se unan después.
audience-no-newcomers = Solo lo reciben los alumnos elegidos.
audience-count = a { $count } de { $total }
audience-others =
    { $count ->
        [one] { $count } alumno no recibe este paquete.
       *[other] { $count } alumnos no reciben este paquete.
    }
hand-in = Entregar
hand-in-empty = Primero forma una figura. Luego entrégala.
hand-in-overlap = Hay una pieza encima de otra. Sepáralas y luego entrega la figura.
hand-in-picture = Tu figura
hand-in-sending = Se está enviando a tu profe.
hand-in-waiting = Está guardada. Le llegará a tu profe cuando vuelva la conexión.
hand-in-arrived = Tu profe ya tiene tu figura.
hand-in-refused = Tu profe aún no tiene tu figura. { $reason }
hand-in-title-hint = Un título, si quieres
class-figures-tab = Figuras
class-figures-none = Nadie ha entregado una figura todavía.
class-figures-how = El alumno pulsa «{ home-build-freely }» en Inicio, forma una figura y pulsa «{ hand-in }». Solo tú la ves, hasta que la proyectes, la imprimas o la pongas en un paquete para la clase.
class-figures-pack = Paquete para la clase
class-figures-with-names = Con nombres
class-figures-private-note = Solo tú las ves. Al proyectarlas, imprimirlas o ponerlas en un paquete, no se indica quién las hizo.
class-figures-named-note = Al proyectarlas, imprimirlas o ponerlas en un paquete, se indica quién hizo cada figura.
class-figures-remove-note = La figura que entregó { $name } se eliminará del servidor para siempre. Seguirá en los paquetes que hayas creado con ella.
class-figures-pack-title = Nuestras figuras
class-figures-numbered = Figura { $number }
class-figures-by = De { $name }
class-figures-title-by = { $title }, de { $name }

## Codes on the screen

teacher-one-time-code = Código de un solo uso
host-no-network = Este equipo no está en ninguna red. Conéctalo a la red wifi que usan los alumnos.
host-local-only = Solo este equipo puede acceder a esa dirección. Para otros dispositivos, inicia el servidor con { $option }.
teacher-copy-link = Copiar el enlace
teacher-pupil-code = Con este código, { $name } entra en un dispositivo más. Sirve una sola vez y vence en una semana.
operator-restore-code = Este código da una clave nueva a quien enseña en { $class } y anula la anterior. Sirve una sola vez y vence en una semana.
operator-invite-code = Este código permite crear una clase desde cualquier dispositivo. Sirve una sola vez y vence en una semana.
teacher-key-code = Escanéalo con tu otro dispositivo, sin que lo vea ningún alumno. Sirve una sola vez y vence en diez minutos.

## Hosting a class on the teacher's computer

host-first-title = Mi clase
host-advice-title = Si ninguna tableta entra
host-moved = Este equipo tiene otra dirección. Los alumnos escanean este código, escriben su apodo y recuperan sus estrellas cuando los admites.
host-unreached = Ningún dispositivo se conectó aún.
host-waiting = Esperando al primer dispositivo…
host-reached = Un dispositivo se conectó a este equipo.
host-pupils-here =
    { $count ->
        [one] Hay un alumno presente.
       *[other] Hay { $count } alumnos presentes.
    }
host-what-to-try = Qué hacer
host-wifi = La misma red wifi
host-wifi-advice = Conecta las tabletas a la misma red que este equipo y desactiva cualquier VPN.
host-firewall = El firewall
host-firewall-advice = Permite Tangram en el firewall (cortafuegos) de este equipo, si te lo pregunta o lo bloquea.
host-guest = Una red de invitados
host-guest-advice = Estas redes suelen aislar los dispositivos. Usa el punto de acceso de un teléfono o reparte una página web desde «Compartir».
host-address = Otra dirección
host-address-advice = Este equipo está en varias redes, y el código puede ser de la equivocada.
host-next-address = Probar otra dirección
host-may-not-listen = el programa no tiene permiso para recibir conexiones de la red
host-foreign-database = esta base de datos es de otro programa
host-later-database = lo escribió una versión posterior de Tangram, y se deja como está

## Questions before something is ended or deleted. Each button has half a phone's width

teacher-and-more = { $names } y { $count } más
teacher-new-code-note = Nadie podrá entrar con el código ni el enlace anteriores. Los alumnos conservan su sesión, y sus tarjetas siguen funcionando.
teacher-make-code = Crear otro código
teacher-new-key-note = La clave anterior deja de funcionar, también en tus otros dispositivos, y la clase recibe un código nuevo. Los alumnos conservan su sesión, y sus tarjetas siguen funcionando.
teacher-withdraw-note = { $pack } dejará de repartirse. Los resultados se conservan, y también el paquete en los dispositivos que lo tengan.
teacher-withdraw-it = Retirarlo
teacher-remove-note = Estos alumnos saldrán de la clase, y sus resultados se eliminarán del servidor para siempre: { $names }.
teacher-remove-for-good = Sí, quitar
teacher-merge-note = { $name } y { $other_name } pasarán a ser una sola persona, llamada { $name }, con los resultados, dispositivos y tarjetas de ambas. No se puede deshacer.
teacher-merge-them = Unir
teacher-call-instead = Usar el nombre { $name }
teacher-void-note = Las tarjetas de estos alumnos dejarán de funcionar: { $names }. Sus sesiones abiertas se conservan.
teacher-void-them = Anular tarjetas
teacher-sign-out-note = Estos alumnos ya no podrán entrar con un toque en ese dispositivo: { $names }. Los resultados que aún tenga llegarán igualmente. Si se perdió, anula también las tarjetas que se escanearon con él.
teacher-sign-it-out = Cerrar su sesión
teacher-delete-note = { $class }, sus alumnos y todos sus resultados se eliminarán del servidor para siempre.
teacher-delete-browser = { $class }, sus alumnos y todos sus resultados se eliminarán del servidor para siempre. Si exportaste la clase, revisa primero que el archivo esté en tus descargas.
teacher-delete-for-good = Sí, eliminar
operator-remove-player = Se eliminará a { $name } para siempre, con todos sus tiempos y retos.
operator-remove-class = { $class }, sus alumnos y todos sus resultados se eliminarán para siempre.
operator-remove-other = Se quitará para siempre: { $title }.
online-go-ahead = Continuar

## The page of the operator, who runs a server

operator-server = El servidor
operator-title = Administrar el servidor
operator-classes = Clases
operator-puzzles = Retos
operator-names = Nombres
operator-scores = Récords
operator-find = Buscar
operator-find-hint = Busca un nombre o un título
operator-no-contact = No hay conexión con el servidor.
operator-invite = Invitar a docente
operator-no-clock = sin reloj
operator-score-of =
    { $level ->
        [easy] { $title }, en Fácil
        [medium] { $title }, en Medio
       *[hard] { $title }, en Difícil
    }
operator-none = No hay nada.
operator-restore = Reponer clave
operator-restore-tip = Si su docente la perdió
operator-by = de { $author }
operator-approved = aprobado
operator-approve = Aprobar

## A server's refusals

refusal-unreadable = No se puede leer la solicitud: { $cause }.
refusal-cut-short = No se puede leer la solicitud: está incompleta.
refusal-other-type = El cuerpo debe ser del tipo { $media_type }.
refusal-stranger = Para esto hace falta la credencial de alguien que el servidor conozca.
refusal-signed-out = Tu profe cerró la sesión de este dispositivo.
refusal-waiting = Tu profe aún no te ha dejado entrar.
refusal-closed = Esta clase tiene la inscripción cerrada. Pide a tu profe que te deje entrar.
refusal-not-invited = Las clases se crean en el equipo del propio servidor o con una invitación de quien lo administra.
refusal-forbidden =
    { $role ->
        [pupil] Esto no es para alumnos.
        [teacher] Esto no es para docentes.
        [operator] Esto no es para quien administra el servidor.
       *[player] Esto no es para jugadores.
    }
refusal-no-class = Esa clase no existe.
refusal-no-device = Ese dispositivo no existe.
refusal-no-figure = Esa figura no existe.
refusal-no-level = Ese nivel no existe.
refusal-no-pack = Ese paquete no existe.
refusal-no-player = Ese jugador no existe.
refusal-no-pupil = Ese alumno no existe.
refusal-no-puzzle = Ese reto no existe.
refusal-no-request = Esa solicitud no existe.
refusal-no-route = Esa ruta no existe.
refusal-no-score = Ese récord no existe.
refusal-no-puzzle-yet = Ese reto aún no existe.
refusal-other-method = Esta ruta no admite ese método.
refusal-not-public = Este servidor es solo para clases: no tiene clasificación ni retos de jugadores.
refusal-wrong-code = Ese código no abre nada aquí. Revísalo o pide otro.
refusal-not-assigned = Este reto no está en ningún paquete de la clase.
refusal-no-leaderboard = Este reto no tiene clasificación. Sí la tienen los de la biblioteca y los retos del día recientes.
refusal-name-taken = Ya hay alguien que se llama { $name }. Elige otro nombre.
refusal-pupil-taken = { $name } ya está en esta clase. Si eres tú, pide a tu profe que te deje entrar; si no, elige otro nombre.
refusal-later-edition = La clase tiene una edición más reciente de este paquete.
refusal-not-new = La misma figura con las mismas piezas ya está en la biblioteca o ya se envió.
refusal-false-win = Las piezas no forman la figura.
refusal-too-large = Esto supera los { $max } bytes permitidos.
refusal-full =
    { $quota ->
        [classes] No caben más clases: el límite es { $max }.
        [pupils] No caben más alumnos en esta clase: el límite es { $max }.
        [players] No caben más jugadores: el límite es { $max }.
        [packs] No caben más paquetes en esta clase: el límite es { $max }.
        [waiting-puzzles] No caben más retos tuyos en revisión: el límite es { $max }.
        [published-puzzles] No caben más retos de jugadores: el límite es { $max }.
        [requests] No caben más alumnos en espera de entrar: el límite es { $max }.
        [member-bytes] No caben más bytes de resultados tuyos: el límite es { $max }.
        [class-bytes] No caben más bytes de resultados de esta clase: el límite es { $max }.
       *[pack-bytes] No caben más bytes de paquetes de esta clase: el límite es { $max }.
    }
refusal-gallery-full = No habrá espacio hasta que tu profe quite algunas figuras.
refusal-too-fast = Hay demasiadas solicitudes. Vuelve a intentarlo en { $seconds } s.
refusal-too-slow = La solicitud tardó demasiado en llegar.
refusal-busy = El servidor está ocupado. Vuelve a intentarlo en un momento.
refusal-no-space = Al servidor no le queda espacio para guardar esto.
refusal-failed = El servidor falló; la causa está en su registro.
refusal-unfit = No se acepta: { $cause }.
refusal-over-limit =
    { $limit ->
        [puzzle-corners] el servidor admite hasta { $max } vértices por reto
        [pack-corners] el servidor admite hasta { $max } vértices por paquete
        [pack-puzzles] el servidor admite hasta { $max } retos por paquete
       *[text-bytes] el servidor admite hasta { $max } bytes de texto
    }
refusal-in-file = { $file }: { $cause }
refusal-unpacked-size = el servidor admite paquetes de hasta { $max } bytes una vez descomprimidos
refusal-pixels = { $title }: el servidor verifica con { $max } píxeles como máximo
refusal-title = necesita un título de hasta { $max } caracteres
refusal-one-piece = necesita dos piezas o más
refusal-corners = un reto publicado puede tener hasta { $max } vértices
refusal-unwinnable = hay una pieza pequeña encima de otra, así que nadie podría resolverlo
refusal-long-name = «{ $start }…» tiene más de { $max } caracteres
refusal-merge-self = no se puede unir a un alumno consigo mismo
refusal-one-request = solo se puede indicar a un alumno para una solicitud
refusal-extra-pieces = el tablero tiene más piezas que el reto
refusal-other-board = las piezas o las pistas del tablero no son las del reto
refusal-language-tag = un idioma se indica con una etiqueta corta, como «de» o «pt-BR»

## Worksheets

sheet-paper-letter = Carta
sheet-style-solid = Silueta
sheet-style-outline = Contorno
sheet-style-lines = Líneas
sheet-untitled = Retos de tangram
sheet-way = { $title } ({ $number } de { $total })
sheet-extra-copies = { $set }, con piezas adicionales
sheet-byline = de { $author }
sheet-name = Nombre
sheet-answer-key = Soluciones
sheet-cut-out = Para recortar: { $set }
sheet-figure-pieces = Piezas de la figura { $number }
sheet-caption = { $number }. { $title }
sheet-reduced = { $title } (tamaño reducido)
sheet-join = Hoja { $number } de { $total }. Corta por las líneas discontinuas y pega cada borde cortado sobre la línea continua de la hoja vecina, con las cruces alineadas.
book-how-to-play = Cómo se juega
book-contents = Índice
book-answers = Soluciones
book-rules = Forma cada figura con las piezas. Todas deben quedar planas y ninguna puede tapar a otra.
book-answers-page = Las soluciones empiezan en la página { $page }.
sheet-page-number = { $number } / { $total }
sheet-rating = Dificultad { $rating } de 5
sheet-area =
    { $count ->
        [one] Área: { $count } cuadrado
       *[other] Área: { $count } cuadrados
    }
sheet-ruler = Piezas de { $side } mm. Imprime a tamaño real: esta barra debe medir { $length } mm.
sheet-too-large =
    { $count ->
        [one] «{ $title }» ocuparía demasiadas hojas a tamaño real y se imprime a menor tamaño
       *[other] { $count } figuras, como «{ $title }», ocuparían demasiadas hojas a tamaño real y se imprimen a menor tamaño
    }
sheet-no-pieces = las piezas recortables ocuparían demasiadas hojas y se omiten: { $sets }
sheet-no-ways = en las soluciones faltan algunas maneras de: { $titles }

## What a worksheet had to leave out

sheet-no-letters = las fuentes disponibles no tienen { $letters }; en su lugar se imprimen recuadros
sheet-more-letters = { $count } más
sheet-no-codes = no hay espacio para el código QR de { $count } de las figuras
sheet-text-cut = el texto «{ $start }…» no cabe y queda cortado
sheet-texts-cut = { $count } textos no caben y quedan cortados, como «{ $start }…»
sheet-both-gaps = { $first }; además, { $second }
guide-title = Guía docente
guide-ages = De { $youngest } a { $oldest } años
guide-time = Una sesión de unos 45 minutos
guide-aim = Objetivo
guide-prepare = Materiales
guide-lesson = Desarrollo
guide-questions = Preguntas para la clase
guide-mistakes = Errores frecuentes
guide-further = Ampliación
guide-hand-out = Por pareja: un dispositivo con esta unidad, o las fichas a tamaño real con sus piezas recortables.
guide-pairs = En parejas, 25 minutos: resuelven las actividades en orden. Uno anticipa, el otro mueve las piezas y luego se turnan.
print-guide = Guía docente
print-guide-tip = Una página sobre cómo trabajar la unidad
plan-shapes-aim = Componer figuras a partir de otras y nombrarlas según sus lados y vértices.
plan-shapes-prepare = Un cuadrado de papel y unas tijeras para ti.
plan-shapes-start = En gran grupo, 10 minutos: corta el cuadrado por la diagonal. Pregunta qué más se puede formar con los dos triángulos y deja que prueben.
plan-shapes-end = En gran grupo, 10 minutos: compara los cuadrados de la actividad 7. ¿Eligieron todos las mismas cuatro piezas?
plan-shapes-questions =
    ¿Qué lados miden lo mismo? ¿Cómo puedes comprobarlo?
    ¿Qué se mantiene en las actividades 2, 3 y 4? ¿Qué cambia?
    ¿Qué pieza puedes descartar sin probarla?
plan-shapes-mistakes =
    Creen que un cuadrado apoyado en un vértice ya no es un cuadrado. Gíralo despacio y revisa con ellos sus lados y ángulos.
    Solo deslizan las piezas. Recuérdales que pueden girarlas y voltear el paralelogramo.
    Dejan la pieza más grande para el final. Sugiere colocarla primero.
plan-shapes-further = Formar un triángulo con 2, 3, 4 y 5 piezas. ¿Se puede formar un cuadrado con seis piezas de un tangram? (No.)
plan-symmetry-aim = Completar figuras simétricas respecto a ejes verticales, horizontales e inclinados.
plan-symmetry-prepare = Un espejo pequeño por pareja, si es posible.
plan-symmetry-start = En gran grupo, 10 minutos: muévete despacio frente a la clase mientras los alumnos hacen de tu reflejo. Luego dobla una figura de papel para mostrar su eje de simetría.
plan-symmetry-end = En gran grupo, 10 minutos: muestra la actividad 8 y pregunta por qué era más difícil. Pide que expliquen cómo comprobaron su respuesta.
plan-symmetry-questions =
    ¿Dónde quedará este vértice en el espejo?
    ¿A qué distancia del eje está esta pieza? ¿Y su gemela?
    ¿Por qué hay que voltear el paralelogramo de la actividad 4, si a un triángulo basta con girarlo?
plan-symmetry-mistakes =
    Trasladan una copia al otro lado del eje sin reflejarla. Pon un espejo sobre el eje para comparar.
    Pegan todas las piezas al eje. En la actividad 7, mide la separación a ambos lados.
    Reflejan hacia un lado aunque el eje esté inclinado. Gira la hoja hasta que el eje quede vertical.
plan-symmetry-further = Un alumno forma media figura y su pareja la completa. ¿Pueden formar una figura con dos ejes de simetría?
plan-area-aim = Medir el área cubriendo una figura con unidades iguales y descubrir que figuras distintas pueden tener la misma área.
plan-area-prepare = Papel para anotar cada estimación y cada área. Las áreas se cuentan en triángulos pequeños.
plan-area-start = En gran grupo, 10 minutos: muestra el cuadrado y el paralelogramo. Pide que voten cuál es más grande y pregunta cómo averiguarlo.
plan-area-end = En gran grupo, 10 minutos: pon en común las áreas. En triángulos pequeños son 4, 6, 7, 12, 10, 8, 8, 8 y 8. ¿Por qué son iguales las cuatro últimas?
plan-area-questions =
    ¿Cuántos triángulos pequeños cubren cada una de las otras piezas?
    En la actividad 4, ¿puedes hallar el área sin contar de uno en uno?
    En la actividad 9, los lados miden el doble. ¿El área es el doble? (Es el cuádruple.)
plan-area-mistakes =
    Cuentan las piezas sin fijarse en su tamaño. Compara las actividades 6 y 7.
    Creen que una figura más larga siempre tiene más área. Transforma la figura 7 en la 8 con las mismas piezas.
    Dejan huecos o superponen piezas. Pregunta si así vale la cuenta.
plan-area-further = Formar tres figuras distintas de área 6. ¿Cuál tiene mayor perímetro?
plan-fractions-aim = Entender las fracciones como partes iguales de un entero y encontrar fracciones equivalentes.
plan-fractions-prepare = Algunos cuadrados de papel para doblar.
plan-fractions-start = En gran grupo, 10 minutos: dobla cuadrados en dos partes, unas veces iguales y otras no. ¿Cuáles muestran mitades? ¿Cómo lo sabemos?
plan-fractions-end = En gran grupo, 10 minutos: pide la fracción de cada pieza de la actividad 9. Un triángulo grande es 1/4, uno pequeño es 1/16 y cada una de las demás piezas es 1/8.
plan-fractions-questions =
    ¿Cuál es el entero en esta actividad?
    En la actividad 4, ¿cómo puedes mostrar que tanto un cuadrado como un triángulo son cuartos?
    ¿Por qué el triángulo grande es un medio en la actividad 5, pero un tercio en la 6?
plan-fractions-mistakes =
    Si hay cuatro piezas, llaman cuarto a cualquiera. La actividad 8 tiene cuatro, pero solo una es un cuarto.
    Creen que las partes iguales deben tener la misma forma. Cubre cada parte con triángulos pequeños.
    Creen que un octavo es más que un cuarto porque 8 es más que 4. Pon uno sobre otro.
plan-fractions-further = Escribir las actividades 5, 7 y 8 como sumas que dan 1. Luego, formar una figura con exactamente un cuarto de un color.
plan-ways-aim = Buscar de forma ordenada, decidir cuándo dos soluciones son la misma y explicar por qué no hay más.
plan-ways-prepare = Papel y lápices para dibujar cada manera.
plan-ways-start = En gran grupo, 10 minutos: resuelve la actividad 2 de una manera y luego forma su reflejo. Acuerda con la clase que una manera girada o reflejada no cuenta como nueva.
plan-ways-end = En gran grupo, 10 minutos: pon en común las cinco maneras de la actividad 9. Clasifícalas por su número de triángulos grandes y pregunta si puede faltar alguna.
plan-ways-questions =
    ¿Qué mantuviste y qué cambiaste?
    ¿Qué piezas pueden sustituirse entre sí?
    ¿Cómo sabes que ya tienes todas las maneras?
plan-ways-mistakes =
    Vuelven a contar una manera tras girarla o intercambiar dos piezas iguales. Pon los dibujos uno junto a otro.
    Empiezan de nuevo al azar. Sugiere mantener la pieza más grande y probar todo lo demás a su alrededor.
    Creen que con las mismas piezas solo hay una manera. La actividad 7 demuestra que no es así.
plan-ways-further = Inventar una figura que se forme exactamente de tres maneras y retar a otra pareja. ¿Hay alguna que se forme de una sola?

## Pupils' cards, and the page with a teacher's key

card-title = Tarjetas de { $class }
card-key-title = La clave de { $class }
card-key-keep = Quien tenga esta clave entra como docente de esta clase. Guárdala fuera del alcance de los alumnos.
card-key-use = Para dar clase en otro dispositivo, o si olvidaste tu PIN: abre Tangram, que los demás dispositivos encuentran en la dirección de arriba. Elige «Más», «Jugar en grupo» y «Tengo una clave», y escríbela.
card-key-seen = Si alguien más la vio, abre la clase y elige «Más» y «Nueva clave». Entonces esta página dejará de servir.

## The gallery's filters

filter-chapter = Capítulo
filter-set = Piezas
filter-rating = Dificultad
filter-state = Estado
filter-symmetry = Simetría
filter-count = N.º de piezas
filter-all = Todo
filter-own-pieces = Piezas propias
filter-rated = Dificultad { $rating }
filter-mirror = Simetría de espejo
filter-turning = Simetría de giro
filter-asymmetric = Sin simetría
filter-no-match = Ningún reto coincide.
filter-show-all = Ver todos los retos

## What is wrong with a file

fault-in-file = { $file }: { $cause }
fault-on-line = línea { $line }: { $cause }
fault-too-large = el archivo ocupa más de 32 MiB
fault-no-text = no es un archivo de texto, o es UTF-16 sin marca de orden de bytes; guárdalo como UTF-8
fault-encoding = el texto no es { $encoding } válido
fault-other-kind = es un archivo de tipo { $kind }, que Tangram no lee
fault-binary-cad = es un dibujo DWG o DXF binario; guárdalo como DXF ASCII
fault-damaged-start = es una imagen { $format } con el comienzo dañado
fault-other-text = no es XML, ni un tablero escrito, ni un código de reto, ni otro texto que Tangram lea
fault-no-site = no tiene index.html; web/build crea el sitio en web/dist
fault-no-template = el sitio no tiene la plantilla para empaquetar el juego; usa el sitio de esta versión
fault-scorm-full =
    { $count ->
        [one] un paquete SCORM puede guardar el progreso de { $count } reto como máximo
       *[other] un paquete SCORM puede guardar el progreso de { $count } retos como máximo
    }

## Faults in XML

fault-malformed = XML mal formado: { $detail }
fault-after-root = <{ $element }> aparece tras el final del elemento raíz
fault-too-deep =
    { $count ->
        [one] los elementos se anidan en más de { $count } nivel
       *[other] los elementos se anidan en más de { $count } niveles
    }
fault-broken-attribute = atributo incorrecto en <{ $element }>: { $detail }
fault-broken-value = el valor de { $attribute } no es XML válido: { $detail }
fault-many-attributes =
    { $count ->
        [one] más de { $count } atributo en <{ $element }>
       *[other] más de { $count } atributos en <{ $element }>
    }
fault-stray-text = no es XML: { $found } está fuera de todo elemento
fault-unknown-entity = la entidad { $entity } es desconocida
fault-large-entities = las entidades se expanden a más de 1 MiB
fault-unclosed = el archivo termina sin cerrar <{ $element }>, de la línea { $line }
fault-no-element = el archivo está vacío: no tiene ningún elemento XML
fault-no-name = XML mal formado: { $found } no es un nombre
fault-other-root = el elemento raíz es <{ $element }>, no <{ $expected }>
fault-value = { $attribute } de <{ $element }> { $rule }, no { $found }
fault-second = <{ $element }> tiene un segundo <{ $child }>
fault-no-child = <{ $element }> no tiene <{ $child }>

## Faults in a puzzle

fault-attribute-rule = { $attribute } { $rule }
fault-point-rule = un punto { $rule }
fault-docking = max-docking ({ $max }) debe ser mayor que min-docking ({ $min })
fault-too-far = la pieza { $piece } llega más allá de ±1000000
fault-no-entity = <entity-list> no tiene ningún <entity>: un reto necesita al menos una pieza
fault-needs-both = <{ $element }> necesita tanto { $first } como { $second }
fault-few-points =
    { $count ->
        [one] la pieza { $piece } tiene { $count } punto; necesita tres o más
       *[other] la pieza { $piece } tiene { $count } puntos; necesita tres o más
    }
model-point = ({ $x }; { $y })
fault-flat = la pieza { $piece } no tiene área
fault-crossing = la pieza { $piece } se cruza o se toca a sí misma cerca de { model-point }
fault-parts = la pieza { $piece } tiene varias partes o un agujero
fault-outline-flat = el contorno no tiene área
fault-outline-crossing = el contorno se cruza a sí mismo cerca de { model-point }
fault-no-piece = la figura no usa ninguna pieza
fault-in-piece-file = en el .pcs, { $cause }
model-no-piece = un reto necesita al menos una pieza
model-all-given = todas las piezas son fijas, así que no queda nada por formar
model-too-few-ways =
    { $count ->
        [one] pide más maneras que la única que se encontró
       *[other] pide más maneras que las { $count } que se encontraron
    }
model-no-axis = una actividad de simetría necesita una figura simétrica con todas las piezas de una mitad fijas
model-overlap = las piezas { $first } y { $second } se superponen { $depth } unidades cerca de { model-point }

## Faults in an SVG or DXF drawing

fault-nothing-filled = el dibujo no tiene ninguna forma con relleno
fault-too-many-uses =
    { $count ->
        [one] <use> repite elementos demasiadas veces o en más de { $count } nivel
       *[other] <use> repite elementos demasiadas veces o en más de { $count } niveles
    }
fault-uses-other-file = <use> se refiere a algo que no está en este archivo
fault-drawn-too-far = <{ $element }> llega más allá de ±1000000
fault-broken-gzip = el archivo comprimido está dañado o incompleto
fault-transform = el atributo transform { $found } es incorrecto
fault-costly-styles = las hojas de estilo son demasiado complejas para procesarlas
fault-broken-path = los datos del trazado son incorrectos: { $detail }
fault-broken-points = los puntos son incorrectos: { $detail }
fault-odd-points = el último punto tiene x, pero le falta y
fault-no-lines = el dibujo DXF no tiene líneas
fault-no-block = el DXF inserta un bloque que no tiene
fault-too-many-blocks =
    { $count ->
        [one] el DXF inserta bloques demasiadas veces o en más de { $count } nivel
       *[other] el DXF inserta bloques demasiadas veces o en más de { $count } niveles
    }
fault-too-many-lines = el dibujo tiene demasiadas líneas de corte: más de 2000, incluso después de enderezarlas
fault-dxf-entity = no se puede leer la entidad { $kind } de un DXF; conviértela en líneas o polilíneas, como hace Descomponer (Explode)
fault-dxf-array = no se puede leer una matriz de bloques de un DXF; conviértela en líneas o polilíneas, como hace Descomponer (Explode)
fault-dxf-spline = no se puede leer una SPLINE de un DXF sin puntos de control ni nudos; conviértela en líneas o polilíneas, como hace Descomponer (Explode)

## Faults in other games' files

fault-no-piece-file = no se pueden leer sus piezas: { $cause }
fault-other-version = un archivo .tan o .pcs empieza por 100, no por { $found }
fault-ends-before = el archivo termina antes de tiempo; falta esto: { $expected }
fault-expected-whole = se encontró { $found }, pero se esperaba esto, en números enteros: { $expected }
fault-out-of-range = { $expected }: el valor debe estar dentro de ±1000000, no ser { $found }
fault-expected = se encontró { $found }, pero se esperaba esto: { $expected }
fault-too-few =
    { $things ->
        [figures] el número de figuras de un archivo debe ser al menos { $least }, no { $found }
        [pieces] el número de piezas de un reto debe ser al menos { $least }, no { $found }
       *[corners] el número de vértices de una pieza debe ser al menos { $least }, no { $found }
    }

## What a file should have had next

expect-overmars-version = la versión, 100
expect-piece-file-name = el nombre del archivo .pcs
expect-count =
    { $things ->
        [figures] el número de figuras de un archivo
        [pieces] el número de piezas de un reto
       *[corners] el número de vértices de una pieza
    }
expect-figure = la figura { $ordinal } de { $total }
expect-placement = uso, color, x, y, giro y volteo
expect-piece = la pieza { $ordinal } de { $total }
expect-home-placement = x, y, giro y volteo
expect-corner = x e y
expect-gtans-version = la versión, v1.0
expect-figure-count = el número de figuras
expect-figure-heading = los tres números con que empieza la figura { $ordinal } de { $total }
expect-piece-mark = la p con que empieza una pieza
expect-tan-type = un tipo de 0 a 4
expect-flip = un volteo de 0 o 1
expect-x = una x dentro de ±10000
expect-y = una y dentro de ±10000
expect-rotation = un giro
expect-group-code = un código de grupo
expect-number = un número dentro de ±1000000 en esta entidad { $kind }
expect-end-mark = su marca EOF

## Faults in a picture or a PDF

fault-broken-picture = no es una imagen que se pueda leer: { $detail }
fault-no-picture = no es una imagen BMP, PNG ni JPEG
fault-no-pages = no es una imagen PNG, JPEG, GIF, WebP, TIFF o BMP, ni un PDF; `tangram convert` lee dibujos y archivos de retos
fault-is-picture = es una imagen o un PDF; `tangram trace` convierte sus figuras en retos
fault-heic = las fotos HEIC y AVIF no se pueden leer; guárdala o expórtala como JPEG o PNG
fault-tiff-kind = este tipo de TIFF no se puede leer; guárdalo o expórtalo como PNG
fault-broken-pdf = el PDF está dañado o incompleto
fault-locked-pdf = el PDF está protegido con contraseña
fault-pdf-too-large = al descomprimirse, el PDF ocupa más de 512 MiB, o una de sus páginas más de 32 MiB
fault-too-many-pixels = { $width } x { $height } son más de 100 megapíxeles
fault-short-jpeg = no es una imagen que se pueda leer: el JPEG está incompleto
fault-on-page = página { $page }: { $cause }

## Faults in a code, a link or a backup

fault-no-code = no es un código de reto
fault-later-code = este código es de una versión posterior de Tangram
fault-broken-code = el código está incompleto o tiene alguna letra mal
fault-improper-code = el código no es un reto válido: { $cause }
fault-no-shape = una pieza no tiene forma
fault-unknown-link = no lleva a nada que Tangram tenga
fault-is-backup = es una copia de seguridad, no un paquete; ábrela en la ventana para restaurarla
fault-damaged-backup = la copia de seguridad está dañada o incompleta
fault-later-backup = esta copia de seguridad es de una versión posterior de Tangram
fault-backup-too-large = una copia de seguridad admite hasta 100.000 archivos y 256 MiB, que comprimidos deben caber en 32 MiB

## Faults in a pack

fault-too-many-entries = el paquete tiene más de 100.000 entradas
fault-link = { $name } es un enlace, que podría llevar fuera de la biblioteca
fault-twin-entries = el paquete está dañado: dos de sus entradas tienen el mismo nombre
fault-wrong-size = el paquete está dañado: este archivo no tiene el tamaño que declara
fault-not-packed = no se puede crear el paquete: { $detail }
fault-pack-too-large = el paquete, o uno de sus archivos, ocuparía más de 32 MiB
fault-member-too-large = ocupa más de 32 MiB
fault-unpacks-too-large = al descomprimirse, el paquete ocupa más de 256 MiB
fault-password = el paquete está protegido con contraseña
fault-other-compression = el paquete está comprimido con un método distinto de Deflate
fault-no-zip = el paquete está dañado: está incompleto o no es un archivo zip
fault-damaged-pack = el paquete está dañado: { $detail }
fault-list-too-large = la lista de retos ocupa más de 4 MiB
fault-later-pack = este paquete es de una versión posterior de Tangram
fault-listed-twice = { $name } aparece dos veces en la lista
fault-several-packs = contiene varios paquetes, cada uno con su pack.json
fault-not-in-pack = está en la lista, pero falta en el paquete
fault-empty-pack = el paquete no tiene ningún reto
fault-too-many-puzzles = el paquete tiene más de 20.000 retos
fault-leads-out = { $name } indica un lugar fuera de la biblioteca

## Why nothing could be imported

fault-unfilled = no se encontró ningún conjunto de piezas que rellene este contorno, ni de forma aproximada; `tangram approximate` busca figuras parecidas
fault-misfit = no se encontró ningún conjunto de piezas que rellene este contorno, ni de forma aproximada: el mejor intento con el conjunto { $set } cubre el { $covered }, sigue el { $followed } del contorno y se desvía { $distance } unidades como máximo; `tangram approximate` busca figuras parecidas
fault-no-figure = no se encontró ninguna figura
fault-blank = está en blanco: no contiene ninguna forma
fault-no-clear-shape = no se encontró ninguna forma definida; usa una sola forma o dibujo oscuro sobre un fondo claro y liso
fault-many-letters =
    { $count ->
        [one] una figura puede mostrar { $count } letra como máximo
       *[other] una figura puede mostrar { $count } letras como máximo
    }
fault-no-letter = la fuente no tiene «{ $letter }»
fault-no-such-figure = no existe la figura { $wanted }; la última es la { $last }
fault-no-mark = este tablero usa «{ $cell_mark }» para una casilla y una marca como «.» donde no la hay, no { $found }
fault-no-cell = el tablero no tiene ningún «#», así que no tiene casillas
fault-is-board = es un tablero, que no tiene piezas; `tangram solve` lo rellena
fault-no-set = no existe el conjunto de piezas «{ $set }»
fault-no-surprise = no se encontró ninguna figura de esa dificultad
fault-no-pcs = no hay ningún archivo .pcs con ese nombre en la misma carpeta
fault-linked-elsewhere = es un enlace a un archivo de otra carpeta

## Why a file could not be read or stored

fault-not-read = no se puede leer: { $cause }
fault-not-written = no se puede escribir: { $cause }
fault-not-moved = no se puede mover: { $cause }
fault-folder = es una carpeta, no un archivo
fault-nothing-to-import = en esta carpeta no hay retos, dibujos ni imágenes
fault-exists = el archivo ya existe
fault-no-free-name = no queda ningún nombre libre
fault-stopped = se detuvo la tarea
fault-changed-since = volvió a cambiar desde entonces
fault-unknown = no existe ese archivo, ni un reto con ese nombre en la biblioteca
fault-not-in-library = no hay ningún reto con ese nombre en la biblioteca
fault-later-record = lo escribió una versión posterior de Tangram
fault-set-aside = este registro guardado está dañado ({ $cause }). Se apartó como { $file }, y no se perdió nada más
fault-no-shared-folder = no se encuentra la carpeta compartida
fault-no-draft-slot = no se puede escribir
fault-not-plain-file = no es un archivo normal
fault-read-only = es de solo lectura
fault-os-not-found = no existe ese archivo o carpeta
fault-os-denied = permiso denegado
fault-os-disk-full = el disco está lleno
fault-os-read-only = el disco es de solo lectura

## Why a worksheet could not be made

fault-nothing-to-print = no hay ningún reto que imprimir
fault-no-typeface = no se puede leer la fuente incluida
fault-no-pdf = no se puede crear el PDF: { $detail }

## A file has too much of something

limit-figures = más de { $most } figuras en un archivo
limit-pieces = más de { $most } piezas en un reto
limit-piece-corners = más de { $most } vértices en una pieza
limit-outline-corners = más de { $most } vértices en un contorno
limit-nodes = más de { $most } de elementos y atributos
limit-selectors = más de { $most } selectores en las hojas de estilo
limit-shapes = más de { $most } formas en un dibujo
limit-board-cells = más de { $most } casillas en un tablero, o en una de sus filas o columnas
limit-pages = más de { $most } páginas
limit-lines = más de { $most } líneas en un dibujo DXF

## What a value must be

rule-number = debe ser un número
rule-whole = debe ser un número entero de { $low } a { $high }
rule-between = debe estar entre { $low } y { $high }
rule-above-up-to = debe ser mayor que { $low } y como máximo { $high }
rule-above-and-below = debe ser mayor que { $low } y menor que { $high }
rule-either = debe ser { $first } o { $second }
rule-within = debe estar dentro de ±{ $most }
rule-not-zero = debe ser diferente de cero
rule-no-comma = debe escribirse sin coma, que podría indicar miles o decimales
rule-yes-or-no = debe ser true o false
rule-colour = debe ser un color como #2a7fba o teal
rule-transform = debe ser not-transformed, translated o translated-and-rotated
rule-verifier = debe ser rendering-verifier
rule-length = debe ser una longitud
rule-absolute-length = debe ser una longitud, ya que <svg> no tiene tamaño
rule-below-maximum = debe ser menor que el máximo, { $high }
rule-above-minimum = debe ser mayor que el mínimo, { $low }
rule-on-the-board = sacaría una pieza del tablero

## Remarks on an imported figure

import-fitted-set = se ajustó con piezas exactas ({ $set }), que cubren el { $covered } del original
import-fitted-own = se ajustó con sus propias piezas, que cubren el { $covered } del original
import-closed-set = se ajustó con piezas exactas ({ $set }); se cerraron los huecos entre sus piezas
import-closed-own = se ajustó con sus propias piezas; se cerraron los huecos entre ellas
import-other-set = se rellenó exactamente con otro conjunto de piezas ({ $set })
import-traced = se calcó con piezas que cubren el { $covered }
import-misfit = no encaja: el mejor intento cubre el { $covered }
import-as-drawn = sin ajustar: las piezas quedan como se dibujaron
import-with-note = { $remark }; { $note }
import-parts = { $count } formas separadas se toman como una sola figura
import-closed-up = se cerraron los huecos entre sus piezas
import-unsure = hay dudas, porque { $doubt }
import-doubt-part = puede ser solo una pieza, o parte de una figura junto con las formas de al lado
import-doubt-seams = tiene uniones donde no termina ninguna pieza del conjunto
import-doubt-scattered = sus piezas están dispersas
import-doubt-hole = sus líneas no distinguen un agujero de una pieza
import-doubt-slight = hay pocos indicios de que sea una figura

## How a picture or a typed board was read

import-thickened = se engrosaron las líneas finas y se rellenó lo que encierran
import-parts-left-out = se omitieron partes pequeñas y separadas: { $count }
import-title-line = la línea { $line } se toma como título
import-double-spaced = se omiten las líneas en blanco entre las filas
import-empty-row = la línea en blanco { $line } se toma como una fila sin casillas
import-spaces = un espacio se toma como un lugar sin casilla

## Why a figure cannot be filled or cut up

solve-area = el área de las piezas, { $pieces }, no coincide con la de la figura, { $figure }
solve-no-way = ninguna disposición de las piezas rellena la figura
solve-part = { solve-no-way }: no hay piezas que sumen el área de una de sus partes, { $area }
solve-cells =
    { $count ->
        [one] { solve-no-way }: no hay piezas que completen una de sus partes, que tiene { $digits } casilla
       *[other] { solve-no-way }: no hay piezas que completen una de sus partes, que tiene { $digits } casillas
    }
solve-side = { solve-no-way }: no hay lados de piezas que sumen uno de sus lados, que mide { $length }
solve-colours = { solve-no-way }: pintada como un tablero de ajedrez o a rayas, tiene más o menos casillas de un color que las que pueden cubrir las piezas
solve-no-room = no todas las piezas caben en sus casillas
solve-cut-count = una forma se corta en un mínimo de { $least } y un máximo de { $most } piezas
solve-cut-hairline = la forma es demasiado fina para dar piezas manejables
solve-cut-too-few = sus partes y agujeros requieren al menos { $count } piezas
solve-cut-not-found = no se encontró cómo cortarla en { $count } piezas manejables; prueba con otro número

## Names, PINs and progress

model-name-blank = Primero escribe un nombre.
model-name-too-long =
    { $count ->
        [one] Un nombre o un título puede tener hasta { $count } carácter.
       *[other] Un nombre o un título puede tener hasta { $count } caracteres.
    }
model-elsewhere = otro equipo
record-pin-wrong = Ese no es el PIN.
record-pin-too-soon = Demasiados intentos con un PIN incorrecto. Espera un minuto o usa tu clave.
record-new = Nuevo
record-started = Empezado
record-solved = Resuelto
record-bad-time = no es una duración

## A pack's rules

model-level-only =
    { $level ->
        [easy] Solo Fácil
        [medium] Solo Medio
       *[hard] Solo Difícil
    }
model-no-hints = sin pistas

## The library

library-own = Tus retos
library-pack = Paquete: { $title }
library-server-pack = De otros jugadores
library-copy-title = { $title } (copia)
library-daily-title = { date-day-month } de { $year }
library-surprise-title = Sorpresa { $number }
library-surprise = Sorpresa
library-plural-endings = { "s es ces:z" }

## Sets of pieces

set-broken-heart = Corazón roto
set-classic-tangram = Tangram clásico
set-egg-of-columbus = Huevo de Colón
set-hexiamonds = Hexamantes
set-pentominoes = Pentominós
set-sei-shonagon = Sei Shonagon
set-stomachion = Stomachion
set-t-puzzle = Tangram T

## Chapters

category-animals = Animales
category-boats = Barcos
category-broken-heart = { set-broken-heart }
category-buildings = Edificios
category-convex = Convexas
category-daily-puzzle = Reto del día
category-digits = Números
category-egg-of-columbus = { set-egg-of-columbus }
category-first-steps = Primeros pasos
category-geometric = Geométricas
category-hexiamonds = { set-hexiamonds }
category-letters = Letras
category-paradoxes = Paradojas
category-pentominoes = { set-pentominoes }
category-people = Personas
category-scenes = Escenas
category-sei-shonagon = { set-sei-shonagon }
category-starters = Para empezar
category-stomachion = { set-stomachion }
category-surprises = Sorpresas
category-t-puzzle = { set-t-puzzle }
category-things = Cosas
category-unit-1-shapes-from-pieces = Unidad 1: Componer figuras
category-unit-2-symmetry = Unidad 2: Simetría
category-unit-3-area = Unidad 3: Área
category-unit-4-fractions = Unidad 4: Fracciones
category-unit-5-finding-all-the-ways = Unidad 5: Buscar todas las maneras

## Tags

tag-animal = animal, criatura
tag-bird = pájaro, ave
tag-fish = pez, pescado
tag-mammal = mamífero
tag-reptile = reptil
tag-dinosaur = dinosaurio
tag-insect = insecto, bicho
tag-pet = mascota
tag-farm = granja
tag-zoo = zoo, zoológico, safari
tag-forest = bosque
tag-sea = mar, océano
tag-plant = planta
tag-flower = flor
tag-food = comida, alimento, comer
tag-drink = bebida
tag-kitchen = cocina
tag-person = persona, gente, humano
tag-sport = deporte
tag-fairy-tale = cuento, cuento de hadas, fantasía
tag-vehicle = vehículo, transporte
tag-boat = barco, barca, bote
tag-aircraft = aeronave, volar, vuelo
tag-space = espacio
tag-building = edificio, construcción
tag-home = casa, hogar
tag-furniture = mueble
tag-light = luz
tag-tool = herramienta
tag-clothes = ropa, prenda
tag-shoe = zapato, calzado
tag-hat = sombrero, gorro
tag-music = música, sonido
tag-game = juego, juguete
tag-weather = tiempo, clima
tag-winter = invierno
tag-christmas = Navidad
tag-easter = Pascua
tag-halloween = Halloween, Noche de Brujas
tag-love = amor, San Valentín
tag-symbol = símbolo, signo, señal
tag-alphabet = abecedario, alfabeto
tag-number = número, cifra, dígito
tag-shape = forma, geometría
tag-quadrilateral = cuadrilátero
tag-rectangle = rectángulo
tag-trapezoid = trapecio

## The titles of the shipped puzzles

-title-letter = Letra { $letter }
-title-digit = Número { $digit }

## Titles: Things

title-ace-of-spades = As de picas
    .also = naipe, baraja
title-aeroplane = Avión
    .also = aeroplano, avioneta, jet
title-classic-airliner = Avión de pasajeros
    .also = aeroplano
title-anchor = Ancla
title-anvil = Yunque
title-classic-armchair = Sillón
    .also = butaca
title-classic-axe = Hacha
    .also = hachuela
title-bed = Cama
title-bell = Campana
title-classic-boomerang = Bumerán
    .also = búmeran, boomerang
title-boot = Bota
title-bottle = Botella
title-classic-bow-tie = Corbatín
    .also = pajarita, moño, humita
title-cactus = Cactus
    .also = cacto
title-classic-camera = Cámara de fotos
title-candle = Vela
    .also = candela
title-classic-cannon = Cañón
    .also = artillería
title-car = Auto
    .also = coche, carro, automóvil
title-classic-carrot = Zanahoria
title-chair = Silla
title-chess-knight = Caballo de ajedrez
title-classic-chess-pawn = Peón de ajedrez
title-chess-rook = Torre de ajedrez
    .also = castillo
title-cocktail = Cóctel
    .also = copa, trago
title-classic-crescent-moon = Media luna
    .also = luna creciente
title-crown = Corona
title-desk-lamp = Lámpara de escritorio
    .also = flexo
title-classic-drawing-pin = Chincheta
    .also = tachuela, chinche
title-classic-drill = Taladro
    .also = taladradora
title-classic-fighter-jet = Avión de combate
    .also = caza, jet, aeroplano
title-fir-tree = Pino
    .also = abeto, árbol de Navidad
title-flag = Bandera
title-classic-flame = Llamarada
    .also = llama, fuego
title-classic-flask = Matraz
    .also = Erlenmeyer, frasco de laboratorio
title-classic-forklift = Montacargas
    .also = carretilla elevadora, autoelevador
title-classic-gem = Gema
    .also = diamante, joya, piedra preciosa
title-classic-graduation-cap = Birrete
    .also = gorro de graduación
title-hammer = Martillo
title-classic-headphones = Auriculares
    .also = audífonos, cascos
title-heart = Corazón
title-helicopter = Helicóptero
title-high-heel = Zapato de tacón
    .also = taco alto, zapatilla
title-hot-air-balloon = Globo aerostático
title-hourglass = Reloj de arena
title-classic-ice-cream = Helado
    .also = cucurucho, cono, barquillo
title-iron = Plancha
title-key = Llave
title-kite = Cometa
    .also = papalote, barrilete, volantín, chiringa, papagayo, piscucha, pandorga, chichigua
title-classic-knife = Cuchillo
    .also = cuchillo de cocina
title-lightning = Rayo
    .also = relámpago
title-classic-locomotive = Locomotora
    .also = tren, máquina de vapor
title-loudspeaker = Altavoz
    .also = parlante, bocina, altoparlante
title-classic-mailbox = Buzón
    .also = correo
title-megaphone = Megáfono
title-classic-microscope = Microscopio
title-mitten = Manopla
    .also = guante, mitón
title-classic-monitor = Monitor
    .also = pantalla, televisor, ordenador, computadora
title-classic-mortar-and-pestle = Mortero
    .also = molcajete, almirez
title-classic-mountains = Montañas
    .also = picos, cumbres
title-classic-mouse-pointer = Puntero del ratón
    .also = cursor, mouse
title-mug = Taza
    .also = tazón, pocillo, jarro
title-mushroom = Hongo
    .also = seta, champiñón, callampa
title-musical-note = Nota musical
title-classic-office-chair = Silla de oficina
    .also = silla giratoria
title-classic-paper-plane = Avión de papel
    .also = avioncito
title-classic-party-hat = Gorro de fiesta
title-classic-pickaxe = Pico
    .also = picota, piqueta
title-classic-pine = Pino silvestre
    .also = árbol, abeto
title-classic-pipe = Pipa
    .also = cachimba
title-classic-pram = Cochecito de bebé
    .also = carrito, carriola, coche de guagua
title-classic-raindrop = Gota de lluvia
    .also = gota de agua, lágrima
title-rocket = Cohete
    .also = nave espacial
title-classic-roller-skate = Patín de ruedas
title-classic-santa-hat = Gorro navideño
    .also = Papá Noel, Santa Claus, Navidad
title-classic-shield = Escudo
    .also = blasón
title-shovel = Pala
    .also = lampa
title-classic-signpost = Poste indicador
    .also = señal, letrero, cartel
title-sock = Calcetín
    .also = media, calceta, soquete
title-spanner = Llave inglesa
    .also = llave de tuercas
title-classic-speech-bubble = Globo de diálogo
    .also = bocadillo, burbuja de chat
title-classic-spinning-top = Trompo
    .also = peonza, pirinola, perinola
title-classic-spray-bottle = Rociador
    .also = pulverizador, atomizador, espray
title-star = Estrella
title-sweet = Caramelo
    .also = dulce, golosina, confite
title-classic-sword = Espada
    .also = daga, puñal
title-t-shirt = Camiseta
    .also = playera, remera, polera, franela, polo
title-table-lamp = Lámpara de mesa
    .also = velador
title-tap = Grifo
    .also = llave de agua, canilla, caño, pluma, chorro
title-teapot = Tetera
title-telephone = Teléfono
    .also = fono
title-classic-telescope = Telescopio
title-tick = Visto bueno
    .also = palomita, tilde, chulo, tic, check
title-tie = Corbata
title-toilet = Inodoro
    .also = váter, retrete, excusado, taza del baño, poceta, sanitario
title-classic-tooth = Diente
    .also = muela
title-top-hat = Sombrero de copa
    .also = chistera, galera
title-classic-torch = Linterna
    .also = lámpara de mano
title-train = Tren
    .also = locomotora
title-classic-truck = Camión
    .also = camioneta
title-classic-trumpet = Trompeta
title-tulip = Tulipán
title-umbrella = Paraguas
    .also = sombrilla
title-classic-vase = Jarrón
    .also = florero, ánfora, vasija
title-classic-video-camera = Videocámara
    .also = cámara de cine, filmadora
title-classic-volcano = Volcán
    .also = erupción
title-classic-whistle = Silbato
title-classic-witchs-hat = Sombrero de bruja
    .also = sombrero de mago

## Titles: People

title-angel = Ángel
title-archer = Arquero
    .also = arquera, arco
title-classic-ballerina = Bailarina de ballet
    .also = danza, baile
title-bowing = Reverencia
    .also = saludo
title-classic-canoeist = En canoa
    .also = piragüista, canoísta, remero, bote
title-classic-cheering = Celebrando
    .also = brazos en alto, alegría, hurra
title-classic-crawling-baby = Bebé gateando
    .also = gatear
title-dancer = Bailarina
    .also = bailarín, baile
title-classic-face-in-profile = Cara de perfil
    .also = cabeza, rostro
title-fencer = Esgrimista
    .also = esgrima, espadachín
title-classic-flying-witch = Bruja voladora
title-footballer = Futbolista
    .also = fútbol
title-classic-front-crawl = Nadando a crol
    .also = nadador, natación, estilo libre
title-hiker = Excursionista
    .also = senderista, caminante
title-horse-rider = Jinete
    .also = caballo
title-karate-kick = Patada de karate
    .also = karateca
title-classic-kneeling = De rodillas
    .also = persona arrodillada, pedida de mano
title-lady = Dama
    .also = mujer, señora
title-meditating = Meditando
    .also = meditación, yoga
title-mermaid = Sirena
title-praying = Rezando
    .also = rezar, orar
title-press-up = Flexiones
    .also = lagartija, plancha, pechada
title-pushing-a-pram = Paseando al bebé
    .also = cochecito, carrito, carriola, coche de guagua
title-rower = Remero
    .also = remo, remar
title-runner = Corredor
    .also = corredora, correr, atleta
title-sitting-person = Persona sentada
title-skater = Patinadora
    .also = patinador, patinaje
title-classic-sleeper = Durmiendo
    .also = persona en la cama, dormir
title-swimmer = Nadador
    .also = nadadora, natación, nadar
title-tennis-player = Tenista
    .also = tenis
title-waiter = Camarero
    .also = mesero, mozo, garzón, mesonero
title-classic-wheelchair-user = En silla de ruedas
title-witch = Bruja

## Titles: Animals

title-angelfish = Pez ángel
title-classic-baby-chick = Pollito
    .also = pollo, pájaro, ave
title-bat = Murciélago
title-bear = Oso
title-classic-bison = Bisonte
    .also = búfalo
title-brontosaurus = Brontosaurio
title-bulls-head = Cabeza de toro
    .also = vaca, buey
title-butterfly = Mariposa
title-camel = Camello
    .also = dromedario
title-cat = Gato
    .also = gata, gatito, minino
title-classic-cats-head = Cabeza de gato
    .also = cara de gato
title-classic-cobra = Cobra
    .also = serpiente, culebra
title-classic-cockerel = Gallo
    .also = pollo, gallina
title-crab = Cangrejo
    .also = jaiba, juey
title-crocodile = Cocodrilo
    .also = caimán, yacaré
title-crow = Cuervo
    .also = corneja
title-classic-dachshund = Perro salchicha
    .also = teckel, dachshund
title-dog = Perro
    .also = perra, perrito, cachorro
title-dolphin = Delfín
title-classic-donkey = Burro
    .also = asno, mula
title-classic-dragon = Dragón
title-duck = Pato
title-classic-duckling = Patito
    .also = pato, patito de goma, patito de hule
title-elephant = Elefante
title-classic-emperor-penguin = Pingüino emperador
title-fish = Pez
title-flamingo = Flamenco
    .also = flamingo
title-classic-flying-bird = Pájaro volando
    .also = paloma, ave
title-fox = Zorro
title-classic-foxs-head = Cabeza de zorro
    .also = cara de zorro
title-classic-frog = Rana
    .also = sapo
title-giraffe = Jirafa
title-goat = Cabra
    .also = chivo, chiva
title-classic-goldfish = Pez dorado
    .also = pez de colores
title-classic-gorilla = Gorila
    .also = simio, mono
title-classic-great-white-shark = Tiburón blanco
title-classic-hare = Liebre
    .also = conejo, conejo corriendo
title-hen = Gallina
    .also = pollo
title-classic-heron = Garza
    .also = cigüeña, grulla
title-horse = Caballo
    .also = poni, yegua
title-classic-horses-head = Cabeza de caballo
title-hummingbird = Colibrí
    .also = picaflor, chuparrosa, chupaflor, zunzún
title-kangaroo = Canguro
title-classic-kitten = Gatito
    .also = gato, gato sentado, minino
title-kiwi = Kiwi
title-classic-leaping-dolphin = Delfín saltando
    .also = marsopa
title-llama = Llama
    .also = alpaca
title-classic-lobster = Langosta
    .also = bogavante, cangrejo de río
title-classic-lying-cat = Gato acostado
    .also = gato tumbado, gato echado
title-classic-lying-dog = Perro acostado
    .also = perro tumbado, perro echado
title-classic-macaw = Guacamayo
    .also = loro, guacamaya, papagayo
title-moose = Alce
    .also = ciervo, venado
title-mouse = Ratón
    .also = rata, laucha
title-ostrich = Avestruz
    .also = ñandú
title-classic-owl = Búho
    .also = lechuza, tecolote
title-penguin = Pingüino
title-pig = Cerdo
    .also = chancho, cochino, puerco, marrano
title-classic-piglet = Cerdito
    .also = chanchito, cochinito, lechón
title-classic-polar-bear = Oso polar
title-classic-puppy = Cachorro
    .also = perro, perrito
title-rabbit = Conejo
    .also = conejito, liebre
title-classic-rat = Rata
    .also = ratón
title-rhinoceros = Rinoceronte
title-scorpion = Escorpión
    .also = alacrán
title-classic-sea-lion = León marino
    .also = foca, lobo marino
title-seahorse = Caballito de mar
    .also = hipocampo
title-shark = Tiburón
title-classic-shore-crab = Cangrejo de playa
    .also = jaiba
title-classic-sitting-dog = Perro sentado
title-snail = Caracol
title-snake = Serpiente
    .also = culebra, víbora
title-classic-sparrow = Gorrión
    .also = pájaro, pajarito, ave
title-squirrel = Ardilla
title-classic-stag = Ciervo
    .also = venado, reno
title-starfish = Estrella de mar
title-stegosaurus = Estegosaurio
title-stingray = Raya
    .also = mantarraya
title-classic-stretching-cat = Gato estirándose
title-swallow = Golondrina
title-swan = Cisne
title-classic-swordfish = Pez espada
    .also = marlín
title-tortoise = Tortuga
    .also = galápago, morrocoy
title-classic-turkey = Pavo
    .also = guajolote
title-classic-two-humped-camel = Camello de dos jorobas
    .also = camello bactriano
title-tyrannosaurus = Tiranosaurio
    .also = T-rex
title-classic-unicorn = Unicornio
    .also = cabeza de unicornio
title-whale = Ballena
title-wolf = Lobo

## Titles: Geometric

title-arrow = Flecha
title-barbed-loop = Lazo con púas
title-barbed-twist = Torsión con púas
title-blunt-saltire = Aspa sin puntas
    .also = equis, cruz
title-diamond-and-bar = Rombo y barra
title-double-arrow = Flecha doble
title-double-chevron = V doble
title-forked-diamond = Rombo bifurcado
title-hollow-chevron = V hueca
title-hollow-delta = Delta hueca
title-hollow-lozenge = Rombo hueco
title-horned-frame = Marco con cuernos
title-interlocked-triangles = Triángulos enlazados
title-jagged-diamond = Rombo dentado
title-linked-squares = Cuadrados unidos
title-notched-hexagon = Hexágono con muesca
title-offset-triangles = Triángulos desplazados
title-open-diamond = Rombo abierto
title-pierced-pentagon = Pentágono perforado
title-pierced-triangle = Triángulo perforado
title-ring-and-bar = Anillo y barra
title-ripple = Onda
title-six-pointed-burst = Destello de seis puntas
title-skewed-star = Estrella torcida
title-slotted-diamond = Rombo con ranura
title-slotted-parallelogram = Paralelogramo con ranura
title-stacked-parallelograms = Paralelogramos apilados
title-three-peaks = Tres cumbres
title-tiers = Capas
    .also = pisos
title-twice-pierced-square = Cuadrado con dos agujeros
title-whirl = Remolino
title-whirling-frame = Marco en remolino
title-winged-chevron = V con alas
title-winged-diamond = Rombo con alas
title-zigzag = Zigzag
title-classic-archway = Arco
    .also = portal, puerta

## Titles: Buildings

title-birdhouse = Casa de pájaros
    .also = pajarera
title-bridge = Puente
title-castle = Castillo
title-church = Iglesia
title-factory = Fábrica
title-house = Casa
title-lighthouse = Faro
title-classic-tent = Tienda de campaña
    .also = carpa, casa de campaña
title-tepee = Tipi
    .also = tienda, carpa
title-windmill = Molino de viento

## Titles: Convex

title-broad-hexagon = Hexágono amplio
title-isosceles-trapezium = Trapecio isósceles
title-long-hexagon = Hexágono largo
title-long-pentagon = Pentágono largo
title-long-right-trapezium = Trapecio rectángulo largo
title-parallelogram = Paralelogramo
    .also = romboide
title-rectangle = Rectángulo
title-short-hexagon = Hexágono corto
title-short-right-trapezium = Trapecio rectángulo corto
title-slanted-hexagon = Hexágono inclinado
title-square = Cuadrado
title-symmetric-pentagon = Pentágono simétrico
title-triangle = Triángulo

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
title-classic-dinghy = Bote de vela
    .also = velero, barco de vela
title-classic-motor-yacht = Yate
    .also = lancha, barco

## Titles: Boats

title-paper-boat = Barco de papel
title-sailboat = Velero
    .also = barco de vela, yate
title-sailing-ship = Barco de vela
    .also = velero, carabela
title-speedboat = Lancha
    .also = motora
title-steamer = Vapor
title-steamship = Buque de vapor
title-submarine = Submarino
title-viking-ship = Barco vikingo

## Titles: Paradoxes

title-paradox-1a = Par 1, entera
title-paradox-1b = Par 1, rasgada
title-paradox-2a = Par 2, entera
title-paradox-2b = Par 2, mellada
title-paradox-3a = Par 3, entera
title-paradox-3b = Par 3, con muesca
title-paradox-4a = Par 4, entera
title-paradox-4b = Par 4, con agujero
title-paradox-5a = Par 5, entera
title-paradox-5b = Par 5, con agujero

## Titles: First steps

title-step-1 = Junta las piezas
title-step-2 = Gira y haz un pájaro
title-step-3 = Voltea la bandera
title-step-4 = Dos hacen un cuadrado
title-step-5 = Dos hacen uno grande
title-step-6 = Ojo con el agujero
title-step-7 = Júntalas en la mitad
title-step-8 = Dentro de la ballena

## Titles: Broken Heart

title-broken-heart-anchor = { title-anchor }
title-broken-heart-apple = Manzana
title-broken-heart-chick = Pollito
    .also = polluelo
title-broken-heart-dove = Paloma
    .also = pichón, tórtola
title-broken-heart-fish = { title-fish }
title-broken-heart-heart = { title-heart }
title-broken-heart-musical-note = { title-musical-note }
title-broken-heart-sailing-boat = Velero
    .also = barco de vela, yate
title-broken-heart-sitting-cat = Gato sentado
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
title-egg-of-columbus-egg = Huevo
title-egg-of-columbus-fish = { title-fish }
title-egg-of-columbus-hummingbird = { title-hummingbird }
title-egg-of-columbus-ostrich = { title-ostrich }
title-egg-of-columbus-parrot = Loro
    .also = perico, cotorra, papagayo
title-egg-of-columbus-pelican = Pelícano
title-egg-of-columbus-rooster = Gallo
    .also = pollo
title-egg-of-columbus-sailing-boat = { title-broken-heart-sailing-boat }
title-egg-of-columbus-stork = Cigüeña
title-egg-of-columbus-swallow = { title-swallow }
title-egg-of-columbus-swan = { title-swan }
title-egg-of-columbus-tulip = { title-tulip }

## Titles: Hexiamonds

title-hexiamonds-arrow = { title-arrow }
title-hexiamonds-broad-chevron = V ancha
title-hexiamonds-broad-parallelogram = Paralelogramo ancho
title-hexiamonds-butterfly = { title-butterfly }
title-hexiamonds-cat-mask = Máscara de gato
    .also = careta, antifaz
title-hexiamonds-chevron = Forma de V
title-hexiamonds-christmas-tree = Árbol de Navidad
    .also = pino, árbol de Pascua
title-hexiamonds-crown = { title-crown }
title-hexiamonds-dress = Vestido
title-hexiamonds-duck = { title-duck }
title-hexiamonds-fish = { title-fish }
title-hexiamonds-great-parallelogram = Gran paralelogramo
title-hexiamonds-heart = { title-heart }
title-hexiamonds-hourglass = { title-hourglass }
title-hexiamonds-lightning = { title-lightning }
title-hexiamonds-long-hexagon = { title-long-hexagon }
title-hexiamonds-long-parallelogram = Paralelogramo largo
title-hexiamonds-plump-hexagon = Hexágono gordito
title-hexiamonds-regular-hexagon = Hexágono regular
title-hexiamonds-rhombus = Rombo
    .also = diamante
title-hexiamonds-sailing-boat = { title-broken-heart-sailing-boat }
title-hexiamonds-small-parallelogram = Paralelogramo pequeño
title-hexiamonds-small-trapezium = Trapecio pequeño
title-hexiamonds-snail = { title-snail }
title-hexiamonds-sombrero = Sombrero mexicano
    .also = charro, mariachi
title-hexiamonds-star = { title-star }
title-hexiamonds-tall-hexagon = Hexágono alto
title-hexiamonds-tortoise = { title-tortoise }
title-hexiamonds-trapezium = Trapecio
title-hexiamonds-whale = { title-whale }
title-hexiamonds-wide-hexagon = Hexágono ancho
title-hexiamonds-wide-trapezium = Trapecio ancho

## Titles: Pentominoes

title-pentominoes-anchor = { title-anchor }
title-pentominoes-bell = { title-bell }
title-pentominoes-cactus = { title-cactus }
title-pentominoes-camel = { title-camel }
title-pentominoes-castle = { title-castle }
title-pentominoes-chair = { title-chair }
title-pentominoes-chess-rook = { title-chess-rook }
title-pentominoes-cross = Cruz
title-pentominoes-crown = { title-crown }
title-pentominoes-dog = { title-dog }
title-pentominoes-duck = { title-duck }
title-pentominoes-elephant = { title-elephant }
title-pentominoes-five-by-eight = Cinco por ocho
title-pentominoes-five-by-eleven = Cinco por once
title-pentominoes-five-by-nine = Cinco por nueve
title-pentominoes-five-by-seven = Cinco por siete
title-pentominoes-five-by-six = Cinco por seis
title-pentominoes-flag = { title-flag }
title-pentominoes-four-by-five = Cuatro por cinco
title-pentominoes-giraffe = { title-giraffe }
title-pentominoes-goblet = Copa
    .also = cáliz, trofeo
title-pentominoes-heart = { title-heart }
title-pentominoes-house = { title-house }
title-pentominoes-letter-t = { title-letter-t }
title-pentominoes-lorry = Camión
    .also = troca, camioneta
title-pentominoes-mallet = Mazo
    .also = maza
title-pentominoes-mug = { title-mug }
title-pentominoes-mushroom = { title-mushroom }
title-pentominoes-notched-square = Cuadrado con muesca
title-pentominoes-rectangle = { title-rectangle }
title-pentominoes-rocket = { title-rocket }
title-pentominoes-ship = Barco
    .also = buque
title-pentominoes-skull = Calavera
    .also = cráneo
title-pentominoes-space-invader = Marcianito
    .also = extraterrestre, alien, invasor espacial
title-pentominoes-square-frame = Marco cuadrado
title-pentominoes-stairs = Escalera
    .also = escalón, peldaño, grada
title-pentominoes-t-shirt = { title-t-shirt }
title-pentominoes-train = { title-train }
title-pentominoes-tree = Árbol

## Titles: Scenes

title-scenes-bird-on-a-branch = Pájaro en una rama
title-scenes-desert-island = Isla desierta
    .also = palmera
title-scenes-excavator = Excavadora
title-scenes-fortress = Fortaleza
    .also = castillo
title-scenes-holding-hands = De la mano
    .also = amigas
title-scenes-house-and-tree = Casa con árbol
title-scenes-jack-o-lantern = Calabaza de Halloween
title-scenes-lift-off = Despegue
    .also = cohete
title-scenes-pair-of-scales = Balanza
title-scenes-potted-flower = Flor en maceta
    .also = tulipán
title-scenes-reindeer = Reno
title-scenes-rescue-helicopter = Helicóptero de rescate
title-scenes-riding-out = Paseo a caballo
    .also = jinete
title-scenes-robot = Robot
title-scenes-schooner = Goleta
    .also = velero
title-scenes-stags-head = Cabeza de ciervo
    .also = cornamenta
title-scenes-surfer = Surfista
title-scenes-temple = Templo
title-scenes-trophy = Trofeo
    .also = copa
title-scenes-two-swans = Dos cisnes
title-scenes-walk-in-the-rain = Paseo bajo la lluvia
    .also = paraguas
title-scenes-walking-the-dog = Paseando al perro
title-scenes-weightlifter = Levantador de pesas
title-scenes-witch-on-a-broom = Bruja en su escoba

## Titles: Sei Shonagon

title-sei-shonagon-aeroplane = { title-aeroplane }
title-sei-shonagon-candle = { title-candle }
title-sei-shonagon-dog = { title-dog }
title-sei-shonagon-goblet = { title-pentominoes-goblet }
title-sei-shonagon-goose = Ganso
    .also = oca
title-sei-shonagon-hammer = { title-hammer }
title-sei-shonagon-octagonal-ring = Anillo octogonal
title-sei-shonagon-square-with-a-hole = Cuadrado con agujero
title-sei-shonagon-steamboat = Barco de vapor
title-sei-shonagon-sweet = { title-sweet }
title-sei-shonagon-table-lamp = { title-table-lamp }

## Titles: Starters

title-starters-little-boat = Botecito
    .also = bote, barca, barquita
title-starters-little-boot = Botita
    .also = bota
title-starters-little-cat = Gatito
    .also = gato
title-starters-little-crown = Coronita
    .also = corona
title-starters-little-dog = Perrito
    .also = perro
title-starters-little-duck = Patito
    .also = pato
title-starters-little-fish = Pececito
    .also = pez, pescadito
title-starters-little-heart = Corazoncito
    .also = corazón
title-starters-little-house = Casita
    .also = casa
title-starters-little-mountains = Montañitas
    .also = montaña, cerro
title-starters-little-mushroom = Honguito
    .also = hongo, seta, champiñón
title-starters-little-rocket = Cohetito
    .also = cohete
title-starters-little-ship = Barquito
    .also = barco
title-starters-little-tortoise = Tortuguita
    .also = tortuga
title-starters-little-tree = Arbolito
    .also = árbol

## Titles: Stomachion

title-stomachion-fish = { title-fish }
title-stomachion-hexagon = Hexágono
title-stomachion-pinwheel = Molinete
    .also = molinillo, rehilete, remolino, ringlete
title-stomachion-rhombus = { title-hexiamonds-rhombus }
title-stomachion-right-triangle = Triángulo rectángulo
title-stomachion-rocket = { title-rocket }
title-stomachion-sailing-boat = { title-broken-heart-sailing-boat }
title-stomachion-wine-glass = Copa de vino

## Titles: T puzzle

title-t-puzzle-arrow = { title-arrow }
title-t-puzzle-funnel = Embudo
title-t-puzzle-hockey-stick = Palo de hockey
title-t-puzzle-house = { title-house }
title-t-puzzle-letter-t = { title-letter-t }
title-t-puzzle-letter-z = { title-letter-z }
title-t-puzzle-parallelogram = { title-parallelogram }
title-t-puzzle-stairs = { title-pentominoes-stairs }
task-given = Algunas piezas ya están en su lugar. Añade las demás.
task-choose = Elige las piezas que necesites.
task-use-exactly =
    { $count ->
        [one] Usa solo una de las piezas.
       *[other] Usa exactamente { $count } piezas.
    }
task-mirror = Forma el reflejo al otro lado del eje.
task-find-ways =
    { $count ->
        [one] Encuentra { $count } manera.
       *[other] Encuentra { $count } maneras distintas.
    }
task-two-sentences = { $first } { $second }
task-miscounted = La forma es correcta, pero el número de piezas no.
task-not-mirrored = Los dos lados aún no son simétricos.
task-new-way = ¡Es una manera nueva! ¿Puedes encontrar otra?
task-same-way = Ya encontraste esta manera.
task-turned-way = Ya encontraste esta manera. Solo está girada.
task-mirrored-way = Ya encontraste esta manera. Solo está reflejada.
task-next-way = Otra manera
task-ways-found = Maneras encontradas: { $found } de { $count }
msg-given = Esa pieza es fija. Se queda donde está.
title-tasks-shapes-1-roof = Falta el techo
instructions-tasks-shapes-1-roof = ¿Qué pieza llena el hueco?
title-tasks-shapes-2-square-of-two = Cuadrado con dos
title-tasks-shapes-3-triangle-of-two = Triángulo con dos
title-tasks-shapes-4-parallelogram-of-two = Paralelogramo con dos
title-tasks-shapes-5-rectangle-of-three = Rectángulo con tres
title-tasks-shapes-6-square-of-three = Cuadrado con tres
title-tasks-shapes-7-square-of-four = Cuadrado con cuatro
title-tasks-shapes-8-square-of-five = Cuadrado con cinco
title-tasks-shapes-9-square-of-seven = Cuadrado con siete
instructions-tasks-shapes-9-square-of-seven = Completa el cuadrado con todas las demás piezas.
title-tasks-symmetry-1-tree = Medio árbol
title-tasks-symmetry-2-butterfly = Media mariposa
title-tasks-symmetry-3-fish = Medio pez
instructions-tasks-symmetry-3-fish = Este eje de simetría va de lado a lado.
title-tasks-symmetry-4-goat = Media cabra
instructions-tasks-symmetry-4-goat = Mira hacia dónde se inclina el cuerno.
title-tasks-symmetry-5-lake = Barco en el lago
title-tasks-symmetry-6-rocket = Medio cohete
title-tasks-symmetry-7-gate = Medio portal
instructions-tasks-symmetry-7-gate = Pon cada pieza a la misma distancia del eje que su gemela.
title-tasks-symmetry-8-arrow = Media flecha
instructions-tasks-symmetry-8-arrow = Este eje de simetría está inclinado.
title-tasks-symmetry-9-turtle = Media tortuga
title-tasks-area-1-triangle = Cubre el triángulo
instructions-tasks-area-1-triangle = ¿Cuántos triángulos pequeños lo cubren?
title-tasks-area-2-three-shapes = Tres figuras
instructions-tasks-area-2-three-shapes = Cubre las tres. ¿Alguna necesita más triángulos?
title-tasks-area-3-guess = Estima y cubre
instructions-tasks-area-3-guess = ¿Cuántos triángulos pequeños necesitarás?
title-tasks-area-4-rows = Filas de cuadrados
instructions-tasks-area-4-rows = Un cuadrado cubre 2 triángulos pequeños. ¿Cuál es el área?
title-tasks-area-5-house = Cuadrados y mitades
instructions-tasks-area-5-house = Cuenta en triángulos pequeños. ¿Cuál es el área?
title-tasks-area-6-eight-in-three = Ocho con tres piezas
instructions-tasks-area-6-eight-in-three = Su área es de 8 triángulos pequeños.
title-tasks-area-7-eight-in-five = Ocho con cinco piezas
instructions-tasks-area-7-eight-in-five = Más piezas, pero la misma área.
title-tasks-area-8-long = Larga y estrecha
instructions-tasks-area-8-long = ¿Su área es de más de 8 triángulos pequeños?
title-tasks-area-9-double = El doble de largo
instructions-tasks-area-9-double = Cada lado mide el doble que en una pieza. ¿Y el área?
title-tasks-fractions-1-halves = Dos mitades
instructions-tasks-fractions-1-halves = Cada pieza debe ser la mitad de la figura.
title-tasks-fractions-2-other-half = La otra mitad
instructions-tasks-fractions-2-other-half = El triángulo grande es una mitad. ¿El resto también lo es?
title-tasks-fractions-3-quarters = Cuatro cuartos
instructions-tasks-fractions-3-quarters = Cada pieza debe ser un cuarto del cuadrado.
title-tasks-fractions-4-unlike-quarters = Cuartos de otra forma
instructions-tasks-fractions-4-unlike-quarters = ¿Pueden los cuartos tener formas distintas?
title-tasks-fractions-5-eighths = Octavos
instructions-tasks-fractions-5-eighths = El triángulo grande es un medio. ¿Cuántos octavos son?
title-tasks-fractions-6-thirds = Tres tercios
instructions-tasks-fractions-6-thirds = Cada pieza debe ser un tercio de la figura.
title-tasks-fractions-7-sixths = Tercios y sextos
instructions-tasks-fractions-7-sixths = El triángulo grande es un tercio. ¿Cuántos sextos son?
title-tasks-fractions-8-whole = Forma un entero
instructions-tasks-fractions-8-whole = Un medio, un cuarto y dos octavos forman el entero.
title-tasks-fractions-9-tangram = Partes del tangram
instructions-tasks-fractions-9-tangram = ¿Qué fracción del cuadrado es cada pieza?
title-tasks-ways-1-one-or-two = Una pieza o dos
title-tasks-ways-2-arrowhead = Maneras: punta de flecha
instructions-tasks-ways-2-arrowhead = Una manera girada o reflejada no es nueva.
title-tasks-ways-3-ramp = Maneras: rampa
instructions-tasks-ways-3-ramp = Mantén una pieza y cambia la otra.
title-tasks-ways-4-rectangle = Maneras: rectángulo
title-tasks-ways-5-triangle = Maneras: triángulo
instructions-tasks-ways-5-triangle = Empieza con el menor número de piezas.
title-tasks-ways-6-bowl = Maneras: tazón
title-tasks-ways-7-hexagon = Maneras: hexágono
instructions-tasks-ways-7-hexagon = Las mismas piezas pueden ir en lugares distintos.
title-tasks-ways-8-shoe = Maneras: zapato
title-tasks-ways-9-square = Maneras: cuadrado
instructions-tasks-ways-9-square = ¿Con cuántos triángulos grandes se puede formar?
