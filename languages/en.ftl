### Tangram in English. Every other language has the same messages. docs/languages.md says how to add or correct one.

## The language itself
##
## A value in braces and quotation marks is a setting, and not a word to translate.

# What the language calls itself, in the list of languages.
language-name = English
# "ltr" for a script that runs from left to right, or "rtl".
language-direction = { "ltr" }

## Numbers, lists and dates

number-decimal-mark = { "." }
# What stands between the groups of digits in a long number.
number-group-mark = { "," }
# How many digits each group has before the last group of three. It is 2 in India.
number-later-group-digits = { "3" }
number-percent = { $number }%
quoted = “{ $text }”
list-separator = { ", " }
# The end of a list. $first is all items but the last.
list-end = { $first } and { $last }
# The day that a week starts on, from 1 for Monday to 7 for Sunday.
date-first-weekday = { "1" }
date-short = { $day } { date-short-month } { $year }
date-day-month = { $day } { date-month }
date-short-day-month = { $day } { date-short-month }
date-month-year = { date-month } { $year }
date-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
date-short-month =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
# The heading of a calendar's column: one letter, or two. 1 is Monday.
date-weekday-initial =
    { $weekday ->
        [1] M
        [2] T
        [3] W
        [4] T
        [5] F
        [6] S
       *[7] S
    }

## Choosing a language

language-title = Language
# The choice that leaves the language to the device or to the pupil's class. $language is that language's own name.
language-automatic = Automatic ({ $language })
# Stands where the cause of a crash would.
crash-no-cause = no cause is known

## Words that many screens use

# Buttons.
common-cancel = Cancel
common-close = Close
common-back = Back
common-save = Save
common-delete = Delete
common-undo = Undo
common-redo = Redo
common-help = Help
common-done = Done
# The three levels of play. They stand on narrow buttons.
level-easy = Easy
level-medium = Medium
level-hard = Hard
count-pieces =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
count-puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
count-hints =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }

## The top bar

# The tab for playing, beside the Editor's. Very short.
bar-play = Play
# The tab for making puzzles. Very short.
bar-editor = Editor
bar-settings = Settings
# The first screen, with the chapters of puzzles.
bar-home = Home
# The button that goes back to the list of puzzles.
bar-puzzles = Puzzles
bar-back-to-editor = Back to Editor
bar-is-playing = { $name } is playing
# A pupil presses this to end their turn at a shared device.
bar-done = I'm done
bar-name-done = { $name } · I'm done
bar-done-tip = The next child can play
bar-change-player = Change player
bar-stars =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
# A button, and the name of the search field.
bar-search = Search
# The placeholder of the search field.
bar-search-count =
    { $count ->
        [one] Search { $count } puzzle
       *[other] Search { $count } puzzles
    }
bar-clear-search = Clear the search
# The heading over the results of a search.
bar-found = Found
# Both numbers count puzzles.
bar-solved = { $solved } of { $total } solved
bar-easy-tip = The figure is on the board
bar-medium-tip = The figure is on a card
bar-hard-tip = The card is turned, and there are no hints
bar-fixed-level-tip = This puzzle's pack sets the level
# What screen readers call the timer. $time is such as 1:05.
bar-time = Time: { $time }
# $time is what the timer shows, such as 1:05.
bar-resume-at = Resume the timer at { $time }
# A button. $time is what the timer shows, such as 1:05.
bar-pause-at = Pause at { $time }
# Trying out the puzzle that is being edited. It is a button and a caption.
bar-test-play = Test play

## The top bar in the Editor

bar-file-stale = Not saved: its file is gone or changed
# The puzzle has changes that are not saved.
bar-edited = Edited
bar-storage-refuses = Not saved: this browser refuses
bar-saved-in = Saved in { $category }
bar-saved-as = Saved as { $file }
# The menu with New, Open and Save. Very short.
bar-file = File
bar-not-saved = Not saved yet
# Starts a new puzzle.
bar-new = New
# A verb.
bar-open = Open
# A verb.
bar-import = Import
bar-save-as = Save as
bar-shelf-tip = All your puzzles and packs

## The More menus

# Opens the menu. Very short.
menu-more = More
menu-all-puzzles = All puzzles
menu-open-file = Open a file
# A pack is a collection of puzzles in one file.
menu-packs = Packs
menu-host = Host a class on this computer
menu-online = Play together
# A verb.
menu-print = Print
# A verb.
menu-share = Share
menu-statistics = Statistics
menu-scores = High scores
# Closes the program.
menu-quit = Quit
# Shows the solution.
menu-show-me = Show me
menu-give-up = Give up
# Makes pieces snap to each other again.
menu-dock-pieces = Dock pieces
menu-keep-picture = Keep a picture
menu-other-pieces = Other pieces
menu-next = Next puzzle

## The Home screen

# Stands on Home while the setting "Ranked play" is on. Short.
home-ranked = Ranked play is on
home-surprise = Surprise me
home-surprise-tip = A figure that is made up on the spot
# A button, and the title of playing with no figure to make.
home-build-freely = Build freely
home-build-freely-tip = Just the pieces
# Stands over the title of an unfinished puzzle.
home-continue = Continue
# Stands over the title of the next puzzle.
home-up-next = Up next
# A card's name for screen readers, such as "Continue: Swan" or "Daily puzzle: Solved today".
home-card = { $heading }: { $detail }
home-pieces-placed =
    { $total ->
        [one] { $placed } of { $total } piece placed
       *[other] { $placed } of { $total } pieces placed
    }
# The same, where there is little room.
home-placed = { $placed } of { $total } placed
# Starts the puzzle. Very short.
home-play-it = Play it
home-daily = Daily puzzle
# Said of the daily puzzle. Short.
home-new-every-day = New every day
home-solved-today = Solved today
# For how long the daily puzzle has been solved without a break. Short.
home-streak =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
home-calendar = Calendar
home-calendar-tip = With the puzzles of past days
# How many of a chapter's puzzles are solved. Very short.
home-chapter-count = { $solved } of { $total }
home-chapter-solved = { $chapter }: { $solved } of { $total } solved
# Opens a menu of the chapters on the Home screen. Short.
home-chapters = Chapters
# Shows all the puzzles of a chapter. Short.
home-see-all = See all
home-see-all-of = See all of { $chapter }
# The heading over the five units of tasks for primary school.
home-units = Maths tasks
# Leads to printing, packing or linking to a puzzle, or to a unit of tasks.
menu-print-or-share = Print or share

## A puzzle's tile

# $set is the name of the puzzle's set of pieces.
gallery-tile-with-set = { $title } ({ $set })
gallery-tile-faulty = { $title }, cannot be played: { $fault }
gallery-tile-new = { $title }, new
gallery-tile-started = { $title }, started
# $levels is one level or several, such as "Easy and Hard".
gallery-tile-solved = { $title }, solved on { $levels }
# $time is such as 1:05.
gallery-tile-started-time = { $title }, started, { $time } spent
# $levels is one level or several, such as "Easy and Hard". $time is such as 1:05.
gallery-tile-solved-time = { $title }, solved on { $levels }, { $time } spent

## Playing a puzzle

# Saves a freely built figure as a puzzle. Short.
play-keep = Keep it
# A noun, on the button that gives one. Short.
play-hint = Hint
play-start-over = Start over
play-enlarge = Enlarge the figure: { $title }
# The name of the strip of puzzles under the board.
play-puzzles = Puzzles
# Scrolls the strip of puzzles back.
play-earlier = Earlier puzzles
# Scrolls the strip of puzzles on.
play-later = Later puzzles
play-click-tile = Click the tile to play this puzzle.
# Mirrors the figure that the player has built.
play-flip-over = Flip it over
# Said when the solution has been shown.
play-one-way = This is one way. It wins no star, so undo to go on by yourself.
play-mirrored = So close! This is the figure's mirror image.
play-overlap = Nearly. Two pieces overlap at the red circle.
play-sticks-out = Nearly. A piece sticks out at the red circle.
play-gap = Nearly. There is a gap at the red circle.
play-was-shown = This was shown, so it wins no star. Undo, or start over.
play-unlike = This is not the card's figure yet.
play-free = Build whatever you like.
play-medium = Copy the card's figure here, with every piece.
play-hard = Copy the card's figure here. Any way up will do.
# How much of the figure the pieces cover. $percent includes its sign.
play-covered = Covered { $percent }
play-paused = Paused
play-paused-note = The figure is hidden while the clock is stopped.
play-resume = Resume

## What comes next, and finishing a chapter

# Stands under the next puzzle's title if that puzzle is in another chapter. Short.
path-new-chapter = On to { $chapter }
# Says how the next puzzle compares with the last one. Very short.
path-harder = Harder
path-easier = Easier
# Plays the next puzzle on that level.
path-next-on-medium = Play the next on Medium
path-next-on-hard = Play the next on Hard
# Stands over the name of a chapter, pack or unit whose puzzles are all solved.
finale-heading = All solved!
finale-solved = { $chapter }: all solved!
finale-stars =
    { $total ->
        [one] { $count } of { $total } star
       *[other] { $count } of { $total } stars
    }

## Winning

win-unaided = You did it!
win-solved = Solved!
win-edit-again = Edit again
# Starts the next puzzle.
win-play-next = Play the next
win-another-surprise = Another surprise
win-more-puzzles = More puzzles
win-see-scores = See the scores
win-play-again = Play again
# Plays the same puzzle on that level.
win-try-medium = Try Medium
win-try-hard = Try Hard
# $time is how long the puzzle took, such as 1:05.
win-time = In { $time }, with no hints.
win-time-hints =
    { $count ->
        [one] In { $time }, with { $count } hint.
       *[other] In { $time }, with { $count } hints.
    }
# "It" is the puzzle.
win-seen-before = It was seen outside ranked play, or with help, so the time is not ranked.
win-chapter = You have solved all of { $chapter }.
win-no-hints = All by yourself, with no hints.
# A way is one arrangement of the pieces that makes the figure. A short heading.
win-new-way = A new way!
# A short heading, when the last of the figure's ways has just been found.
win-last-way = You found them all!
# "It" is the figure.
win-only-way = This is the only way to make it.
# $count is 2 or more.
win-all-ways =
    { $count ->
        [2] You have found both ways.
       *[other] You have found all { $count } ways.
    }
win-ways-at-least = Ways found: { $found } of at least { $count }
win-ways-unknown = Ways found: { $found }. There may be more.
win-ways-counting = Ways found: { $found }
# Names a picture for screen readers.
win-way = Way { $number }
# Turns to the next page of pictures.
win-more-ways = More of your ways
# A button. Short.
win-another-way = Find another way
play-find-another = Make the figure in a way that you have not found yet.
# Stands under the number of days in a row on which the daily puzzle was solved. One short word.
daily-streak = Streak
# For screen readers, such as "Hints: 2".
daily-fact = { $name }: { $value }
# A button. Short.
daily-copy = Copy result
# The first line of the result that a player sends to friends.
daily-shared-title = Tangram, the daily puzzle of { $date }
# A line of that result, in which the player speaks.
daily-shared-practice = I had seen a solution before.
# A line of that result.
daily-shared-late = Solved on a later day.

## Measures, and more copies of a piece. These are read by young children

# A verb, on a switch: show the area and the angles of the selected pieces.
measure-switch = Measure
measure-tap = Tap a piece to measure it.
# The area of the selected pieces. $fraction is such as 3/8. The set is all the pieces of one tangram.
measure-of-set = { $fraction } of the set
measure-of-figure = { $fraction } of the figure
# $percent includes its sign.
measure-about-set = About { $percent } of the set
# $percent includes its sign.
measure-about-figure = About { $percent } of the figure
# The selected pieces have the area of so many whole sets.
measure-whole-sets =
    { $count ->
        [one] { $count } whole set
       *[other] { $count } whole sets
    }
# The selected pieces have the area of so many whole figures.
measure-whole-figures =
    { $count ->
        [one] { $count } whole figure
       *[other] { $count } whole figures
    }
# An area, counted in the cells of a grid.
measure-triangles =
    { $count ->
        [one] { $count } small triangle
       *[other] { $count } small triangles
    }
# An area, counted in the cells of a grid.
measure-squares =
    { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }
# Take another copy of the selected pieces. Short.
measure-one-more = One more
# Take the selected pieces off the board. Short.
measure-put-back = Put back

## The projector, which shows a class how a puzzle is solved, one piece at a time

# A verb: show the puzzle on a projector or a large screen.
projector-open = Project
projector-forward = Step forward
projector-back = Step back
projector-puzzle = Puzzle { $number } of { $count }
# A way is one of the different solutions of a puzzle.
projector-way = Way { $number } of { $count }
# $laid is how many of the pieces are in their places.
projector-pieces =
    { $count ->
        [one] { $laid } of { $count } piece
       *[other] { $laid } of { $count } pieces
    }
projector-searching = Looking for other ways…

## The board

# The surface on which the pieces lie.
board-name = Board
board-place-freely = Place freely
board-place-freely-tip = No docking: pieces stay just where you put them. Or hold Ctrl.
board-reset-view = Reset view

## What a screen reader says of a piece that has just been moved

board-lifted = Lifted
board-put-down = Put down
board-pushed-off = Pushed off another piece
# It has snapped to another piece or to the figure.
board-docked = Docked
board-fits = It fits
board-turned = Turned
board-flipped = Flipped
board-settled = Settled into place

## The Editor

editor-too-small = The Editor needs more room
editor-too-small-note = It works in a window of 700 × 520 or more, such as a tablet's. Your work is kept meanwhile.
# "Play" is the tab.
editor-go-to-play = Go to Play
editor-empty = Add or draw pieces, or import a file.
editor-no-grid = No grid
editor-triangles = Triangles
editor-squares = Squares
editor-hexagons = Hexagons
# The size of the grid's cells. Short.
editor-cell-size = Cell size
# The headings of four folded parts of the inspector.
editor-details = Details
editor-rules = Rules
editor-analysis = Analysis
editor-verifier-settings = The verifier's settings
# A line that players are shown. Short.
editor-instructions = Instructions
# A menu for the grid that pieces snap to. Short.
editor-grid = Grid
# A menu for the picture that lies behind the pieces. Short.
editor-underlay = Picture behind
editor-hide-picture = Hide the picture
editor-show-picture = Show the picture
# While this is on, each tap adds a piece to the selection. Short.
editor-select-more = Select more
editor-position = Position and size
editor-colours = Colours
editor-picture-colours = Colours from the picture
# The label of a field for a colour's code or its English name.
editor-any-colour = Any colour
# A heading that the next three choices complete. "It" is the figure.
editor-may-be-built = It may be built
# Follows that heading: the choice applies on the level Medium.
editor-on-medium = on Medium
# Three choices under small pictures, each very short.
editor-in-place = In place
editor-anywhere = Anywhere
editor-any-way-up = Any way up
# The least and the greatest docking distance, in the board's units of length.
editor-docking-range = { $min } to { $max } units
editor-docking-slider = A slider for the docking distances. They can also be typed under Rules.
editor-rules-note = A piece docks from the maximum distance, and touches within the minimum.
editor-verifier-note = The verifier judges a player's figure. It grows yours by the solution scale, and shrinks the player's pieces by the blocks scale.
editor-buffer-note = It compares them in a picture of this many pixels. The threshold says how far out a corner must be to line up a turned figure.
editor-set-note = Save these pieces as a set, and new puzzles can start from them.
editor-start-note = Start positions are where the pieces lie when any game starts.
editor-title = Title
editor-category = Category
editor-author = Author

## The Editor's page on pieces

# piece-name is such as "large triangle". Its variables are explained under "The names of pieces".
editor-piece = Piece { $number }, { piece-name }
editor-select-all = Select all
# Four verbs.
editor-duplicate = Duplicate
editor-copy = Copy
editor-paste = Paste
editor-merge = Merge
editor-merge-tip = Makes one piece of neighbours
# The horizontal position of a piece.
editor-across = Across
# The vertical position of a piece.
editor-down = Down
editor-angle = Angle
# A noun: the factor of a piece's size.
editor-scale = Scale
editor-colour = Colour
# $code is the colour in digits.
editor-colour-code = Colour { $code }
# The name of a palette, which colours all the pieces of a puzzle.
colour-scheme =
    { $scheme ->
        [browns] Browns
        [wood] Wood
        [whites] Whites
        [greys] Greys
        [pinks] Pinks
        [reds] Reds
        [yellows] Yellows
        [greens] Greens
        [blues] Blues
       *[bright] Bright colours
    }
editor-piece-set = Piece set
editor-set-named =
    { $count ->
        [one] { $count } piece: { $set }
       *[other] { $count } pieces: { $set }
    }
editor-set-unnamed =
    { $count ->
        [one] { $count } piece: no named set
       *[other] { $count } pieces: no named set
    }
editor-save-set = Save as a set
editor-edit-start = Edit start positions

## Tasks in the Editor

# A task is a puzzle with terms. This heading stands over a menu of the next five.
editor-task = Task
editor-task-plain = Fill it with all the pieces
# They lie in their places from the start.
editor-term-given = Given pieces
# More pieces are offered than the figure needs.
editor-term-spare = Spare pieces
editor-term-mirror = Build the mirror image
editor-term-ways = Find the ways
# The task has several of the four terms above.
editor-task-combined = Several at once
# A switch beside the selected pieces, which makes them lie in their places from the start. Keep it short.
editor-give = Give it
# "Give it" is editor-give.
editor-given-note = Select a piece and press “Give it” to pin or unpin it.
# These two act on the selected pieces.
editor-make-spare = Make it spare
editor-spare-copy = Add a spare copy
editor-spare-piece = Spare: { piece-name }
editor-spare-to-board = Put on the board
editor-add-spare = Add a spare piece
# Makes spares of all the pieces of the set that the puzzle does not have yet.
editor-rest-of-set = The rest of the set
editor-use-exactly =
    { $count ->
        [one] Use exactly { $count } piece
       *[other] Use exactly { $count } pieces
    }
editor-use-exactly-note = Otherwise any number will do
editor-other-half = Give another half
# It stands over four buttons with the next four names.
editor-mirror-anew = Or mirror the given pieces anew:
editor-mirror-left = Mirror to the left
editor-mirror-right = Mirror to the right
editor-mirror-above = Mirror upwards
editor-mirror-below = Mirror downwards
editor-ways-to-find =
    { $count ->
        [one] { $count } way to find
       *[other] { $count } ways to find
    }
editor-fewer-ways = Fewer ways
editor-more-ways = More ways
# A switch.
editor-measures = Measures
editor-measures-note = A player may see areas and angles

## The Editor's page on rules

editor-flipping = Flipping
editor-flipping-note = A player may flip the pieces over
editor-turning = Turning
editor-turning-note = A player may turn the pieces
# A heading: how pieces snap to each other.
editor-docking = Docking
editor-minimum = Minimum
editor-maximum = Maximum
editor-rotation-units = Steps in a full turn
# The factor by which the verifier scales the figure.
editor-solution-scale = Solution scale
# The factor by which the verifier scales the pieces.
editor-blocks-scale = Blocks scale
editor-pixels-across = Pixels across
editor-pixels-down = Pixels down
editor-threshold = Distance threshold
editor-use-defaults = Use the defaults
# The name of the picture that the verifier compares the pieces with.
editor-buffer = The verifier's buffer
# Explains the orange parts of that picture. Both values are lengths with one decimal. There is room for two lines.
editor-forgiven = Orange is forgiven: { $outside } units at the outline, { $between } of overlap.

## The Editor's checks of a puzzle

check-what-players-see = What players see
# The difficulty.
check-rating = Rating { $rating } of 5
check-ways =
    { $count ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
check-ways-least =
    { $count ->
        [one] At least { $count } solution
       *[other] At least { $count } solutions
    }
check-ready = Ready to play
check-not-playable = Not playable yet
check-rated-otherwise = The rating { $rating } was set by hand. The solver gives { $found }.
check-see-solutions = See each solution
check-chart-note = Each bar counts how often the solver got stuck with that many pieces placed. Late dead ends make a puzzle hard.
# The file format of the first Tangram program.
check-format = The original format
check-format-note = The older program that this file format comes from opens only some puzzles. This one opens all.
check-no-pieces = No pieces yet
# $first and $second are the numbers of two pieces.
check-overlap = Pieces { $first } and { $second } overlap
check-overlaps =
    { $count ->
        [one] { $count } overlap
       *[other] { $count } overlaps
    }
# A near miss is where pieces almost meet. $distance is a length such as 0.25.
check-gaps = Gaps or near misses of up to { $distance }
# Moves the pieces so that the gaps close.
check-tighten = Tighten
check-parts =
    { $count ->
        [one] { $count } separate part
       *[other] { $count } separate parts
    }
# $titles is the titles of up to three puzzles.
check-twins = The same figure as { $titles }
# The original format is the file format of the first Tangram program.
check-beyond-format = Beyond the original format: { $reasons }
check-within-format = Within the original format
# A chart's title: how often the search for solutions got stuck, by the number of pieces that it had placed.
check-chart = Dead ends by pieces placed
# One bar of that chart.
check-dead-ends =
    { $count ->
        [one] { $count } dead end
       *[other] { $count } dead ends
    } with { $placed ->
        [one] { $placed } piece
       *[other] { $placed } pieces
    } placed

## The Editor's tools. Their names stand on narrow buttons.

# A verb.
tool-move = Move
tool-move-tip = Select, move, turn and flip pieces.
tool-piece = Piece
tool-piece-tip = Draw a piece, move its corners or bend its sides.
# A verb: to slice.
tool-cut = Cut
tool-cut-tip = Slice pieces along a line.
tool-cells = Cells
tool-cells-tip = Paint cells of the grid.
# A noun.
tool-outline = Outline
tool-outline-tip = Draw a silhouette for the solver to fill.
tool-sketch = Sketch
tool-sketch-tip = Draw anything by hand, and pick from puzzles of it.
# Stands over the shapes that can be added. There is room for about six letters.
tool-add = Add
# piece-name is such as "large triangle". Its variables are explained under "The names of pieces".
tool-add-piece = Add a { piece-name }

## Advice on the Editor's tools

tool-other-solution = Another way to make the same figure
tool-close-by-touch = Tap the first corner to close the shape · Undo takes one back
tool-close-by-mouse = Click the first corner to close the shape · Backspace takes one back
tool-bend-advice = Drag a small dot to bend its side into an arc, or to straighten it
tool-corner-advice = Drag a corner to move it, onto the next to remove it, or a small dot to add one
tool-piece-by-touch = Tap corner by corner to draw a piece, or tap a piece to edit its corners
tool-piece-by-mouse = Click corner by corner to draw a piece, or click a piece to edit its corners
tool-outline-by-touch = Tap corner by corner to draw the silhouette · a ring inside it makes a hole
tool-outline-by-mouse = Click corner by corner to draw the silhouette · a ring inside it makes a hole
tool-cut-advice = Drag across pieces to slice them
tool-cells-advice = Drag to paint cells · start on a painted one to rub out
tool-sketch-advice = Draw round a shape · each further stroke adds a limb or a part
# "It" is the selected piece, and the knobs are the round buttons beside it.
tool-turn-by-touch = Turn and flip it by its knobs
tool-turn-by-mouse = Turn by the handle · double-click to flip · Shift-click to select more
tool-move-by-touch = Drag pieces together to make a figure
tool-move-by-mouse = Drag pieces together to make a figure · Shift-drag selects several
# This and the next five say what the dragged piece will do when it is let go.
tool-dock-centred = Docks centred on the edge · hold Ctrl to place freely
tool-dock-corners = Docks corner to corner · hold Ctrl to place freely
tool-dock-midpoint = Docks corner to mid-edge · hold Ctrl to place freely
tool-dock-edges = Docks edge to edge · hold Ctrl to place freely
tool-dock-corner-edge = Docks corner to edge · hold Ctrl to place freely
tool-pushed-out = It is pushed out when you let go · hold Ctrl to leave it
tool-placing-freely = Placing freely

## The buttons of the Editor's tools. Several share a line, so they must be short.

tool-docking-bands = A piece docks from anywhere in the blue band, and counts as touching in the orange one
# Deletes the sketch. Short.
tool-rub-out = Rub it out
tool-fill-with-some = Fill with some pieces
tool-fill-with-room = Fill with room to spare
tool-discard = Discard
tool-remove-picture = Remove the picture
# Stands before the next two buttons, which choose what dragging a small dot does.
tool-small-dots = The small dots
tool-add-corners = Add corners
tool-bend-sides = Bend sides
# "It" is the outline or the sketch.
tool-make-puzzles = Make puzzles of it
tool-make-puzzles-tip = Figures like it, or new pieces
tool-keep-outline = Keep the outline
tool-keep-outline-tip = As a file, to open again
tool-remove-outline = Remove the outline
# Joins the last corner to the first.
tool-close-shape = Close the shape
tool-cell-count =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
tool-make-piece = Make a piece
tool-make-outline = Make an outline
# $percent includes its sign.
tool-searching = Searching… { $percent }
# The outline's area as a share of the pieces' area, in two short lines. \u000A is the line break.
tool-area = Area: { $percent }{ "\u000A" }of the pieces'
# "It" is the outline.
tool-fill = Fill it
tool-fill-tip = With the pieces on the board
tool-match-area = Match the area
tool-forbid-flipping = Forbid flipping
tool-allow-flipping = Allow flipping
tool-forbid-turning = Forbid turning
tool-allow-turning = Allow turning
tool-previous-solution = Previous solution
tool-next-solution = Next solution
tool-solution = Solution { $number } of { $total }
# "This one" is the solution that is showing.
tool-use-solution = Use this one
tool-use-solution-tip = Stores it in place of yours

## The names of keys, as a keyboard for the language has them, and of gestures

keys-ctrl = Ctrl
keys-shift = Shift
keys-enter = Enter
keys-space = Space
keys-escape = Escape
keys-delete = Delete
keys-backspace = Backspace
keys-tab = Tab
keys-page-up = PageUp
keys-page-down = PageDown
# The four arrow keys.
keys-arrows = Arrows
# The digit keys.
keys-digits = 1 to 9
keys-hold-ctrl = Hold Ctrl
# The mouse wheel. It comes last in a list.
keys-wheel = wheel
# Dragging with the mouse, or the arrow keys.
keys-drag-arrows = Drag, arrows
# Dragging with the right mouse button.
keys-right-drag = Right-drag

## What the keys do. Where a line has several keys, it names their meanings in the same order.

keys-pieces = Pieces
keys-pick = Pick a piece
# "It" is the piece, here and in the next four.
keys-move = Move it; Shift: finely
keys-turn = Turn it; Shift: finely
keys-flip = Flip it
keys-dock = Dock it
keys-place-freely = Place it freely
keys-cancel = Cancel a drag, let go
keys-zoom = Zoom
# To pan is to move the view.
keys-pan = Pan, with no piece picked
keys-turn-view = Turn the view
keys-reset-view = Reset the view
keys-next-button = Go to the next button
keys-pause = Pause
# Three ways to go to another puzzle.
keys-onwards = Next, back, next unsolved
keys-scroll = Scroll the puzzles
keys-mirror-move = Mirror all, move all
keys-card = Enlarge the card
keys-back = Go back
keys-gallery = All puzzles, search
keys-code = Copy, paste a puzzle's code
# The names of four tools.
keys-tools = Move, Piece, Cut, Cells
# The names of two tools.
keys-more-tools = Outline, Sketch
keys-clipboard = Select all, copy, paste, duplicate
keys-delete-merge = Delete, merge
keys-new-quit = New, quit
keys-files = Open, save, save as
# "Play" is the tab.
keys-print = Print; in Play too
keys-test-play = Test play, and back

## Notices, and work that takes a while

# $count further notices are waiting.
notice-more = { $notice } ({ $count } more)
# Closes a notice.
notice-dismiss = Dismiss
# A verb: stops the work.
notice-stop = Stop
# $activity is one of the messages below.
notice-busy = { $activity }…
# $percent includes its sign.
notice-progress = { $activity }… { $percent }
notice-opening = Getting the puzzle ready
notice-scanning = Reading your puzzles
notice-adding = Adding the puzzles
notice-printing = Making the PDF
notice-packing = Making the pack
notice-bundling = Packing the game and the puzzles
notice-exporting = Exporting the results
notice-backing-up = Making the backup
notice-exporting-all = Exporting the puzzles
# The name of a picture, for screen readers.
notice-qr-code = QR code of the link

## Notices about files
##
## In all notices, $fault is a file's name with what is wrong with it, and $cause is a clause. Neither has a full stop.
## $titles is a list of names in quotation marks.

msg-more-faults =
    { $count ->
        [one] { $count } more file has faults.
       *[other] { $count } more files have faults.
    }
msg-defaults-used = { $fault }. The defaults are used.
msg-built-in-picture = { $fault }. The built-in picture is used.
msg-crash = Some work was stopped by a fault in Tangram ({ $cause }). Nothing is lost.
msg-no-name = Type a name first.
msg-is-folder = { $path } is a folder. Add a name for the file.
msg-no-folder = { $path } is not a folder.
# $wanted and $typed are endings of file names, such as pdf.
msg-other-ending = This is saved as .{ $wanted }, not as .{ $typed }. Change the ending, or leave it out.
msg-would-hide = A built-in puzzle is called { $name }. Yours would take its place in the library.
msg-exists = { $path } exists already.
msg-no-file-dialog = This desktop has no file dialog. Type the path instead.

## Notices about opening and adding puzzles

msg-unplayable = This puzzle cannot be played. { $fault }
# $remark is a clause about how well the pieces fit an imported picture.
msg-imported = { $title }: { $remark }.
msg-unfinished = { $title }: { $remark }. Finish it by hand.
msg-files-added =
    { $count ->
        [one] The file is now in your library.
       *[other] The { $count } files are now in your library.
    }
# "Recently deleted" is the name of a list in the library.
msg-files-updated =
    { $count ->
        [one] The file is now in your library. The earlier editions of { $titles } are under Recently deleted.
       *[other] The { $count } files are now in your library. The earlier editions of { $titles } are under Recently deleted.
    }
msg-some-added = { $added } of the { $total } files were added. { $fault }
# "They" are puzzles.
msg-category-added = They are in your library, in the category { $category }.
msg-puzzle-added = { $title } is now in your library.
msg-puzzles-added =
    { $count ->
        [one] The puzzle is now in your library.
       *[other] The { $count } puzzles are now in your library.
    }
msg-pack-added = The pack { $title } is now in your library.
msg-pack-known = The pack { $title } was in your library already.
msg-pack-updated = The pack { $title } has taken the place of its earlier edition. Your progress stays.
msg-pack-keeping = The pack { $title } has taken the place of its earlier edition. Puzzles that you had changed are now among your own: { $count }.
msg-pack-outdated = Your library has the pack { $title } already, in the later edition { $edition }. That one stays.
msg-pack-deleted = Deleted the pack { $title }. It is under Recently deleted.
msg-deleted =
    { $count ->
        [one] Deleted { $titles }. Undo or Recently deleted brings it back.
       *[other] Deleted { $titles }. Undo or Recently deleted brings them back.
    }
msg-brought-back = Brought back { $titles }.
# $titles are the copies that have been made.
msg-duplicated = Made { $titles }.
msg-amended =
    { $count ->
        [one] Changed { $count } puzzle.
       *[other] Changed { $count } puzzles.
    }
msg-earlier-version = This is { $title } as it was then. Your library does not have this version.
# $done and $total count puzzles.
msg-some-amended = Done for { $done } of { $total }; the rest are as they were. { $fault }
# "tangram1:" stays as it is.
msg-no-code = The clipboard holds no link and no puzzle code. A code starts with “tangram1:”.
msg-bad-code = The pasted puzzle cannot be opened: { $cause }.
msg-no-pieces = The clipboard holds no pieces: { $cause }.

## Notices about saving and handing out
##
## $saved is a whole sentence: msg-wrote, or in a browser msg-downloaded.

msg-saved = Saved { $file }
# "Play" is the name of the tab.
msg-saved-in-library = Saved { $file } in your library. It is ready in Play.
# $cause says what is wrong, such as that pieces overlap. It may follow a colon instead.
msg-saved-not-playable = Saved, but it cannot be played yet: { $cause }.
msg-saved-in-part = The pieces are saved. An outline that is not filled, or a shape that is not finished, is not part of the file.
msg-nothing-to-save = There is nothing to save yet. Add a piece first.
msg-changed-outside = { $file } has been changed by something else since it was opened here.
msg-no-draft = { $fault }. No draft of your work is being kept, so save it often.
# A set is a set of pieces.
msg-set-exists = There is a set called { $title } already.
# "New" is the Editor's button that starts a puzzle.
msg-set-saved = Saved the set { $title }. New offers it from now on.
msg-bad-start = These cannot be start positions: { $cause }.
msg-start-saved = Saved start.xml. Puzzles of these pieces start this way from now on.
msg-wrote = Saved { $file }.
# "Keep" is the browser's own button.
msg-downloaded = Your browser has been given { $file }. Check that it is in your downloads, and choose Keep if it asks.
msg-exported = Exported { $file }.
# Given pieces lie in their places from the start.
msg-none-easier = No more pieces can be given in these puzzles.
msg-many-exported =
    { $count ->
        [one] Exported { $count } puzzle to { $path }.
       *[other] Exported { $count } puzzles to { $path }.
    }
msg-code-copied = Copied the code of { $title }. Paste it into a message, or into Tangram.
msg-true-size = { $saved } Print it at actual size.
# $omissions are clauses that say what the printed pages lack.
msg-printed-gaps = { $saved } But { $omissions }.
msg-packed = { $saved } Players open it like a puzzle. It is among your packs too.
msg-page-saved = { $saved } It plays in any browser, with no network.
msg-scorm-saved = { $saved } Upload it as a SCORM package, without unpacking it.
msg-iframe-copied = Copied the iframe. Paste it into the HTML of your page.
msg-link-copied = Copied the link.
msg-result-copied = Copied your result. Paste it into a message.
msg-bad-link = This link cannot be opened: { $cause }.
msg-backed-up = { $saved } Open it in Tangram anywhere, and your things join what is there.
# $puzzles and $wins are numbers.
msg-restored = The backup is restored, and nothing was replaced. New puzzles: { $puzzles }. New wins: { $wins }.
# $names are the new names of the players, mostly just one.
msg-restored-apart = Someone else here has the name of a player in the backup. They are kept apart, and that player is now { $names }.
# A board is a puzzle that has been begun, with its pieces as they were left.
msg-boards-left-out = Boards of the backup that were left out, since the same puzzle has been begun here: { $count }.
# $files is a list of names.
msg-files-set-aside = Files of the backup that are not in use, since you have your own: { $files }. They lie beside yours.
msg-storage-full = This browser does not keep your things: its storage is full. You can play on, and make a backup in Settings.
msg-storage-refused = This browser does not keep your things: it refuses to store them. You can play on, and make a backup in Settings.
msg-stars-not-kept = This browser does not keep your stars after you close the page. You can play on.
# The course is the one in a school's learning platform.
msg-not-reported = Your course has not taken your results. You can play on, and they are sent again with each move.
msg-bad-bookmark = What your course has kept of your last visit cannot be read, so the puzzles start afresh.
msg-not-fetched = This needs a part of Tangram that is fetched when it is first used. Check the network, or reload the page.

## Notices in Play

msg-not-saved = { $fault }. You can play on; saving is tried again with each move.
msg-not-shared = { $fault }. Your scores are kept, and will be shared later.
msg-player-removed = Removed the player { $name }, with their progress.
msg-daily-not-out = The daily puzzle of { $date } is not out yet. Here is today's.
msg-surprise-repeats = You have had every figure of this rating that could be found, so this one comes again.
msg-player-exists = There is a player called { $name } already.
msg-false-score = { $name }: the pieces do not make the figure
msg-scores-exported = Exported the results to { $file }.
# $written and $refused are numbers.
msg-some-exported = { $file }: results written: { $written }; left out as not verified: { $refused }.
# "Strict drops" is the name of a setting.
msg-misplaced = Strict drops: a piece must lie wholly inside the figure, on no other.
msg-started-over = The pieces are back in the tray. Undo brings your figure back.
# "Solid pieces" is the name of a setting.
msg-jammed = Solid pieces: there is no room for that. Move the piece into the open first.

## Notices about classes and servers

msg-unreachable = The server cannot be reached ({ $cause }).
msg-no-server = No Tangram server answers at this address.
msg-old-server = The server runs an earlier version of Tangram. Whoever looks after it must update it first.
msg-not-hosted = This computer cannot host the class: { $cause }.
msg-hosting-stopped = The class is no longer hosted. Pupils can play on, and their results arrive next time.
msg-no-address = Give the server's address first, or paste the whole link.
msg-bad-address = This is no address. One looks like example.org, or 192.168.1.20:8080.
msg-no-class-code = Type the code first.
msg-joined = You are in { $class }, as { $name }.
# "Ranked play" and "Settings" must be worded as on the screen.
msg-on-leaderboards = You are on the leaderboards as { $name }. Turn on Ranked play in Settings to get a place.
msg-left-class = You are no longer in { $class } on this device. Your stars stay here.
msg-left-server = This device is no longer signed in to the server. Your stars stay here.
msg-left-leaderboards = You are no longer on the leaderboards on this device. Your stars stay here.
msg-signed-out = { $name } is signed out on this device.
msg-still-signed-in = { $name } is still in a class or on the leaderboards. Play as { $name }, and leave under Play together first.
msg-not-let-in = You were not let in. Talk to your teacher, and try again.
# A key is the secret with which a teacher opens their class.
msg-no-key = A key has 32 letters and digits. It is on the page that you saved or printed.
msg-wrong-key = This is not the key of a class here. It may have been renewed, or be mistyped.
msg-bad-pin = A PIN is { $count } digits or more.
msg-pupils-added = Pupils added: { $count }.
msg-some-pupils-added = Pupils added: { $count }. The class has these names already, so give a second child an initial: { $names }.
# The cards are those with which pupils sign in.
msg-cards-voided = Cards that no longer work: { $count }. Print new ones.
# $reason is a whole sentence.
msg-result-refused = A result was not taken by the server, and stays here. { $reason }
# $reason is a whole sentence.
msg-not-assigned = { $title } was not given to the class. { $reason }
msg-published = { $title } is sent. Others see it once it has been approved.
msg-erased = { $name } is deleted from the server.

## Notices in the Editor

# $field is the label of a field, and $rule a clause such as "must be a number". A colon may stand between them.
msg-bad-value = { $field } { $rule }.
msg-not-yet-playable = It cannot be played yet: { $cause }.
msg-too-many-pieces = A puzzle can have up to { $count } pieces.
msg-too-many-corners = A piece can have up to { $count } corners.
msg-long-shape = A shape can have up to { $count } corners.
msg-long-outline = An outline can have up to { $count } corners.
msg-flat = That shape would have no area to speak of.
msg-crossing = That shape would cross or touch itself.
msg-crossing-edge = That edge would cross or touch the shape's own outline.
msg-sliver = That cut would leave a sliver with no area to speak of.
msg-nothing-cut = Drag across a piece to cut it.
msg-nothing-to-merge = Select two or more neighbours to merge.
msg-merge-overlaps = Pieces that overlap cannot be merged.
msg-merge-at-point = These pieces meet only at a point, or close round a hole.
msg-merge-hole = These pieces close round a hole, and a piece cannot have one.
msg-merge-apart = Only neighbours that share an edge can be merged.
# Cells are the squares or triangles of the Editor's grid.
msg-cells-apart = These cells are not connected: a piece's cells must be joined side to side.
msg-cells-hole = These cells close round a hole, and a piece cannot have one.
msg-no-flipping = No flipping in this puzzle: each piece keeps its side up.
msg-no-turning = No turning in this puzzle: pieces slide and flip only.
msg-only-sliding = No turning or flipping in this puzzle: just slide the pieces.
# "Room to spare" is the name of an option.
msg-no-cells = Room to spare works only where the pieces and the outline are made of the same cells.
# The board is a figure typed as text. $remarks are clauses, which may follow a colon instead.
msg-board-guessed = In this board, { $remarks }.
# The board is a figure typed as text, with a character for each cell. $count counts the pieces' cells.
msg-cells-guessed = Each mark of the board is taken for the largest cell that all the pieces are made of. They have { $count } in all.
# $remarks are clauses, which may follow a colon instead.
msg-shape-changed = In this picture, { $remarks }.
msg-nothing-left-to-place = The player needs at least one piece to place.
msg-nothing-left-in-figure = The figure needs at least one piece.
# In a mirror task, one half of the figure is given and the player builds the other.
msg-no-other-half = This figure has no other half that could be given.
msg-only-one-way = Only one solution was found. Fewer given pieces, or spare pieces, may allow more.
msg-task-not-saved = The task is not saved: { $cause }.
msg-no-grid = The Cells tool needs a grid.
msg-tool-busy = Finish what you are making first, or press Esc to drop it.
# "It" is the outline.
msg-filled-with-some = It is filled with { $used } of the { $all } pieces. Undo brings back the others.
msg-unfillable = The outline cannot be filled: { $cause }.
msg-gave-up = The solver gave up: it found no way, and no proof that there is none.
msg-no-figure-in = { $file } is no figure of the pieces as it is.
# "These" are letters that have been typed.
msg-no-shape = These make no shape: { $cause }.
# $cause is a sentence about the first of the files.
msg-pictures-left-out =
    { $count ->
        [one] One file is left out. { $cause }
       *[other] { $count } files are left out. { $cause }
    }
msg-no-title = Type a title first.
msg-no-offer = No tidy figure of these pieces was found. Try another set, or cut the shape.
msg-no-other-offer = No other tidy figure was found.
# "It" is a shape that was to be cut into pieces.
msg-uncuttable = It cannot be cut so: { $cause }.
msg-outline-kept = { $saved } Open it to go on with the outline.

## Parts of notices

# What stands between the clauses of a list of remarks.
msg-remark-separator = { "; " }
# A pack's title, and the rules that it sets for its players.
msg-pack-with-rules = { $title } ({ $rules })
# A long list of puzzles, files or players, cut short.
msg-titles-and-more = { $titles } and { $count } more
# The $cause of msg-unreachable. $code is an HTTP status, such as 503.
msg-server-status = status { $code }

## The names of pieces
##
## A message about a piece has these variables, and so has every message that it refers to:
##   $piece-form     triangle, square, rectangle, rhombus, parallelogram, pentomino, round or polygon
##   $piece-size     small, medium, large, or none if the puzzle has that form in one size only
##   $piece-corners  the number of corners, which is 0 for a disc and for a pentomino
##   $piece-letter   the letter of a pentomino
##   $piece-gender   whatever piece-gender gives, so that articles, adjectives and pronouns can select on it
## For cases and articles, add attributes to piece-form and piece-name, and write { piece-name.accusative }.
## The nouns are terms, which can take a parameter, as in { -triangle(case: "accusative") }, but see no variables.

-triangle = triangle
-square = square
-rectangle = rectangle
-rhombus = rhombus
-parallelogram = parallelogram
-pentomino = pentomino
-round-piece = round piece
-piece = piece
# A setting. In a language with genders, select on $piece-form and give a key such as { "feminine" } for each form.
piece-gender = { "none" }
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
               *[other] { $piece-corners }-cornered { -round-piece }
            }
       *[polygon] { $piece-corners }-sided { -piece }
    }
# The whole name, without an article. It is also shown by itself.
piece-name =
    { $piece-size ->
        [small] small { piece-form }
        [medium] medium { piece-form }
        [large] large { piece-form }
       *[none] { piece-form }
    }

## Hints
##
## They are for children. The names of the pieces are explained above.

hint-move-aside = The { piece-name } is in the way. Move it aside for now.
hint-leave-out = Put the { piece-name } aside. This way does not need it.
# To flip is to turn a piece over, so that it becomes its mirror image.
hint-flip-and-lay = Flip the { piece-name }, and lay it here.
# To turn is to rotate.
hint-turn-and-lay = Turn the { piece-name }, and lay it here.
hint-lay-here = Lay the { piece-name } here.
hint-flip-in-place = The { piece-name } is in the right place, but has to be flipped.
hint-turn-in-place = The { piece-name } is in the right place, but has to be turned.
hint-move-a-little = The { piece-name } is nearly right. Move it a little.
hint-cannot-stay = The { piece-name } cannot stay there. Move it.
# A way on is a way to finish the figure.
hint-try-moving = No way on was found with the { piece-name } there. Try moving it.
hint-take-and-flip = Take the { piece-name } next. It has to be flipped.
hint-take-and-turn = Take the { piece-name } next. It has to be turned.
hint-take-and-move = Take the { piece-name } next. It needs no turning, so just move it.
hint-searching = Looking for a way on from here…
hint-push-together = Very nearly. Push the pieces tightly together.

## What the first lessons say

lesson-drag-each = Drag each piece onto the figure.
# "It" is a piece of any form, here and below.
lesson-drag-turned = Turned the right way, it fits. Drag it there.
lesson-drag-flipped = Now it fits. Drag it there.
lesson-small-triangles = The two small triangles make a square.
lesson-large-triangles = The two large triangles make a bigger one.
lesson-hole = A hole stays empty. Build round it.
lesson-mid-edge = Pieces can meet in the middle of an edge, too.
lesson-large-first = No lines to go by? Find room for the large triangles first.
lesson-tap-mirrored = It looks like its outline, but is the mirror image. Tap it.
lesson-tap-to-turn = This piece has to be turned. Tap it.
# The mirror and the arrow are the pictures on two buttons beside the piece.
lesson-tap-mirror = Tap the mirror to flip it over.
lesson-tap-arrow = Tap the arrow until it lies like its outline.

## The pieces for screen readers

piece-numbered = Piece { $number }, { piece-name }
# Where a piece lies on the board. $x and $y are coordinates.
piece-pose =
    { $degrees ->
        [one] { $x } across, { $y } down, turned { $degrees } degree
       *[other] { $x } across, { $y } down, turned { $degrees } degrees
    }
piece-pose-flipped =
    { $degrees ->
        [one] { $x } across, { $y } down, turned { $degrees } degree, flipped
       *[other] { $x } across, { $y } down, turned { $degrees } degrees, flipped
    }
# Left and right are directions on the board, which is never mirrored.
piece-nudge-left = Nudge the piece left
piece-nudge-right = Nudge the piece right
piece-nudge-up = Nudge the piece up
piece-nudge-down = Nudge the piece down
# To dock is to snap a piece against its neighbours or the outline.
piece-dock = Dock the piece
piece-turn = Turn the piece
piece-flip = Flip the piece

## The Editor's report on a figure

# A clause that says why the original program cannot play a puzzle.
app-concave-pieces =
    { $count ->
        [one] { $count } of the pieces is not convex
       *[other] { $count } of the pieces are not convex
    }
# A clause that says why the original program cannot play a puzzle. $count counts the puzzle's pieces.
app-start-count =
    { $start_count ->
        [one] start.xml has { $start_count } piece, not { $count }
       *[other] start.xml has { $start_count } pieces, not { $count }
    }

## Names for things that have none of their own

# A new puzzle in the Editor.
app-untitled = Untitled
# An untitled puzzle that was not saved, and has been brought back from its draft.
app-recovered = Recovered
app-pasted-puzzle = Pasted puzzle
app-first-player = Player 1
# The player of a device on which no pupil has signed in.
app-guest = Guest
# A heading that stands where a class's name would.
app-the-server = The server
# A heading that stands where a class's name would.
app-the-leaderboards = The leaderboards
# What several files that are imported together are called.
app-file-count =
    { $count ->
        [one] { $count } file
       *[other] { $count } files
    }
app-file-page = { $file }, page { $number }

## Suggested file names
##
## The program puts them into lower case, and joins their words with hyphens.

app-name-edition = { $title } edition { $number }
# The outline of a figure.
app-name-outline = outline
# The pupils' sign-in cards.
app-name-cards = { $class } cards
# The teacher's key.
app-name-key = { $class } key
app-name-results = tangram-results

## The web page around the app
##
## The page's scripts show the messages that start with "page-". Each is one line of plain text, with nothing in braces.

# What a search engine shows under the site's name.
page-description = Play, make, print and share tangrams and other dissection puzzles.
# What a screen reader calls the whole app. F1 is a key on the keyboard, and "the keys" are the keyboard shortcuts.
page-canvas = Tangram. Press F1 for the keys.
# What a screen reader calls the progress bar.
page-loading = Loading
# A button that reloads the page after a fault.
page-start-again = Start again
page-site-needs = Tangram needs JavaScript and a browser from 2023 or later, and must be opened from a web site.
page-bundle-needs = Tangram needs JavaScript and a browser from 2023 or later. If this is a preview, save the file and open it in a browser.
page-not-loaded = Tangram could not be loaded. Check the network, or try a newer browser.
page-not-started = This page could not be started. Get a new copy, or try a newer browser.
page-no-webgl = Tangram draws with WebGL, which this browser lacks or has switched off. Try another browser.
page-crashed = Tangram has stopped, by a fault of its own. Your work is safe, up to your last move.
# "The picture" is all that the app has drawn on the screen.
page-picture-lost = The browser has taken the picture away, as it may when memory is short. Your work is safe, up to your last move.
# Why a request to the server failed. It follows a colon.
page-no-network = no network
# Stands above a text that the user has to copy by hand.
page-copy-this = Copy this:
page-paste-here = Paste a link or a code here:
# A screen reader says this, and then the name of a text field.
page-typing-in = Typing in:
# The name of the dialog that shows the camera's picture.
page-camera = Take a photo
page-camera-waiting = Waiting for the camera…
# "The page" is a sheet of paper or a page of a book, with tangram figures on it.
page-camera-guidance = Hold the page flat and in good light, with its figures in view.
page-no-camera = There is no camera that this page may use. Take the photo elsewhere, and choose its file.
# A button.
page-camera-take = Take the photo
# A button.
page-cancel = Cancel
# The name of the file of a photo that has just been taken.
page-photo-name = Photo

## The app in a browser

# The name of the app, on the loading page and as the title of the browser's tab.
page-title = Tangram
# The title of the browser's tab while the Editor is open.
browser-title-editor = Editor – Tangram
# The title of the browser's tab. $title is a puzzle's title.
browser-title-puzzle = { $title } – Tangram
# Stands where a file's name would, before a colon and what is wrong with the pack.
browser-bundle-pack = This page's pack
# $language is the language's own name, such as "Deutsch".
browser-no-language = { $language } could not be fetched. Tangram will try again when there is a network.

## The titles of dialogs

dialog-unsaved = Save your changes?
dialog-changed = The file has changed
dialog-draft = Unsaved work was found
dialog-name-set = Name the piece set
# "It" is a figure that the player has built freely.
dialog-name-figure = Keep it as a puzzle
dialog-help = How to play
dialog-calendar = Daily puzzles
dialog-free-pieces = Which pieces?
dialog-players = Who is playing?
# The program finishes writing its files before it quits.
dialog-finishing = Finishing first
dialog-figures = Pick a figure
dialog-class = How the class is doing
# A pack is one file with many puzzles.
dialog-packs = Your packs
# Also the button that opens this dialog.
dialog-deleted = Recently deleted
dialog-sitting = Make puzzles of pictures
dialog-offers = Make a puzzle of a shape
dialog-new = New puzzle
# A surprise is a puzzle that the program makes up.
dialog-surprise = How hard a surprise?
dialog-keys = Keys and gestures
dialog-settings = Your settings
dialog-scores = Best results
dialog-statistics = Your statistics
# Also the button that opens this dialog.
dialog-licences = Licences
dialog-open = Open a puzzle
dialog-import = Import figures
dialog-pictures = Choose pictures
# Saves the outline that was drawn in the Editor.
dialog-keep-outline = Keep the outline
dialog-backup = Save a backup
dialog-restore = Restore a backup
dialog-save = Save the puzzle
dialog-export-file = Export to a file
dialog-export-folder = Export to a new folder
dialog-print = Save the worksheets
dialog-save-pack = Save the pack as
dialog-save-page = Save the web page
dialog-save-scorm = Save the SCORM package
dialog-add-pack = Add a pack from a file
dialog-export-scores = Export the results
dialog-export-class = Export the class
# The cards that pupils sign in with.
dialog-save-cards = Save the cards
# The secret key to a class or a server.
dialog-save-key = Save the key
dialog-shared-folder = Share scores in a folder

## Settings

# A heading.
settings-playing = Playing
# A mode for small children.
settings-little = Little ones
settings-little-tip = Coloured places, no turning and no reading
# A setting that shows how long a puzzle takes.
settings-time = Timer
settings-time-tip = Shows the time, and tints each tile by the time spent on it
# The way of playing whose times count for the high scores.
settings-ranked = Ranked play
settings-ranked-tip = Your times count for the high scores, so you see a figure only while its clock runs.
# The lines between the pieces of a figure.
settings-lines = Piece lines
settings-lines-tip = The figure shows its seams, except on Hard
settings-solid = Solid pieces
settings-solid-tip = Pieces collide, and slide along each other
# To drop is to let go of a piece.
settings-strict = Strict drops
settings-strict-tip = On Easy, only a piece that fits may stay
settings-sound = Sound
# This and the next three are volumes, on narrow buttons.
settings-silent = No sound
settings-soft = Soft
settings-usual = Usual
settings-loud = Loud
# A heading: the appearance.
settings-looks = Looks
settings-safe = Colour-blind-safe palette
settings-safe-tip = Colours that are easier to tell apart
settings-marks = Marks on pieces
settings-marks-tip = Each piece shows its number
settings-motion = Reduced motion
settings-motion-tip = Nothing glides, and no confetti
settings-theme = Theme
# This and the next two are themes, on narrow buttons.
settings-system = As device
settings-light = Light
settings-dark = Dark
settings-backup = Make a backup
settings-backup-tip = All your puzzles and players in one file
# "One" is a backup.
settings-restore = Restore one
settings-restore-tip = From another browser or computer too

## Players

players-note = Each player has their own progress, scores and settings.
players-name = Name
# The placeholder of a field for the name of a player, a file or a piece set.
dialog-name-hint = A name
players-add = Add a player
players-rename = Rename me
# A button that does not remove the player after all.
players-keep = Keep
# A player who has left a class.
players-former = { $name } (was in { $class })
players-remove = Remove { $name }
players-confirm = Remove { $name } and their progress

## How to play

help-rules = The rules
help-goal = Make the figure with all the pieces. None may lie on another. Any way that makes it wins.
help-easy = On Easy, the figure is on the board. Cover it.
help-medium = On Medium, it is on a card. Build it anywhere, the same way up.
# "Turned" is rotated, not face down.
help-hard = On Hard, the card is turned, and there are no hints.
help-stars-easier = A win gives its level's star and those of the easier levels, with hints or without.
help-ranked = In ranked play, the fewest hints and then the best time lead the scores.
help-pieces = The pieces
help-drag = Drag a piece to move it. It docks where its pale twin shows.
help-turn = Tap a piece, then its arrow, to turn it. Or drag the arrow round, roll the wheel, or twist with a second finger.
# The mirror is a button beside the piece.
help-flip = Tap its mirror to flip it, or tap the piece twice.
help-box = Draw a box round several pieces to move, turn or flip them as one.
help-zoom = Pinch, or roll the wheel over the empty board, to zoom. Then drag the board to move it.
help-hint = A hint names a piece. A second shows its place.
# A button that lists the keyboard's shortcuts.
help-keys = Keys

## The calendar of daily puzzles

calendar-before = The month before
calendar-after = The month after
# A day whose puzzle is solved.
calendar-solved = { $date }, solved
calendar-note = They get harder from Monday to Sunday. You can catch up on a day that you missed.
# The heading of a column, of up to four letters. 1 is Monday.
calendar-weekday =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }

## Short questions

ask-unsaved = “{ $title }” has changes that are not saved.
# This and most other answers stand three in a row, so they must be short.
ask-save-first = Save first
ask-dont-save = Don't save
# $name is the name of a file.
ask-changed = Something else has written { $name } since it was opened here.
ask-save-copy = Save a copy
# "It" is a file.
ask-replace = Replace it
ask-finishing = Tangram quits as soon as its files are written.
# "Them" is the files.
ask-quit = Quit without them
ask-dont-quit = Don't quit
# Stands for the title of a puzzle that has none.
ask-untitled = Untitled
ask-draft =
    { $count ->
        [one] “{ $title }”, with { $count } piece, was open in the Editor when Tangram last ended.
       *[other] “{ $title }”, with { $count } pieces, was open in the Editor when Tangram last ended.
    }
# "It" is the unsaved work, here and in ask-discard.
ask-recover = Go on with it
ask-next-time = Ask next time
ask-discard = Discard it
ask-from-shape = Start from a shape, and pick from puzzles of it:
ask-sketch = A sketch
# Of the alphabet.
ask-letters = Letters
ask-pictures = Pictures
# A button. The user has left a queue of pictures before its end.
ask-resume-sitting = Go on with picture { $number } of { $count }
ask-from-pieces = Or from pieces:
ask-empty-board = An empty board
# Any rating, beside the buttons 1 to 5.
ask-any-rating = Any
ask-why-name = Your results are kept under this name, so that a teacher can tell whose they are.
ask-new-name = New name
ask-use-name = Use this name
ask-not-now = Not now
ask-surprise = A figure is made up for you, from 1, easy, to 5, hard.
ask-surprise-fewer = { ask-surprise } Fewer pieces make it easier.
ask-all-pieces =
    { $count ->
        [one] All { $count } piece
       *[other] All { $count } pieces
    }

## Asking for a file or a folder

path-file = File
path-folder = Folder
# A button that opens the system's file dialog.
path-browse = Browse
path-choose = Choose a file
path-choose-files = Choose files
path-choose-folder = Choose a folder
path-photo = Take a photo
# To trace is to find the pieces in a picture. Tans are the seven tangram pieces.
path-trace-classic = Trace with: the classic tans
# $set is the title of a piece set.
path-trace-with = Trace with: { $set }
# $name is the name of a file.
path-back = Back to the figures of { $name }
# Play is the name of a tab.
path-in-play = The puzzle in Play: { $title }
path-hint-link = A link, a code, or words from a title
path-hint-open = A file, a code, or words from a title
path-hint-import = A file of figures, a picture of a page, or a folder
path-hint-pictures = A picture, an SVG drawing, or a folder of them
path-hint-shared = A folder that everyone can write to
path-hint-pack = A pack, which ends in .zip
path-hint-backup = A file that ends in .backup
path-hint-save = A name, or a whole path
# This and the following are short buttons. "It" is a file, and may be left out.
path-open = Open it
path-save = Save it
path-download = Download it
path-import = Import it
path-use = Use it
path-use-folder = Use this folder
path-add = Add it
path-restore = Restore it
path-export = Export it
path-note-import = SVG, Overmars .tan, gTans .figures, or a picture or a PDF to trace.
path-note-shape = One thing on a plain ground works best: an icon, a shadow, a drawing.
path-note-folder = The files go into a new folder of this name, or into a new one within it if it exists.
# "Its" is the backup's.
path-note-restore = Its puzzles and players join those that are here. Nothing is replaced.
path-note-library = Or a puzzle from the library:
path-note-open = Any file that can be imported, a recent one, or a puzzle from the library:
path-note-pack = A pack is a file that ends in .zip. You can drop it on this page too.
# "It" is the puzzle.
path-note-save = It is kept in your library, in this browser.

## Best results

scores-everyone = Everyone
scores-browser = This browser
scores-computer = This computer
scores-reading = Reading the scores…
scores-asking = Asking the server…
scores-order = Fewest hints come first, then the best time.
scores-order-shared = Fewest hints come first, then the best time. Shared in { $folder }
scores-order-alone = Fewest hints come first, then the best time. A shared folder gives a class or a family one list.
scores-order-server = Fewest hints come first, then the best time in ranked play. The server's clock does not pause.
scores-share = Share in a folder
scores-stop-sharing = Stop sharing
scores-statistics = My statistics
scores-export = Export as CSV
scores-join = Join the leaderboards
# This and the next three head narrow columns.
scores-player = Player
# How long it took.
scores-time = Time
scores-hints = Hints
scores-date = Date
# Stands in the narrow column of times, for a win whose time does not count. Very short.
scores-unranked = unranked
scores-nobody = Nobody has solved it on this level yet.
# This and the next two are narrow buttons that show the results on a level.
scores-on-easy = On Easy
scores-on-medium = On Medium
scores-on-hard = On Hard
# $cause is a sentence.
scores-left-out =
    { $count ->
        [one] { $count } result left out. { $cause }
       *[other] { $count } results left out. { $cause }
    }

## Statistics

# This and the next three each stand under a number, in a narrow column.
stats-puzzles = Puzzles solved
stats-wins = Wins in all
stats-time = Time to win them
stats-hints = Hints taken
# The title of a chart of how many puzzles were solved on each day.
stats-by-day = Solves over time
# A rating is how hard a puzzle is, from 1 to 5.
stats-by-rating = Median time by rating
stats-rating-bar = Rating { $rating }: { $time }
stats-day-bar =
    { $count ->
        [one] { $date }: { $count } win
       *[other] { $date }: { $count } wins
    }
stats-chart = Chart: { $title }

## A class's progress

# "It" is a pack.
class-nobody = Nobody has started it yet.
# "It" is the table of results.
class-from-folder = It keeps up with this computer's players and with { $folder }
class-from-browser = These are this browser's players.
class-from-computer = These are this computer's players. To see others, give every computer the same shared folder.
class-other-folder = Another folder
class-reading = Reading the results…
# $cause is a sentence.
class-stale = This may be out of date. { $cause }
# "Show me" is the button that shows the solution.
class-stuck-note = Stuck means five minutes, three hints or “Show me” without a win.
# A mark is a cell of the table: how one pupil is doing with one puzzle.
class-pick-mark = Pick a mark to see that board.
# A pupil's name and a puzzle's title.
class-board-title = { $name }: { $title }
class-board = The board of { $name }: { $title }
# $mark is one of the next three messages.
class-cell = { $name }, { $title }: { $mark }
class-started =
    { $count ->
        [one] Started, { $time }, { $count } hint
       *[other] Started, { $time }, { $count } hints
    }
class-stuck =
    { $count ->
        [one] Stuck, { $time }, { $count } hint
       *[other] Stuck, { $time }, { $count } hints
    }
class-solved =
    { $count ->
        [one] Solved, { $time }, { $count } hint
       *[other] Solved, { $time }, { $count } hints
    }
# $mark is one of the three messages above.
class-mark-level =
    { $level ->
        [easy] { $mark }, on Easy
        [medium] { $mark }, on Medium
       *[hard] { $mark }, on Hard
    }
# Under a pupil's name. It must be short.
# How many different solutions a pupil has found, of those that a task asks for. Very short.
class-ways =
    { $count ->
        [one] { $found } of { $count } way
       *[other] { $found } of { $count } ways
    }
class-solved-count = { $count } of { $total } solved
# $cause is a sentence.
class-left-out =
    { $count ->
        [one] { $count } record left out. { $cause }
       *[other] { $count } records left out. { $cause }
    }

## Packs

pack-none = A pack is one file with many puzzles. Add one here to play it.
# This and the next two stand in one row, so they must be short.
pack-add = Add a pack
# A code is a puzzle as a line of text.
pack-paste = Paste a code
pack-make = Make a pack
# An item in a list of details.
pack-by = by { $author }
# An item in a list of details.
pack-edition = edition { $number }
pack-play = Play { $title }
# Shows how pupils are doing with the pack $title.
pack-class = See the class of { $title }
pack-edit = Edit { $title }
pack-remove = Remove { $title }

## Recently deleted

deleted-reading = Reading…
deleted-none = Nothing is here. Puzzles and packs that you delete wait here until you bring them back.
deleted-note = The latest come first. Bringing one back replaces nothing, and its progress is still there.
deleted-restore = Bring back
deleted-restore-one = Bring back { $title }
deleted-puzzle = Puzzle
deleted-unreadable = A file that cannot be read
deleted-pack =
    { $count ->
        [one] Pack of { $count } puzzle
       *[other] Pack of { $count } puzzles
    }
deleted-edition =
    { $count ->
        [one] Pack of { $count } puzzle · edition { $number }
       *[other] Pack of { $count } puzzles · edition { $number }
    }

## Exporting

export-download =
    { $count ->
        [one] Download { $count } puzzle
       *[other] Download { $count } puzzles
    }
export-confirm =
    { $count ->
        [one] Export { $count } puzzle
       *[other] Export { $count } puzzles
    }
# Stands for the title of a puzzle that has none.
export-untitled = The puzzle
export-on-sheet = { $title }, on a sheet of { $width } x { $height } mm
# A noun.
export-preview = Preview
# This and the next turn the preview to another of the chosen puzzles.
export-before = Puzzle before
export-after = Puzzle after
# A file for a laser cutter. It stands on a narrow button.
export-cut = Cut file
export-xml-note = The puzzle itself, with a BMP thumbnail: for Tangram, and for the older game.
export-png-note = A picture for a page or a slide.
export-svg-note = A drawing that is sharp at any size. As a silhouette it gives nothing away.
export-cut-note = Lines for a laser cutter, in millimetres. The size is that of the square that the pieces make.
# A task is a puzzle with terms, such as given pieces, spare pieces or a mirror line.
export-loses-terms = This file will not open again as a task. XML keeps a task's terms.
export-pieces = Show the pieces
export-pieces-tip = In colour, instead of one silhouette
export-clear = No background
export-clear-tip = All around the figure is transparent
# This and the next three stand before a row of buttons, so they must be very short.
export-pixels = Pixels
export-format = Format
export-size = Size
# The width of the laser's cut.
export-kerf = Kerf
export-as-svg = As SVG
export-as-dxf = As DXF
export-tray = Tray
export-tray-tip = A frame that holds the figure, and a base for it

## The figures that were found in a file

# $name is the name of a file. The next two messages may follow it.
found-count =
    { $count ->
        [one] { $count } figure in { $name }.
       *[other] { $count } figures in { $name }.
    }
found-unsure = What is marked with a question mark is added only if you accept it.
# Counts figures.
found-unfit =
    { $count ->
        [one] The one in red is not added, and can be finished by hand.
       *[other] The { $count } in red are not added, and can be finished by hand.
    }
# Counts files or figures. $cause is a sentence.
found-unread = { $count } could not be read. { $cause }
# $remark is a clause.
found-remark = Figure { $number }: { $remark }.
# $remark is a clause.
found-tile = { $title }, { $remark }
found-accept = Accept figure { $number }
found-add =
    { $count ->
        [one] Add { $count } puzzle to my library
       *[other] Add { $count } puzzles to my library
    }
found-advice = Is something wrong? Choose shapes, or a figure's number.
# Of the chosen shapes.
found-merge = Make one figure
# A button that leaves out the chosen shapes.
found-leave-out = Leave out
dialog-page-before = Page before
found-next-page = Next page
# Which page is shown.
found-page = { $number } of { $total }: { $title }
found-loose-shape = Shape { $number }, left out
found-shape = Shape { $number }, of figure { $figure }
found-choose-figure = Choose the shapes of figure { $number }
# Such shapes have a dashed outline.
found-left-out =
    { $count ->
        [one] Left out, in dashes: { $count } shape. Choose shapes to regroup them.
       *[other] Left out, in dashes: { $count } shapes. Choose shapes to regroup them.
    }
found-chosen =
    { $count ->
        [one] { $count } shape chosen.
       *[other] { $count } shapes chosen.
    }

## The puzzles that are offered for a shape

# A button: figures that look like the shape.
offers-alike = Figures like it
# A button: cuts the shape into new pieces.
offers-cut = Cut it up
offers-fewer = Fewer pieces
offers-more-pieces = More pieces
offers-own-pieces = Your pieces
# Two whole sets of the seven tangram pieces.
offers-two-sets = Two tangram sets
offers-picture = Picture
# "One" is a picture.
offers-picture-tip = You can drop one here too
# Of the alphabet.
offers-letters = Letters
offers-letters-hint = Or type letters
offers-searching = Searching…
offers-start = Type a letter or a short word, or choose a picture.
offers-cut-note = Each is the shape itself, in new pieces. Ratings go from 1, easy, to 5, hard.
# "The one" is a puzzle.
offers-pick = Pick the one that you like best.
offers-pick-and-pin = Pick one. Press its pieces in the large view to pin them, and ask again for the rest.
# A short caption: how hard a puzzle is, from 1 to 5.
offers-rating = rating { $rating }
# A short caption: the figure is made of two whole sets of the seven tangram pieces.
offers-of-two-sets = two sets
# An offer is a suggested puzzle.
offers-number = Offer { $number }
# An offer is a suggested puzzle. $merit is one of the two captions above.
offers-tile = Offer { $number }, { $merit }
# See "The names of pieces" for the variables that this has.
offers-pin = Pin the { piece-name }
offers-earlier = Earlier offers
offers-again = Ask again
# More offers.
offers-more = More
offers-reshape = Change the shape
# "It" is the picture, on which the user lays the pieces.
offers-trace = Trace it by hand
offers-play = Play this one
offers-use = Use this one
# A button: the pieces take their colours from the picture.
offers-picture-colours = The picture's colours
# Of a puzzle.
offers-title = Title
offers-category = Category
# Which of the queued pictures is shown.
offers-turn = { $number } of { $count }
# A button: makes no puzzle of this picture.
offers-skip = Skip
# A button: goes to the next picture.
offers-next = Next
offers-saved-already = This picture has its puzzle. Picking another one replaces it.
offers-adjust = Adjust in the Editor
offers-save = Save this one
# A button in the Editor, which leads to the next of the queued pictures.
offers-save-and-go-on = Save and go on
offers-save-last = Save and finish
offers-save-and-sketch = Save and sketch the next
offers-use-shape = Use this shape
offers-other-picture = Another picture
# A part of a picture.
offers-part = Part { $number }
offers-enclosed = Enclosed region { $number }
offers-tap-region = What is dark is the shape. Tap a region to add it or to take it out.
offers-click-region = What is dark is the shape. Click a region to add it or to take it out.

## The shelf

# The heading of the shelf, where puzzles are chosen, tidied, printed and shared, and the button that opens it.
shelf-name = My puzzles
# This and the next two are verbs that name the three steps from puzzles to paper, a file or a link. They must be short.
shelf-choose = Choose
# Stands in place of the preview of a page, while its puzzle is being played on the level Hard.
shelf-covered = The preview shows the figure upright, and you are playing it on Hard.
# "It" is the preview.
shelf-uncover = Show it anyway
# To look at a preview.
shelf-look = Look
shelf-hand-out = Hand out
# The button that leads from the chosen puzzles to their preview.
shelf-next =
    { $count ->
        [0] Next
        [one] Next, with { $count } puzzle
       *[other] Next, with { $count } puzzles
    }
# Both are nouns. This and the next three are narrow tabs.
shelf-pack = Pack or code
# A noun.
shelf-link = Link
shelf-web-page = Web page
# A verb.
shelf-export = Export
shelf-empty = Puzzles that you save or import come here, and so do packs.
shelf-no-match = No puzzle matches.
shelf-search = Search the library
# The placeholder of a narrow field.
shelf-search-hint = Search
shelf-all = All puzzles
# How hard a puzzle is, from 1 to 5.
shelf-rating = Rating { $rating }
# Counts puzzles. This and the next are narrow buttons.
shelf-choose-all = Choose all { $count }
# A narrow button, which chooses all the puzzles between the last two that were chosen.
shelf-between = All between
shelf-between-tip = Choose the first and the last of a row of puzzles, and then press this
# Chooses the puzzle that is open.
shelf-open-one = The open one
shelf-open-one-tip = The puzzle in the tab behind this, saved or not
shelf-working = Working… { $percent }
shelf-undo-tip = Takes back the last change to your puzzles
shelf-open-pack = Open the pack { $title }
shelf-faulty = Cannot be played
# "It" is a puzzle, here and in the next.
shelf-mend = Mend it
shelf-delete-one = Delete it
# "All between" is the button shelf-between.
shelf-choose-note = Tap puzzles in the order that you want. For a whole row, tap its first and its last, and then “All between”.
# Stands over the palettes, and under the list of the chosen puzzles. It has two short lines.
shelf-colours =
    { $count ->
        [one] The colours of the chosen puzzle
       *[other] Colours for all { $count }. For just one, tap its picture above.
    }
# Names a puzzle's small picture, which opens a menu.
shelf-colour-one = Colour or edit { $title }
shelf-open-in-editor = Open in the Editor
# This and the next two are narrow tabs.
shelf-titles = Titles
shelf-instructions = Instructions
# What is set for all the chosen puzzles at once.
shelf-for-all = For all
shelf-title-of = Title of puzzle { $number }
shelf-line-for = Instructions for { $title }
# The placeholder for a puzzle's instructions.
shelf-line-hint = A line for the player
# This and the next two stand before a field, so they must be very short.
shelf-title = Title
shelf-category = Category
shelf-author = Author
# Of all the chosen puzzles, here and in the next two.
shelf-title-all = Title of all
shelf-category-all = Category of all
shelf-author-all = Author of all
# The typed title is numbered for each puzzle.
shelf-title-hint = Such as Fish, for Fish 1, Fish 2…
# A placeholder: the chosen puzzles have different categories or authors.
shelf-several = Several
shelf-rating-note = The rating: worked out, or set by hand and kept
# The rating is worked out. It stands on a very narrow button.
shelf-auto = Auto
shelf-built-in = A built-in or unsaved puzzle is changed only in what you hand out.
shelf-up = Move { $title } up
shelf-down = Move { $title } down
shelf-leave-out = Leave { $title } out
# A very narrow button.
shelf-sort = Easy first
shelf-sort-tip = Puts them in order of rating
# A verb, on a very narrow button.
shelf-duplicate = Duplicate
# Of your own puzzles.
shelf-duplicate-tip = Makes a copy of each of your own
# Your own puzzles.
shelf-delete-tip = Your own go to Recently deleted
# A verb, on a very narrow button.
shelf-clear = Clear
shelf-clear-tip = Chooses none
# A button that makes an easier version of the chosen puzzles, and the one that goes back from it.
shelf-easier = Make easier
shelf-easier-tip = Gives the pieces that help most, as a pack of its own
shelf-original = Back to the original

## The shelf: worksheets

# This and the next are the two ways to lay the pages out.
print-worksheet = Worksheet
print-book = Book
# Unfolds the options that few people need.
print-more = More options
print-book-title = Book title
print-book-author = Book author
# The book's cover shows every puzzle, and not just one.
print-cover-all = All the figures
print-true-size-detail = Real pieces fit the figures exactly
# This and the next change the size of the pieces.
print-smaller = A millimetre smaller
print-larger = A millimetre larger
print-save = Save as PDF
# $cause is a clause.
print-fault = This cannot be printed: { $cause }.
# $warning is a clause.
print-warning = Take care: { $warning }.
print-waiting = Laying out the pages…
print-page-after = Page after
print-page = Page { $number } of { $total }
print-title = Worksheet title
# This and the next three stand before a row of buttons, so they must be very short.
print-paper = Paper
print-per-page = Per page
print-figures = Figures
# How many sets of pieces are printed.
print-sets = Sets
print-answers = Answer key
print-answers-tip = On pages of its own, at the end
print-true-size = True size
print-best = The best size
print-best-is = The best size: { $side } mm
print-square = A square of { $side } mm
print-pieces = Pieces to cut out
print-pieces-tip = A page for each set that the figures need
print-instructions = Worksheet instructions
print-words-hint = Instructions, above the figures
print-author = Worksheet author
# A cover page.
print-cover = Cover
print-cover-tip = With the title and a line for a name
# How hard each puzzle is.
print-ratings = Ratings
print-ratings-tip = Under each figure's title
print-grid = Grid
print-grid-tip = Squares for counting the area, which the answer key gives
print-codes = QR codes
print-codes-tip = Each opens its figure on a tablet or a phone
# Link is the tab shelf-link.
print-codes-no-site = Give a site's address under Link first

## The shelf: a pack or a code

pack-heading = All in one file
pack-note = Players open it, and find the puzzles in your order.
pack-edition-note = A new edition takes the place of “{ $title }” for those who have it, and their progress stays.
pack-save = Save the pack
pack-save-edition = Save as edition { $number }
pack-save-new = Save as a new pack
# "One" is a puzzle.
pack-code-heading = Or one as a code
pack-code-note = A line of text for a message. Players paste it into their window.
pack-title = Pack title
pack-author = Pack author
# "It" is the pack.
pack-level = The level that it is played on
# Any level. This and the next three stand on narrow buttons.
pack-any-level = Any
pack-easy-only = Easy only
pack-medium-only = Medium only
pack-hard-only = Hard only
# A switch. Measures are the areas and angles of pieces, which the app can show during play.
pack-measures = Allow measures
pack-measures-tip = Players can look up areas and angles
# The title of a pack that is the easier version of the pack $title.
pack-easier-title = { $title } (easier)
pack-hints = Allow hints
# "Show me" is the button that shows the solution.
pack-hints-tip = With “Show me” and piece lines

## The shelf: a link

link-too-long = This is too much for a QR code. Copy the link, or choose fewer puzzles.
link-no-site = The link and its QR code come once you give the address of a site that has Tangram.
link-heading = All in one link
# "It" is the puzzle.
link-one-note = Whoever opens the link or scans the code plays it at once, in a browser.
link-pack-note = Whoever opens it gets these puzzles as a pack, in your order.
# $rules is like "Medium only, no hints".
link-rules-note = Whoever opens it gets these puzzles as a pack: { $rules }.
# A website.
link-site = Site
link-site-hint = The site, such as example.org/tangram/
link-copy = Copy the link
link-iframe = Copy an iframe
link-iframe-tip = To show it within a web page of your own
# A link that always opens the daily puzzle of the day.
link-daily = Copy a link to each day's
link-code = Copy the code
link-code-tip = To paste into Tangram, with no site
# "It" is the puzzle.
link-publish = Publish it for other players

## The shelf: a web page

web-heading = The game and these puzzles, in one file
web-page-note = It opens in a browser, with nothing to install and no network.
web-page-save = Save as a web page
web-scorm-heading = For Moodle and other learning platforms
web-scorm-note = It reports each pupil's progress, and they can go on with it on any device.
web-scorm-save = Save as SCORM

## Play together: the first page about servers

online-title = Play together
# To host is to run the class's server, which the pupils' tablets then connect to.
host-class = Host a class on this computer
host-another-class = Host another class on this computer
online-server-field = Server
online-server-hint = The server's address
# A short button.
online-connect = Connect
online-join-class = Join a class
# A button of half a phone's width, and the title of its page. A class is always a school class.
online-make-class = Make a class
# A button of half a phone's width. A key is the teacher's secret code of 32 letters and digits.
online-have-key = I have a key
online-join-boards = Join the leaderboards
online-no-server = Classes and leaderboards are kept by a server. Its link or its address comes from whoever runs it.
online-plain-site = This site keeps no classes or leaderboards. Open the link that your teacher or club has given you.
online-looking = Looking for the server…
# Share is the name of a button.
online-public-server = This server has classes and leaderboards. Under Share, you can publish a puzzle of your own.
online-class-server = Pupils join with a card or a code, and get their teacher's packs.
online-needs-invite = To make a class here, use the server's own computer, or ask whoever runs it for an invitation.
online-leaving = { $name } leaves as soon as the server can be reached
online-unknown-device = The server no longer knows this device
# Stands under the name of a class.
online-for-teacher = For its teacher
# Stands under "The server". The operator is the person who runs it.
online-for-operator = For its operator
online-other-server = Another server has this address now. Your results wait here
online-no-contact = No contact. Your results wait here
online-you-are = You are { $name }
online-you-are-waiting =
    { $count ->
        [one] You are { $name } · { $count } puzzle to be approved
       *[other] You are { $name } · { $count } puzzles to be approved
    }
# A short button, which makes this device forget a class or a server.
online-forget = Forget it
# A short button, which opens the page of a class or a server.
online-open = Open
# A short button.
online-sign-out = Sign out
# A short button, for leaving the leaderboards.
online-leave = Leave
# For screen readers: a button's label, and the title of the row that it is in. A colon may go between them.
online-row-button = { $button } { $title }
online-public-name = Your public name
online-nickname = Nickname
online-nickname-hint = A nickname
# "It" is the nickname.
online-public-note = Everyone sees it beside your times in ranked play, and on puzzles that you publish. So do not use your real name.
# A button.
online-publish = Publish
# A button, for joining a class or the leaderboards.
online-join = Join
online-sure = Are you sure?
# $name is one pupil, whose gender is not known. $class is always the name of a class, such as 4B.
online-sign-out-pupil = { $name } can no longer get in here by a tap. Their results reach { $class } first, and their card signs them in again.
online-not-signed-in = { $name } is not signed in to { $class } here. They can keep their stars and play on without the class. What they play then stays on this device.
# A button. "It" is the class.
online-play-without = Play without it
online-leave-note = Your name, your times and your published puzzles are deleted from the server, as soon as it can be reached.
online-forget-class = This device forgets { $class }. The class stays, and your key leads back to it.
# "It" is the sign-in to a class or a server.
online-forget-note = This device forgets it. Nothing changes on the server.
# Stands where a file's name would, before a colon and what is wrong with it.
online-servers-pack = The server's pack
# Three causes for which a server cannot be reached. Each stands within a sentence that says so.
online-host-not-found = host not found
online-connect-failed = connection failed
online-timeout = timeout

## A pupil signs in. These are read by young children

pupil-who = Who is playing?
pupil-code-title = Type your code
pupil-which-class = Which is your class?
pupil-wait = Wait for your teacher
pupil-played-here = Have you played here?
# For screen readers: a pupil, and the name of their class.
pupil-of-class = { $name }, of { $class }
# A card is a printed slip with a pupil's name, picture and sign-in code.
pupil-type-card = Type the code on my card
pupil-no-card = I have no card
# Two buttons, each of half a phone's width.
pupil-not-pupil = I am not a pupil
pupil-am-teacher = I am the teacher
# "It" is the code.
pupil-code-note = It is on your card, or on your teacher's screen.
pupil-code-field = Code
pupil-code-hint = Such as { $code }
# The button that sends the code.
pupil-go = Go
pupil-type-class-code = Type the code of my class
pupil-tap-or-type = Tap your picture, or type your nickname.
pupil-nickname-hint = Your nickname
pupil-teacher-sees = Your teacher sees your nickname, and how you get on with the class's puzzles.
# A button of half a phone's width.
pupil-ask-teacher = Ask my teacher
pupil-other-class = I am in another class
pupil-show-teacher = { $name }, show this to your teacher
# For screen readers. $title is that of a figure, such as Swan.
pupil-your-picture = Your picture: { $title }
pupil-other-nickname = Use another nickname
pupil-adopt = Someone has played on this device before. If that was you, you keep your stars, and your teacher sees those of the class's puzzles.
pupil-adopt-named = Someone called { $name } has played on this device before. If that was you, you keep your stars, and your teacher sees those of the class's puzzles.
pupil-not-me = No, that was someone else
pupil-was-me = Yes, that was me

## A teacher's key and PIN

teacher-this-device = Teach on this device
# A title: is the teacher to continue on this device?
teacher-go-on-here = Go on here?
teacher-keep-key = Keep your key
teacher-new-key-title = Make a new key?
teacher-pin = PIN
teacher-new-pin-hint = Choose a PIN of 4 digits or more
# "It" is the device.
teacher-pin-note = This device asks for the PIN each time, so you can hand it to a child.
teacher-class-name = Name of the class
teacher-class-hint = A name, such as 4B
# A button of half a phone's width.
teacher-make-class = Make the class
teacher-type-key = Type the key from the page that you saved or printed. If that is lost, whoever runs the server can give you a new one.
teacher-key-field = Key
teacher-key-hint = 32 letters and digits
# A button of half a phone's width.
teacher-open-class = Open the class
teacher-link-once = This link works once. Use it on the device where you want to teach.
operator-link-once = This link works once. Use it on the device where you want to look after the server.
# A button. "It" is the link.
teacher-use-here = Use it here
teacher-pin-hint = Your PIN
# "It" is the PIN. $option is an option of the command line.
operator-forgot-pin = If you have forgotten it, start the server with { $option }.
# "It" is the PIN.
teacher-forgot-pin = I have forgotten it
teacher-key-note = This key is your way back to { $class } if this device forgets the class, or you forget your PIN. Whoever has it is the teacher, so keep it off devices that pupils use.
teacher-print-key = Save or print the key
# "It" is the key.
teacher-key-safe = I have it safe
teacher-key-in-history = The link that you opened has your key in it, and stays in this browser's history. A new key makes it worthless. Your pupils stay signed in, and their cards go on working.
teacher-make-key = Make a new key
teacher-own-browser = Only I use this browser

## The teacher's page for a class

teacher-key-unknown = The server does not know this key. The class may have been deleted, or its key renewed.
# A button. "It" is the class.
teacher-forget-here = Forget it here
# $problem is a whole sentence.
teacher-offline = { $problem } Pupils play on, and their results wait.
teacher-reading = Reading the results…
teacher-no-pack = The class has no pack yet.
teacher-nobody = Nobody has joined yet.
# Four tabs that share a phone's width, so each is one short word. The first shows what the pupils are doing.
teacher-tab-now = Now
teacher-tab-progress = Progress
teacher-tab-pupils = Pupils
teacher-tab-packs = Packs
# A short button.
teacher-hide-names = Hide names
teacher-hide-tip = For a projector
# "Them" is the pupils.
teacher-step-puzzles = 1. Give them puzzles
teacher-step-pupils = 2. Let them in
teacher-paste-list = Paste a class list
teacher-paste-tip = Then print a card for each child
# "This" is a QR code.
teacher-or-scan = Or they scan this, and type a nickname.
teacher-no-pupils = No pupils yet
# How many pupils are playing now.
teacher-here-of = { $count } of { $total } are here
# Said of the class, after the number of pupils and a dot.
teacher-closed = closed to newcomers
# The name of a menu.
teacher-more = More for this class
# Two short buttons that share a phone's width.
teacher-print-cards = Print cards
teacher-show-code = Show the code
# The entries of the class's menu.
teacher-rename-class = Rename the class
# "Open" and "Close" are verbs here.
teacher-open-up = Open to newcomers
teacher-close-up = Close to newcomers
teacher-new-code = New code
teacher-devices = Pupils' devices
teacher-export = Export everything
teacher-other-device = Teach on another device
teacher-show-key = Show my key
teacher-new-key = New key
# "It" is the class, here and in the next.
teacher-lock = Lock it with a PIN
teacher-forget = Forget it on this device
teacher-delete-class = Delete the class
host-stop = Stop hosting
# An entry of the menu, and the title of its page.
teacher-language = Pupils' language
teacher-language-note = Pupils' devices and printed cards use this language. A pupil who has chosen a language keeps their own.
# The choice of no language for the class, so that each pupil's device keeps its own.
teacher-language-none = As each device
teacher-new-name = New name
teacher-name-hint = A name
# A button.
teacher-rename = Rename
# Very short notes under a pupil's name. The pupil's gender is not known.
teacher-stuck = stuck, { $minutes } min
teacher-not-here = not here
teacher-here = here
# How many puzzles a pupil has solved.
teacher-solved-of = { $count } of { $total }
# For screen readers. A board is the area on which a puzzle is played.
teacher-board = A pupil's board

## Children who ask to be let into a class

teacher-let-all-in = Let all in
# $count is a number of children.
teacher-let-some-in = Let { $count } in
teacher-let-in-tip = Those whose name is in use, or asked for twice, are left for you to look at
teacher-no-to-all = No to all
teacher-requests =
    { $count ->
        [one] { $count } request waiting
       *[other] { $count } requests waiting
    }
# Three very short buttons that share a phone's width.
teacher-let-in = Let in
teacher-refuse = No
# Opens a list of the pupils, to say which of them the child is.
teacher-it-is = It is…
# For screen readers, after a button's label and a colon, while names are hidden.
teacher-someone = Someone
teacher-asks = { $name } wants to come in
teacher-anon-asks = Someone wants to come in
teacher-asks-twice = { $name } wants to come in, but is playing on another device. Is it the same child?
teacher-anon-asks-twice = Someone wants to come in, but is playing on another device. Is it the same child?
teacher-asks-new = { $name } is not on the list, and wants to join
teacher-anon-asks-new = Someone is not on the list, and wants to join
# For screen readers. $title is that of a figure, such as Swan.
teacher-picture-of = The picture of { $name }: { $title }
teacher-anon-picture = The picture of Someone: { $title }

## A class's pupils and their devices

teacher-add-pupils = Add pupils
teacher-choose-all = Choose all
teacher-choose-none = Choose none
# Selects the pupils who have never played.
teacher-choose-idle = Choose who never played
# A very short note under a pupil's name.
teacher-never-played = never played
teacher-print-theirs = Print their cards
# "Void" is a verb: the cards stop working.
teacher-void = Void cards
teacher-void-tip = If a card is lost
teacher-show-a-code = Show a code
teacher-a-code-tip = It signs one pupil in once, with no card
# A button, which makes one pupil of two entries in the list.
teacher-merge = Merge
teacher-merge-tip = Choose two who are one child
# A button.
online-remove = Remove
teacher-list-note = Type or paste the names, one on each line. First names or nicknames are enough.
teacher-names = Names
# Three examples of pupils' nicknames. Any short names of animals will do.
teacher-example-1 = Hare
teacher-example-2 = Otter
teacher-example-3 = Wren
# A button of half a phone's width.
teacher-add-count =
    { $count ->
        [one] Add { $count } pupil
       *[other] Add { $count } pupils
    }
online-asking = Asking the server…
teacher-no-devices = No pupil is signed in anywhere.
teacher-devices-note = Each line is one device, with the pupils who can get in on it by a tap.
# Said of a device.
teacher-not-used = Not used lately
teacher-used-today = Used in the last 24 hours
teacher-last-used =
    { $count ->
        [one] Last used { $count } day ago
       *[other] Last used { $count } days ago
    }
# A short button, by which the teacher signs the pupils out of a device.
teacher-sign-out = Sign out
teacher-rename-pupil = Rename a pupil

## A class's packs

teacher-make-pack = Make a pack
# Said of a pack that the class has been given.
teacher-edition = Assigned · edition { $number }
teacher-assigned = Assigned
# Two very short buttons beside a pack. The second takes the pack back from the class.
teacher-change = Change
teacher-withdraw = Withdraw
# Said of a pack that is being sent to the server.
teacher-on-its-way = On its way…
# A short button, which gives a pack to the class.
teacher-assign = Assign
teacher-packs-note = A pack is the puzzles of a lesson. Your pupils get it by themselves once it is assigned.
teacher-or-chapter = Or assign a whole chapter of the library:
teacher-assign-chapter = Assign the chapter { $chapter }

## Which pupils get a pack

# A short button beside a pack, which opens the page with the title below.
audience-choose = For whom
audience-title = Who gets this pack?
audience-everyone = Everyone
audience-newcomers = Pupils who join later get it too.
audience-no-newcomers = Only the chosen pupils get it.
# Follows "Assigned ·" beside a pack: for how many of the class's pupils it is.
audience-count = for { $count } of { $total }
audience-others =
    { $count ->
        [one] { $count } pupil does not get this pack.
       *[other] { $count } pupils do not get this pack.
    }

## A pupil hands in a figure that they have built. These are read by young children

# A short button, which gives the figure to the teacher.
hand-in = Hand in
hand-in-empty = Build something first. Then hand it in.
hand-in-overlap = Two pieces lie on top of each other. Move them apart, and then hand it in.
hand-in-picture = Your figure
hand-in-sending = It is on its way to your teacher.
hand-in-waiting = It is saved. It goes to your teacher when the network is back.
hand-in-arrived = Your teacher has your figure.
# $reason is a whole sentence.
hand-in-refused = Your teacher does not have your figure yet. { $reason }
hand-in-title-hint = A title, if you like

## The teacher's gallery of the figures that pupils have handed in

# A short tab.
class-figures-tab = Figures
class-figures-none = Nobody has handed in a figure yet.
class-figures-how = A pupil presses “{ home-build-freely }” on Home, builds something, and presses “{ hand-in }”. Only you see it, until you project it, print it or pack it for the class.
# A button: make a pack of the chosen figures, and give it to the class.
class-figures-pack = Pack for the class
# A switch: whether the class is told who made each figure.
class-figures-with-names = With names
class-figures-private-note = Only you see these. What you project, print or pack does not say who made it.
class-figures-named-note = What you project, print or pack says who made each figure.
class-figures-remove-note = The figure that { $name } handed in is deleted from the server for good. It stays in any pack that you have made of it.
# The title of a pack or a worksheet of the pupils' figures.
class-figures-pack-title = Our own figures
# The titles of a pupil's figure as a puzzle. $name is the pupil's.
class-figures-numbered = Figure { $number }
class-figures-by = By { $name }
class-figures-title-by = { $title }, by { $name }

## Codes on the screen

teacher-one-time-code = A code that works once
host-no-network = This computer is on no network. Connect it to the Wi-Fi that the pupils use.
# $option is an option of the command line.
host-local-only = Only this computer can reach that address. For other devices, start the server with { $option }.
teacher-copy-link = Copy the link
# "This" is a code, here and in the next three.
teacher-pupil-code = This signs { $name } in on one more device. It works once, within a week.
operator-restore-code = This gives the teacher of { $class } a new key, and ends the old one. It works once, within a week.
operator-invite-code = This lets a teacher make one class, from any device. It works once, within a week.
teacher-key-code = Scan this with your other device, where no pupil can see it. It works once, within ten minutes.

## Hosting a class on the teacher's computer

# The name of a new class. Further ones get a number after it.
host-first-title = My class
host-advice-title = If no tablet gets in
host-moved = This computer has a new address. Pupils scan this code and type their nickname, and get their stars back when you let them in.
# Short: it shares a line with the button "What to try".
host-unreached = No device has got through yet.
host-waiting = Waiting for the first device…
host-reached = A device has reached this computer.
host-pupils-here =
    { $count ->
        [one] One pupil is here.
       *[other] { $count } pupils are here.
    }
# A short button.
host-what-to-try = What to try
host-wifi = The same Wi-Fi
host-wifi-advice = Connect the tablets to the same network as this computer, and turn off any VPN.
host-firewall = The firewall
host-firewall-advice = Let Tangram through this computer's firewall, if that has asked or blocks it.
host-guest = A guest network
# Share is the name of a button.
host-guest-advice = Such a network often keeps devices apart. Use a phone's hotspot, or hand out a web page from Share.
host-address = Another address
host-address-advice = This computer is on several networks, and the code may be for the wrong one.
# "Its" is this computer's.
host-next-address = Try its next address
# Why a class cannot be hosted, after a colon. "It" is the program.
host-may-not-listen = it may not listen on the network
# Two clauses that follow a file's name and a colon.
host-foreign-database = this is the database of another program
host-later-database = a later version of Tangram has written it, and it is left as it is

## Questions before something is ended or deleted. Each button has half a phone's width

# $names is a list of pupils' names, here and below.
teacher-and-more = { $names } and { $count } more
teacher-new-code-note = The old code and link will let nobody in. Pupils stay signed in, and their cards go on working.
teacher-make-code = Make a new code
teacher-new-key-note = The old key stops working, on your other devices too, and the class gets a new code. Pupils stay signed in, and their cards go on working.
teacher-withdraw-note = { $pack } is no longer handed out. The results stay, and so does the pack on devices that have it.
# "It" is the pack.
teacher-withdraw-it = Withdraw it
teacher-remove-note = These leave the class, and their results are deleted from the server for good: { $names }.
teacher-remove-for-good = Remove for good
teacher-merge-note = { $name } and { $other_name } become one pupil, called { $name }, with the results, devices and cards of both. This cannot be undone.
teacher-merge-them = Merge them
# "Them" is the one pupil who results from the merge.
teacher-call-instead = Call them { $name } instead
teacher-void-note = The cards of these pupils stop working: { $names }. They stay signed in wherever they are.
teacher-void-them = Void the cards
teacher-sign-out-note = That device stops letting these pupils in by a tap: { $names }. Results that it still holds arrive all the same. If it is lost, also void the cards that were scanned with it.
# "It" is the device.
teacher-sign-it-out = Sign it out
teacher-delete-note = { $class }, its pupils and all their results are deleted from the server for good.
teacher-delete-browser = { $class }, its pupils and all their results are deleted from the server for good. If you have exported it, first check that the file is in your downloads.
teacher-delete-for-good = Delete for good
operator-remove-player = { $name } is deleted for good, with all their times and puzzles.
operator-remove-class = { $class }, its pupils and all their results are deleted for good.
# $title is that of a puzzle, or a player's name with a time.
operator-remove-other = { $title } is removed for good.
online-go-ahead = Go ahead

## The page of the operator, who runs a server

operator-server = The server
operator-title = Look after the server
# Four tabs that share a phone's width, so each is one short word.
operator-classes = Classes
operator-puzzles = Puzzles
operator-names = Names
operator-scores = Scores
# The name of a search field.
operator-find = Find
operator-find-hint = Find a name or a title
operator-no-contact = There is no contact with the server.
operator-invite = Invite a teacher
# Stands for the time of a win that was not timed.
operator-no-clock = no clock
# The puzzle of a score, and its level.
operator-score-of =
    { $level ->
        [easy] { $title }, on Easy
        [medium] { $title }, on Medium
       *[hard] { $title }, on Hard
    }
# An empty list of classes, puzzles, names or scores.
operator-none = There are none.
# A short button, which gives a class's teacher a new key.
operator-restore = Restore teacher
operator-restore-tip = If they have lost their key
operator-by = by { $author }
# Said of a puzzle.
operator-approved = approved
# A short button, which publishes a puzzle.
operator-approve = Approve

## A server's refusals

# $cause is a technical remark in English.
refusal-unreadable = The request cannot be read: { $cause }.
refusal-cut-short = The request cannot be read: it is cut short.
# The body is that of an HTTP request.
refusal-other-type = The body must be of the type { $media_type }.
# A secret is the token by which a device is signed in.
refusal-stranger = This needs the secret of someone whom the server knows.
refusal-signed-out = The teacher has signed this device out.
refusal-waiting = The teacher has not let you in yet.
refusal-closed = This class is closed to newcomers. Ask your teacher to let you in.
refusal-not-invited = Classes are made on the server's own computer, or with an invitation from whoever runs it.
refusal-forbidden =
    { $role ->
        [pupil] This is not for a pupil.
        [teacher] This is not for a teacher.
        [operator] This is not for an operator.
       *[player] This is not for a player.
    }
refusal-no-class = There is no such class.
refusal-no-device = There is no such device.
refusal-no-figure = There is no such figure.
refusal-no-level = There is no such level.
refusal-no-pack = There is no such pack.
refusal-no-player = There is no such player.
refusal-no-pupil = There is no such pupil.
refusal-no-puzzle = There is no such puzzle.
# A request is a child's, to be let into a class.
refusal-no-request = There is no such request.
# A route is an address of the server's API.
refusal-no-route = There is no such route.
refusal-no-score = There is no such score.
refusal-no-puzzle-yet = There is no such puzzle yet.
# A method is one of HTTP, such as GET.
refusal-other-method = This route does not take that method.
refusal-not-public = This server is for classes only: it has no leaderboards and no players' puzzles.
refusal-wrong-code = That code opens nothing here. Check it, or ask for a new one.
refusal-not-assigned = This puzzle is in no pack of the class.
refusal-no-leaderboard = This puzzle has no leaderboard. Those of the library and recent daily ones have.
refusal-name-taken = Someone is called { $name } already. Take another name.
refusal-pupil-taken = { $name } is in this class already. If that is you, ask your teacher to let you in; or take another name.
refusal-later-edition = The class has a later edition of this pack.
refusal-not-new = The same figure of the same pieces is in the library, or has been sent in already.
refusal-false-win = The pieces do not make the figure.
# $max is some thousands or more, and is text, which cannot choose a plural.
refusal-too-large = This is larger than the { $max } bytes that are allowed.
refusal-full =
    { $quota ->
        [classes] There is no room for more classes: the limit is { $max }.
        [pupils] There is no room for more pupils in this class: the limit is { $max }.
        [players] There is no room for more players: the limit is { $max }.
        [packs] There is no room for more packs in this class: the limit is { $max }.
        [waiting-puzzles] There is no room for more puzzles of yours that wait for approval: the limit is { $max }.
        [published-puzzles] There is no room for more players' puzzles: the limit is { $max }.
        [requests] There is no room for more children who wait to be let in: the limit is { $max }.
        [member-bytes] There is no room for more bytes of your results: the limit is { $max }.
        [class-bytes] There is no room for more bytes of this class's results: the limit is { $max }.
       *[pack-bytes] There is no room for more bytes of this class's packs: the limit is { $max }.
    }
# The gallery has the figures that pupils have handed in.
refusal-gallery-full = There is no room until the teacher removes some figures.
refusal-too-fast = There are too many requests. Try again in { $seconds } s.
refusal-too-slow = The request took too long to arrive.
refusal-busy = The server is busy. Try again in a moment.
refusal-no-space = The server has no room left to store this.
refusal-failed = The server has failed, and its log says why.
# $cause is one of the clauses below, or what is wrong with a file.
refusal-unfit = This is refused: { $cause }.
# $max is some hundreds or more, and is text, which cannot choose a plural.
refusal-over-limit =
    { $limit ->
        [puzzle-corners] the server takes up to { $max } corners in a puzzle
        [pack-corners] the server takes up to { $max } corners in a pack
        [pack-puzzles] the server takes up to { $max } puzzles in a pack
       *[text-bytes] the server takes up to { $max } bytes of text
    }
refusal-in-file = { $file }: { $cause }
# $max is some thousands or more, and is text, which cannot choose a plural.
refusal-unpacked-size = the server takes packs that unpack to up to { $max } bytes
# $title is a puzzle's. To judge is to check a solution. $max is text, as above.
refusal-pixels = { $title }: the server judges on up to { $max } pixels
# "It" is a puzzle, here and in the next.
refusal-title = it needs a title of up to { $max } characters
refusal-one-piece = it needs two pieces or more
refusal-corners = a published puzzle can have up to { $max } corners
refusal-unwinnable = a small piece lies on another, so that nobody could win
# $start is the beginning of a name.
refusal-long-name = “{ $start }…” has more than { $max } characters
refusal-merge-self = a pupil cannot be merged with themselves
refusal-one-request = a pupil can be named for just one request
refusal-extra-pieces = the board has more than the puzzle's pieces
refusal-other-board = the board's pieces or hints are not those of the puzzle
refusal-language-tag = a language is named by a short tag, such as de or pt-BR

## Worksheets

# The paper size of North America.
sheet-paper-letter = Letter
# How figures are drawn, on narrow buttons: filled in black, as outlines, or with the lines between their pieces.
sheet-style-solid = Solid
sheet-style-outline = Outline
sheet-style-lines = Lines
# The heading of a worksheet that has been given no title.
sheet-untitled = Tangram puzzles
# The caption of one of the outlines into which a pupil draws the different solutions of one figure.
sheet-way = { $title } ({ $number } of { $total })
# The name of a set of pieces, $set, to which more of the same pieces have been added.
sheet-extra-copies = { $set }, with extra pieces
sheet-byline = by { $author }
# Stands before the line on which a pupil writes their name.
sheet-name = Name
# The heading of the pages with the solutions.
sheet-answer-key = Answer key
# A short heading. $set is the name of a set of pieces.
sheet-cut-out = To cut out: { $set }
# The name of a set of pieces that has no other. $number is the figure's number on the worksheet.
sheet-figure-pieces = Pieces of figure { $number }
sheet-caption = { $number }. { $title }
# The title of a figure that is printed smaller than its pieces.
sheet-reduced = { $title } (not true size)
# On each sheet of a figure that is too large for one, in three short lines at most. The marks are crosses in circles.
sheet-join = Sheet { $number } of { $total }. Cut along the dashed lines, and glue each cut edge onto the solid line of its neighbour so that the crosses meet.
# This and the next two are headings in a printed book of puzzles.
book-how-to-play = How to play
book-contents = Contents
book-answers = Answers
book-rules = Make each figure from the pieces. They must all lie flat, and none may cover another.
book-answers-page = The answers begin on page { $page }.
sheet-page-number = { $number } / { $total }
# How hard a puzzle is.
sheet-rating = Rating { $rating } of 5
# How many squares of a grid a figure covers. It may have a decimal.
sheet-area =
    { $count ->
        [one] Area: { $count } square
       *[other] Area: { $count } squares
    }
# Stands beside a printed ruler, in two short lines at most.
sheet-ruler = Pieces of size { $side } mm. Print at actual size, so that this bar is { $length } mm long.

## What a worksheet had to leave out
##
## These are clauses that follow a colon.

# $title is the title of the first of them.
sheet-too-large =
    { $count ->
        [one] “{ $title }” would take too many sheets at true size, and is printed smaller
       *[other] { $count } figures, such as “{ $title }”, would take too many sheets at true size, and are printed smaller
    }
# $sets is a list of the names of sets of pieces.
sheet-no-pieces = the pieces to cut out would take too many sheets, and are left out: { $sets }
# A warning after printing. $titles lists tasks that ask for more different solutions than were found.
sheet-no-ways = the answer key lacks some ways of: { $titles }
sheet-no-letters = the typefaces here cannot draw { $letters }; a box is printed for each
# The last item in that list of letters.
sheet-more-letters = { $count } more
sheet-no-codes = there is no room for the QR code of { $count } of the figures
# $start is how the text begins.
sheet-text-cut = the text “{ $start }…” has no room, and is cut short
# $count is 2 or more.
sheet-texts-cut = { $count } texts have no room and are cut short, such as “{ $start }…”
# Joins two of these clauses.
sheet-both-gaps = { $first }; and { $second }

## The teacher's guide to a unit
##
## It is one printed page, read by a primary teacher. Use the words of your country's primary maths lessons.

guide-title = Teacher's guide
guide-ages = Ages { $youngest } to { $oldest }
guide-time = One lesson of about 45 minutes
guide-aim = Aim
guide-prepare = What to prepare
guide-lesson = The lesson
guide-questions = Questions to ask
guide-mistakes = What children get wrong
guide-further = Going further
# "True size" is print-true-size.
guide-hand-out = For each pair: a device with this unit, or the worksheets at true size with their pieces to cut out.
# The second of a lesson's three steps, in every unit.
guide-pairs = In pairs, 25 minutes: work through the tasks in order. One child predicts, the other moves the pieces, and then they swap.
# A switch among the options for printing.
print-guide = Teacher's guide
print-guide-tip = One page on how to teach the unit

## The units' own parts of their guides
##
## Each line of a message is printed as a paragraph, so keep the lines apart and do not break them. "Task 3" is the
## third puzzle of the unit. The questions are put to children.

plan-shapes-aim = Children put shapes together to make new ones, and name them by their sides and corners.
plan-shapes-prepare = A paper square and scissors for yourself.
plan-shapes-start = Together, 10 minutes: cut the square from corner to corner. Ask what else the two triangles could make, and let children try.
plan-shapes-end = Together, 10 minutes: compare the squares of task 7. Did everyone choose the same four pieces?
plan-shapes-questions =
    Which sides are the same length? How can you check?
    What stays the same in tasks 2, 3 and 4? What changes?
    Which piece can you rule out without trying it?
plan-shapes-mistakes =
    They think that a square on its corner is no longer a square. Turn it slowly, and check its sides and corners again.
    They only slide the pieces. Remind them to turn them, and to flip the parallelogram.
    They leave the largest piece until last. Suggest placing it first.
plan-shapes-further = Make a triangle from 2, 3, 4 and 5 pieces. Can six pieces of one tangram make a square? (They cannot.)

plan-symmetry-aim = Children complete symmetrical figures across upright, level and slanted mirror lines.
plan-symmetry-prepare = A small mirror for each pair, if you have them.
plan-symmetry-start = Together, 10 minutes: face the class and move slowly, while the children act as your reflection. Then fold a paper shape to show its mirror line.
plan-symmetry-end = Together, 10 minutes: show task 8, and ask what made it harder. Let children explain how they checked their answer.
plan-symmetry-questions =
    Where will this corner be in the mirror?
    How far is this piece from the line? And its twin?
    Why must the parallelogram in task 4 be flipped, when a triangle need only be turned?
plan-symmetry-mistakes =
    They slide a copy across the line without reflecting it. Stand a mirror on the line, and compare.
    They push every piece against the line. In task 7, measure the gap on both sides.
    They reflect sideways although the line is slanted. Turn the page until the line is upright.
plan-symmetry-further = One child builds half a figure, and a partner completes it. Can they make a figure with two mirror lines?

plan-area-aim = Children measure area by covering a shape with equal units, and find that different shapes can have the same area.
plan-area-prepare = Paper for noting each guess and each area. Areas are counted in small triangles.
plan-area-start = Together, 10 minutes: hold up the square piece and the parallelogram. Vote on which is bigger, and ask how to find out.
plan-area-end = Together, 10 minutes: collect the areas. In small triangles they are 4, 6, 7, 12, 10, 8, 8, 8 and 8. Why are the last four equal?
plan-area-questions =
    How many small triangles cover each of the other pieces?
    In task 4, can you find the area without counting one by one?
    In task 9 the sides are twice as long. Is the area twice as large? (It is four times as large.)
plan-area-mistakes =
    They count the pieces, whatever their size. Compare tasks 6 and 7.
    They think that a longer shape must have more area. Rebuild task 7 into task 8 with the same pieces.
    They leave gaps or overlaps. Ask whether the count is then fair.
plan-area-further = Build three different figures with an area of 6. Which has the longest way round its edge?

plan-fractions-aim = Children see fractions as equal parts of a whole, and find different fractions that are worth the same.
plan-fractions-prepare = A few paper squares to fold.
plan-fractions-start = Together, 10 minutes: fold squares into two parts, some equal and some not. Which show halves, and how do we know?
plan-fractions-end = Together, 10 minutes: name the pieces of task 9. A large triangle is 1/4, a small triangle is 1/16, and each other piece is 1/8.
plan-fractions-questions =
    What is the whole in this task?
    In task 4, how can you show that a square and a triangle are both quarters?
    Why is the large triangle one half in task 5, but one third in task 6?
plan-fractions-mistakes =
    They call any one of four pieces a quarter. Task 8 has four pieces, but only one is a quarter.
    They think that equal parts must look alike. Cover each part with small triangles.
    They think that an eighth is more than a quarter, because 8 is more than 4. Lay one on the other.
plan-fractions-further = Write tasks 5, 7 and 8 as sums that make 1. Then build a figure of which exactly one quarter is one colour.

plan-ways-aim = Children search in an orderly way, decide when two solutions are the same, and explain why there are no more.
plan-ways-prepare = Paper and pencils for sketching each way.
plan-ways-start = Together, 10 minutes: build one way for task 2, and then its mirror image. Agree that a turned or mirrored way does not count as new.
plan-ways-end = Together, 10 minutes: collect the five ways of task 9. Sort them by their number of large triangles, and ask whether any could be missing.
plan-ways-questions =
    What did you keep, and what did you change?
    Which pieces can take the place of each other?
    How do you know that you have found them all?
plan-ways-mistakes =
    They count a way again after turning it, or after swapping two equal pieces. Lay the sketches side by side.
    They start afresh at random. Suggest keeping the largest piece, and trying everything else around it.
    They think that the same pieces give only one way. Task 7 shows otherwise.
plan-ways-further = Invent a shape that has exactly three ways, and challenge another pair. Can you find a shape that has only one?

## Pupils' cards, and the page with a teacher's key

# $class is the name of a class.
card-title = Cards of { $class }
# The key is the teacher's secret code.
card-key-title = The key of { $class }
card-key-keep = Whoever has this key is the teacher of this class. Keep it where pupils cannot get at it.
# "More", "Play together", "I have a key" and "New key" must be worded as on the screen.
card-key-use = To teach on another device, or when you have forgotten your PIN: open Tangram, which other devices find at the address above. Choose More, Play together and I have a key, and type it in.
card-key-seen = If someone else has seen it, open the class and choose More, New key. This page is then worthless.

## The gallery's filters
##
## Their names and choices stand on narrow buttons.

filter-chapter = Chapter
# Which set of pieces.
filter-set = Pieces
# How hard a puzzle is, from 1 to 5.
filter-rating = Rating
# Whether a puzzle is new, started or solved.
filter-state = State
filter-symmetry = Symmetry
# How many pieces a puzzle has.
filter-count = Piece count
# The choice that turns a filter off.
filter-all = All
filter-own-pieces = Own pieces
filter-rated = Rating { $rating }
filter-mirror = Mirror symmetry
# The figure looks the same after part of a full turn.
filter-turning = Turning symmetry
filter-asymmetric = No symmetry
filter-no-match = No puzzle matches.
filter-show-all = Show all puzzles

## What is wrong with a file
##
## Each fault is a clause that follows a file's name and a colon, so it starts in lower case and has no full stop.
## "It" and "this" are the file. Words in <angle brackets> or `backticks`, and names of formats, are not translated.
## $cause is another such clause. $detail comes from a program library, and is in English. $found quotes the file.

fault-in-file = { $file }: { $cause }
fault-on-line = line { $line }: { $cause }
fault-too-large = the file is larger than 32 MiB
fault-no-text = this is not a text file, or it is UTF-16 with no byte-order mark; save it as UTF-8
# $encoding is a name such as UTF-8.
fault-encoding = the text is not valid { $encoding }
# $kind is a name such as MP3.
fault-other-kind = this is a file of the kind { $kind }, which Tangram does not read
fault-binary-cad = this is a DWG or a binary DXF drawing; save it as an ASCII DXF
# $format is PNG or JPEG.
fault-damaged-start = this is a { $format } picture whose start is damaged
fault-other-text = this is not XML, nor a typed board, a puzzle code or any other text that Tangram reads
# "It" is a folder. index.html, web/build and web/dist are names of files.
fault-no-site = it has no index.html; web/build makes the site in web/dist
# A bundle is a pack of puzzles together with the game, as a web page.
fault-no-template = the site has no template for bundles; use the site of this release
fault-scorm-full = a SCORM package can keep the progress of at most { $count } puzzles

## Faults in XML

fault-malformed = not well-formed XML: { $detail }
fault-after-root = <{ $element }> comes after the end of the root element
fault-too-deep = elements are nested more than { $count } deep
fault-broken-attribute = a broken attribute in <{ $element }>: { $detail }
fault-broken-value = the value of { $attribute } is not valid XML: { $detail }
fault-many-attributes = more than { $count } attributes in <{ $element }>
fault-stray-text = this is not XML: { $found } stands outside any element
# An entity is an XML abbreviation such as &amp;.
fault-unknown-entity = the entity { $entity } is not known
fault-large-entities = entities expand to more than 1 MiB
fault-unclosed = the file ends before <{ $element }> from line { $line } is closed
fault-no-element = the file is empty: it has no XML element
fault-no-name = not well-formed XML: { $found } is not a name
fault-other-root = the root element is <{ $element }>, not <{ $expected }>
# $rule is one of the rule- messages, as in: x of <point> must be a number, not "abc".
fault-value = { $attribute } of <{ $element }> { $rule }, not { $found }
fault-second = <{ $element }> has a second <{ $child }>
fault-no-child = <{ $element }> has no <{ $child }>

## Faults in a puzzle
##
## $piece is the number of a piece, and not a count.

# $attribute is a name in the file, such as rating. $rule is one of the rule- messages.
fault-attribute-rule = { $attribute } { $rule }
# $rule is one of the rule- messages.
fault-point-rule = a point { $rule }
# max-docking and min-docking are names in the file.
fault-docking = max-docking ({ $max }) must be greater than min-docking ({ $min })
fault-too-far = piece { $piece } reaches beyond ±1000000
fault-no-entity = <entity-list> has no <entity>: a puzzle needs at least one piece
# $first and $second are names of attributes.
fault-needs-both = <{ $element }> needs both { $first } and { $second }
fault-few-points =
    { $count ->
        [one] piece { $piece } has { $count } point; it needs three or more
       *[other] piece { $piece } has { $count } points; it needs three or more
    }
# A place on the board. Use a semicolon if your decimal mark is a comma.
model-point = ({ $x }, { $y })
fault-flat = piece { $piece } has no area
fault-crossing = piece { $piece } crosses or touches itself near { model-point }
fault-parts = piece { $piece } has several parts or a hole
fault-outline-flat = the outline has no area
fault-outline-crossing = the outline crosses itself near { model-point }
fault-no-piece = the figure uses no piece
# A .pcs file holds the pieces of a .tan file.
fault-in-piece-file = in the .pcs, { $cause }
model-no-piece = a puzzle needs at least one piece
model-all-given = every piece is given, so nothing is left to build
model-too-few-ways =
    { $count ->
        [one] it asks for more ways than the one that was found
       *[other] it asks for more ways than the { $count } that were found
    }
model-no-axis = a mirror task needs a symmetric figure with all the pieces of one half given
# $first and $second are the numbers of two pieces. $depth has two decimals.
model-overlap = pieces { $first } and { $second } overlap by { $depth } units near { model-point }

## Faults in an SVG or DXF drawing

# Filled with a colour.
fault-nothing-filled = the drawing has no filled shape
# $count is a number of levels.
fault-too-many-uses = <use> repeats elements too often, or over { $count } deep
fault-uses-other-file = <use> refers to something that is not in this file
fault-drawn-too-far = <{ $element }> reaches beyond ±1000000
fault-broken-gzip = the compressed file is damaged or cut short
# "transform" is an attribute in SVG.
fault-transform = the transform { $found } is broken
fault-costly-styles = the style sheets are too intricate to be worked out
fault-broken-path = the path data is broken: { $detail }
fault-broken-points = the points are broken: { $detail }
fault-odd-points = the last of the points has an x but no y
fault-no-lines = the DXF drawing has no lines
# A block is a reusable group of shapes in CAD.
fault-no-block = the DXF inserts a block that it does not have
# $count is a number of levels.
fault-too-many-blocks = the DXF inserts blocks too often, or over { $count } deep
fault-too-many-lines = the drawing has too many lines to be cut along: over 2,000, even once they are straightened
# $kind is a name such as REGION. Explode is the command of that name in CAD programs.
fault-dxf-entity = a DXF's { $kind } cannot be read; turn it into lines or polylines, as Explode does
fault-dxf-array = a DXF's array of blocks cannot be read; turn it into lines or polylines, as Explode does
fault-dxf-spline = a DXF's SPLINE with no control points and knots cannot be read; turn it into lines or polylines, as Explode does

## Faults in other games' files
##
## $expected is one of the expect- messages. If your grammar would inflect it, set it off with a colon instead.

fault-no-piece-file = its pieces cannot be read: { $cause }
fault-other-version = a .tan or .pcs file starts with 100, not { $found }
fault-ends-before = the file ends before { $expected }
fault-expected-whole = expected { $expected }, in whole numbers, not { $found }
fault-out-of-range = { $expected } must be within ±1000000, not { $found }
fault-expected = expected { $expected }, not { $found }
fault-too-few =
    { $things ->
        [figures] the number of figures in a file must be at least { $least }, not { $found }
        [pieces] the number of pieces in a puzzle must be at least { $least }, not { $found }
       *[corners] the number of corners in a piece must be at least { $least }, not { $found }
    }

## What a file should have had next
##
## Each is a noun phrase in its plain form, which becomes $expected above.

expect-overmars-version = the version, 100
expect-piece-file-name = the name of the .pcs file
expect-count =
    { $things ->
        [figures] the number of figures in a file
        [pieces] the number of pieces in a puzzle
       *[corners] the number of corners in a piece
    }
expect-figure = figure { $ordinal } of { $total }
# The names of six fields in a line of the file. "rot" is the rotation.
expect-placement = used, colour, x, y, rot and flip
expect-piece = piece { $ordinal } of { $total }
expect-home-placement = x, y, rot and flip
expect-corner = x and y
expect-gtans-version = the version, v1.0
expect-figure-count = the number of figures
expect-figure-heading = the three numbers that start figure { $ordinal } of { $total }
# The letter p.
expect-piece-mark = the p that starts a piece
expect-tan-type = a type from 0 to 4
# The value that says whether a piece is flipped over.
expect-flip = a flip of 0 or 1
expect-x = an x within ±10000
expect-y = a y within ±10000
expect-rotation = a rotation
# A term of the DXF format.
expect-group-code = a group code
# $kind is a name such as LINE.
expect-number = a number within ±1000000 in this { $kind }
# The letters EOF, which end a DXF file.
expect-end-mark = its mark EOF

## Faults in a picture or a PDF

fault-broken-picture = not a picture that can be read: { $detail }
fault-no-picture = not a BMP, PNG or JPEG picture
fault-no-pages = not a PNG, JPEG, GIF, WebP, TIFF or BMP picture, nor a PDF; `tangram convert` reads drawings and puzzle files
fault-is-picture = this is a picture or a PDF; `tangram trace` makes puzzles of the figures in it
fault-heic = HEIC and AVIF photos cannot be read; save or export it as JPEG or PNG
fault-tiff-kind = this kind of TIFF cannot be read; save or export it as PNG
fault-broken-pdf = the PDF is damaged or cut short
fault-locked-pdf = the PDF is locked with a password
fault-pdf-too-large = the PDF unpacks to more than 512 MiB, or a page of it to more than 32 MiB
fault-too-many-pixels = { $width } x { $height } is more than 100 megapixels
fault-short-jpeg = not a picture that can be read: the JPEG is cut short
fault-on-page = page { $page }: { $cause }

## Faults in a code, a link or a backup

fault-no-code = this is no puzzle code
fault-later-code = a later version of Tangram made this code
fault-broken-code = the code is cut short, or a letter of it is wrong
fault-improper-code = the code is no proper puzzle: { $cause }
fault-no-shape = a piece has no shape
# "It" is a link.
fault-unknown-link = it leads to nothing that Tangram has
fault-is-backup = this is a backup, not a pack; open it in the window to restore it
fault-damaged-backup = the backup is damaged or cut short
fault-later-backup = a later version of Tangram made this backup
fault-backup-too-large = a backup holds up to 100,000 files and 256 MiB, which must pack into 32 MiB

## Faults in a pack
##
## A pack is a zip file of puzzles, and its entries are the files in it. $name is the name of one.

fault-too-many-entries = the pack has more than 100,000 entries
# A symbolic link to another file.
fault-link = { $name } is a link, which could lead out of the library
fault-twin-entries = the pack is damaged: two of its entries have the same name
fault-wrong-size = the pack is damaged: this is not of the size that it claims
fault-not-packed = the pack cannot be made: { $detail }
fault-pack-too-large = the pack, or a file in it, would be larger than 32 MiB
fault-member-too-large = it is larger than 32 MiB
fault-unpacks-too-large = the pack unpacks to more than 256 MiB
fault-password = the pack is locked with a password
fault-other-compression = the pack is compressed by another method than Deflate
fault-no-zip = the pack is damaged: it is cut short, or no zip file
fault-damaged-pack = the pack is damaged: { $detail }
fault-list-too-large = the list of puzzles is larger than 4 MiB
fault-later-pack = a later version of Tangram made this pack
fault-listed-twice = { $name } is listed twice
fault-several-packs = it holds several packs, each with a pack.json
fault-not-in-pack = it is listed, but missing from the pack
fault-empty-pack = the pack has no puzzle
fault-too-many-puzzles = the pack has more than 20,000 puzzles
fault-leads-out = { $name } names a place outside the library

## Why nothing could be imported

fault-unfilled = no piece set was found to fill this outline, even roughly; `tangram approximate` finds figures like it
# $set is the name of a piece set. $covered and $followed are percentages, with their sign.
fault-misfit = no piece set was found to fill this outline, even roughly: the best attempt with the { $set } set covers { $covered }, follows { $followed } of the outline, is at most { $distance } units off; `tangram approximate` finds figures like it
fault-no-figure = no figure was found in it
fault-blank = it is blank: there is no shape in it
fault-no-clear-shape = no clear shape was found in it; use one dark shape or drawing on plain, light ground
fault-many-letters = a figure can show { $count } letters at most
fault-no-letter = the typeface has no “{ $letter }”
# $wanted and $last are the numbers of figures in a file.
fault-no-such-figure = there is no figure { $wanted }; the last is { $last }
# A board is a grid of cells that is typed as text.
fault-no-mark = this board has “{ $cell_mark }” for a cell and a mark such as “.” for none, not { $found }
fault-no-cell = the board has no “#”, and so no cell
fault-is-board = it is a board, which has no pieces; `tangram solve` fills it
fault-no-set = there is no piece set “{ $set }”
# A rating says how hard a figure is.
fault-no-surprise = no figure of that rating was found
fault-no-pcs = there is no .pcs file of that name in the same folder
fault-linked-elsewhere = it is a link to a file in another folder

## Why a file could not be read or stored

fault-not-read = cannot be read: { $cause }
fault-not-written = cannot be written: { $cause }
fault-not-moved = cannot be moved: { $cause }
fault-folder = this is a folder, not a file
fault-nothing-to-import = there is no puzzle, drawing or picture in this folder
fault-exists = the file exists already
fault-no-free-name = no name is free for it
# The user stopped the work on the file.
fault-stopped = it was stopped
# Why a change to a file cannot be undone.
fault-changed-since = it has been changed again since
fault-unknown = there is no such file, nor a puzzle of that name in the library
fault-not-in-library = there is no puzzle of that name in the library
fault-later-record = a later version of Tangram wrote this
# A record is a file of a player's progress or settings. $file is its new name.
fault-set-aside = this saved record is damaged ({ $cause }). It was set aside as { $file }, and nothing else is lost
fault-no-shared-folder = the shared folder is not there
fault-no-draft-slot = cannot be written
fault-not-plain-file = it is not a plain file
fault-read-only = it is read-only
# The fault-os- messages stand in for the words of the operating system.
fault-os-not-found = there is no such file or folder
fault-os-denied = permission is denied
fault-os-disk-full = the disk is full
fault-os-read-only = the disk is read-only

## Why a worksheet could not be made

fault-nothing-to-print = there is no puzzle to print
fault-no-typeface = the built-in typeface cannot be read
fault-no-pdf = the PDF cannot be made: { $detail }

## A file has too much of something
##
## Each follows a file's name and a colon. $most is always the round number that the comment gives.

# 20000.
limit-figures = more than { $most } figures in a file
# 256.
limit-pieces = more than { $most } pieces in a puzzle
# 1000.
limit-piece-corners = more than { $most } corners in a piece
# 10000.
limit-outline-corners = more than { $most } corners in an outline
# 1000000. They are parts of an XML file.
limit-nodes = more than { $most } elements and attributes
# 20000. They are parts of CSS.
limit-selectors = more than { $most } selectors in the style sheets
# 4000.
limit-shapes = more than { $most } shapes in a drawing
# 10000.
limit-board-cells = more than { $most } cells on a board, or in one of its rows or columns
# 300.
limit-pages = more than { $most } pages
# 100000.
limit-lines = more than { $most } lines in a DXF drawing

## What a value must be
##
## Each follows the name of a value, of any gender: "rating must be a number". If yours would have to agree with that
## name, give it a subject of its own ("the value must be a number"), and put a colon before $rule where it is used.

rule-number = must be a number
rule-whole = must be a whole number from { $low } to { $high }
rule-between = must be from { $low } to { $high }
rule-above-up-to = must be above { $low } and at most { $high }
rule-above-and-below = must be above { $low } and below { $high }
rule-either = must be { $first } or { $second }
rule-within = must be within ±{ $most }
rule-not-zero = must be other than zero
rule-no-comma = must be written without a comma, which could mark thousands or decimals
# "true" and "false" are not translated.
rule-yes-or-no = must be true or false
# "teal" is not translated.
rule-colour = must be a colour such as #2a7fba or teal
# The three names are not translated.
rule-transform = must be one of not-transformed, translated, translated-and-rotated
# The name is not translated.
rule-verifier = must be rendering-verifier
rule-length = must be a length
rule-absolute-length = must be a length, since <svg> has no size
rule-below-maximum = must be below the maximum, { $high }
rule-above-minimum = must be above the minimum, { $low }
rule-on-the-board = would take a piece off the board

## Remarks on an imported figure
##
## Each is a clause that follows a title and a colon. $covered is a percentage, and $set names a piece set.
## "True pieces" are the exact pieces of a known set, which take the place of roughly drawn ones.

import-fitted-set = fitted with true pieces ({ $set }), which cover { $covered } of the original
import-fitted-own = fitted with its own pieces, which cover { $covered } of the original
import-closed-set = fitted with true pieces ({ $set }); the gaps between its pieces are closed up
import-closed-own = fitted with its own pieces; the gaps between its pieces are closed up
import-other-set = filled exactly with another piece set ({ $set })
import-traced = traced with pieces that cover { $covered } of it
import-misfit = does not fit: the best attempt covers { $covered }
import-as-drawn = not fitted: the pieces are left as they were drawn
# Joins two of these clauses.
import-with-note = { $remark }; { $note }
# $count is 2 or more.
import-parts = { $count } shapes that lie apart are taken for one figure
import-closed-up = the gaps between its pieces are closed up
# The program is unsure whether the shape is a figure. $doubt is one of the next five, which also stand alone.
import-unsure = unsure, since { $doubt }
import-doubt-part = it may be only a piece, or a part of a figure with the shapes beside it
import-doubt-seams = it has seams where no piece of the set ends
import-doubt-scattered = its pieces lie scattered
import-doubt-hole = its lines do not tell a hole from a piece
import-doubt-slight = little shows that it is meant as a figure

## How a picture or a typed board was read
##
## Each is a clause, and several may be joined with semicolons.

import-thickened = the thin lines are thickened, and what they enclose is filled
import-parts-left-out = small parts that lie apart are left out: { $count }
import-title-line = line { $line } is taken for a title
import-double-spaced = the blank lines between the rows are left out
import-empty-row = the blank line { $line } is taken for a row with no cell
# A space is the blank character.
import-spaces = a space is taken for a place with no cell

## Why a figure cannot be filled or cut up
##
## Each is a clause that follows a colon.

# $pieces and $figure are areas.
solve-area = the pieces' area, { $pieces }, cannot match the figure's, { $figure }
solve-no-way = no arrangement of the pieces fills the figure
solve-part = { solve-no-way }: no pieces add up to the area of one of its parts, { $area }
# $digits is $count, written out without groups.
solve-cells =
    { $count ->
        [one] { solve-no-way }: no pieces add up to one of its parts, which has { $digits } cell
       *[other] { solve-no-way }: no pieces add up to one of its parts, which has { $digits } cells
    }
solve-side = { solve-no-way }: no edges of the pieces add up to one of its sides, which is { $length } long
solve-colours = { solve-no-way }: coloured as a chessboard or in stripes, it has more or fewer cells of one colour than the pieces can cover
solve-no-room = the pieces do not all go onto its cells
solve-cut-count = a shape is cut into { $least } to { $most } pieces
solve-cut-hairline = the shape is too thin for pieces that can be picked up
# $count is 2 or more.
solve-cut-too-few = its parts and holes need at least { $count } pieces
# $count is 2 or more.
solve-cut-not-found = no way was found to cut it into { $count } pieces that can all be picked up; try another number

## Names, PINs and progress

model-name-blank = Type a name first.
model-name-too-long = A name or a title can have up to { $count } characters.
# In brackets after the name of a player on another computer, who has the same name as one on this.
model-elsewhere = elsewhere
record-pin-wrong = That is not the PIN.
# The key is the teacher's secret code, and not a key on the keyboard.
record-pin-too-soon = There have been too many wrong PINs. Wait a minute, or use your key.
# The three states of a puzzle, by which the gallery is filtered. They stand on narrow buttons.
record-new = New
record-started = Started
record-solved = Solved
# A clause that says what is wrong with a number in a damaged file.
record-bad-time = this is no length of time

## A pack's rules

# The pack can be played on only this level.
model-level-only =
    { $level ->
        [easy] Easy only
        [medium] Medium only
       *[hard] Hard only
    }
# It stands alone, or after the level and a comma.
model-no-hints = no hints

## The library

library-own = Your own
library-pack = Pack: { $title }
# The pack of the puzzles that players have published on a server.
library-server-pack = From other players
# The title that a duplicate of a puzzle gets.
library-copy-title = { $title } copy
# The title of a daily puzzle, which is its date.
library-daily-title = { date-day-month } { $year }
# The title of a puzzle that is made up on the spot. $number is such as 12-1.
library-surprise-title = Surprise { $number }
# Stands before the cause when no such puzzle could be made.
library-surprise = Surprise
# A setting that each language must change: the endings of its regular plurals, by which a search finds the singular.
# "ies:y" means that the singular ends in y instead. Accents do not count. German would have "e en n er s", Italian
# "i:o i:e e:a chi:co che:ca", Turkish "ler lar". A language without plural endings keeps these.
library-plural-endings = { "s es ies:y ves:f" }

## Sets of pieces

set-broken-heart = Broken Heart
set-classic-tangram = Classic tangram
set-egg-of-columbus = Egg of Columbus
# Pieces of six triangles each.
set-hexiamonds = Hexiamonds
set-pentominoes = Pentominoes
# A Japanese puzzle, named after the writer 清少納言.
set-sei-shonagon = Sei Shonagon
# Archimedes' puzzle.
set-stomachion = Stomachion
# Four pieces that make the letter T.
set-t-puzzle = T puzzle

## Chapters

category-animals = Animals
category-boats = Boats
category-broken-heart = { set-broken-heart }
category-buildings = Buildings
# Convex shapes.
category-convex = Convex
category-daily-puzzle = Daily puzzle
category-digits = Digits
category-egg-of-columbus = { set-egg-of-columbus }
# Lessons for a new player.
category-first-steps = First steps
# Abstract shapes.
category-geometric = Geometric
category-hexiamonds = { set-hexiamonds }
# Of the alphabet.
category-letters = Letters
category-paradoxes = Paradoxes
category-pentominoes = { set-pentominoes }
category-people = People
# Larger pictures, each made of two sets of tangram pieces.
category-scenes = Scenes
category-sei-shonagon = { set-sei-shonagon }
# Very easy puzzles of a few pieces, for small children.
category-starters = Starters
category-stomachion = { set-stomachion }
category-surprises = Surprises
category-t-puzzle = { set-t-puzzle }
category-things = Things
# The five units of maths tasks. A unit is one lesson's worth of a topic.
category-unit-1-shapes-from-pieces = Unit 1: Shapes from pieces
category-unit-2-symmetry = Unit 2: Symmetry
category-unit-3-area = Unit 3: Area
category-unit-4-fractions = Unit 4: Fractions
category-unit-5-finding-all-the-ways = Unit 5: Finding all the ways

## Tags
##
## They are never shown. A search for one of a tag's words finds the puzzles that have it. Give the words that a child
## would type, in the singular, with commas between them. Add a plural only if it is irregular.

tag-animal = animal, creature
tag-bird = bird
tag-fish = fish
tag-mammal = mammal
tag-reptile = reptile
tag-dinosaur = dinosaur
tag-insect = insect, bug, minibeast
tag-pet = pet
tag-farm = farm
tag-zoo = zoo, safari
tag-forest = forest, woods
tag-sea = sea, ocean
# The noun.
tag-plant = plant
tag-flower = flower
tag-food = food, eating
# The noun.
tag-drink = drink
tag-kitchen = kitchen
tag-person = person, people, human
tag-sport = sport
tag-fairy-tale = fairy tale, fantasy
tag-vehicle = vehicle, transport
tag-boat = boat, ship
tag-aircraft = aircraft, flying
# Outer space.
tag-space = space
tag-building = building
tag-home = home, household
tag-furniture = furniture
# Lamps and candles.
tag-light = light
tag-tool = tool
tag-clothes = clothes, clothing
tag-shoe = shoe
tag-hat = hat
tag-music = music, sound
tag-game = game, toy
tag-weather = weather
tag-winter = winter
tag-christmas = Christmas
tag-easter = Easter
tag-halloween = Halloween
tag-love = love, Valentine
tag-symbol = symbol, sign
tag-alphabet = alphabet
tag-number = number, numeral
tag-shape = shape, geometry
tag-quadrilateral = quadrilateral
tag-rectangle = rectangle, oblong
# Other names for the trapezium, or else the same one.
tag-trapezoid = trapezoid

## The titles of the shipped puzzles
##
## A title names what its figure shows, and stands under a small picture, so keep it short. `.also` has other names that
## a search finds it by, with commas between them: give those of your language, or else repeat the title. A title that
## is only a reference in braces stays as it is.

# The figures are Latin letters and Western digits in every language.
-title-letter = Letter { $letter }
-title-digit = Digit { $digit }

## Titles: Things

title-ace-of-spades = Ace of spades
title-aeroplane = Aeroplane
    .also = airplane, plane, jet
title-classic-airliner = Airliner
    .also = aeroplane, airplane
title-anchor = Anchor
title-anvil = Anvil
title-classic-armchair = Armchair
title-classic-axe = Axe
    .also = hatchet
title-bed = Bed
title-bell = Bell
title-classic-boomerang = Boomerang
# The footwear.
title-boot = Boot
title-bottle = Bottle
title-classic-bow-tie = Bow tie
title-cactus = Cactus
title-classic-camera = Camera
title-candle = Candle
title-classic-cannon = Cannon
    .also = artillery
title-car = Car
    .also = automobile
title-classic-carrot = Carrot
title-chair = Chair
title-chess-knight = Chess knight
title-classic-chess-pawn = Chess pawn
title-chess-rook = Chess rook
    .also = castle
title-cocktail = Cocktail
title-classic-crescent-moon = Crescent moon
title-crown = Crown
# One with an arm. The table lamp has a shade.
title-desk-lamp = Desk lamp
title-classic-drawing-pin = Drawing pin
    .also = pushpin, thumbtack
title-classic-drill = Drill
    .also = power drill
title-classic-fighter-jet = Fighter jet
    .also = plane, aeroplane
title-fir-tree = Fir tree
    .also = pine, spruce, Christmas tree
title-flag = Flag
title-classic-flame = Flame
    .also = fire
title-classic-flask = Flask
    .also = conical flask, laboratory flask
title-classic-forklift = Forklift
    .also = forklift truck
title-classic-gem = Gem
    .also = diamond, jewel
title-classic-graduation-cap = Graduation cap
    .also = mortarboard
title-hammer = Hammer
title-classic-headphones = Headphones
title-heart = Heart
title-helicopter = Helicopter
title-high-heel = High heel
    .also = stiletto
title-hot-air-balloon = Hot-air balloon
title-hourglass = Hourglass
title-classic-ice-cream = Ice cream
    .also = ice-cream cone
# For clothes.
title-iron = Iron
# For a lock.
title-key = Key
# The toy.
title-kite = Kite
title-classic-knife = Knife
    .also = kitchen knife
title-lightning = Lightning
    .also = flash, bolt
title-classic-locomotive = Locomotive
    .also = train, steam engine
title-loudspeaker = Loudspeaker
title-classic-mailbox = Mailbox
    .also = letterbox, postbox
title-megaphone = Megaphone
title-classic-microscope = Microscope
title-mitten = Mitten
    .also = glove
title-classic-monitor = Monitor
    .also = computer screen, television
title-classic-mortar-and-pestle = Mortar and pestle
title-classic-mountains = Mountains
    .also = peaks
title-classic-mouse-pointer = Mouse pointer
    .also = cursor
title-mug = Mug
    .also = cup
title-mushroom = Mushroom
title-musical-note = Musical note
title-classic-office-chair = Office chair
    .also = swivel chair
title-classic-paper-plane = Paper plane
    .also = paper aeroplane, paper airplane
title-classic-party-hat = Party hat
title-classic-pickaxe = Pickaxe
title-classic-pine = Pine
    .also = tree, fir tree
title-classic-pipe = Pipe
    .also = tobacco pipe
title-classic-pram = Pram
    .also = stroller, baby carriage
title-classic-raindrop = Raindrop
    .also = water drop, teardrop
title-rocket = Rocket
    .also = spaceship
title-classic-roller-skate = Roller skate
title-classic-santa-hat = Santa hat
    .also = Christmas hat
title-classic-shield = Shield
    .also = crest
title-shovel = Shovel
    .also = spade
title-classic-signpost = Signpost
    .also = direction sign
title-sock = Sock
title-spanner = Spanner
    .also = wrench
title-classic-speech-bubble = Speech bubble
    .also = speech balloon, chat bubble
title-classic-spinning-top = Spinning top
    .also = dreidel
title-classic-spray-bottle = Spray bottle
title-star = Star
# A wrapped piece of candy.
title-sweet = Sweet
    .also = candy
title-classic-sword = Sword
    .also = dagger
title-t-shirt = T-shirt
title-table-lamp = Table lamp
# For water.
title-tap = Tap
    .also = faucet
title-teapot = Teapot
title-telephone = Telephone
    .also = phone
title-classic-telescope = Telescope
# The mark ✓.
title-tick = Tick
    .also = check mark
# Worn round the neck.
title-tie = Tie
    .also = necktie
title-toilet = Toilet
title-classic-tooth = Tooth
    .also = molar
title-top-hat = Top hat
title-classic-torch = Torch
    .also = flashlight
title-train = Train
    .also = locomotive
title-classic-truck = Truck
    .also = lorry
title-classic-trumpet = Trumpet
title-tulip = Tulip
title-umbrella = Umbrella
title-classic-vase = Vase
    .also = urn, amphora
title-classic-video-camera = Video camera
    .also = movie camera, camcorder
title-classic-volcano = Volcano
    .also = eruption
title-classic-whistle = Whistle
title-classic-witchs-hat = Witch's hat
    .also = wizard's hat

## Titles: People

title-angel = Angel
title-archer = Archer
title-classic-ballerina = Ballerina
    .also = dancer, ballet dancer
# A person who bows.
title-bowing = Bowing
title-classic-canoeist = Canoeist
    .also = person in a boat, rower
title-classic-cheering = Cheering
    .also = person with raised arms
title-classic-crawling-baby = Crawling baby
    .also = person crawling
title-dancer = Dancer
title-classic-face-in-profile = Face in profile
    .also = head
# With a sword.
title-fencer = Fencer
title-classic-flying-witch = Flying witch
title-footballer = Footballer
    .also = soccer
title-classic-front-crawl = Front crawl
    .also = swimmer, swimming
title-hiker = Hiker
title-horse-rider = Horse rider
title-karate-kick = Karate kick
title-classic-kneeling = Kneeling
    .also = person on one knee, proposal
title-lady = Lady
    .also = woman
# A person who meditates.
title-meditating = Meditating
title-mermaid = Mermaid
# A person who prays.
title-praying = Praying
title-press-up = Press-up
    .also = push-up
title-pushing-a-pram = Pushing a pram
    .also = stroller, baby
title-rower = Rower
title-runner = Runner
title-sitting-person = Sitting person
# On ice.
title-skater = Skater
title-classic-sleeper = Sleeper
    .also = person in bed, sleeping
title-swimmer = Swimmer
title-tennis-player = Tennis player
title-waiter = Waiter
title-classic-wheelchair-user = Wheelchair user
title-witch = Witch

## Titles: Animals

title-angelfish = Angelfish
title-classic-baby-chick = Baby chick
    .also = bird
# The animal.
title-bat = Bat
title-bear = Bear
title-classic-bison = Bison
    .also = buffalo
title-brontosaurus = Brontosaurus
title-bulls-head = Bull's head
    .also = cow, ox
title-butterfly = Butterfly
title-camel = Camel
title-cat = Cat
    .also = kitten
title-classic-cats-head = Cat's head
    .also = cat face
title-classic-cobra = Cobra
    .also = snake
title-classic-cockerel = Cockerel
    .also = rooster, chicken
title-crab = Crab
title-crocodile = Crocodile
    .also = alligator
title-crow = Crow
    .also = raven
title-classic-dachshund = Dachshund
    .also = dog, sausage dog
title-dog = Dog
    .also = puppy
title-dolphin = Dolphin
title-classic-donkey = Donkey
    .also = mule
title-classic-dragon = Dragon
title-duck = Duck
title-classic-duckling = Duckling
    .also = rubber duck
title-elephant = Elephant
title-classic-emperor-penguin = Emperor penguin
title-fish = Fish
title-flamingo = Flamingo
title-classic-flying-bird = Flying bird
    .also = dove
title-fox = Fox
title-classic-foxs-head = Fox's head
    .also = fox face
title-classic-frog = Frog
    .also = toad
title-giraffe = Giraffe
title-goat = Goat
title-classic-goldfish = Goldfish
title-classic-gorilla = Gorilla
    .also = ape
title-classic-great-white-shark = Great white shark
title-classic-hare = Hare
    .also = rabbit, running rabbit
title-hen = Hen
    .also = chicken
title-classic-heron = Heron
    .also = stork, crane
title-horse = Horse
    .also = pony
title-classic-horses-head = Horse's head
title-hummingbird = Hummingbird
title-kangaroo = Kangaroo
title-classic-kitten = Kitten
    .also = cat, sitting cat
# The bird.
title-kiwi = Kiwi
title-classic-leaping-dolphin = Leaping dolphin
    .also = porpoise
title-llama = Llama
title-classic-lobster = Lobster
    .also = crayfish
title-classic-lying-cat = Lying cat
title-classic-lying-dog = Lying dog
title-classic-macaw = Macaw
    .also = parrot
title-moose = Moose
    .also = elk, deer
# The animal.
title-mouse = Mouse
    .also = rat
title-ostrich = Ostrich
title-classic-owl = Owl
title-penguin = Penguin
title-pig = Pig
title-classic-piglet = Piglet
title-classic-polar-bear = Polar bear
title-classic-puppy = Puppy
    .also = dog
title-rabbit = Rabbit
    .also = bunny, hare
title-classic-rat = Rat
    .also = mouse
title-rhinoceros = Rhinoceros
title-scorpion = Scorpion
title-classic-sea-lion = Sea lion
    .also = seal
title-seahorse = Seahorse
title-shark = Shark
title-classic-shore-crab = Shore crab
title-classic-sitting-dog = Sitting dog
title-snail = Snail
title-snake = Snake
title-classic-sparrow = Sparrow
    .also = bird, songbird
title-squirrel = Squirrel
title-classic-stag = Stag
    .also = deer, reindeer
title-starfish = Starfish
title-stegosaurus = Stegosaurus
title-stingray = Stingray
title-classic-stretching-cat = Stretching cat
# The bird.
title-swallow = Swallow
title-swan = Swan
title-classic-swordfish = Swordfish
    .also = marlin
title-tortoise = Tortoise
    .also = turtle
title-classic-turkey = Turkey
title-classic-two-humped-camel = Two-humped camel
    .also = Bactrian camel
title-tyrannosaurus = Tyrannosaurus
    .also = T-rex
title-classic-unicorn = Unicorn
    .also = unicorn's head
title-whale = Whale
title-wolf = Wolf

## Titles: Geometric

title-arrow = Arrow
title-barbed-loop = Barbed loop
title-barbed-twist = Barbed twist
# A saltire is a diagonal cross.
title-blunt-saltire = Blunt saltire
# In all these titles a diamond is the shape, not the gem.
title-diamond-and-bar = Diamond and bar
title-double-arrow = Double arrow
# A chevron is a V-shaped band.
title-double-chevron = Double chevron
title-forked-diamond = Forked diamond
title-hollow-chevron = Hollow chevron
# A delta is a triangle like an arrowhead.
title-hollow-delta = Hollow delta
title-hollow-lozenge = Hollow lozenge
title-horned-frame = Horned frame
title-interlocked-triangles = Interlocked triangles
title-jagged-diamond = Jagged diamond
title-linked-squares = Linked squares
title-notched-hexagon = Notched hexagon
title-offset-triangles = Offset triangles
title-open-diamond = Open diamond
title-pierced-pentagon = Pierced pentagon
title-pierced-triangle = Pierced triangle
title-ring-and-bar = Ring and bar
title-ripple = Ripple
title-six-pointed-burst = Six-pointed burst
title-skewed-star = Skewed star
title-slotted-diamond = Slotted diamond
title-slotted-parallelogram = Slotted parallelogram
title-stacked-parallelograms = Stacked parallelograms
title-three-peaks = Three peaks
# Layers, as of a cake.
title-tiers = Tiers
title-twice-pierced-square = Twice-pierced square
title-whirl = Whirl
title-whirling-frame = Whirling frame
title-winged-chevron = Winged chevron
title-winged-diamond = Winged diamond
title-zigzag = Zigzag

## Titles: Buildings

title-classic-archway = Archway
    .also = gate
title-birdhouse = Birdhouse
title-bridge = Bridge
title-castle = Castle
title-church = Church
title-factory = Factory
title-house = House
title-lighthouse = Lighthouse
title-classic-tent = Tent
title-tepee = Tepee
    .also = teepee, tipi, tent
title-windmill = Windmill

## Titles: Convex

title-broad-hexagon = Broad hexagon
# A trapezium has two parallel sides. A right one has right angles.
title-isosceles-trapezium = Isosceles trapezium
title-long-hexagon = Long hexagon
title-long-pentagon = Long pentagon
title-long-right-trapezium = Long right trapezium
title-parallelogram = Parallelogram
title-rectangle = Rectangle
title-short-hexagon = Short hexagon
title-short-right-trapezium = Short right trapezium
title-slanted-hexagon = Slanted hexagon
title-square = Square
title-symmetric-pentagon = Symmetric pentagon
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

## Titles: Boats

title-classic-dinghy = Dinghy
    .also = sailboat, sailing boat
title-classic-motor-yacht = Motor yacht
    .also = motorboat, boat
title-paper-boat = Paper boat
# Sailboat and Sailing boat may have the same name.
title-sailboat = Sailboat
    .also = sailing boat, yacht
title-sailing-ship = Sailing ship
title-speedboat = Speedboat
# Steamer, Steamship and Steamboat are three figures. Give them different names if you can.
title-steamer = Steamer
title-steamship = Steamship
title-submarine = Submarine
title-viking-ship = Viking ship

## Titles: Paradoxes

# Each pair is two figures of the same pieces, of which one seems to lack a part.
title-paradox-1a = Pair 1, whole
title-paradox-1b = Pair 1, torn
title-paradox-2a = Pair 2, whole
title-paradox-2b = Pair 2, chipped
title-paradox-3a = Pair 3, whole
title-paradox-3b = Pair 3, notched
title-paradox-4a = Pair 4, whole
title-paradox-4b = Pair 4, with a hole
title-paradox-5a = Pair 5, whole
title-paradox-5b = Pair 5, with a hole

## Titles: First steps

# The first steps are lessons, and their titles tell a child what to do.
title-step-1 = Slide it together
title-step-2 = Turn it into a bird
title-step-3 = Flip the flag
# Two triangles.
title-step-4 = Two make a square
# Two small triangles make a big one.
title-step-5 = Two make a big one
title-step-6 = Mind the hole
title-step-7 = Meet in the middle
title-step-8 = Inside the whale

## Titles: Broken Heart

title-broken-heart-anchor = { title-anchor }
title-broken-heart-apple = Apple
title-broken-heart-chick = Chick
title-broken-heart-dove = Dove
    .also = pigeon
title-broken-heart-fish = { title-fish }
title-broken-heart-heart = { title-heart }
title-broken-heart-musical-note = { title-musical-note }
title-broken-heart-sailing-boat = Sailing boat
    .also = sailboat, yacht
title-broken-heart-sitting-cat = Sitting cat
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
title-egg-of-columbus-egg = Egg
title-egg-of-columbus-fish = { title-fish }
title-egg-of-columbus-hummingbird = { title-hummingbird }
title-egg-of-columbus-ostrich = { title-ostrich }
title-egg-of-columbus-parrot = Parrot
title-egg-of-columbus-pelican = Pelican
title-egg-of-columbus-rooster = Rooster
    .also = cockerel, chicken
title-egg-of-columbus-sailing-boat = { title-broken-heart-sailing-boat }
title-egg-of-columbus-stork = Stork
title-egg-of-columbus-swallow = { title-swallow }
title-egg-of-columbus-swan = { title-swan }
title-egg-of-columbus-tulip = { title-tulip }

## Titles: Hexiamonds

title-hexiamonds-arrow = { title-arrow }
title-hexiamonds-broad-chevron = Broad chevron
title-hexiamonds-broad-parallelogram = Broad parallelogram
title-hexiamonds-butterfly = { title-butterfly }
title-hexiamonds-cat-mask = Cat mask
title-hexiamonds-chevron = Chevron
title-hexiamonds-christmas-tree = Christmas tree
title-hexiamonds-crown = { title-crown }
title-hexiamonds-dress = Dress
title-hexiamonds-duck = { title-duck }
title-hexiamonds-fish = { title-fish }
title-hexiamonds-great-parallelogram = Great parallelogram
title-hexiamonds-heart = { title-heart }
title-hexiamonds-hourglass = { title-hourglass }
title-hexiamonds-lightning = { title-lightning }
title-hexiamonds-long-hexagon = { title-long-hexagon }
title-hexiamonds-long-parallelogram = Long parallelogram
title-hexiamonds-plump-hexagon = Plump hexagon
title-hexiamonds-regular-hexagon = Regular hexagon
title-hexiamonds-rhombus = Rhombus
    .also = diamond
title-hexiamonds-sailing-boat = { title-broken-heart-sailing-boat }
title-hexiamonds-small-parallelogram = Small parallelogram
title-hexiamonds-small-trapezium = Small trapezium
title-hexiamonds-snail = { title-snail }
title-hexiamonds-sombrero = Sombrero
title-hexiamonds-star = { title-star }
title-hexiamonds-tall-hexagon = Tall hexagon
title-hexiamonds-tortoise = { title-tortoise }
title-hexiamonds-trapezium = Trapezium
title-hexiamonds-whale = { title-whale }
title-hexiamonds-wide-hexagon = Wide hexagon
title-hexiamonds-wide-trapezium = Wide trapezium

## Titles: Pentominoes

title-pentominoes-anchor = { title-anchor }
title-pentominoes-bell = { title-bell }
title-pentominoes-cactus = { title-cactus }
title-pentominoes-camel = { title-camel }
title-pentominoes-castle = { title-castle }
title-pentominoes-chair = { title-chair }
title-pentominoes-chess-rook = { title-chess-rook }
title-pentominoes-cross = Cross
title-pentominoes-crown = { title-crown }
title-pentominoes-dog = { title-dog }
title-pentominoes-duck = { title-duck }
title-pentominoes-elephant = { title-elephant }
# A rectangle of 5 × 8 squares, and likewise below.
title-pentominoes-five-by-eight = Five by eight
title-pentominoes-five-by-eleven = Five by eleven
title-pentominoes-five-by-nine = Five by nine
title-pentominoes-five-by-seven = Five by seven
title-pentominoes-five-by-six = Five by six
title-pentominoes-flag = { title-flag }
title-pentominoes-four-by-five = Four by five
title-pentominoes-giraffe = { title-giraffe }
title-pentominoes-goblet = Goblet
    .also = cup, trophy
title-pentominoes-heart = { title-heart }
title-pentominoes-house = { title-house }
title-pentominoes-letter-t = { title-letter-t }
title-pentominoes-lorry = Lorry
    .also = truck
title-pentominoes-mallet = Mallet
title-pentominoes-mug = { title-mug }
title-pentominoes-mushroom = { title-mushroom }
title-pentominoes-notched-square = Notched square
title-pentominoes-rectangle = { title-rectangle }
title-pentominoes-rocket = { title-rocket }
title-pentominoes-ship = Ship
title-pentominoes-skull = Skull
title-pentominoes-space-invader = Space invader
    .also = alien
title-pentominoes-square-frame = Square frame
title-pentominoes-stairs = Stairs
    .also = steps, staircase
title-pentominoes-t-shirt = { title-t-shirt }
title-pentominoes-train = { title-train }
title-pentominoes-tree = Tree

## Titles: Scenes

title-scenes-bird-on-a-branch = Bird on a branch
title-scenes-desert-island = Desert island
    .also = palm tree
title-scenes-excavator = Excavator
    .also = digger
title-scenes-fortress = Fortress
    .also = castle
title-scenes-holding-hands = Holding hands
    .also = friends, dancers
title-scenes-house-and-tree = House and tree
    .also = cottage
title-scenes-jack-o-lantern = Jack-o'-lantern
    .also = pumpkin
title-scenes-lift-off = Lift-off
    .also = rocket
title-scenes-pair-of-scales = Pair of scales
    .also = balance
title-scenes-potted-flower = Potted flower
    .also = tulip
title-scenes-reindeer = Reindeer
    .also = deer
title-scenes-rescue-helicopter = Rescue helicopter
title-scenes-riding-out = Riding out
    .also = horse, rider
title-scenes-robot = Robot
title-scenes-schooner = Schooner
    .also = sailing ship
title-scenes-stags-head = Stag's head
    .also = deer, antlers
title-scenes-surfer = Surfer
title-scenes-temple = Temple
title-scenes-trophy = Trophy
    .also = cup
title-scenes-two-swans = Two swans
title-scenes-walk-in-the-rain = Walk in the rain
    .also = umbrella
title-scenes-walking-the-dog = Walking the dog
title-scenes-weightlifter = Weightlifter
title-scenes-witch-on-a-broom = Witch on a broom

## Titles: Sei Shonagon

title-sei-shonagon-aeroplane = { title-aeroplane }
title-sei-shonagon-candle = { title-candle }
title-sei-shonagon-dog = { title-dog }
title-sei-shonagon-goblet = { title-pentominoes-goblet }
title-sei-shonagon-goose = Goose
title-sei-shonagon-hammer = { title-hammer }
title-sei-shonagon-octagonal-ring = Octagonal ring
title-sei-shonagon-square-with-a-hole = Square with a hole
title-sei-shonagon-steamboat = Steamboat
title-sei-shonagon-sweet = { title-sweet }
title-sei-shonagon-table-lamp = { title-table-lamp }

## Titles: Starters

title-starters-little-boat = Little boat
title-starters-little-boot = Little boot
title-starters-little-cat = Little cat
title-starters-little-crown = Little crown
title-starters-little-dog = Little dog
title-starters-little-duck = Little duck
title-starters-little-fish = Little fish
title-starters-little-heart = Little heart
title-starters-little-house = Little house
title-starters-little-mountains = Little mountains
title-starters-little-mushroom = Little mushroom
title-starters-little-rocket = Little rocket
title-starters-little-ship = Little ship
title-starters-little-tortoise = Little tortoise
    .also = turtle
title-starters-little-tree = Little tree

## Titles: Stomachion

title-stomachion-fish = { title-fish }
title-stomachion-hexagon = Hexagon
# The toy windmill.
title-stomachion-pinwheel = Pinwheel
title-stomachion-rhombus = { title-hexiamonds-rhombus }
title-stomachion-right-triangle = Right triangle
title-stomachion-rocket = { title-rocket }
title-stomachion-sailing-boat = { title-broken-heart-sailing-boat }
title-stomachion-wine-glass = Wine glass

## Titles: T puzzle

title-t-puzzle-arrow = { title-arrow }
title-t-puzzle-funnel = Funnel
title-t-puzzle-hockey-stick = Hockey stick
title-t-puzzle-house = { title-house }
title-t-puzzle-letter-t = { title-letter-t }
title-t-puzzle-letter-z = { title-letter-z }
title-t-puzzle-parallelogram = { title-parallelogram }
title-t-puzzle-stairs = { title-pentominoes-stairs }

## The terms of a task, as a child is told them

task-given = Some pieces are in place already. Add the others.
task-choose = Choose the pieces that you need.
task-use-exactly = { $count ->
    [one] Use just one of the pieces.
   *[other] Use exactly { $count } of the pieces.
}
task-mirror = Build the mirror image on the other side of the line.
# $count is at least 2.
task-find-ways = { $count ->
    [one] Find { $count } way.
   *[other] Find { $count } different ways.
}
# Two whole sentences, one after the other. Leave the space out if your language does.
task-two-sentences = { $first } { $second }
# It is followed by task-use-exactly.
task-miscounted = That is the right shape, but not the right number of pieces.
task-not-mirrored = The two sides are not mirror images yet.
task-new-way = That is a new way! Can you find another?
task-same-way = You have found this way already.
task-turned-way = You have found this way already. It is only turned.
task-mirrored-way = You have found this way already. It is only mirrored.
# A button that puts the pieces back, to look for another way.
task-next-way = Next way
task-ways-found = Ways found: { $found } of { $count }
msg-given = That piece is given. It stays where it is.

## Titles and instructions: Unit 1: Shapes from pieces
##
## Instructions are one short line that a child of 6 to 10 reads over the board.

title-tasks-shapes-1-roof = The missing roof
instructions-tasks-shapes-1-roof = Which piece fills the gap?
# "Of two" means made of two pieces, here and in the titles below.
title-tasks-shapes-2-square-of-two = Square of two
title-tasks-shapes-3-triangle-of-two = Triangle of two
title-tasks-shapes-4-parallelogram-of-two = Parallelogram of two
title-tasks-shapes-5-rectangle-of-three = Rectangle of three
title-tasks-shapes-6-square-of-three = Square of three
title-tasks-shapes-7-square-of-four = Square of four
title-tasks-shapes-8-square-of-five = Square of five
title-tasks-shapes-9-square-of-seven = Square of seven
instructions-tasks-shapes-9-square-of-seven = Finish the square with all the other pieces.

## Titles and instructions: Unit 2: Symmetry

title-tasks-symmetry-1-tree = Half a tree
title-tasks-symmetry-2-butterfly = Half a butterfly
title-tasks-symmetry-3-fish = Half a fish
instructions-tasks-symmetry-3-fish = This mirror line runs from side to side.
title-tasks-symmetry-4-goat = Half a goat
instructions-tasks-symmetry-4-goat = Look at which way the horn leans.
title-tasks-symmetry-5-lake = Boat on a lake
title-tasks-symmetry-6-rocket = Half a rocket
title-tasks-symmetry-7-gate = Half a gate
instructions-tasks-symmetry-7-gate = Keep each piece as far from the line as its twin.
title-tasks-symmetry-8-arrow = Half an arrow
instructions-tasks-symmetry-8-arrow = This mirror line is slanted.
title-tasks-symmetry-9-turtle = Half a turtle

## Titles and instructions: Unit 3: Area

title-tasks-area-1-triangle = Cover the triangle
instructions-tasks-area-1-triangle = How many small triangles cover it?
title-tasks-area-2-three-shapes = Three shapes
instructions-tasks-area-2-three-shapes = Cover all three. Does one take more triangles?
title-tasks-area-3-guess = Guess, then cover
instructions-tasks-area-3-guess = How many small triangles will you need?
title-tasks-area-4-rows = Rows of squares
instructions-tasks-area-4-rows = A square covers 2 small triangles. What is the area?
title-tasks-area-5-house = Squares and halves
instructions-tasks-area-5-house = Count in small triangles. What is the area?
# An area of eight small triangles, made of three pieces.
title-tasks-area-6-eight-in-three = Eight in three pieces
instructions-tasks-area-6-eight-in-three = Its area is 8 small triangles.
title-tasks-area-7-eight-in-five = Eight in five pieces
instructions-tasks-area-7-eight-in-five = More pieces, but the same area.
title-tasks-area-8-long = Long and thin
instructions-tasks-area-8-long = Is its area more than 8 small triangles?
title-tasks-area-9-double = Twice as long
instructions-tasks-area-9-double = Each side is twice as long as on a piece. And the area?

## Titles and instructions: Unit 4: Fractions

title-tasks-fractions-1-halves = Two halves
instructions-tasks-fractions-1-halves = Each piece must be one half of the shape.
title-tasks-fractions-2-other-half = The other half
instructions-tasks-fractions-2-other-half = The large triangle is one half. Is the rest a half too?
title-tasks-fractions-3-quarters = Four quarters
instructions-tasks-fractions-3-quarters = Each piece must be one quarter of the square.
# Quarters that do not look alike.
title-tasks-fractions-4-unlike-quarters = Unlike quarters
instructions-tasks-fractions-4-unlike-quarters = Can quarters have different shapes?
title-tasks-fractions-5-eighths = Eighths
instructions-tasks-fractions-5-eighths = The large triangle is one half. How many eighths is that?
title-tasks-fractions-6-thirds = Three thirds
instructions-tasks-fractions-6-thirds = Each piece must be one third of the shape.
title-tasks-fractions-7-sixths = Thirds and sixths
instructions-tasks-fractions-7-sixths = The large triangle is one third. How many sixths is that?
title-tasks-fractions-8-whole = Make one whole
instructions-tasks-fractions-8-whole = One half, one quarter and two eighths make the whole.
title-tasks-fractions-9-tangram = Parts of a tangram
instructions-tasks-fractions-9-tangram = What fraction of the square is each piece?

## Titles and instructions: Unit 5: Finding all the ways

title-tasks-ways-1-one-or-two = One piece or two
# "Arrowhead ways" means the ways to make an arrowhead, and so on below.
title-tasks-ways-2-arrowhead = Arrowhead ways
instructions-tasks-ways-2-arrowhead = A turned or mirrored way is not a new one.
title-tasks-ways-3-ramp = Ramp ways
instructions-tasks-ways-3-ramp = Keep one piece and swap the other.
title-tasks-ways-4-rectangle = Rectangle ways
title-tasks-ways-5-triangle = Triangle ways
instructions-tasks-ways-5-triangle = Start with the fewest pieces.
title-tasks-ways-6-bowl = Bowl ways
title-tasks-ways-7-hexagon = Hexagon ways
instructions-tasks-ways-7-hexagon = The same pieces can lie in different places.
title-tasks-ways-8-shoe = Shoe ways
title-tasks-ways-9-square = Square ways
instructions-tasks-ways-9-square = How many large triangles can a way have?
