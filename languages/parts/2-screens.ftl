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
bar-saved = Saved
bar-not-saved = Not saved yet
# Starts a new puzzle.
bar-new = New
# A verb.
bar-open = Open
# A verb.
bar-import = Import
bar-import-tip = Other programs' files, and pictures to trace
bar-save-as = Save as
# The place where an author's own puzzles and packs are kept.
bar-shelf = Shelf
bar-shelf-tip = All your puzzles and packs
# A verb.
bar-export = Export
bar-export-tip = As XML, a picture or a cut file
bar-print-tip = Worksheets, as a PDF
bar-share-tip = By a link or a code, or many in a pack

## The More menus

# Opens the menu. Very short.
menu-more = More
menu-all-puzzles = All puzzles
menu-open-file = Open a file
menu-shelf = Your shelf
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
# Selects all the pieces that are placed, to move them as one.
menu-move-all = Move all
# Flips all the pieces that are placed, as one.
menu-mirror-all = Mirror all
# Makes pieces snap to each other again.
menu-dock-pieces = Dock pieces
menu-keep-picture = Keep a picture
menu-other-pieces = Other pieces
menu-previous = Previous puzzle
menu-next = Next puzzle

## The Home screen

home-timed = Against the clock
home-timed-tip = A timer and high scores. Figures stay blurred until you start them.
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
# Shows all the puzzles of a chapter. Short.
home-see-all = See all
home-see-all-of = See all of { $chapter }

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
win-try-easy = Try Easy
win-try-medium = Try Medium
win-try-hard = Try Hard
# $time is how long the puzzle took, such as 1:05.
win-time = In { $time }, with no hints.
win-time-hints =
    { $count ->
        [one] In { $time }, with { $count } hint.
       *[other] In { $time }, with { $count } hints.
    }
# "It" is the puzzle. Piece lines show where the pieces lie in the figure.
win-unranked = It was seen without the clock, or with piece lines, so the time is not ranked.
win-streak =
    { $count ->
        [one] That makes { $count } day in a row.
       *[other] That makes { $count } days in a row.
    }
win-chapter = You have solved all of { $chapter }.
# "It" is the figure.
win-other-ways =
    { $count ->
        [1] There is one other way to make it.
       *[other] There are { $count } other ways to make it.
    }
win-many-ways = There are many other ways to make it.
win-no-hints = All by yourself, with no hints.
win-in-place = Every piece is in its place.

## The board

# The surface on which the pieces lie.
board-name = Board
# Turns a piece anticlockwise.
board-turn-left = Turn left
# Turns a piece clockwise.
board-turn-right = Turn right
# The mouse wheel is another way to turn a piece.
board-turn-tip = Or the wheel over a piece
# Turns a piece over, into its mirror image.
board-flip = Flip
board-flip-tip = Or double-click a piece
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
editor-too-small-note = It works in a window of 768 × 520 or more, such as a tablet's. Your work is kept meanwhile.
# "Play" is the tab.
editor-go-to-play = Go to Play
editor-empty = Add or draw pieces, or import a file.
# What the Delete button deletes.
editor-delete-tip = The selected pieces
editor-no-grid = No grid
editor-triangles = Triangles
editor-squares = Squares
editor-hexagons = Hexagons
# The size of the grid's cells. Short.
editor-cell-size = Cell size
# Three tabs, each very short.
editor-tab-puzzle = Puzzle
editor-tab-pieces = Pieces
editor-tab-rules = Rules
editor-title = Title
editor-category = Category
editor-author = Author

## The Editor's page on pieces

editor-select-by-touch = Tap a piece to select it, or select them all.
editor-select-by-mouse = Click a piece to select it. Shift-click adds another, and Shift-drag draws a box around several.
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
# "New" is the button that starts a new puzzle.
editor-save-set-tip = New then offers these pieces
editor-edit-start = Edit start positions
editor-edit-start-tip = Where the pieces lie when a game starts

## The Editor's page on rules

# A heading: what a player may do with the pieces.
editor-moves = Moves
editor-flipping = Flipping
editor-flipping-note = A player may flip the pieces over
editor-turning = Turning
editor-turning-note = A player may turn the pieces
# A heading: how pieces snap to each other.
editor-docking = Docking
editor-minimum = Minimum
editor-maximum = Maximum
# The size of one step of turning.
editor-rotation-units = Rotation units
# A heading: the part of the program that judges whether a puzzle is solved.
editor-verifier = Verifier
# The factor by which the verifier scales the figure.
editor-solution-scale = Solution scale
# The factor by which the verifier scales the pieces.
editor-blocks-scale = Blocks scale
editor-pixels-across = Pixels across
editor-pixels-down = Pixels down
editor-threshold = Distance threshold
# Four choices of where the figure may be built on the level Medium.
editor-medium-usual = Medium: as usual
editor-medium-in-place = Medium: in its place
editor-medium-anywhere = Medium: anywhere
editor-medium-any-way = Medium: any way up
editor-use-defaults = Use the defaults
# The name of the picture that the verifier compares the pieces with.
editor-buffer = The verifier's buffer
# Explains the orange parts of that picture. Both values are lengths with one decimal. There is room for two lines.
editor-forgiven = Orange is forgiven: { $outside } units at the outline, { $between } of overlap.

## The Editor's checks of a puzzle

# A noun.
check-heading = Checks
check-no-pieces = No pieces yet
check-no-overlaps = No overlaps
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
check-no-gaps = No gaps or near misses
# $rating is the difficulty.
check-solutions =
    { $count ->
        [one] { $count } distinct solution, rating { $rating } of 5
       *[other] { $count } distinct solutions, rating { $rating } of 5
    }
check-solutions-least =
    { $count ->
        [one] At least { $count } distinct solution, rating { $rating } of 5
       *[other] At least { $count } distinct solutions, rating { $rating } of 5
    }
# "It" is the puzzle.
check-rated-by-hand = It keeps the rating { $rating }, which was set by hand
# "Them" is the solutions.
check-step-through = Step through them
check-parts =
    { $count ->
        [one] { $count } separate part
       *[other] { $count } separate parts
    }
check-one-part = All in one part
# $titles is the titles of up to three puzzles.
check-twins = The same figure as { $titles }
check-no-twin = No duplicate in the library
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
check-thumbnail = Thumbnail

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
# The same, where there is little room.
tool-match = Match it
tool-match-tip = Scales the outline to the pieces' area
tool-other-fillings = Other ways to fill it
tool-fill-some = With some of the pieces
tool-fill-spare = With room to spare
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
