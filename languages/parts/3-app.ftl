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
msg-saved-unplayable = Saved, but it cannot be played while { $cause }.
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
msg-clock-is-on = The clock runs once you pick a puzzle. Until then the figures are blurred.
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
msg-registered = You are on the leaderboards as { $name }. Play against the clock to get a place.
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
msg-no-grid = The Cells tool needs a grid.
msg-tool-busy = Finish what you are making first, or press Esc to drop it.
# "It" is the outline.
msg-filled-with-some = It is filled with { $used } of the { $all } pieces. Undo brings back the others.
msg-unfillable = The outline cannot be filled: { $cause }.
msg-gave-up = The solver gave up: it found no way, and no proof that there is none.
msg-no-figure-in = { $file } is no figure of the pieces as it is.
# "These" are letters that have been typed.
msg-no-shape = These make no shape: { $cause }.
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
