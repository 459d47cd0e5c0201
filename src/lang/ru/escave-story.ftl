## Голос хроники в «Эскейве»: всё, кроме заявок. Время — настоящее и будущее: в них нет рода.

story-cycles = { $cycles ->
        [1] один цикл
        [2] два цикла
        [3] три цикла
        [4] четыре цикла
        [5] пять циклов
        [6] шесть циклов
        [7] семь циклов
        [8] восемь циклов
        [9] девять циклов
        [10] десять циклов
        [one] { $cycles } цикл
        [few] { $cycles } цикла
       *[many] { $cycles } циклов
    }
story-class = { $class ->
        [raffa] раффа
        [workhorse] лошадка
       *[mama] мамочка
    }
story-class-acc = { $class ->
        [raffa] раффу
        [workhorse] лошадку
       *[mama] мамочку
    }
story-mechos = { $armed ->
        [yes] вооружённая { story-class } { $vanger }
       *[no] { story-class } { $vanger }
    }

## Бибы

story-beebs = { $beebs ->
        [1] один биб
        [2] два биба
        [3] три биба
        [4] четыре биба
        [5] пять бибов
        [6] шесть бибов
        [7] семь бибов
        [8] восемь бибов
        [9] девять бибов
        [10] десять бибов
        [one] { $beebs } биб
        [few] { $beebs } биба
       *[many] { $beebs } бибов
    }
    .gift = { $of2 ->
        [0] { $from } посылает { story-beebs } в дар { $to }[dat]
       *[1] { $from } отправляет { $to }[to] подарок — { story-beebs }
    }
    .lent = { $from } даёт { $to }[dat] взаймы { story-beebs }
    .repaid = { $from } возвращает { $to }[dat] { story-beebs }
    .gained = казна { $escave }[gen] пополняется на { story-beebs }
    .spent = казна { $escave }[gen] худеет на { story-beebs }
    .brought = { $vanger } сдаёт в казну { story-beebs }
    .lost = { $vanger } теряет выручку — { story-beebs }
    .stowed = { $vanger } прячет в трюм { story-beebs }
story-trade = { $vanger } { $of3 ->
        [0] открывает торговлю { $world }[in].
        [1] принимается торговать { $world }[in].
       *[2] раскладывает товар { $world }[in].
    }
    .sum = { $cycles ->
        [1] { $vanger } выручает на торговле { story-beebs }
       *[other] { $of2 ->
            [0] За { story-cycles } торговли { $vanger } выручает { story-beebs }
           *[1] За { story-cycles } { $vanger } наторговывает { story-beebs }
        }
    }{ $until ->
        [0] {""}
       *[other] {" "}(ещё в цикле { $until })
    }{ $hold ->
        [yes] { $stops ->
            [yes] , прячет выручку в трюм и сворачивает лавку.
           *[no] { " " }и прячет выручку в трюм.
        }
       *[no] { $stops ->
            [yes] { " " }и сворачивает лавку.
           *[no] .
        }
    }
    .stop = { $vanger } сворачивает торговлю.
story-ransom = { $payer } откупается, отдав { story-beebs }, и { $payee } отступает без боя.
story-demand = { $world }[in] { $attacker } встаёт поперёк дороги и требует { story-beebs }; платить или драться — решает { $defender }.
    .dropped = { $attacker } отступается, и { $defender } едет дальше.
story-placed = { $world }[in] объявляется { $object }.
    .points = Сила { $thing }[gen] теперь — { escave-points }.
story-deal =
    .object = { $beebs ->
        [0] { $from } передаёт { $thing }[acc] в дар { $to }[dat].
       *[other] { $from } продаёт { $to }[dat] { $thing }[acc] за { story-beebs }.
    }
    .vanger = { $thing } переходит от { $from }[gen] на службу { $to }[dat]{ story-deal.price }.
    .shared = { $from } открывает { $to }[dat] секрет { $object }[gen]{ story-deal.price }.
    .price = { $beebs ->
        [0] {""}
       *[other] {" "}— за { story-beebs }
    }
story-debt = Долг { $debtor }[gen] перед { $creditor } теперь составляет { story-beebs }{ $cycle ->
        [0] {"."}
       *[other] ; вернуть его надо к циклу { $cycle }.
    }
    .left = От долга перед { $creditor } остаётся { story-beebs }.
    .repaid = Долг перед { $creditor } погашен.
    .forgiven = Долг { $debtor }[gen] перед { $creditor } прощён.
    .creditor = { $creditor }[ins]
    .host = властями Цепи

## Бои

story-monster = монстр
    .named = монстр { $name }
story-ambush = { $vanger } { $of2 ->
        [0] встаёт в засаду { $world }[in].
       *[1] прячется { $world }[in] и ждёт добычу.
    }
    .over = { $vanger } выходит из засады.
story-fight =
    .won = { $of2 ->
        [0] { $world }[in] { $attacker } идёт в атаку и побеждает, { $more }:{ $less }, — { $defender } гибнет.
       *[1] { $world }[in] { $attacker } нападает, { $defender } отбивается, но уступает, { $less }:{ $more }, и гибнет.
    }
    .lost = { $world }[in] { $attacker } идёт в атаку, но { $defender } даёт отпор, { $more }:{ $less }, и { $attacker } гибнет.
    .drawn = { $of2 ->
        [0] { $world }[in] { $attacker } идёт в атаку, { $defender } принимает бой; силы равны, { $more }:{ $less }, и не выживает никто.
       *[1] { $world }[in] { $attacker } и { $defender } сходятся на равных, { $more }:{ $less }, и губят друг друга.
    }
    .won-monster = { $world }[in] { $attacker } вступает в бой, и { $defender } терпит поражение, { $less }:{ $more }.
    .lost-monster = { $world }[in] { $attacker } вступает в бой, но { $defender } берёт верх, { $more }:{ $less }, и { $attacker } гибнет.
    .drawn-monster = { $world }[in] { $attacker } и { $defender } сходятся на равных, { $more }:{ $less }, и губят друг друга.
    .edges = На стороне победителя — { $edges }.
    .tie = При равных силах всё решает { $tie ->
        [luck] удача.
        [cargo] тяжёлый груз.
        [buro] вмешательство Бюро.
        [demolition] недавний взрыв коридора.
       *[host] досадная помеха.
    }
story-edge = { $edge ->
        [class] мощный мехос
        [weapon] оружие
        [home] родной мир
       *[host] удача
    }
story-assault =
    .spoils = { $result } и { $spoils }
    .ruin = разрушает { $object }[acc]
    .larva = освобождает Куклу { $card }[gen]
    .delay = срывает работы, так что { $will } только { story-by }
    .repulsed = Выпадает { $card }, и { $target } отбивает штурм: { $vanger } бежит, бросив оружие.
story-died = { $vanger } гибнет
story-revived = { $vanger } снова в строю — { $world }[in]
story-died-out = { $escave } вымирает{ $count ->
        [0] .
        [1] ; гибнет и { $dead }.
       *[other] ; гибнут и { $dead }.
    }

## Вещи, Секреты и Куклы

story-object = { $escave }[in] появляется { $object }
    .owned = { $kind ->
        [building] { $of2 ->
            [0] { $escave }[in] уже стоит { $object }
           *[1] у { $escave }[gen] уже есть { $object }
        }
        [creature] { $escave }[in] живёт { $object }
       *[other] { $escave } владеет { $object }[ins]
    }
    .broken = { $object } выходит из строя
    .repaired = { $object } снова в порядке
    .effect = Вот в чём сила { $object }[gen]. { $text }
story-moved = { $object } оказывается { $escave }[in]
    .unloaded = { $vanger } выгружает { $object }[acc] { $escave }[in]
    .loaded = { $vanger } { $of2 ->
        [0] берёт на борт
       *[1] забирает с собой
    } { $object }[acc]
    .lost = { $object } остаётся лежать где-то { $world }[in]
    .given-up = ради этого приходится пожертвовать { $object }[ins]
    .lost-by = { $escave } навсегда лишается { $object }[gen]
    .destroyed = { $object }[gen] больше нет
    .world = { $object } объявляется { $world }[in]
story-vanger = { $set_up ->
        [yes] { $of3 ->
            [0] { $escave }[dat] служит { $mechos }
            [1] на службе у { $escave }[gen] — { $mechos }
           *[2] поручения { $escave }[gen] выполняет { $mechos }
        }
       *[no] на службу { $escave }[dat] поступает { $mechos }
    }{ $away ->
        [yes] { " " }— сейчас { $world }[in]
       *[no] { "" }
    }
    .stray = { $world }[in] объявляется чужак — { $mechos }
story-arrived = { $vanger } объявляется { $world }[in].
story-cirt = { $vanger } берёт на борт нюху.
    .spent = { $used ->
        [yes] { $vanger } пускает нюху в дело.
       *[no] Нюха, которую везёт { $vanger }, пропадает впустую.
    }
story-secrets = { $count ->
        [1] заводится Секрет
        [2] заводятся два Секрета
        [3] заводятся три Секрета
       *[other] заводятся новые Секреты, числом { $count }
    }
story-secret = { $escave }[in] { story-secrets }.
    .fewer = { $count ->
        [0] Секретов { $escave }[in] больше нет.
       *[other] Секретов { $escave }[in] становится меньше: остаётся { $count }.
    }
    .planted = { $by } закладывает Секрет { $own ->
        [yes] у себя дома.
       *[no] { $escave }[in].
    }
    .revealed = { $by } вскрывает { $own ->
        [yes] собственный Секрет
       *[no] Секрет { $escave }[gen] и получает над ним власть
    }: это { $what }.
story-recipe = { $count ->
        [0] Это последний мир рецепта.
       *[other] По рецепту осталось побывать { $left }.
    }
story-larva = { $vanger } { $captured ->
        [yes] захватывает
       *[no] забирает
    } Куклу { $card }[gen].
    .sensed = { $card } помогает своим: { $vanger } сразу выходит на Куклу и привезёт её домой { story-by }.
    .homing = { $vanger } выходит на Куклу и привезёт её домой { story-by }.
    .held = { $escave } держит Куклу { $card }[gen] в плену и обретает в ней ещё одного покровителя.
    .delivered = Кукла { $card }[gen] просыпается { $escave }[in]{ $count ->
        [0] .
        [1] , и рушится { $ruins }.
       *[other] , и рушатся { $ruins }.
    }
    .gone = Кукла { $card }[gen] больше не бродит по мирам.
    .roams = Кукла { $card }[gen] снова на воле.
story-burden = { $lifted ->
        [yes] Куклы больше не в плену, и { $escave } снова строит свободно.
       *[no] Пока иные держат в плену Куклу той же расы, { $escave } может строить, лишь что-то разрушив, а новых вангеров ждёт на два цикла дольше.
    }

## Цепь и стол

story-taken-over = До { $cycle }-го цикла игру вели на бумаге; вот с чем она к нему пришла.
story-world = { $of3 ->
        [0] В Цепи открывается { $world }.
        [1] К Цепи прирастает { $world }.
       *[2] На карте появляется { $world }.
    }
story-founded = { $frame ->
        [yes] над { $world }[ins] зависает летающий фрейм { $escave }[name]
       *[no] { $world }[in] возникает новый эскейв — { $escave }[name]
    }
    .by = { $founded }; во главе его встаёт { $player }.
story-joined = { $of2 ->
        [0] { $player } принимает { $escave }[acc] { $world }[in].
       *[1] { $player } встаёт во главе { $escave }[gen] { $world }[in].
    }
story-left = { $player } покидает игру, и { $escave } переходит к ведущему.
story-patron = { $of2 ->
        [0] { $escave }[dat] покровительствует { $card }
       *[1] { $escave } живёт под покровительством { $card }[gen]
    }{ $count ->
        [0] .
       *[other] , но где-то в подвалах { story-secrets }.
    }
story-counselor = Советника { $escave }[gen] зовут { $name }.
story-card = В колоду ложится новая карта — «{ $card }[name]».
    .died = { $card } умирает: отныне эта карта не сулит ни блага, ни напасти.
    .dead = Карта мертва, и цикл никому ничего не сулит.
story-corridor = Между { $from }[ins] и { $to }[ins] открывается коридор.
    .closed = Коридор между { $from }[ins] и { $to }[ins] рушится.
story-scourge = { $rises ->
        [yes] { $card } гонит по коридорам скверну: её уровень поднимается { $levels }.
       *[no] { $card } выдувает скверну из миров: её уровень падает { $levels }.
    }
    .set = Уровень скверны { $world }[in] теперь равен { $level }.
    .level = { $world }[in] до { $level }
story-renamed = { $kind ->
        [escave] Эскейв { $from } отныне зовётся иначе: { $thing }[name].
        [world] Мир { $from } отныне зовётся иначе: { $thing }[name].
        [vanger] { $from } берёт новое имя — { $thing }[name].
        [player] { $from } берёт новое имя — { $thing }[name].
       *[other] То, что звалось «{ $from }», отныне зовётся «{ $thing }[name]».
    }
story-adjusted = Ведущий правит лист «{ $thing }[name]»: в графе «{ $field }» вместо «{ $old }» теперь «{ $new }».
story-price = Ведущий вписывает в прейскурант: «{ $item }» — { story-cycles }.
story-rule = Стол договаривается: отныне { $rule }.
    .max-requests = эскейв ведёт разом не больше { $count } { $count ->
        [one] заявки
       *[other] заявок
    }
    .deck = { $on ->
        [yes] карта не повторяется, пока не выйдет вся колода
       *[no] каждый цикл карту тянут из полной колоды
    }
    .home-key = { $on ->
        [yes] ключ нужен даже от родного мира
       *[no] домой пускают без ключа
    }
    .assault = { $on ->
        [yes] удачный штурм берёт всю добычу сразу
       *[no] удачный штурм берёт что-то одно
    }
    .dead-card = { $on ->
        [yes] привезённая Кукла убивает карту текущего цикла
       *[no] привезённая Кукла убивает собственную карту
    }
    .larva = { $on ->
        [yes] пленная Кукла ускоряет работы
       *[no] пленная Кукла задерживает работы
    }
    .host-escaves = { $on ->
        [yes] карты действуют и на эскейвы ведущего
       *[no] карты не трогают эскейвы ведущего
    }

## Положение дел

story-recap = { $of2 ->
        [0] в казне { $escave }[gen] { story-beebs }
       *[1] у { $escave }[gen] в запасе { story-beebs }
    }
    .next = { $beebs ->
        [0] { $escave } ждёт
       *[other] { $escave } держит в казне { story-beebs } и ждёт
    } { $cycle }-го цикла, когда { $will }
    .away = { $vanger } { $place }
story-where = { $stance ->
        [trade] торгует { $world }[in]
        [ambush] в засаде { $world }[in]
       *[none] { $world }[in]
    }
    .transit = в пути { $world }[to]
    .dead = { $how ->
        [portal] служит коридором с { $cycle }-го цикла
        [fight] гибель в бою, { $cycle }-й цикл
       *[other] гибель, { $cycle }-й цикл
    }
story-role = { $left ->
        [yes] в прошлом{ " " }
       *[no] { "" }
    }{ $named ->
        [yes] { $counselor }, советник
       *[no] советник
    } { $escave }[gen] { $world }[in]
story-played-by = Играет { $player }.
story-index =
    .escave = Эскейвы
    .world = Миры
    .card = Карты
    .vanger = Вангеры
    .request = Затеи и табутаски
    .building = Постройки
    .artifact = Артефакты
    .technology = Технологии
    .creature = Существа
    .other = Прочие предметы
