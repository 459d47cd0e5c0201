## Дуэль в Токио: кубики, имена и события

tokyo-face-1 = { $count ->
    [1] единица
    [one] { $count } единица
    [few] { $count } единицы
   *[many] { $count } единиц
    }
tokyo-face-2 = { $count ->
    [1] двойка
    [one] { $count } двойка
    [few] { $count } двойки
   *[many] { $count } двоек
    }
tokyo-face-3 = { $count ->
    [1] тройка
    [one] { $count } тройка
    [few] { $count } тройки
   *[many] { $count } троек
    }
tokyo-face-a = { $count ->
    [1] лапа
    [one] { $count } лапа
    [few] { $count } лапы
   *[many] { $count } лап
    }
tokyo-face-h = { $count ->
    [1] сердце
    [one] { $count } сердце
    [few] { $count } сердца
   *[many] { $count } сердец
    }
tokyo-face-e = { $count ->
    [1] молния
    [one] { $count } молния
    [few] { $count } молнии
   *[many] { $count } молний
    }

tokyo-title = «{ $name }»
tokyo-priced = { $card } ({ $cost })
tokyo-nameless =
    .monster = монстр { $place }
    .player = игрок { $place }

tokyo-started = { $first } начинает, монстр — { $alone }. { $second } берёт двоих: это { $one } и { $other }. В Токио пока пусто.
    .occupied = { $first } сразу занимает Токио, монстр — { $alone }. { $second } берёт двоих и ходит раньше: это { $one } и { $other }.
    .real = Карты настоящие, из коробки.
tokyo-turn-began = Ход { $turn }: { $who }.
    .extra = Ход { $turn }: { $who }, вне очереди, по карте { $card }.
tokyo-extra-turn = { $monster } получает дополнительный ход ({ $card }){ $fewer ->
    [0] .
   *[other] : кубиков будет на { $fewer } меньше.
    }
tokyo-ended =
    .points = { $monster } набирает к концу хода { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }. Побеждает { $winner }.
    .death = { $loser } теряет монстра ({ $monster }) и проигрывает. Побеждает { $winner }.
    .survivor = В живых остаётся только { $monster }. Побеждает { $winner }.
    .all-dead = Погибли все три монстра. Победителя нет.
    .tie = У обоих игроков есть монстр с 20 очками, а ходил третий. Ничья.

tokyo-cause =
    .purchase = покупка карты { $card }
    .sale = продажа карты { $card }
    .loss = потеря карты { $card }
    .parting = прощальный удар, { $card }
    .sweep = сброс рынка
    .entry = вход в Токио
    .tokyo = начало хода в Токио
    .poison = яд
    .table = по решению игроков
tokyo-health =
    .up = { $monster } восстанавливает { $amount } { $amount ->
        [one] единицу
        [few] единицы
       *[many] единиц
    } здоровья ({ $cause }), теперь { $now }.
    .down = { $monster } теряет { $amount } { $amount ->
        [one] единицу
        [few] единицы
       *[many] единиц
    } здоровья ({ $cause }), остаётся { $now }.
tokyo-points =
    .up = { $monster } получает { $amount } { $amount ->
        [one] очко
        [few] очка
       *[many] очков
    } ({ $cause }), всего { $now }.
    .down = { $monster } теряет { $amount } { $amount ->
        [one] очко
        [few] очка
       *[many] очков
    } ({ $cause }), остаётся { $now }.
tokyo-energy =
    .up = { $monster } получает { $amount } { $amount ->
        [one] энергию
       *[other] энергии
    } ({ $cause }), всего { $now }.
    .down = { $monster } теряет { $amount } { $amount ->
        [one] энергию
       *[other] энергии
    } ({ $cause }), остаётся { $now }.
    .spent = { $monster } тратит { $amount } { $amount ->
        [one] энергию
       *[other] энергии
    } ({ $cause }), остаётся { $now }.
tokyo-poison =
    .up = { $monster } получает { $amount } { $amount ->
        [one] жетон
        [few] жетона
       *[many] жетонов
    } яда ({ $cause }), всего { $now }.
    .down = { $monster } снимает { $amount } { $amount ->
        [one] жетон
        [few] жетона
       *[many] жетонов
    } яда ({ $cause }), остаётся { $now }.
tokyo-shrink =
    .up = { $monster } получает { $amount } { $amount ->
        [one] жетон
        [few] жетона
       *[many] жетонов
    } уменьшения ({ $cause }), всего { $now }.
    .down = { $monster } снимает { $amount } { $amount ->
        [one] жетон
        [few] жетона
       *[many] жетонов
    } уменьшения ({ $cause }), остаётся { $now }.

tokyo-thrown = { $monster } бросает кубики: { $dice }.
tokyo-rethrown = { $monster } перебрасывает: было — { $from }, стало — { $to }. На столе { $dice }.
tokyo-die-changed = { $monster } применяет карту { $card }: было — { $from }, стало — { $to }. На столе { $dice }.
tokyo-reroll-gained = { $monster } применяет карту { $card } и получает ещё один переброс.
tokyo-hearts-spent = { $monster } тратит { $hearts } { $hearts ->
    [one] сердце
    [few] сердца
   *[many] сердец
    } на карту { $card }.
tokyo-claw-demanded = { $monster } заканчивает броски без единой лапы: { $dice }.
tokyo-clawed = По правилу первого хода { $player } поворачивает один кубик ({ $face }) лапой вверх.
tokyo-kept = { $monster } разыгрывает кубики: { $dice }.
    .nothing = { $monster } остаётся без кубиков: бросать нечего.

tokyo-struck = { $monster } атакует ({ $cause }). Под ударом — { $targets }.
    .itself = { $monster } вот-вот получит урон ({ $cause }).
tokyo-hurt = { $attacker } бьёт ({ $cause }): { $monster } теряет { $amount } { $amount ->
    [one] единицу
    [few] единицы
   *[many] единиц
    } здоровья, остаётся { $now }.
tokyo-camouflaged = { $monster } применяет карту { $card } и бросает кубики: { $dice }. { $spared ->
    [0] Урон прежний.
   *[other] Урон меньше на { $spared }.
    }
tokyo-took-wing = { $monster } применяет карту { $card } и до конца хода не получает урона.
tokyo-blocked = { $monster } избегает урона благодаря карте { $card }.
tokyo-declined =
    .hurt = { $monster } принимает удар.
    .dying = { $monster } отказывается от лечения.
tokyo-forwent = { $turn ->
    [yes] В этот ход { $monster } обойдётся без карты { $card }.
   *[no] { $monster } пока не применяет карту { $card }.
    }
tokyo-yielded = { $monster } уступает.
tokyo-stayed = { $monster } остаётся в Токио.
tokyo-entered = { $monster } входит в Токио.
    .ousting = { $monster } занимает Токио, { $ousted } уходит на окраины.
tokyo-handed-over = { $monster } переходит в другие руки. Теперь { $player } ведёт двоих ({ $pair }), а { $rival } — одного ({ $alone }).
tokyo-revived = { $monster } падает, но на окраинах его дело продолжает потомство ({ $card }).
tokyo-died = { $monster } погибает.

tokyo-dealt = На рынке: { $cards }.
tokyo-revealed = Новое на рынке: { $cards }.
tokyo-reshuffled = Колода кончилась, и сброс перемешан в новую.
tokyo-swept = { $monster } сбрасывает с рынка карты { $cards }.
    .unnamed = { $monster } сбрасывает с рынка все карты.
tokyo-looked = { $monster } смотрит верхнюю карту колоды («Из пробирки»): это { $card }, цена — { $cost }.
tokyo-bought = { $monster } покупает карту { $card }.
    .opportunist = { $monster } перехватывает только что открытую карту { $card } («Ловкач»).
    .lab = { $monster } покупает карту { $card } прямо с колоды («Из пробирки»).
    .tentacles = { $monster } выкупает карту { $card } («Щупальца-паразиты»), и { $seller } остаётся без неё.
tokyo-discarded = { $monster } сбрасывает карту { $card }.
tokyo-copied = { $monster } копирует карту { $card } («Мимикрия»).
    .nothing = { $monster } теряет копию ({ $card }): образец вышел из игры.
tokyo-charged = { $monster }: на карте { $card } { $charges } { $charges ->
    [one] заряд
    [few] заряда
   *[many] зарядов
    }.

## Экраны

tokyo-label =
    .monster = монстр
    .monsters = монстры
    .player = игрок
    .card = карта
    .cards = карты
    .game = партия
    .place = где
    .health = здоровье
    .points = очки
    .energy = энергия
    .poison = жетоны яда
    .shrink = жетоны уменьшения
    .shield = защита на этот ход
    .threat = грозящий урон
    .dice = кубики
    .price = цена
    .effect = действие
    .command = команда
    .when = когда
    .turn = ход
    .stage = этап
    .extra = дополнительные ходы
    .market = рынок
    .top = верх колоды
    .discards = сброс
    .result = исход
    .deck = колода
    .opening = начало
tokyo-place =
    .tokyo = в Токио
    .outside = на окраинах
    .dead = вне игры
    .market = на рынке
    .discards = в сбросе
    .deck = в колоде
    .unnamed = ещё не называли
tokyo-stage =
    .ready = до броска
    .throwing = броски, перебросов осталось: { $rerolls }
    .thrown = броски окончены
    .resolved = кубики разыграны
    .ending = ход заканчивается
tokyo-held =
    .copying = { $name } как { $card }
    .charged = { $name } (зарядов: { $charges })
tokyo-effect =
    .instant = Сразу: { $text }.
    .passive = Постоянно: { $text }.
    .choice = По желанию: { $text }.
tokyo-board =
    .empty = Монстры ещё не пришли в Токио.
    .table = Стол
    .market = Рынок
    .dice = Кубики: { $letters } ({ $dice }).
    .top = Верхняя карта колоды: { $card } ({ $cost }).
    .poison = жетонов яда: { $count }
    .shrink = жетонов уменьшения: { $count }
    .real = настоящие карты
    .gaps = Карт на столе не названо: { $count }. Покупайте прямо по названию, а чтобы карта появилась здесь: выложить КАРТА.
tokyo-heading = Ход { $turn }
    .set-up = Подготовка
    .extra = Дополнительный ход по карте { $card }.
tokyo-role =
    .first = первый игрок, на старте — { $monsters }
    .second = второй игрок, на старте — { $monsters }
tokyo-standings = { $over ->
    [yes] Итог партии
   *[no] Положение монстров
    }
tokyo-chart =
    .points = Очки
    .health = Здоровье
    .control = Кто кем играет

tokyo-decision =
    .claw = первая лапа
    .yield = уступить или остаться
    .hurt = защита от урона
    .dying = при смерти
tokyo-detail =
    .health = здоровье { $health }
    .threat = грозит урон { $damage }, здоровье { $health }
    .dying = здоровье { $health }, энергия { $energy }
tokyo-stake = { $yields ->
    [yes] Если уступить
   *[no] Если остаться
    }
    .both = { $answer }: { $own }; { $rival }.
    .holding = { $player } — { $monsters }
    .figures = здоровье { $health }, { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
    .won = { $answer }: партия кончается, побеждает { $winner }.
    .drawn = { $answer }: партия кончается без победителя.
tokyo-choice =
    .claw = { $face } станет лапой
    .yield = уйти из Токио
    .stay = остаться в Токио
    .suffer = принять удар
    .die = не лечиться
tokyo-reminder =
    .buy = { $monster } может купить карту { $card }, цена — { $cost }.
    .use = Сейчас можно применить карту { $card }: { $text }.
tokyo-next =
    .start = Сначала рассадите игроков: начать ИГРОК МОНСТР ИГРОК МОНСТР МОНСТР
    .won = Партия окончена, побеждает { $winner }.
    .drawn = Партия окончена, победителя нет.
    .decision = Ходит { $who }, но сейчас решает { $decider }.
    .own-decision = Сейчас решает { $who }.
    .roll = { $who } { $dice ->
        [0] ходит без кубиков: итог.
        [one] бросает { $dice } кубик: бросок | итог ГРАНИ.
        [few] бросает { $dice } кубика: бросок | итог ГРАНИ.
       *[many] бросает { $dice } кубиков: бросок | итог ГРАНИ.
    }
    .throwing = Ходит { $who }, на столе { $letters }. { $rerolls ->
        [0] Перебросов больше нет: итог.
        [one] Остался { $rerolls } переброс: переброс ГРАНИ | итог.
        [few] Осталось { $rerolls } переброса: переброс ГРАНИ | итог.
       *[many] Осталось { $rerolls } перебросов: переброс ГРАНИ | итог.
    }
    .buy = Ходит { $who }, энергии { $energy }, можно купить: { $cards }.
    .sweep = Ходит { $who }, энергии { $energy }: хватит только на сброс рынка.
    .done = Ходит { $who }, купить сейчас ничего нельзя.
    .then = Затем { $who } { $dice ->
        [0] ходит без кубиков: итог.
        [one] бросает { $dice } кубик: бросок | итог ГРАНИ.
        [few] бросает { $dice } кубика: бросок | итог ГРАНИ.
       *[many] бросает { $dice } кубиков: бросок | итог ГРАНИ.
    }
    .end = Затем завершите ход: конец.
    .usable = Можно применить: { $cards }.
    .buy-real = Ходит { $who }, энергии { $energy }, можно взять карту со стола: купить КАРТА.
    .buy-or-real = Ходит { $who }, энергии { $energy }, можно купить: { $cards } или другую карту со стола.

## Слова, которые не удалось прочесть

tokyo-slot-card = карта
tokyo-slot-monster = монстр
tokyo-slot-thing = монстр, игрок или карта
tokyo-slot-faces = грани кубиков, например 123лсэ
tokyo-slot-face = грань кубика: 1, 2, 3, л, с или э
tokyo-slot-stat = здоровье, очки, энергия, яд или уменьшение
tokyo-slot-change = изменение, например +2 или -1
tokyo-slot-opening = начало партии: лапа или занято
tokyo-slot-policy = манера игры: простак или стратег
tokyo-too-many-cards = На рынке не больше трёх карт, а названо { $count }.
tokyo-no-cycle = В дуэли нет циклов, поэтому начать с цикла нельзя.
    .hint = Уберите --цикл. Чтобы перенести идущую партию, начните её и воспользуйтесь командами «поправить» и «выложить».
tokyo-no-faces = Укажите от 1 до { $most } граней.
tokyo-latin-c = Латинская «c» может означать и лапу (claw), и сердце.
tokyo-unknown-face = На кубике нет грани «{ $letter }».
tokyo-one-face = Здесь нужна одна грань, а указано { $count }.
tokyo-faces-hint = Грани: 1, 2, 3, л (лапа), с (сердце) и э (энергия) либо латинские a, h и e. Например: 123лсэ.
tokyo-not-a-change = Изменение пишется со знаком и не может быть нулём.
    .hint = +2 прибавляет, -2 отнимает.
tokyo-zero = Карту нельзя применить 0 раз.
    .hint = Укажите число от 1 или не указывайте вовсе: тогда это 1.
tokyo-acts-by-itself = Карта «{ $card }» действует сама, применять её не нужно.
    .hint = Какие карты применяются командой, покажет: правила применение

## Отказы

tokyo-refused-not-started = Партия ещё не началась.
    .way = Рассадите игроков: начать ИГРОК МОНСТР ИГРОК МОНСТР МОНСТР.
tokyo-refused-already-started = Эта партия уже началась.
    .way = Следующую сыграйте в новой кампании, а начало этой можно изменить командой «пересмотреть».
tokyo-refused-name-taken = Имя «{ $name }» уже носит другой игрок, монстр или карта.
    .way = Дайте каждому игроку и монстру своё имя.
tokyo-refused-game-over = Партия окончена.
    .way = Отмените последнюю запись командой «назад» или начните новую кампанию.
tokyo-refused-decision-open = Сначала решает { $who }: { $what }.
    .way = Ответьте: { $commands }.
tokyo-refused-nothing-to-decide = Такого решения сейчас никто не ждёт.
    .way = Чей ход, покажет команда «стол».
tokyo-refused-end-ends-game = Следующего броска не будет: с концом этого хода кончается партия.
    .way = Завершите ход: конец.
tokyo-refused-end-opens-decision = В конце этого хода придётся принять решение, и оно идёт раньше следующего броска.
    .way = Завершите ход командой «конец» и ответьте.
tokyo-refused-already-rolled = { $monster }: кубики уже брошены, на столе { $shown }.
    .way = Перебросьте часть (переброс ГРАНИ) или разыграйте их командой «итог» без граней.
tokyo-refused-not-rolled = Кубики ещё не брошены.
    .way = Бросьте их командой «бросок» или сразу запишите результат: итог ГРАНИ. Карту, которая действует на кубики, можно дописать туда же: итог ГРАНИ применить КАРТА ….
tokyo-refused-throwing-over = Кубики этого хода менять уже нельзя.
    .way = Если они не разыграны — «итог»; следующий ход начнёт «бросок». Чтобы применить карту к разыгранным кубикам, вернитесь командой «назад» и повторите строку вместе с картой: итог ГРАНИ применить КАРТА ….
tokyo-refused-wrong-dice-count = { $monster } бросает здесь { $due } { $due ->
    [one] кубик
    [few] кубика
   *[many] кубиков
    }, а не { $given }.
    .way = Укажите по одной грани на каждый кубик.
tokyo-refused-no-dice = { $monster } остаётся без кубиков: бросать нечего.
    .way = Продолжите командой «итог» без граней.
tokyo-refused-not-shown = На столе нет таких кубиков: { $dice }.
    .way = Выбирайте из этих: { $shown }.
tokyo-refused-no-rerolls = Перебросов больше нет.
    .way = Разыграйте кубики: итог.
tokyo-refused-not-resolved = { $monster }: кубики этого хода ещё не разыграны.
    .way = Сначала «бросок» и «итог» или сразу: итог ГРАНИ.
tokyo-refused-buying-over = После карты «Метаморфоза» покупки в этом ходу окончены.
    .way = Завершите ход: конец.
tokyo-refused-not-on-offer = Карты { $card } нет на рынке. Там лежат { $market }.
    .way = Если на столе другие карты, назовите их: выложить КАРТА КАРТА КАРТА.
tokyo-refused-not-on-empty-market = Карты { $card } на рынке быть не может.
    .way = Если она всё же там, назовите карты рынка: выложить КАРТА КАРТА КАРТА.
tokyo-refused-in-discards = Карта { $card } уже в сбросе, и на рынке её быть не может.
    .way = Если она всё же там, сначала скажите об этом: выложить { $word }.
tokyo-refused-too-few-gaps = { $room ->
    [0] Все три карты рынка уже названы.
   *[other] На рынке не названа только одна карта.
    }
    .way = Чтобы исправить рынок, назовите все три: выложить КАРТА КАРТА КАРТА.
tokyo-refused-nothing-to-replace = { $room ->
    [0] Непонятно, какую карту заменить: по одной программа сейчас ничего не открывала.
   *[other] Программа только что открыла лишь одну карту.
    }
    .way = Назовите все три: выложить КАРТА КАРТА КАРТА.
tokyo-refused-name-the-card = Колода настоящая, и её верхней карты программа не видит.
    .way = Назовите её: применить из-пробирки КАРТА.
tokyo-refused-no-copy-left = Свободного экземпляра карты { $card } нет.
    .way = Назовите другую. Где эта, можно узнать так: показать { $word }.
tokyo-refused-no-cards-left = Карт для этого не осталось.
    .way = Продолжайте ход.
tokyo-refused-cannot-afford = { $monster }: не хватает энергии. Нужно { $cost }, а есть { $has }.
    .way = Накопите или исправьте счёт: поправить МОНСТР энергия +N --причина ТЕКСТ.
tokyo-refused-not-held = { $monster } не владеет картой { $card }.
    .way = У кого какие карты, покажет команда «стол».
tokyo-refused-nobody-holds = Карты { $card } нет ни у одного монстра.
    .way = У кого какие карты, покажет команда «стол».
tokyo-refused-not-holders-turn = { $monster } может применить карту { $card } только в свой ход.
    .way = Дождитесь этого хода. Если он следующий, его начнёт «конец» или «бросок».
tokyo-refused-needs-another = Карта { $card } действует только на другого монстра.
    .way = Примените её к одному из двух других.
tokyo-refused-used-already = Карта { $card } уже применена.
    .way = Продолжайте без неё.
tokyo-refused-mimic-changed = В этом ходу «Мимикрия» уже сменила образец.
    .way = Смените его в следующий ход монстра или отмените прошлый выбор командой «назад».
tokyo-refused-too-late = Карту { $card } заряжают только сразу после покупки.
    .way = Вернитесь к покупке командой «назад».
tokyo-refused-too-late-to-copy = «Мимикрия» выбирает образец сразу после покупки или перед броском владельца.
    .way = Если его ход следующий, начните этот ход командой «конец» и примените карту.
tokyo-refused-not-copyable = Скопировать карту { $card } нельзя: нужна другая карта, которой владеет кто-то из монстров.
    .way = У кого какие карты, покажет команда «стол».
tokyo-refused-not-just-revealed = Карта { $card } открыта не только что, и «Ловкач» её не перехватит.
    .way = Купите её в ход этого монстра.
tokyo-refused-hearts-in-tokyo = В Токио жетоны не снимают.
    .way = Разыграйте кубики: итог.
tokyo-refused-too-few-hearts = Не хватает сердец: нужно { $hearts }, а свободных { $has }.
    .way = Потратьте меньше или перебросьте кубики.
tokyo-refused-too-few-tokens = { $monster }: столько жетонов ({ $stat }) нет, их { $has }.
    .way = Снимайте не больше, чем есть.
tokyo-refused-heal-singly = «Регенерация» добавляет единицу за каждое применение, и от лечения разом { $monster } погибнет.
    .way = Лечите по одной единице: повторяйте эту команду без числа.
tokyo-refused-too-few-wounds = { $monster }{ $wounds ->
    [0] : здоровье и так полное.
   *[other] : до полного здоровья не хватает только { $wounds }.
    }
    .way = Лечите не больше, чем потеряно.
tokyo-refused-too-few-ones = Для карты «Остановка времени» нужны три единицы на кубиках этого хода.
    .way = Попробуйте выбросить их в следующий раз.
tokyo-refused-out-of-range = { $monster }: значение «{ $stat }» должно остаться в пределах от 0 до { $most }, а сейчас оно { $has }.
    .way = Укажите изменение поменьше.
tokyo-refused-use-separately = После карты { $card } придётся принять решение или кончится партия, поэтому в одну строку это не записать.
    .way = Примените её отдельной командой, а затем разыграйте кубики.

## Предупреждения. Устроены как отказы, но ход записывается.

tokyo-refused-changed-without-reroll = Перебросов не оставалось, а на столе лежали другие кубики.
    .way = Если это описка, вернитесь командой «назад».
tokyo-refused-lapsed = { $monster } упускает возможность применить карту { $card }.
    .way = Если она нужна — «назад», а затем: { $usage }
tokyo-refused-lapsed-mimic = { $monster } упускает бесплатный выбор образца для «Мимикрии». Теперь это делается перед броском и стоит единицу энергии.
    .way = Если выбор нужен — «назад», а затем: { $usage }
tokyo-refused-lapsed-on-dice = { $monster } упускает возможность применить к этим кубикам карту { $card }.
    .way = Если она нужна — «назад», и повторите «итог», дописав: { $usage }
tokyo-refused-lapsed-poison = { $monster } упускает возможность снять сердцем жетон яда.
    .way = Чтобы снять — «назад», и повторите «итог», дописав: { $usage }
tokyo-refused-lapsed-shrink = { $monster } упускает возможность снять сердцем жетон уменьшения.
    .way = Чтобы снять — «назад», и повторите «итог», дописав: { $usage }
