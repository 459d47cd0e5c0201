## Слова игры

escave-host = ведущий
escave-monster = монстр
escave-cirt = нюха
escave-yes = да
escave-no = нет
escave-none = нет
escave-chain = Цепь Миров
escave-set-up = Подготовка
escave-cycle = Цикл { $cycle }
escave-hold = { $vanger } (трюм)
escave-beebs = { $beebs } { $beebs ->
    [one] биб
    [few] биба
   *[many] бибов
}
escave-cycles = { $cycles } { $cycles ->
    [one] цикл
    [few] цикла
   *[many] циклов
}
escave-mechos = { $armed ->
    [yes] { $class } с оружием
   *[no] { $class }
}
escave-larva = Кукла «{ $card }»
    .roaming = бродит по мирам
    .carried = её везёт { $holder }
    .captured = захвачена: { $holder }
    .delivered = доставлена
escave-class =
    .raffa = раффа
    .workhorse = лошадка
    .mama = мамочка
escave-kind =
    .building = постройка
    .artifact = артефакт
    .technology = технология
    .creature = существо
    .other = объект
escave-race =
    .eleepods = эллиподы
    .beeboorats = бибураты
    .zeexen = циксы
    .others = иные
escave-decision =
    .boon = благо
    .setback = напасть
    .toll = дань
    .stall = заминка
    .new-escave = новый эскейв
    .secret = Секрет
    .resolve = развязка
    .larva = Кукла
    .ransom = выкуп
escave-stance =
    .trade = торгует
    .ambush = в засаде
escave-stage =
    .proposed = на рассмотрении
    .running = выполняется
    .done = выполнена
    .cancelled = отменена
    .declined = отклонена
    .failed = провалена
escave-condition =
    .whole = в порядке
    .broken = требует починки
    .destroyed = уничтожен
    .lost = потерян
escave-thing =
    .escave = эскейв
    .request = { $task ->
        [yes] табутаск
       *[no] заявка
    } { $id }
    .vanger = вангер
    .world = мир
    .card = карта
    .player = игрок
    .game = игра
escave-counselor =
    .podish = Липкий
    .incubator = Палец
    .vigboo = Буравчик
    .lampasso = Модный Гиря
    .ogorod = Обурец
    .zeepa = Цифра
    .b-zone = Цикатуха
escave-keywords =
    .plump-up = деятельность, порядок, анализ, разделение, контроль, воля
    .eleection = идеализация, скорость, концентрация, математика
    .gulp-down = настойчивость, развитие, накопление, созидание
    .progress = выживание, знание местности, путешествие, просвещение
    .election = уверенность, лидерство, совершенство, изобилие
    .heroism = рождение, победа, агрессия, сопротивляемость
    .saturday = вера, очищение, мудрость, религия, связь
    .spring = загадка, маскировка, обман, традиция, чувства
    .december = власть, алчность, увядание, разрушение, метаморфозы
    .exodus = свобода, революция, надежда, музыка, знания
    .harkback = общение, соединение, медицина, симпатия, понимание
    .stagnation = гармония, равновесие, дипломатия, торговля, выбор

## Что ожидается на каждом месте хода

escave-slot-thing = эскейв, заявка, вангер, объект, мир или карта
escave-slot-escave = эскейв
escave-slot-world = мир
escave-slot-card = карта
escave-slot-vanger = вангер
escave-slot-object = объект
escave-slot-goods = число бибов, объект или вангер
escave-slot-request = заявка
escave-slot-technology = технология
escave-slot-title = название
escave-slot-race = раса
escave-slot-class = класс мехоса
escave-slot-kind = вид объекта
escave-slot-receiver = эскейв, вангер, мир или «ведущий»
escave-slot-grant = что выдать
escave-slot-order = что заказано
escave-slot-task = табутаск
escave-slot-secret = «заложить» или «вскрыть»
escave-slot-decision = вид решения
escave-slot-toll = заявка или объект
escave-slot-resolve = заявка или вангер
escave-slot-doomed = объект, вангер, эскейв или два мира
escave-slot-described = эскейв, мир, объект, вангер или заявка
escave-slot-when = срок (+3, c9 или x)
escave-slot-shift = новый срок (-2, +3, c9 или x)
escave-slot-effect = эффект (-3 для блага, +1 для напасти, c9 для заявки со сроком X)
escave-slot-beebs = число бибов
escave-slot-cycles = число циклов
escave-slot-points = баллы монстра
escave-slot-id = номер
escave-slot-rule = домашнее правило
escave-slot-field = поле листа
escave-slot-value = значение

## Слова, которые не удаётся прочесть

escave-cycle-zero = Цикла 0 не бывает.
    .hint = Укажите в --цикл номер цикла, который откроет первая карта.
escave-date-bare = Просто { $number } — это то ли число циклов, то ли номер цикла.
    .hint = Наберите { $forms }, чтобы отсчитать циклы, или c{ $number } для цикла { $number }.
escave-date-unknown = Здесь ожидается { $what }.
    .hint = Название из нескольких слов возьмите в кавычки.
escave-id-unknown = Номер здесь — это буква и число от 1, например { $example }.
    .hint = Без флага --номер будет взят следующий свободный.
escave-renamed-hint = То, что звалось «{ $old }», теперь зовётся так: { $new }.
escave-ids-hint = Номера текущих заявок показывает команда `стол`.
escave-invent-hint = Чтобы придумать новый эскейв, добавьте --мир МИР и --раса РАСА.
escave-story-hint = Чтобы описать эффект только словами: эффект ЭСКЕЙВ --история ТЕКСТ.
    .request = Чтобы заодно сдвинуть срок: эффект ЗАЯВКА -3 --история ТЕКСТ.
escave-not-sealable = Тайными бывают только заявки и табутаски со своим названием.
    .hint = Флаг --тайно подходит к командам `заявка ЭСКЕЙВ ВИД НАЗВАНИЕ`, `послать ВАНГЕР прочее` и `послать ВАНГЕР искать`.
escave-resolve-mixed = Эти флаги не складываются в один ответ.
    .hint = Подходящие ответы показывает команда `дела`.
escave-field-derived = Поле «{ $word }» складывается из других, и задать его нельзя.
    .hint = Измените то, из чего оно складывается: выдать, заявка, основать, уничтожить или поправить.
