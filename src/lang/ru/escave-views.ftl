## Поля и столбцы

escave-field =
    .player = игрок
    .world = мир
    .race = раса
    .counselor = советник
    .patron = покровитель
    .patron-of = покровительствует
    .beebs = бибы
    .cap = лимит бибов
    .secrets = скрытые Секреты
    .frame = летающий фрейм
    .burden = бремя Куклы
    .extinct = вымер
    .open = нужно решить
    .requests = заявки
    .request = заявка
    .vangers = вангеры
    .vanger = вангер
    .buildings = постройки
    .objects = объекты
    .reach = есть связь
    .escave = эскейв
    .escaves = эскейвы
    .kind = вид
    .class = класс
    .state = состояние
    .due = срок
    .card = карта
    .luck = удача
    .needs = требует
    .destroys = ценой сноса
    .mechos = мехос
    .where = где
    .task = табутаск
    .stance = занятие
    .keys = ключи
    .cargo = груз
    .hold = бибы в трюме
    .hindrance = помеха
    .recipe = рецепт
    .homing = будет дома с Куклой
    .secret = вскрытый Секрет
    .description = описание
    .sealed = тайная
    .ready = ход сделан
    .carrier = перевозчик
    .controller = хозяин
    .effect = эффект
    .corridors = коридоры
    .planned = строятся коридоры
    .scourge = скверна
    .lost = здесь потеряно
    .keywords = слова
    .boon = благо
    .setback = напасть
    .dead = мертва
    .larva = Кукла
    .fate = судьба
    .cycle = цикл
    .ended = цикл завершён
    .house-rules = домашние правила
    .prices = свои цены
    .spent = вышедшие карты
    .cycles = циклы
    .rate = бибы за −1
    .word = слово для `цена`
    .rule = правило
    .now = сейчас
    .or = или
    .meaning = что решает
    .debts = долги
    .credit = должны ему
    .points = баллы
    .turns = очередь ходов
escave-where =
    .dead = гибель в цикле { $cycle } ({ $cause })
    .portal = портал с цикла { $cycle }
    .transit = на пути в мир { $world }

## Экран ведущего

escave-board =
    .cycle = Цикл { $cycle }: { $card }{ $ended ->
        [yes] { " " }(завершён)
       *[no] { "" }
    }
    .taking-over = Перенос с бумаги: первая карта откроет цикл { $cycle }
    .escave = { $escave } ({ $player }), { $world }
    .beebs = бибы { $beebs }/{ $cap }
    .patron = покровитель: { $patrons }
    .secrets = Секреты: { $secrets }
    .burden = бремя Куклы
    .cargo = груз: { $cargo }
    .hold = в трюме { escave-beebs }
    .hindered = помеха
    .proposal = { $request }, на рассмотрении
    .strays = Вангеры ведущего
    .corridor = { $from } — { $to }{ $open ->
        [yes] { "" }
       *[no] { " " }(строится)
    }
    .corridors = Коридоры: { $corridors }
    .scourge = Скверна: { $scourge }
    .wild = В мирах
    .notes = Заметки
    .creature = { $object } ({ escave-points })
escave-waiting-for = Ждём хода: { $players }.
escave-extinct = Этот эскейв вымер.
escave-next =
    .join = Дальше рассадите игроков: вступить ИГРОК ЭСКЕЙВ
    .patron = Ещё без покровителя: { $escaves }. Дальше: { $command }
    .begin = Когда все готовы, команда `цикл` откроет цикл { $cycle }.
    .draw = Следующий цикл откроет команда `цикл`.

## Открытые решения

escave-detail =
    .nothing = подействовать не на что
    .nothing-older = ускорять нечего: заявки этого цикла не в счёт
    .found = мир: { $options }
    .plant = заложить: { $options }
    .reveal = вскрыть: { $options }
    .undrawn = { $id } { $request }: нужна карта
    .drawn = { $id } { $request }, карта «{ $card }»{ $some ->
        [yes] : { $options }
       *[no] { "" }
    }
    .won = { $id } { $request }: { $options }
    .cirt = { $vanger } с нюхой: { $options }
    .larva-found = { $vanger } находит Куклу: { $options }
    .larva-home = { $vanger } дома с Куклой{ $some ->
        [yes] ; снести до 3 построек: { $options }
       *[no] { "" }
    }
    .ransom = { $attacker } требует { escave-beebs }, под ударом { $defender }; в бою будет { $ours }:{ $theirs }, и { $loser ->
        [attacker] погибнет { $attacker }
        [defender] погибнет { $defender }
       *[both] погибнут оба
    }
    .short = { $treasury ->
        [0] выкуп платят из казны, а она пуста
       *[other] в казне только { $treasury }
    }
escave-choice =
    .date = { $request }: { $from } → { $to }
    .story = рассказать историю
    .break = сломать: { $object }
    .found = основать эскейв в мире { $world }
    .plant = заложить Секрет: { $escave }
    .reveal = вскрыть Секрет: { $escave }
    .finish = достроить: { $request }
    .waste = выбросить
    .deliver = принять Куклу
    .destroy = снести: { $objects }
    .key = взять ключ от мира { $world }
    .wait = ждать карты следующего цикла
    .free = освободить Куклу «{ $card }»
    .effect = описать эффект
    .draw = пусть карту тянет программа
    .spoils = взять несколько трофеев
    .own-card = назвать вытянутую карту
    .own-ruins = выбрать постройки
    .pass = пропустить
    .ransom = заплатить { escave-beebs }
    .own-ransom = заплатить другую сумму
    .fight = принять бой
    .let-go = отпустить без выкупа

## Напоминания

escave-todo =
    .patron = { $escave }: нет покровителя.
    .stall = Ведущий ещё выберет, какая из заявок эскейва { $escave } останется без срока.
    .propose = Ждёт решения: { $decision } ({ $detail }). Предложите, что случится, или оставьте это ведущему.
    .decide = Нужно решить: { $decision } ({ $detail }).
    .proposal = { $escave }: { $request } ждёт срока.
    .due = { $escave }: { $request } — срок в цикле { $cycle }.
    .held = { $escave }: { $request } — срок подошёл, но сначала нужно решить или пропустить: { $decision }.
    .undated = { $escave }: { $request } — { $cycles ->
        [0] без срока (X) с этого цикла
       *[other] без срока (X) с цикла { $since }, то есть уже { escave-cycles }
    }.
    .broken = { $escave }: объект «{ $object }» сломан.
    .capped = { $escave }: { $vanger } торгует впустую — { $home ->
        [yes] казна
       *[no] трюм
    } на пределе ({ $cap }).
    .searching = { $escave }: { $vanger } в поисках Куклы, но стоит на месте в мире { $world }.
    .idle = { $escave }: { $vanger } без дела в мире { $world }.
    .debt = { $debtor }: пора вернуть долг — { escave-beebs } ({ $creditor }), срок — цикл { $cycle }.

## Последние страницы хроники

escave-roll = Вангеры
escave-larvae = Куклы
escave-due = цикл { $cycle }
    .undated = пока без срока
