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
dialog-export = Export puzzles
dialog-class = How the class is doing
# A pack is one file with many puzzles.
dialog-packs = Your packs
# Also the button that opens this dialog.
dialog-deleted = Recently deleted
# The shelf is where puzzles are chosen, tidied, printed and shared.
dialog-shelf = Your shelf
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
dialog-shape = Choose a picture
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
settings-timer = Against the clock
settings-timer-tip = A timer, blurred figures and high scores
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
help-stars = Each level that you win gives a star, with hints or without.
help-clock = Against the clock, the fewest hints and then the best time lead the scores.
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
ask-picture = A picture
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
path-hint-shape = A picture or an SVG drawing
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
scores-order-server = Fewest hints come first, then the best time against the clock. The server's clock does not pause.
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
# Stands in the narrow column of times, for a win that was not timed.
scores-no-clock = no clock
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
# A file for a laser cutter. It stands on a narrow button.
export-cut = Cut file
export-xml-note = The puzzle itself, with its BMP beside it: for Tangram, and for the older game.
export-png-note = A picture for a page or a slide.
export-svg-note = A drawing that is sharp at any size. As a silhouette it gives nothing away.
export-cut-note = Lines for a laser cutter, in millimetres. The size is that of the square that the pieces make.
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
offers-pick-and-pin = Pick one. Click its pieces in the large view to pin them, and ask again for the rest.
# A short caption: how much of the shape a figure covers.
offers-covers = covers { $percent }
# A short caption: how hard a puzzle is, from 1 to 5.
offers-rating = rating { $rating }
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
offers-use-shape = Use this shape
offers-other-picture = Another picture
# A part of a picture.
offers-part = Part { $number }
offers-enclosed = Enclosed region { $number }
offers-tap-region = What is dark is the shape. Tap a region to add it or to take it out.
offers-click-region = What is dark is the shape. Click a region to add it or to take it out.

## The shelf

# This and the messages down to shelf-export are narrow tabs.
shelf-choose = Choose
shelf-choose-puzzles = Choose puzzles
# Counts puzzles.
shelf-chosen-short = { $count } chosen
shelf-chosen =
    { $count ->
        [one] { $count } puzzle chosen
       *[other] { $count } puzzles chosen
    }
shelf-worksheets = Worksheets
# Both are nouns.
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
shelf-tap-note = Tap puzzles in the order that you want. Drag one by its number to move it.
# Shift is the key.
shelf-pick-note = Pick puzzles in the order that you want. Shift picks a run of them, and dragging moves one.
# This and the next two are narrow tabs.
shelf-titles = Titles
shelf-instructions = Instructions
# What is set for all the chosen puzzles at once.
shelf-for-all = For all
# "These" are the chosen puzzles, here and in the next two.
shelf-go-pack = Pack these
shelf-go-share = Share these
shelf-go-print = Print these
shelf-edit = Edit { $title }
# "It" is a puzzle.
shelf-edit-tip = Click to edit it, or drag it to another place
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

## The shelf: worksheets

# This and the next are tabs.
print-layout = Layout
print-wording = Words and extras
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
print-true-size-tip = With pieces to cut out that fit exactly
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
pack-copy = Copy { $title }
pack-title = Pack title
pack-author = Pack author
# "It" is the pack.
pack-level = The level that it is played on
# Any level. This and the next three stand on narrow buttons.
pack-any-level = Any
pack-easy-only = Easy only
pack-medium-only = Medium only
pack-hard-only = Hard only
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
web-page-heading = For a mail, a memory stick or any website
web-page-note = It opens in a browser, with nothing to install and no network.
web-page-save = Save as a web page
web-scorm-heading = For Moodle and other learning platforms
web-scorm-note = It reports each pupil's progress, and they can go on with it on any device.
web-scorm-save = Save as SCORM
