### Tangram in French.
### This is a model's translation, which no native speaker has checked.
###
### Glossary: puzzle = puzzle, piece = pièce, figure = figure, silhouette = silhouette, board = plateau, tray = réserve,
### hint = indice, level = niveau, rating = difficulté, pack = pack, shelf = étagère, library = bibliothèque,
### chapter = chapitre, set = jeu (de pièces), class = classe, pupil = élève, teacher = enseignant, card = carte,
### key = clé (touche on a keyboard), code = code, worksheet = fiche, answer key = corrigé, dock = aimanter,
### flip = retourner, turn = tourner, outline = contour, cell = case, backup = sauvegarde, leaderboard = classement.
### Everyone is addressed as "tu", and buttons are infinitives. A no-break space (U+00A0) stands before colons,
### semicolons, question marks and exclamation marks, and inside guillemets.

## The language itself

language-name = Français
language-direction = { "ltr" }

## Numbers, lists and dates

number-decimal-mark = { "," }
number-group-mark = { "\u202F" }
number-later-group-digits = { "3" }
number-percent = { $number }{ "\u00A0" }%
quoted = « { $text } »
list-separator = { ", " }
list-end = { $first } et { $last }
date-first-weekday = { "1" }
date-short = { $day } { date-short-month } { $year }
date-day-month =
    { $day ->
        [1] { $day }er { date-month }
       *[other] { $day } { date-month }
    }
date-short-day-month = { $day } { date-short-month }
date-month-year = { date-month } { $year }
date-month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
date-short-month =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
date-weekday-initial =
    { $weekday ->
        [1] L
        [2] M
        [3] M
        [4] J
        [5] V
        [6] S
       *[7] D
    }

## Choosing a language

language-title = Langue
language-automatic = Automatique ({ $language })
crash-no-cause = cause inconnue

## Words that many screens use

common-cancel = Annuler
common-close = Fermer
common-back = Retour
common-save = Enregistrer
common-delete = Supprimer
common-undo = Annuler
common-redo = Rétablir
common-help = Aide
common-done = Terminé
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
count-pieces =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
count-puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
count-hints =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }

## The top bar

bar-play = Jouer
bar-editor = Éditeur
bar-settings = Réglages
bar-home = Accueil
bar-puzzles = Puzzles
bar-back-to-editor = Retour à l’Éditeur
bar-is-playing = { $name } joue
bar-done = J’ai fini
bar-name-done = { $name } · J’ai fini
bar-done-tip = L’enfant suivant peut jouer
bar-change-player = Changer de joueur
bar-stars =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }
bar-search = Chercher
bar-search-count =
    { $count ->
        [one] Chercher parmi { $count } puzzle
       *[other] Chercher parmi { $count } puzzles
    }
bar-clear-search = Effacer la recherche
bar-found = Résultats
bar-solved =
    { $solved ->
        [one] { $solved } résolu sur { $total }
       *[other] { $solved } résolus sur { $total }
    }
bar-easy-tip = La figure est sur le plateau
bar-medium-tip = La figure est sur une carte
bar-hard-tip = La carte est tournée, et il n’y a pas d’indices
bar-fixed-level-tip = Le pack de ce puzzle impose le niveau
bar-time = Temps : { $time }
bar-resume-at = Relancer le chrono à { $time }
bar-pause-at = Pause à { $time }
bar-test-play = Essai

## The top bar in the Editor

bar-file-stale = Non enregistré : fichier disparu ou modifié
bar-edited = Modifié
bar-storage-refuses = Non enregistré : refus du navigateur
bar-saved-in = Enregistré dans { $category }
bar-saved-as = Enregistré sous { $file }
bar-file = Fichier
bar-not-saved = Non enregistré
bar-new = Nouveau
bar-open = Ouvrir
bar-import = Importer
bar-save-as = Enregistrer sous
bar-shelf-tip = Tous tes puzzles et tes packs

## The More menus

menu-more = Plus
menu-all-puzzles = Tous les puzzles
menu-open-file = Ouvrir un fichier
menu-packs = Packs
menu-host = Héberger une classe ici
menu-online = Jouer ensemble
menu-print = Imprimer
menu-share = Partager
menu-statistics = Statistiques
menu-scores = Records
menu-quit = Quitter
menu-show-me = Montre-moi
menu-give-up = Abandonner
menu-dock-pieces = Aimanter les pièces
menu-keep-picture = Garder une image
menu-other-pieces = Autres pièces
menu-next = Puzzle suivant
home-ranked = Mode classé activé

## The Home screen

home-surprise = Surprends-moi
home-surprise-tip = Une figure inventée sur le moment
home-build-freely = Création libre
home-build-freely-tip = Rien que les pièces
home-continue = Continuer
home-up-next = À suivre
home-card = { $heading } : { $detail }
home-pieces-placed =
    { $placed ->
        [one] { $placed } pièce posée sur { $total }
       *[other] { $placed } pièces posées sur { $total }
    }
home-placed =
    { $placed ->
        [one] { $placed } posée sur { $total }
       *[other] { $placed } posées sur { $total }
    }
home-play-it = Jouer
home-daily = Puzzle du jour
home-new-every-day = Un par jour
home-solved-today = Résolu aujourd’hui
home-streak =
    { $count ->
        [one] { $count } jour de suite
       *[other] { $count } jours de suite
    }
home-calendar = Calendrier
home-calendar-tip = Avec les puzzles des jours passés
home-chapter-count = { $solved } sur { $total }
home-chapter-solved =
    { $solved ->
        [one] { $chapter } : { $solved } résolu sur { $total }
       *[other] { $chapter } : { $solved } résolus sur { $total }
    }
home-chapters = Chapitres
home-see-all = Tout voir
home-see-all-of = Tout voir : { $chapter }
home-units = Exercices de maths
menu-print-or-share = Imprimer ou partager

## A puzzle's tile

gallery-tile-with-set = { $title } ({ $set })
gallery-tile-faulty = { $title }, injouable : { $fault }
gallery-tile-new = { $title }, nouveau
gallery-tile-started = { $title }, commencé
gallery-tile-solved = { $title }, résolu en { $levels }
gallery-tile-started-time = { $title }, commencé, temps passé : { $time }
gallery-tile-solved-time = { $title }, résolu en { $levels }, temps passé : { $time }

## Playing a puzzle

play-keep = Garder
play-hint = Indice
play-start-over = Recommencer
play-enlarge = Agrandir la figure : { $title }
play-puzzles = Puzzles
play-earlier = Puzzles précédents
play-later = Puzzles suivants
play-click-tile = Clique sur la vignette pour jouer à ce puzzle.
play-flip-over = La retourner
play-one-way = Voici une solution. Elle ne donne pas d’étoile : annule pour continuer sans aide.
play-mirrored = Tout près ! C’est la figure vue dans un miroir.
play-overlap = Presque. Deux pièces se chevauchent dans le cercle rouge.
play-sticks-out = Presque. Une pièce dépasse dans le cercle rouge.
play-gap = Presque. Il reste un vide dans le cercle rouge.
play-was-shown = Solution montrée : pas d’étoile. Annule ou recommence.
play-unlike = Ce n’est pas encore la figure de la carte.
play-free = Construis ce que tu veux.
play-medium = Copie ici la figure de la carte, avec toutes les pièces.
play-hard = Copie ici la figure de la carte, dans le sens que tu veux.
play-covered = Couverte à { $percent }
play-paused = En pause
play-paused-note = La figure est cachée tant que le chrono est arrêté.
play-resume = Reprendre
path-new-chapter = À suivre : { $chapter }
path-harder = Plus difficile
path-easier = Plus facile
path-next-on-medium = Puzzle suivant en Moyen
path-next-on-hard = Puzzle suivant en Difficile
finale-heading = Tout est résolu !
finale-solved = { $chapter } : tout est résolu !
finale-stars =
    { $count ->
        [one] { $count } étoile sur { $total }
       *[other] { $count } étoiles sur { $total }
    }

## Winning

win-unaided = Tu as réussi !
win-solved = Résolu !
win-edit-again = Modifier encore
win-play-next = Puzzle suivant
win-another-surprise = Autre surprise
win-more-puzzles = Plus de puzzles
win-see-scores = Voir les scores
win-play-again = Rejouer
win-try-medium = En Moyen
win-try-hard = En Difficile
win-time = En { $time }, sans indice.
win-time-hints =
    { $count ->
        [one] En { $time }, avec { $count } indice.
       *[other] En { $time }, avec { $count } indices.
    }
win-seen-before = Ce puzzle a été vu hors du mode classé, ou avec de l’aide : le temps n’est donc pas classé.
win-chapter = Tu as résolu tout le chapitre { $chapter }.
win-no-hints = Sans aide, et sans aucun indice.
win-new-way = Une nouvelle façon !
win-last-way = Tu les as toutes trouvées !
win-only-way = C’est la seule façon de la construire.
win-all-ways =
    { $count ->
        [2] Tu as trouvé les deux façons.
       *[other] Tu as trouvé les { $count } façons.
    }
win-ways-at-least = Façons trouvées : { $found } sur au moins { $count }
win-ways-unknown = Façons trouvées : { $found }. Il y en a peut-être d’autres.
win-ways-counting = Façons trouvées : { $found }
win-way = Façon { $number }
win-more-ways = Tes autres façons
win-another-way = Autre façon
play-find-another = Construis la figure d’une façon que tu n’as pas encore trouvée.
daily-streak = Série
daily-fact = { $name } : { $value }
daily-copy = Copier le résultat
daily-shared-title = Tangram, le puzzle du { $date }
daily-shared-practice = J’avais déjà vu une solution.
daily-shared-late = Résolu un autre jour.
measure-switch = Mesurer
measure-tap = Touche une pièce pour la mesurer.
measure-of-set = { $fraction } du jeu
measure-of-figure = { $fraction } de la figure
measure-about-set = Environ { $percent } du jeu
measure-about-figure = Environ { $percent } de la figure
measure-whole-sets =
    { $count ->
        [one] { $count } jeu entier
       *[other] { $count } jeux entiers
    }
measure-whole-figures =
    { $count ->
        [one] { $count } figure entière
       *[other] { $count } figures entières
    }
measure-triangles =
    { $count ->
        [one] { $count } petit triangle
       *[other] { $count } petits triangles
    }
measure-squares =
    { $count ->
        [one] { $count } carreau
       *[other] { $count } carreaux
    }
measure-one-more = Une de plus
measure-put-back = Ranger
projector-open = Projeter
projector-forward = Étape suivante
projector-back = Étape précédente
projector-puzzle = Puzzle { $number } sur { $count }
projector-way = Façon { $number } sur { $count }
projector-pieces =
    { $laid ->
        [one] { $laid } pièce sur { $count }
       *[other] { $laid } pièces sur { $count }
    }
projector-searching = Recherche d’autres façons…

## The board

board-name = Plateau
board-place-freely = Pose libre
board-place-freely-tip = Sans aimantation : les pièces restent là où tu les poses. Ou maintiens Ctrl.
board-reset-view = Recentrer

## What a screen reader says of a piece that has just been moved

board-lifted = Soulevée
board-put-down = Posée
board-pushed-off = Écartée d’une autre pièce
board-docked = Aimantée
board-fits = Bien placée
board-turned = Tournée
board-flipped = Retournée
board-settled = Mise en place

## The Editor

editor-too-small = L’Éditeur manque de place
editor-too-small-note = Il lui faut une fenêtre d’au moins 700 × 520, comme celle d’une tablette. En attendant, ton travail est conservé.
editor-go-to-play = Aller à Jouer
editor-empty = Ajoute ou dessine des pièces, ou importe un fichier.
editor-no-grid = Sans grille
editor-triangles = Triangles
editor-squares = Carrés
editor-hexagons = Hexagones
editor-cell-size = Maille
editor-details = Détails
editor-rules = Règles
editor-analysis = Analyse
editor-verifier-settings = Réglages du vérificateur
editor-instructions = Consigne
editor-grid = Grille
editor-underlay = Image de fond
editor-hide-picture = Masquer l’image
editor-show-picture = Montrer l’image
editor-select-more = Choix multiple
editor-position = Position et taille
editor-colours = Couleurs
editor-picture-colours = Couleurs de l’image
editor-any-colour = Autre couleur
editor-may-be-built = À construire
editor-on-medium = en Moyen
editor-in-place = Sur place
editor-anywhere = Partout
editor-any-way-up = En tous sens
editor-docking-range = De { $min } à { $max } unités
editor-docking-slider = Un curseur pour les distances d’aimantation. Tu peux aussi les saisir dans Règles.
editor-rules-note = Une pièce s’aimante dès la distance maximum, et touche en deçà du minimum.
editor-verifier-note = Le vérificateur juge la figure du joueur. Il agrandit la tienne selon l’échelle solution, et réduit les pièces du joueur selon l’échelle pièces.
editor-buffer-note = Il les compare dans une image de ce nombre de pixels. Le seuil indique à quel point un sommet doit être éloigné pour servir à aligner une figure tournée.
editor-set-note = Enregistre ce jeu de pièces pour en faire le point de départ de nouveaux puzzles.
editor-start-note = Les positions de départ sont celles des pièces au début de chaque partie.
editor-title = Titre
editor-category = Catégorie
editor-author = Auteur

## The Editor's page on pieces

editor-piece = Pièce { $number }, { piece-name }
editor-select-all = Tout choisir
editor-duplicate = Dupliquer
editor-copy = Copier
editor-paste = Coller
editor-merge = Fusionner
editor-merge-tip = Réunit des pièces voisines en une seule
editor-across = Horiz.
editor-down = Vert.
editor-angle = Angle
editor-scale = Échelle
editor-colour = Couleur
editor-colour-code = Couleur { $code }
colour-scheme =
    { $scheme ->
        [browns] Bruns
        [wood] Bois
        [whites] Blancs
        [greys] Gris
        [pinks] Roses
        [reds] Rouges
        [yellows] Jaunes
        [greens] Verts
        [blues] Bleus
       *[bright] Couleurs vives
    }
editor-piece-set = Jeu de pièces
editor-set-named =
    { $count ->
        [one] { $count } pièce : { $set }
       *[other] { $count } pièces : { $set }
    }
editor-set-unnamed =
    { $count ->
        [one] { $count } pièce : jeu sans nom
       *[other] { $count } pièces : jeu sans nom
    }
editor-save-set = Enregistrer le jeu
editor-edit-start = Positions de départ
editor-task = Exercice
editor-task-plain = Remplir avec toutes les pièces
editor-term-given = Pièces fixes
editor-term-spare = Pièces en plus
editor-term-mirror = Compléter par symétrie
editor-term-ways = Trouver les façons
editor-task-combined = Plusieurs à la fois
editor-give = Fixer
editor-given-note = Sélectionne une pièce et appuie sur « Fixer » pour la fixer ou la libérer.
editor-make-spare = Mettre en plus
editor-spare-copy = Une copie en plus
editor-spare-piece = En plus : { piece-name }
editor-spare-to-board = Poser sur le plateau
editor-add-spare = Ajouter une pièce en plus
editor-rest-of-set = Le reste du jeu
editor-use-exactly =
    { $count ->
        [one] Utiliser exactement { $count } pièce
       *[other] Utiliser exactement { $count } pièces
    }
editor-use-exactly-note = Sinon, le nombre est libre
editor-other-half = Fixer une autre moitié
editor-mirror-anew = Ou refais le symétrique des pièces fixes :
editor-mirror-left = Symétrique à gauche
editor-mirror-right = Symétrique à droite
editor-mirror-above = Symétrique en haut
editor-mirror-below = Symétrique en bas
editor-ways-to-find =
    { $count ->
        [one] { $count } façon à trouver
       *[other] { $count } façons à trouver
    }
editor-fewer-ways = Moins de façons
editor-more-ways = Plus de façons
editor-measures = Mesures
editor-measures-note = Le joueur peut voir les aires et les angles

## The Editor's page on rules

editor-flipping = Retourner
editor-flipping-note = On peut retourner les pièces
editor-turning = Tourner
editor-turning-note = On peut tourner les pièces
editor-docking = Aimantation
editor-minimum = Minimum
editor-maximum = Maximum
editor-rotation-units = Pas par tour
editor-solution-scale = Échelle solution
editor-blocks-scale = Échelle pièces
editor-pixels-across = Largeur (px)
editor-pixels-down = Hauteur (px)
editor-threshold = Seuil de distance
editor-use-defaults = Valeurs par défaut
editor-buffer = Le tampon du vérificateur
editor-forgiven = L’orange est toléré (en unités) : { $outside } au contour, { $between } de chevauchement.
check-what-players-see = Ce que voit le joueur
check-rating = Difficulté { $rating } sur 5
check-ways =
    { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
check-ways-least =
    { $count ->
        [one] Au moins { $count } solution
       *[other] Au moins { $count } solutions
    }
check-ready = Prêt à jouer
check-not-playable = Pas encore jouable
check-rated-otherwise = La difficulté { $rating } a été fixée à la main. Le solveur donne { $found }.
check-see-solutions = Voir les solutions
check-chart-note = Chaque barre compte les impasses du solveur avec ce nombre de pièces posées. Les impasses tardives rendent un puzzle difficile.
check-format = Le format d’origine
check-format-note = L’ancien programme d’où vient ce format n’ouvre que certains puzzles. Celui-ci les ouvre tous.

## The Editor's checks of a puzzle

check-no-pieces = Pas encore de pièces
check-overlap = Les pièces { $first } et { $second } se chevauchent
check-overlaps =
    { $count ->
        [one] { $count } chevauchement
       *[other] { $count } chevauchements
    }
check-gaps = Vides ou écarts jusqu’à { $distance }
check-tighten = Resserrer
check-parts =
    { $count ->
        [one] { $count } partie séparée
       *[other] { $count } parties séparées
    }
check-twins = Même figure que { $titles }
check-beyond-format = Hors du format d’origine : { $reasons }
check-within-format = Conforme au format d’origine
check-chart = Impasses par pièces posées
check-dead-ends =
    { $count ->
        [one] { $count } impasse
       *[other] { $count } impasses
    } avec { $placed ->
        [one] { $placed } pièce posée
       *[other] { $placed } pièces posées
    }

## The Editor's tools. Their names stand on narrow buttons.

tool-move = Bouger
tool-move-tip = Sélectionner, déplacer, tourner et retourner les pièces.
tool-piece = Pièce
tool-piece-tip = Dessiner une pièce, déplacer ses sommets ou courber ses côtés.
tool-cut = Couper
tool-cut-tip = Couper les pièces le long d’une ligne.
tool-cells = Cases
tool-cells-tip = Peindre des cases de la grille.
tool-outline = Contour
tool-outline-tip = Dessiner une silhouette que le solveur remplira.
tool-sketch = Croquis
tool-sketch-tip = Dessiner à main levée, puis choisir un puzzle qui s’en inspire.
tool-add = Ajout
tool-add-piece = Ajouter { piece-name.indefinite }

## Advice on the Editor's tools

tool-other-solution = Une autre façon de faire la même figure
tool-close-by-touch = Touche le premier sommet pour fermer la forme · Annuler en retire un
tool-close-by-mouse = Clique sur le premier sommet pour fermer la forme · Retour arrière en retire un
tool-bend-advice = Tire un petit point pour courber son côté en arc, ou pour le redresser
tool-corner-advice = Tire un sommet pour le bouger, sur son voisin pour l’ôter, ou un petit point pour en ajouter un
tool-piece-by-touch = Dessine une pièce sommet par sommet, ou touche une pièce pour modifier ses sommets
tool-piece-by-mouse = Dessine une pièce sommet par sommet, ou clique sur une pièce pour modifier ses sommets
tool-outline-by-touch = Touche sommet par sommet pour dessiner la silhouette · une boucle dedans fait un trou
tool-outline-by-mouse = Clique sommet par sommet pour dessiner la silhouette · une boucle dedans fait un trou
tool-cut-advice = Trace un trait à travers les pièces pour les couper
tool-cells-advice = Glisse pour peindre des cases · pars d’une case peinte pour effacer
tool-sketch-advice = Trace le tour d’une forme · chaque autre trait ajoute un membre ou une partie
tool-turn-by-touch = Tourne-la et retourne-la avec ses boutons
tool-turn-by-mouse = Poignée pour tourner · double-clic pour retourner · Maj-clic pour en sélectionner d’autres
tool-move-by-touch = Assemble les pièces pour faire une figure
tool-move-by-mouse = Assemble les pièces pour faire une figure · Maj-glisser en sélectionne plusieurs
tool-dock-centred = S’aimante au centre du côté · maintiens Ctrl pour la pose libre
tool-dock-corners = S’aimante sommet contre sommet · maintiens Ctrl pour la pose libre
tool-dock-midpoint = S’aimante sommet contre milieu du côté · maintiens Ctrl pour la pose libre
tool-dock-edges = S’aimante côté contre côté · maintiens Ctrl pour la pose libre
tool-dock-corner-edge = S’aimante sommet contre côté · maintiens Ctrl pour la pose libre
tool-pushed-out = Elle sera écartée si tu la lâches · maintiens Ctrl pour la laisser là
tool-placing-freely = Pose libre
tool-docking-bands = Une pièce s’aimante dans toute la bande bleue, et compte comme en contact dans la bande orange
tool-rub-out = Effacer
tool-fill-with-some = Remplir avec certaines
tool-fill-with-room = Remplir avec de la marge

## The buttons of the Editor's tools. Several share a line, so they must be short.

tool-discard = Jeter
tool-remove-picture = Retirer l’image
tool-small-dots = Les petits points
tool-add-corners = Créer un sommet
tool-bend-sides = Courber
tool-make-puzzles = En faire des puzzles
tool-make-puzzles-tip = Des figures proches, ou de nouvelles pièces
tool-keep-outline = Garder le contour
tool-keep-outline-tip = Dans un fichier, pour le rouvrir
tool-remove-outline = Retirer le contour
tool-close-shape = Fermer la forme
tool-cell-count =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
tool-make-piece = Créer une pièce
tool-make-outline = Créer un contour
tool-searching = Recherche… { $percent }
tool-area = Aire : { $percent }{ "\u000A" }des pièces
tool-fill = Remplir
tool-fill-tip = Avec les pièces du plateau
tool-match-area = Ajuster l’aire
tool-forbid-flipping = Interdire de retourner
tool-allow-flipping = Permettre de retourner
tool-forbid-turning = Interdire de tourner
tool-allow-turning = Permettre de tourner
tool-previous-solution = Solution précédente
tool-next-solution = Solution suivante
tool-solution = Solution { $number } sur { $total }
tool-use-solution = Garder celle-ci
tool-use-solution-tip = L’enregistre à la place de la tienne

## The names of keys, as a keyboard for the language has them, and of gestures

keys-ctrl = Ctrl
keys-shift = Maj
keys-enter = Entrée
keys-space = Espace
keys-escape = Échap
keys-delete = Suppr
keys-backspace = Retour arrière
keys-tab = Tab
keys-page-up = Pg préc.
keys-page-down = Pg suiv.
keys-arrows = Flèches
keys-digits = 1 à 9
keys-hold-ctrl = Maintenir Ctrl
keys-wheel = molette
keys-drag-arrows = Glisser, flèches
keys-right-drag = Clic droit glissé

## What the keys do. Where a line has several keys, it names their meanings in the same order.

keys-pieces = Pièces
keys-pick = Choisir une pièce
keys-move = La déplacer ; Maj : finement
keys-turn = La tourner ; Maj : finement
keys-flip = La retourner
keys-dock = L’aimanter
keys-place-freely = La poser librement
keys-cancel = Annuler le geste, lâcher
keys-zoom = Zoomer
keys-pan = Bouger la vue, sans pièce choisie
keys-turn-view = Tourner la vue
keys-reset-view = Recentrer la vue
keys-next-button = Aller au bouton suivant
keys-pause = Pause
keys-onwards = Suivant, précédent, non résolu
keys-scroll = Faire défiler les puzzles
keys-mirror-move = Tout retourner, tout déplacer
keys-card = Agrandir la carte
keys-back = Revenir
keys-gallery = Tous les puzzles, chercher
keys-code = Copier, coller un code de puzzle
keys-tools = Bouger, Pièce, Couper, Cases
keys-more-tools = Contour, Croquis
keys-clipboard = Tout choisir, copier, coller, dupliquer
keys-delete-merge = Supprimer, fusionner
keys-new-quit = Nouveau, quitter
keys-files = Ouvrir, enregistrer, enr. sous
keys-print = Imprimer ; dans Jouer aussi
keys-test-play = Essai, et retour

## Notices, and work that takes a while

notice-more = { $notice } (encore { $count })
notice-dismiss = Fermer
notice-stop = Arrêter
notice-busy = { $activity }…
notice-progress = { $activity }… { $percent }
notice-opening = Préparation du puzzle
notice-scanning = Lecture de tes puzzles
notice-adding = Ajout des puzzles
notice-printing = Création du PDF
notice-packing = Création du pack
notice-bundling = Assemblage du jeu et des puzzles
notice-exporting = Export des résultats
notice-backing-up = Création de la sauvegarde
notice-exporting-all = Export des puzzles
notice-qr-code = Code QR du lien

## Notices about files

msg-more-faults =
    { $count ->
        [one] { $count } autre fichier contient des erreurs.
       *[other] { $count } autres fichiers contiennent des erreurs.
    }
msg-defaults-used = { $fault }. Les valeurs par défaut sont utilisées.
msg-built-in-picture = { $fault }. L’image intégrée est utilisée.
msg-crash = Une erreur de Tangram a interrompu une tâche ({ $cause }). Rien n’est perdu.
msg-no-name = Écris d’abord un nom.
msg-is-folder = { $path } est un dossier. Ajoute un nom de fichier.
msg-no-folder = { $path } n’est pas un dossier.
msg-other-ending = Ce fichier s’enregistre en .{ $wanted }, pas en .{ $typed }. Change l’extension, ou enlève-la.
msg-would-hide = Un puzzle intégré s’appelle { $name }. Le tien prendrait sa place dans la bibliothèque.
msg-exists = { $path } existe déjà.
msg-no-file-dialog = Ce système n’a pas de sélecteur de fichiers. Écris plutôt le chemin.

## Notices about opening and adding puzzles

msg-unplayable = Ce puzzle est injouable. { $fault }
msg-imported = { $title } : { $remark }.
msg-unfinished = { $title } : { $remark }. Termine à la main.
msg-files-added =
    { $count ->
        [1] Le fichier est maintenant dans ta bibliothèque.
        [one] { $count } fichier est maintenant dans ta bibliothèque.
       *[other] Les { $count } fichiers sont maintenant dans ta bibliothèque.
    }
msg-files-updated =
    { $count ->
        [1] Le fichier est maintenant dans ta bibliothèque. La Corbeille garde les éditions précédentes de { $titles }.
        [one] { $count } fichier est maintenant dans ta bibliothèque. La Corbeille garde les éditions précédentes de { $titles }.
       *[other] Les { $count } fichiers sont maintenant dans ta bibliothèque. La Corbeille garde les éditions précédentes de { $titles }.
    }
msg-some-added =
    { $added ->
        [one] { $added } fichier sur { $total } a été ajouté. { $fault }
       *[other] { $added } fichiers sur { $total } ont été ajoutés. { $fault }
    }
msg-category-added = Ils sont dans ta bibliothèque, dans la catégorie { $category }.
msg-puzzle-added = Le puzzle { $title } est maintenant dans ta bibliothèque.
msg-puzzles-added =
    { $count ->
        [1] Le puzzle est maintenant dans ta bibliothèque.
        [one] { $count } puzzle est maintenant dans ta bibliothèque.
       *[other] Les { $count } puzzles sont maintenant dans ta bibliothèque.
    }
msg-pack-added = Le pack { $title } est maintenant dans ta bibliothèque.
msg-pack-known = Le pack { $title } était déjà dans ta bibliothèque.
msg-pack-updated = Le pack { $title } a remplacé son édition précédente. Tu gardes tes progrès.
msg-pack-keeping = Le pack { $title } a remplacé son édition précédente. Puzzles que tu avais modifiés, maintenant parmi les tiens : { $count }.
msg-pack-outdated = Ta bibliothèque a déjà le pack { $title }, dans l’édition { $edition }, plus récente. C’est elle qui reste.
msg-pack-deleted = Le pack { $title } est supprimé. Il est dans la Corbeille.
msg-deleted =
    { $count ->
        [one] Puzzle supprimé : { $titles }. Récupère-le avec Annuler ou dans la Corbeille.
       *[other] Puzzles supprimés : { $titles }. Récupère-les avec Annuler ou dans la Corbeille.
    }
msg-brought-back = Tu as récupéré { $titles }.
msg-duplicated = Tu as créé { $titles }.
msg-amended =
    { $count ->
        [one] { $count } puzzle modifié.
       *[other] { $count } puzzles modifiés.
    }
msg-earlier-version = Voici le puzzle { $title } tel qu’il était alors. Ta bibliothèque n’a pas cette version.
msg-some-amended = C’est fait pour { $done } sur { $total } ; le reste n’a pas changé. { $fault }
msg-no-code = Le presse-papiers ne contient ni lien ni code de puzzle. Un code commence par « tangram1: ».
msg-bad-code = Impossible d’ouvrir le puzzle collé : { $cause }.
msg-no-pieces = Le presse-papiers ne contient pas de pièces : { $cause }.

## Notices about saving and handing out

msg-saved = Fichier { $file } enregistré
msg-saved-in-library = Fichier { $file } enregistré dans ta bibliothèque. Il t’attend dans Jouer.
msg-saved-not-playable = Enregistré, mais pas encore jouable : { $cause }.
msg-saved-in-part = Les pièces sont enregistrées. Un contour non rempli ou une forme inachevée ne fait pas partie du fichier.
msg-nothing-to-save = Il n’y a encore rien à enregistrer. Ajoute d’abord une pièce.
msg-changed-outside = Le fichier { $file } a été modifié ailleurs depuis son ouverture ici.
msg-no-draft = { $fault }. Aucun brouillon de ton travail n’est gardé : enregistre souvent.
msg-set-exists = Un jeu s’appelle déjà { $title }.
msg-set-saved = Le jeu { $title } est enregistré. « Nouveau » le propose désormais.
msg-bad-start = Ces positions de départ sont impossibles : { $cause }.
msg-start-saved = Fichier start.xml enregistré. Les puzzles faits de ces pièces commenceront désormais ainsi.
msg-wrote = Fichier { $file } enregistré.
msg-downloaded = Ton navigateur a reçu { $file }. Vérifie tes téléchargements, et choisis Conserver s’il le demande.
msg-exported = Fichier { $file } exporté.
msg-none-easier = Impossible de fixer d’autres pièces dans ces puzzles.
msg-many-exported =
    { $count ->
        [one] { $count } puzzle exporté vers { $path }.
       *[other] { $count } puzzles exportés vers { $path }.
    }
msg-code-copied = Le code du puzzle { $title } est copié. Colle-le dans un message, ou dans Tangram.
msg-true-size = { $saved } Imprime-le en taille réelle.
msg-printed-gaps = { $saved } Mais { $omissions }.
msg-packed = { $saved } Les joueurs l’ouvrent comme un puzzle. Il est aussi parmi tes packs.
msg-page-saved = { $saved } Il marche dans tout navigateur, sans réseau.
msg-scorm-saved = { $saved } Dépose-le comme paquet SCORM, sans le décompresser.
msg-iframe-copied = L’iframe est copié. Colle-le dans le HTML de ta page.
msg-link-copied = Lien copié.
msg-result-copied = Ton résultat est copié. Colle-le dans un message.
msg-bad-link = Impossible d’ouvrir ce lien : { $cause }.
msg-backed-up = { $saved } Ouvre-le dans Tangram n’importe où : tes données s’ajouteront à celles qui y sont.
msg-restored = La sauvegarde est restaurée, et rien n’a été remplacé. Nouveaux puzzles : { $puzzles }. Nouvelles victoires : { $wins }.
msg-restored-apart = Quelqu’un ici porte le même nom qu’un joueur de la sauvegarde. Ils restent distincts, et ce joueur s’appelle maintenant { $names }.
msg-boards-left-out = Parties de la sauvegarde ignorées, car le même puzzle est déjà commencé ici : { $count }.
msg-files-set-aside = Fichiers de la sauvegarde inutilisés, car tu as les tiens : { $files }. Ils sont rangés à côté.
msg-storage-full = Ce navigateur ne garde pas tes données : son stockage est plein. Tu peux continuer à jouer, et faire une sauvegarde dans Réglages.
msg-storage-refused = Ce navigateur ne garde pas tes données : il refuse de les stocker. Tu peux continuer à jouer, et faire une sauvegarde dans Réglages.
msg-stars-not-kept = Ce navigateur ne garde pas tes étoiles quand tu fermes la page. Tu peux continuer à jouer.
msg-not-reported = Ton cours n’a pas reçu tes résultats. Tu peux continuer à jouer : ils sont renvoyés à chaque coup.
msg-bad-bookmark = Ce que ton cours a gardé de ta dernière visite est illisible : les puzzles repartent donc de zéro.
msg-not-fetched = Il faut pour cela une partie de Tangram qui se télécharge à la première utilisation. Vérifie le réseau, ou recharge la page.

## Notices in Play

msg-not-saved = { $fault }. Tu peux continuer à jouer ; Tangram réessaie d’enregistrer à chaque coup.
msg-not-shared = { $fault }. Tes scores sont gardés, et seront partagés plus tard.
msg-player-removed = Tu as retiré { $name }, avec ses progrès.
msg-daily-not-out = Le puzzle du { $date } n’est pas encore sorti. Voici celui d’aujourd’hui.
msg-surprise-repeats = Tu as déjà eu toutes les figures trouvées pour cette difficulté, alors celle-ci revient.
msg-player-exists = Quelqu’un s’appelle déjà { $name }.
msg-false-score = { $name } : les pièces ne forment pas la figure
msg-scores-exported = Résultats exportés vers { $file }.
msg-some-exported = { $file } : résultats écrits : { $written } ; ignorés car non vérifiés : { $refused }.
msg-misplaced = Pose stricte : une pièce doit être tout entière dans la figure, sans en couvrir une autre.
msg-started-over = Les pièces sont de retour dans la réserve. Annuler te rend ta figure.
msg-jammed = Pièces solides : il n’y a pas assez de place. Dégage d’abord la pièce.

## Notices about classes and servers

msg-unreachable = Le serveur est injoignable ({ $cause }).
msg-no-server = Aucun serveur Tangram ne répond à cette adresse.
msg-old-server = Le serveur utilise une ancienne version de Tangram. La personne qui le gère doit d’abord le mettre à jour.
msg-not-hosted = Cet ordinateur ne peut pas héberger la classe : { $cause }.
msg-hosting-stopped = La classe n’est plus hébergée. Les élèves peuvent continuer à jouer : leurs résultats arriveront la prochaine fois.
msg-no-address = Donne d’abord l’adresse du serveur, ou colle le lien entier.
msg-bad-address = Ce n’est pas une adresse. Une adresse ressemble à example.org, ou à 192.168.1.20:8080.
msg-no-class-code = Écris d’abord le code.
msg-joined = Tu es dans « { $class } », sous le nom { $name }.
msg-on-leaderboards = Tu es dans les classements sous le nom { $name }. Active « Mode classé » dans Réglages pour obtenir une place.
msg-left-class = Tu n’es plus dans « { $class } » sur cet appareil. Tes étoiles restent ici.
msg-left-server = Cet appareil n’est plus connecté au serveur. Tes étoiles restent ici.
msg-left-leaderboards = Tu n’es plus dans les classements sur cet appareil. Tes étoiles restent ici.
msg-signed-out = { $name } n’a plus de session ouverte sur cet appareil.
msg-still-signed-in = { $name } est encore dans une classe ou dans les classements. Joue sous le nom { $name }, et quitte-les d’abord dans Jouer ensemble.
msg-not-let-in = Ta demande a été refusée. Parles-en à ton enseignant, puis réessaie.
msg-no-key = Une clé a 32 lettres et chiffres. Elle est sur la page que tu as enregistrée ou imprimée.
msg-wrong-key = Cette clé n’ouvre aucune classe ici. Elle a peut-être été renouvelée, ou mal recopiée.
msg-bad-pin =
    { $count ->
        [one] Un PIN a au moins { $count } chiffre.
       *[other] Un PIN a au moins { $count } chiffres.
    }
msg-pupils-added = Élèves ajoutés : { $count }.
msg-some-pupils-added = Élèves ajoutés : { $count }. Ces noms sont déjà dans la classe, alors ajoute une initiale au deuxième enfant : { $names }.
msg-cards-voided = Cartes qui ne marchent plus : { $count }. Imprimes-en de nouvelles.
msg-result-refused = Le serveur a refusé un résultat, qui reste ici. { $reason }
msg-not-assigned = Le pack { $title } n’a pas été attribué à la classe. { $reason }
msg-published = Le puzzle { $title } est envoyé. Les autres le verront une fois approuvé.
msg-erased = Le serveur a supprimé { $name }.

## Notices in the Editor

msg-bad-value = { $field } : la valeur { $rule }.
msg-not-yet-playable = Il n’est pas encore jouable : { $cause }.
msg-too-many-pieces =
    { $count ->
        [one] Un puzzle peut avoir jusqu’à { $count } pièce.
       *[other] Un puzzle peut avoir jusqu’à { $count } pièces.
    }
msg-too-many-corners =
    { $count ->
        [one] Une pièce peut avoir jusqu’à { $count } sommet.
       *[other] Une pièce peut avoir jusqu’à { $count } sommets.
    }
msg-long-shape =
    { $count ->
        [one] Une forme peut avoir jusqu’à { $count } sommet.
       *[other] Une forme peut avoir jusqu’à { $count } sommets.
    }
msg-long-outline =
    { $count ->
        [one] Un contour peut avoir jusqu’à { $count } sommet.
       *[other] Un contour peut avoir jusqu’à { $count } sommets.
    }
msg-flat = Cette forme aurait une aire presque nulle.
msg-crossing = Cette forme se croiserait ou se toucherait elle-même.
msg-crossing-edge = Ce côté croiserait ou toucherait le contour de la forme.
msg-sliver = Cette coupe laisserait un éclat d’aire presque nulle.
msg-nothing-cut = Trace un trait à travers une pièce pour la couper.
msg-nothing-to-merge = Sélectionne au moins deux pièces voisines à fusionner.
msg-merge-overlaps = Des pièces qui se chevauchent ne peuvent pas fusionner.
msg-merge-at-point = Ces pièces ne se touchent qu’en un point, ou entourent un trou.
msg-merge-hole = Ces pièces entourent un trou, et une pièce ne peut pas en avoir.
msg-merge-apart = Seules des pièces qui ont un côté commun peuvent fusionner.
msg-cells-apart = Ces cases ne sont pas reliées : les cases d’une pièce doivent se toucher par un côté.
msg-cells-hole = Ces cases entourent un trou, et une pièce ne peut pas en avoir.
msg-no-flipping = Dans ce puzzle, on ne retourne pas les pièces : chacune garde sa face.
msg-no-turning = Dans ce puzzle, on ne tourne pas les pièces : fais-les glisser ou retourne-les.
msg-only-sliding = Dans ce puzzle, on ne tourne ni ne retourne les pièces : fais-les juste glisser.
msg-no-cells = « Avec des vides » ne marche que si les pièces et le contour sont faits des mêmes cases.
msg-board-guessed = Dans cette grille, { $remarks }.
msg-cells-guessed = Chaque signe de la grille représente la plus grande case dont toutes les pièces sont faites. Elles en ont { $count } en tout.
msg-shape-changed = Dans cette image, { $remarks }.
msg-nothing-left-to-place = Il doit rester au moins une pièce à placer.
msg-nothing-left-in-figure = La figure doit avoir au moins une pièce.
msg-no-other-half = Cette figure n’a pas d’autre moitié à fixer.
msg-only-one-way = Une seule solution a été trouvée. Avec moins de pièces fixes, ou des pièces en plus, il peut y en avoir d’autres.
msg-task-not-saved = L’exercice n’est pas enregistré : { $cause }.
msg-no-grid = L’outil Cases a besoin d’une grille.
msg-tool-busy = Termine d’abord ce que tu fais, ou appuie sur Échap pour l’abandonner.
msg-filled-with-some =
    { $used ->
        [one] Il est rempli avec { $used } pièce sur { $all }. Annuler ramène les autres.
       *[other] Il est rempli avec { $used } pièces sur { $all }. Annuler ramène les autres.
    }
msg-unfillable = Impossible de remplir le contour : { $cause }.
msg-gave-up = Le solveur a abandonné : il n’a trouvé ni solution, ni preuve qu’il n’y en a pas.
msg-no-figure-in = Tel quel, le fichier { $file } n’est pas une figure faite de ces pièces.
msg-no-shape = Ces lettres ne donnent aucune forme : { $cause }.
msg-pictures-left-out =
    { $count ->
        [one] { $count } fichier est ignoré. { $cause }
       *[other] { $count } fichiers sont ignorés. { $cause }
    }
msg-no-title = Écris d’abord un titre.
msg-no-offer = Aucune figure nette n’a été trouvée avec ces pièces. Essaie un autre jeu, ou découpe la forme.
msg-no-other-offer = Aucune autre figure nette n’a été trouvée.
msg-uncuttable = Impossible de la découper ainsi : { $cause }.
msg-outline-kept = { $saved } Ouvre-le pour reprendre le contour.

## Parts of notices

msg-remark-separator = { "\u00A0; " }
msg-pack-with-rules = { $title } ({ $rules })
msg-titles-and-more =
    { $count ->
        [one] { $titles } et { $count } autre
       *[other] { $titles } et { $count } autres
    }
msg-server-status = statut { $code }

## The names of pieces

-triangle = triangle
-square = carré
-rectangle = rectangle
-rhombus = losange
-parallelogram = parallélogramme
-pentomino = pentomino
-round-piece = pièce ronde
-piece = pièce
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
                [one] { -round-piece } à { $piece-corners } coin
               *[other] { -round-piece } à { $piece-corners } coins
            }
       *[polygon] { -piece } à { $piece-corners } côtés
    }
    .medium =
        { $piece-form ->
            [round]
                { $piece-corners ->
                    [0] { -round-piece } moyenne
                    [one] { -round-piece } moyenne à { $piece-corners } coin
                   *[other] { -round-piece } moyenne à { $piece-corners } coins
                }
            [polygon] { -piece } moyenne à { $piece-corners } côtés
           *[other] { piece-form } moyen
        }
piece-name =
    { $piece-size ->
        [small]
            { $piece-gender ->
                [feminine] petite { piece-form }
               *[masculine] petit { piece-form }
            }
        [medium] { piece-form.medium }
        [large]
            { $piece-gender ->
                [feminine] grande { piece-form }
               *[masculine] grand { piece-form }
            }
       *[none] { piece-form }
    }
    .definite =
        { $piece-gender ->
            [feminine] la { piece-name }
           *[masculine] le { piece-name }
        }
    .indefinite =
        { $piece-gender ->
            [feminine] une { piece-name }
           *[masculine] un { piece-name }
        }

## Hints

hint-move-aside =
    { $piece-gender ->
        [feminine] La { piece-name } gêne. Mets-la de côté pour l’instant.
       *[masculine] Le { piece-name } gêne. Mets-le de côté pour l’instant.
    }
hint-leave-out = Mets { piece-name.definite } de côté. Pour cette façon, tu n’en as pas besoin.
hint-flip-and-lay =
    { $piece-gender ->
        [feminine] Retourne la { piece-name }, et pose-la ici.
       *[masculine] Retourne le { piece-name }, et pose-le ici.
    }
hint-turn-and-lay =
    { $piece-gender ->
        [feminine] Tourne la { piece-name }, et pose-la ici.
       *[masculine] Tourne le { piece-name }, et pose-le ici.
    }
hint-lay-here = Pose { piece-name.definite } ici.
hint-flip-in-place =
    { $piece-gender ->
        [feminine] La { piece-name } est au bon endroit, mais il faut la retourner.
       *[masculine] Le { piece-name } est au bon endroit, mais il faut le retourner.
    }
hint-turn-in-place =
    { $piece-gender ->
        [feminine] La { piece-name } est au bon endroit, mais il faut la tourner.
       *[masculine] Le { piece-name } est au bon endroit, mais il faut le tourner.
    }
hint-move-a-little =
    { $piece-gender ->
        [feminine] La { piece-name } est presque à sa place. Bouge-la un peu.
       *[masculine] Le { piece-name } est presque à sa place. Bouge-le un peu.
    }
hint-cannot-stay =
    { $piece-gender ->
        [feminine] La { piece-name } ne peut pas rester là. Déplace-la.
       *[masculine] Le { piece-name } ne peut pas rester là. Déplace-le.
    }
hint-try-moving =
    { $piece-gender ->
        [feminine] Pas de solution trouvée avec la { piece-name } ici. Essaie de la déplacer.
       *[masculine] Pas de solution trouvée avec le { piece-name } ici. Essaie de le déplacer.
    }
hint-take-and-flip =
    { $piece-gender ->
        [feminine] Prends maintenant la { piece-name }. Il faut la retourner.
       *[masculine] Prends maintenant le { piece-name }. Il faut le retourner.
    }
hint-take-and-turn =
    { $piece-gender ->
        [feminine] Prends maintenant la { piece-name }. Il faut la tourner.
       *[masculine] Prends maintenant le { piece-name }. Il faut le tourner.
    }
hint-take-and-move =
    { $piece-gender ->
        [feminine] Prends maintenant la { piece-name }. Déplace-la sans la tourner.
       *[masculine] Prends maintenant le { piece-name }. Déplace-le sans le tourner.
    }
hint-searching = Je cherche comment continuer…
hint-push-together = Tu y es presque. Serre bien les pièces.

## What the first lessons say

lesson-drag-each = Fais glisser chaque pièce sur la figure.
lesson-drag-turned = La pièce est dans le bon sens. Fais-la glisser à sa place.
lesson-drag-flipped = Maintenant, elle rentre. Fais-la glisser à sa place.
lesson-small-triangles = Les deux petits triangles font un carré.
lesson-large-triangles = Les deux grands triangles en font un plus grand.
lesson-hole = Un trou reste vide. Construis autour.
lesson-mid-edge = Les pièces peuvent aussi se toucher au milieu d’un côté.
lesson-large-first = Pas de traits pour t’aider ? Place d’abord les grands triangles.
lesson-tap-mirrored = Cette pièce ressemble à son contour, mais en miroir. Touche-la.
lesson-tap-to-turn = Il faut tourner cette pièce. Touche-la.
lesson-tap-mirror = Touche le miroir pour la retourner.
lesson-tap-arrow = Touche la flèche jusqu’à ce que la pièce soit comme son contour.

## The pieces for screen readers

piece-numbered = Pièce { $number }, { piece-name }
piece-pose =
    { $degrees ->
        [one] { $x } vers la droite, { $y } vers le bas, rotation de { $degrees } degré
       *[other] { $x } vers la droite, { $y } vers le bas, rotation de { $degrees } degrés
    }
piece-pose-flipped =
    { $degrees ->
        [one] { $x } vers la droite, { $y } vers le bas, rotation de { $degrees } degré, retournée
       *[other] { $x } vers la droite, { $y } vers le bas, rotation de { $degrees } degrés, retournée
    }
piece-nudge-left = Pousser la pièce à gauche
piece-nudge-right = Pousser la pièce à droite
piece-nudge-up = Pousser la pièce vers le haut
piece-nudge-down = Pousser la pièce vers le bas
piece-dock = Aimanter la pièce
piece-turn = Tourner la pièce
piece-flip = Retourner la pièce

## The Editor's report on a figure

app-concave-pieces =
    { $count ->
        [one] { $count } pièce n’est pas convexe
       *[other] { $count } pièces ne sont pas convexes
    }
app-start-count =
    { $start_count ->
        [one] start.xml a { $start_count } pièce, et non { $count }
       *[other] start.xml a { $start_count } pièces, et non { $count }
    }

## Names for things that have none of their own

app-untitled = Sans titre
app-recovered = Récupéré
app-pasted-puzzle = Puzzle collé
app-first-player = Joueur 1
app-guest = Invité
app-the-server = Le serveur
app-the-leaderboards = Les classements
app-file-count =
    { $count ->
        [one] { $count } fichier
       *[other] { $count } fichiers
    }
app-file-page = { $file }, page { $number }

## Suggested file names

app-name-edition = { $title } édition { $number }
app-name-outline = contour
app-name-cards = cartes { $class }
app-name-key = clé { $class }
app-name-results = tangram-résultats

## The web page around the app

page-description = Résous, crée, imprime et partage des tangrams et d’autres puzzles géométriques.
page-canvas = Tangram. Appuie sur F1 pour les raccourcis clavier.
page-loading = Chargement
page-start-again = Relancer
page-site-needs = Tangram a besoin de JavaScript et d’un navigateur de 2023 ou plus récent, et doit être ouvert depuis un site web.
page-bundle-needs = Tangram a besoin de JavaScript et d’un navigateur de 2023 ou plus récent. Si ceci est un aperçu, enregistre le fichier et ouvre-le dans un navigateur.
page-not-loaded = Impossible de charger Tangram. Vérifie le réseau, ou essaie un navigateur plus récent.
page-not-started = Impossible de lancer cette page. Procure-toi une nouvelle copie, ou essaie un navigateur plus récent.
page-no-webgl = Tangram dessine avec WebGL, qui est absent ou désactivé dans ce navigateur. Essaie un autre navigateur.
page-crashed = Tangram s’est arrêté à cause d’une erreur interne. Ton travail est conservé, jusqu’à ton dernier coup.
page-picture-lost = Le navigateur a effacé l’affichage, ce qui arrive quand la mémoire manque. Ton travail est conservé, jusqu’à ton dernier coup.
page-no-network = pas de réseau
page-copy-this = Copie ceci :
page-paste-here = Colle ici un lien ou un code :
page-typing-in = Saisie dans :
page-camera = Prendre une photo
page-camera-waiting = En attente de la caméra…
page-camera-guidance = Tiens la page à plat et bien éclairée, avec ses figures dans le cadre.
page-no-camera = Cette page n’a accès à aucune caméra. Prends la photo autrement, puis choisis son fichier.
page-camera-take = Prendre la photo
page-cancel = Annuler
page-photo-name = Photo

## The app in a browser

page-title = Tangram
browser-title-editor = Éditeur – Tangram
browser-title-puzzle = { $title } – Tangram
browser-bundle-pack = Le pack de cette page
browser-no-language = Impossible de télécharger la langue « { $language } ». Tangram réessaiera quand il y aura du réseau.

## The titles of dialogs

dialog-unsaved = Enregistrer tes modifications ?
dialog-changed = Le fichier a changé
dialog-draft = Un brouillon a été retrouvé
dialog-name-set = Nommer le jeu de pièces
dialog-name-figure = La garder comme puzzle
dialog-help = Comment jouer
dialog-calendar = Puzzles du jour
dialog-free-pieces = Quelles pièces ?
dialog-players = Qui joue ?
dialog-finishing = Tangram termine
dialog-figures = Choisis une figure
dialog-class = Où en est la classe
dialog-packs = Tes packs
dialog-deleted = Corbeille
dialog-sitting = Des images aux puzzles
dialog-offers = Faire un puzzle d’une forme
dialog-new = Nouveau puzzle
dialog-surprise = Quelle difficulté ?
dialog-keys = Touches et gestes
dialog-settings = Tes réglages
dialog-scores = Meilleurs résultats
dialog-statistics = Tes statistiques
dialog-licences = Licences
dialog-open = Ouvrir un puzzle
dialog-import = Importer des figures
dialog-pictures = Choisir des images
dialog-keep-outline = Garder le contour
dialog-backup = Faire une sauvegarde
dialog-restore = Restaurer une sauvegarde
dialog-save = Enregistrer le puzzle
dialog-export-file = Exporter vers un fichier
dialog-export-folder = Exporter vers un nouveau dossier
dialog-print = Enregistrer les fiches
dialog-save-pack = Enregistrer le pack sous
dialog-save-page = Enregistrer la page web
dialog-save-scorm = Enregistrer le paquet SCORM
dialog-add-pack = Ajouter un fichier de pack
dialog-export-scores = Exporter les résultats
dialog-export-class = Exporter la classe
dialog-save-cards = Enregistrer les cartes
dialog-save-key = Enregistrer la clé
dialog-shared-folder = Partager les scores par dossier

## Settings

settings-playing = Jeu
settings-little = Tout-petits
settings-little-tip = Des places en couleur, rien à tourner ni à lire
settings-time = Chrono
settings-time-tip = Affiche le temps, et colore chaque vignette selon le temps passé dessus
settings-ranked = Mode classé
settings-ranked-tip = Tes temps comptent pour les records : tu ne vois donc une figure que lorsque son chrono tourne.
settings-lines = Traits des pièces
settings-lines-tip = La figure montre ses pièces, sauf en Difficile
settings-solid = Pièces solides
settings-solid-tip = Les pièces se heurtent et glissent entre elles
settings-strict = Pose stricte
settings-strict-tip = En Facile, seule une pièce bien placée reste
settings-sound = Son
settings-silent = Muet
settings-soft = Doux
settings-usual = Normal
settings-loud = Fort
settings-looks = Apparence
settings-safe = Palette pour daltoniens
settings-safe-tip = Des couleurs plus faciles à distinguer
settings-marks = Repères sur les pièces
settings-marks-tip = Chaque pièce porte son numéro
settings-motion = Moins d’animations
settings-motion-tip = Rien ne glisse, et pas de confettis
settings-theme = Thème
settings-system = Système
settings-light = Clair
settings-dark = Sombre
settings-backup = Sauvegarder
settings-backup-tip = Tous tes puzzles et joueurs dans un fichier
settings-restore = Restaurer
settings-restore-tip = Même d’un autre navigateur ou ordinateur

## Players

players-note = Chaque joueur a ses progrès, ses scores et ses réglages.
players-name = Nom
dialog-name-hint = Un nom
players-add = Nouveau joueur
players-rename = Me renommer
players-keep = Garder
players-former = { $name } (était dans « { $class } »)
players-remove = Retirer { $name }
players-confirm = Retirer { $name } et ses progrès

## How to play

help-rules = Les règles
help-goal = Fais la figure avec toutes les pièces, sans les superposer. Toutes les façons d’y arriver sont bonnes.
help-easy = En Facile, la figure est sur le plateau. Recouvre-la.
help-medium = En Moyen, elle est sur une carte. Construis-la où tu veux, dans le même sens.
help-hard = En Difficile, la carte est tournée, et il n’y a pas d’indices.
help-stars-easier = Une victoire donne l’étoile de son niveau et celles des niveaux plus faciles, avec ou sans indices.
help-ranked = En mode classé, c’est d’abord le moins d’indices qui l’emporte, puis le meilleur temps.
help-pieces = Les pièces
help-drag = Fais glisser une pièce pour la déplacer. Elle s’aimante là où tu vois son double pâle.
help-turn = Touche une pièce, puis sa flèche, pour la tourner. Ou fais tourner la flèche, utilise la molette, ou pivote avec un deuxième doigt.
help-flip = Touche son miroir pour la retourner, ou touche la pièce deux fois.
help-box = Trace un cadre autour de plusieurs pièces pour les déplacer, les tourner ou les retourner ensemble.
help-zoom = Pour zoomer, pince ou utilise la molette sur le plateau vide. Fais ensuite glisser le plateau pour le déplacer.
help-hint = Un indice désigne une pièce. Un deuxième montre sa place.
help-keys = Touches

## The calendar of daily puzzles

calendar-before = Mois précédent
calendar-after = Mois suivant
calendar-solved = { $date }, résolu
calendar-note = Ils sont de plus en plus durs du lundi au dimanche. Tu peux rattraper un jour manqué.
calendar-weekday =
    { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    }

## Short questions

ask-unsaved = « { $title } » a des modifications non enregistrées.
ask-save-first = Enregistrer
ask-dont-save = Abandonner
ask-changed = Le fichier { $name } a été modifié ailleurs depuis son ouverture ici.
ask-save-copy = Faire une copie
ask-replace = Remplacer
ask-finishing = Tangram se fermera dès que ses fichiers seront écrits.
ask-quit = Quitter sans eux
ask-dont-quit = Rester
ask-untitled = Sans titre
ask-draft =
    { $count ->
        [one] Le puzzle « { $title } », de { $count } pièce, était ouvert dans l’Éditeur au dernier arrêt de Tangram.
       *[other] Le puzzle « { $title } », de { $count } pièces, était ouvert dans l’Éditeur au dernier arrêt de Tangram.
    }
ask-recover = Le reprendre
ask-next-time = Plus tard
ask-discard = Le jeter
ask-from-shape = Pars d’une forme, et choisis un puzzle qui s’en inspire :
ask-sketch = Un croquis
ask-letters = Des lettres
ask-pictures = Des images
ask-resume-sitting = Reprendre à l’image { $number } sur { $count }
ask-from-pieces = Ou pars de pièces :
ask-empty-board = Un plateau vide
ask-any-rating = Toutes
ask-why-name = Tes résultats sont gardés sous ce nom, pour que ton enseignant sache à qui ils sont.
ask-new-name = Nouveau nom
ask-use-name = Prendre ce nom
ask-not-now = Plus tard
ask-surprise = Une figure est inventée pour toi, de 1 (facile) à 5 (difficile).
ask-surprise-fewer = { ask-surprise } Avec moins de pièces, c’est plus facile.
ask-all-pieces =
    { $count ->
        [one] { $count } pièce
       *[other] Les { $count } pièces
    }

## Asking for a file or a folder

path-file = Fichier
path-folder = Dossier
path-browse = Parcourir
path-choose = Choisir un fichier
path-choose-files = Choisir des fichiers
path-choose-folder = Choisir un dossier
path-photo = Prendre une photo
path-trace-classic = Décalquer avec : le tangram classique
path-trace-with = Décalquer avec : { $set }
path-back = Retour aux figures du fichier { $name }
path-in-play = Le puzzle ouvert dans Jouer : { $title }
path-hint-link = Un lien, un code ou des mots d’un titre
path-hint-open = Un fichier, un code ou des mots d’un titre
path-hint-import = Un fichier de figures, l’image d’une page ou un dossier
path-hint-pictures = Une image, un dessin SVG ou un dossier qui en contient
path-hint-shared = Un dossier où tout le monde peut écrire
path-hint-pack = Un pack, qui finit par .zip
path-hint-backup = Un fichier qui finit par .backup
path-hint-save = Un nom, ou un chemin complet
path-open = Ouvrir
path-save = Enregistrer
path-download = Télécharger
path-import = Importer
path-use = Utiliser
path-use-folder = Choisir ce dossier
path-add = Ajouter
path-restore = Restaurer
path-export = Exporter
path-note-import = SVG, .tan d’Overmars, .figures de gTans, ou une image ou un PDF à décalquer.
path-note-shape = L’idéal est un seul objet sur fond uni : une icône, une ombre, un dessin.
path-note-folder = Les fichiers vont dans un nouveau dossier de ce nom ou, s’il existe, dans un nouveau sous-dossier.
path-note-restore = Ses puzzles et ses joueurs s’ajoutent à ceux d’ici. Rien n’est remplacé.
path-note-library = Ou un puzzle de la bibliothèque :
path-note-open = Tout fichier importable, un fichier récent ou un puzzle de la bibliothèque :
path-note-pack = Un pack est un fichier qui finit par .zip. Tu peux aussi le déposer sur cette page.
path-note-save = Il est gardé dans ta bibliothèque, dans ce navigateur.

## Best results

scores-everyone = Tous
scores-browser = Ce navigateur
scores-computer = Cet ordinateur
scores-reading = Lecture des scores…
scores-asking = Appel du serveur…
scores-order = D’abord le moins d’indices, puis le meilleur temps.
scores-order-shared = D’abord le moins d’indices, puis le meilleur temps. Partagé dans { $folder }
scores-order-alone = D’abord le moins d’indices, puis le meilleur temps. Un dossier partagé donne une seule liste à une classe ou à une famille.
scores-order-server = D’abord le moins d’indices, puis le meilleur temps en mode classé. Le chrono du serveur ne fait pas de pause.
scores-share = Partager par dossier
scores-stop-sharing = Ne plus partager
scores-statistics = Mes statistiques
scores-export = Exporter en CSV
scores-join = Entrer aux classements
scores-player = Joueur
scores-time = Temps
scores-hints = Indices
scores-date = Date
scores-unranked = non classé
scores-nobody = Personne ne l’a encore résolu à ce niveau.
scores-on-easy = Facile
scores-on-medium = Moyen
scores-on-hard = Difficile
scores-left-out =
    { $count ->
        [one] { $count } résultat ignoré. { $cause }
       *[other] { $count } résultats ignorés. { $cause }
    }

## Statistics

stats-puzzles = Puzzles résolus
stats-wins = Victoires
stats-time = Temps passé
stats-hints = Indices pris
stats-by-day = Réussites au fil des jours
stats-by-rating = Temps médian par difficulté
stats-rating-bar = Difficulté { $rating } : { $time }
stats-day-bar =
    { $count ->
        [one] { $date } : { $count } victoire
       *[other] { $date } : { $count } victoires
    }
stats-chart = Graphique : { $title }

## A class's progress

class-nobody = Personne ne l’a encore commencé.
class-from-folder = Ce tableau suit les joueurs de cet ordinateur et le dossier { $folder }
class-from-browser = Voici les joueurs de ce navigateur.
class-from-computer = Voici les joueurs de cet ordinateur. Pour en voir d’autres, donne le même dossier partagé à chaque ordinateur.
class-other-folder = Autre dossier
class-reading = Lecture des résultats…
class-stale = Ce n’est peut-être plus à jour. { $cause }
class-stuck-note = « Bloque » veut dire cinq minutes, trois indices ou « Montre-moi » sans victoire.
class-pick-mark = Choisis une case pour voir son plateau.
class-board-title = { $name } : { $title }
class-board = Plateau où joue { $name } : { $title }
class-cell = { $name }, { $title } : { $mark }
class-started =
    { $count ->
        [one] Commencé, { $time }, { $count } indice
       *[other] Commencé, { $time }, { $count } indices
    }
class-stuck =
    { $count ->
        [one] Bloque, { $time }, { $count } indice
       *[other] Bloque, { $time }, { $count } indices
    }
class-solved =
    { $count ->
        [one] Résolu, { $time }, { $count } indice
       *[other] Résolu, { $time }, { $count } indices
    }
class-mark-level =
    { $level ->
        [easy] { $mark }, en Facile
        [medium] { $mark }, en Moyen
       *[hard] { $mark }, en Difficile
    }
class-ways =
    { $found ->
        [one] { $found } façon sur { $count }
       *[other] { $found } façons sur { $count }
    }
class-solved-count =
    { $count ->
        [one] { $count } résolu sur { $total }
       *[other] { $count } résolus sur { $total }
    }
class-left-out =
    { $count ->
        [one] { $count } enregistrement ignoré. { $cause }
       *[other] { $count } enregistrements ignorés. { $cause }
    }

## Packs

pack-none = Un pack réunit plusieurs puzzles dans un fichier. Ajoutes-en un ici pour y jouer.
pack-add = Ajouter
pack-paste = Coller un code
pack-make = Créer un pack
pack-by = par { $author }
pack-edition = édition { $number }
pack-play = Jouer à { $title }
pack-class = Voir la classe pour { $title }
pack-edit = Modifier { $title }
pack-remove = Retirer { $title }

## Recently deleted

deleted-reading = Lecture…
deleted-none = Il n’y a rien ici. Les puzzles et les packs que tu supprimes attendent ici que tu les récupères.
deleted-note = Les plus récents d’abord. En récupérer un ne remplace rien, et les progrès sont toujours là.
deleted-restore = Récupérer
deleted-restore-one = Récupérer { $title }
deleted-puzzle = Puzzle
deleted-unreadable = Un fichier illisible
deleted-pack =
    { $count ->
        [one] Pack de { $count } puzzle
       *[other] Pack de { $count } puzzles
    }
deleted-edition =
    { $count ->
        [one] Pack de { $count } puzzle · édition { $number }
       *[other] Pack de { $count } puzzles · édition { $number }
    }

## Exporting

export-download =
    { $count ->
        [one] Télécharger { $count } puzzle
       *[other] Télécharger { $count } puzzles
    }
export-confirm =
    { $count ->
        [one] Exporter { $count } puzzle
       *[other] Exporter { $count } puzzles
    }
export-untitled = Le puzzle
export-on-sheet = { $title }, sur une plaque de { $width } × { $height } mm
export-preview = Aperçu
export-before = Puzzle précédent
export-after = Puzzle suivant
export-cut = Découpe
export-xml-note = Le puzzle lui-même, avec son BMP à côté : pour Tangram, et pour l’ancien jeu.
export-png-note = Une image pour une page ou une diapositive.
export-svg-note = Un dessin net à toutes les tailles. En silhouette, il ne dévoile rien.
export-cut-note = Des tracés pour la découpe laser, en millimètres. La taille est celle du carré que forment les pièces.
export-loses-terms = Ce fichier ne se rouvrira pas comme un exercice. Le XML, lui, en garde les contraintes.
export-pieces = Montrer les pièces
export-pieces-tip = En couleur, au lieu d’une silhouette
export-clear = Sans fond
export-clear-tip = Tout est transparent autour de la figure
export-pixels = Pixels
export-format = Format
export-size = Taille
export-kerf = Saignée
export-as-svg = En SVG
export-as-dxf = En DXF
export-tray = Support
export-tray-tip = Un cadre qui tient la figure, et son fond

## The figures that were found in a file

found-count =
    { $count ->
        [one] { $count } figure dans { $name }.
       *[other] { $count } figures dans { $name }.
    }
found-unsure = Ce qui porte un point d’interrogation n’est ajouté que si tu l’acceptes.
found-unfit =
    { $count ->
        [1] Celle en rouge n’est pas ajoutée, et peut être terminée à la main.
        [one] { $count } figure en rouge n’est pas ajoutée, et peut être terminée à la main.
       *[other] Les { $count } en rouge ne sont pas ajoutées, et peuvent être terminées à la main.
    }
found-unread =
    { $count ->
        [one] { $count } élément est illisible. { $cause }
       *[other] { $count } éléments sont illisibles. { $cause }
    }
found-remark = Figure { $number } : { $remark }.
found-tile = { $title }, { $remark }
found-accept = Accepter la figure { $number }
found-add =
    { $count ->
        [one] Ajouter { $count } puzzle à ma bibliothèque
       *[other] Ajouter { $count } puzzles à ma bibliothèque
    }
found-advice = Une erreur ? Choisis des formes, ou le numéro d’une figure.
found-merge = En faire une figure
found-leave-out = Ignorer
dialog-page-before = Page d’avant
found-next-page = Page suivante
found-page = { $number } sur { $total } : { $title }
found-loose-shape = Forme { $number }, ignorée
found-shape = Forme { $number }, de la figure { $figure }
found-choose-figure = Choisir les formes de la figure { $number }
found-left-out =
    { $count ->
        [one] { $count } forme ignorée, en pointillés. Choisis des formes pour les regrouper.
       *[other] { $count } formes ignorées, en pointillés. Choisis des formes pour les regrouper.
    }
found-chosen =
    { $count ->
        [one] { $count } forme choisie.
       *[other] { $count } formes choisies.
    }

## The puzzles that are offered for a shape

offers-alike = Figures proches
offers-cut = La découper
offers-fewer = Moins de pièces
offers-more-pieces = Plus de pièces
offers-own-pieces = Tes pièces
offers-two-sets = Deux tangrams
offers-picture = Image
offers-picture-tip = Tu peux aussi en déposer une ici
offers-letters = Lettres
offers-letters-hint = Ou des lettres
offers-searching = Recherche…
offers-start = Écris une lettre ou un mot court, ou choisis une image.
offers-cut-note = Chacun est la forme elle-même, en nouvelles pièces. La difficulté va de 1 (facile) à 5 (difficile).
offers-pick = Choisis celui que tu préfères.
offers-pick-and-pin = Choisis-en un. Clique sur ses pièces dans la grande vue pour les fixer, et relance pour le reste.
offers-rating = difficulté { $rating }
offers-of-two-sets = deux jeux
offers-number = Proposition { $number }
offers-tile = Proposition { $number }, { $merit }
offers-pin = Fixer { piece-name.definite }
offers-earlier = Précédents
offers-again = Relancer
offers-more = Plus
offers-reshape = Changer la forme
offers-trace = Décalquer à la main
offers-play = Jouer celui-ci
offers-use = Garder celui-ci
offers-picture-colours = Couleurs de l’image
offers-title = Titre
offers-category = Catégorie
offers-turn = { $number } sur { $count }
offers-skip = Passer
offers-next = Suivante
offers-saved-already = Cette image a déjà son puzzle. En choisir un autre le remplace.
offers-adjust = Ajuster dans l’Éditeur
offers-save = Enregistrer
offers-save-and-go-on = Enregistrer et continuer
offers-save-last = Enregistrer et finir
offers-save-and-sketch = Enregistrer, puis autre croquis
offers-use-shape = Garder la forme
offers-other-picture = Autre image
offers-part = Partie { $number }
offers-enclosed = Zone fermée { $number }
offers-tap-region = La forme est ce qui est foncé. Touche une zone pour l’ajouter ou la retirer.
offers-click-region = La forme est ce qui est foncé. Clique sur une zone pour l’ajouter ou la retirer.
shelf-name = Mes puzzles

## The shelf

shelf-choose = Choisir
shelf-covered = L’aperçu montre la figure à l’endroit, alors que tu y joues en Difficile.
shelf-uncover = Afficher quand même
shelf-look = Voir
shelf-hand-out = Distribuer
shelf-next =
    { $count ->
        [0] Suivant
        [one] Suivant, avec { $count } puzzle
       *[other] Suivant, avec { $count } puzzles
    }
shelf-pack = Pack ou code
shelf-link = Lien
shelf-web-page = Page web
shelf-export = Exporter
shelf-empty = Les puzzles que tu enregistres ou importes arrivent ici, tout comme les packs.
shelf-no-match = Aucun puzzle ne correspond.
shelf-search = Chercher dans la bibliothèque
shelf-search-hint = Chercher
shelf-all = Tous les puzzles
shelf-rating = Difficulté { $rating }
shelf-choose-all = Tout choisir ({ $count })
shelf-between = Intervalle
shelf-between-tip = Choisis le premier et le dernier d’une suite de puzzles, puis appuie ici
shelf-open-one = Puzzle ouvert
shelf-open-one-tip = Le puzzle de l’onglet en arrière-plan, enregistré ou non
shelf-working = En cours… { $percent }
shelf-undo-tip = Annule la dernière modification de tes puzzles
shelf-open-pack = Ouvrir le pack { $title }
shelf-faulty = Injouable
shelf-mend = Réparer
shelf-delete-one = Supprimer
shelf-choose-note = Touche les puzzles dans l’ordre voulu. Pour toute une suite, touche le premier, le dernier, puis « Intervalle ».
shelf-colours =
    { $count ->
        [one] Les couleurs du puzzle choisi
       *[other] Couleurs pour les { $count }. Pour un seul, touche son image au-dessus.
    }
shelf-colour-one = Colorer ou modifier { $title }
shelf-open-in-editor = Ouvrir dans l’Éditeur
shelf-titles = Titres
shelf-instructions = Consignes
shelf-for-all = Pour tous
shelf-title-of = Titre du puzzle { $number }
shelf-line-for = Consigne pour { $title }
shelf-line-hint = Une phrase pour le joueur
shelf-title = Titre
shelf-category = Catégorie
shelf-author = Auteur
shelf-title-all = Titre de tous
shelf-category-all = Catégorie de tous
shelf-author-all = Auteur de tous
shelf-title-hint = Ex. : Chat, pour Chat 1, Chat 2…
shelf-several = Plusieurs
shelf-rating-note = La difficulté : calculée, ou fixée à la main
shelf-auto = Auto
shelf-built-in = Un puzzle intégré ou non enregistré n’est modifié que dans ce que tu distribues.
shelf-up = Monter { $title }
shelf-down = Descendre { $title }
shelf-leave-out = Enlever { $title }
shelf-sort = Trier
shelf-sort-tip = Les range du plus facile au plus difficile
shelf-duplicate = Dupliquer
shelf-duplicate-tip = Fait une copie de chacun des tiens
shelf-delete-tip = Les tiens vont dans la Corbeille
shelf-clear = Aucun
shelf-clear-tip = Vide la sélection
shelf-easier = Simplifier
shelf-easier-tip = Fixe les pièces qui aident le plus, dans un pack à part
shelf-original = Revenir à l’original
print-worksheet = Fiche
print-book = Livre
print-more = Plus d’options
print-book-title = Titre du livre
print-book-author = Auteur du livre
print-cover-all = Toutes les figures
print-true-size-detail = Les vraies pièces couvrent exactement les figures
print-smaller = Un millimètre de moins
print-larger = Un millimètre de plus

## The shelf: worksheets

print-save = Créer le PDF
print-fault = Impression impossible : { $cause }.
print-warning = Attention : { $warning }.
print-waiting = Mise en page…
print-page-after = Page suivante
print-page = Page { $number } sur { $total }
print-title = Titre de la fiche
print-paper = Papier
print-per-page = Par page
print-figures = Figures
print-sets = Jeux
print-answers = Corrigé
print-answers-tip = Sur des pages à part, à la fin
print-true-size = Taille réelle
print-best = Taille idéale
print-best-is = Taille idéale : { $side } mm
print-square = Un carré de { $side } mm
print-pieces = Pièces à découper
print-pieces-tip = Une page par jeu de pièces nécessaire
print-instructions = Consigne de la fiche
print-words-hint = La consigne, au-dessus des figures
print-author = Auteur de la fiche
print-cover = Couverture
print-cover-tip = Avec le titre et une ligne pour le nom
print-ratings = Difficulté
print-ratings-tip = Sous le titre de chaque figure
print-grid = Grille
print-grid-tip = Des carreaux pour compter l’aire, donnée dans le corrigé
print-codes = Codes QR
print-codes-tip = Chacun ouvre sa figure sur tablette ou téléphone
print-codes-no-site = Donne d’abord l’adresse d’un site dans Lien

## The shelf: a pack or a code

pack-heading = Tout dans un fichier
pack-note = Les joueurs l’ouvrent, et trouvent les puzzles dans ton ordre.
pack-edition-note = Une nouvelle édition remplace « { $title } » chez ceux qui l’ont, et ils gardent leurs progrès.
pack-save = Enregistrer le pack
pack-save-edition = Enregistrer l’édition { $number }
pack-save-new = Créer un nouveau pack
pack-code-heading = Ou un seul, en code
pack-code-note = Une ligne de texte pour un message. Les joueurs la collent dans leur fenêtre.
pack-title = Titre du pack
pack-author = Auteur du pack
pack-level = Le niveau auquel il se joue
pack-any-level = Tous
pack-easy-only = Facile
pack-medium-only = Moyen
pack-hard-only = Difficile
pack-measures = Mesures permises
pack-measures-tip = Les joueurs peuvent consulter les aires et les angles
pack-easier-title = { $title } (plus facile)
pack-hints = Indices permis
pack-hints-tip = Avec « Montre-moi » et les traits des pièces

## The shelf: a link

link-too-long = C’est trop pour un code QR. Copie le lien, ou choisis moins de puzzles.
link-no-site = Le lien et son code QR apparaîtront quand tu auras donné l’adresse d’un site qui a Tangram.
link-heading = Tout dans un lien
link-one-note = En ouvrant le lien ou en scannant le code, on y joue aussitôt, dans un navigateur.
link-pack-note = En l’ouvrant, on reçoit ces puzzles en pack, dans ton ordre.
link-rules-note = En l’ouvrant, on reçoit ces puzzles en pack : { $rules }.
link-site = Site
link-site-hint = Le site, comme example.org/tangram/
link-copy = Copier le lien
link-iframe = Copier un iframe
link-iframe-tip = Pour l’afficher dans ta propre page web
link-daily = Copier le lien quotidien
link-code = Copier le code
link-code-tip = À coller dans Tangram, sans site
link-publish = Le publier pour les autres

## The shelf: a web page

web-heading = Le jeu et ces puzzles, dans un seul fichier
web-page-note = Il s’ouvre dans un navigateur, sans installation ni réseau.
web-page-save = Enregistrer en page web
web-scorm-heading = Pour Moodle et les autres plateformes de cours
web-scorm-note = Il transmet les progrès de chaque élève, qui peut continuer sur n’importe quel appareil.
web-scorm-save = Enregistrer en SCORM

## Play together: the first page about servers

online-title = Jouer ensemble
host-class = Héberger une classe ici
host-another-class = Héberger une autre classe ici
online-server-field = Serveur
online-server-hint = L’adresse du serveur
online-connect = Connexion
online-join-class = Rejoindre une classe
online-make-class = Créer une classe
online-have-key = J’ai une clé
online-join-boards = Entrer aux classements
online-no-server = Les classes et les classements sont sur un serveur. Demande son lien ou son adresse à la personne qui le gère.
online-plain-site = Ce site n’a ni classes ni classements. Ouvre le lien donné par ton enseignant ou ton club.
online-looking = Recherche du serveur…
online-public-server = Ce serveur a des classes et des classements. Dans Partager, tu peux publier un de tes puzzles.
online-class-server = Les élèves entrent avec une carte ou un code, et reçoivent les packs de leur enseignant.
online-needs-invite = Pour créer une classe ici, utilise l’ordinateur du serveur, ou demande une invitation à la personne qui le gère.
online-leaving = { $name } partira dès que le serveur sera joignable
online-unknown-device = Le serveur ne connaît plus cet appareil
online-for-teacher = Accès enseignant
online-for-operator = Accès gestionnaire
online-other-server = Un autre serveur a pris cette adresse. Tes résultats attendent ici
online-no-contact = Pas de connexion. Tes résultats attendent ici
online-you-are = Tu es { $name }
online-you-are-waiting =
    { $count ->
        [one] Tu es { $name } · { $count } puzzle en attente
       *[other] Tu es { $name } · { $count } puzzles en attente
    }
online-forget = Oublier
online-open = Ouvrir
online-sign-out = Déconnecter
online-leave = Quitter
online-row-button = { $button } : { $title }
online-public-name = Ton nom public
online-nickname = Pseudo
online-nickname-hint = Un pseudo
online-public-note = Tout le monde le voit à côté de tes temps en mode classé, et sur les puzzles que tu publies. N’utilise donc pas ton vrai nom.
online-publish = Publier
online-join = Entrer
online-sure = Tu confirmes ?
online-sign-out-pupil = { $name } ne pourra plus entrer ici d’un simple appui. Ses résultats sont d’abord envoyés à « { $class } », et sa carte lui permettra de se reconnecter.
online-not-signed-in = { $name } n’a pas de session ouverte ici dans « { $class } », mais peut garder ses étoiles et continuer sans la classe. Ses parties resteront alors sur cet appareil.
online-play-without = Jouer sans classe
online-leave-note = Ton nom, tes temps et tes puzzles publiés seront supprimés du serveur dès qu’il sera joignable.
online-forget-class = Cet appareil oublie « { $class } ». La classe reste, et ta clé permet d’y revenir.
online-forget-note = Cet appareil oublie cette connexion. Rien ne change sur le serveur.
online-servers-pack = Le pack du serveur
online-host-not-found = hôte introuvable
online-connect-failed = échec de la connexion
online-timeout = délai dépassé

## A pupil signs in. These are read by young children

pupil-who = Qui joue ?
pupil-code-title = Écris ton code
pupil-which-class = Quelle est ta classe ?
pupil-wait = Attends ton enseignant
pupil-played-here = As-tu déjà joué ici ?
pupil-of-class = { $name }, classe { $class }
pupil-type-card = Écrire le code de ma carte
pupil-no-card = Je n’ai pas de carte
pupil-not-pupil = Je ne suis pas élève
pupil-am-teacher = Je suis prof
pupil-code-note = Il est sur ta carte, ou sur l’écran de ton enseignant.
pupil-code-field = Code
pupil-code-hint = Exemple : { $code }
pupil-go = OK
pupil-type-class-code = Écrire le code de ma classe
pupil-tap-or-type = Touche ton image, ou écris ton pseudo.
pupil-nickname-hint = Ton pseudo
pupil-teacher-sees = Ton enseignant voit ton pseudo, et où tu en es dans les puzzles de la classe.
pupil-ask-teacher = Demander à entrer
pupil-other-class = Je suis dans une autre classe
pupil-show-teacher = { $name }, montre ceci à ton enseignant
pupil-your-picture = Ton image : { $title }
pupil-other-nickname = Changer de pseudo
pupil-adopt = Quelqu’un a déjà joué sur cet appareil. Si c’était toi, tu gardes tes étoiles, et ton enseignant voit celles des puzzles de la classe.
pupil-adopt-named = Quelqu’un qui s’appelle { $name } a déjà joué sur cet appareil. Si c’était toi, tu gardes tes étoiles, et ton enseignant voit celles des puzzles de la classe.
pupil-not-me = Non, ce n’était pas moi
pupil-was-me = Oui, c’était moi

## A teacher's key and PIN

teacher-this-device = Enseigner sur cet appareil
teacher-go-on-here = Continuer ici ?
teacher-keep-key = Garde ta clé
teacher-new-key-title = Créer une nouvelle clé ?
teacher-pin = PIN
teacher-new-pin-hint = Choisis un PIN de 4 chiffres ou plus
teacher-pin-note = Cet appareil demande le PIN à chaque fois : tu peux donc le confier à un enfant.
teacher-class-name = Nom de la classe
teacher-class-hint = Un nom, comme CE1 B
teacher-make-class = Créer la classe
teacher-type-key = Écris la clé de la page que tu as enregistrée ou imprimée. Si elle est perdue, la personne qui gère le serveur peut t’en donner une nouvelle.
teacher-key-field = Clé
teacher-key-hint = 32 lettres et chiffres
teacher-open-class = Ouvrir la classe
teacher-link-once = Ce lien ne marche qu’une fois. Utilise-le sur l’appareil où tu veux enseigner.
operator-link-once = Ce lien ne marche qu’une fois. Utilise-le sur l’appareil où tu veux gérer le serveur.
teacher-use-here = L’utiliser ici
teacher-pin-hint = Ton PIN
operator-forgot-pin = Si tu l’as oublié, lance le serveur avec { $option }.
teacher-forgot-pin = Je l’ai oublié
teacher-key-note = Cette clé te permet de retrouver « { $class } » si cet appareil oublie la classe, ou si tu oublies ton PIN. Qui la possède a l’accès enseignant : ne la laisse pas sur les appareils des élèves.
teacher-print-key = Enregistrer ou imprimer la clé
teacher-key-safe = Elle est en lieu sûr
teacher-key-in-history = Le lien que tu as ouvert contient ta clé, et reste dans l’historique de ce navigateur. Une nouvelle clé le rend inutilisable. Tes élèves restent connectés, et leurs cartes marchent toujours.
teacher-make-key = Changer de clé
teacher-own-browser = Ce navigateur n’est qu’à moi

## The teacher's page for a class

teacher-key-unknown = Le serveur ne connaît pas cette clé. La classe a peut-être été supprimée, ou sa clé renouvelée.
teacher-forget-here = L’oublier ici
teacher-offline = { $problem } Les élèves continuent à jouer, et leurs résultats attendent.
teacher-reading = Lecture des résultats…
teacher-no-pack = La classe n’a pas encore de pack.
teacher-nobody = Personne n’est encore entré.
teacher-tab-now = Direct
teacher-tab-progress = Progrès
teacher-tab-pupils = Élèves
teacher-tab-packs = Packs
teacher-hide-names = Sans noms
teacher-hide-tip = Pour un vidéoprojecteur
teacher-step-puzzles = 1. Donne-leur des puzzles
teacher-step-pupils = 2. Fais-les entrer
teacher-paste-list = Coller la liste d’élèves
teacher-paste-tip = Imprime ensuite une carte par enfant
teacher-or-scan = Ou ils scannent ceci, et écrivent un pseudo.
teacher-no-pupils = Pas encore d’élèves
teacher-here-of =
    { $count ->
        [one] { $count } sur { $total } est là
       *[other] { $count } sur { $total } sont là
    }
teacher-closed = inscriptions fermées
teacher-more = Plus pour cette classe
teacher-print-cards = Cartes à imprimer
teacher-show-code = Montrer le code
teacher-rename-class = Renommer la classe
teacher-open-up = Ouvrir les inscriptions
teacher-close-up = Fermer les inscriptions
teacher-new-code = Nouveau code
teacher-devices = Appareils des élèves
teacher-export = Tout exporter
teacher-other-device = Passer sur un autre appareil
teacher-show-key = Afficher ma clé
teacher-new-key = Nouvelle clé
teacher-lock = Verrouiller par un PIN
teacher-forget = L’oublier sur cet appareil
teacher-delete-class = Supprimer la classe
host-stop = Ne plus héberger
teacher-language = Langue des élèves
teacher-language-note = Les appareils des élèves et les cartes imprimées utilisent cette langue. Les élèves qui en ont choisi une gardent la leur.
teacher-language-none = Selon l’appareil
teacher-new-name = Nouveau nom
teacher-name-hint = Un nom
teacher-rename = Renommer
teacher-stuck = bloque, { $minutes } min
teacher-not-here = hors ligne
teacher-here = en ligne
teacher-solved-of = { $count } sur { $total }
teacher-board = Plateau d’élève

## Children who ask to be let into a class

teacher-let-all-in = Tout accepter
teacher-let-some-in = En accepter { $count }
teacher-let-in-tip = Les noms déjà utilisés, ou demandés deux fois, restent à examiner
teacher-no-to-all = Tout refuser
teacher-requests =
    { $count ->
        [one] { $count } demande en attente
       *[other] { $count } demandes en attente
    }
teacher-let-in = Accepter
teacher-refuse = Non
teacher-it-is = C’est…
teacher-someone = Quelqu’un
teacher-asks = { $name } veut entrer
teacher-anon-asks = Quelqu’un veut entrer
teacher-asks-twice = { $name } veut entrer, mais joue sur un autre appareil. Est-ce le même enfant ?
teacher-anon-asks-twice = Quelqu’un veut entrer, mais joue sur un autre appareil. Est-ce le même enfant ?
teacher-asks-new = { $name } n’est pas sur la liste, et veut s’inscrire
teacher-anon-asks-new = Quelqu’un n’est pas sur la liste, et veut s’inscrire
teacher-picture-of = Image pour { $name } : { $title }
teacher-anon-picture = Image de quelqu’un : { $title }

## A class's pupils and their devices

teacher-add-pupils = Ajouter des élèves
teacher-choose-all = Tout choisir
teacher-choose-none = Aucun
teacher-choose-idle = Ceux qui n’ont jamais joué
teacher-never-played = jamais joué
teacher-print-theirs = Imprimer leurs cartes
teacher-void = Invalider
teacher-void-tip = Si une carte est perdue
teacher-show-a-code = Montrer un code
teacher-a-code-tip = Il connecte un élève une fois, sans carte
teacher-merge = Fusionner
teacher-merge-tip = Choisis deux noms du même enfant
online-remove = Retirer
teacher-list-note = Écris ou colle les noms, un par ligne. Les prénoms ou les pseudos suffisent.
teacher-names = Noms
teacher-example-1 = Lièvre
teacher-example-2 = Loutre
teacher-example-3 = Merle
teacher-add-count =
    { $count ->
        [one] Ajouter { $count } élève
       *[other] Ajouter { $count } élèves
    }
online-asking = Appel du serveur…
teacher-no-devices = Aucun élève n’est connecté.
teacher-devices-note = Chaque ligne est un appareil, avec les élèves qui peuvent y entrer d’un simple appui.
teacher-not-used = Pas utilisé récemment
teacher-used-today = Utilisé ces dernières 24 heures
teacher-last-used =
    { $count ->
        [one] Utilisé il y a { $count } jour
       *[other] Utilisé il y a { $count } jours
    }
teacher-sign-out = Déconnecter
teacher-rename-pupil = Renommer l’élève

## A class's packs

teacher-make-pack = Créer un pack
teacher-edition = Attribué · édition { $number }
teacher-assigned = Attribué
teacher-change = Modifier
teacher-withdraw = Retirer
teacher-on-its-way = Envoi…
teacher-assign = Attribuer
teacher-packs-note = Un pack réunit les puzzles d’une séance. Une fois attribué, il arrive tout seul chez tes élèves.
teacher-or-chapter = Ou attribue tout un chapitre de la bibliothèque :
teacher-assign-chapter = Attribuer le chapitre { $chapter }
audience-choose = Pour qui
audience-title = Qui reçoit ce pack ?
audience-everyone = Tout le monde
audience-newcomers = Les élèves inscrits plus tard le recevront aussi.
audience-no-newcomers = Seuls les élèves choisis le reçoivent.
audience-count = à { $count } sur { $total }
audience-others =
    { $count ->
        [one] { $count } élève ne reçoit pas ce pack.
       *[other] { $count } élèves ne reçoivent pas ce pack.
    }
hand-in = Rendre
hand-in-empty = Construis d’abord une figure. Tu pourras la rendre ensuite.
hand-in-overlap = Deux pièces sont l’une sur l’autre. Sépare-les, puis rends ta figure.
hand-in-picture = Ta figure
hand-in-sending = Ta figure part chez ton enseignant.
hand-in-waiting = Ta figure est enregistrée. Ton enseignant la recevra au retour du réseau.
hand-in-arrived = Ton enseignant a reçu ta figure.
hand-in-refused = Ton enseignant n’a pas encore ta figure. { $reason }
hand-in-title-hint = Un titre, si tu veux
class-figures-tab = Figures
class-figures-none = Personne n’a encore rendu de figure.
class-figures-how = L’élève appuie sur « { home-build-freely } » à l’Accueil, construit une figure, puis appuie sur « { hand-in } ». Il n’y a que toi qui la vois, jusqu’à ce que tu la projettes, l’imprimes ou la mettes dans un pack pour la classe.
class-figures-pack = Pack pour la classe
class-figures-with-names = Avec les noms
class-figures-private-note = Il n’y a que toi qui les vois. Les projections, les impressions et les packs n’indiquent pas leur auteur.
class-figures-named-note = Les projections, les impressions et les packs indiquent l’auteur de chaque figure.
class-figures-remove-note = La figure rendue par { $name } sera supprimée du serveur pour toujours. Elle restera dans les packs où tu l’as mise.
class-figures-pack-title = Nos figures à nous
class-figures-numbered = Figure { $number }
class-figures-by = Par { $name }
class-figures-title-by = { $title }, par { $name }

## Codes on the screen

teacher-one-time-code = Un code à usage unique
host-no-network = Cet ordinateur n’est sur aucun réseau. Connecte-le au Wi-Fi des élèves.
host-local-only = Seul cet ordinateur peut joindre cette adresse. Pour les autres appareils, lance le serveur avec { $option }.
teacher-copy-link = Copier le lien
teacher-pupil-code = Ce code connecte { $name } sur un appareil de plus. Il marche une seule fois, et expire dans une semaine.
operator-restore-code = Ce code donne une nouvelle clé à l’enseignant de « { $class } », et invalide l’ancienne. Il marche une seule fois, et expire dans une semaine.
operator-invite-code = Ce code permet à un enseignant de créer une classe, depuis n’importe quel appareil. Il marche une seule fois, et expire dans une semaine.
teacher-key-code = Scanne ce code avec ton autre appareil, à l’abri du regard des élèves. Il marche une seule fois, et expire dans dix minutes.

## Hosting a class on the teacher's computer

host-first-title = Ma classe
host-advice-title = Si aucune tablette n’entre
host-moved = Cet ordinateur a une nouvelle adresse. Les élèves scannent ce code et écrivent leur pseudo, puis retrouvent leurs étoiles quand tu les acceptes.
host-unreached = Aucun appareil connecté.
host-waiting = En attente du premier appareil…
host-reached = Un appareil a joint cet ordinateur.
host-pupils-here =
    { $count ->
        [one] { $count } élève est là.
       *[other] { $count } élèves sont là.
    }
host-what-to-try = Que faire ?
host-wifi = Le même Wi-Fi
host-wifi-advice = Connecte les tablettes au même réseau que cet ordinateur, et désactive tout VPN.
host-firewall = Le pare-feu
host-firewall-advice = Autorise Tangram dans le pare-feu de cet ordinateur, s’il le demande ou le bloque.
host-guest = Un réseau invité
host-guest-advice = Un tel réseau isole souvent les appareils. Utilise le point d’accès d’un téléphone, ou distribue une page web depuis Partager.
host-address = Une autre adresse
host-address-advice = Cet ordinateur est sur plusieurs réseaux, et le code ne vise peut-être pas le bon.
host-next-address = Essayer l’adresse suivante
host-may-not-listen = Tangram n’a pas le droit d’écouter sur le réseau
host-foreign-database = c’est la base de données d’un autre programme
host-later-database = ce fichier vient d’une version plus récente de Tangram, et reste tel quel

## Questions before something is ended or deleted. Each button has half a phone's width

teacher-and-more =
    { $count ->
        [one] { $names } et { $count } autre
       *[other] { $names } et { $count } autres
    }
teacher-new-code-note = L’ancien code et l’ancien lien ne feront plus entrer personne. Les élèves restent connectés, et leurs cartes marchent toujours.
teacher-make-code = Changer de code
teacher-new-key-note = L’ancienne clé ne marchera plus, même sur tes autres appareils, et la classe aura un nouveau code. Les élèves restent connectés, et leurs cartes marchent toujours.
teacher-withdraw-note = Le pack { $pack } ne sera plus distribué. Les résultats restent, et le pack aussi sur les appareils qui l’ont.
teacher-withdraw-it = Le retirer
teacher-remove-note = Ces élèves quittent la classe, et leurs résultats sont supprimés du serveur pour toujours : { $names }.
teacher-remove-for-good = Retirer à jamais
teacher-merge-note = { $name } et { $other_name } ne feront plus qu’un, sous le nom { $name }, avec les résultats, les appareils et les cartes des deux. C’est irréversible.
teacher-merge-them = Fusionner
teacher-call-instead = Garder plutôt le nom { $name }
teacher-void-note = Les cartes de ces élèves ne marcheront plus : { $names }. Leurs sessions en cours restent ouvertes.
teacher-void-them = Les invalider
teacher-sign-out-note = Cet appareil ne laissera plus entrer ces élèves d’un simple appui : { $names }. Les résultats qu’il contient encore arriveront quand même. S’il est perdu, invalide aussi les cartes scannées avec lui.
teacher-sign-it-out = Déconnecter
teacher-delete-note = « { $class } », ses élèves et tous leurs résultats seront supprimés du serveur pour toujours.
teacher-delete-browser = « { $class } », ses élèves et tous leurs résultats seront supprimés du serveur pour toujours. Si tu as exporté la classe, vérifie d’abord que le fichier est dans tes téléchargements.
teacher-delete-for-good = Tout supprimer
operator-remove-player = Le compte « { $name } » sera supprimé pour toujours, avec tous ses temps et ses puzzles.
operator-remove-class = « { $class } », ses élèves et tous leurs résultats seront supprimés pour toujours.
operator-remove-other = « { $title } » sera retiré pour toujours.
online-go-ahead = Confirmer

## The page of the operator, who runs a server

operator-server = Le serveur
operator-title = Gérer le serveur
operator-classes = Classes
operator-puzzles = Puzzles
operator-names = Noms
operator-scores = Scores
operator-find = Chercher
operator-find-hint = Chercher un nom ou un titre
operator-no-contact = Pas de connexion avec le serveur.
operator-invite = Inviter un enseignant
operator-no-clock = sans chrono
operator-score-of =
    { $level ->
        [easy] { $title }, en Facile
        [medium] { $title }, en Moyen
       *[hard] { $title }, en Difficile
    }
operator-none = Il n’y en a pas.
operator-restore = Rendre l’accès
operator-restore-tip = Si l’enseignant a perdu sa clé
operator-by = par { $author }
operator-approved = approuvé
operator-approve = Approuver

## A server's refusals

refusal-unreadable = La requête est illisible : { $cause }.
refusal-cut-short = La requête est illisible : elle est tronquée.
refusal-other-type = Le corps doit être de type { $media_type }.
refusal-stranger = Il faut pour cela le jeton de quelqu’un que le serveur connaît.
refusal-signed-out = L’enseignant a déconnecté cet appareil.
refusal-waiting = L’enseignant n’a pas encore accepté ta demande.
refusal-closed = Les inscriptions à cette classe sont fermées. Demande à ton enseignant de te faire entrer.
refusal-not-invited = Les classes se créent sur l’ordinateur du serveur, ou sur invitation de la personne qui le gère.
refusal-forbidden =
    { $role ->
        [pupil] Ce n’est pas pour les élèves.
        [teacher] Ce n’est pas pour les enseignants.
        [operator] Ce n’est pas pour les gestionnaires.
       *[player] Ce n’est pas pour les joueurs.
    }
refusal-no-class = Cette classe n’existe pas.
refusal-no-device = Cet appareil n’existe pas.
refusal-no-figure = Cette figure n’existe pas.
refusal-no-level = Ce niveau n’existe pas.
refusal-no-pack = Ce pack n’existe pas.
refusal-no-player = Ce joueur n’existe pas.
refusal-no-pupil = Cet élève n’existe pas.
refusal-no-puzzle = Ce puzzle n’existe pas.
refusal-no-request = Cette demande n’existe pas.
refusal-no-route = Cette route n’existe pas.
refusal-no-score = Ce score n’existe pas.
refusal-no-puzzle-yet = Ce puzzle n’existe pas encore.
refusal-other-method = Cette route n’accepte pas cette méthode.
refusal-not-public = Ce serveur est réservé aux classes : il n’a ni classements ni puzzles de joueurs.
refusal-wrong-code = Ce code n’ouvre rien ici. Vérifie-le, ou demandes-en un nouveau.
refusal-not-assigned = Ce puzzle n’est dans aucun pack de la classe.
refusal-no-leaderboard = Ce puzzle n’a pas de classement. Ceux de la bibliothèque et les derniers puzzles du jour en ont un.
refusal-name-taken = Quelqu’un s’appelle déjà { $name }. Prends un autre nom.
refusal-pupil-taken = { $name } est déjà dans cette classe. Si c’est toi, demande à ton enseignant de te faire entrer ; sinon, prends un autre nom.
refusal-later-edition = La classe a une édition plus récente de ce pack.
refusal-not-new = La même figure, avec les mêmes pièces, est dans la bibliothèque ou a déjà été envoyée.
refusal-false-win = Les pièces ne forment pas la figure.
refusal-too-large = Cela dépasse les { $max } octets autorisés.
refusal-full =
    { $quota ->
        [classes] Il n’y a plus de place pour d’autres classes : la limite est de { $max }.
        [pupils] Il n’y a plus de place pour d’autres élèves dans cette classe : la limite est de { $max }.
        [players] Il n’y a plus de place pour d’autres joueurs : la limite est de { $max }.
        [packs] Il n’y a plus de place pour d’autres packs dans cette classe : la limite est de { $max }.
        [waiting-puzzles] Il n’y a plus de place pour tes puzzles en attente d’approbation : la limite est de { $max }.
        [published-puzzles] Il n’y a plus de place pour d’autres puzzles de joueurs : la limite est de { $max }.
        [requests] Il n’y a plus de place pour d’autres enfants qui attendent d’entrer : la limite est de { $max }.
        [member-bytes] Il n’y a plus de place pour tes résultats : la limite, en octets, est de { $max }.
        [class-bytes] Il n’y a plus de place pour les résultats de cette classe : la limite, en octets, est de { $max }.
       *[pack-bytes] Il n’y a plus de place pour les packs de cette classe : la limite, en octets, est de { $max }.
    }
refusal-gallery-full = Il n’y a plus de place : l’enseignant doit d’abord retirer des figures.
refusal-too-fast = Il y a trop de requêtes. Réessaie dans { $seconds } s.
refusal-too-slow = La requête a mis trop de temps à arriver.
refusal-busy = Le serveur est occupé. Réessaie dans un instant.
refusal-no-space = Le serveur n’a plus de place pour stocker ceci.
refusal-failed = Le serveur a rencontré une erreur, expliquée dans son journal.
refusal-unfit = C’est refusé : { $cause }.
refusal-over-limit =
    { $limit ->
        [puzzle-corners] le serveur accepte jusqu’à { $max } sommets par puzzle
        [pack-corners] le serveur accepte jusqu’à { $max } sommets par pack
        [pack-puzzles] le serveur accepte jusqu’à { $max } puzzles par pack
       *[text-bytes] le serveur accepte jusqu’à { $max } octets de texte
    }
refusal-in-file = { $file } : { $cause }
refusal-unpacked-size = le serveur accepte les packs jusqu’à { $max } octets une fois décompressés
refusal-pixels = { $title } : le serveur vérifie sur { $max } pixels au plus
refusal-title = il lui faut un titre de { $max } caractères au plus
refusal-one-piece = il lui faut au moins deux pièces
refusal-corners = un puzzle publié peut avoir jusqu’à { $max } sommets
refusal-unwinnable = une petite pièce est posée sur une autre, si bien que personne ne pourrait gagner
refusal-long-name = « { $start }… » a plus de { $max } caractères
refusal-merge-self = on ne peut pas fusionner un élève avec lui-même
refusal-one-request = un élève ne peut être désigné que pour une seule demande
refusal-extra-pieces = le plateau a plus de pièces que le puzzle
refusal-other-board = les pièces ou les indices du plateau ne sont pas ceux du puzzle
refusal-language-tag = une langue est désignée par un code court, comme « de » ou « pt-BR »

## Worksheets

sheet-paper-letter = Lettre US
sheet-style-solid = Plein
sheet-style-outline = Contour
sheet-style-lines = Traits
sheet-untitled = Puzzles de tangram
sheet-way = { $title } ({ $number } sur { $total })
sheet-extra-copies = { $set }, avec pièces supplémentaires
sheet-byline = par { $author }
sheet-name = Nom
sheet-answer-key = Corrigé
sheet-cut-out = À découper : { $set }
sheet-figure-pieces = Pièces de la figure { $number }
sheet-caption = { $number }. { $title }
sheet-reduced = { $title } (taille réduite)
sheet-join = Feuille { $number } sur { $total }. Découpe sur les pointillés, puis colle chaque bord coupé sur le trait plein de la feuille voisine en alignant les croix.
book-how-to-play = Comment jouer
book-contents = Sommaire
book-answers = Corrigé
book-rules = Construis chaque figure avec les pièces. Elles doivent toutes être à plat, sans se chevaucher.
book-answers-page = Le corrigé commence à la page { $page }.
sheet-page-number = { $number } / { $total }
sheet-rating = Difficulté { $rating } sur 5
sheet-area =
    { $count ->
        [one] Aire : { $count } carreau
       *[other] Aire : { $count } carreaux
    }
sheet-ruler = Pièces de taille { $side } mm. Imprime en taille réelle : cette barre doit mesurer { $length } mm.
sheet-too-large =
    { $count ->
        [one] la figure « { $title } » prendrait trop de feuilles en taille réelle et est imprimée en plus petit
       *[other] { $count } figures, comme « { $title } », prendraient trop de feuilles en taille réelle et sont imprimées en plus petit
    }
sheet-no-pieces = les pièces à découper prendraient trop de feuilles et ne sont pas imprimées : { $sets }
sheet-no-ways = il manque des façons dans le corrigé de : { $titles }

## What a worksheet had to leave out

sheet-no-letters = les polices d’ici ne savent pas dessiner { $letters } ; un cadre est imprimé pour chaque signe
sheet-more-letters =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
sheet-no-codes =
    { $count ->
        [one] la place manque pour le code QR de { $count } figure
       *[other] la place manque pour les codes QR de { $count } figures
    }
sheet-text-cut = le texte « { $start }… » manque de place et est tronqué
sheet-texts-cut =
    { $count ->
        [one] { $count } texte manque de place et est tronqué : « { $start }… »
       *[other] { $count } textes manquent de place et sont tronqués, comme « { $start }… »
    }
sheet-both-gaps = { $first } ; et { $second }
guide-title = Guide de l’enseignant
guide-ages = De { $youngest } à { $oldest } ans
guide-time = Une séance d’environ 45 minutes
guide-aim = Objectif
guide-prepare = Matériel
guide-lesson = Déroulement
guide-questions = Questions à poser
guide-mistakes = Erreurs fréquentes
guide-further = Pour aller plus loin
guide-hand-out = Par binôme : un appareil avec ce module, ou les fiches en taille réelle avec leurs pièces à découper.
guide-pairs = En binômes, 25 minutes : faire les exercices dans l’ordre. Un élève anticipe, l’autre déplace les pièces, puis ils échangent les rôles.
print-guide = Guide de l’enseignant
print-guide-tip = Une page pour mener la séance
plan-shapes-aim = Assembler des figures pour en former d’autres, et les nommer d’après leurs côtés et leurs sommets.
plan-shapes-prepare = Un carré de papier et des ciseaux pour l’enseignant.
plan-shapes-start = En collectif, 10 minutes : couper le carré selon une diagonale. Demander ce que les deux triangles peuvent former d’autre, et laisser essayer.
plan-shapes-end = En collectif, 10 minutes : comparer les carrés de l’exercice 7. Tous ont-ils choisi les quatre mêmes pièces ?
plan-shapes-questions =
    Quels côtés ont la même longueur ? Comment le vérifier ?
    Qu’est-ce qui reste pareil dans les exercices 2, 3 et 4 ? Qu’est-ce qui change ?
    Quelle pièce peux-tu éliminer sans l’essayer ?
plan-shapes-mistakes =
    Les élèves pensent qu’un carré sur la pointe n’est plus un carré. Le tourner lentement, et revérifier ses côtés et ses angles.
    Ils font seulement glisser les pièces. Rappeler qu’on peut les tourner, et retourner le parallélogramme.
    Ils gardent la plus grande pièce pour la fin. Suggérer de la placer en premier.
plan-shapes-further = Former un triangle avec 2, 3, 4 et 5 pièces. Peut-on former un carré avec six pièces d’un même tangram ? (Non.)
plan-symmetry-aim = Compléter des figures par symétrie, avec un axe vertical, horizontal ou oblique.
plan-symmetry-prepare = Un petit miroir par binôme, si possible.
plan-symmetry-start = En collectif, 10 minutes : bouger lentement face aux élèves, qui jouent le reflet. Plier ensuite une figure en papier pour montrer son axe de symétrie.
plan-symmetry-end = En collectif, 10 minutes : montrer l’exercice 8 et demander ce qui le rendait plus difficile. Faire expliquer aux élèves comment ils ont vérifié.
plan-symmetry-questions =
    Où sera ce sommet dans le miroir ?
    À quelle distance de l’axe est cette pièce ? Et sa jumelle ?
    Pourquoi faut-il retourner le parallélogramme de l’exercice 4, alors qu’il suffit de tourner un triangle ?
plan-symmetry-mistakes =
    Les élèves font glisser une copie de l’autre côté de l’axe sans l’inverser. Poser un miroir sur l’axe et comparer.
    Ils collent toutes les pièces contre l’axe. Dans l’exercice 7, mesurer l’écart des deux côtés.
    Ils inversent gauche et droite alors que l’axe est oblique. Tourner la feuille pour que l’axe soit vertical.
plan-symmetry-further = Un élève construit la moitié d’une figure, l’autre la complète. Peuvent-ils faire une figure à deux axes de symétrie ?
plan-area-aim = Mesurer une aire par pavage avec des unités identiques, et découvrir que des figures différentes peuvent avoir la même aire.
plan-area-prepare = Du papier pour noter chaque estimation et chaque aire. L’unité d’aire est le petit triangle.
plan-area-start = En collectif, 10 minutes : montrer le carré et le parallélogramme. Faire voter pour le plus grand, et demander comment vérifier.
plan-area-end = En collectif, 10 minutes : mettre en commun les aires, soit 4, 6, 7, 12, 10, 8, 8, 8 et 8 petits triangles. Pourquoi les quatre dernières sont-elles égales ?
plan-area-questions =
    Combien faut-il de petits triangles pour recouvrir chacune des autres pièces ?
    Dans l’exercice 4, peux-tu trouver l’aire sans compter un par un ?
    Dans l’exercice 9, les côtés sont deux fois plus longs. L’aire est-elle deux fois plus grande ? (Elle est quatre fois plus grande.)
plan-area-mistakes =
    Les élèves comptent les pièces sans tenir compte de leur taille. Comparer les exercices 6 et 7.
    Ils pensent qu’une figure plus longue a forcément une plus grande aire. Passer de la figure 7 à la figure 8 avec les mêmes pièces.
    Ils laissent des trous ou superposent des pièces. Demander si le compte est alors juste.
plan-area-further = Construire trois figures différentes d’aire 6. Laquelle a le plus grand périmètre ?
plan-fractions-aim = Comprendre les fractions comme des parts égales d’un tout, et trouver différentes fractions de même valeur.
plan-fractions-prepare = Quelques carrés de papier à plier.
plan-fractions-start = En collectif, 10 minutes : plier des carrés en deux parts, égales ou non. Lesquels montrent des moitiés ? Comment le sait-on ?
plan-fractions-end = En collectif, 10 minutes : nommer les fractions de l’exercice 9. Un grand triangle vaut 1/4, un petit triangle 1/16, et chacune des autres pièces 1/8.
plan-fractions-questions =
    Quel est le tout dans cet exercice ?
    Dans l’exercice 4, comment montrer qu’un carré et un triangle sont tous les deux des quarts ?
    Pourquoi le grand triangle vaut-il un demi dans l’exercice 5, mais un tiers dans l’exercice 6 ?
plan-fractions-mistakes =
    Dès qu’il y a quatre pièces, les élèves parlent de quarts. L’exercice 8 en a quatre, mais une seule vaut un quart.
    Ils pensent que des parts égales doivent avoir la même forme. Recouvrir chaque part de petits triangles.
    Ils pensent qu’un huitième est plus grand qu’un quart, car 8 est plus grand que 4. Les superposer.
plan-fractions-further = Écrire les exercices 5, 7 et 8 sous forme de sommes égales à 1. Construire ensuite une figure dont un quart exactement est d’une couleur donnée.
plan-ways-aim = Chercher avec méthode, décider si deux solutions sont identiques, et expliquer pourquoi il n’y en a pas d’autres.
plan-ways-prepare = Du papier et des crayons pour dessiner chaque façon.
plan-ways-start = En collectif, 10 minutes : construire une solution de l’exercice 2, puis son symétrique. Convenir qu’une façon tournée ou en miroir n’est pas nouvelle.
plan-ways-end = En collectif, 10 minutes : mettre en commun les cinq façons de l’exercice 9. Les classer selon leur nombre de grands triangles, et demander s’il peut en manquer.
plan-ways-questions =
    Qu’as-tu gardé, et qu’as-tu changé ?
    Quelles pièces peuvent en remplacer d’autres ?
    Comment sais-tu que tu as trouvé toutes les façons ?
plan-ways-mistakes =
    Les élèves recomptent une façon après l’avoir tournée, ou après avoir échangé deux pièces identiques. Poser les dessins côte à côte.
    Ils recommencent au hasard. Suggérer de garder la plus grande pièce et de tout essayer autour.
    Ils pensent que les mêmes pièces ne donnent qu’une façon. L’exercice 7 montre le contraire.
plan-ways-further = Inventer une figure réalisable de trois façons exactement, et défier un autre binôme. Peut-on en trouver une à solution unique ?

## Pupils' cards, and the page with a teacher's key

card-title = Cartes de « { $class } »
card-key-title = La clé de « { $class } »
card-key-keep = Qui possède cette clé a l’accès enseignant à cette classe. Garde-la hors de portée des élèves.
card-key-use = Pour enseigner sur un autre appareil, ou si tu as oublié ton PIN : ouvre Tangram, que les autres appareils trouvent à l’adresse ci-dessus. Choisis « Plus », « Jouer ensemble » et « J’ai une clé », puis écris-la.
card-key-seen = Si quelqu’un d’autre l’a vue, ouvre la classe et choisis « Plus », « Nouvelle clé ». Cette page ne vaudra alors plus rien.

## The gallery's filters

filter-chapter = Chapitre
filter-set = Pièces
filter-rating = Difficulté
filter-state = État
filter-symmetry = Symétrie
filter-count = Nb de pièces
filter-all = Tout
filter-own-pieces = Pièces à part
filter-rated = Difficulté { $rating }
filter-mirror = Symétrie axiale
filter-turning = Symétrie de rotation
filter-asymmetric = Sans symétrie
filter-no-match = Aucun puzzle ne correspond.
filter-show-all = Voir tous les puzzles

## What is wrong with a file

fault-in-file = { $file } : { $cause }
fault-on-line = ligne { $line } : { $cause }
fault-too-large = le fichier dépasse 32 Mio
fault-no-text = ce n’est pas un fichier texte, ou c’est de l’UTF-16 sans marque d’ordre des octets ; enregistre-le en UTF-8
fault-encoding = le texte n’est pas valide en { $encoding }
fault-other-kind = c’est un fichier de type { $kind }, que Tangram ne lit pas
fault-binary-cad = c’est un dessin DWG ou DXF binaire ; enregistre-le en DXF ASCII
fault-damaged-start = c’est une image { $format } dont le début est endommagé
fault-other-text = ce n’est ni du XML, ni une grille en texte, ni un code de puzzle, ni un autre texte que Tangram sait lire
fault-no-site = il ne contient pas d’index.html ; web/build crée le site dans web/dist
fault-no-template = le site n’a pas de modèle pour les pages autonomes ; utilise le site de cette version
fault-scorm-full =
    { $count ->
        [one] un paquet SCORM peut garder les progrès de { $count } puzzle au plus
       *[other] un paquet SCORM peut garder les progrès de { $count } puzzles au plus
    }

## Faults in XML

fault-malformed = XML mal formé : { $detail }
fault-after-root = <{ $element }> vient après la fin de l’élément racine
fault-too-deep =
    { $count ->
        [one] les éléments sont imbriqués sur plus de { $count } niveau
       *[other] les éléments sont imbriqués sur plus de { $count } niveaux
    }
fault-broken-attribute = attribut incorrect dans <{ $element }> : { $detail }
fault-broken-value = la valeur de l’attribut { $attribute } n’est pas du XML valide : { $detail }
fault-many-attributes =
    { $count ->
        [one] plus de { $count } attribut dans <{ $element }>
       *[other] plus de { $count } attributs dans <{ $element }>
    }
fault-stray-text = ce n’est pas du XML : { $found } se trouve hors de tout élément
fault-unknown-entity = l’entité { $entity } est inconnue
fault-large-entities = les entités développées dépassent 1 Mio
fault-unclosed = le fichier se termine avant la fermeture de <{ $element }>, ouvert ligne { $line }
fault-no-element = le fichier est vide : il n’a aucun élément XML
fault-no-name = XML mal formé : { $found } n’est pas un nom
fault-other-root = l’élément racine est <{ $element }>, et non <{ $expected }>
fault-value = { $attribute } de <{ $element }> { $rule }, et non { $found }
fault-second = <{ $element }> a un deuxième <{ $child }>
fault-no-child = <{ $element }> n’a pas de <{ $child }>

## Faults in a puzzle

fault-attribute-rule = { $attribute } { $rule }
fault-point-rule = un point { $rule }
fault-docking = max-docking ({ $max }) doit être supérieur à min-docking ({ $min })
fault-too-far = la pièce { $piece } va au-delà de ±1000000
fault-no-entity = <entity-list> n’a pas de <entity> : un puzzle doit avoir au moins une pièce
fault-needs-both = <{ $element }> doit avoir à la fois { $first } et { $second }
fault-few-points =
    { $count ->
        [one] la pièce { $piece } a { $count } point ; il lui en faut au moins trois
       *[other] la pièce { $piece } a { $count } points ; il lui en faut au moins trois
    }
model-point = ({ $x } ; { $y })
fault-flat = la pièce { $piece } a une aire nulle
fault-crossing = la pièce { $piece } se croise ou se touche elle-même près de { model-point }
fault-parts = la pièce { $piece } a plusieurs parties ou un trou
fault-outline-flat = le contour a une aire nulle
fault-outline-crossing = le contour se croise près de { model-point }
fault-no-piece = la figure n’utilise aucune pièce
fault-in-piece-file = dans le .pcs, { $cause }
model-no-piece = un puzzle doit avoir au moins une pièce
model-all-given = toutes les pièces sont fixes, il ne reste donc rien à construire
model-too-few-ways =
    { $count ->
        [1] il demande plusieurs façons, mais une seule a été trouvée
        [one] il demande trop de façons : { $count } a été trouvée
       *[other] il demande plus de façons que les { $count } trouvées
    }
model-no-axis = un exercice de symétrie demande une figure symétrique dont toutes les pièces d’une moitié sont fixes
model-overlap = les pièces { $first } et { $second } se chevauchent de { $depth } (en unités) près de { model-point }

## Faults in an SVG or DXF drawing

fault-nothing-filled = le dessin n’a aucune forme pleine
fault-too-many-uses =
    { $count ->
        [one] <use> répète des éléments trop souvent, ou sur plus de { $count } niveau
       *[other] <use> répète des éléments trop souvent, ou sur plus de { $count } niveaux
    }
fault-uses-other-file = <use> renvoie à quelque chose qui n’est pas dans ce fichier
fault-drawn-too-far = <{ $element }> va au-delà de ±1000000
fault-broken-gzip = le fichier compressé est endommagé ou tronqué
fault-transform = l’attribut transform { $found } est incorrect
fault-costly-styles = les feuilles de style sont trop complexes pour être calculées
fault-broken-path = les données du tracé sont incorrectes : { $detail }
fault-broken-points = les points sont incorrects : { $detail }
fault-odd-points = le dernier point a un x, mais pas de y
fault-no-lines = le dessin DXF n’a aucune ligne
fault-no-block = le DXF insère un bloc qu’il ne contient pas
fault-too-many-blocks =
    { $count ->
        [one] le DXF insère des blocs trop souvent, ou sur plus de { $count } niveau
       *[other] le DXF insère des blocs trop souvent, ou sur plus de { $count } niveaux
    }
fault-too-many-lines = le dessin a trop de lignes de découpe : plus de 2 000, même une fois redressées
fault-dxf-entity = impossible de lire un objet { $kind } de DXF ; convertis-le en lignes ou en polylignes, comme le fait Décomposer
fault-dxf-array = impossible de lire un réseau de blocs de DXF ; convertis-le en lignes ou en polylignes, comme le fait Décomposer
fault-dxf-spline = impossible de lire une SPLINE de DXF sans points de contrôle ni nœuds ; convertis-la en lignes ou en polylignes, comme le fait Décomposer

## Faults in other games' files

fault-no-piece-file = ses pièces sont illisibles : { $cause }
fault-other-version = un fichier .tan ou .pcs commence par 100, et non par { $found }
fault-ends-before = le fichier se termine avant { $expected }
fault-expected-whole = il fallait { $expected }, en nombres entiers, et non { $found }
fault-out-of-range = pour { $expected }, il faut rester dans la plage ±1000000, et non { $found }
fault-expected = il fallait { $expected }, et non { $found }
fault-too-few =
    { $things ->
        [figures] le nombre de figures d’un fichier doit être au moins { $least }, et non { $found }
        [pieces] le nombre de pièces d’un puzzle doit être au moins { $least }, et non { $found }
       *[corners] le nombre de sommets d’une pièce doit être au moins { $least }, et non { $found }
    }

## What a file should have had next

expect-overmars-version = la version, 100
expect-piece-file-name = le nom du fichier .pcs
expect-count =
    { $things ->
        [figures] le nombre de figures d’un fichier
        [pieces] le nombre de pièces d’un puzzle
       *[corners] le nombre de sommets d’une pièce
    }
expect-figure = la figure { $ordinal } sur { $total }
expect-placement = les champs usage, couleur, x, y, rotation et retournement
expect-piece = la pièce { $ordinal } sur { $total }
expect-home-placement = les champs x, y, rotation et retournement
expect-corner = x et y
expect-gtans-version = la version, v1.0
expect-figure-count = le nombre de figures
expect-figure-heading = les trois nombres qui ouvrent la figure { $ordinal } sur { $total }
expect-piece-mark = le p qui ouvre une pièce
expect-tan-type = un type de 0 à 4
expect-flip = un retournement valant 0 ou 1
expect-x = un x dans la plage ±10000
expect-y = un y dans la plage ±10000
expect-rotation = une rotation
expect-group-code = un code de groupe
expect-number = un nombre dans la plage ±1000000 pour cet objet { $kind }
expect-end-mark = sa marque EOF

## Faults in a picture or a PDF

fault-broken-picture = ce n’est pas une image lisible : { $detail }
fault-no-picture = ce n’est pas une image BMP, PNG ou JPEG
fault-no-pages = ce n’est ni une image PNG, JPEG, GIF, WebP, TIFF ou BMP, ni un PDF ; `tangram convert` lit les dessins et les fichiers de puzzles
fault-is-picture = c’est une image ou un PDF ; `tangram trace` fait des puzzles de ses figures
fault-heic = les photos HEIC et AVIF ne sont pas lisibles ; enregistre ou exporte celle-ci en JPEG ou en PNG
fault-tiff-kind = ce type de TIFF n’est pas lisible ; enregistre-le ou exporte-le en PNG
fault-broken-pdf = le PDF est endommagé ou tronqué
fault-locked-pdf = le PDF est protégé par un mot de passe
fault-pdf-too-large = une fois décompressé, le PDF dépasse 512 Mio, ou l’une de ses pages 32 Mio
fault-too-many-pixels = { $width } × { $height } dépasse 100 mégapixels
fault-short-jpeg = ce n’est pas une image lisible : le JPEG est tronqué
fault-on-page = page { $page } : { $cause }

## Faults in a code, a link or a backup

fault-no-code = ce n’est pas un code de puzzle
fault-later-code = ce code vient d’une version plus récente de Tangram
fault-broken-code = le code est tronqué, ou l’une de ses lettres est fausse
fault-improper-code = le code ne donne pas un puzzle correct : { $cause }
fault-no-shape = une pièce n’a pas de forme
fault-unknown-link = il ne mène à rien que Tangram connaisse
fault-is-backup = c’est une sauvegarde, pas un pack ; ouvre-la dans la fenêtre pour la restaurer
fault-damaged-backup = la sauvegarde est endommagée ou tronquée
fault-later-backup = cette sauvegarde vient d’une version plus récente de Tangram
fault-backup-too-large = une sauvegarde contient jusqu’à 100 000 fichiers et 256 Mio, qui doivent tenir dans 32 Mio une fois compressés

## Faults in a pack

fault-too-many-entries = le pack a plus de 100 000 entrées
fault-link = { $name } est un lien, qui pourrait mener hors de la bibliothèque
fault-twin-entries = le pack est endommagé : deux de ses entrées ont le même nom
fault-wrong-size = le pack est endommagé : ce fichier n’a pas la taille annoncée
fault-not-packed = impossible de créer le pack : { $detail }
fault-pack-too-large = le pack, ou l’un de ses fichiers, dépasserait 32 Mio
fault-member-too-large = il dépasse 32 Mio
fault-unpacks-too-large = une fois décompressé, le pack dépasse 256 Mio
fault-password = le pack est protégé par un mot de passe
fault-other-compression = le pack est compressé par une autre méthode que Deflate
fault-no-zip = le pack est endommagé : il est tronqué, ou ce n’est pas un fichier zip
fault-damaged-pack = le pack est endommagé : { $detail }
fault-list-too-large = la liste des puzzles dépasse 4 Mio
fault-later-pack = ce pack vient d’une version plus récente de Tangram
fault-listed-twice = { $name } est deux fois dans la liste
fault-several-packs = il contient plusieurs packs, chacun avec un pack.json
fault-not-in-pack = il est dans la liste, mais pas dans le pack
fault-empty-pack = le pack n’a aucun puzzle
fault-too-many-puzzles = le pack a plus de 20 000 puzzles
fault-leads-out = { $name } désigne un emplacement hors de la bibliothèque

## Why nothing could be imported

fault-unfilled = aucun jeu de pièces trouvé pour remplir ce contour, même à peu près ; `tangram approximate` trouve des figures proches
fault-misfit = aucun jeu de pièces trouvé pour remplir ce contour, même à peu près : le meilleur essai, avec le jeu { $set }, couvre { $covered }, suit { $followed } du contour et s’en écarte de { $distance } (en unités) au plus ; `tangram approximate` trouve des figures proches
fault-no-figure = aucune figure n’y a été trouvée
fault-blank = c’est vide : il n’y a aucune forme
fault-no-clear-shape = aucune forme nette n’y a été trouvée ; utilise une seule forme ou un seul dessin foncé, sur fond clair et uni
fault-many-letters =
    { $count ->
        [one] une figure peut montrer { $count } lettre au plus
       *[other] une figure peut montrer { $count } lettres au plus
    }
fault-no-letter = la police n’a pas de « { $letter } »
fault-no-such-figure = il n’y a pas de figure { $wanted } ; la dernière est la { $last }
fault-no-mark = cette grille utilise « { $cell_mark } » pour une case et un signe comme « . » pour un vide, et non { $found }
fault-no-cell = la grille n’a aucun « # », donc aucune case
fault-is-board = c’est une grille, sans pièces ; `tangram solve` la remplit
fault-no-set = il n’y a pas de jeu de pièces « { $set } »
fault-no-surprise = aucune figure de cette difficulté n’a été trouvée
fault-no-pcs = il n’y a pas de fichier .pcs de ce nom dans le même dossier
fault-linked-elsewhere = c’est un lien vers un fichier d’un autre dossier

## Why a file could not be read or stored

fault-not-read = lecture impossible : { $cause }
fault-not-written = écriture impossible : { $cause }
fault-not-moved = déplacement impossible : { $cause }
fault-folder = c’est un dossier, pas un fichier
fault-nothing-to-import = il n’y a ni puzzle, ni dessin, ni image dans ce dossier
fault-exists = le fichier existe déjà
fault-no-free-name = aucun nom n’est libre pour lui
fault-stopped = l’opération a été arrêtée
fault-changed-since = il a de nouveau été modifié depuis
fault-unknown = il n’y a ni fichier de ce nom, ni puzzle de ce nom dans la bibliothèque
fault-not-in-library = il n’y a pas de puzzle de ce nom dans la bibliothèque
fault-later-record = ce fichier vient d’une version plus récente de Tangram
fault-set-aside = cet enregistrement est endommagé ({ $cause }). Il a été mis de côté sous le nom { $file }, et rien d’autre n’est perdu
fault-no-shared-folder = le dossier partagé est introuvable
fault-no-draft-slot = écriture impossible
fault-not-plain-file = ce n’est pas un fichier ordinaire
fault-read-only = il est en lecture seule
fault-os-not-found = ce fichier ou ce dossier n’existe pas
fault-os-denied = l’accès est refusé
fault-os-disk-full = le disque est plein
fault-os-read-only = le disque est en lecture seule

## Why a worksheet could not be made

fault-nothing-to-print = il n’y a aucun puzzle à imprimer
fault-no-typeface = la police intégrée est illisible
fault-no-pdf = impossible de créer le PDF : { $detail }

## A file has too much of something

limit-figures = plus de { $most } figures dans un fichier
limit-pieces = plus de { $most } pièces dans un puzzle
limit-piece-corners = plus de { $most } sommets dans une pièce
limit-outline-corners = plus de { $most } sommets dans un contour
limit-nodes = plus de { $most } éléments et attributs
limit-selectors = plus de { $most } sélecteurs dans les feuilles de style
limit-shapes = plus de { $most } formes dans un dessin
limit-board-cells = plus de { $most } cases dans une grille, ou dans l’une de ses lignes ou colonnes
limit-pages = plus de { $most } pages
limit-lines = plus de { $most } lignes dans un dessin DXF

## What a value must be

rule-number = doit être un nombre
rule-whole = doit être un nombre entier de { $low } à { $high }
rule-between = doit se situer entre { $low } et { $high }
rule-above-up-to = doit valoir plus de { $low } et au plus { $high }
rule-above-and-below = doit valoir plus de { $low } et moins de { $high }
rule-either = doit être { $first } ou { $second }
rule-within = doit rester dans la plage ±{ $most }
rule-not-zero = doit être autre que zéro
rule-no-comma = doit s’écrire sans virgule, car elle pourrait marquer les milliers comme les décimales
rule-yes-or-no = doit être true ou false
rule-colour = doit être une couleur comme #2a7fba ou teal
rule-transform = doit être not-transformed, translated ou translated-and-rotated
rule-verifier = doit être rendering-verifier
rule-length = doit être une longueur
rule-absolute-length = doit être une longueur, car <svg> n’a pas de taille
rule-below-maximum = doit rester en dessous du maximum, { $high }
rule-above-minimum = doit rester au-dessus du minimum, { $low }
rule-on-the-board = ferait sortir une pièce du plateau

## Remarks on an imported figure

import-fitted-set = figure refaite avec des pièces exactes ({ $set }), qui couvrent { $covered } de l’original
import-fitted-own = figure refaite avec ses propres pièces, qui couvrent { $covered } de l’original
import-closed-set = figure refaite avec des pièces exactes ({ $set }) ; les vides entre ses pièces sont refermés
import-closed-own = figure refaite avec ses propres pièces ; les vides entre elles sont refermés
import-other-set = figure remplie exactement avec un autre jeu de pièces ({ $set })
import-traced = figure décalquée avec des pièces qui en couvrent { $covered }
import-misfit = les pièces ne conviennent pas : le meilleur essai couvre { $covered }
import-as-drawn = sans ajustement : les pièces restent telles qu’elles ont été dessinées
import-with-note = { $remark } ; { $note }
import-parts =
    { $count ->
        [one] { $count } forme isolée est prise pour une figure
       *[other] { $count } formes séparées sont prises pour une seule figure
    }
import-closed-up = les vides entre ses pièces sont refermés
import-unsure = à vérifier, car { $doubt }
import-doubt-part = ce n’est peut-être qu’une pièce, ou une partie d’une figure avec les formes voisines
import-doubt-seams = il y a des traits là où aucune pièce du jeu ne s’arrête
import-doubt-scattered = ses pièces sont éparpillées
import-doubt-hole = ses traits ne distinguent pas un trou d’une pièce
import-doubt-slight = peu de choses indiquent qu’il s’agit d’une figure

## How a picture or a typed board was read

import-thickened = les traits fins sont épaissis, et ce qu’ils entourent est rempli
import-parts-left-out = les petites parties isolées sont ignorées : { $count }
import-title-line = la ligne { $line } est prise pour un titre
import-double-spaced = les lignes vides entre les rangées sont ignorées
import-empty-row = la ligne vide { $line } est prise pour une rangée sans case
import-spaces = un espace est pris pour un emplacement sans case

## Why a figure cannot be filled or cut up

solve-area = l’aire des pièces, { $pieces }, ne peut pas égaler celle de la figure, { $figure }
solve-no-way = aucune disposition des pièces ne remplit la figure
solve-part = { solve-no-way } : aucun groupe de pièces n’a l’aire de l’une de ses parties, { $area }
solve-cells =
    { $count ->
        [one] { solve-no-way } : aucun groupe de pièces n’égale l’une de ses parties, qui a { $digits } case
       *[other] { solve-no-way } : aucun groupe de pièces n’égale l’une de ses parties, qui a { $digits } cases
    }
solve-side = { solve-no-way } : aucune somme de côtés des pièces n’égale l’un de ses côtés, qui mesure { $length }
solve-colours = { solve-no-way } : coloriée en damier ou en bandes, elle a plus ou moins de cases d’une couleur que les pièces ne peuvent en couvrir
solve-no-room = les pièces ne tiennent pas toutes sur ses cases
solve-cut-count = une forme se découpe en { $least } à { $most } pièces
solve-cut-hairline = la forme est trop fine pour donner des pièces qu’on puisse saisir
solve-cut-too-few =
    { $count ->
        [one] ses parties et ses trous demandent au moins { $count } pièce
       *[other] ses parties et ses trous demandent au moins { $count } pièces
    }
solve-cut-not-found =
    { $count ->
        [one] aucune découpe trouvée en { $count } pièce qu’on puisse saisir ; essaie un autre nombre
       *[other] aucune découpe trouvée en { $count } pièces qu’on puisse toutes saisir ; essaie un autre nombre
    }

## Names, PINs and progress

model-name-blank = Écris d’abord un nom.
model-name-too-long =
    { $count ->
        [one] Un nom ou un titre peut avoir jusqu’à { $count } caractère.
       *[other] Un nom ou un titre peut avoir jusqu’à { $count } caractères.
    }
model-elsewhere = ailleurs
record-pin-wrong = Ce n’est pas le bon PIN.
record-pin-too-soon = Trop de PIN incorrects. Attends une minute, ou utilise ta clé.
record-new = Nouveau
record-started = Commencé
record-solved = Résolu
record-bad-time = ce n’est pas une durée

## A pack's rules

model-level-only =
    { $level ->
        [easy] Facile seulement
        [medium] Moyen seulement
       *[hard] Difficile seulement
    }
model-no-hints = sans indices

## The library

library-own = Tes puzzles
library-pack = Pack : { $title }
library-server-pack = Des autres joueurs
library-copy-title = { $title } (copie)
library-daily-title = { date-day-month } { $year }
library-surprise-title = Surprise { $number }
library-surprise = Surprise
library-plural-endings = { "s x aux:al aux:ail" }

## Sets of pieces

set-broken-heart = Cœur brisé
set-classic-tangram = Tangram classique
set-egg-of-columbus = Œuf de Colomb
set-hexiamonds = Hexamants
set-pentominoes = Pentominos
set-sei-shonagon = Sei Shonagon
set-stomachion = Stomachion
set-t-puzzle = Puzzle du T

## Chapters

category-animals = Animaux
category-boats = Bateaux
category-broken-heart = { set-broken-heart }
category-buildings = Bâtiments
category-convex = Convexes
category-daily-puzzle = Puzzle du jour
category-digits = Chiffres
category-egg-of-columbus = { set-egg-of-columbus }
category-first-steps = Premiers pas
category-geometric = Géométrie
category-hexiamonds = { set-hexiamonds }
category-letters = Lettres
category-paradoxes = Paradoxes
category-pentominoes = { set-pentominoes }
category-people = Personnages
category-scenes = Scènes
category-sei-shonagon = { set-sei-shonagon }
category-starters = Pour débuter
category-stomachion = { set-stomachion }
category-surprises = Surprises
category-t-puzzle = { set-t-puzzle }
category-things = Objets
category-unit-1-shapes-from-pieces = Module 1 : Assembler des figures
category-unit-2-symmetry = Module 2 : Symétrie
category-unit-3-area = Module 3 : Aires
category-unit-4-fractions = Module 4 : Fractions
category-unit-5-finding-all-the-ways = Module 5 : Trouver toutes les façons

## Tags

tag-animal = animal, bête
tag-bird = oiseau
tag-fish = poisson
tag-mammal = mammifère
tag-reptile = reptile
tag-dinosaur = dinosaure, dino
tag-insect = insecte, bestiole, petite bête
tag-pet = animal de compagnie, domestique
tag-farm = ferme
tag-zoo = zoo, safari, savane
tag-forest = forêt, bois
tag-sea = mer, océan
tag-plant = plante
tag-flower = fleur
tag-food = nourriture, aliment, manger
tag-drink = boisson, boire
tag-kitchen = cuisine
tag-person = personne, personnage, gens, humain, bonhomme
tag-sport = sport
tag-fairy-tale = conte de fées, magie
tag-vehicle = véhicule, transport
tag-boat = bateau, navire
tag-aircraft = aviation, voler
tag-space = espace
tag-building = bâtiment, construction
tag-home = maison, ménage
tag-furniture = meuble, mobilier
tag-light = lumière
tag-tool = outil
tag-clothes = vêtement, habit
tag-shoe = chaussure, soulier
tag-hat = chapeau
tag-music = musique, son
tag-game = jeu, jouet
tag-weather = météo, temps
tag-winter = hiver
tag-christmas = Noël
tag-easter = Pâques
tag-halloween = Halloween
tag-love = amour, Saint-Valentin
tag-symbol = symbole, signe
tag-alphabet = alphabet
tag-number = nombre, chiffre, numéro
tag-shape = forme, géométrie
tag-quadrilateral = quadrilatère
tag-rectangle = rectangle
tag-trapezoid = trapèze

## The titles of the shipped puzzles

-title-letter = Lettre { $letter }
-title-digit = Chiffre { $digit }

## Titles: Things

title-ace-of-spades = As de pique
title-aeroplane = Avion
    .also = aéroplane, jet
title-classic-airliner = Avion de ligne
    .also = aéroplane
title-anchor = Ancre
title-anvil = Enclume
title-classic-armchair = Fauteuil
title-classic-axe = Hache
    .also = hachette
title-bed = Lit
title-bell = Cloche
title-classic-boomerang = Boomerang
title-boot = Botte
title-bottle = Bouteille
title-classic-bow-tie = Nœud papillon
title-cactus = Cactus
title-classic-camera = Appareil photo
title-candle = Bougie
title-classic-cannon = Canon
    .also = artillerie
title-car = Voiture
    .also = auto, automobile
title-classic-carrot = Carotte
title-chair = Chaise
title-chess-knight = Cavalier d’échecs
    .also = échecs, cheval
title-classic-chess-pawn = Pion d’échecs
title-chess-rook = Tour d’échecs
    .also = château, échecs
title-cocktail = Cocktail
title-classic-crescent-moon = Croissant de lune
title-crown = Couronne
title-desk-lamp = Lampe de bureau
title-classic-drawing-pin = Punaise
    .also = épingle
title-classic-drill = Perceuse
    .also = visseuse
title-classic-fighter-jet = Avion de chasse
    .also = jet, chasseur
title-fir-tree = Sapin
    .also = pin, épicéa, arbre de Noël
title-flag = Drapeau
title-classic-flame = Flamme
    .also = feu
title-classic-flask = Fiole
    .also = erlenmeyer, flacon, laboratoire
title-classic-forklift = Chariot élévateur
    .also = élévateur à fourche
title-classic-gem = Pierre précieuse
    .also = diamant, bijou, joyau
title-classic-graduation-cap = Chapeau de diplômé
    .also = toque, mortier
title-hammer = Marteau
title-classic-headphones = Casque audio
    .also = écouteurs
title-heart = Cœur
title-helicopter = Hélicoptère
title-high-heel = Talon haut
    .also = escarpin, talon aiguille
title-hot-air-balloon = Montgolfière
title-hourglass = Sablier
title-classic-ice-cream = Cornet de glace
    .also = crème glacée
title-iron = Fer à repasser
title-key = Clé
title-kite = Cerf-volant
title-classic-knife = Couteau
    .also = couteau de cuisine
title-lightning = Éclair
    .also = foudre, orage
title-classic-locomotive = Locomotive
    .also = train, machine à vapeur
title-loudspeaker = Haut-parleur
title-classic-mailbox = Boîte aux lettres
    .also = courrier, poste
title-megaphone = Porte-voix
title-classic-microscope = Microscope
title-mitten = Moufle
    .also = gant, mitaine
title-classic-monitor = Écran
    .also = moniteur, ordinateur, télévision
title-classic-mortar-and-pestle = Mortier et pilon
title-classic-mountains = Montagnes
    .also = pics, sommets
title-classic-mouse-pointer = Pointeur de souris
    .also = curseur
title-mug = Tasse
    .also = mug
title-mushroom = Champignon
title-musical-note = Note de musique
title-classic-office-chair = Chaise de bureau
    .also = fauteuil pivotant
title-classic-paper-plane = Avion en papier
    .also = avion de papier
title-classic-party-hat = Chapeau de fête
title-classic-pickaxe = Pioche
title-classic-pine = Pin
    .also = arbre, sapin
title-classic-pipe = Pipe
    .also = pipe à tabac
title-classic-pram = Landau
    .also = poussette
title-classic-raindrop = Goutte de pluie
    .also = goutte d’eau, larme
title-rocket = Fusée
    .also = vaisseau spatial
title-classic-roller-skate = Patin à roulettes
    .also = roller
title-classic-santa-hat = Bonnet de Noël
    .also = père Noël
title-classic-shield = Bouclier
    .also = blason, écu
title-shovel = Pelle
    .also = bêche
title-classic-signpost = Poteau indicateur
    .also = panneau, direction
title-sock = Chaussette
title-spanner = Clé plate
    .also = clé à molette, clef
title-classic-speech-bubble = Bulle de BD
    .also = phylactère, bulle de dialogue
title-classic-spinning-top = Toupie
    .also = dreidel
title-classic-spray-bottle = Vaporisateur
    .also = pulvérisateur, spray
title-star = Étoile
title-sweet = Bonbon
    .also = friandise, papillote
title-classic-sword = Épée
    .also = dague, poignard
title-t-shirt = T-shirt
title-table-lamp = Lampe de chevet
title-tap = Robinet
    .also = eau
title-teapot = Théière
title-telephone = Téléphone
    .also = combiné
title-classic-telescope = Télescope
    .also = lunette astronomique
title-tick = Coche
    .also = validé, juste
title-tie = Cravate
    .also = cravate
title-toilet = Toilettes
title-classic-tooth = Dent
    .also = molaire
title-top-hat = Haut-de-forme
title-classic-torch = Lampe de poche
    .also = torche
title-train = Train
    .also = locomotive
title-classic-truck = Camion
    .also = poids lourd
title-classic-trumpet = Trompette
title-tulip = Tulipe
title-umbrella = Parapluie
title-classic-vase = Vase
    .also = urne, amphore
title-classic-video-camera = Caméra
    .also = caméscope, vidéo
title-classic-volcano = Volcan
    .also = éruption
title-classic-whistle = Sifflet
title-classic-witchs-hat = Chapeau de sorcière
    .also = chapeau de magicien

## Titles: People

title-angel = Ange
title-archer = Archer
title-classic-ballerina = Ballerine
    .also = danseuse, ballet
title-bowing = Révérence
title-classic-canoeist = En canoë
    .also = canoéiste, rameur, barque
title-classic-cheering = Hourra
    .also = bras levés, joie, victoire
title-classic-crawling-baby = Bébé à quatre pattes
    .also = ramper
title-dancer = Danseuse
title-classic-face-in-profile = Visage de profil
    .also = tête
title-fencer = Escrimeur
title-classic-flying-witch = Sorcière volante
title-footballer = Footballeur
    .also = foot, football, soccer
title-classic-front-crawl = Crawl
    .also = nageur, natation
title-hiker = Randonneur
title-horse-rider = Cavalier
title-karate-kick = Karatéka
title-classic-kneeling = Genou à terre
    .also = à genoux, demande en mariage
title-lady = Dame
    .also = femme
title-meditating = Méditation
title-mermaid = Sirène
title-praying = Prière
title-press-up = Faire des pompes
    .also = gymnastique
title-pushing-a-pram = Poussette
    .also = landau, bébé
title-rower = Rameur
title-runner = Coureur
title-sitting-person = Personne assise
title-skater = Patineur
title-classic-sleeper = Dormeur
    .also = personne au lit, dormir
title-swimmer = Nageur
title-tennis-player = Joueur de tennis
title-waiter = Serveur
title-classic-wheelchair-user = En fauteuil roulant
title-witch = Sorcière

## Titles: Animals

title-angelfish = Poisson-ange
title-classic-baby-chick = Poussin
    .also = oiseau
title-bat = Chauve-souris
title-bear = Ours
title-classic-bison = Bison
    .also = buffle
title-brontosaurus = Brontosaure
title-bulls-head = Tête de taureau
    .also = vache, bœuf
title-butterfly = Papillon
title-camel = Chameau
title-cat = Chat
    .also = chaton, minou
title-classic-cats-head = Tête de chat
    .also = visage de chat
title-classic-cobra = Cobra
    .also = serpent
title-classic-cockerel = Coq
    .also = poulet
title-crab = Crabe
title-crocodile = Crocodile
    .also = alligator
title-crow = Corbeau
    .also = corneille
title-classic-dachshund = Teckel
    .also = chien, chien saucisse
title-dog = Chien
    .also = chiot, toutou
title-dolphin = Dauphin
title-classic-donkey = Âne
    .also = mule, mulet
title-classic-dragon = Dragon
title-duck = Canard
title-classic-duckling = Caneton
    .also = canard, canard en plastique
title-elephant = Éléphant
title-classic-emperor-penguin = Manchot empereur
    .also = pingouin
title-fish = Poisson
title-flamingo = Flamant rose
title-classic-flying-bird = Oiseau en vol
    .also = colombe
title-fox = Renard
title-classic-foxs-head = Tête de renard
    .also = visage de renard
title-classic-frog = Grenouille
    .also = crapaud
title-giraffe = Girafe
title-goat = Chèvre
title-classic-goldfish = Poisson rouge
title-classic-gorilla = Gorille
    .also = singe
title-classic-great-white-shark = Grand requin blanc
title-classic-hare = Lièvre
    .also = lapin, lapin qui court
title-hen = Poule
    .also = poulet
title-classic-heron = Héron
    .also = cigogne, grue
title-horse = Cheval
    .also = poney
title-classic-horses-head = Tête de cheval
title-hummingbird = Colibri
title-kangaroo = Kangourou
title-classic-kitten = Chaton
    .also = chat, chat assis
title-kiwi = Kiwi
title-classic-leaping-dolphin = Dauphin qui saute
    .also = marsouin
title-llama = Lama
title-classic-lobster = Homard
    .also = écrevisse
title-classic-lying-cat = Chat couché
title-classic-lying-dog = Chien couché
title-classic-macaw = Ara
    .also = perroquet
title-moose = Élan
    .also = orignal, cerf
title-mouse = Souris
    .also = rat
title-ostrich = Autruche
title-classic-owl = Hibou
    .also = chouette
title-penguin = Pingouin
title-pig = Cochon
title-classic-piglet = Porcelet
    .also = cochon
title-classic-polar-bear = Ours polaire
    .also = ours blanc
title-classic-puppy = Chiot
    .also = chien
title-rabbit = Lapin
    .also = lapereau, lièvre
title-classic-rat = Rat
    .also = souris
title-rhinoceros = Rhinocéros
title-scorpion = Scorpion
title-classic-sea-lion = Otarie
    .also = phoque, lion de mer
title-seahorse = Hippocampe
title-shark = Requin
title-classic-shore-crab = Crabe vert
title-classic-sitting-dog = Chien assis
title-snail = Escargot
title-snake = Serpent
title-classic-sparrow = Moineau
    .also = oiseau, passereau
title-squirrel = Écureuil
title-classic-stag = Cerf
    .also = renne, chevreuil
title-starfish = Étoile de mer
title-stegosaurus = Stégosaure
title-stingray = Raie
title-classic-stretching-cat = Chat qui s’étire
title-swallow = Hirondelle
title-swan = Cygne
title-classic-swordfish = Espadon
    .also = marlin
title-tortoise = Tortue
    .also = tortue
title-classic-turkey = Dindon
    .also = dinde
title-classic-two-humped-camel = Chameau à deux bosses
    .also = chameau de Bactriane
title-tyrannosaurus = Tyrannosaure
    .also = T-rex
title-classic-unicorn = Licorne
    .also = tête de licorne
title-whale = Baleine
title-wolf = Loup

## Titles: Geometric

title-arrow = Flèche
title-barbed-loop = Boucle à pointes
title-barbed-twist = Torsade à pointes
title-blunt-saltire = Croix émoussée
title-diamond-and-bar = Losange et barre
title-double-arrow = Double flèche
title-double-chevron = Double chevron
title-forked-diamond = Losange fourchu
title-hollow-chevron = Chevron creux
title-hollow-delta = Delta creux
title-hollow-lozenge = Losange creux
title-horned-frame = Cadre à cornes
title-interlocked-triangles = Triangles emboîtés
title-jagged-diamond = Losange dentelé
title-linked-squares = Carrés liés
title-notched-hexagon = Hexagone entaillé
title-offset-triangles = Triangles décalés
title-open-diamond = Losange ouvert
title-pierced-pentagon = Pentagone percé
title-pierced-triangle = Triangle percé
title-ring-and-bar = Anneau et barre
title-ripple = Vaguelette
title-six-pointed-burst = Éclat à six pointes
title-skewed-star = Étoile penchée
title-slotted-diamond = Losange fendu
title-slotted-parallelogram = Parallélogramme fendu
title-stacked-parallelograms = Parallélogrammes empilés
title-three-peaks = Trois pics
title-tiers = Étages
title-twice-pierced-square = Carré à deux trous
title-whirl = Tourbillon
title-whirling-frame = Cadre tournoyant
title-winged-chevron = Chevron ailé
title-winged-diamond = Losange ailé
title-zigzag = Zigzag
title-classic-archway = Arche
    .also = porte, portail

## Titles: Buildings

title-birdhouse = Nichoir
title-bridge = Pont
title-castle = Château
title-church = Église
title-factory = Usine
title-house = Maison
title-lighthouse = Phare
title-classic-tent = Tente
title-tepee = Tipi
    .also = tente
title-windmill = Moulin à vent

## Titles: Convex

title-broad-hexagon = Hexagone large
title-isosceles-trapezium = Trapèze isocèle
title-long-hexagon = Hexagone long
title-long-pentagon = Pentagone long
title-long-right-trapezium = Trapèze rectangle long
title-parallelogram = Parallélogramme
title-rectangle = Rectangle
title-short-hexagon = Hexagone court
title-short-right-trapezium = Trapèze rectangle court
title-slanted-hexagon = Hexagone penché
title-square = Carré
title-symmetric-pentagon = Pentagone symétrique
title-triangle = Triangle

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
title-classic-dinghy = Dériveur
    .also = voilier, bateau à voile
title-classic-motor-yacht = Yacht
    .also = bateau à moteur, vedette

## Titles: Boats

title-paper-boat = Bateau en papier
title-sailboat = Voilier
    .also = bateau à voile, yacht
title-sailing-ship = Grand voilier
title-speedboat = Hors-bord
title-steamer = Cargo
title-steamship = Paquebot
title-submarine = Sous-marin
title-viking-ship = Drakkar

## Titles: Paradoxes

title-paradox-1a = Paire 1, entière
title-paradox-1b = Paire 1, déchirée
title-paradox-2a = Paire 2, entière
title-paradox-2b = Paire 2, ébréchée
title-paradox-3a = Paire 3, entière
title-paradox-3b = Paire 3, entaillée
title-paradox-4a = Paire 4, entière
title-paradox-4b = Paire 4, trouée
title-paradox-5a = Paire 5, entière
title-paradox-5b = Paire 5, trouée

## Titles: First steps

title-step-1 = Glisse et assemble
title-step-2 = Tourne : un oiseau !
title-step-3 = Retourne le drapeau
title-step-4 = Deux font un carré
title-step-5 = Deux font un grand
title-step-6 = Attention au trou
title-step-7 = Pile au milieu
title-step-8 = Dans la baleine

## Titles: Broken Heart

title-broken-heart-anchor = { title-anchor }
title-broken-heart-apple = Pomme
title-broken-heart-chick = Poussin
title-broken-heart-dove = Colombe
    .also = pigeon
title-broken-heart-fish = { title-fish }
title-broken-heart-heart = { title-heart }
title-broken-heart-musical-note = { title-musical-note }
title-broken-heart-sailing-boat = Bateau à voile
    .also = voilier, yacht
title-broken-heart-sitting-cat = Chat assis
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
title-egg-of-columbus-egg = Œuf
title-egg-of-columbus-fish = { title-fish }
title-egg-of-columbus-hummingbird = { title-hummingbird }
title-egg-of-columbus-ostrich = { title-ostrich }
title-egg-of-columbus-parrot = Perroquet
title-egg-of-columbus-pelican = Pélican
title-egg-of-columbus-rooster = Coq
    .also = poulet
title-egg-of-columbus-sailing-boat = { title-broken-heart-sailing-boat }
title-egg-of-columbus-stork = Cigogne
title-egg-of-columbus-swallow = { title-swallow }
title-egg-of-columbus-swan = { title-swan }
title-egg-of-columbus-tulip = { title-tulip }

## Titles: Hexiamonds

title-hexiamonds-arrow = { title-arrow }
title-hexiamonds-broad-chevron = Chevron large
title-hexiamonds-broad-parallelogram = Parallélogramme large
title-hexiamonds-butterfly = { title-butterfly }
title-hexiamonds-cat-mask = Masque de chat
title-hexiamonds-chevron = Chevron
title-hexiamonds-christmas-tree = Sapin de Noël
title-hexiamonds-crown = { title-crown }
title-hexiamonds-dress = Robe
title-hexiamonds-duck = { title-duck }
title-hexiamonds-fish = { title-fish }
title-hexiamonds-great-parallelogram = Grand parallélogramme
title-hexiamonds-heart = { title-heart }
title-hexiamonds-hourglass = { title-hourglass }
title-hexiamonds-lightning = { title-lightning }
title-hexiamonds-long-hexagon = { title-long-hexagon }
title-hexiamonds-long-parallelogram = Parallélogramme long
title-hexiamonds-plump-hexagon = Hexagone dodu
title-hexiamonds-regular-hexagon = Hexagone régulier
title-hexiamonds-rhombus = Losange
    .also = carreau
title-hexiamonds-sailing-boat = { title-broken-heart-sailing-boat }
title-hexiamonds-small-parallelogram = Petit parallélogramme
title-hexiamonds-small-trapezium = Petit trapèze
title-hexiamonds-snail = { title-snail }
title-hexiamonds-sombrero = Sombrero
title-hexiamonds-star = { title-star }
title-hexiamonds-tall-hexagon = Hexagone haut
title-hexiamonds-tortoise = { title-tortoise }
title-hexiamonds-trapezium = Trapèze
title-hexiamonds-whale = { title-whale }
title-hexiamonds-wide-hexagon = Hexagone étiré
title-hexiamonds-wide-trapezium = Trapèze large

## Titles: Pentominoes

title-pentominoes-anchor = { title-anchor }
title-pentominoes-bell = { title-bell }
title-pentominoes-cactus = { title-cactus }
title-pentominoes-camel = { title-camel }
title-pentominoes-castle = { title-castle }
title-pentominoes-chair = { title-chair }
title-pentominoes-chess-rook = { title-chess-rook }
title-pentominoes-cross = Croix
title-pentominoes-crown = { title-crown }
title-pentominoes-dog = { title-dog }
title-pentominoes-duck = { title-duck }
title-pentominoes-elephant = { title-elephant }
title-pentominoes-five-by-eight = Cinq sur huit
title-pentominoes-five-by-eleven = Cinq sur onze
title-pentominoes-five-by-nine = Cinq sur neuf
title-pentominoes-five-by-seven = Cinq sur sept
title-pentominoes-five-by-six = Cinq sur six
title-pentominoes-flag = { title-flag }
title-pentominoes-four-by-five = Quatre sur cinq
title-pentominoes-giraffe = { title-giraffe }
title-pentominoes-goblet = Coupe
    .also = calice, trophée
title-pentominoes-heart = { title-heart }
title-pentominoes-house = { title-house }
title-pentominoes-letter-t = { title-letter-t }
title-pentominoes-lorry = Camion
    .also = poids lourd
title-pentominoes-mallet = Maillet
title-pentominoes-mug = { title-mug }
title-pentominoes-mushroom = { title-mushroom }
title-pentominoes-notched-square = Carré entaillé
title-pentominoes-rectangle = { title-rectangle }
title-pentominoes-rocket = { title-rocket }
title-pentominoes-ship = Navire
title-pentominoes-skull = Tête de mort
title-pentominoes-space-invader = Extraterrestre
    .also = alien, martien, envahisseur
title-pentominoes-square-frame = Cadre carré
title-pentominoes-stairs = Escalier
    .also = marches
title-pentominoes-t-shirt = { title-t-shirt }
title-pentominoes-train = { title-train }
title-pentominoes-tree = Arbre

## Titles: Scenes

title-scenes-bird-on-a-branch = Oiseau sur une branche
title-scenes-desert-island = Île déserte
    .also = palmier
title-scenes-excavator = Pelleteuse
title-scenes-fortress = Forteresse
    .also = château
title-scenes-holding-hands = Main dans la main
    .also = amies
title-scenes-house-and-tree = Maison et arbre
title-scenes-jack-o-lantern = Citrouille d’Halloween
title-scenes-lift-off = Décollage
    .also = fusée
title-scenes-pair-of-scales = Balance
title-scenes-potted-flower = Fleur en pot
    .also = tulipe
title-scenes-reindeer = Renne
title-scenes-rescue-helicopter = Hélicoptère de secours
title-scenes-riding-out = Balade à cheval
    .also = cavalier
title-scenes-robot = Robot
title-scenes-schooner = Goélette
    .also = voilier
title-scenes-stags-head = Tête de cerf
    .also = bois
title-scenes-surfer = Surfeur
title-scenes-temple = Temple
title-scenes-trophy = Trophée
    .also = coupe
title-scenes-two-swans = Deux cygnes
title-scenes-walk-in-the-rain = Balade sous la pluie
    .also = parapluie
title-scenes-walking-the-dog = Promenade du chien
title-scenes-weightlifter = Haltérophile
title-scenes-witch-on-a-broom = Sorcière sur son balai

## Titles: Sei Shonagon

title-sei-shonagon-aeroplane = { title-aeroplane }
title-sei-shonagon-candle = { title-candle }
title-sei-shonagon-dog = { title-dog }
title-sei-shonagon-goblet = { title-pentominoes-goblet }
title-sei-shonagon-goose = Oie
title-sei-shonagon-hammer = { title-hammer }
title-sei-shonagon-octagonal-ring = Anneau octogonal
title-sei-shonagon-square-with-a-hole = Carré troué
title-sei-shonagon-steamboat = Bateau à vapeur
title-sei-shonagon-sweet = { title-sweet }
title-sei-shonagon-table-lamp = { title-table-lamp }

## Titles: Starters

title-starters-little-boat = Petit bateau
title-starters-little-boot = Petite botte
title-starters-little-cat = Petit chat
title-starters-little-crown = Petite couronne
title-starters-little-dog = Petit chien
title-starters-little-duck = Petit canard
title-starters-little-fish = Petit poisson
title-starters-little-heart = Petit cœur
title-starters-little-house = Petite maison
title-starters-little-mountains = Petites montagnes
title-starters-little-mushroom = Petit champignon
title-starters-little-rocket = Petite fusée
title-starters-little-ship = Petit navire
title-starters-little-tortoise = Petite tortue
    .also = tortue
title-starters-little-tree = Petit arbre

## Titles: Stomachion

title-stomachion-fish = { title-fish }
title-stomachion-hexagon = Hexagone
title-stomachion-pinwheel = Moulinet
title-stomachion-rhombus = { title-hexiamonds-rhombus }
title-stomachion-right-triangle = Triangle rectangle
title-stomachion-rocket = { title-rocket }
title-stomachion-sailing-boat = { title-broken-heart-sailing-boat }
title-stomachion-wine-glass = Verre à pied

## Titles: T puzzle

title-t-puzzle-arrow = { title-arrow }
title-t-puzzle-funnel = Entonnoir
title-t-puzzle-hockey-stick = Crosse de hockey
title-t-puzzle-house = { title-house }
title-t-puzzle-letter-t = { title-letter-t }
title-t-puzzle-letter-z = { title-letter-z }
title-t-puzzle-parallelogram = { title-parallelogram }
title-t-puzzle-stairs = { title-pentominoes-stairs }
task-given = Certaines pièces sont déjà en place. Ajoute les autres.
task-choose = Choisis les pièces dont tu as besoin.
task-use-exactly =
    { $count ->
        [1] Utilise une seule pièce.
        [one] Utilise exactement { $count } pièce.
       *[other] Utilise exactement { $count } pièces.
    }
task-mirror = Construis le reflet de l’autre côté de l’axe.
task-find-ways =
    { $count ->
        [one] Trouve { $count } façon.
       *[other] Trouve { $count } façons différentes.
    }
task-two-sentences = { $first } { $second }
task-miscounted = C’est la bonne forme, mais pas le bon nombre de pièces.
task-not-mirrored = Les deux côtés ne sont pas encore symétriques.
task-new-way = C’est une nouvelle façon ! Peux-tu en trouver une autre ?
task-same-way = Tu as déjà trouvé cette façon.
task-turned-way = Tu as déjà trouvé cette façon. Elle est juste tournée.
task-mirrored-way = Tu as déjà trouvé cette façon. Elle est juste en miroir.
task-next-way = Autre façon
task-ways-found = Façons trouvées : { $found } sur { $count }
msg-given = Cette pièce est fixe. Elle reste à sa place.
title-tasks-shapes-1-roof = Le toit manquant
instructions-tasks-shapes-1-roof = Quelle pièce bouche le trou ?
title-tasks-shapes-2-square-of-two = Carré en 2 pièces
title-tasks-shapes-3-triangle-of-two = Triangle en 2 pièces
title-tasks-shapes-4-parallelogram-of-two = Parallélogramme en 2 pièces
title-tasks-shapes-5-rectangle-of-three = Rectangle en 3 pièces
title-tasks-shapes-6-square-of-three = Carré en 3 pièces
title-tasks-shapes-7-square-of-four = Carré en 4 pièces
title-tasks-shapes-8-square-of-five = Carré en 5 pièces
title-tasks-shapes-9-square-of-seven = Carré en 7 pièces
instructions-tasks-shapes-9-square-of-seven = Termine le carré avec toutes les autres pièces.
title-tasks-symmetry-1-tree = Moitié d’arbre
title-tasks-symmetry-2-butterfly = Moitié de papillon
title-tasks-symmetry-3-fish = Moitié de poisson
instructions-tasks-symmetry-3-fish = Cet axe de symétrie va de gauche à droite.
title-tasks-symmetry-4-goat = Moitié de chèvre
instructions-tasks-symmetry-4-goat = Regarde de quel côté penche la corne.
title-tasks-symmetry-5-lake = Bateau sur le lac
title-tasks-symmetry-6-rocket = Moitié de fusée
title-tasks-symmetry-7-gate = Moitié de portail
instructions-tasks-symmetry-7-gate = Place chaque pièce aussi loin de l’axe que sa jumelle.
title-tasks-symmetry-8-arrow = Moitié de flèche
instructions-tasks-symmetry-8-arrow = Cet axe de symétrie est oblique.
title-tasks-symmetry-9-turtle = Moitié de tortue
title-tasks-area-1-triangle = Recouvre le triangle
instructions-tasks-area-1-triangle = Combien de petits triangles le recouvrent ?
title-tasks-area-2-three-shapes = Trois figures
instructions-tasks-area-2-three-shapes = Recouvre les trois. Faut-il plus de triangles pour l’une d’elles ?
title-tasks-area-3-guess = Estime, puis recouvre
instructions-tasks-area-3-guess = Combien de petits triangles te faudra-t-il ?
title-tasks-area-4-rows = Rangées de carrés
instructions-tasks-area-4-rows = Un carré recouvre 2 petits triangles. Quelle est l’aire ?
title-tasks-area-5-house = Carrés et moitiés
instructions-tasks-area-5-house = Compte en petits triangles. Quelle est l’aire ?
title-tasks-area-6-eight-in-three = Huit en trois pièces
instructions-tasks-area-6-eight-in-three = Son aire est de 8 petits triangles.
title-tasks-area-7-eight-in-five = Huit en cinq pièces
instructions-tasks-area-7-eight-in-five = Davantage de pièces, mais la même aire.
title-tasks-area-8-long = Longue et fine
instructions-tasks-area-8-long = Son aire dépasse-t-elle 8 petits triangles ?
title-tasks-area-9-double = Deux fois plus long
instructions-tasks-area-9-double = Chaque côté est deux fois plus long que sur une pièce. Et l’aire ?
title-tasks-fractions-1-halves = Deux moitiés
instructions-tasks-fractions-1-halves = Chaque pièce doit être une moitié de la figure.
title-tasks-fractions-2-other-half = L’autre moitié
instructions-tasks-fractions-2-other-half = Le grand triangle est une moitié. Le reste aussi ?
title-tasks-fractions-3-quarters = Quatre quarts
instructions-tasks-fractions-3-quarters = Chaque pièce doit être un quart du carré.
title-tasks-fractions-4-unlike-quarters = Drôles de quarts
instructions-tasks-fractions-4-unlike-quarters = Des quarts peuvent-ils avoir des formes différentes ?
title-tasks-fractions-5-eighths = Huitièmes
instructions-tasks-fractions-5-eighths = Le grand triangle vaut un demi. Cela fait combien de huitièmes ?
title-tasks-fractions-6-thirds = Trois tiers
instructions-tasks-fractions-6-thirds = Chaque pièce doit être un tiers de la figure.
title-tasks-fractions-7-sixths = Tiers et sixièmes
instructions-tasks-fractions-7-sixths = Le grand triangle vaut un tiers. Cela fait combien de sixièmes ?
title-tasks-fractions-8-whole = Forme un tout
instructions-tasks-fractions-8-whole = Un demi, un quart et deux huitièmes forment le tout.
title-tasks-fractions-9-tangram = Les parts du tangram
instructions-tasks-fractions-9-tangram = Quelle fraction du carré chaque pièce représente-t-elle ?
title-tasks-ways-1-one-or-two = Une pièce ou deux
title-tasks-ways-2-arrowhead = Façons : pointe de flèche
instructions-tasks-ways-2-arrowhead = Une façon tournée ou en miroir n’est pas nouvelle.
title-tasks-ways-3-ramp = Façons : rampe
instructions-tasks-ways-3-ramp = Garde une pièce et remplace l’autre.
title-tasks-ways-4-rectangle = Façons : rectangle
title-tasks-ways-5-triangle = Façons : triangle
instructions-tasks-ways-5-triangle = Commence avec le moins de pièces possible.
title-tasks-ways-6-bowl = Façons : bol
title-tasks-ways-7-hexagon = Façons : hexagone
instructions-tasks-ways-7-hexagon = Les mêmes pièces peuvent se placer autrement.
title-tasks-ways-8-shoe = Façons : chaussure
title-tasks-ways-9-square = Façons : carré
instructions-tasks-ways-9-square = Avec combien de grands triangles peut-on le faire ?
