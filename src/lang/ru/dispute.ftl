## Разница — так, как её зачитывают за столом

deed =
    .plain = { $does }
    .not = не { $does }
    .when = { $does } { $when }
    .forced = { $does } вопреки правилам
    .instead-of = { $when }, а не { $old }
    .a-little-later = чуть позже
    .move = ход «{ $command }»
    .is-made = состоится
cause-deed = { $who } { $does }.
cause-event = { $happens ->
        [yes] Теперь так: { $text }
       *[no] Этого уже нет: { $text }
    }
revise-was-secret = Это было сказано о тайне; чтобы она не открылась, ход убран.
cause-other-moves = Там сделаны другие ходы.
refusal-secret = Правила этого не позволяют, а причина выдала бы тайну.
    .hint = Чтобы её увидеть, добавьте --для ведущего.

summary-today = { $same ->
        [yes] На сегодня ничего не меняется.
       *[no] На сегодня:
    }
    .if-dropped = На сегодня, если невозможные ходы вычеркнуть:
summary-gains = получает { $things }
summary-losses = теряет { $things }
summary-player = { $player } { $what }.
    .changes = { $player }: { $what }.
    .cut = { $what }; и это не всё
    .only-others = В мире игры: { $what }.
    .others = Кроме того: { $what }.
    .unchanged = { $players }: без перемен.
summary-undecided = ещё не решено — { $what }
    .gone = уже не ждёт решения — { $what }
summary-why = Почему:
summary-so = Поэтому { $who } { $does }.
    .further = { $who } { $does }.
summary-none-of = не { $first } и не { $last }
    .between = {", не "}
field-change = { $to }, а не { $from }
    .gone = уже не { $from }
    .long = изменились
summary-more = …и ещё { $count }: всё покажет --подробно.
    .adopted = …и ещё { $count }.
summary-decisions = Новые решения, которых никто не принимал:
    .line = { $who } — { $what } { $when }. { $passed ->
        [yes] Решение пропущено; принять его можно потом:
       *[no] Решение остаётся открытым; принять его можно потом:
    }
summary-next = Ничего не записано. Чтобы записать:
    .blocked = { $count ->
        [one] { $count } ход становится невозможным
        [few] { $count } хода становятся невозможными
       *[many] { $count } ходов становятся невозможными
    }, ничего не записано. Выбирайте:
summary-reason = ПРИЧИНА
summary-move = ХОД

## Пересмотр шаг за шагом, в терминале

walk-move = Как с этим быть? [о]тложить, [у]брать, [в]опреки правилам, другой ход или [з]акончить:
    .no-force = Как с этим быть? [о]тложить, [у]брать, другой ход или [з]акончить:
walk-decision = Новое решение { $when }:
    .ask = Номер, ход, Enter — пропустить, или [з]акончить:
walk-reason = Причина (её прочтут все):

revise-postponed-to = Теперь это ход { $at }.
why-chapter-end = в самом конце
at-never-made = На этой ветке нет хода, которым появилось «{ $name }».
    .hint = Найдите ход командой «почему» или «журнал» и назовите его так: c12.3.
amend-versions = { $count ->
        [one] От тех же читателей скрыта и { $count } версия этой заметки, оставшаяся от пересмотра.
        [few] От тех же читателей скрыты и { $count } версии этой заметки, оставшиеся от пересмотров.
       *[many] От тех же читателей скрыты и { $count } версий этой заметки, оставшихся от пересмотров.
    }
sheet-private-notes = Личные заметки
sheet-dated-notes = Уговоры и сроки
log-all-host = «журнал --всё» — только для ведущего.
    .hint = Уберите --для или --всё.
revise-no-reason = Игроки должны знать, почему прошлое изменилось. Для предпросмотра, без --да, причина не нужна.
revise-blocked = Не решено, что делать с ходами, которые стали невозможными.
