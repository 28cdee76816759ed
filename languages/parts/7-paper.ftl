## Worksheets

# The paper size of North America.
sheet-paper-letter = Letter
# How figures are drawn, on narrow buttons: filled in black, as outlines, or with the lines between their pieces.
sheet-style-solid = Solid
sheet-style-outline = Outline
sheet-style-lines = Lines
# The heading of a worksheet that has been given no title.
sheet-untitled = Tangram puzzles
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
