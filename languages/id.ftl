### Tangram in Indonesian. This is a model's translation, which no native speaker has checked.
###
### Glossary: puzzle = puzzle, piece = keping, figure = pola, silhouette = siluet, shape = bentuk, picture = gambar,
### board = papan, tray = baki, hint = petunjuk, level = level (Mudah, Sedang, Sulit), rating = kesulitan, pack = paket,
### shelf = rak, library = pustaka, chapter = bab, set = set, class = kelas, pupil = murid, card = kartu, key = kunci
### (on a keyboard: tombol), code = kode, worksheet = lembar kerja, answer key = kunci jawaban, dock = lekatkan,
### paste = tempel, flip = balik, turn = putar, outline = kontur (in the children's lessons: garis tepi), grid = kisi,
### cell = petak, leaderboards = papan peringkat, backup = cadangan. The user is "kamu".

## The language itself

language-name = Bahasa Indonesia
language-direction = { "ltr" }

## Numbers, lists and dates

number-decimal-mark = { "," }
number-group-mark = { "." }
number-later-group-digits = { "3" }
number-percent = { $number }%
quoted = “{ $text }”
list-separator = { ", " }
list-end = { $first } dan { $last }
date-first-weekday = { "7" }
date-short = { $day } { date-short-month } { $year }
date-day-month = { $day } { date-month }
date-short-day-month = { $day } { date-short-month }
date-month-year = { date-month } { $year }
date-month =
    { $month ->
        [1] Januari
        [2] Februari
        [3] Maret
        [4] April
        [5] Mei
        [6] Juni
        [7] Juli
        [8] Agustus
        [9] September
        [10] Oktober
        [11] November
       *[12] Desember
    }
date-short-month =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] Mei
        [6] Jun
        [7] Jul
        [8] Agu
        [9] Sep
        [10] Okt
        [11] Nov
       *[12] Des
    }
date-weekday-initial =
    { $weekday ->
        [1] S
        [2] S
        [3] R
        [4] K
        [5] J
        [6] S
       *[7] M
    }

## Choosing a language

language-title = Bahasa
language-automatic = Otomatis ({ $language })
crash-no-cause = penyebab tidak diketahui

## Words that many screens use

common-cancel = Batal
common-close = Tutup
common-back = Kembali
common-save = Simpan
common-delete = Hapus
common-undo = Urungkan
common-redo = Ulangi
common-help = Bantuan
common-done = Selesai
level-easy = Mudah
level-medium = Sedang
level-hard = Sulit
count-pieces = { $count } keping
count-puzzles = { $count } puzzle
count-hints = { $count } petunjuk

## The top bar

bar-play = Main
bar-editor = Editor
bar-settings = Setelan
bar-home = Beranda
bar-puzzles = Puzzle
bar-back-to-editor = Kembali ke Editor
bar-is-playing = { $name } sedang main
bar-done = Aku sudah
bar-name-done = { $name } · Aku sudah
bar-done-tip = Anak berikutnya bisa main
bar-change-player = Ganti pemain
bar-stars = { $count } bintang
bar-search = Cari
bar-search-count = Cari di { $count } puzzle
bar-clear-search = Hapus pencarian
bar-found = Ditemukan
bar-solved = { $solved } dari { $total } selesai
bar-easy-tip = Polanya ada di papan
bar-medium-tip = Polanya ada di kartu
bar-hard-tip = Kartunya diputar, dan tidak ada petunjuk
bar-fixed-level-tip = Level puzzle ini ditentukan paketnya
bar-time = Waktu: { $time }
bar-resume-at = Lanjutkan timer dari { $time }
bar-pause-at = Jeda di { $time }
bar-test-play = Uji main

## The top bar in the Editor

bar-file-stale = Tak tersimpan: file hilang atau berubah
bar-edited = Diedit
bar-storage-refuses = Tak tersimpan: browser menolak
bar-saved-in = Tersimpan di { $category }
bar-saved-as = Tersimpan sebagai { $file }
bar-file = File
bar-not-saved = Belum disimpan
bar-new = Baru
bar-open = Buka
bar-import = Impor
bar-save-as = Simpan sbg.
bar-shelf-tip = Semua puzzle dan paketmu

## The More menus

menu-more = Lainnya
menu-all-puzzles = Semua puzzle
menu-open-file = Buka file
menu-packs = Paket
menu-host = Jalankan kelas di komputer ini
menu-online = Main bersama
menu-print = Cetak
menu-share = Bagikan
menu-statistics = Statistik
menu-scores = Skor terbaik
menu-quit = Keluar
menu-show-me = Tunjukkan
menu-give-up = Menyerah
menu-dock-pieces = Lekatkan keping
menu-keep-picture = Simpan gambar
menu-other-pieces = Keping lain
menu-next = Puzzle berikutnya
home-ranked = Mode peringkat aktif

## The Home screen

home-surprise = Beri kejutan
home-surprise-tip = Pola yang dibuat saat itu juga
home-build-freely = Susun bebas
home-build-freely-tip = Hanya kepingnya
home-continue = Lanjutkan
home-up-next = Berikutnya
home-card = { $heading }: { $detail }
home-pieces-placed = { $placed } dari { $total } keping terpasang
home-placed = { $placed }/{ $total } terpasang
home-play-it = Mainkan
home-daily = Puzzle harian
home-new-every-day = Baru tiap hari
home-solved-today = Selesai hari ini
home-streak = { $count } hari beruntun
home-calendar = Kalender
home-calendar-tip = Berisi puzzle hari-hari yang lalu
home-chapter-count = { $solved } dari { $total }
home-chapter-solved = { $chapter }: { $solved } dari { $total } selesai
home-chapters = Bab
home-see-all = Semua
home-see-all-of = Lihat semua di { $chapter }
home-units = Tugas matematika
menu-print-or-share = Cetak atau bagikan

## A puzzle's tile

gallery-tile-with-set = { $title } ({ $set })
gallery-tile-faulty = { $title }, tidak bisa dimainkan: { $fault }
gallery-tile-new = { $title }, baru
gallery-tile-started = { $title }, sudah dimulai
gallery-tile-solved = { $title }, selesai di level { $levels }
gallery-tile-started-time = { $title }, sudah dimulai, waktu { $time }
gallery-tile-solved-time = { $title }, selesai di level { $levels }, waktu { $time }

## Playing a puzzle

play-keep = Simpan
play-hint = Petunjuk
play-start-over = Mulai ulang
play-enlarge = Perbesar pola: { $title }
play-puzzles = Puzzle
play-earlier = Deretan puzzle sebelumnya
play-later = Deretan puzzle berikutnya
play-click-tile = Klik kotaknya untuk memainkan puzzle ini.
play-flip-over = Balik saja
play-one-way = Ini salah satu caranya. Tidak dapat bintang, jadi urungkan untuk lanjut sendiri.
play-mirrored = Sedikit lagi! Ini bayangan cermin polanya.
play-overlap = Hampir. Dua keping bertumpuk di lingkaran merah.
play-sticks-out = Hampir. Ada keping yang menonjol di lingkaran merah.
play-gap = Hampir. Ada celah di lingkaran merah.
play-was-shown = Ini ditunjukkan, jadi tidak dapat bintang. Urungkan, atau mulai ulang.
play-unlike = Ini belum sama dengan pola di kartu.
play-free = Susun apa saja sesukamu.
play-medium = Tiru pola di kartu di sini, dengan semua keping.
play-hard = Tiru pola di kartu di sini. Arahnya bebas.
play-covered = Tertutup { $percent }
play-paused = Dijeda
play-paused-note = Pola disembunyikan selama timer berhenti.
play-resume = Lanjutkan
path-new-chapter = Lanjut ke { $chapter }
path-harder = Lebih sulit
path-easier = Lebih mudah
path-next-on-medium = Main berikutnya di Sedang
path-next-on-hard = Main berikutnya di Sulit
finale-heading = Semua selesai!
finale-solved = { $chapter }: semua selesai!
finale-stars = { $count } dari { $total } bintang

## Winning

win-unaided = Kamu berhasil!
win-solved = Selesai!
win-edit-again = Edit lagi
win-play-next = Main berikutnya
win-another-surprise = Kejutan lagi
win-more-puzzles = Puzzle lain
win-see-scores = Lihat skor
win-play-again = Main lagi
win-try-medium = Coba Sedang
win-try-hard = Coba Sulit
win-time = Dalam { $time }, tanpa petunjuk.
win-time-hints = Dalam { $time }, dengan { $count } petunjuk.
win-seen-before = Puzzle ini pernah dilihat di luar mode peringkat, atau dengan bantuan, jadi waktunya tidak masuk peringkat.
win-chapter = Kamu sudah menyelesaikan seluruh bab { $chapter }.
win-no-hints = Usahamu sendiri, tanpa petunjuk.
win-new-way = Cara baru!
win-last-way = Semua cara ditemukan!
win-only-way = Ini satu-satunya cara menyusunnya.
win-all-ways =
    { $count ->
        [2] Kamu sudah menemukan kedua caranya.
       *[other] Kamu sudah menemukan semua { $count } caranya.
    }
win-ways-at-least = Cara ditemukan: { $found } dari setidaknya { $count }
win-ways-unknown = Cara ditemukan: { $found }. Mungkin masih ada lagi.
win-ways-counting = Cara ditemukan: { $found }
win-way = Cara { $number }
win-more-ways = Caramu yang lain
win-another-way = Cari cara lain
play-find-another = Susun pola dengan cara yang belum kamu temukan.
daily-streak = Beruntun
daily-fact = { $name }: { $value }
daily-copy = Salin hasil
daily-shared-title = Tangram, puzzle harian { $date }
daily-shared-practice = Aku sudah pernah melihat solusinya.
daily-shared-late = Diselesaikan setelah harinya lewat.
measure-switch = Ukur
measure-tap = Ketuk keping untuk mengukurnya.
measure-of-set = { $fraction } dari set
measure-of-figure = { $fraction } dari pola
measure-about-set = Sekitar { $percent } dari set
measure-about-figure = Sekitar { $percent } dari pola
measure-whole-sets = { $count } set utuh
measure-whole-figures = { $count } pola utuh
measure-triangles = { $count } segitiga kecil
measure-squares = { $count } petak
measure-one-more = Satu lagi
measure-put-back = Kembalikan
projector-open = Tayangkan
projector-forward = Maju selangkah
projector-back = Mundur selangkah
projector-puzzle = Puzzle { $number } dari { $count }
projector-way = Cara { $number } dari { $count }
projector-pieces = { $laid } dari { $count } keping
projector-searching = Mencari cara lain…

## The board

board-name = Papan
board-place-freely = Taruh bebas
board-place-freely-tip = Tidak melekat: keping tetap di tempat kamu menaruhnya. Atau tahan Ctrl.
board-reset-view = Tampilan awal

## What a screen reader says of a piece that has just been moved

board-lifted = Diangkat
board-put-down = Ditaruh
board-pushed-off = Tergeser dari atas keping lain
board-docked = Melekat
board-fits = Pas
board-turned = Diputar
board-flipped = Dibalik
board-settled = Masuk ke tempatnya

## The Editor

editor-too-small = Editor perlu ruang lebih luas
editor-too-small-note = Editor perlu jendela 700 × 520 atau lebih, seperti di tablet. Sementara itu, pekerjaanmu tetap tersimpan.
editor-go-to-play = Ke tab Main
editor-empty = Tambah atau gambar keping, atau impor file.
editor-no-grid = Tanpa kisi
editor-triangles = Segitiga
editor-squares = Persegi
editor-hexagons = Segi enam
editor-cell-size = Besar petak
editor-details = Detail
editor-rules = Aturan
editor-analysis = Analisis
editor-verifier-settings = Setelan pemeriksa
editor-instructions = Instruksi
editor-grid = Kisi
editor-underlay = Gambar latar
editor-hide-picture = Sembunyikan gambar
editor-show-picture = Tampilkan gambar
editor-select-more = Pilih lagi
editor-position = Posisi dan ukuran
editor-colours = Warna
editor-picture-colours = Warna dari gambar
editor-any-colour = Warna lain
editor-may-be-built = Boleh disusun
editor-on-medium = di level Sedang
editor-in-place = Di tempat
editor-anywhere = Di mana saja
editor-any-way-up = Arah bebas
editor-docking-range = { $min } sampai { $max } satuan
editor-docking-slider = Penggeser untuk jarak pelekatan. Jaraknya juga bisa diketik di Aturan.
editor-rules-note = Keping melekat dari jarak maksimum, dan bersentuhan dalam jarak minimum.
editor-verifier-note = Pemeriksa menilai pola pemain. Polamu diperbesar menurut skala solusi, dan keping pemain diperkecil menurut skala keping.
editor-buffer-note = Keduanya dibandingkan dalam gambar dengan piksel sebanyak ini. Ambang menentukan seberapa jauh letak sudut agar bisa dipakai menyelaraskan pola yang diputar.
editor-set-note = Simpan keping ini jadi set, agar puzzle baru bisa dimulai darinya.
editor-start-note = Posisi awal adalah letak keping setiap kali permainan dimulai.
editor-title = Judul
editor-category = Kategori
editor-author = Pembuat

## The Editor's page on pieces

editor-piece = Keping { $number }, { piece-name }
editor-select-all = Pilih semua
editor-duplicate = Gandakan
editor-copy = Salin
editor-paste = Tempel
editor-merge = Gabung
editor-merge-tip = Menyatukan keping yang bersebelahan
editor-across = Mendatar
editor-down = Menurun
editor-angle = Sudut
editor-scale = Skala
editor-colour = Warna
editor-colour-code = Warna { $code }
colour-scheme =
    { $scheme ->
        [browns] Cokelat
        [wood] Kayu
        [whites] Putih
        [greys] Abu-abu
        [pinks] Merah muda
        [reds] Merah
        [yellows] Kuning
        [greens] Hijau
        [blues] Biru
       *[bright] Warna cerah
    }
editor-piece-set = Set keping
editor-set-named = { $count } keping: { $set }
editor-set-unnamed = { $count } keping: set tanpa nama
editor-save-set = Simpan jadi set
editor-edit-start = Edit posisi awal
editor-task = Tugas
editor-task-plain = Isi dengan semua keping
editor-term-given = Keping tetap
editor-term-spare = Keping ekstra
editor-term-mirror = Susun bayangan cermin
editor-term-ways = Temukan berbagai cara
editor-task-combined = Beberapa sekaligus
editor-give = Sematkan
editor-given-note = Pilih keping, lalu tekan “Sematkan” untuk menjadikannya keping tetap atau melepasnya.
editor-make-spare = Jadikan ekstra
editor-spare-copy = Tambah salinan ekstra
editor-spare-piece = Ekstra: { piece-name }
editor-spare-to-board = Taruh di papan
editor-add-spare = Tambah keping ekstra
editor-rest-of-set = Sisa keping set
editor-use-exactly = Pakai tepat { $count } keping
editor-use-exactly-note = Jika tidak, jumlahnya bebas
editor-other-half = Sematkan belahan lain
editor-mirror-anew = Atau cerminkan ulang keping tetap:
editor-mirror-left = Cerminkan ke kiri
editor-mirror-right = Cerminkan ke kanan
editor-mirror-above = Cerminkan ke atas
editor-mirror-below = Cerminkan ke bawah
editor-ways-to-find = Cari { $count } cara
editor-fewer-ways = Kurangi cara
editor-more-ways = Tambah cara
editor-measures = Pengukuran
editor-measures-note = Pemain boleh melihat luas dan sudut

## The Editor's page on rules

editor-flipping = Membalik
editor-flipping-note = Pemain boleh membalik keping
editor-turning = Memutar
editor-turning-note = Pemain boleh memutar keping
editor-docking = Pelekatan
editor-minimum = Minimum
editor-maximum = Maksimum
editor-rotation-units = Langkah per putaran
editor-solution-scale = Skala solusi
editor-blocks-scale = Skala keping
editor-pixels-across = Piksel mendatar
editor-pixels-down = Piksel menurun
editor-threshold = Ambang jarak
editor-use-defaults = Pakai nilai bawaan
editor-buffer = Bufer pemeriksa
editor-forgiven = Oranye ditoleransi: { $outside } satuan di kontur, { $between } untuk tumpukan.
check-what-players-see = Yang dilihat pemain
check-rating = Kesulitan { $rating } dari 5
check-ways = { $count } solusi
check-ways-least = Setidaknya { $count } solusi
check-ready = Siap dimainkan
check-not-playable = Belum bisa dimainkan
check-rated-otherwise = Kesulitan { $rating } diatur manual. Pencari solusi memberi nilai { $found }.
check-see-solutions = Lihat tiap solusi
check-chart-note = Tiap batang menunjukkan berapa kali pencari solusi buntu dengan keping terpasang sebanyak itu. Jalan buntu menjelang akhir membuat puzzle sulit.
check-format = Format asli
check-format-note = Program lama asal format file ini hanya bisa membuka sebagian puzzle. Program ini bisa membuka semuanya.

## The Editor's checks of a puzzle

check-no-pieces = Belum ada keping
check-overlap = Keping { $first } dan { $second } bertumpuk
check-overlaps = { $count } tumpukan
check-gaps = Celah atau meleset hingga { $distance }
check-tighten = Rapatkan
check-parts = { $count } bagian terpisah
check-twins = Polanya sama dengan { $titles }
check-beyond-format = Di luar format asli: { $reasons }
check-within-format = Sesuai format asli
check-chart = Jalan buntu per jumlah keping terpasang
check-dead-ends = { $count } jalan buntu dengan { $placed } keping terpasang

## The Editor's tools. Their names stand on narrow buttons.

tool-move = Geser
tool-move-tip = Pilih, geser, putar, dan balik keping.
tool-piece = Keping
tool-piece-tip = Gambar keping, geser sudutnya, atau lengkungkan sisinya.
tool-cut = Potong
tool-cut-tip = Potong keping sepanjang garis.
tool-cells = Petak
tool-cells-tip = Warnai petak pada kisi.
tool-outline = Kontur
tool-outline-tip = Gambar siluet untuk diisi pencari solusi.
tool-sketch = Sketsa
tool-sketch-tip = Gambar apa saja, lalu pilih puzzle yang dihasilkan.
tool-add = Tambah
tool-add-piece = Tambah { piece-name }

## Advice on the Editor's tools

tool-other-solution = Cara lain menyusun pola yang sama
tool-close-by-touch = Ketuk sudut pertama untuk menutup bentuk · Urungkan menghapus satu sudut
tool-close-by-mouse = Klik sudut pertama untuk menutup bentuk · Backspace menghapus satu sudut
tool-bend-advice = Seret titik kecil untuk melengkungkan atau meluruskan sisinya
tool-corner-advice = Seret sudut untuk menggeser, ke sebelahnya untuk menghapus, atau titik kecil untuk menambah
tool-piece-by-touch = Ketuk sudut demi sudut untuk menggambar keping, atau ketuk keping untuk mengedit sudutnya
tool-piece-by-mouse = Klik sudut demi sudut untuk menggambar keping, atau klik keping untuk mengedit sudutnya
tool-outline-by-touch = Ketuk sudut demi sudut untuk menggambar siluet · bentuk di dalamnya jadi lubang
tool-outline-by-mouse = Klik sudut demi sudut untuk menggambar siluet · bentuk di dalamnya jadi lubang
tool-cut-advice = Seret melintasi keping untuk memotongnya
tool-cells-advice = Seret untuk mewarnai petak · mulai dari petak berwarna untuk menghapus
tool-sketch-advice = Gambar keliling bentuknya · tiap goresan berikutnya menambah cabang atau bagian
tool-turn-by-touch = Putar dan balik dengan tombol bulatnya
tool-turn-by-mouse = Putar dengan gagangnya · klik dua kali untuk membalik · Shift-klik untuk memilih lagi
tool-move-by-touch = Seret dan satukan keping menjadi pola
tool-move-by-mouse = Seret dan satukan keping menjadi pola · Shift-seret memilih beberapa
tool-dock-centred = Melekat di tengah sisi · tahan Ctrl untuk menaruh bebas
tool-dock-corners = Melekat sudut ke sudut · tahan Ctrl untuk menaruh bebas
tool-dock-midpoint = Melekat sudut ke tengah sisi · tahan Ctrl untuk menaruh bebas
tool-dock-edges = Melekat sisi ke sisi · tahan Ctrl untuk menaruh bebas
tool-dock-corner-edge = Melekat sudut ke sisi · tahan Ctrl untuk menaruh bebas
tool-pushed-out = Terdorong keluar saat dilepas · tahan Ctrl agar tetap di situ
tool-placing-freely = Menaruh bebas
tool-docking-bands = Keping melekat dari mana saja di pita biru, dan dianggap bersentuhan di pita oranye
tool-rub-out = Hapus
tool-fill-with-some = Isi dengan sebagian keping
tool-fill-with-room = Isi dengan sisa ruang

## The buttons of the Editor's tools. Several share a line, so they must be short.

tool-discard = Buang
tool-remove-picture = Hapus gambar
tool-small-dots = Titik kecil
tool-add-corners = Tambah sudut
tool-bend-sides = Lengkungkan
tool-make-puzzles = Jadikan puzzle
tool-make-puzzles-tip = Pola yang mirip, atau keping baru
tool-keep-outline = Simpan kontur
tool-keep-outline-tip = Sebagai file, untuk dibuka lagi
tool-remove-outline = Hapus kontur
tool-close-shape = Tutup bentuk
tool-cell-count = { $count } petak
tool-make-piece = Jadikan keping
tool-make-outline = Jadikan kontur
tool-searching = Mencari… { $percent }
tool-area = Luas: { $percent }{ "\u000A" }dari luas keping
tool-fill = Isi
tool-fill-tip = Dengan keping yang ada di papan
tool-match-area = Samakan luas
tool-forbid-flipping = Larang membalik
tool-allow-flipping = Izinkan membalik
tool-forbid-turning = Larang memutar
tool-allow-turning = Izinkan memutar
tool-previous-solution = Solusi sebelumnya
tool-next-solution = Solusi berikutnya
tool-solution = Solusi { $number } dari { $total }
tool-use-solution = Pakai ini
tool-use-solution-tip = Disimpan sebagai pengganti solusimu

## The names of keys, as a keyboard for the language has them, and of gestures

keys-ctrl = Ctrl
keys-shift = Shift
keys-enter = Enter
keys-space = Spasi
keys-escape = Esc
keys-delete = Delete
keys-backspace = Backspace
keys-tab = Tab
keys-page-up = PageUp
keys-page-down = PageDown
keys-arrows = Panah
keys-digits = 1–9
keys-hold-ctrl = Tahan Ctrl
keys-wheel = roda mouse
keys-drag-arrows = Seret, panah
keys-right-drag = Seret klik kanan

## What the keys do. Where a line has several keys, it names their meanings in the same order.

keys-pieces = Keping
keys-pick = Pilih keping
keys-move = Geser; Shift: halus
keys-turn = Putar; Shift: halus
keys-flip = Balik
keys-dock = Lekatkan
keys-place-freely = Taruh bebas
keys-cancel = Batal menyeret, lepaskan
keys-zoom = Zum
keys-pan = Geser tampilan, tanpa keping terpilih
keys-turn-view = Putar tampilan
keys-reset-view = Tampilan awal
keys-next-button = Ke tombol berikutnya
keys-pause = Jeda
keys-onwards = Maju, mundur, yang belum selesai
keys-scroll = Gulir puzzle
keys-mirror-move = Balik semua, geser semua
keys-card = Perbesar kartu
keys-back = Kembali
keys-gallery = Semua puzzle, cari
keys-code = Salin, tempel kode puzzle
keys-tools = Geser, Keping, Potong, Petak
keys-more-tools = Kontur, Sketsa
keys-clipboard = Pilih semua, salin, tempel, gandakan
keys-delete-merge = Hapus, gabung
keys-new-quit = Baru, keluar
keys-files = Buka, simpan, simpan sebagai
keys-print = Cetak; juga di tab Main
keys-test-play = Uji main, dan kembali

## Notices, and work that takes a while

notice-more = { $notice } ({ $count } lagi)
notice-dismiss = Tutup
notice-stop = Hentikan
notice-busy = { $activity }…
notice-progress = { $activity }… { $percent }
notice-opening = Menyiapkan puzzle
notice-scanning = Membaca puzzle milikmu
notice-adding = Menambahkan puzzle
notice-printing = Membuat PDF
notice-packing = Membuat paket
notice-bundling = Mengemas permainan dan puzzle
notice-exporting = Mengekspor hasil
notice-backing-up = Membuat cadangan
notice-exporting-all = Mengekspor puzzle
notice-qr-code = Kode QR tautan

## Notices about files

msg-more-faults = { $count } file lain juga bermasalah.
msg-defaults-used = { $fault }. Nilai bawaan dipakai.
msg-built-in-picture = { $fault }. Gambar bawaan dipakai.
msg-crash = Ada proses yang terhenti karena kesalahan di Tangram ({ $cause }). Tidak ada yang hilang.
msg-no-name = Ketik nama dulu.
msg-is-folder = { $path } adalah folder. Tambahkan nama filenya.
msg-no-folder = { $path } bukan folder.
msg-other-ending = Ini disimpan sebagai .{ $wanted }, bukan .{ $typed }. Ubah atau hilangkan ekstensinya.
msg-would-hide = Ada puzzle bawaan bernama { $name }. Puzzle milikmu akan menggantikannya di pustaka.
msg-exists = { $path } sudah ada.
msg-no-file-dialog = Desktop ini tidak punya dialog file. Ketik saja lokasinya.

## Notices about opening and adding puzzles

msg-unplayable = Puzzle ini tidak bisa dimainkan. { $fault }
msg-imported = { $title }: { $remark }.
msg-unfinished = { $title }: { $remark }. Selesaikan secara manual.
msg-files-added = { $count } file kini ada di pustakamu.
msg-files-updated = { $count } file kini ada di pustakamu. Edisi lama { $titles } ada di daftar Baru dihapus.
msg-some-added = { $added } dari { $total } file ditambahkan. { $fault }
msg-category-added = Semuanya ada di pustakamu, dalam kategori { $category }.
msg-puzzle-added = { $title } kini ada di pustakamu.
msg-puzzles-added = { $count } puzzle kini ada di pustakamu.
msg-pack-added = Paket { $title } kini ada di pustakamu.
msg-pack-known = Paket { $title } sudah ada di pustakamu.
msg-pack-updated = Paket { $title } telah menggantikan edisi lamanya. Kemajuanmu tetap ada.
msg-pack-keeping = Paket { $title } telah menggantikan edisi lamanya. { $count } puzzle yang pernah kamu ubah kini menjadi milikmu.
msg-pack-outdated = Pustakamu sudah punya paket { $title } dalam edisi { $edition } yang lebih baru. Edisi itu tetap dipakai.
msg-pack-deleted = Paket { $title } dihapus. Paket itu ada di daftar Baru dihapus.
msg-deleted = { $titles } dihapus. Kembalikan lewat Urungkan atau Baru dihapus.
msg-brought-back = { $titles } dikembalikan.
msg-duplicated = { $titles } dibuat.
msg-amended = { $count } puzzle diubah.
msg-earlier-version = Ini { $title } versi saat itu. Versi ini tidak ada di pustakamu.
msg-some-amended = Berhasil untuk { $done } dari { $total }; sisanya tidak berubah. { $fault }
msg-no-code = Papan klip tidak berisi tautan atau kode puzzle. Kode diawali dengan “tangram1:”.
msg-bad-code = Puzzle yang ditempel tidak bisa dibuka: { $cause }.
msg-no-pieces = Papan klip tidak berisi keping: { $cause }.

## Notices about saving and handing out

msg-saved = { $file } disimpan
msg-saved-in-library = { $file } disimpan di pustakamu, dan sudah siap di tab Main.
msg-saved-not-playable = Tersimpan, tetapi belum bisa dimainkan: { $cause }.
msg-saved-in-part = Keping sudah disimpan. Kontur yang belum diisi atau bentuk yang belum selesai tidak ikut dalam file.
msg-nothing-to-save = Belum ada yang bisa disimpan. Tambah keping dulu.
msg-changed-outside = { $file } telah diubah dari luar sejak dibuka di sini.
msg-no-draft = { $fault }. Draf pekerjaanmu tidak disimpan, jadi sering-seringlah menyimpan.
msg-set-exists = Sudah ada set bernama { $title }.
msg-set-saved = Set { $title } disimpan, dan kini tersedia di tombol Baru.
msg-bad-start = Ini tidak bisa menjadi posisi awal: { $cause }.
msg-start-saved = start.xml disimpan. Mulai sekarang, puzzle dengan keping ini dimulai seperti ini.
msg-wrote = { $file } disimpan.
msg-downloaded = { $file } sudah diserahkan ke browser. Pastikan file itu ada di unduhanmu, dan pilih Simpan jika ditanya.
msg-exported = { $file } diekspor.
msg-none-easier = Tidak ada lagi keping yang bisa disematkan di puzzle-puzzle ini.
msg-many-exported = { $count } puzzle diekspor ke { $path }.
msg-code-copied = Kode { $title } disalin. Tempelkan ke pesan, atau ke Tangram.
msg-true-size = { $saved } Cetak dalam ukuran asli.
msg-printed-gaps = { $saved } Namun, { $omissions }.
msg-packed = { $saved } Pemain membukanya seperti puzzle. Paket ini juga ada di daftar paketmu.
msg-page-saved = { $saved } Bisa dimainkan di browser apa saja, tanpa jaringan.
msg-scorm-saved = { $saved } Unggah sebagai paket SCORM, tanpa diekstrak.
msg-iframe-copied = Iframe disalin. Tempelkan ke HTML halamanmu.
msg-link-copied = Tautan disalin.
msg-result-copied = Hasilmu disalin. Tempelkan ke pesan.
msg-bad-link = Tautan ini tidak bisa dibuka: { $cause }.
msg-backed-up = { $saved } Buka di Tangram mana saja, dan datamu digabung dengan yang ada di sana.
msg-restored = Cadangan dipulihkan, dan tidak ada yang ditimpa. Puzzle baru: { $puzzles }. Kemenangan baru: { $wins }.
msg-restored-apart = Ada orang lain di sini yang namanya sama dengan pemain di cadangan. Keduanya dipisahkan, dan pemain itu kini bernama { $names }.
msg-boards-left-out = { $count } papan dari cadangan dilewati, karena puzzle yang sama sudah dimulai di sini.
msg-files-set-aside = File cadangan yang tidak dipakai karena kamu sudah punya sendiri: { $files }. Letaknya di samping filemu.
msg-storage-full = Browser ini tidak menyimpan datamu: penyimpanannya penuh. Kamu bisa terus main, dan membuat cadangan di Setelan.
msg-storage-refused = Browser ini menolak menyimpan datamu. Kamu bisa terus main, dan membuat cadangan di Setelan.
msg-stars-not-kept = Browser ini tidak menyimpan bintangmu setelah halaman ditutup. Kamu bisa terus main.
msg-not-reported = Kursusmu belum menerima hasilmu. Kamu bisa terus main, dan hasilnya dikirim ulang di setiap langkah.
msg-bad-bookmark = Catatan kunjungan terakhirmu di kursus tidak bisa dibaca, jadi puzzle dimulai dari awal.
msg-not-fetched = Ini memerlukan bagian Tangram yang diunduh saat pertama dipakai. Periksa jaringan, atau muat ulang halaman.

## Notices in Play

msg-not-saved = { $fault }. Kamu bisa terus main; penyimpanan dicoba lagi di setiap langkah.
msg-not-shared = { $fault }. Skormu tersimpan, dan akan dibagikan nanti.
msg-player-removed = Pemain { $name } dihapus beserta kemajuannya.
msg-daily-not-out = Puzzle harian { $date } belum terbit. Ini puzzle hari ini.
msg-surprise-repeats = Semua pola yang ditemukan untuk kesulitan ini sudah pernah kamu dapat, jadi yang ini muncul lagi.
msg-player-exists = Sudah ada pemain bernama { $name }.
msg-false-score = { $name }: kepingnya tidak membentuk pola itu
msg-scores-exported = Hasil diekspor ke { $file }.
msg-some-exported = { $file }: { $written } hasil ditulis; { $refused } dilewati karena tidak terverifikasi.
msg-misplaced = Harus pas: keping harus berada sepenuhnya di dalam pola, tanpa menimpa keping lain.
msg-started-over = Keping sudah kembali ke baki. Pilih Urungkan untuk mengembalikan polamu.
msg-jammed = Keping padat: tidak ada ruang untuk itu. Geser dulu kepingnya ke tempat yang kosong.

## Notices about classes and servers

msg-unreachable = Server tidak bisa dihubungi ({ $cause }).
msg-no-server = Tidak ada server Tangram yang menjawab di alamat ini.
msg-old-server = Server memakai Tangram versi lama. Pengelolanya harus memperbaruinya dulu.
msg-not-hosted = Komputer ini tidak bisa menjalankan kelas: { $cause }.
msg-hosting-stopped = Kelas tidak lagi dijalankan. Murid bisa terus main, dan hasilnya masuk lain kali.
msg-no-address = Isi dulu alamat server, atau tempel tautan lengkapnya.
msg-bad-address = Ini bukan alamat. Contoh alamat: example.org atau 192.168.1.20:8080.
msg-no-class-code = Ketik kodenya dulu.
msg-joined = Kamu masuk di { $class } sebagai { $name }.
msg-on-leaderboards = Kamu ikut papan peringkat sebagai { $name }. Aktifkan Mode peringkat di Setelan untuk mendapat peringkat.
msg-left-class = Kamu tidak lagi ikut { $class } di perangkat ini. Bintangmu tetap di sini.
msg-left-server = Perangkat ini sudah keluar dari server. Bintangmu tetap di sini.
msg-left-leaderboards = Kamu tidak lagi ikut papan peringkat di perangkat ini. Bintangmu tetap di sini.
msg-signed-out = { $name } sudah keluar di perangkat ini.
msg-still-signed-in = { $name } masih ikut kelas atau papan peringkat. Main sebagai { $name }, lalu keluar dulu lewat Main bersama.
msg-not-let-in = Kamu tidak diizinkan masuk. Bicaralah dengan gurumu, lalu coba lagi.
msg-no-key = Kunci terdiri atas 32 huruf dan angka. Kunci ada di halaman yang kamu simpan atau cetak.
msg-wrong-key = Ini bukan kunci kelas di sini. Mungkin sudah diganti, atau salah ketik.
msg-bad-pin = PIN terdiri atas { $count } angka atau lebih.
msg-pupils-added = { $count } murid ditambahkan.
msg-some-pupils-added = { $count } murid ditambahkan. Nama ini sudah ada di kelas, jadi beri inisial untuk anak kedua: { $names }.
msg-cards-voided = { $count } kartu tidak berlaku lagi. Cetak yang baru.
msg-result-refused = Ada hasil yang tidak diterima server, dan tetap di sini. { $reason }
msg-not-assigned = { $title } tidak jadi ditugaskan ke kelas. { $reason }
msg-published = { $title } terkirim. Orang lain bisa melihatnya setelah disetujui.
msg-erased = { $name } dihapus dari server.

## Notices in the Editor

msg-bad-value = { $field } { $rule }.
msg-not-yet-playable = Belum bisa dimainkan: { $cause }.
msg-too-many-pieces = Puzzle bisa punya paling banyak { $count } keping.
msg-too-many-corners = Keping bisa punya paling banyak { $count } sudut.
msg-long-shape = Bentuk bisa punya paling banyak { $count } sudut.
msg-long-outline = Kontur bisa punya paling banyak { $count } sudut.
msg-flat = Bentuk itu nyaris tidak akan punya luas.
msg-crossing = Bentuk itu akan memotong atau menyentuh dirinya sendiri.
msg-crossing-edge = Sisi itu akan memotong atau menyentuh kontur bentuknya sendiri.
msg-sliver = Potongan itu akan menyisakan serpihan yang nyaris tanpa luas.
msg-nothing-cut = Seret melintasi keping untuk memotongnya.
msg-nothing-to-merge = Pilih sedikitnya dua keping bersebelahan untuk digabung.
msg-merge-overlaps = Keping yang bertumpuk tidak bisa digabung.
msg-merge-at-point = Keping-keping ini hanya bertemu di satu titik, atau mengelilingi lubang.
msg-merge-hole = Keping-keping ini mengelilingi lubang, padahal keping tidak boleh berlubang.
msg-merge-apart = Hanya keping yang sisinya berimpit yang bisa digabung.
msg-cells-apart = Petak-petak ini tidak tersambung: petak dalam satu keping harus bersambung sisi dengan sisi.
msg-cells-hole = Petak-petak ini mengelilingi lubang, padahal keping tidak boleh berlubang.
msg-no-flipping = Di puzzle ini keping tidak boleh dibalik: sisi atasnya tetap di atas.
msg-no-turning = Di puzzle ini keping tidak boleh diputar: hanya digeser dan dibalik.
msg-only-sliding = Di puzzle ini keping tidak boleh diputar atau dibalik: geser saja.
msg-no-cells = “Dengan sisa ruang” hanya bisa dipakai jika keping dan kontur tersusun dari petak yang sama.
msg-board-guessed = Di papan ini, { $remarks }.
msg-cells-guessed = Setiap tanda di papan dianggap petak terbesar yang menyusun semua keping. Seluruh keping berisi { $count } petak.
msg-shape-changed = Di gambar ini, { $remarks }.
msg-nothing-left-to-place = Pemain perlu sedikitnya satu keping untuk ditaruh.
msg-nothing-left-in-figure = Pola perlu sedikitnya satu keping.
msg-no-other-half = Pola ini tidak punya belahan lain yang bisa disematkan.
msg-only-one-way = Hanya satu solusi yang ditemukan. Mengurangi keping tetap atau menambah keping ekstra mungkin memberi solusi lain.
msg-task-not-saved = Tugas tidak tersimpan: { $cause }.
msg-no-grid = Alat Petak memerlukan kisi.
msg-tool-busy = Selesaikan dulu yang sedang kamu buat, atau tekan Esc untuk membuangnya.
msg-filled-with-some = Kontur terisi dengan { $used } dari { $all } keping. Pilih Urungkan untuk mengembalikan sisanya.
msg-unfillable = Kontur tidak bisa diisi: { $cause }.
msg-gave-up = Pencari solusi menyerah: tidak ditemukan cara, ataupun bukti bahwa caranya tidak ada.
msg-no-figure-in = Bentuk { $file } saat ini bukan pola dari keping-keping itu.
msg-no-shape = Huruf ini tidak menghasilkan bentuk: { $cause }.
msg-pictures-left-out = { $count } file dilewati. { $cause }
msg-no-title = Ketik judul dulu.
msg-no-offer = Tidak ditemukan pola rapi dari keping ini. Coba set lain, atau potong bentuknya.
msg-no-other-offer = Tidak ditemukan pola rapi lainnya.
msg-uncuttable = Tidak bisa dipotong seperti itu: { $cause }.
msg-outline-kept = { $saved } Buka file itu untuk melanjutkan konturnya.

## Parts of notices

msg-remark-separator = { "; " }
msg-pack-with-rules = { $title } ({ $rules })
msg-titles-and-more = { $titles } dan { $count } lainnya
msg-server-status = status { $code }

## The names of pieces

-triangle = segitiga
-square = persegi
-rectangle = persegi panjang
-rhombus = belah ketupat
-parallelogram = jajargenjang
-pentomino = pentomino
-round-piece = keping bundar
-piece = keping
piece-gender = { "none" }
piece-form = { piece-form.noun }{ piece-form.corners }
    .noun =
        { $piece-form ->
            [triangle] { -triangle }
            [square] { -square }
            [rectangle] { -rectangle }
            [rhombus] { -rhombus }
            [parallelogram] { -parallelogram }
            [pentomino] { -pentomino } { $piece-letter }
            [round] { -round-piece }
           *[polygon] { -piece }
        }
    .corners =
        { $piece-form ->
            [round]
                { $piece-corners ->
                    [0] { "" }
                   *[other] { " " }bersudut { $piece-corners }
                }
            [polygon] { " " }bersisi { $piece-corners }
           *[other] { "" }
        }
piece-name =
    { $piece-size ->
        [small] { piece-form.noun } kecil{ piece-form.corners }
        [medium] { piece-form.noun } sedang{ piece-form.corners }
        [large] { piece-form.noun } besar{ piece-form.corners }
       *[none] { piece-form }
    }

## Hints

hint-move-aside = Ada { piece-name } yang menghalangi. Pinggirkan dulu.
hint-leave-out = Pinggirkan { piece-name }. Keping itu tidak dipakai dalam cara ini.
hint-flip-and-lay = Balik { piece-name }, lalu taruh di sini.
hint-turn-and-lay = Putar { piece-name }, lalu taruh di sini.
hint-lay-here = Taruh { piece-name } di sini.
hint-flip-in-place = Letak { piece-name } sudah benar, tetapi kepingnya perlu dibalik.
hint-turn-in-place = Letak { piece-name } sudah benar, tetapi kepingnya perlu diputar.
hint-move-a-little = Letak { piece-name } hampir benar. Geser sedikit.
hint-cannot-stay = Tempat { piece-name } bukan di situ. Pindahkan, ya.
hint-try-moving = Belum ketemu caranya kalau { piece-name } ada di situ. Coba pindahkan.
hint-take-and-flip = Sekarang ambil { piece-name }. Keping itu perlu dibalik.
hint-take-and-turn = Sekarang ambil { piece-name }. Keping itu perlu diputar.
hint-take-and-move = Sekarang ambil { piece-name }. Tidak perlu diputar, geser saja.
hint-searching = Mencari cara melanjutkan…
hint-push-together = Sedikit lagi. Rapatkan semua kepingnya.

## What the first lessons say

lesson-drag-each = Seret setiap keping ke atas pola.
lesson-drag-turned = Arahnya sudah benar dan pas. Seret ke sana.
lesson-drag-flipped = Sekarang sudah pas. Seret ke sana.
lesson-small-triangles = Dua segitiga kecil membentuk persegi.
lesson-large-triangles = Dua segitiga besar membentuk segitiga yang lebih besar.
lesson-hole = Lubang dibiarkan kosong. Susun di sekelilingnya.
lesson-mid-edge = Keping juga bisa bertemu di tengah sisi.
lesson-large-first = Tidak ada garis bantu? Cari dulu tempat untuk segitiga besar.
lesson-tap-mirrored = Keping ini mirip garis tepinya, tetapi terbalik seperti di cermin. Ketuk kepingnya.
lesson-tap-to-turn = Keping ini perlu diputar. Ketuk kepingnya.
lesson-tap-mirror = Ketuk cermin untuk membaliknya.
lesson-tap-arrow = Ketuk panah sampai keping searah dengan garis tepinya.

## The pieces for screen readers

piece-numbered = Keping { $number }, { piece-name }
piece-pose = { $x } mendatar, { $y } menurun, diputar { $degrees } derajat
piece-pose-flipped = { $x } mendatar, { $y } menurun, diputar { $degrees } derajat, dibalik
piece-nudge-left = Geser keping sedikit ke kiri
piece-nudge-right = Geser keping sedikit ke kanan
piece-nudge-up = Geser keping sedikit ke atas
piece-nudge-down = Geser keping sedikit ke bawah
piece-dock = Lekatkan keping
piece-turn = Putar keping
piece-flip = Balik keping

## The Editor's report on a figure

app-concave-pieces = { $count } keping tidak cembung
app-start-count = start.xml berisi { $start_count } keping, bukan { $count }

## Names for things that have none of their own

app-untitled = Tanpa judul
app-recovered = Dipulihkan
app-pasted-puzzle = Puzzle tempelan
app-first-player = Pemain 1
app-guest = Tamu
app-the-server = Server
app-the-leaderboards = Papan peringkat
app-file-count = { $count } file
app-file-page = { $file }, halaman { $number }

## Suggested file names

app-name-edition = { $title } edisi { $number }
app-name-outline = kontur
app-name-cards = kartu { $class }
app-name-key = kunci { $class }
app-name-results = hasil-tangram

## The web page around the app

page-description = Mainkan, buat, cetak, dan bagikan tangram serta puzzle susun bentuk lainnya.
page-canvas = Tangram. Tekan F1 untuk daftar tombol.
page-loading = Memuat
page-start-again = Mulai lagi
page-site-needs = Tangram memerlukan JavaScript dan browser tahun 2023 atau lebih baru, dan harus dibuka dari situs web.
page-bundle-needs = Tangram memerlukan JavaScript dan browser tahun 2023 atau lebih baru. Jika ini pratinjau, simpan filenya lalu buka di browser.
page-not-loaded = Tangram tidak bisa dimuat. Periksa jaringan, atau coba browser yang lebih baru.
page-not-started = Halaman ini tidak bisa dijalankan. Ambil salinan baru, atau coba browser yang lebih baru.
page-no-webgl = Tangram menggambar dengan WebGL, yang tidak ada atau dimatikan di browser ini. Coba browser lain.
page-crashed = Tangram berhenti karena kesalahannya sendiri. Pekerjaanmu aman, sampai langkah terakhirmu.
page-picture-lost = Browser menghilangkan tampilannya, mungkin karena memori hampir habis. Pekerjaanmu aman, sampai langkah terakhirmu.
page-no-network = tidak ada jaringan
page-copy-this = Salin ini:
page-paste-here = Tempel tautan atau kode di sini:
page-typing-in = Mengetik di:
page-camera = Ambil foto
page-camera-waiting = Menunggu kamera…
page-camera-guidance = Pegang halaman agar rata dan cukup terang, dengan semua polanya terlihat.
page-no-camera = Tidak ada kamera yang boleh dipakai halaman ini. Ambil foto dengan cara lain, lalu pilih filenya.
page-camera-take = Ambil foto
page-cancel = Batal
page-photo-name = Foto

## The app in a browser

page-title = Tangram
browser-title-editor = Editor – Tangram
browser-title-puzzle = { $title } – Tangram
browser-bundle-pack = Paket halaman ini
browser-no-language = { $language } tidak bisa diunduh. Tangram akan mencoba lagi saat ada jaringan.

## The titles of dialogs

dialog-unsaved = Simpan perubahan?
dialog-changed = File telah berubah
dialog-draft = Ada yang belum disimpan
dialog-name-set = Beri nama set keping
dialog-name-figure = Simpan sebagai puzzle
dialog-help = Cara bermain
dialog-calendar = Puzzle harian
dialog-free-pieces = Keping yang mana?
dialog-players = Siapa yang main?
dialog-finishing = Menuntaskan dulu
dialog-figures = Pilih pola
dialog-class = Kemajuan kelas
dialog-packs = Paketmu
dialog-deleted = Baru dihapus
dialog-sitting = Buat puzzle dari gambar
dialog-offers = Buat puzzle dari bentuk
dialog-new = Puzzle baru
dialog-surprise = Sesulit apa kejutannya?
dialog-keys = Tombol dan gestur
dialog-settings = Setelanmu
dialog-scores = Hasil terbaik
dialog-statistics = Statistikmu
dialog-licences = Lisensi
dialog-open = Buka puzzle
dialog-import = Impor pola
dialog-pictures = Pilih gambar
dialog-keep-outline = Simpan kontur
dialog-backup = Simpan cadangan
dialog-restore = Pulihkan cadangan
dialog-save = Simpan puzzle
dialog-export-file = Ekspor ke file
dialog-export-folder = Ekspor ke folder baru
dialog-print = Simpan lembar kerja
dialog-save-pack = Simpan paket sebagai
dialog-save-page = Simpan halaman web
dialog-save-scorm = Simpan paket SCORM
dialog-add-pack = Tambah paket dari file
dialog-export-scores = Ekspor hasil
dialog-export-class = Ekspor kelas
dialog-save-cards = Simpan kartu
dialog-save-key = Simpan kunci
dialog-shared-folder = Bagikan skor di folder

## Settings

settings-playing = Permainan
settings-little = Si kecil
settings-little-tip = Tempat berwarna, tanpa memutar dan membaca
settings-time = Timer
settings-time-tip = Menampilkan waktu, dan mewarnai setiap kotak puzzle menurut lama pengerjaannya
settings-ranked = Mode peringkat
settings-ranked-tip = Waktumu dihitung untuk skor terbaik, jadi pola hanya tampak selama timernya berjalan.
settings-lines = Garis keping
settings-lines-tip = Batas keping tampak di pola, kecuali di level Sulit
settings-solid = Keping padat
settings-solid-tip = Keping berbenturan dan saling bergesekan
settings-strict = Harus pas
settings-strict-tip = Di level Mudah, hanya keping pas yang bisa ditaruh
settings-sound = Suara
settings-silent = Senyap
settings-soft = Pelan
settings-usual = Biasa
settings-loud = Keras
settings-looks = Tampilan
settings-safe = Palet ramah buta warna
settings-safe-tip = Warna yang lebih mudah dibedakan
settings-marks = Tanda di keping
settings-marks-tip = Setiap keping menampilkan nomornya
settings-motion = Kurangi animasi
settings-motion-tip = Tanpa gerak meluncur dan konfeti
settings-theme = Tema
settings-system = Perangkat
settings-light = Terang
settings-dark = Gelap
settings-backup = Buat cadangan
settings-backup-tip = Semua puzzle dan pemainmu dalam satu file
settings-restore = Pulihkan
settings-restore-tip = Bisa juga dari browser atau komputer lain

## Players

players-note = Setiap pemain punya kemajuan, skor, dan setelan sendiri.
players-name = Nama
dialog-name-hint = Nama
players-add = Tambah pemain
players-rename = Ganti namaku
players-keep = Biarkan
players-former = { $name } (dulu di { $class })
players-remove = Hapus { $name }
players-confirm = Hapus { $name } dan kemajuannya

## How to play

help-rules = Aturan
help-goal = Susun pola dengan semua keping. Keping tidak boleh bertumpuk. Cara apa pun boleh, asal polanya jadi.
help-easy = Di level Mudah, pola ada di papan. Tutupi polanya.
help-medium = Di level Sedang, pola ada di kartu. Susun di mana saja, dengan arah yang sama.
help-hard = Di level Sulit, kartunya diputar, dan tidak ada petunjuk.
help-stars-easier = Jika menang, kamu mendapat bintang level itu dan level yang lebih mudah, dengan atau tanpa petunjuk.
help-ranked = Di mode peringkat, skor diurutkan dari petunjuk paling sedikit, lalu waktu tercepat.
help-pieces = Keping
help-drag = Seret keping untuk menggesernya. Keping melekat di tempat bayangannya muncul.
help-turn = Ketuk keping, lalu panahnya, untuk memutar. Bisa juga seret panahnya, gulir roda mouse, atau putar dengan jari kedua.
help-flip = Ketuk cerminnya untuk membalik, atau ketuk keping dua kali.
help-box = Buat kotak di sekeliling beberapa keping untuk menggeser, memutar, atau membaliknya sekaligus.
help-zoom = Cubit layar, atau gulir roda mouse di papan kosong, untuk zum. Lalu seret papan untuk menggesernya.
help-hint = Petunjuk pertama menyebut kepingnya. Yang kedua menunjukkan tempatnya.
help-keys = Tombol

## The calendar of daily puzzles

calendar-before = Bulan sebelumnya
calendar-after = Bulan berikutnya
calendar-solved = { $date }, selesai
calendar-note = Puzzle makin sulit dari Senin sampai Minggu. Hari yang terlewat masih bisa kamu mainkan.
calendar-weekday =
    { $weekday ->
        [1] Sen
        [2] Sel
        [3] Rab
        [4] Kam
        [5] Jum
        [6] Sab
       *[7] Min
    }

## Short questions

ask-unsaved = Perubahan pada “{ $title }” belum disimpan.
ask-save-first = Simpan dulu
ask-dont-save = Tak usah
ask-changed = { $name } telah ditulis dari luar sejak dibuka di sini.
ask-save-copy = Buat salinan
ask-replace = Timpa
ask-finishing = Tangram ditutup begitu filenya selesai ditulis.
ask-quit = Keluar sekarang
ask-dont-quit = Batal keluar
ask-untitled = Tanpa judul
ask-draft = “{ $title }”, dengan { $count } keping, masih terbuka di Editor saat Tangram terakhir ditutup.
ask-recover = Lanjutkan
ask-next-time = Tanya nanti
ask-discard = Buang
ask-from-shape = Mulai dari bentuk, lalu pilih puzzle yang dihasilkan:
ask-sketch = Sketsa
ask-letters = Huruf
ask-pictures = Gambar
ask-resume-sitting = Lanjutkan gambar { $number } dari { $count }
ask-from-pieces = Atau dari keping:
ask-empty-board = Papan kosong
ask-any-rating = Bebas
ask-why-name = Hasilmu disimpan dengan nama ini, agar guru tahu itu milik siapa.
ask-new-name = Nama baru
ask-use-name = Pakai nama ini
ask-not-now = Nanti saja
ask-surprise = Sebuah pola dibuat untukmu, dari 1 (mudah) sampai 5 (sulit).
ask-surprise-fewer = { ask-surprise } Makin sedikit keping, makin mudah.
ask-all-pieces = Semua { $count } keping

## Asking for a file or a folder

path-file = File
path-folder = Folder
path-browse = Telusuri
path-choose = Pilih file
path-choose-files = Pilih file
path-choose-folder = Pilih folder
path-photo = Ambil foto
path-trace-classic = Jiplak dengan: keping klasik
path-trace-with = Jiplak dengan: { $set }
path-back = Kembali ke pola di { $name }
path-in-play = Puzzle di tab Main: { $title }
path-hint-link = Tautan, kode, atau kata dari judul
path-hint-open = File, kode, atau kata dari judul
path-hint-import = File pola, gambar halaman, atau folder
path-hint-pictures = Gambar, gambar SVG, atau folder berisi gambar
path-hint-shared = Folder yang bisa ditulisi semua orang
path-hint-pack = Paket, yang berakhiran .zip
path-hint-backup = File yang berakhiran .backup
path-hint-save = Nama, atau lokasi lengkap
path-open = Buka
path-save = Simpan
path-download = Unduh
path-import = Impor
path-use = Pakai
path-use-folder = Pakai folder ini
path-add = Tambah
path-restore = Pulihkan
path-export = Ekspor
path-note-import = SVG, Overmars .tan, gTans .figures, atau gambar atau PDF untuk dijiplak.
path-note-shape = Paling bagus satu benda di latar polos: ikon, bayangan, atau gambar tangan.
path-note-folder = File masuk ke folder baru dengan nama ini, atau ke folder baru di dalamnya jika sudah ada.
path-note-restore = Puzzle dan pemainnya digabung dengan yang ada di sini. Tidak ada yang ditimpa.
path-note-library = Atau puzzle dari pustaka:
path-note-open = File apa pun yang bisa diimpor, file terbaru, atau puzzle dari pustaka:
path-note-pack = Paket adalah file berakhiran .zip. Kamu juga bisa menyeretnya ke halaman ini.
path-note-save = Puzzle disimpan di pustakamu, di browser ini.

## Best results

scores-everyone = Semua orang
scores-browser = Browser ini
scores-computer = Komputer ini
scores-reading = Membaca skor…
scores-asking = Menghubungi server…
scores-order = Diurutkan dari petunjuk paling sedikit, lalu waktu tercepat.
scores-order-shared = Diurutkan dari petunjuk paling sedikit, lalu waktu tercepat. Dibagikan di { $folder }
scores-order-alone = Diurutkan dari petunjuk paling sedikit, lalu waktu tercepat. Dengan folder bersama, kelas atau keluarga punya satu daftar.
scores-order-server = Diurutkan dari petunjuk paling sedikit, lalu yang tercepat di Mode peringkat. Timer server tidak bisa dijeda.
scores-share = Bagikan di folder
scores-stop-sharing = Stop berbagi
scores-statistics = Statistikku
scores-export = Ekspor ke CSV
scores-join = Ikut papan peringkat
scores-player = Pemain
scores-time = Waktu
scores-hints = Petunjuk
scores-date = Tanggal
scores-unranked = tak dihitung
scores-nobody = Belum ada yang menyelesaikannya di level ini.
scores-on-easy = Mudah
scores-on-medium = Sedang
scores-on-hard = Sulit
scores-left-out = { $count } hasil dilewati. { $cause }

## Statistics

stats-puzzles = Puzzle selesai
stats-wins = Total menang
stats-time = Total waktu
stats-hints = Total petunjuk
stats-by-day = Puzzle selesai per hari
stats-by-rating = Median waktu per kesulitan
stats-rating-bar = Kesulitan { $rating }: { $time }
stats-day-bar = { $date }: { $count } kali menang
stats-chart = Grafik: { $title }

## A class's progress

class-nobody = Belum ada yang memulainya.
class-from-folder = Tabel ini mengikuti pemain di komputer ini dan di { $folder }
class-from-browser = Ini para pemain di browser ini.
class-from-computer = Ini para pemain di komputer ini. Untuk melihat yang lain, pakai folder bersama yang sama di setiap komputer.
class-other-folder = Folder lain
class-reading = Membaca hasil…
class-stale = Ini mungkin bukan yang terbaru. { $cause }
class-stuck-note = Buntu berarti lima menit, tiga petunjuk, atau “Tunjukkan” tanpa menang.
class-pick-mark = Pilih tanda untuk melihat papannya.
class-board-title = { $name }: { $title }
class-board = Papan { $name }: { $title }
class-cell = { $name }, { $title }: { $mark }
class-started = Dimulai, { $time }, { $count } petunjuk
class-stuck = Buntu, { $time }, { $count } petunjuk
class-solved = Selesai, { $time }, { $count } petunjuk
class-mark-level =
    { $level ->
        [easy] { $mark }, level Mudah
        [medium] { $mark }, level Sedang
       *[hard] { $mark }, level Sulit
    }
class-ways = { $found } dari { $count } cara
class-solved-count = { $count }/{ $total } selesai
class-left-out = { $count } catatan dilewati. { $cause }

## Packs

pack-none = Paket adalah satu file berisi banyak puzzle. Tambahkan di sini untuk memainkannya.
pack-add = Tambah paket
pack-paste = Tempel kode
pack-make = Buat paket
pack-by = oleh { $author }
pack-edition = edisi { $number }
pack-play = Mainkan { $title }
pack-class = Lihat kemajuan kelas di { $title }
pack-edit = Edit { $title }
pack-remove = Hapus { $title }

## Recently deleted

deleted-reading = Membaca…
deleted-none = Masih kosong. Puzzle dan paket yang kamu hapus menunggu di sini sampai kamu kembalikan.
deleted-note = Yang terbaru ada di atas. Mengembalikannya tidak menimpa apa pun, dan kemajuannya masih ada.
deleted-restore = Kembalikan
deleted-restore-one = Kembalikan { $title }
deleted-puzzle = Puzzle
deleted-unreadable = File yang tidak bisa dibaca
deleted-pack = Paket berisi { $count } puzzle
deleted-edition = Paket berisi { $count } puzzle · edisi { $number }

## Exporting

export-download = Unduh { $count } puzzle
export-confirm = Ekspor { $count } puzzle
export-untitled = Puzzle ini
export-on-sheet = { $title }, pada lembar { $width } x { $height } mm
export-preview = Pratinjau
export-before = Puzzle sebelumnya
export-after = Puzzle berikutnya
export-cut = File potong
export-xml-note = Puzzle itu sendiri, beserta BMP-nya: untuk Tangram, dan untuk permainan lamanya.
export-png-note = Gambar untuk halaman atau slide.
export-svg-note = Gambar yang tajam di segala ukuran. Sebagai siluet, solusinya tidak terbongkar.
export-cut-note = Garis untuk pemotong laser, dalam milimeter. Ukurannya adalah ukuran persegi yang dibentuk keping.
export-loses-terms = File ini tidak bisa dibuka lagi sebagai tugas. Ketentuan tugas tersimpan dalam format XML.
export-pieces = Tampilkan keping
export-pieces-tip = Berwarna, bukan satu siluet
export-clear = Tanpa latar
export-clear-tip = Sekeliling pola transparan
export-pixels = Piksel
export-format = Format
export-size = Ukuran
export-kerf = Kerf
export-as-svg = SVG
export-as-dxf = DXF
export-tray = Baki
export-tray-tip = Bingkai penahan pola, beserta alasnya

## The figures that were found in a file

found-count = { $count } pola di { $name }.
found-unsure = Yang bertanda tanya hanya ditambahkan jika kamu menerimanya.
found-unfit = { $count } pola merah tidak ditambahkan, dan bisa diselesaikan secara manual.
found-unread = { $count } tidak bisa dibaca. { $cause }
found-remark = Pola { $number }: { $remark }.
found-tile = { $title }, { $remark }
found-accept = Terima pola { $number }
found-add = Tambah { $count } puzzle ke pustakaku
found-advice = Ada yang salah? Pilih bentuk, atau nomor pola.
found-merge = Jadikan satu pola
found-leave-out = Lewati
dialog-page-before = Hal. sebelumnya
found-next-page = Hal. berikutnya
found-page = { $number } dari { $total }: { $title }
found-loose-shape = Bentuk { $number }, dilewati
found-shape = Bentuk { $number }, dari pola { $figure }
found-choose-figure = Pilih semua bentuk di pola { $number }
found-left-out = { $count } bentuk dilewati (garis putus-putus). Pilih bentuk untuk mengelompokkan ulang.
found-chosen = { $count } bentuk dipilih.

## The puzzles that are offered for a shape

offers-alike = Pola yang mirip
offers-cut = Potong
offers-fewer = Kurangi keping
offers-more-pieces = Tambah keping
offers-own-pieces = Kepingmu
offers-two-sets = Dua set tangram
offers-picture = Gambar
offers-picture-tip = Bisa juga diseret ke sini
offers-letters = Huruf
offers-letters-hint = Atau ketik huruf
offers-searching = Mencari…
offers-start = Ketik huruf atau kata pendek, atau pilih gambar.
offers-cut-note = Semuanya bentuk yang sama, dengan keping baru. Kesulitannya dari 1 (mudah) sampai 5 (sulit).
offers-pick = Pilih yang paling kamu suka.
offers-pick-and-pin = Pilih satu. Klik kepingnya di tampilan besar untuk menyematkannya, lalu minta lagi untuk sisanya.
offers-rating = kesulitan { $rating }
offers-of-two-sets = dua set
offers-number = Saran { $number }
offers-tile = Saran { $number }, { $merit }
offers-pin = Sematkan { piece-name }
offers-earlier = Saran sebelumnya
offers-again = Minta lagi
offers-more = Lagi
offers-reshape = Ubah bentuk
offers-trace = Jiplak manual
offers-play = Mainkan ini
offers-use = Pakai ini
offers-picture-colours = Warna dari gambar
offers-title = Judul
offers-category = Kategori
offers-turn = { $number } dari { $count }
offers-skip = Lewati
offers-next = Lanjut
offers-saved-already = Gambar ini sudah punya puzzle. Memilih yang lain akan menggantinya.
offers-adjust = Sesuaikan di Editor
offers-save = Simpan ini
offers-save-and-go-on = Simpan, lanjut
offers-save-last = Simpan, selesai
offers-save-and-sketch = Simpan, buat sketsa lagi
offers-use-shape = Pakai bentuk ini
offers-other-picture = Gambar lain
offers-part = Bagian { $number }
offers-enclosed = Daerah tertutup { $number }
offers-tap-region = Yang gelap adalah bentuknya. Ketuk daerah untuk menambah atau membuangnya.
offers-click-region = Yang gelap adalah bentuknya. Klik daerah untuk menambah atau membuangnya.
shelf-name = Puzzle-ku

## The shelf

shelf-choose = Pilih
shelf-covered = Pratinjau menampilkan pola dalam posisi tegak, padahal kamu sedang memainkannya di level Sulit.
shelf-uncover = Tetap tampilkan
shelf-look = Lihat
shelf-hand-out = Bagikan
shelf-next =
    { $count ->
        [0] Lanjut
       *[other] Lanjut dengan { $count } puzzle
    }
shelf-pack = Paket/kode
shelf-link = Tautan
shelf-web-page = Hal. web
shelf-export = Ekspor
shelf-empty = Puzzle yang kamu simpan atau impor masuk ke sini, begitu juga paket.
shelf-no-match = Tidak ada puzzle yang cocok.
shelf-search = Cari di pustaka
shelf-search-hint = Cari
shelf-all = Semua puzzle
shelf-rating = Kesulitan { $rating }
shelf-choose-all = Pilih semua { $count }
shelf-between = Rentang
shelf-between-tip = Pilih puzzle pertama dan terakhir dari satu deret, lalu tekan ini
shelf-open-one = Yang terbuka
shelf-open-one-tip = Puzzle di tab di belakang ini, sudah disimpan atau belum
shelf-working = Memproses… { $percent }
shelf-undo-tip = Membatalkan perubahan terakhir pada puzzle milikmu
shelf-open-pack = Buka paket { $title }
shelf-faulty = Tak bisa dimainkan
shelf-mend = Perbaiki
shelf-delete-one = Hapus
shelf-choose-note = Ketuk puzzle sesuai urutan yang kamu mau. Untuk satu deret, ketuk yang pertama dan terakhir, lalu “Rentang”.
shelf-colours =
    { $count ->
        [1] Warna puzzle yang dipilih
       *[other] Warna untuk { $count } puzzle. Untuk satu saja, ketuk gambarnya di atas.
    }
shelf-colour-one = Warnai atau edit { $title }
shelf-open-in-editor = Buka di Editor
shelf-titles = Judul
shelf-instructions = Instruksi
shelf-for-all = Sekaligus
shelf-title-of = Judul puzzle { $number }
shelf-line-for = Instruksi untuk { $title }
shelf-line-hint = Sebaris pesan untuk pemain
shelf-title = Judul
shelf-category = Kategori
shelf-author = Pembuat
shelf-title-all = Judul untuk semua
shelf-category-all = Kategori untuk semua
shelf-author-all = Pembuat untuk semua
shelf-title-hint = Misalnya Ikan, untuk Ikan 1, Ikan 2…
shelf-several = Beragam
shelf-rating-note = Kesulitan: dihitung, atau diatur manual dan tetap
shelf-auto = Auto
shelf-built-in = Puzzle bawaan atau yang belum disimpan hanya berubah pada salinan yang kamu bagikan.
shelf-up = Naikkan { $title }
shelf-down = Turunkan { $title }
shelf-leave-out = Lewati { $title }
shelf-sort = Mudah dulu
shelf-sort-tip = Mengurutkan menurut kesulitan
shelf-duplicate = Gandakan
shelf-duplicate-tip = Membuat salinan setiap puzzle milikmu
shelf-delete-tip = Puzzle milikmu pindah ke Baru dihapus
shelf-clear = Lepas
shelf-clear-tip = Melepas semua pilihan
shelf-easier = Permudah
shelf-easier-tip = Menyematkan keping yang paling membantu, dalam paket tersendiri
shelf-original = Kembali ke aslinya
print-worksheet = Lembar kerja
print-book = Buku
print-more = Opsi lain
print-book-title = Judul buku
print-book-author = Pembuat buku
print-cover-all = Semua pola
print-true-size-detail = Keping sungguhan pas dengan polanya
print-smaller = Perkecil satu milimeter
print-larger = Perbesar satu milimeter

## The shelf: worksheets

print-save = Simpan PDF
print-fault = Ini tidak bisa dicetak: { $cause }.
print-warning = Perhatian: { $warning }.
print-waiting = Menata halaman…
print-page-after = Hal. berikutnya
print-page = Hal. { $number } dari { $total }
print-title = Judul lembar kerja
print-paper = Kertas
print-per-page = Per hal.
print-figures = Pola
print-sets = Set
print-answers = Kunci jawaban
print-answers-tip = Di halaman tersendiri, di bagian akhir
print-true-size = Ukuran asli
print-best = Ukuran terbaik
print-best-is = Ukuran terbaik: { $side } mm
print-square = Persegi { $side } mm
print-pieces = Keping untuk digunting
print-pieces-tip = Satu halaman untuk tiap set yang diperlukan
print-instructions = Instruksi lembar kerja
print-words-hint = Instruksi, di atas pola
print-author = Pembuat lembar kerja
print-cover = Sampul
print-cover-tip = Dengan judul dan baris untuk nama
print-ratings = Kesulitan
print-ratings-tip = Di bawah judul setiap pola
print-grid = Kisi
print-grid-tip = Petak untuk menghitung luas, yang tercantum di kunci jawaban
print-codes = Kode QR
print-codes-tip = Setiap kode membuka polanya di tablet atau ponsel
print-codes-no-site = Isi dulu alamat situs di tab Tautan

## The shelf: a pack or a code

pack-heading = Semua dalam satu file
pack-note = Pemain membukanya, dan mendapat puzzle sesuai urutanmu.
pack-edition-note = Edisi baru menggantikan “{ $title }” bagi yang sudah punya, dan kemajuan mereka tetap ada.
pack-save = Simpan paket
pack-save-edition = Simpan jadi edisi { $number }
pack-save-new = Simpan jadi paket baru
pack-code-heading = Atau satu saja, sebagai kode
pack-code-note = Sebaris teks untuk dikirim lewat pesan. Pemain menempelkannya ke jendela Tangram.
pack-title = Judul paket
pack-author = Pembuat paket
pack-level = Level untuk memainkannya
pack-any-level = Bebas
pack-easy-only = Mudah saja
pack-medium-only = Sedang saja
pack-hard-only = Sulit saja
pack-measures = Izinkan pengukuran
pack-measures-tip = Pemain bisa melihat luas dan sudut
pack-easier-title = { $title } (lebih mudah)
pack-hints = Izinkan petunjuk
pack-hints-tip = Termasuk “Tunjukkan” dan garis keping

## The shelf: a link

link-too-long = Ini terlalu banyak untuk kode QR. Salin tautannya, atau kurangi puzzle yang dipilih.
link-no-site = Tautan dan kode QR muncul setelah kamu mengisi alamat situs yang punya Tangram.
link-heading = Semua dalam satu tautan
link-one-note = Siapa pun yang membuka tautan atau memindai kodenya bisa langsung main di browser.
link-pack-note = Siapa pun yang membukanya mendapat puzzle ini sebagai paket, sesuai urutanmu.
link-rules-note = Siapa pun yang membukanya mendapat puzzle ini sebagai paket: { $rules }.
link-site = Situs
link-site-hint = Situs, misalnya example.org/tangram/
link-copy = Salin tautan
link-iframe = Salin iframe
link-iframe-tip = Untuk ditampilkan di halaman webmu sendiri
link-daily = Salin tautan puzzle harian
link-code = Salin kode
link-code-tip = Untuk ditempel ke Tangram, tanpa situs
link-publish = Terbitkan untuk pemain lain

## The shelf: a web page

web-heading = Permainan dan puzzle ini, dalam satu file
web-page-note = Dibuka di browser, tanpa perlu instalasi atau jaringan.
web-page-save = Simpan halaman web
web-scorm-heading = Untuk Moodle dan platform belajar lain
web-scorm-note = Kemajuan setiap murid dilaporkan, dan mereka bisa melanjutkan di perangkat mana saja.
web-scorm-save = Simpan SCORM

## Play together: the first page about servers

online-title = Main bersama
host-class = Jalankan kelas di komputer ini
host-another-class = Jalankan kelas lain di komputer ini
online-server-field = Server
online-server-hint = Alamat server
online-connect = Sambung
online-join-class = Gabung ke kelas
online-make-class = Buat kelas
online-have-key = Saya punya kunci
online-join-boards = Ikut papan peringkat
online-no-server = Kelas dan papan peringkat disimpan di server. Mintalah tautan atau alamatnya kepada pengelolanya.
online-plain-site = Situs ini tidak punya kelas atau papan peringkat. Buka tautan dari guru atau klubmu.
online-looking = Mencari server…
online-public-server = Server ini punya kelas dan papan peringkat. Lewat Bagikan, kamu bisa menerbitkan puzzle buatanmu.
online-class-server = Murid bergabung dengan kartu atau kode, lalu mendapat paket dari gurunya.
online-needs-invite = Untuk membuat kelas di sini, pakai komputer servernya langsung, atau minta undangan kepada pengelolanya.
online-leaving = { $name } keluar begitu server bisa dihubungi
online-unknown-device = Server tidak lagi mengenali perangkat ini
online-for-teacher = Untuk gurunya
online-for-operator = Untuk pengelolanya
online-other-server = Alamat ini kini dipakai server lain. Hasilmu menunggu di sini
online-no-contact = Tidak tersambung. Hasilmu menunggu di sini
online-you-are = Kamu adalah { $name }
online-you-are-waiting = Kamu adalah { $name } · { $count } puzzle menunggu persetujuan
online-forget = Lupakan
online-open = Buka
online-sign-out = Keluar
online-leave = Keluar
online-row-button = { $button }: { $title }
online-public-name = Nama publikmu
online-nickname = Nama panggilan
online-nickname-hint = Nama panggilan
online-public-note = Semua orang melihatnya di samping catatanmu di Mode peringkat, dan pada puzzle yang kamu terbitkan. Jadi, jangan pakai nama aslimu.
online-publish = Terbitkan
online-join = Gabung
online-sure = Kamu yakin?
online-sign-out-pupil = { $name } tidak bisa lagi masuk di sini dengan sekali ketuk. Hasilnya dikirim dulu ke { $class }, dan ia bisa masuk lagi dengan kartunya.
online-not-signed-in = { $name } tidak sedang masuk ke { $class } di sini. Ia bisa menyimpan bintangnya dan terus main tanpa kelas. Yang ia mainkan setelah itu tetap di perangkat ini.
online-play-without = Main tanpa kelas
online-leave-note = Nama, catatan waktu, dan puzzle terbitanmu dihapus dari server, begitu server bisa dihubungi.
online-forget-class = Perangkat ini melupakan { $class }. Kelasnya tetap ada, dan bisa dibuka lagi dengan kuncimu.
online-forget-note = Perangkat ini melupakannya. Tidak ada yang berubah di server.
online-servers-pack = Paket dari server
online-host-not-found = host tidak ditemukan
online-connect-failed = sambungan gagal
online-timeout = waktu habis

## A pupil signs in. These are read by young children

pupil-who = Siapa yang main?
pupil-code-title = Ketik kodemu
pupil-which-class = Yang mana kelasmu?
pupil-wait = Tunggu gurumu
pupil-played-here = Pernah main di sini?
pupil-of-class = { $name }, dari { $class }
pupil-type-card = Ketik kode di kartuku
pupil-no-card = Aku tak punya kartu
pupil-not-pupil = Saya bukan murid
pupil-am-teacher = Saya gurunya
pupil-code-note = Kodenya ada di kartumu, atau di layar gurumu.
pupil-code-field = Kode
pupil-code-hint = Misalnya { $code }
pupil-go = Masuk
pupil-type-class-code = Ketik kode kelasku
pupil-tap-or-type = Ketuk gambarmu, atau ketik nama panggilanmu.
pupil-nickname-hint = Nama panggilanmu
pupil-teacher-sees = Gurumu bisa melihat nama panggilanmu, dan kemajuanmu di puzzle kelas.
pupil-ask-teacher = Minta izin guru
pupil-other-class = Aku di kelas lain
pupil-show-teacher = { $name }, tunjukkan ini kepada gurumu
pupil-your-picture = Gambarmu: { $title }
pupil-other-nickname = Ganti nama panggilan
pupil-adopt = Ada yang pernah main di perangkat ini. Kalau itu kamu, bintangnya tetap milikmu, dan gurumu bisa melihat bintang dari puzzle kelas.
pupil-adopt-named = Seseorang bernama { $name } pernah main di perangkat ini. Kalau itu kamu, bintangnya tetap milikmu, dan gurumu bisa melihat bintang dari puzzle kelas.
pupil-not-me = Bukan, itu orang lain
pupil-was-me = Ya, itu aku

## A teacher's key and PIN

teacher-this-device = Mengajar di perangkat ini
teacher-go-on-here = Lanjut di sini?
teacher-keep-key = Simpan kuncimu
teacher-new-key-title = Buat kunci baru?
teacher-pin = PIN
teacher-new-pin-hint = Pilih PIN 4 angka atau lebih
teacher-pin-note = Perangkat ini selalu meminta PIN, jadi aman diberikan kepada anak.
teacher-class-name = Nama kelas
teacher-class-hint = Nama, misalnya 4B
teacher-make-class = Buat kelas
teacher-type-key = Ketik kunci dari halaman yang kamu simpan atau cetak. Jika hilang, pengelola server bisa memberimu kunci baru.
teacher-key-field = Kunci
teacher-key-hint = 32 huruf dan angka
teacher-open-class = Buka kelas
teacher-link-once = Tautan ini hanya berlaku sekali. Pakai di perangkat yang akan kamu gunakan untuk mengajar.
operator-link-once = Tautan ini hanya berlaku sekali. Pakai di perangkat yang akan kamu gunakan untuk mengelola server.
teacher-use-here = Pakai di sini
teacher-pin-hint = PIN-mu
operator-forgot-pin = Jika lupa PIN, jalankan server dengan { $option }.
teacher-forgot-pin = Saya lupa PIN
teacher-key-note = Kunci ini jalanmu kembali ke { $class } jika perangkat ini melupakan kelasnya, atau kamu lupa PIN. Siapa pun yang memegangnya menjadi guru, jadi jangan simpan di perangkat yang dipakai murid.
teacher-print-key = Simpan atau cetak kunci
teacher-key-safe = Sudah saya simpan
teacher-key-in-history = Tautan yang kamu buka memuat kuncimu, dan tersimpan di riwayat browser ini. Dengan kunci baru, tautan itu tidak berlaku lagi. Muridmu tidak perlu masuk ulang, dan kartu mereka tetap berlaku.
teacher-make-key = Buat kunci baru
teacher-own-browser = Browser ini khusus saya

## The teacher's page for a class

teacher-key-unknown = Server tidak mengenali kunci ini. Mungkin kelasnya sudah dihapus, atau kuncinya sudah diganti.
teacher-forget-here = Lupakan di sini
teacher-offline = { $problem } Murid bisa terus main, dan hasilnya dikirim nanti.
teacher-reading = Membaca hasil…
teacher-no-pack = Kelas ini belum punya paket.
teacher-nobody = Belum ada yang bergabung.
teacher-tab-now = Kini
teacher-tab-progress = Kemajuan
teacher-tab-pupils = Murid
teacher-tab-packs = Paket
teacher-hide-names = Tutupi nama
teacher-hide-tip = Untuk proyektor
teacher-step-puzzles = 1. Beri murid puzzle
teacher-step-pupils = 2. Izinkan masuk
teacher-paste-list = Tempel daftar murid
teacher-paste-tip = Lalu cetak kartu untuk setiap anak
teacher-or-scan = Atau murid memindai ini, lalu mengetik nama panggilan.
teacher-no-pupils = Belum ada murid
teacher-here-of = { $count } dari { $total } hadir
teacher-closed = tertutup bagi murid baru
teacher-more = Lainnya untuk kelas ini
teacher-print-cards = Cetak kartu
teacher-show-code = Tampilkan kode
teacher-rename-class = Ganti nama kelas
teacher-open-up = Buka bagi murid baru
teacher-close-up = Tutup bagi murid baru
teacher-new-code = Kode baru
teacher-devices = Perangkat murid
teacher-export = Ekspor semuanya
teacher-other-device = Mengajar di perangkat lain
teacher-show-key = Tampilkan kunci saya
teacher-new-key = Kunci baru
teacher-lock = Lindungi dengan PIN
teacher-forget = Lupakan di perangkat ini
teacher-delete-class = Hapus kelas
host-stop = Hentikan kelas
teacher-language = Bahasa murid
teacher-language-note = Perangkat murid dan kartu cetak memakai bahasa ini. Murid yang sudah memilih bahasa tetap memakai pilihannya.
teacher-language-none = Ikuti tiap perangkat
teacher-new-name = Nama baru
teacher-name-hint = Nama
teacher-rename = Ganti nama
teacher-stuck = buntu, { $minutes } mnt
teacher-not-here = tak hadir
teacher-here = hadir
teacher-solved-of = { $count } dari { $total }
teacher-board = Papan seorang murid

## Children who ask to be let into a class

teacher-let-all-in = Izinkan semua
teacher-let-some-in = Izinkan { $count }
teacher-let-in-tip = Yang namanya sedang dipakai, atau diminta dua kali, disisakan untuk kamu periksa
teacher-no-to-all = Tolak semua
teacher-requests = { $count } permintaan menunggu
teacher-let-in = Izinkan
teacher-refuse = Tolak
teacher-it-is = Ini si…
teacher-someone = Seseorang
teacher-asks = { $name } ingin masuk
teacher-anon-asks = Seseorang ingin masuk
teacher-asks-twice = { $name } ingin masuk, tetapi sedang main di perangkat lain. Apakah ini anak yang sama?
teacher-anon-asks-twice = Seseorang ingin masuk, tetapi sedang main di perangkat lain. Apakah ini anak yang sama?
teacher-asks-new = { $name } tidak ada di daftar, dan ingin bergabung
teacher-anon-asks-new = Seseorang yang tidak ada di daftar ingin bergabung
teacher-picture-of = Gambar milik { $name }: { $title }
teacher-anon-picture = Gambar milik seseorang: { $title }

## A class's pupils and their devices

teacher-add-pupils = Tambah murid
teacher-choose-all = Pilih semua
teacher-choose-none = Lepas semua
teacher-choose-idle = Pilih yang belum main
teacher-never-played = belum main
teacher-print-theirs = Cetak kartunya
teacher-void = Blokir kartu
teacher-void-tip = Jika kartu hilang
teacher-show-a-code = Beri kode
teacher-a-code-tip = Untuk satu murid masuk sekali, tanpa kartu
teacher-merge = Gabungkan
teacher-merge-tip = Pilih dua nama milik anak yang sama
online-remove = Hapus
teacher-list-note = Ketik atau tempel nama, satu per baris. Nama depan atau nama panggilan sudah cukup.
teacher-names = Nama
teacher-example-1 = Kancil
teacher-example-2 = Rusa
teacher-example-3 = Nuri
teacher-add-count = Tambah { $count } murid
online-asking = Menghubungi server…
teacher-no-devices = Tidak ada murid yang masuk di perangkat mana pun.
teacher-devices-note = Setiap baris adalah satu perangkat, beserta murid yang bisa masuk di situ dengan sekali ketuk.
teacher-not-used = Lama tidak dipakai
teacher-used-today = Dipakai dalam 24 jam terakhir
teacher-last-used = Terakhir dipakai { $count } hari lalu
teacher-sign-out = Keluarkan
teacher-rename-pupil = Ganti nama murid

## A class's packs

teacher-make-pack = Buat paket
teacher-edition = Ditugaskan · edisi { $number }
teacher-assigned = Ditugaskan
teacher-change = Ubah
teacher-withdraw = Tarik
teacher-on-its-way = Mengirim…
teacher-assign = Tugaskan
teacher-packs-note = Paket berisi puzzle untuk satu pelajaran. Begitu ditugaskan, muridmu otomatis menerimanya.
teacher-or-chapter = Atau tugaskan satu bab penuh dari pustaka:
teacher-assign-chapter = Tugaskan bab { $chapter }
audience-choose = Untuk siapa
audience-title = Siapa yang mendapat paket ini?
audience-everyone = Semua
audience-newcomers = Murid yang bergabung nanti juga mendapatkannya.
audience-no-newcomers = Hanya murid yang dipilih yang mendapatkannya.
audience-count = untuk { $count } dari { $total }
audience-others = { $count } murid tidak mendapat paket ini.
hand-in = Kumpulkan
hand-in-empty = Susun sesuatu dulu, baru kumpulkan.
hand-in-overlap = Ada dua keping yang bertumpuk. Pisahkan dulu, lalu kumpulkan polamu.
hand-in-picture = Polamu
hand-in-sending = Sedang dikirim ke gurumu.
hand-in-waiting = Sudah tersimpan. Polamu dikirim ke gurumu begitu ada jaringan lagi.
hand-in-arrived = Gurumu sudah menerima polamu.
hand-in-refused = Gurumu belum menerima polamu. { $reason }
hand-in-title-hint = Judul, kalau mau
class-figures-tab = Pola
class-figures-none = Belum ada yang mengumpulkan pola.
class-figures-how = Murid menekan “{ home-build-freely }” di Beranda, menyusun sesuatu, lalu menekan “{ hand-in }”. Hanya kamu yang melihatnya, sampai kamu menayangkan, mencetak, atau menjadikannya paket untuk kelas.
class-figures-pack = Paket untuk kelas
class-figures-with-names = Dengan nama
class-figures-private-note = Hanya kamu yang melihat ini. Tayangan, cetakan, dan paket tidak mencantumkan pembuatnya.
class-figures-named-note = Tayangan, cetakan, dan paket mencantumkan pembuat tiap pola.
class-figures-remove-note = Pola yang dikumpulkan { $name } dihapus permanen dari server. Pola itu tetap ada di paket yang sudah kamu buat dengannya.
class-figures-pack-title = Pola Karya Kita
class-figures-numbered = Pola { $number }
class-figures-by = Karya { $name }
class-figures-title-by = { $title }, karya { $name }

## Codes on the screen

teacher-one-time-code = Kode sekali pakai
host-no-network = Komputer ini tidak tersambung ke jaringan. Sambungkan ke Wi-Fi yang dipakai murid.
host-local-only = Hanya komputer ini yang bisa menjangkau alamat itu. Untuk perangkat lain, jalankan server dengan { $option }.
teacher-copy-link = Salin tautan
teacher-pupil-code = Dengan kode ini, { $name } bisa masuk di satu perangkat lagi. Berlaku sekali, dalam seminggu.
operator-restore-code = Kode ini memberi guru { $class } kunci baru, dan membatalkan yang lama. Berlaku sekali, dalam seminggu.
operator-invite-code = Dengan kode ini, guru bisa membuat satu kelas dari perangkat mana saja. Berlaku sekali, dalam seminggu.
teacher-key-code = Pindai ini dengan perangkatmu yang lain, tanpa terlihat murid. Berlaku sekali, dalam sepuluh menit.

## Hosting a class on the teacher's computer

host-first-title = Kelas saya
host-advice-title = Jika tablet tak bisa masuk
host-moved = Komputer ini punya alamat baru. Murid memindai kode ini dan mengetik nama panggilannya, lalu bintang mereka kembali setelah kamu izinkan masuk.
host-unreached = Belum ada yang tersambung.
host-waiting = Menunggu perangkat pertama…
host-reached = Sudah ada perangkat yang tersambung.
host-pupils-here = { $count } murid hadir.
host-what-to-try = Lihat saran
host-wifi = Wi-Fi yang sama
host-wifi-advice = Sambungkan tablet ke jaringan yang sama dengan komputer ini, dan matikan VPN.
host-firewall = Firewall
host-firewall-advice = Izinkan Tangram di firewall komputer ini, jika firewall bertanya atau memblokirnya.
host-guest = Jaringan tamu
host-guest-advice = Jaringan seperti ini sering memisahkan perangkat. Pakai hotspot ponsel, atau berikan halaman web lewat Bagikan.
host-address = Alamat lain
host-address-advice = Komputer ini ada di beberapa jaringan, dan kodenya mungkin untuk jaringan yang salah.
host-next-address = Coba alamat berikutnya
host-may-not-listen = program tidak diizinkan menerima sambungan jaringan
host-foreign-database = ini basis data program lain
host-later-database = file ini ditulis oleh Tangram versi lebih baru, jadi tidak diubah

## Questions before something is ended or deleted. Each button has half a phone's width

teacher-and-more = { $names } dan { $count } lainnya
teacher-new-code-note = Kode dan tautan lama tidak bisa lagi dipakai untuk masuk. Murid tidak perlu masuk ulang, dan kartu mereka tetap berlaku.
teacher-make-code = Buat kode baru
teacher-new-key-note = Kunci lama tidak berlaku lagi, juga di perangkatmu yang lain, dan kelas mendapat kode baru. Murid tidak perlu masuk ulang, dan kartu mereka tetap berlaku.
teacher-withdraw-note = { $pack } tidak lagi dibagikan. Hasilnya tetap ada, begitu juga paketnya di perangkat yang sudah menerimanya.
teacher-withdraw-it = Tarik paket
teacher-remove-note = Murid berikut keluar dari kelas, dan hasilnya dihapus permanen dari server: { $names }.
teacher-remove-for-good = Hapus permanen
teacher-merge-note = { $name } dan { $other_name } menjadi satu murid bernama { $name }, dengan hasil, perangkat, dan kartu keduanya. Ini tidak bisa diurungkan.
teacher-merge-them = Gabungkan
teacher-call-instead = Pakai nama { $name } saja
teacher-void-note = Kartu murid berikut tidak berlaku lagi: { $names }. Mereka tidak dikeluarkan dari perangkat yang sedang dipakai.
teacher-void-them = Blokir kartu
teacher-sign-out-note = Murid berikut tidak bisa lagi masuk di perangkat itu dengan sekali ketuk: { $names }. Hasil yang masih ada di sana tetap terkirim. Jika perangkatnya hilang, blokir juga kartu yang pernah dipindai dengannya.
teacher-sign-it-out = Keluarkan
teacher-delete-note = { $class }, muridnya, dan semua hasil mereka dihapus permanen dari server.
teacher-delete-browser = { $class }, muridnya, dan semua hasil mereka dihapus permanen dari server. Jika sudah kamu ekspor, pastikan dulu filenya ada di unduhanmu.
teacher-delete-for-good = Hapus permanen
operator-remove-player = { $name } dihapus permanen, beserta semua catatan waktu dan puzzle miliknya.
operator-remove-class = { $class }, muridnya, dan semua hasil mereka dihapus permanen.
operator-remove-other = { $title } dihapus permanen.
online-go-ahead = Lanjutkan

## The page of the operator, who runs a server

operator-server = Server
operator-title = Kelola server
operator-classes = Kelas
operator-puzzles = Puzzle
operator-names = Nama
operator-scores = Skor
operator-find = Cari
operator-find-hint = Cari nama atau judul
operator-no-contact = Tidak tersambung dengan server.
operator-invite = Undang guru
operator-no-clock = tanpa timer
operator-score-of =
    { $level ->
        [easy] { $title }, level Mudah
        [medium] { $title }, level Sedang
       *[hard] { $title }, level Sulit
    }
operator-none = Tidak ada.
operator-restore = Pulihkan guru
operator-restore-tip = Jika kuncinya hilang
operator-by = oleh { $author }
operator-approved = disetujui
operator-approve = Setujui

## A server's refusals

refusal-unreadable = Permintaan tidak bisa dibaca: { $cause }.
refusal-cut-short = Permintaan tidak bisa dibaca: isinya terpotong.
refusal-other-type = Isi permintaan harus bertipe { $media_type }.
refusal-stranger = Ini memerlukan token rahasia seseorang yang dikenali server.
refusal-signed-out = Guru telah mengeluarkan perangkat ini.
refusal-waiting = Guru belum mengizinkanmu masuk.
refusal-closed = Kelas ini tertutup bagi murid baru. Mintalah izin masuk kepada gurumu.
refusal-not-invited = Kelas dibuat langsung di komputer server, atau dengan undangan dari pengelolanya.
refusal-forbidden =
    { $role ->
        [pupil] Ini bukan untuk murid.
        [teacher] Ini bukan untuk guru.
        [operator] Ini bukan untuk pengelola.
       *[player] Ini bukan untuk pemain.
    }
refusal-no-class = Kelas itu tidak ada.
refusal-no-device = Perangkat itu tidak ada.
refusal-no-figure = Pola itu tidak ada.
refusal-no-level = Level itu tidak ada.
refusal-no-pack = Paket itu tidak ada.
refusal-no-player = Pemain itu tidak ada.
refusal-no-pupil = Murid itu tidak ada.
refusal-no-puzzle = Puzzle itu tidak ada.
refusal-no-request = Permintaan itu tidak ada.
refusal-no-route = Rute itu tidak ada.
refusal-no-score = Skor itu tidak ada.
refusal-no-puzzle-yet = Puzzle itu belum ada.
refusal-other-method = Rute ini tidak menerima metode itu.
refusal-not-public = Server ini khusus untuk kelas: tidak ada papan peringkat atau puzzle buatan pemain.
refusal-wrong-code = Kode itu tidak berlaku di sini. Periksa lagi, atau minta kode baru.
refusal-not-assigned = Puzzle ini tidak ada di paket kelas mana pun.
refusal-no-leaderboard = Puzzle ini tidak punya papan peringkat. Yang punya hanya puzzle pustaka dan puzzle harian terbaru.
refusal-name-taken = Sudah ada yang bernama { $name }. Pakai nama lain.
refusal-pupil-taken = { $name } sudah ada di kelas ini. Kalau itu kamu, mintalah izin masuk kepada gurumu; kalau bukan, pakai nama lain.
refusal-later-edition = Kelas sudah punya edisi lebih baru dari paket ini.
refusal-not-new = Pola yang sama dengan keping yang sama sudah ada di pustaka, atau sudah pernah dikirim.
refusal-false-win = Kepingnya tidak membentuk pola itu.
refusal-too-large = Ini melebihi batas { $max } byte.
refusal-full =
    { $quota ->
        [classes] Tidak ada tempat lagi untuk kelas: batasnya { $max }.
        [pupils] Tidak ada tempat lagi untuk murid di kelas ini: batasnya { $max }.
        [players] Tidak ada tempat lagi untuk pemain: batasnya { $max }.
        [packs] Tidak ada tempat lagi untuk paket di kelas ini: batasnya { $max }.
        [waiting-puzzles] Tidak ada tempat lagi untuk puzzle milikmu yang menunggu persetujuan: batasnya { $max }.
        [published-puzzles] Tidak ada tempat lagi untuk puzzle buatan pemain: batasnya { $max }.
        [requests] Tidak ada tempat lagi untuk anak yang menunggu izin masuk: batasnya { $max }.
        [member-bytes] Tidak ada tempat lagi untuk hasilmu: batasnya { $max } byte.
        [class-bytes] Tidak ada tempat lagi untuk hasil kelas ini: batasnya { $max } byte.
       *[pack-bytes] Tidak ada tempat lagi untuk paket kelas ini: batasnya { $max } byte.
    }
refusal-gallery-full = Tidak ada tempat lagi sampai guru menghapus beberapa pola.
refusal-too-fast = Terlalu banyak permintaan. Coba lagi dalam { $seconds } detik.
refusal-too-slow = Permintaan terlalu lama sampainya.
refusal-busy = Server sedang sibuk. Coba sebentar lagi.
refusal-no-space = Server kehabisan tempat untuk menyimpan ini.
refusal-failed = Server mengalami kegagalan, dan penyebabnya tercatat di log.
refusal-unfit = Ini ditolak: { $cause }.
refusal-over-limit =
    { $limit ->
        [puzzle-corners] server menerima paling banyak { $max } sudut dalam satu puzzle
        [pack-corners] server menerima paling banyak { $max } sudut dalam satu paket
        [pack-puzzles] server menerima paling banyak { $max } puzzle dalam satu paket
       *[text-bytes] server menerima paling banyak { $max } byte teks
    }
refusal-in-file = { $file }: { $cause }
refusal-unpacked-size = server menerima paket hingga { $max } byte setelah diekstrak
refusal-pixels = { $title }: server memeriksa dengan paling banyak { $max } piksel
refusal-title = puzzle perlu judul, paling panjang { $max } karakter
refusal-one-piece = puzzle perlu dua keping atau lebih
refusal-corners = puzzle yang diterbitkan bisa punya paling banyak { $max } sudut
refusal-unwinnable = ada keping kecil yang menimpa keping lain, sehingga tidak ada yang bisa menang
refusal-long-name = “{ $start }…” lebih dari { $max } karakter
refusal-merge-self = murid tidak bisa digabung dengan dirinya sendiri
refusal-one-request = satu murid hanya bisa dipilih untuk satu permintaan
refusal-extra-pieces = keping di papan lebih banyak daripada keping puzzle
refusal-other-board = keping atau petunjuk di papan bukan milik puzzle itu
refusal-language-tag = bahasa ditulis dengan kode pendek, seperti de atau pt-BR

## Worksheets

sheet-paper-letter = Letter
sheet-style-solid = Penuh
sheet-style-outline = Kontur
sheet-style-lines = Garis
sheet-untitled = Puzzle Tangram
sheet-way = { $title } ({ $number } dari { $total })
sheet-extra-copies = { $set }, dengan keping tambahan
sheet-byline = oleh { $author }
sheet-name = Nama
sheet-answer-key = Kunci jawaban
sheet-cut-out = Untuk digunting: { $set }
sheet-figure-pieces = Keping pola { $number }
sheet-caption = { $number }. { $title }
sheet-reduced = { $title } (bukan ukuran asli)
sheet-join = Lembar { $number } dari { $total }. Gunting di garis putus-putus, lalu tempel tiap tepi guntingan pada garis utuh lembar sebelahnya hingga tanda silangnya bertemu.
book-how-to-play = Cara bermain
book-contents = Daftar isi
book-answers = Kunci jawaban
book-rules = Susun tiap pola dari keping-kepingnya. Semua keping harus terletak rata dan tidak boleh bertumpuk.
book-answers-page = Kunci jawaban dimulai di halaman { $page }.
sheet-page-number = { $number } / { $total }
sheet-rating = Kesulitan { $rating } dari 5
sheet-area = Luas: { $count } petak
sheet-ruler = Keping ukuran { $side } mm. Cetak dalam ukuran asli, agar panjang garis ini { $length } mm.
sheet-too-large =
    { $count ->
        [1] “{ $title }” perlu terlalu banyak lembar dalam ukuran asli, sehingga dicetak lebih kecil
       *[other] { $count } pola, misalnya “{ $title }”, perlu terlalu banyak lembar dalam ukuran asli, sehingga dicetak lebih kecil
    }
sheet-no-pieces = keping untuk digunting perlu terlalu banyak lembar, sehingga tidak disertakan: { $sets }
sheet-no-ways = kunci jawaban tidak memuat sebagian cara untuk: { $titles }

## What a worksheet had to leave out

sheet-no-letters = font di sini tidak bisa menggambar { $letters }; masing-masing dicetak sebagai kotak
sheet-more-letters = { $count } lainnya
sheet-no-codes = tidak ada tempat untuk kode QR pada { $count } pola
sheet-text-cut = teks “{ $start }…” tidak muat, sehingga terpotong
sheet-texts-cut = { $count } teks tidak muat sehingga terpotong, misalnya “{ $start }…”
sheet-both-gaps = { $first }; dan { $second }
guide-title = Panduan Guru
guide-ages = Usia { $youngest }–{ $oldest } tahun
guide-time = Satu pertemuan, sekitar 45 menit
guide-aim = Tujuan
guide-prepare = Alat dan Bahan
guide-lesson = Kegiatan Pembelajaran
guide-questions = Pertanyaan Pemantik
guide-mistakes = Kesalahan Umum
guide-further = Pengayaan
guide-hand-out = Untuk tiap pasangan: perangkat berisi unit ini, atau lembar kerja ukuran asli beserta kepingnya untuk digunting.
guide-pairs = Berpasangan, 25 menit: murid mengerjakan tugas secara berurutan. Satu anak memperkirakan, yang lain menggerakkan keping, lalu bergantian.
print-guide = Panduan guru
print-guide-tip = Satu halaman tentang cara mengajarkan unit ini
plan-shapes-aim = Murid menyusun bangun datar menjadi bangun baru, dan menamainya menurut sisi dan sudutnya.
plan-shapes-prepare = Kertas persegi dan gunting untuk guru.
plan-shapes-start = Klasikal, 10 menit: gunting persegi pada diagonalnya. Tanyakan bangun apa lagi yang dapat dibentuk dari kedua segitiga, lalu biarkan murid mencoba.
plan-shapes-end = Klasikal, 10 menit: bandingkan persegi hasil tugas 7. Apakah semua memilih empat keping yang sama?
plan-shapes-questions =
    Sisi mana yang sama panjang? Bagaimana memeriksanya?
    Apa yang tetap sama pada tugas 2, 3, dan 4? Apa yang berubah?
    Keping mana yang pasti tidak cocok, tanpa perlu dicoba?
plan-shapes-mistakes =
    Murid mengira persegi yang berdiri pada sudutnya bukan persegi lagi. Putar perlahan, lalu periksa lagi sisi dan sudutnya.
    Murid hanya menggeser keping. Ingatkan untuk memutarnya, dan membalik jajargenjang.
    Murid menaruh keping terbesar paling akhir. Sarankan menaruhnya lebih dulu.
plan-shapes-further = Susun segitiga dari 2, 3, 4, dan 5 keping. Dapatkah enam keping dari satu tangram membentuk persegi? (Tidak.)
plan-symmetry-aim = Murid melengkapi pola simetris dengan sumbu simetri tegak, mendatar, dan miring.
plan-symmetry-prepare = Cermin kecil untuk tiap pasangan, jika ada.
plan-symmetry-start = Klasikal, 10 menit: bergeraklah perlahan menghadap kelas, sementara murid menjadi bayangan cermin Anda. Lalu lipat bangun dari kertas untuk menunjukkan sumbu simetrinya.
plan-symmetry-end = Klasikal, 10 menit: tampilkan tugas 8, dan tanyakan mengapa lebih sulit. Minta murid menjelaskan cara memeriksa jawabannya.
plan-symmetry-questions =
    Di mana letak titik sudut ini di cermin?
    Berapa jarak keping ini dari sumbu? Bagaimana dengan kembarannya?
    Mengapa jajargenjang pada tugas 4 harus dibalik, sedangkan segitiga cukup diputar?
plan-symmetry-mistakes =
    Murid menggeser salinan ke seberang sumbu tanpa mencerminkannya. Tegakkan cermin pada sumbu, lalu bandingkan.
    Murid merapatkan semua keping ke sumbu. Pada tugas 7, ukur jaraknya di kedua sisi.
    Murid mencerminkan ke samping, padahal sumbunya miring. Putar kertas sampai sumbunya tegak.
plan-symmetry-further = Satu anak menyusun setengah pola, lalu pasangannya melengkapi. Dapatkah mereka membuat pola dengan dua sumbu simetri?
plan-area-aim = Murid mengukur luas dengan menutup bangun memakai satuan yang sama, dan menemukan bahwa bangun yang berbeda dapat sama luasnya.
plan-area-prepare = Kertas untuk mencatat tiap taksiran dan luas. Satuan luasnya adalah segitiga kecil.
plan-area-start = Klasikal, 10 menit: tunjukkan keping persegi dan jajargenjang. Minta murid memilih mana yang lebih besar, lalu tanyakan cara memastikannya.
plan-area-end = Klasikal, 10 menit: catat semua luasnya, yaitu 4, 6, 7, 12, 10, 8, 8, 8, dan 8 segitiga kecil. Mengapa empat yang terakhir sama?
plan-area-questions =
    Berapa segitiga kecil yang menutup tiap keping lainnya?
    Pada tugas 4, bisakah kamu mencari luas tanpa menghitung satu per satu?
    Pada tugas 9, panjang sisinya dua kali lipat. Apakah luasnya juga dua kali lipat? (Luasnya empat kali lipat.)
plan-area-mistakes =
    Murid menghitung keping tanpa melihat ukurannya. Bandingkan tugas 6 dan 7.
    Murid mengira bangun yang lebih panjang pasti lebih luas. Susun ulang tugas 7 menjadi tugas 8 dengan keping yang sama.
    Murid menyisakan celah atau menumpuk keping. Tanyakan apakah hitungannya masih tepat.
plan-area-further = Susun tiga pola berbeda yang luasnya 6. Mana yang kelilingnya paling panjang?
plan-fractions-aim = Murid memahami pecahan sebagai bagian-bagian sama besar dari satu utuh, dan menemukan pecahan senilai.
plan-fractions-prepare = Beberapa kertas persegi untuk dilipat.
plan-fractions-start = Klasikal, 10 menit: lipat beberapa persegi menjadi dua bagian, ada yang sama besar dan ada yang tidak. Mana yang menunjukkan setengah? Dari mana kita tahu?
plan-fractions-end = Klasikal, 10 menit: sebutkan pecahan tiap keping pada tugas 9. Segitiga besar 1/4, segitiga kecil 1/16, dan keping lain masing-masing 1/8.
plan-fractions-questions =
    Mana yang menjadi satu utuh pada tugas ini?
    Pada tugas 4, bagaimana menunjukkan bahwa persegi dan segitiga sama-sama seperempat?
    Mengapa segitiga besar bernilai setengah pada tugas 5, tetapi sepertiga pada tugas 6?
plan-fractions-mistakes =
    Jika ada empat keping, murid menyebut semuanya seperempat. Tugas 8 punya empat keping, tetapi hanya satu yang seperempat.
    Murid mengira bagian yang sama besar harus sama bentuknya. Tutup tiap bagian dengan segitiga kecil.
    Murid mengira seperdelapan lebih besar daripada seperempat, karena 8 lebih dari 4. Tumpuk keduanya.
plan-fractions-further = Tulis tugas 5, 7, dan 8 sebagai penjumlahan yang hasilnya 1. Lalu susun pola yang tepat seperempatnya memakai satu warna tertentu.
plan-ways-aim = Murid mencari secara sistematis, menentukan kapan dua solusi itu sama, dan menjelaskan mengapa tidak ada solusi lain.
plan-ways-prepare = Kertas dan pensil untuk menggambar tiap cara.
plan-ways-start = Klasikal, 10 menit: susun satu cara untuk tugas 2, lalu bayangan cerminnya. Sepakati bahwa cara yang diputar atau dicerminkan bukan cara baru.
plan-ways-end = Klasikal, 10 menit: kumpulkan kelima cara untuk tugas 9. Kelompokkan menurut banyaknya segitiga besar, lalu tanyakan apakah mungkin ada yang terlewat.
plan-ways-questions =
    Apa yang kamu pertahankan, dan apa yang kamu ubah?
    Keping mana yang bisa saling menggantikan?
    Dari mana kamu tahu bahwa semua cara sudah ditemukan?
plan-ways-mistakes =
    Murid menghitung lagi cara yang sama setelah memutarnya, atau menukar dua keping yang sama. Sandingkan gambarnya.
    Murid mengulang dari awal secara acak. Sarankan mempertahankan keping terbesar, lalu mencoba semua kemungkinan di sekitarnya.
    Murid mengira keping yang sama hanya memberi satu cara. Tugas 7 menunjukkan sebaliknya.
plan-ways-further = Ciptakan bangun yang dapat disusun dengan tepat tiga cara, lalu tantang pasangan lain. Adakah bangun yang caranya hanya satu?

## Pupils' cards, and the page with a teacher's key

card-title = Kartu { $class }
card-key-title = Kunci untuk { $class }
card-key-keep = Siapa pun yang memegang kunci ini menjadi guru kelas ini. Simpan jauh dari jangkauan murid.
card-key-use = Untuk mengajar di perangkat lain, atau jika lupa PIN: buka Tangram, yang bisa diakses perangkat lain di alamat di atas. Pilih “Lainnya”, “Main bersama”, dan “Saya punya kunci”, lalu ketik kuncinya.
card-key-seen = Jika orang lain telah melihatnya, buka kelas lalu pilih “Lainnya”, “Kunci baru”. Setelah itu halaman ini tidak berlaku.

## The gallery's filters

filter-chapter = Bab
filter-set = Keping
filter-rating = Kesulitan
filter-state = Status
filter-symmetry = Simetri
filter-count = Jumlah keping
filter-all = Semua
filter-own-pieces = Keping khusus
filter-rated = Kesulitan { $rating }
filter-mirror = Simetri lipat
filter-turning = Simetri putar
filter-asymmetric = Tanpa simetri
filter-no-match = Tidak ada puzzle yang cocok.
filter-show-all = Lihat semua puzzle

## What is wrong with a file

fault-in-file = { $file }: { $cause }
fault-on-line = baris { $line }: { $cause }
fault-too-large = file lebih besar dari 32 MiB
fault-no-text = ini bukan file teks, atau berupa UTF-16 tanpa tanda urutan byte; simpan sebagai UTF-8
fault-encoding = teksnya bukan { $encoding } yang valid
fault-other-kind = ini file jenis { $kind }, yang tidak bisa dibaca Tangram
fault-binary-cad = ini gambar DWG atau DXF biner; simpan sebagai DXF ASCII
fault-damaged-start = ini gambar { $format } yang bagian awalnya rusak
fault-other-text = ini bukan XML, papan ketikan, kode puzzle, ataupun teks lain yang bisa dibaca Tangram
fault-no-site = tidak ada index.html di dalamnya; web/build membuat situsnya di web/dist
fault-no-template = situs tidak punya templat untuk bundel; pakai situs dari rilis ini
fault-scorm-full = paket SCORM bisa menyimpan kemajuan paling banyak { $count } puzzle

## Faults in XML

fault-malformed = susunan XML tidak benar: { $detail }
fault-after-root = <{ $element }> muncul setelah akhir elemen akar
fault-too-deep = elemen bersarang lebih dari { $count } tingkat
fault-broken-attribute = ada atribut rusak di <{ $element }>: { $detail }
fault-broken-value = nilai { $attribute } bukan XML yang valid: { $detail }
fault-many-attributes = lebih dari { $count } atribut di <{ $element }>
fault-stray-text = ini bukan XML: { $found } berada di luar semua elemen
fault-unknown-entity = entitas { $entity } tidak dikenal
fault-large-entities = entitas mengembang hingga lebih dari 1 MiB
fault-unclosed = file berakhir sebelum <{ $element }> dari baris { $line } ditutup
fault-no-element = file kosong: tidak ada elemen XML
fault-no-name = susunan XML tidak benar: { $found } bukan nama
fault-other-root = elemen akarnya <{ $element }>, bukan <{ $expected }>
fault-value = { $attribute } pada <{ $element }> { $rule }, bukan { $found }
fault-second = <{ $element }> punya <{ $child }> kedua
fault-no-child = <{ $element }> tidak punya <{ $child }>

## Faults in a puzzle

fault-attribute-rule = { $attribute } { $rule }
fault-point-rule = titik { $rule }
fault-docking = max-docking ({ $max }) harus lebih besar dari min-docking ({ $min })
fault-too-far = keping { $piece } melampaui ±1000000
fault-no-entity = <entity-list> tidak punya <entity>: puzzle perlu sedikitnya satu keping
fault-needs-both = <{ $element }> memerlukan { $first } dan juga { $second }
fault-few-points = keping { $piece } punya { $count } titik; perlu tiga atau lebih
model-point = ({ $x }; { $y })
fault-flat = keping { $piece } tidak punya luas
fault-crossing = keping { $piece } memotong atau menyentuh dirinya sendiri di dekat { model-point }
fault-parts = keping { $piece } terdiri atas beberapa bagian atau berlubang
fault-outline-flat = kontur tidak punya luas
fault-outline-crossing = kontur memotong dirinya sendiri di dekat { model-point }
fault-no-piece = pola tidak memakai keping apa pun
fault-in-piece-file = di file .pcs, { $cause }
model-no-piece = puzzle perlu sedikitnya satu keping
model-all-given = semua keping adalah keping tetap, jadi tidak ada yang perlu disusun
model-too-few-ways = cara yang diminta lebih banyak daripada { $count } cara yang ditemukan
model-no-axis = tugas pencerminan perlu pola simetris yang salah satu belahannya terdiri atas keping tetap semua
model-overlap = keping { $first } dan { $second } bertumpuk sejauh { $depth } satuan di dekat { model-point }

## Faults in an SVG or DXF drawing

fault-nothing-filled = gambar tidak punya bentuk yang berisi warna
fault-too-many-uses = <use> terlalu sering mengulang elemen, atau bersarang lebih dari { $count } tingkat
fault-uses-other-file = <use> merujuk ke sesuatu yang tidak ada di file ini
fault-drawn-too-far = <{ $element }> melampaui ±1000000
fault-broken-gzip = file terkompresi rusak atau terpotong
fault-transform = transform { $found } rusak
fault-costly-styles = lembar gayanya terlalu rumit untuk diolah
fault-broken-path = data jalurnya rusak: { $detail }
fault-broken-points = titik-titiknya rusak: { $detail }
fault-odd-points = titik terakhir punya x tetapi tidak punya y
fault-no-lines = gambar DXF tidak punya garis
fault-no-block = DXF menyisipkan blok yang tidak dimilikinya
fault-too-many-blocks = DXF terlalu sering menyisipkan blok, atau bersarang lebih dari { $count } tingkat
fault-too-many-lines = gambar punya terlalu banyak garis potong: lebih dari 2.000, bahkan setelah diluruskan
fault-dxf-entity = { $kind } dalam DXF tidak bisa dibaca; ubah menjadi garis atau polyline, seperti dengan Explode
fault-dxf-array = larik blok dalam DXF tidak bisa dibaca; ubah menjadi garis atau polyline, seperti dengan Explode
fault-dxf-spline = SPLINE dalam DXF tanpa titik kontrol dan simpul tidak bisa dibaca; ubah menjadi garis atau polyline, seperti dengan Explode

## Faults in other games' files

fault-no-piece-file = kepingnya tidak bisa dibaca: { $cause }
fault-other-version = file .tan atau .pcs diawali dengan 100, bukan { $found }
fault-ends-before = file berakhir sebelum { $expected }
fault-expected-whole = seharusnya { $expected }, dalam bilangan bulat, bukan { $found }
fault-out-of-range = { $expected } harus dalam rentang ±1000000, bukan { $found }
fault-expected = seharusnya { $expected }, bukan { $found }
fault-too-few =
    { $things ->
        [figures] jumlah pola dalam file harus sedikitnya { $least }, bukan { $found }
        [pieces] jumlah keping dalam puzzle harus sedikitnya { $least }, bukan { $found }
       *[corners] jumlah sudut pada keping harus sedikitnya { $least }, bukan { $found }
    }

## What a file should have had next

expect-overmars-version = nomor versi, 100
expect-piece-file-name = nama file .pcs
expect-count =
    { $things ->
        [figures] jumlah pola dalam file
        [pieces] jumlah keping dalam puzzle
       *[corners] jumlah sudut pada keping
    }
expect-figure = pola { $ordinal } dari { $total }
expect-placement = terpakai, warna, x, y, putaran, dan balik
expect-piece = keping { $ordinal } dari { $total }
expect-home-placement = x, y, putaran, dan balik
expect-corner = x dan y
expect-gtans-version = nomor versi, v1.0
expect-figure-count = jumlah pola
expect-figure-heading = tiga bilangan pembuka pola { $ordinal } dari { $total }
expect-piece-mark = huruf p pembuka keping
expect-tan-type = tipe dari 0 sampai 4
expect-flip = nilai balik 0 atau 1
expect-x = x dalam rentang ±10000
expect-y = y dalam rentang ±10000
expect-rotation = nilai putaran
expect-group-code = kode grup
expect-number = bilangan dalam rentang ±1000000 di { $kind } ini
expect-end-mark = tanda EOF

## Faults in a picture or a PDF

fault-broken-picture = bukan gambar yang bisa dibaca: { $detail }
fault-no-picture = bukan gambar BMP, PNG, atau JPEG
fault-no-pages = bukan gambar PNG, JPEG, GIF, WebP, TIFF, atau BMP, dan bukan PDF; `tangram convert` membaca gambar vektor dan file puzzle
fault-is-picture = ini gambar atau PDF; `tangram trace` membuat puzzle dari pola di dalamnya
fault-heic = foto HEIC dan AVIF tidak bisa dibaca; simpan atau ekspor sebagai JPEG atau PNG
fault-tiff-kind = TIFF jenis ini tidak bisa dibaca; simpan atau ekspor sebagai PNG
fault-broken-pdf = PDF rusak atau terpotong
fault-locked-pdf = PDF dikunci dengan kata sandi
fault-pdf-too-large = setelah diekstrak, PDF melebihi 512 MiB, atau salah satu halamannya melebihi 32 MiB
fault-too-many-pixels = { $width } x { $height } melebihi 100 megapiksel
fault-short-jpeg = bukan gambar yang bisa dibaca: JPEG terpotong
fault-on-page = halaman { $page }: { $cause }

## Faults in a code, a link or a backup

fault-no-code = ini bukan kode puzzle
fault-later-code = kode ini dibuat oleh Tangram versi lebih baru
fault-broken-code = kode terpotong, atau ada hurufnya yang salah
fault-improper-code = kode ini bukan puzzle yang benar: { $cause }
fault-no-shape = ada keping yang tidak punya bentuk
fault-unknown-link = tujuannya tidak ada di Tangram
fault-is-backup = ini cadangan, bukan paket; buka di jendela Tangram untuk memulihkannya
fault-damaged-backup = cadangan rusak atau terpotong
fault-later-backup = cadangan ini dibuat oleh Tangram versi lebih baru
fault-backup-too-large = cadangan memuat paling banyak 100.000 file dan 256 MiB, yang harus muat dikompresi dalam 32 MiB

## Faults in a pack

fault-too-many-entries = paket berisi lebih dari 100.000 entri
fault-link = { $name } adalah tautan, yang bisa mengarah ke luar pustaka
fault-twin-entries = paket rusak: dua entrinya bernama sama
fault-wrong-size = paket rusak: ukuran entri ini tidak sesuai dengan yang tercatat
fault-not-packed = paket tidak bisa dibuat: { $detail }
fault-pack-too-large = paket, atau file di dalamnya, akan lebih besar dari 32 MiB
fault-member-too-large = ukurannya lebih dari 32 MiB
fault-unpacks-too-large = paket melebihi 256 MiB setelah diekstrak
fault-password = paket dikunci dengan kata sandi
fault-other-compression = paket dikompresi dengan metode selain Deflate
fault-no-zip = paket rusak: terpotong, atau bukan file zip
fault-damaged-pack = paket rusak: { $detail }
fault-list-too-large = daftar puzzle lebih besar dari 4 MiB
fault-later-pack = paket ini dibuat oleh Tangram versi lebih baru
fault-listed-twice = { $name } tercantum dua kali
fault-several-packs = isinya beberapa paket, masing-masing dengan pack.json
fault-not-in-pack = tercantum di daftar, tetapi tidak ada di paket
fault-empty-pack = paket tidak berisi puzzle
fault-too-many-puzzles = paket berisi lebih dari 20.000 puzzle
fault-leads-out = { $name } menunjuk ke tempat di luar pustaka

## Why nothing could be imported

fault-unfilled = tidak ditemukan set keping yang mengisi kontur ini, bahkan secara kasar; `tangram approximate` mencari pola yang mirip
fault-misfit = tidak ditemukan set keping yang mengisi kontur ini, bahkan secara kasar: percobaan terbaik dengan set { $set } menutupi { $covered }, mengikuti { $followed } kontur, dan meleset paling jauh { $distance } satuan; `tangram approximate` mencari pola yang mirip
fault-no-figure = tidak ditemukan pola di dalamnya
fault-blank = isinya kosong: tidak ada bentuk di dalamnya
fault-no-clear-shape = tidak ditemukan bentuk yang jelas; pakai satu bentuk atau gambar gelap di latar polos yang terang
fault-many-letters = pola bisa menampilkan paling banyak { $count } huruf
fault-no-letter = font tidak punya “{ $letter }”
fault-no-such-figure = pola { $wanted } tidak ada; yang terakhir adalah { $last }
fault-no-mark = papan ini memakai “{ $cell_mark }” untuk petak dan tanda seperti “.” untuk tempat kosong, bukan { $found }
fault-no-cell = papan tidak berisi “#”, jadi tidak punya petak
fault-is-board = ini papan, yang tidak punya keping; `tangram solve` bisa mengisinya
fault-no-set = set keping “{ $set }” tidak ada
fault-no-surprise = tidak ditemukan pola dengan kesulitan itu
fault-no-pcs = tidak ada file .pcs dengan nama itu di folder yang sama
fault-linked-elsewhere = ini tautan ke file di folder lain

## Why a file could not be read or stored

fault-not-read = tidak bisa dibaca: { $cause }
fault-not-written = tidak bisa ditulis: { $cause }
fault-not-moved = tidak bisa dipindahkan: { $cause }
fault-folder = ini folder, bukan file
fault-nothing-to-import = tidak ada puzzle, gambar, atau foto di folder ini
fault-exists = file sudah ada
fault-no-free-name = tidak ada nama yang tersedia untuknya
fault-stopped = prosesnya dihentikan
fault-changed-since = sudah diubah lagi sejak itu
fault-unknown = file itu tidak ada, begitu pula puzzle dengan nama itu di pustaka
fault-not-in-library = tidak ada puzzle dengan nama itu di pustaka
fault-later-record = ini ditulis oleh Tangram versi lebih baru
fault-set-aside = catatan tersimpan ini rusak ({ $cause }). Catatan itu disisihkan sebagai { $file }, dan data lain tidak ada yang hilang
fault-no-shared-folder = folder bersama tidak ditemukan
fault-no-draft-slot = tidak bisa ditulis
fault-not-plain-file = ini bukan file biasa
fault-read-only = hanya bisa dibaca
fault-os-not-found = file atau folder itu tidak ada
fault-os-denied = izin ditolak
fault-os-disk-full = disk penuh
fault-os-read-only = disk hanya bisa dibaca

## Why a worksheet could not be made

fault-nothing-to-print = tidak ada puzzle untuk dicetak
fault-no-typeface = font bawaan tidak bisa dibaca
fault-no-pdf = PDF tidak bisa dibuat: { $detail }

## A file has too much of something

limit-figures = lebih dari { $most } pola dalam satu file
limit-pieces = lebih dari { $most } keping dalam satu puzzle
limit-piece-corners = lebih dari { $most } sudut pada satu keping
limit-outline-corners = lebih dari { $most } sudut pada satu kontur
limit-nodes = lebih dari { $most } elemen dan atribut
limit-selectors = lebih dari { $most } selektor di lembar gaya
limit-shapes = lebih dari { $most } bentuk dalam satu gambar
limit-board-cells = lebih dari { $most } petak di papan, atau di salah satu baris atau kolomnya
limit-pages = lebih dari { $most } halaman
limit-lines = lebih dari { $most } garis dalam gambar DXF

## What a value must be

rule-number = harus berupa bilangan
rule-whole = harus berupa bilangan bulat dari { $low } sampai { $high }
rule-between = harus dari { $low } sampai { $high }
rule-above-up-to = harus di atas { $low } dan paling besar { $high }
rule-above-and-below = harus di atas { $low } dan di bawah { $high }
rule-either = harus { $first } atau { $second }
rule-within = harus dalam rentang ±{ $most }
rule-not-zero = harus selain nol
rule-no-comma = harus ditulis tanpa koma, karena koma bisa menandai ribuan atau desimal
rule-yes-or-no = harus true atau false
rule-colour = harus berupa warna seperti #2a7fba atau teal
rule-transform = harus salah satu dari not-transformed, translated, translated-and-rotated
rule-verifier = harus rendering-verifier
rule-length = harus berupa ukuran panjang
rule-absolute-length = harus berupa ukuran panjang, karena <svg> tidak punya ukuran
rule-below-maximum = harus di bawah maksimum, yaitu { $high }
rule-above-minimum = harus di atas minimum, yaitu { $low }
rule-on-the-board = akan membuat keping keluar dari papan

## Remarks on an imported figure

import-fitted-set = dicocokkan dengan keping baku ({ $set }), yang menutupi { $covered } aslinya
import-fitted-own = dicocokkan dengan kepingnya sendiri, yang menutupi { $covered } aslinya
import-closed-set = dicocokkan dengan keping baku ({ $set }); celah antarkeping dirapatkan
import-closed-own = dicocokkan dengan kepingnya sendiri; celah antarkeping dirapatkan
import-other-set = terisi tepat dengan set keping lain ({ $set })
import-traced = dijiplak dengan keping yang menutupi { $covered } luasnya
import-misfit = tidak cocok: percobaan terbaik menutupi { $covered }
import-as-drawn = tidak dicocokkan: keping dibiarkan seperti yang digambar
import-with-note = { $remark }; { $note }
import-parts = { $count } bentuk yang terpisah dianggap satu pola
import-closed-up = celah antarkeping dirapatkan
import-unsure = belum pasti, karena { $doubt }
import-doubt-part = ini mungkin hanya satu keping, atau bagian dari pola bersama bentuk di sebelahnya
import-doubt-seams = ada garis batas yang tidak sesuai dengan tepi keping dalam set
import-doubt-scattered = kepingnya berserakan
import-doubt-hole = garisnya tidak membedakan lubang dari keping
import-doubt-slight = hanya sedikit tanda bahwa ini dimaksudkan sebagai pola

## How a picture or a typed board was read

import-thickened = garis tipis ditebalkan, dan daerah di dalamnya diisi
import-parts-left-out = { $count } bagian kecil yang terpisah dilewati
import-title-line = baris { $line } dianggap judul
import-double-spaced = baris kosong di antara deret petak dilewati
import-empty-row = baris kosong { $line } dianggap deret tanpa petak
import-spaces = spasi dianggap tempat tanpa petak

## Why a figure cannot be filled or cut up

solve-area = luas keping, { $pieces }, tidak bisa menyamai luas pola, { $figure }
solve-no-way = tidak ada susunan keping yang mengisi pola
solve-part = { solve-no-way }: tidak ada gabungan keping yang seluas salah satu bagiannya, yaitu { $area }
solve-cells = { solve-no-way }: tidak ada gabungan keping yang sebesar salah satu bagiannya, yang berisi { $digits } petak
solve-side = { solve-no-way }: tidak ada gabungan sisi keping yang sepanjang salah satu sisinya, yaitu { $length }
solve-colours = { solve-no-way }: jika diwarnai seperti papan catur atau belang, jumlah petak salah satu warna lebih atau kurang dari yang bisa ditutupi keping
solve-no-room = tidak semua keping muat di petaknya
solve-cut-count = bentuk dipotong menjadi { $least } sampai { $most } keping
solve-cut-hairline = bentuknya terlalu tipis untuk dijadikan keping yang bisa diangkat
solve-cut-too-few = bagian dan lubangnya memerlukan sedikitnya { $count } keping
solve-cut-not-found = tidak ditemukan cara memotongnya menjadi { $count } keping yang semuanya bisa diangkat; coba jumlah lain

## Names, PINs and progress

model-name-blank = Ketik nama dulu.
model-name-too-long = Nama atau judul paling panjang { $count } karakter.
model-elsewhere = di tempat lain
record-pin-wrong = PIN salah.
record-pin-too-soon = PIN terlalu sering salah. Tunggu satu menit, atau pakai kuncimu.
record-new = Baru
record-started = Dimulai
record-solved = Selesai
record-bad-time = ini bukan durasi waktu

## A pack's rules

model-level-only =
    { $level ->
        [easy] Mudah saja
        [medium] Sedang saja
       *[hard] Sulit saja
    }
model-no-hints = tanpa petunjuk

## The library

library-own = Milikmu
library-pack = Paket: { $title }
library-server-pack = Dari pemain lain
library-copy-title = Salinan { $title }
library-daily-title = { date-day-month } { $year }
library-surprise-title = Kejutan { $number }
library-surprise = Kejutan
library-plural-endings = { "s es ies:y ves:f" }

## Sets of pieces

set-broken-heart = Hati Retak
set-classic-tangram = Tangram Klasik
set-egg-of-columbus = Telur Columbus
set-hexiamonds = Heksiamon
set-pentominoes = Pentomino
set-sei-shonagon = Sei Shonagon
set-stomachion = Stomachion
set-t-puzzle = Puzzle T

## Chapters

category-animals = Hewan
category-boats = Kapal
category-broken-heart = { set-broken-heart }
category-buildings = Bangunan
category-convex = Cembung
category-daily-puzzle = Puzzle Harian
category-digits = Angka
category-egg-of-columbus = { set-egg-of-columbus }
category-first-steps = Langkah Awal
category-geometric = Geometris
category-hexiamonds = { set-hexiamonds }
category-letters = Huruf
category-paradoxes = Paradoks
category-pentominoes = { set-pentominoes }
category-people = Orang
category-scenes = Adegan
category-sei-shonagon = { set-sei-shonagon }
category-starters = Pemula
category-stomachion = { set-stomachion }
category-surprises = Kejutan
category-t-puzzle = { set-t-puzzle }
category-things = Benda
category-unit-1-shapes-from-pieces = Unit 1: Menyusun Bangun Datar
category-unit-2-symmetry = Unit 2: Simetri
category-unit-3-area = Unit 3: Luas
category-unit-4-fractions = Unit 4: Pecahan
category-unit-5-finding-all-the-ways = Unit 5: Menemukan Semua Cara

## Tags

tag-animal = hewan, binatang, satwa
tag-bird = burung, unggas
tag-fish = ikan
tag-mammal = mamalia
tag-reptile = reptil, melata
tag-dinosaur = dinosaurus, dino
tag-insect = serangga
tag-pet = peliharaan, piaraan
tag-farm = ternak, peternakan
tag-zoo = kebun binatang, safari
tag-forest = hutan, rimba
tag-sea = laut, lautan, samudra
tag-plant = tumbuhan, tanaman
tag-flower = bunga, kembang
tag-food = makanan, makan
tag-drink = minuman, minum
tag-kitchen = dapur
tag-person = orang, manusia
tag-sport = olahraga
tag-fairy-tale = dongeng, fantasi
tag-vehicle = kendaraan, transportasi
tag-boat = perahu, kapal
tag-aircraft = pesawat, terbang
tag-space = luar angkasa, antariksa
tag-building = bangunan, gedung
tag-home = rumah, rumah tangga
tag-furniture = perabot, mebel, furnitur
tag-light = lampu, cahaya
tag-tool = alat, perkakas
tag-clothes = pakaian, baju
tag-shoe = sepatu
tag-hat = topi
tag-music = musik, suara, bunyi
tag-game = permainan, mainan
tag-weather = cuaca
tag-winter = musim dingin, salju
tag-christmas = Natal
tag-easter = Paskah
tag-halloween = Halloween
tag-love = cinta, kasih sayang, Valentine
tag-symbol = simbol, lambang, tanda
tag-alphabet = abjad, alfabet
tag-number = angka, bilangan, nomor
tag-shape = bentuk, bangun datar, geometri
tag-quadrilateral = segi empat, segiempat
tag-rectangle = persegi panjang
tag-trapezoid = trapesium

## The titles of the shipped puzzles

-title-letter = Huruf { $letter }
-title-digit = Angka { $digit }

## Titles: Things

title-ace-of-spades = As Sekop
title-aeroplane = Pesawat
    .also = pesawat terbang, kapal terbang, jet
title-classic-airliner = Pesawat Penumpang
    .also = pesawat terbang, kapal terbang
title-anchor = Jangkar
title-anvil = Landasan Tempa
title-classic-armchair = Kursi Berlengan
    .also = sofa
title-classic-axe = Kapak
    .also = kampak
title-bed = Tempat Tidur
title-bell = Lonceng
title-classic-boomerang = Bumerang
title-boot = Sepatu Bot
title-bottle = Botol
title-classic-bow-tie = Dasi Kupu-Kupu
title-cactus = Kaktus
title-classic-camera = Kamera
title-candle = Lilin
title-classic-cannon = Meriam
    .also = artileri
title-car = Mobil
    .also = sedan
title-classic-carrot = Wortel
title-chair = Kursi
title-chess-knight = Kuda Catur
title-classic-chess-pawn = Pion Catur
    .also = bidak
title-chess-rook = Benteng Catur
    .also = menara
title-cocktail = Koktail
title-classic-crescent-moon = Bulan Sabit
title-crown = Mahkota
title-desk-lamp = Lampu Belajar
title-classic-drawing-pin = Paku Payung
    .also = pines, paku pin
title-classic-drill = Bor
    .also = bor listrik
title-classic-fighter-jet = Jet Tempur
    .also = pesawat, pesawat terbang
title-fir-tree = Pohon Cemara
    .also = pinus, pohon Natal
title-flag = Bendera
title-classic-flame = Api
    .also = nyala, kobaran
title-classic-flask = Labu Erlenmeyer
    .also = labu kimia, laboratorium
title-classic-forklift = Forklif
    .also = forklift, truk garpu
title-classic-gem = Permata
    .also = berlian, intan
title-classic-graduation-cap = Topi Wisuda
    .also = toga
title-hammer = Palu
title-classic-headphones = Headphone
    .also = penyuara jemala, headset
title-heart = Hati
title-helicopter = Helikopter
title-high-heel = Sepatu Hak Tinggi
    .also = stiletto
title-hot-air-balloon = Balon Udara
title-hourglass = Jam Pasir
title-classic-ice-cream = Es Krim
    .also = es krim contong
title-iron = Setrika
title-key = Kunci
title-kite = Layang-Layang
title-classic-knife = Pisau
    .also = pisau dapur
title-lightning = Petir
    .also = kilat, halilintar
title-classic-locomotive = Lokomotif
    .also = kereta api, kereta uap
title-loudspeaker = Pengeras Suara
title-classic-mailbox = Kotak Surat
    .also = kotak pos, bis surat
title-megaphone = Megafon
title-classic-microscope = Mikroskop
title-mitten = Sarung Tangan
    .also = kaus tangan
title-classic-monitor = Monitor
    .also = layar komputer, televisi
title-classic-mortar-and-pestle = Lumpang dan Alu
    .also = cobek, ulekan
title-classic-mountains = Pegunungan
    .also = gunung, puncak
title-classic-mouse-pointer = Penunjuk Mouse
    .also = kursor, tetikus
title-mug = Cangkir
    .also = mug, gelas
title-mushroom = Jamur
title-musical-note = Not Balok
title-classic-office-chair = Kursi Kantor
    .also = kursi putar
title-classic-paper-plane = Pesawat Kertas
    .also = kapal terbang kertas
title-classic-party-hat = Topi Pesta
title-classic-pickaxe = Beliung
title-classic-pine = Pohon Pinus
    .also = cemara, tusam
title-classic-pipe = Cangklong
    .also = pipa tembakau
title-classic-pram = Kereta Bayi
    .also = stroller, kereta dorong
title-classic-raindrop = Tetes Hujan
    .also = tetes air, air mata
title-rocket = Roket
    .also = pesawat luar angkasa
title-classic-roller-skate = Sepatu Roda
title-classic-santa-hat = Topi Sinterklas
    .also = topi Natal, Santa
title-classic-shield = Perisai
    .also = tameng, lambang
title-shovel = Sekop
    .also = serok
title-classic-signpost = Penunjuk Jalan
    .also = papan arah, rambu
title-sock = Kaus Kaki
title-spanner = Kunci Pas
    .also = kunci inggris
title-classic-speech-bubble = Balon Kata
    .also = balon percakapan, gelembung obrolan
title-classic-spinning-top = Gasing
    .also = gangsing
title-classic-spray-bottle = Botol Semprot
title-star = Bintang
title-sweet = Permen
    .also = gula-gula, kembang gula
title-classic-sword = Pedang
    .also = belati
title-t-shirt = Kaus
title-table-lamp = Lampu Meja
title-tap = Keran
    .also = kran
title-teapot = Teko
title-telephone = Telepon
    .also = telpon
title-classic-telescope = Teleskop
    .also = teropong
title-tick = Tanda Centang
    .also = ceklis, contreng
title-tie = Dasi
    .also = dasi
title-toilet = Toilet
title-classic-tooth = Gigi
    .also = geraham
title-top-hat = Topi Pesulap
title-classic-torch = Senter
    .also = lampu senter
title-train = Kereta Api
    .also = lokomotif
title-classic-truck = Truk
    .also = lori
title-classic-trumpet = Trompet
    .also = terompet
title-tulip = Tulip
title-umbrella = Payung
title-classic-vase = Vas
    .also = guci, jambangan
title-classic-video-camera = Kamera Video
    .also = kamera film, kamkorder
title-classic-volcano = Gunung Berapi
    .also = letusan, erupsi
title-classic-whistle = Peluit
title-classic-witchs-hat = Topi Penyihir
    .also = topi nenek sihir

## Titles: People

title-angel = Malaikat
title-archer = Pemanah
title-classic-ballerina = Balerina
    .also = penari, penari balet
title-bowing = Membungkuk
title-classic-canoeist = Pendayung Kano
    .also = orang naik perahu, sampan
title-classic-cheering = Bersorak
    .also = angkat tangan, hore
title-classic-crawling-baby = Bayi Merangkak
    .also = orang merangkak
title-dancer = Penari
title-classic-face-in-profile = Wajah dari Samping
    .also = kepala, profil
title-fencer = Pemain Anggar
title-classic-flying-witch = Nenek Sihir Terbang
title-footballer = Pemain Bola
    .also = sepak bola
title-classic-front-crawl = Renang Gaya Bebas
    .also = perenang, berenang
title-hiker = Pendaki
title-horse-rider = Penunggang Kuda
title-karate-kick = Tendangan Karate
title-classic-kneeling = Berlutut
    .also = orang berlutut, melamar
title-lady = Wanita
    .also = perempuan, ibu, nyonya
title-meditating = Bermeditasi
title-mermaid = Putri Duyung
title-praying = Berdoa
title-press-up = Push-up
    .also = push up, tolak angkat
title-pushing-a-pram = Mendorong Kereta Bayi
    .also = stroller, kereta dorong
title-rower = Pendayung
title-runner = Pelari
title-sitting-person = Orang Duduk
title-skater = Peseluncur Es
title-classic-sleeper = Orang Tidur
    .also = berbaring, ranjang
title-swimmer = Perenang
title-tennis-player = Petenis
title-waiter = Pelayan
title-classic-wheelchair-user = Pengguna Kursi Roda
title-witch = Nenek Sihir

## Titles: Animals

title-angelfish = Ikan Bidadari
title-classic-baby-chick = Anak Ayam
    .also = burung, piyik
title-bat = Kelelawar
title-bear = Beruang
title-classic-bison = Bison
    .also = kerbau, banteng
title-brontosaurus = Brontosaurus
title-bulls-head = Kepala Banteng
    .also = sapi, lembu, kerbau
title-butterfly = Kupu-Kupu
title-camel = Unta
title-cat = Kucing
    .also = anak kucing, meong
title-classic-cats-head = Kepala Kucing
    .also = wajah kucing
title-classic-cobra = Kobra
    .also = ular, ular sendok
title-classic-cockerel = Ayam Jago
    .also = ayam jantan
title-crab = Kepiting
title-crocodile = Buaya
    .also = aligator
title-crow = Gagak
    .also = burung gagak
title-classic-dachshund = Anjing Tekel
    .also = dachshund, anjing sosis
title-dog = Anjing
    .also = anak anjing, guguk
title-dolphin = Lumba-Lumba
title-classic-donkey = Keledai
    .also = bagal
title-classic-dragon = Naga
title-duck = Bebek
title-classic-duckling = Anak Bebek
    .also = itik, bebek karet
title-elephant = Gajah
title-classic-emperor-penguin = Penguin Kaisar
title-fish = Ikan
title-flamingo = Flamingo
title-classic-flying-bird = Burung Terbang
    .also = merpati
title-fox = Rubah
title-classic-foxs-head = Kepala Rubah
    .also = wajah rubah
title-classic-frog = Katak
    .also = kodok
title-giraffe = Jerapah
title-goat = Kambing
title-classic-goldfish = Ikan Mas Koki
title-classic-gorilla = Gorila
    .also = kera
title-classic-great-white-shark = Hiu Putih
title-classic-hare = Terwelu
    .also = kelinci, kelinci berlari
title-hen = Ayam Betina
    .also = induk ayam
title-classic-heron = Bangau
    .also = cangak, kuntul
title-horse = Kuda
    .also = kuda poni
title-classic-horses-head = Kepala Kuda
title-hummingbird = Kolibri
title-kangaroo = Kanguru
title-classic-kitten = Anak Kucing
    .also = kucing duduk, meong
title-kiwi = Burung Kiwi
title-classic-leaping-dolphin = Lumba-Lumba Melompat
    .also = pesut
title-llama = Llama
title-classic-lobster = Lobster
    .also = udang karang
title-classic-lying-cat = Kucing Berbaring
title-classic-lying-dog = Anjing Berbaring
title-classic-macaw = Burung Makaw
    .also = nuri, betet
title-moose = Rusa Besar
    .also = menjangan, kijang
title-mouse = Tikus
    .also = mencit
title-ostrich = Burung Unta
title-classic-owl = Burung Hantu
title-penguin = Penguin
title-pig = Babi
title-classic-piglet = Anak Babi
title-classic-polar-bear = Beruang Kutub
title-classic-puppy = Anak Anjing
    .also = guguk
title-rabbit = Kelinci
    .also = terwelu
title-classic-rat = Tikus Besar
    .also = tikus got, mencit
title-rhinoceros = Badak
title-scorpion = Kalajengking
title-classic-sea-lion = Singa Laut
    .also = anjing laut
title-seahorse = Kuda Laut
title-shark = Hiu
title-classic-shore-crab = Kepiting Pantai
title-classic-sitting-dog = Anjing Duduk
title-snail = Siput
title-snake = Ular
title-classic-sparrow = Burung Gereja
    .also = pipit, burung kicau
title-squirrel = Tupai
title-classic-stag = Rusa Jantan
    .also = kijang, rusa kutub
title-starfish = Bintang Laut
title-stegosaurus = Stegosaurus
title-stingray = Ikan Pari
title-classic-stretching-cat = Kucing Menggeliat
title-swallow = Burung Walet
title-swan = Angsa
title-classic-swordfish = Ikan Todak
    .also = ikan pedang, marlin
title-tortoise = Kura-Kura
    .also = penyu
title-classic-turkey = Kalkun
title-classic-two-humped-camel = Unta Berpunuk Dua
    .also = unta Baktria
title-tyrannosaurus = Tiranosaurus
    .also = T-rex, tyrannosaurus
title-classic-unicorn = Unikorn
    .also = unicorn, kuda bertanduk
title-whale = Paus
title-wolf = Serigala

## Titles: Geometric

title-arrow = Panah
title-barbed-loop = Gelang Berduri
title-barbed-twist = Pilinan Berduri
title-blunt-saltire = Silang Tumpul
title-diamond-and-bar = Wajik dan Batang
title-double-arrow = Panah Ganda
title-double-chevron = Pita V Ganda
title-forked-diamond = Wajik Bercabang
title-hollow-chevron = Pita V Berongga
title-hollow-delta = Delta Berongga
title-hollow-lozenge = Ketupat Berongga
title-horned-frame = Bingkai Bertanduk
title-interlocked-triangles = Segitiga Berkait
title-jagged-diamond = Wajik Bergerigi
title-linked-squares = Persegi Berantai
title-notched-hexagon = Segi Enam Bertakik
title-offset-triangles = Segitiga Bergeser
title-open-diamond = Wajik Terbuka
title-pierced-pentagon = Segi Lima Berlubang
title-pierced-triangle = Segitiga Berlubang
title-ring-and-bar = Cincin dan Batang
title-ripple = Riak
title-six-pointed-burst = Pancaran Enam Sudut
title-skewed-star = Bintang Miring
title-slotted-diamond = Wajik Bercelah
title-slotted-parallelogram = Jajargenjang Bercelah
title-stacked-parallelograms = Jajargenjang Bersusun
title-three-peaks = Tiga Puncak
title-tiers = Bertingkat
title-twice-pierced-square = Persegi Dua Lubang
title-whirl = Pusaran
title-whirling-frame = Bingkai Berputar
title-winged-chevron = Pita V Bersayap
title-winged-diamond = Wajik Bersayap
title-zigzag = Zigzag
title-classic-archway = Gapura
    .also = gerbang

## Titles: Buildings

title-birdhouse = Rumah Burung
title-bridge = Jembatan
title-castle = Istana
title-church = Gereja
title-factory = Pabrik
title-house = Rumah
title-lighthouse = Mercusuar
title-classic-tent = Tenda
    .also = kemah
title-tepee = Tenda Kerucut
    .also = tipi, kemah
title-windmill = Kincir Angin

## Titles: Convex

title-broad-hexagon = Segi Enam Lebar
title-isosceles-trapezium = Trapesium Sama Kaki
title-long-hexagon = Segi Enam Panjang
title-long-pentagon = Segi Lima Panjang
title-long-right-trapezium = Trapesium Siku-Siku Panjang
title-parallelogram = Jajargenjang
title-rectangle = Persegi Panjang
title-short-hexagon = Segi Enam Pendek
title-short-right-trapezium = Trapesium Siku-Siku Pendek
title-slanted-hexagon = Segi Enam Miring
title-square = Persegi
title-symmetric-pentagon = Segi Lima Simetris
title-triangle = Segitiga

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
title-classic-dinghy = Sampan Layar
    .also = perahu layar, kapal layar
title-classic-motor-yacht = Kapal Pesiar
    .also = perahu motor, yacht

## Titles: Boats

title-paper-boat = Perahu Kertas
title-sailboat = Perahu Layar
    .also = kapal layar, kapal pesiar
title-sailing-ship = Kapal Layar
title-speedboat = Perahu Motor
title-steamer = Kapal Api
title-steamship = Kapal Uap
title-submarine = Kapal Selam
title-viking-ship = Kapal Viking

## Titles: Paradoxes

title-paradox-1a = Pasangan 1, Utuh
title-paradox-1b = Pasangan 1, Sobek
title-paradox-2a = Pasangan 2, Utuh
title-paradox-2b = Pasangan 2, Sumbing
title-paradox-3a = Pasangan 3, Utuh
title-paradox-3b = Pasangan 3, Bertakik
title-paradox-4a = Pasangan 4, Utuh
title-paradox-4b = Pasangan 4, Berlubang
title-paradox-5a = Pasangan 5, Utuh
title-paradox-5b = Pasangan 5, Berlubang

## Titles: First steps

title-step-1 = Geser dan Satukan
title-step-2 = Putar Jadi Burung
title-step-3 = Balik Benderanya
title-step-4 = Dua Jadi Persegi
title-step-5 = Dua Jadi Besar
title-step-6 = Awas Lubang
title-step-7 = Bertemu di Tengah
title-step-8 = Di Dalam Paus

## Titles: Broken Heart

title-broken-heart-anchor = { title-anchor }
title-broken-heart-apple = Apel
title-broken-heart-chick = Anak Ayam
title-broken-heart-dove = Merpati
    .also = burung dara
title-broken-heart-fish = { title-fish }
title-broken-heart-heart = { title-heart }
title-broken-heart-musical-note = { title-musical-note }
title-broken-heart-sailing-boat = Perahu Layar
    .also = kapal layar, kapal pesiar
title-broken-heart-sitting-cat = Kucing Duduk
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
title-egg-of-columbus-egg = Telur
title-egg-of-columbus-fish = { title-fish }
title-egg-of-columbus-hummingbird = { title-hummingbird }
title-egg-of-columbus-ostrich = { title-ostrich }
title-egg-of-columbus-parrot = Burung Nuri
title-egg-of-columbus-pelican = Pelikan
title-egg-of-columbus-rooster = Ayam Jago
    .also = ayam jantan
title-egg-of-columbus-sailing-boat = { title-broken-heart-sailing-boat }
title-egg-of-columbus-stork = Bangau
title-egg-of-columbus-swallow = { title-swallow }
title-egg-of-columbus-swan = { title-swan }
title-egg-of-columbus-tulip = { title-tulip }

## Titles: Hexiamonds

title-hexiamonds-arrow = { title-arrow }
title-hexiamonds-broad-chevron = Pita V Lebar
title-hexiamonds-broad-parallelogram = Jajargenjang Lebar
title-hexiamonds-butterfly = { title-butterfly }
title-hexiamonds-cat-mask = Topeng Kucing
title-hexiamonds-chevron = Pita V
title-hexiamonds-christmas-tree = Pohon Natal
title-hexiamonds-crown = { title-crown }
title-hexiamonds-dress = Gaun
title-hexiamonds-duck = { title-duck }
title-hexiamonds-fish = { title-fish }
title-hexiamonds-great-parallelogram = Jajargenjang Besar
title-hexiamonds-heart = { title-heart }
title-hexiamonds-hourglass = { title-hourglass }
title-hexiamonds-lightning = { title-lightning }
title-hexiamonds-long-hexagon = { title-long-hexagon }
title-hexiamonds-long-parallelogram = Jajargenjang Panjang
title-hexiamonds-plump-hexagon = Segi Enam Gemuk
title-hexiamonds-regular-hexagon = Segi Enam Beraturan
title-hexiamonds-rhombus = Belah Ketupat
    .also = wajik
title-hexiamonds-sailing-boat = { title-broken-heart-sailing-boat }
title-hexiamonds-small-parallelogram = Jajargenjang Kecil
title-hexiamonds-small-trapezium = Trapesium Kecil
title-hexiamonds-snail = { title-snail }
title-hexiamonds-sombrero = Sombrero
title-hexiamonds-star = { title-star }
title-hexiamonds-tall-hexagon = Segi Enam Tinggi
title-hexiamonds-tortoise = { title-tortoise }
title-hexiamonds-trapezium = Trapesium
title-hexiamonds-whale = { title-whale }
title-hexiamonds-wide-hexagon = Segi Enam Melebar
title-hexiamonds-wide-trapezium = Trapesium Lebar

## Titles: Pentominoes

title-pentominoes-anchor = { title-anchor }
title-pentominoes-bell = { title-bell }
title-pentominoes-cactus = { title-cactus }
title-pentominoes-camel = { title-camel }
title-pentominoes-castle = { title-castle }
title-pentominoes-chair = { title-chair }
title-pentominoes-chess-rook = { title-chess-rook }
title-pentominoes-cross = Palang
title-pentominoes-crown = { title-crown }
title-pentominoes-dog = { title-dog }
title-pentominoes-duck = { title-duck }
title-pentominoes-elephant = { title-elephant }
title-pentominoes-five-by-eight = Lima Kali Delapan
title-pentominoes-five-by-eleven = Lima Kali Sebelas
title-pentominoes-five-by-nine = Lima Kali Sembilan
title-pentominoes-five-by-seven = Lima Kali Tujuh
title-pentominoes-five-by-six = Lima Kali Enam
title-pentominoes-flag = { title-flag }
title-pentominoes-four-by-five = Empat Kali Lima
title-pentominoes-giraffe = { title-giraffe }
title-pentominoes-goblet = Piala
    .also = cawan, trofi
title-pentominoes-heart = { title-heart }
title-pentominoes-house = { title-house }
title-pentominoes-letter-t = { title-letter-t }
title-pentominoes-lorry = Truk
    .also = lori
title-pentominoes-mallet = Palu Kayu
title-pentominoes-mug = { title-mug }
title-pentominoes-mushroom = { title-mushroom }
title-pentominoes-notched-square = Persegi Bertakik
title-pentominoes-rectangle = { title-rectangle }
title-pentominoes-rocket = { title-rocket }
title-pentominoes-ship = Kapal
title-pentominoes-skull = Tengkorak
title-pentominoes-space-invader = Alien
    .also = makhluk luar angkasa, space invader
title-pentominoes-square-frame = Bingkai Persegi
title-pentominoes-stairs = Tangga
    .also = anak tangga, undakan
title-pentominoes-t-shirt = { title-t-shirt }
title-pentominoes-train = { title-train }
title-pentominoes-tree = Pohon

## Titles: Scenes

title-scenes-bird-on-a-branch = Burung di Dahan
title-scenes-desert-island = Pulau Terpencil
    .also = pohon kelapa
title-scenes-excavator = Ekskavator
title-scenes-fortress = Benteng Pertahanan
    .also = kastel
title-scenes-holding-hands = Bergandengan Tangan
    .also = sahabat
title-scenes-house-and-tree = Rumah dan Pohon
title-scenes-jack-o-lantern = Lentera Labu
title-scenes-lift-off = Lepas Landas
    .also = roket
title-scenes-pair-of-scales = Timbangan
    .also = neraca
title-scenes-potted-flower = Bunga dalam Pot
    .also = tulip
title-scenes-reindeer = Rusa Kutub
title-scenes-rescue-helicopter = Helikopter Penyelamat
title-scenes-riding-out = Berkuda
    .also = kuda, penunggang
title-scenes-robot = Robot
title-scenes-schooner = Sekunar
    .also = kapal layar
title-scenes-stags-head = Kepala Rusa
    .also = tanduk
title-scenes-surfer = Peselancar
title-scenes-temple = Kuil
title-scenes-trophy = Trofi
    .also = piala
title-scenes-two-swans = Dua Angsa
title-scenes-walk-in-the-rain = Berjalan Saat Hujan
    .also = payung
title-scenes-walking-the-dog = Jalan-jalan dengan Anjing
title-scenes-weightlifter = Atlet Angkat Besi
title-scenes-witch-on-a-broom = Nenek Sihir Naik Sapu

## Titles: Sei Shonagon

title-sei-shonagon-aeroplane = { title-aeroplane }
title-sei-shonagon-candle = { title-candle }
title-sei-shonagon-dog = { title-dog }
title-sei-shonagon-goblet = { title-pentominoes-goblet }
title-sei-shonagon-goose = Soang
title-sei-shonagon-hammer = { title-hammer }
title-sei-shonagon-octagonal-ring = Cincin Segi Delapan
title-sei-shonagon-square-with-a-hole = Persegi Berlubang
title-sei-shonagon-steamboat = Perahu Uap
title-sei-shonagon-sweet = { title-sweet }
title-sei-shonagon-table-lamp = { title-table-lamp }

## Titles: Starters

title-starters-little-boat = Perahu Kecil
title-starters-little-boot = Sepatu Bot Kecil
title-starters-little-cat = Kucing Kecil
title-starters-little-crown = Mahkota Kecil
title-starters-little-dog = Anjing Kecil
title-starters-little-duck = Bebek Kecil
title-starters-little-fish = Ikan Kecil
title-starters-little-heart = Hati Mungil
title-starters-little-house = Rumah Kecil
title-starters-little-mountains = Gunung Kecil
title-starters-little-mushroom = Jamur Kecil
title-starters-little-rocket = Roket Kecil
title-starters-little-ship = Kapal Kecil
title-starters-little-tortoise = Kura-Kura Kecil
    .also = penyu
title-starters-little-tree = Pohon Kecil

## Titles: Stomachion

title-stomachion-fish = { title-fish }
title-stomachion-hexagon = Segi Enam
title-stomachion-pinwheel = Baling-Baling
title-stomachion-rhombus = { title-hexiamonds-rhombus }
title-stomachion-right-triangle = Segitiga Siku-Siku
title-stomachion-rocket = { title-rocket }
title-stomachion-sailing-boat = { title-broken-heart-sailing-boat }
title-stomachion-wine-glass = Gelas Berkaki

## Titles: T puzzle

title-t-puzzle-arrow = { title-arrow }
title-t-puzzle-funnel = Corong
title-t-puzzle-hockey-stick = Tongkat Hoki
title-t-puzzle-house = { title-house }
title-t-puzzle-letter-t = { title-letter-t }
title-t-puzzle-letter-z = { title-letter-z }
title-t-puzzle-parallelogram = { title-parallelogram }
title-t-puzzle-stairs = { title-pentominoes-stairs }
task-given = Sebagian keping sudah di tempatnya. Tambahkan yang lain.
task-choose = Pilih keping yang kamu perlukan.
task-use-exactly = Pakai tepat { $count } keping.
task-mirror = Susun bayangan cerminnya di seberang garis.
task-find-ways = Temukan { $count } cara yang berbeda.
task-two-sentences = { $first } { $second }
task-miscounted = Bentuknya sudah benar, tetapi jumlah kepingnya belum.
task-not-mirrored = Kedua sisinya belum simetris.
task-new-way = Itu cara baru! Bisakah kamu menemukan cara lain?
task-same-way = Cara ini sudah kamu temukan.
task-turned-way = Cara ini sudah kamu temukan. Ini hanya diputar.
task-mirrored-way = Cara ini sudah kamu temukan. Ini hanya dicerminkan.
task-next-way = Cara lain
task-ways-found = Cara ditemukan: { $found } dari { $count }
msg-given = Itu keping tetap. Tempatnya memang di situ.
title-tasks-shapes-1-roof = Atap yang Hilang
instructions-tasks-shapes-1-roof = Keping mana yang pas di bagian kosong?
title-tasks-shapes-2-square-of-two = Persegi 2 Keping
title-tasks-shapes-3-triangle-of-two = Segitiga 2 Keping
title-tasks-shapes-4-parallelogram-of-two = Jajargenjang 2 Keping
title-tasks-shapes-5-rectangle-of-three = Persegi Panjang 3 Keping
title-tasks-shapes-6-square-of-three = Persegi 3 Keping
title-tasks-shapes-7-square-of-four = Persegi 4 Keping
title-tasks-shapes-8-square-of-five = Persegi 5 Keping
title-tasks-shapes-9-square-of-seven = Persegi 7 Keping
instructions-tasks-shapes-9-square-of-seven = Lengkapi persegi dengan semua keping lainnya.
title-tasks-symmetry-1-tree = Setengah Pohon
title-tasks-symmetry-2-butterfly = Setengah Kupu-Kupu
title-tasks-symmetry-3-fish = Setengah Ikan
instructions-tasks-symmetry-3-fish = Sumbu simetri ini mendatar.
title-tasks-symmetry-4-goat = Setengah Kambing
instructions-tasks-symmetry-4-goat = Perhatikan ke mana tanduknya condong.
title-tasks-symmetry-5-lake = Perahu di Danau
title-tasks-symmetry-6-rocket = Setengah Roket
title-tasks-symmetry-7-gate = Setengah Gapura
instructions-tasks-symmetry-7-gate = Tiap keping dan kembarannya harus sama jauh dari garis.
title-tasks-symmetry-8-arrow = Setengah Panah
instructions-tasks-symmetry-8-arrow = Sumbu simetri ini miring.
title-tasks-symmetry-9-turtle = Setengah Kura-Kura
title-tasks-area-1-triangle = Tutupi Segitiga
instructions-tasks-area-1-triangle = Berapa segitiga kecil yang menutupinya?
title-tasks-area-2-three-shapes = Tiga Bangun
instructions-tasks-area-2-three-shapes = Tutupi ketiganya. Adakah yang perlu lebih banyak segitiga?
title-tasks-area-3-guess = Taksir, Lalu Tutupi
instructions-tasks-area-3-guess = Berapa segitiga kecil yang kamu perlukan?
title-tasks-area-4-rows = Barisan Persegi
instructions-tasks-area-4-rows = Satu persegi menutupi 2 segitiga kecil. Berapa luas polanya?
title-tasks-area-5-house = Persegi dan Setengahnya
instructions-tasks-area-5-house = Hitung dengan satuan segitiga kecil. Berapa luasnya?
title-tasks-area-6-eight-in-three = Delapan dari Tiga Keping
instructions-tasks-area-6-eight-in-three = Luasnya 8 segitiga kecil.
title-tasks-area-7-eight-in-five = Delapan dari Lima Keping
instructions-tasks-area-7-eight-in-five = Kepingnya lebih banyak, tetapi luasnya sama.
title-tasks-area-8-long = Panjang dan Ramping
instructions-tasks-area-8-long = Apakah luasnya lebih dari 8 segitiga kecil?
title-tasks-area-9-double = Dua Kali Panjangnya
instructions-tasks-area-9-double = Tiap sisinya dua kali panjang sisi keping. Bagaimana luasnya?
title-tasks-fractions-1-halves = Setengah dan Setengah
instructions-tasks-fractions-1-halves = Tiap keping harus setengah dari bangun ini.
title-tasks-fractions-2-other-half = Setengahnya Lagi
instructions-tasks-fractions-2-other-half = Segitiga besar itu setengah. Apakah sisanya juga setengah?
title-tasks-fractions-3-quarters = Empat Perempat
instructions-tasks-fractions-3-quarters = Tiap keping harus seperempat dari persegi ini.
title-tasks-fractions-4-unlike-quarters = Seperempat Beda Bentuk
instructions-tasks-fractions-4-unlike-quarters = Bisakah bagian seperempat berbeda-beda bentuknya?
title-tasks-fractions-5-eighths = Perdelapan
instructions-tasks-fractions-5-eighths = Segitiga besar itu setengah. Sama dengan berapa perdelapan?
title-tasks-fractions-6-thirds = Tiga Pertiga
instructions-tasks-fractions-6-thirds = Tiap keping harus sepertiga dari bangun ini.
title-tasks-fractions-7-sixths = Pertiga dan Perenam
instructions-tasks-fractions-7-sixths = Segitiga besar itu sepertiga. Sama dengan berapa perenam?
title-tasks-fractions-8-whole = Jadikan Satu Utuh
instructions-tasks-fractions-8-whole = Setengah, seperempat, dan dua perdelapan menjadi satu utuh.
title-tasks-fractions-9-tangram = Bagian-Bagian Tangram
instructions-tasks-fractions-9-tangram = Tiap keping itu berapa bagian dari persegi?
title-tasks-ways-1-one-or-two = Satu atau Dua Keping
title-tasks-ways-2-arrowhead = Aneka Cara: Mata Panah
instructions-tasks-ways-2-arrowhead = Cara yang diputar atau dicerminkan bukan cara baru.
title-tasks-ways-3-ramp = Aneka Cara: Tanjakan
instructions-tasks-ways-3-ramp = Biarkan satu keping, dan ganti yang lain.
title-tasks-ways-4-rectangle = Aneka Cara: Persegi Panjang
title-tasks-ways-5-triangle = Aneka Cara: Segitiga
instructions-tasks-ways-5-triangle = Mulailah dengan keping sesedikit mungkin.
title-tasks-ways-6-bowl = Aneka Cara: Mangkuk
title-tasks-ways-7-hexagon = Aneka Cara: Segi Enam
instructions-tasks-ways-7-hexagon = Keping yang sama bisa ditaruh di tempat berbeda.
title-tasks-ways-8-shoe = Aneka Cara: Sepatu
title-tasks-ways-9-square = Aneka Cara: Persegi
instructions-tasks-ways-9-square = Berapa segitiga besar yang bisa dipakai dalam satu cara?
