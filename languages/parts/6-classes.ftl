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
online-public-note = Everyone sees it beside your times against the clock, and on puzzles that you publish. So do not use your real name.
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
