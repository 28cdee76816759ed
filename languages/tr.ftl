### Tangram in Turkish. This is a model's translation, which no native speaker has checked.
###
### puzzle = bulmaca, piece = parça, figure = şekil, silhouette = silüet, shape (not yet a figure) = biçim, part = kısım,
### board = tahta, tray = tepsi, hint = ipucu, level = seviye, rating = zorluk, pack = paket, edition = baskı, shelf = raf,
### library = kitaplık, chapter = bölüm, set = set, class = sınıf, pupil = öğrenci, card = kart, key = anahtar (on a
### keyboard: tuş), code = kod, worksheet = çalışma kâğıdı, answer key = cevap anahtarı, dock = kenetle,
### flip = (ters) çevir, turn = döndür, outline = dış hat, cell = hücre, Editor = Editör, operator = yönetici.
###
### Everyone is addressed as "sen". No suffix is ever attached to a variable, since its vowel harmony cannot be known: a
### noun after the variable takes the suffix instead. Nouns stay singular after a number, so counts need no plurals.

## The language itself

language-name = Türkçe
language-direction = { "ltr" }

## Numbers, lists and dates

number-decimal-mark = { "," }
number-group-mark = { "." }
number-later-group-digits = { "3" }
number-percent = %{ $number }
quoted = “{ $text }”
list-separator = { ", " }
list-end = { $first } ve { $last }
date-first-weekday = { "1" }
date-short = { $day } { date-short-month } { $year }
date-day-month = { $day } { date-month }
date-short-day-month = { $day } { date-short-month }
date-month-year = { date-month } { $year }
date-month =
    { $month ->
        [1] Ocak
        [2] Şubat
        [3] Mart
        [4] Nisan
        [5] Mayıs
        [6] Haziran
        [7] Temmuz
        [8] Ağustos
        [9] Eylül
        [10] Ekim
        [11] Kasım
       *[12] Aralık
    }
date-short-month =
    { $month ->
        [1] Oca
        [2] Şub
        [3] Mar
        [4] Nis
        [5] May
        [6] Haz
        [7] Tem
        [8] Ağu
        [9] Eyl
        [10] Eki
        [11] Kas
       *[12] Ara
    }
date-weekday-initial =
    { $weekday ->
        [1] P
        [2] S
        [3] Ç
        [4] P
        [5] C
        [6] C
       *[7] P
    }

## Choosing a language

language-title = Dil
language-automatic = Otomatik ({ $language })
crash-no-cause = nedeni bilinmiyor

## Words that many screens use

common-cancel = İptal
common-close = Kapat
common-back = Geri
common-save = Kaydet
common-delete = Sil
common-undo = Geri al
common-redo = Yinele
common-help = Yardım
common-done = Bitti
level-easy = Kolay
level-medium = Orta
level-hard = Zor
count-pieces = { $count } parça
count-puzzles = { $count } bulmaca
count-hints = { $count } ipucu

## The top bar

bar-play = Oyna
bar-editor = Editör
bar-settings = Ayarlar
bar-home = Ana sayfa
bar-puzzles = Bulmacalar
bar-back-to-editor = Editör'e dön
bar-is-playing = { $name } oynuyor
bar-done = Bitirdim
bar-name-done = { $name } · Bitirdim
bar-done-tip = Sıradaki çocuk oynayabilir
bar-change-player = Oyuncu değiştir
bar-stars = { $count } yıldız
bar-search = Ara
bar-search-count = { $count } bulmacada ara
bar-clear-search = Aramayı temizle
bar-found = Bulunanlar
bar-solved = { $solved }/{ $total } çözüldü
bar-easy-tip = Şekil tahtada
bar-medium-tip = Şekil bir kartta
bar-hard-tip = Kart döndürülür, ipucu da yok
bar-fixed-level-tip = Seviyeyi bu bulmacanın paketi belirler
bar-time = Süre: { $time }
bar-resume-at = Süreyi devam ettir: { $time }
bar-pause-at = Duraklat: { $time }
bar-test-play = Deneme

## The top bar in the Editor

bar-file-stale = Kaydedilmedi: dosyası yok ya da değişmiş
bar-edited = Düzenlendi
bar-storage-refuses = Kaydedilmedi: tarayıcı izin vermiyor
bar-saved-in = Kaydedildi: { $category }
bar-saved-as = { $file } olarak kaydedildi
bar-file = Dosya
bar-not-saved = Kaydedilmedi
bar-new = Yeni
bar-open = Aç
bar-import = İçe aktar
bar-save-as = Farklı kaydet
bar-shelf-tip = Tüm bulmacaların ve paketlerin

## The More menus

menu-more = Diğer
menu-all-puzzles = Tüm bulmacalar
menu-open-file = Dosya aç
menu-packs = Paketler
menu-host = Bu bilgisayarda sınıf barındır
menu-online = Birlikte oyna
menu-print = Yazdır
menu-share = Paylaş
menu-statistics = İstatistikler
menu-scores = Rekorlar
menu-quit = Çık
menu-show-me = Çözümü göster
menu-give-up = Pes et
menu-dock-pieces = Parçaları kenetle
menu-keep-picture = Resmini sakla
menu-other-pieces = Başka parçalar
menu-next = Sonraki bulmaca
home-ranked = Dereceli oyun açık

## The Home screen

home-surprise = Şaşırt beni
home-surprise-tip = O anda üretilen bir şekil
home-build-freely = Serbest oyun
home-build-freely-tip = Yalnızca parçalar
home-continue = Devam et
home-up-next = Sıradaki
home-card = { $heading }: { $detail }
home-pieces-placed = { $placed }/{ $total } parça yerleşti
home-placed = { $placed }/{ $total } yerleşti
home-play-it = Oyna
home-daily = Günün bulmacası
home-new-every-day = Her gün yeni
home-solved-today = Bugün çözüldü
home-streak = Üst üste { $count } gün
home-calendar = Takvim
home-calendar-tip = Geçmiş günlerin bulmacalarıyla
home-chapter-count = { $solved }/{ $total }
home-chapter-solved = { $chapter }: { $total } bulmacadan { $solved } tanesi çözüldü
home-chapters = Bölümler
home-see-all = Tümü
home-see-all-of = Tümünü gör: { $chapter }
home-units = Matematik görevleri
menu-print-or-share = Yazdır / paylaş

## A puzzle's tile

gallery-tile-with-set = { $title } ({ $set })
gallery-tile-faulty = { $title }, oynanamıyor: { $fault }
gallery-tile-new = { $title }, yeni
gallery-tile-started = { $title }, başlandı
gallery-tile-solved = { $title }, { $levels } seviyede çözüldü
gallery-tile-started-time = { $title }, başlandı, geçen süre { $time }
gallery-tile-solved-time = { $title }, { $levels } seviyede çözüldü, geçen süre { $time }

## Playing a puzzle

play-keep = Sakla
play-hint = İpucu
play-start-over = Baştan başla
play-enlarge = Şekli büyüt: { $title }
play-puzzles = Bulmacalar
play-earlier = Önceki bulmacalar
play-later = Sonraki bulmacalar
play-click-tile = Bu bulmacayı oynamak için resmine tıkla.
play-flip-over = Ters çevir
play-one-way = Bir çözüm böyle. Yıldız kazandırmaz; geri al ve kendin devam et.
play-mirrored = Çok yaklaştın! Bu, şeklin aynadaki görüntüsü.
play-overlap = Az kaldı. Kırmızı çemberde iki parça üst üste.
play-sticks-out = Az kaldı. Kırmızı çemberde bir parça taşıyor.
play-gap = Az kaldı. Kırmızı çemberde boşluk var.
play-was-shown = Çözüm gösterildiği için yıldız yok. Geri al ya da baştan başla.
play-unlike = Bu henüz karttaki şekil değil.
play-free = Ne istersen onu yap.
play-medium = Karttaki şekli tüm parçalarla burada yap.
play-hard = Karttaki şekli burada yap. Yönü fark etmez.
play-covered = { $percent } kaplandı
play-paused = Duraklatıldı
play-paused-note = Süre dururken şekil gizlenir.
play-resume = Devam et
path-new-chapter = Sırada: { $chapter }
path-harder = Daha zor
path-easier = Daha kolay
path-next-on-medium = Sıradakini Orta'da oyna
path-next-on-hard = Sıradakini Zor'da oyna
finale-heading = Hepsi çözüldü!
finale-solved = { $chapter }: hepsi çözüldü!
finale-stars = { $count }/{ $total } yıldız

## Winning

win-unaided = Başardın!
win-solved = Çözüldü!
win-edit-again = Yine düzenle
win-play-next = Sıradakini oyna
win-another-surprise = Bir sürpriz daha
win-more-puzzles = Başka bulmaca
win-see-scores = Skorları gör
win-play-again = Yine oyna
win-try-medium = Orta'yı dene
win-try-hard = Zor'u dene
win-time = Süren { $time }, hiç ipucu almadın.
win-time-hints = Süren { $time }, { $count } ipucu aldın.
win-seen-before = Bulmaca dereceli oyun dışında ya da yardımla görüldüğü için süre sıralamaya girmez.
win-chapter = { $chapter } bölümünün hepsini çözdün.
win-no-hints = Tek başına, hiç ipucu almadan.
win-new-way = Yeni bir çözüm!
win-last-way = Hepsini buldun!
win-only-way = Bu şeklin tek çözümü bu.
win-all-ways =
    { $count ->
        [2] İki çözümü de buldun.
       *[other] { $count } çözümün hepsini buldun.
    }
win-ways-at-least = Bulunan çözüm: { $found } (en az { $count } çözüm var)
win-ways-unknown = Bulunan çözüm: { $found }. Başkaları da olabilir.
win-ways-counting = Bulunan çözüm: { $found }
win-way = Çözüm { $number }
win-more-ways = Diğer çözümlerin
win-another-way = Başka çözüm bul
play-find-another = Şekli henüz bulmadığın bir çözümle yap.
daily-streak = Üst üste
daily-fact = { $name }: { $value }
daily-copy = Sonucu kopyala
daily-shared-title = Tangram, { $date } gününün bulmacası
daily-shared-practice = Daha önce bir çözüm görmüştüm.
daily-shared-late = Daha sonraki bir gün çözüldü.
measure-switch = Ölç
measure-tap = Ölçmek için bir parçaya dokun.
measure-of-set = Setin { $fraction } kadarı
measure-of-figure = Şeklin { $fraction } kadarı
measure-about-set = Setin yaklaşık { $percent } kadarı
measure-about-figure = Şeklin yaklaşık { $percent } kadarı
measure-whole-sets = { $count } tam set
measure-whole-figures = { $count } tam şekil
measure-triangles = { $count } küçük üçgen
measure-squares = { $count } birimkare
measure-one-more = Bir tane daha
measure-put-back = Geri koy
projector-open = Ekrana yansıt
projector-forward = Bir adım ileri
projector-back = Bir adım geri
projector-puzzle = Bulmaca { $number }/{ $count }
projector-way = Çözüm { $number }/{ $count }
projector-pieces = { $laid }/{ $count } parça
projector-searching = Başka çözümler aranıyor…

## The board

board-name = Tahta
board-place-freely = Serbest koy
board-place-freely-tip = Kenetleme yok: parçalar koyduğun yerde kalır. Ya da Ctrl'yi basılı tut.
board-reset-view = Görünümü sıfırla

## What a screen reader says of a piece that has just been moved

board-lifted = Kaldırıldı
board-put-down = Bırakıldı
board-pushed-off = Başka bir parçanın üstünden itildi
board-docked = Kenetlendi
board-fits = Uydu
board-turned = Döndürüldü
board-flipped = Ters çevrildi
board-settled = Yerine oturdu

## The Editor

editor-too-small = Editör'e daha çok yer gerek
editor-too-small-note = Tabletlerdeki gibi, en az 700 × 520 boyutunda bir pencerede çalışır. Bu arada çalışman saklanır.
editor-go-to-play = Oyna'ya git
editor-empty = Parça ekle, çiz ya da bir dosyayı içe aktar.
editor-no-grid = Izgara yok
editor-triangles = Üçgenler
editor-squares = Kareler
editor-hexagons = Altıgenler
editor-cell-size = Hücre boyu
editor-details = Ayrıntılar
editor-rules = Kurallar
editor-analysis = Analiz
editor-verifier-settings = Doğrulayıcı ayarları
editor-instructions = Yönerge
editor-grid = Izgara
editor-underlay = Arka resim
editor-hide-picture = Resmi gizle
editor-show-picture = Resmi göster
editor-select-more = Çoklu seç
editor-position = Konum ve boyut
editor-colours = Renkler
editor-picture-colours = Resimdeki renkler
editor-any-colour = Özel renk
editor-may-be-built = Şekil nasıl yapılabilir
editor-on-medium = Orta seviyede
editor-in-place = Yerinde
editor-anywhere = Her yerde
editor-any-way-up = Her yönde
editor-docking-range = { $min }–{ $max } birim
editor-docking-slider = Kenetleme uzaklıkları için sürgü. Bunlar Kurallar altında da yazılabilir.
editor-rules-note = Parça “En çok” uzaklığından kenetlenir, “En az” içinde değmiş sayılır.
editor-verifier-note = Doğrulayıcı, oyuncunun şeklini değerlendirir. Seninkini çözüm ölçeğiyle büyütür, oyuncunun parçalarını parça ölçeğiyle küçültür.
editor-buffer-note = İkisini bu kadar piksellik bir resimde karşılaştırır. Eşik, döndürülmüş bir şekli hizalamak için bir köşenin ne kadar dışta olması gerektiğini belirtir.
editor-set-note = Bu parçaları set olarak kaydedersen yeni bulmacalara onlarla başlayabilirsin.
editor-start-note = Başlangıç konumları, her oyunun başında parçaların durduğu yerlerdir.
editor-title = Başlık
editor-category = Kategori
editor-author = Yazar

## The Editor's page on pieces

editor-piece = Parça { $number }, { piece-name }
editor-select-all = Tümünü seç
editor-duplicate = Çoğalt
editor-copy = Kopyala
editor-paste = Yapıştır
editor-merge = Birleştir
editor-merge-tip = Komşu parçaları tek parça yapar
editor-across = Yatay
editor-down = Dikey
editor-angle = Açı
editor-scale = Ölçek
editor-colour = Renk
editor-colour-code = Renk { $code }
colour-scheme =
    { $scheme ->
        [browns] Kahveler
        [wood] Ahşap
        [whites] Beyazlar
        [greys] Griler
        [pinks] Pembeler
        [reds] Kırmızılar
        [yellows] Sarılar
        [greens] Yeşiller
        [blues] Maviler
       *[bright] Canlı renkler
    }
editor-piece-set = Parça seti
editor-set-named = { $count } parça: { $set }
editor-set-unnamed = { $count } parça: adsız set
editor-save-set = Set olarak kaydet
editor-edit-start = Başlangıcı düzenle
editor-task = Görev
editor-task-plain = Tüm parçalarla doldur
editor-term-given = Sabit parçalar
editor-term-spare = Ek parçalar
editor-term-mirror = Ayna görüntüsünü yap
editor-term-ways = Çözümleri bul
editor-task-combined = Birkaçı birden
editor-give = Sabitle
editor-given-note = Sabitlemek ya da serbest bırakmak için bir parça seçip “Sabitle” düğmesine bas.
editor-make-spare = Ek parça yap
editor-spare-copy = Kopyası ek parça olsun
editor-spare-piece = Ek parça: { piece-name }
editor-spare-to-board = Tahtaya koy
editor-add-spare = Yeni ek parça
editor-rest-of-set = Setin geri kalanı
editor-use-exactly = Tam { $count } parça kullan
editor-use-exactly-note = Yoksa parça sayısı serbesttir
editor-other-half = Başka yarıyı sabitle
editor-mirror-anew = Ya da sabit parçaları yeniden yansıt:
editor-mirror-left = Sola yansıt
editor-mirror-right = Sağa yansıt
editor-mirror-above = Yukarı yansıt
editor-mirror-below = Aşağı yansıt
editor-ways-to-find = { $count } çözüm bulunacak
editor-fewer-ways = Daha az çözüm
editor-more-ways = Daha çok çözüm
editor-measures = Ölçüler
editor-measures-note = Oyuncu alanları ve açıları görebilir

## The Editor's page on rules

editor-flipping = Çevirme
editor-flipping-note = Oyuncu parçaları ters çevirebilir
editor-turning = Döndürme
editor-turning-note = Oyuncu parçaları döndürebilir
editor-docking = Kenetleme
editor-minimum = En az
editor-maximum = En çok
editor-rotation-units = Tam turdaki adım
editor-solution-scale = Çözüm ölçeği
editor-blocks-scale = Parça ölçeği
editor-pixels-across = Yatay piksel
editor-pixels-down = Dikey piksel
editor-threshold = Uzaklık eşiği
editor-use-defaults = Varsayılana dön
editor-buffer = Doğrulayıcının arabelleği
editor-forgiven = Turuncu hoş görülür: dış hatta { $outside }, çakışmada { $between } birim.
check-what-players-see = Oyuncunun gördüğü
check-rating = Zorluk { $rating }/5
check-ways = { $count } çözüm
check-ways-least = En az { $count } çözüm
check-ready = Oynamaya hazır
check-not-playable = Henüz oynanamıyor
check-rated-otherwise = Zorluk elle { $rating } yapılmış. Çözücü { $found } veriyor.
check-see-solutions = Çözümleri gör
check-chart-note = Her çubuk, o kadar parça yerleşmişken çözücünün kaç kez takıldığını gösterir. Geç gelen çıkmazlar bulmacayı zorlaştırır.
check-format = Özgün format
check-format-note = Bu dosya formatının geldiği eski program yalnızca bazı bulmacaları açar. Bu program hepsini açar.

## The Editor's checks of a puzzle

check-no-pieces = Henüz parça yok
check-overlap = { $first }. ve { $second }. parçalar çakışıyor
check-overlaps = { $count } çakışma
check-gaps = { $distance } birime varan boşluk ya da kayma
check-tighten = Sıkıştır
check-parts = { $count } ayrı kısım
check-twins = { $titles } ile aynı şekil
check-beyond-format = Özgün formatın dışında: { $reasons }
check-within-format = Özgün formata uygun
check-chart = Yerleşen parça sayısına göre çıkmazlar
check-dead-ends = { $placed } parça yerleşmişken { $count } çıkmaz

## The Editor's tools. Their names stand on narrow buttons.

tool-move = Taşı
tool-move-tip = Parçaları seç, taşı, döndür ve çevir.
tool-piece = Parça
tool-piece-tip = Parça çiz, köşelerini taşı ya da kenarlarını bük.
tool-cut = Kes
tool-cut-tip = Parçaları bir çizgi boyunca kes.
tool-cells = Hücre
tool-cells-tip = Izgaranın hücrelerini boya.
tool-outline = Dış hat
tool-outline-tip = Çözücünün dolduracağı bir silüet çiz.
tool-sketch = Eskiz
tool-sketch-tip = Elle bir şey çiz, ondan yapılan bulmacalardan birini seç.
tool-add = Ekle
tool-add-piece = Bir { piece-name } ekle

## Advice on the Editor's tools

tool-other-solution = Aynı şekli yapmanın başka bir yolu
tool-close-by-touch = Biçimi kapatmak için ilk köşeye dokun · Geri al son köşeyi siler
tool-close-by-mouse = Biçimi kapatmak için ilk köşeye tıkla · Backspace son köşeyi siler
tool-bend-advice = Kenarı yay gibi bükmek ya da düzleştirmek için küçük noktasını sürükle
tool-corner-advice = Köşeyi sürükleyip taşı, yandakine bırakıp sil; küçük noktayı sürükleyip köşe ekle
tool-piece-by-touch = Köşe köşe dokunarak parça çiz ya da köşelerini düzenlemek için parçaya dokun
tool-piece-by-mouse = Köşe köşe tıklayarak parça çiz ya da köşelerini düzenlemek için parçaya tıkla
tool-outline-by-touch = Köşe köşe dokunarak silüeti çiz · içine çizilen halka delik açar
tool-outline-by-mouse = Köşe köşe tıklayarak silüeti çiz · içine çizilen halka delik açar
tool-cut-advice = Kesmek için parçaların üzerinden sürükle
tool-cells-advice = Sürükleyerek hücreleri boya · silmek için boyalı birinden başla
tool-sketch-advice = Bir biçimin çevresini çiz · her yeni çizgi bir kol ya da kısım ekler
tool-turn-by-touch = Yanındaki düğmelerle döndür ve çevir
tool-turn-by-mouse = Tutamaçla döndür · çift tıklayıp çevir · Shift ile tıklayıp seçime ekle
tool-move-by-touch = Parçaları bir araya sürükleyip şekil yap
tool-move-by-mouse = Parçaları bir araya sürükleyip şekil yap · Shift ile sürükleyip birkaçını seç
tool-dock-centred = Kenara ortalanarak kenetlenir · serbest koymak için Ctrl'yi tut
tool-dock-corners = Köşesi köşeye kenetlenir · serbest koymak için Ctrl'yi tut
tool-dock-midpoint = Köşesi kenar ortasına kenetlenir · serbest koymak için Ctrl'yi tut
tool-dock-edges = Kenarı kenara kenetlenir · serbest koymak için Ctrl'yi tut
tool-dock-corner-edge = Köşesi kenara kenetlenir · serbest koymak için Ctrl'yi tut
tool-pushed-out = Bırakınca dışarı itilir · orada kalması için Ctrl'yi tut
tool-placing-freely = Serbest koyuyorsun
tool-docking-bands = Parça mavi şeridin her yerinden kenetlenir, turuncu şeritte değmiş sayılır
tool-rub-out = Sil
tool-fill-with-some = Bazı parçalarla doldur
tool-fill-with-room = Boşluk bırakarak doldur

## The buttons of the Editor's tools. Several share a line, so they must be short.

tool-discard = Vazgeç
tool-remove-picture = Resmi kaldır
tool-small-dots = Küçük noktalar
tool-add-corners = Köşe ekle
tool-bend-sides = Kenar bük
tool-make-puzzles = Bundan bulmaca yap
tool-make-puzzles-tip = Benzer şekiller ya da yeni parçalar
tool-keep-outline = Dış hattı sakla
tool-keep-outline-tip = Yeniden açmak için, dosya olarak
tool-remove-outline = Dış hattı kaldır
tool-close-shape = Biçimi kapat
tool-cell-count = { $count } hücre
tool-make-piece = Parça yap
tool-make-outline = Dış hat yap
tool-searching = Aranıyor… { $percent }
tool-area = Alan: { $percent }{ "\u000A" }parçalara göre
tool-fill = Doldur
tool-fill-tip = Tahtadaki parçalarla
tool-match-area = Alanı eşitle
tool-forbid-flipping = Çevirmeyi kapat
tool-allow-flipping = Çevirmeyi aç
tool-forbid-turning = Döndürmeyi kapat
tool-allow-turning = Döndürmeyi aç
tool-previous-solution = Önceki çözüm
tool-next-solution = Sonraki çözüm
tool-solution = Çözüm { $number }/{ $total }
tool-use-solution = Bunu kullan
tool-use-solution-tip = Seninkinin yerine bunu saklar

## The names of keys, as a keyboard for the language has them, and of gestures

keys-ctrl = Ctrl
keys-shift = Shift
keys-enter = Enter
keys-space = Boşluk
keys-escape = Esc
keys-delete = Delete
keys-backspace = Backspace
keys-tab = Tab
keys-page-up = PageUp
keys-page-down = PageDown
keys-arrows = Oklar
keys-digits = 1–9
keys-hold-ctrl = Ctrl'yi tut
keys-wheel = tekerlek
keys-drag-arrows = Sürükle, oklar
keys-right-drag = Sağ tuşla sürükle

## What the keys do. Where a line has several keys, it names their meanings in the same order.

keys-pieces = Parçalar
keys-pick = Parça seç
keys-move = Taşı; Shift: azar azar
keys-turn = Döndür; Shift: azar azar
keys-flip = Ters çevir
keys-dock = Kenetle
keys-place-freely = Serbest koy
keys-cancel = Sürüklemeden vazgeç, bırak
keys-zoom = Yakınlaştır, uzaklaştır
keys-pan = Parça seçili değilken kaydır
keys-turn-view = Görünümü döndür
keys-reset-view = Görünümü sıfırla
keys-next-button = Sonraki düğmeye git
keys-pause = Duraklat
keys-onwards = Sonraki, önceki, ilk çözülmemiş
keys-scroll = Bulmacaları kaydır
keys-mirror-move = Tümünü çevir, tümünü taşı
keys-card = Kartı büyüt
keys-back = Geri dön
keys-gallery = Tüm bulmacalar, ara
keys-code = Bulmaca kodunu kopyala, yapıştır
keys-tools = Taşı, Parça, Kes, Hücre
keys-more-tools = Dış hat, Eskiz
keys-clipboard = Tümünü seç, kopyala, yapıştır, çoğalt
keys-delete-merge = Sil, birleştir
keys-new-quit = Yeni, çık
keys-files = Aç, kaydet, farklı kaydet
keys-print = Yazdır; Oyna'da da
keys-test-play = Denemeye geç, geri dön

## Notices, and work that takes a while

notice-more = { $notice } ({ $count } tane daha)
notice-dismiss = Kapat
notice-stop = Durdur
notice-busy = { $activity }…
notice-progress = { $activity }… { $percent }
notice-opening = Bulmaca hazırlanıyor
notice-scanning = Bulmacaların okunuyor
notice-adding = Bulmacalar ekleniyor
notice-printing = PDF hazırlanıyor
notice-packing = Paket hazırlanıyor
notice-bundling = Oyun ve bulmacalar paketleniyor
notice-exporting = Sonuçlar dışa aktarılıyor
notice-backing-up = Yedek alınıyor
notice-exporting-all = Bulmacalar dışa aktarılıyor
notice-qr-code = Bağlantının QR kodu

## Notices about files

msg-more-faults = { $count } dosyada daha hata var.
msg-defaults-used = { $fault }. Varsayılanlar kullanılıyor.
msg-built-in-picture = { $fault }. Hazır resim kullanılıyor.
msg-crash = Tangram'daki bir hata yüzünden bir işlem durdu ({ $cause }). Hiçbir şey kaybolmadı.
msg-no-name = Önce bir ad yaz.
msg-is-folder = { $path } bir klasör. Dosya için bir ad ekle.
msg-no-folder = { $path } bir klasör değil.
msg-other-ending = Bu, .{ $typed } olarak değil, .{ $wanted } olarak kaydedilir. Uzantıyı değiştir ya da hiç yazma.
msg-would-hide = { $name } adında hazır bir bulmaca var. Seninki kitaplıkta onun yerini alır.
msg-exists = { $path } zaten var.
msg-no-file-dialog = Bu masaüstünde dosya seçme penceresi yok. Dosya yolunu kendin yaz.

## Notices about opening and adding puzzles

msg-unplayable = Bu bulmaca oynanamıyor. { $fault }
msg-imported = { $title }: { $remark }.
msg-unfinished = { $title }: { $remark }. Elle tamamla.
msg-files-added =
    { $count ->
        [one] Dosya artık kitaplığında.
       *[other] { $count } dosya artık kitaplığında.
    }
msg-files-updated =
    { $count ->
        [one] Dosya artık kitaplığında. Şunların eski baskıları Son silinenler'de: { $titles }.
       *[other] { $count } dosya artık kitaplığında. Şunların eski baskıları Son silinenler'de: { $titles }.
    }
msg-some-added = { $total } dosyadan { $added } tanesi eklendi. { $fault }
msg-category-added = Bulmacalar kitaplığında, { $category } kategorisinde.
msg-puzzle-added = { $title } artık kitaplığında.
msg-puzzles-added =
    { $count ->
        [one] Bulmaca artık kitaplığında.
       *[other] { $count } bulmaca artık kitaplığında.
    }
msg-pack-added = { $title } paketi artık kitaplığında.
msg-pack-known = { $title } paketi zaten kitaplığındaydı.
msg-pack-updated = { $title } paketi eski baskısının yerini aldı. İlerlemen korunuyor.
msg-pack-keeping = { $title } paketi eski baskısının yerini aldı. Değiştirdiğin { $count } bulmaca artık kendi bulmacalarının arasında.
msg-pack-outdated = Kitaplığında { $title } paketinin daha yeni olan { $edition }. baskısı zaten var. O kalıyor.
msg-pack-deleted = { $title } paketi silindi. Son silinenler'de duruyor.
msg-deleted =
    { $count ->
        [one] { $titles } silindi. Onu Geri al ile ya da Son silinenler'den geri getirebilirsin.
       *[other] { $titles } silindi. Onları Geri al ile ya da Son silinenler'den geri getirebilirsin.
    }
msg-brought-back = { $titles } geri getirildi.
msg-duplicated = { $titles } oluşturuldu.
msg-amended = { $count } bulmaca değiştirildi.
msg-earlier-version = Bu, { $title } bulmacasının o zamanki hâli. Kitaplığında bu hâli yok.
msg-some-amended = { $total } bulmacadan { $done } tanesi tamam; kalanlar değişmedi. { $fault }
msg-no-code = Panoda bağlantı da bulmaca kodu da yok. Kodlar “tangram1:” ile başlar.
msg-bad-code = Yapıştırılan bulmaca açılamıyor: { $cause }.
msg-no-pieces = Panoda parça yok: { $cause }.

## Notices about saving and handing out

msg-saved = { $file } kaydedildi
msg-saved-in-library = { $file } kitaplığına kaydedildi. Oyna sekmesinde hazır.
msg-saved-not-playable = Kaydedildi ama henüz oynanamaz: { $cause }.
msg-saved-in-part = Parçalar kaydedildi. Doldurulmamış dış hatlar ve bitmemiş biçimler dosyaya girmez.
msg-nothing-to-save = Henüz kaydedecek bir şey yok. Önce bir parça ekle.
msg-changed-outside = { $file } burada açıldıktan sonra başka bir yerde değiştirilmiş.
msg-no-draft = { $fault }. Çalışmanın taslağı tutulmuyor, bu yüzden sık sık kaydet.
msg-set-exists = { $title } adında bir set zaten var.
msg-set-saved = { $title } seti kaydedildi. Yeni düğmesi artık onu da sunacak.
msg-bad-start = Bunlar başlangıç konumu olamaz: { $cause }.
msg-start-saved = start.xml kaydedildi. Bu parçaların bulmacaları artık böyle başlayacak.
msg-wrote = { $file } kaydedildi.
msg-downloaded = { $file } tarayıcına verildi. İndirilenlerde olup olmadığına bak; tarayıcı sorarsa Sakla'yı seç.
msg-exported = { $file } dışa aktarıldı.
msg-none-easier = Bu bulmacalarda daha fazla parça sabitlenemez.
msg-many-exported = { $count } bulmaca { $path } konumuna aktarıldı.
msg-code-copied = { $title } bulmacasının kodu kopyalandı. Bir mesaja ya da Tangram'a yapıştır.
msg-true-size = { $saved } Gerçek boyutta yazdır.
msg-printed-gaps = { $saved } Ancak { $omissions }.
msg-packed = { $saved } Oyuncular onu bir bulmaca gibi açar. Senin paketlerine de eklendi.
msg-page-saved = { $saved } Her tarayıcıda, internet olmadan oynanır.
msg-scorm-saved = { $saved } Arşivi açmadan, SCORM paketi olarak yükle.
msg-iframe-copied = iframe kopyalandı. Sayfanın HTML koduna yapıştır.
msg-link-copied = Bağlantı kopyalandı.
msg-result-copied = Sonucun kopyalandı. Bir mesaja yapıştır.
msg-bad-link = Bu bağlantı açılamıyor: { $cause }.
msg-backed-up = { $saved } Herhangi bir yerde Tangram ile açarsan verilerin oradakilere eklenir.
msg-restored = Yedek geri yüklendi, hiçbir şeyin üzerine yazılmadı. Yeni bulmaca: { $puzzles }. Yeni çözüm: { $wins }.
msg-restored-apart = Burada yedekteki bir oyuncuyla aynı adı taşıyan biri var. İkisi ayrı tutuluyor; o oyuncunun yeni adı: { $names }.
msg-boards-left-out = Aynı bulmacaya burada da başlandığı için yedekteki { $count } tahta alınmadı.
msg-files-set-aside = Sende de bulunduğu için yedekteki şu dosyalar kullanılmıyor: { $files }. Seninkilerin yanında duruyorlar.
msg-storage-full = Bu tarayıcı verilerini saklamıyor: depolama alanı dolu. Oynamaya devam edebilir, Ayarlar'dan yedek alabilirsin.
msg-storage-refused = Bu tarayıcı verilerini saklamıyor: kayda izin vermiyor. Oynamaya devam edebilir, Ayarlar'dan yedek alabilirsin.
msg-stars-not-kept = Sayfayı kapatınca bu tarayıcı yıldızlarını saklamaz. Oynamaya devam edebilirsin.
msg-not-reported = Sonuçların dersine ulaşmadı. Oynamaya devam edebilirsin; her hamlede yeniden gönderilir.
msg-bad-bookmark = Dersinde son ziyaretinden kalan kayıt okunamıyor, bu yüzden bulmacalar baştan başlıyor.
msg-not-fetched = Bunun için Tangram'ın ilk kullanımda indirilen bir kısmı gerekiyor. Ağı kontrol et ya da sayfayı yenile.

## Notices in Play

msg-not-saved = { $fault }. Oynamaya devam edebilirsin; kayıt her hamlede yeniden denenir.
msg-not-shared = { $fault }. Skorların saklanıyor, daha sonra paylaşılacak.
msg-player-removed = { $name } adlı oyuncu ilerlemesiyle birlikte silindi.
msg-daily-not-out = { $date } gününün bulmacası henüz çıkmadı. İşte bugünkü.
msg-surprise-repeats = Bu zorlukta bulunabilen her şekli gördün, o yüzden bu şekil yeniden geldi.
msg-player-exists = { $name } adında bir oyuncu zaten var.
msg-false-score = { $name }: parçalar şekli oluşturmuyor
msg-scores-exported = Sonuçlar { $file } dosyasına aktarıldı.
msg-some-exported = { $file }: { $written } sonuç yazıldı; doğrulanamayan { $refused } sonuç alınmadı.
msg-misplaced = Tam yerleştirme: parça tümüyle şeklin içinde kalmalı, başka parçanın üstüne gelmemeli.
msg-started-over = Parçalar tepsiye döndü. Geri al, şeklini geri getirir.
msg-jammed = Katı parçalar: buna yer yok. Önce parçayı boş bir yere taşı.

## Notices about classes and servers

msg-unreachable = Sunucuya ulaşılamıyor ({ $cause }).
msg-no-server = Bu adreste yanıt veren bir Tangram sunucusu yok.
msg-old-server = Sunucuda Tangram'ın eski bir sürümü çalışıyor. Önce yöneticisinin onu güncellemesi gerek.
msg-not-hosted = Bu bilgisayar sınıfı barındıramıyor: { $cause }.
msg-hosting-stopped = Sınıf artık barındırılmıyor. Öğrenciler oynamaya devam edebilir; sonuçları bir dahaki sefere gelir.
msg-no-address = Önce sunucunun adresini yaz ya da bağlantının tamamını yapıştır.
msg-bad-address = Bu bir adres değil. Adres example.org ya da 192.168.1.20:8080 gibi olur.
msg-no-class-code = Önce kodu yaz.
msg-joined = { $class } sınıfına { $name } adıyla katıldın.
msg-on-leaderboards = Lider tablolarında { $name } adıyla yer alıyorsun. Sıralamaya girmek için Ayarlar'dan “Dereceli oyun” seçeneğini aç.
msg-left-class = Bu cihazda artık { $class } sınıfında değilsin. Yıldızların burada kalıyor.
msg-left-server = Bu cihaz sunucudan çıkış yaptı. Yıldızların burada kalıyor.
msg-left-leaderboards = Bu cihazda artık lider tablolarında değilsin. Yıldızların burada kalıyor.
msg-signed-out = { $name } bu cihazda çıkış yaptı.
msg-still-signed-in = { $name } hâlâ bir sınıfta ya da lider tablolarında. Önce { $name } olarak oyna ve Birlikte oyna sayfasına girip oradan ayrıl.
msg-not-let-in = Sınıfa alınmadın. Öğretmeninle konuş ve yeniden dene.
msg-no-key = Anahtar 32 harf ve rakamdan oluşur. Kaydettiğin ya da yazdırdığın sayfada yazar.
msg-wrong-key = Bu, buradaki bir sınıfın anahtarı değil. Yenilenmiş ya da yanlış yazılmış olabilir.
msg-bad-pin = PIN en az { $count } rakamdan oluşur.
msg-pupils-added = { $count } öğrenci eklendi.
msg-some-pupils-added = { $count } öğrenci eklendi. Şu adlar sınıfta zaten var; ikinci çocuğun adına bir harf ekle: { $names }.
msg-cards-voided = { $count } kart artık geçersiz. Yeni kart yazdır.
msg-result-refused = Sunucu bir sonucu kabul etmedi; sonuç burada kalıyor. { $reason }
msg-not-assigned = { $title } sınıfa atanmadı. { $reason }
msg-published = { $title } gönderildi. Onaylanınca başkaları da görecek.
msg-erased = { $name } sunucudan silindi.

## Notices in the Editor

msg-bad-value = { $field }: değer { $rule }.
msg-not-yet-playable = Henüz oynanamıyor: { $cause }.
msg-too-many-pieces = Bir bulmacada en çok { $count } parça olabilir.
msg-too-many-corners = Bir parçada en çok { $count } köşe olabilir.
msg-long-shape = Bir biçimde en çok { $count } köşe olabilir.
msg-long-outline = Bir dış hatta en çok { $count } köşe olabilir.
msg-flat = Bu biçimin alanı yok denecek kadar az olur.
msg-crossing = Bu biçim kendini keser ya da kendine değer.
msg-crossing-edge = Bu kenar biçimin kendi dış hattını keser ya da ona değer.
msg-sliver = Bu kesim, alanı yok denecek kadar az bir kıymık bırakır.
msg-nothing-cut = Kesmek için bir parçanın üzerinden sürükle.
msg-nothing-to-merge = Birleştirmek için en az iki komşu parça seç.
msg-merge-overlaps = Çakışan parçalar birleştirilemez.
msg-merge-at-point = Bu parçalar yalnızca bir noktada değiyor ya da bir deliği çevreliyor.
msg-merge-hole = Bu parçalar bir deliği çevreliyor, oysa parçada delik olamaz.
msg-merge-apart = Yalnızca ortak kenarı olan komşular birleştirilebilir.
msg-cells-apart = Bu hücreler bitişik değil: bir parçanın hücreleri kenarlarından birleşmeli.
msg-cells-hole = Bu hücreler bir deliği çevreliyor, oysa parçada delik olamaz.
msg-no-flipping = Bu bulmacada çevirmek yok: her parçanın aynı yüzü üstte kalır.
msg-no-turning = Bu bulmacada döndürmek yok: parçalar yalnızca kayar ve çevrilir.
msg-only-sliding = Bu bulmacada döndürmek de çevirmek de yok: parçaları kaydırman yeter.
msg-no-cells = “Boşluk bırakarak” yalnızca parçalar ve dış hat aynı hücrelerden oluşuyorsa çalışır.
msg-board-guessed = Bu tahtada { $remarks }.
msg-cells-guessed = Tahtadaki her işaret, tüm parçaları oluşturan en büyük hücre sayıldı. Parçalarda toplam { $count } hücre var.
msg-shape-changed = Bu resimde { $remarks }.
msg-nothing-left-to-place = Oyuncuya yerleştireceği en az bir parça kalmalı.
msg-nothing-left-in-figure = Şekilde en az bir parça olmalı.
msg-no-other-half = Bu şeklin sabitlenebilecek başka bir yarısı yok.
msg-only-one-way = Yalnızca bir çözüm bulundu. Sabit parçaları azaltırsan ya da ek parça koyarsan çözümler artabilir.
msg-task-not-saved = Görev kaydedilmedi: { $cause }.
msg-no-grid = Hücre aracı için ızgara gerekir.
msg-tool-busy = Önce elindeki işi bitir ya da vazgeçmek için Esc'ye bas.
msg-filled-with-some = { $all } parçadan { $used } tanesiyle dolduruldu. Geri al, ötekileri geri getirir.
msg-unfillable = Dış hat doldurulamıyor: { $cause }.
msg-gave-up = Çözücü pes etti: ne bir yol bulabildi ne de yol olmadığını kanıtlayabildi.
msg-no-figure-in = { $file } bu hâliyle parçalardan oluşan bir şekil değil.
msg-no-shape = Bunlardan bir biçim çıkmıyor: { $cause }.
msg-pictures-left-out = { $count } dosya atlandı. { $cause }
msg-no-title = Önce bir başlık yaz.
msg-no-offer = Bu parçalarla düzgün bir şekil bulunamadı. Başka bir set dene ya da biçimi kes.
msg-no-other-offer = Başka düzgün şekil bulunamadı.
msg-uncuttable = Bu şekilde kesilemiyor: { $cause }.
msg-outline-kept = { $saved } Dış hatta devam etmek için onu aç.

## Parts of notices

msg-remark-separator = { "; " }
msg-pack-with-rules = { $title } ({ $rules })
msg-titles-and-more = { $titles } ve { $count } tane daha
msg-server-status = durum kodu { $code }

## The names of pieces

-triangle =
    { $case ->
        [accusative] üçgeni
       *[nominative] üçgen
    }
-square =
    { $case ->
        [accusative] kareyi
       *[nominative] kare
    }
-rectangle =
    { $case ->
        [accusative] dikdörtgeni
       *[nominative] dikdörtgen
    }
-rhombus =
    { $case ->
        [accusative] eşkenar dörtgeni
       *[nominative] eşkenar dörtgen
    }
-parallelogram =
    { $case ->
        [accusative] paralelkenarı
       *[nominative] paralelkenar
    }
-pentomino =
    { $case ->
        [accusative] pentominosunu
       *[nominative] pentominosu
    }
-round-piece =
    { $case ->
        [accusative] yuvarlak parçayı
       *[nominative] yuvarlak parça
    }
-piece =
    { $case ->
        [accusative] parçayı
       *[nominative] parça
    }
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
               *[other] { $piece-corners } köşeli { -round-piece }
            }
       *[polygon] { $piece-corners } kenarlı { -piece }
    }
    .accusative =
        { $piece-form ->
            [triangle] { -triangle(case: "accusative") }
            [square] { -square(case: "accusative") }
            [rectangle] { -rectangle(case: "accusative") }
            [rhombus] { -rhombus(case: "accusative") }
            [parallelogram] { -parallelogram(case: "accusative") }
            [pentomino] { $piece-letter } { -pentomino(case: "accusative") }
            [round]
                { $piece-corners ->
                    [0] { -round-piece(case: "accusative") }
                   *[other] { $piece-corners } köşeli { -round-piece(case: "accusative") }
                }
           *[polygon] { $piece-corners } kenarlı { -piece(case: "accusative") }
        }
piece-name =
    { $piece-size ->
        [small] küçük { piece-form }
        [medium] orta boy { piece-form }
        [large] büyük { piece-form }
       *[none] { piece-form }
    }
    .accusative =
        { $piece-size ->
            [small] küçük { piece-form.accusative }
            [medium] orta boy { piece-form.accusative }
            [large] büyük { piece-form.accusative }
           *[none] { piece-form.accusative }
        }

## Hints

hint-move-aside = Bu { piece-name } engel oluyor. Şimdilik kenara çek.
hint-leave-out = Bu { piece-name.accusative } kenara koy. Bu çözümde ona gerek yok.
hint-flip-and-lay = Şimdi { piece-name.accusative } ters çevir ve buraya koy.
hint-turn-and-lay = Şimdi { piece-name.accusative } döndür ve buraya koy.
hint-lay-here = Şimdi { piece-name.accusative } buraya koy.
hint-flip-in-place = Bu { piece-name } doğru yerde ama ters çevirmen gerek.
hint-turn-in-place = Bu { piece-name } doğru yerde ama döndürmen gerek.
hint-move-a-little = Bu { piece-name } neredeyse yerinde. Biraz kaydır.
hint-cannot-stay = Bu { piece-name } orada kalamaz. Yerini değiştir.
hint-try-moving = Bu { piece-name } oradayken çözüm bulunamadı. Yerini değiştirmeyi dene.
hint-take-and-flip = Şimdi { piece-name.accusative } al. Onu ters çevirmen gerek.
hint-take-and-turn = Şimdi { piece-name.accusative } al. Onu döndürmen gerek.
hint-take-and-move = Şimdi { piece-name.accusative } al. Döndürmene gerek yok, taşıman yeter.
hint-searching = Buradan devam etmenin yolu aranıyor…
hint-push-together = Çok az kaldı. Parçaları birbirine iyice yanaştır.

## What the first lessons say

lesson-drag-each = Her parçayı şeklin üstüne sürükle.
lesson-drag-turned = Doğru yöne dönünce uyuyor. Yerine sürükle.
lesson-drag-flipped = Şimdi uyuyor. Yerine sürükle.
lesson-small-triangles = İki küçük üçgenden bir kare olur.
lesson-large-triangles = İki büyük üçgenden daha büyük bir üçgen olur.
lesson-hole = Delik boş kalır. Parçaları çevresine diz.
lesson-mid-edge = Parçalar bir kenarın ortasında da buluşabilir.
lesson-large-first = Çizgi yok mu? Önce büyük üçgenlere yer bul.
lesson-tap-mirrored = Yerine uyacak gibi ama aynadaki gibi ters. Ona dokun.
lesson-tap-to-turn = Bu parçayı döndürmen gerek. Ona dokun.
lesson-tap-mirror = Ters çevirmek için aynaya dokun.
lesson-tap-arrow = Parça yerine uyana kadar oka dokun.

## The pieces for screen readers

piece-numbered = Parça { $number }, { piece-name }
piece-pose = yatay { $x }, dikey { $y }, { $degrees } derece döndürülmüş
piece-pose-flipped = yatay { $x }, dikey { $y }, { $degrees } derece döndürülmüş, ters çevrilmiş
piece-nudge-left = Parçayı biraz sola it
piece-nudge-right = Parçayı biraz sağa it
piece-nudge-up = Parçayı biraz yukarı it
piece-nudge-down = Parçayı biraz aşağı it
piece-dock = Parçayı kenetle
piece-turn = Parçayı döndür
piece-flip = Parçayı ters çevir

## The Editor's report on a figure

app-concave-pieces = parçalardan { $count } tanesi dışbükey değil
app-start-count = start.xml dosyasında { $count } değil, { $start_count } parça var

## Names for things that have none of their own

app-untitled = Adsız
app-recovered = Kurtarılan
app-pasted-puzzle = Yapıştırılan bulmaca
app-first-player = Oyuncu 1
app-guest = Misafir
app-the-server = Sunucu
app-the-leaderboards = Lider tabloları
app-file-count = { $count } dosya
app-file-page = { $file }, sayfa { $number }

## Suggested file names

app-name-edition = { $title } baskı { $number }
app-name-outline = dış hat
app-name-cards = { $class } kartları
app-name-key = { $class } anahtarı
app-name-results = tangram-sonuçları

## The web page around the app

page-description = Tangram ve başka parçalı bulmacalar oyna, hazırla, yazdır ve paylaş.
page-canvas = Tangram. Kısayol tuşları için F1'e bas.
page-loading = Yükleniyor
page-start-again = Yeniden başlat
page-site-needs = Tangram için JavaScript ve 2023 ya da sonrasından bir tarayıcı gerekir. Ayrıca bir web sitesinden açılmalıdır.
page-bundle-needs = Tangram için JavaScript ve 2023 ya da sonrasından bir tarayıcı gerekir. Bu bir önizlemeyse dosyayı kaydet ve tarayıcıda aç.
page-not-loaded = Tangram yüklenemedi. Ağı kontrol et ya da daha yeni bir tarayıcı dene.
page-not-started = Bu sayfa başlatılamadı. Yeni bir kopyasını al ya da daha yeni bir tarayıcı dene.
page-no-webgl = Tangram WebGL ile çizer ama bu tarayıcıda WebGL yok ya da kapalı. Başka bir tarayıcı dene.
page-crashed = Tangram kendi hatası yüzünden durdu. Son hamlene kadar yaptıkların güvende.
page-picture-lost = Tarayıcı görüntüyü kaldırdı; bellek azalınca bu olabilir. Son hamlene kadar yaptıkların güvende.
page-no-network = ağ bağlantısı yok
page-copy-this = Bunu kopyala:
page-paste-here = Buraya bir bağlantı ya da kod yapıştır:
page-typing-in = Yazılan alan:
page-camera = Fotoğraf çek
page-camera-waiting = Kamera bekleniyor…
page-camera-guidance = Sayfayı iyi ışıkta, şekilleri görünecek biçimde düz tut.
page-no-camera = Bu sayfanın kullanabileceği bir kamera yok. Fotoğrafı başka yerde çek ve dosyasını seç.
page-camera-take = Fotoğrafı çek
page-cancel = İptal
page-photo-name = Fotoğraf

## The app in a browser

page-title = Tangram
browser-title-editor = Editör – Tangram
browser-title-puzzle = { $title } – Tangram
browser-bundle-pack = Bu sayfanın paketi
browser-no-language = { $language } indirilemedi. Ağ bağlantısı gelince Tangram yeniden deneyecek.

## The titles of dialogs

dialog-unsaved = Değişiklikler kaydedilsin mi?
dialog-changed = Dosya değişmiş
dialog-draft = Kaydedilmemiş çalışma var
dialog-name-set = Parça setine ad ver
dialog-name-figure = Bulmaca olarak sakla
dialog-help = Nasıl oynanır?
dialog-calendar = Günün bulmacaları
dialog-free-pieces = Hangi parçalar?
dialog-players = Kim oynuyor?
dialog-finishing = İşler bitiriliyor
dialog-figures = Bir şekil seç
dialog-class = Sınıfın durumu
dialog-packs = Paketlerin
dialog-deleted = Son silinenler
dialog-sitting = Resimlerden bulmaca yap
dialog-offers = Biçimden bulmaca yap
dialog-new = Yeni bulmaca
dialog-surprise = Sürpriz ne kadar zor olsun?
dialog-keys = Tuşlar ve hareketler
dialog-settings = Ayarların
dialog-scores = En iyi sonuçlar
dialog-statistics = İstatistiklerin
dialog-licences = Lisanslar
dialog-open = Bulmaca aç
dialog-import = Şekilleri içe aktar
dialog-pictures = Resim seç
dialog-keep-outline = Dış hattı sakla
dialog-backup = Yedeği kaydet
dialog-restore = Yedeği geri yükle
dialog-save = Bulmacayı kaydet
dialog-export-file = Dosyaya aktar
dialog-export-folder = Yeni klasöre aktar
dialog-print = Çalışma kâğıtlarını kaydet
dialog-save-pack = Paketi farklı kaydet
dialog-save-page = Web sayfasını kaydet
dialog-save-scorm = SCORM paketini kaydet
dialog-add-pack = Dosyadan paket ekle
dialog-export-scores = Sonuçları dışa aktar
dialog-export-class = Sınıfı dışa aktar
dialog-save-cards = Kartları kaydet
dialog-save-key = Anahtarı kaydet
dialog-shared-folder = Skorları klasörde paylaş

## Settings

settings-playing = Oyun
settings-little = Minikler
settings-little-tip = Yerler renkli; döndürmek ve okumak yok
settings-time = Süre sayacı
settings-time-tip = Süreyi gösterir ve her bulmacanın resmini harcanan süreye göre renklendirir
settings-ranked = Dereceli oyun
settings-ranked-tip = Sürelerin rekorlar için sayılır; bu yüzden bir şekli yalnızca süresi işlerken görürsün.
settings-lines = Parça çizgileri
settings-lines-tip = Zor dışında, şeklin ek yerleri görünür
settings-solid = Katı parçalar
settings-solid-tip = Parçalar çarpışır, birbirine değerek kayar
settings-strict = Tam yerleştirme
settings-strict-tip = Kolay'da yalnızca uyan parça yerinde kalır
settings-sound = Ses
settings-silent = Sessiz
settings-soft = Kısık
settings-usual = Normal
settings-loud = Yüksek
settings-looks = Görünüm
settings-safe = Renk körlüğüne uygun palet
settings-safe-tip = Daha kolay ayırt edilen renkler
settings-marks = Parça işaretleri
settings-marks-tip = Her parçada numarası görünür
settings-motion = Daha az hareket
settings-motion-tip = Hiçbir şey süzülmez, konfeti yok
settings-theme = Tema
settings-system = Sistem
settings-light = Açık
settings-dark = Koyu
settings-backup = Yedek al
settings-backup-tip = Tüm bulmacaların ve oyuncuların tek dosyada
settings-restore = Geri yükle
settings-restore-tip = Başka tarayıcı ya da bilgisayardan da olur

## Players

players-note = Her oyuncunun ilerlemesi, skorları ve ayarları ayrıdır.
players-name = Ad
dialog-name-hint = Bir ad
players-add = Oyuncu ekle
players-rename = Adımı değiştir
players-keep = Kalsın
players-former = { $name } (eski sınıfı: { $class })
players-remove = Sil: { $name }
players-confirm = { $name } ve ilerlemesi silinsin

## How to play

help-rules = Kurallar
help-goal = Şekli tüm parçalarla yap. Parçalar üst üste gelmemeli. Şekli oluşturan her çözüm kazanır.
help-easy = Kolay'da şekil tahtadadır. Üstünü kapla.
help-medium = Orta'da şekil bir karttadır. Aynı yönde, istediğin yere yap.
help-hard = Zor'da kart döndürülmüştür, ipucu da yoktur.
help-stars-easier = İpucu alsan da almasan da, kazanınca o seviyenin ve daha kolay seviyelerin yıldızlarını alırsın.
help-ranked = Dereceli oyunda önce en az ipucu, sonra en iyi süre gelir.
help-pieces = Parçalar
help-drag = Parçayı taşımak için sürükle. Soluk ikizinin göründüğü yere kenetlenir.
help-turn = Döndürmek için önce parçaya, sonra okuna dokun. Oku sürükleyerek, fare tekerleğiyle ya da ikinci parmağınla da döndürebilirsin.
help-flip = Ters çevirmek için aynasına dokun ya da parçaya iki kez dokun.
help-box = Birkaç parçayı birlikte taşımak, döndürmek ya da çevirmek için çevrelerine bir kutu çiz.
help-zoom = Yakınlaştırmak için iki parmağını aç ya da boş tahtada fare tekerleğini kullan. Sonra tahtayı sürükleyerek kaydır.
help-hint = İlk ipucu bir parçayı söyler. İkincisi yerini gösterir.
help-keys = Tuşlar

## The calendar of daily puzzles

calendar-before = Önceki ay
calendar-after = Sonraki ay
calendar-solved = { $date }, çözüldü
calendar-note = Bulmacalar pazartesiden pazara doğru zorlaşır. Kaçırdığın bir günü sonradan çözebilirsin.
calendar-weekday =
    { $weekday ->
        [1] Pzt
        [2] Sal
        [3] Çar
        [4] Per
        [5] Cum
        [6] Cmt
       *[7] Paz
    }

## Short questions

ask-unsaved = “{ $title }” bulmacasında kaydedilmemiş değişiklikler var.
ask-save-first = Önce kaydet
ask-dont-save = Kaydetme
ask-changed = { $name } burada açıldıktan sonra başka bir yerde değiştirilmiş.
ask-save-copy = Kopya kaydet
ask-replace = Üzerine yaz
ask-finishing = Dosyaları yazılır yazılmaz Tangram kapanacak.
ask-quit = Yazmadan çık
ask-dont-quit = Çıkma
ask-untitled = Adsız
ask-draft = Tangram en son kapandığında Editör'de { $count } parçalı “{ $title }” açıktı.
ask-recover = Devam et
ask-next-time = Sonra sor
ask-discard = Sil
ask-from-shape = Bir biçimle başla, ondan yapılan bulmacalardan seç:
ask-sketch = Eskiz
ask-letters = Harfler
ask-pictures = Resimler
ask-resume-sitting = Devam et: resim { $number }/{ $count }
ask-from-pieces = Ya da parçalarla:
ask-empty-board = Boş tahta
ask-any-rating = Hepsi
ask-why-name = Sonuçların bu adla saklanır; böylece öğretmen kimin olduklarını bilir.
ask-new-name = Yeni ad
ask-use-name = Bu adı kullan
ask-not-now = Şimdi değil
ask-surprise = Senin için bir şekil üretilir: 1 kolay, 5 zor.
ask-surprise-fewer = { ask-surprise } Parça azaldıkça kolaylaşır.
ask-all-pieces = { $count } parçanın tümü

## Asking for a file or a folder

path-file = Dosya
path-folder = Klasör
path-browse = Göz at
path-choose = Dosya seç
path-choose-files = Dosyaları seç
path-choose-folder = Klasör seç
path-photo = Fotoğraf çek
path-trace-classic = Aranacak parçalar: klasik tangram
path-trace-with = Aranacak parçalar: { $set }
path-back = { $name } dosyasındaki şekillere dön
path-in-play = Oyna'daki bulmaca: { $title }
path-hint-link = Bağlantı, kod ya da başlıktan sözcükler
path-hint-open = Dosya, kod ya da başlıktan sözcükler
path-hint-import = Şekil dosyası, sayfa resmi ya da klasör
path-hint-pictures = Resim, SVG çizimi ya da bunların klasörü
path-hint-shared = Herkesin yazabildiği bir klasör
path-hint-pack = Uzantısı .zip olan bir paket
path-hint-backup = Uzantısı .backup olan bir dosya
path-hint-save = Bir ad ya da tam dosya yolu
path-open = Aç
path-save = Kaydet
path-download = İndir
path-import = İçe aktar
path-use = Kullan
path-use-folder = Bu klasörü kullan
path-add = Ekle
path-restore = Geri yükle
path-export = Dışa aktar
path-note-import = SVG, Overmars .tan, gTans .figures ya da taranacak bir resim veya PDF.
path-note-shape = En iyisi düz zeminde tek bir nesnedir: simge, gölge ya da çizim.
path-note-folder = Dosyalar bu adla açılan yeni bir klasöre konur. Klasör zaten varsa içinde yenisi açılır.
path-note-restore = Yedekteki bulmacalar ve oyuncular buradakilere eklenir. Hiçbir şeyin üzerine yazılmaz.
path-note-library = Ya da kitaplıktan bir bulmaca:
path-note-open = İçe aktarılabilen bir dosya, son kullanılanlardan biri ya da kitaplıktan bir bulmaca:
path-note-pack = Paket, uzantısı .zip olan bir dosyadır. Onu bu sayfaya sürükleyip de bırakabilirsin.
path-note-save = Bu tarayıcıda, kitaplığında saklanır.

## Best results

scores-everyone = Herkes
scores-browser = Bu tarayıcı
scores-computer = Bu bilgisayar
scores-reading = Skorlar okunuyor…
scores-asking = Sunucuya soruluyor…
scores-order = Önce en az ipucu, sonra en iyi süre gelir.
scores-order-shared = Önce en az ipucu, sonra en iyi süre gelir. Ortak klasör: { $folder }
scores-order-alone = Önce en az ipucu, sonra en iyi süre gelir. Ortak bir klasör, sınıfı ya da aileyi tek listede toplar.
scores-order-server = Önce en az ipucu, sonra dereceli oyundaki en iyi süre gelir. Sunucunun saati duraklamaz.
scores-share = Klasörde paylaş
scores-stop-sharing = Paylaşımı durdur
scores-statistics = İstatistiklerim
scores-export = CSV'ye aktar
scores-join = Lider tablolarına katıl
scores-player = Oyuncu
scores-time = Süre
scores-hints = İpucu
scores-date = Tarih
scores-unranked = derecesiz
scores-nobody = Bunu bu seviyede henüz kimse çözmedi.
scores-on-easy = Kolay'da
scores-on-medium = Orta'da
scores-on-hard = Zor'da
scores-left-out = { $count } sonuç listeye alınmadı. { $cause }

## Statistics

stats-puzzles = Çözülen bulmaca
stats-wins = Toplam çözüm
stats-time = Çözüm süresi
stats-hints = Alınan ipucu
stats-by-day = Günlere göre çözümler
stats-by-rating = Zorluğa göre ortanca süre
stats-rating-bar = Zorluk { $rating }: { $time }
stats-day-bar = { $date }: { $count } çözüm
stats-chart = Grafik: { $title }

## A class's progress

class-nobody = Henüz kimse başlamadı.
class-from-folder = Tablo bu bilgisayarın oyuncularını ve şu klasörü izler: { $folder }
class-from-browser = Bunlar bu tarayıcının oyuncuları.
class-from-computer = Bunlar bu bilgisayarın oyuncuları. Ötekileri görmek için her bilgisayarda aynı ortak klasörü seç.
class-other-folder = Başka klasör
class-reading = Sonuçlar okunuyor…
class-stale = Bu güncel olmayabilir. { $cause }
class-stuck-note = Takıldı: çözemeden beş dakika, üç ipucu ya da “Çözümü göster” demektir.
class-pick-mark = Tahtasını görmek için bir işaret seç.
class-board-title = { $name }: { $title }
class-board = { $name } adlı öğrencinin tahtası: { $title }
class-cell = { $name }, { $title }: { $mark }
class-started = Başladı, { $time }, { $count } ipucu
class-stuck = Takıldı, { $time }, { $count } ipucu
class-solved = Çözdü, { $time }, { $count } ipucu
class-mark-level =
    { $level ->
        [easy] { $mark }, Kolay'da
        [medium] { $mark }, Orta'da
       *[hard] { $mark }, Zor'da
    }
class-ways = { $found }/{ $count } çözüm
class-solved-count = { $count }/{ $total } çözüldü
class-left-out = { $count } kayıt tabloya alınmadı. { $cause }

## Packs

pack-none = Paket, birçok bulmaca içeren tek bir dosyadır. Oynamak için buraya bir paket ekle.
pack-add = Paket ekle
pack-paste = Kod yapıştır
pack-make = Paket yap
pack-by = yazar: { $author }
pack-edition = { $number }. baskı
pack-play = Oyna: { $title }
pack-class = Sınıfın durumunu gör: { $title }
pack-edit = Düzenle: { $title }
pack-remove = Kaldır: { $title }

## Recently deleted

deleted-reading = Okunuyor…
deleted-none = Burası boş. Sildiğin bulmacalar ve paketler, sen geri getirene kadar burada bekler.
deleted-note = En yeniler baştadır. Geri getirdiğin şey hiçbir şeyin yerini almaz, ilerlemesi de korunur.
deleted-restore = Geri getir
deleted-restore-one = Geri getir: { $title }
deleted-puzzle = Bulmaca
deleted-unreadable = Okunamayan bir dosya
deleted-pack = { $count } bulmacalık paket
deleted-edition = { $count } bulmacalık paket · { $number }. baskı

## Exporting

export-download = { $count } bulmacayı indir
export-confirm = { $count } bulmacayı dışa aktar
export-untitled = Bulmaca
export-on-sheet = { $title }, { $width } x { $height } mm levha üzerinde
export-preview = Önizleme
export-before = Önceki bulmaca
export-after = Sonraki bulmaca
export-cut = Kesim
export-xml-note = Bulmacanın kendisi ve yanında BMP dosyası: Tangram ve eski oyun için.
export-png-note = Sayfa ya da slayt için bir resim.
export-svg-note = Her boyutta net kalan bir çizim. Silüet olarak çözümü ele vermez.
export-cut-note = Lazer kesici için milimetre cinsinden çizgiler. Boyut, parçaların oluşturduğu karenin boyutudur.
export-loses-terms = Bu dosya yeniden görev olarak açılmaz. XML, görevin koşullarını korur.
export-pieces = Parçaları göster
export-pieces-tip = Tek bir silüet yerine renkli
export-clear = Arka plan yok
export-clear-tip = Şeklin çevresi saydam olur
export-pixels = Piksel
export-format = Format
export-size = Boyut
export-kerf = Kerf
export-as-svg = SVG
export-as-dxf = DXF
export-tray = Tepsi
export-tray-tip = Şekli tutan bir çerçeve ve tabanı

## The figures that were found in a file

found-count = { $name } içinde { $count } şekil var.
found-unsure = Soru işaretli olanlar ancak sen kabul edersen eklenir.
found-unfit =
    { $count ->
        [one] Kırmızı olan eklenmez; elle tamamlanabilir.
       *[other] Kırmızı olan { $count } şekil eklenmez; elle tamamlanabilir.
    }
found-unread = { $count } tanesi okunamadı. { $cause }
found-remark = Şekil { $number }: { $remark }.
found-tile = { $title }, { $remark }
found-accept = { $number }. şekli kabul et
found-add = { $count } bulmacayı kitaplığıma ekle
found-advice = Bir yanlışlık mı var? Biçimleri ya da bir şeklin numarasını seç.
found-merge = Tek şekil yap
found-leave-out = Çıkar
dialog-page-before = Önceki sayfa
found-next-page = Sonraki sayfa
found-page = { $number }/{ $total }: { $title }
found-loose-shape = Biçim { $number }, çıkarıldı
found-shape = Biçim { $number }, { $figure }. şekle ait
found-choose-figure = { $number }. şeklin biçimlerini seç
found-left-out = Kesik çizgili { $count } biçim çıkarıldı. Yeniden gruplamak için biçimleri seç.
found-chosen = { $count } biçim seçildi.

## The puzzles that are offered for a shape

offers-alike = Benzer şekiller
offers-cut = Parçalara böl
offers-fewer = Daha az parça
offers-more-pieces = Daha çok parça
offers-own-pieces = Parçaların
offers-two-sets = İki tangram seti
offers-picture = Resim
offers-picture-tip = Buraya sürükleyip de bırakabilirsin
offers-letters = Harfler
offers-letters-hint = Ya da harf yaz
offers-searching = Aranıyor…
offers-start = Bir harf ya da kısa bir sözcük yaz veya bir resim seç.
offers-cut-note = Her biri, biçimin yeni parçalara bölünmüş hâli. Zorlukta 1 kolay, 5 zordur.
offers-pick = En beğendiğini seç.
offers-pick-and-pin = Birini seç. Büyük görünümde parçalarına tıklayıp sabitle, kalanlar için yeniden ara.
offers-rating = zorluk { $rating }
offers-of-two-sets = iki set
offers-number = Öneri { $number }
offers-tile = Öneri { $number }, { $merit }
offers-pin = Bu { piece-name.accusative } sabitle
offers-earlier = Önceki öneriler
offers-again = Yeniden ara
offers-more = Başka
offers-reshape = Biçimi değiştir
offers-trace = Üstüne elle diz
offers-play = Bunu oyna
offers-use = Bunu kullan
offers-picture-colours = Resmin renkleri
offers-title = Başlık
offers-category = Kategori
offers-turn = { $number }/{ $count }
offers-skip = Atla
offers-next = Sonraki
offers-saved-already = Bu resmin bulmacası var. Başkasını seçersen onun yerini alır.
offers-adjust = Editör'de düzenle
offers-save = Bunu kaydet
offers-save-and-go-on = Kaydet ve ilerle
offers-save-last = Kaydet ve bitir
offers-save-and-sketch = Kaydet ve yenisini çiz
offers-use-shape = Bu biçimi kullan
offers-other-picture = Başka resim
offers-part = Kısım { $number }
offers-enclosed = Kapalı bölge { $number }
offers-tap-region = Koyu yerler biçimi oluşturur. Eklemek ya da çıkarmak için bir bölgeye dokun.
offers-click-region = Koyu yerler biçimi oluşturur. Eklemek ya da çıkarmak için bir bölgeye tıkla.
shelf-name = Bulmacalarım

## The shelf

shelf-choose = Seç
shelf-covered = Önizleme şekli düz hâliyle gösteriyor, sen ise onu Zor'da oynuyorsun.
shelf-uncover = Yine de göster
shelf-look = Bak
shelf-hand-out = Dağıt
shelf-next =
    { $count ->
        [0] İleri
       *[other] { $count } bulmacayla ileri
    }
shelf-pack = Paket / kod
shelf-link = Bağlantı
shelf-web-page = Web sayfası
shelf-export = Dışa aktar
shelf-empty = Kaydettiğin ya da içe aktardığın bulmacalar ve paketler buraya gelir.
shelf-no-match = Eşleşen bulmaca yok.
shelf-search = Kitaplıkta ara
shelf-search-hint = Ara
shelf-all = Tüm bulmacalar
shelf-rating = Zorluk { $rating }
shelf-choose-all = Tümünü seç ({ $count })
shelf-between = Aradakiler
shelf-between-tip = Bir sıradaki ilk ve son bulmacayı seç, sonra buna bas
shelf-open-one = Açık olan
shelf-open-one-tip = Kaydedilmiş olsun olmasın, arkadaki sekmede duran bulmaca
shelf-working = İşleniyor… { $percent }
shelf-undo-tip = Bulmacalarındaki son değişikliği geri alır
shelf-open-pack = { $title } paketini aç
shelf-faulty = Oynanamıyor
shelf-mend = Düzelt
shelf-delete-one = Sil
shelf-choose-note = Bulmacalara istediğin sırayla dokun. Bütün bir sıra için ilkine, sonuncusuna, sonra “Aradakiler” düğmesine dokun.
shelf-colours =
    { $count ->
        [one] Seçilen bulmacanın renkleri
       *[other] { $count } bulmacanın renkleri. Yalnızca biri için üstteki resmine dokun.
    }
shelf-colour-one = Boya ya da düzenle: { $title }
shelf-open-in-editor = Editör'de aç
shelf-titles = Başlıklar
shelf-instructions = Yönergeler
shelf-for-all = Tümü için
shelf-title-of = { $number }. bulmacanın başlığı
shelf-line-for = { $title } için yönerge
shelf-line-hint = Oyuncu için bir satır
shelf-title = Başlık
shelf-category = Kategori
shelf-author = Yazar
shelf-title-all = Tümünün başlığı
shelf-category-all = Tümünün kategorisi
shelf-author-all = Tümünün yazarı
shelf-title-hint = Örneğin Balık: Balık 1, Balık 2…
shelf-several = Çeşitli
shelf-rating-note = Zorluk: hesaplanır ya da elle verilip korunur
shelf-auto = Oto.
shelf-built-in = Hazır ya da kaydedilmemiş bir bulmaca yalnızca dağıttığın kopyada değişir.
shelf-up = Yukarı taşı: { $title }
shelf-down = Aşağı taşı: { $title }
shelf-leave-out = Çıkar: { $title }
shelf-sort = Önce kolay
shelf-sort-tip = Zorluğa göre sıralar
shelf-duplicate = Çoğalt
shelf-duplicate-tip = Kendi bulmacalarının birer kopyasını yapar
shelf-delete-tip = Kendi bulmacaların Son silinenler'e gider
shelf-clear = Temizle
shelf-clear-tip = Seçimi kaldırır
shelf-easier = Kolaylaştır
shelf-easier-tip = En çok yardımı dokunan parçaları sabitleyip ayrı bir paket yapar
shelf-original = Aslına dön
print-worksheet = Çalışma kâğıdı
print-book = Kitap
print-more = Diğer seçenekler
print-book-title = Kitap başlığı
print-book-author = Kitap yazarı
print-cover-all = Tüm şekiller
print-true-size-detail = Gerçek parçalar şekillere tam oturur
print-smaller = Bir milimetre küçült
print-larger = Bir milimetre büyüt

## The shelf: worksheets

print-save = PDF kaydet
print-fault = Bu yazdırılamıyor: { $cause }.
print-warning = Dikkat: { $warning }.
print-waiting = Sayfalar hazırlanıyor…
print-page-after = Sonraki sayfa
print-page = Sayfa { $number }/{ $total }
print-title = Çalışma kâğıdı başlığı
print-paper = Kâğıt
print-per-page = Sayfada
print-figures = Şekiller
print-sets = Setler
print-answers = Cevap anahtarı
print-answers-tip = En sonda, ayrı sayfalarda
print-true-size = Gerçek boyut
print-best = En uygun boyut
print-best-is = En uygun boyut: { $side } mm
print-square = Kenarı { $side } mm olan kare
print-pieces = Kesilecek parçalar
print-pieces-tip = Şekillere gereken her set için bir sayfa
print-instructions = Çalışma kâğıdı yönergesi
print-words-hint = Şekillerin üstündeki yönerge
print-author = Çalışma kâğıdı yazarı
print-cover = Kapak
print-cover-tip = Başlık ve ad yazmak için bir satırla
print-ratings = Zorluklar
print-ratings-tip = Her şeklin başlığının altında
print-grid = Izgara
print-grid-tip = Alanı saymak için kareler; sonuç cevap anahtarında
print-codes = QR kodları
print-codes-tip = Her biri kendi şeklini tablette ya da telefonda açar
print-codes-no-site = Önce Bağlantı sekmesine bir site adresi yaz

## The shelf: a pack or a code

pack-heading = Hepsi tek dosyada
pack-note = Oyuncular dosyayı açar, bulmacaları senin sıraladığın gibi bulur.
pack-edition-note = Yeni baskı, “{ $title }” paketi kimde varsa onun yerini alır; ilerlemeleri korunur.
pack-save = Paketi kaydet
pack-save-edition = { $number }. baskı olarak kaydet
pack-save-new = Yeni paket olarak kaydet
pack-code-heading = Ya da biri kod olarak
pack-code-note = Mesajla göndermek için bir satır yazı. Oyuncular onu pencerelerine yapıştırır.
pack-title = Paket başlığı
pack-author = Paket yazarı
pack-level = Oynanacağı seviye
pack-any-level = Hepsi
pack-easy-only = Yalnız Kolay
pack-medium-only = Yalnız Orta
pack-hard-only = Yalnız Zor
pack-measures = Ölçülere izin ver
pack-measures-tip = Oyuncular alanlara ve açılara bakabilir
pack-easier-title = { $title } (daha kolay)
pack-hints = İpucuna izin ver
pack-hints-tip = “Çözümü göster” ve parça çizgileri dâhil

## The shelf: a link

link-too-long = Bu, QR koduna sığmıyor. Bağlantıyı kopyala ya da daha az bulmaca seç.
link-no-site = Tangram bulunan bir sitenin adresini yazınca bağlantı ve QR kodu görünür.
link-heading = Hepsi tek bağlantıda
link-one-note = Bağlantıyı açan ya da kodu okutan, bulmacayı tarayıcıda hemen oynar.
link-pack-note = Bağlantıyı açan, bu bulmacaları senin sıraladığın gibi bir paket olarak alır.
link-rules-note = Bağlantıyı açan, bu bulmacaları bir paket olarak alır: { $rules }.
link-site = Site
link-site-hint = Site, örneğin example.org/tangram/
link-copy = Bağlantıyı kopyala
link-iframe = iframe kopyala
link-iframe-tip = Kendi web sayfanın içinde göstermek için
link-daily = Günlük bağlantıyı kopyala
link-code = Kodu kopyala
link-code-tip = Site olmadan Tangram'a yapıştırmak için
link-publish = Başka oyuncular için yayımla

## The shelf: a web page

web-heading = Oyun ve bu bulmacalar tek dosyada
web-page-note = Tarayıcıda açılır; kurulum da internet de gerekmez.
web-page-save = Web sayfası kaydet
web-scorm-heading = Moodle ve başka öğrenme platformları için
web-scorm-note = Her öğrencinin ilerlemesini bildirir; öğrenciler her cihazda kaldıkları yerden devam edebilir.
web-scorm-save = SCORM kaydet

## Play together: the first page about servers

online-title = Birlikte oyna
host-class = Bu bilgisayarda sınıf barındır
host-another-class = Bu bilgisayarda bir sınıf daha barındır
online-server-field = Sunucu
online-server-hint = Sunucunun adresi
online-connect = Bağlan
online-join-class = Sınıfa katıl
online-make-class = Sınıf oluştur
online-have-key = Anahtarım var
online-join-boards = Lider tablolarına katıl
online-no-server = Sınıflar ve lider tabloları bir sunucuda tutulur. Bağlantısını ya da adresini yöneticisi verir.
online-plain-site = Bu sitede sınıf ya da lider tablosu yok. Öğretmeninin ya da kulübünün verdiği bağlantıyı aç.
online-looking = Sunucu aranıyor…
online-public-server = Bu sunucuda sınıflar ve lider tabloları var. Paylaş düğmesiyle kendi bulmacanı yayımlayabilirsin.
online-class-server = Öğrenciler kartla ya da kodla katılır ve öğretmenlerinin paketlerini alır.
online-needs-invite = Burada sınıf oluşturmak için sunucunun kendi bilgisayarını kullan ya da yöneticisinden davet iste.
online-leaving = Sunucuya ulaşılır ulaşılmaz { $name } ayrılacak
online-unknown-device = Sunucu artık bu cihazı tanımıyor
online-for-teacher = Öğretmeni için
online-for-operator = Yöneticisi için
online-other-server = Bu adreste artık başka sunucu var. Sonuçların burada bekliyor
online-no-contact = Bağlantı yok. Sonuçların burada bekliyor
online-you-are = Adın: { $name }
online-you-are-waiting = Adın: { $name } · { $count } bulmaca onay bekliyor
online-forget = Unut
online-open = Aç
online-sign-out = Çıkış yap
online-leave = Ayrıl
online-row-button = { $button }: { $title }
online-public-name = Herkese açık adın
online-nickname = Takma ad
online-nickname-hint = Bir takma ad
online-public-note = Dereceli oyundaki sürelerinin yanında ve yayımladığın bulmacalarda bunu herkes görür. Bu yüzden gerçek adını kullanma.
online-publish = Yayımla
online-join = Katıl
online-sure = Emin misin?
online-sign-out-pupil = { $name } artık buradan tek dokunuşla giremeyecek. Sonuçları önce { $class } sınıfına ulaşır; kartıyla yeniden giriş yapabilir.
online-not-signed-in = { $name } burada { $class } sınıfına giriş yapmamış. Yıldızlarını koruyup sınıf olmadan oynamaya devam edebilir. O zaman oynadıkları bu cihazda kalır.
online-play-without = Sınıfsız oyna
online-leave-note = Sunucuya ulaşılır ulaşılmaz adın, sürelerin ve yayımladığın bulmacalar oradan silinir.
online-forget-class = Bu cihaz { $class } sınıfını unutur. Sınıf silinmez; anahtarınla ona dönebilirsin.
online-forget-note = Bu cihaz bu girişi unutur. Sunucuda hiçbir şey değişmez.
online-servers-pack = Sunucunun paketi
online-host-not-found = adres bulunamadı
online-connect-failed = bağlantı kurulamadı
online-timeout = zaman aşımı

## A pupil signs in. These are read by young children

pupil-who = Kim oynuyor?
pupil-code-title = Kodunu yaz
pupil-which-class = Senin sınıfın hangisi?
pupil-wait = Öğretmenini bekle
pupil-played-here = Burada hiç oynadın mı?
pupil-of-class = { $name }, { $class } sınıfından
pupil-type-card = Kartımdaki kodu yazayım
pupil-no-card = Kartım yok
pupil-not-pupil = Öğrenci değilim
pupil-am-teacher = Ben öğretmenim
pupil-code-note = Kod, kartında ya da öğretmeninin ekranında yazıyor.
pupil-code-field = Kod
pupil-code-hint = Örneğin { $code }
pupil-go = Gir
pupil-type-class-code = Sınıfımın kodunu yazayım
pupil-tap-or-type = Resmine dokun ya da takma adını yaz.
pupil-nickname-hint = Takma adın
pupil-teacher-sees = Öğretmenin takma adını ve sınıfın bulmacalarında nasıl ilerlediğini görür.
pupil-ask-teacher = Öğretmenime sor
pupil-other-class = Başka sınıftayım
pupil-show-teacher = { $name }, bunu öğretmenine göster
pupil-your-picture = Senin resmin: { $title }
pupil-other-nickname = Başka takma ad kullan
pupil-adopt = Bu cihazda daha önce biri oynamış. O sensen yıldızların sende kalır. Sınıfın bulmacalarından aldıklarını öğretmenin de görür.
pupil-adopt-named = Bu cihazda daha önce { $name } adında biri oynamış. O sensen yıldızların sende kalır. Sınıfın bulmacalarından aldıklarını öğretmenin de görür.
pupil-not-me = Hayır, başkasıydı
pupil-was-me = Evet, bendim

## A teacher's key and PIN

teacher-this-device = Bu cihazda ders ver
teacher-go-on-here = Buradan devam mı?
teacher-keep-key = Anahtarını sakla
teacher-new-key-title = Anahtar yenilensin mi?
teacher-pin = PIN
teacher-new-pin-hint = En az 4 rakamlı bir PIN seç
teacher-pin-note = Bu cihaz her seferinde PIN sorar; böylece onu bir çocuğa verebilirsin.
teacher-class-name = Sınıfın adı
teacher-class-hint = Bir ad, örneğin 4-B
teacher-make-class = Sınıfı oluştur
teacher-type-key = Kaydettiğin ya da yazdırdığın sayfadaki anahtarı yaz. Sayfa kaybolduysa sunucunun yöneticisi sana yenisini verebilir.
teacher-key-field = Anahtar
teacher-key-hint = 32 harf ve rakam
teacher-open-class = Sınıfı aç
teacher-link-once = Bu bağlantı bir kez çalışır. Ders vereceğin cihazda kullan.
operator-link-once = Bu bağlantı bir kez çalışır. Sunucuyu yöneteceğin cihazda kullan.
teacher-use-here = Burada kullan
teacher-pin-hint = PIN kodun
operator-forgot-pin = Unuttuysan sunucuyu { $option } ile başlat.
teacher-forgot-pin = PIN'i unuttum
teacher-key-note = Bu cihaz sınıfı ya da sen PIN kodunu unutursan { $class } sınıfına bu anahtarla dönersin. Anahtar kimdeyse öğretmen odur; bu yüzden öğrencilerin kullandığı cihazlarda tutma.
teacher-print-key = Anahtarı kaydet ya da yazdır
teacher-key-safe = Güvenle sakladım
teacher-key-in-history = Açtığın bağlantı anahtarını içeriyor ve bu tarayıcının geçmişinde kalıyor. Yeni bir anahtar onu geçersiz kılar. Öğrencilerinin oturumu açık kalır, kartları da çalışmaya devam eder.
teacher-make-key = Anahtarı yenile
teacher-own-browser = Bu tarayıcı yalnız benim

## The teacher's page for a class

teacher-key-unknown = Sunucu bu anahtarı tanımıyor. Sınıf silinmiş ya da anahtarı yenilenmiş olabilir.
teacher-forget-here = Burada unut
teacher-offline = { $problem } Öğrenciler oynamaya devam eder, sonuçları bekler.
teacher-reading = Sonuçlar okunuyor…
teacher-no-pack = Sınıfın henüz paketi yok.
teacher-nobody = Henüz kimse katılmadı.
teacher-tab-now = Şimdi
teacher-tab-progress = İlerleme
teacher-tab-pupils = Öğrenci
teacher-tab-packs = Paket
teacher-hide-names = Adları gizle
teacher-hide-tip = Ekranı yansıtırken
teacher-step-puzzles = 1. Onlara bulmaca ver
teacher-step-pupils = 2. Onları sınıfa al
teacher-paste-list = Sınıf listesi yapıştır
teacher-paste-tip = Sonra her çocuğa bir kart yazdır
teacher-or-scan = Ya da bunu okutup bir takma ad yazsınlar.
teacher-no-pupils = Henüz öğrenci yok
teacher-here-of = { $count }/{ $total } burada
teacher-closed = katılıma kapalı
teacher-more = Diğer sınıf işlemleri
teacher-print-cards = Kart yazdır
teacher-show-code = Kodu göster
teacher-rename-class = Sınıfın adını değiştir
teacher-open-up = Katılıma aç
teacher-close-up = Katılıma kapat
teacher-new-code = Yeni kod
teacher-devices = Öğrenci cihazları
teacher-export = Her şeyi dışa aktar
teacher-other-device = Başka cihazda ders ver
teacher-show-key = Anahtarımı göster
teacher-new-key = Yeni anahtar
teacher-lock = PIN ile kilitle
teacher-forget = Bu cihazda unut
teacher-delete-class = Sınıfı sil
host-stop = Barındırmayı durdur
teacher-language = Öğrencilerin dili
teacher-language-note = Öğrenci cihazları ve yazdırılan kartlar bu dili kullanır. Kendi dilini seçmiş öğrencinin dili değişmez.
teacher-language-none = Cihazın dili
teacher-new-name = Yeni ad
teacher-name-hint = Bir ad
teacher-rename = Adlandır
teacher-stuck = takıldı, { $minutes } dk
teacher-not-here = yok
teacher-here = burada
teacher-solved-of = { $count }/{ $total }
teacher-board = Bir öğrencinin tahtası

## Children who ask to be let into a class

teacher-let-all-in = Hepsini al
teacher-let-some-in = { $count } kişiyi al
teacher-let-in-tip = Adı kullanımda olanlar ya da iki kez istenenler, bakman için bekletilir
teacher-no-to-all = Hepsine hayır
teacher-requests = { $count } istek bekliyor
teacher-let-in = Sınıfa al
teacher-refuse = Hayır
teacher-it-is = Bu kişi…
teacher-someone = Biri
teacher-asks = { $name } girmek istiyor
teacher-anon-asks = Biri girmek istiyor
teacher-asks-twice = { $name } girmek istiyor ama başka bir cihazda oynuyor. Aynı çocuk mu?
teacher-anon-asks-twice = Biri girmek istiyor ama başka bir cihazda oynuyor. Aynı çocuk mu?
teacher-asks-new = { $name } listede yok ve katılmak istiyor
teacher-anon-asks-new = Listede olmayan biri katılmak istiyor
teacher-picture-of = { $name } adlı öğrencinin resmi: { $title }
teacher-anon-picture = Birinin resmi: { $title }

## A class's pupils and their devices

teacher-add-pupils = Öğrenci ekle
teacher-choose-all = Tümünü seç
teacher-choose-none = Seçimi kaldır
teacher-choose-idle = Hiç oynamayanları seç
teacher-never-played = hiç oynamadı
teacher-print-theirs = Kartlarını yazdır
teacher-void = Kart iptali
teacher-void-tip = Bir kart kaybolursa
teacher-show-a-code = Kod göster
teacher-a-code-tip = Bir öğrenci kartsız, bir kez giriş yapar
teacher-merge = Birleştir
teacher-merge-tip = Aynı çocuğa ait iki kaydı seç
online-remove = Sil
teacher-list-note = Adları her satıra bir tane gelecek şekilde yaz ya da yapıştır. Yalnızca ad ya da takma ad yeter.
teacher-names = Adlar
teacher-example-1 = Tavşan
teacher-example-2 = Kirpi
teacher-example-3 = Serçe
teacher-add-count = { $count } öğrenci ekle
online-asking = Sunucuya soruluyor…
teacher-no-devices = Hiçbir cihazda giriş yapmış öğrenci yok.
teacher-devices-note = Her satır bir cihazı ve oradan tek dokunuşla girebilen öğrencileri gösterir.
teacher-not-used = Son zamanlarda kullanılmadı
teacher-used-today = Son 24 saatte kullanıldı
teacher-last-used = En son { $count } gün önce kullanıldı
teacher-sign-out = Çıkış yaptır
teacher-rename-pupil = Öğrencinin adını değiştir

## A class's packs

teacher-make-pack = Paket yap
teacher-edition = Atandı · { $number }. baskı
teacher-assigned = Atandı
teacher-change = Değiştir
teacher-withdraw = Geri çek
teacher-on-its-way = Yolda…
teacher-assign = Ata
teacher-packs-note = Paket, bir dersin bulmacalarıdır. Atadığında öğrencilerine kendiliğinden ulaşır.
teacher-or-chapter = Ya da kitaplıktan bütün bir bölümü ata:
teacher-assign-chapter = { $chapter } bölümünü ata
audience-choose = Kimlere
audience-title = Bu paketi kimler alacak?
audience-everyone = Herkes
audience-newcomers = Sonradan katılan öğrenciler de alır.
audience-no-newcomers = Yalnızca seçilen öğrenciler alır.
audience-count = { $count }/{ $total } öğrenciye
audience-others = { $count } öğrenci bu paketi almıyor.
hand-in = Teslim et
hand-in-empty = Önce bir şekil yap. Sonra teslim et.
hand-in-overlap = İki parça üst üste duruyor. Onları ayır, sonra teslim et.
hand-in-picture = Senin şeklin
hand-in-sending = Şeklin öğretmenine gidiyor.
hand-in-waiting = Şeklin kaydedildi. Bağlantı gelince öğretmenine gidecek.
hand-in-arrived = Şeklin öğretmenine ulaştı.
hand-in-refused = Şeklin henüz öğretmenine ulaşmadı. { $reason }
hand-in-title-hint = İstersen bir başlık yaz
class-figures-tab = Şekiller
class-figures-none = Henüz kimse şekil teslim etmedi.
class-figures-how = Öğrenci ana sayfada “{ home-build-freely }” düğmesine basar, bir şekil yapar ve “{ hand-in }” düğmesine basar. Ekrana yansıtana, yazdırana ya da sınıf için paketleyene kadar onu yalnızca sen görürsün.
class-figures-pack = Sınıf için paketle
class-figures-with-names = Adlarıyla
class-figures-private-note = Bunları yalnızca sen görürsün. Yansıttığın, yazdırdığın ya da paketlediğin şekilleri kimin yaptığı yazmaz.
class-figures-named-note = Yansıttığın, yazdırdığın ya da paketlediğin her şekli kimin yaptığı yazar.
class-figures-remove-note = { $name } adlı öğrencinin teslim ettiği şekil sunucudan kalıcı olarak silinir. Onunla yaptığın paketlerde kalır.
class-figures-pack-title = Bizim Şekillerimiz
class-figures-numbered = Şekil { $number }
class-figures-by = Yapan: { $name }
class-figures-title-by = { $title }, yapan: { $name }

## Codes on the screen

teacher-one-time-code = Tek kullanımlık kod
host-no-network = Bu bilgisayar bir ağa bağlı değil. Öğrencilerin kullandığı Wi-Fi ağına bağla.
host-local-only = Bu adrese yalnızca bu bilgisayar ulaşabilir. Başka cihazlar için sunucuyu { $option } ile başlat.
teacher-copy-link = Bağlantıyı kopyala
teacher-pupil-code = { $name } bu kodla bir cihazda daha giriş yapar. Kod bir hafta içinde, bir kez çalışır.
operator-restore-code = Bu kod { $class } sınıfının öğretmenine yeni bir anahtar verir ve eskisini iptal eder. Bir hafta içinde, bir kez çalışır.
operator-invite-code = Bu kodla bir öğretmen istediği cihazdan bir sınıf oluşturabilir. Bir hafta içinde, bir kez çalışır.
teacher-key-code = Bunu öğrencilerin göremeyeceği bir yerde öteki cihazınla okut. On dakika içinde, bir kez çalışır.

## Hosting a class on the teacher's computer

host-first-title = Sınıfım
host-advice-title = Hiçbir tablet giremiyorsa
host-moved = Bu bilgisayarın adresi değişti. Öğrenciler bu kodu okutup takma adlarını yazsın; sen sınıfa alınca yıldızları geri gelir.
host-unreached = Henüz bağlanan cihaz yok.
host-waiting = İlk cihaz bekleniyor…
host-reached = Bir cihaz bu bilgisayara ulaştı.
host-pupils-here = { $count } öğrenci burada.
host-what-to-try = Ne yapmalı?
host-wifi = Aynı Wi-Fi
host-wifi-advice = Tabletleri bu bilgisayarla aynı ağa bağla, VPN varsa kapat.
host-firewall = Güvenlik duvarı
host-firewall-advice = Bu bilgisayarın güvenlik duvarı soruyorsa ya da engelliyorsa Tangram'a izin ver.
host-guest = Misafir ağı
host-guest-advice = Böyle ağlar çoğu zaman cihazları birbirinden ayırır. Bir telefonun erişim noktasını kullan ya da Paylaş ile bir web sayfası dağıt.
host-address = Başka bir adres
host-address-advice = Bu bilgisayar birkaç ağa bağlı; kod yanlış ağ için olabilir.
host-next-address = Sonraki adresi dene
host-may-not-listen = programın ağı dinlemesine izin verilmiyor
host-foreign-database = bu, başka bir programın veri tabanı
host-later-database = Tangram'ın daha yeni bir sürümüyle yazılmış, olduğu gibi bırakıldı

## Questions before something is ended or deleted. Each button has half a phone's width

teacher-and-more = { $names } ve { $count } kişi daha
teacher-new-code-note = Eski kod ve bağlantıyla artık kimse giremez. Öğrencilerin oturumu açık kalır, kartları da çalışmaya devam eder.
teacher-make-code = Kodu yenile
teacher-new-key-note = Eski anahtar artık öteki cihazlarında da çalışmaz ve sınıf yeni bir kod alır. Öğrencilerin oturumu açık kalır, kartları da çalışmaya devam eder.
teacher-withdraw-note = { $pack } artık dağıtılmaz. Sonuçlar korunur; paket de ulaştığı cihazlarda kalır.
teacher-withdraw-it = Geri çek
teacher-remove-note = Şu öğrenciler sınıftan çıkar ve sonuçları sunucudan kalıcı olarak silinir: { $names }.
teacher-remove-for-good = Kalıcı olarak sil
teacher-merge-note = { $name } ve { $other_name }, ikisinin de sonuçları, cihazları ve kartlarıyla { $name } adında tek bir öğrenci olur. Bu geri alınamaz.
teacher-merge-them = Birleştir
teacher-call-instead = Adı { $name } olsun
teacher-void-note = Şu öğrencilerin kartları artık çalışmaz: { $names }. Açık oturumları kapanmaz.
teacher-void-them = Kartları iptal et
teacher-sign-out-note = Şu öğrenciler artık o cihazdan tek dokunuşla giremez: { $names }. Cihazda bekleyen sonuçlar yine de gelir. Cihaz kaybolduysa onunla okutulan kartları da iptal et.
teacher-sign-it-out = Çıkış yaptır
teacher-delete-note = { $class } sınıfı, öğrencileri ve tüm sonuçları sunucudan kalıcı olarak silinir.
teacher-delete-browser = { $class } sınıfı, öğrencileri ve tüm sonuçları sunucudan kalıcı olarak silinir. Sınıfı dışa aktardıysan önce dosyanın indirilenlerde olduğundan emin ol.
teacher-delete-for-good = Kalıcı olarak sil
operator-remove-player = { $name }, tüm süreleri ve bulmacalarıyla birlikte kalıcı olarak silinir.
operator-remove-class = { $class } sınıfı, öğrencileri ve tüm sonuçları kalıcı olarak silinir.
operator-remove-other = { $title } kalıcı olarak silinir.
online-go-ahead = Devam et

## The page of the operator, who runs a server

operator-server = Sunucu
operator-title = Sunucuyu yönet
operator-classes = Sınıf
operator-puzzles = Bulmaca
operator-names = Ad
operator-scores = Skor
operator-find = Bul
operator-find-hint = Ad ya da başlık bul
operator-no-contact = Sunucuyla bağlantı yok.
operator-invite = Öğretmen davet et
operator-no-clock = süresiz
operator-score-of =
    { $level ->
        [easy] { $title }, Kolay'da
        [medium] { $title }, Orta'da
       *[hard] { $title }, Zor'da
    }
operator-none = Hiç yok.
operator-restore = Yeni anahtar ver
operator-restore-tip = Öğretmen anahtarını kaybettiyse
operator-by = yazar: { $author }
operator-approved = onaylandı
operator-approve = Onayla

## A server's refusals

refusal-unreadable = İstek okunamıyor: { $cause }.
refusal-cut-short = İstek okunamıyor: yarıda kesilmiş.
refusal-other-type = İstek gövdesi { $media_type } türünde olmalı.
refusal-stranger = Bunun için sunucunun tanıdığı birinin gizli belirteci gerekir.
refusal-signed-out = Öğretmen bu cihazın oturumunu kapattı.
refusal-waiting = Öğretmen seni henüz sınıfa almadı.
refusal-closed = Bu sınıf katılıma kapalı. Öğretmeninden seni almasını iste.
refusal-not-invited = Sınıflar sunucunun kendi bilgisayarında ya da yöneticisinin davetiyle oluşturulur.
refusal-forbidden =
    { $role ->
        [pupil] Bu, öğrenciler için değil.
        [teacher] Bu, öğretmenler için değil.
        [operator] Bu, yöneticiler için değil.
       *[player] Bu, oyuncular için değil.
    }
refusal-no-class = Böyle bir sınıf yok.
refusal-no-device = Böyle bir cihaz yok.
refusal-no-figure = Böyle bir şekil yok.
refusal-no-level = Böyle bir seviye yok.
refusal-no-pack = Böyle bir paket yok.
refusal-no-player = Böyle bir oyuncu yok.
refusal-no-pupil = Böyle bir öğrenci yok.
refusal-no-puzzle = Böyle bir bulmaca yok.
refusal-no-request = Böyle bir istek yok.
refusal-no-route = Böyle bir API yolu yok.
refusal-no-score = Böyle bir skor yok.
refusal-no-puzzle-yet = Henüz böyle bir bulmaca yok.
refusal-other-method = Bu API yolu o yöntemi kabul etmiyor.
refusal-not-public = Bu sunucu yalnızca sınıflar için: lider tabloları ve oyuncu bulmacaları yok.
refusal-wrong-code = Bu kod burada hiçbir şeyi açmıyor. Kontrol et ya da yenisini iste.
refusal-not-assigned = Bu bulmaca sınıfın hiçbir paketinde yok.
refusal-no-leaderboard = Bu bulmacanın lider tablosu yok. Kitaplıktakilerin ve son günlerin bulmacalarının var.
refusal-name-taken = { $name } adında biri zaten var. Başka bir ad seç.
refusal-pupil-taken = { $name } zaten bu sınıfta. O sensen öğretmeninden seni almasını iste; değilsen başka bir ad seç.
refusal-later-edition = Sınıfta bu paketin daha yeni bir baskısı var.
refusal-not-new = Aynı parçalardan aynı şekil kitaplıkta var ya da daha önce gönderilmiş.
refusal-false-win = Parçalar şekli oluşturmuyor.
refusal-too-large = Bu, izin verilen { $max } bayttan büyük.
refusal-full =
    { $quota ->
        [classes] Daha fazla sınıfa yer yok: sınır { $max }.
        [pupils] Bu sınıfta daha fazla öğrenciye yer yok: sınır { $max }.
        [players] Daha fazla oyuncuya yer yok: sınır { $max }.
        [packs] Bu sınıfta daha fazla pakete yer yok: sınır { $max }.
        [waiting-puzzles] Onay bekleyen daha fazla bulmacana yer yok: sınır { $max }.
        [published-puzzles] Daha fazla oyuncu bulmacasına yer yok: sınır { $max }.
        [requests] Sınıfa alınmayı bekleyen daha fazla çocuğa yer yok: sınır { $max }.
        [member-bytes] Sonuçların için yer kalmadı: sınır { $max } bayt.
        [class-bytes] Bu sınıfın sonuçları için yer kalmadı: sınır { $max } bayt.
       *[pack-bytes] Bu sınıfın paketleri için yer kalmadı: sınır { $max } bayt.
    }
refusal-gallery-full = Öğretmen bazı şekilleri kaldırana kadar yer yok.
refusal-too-fast = Çok fazla istek var. { $seconds } sn sonra yeniden dene.
refusal-too-slow = İsteğin ulaşması çok uzun sürdü.
refusal-busy = Sunucu meşgul. Birazdan yeniden dene.
refusal-no-space = Sunucuda bunu saklayacak yer kalmadı.
refusal-failed = Sunucuda hata oluştu; nedeni günlüğünde yazıyor.
refusal-unfit = Bu kabul edilmedi: { $cause }.
refusal-over-limit =
    { $limit ->
        [puzzle-corners] sunucu bir bulmacada en çok { $max } köşe kabul eder
        [pack-corners] sunucu bir pakette en çok { $max } köşe kabul eder
        [pack-puzzles] sunucu bir pakette en çok { $max } bulmaca kabul eder
       *[text-bytes] sunucu en çok { $max } bayt metin kabul eder
    }
refusal-in-file = { $file }: { $cause }
refusal-unpacked-size = sunucu, açılınca en çok { $max } bayt tutan paketleri kabul eder
refusal-pixels = { $title }: sunucu en çok { $max } piksel üzerinden değerlendirir
refusal-title = en çok { $max } karakterlik bir başlık gerekiyor
refusal-one-piece = en az iki parça gerekiyor
refusal-corners = yayımlanan bir bulmacada en çok { $max } köşe olabilir
refusal-unwinnable = küçük bir parça başkasının üstünde duruyor, bu yüzden kimse kazanamaz
refusal-long-name = “{ $start }…” { $max } karakterden uzun
refusal-merge-self = bir öğrenci kendisiyle birleştirilemez
refusal-one-request = bir öğrenci yalnızca bir istekle eşleştirilebilir
refusal-extra-pieces = tahtada bulmacanınkinden fazla parça var
refusal-other-board = tahtadaki parçalar ya da ipuçları bu bulmacaya ait değil
refusal-language-tag = dil, de ya da pt-BR gibi kısa bir etiketle belirtilir

## Worksheets

sheet-paper-letter = Letter
sheet-style-solid = Dolu
sheet-style-outline = Dış hat
sheet-style-lines = Çizgili
sheet-untitled = Tangram Bulmacaları
sheet-way = { $title } ({ $number }/{ $total })
sheet-extra-copies = { $set }, ek parçalarla
sheet-byline = Hazırlayan: { $author }
sheet-name = Adı
sheet-answer-key = Cevap anahtarı
sheet-cut-out = Kesilecek: { $set }
sheet-figure-pieces = { $number }. şeklin parçaları
sheet-caption = { $number }. { $title }
sheet-reduced = { $title } (küçültülmüş)
sheet-join = Yaprak { $number }/{ $total }. Kesikli çizgilerden kes ve kestiğin her kenarı, artılar üst üste gelecek biçimde komşu yaprağın düz çizgisine yapıştır.
book-how-to-play = Nasıl oynanır?
book-contents = İçindekiler
book-answers = Cevaplar
book-rules = Her şekli parçalarla yap. Parçaların hepsi düz durmalı, hiçbiri bir başkasını örtmemeli.
book-answers-page = Cevaplar { $page }. sayfada başlar.
sheet-page-number = { $number } / { $total }
sheet-rating = Zorluk { $rating }/5
sheet-area = Alan: { $count } birimkare
sheet-ruler = Parçaların boyutu { $side } mm. Gerçek boyutta yazdır; bu çubuk { $length } mm olmalı.
sheet-too-large =
    { $count ->
        [one] “{ $title }” gerçek boyutta çok fazla yaprak tutacağı için küçültülerek basılır
       *[other] “{ $title }” gibi { $count } şekil gerçek boyutta çok fazla yaprak tutacağı için küçültülerek basılır
    }
sheet-no-pieces = kesilecek parçalar çok fazla yaprak tutacağı için çıkarıldı: { $sets }
sheet-no-ways = cevap anahtarında şunların bazı çözümleri eksik: { $titles }

## What a worksheet had to leave out

sheet-no-letters = buradaki yazı tipleri şunları çizemiyor: { $letters }; her biri için bir kutu basılır
sheet-more-letters = { $count } tane daha
sheet-no-codes = şekillerden { $count } tanesinin QR koduna yer yok
sheet-text-cut = “{ $start }…” metni sığmadığı için kısaltıldı
sheet-texts-cut = { $count } metin sığmadığı için kısaltıldı, örneğin “{ $start }…”
sheet-both-gaps = { $first }; ayrıca { $second }
guide-title = Öğretmen kılavuzu
guide-ages = { $youngest }–{ $oldest } yaş
guide-time = Yaklaşık 45 dakikalık bir ders
guide-aim = Amaç
guide-prepare = Hazırlık
guide-lesson = Dersin işlenişi
guide-questions = Sorulacak sorular
guide-mistakes = Sık yapılan hatalar
guide-further = Zenginleştirme
guide-hand-out = Her ikili için: bu ünitenin bulunduğu bir cihaz ya da gerçek boyutta çalışma kâğıtları ve bunlara ait kesilecek parçalar.
guide-pairs = İkili çalışma, 25 dakika: Görevler sırayla yapılır. Bir öğrenci tahmin eder, diğeri parçaları yerleştirir; sonra roller değişir.
print-guide = Öğretmen kılavuzu
print-guide-tip = Ünitenin nasıl işleneceğini anlatan bir sayfa
plan-shapes-aim = Öğrenciler şekilleri birleştirerek yeni şekiller oluşturur, bunları kenar ve köşelerine göre adlandırır.
plan-shapes-prepare = Kendiniz için kare bir kâğıt ve makas.
plan-shapes-start = Sınıfça, 10 dakika: Kareyi köşeden köşeye kesin. İki üçgenle başka neler yapılabileceğini sorun ve öğrencilerin denemesini isteyin.
plan-shapes-end = Sınıfça, 10 dakika: 7. görevdeki kareleri karşılaştırın. Herkes aynı dört parçayı mı seçti?
plan-shapes-questions =
    Hangi kenarlar aynı uzunlukta? Nasıl kontrol edebilirsin?
    2, 3 ve 4. görevlerde ne aynı kalıyor? Ne değişiyor?
    Hangi parçayı denemeden eleyebilirsin?
plan-shapes-mistakes =
    Köşesi üzerinde duran karenin artık kare olmadığını sanırlar. Kareyi yavaşça döndürüp kenar ve köşelerini yeniden inceleyin.
    Parçaları yalnızca kaydırırlar. Döndürmeyi ve paralelkenarı ters çevirmeyi hatırlatın.
    En büyük parçayı sona bırakırlar. Önce onu yerleştirmelerini önerin.
plan-shapes-further = 2, 3, 4 ve 5 parçayla birer üçgen yaptırın. Bir tangramın altı parçasıyla kare yapılabilir mi? (Yapılamaz.)
plan-symmetry-aim = Öğrenciler simetrik şekilleri dikey, yatay ve eğik simetri doğrularına göre tamamlar.
plan-symmetry-prepare = Varsa her ikili için küçük bir ayna.
plan-symmetry-start = Sınıfça, 10 dakika: Sınıfa dönüp yavaşça hareket edin, öğrenciler aynadaki görüntünüz olsun. Sonra kâğıttan bir şekli katlayarak simetri doğrusunu gösterin.
plan-symmetry-end = Sınıfça, 10 dakika: 8. görevi gösterip neden daha zor olduğunu sorun. Öğrenciler cevaplarını nasıl kontrol ettiklerini anlatsın.
plan-symmetry-questions =
    Bu köşe aynada nerede olur?
    Bu parça simetri doğrusuna ne kadar uzakta? Peki ya ikizi?
    4. görevde üçgeni döndürmek yeterken paralelkenarı neden ters çevirmek gerekiyor?
plan-symmetry-mistakes =
    Şekli yansıtmadan doğrunun öbür yanına kaydırırlar. Doğrunun üzerine ayna koyup karşılaştırın.
    Her parçayı doğruya bitiştirirler. 7. görevde iki yandaki boşluğu ölçün.
    Doğru eğik olduğu hâlde yana yansıtırlar. Doğru dikey olana kadar sayfayı döndürün.
plan-symmetry-further = Bir öğrenci şeklin yarısını yapar, arkadaşı tamamlar. İki simetri doğrusu olan bir şekil yapabilirler mi?
plan-area-aim = Öğrenciler bir şekli eş birimlerle kaplayarak alanını ölçer, farklı şekillerin alanlarının eşit olabileceğini keşfeder.
plan-area-prepare = Tahminleri ve alanları yazmak için kâğıt. Alan birimi küçük üçgendir.
plan-area-start = Sınıfça, 10 dakika: Kare parçayı ve paralelkenarı gösterin. Hangisinin daha büyük olduğunu oylayın ve bunun nasıl anlaşılacağını sorun.
plan-area-end = Sınıfça, 10 dakika: Bulunan alanları listeleyin: 4, 6, 7, 12, 10, 8, 8, 8 ve 8 küçük üçgen. Son dördü neden eşit?
plan-area-questions =
    Diğer parçaların her birini kaç küçük üçgen kaplar?
    4. görevde alanı tek tek saymadan bulabilir misin?
    9. görevde kenarlar iki katına çıkıyor. Alan da iki katına çıkar mı? (Dört katına çıkar.)
plan-area-mistakes =
    Büyüklüklerine bakmadan parçaları sayarlar. 6 ve 7. görevleri karşılaştırın.
    Uzun şeklin alanının daha büyük olduğunu sanırlar. 7. görevin parçalarıyla 8. görevdeki şekli yapın.
    Boşluk bırakır ya da parçaları üst üste koyarlar. O zaman sayımın doğru olup olmayacağını sorun.
plan-area-further = Alanı 6 olan üç farklı şekil yaptırın. Hangisinin çevresi en uzun?
plan-fractions-aim = Öğrenciler kesirleri bir bütünün eşit parçaları olarak kavrar ve denk kesirler bulur.
plan-fractions-prepare = Katlamak için birkaç kare kâğıt.
plan-fractions-start = Sınıfça, 10 dakika: Kareleri katlayarak kimini eşit, kimini eşit olmayan iki kısma ayırın. Hangileri yarımı gösteriyor, nereden biliyoruz?
plan-fractions-end = Sınıfça, 10 dakika: 9. görevin parçalarını kesirle adlandırın. Büyük üçgen 1/4, küçük üçgen 1/16, diğer parçaların her biri 1/8 eder.
plan-fractions-questions =
    Bu görevde bütün hangisi?
    4. görevde karenin de üçgenin de çeyrek olduğunu nasıl gösterebilirsin?
    Büyük üçgen neden 5. görevde yarım, 6. görevde ise üçte bir?
plan-fractions-mistakes =
    Dört parçadan her birine çeyrek derler. 8. görevde dört parça vardır ama yalnızca biri çeyrektir.
    Eşit parçaların aynı görünmesi gerektiğini sanırlar. Her parçayı küçük üçgenlerle kaplayın.
    8 sayısı 4'ten büyük diye sekizde birin çeyrekten büyük olduğunu sanırlar. İkisini üst üste koyun.
plan-fractions-further = 5, 7 ve 8. görevleri sonucu 1 olan toplama işlemleri olarak yazdırın. Sonra tam dörtte biri aynı renkte olan bir şekil yaptırın.
plan-ways-aim = Öğrenciler sistemli biçimde arar, iki çözümün ne zaman aynı olduğuna karar verir ve neden başka çözüm olmadığını açıklar.
plan-ways-prepare = Her çözümü çizmek için kâğıt ve kalem.
plan-ways-start = Sınıfça, 10 dakika: 2. görevin bir çözümünü, sonra da onun ayna görüntüsünü yapın. Döndürülmüş ya da yansıtılmış çözümün yeni sayılmayacağını kararlaştırın.
plan-ways-end = Sınıfça, 10 dakika: 9. görevin beş çözümünü bir araya getirin. Büyük üçgen sayısına göre gruplayıp eksik çözüm olup olamayacağını sorun.
plan-ways-questions =
    Neyi aynı bıraktın, neyi değiştirdin?
    Hangi parçalar birbirinin yerine geçebilir?
    Hepsini bulduğunu nereden biliyorsun?
plan-ways-mistakes =
    Bir çözümü döndürünce ya da iki eş parçanın yerini değiştirince yeniden sayarlar. Çizimleri yan yana koyun.
    Her seferinde rastgele baştan başlarlar. En büyük parçayı yerinde bırakıp çevresinde her seçeneği denemelerini önerin.
    Aynı parçalarla tek çözüm olacağını sanırlar. 7. görev bunun tersini gösterir.
plan-ways-further = Öğrenciler tam üç çözümü olan bir şekil tasarlayıp başka bir ikiliye sorsun. Tek çözümü olan bir şekil bulabilirler mi?

## Pupils' cards, and the page with a teacher's key

card-title = { $class } kartları
card-key-title = { $class } anahtarı
card-key-keep = Bu anahtar kimdeyse bu sınıfın öğretmeni odur. Öğrencilerin ulaşamayacağı bir yerde sakla.
card-key-use = Başka bir cihazda ders vermek için ya da PIN kodunu unuttuğunda Tangram'ı aç; başka cihazlar onu yukarıdaki adreste bulur. Sırayla “Diğer”, “Birlikte oyna” ve “Anahtarım var” düğmelerini seç, sonra anahtarı yaz.
card-key-seen = Anahtarı başkası gördüyse sınıfı aç, sırayla “Diğer” ve “Yeni anahtar” düğmelerini seç. Böylece bu sayfa geçersiz olur.

## The gallery's filters

filter-chapter = Bölüm
filter-set = Parçalar
filter-rating = Zorluk
filter-state = Durum
filter-symmetry = Simetri
filter-count = Parça sayısı
filter-all = Tümü
filter-own-pieces = Özel parçalar
filter-rated = Zorluk { $rating }
filter-mirror = Ayna simetrisi
filter-turning = Dönme simetrisi
filter-asymmetric = Simetri yok
filter-no-match = Eşleşen bulmaca yok.
filter-show-all = Tüm bulmacaları göster

## What is wrong with a file

fault-in-file = { $file }: { $cause }
fault-on-line = satır { $line }: { $cause }
fault-too-large = dosya 32 MiB'tan büyük
fault-no-text = bu bir metin dosyası değil ya da bayt sırası işareti olmayan UTF-16; UTF-8 olarak kaydet
fault-encoding = metin geçerli { $encoding } değil
fault-other-kind = bu, { $kind } türünde bir dosya; Tangram bu türü okumaz
fault-binary-cad = bu bir DWG ya da ikili DXF çizimi; ASCII DXF olarak kaydet
fault-damaged-start = bu, baş kısmı bozuk bir { $format } resmi
fault-other-text = bu XML, yazıyla girilmiş tahta, bulmaca kodu ya da Tangram'ın okuduğu başka bir metin değil
fault-no-site = içinde index.html yok; web/build, siteyi web/dist içinde oluşturur
fault-no-template = sitede tek dosyalık oyun şablonu yok; bu sürümün sitesini kullan
fault-scorm-full = bir SCORM paketi en çok { $count } bulmacanın ilerlemesini tutabilir

## Faults in XML

fault-malformed = XML düzgün biçimli değil: { $detail }
fault-after-root = <{ $element }>, kök öğe bittikten sonra geliyor
fault-too-deep = öğeler { $count } düzeyden daha fazla iç içe geçmiş
fault-broken-attribute = <{ $element }> içinde bozuk bir öznitelik var: { $detail }
fault-broken-value = { $attribute } değeri geçerli XML değil: { $detail }
fault-many-attributes = <{ $element }> içinde { $count } öznitelik sınırı aşıldı
fault-stray-text = bu XML değil: { $found } hiçbir öğenin içinde değil
fault-unknown-entity = { $entity } varlığı bilinmiyor
fault-large-entities = varlıklar açılınca 1 MiB'ı aşıyor
fault-unclosed = dosya, { $line }. satırdaki <{ $element }> kapanmadan bitiyor
fault-no-element = dosya boş: içinde XML öğesi yok
fault-no-name = XML düzgün biçimli değil: { $found } bir ad değil
fault-other-root = kök öğe <{ $expected }> değil, <{ $element }>
fault-value = <{ $element }> öğesinde { $attribute } değeri { $rule }; bulunan: { $found }
fault-second = <{ $element }> içinde ikinci bir <{ $child }> var
fault-no-child = <{ $element }> içinde <{ $child }> yok

## Faults in a puzzle

fault-attribute-rule = { $attribute } değeri { $rule }
fault-point-rule = her nokta { $rule }
fault-docking = max-docking ({ $max }), min-docking ({ $min }) değerinden büyük olmalı
fault-too-far = { $piece }. parça ±1000000 sınırını aşıyor
fault-no-entity = <entity-list> içinde <entity> yok: bulmacada en az bir parça olmalı
fault-needs-both = <{ $element }> için hem { $first } hem { $second } gerekir
fault-few-points = { $piece }. parçanın { $count } noktası var; en az üç gerekir
model-point = ({ $x }; { $y })
fault-flat = { $piece }. parçanın alanı yok
fault-crossing = { $piece }. parça { model-point } yakınında kendini kesiyor ya da kendine değiyor
fault-parts = { $piece }. parçanın birkaç kısmı ya da bir deliği var
fault-outline-flat = dış hattın alanı yok
fault-outline-crossing = dış hat { model-point } yakınında kendini kesiyor
fault-no-piece = şekil hiç parça kullanmıyor
fault-in-piece-file = .pcs dosyasında { $cause }
model-no-piece = bulmacada en az bir parça olmalı
model-all-given = bütün parçalar sabit olduğu için yapılacak bir şey kalmıyor
model-too-few-ways = görev, bulunan { $count } çözümden fazlasını istiyor
model-no-axis = ayna görevi için bir yarısındaki bütün parçaları sabit olan simetrik bir şekil gerekir
model-overlap = { $first }. ve { $second }. parçalar { model-point } yakınında { $depth } birim çakışıyor

## Faults in an SVG or DXF drawing

fault-nothing-filled = çizimde içi dolu bir biçim yok
fault-too-many-uses = <use> öğeleri çok fazla ya da { $count } düzeyden derin yineliyor
fault-uses-other-file = <use> bu dosyada olmayan bir şeye başvuruyor
fault-drawn-too-far = <{ $element }> ±1000000 sınırını aşıyor
fault-broken-gzip = sıkıştırılmış dosya bozuk ya da eksik
fault-transform = { $found } transform değeri bozuk
fault-costly-styles = stil sayfaları çözümlenemeyecek kadar karmaşık
fault-broken-path = yol verisi bozuk: { $detail }
fault-broken-points = noktalar bozuk: { $detail }
fault-odd-points = son noktanın x değeri var ama y değeri yok
fault-no-lines = DXF çiziminde çizgi yok
fault-no-block = DXF, içinde bulunmayan bir bloğu ekliyor
fault-too-many-blocks = DXF, blokları çok fazla ya da { $count } düzeyden derin ekliyor
fault-too-many-lines = çizimde kesilemeyecek kadar çok çizgi var: düzleştirildikten sonra bile 2.000'den fazla
fault-dxf-entity = DXF içindeki { $kind } okunamıyor; Explode komutunun yaptığı gibi çizgilere ya da çoklu çizgilere dönüştür
fault-dxf-array = DXF içindeki blok dizisi okunamıyor; Explode komutunun yaptığı gibi çizgilere ya da çoklu çizgilere dönüştür
fault-dxf-spline = DXF içindeki, kontrol noktası ve düğümü olmayan SPLINE okunamıyor; Explode komutunun yaptığı gibi çizgilere ya da çoklu çizgilere dönüştür

## Faults in other games' files

fault-no-piece-file = parçaları okunamıyor: { $cause }
fault-other-version = .tan ve .pcs dosyaları { $found } ile değil, 100 ile başlar
fault-ends-before = dosya erken bitiyor; beklenen: { $expected }
fault-expected-whole = beklenen (tam sayı olarak): { $expected }; bulunan: { $found }
fault-out-of-range = { $expected } ±1000000 aralığında olmalı; bulunan: { $found }
fault-expected = beklenen: { $expected }; bulunan: { $found }
fault-too-few =
    { $things ->
        [figures] dosyadaki şekil sayısı en az { $least } olmalı; bulunan: { $found }
        [pieces] bulmacadaki parça sayısı en az { $least } olmalı; bulunan: { $found }
       *[corners] parçadaki köşe sayısı en az { $least } olmalı; bulunan: { $found }
    }

## What a file should have had next

expect-overmars-version = sürüm (100)
expect-piece-file-name = .pcs dosyasının adı
expect-count =
    { $things ->
        [figures] dosyadaki şekil sayısı
        [pieces] bulmacadaki parça sayısı
       *[corners] parçadaki köşe sayısı
    }
expect-figure = şekil { $ordinal }/{ $total }
expect-placement = kullanım, renk, x, y, dönme ve çevirme
expect-piece = parça { $ordinal }/{ $total }
expect-home-placement = x, y, dönme ve çevirme
expect-corner = x ve y
expect-gtans-version = sürüm (v1.0)
expect-figure-count = şekil sayısı
expect-figure-heading = { $total } şekilden { $ordinal }. şekli başlatan üç sayı
expect-piece-mark = bir parçayı başlatan p harfi
expect-tan-type = 0 ile 4 arasında bir tür
expect-flip = 0 ya da 1 olan bir çevirme değeri
expect-x = ±10000 aralığında bir x
expect-y = ±10000 aralığında bir y
expect-rotation = bir dönme değeri
expect-group-code = bir grup kodu
expect-number = bu { $kind } içinde ±1000000 aralığında bir sayı
expect-end-mark = EOF işareti

## Faults in a picture or a PDF

fault-broken-picture = okunabilen bir resim değil: { $detail }
fault-no-picture = BMP, PNG ya da JPEG resmi değil
fault-no-pages = PNG, JPEG, GIF, WebP, TIFF ya da BMP resmi değil, PDF de değil; çizimleri ve bulmaca dosyalarını `tangram convert` okur
fault-is-picture = bu bir resim ya da PDF; içindeki şekillerden `tangram trace` bulmaca yapar
fault-heic = HEIC ve AVIF fotoğrafları okunamıyor; JPEG ya da PNG olarak kaydet veya dışa aktar
fault-tiff-kind = bu tür TIFF okunamıyor; PNG olarak kaydet ya da dışa aktar
fault-broken-pdf = PDF bozuk ya da eksik
fault-locked-pdf = PDF parolayla kilitli
fault-pdf-too-large = açılınca PDF 512 MiB'ı ya da bir sayfası 32 MiB'ı aşıyor
fault-too-many-pixels = { $width } x { $height }, 100 megapikselden fazla
fault-short-jpeg = okunabilen bir resim değil: JPEG eksik
fault-on-page = sayfa { $page }: { $cause }

## Faults in a code, a link or a backup

fault-no-code = bu bir bulmaca kodu değil
fault-later-code = bu kod Tangram'ın daha yeni bir sürümüyle yapılmış
fault-broken-code = kod eksik ya da bir harfi yanlış
fault-improper-code = kod düzgün bir bulmaca değil: { $cause }
fault-no-shape = bir parçanın biçimi yok
fault-unknown-link = Tangram'da bulunan hiçbir şeye gitmiyor
fault-is-backup = bu bir paket değil, yedek; geri yüklemek için pencerede aç
fault-damaged-backup = yedek bozuk ya da eksik
fault-later-backup = bu yedek Tangram'ın daha yeni bir sürümüyle alınmış
fault-backup-too-large = bir yedek en çok 100.000 dosya ve 256 MiB alır; bunlar sıkıştırılınca 32 MiB'a sığmalı

## Faults in a pack

fault-too-many-entries = pakette 100.000'den fazla girdi var
fault-link = { $name }, kitaplığın dışına çıkabilecek bir bağlantı
fault-twin-entries = paket bozuk: iki girdisinin adı aynı
fault-wrong-size = paket bozuk: bu, belirtilen boyutta değil
fault-not-packed = paket oluşturulamıyor: { $detail }
fault-pack-too-large = paket ya da içindeki bir dosya 32 MiB'tan büyük olur
fault-member-too-large = 32 MiB'tan büyük
fault-unpacks-too-large = paket açılınca 256 MiB'ı aşıyor
fault-password = paket parolayla kilitli
fault-other-compression = paket Deflate dışında bir yöntemle sıkıştırılmış
fault-no-zip = paket bozuk: eksik ya da zip dosyası değil
fault-damaged-pack = paket bozuk: { $detail }
fault-list-too-large = bulmaca listesi 4 MiB'tan büyük
fault-later-pack = bu paket Tangram'ın daha yeni bir sürümüyle yapılmış
fault-listed-twice = { $name } listede iki kez geçiyor
fault-several-packs = içinde, her biri ayrı pack.json taşıyan birkaç paket var
fault-not-in-pack = listede var ama pakette yok
fault-empty-pack = pakette bulmaca yok
fault-too-many-puzzles = pakette 20.000'den fazla bulmaca var
fault-leads-out = { $name }, kitaplığın dışındaki bir yeri gösteriyor

## Why nothing could be imported

fault-unfilled = bu dış hattı kabaca bile dolduran bir parça seti bulunamadı; `tangram approximate` benzer şekiller bulur
fault-misfit = bu dış hattı kabaca bile dolduran bir parça seti bulunamadı: { $set } setiyle yapılan en iyi denemede kaplama { $covered }, dış hatta uyum { $followed }, sapma en çok { $distance } birim; `tangram approximate` benzer şekiller bulur
fault-no-figure = içinde şekil bulunamadı
fault-blank = boş: içinde hiçbir biçim yok
fault-no-clear-shape = içinde belirgin bir biçim bulunamadı; düz ve açık renk zeminde tek bir koyu biçim ya da çizim kullan
fault-many-letters = bir şekil en çok { $count } harf gösterebilir
fault-no-letter = yazı tipinde “{ $letter }” yok
fault-no-such-figure = { $wanted } numaralı şekil yok; sonuncusu { $last }
fault-no-mark = bu tahtada hücre için “{ $cell_mark }”, boş yer için “.” gibi bir işaret kullanılır; bulunan: { $found }
fault-no-cell = tahtada “#” yok, yani hücre de yok
fault-is-board = bu, parçaları olmayan bir tahta; onu `tangram solve` doldurur
fault-no-set = “{ $set }” adında bir parça seti yok
fault-no-surprise = bu zorlukta şekil bulunamadı
fault-no-pcs = aynı klasörde bu adda bir .pcs dosyası yok
fault-linked-elsewhere = bu, başka klasördeki bir dosyaya giden bir bağlantı

## Why a file could not be read or stored

fault-not-read = okunamıyor: { $cause }
fault-not-written = yazılamıyor: { $cause }
fault-not-moved = taşınamıyor: { $cause }
fault-folder = bu bir dosya değil, klasör
fault-nothing-to-import = bu klasörde bulmaca, çizim ya da resim yok
fault-exists = dosya zaten var
fault-no-free-name = verilebilecek boşta bir ad yok
fault-stopped = işlem durduruldu
fault-changed-since = o zamandan beri yeniden değiştirilmiş
fault-unknown = böyle bir dosya yok, kitaplıkta bu adda bir bulmaca da yok
fault-not-in-library = kitaplıkta bu adda bir bulmaca yok
fault-later-record = bu, Tangram'ın daha yeni bir sürümüyle yazılmış
fault-set-aside = bu kayıt bozuk ({ $cause }). { $file } adıyla bir kenara ayrıldı, başka hiçbir şey kaybolmadı
fault-no-shared-folder = ortak klasör yerinde yok
fault-no-draft-slot = yazılamıyor
fault-not-plain-file = normal bir dosya değil
fault-read-only = salt okunur
fault-os-not-found = böyle bir dosya ya da klasör yok
fault-os-denied = izin verilmedi
fault-os-disk-full = disk dolu
fault-os-read-only = disk salt okunur

## Why a worksheet could not be made

fault-nothing-to-print = yazdırılacak bulmaca yok
fault-no-typeface = yerleşik yazı tipi okunamıyor
fault-no-pdf = PDF oluşturulamıyor: { $detail }

## A file has too much of something

limit-figures = bir dosyada en çok { $most } şekil olabilir
limit-pieces = bir bulmacada en çok { $most } parça olabilir
limit-piece-corners = bir parçada en çok { $most } köşe olabilir
limit-outline-corners = bir dış hatta en çok { $most } köşe olabilir
limit-nodes = en çok { $most } öğe ve öznitelik olabilir
limit-selectors = stil sayfalarında en çok { $most } seçici olabilir
limit-shapes = bir çizimde en çok { $most } biçim olabilir
limit-board-cells = bir tahtada ya da bir satır veya sütununda en çok { $most } hücre olabilir
limit-pages = en çok { $most } sayfa olabilir
limit-lines = bir DXF çiziminde en çok { $most } çizgi olabilir

## What a value must be

rule-number = bir sayı olmalı
rule-whole = { $low } ile { $high } arasında bir tam sayı olmalı
rule-between = { $low } ile { $high } arasında olmalı
rule-above-up-to = { $low } değerinden büyük ve en çok { $high } olmalı
rule-above-and-below = { $low } değerinden büyük, { $high } değerinden küçük olmalı
rule-either = { $first } ya da { $second } olmalı
rule-within = ±{ $most } aralığında olmalı
rule-not-zero = sıfırdan farklı olmalı
rule-no-comma = virgülsüz yazılmalı, çünkü virgül binlik de ondalık da ayırabilir
rule-yes-or-no = true ya da false olmalı
rule-colour = #2a7fba ya da teal gibi bir renk olmalı
rule-transform = not-transformed, translated ya da translated-and-rotated olmalı
rule-verifier = rendering-verifier olmalı
rule-length = bir uzunluk olmalı
rule-absolute-length = bir uzunluk olmalı, çünkü <svg> öğesinin boyutu yok
rule-below-maximum = üst sınırdan ({ $high }) küçük olmalı
rule-above-minimum = alt sınırdan ({ $low }) büyük olmalı
rule-on-the-board = hiçbir parçayı tahtanın dışına çıkarmamalı

## Remarks on an imported figure

import-fitted-set = gerçek parçalar ({ $set }) yerleştirildi; aslını { $covered } oranında kaplıyorlar
import-fitted-own = kendi parçaları yerleştirildi; aslını { $covered } oranında kaplıyorlar
import-closed-set = gerçek parçalar ({ $set }) yerleştirildi; parçalar arasındaki boşluklar kapatıldı
import-closed-own = kendi parçaları yerleştirildi; parçalar arasındaki boşluklar kapatıldı
import-other-set = başka bir parça setiyle ({ $set }) tam dolduruldu
import-traced = tarandı; parçalar onu { $covered } oranında kaplıyor
import-misfit = uymuyor: en iyi deneme { $covered } oranında kaplıyor
import-as-drawn = uyarlanmadı: parçalar çizildiği gibi bırakıldı
import-with-note = { $remark }; { $note }
import-parts = ayrı duran { $count } biçim tek şekil sayıldı
import-closed-up = parçalar arasındaki boşluklar kapatıldı
import-unsure = kesin değil, çünkü { $doubt }
import-doubt-part = yalnızca bir parça ya da yanındaki biçimlerle birlikte bir şeklin bir kısmı olabilir
import-doubt-seams = setin hiçbir parçasının bitmediği yerlerde ek çizgileri var
import-doubt-scattered = parçaları dağınık duruyor
import-doubt-hole = çizgilerinden delik ile parça ayırt edilemiyor
import-doubt-slight = şekil olarak çizildiğini gösteren pek bir şey yok

## How a picture or a typed board was read

import-thickened = ince çizgiler kalınlaştırıldı ve çevreledikleri yerler dolduruldu
import-parts-left-out = ayrı duran { $count } küçük kısım çıkarıldı
import-title-line = { $line }. satır başlık sayıldı
import-double-spaced = sıralar arasındaki boş satırlar atlandı
import-empty-row = boş olan { $line }. satır, hücresiz bir sıra sayıldı
import-spaces = her boşluk karakteri hücresiz bir yer sayıldı

## Why a figure cannot be filled or cut up

solve-area = parçaların alanı ({ $pieces }) şeklin alanını ({ $figure }) tutmuyor
solve-no-way = parçaların hiçbir dizilişi şekli doldurmuyor
solve-part = { solve-no-way }: hangi parçalar toplanırsa toplansın, kısımlarından birinin alanını ({ $area }) vermiyor
solve-cells = { solve-no-way }: hangi parçalar toplanırsa toplansın, { $digits } hücreli kısmını vermiyor
solve-side = { solve-no-way }: hangi parça kenarları toplanırsa toplansın, { $length } uzunluğundaki kenarını vermiyor
solve-colours = { solve-no-way }: satranç tahtası gibi ya da şeritler hâlinde boyandığında bir rengin hücreleri, parçaların kaplayabileceğinden fazla ya da az oluyor
solve-no-room = parçaların hepsi hücrelerine sığmıyor
solve-cut-count = bir biçim en az { $least }, en çok { $most } parçaya bölünür
solve-cut-hairline = biçim, tutulabilecek parçalar çıkmayacak kadar ince
solve-cut-too-few = kısımları ve delikleri için en az { $count } parça gerekir
solve-cut-not-found = hepsi tutulabilen { $count } parçaya bölmenin yolu bulunamadı; başka bir sayı dene

## Names, PINs and progress

model-name-blank = Önce bir ad yaz.
model-name-too-long = Bir ad ya da başlık en çok { $count } karakter olabilir.
model-elsewhere = başka yerde
record-pin-wrong = PIN yanlış.
record-pin-too-soon = Çok fazla yanlış PIN girildi. Bir dakika bekle ya da anahtarını kullan.
record-new = Yeni
record-started = Başlandı
record-solved = Çözüldü
record-bad-time = bu bir süre değil

## A pack's rules

model-level-only =
    { $level ->
        [easy] Yalnız Kolay
        [medium] Yalnız Orta
       *[hard] Yalnız Zor
    }
model-no-hints = ipucu yok

## The library

library-own = Seninkiler
library-pack = Paket: { $title }
library-server-pack = Diğer oyunculardan
library-copy-title = { $title } kopyası
library-daily-title = { date-day-month } { $year }
library-surprise-title = Sürpriz { $number }
library-surprise = Sürpriz
library-plural-endings = { "ler lar" }

## Sets of pieces

set-broken-heart = Kırık Kalp
set-classic-tangram = Klasik Tangram
set-egg-of-columbus = Kolomb'un Yumurtası
set-hexiamonds = Heksiamondlar
set-pentominoes = Pentominolar
set-sei-shonagon = Sei Şonagon
set-stomachion = Stomachion
set-t-puzzle = T Bulmacası

## Chapters

category-animals = Hayvanlar
category-boats = Tekneler
category-broken-heart = { set-broken-heart }
category-buildings = Yapılar
category-convex = Dışbükey
category-daily-puzzle = Günün bulmacası
category-digits = Rakamlar
category-egg-of-columbus = { set-egg-of-columbus }
category-first-steps = İlk Adımlar
category-geometric = Geometrik
category-hexiamonds = { set-hexiamonds }
category-letters = Harfler
category-paradoxes = Paradokslar
category-pentominoes = { set-pentominoes }
category-people = İnsanlar
category-scenes = Sahneler
category-sei-shonagon = { set-sei-shonagon }
category-starters = Başlangıç
category-stomachion = { set-stomachion }
category-surprises = Sürprizler
category-t-puzzle = { set-t-puzzle }
category-things = Nesneler
category-unit-1-shapes-from-pieces = 1. Ünite: Parçalardan Şekiller
category-unit-2-symmetry = 2. Ünite: Simetri
category-unit-3-area = 3. Ünite: Alan
category-unit-4-fractions = 4. Ünite: Kesirler
category-unit-5-finding-all-the-ways = 5. Ünite: Tüm Çözümleri Bulma

## Tags

tag-animal = hayvan, canlı
tag-bird = kuş
tag-fish = balık
tag-mammal = memeli
tag-reptile = sürüngen
tag-dinosaur = dinozor, dinazor
tag-insect = böcek
tag-pet = evcil hayvan
tag-farm = çiftlik
tag-zoo = hayvanat bahçesi, safari
tag-forest = orman
tag-sea = deniz, okyanus
tag-plant = bitki
tag-flower = çiçek
tag-food = yiyecek, yemek
tag-drink = içecek
tag-kitchen = mutfak
tag-person = insan, kişi
tag-sport = spor
tag-fairy-tale = masal, fantastik
tag-vehicle = taşıt, araç, ulaşım
tag-boat = tekne, gemi, kayık
tag-aircraft = hava taşıtı, uçan
tag-space = uzay
tag-building = bina, yapı
tag-home = ev, ev eşyası
tag-furniture = mobilya
tag-light = ışık, aydınlatma
tag-tool = alet
tag-clothes = giysi, kıyafet
tag-shoe = ayakkabı
tag-hat = şapka
tag-music = müzik, ses
tag-game = oyun, oyuncak
tag-weather = hava durumu
tag-winter = kış
tag-christmas = Noel, yılbaşı
tag-easter = Paskalya
tag-halloween = Cadılar Bayramı
tag-love = sevgi, aşk, Sevgililer Günü
tag-symbol = sembol, simge, işaret
tag-alphabet = alfabe, abece
tag-number = sayı, rakam
tag-shape = şekil, geometri
tag-quadrilateral = dörtgen
tag-rectangle = dikdörtgen
tag-trapezoid = yamuk

## The titles of the shipped puzzles

-title-letter = { $letter } Harfi
-title-digit = { $digit } Rakamı

## Titles: Things

title-ace-of-spades = Maça Ası
title-aeroplane = Uçak
    .also = jet, tayyare
title-classic-airliner = Yolcu Uçağı
    .also = uçak, tayyare
title-anchor = Çapa
title-anvil = Örs
title-classic-armchair = Koltuk
title-classic-axe = Balta
    .also = nacak
title-bed = Yatak
title-bell = Çan
title-classic-boomerang = Bumerang
title-boot = Çizme
title-bottle = Şişe
title-classic-bow-tie = Papyon
title-cactus = Kaktüs
title-classic-camera = Fotoğraf Makinesi
    .also = kamera
title-candle = Mum
title-classic-cannon = Savaş Topu
    .also = top, topçu
title-car = Araba
    .also = otomobil
title-classic-carrot = Havuç
title-chair = Sandalye
title-chess-knight = Satranç Atı
title-classic-chess-pawn = Satranç Piyonu
title-chess-rook = Satranç Kalesi
    .also = kale
title-cocktail = Kokteyl
title-classic-crescent-moon = Hilal
    .also = ay, ayça
title-crown = Taç
title-desk-lamp = Masa Lambası
title-classic-drawing-pin = Raptiye
    .also = pano iğnesi
title-classic-drill = Matkap
    .also = şarjlı matkap
title-classic-fighter-jet = Savaş Uçağı
    .also = uçak, jet
title-fir-tree = Çam Ağacı
    .also = köknar, ladin, yılbaşı ağacı
title-flag = Bayrak
title-classic-flame = Alev
    .also = ateş
title-classic-flask = Deney Şişesi
    .also = erlen, erlenmayer
title-classic-forklift = Forklift
    .also = çatallı yükleyici
title-classic-gem = Mücevher
    .also = elmas, pırlanta
title-classic-graduation-cap = Mezuniyet Kepi
    .also = kep
title-hammer = Çekiç
title-classic-headphones = Kulaklık
title-heart = Kalp
title-helicopter = Helikopter
title-high-heel = Topuklu Ayakkabı
    .also = yüksek topuk
title-hot-air-balloon = Uçan Balon
title-hourglass = Kum Saati
title-classic-ice-cream = Dondurma
    .also = külah
title-iron = Ütü
title-key = Anahtar
title-kite = Uçurtma
title-classic-knife = Bıçak
    .also = mutfak bıçağı
title-lightning = Şimşek
    .also = yıldırım
title-classic-locomotive = Lokomotif
    .also = tren, buharlı tren
title-loudspeaker = Hoparlör
title-classic-mailbox = Posta Kutusu
    .also = mektup kutusu
title-megaphone = Megafon
title-classic-microscope = Mikroskop
title-mitten = Eldiven
    .also = kış eldiveni
title-classic-monitor = Monitör
    .also = bilgisayar ekranı, televizyon
title-classic-mortar-and-pestle = Havan ve Tokmak
title-classic-mountains = Dağlar
    .also = zirveler, tepeler
title-classic-mouse-pointer = Fare İmleci
    .also = imleç, işaretçi
title-mug = Kupa
    .also = fincan, bardak
title-mushroom = Mantar
title-musical-note = Nota
title-classic-office-chair = Ofis Sandalyesi
    .also = döner sandalye
title-classic-paper-plane = Kâğıt Uçak
    .also = kâğıttan uçak
title-classic-party-hat = Parti Şapkası
title-classic-pickaxe = Kazma
title-classic-pine = Karaçam
    .also = çam, ağaç, köknar
title-classic-pipe = Pipo
    .also = tütün piposu
title-classic-pram = Puset
    .also = bebek arabası
title-classic-raindrop = Yağmur Damlası
    .also = su damlası, gözyaşı
title-rocket = Roket
    .also = uzay gemisi, füze
title-classic-roller-skate = Tekerlekli Paten
title-classic-santa-hat = Noel Baba Şapkası
    .also = yılbaşı şapkası
title-classic-shield = Kalkan
    .also = arma
title-shovel = Kürek
    .also = bel
title-classic-signpost = Yön Tabelası
    .also = levha, işaret
title-sock = Çorap
title-spanner = İngiliz Anahtarı
    .also = somun anahtarı
title-classic-speech-bubble = Konuşma Balonu
    .also = sohbet balonu
title-classic-spinning-top = Topaç
    .also = fırdöndü
title-classic-spray-bottle = Sprey Şişesi
    .also = fısfıs
title-star = Yıldız
title-sweet = Şeker
    .also = şekerleme, bonbon
title-classic-sword = Kılıç
    .also = hançer
title-t-shirt = Tişört
title-table-lamp = Abajur
title-tap = Musluk
    .also = çeşme
title-teapot = Demlik
title-telephone = Telefon
    .also = ahize
title-classic-telescope = Teleskop
title-tick = Onay İşareti
    .also = tik
title-tie = Kravat
    .also = boyun bağı
title-toilet = Tuvalet
title-classic-tooth = Diş
    .also = azı dişi
title-top-hat = Silindir Şapka
title-classic-torch = El Feneri
    .also = fener
title-train = Tren
    .also = lokomotif
title-classic-truck = Kamyon
    .also = tır, kamyonet
title-classic-trumpet = Trompet
title-tulip = Lale
title-umbrella = Şemsiye
title-classic-vase = Vazo
    .also = küp, amfora
title-classic-video-camera = Video Kamera
    .also = film kamerası, el kamerası
title-classic-volcano = Yanardağ
    .also = volkan, patlama
title-classic-whistle = Düdük
title-classic-witchs-hat = Cadı Şapkası
    .also = büyücü şapkası

## Titles: People

title-angel = Melek
title-archer = Okçu
title-classic-ballerina = Balerin
    .also = dansçı, bale
title-bowing = Selam Veren
title-classic-canoeist = Kanocu
    .also = kano, kayık, kürekçi
title-classic-cheering = Sevinç
    .also = kollar havada, tezahürat
title-classic-crawling-baby = Emekleyen Bebek
    .also = emeklemek
title-dancer = Dansçı
title-classic-face-in-profile = Yandan Yüz
    .also = baş, kafa, profil
title-fencer = Eskrimci
title-classic-flying-witch = Uçan Cadı
title-footballer = Futbolcu
    .also = futbol
title-classic-front-crawl = Serbest Yüzme
    .also = yüzücü, kulaç
title-hiker = Yürüyüşçü
title-horse-rider = Atlı
title-karate-kick = Karate Tekmesi
title-classic-kneeling = Diz Çöken
    .also = diz çökmek, evlilik teklifi
title-lady = Hanımefendi
    .also = kadın
title-meditating = Meditasyon
title-mermaid = Denizkızı
title-praying = Dua Eden
title-press-up = Şınav
    .also = şınav çeken
title-pushing-a-pram = Bebek Arabası
    .also = puset, bebek
title-rower = Kürekçi
title-runner = Koşucu
title-sitting-person = Oturan İnsan
title-skater = Patenci
title-classic-sleeper = Uyuyan İnsan
    .also = uyku, yatak
title-swimmer = Yüzücü
title-tennis-player = Tenisçi
title-waiter = Garson
title-classic-wheelchair-user = Tekerlekli Sandalyede
title-witch = Cadı

## Titles: Animals

title-angelfish = Melek Balığı
title-classic-baby-chick = Civciv
    .also = kuş
title-bat = Yarasa
title-bear = Ayı
title-classic-bison = Bizon
    .also = bufalo, manda
title-brontosaurus = Brontozor
title-bulls-head = Boğa Başı
    .also = inek, öküz
title-butterfly = Kelebek
title-camel = Deve
title-cat = Kedi
    .also = pisi, yavru kedi
title-classic-cats-head = Kedi Başı
    .also = kedi yüzü
title-classic-cobra = Kobra
    .also = yılan
title-classic-cockerel = Horoz
    .also = tavuk
title-crab = Yengeç
title-crocodile = Timsah
    .also = aligator
title-crow = Karga
    .also = kuzgun
title-classic-dachshund = Sosis Köpek
    .also = dakhund, daksund
title-dog = Köpek
    .also = kuçu, yavru köpek
title-dolphin = Yunus
title-classic-donkey = Eşek
    .also = katır
title-classic-dragon = Ejderha
title-duck = Ördek
title-classic-duckling = Ördek Yavrusu
    .also = lastik ördek
title-elephant = Fil
title-classic-emperor-penguin = İmparator Penguen
title-fish = Balık
title-flamingo = Flamingo
title-classic-flying-bird = Uçan Kuş
    .also = güvercin
title-fox = Tilki
title-classic-foxs-head = Tilki Başı
    .also = tilki yüzü
title-classic-frog = Kurbağa
    .also = kara kurbağası
title-giraffe = Zürafa
title-goat = Keçi
title-classic-goldfish = Japon Balığı
title-classic-gorilla = Goril
    .also = maymun
title-classic-great-white-shark = Beyaz Köpek Balığı
title-classic-hare = Yaban Tavşanı
    .also = tavşan, koşan tavşan
title-hen = Tavuk
    .also = piliç
title-classic-heron = Balıkçıl
    .also = leylek, turna
title-horse = At
    .also = midilli, tay
title-classic-horses-head = At Başı
title-hummingbird = Sinek Kuşu
title-kangaroo = Kanguru
title-classic-kitten = Yavru Kedi
    .also = pisi, oturan kedi
title-kiwi = Kivi Kuşu
title-classic-leaping-dolphin = Zıplayan Yunus
    .also = mutur
title-llama = Lama
title-classic-lobster = Istakoz
    .also = kerevit
title-classic-lying-cat = Yatan Kedi
title-classic-lying-dog = Yatan Köpek
title-classic-macaw = Ara Papağanı
    .also = papağan
title-moose = Geyik
    .also = sığın, mus
title-mouse = Fare
    .also = sıçan
title-ostrich = Deve Kuşu
title-classic-owl = Baykuş
title-penguin = Penguen
title-pig = Domuz
title-classic-piglet = Domuz Yavrusu
title-classic-polar-bear = Kutup Ayısı
title-classic-puppy = Yavru Köpek
    .also = kuçu, enik
title-rabbit = Tavşan
    .also = yaban tavşanı
title-classic-rat = Sıçan
    .also = fare
title-rhinoceros = Gergedan
title-scorpion = Akrep
title-classic-sea-lion = Denizaslanı
    .also = deniz aslanı, fok
title-seahorse = Denizatı
title-shark = Köpek Balığı
title-classic-shore-crab = Kıyı Yengeci
    .also = yengeç
title-classic-sitting-dog = Oturan Köpek
title-snail = Salyangoz
title-snake = Yılan
title-classic-sparrow = Serçe
    .also = kuş, ötücü kuş
title-squirrel = Sincap
title-classic-stag = Kızıl Geyik
    .also = ren geyiği, karaca
title-starfish = Denizyıldızı
title-stegosaurus = Stegozor
title-stingray = Vatoz
title-classic-stretching-cat = Gerinen Kedi
title-swallow = Kırlangıç
title-swan = Kuğu
title-classic-swordfish = Kılıç Balığı
    .also = marlin
title-tortoise = Kaplumbağa
    .also = tosbağa
title-classic-turkey = Hindi
title-classic-two-humped-camel = Çift Hörgüçlü Deve
    .also = iki hörgüçlü deve
title-tyrannosaurus = Tiranozor
    .also = T-rex
title-classic-unicorn = Tek Boynuzlu At
    .also = unicorn, tekboynuz
title-whale = Balina
title-wolf = Kurt

## Titles: Geometric

title-arrow = Ok
title-barbed-loop = Dikenli Halka
title-barbed-twist = Dikenli Burgu
title-blunt-saltire = Küt Çarpı
title-diamond-and-bar = Karo ve Çubuk
title-double-arrow = Çift Ok
title-double-chevron = Çift V
title-forked-diamond = Çatallı Karo
title-hollow-chevron = İçi Boş V
title-hollow-delta = İçi Boş Ok Ucu
title-hollow-lozenge = İçi Boş Baklava
title-horned-frame = Boynuzlu Çerçeve
title-interlocked-triangles = İç İçe Üçgenler
title-jagged-diamond = Tırtıklı Karo
title-linked-squares = Bağlı Kareler
title-notched-hexagon = Çentikli Altıgen
title-offset-triangles = Kaymış Üçgenler
title-open-diamond = Açık Karo
title-pierced-pentagon = Delikli Beşgen
title-pierced-triangle = Delikli Üçgen
title-ring-and-bar = Halka ve Çubuk
title-ripple = Dalga
title-six-pointed-burst = Altı Uçlu Işıltı
title-skewed-star = Eğik Yıldız
title-slotted-diamond = Yarıklı Karo
title-slotted-parallelogram = Yarıklı Paralelkenar
title-stacked-parallelograms = Üst Üste Paralelkenarlar
title-three-peaks = Üç Tepe
title-tiers = Katlar
title-twice-pierced-square = İki Delikli Kare
title-whirl = Girdap
title-whirling-frame = Dönen Çerçeve
title-winged-chevron = Kanatlı V
title-winged-diamond = Kanatlı Karo
title-zigzag = Zikzak
title-classic-archway = Kemerli Kapı
    .also = kemer, geçit

## Titles: Buildings

title-birdhouse = Kuş Evi
title-bridge = Köprü
title-castle = Kale
title-church = Kilise
title-factory = Fabrika
title-house = Ev
title-lighthouse = Deniz Feneri
title-classic-tent = Kamp Çadırı
    .also = çadır
title-tepee = Çadır
    .also = tipi, Kızılderili çadırı
title-windmill = Yel Değirmeni

## Titles: Convex

title-broad-hexagon = Geniş Altıgen
title-isosceles-trapezium = İkizkenar Yamuk
title-long-hexagon = Uzun Altıgen
title-long-pentagon = Uzun Beşgen
title-long-right-trapezium = Uzun Dik Yamuk
title-parallelogram = Paralelkenar
title-rectangle = Dikdörtgen
title-short-hexagon = Kısa Altıgen
title-short-right-trapezium = Kısa Dik Yamuk
title-slanted-hexagon = Eğik Altıgen
title-square = Kare
title-symmetric-pentagon = Simetrik Beşgen
title-triangle = Üçgen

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
title-classic-dinghy = Yelkenli Sandal
    .also = yelkenli, tekne
title-classic-motor-yacht = Motoryat
    .also = yat, tekne

## Titles: Boats

title-paper-boat = Kâğıt Gemi
title-sailboat = Yelkenli
    .also = yelkenli tekne, yat
title-sailing-ship = Yelkenli Gemi
title-speedboat = Sürat Teknesi
title-steamer = Vapur
title-steamship = Buharlı Gemi
title-submarine = Denizaltı
title-viking-ship = Viking Gemisi

## Titles: Paradoxes

title-paradox-1a = 1. Çift, Tam
title-paradox-1b = 1. Çift, Yırtık
title-paradox-2a = 2. Çift, Tam
title-paradox-2b = 2. Çift, Kırık
title-paradox-3a = 3. Çift, Tam
title-paradox-3b = 3. Çift, Çentikli
title-paradox-4a = 4. Çift, Tam
title-paradox-4b = 4. Çift, Delikli
title-paradox-5a = 5. Çift, Tam
title-paradox-5b = 5. Çift, Delikli

## Titles: First steps

title-step-1 = Kaydır, Birleştir
title-step-2 = Döndür, Kuş Olsun
title-step-3 = Bayrağı Ters Çevir
title-step-4 = İkisinden Kare Yap
title-step-5 = İkisinden Büyüğünü Yap
title-step-6 = Deliğe Dikkat
title-step-7 = Ortada Buluştur
title-step-8 = Balinanın İçinde

## Titles: Broken Heart

title-broken-heart-anchor = { title-anchor }
title-broken-heart-apple = Elma
title-broken-heart-chick = Civciv
title-broken-heart-dove = Güvercin
    .also = kumru
title-broken-heart-fish = { title-fish }
title-broken-heart-heart = { title-heart }
title-broken-heart-musical-note = { title-musical-note }
title-broken-heart-sailing-boat = Yelkenli
    .also = yelkenli tekne, yat
title-broken-heart-sitting-cat = Oturan Kedi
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
title-egg-of-columbus-egg = Yumurta
title-egg-of-columbus-fish = { title-fish }
title-egg-of-columbus-hummingbird = { title-hummingbird }
title-egg-of-columbus-ostrich = { title-ostrich }
title-egg-of-columbus-parrot = Papağan
title-egg-of-columbus-pelican = Pelikan
title-egg-of-columbus-rooster = Horoz
    .also = tavuk
title-egg-of-columbus-sailing-boat = { title-broken-heart-sailing-boat }
title-egg-of-columbus-stork = Leylek
title-egg-of-columbus-swallow = { title-swallow }
title-egg-of-columbus-swan = { title-swan }
title-egg-of-columbus-tulip = { title-tulip }

## Titles: Hexiamonds

title-hexiamonds-arrow = { title-arrow }
title-hexiamonds-broad-chevron = Geniş V
title-hexiamonds-broad-parallelogram = Geniş Paralelkenar
title-hexiamonds-butterfly = { title-butterfly }
title-hexiamonds-cat-mask = Kedi Maskesi
title-hexiamonds-chevron = V Şekli
title-hexiamonds-christmas-tree = Yılbaşı Ağacı
title-hexiamonds-crown = { title-crown }
title-hexiamonds-dress = Elbise
title-hexiamonds-duck = { title-duck }
title-hexiamonds-fish = { title-fish }
title-hexiamonds-great-parallelogram = Büyük Paralelkenar
title-hexiamonds-heart = { title-heart }
title-hexiamonds-hourglass = { title-hourglass }
title-hexiamonds-lightning = { title-lightning }
title-hexiamonds-long-hexagon = { title-long-hexagon }
title-hexiamonds-long-parallelogram = Uzun Paralelkenar
title-hexiamonds-plump-hexagon = Tombul Altıgen
title-hexiamonds-regular-hexagon = Düzgün Altıgen
title-hexiamonds-rhombus = Eşkenar Dörtgen
    .also = karo, baklava dilimi
title-hexiamonds-sailing-boat = { title-broken-heart-sailing-boat }
title-hexiamonds-small-parallelogram = Küçük Paralelkenar
title-hexiamonds-small-trapezium = Küçük Yamuk
title-hexiamonds-snail = { title-snail }
title-hexiamonds-sombrero = Meksika Şapkası
title-hexiamonds-star = { title-star }
title-hexiamonds-tall-hexagon = Yüksek Altıgen
title-hexiamonds-tortoise = { title-tortoise }
title-hexiamonds-trapezium = Yamuk
title-hexiamonds-whale = { title-whale }
title-hexiamonds-wide-hexagon = Yayvan Altıgen
title-hexiamonds-wide-trapezium = Geniş Yamuk

## Titles: Pentominoes

title-pentominoes-anchor = { title-anchor }
title-pentominoes-bell = { title-bell }
title-pentominoes-cactus = { title-cactus }
title-pentominoes-camel = { title-camel }
title-pentominoes-castle = { title-castle }
title-pentominoes-chair = { title-chair }
title-pentominoes-chess-rook = { title-chess-rook }
title-pentominoes-cross = Artı
title-pentominoes-crown = { title-crown }
title-pentominoes-dog = { title-dog }
title-pentominoes-duck = { title-duck }
title-pentominoes-elephant = { title-elephant }
title-pentominoes-five-by-eight = Beşe Sekiz
title-pentominoes-five-by-eleven = Beşe On Bir
title-pentominoes-five-by-nine = Beşe Dokuz
title-pentominoes-five-by-seven = Beşe Yedi
title-pentominoes-five-by-six = Beşe Altı
title-pentominoes-flag = { title-flag }
title-pentominoes-four-by-five = Dörde Beş
title-pentominoes-giraffe = { title-giraffe }
title-pentominoes-goblet = Kadeh
    .also = kupa, ödül
title-pentominoes-heart = { title-heart }
title-pentominoes-house = { title-house }
title-pentominoes-letter-t = { title-letter-t }
title-pentominoes-lorry = Kamyon
    .also = tır
title-pentominoes-mallet = Tokmak
title-pentominoes-mug = { title-mug }
title-pentominoes-mushroom = { title-mushroom }
title-pentominoes-notched-square = Çentikli Kare
title-pentominoes-rectangle = { title-rectangle }
title-pentominoes-rocket = { title-rocket }
title-pentominoes-ship = Gemi
title-pentominoes-skull = Kuru Kafa
title-pentominoes-space-invader = Uzaylı
    .also = uzay istilacısı
title-pentominoes-square-frame = Kare Çerçeve
title-pentominoes-stairs = Merdiven
    .also = basamak
title-pentominoes-t-shirt = { title-t-shirt }
title-pentominoes-train = { title-train }
title-pentominoes-tree = Ağaç

## Titles: Scenes

title-scenes-bird-on-a-branch = Daldaki Kuş
title-scenes-desert-island = Issız Ada
    .also = palmiye
title-scenes-excavator = Ekskavatör
    .also = kepçe
title-scenes-fortress = Hisar
    .also = kale
title-scenes-holding-hands = El Ele
    .also = arkadaşlar
title-scenes-house-and-tree = Ev ve Ağaç
title-scenes-jack-o-lantern = Bal Kabağı Feneri
title-scenes-lift-off = Fırlatma
    .also = roket
title-scenes-pair-of-scales = Terazi
title-scenes-potted-flower = Saksıda Çiçek
    .also = lale
title-scenes-reindeer = Ren Geyiği
title-scenes-rescue-helicopter = Kurtarma Helikopteri
title-scenes-riding-out = At Gezintisi
    .also = binici
title-scenes-robot = Robot
title-scenes-schooner = Uskuna
    .also = yelkenli
title-scenes-stags-head = Geyik Başı
    .also = boynuz
title-scenes-surfer = Sörfçü
title-scenes-temple = Tapınak
title-scenes-trophy = Şampiyonluk Kupası
title-scenes-two-swans = İki Kuğu
title-scenes-walk-in-the-rain = Yağmurda Yürüyüş
    .also = şemsiye
title-scenes-walking-the-dog = Köpekle Gezinti
title-scenes-weightlifter = Halterci
title-scenes-witch-on-a-broom = Süpürgeli Cadı

## Titles: Sei Shonagon

title-sei-shonagon-aeroplane = { title-aeroplane }
title-sei-shonagon-candle = { title-candle }
title-sei-shonagon-dog = { title-dog }
title-sei-shonagon-goblet = { title-pentominoes-goblet }
title-sei-shonagon-goose = Kaz
title-sei-shonagon-hammer = { title-hammer }
title-sei-shonagon-octagonal-ring = Sekizgen Halka
title-sei-shonagon-square-with-a-hole = Delikli Kare
title-sei-shonagon-steamboat = Buharlı Tekne
title-sei-shonagon-sweet = { title-sweet }
title-sei-shonagon-table-lamp = { title-table-lamp }

## Titles: Starters

title-starters-little-boat = Minik Kayık
title-starters-little-boot = Minik Çizme
title-starters-little-cat = Minik Kedi
title-starters-little-crown = Minik Taç
title-starters-little-dog = Minik Köpek
title-starters-little-duck = Minik Ördek
title-starters-little-fish = Minik Balık
title-starters-little-heart = Minik Kalp
title-starters-little-house = Minik Ev
title-starters-little-mountains = Minik Dağlar
title-starters-little-mushroom = Minik Mantar
title-starters-little-rocket = Minik Roket
title-starters-little-ship = Minik Gemi
title-starters-little-tortoise = Minik Kaplumbağa
    .also = tosbağa
title-starters-little-tree = Minik Ağaç

## Titles: Stomachion

title-stomachion-fish = { title-fish }
title-stomachion-hexagon = Altıgen
title-stomachion-pinwheel = Rüzgâr Gülü
title-stomachion-rhombus = { title-hexiamonds-rhombus }
title-stomachion-right-triangle = Dik Üçgen
title-stomachion-rocket = { title-rocket }
title-stomachion-sailing-boat = { title-broken-heart-sailing-boat }
title-stomachion-wine-glass = Ayaklı Bardak

## Titles: T puzzle

title-t-puzzle-arrow = { title-arrow }
title-t-puzzle-funnel = Huni
title-t-puzzle-hockey-stick = Hokey Sopası
title-t-puzzle-house = { title-house }
title-t-puzzle-letter-t = { title-letter-t }
title-t-puzzle-letter-z = { title-letter-z }
title-t-puzzle-parallelogram = { title-parallelogram }
title-t-puzzle-stairs = { title-pentominoes-stairs }
task-given = Bazı parçalar yerinde. Ötekileri sen ekle.
task-choose = Gereken parçaları seç.
task-use-exactly = Parçalardan tam { $count } tanesini kullan.
task-mirror = Çizginin öbür yanına şeklin ayna görüntüsünü yap.
task-find-ways = { $count } farklı çözüm bul.
task-two-sentences = { $first } { $second }
task-miscounted = Şekil doğru ama parça sayısı doğru değil.
task-not-mirrored = İki taraf henüz birbirinin ayna görüntüsü değil.
task-new-way = Bu yeni bir çözüm! Bir tane daha bulabilir misin?
task-same-way = Bu çözümü zaten bulmuştun.
task-turned-way = Bu çözümü zaten bulmuştun. Yalnızca döndürülmüş.
task-mirrored-way = Bu çözümü zaten bulmuştun. Yalnızca aynadaki gibi ters.
task-next-way = Yeni çözüm
task-ways-found = Bulunan çözüm: { $found }/{ $count }
msg-given = Bu parça sabit. Yerinde kalır.
title-tasks-shapes-1-roof = Eksik Çatı
instructions-tasks-shapes-1-roof = Boşluğu hangi parça doldurur?
title-tasks-shapes-2-square-of-two = İki Parçalı Kare
title-tasks-shapes-3-triangle-of-two = İki Parçalı Üçgen
title-tasks-shapes-4-parallelogram-of-two = İki Parçalı Paralelkenar
title-tasks-shapes-5-rectangle-of-three = Üç Parçalı Dikdörtgen
title-tasks-shapes-6-square-of-three = Üç Parçalı Kare
title-tasks-shapes-7-square-of-four = Dört Parçalı Kare
title-tasks-shapes-8-square-of-five = Beş Parçalı Kare
title-tasks-shapes-9-square-of-seven = Yedi Parçalı Kare
instructions-tasks-shapes-9-square-of-seven = Kalan parçaların hepsiyle kareyi tamamla.
title-tasks-symmetry-1-tree = Yarım Ağaç
title-tasks-symmetry-2-butterfly = Yarım Kelebek
title-tasks-symmetry-3-fish = Yarım Balık
instructions-tasks-symmetry-3-fish = Bu simetri doğrusu soldan sağa uzanıyor.
title-tasks-symmetry-4-goat = Yarım Keçi
instructions-tasks-symmetry-4-goat = Boynuzun hangi yana eğildiğine bak.
title-tasks-symmetry-5-lake = Göldeki Tekne
title-tasks-symmetry-6-rocket = Yarım Roket
title-tasks-symmetry-7-gate = Yarım Kapı
instructions-tasks-symmetry-7-gate = Her parça çizgiye ikizi kadar uzak olsun.
title-tasks-symmetry-8-arrow = Yarım Ok
instructions-tasks-symmetry-8-arrow = Bu simetri doğrusu eğik.
title-tasks-symmetry-9-turtle = Yarım Kaplumbağa
title-tasks-area-1-triangle = Üçgeni Kapla
instructions-tasks-area-1-triangle = Bu şekli kaç küçük üçgen kaplar?
title-tasks-area-2-three-shapes = Üç Şekil
instructions-tasks-area-2-three-shapes = Üçünü de kapla. Birine daha çok üçgen gerekiyor mu?
title-tasks-area-3-guess = Tahmin Et, Kapla
instructions-tasks-area-3-guess = Sence kaç küçük üçgen gerekecek?
title-tasks-area-4-rows = Sıra Sıra Kareler
instructions-tasks-area-4-rows = Bir kare 2 küçük üçgeni kaplar. Şeklin alanı ne kadar?
title-tasks-area-5-house = Kareler ve Yarımlar
instructions-tasks-area-5-house = Küçük üçgenlerle say. Şeklin alanı ne kadar?
title-tasks-area-6-eight-in-three = Üç Parçada Sekiz
instructions-tasks-area-6-eight-in-three = Bu şeklin alanı 8 küçük üçgendir.
title-tasks-area-7-eight-in-five = Beş Parçada Sekiz
instructions-tasks-area-7-eight-in-five = Parça daha çok ama alan aynı.
title-tasks-area-8-long = İnce Uzun
instructions-tasks-area-8-long = Alanı 8 küçük üçgenden fazla mı?
title-tasks-area-9-double = İki Kat Uzun
instructions-tasks-area-9-double = Her kenar, parçanın kenarının iki katı. Peki ya alan?
title-tasks-fractions-1-halves = İki Yarım
instructions-tasks-fractions-1-halves = Her parça şeklin yarısı olmalı.
title-tasks-fractions-2-other-half = Öteki Yarı
instructions-tasks-fractions-2-other-half = Büyük üçgen şeklin yarısı. Kalan kısım da yarım mı?
title-tasks-fractions-3-quarters = Dört Çeyrek
instructions-tasks-fractions-3-quarters = Her parça karenin çeyreği olmalı.
title-tasks-fractions-4-unlike-quarters = Benzemeyen Çeyrekler
instructions-tasks-fractions-4-unlike-quarters = Çeyreklerin biçimleri farklı olabilir mi?
title-tasks-fractions-5-eighths = Sekizde Birler
instructions-tasks-fractions-5-eighths = Büyük üçgen şeklin yarısı. Bu, sekizde kaç eder?
title-tasks-fractions-6-thirds = Üçte Üç
instructions-tasks-fractions-6-thirds = Her parça şeklin üçte biri olmalı.
title-tasks-fractions-7-sixths = Üçte Bir, Altıda Bir
instructions-tasks-fractions-7-sixths = Büyük üçgen şeklin üçte biri. Bu, altıda kaç eder?
title-tasks-fractions-8-whole = Bir Bütün Yap
instructions-tasks-fractions-8-whole = Bir yarım, bir çeyrek ve iki tane sekizde bir, bütünü oluşturur.
title-tasks-fractions-9-tangram = Tangramdaki Kesirler
instructions-tasks-fractions-9-tangram = Her parça karenin kaçta kaçı?
title-tasks-ways-1-one-or-two = Bir ya da İki Parça
title-tasks-ways-2-arrowhead = Ok Ucu Çözümleri
instructions-tasks-ways-2-arrowhead = Döndürülmüş ya da yansıtılmış çözüm yeni sayılmaz.
title-tasks-ways-3-ramp = Rampa Çözümleri
instructions-tasks-ways-3-ramp = Bir parça kalsın, ötekini değiştir.
title-tasks-ways-4-rectangle = Dikdörtgen Çözümleri
title-tasks-ways-5-triangle = Üçgen Çözümleri
instructions-tasks-ways-5-triangle = En az sayıda parçayla başla.
title-tasks-ways-6-bowl = Kâse Çözümleri
title-tasks-ways-7-hexagon = Altıgen Çözümleri
instructions-tasks-ways-7-hexagon = Aynı parçalar farklı yerlerde durabilir.
title-tasks-ways-8-shoe = Ayakkabı Çözümleri
title-tasks-ways-9-square = Kare Çözümleri
instructions-tasks-ways-9-square = Bir çözümde kaç büyük üçgen olabilir?
