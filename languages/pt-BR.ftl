### Tangram in Brazilian Portuguese. This is a model's translation, which no native speaker has checked.
###
### Glossary: puzzle desafio; piece peça; figure figura; silhouette silhueta; board tabuleiro; tray bandeja; hint dica;
### level nível; rating grau (de dificuldade); pack pacote; shelf estante; library biblioteca; chapter capítulo;
### set conjunto; class turma; pupil aluno; card cartão; key chave (tecla on a keyboard); code código;
### worksheet atividade; answer key gabarito; dock encaixar; flip virar; turn girar; outline contorno; grid malha;
### cell célula; corner vértice; trace decalcar; device aparelho; leaderboards ranking; high scores recordes;
### Share (the button) Enviar; Settings Ajustes; Recently deleted Lixeira. The user is "você".
### CLDR's `one` covers 0, but everyday usage says "0 peças", so counts that can be 0 have a [0] variant.

## The language itself

language-name = Português
language-direction = { "ltr" }

## Numbers, lists and dates

number-decimal-mark = { "," }
number-group-mark = { "." }
number-later-group-digits = { "3" }
number-percent = { $number }%
quoted = “{ $text }”
list-separator = { ", " }
list-end = { $first } e { $last }
date-first-weekday = { "7" }
date-short = { $day } de { date-short-month } de { $year }
date-day-month = { $day } de { date-month }
date-short-day-month = { $day } de { date-short-month }
date-month-year = { date-month } de { $year }
date-month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
date-short-month =
    { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] mai.
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    }
date-weekday-initial =
    { $weekday ->
        [1] S
        [2] T
        [3] Q
        [4] Q
        [5] S
        [6] S
       *[7] D
    }

## Choosing a language

language-title = Idioma
language-automatic = Automático ({ $language })
crash-no-cause = causa desconhecida

## Words that many screens use

common-cancel = Cancelar
common-close = Fechar
common-back = Voltar
common-save = Salvar
common-delete = Excluir
common-undo = Desfazer
common-redo = Refazer
common-help = Ajuda
common-done = Pronto
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
count-pieces =
    { $count ->
        [0] { $count } peças
        [one] { $count } peça
       *[other] { $count } peças
    }
count-puzzles =
    { $count ->
        [0] { $count } desafios
        [one] { $count } desafio
       *[other] { $count } desafios
    }
count-hints =
    { $count ->
        [0] { $count } dicas
        [one] { $count } dica
       *[other] { $count } dicas
    }

## The top bar

bar-play = Jogar
bar-editor = Editor
bar-settings = Ajustes
bar-home = Início
bar-puzzles = Desafios
bar-back-to-editor = Voltar ao Editor
bar-is-playing = { $name } está jogando
bar-done = Terminei
bar-name-done = { $name } · Terminei
bar-done-tip = A próxima criança pode jogar
bar-change-player = Trocar jogador
bar-stars =
    { $count ->
        [0] { $count } estrelas
        [one] { $count } estrela
       *[other] { $count } estrelas
    }
bar-search = Buscar
bar-search-count =
    { $count ->
        [0] Buscar em { $count } desafios
        [one] Buscar em { $count } desafio
       *[other] Buscar em { $count } desafios
    }
bar-clear-search = Limpar a busca
bar-found = Encontrados
bar-solved =
    { $solved ->
        [0] { $solved } de { $total } resolvidos
        [one] { $solved } de { $total } resolvido
       *[other] { $solved } de { $total } resolvidos
    }
bar-easy-tip = A figura fica no tabuleiro
bar-medium-tip = A figura fica em um cartão
bar-hard-tip = O cartão fica girado e não há dicas
bar-fixed-level-tip = O pacote deste desafio define o nível
bar-time = Tempo: { $time }
bar-resume-at = Retomar o relógio em { $time }
bar-pause-at = Pausar em { $time }
bar-test-play = Testar

## The top bar in the Editor

bar-file-stale = Não salvo: o arquivo sumiu ou mudou
bar-edited = Editado
bar-storage-refuses = Não salvo: o navegador recusa
bar-saved-in = Salvo em { $category }
bar-saved-as = Salvo como { $file }
bar-file = Arquivo
bar-not-saved = Ainda não salvo
bar-new = Novo
bar-open = Abrir
bar-import = Importar
bar-save-as = Salvar como
bar-shelf-tip = Todos os seus desafios e pacotes

## The More menus

menu-more = Mais
menu-all-puzzles = Todos os desafios
menu-open-file = Abrir arquivo
menu-packs = Pacotes
menu-host = Hospedar turma neste computador
menu-online = Jogar junto
menu-print = Imprimir
menu-share = Enviar
menu-statistics = Estatísticas
menu-scores = Recordes
menu-quit = Sair
menu-show-me = Ver solução
menu-give-up = Desistir
menu-dock-pieces = Encaixar peças
menu-keep-picture = Guardar imagem
menu-other-pieces = Outras peças
menu-next = Próximo desafio
home-ranked = Modo competitivo ativado

## The Home screen

home-surprise = Surpresa
home-surprise-tip = Uma figura inventada na hora
home-build-freely = Criação livre
home-build-freely-tip = Só as peças
home-continue = Continuar
home-up-next = A seguir
home-card = { $heading }: { $detail }
home-pieces-placed =
    { $total ->
        [one] { $placed } de { $total } peça colocada
       *[other] { $placed } de { $total } peças colocadas
    }
home-placed =
    { $total ->
        [one] { $placed } de { $total } peça
       *[other] { $placed } de { $total } peças
    }
home-play-it = Jogar
home-daily = Desafio do dia
home-new-every-day = Um novo por dia
home-solved-today = Resolvido hoje
home-streak =
    { $count ->
        [0] { $count } dias seguidos
        [one] { $count } dia seguido
       *[other] { $count } dias seguidos
    }
home-calendar = Calendário
home-calendar-tip = Com os desafios dos dias anteriores
home-chapter-count = { $solved } de { $total }
home-chapter-solved =
    { $solved ->
        [0] { $chapter }: { $solved } de { $total } resolvidos
        [one] { $chapter }: { $solved } de { $total } resolvido
       *[other] { $chapter }: { $solved } de { $total } resolvidos
    }
home-chapters = Capítulos
home-see-all = Ver tudo
home-see-all-of = Ver tudo de { $chapter }
home-units = Tarefas de matemática
menu-print-or-share = Imprimir ou enviar

## A puzzle's tile

gallery-tile-with-set = { $title } ({ $set })
gallery-tile-faulty = { $title }, não pode ser jogado: { $fault }
gallery-tile-new = { $title }, novo
gallery-tile-started = { $title }, iniciado
gallery-tile-solved = { $title }, resolvido no { $levels }
gallery-tile-started-time = { $title }, iniciado, tempo gasto: { $time }
gallery-tile-solved-time = { $title }, resolvido no { $levels }, tempo gasto: { $time }

## Playing a puzzle

play-keep = Guardar
play-hint = Dica
play-start-over = Recomeçar
play-enlarge = Ampliar a figura: { $title }
play-puzzles = Desafios
play-earlier = Desafios anteriores
play-later = Próximos desafios
play-click-tile = Clique na miniatura para jogar este desafio.
play-flip-over = Virar a figura
play-one-way = Este é um dos jeitos. Não vale estrela: desfaça para continuar por conta própria.
play-mirrored = Por pouco! A figura ficou espelhada.
play-overlap = Quase. Há uma peça sobre a outra no círculo vermelho.
play-sticks-out = Quase. Uma peça sai da figura no círculo vermelho.
play-gap = Quase. Há um espaço vazio no círculo vermelho.
play-was-shown = Você viu a solução, então não vale estrela. Desfaça ou recomece.
play-unlike = Esta ainda não é a figura do cartão.
play-free = Monte o que quiser.
play-medium = Monte aqui a figura do cartão, com todas as peças.
play-hard = Monte aqui a figura do cartão. Vale em qualquer posição.
play-covered = { $percent } coberto
play-paused = Em pausa
play-paused-note = A figura fica escondida enquanto o relógio está parado.
play-resume = Continuar
path-new-chapter = Vamos para { $chapter }
path-harder = Mais difícil
path-easier = Mais fácil
path-next-on-medium = Jogar o próximo no Médio
path-next-on-hard = Jogar o próximo no Difícil
finale-heading = Tudo resolvido!
finale-solved = { $chapter }: tudo resolvido!
finale-stars =
    { $total ->
        [0] { $count } de { $total } estrelas
        [one] { $count } de { $total } estrela
       *[other] { $count } de { $total } estrelas
    }

## Winning

win-unaided = Você conseguiu!
win-solved = Resolvido!
win-edit-again = Voltar a editar
win-play-next = Jogar o próximo
win-another-surprise = Outra surpresa
win-more-puzzles = Mais desafios
win-see-scores = Ver recordes
win-play-again = Jogar de novo
win-try-medium = Tentar o Médio
win-try-hard = Tentar o Difícil
win-time = Em { $time }, sem dicas.
win-time-hints =
    { $count ->
        [one] Em { $time }, com { $count } dica.
       *[other] Em { $time }, com { $count } dicas.
    }
win-seen-before = Este desafio foi visto fora do modo competitivo ou com ajuda, então o tempo não vale para os recordes.
win-chapter = Você resolveu todo o capítulo { $chapter }.
win-no-hints = Por conta própria, sem dicas.
win-new-way = Um jeito novo!
win-last-way = Você achou todos!
win-only-way = Este é o único jeito de montar a figura.
win-all-ways =
    { $count ->
        [2] Você achou os dois jeitos.
       *[other] Você achou todos os { $count } jeitos.
    }
win-ways-at-least = Jeitos achados: { $found } de pelo menos { $count }
win-ways-unknown = Jeitos achados: { $found }. Pode haver mais.
win-ways-counting = Jeitos achados: { $found }
win-way = Jeito { $number }
win-more-ways = Mais dos seus jeitos
win-another-way = Achar outro jeito
play-find-another = Monte a figura de um jeito que você ainda não achou.
daily-streak = Sequência
daily-fact = { $name }: { $value }
daily-copy = Copiar resultado
daily-shared-title = Tangram, desafio do dia: { $date }
daily-shared-practice = Eu já tinha visto uma solução.
daily-shared-late = Resolvido depois do dia.
measure-switch = Medir
measure-tap = Toque em uma peça para medi-la.
measure-of-set = { $fraction } do conjunto
measure-of-figure = { $fraction } da figura
measure-about-set = Cerca de { $percent } do conjunto
measure-about-figure = Cerca de { $percent } da figura
measure-whole-sets =
    { $count ->
        [one] { $count } conjunto inteiro
       *[other] { $count } conjuntos inteiros
    }
measure-whole-figures =
    { $count ->
        [one] { $count } figura inteira
       *[other] { $count } figuras inteiras
    }
measure-triangles =
    { $count ->
        [one] { $count } triângulo pequeno
       *[other] { $count } triângulos pequenos
    }
measure-squares =
    { $count ->
        [one] { $count } quadrado
       *[other] { $count } quadrados
    }
measure-one-more = Mais uma
measure-put-back = Devolver
projector-open = Projetar
projector-forward = Próximo passo
projector-back = Passo anterior
projector-puzzle = Desafio { $number } de { $count }
projector-way = Jeito { $number } de { $count }
projector-pieces =
    { $count ->
        [0] { $laid } de { $count } peças
        [one] { $laid } de { $count } peça
       *[other] { $laid } de { $count } peças
    }
projector-searching = Procurando outros jeitos…

## The board

board-name = Tabuleiro
board-place-freely = Sem encaixe
board-place-freely-tip = As peças ficam bem onde você as soltar. Ou segure Ctrl.
board-reset-view = Redefinir vista

## What a screen reader says of a piece that has just been moved

board-lifted = Levantada
board-put-down = Colocada
board-pushed-off = Empurrada para fora de outra peça
board-docked = Encaixada
board-fits = Coube
board-turned = Girada
board-flipped = Virada
board-settled = Ajustada no lugar

## The Editor

editor-too-small = O Editor precisa de mais espaço
editor-too-small-note = Ele funciona em janelas de 700 × 520 ou mais, como a de um tablet. Enquanto isso, seu trabalho fica guardado.
editor-go-to-play = Ir para Jogar
editor-empty = Adicione ou desenhe peças, ou importe um arquivo.
editor-no-grid = Sem malha
editor-triangles = Triângulos
editor-squares = Quadrados
editor-hexagons = Hexágonos
editor-cell-size = Tam. célula
editor-details = Detalhes
editor-rules = Regras
editor-analysis = Análise
editor-verifier-settings = Ajustes do verificador
editor-instructions = Instruções
editor-grid = Malha
editor-underlay = Imagem de fundo
editor-hide-picture = Ocultar imagem
editor-show-picture = Mostrar imagem
editor-select-more = Selecionar mais
editor-position = Posição e tamanho
editor-colours = Cores
editor-picture-colours = Cores da imagem
editor-any-colour = Outra cor
editor-may-be-built = Pode ser montada
editor-on-medium = no Médio
editor-in-place = No lugar
editor-anywhere = Onde quiser
editor-any-way-up = Como quiser
editor-docking-range = De { $min } a { $max } unidades
editor-docking-slider = Um controle deslizante para as distâncias de encaixe. Você também pode digitá-las em Regras.
editor-rules-note = Uma peça se encaixa a partir da distância máxima e encosta dentro da mínima.
editor-verifier-note = O verificador avalia a figura de quem joga. Ele amplia a sua pela escala da solução e reduz as peças de quem joga pela escala das peças.
editor-buffer-note = Ele as compara em uma imagem com esta quantidade de pixels. O limite diz quão afastado um vértice deve estar para alinhar uma figura girada.
editor-set-note = Salve estas peças como conjunto para começar novos desafios com elas.
editor-start-note = As posições iniciais são onde as peças ficam no começo de cada partida.
editor-title = Título
editor-category = Categoria
editor-author = Autoria

## The Editor's page on pieces

editor-piece = Peça { $number }, { piece-name }
editor-select-all = Selecionar tudo
editor-duplicate = Duplicar
editor-copy = Copiar
editor-paste = Colar
editor-merge = Unir
editor-merge-tip = Faz de peças vizinhas uma só
editor-across = Horiz.
editor-down = Vert.
editor-angle = Ângulo
editor-scale = Escala
editor-colour = Cor
editor-colour-code = Cor { $code }
colour-scheme =
    { $scheme ->
        [browns] Marrons
        [wood] Madeira
        [whites] Brancos
        [greys] Cinzas
        [pinks] Rosas
        [reds] Vermelhos
        [yellows] Amarelos
        [greens] Verdes
        [blues] Azuis
       *[bright] Cores vivas
    }
editor-piece-set = Conjunto
editor-set-named =
    { $count ->
        [0] { $count } peças: { $set }
        [one] { $count } peça: { $set }
       *[other] { $count } peças: { $set }
    }
editor-set-unnamed =
    { $count ->
        [0] { $count } peças: conjunto sem nome
        [one] { $count } peça: conjunto sem nome
       *[other] { $count } peças: conjunto sem nome
    }
editor-save-set = Salvar conjunto
editor-edit-start = Editar posições iniciais
editor-task = Tarefa
editor-task-plain = Preencher com todas as peças
editor-term-given = Peças fixas
editor-term-spare = Peças extras
editor-term-mirror = Montar o reflexo
editor-term-ways = Achar os jeitos
editor-task-combined = Várias juntas
editor-give = Fixar
editor-given-note = Selecione uma peça e toque em “Fixar” para fixá-la ou soltá-la.
editor-make-spare = Tornar extra
editor-spare-copy = Incluir cópia extra
editor-spare-piece = Extra: { piece-name }
editor-spare-to-board = Pôr no tabuleiro
editor-add-spare = Incluir peça extra
editor-rest-of-set = O resto do conjunto
editor-use-exactly =
    { $count ->
        [one] Usar exatamente { $count } peça
       *[other] Usar exatamente { $count } peças
    }
editor-use-exactly-note = Senão, vale qualquer quantidade
editor-other-half = Fixar outra metade
editor-mirror-anew = Ou espelhe de novo as peças fixas:
editor-mirror-left = Espelhar à esquerda
editor-mirror-right = Espelhar à direita
editor-mirror-above = Espelhar para cima
editor-mirror-below = Espelhar para baixo
editor-ways-to-find =
    { $count ->
        [one] { $count } jeito para achar
       *[other] { $count } jeitos para achar
    }
editor-fewer-ways = Menos jeitos
editor-more-ways = Mais jeitos
editor-measures = Medidas
editor-measures-note = O jogador pode ver áreas e ângulos

## The Editor's page on rules

editor-flipping = Virar
editor-flipping-note = Quem joga pode virar as peças
editor-turning = Girar
editor-turning-note = Quem joga pode girar as peças
editor-docking = Encaixe
editor-minimum = Mínimo
editor-maximum = Máximo
editor-rotation-units = Passos por volta
editor-solution-scale = Escala da solução
editor-blocks-scale = Escala das peças
editor-pixels-across = Largura (px)
editor-pixels-down = Altura (px)
editor-threshold = Limite de distância
editor-use-defaults = Usar os padrões
editor-buffer = Imagem do verificador
editor-forgiven = O laranja é tolerado: { $outside } unidades no contorno, { $between } de sobreposição.
check-what-players-see = O que vê quem joga
check-rating = Grau { $rating } de 5
check-ways =
    { $count ->
        [0] { $count } soluções
        [one] { $count } solução
       *[other] { $count } soluções
    }
check-ways-least =
    { $count ->
        [one] Pelo menos { $count } solução
       *[other] Pelo menos { $count } soluções
    }
check-ready = Pronto para jogar
check-not-playable = Ainda não dá para jogar
check-rated-otherwise = O grau { $rating } foi fixado à mão. O solucionador dá { $found }.
check-see-solutions = Ver cada solução
check-chart-note = Cada barra conta quantas vezes o solucionador travou com aquele número de peças colocadas. Impasses perto do fim tornam o desafio difícil.
check-format = O formato original
check-format-note = O programa antigo de onde vem este formato só abre alguns desafios. Este abre todos.

## The Editor's checks of a puzzle

check-no-pieces = Ainda sem peças
check-overlap = Peças { $first } e { $second } sobrepostas
check-overlaps =
    { $count ->
        [one] { $count } sobreposição
       *[other] { $count } sobreposições
    }
check-gaps = Frestas ou desvios de até { $distance }
check-tighten = Ajustar
check-parts =
    { $count ->
        [one] { $count } parte separada
       *[other] { $count } partes separadas
    }
check-twins = A mesma figura de { $titles }
check-beyond-format = Fora do formato original: { $reasons }
check-within-format = Dentro do formato original
check-chart = Impasses por peças colocadas
check-dead-ends =
    { $count ->
        [0] { $count } impasses
        [one] { $count } impasse
       *[other] { $count } impasses
    } com { $placed ->
        [0] { $placed } peças colocadas
        [one] { $placed } peça colocada
       *[other] { $placed } peças colocadas
    }

## The Editor's tools. Their names stand on narrow buttons.

tool-move = Mover
tool-move-tip = Selecione, mova, gire e vire peças.
tool-piece = Peça
tool-piece-tip = Desenhe uma peça, mova os vértices ou curve os lados.
tool-cut = Cortar
tool-cut-tip = Corte peças ao longo de uma linha.
tool-cells = Células
tool-cells-tip = Pinte células da malha.
tool-outline = Contorno
tool-outline-tip = Desenhe uma silhueta para o solucionador preencher.
tool-sketch = Esboço
tool-sketch-tip = Desenhe algo à mão e escolha um dos desafios criados.
tool-add = Incluir
tool-add-piece = Incluir { piece-name.indefinite }

## Advice on the Editor's tools

tool-other-solution = Outro jeito de montar a mesma figura
tool-close-by-touch = Toque no primeiro vértice para fechar a forma · Desfazer tira o último
tool-close-by-mouse = Clique no primeiro vértice para fechar a forma · Backspace tira o último
tool-bend-advice = Arraste um pontinho para curvar o lado ou deixá-lo reto
tool-corner-advice = Arraste um vértice para mover, até o vizinho para remover, ou um pontinho para criar outro
tool-piece-by-touch = Toque vértice a vértice para desenhar uma peça, ou em uma peça para editar os vértices
tool-piece-by-mouse = Clique vértice a vértice para desenhar uma peça, ou em uma peça para editar os vértices
tool-outline-by-touch = Toque vértice a vértice para desenhar a silhueta · um anel dentro dela faz um buraco
tool-outline-by-mouse = Clique vértice a vértice para desenhar a silhueta · um anel dentro dela faz um buraco
tool-cut-advice = Arraste sobre as peças para cortá-las
tool-cells-advice = Arraste para pintar células · comece em uma pintada para apagar
tool-sketch-advice = Contorne uma forma · cada novo traço acrescenta um membro ou uma parte
tool-turn-by-touch = Gire e vire a peça pelos botões dela
tool-turn-by-mouse = Gire pela alça · clique duplo vira · Shift+clique seleciona mais
tool-move-by-touch = Junte as peças para montar uma figura
tool-move-by-mouse = Junte as peças para montar uma figura · Shift+arrastar seleciona várias
tool-dock-centred = Encaixa no centro do lado · segure Ctrl para não encaixar
tool-dock-corners = Encaixa vértice com vértice · segure Ctrl para não encaixar
tool-dock-midpoint = Encaixa o vértice no meio do lado · segure Ctrl para não encaixar
tool-dock-edges = Encaixa lado com lado · segure Ctrl para não encaixar
tool-dock-corner-edge = Encaixa vértice com lado · segure Ctrl para não encaixar
tool-pushed-out = Ao soltar, ela é empurrada para fora · segure Ctrl para deixá-la aí
tool-placing-freely = Sem encaixe
tool-docking-bands = A peça se encaixa de qualquer ponto da faixa azul e conta como encostada na laranja
tool-rub-out = Apagar
tool-fill-with-some = Preencher com algumas
tool-fill-with-room = Preencher com folga

## The buttons of the Editor's tools. Several share a line, so they must be short.

tool-discard = Descartar
tool-remove-picture = Remover imagem
tool-small-dots = Os pontinhos
tool-add-corners = Criam vértices
tool-bend-sides = Curvam lados
tool-make-puzzles = Criar desafios
tool-make-puzzles-tip = Figuras parecidas ou peças novas
tool-keep-outline = Guardar contorno
tool-keep-outline-tip = Como arquivo, para abrir depois
tool-remove-outline = Remover contorno
tool-close-shape = Fechar a forma
tool-cell-count =
    { $count ->
        [0] { $count } células
        [one] { $count } célula
       *[other] { $count } células
    }
tool-make-piece = Criar peça
tool-make-outline = Criar contorno
tool-searching = Buscando… { $percent }
tool-area = Área: { $percent }{ "\u000A" }do total das peças
tool-fill = Preencher
tool-fill-tip = Com as peças do tabuleiro
tool-match-area = Igualar a área
tool-forbid-flipping = Proibir virar
tool-allow-flipping = Permitir virar
tool-forbid-turning = Proibir girar
tool-allow-turning = Permitir girar
tool-previous-solution = Solução anterior
tool-next-solution = Próxima solução
tool-solution = Solução { $number } de { $total }
tool-use-solution = Usar esta
tool-use-solution-tip = Guarda esta no lugar da sua

## The names of keys, as a keyboard for the language has them, and of gestures

keys-ctrl = Ctrl
keys-shift = Shift
keys-enter = Enter
keys-space = Espaço
keys-escape = Esc
keys-delete = Delete
keys-backspace = Backspace
keys-tab = Tab
keys-page-up = PageUp
keys-page-down = PageDown
keys-arrows = Setas
keys-digits = 1 a 9
keys-hold-ctrl = Segurar Ctrl
keys-wheel = roda
keys-drag-arrows = Arrastar, setas
keys-right-drag = Arrastar (botão dir.)

## What the keys do. Where a line has several keys, it names their meanings in the same order.

keys-pieces = Peças
keys-pick = Escolher uma peça
keys-move = Mover; Shift: aos poucos
keys-turn = Girar; Shift: aos poucos
keys-flip = Virar
keys-dock = Encaixar
keys-place-freely = Colocar sem encaixe
keys-cancel = Cancelar arraste, soltar
keys-zoom = Zoom
keys-pan = Mover a vista, sem peça escolhida
keys-turn-view = Girar a vista
keys-reset-view = Redefinir a vista
keys-next-button = Ir ao próximo botão
keys-pause = Pausar
keys-onwards = Próximo, anterior, não resolvido
keys-scroll = Rolar os desafios
keys-mirror-move = Espelhar tudo, mover tudo
keys-card = Ampliar o cartão
keys-back = Voltar
keys-gallery = Todos os desafios, buscar
keys-code = Copiar, colar código de desafio
keys-tools = Mover, Peça, Cortar, Células
keys-more-tools = Contorno, Esboço
keys-clipboard = Selecionar tudo, copiar, colar, duplicar
keys-delete-merge = Excluir, unir
keys-new-quit = Novo, sair
keys-files = Abrir, salvar, salvar como
keys-print = Imprimir; também em Jogar
keys-test-play = Testar e voltar

## Notices, and work that takes a while

notice-more = { $notice } (mais { $count })
notice-dismiss = Fechar
notice-stop = Parar
notice-busy = { $activity }…
notice-progress = { $activity }… { $percent }
notice-opening = Preparando o desafio
notice-scanning = Lendo seus desafios
notice-adding = Adicionando os desafios
notice-printing = Criando o PDF
notice-packing = Criando o pacote
notice-bundling = Empacotando o jogo e os desafios
notice-exporting = Exportando os resultados
notice-backing-up = Fazendo o backup
notice-exporting-all = Exportando os desafios
notice-qr-code = Código QR do link

## Notices about files

msg-more-faults =
    { $count ->
        [one] Mais { $count } arquivo tem erros.
       *[other] Mais { $count } arquivos têm erros.
    }
msg-defaults-used = { $fault }. Serão usados os padrões.
msg-built-in-picture = { $fault }. Será usada a imagem padrão.
msg-crash = Uma tarefa foi interrompida por uma falha do Tangram ({ $cause }). Nada foi perdido.
msg-no-name = Digite um nome primeiro.
msg-is-folder = { $path } é uma pasta. Acrescente um nome para o arquivo.
msg-no-folder = { $path } não é uma pasta.
msg-other-ending = Isto é salvo como .{ $wanted }, não como .{ $typed }. Mude ou tire a extensão.
msg-would-hide = Um desafio do próprio Tangram se chama { $name }. O seu tomaria o lugar dele na biblioteca.
msg-exists = { $path } já existe.
msg-no-file-dialog = Este sistema não tem janela para escolher arquivos. Digite o caminho.

## Notices about opening and adding puzzles

msg-unplayable = Este desafio não pode ser jogado. { $fault }
msg-imported = { $title }: { $remark }.
msg-unfinished = { $title }: { $remark }. Termine à mão.
msg-files-added =
    { $count ->
        [1] O arquivo agora está na sua biblioteca.
       *[other] Os { $count } arquivos agora estão na sua biblioteca.
    }
msg-files-updated =
    { $count ->
        [1] O arquivo agora está na sua biblioteca. As edições anteriores de { $titles } estão na Lixeira.
       *[other] Os { $count } arquivos agora estão na sua biblioteca. As edições anteriores de { $titles } estão na Lixeira.
    }
msg-some-added = Arquivos adicionados: { $added } de { $total }. { $fault }
msg-category-added = Eles estão na sua biblioteca, na categoria { $category }.
msg-puzzle-added = { $title } agora está na sua biblioteca.
msg-puzzles-added =
    { $count ->
        [1] O desafio agora está na sua biblioteca.
       *[other] Os { $count } desafios agora estão na sua biblioteca.
    }
msg-pack-added = O pacote { $title } agora está na sua biblioteca.
msg-pack-known = O pacote { $title } já estava na sua biblioteca.
msg-pack-updated = O pacote { $title } substituiu a edição anterior. Seu progresso foi mantido.
msg-pack-keeping = O pacote { $title } substituiu a edição anterior. Desafios que você tinha alterado e agora estão entre os seus: { $count }.
msg-pack-outdated = Sua biblioteca já tem o pacote { $title } na edição { $edition }, mais recente. Ela foi mantida.
msg-pack-deleted = O pacote { $title } foi excluído. Ele está na Lixeira.
msg-deleted =
    { $count ->
        [one] Você excluiu { $titles }. Para recuperá-lo, use Desfazer ou a Lixeira.
       *[other] Você excluiu { $titles }. Para recuperá-los, use Desfazer ou a Lixeira.
    }
msg-brought-back = Você recuperou { $titles }.
msg-duplicated = Você criou { $titles }.
msg-amended =
    { $count ->
        [0] { $count } desafios alterados.
        [one] { $count } desafio alterado.
       *[other] { $count } desafios alterados.
    }
msg-earlier-version = Este é o desafio { $title } como era na época. Sua biblioteca não tem esta versão.
msg-some-amended = Feito em { $done } de { $total }; o resto ficou como estava. { $fault }
msg-no-code = Não há link nem código de desafio na área de transferência. Um código começa com “tangram1:”.
msg-bad-code = Não foi possível abrir o desafio colado: { $cause }.
msg-no-pieces = Não há peças na área de transferência: { $cause }.

## Notices about saving and handing out

msg-saved = Arquivo salvo: { $file }
msg-saved-in-library = O arquivo { $file } foi salvo na sua biblioteca. Já está em Jogar.
msg-saved-not-playable = Foi salvo, mas ainda não pode ser jogado: { $cause }.
msg-saved-in-part = As peças foram salvas. Contornos não preenchidos e formas inacabadas não entram no arquivo.
msg-nothing-to-save = Ainda não há nada para salvar. Adicione uma peça primeiro.
msg-changed-outside = O arquivo { $file } foi alterado por outro programa depois de aberto aqui.
msg-no-draft = { $fault }. Nenhum rascunho do seu trabalho está sendo guardado, então salve com frequência.
msg-set-exists = Já existe um conjunto chamado { $title }.
msg-set-saved = O conjunto { $title } foi salvo. Agora ele aparece em Novo.
msg-bad-start = Estas não podem ser posições iniciais: { $cause }.
msg-start-saved = O arquivo start.xml foi salvo. Os desafios com estas peças passam a começar assim.
msg-wrote = O arquivo { $file } foi salvo.
msg-downloaded = Seu navegador recebeu { $file }. Veja se está nos downloads e escolha Manter, se ele perguntar.
msg-exported = O arquivo { $file } foi exportado.
msg-none-easier = Não é possível fixar mais peças nestes desafios.
msg-many-exported =
    { $count ->
        [0] { $count } desafios exportados para { $path }.
        [one] { $count } desafio exportado para { $path }.
       *[other] { $count } desafios exportados para { $path }.
    }
msg-code-copied = O código de { $title } foi copiado. Cole em uma mensagem ou no Tangram.
msg-true-size = { $saved } Imprima em tamanho real.
msg-printed-gaps = { $saved } Mas { $omissions }.
msg-packed = { $saved } Os jogadores o abrem como um desafio. Ele também está entre os seus pacotes.
msg-page-saved = { $saved } Funciona em qualquer navegador, sem internet.
msg-scorm-saved = { $saved } Envie como pacote SCORM, sem descompactar.
msg-iframe-copied = Iframe copiado. Cole no HTML da sua página.
msg-link-copied = Link copiado.
msg-result-copied = Seu resultado foi copiado. Cole em uma mensagem.
msg-bad-link = Não foi possível abrir este link: { $cause }.
msg-backed-up = { $saved } Abra no Tangram em qualquer lugar, e suas coisas se juntam às que estiverem lá.
msg-restored = O backup foi restaurado e nada foi substituído. Novos desafios: { $puzzles }. Novas vitórias: { $wins }.
msg-restored-apart = Outra pessoa aqui tem o nome de um jogador do backup. Os dois ficam separados, e o do backup agora é { $names }.
msg-boards-left-out = Tabuleiros do backup que ficaram de fora, pois o mesmo desafio já foi iniciado aqui: { $count }.
msg-files-set-aside = Arquivos do backup que não estão em uso, pois você tem os seus: { $files }. Eles ficam ao lado dos seus.
msg-storage-full = Este navegador não guarda suas coisas: o armazenamento está cheio. Você pode continuar jogando e fazer um backup em Ajustes.
msg-storage-refused = Este navegador não guarda suas coisas: ele se recusa a armazená-las. Você pode continuar jogando e fazer um backup em Ajustes.
msg-stars-not-kept = Este navegador não guarda suas estrelas depois que você fecha a página. Pode continuar jogando.
msg-not-reported = Seu curso não recebeu seus resultados. Pode continuar jogando: eles são reenviados a cada jogada.
msg-bad-bookmark = Não foi possível ler o que seu curso guardou da última visita, então os desafios recomeçam do zero.
msg-not-fetched = Isto precisa de uma parte do Tangram que é baixada no primeiro uso. Verifique a rede ou recarregue a página.

## Notices in Play

msg-not-saved = { $fault }. Pode continuar jogando: o Tangram tenta salvar de novo a cada jogada.
msg-not-shared = { $fault }. Seus resultados estão guardados e serão compartilhados depois.
msg-player-removed = Você removeu { $name } e o progresso dessa pessoa.
msg-daily-not-out = O desafio do dia { $date } ainda não saiu. Aqui está o de hoje.
msg-surprise-repeats = Você já viu todas as figuras encontradas com este grau de dificuldade, então esta é repetida.
msg-player-exists = Já existe alguém com o nome { $name }.
msg-false-score = { $name }: as peças não formam a figura
msg-scores-exported = Resultados exportados para { $file }.
msg-some-exported = { $file }: resultados gravados: { $written }; omitidos por não serem verificados: { $refused }.
msg-misplaced = Só se couber: a peça deve ficar inteira dentro da figura, sem cobrir outra.
msg-started-over = As peças voltaram para a bandeja. Desfazer traz sua figura de volta.
msg-jammed = Peças sólidas: não há espaço para isso. Leve a peça para um lugar livre primeiro.

## Notices about classes and servers

msg-unreachable = Não foi possível acessar o servidor ({ $cause }).
msg-no-server = Nenhum servidor do Tangram responde neste endereço.
msg-old-server = O servidor usa uma versão anterior do Tangram. Quem cuida dele precisa atualizá-lo primeiro.
msg-not-hosted = Este computador não pode hospedar a turma: { $cause }.
msg-hosting-stopped = A turma não está mais hospedada. Os alunos podem continuar jogando, e os resultados chegam na próxima vez.
msg-no-address = Informe primeiro o endereço do servidor, ou cole o link inteiro.
msg-bad-address = Isto não é um endereço. Ele deve ser como example.org ou 192.168.1.20:8080.
msg-no-class-code = Digite o código primeiro.
msg-joined = Você está na turma { $class }, como { $name }.
msg-on-leaderboards = Você está no ranking como { $name }. Ative o Modo competitivo em Ajustes para ter uma colocação.
msg-left-class = Você não está mais na turma { $class } neste aparelho. Suas estrelas ficam aqui.
msg-left-server = Este aparelho não está mais conectado ao servidor. Suas estrelas ficam aqui.
msg-left-leaderboards = Você não está mais no ranking neste aparelho. Suas estrelas ficam aqui.
msg-signed-out = O acesso de { $name } foi encerrado neste aparelho.
msg-still-signed-in = { $name } ainda está em uma turma ou no ranking. Primeiro jogue como { $name } e saia, em Jogar junto.
msg-not-let-in = Sua entrada não foi aceita. Fale com seu professor e tente de novo.
msg-no-key = A chave tem 32 letras e números. Ela está na página que você salvou ou imprimiu.
msg-wrong-key = Esta chave não é de nenhuma turma daqui. Ela pode ter sido trocada ou digitada errado.
msg-bad-pin =
    { $count ->
        [one] O PIN tem { $count } dígito ou mais.
       *[other] O PIN tem { $count } dígitos ou mais.
    }
msg-pupils-added = Alunos adicionados: { $count }.
msg-some-pupils-added = Alunos adicionados: { $count }. A turma já tem estes nomes, então acrescente uma inicial ao da segunda criança: { $names }.
msg-cards-voided = Cartões que não funcionam mais: { $count }. Imprima novos.
msg-result-refused = O servidor não aceitou um resultado, que fica guardado aqui. { $reason }
msg-not-assigned = Não foi possível atribuir { $title } à turma. { $reason }
msg-published = O desafio { $title } foi enviado. Os outros o verão depois de aprovado.
msg-erased = Os dados de { $name } foram excluídos do servidor.

## Notices in the Editor

msg-bad-value = { $field }: { $rule }.
msg-not-yet-playable = Ainda não pode ser jogado: { $cause }.
msg-too-many-pieces =
    { $count ->
        [one] Um desafio pode ter até { $count } peça.
       *[other] Um desafio pode ter até { $count } peças.
    }
msg-too-many-corners =
    { $count ->
        [one] Uma peça pode ter até { $count } vértice.
       *[other] Uma peça pode ter até { $count } vértices.
    }
msg-long-shape =
    { $count ->
        [one] Uma forma pode ter até { $count } vértice.
       *[other] Uma forma pode ter até { $count } vértices.
    }
msg-long-outline =
    { $count ->
        [one] Um contorno pode ter até { $count } vértice.
       *[other] Um contorno pode ter até { $count } vértices.
    }
msg-flat = Essa forma ficaria quase sem área.
msg-crossing = Essa forma cruzaria ou tocaria a si mesma.
msg-crossing-edge = Esse lado cruzaria ou tocaria o contorno da própria forma.
msg-sliver = Esse corte deixaria uma lasca quase sem área.
msg-nothing-cut = Arraste sobre uma peça para cortá-la.
msg-nothing-to-merge = Selecione duas ou mais peças vizinhas para unir.
msg-merge-overlaps = Peças sobrepostas não podem ser unidas.
msg-merge-at-point = Estas peças só se tocam em um ponto, ou cercam um buraco.
msg-merge-hole = Estas peças cercam um buraco, e uma peça não pode ter buracos.
msg-merge-apart = Só é possível unir peças vizinhas com um lado em comum.
msg-cells-apart = Estas células não estão ligadas: as células de uma peça devem se unir pelos lados.
msg-cells-hole = Estas células cercam um buraco, e uma peça não pode ter buracos.
msg-no-flipping = Neste desafio não vale virar: cada peça fica com a mesma face para cima.
msg-no-turning = Neste desafio não vale girar: só deslizar e virar as peças.
msg-only-sliding = Neste desafio não vale girar nem virar: só deslize as peças.
msg-no-cells = “Com espaço de sobra” só funciona se as peças e o contorno forem feitos das mesmas células.
msg-board-guessed = Neste tabuleiro, { $remarks }.
msg-cells-guessed = Cada marca do tabuleiro foi lida como a maior célula que compõe todas as peças. Elas têm { $count } ao todo.
msg-shape-changed = Nesta imagem, { $remarks }.
msg-nothing-left-to-place = O jogador precisa de pelo menos uma peça para colocar.
msg-nothing-left-in-figure = A figura precisa de pelo menos uma peça.
msg-no-other-half = Esta figura não tem outra metade que possa ser fixada.
msg-only-one-way = Só uma solução foi encontrada. Com menos peças fixas, ou com peças extras, pode haver mais.
msg-task-not-saved = A tarefa não foi salva: { $cause }.
msg-no-grid = A ferramenta Células precisa de uma malha.
msg-tool-busy = Termine primeiro o que está fazendo, ou pressione Esc para descartar.
msg-filled-with-some = Preenchido com { $used } das { $all } peças. Desfazer traz as outras de volta.
msg-unfillable = Não é possível preencher o contorno: { $cause }.
msg-gave-up = O solucionador desistiu: não achou solução, nem prova de que ela não exista.
msg-no-figure-in = Do jeito que está, { $file } não é uma figura feita com as peças.
msg-no-shape = Estas letras não dão uma forma: { $cause }.
msg-pictures-left-out =
    { $count ->
        [one] { $count } arquivo ficou de fora. { $cause }
       *[other] { $count } arquivos ficaram de fora. { $cause }
    }
msg-no-title = Digite um título primeiro.
msg-no-offer = Nenhuma boa figura foi encontrada com estas peças. Tente outro conjunto ou corte a forma.
msg-no-other-offer = Nenhuma outra boa figura foi encontrada.
msg-uncuttable = Não é possível cortar assim: { $cause }.
msg-outline-kept = { $saved } Abra-o para continuar o contorno.

## Parts of notices

msg-remark-separator = { "; " }
msg-pack-with-rules = { $title } ({ $rules })
msg-titles-and-more = { $titles } e mais { $count }
msg-server-status = status { $code }

## The names of pieces

-triangle = triângulo
-square = quadrado
-rectangle = retângulo
-rhombus = losango
-parallelogram = paralelogramo
-pentomino = pentaminó
-round-piece = peça redonda
-piece = peça
piece-gender =
    { $piece-form ->
        [round] { "feminine" }
        [polygon] { "feminine" }
       *[other] { "masculine" }
    }
piece-form =
    { $piece-form ->
        [triangle] { -triangle }
        [square] { -square }
        [rectangle] { -rectangle }
        [rhombus] { -rhombus }
        [parallelogram] { -parallelogram }
        [pentomino] { -pentomino } { $piece-letter }
        [round]
            { $piece-corners ->
                [0] { -round-piece }
                [one] { -round-piece } de { $piece-corners } ponta
               *[other] { -round-piece } de { $piece-corners } pontas
            }
       *[polygon] { -piece } de { $piece-corners } lados
    }
piece-name =
    { $piece-size ->
        [small]
            { $piece-form ->
                [round] { piece-form } pequena
                [polygon] { -piece } pequena de { $piece-corners } lados
               *[other] { piece-form } pequeno
            }
        [medium]
            { $piece-form ->
                [round] { piece-form } média
                [polygon] { -piece } média de { $piece-corners } lados
               *[other] { piece-form } médio
            }
        [large]
            { $piece-form ->
                [polygon] { -piece } grande de { $piece-corners } lados
               *[other] { piece-form } grande
            }
       *[none] { piece-form }
    }
    .definite =
        { $piece-gender ->
            [feminine] a { piece-name }
           *[masculine] o { piece-name }
        }
    .definite-start =
        { $piece-gender ->
            [feminine] A { piece-name }
           *[masculine] O { piece-name }
        }
    .indefinite =
        { $piece-gender ->
            [feminine] uma { piece-name }
           *[masculine] um { piece-name }
        }

## Hints

hint-move-aside = { piece-name.definite-start } está atrapalhando. Tire daí por enquanto.
hint-leave-out = Deixe { piece-name.definite } de lado. Este jeito não usa essa peça.
hint-flip-and-lay = Vire { piece-name.definite } e coloque aqui.
hint-turn-and-lay = Gire { piece-name.definite } e coloque aqui.
hint-lay-here = Coloque { piece-name.definite } aqui.
hint-flip-in-place = { piece-name.definite-start } está no lugar certo, mas falta virar.
hint-turn-in-place = { piece-name.definite-start } está no lugar certo, mas falta girar.
hint-move-a-little = { piece-name.definite-start } está quase no lugar. Mova um pouquinho.
hint-cannot-stay = { piece-name.definite-start } não pode ficar aí. Mude de lugar.
hint-try-moving = Não achei um jeito de continuar com { piece-name.definite } aí. Tente outro lugar.
hint-take-and-flip = Agora pegue { piece-name.definite }. Você vai precisar virar essa peça.
hint-take-and-turn = Agora pegue { piece-name.definite }. Você vai precisar girar essa peça.
hint-take-and-move = Agora pegue { piece-name.definite }. Não precisa girar, é só mover.
hint-searching = Procurando um jeito de continuar…
hint-push-together = Falta pouco. Junte bem as peças.

## What the first lessons say

lesson-drag-each = Arraste cada peça para a figura.
lesson-drag-turned = Girada do jeito certo, ela cabe. Arraste até lá.
lesson-drag-flipped = Agora ela cabe. Arraste até lá.
lesson-small-triangles = Os dois triângulos pequenos formam um quadrado.
lesson-large-triangles = Os dois triângulos grandes formam um maior.
lesson-hole = O buraco fica vazio. Monte em volta dele.
lesson-mid-edge = As peças também podem se encontrar no meio de um lado.
lesson-large-first = Sem linhas para ajudar? Ache primeiro o lugar dos triângulos grandes.
lesson-tap-mirrored = Ela parece com o contorno, mas está espelhada. Toque nela.
lesson-tap-to-turn = Esta peça precisa girar. Toque nela.
lesson-tap-mirror = Toque no espelho para virar a peça.
lesson-tap-arrow = Toque na seta até a peça ficar igual ao contorno.

## The pieces for screen readers

piece-numbered = Peça { $number }, { piece-name }
piece-pose =
    { $degrees ->
        [one] { $x } na horizontal, { $y } na vertical, girada { $degrees } grau
       *[other] { $x } na horizontal, { $y } na vertical, girada { $degrees } graus
    }
piece-pose-flipped =
    { $degrees ->
        [one] { $x } na horizontal, { $y } na vertical, girada { $degrees } grau, virada
       *[other] { $x } na horizontal, { $y } na vertical, girada { $degrees } graus, virada
    }
piece-nudge-left = Empurrar a peça para a esquerda
piece-nudge-right = Empurrar a peça para a direita
piece-nudge-up = Empurrar a peça para cima
piece-nudge-down = Empurrar a peça para baixo
piece-dock = Encaixar a peça
piece-turn = Girar a peça
piece-flip = Virar a peça

## The Editor's report on a figure

app-concave-pieces =
    { $count ->
        [one] { $count } das peças não é convexa
       *[other] { $count } das peças não são convexas
    }
app-start-count =
    { $start_count ->
        [0] start.xml tem { $start_count } peças, e não { $count }
        [one] start.xml tem { $start_count } peça, e não { $count }
       *[other] start.xml tem { $start_count } peças, e não { $count }
    }

## Names for things that have none of their own

app-untitled = Sem título
app-recovered = Recuperado
app-pasted-puzzle = Desafio colado
app-first-player = Jogador 1
app-guest = Visitante
app-the-server = O servidor
app-the-leaderboards = O ranking
app-file-count =
    { $count ->
        [one] { $count } arquivo
       *[other] { $count } arquivos
    }
app-file-page = { $file }, página { $number }

## Suggested file names

app-name-edition = { $title } edição { $number }
app-name-outline = contorno
app-name-cards = cartões { $class }
app-name-key = chave { $class }
app-name-results = tangram-resultados

## The web page around the app

page-description = Jogue, crie, imprima e compartilhe tangrams e outros quebra-cabeças geométricos.
page-canvas = Tangram. Pressione F1 para ver as teclas.
page-loading = Carregando
page-start-again = Reiniciar
page-site-needs = O Tangram precisa de JavaScript e de um navegador de 2023 ou mais novo, e deve ser aberto em um site.
page-bundle-needs = O Tangram precisa de JavaScript e de um navegador de 2023 ou mais novo. Se isto for uma prévia, salve o arquivo e abra em um navegador.
page-not-loaded = Não foi possível carregar o Tangram. Verifique a rede ou tente um navegador mais novo.
page-not-started = Não foi possível iniciar esta página. Consiga outra cópia ou tente um navegador mais novo.
page-no-webgl = O Tangram desenha com WebGL, que este navegador não tem ou desativou. Tente outro navegador.
page-crashed = O Tangram parou por uma falha dele mesmo. Seu trabalho está salvo até a última jogada.
page-picture-lost = O navegador apagou a tela, o que pode acontecer quando falta memória. Seu trabalho está salvo até a última jogada.
page-no-network = sem rede
page-copy-this = Copie isto:
page-paste-here = Cole aqui um link ou um código:
page-typing-in = Digitando em:
page-camera = Tirar uma foto
page-camera-waiting = Esperando a câmera…
page-camera-guidance = Deixe a página bem plana e iluminada, com as figuras à vista.
page-no-camera = Não há câmera que esta página possa usar. Tire a foto de outro jeito e escolha o arquivo.
page-camera-take = Tirar a foto
page-cancel = Cancelar
page-photo-name = Foto

## The app in a browser

page-title = Tangram
browser-title-editor = Editor – Tangram
browser-title-puzzle = { $title } – Tangram
browser-bundle-pack = O pacote desta página
browser-no-language = Não foi possível baixar o idioma { $language }. O Tangram tentará de novo quando houver rede.

## The titles of dialogs

dialog-unsaved = Salvar as alterações?
dialog-changed = O arquivo mudou
dialog-draft = Há um trabalho não salvo
dialog-name-set = Nome do conjunto
dialog-name-figure = Guardar como desafio
dialog-help = Como jogar
dialog-calendar = Desafios do dia
dialog-free-pieces = Quais peças?
dialog-players = Quem vai jogar?
dialog-finishing = Finalizando
dialog-figures = Escolha uma figura
dialog-class = Como vai a turma
dialog-packs = Seus pacotes
dialog-deleted = Lixeira
dialog-sitting = Criar desafios de imagens
dialog-offers = Criar desafio de uma forma
dialog-new = Novo desafio
dialog-surprise = Surpresa de que grau?
dialog-keys = Teclas e gestos
dialog-settings = Seus ajustes
dialog-scores = Melhores resultados
dialog-statistics = Suas estatísticas
dialog-licences = Licenças
dialog-open = Abrir desafio
dialog-import = Importar figuras
dialog-pictures = Escolher imagens
dialog-keep-outline = Guardar contorno
dialog-backup = Salvar backup
dialog-restore = Restaurar backup
dialog-save = Salvar o desafio
dialog-export-file = Exportar para arquivo
dialog-export-folder = Exportar para nova pasta
dialog-print = Salvar as atividades
dialog-save-pack = Salvar o pacote como
dialog-save-page = Salvar a página web
dialog-save-scorm = Salvar o pacote SCORM
dialog-add-pack = Adicionar pacote de um arquivo
dialog-export-scores = Exportar os resultados
dialog-export-class = Exportar a turma
dialog-save-cards = Salvar os cartões
dialog-save-key = Salvar a chave
dialog-shared-folder = Compartilhar recordes em pasta

## Settings

settings-playing = Jogo
settings-little = Pequeninos
settings-little-tip = Lugares coloridos, sem girar e sem ler
settings-time = Relógio
settings-time-tip = Mostra o tempo e colore cada miniatura conforme o tempo gasto nela
settings-ranked = Modo competitivo
settings-ranked-tip = Seus tempos valem para os recordes, então você só vê a figura enquanto o relógio dela está correndo.
settings-lines = Linhas das peças
settings-lines-tip = A figura mostra as divisões, menos no Difícil
settings-solid = Peças sólidas
settings-solid-tip = As peças se esbarram e deslizam lado a lado
settings-strict = Só se couber
settings-strict-tip = No Fácil, só fica a peça que couber
settings-sound = Som
settings-silent = Sem som
settings-soft = Baixo
settings-usual = Normal
settings-loud = Alto
settings-looks = Visual
settings-safe = Paleta para daltonismo
settings-safe-tip = Cores mais fáceis de distinguir
settings-marks = Marcas nas peças
settings-marks-tip = Cada peça mostra seu número
settings-motion = Menos animação
settings-motion-tip = Nada desliza e não há confete
settings-theme = Tema
settings-system = Sistema
settings-light = Claro
settings-dark = Escuro
settings-backup = Fazer backup
settings-backup-tip = Todos os seus desafios e jogadores em um arquivo
settings-restore = Restaurar
settings-restore-tip = Até de outro navegador ou computador

## Players

players-note = Cada jogador tem seu progresso, seus recordes e seus ajustes.
players-name = Nome
dialog-name-hint = Um nome
players-add = Novo jogador
players-rename = Mudar nome
players-keep = Manter
players-former = { $name } (era da turma { $class })
players-remove = Remover { $name }
players-confirm = Remover { $name } e seu progresso

## How to play

help-rules = As regras
help-goal = Monte a figura com todas as peças. Nenhuma pode ficar sobre outra. Vale qualquer jeito que forme a figura.
help-easy = No Fácil, a figura fica no tabuleiro. Cubra com as peças.
help-medium = No Médio, ela fica em um cartão. Monte onde quiser, na mesma posição.
help-hard = No Difícil, o cartão fica girado e não há dicas.
help-stars-easier = Uma vitória dá a estrela do nível jogado e as dos níveis mais fáceis, com ou sem dicas.
help-ranked = No modo competitivo, primeiro conta ter menos dicas; depois, o melhor tempo.
help-pieces = As peças
help-drag = Arraste uma peça para mover. Ela se encaixa onde aparece a cópia clarinha.
help-turn = Para girar, toque na peça e depois na seta. Ou arraste a seta em volta, use a roda do mouse ou gire com um segundo dedo.
help-flip = Para virar, toque no espelho ou toque duas vezes na peça.
help-box = Desenhe uma caixa em volta de várias peças para mover, girar ou virar todas juntas.
help-zoom = Para dar zoom, faça pinça com os dedos ou use a roda do mouse no tabuleiro vazio. Depois, arraste o tabuleiro para movê-lo.
help-hint = Uma dica diz qual é a peça. A segunda mostra o lugar.
help-keys = Teclas

## The calendar of daily puzzles

calendar-before = Mês anterior
calendar-after = Próximo mês
calendar-solved = { $date }, resolvido
calendar-note = Eles ficam mais difíceis de segunda a domingo. Se perdeu um dia, você pode jogar depois.
calendar-weekday =
    { $weekday ->
        [1] seg.
        [2] ter.
        [3] qua.
        [4] qui.
        [5] sex.
        [6] sáb.
       *[7] dom.
    }

## Short questions

ask-unsaved = “{ $title }” tem alterações não salvas.
ask-save-first = Salvar antes
ask-dont-save = Não salvar
ask-changed = Outro programa alterou o arquivo { $name } depois de aberto aqui.
ask-save-copy = Salvar cópia
ask-replace = Substituir
ask-finishing = O Tangram fecha assim que gravar os arquivos.
ask-quit = Sair sem gravar
ask-dont-quit = Não sair
ask-untitled = Sem título
ask-draft =
    { $count ->
        [0] O desafio “{ $title }”, com { $count } peças, estava aberto no Editor quando o Tangram fechou.
        [one] O desafio “{ $title }”, com { $count } peça, estava aberto no Editor quando o Tangram fechou.
       *[other] O desafio “{ $title }”, com { $count } peças, estava aberto no Editor quando o Tangram fechou.
    }
ask-recover = Continuar
ask-next-time = Decidir depois
ask-discard = Descartar
ask-from-shape = Comece por uma forma e escolha um desafio feito dela:
ask-sketch = Um esboço
ask-letters = Letras
ask-pictures = Imagens
ask-resume-sitting = Continuar na imagem { $number } de { $count }
ask-from-pieces = Ou pelas peças:
ask-empty-board = Tabuleiro vazio
ask-any-rating = Todos
ask-why-name = Seus resultados ficam guardados com este nome, para o professor saber de quem são.
ask-new-name = Novo nome
ask-use-name = Usar este nome
ask-not-now = Agora não
ask-surprise = Uma figura é inventada para você, de 1, fácil, a 5, difícil.
ask-surprise-fewer = { ask-surprise } Com menos peças, fica mais fácil.
ask-all-pieces =
    { $count ->
        [one] { $count } peça
       *[other] Todas as { $count } peças
    }

## Asking for a file or a folder

path-file = Arquivo
path-folder = Pasta
path-browse = Procurar
path-choose = Escolher arquivo
path-choose-files = Escolher arquivos
path-choose-folder = Escolher pasta
path-photo = Tirar foto
path-trace-classic = Decalcar com: as peças clássicas
path-trace-with = Decalcar com: { $set }
path-back = Voltar às figuras de { $name }
path-in-play = O desafio em Jogar: { $title }
path-hint-link = Link, código ou palavras de um título
path-hint-open = Arquivo, código ou palavras de um título
path-hint-import = Arquivo de figuras, foto de uma página ou pasta
path-hint-pictures = Imagem, desenho SVG ou pasta com vários
path-hint-shared = Uma pasta em que todos possam gravar
path-hint-pack = Um pacote, terminado em .zip
path-hint-backup = Um arquivo terminado em .backup
path-hint-save = Um nome ou o caminho completo
path-open = Abrir
path-save = Salvar
path-download = Baixar
path-import = Importar
path-use = Usar
path-use-folder = Usar esta pasta
path-add = Adicionar
path-restore = Restaurar
path-export = Exportar
path-note-import = SVG, .tan do Overmars, .figures do gTans, ou imagem ou PDF para decalcar.
path-note-shape = O melhor é uma coisa só, em fundo liso: um ícone, uma sombra, um desenho.
path-note-folder = Os arquivos vão para uma nova pasta com este nome ou, se ela já existir, para uma nova dentro dela.
path-note-restore = Os desafios e jogadores do backup se juntam aos daqui. Nada é substituído.
path-note-library = Ou um desafio da biblioteca:
path-note-open = Qualquer arquivo que possa ser importado, um recente ou um desafio da biblioteca:
path-note-pack = Um pacote é um arquivo terminado em .zip. Você também pode soltá-lo nesta página.
path-note-save = Ele fica na sua biblioteca, neste navegador.

## Best results

scores-everyone = Todos
scores-browser = Este navegador
scores-computer = Este computador
scores-reading = Lendo os recordes…
scores-asking = Consultando o servidor…
scores-order = Primeiro conta ter menos dicas; depois, o melhor tempo.
scores-order-shared = Primeiro conta ter menos dicas; depois, o melhor tempo. Compartilhado em { $folder }
scores-order-alone = Primeiro conta ter menos dicas; depois, o melhor tempo. Com uma pasta compartilhada, a turma ou a família tem uma lista só.
scores-order-server = Primeiro conta ter menos dicas; depois, o melhor tempo no modo competitivo. O relógio do servidor não pausa.
scores-share = Compartilhar em pasta
scores-stop-sharing = Não compartilhar
scores-statistics = Estatísticas
scores-export = Exportar CSV
scores-join = Entrar no ranking
scores-player = Jogador
scores-time = Tempo
scores-hints = Dicas
scores-date = Data
scores-unranked = não conta
scores-nobody = Ninguém resolveu neste nível ainda.
scores-on-easy = No Fácil
scores-on-medium = No Médio
scores-on-hard = No Difícil
scores-left-out =
    { $count ->
        [one] { $count } resultado ficou de fora. { $cause }
       *[other] { $count } resultados ficaram de fora. { $cause }
    }

## Statistics

stats-puzzles = Desafios resolvidos
stats-wins = Vitórias
stats-time = Tempo para vencer
stats-hints = Dicas usadas
stats-by-day = Resolvidos por dia
stats-by-rating = Tempo mediano por grau
stats-rating-bar = Grau { $rating }: { $time }
stats-day-bar =
    { $count ->
        [0] { $date }: { $count } vitórias
        [one] { $date }: { $count } vitória
       *[other] { $date }: { $count } vitórias
    }
stats-chart = Gráfico: { $title }

## A class's progress

class-nobody = Ninguém começou ainda.
class-from-folder = A tabela acompanha os jogadores deste computador e de { $folder }
class-from-browser = Estes são os jogadores deste navegador.
class-from-computer = Estes são os jogadores deste computador. Para ver outros, use a mesma pasta compartilhada em todos os computadores.
class-other-folder = Outra pasta
class-reading = Lendo os resultados…
class-stale = Isto pode estar desatualizado. { $cause }
class-stuck-note = “Travou” indica cinco minutos, três dicas ou “Ver solução” sem vencer.
class-pick-mark = Escolha uma marca para ver o tabuleiro.
class-board-title = { $name }: { $title }
class-board = Tabuleiro de { $name }: { $title }
class-cell = { $name }, { $title }: { $mark }
class-started =
    { $count ->
        [0] Começou, { $time }, { $count } dicas
        [one] Começou, { $time }, { $count } dica
       *[other] Começou, { $time }, { $count } dicas
    }
class-stuck =
    { $count ->
        [0] Travou, { $time }, { $count } dicas
        [one] Travou, { $time }, { $count } dica
       *[other] Travou, { $time }, { $count } dicas
    }
class-solved =
    { $count ->
        [0] Resolveu, { $time }, { $count } dicas
        [one] Resolveu, { $time }, { $count } dica
       *[other] Resolveu, { $time }, { $count } dicas
    }
class-mark-level =
    { $level ->
        [easy] { $mark }, no Fácil
        [medium] { $mark }, no Médio
       *[hard] { $mark }, no Difícil
    }
class-ways =
    { $count ->
        [one] { $found } de { $count } jeito
       *[other] { $found } de { $count } jeitos
    }
class-solved-count = Resolveu { $count } de { $total }
class-left-out =
    { $count ->
        [one] { $count } registro ficou de fora. { $cause }
       *[other] { $count } registros ficaram de fora. { $cause }
    }

## Packs

pack-none = Um pacote é um arquivo com vários desafios. Adicione um aqui para jogar.
pack-add = Adicionar
pack-paste = Colar código
pack-make = Criar pacote
pack-by = de { $author }
pack-edition = edição { $number }
pack-play = Jogar { $title }
pack-class = Ver a turma em { $title }
pack-edit = Editar { $title }
pack-remove = Remover { $title }

## Recently deleted

deleted-reading = Lendo…
deleted-none = Não há nada aqui. Os desafios e pacotes que você exclui ficam aqui até serem recuperados.
deleted-note = Os mais recentes vêm primeiro. Recuperar um não substitui nada, e o progresso dele continua lá.
deleted-restore = Recuperar
deleted-restore-one = Recuperar { $title }
deleted-puzzle = Desafio
deleted-unreadable = Um arquivo que não pode ser lido
deleted-pack =
    { $count ->
        [one] Pacote de { $count } desafio
       *[other] Pacote de { $count } desafios
    }
deleted-edition =
    { $count ->
        [one] Pacote de { $count } desafio · edição { $number }
       *[other] Pacote de { $count } desafios · edição { $number }
    }

## Exporting

export-download =
    { $count ->
        [0] Baixar { $count } desafios
        [one] Baixar { $count } desafio
       *[other] Baixar { $count } desafios
    }
export-confirm =
    { $count ->
        [0] Exportar { $count } desafios
        [one] Exportar { $count } desafio
       *[other] Exportar { $count } desafios
    }
export-untitled = O desafio
export-on-sheet = { $title }, em uma chapa de { $width } x { $height } mm
export-preview = Prévia
export-before = Desafio anterior
export-after = Próximo desafio
export-cut = Corte
export-xml-note = O próprio desafio, junto com seu BMP: para o Tangram e para o jogo antigo.
export-png-note = Uma imagem para uma página ou um slide.
export-svg-note = Um desenho nítido em qualquer tamanho. Como silhueta, não entrega a solução.
export-cut-note = Linhas para corte a laser, em milímetros. O tamanho é o do quadrado que as peças formam.
export-loses-terms = Este arquivo não abrirá de novo como tarefa. O XML mantém as regras da tarefa.
export-pieces = Mostrar as peças
export-pieces-tip = Coloridas, em vez de uma só silhueta
export-clear = Sem fundo
export-clear-tip = Tudo em volta da figura fica transparente
export-pixels = Pixels
export-format = Formato
export-size = Tamanho
export-kerf = Kerf
export-as-svg = Em SVG
export-as-dxf = Em DXF
export-tray = Bandeja
export-tray-tip = Uma moldura para a figura, com uma base

## The figures that were found in a file

found-count =
    { $count ->
        [0] { $count } figuras em { $name }.
        [one] { $count } figura em { $name }.
       *[other] { $count } figuras em { $name }.
    }
found-unsure = O que tem ponto de interrogação só é adicionado se você aceitar.
found-unfit =
    { $count ->
        [1] A que está em vermelho não é adicionada e pode ser terminada à mão.
       *[other] As { $count } em vermelho não são adicionadas e podem ser terminadas à mão.
    }
found-unread = Não foi possível ler { $count }. { $cause }
found-remark = Figura { $number }: { $remark }.
found-tile = { $title }, { $remark }
found-accept = Aceitar a figura { $number }
found-add =
    { $count ->
        [0] Adicionar { $count } desafios à biblioteca
        [one] Adicionar { $count } desafio à biblioteca
       *[other] Adicionar { $count } desafios à biblioteca
    }
found-advice = Algo errado? Escolha formas ou o número de uma figura.
found-merge = Unir em uma figura
found-leave-out = Ignorar
dialog-page-before = Página anterior
found-next-page = Próxima página
found-page = { $number } de { $total }: { $title }
found-loose-shape = Forma { $number }, ignorada
found-shape = Forma { $number }, da figura { $figure }
found-choose-figure = Escolher as formas da figura { $number }
found-left-out =
    { $count ->
        [0] { $count } formas ignoradas, em tracejado. Escolha formas para reagrupar.
        [one] { $count } forma ignorada, em tracejado. Escolha formas para reagrupar.
       *[other] { $count } formas ignoradas, em tracejado. Escolha formas para reagrupar.
    }
found-chosen =
    { $count ->
        [0] { $count } formas escolhidas.
        [one] { $count } forma escolhida.
       *[other] { $count } formas escolhidas.
    }

## The puzzles that are offered for a shape

offers-alike = Figuras parecidas
offers-cut = Cortar
offers-fewer = Menos peças
offers-more-pieces = Mais peças
offers-own-pieces = Suas peças
offers-two-sets = Dois tangrams
offers-picture = Imagem
offers-picture-tip = Você também pode soltar uma aqui
offers-letters = Letras
offers-letters-hint = Ou digite letras
offers-searching = Buscando…
offers-start = Digite uma letra ou palavra curta, ou escolha uma imagem.
offers-cut-note = Cada um é a própria forma, em novas peças. O grau vai de 1, fácil, a 5, difícil.
offers-pick = Escolha o seu preferido.
offers-pick-and-pin = Escolha um. Clique nas peças da imagem maior para fixá-las e peça de novo o resto.
offers-rating = grau { $rating }
offers-of-two-sets = dois conjuntos
offers-number = Sugestão { $number }
offers-tile = Sugestão { $number }, { $merit }
offers-pin = Fixar { piece-name.definite }
offers-earlier = Sugestões anteriores
offers-again = Pedir de novo
offers-more = Mais
offers-reshape = Mudar a forma
offers-trace = Decalcar à mão
offers-play = Jogar este
offers-use = Usar este
offers-picture-colours = Cores da imagem
offers-title = Título
offers-category = Categoria
offers-turn = { $number } de { $count }
offers-skip = Pular
offers-next = Próxima
offers-saved-already = Esta imagem já tem um desafio. Escolher outro o substitui.
offers-adjust = Ajustar no Editor
offers-save = Salvar este
offers-save-and-go-on = Salvar e seguir
offers-save-last = Salvar e concluir
offers-save-and-sketch = Salvar e esboçar outro
offers-use-shape = Usar esta forma
offers-other-picture = Outra imagem
offers-part = Parte { $number }
offers-enclosed = Região fechada { $number }
offers-tap-region = A parte escura é a forma. Toque em uma região para incluir ou tirar.
offers-click-region = A parte escura é a forma. Clique em uma região para incluir ou tirar.
shelf-name = Meus desafios

## The shelf

shelf-choose = Escolher
shelf-covered = A prévia mostra a figura sem girar, e você está jogando esse desafio no Difícil.
shelf-uncover = Ver mesmo assim
shelf-look = Ver
shelf-hand-out = Distribuir
shelf-next =
    { $count ->
        [0] Seguir
        [one] Seguir com { $count } desafio
       *[other] Seguir com { $count } desafios
    }
shelf-pack = Pacote/código
shelf-link = Link
shelf-web-page = Página web
shelf-export = Exportar
shelf-empty = Os desafios que você salva ou importa vêm para cá, e os pacotes também.
shelf-no-match = Nenhum desafio encontrado.
shelf-search = Buscar na biblioteca
shelf-search-hint = Buscar
shelf-all = Todos os desafios
shelf-rating = Grau { $rating }
shelf-choose-all = Todos ({ $count })
shelf-between = Intervalo
shelf-between-tip = Escolha o primeiro e o último de uma sequência de desafios e aperte aqui
shelf-open-one = Desafio atual
shelf-open-one-tip = O desafio da aba atrás desta janela, salvo ou não
shelf-working = Processando… { $percent }
shelf-undo-tip = Desfaz a última alteração nos seus desafios
shelf-open-pack = Abrir o pacote { $title }
shelf-faulty = Não pode ser jogado
shelf-mend = Corrigir
shelf-delete-one = Excluir
shelf-choose-note = Toque nos desafios na ordem que quiser. Para uma sequência inteira, toque no primeiro, no último e em “Intervalo”.
shelf-colours =
    { $count ->
        [one] As cores do desafio escolhido
       *[other] Cores para os { $count }. Para um só, toque na imagem dele acima.
    }
shelf-colour-one = Colorir ou editar { $title }
shelf-open-in-editor = Abrir no Editor
shelf-titles = Títulos
shelf-instructions = Instruções
shelf-for-all = Em todos
shelf-title-of = Título do desafio { $number }
shelf-line-for = Instruções de { $title }
shelf-line-hint = Uma frase para quem joga
shelf-title = Título
shelf-category = Categoria
shelf-author = Autoria
shelf-title-all = Título de todos
shelf-category-all = Categoria de todos
shelf-author-all = Autoria de todos
shelf-title-hint = Ex.: Peixe, para Peixe 1, Peixe 2…
shelf-several = Várias
shelf-rating-note = Grau de dificuldade: calculado ou fixado à mão
shelf-auto = Auto
shelf-built-in = Um desafio do próprio Tangram ou não salvo só muda no que você distribuir.
shelf-up = Mover { $title } para cima
shelf-down = Mover { $title } para baixo
shelf-leave-out = Deixar { $title } de fora
shelf-sort = Por grau
shelf-sort-tip = Ordena do mais fácil ao mais difícil
shelf-duplicate = Duplicar
shelf-duplicate-tip = Faz uma cópia de cada um dos seus
shelf-delete-tip = Os seus vão para a Lixeira
shelf-clear = Limpar
shelf-clear-tip = Desmarca todos
shelf-easier = Facilitar
shelf-easier-tip = Fixa as peças que mais ajudam, em um pacote à parte
shelf-original = Voltar ao original
print-worksheet = Atividade
print-book = Livro
print-more = Mais opções
print-book-title = Título do livro
print-book-author = Autoria do livro
print-cover-all = Todas as figuras
print-true-size-detail = As peças reais cabem certinho nas figuras
print-smaller = Um milímetro a menos
print-larger = Um milímetro a mais

## The shelf: worksheets

print-save = Salvar em PDF
print-fault = Não é possível imprimir: { $cause }.
print-warning = Atenção: { $warning }.
print-waiting = Montando as páginas…
print-page-after = Próxima página
print-page = Página { $number } de { $total }
print-title = Título da atividade
print-paper = Papel
print-per-page = Por página
print-figures = Figuras
print-sets = Conjuntos
print-answers = Gabarito
print-answers-tip = Em páginas separadas, no final
print-true-size = Tamanho real
print-best = Melhor tamanho
print-best-is = Melhor tamanho: { $side } mm
print-square = Quadrado de { $side } mm
print-pieces = Peças para recortar
print-pieces-tip = Uma página para cada conjunto usado nas figuras
print-instructions = Instruções da atividade
print-words-hint = Instruções, acima das figuras
print-author = Autoria da atividade
print-cover = Capa
print-cover-tip = Com o título e uma linha para o nome
print-ratings = Dificuldade
print-ratings-tip = O grau, abaixo do título de cada figura
print-grid = Malha
print-grid-tip = Quadrados para contar a área, que vem no gabarito
print-codes = Códigos QR
print-codes-tip = Cada um abre sua figura no tablet ou no celular
print-codes-no-site = Informe primeiro o endereço de um site em Link

## The shelf: a pack or a code

pack-heading = Tudo em um arquivo
pack-note = Os jogadores abrem e encontram os desafios na sua ordem.
pack-edition-note = Uma nova edição substitui “{ $title }” para quem já tem o pacote, e o progresso é mantido.
pack-save = Salvar o pacote
pack-save-edition = Salvar como edição { $number }
pack-save-new = Salvar como novo
pack-code-heading = Ou um só, como código
pack-code-note = Uma linha de texto para uma mensagem. Os jogadores a colam na janela do jogo.
pack-title = Título do pacote
pack-author = Autoria do pacote
pack-level = O nível em que ele é jogado
pack-any-level = Todos
pack-easy-only = Só Fácil
pack-medium-only = Só Médio
pack-hard-only = Só Difícil
pack-measures = Permitir medidas
pack-measures-tip = Os jogadores podem consultar áreas e ângulos
pack-easier-title = { $title } (mais fácil)
pack-hints = Permitir dicas
pack-hints-tip = Com “Ver solução” e linhas das peças

## The shelf: a link

link-too-long = É demais para um código QR. Copie o link ou escolha menos desafios.
link-no-site = O link e o código QR aparecem quando você informa o endereço de um site que tenha o Tangram.
link-heading = Tudo em um link
link-one-note = Quem abrir o link ou escanear o código joga na hora, no navegador.
link-pack-note = Quem abrir recebe estes desafios como pacote, na sua ordem.
link-rules-note = Quem abrir recebe estes desafios como pacote: { $rules }.
link-site = Site
link-site-hint = O site, como example.org/tangram/
link-copy = Copiar link
link-iframe = Copiar iframe
link-iframe-tip = Para mostrar dentro de uma página sua
link-daily = Copiar link do desafio do dia
link-code = Copiar código
link-code-tip = Para colar no Tangram, sem site
link-publish = Publicar para outros jogadores

## The shelf: a web page

web-heading = O jogo e estes desafios, em um arquivo
web-page-note = Abre no navegador, sem instalar nada e sem internet.
web-page-save = Salvar como página web
web-scorm-heading = Para o Moodle e outras plataformas de ensino
web-scorm-note = Informa o progresso de cada aluno, que pode continuar em qualquer aparelho.
web-scorm-save = Salvar como SCORM

## Play together: the first page about servers

online-title = Jogar junto
host-class = Hospedar turma neste computador
host-another-class = Hospedar outra turma neste computador
online-server-field = Servidor
online-server-hint = O endereço do servidor
online-connect = Conectar
online-join-class = Entrar na turma
online-make-class = Criar turma
online-have-key = Tenho a chave
online-join-boards = Entrar no ranking
online-no-server = As turmas e o ranking ficam em um servidor. Peça o link ou o endereço a quem cuida dele.
online-plain-site = Este site não tem turmas nem ranking. Abra o link que você recebeu do seu professor ou clube.
online-looking = Procurando o servidor…
online-public-server = Este servidor tem turmas e ranking. Em Enviar, você pode publicar um desafio seu.
online-class-server = Os alunos entram com um cartão ou código e recebem os pacotes do professor.
online-needs-invite = Para criar uma turma aqui, use o computador do próprio servidor ou peça um convite a quem cuida dele.
online-leaving = { $name } sai assim que houver contato com o servidor
online-unknown-device = O servidor não reconhece mais este aparelho
online-for-teacher = Para quem dá a aula
online-for-operator = Para quem administra
online-other-server = Outro servidor está neste endereço. Seus resultados esperam aqui
online-no-contact = Sem contato. Seus resultados esperam aqui
online-you-are = Você é { $name }
online-you-are-waiting =
    { $count ->
        [one] Você é { $name } · { $count } desafio a aprovar
       *[other] Você é { $name } · { $count } desafios a aprovar
    }
online-forget = Esquecer
online-open = Abrir
online-sign-out = Sair
online-leave = Sair
online-row-button = { $button }: { $title }
online-public-name = Seu nome público
online-nickname = Apelido
online-nickname-hint = Um apelido
online-public-note = Todos veem o apelido ao lado dos seus tempos no modo competitivo e nos desafios que você publica. Por isso, não use seu nome de verdade.
online-publish = Publicar
online-join = Entrar
online-sure = Tem certeza?
online-sign-out-pupil = { $name } não poderá mais entrar aqui com um toque. Antes, os resultados vão para a turma { $class }. Com o cartão, é possível entrar de novo.
online-not-signed-in = { $name } não está na turma { $class } neste aparelho. Pode ficar com as estrelas e continuar jogando sem a turma. O que jogar assim fica só neste aparelho.
online-play-without = Jogar sem turma
online-leave-note = Seu nome, seus tempos e seus desafios publicados serão excluídos do servidor assim que houver contato com ele.
online-forget-class = Este aparelho esquece a turma { $class }. Ela continua existindo, e você pode voltar com a sua chave.
online-forget-note = Este aparelho esquece o acesso. Nada muda no servidor.
online-servers-pack = O pacote do servidor
online-host-not-found = endereço não encontrado
online-connect-failed = falha na conexão
online-timeout = tempo esgotado

## A pupil signs in. These are read by young children

pupil-who = Quem vai jogar?
pupil-code-title = Digite seu código
pupil-which-class = Qual é a sua turma?
pupil-wait = Espere seu professor
pupil-played-here = Você já jogou aqui?
pupil-of-class = { $name }, da turma { $class }
pupil-type-card = Digitar o código do meu cartão
pupil-no-card = Não tenho cartão
pupil-not-pupil = Não sou aluno(a)
pupil-am-teacher = Sou professor(a)
pupil-code-note = Ele está no seu cartão ou na tela do professor.
pupil-code-field = Código
pupil-code-hint = Exemplo: { $code }
pupil-go = Ir
pupil-type-class-code = Digitar o código da turma
pupil-tap-or-type = Toque na sua figura ou digite seu apelido.
pupil-nickname-hint = Seu apelido
pupil-teacher-sees = Seu professor vê o seu apelido e como você vai nos desafios da turma.
pupil-ask-teacher = Pedir para entrar
pupil-other-class = Sou de outra turma
pupil-show-teacher = { $name }, mostre isto ao professor
pupil-your-picture = Sua figura: { $title }
pupil-other-nickname = Usar outro apelido
pupil-adopt = Alguém já jogou neste aparelho. Se foi você, suas estrelas continuam suas, e seu professor vê as dos desafios da turma.
pupil-adopt-named = Alguém com o nome { $name } já jogou neste aparelho. Se foi você, suas estrelas continuam suas, e seu professor vê as dos desafios da turma.
pupil-not-me = Não, foi outra pessoa
pupil-was-me = Sim, fui eu

## A teacher's key and PIN

teacher-this-device = Dar aula neste aparelho
teacher-go-on-here = Continuar aqui?
teacher-keep-key = Guarde sua chave
teacher-new-key-title = Criar nova chave?
teacher-pin = PIN
teacher-new-pin-hint = Crie um PIN de 4 dígitos ou mais
teacher-pin-note = Este aparelho sempre pede o PIN, então você pode entregá-lo a uma criança.
teacher-class-name = Nome da turma
teacher-class-hint = Um nome, como 4º B
teacher-make-class = Criar a turma
teacher-type-key = Digite a chave da página que você salvou ou imprimiu. Se a perdeu, quem cuida do servidor pode dar uma nova.
teacher-key-field = Chave
teacher-key-hint = 32 letras e números
teacher-open-class = Abrir a turma
teacher-link-once = Este link só funciona uma vez. Use-o no aparelho em que você quer dar aula.
operator-link-once = Este link só funciona uma vez. Use-o no aparelho em que você quer administrar o servidor.
teacher-use-here = Usar aqui
teacher-pin-hint = Seu PIN
operator-forgot-pin = Se você o esqueceu, inicie o servidor com { $option }.
teacher-forgot-pin = Esqueci o PIN
teacher-key-note = Com esta chave você volta à turma { $class } se este aparelho a esquecer ou se você esquecer o PIN. Quem tem a chave entra como professor, então não a deixe em aparelhos que os alunos usam.
teacher-print-key = Salvar ou imprimir a chave
teacher-key-safe = Já guardei
teacher-key-in-history = O link que você abriu contém sua chave e fica no histórico deste navegador. Com uma nova chave, ele deixa de valer. Seus alunos continuam conectados, e os cartões continuam valendo.
teacher-make-key = Criar nova chave
teacher-own-browser = Só eu uso este navegador

## The teacher's page for a class

teacher-key-unknown = O servidor não reconhece esta chave. A turma pode ter sido excluída, ou a chave, trocada.
teacher-forget-here = Esquecer aqui
teacher-offline = { $problem } Os alunos continuam jogando, e os resultados esperam.
teacher-reading = Lendo os resultados…
teacher-no-pack = A turma ainda não tem pacote.
teacher-nobody = Ninguém entrou ainda.
teacher-tab-now = Agora
teacher-tab-progress = Progresso
teacher-tab-pupils = Alunos
teacher-tab-packs = Pacotes
teacher-hide-names = Ocultar nomes
teacher-hide-tip = Para usar no projetor
teacher-step-puzzles = 1. Passe os desafios
teacher-step-pupils = 2. Receba os alunos
teacher-paste-list = Colar lista da turma
teacher-paste-tip = Depois, imprima um cartão para cada criança
teacher-or-scan = Ou eles escaneiam isto e digitam um apelido.
teacher-no-pupils = Ainda sem alunos
teacher-here-of =
    { $count ->
        [0] { $count } de { $total } presentes
        [one] { $count } de { $total } presente
       *[other] { $count } de { $total } presentes
    }
teacher-closed = fechada a novos alunos
teacher-more = Mais opções da turma
teacher-print-cards = Imprimir cartões
teacher-show-code = Mostrar código
teacher-rename-class = Renomear a turma
teacher-open-up = Abrir a novos alunos
teacher-close-up = Fechar a novos alunos
teacher-new-code = Novo código
teacher-devices = Aparelhos dos alunos
teacher-export = Exportar tudo
teacher-other-device = Dar aula em outro aparelho
teacher-show-key = Ver minha chave
teacher-new-key = Nova chave
teacher-lock = Bloquear com PIN
teacher-forget = Esquecer neste aparelho
teacher-delete-class = Excluir a turma
host-stop = Parar de hospedar
teacher-language = Idioma dos alunos
teacher-language-note = Os aparelhos dos alunos e os cartões impressos usam este idioma. Quem já escolheu um idioma continua com o seu.
teacher-language-none = O de cada aparelho
teacher-new-name = Novo nome
teacher-name-hint = Um nome
teacher-rename = Renomear
teacher-stuck = travou, { $minutes } min
teacher-not-here = ausente
teacher-here = presente
teacher-solved-of = { $count } de { $total }
teacher-board = Tabuleiro de um aluno

## Children who ask to be let into a class

teacher-let-all-in = Aceitar todos
teacher-let-some-in = Aceitar { $count }
teacher-let-in-tip = Nomes já em uso ou pedidos duas vezes ficam para você conferir
teacher-no-to-all = Não a todos
teacher-requests =
    { $count ->
        [one] { $count } pedido pendente
       *[other] { $count } pedidos pendentes
    }
teacher-let-in = Aceitar
teacher-refuse = Não
teacher-it-is = É…
teacher-someone = Alguém
teacher-asks = { $name } quer entrar
teacher-anon-asks = Alguém quer entrar
teacher-asks-twice = { $name } quer entrar, mas está jogando em outro aparelho. É a mesma criança?
teacher-anon-asks-twice = Alguém quer entrar, mas está jogando em outro aparelho. É a mesma criança?
teacher-asks-new = { $name } não está na lista e quer entrar
teacher-anon-asks-new = Alguém não está na lista e quer entrar
teacher-picture-of = A figura de { $name }: { $title }
teacher-anon-picture = A figura de alguém: { $title }

## A class's pupils and their devices

teacher-add-pupils = Adicionar alunos
teacher-choose-all = Marcar todos
teacher-choose-none = Desmarcar
teacher-choose-idle = Marcar quem nunca jogou
teacher-never-played = nunca jogou
teacher-print-theirs = Imprimir os cartões
teacher-void = Anular cartões
teacher-void-tip = Se um cartão for perdido
teacher-show-a-code = Gerar código
teacher-a-code-tip = Deixa um aluno entrar uma vez, sem cartão
teacher-merge = Unir
teacher-merge-tip = Marque dois que sejam a mesma criança
online-remove = Remover
teacher-list-note = Digite ou cole os nomes, um por linha. Basta o primeiro nome ou um apelido.
teacher-names = Nomes
teacher-example-1 = Tatu
teacher-example-2 = Lontra
teacher-example-3 = Sabiá
teacher-add-count =
    { $count ->
        [0] Incluir { $count } alunos
        [one] Incluir { $count } aluno
       *[other] Incluir { $count } alunos
    }
online-asking = Consultando o servidor…
teacher-no-devices = Nenhum aluno está conectado.
teacher-devices-note = Cada linha é um aparelho, com os alunos que podem entrar nele com um toque.
teacher-not-used = Sem uso recente
teacher-used-today = Usado nas últimas 24 horas
teacher-last-used =
    { $count ->
        [one] Último uso há { $count } dia
       *[other] Último uso há { $count } dias
    }
teacher-sign-out = Desconectar
teacher-rename-pupil = Renomear aluno

## A class's packs

teacher-make-pack = Criar pacote
teacher-edition = Atribuído · edição { $number }
teacher-assigned = Atribuído
teacher-change = Alterar
teacher-withdraw = Retirar
teacher-on-its-way = Enviando…
teacher-assign = Atribuir
teacher-packs-note = Um pacote reúne os desafios de uma aula. Depois de atribuído, ele chega sozinho aos alunos.
teacher-or-chapter = Ou atribua um capítulo inteiro da biblioteca:
teacher-assign-chapter = Atribuir o capítulo { $chapter }
audience-choose = Para quem
audience-title = Quem recebe este pacote?
audience-everyone = Todos
audience-newcomers = Os alunos que entrarem depois também recebem.
audience-no-newcomers = Só os alunos escolhidos recebem.
audience-count = para { $count } de { $total }
audience-others =
    { $count ->
        [0] Nenhum aluno fica sem este pacote.
        [one] { $count } aluno não recebe este pacote.
       *[other] { $count } alunos não recebem este pacote.
    }
hand-in = Entregar
hand-in-empty = Primeiro monte uma figura. Depois entregue.
hand-in-overlap = Uma peça está em cima de outra. Separe as duas e depois entregue.
hand-in-picture = Sua figura
hand-in-sending = Ela está indo para o seu professor.
hand-in-waiting = Está salva. Ela vai para o seu professor quando a rede voltar.
hand-in-arrived = Seu professor recebeu a sua figura.
hand-in-refused = Seu professor ainda não recebeu a sua figura. { $reason }
hand-in-title-hint = Um título, se quiser
class-figures-tab = Figuras
class-figures-none = Ninguém entregou uma figura ainda.
class-figures-how = O aluno toca em “{ home-build-freely }” no Início, monta uma figura e toca em “{ hand-in }”. Só você a vê, até projetá-la, imprimi-la ou colocá-la em um pacote para a turma.
class-figures-pack = Pacote para a turma
class-figures-with-names = Com nomes
class-figures-private-note = Só você vê estas figuras. Projeções, impressões e pacotes não mostram quem as fez.
class-figures-named-note = Projeções, impressões e pacotes mostram quem fez cada figura.
class-figures-remove-note = A figura que { $name } entregou será excluída do servidor para sempre. Ela continua nos pacotes em que você a incluiu.
class-figures-pack-title = Nossas figuras
class-figures-numbered = Figura { $number }
class-figures-by = De { $name }
class-figures-title-by = { $title }, de { $name }

## Codes on the screen

teacher-one-time-code = Código de uso único
host-no-network = Este computador está sem rede. Conecte-o ao Wi-Fi que os alunos usam.
host-local-only = Só este computador acessa esse endereço. Para outros aparelhos, inicie o servidor com { $option }.
teacher-copy-link = Copiar link
teacher-pupil-code = Este código conecta { $name } em mais um aparelho. Vale uma só vez, em até uma semana.
operator-restore-code = Este código dá uma nova chave ao professor da turma { $class } e anula a antiga. Vale uma só vez, em até uma semana.
operator-invite-code = Este código permite a um professor criar uma turma, de qualquer aparelho. Vale uma só vez, em até uma semana.
teacher-key-code = Escaneie com seu outro aparelho, longe da vista dos alunos. Vale uma só vez, em até dez minutos.

## Hosting a class on the teacher's computer

host-first-title = Minha turma
host-advice-title = Se nenhum tablet entrar
host-moved = Este computador tem um novo endereço. Os alunos escaneiam este código, digitam o apelido e recuperam as estrelas quando você os aceita.
host-unreached = Nenhum aparelho entrou ainda.
host-waiting = Esperando o primeiro aparelho…
host-reached = Um aparelho acessou este computador.
host-pupils-here =
    { $count ->
        [0] Nenhum aluno presente.
        [one] { $count } aluno presente.
       *[other] { $count } alunos presentes.
    }
host-what-to-try = O que tentar
host-wifi = O mesmo Wi-Fi
host-wifi-advice = Conecte os tablets à mesma rede deste computador e desligue qualquer VPN.
host-firewall = O firewall
host-firewall-advice = Libere o Tangram no firewall deste computador, se ele tiver perguntado ou estiver bloqueando.
host-guest = Rede de visitantes
host-guest-advice = Essas redes costumam isolar os aparelhos. Use um celular como roteador ou distribua uma página web, em Enviar.
host-address = Outro endereço
host-address-advice = Este computador está em várias redes, e o código pode ser da rede errada.
host-next-address = Tentar outro endereço
host-may-not-listen = o programa não tem permissão para receber conexões da rede
host-foreign-database = este é o banco de dados de outro programa
host-later-database = foi gravado por uma versão mais nova do Tangram e fica como está

## Questions before something is ended or deleted. Each button has half a phone's width

teacher-and-more = { $names } e mais { $count }
teacher-new-code-note = Ninguém mais entrará com o código e o link antigos. Os alunos continuam conectados, e os cartões continuam valendo.
teacher-make-code = Criar novo código
teacher-new-key-note = A chave antiga deixa de funcionar, inclusive nos seus outros aparelhos, e a turma ganha um novo código. Os alunos continuam conectados, e os cartões continuam valendo.
teacher-withdraw-note = O pacote { $pack } deixa de ser distribuído. Os resultados ficam, e o pacote continua nos aparelhos que já o têm.
teacher-withdraw-it = Retirar
teacher-remove-note = Estes alunos saem da turma, e seus resultados são excluídos do servidor para sempre: { $names }.
teacher-remove-for-good = Remover de vez
teacher-merge-note = { $name } e { $other_name } passam a ser uma só pessoa, chamada { $name }, com os resultados, aparelhos e cartões das duas. Não é possível desfazer.
teacher-merge-them = Unir
teacher-call-instead = Usar o nome { $name }
teacher-void-note = Os cartões destes alunos deixam de funcionar: { $names }. Eles continuam conectados onde já estão.
teacher-void-them = Anular cartões
teacher-sign-out-note = Estes alunos não poderão mais entrar com um toque nesse aparelho: { $names }. Os resultados que ainda estão nele chegam mesmo assim. Se ele foi perdido, anule também os cartões escaneados com ele.
teacher-sign-it-out = Desconectar
teacher-delete-note = A turma { $class }, seus alunos e todos os resultados serão excluídos do servidor para sempre.
teacher-delete-browser = A turma { $class }, seus alunos e todos os resultados serão excluídos do servidor para sempre. Se você a exportou, veja antes se o arquivo está nos downloads.
teacher-delete-for-good = Excluir de vez
operator-remove-player = O perfil de { $name } será excluído para sempre, com todos os tempos e desafios.
operator-remove-class = A turma { $class }, seus alunos e todos os resultados serão excluídos para sempre.
operator-remove-other = Isto remove { $title } para sempre.
online-go-ahead = Confirmar

## The page of the operator, who runs a server

operator-server = O servidor
operator-title = Administrar o servidor
operator-classes = Turmas
operator-puzzles = Desafios
operator-names = Nomes
operator-scores = Recordes
operator-find = Buscar
operator-find-hint = Buscar nome ou título
operator-no-contact = Não há contato com o servidor.
operator-invite = Convidar professor
operator-no-clock = sem relógio
operator-score-of =
    { $level ->
        [easy] { $title }, no Fácil
        [medium] { $title }, no Médio
       *[hard] { $title }, no Difícil
    }
operator-none = Não há nada aqui.
operator-restore = Restaurar acesso
operator-restore-tip = Se o professor perdeu a chave
operator-by = de { $author }
operator-approved = aprovado
operator-approve = Aprovar

## A server's refusals

refusal-unreadable = Não foi possível ler a solicitação: { $cause }.
refusal-cut-short = Não foi possível ler a solicitação: ela está incompleta.
refusal-other-type = O corpo deve ser do tipo { $media_type }.
refusal-stranger = Isto exige a credencial de alguém que o servidor conheça.
refusal-signed-out = O professor desconectou este aparelho.
refusal-waiting = O professor ainda não deixou você entrar.
refusal-closed = Esta turma está fechada a novos alunos. Peça ao seu professor para deixar você entrar.
refusal-not-invited = As turmas são criadas no computador do próprio servidor ou com um convite de quem cuida dele.
refusal-forbidden =
    { $role ->
        [pupil] Isto não é para alunos.
        [teacher] Isto não é para professores.
        [operator] Isto não é para administradores.
       *[player] Isto não é para jogadores.
    }
refusal-no-class = Essa turma não existe.
refusal-no-device = Esse aparelho não existe.
refusal-no-figure = Essa figura não existe.
refusal-no-level = Esse nível não existe.
refusal-no-pack = Esse pacote não existe.
refusal-no-player = Esse jogador não existe.
refusal-no-pupil = Esse aluno não existe.
refusal-no-puzzle = Esse desafio não existe.
refusal-no-request = Esse pedido não existe.
refusal-no-route = Essa rota não existe.
refusal-no-score = Esse resultado não existe.
refusal-no-puzzle-yet = Esse desafio ainda não existe.
refusal-other-method = Esta rota não aceita esse método.
refusal-not-public = Este servidor é só para turmas: não tem ranking nem desafios de jogadores.
refusal-wrong-code = Esse código não abre nada aqui. Confira ou peça um novo.
refusal-not-assigned = Este desafio não está em nenhum pacote da turma.
refusal-no-leaderboard = Este desafio não tem ranking. Os da biblioteca e os desafios do dia recentes têm.
refusal-name-taken = Alguém já se chama { $name }. Escolha outro nome.
refusal-pupil-taken = { $name } já está nesta turma. Se for você, peça ao seu professor para entrar; se não, escolha outro nome.
refusal-later-edition = A turma tem uma edição mais recente deste pacote.
refusal-not-new = A mesma figura, com as mesmas peças, já está na biblioteca ou já foi enviada.
refusal-false-win = As peças não formam a figura.
refusal-too-large = Isto passa dos { $max } bytes permitidos.
refusal-full =
    { $quota ->
        [classes] Não há espaço para mais turmas: o limite é { $max }.
        [pupils] Não há espaço para mais alunos nesta turma: o limite é { $max }.
        [players] Não há espaço para mais jogadores: o limite é { $max }.
        [packs] Não há espaço para mais pacotes nesta turma: o limite é { $max }.
        [waiting-puzzles] Não há espaço para mais desafios seus à espera de aprovação: o limite é { $max }.
        [published-puzzles] Não há espaço para mais desafios de jogadores: o limite é { $max }.
        [requests] Não há espaço para mais crianças esperando para entrar: o limite é { $max }.
        [member-bytes] Não há espaço para mais bytes dos seus resultados: o limite é { $max }.
        [class-bytes] Não há espaço para mais bytes de resultados desta turma: o limite é { $max }.
       *[pack-bytes] Não há espaço para mais bytes de pacotes desta turma: o limite é { $max }.
    }
refusal-gallery-full = Só haverá espaço quando o professor remover algumas figuras.
refusal-too-fast = Há solicitações demais. Tente de novo em { $seconds } s.
refusal-too-slow = A solicitação demorou demais para chegar.
refusal-busy = O servidor está ocupado. Tente de novo daqui a pouco.
refusal-no-space = O servidor não tem mais espaço para guardar isto.
refusal-failed = O servidor falhou, e o log dele diz o motivo.
refusal-unfit = Isto foi recusado: { $cause }.
refusal-over-limit =
    { $limit ->
        [puzzle-corners] o servidor aceita até { $max } vértices por desafio
        [pack-corners] o servidor aceita até { $max } vértices por pacote
        [pack-puzzles] o servidor aceita até { $max } desafios por pacote
       *[text-bytes] o servidor aceita até { $max } bytes de texto
    }
refusal-in-file = { $file }: { $cause }
refusal-unpacked-size = o servidor aceita pacotes de até { $max } bytes depois de descompactados
refusal-pixels = { $title }: o servidor verifica soluções em até { $max } pixels
refusal-title = ele precisa de um título de até { $max } caracteres
refusal-one-piece = ele precisa de duas peças ou mais
refusal-corners = um desafio publicado pode ter até { $max } vértices
refusal-unwinnable = uma peça pequena está sobre outra, e ninguém conseguiria vencer
refusal-long-name = “{ $start }…” tem mais de { $max } caracteres
refusal-merge-self = não é possível unir um aluno a ele mesmo
refusal-one-request = um aluno só pode ser indicado em um pedido
refusal-extra-pieces = o tabuleiro tem mais peças que o desafio
refusal-other-board = as peças ou dicas do tabuleiro não são as do desafio
refusal-language-tag = um idioma é indicado por uma sigla curta, como de ou pt-BR

## Worksheets

sheet-paper-letter = Carta
sheet-style-solid = Cheia
sheet-style-outline = Contorno
sheet-style-lines = Linhas
sheet-untitled = Desafios de tangram
sheet-way = { $title } ({ $number } de { $total })
sheet-extra-copies = { $set }, com peças adicionais
sheet-byline = de { $author }
sheet-name = Nome
sheet-answer-key = Gabarito
sheet-cut-out = Para recortar: { $set }
sheet-figure-pieces = Peças da figura { $number }
sheet-caption = { $number }. { $title }
sheet-reduced = { $title } (tamanho reduzido)
sheet-join = Folha { $number } de { $total }. Corte nas linhas tracejadas e cole cada borda cortada sobre a linha contínua da folha vizinha, alinhando as cruzes.
book-how-to-play = Como jogar
book-contents = Sumário
book-answers = Gabarito
book-rules = Monte cada figura com as peças. Todas devem ficar deitadas, e nenhuma pode cobrir outra.
book-answers-page = O gabarito começa na página { $page }.
sheet-page-number = { $number } / { $total }
sheet-rating = Grau { $rating } de 5
sheet-area =
    { $count ->
        [one] Área: { $count } quadrado
       *[other] Área: { $count } quadrados
    }
sheet-ruler = Peças de tamanho { $side } mm. Imprima em tamanho real, para que esta barra meça { $length } mm.
sheet-too-large =
    { $count ->
        [one] “{ $title }” ocuparia folhas demais em tamanho real e sai menor
       *[other] { $count } figuras, como “{ $title }”, ocupariam folhas demais em tamanho real e saem menores
    }
sheet-no-pieces = as peças para recortar ocupariam folhas demais e ficam de fora: { $sets }
sheet-no-ways = faltam no gabarito alguns jeitos de: { $titles }

## What a worksheet had to leave out

sheet-no-letters = as fontes daqui não têm { $letters }; sai um quadradinho no lugar de cada caractere
sheet-more-letters = mais { $count }
sheet-no-codes = não há espaço para o código QR de { $count } das figuras
sheet-text-cut = o texto “{ $start }…” não cabe e sai cortado
sheet-texts-cut = { $count } textos não cabem e saem cortados, como “{ $start }…”
sheet-both-gaps = { $first }; e { $second }
guide-title = Guia do professor
guide-ages = De { $youngest } a { $oldest } anos
guide-time = Uma aula de cerca de 45 minutos
guide-aim = Objetivo
guide-prepare = Materiais
guide-lesson = Desenvolvimento
guide-questions = Perguntas para a turma
guide-mistakes = Erros comuns
guide-further = Para ir além
guide-hand-out = Para cada dupla: um aparelho com esta unidade, ou as atividades impressas em tamanho real com suas peças para recortar.
guide-pairs = Em duplas, 25 minutos: os alunos fazem as tarefas na ordem. Um faz a previsão, o outro move as peças, e depois trocam.
print-guide = Guia do professor
print-guide-tip = Uma página sobre como trabalhar a unidade
plan-shapes-aim = Compor novas figuras a partir de outras e nomeá-las de acordo com seus lados e vértices.
plan-shapes-prepare = Um quadrado de papel e uma tesoura para você.
plan-shapes-start = Com a turma, 10 minutos: corte o quadrado na diagonal. Pergunte o que mais os dois triângulos podem formar e deixe os alunos tentarem.
plan-shapes-end = Com a turma, 10 minutos: compare os quadrados da tarefa 7. Todos escolheram as mesmas quatro peças?
plan-shapes-questions =
    Quais lados têm o mesmo comprimento? Como você pode conferir?
    O que fica igual nas tarefas 2, 3 e 4? O que muda?
    Que peça você pode descartar sem testar?
plan-shapes-mistakes =
    Acham que um quadrado apoiado no vértice deixa de ser quadrado. Gire-o devagar e confira de novo os lados e os ângulos.
    Só deslizam as peças. Lembre-os de girá-las e de virar o paralelogramo.
    Deixam a peça maior por último. Sugira começar por ela.
plan-shapes-further = Formar um triângulo com 2, 3, 4 e 5 peças. É possível formar um quadrado com seis peças de um tangram? (Não.)
plan-symmetry-aim = Completar figuras simétricas em relação a eixos verticais, horizontais e inclinados.
plan-symmetry-prepare = Um espelho pequeno por dupla, se houver.
plan-symmetry-start = Com a turma, 10 minutos: mova-se devagar de frente para os alunos, enquanto eles fazem o seu reflexo. Depois, dobre uma figura de papel para mostrar o eixo de simetria.
plan-symmetry-end = Com a turma, 10 minutos: mostre a tarefa 8 e pergunte por que ela foi mais difícil. Peça que expliquem como conferiram a resposta.
plan-symmetry-questions =
    Onde este vértice vai ficar no espelho?
    A que distância do eixo está esta peça? E a gêmea dela?
    Por que é preciso virar o paralelogramo da tarefa 4, se para um triângulo basta girar?
plan-symmetry-mistakes =
    Deslizam uma cópia para o outro lado do eixo sem refleti-la. Apoie um espelho no eixo e compare.
    Encostam todas as peças no eixo. Na tarefa 7, meça a distância dos dois lados.
    Refletem para o lado mesmo com o eixo inclinado. Gire a folha até o eixo ficar na vertical.
plan-symmetry-further = Um aluno monta metade de uma figura, e o colega a completa. Eles conseguem fazer uma figura com dois eixos de simetria?
plan-area-aim = Medir a área cobrindo uma figura com unidades iguais e perceber que figuras diferentes podem ter a mesma área.
plan-area-prepare = Papel para anotar cada estimativa e cada área. A unidade de medida é o triângulo pequeno.
plan-area-start = Com a turma, 10 minutos: mostre o quadrado e o paralelogramo. Faça uma votação sobre qual é maior e pergunte como descobrir.
plan-area-end = Com a turma, 10 minutos: registre as áreas. Em triângulos pequenos, são 4, 6, 7, 12, 10, 8, 8, 8 e 8. Por que as quatro últimas são iguais?
plan-area-questions =
    Quantos triângulos pequenos cobrem cada uma das outras peças?
    Na tarefa 4, você consegue achar a área sem contar de um em um?
    Na tarefa 9, os lados medem o dobro. A área também é o dobro? (É o quádruplo.)
plan-area-mistakes =
    Contam as peças sem considerar o tamanho. Compare as tarefas 6 e 7.
    Acham que uma figura mais comprida sempre tem área maior. Transforme a figura 7 na 8 com as mesmas peças.
    Deixam vãos ou sobrepõem peças. Pergunte se assim a contagem vale.
plan-area-further = Montar três figuras diferentes de área 6. Qual tem o maior perímetro?
plan-fractions-aim = Compreender frações como partes iguais de um inteiro e encontrar frações equivalentes.
plan-fractions-prepare = Alguns quadrados de papel para dobrar.
plan-fractions-start = Com a turma, 10 minutos: dobre quadrados em duas partes, ora iguais, ora não. Quais mostram metades? Como sabemos?
plan-fractions-end = Com a turma, 10 minutos: peça a fração de cada parte da tarefa 9. Um triângulo grande é 1/4, um pequeno é 1/16, e cada uma das outras peças é 1/8.
plan-fractions-questions =
    Qual é o inteiro nesta tarefa?
    Na tarefa 4, como mostrar que tanto um quadrado quanto um triângulo valem um quarto?
    Por que o triângulo grande é um meio na tarefa 5, mas um terço na 6?
plan-fractions-mistakes =
    Se há quatro peças, chamam qualquer uma de um quarto. A tarefa 8 tem quatro, mas só uma é um quarto.
    Acham que partes iguais precisam ter a mesma forma. Cubra cada parte com triângulos pequenos.
    Acham que um oitavo é maior que um quarto, porque 8 é maior que 4. Ponha um sobre o outro.
plan-fractions-further = Escrever as tarefas 5, 7 e 8 como somas que dão 1. Depois, montar uma figura com exatamente um quarto de uma cor.
plan-ways-aim = Procurar de forma organizada, decidir quando duas soluções são iguais e explicar por que não há outras.
plan-ways-prepare = Papel e lápis para desenhar cada jeito.
plan-ways-start = Com a turma, 10 minutos: monte a tarefa 2 de um jeito e, depois, o reflexo dele. Combine que um jeito girado ou espelhado não conta como novo.
plan-ways-end = Com a turma, 10 minutos: reúna os cinco jeitos da tarefa 9. Classifique-os pelo número de triângulos grandes e pergunte se pode faltar algum.
plan-ways-questions =
    O que você manteve e o que mudou?
    Que peças podem substituir umas às outras?
    Como você sabe que achou todos os jeitos?
plan-ways-mistakes =
    Contam um jeito de novo depois de girá-lo ou de trocar duas peças iguais. Ponha os desenhos lado a lado.
    Recomeçam ao acaso. Sugira manter a peça maior e testar todo o resto em volta dela.
    Acham que as mesmas peças só dão um jeito. A tarefa 7 mostra que não é assim.
plan-ways-further = Inventar uma figura com exatamente três jeitos de montar e desafiar outra dupla. Existe alguma com um jeito só?

## Pupils' cards, and the page with a teacher's key

card-title = Cartões da turma { $class }
card-key-title = Chave da turma { $class }
card-key-keep = Quem tem esta chave entra como professor desta turma. Guarde-a fora do alcance dos alunos.
card-key-use = Para dar aula em outro aparelho, ou se esquecer o PIN: abra o Tangram, que os outros aparelhos encontram no endereço acima. Escolha “Mais”, “Jogar junto” e “Tenho a chave”, e digite a chave.
card-key-seen = Se outra pessoa viu a chave, abra a turma e escolha “Mais” e “Nova chave”. Esta página então deixa de valer.

## The gallery's filters

filter-chapter = Capítulo
filter-set = Peças
filter-rating = Grau
filter-state = Estado
filter-symmetry = Simetria
filter-count = Nº de peças
filter-all = Tudo
filter-own-pieces = Peças próprias
filter-rated = Grau { $rating }
filter-mirror = Simetria de espelho
filter-turning = Simetria de rotação
filter-asymmetric = Sem simetria
filter-no-match = Nenhum desafio encontrado.
filter-show-all = Ver todos os desafios

## What is wrong with a file

fault-in-file = { $file }: { $cause }
fault-on-line = linha { $line }: { $cause }
fault-too-large = o arquivo tem mais de 32 MiB
fault-no-text = não é um arquivo de texto, ou é UTF-16 sem marca de ordem de bytes; salve como UTF-8
fault-encoding = o texto não é { $encoding } válido
fault-other-kind = é um arquivo do tipo { $kind }, que o Tangram não lê
fault-binary-cad = é um desenho DWG ou DXF binário; salve como DXF ASCII
fault-damaged-start = é uma imagem { $format } com o início danificado
fault-other-text = não é XML, tabuleiro digitado, código de desafio nem outro texto que o Tangram leia
fault-no-site = a pasta não tem index.html; web/build gera o site em web/dist
fault-no-template = o site não tem o modelo para juntar jogo e pacote; use o site desta versão
fault-scorm-full =
    { $count ->
        [one] um pacote SCORM guarda o progresso de no máximo { $count } desafio
       *[other] um pacote SCORM guarda o progresso de no máximo { $count } desafios
    }

## Faults in XML

fault-malformed = XML malformado: { $detail }
fault-after-root = <{ $element }> vem depois do fim do elemento raiz
fault-too-deep =
    { $count ->
        [one] há elementos aninhados em mais de { $count } nível
       *[other] há elementos aninhados em mais de { $count } níveis
    }
fault-broken-attribute = atributo inválido em <{ $element }>: { $detail }
fault-broken-value = o valor de { $attribute } não é XML válido: { $detail }
fault-many-attributes =
    { $count ->
        [one] mais de { $count } atributo em <{ $element }>
       *[other] mais de { $count } atributos em <{ $element }>
    }
fault-stray-text = não é XML: { $found } está fora de qualquer elemento
fault-unknown-entity = a entidade { $entity } é desconhecida
fault-large-entities = as entidades expandidas passam de 1 MiB
fault-unclosed = o arquivo termina sem fechar <{ $element }>, da linha { $line }
fault-no-element = o arquivo está vazio: não tem nenhum elemento XML
fault-no-name = XML malformado: { $found } não é um nome
fault-other-root = o elemento raiz é <{ $element }>, e não <{ $expected }>
fault-value = { $attribute } de <{ $element }> { $rule }, e não { $found }
fault-second = <{ $element }> tem um segundo <{ $child }>
fault-no-child = <{ $element }> não tem <{ $child }>

## Faults in a puzzle

fault-attribute-rule = { $attribute } { $rule }
fault-point-rule = um ponto { $rule }
fault-docking = max-docking ({ $max }) deve ser maior que min-docking ({ $min })
fault-too-far = a peça { $piece } passa de ±1000000
fault-no-entity = <entity-list> não tem <entity>: um desafio precisa de pelo menos uma peça
fault-needs-both = <{ $element }> precisa de { $first } e também de { $second }
fault-few-points =
    { $count ->
        [0] a peça { $piece } tem { $count } pontos; ela precisa de três ou mais
        [one] a peça { $piece } tem { $count } ponto; ela precisa de três ou mais
       *[other] a peça { $piece } tem { $count } pontos; ela precisa de três ou mais
    }
model-point = ({ $x }; { $y })
fault-flat = a peça { $piece } não tem área
fault-crossing = a peça { $piece } cruza ou toca a si mesma perto de { model-point }
fault-parts = a peça { $piece } tem várias partes ou um buraco
fault-outline-flat = o contorno não tem área
fault-outline-crossing = o contorno cruza a si mesmo perto de { model-point }
fault-no-piece = a figura não usa nenhuma peça
fault-in-piece-file = no .pcs, { $cause }
model-no-piece = um desafio precisa de pelo menos uma peça
model-all-given = todas as peças são fixas, então não sobra nada para montar
model-too-few-ways =
    { $count ->
        [0] a tarefa pede jeitos de montar, mas nenhum foi encontrado
        [one] a tarefa pede mais jeitos do que o único encontrado
       *[other] a tarefa pede mais jeitos do que os { $count } encontrados
    }
model-no-axis = uma tarefa de simetria precisa de uma figura simétrica com todas as peças de uma metade fixas
model-overlap = as peças { $first } e { $second } se sobrepõem em { $depth } unidades perto de { model-point }

## Faults in an SVG or DXF drawing

fault-nothing-filled = o desenho não tem nenhuma forma preenchida
fault-too-many-uses =
    { $count ->
        [one] <use> repete elementos vezes demais ou em mais de { $count } nível
       *[other] <use> repete elementos vezes demais ou em mais de { $count } níveis
    }
fault-uses-other-file = <use> se refere a algo que não está neste arquivo
fault-drawn-too-far = <{ $element }> passa de ±1000000
fault-broken-gzip = o arquivo compactado está danificado ou incompleto
fault-transform = o transform { $found } é inválido
fault-costly-styles = as folhas de estilo são complexas demais para processar
fault-broken-path = os dados do caminho são inválidos: { $detail }
fault-broken-points = os pontos são inválidos: { $detail }
fault-odd-points = o último ponto tem x, mas não tem y
fault-no-lines = o desenho DXF não tem linhas
fault-no-block = o DXF insere um bloco que ele não contém
fault-too-many-blocks =
    { $count ->
        [one] o DXF insere blocos vezes demais ou em mais de { $count } nível
       *[other] o DXF insere blocos vezes demais ou em mais de { $count } níveis
    }
fault-too-many-lines = o desenho tem linhas de corte demais: mais de 2.000, mesmo depois de endireitadas
fault-dxf-entity = não é possível ler { $kind } em um DXF; converta em linhas ou polilinhas, como faz o comando Explodir
fault-dxf-array = não é possível ler uma matriz de blocos em um DXF; converta em linhas ou polilinhas, como faz o comando Explodir
fault-dxf-spline = não é possível ler uma SPLINE sem pontos de controle e nós em um DXF; converta em linhas ou polilinhas, como faz o comando Explodir

## Faults in other games' files

fault-no-piece-file = não foi possível ler as peças: { $cause }
fault-other-version = um arquivo .tan ou .pcs começa com 100, e não com { $found }
fault-ends-before = o arquivo termina antes disto: { $expected }
fault-expected-whole = deveria haver { $expected }, em números inteiros, e não { $found }
fault-out-of-range = { $expected }: o valor deve estar dentro de ±1000000, e não ser { $found }
fault-expected = deveria haver { $expected }, e não { $found }
fault-too-few =
    { $things ->
        [figures] o número de figuras de um arquivo deve ser pelo menos { $least }, e não { $found }
        [pieces] o número de peças de um desafio deve ser pelo menos { $least }, e não { $found }
       *[corners] o número de vértices de uma peça deve ser pelo menos { $least }, e não { $found }
    }

## What a file should have had next

expect-overmars-version = a versão, 100
expect-piece-file-name = o nome do arquivo .pcs
expect-count =
    { $things ->
        [figures] o número de figuras de um arquivo
        [pieces] o número de peças de um desafio
       *[corners] o número de vértices de uma peça
    }
expect-figure = a figura { $ordinal } de { $total }
expect-placement = uso, cor, x, y, giro e virada
expect-piece = a peça { $ordinal } de { $total }
expect-home-placement = x, y, giro e virada
expect-corner = x e y
expect-gtans-version = a versão, v1.0
expect-figure-count = o número de figuras
expect-figure-heading = os três números que iniciam a figura { $ordinal } de { $total }
expect-piece-mark = o p que inicia uma peça
expect-tan-type = um tipo de 0 a 4
expect-flip = um valor de virada, 0 ou 1
expect-x = um x dentro de ±10000
expect-y = um y dentro de ±10000
expect-rotation = uma rotação
expect-group-code = um código de grupo
expect-number = um número dentro de ±1000000 nesta entidade { $kind }
expect-end-mark = a marca EOF

## Faults in a picture or a PDF

fault-broken-picture = não é uma imagem que possa ser lida: { $detail }
fault-no-picture = não é uma imagem BMP, PNG ou JPEG
fault-no-pages = não é uma imagem PNG, JPEG, GIF, WebP, TIFF ou BMP, nem um PDF; `tangram convert` lê desenhos e arquivos de desafio
fault-is-picture = é uma imagem ou um PDF; `tangram trace` transforma as figuras do arquivo em desafios
fault-heic = não é possível ler fotos HEIC e AVIF; salve ou exporte como JPEG ou PNG
fault-tiff-kind = não é possível ler este tipo de TIFF; salve ou exporte como PNG
fault-broken-pdf = o PDF está danificado ou incompleto
fault-locked-pdf = o PDF está protegido por senha
fault-pdf-too-large = descompactado, o PDF passa de 512 MiB, ou uma página dele passa de 32 MiB
fault-too-many-pixels = { $width } x { $height } passa de 100 megapixels
fault-short-jpeg = não é uma imagem que possa ser lida: o JPEG está incompleto
fault-on-page = página { $page }: { $cause }

## Faults in a code, a link or a backup

fault-no-code = isto não é um código de desafio
fault-later-code = este código foi criado por uma versão mais nova do Tangram
fault-broken-code = o código está incompleto ou tem uma letra errada
fault-improper-code = o código não é um desafio válido: { $cause }
fault-no-shape = uma peça não tem forma
fault-unknown-link = ele não leva a nada que o Tangram tenha
fault-is-backup = é um backup, não um pacote; abra-o na janela para restaurar
fault-damaged-backup = o backup está danificado ou incompleto
fault-later-backup = este backup foi criado por uma versão mais nova do Tangram
fault-backup-too-large = um backup comporta até 100.000 arquivos e 256 MiB, que devem caber em 32 MiB depois de compactados

## Faults in a pack

fault-too-many-entries = o pacote tem mais de 100.000 itens
fault-link = { $name } é um link, que poderia levar para fora da biblioteca
fault-twin-entries = o pacote está danificado: dois itens têm o mesmo nome
fault-wrong-size = o pacote está danificado: este item não tem o tamanho declarado
fault-not-packed = não foi possível criar o pacote: { $detail }
fault-pack-too-large = o pacote, ou um arquivo dele, passaria de 32 MiB
fault-member-too-large = tem mais de 32 MiB
fault-unpacks-too-large = descompactado, o pacote passa de 256 MiB
fault-password = o pacote está protegido por senha
fault-other-compression = o pacote foi compactado por um método que não é o Deflate
fault-no-zip = o pacote está danificado: está incompleto ou não é um arquivo zip
fault-damaged-pack = o pacote está danificado: { $detail }
fault-list-too-large = a lista de desafios tem mais de 4 MiB
fault-later-pack = este pacote foi criado por uma versão mais nova do Tangram
fault-listed-twice = { $name } aparece duas vezes na lista
fault-several-packs = contém vários pacotes, cada um com um pack.json
fault-not-in-pack = está na lista, mas não está no pacote
fault-empty-pack = o pacote não tem nenhum desafio
fault-too-many-puzzles = o pacote tem mais de 20.000 desafios
fault-leads-out = { $name } indica um local fora da biblioteca

## Why nothing could be imported

fault-unfilled = nenhum conjunto de peças preenche este contorno, nem de modo aproximado; `tangram approximate` encontra figuras parecidas
fault-misfit = nenhum conjunto de peças preenche este contorno, nem de modo aproximado: a melhor tentativa, com o conjunto { $set }, cobre { $covered }, segue { $followed } do contorno e se desvia no máximo { $distance } unidades; `tangram approximate` encontra figuras parecidas
fault-no-figure = nenhuma figura foi encontrada
fault-blank = está em branco: não há nenhuma forma
fault-no-clear-shape = nenhuma forma nítida foi encontrada; use uma só forma ou desenho escuro em fundo liso e claro
fault-many-letters =
    { $count ->
        [one] uma figura pode mostrar no máximo { $count } letra
       *[other] uma figura pode mostrar no máximo { $count } letras
    }
fault-no-letter = a fonte não tem “{ $letter }”
fault-no-such-figure = não existe a figura { $wanted }; a última é a { $last }
fault-no-mark = este tabuleiro usa “{ $cell_mark }” para célula e uma marca como “.” para vazio, e não { $found }
fault-no-cell = o tabuleiro não tem “#” e, portanto, nenhuma célula
fault-is-board = é um tabuleiro, que não tem peças; `tangram solve` o preenche
fault-no-set = não existe o conjunto de peças “{ $set }”
fault-no-surprise = nenhuma figura desse grau foi encontrada
fault-no-pcs = não há arquivo .pcs com esse nome na mesma pasta
fault-linked-elsewhere = é um link para um arquivo de outra pasta

## Why a file could not be read or stored

fault-not-read = não foi possível ler: { $cause }
fault-not-written = não foi possível gravar: { $cause }
fault-not-moved = não foi possível mover: { $cause }
fault-folder = é uma pasta, não um arquivo
fault-nothing-to-import = não há desafio, desenho nem imagem nesta pasta
fault-exists = o arquivo já existe
fault-no-free-name = não há nome livre para ele
fault-stopped = a operação foi interrompida
fault-changed-since = foi alterado de novo depois disso
fault-unknown = não existe esse arquivo, nem um desafio com esse nome na biblioteca
fault-not-in-library = não há desafio com esse nome na biblioteca
fault-later-record = foi gravado por uma versão mais nova do Tangram
fault-set-aside = este registro salvo está danificado ({ $cause }). Ele foi separado como { $file }, e nada mais se perdeu
fault-no-shared-folder = a pasta compartilhada não foi encontrada
fault-no-draft-slot = não foi possível gravar
fault-not-plain-file = não é um arquivo comum
fault-read-only = é somente leitura
fault-os-not-found = o arquivo ou a pasta não existe
fault-os-denied = permissão negada
fault-os-disk-full = o disco está cheio
fault-os-read-only = o disco é somente leitura

## Why a worksheet could not be made

fault-nothing-to-print = não há desafio para imprimir
fault-no-typeface = não foi possível ler a fonte embutida
fault-no-pdf = não foi possível criar o PDF: { $detail }

## A file has too much of something

limit-figures = mais de { $most } figuras em um arquivo
limit-pieces = mais de { $most } peças em um desafio
limit-piece-corners = mais de { $most } vértices em uma peça
limit-outline-corners = mais de { $most } vértices em um contorno
limit-nodes = mais de { $most } de elementos e atributos
limit-selectors = mais de { $most } seletores nas folhas de estilo
limit-shapes = mais de { $most } formas em um desenho
limit-board-cells = mais de { $most } células em um tabuleiro, ou em uma de suas linhas ou colunas
limit-pages = mais de { $most } páginas
limit-lines = mais de { $most } linhas em um desenho DXF

## What a value must be

rule-number = deve ser um número
rule-whole = deve ser um número inteiro de { $low } a { $high }
rule-between = deve estar entre { $low } e { $high }
rule-above-up-to = deve ser maior que { $low } e no máximo { $high }
rule-above-and-below = deve ser maior que { $low } e menor que { $high }
rule-either = deve ser { $first } ou { $second }
rule-within = deve estar dentro de ±{ $most }
rule-not-zero = deve ser diferente de zero
rule-no-comma = deve vir sem vírgula, que poderia indicar milhares ou decimais
rule-yes-or-no = deve ser true ou false
rule-colour = deve ser uma cor, como #2a7fba ou teal
rule-transform = deve ser not-transformed, translated ou translated-and-rotated
rule-verifier = deve ser rendering-verifier
rule-length = deve ser um comprimento
rule-absolute-length = deve ser um comprimento, pois <svg> não tem tamanho
rule-below-maximum = deve ser menor que o máximo, { $high }
rule-above-minimum = deve ser maior que o mínimo, { $low }
rule-on-the-board = tiraria uma peça do tabuleiro

## Remarks on an imported figure

import-fitted-set = figura montada com peças exatas ({ $set }), que cobrem { $covered } do original
import-fitted-own = figura montada com as próprias peças, que cobrem { $covered } do original
import-closed-set = figura montada com peças exatas ({ $set }); as frestas entre as peças foram fechadas
import-closed-own = figura montada com as próprias peças; as frestas entre elas foram fechadas
import-other-set = figura preenchida exatamente com outro conjunto de peças ({ $set })
import-traced = figura decalcada com peças que cobrem { $covered } dela
import-misfit = as peças não se ajustam: a melhor tentativa cobre { $covered }
import-as-drawn = sem ajuste: as peças ficaram como foram desenhadas
import-with-note = { $remark }; { $note }
import-parts = { $count } formas separadas foram lidas como uma só figura
import-closed-up = as frestas entre as peças foram fechadas
import-unsure = em dúvida, pois { $doubt }
import-doubt-part = pode ser só uma peça, ou parte de uma figura com as formas ao lado
import-doubt-seams = tem divisões onde nenhuma peça do conjunto termina
import-doubt-scattered = as peças estão espalhadas
import-doubt-hole = as linhas não distinguem buraco de peça
import-doubt-slight = há poucos sinais de que seja uma figura

## How a picture or a typed board was read

import-thickened = as linhas finas foram engrossadas, e o que elas cercam foi preenchido
import-parts-left-out = pequenas partes soltas ficaram de fora: { $count }
import-title-line = a linha { $line } foi lida como título
import-double-spaced = as linhas em branco entre as fileiras foram ignoradas
import-empty-row = a linha em branco { $line } foi lida como fileira sem células
import-spaces = cada espaço foi lido como um lugar sem célula

## Why a figure cannot be filled or cut up

solve-area = a área das peças, { $pieces }, não corresponde à da figura, { $figure }
solve-no-way = nenhum arranjo das peças preenche a figura
solve-part = { solve-no-way }: nenhum grupo de peças soma a área de uma das partes, { $area }
solve-cells =
    { $count ->
        [one] { solve-no-way }: nenhum grupo de peças completa uma das partes, que tem { $digits } célula
       *[other] { solve-no-way }: nenhum grupo de peças completa uma das partes, que tem { $digits } células
    }
solve-side = { solve-no-way }: nenhuma soma de lados das peças dá um dos lados dela, que mede { $length }
solve-colours = { solve-no-way }: pintada em xadrez ou em listras, ela tem mais ou tem menos células de uma cor do que as peças podem cobrir
solve-no-room = nem todas as peças cabem nas células
solve-cut-count = uma forma pode ser cortada em { $least } a { $most } peças
solve-cut-hairline = a forma é fina demais para dar peças que se possam pegar
solve-cut-too-few = as partes e os buracos dela exigem pelo menos { $count } peças
solve-cut-not-found = não foi encontrado um jeito de cortá-la em { $count } peças que se possam pegar; tente outro número

## Names, PINs and progress

model-name-blank = Digite um nome primeiro.
model-name-too-long =
    { $count ->
        [one] Um nome ou título pode ter até { $count } caractere.
       *[other] Um nome ou título pode ter até { $count } caracteres.
    }
model-elsewhere = de outro lugar
record-pin-wrong = Esse não é o PIN.
record-pin-too-soon = Muitas tentativas com PIN errado. Espere um minuto ou use sua chave.
record-new = Novo
record-started = Iniciado
record-solved = Resolvido
record-bad-time = isto não é uma duração

## A pack's rules

model-level-only =
    { $level ->
        [easy] Só Fácil
        [medium] Só Médio
       *[hard] Só Difícil
    }
model-no-hints = sem dicas

## The library

library-own = Seus desafios
library-pack = Pacote: { $title }
library-server-pack = De outros jogadores
library-copy-title = Cópia de { $title }
library-daily-title = { date-day-month } de { $year }
library-surprise-title = Surpresa { $number }
library-surprise = Surpresa
library-plural-endings = { "s es oes:ao aes:ao ais:al eis:el eis:il ois:ol uis:ul is:il ns:m" }

## Sets of pieces

set-broken-heart = Coração partido
set-classic-tangram = Tangram clássico
set-egg-of-columbus = Ovo de Colombo
set-hexiamonds = Hexamantes
set-pentominoes = Pentaminós
set-sei-shonagon = Sei Shonagon
set-stomachion = Stomachion
set-t-puzzle = Desafio do T

## Chapters

category-animals = Animais
category-boats = Barcos
category-broken-heart = { set-broken-heart }
category-buildings = Construções
category-convex = Convexas
category-daily-puzzle = Desafio do dia
category-digits = Números
category-egg-of-columbus = { set-egg-of-columbus }
category-first-steps = Primeiros passos
category-geometric = Geométricas
category-hexiamonds = { set-hexiamonds }
category-letters = Letras
category-paradoxes = Paradoxos
category-pentominoes = { set-pentominoes }
category-people = Pessoas
category-scenes = Cenas
category-sei-shonagon = { set-sei-shonagon }
category-starters = Para começar
category-stomachion = { set-stomachion }
category-surprises = Surpresas
category-t-puzzle = { set-t-puzzle }
category-things = Coisas
category-unit-1-shapes-from-pieces = Unidade 1: Compondo figuras
category-unit-2-symmetry = Unidade 2: Simetria
category-unit-3-area = Unidade 3: Área
category-unit-4-fractions = Unidade 4: Frações
category-unit-5-finding-all-the-ways = Unidade 5: Achando todos os jeitos

## Tags

tag-animal = animal, bicho
tag-bird = ave, pássaro, passarinho
tag-fish = peixe
tag-mammal = mamífero
tag-reptile = réptil
tag-dinosaur = dinossauro, dino
tag-insect = inseto, bichinho
tag-pet = pet, estimação
tag-farm = fazenda, sítio
tag-zoo = zoológico, zoo, safári
tag-forest = floresta, mata, bosque
tag-sea = mar, oceano
tag-plant = planta
tag-flower = flor
tag-food = comida, alimento, comer
tag-drink = bebida
tag-kitchen = cozinha
tag-person = pessoa, gente, humano
tag-sport = esporte
tag-fairy-tale = conto de fadas, fantasia
tag-vehicle = veículo, transporte
tag-boat = barco, navio
tag-aircraft = aeronave, voar, voo
tag-space = espaço
tag-building = construção, prédio
tag-home = casa, lar
tag-furniture = móvel, mobília
tag-light = luz
tag-tool = ferramenta
tag-clothes = roupa, vestuário
tag-shoe = sapato, calçado
tag-hat = chapéu
tag-music = música, som
tag-game = jogo, brinquedo
tag-weather = tempo, clima
tag-winter = inverno
tag-christmas = Natal
tag-easter = Páscoa
tag-halloween = Halloween, Dia das Bruxas
tag-love = amor, Dia dos Namorados
tag-symbol = símbolo, sinal
tag-alphabet = alfabeto
tag-number = número, algarismo
tag-shape = forma, geometria
tag-quadrilateral = quadrilátero
tag-rectangle = retângulo
tag-trapezoid = trapézio

## The titles of the shipped puzzles

-title-letter = Letra { $letter }
-title-digit = Número { $digit }

## Titles: Things

title-ace-of-spades = Ás de espadas
title-aeroplane = Avião
    .also = aeroplano, jato
title-classic-airliner = Avião de passageiros
    .also = aeroplano, jato
title-anchor = Âncora
title-anvil = Bigorna
title-classic-armchair = Poltrona
title-classic-axe = Machado
    .also = machadinha
title-bed = Cama
title-bell = Sino
title-classic-boomerang = Bumerangue
title-boot = Bota
title-bottle = Garrafa
title-classic-bow-tie = Gravata-borboleta
title-cactus = Cacto
title-classic-camera = Câmera
    .also = máquina fotográfica
title-candle = Vela
title-classic-cannon = Canhão
    .also = artilharia
title-car = Carro
    .also = automóvel
title-classic-carrot = Cenoura
title-chair = Cadeira
title-chess-knight = Cavalo de xadrez
title-classic-chess-pawn = Peão de xadrez
title-chess-rook = Torre de xadrez
    .also = castelo
title-cocktail = Coquetel
title-classic-crescent-moon = Lua crescente
    .also = meia-lua
title-crown = Coroa
title-desk-lamp = Luminária
title-classic-drawing-pin = Tachinha
    .also = percevejo, alfinete
title-classic-drill = Furadeira
    .also = parafusadeira
title-classic-fighter-jet = Avião de caça
    .also = jato, aeroplano
title-fir-tree = Pinheiro
    .also = abeto, árvore de Natal
title-flag = Bandeira
title-classic-flame = Chama
    .also = fogo
title-classic-flask = Frasco
    .also = erlenmeyer, frasco de laboratório
title-classic-forklift = Empilhadeira
    .also = empilhadeira de garfo
title-classic-gem = Pedra preciosa
    .also = diamante, joia
title-classic-graduation-cap = Chapéu de formatura
    .also = capelo
title-hammer = Martelo
title-classic-headphones = Fone de ouvido
title-heart = Coração
title-helicopter = Helicóptero
title-high-heel = Salto alto
    .also = sapato de salto
title-hot-air-balloon = Balão
title-hourglass = Ampulheta
title-classic-ice-cream = Sorvete
    .also = casquinha
title-iron = Ferro de passar
title-key = Chave
title-kite = Pipa
title-classic-knife = Faca
    .also = faca de cozinha
title-lightning = Raio
    .also = relâmpago
title-classic-locomotive = Locomotiva
    .also = trem, maria-fumaça
title-loudspeaker = Alto-falante
title-classic-mailbox = Caixa de correio
    .also = caixa de cartas
title-megaphone = Megafone
title-classic-microscope = Microscópio
title-mitten = Luva
    .also = luvinha
title-classic-monitor = Monitor
    .also = tela de computador, televisão
title-classic-mortar-and-pestle = Pilão
    .also = almofariz, socador
title-classic-mountains = Montanhas
    .also = picos, serra
title-classic-mouse-pointer = Ponteiro do mouse
    .also = cursor, seta
title-mug = Caneca
    .also = xícara, copo
title-mushroom = Cogumelo
title-musical-note = Nota musical
title-classic-office-chair = Cadeira de escritório
    .also = cadeira giratória
title-classic-paper-plane = Avião de papel
    .also = aviãozinho
title-classic-party-hat = Chapéu de festa
title-classic-pickaxe = Picareta
title-classic-pine = Pinheirinho
    .also = árvore, pinheiro, abeto
title-classic-pipe = Cachimbo
    .also = pito
title-classic-pram = Carrinho de bebê
    .also = carrinho de passeio
title-classic-raindrop = Gota de chuva
    .also = gota d’água, pingo, lágrima
title-rocket = Foguete
    .also = nave espacial
title-classic-roller-skate = Patins
title-classic-santa-hat = Gorro de Papai Noel
    .also = gorro de Natal
title-classic-shield = Escudo
    .also = brasão
title-shovel = Pá
    .also = pazinha
title-classic-signpost = Placa de direção
    .also = sinalização, seta
title-sock = Meia
title-spanner = Chave de boca
    .also = chave inglesa
title-classic-speech-bubble = Balão de fala
    .also = balão de diálogo, conversa
title-classic-spinning-top = Pião
    .also = piorra, dreidel
title-classic-spray-bottle = Borrifador
    .also = spray
title-star = Estrela
title-sweet = Bala
    .also = doce, bombom
title-classic-sword = Espada
    .also = adaga, punhal
title-t-shirt = Camiseta
title-table-lamp = Abajur
title-tap = Torneira
    .also = bica
title-teapot = Bule
title-telephone = Telefone
    .also = fone
title-classic-telescope = Telescópio
    .also = luneta
title-tick = Sinal de certo
    .also = visto, tique
title-tie = Gravata
    .also = gravatinha
title-toilet = Vaso sanitário
title-classic-tooth = Dente
    .also = molar
title-top-hat = Cartola
title-classic-torch = Lanterna
    .also = farolete
title-train = Trem
    .also = locomotiva
title-classic-truck = Caminhão
    .also = carreta
title-classic-trumpet = Trompete
title-tulip = Tulipa
title-umbrella = Guarda-chuva
title-classic-vase = Vaso
    .also = jarro, ânfora
title-classic-video-camera = Filmadora
    .also = câmera de vídeo, câmera de cinema
title-classic-volcano = Vulcão
    .also = erupção
title-classic-whistle = Apito
title-classic-witchs-hat = Chapéu de bruxa
    .also = chapéu de mago

## Titles: People

title-angel = Anjo
title-archer = Arqueiro
title-classic-ballerina = Bailarina clássica
    .also = dançarina, balé
title-bowing = Reverência
title-classic-canoeist = Canoísta
    .also = pessoa no barco, remador, canoa
title-classic-cheering = Comemorando
    .also = braços para cima, torcida
title-classic-crawling-baby = Bebê engatinhando
    .also = neném, engatinhar
title-dancer = Bailarina
title-classic-face-in-profile = Rosto de perfil
    .also = cabeça
title-fencer = Esgrimista
title-classic-flying-witch = Bruxa voadora
title-footballer = Jogador de futebol
    .also = bola, craque
title-classic-front-crawl = Nado crawl
    .also = nadador, natação, nado livre
title-hiker = Mochileiro
title-horse-rider = Cavaleiro
title-karate-kick = Chute de caratê
title-classic-kneeling = De joelhos
    .also = pessoa ajoelhada, pedido de casamento
title-lady = Dama
    .also = mulher, senhora, moça
title-meditating = Meditando
title-mermaid = Sereia
title-praying = Rezando
title-press-up = Flexão
    .also = apoio, ginástica
title-pushing-a-pram = Levando o bebê
    .also = carrinho de bebê, neném
title-rower = Remador
title-runner = Corredor
title-sitting-person = Pessoa sentada
title-skater = Patinador
title-classic-sleeper = Dormindo
    .also = pessoa na cama, dormir
title-swimmer = Nadador
title-tennis-player = Tenista
title-waiter = Garçom
title-classic-wheelchair-user = Cadeirante
    .also = cadeira de rodas
title-witch = Bruxa

## Titles: Animals

title-angelfish = Peixe-anjo
title-classic-baby-chick = Pintinho
    .also = pássaro, ave
title-bat = Morcego
title-bear = Urso
title-classic-bison = Bisão
    .also = búfalo
title-brontosaurus = Brontossauro
title-bulls-head = Cabeça de touro
    .also = vaca, boi
title-butterfly = Borboleta
title-camel = Camelo
title-cat = Gato
    .also = gata, gatinho
title-classic-cats-head = Cabeça de gato
    .also = cara de gato
title-classic-cobra = Naja
    .also = cobra, serpente
title-classic-cockerel = Galo
    .also = frango, galinha
title-crab = Caranguejo
title-crocodile = Crocodilo
    .also = jacaré
title-crow = Corvo
    .also = gralha
title-classic-dachshund = Cachorro salsicha
    .also = cão, dachshund, bassê
title-dog = Cachorro
    .also = cão, cães, cachorrinho
title-dolphin = Golfinho
title-classic-donkey = Burro
    .also = jumento, jegue, mula
title-classic-dragon = Dragão
title-duck = Pato
title-classic-duckling = Patinho
    .also = pato, patinho de borracha
title-elephant = Elefante
title-classic-emperor-penguin = Pinguim-imperador
title-fish = Peixe
title-flamingo = Flamingo
title-classic-flying-bird = Pássaro voando
    .also = pomba, ave
title-fox = Raposa
title-classic-foxs-head = Cabeça de raposa
    .also = cara de raposa
title-classic-frog = Sapo
    .also = rã, perereca
title-giraffe = Girafa
title-goat = Cabra
title-classic-goldfish = Peixinho-dourado
title-classic-gorilla = Gorila
    .also = macaco
title-classic-great-white-shark = Tubarão-branco
title-classic-hare = Lebre
    .also = coelho, coelho correndo
title-hen = Galinha
    .also = frango
title-classic-heron = Garça
    .also = cegonha, grou
title-horse = Cavalo
    .also = pônei, égua
title-classic-horses-head = Cabeça de cavalo
title-hummingbird = Beija-flor
title-kangaroo = Canguru
title-classic-kitten = Gatinho
    .also = gato, gato sentado
title-kiwi = Ave kiwi
title-classic-leaping-dolphin = Golfinho saltando
    .also = boto, toninha
title-llama = Lhama
title-classic-lobster = Lagosta
    .also = lagostim
title-classic-lying-cat = Gato deitado
title-classic-lying-dog = Cachorro deitado
title-classic-macaw = Arara
    .also = papagaio
title-moose = Alce
    .also = cervo, veado
title-mouse = Rato
    .also = camundongo, ratinho
title-ostrich = Avestruz
title-classic-owl = Coruja
title-penguin = Pinguim
title-pig = Porco
title-classic-piglet = Porquinho
    .also = leitão
title-classic-polar-bear = Urso-polar
title-classic-puppy = Cachorrinho
    .also = cachorro, cão, filhote
title-rabbit = Coelho
    .also = coelhinho, lebre
title-classic-rat = Ratazana
    .also = rato, camundongo
title-rhinoceros = Rinoceronte
title-scorpion = Escorpião
title-classic-sea-lion = Leão-marinho
    .also = foca
title-seahorse = Cavalo-marinho
title-shark = Tubarão
title-classic-shore-crab = Siri
    .also = caranguejo
title-classic-sitting-dog = Cachorro sentado
title-snail = Caracol
title-snake = Cobra
title-classic-sparrow = Pardal
    .also = pássaro, passarinho
title-squirrel = Esquilo
title-classic-stag = Cervo
    .also = veado, rena
title-starfish = Estrela-do-mar
title-stegosaurus = Estegossauro
title-stingray = Arraia
title-classic-stretching-cat = Gato se espreguiçando
title-swallow = Andorinha
title-swan = Cisne
title-classic-swordfish = Peixe-espada
    .also = espadarte, marlim
title-tortoise = Tartaruga
    .also = jabuti, cágado
title-classic-turkey = Peru
title-classic-two-humped-camel = Camelo de duas corcovas
    .also = camelo-bactriano
title-tyrannosaurus = Tiranossauro
    .also = T-rex
title-classic-unicorn = Unicórnio
    .also = cabeça de unicórnio
title-whale = Baleia
title-wolf = Lobo

## Titles: Geometric

title-arrow = Seta
title-barbed-loop = Laço farpado
title-barbed-twist = Trança farpada
title-blunt-saltire = X sem pontas
title-diamond-and-bar = Losango e barra
title-double-arrow = Seta dupla
title-double-chevron = V duplo
title-forked-diamond = Losango bifurcado
title-hollow-chevron = V vazado
title-hollow-delta = Delta vazado
title-hollow-lozenge = Losango vazado
title-horned-frame = Moldura com chifres
title-interlocked-triangles = Triângulos entrelaçados
title-jagged-diamond = Losango dentado
title-linked-squares = Quadrados ligados
title-notched-hexagon = Hexágono entalhado
title-offset-triangles = Triângulos deslocados
title-open-diamond = Losango aberto
title-pierced-pentagon = Pentágono furado
title-pierced-triangle = Triângulo furado
title-ring-and-bar = Anel e barra
title-ripple = Ondulação
title-six-pointed-burst = Clarão de seis pontas
title-skewed-star = Estrela torta
title-slotted-diamond = Losango com fenda
title-slotted-parallelogram = Paralelogramo com fenda
title-stacked-parallelograms = Pilha de paralelogramos
title-three-peaks = Três picos
title-tiers = Camadas
title-twice-pierced-square = Quadrado de dois furos
title-whirl = Redemoinho
title-whirling-frame = Moldura giratória
title-winged-chevron = V com asas
title-winged-diamond = Losango com asas
title-zigzag = Zigue-zague
title-classic-archway = Arco
    .also = portal, portão

## Titles: Buildings

title-birdhouse = Casa de passarinho
title-bridge = Ponte
title-castle = Castelo
title-church = Igreja
title-factory = Fábrica
title-house = Casa
title-lighthouse = Farol
title-classic-tent = Barraca
    .also = tenda
title-tepee = Tenda
    .also = tipi, cabana, barraca
title-windmill = Moinho

## Titles: Convex

title-broad-hexagon = Hexágono largo
title-isosceles-trapezium = Trapézio isósceles
title-long-hexagon = Hexágono longo
title-long-pentagon = Pentágono longo
title-long-right-trapezium = Trapézio retângulo longo
title-parallelogram = Paralelogramo
title-rectangle = Retângulo
title-short-hexagon = Hexágono curto
title-short-right-trapezium = Trapézio retângulo curto
title-slanted-hexagon = Hexágono inclinado
title-square = Quadrado
title-symmetric-pentagon = Pentágono simétrico
title-triangle = Triângulo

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
title-classic-dinghy = Barquinho a vela
    .also = veleiro, barco a vela
title-classic-motor-yacht = Iate
    .also = lancha, barco

## Titles: Boats

title-paper-boat = Barco de papel
title-sailboat = Veleiro
    .also = barco a vela, iate
title-sailing-ship = Caravela
title-speedboat = Lancha
title-steamer = Barco com chaminé
title-steamship = Navio a vapor
title-submarine = Submarino
title-viking-ship = Barco viking

## Titles: Paradoxes

title-paradox-1a = Par 1, inteiro
title-paradox-1b = Par 1, rasgado
title-paradox-2a = Par 2, inteiro
title-paradox-2b = Par 2, lascado
title-paradox-3a = Par 3, inteiro
title-paradox-3b = Par 3, entalhado
title-paradox-4a = Par 4, inteiro
title-paradox-4b = Par 4, com buraco
title-paradox-5a = Par 5, inteiro
title-paradox-5b = Par 5, com buraco

## Titles: First steps

title-step-1 = Deslize e junte
title-step-2 = Gire e faça um pássaro
title-step-3 = Vire a bandeira
title-step-4 = Dois fazem um quadrado
title-step-5 = Dois fazem um grande
title-step-6 = Cuidado com o buraco
title-step-7 = Junte no meio
title-step-8 = Dentro da baleia

## Titles: Broken Heart

title-broken-heart-anchor = { title-anchor }
title-broken-heart-apple = Maçã
title-broken-heart-chick = Pintinho
title-broken-heart-dove = Pomba
    .also = pombo
title-broken-heart-fish = { title-fish }
title-broken-heart-heart = { title-heart }
title-broken-heart-musical-note = { title-musical-note }
title-broken-heart-sailing-boat = Barco a vela
    .also = veleiro, iate
title-broken-heart-sitting-cat = Gato sentado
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
title-egg-of-columbus-egg = Ovo
title-egg-of-columbus-fish = { title-fish }
title-egg-of-columbus-hummingbird = { title-hummingbird }
title-egg-of-columbus-ostrich = { title-ostrich }
title-egg-of-columbus-parrot = Papagaio
title-egg-of-columbus-pelican = Pelicano
title-egg-of-columbus-rooster = Galo
    .also = frango, galinha
title-egg-of-columbus-sailing-boat = { title-broken-heart-sailing-boat }
title-egg-of-columbus-stork = Cegonha
title-egg-of-columbus-swallow = { title-swallow }
title-egg-of-columbus-swan = { title-swan }
title-egg-of-columbus-tulip = { title-tulip }

## Titles: Hexiamonds

title-hexiamonds-arrow = { title-arrow }
title-hexiamonds-broad-chevron = V largo
title-hexiamonds-broad-parallelogram = Paralelogramo largo
title-hexiamonds-butterfly = { title-butterfly }
title-hexiamonds-cat-mask = Máscara de gato
title-hexiamonds-chevron = Faixa em V
title-hexiamonds-christmas-tree = Árvore de Natal
title-hexiamonds-crown = { title-crown }
title-hexiamonds-dress = Vestido
title-hexiamonds-duck = { title-duck }
title-hexiamonds-fish = { title-fish }
title-hexiamonds-great-parallelogram = Paralelogramo grande
title-hexiamonds-heart = { title-heart }
title-hexiamonds-hourglass = { title-hourglass }
title-hexiamonds-lightning = { title-lightning }
title-hexiamonds-long-hexagon = { title-long-hexagon }
title-hexiamonds-long-parallelogram = Paralelogramo longo
title-hexiamonds-plump-hexagon = Hexágono gordinho
title-hexiamonds-regular-hexagon = Hexágono regular
title-hexiamonds-rhombus = Losango
    .also = diamante
title-hexiamonds-sailing-boat = { title-broken-heart-sailing-boat }
title-hexiamonds-small-parallelogram = Paralelogramo pequeno
title-hexiamonds-small-trapezium = Trapézio pequeno
title-hexiamonds-snail = { title-snail }
title-hexiamonds-sombrero = Sombreiro
title-hexiamonds-star = { title-star }
title-hexiamonds-tall-hexagon = Hexágono alto
title-hexiamonds-tortoise = { title-tortoise }
title-hexiamonds-trapezium = Trapézio
title-hexiamonds-whale = { title-whale }
title-hexiamonds-wide-hexagon = Hexágono achatado
title-hexiamonds-wide-trapezium = Trapézio largo

## Titles: Pentominoes

title-pentominoes-anchor = { title-anchor }
title-pentominoes-bell = { title-bell }
title-pentominoes-cactus = { title-cactus }
title-pentominoes-camel = { title-camel }
title-pentominoes-castle = { title-castle }
title-pentominoes-chair = { title-chair }
title-pentominoes-chess-rook = { title-chess-rook }
title-pentominoes-cross = Cruz
title-pentominoes-crown = { title-crown }
title-pentominoes-dog = { title-dog }
title-pentominoes-duck = { title-duck }
title-pentominoes-elephant = { title-elephant }
title-pentominoes-five-by-eight = Cinco por oito
title-pentominoes-five-by-eleven = Cinco por onze
title-pentominoes-five-by-nine = Cinco por nove
title-pentominoes-five-by-seven = Cinco por sete
title-pentominoes-five-by-six = Cinco por seis
title-pentominoes-flag = { title-flag }
title-pentominoes-four-by-five = Quatro por cinco
title-pentominoes-giraffe = { title-giraffe }
title-pentominoes-goblet = Cálice
    .also = taça, troféu
title-pentominoes-heart = { title-heart }
title-pentominoes-house = { title-house }
title-pentominoes-letter-t = { title-letter-t }
title-pentominoes-lorry = Caminhão
    .also = carreta
title-pentominoes-mallet = Marreta
title-pentominoes-mug = { title-mug }
title-pentominoes-mushroom = { title-mushroom }
title-pentominoes-notched-square = Quadrado entalhado
title-pentominoes-rectangle = { title-rectangle }
title-pentominoes-rocket = { title-rocket }
title-pentominoes-ship = Navio
title-pentominoes-skull = Caveira
title-pentominoes-space-invader = Invasor espacial
    .also = alienígena, ET
title-pentominoes-square-frame = Moldura quadrada
title-pentominoes-stairs = Escada
    .also = degrau, escadaria
title-pentominoes-t-shirt = { title-t-shirt }
title-pentominoes-train = { title-train }
title-pentominoes-tree = Árvore

## Titles: Scenes

title-scenes-bird-on-a-branch = Pássaro no galho
title-scenes-desert-island = Ilha deserta
    .also = palmeira, coqueiro
title-scenes-excavator = Escavadeira
title-scenes-fortress = Fortaleza
    .also = castelo
title-scenes-holding-hands = De mãos dadas
    .also = amigas
title-scenes-house-and-tree = Casa com árvore
title-scenes-jack-o-lantern = Abóbora de Halloween
title-scenes-lift-off = Decolagem
    .also = foguete
title-scenes-pair-of-scales = Balança
title-scenes-potted-flower = Flor no vaso
    .also = tulipa
title-scenes-reindeer = Rena
title-scenes-rescue-helicopter = Helicóptero de resgate
title-scenes-riding-out = Passeio a cavalo
    .also = cavaleiro
title-scenes-robot = Robô
title-scenes-schooner = Escuna
    .also = veleiro
title-scenes-stags-head = Cabeça de cervo
    .also = veado, galhada
title-scenes-surfer = Surfista
title-scenes-temple = Templo
title-scenes-trophy = Troféu
    .also = taça
title-scenes-two-swans = Dois cisnes
title-scenes-walk-in-the-rain = Passeio na chuva
    .also = guarda-chuva
title-scenes-walking-the-dog = Passeio com o cachorro
title-scenes-weightlifter = Halterofilista
title-scenes-witch-on-a-broom = Bruxa na vassoura

## Titles: Sei Shonagon

title-sei-shonagon-aeroplane = { title-aeroplane }
title-sei-shonagon-candle = { title-candle }
title-sei-shonagon-dog = { title-dog }
title-sei-shonagon-goblet = { title-pentominoes-goblet }
title-sei-shonagon-goose = Ganso
title-sei-shonagon-hammer = { title-hammer }
title-sei-shonagon-octagonal-ring = Anel octogonal
title-sei-shonagon-square-with-a-hole = Quadrado com buraco
title-sei-shonagon-steamboat = Barco a vapor
title-sei-shonagon-sweet = { title-sweet }
title-sei-shonagon-table-lamp = { title-table-lamp }

## Titles: Starters

title-starters-little-boat = Barquinho
title-starters-little-boot = Botinha
title-starters-little-cat = Gatinho
title-starters-little-crown = Coroa pequena
title-starters-little-dog = Cachorrinho
title-starters-little-duck = Patinho
title-starters-little-fish = Peixinho
title-starters-little-heart = Coraçãozinho
title-starters-little-house = Casinha
title-starters-little-mountains = Morrinhos
title-starters-little-mushroom = Cogumelinho
title-starters-little-rocket = Foguetinho
title-starters-little-ship = Naviozinho
title-starters-little-tortoise = Tartaruguinha
    .also = tartaruga, jabuti
title-starters-little-tree = Arvorezinha

## Titles: Stomachion

title-stomachion-fish = { title-fish }
title-stomachion-hexagon = Hexágono
title-stomachion-pinwheel = Cata-vento
title-stomachion-rhombus = { title-hexiamonds-rhombus }
title-stomachion-right-triangle = Triângulo retângulo
title-stomachion-rocket = { title-rocket }
title-stomachion-sailing-boat = { title-broken-heart-sailing-boat }
title-stomachion-wine-glass = Taça

## Titles: T puzzle

title-t-puzzle-arrow = { title-arrow }
title-t-puzzle-funnel = Funil
title-t-puzzle-hockey-stick = Taco de hóquei
title-t-puzzle-house = { title-house }
title-t-puzzle-letter-t = { title-letter-t }
title-t-puzzle-letter-z = { title-letter-z }
title-t-puzzle-parallelogram = { title-parallelogram }
title-t-puzzle-stairs = { title-pentominoes-stairs }
task-given = Algumas peças já estão no lugar. Coloque as outras.
task-choose = Escolha as peças de que você precisa.
task-use-exactly =
    { $count ->
        [1] Use só uma das peças.
        [one] Use exatamente { $count } das peças.
       *[other] Use exatamente { $count } peças.
    }
task-mirror = Monte o reflexo do outro lado do eixo.
task-find-ways =
    { $count ->
        [one] Ache { $count } jeito.
       *[other] Ache { $count } jeitos diferentes.
    }
task-two-sentences = { $first } { $second }
task-miscounted = A forma está certa, mas o número de peças não.
task-not-mirrored = Os dois lados ainda não estão simétricos.
task-new-way = Esse jeito é novo! Consegue achar outro?
task-same-way = Você já achou esse jeito.
task-turned-way = Você já achou esse jeito. Ele só está girado.
task-mirrored-way = Você já achou esse jeito. Ele só está espelhado.
task-next-way = Outro jeito
task-ways-found = Jeitos achados: { $found } de { $count }
msg-given = Essa peça é fixa. Ela fica onde está.
title-tasks-shapes-1-roof = Falta o telhado
instructions-tasks-shapes-1-roof = Que peça preenche o espaço?
title-tasks-shapes-2-square-of-two = Quadrado de 2 peças
title-tasks-shapes-3-triangle-of-two = Triângulo de 2 peças
title-tasks-shapes-4-parallelogram-of-two = Paralelogramo de 2 peças
title-tasks-shapes-5-rectangle-of-three = Retângulo de 3 peças
title-tasks-shapes-6-square-of-three = Quadrado de 3 peças
title-tasks-shapes-7-square-of-four = Quadrado de 4 peças
title-tasks-shapes-8-square-of-five = Quadrado de 5 peças
title-tasks-shapes-9-square-of-seven = Quadrado de 7 peças
instructions-tasks-shapes-9-square-of-seven = Complete o quadrado com todas as outras peças.
title-tasks-symmetry-1-tree = Meia árvore
title-tasks-symmetry-2-butterfly = Meia borboleta
title-tasks-symmetry-3-fish = Meio peixe
instructions-tasks-symmetry-3-fish = Este eixo de simetria vai de um lado ao outro.
title-tasks-symmetry-4-goat = Meia cabra
instructions-tasks-symmetry-4-goat = Veja para que lado o chifre se inclina.
title-tasks-symmetry-5-lake = Barco no lago
title-tasks-symmetry-6-rocket = Meio foguete
title-tasks-symmetry-7-gate = Meio portal
instructions-tasks-symmetry-7-gate = Deixe cada peça à mesma distância do eixo que a gêmea dela.
title-tasks-symmetry-8-arrow = Meia seta
instructions-tasks-symmetry-8-arrow = Este eixo de simetria é inclinado.
title-tasks-symmetry-9-turtle = Meia tartaruga
title-tasks-area-1-triangle = Cubra o triângulo
instructions-tasks-area-1-triangle = Quantos triângulos pequenos cobrem a figura?
title-tasks-area-2-three-shapes = Três figuras
instructions-tasks-area-2-three-shapes = Cubra as três. Alguma precisa de mais triângulos?
title-tasks-area-3-guess = Estime e cubra
instructions-tasks-area-3-guess = De quantos triângulos pequenos você vai precisar?
title-tasks-area-4-rows = Fileiras de quadrados
instructions-tasks-area-4-rows = Um quadrado cobre 2 triângulos pequenos. Qual é a área?
title-tasks-area-5-house = Quadrados e metades
instructions-tasks-area-5-house = Conte em triângulos pequenos. Qual é a área?
title-tasks-area-6-eight-in-three = Oito em três peças
instructions-tasks-area-6-eight-in-three = A área é de 8 triângulos pequenos.
title-tasks-area-7-eight-in-five = Oito em cinco peças
instructions-tasks-area-7-eight-in-five = Mais peças, mas a mesma área.
title-tasks-area-8-long = Comprida e fina
instructions-tasks-area-8-long = A área é maior que 8 triângulos pequenos?
title-tasks-area-9-double = Lados em dobro
instructions-tasks-area-9-double = Cada lado mede o dobro do lado de uma peça. E a área?
title-tasks-fractions-1-halves = Duas metades
instructions-tasks-fractions-1-halves = Cada peça deve ser metade da figura.
title-tasks-fractions-2-other-half = A outra metade
instructions-tasks-fractions-2-other-half = O triângulo grande é uma metade. O resto também é?
title-tasks-fractions-3-quarters = Quatro quartos
instructions-tasks-fractions-3-quarters = Cada peça deve ser um quarto do quadrado.
title-tasks-fractions-4-unlike-quarters = Quartos de várias formas
instructions-tasks-fractions-4-unlike-quarters = Os quartos podem ter formas diferentes?
title-tasks-fractions-5-eighths = Oitavos
instructions-tasks-fractions-5-eighths = O triângulo grande é um meio. Isso dá quantos oitavos?
title-tasks-fractions-6-thirds = Três terços
instructions-tasks-fractions-6-thirds = Cada peça deve ser um terço da figura.
title-tasks-fractions-7-sixths = Terços e sextos
instructions-tasks-fractions-7-sixths = O triângulo grande é um terço. Isso dá quantos sextos?
title-tasks-fractions-8-whole = Forme um inteiro
instructions-tasks-fractions-8-whole = Um meio, um quarto e dois oitavos formam o inteiro.
title-tasks-fractions-9-tangram = Partes do tangram
instructions-tasks-fractions-9-tangram = Que fração do quadrado é cada peça?
title-tasks-ways-1-one-or-two = Uma peça ou duas
title-tasks-ways-2-arrowhead = Jeitos da ponta de seta
instructions-tasks-ways-2-arrowhead = Um jeito girado ou espelhado não é novo.
title-tasks-ways-3-ramp = Jeitos da rampa
instructions-tasks-ways-3-ramp = Mantenha uma peça e troque a outra.
title-tasks-ways-4-rectangle = Jeitos do retângulo
title-tasks-ways-5-triangle = Jeitos do triângulo
instructions-tasks-ways-5-triangle = Comece com o menor número de peças.
title-tasks-ways-6-bowl = Jeitos da tigela
title-tasks-ways-7-hexagon = Jeitos do hexágono
instructions-tasks-ways-7-hexagon = As mesmas peças podem ficar em lugares diferentes.
title-tasks-ways-8-shoe = Jeitos do sapato
title-tasks-ways-9-square = Jeitos do quadrado
instructions-tasks-ways-9-square = Com quantos triângulos grandes dá para montar?
