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
