## На странице сообщение `page-ID` заменяет сообщение `ID`, в котором есть номера или команды.

page-warning = { $cause }
page-refusal-topic = { $cause }
page-noted = Заметка записана ({ $note }).
page-amend-done = Заметка исправлена ({ $note }).
page-diff-same =
    .today = На сегодня разницы нет. Различается только путь.
page-left-behind = Игра теряет { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    }{ $notes ->
        [0] {""}
        [one] {" "}и { $notes } заметку
        [few] {" "}и { $notes } заметки
       *[other] {" "}и { $notes } заметок
    }.
page-left-more = …и ещё { $count }.
page-summary-more = Часть подробностей не поместилась ({ $count }).
page-rewind-done = Отмотано. Кнопка «Отменить ход» вернёт всё как было.
page-adopt-done = Ветка «{ $branch }» стала настоящей игрой. Кнопка «Отменить ход» вернёт всё как было.
page-branch-started = Начата пробная ветка «{ $branch }».
page-branch-dropped = Пробная ветка «{ $branch }» убрана.
page-revise-was = Было { $when }: { $command }
page-revise-now = Станет: { $command }
page-revise-concealed = Новому прошлому нужен жребий программы, который за столом ещё впереди, поэтому предпросмотр не показывает последствий. Увидеть их заранее можно в пробной ветке: у неё свой жребий.
page-revise-done = Пересмотр записан. Кнопка «Отменить ход» вернёт всё как было.
page-revise-branched = Записано в пробную ветку «{ $branch }», она есть в «Журнале». Настоящая игра не изменилась.
page-revise-handover =
    .unlisted = Если у игрока { $old } были личные заметки, их теперь прочтёт { $new }.
    .notes = { $count ->
        [0] Личных заметок у игрока { $old } не было.
       *[other] Личные заметки игрока { $old } ({ $count }) теперь прочтёт { $new }. Их читателей можно сменить в «Журнале».
    }
page-compare-withheld = При таком ходе событий открывается тайна, которой за столом ещё не знают, поэтому разница не показана.
    .adopted = При таком ходе событий открывается тайна, которой за столом ещё не знают, поэтому разница не показана.
page-what-if-withheld = При таком ходе событий открывается тайна, которая в настоящей игре ещё не раскрыта, поэтому показано только то, что было до неё.
page-summary-decisions =
    .line = { $who } — { $what } { $when }. { $passed ->
        [yes] Решение пропущено.
       *[no] Решение остаётся открытым.
    }
page-order-done =
    .sent = Приказ отправлен ведущему.
    .accepted = Приказ принят ({ $player }).
    .declined = Приказ отклонён ({ $player }).
    .withdrawn = Приказ отозван.
    .reopened = Приказ снова ждёт ответа ({ $player }): { $told }
page-order-host-withdraws = Отозвать приказ может только автор. Ведущий может его отклонить.
page-escave-with-id = { $name }
page-escave-goal-concealed = { $task ->
        [yes] Тайный табутаск
       *[no] Тайная заявка
    }
page-escave-told-rule = Домашнее правило: { $meaning } — { $value }.
page-escave-told-proposed = { $start }{ $secret ->
        [yes] {" "}(тайно)
       *[no] {""}
    }, срок пока не назначен.
page-escave-told-filed = { $start }{ $secret ->
        [yes] {" "}(тайно)
       *[no] {""}
    }, срок — цикл { $cycle }.
    .undated = { $start }{ $secret ->
        [yes] {" "}(тайно)
       *[no] {""}
    }, срок пока неизвестен (X).
    .endless = { $start }{ $secret ->
        [yes] {" "}(тайно)
       *[no] {""}
    }.
page-escave-told-alerted = Из засады можно ударить: { $watchers }; цель — { $foe }.
page-escave-told-proposed-concealed = { $escave }: тайная заявка ждёт, когда ей назначат срок.
page-escave-told-unsealed = { $escave }: тайная заявка раскрыта — это { $kind } «{ $request }».
    .deed = { $escave }: тайная заявка раскрыта — это «{ $request }».
    .search = { $vanger }: тайный табутаск раскрыт — это поиски артефакта «{ $request }».
    .errand = { $vanger }: тайный табутаск раскрыт — это «{ $request }».
page-escave-thing =
    .request = { $task ->
        [yes] табутаск
       *[no] заявка
    }
page-escave-detail =
    .undrawn = { $request }: нужна карта
    .drawn = { $request }, карта «{ $card }»{ $some ->
        [yes] : { $options }
       *[no] { "" }
    }
    .larva-home = { $vanger } привозит Куклу домой{ $some ->
        [yes] , и она разрушает до трёх построек из этих: { $options }
       *[no] { "" }
    }
    .won = { $request }: { $options }
page-escave-choice =
    .date = { $request }: { $from } → { $new }
page-escave-next =
    .join = Дальше рассадите игроков.
    .patron = Ещё без покровителя: { $escaves }.
    .begin = Когда все готовы, начинайте цикл { $cycle }.
    .draw = Можно начинать следующий цикл.
page-escave-no-name-reserved = Имя «{ $name }» программа приняла бы за номер или служебное слово. Выберите другое.
page-escave-no-past-date = Срок не может быть раньше следующего цикла, { $next }-го.
page-escave-no-not-running = Заявка «{ $request }» уже закрыта.
page-escave-no-already-ordered = Это уже выполняется: «{ $request }».
page-escave-no-not-ended = Заявка «{ $request }» ещё не завершена.
page-escave-no-cannot-reopen = Заявку «{ $request }» просто так не возобновить: слишком многое с тех пор изменилось.
page-escave-no-not-sealed = Заявка «{ $request }» не тайная.
page-escave-no-gone = Этот ход касается того, чего в игре уже не будет.
page-escave-no-busy = Вангер { $vanger } занят: «{ $request }».
page-escave-no-one-spoil = Удачный штурм даёт что-то одно: замедлить, снести или освободить.
page-tokyo-board =
    .gaps = Карт на столе не названо: { $count }.
page-tokyo-next =
    .start = Игроки ещё не сели за стол.
    .roll = { $who } бросает кубики.
    .throwing = Ходит { $who }, перебросов осталось: { $rerolls }.
    .then = Затем кубики бросает { $who }.
    .end = Затем завершите ход.
    .buy-real = Ходит { $who }, энергии { $energy }, можно взять карту со стола.
page-cause-other-moves = В двух ветках сделаны разные ходы.
page-summary-why = Как меняется ход событий:
page-remark =
    .replaced = Так этот ход выглядит после пересмотра
    .dropped = Здесь был ещё один ход, но его вычеркнули
page-base-overtaken = Игра тем временем ушла вперёд, поэтому ничего не записано.
    .hint = Посмотрите, что изменилось, и нажмите ещё раз.
page-noted-by-player = Отправлено.
    .readers = Отправлено.
page-escave-decision =
    .resolve = развязка
page-op-jump = { $kind ->
        [rewind] перемотка
        [revise] пересмотр
       *[adopt] принятие пробной ветки
    }
page-status-top = { $title }
    .unnumbered = { $title }
