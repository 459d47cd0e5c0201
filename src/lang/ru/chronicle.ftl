## Слова самой хроники. $unit: c — циклы, t — ходы.

chronicle-name = Хроника
chronicle-cast = Действующие лица
chronicle-contents = Оглавление
chronicle-standings = Положение дел
    .short = Итоги
chronicle-charts = Графики
chronicle-index = Кто есть кто
chronicle-history = История
chronicle-score = Как считали баллы
chronicle-filter = Чью историю показать
    .all = Обо всех
    .only = Показаны общие новости, все ваши личные заметки и отрывки, где участвует
chronicle-back = К игре
chronicle-fresh = ↓ Есть продолжение
chronicle-unread = Дальше — непрочитанное
chronicle-upcoming = Ближайшие сроки
chronicle-pages =
    .earlier = Что было раньше
    .later = Что было потом
    .all = Вся хроника одной страницей
chronicle-quiet = затишье
chronicle-nothing = Записей нет.
chronicle-somebody = кто-то из игроков
chronicle-span = { $unit ->
        [t] Ходы
       *[c] Циклы
    } { $first }–{ $last }
chronicle-summary = { $span }{ $evenings ->
        [0] {""}
        [1] , сыграно за один вечер
        [one] , сыграно за { $evenings } вечер
        [few] , сыграно за { $evenings } вечера
       *[many] , сыграно за { $evenings } вечеров
    }
chronicle-played = Играли { $date } года
chronicle-recap = Вот на чём остановились.
chronicle-then = Затем
chronicle-date = { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }
chronicle-map-legend = Пунктиром показано то, что ещё строится.
chronicle-map-list = Списком
chronicle-map-planned = строится
chronicle-timeline = Как сдвигались сроки
    .legend = Полоса тянется от начала дела до его конца; пунктир — то, что ещё впереди. Колечко — прежний срок, крестик — дело кончилось ничем. Вертикальная черта — «сейчас».
chronicle-thread = срок: { $dates }{ $outcome ->
        [done] , готово: { $end }
        [dropped] , прервано: { $end }
        [running] , в работе
       *[on-time] {""}
    }
    .undated = не назначен

## Тайные заметки

chronicle-copy = Этот экземпляр читает только { $name }. Здесь могут быть заметки, которых не видели остальные.
    .host = Экземпляр ведущего, со всеми тайными заметками. Не передавайте его игрокам.
chronicle-private = По секрету
    .host = Только для ведущего
    .players = По секрету: { $count ->
        [1] знает
       *[other] знают
    } { $names }

## Пометки

chronicle-remark = { $what }: { $reason }
    .bare = { $what }.
    .forced = Ведущий отступил от правил
    .ruled = Причина
    .fresh = Этот жребий программа бросила при пересмотре прошлого; за столом его не видели

## Формат заметок

set-notes = { $markdown ->
        [yes] Теперь заметки читаются как Markdown: в хронике появятся выделение, списки, цитаты и ссылки.
       *[no] Теперь заметки — простой текст: хроника покажет их так, как они набраны.
    }
    .script = настроить заметки markdown
op-notes = Задан формат заметок: { $markdown ->
        [yes] Markdown
       *[no] простой текст
    }.

## Экспорт

chronicle-progress = Пишется хроника
chronicle-backwards = Начало отрывка ({ $from }) позже его конца ({ $to }).
    .hint = Поменяйте их местами.
chronicle-not-yet = Игра ещё не дошла до { $from }.
    .hint = Сейчас идёт { $last }.
chronicle-unwritable = Хронику не удаётся собрать: { $fault }.
chronicle-what-if = { $title }: пробная ветка «{ $name }»
