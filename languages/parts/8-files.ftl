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
# The page does not fit on the paper if the pieces have that size.
fault-no-room-on-page = the page “{ $name }” has no room with pieces of { $side } mm; { $most } mm is the most that fits
fault-no-room-figure = figure { $number }, “{ $name }”, has no room with pieces of { $side } mm; { $most } mm is the most that fits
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
