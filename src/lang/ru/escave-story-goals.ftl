## Заявки и табутаски в хронике. Само сообщение — подпись на шкале сроков. Остальное — части предложений:
## .start — дело начато, .done — закончено, .will — когда закончится (срок добавят следом), .not — не закончится.
## Падежи и варианты описаны в src/games/escave/story/book.rs и src/prose.rs.

story-goal-building = { $it }[name]
    .start = { $escave } { $of3 ->
        [0] затевает
        [1] закладывает
       *[2] начинает возводить
    } { $it }[acc]
    .done = { $of3 ->
        [0] { $escave } завершает { $it }[acc]
        [1] { $escave }[in] вырастает { $it }
       *[2] { $escave }[in] заканчивают { $it }[acc]
    }
    .will = { $it }[acc] закончат
    .not = { $it }[gen] не будет
story-goal-artifact = { $it }[name]
    .start = { $escave } { $of2 ->
        [0] берётся смастерить
       *[1] начинает собирать
    } { $it }[acc]
    .done = { $of2 ->
        [0] { $escave } создаёт { $it }[acc]
       *[1] из мастерских { $escave }[gen] выходит { $it }
    }
    .will = { $it }[acc] доделают
    .not = { $it }[gen] не будет
story-goal-technology = { $it }[name]
    .start = { $escave } { $of2 ->
        [0] берётся освоить { $it }[acc]
       *[1] начинает работу над { $it }[ins]
    }
    .done = { $escave } { $of2 ->
        [0] осваивает { $it }[acc]
       *[1] овладевает { $it }[ins]
    }
    .will = { $it }[acc] освоят
    .not = { $it }[acc] так и не освоят
story-goal-creature = { $it }[name]
    .start = { $escave } { $of2 ->
        [0] берётся вырастить
       *[1] начинает выводить
    } { $it }[acc]
    .done = { $escave }[in] { $of2 ->
        [0] появляется на свет
       *[1] открывает глаза
    } { $it }
    .will = { $it } появится на свет
    .not = { $it } так и не появится на свет
story-goal-other = { $it }[name]
    .start = { $escave } начинает мастерить { $it }[acc]
    .done = { $escave }[in] доделывают { $it }[acc]
    .will = { $it }[acc] доделают
    .not = { $it }[acc] так и не доделают
story-goal-deed = { $it }[name]
    .start = { $escave } { $of2 ->
        [0] берётся за дело под названием
       *[1] принимается за затею
    } { $it }
    .done = { $escave } доводит до конца затею { $it }
    .will = затею { $it } доведут до конца
    .not = из затеи { $it } ничего не выйдет
story-goal-secret = тайная затея
    .start = { $escave } затевает что-то втайне
    .done = { $escave } заканчивает тайную затею
    .will = тайную затею доведут до конца
    .not = из тайной затеи ничего не выйдет
story-goal-secret-task = { $vanger }: тайное поручение
    .start = { $vanger } уезжает с тайным поручением
    .done = { $vanger } выполняет тайное поручение
    .will = { $vanger } выполнит тайное поручение
    .not = { $vanger } не выполнит тайное поручение
story-goal-landmark = { $it }[name]
    .start = { $escave } { $of2 ->
        [0] берётся возвести
       *[1] закладывает
    } { $it }[acc]
    .done = { $escave } достраивает { $it }[acc]
    .will = { $it }[acc] достроят
    .not = { $it }[acc] так и не достроят
story-goal-vanger = { $it }[name]
    .start = { $escave } заказывает { story-class-acc } по имени { $it }
    .done = { $of2 ->
        [0] из ворот { $escave }[gen] впервые выезжает { story-class } { $it }
       *[1] на службу { $escave }[dat] поступает { story-class } { $it }
    }
    .will = { $it } встанет в строй
    .not = { $it } так и не встанет в строй
story-goal-resurrect = { $dead }: воскрешение
    .start = { $of2 ->
        [0] { $escave } решает, что { $dead } ещё послужит, и берётся за воскрешение
       *[1] { $escave } берётся за воскрешение: { $dead } получит вторую жизнь
    }
    .done = { $dead } { $of2 ->
        [0] воскресает { $escave }[in]
       *[1] возвращается из мёртвых и снова служит { $escave }[dat]
    }
    .will = { $dead } воскреснет
    .not = { $dead } не воскреснет
story-goal-repair = { $object }[name]: починка
    .start = { $escave } берётся чинить { $object }[acc]
    .done = { $escave } заканчивает чинить { $object }[acc]
    .will = { $object }[acc] починят
    .not = { $object }[acc] так и не починят
story-goal-corridor = коридор { $to }[to]
    .start = { $escave } { $of3 ->
        [0] тянет коридор
        [1] начинает рыть коридор
       *[2] прокладывает коридор
    } { $to }[to]
    .done = { $of2 ->
        [0] { $escave } открывает коридор между { $from }[ins] и { $to }[ins]
       *[1] землекопы { $escave }[gen] пробивают коридор { $from }[from] { $to }[to]
    }
    .will = коридор между { $from }[ins] и { $to }[ins] откроется
    .not = коридора { $to }[to] не будет
story-goal-arm = { $vanger }: оружие
    .start = { $vanger } { $of2 ->
        [0] заезжает в мастерскую за оружием
       *[1] отправляется к оружейникам
    }
    .done = { $vanger } { $of2 ->
        [0] выезжает из мастерской с оружием
       *[1] получает оружие
    }
    .will = { $vanger } получит оружие
    .not = { $vanger } остаётся без оружия
story-goal-refit = { $vanger }: новый мехос
    .start = { $vanger } решает пересесть на { story-class-acc }
    .done = { $vanger } пересаживается на { story-class-acc }
    .will = { $vanger } пересядет на { story-class-acc }
    .not = { $vanger } остаётся в старом мехосе
story-goal-key = { $vanger }: поиски ключа
    .start = { $vanger } { $of3 ->
        [0] отправляется за ключом от чужого мира
        [1] берётся добыть ключ от чужого мира
       *[2] пускается на поиски ключа
    }
    .done = { $vanger } заканчивает поиски ключа
    .will = { $vanger } отыщет ключ
    .not = { $vanger } остаётся без ключа
story-goal-wished-key = { $vanger }: поиски ключа от { $world }[gen]
    .start = { $vanger } пускается на поиски ключа от { $world }[gen]
    .done = { $vanger } заканчивает поиски ключа
    .will = { $vanger } отыщет ключ
    .not = { $vanger } остаётся без ключа
story-goal-empty-key = { $vanger }: ключ от { $world }[gen]
    .start = { $vanger } отправляется за ключом от { $world }[gen]
    .done = { $vanger } добывает ключ от { $world }[gen]
    .will = { $vanger } добудет ключ от { $world }[gen]
    .not = { $vanger } остаётся без ключа от { $world }[gen]
story-goal-transit = { $vanger }: путь { $to }[to]
    .start = { $vanger } { $of3 ->
        [0] отправляется { $from }[from] { $to }[to]
        [1] ныряет в коридор { $to }[to]
       *[2] берёт курс { $to }[to]
    }
    .done = { $vanger } { $of3 ->
        [0] добирается до { $to }[gen]
        [1] выезжает из коридора { $to }[in]
       *[2] прибывает { $to }[to]
    }
    .will = { $vanger } доберётся до { $to }[gen]
    .not = { $vanger } не попадёт { $to }[to]
story-goal-portal = { $vanger }: портал { $to }[to]
    .start = { $vanger } начинает превращаться в портал { $from }[from] { $to }[to]
    .done = { $vanger } навсегда становится коридором между { $from }[ins] и { $to }[ins]
    .will = { $vanger } станет порталом
    .not = { $vanger } не станет порталом
story-goal-search = { $vanger }: поиски { $it }[gen]
    .start = { $vanger } ищет { $world }[in] { $it }[acc]
    .done = { $vanger } находит { $world }[in] { $it }[acc]
    .will = { $vanger } отыщет { $it }[acc]
    .not = { $vanger } так и не найдёт { $it }[acc]
story-goal-recover = { $vanger }: поиски { $object }[gen]
    .start = { $vanger } берётся разыскать { $object }[acc]
    .done = { $vanger } находит пропажу — { $object }[acc]
    .will = { $vanger } разыщет { $object }[acc]
    .not = { $vanger } так и не разыщет { $object }[acc]
story-goal-errand = { $vanger }: { $it }[name]
    .start = { $vanger } берётся за табутаск { $it }
    .done = { $vanger } выполняет табутаск { $it }
    .will = { $vanger } выполнит табутаск { $it }
    .not = { $vanger } не выполнит табутаск { $it }
story-goal-cirt = { $vanger }: сбор нюхи
    .start = { $vanger } собирает нюху { $world }[in]
    .done = { $vanger } набивает трюм нюхой { $world }[from]
    .will = { $vanger } соберёт нюху
    .not = { $vanger } остаётся без нюхи
story-goal-scourge = { $vanger }: сбор скверны
    .start = { $vanger } собирает скверну { $world }[in]
    .done = { $vanger } набивает трюм скверной, и { $world }[in] её становится только больше
    .will = { $vanger } соберёт скверну
    .not = { $vanger } остаётся без скверны
story-goal-larva = { $vanger }: поиски Куклы
    .start = { $vanger } отправляется за Куклой: рецепт ведёт через { $recipe }
    .done = { $vanger } привозит Куклу { $escave }[to]
    .will = { $vanger } привезёт Куклу
    .not = { $vanger } остаётся без Куклы
story-goal-assault = { $vanger }: штурм { $target }[gen]
    .start = { $vanger } идёт на штурм { $target }[gen]
    .done = { $vanger } берёт { $target }[acc] штурмом
    .will = штурм { $target }[gen] закончится
    .not = { $vanger } отступает от стен { $target }[gen]
story-goal-demolish = { $vanger }: подрыв коридора { $to }[to]
    .start = { $vanger } принимается рушить коридор { $to }[to]
    .done = { $vanger } обрушивает коридор между { $from }[ins] и { $to }[ins] и ещё долго не может прийти в себя
    .will = { $vanger } обрушит коридор { $to }[to]
    .not = { $vanger } оставляет коридор { $to }[to] в покое

## Предложения, в которые они входят

story-because = { $cause }: { $result }.
    .none = { $result }.
story-by = { $cycle ->
        [2] ко
       *[other] к
    } { $cycle }-му циклу
story-proposed = { $escave } задумывает { $known ->
        [no] что-то тайное
       *[yes] { $deed ->
            [yes] дело под названием { $it }
           *[no] { $it }[acc]
        }
    }{ $of3 ->
        [0] {" "}и просит ведущего назначить срок.
        [1] {" "}и идёт с этим к ведущему.
       *[2] , а слово теперь за ведущим.
    }
story-approved = { $escave } получает добро на задуманное: { $will }{ $cycle ->
        [0] , но когда — пока неизвестно.
       *[other] {" "}{ story-by }.
    }
story-start = { $of3 ->
        [0] { $start } и рассчитывает управиться { story-by }.
        [1] { $start }: на это уйдёт { story-cycles }.
       *[2] { $start } — работы на { story-cycles }.
    }
    .task = { $of3 ->
        [0] { $start } и обещает закончить { story-by }.
        [1] { $start }; это займёт { story-cycles }.
       *[2] { $start } и даёт себе на это { story-cycles }.
    }
    .sealed = { $start } Остальным об этом знать незачем.
    .transit = { $of2 ->
        [0] { $start }; дорога займёт { story-cycles }.
       *[1] { $start } и будет на месте { story-by }.
    }
    .vanger = { $of2 ->
        [0] { $start } и ждёт пополнения { story-by }.
       *[1] { $start }: сборка займёт { story-cycles }.
    }
    .wait = { $of2 ->
        [0] { $start }; это займёт { story-cycles }.
       *[1] { $start }; ждать придётся до { $cycle }-го цикла.
    }
    .assault = { $start }; всё решится { story-by }.
    .undated = { $start }, но когда с этим управится, не знает никто.
    .price = { $start } { $hastened ->
        [yes] За срочность приходится отдать { story-beebs }.
       *[no] Это обходится в { story-beebs }.
    }
story-unsealed = { $who } больше не скрывает, над чем трудится: это { $it }.
story-reopened = Дело закрыли по ошибке, и ведущий возвращает его в работу: { $cycle ->
        [0] когда { $will }, пока неизвестно
       *[other] { $will } { story-by }
    }.
story-early = { $result } — на { story-shift } раньше срока
story-drawn = Под знаком { $card }[gen] { $result }.
story-redated = { $will } на { story-shift } { $later ->
        [yes] позже
       *[no] раньше
    }, { story-by }
    .dated = дело сдвигается с мёртвой точки, и { $will } { story-by }
    .same = срок остаётся прежним, и { $will } { story-by }
    .undated = теперь неизвестно, когда { $will }
story-shift = { $cycles ->
        [1] цикл
       *[other] { story-cycles }
    }
story-stagnation = { $card } останавливает время, и работы затягиваются на цикл: { $delays }.
    .delay = { $will } { story-by }
story-luck = Удача улыбается: { $vanger } идёт на приступ в добрый час.
story-key = { $vanger } добывает ключ от { $world }[gen]
    .drawn = { $of3 ->
        [0] { $card } подсказывает, где искать, и { $result }.
        [1] Под знаком { $card }[gen] { $result }.
       *[2] { $card } наводит на след, и { $result }.
    }
    .wait = { $card } не сулит нужного ключа, и { $vanger } ищет дальше.
    .given = { $again ->
        [yes] А с ним — и ключ от { $world }[gen].
       *[no] { $vanger } получает ключ от { $world }[gen].
    }

## Причины. За каждой идут двоеточие и следствие.

story-boon = { $id ->
        [plump-up] { $card } подстёгивает { $escave }[acc]
        [eleection] { $card } придаёт { $escave }[dat] прыти
        [gulp-down] { $card } прибавляет { $escave }[dat] упорства
        [progress] { $card } указывает { $escave }[dat] короткий путь
        [election] { $card }[name] вселяют { $escave }[to] уверенность
        [heroism] { $card } вдохновляет { $escave }[acc] на подвиг
        [saturday] { $card } благословляет { $escave }[acc]
        [spring] { $card } нашёптывает { $escave }[dat] разгадку
        [december] { $card } разжигает { $escave }[in] жадность до работы
        [exodus] { $card } окрыляет { $escave }[acc]
        [harkback] { $card } приводит { $escave }[to] помощников
       *[own] { $card } благоволит { $escave }[dat]
    }
story-setback = { $id ->
        [plump-up] { $card } изводит { $escave }[acc] проверками
        [eleection] { $card } путает { $escave }[dat] все расчёты
        [gulp-down] { $card } подъедает запасы { $escave }[gen]
        [progress] { $card } сбивает { $escave }[acc] с пути
        [election] { $card }[name] сеют { $escave }[in] раздор
        [heroism] { $card } отрывает { $escave }[acc] от работы
        [saturday] { $card } велит { $escave }[dat] отдохнуть от трудов
        [spring] { $card } морочит { $escave }[acc]
        [december] { $card } вытягивает силы { $escave }[from]
        [exodus] { $card } уводит работников { $escave }[from]
        [harkback] { $card } отвлекает { $escave }[acc] разговорами
       *[own] { $card } оборачивается против { $escave }[gen]
    }
story-cause =
    .toll = { $card } будит Секрет { $escave }[gen], и тот берёт свою дань
    .stall = { $card } сковывает { $escave }[acc]
    .flush = { $card } выметает всех из коридоров
    .card = { $card } вмешивается в дела { $escave }[gen]
    .payment = { $escave } доплачивает { story-beebs }
    .cirt = { $vanger } пускает в дело привезённую нюху
    .larva = пленная Кукла { $card }[gen] вмешивается в дела { $escave }[gen]
    .delivery = Кукла { $card }[gen] переворачивает всё { $escave }[in]
    .unsealed = тайное становится явным
    .hindered = в решающий миг случается помеха
    .interception = перехват важнее
    .moot = дело теряет смысл
    .slow = { $of3 ->
        [0] у { $escave }[gen] дело затягивается
        [1] { $escave } не укладывается в срок
       *[2] { $escave }[in] что-то не ладится
    }
    .quick = { $of2 ->
        [0] у { $escave }[gen] дело спорится
       *[1] { $escave } опережает срок
    }
    .reckoned = { $escave }[in] прикидывают сроки
    .declined = ведущий отказывает { $escave }[dat]
    .failed = { $escave } терпит неудачу
    .cancelled = { $of2 ->
        [0] { $escave } бросает начатое
       *[1] { $escave } меняет планы
    }
