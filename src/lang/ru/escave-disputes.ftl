## Спор в «Эскейве». Поступки стоят в будущем времени: ему не нужен род, а перед ним может встать «не».

escave-deed =
    .patron = вытянет покровителя
    .trade = начнёт торговать
    .idle = бросит своё занятие
    .attack = нападёт на вангера по имени { $foe }
    .ambush = засядет в засаде
    .arm = встанет на установку оружия
    .refit = сменит мехос
    .resurrect = попадёт в очередь на воскрешение
    .load = погрузит вещь «{ $object }»
    .unload = выгрузит вещь «{ $object }»
    .ransom = откупится
    .spend-cirt = пустит нюху в дело
    .find-larva = найдёт Куклу
    .deliver-larva = доставит Куклу домой
    .fight = вступит в бой с { $several ->
        [yes] вангерами { $foes }
       *[no] вангером по имени { $foes }
    }
    .escave = { $is_plural ->
        [yes] эскейв { $name }
       *[no] { $name }
    }
    .fight-named = вступит в бой с существом «{ $name }»
    .fight-monster = вступит в бой с монстром
    .give = подарит { $beebs ->
        [one] { $beebs } биб
        [few] { $beebs } биба
       *[many] { $beebs } бибов
    }
    .give-to = подарит эскейву { $to } { escave-beebs }
    .repay = вернёт в счёт долга { escave-beebs }
    .repair = начнёт чинить вещь «{ $object }»
    .ask = подаст заявку «{ $title }»
    .ask-secret = подаст тайную заявку
    .ask-vanger = закажет вангера по имени { $name }
    .ask-corridor = начнёт рыть коридор в мир { $to }
    .ask-landmark = возьмётся за знаковую постройку
    .boon = потратит благо на работу «{ $title }»
    .setback = задержит из-за напасти работу «{ $title }»
    .story = получит от карты историю
    .pay = заплатит, чтобы ускорить работу «{ $title }»
    .reopen = возобновит заявку «{ $title }»
    .draw-for = потянет карту, которая решит исход дела «{ $title }»
    .cancel = отменит заявку «{ $title }»
    .go-for-key = отправится за ключом
    .go = уйдёт в мир { $to }
    .portal = пробьёт портал в мир { $to }
    .search = отправится искать артефакт «{ $title }»
    .errand = возьмётся за задание «{ $title }»
    .secret-errand = возьмётся за тайное задание
    .cirt = отправится за нюхой
    .go-for-larva = отправится за Куклой
    .assault = пойдёт на штурм эскейва { $target }
    .demolish = начнёт рушить коридор в мир { $to }
    .corridor = Коридор { $from } — { $to }
    .open = откроется
    .arrive = доберётся до мира { $to }
    .get-key = вернётся с ключом
    .find = найдёт артефакт «{ $title }»
    .get-weapon = получит оружие
    .get-vanger = получит вангера по имени { $title }
    .build = закончит постройку «{ $title }»
    .finish = закончит работу «{ $title }»
    .finish-secret = закончит тайную работу
    .demand = потребует выкуп в { escave-beebs } с вангера по имени { $foe }
    .hand-over = { $beebs ->
        [0] передаст эскейву { $to } { $what }
       *[other] продаст эскейву { $to } { $what } за { escave-beebs }
    }
    .lend = одолжит эскейву { $debtor } { escave-beebs }
    .owe = запишет за собой долг: { escave-beebs } ({ $creditor })

escave-stake =
    .possession = { $sort ->
        [building] постройку «{ $thing }»
        [artifact] артефакт «{ $thing }»
        [technology] технологию «{ $thing }»
        [creature] существо «{ $thing }»
        [vanger] вангера по имени { $thing }
       *[other] вещь «{ $thing }»
    }
    .beebs = { $count ->
        [one] { $count } биб
        [few] { $count } биба
       *[many] { $count } бибов
    }
    .debt = { $beebs ->
        [0] долга { $debtor } → { $creditor } нет
       *[other] долг { $debtor } → { $creditor } — { escave-beebs }{ escave-debt.by }
    }
    .foreign = в эскейве { $escave } { $is_there ->
        [yes] стоит чужой объект
       *[no] нет чужого объекта
    } «{ $object }»
    .hold = { escave-stake.beebs } в трюме ({ $vanger })
    .key = ключ от мира { $world } ({ $vanger })
    .corridor = { $open ->
        [yes] коридор { $from } — { $to } открыт
       *[no] коридора { $from } — { $to } нет
    }
    .survives = вангер { $vanger } остаётся в живых
    .where = { $vanger } сейчас в мире { $world }, а не { $old_world }
    .trades = { $vanger } { $trades ->
        [yes] торгует
       *[no] не торгует
    }
    .due = «{ $title }» — к циклу { $new }, а не { $old }
    .running = идёт работа «{ $title }»{ $due ->
        [0] {""}
       *[other] , срок — цикл { $due }
    }
    .done = работа «{ $title }» уже закончена
    .not-done = работа «{ $title }» не сделана
    .gone = работа «{ $title }» не ведётся
    .exists = { $exists ->
        [yes] появляется «{ $thing }»
       *[no] исчезает «{ $thing }»
    }
    .unplayed = { $escave } { $gains ->
        [yes] получает
       *[no] теряет
    } { $text }

escave-omission =
    .cap = { $vanger } торгует впустую: { $at_home ->
        [yes] казна
       *[no] трюм
    } уже на пределе ({ $cap }).
    .attacked = { $vanger } остаётся без выручки: в этом цикле торговлю сорвало нападение.
    .no-market = { $vanger } остаётся без выручки: в этом мире нет второго эскейва.
    .stopped = { $vanger } бросает торговлю, не дождавшись конца цикла, и выручки за него не получит.
    .card = { $dead ->
        [yes] Эскейв { $escave } ничего не получает от карты «{ $card }»: она мертва.
       *[no] Эскейв { $escave } ничего не получает от карты «{ $card }»: это не его покровитель, а расу она не затрагивает.
    }
    .unfinished = { $held ->
        [yes] Срок работы «{ $title }» настал, но сначала нужно разыграть карту цикла: она ещё может его сдвинуть.
       *[no] Срок работы «{ $title }» настал, но без развязки она не закончится.
    }
