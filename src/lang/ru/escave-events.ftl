## Заявки и табутаски: коротко, в строке вангера, при подаче и по выполнении

escave-goal-object = { $title }
    .filed = { $escave }: заявка — { $kind } «{ $title }»
    .done = { $escave }: { $sort ->
        [building] готова постройка
        [artifact] создан артефакт
        [technology] изучена технология
        [creature] появилось существо
       *[other] готов объект
    } «{ $title }».
escave-goal-deed = { $title }
    .filed = { $escave }: заявка — «{ $title }»
    .done = { $escave }: выполнена заявка «{ $title }».
escave-goal-concealed = { $task ->
        [yes] Тайный табутаск
       *[no] Тайная заявка
    } { $id }
    .short = { $task ->
        [yes] тайный табутаск
       *[no] тайная заявка
    }
    .filed = { $task ->
        [yes] { $vanger } берётся за тайный табутаск
       *[no] { $escave }: тайная заявка
    }
escave-goal-landmark = { $landmark }
    .filed = { $escave }: заявка — знаковое здание «{ $title }»
    .done = { $escave }: возведено знаковое здание «{ $title }».
escave-goal-vanger = { $title }
    .filed = { $escave }: заявка — вангер { $title }, { $class }
    .done = { $escave }: в строю новый вангер — { $title }, { $class }.
escave-goal-resurrect = Воскрешение ({ $dead })
    .filed = { $escave }: заявка на воскрешение — { $dead }
    .done = { $escave }: вангер { $dead } воскрешён.
escave-goal-repair = Починка ({ $object })
    .filed = { $escave }: заявка — починить объект «{ $object }»
    .done = { $escave }: объект «{ $object }» починен.
escave-goal-corridor = Коридор { $from } — { $to }
    .filed = { $escave }: заявка — коридор { $from } — { $to }
    .done = { $escave }: открыт коридор { $from } — { $to }.
escave-goal-arm = Оружие ({ $vanger })
    .short = установка оружия
    .filed = { $escave }: { $vanger } встаёт на установку оружия
    .done = { $escave }: { $vanger } получает оружие.
escave-goal-refit = Новый мехос ({ $vanger }, { $class })
    .short = новый мехос: { $class }
    .filed = { $escave }: { $vanger } пересаживается в мехос класса «{ $class }»
    .done = { $escave }: { $vanger } теперь в мехосе класса «{ $class }».
escave-goal-key = Поиск ключа ({ $vanger })
    .short = поиск ключа
    .filed = { $vanger } отправляется за ключом от заселённого мира
escave-goal-wished-key = Поиск ключа от мира { $world } ({ $vanger })
    .short = поиск ключа, желательно от мира { $world }
    .filed = { $vanger } отправляется на поиски и надеется добыть ключ от мира { $world }
escave-goal-empty-key = Ключ от мира { $world } ({ $vanger })
    .short = ключ от мира { $world }
    .filed = { $vanger } отправляется за ключом от мира { $world }
escave-goal-transit = Переход в мир { $to } ({ $vanger })
    .short = переход: { $to }
    .filed = { $vanger } отправляется из мира { $from } в мир { $to }
    .done = { $vanger } прибывает в мир { $to }.
escave-goal-portal = Портал { $from } — { $to } ({ $vanger })
    .short = портал: { $to }
    .filed = { $vanger } начинает превращаться в портал { $from } — { $to }
    .done = { $vanger } навсегда становится порталом: открыт коридор { $from } — { $to }.
escave-goal-search = { $title }
    .short = поиск: { $title }
    .filed = { $vanger } ищет в мире { $world } артефакт «{ $title }»
    .done = { $vanger } находит в мире { $world } артефакт «{ $title }».
escave-goal-recover = Поиски утраченного: { $object } ({ $vanger })
    .short = поиски: { $object }
    .filed = { $vanger } ищет утраченное: «{ $object }»
    .done = { $vanger } находит утраченное: «{ $object }».
escave-goal-errand = { $title }
    .short = { $title }
    .filed = { $vanger } берётся за табутаск «{ $title }»
    .done = { $vanger } выполняет табутаск «{ $title }».
escave-goal-cirt = Сбор нюхи ({ $vanger })
    .short = сбор нюхи
    .filed = { $vanger } собирает нюху в мире { $world }
    .done = { $vanger } берёт на борт нюху, собранную в мире { $world }.
escave-goal-scourge = Сбор скверны ({ $vanger })
    .short = сбор скверны
    .filed = { $vanger } собирает скверну в мире { $world }
    .done = { $vanger } берёт на борт скверну, собранную в мире { $world }.
escave-goal-larva = Поиски Куклы ({ $vanger })
    .short = поиски Куклы
    .filed = { $vanger } отправляется за Куклой; в рецепте миры { $recipe }
    .done = { $escave }: { $vanger } возвращается домой с Куклой.
escave-goal-assault = Штурм эскейва { $target } ({ $vanger })
    .short = штурм: { $target }
    .filed = { $vanger } начинает штурм эскейва { $target }
    .done = { $vanger } берёт штурмом эскейв { $target }.
escave-goal-demolish = Разрушение коридора { $from } — { $to } ({ $vanger })
    .short = разрушение коридора: { $to }
    .filed = { $vanger } начинает разрушать коридор { $from } — { $to }
    .done = { $vanger } разрушает коридор { $from } — { $to }.

## Причины: они стоят в скобках

escave-cause-host = слово ведущего
escave-cause-player = решение игрока
escave-cause-request = { $request }
escave-cause-price = плата за заявку «{ $request }»
escave-cause-payment = плата — { escave-beebs }
escave-cause-card = карта «{ $card }»
escave-cause-boon = благо карты «{ $card }»
escave-cause-setback = напасть карты «{ $card }»
escave-cause-toll = дань за Секрет, карта «{ $card }»
escave-cause-stall = заминка, карта «Завет-Застой»
escave-cause-patron = карта-покровитель «{ $card }»
escave-cause-wait = по карте «{ $card }» ключ не взят
escave-cause-secret = работа эскейва { $by }
escave-cause-cirt = нюху привозит { $vanger }
escave-cause-larva = Кукла «{ $card }»
escave-cause-delivery = привоз Куклы «{ $card }»
escave-cause-extinction = эскейв { $escave } вымер
escave-cause-assault = штурмует { $vanger }
escave-cause-hindered = помеха в решающий миг
escave-cause-fight = в бою, противник — { $foe }
escave-cause-monster = в бою с монстром
escave-cause-named-monster = в бою, противник — { $name }
escave-cause-death = вангер { $vanger } погиб
escave-cause-interception = ради перехвата
escave-cause-trade = торгует { $vanger }
escave-cause-homecoming = возвращение домой
escave-cause-ransom = откупается { $payer }
escave-cause-gift = подарок
escave-cause-loan = в долг
escave-cause-repayment = в счёт долга
escave-cause-sale = цена покупки: «{ $thing }»
escave-cause-creature = в бою, противник — { $object }
escave-cause-moot = цели больше нет
escave-omen-home = родной мир
escave-omen-host = слово ведущего
escave-omen-cargo = груз
escave-omen-buro = Бюро
escave-omen-demolition = разрушенный коридор

## Решения

escave-decision-boon = { $escave } — благо карты «{ $card }»
escave-decision-setback = { $escave } — напасть карты «{ $card }»
escave-decision-toll = { $escave } — дань за Секрет
escave-decision-stall = { $escave } — заминка
escave-decision-new-escave = новый эскейв
escave-decision-secret = { $escave } — право вскрыть или заложить Секрет
escave-decision-plant-any = { $escave } — закладка Секрета
escave-decision-reveal-any = { $escave } — право вскрыть Секрет
escave-decision-finish = развязка заявки «{ $request }»
escave-decision-cirt = { $vanger } — куда деть нюху
escave-decision-larva-found = { $vanger } — выбор Куклы
escave-decision-larva-home = { $vanger } — привоз Куклы
escave-decision-larva = { $escave } — действие Куклы «{ $card }»
escave-decision-ransom = выкуп, которого требует { $attacker } (отвечает { $defender })

## События

escave-told-taken-over = Игра перенесена с бумаги и продолжится с цикла { $cycle }.
escave-told-world = В Цепи появляется новый мир — { $world }.
escave-told-founded = { $frame ->
    [yes] Над миром { $world } появляется летающий фрейм { $escave }.
   *[no] В мире { $world } основан новый эскейв — { $escave }.
}
escave-told-joined = { $player } принимает эскейв { $escave } в мире { $world }.
escave-told-left = { $player } покидает игру, и эскейв { $escave } переходит к ведущему.
escave-told-patron = { $escave }: карта-покровитель — «{ $card }».
    .drawn = { $escave }: выпала карта-покровитель «{ $card }».
escave-told-card = В колоде новая карта — «{ $card }».
escave-told-rule = Домашнее правило «{ $rule }»: { $from } → { $to }.
escave-told-price = В прейскуранте: { $item } — { escave-cycles }.
escave-told-reshuffled = Колода собрана заново.
escave-told-cycle = Цикл { $cycle }: { $card } ({ $keywords })
    .bare = Цикл { $cycle }: { $card }
    .dead = Цикл { $cycle }: { $card } (карта мертва и нейтральна для всех)
escave-told-cycle-ended = Цикл { $cycle } завершён.
escave-told-passed = Пропущено, без последствий: { $decision }.
escave-told-lapsed = Решать больше не нужно: { $decision }.
escave-told-proposed = { $escave }: заявка «{ $request }» ({ $id }) ждёт, когда ей назначат срок.
escave-told-wanted = { $start }{ $secret ->
        [yes] {" "}(тайно)
       *[no] {""}
    }.
escave-told-filed = { $start } ({ $id }), срок — цикл { $cycle }.
    .undated = { $start } ({ $id }), срок пока неизвестен (X).
    .endless = { $start } ({ $id }).
escave-told-redated = «{ $request }»: { $old ->
        [X] вместо X назначен срок — цикл { $new }
       *[other] { $new ->
            [X] срок теперь неизвестен (X), а был — цикл { $old }
           *[other] срок переносится с цикла { $old } на цикл { $new }
        }
    } ({ $cause }).
    .same = «{ $request }»: срок по-прежнему цикл { $new } ({ $cause }).
escave-told-awaits = «{ $request }»: срок настал, нужна развязка.
escave-told-drawn = «{ $request }»: выпала карта «{ $card }».
escave-told-luck = «{ $request }»: по слову ведущего, сопутствует удача.
escave-told-dropped =
    .done = «{ $request }»: завершено ({ $cause }).
    .cancelled = «{ $request }»: отменено ({ $cause }).
    .declined = Ведущий отклоняет заявку «{ $request }».
    .failed = «{ $request }»: провал ({ $cause }).
escave-told-object = У эскейва { $escave } есть { $kind } «{ $object }».
escave-told-secret-object = Секретом эскейва { $escave } оказывается { $kind } «{ $object }»; хозяин — эскейв { $by }.
escave-told-moved = Объект «{ $object }» теперь в эскейве { $escave } ({ $cause }).
    .unloaded = { $vanger } выгружает в эскейве { $escave } груз «{ $object }».
    .loaded = { $vanger } берёт на борт груз «{ $object }».
    .lost = Объект «{ $object }» потерян в мире { $world } ({ $cause }).
    .destroyed = Объект «{ $object }» уничтожен ({ $cause }).
    .killed = Существо «{ $object }» гибнет ({ $cause }).
    .world = «{ $object }» теперь в мире { $world } ({ $cause }).
escave-told-broken = Объект «{ $object }» выходит из строя ({ $cause }).
escave-told-repaired = Объект «{ $object }» снова цел ({ $cause }).
escave-told-effect = { $object }: { $text }
escave-told-vanger = Эскейву { $escave } служит вангер { $vanger }, { escave-mechos } (сейчас в мире { $world }).
    .stray = В мире { $world } появляется чужак: { $vanger }, { escave-mechos }.
escave-told-secret-vanger = Секретом оказывается вангер { $vanger } ({ $class }) в мире { $world }; он служит эскейву { $by }.
escave-told-died = { $vanger } гибнет ({ $cause }).
escave-told-revived = { $vanger } снова в строю, в мире { $world } ({ $cause }).
escave-told-disarmed = { $vanger } спасается бегством и теряет оружие.
escave-told-key = { $vanger } получает ключ от мира { $world }.
    .given = { $vanger } получает ключ от мира { $world }.
escave-told-departed = { $vanger } исчезает в коридоре.
escave-told-arrived = { $vanger } появляется в мире { $world } ({ $cause }).
escave-told-starts =
    .trade = { $vanger } начинает торговать в мире { $world }.
    .ambush = { $vanger } встаёт в засаду в мире { $world }.
escave-told-stops =
    .trade = { $vanger } прекращает торговлю.
    .ambush = { $vanger } выходит из засады.
escave-told-shaken = { $vanger } получает помеху — до первого боя или до ухода из этого мира.
escave-told-cirt = { $vanger } везёт нюху ({ $cause }).
    .spent = { $vanger } отдаёт нюху на постройку «{ $request }».
    .wasted = { $vanger }: нюха пропадает впустую.
escave-told-fight = Бой в мире { $world }: нападает { $one }, защищается { $other }. По баллам { $ours }:{ $theirs } — { $outcome }.
    .monster = В мире { $world } { $one } сражается с монстром. По баллам { $ours }:{ $theirs } — { $outcome }.
escave-outcome = побеждает { $winner }
    .luck = ничью решает удача, побеждает { $winner }
    .hindrance = ничью решает помеха, побеждает { $winner }
    .nobody = гибнут оба
escave-bout =
    .class = класс
    .weapon = оружие
    .luck = удача
    .hindrance = помеха
    .points = баллы
    .cancelled = гасится помехой ({ $omen })
    .cancelling = гасит удачу ({ $omen })
escave-told-ransom = { $payer } откупается, и { $payee } отступает без боя.
escave-told-demand = { $attacker } требует выкуп — { escave-beebs }; под ударом { $defender }.
    .dropped = { $attacker } отступается, и { $defender } уходит без боя.
escave-told-unchanged = Этот ход ничего не меняет: так уже и записано.
escave-told-respelled = Имя исправлено везде, с первого упоминания: «{ $thing }».
escave-told-seated = Очередь ходов: { $players }.
escave-told-debt = Теперь эскейв { $debtor } должен эскейву { $creditor } { escave-beebs }{ escave-debt.by }.
    .left = Эскейв { $debtor } должен эскейву { $creditor } ещё { escave-beebs }.
    .repaid = Эскейв { $debtor } вернул эскейву { $creditor } весь долг.
    .forgiven = Эскейв { $creditor } прощает долг эскейву { $debtor }.
escave-debt = вернуть долг: { escave-beebs } ({ $creditor }){ escave-debt.by }
    .credit = получить долг: { escave-beebs } ({ $debtor }){ escave-debt.by }
    .overdue = { $text }, уже прошёл
    .by = { $cycle ->
        [0] {""}
       *[other] , срок — цикл { $cycle }
    }
escave-told-handed = Эскейв { $from } передаёт эскейву { $to } { $sort ->
        [vanger] вангера по имени { $thing }
       *[other] объект «{ $thing }»
    }.
    .shared = Эскейв { $from } делится с эскейвом { $to } технологией «{ $object }».
escave-told-placed = В мире { $world } появляется { $kind } «{ $object }»{ $fights ->
    [yes] : { escave-points } в бою
   *[no] {""}
}.
escave-points = { $points } { $points ->
    [one] балл
    [few] балла
   *[many] баллов
}
escave-told-alerted = Из засады можно ударить: { $watchers }; цель — { $foe }. Команда: { $command }
escave-told-beebs = { $from } → { $to }: { escave-beebs } ({ $cause }); остаётся { $left }, у получателя — { $has }.
    .moved = { $is_spent ->
        [yes] { $from }: −{ escave-beebs }
       *[no] { $from } → { $to }: { escave-beebs }
    } ({ $cause }).
    .gained = { $to }: +{ escave-beebs } ({ $cause }), всего { $has }.
    .lost = { $from }: пропадает всё, что там было, — { escave-beebs }.
    .spent = { $from }: −{ escave-beebs } ({ $cause }), остаток — { $left }.
escave-told-secrets = { $escave }: скрытые Секреты { $from } → { $to } ({ $cause }).
    .hidden = Эскейв { $escave } получает { $count } { $count ->
        [one] Секрет
        [few] Секрета
       *[many] Секретов
    } ({ $cause }); всего скрытых — { $to }.
    .revealed = { $escave }: { $to ->
        [0] вскрыт последний Секрет
       *[other] Секрет вскрыт; скрытых осталось { $to }
    }.
escave-told-corridor = Открывается коридор { $from } — { $to } ({ $cause }).
    .closed = Коридор { $from } — { $to } рушится ({ $cause }).
escave-told-scourge = Скверна в мире { $world }: { $from } → { $to } ({ $cause }).
escave-told-recipe = { $last ->
    [yes] { $vanger } достигает последнего мира рецепта.
   *[no] { $vanger } вычёркивает из рецепта мир { $world }; впереди ещё { $left }.
}
escave-told-sensed = { $vanger } сразу выходит на Куклу ({ $cause }) и будет с ней дома в цикле { $cycle }.
escave-told-larva = { $vanger } { $captured ->
    [yes] захватывает
   *[no] находит
} Куклу «{ $card }».
    .held = Эскейв { $escave } удерживает Куклу «{ $card }», и её карта становится ещё одним покровителем.
    .delivered = Кукла «{ $card }» доставлена.
    .roams = Кукла «{ $card }» снова на воле ({ $cause }).
escave-told-card-died = Карта «{ $card }» мертва: отныне она нейтральна для всех.
escave-told-burden = { $escave }: пока Куклу этой расы держат иные, строить можно, лишь что-то разрушив, а новые вангеры обходятся на 2 цикла дороже.
    .lifted = { $escave }: Куклы этой расы больше не в плену, и строить снова можно свободно.
escave-told-died-out = Эскейв { $escave } вымирает ({ $cause }).
escave-told-renamed = «{ $from }» теперь зовётся «{ $thing }».
    .ruins = То, что осталось от объекта «{ $from }», теперь зовётся «{ $thing }».
escave-told-adjusted = { $thing }, поле «{ $field }»: { $from } → { $to }.
escave-told-described = { $thing }: { $text }
escave-told-gained = Эскейву { $escave } достаётся { $kind } «{ $object }» ({ $cause }).
    .vanger = На службу эскейву { $escave } поступает вангер { $vanger }, { $class } ({ $cause }).
escave-told-fight-named = В мире { $world } { $one } сражается с монстром по имени { $name }. По баллам { $ours }:{ $theirs } — { $outcome }.
escave-told-reopened = Ведущий возобновляет заявку «{ $request }», срок — цикл { $cycle }.
    .undated = Ведущий возобновляет заявку «{ $request }», без срока.
    .proposed = Ведущий возвращает заявку «{ $request }» на рассмотрение.
escave-told-turn-taken = Ход сделан: { $players }. { $all ->
    [yes] Сходили все.
   *[no] Ещё ждём: { $waiting }.
}

## Тайные заявки

escave-secret-id = { $id }, тайно
escave-secret-mark = { $name } (тайно)
    .kind = { $name } ({ $kind }, тайно)
escave-told-proposed-concealed = { $escave }: тайная заявка ({ $id }) ждёт, когда ей назначат срок.
escave-told-unsealed = { $escave }: тайная заявка { $id } раскрыта — это { $kind } «{ $request }».
    .deed = { $escave }: тайная заявка { $id } раскрыта — это «{ $request }».
    .search = { $vanger }: тайный табутаск { $id } раскрыт — это поиски артефакта «{ $request }».
    .errand = { $vanger }: тайный табутаск { $id } раскрыт — это «{ $request }».
