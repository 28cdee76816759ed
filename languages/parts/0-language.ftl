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
