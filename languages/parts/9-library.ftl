## The library

library-own = Your own
library-pack = Pack: { $title }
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
category-sei-shonagon = { set-sei-shonagon }
# Very easy puzzles of a few pieces, for small children.
category-starters = Starters
category-stomachion = { set-stomachion }
category-surprises = Surprises
category-t-puzzle = { set-t-puzzle }
category-things = Things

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
title-anchor = Anchor
title-anvil = Anvil
title-bed = Bed
title-bell = Bell
# The footwear.
title-boot = Boot
title-bottle = Bottle
title-cactus = Cactus
title-candle = Candle
title-car = Car
    .also = automobile
title-chair = Chair
title-chess-knight = Chess knight
title-chess-rook = Chess rook
    .also = castle
title-cocktail = Cocktail
title-crown = Crown
# One with an arm. The table lamp has a shade.
title-desk-lamp = Desk lamp
title-fir-tree = Fir tree
    .also = pine, spruce, Christmas tree
title-flag = Flag
title-hammer = Hammer
title-heart = Heart
title-helicopter = Helicopter
title-high-heel = High heel
    .also = stiletto
title-hot-air-balloon = Hot-air balloon
title-hourglass = Hourglass
# For clothes.
title-iron = Iron
# For a lock.
title-key = Key
# The toy.
title-kite = Kite
title-lightning = Lightning
    .also = flash, bolt
title-loudspeaker = Loudspeaker
title-megaphone = Megaphone
title-mitten = Mitten
    .also = glove
title-mug = Mug
    .also = cup
title-mushroom = Mushroom
title-musical-note = Musical note
title-rocket = Rocket
    .also = spaceship
title-shovel = Shovel
    .also = spade
title-sock = Sock
title-spanner = Spanner
    .also = wrench
title-star = Star
# A wrapped piece of candy.
title-sweet = Sweet
    .also = candy
title-t-shirt = T-shirt
title-table-lamp = Table lamp
# For water.
title-tap = Tap
    .also = faucet
title-teapot = Teapot
title-telephone = Telephone
    .also = phone
# The mark ✓.
title-tick = Tick
    .also = check mark
# Worn round the neck.
title-tie = Tie
    .also = necktie
title-toilet = Toilet
title-top-hat = Top hat
title-train = Train
    .also = locomotive
title-tulip = Tulip
title-umbrella = Umbrella

## Titles: People

title-angel = Angel
title-archer = Archer
# A person who bows.
title-bowing = Bowing
title-dancer = Dancer
# With a sword.
title-fencer = Fencer
title-footballer = Footballer
    .also = soccer
title-hiker = Hiker
title-horse-rider = Horse rider
title-karate-kick = Karate kick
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
title-swimmer = Swimmer
title-tennis-player = Tennis player
title-waiter = Waiter
title-witch = Witch

## Titles: Animals

title-angelfish = Angelfish
# The animal.
title-bat = Bat
title-bear = Bear
title-brontosaurus = Brontosaurus
title-bulls-head = Bull's head
    .also = cow, ox
title-butterfly = Butterfly
title-camel = Camel
title-cat = Cat
    .also = kitten
title-crab = Crab
title-crocodile = Crocodile
    .also = alligator
title-crow = Crow
    .also = raven
title-dog = Dog
    .also = puppy
title-dolphin = Dolphin
title-duck = Duck
title-elephant = Elephant
title-fish = Fish
title-flamingo = Flamingo
title-fox = Fox
title-giraffe = Giraffe
title-goat = Goat
title-hen = Hen
    .also = chicken
title-horse = Horse
    .also = pony
title-hummingbird = Hummingbird
title-kangaroo = Kangaroo
# The bird.
title-kiwi = Kiwi
title-llama = Llama
title-moose = Moose
    .also = elk, deer
# The animal.
title-mouse = Mouse
    .also = rat
title-ostrich = Ostrich
title-penguin = Penguin
title-pig = Pig
title-rabbit = Rabbit
    .also = bunny, hare
title-rhinoceros = Rhinoceros
title-scorpion = Scorpion
title-seahorse = Seahorse
title-shark = Shark
title-snail = Snail
title-snake = Snake
title-squirrel = Squirrel
title-starfish = Starfish
title-stegosaurus = Stegosaurus
title-stingray = Stingray
# The bird.
title-swallow = Swallow
title-swan = Swan
title-tortoise = Tortoise
    .also = turtle
title-tyrannosaurus = Tyrannosaurus
    .also = T-rex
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

title-birdhouse = Birdhouse
title-bridge = Bridge
title-castle = Castle
title-church = Church
title-factory = Factory
title-house = House
title-lighthouse = Lighthouse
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
