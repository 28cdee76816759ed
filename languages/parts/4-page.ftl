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
